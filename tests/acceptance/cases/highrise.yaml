- id: highrise-balcony-sunset
  house: highrise
  tags: [create, sun]
  source: model-written
  say: ["turn on the balcony light at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony}}]}]

- id: highrise-heater-forgotten
  house: highrise
  tags: [create, duration]
  source: model-written
  say: ["ma always forget the heater so if the common toilet one is on more than twenty five minutes just off it"]
  answers: ["the common water heater"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.common_heater, to: "on", for: {minutes: 25}}], actions: [{action: switch.turn_off, target: {entity_id: switch.common_heater}}]}]
      - [{mode: single, triggers: [{trigger: state, entity_id: switch.common_heater, to: "on"}], actions: [{delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.common_heater}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: switch.common_heater, to: "on"}], actions: [{delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.common_heater}}]}]

- id: highrise-rain-blind
  house: highrise
  tags: [create, weather, multi-action]
  source: model-written
  say: ["whenever it starts raining bring down the zip track and message ma to keep the clothes"]
  answers: ["the balcony blind, all the way down"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.ziptrak}}, {action: notify.mobile_app_mas_phone, data: {message: clothes}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.ziptrak}}, {action: notify.mobile_app_mas_phone, data: {message: clothes}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.ziptrak}}, {action: notify.mobile_app_mas_phone, data: {message: clothes}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.ziptrak}}, {action: notify.mobile_app_mas_phone, data: {message: clothes}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: cover.close_cover, target: {entity_id: cover.ziptrak}}, {action: notify.mobile_app_mas_phone, data: {message: clothes}}]}]

- id: highrise-bedtime-aircon
  house: highrise
  tags: [create, ask, time, climate]
  source: model-written
  say: ["every night can you on the aircon in our room before we sleep"]
  answers: ["ten fifteen at night, 24 degrees", "24 degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: climate.turn_on, target: {entity_id: climate.master_aircon}}, {action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24}}]}]
      - [{triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: climate.turn_on, target: {entity_id: climate.master_aircon}}]}]
      - [{triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.master_aircon}, data: {hvac_mode: cool}}]}]

- id: highrise-aircon-to-fan
  house: highrise
  room: "Master bedroom"
  tags: [create, time, multi-action]
  source: model-written
  say: ["at 4 am off the master aircon and put the fan there to forty percent gets too cold towards morning"]
  answers: ["the master fan", "yes every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "04:00:00"}], actions: [{action: climate.turn_off, target: {entity_id: climate.master_aircon}}, {action: fan.set_percentage, target: {entity_id: fan.master_fan}, data: {percentage: 40}}]}]

- id: highrise-night-walkway
  house: highrise
  tags: [create, motion, window, duration]
  source: model-written
  say: ["between eleven at night and six in the morning if anybody moves in the corridor put the light there on at twenty percent then off it three minutes later"]
  answers: ["three minutes after it comes on"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 20}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.corridor}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 20}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.corridor}}]}]

- id: highrise-haze
  house: highrise
  tags: [create, ask, numeric]
  source: model-written
  say: ["switch on the purifier when the haze gets bad"]
  answers: ["when the psi is above 100", "above 100"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nea_psi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}]

- id: highrise-washer-done
  house: highrise
  tags: [create, notify, enum]
  source: model-written
  say: ["let cheryl know once the washing machine has finished"]
  answers: ["just say the washing is done"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: "."}}]}]

- id: highrise-toilet-too-long
  house: highrise
  tags: [create, duration, notify]
  source: model-written
  say: ["um i worry about my mother falling so if someone is in the common toilet for more than 30 minutes send a message to me and cheryl"]
  answers: ["say please check on ma"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.common_toilet_presence, to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_darrens_pixel, data: {message: "."}}, {action: notify.mobile_app_cheryls_iphone, data: {message: "."}}]}]

- id: highrise-altar-pair
  house: highrise
  room: "Living room"
  tags: [create, pair, time]
  source: model-written
  say: ["the altar lamp i want it on at six in the morning and off at half past ten at night every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_altar}}]}]

- id: highrise-robot-days
  house: highrise
  tags: [create, time, days, presence]
  source: model-written
  say: ["start the robo rock at ten am monday wednesday and friday unless ma is at home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.ma, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}]
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: person.ma, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}]

- id: highrise-balcony-door-aircon
  house: highrise
  tags: [create, duration, climate]
  source: model-written
  say: ["if the balcony door stays open two minutes and the hall aircon is running switch the aircon off we are not paying to cool the whole of punggol"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 2}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: climate.living_aircon, state: "off"}]}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 2}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: climate.living_aircon, state: "off"}]}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}]}, {triggers: [{trigger: state, entity_id: climate.living_aircon, from: "off"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on", for: {minutes: 2}}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 2}}], conditions: [{condition: state, entity_id: climate.living_aircon, state: cool}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 2}}], conditions: [{condition: state, entity_id: climate.living_aircon, state: cool}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}]}, {triggers: [{trigger: state, entity_id: climate.living_aircon, from: "off"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on", for: {minutes: 2}}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 2}}], conditions: [{condition: state, entity_id: climate.living_aircon, state: [cool, dry, fan_only]}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 2}}], conditions: [{condition: state, entity_id: climate.living_aircon, state: [cool, dry, fan_only]}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}]}, {triggers: [{trigger: state, entity_id: climate.living_aircon, from: "off"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on", for: {minutes: 2}}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}]}]

- id: highrise-shelter-humidity
  house: highrise
  tags: [create, numeric, pair]
  source: model-written
  say: ["run the dehumidifier when the bomb shelter goes above seventy percent humidity and stop it once it drops below fifty five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.shelter_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.novita_nd298}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.shelter_humidity, below: 55}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.novita_nd298}}]}]

- id: highrise-morning-heater
  house: highrise
  tags: [create, ask, time, days]
  source: model-written
  say: ["weekday mornings at six twenty turn on the water heater"]
  answers: ["the one in the master toilet", "no need to turn it off"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.master_heater}}]}]

- id: highrise-cheryl-home-dark
  house: highrise
  tags: [create, presence, dark]
  source: model-written
  say: ["when cheryl gets home and its already dark outside light up the entrance for her"]
  answers: ["after sunset", "just the entrance light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.cheryl, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}]
      - [{triggers: [{trigger: state, entity_id: person.cheryl, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}]

- id: highrise-ma-hot
  house: highrise
  tags: [create, ask, numeric, presence]
  source: model-written
  say: ["if ma's room gets too hot and she's at home turn on her fan"]
  answers: ["above thirty one degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ma_temperature, above: 31}], conditions: [{condition: state, entity_id: person.ma, state: home}], actions: [{action: fan.turn_on, target: {entity_id: fan.ma_standing_fan}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ma_temperature, above: 31}, {trigger: state, entity_id: person.ma, to: home}], conditions: [{condition: state, entity_id: person.ma, state: home}, {condition: numeric_state, entity_id: sensor.ma_temperature, above: 31}], actions: [{action: fan.turn_on, target: {entity_id: fan.ma_standing_fan}}]}]

- id: highrise-west-sun
  house: highrise
  tags: [create, sun, offset, position]
  source: model-written
  say: ["close the living curtain halfway two hours before sunset the west sun is terrible"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-02:00:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.living_curtain}, data: {position: 50}}]}]

- id: highrise-fridge
  house: highrise
  room: "Kitchen"
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["make an announcement if the fridge is left open too long"]
  answers: ["three minutes", "just say the fridge is still open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 3}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}]

- id: highrise-autolock
  house: highrise
  tags: [create, duration, lock]
  source: model-written
  say: ["after the main door has been closed for five minutes lock it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "off", for: {minutes: 5}}], actions: [{action: lock.lock, target: {entity_id: lock.yale_ydm7116}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.main_door, from: "on", to: "off", for: {minutes: 5}}], actions: [{action: lock.lock, target: {entity_id: lock.yale_ydm7116}}]}]

- id: highrise-plants
  house: highrise
  tags: [create, time, duration, weather]
  source: model-written
  say: ["water the plants for two minutes at seven every morning except when its raining"]
  answers: ["the plant pump on the balcony"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}, {delay: {minutes: 2}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_1000a4f2}}]}]
      - [{mode: restart, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}, {delay: {minutes: 2}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_1000a4f2}}]}]
      - [{mode: single, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}, {delay: {minutes: 2}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_1000a4f2}}]}]
      - [{mode: restart, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}, {delay: {minutes: 2}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_1000a4f2}}]}]
      - [{mode: single, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}, {delay: {minutes: 2}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_1000a4f2}}]}]
      - [{mode: restart, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}, {delay: {minutes: 2}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_1000a4f2}}]}]
      - [{mode: single, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}, {delay: {minutes: 2}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_1000a4f2}}]}]
      - [{mode: restart, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}, {delay: {minutes: 2}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_1000a4f2}}]}]
      - [{mode: single, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}, {delay: {minutes: 2}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_1000a4f2}}]}]
      - [{mode: restart, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}, {delay: {minutes: 2}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_1000a4f2}}]}]

- id: highrise-study-empty
  house: highrise
  room: "Study"
  tags: [create, duration, multi-action]
  source: model-written
  say: ["nobody in the study for fifteen minutes then aircon off and desk lamp off can"]
  answers: ["yes make it an automation, whenever the study is empty for fifteen minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.study_presence, to: "off", for: {minutes: 15}}], actions: [{action: climate.turn_off, target: {entity_id: climate.study_aircon}}, {action: switch.turn_off, target: {entity_id: switch.smart_plug_2}}]}]

- id: highrise-smoke
  house: highrise
  tags: [create, safety, multi-action]
  source: model-written
  say: ["if the smoke detector goes off alert all three of our phones and turn on the corridor light and the entrance light"]
  answers: ["say smoke in the kitchen"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}], actions: [{action: notify.mobile_app_darrens_pixel, data: {message: "."}}, {action: notify.mobile_app_cheryls_iphone, data: {message: "."}}, {action: notify.mobile_app_mas_phone, data: {message: "."}}, {action: light.turn_on, target: {entity_id: light.corridor}}, {action: light.turn_on, target: {entity_id: light.entrance}}]}]

- id: highrise-medicine
  house: highrise
  tags: [create, ask, time, announce]
  source: model-written
  say: ["every day at eight announce ma time to take your medicine"]
  answers: ["eight at night, after dinner"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: medicine}}]}]

- id: highrise-tv-cove
  house: highrise
  room: "Living room"
  tags: [create, media, window]
  source: model-written
  say: ["when the tv comes on after seven pm set the cove light to thirty no make it twenty percent and kill the downlights"]
  answers: ["until midnight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, to: "on"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.living_downlights}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, from: "off"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.living_downlights}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, from: "off", to: "on"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.living_downlights}}]}]

- id: highrise-shelter-while
  house: highrise
  tags: [create, while, pair]
  source: model-written
  say: ["keep the shelter light on while the shelter door is open and off when its shut"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.shelter_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.shelter}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.shelter_door, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.shelter}}]}]

- id: highrise-all-out
  house: highrise
  tags: [create, presence, climate]
  source: model-written
  say: ["once everybody has left the house all the aircons should go off"]
  answers: ["all four of them"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}, {action: climate.turn_off, target: {entity_id: climate.master_aircon}}, {action: climate.turn_off, target: {entity_id: climate.ma_aircon}}, {action: climate.turn_off, target: {entity_id: climate.study_aircon}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.darren, person.cheryl, person.ma], to: not_home}], conditions: [{condition: state, entity_id: [person.darren, person.cheryl, person.ma], state: not_home}], actions: [{action: climate.turn_off, target: {entity_id: climate.living_aircon}}, {action: climate.turn_off, target: {entity_id: climate.master_aircon}}, {action: climate.turn_off, target: {entity_id: climate.ma_aircon}}, {action: climate.turn_off, target: {entity_id: climate.study_aircon}}]}]

- id: highrise-curtain-amend
  house: highrise
  tags: [create, amend, time, days]
  source: model-written
  say: ["open the blackout curtain at seven fifteen every morning", "eh wait weekdays only"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.master_curtain}}]}]

- id: highrise-exhaust
  house: highrise
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["when the common toilet humidity passes 85 run the exhaust for a while"]
  answers: ["twenty minutes"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: numeric_state, entity_id: sensor.common_toilet_humidity, above: 85}], actions: [{action: fan.turn_on, target: {entity_id: fan.common_exhaust}}, {delay: {minutes: 20}}, {action: fan.turn_off, target: {entity_id: fan.common_exhaust}}]}]
      - [{mode: restart, triggers: [{trigger: numeric_state, entity_id: sensor.common_toilet_humidity, above: 85}], actions: [{action: fan.turn_on, target: {entity_id: fan.common_exhaust}}, {delay: {minutes: 20}}, {action: fan.turn_off, target: {entity_id: fan.common_exhaust}}]}]

- id: highrise-leak
  house: highrise
  tags: [create, ask, notify]
  source: model-written
  say: ["can you set up something for when the yard has a water leak"]
  answers: ["send a notification to my phone", "just say water leak in the yard"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yard_leak, to: "on"}], actions: [{action: notify.mobile_app_darrens_pixel, data: {message: "."}}]}]

- id: highrise-door-night
  house: highrise
  tags: [create, window, notify]
  source: model-written
  say: ["ping my phone if the main door opens any time between midnight and five thirty in the morning"]
  answers: ["say the main door was opened"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:30:00"}], actions: [{action: notify.mobile_app_darrens_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], conditions: [{condition: time, before: "05:30:00"}], actions: [{action: notify.mobile_app_darrens_pixel, data: {message: "."}}]}]

- id: highrise-home-hot
  house: highrise
  tags: [create, presence, numeric, climate]
  source: model-written
  say: ["when i reach home if the living room is above thirty degrees on the aircon there at twenty five"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.darren, to: home}], conditions: [{condition: numeric_state, entity_id: sensor.living_temperature, above: 30}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_aircon}, data: {temperature: 25, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: state, entity_id: person.darren, to: home}], conditions: [{condition: numeric_state, entity_id: sensor.living_temperature, above: 30}], actions: [{action: climate.turn_on, target: {entity_id: climate.living_aircon}}, {action: climate.set_temperature, target: {entity_id: climate.living_aircon}, data: {temperature: 25}}]}]

- id: highrise-which-fan
  house: highrise
  tags: [create, ask, time]
  source: model-written
  say: ["shut off the fan at one am every night"]
  answers: ["the kdk one in the living room"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: fan.turn_off, target: {entity_id: fan.kdk_living}}]}]

- id: highrise-lock-battery
  house: highrise
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["warn me when the yale battery is running low"]
  answers: ["below twenty five percent", "say change the lock batteries"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.yale_battery, below: 25}], actions: [{action: notify.mobile_app_darrens_pixel, data: {message: "."}}]}]

- id: highrise-window-rain
  house: highrise
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["so the thing is rain keeps coming in so if it's raining and the master window is open text cheryl close the window"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.master_window, state: "on"}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.master_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.master_window, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.master_window, state: "on"}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.master_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.master_window, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.master_window, state: "on"}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}, {trigger: state, entity_id: binary_sensor.master_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.master_window, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy]}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.master_window, state: "on"}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.master_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.master_window, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], conditions: [{condition: state, entity_id: binary_sensor.master_window, state: "on"}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}, {trigger: state, entity_id: binary_sensor.master_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.master_window, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: notify.mobile_app_cheryls_iphone, data: {message: window}}]}]

- id: highrise-airpot
  house: highrise
  room: "Kitchen"
  tags: [create, ask, pair, time]
  source: model-written
  say: ["put the air pot on a daily schedule on at five forty five in the morning and off at night"]
  answers: ["off at nine pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.airpot}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.airpot}}]}]

- id: highrise-kitchen-here
  house: highrise
  room: "Kitchen"
  tags: [create, ask, motion, room]
  source: model-written
  say: ["this light ah if no movement in here for some time it should go off by itself"]
  answers: ["ten minutes", "the kitchen light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen}}]}]

- id: highrise-rack-amend
  house: highrise
  tags: [create, amend, duration, enum]
  source: model-written
  say: ["when the washer is finished run the laundry rack fan for an hour", "actually make that ninety minutes"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: fan.turn_on, target: {entity_id: fan.steigen_dryer_fan}}, {delay: {minutes: 90}}, {action: fan.turn_off, target: {entity_id: fan.steigen_dryer_fan}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: fan.turn_on, target: {entity_id: fan.steigen_dryer_fan}}, {delay: {minutes: 90}}, {action: fan.turn_off, target: {entity_id: fan.steigen_dryer_fan}}]}]

- id: highrise-doorbell
  house: highrise
  tags: [create, ask, condition]
  source: model-written
  say: ["my mother cannot hear the doorbell from her room so when it rings and she is home do something to alert her"]
  answers: ["send a message to her phone", "say someone is at the door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], conditions: [{condition: state, entity_id: person.ma, state: home}], actions: [{action: notify.mobile_app_mas_phone, data: {message: "."}}]}]

- id: highrise-heater-earlier
  house: highrise
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: cut, alias: "Common heater auto off", triggers: [{trigger: state, entity_id: switch.common_heater, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.common_heater}}]}
    - {id: heater, alias: "Master heater morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.master_heater}}]}
    - {id: robot, alias: "Roborock daily clean", triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
  say: ["make the morning heater come on fifteen minutes earlier"]
  answers: ["the master heater morning one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.master_heater}}]}, {triggers: [{trigger: state, entity_id: switch.common_heater, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.common_heater}}]}, {triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}]

- id: highrise-aircon-warmer
  house: highrise
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: ac, alias: "Master aircon bedtime", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}]}
    - {id: curtain, alias: "Blackout curtain morning", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.master_curtain}}]}
  say: ["cheryl says too cold at night so put the bedtime aircon automation one degree higher"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 25, hvac_mode: cool}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.master_curtain}}]}]

- id: highrise-robot-skip
  house: highrise
  tags: [modify, days]
  source: model-written
  given:
    - {id: altar_on, alias: "Altar lamp on", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
    - {id: haze, alias: "Purifier when hazy", triggers: [{trigger: numeric_state, entity_id: sensor.nea_psi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}
    - {id: robot, alias: "Roborock daily clean", triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
  say: ["the robot's daily clean can skip saturday and sunday from now on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nea_psi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}]

- id: highrise-haze-threshold
  house: highrise
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: cove, alias: "Cove light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 60}}]}
    - {id: haze, alias: "Purifier when hazy", triggers: [{trigger: numeric_state, entity_id: sensor.nea_psi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}
  say: ["have the purifier start when the psi goes over eighty instead of a hundred"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nea_psi, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 60}}]}]

- id: highrise-washing-also
  house: highrise
  tags: [modify, notify]
  source: model-written
  given:
    - {id: robot, alias: "Roborock daily clean", triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
    - {id: wash, alias: "Washing done alert", triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_darrens_pixel, data: {message: "The washing is done"}}]}
    - {id: welcome, alias: "Entrance light on door open", triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}
  say: ["that washing done alert send it to ma also"]
  answers: ["same message, and keep mine too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_darrens_pixel, data: {message: wash}}, {action: notify.mobile_app_mas_phone, data: {message: "."}}]}, {triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}]

- id: highrise-heater-longer
  house: highrise
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: cut, alias: "Common heater auto off", triggers: [{trigger: state, entity_id: switch.common_heater, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.common_heater}}]}
    - {id: heater, alias: "Master heater morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.master_heater}}]}
  say: ["the common heater cuts off too fast ma is still bathing give it longer"]
  answers: ["make it thirty five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.common_heater, to: "on", for: {minutes: 35}}], actions: [{action: switch.turn_off, target: {entity_id: switch.common_heater}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.master_heater}}]}]

- id: highrise-altar-later
  house: highrise
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: altar_off, alias: "Altar lamp off", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_altar}}]}
    - {id: altar_on, alias: "Altar lamp on", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
    - {id: cove, alias: "Cove light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 60}}]}
  say: ["change the timing for the altar lamp"]
  answers: ["the one that turns it off, make it eleven pm", "eleven pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_altar}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 60}}]}]

- id: highrise-entrance-dark
  house: highrise
  tags: [modify, condition, dark]
  source: model-written
  given:
    - {id: walk, alias: "Corridor night light", triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 15}}]}
    - {id: welcome, alias: "Entrance light on door open", triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}
  say: ["the entrance light keeps coming on in broad daylight when we open the door only do that when its dark"]
  answers: ["between sunset and sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 15}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 15}}]}]

- id: highrise-cove-add
  house: highrise
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: altar_off, alias: "Altar lamp off", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_altar}}]}
    - {id: cove, alias: "Cove light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 60}}]}
    - {id: curtain, alias: "Blackout curtain morning", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.master_curtain}}]}
  say: ["when the cove light comes on at sunset close the living curtain as well"]
  answers: ["add it to the sunset one"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 60}}, {action: cover.close_cover, target: {entity_id: cover.living_curtain}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.master_curtain}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_altar}}]}]
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 60}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_curtain}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.master_curtain}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_altar}}]}]

- id: highrise-corridor-two
  house: highrise
  tags: [modify, window, brightness]
  source: model-written
  given:
    - {id: ac, alias: "Master aircon bedtime", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}]}
    - {id: walk, alias: "Corridor night light", triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 15}}]}
    - {id: welcome, alias: "Entrance light on door open", triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}
  say: ["for the corridor night light start from ten pm and make it thirty percent fifteen is too dim for her"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 30}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}]}]

- id: highrise-curtain-restate
  house: highrise
  tags: [modify, restate, time]
  source: model-written
  given:
    - {id: curtain, alias: "Blackout curtain morning", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.master_curtain}}]}
    - {id: heater, alias: "Master heater morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.master_heater}}]}
  say: ["on weekdays open the blackout curtain at seven forty not seven o'clock anymore"]
  answers: ["change the existing one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.master_curtain}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.master_heater}}]}]

- id: highrise-list
  house: highrise
  tags: [manage, list]
  source: model-written
  given:
    - {id: robot, alias: "Roborock daily clean", triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
    - {id: haze, alias: "Purifier when hazy", triggers: [{trigger: numeric_state, entity_id: sensor.nea_psi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}
    - {id: altar_on, alias: "Altar lamp on", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
  say: ["what automations do we have ah"]
  expect:
    mentions: ["roborock|robot|vacuum", purifier, altar]
    unchanged: true

- id: highrise-explain
  house: highrise
  tags: [manage, explain]
  source: model-written
  given:
    - {id: cut, alias: "Common heater auto off", triggers: [{trigger: state, entity_id: switch.common_heater, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.common_heater}}]}
    - {id: cove, alias: "Cove light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.cove}, data: {brightness_pct: 60}}]}
  say: ["why does the common water heater keep switching itself off"]
  expect:
    mentions: ["20|twenty"]
    unchanged: true

- id: highrise-pause
  house: highrise
  tags: [manage, disable]
  source: model-written
  given:
    - {id: robot, alias: "Roborock daily clean", triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
    - {id: wash, alias: "Washing done alert", triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_darrens_pixel, data: {message: "The washing is done"}}]}
  say: ["we've got painters coming so pause the roborock automation don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}], initial_state: false}, {triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_darrens_pixel, data: {message: wash}}]}]

- id: highrise-delete
  house: highrise
  tags: [manage, delete]
  source: model-written
  given:
    - {id: ac, alias: "Master aircon bedtime", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}]}
    - {id: altar_on, alias: "Altar lamp on", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
    - {id: haze, alias: "Purifier when hazy", triggers: [{trigger: numeric_state, entity_id: sensor.nea_psi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}
  say: ["haze season is over get rid of the purifier rule for good"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}]

- id: highrise-now-aircon
  house: highrise
  tags: [control, climate]
  source: model-written
  states: {climate.study_aircon: cool}
  say: ["can you set the study aircon to twenty three"]
  expect:
    states: {climate.study_aircon: {state: cool, temperature: 23}}

- id: highrise-now-lamp
  house: highrise
  room: "Study"
  tags: [control, plug]
  source: model-written
  say: ["on the desk lamp please"]
  expect:
    states: {switch.smart_plug_2: "on"}

- id: highrise-now-blind
  house: highrise
  tags: [control, cover]
  source: model-written
  say: ["wah rain coming already close the balcony blind quick"]
  expect:
    states: {cover.ziptrak: closed}

- id: highrise-now-heater
  house: highrise
  room: "Living room"
  tags: [control, ask]
  source: model-written
  say: ["switch on the heater i want to bathe"]
  answers: ["the common toilet one"]
  expect:
    states: {switch.common_heater: "on"}

- id: highrise-now-two
  house: highrise
  tags: [control, multi-action]
  source: model-written
  states: {light.kitchen: "on", fan.cooker_hood: "on", light.dining_pendant: "on"}
  say: ["turn off the kitchen light and the cooker hood"]
  expect:
    states: {light.kitchen: "off", fan.cooker_hood: "off"}

- id: highrise-q-temp
  house: highrise
  tags: [query, sensor]
  source: model-written
  say: ["how hot is it in ma's room now"]
  expect:
    mentions: ["30|thirty"]
    unchanged: true

- id: highrise-q-lock
  house: highrise
  tags: [query, lock]
  source: model-written
  states: {lock.yale_ydm7116: unlocked}
  say: ["did we lock the main door or not"]
  expect:
    mentions: ["unlocked|not locked|isn't locked"]
    unchanged: true

- id: highrise-q-psi
  house: highrise
  tags: [query, sensor]
  source: model-written
  states: {sensor.nea_psi: 112}
  say: ["what's the psi reading"]
  expect:
    mentions: ["112|hundred (and )?twelve"]
    unchanged: true

- id: highrise-no-gas
  house: highrise
  tags: [refuse, missing-device]
  source: model-written
  say: ["turn off the gas stove whenever ma leaves the house"]
  answers: ["no i mean the gas stove", "no then never mind"]
  expect:
    unchanged: true

- id: highrise-impossible
  house: highrise
  tags: [refuse, impossible]
  source: model-written
  say: ["every night at eleven set the master fan to two hundred and fifty percent"]
  answers: ["two hundred and fifty percent", "then forget it"]
  expect:
    unchanged: true

- id: highrise-overheard
  house: highrise
  room: "Dining"
  tags: [refuse, overheard]
  source: model-written
  say: ["ya lah then auntie lily say her son every night on the aircon until morning the bill four hundred over you know"]
  answers: ["not talking to you"]
  expect:
    unchanged: true
