- id: dormer-porch-sunset
  house: dormer
  room: Hall
  tags: [create, plain]
  source: model-written
  say: [turn on the porch light at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: dormer-oil-low
  house: dormer
  room: Kitchen
  tags: [create, plain, numeric, notify]
  source: model-written
  say: [send me a message when the oil tank goes below 20 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.watchman_oil_level, below: 20}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: oil|tank}}]}]]}
- id: dormer-lock-at-eleven
  house: dormer
  room: Hall
  tags: [create, plain]
  source: model-written
  say: [Lock the front door at 11 p.m. every night.]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]]}
- id: dormer-cylinder-hot
  house: dormer
  room: Kitchen
  tags: [create, plain, numeric]
  source: model-written
  say: [when the hot water goes above sixty degrees turn off the immersion]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cylinder_temperature, above: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}]]}
- id: dormer-back-door-utility
  house: dormer
  room: Utility
  tags: [create, plain]
  source: model-written
  say: [when the back door opens put on the utility light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.utility}}]}]]}
- id: dormer-wash-finished
  house: dormer
  room: Utility
  tags: [create, plain, notify]
  source: model-written
  say: [could you let declan know whenever the washing machine is finished please]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_declan_galaxy_s22, data: {message: wash|laundry}}]}]]}
- id: dormer-hoover-weekdays
  house: dormer
  room: Kitchen
  tags: [create, plain, days]
  source: model-written
  say: [start the hoover at 10 am on weekdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}]]}
- id: dormer-shed-frost
  house: dormer
  tags: [create, plain, numeric]
  source: model-written
  say: [shed heater on when the shed drops below three degrees]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.shed_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.shed_tube_heater}}]}]]}
- id: dormer-niamh-home
  house: dormer
  room: Kitchen
  tags: [create, plain, presence]
  source: model-written
  say: [notify me when niamh gets home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.niamh, to: home}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: niamh|home}}]}]]}
- id: dormer-heat-morning
  house: dormer
  room: Kitchen
  tags: [create, plain]
  source: model-written
  say: ['set the heating to 20 at 6:30 every morning']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_heating}, data: {temperature: 20}}]}], [{triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_heating}, data: {temperature: 20, hvac_mode: heat}}]}]]}
- id: dormer-telly-big-light
  house: dormer
  room: Sitting room
  tags: [create, plain]
  source: model-written
  say: [whenever the telly comes on turn off the big light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.samsung_tv, to: 'on'}], actions: [{action: light.turn_off, target: {entity_id: light.sitting_room_ceiling}}]}], [{triggers: [{trigger: state, entity_id: media_player.samsung_tv, from: 'off'}], actions: [{action: light.turn_off, target: {entity_id: light.sitting_room_ceiling}}]}]]}
- id: dormer-collar-battery
  house: dormer
  room: Kitchen
  tags: [create, plain, numeric]
  source: model-written
  say: [Text Cian when Bosco's collar battery is under 15%.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.tractive_bosco_battery, below: 15}], actions: [{action: notify.mobile_app_cians_phone, data: {message: collar|batter|bosco|charg|tracker}}]}]]}
- id: dormer-immersion-left-on
  house: dormer
  room: Kitchen
  tags: [create, duration, idiom]
  source: model-written
  say: [they have my heart broken with that immersion if its ever left on for more than an hour knock it off and send me a text]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.immersion, to: 'on', for: {minutes: 60}}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}, {action: notify.mobile_app_orlas_iphone, data: {message: immersion}}]}]]}
- id: dormer-immersion-half-five
  house: dormer
  room: Main bedroom
  tags: [create, on-off, idiom]
  source: model-written
  say: [put the immersion on at half five every morning and off again at quarter past six]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}, {triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}], [{triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}]]}
- id: dormer-home-from-nights
  house: dormer
  room: Main bedroom
  tags: [create, condition, multi-action]
  source: model-written
  say: [when i get home and night shift mode is on close the blackout blind and turn off the doorbell chime so i can get a bit of sleep]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.orla, to: home}], conditions: [{condition: state, entity_id: input_boolean.on_nights, state: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.blackout_blind}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}]]}
- id: dormer-veluxes-rain
  house: dormer
  tags: [create, if-for-when, plural]
  source: model-written
  say: [if it starts raining close the two veluxes upstairs]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: [cover.cian_velux, cover.niamh_velux]}}]}], [{triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: [cover.cian_velux, cover.niamh_velux]}}]}], [{triggers: [{trigger: state, entity_id: weather.met_eireann, to: rainy}], actions: [{action: cover.close_cover, target: {entity_id: [cover.cian_velux, cover.niamh_velux]}}]}]]}
- id: dormer-gate-dog
  house: dormer
  room: Kitchen
  tags: [create, duration, notify, reason]
  source: model-written
  say: [the dog got out on the road again so any time the side gate is open for two minutes text myself and declan]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', for: {minutes: 2}}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: gate}}, {action: notify.mobile_app_declan_galaxy_s22, data: {message: gate}}]}]]}
- id: dormer-landing-night
  house: dormer
  room: Landing
  tags: [create, window, order]
  source: model-written
  say: [between eleven at night and six in the morning put the landing light on at ten percent if theres movement on the landing]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}]]}
- id: dormer-ps5-school-nights
  house: dormer
  room: Kitchen
  tags: [create, days, self-correction]
  source: model-written
  say: [turn off the playstation at ten no sorry half ten at night sunday to thursday]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.cian_ps5_plug}}]}]]}
- id: dormer-straightener
  house: dormer
  room: Niamh's room
  tags: [create, duration, teen]
  source: model-written
  say: [um i keep like forgetting my straightener and mam goes mental so can you make it always turn off after it's been on twenty minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.ghd_plug, to: 'on', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.ghd_plug}}]}], [{triggers: [{trigger: state, entity_id: switch.ghd_plug, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.ghd_plug}}], mode: restart}], [{triggers: [{trigger: state, entity_id: switch.ghd_plug, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.ghd_plug}}]}]]}
- id: dormer-extractor-both-ways
  house: dormer
  room: Bathroom
  tags: [create, two-rules, numeric, pronoun]
  source: model-written
  say: [when the humidity in here goes over 75 turn on the extractor and when its back under 60 turn it off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]]}
- id: dormer-yard-light-dog
  house: dormer
  room: Utility
  tags: [create, on-off, sun]
  source: model-written
  say: [when the back door opens after dark put the yard light on for ten minutes thats for letting the dog out]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.shelly_floodlight}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.shelly_floodlight}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.shelly_floodlight}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.shelly_floodlight}}]}]]}
- id: dormer-lamp-before-sunset
  house: dormer
  room: Sitting room
  tags: [create, sun-offset]
  source: model-written
  say: ['Half an hour before sunset, put the standard lamp on at 60%, would you?']
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_standard_lamp}, data: {brightness_pct: 60}}]}]]}
- id: dormer-emersion-misheard
  house: dormer
  room: Kitchen
  tags: [create, misheard, condition]
  source: model-written
  say: [every day at five pm turn on the emotion but only if the hot water is below forty degrees]
  answers: [yes the immersion]
  expect: {automations: [[{triggers: [{trigger: time, at: '17:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.cylinder_temperature, below: 40}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}]]}
- id: dormer-keane-misheard
  house: dormer
  room: Main bedroom
  tags: [create, misheard, window]
  source: model-written
  say: [if keyan comes home between midnight and five in the morning send a message to my phone]
  answers: [yes cian]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.cian, to: home}], conditions: [{condition: time, after: '00:00:00', before: '05:00:00'}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: .}}]}]]}
- id: dormer-blanket-ask-time
  house: dormer
  room: Main bedroom
  tags: [create, ask]
  source: model-written
  say: [i want the electric blanket to come on every night]
  answers: [quarter to ten]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:45:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_blanket}}]}]]}
- id: dormer-dehumidifier-ask-level
  house: dormer
  room: Utility
  tags: [create, ask, numeric]
  source: model-written
  say: [put on the dehumidifier whenever it gets too damp in the utility]
  answers: [say over seventy percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.utility_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}]]}
- id: dormer-velux-ask-which
  house: dormer
  room: Kitchen
  tags: [create, ask, ambiguous]
  source: model-written
  say: [close the velux at nine every night]
  answers: [the one in niamh's room]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.niamh_velux}}]}]]}
- id: dormer-bins
  house: dormer
  room: Kitchen
  tags: [create, announce, days]
  source: model-written
  say: [every tuesday at eight in the evening announce that the bins have to go out]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: bin}}]}]]}
- id: dormer-last-one-out
  house: dormer
  room: Hall
  tags: [create, presence, multi-action]
  source: model-written
  say: [when the last of us leaves the house turn the heating down to fifteen and switch off the immersion]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_heating}, data: {temperature: 15}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}], [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_heating}, data: {temperature: 15, hvac_mode: heat}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}]]}
- id: dormer-smoke
  house: dormer
  room: Hall
  tags: [create, multi-action]
  source: model-written
  say: [if the smoke alarm goes off turn on the hall and landing lights and unlock the front door]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_smoke, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: [light.hall, light.landing]}}, {action: lock.unlock, target: {entity_id: lock.yale_conexis}}]}]]}
- id: dormer-freezer-second-language
  house: dormer
  room: Utility
  tags: [create, second-language, duration]
  source: model-written
  say: [please when the lid of freezer is staying open since five minutes you send to orla the message]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.chest_freezer_lid, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: freezer|lid}}]}]]}
- id: dormer-frost-windscreen
  house: dormer
  room: Main bedroom
  tags: [create, condition, numeric, order]
  source: model-written
  say: [at quarter past six each morning if it's less than two degrees outside text me to defrost the car]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 2}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: frost|car}}]}]]}
- id: dormer-utility-motion
  house: dormer
  room: Utility
  tags: [create, on-off, duration]
  source: model-written
  say: [have the utility light come on with motion and go off once theres been no movement for five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.utility}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'off', for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.utility}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.utility}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'off', for: {minutes: 5}}]}, {action: light.turn_off, target: {entity_id: light.utility}}], mode: restart}]]}
- id: dormer-leds-red
  house: dormer
  room: Niamh's room
  tags: [create, teen, days, color]
  source: model-written
  say: [can you make my leds go red at seven in the morning on weekdays so i actually get up]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: red}}]}]]}
- id: dormer-two-in-a-breath
  house: dormer
  room: Kitchen
  tags: [create, two-rules]
  source: model-written
  say: [right two things if there's a leak in the hot press text declan and turn off the kitchen spots at midnight every night]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hot_press_leak, to: 'on'}], actions: [{action: notify.mobile_app_declan_galaxy_s22, data: {message: leak|water|press|wet}}]}, {triggers: [{trigger: time, at: '00:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen_spots}}]}]]}
- id: dormer-doorbell-two-conditions
  house: dormer
  room: Main bedroom
  tags: [create, conditions]
  source: model-written
  say: [when someone rings the doorbell send declan a notification but only if i'm home and night shift mode is on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell, to: 'on'}], conditions: [{condition: state, entity_id: person.orla, state: home}, {condition: state, entity_id: input_boolean.on_nights, state: 'on'}], actions: [{action: notify.mobile_app_declan_galaxy_s22, data: {message: door|bell}}]}]]}
- id: dormer-oil-threshold
  house: dormer
  room: Kitchen
  tags: [modify, plain]
  source: model-written
  given: [{id: low_oil, alias: Low oil warning, triggers: [{trigger: numeric_state, entity_id: sensor.watchman_oil_level, below: 20}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: The oil is getting low}}]}, {id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [change the low oil warning to thirty percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.watchman_oil_level, below: 30}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: oil}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: dormer-blanket-time
  house: dormer
  room: Main bedroom
  tags: [modify, plain]
  source: model-written
  given: [{id: blanket, alias: Electric blanket at bedtime, triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_blanket}}]}]
  say: [change the electric blanket automation to ten pm]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_blanket}}]}]]}
- id: dormer-immersion-earlier
  house: dormer
  room: Kitchen
  tags: [modify, increment]
  source: model-written
  given: [{id: morning_immersion, alias: Morning immersion, triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}, {id: night_lock_up, alias: Night lock up, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]
  say: [i'm on earlies now so bring the morning immersion on half an hour earlier]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}, {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}], [{triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 75}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}, {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]]}
- id: dormer-oil-declan-too
  house: dormer
  room: Kitchen
  tags: [modify, notify]
  source: model-written
  given: [{id: low_oil, alias: Low oil warning, triggers: [{trigger: numeric_state, entity_id: sensor.watchman_oil_level, below: 20}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: The oil is getting low}}]}]
  say: [that message i get about the oil send it to declan as well he's the one who orders it]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.watchman_oil_level, below: 20}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: oil}}, {action: notify.mobile_app_declan_galaxy_s22, data: {message: oil}}]}]]}
- id: dormer-curfew-not-weekends
  house: dormer
  room: Kitchen
  tags: [modify, days]
  source: model-written
  given: [{id: ps5_curfew, alias: PlayStation curfew, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.cian_ps5_plug}}]}, {id: hoover_run, alias: Hoover run, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}]
  say: [the playstation curfew shouldnt happen on fridays or saturdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.cian_ps5_plug}}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}]}, {triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}]]}
- id: dormer-hoover-not-on-nights
  house: dormer
  room: Main bedroom
  tags: [modify, condition]
  source: model-written
  given: [{id: hoover_run, alias: Hoover run, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}]
  say: [the hoover woke me again change it so it doesn't run when night shift mode is on]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: input_boolean.on_nights, state: 'off'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}]]}
- id: dormer-lock-up-add
  house: dormer
  room: Hall
  tags: [modify, add-action]
  source: model-written
  given: [{id: night_lock_up, alias: Night lock up, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}, {id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [Add turning off the porch light to the night lock up.]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: light.turn_off, target: {entity_id: light.porch}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: dormer-porch-restate
  house: dormer
  room: Hall
  tags: [modify, restate, sun-offset]
  source: model-written
  given: [{id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: ps5_curfew, alias: PlayStation curfew, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.cian_ps5_plug}}]}]
  say: [from now on have the porch light come on twenty minutes after sunset instead]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.cian_ps5_plug}}]}]]}
- id: dormer-yard-light-longer
  house: dormer
  room: Utility
  tags: [modify, increment, duration]
  source: model-written
  given: [{id: yard_light, alias: Yard light for Bosco, triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.shelly_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.shelly_floodlight}}], mode: restart}]
  say: [the yard light goes off before the dog is done make it stay on five minutes longer]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.shelly_floodlight}}, {delay: {minutes: 8}}, {action: light.turn_off, target: {entity_id: light.shelly_floodlight}}], mode: restart}]]}
- id: dormer-readback-temperature
  house: dormer
  room: Sitting room
  tags: [modify, read-back]
  source: model-written
  say: [put the heat up to twenty one at five every evening, ah no make that twenty the oil is too dear]
  expect: {automations: [[{triggers: [{trigger: time, at: '17:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_heating}, data: {temperature: 20}}]}], [{triggers: [{trigger: time, at: '17:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_heating}, data: {temperature: 20, hvac_mode: heat}}]}]]}
- id: dormer-readback-window
  house: dormer
  room: Kitchen
  tags: [modify, read-back, window]
  source: model-written
  say: [text declan when the shed door opens, yeah but only between ten at night and seven in the morning]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '07:00:00'}], actions: [{action: notify.mobile_app_declan_galaxy_s22, data: {message: shed}}]}]]}
- id: dormer-readback-device
  house: dormer
  room: Main bedroom
  tags: [modify, read-back]
  source: model-written
  say: [turn on my bedside lamp at 7 am on weekdays, sorry not mine declan's lamp]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.declan_bedside}}]}]]}
- id: dormer-list
  house: dormer
  room: Kitchen
  tags: [manage, list, plain]
  source: model-written
  given: [{id: morning_immersion, alias: Morning immersion, triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}, {id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: low_oil, alias: Low oil warning, triggers: [{trigger: numeric_state, entity_id: sensor.watchman_oil_level, below: 20}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: The oil is getting low}}]}]
  say: [what automations have we set up]
  expect: {mentions: [immersion, porch, oil], unchanged: true}
- id: dormer-explain
  house: dormer
  room: Cian's room
  tags: [manage, explain]
  source: model-written
  given: [{id: ps5_curfew, alias: PlayStation curfew, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.cian_ps5_plug}}]}, {id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [why does my playstation keep turning off at night]
  expect: {mentions: ['22[:.]00|\b10\b|\bten\b'], unchanged: true}
- id: dormer-pause
  house: dormer
  room: Kitchen
  tags: [manage, disable]
  source: model-written
  given: [{id: morning_immersion, alias: Morning immersion, triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}, {id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [switch off the morning immersion automation for now but don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: dormer-delete
  house: dormer
  room: Main bedroom
  tags: [manage, delete]
  source: model-written
  given: [{id: blanket, alias: Electric blanket at bedtime, triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_blanket}}]}, {id: night_lock_up, alias: Night lock up, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]
  say: [get rid of the electric blanket rule altogether we don't need it any more]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]]}
- id: dormer-undo
  house: dormer
  room: Hall
  tags: [manage, undo]
  source: model-written
  given: [{id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [turn on the hall light when the front door opens, 'yes', actually undo that]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: dormer-enable
  house: dormer
  room: Kitchen
  tags: [manage, enable]
  source: model-written
  given: [{id: hoover_run, alias: Hoover run, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}], initial_state: false}, {id: night_lock_up, alias: Night lock up, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]
  say: [turn the hoover run automation back on]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}, {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]]}
- id: dormer-now-immersion
  house: dormer
  room: Kitchen
  tags: [control, idiom]
  source: model-written
  say: [stick on the immersion there will you]
  expect: {states: {switch.immersion: 'on'}}
- id: dormer-now-sleep
  house: dormer
  room: Main bedroom
  tags: [control, multi-action]
  source: model-written
  say: [close the blind and turn off the doorbell chime]
  expect: {states: {cover.blackout_blind: closed, switch.doorbell_chime: 'off'}}
- id: dormer-now-dim
  house: dormer
  room: Sitting room
  tags: [control, plain]
  source: model-written
  say: [standard lamp to forty percent]
  expect: {states: {light.hue_standard_lamp: {state: 'on', brightness: 102}}}
- id: dormer-q-oil
  house: dormer
  room: Kitchen
  tags: [question, plain]
  source: model-written
  say: [how much oil is left in the tank]
  expect: {mentions: [46|forty.six], unchanged: true}
- id: dormer-q-immersion
  house: dormer
  room: Hall
  tags: [question]
  source: model-written
  states: {switch.immersion: 'on'}
  say: [did someone leave the immersion on]
  expect: {mentions: ['\byes\b|(is|''s) (still |currently |switched |turned )?on\b'], unchanged: true}
- id: dormer-q-hot-water
  house: dormer
  room: Bathroom
  tags: [question]
  source: model-written
  say: ['What temperature is the hot water?']
  expect: {mentions: [44|forty.four], unchanged: true}
- id: dormer-no-feeder
  house: dormer
  room: Utility
  tags: [refuse, no-device]
  source: model-written
  say: [run the dog feeder at six every evening]
  answers: [no leave it so]
  expect: {unchanged: true}
- id: dormer-no-car-charger
  house: dormer
  room: Kitchen
  tags: [refuse, no-device]
  source: model-written
  say: [start charging the car at two every morning when the night rate kicks in]
  answers: [no never mind]
  expect: {unchanged: true}
- id: dormer-overheard
  house: dormer
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: [and i said to her sure mam used to go through us for a shortcut if we left the immersion on and she only laughed]
  expect: {unchanged: true}
