- id: sanjose-porch-at-sunset
  house: sanjose
  room: Entry
  tags: [create, plain, sun]
  source: model-written
  say: [i would like that the porch light goes on automatically at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}]]}
- id: sanjose-garage-motion
  house: sanjose
  room: Garage
  tags: [create, plain]
  source: model-written
  say: [garage light on if motion is detected in the garage]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.motion_3, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.shellyplus1_a8032ab}}]}]]}
- id: sanjose-nursery-too-warm
  house: sanjose
  room: Kitchen
  tags: [create, plain, numeric, notify]
  source: model-written
  say: [I want to be notified whenever the temperature in the nursery goes above 76 degrees.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.temperature_5, above: 76}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: .}}]}]]}
- id: sanjose-espresso-weekdays
  house: sanjose
  room: Kitchen
  tags: [create, plain, days]
  source: model-written
  say: [the espresso machine should turn itself on at six twenty on weekday mornings]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:20:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_smart_plug_3f2a}}]}]]}
- id: sanjose-lock-nightly
  house: sanjose
  room: Primary bedroom
  tags: [create, plain, time]
  source: model-written
  say: ['make sure the front door gets locked every night at 10:30']
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.touchscreen_deadbolt_z_wave_plus}}]}]]}
- id: sanjose-doorbell-to-linh
  house: sanjose
  room: Office
  tags: [create, plain, notify]
  source: model-written
  say: [send a notification to linh's phone if somebody rings the doorbell]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.g4_doorbell_pro_doorbell, to: 'on'}], actions: [{action: notify.mobile_app_linhs_iphone, data: {message: .}}]}]]}
- id: sanjose-office-empty
  house: sanjose
  room: Office
  tags: [create, plain, duration]
  source: model-written
  say: [if there is no motion in the office for 20 minutes then the desk lamp should be turned off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.motion_2, to: 'off', for: {minutes: 20}}], actions: [{action: light.turn_off, target: {entity_id: light.hue_white_lamp_2}}]}]]}
- id: sanjose-blind-with-tv
  house: sanjose
  room: Living room
  tags: [create, plain]
  source: model-written
  say: [automatically close the living room blind when the tv turns on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv_oled65c2pua, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_block_out_roller_blind}}]}], [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv_oled65c2pua, from: 'off', to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_block_out_roller_blind}}]}]]}
- id: sanjose-humidifier-dry
  house: sanjose
  room: Nursery
  tags: [create, plain, numeric, second-language]
  source: model-written
  say: [when humidity of the nursery is less than 35 percent the humidifier must to turn on]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.humidity_2, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.classic_300s}}]}]]}
- id: sanjose-leds-purple
  house: sanjose
  room: Maya's room
  tags: [create, plain, child]
  source: model-written
  say: [can you make my lights turn purple every day at seven at night please]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.h6159_2b7c}, data: {color_name: purple}}]}]]}
- id: sanjose-fridge-open
  house: sanjose
  room: Kitchen
  tags: [create, plain, duration, notify]
  source: model-written
  say: [is there a way to get an alert on my phone when the fridge door has been left open for three minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.refrigerator_door, to: 'on', for: {minutes: 3}}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: .}}]}]]}
- id: sanjose-vacuum-days
  house: sanjose
  room: Living room
  tags: [create, plain, days]
  source: model-written
  say: [Have the Roborock clean every Tuesday and Friday at 10 a.m.]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]]}
- id: sanjose-garage-never-open
  house: sanjose
  room: Garage
  tags: [create, duration, state-wording]
  source: model-written
  say: [never let the garage door stay open for more than fifteen minutes just close it]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.ratgdov25i_4a1c_door, to: open, for: {minutes: 15}}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdov25i_4a1c_door}}]}]]}
- id: sanjose-hot-in-here
  house: sanjose
  room: Office
  tags: [create, numeric, condition, room-context]
  source: model-written
  say: [i want the fan to come on when it gets over 78 in here but only if i'm home]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.temperature_2, above: 78}], conditions: [{condition: state, entity_id: person.kevin, state: home}], actions: [{action: fan.turn_on, target: {entity_id: fan.dreo_tower_fan}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.temperature_2, above: 78}, {trigger: state, entity_id: person.kevin, to: home}], conditions: [{condition: state, entity_id: person.kevin, state: home}, {condition: numeric_state, entity_id: sensor.temperature_2, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.dreo_tower_fan}}]}]]}
- id: sanjose-hallway-night
  house: sanjose
  room: Hallway
  tags: [create, window, brightness, reason]
  source: model-written
  say: [we keep getting blinded going to the baby so what i'm after is motion in the hallway between eleven pm and six am puts the hallway light on at just ten percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.motion_4, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.dimmer_2}, data: {brightness_pct: 10}}]}]]}
- id: sanjose-key-light-follows-camera
  house: sanjose
  room: Office
  tags: [create, two-rules, state-wording]
  source: model-written
  say: [the key light should be on while my macbook camera is in use and off when it is not]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.macbook_pro_camera_in_use, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.elgato_key_light_air}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.macbook_pro_camera_in_use, to: 'off'}], actions: [{action: light.turn_off, target: {entity_id: light.elgato_key_light_air}}]}]]}
- id: sanjose-leak-shutoff
  house: sanjose
  room: Laundry room
  tags: [create, multi-action, notify]
  source: model-written
  say: [in case of a water leak i need the main water shut off right away and both me and linh should get a message]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.water_leak, to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.flo_shutoff_valve}}, {action: notify.mobile_app_kevins_pixel_8, data: {message: .}}, {action: notify.mobile_app_linhs_iphone, data: {message: .}}]}]]}
- id: sanjose-slider-stops-ac
  house: sanjose
  room: Kitchen
  tags: [create, duration, idiom]
  source: model-written
  say: [i'm tired of paying to cool the whole neighborhood so if the slider's been open five minutes kill the ac]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.sliding_door_contact, to: 'on', for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.my_ecobee}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.sliding_door_contact, to: 'on', for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.my_ecobee}, data: {hvac_mode: 'off'}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.sliding_door_contact, to: 'on', for: {minutes: 5}}], conditions: [{condition: state, entity_id: climate.my_ecobee, state: cool}], actions: [{action: climate.turn_off, target: {entity_id: climate.my_ecobee}}]}]]}
- id: sanjose-stuffy-office
  house: sanjose
  room: Office
  tags: [create, ask, numeric]
  source: model-written
  say: [i would like to get a warning on my phone when the co2 in my office is too high]
  answers: [anything over twelve hundred]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_1b7e3_carbon_dioxide, above: 1200}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: .}}]}]]}
- id: sanjose-which-temperature
  house: sanjose
  tags: [create, ask, ambiguous-sensor]
  source: model-written
  say: [notify me if the temperature sensor reads more than 95]
  answers: [the one in the garage]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.temperature_3, above: 95}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: .}}]}]]}
- id: sanjose-which-motion
  house: sanjose
  tags: [create, ask, ambiguous-sensor]
  source: model-written
  say: [when the motion sensor is triggered i should receive a notification but only while the alarm is armed away]
  answers: [just the porch one]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.motion_5, to: 'on'}], conditions: [{condition: state, entity_id: alarm_control_panel.alarmo, state: armed_away}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: .}}]}]]}
- id: sanjose-shower-fan
  house: sanjose
  room: Bathroom
  tags: [create, two-rules, numeric, pronoun]
  source: model-written
  say: [my goal is no more mold so the exhaust fan should run once the humidity in here is over 70 and then it should stop when it's back under 55]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.humidity, below: 55}], actions: [{action: fan.turn_off, target: {entity_id: fan.exhaust}}]}]]}
- id: sanjose-string-lights
  house: sanjose
  room: Backyard
  tags: [create, sun-offset, on-then-off]
  source: model-written
  say: ['I would like the string lights to be on from 20 minutes before sunset until 10:30 p.m. every day.']
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:20:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.outdoor_plug_1}}]}, {triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.outdoor_plug_1}}]}]]}
- id: sanjose-drip-line
  house: sanjose
  room: Backyard
  tags: [create, days, on-then-off]
  source: model-written
  say: [the tomatoes should get watered automatically so open the drip line for twenty minutes mondays and thursdays at five thirty in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.b_hyve_zone_1}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.b_hyve_zone_1}}]}], [{triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.b_hyve_zone_1}}]}, {triggers: [{trigger: time, at: '05:50:00'}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.close_valve, target: {entity_id: valve.b_hyve_zone_1}}]}]]}
- id: sanjose-washer-done
  house: sanjose
  room: Laundry room
  tags: [create, numeric, duration, notify]
  source: model-written
  say: [so i've got a plug on the washer and basically what i'm trying to do is when its power drops below 5 watts for three minutes tell linh the laundry is done]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washer_plug_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_linhs_iphone, data: {message: laundry|wash}}]}]]}
- id: sanjose-everyone-gone
  house: sanjose
  room: Entry
  tags: [create, presence, multi-action, condition]
  source: model-written
  say: [when nobody is home anymore the alarm should arm in away mode and the front door should lock unless guest mode is on]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: 'off'}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.alarmo}}, {action: lock.lock, target: {entity_id: lock.touchscreen_deadbolt_z_wave_plus}}]}]]}
- id: sanjose-linh-arrives
  house: sanjose
  room: Kitchen
  tags: [create, presence, sun, second-language]
  source: model-written
  say: [if linh she is arriving to home and the sun is already down i like that the entry light and also porch light are turning on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.linh, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.in_wall_paddle_dimmer, light.hs200_porch]}}]}], [{triggers: [{trigger: state, entity_id: person.linh, to: home}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: [light.in_wall_paddle_dimmer, light.hs200_porch]}}]}], [{triggers: [{trigger: state, entity_id: person.linh, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.in_wall_paddle_dimmer, light.hs200_porch]}}]}]]}
- id: sanjose-charge-reminder
  house: sanjose
  room: Garage
  tags: [create, numeric, condition, notify]
  source: model-written
  say: [i keep forgetting about the tesla so every night at nine if its battery is under forty percent remind me to plug it in]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.model_y_battery, below: 40}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: plug|charg|batter|tesla}}]}]]}
- id: sanjose-peak-rates
  house: sanjose
  room: Garage
  tags: [create, two-rules, self-correction]
  source: model-written
  say: [because of the pg and e rates the car charger should go off every day at three no sorry four pm and come back on at midnight]
  expect: {automations: [[{triggers: [{trigger: time, at: '16:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.model_y_charger}}]}, {triggers: [{trigger: time, at: '00:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.model_y_charger}}]}]]}
- id: sanjose-wildfire-air
  house: sanjose
  room: Living room
  tags: [create, misheard, numeric, multi-action]
  source: model-written
  say: [for fire season whenever the pm 2.5 is above 35 i want the air pure fire on full speed and the whole house fan off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.core_400s_pm2_5, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.core_400s}, data: {percentage: 100}}, {action: switch.turn_off, target: {entity_id: switch.quietcool}}]}]]}
- id: sanjose-evening-breeze
  house: sanjose
  room: Primary bedroom
  tags: [create, numeric, conditions]
  source: model-written
  say: [only if the bedroom window is open and it's below 70 in the backyard the whole house fan should start at eight every evening]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], conditions: [{condition: state, entity_id: binary_sensor.opening_2, state: 'on'}, {condition: numeric_state, entity_id: sensor.temperature_6, below: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.quietcool}}]}]]}
- id: sanjose-cabinet-strip-motion
  house: sanjose
  room: Kitchen
  tags: [create, on-then-off, room-context]
  source: model-written
  say: [pretty basic i just want the cabinet strip to light up when someone walks in here and go off again once there's been no movement for five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.wled}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.motion, to: 'off', for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.wled}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.wled}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.motion, to: 'off', for: {minutes: 5}}]}, {action: light.turn_off, target: {entity_id: light.wled}}], mode: restart}]]}
- id: sanjose-smoke-wake
  house: sanjose
  room: Hallway
  tags: [create, multi-action, announce]
  source: model-written
  say: ['If smoke is detected, the house should announce "fire, everybody get out," unlock the front door, and turn on the hallway light.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.zcombo_smoke_detected, to: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: fire|get out}}, {action: lock.unlock, target: {entity_id: lock.touchscreen_deadbolt_z_wave_plus}}, {action: light.turn_on, target: {entity_id: light.dimmer_2}}]}]]}
- id: sanjose-baby-bedtime
  house: sanjose
  room: Nursery
  tags: [create, ask, multi-action]
  source: model-written
  say: [every night at the baby's bedtime the sound machine should come on and the night light should be at five percent]
  answers: [seven fifteen pm]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_s31_relay}}, {action: light.turn_on, target: {entity_id: light.wiz_rgbw_tunable_8e01}, data: {brightness_pct: 5}}]}]]}
- id: sanjose-maya-home
  house: sanjose
  room: Office
  tags: [create, presence, window, days, notify]
  source: model-written
  say: [i'd like to know that maya made it back from school so ping me when she gets home weekdays between 2 and 5 in the afternoon]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.maya, to: home}], conditions: [{condition: time, after: '14:00:00', before: '17:00:00', weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: .}}]}]]}
- id: sanjose-curtain-wake
  house: sanjose
  room: Primary bedroom
  tags: [create, two-rules, days]
  source: model-written
  say: ['i want to wake up with natural light our curtains should open at 6:45 am during the week but on weekends not until 8:30']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:45:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.curtain_3_9d2e}}]}, {triggers: [{trigger: time, at: '08:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, target: {entity_id: cover.curtain_3_9d2e}}]}]]}
- id: sanjose-doors-at-night
  house: sanjose
  room: Living room
  tags: [create, multi-trigger, window, notify]
  source: model-written
  say: [nobody should be opening the front door or the sliding door between midnight and 5 am so if that ever happens alert me]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [binary_sensor.lumi_sensor_magnet_aq2_opening, binary_sensor.sliding_door_contact], to: 'on'}], conditions: [{condition: time, after: '00:00:00', before: '05:00:00'}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: .}}]}]]}
- id: sanjose-espresso-earlier
  house: sanjose
  room: Kitchen
  tags: [modify, increment]
  source: model-written
  given: [{id: espresso, alias: Espresso warm-up, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_smart_plug_3f2a}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}]
  say: [the espresso machine needs to come on fifteen minutes earlier than it does now]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_smart_plug_3f2a}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}]]}
- id: sanjose-office-fan-threshold
  house: sanjose
  room: Office
  tags: [modify, numeric]
  source: model-written
  given: [{id: office_fan, alias: New automation, triggers: [{trigger: numeric_state, entity_id: sensor.temperature_2, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.dreo_tower_fan}}]}, {id: bedroom_fan, alias: New automation 2, triggers: [{trigger: numeric_state, entity_id: sensor.temperature_4, above: 76}], actions: [{action: fan.turn_on, target: {entity_id: fan.ceiling_fan}}]}]
  say: [change the office fan automation so it waits until 80 degrees]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.temperature_2, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.dreo_tower_fan}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.temperature_4, above: 76}], actions: [{action: fan.turn_on, target: {entity_id: fan.ceiling_fan}}]}]]}
- id: sanjose-garage-alert-linh
  house: sanjose
  room: Garage
  tags: [modify, notify]
  source: model-written
  given: [{id: garage_alert, alias: Garage left open, triggers: [{trigger: state, entity_id: cover.ratgdov25i_4a1c_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: The garage door is still open}}]}]
  say: [linh should get that garage left open alert too]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.ratgdov25i_4a1c_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: garage}}, {action: notify.mobile_app_linhs_iphone, data: {message: garage}}]}]]}
- id: sanjose-vacuum-not-weekends
  house: sanjose
  room: Living room
  tags: [modify, days]
  source: model-written
  given: [{id: vacuum, alias: Daily vacuum, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]
  say: [wally shouldn't run on the weekends anymore keep the rest of his schedule the same]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]]}
- id: sanjose-hallway-dimmer
  house: sanjose
  room: Hallway
  tags: [modify, plain]
  source: model-written
  given: [{id: hall, alias: Hallway night light, triggers: [{trigger: state, entity_id: binary_sensor.motion_4, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.dimmer_2}, data: {brightness_pct: 30}}]}]
  say: [Change the hallway night light automation to 15% instead of 30.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.motion_4, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.dimmer_2}, data: {brightness_pct: 15}}]}]]}
- id: sanjose-porch-offset
  house: sanjose
  room: Entry
  tags: [modify, restate, sun-offset]
  source: model-written
  given: [{id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}, {id: espresso, alias: Espresso warm-up, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_smart_plug_3f2a}}]}]
  say: [it's still bright out when the porch light comes on have it come on half an hour after sunset instead]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '00:30:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}, {triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_smart_plug_3f2a}}]}]]}
- id: sanjose-wrong-sensor
  house: sanjose
  room: Office
  tags: [modify, ambiguous-sensor]
  source: model-written
  given: [{id: cold, alias: Nursery too cold, triggers: [{trigger: numeric_state, entity_id: sensor.temperature, below: 66}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: The nursery is cold}}]}]
  say: [oops the nursery too cold alert is looking at the living room temperature it should use the one in the nursery]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.temperature_5, below: 66}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: cold}}]}]]}
- id: sanjose-goodnight-drop-tv
  house: sanjose
  room: Living room
  tags: [modify, remove-action, add-action]
  source: model-written
  given: [{id: lockup, alias: Lock up, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.touchscreen_deadbolt_z_wave_plus}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv_oled65c2pua}}]}]
  say: [in the lock up automation leave the tv alone and close the garage door instead]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.touchscreen_deadbolt_z_wave_plus}}, {action: cover.close_cover, target: {entity_id: cover.ratgdov25i_4a1c_door}}]}]]}
- id: sanjose-garage-light-longer
  house: sanjose
  room: Garage
  tags: [modify, ask, duration]
  source: model-written
  given: [{id: garage_off, alias: Garage light auto off, triggers: [{trigger: state, entity_id: binary_sensor.motion_3, to: 'off', for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.shellyplus1_a8032ab}}]}]
  say: [the garage light keeps shutting off on me while i'm working can you make it wait longer]
  answers: [make it twenty minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.motion_3, to: 'off', for: {minutes: 20}}], actions: [{action: light.turn_off, target: {entity_id: light.shellyplus1_a8032ab}}]}]]}
- id: sanjose-amend-time
  house: sanjose
  room: Maya's room
  tags: [modify, readback]
  source: model-written
  say: [turn off maya's leds every night at nine, actually make that nine thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: light.turn_off, target: {entity_id: light.h6159_2b7c}}]}]]}
- id: sanjose-amend-condition
  house: sanjose
  room: Kitchen
  tags: [modify, readback, condition]
  source: model-written
  say: [notify me when there's motion on the porch, wait only when linh isn't home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.motion_5, to: 'on'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.linh, state: home}]}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: .}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.motion_5, to: 'on'}], conditions: [{condition: state, entity_id: person.linh, state: not_home}], actions: [{action: notify.mobile_app_kevins_pixel_8, data: {message: .}}]}]]}
- id: sanjose-amend-room
  house: sanjose
  room: Primary bedroom
  tags: [modify, readback, ambiguous-sensor]
  source: model-written
  say: [when the temperature in here goes above 77 turn on the ceiling fan, yeah but only at fifty percent speed]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.temperature_4, above: 77}], actions: [{action: fan.turn_on, target: {entity_id: fan.ceiling_fan}, data: {percentage: 50}}]}]]}
- id: sanjose-list
  house: sanjose
  room: Kitchen
  tags: [manage, list]
  source: model-written
  given: [{id: espresso, alias: Espresso warm-up, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_smart_plug_3f2a}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}, {id: vacuum, alias: Daily vacuum, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]
  say: [what automations do we have set up]
  expect: {mentions: [espresso, porch, vacuum|roborock|wall-e], unchanged: true}
- id: sanjose-explain-fan
  house: sanjose
  room: Office
  tags: [manage, explain]
  source: model-written
  given: [{id: office_fan, alias: New automation, triggers: [{trigger: numeric_state, entity_id: sensor.temperature_2, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.dreo_tower_fan}}]}, {id: bedroom_fan, alias: New automation 2, triggers: [{trigger: numeric_state, entity_id: sensor.temperature_4, above: 76}], actions: [{action: fan.turn_on, target: {entity_id: fan.ceiling_fan}}]}]
  say: [what makes the fan in the office turn on by itself]
  expect: {mentions: [78|seventy.eight], unchanged: true}
- id: sanjose-disable-vacuum
  house: sanjose
  room: Living room
  tags: [manage, disable]
  source: model-written
  given: [{id: vacuum, alias: Daily vacuum, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}]
  say: [switch off the daily vacuum automation for now but don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}]]}
- id: sanjose-delete-espresso
  house: sanjose
  room: Kitchen
  tags: [manage, delete]
  source: model-written
  given: [{id: espresso, alias: Espresso warm-up, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_smart_plug_3f2a}}]}, {id: hall, alias: Hallway night light, triggers: [{trigger: state, entity_id: binary_sensor.motion_4, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.dimmer_2}, data: {brightness_pct: 30}}]}]
  say: [i quit coffee so get rid of the espresso automation for good]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.motion_4, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.dimmer_2}, data: {brightness_pct: 30}}]}]]}
- id: sanjose-enable-porch
  house: sanjose
  room: Entry
  tags: [manage, enable]
  source: model-written
  given: [{id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}], initial_state: false}, {id: espresso, alias: Espresso warm-up, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_smart_plug_3f2a}}]}]
  say: ['Turn the porch light automation back on, please.']
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}, {triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tp_link_smart_plug_3f2a}}]}]]}
- id: sanjose-undo
  house: sanjose
  room: Backyard
  tags: [manage, undo]
  source: model-written
  given: [{id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}]
  say: [turn on the string lights every day at 7 pm, 'yes', hmm no undo that]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hs200_porch}}]}]]}
- id: sanjose-light-in-here
  house: sanjose
  room: Garage
  tags: [control, room-context]
  source: model-written
  say: [turn on the light in here]
  expect: {states: {light.shellyplus1_a8032ab: 'on'}}
- id: sanjose-movie-now
  house: sanjose
  room: Living room
  tags: [control, multi-action]
  source: model-written
  say: [close the blind and turn on the floor lamp]
  expect: {states: {cover.fyrtur_block_out_roller_blind: closed, light.hue_color_lamp_1: 'on'}}
- id: sanjose-sound-machine-off
  house: sanjose
  room: Hallway
  tags: [control]
  source: model-written
  states: {switch.sonoff_s31_relay: 'on'}
  say: [she's awake can you turn the sound machine off]
  expect: {states: {switch.sonoff_s31_relay: 'off'}}
- id: sanjose-thermostat-now
  house: sanjose
  room: Kitchen
  tags: [control]
  source: model-written
  say: [set the thermostat to seventy two]
  expect: {states: {climate.my_ecobee: {state: cool, temperature: 72}}}
- id: sanjose-nursery-temp
  house: sanjose
  room: Primary bedroom
  tags: [question, ambiguous-sensor]
  source: model-written
  states: {sensor.temperature_5: 68}
  say: [how warm is it in the baby's room]
  expect: {mentions: [68|sixty.eight], unchanged: true}
- id: sanjose-temp-in-here
  house: sanjose
  room: Garage
  tags: [question, room-context]
  source: model-written
  say: [what's the temperature in here]
  expect: {mentions: [81|eighty.one], unchanged: true}
- id: sanjose-no-mailbox
  house: sanjose
  room: Kitchen
  tags: [refuse, missing-device]
  source: model-written
  say: [i want to get a notification whenever the mailbox is opened]
  expect: {unchanged: true}
- id: sanjose-no-hot-tub
  house: sanjose
  room: Backyard
  tags: [refuse, missing-device]
  source: model-written
  say: [the hot tub should start heating automatically at six on friday evenings]
  expect: {unchanged: true}
- id: sanjose-overheard
  house: sanjose
  room: Office
  tags: [refuse, overheard]
  source: model-written
  say: [yeah no i can hear you so when the build goes red we just roll it back and ping priya she's on call this week]
  expect: {unchanged: true}
