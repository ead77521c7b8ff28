- id: capecod-heater-leak-main
  house: capecod
  room: Boiler room
  tags: [create, leak, notify]
  source: model-written
  say: ["if that sensor under the water heater ever gets wet shut the main and text rich"]
  answers: ["the water heater leak sensor", "the moen flo shutoff"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, {action: notify.mobile_app_richs_galaxy, data: {message: "."}}]}]

- id: capecod-recirc-mornings
  house: capecod
  room: Kitchen
  tags: [create, time, duration, weekday]
  source: model-written
  say: ["run the recirc pump for twenty minutes at quarter after five monday through friday mornings so i'm not standing there waiting on hot water"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "05:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.taco_recirc_pump}}, {delay: "00:20:00"}, {action: switch.turn_off, target: {entity_id: switch.taco_recirc_pump}}]}]
    - [{triggers: [{trigger: time, at: "05:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.taco_recirc_pump}}]}, {triggers: [{trigger: time, at: "05:35:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.taco_recirc_pump}}]}]

- id: capecod-sump-running-long
  house: capecod
  room: Boiler room
  tags: [create, ask, numeric, for, notify]
  source: model-written
  say: ["let me know when the sump pump's been pulling over 300 watts for too long"]
  answers: ["four minutes it should never take that long", "my phone"]
  expect:
    automations:
    - [{triggers: [{trigger: numeric_state, entity_id: sensor.sump_pump_power, above: 300, for: "00:04:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: capecod-heat-tape-band
  house: capecod
  room: Garage
  tags: [create, numeric, pair]
  source: model-written
  say: ["heat tape goes on when it drops under 35 in here and it comes back off once it's above 42"]
  answers: ["the garage temperature"]
  expect:
    automations:
    - [{triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, below: 35}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, above: 42}], actions: [{action: switch.turn_off, target: {entity_id: switch.heat_tape}}]}]

- id: capecod-pressure-high
  house: capecod
  room: Boiler room
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["shoot rich a message if the water pressure gets too high i don't trust that reducing valve"]
  answers: ["anything over eighty pounds"]
  expect:
    automations:
    - [{triggers: [{trigger: numeric_state, entity_id: sensor.moen_flo_water_pressure, above: 80}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: "."}}]}]

- id: capecod-lamp-post-offset
  house: capecod
  room: Living room
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["i'd like the lamp post and the stoop light to come on a quarter of an hour before sunset and go off at eleven thirty at night"]
  expect:
    automations:
    - [{triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: [light.lamp_post, light.stoop]}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.lamp_post, light.stoop]}}]}]

- id: capecod-coffee-rich-home
  house: capecod
  room: Kitchen
  tags: [create, time, presence]
  source: model-written
  say: ["start the coffee pot at ten of six every morning unless rich is already out of the house"]
  answers: ["five fifty a m"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "05:50:00"}], conditions: [{condition: state, entity_id: person.rich, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}]
    - [{triggers: [{trigger: time, at: "05:50:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.rich, state: not_home}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}]

- id: capecod-xbox-school-nights
  house: capecod
  room: Kitchen
  tags: [create, time, weekday, correction]
  source: model-written
  say: ["on school nights so sunday through thursday kill the x box at nine no make it nine thirty"]
  answers: ["at night"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]

- id: capecod-office-empty
  house: capecod
  room: Office
  tags: [create, occupancy, for, multi-action]
  source: model-written
  say: ["i keep leaving the space heater on so once the office has been empty for fifteen minutes shut it off and the desk lamp too"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.office_occupancy, to: "off", for: "00:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}, {action: light.turn_off, target: {entity_id: light.desk_lamp}}]}]

- id: capecod-office-cold
  house: capecod
  room: Office
  tags: [create, occupancy, numeric, condition]
  source: model-written
  say: ["when somebody walks into the office and it's colder than 64 in there put the space heater on"]
  answers: ["the office one"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.office_occupancy, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.office_temperature, below: 64}], actions: [{action: switch.turn_on, target: {entity_id: switch.space_heater}}]}]
    - [{triggers: [{trigger: state, entity_id: binary_sensor.office_occupancy, to: "on"}, {trigger: numeric_state, entity_id: sensor.office_temperature, below: 64}], conditions: [{condition: numeric_state, entity_id: sensor.office_temperature, below: 64}, {condition: state, entity_id: binary_sensor.office_occupancy, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.space_heater}}]}]

- id: capecod-boys-shower-fan
  house: capecod
  room: Upstairs hall
  tags: [create, ask, numeric, pair]
  source: model-written
  say: ["the boys never run the fan so when it gets steamy in their bathroom turn it on and then off again when the humidity's back under 55"]
  answers: ["over 70 percent", "the exhaust fan in the upstairs bathroom"]
  expect:
    automations:
    - [{triggers: [{trigger: numeric_state, entity_id: sensor.upstairs_bath_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.upstairs_bath_fan}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.upstairs_bath_humidity, below: 55}], actions: [{action: fan.turn_off, target: {entity_id: fan.upstairs_bath_fan}}]}]

- id: capecod-exhaust-timeout
  house: capecod
  room: Kitchen
  tags: [create, ask, for, which-device]
  source: model-written
  say: ["shut the exhaust fan off any time it's been on half an hour"]
  answers: ["the one in the downstairs bathroom"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: fan.downstairs_bath_fan, to: "on", for: "00:30:00"}], actions: [{action: fan.turn_off, target: {entity_id: fan.downstairs_bath_fan}}]}]
    - [{triggers: [{trigger: state, entity_id: fan.downstairs_bath_fan, to: "on"}], actions: [{delay: "00:30:00"}, {action: fan.turn_off, target: {entity_id: fan.downstairs_bath_fan}}], mode: restart}]

- id: capecod-driveway-flood
  house: capecod
  room: Garage
  tags: [create, motion, dark, duration]
  source: model-written
  say: ["anything moves in the driveway after dark i want the flood light on for five minutes"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_flood}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.driveway_flood}}], mode: single}]
    - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_flood}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.driveway_flood}}], mode: restart}]
    - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_flood}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.driveway_flood}}], mode: single}]
    - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_flood}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.driveway_flood}}], mode: restart}]
    - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_flood}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "off", for: "00:05:00"}], actions: [{action: light.turn_off, target: {entity_id: light.driveway_flood}}]}]

- id: capecod-bilco-overnight
  house: capecod
  room: Master bedroom
  tags: [create, misheard, time-window, notify]
  source: model-written
  say: ["alert both me and rich if the bill co door opens between ten at night and six in the morning"]
  answers: ["yes the bilco door"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.bilco_door, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}, {action: notify.mobile_app_richs_galaxy, data: {message: "."}}]}]

- id: capecod-garage-night-close
  house: capecod
  room: Living room
  tags: [create, time, cover, condition, notify]
  source: model-written
  say: ["at 10 pm check if the garage door's still open and if it is close it and tell rich"]
  answers: ["on his phone", "every night"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_richs_galaxy, data: {message: "."}}]}]
    - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: cover.garage_door, state: closed}]}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_richs_galaxy, data: {message: "."}}]}]

- id: capecod-sprinkler-rain
  house: capecod
  room: Kitchen
  tags: [create, time, weekday, weather, duration]
  source: model-written
  say: ["tuesdays and saturdays at six a m give the lawn 25 minutes with the sprinkler except when it's raining"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orbit_b_hyve}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.orbit_b_hyve}}]}]
    - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orbit_b_hyve}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.orbit_b_hyve}}]}]
    - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orbit_b_hyve}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.orbit_b_hyve}}]}]
    - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orbit_b_hyve}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.orbit_b_hyve}}]}]
    - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orbit_b_hyve}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.orbit_b_hyve}}]}]

- id: capecod-pool-filter
  house: capecod
  room: Backyard
  tags: [create, ask, time, pair]
  source: model-written
  say: ["run the pool filter for a few hours every day starting at nine in the morning"]
  answers: ["eight hours so until five in the afternoon"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.hayward_pool_pump}}]}, {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.hayward_pool_pump}}]}]
    - [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.hayward_pool_pump}}, {delay: "08:00:00"}, {action: switch.turn_off, target: {entity_id: switch.hayward_pool_pump}}]}]

- id: capecod-pool-gate-announce
  house: capecod
  room: Kitchen
  tags: [create, ask, for, announce]
  source: model-written
  say: ["pool gate stays open a while announce somebody close the pool gate"]
  answers: ["two minutes tops"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: "00:02:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "close the pool gate"}}]}]

- id: capecod-dylan-home-school
  house: capecod
  room: Office
  tags: [create, presence, time-window, weekday, notify]
  source: model-written
  say: ["could you send me a notification when dylan gets home but only on weekdays between two thirty and five in the afternoon"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: person.dylan, to: home}], conditions: [{condition: time, after: "14:30:00", before: "17:00:00"}, {condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: capecod-anthony-late
  house: capecod
  room: Master bedroom
  tags: [create, presence, time-window, multi-action]
  source: model-written
  say: ["so um if anthony comes home any time from eleven p m to four a m turn on the foyer light and put my nightstand on at like ten percent so i know he's in"]
  answers: ["denise's nightstand"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: person.anthony, to: home}], conditions: [{condition: time, after: "23:00:00", before: "04:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}, {action: light.turn_on, target: {entity_id: light.denises_nightstand}, data: {brightness_pct: 10}}]}]

- id: capecod-window-mini-split
  house: capecod
  room: Upstairs hall
  tags: [create, misheard, for, climate]
  source: model-written
  say: ["we're not cooling the whole neighborhood when anthony's window is open for three minutes turn off the many split"]
  answers: ["the mini split"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.anthonys_window, to: "on", for: "00:03:00"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.mitsubishi_mini_split}, data: {hvac_mode: "off"}}]}]

- id: capecod-heat-setback
  house: capecod
  room: Living room
  tags: [create, ask, time, climate]
  source: model-written
  say: ["knock the thermostat down every night at ten thirty"]
  answers: ["to sixty three"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 63}}]}]
    - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 63, hvac_mode: heat}}]}]

- id: capecod-last-one-out
  house: capecod
  room: Front hall
  tags: [create, presence, lock, alarm]
  source: model-written
  say: ["once the last person leaves lock both doors and set the alarm to away"]
  answers: ["the front door and the side door"]
  expect:
    automations:
    - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: [lock.front_door, lock.kwikset_914]}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}]
    - [{triggers: [{trigger: state, entity_id: [person.denise, person.rich, person.anthony, person.dylan], to: not_home}], conditions: [{condition: state, entity_id: [person.denise, person.rich, person.anthony, person.dylan], state: not_home}], actions: [{action: lock.lock, target: {entity_id: [lock.front_door, lock.kwikset_914]}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}]

- id: capecod-shore-mode
  house: capecod
  room: Kitchen
  tags: [create, mode, multi-action, amend]
  source: model-written
  say: ["whenever down the shore mode gets switched on close the water main and turn off the recirc pump", "oh and have it set the thermostat to 55 too"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: input_boolean.down_the_shore, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, {action: switch.turn_off, target: {entity_id: switch.taco_recirc_pump}}, {action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 55}}]}]
    - [{triggers: [{trigger: state, entity_id: input_boolean.down_the_shore, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, {action: switch.turn_off, target: {entity_id: switch.taco_recirc_pump}}, {action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 55, hvac_mode: heat}}]}]

- id: capecod-look-lived-in
  house: capecod
  room: Living room
  tags: [create, while, sun, mode, plug]
  source: model-written
  say: ["while we have vacation mode on the living room lamp should go on at sunset and off at 10 45 p m so it looks like someone's here"]
  expect:
    automations:
    - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: state, entity_id: input_boolean.down_the_shore, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.living_room_lamp}}]}, {triggers: [{trigger: time, at: "22:45:00"}], conditions: [{condition: state, entity_id: input_boolean.down_the_shore, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.living_room_lamp}}]}]

- id: capecod-dryer-done
  house: capecod
  room: Laundry room
  tags: [create, enum, notify, amend]
  source: model-written
  say: ["text anthony when the dryer's finished and say come get your clothes", "actually send that to dylan not anthony"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: sensor.lg_dryer_status, to: finished}], actions: [{action: notify.mobile_app_dylans_iphone, data: {message: "get your clothes"}}]}]

- id: capecod-basement-tv-scene
  house: capecod
  room: Rec room
  tags: [create, media, color, brightness]
  source: model-written
  say: ["yo when the tv down here turns on make the bar strip blue and drop the high hats to 20 percent"]
  answers: ["the basement tv"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: blue}}, {action: light.turn_on, target: {entity_id: light.rec_room_high_hats}, data: {brightness_pct: 20}}]}]
    - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on", from: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: blue}}, {action: light.turn_on, target: {entity_id: light.rec_room_high_hats}, data: {brightness_pct: 20}}]}]
    - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, from: "off", to: ["on", idle, playing, paused]}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: blue}}, {action: light.turn_on, target: {entity_id: light.rec_room_high_hats}, data: {brightness_pct: 20}}]}]

- id: capecod-rec-room-lights-out
  house: capecod
  room: Kitchen
  tags: [create, motion, for, unless]
  source: model-written
  say: ["nobody in this house turns off a light so no motion in the rec room for twenty minutes the high hats go off unless the basement tv is on"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.rec_room_motion, to: "off", for: "00:20:00"}], conditions: [{condition: state, entity_id: media_player.tcl_roku_tv, state: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.rec_room_high_hats}}]}]
    - [{triggers: [{trigger: state, entity_id: binary_sensor.rec_room_motion, to: "off", for: "00:20:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: media_player.tcl_roku_tv, state: "on"}]}], actions: [{action: light.turn_off, target: {entity_id: light.rec_room_high_hats}}]}]
    - [{triggers: [{trigger: state, entity_id: binary_sensor.rec_room_motion, to: "off", for: "00:20:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: media_player.tcl_roku_tv, state: ["on", playing, paused, idle]}]}], actions: [{action: light.turn_off, target: {entity_id: light.rec_room_high_hats}}]}]
    - [{triggers: [{trigger: state, entity_id: binary_sensor.rec_room_motion, to: "off", for: "00:20:00"}], conditions: [{condition: state, entity_id: media_player.tcl_roku_tv, state: ["off", standby]}], actions: [{action: light.turn_off, target: {entity_id: light.rec_room_high_hats}}]}]

- id: capecod-dehumidifier-damp
  house: capecod
  room: Rec room
  tags: [create, ask, numeric]
  source: model-written
  say: ["whenever it starts getting damp down here the dehumidifier needs to kick on"]
  answers: ["let's say above sixty percent", "the rec room"]
  expect:
    automations:
    - [{triggers: [{trigger: numeric_state, entity_id: sensor.rec_room_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}]

- id: capecod-hall-nightlight
  house: capecod
  room: Upstairs hall
  tags: [create, motion, time-window, brightness, pair]
  source: model-written
  say: ["from midnight to five a m motion in the upstairs hall should bring that light up at just 15 percent and then turn it off two minutes after the motion stops"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "off", for: "00:02:00"}], actions: [{action: light.turn_off, target: {entity_id: light.upstairs_hall}}]}]
    - [{triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "off", for: "00:02:00"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.upstairs_hall}}]}]
    - [{triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 15}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "off", for: "00:02:00"}]}, {action: light.turn_off, target: {entity_id: light.upstairs_hall}}], mode: restart}]

- id: capecod-recycling
  house: capecod
  room: Kitchen
  tags: [create, ask, time, weekday, notify]
  source: model-written
  say: ["every wednesday remind anthony to take the recycling to the curb"]
  answers: ["seven in the evening", "on his phone"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_anthonys_iphone, data: {message: recycling}}]}]

- id: capecod-shark-weekdays
  house: capecod
  room: Dining room
  tags: [create, ask, time, weekday, presence, vacuum]
  source: model-written
  say: ["send the shark out mondays and thursdays as long as i'm not home"]
  answers: ["eleven in the morning"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.denise, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.shark}}]}]
    - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: person.denise, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.shark}}]}]

- id: capecod-shade-sunset
  house: capecod
  room: Living room
  tags: [create, sun, cover, simple]
  source: model-written
  say: ["close the bay window shade at sunset"]
  answers: ["every day"]
  expect:
    automations:
    - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_window_shade}}]}]

- id: capecod-shop-lights-door
  house: capecod
  room: Garage
  tags: [create, cover, simple]
  source: model-written
  say: ["garage door opens shop lights come on"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: cover.garage_door, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.shop_lights}}]}]
    - [{triggers: [{trigger: state, entity_id: cover.garage_door, to: [opening, open], from: closed}], actions: [{action: light.turn_on, target: {entity_id: light.shop_lights}}]}]

- id: capecod-door-relock
  house: capecod
  room: Office
  tags: [create, ask, lock, for, which-device]
  source: model-written
  say: ["if the door's been sitting unlocked for ten minutes just go ahead and lock it"]
  answers: ["the side door that's the one everybody uses"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: lock.kwikset_914, to: unlocked, for: "00:10:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_914}}]}]
    - [{triggers: [{trigger: state, entity_id: lock.kwikset_914, to: unlocked}], actions: [{delay: "00:10:00"}, {action: lock.lock, target: {entity_id: lock.kwikset_914}}], mode: restart}]

- id: capecod-dylan-hot
  house: capecod
  room: Dylan's room
  tags: [create, ask, numeric, presence]
  source: model-written
  say: ["it's like an oven up here can you make the box fan go on by itself when this room gets hot but only if dylan's home"]
  answers: ["i don't know like over 77"]
  expect:
    automations:
    - [{triggers: [{trigger: numeric_state, entity_id: sensor.dylans_room_temperature, above: 77}], conditions: [{condition: state, entity_id: person.dylan, state: home}], actions: [{action: fan.turn_on, target: {entity_id: fan.lasko_box_fan}}]}]
    - [{triggers: [{trigger: numeric_state, entity_id: sensor.dylans_room_temperature, above: 77}, {trigger: state, entity_id: person.dylan, to: home}], conditions: [{condition: state, entity_id: person.dylan, state: home}, {condition: numeric_state, entity_id: sensor.dylans_room_temperature, above: 77}], actions: [{action: fan.turn_on, target: {entity_id: fan.lasko_box_fan}}]}]

- id: capecod-co-alarm
  house: capecod
  room: Boiler room
  tags: [create, safety, multi-action, announce]
  source: model-written
  say: ["god forbid the carbon monoxide detector goes off i want anthony's light and dylan's light on full blast and an announcement saying everybody get out of the house"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.first_alert_co, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.anthonys_light, light.dylans_light]}, data: {brightness_pct: 100}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "get out of the house"}}]}]

- id: capecod-weekend-wakeup
  house: capecod
  room: Master bedroom
  tags: [create, ask, time, weekday, brightness]
  source: model-written
  say: ["saturdays and sundays at eight have the nightstand lamp come on at forty percent"]
  answers: ["rich's side and that's eight in the morning", "rich's nightstand in the morning"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: light.turn_on, target: {entity_id: light.richs_nightstand}, data: {brightness_pct: 40}}]}]

- id: capecod-coffee-earlier
  house: capecod
  room: Kitchen
  tags: [modify, time, increment]
  source: model-written
  given:
  - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
  - {id: stoop_on, alias: "Stoop light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.stoop}}]}
  - {id: sump, alias: "Sump high water alert", triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: "on"}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: "Sump pit is high"}}]}
  say: ["rich has that job up in paramus now so move the coffee half an hour earlier"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "05:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.stoop}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: "on"}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: "Sump pit is high"}}]}]

- id: capecod-tape-threshold
  house: capecod
  room: Garage
  tags: [modify, numeric, restate]
  source: model-written
  given:
  - {id: heat_tape, alias: "Heat tape freeze protection", triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, below: 34}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}
  - {id: leak, alias: "Water heater leak shutoff", triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}]}
  say: ["34 is cutting it too close have the heat tape come on below 38 instead"]
  expect:
    automations:
    - [{triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, below: 38}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}]}]

- id: capecod-sump-me-too
  house: capecod
  room: Office
  tags: [modify, notify, add-action]
  source: model-written
  given:
  - {id: sump, alias: "Sump high water alert", triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: "on"}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: "Sump pit is high"}}]}
  - {id: garage_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is open"}}]}
  - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
  say: ["that sump alert that goes to rich i want to get it too"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: "on"}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: "Sump pit is high"}}, {action: notify.mobile_app_denises_iphone, data: {message: "."}}]}, {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is open"}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}]

- id: capecod-xbox-not-weekends
  house: capecod
  room: Dylan's room
  tags: [modify, weekday, condition]
  source: model-written
  given:
  - {id: xbox, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
  - {id: heat_am, alias: "Morning heat", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}
  say: ["mom says the xbox curfew doesn't count on fridays and saturdays anymore"]
  answers: ["yes skip fridays and saturdays"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}]

- id: capecod-morning-heat-up
  house: capecod
  room: Living room
  tags: [modify, climate, increment]
  source: model-written
  given:
  - {id: heat_am, alias: "Morning heat", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}
  - {id: heat_pm, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 62}}]}
  - {id: stoop_on, alias: "Stoop light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.stoop}}]}
  say: ["bump the morning heat automation up two degrees"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 70}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 62}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.stoop}}]}]
    - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 70, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 62}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.stoop}}]}]

- id: capecod-garage-wait-longer
  house: capecod
  room: Garage
  tags: [modify, ask, for]
  source: model-written
  given:
  - {id: garage_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is open"}}]}
  - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}, {action: switch.turn_off, target: {entity_id: switch.deck_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_plug_3}}]}
  say: ["the garage left open alert goes off too quick give it more time"]
  answers: ["make it twenty five minutes"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: "00:25:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is open"}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}, {action: switch.turn_off, target: {entity_id: switch.deck_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_plug_3}}]}]

- id: capecod-lockup-swap
  house: capecod
  room: Master bedroom
  tags: [modify, remove-action, add-action]
  source: model-written
  given:
  - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}, {action: switch.turn_off, target: {entity_id: switch.deck_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_plug_3}}]}
  - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
  - {id: xbox, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
  say: ["in the nightly lockup leave the deck lights alone and lock the side door as well"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: [lock.front_door, lock.kwikset_914]}}, {action: switch.turn_off, target: {entity_id: switch.kasa_plug_3}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]

- id: capecod-stoop-sooner
  house: capecod
  room: Front hall
  tags: [modify, sun, offset, restate]
  source: model-written
  given:
  - {id: stoop_on, alias: "Stoop light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.stoop}}]}
  - {id: stoop_off, alias: "Stoop light off at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.stoop}}]}
  - {id: shark, alias: "Shark cleaning", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.shark}}]}
  say: ["instead of right at sunset the porch light should be coming on twenty minutes before"]
  expect:
    automations:
    - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stoop}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.stoop}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.shark}}]}]

- id: capecod-recirc-not-away
  house: capecod
  room: Boiler room
  tags: [modify, condition, mode]
  source: model-written
  given:
  - {id: recirc, alias: "Evening recirc", triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.taco_recirc_pump}}, {delay: "00:15:00"}, {action: switch.turn_off, target: {entity_id: switch.taco_recirc_pump}}]}
  - {id: leak, alias: "Water heater leak shutoff", triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}]}
  say: ["no sense heating the pipes for nobody skip the evening recirc when down the shore mode's on"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.taco_recirc_pump}}, {delay: "00:15:00"}, {action: switch.turn_off, target: {entity_id: switch.taco_recirc_pump}}], conditions: [{condition: state, entity_id: input_boolean.down_the_shore, state: "off"}]}, {triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}]}]
    - [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.taco_recirc_pump}}, {delay: "00:15:00"}, {action: switch.turn_off, target: {entity_id: switch.taco_recirc_pump}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: input_boolean.down_the_shore, state: "on"}]}]}, {triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}]}]

- id: capecod-leak-add-washer
  house: capecod
  room: Laundry room
  tags: [modify, add-trigger, leak]
  source: model-written
  given:
  - {id: leak, alias: "Water heater leak shutoff", triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}]}
  - {id: sump, alias: "Sump high water alert", triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: "on"}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: "Sump pit is high"}}]}
  - {id: heat_tape, alias: "Heat tape freeze protection", triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, below: 34}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}
  say: ["you know how the main closes when the water heater leaks do the same thing for the washer leak sensor"]
  expect:
    automations:
    - [{triggers: [{trigger: state, entity_id: [binary_sensor.water_heater_leak, binary_sensor.washer_leak], to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: "on"}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: "Sump pit is high"}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, below: 34}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}]

- id: capecod-shark-new-time
  house: capecod
  room: Office
  tags: [modify, ask, time]
  source: model-written
  given:
  - {id: shark, alias: "Shark cleaning", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.shark}}]}
  - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
  say: ["the vacuum keeps running right over my head during client calls can we change what time it goes"]
  answers: ["one thirty in the afternoon same days"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "13:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.shark}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}]

- id: capecod-list
  house: capecod
  room: Kitchen
  tags: [manage, list]
  source: model-written
  given:
  - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
  - {id: sump, alias: "Sump high water alert", triggers: [{trigger: state, entity_id: binary_sensor.sump_high_water, to: "on"}], actions: [{action: notify.mobile_app_richs_galaxy, data: {message: "Sump pit is high"}}]}
  - {id: xbox, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
  say: ["remind me what automations we've got set up"]
  expect:
    mentions: [coffee, sump, xbox]
    unchanged: true

- id: capecod-explain-tape
  house: capecod
  room: Garage
  tags: [manage, explain]
  source: model-written
  given:
  - {id: heat_tape, alias: "Heat tape freeze protection", triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, below: 34}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}
  - {id: stoop_on, alias: "Stoop light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.stoop}}]}
  say: ["what makes the heat tape turn on"]
  expect:
    mentions: ["34|thirty.four"]
    unchanged: true

- id: capecod-pause-coffee
  house: capecod
  room: Kitchen
  tags: [manage, disable]
  source: model-written
  given:
  - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
  - {id: heat_am, alias: "Morning heat", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}
  - {id: garage_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is open"}}]}
  say: ["switch off the morning coffee automation for now don't delete it we're both off caffeine"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}], initial_state: false}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}, {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is open"}}]}]

- id: capecod-delete-shark
  house: capecod
  room: Dining room
  tags: [manage, delete]
  source: model-written
  given:
  - {id: shark, alias: "Shark cleaning", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.shark}}]}
  - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}, {action: switch.turn_off, target: {entity_id: switch.deck_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_plug_3}}]}
  - {id: recirc, alias: "Evening recirc", triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.taco_recirc_pump}}, {delay: "00:15:00"}, {action: switch.turn_off, target: {entity_id: switch.taco_recirc_pump}}]}
  say: ["get rid of the shark cleaning schedule for good it just eats socks"]
  expect:
    automations:
    - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}, {action: switch.turn_off, target: {entity_id: switch.deck_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_plug_3}}]}, {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.taco_recirc_pump}}, {delay: "00:15:00"}, {action: switch.turn_off, target: {entity_id: switch.taco_recirc_pump}}]}]

- id: capecod-now-main
  house: capecod
  room: Boiler room
  tags: [control, valve]
  source: model-written
  say: ["shut the water main i gotta swap a faucet"]
  expect:
    states: {valve.moen_flo: closed}

- id: capecod-now-chandelier
  house: capecod
  room: Dining room
  tags: [control, brightness]
  source: model-written
  say: ["chandelier to sixty percent please"]
  expect:
    states: {light.chandelier: {state: "on", brightness: 153}}

- id: capecod-now-sign-deck
  house: capecod
  room: Kitchen
  tags: [control, multi]
  source: model-written
  states: {switch.kasa_plug_3: "on", switch.deck_lights: "on"}
  say: ["turn off the giants sign and the deck lights"]
  expect:
    states: {switch.kasa_plug_3: "off", switch.deck_lights: "off"}

- id: capecod-now-fan-here
  house: capecod
  room: Upstairs bathroom
  tags: [control, room]
  source: model-written
  say: ["uh put the fan on in here"]
  answers: ["the upstairs bathroom exhaust fan"]
  expect:
    states: {fan.upstairs_bath_fan: "on"}

- id: capecod-now-tv
  house: capecod
  room: Kitchen
  tags: [control, ask, media]
  source: model-written
  states: {media_player.tcl_roku_tv: "on", media_player.samsung_q60: "on"}
  say: ["shut that tv off dinner's ready"]
  answers: ["the one in the basement"]
  expect:
    states: {media_player.tcl_roku_tv: "off"}

- id: capecod-q-pressure
  house: capecod
  room: Kitchen
  tags: [query, sensor]
  source: model-written
  say: ["what's the water pressure reading right now"]
  expect:
    mentions: ["62|sixty.two"]
    unchanged: true

- id: capecod-q-garage-temp
  house: capecod
  room: Master bedroom
  tags: [query, same-name]
  source: model-written
  say: ["how cold is it out in the garage"]
  expect:
    mentions: ["48|forty.eight"]
    unchanged: true

- id: capecod-q-side-door
  house: capecod
  room: Master bedroom
  tags: [query, lock]
  source: model-written
  states: {lock.kwikset_914: unlocked}
  say: ["did anybody lock the side door"]
  expect:
    mentions: ["unlocked|not locked|isn.t locked"]
    unchanged: true

- id: capecod-no-generator
  house: capecod
  room: Garage
  tags: [refuse, missing-device]
  source: model-written
  say: ["fire up the generac every sunday at noon for fifteen minutes"]
  answers: ["no the generator nothing else", "never mind then"]
  expect:
    unchanged: true

- id: capecod-impossible-humidity
  house: capecod
  room: Rec room
  tags: [refuse, impossible]
  source: model-written
  say: ["when the rec room humidity goes over 160 percent turn on the dehumidifier"]
  answers: ["a hundred and sixty", "forget it"]
  expect:
    unchanged: true

- id: capecod-overheard
  house: capecod
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["so i says to the guy when your basement's got a foot of water in it that's when you call me and he goes well i thought it would go down by itself"]
  answers: ["no i wasn't talking to you"]
  expect:
    unchanged: true
