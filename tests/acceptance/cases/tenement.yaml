- id: tenement-curtains-sunset
  house: tenement
  room: "Living room"
  tags: [create, sun]
  source: model-written
  say: ["draw the bay curtains every day at sunset"]
  answers: ["close them"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}]
- id: tenement-coffee-ward-round
  house: tenement
  room: "Kitchen"
  tags: [create, time, weekday]
  source: model-written
  say: ["stick the coffee machine on at twenty past six on weekday mornings so it's hot before i leave for the ward"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]
- id: tenement-home-off-nights
  house: tenement
  room: "Bedroom"
  tags: [create, presence, condition, multi]
  source: model-written
  say: ["right so when i get home and night shift mode is on i want the blackout blind down and the white noise going"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.eilidh, to: home}], conditions: [{condition: state, entity_id: input_boolean.night_shift, state: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}]}]
- id: tenement-rory-late-hall
  house: tenement
  room: "Hall"
  tags: [create, presence, window, brightness]
  source: model-written
  say: ["rory keeps walking into the shoe rack so if he gets in between eleven at night and three in the morning give him the hall light at fifteen percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.rory, to: home}], conditions: [{condition: time, after: "23:00:00", before: "03:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}, data: {brightness_pct: 15}}]}]
- id: tenement-dog-alone-lamp
  house: tenement
  room: "Living room"
  tags: [create, presence, dark]
  source: model-written
  say: ["once the last of us has gone out if it's dark put the dog lamp on he hates being left in the dark"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_dog_lamp}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_dog_lamp}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}, {trigger: state, entity_id: sun.sun, to: below_horizon}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}, {condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_dog_lamp}}]}]
- id: tenement-barking-both
  house: tenement
  room: "Living room"
  tags: [create, for, notify, presence]
  source: model-written
  say: ["message the both of us if the camera hears barking for five minutes straight while nobody's in"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tapo_c210_bark, to: "on", for: {minutes: 5}}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}, {action: notify.mobile_app_rorys_pixel, data: {message: "."}}]}]
- id: tenement-fridge-warm
  house: tenement
  room: "Kitchen"
  tags: [create, numeric, for, notify]
  source: model-written
  say: ["fridge above five degrees for twenty minutes that's a notification to rory's phone saying check the fridge"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.fridge_temperature, above: 5, for: {minutes: 20}}], actions: [{action: notify.mobile_app_rorys_pixel, data: {message: "check the fridge"}}]}]
- id: tenement-proving-pair
  house: tenement
  room: "Kitchen"
  tags: [create, numeric, pair]
  source: model-written
  say: ["for the sourdough proving box goes on when it drops under 23 in there and off again once it's over 27"]
  answers: ["the proving box temperature"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.proving_box_temperature, below: 23}], actions: [{action: switch.turn_on, target: {entity_id: switch.proving_box}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.proving_box_temperature, above: 27}], actions: [{action: switch.turn_off, target: {entity_id: switch.proving_box}}]}]
- id: tenement-leak-stopcock
  house: tenement
  room: "Kitchen"
  tags: [create, multi, notify]
  source: model-written
  say: ["we are not flooding mrs mcglinchey downstairs again if either of the leak sensors gets wet shut the stop cock and text me"]
  answers: ["both the kitchen one and the bathroom one"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: [binary_sensor.kitchen_leak, binary_sensor.bathroom_leak], to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.stopcock}}, {action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
- id: tenement-steamy
  house: tenement
  room: "Bathroom"
  tags: [create, ask, numeric]
  source: model-written
  say: ["run the extractor when it gets steamy in here"]
  answers: ["eh say over seventy eight percent humidity", "just turning it on is fine"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 78}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]
- id: tenement-blanket-cap
  house: tenement
  room: "Bedroom"
  tags: [create, for]
  source: model-written
  say: ["never let the electric blanket stay on longer than forty five minutes just switch it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.electric_blanket, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.electric_blanket, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.electric_blanket, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: restart}]
- id: tenement-bathroom-small-hours
  house: tenement
  room: "Bathroom"
  tags: [create, motion, window, duration]
  source: model-written
  say: ["between midnight and six am movement in the bathroom should bring the light on at ten percent and then off again after four minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom}, data: {brightness_pct: 10}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.bathroom}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom}, data: {brightness_pct: 10}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.bathroom}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "off", for: {minutes: 4}}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.bathroom}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "off", for: {minutes: 4}}], actions: [{action: light.turn_off, target: {entity_id: light.bathroom}}]}]
- id: tenement-feed-twice
  house: tenement
  room: "Kitchen"
  tags: [create, time, button]
  source: model-written
  say: ["feed tunnock at half seven in the morning and again at quarter to six at night every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:30:00"}, {trigger: time, at: "17:45:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
- id: tenement-hoover-misheard
  house: tenement
  room: "Hall"
  tags: [create, time, weekday, unless, misheard]
  source: model-written
  say: ["start the you fee robovac at eleven am on tuesdays and fridays unless night shift mode's on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: input_boolean.night_shift, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}]
- id: tenement-towel-when
  house: tenement
  room: "Bathroom"
  tags: [create, ask, time, pair]
  source: model-written
  say: ["can we have the towel rail heating up in the mornings"]
  answers: ["on at six and off at half seven", "off at half seven in the morning", "every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_towel_rail}}]}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.shelly_towel_rail}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_towel_rail}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.shelly_towel_rail}}], mode: single}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_towel_rail}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.shelly_towel_rail}}], mode: restart}]
- id: tenement-which-lamp
  house: tenement
  room: "Bedroom"
  tags: [create, ask, time, device]
  source: model-written
  say: ["at ten to seven every morning put the bedside lamp on at forty percent"]
  answers: ["eilidh's lamp", "just eilidh's"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:50:00"}], actions: [{action: light.turn_on, target: {entity_id: light.eilidhs_lamp}, data: {brightness_pct: 40}}]}]
- id: tenement-rain-window
  house: tenement
  room: "Kitchen"
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["give me a shout on my phone if it starts raining and the kitchen window's open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.met_office_glasgow, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: "on"}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_glasgow, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.kitchen_window, to: "on"}], conditions: [{condition: state, entity_id: weather.met_office_glasgow, state: [rainy, pouring]}, {condition: state, entity_id: binary_sensor.kitchen_window, state: "on"}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_glasgow, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: "on"}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_glasgow, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.kitchen_window, to: "on"}], conditions: [{condition: state, entity_id: weather.met_office_glasgow, state: [rainy, pouring, lightning-rainy]}, {condition: state, entity_id: binary_sensor.kitchen_window, state: "on"}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_glasgow, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: "on"}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_glasgow, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.kitchen_window, to: "on"}], conditions: [{condition: state, entity_id: weather.met_office_glasgow, state: [rainy, pouring, lightning-rainy, snowy-rainy]}, {condition: state, entity_id: binary_sensor.kitchen_window, state: "on"}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_glasgow, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: "on"}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_glasgow, to: rainy}, {trigger: state, entity_id: binary_sensor.kitchen_window, to: "on"}], conditions: [{condition: state, entity_id: weather.met_office_glasgow, state: rainy}, {condition: state, entity_id: binary_sensor.kitchen_window, state: "on"}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
- id: tenement-telly-evening
  house: tenement
  room: "Living room"
  tags: [create, media, window, multi]
  source: model-written
  say: ["whenever the telly gets turned on between seven and eleven at night big light off and floor lamp to thirty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_big_light}}, {action: light.turn_on, target: {entity_id: light.hue_signe}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on", from: "off"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_big_light}}, {action: light.turn_on, target: {entity_id: light.hue_signe}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_big_light}}, {action: light.turn_on, target: {entity_id: light.hue_signe}, data: {brightness_pct: 30}}]}]
- id: tenement-lock-correction
  house: tenement
  room: "Hall"
  tags: [create, time, correction]
  source: model-written
  say: ["lock the front door every night at half eleven no wait rory's not back by then make it one in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_linus}}]}]
- id: tenement-fairy-offset
  house: tenement
  room: "Living room"
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["i'd love the fairy lights to come on half an hour before sunset and go off at quarter past eleven at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.fairy_lights}}]}, {triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.fairy_lights}}]}]
- id: tenement-bay-window-heating
  house: tenement
  room: "Living room"
  tags: [create, for, climate]
  source: model-written
  say: ["if the bay window's been lying open ten minutes knock the heating off we're no heating the whole street"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bay_window, to: "on", for: {minutes: 10}}], actions: [{action: climate.turn_off, target: {entity_id: climate.hive_thermostat}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bay_window, to: "on", for: {minutes: 10}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.hive_thermostat}, data: {hvac_mode: "off"}}]}]
- id: tenement-heating-how-much
  house: tenement
  room: "Hall"
  tags: [create, ask, climate, presence]
  source: model-written
  say: ["turn the heating up when i get home"]
  answers: ["to twenty degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.eilidh, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}]
      - [{triggers: [{trigger: state, entity_id: person.eilidh, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20, hvac_mode: heat}}]}]
- id: tenement-washing-done
  house: tenement
  room: "Kitchen"
  tags: [create, numeric, for, notify]
  source: model-written
  say: ["so the washing machine when its power's been under five watts for three minutes it's done so send me a message saying hang up the scrubs"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: scrubs}}]}]
- id: tenement-damp-which
  house: tenement
  tags: [create, ask, numeric, sensor]
  source: model-written
  say: ["when the humidity goes past seventy start the dehumidifier"]
  answers: ["the box room where the washing hangs"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.box_room_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco_arete}}]}]
- id: tenement-desk-while
  house: tenement
  room: "Box room"
  tags: [create, while, presence]
  source: model-written
  say: ["keep the desk lamp on while somebody's in the box room and off when it's empty"]
  answers: ["straight away"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.box_room_presence, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.desk_lamp}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.box_room_presence, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.desk_lamp}}]}]
- id: tenement-buzzer-amend
  house: tenement
  room: "Hall"
  tags: [create, amend, notify, condition]
  source: model-written
  say: ["ping my phone when somebody presses the buzzer", "oh but not when night shift mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.night_shift, state: "off"}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
- id: tenement-searing
  house: tenement
  room: "Kitchen"
  tags: [create, numeric, fan, speed]
  source: model-written
  say: ["every time the pm two point five in the kitchen goes over fifty ie rory's searing something whack the purifier up to full"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 50}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}, data: {percentage: 100}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 50}], actions: [{action: fan.set_percentage, target: {entity_id: fan.levoit_core_300s}, data: {percentage: 100}}]}]
- id: tenement-freezer-ajar
  house: tenement
  room: "Kitchen"
  tags: [create, ask, for, announce]
  source: model-written
  say: ["announce it if the freezer door gets left open for a while"]
  answers: ["two minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}]
- id: tenement-bins-ampm
  house: tenement
  room: "Kitchen"
  tags: [create, ask, time, weekday, notify]
  source: model-written
  say: ["every wednesday at eight remind rory to take the bins down to the back court"]
  answers: ["at night", "on his phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_rorys_pixel, data: {message: bins}}]}]
- id: tenement-tracker-low
  house: tenement
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["let me know when tunnock's tracker is running low"]
  answers: ["under twenty five percent", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tractive_battery, below: 25}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
- id: tenement-mat-cold
  house: tenement
  room: "Living room"
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["poor dog's got no fur on him when it gets cold in the living room give him the heat mat for an hour"]
  answers: ["below fifteen degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.dog_heat_mat}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.dog_heat_mat}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.dog_heat_mat}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.dog_heat_mat}}], mode: restart}]
- id: tenement-lantern
  house: tenement
  room: "Hall"
  tags: [create, door, dark, duration]
  source: model-written
  say: ["light the lantern for three minutes when the storm doors open but only when it's dark out"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.storm_doors, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.storm_door_lantern}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.storm_door_lantern}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.storm_doors, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.storm_door_lantern}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.storm_door_lantern}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.storm_doors, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.storm_door_lantern}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.storm_door_lantern}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.storm_doors, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.storm_door_lantern}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.storm_door_lantern}}], mode: restart}]
- id: tenement-door-nobody
  house: tenement
  room: "Hall"
  tags: [create, door, presence, unless, notify]
  source: model-written
  say: ["um if the front door opens and neither of us is home i want a text except when dog walker mode is on because then it's only shona"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}, {condition: state, entity_id: input_boolean.dog_walker, state: "off"}], actions: [{action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}]
- id: tenement-frosty-morning
  house: tenement
  room: "Bedroom"
  tags: [create, time, numeric, presence, climate]
  source: model-written
  say: ["on mornings when it's below three degrees outside set the heating to nineteen and a half at five forty five as long as someone's home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 3}, {condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19.5}}]}]
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: numeric_state, entity_id: weather.met_office_glasgow, attribute: temperature, below: 3}, {condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19.5}}]}]
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 3}, {condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19.5, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: numeric_state, entity_id: weather.met_office_glasgow, attribute: temperature, below: 3}, {condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19.5, hvac_mode: heat}}]}]
- id: tenement-rory-leaves-amend
  house: tenement
  room: "Kitchen"
  tags: [create, amend, presence, multi]
  source: model-written
  say: ["when rory leaves the flat turn off the gadgia", "and the worktop strip as well"]
  answers: ["the gaggia the coffee machine"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.rory, to: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.gaggia}}, {action: light.turn_off, target: {entity_id: light.govee_h6159}}]}]
      - [{triggers: [{trigger: state, entity_id: person.rory, from: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.gaggia}}, {action: light.turn_off, target: {entity_id: light.govee_h6159}}]}]
- id: tenement-blind-weekend
  house: tenement
  room: "Bedroom"
  tags: [create, ask, cover, position, weekday]
  source: model-written
  say: ["open the blackout blind a wee bit at ten in the morning on saturdays and sundays"]
  answers: ["about thirty percent open"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.fyrtur_blackout}, data: {position: 30}}]}]
- id: tenement-smoke
  house: tenement
  room: "Kitchen"
  tags: [create, multi, safety]
  source: model-written
  say: ["smoke alarm goes off i want the hall light on at a hundred percent the front door unlocked and both our phones told"]
  answers: ["when it detects smoke", "yes unlock it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}, data: {brightness_pct: 100}}, {action: lock.unlock, target: {entity_id: lock.yale_linus}}, {action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}, {action: notify.mobile_app_rorys_pixel, data: {message: "."}}]}]
- id: tenement-airer-night
  house: tenement
  room: "Box room"
  tags: [create, ask, time]
  source: model-written
  say: ["the heated airer needs to switch itself off at night we're forever forgetting it"]
  answers: ["half ten at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.heated_airer}}]}]
- id: tenement-coffee-earlier
  house: tenement
  room: "Kitchen"
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: dinner, alias: "Dog dinner", triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
  say: ["new rotation starts earlier so bring the morning coffee forward by twenty minutes"]
  answers: ["earlier so ten past six"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}, {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
- id: tenement-extractor-threshold
  house: tenement
  room: "Bathroom"
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}, data: {brightness_pct: 60}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}
    - {id: extractor, alias: "Shower extractor", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
  say: ["the extractor's kicking in too soon have it come on at eighty two percent instead"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 82}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}, data: {brightness_pct: 60}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}]
- id: tenement-hall-longer
  house: tenement
  room: "Hall"
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: doglamp, alias: "Dog lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_dog_lamp}}]}
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}, data: {brightness_pct: 60}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}
    - {id: extractor, alias: "Shower extractor", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
  say: ["the hall light goes off on me while i'm still getting his harness on can you make it stay on longer"]
  answers: ["five minutes altogether"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_dog_lamp}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}]
- id: tenement-hoover-days
  house: tenement
  room: "Hall"
  tags: [modify, weekday]
  source: model-written
  given:
    - {id: dinner, alias: "Dog dinner", triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
  say: ["swap the hoover's monday for wednesday that's rory's day off now and keep the thursday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [wed, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}, {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
- id: tenement-fridge-me-too
  house: tenement
  room: "Kitchen"
  tags: [modify, notify, add]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: fridge, alias: "Fridge too warm", triggers: [{trigger: numeric_state, entity_id: sensor.fridge_temperature, above: 6, for: {minutes: 15}}], actions: [{action: notify.mobile_app_rorys_pixel, data: {message: "The fridge is too warm"}}]}
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
  say: ["that fridge warning rory gets send it to me as well"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.fridge_temperature, above: 6, for: {minutes: 15}}], actions: [{action: notify.mobile_app_rorys_pixel, data: {message: fridge}}, {action: notify.mobile_app_eilidhs_iphone, data: {message: "."}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}]
- id: tenement-lamp-only-out
  house: tenement
  room: "Living room"
  tags: [modify, condition, presence]
  source: model-written
  given:
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}
    - {id: doglamp, alias: "Dog lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_dog_lamp}}]}
  say: ["tunnock's lamp only needs to come on at sunset if we're both out so change that"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_dog_lamp}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}]
- id: tenement-heating-degree
  house: tenement
  room: "Living room"
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: blanket, alias: "Warm the bed", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
    - {id: heat, alias: "Evening heating", triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["it's baltic in here at night put the evening heating automation up by two degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 21}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]
      - [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 21, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]
- id: tenement-curtains-later
  house: tenement
  room: "Living room"
  tags: [modify, increment, sun, offset]
  source: model-written
  given:
    - {id: doglamp, alias: "Dog lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_dog_lamp}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}
    - {id: dinner, alias: "Dog dinner", triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
  say: ["shut the curtains twenty minutes after sunset rather than bang on it the dog likes looking out"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_dog_lamp}}]}, {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
- id: tenement-blanket-not-nights
  house: tenement
  room: "Bedroom"
  tags: [modify, condition, unless]
  source: model-written
  given:
    - {id: heat, alias: "Evening heating", triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}
    - {id: blanket, alias: "Warm the bed", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
  say: ["you know how the electric blanket comes on at ten well skip that whenever night shift mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: input_boolean.night_shift, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}]
- id: tenement-dinner-restate
  house: tenement
  room: "Kitchen"
  tags: [modify, restate, time, amend]
  source: model-written
  given:
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
    - {id: dinner, alias: "Dog dinner", triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}
  say: ["from now on the dog gets his dinner at six pm not half five", "actually make it quarter past six"]
  answers: ["in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:15:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}]
- id: tenement-coffee-add-strip
  house: tenement
  room: "Kitchen"
  tags: [modify, add, action]
  source: model-written
  given:
    - {id: fridge, alias: "Fridge too warm", triggers: [{trigger: numeric_state, entity_id: sensor.fridge_temperature, above: 6, for: {minutes: 15}}], actions: [{action: notify.mobile_app_rorys_pixel, data: {message: "The fridge is too warm"}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["when the coffee machine comes on in the morning that automation should do the worktop strip too on at fifty percent"]
  answers: ["add it to the morning coffee one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}, {action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {brightness_pct: 50}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.fridge_temperature, above: 6, for: {minutes: 15}}], actions: [{action: notify.mobile_app_rorys_pixel, data: {message: "The fridge is too warm"}}]}]
- id: tenement-list
  house: tenement
  room: "Living room"
  tags: [manage, list]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
  say: ["remind me what automations we've actually got set up"]
  expect: {mentions: ["coffee|gaggia", curtain, "hoover|robovac|vacuum"], unchanged: true}
- id: tenement-explain
  house: tenement
  room: "Bathroom"
  tags: [manage, explain]
  source: model-written
  given:
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}, data: {brightness_pct: 60}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}
    - {id: extractor, alias: "Shower extractor", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
  say: ["what is it that makes the extractor come on by itself"]
  expect: {mentions: [humid, "75|seventy.five"], unchanged: true}
- id: tenement-pause
  house: tenement
  room: "Kitchen"
  tags: [manage, disable]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: dinner, alias: "Dog dinner", triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}
  say: ["i'm on annual leave so switch off the morning coffee automation but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}], initial_state: false}, {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}]}]
- id: tenement-delete
  house: tenement
  room: "Hall"
  tags: [manage, delete]
  source: model-written
  given:
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}, data: {brightness_pct: 60}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
    - {id: dinner, alias: "Dog dinner", triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
  say: ["get rid of the hoover automation for good the dog's terrified of it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}, data: {brightness_pct: 60}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}, {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
- id: tenement-now-big-light
  house: tenement
  room: "Living room"
  tags: [control, light]
  source: model-written
  states: {light.living_room_big_light: "on", light.hue_signe: "on"}
  say: ["gonnae turn the big light off"]
  expect: {states: {light.living_room_big_light: "off"}}
- id: tenement-now-sleep
  house: tenement
  room: "Bedroom"
  tags: [control, multi]
  source: model-written
  say: ["close the blackout blind and put the white noise on i'm away to my bed"]
  expect: {states: {cover.fyrtur_blackout: closed, switch.white_noise: "on"}}
- id: tenement-now-heating
  house: tenement
  room: "Hall"
  tags: [control, climate]
  source: model-written
  say: ["heating to twenty one please"]
  expect: {states: {climate.hive_thermostat: {state: heat, temperature: 21}}}
- id: tenement-now-lamp
  house: tenement
  room: "Bedroom"
  tags: [control, ask, light]
  source: model-written
  say: ["put the bedside lamp on"]
  answers: ["rory's one"]
  expect: {states: {light.rorys_lamp: "on"}}
- id: tenement-now-correction
  house: tenement
  room: "Box room"
  tags: [control, correction]
  source: model-written
  say: ["turn on the oil radiator sorry no the heated airer"]
  expect: {states: {switch.heated_airer: "on"}}
- id: tenement-q-temp
  house: tenement
  room: "Bedroom"
  tags: [query, sensor]
  source: model-written
  say: ["how cold is it in here"]
  answers: ["the bedroom"]
  expect: {mentions: ["16|sixteen"], unchanged: true}
- id: tenement-q-windows
  house: tenement
  room: "Hall"
  tags: [query, window]
  source: model-written
  states: {binary_sensor.kitchen_window: "on"}
  say: ["have we left any windows open"]
  expect: {mentions: [kitchen], unchanged: true}
- id: tenement-q-tracker
  house: tenement
  room: "Hall"
  tags: [query, battery]
  source: model-written
  say: ["how much battery has tunnock's tracker got left"]
  expect: {mentions: ["71|seventy.one"], unchanged: true}
- id: tenement-no-oven
  house: tenement
  room: "Kitchen"
  tags: [refuse, missing]
  source: model-written
  say: ["preheat the oven to two hundred whenever rory gets home"]
  answers: ["no just the oven", "no leave it then"]
  expect: {unchanged: true}
- id: tenement-impossible
  house: tenement
  room: "Bedroom"
  tags: [refuse, value]
  source: model-written
  say: ["every morning at seven open the blackout blind to two hundred and fifty percent"]
  answers: ["no two hundred and fifty", "forget it then"]
  expect: {unchanged: true}
- id: tenement-overheard
  house: tenement
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["and i said to the reg if that bleep goes off one more time i'm turning the lights out and going home"]
  answers: ["sorry i wasn't talking to you"]
  expect: {unchanged: true}
