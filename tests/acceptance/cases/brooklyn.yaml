- id: brooklyn-print-finished
  house: brooklyn
  room: Office
  tags: [create, plain]
  source: model-written
  say: [send me a notification when the 3d printer finishes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: finished}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: .}}]}], [{triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: finished, from: printing}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: .}}]}]]}
- id: brooklyn-espresso-weekdays
  house: brooklyn
  room: Kitchen
  tags: [create, plain]
  source: model-written
  say: ['turn on the espresso machine at 6:50 am on weekdays']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:50:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}]}]]}
- id: brooklyn-string-lights-sunset
  house: brooklyn
  room: Living room
  tags: [create, plain]
  source: model-written
  say: [Turn on the string lights at sunset every day.]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}]]}
- id: brooklyn-kitchen-motion
  house: brooklyn
  room: Kitchen
  tags: [create, plain]
  source: model-written
  say: [when there's motion in the kitchen turn on the under cabinet lights]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.under_cabinet}}]}]]}
- id: brooklyn-window-ac-off
  house: brooklyn
  room: Bedroom
  tags: [create, plain]
  source: model-written
  say: [when the bedroom window opens turn off the bedroom ac]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: 'on'}], actions: [{action: climate.turn_off, target: {entity_id: climate.bedroom_ac}}]}]]}
- id: brooklyn-drybox
  house: brooklyn
  room: Office
  tags: [create, plain]
  source: model-written
  say: [notify desmond when the filament drybox humidity goes above thirty percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.filament_drybox_humidity, above: 30}], actions: [{action: notify.mobile_app_desmonds_iphone, data: {message: .}}]}]]}
- id: brooklyn-lock-nightly
  house: brooklyn
  room: Hallway
  tags: [create, plain]
  source: model-written
  say: [lock the deadbolt every night at eleven thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august}}]}]]}
- id: brooklyn-buzzer-announce
  house: brooklyn
  room: Office
  tags: [create, plain]
  source: model-written
  say: [when the buzzer goes off announce someone's downstairs]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.buzzer, to: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: downstairs}}]}]]}
- id: brooklyn-key-light
  house: brooklyn
  room: Office
  tags: [create, plain]
  source: model-written
  say: [could you please turn on the key light whenever my webcam is in use]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.naomi_webcam, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.elgato_key_light}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.naomi_webcam, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.elgato_key_light}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.naomi_webcam, to: 'off'}], actions: [{action: light.turn_off, target: {entity_id: light.elgato_key_light}}]}]]}
- id: brooklyn-lock-battery
  house: brooklyn
  room: Hallway
  tags: [create, plain]
  source: model-written
  say: [let me know when the august lock battery drops below 20]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.august_battery, below: 20}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: .}}]}]]}
- id: brooklyn-shade-morning
  house: brooklyn
  room: Bedroom
  tags: [create, plain]
  source: model-written
  say: ['Open the blackout shade every morning at 7:45.']
  expect: {automations: [[{triggers: [{trigger: time, at: '07:45:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_blind}}]}]]}
- id: brooklyn-office-empty
  house: brooklyn
  room: Office
  tags: [create, plain, duration]
  source: model-written
  say: [turn off the office ceiling light when the office has been empty for fifteen minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'off', for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.office_ceiling}}]}]]}
- id: brooklyn-cat-escape
  house: brooklyn
  room: Living room
  tags: [create, duration, reason]
  source: model-written
  say: [so pierogi almost got out again yesterday um if the fire escape window's been open for more than five minutes ping both of us]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fire_escape_window, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: .}}, {action: notify.mobile_app_desmonds_iphone, data: {message: .}}]}]]}
- id: brooklyn-shower-fan
  house: brooklyn
  room: Bathroom
  tags: [create, two-rules, threshold]
  source: model-written
  say: [exhaust fan on when the humidity in here goes over 70 and off again when it's back under 55]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}]]}
- id: brooklyn-bedroom-hot
  house: brooklyn
  room: Bedroom
  tags: [create, threshold, condition]
  source: model-written
  say: [if it gets over seventy eight in here put the ac on cool at seventy one but only if the window's shut]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 78}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: 'off'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 71, hvac_mode: cool}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 78}, {trigger: state, entity_id: binary_sensor.bedroom_window, to: 'off'}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: 'off'}, {condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 78}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 71, hvac_mode: cool}}]}]]}
- id: brooklyn-solder-timeout
  house: brooklyn
  room: Office
  tags: [create, duration, pronoun]
  source: model-written
  say: [desmond keeps leaving the soldering iron on so any time it's been on for 45 minutes kill it and text him]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.soldering_iron, to: 'on', for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.soldering_iron}}, {action: notify.mobile_app_desmonds_iphone, data: {message: .}}]}]]}
- id: brooklyn-feeder-twice
  house: brooklyn
  room: Kitchen
  tags: [create, self-correction, times]
  source: model-written
  say: [run the cat feeder every day at six thirty in the morning and at five no wait six in the evening]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}, {trigger: time, at: '18:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]]}
- id: brooklyn-litter-fan
  house: brooklyn
  room: Bathroom
  tags: [create, on-then-off, idiom]
  source: model-written
  say: [whenever the cat leaves the litter box run the bathroom fan for ten minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.litter_box, to: 'off'}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 10}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.litter_box, to: 'off'}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 10}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.litter_box, to: 'off', from: 'on'}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 10}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.litter_box, to: 'off', from: 'on'}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 10}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}], mode: restart}]]}
- id: brooklyn-night-bathroom
  house: brooklyn
  room: Bathroom
  tags: [create, window, order]
  source: model-written
  say: [between midnight and six am if there's motion in the bathroom i want the light on at like five percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: 'on'}], conditions: [{condition: time, after: '00:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom}, data: {brightness_pct: 5}}]}]]}
- id: brooklyn-misheard-prusa
  house: brooklyn
  room: Office
  tags: [create, misheard]
  source: model-written
  say: [when the prussia starts printing turn on the co way air mega]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: printing}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega}}]}]]}
- id: brooklyn-gerald-days
  house: brooklyn
  room: Living room
  tags: [create, idiom, days]
  source: model-written
  say: [have gerald start cleaning tuesdays and fridays at ten thirty in the morning unless guest mode is on]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:30:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: input_boolean.guest_mode, state: 'off'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}]]}
- id: brooklyn-everyone-out
  house: brooklyn
  room: Hallway
  tags: [create, presence, multi-action]
  source: model-written
  say: [when we've both left the apartment shut off both air conditioners and lock the door]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, target: {entity_id: [climate.midea_u, climate.bedroom_ac]}}, {action: lock.lock, target: {entity_id: lock.august}}]}], [{triggers: [{trigger: state, entity_id: [person.naomi, person.desmond], to: not_home}], conditions: [{condition: state, entity_id: [person.naomi, person.desmond], state: not_home}], actions: [{action: climate.turn_off, target: {entity_id: [climate.midea_u, climate.bedroom_ac]}}, {action: lock.lock, target: {entity_id: lock.august}}]}]]}
- id: brooklyn-arc-before-sunset
  house: brooklyn
  room: Living room
  tags: [create, sun, condition]
  source: model-written
  say: ['Forty minutes before sunset, if anybody''s home, bring the couch lamp up to 60%.']
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:40:00'}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: light.turn_on, target: {entity_id: light.arc_lamp}, data: {brightness_pct: 60}}]}]]}
- id: brooklyn-ask-co2
  house: brooklyn
  room: Bedroom
  tags: [create, ask, threshold]
  source: model-written
  say: [turn on the vornado when the co2 gets too high]
  answers: [eleven hundred]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1100}], actions: [{action: fan.turn_on, target: {entity_id: fan.vornado}}]}]]}
- id: brooklyn-ask-which-ac
  house: brooklyn
  room: Kitchen
  tags: [create, ask, ambiguous]
  source: model-written
  say: [turn the ac off every day at nine am]
  answers: [the bedroom one]
  expect: {automations: [[{triggers: [{trigger: time, at: '09:00:00'}], actions: [{action: climate.turn_off, target: {entity_id: climate.bedroom_ac}}]}]]}
- id: brooklyn-ask-time
  house: brooklyn
  room: Bedroom
  tags: [create, ask, missing]
  source: model-written
  say: [i want the humidifier to come on every night]
  answers: [quarter past ten at night]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:15:00'}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit}}]}]]}
- id: brooklyn-any-leak
  house: brooklyn
  room: Kitchen
  tags: [create, multi-trigger, notify]
  source: model-written
  say: [if either of the leak sensors gets wet message me and desmond and say call the super]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [binary_sensor.kitchen_sink_leak, binary_sensor.toilet_leak], to: 'on'}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: super}}, {action: notify.mobile_app_desmonds_iphone, data: {message: super}}]}]]}
- id: brooklyn-monstera-esl
  house: brooklyn
  room: Living room
  tags: [create, second-language, threshold]
  source: model-written
  say: [please when the soil of monstera is going less than twenty percent you send to desmond a message that he must give water]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.monstera_soil_moisture, below: 20}], actions: [{action: notify.mobile_app_desmonds_iphone, data: {message: water}}]}]]}
- id: brooklyn-child-purple
  house: brooklyn
  room: Living room
  tags: [create, child]
  source: model-written
  say: [um can you make it so every time the tv turns on the bookshelf lights go purple because purple is my favorite]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.living_room_tv, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.gledopto_bookshelf}, data: {color_name: purple}}]}], [{triggers: [{trigger: state, entity_id: media_player.living_room_tv, from: 'off'}], actions: [{action: light.turn_on, target: {entity_id: light.gledopto_bookshelf}, data: {color_name: purple}}]}]]}
- id: brooklyn-hall-lux
  house: brooklyn
  room: Hallway
  tags: [create, on-then-off, condition]
  source: model-written
  say: [hall light on with motion if it's under 25 lux and then off once there's been no motion for three minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: numeric_state, entity_id: sensor.hallway_illuminance, below: 25}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'off', for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: numeric_state, entity_id: sensor.hallway_illuminance, below: 25}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'off', for: {minutes: 3}}]}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}]]}
- id: brooklyn-printer-cooldown
  house: brooklyn
  room: Office
  tags: [create, delay, order]
  source: model-written
  say: [cut the printer power twenty minutes after a print finishes so it has time to cool down]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: finished, for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.prusa_plug}}]}], [{triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: finished}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.prusa_plug}}]}], [{triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: finished}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.prusa_plug}}], mode: restart}]]}
- id: brooklyn-weekend-espresso
  house: brooklyn
  room: Kitchen
  tags: [create, on-then-off, days]
  source: model-written
  say: [on weekends i'd like the gaggia on from eight thirty till eleven in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}]}, {triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_off, target: {entity_id: switch.gaggia_plug}}]}], [{triggers: [{trigger: time, at: '08:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}, {delay: {minutes: 150}}, {action: switch.turn_off, target: {entity_id: switch.gaggia_plug}}]}]]}
- id: brooklyn-rain-window
  house: brooklyn
  room: Living room
  tags: [create, weather, condition]
  source: model-written
  say: [if the fire escape window is open when it starts raining send me a heads up]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: weather.forecast_home, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.fire_escape_window, state: 'on'}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: .}}]}], [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.fire_escape_window, state: 'on'}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: .}}]}], [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.fire_escape_window, state: 'on'}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: .}}]}]]}
- id: brooklyn-desmond-home-dark
  house: brooklyn
  room: Hallway
  tags: [create, presence, sun]
  source: model-written
  say: ['When Desmond gets home after dark, turn on the hallway light and the kitchen ceiling, he''s always got groceries.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.desmond, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.hallway, light.kitchen_ceiling]}}]}], [{triggers: [{trigger: state, entity_id: person.desmond, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: [light.hallway, light.kitchen_ceiling]}}]}], [{triggers: [{trigger: state, entity_id: person.desmond, to: home}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: [light.hallway, light.kitchen_ceiling]}}]}]]}
- id: brooklyn-print-error
  house: brooklyn
  room: Office
  tags: [create, multi-action, filler]
  source: model-written
  say: [okay so uh if the printer goes into error make the bookshelf lights red and also like notify me that the print failed]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: error}], actions: [{action: light.turn_on, target: {entity_id: light.gledopto_bookshelf}, data: {color_name: red}}, {action: notify.mobile_app_naomis_pixel, data: {message: fail|error}}]}]]}
- id: brooklyn-pm-self-correct
  house: brooklyn
  room: Office
  tags: [create, self-correction, duration]
  source: model-written
  say: [put the purifier on full speed when pm two point five stays above 25 actually make that 35 for five minutes]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 35, for: {minutes: 5}}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega}, data: {percentage: 100}}]}]]}
- id: brooklyn-two-unrelated
  house: brooklyn
  room: Bedroom
  tags: [create, two-rules]
  source: model-written
  say: [close the shade at ten pm every night and when the freezer door's been open two minutes announce close the freezer]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blind}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: freezer}}]}]]}
- id: brooklyn-mod-espresso-time
  house: brooklyn
  room: Kitchen
  tags: [modify, plain]
  source: model-written
  given: [{id: morning_espresso, alias: Morning espresso, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}]}, {id: string_lights_at_sunset, alias: String lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}]
  say: [change the morning espresso automation to six forty]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}]]}
- id: brooklyn-mod-dinner-earlier
  house: brooklyn
  room: Kitchen
  tags: [modify, increment]
  source: model-written
  given: [{id: cat_dinner, alias: Cat dinner, triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {id: morning_espresso, alias: Morning espresso, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}]}]
  say: [the cat's been screaming by five so make her dinner half an hour earlier from now on]
  expect: {automations: [[{triggers: [{trigger: time, at: '17:30:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}]}]]}
- id: brooklyn-mod-shower-threshold
  house: brooklyn
  room: Bathroom
  tags: [modify, plain, threshold]
  source: model-written
  given: [{id: shower_fan, alias: Shower fan, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}]
  say: [make the shower fan automation start at 65 percent instead of 70]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 65}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}]]}
- id: brooklyn-mod-add-desmond
  house: brooklyn
  room: Office
  tags: [modify, notify]
  source: model-written
  given: [{id: print_done_alert, alias: Print done alert, triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: finished}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: The print is done}}]}, {id: cat_dinner, alias: Cat dinner, triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
  say: [the print done alert should go to desmond too]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: finished}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: print|done}}, {action: notify.mobile_app_desmonds_iphone, data: {message: print|done}}]}, {triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]]}
- id: brooklyn-mod-drop-day
  house: brooklyn
  room: Living room
  tags: [modify, days]
  source: model-written
  given: [{id: vacuum_run, alias: Vacuum run, triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}]
  say: [i work from home wednesdays now so take wednesday off the vacuum schedule]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}]]}
- id: brooklyn-mod-longer
  house: brooklyn
  room: Office
  tags: [modify, increment, duration]
  source: model-written
  given: [{id: office_light_off_when_empty, alias: Office light off when empty, triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'off', for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.office_ceiling}}]}]
  say: [the office light keeps turning off on me give it ten more minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'off', for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.office_ceiling}}]}]]}
- id: brooklyn-mod-restate
  house: brooklyn
  room: Living room
  tags: [modify, restate, sun]
  source: model-written
  given: [{id: string_lights_at_sunset, alias: String lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}, {id: shower_fan, alias: Shower fan, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}]
  say: [Have the string lights come on 30 minutes after sunset instead.]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '00:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}]]}
- id: brooklyn-mod-add-condition
  house: brooklyn
  room: Bedroom
  tags: [modify, condition]
  source: model-written
  given: [{id: precool_bedroom, alias: Precool bedroom, triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 70, hvac_mode: cool}}]}]
  say: [you know the one that precools the bedroom only do that if someone's home]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 70, hvac_mode: cool}}]}]]}
- id: brooklyn-mod-swap-device
  house: brooklyn
  room: Living room
  tags: [modify, device]
  source: model-written
  given: [{id: living_room_presence, alias: Living room presence, triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_ceiling}}]}]
  say: [in the living room presence automation use the arc lamp instead of the ceiling light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.arc_lamp}}]}]]}
- id: brooklyn-amend-number
  house: brooklyn
  room: Bedroom
  tags: [modify, readback]
  source: model-written
  say: [when the bedroom humidity drops below 30 turn on the humidifier, no make it thirty five]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit}}]}]]}
- id: brooklyn-amend-weekdays
  house: brooklyn
  room: Bedroom
  tags: [modify, readback, days]
  source: model-written
  say: [turn my nightstand on at forty percent every morning at seven fifteen, oh wait only on weekdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.naomis_nightstand}, data: {brightness_pct: 40}}]}]]}
- id: brooklyn-amend-add-action
  house: brooklyn
  room: Living room
  tags: [modify, readback, multi-action]
  source: model-written
  say: [when the fire escape window opens turn off the big ac, yeah and also send desmond a notification]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fire_escape_window, to: 'on'}], actions: [{action: climate.turn_off, target: {entity_id: climate.midea_u}}, {action: notify.mobile_app_desmonds_iphone, data: {message: .}}]}]]}
- id: brooklyn-list
  house: brooklyn
  room: Living room
  tags: [manage, list]
  source: model-written
  given: [{id: morning_espresso, alias: Morning espresso, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}]}, {id: cat_dinner, alias: Cat dinner, triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {id: string_lights_at_sunset, alias: String lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}]
  say: [what automations do we have]
  expect: {mentions: [espresso|gaggia, cat|feed|petlibro, string], unchanged: true}
- id: brooklyn-explain
  house: brooklyn
  room: Bathroom
  tags: [manage, explain]
  source: model-written
  given: [{id: shower_fan, alias: Shower fan, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}, {id: morning_espresso, alias: Morning espresso, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}]}]
  say: [what makes the bathroom fan turn on by itself]
  expect: {mentions: [humid, 70|seventy], unchanged: true}
- id: brooklyn-disable
  house: brooklyn
  room: Kitchen
  tags: [manage, disable]
  source: model-written
  given: [{id: morning_espresso, alias: Morning espresso, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}]}, {id: cat_dinner, alias: Cat dinner, triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
  say: [we're out of beans so disable the espresso automation but don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia_plug}}], initial_state: false}, {triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]]}
- id: brooklyn-delete
  house: brooklyn
  room: Living room
  tags: [manage, delete]
  source: model-written
  given: [{id: string_lights_at_sunset, alias: String lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}, {id: vacuum_run, alias: Vacuum run, triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}]
  say: [the landlord made us take down the string lights so delete that automation]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}]]}
- id: brooklyn-enable
  house: brooklyn
  room: Living room
  tags: [manage, enable]
  source: model-written
  given: [{id: vacuum_run, alias: Vacuum run, triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}], initial_state: false}, {id: cat_dinner, alias: Cat dinner, triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
  say: [turn the vacuum run automation back on]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}, {triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]]}
- id: brooklyn-undo
  house: brooklyn
  room: Office
  tags: [manage, undo]
  source: model-written
  given: [{id: print_done_alert, alias: Print done alert, triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: finished}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: The print is done}}]}]
  say: [when the office door opens turn on the printer light, 'yes', actually undo that]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.prusa_mk4_status, to: finished}], actions: [{action: notify.mobile_app_naomis_pixel, data: {message: print|done}}]}]]}
- id: brooklyn-now-lamp
  house: brooklyn
  room: Living room
  tags: [control]
  source: model-written
  say: [arc lamp to twenty percent]
  expect: {states: {light.arc_lamp: {state: 'on', brightness: 51}}}
- id: brooklyn-now-ac-off
  house: brooklyn
  room: Bedroom
  tags: [control, pronoun]
  source: model-written
  states: {climate.bedroom_ac: cool, climate.midea_u: cool}
  say: [it's freezing in here turn off the ac]
  expect: {states: {climate.bedroom_ac: 'off'}}
- id: brooklyn-now-two
  house: brooklyn
  room: Office
  tags: [control, multi-action]
  source: model-written
  states: {switch.soldering_iron: 'on'}
  say: ['Turn off the soldering iron and turn on the air purifier, please.']
  expect: {states: {switch.soldering_iron: 'off', fan.coway_airmega: 'on'}}
- id: brooklyn-q-progress
  house: brooklyn
  room: Kitchen
  tags: [question]
  source: model-written
  states: {sensor.prusa_mk4_status: printing, sensor.prusa_mk4_progress: 72}
  say: [how far along is the print]
  expect: {mentions: [72|seventy.two], unchanged: true}
- id: brooklyn-q-windows
  house: brooklyn
  room: Hallway
  tags: [question]
  source: model-written
  states: {binary_sensor.fire_escape_window: 'on'}
  say: [are any windows open]
  expect: {mentions: [fire escape], unchanged: true}
- id: brooklyn-q-co2
  house: brooklyn
  room: Bedroom
  tags: [question]
  source: model-written
  say: [what's the co2 in here]
  expect: {mentions: ['684'], unchanged: true}
- id: brooklyn-no-dishwasher
  house: brooklyn
  room: Kitchen
  tags: [refuse, missing-device]
  source: model-written
  say: [text me when the dishwasher is done]
  expect: {unchanged: true}
- id: brooklyn-no-radiator
  house: brooklyn
  room: Living room
  tags: [refuse, missing-device]
  source: model-written
  say: [close the radiator valve whenever the living room goes over eighty]
  expect: {unchanged: true}
- id: brooklyn-overheard
  house: brooklyn
  room: Living room
  tags: [refuse, overheard]
  source: model-written
  say: [no so i told him when the build goes red you just roll it back and he was like it's friday]
  expect: {unchanged: true}
