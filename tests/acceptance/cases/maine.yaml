- id: maine-fence-sunset
  house: maine
  tags: [create, plain]
  source: model-written
  say: [turn on the electric fence at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_fence}}]}]]}
- id: maine-heat-tape
  house: maine
  tags: [create, plain]
  source: model-written
  say: ['When the outdoor temperature drops below 28, turn on the heat tape.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 28}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}]]}
- id: maine-barn-door-lights
  house: maine
  tags: [create, plain]
  source: model-written
  say: [when the barn door opens turn on the barn lights]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.barn_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.barn}}]}]]}
- id: maine-propane-low
  house: maine
  tags: [create, plain]
  source: model-written
  say: [send me a notification when the propane level goes below 30 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 30}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: propane|tank|fuel}}]}]]}
- id: maine-coffee-daily
  house: maine
  tags: [create, plain]
  source: model-written
  room: Kitchen
  say: ['please turn on the coffee maker at 5:15 every morning']
  expect: {automations: [[{triggers: [{trigger: time, at: '05:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_coffee}}]}]]}
- id: maine-stragglers
  house: maine
  tags: [create, sun, reason]
  source: model-written
  say: [the hens dawdle so close the pop door twenty five minutes after sundown]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '00:25:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.coop_door}}]}], [{triggers: [{trigger: sun, event: sunset}], actions: [{delay: '00:25:00'}, {action: cover.close_cover, target: {entity_id: cover.coop_door}}]}]]}
- id: maine-let-out-if-mild
  house: maine
  tags: [create, condition, order]
  source: model-written
  say: [as long as it's above fifteen degrees outside open up the coop door at seven every morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, above: 15}], actions: [{action: cover.open_cover, target: {entity_id: cover.coop_door}}]}]]}
- id: maine-generator-shed-load
  house: maine
  tags: [create, actions, idiom]
  source: model-written
  say: [whenever the generator kicks on kill the water heater and the dehumidifier and text wendell]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.rheem_water_heater}}, {action: humidifier.turn_off, target: {entity_id: humidifier.cellar}}, {action: notify.mobile_app_wendells_pixel, data: {message: .}}]}]]}
- id: maine-outage-both-ways
  house: maine
  tags: [create, two-rules, pronoun]
  source: model-written
  say: [text me when we lose grid power and text me again when it comes back]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.grid_power, to: 'off'}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.grid_power, to: 'on'}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]]}
- id: maine-pump-long-run
  house: maine
  tags: [create, duration, pronoun]
  source: model-written
  say: [if the well pump draws more than 500 watts for twenty minutes straight shut it off and send me a message]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.well_pump_power, above: 500, for: '00:20:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.well_pump}}, {action: notify.mobile_app_ruths_iphone, data: {message: pump|well|watt}}]}]]}
- id: maine-whale-pump
  house: maine
  tags: [create, misheard]
  source: model-written
  say: [turn off the whale pump if the seller leak sensor gets wet]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.well_pump}}]}]]}
- id: maine-greenhouse-band
  house: maine
  tags: [create, two-rules, numeric]
  source: model-written
  say: [greenhouse heater on below 38 off above 46]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 38}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 46}], actions: [{action: switch.turn_off, target: {entity_id: switch.greenhouse_heater}}]}]]}
- id: maine-vent-correction
  house: maine
  tags: [create, correction, room]
  source: model-written
  room: Greenhouse
  say: [when it gets over eighty in here no make that eighty five open the roof vent halfway and turn on the fan]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 85}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.roof_vent}, data: {position: 50}}, {action: fan.turn_on, target: {entity_id: fan.greenhouse}}]}]]}
- id: maine-drip-days
  house: maine
  tags: [create, days, on-then-off]
  source: model-written
  say: [run the drip line for forty minutes mondays wednesdays and fridays starting at six in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.open_valve, target: {entity_id: valve.drip_line}}, {delay: '00:40:00'}, {action: valve.close_valve, target: {entity_id: valve.drip_line}}]}], [{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.open_valve, target: {entity_id: valve.drip_line}}]}, {triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.close_valve, target: {entity_id: valve.drip_line}}]}]]}
- id: maine-fox
  house: maine
  tags: [create, window, reason]
  source: model-written
  say: [we had a fox around again so any motion in the chicken run between nine at night and five in the morning put the floodlight on and ping wendell's phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.chicken_run_motion, to: 'on'}], conditions: [{condition: time, after: '21:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.dooryard_flood}}, {action: notify.mobile_app_wendells_pixel, data: {message: .}}]}]]}
- id: maine-grow-hours
  house: maine
  tags: [create, on-then-off]
  source: model-written
  say: [I want the grow lights on from 6 a.m. to 8 p.m. every day.]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.grow_lights}}]}, {triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.grow_lights}}]}], [{triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.grow_lights}}, {delay: '14:00:00'}, {action: light.turn_off, target: {entity_id: light.grow_lights}}]}]]}
- id: maine-waterer-cold
  house: maine
  tags: [create, ask]
  source: model-written
  answers: [below thirty four]
  say: [turn on the heated waterer when it gets cold in the coop]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.coop_temperature, below: 34}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_waterer}}]}]]}
- id: maine-which-heater
  house: maine
  tags: [create, ask, ambiguous]
  source: model-written
  answers: [the kubota block heater]
  room: Kitchen
  say: [every morning at nine shut the heater off]
  expect: {automations: [[{triggers: [{trigger: time, at: '09:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.block_heater}}]}]]}
- id: maine-blanket-when
  house: maine
  tags: [create, ask]
  source: model-written
  answers: [eight thirty pm]
  say: [can you have the electric blanket come on every night before we go up to bed]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]]}
- id: maine-flue-hot
  house: maine
  tags: [create, announce, actions]
  source: model-written
  say: [if the stove pipe ever goes over six hundred announce check the wood stove and text both of us]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.stovepipe_temperature, above: 600}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: stove}}, {action: notify.mobile_app_ruths_iphone, data: {message: .}}, {action: notify.mobile_app_wendells_pixel, data: {message: .}}]}]]}
- id: maine-freezer-meat
  house: maine
  tags: [create, duration, reason]
  source: model-written
  say: [there's half a pig in that chest freezer so if it's warmer than ten degrees for half an hour i want a message on my phone]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: 10, for: '00:30:00'}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: freezer}}]}]]}
- id: maine-coop-check
  house: maine
  tags: [create, condition, order]
  source: model-written
  say: [send me a text if the coop door is still open at nine every night]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: state, entity_id: cover.coop_door, state: open}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: coop|door}}]}]]}
- id: maine-tractor-cold
  house: maine
  tags: [create, conditions, days]
  source: model-written
  say: [weekdays at four thirty in the morning if it's under twenty outside turn on the tractor heater so wendell can plow]
  expect: {automations: [[{triggers: [{trigger: time, at: '04:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 20}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}]]}
- id: maine-driveway-dark
  house: maine
  tags: [create, on-then-off, condition]
  source: model-written
  say: [when the driveway sensor sees something after dark give us the porch light for ten minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {delay: '00:10:00'}, {action: light.turn_off, target: {entity_id: light.porch}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {delay: '00:10:00'}, {action: light.turn_off, target: {entity_id: light.porch}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {delay: '00:10:00'}, {action: light.turn_off, target: {entity_id: light.porch}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {delay: '00:10:00'}, {action: light.turn_off, target: {entity_id: light.porch}}], mode: restart}]]}
- id: maine-down-cellar
  house: maine
  tags: [create, two-rules, idiom]
  source: model-written
  say: [when there's motion down cellar put the light on and once it's been still for five minutes turn it back off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.cellar}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.cellar_motion, to: 'off', for: '00:05:00'}], actions: [{action: light.turn_off, target: {entity_id: light.cellar}}]}]]}
- id: maine-door-second-language
  house: maine
  tags: [create, second-language, duration]
  source: model-written
  say: [please when the door of greenhouse is staying open since ten minutes you send message to wendell]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.greenhouse_door, to: 'on', for: '00:10:00'}], actions: [{action: notify.mobile_app_wendells_pixel, data: {message: greenhouse|door}}]}]]}
- id: maine-child-chickens
  house: maine
  tags: [create, child, announce]
  source: model-written
  room: Kitchen
  say: [um grammy said i could ask can you say good morning chickens on the speaker every time the coop door opens]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.coop_door, to: open}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: 'good morning,? chickens'}}]}]]}
- id: maine-both-gone
  house: maine
  tags: [create, presence, actions]
  source: model-written
  say: [once wendell and i have both left lock the mudroom door and set the mini split to fifty eight]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.schlage}}, {action: climate.set_temperature, target: {entity_id: climate.mitsubishi}, data: {temperature: 58}}]}], [{triggers: [{trigger: state, entity_id: [person.ruth, person.wendell], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.ruth, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.wendell, state: home}]}], actions: [{action: lock.lock, target: {entity_id: lock.schlage}}, {action: climate.set_temperature, target: {entity_id: climate.mitsubishi}, data: {temperature: 58}}]}]]}
- id: maine-wendell-boots
  house: maine
  tags: [create, presence, on-then-off]
  source: model-written
  say: [his boots are always soaked so when wendell gets home run the boot dryer for an hour and a half]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.wendell, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: '01:30:00'}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}], [{triggers: [{trigger: state, entity_id: person.wendell, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: '01:30:00'}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: restart}]]}
- id: maine-wind-vent
  house: maine
  tags: [create, order, filler]
  source: model-written
  say: [oh and the roof vent that needs to close uh any time the wind gets up over thirty we about lost it last week]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 30}], actions: [{action: cover.close_cover, target: {entity_id: cover.roof_vent}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 30}], conditions: [{condition: state, entity_id: cover.roof_vent, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.roof_vent}}]}]]}
- id: maine-laying-light
  house: maine
  tags: [create, sun, on-then-off]
  source: model-written
  say: [to keep them laying put the coop light on at four thirty a m at sixty percent and turn it off half an hour after sunrise]
  expect: {automations: [[{triggers: [{trigger: time, at: '04:30:00'}], actions: [{action: light.turn_on, target: {entity_id: light.coop}, data: {brightness_pct: 60}}]}, {triggers: [{trigger: sun, event: sunrise, offset: '00:30:00'}], actions: [{action: light.turn_off, target: {entity_id: light.coop}}]}]]}
- id: maine-either-door
  house: maine
  tags: [create, triggers, condition]
  source: model-written
  say: [if the bulkhead or the barn door opens while i'm not home send it to my phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bulkhead, to: 'on'}, {trigger: state, entity_id: binary_sensor.barn_door, to: 'on'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.ruth, state: home}]}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.bulkhead, to: 'on'}, {trigger: state, entity_id: binary_sensor.barn_door, to: 'on'}], conditions: [{condition: state, entity_id: person.ruth, state: not_home}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]]}
- id: maine-dry-soil
  house: maine
  tags: [create, on-then-off, condition]
  source: model-written
  say: ['When the soil moisture falls under 25%, run the misters for three minutes, but not if the generator''s running.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.soil_moisture, below: 25}], conditions: [{condition: state, entity_id: binary_sensor.generac_running, state: 'off'}], actions: [{action: valve.open_valve, target: {entity_id: valve.misters}}, {delay: '00:03:00'}, {action: valve.close_valve, target: {entity_id: valve.misters}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.soil_moisture, below: 25}], conditions: [{condition: state, entity_id: binary_sensor.generac_running, state: 'off'}], actions: [{action: valve.open_valve, target: {entity_id: valve.misters}}, {delay: '00:03:00'}, {action: valve.close_valve, target: {entity_id: valve.misters}}], mode: restart}]]}
- id: maine-no-start
  house: maine
  tags: [create, duration, condition]
  source: model-written
  say: [if the cmp power has been out for two minutes and the generac isn't running text wendell go check the generator]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.grid_power, to: 'off', for: '00:02:00'}], conditions: [{condition: state, entity_id: binary_sensor.generac_running, state: 'off'}], actions: [{action: notify.mobile_app_wendells_pixel, data: {message: generator}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.grid_power, to: 'off', for: '00:02:00'}, {trigger: state, entity_id: binary_sensor.generac_running, to: 'off'}], conditions: [{condition: state, entity_id: binary_sensor.generac_running, state: 'off'}, {condition: state, entity_id: binary_sensor.grid_power, state: 'off', for: '00:02:00'}], actions: [{action: notify.mobile_app_wendells_pixel, data: {message: generator}}]}]]}
- id: maine-lamp-limit
  house: maine
  tags: [create, duration, reason]
  source: model-written
  say: [that heat lamp scares me to death any time it's been on for three hours turn it off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.coop_heat_lamp, to: 'on', for: '03:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.coop_heat_lamp}}]}], [{triggers: [{trigger: state, entity_id: switch.coop_heat_lamp, to: 'on'}], actions: [{delay: '03:00:00'}, {action: switch.turn_off, target: {entity_id: switch.coop_heat_lamp}}]}], [{triggers: [{trigger: state, entity_id: switch.coop_heat_lamp, to: 'on'}], actions: [{delay: '03:00:00'}, {action: switch.turn_off, target: {entity_id: switch.coop_heat_lamp}}], mode: restart}]]}
- id: maine-dump-day
  house: maine
  tags: [create, days, correction]
  source: model-written
  say: [every friday no sorry saturday at eight in the morning text wendle that it's dump day]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: notify.mobile_app_wendells_pixel, data: {message: dump}}]}]]}
- id: maine-before-dusk
  house: maine
  tags: [create, sun, actions]
  source: model-written
  say: [an hour before sunset each day button up the greenhouse i mean vent closed fan off and seedling mat on]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-01:00:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.roof_vent}}, {action: fan.turn_off, target: {entity_id: fan.greenhouse}}, {action: switch.turn_on, target: {entity_id: switch.seedling_mat}}]}]]}
- id: maine-frost-forty
  house: maine
  tags: [modify, plain]
  source: model-written
  given: [{id: greenhouse_frost_protection, alias: Greenhouse frost protection, triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 36}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]
  say: [change the greenhouse frost protection to 40 degrees]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 40}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]]}
- id: maine-door-later
  house: maine
  tags: [modify, increment, reason]
  source: model-written
  given: [{id: close_coop_door, alias: Close coop door, triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.coop_door}}]}, {id: open_coop_door, alias: Open coop door, triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.coop_door}}]}]
  say: [one of the hens got shut out last night have the coop door close fifteen minutes later than it does now]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '00:35:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.coop_door}}]}, {id: open_coop_door, alias: Open coop door, triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.coop_door}}]}]]}
- id: maine-coffee-not-sunday
  house: maine
  tags: [modify, days, reason]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_coffee}}]}]
  say: [we sleep in sundays so skip the morning coffee that day from now on]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_coffee}}]}]]}
- id: maine-shed-add
  house: maine
  tags: [modify, action, pronoun]
  source: model-written
  given: [{id: generator_load_shedding, alias: Generator load shedding, triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.rheem_water_heater}}, {action: humidifier.turn_off, target: {entity_id: humidifier.cellar}}]}, {id: low_propane_alert, alias: Low propane alert, triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 25}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: Propane is low}}]}]
  say: [you know the one that shuts things off when the generator starts have it turn off the block heater too]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.rheem_water_heater}}, {action: humidifier.turn_off, target: {entity_id: humidifier.cellar}}, {action: switch.turn_off, target: {entity_id: switch.block_heater}}]}, {id: low_propane_alert, alias: Low propane alert, triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 25}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: Propane is low}}]}]]}
- id: maine-propane-to-wendell
  house: maine
  tags: [modify, notify, reason]
  source: model-written
  given: [{id: low_propane_alert, alias: Low propane alert, triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 25}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: Propane is low}}]}]
  say: [wendell does the ordering now so the propane alert should go to him instead of me]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 25}], actions: [{action: notify.mobile_app_wendells_pixel, data: {message: propane}}]}]]}
- id: maine-drip-longer
  house: maine
  tags: [modify, increment, idiom]
  source: model-written
  given: [{id: garden_watering, alias: Garden watering, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [tue, thu, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.drip_line}}, {delay: '00:30:00'}, {action: valve.close_valve, target: {entity_id: valve.drip_line}}]}]
  say: [it's been wicked dry add another fifteen minutes onto the garden watering]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [tue, thu, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.drip_line}}, {delay: '00:45:00'}, {action: valve.close_valve, target: {entity_id: valve.drip_line}}]}]]}
- id: maine-flood-dark-only
  house: maine
  tags: [modify, condition, reason]
  source: model-written
  given: [{id: driveway_floodlight, alias: Driveway floodlight, triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.dooryard_flood}}, {delay: '00:05:00'}, {action: light.turn_off, target: {entity_id: light.dooryard_flood}}]}]
  say: [The floodlight keeps coming on for the mail truck in broad daylight. Make it only do that when it's dark.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.dooryard_flood}}, {delay: '00:05:00'}, {action: light.turn_off, target: {entity_id: light.dooryard_flood}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.dooryard_flood}}, {delay: '00:05:00'}, {action: light.turn_off, target: {entity_id: light.dooryard_flood}}]}]]}
- id: maine-open-restated
  house: maine
  tags: [modify, restate]
  source: model-written
  given: [{id: open_coop_door, alias: Open coop door, triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.coop_door}}]}, {id: close_coop_door, alias: Close coop door, triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.coop_door}}]}]
  say: [from now on let the chickens out at sunrise instead of six thirty]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, target: {entity_id: cover.coop_door}}]}, {id: close_coop_door, alias: Close coop door, triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.coop_door}}]}]]}
- id: maine-coffee-earlier-ask
  house: maine
  tags: [modify, ask]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_coffee}}]}]
  answers: [quarter to five in the morning]
  say: [make the coffee start earlier]
  expect: {automations: [[{triggers: [{trigger: time, at: '04:45:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_coffee}}]}]]}
- id: maine-readback-pressure
  house: maine
  tags: [modify, readback, numeric]
  source: model-written
  say: [text me when the water pressure drops below thirty five, no make it thirty and text wendell as well]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.water_pressure, below: 30}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: pressure|water}}, {action: notify.mobile_app_wendells_pixel, data: {message: pressure|water}}]}]]}
- id: maine-readback-weekdays
  house: maine
  tags: [modify, readback, days]
  source: model-written
  say: [set the heat pump to sixty eight every morning at five, hang on only on weekdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mitsubishi}, data: {temperature: 68}}]}]]}
- id: maine-readback-swap
  house: maine
  tags: [modify, readback, correction]
  source: model-written
  say: [when the mudroom door opens turn on the mudroom light, wait not that light i meant the porch light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: maine-list
  house: maine
  tags: [manage, plain]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_coffee}}]}, {id: low_propane_alert, alias: Low propane alert, triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 25}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: Propane is low}}]}, {id: close_coop_door, alias: Close coop door, triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.coop_door}}]}]
  say: [what automations do i have]
  expect: {mentions: [coffee, propane, coop], unchanged: true}
- id: maine-explain-generator
  house: maine
  tags: [manage, explain, idiom]
  source: model-written
  given: [{id: generator_load_shedding, alias: Generator load shedding, triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.rheem_water_heater}}, {action: humidifier.turn_off, target: {entity_id: humidifier.cellar}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_coffee}}]}]
  say: [remind me what happens when the generator kicks in]
  expect: {mentions: [water heater|rheem, dehumidifier], unchanged: true}
- id: maine-pause-watering
  house: maine
  tags: [manage, disable, reason]
  source: model-written
  given: [{id: garden_watering, alias: Garden watering, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [tue, thu, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.drip_line}}, {delay: '00:30:00'}, {action: valve.close_valve, target: {entity_id: valve.drip_line}}]}, {id: greenhouse_frost_protection, alias: Greenhouse frost protection, triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 36}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]
  say: [the hoses are all put up for winter so switch off the garden watering automation but don't delete it]
  expect: {automations: [[{id: garden_watering, alias: Garden watering, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [tue, thu, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.drip_line}}, {delay: '00:30:00'}, {action: valve.close_valve, target: {entity_id: valve.drip_line}}], initial_state: false}, {id: greenhouse_frost_protection, alias: Greenhouse frost protection, triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 36}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]]}
- id: maine-delete-which
  house: maine
  tags: [manage, delete, ask]
  source: model-written
  given: [{id: close_coop_door, alias: Close coop door, triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.coop_door}}]}, {id: open_coop_door, alias: Open coop door, triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.coop_door}}]}]
  answers: [the one that opens it]
  say: [get rid of the coop door automation]
  expect: {automations: [[{id: close_coop_door, alias: Close coop door, triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.coop_door}}]}]]}
- id: maine-undo-delete
  house: maine
  tags: [manage, undo]
  source: model-written
  given: [{id: low_propane_alert, alias: Low propane alert, triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 25}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: Propane is low}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_coffee}}]}]
  say: [delete the low propane alert, 'yes', oh shoot no undo that]
  expect: {automations: [[{id: low_propane_alert, alias: Low propane alert, triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 25}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: Propane is low}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_coffee}}]}]]}
- id: maine-frost-back-on
  house: maine
  tags: [manage, enable, reason]
  source: model-written
  given: [{id: greenhouse_frost_protection, alias: Greenhouse frost protection, triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 36}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}], initial_state: false}]
  say: [nights are getting cold again turn that frost protection automation back on]
  expect: {automations: [[{id: greenhouse_frost_protection, alias: Greenhouse frost protection, triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 36}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}], initial_state: true}]]}
- id: maine-barn-now
  house: maine
  tags: [control, plain]
  source: model-written
  say: [turn on the barn lights]
  expect: {states: {light.barn: 'on'}}
- id: maine-hawk-now
  house: maine
  tags: [control, actions, reason]
  source: model-written
  say: [the birds are all in so shut the pop door and turn the fencer on]
  expect: {states: {cover.coop_door: closed, switch.electric_fence: 'on'}}
- id: maine-fan-here
  house: maine
  tags: [control, room, correction]
  source: model-written
  room: Greenhouse
  say: [turn on the heater in here no wait the fan]
  expect: {states: {fan.greenhouse: 'on'}}
- id: maine-propane-left
  house: maine
  tags: [question, plain]
  source: model-written
  say: [what's the propane level]
  expect: {mentions: [62|sixty.two], unchanged: true}
- id: maine-henhouse-temp
  house: maine
  tags: [question, idiom]
  source: model-written
  say: [how cold is it out in the henhouse for the girls]
  expect: {mentions: [45|forty.five], unchanged: true}
- id: maine-bulkhead-shut
  house: maine
  tags: [question, filler]
  source: model-written
  states: {binary_sensor.bulkhead: 'on'}
  say: [uh i can't remember did i leave the bulkhead open]
  expect: {mentions: [open], unchanged: true}
- id: maine-no-sap-sensor
  house: maine
  tags: [refuse, missing]
  source: model-written
  say: [text me when the sap tank in the sugar shack is three quarters full]
  expect: {unchanged: true}
- id: maine-no-feeder
  house: maine
  tags: [refuse, missing]
  source: model-written
  say: [every morning at seven run the automatic chicken feeder for a minute]
  expect: {unchanged: true}
- id: maine-overheard
  house: maine
  tags: [refuse, overheard]
  source: model-written
  room: Kitchen
  say: [so i says to him earl when the power goes out you don't go running the well pump off that little thing and he just laughed]
  expect: {unchanged: true}
