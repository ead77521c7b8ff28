- id: atlanta-porch-sundown
  house: atlanta
  tags: [create, plain]
  source: model-written
  say: [i would like for the porch light to come on automatically when the sun goes down]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: atlanta-bell-phone
  house: atlanta
  tags: [create, plain]
  source: model-written
  say: [get a notification on my phone whenever somebody rings the doorbell]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: 'on'}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: .}}]}]]}
- id: atlanta-alarm-ten-thirty
  house: atlanta
  tags: [create, plain]
  source: model-written
  say: ['The alarm should be armed in home mode every night at 10:30.']
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: alarm_control_panel.alarm_arm_home, target: {entity_id: alarm_control_panel.ring_alarm}}]}]]}
- id: atlanta-medicine
  house: atlanta
  tags: [create, plain]
  source: model-written
  say: [i want a text any time that medicine cabinet gets opened]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.medicine_cabinet, to: 'on'}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: medic|cabinet}}]}]]}
- id: atlanta-imani-home
  house: atlanta
  tags: [create, plain]
  source: model-written
  say: [let my phone know when imani has made it home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.imani, to: home}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: imani}}]}]]}
- id: atlanta-freezer-warm
  house: atlanta
  tags: [create, plain, numeric]
  source: model-written
  say: [if the deep freezer temperature is over 15 degrees i should get a message]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.deep_freezer_temperature, above: 15}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: freez}}]}]]}
- id: atlanta-unicorn
  house: atlanta
  tags: [create, plain, child]
  source: model-written
  room: Imani's room
  say: [can you make my unicorn turn on all by itself every night at eight]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.imani_night_light}}]}]]}
- id: atlanta-washer
  house: atlanta
  tags: [create, plain]
  source: model-written
  say: [announce the clothes are ready when the washer stops running]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.washer, to: 'off'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: clothes|ready}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.washer, to: 'off', from: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: clothes|ready}}]}]]}
- id: atlanta-carport-door-light
  house: atlanta
  tags: [create, plain]
  source: model-written
  say: [carport door opens carport light comes on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.carport_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.carport}}]}]]}
- id: atlanta-bell-battery
  house: atlanta
  tags: [create, plain, numeric]
  source: model-written
  say: [I need to be alerted on my phone when the doorbell battery is under 20%.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.doorbell_battery, below: 20}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: batter|doorbell}}]}]]}
- id: atlanta-leave-iron
  house: atlanta
  tags: [create, plain]
  source: model-written
  say: [automatically cut the iron off when i leave home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.loretta, to: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.iron}}]}], [{triggers: [{trigger: state, entity_id: person.loretta, from: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.iron}}]}]]}
- id: atlanta-exhaust
  house: atlanta
  tags: [create, plain, second-language]
  source: model-written
  say: [i would like that the exhaust fan starts when the humidity of the bathroom is more than 70]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}]]}
- id: atlanta-heater-limit
  house: atlanta
  tags: [create, duration]
  source: model-written
  say: [never let that space heater run more than thirty minutes at a time that is how my cousin lost her house]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.bathroom_heater, to: 'on', for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bathroom_heater}}]}], [{triggers: [{trigger: state, entity_id: switch.bathroom_heater, to: 'on'}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.bathroom_heater}}]}], [{triggers: [{trigger: state, entity_id: switch.bathroom_heater, to: 'on'}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.bathroom_heater}}], mode: restart}]]}
- id: atlanta-carport-dark
  house: atlanta
  tags: [create, sun, duration]
  source: model-written
  say: [i want my carport light to come on for five minutes when something moves in the carport but only if its dark out]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.carport_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.carport}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.carport}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.carport_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.carport}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.carport}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.carport_motion, to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.carport}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.carport}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.carport_motion, to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.carport}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.carport}}], mode: restart}]]}
- id: atlanta-sneak-window
  house: atlanta
  tags: [create, window]
  source: model-written
  say: [now i trust the boy but if marcus window comes open between eleven at night and five in the morning i want my reading lamp on and a message on my phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.marcus_window, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.reading_lamp}}, {action: notify.mobile_app_lorettas_phone, data: {message: window}}]}]]}
- id: atlanta-game-school-nights
  house: atlanta
  tags: [create, days, idiom]
  source: model-written
  say: [the game needs to be cut off at nine thirty on school nights thats sunday through thursday]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_xbox}}]}]]}
- id: atlanta-cool-the-street
  house: atlanta
  tags: [create, duration, pronoun]
  source: model-written
  say: [i am not paying to cool all of fulton county so when the back door has been standing open three minutes the den unit should go off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on', for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.midea_den}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on', for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.midea_den}, data: {hvac_mode: 'off'}}]}]]}
- id: atlanta-imani-hot
  house: atlanta
  tags: [create, ask, numeric]
  source: model-written
  answers: [anything over seventy nine]
  say: [imanis window unit should come on by itself when her room is too hot]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.imani_temperature, above: 79}], actions: [{action: switch.turn_on, target: {entity_id: switch.imani_window_unit}}]}]]}
- id: atlanta-imani-band
  house: atlanta
  tags: [create, two-rules, numeric]
  source: model-written
  say: [is there a way to have the den ceiling fan come on when the den is above 80 and then go back off once its below 75]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.den_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.den_ceiling}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.den_temperature, below: 75}], actions: [{action: fan.turn_off, target: {entity_id: fan.den_ceiling}}]}]]}
- id: atlanta-curfew
  house: atlanta
  tags: [create, condition, named]
  source: model-written
  say: [if marcus is not home at ten pm send his phone a message saying come home right now]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.marcus, state: home}]}], actions: [{action: notify.mobile_app_marcus_iphone, data: {message: come home}}]}], [{triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: state, entity_id: person.marcus, state: not_home}], actions: [{action: notify.mobile_app_marcus_iphone, data: {message: come home}}]}]]}
- id: atlanta-lock-up
  house: atlanta
  tags: [create, multi]
  source: model-written
  say: ['Make sure both the front door and the carport door are locked at 9 every night, and the porch fan is off.']
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: lock.lock, target: {entity_id: [lock.front_door, lock.kwikset_carport]}}, {action: fan.turn_off, target: {entity_id: fan.porch}}]}]]}
- id: atlanta-collards
  house: atlanta
  tags: [create, days, on-off]
  source: model-written
  say: [my collards should get the soaker hose for twenty minutes monday wednesday and saturday at six in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_hose}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.garden_hose}}]}], [{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_hose}}]}, {triggers: [{trigger: time, at: '06:20:00'}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.garden_hose}}]}]]}
- id: atlanta-coffee-correct
  house: atlanta
  tags: [create, correction, days]
  source: model-written
  say: [i would like my coffee pot going at five thirty no make that five forty five in the morning weekdays only]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:45:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]]}
- id: atlanta-smoke
  house: atlanta
  tags: [create, multi]
  source: model-written
  say: [in case of the smoke detector going off the hall light and both the childrens ceiling lights should turn on and the front door should unlock]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: [light.hall, light.marcus_ceiling, light.imani_ceiling]}}, {action: lock.unlock, target: {entity_id: lock.front_door}}]}]]}
- id: atlanta-hall-night
  house: atlanta
  tags: [create, window, brightness]
  source: model-written
  say: [i get up a lot so anybody walking in the hall between midnight and six should get the hall light at twenty percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}], conditions: [{condition: time, after: '00:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 20}}]}]]}
- id: atlanta-empty-den
  house: atlanta
  tags: [create, duration, multi]
  source: model-written
  say: [these children walk off and leave everything running if theres been no motion in the den for half an hour the tv and the light in there should be off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.den_motion, to: 'off', for: {minutes: 30}}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.den_roku}}, {action: light.turn_off, target: {entity_id: light.den}}]}]]}
- id: atlanta-nobody-home
  house: atlanta
  tags: [create, presence]
  source: model-written
  say: [when nobody is at home anymore the alarm should set itself to away]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}], [{triggers: [{trigger: state, entity_id: [person.loretta, person.marcus, person.imani], to: not_home}], conditions: [{condition: state, entity_id: person.loretta, state: not_home}, {condition: state, entity_id: person.marcus, state: not_home}, {condition: state, entity_id: person.imani, state: not_home}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}]]}
- id: atlanta-alarm-tripped
  house: atlanta
  tags: [create, multi, idiom]
  source: model-written
  say: [if the burglar alarm ever gets tripped i want the porch light the carport light and the floodlight all on so the neighbors can see]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: alarm_control_panel.ring_alarm, to: triggered}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.carport, light.ring_floodlight]}}]}]]}
- id: atlanta-bell-me-out
  house: atlanta
  tags: [create, condition, announce]
  source: model-written
  say: [when the doorbell rings and im not at home announce do not open that door]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: 'on'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.loretta, state: home}]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: open}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: 'on'}], conditions: [{condition: state, entity_id: person.loretta, state: not_home}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: open}}]}]]}
- id: atlanta-zapper
  house: atlanta
  tags: [create, sun, on-off]
  source: model-written
  say: [bug zapper on half an hour before sunset and off at eleven pm every day]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.bug_zapper}}]}, {triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.bug_zapper}}]}]]}
- id: atlanta-car-port-misheard
  house: atlanta
  tags: [create, misheard, duration]
  source: model-written
  say: [the car fort door should lock itself after its been unlocked for ten minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: lock.kwikset_carport, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_carport}}]}], [{triggers: [{trigger: state, entity_id: lock.kwikset_carport, to: unlocked}], actions: [{delay: {minutes: 10}}, {action: lock.lock, target: {entity_id: lock.kwikset_carport}}]}], [{triggers: [{trigger: state, entity_id: lock.kwikset_carport, to: unlocked}], actions: [{delay: {minutes: 10}}, {action: lock.lock, target: {entity_id: lock.kwikset_carport}}], mode: restart}]]}
- id: atlanta-purifier-time
  house: atlanta
  tags: [create, ask]
  source: model-written
  answers: [seven thirty pm]
  say: [i would like imanis air purifier to start automatically every evening because of her asthma]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:30:00'}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit}}]}]]}
- id: atlanta-which-unit
  house: atlanta
  tags: [create, ask, ambiguous]
  source: model-written
  answers: [the one in marcus room]
  say: [the window unit should shut itself off at eight every morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.marcus_window_unit}}]}]]}
- id: atlanta-precool
  house: atlanta
  tags: [create, condition, numeric]
  source: model-written
  say: ['I want the den window unit to cool to 74 at 3 p.m. on weekdays, but only if it is over 85 outside.']
  expect: {automations: [[{triggers: [{trigger: time, at: '15:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.outside_temperature, above: 85}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_den}, data: {temperature: 74, hvac_mode: cool}}]}], [{triggers: [{trigger: time, at: '15:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: weather.home, attribute: temperature, above: 85}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_den}, data: {temperature: 74, hvac_mode: cool}}]}]]}
- id: atlanta-nana-coming
  house: atlanta
  tags: [create, slang, color]
  source: model-written
  room: Marcus's room
  say: [yo whenever loretta gets home make my leds go red but only if the xbox is on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.loretta, to: home}], conditions: [{condition: state, entity_id: switch.kasa_xbox, state: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: red}}]}]]}
- id: atlanta-gate-or-motion
  house: atlanta
  tags: [create, second-language, multi]
  source: model-written
  say: [please if the back gate is open or is some movement in the backyard the floodlight must to turn on only when the alarm is in armed away]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_gate, to: 'on'}, {trigger: state, entity_id: binary_sensor.backyard_motion, to: 'on'}], conditions: [{condition: state, entity_id: alarm_control_panel.ring_alarm, state: armed_away}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}]}]]}
- id: atlanta-leak-two
  house: atlanta
  tags: [create, named, multi]
  source: model-written
  say: [me and marcus both ought to get a text if theres water by the water heater he knows where the cutoff is]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: 'on'}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: water|leak}}, {action: notify.mobile_app_marcus_iphone, data: {message: water|leak}}]}]]}
- id: atlanta-xbox-later
  house: atlanta
  tags: [modify, increment]
  source: model-written
  given: [{id: xbox_off, alias: Xbox off at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_xbox}}]}, {id: porch_on, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [marcus brought his grades up so have the xbox go off forty five minutes later than it does]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:45:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_xbox}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: atlanta-coffee-time
  house: atlanta
  tags: [modify, plain]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]
  say: [change the morning coffee to six thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]]}
- id: atlanta-coffee-sunday
  house: atlanta
  tags: [modify, days]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]
  say: [the coffee pot ought to come on sundays too same time we have early service]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]]}
- id: atlanta-bell-marcus
  house: atlanta
  tags: [modify, named]
  source: model-written
  given: [{id: bell, alias: Doorbell message, triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: 'on'}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: Somebody is at the door}}]}, {id: arm, alias: Arm the alarm at night, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: alarm_control_panel.alarm_arm_home, target: {entity_id: alarm_control_panel.ring_alarm}}]}]
  say: [that doorbell message i get send it to marcus as well]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: 'on'}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: door}}, {action: notify.mobile_app_marcus_iphone, data: {message: door}}]}, {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: alarm_control_panel.alarm_arm_home, target: {entity_id: alarm_control_panel.ring_alarm}}]}]]}
- id: atlanta-arm-and-lock
  house: atlanta
  tags: [modify, add-action]
  source: model-written
  given: [{id: arm, alias: Arm the alarm at night, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: alarm_control_panel.alarm_arm_home, target: {entity_id: alarm_control_panel.ring_alarm}}]}, {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]
  say: ['When you set the alarm at night, I want you to lock the carport door too.']
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: alarm_control_panel.alarm_arm_home, target: {entity_id: alarm_control_panel.ring_alarm}}, {action: lock.lock, target: {entity_id: lock.kwikset_carport}}]}, {triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]]}
- id: atlanta-imani-threshold
  house: atlanta
  tags: [modify, restate]
  source: model-written
  given: [{id: imani_air, alias: Imani room too hot, triggers: [{trigger: numeric_state, entity_id: sensor.imani_temperature, above: 80}], actions: [{action: switch.turn_on, target: {entity_id: switch.imani_window_unit}}]}]
  say: [imanis window unit should come on at seventy eight degrees instead of eighty]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.imani_temperature, above: 78}], actions: [{action: switch.turn_on, target: {entity_id: switch.imani_window_unit}}]}]]}
- id: atlanta-hall-window
  house: atlanta
  tags: [modify, condition]
  source: model-written
  given: [{id: hall, alias: Hall light on motion, triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 40}}]}]
  say: [that hall light keeps coming on all day long fix it so the motion only turns it on between nine at night and six in the morning]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}], conditions: [{condition: time, after: '21:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 40}}]}]]}
- id: atlanta-freezer-sooner
  house: atlanta
  tags: [modify, duration]
  source: model-written
  given: [{id: freezer, alias: Freezer lid left open, triggers: [{trigger: state, entity_id: binary_sensor.deep_freezer_lid, to: 'on', for: {minutes: 10}}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: The freezer lid is open}}]}, {id: bell, alias: Doorbell message, triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: 'on'}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: Somebody is at the door}}]}]
  say: [ten minutes is too long to wait on that freezer lid message make it three]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.deep_freezer_lid, to: 'on', for: {minutes: 3}}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: freezer}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: 'on'}], actions: [{action: notify.mobile_app_lorettas_phone, data: {message: Somebody is at the door}}]}]]}
- id: atlanta-porch-earlier
  house: atlanta
  tags: [modify, sun]
  source: model-written
  given: [{id: porch_on, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [have the porch light come on twenty minutes before sunset instead of right at it]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:20:00'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: atlanta-readback-time
  house: atlanta
  tags: [modify, amend]
  source: model-written
  say: [turn on the china cabinet light at six every evening, no wait make it seven]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.china_cabinet}}]}]]}
- id: atlanta-readback-days
  house: atlanta
  tags: [modify, amend]
  source: model-written
  say: [turn marcus ceiling light on at six fifteen every morning, hold on only on weekdays let the child sleep on the weekend]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.marcus_ceiling}}]}]]}
- id: atlanta-readback-device
  house: atlanta
  tags: [modify, amend]
  source: model-written
  say: [when the back door opens turn on the kitchen light, no not the kitchen light i meant the sink light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.over_sink}}]}]]}
- id: atlanta-list
  house: atlanta
  tags: [manage]
  source: model-written
  given: [{id: porch_on, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: xbox_off, alias: Xbox off at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_xbox}}]}, {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]
  say: [what all automations do i have set up]
  expect: {mentions: [porch, xbox, coffee], unchanged: true}
- id: atlanta-explain
  house: atlanta
  tags: [manage]
  source: model-written
  given: [{id: xbox_off, alias: Xbox off at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_xbox}}]}, {id: porch_on, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  room: Marcus's room
  say: [how come the xbox keeps turning off at night]
  expect: {mentions: ['\b9\b|nine|21:00'], unchanged: true}
- id: atlanta-pause
  house: atlanta
  tags: [manage]
  source: model-written
  given: [{id: xbox_off, alias: Xbox off at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_xbox}}]}, {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]
  say: [school is out so switch off the xbox automation but dont get rid of it]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_xbox}}], initial_state: false}, {triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]]}
- id: atlanta-delete
  house: atlanta
  tags: [manage]
  source: model-written
  given: [{id: hall, alias: Hall light on motion, triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 40}}]}, {id: porch_on, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [delete that hall light motion automation i dont want it no more]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: atlanta-resume
  house: atlanta
  tags: [manage]
  source: model-written
  given: [{id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}], initial_state: false}, {id: arm, alias: Arm the alarm at night, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: alarm_control_panel.alarm_arm_home, target: {entity_id: alarm_control_panel.ring_alarm}}]}]
  say: ['Turn the morning coffee automation back on, please.']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}, {triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: alarm_control_panel.alarm_arm_home, target: {entity_id: alarm_control_panel.ring_alarm}}]}]]}
- id: atlanta-undo
  house: atlanta
  tags: [manage]
  source: model-written
  given: [{id: porch_on, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [text me when the mailbox opens, 'yes', you know what undo that]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: atlanta-cut-on-porch
  house: atlanta
  tags: [control]
  source: model-written
  say: [cut the porch light on for me]
  expect: {states: {light.porch: 'on'}}
- id: atlanta-lock-side
  house: atlanta
  tags: [control]
  source: model-written
  states: {lock.kwikset_carport: unlocked, media_player.den_roku: 'on'}
  say: [lock the side door and turn off the den tv]
  expect: {states: {lock.kwikset_carport: locked, media_player.den_roku: 'off'}}
- id: atlanta-arm-now
  house: atlanta
  tags: [control]
  source: model-written
  say: [we are all in for the night put the alarm on home mode]
  expect: {states: {alarm_control_panel.ring_alarm: armed_home}}
- id: atlanta-fan-here
  house: atlanta
  tags: [control]
  source: model-written
  states: {fan.den_ceiling: 'on', fan.porch: 'on'}
  room: Den
  say: [turn the fan off in here]
  expect: {states: {fan.den_ceiling: 'off'}}
- id: atlanta-how-hot
  house: atlanta
  tags: [question]
  source: model-written
  say: [how hot is it in imanis room]
  expect: {mentions: [76|seventy.six], unchanged: true}
- id: atlanta-gate-open
  house: atlanta
  tags: [question]
  source: model-written
  states: {binary_sensor.back_gate: 'on'}
  say: [did somebody leave the back gate open]
  expect: {mentions: [open|yes], unchanged: true}
- id: atlanta-no-garage
  house: atlanta
  tags: [refuse]
  source: model-written
  say: [close the garage door every night at ten]
  expect: {unchanged: true}
- id: atlanta-no-oven
  house: atlanta
  tags: [refuse]
  source: model-written
  say: [have the oven start preheating to three fifty on sundays at noon]
  expect: {unchanged: true}
- id: atlanta-overheard
  house: atlanta
  tags: [refuse]
  source: model-written
  say: [girl i told him when he gets home he better have that report card in his hand]
  expect: {unchanged: true}
