- id: ghent-cellar-door-light
  house: ghent
  room: Kitchen
  tags: [create, plain]
  source: model-written
  say: [i would like that the cellar light goes on automatically when the cellar door is opened]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.cellar}}]}]]}
- id: ghent-velux-rain
  house: ghent
  room: Attic room
  tags: [create, plain]
  source: model-written
  say: [Close the Velux if it starts raining.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]]}
- id: ghent-shutter-sunset
  house: ghent
  room: Living room
  tags: [create, plain, sun]
  source: model-written
  say: [the living room shutter should go down by itself every day at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}]]}
- id: ghent-bike-battery-low
  house: ghent
  room: Hall
  tags: [create, plain, notify]
  source: model-written
  say: [get a notification on my phone when the cargo bike battery drops below 25 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.urban_arrow_battery, below: 25}], actions: [{action: notify.mobile_app_liens_iphone, data: {message: batter|bike|arrow}}]}]]}
- id: ghent-lock-nightly
  house: ghent
  room: Bedroom
  tags: [create, plain, time]
  source: model-written
  say: [make sure the front door gets locked every night at eleven]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}], [{triggers: [{trigger: time, at: '23:00:00'}], conditions: [{condition: state, entity_id: lock.nuki, state: unlocked}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: ghent-awning-wind
  house: ghent
  room: Roof terrace
  tags: [create, plain, numeric]
  source: model-written
  say: [i want the awning to close whenever the wind is more than 35 kilometres an hour]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}]]}
- id: ghent-marta-arrives
  house: ghent
  room: Living room
  tags: [create, plain, presence]
  source: model-written
  say: [if marta arrives at home then the attic light should be turned on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.marta, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.attic}}]}]]}
- id: ghent-coffee-weekdays
  house: ghent
  room: Kitchen
  tags: [create, plain, days]
  source: model-written
  say: ['Automatically turn on the coffee machine at 6:40 a.m. on weekdays.']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}]]}
- id: ghent-doorbell-blue
  house: ghent
  room: Living room
  tags: [create, plain, child]
  source: model-written
  say: [um can you make the floor lamp go blue every time somebody rings the doorbell]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {color_name: blue}}]}]]}
- id: ghent-toilet-forgotten
  house: ghent
  room: Hall
  tags: [create, plain, duration]
  source: model-written
  say: [toilet light has been on for 15 minutes then turn it off automatically]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: light.toilet, to: 'on', for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.toilet}}]}]]}
- id: ghent-co2-wannes
  house: ghent
  room: Office
  tags: [create, plain, notify]
  source: model-written
  say: [wannes should receive a message when the co2 in the office is higher than 1200]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1200}], actions: [{action: notify.mobile_app_fairphone_wannes, data: {message: co2|air|carbon|CO₂}}]}]]}
- id: ghent-holiday-heating
  house: ghent
  room: Living room
  tags: [create, plain]
  source: model-written
  say: [when holiday mode is switched on i want my thermostat to go to 14 degrees]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: input_boolean.holiday_mode, to: 'on'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.vaillant}, data: {temperature: 14}}]}]]}
- id: ghent-never-overcharge
  house: ghent
  room: Hall
  tags: [create, numeric, never]
  source: model-written
  say: [never let the bakfiets charge past 85 percent the charger should just cut off there i read that is better for the battery]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.urban_arrow_battery, above: 85}], actions: [{action: switch.turn_off, target: {entity_id: switch.bike_charger}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.urban_arrow_battery, above: 85}], conditions: [{condition: state, entity_id: switch.bike_charger, state: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.bike_charger}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.urban_arrow_battery, above: 84}], actions: [{action: switch.turn_off, target: {entity_id: switch.bike_charger}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.urban_arrow_battery, above: 84}], conditions: [{condition: state, entity_id: switch.bike_charger, state: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.bike_charger}}]}]]}
- id: ghent-cellar-damp-band
  house: ghent
  room: Cellar
  tags: [create, numeric, two-rules]
  source: model-written
  say: [what i am trying to achieve is a dry cellar so the dehumidifier should run when humidity is over 72 and stop again once its under 60]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 72}], actions: [{action: switch.turn_on, target: {entity_id: switch.trotec}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, below: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.trotec}}]}]]}
- id: ghent-leak-everything
  house: ghent
  room: Kitchen
  tags: [create, multi-action, notify]
  source: model-written
  say: [in case of a water leak in the cellar the main valve must be closed and the pump started and both me and wannes need to know about it]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.aqara_leak, to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: switch.turn_on, target: {entity_id: switch.cellar_pump}}, {action: notify.mobile_app_liens_iphone, data: {message: leak|water|wet}}, {action: notify.mobile_app_fairphone_wannes, data: {message: leak|water|wet}}]}]]}
- id: ghent-stairs-night-dim
  house: ghent
  room: Bedroom
  tags: [create, window, order]
  source: model-written
  say: [i want my stairs lights to come on with motion but only between eleven at night and six in the morning and only at ten percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 10}}]}]]}
- id: ghent-koer-motion
  house: ghent
  room: Kitchen
  tags: [create, on-then-off, idiom]
  source: model-written
  say: [should be a simple one movement on the koer puts the light there on and when there is no more movement for three minutes it goes off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.courtyard}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: 'off', for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.courtyard}}]}]]}
- id: ghent-attic-hot-home
  house: ghent
  room: Attic room
  tags: [create, second-language, condition]
  source: model-written
  say: [please i would like that when in the attic is more of 26 degrees the fan it turns on but only if marta is in home]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, above: 26}], conditions: [{condition: state, entity_id: person.marta, state: home}], actions: [{action: fan.turn_on, target: {entity_id: fan.attic}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, above: 26}, {trigger: state, entity_id: person.marta, to: home}], conditions: [{condition: state, entity_id: person.marta, state: home}, {condition: numeric_state, entity_id: sensor.attic_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.attic}}]}]]}
- id: ghent-freezer-never-open
  house: ghent
  room: Kitchen
  tags: [create, duration, never, announce]
  source: model-written
  say: [the freezer door should never be open longer than two minutes if it is announce it on the speaker]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: freezer}}]}]]}
- id: ghent-bathroom-steamy
  house: ghent
  room: Bathroom
  tags: [create, ask, numeric]
  source: model-written
  answers: [above 75 percent]
  say: [i would like the bathroom fan to start by itself when its too humid in here]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.renson}}]}]]}
- id: ghent-bins-sunday
  house: ghent
  room: Kitchen
  tags: [create, days, reason]
  source: model-written
  say: [we always forget the bin bags so every sunday at eight in the evening no make it half past seven send wannes a message put the ivago bags outside]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:30:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: notify.mobile_app_fairphone_wannes, data: {message: bag|ivago}}]}]]}
- id: ghent-water-plants
  house: ghent
  room: Roof terrace
  tags: [create, on-then-off, condition]
  source: model-written
  say: [my plants should get watered automatically so the gardena for ten minutes each morning at seven unless the rainwater tank is below 15 percent]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: not, conditions: [{condition: numeric_state, entity_id: sensor.rainwater_tank, below: 15}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.gardena}}]}], [{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.rainwater_tank, above: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.gardena}}]}], [{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: not, conditions: [{condition: numeric_state, entity_id: sensor.rainwater_tank, below: 15}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena}}]}, {triggers: [{trigger: time, at: '07:10:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.gardena}}]}], [{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.rainwater_tank, above: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena}}]}, {triggers: [{trigger: time, at: '07:10:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.gardena}}]}]]}
- id: ghent-nobody-home
  house: ghent
  room: Hall
  tags: [create, presence, multi-action]
  source: model-written
  say: ['If nobody is at home anymore, the heating should be on 16 and the Nuki should be locked.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.vaillant}, data: {temperature: 16}}, {action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: ghent-facade-evening
  house: ghent
  room: Hall
  tags: [create, sun, on-then-off]
  source: model-written
  say: ['Front door light on 20 minutes before sunset and off at 11:30 p.m., every day.']
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:20:00'}], actions: [{action: light.turn_on, target: {entity_id: light.facade}}]}, {triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, target: {entity_id: light.facade}}]}]]}
- id: ghent-laundry-done
  house: ghent
  room: Living room
  tags: [create, duration, numeric]
  source: model-written
  say: [you cant hear the washing machine from up here so is there a way to get a message when its finished i mean when its power has gone under 4 watts for five minutes]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 4, for: {minutes: 5}}], actions: [{action: notify.mobile_app_liens_iphone, data: {message: wash|laundry}}]}]]}
- id: ghent-solar-bike
  house: ghent
  room: Hall
  tags: [create, numeric, duration]
  source: model-written
  say: [i want to use our own electricity so if the solar panels are making more than 1500 watt for ten minutes the bike charger has to go on]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 1500, for: {minutes: 10}}], actions: [{action: switch.turn_on, target: {entity_id: switch.bike_charger}}]}]]}
- id: ghent-peak-tariff
  house: ghent
  room: Kitchen
  tags: [create, reason, multi-action]
  source: model-written
  say: [because of that capacity tariff make sure the office heater and the towel radiator get switched off as soon as the house consumption is over four kilowatts]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.p1_power, above: 4000}], actions: [{action: switch.turn_off, target: {entity_id: [switch.office_heater, switch.towel_radiator]}}]}]]}
- id: ghent-tv-mood
  house: ghent
  room: Living room
  tags: [create, state-wording, multi-action]
  source: model-written
  say: [whenever the tv is on i dont want the ceiling light in here so that one off and the floor lamp on thirty percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.tv, to: 'on'}], actions: [{action: light.turn_off, target: {entity_id: light.living_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 30}}]}], [{triggers: [{trigger: state, entity_id: media_player.tv, to: 'on', from: 'off'}], actions: [{action: light.turn_off, target: {entity_id: light.living_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 30}}]}]]}
- id: ghent-terrace-door-check
  house: ghent
  room: Bedroom
  tags: [create, condition, order]
  source: model-written
  say: [notify me at half past ten every night but only if the terrace door is still open]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], conditions: [{condition: state, entity_id: binary_sensor.terrace_door, state: 'on'}], actions: [{action: notify.mobile_app_liens_iphone, data: {message: terrace|door}}]}]]}
- id: ghent-office-empty
  house: ghent
  room: Office
  tags: [create, state-wording, duration]
  source: model-written
  say: [the heater and the desk lamp should not stay on when nobody has been in the office for twenty minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'off', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.office_heater}}, {action: light.turn_off, target: {entity_id: light.desk_lamp}}]}]]}
- id: ghent-eddy-cleans
  house: ghent
  room: Kitchen
  tags: [create, idiom, days, condition]
  source: model-written
  say: [i would like eddy to do his round on tuesdays and fridays at ten in the morning except if wannes is home because he has calls]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.wannes, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: ghent-wake-with-daylight
  house: ghent
  room: Bedroom
  tags: [create, ask, time]
  source: model-written
  answers: [at quarter to nine in the morning]
  say: [i want to wake up with daylight in the weekend so the bedroom shutter should open automatically on saturday and sunday]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:45:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}]]}
- id: ghent-which-shutter
  house: ghent
  room: Kitchen
  tags: [create, ask, ambiguous]
  source: model-written
  answers: [the living room one]
  say: [when it is hotter than 28 outside one of the shutters should close so the room stays cool]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, above: 28}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}]]}
- id: ghent-misheard-awning
  house: ghent
  room: Roof terrace
  tags: [create, misheard, pronoun]
  source: model-written
  say: [the yawning on the terrace is not waterproof so make sure it always closes when rain is detected and let me know too]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}, {action: notify.mobile_app_liens_iphone, data: {message: .}}]}]]}
- id: ghent-smoke-escape
  house: ghent
  room: Living room
  tags: [create, multi-action, chatty]
  source: model-written
  say: ['Okay, so, with four floors I worry about fire. If smoke is detected, the stairs lights should go to full brightness, the front door should unlock, and Marta should get a message.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 100}}, {action: lock.unlock, target: {entity_id: lock.nuki}}, {action: notify.mobile_app_martas_phone, data: {message: smoke|fire}}]}]]}
- id: ghent-hall-dark
  house: ghent
  room: Hall
  tags: [create, on-then-off, sun]
  source: model-written
  say: [coming in with the bike i have no hands free so hall light on for five minutes if the front door opens while the sun is down]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}]]}
- id: ghent-marta-leaves
  house: ghent
  room: Attic room
  tags: [create, two-rules, second-language]
  source: model-written
  say: [when marta is going out from the house the velux must close and other thing when wannes comes home it should send a message to me]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.marta, from: home}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}, {triggers: [{trigger: state, entity_id: person.wannes, to: home}], actions: [{action: notify.mobile_app_liens_iphone, data: {message: wannes}}]}], [{triggers: [{trigger: state, entity_id: person.marta, to: not_home}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}, {triggers: [{trigger: state, entity_id: person.wannes, to: home}], actions: [{action: notify.mobile_app_liens_iphone, data: {message: wannes}}]}]]}
- id: ghent-coffee-earlier
  house: ghent
  room: Kitchen
  tags: [modify, increment]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}, {id: damp, alias: Dry the cellar, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 72}], actions: [{action: switch.turn_on, target: {entity_id: switch.trotec}}]}]
  say: [the coffee machine should come on a quarter of an hour earlier in the mornings]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:25:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 72}], actions: [{action: switch.turn_on, target: {entity_id: switch.trotec}}]}]]}
- id: ghent-damp-threshold
  house: ghent
  room: Cellar
  tags: [modify, plain]
  source: model-written
  given: [{id: damp, alias: Dry the cellar, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 72}], actions: [{action: switch.turn_on, target: {entity_id: switch.trotec}}]}, {id: shutter, alias: Shutter at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}]
  say: [change the dehumidifier automation to start above 78 percent instead of 72]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 78}], actions: [{action: switch.turn_on, target: {entity_id: switch.trotec}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}]]}
- id: ghent-stairs-longer
  house: ghent
  room: Attic room
  tags: [modify, reason]
  source: model-written
  given: [{id: stairs, alias: Stairs lights on motion, triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}]
  say: [the stairs lights always go out before i am at the top make them stay on four minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}]]}
- id: ghent-bell-also-wannes
  house: ghent
  room: Living room
  tags: [modify, add-action]
  source: model-written
  given: [{id: bell, alias: Doorbell message, triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: notify.mobile_app_liens_iphone, data: {message: Someone is at the door}}]}, {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}]
  say: [that doorbell message i get wannes should get it as well]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: notify.mobile_app_liens_iphone, data: {message: door}}, {action: notify.mobile_app_fairphone_wannes, data: {message: door}}]}, {triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}]]}
- id: ghent-shutter-add-bedroom
  house: ghent
  room: Living room
  tags: [modify, add-action]
  source: model-written
  given: [{id: shutter, alias: Shutter at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}]
  say: [when the living room shutter closes at sunset add the bedroom one to that]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_shutter, cover.bedroom_shutter]}}]}]]}
- id: ghent-towels-not-holiday
  house: ghent
  room: Bathroom
  tags: [modify, add-condition]
  source: model-written
  given: [{id: towel, alias: Warm towels, triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_radiator}}]}, {id: shutter, alias: Shutter at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}]
  say: [Warm towels should only run if holiday mode is off.]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: 'off'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_radiator}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}]]}
- id: ghent-coffee-every-day
  house: ghent
  room: Kitchen
  tags: [modify, remove-condition]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}]
  say: [i would like that the morning coffee works also in the weekend same hour]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:40:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}]]}
- id: ghent-night-heating-restated
  house: ghent
  room: Living room
  tags: [modify, restate]
  source: model-written
  given: [{id: night, alias: Night heating, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.vaillant}, data: {temperature: 16}}]}]
  say: [from now on the heating goes to 16 at eleven at night instead of ten]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.vaillant}, data: {temperature: 16}}]}]]}
- id: ghent-bike-message-swap
  house: ghent
  room: Hall
  tags: [modify, recipient]
  source: model-written
  given: [{id: bike, alias: Bike battery warning, triggers: [{trigger: numeric_state, entity_id: sensor.urban_arrow_battery, below: 25}], actions: [{action: notify.mobile_app_liens_iphone, data: {message: The cargo bike battery is low}}]}]
  say: [send the bike battery warning to wannes and not to me anymore he rides it now]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.urban_arrow_battery, below: 25}], actions: [{action: notify.mobile_app_fairphone_wannes, data: {message: batter|bike}}]}]]}
- id: ghent-amend-time
  house: ghent
  room: Roof terrace
  tags: [modify, read-back]
  source: model-written
  say: [turn off the string lights every night at midnight, no wait make that half past eleven]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, target: {entity_id: light.terrace}}]}]]}
- id: ghent-amend-condition
  house: ghent
  room: Office
  tags: [modify, read-back]
  source: model-written
  say: [when presence is detected in the office turn on the heater, yes but only if its below 10 degrees outside]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'on'}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 10}], actions: [{action: switch.turn_on, target: {entity_id: switch.office_heater}}]}]]}
- id: ghent-amend-device
  house: ghent
  room: Living room
  tags: [modify, read-back]
  source: model-written
  say: [when i get home turn on the hall light, sorry not the hall light the kitchen spots]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.lien, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]}]]}
- id: ghent-list
  house: ghent
  room: Living room
  tags: [manage, list]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}, {id: damp, alias: Dry the cellar, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 72}], actions: [{action: switch.turn_on, target: {entity_id: switch.trotec}}]}, {id: shutter, alias: Shutter at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}]
  say: [which automations do we have actually]
  expect: {unchanged: true, mentions: [coffee|rancilio, cellar|trotec|dehumid, shutter]}
- id: ghent-explain
  house: ghent
  room: Cellar
  tags: [manage, explain]
  source: model-written
  given: [{id: damp, alias: Dry the cellar, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 72}], actions: [{action: switch.turn_on, target: {entity_id: switch.trotec}}]}, {id: stairs, alias: Stairs lights on motion, triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}]
  say: [what makes the dehumidifier turn on]
  expect: {unchanged: true, mentions: [72|seventy.two]}
- id: ghent-pause-coffee
  house: ghent
  room: Kitchen
  tags: [manage, disable]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}, {id: shutter, alias: Shutter at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}]
  say: [switch off the morning coffee automation for now the machine is being repaired]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}]]}
- id: ghent-delete-towels
  house: ghent
  room: Bathroom
  tags: [manage, delete]
  source: model-written
  given: [{id: towel, alias: Warm towels, triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_radiator}}]}, {id: damp, alias: Dry the cellar, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 72}], actions: [{action: switch.turn_on, target: {entity_id: switch.trotec}}]}]
  say: [delete the rule for the towel radiator we dont need it anymore]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 72}], actions: [{action: switch.turn_on, target: {entity_id: switch.trotec}}]}]]}
- id: ghent-enable-shutter
  house: ghent
  room: Living room
  tags: [manage, enable]
  source: model-written
  given: [{id: shutter, alias: Shutter at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}], initial_state: false}, {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}]
  say: ['Turn the shutter at sunset automation back on, please.']
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_shutter}}]}, {triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso}}]}]]}
- id: ghent-undo
  house: ghent
  room: Kitchen
  tags: [manage, undo]
  source: model-written
  say: [turn on the courtyard light every day at sunset, 'yes', oh no undo that]
  expect: {automations: [[]]}
- id: ghent-charge-now
  house: ghent
  room: Hall
  tags: [control]
  source: model-written
  say: [put the bakfiets charger on]
  expect: {states: {switch.bike_charger: 'on'}}
- id: ghent-two-lights-off
  house: ghent
  room: Bedroom
  tags: [control]
  source: model-written
  states: {light.cellar: 'on', light.terrace: 'on', light.bedside_lien: 'on'}
  say: [turn off the cellar light and the terrace lights]
  expect: {states: {light.cellar: 'off', light.terrace: 'off'}}
- id: ghent-shutter-here
  house: ghent
  room: Bedroom
  tags: [control]
  source: model-written
  say: [could you close the shutter in here please]
  expect: {states: {cover.bedroom_shutter: closed}}
- id: ghent-heating-now
  house: ghent
  room: Living room
  tags: [control]
  source: model-written
  say: [set the chauffage to twenty one]
  expect: {states: {climate.vaillant: {state: heat, temperature: 21}}}
- id: ghent-battery-question
  house: ghent
  room: Kitchen
  tags: [question]
  source: model-written
  say: [how full is the cargo bike battery]
  expect: {unchanged: true, mentions: [62|sixty.two]}
- id: ghent-door-question
  house: ghent
  room: Bedroom
  tags: [question]
  source: model-written
  states: {binary_sensor.terrace_door: 'on'}
  say: [is the terrace door still open]
  expect: {unchanged: true, mentions: [open|yes]}
- id: ghent-no-letterbox
  house: ghent
  room: Hall
  tags: [refuse, missing-device]
  source: model-written
  answers: [no never mind then]
  say: [i want a message whenever the postman puts something in the letterbox]
  expect: {unchanged: true}
- id: ghent-no-dishwasher
  house: ghent
  room: Kitchen
  tags: [refuse, missing-device]
  source: model-written
  answers: [no leave it]
  say: [the dishwasher should start automatically at one every afternoon]
  expect: {unchanged: true}
- id: ghent-overheard
  house: ghent
  room: Living room
  tags: [refuse, overheard]
  source: model-written
  answers: [sorry i wasnt talking to you]
  say: [ja so i said to her if it rains on saturday we just take the tram to your mother and leave the bike]
  expect: {unchanged: true}
