- id: foursome-porch-sunset
  house: foursome
  tags: [create, plain, sun]
  source: model-written
  say: [the porch light should come on by itself at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: foursome-cellar-water
  house: foursome
  tags: [create, plain, notify]
  source: model-written
  say: [Get a notification on my phone if the cellar leak sensor detects water.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}], actions: [{action: notify.mobile_app_owens_pixel, data: {message: leak|water|wet|cellar|moist}}]}]]}
- id: foursome-coffee-weekdays
  house: foursome
  room: Kitchen
  tags: [create, plain, time]
  source: model-written
  say: [automatically start the coffee machine every weekday at ten past eight]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:10:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]]}
- id: foursome-meaco-damp
  house: foursome
  tags: [create, plain, numeric]
  source: model-written
  say: [i would like that the dehumidifier is turning on when the humidity of the cellar is more than 75 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}]]}
- id: foursome-fairy-one-am
  house: foursome
  room: Niamh's room
  tags: [create, plain, time]
  source: model-written
  say: [can you make sure the fairy lights go off at one in the morning every night]
  expect: {automations: [[{triggers: [{trigger: time, at: '01:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.niamh_fairy_lights}}]}]]}
- id: foursome-print-done
  house: foursome
  room: Owen's room
  tags: [create, plain, notify]
  source: model-written
  say: [i'm looking to get a message on my phone whenever the 3d printer status changes to finished]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.ender_3_status, to: finished}], actions: [{action: notify.mobile_app_owens_pixel, data: {message: print|ender|finish}}]}], [{triggers: [{trigger: state, entity_id: sensor.ender_3_status, to: finished, from: printing}], actions: [{action: notify.mobile_app_owens_pixel, data: {message: print|ender|finish}}]}]]}
- id: foursome-hoover-sunday
  house: foursome
  tags: [create, plain, time]
  source: model-written
  say: [i want the hoover to go round on its own on sundays at 2 pm]
  expect: {automations: [[{triggers: [{trigger: time, at: '14:00:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}]]}
- id: foursome-gate-flood
  house: foursome
  tags: [create, plain]
  source: model-written
  say: [if somebody opens the back gate then the floodlight should be turned on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}]}]]}
- id: foursome-bell-battery
  house: foursome
  tags: [create, plain, numeric, notify]
  source: model-written
  say: [Warn me when the doorbell battery is getting below 15%.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.tapo_doorbell_battery, below: 15}], actions: [{action: notify.mobile_app_owens_pixel, data: {message: batter|doorbell}}]}]]}
- id: foursome-blind-before-dusk
  house: foursome
  room: Owen's room
  tags: [create, plain, sun]
  source: model-written
  say: [what i'm trying to do is have the attic blind close 20 minutes before sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:20:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.attic_blind}}]}]]}
- id: foursome-heating-night
  house: foursome
  tags: [create, plain, time]
  source: model-written
  say: [every night at half eleven the heating needs to go down to 14 degrees]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 14}}]}], [{triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 14, hvac_mode: heat}}]}]]}
- id: foursome-lucia-leaves
  house: foursome
  room: Lucia's room
  tags: [create, plain, presence]
  source: model-written
  say: [when lucia is going out from the house the electric blanket must be switched off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.lucia, from: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}], [{triggers: [{trigger: state, entity_id: person.lucia, to: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]]}
- id: foursome-straighteners-limit
  house: foursome
  room: Niamh's room
  tags: [create, duration, state-wording]
  source: model-written
  say: [never let the straighteners stay on more than twenty minutes i keep getting off the bus to come back and check]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.niamh_straighteners, to: 'on', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.niamh_straighteners}}]}], [{triggers: [{trigger: state, entity_id: switch.niamh_straighteners, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.niamh_straighteners}}], mode: single}], [{triggers: [{trigger: state, entity_id: switch.niamh_straighteners, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.niamh_straighteners}}], mode: restart}]]}
- id: foursome-freezer-ajar
  house: foursome
  room: Kitchen
  tags: [create, duration, notify]
  source: model-written
  say: [so we've lost a whole iceland shop twice now is there any way all four of us could get a message if the freezer door's been left open for three minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 3}}], actions: [{action: notify.mobile_app_owens_pixel, data: {message: freezer}}, {action: notify.mobile_app_niamhs_iphone, data: {message: freezer}}, {action: notify.mobile_app_tariqs_galaxy, data: {message: freezer}}, {action: notify.mobile_app_lucias_iphone, data: {message: freezer}}]}]]}
- id: foursome-cellar-follows-door
  house: foursome
  tags: [create, state-wording, on-off]
  source: model-written
  say: [the cellar light should be on while the cellar door is open and otherwise off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.cellar}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: 'off'}], actions: [{action: light.turn_off, target: {entity_id: light.cellar}}]}]]}
- id: foursome-extractor-band
  house: foursome
  room: Bathroom
  tags: [create, two-rules, numeric, pronoun]
  source: model-written
  say: [we've got mould on the ceiling so i want the extractor to kick in when the humidity in here is over 80 and then stop again once it's back under 65]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 65}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]]}
- id: foursome-landing-night
  house: foursome
  room: Landing
  tags: [create, window, brightness]
  source: model-written
  say: [i want the landing light to come on with motion but only between midnight and six am and only at ten percent so it doesn't blind you going to the loo]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '00:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}]]}
- id: foursome-last-one-out
  house: foursome
  tags: [create, presence, multi-action]
  source: model-written
  say: [the house should not be heated for nobody so when the last person leaves put the heating to 12 and turn the telly off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 12}}, {action: media_player.turn_off, target: {entity_id: media_player.hisense_tv}}]}], [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 12, hvac_mode: heat}}, {action: media_player.turn_off, target: {entity_id: media_player.hisense_tv}}]}]]}
- id: foursome-washer-done
  house: foursome
  tags: [create, numeric, duration, notify]
  source: model-written
  say: ['I''d like to know when the washing''s done. Basically, if the washing machine power stays under 5 watts for 4 minutes, send me a message to go and empty it.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_owens_pixel, data: {message: wash|empty|laundry}}]}]]}
- id: foursome-lucia-cold
  house: foursome
  room: Lucia's room
  tags: [create, numeric, condition, second-language]
  source: model-written
  say: [is very cold here so i would like that the heater switch on alone when this room is less of 16 degrees but only if lucia is in home]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.lucia_temperature, below: 16}], conditions: [{condition: state, entity_id: person.lucia, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.lucia_heater}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.lucia_temperature, below: 16}, {trigger: state, entity_id: person.lucia, to: home}], conditions: [{condition: state, entity_id: person.lucia, state: home}, {condition: numeric_state, entity_id: sensor.lucia_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.lucia_heater}}]}]]}
- id: foursome-bins
  house: foursome
  tags: [create, self-correction, notify, days]
  source: model-written
  say: [nobody ever does the bins so every monday no hang on tuesday at eight in the evening remind tariq on his phone to put the bins out]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_tariqs_galaxy, data: {message: bin}}]}]]}
- id: foursome-party-look
  house: foursome
  room: Living room
  tags: [create, multi-action, idiom]
  source: model-written
  say: [whenever party mode gets turned on i want the leds purple the disco ball going and the big light off all automatically]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: input_boolean.party_mode, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.govee_strip}, data: {color_name: purple}}, {action: switch.turn_on, target: {entity_id: switch.disco_ball}}, {action: light.turn_off, target: {entity_id: light.living_room_ceiling}}]}]]}
- id: foursome-tariq-window
  house: foursome
  tags: [create, presence, condition, notify]
  source: model-written
  say: [tariq's on the ground floor and we've been burgled once so if he goes out and his window's still open he should get a warning on his phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.tariq, from: home}], conditions: [{condition: state, entity_id: binary_sensor.tariq_window, state: 'on'}], actions: [{action: notify.mobile_app_tariqs_galaxy, data: {message: window}}]}], [{triggers: [{trigger: state, entity_id: person.tariq, to: not_home}], conditions: [{condition: state, entity_id: binary_sensor.tariq_window, state: 'on'}], actions: [{action: notify.mobile_app_tariqs_galaxy, data: {message: window}}]}]]}
- id: foursome-stuffy-attic
  house: foursome
  room: Owen's room
  tags: [create, ask, numeric]
  source: model-written
  say: [i want the attic fan to come on automatically when the co2 up here gets too high]
  answers: [say over twelve hundred]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.scd41_co2, above: 1200}], actions: [{action: fan.turn_on, target: {entity_id: fan.attic_fan}}]}]]}
- id: foursome-wake-lamp
  house: foursome
  room: Lucia's room
  tags: [create, ask, time, second-language]
  source: model-written
  say: [in england the morning is so dark i want the bedside lamp makes light at 60 percent for wake me from monday to friday]
  answers: [at seven forty five in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:45:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.lucia_bedside}, data: {brightness_pct: 60}}]}]]}
- id: foursome-door-too-long
  house: foursome
  tags: [create, ask, duration, notify]
  source: model-written
  say: [i need some kind of alert on my phone for when the back door has been left open for too long]
  answers: [ten minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on', for: {minutes: 10}}], actions: [{action: notify.mobile_app_owens_pixel, data: {message: door}}]}]]}
- id: foursome-hall-after-dark
  house: foursome
  room: Hall
  tags: [create, on-off, sun, duration]
  source: model-written
  say: [when you open the front door and it's dark out the hall light should go on for five minutes and then go off by itself]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: single}], [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: single}], [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}]]}
- id: foursome-lounge-empty
  house: foursome
  tags: [create, duration, state-wording, multi-action]
  source: model-written
  say: [there's no reason for the big light and the floor lamp to be on if nobody's been in the lounge for a quarter of an hour so they should switch themselves off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.living_room_presence, to: 'off', for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: [light.living_room_ceiling, light.tradfri_floor_lamp]}}]}]]}
- id: foursome-heated-error
  house: foursome
  room: Landing
  tags: [create, misheard, on-off, days]
  source: model-written
  say: [i would like the heated error to run from ten at night till two in the morning every day so the clothes actually dry]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_airer}}]}, {triggers: [{trigger: time, at: '02:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.heated_airer}}]}], [{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_airer}}, {delay: {minutes: 240}}, {action: switch.turn_off, target: {entity_id: switch.heated_airer}}]}]]}
- id: foursome-bell-unless-exams
  house: foursome
  tags: [create, announce, condition]
  source: model-written
  say: [we can never hear the door from upstairs so announce someone's at the door when the doorbell goes but not if exam mode is on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.tapo_doorbell, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.exam_mode, state: 'off'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}]]}
- id: foursome-power-spike
  house: foursome
  tags: [create, numeric, duration, notify]
  source: model-written
  say: [if the smart meter is showing more than six kilowatts for ten minutes straight i want to be told about it because the bill's in my name]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.glow_house_power, above: 6000, for: {minutes: 10}}], actions: [{action: notify.mobile_app_owens_pixel, data: {message: .}}]}]]}
- id: foursome-neve-home
  house: foursome
  tags: [create, misheard, presence, sun]
  source: model-written
  say: [make sure the porch light and the hall light come on when neve gets home but only when the sun's down she does late shifts at the pub]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.niamh, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.hall]}}]}], [{triggers: [{trigger: state, entity_id: person.niamh, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.hall]}}]}]]}
- id: foursome-morning-heat-cold
  house: foursome
  tags: [create, condition, order, numeric]
  source: model-written
  say: ['Only if it''s under 7 degrees outside, and only on weekdays, the heating should be set to 19 at 7 a.m.']
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 7}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}], [{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 7}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19, hvac_mode: heat}}]}], [{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: weather.met_office, attribute: temperature, below: 7}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}], [{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: weather.met_office, attribute: temperature, below: 7}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19, hvac_mode: heat}}]}]]}
- id: foursome-smoke-everything
  house: foursome
  tags: [create, multi-action, notify]
  source: model-written
  say: [in case of smoke in the kitchen the rice cooker and the coffee machine should be cut off and the landing light put on full and also text me and lucia]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: [switch.rice_cooker, switch.coffee_machine]}}, {action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 100}}, {action: notify.mobile_app_owens_pixel, data: {message: smoke|fire}}, {action: notify.mobile_app_lucias_iphone, data: {message: smoke|fire}}]}]]}
- id: foursome-kitchen-motion
  house: foursome
  tags: [create, two-rules, duration]
  source: model-written
  say: [probably a really basic one but i just want the kitchen light on when there's movement in there and off again when there hasn't been any for eight minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'off', for: {minutes: 8}}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen}}]}]]}
- id: foursome-rain-window
  house: foursome
  tags: [create, weather, condition, notify]
  source: model-written
  say: [if it starts raining and the bathroom window is open niamh should be informed]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: weather.met_office, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.bathroom_window, state: 'on'}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: rain|window}}]}], [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.bathroom_window, state: 'on'}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: rain|window}}]}], [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.bathroom_window, state: 'on'}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: rain|window}}]}], [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.bathroom_window, state: 'on'}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: rain|window}}]}]]}
- id: foursome-neighbours
  house: foursome
  room: Kitchen
  tags: [create, time, condition, days]
  source: model-written
  say: [next door have complained again so sunday to thursday at eleven pm the kitchen speaker has to be turned off unless party mode's on]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}, {condition: state, entity_id: input_boolean.party_mode, state: 'off'}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.kitchen_speaker}}]}]]}
- id: foursome-coffee-later
  house: foursome
  tags: [modify, increment]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [my nine o'clocks have finished so push the morning coffee back by forty five minutes]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:45:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: foursome-damp-threshold
  house: foursome
  tags: [modify, plain, numeric]
  source: model-written
  given: [{id: damp, alias: Cellar dehumidifier, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}, {id: iron, alias: Soldering iron cutoff, triggers: [{trigger: state, entity_id: switch.soldering_iron, to: 'on', for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.soldering_iron}}]}]
  say: [change the cellar dehumidifier automation to 70 percent instead of 75]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}, {triggers: [{trigger: state, entity_id: switch.soldering_iron, to: 'on', for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.soldering_iron}}]}]]}
- id: foursome-bins-swap
  house: foursome
  tags: [modify, notify]
  source: model-written
  given: [{id: bins, alias: Bin reminder, triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_tariqs_galaxy, data: {message: Put the bins out}}]}]
  say: [the bin reminder should go to lucia from now on not tariq he's done his turn]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_lucias_iphone, data: {message: bin}}]}]]}
- id: foursome-yard-window
  house: foursome
  tags: [modify, condition, window]
  source: model-written
  given: [{id: yard, alias: Yard floodlight on motion, triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [the floodlight keeps coming on all day for the cat can you make that rule only work between ten pm and six am]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: foursome-heating-degree
  house: foursome
  tags: [modify, increment]
  source: model-written
  given: [{id: evening, alias: Evening heating, triggers: [{trigger: time, at: '17:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}, {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]
  say: ['Knock a degree off the evening heating automation, we''re skint.']
  expect: {automations: [[{triggers: [{trigger: time, at: '17:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 18}}]}, {triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]]}
- id: foursome-iron-restate
  house: foursome
  room: Owen's room
  tags: [modify, restate, duration]
  source: model-written
  given: [{id: iron, alias: Soldering iron cutoff, triggers: [{trigger: state, entity_id: switch.soldering_iron, to: 'on', for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.soldering_iron}}]}]
  say: [the soldering iron should turn off after it's been on for fifty minutes not thirty]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.soldering_iron, to: 'on', for: {minutes: 50}}], actions: [{action: switch.turn_off, target: {entity_id: switch.soldering_iron}}]}]]}
- id: foursome-porch-add-lamp
  house: foursome
  tags: [modify, add-action]
  source: model-written
  given: [{id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [when the porch light comes on at sunset i'd like the floor lamp to come on with it]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.tradfri_floor_lamp]}}]}]]}
- id: foursome-gary-days
  house: foursome
  tags: [modify, days, idiom]
  source: model-written
  given: [{id: hoover, alias: Hoover run, triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}, {id: damp, alias: Cellar dehumidifier, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}]
  say: [gary should do saturdays as well as his usual days]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, thu, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}]]}
- id: foursome-coffee-every-day
  house: foursome
  room: Kitchen
  tags: [modify, remove-condition, second-language]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]
  say: [the automation of the coffee please make it also in the weekend same hour]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]]}
- id: foursome-blanket-amend
  house: foursome
  room: Lucia's room
  tags: [modify, readback, time]
  source: model-written
  say: [turn the electric blanket on at ten every night, no sorry half past ten is better]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]]}
- id: foursome-gate-amend
  house: foursome
  tags: [modify, readback, notify]
  source: model-written
  say: [send me a message when the alley gate opens, yeah and send it to tariq as well]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: 'on'}], actions: [{action: notify.mobile_app_owens_pixel, data: {message: gate}}, {action: notify.mobile_app_tariqs_galaxy, data: {message: gate}}]}]]}
- id: foursome-desk-amend
  house: foursome
  room: Owen's room
  tags: [modify, readback, condition]
  source: model-written
  say: [when the doorbell rings turn the desk light red, oh but only if i'm home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.tapo_doorbell, to: 'on'}], conditions: [{condition: state, entity_id: person.owen, state: home}], actions: [{action: light.turn_on, target: {entity_id: light.wled_desk}, data: {color_name: red}}]}]]}
- id: foursome-list
  house: foursome
  tags: [manage, list]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: bins, alias: Bin reminder, triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_tariqs_galaxy, data: {message: Put the bins out}}]}, {id: damp, alias: Cellar dehumidifier, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}]
  say: [what automations has this house actually got]
  expect: {mentions: [coffee, bin, dehumidifier|meaco]}
- id: foursome-explain-flood
  house: foursome
  tags: [manage, explain]
  source: model-written
  given: [{id: yard, alias: Yard floodlight on motion, triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}]}, {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]
  say: [what is it that makes the yard floodlight come on]
  expect: {mentions: [motion|movement]}
- id: foursome-explain-heating
  house: foursome
  tags: [manage, explain]
  source: model-written
  given: [{id: evening, alias: Evening heating, triggers: [{trigger: time, at: '17:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [what time does the evening heating automation go on and what does it set it to]
  expect: {mentions: ['5[:.]30|17[:.]30|half past (five|5)|five.thirty', 19|nineteen]}
- id: foursome-pause-coffee
  house: foursome
  tags: [manage, disable]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [it's reading week so switch off the morning coffee automation but don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: foursome-delete-hoover
  house: foursome
  tags: [manage, delete]
  source: model-written
  given: [{id: hoover, alias: Hoover run, triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}, {id: damp, alias: Cellar dehumidifier, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}]
  say: [get rid of the hoover automation for good it just eats socks]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}]]}
- id: foursome-undo-delete
  house: foursome
  tags: [manage, undo]
  source: model-written
  given: [{id: iron, alias: Soldering iron cutoff, triggers: [{trigger: state, entity_id: switch.soldering_iron, to: 'on', for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.soldering_iron}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [delete the soldering iron cutoff, 'yes', oh no wait undo that]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.soldering_iron, to: 'on', for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.soldering_iron}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]], mentions: [soldering]}
- id: foursome-big-light-off
  house: foursome
  room: Living room
  tags: [control, idiom]
  source: model-written
  states: {light.living_room_ceiling: 'on'}
  say: [big light off and stick the floor lamp on]
  expect: {states: {light.living_room_ceiling: 'off', light.tradfri_floor_lamp: 'on'}}
- id: foursome-heating-now
  house: foursome
  room: Living room
  tags: [control]
  source: model-written
  say: [it's baltic in here put the heating on twenty]
  expect: {states: {climate.hive: {state: heat, temperature: 20}}}
- id: foursome-straighteners-now
  house: foursome
  room: Kitchen
  tags: [control]
  source: model-written
  states: {switch.niamh_straighteners: 'on'}
  say: ['Could you turn Niamh''s straighteners off, please?']
  expect: {states: {switch.niamh_straighteners: 'off'}}
- id: foursome-lamp-half
  house: foursome
  room: Tariq's room
  tags: [control, brightness]
  source: model-written
  say: [lamp to fifty percent]
  expect: {states: {light.tariq_lamp: {state: 'on', brightness: 128}}}
- id: foursome-cellar-humidity-q
  house: foursome
  tags: [question]
  source: model-written
  say: [what's the humidity like down in the cellar]
  expect: {mentions: [68|sixty.eight], unchanged: true}
- id: foursome-back-door-q
  house: foursome
  tags: [question]
  source: model-written
  states: {binary_sensor.back_door: 'on'}
  say: [has someone left the back door open]
  expect: {mentions: [\byes\b|is open|\'s open], unchanged: true}
- id: foursome-no-lock
  house: foursome
  tags: [refuse, missing-device]
  source: model-written
  say: [the front door should lock itself automatically at midnight]
  expect: {unchanged: true}
- id: foursome-no-oven
  house: foursome
  room: Kitchen
  tags: [refuse, missing-device]
  source: model-written
  say: [never let the oven be on for more than two hours]
  expect: {unchanged: true}
- id: foursome-overheard
  house: foursome
  room: Living room
  tags: [refuse, overheard]
  source: model-written
  say: [and then he goes i never put the heating on and i'm like mate you're sat there in shorts]
  expect: {unchanged: true}
