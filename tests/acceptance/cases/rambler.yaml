- id: rambler-porch-sunset
  house: rambler
  room: Living room
  tags: [create, plain, sun]
  source: model-written
  say: [turn the porch light on at sunset every night]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: rambler-coffee-morning
  house: rambler
  room: Kitchen
  tags: [create, plain, time]
  source: model-written
  say: ['Start the coffee pot at 6:15 every morning.']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_coffee}}]}]]}
- id: rambler-mailbox
  house: rambler
  room: Kitchen
  tags: [create, plain, notify]
  source: model-written
  say: [when the mailbox opens send a message to my phone that the mail's here]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.yolink_mailbox, to: 'on'}], actions: [{action: notify.mobile_app_carols_iphone, data: {message: mail}}]}]]}
- id: rambler-lock-night
  house: rambler
  room: Master bedroom
  tags: [create, plain, time]
  source: model-written
  say: [lock the front door every night at nine thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]]}
- id: rambler-stairs-motion
  house: rambler
  room: Kitchen
  tags: [create, plain, motion]
  source: model-written
  say: [when there's motion on the basement stairs turn on the stairs light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.basement_stairs_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.basement_stairs}}]}]]}
- id: rambler-dehumidifier
  house: rambler
  room: Rec room
  tags: [create, plain, numeric]
  source: model-written
  say: [turn on the dehumidifier when the basement humidity goes over 60]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}]]}
- id: rambler-garage-light
  house: rambler
  room: Garage
  tags: [create, plain]
  source: model-written
  say: [garage light on when the garage door opens]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}], [{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: [open, opening]}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}]]}
- id: rambler-heat-down
  house: rambler
  room: Hallway
  tags: [create, plain, climate]
  source: model-written
  say: ['Would you please set the thermostat to 64 at 10 p.m. every night?']
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 64}}]}]]}
- id: rambler-dryer-done
  house: rambler
  room: Laundry room
  tags: [create, plain, announce]
  source: model-written
  say: [when the dryer stops running announce that the clothes are dry]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.dryer_running, to: 'off', from: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: cloth|dry}}]}]]}
- id: rambler-shade-sunrise
  house: rambler
  room: Living room
  tags: [create, plain, sun]
  source: model-written
  say: [open the picture window shade at sunrise]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, target: {entity_id: cover.picture_window_shade}}]}]]}
- id: rambler-lock-battery
  house: rambler
  room: Front entry
  tags: [create, plain, numeric, notify]
  source: model-written
  say: [notify erik when the schlage battery drops below twenty percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.schlage_encode_battery, below: 20}], actions: [{action: notify.mobile_app_eriks_pixel, data: {message: batter|schlage|lock}}]}]]}
- id: rambler-service-door
  house: rambler
  room: Garage
  tags: [create, plain]
  source: model-written
  say: [whenever the service door opens turn on the garage light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.service_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}]]}
- id: rambler-sump-high-water
  house: rambler
  room: Utility room
  tags: [create, notify, chatty, multi-action]
  source: model-written
  say: [we had that awful mess down here two springs ago so if the sump pit ever shows high water i want dennis and erik both to get a message]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: 'on'}], actions: [{action: notify.mobile_app_dennis_galaxy, data: {message: sump|water}}, {action: notify.mobile_app_eriks_pixel, data: {message: sump|water}}]}]]}
- id: rambler-sump-runs-long
  house: rambler
  room: Kitchen
  tags: [create, misheard, duration, notify]
  source: model-written
  say: [if the some pump runs for more than five minutes straight text dennis]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.sump_pump_running, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_dennis_galaxy, data: {message: sump|pump}}]}]]}
- id: rambler-leak-shutoff
  house: rambler
  room: Laundry room
  tags: [create, multi-trigger, multi-action]
  source: model-written
  say: [if there's a leak by the washer or the water heater shut off the main water and let me know on my phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [binary_sensor.washer_leak, binary_sensor.water_heater_leak], to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.zooz_titan}}, {action: notify.mobile_app_carols_iphone, data: {message: .}}]}]]}
- id: rambler-big-door-night
  house: rambler
  room: Living room
  tags: [create, condition, pronoun, idiom]
  source: model-written
  say: [if the big door is still open at nine at night close it will ya]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: state, entity_id: cover.ratgdo_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}], [{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}]]}
- id: rambler-block-heater
  house: rambler
  room: Garage
  tags: [create, condition, numeric, order]
  source: model-written
  say: ['the truck''s block heater, turn that on at five every morning but only if it''s below zero outside']
  expect: {automations: [[{triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.acurite_outdoor_temperature, below: 0}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}]]}
- id: rambler-bird-bath
  house: rambler
  room: Kitchen
  tags: [create, two-rules, numeric, pronoun]
  source: model-written
  say: [when it drops under 32 outside turn on the bird bath heater and when it gets back above 40 shut it off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.acurite_outdoor_temperature, below: 32}], actions: [{action: switch.turn_on, target: {entity_id: switch.bird_bath_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.acurite_outdoor_temperature, above: 40}], actions: [{action: switch.turn_off, target: {entity_id: switch.bird_bath_heater}}]}]]}
- id: rambler-iron
  house: rambler
  room: Sewing room
  tags: [create, duration, chatty]
  source: model-written
  say: ['oh for dumb i left it on again, okay any time the iron''s been on for half an hour just shut it off']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.iron, to: 'on', for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.iron}}]}], [{triggers: [{trigger: state, entity_id: switch.iron, to: 'on'}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.iron}}]}], [{triggers: [{trigger: state, entity_id: switch.iron, to: 'on'}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.iron}}], mode: restart}]]}
- id: rambler-hall-night
  house: rambler
  room: Master bedroom
  tags: [create, window, brightness]
  source: model-written
  say: [between eleven at night and six in the morning if there's motion in the hall put the hall light on at fifteen percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}]}]]}
- id: rambler-grandkids-slider
  house: rambler
  room: Dining room
  tags: [create, condition, announce]
  source: model-written
  say: [when grandkids visiting is on and the slider opens announce that somebody's going out on the deck]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.patio_door, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.grandkids_visiting, state: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: deck}}]}]]}
- id: rambler-turtle-green
  house: rambler
  room: Grandkids room
  tags: [create, child, color]
  source: model-written
  say: [um can you make the turtle turn green every morning at seven cause grandma says that's when we can get up]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.turtle_night_light}, data: {color_name: green}}]}]]}
- id: rambler-grow-lights
  house: rambler
  room: Sewing room
  tags: [create, on-off, time]
  source: model-written
  say: [I need the grow lights on from 6 a.m. to 8 p.m. every day for my tomato seedlings.]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.grow_lights}}]}, {triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.grow_lights}}]}]]}
- id: rambler-tree
  house: rambler
  room: Living room
  tags: [create, sun-offset, on-off]
  source: model-written
  say: [have the christmas tree come on half an hour before sunset and go off at ten thirty]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.christmas_tree}}]}, {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.christmas_tree}}]}]]}
- id: rambler-sven
  house: rambler
  room: Living room
  tags: [create, days, idiom, self-correction]
  source: model-written
  say: [run sven at ten in the morning on mondays and thursdays no wait thursday is quilting make it mondays and fridays]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: rambler-garbage
  house: rambler
  room: Kitchen
  tags: [create, days, notify]
  source: model-written
  say: [every tuesday at seven in the evening send dennis a reminder to take the garbage cans down]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_dennis_galaxy, data: {message: garbage|cans|trash}}]}]]}
- id: rambler-deep-freeze
  house: rambler
  room: Laundry room
  tags: [create, ask, numeric, notify]
  source: model-written
  say: [send me a message if the deep freeze gets too warm we've got all that venison in there]
  answers: [anything over fifteen degrees]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.deep_freeze_temperature, above: 15}], actions: [{action: notify.mobile_app_carols_iphone, data: {message: freez|venison|warm}}]}]]}
- id: rambler-blanket
  house: rambler
  room: Master bedroom
  tags: [create, ask, time]
  source: model-written
  say: [turn on the electric blanket every night before we go to bed]
  answers: [quarter after nine at night]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]]}
- id: rambler-which-heater
  house: rambler
  room: Kitchen
  tags: [create, ask, ambiguous]
  source: model-written
  say: [shut the heater off every night at eight]
  answers: [the hot dawg]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.garage_heater}}]}]]}
- id: rambler-driveway
  house: rambler
  room: Living room
  tags: [create, on-off, sun, condition]
  source: model-written
  say: [when there's motion in the driveway and the sun is down turn on the floodlight for five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_flood}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway_flood}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_flood}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway_flood}}], mode: restart}]]}
- id: rambler-shop-empty
  house: rambler
  room: Workshop
  tags: [create, duration, motion]
  source: model-written
  say: [shut the lights off in here when there hasn't been any motion for twenty minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.workshop_motion, to: 'off', for: {minutes: 20}}], actions: [{action: light.turn_off, target: {entity_id: light.workshop}}]}]]}
- id: rambler-bath-fan
  house: rambler
  room: Bathroom
  tags: [create, second-language, numeric]
  source: model-written
  say: [please when the humidity of bathroom is more than seventy you make on the fan of bathroom]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom}}]}]]}
- id: rambler-both-gone
  house: rambler
  room: Front entry
  tags: [create, presence, multi-action]
  source: model-written
  say: [once dennis and i have both left the house turn off the fireplace and lock the front door]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [person.carol, person.dennis], to: not_home}], conditions: [{condition: state, entity_id: person.carol, state: not_home}, {condition: state, entity_id: person.dennis, state: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.heat_n_glo}}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}]}], [{triggers: [{trigger: state, entity_id: [person.carol, person.dennis], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.carol, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.dennis, state: home}]}], actions: [{action: switch.turn_off, target: {entity_id: switch.heat_n_glo}}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]]}
- id: rambler-doorbell-shop
  house: rambler
  room: Kitchen
  tags: [create, condition, order, notify]
  source: model-written
  say: [dennis can't hear a thing down there so if the shop lights are on and somebody rings the doorbell send it to his phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: 'on'}], conditions: [{condition: state, entity_id: light.workshop, state: 'on'}], actions: [{action: notify.mobile_app_dennis_galaxy, data: {message: door|bell|ring}}]}]]}
- id: rambler-smoke
  house: rambler
  room: Hallway
  tags: [create, multi-action, notify]
  source: model-written
  say: ['If the smoke alarm goes off, turn on the hall light and the entry light, unlock the front door, and message Erik.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.first_alert_smoke, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: [light.hallway, light.entry]}}, {action: lock.unlock, target: {entity_id: lock.schlage_encode}}, {action: notify.mobile_app_eriks_pixel, data: {message: smoke|fire|alarm}}]}]]}
- id: rambler-soaker
  house: rambler
  room: Kitchen
  tags: [create, days, on-off]
  source: model-written
  say: [wednesdays and saturdays run the soaker hose for forty five minutes starting at six a m]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_hose}}, {delay: {minutes: 45}}, {action: valve.close_valve, target: {entity_id: valve.garden_hose}}]}], [{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_hose}}]}, {triggers: [{trigger: time, at: '06:45:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.garden_hose}}]}]]}
- id: rambler-radon
  house: rambler
  room: Rec room
  tags: [create, misheard, numeric, notify]
  source: model-written
  say: [if the ray don goes above four send erik a message]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 4}], actions: [{action: notify.mobile_app_eriks_pixel, data: {message: .}}]}]]}
- id: rambler-coffee-seven
  house: rambler
  room: Kitchen
  tags: [modify, plain, time]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_coffee}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [change the morning coffee to seven o'clock]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_coffee}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: rambler-setback-warmer
  house: rambler
  room: Master bedroom
  tags: [modify, increment]
  source: model-written
  given: [{id: night_heat, alias: Night setback, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63}}]}]
  say: [uff da it's cold in here at night make that night setback two degrees warmer]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 65}}]}]]}
- id: rambler-sump-add-dennis
  house: rambler
  room: Utility room
  tags: [modify, notify]
  source: model-written
  given: [{id: sump, alias: Sump high water alert, triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: 'on'}], actions: [{action: notify.mobile_app_eriks_pixel, data: {message: High water in the sump pit}}]}]
  say: [that sump alert that goes to erik have it go to dennis too]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: 'on'}], actions: [{action: notify.mobile_app_eriks_pixel, data: {message: sump|water}}, {action: notify.mobile_app_dennis_galaxy, data: {message: sump|water}}]}]]}
- id: rambler-garage-longer
  house: rambler
  room: Garage
  tags: [modify, duration, chatty]
  source: model-written
  given: [{id: garage_open, alias: Garage left open, triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_carols_iphone, data: {message: The garage door is open}}]}]
  say: [that garage left open message keeps coming while he's still snow blowing make it wait thirty minutes instead of ten]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 30}}], actions: [{action: notify.mobile_app_carols_iphone, data: {message: garage}}]}]]}
- id: rambler-porch-earlier
  house: rambler
  room: Living room
  tags: [modify, increment, sun-offset]
  source: model-written
  given: [{id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: lock, alias: Lock up at night, triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
  say: [The porch light should come on 20 minutes earlier than it does now.]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:20:00'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]]}
- id: rambler-lockup-add-garage
  house: rambler
  room: Master bedroom
  tags: [modify, add-action]
  source: model-written
  given: [{id: lock, alias: Lock up at night, triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
  say: [when you lock up at night close the garage door too]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}]]}
- id: rambler-hall-brighter
  house: rambler
  room: Hallway
  tags: [modify, restate, brightness]
  source: model-written
  given: [{id: hall, alias: Hall night light, triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}]}]
  say: ['i can hardly see with the hall night light, have it come on at thirty percent from now on']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}]]}
- id: rambler-roomba-drop-day
  house: rambler
  room: Living room
  tags: [modify, days]
  source: model-written
  given: [{id: roomba, alias: Roomba schedule, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]
  say: [take wednesday off the roomba schedule that's when we have the kids]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: rambler-lamp-swap
  house: rambler
  room: Living room
  tags: [modify, swap-device]
  source: model-written
  given: [{id: evening_lamp, alias: Evening lamp, triggers: [{trigger: time, at: '17:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.davenport_lamp}}]}]
  say: [for the evening lamp use dennis's lamp instead of the davenport one]
  expect: {automations: [[{triggers: [{trigger: time, at: '17:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.dads_reading_lamp}}]}]]}
- id: rambler-sound-machine-amend
  house: rambler
  room: Grandkids room
  tags: [modify, readback, condition]
  source: model-written
  say: [turn on the sound machine at seven thirty every evening, oh but only when grandkids visiting is on]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:30:00'}], conditions: [{condition: state, entity_id: input_boolean.grandkids_visiting, state: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}]}]]}
- id: rambler-garage-cold-amend
  house: rambler
  room: Garage
  tags: [modify, readback, numeric]
  source: model-written
  say: [turn on the garage heater when the garage gets below thirty five, no make it thirty eight]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, below: 38}], actions: [{action: switch.turn_on, target: {entity_id: switch.garage_heater}}]}]]}
- id: rambler-fridge-amend
  house: rambler
  room: Kitchen
  tags: [modify, readback, notify]
  source: model-written
  say: [send me a message if the fridge door is open for three minutes, actually send that to dennis instead he's the one who does it]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: 'on', for: {minutes: 3}}], actions: [{action: notify.mobile_app_dennis_galaxy, data: {message: fridge|refrigerator}}]}]]}
- id: rambler-list
  house: rambler
  room: Kitchen
  tags: [manage, list]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_coffee}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: sump, alias: Sump high water alert, triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: 'on'}], actions: [{action: notify.mobile_app_eriks_pixel, data: {message: High water in the sump pit}}]}]
  say: [what all automations has erik got set up for us]
  expect: {mentions: [coffee, porch, sump], unchanged: true}
- id: rambler-explain-sump
  house: rambler
  room: Utility room
  tags: [manage, explain]
  source: model-written
  given: [{id: sump, alias: Sump high water alert, triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: 'on'}], actions: [{action: notify.mobile_app_eriks_pixel, data: {message: High water in the sump pit}}]}, {id: lock, alias: Lock up at night, triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
  say: [what happens if the sump pit gets high water]
  expect: {mentions: [erik], unchanged: true}
- id: rambler-pause-coffee
  house: rambler
  room: Kitchen
  tags: [manage, disable]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_coffee}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [we're going to arizona so turn off the morning coffee automation but don't erase it]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_coffee}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: rambler-delete-tree
  house: rambler
  room: Living room
  tags: [manage, delete]
  source: model-written
  given: [{id: tree, alias: Christmas tree on, triggers: [{trigger: time, at: '16:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.christmas_tree}}]}, {id: lock, alias: Lock up at night, triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
  say: [the tree's down so you can delete the christmas tree automation]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]]}
- id: rambler-resume-setback
  house: rambler
  room: Hallway
  tags: [manage, enable]
  source: model-written
  given: [{id: night_heat, alias: Night setback, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63}}], initial_state: false}]
  say: [turn the night setback automation back on]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63}}]}]]}
- id: rambler-undo
  house: rambler
  room: Kitchen
  tags: [manage, undo]
  source: model-written
  given: [{id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [turn on the deck light whenever the patio door opens, 'yes', oh never mind undo that]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: rambler-close-garage-now
  house: rambler
  room: Kitchen
  tags: [control, plain]
  source: model-written
  states: {cover.ratgdo_door: open}
  say: [close the garage door please]
  expect: {states: {cover.ratgdo_door: closed}}
- id: rambler-lamp-half
  house: rambler
  room: Living room
  tags: [control, brightness]
  source: model-written
  say: [put the davenport lamp on at forty percent]
  expect: {states: {light.davenport_lamp: {state: 'on', brightness: 102}}}
- id: rambler-downstairs-off
  house: rambler
  room: Kitchen
  tags: [control, multi-action]
  source: model-written
  states: {light.rec_room: 'on', media_player.vizio: 'on', light.kitchen_ceiling: 'on'}
  say: [the kids left everything on again shut off the rec room lights and the downstairs tv]
  expect: {states: {light.rec_room: 'off', media_player.vizio: 'off'}}
- id: rambler-garage-temp
  house: rambler
  room: Kitchen
  tags: [question]
  source: model-written
  say: [how cold is it out in the garage]
  expect: {mentions: [44|forty.four], unchanged: true}
- id: rambler-is-locked
  house: rambler
  room: Master bedroom
  tags: [question]
  source: model-written
  states: {lock.schlage_encode: unlocked}
  say: ['Is the front door locked?']
  expect: {mentions: [unlocked|not locked|isn.t locked], unchanged: true}
- id: rambler-when-coffee
  house: rambler
  room: Kitchen
  tags: [question, explain]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_coffee}}]}, {id: night_heat, alias: Night setback, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63}}]}]
  say: [what time is the coffee set to start in the morning]
  expect: {mentions: ['6[:.]30|six.thirty|half past (six|6)'], unchanged: true}
- id: rambler-no-softener
  house: rambler
  room: Utility room
  tags: [refuse, missing-device]
  source: model-written
  say: [tell dennis when the water softener is low on salt]
  answers: [no never mind then]
  expect: {unchanged: true}
- id: rambler-no-sauna
  house: rambler
  room: Kitchen
  tags: [refuse, missing-device]
  source: model-written
  say: [turn on the sauna every saturday at four in the afternoon]
  answers: [no forget it]
  expect: {unchanged: true}
- id: rambler-overheard
  house: rambler
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: [so i says to marlys when you get up to the lake you call me and she says oh you betcha and then she never did]
  expect: {unchanged: true}
