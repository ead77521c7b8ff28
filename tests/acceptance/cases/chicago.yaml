- id: chicago-bell-blue
  house: chicago
  room: Front room
  tags: [create, plain]
  source: model-written
  say: [i would like that the signal lamp becomes blue when somebody rings the doorbell]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}]]}
- id: chicago-vp-green
  house: chicago
  tags: [create, plain]
  source: model-written
  say: [turn the kitchen strip green for incoming videophone calls]
  answers: [whenever the videophone rings]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: green}}]}]]}
- id: chicago-drain-text
  house: chicago
  tags: [create, plain]
  source: model-written
  say: [I need to get a notification on my phone any time the floor drain sensor detects water.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.basement_leak, to: 'on'}], actions: [{action: notify.mobile_app_danas_pixel, data: {message: .}}]}]]}
- id: chicago-stairs-sunset
  house: chicago
  tags: [create, plain]
  source: model-written
  say: [automatically turn on the front stairs light at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}]]}
- id: chicago-back-lock-nightly
  house: chicago
  room: Kitchen
  tags: [create, plain]
  source: model-written
  say: ['the back door should lock itself every night at 10:30']
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.back_door}}]}]]}
- id: chicago-co-strobe
  house: chicago
  tags: [create, plain]
  source: model-written
  say: [make sure the strobe comes on if the carbon monoxide alarm ever goes off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.co_alarm, to: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.hall_strobe}}]}]]}
- id: chicago-heat-tape
  house: chicago
  tags: [create, plain, numeric]
  source: model-written
  say: [if outside temperature is less than 25 degrees then the heat tape should be turned on]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 25}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}]]}
- id: chicago-gate-text
  house: chicago
  tags: [create, plain]
  source: model-written
  say: [text marisol every time the gangway gate gets opened]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.gangway_gate, to: 'on'}], actions: [{action: notify.mobile_app_marisols_iphone, data: {message: .}}]}]]}
- id: chicago-basement-motion
  house: chicago
  tags: [create, plain]
  source: model-written
  say: [i want the basement light to come on by itself when there's movement down there]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.basement}}]}]]}
- id: chicago-iron-leave
  house: chicago
  room: Bathroom
  tags: [create, plain, presence]
  source: model-written
  say: [shut off the curling iron when i leave home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.dana, from: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.curling_iron}}]}], [{triggers: [{trigger: state, entity_id: person.dana, to: not_home, from: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.curling_iron}}]}]]}
- id: chicago-tv-blinds
  house: chicago
  room: Front room
  tags: [create, plain]
  source: model-written
  say: ['Is it possible to have the bay window blinds close whenever the Roku gets turned on?']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.roku_tv, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_blinds}}]}], [{triggers: [{trigger: state, entity_id: media_player.roku_tv, to: 'on', from: 'off'}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_blinds}}]}], [{triggers: [{trigger: state, entity_id: media_player.roku_tv, from: 'off'}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_blinds}}]}]]}
- id: chicago-smoke-battery
  house: chicago
  tags: [create, plain, numeric]
  source: model-written
  say: [i'd like to be notified when the smoke alarm battery is under twenty percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.smoke_battery, below: 20}], actions: [{action: notify.mobile_app_danas_pixel, data: {message: .}}]}]]}
- id: chicago-smoke-wake
  house: chicago
  tags: [create, multi-action, reason]
  source: model-written
  say: [my roommate is deaf and she will sleep right through a fire so what i need is if the smoke alarm goes off the bed shaker and the strobe both turn on and marisol's ceiling light goes to a hundred percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {action: switch.turn_on, target: {entity_id: switch.hall_strobe}}, {action: light.turn_on, target: {entity_id: light.marisol_ceiling}, data: {brightness_pct: 100}}]}]]}
- id: chicago-shaker-alarm
  house: chicago
  room: Marisol's room
  tags: [create, days, on-then-off, condition]
  source: model-written
  say: ['this is marisol i want the bed shaker to run for thirty seconds at 6:15 on weekday mornings but only if i''m actually home']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.marisol, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 30}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}], [{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.marisol, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 30}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}], mode: restart}]]}
- id: chicago-knock-shower
  house: chicago
  room: Hallway
  tags: [create, on-then-off, reason]
  source: model-written
  say: [she can't hear me knocking when she's in there so a knock on the bathroom door should make the shower bulb go purple for ten seconds and then off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_knock, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.shower_bulb}, data: {color_name: purple}}, {delay: {seconds: 10}}, {action: light.turn_off, target: {entity_id: light.shower_bulb}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_knock, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.shower_bulb}, data: {color_name: purple}}, {delay: {seconds: 10}}, {action: light.turn_off, target: {entity_id: light.shower_bulb}}], mode: restart}]]}
- id: chicago-fridge-never
  house: chicago
  room: Kitchen
  tags: [create, duration, multi-action]
  source: model-written
  say: [never let the fridge sit open more than two minutes without the govee strip going red and marisol getting a text]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: 'on', for: {minutes: 2}}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: red}}, {action: notify.mobile_app_marisols_iphone, data: {message: .}}]}]]}
- id: chicago-washer-done
  house: chicago
  tags: [create, numeric, duration]
  source: model-written
  say: [so our washer is a dumb one but it's on a plug that measures power and what i'm trying to do is once it's been under 5 watts for three minutes send both of us a message that the laundry's done]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_danas_pixel, data: {message: laundry|wash}}, {action: notify.mobile_app_marisols_iphone, data: {message: laundry|wash}}]}]]}
- id: chicago-dont-startle
  house: chicago
  tags: [create, presence, condition]
  source: model-written
  say: [i keep scaring the life out of marisol when i walk in so when i get home the signal lamp should turn pink but only if she's home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.dana, to: home}], conditions: [{condition: state, entity_id: person.marisol, state: home}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: pink}}]}]]}
- id: chicago-vp-mirror
  house: chicago
  room: Office
  tags: [create, state-wording, two-rules]
  source: model-written
  say: [the strobe should be on as long as the vp is ringing and off when it's not]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.hall_strobe}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'off'}], actions: [{action: switch.turn_off, target: {entity_id: switch.hall_strobe}}]}]]}
- id: chicago-hood-forgot
  house: chicago
  room: Kitchen
  tags: [create, duration, reason]
  source: model-written
  say: [marisol doesn't hear the range hood so it runs all night i want it to shut off on its own once it's been going for forty five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: fan.range_hood, to: 'on', for: {minutes: 45}}], actions: [{action: fan.turn_off, target: {entity_id: fan.range_hood}}]}], [{triggers: [{trigger: state, entity_id: fan.range_hood, to: 'on'}], actions: [{delay: {minutes: 45}}, {action: fan.turn_off, target: {entity_id: fan.range_hood}}]}], [{triggers: [{trigger: state, entity_id: fan.range_hood, to: 'on'}], actions: [{delay: {minutes: 45}}, {action: fan.turn_off, target: {entity_id: fan.range_hood}}], mode: restart}]]}
- id: chicago-too-loud
  house: chicago
  tags: [create, numeric, window]
  source: model-written
  say: [the people downstairs complained again so between ten pm and seven am if the noise in the frunchroom is over 70 decibels the signal lamp needs to go orange]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.front_room_noise, above: 70}], conditions: [{condition: time, after: '22:00:00', before: '07:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: orange}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.front_room_noise, above: 70}, {trigger: time, at: '22:00:00'}], conditions: [{condition: time, after: '22:00:00', before: '07:00:00'}, {condition: numeric_state, entity_id: sensor.front_room_noise, above: 70}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: orange}}]}]]}
- id: chicago-office-cold
  house: chicago
  tags: [create, ask, numeric, second-language]
  source: model-written
  say: [i would like that the space heater is starting automatic when in the office is too much cold]
  answers: [when is less than 62 degrees]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, below: 62}], actions: [{action: switch.turn_on, target: {entity_id: switch.space_heater}}]}]]}
- id: chicago-dryer-which-light
  house: chicago
  tags: [create, ask]
  source: model-written
  say: [i want one of the lights to turn yellow when the dryer stops so marisol knows]
  answers: [the desk lamp]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.dryer, to: 'off'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: yellow}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.dryer, to: 'off', from: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: yellow}}]}]]}
- id: chicago-coffee-morning
  house: chicago
  room: Kitchen
  tags: [create, ask, days]
  source: model-written
  say: [the coffee maker should start by itself in the morning monday through friday]
  answers: [six forty am]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: chicago-garage-too-long
  house: chicago
  tags: [create, ask, duration]
  source: model-written
  say: [Looking for a way to get an alert on my phone if the garage door has been left open too long.]
  answers: [Fifteen minutes.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_danas_pixel, data: {message: .}}]}]]}
- id: chicago-bath-fan-pair
  house: chicago
  tags: [create, two-rules, numeric, pronoun]
  source: model-written
  say: [i want the bathroom fan controlled by the humidity so above 70 percent it turns on and when it's back under 55 it turns off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}]]}
- id: chicago-signing-light
  house: chicago
  room: Dining room
  tags: [create, sun, self-correction]
  source: model-written
  say: [we can't see each other sign once it gets dim so the chandelier should come on at eighty percent twenty minutes no make it half an hour before sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], actions: [{action: light.turn_on, target: {entity_id: light.dining_chandelier}, data: {brightness_pct: 80}}]}]]}
- id: chicago-night-hall
  house: chicago
  tags: [create, window, on-then-off]
  source: model-written
  say: [what i'm after is hallway motion turns the hall light on at 20 percent but only from eleven at night to six in the morning and then it goes off after three minutes of no motion]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'off', for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'off', for: {minutes: 3}}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 20}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'off', for: {minutes: 3}}]}, {action: light.turn_off, target: {entity_id: light.hallway}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 20}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: 'off', for: {minutes: 3}}]}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}]]}
- id: chicago-heater-empty
  house: chicago
  tags: [create, duration, state-wording]
  source: model-written
  say: [the space heater should never be on if nobody has been in the office for 20 minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'off', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'off', for: {minutes: 20}}, {trigger: state, entity_id: switch.space_heater, to: 'on'}], conditions: [{condition: state, entity_id: binary_sensor.office_presence, state: 'off', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}]]}
- id: chicago-both-gone
  house: chicago
  tags: [create, presence, multi-action]
  source: model-written
  say: [once the last one of us leaves the house i'd like the thermostat to go down to 62 and the front door to lock]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.dana, from: home}, {trigger: state, entity_id: person.marisol, from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.dana, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.marisol, state: home}]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}, {action: lock.lock, target: {entity_id: lock.front_door}}]}], [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}, {action: lock.lock, target: {entity_id: lock.front_door}}]}], [{triggers: [{trigger: state, entity_id: [person.dana, person.marisol], to: not_home}], conditions: [{condition: state, entity_id: person.dana, state: not_home}, {condition: state, entity_id: person.marisol, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}, {action: lock.lock, target: {entity_id: lock.front_door}}]}]]}
- id: chicago-goofy-strip
  house: chicago
  room: Kitchen
  tags: [create, misheard]
  source: model-written
  say: [back door opens go v strip turns white so she knows somebody came in]
  answers: ['the govee strip, every time the back door opens']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: white}}]}]]}
- id: chicago-kid-bell
  house: chicago
  tags: [create, child, blink]
  source: model-written
  say: [um can you make it so when somebody pushes the doorbell auntie mari's lamp blinks three times like one second on one second off because she can't hear it]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{repeat: {count: 3, sequence: [{action: light.turn_on, target: {entity_id: light.marisol_lamp}}, {delay: {seconds: 1}}, {action: light.turn_off, target: {entity_id: light.marisol_lamp}}, {delay: {seconds: 1}}]}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{repeat: {count: 3, sequence: [{action: light.turn_on, target: {entity_id: light.marisol_lamp}}, {delay: {seconds: 1}}, {action: light.turn_off, target: {entity_id: light.marisol_lamp}}, {delay: {seconds: 1}}]}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{repeat: {count: 6, sequence: [{action: light.toggle, target: {entity_id: light.marisol_lamp}}, {delay: {seconds: 1}}]}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{repeat: {count: 6, sequence: [{action: light.toggle, target: {entity_id: light.marisol_lamp}}, {delay: {seconds: 1}}]}}], mode: restart}]]}
- id: chicago-ac-window
  house: chicago
  room: Front room
  tags: [create, duration, condition]
  source: model-written
  say: [i don't want to pay comed to cool the whole block so if the bay window has been open five minutes and the ac is on turn it off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bay_window, to: 'on', for: {minutes: 5}}], conditions: [{condition: state, entity_id: climate.midea_ac, state: cool}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.midea_ac}, data: {hvac_mode: 'off'}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.bay_window, to: 'on', for: {minutes: 5}}, {trigger: state, entity_id: climate.midea_ac, to: cool}], conditions: [{condition: state, entity_id: climate.midea_ac, state: cool}, {condition: state, entity_id: binary_sensor.bay_window, state: 'on', for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.midea_ac}, data: {hvac_mode: 'off'}}]}]]}
- id: chicago-bell-when-out
  house: chicago
  tags: [create, condition, presence]
  source: model-written
  say: ['When the buzzer rings and I''m not home, Marisol should get a message saying someone is at the door.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.dana, state: home}]}], actions: [{action: notify.mobile_app_marisols_iphone, data: {message: door}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], conditions: [{condition: state, entity_id: person.dana, state: not_home}], actions: [{action: notify.mobile_app_marisols_iphone, data: {message: door}}]}]]}
- id: chicago-shade-week
  house: chicago
  tags: [create, two-rules, days, second-language]
  source: model-written
  say: [my daughter marisol she wakes with the light so please her shade must open at seven the days of the week and saturday sunday at nine thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.marisol_shade}}]}, {triggers: [{trigger: time, at: '09:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, target: {entity_id: cover.marisol_shade}}]}]]}
- id: chicago-porch-dark
  house: chicago
  tags: [create, sun, on-then-off]
  source: model-written
  say: [back porch light on for five minutes when there's motion out there but only between sunset and sunrise]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.porch_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.back_porch}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.back_porch}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.porch_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.back_porch}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.back_porch}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.porch_motion, to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.back_porch}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.back_porch}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.porch_motion, to: 'on'}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.back_porch}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.back_porch}}], mode: restart}]]}
- id: chicago-roomba-trip
  house: chicago
  tags: [create, days, condition, reason]
  source: model-written
  say: [i would like the roomba to clean tuesdays and fridays at eleven am unless marisol is home she doesn't hear it coming and trips on it]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.marisol, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}], [{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: person.marisol, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: chicago-bell-recolor
  house: chicago
  tags: [modify, plain]
  source: model-written
  given: [{id: doorbell_signal, alias: Doorbell signal, triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}, {id: videophone_light, alias: Videophone light, triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: green}}]}]
  say: [change the doorbell signal from blue to purple]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: purple}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: green}}]}]]}
- id: chicago-wake-earlier
  house: chicago
  tags: [modify, increment]
  source: model-written
  given: [{id: marisol_wake_up, alias: Marisol wake up, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 30}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}, {id: stairs_at_sunset, alias: Stairs light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}]
  say: [marisol's got an earlier shift now so move her wake up twenty minutes earlier]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:55:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 30}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}]]}
- id: chicago-shake-longer
  house: chicago
  tags: [modify, increment, reason]
  source: model-written
  given: [{id: marisol_wake_up, alias: Marisol wake up, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 30}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}]
  say: [she slept through the bed shaker again have it go twice as long in the mornings]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 60}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}]]}
- id: chicago-vp-add-strip
  house: chicago
  tags: [modify, add-action]
  source: model-written
  given: [{id: videophone_light, alias: Videophone light, triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: green}}]}, {id: doorbell_signal, alias: Doorbell signal, triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}]
  say: [she misses calls when she's cooking so the videophone one should turn the kitchen strip green too]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: green}}, {action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: green}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}]]}
- id: chicago-bell-only-home
  house: chicago
  tags: [modify, add-condition]
  source: model-written
  given: [{id: doorbell_signal, alias: Doorbell signal, triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}, {id: stairs_at_sunset, alias: Stairs light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}]
  say: [only do the doorbell light thing if marisol's home i can hear it fine]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], conditions: [{condition: state, entity_id: person.marisol, state: home}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}]]}
- id: chicago-dryer-recipient
  house: chicago
  tags: [modify, recipient]
  source: model-written
  given: [{id: dryer_done, alias: Dryer done, triggers: [{trigger: state, entity_id: binary_sensor.dryer, to: 'off'}], actions: [{action: notify.mobile_app_danas_pixel, data: {message: The dryer is done}}]}]
  say: [Send the dryer message to Marisol instead of me.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.dryer, to: 'off'}], actions: [{action: notify.mobile_app_marisols_iphone, data: {message: dryer}}]}]]}
- id: chicago-tape-threshold
  house: chicago
  tags: [modify, restate, numeric]
  source: model-written
  given: [{id: pipe_protection, alias: Pipe protection, triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 25}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}]
  say: [the heat tape should come on below thirty now not twenty five]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 30}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}]]}
- id: chicago-smoke-add-co
  house: chicago
  tags: [modify, add-trigger]
  source: model-written
  given: [{id: smoke_alert, alias: Smoke alert, triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {action: switch.turn_on, target: {entity_id: switch.hall_strobe}}]}]
  say: [whatever happens for the smoke alarm needs to happen for the carbon monoxide alarm as well]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: 'on'}, {trigger: state, entity_id: binary_sensor.co_alarm, to: 'on'}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {action: switch.turn_on, target: {entity_id: switch.hall_strobe}}]}]]}
- id: chicago-roomba-time-ask
  house: chicago
  tags: [modify, ask]
  source: model-written
  given: [{id: roomba_run, alias: Roomba run, triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {id: stairs_at_sunset, alias: Stairs light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}]
  say: [can we change what time the roomba runs]
  answers: [one thirty in the afternoon]
  expect: {automations: [[{triggers: [{trigger: time, at: '13:30:00'}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}]]}
- id: chicago-amend-color
  house: chicago
  room: Office
  tags: [modify, amend]
  source: model-written
  say: [when the front door opens turn the desk lamp red, wait no red means fire in this house make it yellow]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: yellow}}]}]]}
- id: chicago-amend-days
  house: chicago
  room: Dana's room
  tags: [modify, amend, days]
  source: model-written
  say: [turn on my lamp at forty percent every day at 7 am, actually just on weekdays]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.dana_lamp}, data: {brightness_pct: 40}}]}]]}
- id: chicago-amend-add-text
  house: chicago
  room: Kitchen
  tags: [modify, amend, add-action]
  source: model-written
  say: [turn on the range hood when the kitchen pm 2.5 goes above 50, oh and also text marisol that something's burning]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.kitchen_pm25, above: 50}], actions: [{action: fan.turn_on, target: {entity_id: fan.range_hood}}, {action: notify.mobile_app_marisols_iphone, data: {message: burn}}]}]]}
- id: chicago-list
  house: chicago
  tags: [manage, list]
  source: model-written
  given: [{id: doorbell_signal, alias: Doorbell signal, triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}, {id: marisol_wake_up, alias: Marisol wake up, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 30}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}, {id: dryer_done, alias: Dryer done, triggers: [{trigger: state, entity_id: binary_sensor.dryer, to: 'off'}], actions: [{action: notify.mobile_app_danas_pixel, data: {message: The dryer is done}}]}]
  say: [what automations do we have set up]
  expect: {mentions: [doorbell, wake|shaker, dryer], unchanged: true}
- id: chicago-explain-green
  house: chicago
  tags: [manage, explain]
  source: model-written
  given: [{id: doorbell_signal, alias: Doorbell signal, triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}, {id: videophone_light, alias: Videophone light, triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: green}}]}]
  say: [what makes the desk lamp turn green]
  expect: {mentions: ['video ?phone|\bvp\b'], unchanged: true}
- id: chicago-pause-wake
  house: chicago
  tags: [manage, disable]
  source: model-written
  given: [{id: marisol_wake_up, alias: Marisol wake up, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 30}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}, {id: doorbell_signal, alias: Doorbell signal, triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}]
  say: [marisol's on vacation so turn off her wake up automation but don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 30}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}], initial_state: false}, {triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}]]}
- id: chicago-resume-roomba
  house: chicago
  tags: [manage, enable]
  source: model-written
  given: [{id: roomba_run, alias: Roomba run, triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}], initial_state: false}, {id: stairs_at_sunset, alias: Stairs light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}]
  say: [switch the roomba run automation back on]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}]]}
- id: chicago-delete-dryer
  house: chicago
  tags: [manage, delete]
  source: model-written
  given: [{id: doorbell_signal, alias: Doorbell signal, triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}, {id: dryer_done, alias: Dryer done, triggers: [{trigger: state, entity_id: binary_sensor.dryer, to: 'off'}], actions: [{action: notify.mobile_app_danas_pixel, data: {message: The dryer is done}}]}, {id: videophone_light, alias: Videophone light, triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: green}}]}]
  say: [get rid of the dryer notification for good]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: green}}]}]]}
- id: chicago-undo-delete
  house: chicago
  tags: [manage, undo]
  source: model-written
  given: [{id: videophone_light, alias: Videophone light, triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: green}}]}, {id: doorbell_signal, alias: Doorbell signal, triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}]
  say: [delete the videophone light automation, 'yes', oh no she still uses that undo that]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.videophone_ringing, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_desk}, data: {color_name: green}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe}, data: {color_name: blue}}]}]]}
- id: chicago-now-shade
  house: chicago
  tags: [control]
  source: model-written
  say: [open marisol's shade]
  expect: {states: {cover.marisol_shade: open}}
- id: chicago-now-all-clear
  house: chicago
  tags: [control, multi-action]
  source: model-written
  states: {switch.hall_strobe: 'on', switch.bed_shaker: 'on'}
  say: [okay she's up turn off the strobe and the bed shaker]
  expect: {states: {switch.hall_strobe: 'off', switch.bed_shaker: 'off'}}
- id: chicago-now-chandelier
  house: chicago
  room: Dining room
  tags: [control, reason]
  source: model-written
  say: [put the chandelier all the way up i can't see what she's signing]
  expect: {states: {light.dining_chandelier: {state: 'on', brightness: 255}}}
- id: chicago-now-lock
  house: chicago
  tags: [control]
  source: model-written
  states: {lock.back_door: unlocked}
  say: ['Lock the back door, please.']
  expect: {states: {lock.back_door: locked}}
- id: chicago-ask-office-temp
  house: chicago
  tags: [question]
  source: model-written
  say: [how cold is it in the sunroom]
  expect: {mentions: [66|sixty.six], unchanged: true}
- id: chicago-ask-garage
  house: chicago
  tags: [question]
  source: model-written
  states: {cover.garage_door: open}
  say: [did we leave the garage door open]
  expect: {mentions: [open|yes], unchanged: true}
- id: chicago-no-oven
  house: chicago
  tags: [refuse, missing-device]
  source: model-written
  say: [i want the signal lamp to go orange when the oven timer beeps]
  answers: [no never mind then]
  expect: {unchanged: true}
- id: chicago-no-mailbox
  house: chicago
  tags: [refuse, missing-device]
  source: model-written
  say: [text marisol whenever the mailbox gets opened]
  answers: [no forget it]
  expect: {unchanged: true}
- id: chicago-overheard
  house: chicago
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: [yeah no mom so at her old place when the phone rang every lamp in the house would flash it took me forever to get used to]
  expect: {unchanged: true}
