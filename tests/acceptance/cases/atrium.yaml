- id: atrium-string-lights-evening
  house: atrium
  tags: [create, sun, pair]
  source: model-written
  say: ["put the string lights on twenty minutes before sunset and then off again at ten thirty"]
  answers: ["ten thirty at night"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.atrium_string_lights}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.atrium_string_lights}}]}

- id: atrium-gecko-day
  house: atrium
  tags: [create, time, pair]
  source: model-written
  room: "Maya's room"
  say: ["my gecko needs his heat lamp on from seven in the morning till seven at night like every single day"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.gecko_heat_lamp}}]}
        - {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.gecko_heat_lamp}}]}

- id: atrium-mail
  house: atrium
  tags: [create, notify, plain]
  source: model-written
  say: ["ping me when the mailbox opens"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}

- id: atrium-smoke-day
  house: atrium
  tags: [create, ask, numeric, multi-action]
  source: model-written
  say: ["so for fire season if the aqi gets bad i want the whole house fan off and the air purifier on"]
  answers: ["anything over a hundred"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_off, target: {entity_id: fan.quietcool}}, {action: fan.turn_on, target: {entity_id: fan.coway_airmega}}]}

- id: atrium-espresso-weekdays
  house: atrium
  tags: [create, time, days, presence, misheard]
  source: model-written
  say: ["fire up the express oh machine at six ten am monday through friday but only if vikram's home"]
  answers: ["the espresso machine"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.vikram, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}

- id: atrium-garage-left-open
  house: atrium
  tags: [create, duration, notify]
  source: model-written
  say: ["we keep leaving the garage door up so if it's been open fifteen minutes message both me and vikram"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:15:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}, {action: notify.mobile_app_vikrams_iphone, data: {message: "."}}]}

- id: atrium-maya-home
  house: atrium
  tags: [create, presence, days, window, notify]
  source: model-written
  say: ["on weekdays when maya gets home between two and five in the afternoon send me a text that says she made it"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.maya, to: home}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: time, after: "14:00:00", before: "17:00:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "made it"}}]}
      - - {triggers: [{trigger: zone, entity_id: person.maya, zone: zone.home, event: enter}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: time, after: "14:00:00", before: "17:00:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "made it"}}]}

- id: atrium-hall-nightlight
  house: atrium
  tags: [create, motion, window, brightness, delay]
  source: model-written
  say: ["between eleven pm and six am motion in the hallway should bring the hall light up to just ten percent and then turn it off three minutes later"]
  answers: ["three minutes after it comes on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}

- id: atrium-slider-ac
  house: atrium
  tags: [create, ask, duration, climate]
  source: model-written
  say: ["shut off the mini split if the atrium slider stays open more than five minutes"]
  answers: ["the one in the office"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.atrium_slider, to: "on", for: "00:05:00"}], actions: [{action: climate.turn_off, target: {entity_id: climate.office_mini_split}}]}

- id: atrium-leak
  house: atrium
  tags: [create, multi-action, notify]
  source: model-written
  say: ["if that leak sensor by the boiler ever gets wet close the main water valve turn off the radiant floor and alert my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.boiler_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, {action: climate.turn_off, target: {entity_id: climate.radiant_floor}}, {action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}

- id: atrium-veggies
  house: atrium
  tags: [create, days, weather, duration]
  source: model-written
  say: ["water the veggie beds for twelve minutes tuesdays and saturdays at five thirty in the morning unless it's raining"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.rachio_veggie_beds}}, {delay: "00:12:00"}, {action: valve.close_valve, target: {entity_id: valve.rachio_veggie_beds}}]}
      - - {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.rachio_veggie_beds}}, {delay: "00:12:00"}, {action: valve.close_valve, target: {entity_id: valve.rachio_veggie_beds}}]}
      - - {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.rachio_veggie_beds}}, {delay: "00:12:00"}, {action: valve.close_valve, target: {entity_id: valve.rachio_veggie_beds}}]}
      - - {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.rachio_veggie_beds}}, {delay: "00:12:00"}, {action: valve.close_valve, target: {entity_id: valve.rachio_veggie_beds}}]}

- id: atrium-on-camera
  house: atrium
  tags: [create, while, pair]
  source: model-written
  room: "Office"
  say: ["while the macbook camera is in use i'd like the key light on and when it's not turn it back off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.macbook_camera_in_use, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.elgato_key_light}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.macbook_camera_in_use, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.elgato_key_light}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.macbook_camera_in_use, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.elgato_key_light}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.macbook_camera_in_use, to: "off", from: "on"}], actions: [{action: light.turn_off, target: {entity_id: light.elgato_key_light}}]}

- id: atrium-stuffy-office
  house: atrium
  tags: [create, ask, numeric, condition, room]
  source: model-written
  room: "Office"
  say: ["it gets so stuffy in here can you notify me whenever the co2 is too high but only if someone's actually in the office"]
  answers: ["twelve hundred ppm"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1200}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1200}, {trigger: state, entity_id: binary_sensor.fp2_presence, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}, {condition: numeric_state, entity_id: sensor.aranet4_co2, above: 1200}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}

- id: atrium-plug-in-reminder
  house: atrium
  tags: [create, time, two-conditions, notify]
  source: model-written
  say: ["at nine pm if the ioniq is under forty percent and it isn't plugged in remind vikram to plug in the car"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.ioniq_5_battery, below: 40}, {condition: state, entity_id: binary_sensor.ioniq_5_plugged_in, state: "off"}], actions: [{action: notify.mobile_app_vikrams_iphone, data: {message: plug}}]}

- id: atrium-peak-rates
  house: atrium
  tags: [create, time, pair, reason]
  source: model-written
  say: ["pg and e charges a fortune from four to nine pm so kill the car charger at four and switch it back on at nine"]
  answers: ["yes pm every day"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.wallbox_charging}}]}
        - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.wallbox_charging}}]}

- id: atrium-shade-heat
  house: atrium
  tags: [create, numeric, cover, self-correction]
  source: model-written
  say: ["when the atrium goes above eighty five no make that eighty eight degrees close the shade out there"]
  answers: ["the atrium shade"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.atrium_temperature, above: 88}], actions: [{action: cover.close_cover, target: {entity_id: cover.atrium_shade}}]}

- id: atrium-maya-wakeup
  house: atrium
  tags: [create, ask, time, days, color]
  source: model-written
  room: "Maya's room"
  say: ["okay so can you make my led strip go purple on school days when i have to get up"]
  answers: ["six fifty in the morning monday to friday", "monday to friday"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: purple}}]}

- id: atrium-autolock
  house: atrium
  tags: [create, ask, duration, lock]
  source: model-written
  say: ["lock the front door again if it's been sitting unlocked for a while"]
  answers: ["let's say ten minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: lock.schlage_encode, to: unlocked, for: "00:10:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
      - - {triggers: [{trigger: state, entity_id: lock.schlage_encode, to: unlocked}], actions: [{delay: "00:10:00"}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: lock.schlage_encode, to: unlocked}], actions: [{delay: "00:10:00"}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}], mode: restart}

- id: atrium-vacuum-empty
  house: atrium
  tags: [create, presence, unless, vacuum]
  source: model-written
  say: ["once the last person leaves the house have wall e start cleaning except when guest mode is on"]
  answers: ["the roborock"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
      - - {triggers: [{trigger: state, entity_id: [person.joanne, person.vikram, person.maya], to: not_home}], conditions: [{condition: state, entity_id: [person.joanne, person.vikram, person.maya], state: not_home}, {condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
      - - {triggers: [{trigger: state, entity_id: [person.joanne, person.vikram, person.maya], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.joanne, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.vikram, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.maya, state: home}]}, {condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}

- id: atrium-tv-dim
  house: atrium
  tags: [create, dark, media, multi-action]
  source: model-written
  room: "Living room"
  say: ["if the tv comes on after dark dim the track lights to 20 percent and turn the arc lamp off"]
  answers: ["after sunset"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: switch.turn_off, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on", from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: switch.turn_off, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: switch.turn_off, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: switch.turn_off, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on", from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: switch.turn_off, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: switch.turn_off, target: {entity_id: switch.kasa_kp125_2}}]}

- id: atrium-shower-fan
  house: atrium
  tags: [create, numeric, pair]
  source: model-written
  say: ["maya never runs the fan when she showers so hall bath humidity over seventy exhaust fan on and under fifty five it goes off"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.hall_bath_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.hall_bath_exhaust}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.hall_bath_humidity, below: 55}], actions: [{action: fan.turn_off, target: {entity_id: fan.hall_bath_exhaust}}]}

- id: atrium-washer-done
  house: atrium
  tags: [create, numeric, duration, announce]
  source: model-written
  say: ["when the washer power drops below five watts for three minutes announce that the laundry is done"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: "00:03:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: laundry}}]}

- id: atrium-trash-night
  house: atrium
  tags: [create, ask, days, announce]
  source: model-written
  say: ["every wednesday announce maya it's time to take the bins out"]
  answers: ["quarter past seven in the evening"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:15:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: bins}}]}

- id: atrium-bedroom-shades-amend
  house: atrium
  tags: [create, amend, cover, time]
  source: model-written
  room: "Primary bedroom"
  say: ["raise the bedroom shades halfway at seven every morning", "oh wait not on weekends"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.serena_bedroom}, data: {position: 50}}]}

- id: atrium-side-gate
  house: atrium
  tags: [create, window, multi-action, notify]
  source: model-written
  say: ["if anybody opens the side gate between ten at night and five in the morning hit the backyard floodlight and let vikram know"]
  answers: ["turn it on", "just leave it on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {action: notify.mobile_app_vikrams_iphone, data: {message: "."}}]}

- id: atrium-garage-lights-idle
  house: atrium
  tags: [create, motion, duration]
  source: model-written
  say: ["no motion in the garage for ten minutes means the lights in there should go off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: "off", for: "00:10:00"}], actions: [{action: light.turn_off, target: {entity_id: light.garage}}]}

- id: atrium-night-flush
  house: atrium
  tags: [create, numeric, two-conditions, fan]
  source: model-written
  say: ["when it cools off below sixty eight outside start the whole house fan but only if the patio slider is open and the aqi is under fifty"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 68}], conditions: [{condition: state, entity_id: binary_sensor.patio_slider, state: "on"}, {condition: numeric_state, entity_id: sensor.purpleair_aqi, below: 50}], actions: [{action: fan.turn_on, target: {entity_id: fan.quietcool}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 68}, {trigger: state, entity_id: binary_sensor.patio_slider, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 68}, {condition: state, entity_id: binary_sensor.patio_slider, state: "on"}, {condition: numeric_state, entity_id: sensor.purpleair_aqi, below: 50}], actions: [{action: fan.turn_on, target: {entity_id: fan.quietcool}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 68}, {trigger: state, entity_id: binary_sensor.patio_slider, to: "on"}, {trigger: numeric_state, entity_id: sensor.purpleair_aqi, below: 50}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 68}, {condition: state, entity_id: binary_sensor.patio_slider, state: "on"}, {condition: numeric_state, entity_id: sensor.purpleair_aqi, below: 50}], actions: [{action: fan.turn_on, target: {entity_id: fan.quietcool}}]}

- id: atrium-slab-preheat
  house: atrium
  tags: [create, ask, climate, time, numeric]
  source: model-written
  say: ["the slab takes forever to warm up so at four am if it's below fifty outside bump up the floor heat"]
  answers: ["to seventy one degrees", "seventy one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "04:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 50}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 71}}]}
      - - {triggers: [{trigger: time, at: "04:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 50}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 71}}]}
      - - {triggers: [{trigger: time, at: "04:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 50}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 71, hvac_mode: heat}}]}
      - - {triggers: [{trigger: time, at: "04:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 50}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 71, hvac_mode: heat}}]}

- id: atrium-rain-slider
  house: atrium
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["warn me if it starts raining while the atrium slider is open"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy], not_from: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}, {trigger: state, entity_id: binary_sensor.atrium_slider, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy]}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.atrium_slider, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.atrium_slider, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.atrium_slider, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.atrium_slider, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}

- id: atrium-lockup
  house: atrium
  tags: [create, time, multi-action]
  source: model-written
  say: ["eleven o'clock every night lock the front door close the garage and arm the alarm in home mode"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, {action: alarm_control_panel.alarm_arm_home, target: {entity_id: alarm_control_panel.alarmo}}]}

- id: atrium-welcome-dark
  house: atrium
  tags: [create, ask, presence, dark]
  source: model-written
  say: ["i hate walking into a dark house so when i get home after sunset could you have a light on for me"]
  answers: ["the porch light and the arc lamp"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.joanne, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {action: switch.turn_on, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: zone, entity_id: person.joanne, zone: zone.home, event: enter}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {action: switch.turn_on, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: state, entity_id: person.joanne, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {action: switch.turn_on, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: zone, entity_id: person.joanne, zone: zone.home, event: enter}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {action: switch.turn_on, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: state, entity_id: person.joanne, to: home}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {action: switch.turn_on, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: zone, entity_id: person.joanne, zone: zone.home, event: enter}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {action: switch.turn_on, target: {entity_id: switch.kasa_kp125_2}}]}

- id: atrium-ferns-dry
  house: atrium
  tags: [create, ask, numeric, duration, valve]
  source: model-written
  say: ["whenever the fern bed soil moisture falls under 25 percent run the atrium drip for a bit"]
  answers: ["eight minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wh51_soil, below: 25}], actions: [{action: valve.open_valve, target: {entity_id: valve.atrium_drip}}, {delay: "00:08:00"}, {action: valve.close_valve, target: {entity_id: valve.atrium_drip}}], mode: single}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wh51_soil, below: 25}], actions: [{action: valve.open_valve, target: {entity_id: valve.atrium_drip}}, {delay: "00:08:00"}, {action: valve.close_valve, target: {entity_id: valve.atrium_drip}}], mode: restart}

- id: atrium-doorbell-pause
  house: atrium
  tags: [create, amend, media, notify]
  source: model-written
  say: ["when somebody rings the doorbell pause the kitchen so nose", "and also send a notification to my phone"]
  answers: ["the kitchen sonos"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.g4_doorbell_ring, to: "on"}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.kitchen_sonos}}, {action: notify.mobile_app_joannes_pixel, data: {message: "."}}]}

- id: atrium-maya-hot
  house: atrium
  tags: [create, ask, numeric, room]
  source: model-written
  room: "Maya's room"
  say: ["um it gets like super hot in my room so can the fan just turn on by itself when that happens"]
  answers: ["like over seventy eight", "the room temperature not the gecko's"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.maya_room_temperature, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.maya_vornado}}]}

- id: atrium-fountain-sunrise
  house: atrium
  tags: [create, sun, plain]
  source: model-written
  say: ["start the fountain an hour after sunrise"]
  answers: ["yes every day"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunrise, offset: "01:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_ep40_1}}]}

- id: atrium-precool
  house: atrium
  tags: [create, time, numeric, climate]
  source: model-written
  say: ["at nine thirty pm check if our bedroom is warmer than seventy six and if it is put the mini split in there on cool at seventy two"]
  answers: ["the bedroom one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.primary_bedroom_temperature, above: 76}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_mini_split}, data: {temperature: 72, hvac_mode: cool}}]}
      - - {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: climate.bedroom_mini_split, attribute: current_temperature, above: 76}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_mini_split}, data: {temperature: 72, hvac_mode: cool}}]}

- id: atrium-vacation-lamp
  house: atrium
  tags: [create, ask, sun, pair, mode]
  source: model-written
  say: ["when we're in vacation mode i want the arc lamp coming on at sunset and going off later on so it looks like we're here"]
  answers: ["off at eleven fifteen pm"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_kp125_2}}]}
        - {triggers: [{trigger: time, at: "23:15:00"}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_kp125_2}}]}
      - - {triggers: [{trigger: sun, event: sunset}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_kp125_2}}]}
        - {triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_kp125_2}}]}

- id: atrium-maya-lights-out
  house: atrium
  tags: [create, ask, time, days, multi-device]
  source: model-written
  say: ["turn off maya's ceiling light and her leds at bedtime sunday through thursday"]
  answers: ["nine thirty pm"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, target: {entity_id: [light.maya_ceiling, light.govee_h6159]}}]}

- id: atrium-espresso-earlier
  house: atrium
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: garage, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The garage door is open"}}]}
    - {id: espresso, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}
  say: ["my standup moved so make the espresso machine come on twenty minutes earlier"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The garage door is open"}}]}
        - {triggers: [{trigger: time, at: "05:55:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}

- id: atrium-garage-longer
  house: atrium
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: lock, alias: "Night lock up", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: garage, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The garage door is open"}}]}
  say: ["that garage door alert fires way too soon give it more time"]
  answers: ["make it twenty five minutes total"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
        - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:25:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: garage}}]}

- id: atrium-purifier-threshold
  house: atrium
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: purifier, alias: "Purifier on smoky days", triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["the air purifier should kick in when the aqi passes seventy five instead of a hundred"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega}}]}

- id: atrium-vacuum-days
  house: atrium
  tags: [modify, increment, days]
  source: model-written
  given:
    - {id: espresso, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["i'm working from home fridays now so take friday off the vacuum schedule and add thursday"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}
        - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}

- id: atrium-hall-dimmer
  house: atrium
  tags: [modify, ask, brightness]
  source: model-written
  given:
    - {id: hall, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: lock, alias: "Night lock up", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["the hallway night light thing is blinding can you make it come on dimmer from now on"]
  answers: ["five percent"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 5}}]}

- id: atrium-porch-add-maple
  house: atrium
  tags: [modify, increment, action]
  source: model-written
  given:
    - {id: fountain, alias: "Fountain in the morning", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_ep40_1}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["add the maple up light to the one that does the porch light at sunset"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_ep40_1}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.maple_uplight]}}]}

- id: atrium-lock-guests
  house: atrium
  tags: [modify, increment, condition]
  source: model-written
  given:
    - {id: heat, alias: "Floor heat setback", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 64}}]}
    - {id: mail, alias: "Mail alert", triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The mail is here"}}]}
    - {id: lock, alias: "Night lock up", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["skip the night lock up whenever guest mode is on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 64}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The mail is here"}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}

- id: atrium-drip-shorter
  house: atrium
  tags: [modify, increment, duration, self-correction]
  source: model-written
  given:
    - {id: fountain, alias: "Fountain in the morning", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_ep40_1}}]}
    - {id: drip, alias: "Atrium watering", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.atrium_drip}}, {delay: "00:10:00"}, {action: valve.close_valve, target: {entity_id: valve.atrium_drip}}]}
  say: ["the ferns are drowning change the atrium watering to seven uh no six minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_ep40_1}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.atrium_drip}}, {delay: "00:06:00"}, {action: valve.close_valve, target: {entity_id: valve.atrium_drip}}], mode: single}
      - - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_ep40_1}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.atrium_drip}}, {delay: "00:06:00"}, {action: valve.close_valve, target: {entity_id: valve.atrium_drip}}], mode: restart}

- id: atrium-mail-to-maya
  house: atrium
  tags: [modify, restate, notify]
  source: model-written
  given:
    - {id: garage, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The garage door is open"}}]}
    - {id: mail, alias: "Mail alert", triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The mail is here"}}]}
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["getting the mail is maya's chore now so when the mailbox opens it should go to her phone and not mine"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The garage door is open"}}]}
        - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_mayas_iphone, data: {message: "."}}]}

- id: atrium-setback-restate
  house: atrium
  tags: [modify, restate, climate, time]
  source: model-written
  given:
    - {id: espresso, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}
    - {id: heat, alias: "Floor heat setback", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 64}}]}
  say: ["about the floor heat setback let's have it go to sixty two at ten pm instead"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 62}}]}
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 62, hvac_mode: heat}}]}

- id: atrium-fountain-amend
  house: atrium
  tags: [modify, amend, time, condition]
  source: model-written
  given:
    - {id: fountain, alias: "Fountain in the morning", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_ep40_1}}]}
    - {id: drip, alias: "Atrium watering", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.atrium_drip}}, {delay: "00:10:00"}, {action: valve.close_valve, target: {entity_id: valve.atrium_drip}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["move the morning fountain automation to nine thirty", "and only if vacation mode is off"]
  answers: ["in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.atrium_drip}}, {delay: "00:10:00"}, {action: valve.close_valve, target: {entity_id: valve.atrium_drip}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_ep40_1}}]}

- id: atrium-list
  house: atrium
  tags: [manage, list]
  source: model-written
  given:
    - {id: espresso, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: mail, alias: "Mail alert", triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The mail is here"}}]}
  say: ["remind me what automations we've got set up"]
  expect:
    mentions: [espresso, porch, mail]
    unchanged: true

- id: atrium-explain
  house: atrium
  tags: [manage, explain]
  source: model-written
  given:
    - {id: purifier, alias: "Purifier on smoky days", triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega}}]}
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["what makes the air purifier turn on by itself"]
  expect:
    mentions: ["100|hundred", "aqi|air quality"]
    unchanged: true

- id: atrium-disable
  house: atrium
  tags: [manage, disable]
  source: model-written
  given:
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: lock, alias: "Night lock up", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: espresso, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}
  say: ["disable the vacuum schedule for now maya's science fair project is all over the floor"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}], initial_state: false}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
        - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_us_espresso}}]}

- id: atrium-delete
  house: atrium
  tags: [manage, delete]
  source: model-written
  given:
    - {id: garage, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The garage door is open"}}]}
    - {id: mail, alias: "Mail alert", triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The mail is here"}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["we don't need the mailbox notification anymore get rid of it for good"]
  answers: ["the mail alert"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_joannes_pixel, data: {message: "The garage door is open"}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}

- id: atrium-now-bubble
  house: atrium
  tags: [control, brightness]
  source: model-written
  say: ["bubble lamp to forty percent please"]
  expect:
    states: {light.bubble_lamp: {state: "on", brightness: 102}}

- id: atrium-now-kitchen-off
  house: atrium
  tags: [control, room]
  source: model-written
  room: "Kitchen"
  states: {light.kitchen_globes: "on", light.under_cabinet: "on", light.hallway: "on"}
  say: ["we're done in here kill the lights"]
  answers: ["both of the kitchen ones"]
  expect:
    states: {light.kitchen_globes: "off", light.under_cabinet: "off"}

- id: atrium-now-two
  house: atrium
  tags: [control, multi-device]
  source: model-written
  say: ["people are about to show up so turn on the fountain and the string lights"]
  expect:
    states: {switch.tp_link_ep40_1: "on", light.atrium_string_lights: "on"}

- id: atrium-now-nightstand
  house: atrium
  tags: [control, ask]
  source: model-written
  room: "Primary bedroom"
  say: ["switch on the nightstand lamp"]
  answers: ["joanne's"]
  expect:
    states: {light.joanne_nightstand: "on"}

- id: atrium-now-shades
  house: atrium
  tags: [control, cover, self-correction]
  source: model-written
  say: ["close the bedroom i mean the living room shades"]
  expect:
    states: {cover.serena_living_room: closed}

- id: atrium-q-gecko
  house: atrium
  tags: [query, sensor]
  source: model-written
  room: "Maya's room"
  say: ["hey how warm is the gecko's tank right now"]
  expect:
    mentions: ["84|eighty.four"]
    unchanged: true

- id: atrium-q-garage
  house: atrium
  tags: [query, state]
  source: model-written
  states: {cover.ratgdo_door: open}
  say: ["did we leave the garage door open"]
  expect:
    mentions: ["\\byes\\b|(is|'s) (still )?open"]
    unchanged: true

- id: atrium-q-car
  house: atrium
  tags: [query, sensor]
  source: model-written
  say: ["how much charge has the ioniq got"]
  expect:
    mentions: ["64|sixty.four"]
    unchanged: true

- id: atrium-no-hot-tub
  house: atrium
  tags: [refuse, missing-device]
  source: model-written
  say: ["heat up the hot tub every friday at six pm"]
  answers: ["no i meant the hot tub never mind"]
  expect:
    unchanged: true

- id: atrium-impossible-humidity
  house: atrium
  tags: [refuse, impossible-value]
  source: model-written
  say: ["when the hall bath humidity goes over a hundred and forty percent turn on the exhaust fan"]
  answers: ["no forget it"]
  expect:
    unchanged: true

- id: atrium-overheard
  house: atrium
  tags: [refuse, overheard]
  source: model-written
  room: "Kitchen"
  say: ["yeah and then priya says when their garage door opens the dog just takes off down the street i know right"]
  answers: ["oh sorry i wasn't talking to you"]
  expect:
    unchanged: true
