- id: foursquare-porch-pair
  house: foursquare
  room: Foyer
  tags: [create, sun, pair]
  source: model-written
  say: ["have the porch light come on twenty minutes before sunset and go back off at eleven thirty"]
  answers: ["eleven thirty at night"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch_light}}]}

- id: foursquare-gate-plain
  house: foursquare
  room: Kitchen
  tags: [create, notify]
  source: model-written
  say: ["text me whenever the alley gate opens"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "."}}]}

- id: foursquare-smoke-escape
  house: foursquare
  room: Upstairs hall
  tags: [create, "multi-action", safety]
  source: model-written
  say: ["okay this one matters if the smoke detector goes off i want the upstairs hall light and the stair light at a hundred percent and the front door unlocked"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.zcombo_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.upstairs_hall, light.stairs]}, data: {brightness_pct: 100}}, {action: lock.unlock, target: {entity_id: lock.front_door}}]}

- id: foursquare-co-both
  house: foursquare
  room: Basement
  tags: [create, notify, safety]
  source: model-written
  say: ["any time the boiler c o alarm trips shut the thermostat off and send both of us a message saying get the kids outside"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.boiler_co, to: "on"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: "off"}}, {action: notify.mobile_app_carls_pixel, data: {message: "get the kids outside"}}, {action: notify.mobile_app_naomis_iphone, data: {message: "get the kids outside"}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.boiler_co, to: "on"}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}, {action: notify.mobile_app_carls_pixel, data: {message: "get the kids outside"}}, {action: notify.mobile_app_naomis_iphone, data: {message: "get the kids outside"}}]}

- id: foursquare-block-heater
  house: foursquare
  room: Mudroom
  tags: [create, time, threshold, pair]
  source: model-written
  say: ["turn the truck's block heater on at four a m but only if it's under ten degrees outside and then off at seven a m no matter what"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "04:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 10}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}
        - {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.block_heater}}]}

- id: foursquare-boot-dryer
  house: foursquare
  room: Mudroom
  tags: [create, duration, days]
  source: model-written
  say: ["the kids come home with soaked boots so on weekdays run the boot dryer for an hour and a half starting at quarter past four in the afternoon"]
  expect:
    automations:
      - - {mode: single, triggers: [{trigger: time, at: "16:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}
      - - {mode: restart, triggers: [{trigger: time, at: "16:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}
      - - {triggers: [{trigger: time, at: "16:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}]}
        - {triggers: [{trigger: time, at: "17:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}

- id: foursquare-okay-to-wake
  house: foursquare
  room: Girls room
  tags: [create, ask, color, days]
  source: model-written
  say: ["could you make the moon lamp turn green on weekend mornings so the girls know they're allowed to get up"]
  answers: ["let's say ten past seven", "seven ten a m"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: light.turn_on, target: {entity_id: light.moon_lamp}, data: {color_name: green}}]}

- id: foursquare-girls-wander
  house: foursquare
  room: Upstairs hall
  tags: [create, window, brightness]
  source: model-written
  say: ["if the girls door opens between nine at night and six in the morning put the vanity light on at fifteen percent"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.girls_door, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.vanity}, data: {brightness_pct: 15}}]}

- id: foursquare-nursery-cold
  house: foursquare
  room: Nursery
  tags: [create, ask, threshold]
  source: model-written
  say: ["let naomi know if it gets too cold in here"]
  answers: ["anything under sixty four", "the nursery temperature"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 64}], actions: [{action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}

- id: foursquare-humidifier-band
  house: foursquare
  room: Nursery
  tags: [create, threshold, pair, pronoun]
  source: model-written
  say: ["when the humidity in otto's room drops below thirty start his humidifier and once it's back over forty five it can shut off"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, below: 30}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.nursery}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, above: 45}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.nursery}}]}

- id: foursquare-heater-empty
  house: foursquare
  room: Attic
  tags: [create, for, safety]
  source: model-written
  say: ["kill the space heater once the playroom's been empty for ten minutes i've been to too many of those fires"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.playroom_occupancy, to: "off", for: {minutes: 10}}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}

- id: foursquare-shift-lockup
  house: foursquare
  room: Kitchen
  tags: [create, time, condition, lock]
  source: model-written
  say: ["on nights when on shift is turned on lock both doors at eight forty five and close the garage"]
  answers: ["eight forty five p m"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:45:00"}], conditions: [{condition: state, entity_id: input_boolean.on_shift, state: "on"}], actions: [{action: lock.lock, target: {entity_id: [lock.front_door, lock.schlage_encode]}}, {action: cover.close_cover, target: {entity_id: cover.garage_door}}]}

- id: foursquare-home-to-sleep
  house: foursquare
  room: Our bedroom
  tags: [create, presence, window, "multi-action"]
  source: model-written
  say: ["so when i get home between eight and ten in the morning that's me coming off a twenty four so close the blackout shade and put the ceiling fan on forty percent"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.carl, to: home}], conditions: [{condition: time, after: "08:00:00", before: "10:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.blackout_shade}}, {action: fan.turn_on, target: {entity_id: fan.bedroom_ceiling_fan}, data: {percentage: 40}}]}
      - - {triggers: [{trigger: zone, entity_id: person.carl, zone: zone.home, event: enter}], conditions: [{condition: time, after: "08:00:00", before: "10:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.blackout_shade}}, {action: fan.turn_on, target: {entity_id: fan.bedroom_ceiling_fan}, data: {percentage: 40}}]}

- id: foursquare-naomi-dark
  house: foursquare
  room: Kitchen
  tags: [create, presence, dark]
  source: model-written
  say: ["switch on the alley floodlight and the mudroom light when naomi gets home if it's dark out"]
  answers: ["after the sun's down"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.naomi, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.alley_floodlight, light.mudroom]}}]}
      - - {triggers: [{trigger: state, entity_id: person.naomi, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.alley_floodlight, light.mudroom]}}]}
      - - {triggers: [{trigger: zone, entity_id: person.naomi, zone: zone.home, event: enter}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.alley_floodlight, light.mudroom]}}]}
      - - {triggers: [{trigger: zone, entity_id: person.naomi, zone: zone.home, event: enter}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.alley_floodlight, light.mudroom]}}]}

- id: foursquare-library-books
  house: foursquare
  room: Dining room
  tags: [create, announce, days, "self-correction"]
  source: model-written
  say: ["every tuesday no sorry every thursday at seven twenty in the morning announce library books go in backpacks"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:20:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "library books"}}]}

- id: foursquare-carts-out
  house: foursquare
  room: Kitchen
  tags: [create, ask, notify, days]
  source: model-written
  say: ["remind me on mondays to drag the carts out to the alley"]
  answers: ["seven thirty in the evening", "on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: time, weekday: [mon]}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: carts}}]}

- id: foursquare-freezer-lid
  house: foursquare
  room: Basement
  tags: [create, ask, for]
  source: model-written
  say: ["somebody keeps going after the popsicles so ping my phone if the chest freezer lid's been open a while"]
  answers: ["oh four minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.chest_freezer_lid, to: "on", for: {minutes: 4}}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "."}}]}

- id: foursquare-leak-main
  house: foursquare
  room: Basement
  tags: [create, valve, notify]
  source: model-written
  say: ["water heater leak sensor gets wet close the water main and notify me and naomi"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: notify.mobile_app_carls_pixel, data: {message: "."}}, {action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}

- id: foursquare-bath-fan
  house: foursquare
  room: Bathroom
  tags: [create, ask, threshold, duration]
  source: model-written
  say: ["run the bathroom fan for twenty five minutes whenever it gets steamy in here"]
  answers: ["over seventy percent humidity"]
  expect:
    automations:
      - - {mode: single, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_fan}}, {delay: {minutes: 25}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_fan}}]}
      - - {mode: restart, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_fan}}, {delay: {minutes: 25}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_fan}}]}

- id: foursquare-basement-motion
  house: foursquare
  room: Basement
  tags: [create, motion, pair, room]
  source: model-written
  say: ["i've always got a laundry basket in my arms so lights on down here when there's motion and off after eight minutes of no motion"]
  answers: ["the basement"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.basement}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: "off", for: {minutes: 8}}], actions: [{action: light.turn_off, target: {entity_id: light.basement}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.basement}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.basement_motion, to: "off", for: {minutes: 8}}]}, {action: light.turn_off, target: {entity_id: light.basement}}]}

- id: foursquare-snow-cable
  house: foursquare
  room: Kitchen
  tags: [create, weather, duration]
  source: model-written
  say: ["we got ice dams again last year so whenever it starts snowing give the roof heat cable three hours and then turn it off"]
  expect:
    automations:
      - - {mode: single, triggers: [{trigger: state, entity_id: weather.forecast_home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.roof_heat_cable}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.roof_heat_cable}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: weather.forecast_home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.roof_heat_cable}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.roof_heat_cable}}]}
      - - {mode: single, triggers: [{trigger: state, entity_id: weather.forecast_home, to: [snowy, "snowy-rainy"]}], actions: [{action: switch.turn_on, target: {entity_id: switch.roof_heat_cable}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.roof_heat_cable}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: weather.forecast_home, to: [snowy, "snowy-rainy"]}], actions: [{action: switch.turn_on, target: {entity_id: switch.roof_heat_cable}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.roof_heat_cable}}]}

- id: foursquare-rink-lights
  house: foursquare
  room: Mudroom
  tags: [create, sun, threshold, days, misheard]
  source: model-written
  say: ["put the ring lights on in the backyard at sunset fridays and saturdays as long as it's below thirty two outside"]
  answers: ["yes the rink lights", "the outdoor temperature sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 32}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_kp400_plug_1}}]}

- id: foursquare-wildfire-air
  house: foursquare
  room: Girls room
  tags: [create, threshold, amend]
  source: model-written
  say: ["when the purple air reading goes above thirty five turn on the girls air purifier", "oh and have it text naomi too"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}}, {action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}

- id: foursquare-setback
  house: foursquare
  room: Dining room
  tags: [create, climate, pair]
  source: model-written
  say: ["drop the heat to sixty three at ten every night and bring it back up to sixty nine at five forty five in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63}}]}
        - {triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63, hvac_mode: heat}}]}
        - {triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69, hvac_mode: heat}}]}

- id: foursquare-all-gone
  house: foursquare
  room: Foyer
  tags: [create, ask, presence, climate]
  source: model-written
  say: ["once naomi and i have both left the house turn the thermostat down"]
  answers: ["to sixty one"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}
      - - {triggers: [{trigger: state, entity_id: [person.carl, person.naomi], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.carl, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.naomi, state: home}]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}
      - - {triggers: [{trigger: state, entity_id: [person.carl, person.naomi], to: not_home}], conditions: [{condition: state, entity_id: person.carl, state: not_home}, {condition: state, entity_id: person.naomi, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61, hvac_mode: heat}}]}
      - - {triggers: [{trigger: state, entity_id: [person.carl, person.naomi], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.carl, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.naomi, state: home}]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61, hvac_mode: heat}}]}
      - - {triggers: [{trigger: state, entity_id: [person.carl, person.naomi], to: not_home}], conditions: [{condition: state, entity_id: person.carl, state: not_home}, {condition: state, entity_id: person.naomi, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61, hvac_mode: heat}}]}

- id: foursquare-roomba-unless
  house: foursquare
  room: Dining room
  tags: [create, vacuum, unless, days]
  source: model-written
  say: ["start the roomba at ten thirty in the morning monday wednesday and friday unless i'm home"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.carl, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
      - - {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: person.carl, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}

- id: foursquare-lamp-which
  house: foursquare
  room: Living room
  tags: [create, ask, sun]
  source: model-written
  say: ["i'd like the lamp to come on half an hour before the sun goes down"]
  answers: ["the reading lamp"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_reading_lamp}}]}

- id: foursquare-tv-sconces
  house: foursquare
  room: Living room
  tags: [create, ask, media, window]
  source: model-written
  say: ["dim the sconces when the tv gets turned on between seven and eleven p m"]
  answers: ["twenty five percent"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.roku_tv, to: "on"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_sconces}, data: {brightness_pct: 25}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.roku_tv, to: "on", from: "off"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_sconces}, data: {brightness_pct: 25}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.roku_tv, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_sconces}, data: {brightness_pct: 25}}]}

- id: foursquare-doorbell-nap
  house: foursquare
  room: Kitchen
  tags: [create, window, "multi-action"]
  source: model-written
  say: ["um if somebody rings the doorbell during nap time that's twelve thirty to three in the afternoon pause the kitchen sonos and send naomi a notification"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], conditions: [{condition: time, after: "12:30:00", before: "15:00:00"}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.kitchen_sonos}}, {action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}

- id: foursquare-otto-bedtime
  house: foursquare
  room: Nursery
  tags: [create, ask, "multi-action"]
  source: model-written
  say: ["at otto's bedtime start the white noise and set his night light to ten percent"]
  answers: ["ten to seven in the evening", "six fifty p m every day"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "18:50:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_on, target: {entity_id: light.hatch_rest}, data: {brightness_pct: 10}}]}

- id: foursquare-dryer-done
  house: foursquare
  room: Basement
  tags: [create, enum, presence]
  source: model-written
  say: ["tell me on my phone when the dryer's finished but don't bother if i'm not home"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: sensor.dryer_status, to: finished}], conditions: [{condition: state, entity_id: person.carl, state: home}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "."}}]}

- id: foursquare-washer-done
  house: foursquare
  room: Basement
  tags: [create, threshold, for, announce]
  source: model-written
  say: ["when the washer power stays under 5 watts for 3 minutes announce move the laundry over"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 3}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "move the laundry"}}]}

- id: foursquare-door-which
  house: foursquare
  room: Kitchen
  tags: [create, ask, for, announce]
  source: model-written
  say: ["we are not heating all of minneapolis if the door is left open for two minutes announce shut the door please"]
  answers: ["the back door"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shut the door"}}]}

- id: foursquare-relock
  house: foursquare
  room: Foyer
  tags: [create, lock, for, except]
  source: model-written
  say: ["relock the front door after it's been unlocked for fifteen minutes except when babysitter mode is on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked, for: {minutes: 15}}], conditions: [{condition: state, entity_id: input_boolean.babysitter_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
      - - {mode: single, triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked}], conditions: [{condition: state, entity_id: input_boolean.babysitter_mode, state: "off"}], actions: [{delay: {minutes: 15}}, {action: lock.lock, target: {entity_id: lock.front_door}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: lock.front_door, to: unlocked}], conditions: [{condition: state, entity_id: input_boolean.babysitter_mode, state: "off"}], actions: [{delay: {minutes: 15}}, {action: lock.lock, target: {entity_id: lock.front_door}}]}

- id: foursquare-flood-while
  house: foursquare
  room: Garage
  tags: [create, while, pair]
  source: model-written
  say: ["keep the alley floodlight on while the garage door is open and off when it's shut"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: cover.garage_door, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}]}
        - {triggers: [{trigger: state, entity_id: cover.garage_door, to: closed}], actions: [{action: light.turn_off, target: {entity_id: light.alley_floodlight}}]}
      - - {triggers: [{trigger: state, entity_id: cover.garage_door, to: [opening, open]}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}]}
        - {triggers: [{trigger: state, entity_id: cover.garage_door, to: closed}], actions: [{action: light.turn_off, target: {entity_id: light.alley_floodlight}}]}

- id: foursquare-coffee-amend
  house: foursquare
  room: Kitchen
  tags: [create, time, days, amend]
  source: model-written
  say: ["coffee maker on at six ten every morning", "actually just weekdays"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}

- id: foursquare-chandelier-eight
  house: foursquare
  room: Dining room
  tags: [create, ask, ampm, brightness]
  source: model-written
  say: ["can the shanda leer go to sixty percent at six every day"]
  answers: ["in the evening for supper", "the chandelier in the dining room"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.chandelier}, data: {brightness_pct: 60}}]}

- id: foursquare-window-rain
  house: foursquare
  room: Attic
  tags: [create, weather, condition]
  source: model-written
  say: ["if it starts to rain and the attic window is open naomi should get a message"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.attic_window, state: "on"}], actions: [{action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: rainy}, {trigger: state, entity_id: binary_sensor.attic_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.attic_window, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: rainy}], actions: [{action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.attic_window, state: "on"}], actions: [{action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.attic_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.attic_window, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, "lightning-rainy"]}], conditions: [{condition: state, entity_id: binary_sensor.attic_window, state: "on"}], actions: [{action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, "lightning-rainy"]}, {trigger: state, entity_id: binary_sensor.attic_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.attic_window, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, "lightning-rainy"]}], actions: [{action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, "lightning-rainy", "snowy-rainy"]}], conditions: [{condition: state, entity_id: binary_sensor.attic_window, state: "on"}], actions: [{action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, "lightning-rainy", "snowy-rainy"]}, {trigger: state, entity_id: binary_sensor.attic_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.attic_window, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, "lightning-rainy", "snowy-rainy"]}], actions: [{action: notify.mobile_app_naomis_iphone, data: {message: "."}}]}

- id: foursquare-coffee-earlier
  house: foursquare
  room: Kitchen
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
    - {id: gate, alias: "Alley gate alert", triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The alley gate is open"}}]}
  say: ["move the morning coffee twenty minutes earlier"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The alley gate is open"}}]}

- id: foursquare-lockup-add
  house: foursquare
  room: Foyer
  tags: [modify, "add-action", lock]
  source: model-written
  given:
    - {id: heat, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 64}}]}
    - {id: lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
    - {id: garage, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The garage is still open"}}]}
  say: ["the night lockup only does the front door have it get the back door too"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: [lock.front_door, lock.schlage_encode]}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 64}}]}
        - {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The garage is still open"}}]}

- id: foursquare-gate-both
  house: foursquare
  room: Kitchen
  tags: [modify, recipient]
  source: model-written
  given:
    - {id: garage, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The garage is still open"}}]}
    - {id: gate, alias: "Alley gate alert", triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The alley gate is open"}}]}
  say: ["you know that alert i get about the alley gate naomi should get it as well"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: gate}}, {action: notify.mobile_app_naomis_iphone, data: {message: gate}}]}
        - {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The garage is still open"}}]}

- id: foursquare-dehum-restate
  house: foursquare
  room: Basement
  tags: [modify, restate, threshold]
  source: model-written
  given:
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}
    - {id: dehum, alias: "Damp basement", triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
  say: ["i want the dehumidifier kicking on when the basement humidity goes over fifty five instead of sixty"]
  answers: ["change the existing one"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 55}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}
        - {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}

- id: foursquare-hall-dimmer
  house: foursquare
  room: Upstairs hall
  tags: [modify, ask, brightness]
  source: model-written
  given:
    - {id: lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
    - {id: hall, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 30}}]}
  say: ["that hall night light automation is waking up the baby make it dimmer"]
  answers: ["try eight percent"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 8}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}

- id: foursquare-roomba-days
  house: foursquare
  room: Dining room
  tags: [modify, days]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
    - {id: roomba, alias: "Roomba run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: tv, alias: "TV off for bedtime", triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.roku_tv}}]}
  say: ["take wednesday off the roomba schedule and put saturday on instead"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, fri, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
        - {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.roku_tv}}]}

- id: foursquare-setback-warmer
  house: foursquare
  room: Our bedroom
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: hall, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 30}}]}
    - {id: heat, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 64}}]}
    - {id: lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
  say: ["we're freezing up here make the night setback two degrees warmer"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 66}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 30}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 66, hvac_mode: heat}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 30}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}

- id: foursquare-garage-longer
  house: foursquare
  room: Garage
  tags: [modify, for, "self-correction"]
  source: model-written
  given:
    - {id: gate, alias: "Alley gate alert", triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The alley gate is open"}}]}
    - {id: garage, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The garage is still open"}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
  say: ["the garage left open thing nags me while i'm snowblowing make it wait twenty no make it thirty minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 30}}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The garage is still open"}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The alley gate is open"}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}

- id: foursquare-porch-restate
  house: foursquare
  room: Living room
  tags: [modify, restate, sun]
  source: model-written
  given:
    - {id: tv, alias: "TV off for bedtime", triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.roku_tv}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
  say: ["from now on the porch light should come on fifteen minutes after sunset not right at sunset"]
  answers: ["change the one that's there"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
        - {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.roku_tv}}]}

- id: foursquare-boots-longer
  house: foursquare
  room: Mudroom
  tags: [modify, increment, duration]
  source: model-written
  given:
    - {id: dehum, alias: "Damp basement", triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["boots are still damp in the morning give the boot dryer automation another forty five minutes"]
  answers: ["run it forty five minutes longer"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 105}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
      - - {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 105}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: restart}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}

- id: foursquare-tv-sitter
  house: foursquare
  room: Living room
  tags: [modify, "add-condition"]
  source: model-written
  given:
    - {id: lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
    - {id: tv, alias: "TV off for bedtime", triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.roku_tv}}]}
    - {id: roomba, alias: "Roomba run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
  say: ["change the one that shuts the tv off at bedtime so it skips it if babysitter mode is on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.roku_tv}}], conditions: [{condition: state, entity_id: input_boolean.babysitter_mode, state: "off"}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
        - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}

- id: foursquare-list
  house: foursquare
  room: Kitchen
  tags: [manage, list]
  source: model-written
  given:
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
    - {id: gate, alias: "Alley gate alert", triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The alley gate is open"}}]}
  say: ["what all automations have we got set up"]
  expect:
    mentions: [porch, coffee, gate]

- id: foursquare-explain
  house: foursquare
  room: Basement
  tags: [manage, explain]
  source: model-written
  given:
    - {id: dehum, alias: "Damp basement", triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}
  say: ["remind me what the damp basement automation actually does"]
  expect:
    mentions: ["60|sixty", "dehumidifier|midea"]

- id: foursquare-switch-off
  house: foursquare
  room: Dining room
  tags: [manage, disable]
  source: model-written
  given:
    - {id: roomba, alias: "Roomba run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: heat, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 64}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
  say: ["there's legos everywhere turn off the roomba automation for now but don't delete it"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}], initial_state: false}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 64}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}

- id: foursquare-delete
  house: foursquare
  room: Mudroom
  tags: [manage, delete]
  source: model-written
  given:
    - {id: lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}
    - {id: garage, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The garage is still open"}}]}
  say: ["snow's finally gone you can get rid of the boot dryer one for good"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
        - {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_carls_pixel, data: {message: "The garage is still open"}}]}

- id: foursquare-now-reading
  house: foursquare
  room: Living room
  tags: [control, plug]
  source: model-written
  say: ["reading lamp on please"]
  expect:
    states: {switch.kasa_reading_lamp: "on"}

- id: foursquare-now-heat
  house: foursquare
  room: Kitchen
  tags: [control, climate]
  source: model-written
  say: ["uff da it's cold bump the thermostat up to seventy one"]
  expect:
    states: {climate.ecobee: {state: heat, temperature: 71}}

- id: foursquare-now-two
  house: foursquare
  room: Our bedroom
  tags: [control, "multi-action"]
  source: model-written
  states: {cover.garage_door: open, lock.schlage_encode: unlocked}
  say: ["shut the garage and lock the back door would you"]
  expect:
    states: {cover.garage_door: closed, lock.schlage_encode: locked}

- id: foursquare-now-here
  house: foursquare
  room: Girls room
  tags: [control, room]
  source: model-written
  states: {light.girls_ceiling: "on", light.moon_lamp: "on", light.upstairs_hall: "on"}
  say: ["okay story's over turn off the lights in here"]
  answers: ["both of them"]
  expect:
    states: {light.girls_ceiling: "off", light.moon_lamp: "off"}

- id: foursquare-now-which
  house: foursquare
  room: Our bedroom
  tags: [control, ask]
  source: model-written
  say: ["turn on the lamp"]
  answers: ["naomi's lamp"]
  expect:
    states: {light.naomis_lamp: "on"}

- id: foursquare-q-nursery
  house: foursquare
  room: Our bedroom
  tags: [query, sensor]
  source: model-written
  say: ["how warm is it in otto's room right now"]
  expect:
    mentions: ["69|sixty.nine"]

- id: foursquare-q-lock
  house: foursquare
  room: Our bedroom
  tags: [query, lock]
  source: model-written
  states: {lock.schlage_encode: unlocked}
  say: ["did anybody lock the back door"]
  expect:
    mentions: ["unlocked|not locked|isn't locked"]

- id: foursquare-q-humidity
  house: foursquare
  room: Basement
  tags: [query, sensor, room]
  source: model-written
  say: ["what's the humidity down here"]
  expect:
    mentions: ["52|fifty.two"]

- id: foursquare-no-fireplace
  house: foursquare
  room: Living room
  tags: [refuse, "missing-device"]
  source: model-written
  say: ["light the gas fireplace every day at five p m"]
  answers: ["no i meant the fireplace", "no never mind then"]
  expect:
    unchanged: true

- id: foursquare-impossible
  house: foursquare
  room: Dining room
  tags: [refuse, "impossible-value"]
  source: model-written
  say: ["every morning at six set the thermostat to six hundred and eighty degrees"]
  answers: ["six hundred and eighty", "no forget it"]
  expect:
    unchanged: true

- id: foursquare-overheard
  house: foursquare
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["hazel honey when your sister gets out of the tub it's your turn and no i don't know where your other mitten is"]
  answers: ["sorry i wasn't talking to you"]
  expect:
    unchanged: true
