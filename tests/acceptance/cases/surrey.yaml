- id: surrey-porch-sunset
  house: surrey
  tags: [create, plain]
  source: model-written
  say: [i would like that the porch light comes on automatically at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: surrey-leak-alert
  house: surrey
  tags: [create, plain, notify]
  source: model-written
  say: [Get a notification on my phone if the utility leak sensor detects water.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.utility_leak, to: 'on'}], actions: [{action: notify.mobile_app_richards_iphone, data: {message: leak|water|wet|moist}}]}]]}
- id: surrey-front-lock-nightly
  house: surrey
  tags: [create, plain]
  source: model-written
  say: [make sure the front door gets locked every night at eleven]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}], [{triggers: [{trigger: time, at: '23:00:00'}], conditions: [{condition: state, entity_id: lock.yale_conexis, state: unlocked}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]]}
- id: surrey-car-eighty
  house: surrey
  tags: [create, plain, numeric]
  source: model-written
  say: [the car charger should switch itself off once the car battery is over 80 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.ev6_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}]]}
- id: surrey-office-door-light
  house: surrey
  tags: [create, plain]
  source: model-written
  say: [if office door is opened then office light on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.office}}]}]]}
- id: surrey-toby-home
  house: surrey
  tags: [create, plain, notify]
  source: model-written
  say: [let helen know whenever toby arrives home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.toby, to: home}], actions: [{action: notify.mobile_app_helens_iphone, data: {message: toby}}]}]]}
- id: surrey-dishwasher-announce
  house: surrey
  room: Kitchen
  tags: [create, plain, announce]
  source: model-written
  say: [i want the house to announce when the dishwasher has finished]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.dishwasher_status, to: finished}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: dish}}]}]]}
- id: surrey-alarm-off-hall
  house: surrey
  tags: [create, plain]
  source: model-written
  say: [I'd like the hall light to come on whenever the alarm is disarmed.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: alarm_control_panel.texecom, to: disarmed}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}]}]]}
- id: surrey-fountain-frost
  house: surrey
  tags: [create, plain, numeric]
  source: model-written
  say: [automatically turn off the water feature when it's below 2 degrees outside]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 2}], actions: [{action: switch.turn_off, target: {entity_id: switch.pond_fountain}}]}]]}
- id: surrey-hoover-weekdays
  house: surrey
  tags: [create, plain, days]
  source: model-written
  say: [the hoover should go round by itself at 10 am on weekdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: surrey-bedroom-rad-evening
  house: surrey
  tags: [create, plain]
  source: model-written
  say: [main bedroom radiator to 19 degrees every day at 9 pm]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado_main_bedroom}, data: {temperature: 19}}]}]]}
- id: surrey-doorbell-sonos
  house: surrey
  tags: [create, plain]
  source: model-written
  say: [is there a way to have the kitchen sonos pause any time somebody rings the doorbell]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: 'on'}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.kitchen_sonos}}]}]]}
- id: surrey-straighteners
  house: surrey
  tags: [create, duration, state-wording]
  source: model-written
  say: [never let the straighteners plug stay on for more than twenty minutes she's already scorched the carpet once]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.tapo_straighteners, to: 'on', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_straighteners}}]}], [{triggers: [{trigger: state, entity_id: switch.tapo_straighteners, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.tapo_straighteners}}], mode: restart}], [{triggers: [{trigger: state, entity_id: switch.tapo_straighteners, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.tapo_straighteners}}], mode: single}]]}
- id: surrey-ollie-window
  house: surrey
  tags: [create, two-rules, pronoun]
  source: model-written
  say: [i'm fed up of heating the whole of surrey so when ollie opens his window his radiator should go off and when he shuts it it should go back on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.ollie_window, to: 'on'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.tado_ollie}, data: {hvac_mode: 'off'}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.ollie_window, to: 'off'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.tado_ollie}, data: {hvac_mode: heat}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.ollie_window, to: 'on'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.tado_ollie}, data: {hvac_mode: 'off'}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.ollie_window, to: 'off'}], actions: [{action: climate.turn_on, target: {entity_id: climate.tado_ollie}}]}]]}
- id: surrey-car-not-plugged
  house: surrey
  tags: [create, condition, notify]
  source: model-written
  say: [we keep waking up to a flat car so what i'm after is a message on my phone at half nine each night but only if it isn't plugged in and the battery's under 50]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], conditions: [{condition: state, entity_id: binary_sensor.ev6_plugged_in, state: 'off'}, {condition: numeric_state, entity_id: sensor.ev6_battery, below: 50}], actions: [{action: notify.mobile_app_richards_iphone, data: {message: car|plug|batter|charg}}]}]]}
- id: surrey-cheap-window
  house: surrey
  tags: [create, on-then-off, misheard]
  source: model-written
  say: [i want the zappy to run every night from half past midnight until half five in the morning because that's our cheap rate]
  expect: {automations: [[{triggers: [{trigger: time, at: '00:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}]}, {triggers: [{trigger: time, at: '05:30:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}], [{triggers: [{trigger: time, at: '00:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}, {delay: {minutes: 300}}, {action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}]]}
- id: surrey-office-preheat
  house: surrey
  room: Garden office
  tags: [create, days, condition, self-correction]
  source: model-written
  say: [on mondays and thursdays no sorry mondays and fridays i work from home so the heater in here should come on at quarter past seven in the morning but only if the office is colder than 16]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:15:00'}], conditions: [{condition: time, weekday: [mon, fri]}, {condition: numeric_state, entity_id: sensor.office_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.office_heater}}]}]]}
- id: surrey-office-empty
  house: surrey
  tags: [create, duration, state-wording, several-actions]
  source: model-written
  say: ['If nobody is in the garden office for 30 minutes, the heater and the light in there should not be on.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'off', for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.office_heater}}, {action: light.turn_off, target: {entity_id: light.office}}]}]]}
- id: surrey-landing-night
  house: surrey
  tags: [create, window]
  source: model-written
  say: [when a person is walking on the landing between 11 in the night and 6 in the morning i would like that the light there makes only 10 percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_pir, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}]]}
- id: surrey-utility-motion
  house: surrey
  tags: [create, on-then-off, duration]
  source: model-written
  say: [probably a really basic one but i'm trying to get the utility light to come on with motion and then go off again once there's been no movement for three minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.utility}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'off', for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.utility}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.utility}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.utility_motion, to: 'off', for: {minutes: 3}}]}, {action: light.turn_off, target: {entity_id: light.utility}}], mode: restart}]]}
- id: surrey-everyone-out
  house: surrey
  tags: [create, presence, several-actions]
  source: model-written
  say: [the kids never remember so once the last person has left the house the alarm should set itself to away and the front door should lock]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.texecom}}, {action: lock.lock, target: {entity_id: lock.yale_conexis}}]}], [{triggers: [{trigger: state, entity_id: [person.richard, person.helen, person.ollie, person.freya, person.toby], to: not_home}], conditions: [{condition: state, entity_id: [person.richard, person.helen, person.ollie, person.freya, person.toby], state: not_home}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.texecom}}, {action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]]}
- id: surrey-garage-left-open
  house: surrey
  tags: [create, duration, notify]
  source: model-written
  say: [helen and i should both get an alert if the garage door has been left open for a quarter of an hour]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.hormann_garage, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_richards_iphone, data: {message: garage}}, {action: notify.mobile_app_helens_iphone, data: {message: garage}}]}]]}
- id: surrey-xbox-school-nights
  house: surrey
  tags: [create, days, order]
  source: model-written
  say: [no more xbox after ten on school nights that's sunday to thursday just kill the plug at ten pm]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_xbox}}]}]]}
- id: surrey-curtains-offset
  house: surrey
  tags: [create, sun-offset, several-actions]
  source: model-written
  say: [people can see straight in so about twenty minutes after sunset i'd like the lounge curtains drawn and the lamps in there on at 60 percent]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}, {action: light.turn_on, target: {entity_id: light.sitting_room_lamps}, data: {brightness_pct: 60}}]}]]}
- id: surrey-extractor
  house: surrey
  tags: [create, two-rules, numeric]
  source: model-written
  say: [Teenagers and their showers. The extractor should run when the bathroom humidity is above 75% and stop when it's back under 60.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]]}
- id: surrey-office-stuffy
  house: surrey
  tags: [create, ask, numeric]
  source: model-written
  say: [i would like to be warned on my phone when the co2 in the office is too much]
  answers: [over 1200]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1200}], actions: [{action: notify.mobile_app_richards_iphone, data: {message: co2|air|carbon|stuffy|CO₂}}]}]]}
- id: surrey-towels-morning
  house: surrey
  tags: [create, ask, on-then-off]
  source: model-written
  say: [the towel rail should automatically come on for an hour in the mornings]
  answers: [quarter past six]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: single}], [{triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: restart}], [{triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: '07:15:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]]}
- id: surrey-which-radiator
  house: surrey
  tags: [create, ask, ambiguous]
  source: model-written
  say: [i want the radiator to drop to 15 at half eight every morning no point heating an empty room]
  answers: [the one in toby's room]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado_toby}, data: {temperature: 15}}]}]]}
- id: surrey-floodlight-dark
  house: surrey
  tags: [create, condition, on-then-off]
  source: model-written
  say: [security light on for five minutes if something moves on the drive but it should only do this when it's dark]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.ring_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: single}], [{triggers: [{trigger: state, entity_id: binary_sensor.ring_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.ring_motion, to: 'on'}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: single}], [{triggers: [{trigger: state, entity_id: binary_sensor.ring_motion, to: 'on'}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: restart}]]}
- id: surrey-solar-car
  house: surrey
  tags: [create, numeric, duration, condition]
  source: model-written
  say: [so we've got solar panels and it seems daft giving it away what i want to achieve is when they've been generating over 3 kilowatts for ten minutes start the car charger provided the car's plugged in]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 3000, for: {minutes: 10}}], conditions: [{condition: state, entity_id: binary_sensor.ev6_plugged_in, state: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}]}]]}
- id: surrey-freya-leds
  house: surrey
  room: Freya's room
  tags: [create, teen, colour, days]
  source: model-written
  say: [can you make it so my leds go like purple at 7 in the evening but only fridays and saturdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: purple}}]}]]}
- id: surrey-smoke
  house: surrey
  tags: [create, several-actions, order]
  source: model-written
  say: [in case of the smoke alarm detects smoke the front door must be unlocked and hall light and landing light must go on so everybody can find exit]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.smoke_alarm, to: 'on'}], actions: [{action: lock.unlock, target: {entity_id: lock.yale_conexis}}, {action: light.turn_on, target: {entity_id: [light.hall, light.landing]}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.smoke_alarm, to: 'on'}], actions: [{action: lock.unlock, target: {entity_id: lock.yale_conexis}}, {action: light.turn_on, target: {entity_id: [light.hall, light.landing]}, data: {brightness_pct: 100}}]}]]}
- id: surrey-ollie-late
  house: surrey
  tags: [create, window, notify]
  source: model-written
  say: [i don't want to lie awake wondering so if ollie gets home any time between midnight and five in the morning send helen a message saying ollie's back]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.ollie, to: home}], conditions: [{condition: time, after: '00:00:00', before: '05:00:00'}], actions: [{action: notify.mobile_app_helens_iphone, data: {message: ollie|back}}]}]]}
- id: surrey-gate-armed
  house: surrey
  tags: [create, condition, several-actions]
  source: model-written
  say: [while the alarm is set to away the side gate opening should put the path lights on and send me a warning]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on'}], conditions: [{condition: state, entity_id: alarm_control_panel.texecom, state: armed_away}], actions: [{action: light.turn_on, target: {entity_id: light.garden_path}}, {action: notify.mobile_app_richards_iphone, data: {message: .}}]}]]}
- id: surrey-washing-done
  house: surrey
  tags: [create, numeric, duration, notify]
  source: model-written
  say: ['My washing machine isn''t smart but it''s on a plug that measures power. When that''s been under 5 watts for 4 minutes, I''d like Freya to get a message to hang the washing out.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_freyas_iphone, data: {message: wash|laundry|hang}}]}]]}
- id: surrey-sprinkler
  house: surrey
  tags: [create, on-then-off, condition]
  source: model-written
  say: [water the lawn for fifteen minutes every day at sunrise unless the met office says it's rainy]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: rainy}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_sprinkler}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.garden_sprinkler}}]}], [{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_sprinkler}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.garden_sprinkler}}]}], [{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_sprinkler}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.garden_sprinkler}}]}], [{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_sprinkler}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.garden_sprinkler}}]}]]}
- id: surrey-velux-weekend
  house: surrey
  tags: [create, misheard, days, condition]
  source: model-written
  say: [my son would sleep all day so at weekends the deluxe blind in ollie's room should open halfway at half ten in the morning but only if he's actually home]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}, {condition: state, entity_id: person.ollie, state: home}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.velux_blind}, data: {position: 50}}]}]]}
- id: surrey-mod-xbox-later
  house: surrey
  tags: [modify, increment]
  source: model-written
  given: [{id: xbox_curfew, alias: Xbox curfew, triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_xbox}}]}, {id: porch_sunset, alias: Porch lantern at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [toby's negotiated so make the xbox curfew half an hour later]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_xbox}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: surrey-mod-car-ninety
  house: surrey
  tags: [modify, plain]
  source: model-written
  given: [{id: car_limit, alias: Car charge limit, triggers: [{trigger: numeric_state, entity_id: sensor.ev6_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}, {id: office_warm_up, alias: Office warm up, triggers: [{trigger: time, at: '07:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.office_heater}}]}]
  say: [change the car charge limit to 90 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.ev6_battery, above: 90}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}, {triggers: [{trigger: time, at: '07:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.office_heater}}]}]]}
- id: surrey-mod-office-if-home
  house: surrey
  tags: [modify, condition]
  source: model-written
  given: [{id: office_warm_up, alias: Office warm up, triggers: [{trigger: time, at: '07:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.office_heater}}]}]
  say: [the office warm up shouldn't happen unless i'm at home]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.richard, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.office_heater}}]}]]}
- id: surrey-mod-garage-helen
  house: surrey
  tags: [modify, notify]
  source: model-written
  given: [{id: garage_alert, alias: Garage left open alert, triggers: [{trigger: state, entity_id: cover.hormann_garage, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_richards_iphone, data: {message: The garage door is still open}}]}, {id: porch_sunset, alias: Porch lantern at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: ['That alert about the garage being left open, could it go to Helen as well as me?']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.hormann_garage, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_richards_iphone, data: {message: garage}}, {action: notify.mobile_app_helens_iphone, data: {message: garage}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: surrey-mod-landing-dimmer
  house: surrey
  tags: [modify, plain]
  source: model-written
  given: [{id: landing_night, alias: Landing night light, triggers: [{trigger: state, entity_id: binary_sensor.landing_pir, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}]}]
  say: [make the landing night light 5 percent instead of 20]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_pir, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 5}}]}]]}
- id: surrey-mod-hoover-days
  house: surrey
  tags: [modify, days]
  source: model-written
  given: [{id: hoover, alias: Hoover run, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]
  say: [the cleaner's started coming on wednesdays so take that day off the hoover run and put saturday in instead]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, fri, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: surrey-mod-freya-warmer
  house: surrey
  room: Freya's room
  tags: [modify, increment]
  source: model-written
  given: [{id: freya_after_school, alias: Freya's radiator after school, triggers: [{trigger: time, at: '16:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado_freya}, data: {temperature: 20}}]}, {id: xbox_curfew, alias: Xbox curfew, triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_xbox}}]}]
  say: [you know how my radiator comes on after school can it be like two degrees warmer from now on]
  expect: {automations: [[{triggers: [{trigger: time, at: '16:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado_freya}, data: {temperature: 22}}]}, {triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_xbox}}]}]]}
- id: surrey-mod-porch-restated
  house: surrey
  tags: [modify, restating, sun-offset]
  source: model-written
  given: [{id: porch_sunset, alias: Porch lantern at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: car_limit, alias: Car charge limit, triggers: [{trigger: numeric_state, entity_id: sensor.ev6_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}]
  say: [i want the porch light coming on half an hour before sunset now rather than at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.ev6_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}]]}
- id: surrey-mod-lockup-add
  house: surrey
  tags: [modify, add-action]
  source: model-written
  given: [{id: lock_up, alias: Bedtime lock up, triggers: [{trigger: time, at: '22:45:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: cover.close_cover, target: {entity_id: cover.hormann_garage}}]}]
  say: [add locking the office to the bedtime lock up]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:45:00'}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: cover.close_cover, target: {entity_id: cover.hormann_garage}}, {action: lock.lock, target: {entity_id: lock.office_door}}]}]]}
- id: surrey-amend-freezer
  house: surrey
  tags: [modify, amend]
  source: model-written
  say: [message me if the freezer door is open for five minutes, actually make it two minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: 'on', for: {minutes: 2}}], actions: [{action: notify.mobile_app_richards_iphone, data: {message: freezer}}]}]]}
- id: surrey-amend-immersion
  house: surrey
  tags: [modify, amend, condition]
  source: model-written
  say: [turn the immersion on whenever the electricity price drops below 8p, yes but only if helen's home]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.octopus_rate, below: 8}], conditions: [{condition: state, entity_id: person.helen, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}]]}
- id: surrey-amend-device
  house: surrey
  room: Kitchen
  tags: [modify, amend]
  source: model-written
  say: [when the bifolds open put the kitchen spots on, no sorry not the spots i meant the path lights]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bifolds, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.garden_path}}]}]]}
- id: surrey-list
  house: surrey
  tags: [manage, list]
  source: model-written
  given: [{id: xbox_curfew, alias: Xbox curfew, triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_xbox}}]}, {id: porch_sunset, alias: Porch lantern at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: car_limit, alias: Car charge limit, triggers: [{trigger: numeric_state, entity_id: sensor.ev6_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}]
  say: [what automations have we got set up]
  expect: {mentions: [xbox, porch, car|zappi|charg], unchanged: true}
- id: surrey-explain-xbox
  house: surrey
  room: Snug
  tags: [manage, explain]
  source: model-written
  given: [{id: xbox_curfew, alias: Xbox curfew, triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_xbox}}]}, {id: landing_night, alias: Landing night light, triggers: [{trigger: state, entity_id: binary_sensor.landing_pir, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}]}]
  say: [why does the xbox keep turning itself off at night]
  expect: {mentions: [curfew|\b10\b|\bten\b|22], unchanged: true}
- id: surrey-pause-office
  house: surrey
  tags: [manage, disable]
  source: model-written
  given: [{id: office_warm_up, alias: Office warm up, triggers: [{trigger: time, at: '07:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.office_heater}}]}, {id: porch_sunset, alias: Porch lantern at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [i'm up in london for a while so switch off the office warm up automation but don't get rid of it]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.office_heater}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: surrey-delete-hoover
  house: surrey
  tags: [manage, delete]
  source: model-written
  given: [{id: hoover, alias: Hoover run, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}, {id: landing_night, alias: Landing night light, triggers: [{trigger: state, entity_id: binary_sensor.landing_pir, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}]}, {id: car_limit, alias: Car charge limit, triggers: [{trigger: numeric_state, entity_id: sensor.ev6_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}]
  say: [delete the one that starts the hoover]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_pir, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.ev6_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}]]}
- id: surrey-undo
  house: surrey
  tags: [manage, undo]
  source: model-written
  given: [{id: porch_sunset, alias: Porch lantern at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [turn the pond fountain on every day at 9 am, 'yes', oh hang on undo that]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: surrey-explain-car
  house: surrey
  tags: [manage, explain]
  source: model-written
  given: [{id: car_limit, alias: Car charge limit, triggers: [{trigger: numeric_state, entity_id: sensor.ev6_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}, {id: freya_after_school, alias: Freya's radiator after school, triggers: [{trigger: time, at: '16:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado_freya}, data: {temperature: 20}}]}]
  say: ['What does the car charge limit automation actually do?']
  expect: {mentions: [80|eighty], unchanged: true}
- id: surrey-now-immersion
  house: surrey
  tags: [control, plain]
  source: model-written
  say: [stick the immersion on would you]
  expect: {states: {switch.immersion: 'on'}}
- id: surrey-now-curtains-lamps
  house: surrey
  room: Sitting room
  tags: [control, several-actions]
  source: model-written
  say: [draw the curtains in here and put the lamps on]
  expect: {states: {cover.sitting_room_curtains: closed, light.sitting_room_lamps: 'on'}}
- id: surrey-now-rad
  house: surrey
  tags: [control, plain]
  source: model-written
  say: [set toby's radiator to twenty one]
  expect: {states: {climate.tado_toby: {state: heat, temperature: 21}}}
- id: surrey-now-office
  house: surrey
  room: Kitchen
  tags: [control, reason]
  source: model-written
  states: {switch.office_heater: 'on'}
  say: [i've come in and left the heater going in the cabin turn it off please]
  expect: {states: {switch.office_heater: 'off'}}
- id: surrey-q-car
  house: surrey
  tags: [question]
  source: model-written
  say: [how much charge has the car got]
  expect: {mentions: [62|sixty.two], unchanged: true}
- id: surrey-q-windows
  house: surrey
  tags: [question]
  source: model-written
  states: {binary_sensor.freya_window: 'on'}
  say: [are any of the windows open upstairs]
  expect: {mentions: [freya], unchanged: true}
- id: surrey-no-hot-tub
  house: surrey
  tags: [refuse, missing-device]
  source: model-written
  say: [i would like the hot tub to heat up automatically on fridays at five pm]
  expect: {unchanged: true}
- id: surrey-no-cat-flap
  house: surrey
  tags: [refuse, missing-device]
  source: model-written
  say: [make sure the cat flap gets locked at sunset]
  answers: [no just the cat flap leave it then]
  expect: {unchanged: true}
- id: surrey-overheard
  house: surrey
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: [no i told him if he's not back by eleven he's not borrowing the car again and he just rolled his eyes]
  expect: {unchanged: true}
