- id: calgary-tank-leak-water-off
  house: calgary
  tags: [create, plain]
  source: model-written
  say: [automatically shut off the main water if the hot water tank leaks]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hot_water_tank_leak, to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}]}]]}
- id: calgary-porch-by-itself
  house: calgary
  tags: [create, plain, sun]
  source: model-written
  say: [i would like that the porch light comes on by itself at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: calgary-nursery-too-cold
  house: calgary
  tags: [create, plain, numeric]
  source: model-written
  say: [I want to get a notification on my phone if the nursery is colder than 18 degrees.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 18}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: .}}]}]]}
- id: calgary-door-should-lock
  house: calgary
  tags: [create, plain, time]
  source: model-written
  say: [the front door should lock itself every night at ten thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]]}
- id: calgary-garage-lights-with-door
  house: calgary
  tags: [create, plain]
  source: model-written
  say: [garage lights on whenever the garage door opens]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.garage_door, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}], [{triggers: [{trigger: state, entity_id: cover.garage_door, to: [open, opening]}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}]]}
- id: calgary-washer-finished-mateo
  house: calgary
  tags: [create, plain, notify]
  source: model-written
  say: [is there a way to have mateo get a message when the washer is finished]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_mateos_pixel, data: {message: wash|laundry}}]}]]}
- id: calgary-radon-air-exchanger
  house: calgary
  tags: [create, plain, numeric]
  source: model-written
  say: [if radon is more than 150 the air exchanger should be turned on]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 150}], actions: [{action: fan.turn_on, target: {entity_id: fan.hrv}}]}]]}
- id: calgary-furnace-morning
  house: calgary
  tags: [create, plain, time]
  source: model-written
  say: [make sure the furnace gets set to 22 every morning at six]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 22}}]}]]}
- id: calgary-owen-home
  house: calgary
  tags: [create, plain, presence]
  source: model-written
  say: [let me know any time owen gets home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.owen, to: home}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: owen|home}}]}]]}
- id: calgary-nap-white-noise
  house: calgary
  tags: [create, plain]
  source: model-written
  say: [Start the white noise automatically when nap mode is turned on.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.hatch}}]}]]}
- id: calgary-deep-freeze-left-open
  house: calgary
  tags: [create, plain, duration]
  source: model-written
  say: [warn me if the deep freeze lid is left open for five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.deep_freeze_lid, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: freez|lid}}]}]]}
- id: calgary-blind-every-evening
  house: calgary
  tags: [create, plain, time]
  source: model-written
  room: Nursery
  say: [i'd like the nursery blind to go down on its own at 7 every evening]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.nursery_blind}}]}]]}
- id: calgary-any-leak-both
  house: calgary
  tags: [create, multi-action, notify, reason]
  source: model-written
  say: [so our neighbours just had their basement flood and i'm paranoid now what i want is if any of the leak sensors gets wet the water shuts off and me and mateo both get an alert]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [binary_sensor.hot_water_tank_leak, binary_sensor.dishwasher_leak, binary_sensor.washer_leak], to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: notify.mobile_app_megans_iphone, data: {message: .}}, {action: notify.mobile_app_mateos_pixel, data: {message: .}}], mode: single}]]}
- id: calgary-block-heater-only-if
  house: calgary
  tags: [create, condition, negative-number]
  source: model-written
  say: [i want the block heater to come on at 4 am but only if it's colder than minus fifteen outside]
  expect: {automations: [[{triggers: [{trigger: time, at: '04:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}]]}
- id: calgary-not-heating-the-street
  house: calgary
  tags: [create, duration, reason]
  source: model-written
  say: [we are not paying to heat the whole street so the garage heater should shut off if the overhead door has been open for more than three minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.garage_heater}}]}], [{triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.garage_heater}, data: {hvac_mode: 'off'}}]}]]}
- id: calgary-never-let-bottle-warmer
  house: calgary
  tags: [create, duration, state-wording]
  source: model-written
  say: [never let the bottle warmer stay on longer than fifteen minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: 'on', for: {minutes: 15}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}], [{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: 'on'}], actions: [{delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}], [{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: 'on'}], actions: [{delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}], mode: restart}]]}
- id: calgary-humidity-band
  house: calgary
  tags: [create, two-rules, second-language]
  source: model-written
  say: [i would like that the humidifier of the nursery is turning on when the humidity there is less than 35 and when it is more than 50 it is turning off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.nursery_levoit}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, above: 50}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.nursery_levoit}}]}]]}
- id: calgary-night-feed-hall
  house: calgary
  tags: [create, window, brightness]
  source: model-written
  say: [i keep getting blinded on the way to night feeds so motion in the upstairs hall should put the hall light on at just ten percent but only between 11 pm and 6 am]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 10}}]}]]}
- id: calgary-chime-during-naps
  house: calgary
  tags: [create, two-rules, pronoun]
  source: model-written
  say: [the doorbell chime should be off while nap mode is on and then back on again when it's turned off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}, {triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: 'off'}], actions: [{action: switch.turn_on, target: {entity_id: switch.doorbell_chime}}]}]]}
- id: calgary-window-space-heater
  house: calgary
  tags: [create, multi-action, pronoun]
  source: model-written
  say: [my son thinks gas and electricity are free so if owen's window gets opened kill his space heater and send him a message saying close your window]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.owens_window, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.owens_space_heater}}, {action: notify.mobile_app_owens_iphone, data: {message: close.*window}}]}]]}
- id: calgary-garage-too-cold-ask
  house: calgary
  tags: [create, ask, vague]
  source: model-written
  answers: [below three degrees]
  say: [i want to be warned when the garage is getting too cold we keep paint out there]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, below: 3}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: .}}]}], [{triggers: [{trigger: numeric_state, entity_id: climate.garage_heater, attribute: current_temperature, below: 3}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: .}}]}]]}
- id: calgary-bedtime-heat-ask
  house: calgary
  tags: [create, ask, vague]
  source: model-written
  answers: [ten pm]
  say: [the thermostat should automatically go down to 19 at bedtime]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 19}}]}]]}
- id: calgary-which-humidifier-ask
  house: calgary
  tags: [create, ask, ambiguous]
  source: model-written
  answers: [the one in the baby's room]
  room: Kitchen
  say: [every day at nine in the morning the humidifier should be switched off]
  expect: {automations: [[{triggers: [{trigger: time, at: '09:00:00'}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.nursery_levoit}}]}]]}
- id: calgary-wildfire-smoke
  house: calgary
  tags: [create, multi-action, numeric]
  source: model-written
  say: ['For wildfire season, I''m trying to get the HRV to turn off and the Blueair to turn on whenever the outdoor PM2.5 goes over 50.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_pm25, above: 50}], actions: [{action: fan.turn_off, target: {entity_id: fan.hrv}}, {action: fan.turn_on, target: {entity_id: fan.blueair}}]}]]}
- id: calgary-school-wakeup
  house: calgary
  tags: [create, days, self-correction]
  source: model-written
  say: [owen sleeps through every alarm so monday to friday at seven no make that ten past seven his ceiling light should come on at full brightness]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:10:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.owens_ceiling}, data: {brightness_pct: 100}}]}]]}
- id: calgary-gemstones-evening
  house: calgary
  tags: [create, sun, on-then-off, misheard]
  source: model-written
  say: [i want the gem stone lights to be on from half an hour before sunset until eleven at night]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], actions: [{action: light.turn_on, target: {entity_id: light.gemstone}}]}, {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.gemstone}}]}]]}
- id: calgary-crying-still
  house: calgary
  tags: [create, duration, notify]
  source: model-written
  say: [if the baby is crying for two minutes straight then mateo should get told on his phone because he can't hear a thing with his headphones on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.nanit_crying, to: 'on', for: {minutes: 2}}], actions: [{action: notify.mobile_app_mateos_pixel, data: {message: cry|baby|hazel}}]}]]}
- id: calgary-mudroom-motion-off
  house: calgary
  tags: [create, on-then-off]
  source: model-written
  say: [looking for something simple mudroom light goes on with motion and goes off once there's been no motion for four minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: 'off', for: {minutes: 4}}], actions: [{action: light.turn_off, target: {entity_id: light.mudroom}}]}]]}
- id: calgary-nobody-home
  house: calgary
  tags: [create, presence, state-wording]
  source: model-written
  say: [when nobody is at home the fireplace should be off and the front door should be locked]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, target: {entity_id: switch.fireplace}}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}]}], [{triggers: [{trigger: state, entity_id: [person.megan, person.mateo, person.owen], to: not_home}], conditions: [{condition: state, entity_id: person.megan, state: not_home}, {condition: state, entity_id: person.mateo, state: not_home}, {condition: state, entity_id: person.owen, state: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.fireplace}}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}]}], [{triggers: [{trigger: state, entity_id: [person.megan, person.mateo, person.owen], from: home}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, target: {entity_id: switch.fireplace}}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]]}
- id: calgary-garage-check-at-nine
  house: calgary
  tags: [create, condition, multi-action]
  source: model-written
  say: [if the garage door is still open at 9 pm i want it closed and i want a text about it]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_megans_iphone, data: {message: garage|door}}]}]]}
- id: calgary-teen-leds
  house: calgary
  tags: [create, teen, colour]
  source: model-written
  room: Owen's room
  say: [ok so can you make it so like whenever i turn my ceiling light off the govee strip goes purple]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: light.owens_ceiling, to: 'off'}], actions: [{action: light.turn_on, target: {entity_id: light.govee_strip}, data: {color_name: purple}}]}]]}
- id: calgary-roomba-unless-nap
  house: calgary
  tags: [create, days, unless]
  source: model-written
  say: [run the roomba tuesdays and fridays at one in the afternoon unless nap mode is on]
  expect: {automations: [[{triggers: [{trigger: time, at: '13:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: input_boolean.nap_mode, state: 'off'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: calgary-boot-dryer-mateo
  house: calgary
  tags: [create, second-language, on-then-off]
  source: model-written
  say: [when mateo is arriving to home please the boot dryer must work during 45 minutes and after stop]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.mateo, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}], [{triggers: [{trigger: state, entity_id: person.mateo, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: restart}], [{triggers: [{trigger: state, entity_id: person.mateo, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}]}, {triggers: [{trigger: state, entity_id: switch.boot_dryer, to: 'on', for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}]]}
- id: calgary-frost-on-windows
  house: calgary
  tags: [create, negative-number, reason]
  source: model-written
  say: [we get ice on the inside of the windows in every cold snap so when it drops below minus twenty outside i need the april air humidifier set to 25 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: -20}], actions: [{action: humidifier.set_humidity, target: {entity_id: humidifier.aprilaire}, data: {humidity: 25}}]}]]}
- id: calgary-co-alarm
  house: calgary
  tags: [create, multi-action, announce]
  source: model-written
  say: ['If carbon monoxide is detected, the furnace must be shut off, and announce, everybody get out of the house.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.furnace_room_co, to: 'on'}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: get out}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.furnace_room_co, to: 'on'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: 'off'}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: get out}}]}]]}
- id: calgary-sneaking-out
  house: calgary
  tags: [create, window, either]
  source: model-written
  say: [not saying he sneaks out but i'd like to know on my phone if the patio door or the garage man door is opened between midnight and five in the morning]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [binary_sensor.patio_door, binary_sensor.garage_man_door], to: 'on'}], conditions: [{condition: time, after: '00:00:00', before: '05:00:00'}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: .}}]}]]}
- id: calgary-empty-rec-room
  house: calgary
  tags: [create, duration, condition, state-wording]
  source: model-written
  say: [the rec room lights shouldn't stay on when the room has been empty for twenty minutes but leave them alone if the tv down there is on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rec_room_occupancy, to: 'off', for: {minutes: 20}}], conditions: [{condition: state, entity_id: media_player.rec_room_tv, state: 'off'}], actions: [{action: light.turn_off, target: {entity_id: light.rec_room}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.rec_room_occupancy, to: 'off', for: {minutes: 20}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: media_player.rec_room_tv, state: 'on'}]}], actions: [{action: light.turn_off, target: {entity_id: light.rec_room}}]}]]}
- id: calgary-block-heater-earlier
  house: calgary
  tags: [modify, increment]
  source: model-written
  given: [{id: block_heater_on, alias: Block heater on, triggers: [{trigger: time, at: '04:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [mateo starts earlier now so have the block heater come on half an hour sooner]
  expect: {automations: [[{triggers: [{trigger: time, at: '03:30:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: calgary-setback-warmer
  house: calgary
  tags: [modify, plain]
  source: model-written
  given: [{id: night_setback, alias: Night setback, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 18}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
  say: [change the night setback to 20 degrees]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 20}}]}, {triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: calgary-leak-add-valve
  house: calgary
  tags: [modify, add-action]
  source: model-written
  given: [{id: dishwasher_leak_alert, alias: Dishwasher leak alert, triggers: [{trigger: state, entity_id: binary_sensor.dishwasher_leak, to: 'on'}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: Leak under the dishwasher}}]}]
  say: [the dishwasher leak alert should also shut off the main water]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.dishwasher_leak, to: 'on'}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: leak|dishwasher}}, {action: valve.close_valve, target: {entity_id: valve.main_water}}]}]]}
- id: calgary-coffee-weekdays
  house: calgary
  tags: [modify, plain, days]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: night_setback, alias: Night setback, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 18}}]}]
  say: [make the morning coffee weekdays only]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 18}}]}]]}
- id: calgary-garage-alert-to-mateo
  house: calgary
  tags: [modify, notify, reason]
  source: model-written
  given: [{id: garage_left_open, alias: Garage left open, triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: The garage door is open}}]}]
  say: [that garage left open message keeps buzzing me when i'm feeding her send it to mateo instead]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_mateos_pixel, data: {message: garage}}]}]]}
- id: calgary-hall-dimmer
  house: calgary
  tags: [modify, brightness]
  source: model-written
  given: [{id: hall_night_light, alias: Hall night light, triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 20}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: ['The hall night light is still too bright. Can you make it 5% instead of 20?']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 5}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: calgary-nap-no-lamp
  house: calgary
  tags: [modify, remove-action]
  source: model-written
  given: [{id: nap_time, alias: Nap time, triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.hatch}}, {action: cover.close_cover, target: {entity_id: cover.nursery_blind}}, {action: light.turn_on, target: {entity_id: light.nursery_lamp}, data: {brightness_pct: 5}}]}]
  say: [take the lamp out of the nap time automation she sleeps better in the dark]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.hatch}}, {action: cover.close_cover, target: {entity_id: cover.nursery_blind}}]}]]}
- id: calgary-porch-restated
  house: calgary
  tags: [modify, restating, sun]
  source: model-written
  given: [{id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: block_heater_on, alias: Block heater on, triggers: [{trigger: time, at: '04:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}]
  say: [from now on the porch light should come on twenty minutes before sunset instead of right at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:20:00'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: '04:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}]]}
- id: calgary-roomba-time-ask
  house: calgary
  tags: [modify, ask]
  source: model-written
  given: [{id: roomba_daily, alias: Roomba daily, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
  answers: [three thirty in the afternoon]
  say: [i need the daily roomba run moved to a different time]
  expect: {automations: [[{triggers: [{trigger: time, at: '15:30:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: calgary-readback-threshold
  house: calgary
  tags: [modify, amend, numeric]
  source: model-written
  say: [turn on the ensuite fan when the ensuite humidity goes over 60, hmm no make it seventy]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.ensuite_fan}}]}]]}
- id: calgary-readback-condition
  house: calgary
  tags: [modify, amend, condition]
  source: model-written
  say: [send me a notification when someone rings the doorbell, oh but only when nap mode is on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: 'on'}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: door|bell}}]}]]}
- id: calgary-readback-add-heater
  house: calgary
  tags: [modify, amend, add-action]
  source: model-written
  say: [turn off the rec room tv at eleven every night, and owen's space heater too]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.rec_room_tv}}, {action: switch.turn_off, target: {entity_id: switch.owens_space_heater}}]}]]}
- id: calgary-list
  house: calgary
  tags: [manage, list]
  source: model-written
  given: [{id: block_heater_on, alias: Block heater on, triggers: [{trigger: time, at: '04:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
  say: [what automations have we got set up]
  expect: {mentions: [block heater, porch, coffee], unchanged: true}
- id: calgary-explain-block-heater
  house: calgary
  tags: [manage, explain]
  source: model-written
  given: [{id: block_heater_on, alias: Block heater on, triggers: [{trigger: time, at: '04:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}, {id: night_setback, alias: Night setback, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 18}}]}]
  say: [how cold does it have to be for the block heater automation to run]
  expect: {mentions: [15|fifteen], unchanged: true}
- id: calgary-pause-roomba
  house: calgary
  tags: [manage, disable]
  source: model-written
  given: [{id: roomba_daily, alias: Roomba daily, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [switch off the roomba automation for now but don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: calgary-delete-coffee
  house: calgary
  tags: [manage, delete]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: night_setback, alias: Night setback, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 18}}]}]
  say: [get rid of the morning coffee automation for good nobody here is on a schedule any more]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 18}}]}]]}
- id: calgary-enable-block-heater
  house: calgary
  tags: [manage, enable]
  source: model-written
  given: [{id: block_heater_on, alias: Block heater on, triggers: [{trigger: time, at: '04:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}], initial_state: false}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [winter's back so turn the block heater automation on again]
  expect: {automations: [[{triggers: [{trigger: time, at: '04:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: calgary-undo-new-rule
  house: calgary
  tags: [manage, undo]
  source: model-written
  say: [turn on the fireplace every day at 5 pm, 'yes', actually undo that]
  expect: {automations: [[]]}
- id: calgary-lamp-in-here
  house: calgary
  tags: [control, room]
  source: model-written
  room: Nursery
  say: [lamp on at twenty percent please]
  expect: {states: {light.nursery_lamp: {state: 'on', brightness: 51}}}
- id: calgary-warm-the-garage
  house: calgary
  tags: [control, climate]
  source: model-written
  say: [set the garage heater to sixteen i'm going out to swap the tires]
  expect: {states: {climate.garage_heater: {state: heat, temperature: 16}}}
- id: calgary-water-off-now
  house: calgary
  tags: [control, urgent]
  source: model-written
  say: [there's water all over the floor shut off the main water right now]
  expect: {states: {valve.main_water: closed}}
- id: calgary-two-things-now
  house: calgary
  tags: [control, multi-action]
  source: model-written
  states: {light.kitchen_pot_lights: 'on'}
  say: [turn on the bottle warmer and turn off the kitchen pot lights]
  expect: {states: {switch.bottle_warmer: 'on', light.kitchen_pot_lights: 'off'}}
- id: calgary-nursery-humidity-question
  house: calgary
  tags: [question]
  source: model-written
  say: [what's the humidity in the baby's room]
  expect: {mentions: [41|forty.one], unchanged: true}
- id: calgary-garage-door-question
  house: calgary
  tags: [question]
  source: model-written
  states: {cover.garage_door: open}
  say: ['Is the garage door still open?']
  expect: {mentions: [open|yes], unchanged: true}
- id: calgary-no-hot-tub
  house: calgary
  tags: [refuse, missing-device]
  source: model-written
  answers: [no never mind]
  say: [i want the hot tub to start heating every friday at five pm]
  expect: {unchanged: true}
- id: calgary-no-mailbox
  house: calgary
  tags: [refuse, missing-device]
  source: model-written
  answers: [no forget it]
  say: [notify me when there is something in the mailbox]
  expect: {unchanged: true}
- id: calgary-overheard
  house: calgary
  tags: [refuse, overheard]
  source: model-written
  say: [yeah mom no she was up at two and again at four and then owen left the garage open all night i know i know]
  expect: {unchanged: true}
