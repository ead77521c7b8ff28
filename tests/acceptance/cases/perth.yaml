- id: perth-garage-light-with-door
  house: perth
  tags: [create, plain]
  source: model-written
  say: [i would like that the garage light comes on automatically when the roller door opens]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.roller_door, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}]]}
- id: perth-pool-gate-alert
  house: perth
  tags: [create, plain, notify]
  source: model-written
  say: [Get a notification on my phone whenever the pool gate is opened.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: 'on'}], actions: [{action: notify.mobile_app_becs_iphone, data: {message: pool|gate}}]}]]}
- id: perth-zapper-sunset
  house: perth
  tags: [create, plain, sun]
  source: model-written
  say: [the mozzie zapper should switch itself on at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.mozzie_zapper}}]}]]}
- id: perth-lock-nightly
  house: perth
  tags: [create, plain, time]
  source: model-written
  say: [make sure the front door gets locked every night at nine thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}], [{triggers: [{trigger: time, at: '21:30:00'}], conditions: [{condition: state, entity_id: lock.yale_front, state: unlocked}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}]]}
- id: perth-pump-on-export
  house: perth
  tags: [create, plain, numeric]
  source: model-written
  say: [i want my pool pump to start when the grid export is more than 2000 watts]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, above: 2000}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}]]}
- id: perth-washing-done
  house: perth
  tags: [create, plain, notify]
  source: model-written
  say: [if the washing machine is finished i should get a message]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_becs_iphone, data: {message: wash|laundry}}]}]]}
- id: perth-shane-home-flag
  house: perth
  tags: [create, plain, presence]
  source: model-written
  say: [automatically turn off shane on site when shane gets home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.shane, to: home}], actions: [{action: input_boolean.turn_off, target: {entity_id: input_boolean.shane_on_site}}]}]]}
- id: perth-night-light-blue
  house: perth
  tags: [create, plain, child]
  source: model-written
  room: Cooper's room
  say: [can you make my night light go blue at seven every night please]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.coopers_night_light}, data: {color_name: blue}}]}]]}
- id: perth-deebot-weekdays
  house: perth
  tags: [create, plain, days]
  source: model-written
  say: ['Start the Deebot every weekday at 9:15 a.m.']
  expect: {automations: [[{triggers: [{trigger: time, at: '09:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.deebot}}]}]]}
- id: perth-battery-low
  house: perth
  tags: [create, plain, numeric]
  source: model-written
  say: [i need to be told when the powerwall is below twenty percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.powerwall_charge, below: 20}], actions: [{action: notify.mobile_app_becs_iphone, data: {message: powerwall|battery|20|twenty}}]}]]}
- id: perth-theatre-dim
  house: perth
  tags: [create, plain]
  source: model-written
  say: [theatre lights should go to 15 percent when the theatre tv is turned on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.theatre_tv, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.theatre_lights}, data: {brightness_pct: 15}}]}], [{triggers: [{trigger: state, entity_id: media_player.theatre_tv, from: 'off'}], actions: [{action: light.turn_on, target: {entity_id: light.theatre_lights}, data: {brightness_pct: 15}}]}]]}
- id: perth-rain-back-retic
  house: perth
  tags: [create, plain, second-language]
  source: model-written
  say: [when is raining the back lawn retic must to turn off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}], conditions: [{condition: state, entity_id: switch.retic_back_lawn, state: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}, {trigger: state, entity_id: switch.retic_back_lawn, to: 'on'}], conditions: [{condition: state, entity_id: binary_sensor.rain, state: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}], [{triggers: [{trigger: state, entity_id: weather.bom, to: [rainy, pouring, lightning-rainy]}], actions: [{action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}]]}
- id: perth-watering-days
  house: perth
  tags: [create, days, duration, reason]
  source: model-written
  say: [our watering days are wednesday and saturday so i want the front retic to run for ten minutes at 5 am on those days]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_front_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.retic_front_lawn}}]}], [{triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_front_lawn}}]}, {triggers: [{trigger: time, at: '05:10:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.retic_front_lawn}}]}]]}
- id: perth-roller-never-open
  house: perth
  tags: [create, duration, never]
  source: model-written
  say: [never let the roller door stay open for more than fifteen minutes just shut it]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.roller_door, to: open, for: {minutes: 15}}], actions: [{action: cover.close_cover, target: {entity_id: cover.roller_door}}]}], [{triggers: [{trigger: state, entity_id: cover.roller_door, to: open}], actions: [{delay: {minutes: 15}}, {action: cover.close_cover, target: {entity_id: cover.roller_door}}], mode: single}], [{triggers: [{trigger: state, entity_id: cover.roller_door, to: open}], actions: [{delay: {minutes: 15}}, {action: cover.close_cover, target: {entity_id: cover.roller_door}}], mode: restart}]]}
- id: perth-driveway-when-away
  house: perth
  tags: [create, condition, idiom]
  source: model-written
  say: [i want the porch light to come on if theres movement on the driveway but only if shane on site is on cause i get jumpy when hes up north]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.shane_on_site, state: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: perth-slider-aircon
  house: perth
  tags: [create, duration, reason, actions]
  source: model-written
  say: [im sick of cooling the whole of perth so if the back slider has been left open for three minutes the daikin should turn off and i get a message about it]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: 'on', for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin_family}}, {action: notify.mobile_app_becs_iphone, data: {message: .}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: 'on', for: {minutes: 3}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: climate.daikin_family, state: 'off'}]}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin_family}}, {action: notify.mobile_app_becs_iphone, data: {message: .}}]}]]}
- id: perth-free-cooling
  house: perth
  tags: [create, numeric, condition]
  source: model-written
  say: [what im trying to do is have the family room aircon go on cool at 24 when the family room gets over 28 degrees but only if the solar is making more than 3 kilowatts]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.family_room_temperature, above: 28}], conditions: [{condition: numeric_state, entity_id: sensor.fronius_pv_power, above: 3000}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_family}, data: {temperature: 24, hvac_mode: cool}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.family_room_temperature, above: 28}, {trigger: numeric_state, entity_id: sensor.fronius_pv_power, above: 3000}], conditions: [{condition: numeric_state, entity_id: sensor.fronius_pv_power, above: 3000}, {condition: numeric_state, entity_id: sensor.family_room_temperature, above: 28}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_family}, data: {temperature: 24, hvac_mode: cool}}]}]]}
- id: perth-cooper-too-hot
  house: perth
  tags: [create, ask, numeric]
  source: model-written
  answers: [over twenty six degrees]
  say: [coopers fan should come on by itself when its too hot in his room]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.coopers_room_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.coopers_fan}}]}]]}
- id: perth-doctor-blind
  house: perth
  tags: [create, ask, idiom]
  source: model-written
  answers: [say above 40 kilometres an hour]
  say: [when the freo doctor comes in and the wind gets really strong i would like the cafe blind to open so it doesnt rip]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.open_cover, target: {entity_id: cover.cafe_blind}}]}]]}
- id: perth-passage-toilet-run
  house: perth
  tags: [create, window, on-off]
  source: model-written
  say: [between ten at night and five in the morning if someone is walking in the passage the light there should be on at ten percent and then off again once theres been no movement for two minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.passage_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.passage}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.passage_motion, to: 'off', for: {minutes: 2}}], actions: [{action: light.turn_off, target: {entity_id: light.passage}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.passage_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.passage}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.passage_motion, to: 'off', for: {minutes: 2}}], conditions: [{condition: time, after: '22:00:00', before: '05:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.passage}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.passage_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.passage}, data: {brightness_pct: 10}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.passage_motion, to: 'off', for: {minutes: 2}}]}, {action: light.turn_off, target: {entity_id: light.passage}}], mode: restart}]]}
- id: perth-exhaust-two-rules
  house: perth
  tags: [create, two-rules, numeric, second-language]
  source: model-written
  say: ['I would like that the ensuite fan is starting when the humidity is more than 75%, and it is stopping when is less than 60.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.ensuite_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.ensuite_exhaust}}]}]]}
- id: perth-fly-out-coffee
  house: perth
  tags: [create, correction, days]
  source: model-written
  say: [shane flies out tuesdays so the coffee machine needs to come on every tuesday at four no hang on quarter to four in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '03:45:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]]}
- id: perth-empty-house-aircons
  house: perth
  tags: [create, presence, state-wording]
  source: model-written
  say: [when nobody is at home all the aircons should be off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, target: {entity_id: [climate.daikin_family, climate.master_aircon, climate.taylas_aircon]}}]}], [{triggers: [{trigger: state, entity_id: [person.bec, person.shane, person.tayla], to: not_home}], conditions: [{condition: state, entity_id: person.bec, state: not_home}, {condition: state, entity_id: person.shane, state: not_home}, {condition: state, entity_id: person.tayla, state: not_home}], actions: [{action: climate.turn_off, target: {entity_id: [climate.daikin_family, climate.master_aircon, climate.taylas_aircon]}}]}], [{triggers: [{trigger: state, entity_id: [person.bec, person.shane, person.tayla], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.bec, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.shane, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.tayla, state: home}]}], actions: [{action: climate.turn_off, target: {entity_id: [climate.daikin_family, climate.master_aircon, climate.taylas_aircon]}}]}]]}
- id: perth-shed-tell-shane
  house: perth
  tags: [create, notify, window, pronoun]
  source: model-written
  say: [shane wants to know if anybody opens the shed door between 9 pm and 6 am so send it to his phone not mine]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: 'on'}], conditions: [{condition: time, after: '21:00:00', before: '06:00:00'}], actions: [{action: notify.mobile_app_shanes_phone, data: {message: shed}}]}]]}
- id: perth-festoons-evening
  house: perth
  tags: [create, sun, on-off]
  source: model-written
  say: [festoons on twenty minutes before sunset and off again at half ten at night]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:20:00'}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}, {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: light.turn_off, target: {entity_id: light.festoons}}]}]]}
- id: perth-booster-misheard
  house: perth
  tags: [create, misheard, duration]
  source: model-written
  say: [the hot water rooster should never be on for longer than two hours turn it off if it is]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.hot_water_booster, to: 'on', for: {minutes: 120}}], actions: [{action: switch.turn_off, target: {entity_id: switch.hot_water_booster}}]}], [{triggers: [{trigger: state, entity_id: switch.hot_water_booster, to: 'on'}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.hot_water_booster}}], mode: single}], [{triggers: [{trigger: state, entity_id: switch.hot_water_booster, to: 'on'}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.hot_water_booster}}], mode: restart}]]}
- id: perth-tayla-home-dark
  house: perth
  tags: [create, presence, sun, actions]
  source: model-written
  say: [if tayla comes home and its dark outside i want the porch light and the passage light turned on for her]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.tayla, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.passage]}}]}], [{triggers: [{trigger: state, entity_id: person.tayla, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.passage]}}]}]]}
- id: perth-smoke-everything
  house: perth
  tags: [create, actions, notify]
  source: model-written
  say: ['In case the smoke alarm goes off, the front door should unlock, the passage light should turn on, and Shane and I both get a message.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.smoke_alarm, to: 'on'}], actions: [{action: lock.unlock, target: {entity_id: lock.yale_front}}, {action: light.turn_on, target: {entity_id: light.passage}}, {action: notify.mobile_app_becs_iphone, data: {message: smoke|fire}}, {action: notify.mobile_app_shanes_phone, data: {message: smoke|fire}}]}]]}
- id: perth-bait-freezer
  house: perth
  tags: [create, numeric, duration, reason]
  source: model-written
  say: [we lost a whole freezer of crays last summer so is there a way to get a warning on my phone if the bait freezer is warmer than minus ten for half an hour]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bait_freezer_temperature, above: -10, for: {minutes: 30}}], actions: [{action: notify.mobile_app_becs_iphone, data: {message: freezer}}]}]]}
- id: perth-which-bedside
  house: perth
  tags: [create, ask, days]
  source: model-written
  answers: [becs bedside lamp]
  say: [i would like to wake up with light so the bedside lamp should come on at six fifteen am on weekdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.becs_bedside}}]}]]}
- id: perth-drippers-hot-day
  house: perth
  tags: [create, condition, duration]
  source: model-written
  say: [my tomatoes keep dying so every day at 6 pm if its still over thirty outside give the veggie drippers a run for eight minutes]
  expect: {automations: [[{triggers: [{trigger: time, at: '18:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, above: 30}], actions: [{action: valve.open_valve, target: {entity_id: valve.veggie_drippers}}, {delay: {minutes: 8}}, {action: valve.close_valve, target: {entity_id: valve.veggie_drippers}}]}]]}
- id: perth-bins
  house: perth
  tags: [create, announce, days]
  source: model-written
  say: [somebody always forgets the bins so every thursday at seven pm the house should announce put the bins out]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: bins}}]}]]}
- id: perth-tayla-window
  house: perth
  tags: [create, condition, pronoun]
  source: model-written
  say: [if tayla opens her window while her aircon is running it should switch off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.taylas_window, to: 'on'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: climate.taylas_aircon, state: 'off'}]}], actions: [{action: climate.turn_off, target: {entity_id: climate.taylas_aircon}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.taylas_window, to: 'on'}], actions: [{action: climate.turn_off, target: {entity_id: climate.taylas_aircon}}]}]]}
- id: perth-roller-left-open
  house: perth
  tags: [create, presence, condition]
  source: model-written
  say: [i always get halfway down the freeway and wonder about it so notify me if the roller door is still open when i leave home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.bec, from: home}], conditions: [{condition: state, entity_id: cover.roller_door, state: open}], actions: [{action: notify.mobile_app_becs_iphone, data: {message: roller|garage|door}}]}], [{triggers: [{trigger: state, entity_id: person.bec, to: not_home}], conditions: [{condition: state, entity_id: cover.roller_door, state: open}], actions: [{action: notify.mobile_app_becs_iphone, data: {message: roller|garage|door}}]}]]}
- id: perth-pump-solar-hours
  house: perth
  tags: [create, on-off, state-wording]
  source: model-written
  say: [the pool pump should only be running from 9 in the morning till 3 in the arvo when the power is cheap so on at 9 off at 3]
  expect: {automations: [[{triggers: [{trigger: time, at: '09:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: '15:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}]]}
- id: perth-gates-floodlight
  house: perth
  tags: [create, triggers, condition, duration]
  source: model-written
  say: [if either the side gate or the shed door is opened after dark i want the floodlight on for five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [binary_sensor.side_gate, binary_sensor.shed_door], to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.arlec_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.arlec_floodlight}}], mode: single}], [{triggers: [{trigger: state, entity_id: [binary_sensor.side_gate, binary_sensor.shed_door], to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.arlec_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.arlec_floodlight}}], mode: restart}], [{triggers: [{trigger: state, entity_id: [binary_sensor.side_gate, binary_sensor.shed_door], to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.arlec_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.arlec_floodlight}}], mode: single}], [{triggers: [{trigger: state, entity_id: [binary_sensor.side_gate, binary_sensor.shed_door], to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.arlec_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.arlec_floodlight}}], mode: restart}]]}
- id: perth-shutter-no-time
  house: perth
  tags: [create, ask]
  source: model-written
  answers: [half past two in the afternoon]
  say: [that west sun cooks our room so i want the roller shutter in there to close automatically every afternoon]
  expect: {automations: [[{triggers: [{trigger: time, at: '14:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.master_shutter}}]}]]}
- id: perth-retic-longer
  house: perth
  tags: [modify, increment]
  source: model-written
  given: [{id: back_lawn_watering, alias: Back lawn watering, triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}]
  say: [the back lawn is going brown make the watering run five minutes longer]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_back_lawn}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}]]}
- id: perth-retic-days
  house: perth
  tags: [modify, days]
  source: model-written
  given: [{id: back_lawn_watering, alias: Back lawn watering, triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}]
  say: [change the back lawn watering to mondays and fridays instead]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}]]}
- id: perth-retic-skip-rain
  house: perth
  tags: [modify, condition]
  source: model-written
  given: [{id: back_lawn_watering, alias: Back lawn watering, triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}]
  say: [the back lawn watering shouldnt run if the rain sensor is wet]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [wed, sat]}, {condition: state, entity_id: binary_sensor.rain, state: 'off'}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}], [{triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: binary_sensor.rain, state: 'on'}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}]]}
- id: perth-pump-threshold
  house: perth
  tags: [modify, numeric]
  source: model-written
  given: [{id: pool_pump_on_solar, alias: Pool pump on solar, triggers: [{trigger: numeric_state, entity_id: sensor.fronius_pv_power, above: 2500}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: ['Change the pool pump automation so it waits for 3,500 watts.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.fronius_pv_power, above: 3500}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: perth-roller-also-shane
  house: perth
  tags: [modify, notify]
  source: model-written
  given: [{id: roller_door_left_open, alias: Roller door left open, triggers: [{trigger: state, entity_id: cover.roller_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_becs_iphone, data: {message: The roller door is still open}}]}]
  say: [that message about the roller door being left open can shane get it as well]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.roller_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_becs_iphone, data: {message: roller|door}}, {action: notify.mobile_app_shanes_phone, data: {message: roller|door}}]}]]}
- id: perth-coffee-earlier
  house: perth
  tags: [modify, increment]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [make the morning coffee twenty minutes earlier]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: perth-porch-restated
  house: perth
  tags: [modify, sun, restate]
  source: model-written
  given: [{id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [the porch light should come on half an hour after sunset now not right on sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '00:30:00'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: perth-lockup-add-roller
  house: perth
  tags: [modify, actions]
  source: model-written
  given: [{id: night_lock_up, alias: Night lock up, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}]
  say: [add shutting the roller door to the night lock up]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: cover.close_cover, target: {entity_id: cover.roller_door}}]}]]}
- id: perth-precool-warmer
  house: perth
  tags: [modify, reason]
  source: model-written
  given: [{id: bedroom_precool, alias: Bedroom precool, triggers: [{trigger: time, at: '20:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 21, hvac_mode: cool}}]}]
  say: [im freezing at night so in the bedroom precool automation make it 24 degrees instead of 21]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}]}]]}
- id: perth-readback-time
  house: perth
  tags: [modify, readback]
  source: model-written
  say: [turn off taylas led strip every night at nine, actually make that nine forty five]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:45:00'}], actions: [{action: light.turn_off, target: {entity_id: light.taylas_led_strip}}]}]]}
- id: perth-readback-condition
  house: perth
  tags: [modify, readback, condition]
  source: model-written
  say: [when theres motion in the backyard turn on the floodlight, yeah but only between 11 pm and 5 am]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.backyard_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.arlec_floodlight}}]}]]}
- id: perth-readback-person
  house: perth
  tags: [modify, readback, notify]
  source: model-written
  say: [message me when the side gate has been open for two minutes, no send it to tayla instead its her dog]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', for: {minutes: 2}}], actions: [{action: notify.mobile_app_taylas_iphone, data: {message: gate}}]}]]}
- id: perth-list
  house: perth
  tags: [manage, list]
  source: model-written
  given: [{id: back_lawn_watering, alias: Back lawn watering, triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}, {id: pool_pump_on_solar, alias: Pool pump on solar, triggers: [{trigger: numeric_state, entity_id: sensor.fronius_pv_power, above: 2500}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]
  say: [what automations have we got]
  expect: {unchanged: true, mentions: [lawn|watering|retic, pool, coffee|breville]}
- id: perth-explain-pump
  house: perth
  tags: [manage, explain]
  source: model-written
  given: [{id: pool_pump_on_solar, alias: Pool pump on solar, triggers: [{trigger: numeric_state, entity_id: sensor.fronius_pv_power, above: 2500}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [what makes the pool pump turn on]
  expect: {unchanged: true, mentions: ['2,?500|2\.5']}
- id: perth-winter-ban
  house: perth
  tags: [manage, disable]
  source: model-written
  given: [{id: back_lawn_watering, alias: Back lawn watering, triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [the winter sprinkler ban has started so switch off the back lawn watering automation but dont delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.retic_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.retic_back_lawn}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: perth-delete-coffee
  house: perth
  tags: [manage, delete]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [get rid of the morning coffee automation for good]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: perth-enable-pump
  house: perth
  tags: [manage, enable]
  source: model-written
  given: [{id: pool_pump_on_solar, alias: Pool pump on solar, triggers: [{trigger: numeric_state, entity_id: sensor.fronius_pv_power, above: 2500}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}], initial_state: false}]
  say: [Turn the pool pump on solar automation back on.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.fronius_pv_power, above: 2500}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}]]}
- id: perth-undo
  house: perth
  tags: [manage, undo]
  source: model-written
  say: [turn on the ryobi charger every day at 10 am, 'yes', actually undo that]
  expect: {automations: [[]]}
- id: perth-shut-roller
  house: perth
  tags: [control]
  source: model-written
  states: {cover.roller_door: open}
  say: [shut the roller door]
  expect: {states: {cover.roller_door: closed}}
- id: perth-chuck-on
  house: perth
  tags: [control, idiom]
  source: model-written
  say: [chuck the festoons and the mozzie zapper on would ya]
  expect: {states: {light.festoons: 'on', switch.mozzie_zapper: 'on'}}
- id: perth-lights-here
  house: perth
  tags: [control, room]
  source: model-written
  room: Kitchen
  states: {light.kitchen_downlights: 'on', light.island_pendants: 'on', light.passage: 'on'}
  say: [lights off in here]
  expect: {states: {light.kitchen_downlights: 'off', light.island_pendants: 'off'}}
- id: perth-my-fan
  house: perth
  tags: [control, child]
  source: model-written
  room: Cooper's room
  say: [can you turn my fan on im boiling]
  expect: {states: {fan.coopers_fan: 'on'}}
- id: perth-powerwall-level
  house: perth
  tags: [question]
  source: model-written
  say: [how much charge is left in the powerwall]
  expect: {unchanged: true, mentions: [64|sixty.four]}
- id: perth-pool-gate-shut
  house: perth
  tags: [question]
  source: model-written
  states: {binary_sensor.pool_gate: 'on'}
  say: ['Is the pool gate shut?']
  expect: {unchanged: true, mentions: [\bopen|\bno\b]}
- id: perth-no-spa
  house: perth
  tags: [refuse, missing]
  source: model-written
  say: [i want the spa heater to come on every friday at five pm]
  expect: {unchanged: true}
- id: perth-no-letterbox
  house: perth
  tags: [refuse, missing]
  source: model-written
  say: [send me a message when something is put in the letterbox]
  expect: {unchanged: true}
- id: perth-overheard
  house: perth
  tags: [refuse, overheard]
  source: model-written
  say: [nah he reckons when he gets back from karratha hell have a look at the retic himself]
  expect: {unchanged: true}
