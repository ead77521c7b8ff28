- id: tallinn-balcony-sunset
  house: tallinn
  tags: [create, plain, sun]
  source: model-written
  say: [fairy lights on automatically at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_string}}]}]]}
- id: tallinn-hall-door
  house: tallinn
  tags: [create, plain]
  source: model-written
  say: [if front door opens then hallway light on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}]}]]}
- id: tallinn-washer-done
  house: tallinn
  tags: [create, plain, notify]
  source: model-written
  say: [get a notification when the washing machine is finished]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: wash|laundry|finish}}]}]]}
- id: tallinn-coffee-weekdays
  house: tallinn
  tags: [create, plain, time]
  source: model-written
  say: ['Start the Moccamaster every weekday at 7:15.']
  expect: {automations: [[{triggers: [{trigger: time, at: '07:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}]]}
- id: tallinn-boiler-price
  house: tallinn
  tags: [create, plain, numeric]
  source: model-written
  say: [the boiler should switch off if the electricity price goes over 25 cents]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_ee, above: 25}], actions: [{action: switch.turn_off, target: {entity_id: switch.boiler}}]}]]}
- id: tallinn-leak-valve
  house: tallinn
  tags: [create, plain]
  source: model-written
  say: [if a water leak is detected close the main valve]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.aqara_leak, to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}]}]]}
- id: tallinn-lock-nightly
  house: tallinn
  tags: [create, plain, time]
  source: model-written
  say: [make sure the front door is locked every night at eleven]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_linus}}]}]]}
- id: tallinn-humidifier-dry
  house: tallinn
  room: Liis's room
  tags: [create, plain, numeric]
  source: model-written
  say: [i would like that the humidifier turns on when humidity in this room is less than 30 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.liis_room_humidity, below: 30}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit}}]}]]}
- id: tallinn-tv-big-light
  house: tallinn
  room: Living room
  tags: [create, plain]
  source: model-written
  say: [tv goes on big light goes off]
  answers: [yes as a rule every time the tv turns on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.samsung_tv, to: 'on'}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_ceiling}}]}]]}
- id: tallinn-sauna-light
  house: tallinn
  tags: [create, plain]
  source: model-written
  say: [whenever the sauna heater is turned on also turn on the sauna light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.harvia, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.sauna}}]}]]}
- id: tallinn-bike-door
  house: tallinn
  tags: [create, plain, notify]
  source: model-written
  say: [Notify Oleg if the bike storage door is opened.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bike_storage_door, to: 'on'}], actions: [{action: notify.mobile_app_oleg_galaxy, data: {message: .}}]}]]}
- id: tallinn-liis-home
  house: tallinn
  tags: [create, plain, presence]
  source: model-written
  say: [when liis arrives home turn on liis's lamp]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.liis, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.liis_lamp}}]}], [{triggers: [{trigger: zone, entity_id: person.liis, zone: zone.home, event: enter}], actions: [{action: light.turn_on, target: {entity_id: light.liis_lamp}}]}]]}
- id: tallinn-sauna-limit
  house: tallinn
  tags: [create, duration]
  source: model-written
  say: [never let the sauna heater stay on more than three hours somebody always forgets]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.harvia, to: 'on', for: {minutes: 180}}], actions: [{action: switch.turn_off, target: {entity_id: switch.harvia}}]}], [{triggers: [{trigger: state, entity_id: switch.harvia, to: 'on'}], actions: [{delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.harvia}}]}], [{triggers: [{trigger: state, entity_id: switch.harvia, to: 'on'}], actions: [{delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.harvia}}], mode: restart}]]}
- id: tallinn-sauna-ready
  house: tallinn
  tags: [create, vague, ask, notify]
  source: model-written
  say: [let me know whenever the sauna is hot enough]
  answers: [75 degrees]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 75}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: sauna|hot|75}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 74.9}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: sauna|hot|75}}]}]]}
- id: tallinn-bathroom-steam
  house: tallinn
  tags: [create, vague, ask, numeric]
  source: model-written
  say: [bathroom fan should come on by itself when its too humid in there]
  answers: [over seventy percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom}}]}]]}
- id: tallinn-curtains-morning
  house: tallinn
  tags: [create, vague, ask, time]
  source: model-written
  say: [i want the living room curtains to open automatically in the morning]
  answers: [eight thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:30:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.living_room_curtains}}]}]]}
- id: tallinn-doorbell-what
  house: tallinn
  tags: [create, vague, ask]
  source: model-written
  say: [do something when the doorbell rings i never hear it with headphones]
  answers: [send a message to my phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: .}}]}]]}
- id: tallinn-radiator-which
  house: tallinn
  room: Kitchen
  tags: [create, ambiguous, ask, time]
  source: model-written
  say: [radiator down to 17 every night at half past eleven]
  answers: [oleg's]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.oleg_radiator}, data: {temperature: 17}}]}]]}
- id: tallinn-fridge-while
  house: tallinn
  tags: [create, vague, ask, duration]
  source: model-written
  say: [if the fridge is left open too long announce close the fridge]
  answers: [two minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: 'on', for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: fridge}}]}]]}
- id: tallinn-kratt-empty
  house: tallinn
  tags: [create, idiom, presence]
  source: model-written
  say: [kratt should clean when nobody is home]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}], [{triggers: [{trigger: state, entity_id: [person.rasmus, person.liis, person.oleg], to: not_home}], conditions: [{condition: state, entity_id: person.rasmus, state: not_home}, {condition: state, entity_id: person.liis, state: not_home}, {condition: state, entity_id: person.oleg, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]]}
- id: tallinn-oleg-window
  house: tallinn
  tags: [create, second-language, two-rules]
  source: model-written
  say: [if in oleg room window is open then his radiator must be off and when is closed again put it back to heat]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.oleg_window, to: 'on'}], actions: [{action: climate.turn_off, target: {entity_id: climate.oleg_radiator}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.oleg_window, to: 'off'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.oleg_radiator}, data: {hvac_mode: heat}}]}]]}
- id: tallinn-hall-night
  house: tallinn
  tags: [create, window]
  source: model-written
  say: [i want the hall light to come on with motion but only between midnight and six and only at ten percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '00:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}]}]]}
- id: tallinn-chili-hours
  house: tallinn
  tags: [create, on-off, time]
  source: model-written
  say: [chili lamp should be on from seven in the morning till nine in the evening every day]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.chili_grow_lamp}}]}, {triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.chili_grow_lamp}}]}]]}
- id: tallinn-boots-cold
  house: tallinn
  tags: [create, on-off, condition, presence]
  source: model-written
  say: [when i get home and it's below zero outside run the boot dryer for 45 minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.rasmus, to: home}], conditions: [{condition: numeric_state, entity_id: sensor.ruuvi_outside, below: 0}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}], [{triggers: [{trigger: state, entity_id: person.rasmus, to: home}], conditions: [{condition: numeric_state, entity_id: sensor.ruuvi_outside, below: 0}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: restart}], [{triggers: [{trigger: zone, entity_id: person.rasmus, zone: zone.home, event: enter}], conditions: [{condition: numeric_state, entity_id: sensor.ruuvi_outside, below: 0}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}], [{triggers: [{trigger: zone, entity_id: person.rasmus, zone: zone.home, event: enter}], conditions: [{condition: numeric_state, entity_id: sensor.ruuvi_outside, below: 0}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: restart}]]}
- id: tallinn-boiler-cheap
  house: tallinn
  tags: [create, two-rules, numeric]
  source: model-written
  say: [nord pool under five boiler on nord pool over twenty boiler off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_ee, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.boiler}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_ee, above: 20}], actions: [{action: switch.turn_off, target: {entity_id: switch.boiler}}]}]]}
- id: tallinn-smoke-all
  house: tallinn
  tags: [create, multi-action, notify]
  source: model-written
  say: ['If there is smoke, all three of us should get a message and the front door should unlock.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: 'on'}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: smoke|fire}}, {action: notify.mobile_app_liis_iphone, data: {message: smoke|fire}}, {action: notify.mobile_app_oleg_galaxy, data: {message: smoke|fire}}, {action: lock.unlock, target: {entity_id: lock.yale_linus}}]}]]}
- id: tallinn-quiet-hours
  house: tallinn
  tags: [create, condition, reason]
  source: model-written
  say: [the downstairs neighbour complained again so every night at ten put the symfonisk volume to twenty percent unless party mode is on]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: state, entity_id: input_boolean.party_mode, state: 'off'}], actions: [{action: media_player.volume_set, target: {entity_id: media_player.symfonisk}, data: {volume_level: 0.2}}]}]]}
- id: tallinn-blind-correction
  house: tallinn
  room: Rasmus's room
  tags: [create, self-correction, days]
  source: model-written
  say: [my blind should go up at nine no wait ten on weekends]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_rasmus}}]}]]}
- id: tallinn-lamp-before-sunset
  house: tallinn
  tags: [create, sun, condition]
  source: model-written
  say: [floor lamp on half an hour before sunset but only if somebody is actually home]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_floor_lamp}}]}]]}
- id: tallinn-mocca-misheard
  house: tallinn
  tags: [create, misheard, duration]
  source: model-written
  say: [the mocha master should turn itself off after it has been on forty minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.moccamaster, to: 'on', for: {minutes: 40}}], actions: [{action: switch.turn_off, target: {entity_id: switch.moccamaster}}]}], [{triggers: [{trigger: state, entity_id: switch.moccamaster, to: 'on'}], actions: [{delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.moccamaster}}]}], [{triggers: [{trigger: state, entity_id: switch.moccamaster, to: 'on'}], actions: [{delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.moccamaster}}], mode: restart}]]}
- id: tallinn-kitchen-empty
  house: tallinn
  tags: [create, duration, reason]
  source: model-written
  say: [nobody in this flat turns off the kitchen light so if there's no movement there for fifteen minutes just turn it off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'off', for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen_ceiling}}]}]]}
- id: tallinn-balcony-heat
  house: tallinn
  tags: [create, duration, multi-action]
  source: model-written
  say: [we are heating the street if balcony door stays open five minutes heat pump off and message me]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on', for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin}}, {action: notify.mobile_app_rasmus_pixel, data: {message: .}}]}]]}
- id: tallinn-bins
  house: tallinn
  tags: [create, announce, days]
  source: model-written
  say: [every sunday at eight in the evening say on the speaker take out the bottles]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: bottles}}]}]]}
- id: tallinn-rain-window
  house: tallinn
  tags: [create, condition, notify]
  source: model-written
  say: ['Is it possible to warn Liis when it starts raining, but only if the kitchen window is open?']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: weather.tallinn, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: 'on'}], actions: [{action: notify.mobile_app_liis_iphone, data: {message: rain|window}}]}], [{triggers: [{trigger: state, entity_id: weather.tallinn, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: 'on'}], actions: [{action: notify.mobile_app_liis_iphone, data: {message: rain|window}}]}], [{triggers: [{trigger: state, entity_id: weather.tallinn, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: 'on'}], actions: [{action: notify.mobile_app_liis_iphone, data: {message: rain|window}}]}], [{triggers: [{trigger: state, entity_id: weather.tallinn, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: 'on'}], actions: [{action: notify.mobile_app_liis_iphone, data: {message: rain|window}}]}]]}
- id: tallinn-co2-red
  house: tallinn
  tags: [create, numeric, colour, second-language]
  source: model-written
  say: [i would like that floor lamp becomes red when the co2 is more than 1200 so we know to make some air]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_co2, above: 1200}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_floor_lamp}, data: {color_name: red}}]}]]}
- id: tallinn-child-doorbell
  house: tallinn
  room: Living room
  tags: [create, child, pronoun]
  source: model-written
  say: [um my uncle oleg never hears the doorbell so can you make his led strip go blue every time somebody rings it]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.oleg_led_strip}, data: {color_name: blue}}]}]]}
- id: tallinn-autolock
  house: tallinn
  tags: [create, duration, state-wording]
  source: model-written
  say: [the front door should never stay unlocked longer than ten minutes just lock it automatically]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: lock.yale_linus, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.yale_linus}}]}], [{triggers: [{trigger: state, entity_id: lock.yale_linus, to: unlocked}], actions: [{delay: {minutes: 10}}, {action: lock.lock, target: {entity_id: lock.yale_linus}}]}], [{triggers: [{trigger: state, entity_id: lock.yale_linus, to: unlocked}], actions: [{delay: {minutes: 10}}, {action: lock.lock, target: {entity_id: lock.yale_linus}}], mode: restart}]]}
- id: tallinn-coffee-later
  house: tallinn
  tags: [modify, increment]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}, {id: balcony_on, alias: Balcony lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_string}}]}]
  say: [make the morning coffee twenty minutes later]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:20:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_string}}]}]]}
- id: tallinn-boiler-limit
  house: tallinn
  tags: [modify, plain, numeric]
  source: model-written
  given: [{id: boiler_price, alias: Boiler off when expensive, triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_ee, above: 20}], actions: [{action: switch.turn_off, target: {entity_id: switch.boiler}}]}]
  say: [change the boiler rule to thirty cents]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_ee, above: 30}], actions: [{action: switch.turn_off, target: {entity_id: switch.boiler}}]}]]}
- id: tallinn-hall-dimmer
  house: tallinn
  tags: [modify, vague, ask]
  source: model-written
  given: [{id: hall_motion, alias: Hallway motion light, triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 80}}]}]
  say: [the hallway motion rule is too bright change it]
  answers: [forty percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 40}}]}]]}
- id: tallinn-laundry-liis
  house: tallinn
  tags: [modify, notify]
  source: model-written
  given: [{id: laundry, alias: Laundry done, triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: The laundry is done}}]}, {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}]
  say: [laundry message should go to liis also]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: laundry}}, {action: notify.mobile_app_liis_iphone, data: {message: laundry}}]}, {triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}]]}
- id: tallinn-kratt-days
  house: tallinn
  tags: [modify, days, idiom]
  source: model-written
  given: [{id: kratt, alias: Kratt cleaning, triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]
  say: [kratt cleaning on friday instead of thursday monday stays]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]]}
- id: tallinn-coffee-if-home
  house: tallinn
  tags: [modify, condition]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}]
  say: [the coffee automation should only run if i'm home]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.rasmus, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}]]}
- id: tallinn-sauna-restate
  house: tallinn
  tags: [modify, restate]
  source: model-written
  given: [{id: sauna_ready, alias: Sauna ready, triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 70}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: Sauna is ready}}]}]
  say: [Seventy is not a sauna. From now on tell me the sauna is ready when it goes over 85 instead.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 85}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: sauna|ready}}]}]]}
- id: tallinn-towel-shorter
  house: tallinn
  tags: [modify, duration]
  source: model-written
  given: [{id: towel, alias: Towel rail after shower, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
  say: [in the towel rail rule half an hour is enough]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]]}
- id: tallinn-balcony-add
  house: tallinn
  tags: [modify, add-action]
  source: model-written
  given: [{id: balcony_on, alias: Balcony lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_string}}]}, {id: boiler_price, alias: Boiler off when expensive, triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_ee, above: 20}], actions: [{action: switch.turn_off, target: {entity_id: switch.boiler}}]}]
  say: [add to the balcony sunset thing that the living room curtains close too]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_string}}, {action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_ee, above: 20}], actions: [{action: switch.turn_off, target: {entity_id: switch.boiler}}]}]]}
- id: tallinn-readback-time
  house: tallinn
  tags: [modify, read-back]
  source: model-written
  say: [balcony lights off every night at eleven, no make it midnight]
  expect: {automations: [[{triggers: [{trigger: time, at: '00:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.balcony_string}}]}]]}
- id: tallinn-readback-who
  house: tallinn
  tags: [modify, read-back, notify]
  source: model-written
  say: [if outside temperature drops below minus ten notify me, not me send it to oleg its his car]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.ruuvi_outside, below: -10}], actions: [{action: notify.mobile_app_oleg_galaxy, data: {message: .}}]}]]}
- id: tallinn-readback-days
  house: tallinn
  tags: [modify, read-back, days]
  source: model-written
  say: [turn on the towel rail every morning at six thirty, hmm only on workdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}]]}
- id: tallinn-list
  house: tallinn
  tags: [manage, list]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}, {id: boiler_price, alias: Boiler off when expensive, triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_ee, above: 20}], actions: [{action: switch.turn_off, target: {entity_id: switch.boiler}}]}, {id: sauna_ready, alias: Sauna ready, triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 70}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: Sauna is ready}}]}]
  say: [what rules do we even have]
  expect: {mentions: [coffee|moccamaster, boiler, sauna], unchanged: true}
- id: tallinn-explain-boiler
  house: tallinn
  tags: [manage, explain]
  source: model-written
  given: [{id: boiler_price, alias: Boiler off when expensive, triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_ee, above: 20}], actions: [{action: switch.turn_off, target: {entity_id: switch.boiler}}]}, {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}]
  say: [why does the boiler keep turning off by itself]
  expect: {mentions: ['price|nord ?pool|expensive'], unchanged: true}
- id: tallinn-pause-kratt
  house: tallinn
  tags: [manage, disable]
  source: model-written
  given: [{id: kratt, alias: Kratt cleaning, triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {id: balcony_on, alias: Balcony lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_string}}]}]
  say: [pause the kratt cleaning rule don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_string}}]}]]}
- id: tallinn-delete-balcony
  house: tallinn
  tags: [manage, delete]
  source: model-written
  given: [{id: balcony_on, alias: Balcony lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_string}}]}, {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}]
  say: [delete the balcony lights one]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}]]}
- id: tallinn-enable-coffee
  house: tallinn
  tags: [manage, enable]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}], initial_state: false}]
  say: [turn the morning coffee automation back on]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}]]}
- id: tallinn-undo
  house: tallinn
  tags: [manage, undo]
  source: model-written
  say: [if the kitchen window opens turn off the kitchen hood, 'yes', actually undo that]
  expect: {automations: [[]]}
- id: tallinn-when-kratt
  house: tallinn
  tags: [manage, explain]
  source: model-written
  given: [{id: kratt, alias: Kratt cleaning, triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {id: laundry, alias: Laundry done, triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_rasmus_pixel, data: {message: The laundry is done}}]}]
  say: [which days does kratt clean]
  expect: {mentions: [monday, thursday], unchanged: true}
- id: tallinn-now-sauna
  house: tallinn
  tags: [control, plain]
  source: model-written
  say: [sauna heater on]
  expect: {states: {switch.harvia: 'on'}}
- id: tallinn-now-lamp
  house: tallinn
  room: Living room
  tags: [control]
  source: model-written
  say: [floor lamp to forty percent please]
  expect: {states: {light.tradfri_floor_lamp: {state: 'on', brightness: 102}}}
- id: tallinn-now-here
  house: tallinn
  room: Kitchen
  tags: [control, room]
  source: model-written
  states: {light.kitchen_ceiling: 'on', light.hallway: 'on'}
  say: [light off in here]
  expect: {states: {light.kitchen_ceiling: 'off'}}
- id: tallinn-q-price
  house: tallinn
  tags: [question]
  source: model-written
  say: [how much is the electricity price right now]
  expect: {mentions: ['11[.,]4|\b11\b|eleven'], unchanged: true}
- id: tallinn-q-sauna
  house: tallinn
  tags: [question]
  source: model-written
  states: {sensor.sauna_temperature: '68'}
  say: ['How hot is the sauna?']
  expect: {mentions: [68|sixty.eight], unchanged: true}
- id: tallinn-no-dishwasher
  house: tallinn
  tags: [refuse, missing-device]
  source: model-written
  say: [start the dishwasher automatically when electricity is under five cents]
  expect: {unchanged: true}
- id: tallinn-no-mailbox
  house: tallinn
  tags: [refuse, missing-device]
  source: model-written
  say: [if something is put in the mailbox notify me]
  expect: {unchanged: true}
- id: tallinn-overheard
  house: tallinn
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: [no i told him if he's late with the rent again he can find another flat]
  expect: {unchanged: true}
