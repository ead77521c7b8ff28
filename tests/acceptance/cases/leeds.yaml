- id: leeds-heating-earlier
  house: leeds
  tags: [modify, time]
  source: model-written
  given: [&morning_heat {id: morning_heat, alias: Morning heating, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}, &night_heat {id: night_heat, alias: Night setback, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}, &bins {id: bins, alias: Bin night, triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: Put the bins out}}]}]
  say: [change the morning heating to quarter past six]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}, &night_heat_ref {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}, &bins_ref {triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: bin}}]}]]}
- id: leeds-setback-degree
  house: leeds
  room: Our bedroom
  tags: [modify, setpoint, increment]
  source: model-written
  given: [*morning_heat, *night_heat]
  say: [it's been nithering overnight can you make the night setback a degree warmer]
  expect: {automations: [[&morning_heat_ref {triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}, {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 17}}]}]]}
- id: leeds-heating-which
  house: leeds
  tags: [modify, setpoint, ask]
  source: model-written
  given: [*morning_heat, *night_heat, &washer {id: washer, alias: Washing done, triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: The washing has finished}}]}]
  say: [change the heating automation to eighteen and a half degrees]
  answers: [the morning one]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 18.5}}]}, *night_heat_ref, &washer_ref {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: wash}}]}]]}
- id: leeds-lamps-before-sunset
  house: leeds
  room: Front room
  tags: [modify, sun]
  source: model-written
  given: [&lamps {id: lamps, alias: Front room lamps, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 60}}, {action: light.turn_on, target: {entity_id: light.alcove_lamp}, data: {brightness_pct: 60}}]}, &step_on {id: step_on, alias: Step light on, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_step}}]}, &step_off {id: step_off, alias: Step light off, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.front_step}}]}]
  say: ['Could you have the front room lamps come on half an hour before sunset instead, please?']
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 60}}, {action: light.turn_on, target: {entity_id: light.alcove_lamp}, data: {brightness_pct: 60}}]}, &step_on_ref {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_step}}]}, &step_off_ref {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.front_step}}]}]]}
- id: leeds-lamps-one-brighter
  house: leeds
  tags: [modify, brightness]
  source: model-written
  given: [*lamps, &blind {id: blind, alias: Bay blind at dusk, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_blind}}]}]
  say: [when the lamps come on at sunset put the floor lamp at ninety percent instead but leave the alcove one how it is]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 90}}, {action: light.turn_on, target: {entity_id: light.alcove_lamp}, data: {brightness_pct: 60}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_blind}}]}]]}
- id: leeds-blind-fixed-time
  house: leeds
  tags: [modify, trigger]
  source: model-written
  given: [*blind, *lamps, &xbox {id: xbox, alias: Xbox curfew, triggers: [{trigger: time, at: '19:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]
  say: [don't shut the bay blind at sunset any more do it at half seven in the evening]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_blind}}]}, &lamps_ref {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 60}}, {action: light.turn_on, target: {entity_id: light.alcove_lamp}, data: {brightness_pct: 60}}]}, &xbox_ref {triggers: [{trigger: time, at: '19:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]]}
- id: leeds-landing-longer
  house: leeds
  room: Landing
  tags: [modify, duration]
  source: model-written
  given: [&landing {id: landing, alias: Landing night light, triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}, &yard {id: yard, alias: Yard security light, triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}, &moon {id: moon, alias: Alfie bedtime, triggers: [{trigger: time, at: '19:45:00'}], actions: [{action: light.turn_off, target: {entity_id: light.alfie_ceiling}}, {action: light.turn_on, target: {entity_id: light.alfie_night_light}, data: {brightness_pct: 30}}]}]
  say: [the landing light keeps going off while alfie's still on the loo make it stay on for six minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}, {delay: {minutes: 6}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}, &yard_ref {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}, &moon_ref {triggers: [{trigger: time, at: '19:45:00'}], actions: [{action: light.turn_off, target: {entity_id: light.alfie_ceiling}}, {action: light.turn_on, target: {entity_id: light.alfie_night_light}, data: {brightness_pct: 30}}]}]]}
- id: leeds-landing-window
  house: leeds
  tags: [modify, window]
  source: model-written
  given: [*landing, &lockup {id: lockup, alias: Lock up, triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: light.turn_off, target: {entity_id: light.hall}}, {action: light.turn_off, target: {entity_id: light.kitchen_spots}}]}]
  say: [start the landing night light from eight pm rather than ten]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '20:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}, &lockup_ref {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: light.turn_off, target: {entity_id: light.hall}}, {action: light.turn_off, target: {entity_id: light.kitchen_spots}}]}]]}
- id: leeds-washer-to-rob
  house: leeds
  tags: [modify, recipient]
  source: model-written
  given: [*washer, *bins, &niamh_home {id: niamh_home, alias: Niamh home, triggers: [{trigger: state, entity_id: person.niamh, to: home}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: Niamh is home}}]}]
  say: [send the washing message to rob instead of me it's his turn]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: wash}}]}, *bins_ref, {triggers: [{trigger: state, entity_id: person.niamh, to: home}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: niamh}}]}]]}
- id: leeds-washer-add-airer
  house: leeds
  room: Cellar
  tags: [modify, add-action]
  source: model-written
  given: [*washer, &damp {id: damp, alias: Cellar damp, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}]
  say: [you know when you tell me the washer's done well can you put the heated airer on at the same time]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: wash}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_airer}}]}, &damp_ref {triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}]]}
- id: leeds-shoes-wording
  house: leeds
  room: Kitchen
  tags: [modify, message]
  source: model-written
  given: [&shoes {id: shoes, alias: School run reminder, triggers: [{trigger: time, at: '08:20:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: Shoes and coats on please}}]}, &velux {id: velux, alias: Niamh wake up, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.velux_blind}}, {action: light.turn_on, target: {entity_id: light.attic}, data: {brightness_pct: 50}}]}]
  say: [change the twenty past eight announcement so it says book bags and water bottles]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:20:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: 'book ?bags'}}]}, &velux_ref {triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.velux_blind}}, {action: light.turn_on, target: {entity_id: light.attic}, data: {brightness_pct: 50}}]}]]}
- id: leeds-shoes-earlier
  house: leeds
  tags: [modify, time, increment]
  source: model-written
  given: [*shoes, *morning_heat, &hoover {id: hoover, alias: Eufy run, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}, *xbox]
  say: [we've been late three days running so bring the school run reminder forward ten minutes]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:10:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: shoes}}]}, *morning_heat_ref, &hoover_ref {triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}, *xbox_ref]]}
- id: leeds-bins-day
  house: leeds
  tags: [modify, days, correction]
  source: model-written
  given: [*bins, *hoover]
  say: [council's changed the collection so move the bin reminder to thursday no hang on wednesday same time]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: bin}}]}, *hoover_ref]]}
- id: leeds-extractor-threshold
  house: leeds
  tags: [modify, threshold]
  source: model-written
  given: [&fan_on {id: fan_on, alias: Extractor on, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, &fan_off {id: fan_off, alias: Extractor off, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}, *damp]
  say: [make the bathroom extractor kick in at 68 percent not 75]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 68}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}, *damp_ref]]}
- id: leeds-damp-misheard
  house: leeds
  tags: [modify, threshold, misheard]
  source: model-written
  given: [*damp, &leak {id: leak, alias: Cellar flood alert, triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: Water on the cellar floor}}]}, *fan_on]
  say: [change the seller damp one to sixty five percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}, &leak_ref {triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: water|cellar|leak}}]}, &fan_on_ref {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}]]}
- id: leeds-xbox-child
  house: leeds
  room: Front room
  tags: [modify, time, child]
  source: model-written
  given: [*xbox, *moon]
  say: [mum says the xbox can go off at eight o'clock now not half seven so can you change it please]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, *moon_ref]]}
- id: leeds-xbox-add-telly
  house: leeds
  tags: [modify, add-action]
  source: model-written
  given: [*xbox, *lamps, *lockup]
  say: [Make the Xbox curfew turn the telly off as well.]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_tv}}]}, *lamps_ref, *lockup_ref]]}
- id: leeds-moon-half
  house: leeds
  tags: [modify, brightness, increment]
  source: model-written
  given: [*moon, *landing]
  say: [alfie's moon lamp is too bright at bedtime make it come on at half what it does now]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:45:00'}], actions: [{action: light.turn_off, target: {entity_id: light.alfie_ceiling}}, {action: light.turn_on, target: {entity_id: light.alfie_night_light}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}]]}
- id: leeds-ghd-longer
  house: leeds
  room: Our bedroom
  tags: [modify, duration, ask]
  source: model-written
  given: [&ghd {id: ghd, alias: Straighteners safety, triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]}, &blanket {id: blanket, alias: Warm the bed, triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
  say: [my straighteners keep switching themselves off too soon change that rule to give me longer]
  answers: [thirty five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 35}}], actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]}, {triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]]}
- id: leeds-back-door-drop-rob
  house: leeds
  tags: [modify, recipient, drop-action]
  source: model-written
  given: [&back_door {id: back_door, alias: Back door left open, triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: The back door is open}}, {action: notify.mobile_app_robs_pixel, data: {message: The back door is open}}]}, &shed {id: shed, alias: Bike shed alert, triggers: [{trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: The bike shed has been opened}}]}, *leak]
  say: [take rob off the back door alert he's sick of getting it at work]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: door}}]}, &shed_ref {triggers: [{trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: shed}}]}, *leak_ref]]}
- id: leeds-back-door-when-cold
  house: leeds
  tags: [modify, add-condition]
  source: model-written
  given: [*back_door, *fan_on]
  say: [only send the back door left open warning if it's under twelve degrees outside]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on', for: {minutes: 5}}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 12}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: door}}, {action: notify.mobile_app_robs_pixel, data: {message: door}}]}, *fan_on_ref]]}
- id: leeds-lockup-drop-kitchen
  house: leeds
  room: Kitchen
  tags: [modify, drop-action]
  source: model-written
  given: [*lockup, *night_heat, *step_off]
  say: [that thing at half ten that locks the door it keeps leaving me washing up in the dark so leave the kitchen lights out of it]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: light.turn_off, target: {entity_id: light.hall}}]}, *night_heat_ref, *step_off_ref]]}
- id: leeds-yard-festoons
  house: leeds
  tags: [modify, swap]
  source: model-written
  given: [*yard, *shed]
  say: [next door have moaned about the floodlight so when there's movement in the yard use the festoons instead]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.festoons}}], mode: restart}, *shed_ref]]}
- id: leeds-yard-add-gate
  house: leeds
  tags: [modify, add-trigger]
  source: model-written
  given: [*yard, *step_on, &cellar {id: cellar, alias: Automation 7, triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.cellar}}]}]
  say: [the yard security light should also come on when the ginnel gate opens]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}, {trigger: state, entity_id: binary_sensor.back_gate, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}, *step_on_ref, {triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.cellar}}]}]]}
- id: leeds-hoover-drop-friday
  house: leeds
  tags: [modify, days]
  source: model-written
  given: [*hoover, *bins, *washer]
  say: [i work from home fridays now so stop the hoover going that day]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}, *bins_ref, *washer_ref]]}
- id: leeds-hoover-restate
  house: leeds
  tags: [modify, days, time, restate]
  source: model-written
  given: [*hoover, *shoes]
  say: [eufy run tuesdays and thursdays one pm from now on]
  expect: {automations: [[{triggers: [{trigger: time, at: '13:00:00'}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}, &shoes_ref {triggers: [{trigger: time, at: '08:20:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: shoes}}]}]]}
- id: leeds-niamh-home-both
  house: leeds
  tags: [modify, recipient]
  source: model-written
  given: [*niamh_home, *washer]
  say: [when niamh gets home can rob get that message too]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.niamh, to: home}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: niamh}}, {action: notify.mobile_app_robs_pixel, data: {message: niamh}}]}, *washer_ref]]}
- id: leeds-neve-window
  house: leeds
  tags: [modify, add-condition, misheard]
  source: model-written
  given: [*niamh_home, *velux, &attic_cold {id: attic_cold, alias: Attic too cold, triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, below: 16}], conditions: [{condition: state, entity_id: person.niamh, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.attic_heater}}]}]
  say: [i only need the neve is home notification between three and six in the afternoon]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.niamh, to: home}], conditions: [{condition: time, after: '15:00:00', before: '18:00:00'}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: niamh}}]}, *velux_ref, {triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, below: 16}], conditions: [{condition: state, entity_id: person.niamh, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.attic_heater}}]}]]}
- id: leeds-attic-drop-condition
  house: leeds
  tags: [modify, drop-condition, second-language]
  source: model-written
  given: [*attic_cold, *morning_heat]
  say: ['please the rule for heater in attic, now it is working only if niamh is in the house, i want it works also when she is not']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.attic_heater}}]}, *morning_heat_ref]]}
- id: leeds-attic-window-shut
  house: leeds
  tags: [modify, add-condition]
  source: model-written
  given: [*attic_cold, *velux, *damp]
  say: [add to the attic heater rule that the velux window has to be shut we're not heating the whole of leeds]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, below: 16}], conditions: [{condition: state, entity_id: person.niamh, state: home}, {condition: state, entity_id: binary_sensor.velux_window, state: 'off'}], actions: [{action: switch.turn_on, target: {entity_id: switch.attic_heater}}]}, *velux_ref, *damp_ref]]}
- id: leeds-blanket-two-changes
  house: leeds
  tags: [modify, time, duration]
  source: model-written
  given: [*blanket, *ghd, *night_heat]
  say: [um the electric blanket one can it start at ten at night instead and only stay on half an hour]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}, &ghd_ref {triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]}, *night_heat_ref], [{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}, *ghd_ref, *night_heat_ref]]}
- id: leeds-leak-announce
  house: leeds
  tags: [modify, add-action]
  source: model-written
  given: [*leak, *damp]
  say: [if the cellar floods announce it out loud as well as messaging rob]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: water|cellar|leak}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: .}}]}, *damp_ref]]}
- id: leeds-wake-drop-light
  house: leeds
  room: Attic
  tags: [modify, drop-action, child]
  source: model-written
  given: [*velux, *shoes, *xbox]
  say: [can you stop putting my light on at seven in the morning it's actually horrible just do the blind]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.velux_blind}}]}, *shoes_ref, *xbox_ref]]}
- id: leeds-step-off-later
  house: leeds
  tags: [modify, time, increment]
  source: model-written
  given: [*step_on, *step_off, *lockup]
  say: [have the porch light go off half an hour later than it does]
  expect: {automations: [[*step_on_ref, {triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, target: {entity_id: light.front_step}}]}, *lockup_ref]]}
- id: leeds-shed-any-time
  house: leeds
  tags: [modify, drop-condition]
  source: model-written
  given: [*shed, *yard, *back_door]
  say: ['There''s been bikes nicked down the street. Make the bike shed alert work all day, not just at night.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: shed}}]}, *yard_ref, {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: door}}, {action: notify.mobile_app_robs_pixel, data: {message: door}}]}]]}
- id: leeds-explain-then-swap
  house: leeds
  tags: [modify, trigger, pronoun]
  source: model-written
  given: [*damp, *washer, *leak]
  say: [what does the cellar damp automation do, make it wait till it's been over that for fifteen minutes]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 70, for: {minutes: 15}}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}, *washer_ref, *leak_ref]]}
- id: leeds-towel-both-ends
  house: leeds
  room: Bathroom
  tags: [modify, time, two-rules]
  source: model-written
  given: [{id: towel, alias: Towel rail mornings, triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {id: towel_off, alias: Towel rail off, triggers: [{trigger: time, at: '08:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}, *morning_heat]
  say: [change the towel rail so it comes on at quarter to six and goes off at half seven in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:45:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: '07:30:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}, *morning_heat_ref]]}
- id: leeds-cellar-add-off
  house: leeds
  tags: [modify, add-action, duration]
  source: model-written
  given: [*cellar, *damp]
  say: [the one that puts the cellar light on when you open the door make it turn it off again ten minutes after]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.cellar}}]}, *damp_ref], [{triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.cellar}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.cellar}}], mode: restart}, *damp_ref]]}
- id: leeds-rb-hot-water
  house: leeds
  tags: [modify, readback, time]
  source: model-written
  say: [turn the hot water on at five pm every day, no make it half five]
  expect: {automations: [[{triggers: [{trigger: time, at: '17:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.hive_hot_water}}]}]]}
- id: leeds-rb-fairy-days
  house: leeds
  tags: [modify, readback, days]
  source: model-written
  say: [switch niamh's fairy lights off at half nine at night, oh but not fridays or saturdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.niamh_fairy_lights}}]}]]}
- id: leeds-rb-freezer-duration
  house: leeds
  tags: [modify, readback, duration]
  source: model-written
  say: [message me if the freezer door is open for five minutes, actually two minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 2}}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: freezer}}]}]]}
- id: leeds-rb-frost-recipient
  house: leeds
  tags: [modify, readback, recipient]
  source: model-written
  say: [when it drops below two degrees outside send me a message saying cover the windscreen, send it to rob not me]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 2}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: windscreen}}]}]]}
- id: leeds-rb-kitchen-swap
  house: leeds
  room: Kitchen
  tags: [modify, readback, swap]
  source: model-written
  say: [when there's motion in the kitchen turn on the kitchen spots, sorry i meant the under cupboard lights]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}}]}]]}
- id: leeds-rb-telly-add
  house: leeds
  room: Front room
  tags: [modify, readback, add-action]
  source: model-written
  say: [when the telly comes on turn the big light off, yeah and put the alcove lamp on at forty percent as well]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.lg_tv, to: 'on'}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.alcove_lamp}, data: {brightness_pct: 40}}]}], [{triggers: [{trigger: state, entity_id: media_player.lg_tv, to: 'on', from: 'off'}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.alcove_lamp}, data: {brightness_pct: 40}}]}]]}
- id: leeds-rb-alfie-threshold
  house: leeds
  tags: [modify, readback, threshold]
  source: model-written
  say: [Let me know if Alfie's room goes below 15 degrees., 'Hmm, that''s a bit low. Say 17.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.alfie_temperature, below: 17}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: .}}]}]]}
- id: leeds-rb-hall-dark
  house: leeds
  tags: [modify, readback, add-condition]
  source: model-written
  say: [put the hall light on when the front door opens, only when it's dark out though]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}]}]]}
- id: leeds-rb-bedside-twice
  house: leeds
  room: Our bedroom
  tags: [modify, readback, brightness, time]
  source: model-written
  say: [on weekdays turn my bedside lamp on at six forty in the morning at fifty percent, bit dimmer than that twenty five, and make it ten to seven]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:50:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.gemma_bedside}, data: {brightness_pct: 25}}]}]]}
- id: leeds-rb-recorder-message
  house: leeds
  tags: [modify, readback, message]
  source: model-written
  say: [every thursday at eight am announce remember your pe kit, can it say remember your swimming bag instead]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: swimming}}]}]]}
- id: leeds-rb-weekend-drop
  house: leeds
  tags: [modify, readback, drop-action]
  source: model-written
  say: [at eight in the morning on weekends set the heating to nineteen and open the bay blind, no leave the blind just the heating]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}]]}
- id: leeds-rb-gate-add-trigger
  house: leeds
  tags: [modify, readback, add-trigger]
  source: model-written
  say: [notify rob when the back gate opens, or the bike shed door either of them]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_gate, to: 'on'}, {trigger: state, entity_id: binary_sensor.bike_shed, to: 'on'}], actions: [{action: notify.mobile_app_robs_pixel, data: {message: .}}]}]]}
- id: leeds-list-all
  house: leeds
  tags: [manage, list]
  source: model-written
  given: [*bins, *xbox, *washer]
  say: [what automations have we got set up]
  expect: {mentions: [bin, xbox, wash], unchanged: true}
- id: leeds-list-cellar
  house: leeds
  tags: [manage, list]
  source: model-written
  given: [*damp, *leak, *shoes, *blind]
  say: [which rules are to do with the cellar]
  expect: {mentions: [damp|dehumidifier, flood|leak], unchanged: true}
- id: leeds-explain-lockup
  house: leeds
  tags: [manage, explain]
  source: model-written
  given: [*lockup, *night_heat]
  say: ['What does the lock up automation actually do?']
  expect: {mentions: ['10[:.]30|22[:.]30|half past (ten|10)|ten thirty', hall, kitchen], unchanged: true}
- id: leeds-when-hoover
  house: leeds
  tags: [manage, explain]
  source: model-written
  given: [*hoover, *bins]
  say: [what days does the hoover go round]
  expect: {mentions: [mon, wed, fri], unchanged: true}
- id: leeds-pause-school-run
  house: leeds
  tags: [manage, disable]
  source: model-written
  given: [*shoes, *bins, *moon]
  say: [it's half term so switch the school run reminder off for now]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:20:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: shoes}}], initial_state: false}, *bins_ref, *moon_ref]]}
- id: leeds-pause-blanket
  house: leeds
  tags: [manage, disable]
  source: model-written
  given: [*blanket, *ghd, *night_heat]
  say: [disable the electric blanket automation but don't get rid of it i'll want it come winter]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], initial_state: false}, *ghd_ref, *night_heat_ref]]}
- id: leeds-off-then-on
  house: leeds
  tags: [manage, enable]
  source: model-written
  given: [*xbox, *lamps, *washer]
  say: [turn off the xbox curfew automation, and disable the washing done one, actually switch the xbox curfew back on]
  expect: {automations: [[*xbox_ref, *lamps_ref, {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_gemmas_iphone, data: {message: wash}}], initial_state: false}]]}
- id: leeds-delete-shed
  house: leeds
  tags: [manage, delete]
  source: model-written
  given: [*shed, *yard, *bins]
  say: [we've sold the bikes so delete the bike shed alert]
  expect: {automations: [[*yard_ref, *bins_ref]]}
- id: leeds-delete-which
  house: leeds
  tags: [manage, delete, ask]
  source: model-written
  given: [*fan_on, *fan_off, *washer]
  say: [delete the extractor automation]
  answers: [the one that turns it off]
  expect: {automations: [[*fan_on_ref, *washer_ref]]}
- id: leeds-undo-delete
  house: leeds
  tags: [manage, undo]
  source: model-written
  given: [*bins, *hoover]
  say: [delete the bin night reminder, 'yes', oh no undo that]
  expect: {automations: [[*bins_ref, *hoover_ref]]}
- id: leeds-q-back-door
  house: leeds
  tags: [question]
  source: model-written
  states: {binary_sensor.back_door: 'on'}
  say: [is the back door shut]
  expect: {mentions: [open], unchanged: true}
- id: leeds-q-attic-temp
  house: leeds
  tags: [question]
  source: model-written
  say: [how warm is it up in niamh's room]
  expect: {mentions: ['18'], unchanged: true}
- id: leeds-q-washer
  house: leeds
  tags: [question]
  source: model-written
  states: {sensor.washing_machine: running}
  say: [has the washer finished yet]
  expect: {mentions: [running], unchanged: true}
- id: leeds-q-lights-on
  house: leeds
  tags: [question]
  source: model-written
  states: {light.attic: 'on', light.bathroom: 'on'}
  say: [have the kids left any lights on]
  expect: {mentions: [attic, bathroom], unchanged: true}
