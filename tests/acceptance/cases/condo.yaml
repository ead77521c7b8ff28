- id: condo-day-sleep-routine
  house: condo
  room: "Bedroom"
  tags: [create, multi-action]
  source: model-written
  say: ["okay so when i turn on day sleep mode i need the blackout shades down the white noise going and the front door locked"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: lock.lock, target: {entity_id: lock.encode_plus}}]}]

- id: condo-tank-photoperiod
  house: condo
  tags: [create, pair, time]
  source: model-written
  say: ["run the tank light from one in the afternoon till nine at night every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.fluval_plant}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}]

- id: condo-tank-too-warm
  house: condo
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["if the fish tank gets too warm kill the heater and text me"]
  answers: ["anything over eighty two", "the aquarium heater"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.aquarium_temperature, above: 82}], actions: [{action: switch.turn_off, target: {entity_id: switch.aquarium_heater}}, {action: notify.mobile_app_renees_iphone, data: {message: "."}}]}]

- id: condo-tank-leak
  house: condo
  tags: [create, multi-action, notify]
  source: model-written
  say: ["if that leak sensor under the aquarium ever gets wet shut off the filter and the heater and send both of us a notification"]
  answers: ["the aquarium heater"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.aquarium_leak, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: [switch.aquarium_filter, switch.aquarium_heater]}}, {action: notify.mobile_app_renees_iphone, data: {message: "."}}, {action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]

- id: condo-filter-back-on
  house: condo
  tags: [create, duration, reason]
  source: model-written
  say: ["i keep forgetting to turn the aquarium filter back on after i feed them so if it's been off for fifteen minutes just turn it back on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.aquarium_filter, to: "off", for: {minutes: 15}}], actions: [{action: switch.turn_on, target: {entity_id: switch.aquarium_filter}}]}]

- id: condo-co2-follows-light
  house: condo
  tags: [create, while, pair]
  source: model-written
  say: ["have the aquarium c o two on while the tank light is on and off when it isn't"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: light.fluval_plant, to: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.aquarium_co2}}]}, {triggers: [{trigger: state, entity_id: light.fluval_plant, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.aquarium_co2}}]}]

- id: condo-projector-on
  house: condo
  room: "Theater"
  tags: [create, multi-action, misheard]
  source: model-written
  say: ["when the epsom projector comes on close the curtains in here and bring the sconces to ten percent"]
  answers: ["yes the epson projector"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.epson_5050ub, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.theater_curtains}}, {action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 10}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.epson_5050ub, from: "off", not_to: [unavailable, unknown]}], actions: [{action: cover.close_cover, target: {entity_id: cover.theater_curtains}}, {action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 10}}]}]

- id: condo-pause-sconces
  house: condo
  room: "Theater"
  tags: [create, ask, media]
  source: model-written
  say: ["whenever we pause the apple tv set the sconces to um"]
  answers: ["sorry thirty five percent", "the sconces to thirty five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.apple_tv, to: paused}], actions: [{action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 35}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.apple_tv, from: playing, to: paused}], actions: [{action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 35}}]}]

- id: condo-sub-quiet
  house: condo
  tags: [create, condition, media]
  source: model-written
  say: ["turn the subwoofer on when the receiver turns on unless day sleep mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.denon_avr_x3800h, from: "off", to: ["on", idle, playing]}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.svs_sub}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.denon_avr_x3800h, from: "off", to: ["on", idle, playing]}], conditions: [{condition: not, conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.svs_sub}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.denon_avr_x3800h, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.svs_sub}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.denon_avr_x3800h, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: not, conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.svs_sub}}]}]

- id: condo-rack-fan
  house: condo
  room: "Theater"
  tags: [create, numeric, pair]
  source: model-written
  say: ["av rack goes over 95 rack fan on and then once it's back under 85 it can go off"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, above: 95}], actions: [{action: fan.turn_on, target: {entity_id: fan.ac_infinity}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, below: 85}], actions: [{action: fan.turn_off, target: {entity_id: fan.ac_infinity}}]}]

- id: condo-dog-dinner
  house: condo
  room: "Kitchen"
  tags: [create, ask, time]
  source: model-written
  say: ["can you set up biscuit's feeder to give him dinner every day"]
  answers: ["quarter to six in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:45:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]

- id: condo-dog-cam
  house: condo
  tags: [create, presence, pair]
  source: model-written
  say: ["switch the dog cam on when everybody's left and back off as soon as either of us gets home"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.furbo_plug}}]}, {triggers: [{trigger: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: switch.turn_off, target: {entity_id: switch.furbo_plug}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.furbo_plug}}]}, {triggers: [{trigger: state, entity_id: [person.renee, person.marcus], to: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.furbo_plug}}]}]

- id: condo-lamp-for-dog
  house: condo
  tags: [create, sun-offset, presence, reason]
  source: model-written
  say: ["biscuit hates sitting in the dark so twenty minutes before sunset if nobody's home put the floor lamp on for him"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_1}}]}]

- id: condo-home-after-shift
  house: condo
  tags: [create, presence, time-window]
  source: model-written
  say: ["when i get home between seven and nine in the morning turn on the towel warmer and close the blackout shades"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.renee, to: home}], conditions: [{condition: time, after: "07:00:00", before: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {action: cover.close_cover, target: {entity_id: cover.bedroom_blackout}}]}]

- id: condo-espresso-shift-days
  house: condo
  room: "Kitchen"
  tags: [create, time, days, self-correction]
  source: model-written
  say: ["start the espresso machine at five fifteen a m on mondays tuesdays and thursdays no sorry not thursdays fridays"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:15:00"}], conditions: [{condition: time, weekday: [mon, tue, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]

- id: condo-breville-timeout
  house: condo
  tags: [create, ask, duration]
  source: model-written
  say: ["don't let the breville stay on so long it should shut itself off"]
  answers: ["after it's been on forty five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.breville, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.breville}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.breville, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.breville}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.breville, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.breville}}], mode: restart}]

- id: condo-vacuum-weekdays
  house: condo
  tags: [create, time, days, condition, amend]
  source: model-written
  say: ["run the roborock weekdays at eleven in the morning", "oh wait but not if day sleep mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.day_sleep, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: not, conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: condo-bathroom-night-light
  house: condo
  room: "Bathroom"
  tags: [create, motion, time-window]
  source: model-written
  say: ["if there's motion in here between midnight and five a m put the vanity on at like five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom_vanity}, data: {brightness_pct: 5}}]}]

- id: condo-hall-motion
  house: condo
  room: "Hallway"
  tags: [create, motion, dark, duration]
  source: model-written
  say: ["hallway light on with motion but only when it's dark out and then off after three minutes of no motion"]
  answers: ["the hallway motion sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 3}}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 3}}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 3}}]}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}]

- id: condo-shower-fan
  house: condo
  tags: [create, ask, numeric, delay]
  source: model-written
  say: ["when it gets steamy in the bathroom run the fan for twenty minutes"]
  answers: ["when the humidity's over seventy two percent", "the bathroom fan"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 72}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 20}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 72}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 20}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}], mode: restart}]

- id: condo-wildfire-smoke
  house: condo
  tags: [create, numeric, condition, reason]
  source: model-written
  say: ["so with wildfire season coming if the p m two point five goes above 35 i want the air purifier on at a hundred percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega}, data: {percentage: 100}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 35}], actions: [{action: fan.set_percentage, target: {entity_id: fan.coway_airmega}, data: {percentage: 100}}]}]

- id: condo-rain-slider
  house: condo
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["ping marcus if it starts raining and the balcony door is open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}, {trigger: state, entity_id: binary_sensor.balcony_slider, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy]}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.balcony_slider, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.balcony_slider, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.balcony_slider, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy], not_from: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_slider, state: "on"}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}]

- id: condo-slider-heat
  house: condo
  room: "Living room"
  tags: [create, ask, duration, climate]
  source: model-written
  say: ["if the slider's left open for a while turn the heat off"]
  answers: ["five minutes", "the ecobee"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_slider, to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_slider, to: "on", for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: "off"}}]}]

- id: condo-day-sleep-ac
  house: condo
  tags: [create, numeric, climate, condition]
  source: model-written
  say: ["while day sleep mode is on if the bedroom gets above seventy four put the a c on cool at sixty eight"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 74}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_portable}, data: {temperature: 68, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 74}, {trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}, {condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 74}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_portable}, data: {temperature: 68, hvac_mode: cool}}]}]

- id: condo-heat-down-night
  house: condo
  tags: [create, ask, climate, time]
  source: model-written
  say: ["turn the thermostat down every night at ten thirty"]
  answers: ["to sixty two", "the ecobee"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}]}]
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62, hvac_mode: heat}}]}]

- id: condo-autolock
  house: condo
  tags: [create, duration, condition]
  source: model-written
  say: ["lock the front door once it's been unlocked for ten minutes as long as the door is actually closed"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 10}}], conditions: [{condition: state, entity_id: binary_sensor.front_door, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}]
      - [{triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 10}}, {trigger: state, entity_id: binary_sensor.front_door, to: "off"}], conditions: [{condition: state, entity_id: binary_sensor.front_door, state: "off"}, {condition: state, entity_id: lock.encode_plus, state: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}]

- id: condo-leaving-for-work
  house: condo
  tags: [create, presence, notify, message, condition]
  source: model-written
  say: ["when i leave and night shift mode is on send marcus a message saying biscuit still needs his walk"]
  expect:
    automations:
      - [{triggers: [{trigger: zone, entity_id: person.renee, zone: zone.home, event: leave}], conditions: [{condition: state, entity_id: input_boolean.night_shift, state: "on"}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: walk}}]}]
      - [{triggers: [{trigger: state, entity_id: person.renee, from: home, to: not_home}], conditions: [{condition: state, entity_id: input_boolean.night_shift, state: "on"}], actions: [{action: notify.mobile_app_marcus_pixel, data: {message: walk}}]}]

- id: condo-washer-done
  house: condo
  tags: [create, notify, simple]
  source: model-written
  say: ["notify me when the washer's finished"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.lg_washer_status, to: finished}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: sensor.lg_washer_status, from: running, to: finished}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "."}}]}]

- id: condo-fridge-announce
  house: condo
  room: "Kitchen"
  tags: [create, announce, duration, message]
  source: model-written
  say: ["um if the fridge is open more than two minutes announce close the fridge"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "close the fridge"}}]}]

- id: condo-string-lights
  house: condo
  tags: [create, sun, days, pair]
  source: model-written
  say: ["on friday and saturday i'd love the string lights to come on at sunset and go off at eleven thirty that night"]
  answers: ["eleven thirty p m"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.balcony_string_lights}}]}, {triggers: [{trigger: time, at: "23:30:00"}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.balcony_string_lights}}]}]
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.balcony_string_lights}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.balcony_string_lights}}]}]

- id: condo-wake-lamp
  house: condo
  room: "Bedroom"
  tags: [create, ask, which-device, condition]
  source: model-written
  say: ["at three thirty in the afternoon if day sleep mode is on turn on the nightstand light at forty percent and shut off the white noise"]
  answers: ["renee's nightstand"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "15:30:00"}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.renee_nightstand}, data: {brightness_pct: 40}}, {action: switch.turn_off, target: {entity_id: switch.white_noise}}]}]

- id: condo-shades-at-eight
  house: condo
  tags: [create, ask, which-device, time]
  source: model-written
  say: ["open the shades halfway at eight a m on weekends"]
  answers: ["the living room ones"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.living_room_shades}, data: {position: 50}}]}]

- id: condo-water-change
  house: condo
  tags: [create, ask, reminder, days]
  source: model-written
  say: ["remind me every sunday to do the water change"]
  answers: ["four in the afternoon", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: water}}]}]
      - [{triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: water}}]}]

- id: condo-ph-low
  house: condo
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["i want a heads up on my phone if the tank p h drops too low and turn the bubbler on when that happens"]
  answers: ["below six point three"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.aquarium_ph, below: 6.3}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "."}}, {action: switch.turn_on, target: {entity_id: switch.aquarium_air_pump}}]}]

- id: condo-sink-leak
  house: condo
  tags: [create, multi-action, amend]
  source: model-written
  say: ["close the water shutoff if there's a leak under the kitchen sink", "and send me a notification too"]
  answers: ["the sink leak sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_sink_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, {action: notify.mobile_app_renees_iphone, data: {message: "."}}]}]

- id: condo-arm-at-night
  house: condo
  tags: [create, ask, alarm, presence]
  source: model-written
  say: ["arm the ring every night at eleven as long as marcus is home"]
  answers: ["home mode", "eleven p m"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: state, entity_id: person.marcus, state: home}], actions: [{action: alarm_control_panel.alarm_arm_home, target: {entity_id: alarm_control_panel.ring_alarm}}]}]
      - [{triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: state, entity_id: person.marcus, state: home}], actions: [{action: alarm_control_panel.alarm_arm_night, target: {entity_id: alarm_control_panel.ring_alarm}}]}]

- id: condo-door-light
  house: condo
  tags: [create, ask, which-device, dark, delay]
  source: model-written
  say: ["when the front door opens after dark could you turn a light on for five minutes"]
  answers: ["the entry light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.entry}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.entry}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.entry}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.entry}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.entry}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.entry}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.entry}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.entry}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.entry}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.entry}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.entry}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.entry}}], mode: restart}]

- id: condo-towel-warmer
  house: condo
  room: "Bathroom"
  tags: [create, ask, time, days, delay]
  source: model-written
  say: ["make the towel warmer come on for half an hour in the evening every day except saturday"]
  answers: ["twenty past five"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}]
      - [{triggers: [{trigger: time, at: "17:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}]}, {triggers: [{trigger: time, at: "17:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sun]}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}]
      - [{triggers: [{trigger: time, at: "17:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}]}, {triggers: [{trigger: time, at: "17:50:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}]

- id: condo-coffee-earlier
  house: condo
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: g_coffee, alias: "Espresso warm up", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
    - {id: g_vac, alias: "Daily vacuum", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: g_lock, alias: "Auto lock", triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}
  say: ["they moved up huddle so make the espresso warm up twenty minutes earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:10:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}]

- id: condo-coffee-days
  house: condo
  tags: [modify, days]
  source: model-written
  given:
    - {id: g_tank_off, alias: "Tank light off", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}
    - {id: g_coffee, alias: "Espresso warm up", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
  say: ["my rotation changed the espresso machine one should be tuesday thursday saturday now"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}, {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [tue, thu, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]

- id: condo-tank-off-restate
  house: condo
  tags: [modify, restate, time]
  source: model-written
  given:
    - {id: g_tank_on, alias: "Tank light on", triggers: [{trigger: time, at: "12:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.fluval_plant}}]}
    - {id: g_tank_off, alias: "Tank light off", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}
    - {id: g_cold, alias: "Aquarium too cold", triggers: [{trigger: numeric_state, entity_id: sensor.aquarium_temperature, below: 74}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "The aquarium is too cold"}}]}
  say: ["we're getting algae so have the aquarium light go off at eight p m instead of nine"]
  answers: ["the one that turns it off"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "12:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.fluval_plant}}]}, {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.aquarium_temperature, below: 74}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "The aquarium is too cold"}}]}]

- id: condo-cold-alert-marcus
  house: condo
  tags: [modify, notify, add-action]
  source: model-written
  given:
    - {id: g_cold, alias: "Aquarium too cold", triggers: [{trigger: numeric_state, entity_id: sensor.aquarium_temperature, below: 74}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "The aquarium is too cold"}}]}
    - {id: g_tank_off, alias: "Tank light off", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}
  say: ["that alert for when the aquarium's too cold send it to marcus as well i can't look at my phone on the floor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.aquarium_temperature, below: 74}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: cold}}, {action: notify.mobile_app_marcus_pixel, data: {message: "."}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}]

- id: condo-vacuum-not-home
  house: condo
  tags: [modify, add-condition, presence]
  source: model-written
  given:
    - {id: g_vac, alias: "Daily vacuum", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: g_sleep, alias: "Day sleep", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: fan.turn_on, target: {entity_id: fan.dreo_tower}}]}
    - {id: g_strings, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.balcony_string_lights}}]}
  say: ["the daily vacuum keeps waking me up only run it if i'm not home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.renee, state: home}]}]}, {triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: fan.turn_on, target: {entity_id: fan.dreo_tower}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.balcony_string_lights}}]}]
      - [{triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}], conditions: [{condition: state, entity_id: person.renee, state: not_home}]}, {triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: fan.turn_on, target: {entity_id: fan.dreo_tower}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.balcony_string_lights}}]}]

- id: condo-sleep-no-fan
  house: condo
  room: "Bedroom"
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: g_sleep, alias: "Day sleep", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: fan.turn_on, target: {entity_id: fan.dreo_tower}}]}
    - {id: g_coffee, alias: "Espresso warm up", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
  say: ["take the tower fan out of the day sleep automation it's too cold for that now"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}]}, {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]

- id: condo-movie-dimmer
  house: condo
  room: "Theater"
  tags: [modify, ask, brightness]
  source: model-written
  given:
    - {id: g_lock, alias: "Auto lock", triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}
    - {id: g_movie, alias: "Movie lights", triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], actions: [{action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 20}}]}
    - {id: g_hall, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}
  say: ["the sconces are still too bright when the apple tv starts playing can you change that"]
  answers: ["make it five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}, {triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], actions: [{action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 5}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}]

- id: condo-lock-sooner
  house: condo
  tags: [modify, duration, self-correction]
  source: model-written
  given:
    - {id: g_lock, alias: "Auto lock", triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}
    - {id: g_hall, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}
  say: ["change the auto lock to five actually no three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 3}}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}]

- id: condo-feeding-later
  house: condo
  tags: [modify, ask, which-automation, increment]
  source: model-written
  given:
    - {id: g_breakfast, alias: "Biscuit breakfast", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: g_dinner, alias: "Biscuit dinner", triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: g_tank_off, alias: "Tank light off", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}
  say: ["push biscuit's feeding back so it's half an hour later"]
  answers: ["the dinner one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {triggers: [{trigger: time, at: "18:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}]

- id: condo-strings-offset
  house: condo
  tags: [modify, restate, sun-offset]
  source: model-written
  given:
    - {id: g_strings, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.balcony_string_lights}}]}
    - {id: g_movie, alias: "Movie lights", triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], actions: [{action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 20}}]}
  say: ["from now on turn the string lights on thirty minutes after sunset not right at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.balcony_string_lights}}]}, {triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], actions: [{action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 20}}]}]

- id: condo-shower-threshold
  house: condo
  room: "Bathroom"
  tags: [modify, ask, numeric]
  source: model-written
  given:
    - {id: g_hall, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}
    - {id: g_shower, alias: "Shower fan", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}
    - {id: g_vac, alias: "Daily vacuum", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["the shower fan automation kicks in way too easily raise the humidity on it"]
  answers: ["let's try seventy eight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}, {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: condo-list
  house: condo
  tags: [manage, list]
  source: model-written
  given:
    - {id: g_coffee, alias: "Espresso warm up", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
    - {id: g_lock, alias: "Auto lock", triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}
    - {id: g_vac, alias: "Daily vacuum", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["what automations have we got set up"]
  expect: {unchanged: true, mentions: ["espresso|breville", lock, "vacuum|roborock"]}

- id: condo-explain
  house: condo
  tags: [manage, explain]
  source: model-written
  given:
    - {id: g_sleep, alias: "Day sleep", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: fan.turn_on, target: {entity_id: fan.dreo_tower}}]}
    - {id: g_tank_off, alias: "Tank light off", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}
  say: ["remind me what the day sleep automation actually does"]
  expect: {unchanged: true, mentions: ["blackout|shades", "white noise", fan]}

- id: condo-switch-off
  house: condo
  tags: [manage, disable]
  source: model-written
  given:
    - {id: g_coffee, alias: "Espresso warm up", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
    - {id: g_breakfast, alias: "Biscuit breakfast", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: g_lock, alias: "Auto lock", triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}
  say: ["i'm off all week so disable the espresso warm up but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}], initial_state: false}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {triggers: [{trigger: state, entity_id: lock.encode_plus, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}]

- id: condo-delete
  house: condo
  tags: [manage, delete]
  source: model-written
  given:
    - {id: g_movie, alias: "Movie lights", triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], actions: [{action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 20}}]}
    - {id: g_strings, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.balcony_string_lights}}]}
    - {id: g_tank_off, alias: "Tank light off", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}
  say: ["the h o a made us take the string lights down so get rid of that automation for good"]
  answers: ["the string lights one"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], actions: [{action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.fluval_plant}}]}]

- id: condo-now-bed
  house: condo
  room: "Bedroom"
  tags: [control, multi-action]
  source: model-written
  say: ["close the blackout shades and turn on the white noise i'm dead"]
  expect: {states: {cover.bedroom_blackout: closed, switch.white_noise: "on"}}

- id: condo-now-sconces
  house: condo
  room: "Theater"
  tags: [control, brightness]
  source: model-written
  say: ["sconces to twenty percent"]
  expect: {states: {light.theater_sconces: {state: "on", brightness: 51}}}

- id: condo-now-kitchen-off
  house: condo
  tags: [control, area]
  source: model-written
  states: {light.kitchen_cans: "on", light.island_pendants: "on", light.hallway: "on"}
  say: ["can you kill all the lights in the kitchen"]
  expect: {states: {light.kitchen_cans: "off", light.island_pendants: "off"}}

- id: condo-now-bubbler
  house: condo
  room: "Living room"
  tags: [control, alias, reason]
  source: model-written
  say: ["the fish are all up at the surface put the bubbler on"]
  expect: {states: {switch.aquarium_air_pump: "on"}}

- id: condo-now-which-fan
  house: condo
  tags: [control, ask, which-device]
  source: model-written
  states: {fan.dreo_tower: "on", fan.bathroom_exhaust: "on"}
  say: ["hey shut that fan off"]
  answers: ["the tower fan"]
  expect: {states: {fan.dreo_tower: "off"}}

- id: condo-q-tank
  house: condo
  tags: [query, sensor]
  source: model-written
  say: ["what's the temperature in the fish tank right now"]
  answers: ["the aquarium temperature"]
  expect: {unchanged: true, mentions: ["78|seventy.eight"]}

- id: condo-q-lock
  house: condo
  room: "Bedroom"
  tags: [query, lock]
  source: model-written
  states: {lock.encode_plus: unlocked}
  say: ["did i leave the front door unlocked"]
  answers: ["the lock"]
  expect: {unchanged: true, mentions: ["unlocked|not locked|isn't locked"]}

- id: condo-q-humidity
  house: condo
  room: "Bedroom"
  tags: [query, same-name]
  source: model-written
  say: ["how humid is it in here"]
  expect: {unchanged: true, mentions: ["47|forty.seven"]}

- id: condo-no-fireplace
  house: condo
  room: "Living room"
  tags: [refuse, missing-device]
  source: model-written
  say: ["light the fireplace at six every evening when it's under forty five outside"]
  answers: ["no i meant the fireplace", "no never mind"]
  expect: {unchanged: true}

- id: condo-no-impossible
  house: condo
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every day at twenty six o'clock turn on the bubbler"]
  answers: ["twenty six o'clock", "forget it"]
  expect: {unchanged: true}

- id: condo-no-overheard
  house: condo
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["yeah and every time bed twelve's pump goes off somebody just turns off the alarm and walks away i told the charge nurse twice"]
  answers: ["oh sorry i wasn't talking to you"]
  expect: {unchanged: true}

