- id: turin-coffee-later
  house: turin
  tags: [modify, time]
  source: model-written
  given: [&coffee {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_gaggia}}]}, &shutters {id: shutters, alias: Evening shutters, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_shutter, cover.kitchen_shutter]}}]}, &lock {id: lock, alias: Lock at night, triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]
  say: [change the morning coffee to seven fifteen]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_gaggia}}]}, *shutters, *lock]]}
- id: turin-lock-earlier
  house: turin
  tags: [modify, time, increment]
  source: model-written
  given: [*lock, &balcony {id: balcony, alias: Balcony light on, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony}}]}]
  say: ['Could you lock the door half an hour earlier at night, please?']
  expect: {automations: [[{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}, *balcony]]}
- id: turin-robot-anticipate
  house: turin
  tags: [modify, time, idiom]
  source: model-written
  given: [&robot {id: robot, alias: Ambrogio cleans, triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, &plants {id: plants, alias: Water the geraniums, triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.irrigation}}]}, &washer {id: washer, alias: Washing finished, triggers: [{trigger: state, entity_id: binary_sensor.washing_machine, to: 'off', from: 'on'}], actions: [{action: notify.mobile_app_iphone_di_chiara, data: {message: The washing machine has finished}}]}]
  say: ['ambrogio starts too late, anticipate him at nine']
  expect: {automations: [[{triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, *plants, &washer_ref {triggers: [{trigger: state, entity_id: binary_sensor.washing_machine, to: 'off', from: 'on'}], actions: [{action: notify.mobile_app_iphone_di_chiara, data: {message: wash}}]}]]}
- id: turin-playstation-child
  house: turin
  room: Tommaso's room
  tags: [modify, time, child]
  source: model-written
  given: [&play {id: play, alias: PlayStation off, triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.playstation}}]}, &moon {id: moon, alias: Tommaso bedtime, triggers: [{trigger: time, at: "20:45:00"}], actions: [{action: light.turn_off, target: {entity_id: light.tommaso}}, {action: light.turn_on, target: {entity_id: light.moon_lamp}, data: {brightness_pct: 30}}]}]
  say: [mamma said the playstation can turn off at eight now not half past seven]
  expect: {automations: [[{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.playstation}}]}, *moon]]}
- id: turin-shutters-after-sunset
  house: turin
  tags: [modify, sun]
  source: model-written
  given: [*shutters, *balcony, &heat_pm {id: heat_pm, alias: Heating at night, triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17}}]}]
  say: [the shutters come down when there's still light outside make it twenty minutes after sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_shutter, cover.kitchen_shutter]}}]}, *balcony, *heat_pm]]}
- id: turin-balcony-fixed-hour
  house: turin
  tags: [modify, trigger]
  source: model-written
  given: [*balcony, *shutters, *plants]
  say: [the light of the balcony i want that it turns on at 19 and 30 and no more at the sunset]
  expect: {automations: [[{triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.balcony}}]}, *shutters, *plants]]}
- id: turin-heating-which
  house: turin
  tags: [modify, time, ask]
  source: model-written
  given: [&heat_am {id: heat_am, alias: Heating in the morning, triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 21}}]}, *heat_pm, *coffee]
  say: [move the heating rule half an hour later]
  answers: [the one at night]
  expect: {automations: [[*heat_am, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17}}]}, *coffee]]}
- id: turin-smog-threshold
  house: turin
  tags: [modify, threshold]
  source: model-written
  given: [&smog {id: smog, alias: Purifier when the air is bad, triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_purifier}}]}, &smog_off {id: smog_off, alias: Purifier off when the air is clean, triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, below: 10}], actions: [{action: fan.turn_off, target: {entity_id: fan.xiaomi_purifier}}]}, &shower {id: shower, alias: Fan after the shower, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.vortice}}]}]
  say: [make the purifier start at 25 instead of 35]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_purifier}}]}, *smog_off, *shower]]}
- id: turin-power-new-contract
  house: turin
  tags: [modify, threshold, reason]
  source: model-written
  given: [&power {id: power, alias: Too much power, triggers: [{trigger: numeric_state, entity_id: sensor.shelly_em_power, above: 3000}], actions: [{action: switch.turn_off, target: {entity_id: switch.ariston}}, {action: notify.mobile_app_galaxy_di_davide, data: {message: 'Too much power, the water heater was switched off'}}]}, *washer, &fridge {id: fridge, alias: Fridge left open, triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: 'on', for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: The fridge is open}}]}]
  say: [we changed the contract with iren so in the too much power rule put 4500 watts]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.shelly_em_power, above: 4500}], actions: [{action: switch.turn_off, target: {entity_id: switch.ariston}}, {action: notify.mobile_app_galaxy_di_davide, data: {message: power|heater}}]}, *washer_ref, &fridge_ref {triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: 'on', for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: fridge}}]}]]}
- id: turin-cellar-increment
  house: turin
  tags: [modify, threshold, increment]
  source: model-written
  given: [&cellar {id: cellar, alias: Damp cellar, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.delonghi}}]}, *shower]
  say: [lower the humidity limit for the cantina by five]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 65}], actions: [{action: switch.turn_on, target: {entity_id: switch.delonghi}}]}, *shower]]}
- id: turin-wind-ask
  house: turin
  tags: [modify, threshold, ask]
  source: model-written
  given: [&wind {id: wind, alias: Awning in the wind, triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 30}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}, *plants, *balcony]
  say: [the awning closes for every little bit of wind can you raise the limit]
  answers: [forty five]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}, *plants, *balcony]]}
- id: turin-plants-longer
  house: turin
  tags: [modify, duration]
  source: model-written
  given: [*plants, *wind]
  say: [water the geraniums for fifteen minutes instead of ten]
  expect: {automations: [[{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.irrigation}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.irrigation}}]}, *wind], [{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.irrigation}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.irrigation}}], mode: restart}, *wind]]}
- id: turin-fridge-patience
  house: turin
  room: Kitchen
  tags: [modify, duration, correction]
  source: model-written
  given: [*fridge, &leak {id: leak, alias: Kitchen leak, triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}], actions: [{action: notify.mobile_app_iphone_di_chiara, data: {message: Water under the sink}}]}, *coffee, *washer]
  say: [the fridge warning is too quick when i put away the shopping make it wait four no five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: 'on', for: {minutes: 5}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: fridge}}]}, &leak_ref {triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}], actions: [{action: notify.mobile_app_iphone_di_chiara, data: {message: water|sink|leak}}]}, *coffee, *washer_ref]]}
- id: turin-towels-more
  house: turin
  tags: [modify, duration, increment]
  source: model-written
  given: [&towels {id: towels, alias: Warm towels, triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}, *heat_am, *shower]
  say: [In the morning the towel warmer must stay on a quarter of an hour more.]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}, *heat_am, *shower], [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}], mode: restart}, *heat_am, *shower]]}
- id: turin-corridor-dimmer
  house: turin
  tags: [modify, brightness]
  source: model-written
  given: [&corridor {id: corridor, alias: Corridor at night, triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'on'}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 20}}]}, &corridor_off {id: corridor_off, alias: Corridor off, triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'off', for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.corridor}}]}, *moon]
  say: [the corridor light is too strong when i get up in the night change it to ten percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'on'}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 10}}]}, *corridor_off, *moon]]}
- id: turin-moon-brighter
  house: turin
  room: Tommaso's room
  tags: [modify, brightness, child]
  source: model-written
  given: [*moon, *play, &wake {id: wake, alias: Wake up Alice, triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: cover.open_cover, target: {entity_id: cover.alice_shutter}}, {action: light.turn_on, target: {entity_id: light.alice}}]}]
  say: [at bedtime my moon lamp is too dark and i get scared can it be fifty percent every time]
  expect: {automations: [[{triggers: [{trigger: time, at: "20:45:00"}], actions: [{action: light.turn_off, target: {entity_id: light.tommaso}}, {action: light.turn_on, target: {entity_id: light.moon_lamp}, data: {brightness_pct: 50}}]}, *play, *wake]]}
- id: turin-heating-degree-less
  house: turin
  tags: [modify, setpoint, increment]
  source: model-written
  given: [*heat_am, *heat_pm, *towels]
  say: ['with this gas bill, in the morning heating automation put one grade less']
  expect: {automations: [[{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 20}}]}, *heat_pm, *towels]]}
- id: turin-night-heating-two
  house: turin
  tags: [modify, setpoint, time]
  source: model-written
  given: [*heat_am, *heat_pm]
  say: [change the night heating to eighteen degrees and make it start at ten]
  expect: {automations: [[*heat_am, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 18}}]}]]}
- id: turin-wake-no-saturday
  house: turin
  tags: [modify, days]
  source: model-written
  given: [*wake, *coffee, *moon]
  say: [alice doesn't have school on saturday any more so take saturday off her wake up]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.alice_shutter}}, {action: light.turn_on, target: {entity_id: light.alice}}]}, *coffee, *moon]]}
- id: turin-coffee-saturday
  house: turin
  tags: [modify, days, misheard]
  source: model-written
  given: [*coffee, *robot]
  say: [the gadget coffee machine should come on also the saturday same hour]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_gaggia}}]}, *robot]]}
- id: turin-robot-swap-day
  house: turin
  tags: [modify, days]
  source: model-written
  given: [*robot, *lock, *smog]
  say: [for the roomba do thursday instead of wednesday the other days are fine]
  expect: {automations: [[{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, *lock, *smog]]}
- id: turin-washer-to-davide
  house: turin
  tags: [modify, recipient]
  source: model-written
  given: [*washer, &alice_home {id: alice_home, alias: Alice is home, triggers: [{trigger: zone, entity_id: person.alice, zone: zone.home, event: enter}], actions: [{action: notify.mobile_app_iphone_di_chiara, data: {message: Alice is home}}]}, &garage {id: garage, alias: Garage left open, triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_galaxy_di_davide, data: {message: The garage is still open}}]}]
  say: [send the washing machine message to davide instead of me]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.washing_machine, to: 'off', from: 'on'}], actions: [{action: notify.mobile_app_galaxy_di_davide, data: {message: wash}}]}, &alice_home_ref {triggers: [{trigger: zone, entity_id: person.alice, zone: zone.home, event: enter}], actions: [{action: notify.mobile_app_iphone_di_chiara, data: {message: alice}}]}, &garage_ref {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_galaxy_di_davide, data: {message: garage}}]}]]}
- id: turin-alice-also-rosa
  house: turin
  tags: [modify, recipient]
  source: model-written
  given: [*alice_home, &pills {id: pills, alias: Reminder for Rosa, triggers: [{trigger: time, at: "08:30:00"}], actions: [{action: notify.mobile_app_redmi_di_rosa, data: {message: Take your pills}}]}, *leak]
  say: ['you know the message i get when alice comes home, rosa wants it too']
  expect: {automations: [[{triggers: [{trigger: zone, entity_id: person.alice, zone: zone.home, event: enter}], actions: [{action: notify.mobile_app_iphone_di_chiara, data: {message: alice}}, {action: notify.mobile_app_redmi_di_rosa, data: {message: alice}}]}, {triggers: [{trigger: time, at: "08:30:00"}], actions: [{action: notify.mobile_app_redmi_di_rosa, data: {message: pill}}]}, *leak_ref]]}
- id: turin-pills-wording
  house: turin
  tags: [modify, message]
  source: model-written
  given: [*pills, *washer]
  say: [change rosa's reminder so it says take the white pill with breakfast]
  expect: {automations: [[{triggers: [{trigger: time, at: "08:30:00"}], actions: [{action: notify.mobile_app_redmi_di_rosa, data: {message: white pill}}]}, *washer_ref]]}
- id: turin-fridge-to-phone
  house: turin
  tags: [modify, recipient, action]
  source: model-written
  given: [*fridge, *washer, *lock]
  say: [for the fridge left open don't say it on the speaker any more just write to my phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: 'on', for: {minutes: 2}}], actions: [{action: notify.mobile_app_iphone_di_chiara, data: {message: fridge}}]}, *washer_ref, *lock]]}
- id: turin-welcome-other-light
  house: turin
  tags: [modify, device]
  source: model-written
  given: [&welcome {id: welcome, alias: Welcome light, triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: time, after: "18:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}, *lock, *balcony]
  say: [when the front door opens in the evening turn on the corridor light instead of the entrance one]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: time, after: "18:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}}]}, *lock, *balcony]]}
- id: turin-shutters-add-bedroom
  house: turin
  tags: [modify, device, add]
  source: model-written
  given: [*shutters, *wake]
  say: [Add the bedroom shutter to the evening shutters.]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_shutter, cover.kitchen_shutter, cover.bedroom_shutter]}}]}, *wake]]}
- id: turin-leak-add-valve
  house: turin
  tags: [modify, action, add]
  source: model-written
  given: [*leak, *power, *fridge]
  say: [in the leak automation it's not enough to advise me it must also close the main water]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: 'on'}], actions: [{action: notify.mobile_app_iphone_di_chiara, data: {message: water|sink|leak}}, {action: valve.close_valve, target: {entity_id: valve.main_water}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.shelly_em_power, above: 3000}], actions: [{action: switch.turn_off, target: {entity_id: switch.ariston}}, {action: notify.mobile_app_galaxy_di_davide, data: {message: power|heater}}]}, *fridge_ref]]}
- id: turin-wake-drop-light
  house: turin
  room: Alice's room
  tags: [modify, action, drop]
  source: model-written
  given: [*wake, *play, *alice_home]
  say: [ugh can you stop turning on my light in the wake up thing the shutter is enough]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: cover.open_cover, target: {entity_id: cover.alice_shutter}}]}, *play, *alice_home_ref]]}
- id: turin-power-drop-message
  house: turin
  tags: [modify, action, drop]
  source: model-written
  given: [*power, *garage, *washer]
  say: ['davide is tired of the messages about the power, remove the message but keep switching off the boiler']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.shelly_em_power, above: 3000}], actions: [{action: switch.turn_off, target: {entity_id: switch.ariston}}]}, *garage_ref, *washer_ref]]}
- id: turin-plants-not-raining
  house: turin
  tags: [modify, condition, add]
  source: model-written
  given: [*plants, *wind, *balcony]
  say: [change the plant watering so it doesn't start if it's raining]
  expect: {automations: [[{triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: state, entity_id: binary_sensor.rain, state: 'off'}], actions: [{action: switch.turn_on, target: {entity_id: switch.irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.irrigation}}]}, *wind, *balcony], [{triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: state, entity_id: binary_sensor.rain, state: 'off'}], actions: [{action: switch.turn_on, target: {entity_id: switch.irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.irrigation}}], mode: restart}, *wind, *balcony], [{triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: binary_sensor.rain, state: 'on'}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.irrigation}}]}, *wind, *balcony], [{triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: binary_sensor.rain, state: 'on'}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.irrigation}}], mode: restart}, *wind, *balcony]]}
- id: turin-robot-davide-away
  house: turin
  tags: [modify, condition, add]
  source: model-written
  given: [*robot, *coffee]
  say: [davide does smart working now and the robot disturbs him so make that rule run only if he's not at home]
  expect: {automations: [[{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.davide, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, *coffee], [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: person.davide, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, *coffee]]}
- id: turin-welcome-any-hour
  house: turin
  tags: [modify, condition, drop]
  source: model-written
  given: [*welcome, *corridor, *shutters]
  say: [the welcome light should work at any hour take away the time limit]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}, *corridor, *shutters]]}
- id: turin-corridor-window
  house: turin
  tags: [modify, window]
  source: model-written
  given: [*corridor, *corridor_off, *lock, *heat_pm]
  say: [make corridor at night go from ten in the evening until seven]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'on'}], conditions: [{condition: time, after: "22:00:00", before: "07:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 20}}]}, *corridor_off, *lock, *heat_pm]]}
- id: turin-awning-also-rain
  house: turin
  tags: [modify, trigger, add]
  source: model-written
  given: [*wind, *plants]
  say: ['the rule that closes the tenda for the wind, do it also when it starts to rain']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 30}, {trigger: state, entity_id: binary_sensor.rain, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}, *plants]]}
- id: turin-pills-evening-too
  house: turin
  tags: [modify, trigger, add]
  source: model-written
  given: [*pills, *alice_home, *coffee]
  say: [rosa needs her pill reminder at eight in the evening as well as the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: "08:30:00"}, {trigger: time, at: "20:00:00"}], actions: [{action: notify.mobile_app_redmi_di_rosa, data: {message: pill}}]}, *alice_home_ref, *coffee]]}
- id: turin-garage-after-explain
  house: turin
  tags: [modify, duration, pronoun]
  source: model-written
  given: [*garage, *lock, *washer]
  say: [what does the garage left open automation do, ok make it five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 5}}], actions: [{action: notify.mobile_app_galaxy_di_davide, data: {message: garage}}]}, *lock, *washer_ref]]}
- id: turin-shower-restated
  house: turin
  room: Bathroom
  tags: [modify, threshold, restate]
  source: model-written
  given: [*shower, *cellar, *towels]
  say: [from now on the bathroom fan should come on when the humidity goes over 80 not like before]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.vortice}}]}, *cellar, *towels]]}
- id: turin-amend-shutter-time
  house: turin
  tags: [modify, amend, time]
  source: model-written
  say: [every day at seven open the kitchen shutter, no sorry at half past seven]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}]]}
- id: turin-amend-co2
  house: turin
  tags: [modify, amend, threshold]
  source: model-written
  say: [when the co2 in the study goes above 1000 send a message to davide to open the window, hmm better 1200]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.study_co2, above: 1200}], actions: [{action: notify.mobile_app_galaxy_di_davide, data: {message: window}}]}]]}
- id: turin-amend-mosquito-days
  house: turin
  tags: [modify, amend, days]
  source: model-written
  say: [turn on the mosquito plug at nine in the evening, yes but only friday and saturday]
  expect: {automations: [[{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.zanzare}}]}]]}
- id: turin-amend-bell-recipient
  house: turin
  tags: [modify, amend, recipient]
  source: model-written
  say: [when the doorbell rings send me a notification, not to me to alice]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: notify.mobile_app_iphone_di_alice, data: {message: .}}]}]]}
- id: turin-amend-lamp-swap
  house: turin
  tags: [modify, amend, device]
  source: model-written
  given: [*shutters]
  say: ['At sunset, turn on the chandelier.', 'Wait, I meant the floor lamp.']
  expect: {automations: [[*shutters, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_floor_lamp}}]}]]}
- id: turin-amend-strip-brightness
  house: turin
  room: Kitchen
  tags: [modify, amend, brightness]
  source: model-written
  say: [at half past six in the morning turn on the led strip at sixty percent, is too much put thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen_led_strip}, data: {brightness_pct: 30}}]}]]}
- id: turin-amend-gas-add
  house: turin
  tags: [modify, amend, action, add]
  source: model-written
  say: [if the gas detector goes off notify me, and davide also]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_gas, to: 'on'}], actions: [{action: notify.mobile_app_iphone_di_chiara, data: {message: .}}, {action: notify.mobile_app_galaxy_di_davide, data: {message: .}}]}]]}
- id: turin-amend-window-duration
  house: turin
  tags: [modify, amend, duration]
  source: model-written
  say: [when the bedroom window stays open for five minutes turn off the daikin, make it two minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: 'on', for: {minutes: 2}}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: 'on', for: {minutes: 2}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.daikin}, data: {hvac_mode: 'off'}}]}]]}
- id: turin-amend-drop-tv
  house: turin
  tags: [modify, amend, action, drop]
  source: model-written
  say: [at midnight turn off the television the chandelier and the floor lamp, no leave out the television]
  expect: {automations: [[{triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.chandelier, light.hue_floor_lamp]}}]}]]}
- id: turin-amend-heating-condition
  house: turin
  tags: [modify, amend, condition, add]
  source: model-written
  say: [at five in the afternoon set the heating to 21, ah wait only if i am at home]
  expect: {automations: [[{triggers: [{trigger: time, at: "17:00:00"}], conditions: [{condition: state, entity_id: person.chiara, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 21}}]}]]}
- id: turin-amend-twice
  house: turin
  tags: [modify, amend, time, message]
  source: model-written
  say: [every tuesday at eight pm send davide a message saying take down the plastic, no it should say take down the paper, and at nine not eight]
  expect: {automations: [[{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_galaxy_di_davide, data: {message: paper}}]}]]}
- id: turin-amend-a-change
  house: turin
  tags: [modify, amend, time]
  source: model-written
  say: [change the playstation rule to nine in the evening, no that's too late let's say a quarter past eight]
  expect: {automations: [[{triggers: [{trigger: time, at: "20:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.playstation}}]}, *lock]]}
  given: [*play, *lock]
- id: turin-list
  house: turin
  tags: [manage, list]
  source: model-written
  given: [*coffee, *lock, *plants]
  say: [which automations do we have]
  expect: {mentions: [coffee|gaggia, lock|nuki, geranium|water], unchanged: true}
- id: turin-explain-power
  house: turin
  tags: [manage, explain]
  source: model-written
  given: [*power, *washer]
  say: [explain me what does the too much power rule]
  expect: {mentions: ['3,?000|three thousand|3 ?k', water heater|boiler], unchanged: true}
- id: turin-why-corridor
  house: turin
  tags: [manage, explain]
  source: model-written
  given: [*corridor, *coffee, *wind]
  say: [why does the corridor light come on by itself at night]
  expect: {mentions: [motion|move|corridor at night], unchanged: true}
- id: turin-pause-plants
  house: turin
  tags: [manage, disable]
  source: model-written
  given: [*plants, *wind, *balcony]
  say: [switch off the geranium automation for the winter but don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.irrigation}}], initial_state: false}, *wind, *balcony]]}
- id: turin-pause-wake
  house: turin
  tags: [manage, disable]
  source: model-written
  given: [*wake, *coffee]
  say: ['school is finished, disactivate the wake up of alice']
  expect: {automations: [[{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: cover.open_cover, target: {entity_id: cover.alice_shutter}}, {action: light.turn_on, target: {entity_id: light.alice}}], initial_state: false}, *coffee]]}
- id: turin-resume-mosquito
  house: turin
  tags: [manage, enable]
  source: model-written
  given: [{id: mosquito, alias: Mosquitoes, triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.zanzare}}], initial_state: false}, *lock]
  say: [the mosquitoes are back turn that automation on again]
  expect: {automations: [[{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.zanzare}}]}, *lock]]}
- id: turin-delete-film
  house: turin
  tags: [manage, delete]
  source: model-written
  given: [{id: film, alias: Film time, triggers: [{trigger: state, entity_id: media_player.samsung_tv, to: 'on'}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 40}}]}, *shutters, *smog]
  say: [Delete the film time automation.]
  expect: {automations: [[*shutters, *smog]]}
- id: turin-delete-which
  house: turin
  tags: [manage, delete, ask]
  source: model-written
  given: [*heat_am, *heat_pm, *robot]
  say: [remove the heating automation]
  answers: [the morning one]
  expect: {automations: [[*heat_pm, *robot]]}
- id: turin-undo-change
  house: turin
  tags: [manage, undo]
  source: model-written
  given: [*coffee, *lock]
  say: [change the morning coffee to six, 'yes', no wait undo that]
  expect: {automations: [[*coffee, *lock]]}
- id: turin-robot-days
  house: turin
  tags: [question]
  source: model-written
  given: [*robot, *coffee, *smog]
  say: [on which days does ambrogio clean]
  expect: {mentions: [monday, wednesday, friday], unchanged: true}
- id: turin-who-gets-garage
  house: turin
  tags: [question]
  source: model-written
  given: [*garage, *washer]
  say: [who gets the message if the garage stays open]
  expect: {mentions: [davide], unchanged: true}
- id: turin-lock-when
  house: turin
  tags: [question]
  source: model-written
  given: [*lock, *shutters]
  say: [at what hour the door locks itself]
  expect: {mentions: [\b11\b|23|eleven], unchanged: true}
- id: turin-outside-temp
  house: turin
  tags: [question]
  source: model-written
  say: [how many degrees are there outside]
  expect: {mentions: [12|twelve], unchanged: true}
- id: turin-cellar-now
  house: turin
  tags: [question]
  source: model-written
  given: [*cellar]
  say: [what's the humidity in the cellar right now]
  expect: {mentions: [62|sixty.two], unchanged: true}
