- id: jersey-lamp-post-sunset
  house: jersey
  tags: [create, plain]
  source: model-written
  say: [i would like that the lamp post turns itself on automatically at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.lamp_post}}]}]]}
- id: jersey-mailbox
  house: jersey
  tags: [create, plain, notify]
  source: model-written
  say: [get a notification on my phone whenever the mailbox is opened]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: 'on'}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: mail}}]}]]}
- id: jersey-night-mode-lock
  house: jersey
  tags: [create, plain]
  source: model-written
  say: [any time night mode turns on the front door should lock]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: input_boolean.night_mode, to: 'on'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_front}}]}]]}
- id: jersey-basement-motion
  house: jersey
  tags: [create, plain]
  source: model-written
  say: ['If there is movement in the basement, the basement lights should come on.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.basement}}]}]]}
- id: jersey-coffee-weekdays
  house: jersey
  tags: [create, plain, days]
  source: model-written
  say: ['i want my coffee maker to start by itself at 5:50 am on weekdays']
  expect: {automations: [[{triggers: [{trigger: time, at: '05:50:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: jersey-dehumidifier
  house: jersey
  tags: [create, plain, numeric]
  source: model-written
  say: [the dehumidifier needs to kick on when the basement humidity gets over sixty percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.basement_dehumidifier}}]}]]}
- id: jersey-dryer-denise
  house: jersey
  tags: [create, plain, notify]
  source: model-written
  say: [let denise know when the dryer is finished]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.dryer_status, to: finished}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: dryer|laundry|clothes}}]}]]}
- id: jersey-garage-light
  house: jersey
  tags: [create, plain]
  source: model-written
  say: [garage light on automatically when the garage door opens]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}], [{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: [opening, open]}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}]]}
- id: jersey-gate-announce
  house: jersey
  tags: [create, plain, announce]
  source: model-written
  say: [i want the house to announce the pool gate is open every time somebody opens the pool gate]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: gate}}]}]]}
- id: jersey-lock-battery
  house: jersey
  tags: [create, plain, numeric, notify]
  source: model-written
  say: [Looking for a way to get an alert when the front door lock battery drops below 25%.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.schlage_battery, below: 25}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: batter|lock}}]}]]}
- id: jersey-tv-dim
  house: jersey
  tags: [create, plain]
  source: model-written
  say: [when the family room tv gets turned on the family room lights should go to 30 percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.family_room_tv, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.family_room}, data: {brightness_pct: 30}}]}], [{triggers: [{trigger: state, entity_id: media_player.family_room_tv, from: 'off'}], actions: [{action: light.turn_on, target: {entity_id: light.family_room}, data: {brightness_pct: 30}}]}]]}
- id: jersey-tyler-home
  house: jersey
  tags: [create, plain, presence]
  source: model-written
  say: [i would like to be told when tyler gets home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.tyler, to: home}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: tyler}}]}]]}
- id: jersey-stairs-piston
  house: jersey
  tags: [create, condition, idiom]
  source: model-written
  say: [okay new piston trigger is motion on the stairs condition is night mode is on action is stair lights to fifteen percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.night_mode, state: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.inovelli_stairs}, data: {brightness_pct: 15}}]}]]}
- id: jersey-curling-iron
  house: jersey
  tags: [create, duration, state-wording]
  source: model-written
  say: [never let the curling iron stay on more than twenty minutes my daughter is gonna burn the house down]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.curling_iron, to: 'on', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.curling_iron}}]}], [{triggers: [{trigger: state, entity_id: switch.curling_iron, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.curling_iron}}], mode: restart}]]}
- id: jersey-leak-main
  house: jersey
  tags: [create, multi-trigger, multi-action]
  source: model-written
  say: [in smartthings i had it where if either the water heater or the washer leak sensor goes wet it shuts the main water valve and texts me and denise i want that back]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [binary_sensor.water_heater_leak, binary_sensor.washer_leak], to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.zooz_titan}}, {action: notify.mobile_app_richs_galaxy, data: {message: leak|water|wet}}, {action: notify.mobile_app_denises_iphone, data: {message: leak|water|wet}}]}]]}
- id: jersey-garage-ten
  house: jersey
  tags: [create, condition, state-wording]
  source: model-written
  say: [make sure the garage door is closed at ten every night but not if we are in guest mode]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: 'off'}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}], [{triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: 'off'}, {condition: state, entity_id: cover.ratgdo_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}]]}
- id: jersey-laundry-on-off
  house: jersey
  tags: [create, on-off, pronoun]
  source: model-written
  room: Laundry room
  say: [my hands are always full so i want the light in here to come on with motion and then go off once theres been no motion for five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.laundry}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: 'off', for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.laundry}}]}]]}
- id: jersey-slider-hvac
  house: jersey
  tags: [create, duration, reason]
  source: model-written
  say: [kids keep leaving the slider open and im not paying to heat all of middlesex county so if its open for three minutes the ecobee should shut off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.slider, to: 'on', for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: 'off'}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.slider, to: 'on', for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}]}]]}
- id: jersey-pool-pump
  house: jersey
  tags: [create, on-off, time]
  source: model-written
  say: [the pool filter should be running from nine in the morning till five in the afternoon every day]
  expect: {automations: [[{triggers: [{trigger: time, at: '09:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: '17:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}]]}
- id: jersey-shades-offset
  house: jersey
  tags: [create, sun-offset, second-language]
  source: model-written
  say: [please i would like that the shades of bay window they are closing every day twenty minutes before the sun is go down because the neighbors is seeing all]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:20:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_window_shades}}]}]]}
- id: jersey-liquor-cabinet
  house: jersey
  tags: [create, conditions, notify]
  source: model-written
  say: [i want to get a text if the liquor cabinet opens but only if denise and i are both out]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.liquor_cabinet, to: 'on'}], conditions: [{condition: state, entity_id: person.rich, state: not_home}, {condition: state, entity_id: person.denise, state: not_home}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: liquor|cabinet}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.liquor_cabinet, to: 'on'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.rich, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.denise, state: home}]}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: liquor|cabinet}}]}]]}
- id: jersey-washer-done
  house: jersey
  tags: [create, numeric, duration]
  source: model-written
  say: [so what im trying to do is uh when the washer power drops under five watts and stays there for like two minutes announce that the wash is done]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: wash|laundry}}]}]]}
- id: jersey-driveway-window
  house: jersey
  tags: [create, window, on-off]
  source: model-written
  say: [Motion in the driveway between 11 p.m. and 5 a.m. should turn on the porch light for 10 minutes.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.porch}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.porch}}], mode: restart}]]}
- id: jersey-freezer-ask
  house: jersey
  tags: [create, ask, numeric]
  source: model-written
  answers: [above fifteen degrees]
  say: [we lost a whole costco run last summer so i need to be warned automatically if the garage freezer is getting too warm]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.garage_freezer_temperature, above: 15}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: freezer}}]}]]}
- id: jersey-xbox-correction
  house: jersey
  tags: [create, self-correction, days]
  source: model-written
  say: [the xbox plug should shut off at nine no make it nine thirty pm sunday through thursday]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]]}
- id: jersey-bath-fan
  house: jersey
  tags: [create, two-rules, numeric]
  source: model-written
  say: [nobody in this house turns on the fan so when the kids bathroom humidity is above 70 the exhaust fan should run and when its back below 55 it should stop]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.hall_bath_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.hall_bath_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.hall_bath_humidity, below: 55}], actions: [{action: fan.turn_off, target: {entity_id: fan.hall_bath_exhaust}}]}]]}
- id: jersey-everyone-leaves
  house: jersey
  tags: [create, presence, multi-action]
  source: model-written
  say: [once everybody has left the house should lock the front door arm the alarm in away and set the thermostat to 62]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_front}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.konnected}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}]}], [{triggers: [{trigger: state, entity_id: [person.rich, person.denise, person.gianna, person.tyler, person.joey], to: not_home}], conditions: [{condition: state, entity_id: person.rich, state: not_home}, {condition: state, entity_id: person.denise, state: not_home}, {condition: state, entity_id: person.gianna, state: not_home}, {condition: state, entity_id: person.tyler, state: not_home}, {condition: state, entity_id: person.joey, state: not_home}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_front}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.konnected}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}]}]]}
- id: jersey-child-lamp
  house: jersey
  tags: [create, child, colour]
  source: model-written
  room: Boys' room
  say: [um can you make my lamp turn green every morning at seven so i know im allowed to get up]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.boys_lamp}, data: {color_name: green}}]}]]}
- id: jersey-sump-misheard
  house: jersey
  tags: [create, misheard, multi-action]
  source: model-written
  say: [if the some pit high water sensor ever trips i need the siren going and a message on my phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: 'on'}], actions: [{action: siren.turn_on, target: {entity_id: siren.aeotec}}, {action: notify.mobile_app_richs_galaxy, data: {message: sump|water}}]}]]}
- id: jersey-denise-dark
  house: jersey
  tags: [create, condition, sun]
  source: model-written
  say: [denise shouldnt have to come home to a dark house so when she arrives and the sun is down put on the stoop light and the foyer light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.denise, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.foyer]}}]}], [{triggers: [{trigger: state, entity_id: person.denise, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.foyer]}}]}]]}
- id: jersey-heater-empty
  house: jersey
  tags: [create, state-wording, duration]
  source: model-written
  say: [the space heater should never be left on when nobody has been in the office for fifteen minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_fp2, to: 'off', for: {minutes: 15}}], actions: [{action: switch.turn_off, target: {entity_id: switch.office_heater}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.office_fp2, to: 'off', for: {minutes: 15}}, {trigger: state, entity_id: switch.office_heater, to: 'on'}], conditions: [{condition: state, entity_id: binary_sensor.office_fp2, state: 'off', for: {minutes: 15}}], actions: [{action: switch.turn_off, target: {entity_id: switch.office_heater}}]}]]}
- id: jersey-carmela-ask
  house: jersey
  tags: [create, ask, idiom]
  source: model-written
  answers: [ten thirty in the morning]
  say: [id like carmela to do the floors automatically on mondays and fridays]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:30:00'}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: jersey-vacation-lamp
  house: jersey
  tags: [create, condition, on-off]
  source: model-written
  say: [while were down the shore it should look like somebodys home so only when vacation mode is on living room lamp on at sunset and off at eleven fifteen pm]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_lamp}}]}, {triggers: [{trigger: time, at: '23:15:00'}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_lamp}}]}]]}
- id: jersey-kitchen-lux
  house: jersey
  tags: [create, condition, numeric]
  source: model-written
  say: ['I want the kitchen cans to come on when someone walks into the kitchen, but only if it is under 40 lux in there and we are not in night mode.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: 'on'}], conditions: [{condition: numeric_state, entity_id: sensor.kitchen_lux, below: 40}, {condition: state, entity_id: input_boolean.night_mode, state: 'off'}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen_cans}}]}]]}
- id: jersey-nightstand-ask
  house: jersey
  tags: [create, ask, ambiguous]
  source: model-written
  answers: [denise's]
  say: [one of the nightstand lamps should come on at forty percent at six fifteen on weekday mornings]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.denise_nightstand}, data: {brightness_pct: 40}}]}]]}
- id: jersey-modes-schedule
  house: jersey
  tags: [create, two-rules, idiom]
  source: model-written
  say: ['i miss my modes changing on their own the house should go into night mode at 10:45 pm and come out of it at sunrise']
  expect: {automations: [[{triggers: [{trigger: time, at: '22:45:00'}], actions: [{action: input_boolean.turn_on, target: {entity_id: input_boolean.night_mode}}]}, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: input_boolean.turn_off, target: {entity_id: input_boolean.night_mode}}]}]]}
- id: jersey-master-fan
  house: jersey
  tags: [create, second-language, numeric]
  source: model-written
  say: [when is more than 75 degrees in the master bedroom the ceiling fan must to go on at half speed automatic]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.master_temperature, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.master_ceiling}, data: {percentage: 50}}]}]]}
- id: jersey-coffee-earlier
  house: jersey
  tags: [modify, increment]
  source: model-written
  given: [{id: weekday_coffee, alias: Weekday coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [im catching the earlier train now so move the coffee automation up twenty minutes earlier]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: jersey-porch-add-post
  house: jersey
  tags: [modify, add-action]
  source: model-written
  given: [{id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: weekday_coffee, alias: Weekday coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
  say: [have the porch light automation turn on the lamp post too]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.lamp_post]}}]}, {triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: jersey-garage-longer
  house: jersey
  tags: [modify, duration]
  source: model-written
  given: [{id: garage_left_open, alias: Garage left open, triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: The garage door is still open}}]}]
  say: [the garage left open alert is too naggy make it twenty five minutes instead of ten]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 25}}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: garage}}]}]]}
- id: jersey-garage-add-denise
  house: jersey
  tags: [modify, notify]
  source: model-written
  given: [{id: garage_left_open, alias: Garage left open, triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: The garage door is still open}}]}, {id: dehumidifier_on, alias: Dehumidifier on when damp, triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.basement_dehumidifier}}]}]
  say: [that text i get when the garage is left open denise should get it as well]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: garage}}, {action: notify.mobile_app_denises_iphone, data: {message: garage}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.basement_dehumidifier}}]}]]}
- id: jersey-hall-dimmer
  house: jersey
  tags: [modify, plain]
  source: model-written
  given: [{id: hall_night_light, alias: Hall night light, triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.night_mode, state: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 20}}]}, {id: dehumidifier_on, alias: Dehumidifier on when damp, triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.basement_dehumidifier}}]}]
  say: [Change the hall night light automation to 5% brightness.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.night_mode, state: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 5}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.basement_dehumidifier}}]}]]}
- id: jersey-roomba-restriction
  house: jersey
  tags: [modify, add-condition, idiom]
  source: model-written
  given: [{id: roomba_weekdays, alias: Roomba weekday run, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]
  say: [put a restriction on the roomba routine so it doesnt fire when guest mode is on]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.guest_mode, state: 'off'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: jersey-good-night-remove
  house: jersey
  tags: [modify, remove-action]
  source: model-written
  given: [{id: good_night, alias: Good Night, triggers: [{trigger: state, entity_id: input_boolean.night_mode, to: 'on'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_front}}, {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, {action: light.turn_off, target: {entity_id: light.kitchen_cans}}, {action: light.turn_off, target: {entity_id: light.family_room}}]}]
  say: [take the family room lights out of good night gianna is always still down there]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: input_boolean.night_mode, to: 'on'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_front}}, {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, {action: light.turn_off, target: {entity_id: light.kitchen_cans}}]}]]}
- id: jersey-dehumidifier-restate
  house: jersey
  tags: [modify, restate]
  source: model-written
  given: [{id: dehumidifier_on, alias: Dehumidifier on when damp, triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.basement_dehumidifier}}]}, {id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [from now on the dehumidifier should come on above 65 not 60]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.basement_dehumidifier}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: jersey-porch-offset
  house: jersey
  tags: [modify, sun-offset]
  source: model-written
  given: [{id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [its already dark by the time the porch light comes on make that half an hour before sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: jersey-readback-time
  house: jersey
  tags: [modify, readback]
  source: model-written
  say: [turn off the deck string lights every night at eleven, actually make that eleven thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:30:00'}], actions: [{action: light.turn_off, target: {entity_id: light.deck_strings}}]}]]}
- id: jersey-readback-condition
  house: jersey
  tags: [modify, readback, add-condition]
  source: model-written
  say: [when the front door opens send me a notification, wait add a condition only when vacation mode is on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: 'on'}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: door}}]}]]}
- id: jersey-readback-device
  house: jersey
  tags: [modify, readback, swap]
  source: model-written
  say: [when the slider opens turn on the backyard floods, no not the floods the deck string lights]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.slider, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.deck_strings}}]}]]}
- id: jersey-list
  house: jersey
  tags: [manage, list]
  source: model-written
  given: [{id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: weekday_coffee, alias: Weekday coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: garage_left_open, alias: Garage left open, triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: The garage door is still open}}]}]
  say: [what automations do i have set up]
  expect: {unchanged: true, mentions: [porch, coffee, garage]}
- id: jersey-explain
  house: jersey
  tags: [manage, explain]
  source: model-written
  given: [{id: good_night, alias: Good Night, triggers: [{trigger: state, entity_id: input_boolean.night_mode, to: 'on'}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_front}}, {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, {action: light.turn_off, target: {entity_id: light.kitchen_cans}}, {action: light.turn_off, target: {entity_id: light.family_room}}]}, {id: weekday_coffee, alias: Weekday coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
  say: [what does the good night automation actually do]
  expect: {unchanged: true, mentions: [lock, garage, kitchen, family room]}
- id: jersey-disable
  house: jersey
  tags: [manage, disable]
  source: model-written
  given: [{id: weekday_coffee, alias: Weekday coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [disable the coffee automation for now im off this week]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: jersey-enable
  house: jersey
  tags: [manage, enable]
  source: model-written
  given: [{id: roomba_weekdays, alias: Roomba weekday run, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}], initial_state: false}, {id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [turn the roomba automation back on]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: jersey-delete
  house: jersey
  tags: [manage, delete]
  source: model-written
  given: [{id: dehumidifier_on, alias: Dehumidifier on when damp, triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.basement_dehumidifier}}]}, {id: hall_night_light, alias: Hall night light, triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.night_mode, state: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 20}}]}]
  say: [get rid of the rule that runs the dehumidifier we dont need it anymore]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: 'on'}], conditions: [{condition: state, entity_id: input_boolean.night_mode, state: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 20}}]}]]}
- id: jersey-undo
  house: jersey
  tags: [manage, undo]
  source: model-written
  given: [{id: porch_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: weekday_coffee, alias: Weekday coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
  say: [delete the porch light automation, 'yes', oh shoot undo that]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: jersey-close-garage
  house: jersey
  tags: [control]
  source: model-written
  states: {cover.ratgdo_door: open}
  say: [close the garage door]
  expect: {states: {cover.ratgdo_door: closed}}
- id: jersey-guest-mode-now
  house: jersey
  tags: [control, idiom]
  source: model-written
  say: [my in laws just pulled up put the house in guest mode]
  expect: {states: {input_boolean.guest_mode: 'on'}}
- id: jersey-two-commands
  house: jersey
  tags: [control, multi-action]
  source: model-written
  say: [Turn off the Xbox plug and turn on the chandelier.]
  expect: {states: {switch.xbox_plug: 'off', light.dining_chandelier: 'on'}}
- id: jersey-lights-here
  house: jersey
  tags: [control, room]
  source: model-written
  room: Kitchen
  states: {light.kitchen_cans: 'on', light.under_cabinet: 'on', light.foyer: 'on'}
  say: [kill the lights in here]
  expect: {states: {light.kitchen_cans: 'off', light.under_cabinet: 'off'}}
- id: jersey-humidity-question
  house: jersey
  tags: [question]
  source: model-written
  say: [whats the humidity down in the basement]
  expect: {unchanged: true, mentions: [54|fifty.four]}
- id: jersey-lock-question
  house: jersey
  tags: [question]
  source: model-written
  states: {lock.schlage_front: unlocked}
  say: [is the front door locked]
  expect: {unchanged: true, mentions: [unlocked|not locked|isn.t locked]}
- id: jersey-no-sprinklers
  house: jersey
  tags: [refuse, missing-device]
  source: model-written
  answers: [no never mind]
  say: [i want the lawn sprinklers to run every morning at five for twenty minutes]
  expect: {unchanged: true}
- id: jersey-no-fireplace
  house: jersey
  tags: [refuse, missing-device]
  source: model-written
  answers: [no forget it]
  say: [when it gets below forty outside light the gas fireplace]
  expect: {unchanged: true}
- id: jersey-overheard
  house: jersey
  tags: [refuse, overheard]
  source: model-written
  room: Foyer
  say: [joey if you dont get your cleats on were leaving without you and no were not stopping for pork roll]
  expect: {unchanged: true}
