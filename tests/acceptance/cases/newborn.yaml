- id: newborn-cry-night-light
  house: newborn
  tags: [create, state, time-window, brightness]
  source: model-written
  say: ["if the baby's crying between eleven at night and six put the night light on at like five percent"]
  answers: ["six in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 5}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}, {trigger: time, at: "23:00:00"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}, {condition: state, entity_id: binary_sensor.tapo_c210_baby_cry, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 5}}]}]
- id: newborn-warmer-auto-off
  house: newborn
  room: Kitchen
  tags: [create, duration, action-first]
  source: model-written
  say: ["kill the bottle warmer once it's been on twelve minutes i keep walking away from it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on", for: {minutes: 12}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on"}], actions: [{delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on"}], actions: [{delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}], mode: restart}]
- id: newborn-nursery-too-warm
  house: newborn
  room: Nursery
  tags: [create, ask, numeric, notify, action-first]
  source: model-written
  say: ["ping my phone if it gets too warm in here"]
  answers: ["anything over twenty three", "the nursery"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 23}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
- id: newborn-nap-starts
  house: newborn
  tags: [create, multi-action]
  source: model-written
  say: ["okay so when nap mode goes on blackout blind down white noise on doorbell chime off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}]
- id: newborn-humidifier-pair
  house: newborn
  tags: [create, numeric, pair]
  source: model-written
  say: ["nursery humidity under thirty five turn the humidifier on and then back off when it's over 48"]
  answers: ["the levoit in the nursery"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit_classic_300s}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, above: 48}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.levoit_classic_300s}}]}]
- id: newborn-coffee-weekdays
  house: newborn
  room: Kitchen
  tags: [create, ask, time, weekday, action-first]
  source: model-written
  say: ["start the coffee maker on weekday mornings"]
  answers: ["uh six forty", "in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
- id: newborn-landing-night
  house: newborn
  tags: [create, motion, time-window, duration]
  source: model-written
  say: ["when there's motion on the landing between midnight and six am landing light to ten percent and off again three minutes later"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}]
- id: newborn-washer-anand
  house: newborn
  tags: [create, notify, action-first, message]
  source: model-written
  say: ["text anand when the washer's done and say move the sleepers to the dryer"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.washer_running, to: "off", from: "on"}], actions: [{action: notify.mobile_app_anands_pixel, data: {message: sleepers}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.washer_running, to: "off"}], actions: [{action: notify.mobile_app_anands_pixel, data: {message: sleepers}}]}]
- id: newborn-freezer-door
  house: newborn
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["if the milk freezer door gets left open a while message both our phones there's like three weeks of pumping in there"]
  answers: ["two minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.milk_freezer_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}, {action: notify.mobile_app_anands_pixel, data: {message: "."}}]}]
- id: newborn-leak
  house: newborn
  tags: [create, multi-action, notify]
  source: model-written
  say: ["if the floor drain sensor ever gets wet shut off the main water and send me and anand a notification"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.floor_drain_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: notify.mobile_app_maeves_iphone, data: {message: "."}}, {action: notify.mobile_app_anands_pixel, data: {message: "."}}]}]
- id: newborn-porch-offset
  house: newborn
  tags: [create, sun, pair, action-first]
  source: model-written
  say: ["put the porch light on twenty minutes before sunset and off at eleven thirty at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}]
- id: newborn-roomba-unless-nap
  house: newborn
  tags: [create, time, weekday, unless, action-first, self-correction]
  source: model-written
  say: ["run the roomba at two pm monday wednesday no sorry monday and thursday unless nap mode's on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: input_boolean.nap_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]
- id: newborn-feed-cat
  house: newborn
  tags: [create, ask, time, action-first]
  source: model-written
  say: ["feed the cat twice a day we forgot him again yesterday"]
  answers: ["seven in the morning and five thirty pm", "five thirty pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}, {trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
- id: newborn-key-light-while
  house: newborn
  room: "Upstairs office"
  tags: [create, while, action-first]
  source: model-written
  say: ["have the key light on while i'm on a call and off when i'm not"]
  answers: ["the maeve on a call sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.maeve_on_a_call, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.elgato_key_light}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.maeve_on_a_call, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.elgato_key_light}}]}]
- id: newborn-cry-during-call
  house: newborn
  tags: [create, condition, notify]
  source: model-written
  say: ["if the baby starts crying while i'm on a call send it to anand's phone tell him you're up"]
  answers: ["the maeve on a call sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.maeve_on_a_call, state: "on"}], actions: [{action: notify.mobile_app_anands_pixel, data: {message: up}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}, {trigger: state, entity_id: binary_sensor.maeve_on_a_call, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.maeve_on_a_call, state: "on"}, {condition: state, entity_id: binary_sensor.tapo_c210_baby_cry, state: "on"}], actions: [{action: notify.mobile_app_anands_pixel, data: {message: up}}]}]
- id: newborn-heater-empty
  house: newborn
  tags: [create, presence, duration]
  source: model-written
  say: ["he always leaves it running so when nobody's been in the basement office for fifteen minutes shut off the desk heater and the light down there"]
  answers: ["the basement office light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "off", for: {minutes: 15}}], actions: [{action: switch.turn_off, target: {entity_id: switch.desk_heater}}, {action: light.turn_off, target: {entity_id: light.basement_office}}]}]
- id: newborn-which-heater
  house: newborn
  room: Kitchen
  tags: [create, ask, which-device, time]
  source: model-written
  say: ["every night at ten thirty the heater should go off"]
  answers: ["the desk one in the basement"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.desk_heater}}]}]
- id: newborn-lock-after-close
  house: newborn
  tags: [create, duration, action-first]
  source: model-written
  say: ["lock the front door once it's been shut for five minutes my hands are always full of car seat"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "off", for: {minutes: 5}}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "off", from: "on", for: {minutes: 5}}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "off"}], actions: [{delay: {minutes: 5}}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}], mode: restart}]
- id: newborn-home-dark
  house: newborn
  tags: [create, presence, dark]
  source: model-written
  say: ["when i get home and it's dark out front hall light on at forty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.maeve, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.front_hall}, data: {brightness_pct: 40}}]}]
      - [{triggers: [{trigger: state, entity_id: person.maeve, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.front_hall}, data: {brightness_pct: 40}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.maeve, zone: zone.home, event: enter}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.front_hall}, data: {brightness_pct: 40}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.maeve, zone: zone.home, event: enter}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.front_hall}, data: {brightness_pct: 40}}]}]
- id: newborn-both-out
  house: newborn
  tags: [create, ask, presence, climate]
  source: model-written
  say: ["once we've both left the house turn the thermostat down"]
  answers: ["to seventeen"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.maeve, person.anand], to: not_home}], conditions: [{condition: state, entity_id: person.maeve, state: not_home}, {condition: state, entity_id: person.anand, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.maeve, person.anand], to: not_home}], conditions: [{condition: state, entity_id: person.maeve, state: not_home}, {condition: state, entity_id: person.anand, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.maeve, zone: zone.home, event: leave}, {trigger: zone, entity_id: person.anand, zone: zone.home, event: leave}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.maeve, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.anand, state: home}]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.maeve, zone: zone.home, event: leave}, {trigger: zone, entity_id: person.anand, zone: zone.home, event: leave}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.maeve, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.anand, state: home}]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17, hvac_mode: heat}}]}]
- id: newborn-rain-window
  house: newborn
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["if it starts raining and the nursery window's open let me know on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.toronto, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.toronto, to: [rainy]}, {trigger: state, entity_id: binary_sensor.nursery_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}, {condition: state, entity_id: weather.toronto, state: [rainy]}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.toronto, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.toronto, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.nursery_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}, {condition: state, entity_id: weather.toronto, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.toronto, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.toronto, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.nursery_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}, {condition: state, entity_id: weather.toronto, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.toronto, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.toronto, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.nursery_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}, {condition: state, entity_id: weather.toronto, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
- id: newborn-smoke-days
  house: newborn
  tags: [create, ask, numeric, fan]
  source: model-written
  say: ["for the wildfire smoke um when the pm two point five gets high run the air purifier at full speed"]
  answers: ["over 25"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.winix_5510}, data: {percentage: 100}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 25}], actions: [{action: fan.set_percentage, target: {entity_id: fan.winix_5510}, data: {percentage: 100}}]}]
- id: newborn-litter-misheard
  house: newborn
  tags: [create, numeric, misheard, notify]
  source: model-written
  say: ["when the letter robot drawer goes past eighty five percent notify anand it's his job now"]
  answers: ["yeah the litter robot waste drawer"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.litter_robot_waste_drawer, above: 85}], actions: [{action: notify.mobile_app_anands_pixel, data: {message: "."}}]}]
- id: newborn-tv-evening
  house: newborn
  room: "Living room"
  tags: [create, time-window, multi-action]
  source: model-written
  say: ["whenever the tv comes on after eight pm living room pot lights off and floor lamp on"]
  answers: ["till midnight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_pot_lights}}, {action: switch.turn_on, target: {entity_id: switch.kasa_ep10_floor_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_pot_lights}}, {action: switch.turn_on, target: {entity_id: switch.kasa_ep10_floor_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on", from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_pot_lights}}, {action: switch.turn_on, target: {entity_id: switch.kasa_ep10_floor_lamp}}]}]
- id: newborn-blind-seven
  house: newborn
  room: Nursery
  tags: [create, ask, am-pm, time, action-first]
  source: model-written
  say: ["close the blackout blind at seven every day"]
  answers: [evening]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}]}]
- id: newborn-bath-fan
  house: newborn
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["when the humidity in the washroom goes above seventy run the fan in there for a bit"]
  answers: ["twenty minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 20}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 20}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}], mode: restart}]
- id: newborn-gate-amend
  house: newborn
  tags: [create, amend, duration, notify]
  source: model-written
  say: ["if the baby gate's open for more than a minute send me a notification", "make that three minutes actually"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.baby_gate, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
- id: newborn-back-door-announce
  house: newborn
  tags: [create, announce, unless, duration]
  source: model-written
  say: ["back door open for two minutes announce the cat's going to get out but not if nap mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: cat}}]}]
- id: newborn-nursery-cold
  house: newborn
  tags: [create, numeric, condition, pair]
  source: model-written
  say: ["if the baby's room drops below eighteen and a half turn on the heater in there as long as the window's closed and turn it off when it goes over twenty one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 18.5}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.nursery_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 21}], actions: [{action: switch.turn_off, target: {entity_id: switch.nursery_heater}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 18.5}, {trigger: state, entity_id: binary_sensor.nursery_window, to: "off"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "off"}, {condition: numeric_state, entity_id: sensor.nursery_temperature, below: 18.5}], actions: [{action: switch.turn_on, target: {entity_id: switch.nursery_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 21}], actions: [{action: switch.turn_off, target: {entity_id: switch.nursery_heater}}]}]
- id: newborn-bins
  house: newborn
  tags: [create, ask, time, weekday, notify, action-first]
  source: model-written
  say: ["remind anand on his phone every tuesday night to put the green bin out"]
  answers: ["quarter past eight at night", pm]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_anands_pixel, data: {message: bin}}]}]
- id: newborn-vitamin-d
  house: newborn
  tags: [create, time, notify, amend, action-first]
  source: model-written
  say: ["send me a notification every day at nine am that says vitamin d drops", "oh and send it to anand too"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: vitamin}}, {action: notify.mobile_app_anands_pixel, data: {message: vitamin}}]}]
- id: newborn-garage-check
  house: newborn
  tags: [create, time, condition, notify]
  source: model-written
  say: ["ten pm every night if the garage is still open close it and tell me on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
- id: newborn-which-bedside
  house: newborn
  tags: [create, ask, which-device, time-window]
  source: model-written
  say: ["when the baby cries between two and five in the morning turn on one of the bedside lights at twenty percent"]
  answers: ["anand's that's his shift"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}], conditions: [{condition: time, after: "02:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.anands_bedside}, data: {brightness_pct: 20}}]}]
- id: newborn-co2-workday
  house: newborn
  tags: [create, numeric, weekday, time-window, notify]
  source: model-written
  say: ["anand gets these headaches so weekdays nine to five if the c o two in his office goes over twelve hundred message him to go get some air"]
  answers: ["nine am to five pm"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1200}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00", weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_anands_pixel, data: {message: air}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1200}, {trigger: time, at: "09:00:00"}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00", weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.aranet4_co2, above: 1200}], actions: [{action: notify.mobile_app_anands_pixel, data: {message: air}}]}]
- id: newborn-no-action
  house: newborn
  tags: [create, ask, missing-action]
  source: model-written
  say: ["so whenever the nursery door opens while nap mode's on i want it to uh"]
  answers: ["send a notification to my phone it's usually the cat"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.nursery_door, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: "on"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "."}}]}]
- id: newborn-no-trigger
  house: newborn
  tags: [create, ask, missing-trigger, action-first]
  source: model-written
  say: ["make the dehumidifier come on automatically"]
  answers: ["when the basement humidity is over sixty", "sixty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}]
- id: newborn-kitchen-feed
  house: newborn
  tags: [create, ask, motion, time-window, brightness]
  source: model-written
  say: ["any time someone walks in the kitchen between one and five am set the under cabinet lights to uh i don't know what percent"]
  answers: ["fifteen percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}], conditions: [{condition: time, after: "01:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.under_cabinet}, data: {brightness_pct: 15}}]}]
- id: newborn-curtains-weekend
  house: newborn
  tags: [create, time, weekday, position, action-first]
  source: model-written
  say: ["open the bedroom curtains halfway at nine thirty in the morning on weekends"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_curtains}, data: {position: 50}}]}]
- id: newborn-coffee-earlier
  house: newborn
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: warmer_off, alias: "Bottle warmer auto off", triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on", for: {minutes: 10}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}
  say: ["she's up at the crack of dawn now make the morning coffee forty five minutes earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on", for: {minutes: 10}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
- id: newborn-warm-threshold
  house: newborn
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: dry_nursery, alias: "Nursery humidifier on", triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit_classic_300s}}]}
    - {id: cry_light, alias: "Night light when baby cries", triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 20}}]}
    - {id: nursery_warm, alias: "Nursery too warm", triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 24}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The nursery is too warm"}}]}
  say: ["the nursery too warm alert should be twenty two and a half not twenty four"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit_classic_300s}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 22.5}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: warm}}]}]
- id: newborn-warmer-longer
  house: newborn
  tags: [modify, ask, increment, duration]
  source: model-written
  given:
    - {id: warmer_off, alias: "Bottle warmer auto off", triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on", for: {minutes: 10}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["the bottle warmer keeps shutting off too soon give it longer"]
  answers: ["fourteen minutes total"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on", for: {minutes: 14}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}]
- id: newborn-roomba-nap
  house: newborn
  tags: [modify, add-condition]
  source: model-written
  given:
    - {id: nap_start, alias: "Nap time", triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: roomba_daily, alias: "Daily Roomba run", triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
  say: ["change the daily roomba thing so it doesn't go if nap mode's on it woke her up again"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]
- id: newborn-nap-add
  house: newborn
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: nap_start, alias: "Nap time", triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}
    - {id: roomba_daily, alias: "Daily Roomba run", triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
  say: ["add turning off the nursery ceiling light to the nap time automation"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}, {action: light.turn_off, target: {entity_id: light.nursery_ceiling}}]}]
- id: newborn-nap-remove
  house: newborn
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: washer_done, alias: "Washer done", triggers: [{trigger: state, entity_id: binary_sensor.washer_running, to: "off", from: "on"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The washer is done"}}]}
    - {id: cry_light, alias: "Night light when baby cries", triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 20}}]}
    - {id: nap_start, alias: "Nap time", triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}
  say: ["take the doorbell chime bit out of nap time we keep missing deliveries"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.washer_running, to: "off", from: "on"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The washer is done"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.sound_machine}}]}]
- id: newborn-night-light-dimmer
  house: newborn
  tags: [modify, restate, brightness]
  source: model-written
  given:
    - {id: cry_light, alias: "Night light when baby cries", triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 20}}]}
    - {id: nursery_warm, alias: "Nursery too warm", triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 24}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The nursery is too warm"}}]}
  say: ["you know how the night light comes on when she cries make that eight percent instead it's blinding"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 24}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The nursery is too warm"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_baby_cry, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 8}}]}]
- id: newborn-washer-recipient
  house: newborn
  tags: [modify, recipient]
  source: model-written
  given:
    - {id: nursery_warm, alias: "Nursery too warm", triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 24}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The nursery is too warm"}}]}
    - {id: cat_breakfast, alias: "Cat breakfast", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: washer_done, alias: "Washer done", triggers: [{trigger: state, entity_id: binary_sensor.washer_running, to: "off", from: "on"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The washer is done"}}]}
  say: ["send the washer done message to anand from now on instead of me"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 24}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The nursery is too warm"}}]}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.washer_running, to: "off", from: "on"}], actions: [{action: notify.mobile_app_anands_pixel, data: {message: washer}}]}]
- id: newborn-which-feeding
  house: newborn
  tags: [modify, ask, which-automation, increment]
  source: model-written
  given:
    - {id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: cat_breakfast, alias: "Cat breakfast", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["push the cat's feeding half an hour later"]
  answers: ["the dinner one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {triggers: [{trigger: time, at: "18:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
- id: newborn-coffee-every-day
  house: newborn
  tags: [modify, remove-condition, weekday]
  source: model-written
  given:
    - {id: roomba_daily, alias: "Daily Roomba run", triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["there's no such thing as weekends anymore have the morning coffee run saturday and sunday too"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
- id: newborn-porch-earlier
  house: newborn
  tags: [modify, sun, amend]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: warmer_off, alias: "Bottle warmer auto off", triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on", for: {minutes: 10}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}
    - {id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
  say: ["move the porch light to fifteen minutes before sunset", "no wait half an hour before"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on", for: {minutes: 10}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}, {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
- id: newborn-list
  house: newborn
  tags: [manage, list]
  source: model-written
  given:
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: warmer_off, alias: "Bottle warmer auto off", triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on", for: {minutes: 10}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}
  say: ["what automations have we even got set up i can't remember anything"]
  expect: {mentions: [coffee, porch, "bottle|warmer"], unchanged: true}
- id: newborn-explain
  house: newborn
  tags: [manage, explain]
  source: model-written
  given:
    - {id: roomba_daily, alias: "Daily Roomba run", triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: cat_breakfast, alias: "Cat breakfast", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
  say: ["why does the roomba keep starting by itself"]
  expect: {mentions: ["\\b(1|one|13)(:00)?\\b|\\b1\\s?p"], unchanged: true}
- id: newborn-pause
  house: newborn
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: washer_done, alias: "Washer done", triggers: [{trigger: state, entity_id: binary_sensor.washer_running, to: "off", from: "on"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The washer is done"}}]}
    - {id: nursery_warm, alias: "Nursery too warm", triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 24}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The nursery is too warm"}}]}
  say: ["switch off the washer done automation for now don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.washer_running, to: "off", from: "on"}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The washer is done"}}], initial_state: false}, {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 24}], actions: [{action: notify.mobile_app_maeves_iphone, data: {message: "The nursery is too warm"}}]}]
- id: newborn-delete
  house: newborn
  tags: [manage, delete]
  source: model-written
  given:
    - {id: cat_breakfast, alias: "Cat breakfast", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["get rid of the cat breakfast automation the vet says he's fat"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
- id: newborn-now-noise
  house: newborn
  room: Nursery
  tags: [control]
  source: model-written
  say: ["white noise on quick"]
  expect: {states: {switch.sound_machine: "on"}}
- id: newborn-now-dim
  house: newborn
  room: Nursery
  tags: [control, brightness]
  source: model-written
  say: ["night light to twenty percent please"]
  expect: {states: {light.hue_go_1: {state: "on", brightness: 51}}}
- id: newborn-now-two
  house: newborn
  room: "Living room"
  tags: [control, multi-action]
  source: model-written
  states: {switch.kasa_ep10_floor_lamp: "on", lock.schlage_encode: unlocked}
  say: ["turn off the floor lamp and lock the front door we're going to bed"]
  expect: {states: {switch.kasa_ep10_floor_lamp: "off", lock.schlage_encode: locked}}
- id: newborn-now-heater
  house: newborn
  room: Kitchen
  tags: [control, ask, which-device]
  source: model-written
  say: ["can you put the heater on"]
  answers: ["the one in the nursery"]
  expect: {states: {switch.nursery_heater: "on"}}
- id: newborn-now-blind
  house: newborn
  room: Nursery
  tags: [control, cover]
  source: model-written
  say: ["shut the blind in here she's almost out"]
  expect: {states: {cover.fyrtur_blackout: closed}}
- id: newborn-q-temp
  house: newborn
  room: Bedroom
  tags: [query, same-name]
  source: model-written
  say: ["what's the temperature in the baby's room"]
  expect: {mentions: ["20\\.5"], unchanged: true}
- id: newborn-q-lock
  house: newborn
  tags: [query, lock]
  source: model-written
  states: {lock.schlage_encode: unlocked}
  say: ["wait is the front door locked"]
  expect: {mentions: ["unlocked|not locked|n't locked"], unchanged: true}
- id: newborn-q-litter
  house: newborn
  tags: [query, numeric]
  source: model-written
  say: ["how full is the litter robot drawer"]
  expect: {mentions: ["55|fifty.five"], unchanged: true}
- id: newborn-no-snoo
  house: newborn
  tags: [refuse, missing-device]
  source: model-written
  say: ["when the baby cries start the snoo rocking"]
  answers: ["no the snoo the bassinet", "no never mind then"]
  expect: {unchanged: true}
- id: newborn-impossible
  house: newborn
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every day at twenty six o'clock turn on the sound machine"]
  answers: ["twenty six o'clock", "oh forget it"]
  expect: {unchanged: true}
- id: newborn-overheard
  house: newborn
  room: "Living room"
  tags: [refuse, overheard]
  source: model-written
  say: ["no mum she ate at like three and then she just passed out on me yeah i'll call you when anand's back"]
  answers: ["sorry not talking to you"]
  expect: {unchanged: true}
