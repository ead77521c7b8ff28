- id: lanai-coach-sunset
  house: lanai
  tags: [create, plain]
  source: model-written
  say: [turn on the coach lights at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}]]}
- id: lanai-gate-notify
  house: lanai
  tags: [create, plain]
  source: model-written
  say: [send me a notification whenever the pool gate opens]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: 'on'}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: gate|pool}}]}]]}
- id: lanai-lock-at-ten
  house: lanai
  tags: [create, plain]
  source: model-written
  say: [Lock the front door every night at 10 p.m.]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]]}
- id: lanai-garage-light
  house: lanai
  tags: [create, plain]
  source: model-written
  say: [when the garage door opens turn on the garage light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.garage_door, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}]]}
- id: lanai-pool-warm-enough
  house: lanai
  tags: [create, plain, numeric]
  source: model-written
  say: [turn off the pool heater when the pool gets above 88]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.pool_temperature, above: 88}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_heater}}]}]]}
- id: lanai-washer-maddie
  house: lanai
  tags: [create, plain]
  source: model-written
  say: [when the washer is finished notify maddie]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.lg_washer, to: finished}], actions: [{action: notify.mobile_app_maddies_iphone, data: {message: wash|laundry}}]}]]}
- id: lanai-zapper-sunrise
  house: lanai
  tags: [create, plain]
  source: model-written
  say: [bug zapper off at sunrise every day]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunrise}], actions: [{action: switch.turn_off, target: {entity_id: switch.bug_zapper}}]}]]}
- id: lanai-ac-bedtime
  house: lanai
  tags: [create, plain]
  source: model-written
  say: [could you set the ac to 72 every night at nine thirty please]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 72}}]}]]}
- id: lanai-doorbell-announce
  house: lanai
  tags: [create, plain]
  source: model-written
  say: [when the doorbell rings announce that someone is at the front door]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.ring_doorbell_ding, to: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}]]}
- id: lanai-dehumidifier
  house: lanai
  tags: [create, plain, numeric]
  source: model-written
  say: [if the garage humidity goes over seventy percent turn on the dehumidifier]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.garage_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.garage_dehumidifier}}]}]]}
- id: lanai-tyler-home
  house: lanai
  tags: [create, plain, presence]
  source: model-written
  say: [let me know when tyler gets home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.tyler, to: home}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: tyler}}]}]]}
- id: lanai-roomba-weekdays
  house: lanai
  tags: [create, plain, days]
  source: model-written
  say: [start the roomba at 10 am on weekdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: lanai-pump-schedule
  house: lanai
  tags: [create, on-off]
  source: model-written
  say: [i want the pool pump running from nine in the morning till five in the afternoon every day]
  expect: {automations: [[{triggers: [{trigger: time, at: '09:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}, {triggers: [{trigger: time, at: '17:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}], [{triggers: [{trigger: time, at: '09:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}, {delay: {minutes: 480}}, {action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}]]}
- id: lanai-watering-days
  house: lanai
  tags: [create, days, duration]
  source: model-written
  say: [the county only lets us water wednesdays and saturdays so on those days run the front sprinklers at 5 am for twenty five minutes]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_front_lawn}}, {delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}], [{triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_front_lawn}}]}, {triggers: [{trigger: time, at: '05:25:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}]]}
- id: lanai-slider-ac
  house: lanai
  tags: [create, duration, idiom]
  source: model-written
  say: [these kids never shut anything so if the slider stays open for five minutes kill the ac]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.lanai_slider, to: 'on', for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.lanai_slider, to: 'on', for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: 'off'}}]}]]}
- id: lanai-plug-reminder
  house: lanai
  tags: [create, conditions]
  source: model-written
  say: [at 9 pm if the tesla isn't plugged in and its battery is under 40 percent send luis a reminder to plug it in]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: state, entity_id: binary_sensor.tesla_plugged_in, state: 'off'}, {condition: numeric_state, entity_id: sensor.tesla_battery, below: 40}], actions: [{action: notify.mobile_app_luis_pixel, data: {message: plug|charg|tesla|car}}]}]]}
- id: lanai-leak-shutoff
  house: lanai
  tags: [create, multi-action]
  source: model-written
  say: ['If the water heater leaks, shut off the main water valve and notify both Luis and me.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, {action: notify.mobile_app_luis_pixel, data: {message: leak|water}}, {action: notify.mobile_app_danas_iphone, data: {message: leak|water}}]}]]}
- id: lanai-shade-wind
  house: lanai
  tags: [create, self-correction, numeric]
  source: model-written
  states: {cover.lanai_sun_shade: closed}
  say: [um open the lanai sun shade whenever the wind gets over twenty no make that twenty five miles an hour]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.open_cover, target: {entity_id: cover.lanai_sun_shade}}]}]]}
- id: lanai-strings-evening
  house: lanai
  room: Lanai
  tags: [create, sun-offset, on-off]
  source: model-written
  say: [string lights on fifteen minutes before sunset and then turn them off at eleven]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}, {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.string_lights}}]}]]}
- id: lanai-flood-night
  house: lanai
  tags: [create, window, duration]
  source: model-written
  say: [between 11 pm and 5 am if there's motion in the backyard put the floodlight on for three minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.backyard_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.backyard_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}]]}
- id: lanai-misheard-lanai
  house: lanai
  tags: [create, misheard, numeric]
  source: model-written
  say: [when the sliding door opens and it's over 85 outside turn on the lawn eye fan]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.lanai_slider, to: 'on'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, above: 85}], actions: [{action: fan.turn_on, target: {entity_id: fan.lanai}}]}]]}
- id: lanai-child-night-light
  house: lanai
  room: Ben's room
  tags: [create, child, color]
  source: model-written
  say: [can you make my night light turn green at seven in the morning every day so i know i can get up]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hatch_rest}, data: {color_name: green}}]}]]}
- id: lanai-rain-second-language
  house: lanai
  tags: [create, second-language, multi-action]
  source: model-written
  say: [please when is starting the rain you turn off the sprinklers of the front and also of the back]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]]}
- id: lanai-bath-fan
  house: lanai
  room: Master bath
  tags: [create, two-rules, pronoun]
  source: model-written
  say: [turn on the exhaust fan when the humidity in here goes above 75 and turn it back off when it drops below 60]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.master_bath_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.master_bath_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.master_bath_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.master_bath_exhaust}}]}]]}
- id: lanai-armed-away
  house: lanai
  tags: [create, multi-action]
  source: model-written
  say: [when the alarm gets armed away lock the front door close the garage and put the thermostat at 80]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: alarm_control_panel.ring_alarm, to: armed_away}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 80}}]}]]}
- id: lanai-car-low-ask
  house: lanai
  tags: [create, ask, numeric]
  source: model-written
  say: [tell me when the car battery gets low]
  answers: [under twenty percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.tesla_battery, below: 20}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: batter|tesla|car|charg}}]}]]}
- id: lanai-which-fan
  house: lanai
  tags: [create, ask, ambiguous]
  source: model-written
  say: [turn on the fan every night at ten]
  answers: [the ceiling fan in the master bedroom]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: fan.turn_on, target: {entity_id: fan.master_ceiling}}]}]]}
- id: lanai-coffee-ask
  house: lanai
  room: Kitchen
  tags: [create, ask, days]
  source: model-written
  say: [have the coffee maker come on weekday mornings]
  answers: [five forty five]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:45:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: lanai-garage-left-open
  house: lanai
  tags: [create, pronoun, condition]
  source: model-written
  say: [every night at ten thirty check the garage door and if it's still open close it and text me]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_danas_iphone, data: {message: garage}}]}]]}
- id: lanai-luis-after-dark
  house: lanai
  tags: [create, presence, condition]
  source: model-written
  say: [porch light and foyer light on when luis gets home but only if it's after dark]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.luis, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}, {action: light.turn_on, target: {entity_id: light.foyer}}]}]]}
- id: lanai-laundry-motion
  house: lanai
  tags: [create, two-rules, duration]
  source: model-written
  say: ['Turn on the laundry room light when there''s motion in there, and turn it off once there''s been no motion for 4 minutes.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.laundry}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: 'off', for: {minutes: 4}}], actions: [{action: light.turn_off, target: {entity_id: light.laundry}}]}]]}
- id: lanai-freezer
  house: lanai
  tags: [create, chatty, numeric, duration]
  source: model-written
  say: [okay so we lost like two hundred bucks of meat last summer so if the garage freezer is above twenty degrees for half an hour i want a notification]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.garage_freezer_temperature, above: 20, for: {minutes: 30}}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: freezer}}]}]]}
- id: lanai-off-peak-charge
  house: lanai
  tags: [create, condition, two-rules]
  source: model-written
  say: [turn on the car charger at 11 pm as long as the tesla's plugged in and shut the charger off whenever the battery goes over 80]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], conditions: [{condition: state, entity_id: binary_sensor.tesla_plugged_in, state: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.tesla_wall_connector}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.tesla_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.tesla_wall_connector}}]}]]}
- id: lanai-hall-dim
  house: lanai
  tags: [create, window, brightness]
  source: model-written
  say: [hallway light to ten percent on hallway motion only from midnight to six am]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '00:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}]}]]}
- id: lanai-leds-school-nights
  house: lanai
  tags: [create, days, self-correction]
  source: model-written
  say: [turn off tyler's leds at ten actually ten thirty at night sunday through thursday]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, target: {entity_id: light.govee_strip}}]}]]}
- id: lanai-doorbell-away
  house: lanai
  tags: [create, condition, presence]
  source: model-written
  say: [if i'm not home and somebody rings the doorbell send it to my phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.ring_doorbell_ding, to: 'on'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.dana, state: home}]}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: door|bell|ring}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.ring_doorbell_ding, to: 'on'}], conditions: [{condition: state, entity_id: person.dana, state: not_home}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: door|bell|ring}}]}]]}
- id: lanai-drain-pan
  house: lanai
  tags: [create, misheard, multi-action]
  source: model-written
  say: [when the ac drain pan gets wet turn off the echo bee and let lewis know]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.ac_drain_pan, to: 'on'}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}, {action: notify.mobile_app_luis_pixel, data: {message: .}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.ac_drain_pan, to: 'on'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: 'off'}}, {action: notify.mobile_app_luis_pixel, data: {message: .}}]}]]}
- id: lanai-lock-later
  house: lanai
  tags: [modify, plain]
  source: model-written
  given: [{id: night_lock, alias: Lock front door at night, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {id: coach_sunset, alias: Coach lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}]
  say: [change the front door lock automation to eleven pm]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}]]}
- id: lanai-water-longer
  house: lanai
  tags: [modify, increment]
  source: model-written
  given: [{id: back_watering, alias: Back lawn watering, triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
  say: [the grass is getting crispy make the back lawn watering run ten minutes longer]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]]}
- id: lanai-skip-rain
  house: lanai
  tags: [modify, condition]
  source: model-written
  given: [{id: back_watering, alias: Back lawn watering, triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
  say: [change the back lawn watering so it doesn't run if the rain sensor is wet]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}, {condition: state, entity_id: binary_sensor.rain, state: 'off'}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}], [{triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: binary_sensor.rain, state: 'on'}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]]}
- id: lanai-gate-add-luis
  house: lanai
  tags: [modify, recipient]
  source: model-written
  given: [{id: gate_alert, alias: Pool gate alert, triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: 'on'}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: The pool gate is open}}]}, {id: night_lock, alias: Lock front door at night, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
  say: [the pool gate alert should go to luis too]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: 'on'}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: gate}}, {action: notify.mobile_app_luis_pixel, data: {message: gate}}]}, {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]]}
- id: lanai-coach-earlier
  house: lanai
  tags: [modify, sun-offset]
  source: model-written
  given: [{id: coach_sunset, alias: Coach lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}]
  say: [Have the coach lights come on 20 minutes before sunset instead.]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:20:00'}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}]]}
- id: lanai-ac-cooler
  house: lanai
  tags: [modify, increment]
  source: model-written
  given: [{id: bedtime_ac, alias: Bedtime AC, triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 74}}]}]
  say: [you know the bedtime ac automation make it two degrees cooler]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 72}}]}]]}
- id: lanai-roomba-no-friday
  house: lanai
  tags: [modify, days]
  source: model-written
  given: [{id: roomba_run, alias: Roomba on weekdays, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]
  say: [i work from home fridays now so take friday off the roomba schedule]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: lanai-heater-threshold
  house: lanai
  tags: [modify, restate, numeric]
  source: model-written
  given: [{id: heater_cutoff, alias: Pool heater cutoff, triggers: [{trigger: numeric_state, entity_id: sensor.pool_temperature, above: 90}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_heater}}]}]
  say: [from now on the pool heater should shut off above 86 not 90]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.pool_temperature, above: 86}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_heater}}]}]]}
- id: lanai-drop-waterfall
  house: lanai
  tags: [modify, remove-action]
  source: model-written
  given: [{id: evening_lanai, alias: Evening lanai, triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}, {action: light.turn_on, target: {entity_id: light.intellibrite}}, {action: switch.turn_on, target: {entity_id: switch.pool_waterfall}}]}]
  say: [take the waterfall out of the evening lanai automation]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}, {action: light.turn_on, target: {entity_id: light.intellibrite}}]}]]}
- id: lanai-amend-time
  house: lanai
  tags: [modify, read-back]
  source: model-written
  say: [open the master blinds every day at 7 am, no wait make it seven thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:30:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.master_blinds}}]}]]}
- id: lanai-amend-add
  house: lanai
  tags: [modify, read-back]
  source: model-written
  say: [when the front door opens turn on the foyer light, oh and the hallway light too]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}, {action: light.turn_on, target: {entity_id: light.hallway}}]}]]}
- id: lanai-amend-days
  house: lanai
  tags: [modify, read-back, days]
  source: model-written
  say: [turn on the pool heater at 8 in the morning every day, hmm actually only on weekends]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_heater}}]}]]}
- id: lanai-list
  house: lanai
  tags: [manage, list]
  source: model-written
  given: [{id: night_lock, alias: Lock front door at night, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {id: coach_sunset, alias: Coach lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}, {id: back_watering, alias: Back lawn watering, triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
  say: [what automations do we have]
  expect: {mentions: [lock, coach, lawn|water|sprinkler], unchanged: true}
- id: lanai-explain
  house: lanai
  tags: [manage, explain]
  source: model-written
  given: [{id: back_watering, alias: Back lawn watering, triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}, {id: coach_sunset, alias: Coach lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}]
  say: [what does the back lawn watering automation do]
  expect: {mentions: [wed, sat, 20|twenty], unchanged: true}
- id: lanai-pause-roomba
  house: lanai
  tags: [manage, disable]
  source: model-written
  given: [{id: roomba_run, alias: Roomba on weekdays, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {id: night_lock, alias: Lock front door at night, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
  say: [my mom's staying with us so turn off the roomba automation but don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}], initial_state: false}, {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]]}
- id: lanai-delete-coach
  house: lanai
  tags: [manage, delete]
  source: model-written
  given: [{id: coach_sunset, alias: Coach lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}, {id: night_lock, alias: Lock front door at night, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {id: gate_alert, alias: Pool gate alert, triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: 'on'}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: The pool gate is open}}]}]
  say: [delete the one that turns on the coach lights]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: 'on'}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: gate}}]}]]}
- id: lanai-undo
  house: lanai
  tags: [manage, undo]
  source: model-written
  given: [{id: night_lock, alias: Lock front door at night, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
  say: [turn on the waterfall every day at noon, 'yes', actually undo that]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]]}
- id: lanai-resume-watering
  house: lanai
  tags: [manage, enable]
  source: model-written
  given: [{id: back_watering, alias: Back lawn watering, triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}], initial_state: false}]
  say: [turn the back lawn watering automation back on]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:00:00'}], conditions: [{condition: time, weekday: [wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]]}
- id: lanai-pool-light-now
  house: lanai
  tags: [control]
  source: model-written
  say: [turn on the pool light and the waterfall]
  expect: {states: {light.intellibrite: 'on', switch.pool_waterfall: 'on'}}
- id: lanai-close-garage-now
  house: lanai
  tags: [control]
  source: model-written
  states: {cover.garage_door: open}
  say: ['Close the garage door, please.']
  expect: {states: {cover.garage_door: closed}}
- id: lanai-fan-here-now
  house: lanai
  room: Lanai
  tags: [control, room]
  source: model-written
  say: [ugh it's so muggy out here turn the fan on]
  expect: {states: {fan.lanai: 'on'}}
- id: lanai-pool-temp
  house: lanai
  tags: [question, child]
  source: model-written
  say: [how warm is the pool]
  expect: {mentions: [83|eighty.three], unchanged: true}
- id: lanai-car-charge
  house: lanai
  tags: [question]
  source: model-written
  say: [what's the tesla battery at]
  expect: {mentions: [64|sixty.four], unchanged: true}
- id: lanai-when-lock
  house: lanai
  tags: [question, automation]
  source: model-written
  given: [{id: night_lock, alias: Lock front door at night, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {id: coach_sunset, alias: Coach lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}]
  say: [what time does the front door lock itself at night]
  expect: {mentions: ['\b10\b|\bten\b|22:00'], unchanged: true}
- id: lanai-no-mailbox
  house: lanai
  tags: [refuse, missing-device]
  source: model-written
  say: [notify me when the mailbox is opened]
  answers: [no never mind]
  expect: {unchanged: true}
- id: lanai-no-generator
  house: lanai
  tags: [refuse, missing-device]
  source: model-written
  say: [start the generator every sunday at noon]
  answers: [no forget it then]
  expect: {unchanged: true}
- id: lanai-overheard
  house: lanai
  tags: [refuse, overheard]
  source: model-written
  say: [yeah no i told her when we get back from publix they can all go in the pool]
  expect: {unchanged: true}
