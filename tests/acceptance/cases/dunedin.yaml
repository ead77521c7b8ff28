- id: dunedin-curtains-sunset
  house: dunedin
  tags: [create, plain]
  source: model-written
  say: [close the lounge curtains at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_curtains}}]}]]}
- id: dunedin-pipe-heater
  house: dunedin
  tags: [create, plain]
  source: model-written
  say: [when the outside temperature drops below two degrees turn on the pipe heater]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 2}], actions: [{action: switch.turn_on, target: {entity_id: switch.pipe_heater}}]}]]}
- id: dunedin-yale-night
  house: dunedin
  tags: [create, plain]
  source: model-written
  say: ['Lock the front door every night at 10:30.']
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}]]}
- id: dunedin-roller-lights
  house: dunedin
  tags: [create, plain]
  source: model-written
  say: [when the roller door opens turn on the workshop lights]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.roller_door, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.workshop}}]}]]}
- id: dunedin-gate-message
  house: dunedin
  tags: [create, plain]
  source: model-written
  say: [send me a notification when the side gate opens]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on'}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: gate}}]}]]}
- id: dunedin-dehumidifier-damp
  house: dunedin
  tags: [create, plain]
  source: model-written
  say: [please turn on the dehumidifier when the main bedroom humidity goes above 70 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.main_bedroom_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.mitsubishi_oasis}}]}]]}
- id: dunedin-frosty-mornings
  house: dunedin
  tags: [create, condition, days]
  source: model-written
  say: [weekdays at quarter to six if its under eight degrees outside chuck the heat pump on heat at twenty one]
  answers: [in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:45:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 8}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_ap41872}, data: {temperature: 21, hvac_mode: heat}}]}]]}
- id: dunedin-vaccine-range
  house: dunedin
  tags: [create, numeric, reason]
  source: model-written
  say: [the vaccine fridge has to stay between two and eight so if it ever goes outside that message me straight away]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, below: 2}, {trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: .}}]}]]}
- id: dunedin-free-power
  house: dunedin
  tags: [create, on-off, reason]
  source: model-written
  say: [we get free power from nine at night till midnight so run the dehumid for those hours every day]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.mitsubishi_oasis}}]}, {triggers: [{trigger: time, at: '00:00:00'}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.mitsubishi_oasis}}]}]]}
- id: dunedin-both-blankets
  house: dunedin
  room: Main bedroom
  tags: [create, on-off, group]
  source: model-written
  say: [both electric blankets on at half past eight at night and off again an hour and a half later]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: [switch.kirstys_electric_blanket, switch.diegos_electric_blanket]}}]}, {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: [switch.kirstys_electric_blanket, switch.diegos_electric_blanket]}}]}], [{triggers: [{trigger: time, at: '20:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: [switch.kirstys_electric_blanket, switch.diegos_electric_blanket]}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: [switch.kirstys_electric_blanket, switch.diegos_electric_blanket]}}]}]]}
- id: dunedin-heat-transfer-pair
  house: dunedin
  tags: [create, two-rules, pronoun]
  source: model-written
  say: [once the lounge gets over twenty three start the heat transfer and when its back under nineteen stop it]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.lounge_temperature, above: 23}], actions: [{action: fan.turn_on, target: {entity_id: fan.heat_transfer}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.lounge_temperature, below: 19}], actions: [{action: fan.turn_off, target: {entity_id: fan.heat_transfer}}]}]]}
- id: dunedin-ranch-slider
  house: dunedin
  room: Lounge
  tags: [create, misheard, duration]
  source: model-written
  say: [if the ranch lighter is left open for three minutes turn the heat pump off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.ranch_slider, to: 'on', for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin_ap41872}}]}]]}
- id: dunedin-toby-leak
  house: dunedin
  tags: [create, idiom, several-actions]
  source: model-written
  say: [if theres a leak in the wash house shut the toby and flick diego and me a message]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: notify.mobile_app_diegos_phone, data: {message: .}}, {action: notify.mobile_app_kirstys_iphone, data: {message: .}}]}]]}
- id: dunedin-chargers-home
  house: dunedin
  tags: [create, second-language, on-off]
  source: model-written
  say: [when diego is arriving to the house you put on the chargers of makita during three hours and after you turn them off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.diego, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.makita_chargers}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.makita_chargers}}]}], [{triggers: [{trigger: state, entity_id: person.diego, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.makita_chargers}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.makita_chargers}}], mode: restart}]]}
- id: dunedin-penguin-bedtime
  house: dunedin
  room: Nico's room
  tags: [create, child, colour]
  source: model-written
  say: [um can you make my penguin go blue at seven o clock every night because thats when i have my story]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.penguin_lamp}, data: {color_name: blue}}]}]]}
- id: dunedin-call-out
  house: dunedin
  tags: [create, condition, several-actions]
  source: model-written
  say: [when im on call and the front door opens between eleven at night and five in the morning put the path lights and the verandah light on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.on_call, state: 'on'}, {condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: [light.path, light.verandah]}}]}]]}
- id: dunedin-stoke-fire
  house: dunedin
  tags: [create, announce, window]
  source: model-written
  say: [between five and ten in the evening if the flue drops under a hundred degrees announce someone put another log on]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.flue_temperature, below: 100}], conditions: [{condition: time, after: '17:00:00', before: '22:00:00'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: log}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.flue_temperature, below: 100}, {trigger: time, at: '17:00:00'}], conditions: [{condition: time, after: '17:00:00', before: '22:00:00'}, {condition: numeric_state, entity_id: sensor.flue_temperature, below: 100}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: log}}]}]]}
- id: dunedin-nico-cold
  house: dunedin
  tags: [create, ask]
  source: model-written
  say: [put nicos heater on when his room gets too cold]
  answers: [under fifteen degrees]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nicos_room_temperature, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.nicos_heater}}]}]]}
- id: dunedin-which-heater
  house: dunedin
  room: Kitchen
  tags: [create, ask, ambiguous]
  source: model-written
  say: [turn the bedroom heater off at quarter past eight every morning just the one]
  answers: [isla's heater]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:15:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.islas_heater}}]}]]}
- id: dunedin-coffee-time
  house: dunedin
  tags: [create, ask, days]
  source: model-written
  say: [can you have the coffee machine come on in the mornings on saturdays and sundays]
  answers: [twenty to eight]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:40:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}]]}
- id: dunedin-isla-window
  house: dunedin
  tags: [create, pronoun, chatty]
  source: model-written
  say: [honestly were heating half of dunedin here if isla opens her window turn her heater off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.islas_window, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.islas_heater}}]}]]}
- id: dunedin-before-dusk
  house: dunedin
  tags: [create, sun, correction]
  source: model-written
  say: [put the standard lamp on at sixty percent half an hour no make it forty five minutes before sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:45:00'}], actions: [{action: light.turn_on, target: {entity_id: light.standard_lamp}, data: {brightness_pct: 60}}]}]]}
- id: dunedin-workshop-empty
  house: dunedin
  tags: [create, duration, several-actions]
  source: model-written
  say: [no movement in the workshop for twenty minutes kill the lights in there and the compressor]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.workshop_motion, to: 'off', for: {minutes: 20}}], actions: [{action: light.turn_off, target: {entity_id: light.workshop}}, {action: switch.turn_off, target: {entity_id: switch.compressor}}]}]]}
- id: dunedin-tools-unlocked
  house: dunedin
  tags: [create, order, notify]
  source: model-written
  say: [Tell Diego his tools are going to get nicked if the roller door is still open at 9 p.m.]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: state, entity_id: cover.roller_door, state: open}], actions: [{action: notify.mobile_app_diegos_phone, data: {message: tools|nicked|door}}]}]]}
- id: dunedin-toilet-trip
  house: dunedin
  tags: [create, window, on-off]
  source: model-written
  say: [for the kids going to the loo between ten pm and six am motion in the passage should put the light there on at ten percent and then off after four minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.hallway}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'off', for: {minutes: 4}}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'off', for: {minutes: 4}}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}]]}
- id: dunedin-shower-steam
  house: dunedin
  room: Bathroom
  tags: [create, two-rules, duration]
  source: model-written
  say: [extractor on when the humidity in here goes over eighty and off once its been under seventy for ten minutes]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.manrose_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 70, for: {minutes: 10}}], actions: [{action: fan.turn_off, target: {entity_id: fan.manrose_extractor}}]}]]}
- id: dunedin-washing-done
  house: dunedin
  tags: [create, numeric, duration]
  source: model-written
  say: [when the washing machine power has been below five watts for two minutes thats it finished so text isla to hang it out]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 2}}], actions: [{action: notify.mobile_app_islas_phone, data: {message: hang|wash}}]}]]}
- id: dunedin-all-out
  house: dunedin
  tags: [create, presence, several-actions]
  source: model-written
  say: [when the last of us leaves the house switch off the heat pump and both the kids heaters]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin_ap41872}}, {action: switch.turn_off, target: {entity_id: [switch.islas_heater, switch.nicos_heater]}}]}], [{triggers: [{trigger: state, entity_id: [person.kirsty, person.diego, person.isla, person.nico], to: not_home}], conditions: [{condition: state, entity_id: person.kirsty, state: not_home}, {condition: state, entity_id: person.diego, state: not_home}, {condition: state, entity_id: person.isla, state: not_home}, {condition: state, entity_id: person.nico, state: not_home}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin_ap41872}}, {action: switch.turn_off, target: {entity_id: [switch.islas_heater, switch.nicos_heater]}}]}]]}
- id: dunedin-dvs-roof
  house: dunedin
  tags: [create, misheard, numeric]
  source: model-written
  say: [run the d v s at eighty percent whenever the roof space gets warmer then eighteen]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.roof_space_temperature, above: 18}], actions: [{action: fan.set_percentage, target: {entity_id: fan.dvs}, data: {percentage: 80}}]}]]}
- id: dunedin-dog-wee
  house: dunedin
  tags: [create, sun, on-off]
  source: model-written
  say: [so the dog can see where shes going when the back door opens after dark give us the floodlight for five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.back_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.back_floodlight}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.back_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.back_floodlight}}], mode: restart}]]}
- id: dunedin-hairy-maclary
  house: dunedin
  tags: [create, idiom, days, condition]
  source: model-written
  say: [send hairy maclary out at ten on tuesday and friday mornings unless im home]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.kirsty, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}], [{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: person.kirsty, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: dunedin-smoke
  house: dunedin
  tags: [create, several-actions]
  source: model-written
  say: ['If the smoke alarm goes off, unlock the front door, stop the heat transfer, and put the hallway light on full.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.cavius_smoke, to: 'on'}], actions: [{action: lock.unlock, target: {entity_id: lock.yale_assure}}, {action: fan.turn_off, target: {entity_id: fan.heat_transfer}}, {action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 100}}]}]]}
- id: dunedin-bin-night
  house: dunedin
  tags: [create, days, correction]
  source: model-written
  say: [every monday sorry no tuesday at half past seven in the evening remind diego on his phone to take the bins down]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:30:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_diegos_phone, data: {message: bin}}]}]]}
- id: dunedin-towel-limit
  house: dunedin
  tags: [create, duration, idiom]
  source: model-written
  say: [dont ever let the towel rail stay on more than two hours]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.towel_rail, to: 'on', for: {minutes: 120}}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}], [{triggers: [{trigger: state, entity_id: switch.towel_rail, to: 'on'}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}], [{triggers: [{trigger: state, entity_id: switch.towel_rail, to: 'on'}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: restart}]]}
- id: dunedin-black-ice
  house: dunedin
  tags: [create, condition, order]
  source: model-written
  say: [if its below zero outside at six thirty in the morning on a weekday send me a message saying watch for black ice]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 0}, {condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: ice}}]}]]}
- id: dunedin-fairy-lights
  house: dunedin
  room: Isla's room
  tags: [create, two-rules, child]
  source: model-written
  say: [okay so i want my fairy lights to come on at like sunset and also can my desk lamp turn off at nine forty five pm]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.islas_fairy_lights}}]}, {triggers: [{trigger: time, at: '21:45:00'}], actions: [{action: light.turn_off, target: {entity_id: light.islas_desk_lamp}}]}]]}
- id: dunedin-cylinder-peak
  house: dunedin
  tags: [create, on-off, days]
  source: model-written
  say: [yeah nah powers too dear at tea time turn the hot water cylinder off from five till nine pm monday to friday then back on]
  expect: {automations: [[{triggers: [{trigger: time, at: '17:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.hot_water_cylinder}}]}, {triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.hot_water_cylinder}}]}], [{triggers: [{trigger: time, at: '17:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.hot_water_cylinder}}]}, {triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.hot_water_cylinder}}]}]]}
- id: dunedin-coffee-retime
  house: dunedin
  tags: [modify, plain]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}]
  say: [change the morning coffee automation to six forty five am]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:45:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}]]}
- id: dunedin-gate-two-minutes
  house: dunedin
  tags: [modify, plain]
  source: model-written
  given: [{id: side_gate_left_open, alias: Side gate left open, triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: The side gate is open}}]}]
  say: [change the side gate left open automation to two minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', for: {minutes: 2}}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: gate}}]}]]}
- id: dunedin-warm-earlier
  house: dunedin
  tags: [modify, increment]
  source: model-written
  given: [{id: morning_warm_up, alias: Morning warm up, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_ap41872}, data: {temperature: 20, hvac_mode: heat}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}]
  say: [the place is still freezing when we get up start the heat pump twenty minutes earlier in the mornings]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_ap41872}, data: {temperature: 20, hvac_mode: heat}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}]]}
- id: dunedin-fridge-diego
  house: dunedin
  tags: [modify, add-action, reason]
  source: model-written
  given: [{id: vaccine_fridge_warning, alias: Vaccine fridge warning, triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: Vaccine fridge is too warm}}]}, {id: side_gate_left_open, alias: Side gate left open, triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: The side gate is open}}]}]
  say: [i cant check my phone in surgery so that vaccine fridge warning should go to diego as well]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: fridge}}, {action: notify.mobile_app_diegos_phone, data: {message: fridge}}]}, {id: side_gate_left_open, alias: Side gate left open, triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: The side gate is open}}]}]]}
- id: dunedin-nico-degree
  house: dunedin
  tags: [modify, increment]
  source: model-written
  given: [{id: nicos_heater_when_cold, alias: Nico's heater when cold, triggers: [{trigger: numeric_state, entity_id: sensor.nicos_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.nicos_heater}}]}]
  say: [nicos heater should kick in one degree sooner like at seventeen]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nicos_room_temperature, below: 17}], actions: [{action: switch.turn_on, target: {entity_id: switch.nicos_heater}}]}]]}
- id: dunedin-curtains-restate
  house: dunedin
  tags: [modify, restate, sun]
  source: model-written
  given: [{id: curtains_at_dusk, alias: Curtains at dusk, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_curtains}}]}, {id: warm_the_bed, alias: Warm the bed, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: [switch.kirstys_electric_blanket, switch.diegos_electric_blanket]}}]}]
  say: [from now on shut the drapes half an hour before sunset instead]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_curtains}}]}, {id: warm_the_bed, alias: Warm the bed, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: [switch.kirstys_electric_blanket, switch.diegos_electric_blanket]}}]}]]}
- id: dunedin-blanket-remove
  house: dunedin
  tags: [modify, remove-action, chatty]
  source: model-written
  given: [{id: warm_the_bed, alias: Warm the bed, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: [switch.kirstys_electric_blanket, switch.diegos_electric_blanket]}}]}]
  say: [diego reckons he cooks at night so take his blanket out of the nine o clock one and just leave mine]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kirstys_electric_blanket}}]}]]}
- id: dunedin-coffee-saturday
  house: dunedin
  tags: [modify, second-language, days]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}, {id: morning_warm_up, alias: Morning warm up, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_ap41872}, data: {temperature: 20, hvac_mode: heat}}]}]
  say: [now we are working also the saturday so the morning coffee make it for saturday too please]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}, {id: morning_warm_up, alias: Morning warm up, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_ap41872}, data: {temperature: 20, hvac_mode: heat}}]}]]}
- id: dunedin-warm-only-cold
  house: dunedin
  tags: [modify, add-condition, ask]
  source: model-written
  given: [{id: morning_warm_up, alias: Morning warm up, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_ap41872}, data: {temperature: 20, hvac_mode: heat}}]}]
  say: [only do the morning warm up when its actually cold outside]
  answers: [below ten degrees]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_ap41872}, data: {temperature: 20, hvac_mode: heat}}]}]]}
- id: dunedin-pad-amend
  house: dunedin
  tags: [modify, amend]
  source: model-written
  say: [turn on the kitten heat pad when its under five degrees outside, no make that seven theyre only wee]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 7}], actions: [{action: switch.turn_on, target: {entity_id: switch.kitten_heat_pad}}]}]]}
- id: dunedin-rail-amend
  house: dunedin
  tags: [modify, amend, days]
  source: model-written
  say: [towel rail on at six every morning, oh hang on just weekdays and turn it off again at eight]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}], [{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: '08:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}], [{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]]}
- id: dunedin-arrival-amend
  house: dunedin
  tags: [modify, amend, swap]
  source: model-written
  say: ['When I get home, turn on the verandah light.', 'Not the verandah, the path lights.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.kirsty, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.path}}]}]]}
- id: dunedin-list
  house: dunedin
  tags: [manage, plain]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}, {id: curtains_at_dusk, alias: Curtains at dusk, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_curtains}}]}, {id: vaccine_fridge_warning, alias: Vaccine fridge warning, triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: Vaccine fridge is too warm}}]}]
  say: [what automations do we have]
  expect: {mentions: [coffee|rocket, curtain, fridge], unchanged: true}
- id: dunedin-delete-curtains
  house: dunedin
  tags: [manage, plain]
  source: model-written
  given: [{id: curtains_at_dusk, alias: Curtains at dusk, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_curtains}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}]
  say: [delete the curtains at dusk automation]
  expect: {automations: [[{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}]]}
- id: dunedin-pause-warm
  house: dunedin
  tags: [manage, reason]
  source: model-written
  given: [{id: morning_warm_up, alias: Morning warm up, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_ap41872}, data: {temperature: 20, hvac_mode: heat}}]}, {id: vaccine_fridge_warning, alias: Vaccine fridge warning, triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: Vaccine fridge is too warm}}]}]
  say: [were off to the crib for a bit so switch off the morning warm up but dont get rid of it]
  expect: {automations: [[{id: morning_warm_up, alias: Morning warm up, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_ap41872}, data: {temperature: 20, hvac_mode: heat}}], initial_state: false}, {id: vaccine_fridge_warning, alias: Vaccine fridge warning, triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: Vaccine fridge is too warm}}]}]]}
- id: dunedin-explain-heater
  house: dunedin
  tags: [manage, explain, pronoun]
  source: model-written
  given: [{id: nicos_heater_when_cold, alias: Nico's heater when cold, triggers: [{trigger: numeric_state, entity_id: sensor.nicos_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.nicos_heater}}]}, {id: curtains_at_dusk, alias: Curtains at dusk, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_curtains}}]}]
  say: [nicos heater keeps coming on by itself whats making it do that]
  expect: {mentions: [16|sixteen], unchanged: true}
- id: dunedin-undo-delete
  house: dunedin
  tags: [manage, undo]
  source: model-written
  given: [{id: side_gate_left_open, alias: Side gate left open, triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: The side gate is open}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}]
  say: [get rid of the side gate one, 'yes', oh bugger no undo that]
  expect: {automations: [[{id: side_gate_left_open, alias: Side gate left open, triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_kirstys_iphone, data: {message: The side gate is open}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rocket_espresso}}]}]]}
- id: dunedin-resume-blankets
  house: dunedin
  tags: [manage, idiom]
  source: model-written
  given: [{id: warm_the_bed, alias: Warm the bed, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: [switch.kirstys_electric_blanket, switch.diegos_electric_blanket]}}], initial_state: false}, {id: curtains_at_dusk, alias: Curtains at dusk, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_curtains}}]}]
  say: [winters back so turn that automation for the electric blankets on again]
  expect: {automations: [[{id: warm_the_bed, alias: Warm the bed, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: [switch.kirstys_electric_blanket, switch.diegos_electric_blanket]}}]}, {id: curtains_at_dusk, alias: Curtains at dusk, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_curtains}}]}]]}
- id: dunedin-kitchen-now
  house: dunedin
  tags: [control, plain]
  source: model-written
  say: [turn on the kitchen light]
  expect: {states: {light.kitchen: 'on'}}
- id: dunedin-heater-here
  house: dunedin
  room: Nico's room
  tags: [control, child, room]
  source: model-written
  say: [im freezing can you put the heater on in here]
  expect: {states: {switch.nicos_heater: 'on'}}
- id: dunedin-shut-shop
  house: dunedin
  tags: [control, two-actions, idiom]
  source: model-written
  states: {cover.roller_door: open, switch.compressor: 'on'}
  say: [shut the garage door and kill the compressor would ya]
  expect: {states: {cover.roller_door: closed, switch.compressor: 'off'}}
- id: dunedin-towel-misheard
  house: dunedin
  room: Bathroom
  tags: [control, misheard]
  source: model-written
  say: [pop the tail rail on]
  expect: {states: {switch.towel_rail: 'on'}}
- id: dunedin-fridge-now
  house: dunedin
  tags: [question, plain]
  source: model-written
  say: ['What is the vaccine fridge temperature?']
  expect: {mentions: [4\.5|four point five], unchanged: true}
- id: dunedin-gate-now
  house: dunedin
  tags: [question, reason]
  source: model-written
  states: {binary_sensor.side_gate: 'on'}
  say: [before i let the dog out is the side gate shut]
  expect: {mentions: [open], unchanged: true}
- id: dunedin-no-spa
  house: dunedin
  tags: [refuse, missing-device]
  source: model-written
  say: [heat the spa pool to thirty eight every friday at five pm]
  expect: {unchanged: true}
- id: dunedin-no-chook-door
  house: dunedin
  tags: [refuse, missing-device, reason]
  source: model-written
  say: [theres a stoat about so close the chook house door at sunset]
  expect: {unchanged: true}
- id: dunedin-overheard
  house: dunedin
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: [and i said to him mate if you leave the heater on all night of course the bills going to be huge]
  expect: {unchanged: true}
