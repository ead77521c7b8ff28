- id: cardiff-porch-sunset
  house: cardiff
  tags: [create, plain]
  source: model-written
  say: [i would like that the porch light comes on automatically at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: cardiff-shed-alert
  house: cardiff
  tags: [create, plain, notify]
  source: model-written
  say: [get a notification on my phone whenever the shed door is opened]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: 'on'}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: shed}}]}]]}
- id: cardiff-fairy-off
  house: cardiff
  tags: [create, plain]
  source: model-written
  say: ['Megan''s fairy lights should be switched off at 9:30 p.m. every night.']
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.megans_fairy_lights}}]}]]}
- id: cardiff-damp
  house: cardiff
  tags: [create, plain, numeric]
  source: model-written
  say: [if bathroom humidity is more than 75 percent then the dehumidifier should go on]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}]]}
- id: cardiff-telly-lamp
  house: cardiff
  room: Front room
  tags: [create, plain]
  source: model-written
  say: [i want the standard lamp to come on by itself when the telly gets turned on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.hisense_tv, to: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]]}
- id: cardiff-owen-home
  house: cardiff
  tags: [create, plain, presence]
  source: model-written
  say: [let me know when owen gets home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.owen, to: home}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: owen}}]}], [{triggers: [{trigger: zone, entity_id: person.owen, zone: zone.home, event: enter}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: owen}}]}]]}
- id: cardiff-freezer
  house: cardiff
  tags: [create, plain, duration]
  source: model-written
  say: [is there a way to get an alert on my phone if the freezer lid is left open for more than three minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.freezer_lid, to: 'on', for: {minutes: 3}}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: freezer}}]}]]}
- id: cardiff-radio-weekdays
  house: cardiff
  tags: [create, plain, days]
  source: model-written
  say: [kitchen radio on every weekday at seven in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kitchen_radio}}]}]]}
- id: cardiff-window-heater
  house: cardiff
  tags: [create, plain]
  source: model-written
  say: [Make sure the box room heater turns off whenever the box room window is opened.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.box_room_window, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.oil_radiator}}]}]]}
- id: cardiff-fan-hot
  house: cardiff
  tags: [create, plain, numeric]
  source: model-written
  say: [when owen's room is hotter than 24 degrees his fan should turn itself on]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.owens_room_temperature, above: 24}], actions: [{action: switch.turn_on, target: {entity_id: switch.owens_fan}}]}]]}
- id: cardiff-bins
  house: cardiff
  tags: [create, plain, notify, days]
  source: model-written
  say: [every tuesday at 8 pm send owen a message to put the bins out]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_owens_phone, data: {message: bin}}]}]]}
- id: cardiff-cupboard-announce
  house: cardiff
  room: Kitchen
  tags: [create, plain, announce]
  source: model-written
  say: [any time the biscuit cupboard opens announce ask dad first]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.treat_cupboard, to: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: ask dad}}]}]]}
- id: cardiff-straighteners
  house: cardiff
  tags: [create, duration, reason]
  source: model-written
  say: [never let the straighteners stay on longer than twenty minutes she's already burnt the carpet once]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}]}], [{triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.straighteners}}]}], [{triggers: [{trigger: state, entity_id: switch.straighteners, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.straighteners}}], mode: restart}]]}
- id: cardiff-hall-dark
  house: cardiff
  tags: [create, condition, sun]
  source: model-written
  say: [what i'm trying to do is have the hall light come on when the front door opens but only if the sun's gone down no point in the daytime]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}]}]]}
- id: cardiff-landing-night
  house: cardiff
  tags: [create, window, on-then-off]
  source: model-written
  say: [the twins get up for the toilet so between ten at night and six in the morning movement on the landing should put the landing light on at ten percent and then off again after three minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'off', for: {minutes: 3}}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.landing}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'off', for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.landing}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'off', for: {minutes: 3}}]}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}]]}
- id: cardiff-washing-done
  house: cardiff
  tags: [create, numeric, duration]
  source: model-written
  say: [i keep forgetting the school uniforms in the machine so i'd like to be told on my phone that the washing's done which is when the power's been under five watts for four minutes]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: wash|laundry|uniform}}]}]]}
- id: cardiff-xbox-school
  house: cardiff
  tags: [create, days, idiom]
  source: model-written
  say: [no more xbox after half eight on school nights that's sunday to thursday the plug should just go off at that time]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:30:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]]}
- id: cardiff-fish
  house: cardiff
  room: Front room
  tags: [create, two-rules, second-language]
  source: model-written
  say: [please i would like that the light of the fish tank is on from 8 in the morning until 6 in the evening all the days and after is off]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.fish_tank_light}}]}, {triggers: [{trigger: time, at: '18:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.fish_tank_light}}]}]]}
- id: cardiff-leak
  house: cardiff
  tags: [create, several-actions]
  source: model-written
  say: ['If there is ever water under the washing machine, I want its plug cut straight away and a warning sent to my phone.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.tuya_leak, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_washer}}, {action: notify.mobile_app_gareths_phone, data: {message: water|leak|wash}}]}]]}
- id: cardiff-cold-office
  house: cardiff
  tags: [create, ask, numeric]
  source: model-written
  say: [the box room shouldn't be allowed to get cold the heater should come on automatically]
  answers: [when it goes below sixteen degrees]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.box_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.oil_radiator}}]}]]}
- id: cardiff-which-door
  house: cardiff
  tags: [create, ask, duration]
  source: model-written
  say: [they're forever leaving the door open i want a message on my phone when it's been open five minutes]
  answers: [the back door]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: door}}]}]]}
- id: cardiff-blanket-bedtime
  house: cardiff
  room: Dad's room
  tags: [create, ask]
  source: model-written
  say: [it would be nice if the electric blanket switched itself on every night a bit before i go to bed]
  answers: [quarter past ten at night]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]]}
- id: cardiff-gate-away
  house: cardiff
  tags: [create, condition, presence]
  source: model-written
  say: [only when i'm not home mind if the side gate opens i should get a notification]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on'}], conditions: [{condition: state, entity_id: person.gareth, state: not_home}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: gate}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.gareth, state: home}]}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: gate}}]}]]}
- id: cardiff-lamp-offset
  house: cardiff
  tags: [create, sun, self-correction]
  source: model-written
  say: [can the standard lamp come on twenty minutes no make it half an hour before sunset so the kids aren't sat in the gloom]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]]}
- id: cardiff-child-wake
  house: cardiff
  room: Megan's room
  tags: [create, child, days]
  source: model-written
  say: [um it's megan i want my lamp to come on by itself on full brightness at ten to seven in the morning but not saturdays and sundays because there's no school]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:50:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.megans_lamp}, data: {brightness_pct: 100}}]}]]}
- id: cardiff-airer-misheard
  house: cardiff
  room: Utility
  tags: [create, misheard, duration]
  source: model-written
  say: [the heated error costs a fortune so once it's been on three hours it should turn off on its own]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.lakeland_airer, to: 'on', for: {minutes: 180}}], actions: [{action: switch.turn_off, target: {entity_id: switch.lakeland_airer}}]}], [{triggers: [{trigger: state, entity_id: switch.lakeland_airer, to: 'on'}], actions: [{delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.lakeland_airer}}]}], [{triggers: [{trigger: state, entity_id: switch.lakeland_airer, to: 'on'}], actions: [{delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.lakeland_airer}}], mode: restart}]]}
- id: cardiff-garden-follows
  house: cardiff
  tags: [create, state-wording, two-rules]
  source: model-written
  say: [the garden light should be on while the back door is open and off when it's shut]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.garden}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'off'}], actions: [{action: light.turn_off, target: {entity_id: light.garden}}]}]]}
- id: cardiff-megan-battery
  house: cardiff
  tags: [create, numeric, notify, pronoun]
  source: model-written
  say: [megan's phone is always flat when i ring so if its battery is less than twenty percent send her a message saying charge your phone]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.megans_phone_battery, below: 20}], actions: [{action: notify.mobile_app_megans_phone, data: {message: charge}}]}]]}
- id: cardiff-window-check
  house: cardiff
  tags: [create, condition, notify]
  source: model-written
  say: ['I would like a check at 10 p.m. every night, and if the bathroom window is still open, a reminder on my phone.']
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: state, entity_id: binary_sensor.bathroom_window, state: 'on'}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: window}}]}]]}
- id: cardiff-leave-off
  house: cardiff
  tags: [create, several-actions, presence]
  source: model-written
  say: [make sure the oil rad and the electric blanket and the straighteners all get turned off when i leave the house]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.gareth, to: not_home}], actions: [{action: switch.turn_off, target: {entity_id: [switch.oil_radiator, switch.electric_blanket, switch.straighteners]}}]}], [{triggers: [{trigger: zone, entity_id: person.gareth, zone: zone.home, event: leave}], actions: [{action: switch.turn_off, target: {entity_id: [switch.oil_radiator, switch.electric_blanket, switch.straighteners]}}]}], [{triggers: [{trigger: state, entity_id: person.gareth, from: home}], actions: [{action: switch.turn_off, target: {entity_id: [switch.oil_radiator, switch.electric_blanket, switch.straighteners]}}]}]]}
- id: cardiff-night-doors
  house: cardiff
  room: Dad's room
  tags: [create, window, several-triggers]
  source: model-written
  say: [owen's been sleepwalking and i need to know so if either the front door or the back door opens between 11 pm and 6 am put my bedside lamp on and notify me]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.back_door], to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.lidl_bulb_e14}}, {action: notify.mobile_app_gareths_phone, data: {message: .}}]}]]}
- id: cardiff-bike-cheap
  house: cardiff
  tags: [create, on-then-off, reason]
  source: model-written
  say: [our electric's cheap overnight so the bike charger wants to go on at half past midnight for four hours every night]
  expect: {automations: [[{triggers: [{trigger: time, at: '00:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_s26_shed}}]}, {triggers: [{trigger: time, at: '04:30:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.sonoff_s26_shed}}]}], [{triggers: [{trigger: time, at: '00:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_s26_shed}}, {delay: {minutes: 240}}, {action: switch.turn_off, target: {entity_id: switch.sonoff_s26_shed}}]}]]}
- id: cardiff-rain
  house: cardiff
  tags: [create, weather, second-language]
  source: model-written
  say: [when is starting the rain in the weather please to send message in gareth phone for take the clothes inside]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: weather.met_office_cardiff, to: rainy}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: cloth|wash|rain}}]}], [{triggers: [{trigger: state, entity_id: weather.met_office_cardiff, to: [rainy, pouring]}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: cloth|wash|rain}}]}], [{triggers: [{trigger: state, entity_id: weather.met_office_cardiff, to: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: cloth|wash|rain}}]}]]}
- id: cardiff-meaco-band
  house: cardiff
  tags: [create, two-rules, numeric]
  source: model-written
  say: [i'm after having the meaco run by itself so on when the bathroom humidity is over 70 and off again once it's back under 55]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}], actions: [{action: switch.turn_off, target: {entity_id: switch.meaco}}]}]]}
- id: cardiff-heater-workdays
  house: cardiff
  tags: [create, several-conditions]
  source: model-written
  say: [on mondays and fridays i work from home so the box room heater should come on at 8 am those days but only if it's under seventeen in there and the window's shut]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:00:00'}], conditions: [{condition: time, weekday: [mon, fri]}, {condition: numeric_state, entity_id: sensor.box_room_temperature, below: 17}, {condition: state, entity_id: binary_sensor.box_room_window, state: 'off'}], actions: [{action: switch.turn_on, target: {entity_id: switch.oil_radiator}}]}]]}
- id: cardiff-child-leds
  house: cardiff
  room: Owen's room
  tags: [create, child, colour]
  source: model-written
  say: [can you make it so every time my door opens my l e d s go red cos that would be well cool]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.owens_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: red}}]}]]}
- id: cardiff-landing-idle
  house: cardiff
  tags: [create, duration, state-wording]
  source: model-written
  say: [nobody in this house can turn a light off so if there's been no movement on the landing for ten minutes the light up there should go off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'off', for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.landing}}]}]]}
- id: cardiff-mod-xbox-later
  house: cardiff
  tags: [modify, increment]
  source: model-written
  given: [{id: xbox_curfew, alias: Xbox curfew, triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [they've worn me down make the xbox curfew half an hour later]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:30:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: cardiff-mod-humidity
  house: cardiff
  tags: [modify, plain]
  source: model-written
  given: [{id: dehumidifier_on, alias: Dehumidifier on, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}]
  say: [change the dehumidifier automation to 70 percent instead of 75]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}]]}
- id: cardiff-mod-porch-add
  house: cardiff
  tags: [modify, add-action]
  source: model-written
  given: [{id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [when the porch light comes on at sunset i want the hall light on as well]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.hall]}}]}]]}
- id: cardiff-mod-radio-days
  house: cardiff
  tags: [modify, days]
  source: model-written
  given: [{id: morning_radio, alias: Morning radio, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kitchen_radio}}]}]
  say: [the morning radio should do saturdays too now they've got rugby]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kitchen_radio}}]}]]}
- id: cardiff-mod-shed-away
  house: cardiff
  tags: [modify, add-condition]
  source: model-written
  given: [{id: shed_alert, alias: Shed alert, triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: 'on'}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: The shed door has opened}}]}]
  say: [that shed alert's doing my head in only send it when i'm not at home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: 'on'}], conditions: [{condition: state, entity_id: person.gareth, state: not_home}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: shed}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: 'on'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.gareth, state: home}]}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: shed}}]}]]}
- id: cardiff-mod-freezer
  house: cardiff
  tags: [modify, plain, duration]
  source: model-written
  given: [{id: freezer_warning, alias: Freezer warning, triggers: [{trigger: state, entity_id: binary_sensor.freezer_lid, to: 'on', for: {minutes: 2}}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: The freezer lid is open}}]}]
  say: [Make the freezer warning wait five minutes instead of two.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.freezer_lid, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: freezer}}]}]]}
- id: cardiff-mod-bins-person
  house: cardiff
  tags: [modify, notify]
  source: model-written
  given: [{id: bin_reminder, alias: Bin reminder, triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_owens_phone, data: {message: Put the bins out}}]}]
  say: [it's megan's turn for the bins from now on so send the bin reminder to her not owen]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_megans_phone, data: {message: bin}}]}]]}
- id: cardiff-mod-blanket-restate
  house: cardiff
  tags: [modify, restate]
  source: model-written
  given: [{id: warm_the_bed, alias: Warm the bed, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]
  say: [have the electric blanket come on at half nine at night from now on rather than ten]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]]}
- id: cardiff-mod-landing-ask
  house: cardiff
  tags: [modify, ask]
  source: model-written
  given: [{id: landing_night_light, alias: Landing night light, triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 50}}]}]
  say: [the landing night light is too bright can you change it]
  answers: [fifteen percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 15}}]}]]}
- id: cardiff-amend-time
  house: cardiff
  tags: [modify, amend]
  source: model-written
  say: [turn the slow cooker on at eleven every sunday morning, no hang on make it half ten]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:30:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.slow_cooker}}]}]]}
- id: cardiff-amend-device
  house: cardiff
  tags: [modify, amend]
  source: model-written
  say: [when the side gate opens turn on the porch light, sorry not the porch i meant the garden light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.garden}}]}]]}
- id: cardiff-amend-window
  house: cardiff
  tags: [modify, amend, window]
  source: model-written
  say: [message me when the treat cupboard is opened, yes but only between three and six in the afternoon]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.treat_cupboard, to: 'on'}], conditions: [{condition: time, after: '15:00:00', before: '18:00:00'}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: treat|cupboard}}]}]]}
- id: cardiff-list
  house: cardiff
  tags: [manage, list]
  source: model-written
  given: [{id: xbox_curfew, alias: Xbox curfew, triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: shed_alert, alias: Shed alert, triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: 'on'}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: The shed door has opened}}]}]
  say: [what automations have we got set up]
  expect: {mentions: [xbox, porch, shed], unchanged: true}
- id: cardiff-explain
  house: cardiff
  tags: [manage, explain]
  source: model-written
  given: [{id: dehumidifier_on, alias: Dehumidifier on, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: switch.turn_on, target: {entity_id: switch.meaco}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [what makes the dehumidifier come on by itself]
  expect: {mentions: [humidity, 75|seventy.five], unchanged: true}
- id: cardiff-disable
  house: cardiff
  tags: [manage, disable]
  source: model-written
  given: [{id: morning_radio, alias: Morning radio, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kitchen_radio}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [it's half term so switch off the morning radio automation but don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kitchen_radio}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: cardiff-delete
  house: cardiff
  tags: [manage, delete]
  source: model-written
  given: [{id: shed_alert, alias: Shed alert, triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: 'on'}], actions: [{action: notify.mobile_app_gareths_phone, data: {message: The shed door has opened}}]}, {id: xbox_curfew, alias: Xbox curfew, triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]
  say: [get rid of the shed alert for good]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]]}
- id: cardiff-undo
  house: cardiff
  tags: [manage, undo]
  source: model-written
  given: [{id: xbox_curfew, alias: Xbox curfew, triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [delete the xbox curfew, 'yes', oh no undo that]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: cardiff-explain-time
  house: cardiff
  tags: [manage, explain, child]
  source: model-written
  given: [{id: xbox_curfew, alias: Xbox curfew, triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {id: morning_radio, alias: Morning radio, triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kitchen_radio}}]}]
  say: [what time does dad make the xbox go off]
  expect: {mentions: ['\b8\b|8 ?pm|20:00|eight'], unchanged: true}
- id: cardiff-big-light
  house: cardiff
  room: Front room
  tags: [control, idiom]
  source: model-written
  states: {light.front_room_ceiling: 'on', switch.tapo_p100_1: 'on'}
  say: [knock the big light off]
  expect: {states: {light.front_room_ceiling: 'off'}}
- id: cardiff-two-plugs
  house: cardiff
  tags: [control]
  source: model-written
  say: [put the slow cooker and the heated airer on please]
  expect: {states: {switch.slow_cooker: 'on', switch.lakeland_airer: 'on'}}
- id: cardiff-landing-dim
  house: cardiff
  tags: [control]
  source: model-written
  say: [Set the landing light to 20%.]
  expect: {states: {light.landing: {state: 'on', brightness: 51}}}
- id: cardiff-fan-here
  house: cardiff
  room: Owen's room
  tags: [control, child]
  source: model-written
  say: [can you turn my fan on i'm boiling]
  expect: {states: {switch.owens_fan: 'on'}}
- id: cardiff-q-straighteners
  house: cardiff
  tags: [question]
  source: model-written
  states: {switch.straighteners: 'on'}
  say: [has megan left the straighteners on]
  expect: {mentions: [\bon\b|\byes\b], unchanged: true}
- id: cardiff-q-temp
  house: cardiff
  tags: [question]
  source: model-written
  say: [how warm is it in the box room]
  expect: {mentions: [18|eighteen], unchanged: true}
- id: cardiff-no-lock
  house: cardiff
  tags: [refuse, missing-device]
  source: model-written
  say: [make sure the front door locks itself at ten every night]
  expect: {unchanged: true}
- id: cardiff-no-curtains
  house: cardiff
  tags: [refuse, missing-device]
  source: model-written
  say: [i would like the front room curtains to close automatically at sunset]
  expect: {unchanged: true}
- id: cardiff-overheard
  house: cardiff
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: [no mam i told him when he gets home he's doing his homework first i'll ring you after tea]
  expect: {unchanged: true}
