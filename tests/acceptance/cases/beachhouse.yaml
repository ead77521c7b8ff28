- id: beachhouse-snook-light-evening
  house: beachhouse
  tags: [create, sun, pair]
  source: model-written
  say: ["have the snook light come on twenty minutes after sundown and go off again at one in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.green_glow}}]}
        - {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.green_glow}}]}

- id: beachhouse-pump-hours
  house: beachhouse
  tags: [create, time, pair]
  source: model-written
  say: ["the pool guy says we need to be running the pump nine to five every day so set that up would you"]
  answers: ["nine in the morning to five in the afternoon"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.intelliflo}}]}
        - {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.intelliflo}}]}

- id: beachhouse-gate-with-grandkids
  house: beachhouse
  tags: [create, condition, notify]
  source: model-written
  say: ["if that pool gate opens while grandkids mode is on i want the siren going and a message to both our phones"]
  answers: ["just say the pool gate is open"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.grandkids_mode, state: "on"}], actions: [{action: siren.turn_on, target: {entity_id: siren.pool_siren}}, {action: notify.mobile_app_walts_galaxy, data: {message: "."}}, {action: notify.mobile_app_lorraines_iphone, data: {message: "."}}]}

- id: beachhouse-shade-in-wind
  house: beachhouse
  room: Lanai
  tags: [create, ask, numeric]
  source: model-written
  say: ["raise the sun shade whenever it gets too windy we already tore one"]
  answers: ["oh anything over twenty two miles an hour", "all the way up"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 22}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_sun_shade}}]}

- id: beachhouse-slider-cooling-outdoors
  house: beachhouse
  room: Great room
  tags: [create, for, climate, pair]
  source: model-written
  say: ["we're not air conditioning the whole gulf of mexico so when the slider's been open five minutes shut off the main ac and when it closes put it back on cool"]
  answers: ["the main ac"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lanai_slider, to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.main_ac}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.lanai_slider, to: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.main_ac}, data: {hvac_mode: cool}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lanai_slider, to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.main_ac}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.lanai_slider, to: "off"}], conditions: [{condition: state, entity_id: climate.main_ac, state: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.main_ac}, data: {hvac_mode: cool}}]}

- id: beachhouse-lift-power-timeout
  house: beachhouse
  tags: [create, for]
  source: model-written
  say: ["i keep forgetting the boat lift power so any time it's been on for half an hour just kill it"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.boat_lift_power, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.boat_lift_power}}]}
      - - {triggers: [{trigger: state, entity_id: switch.boat_lift_power, to: "on"}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.boat_lift_power}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: switch.boat_lift_power, to: "on"}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.boat_lift_power}}], mode: restart}

- id: beachhouse-king-tide
  house: beachhouse
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["give me a heads up when the tide gets real high so i can go raise the boat"]
  answers: ["above three and a half feet", "on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.tide_level, above: 3.5}], actions: [{action: notify.mobile_app_walts_galaxy, data: {message: "."}}]}

- id: beachhouse-porch-plain
  house: beachhouse
  tags: [create, sun]
  source: model-written
  say: ["turn on the front porch light every day at sunset"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}

- id: beachhouse-bathroom-trip
  house: beachhouse
  room: Master bath
  tags: [create, motion, window, duration]
  source: model-written
  say: ["between eleven at night and six in the morning if there's motion in here put the vanity light on at ten percent and then off four minutes later"]
  answers: ["the master bath"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.master_bath_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.master_vanity}, data: {brightness_pct: 10}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.master_vanity}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.master_bath_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.master_vanity}, data: {brightness_pct: 10}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.master_vanity}}], mode: restart}

- id: beachhouse-watering-days
  house: beachhouse
  tags: [create, days, weather, duration]
  source: model-written
  say: ["our watering days are tuesday and saturday so run the sprinklers at five a m for twenty five minutes unless it's raining"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}]}
        - {triggers: [{trigger: time, at: "05:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}]}
        - {triggers: [{trigger: time, at: "05:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}]}
        - {triggers: [{trigger: time, at: "05:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}]}
        - {triggers: [{trigger: time, at: "05:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}

- id: beachhouse-either-leak
  house: beachhouse
  tags: [create, multi-trigger, notify]
  source: model-written
  say: ["should either one of the leak sensors get wet close the water main and text me and lorraine"]
  answers: ["both of them the washer and the water heater"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: [binary_sensor.water_heater_leak, binary_sensor.washer_leak], to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.flo_shutoff}}, {action: notify.mobile_app_walts_galaxy, data: {message: "."}}, {action: notify.mobile_app_lorraines_iphone, data: {message: "."}}]}

- id: beachhouse-coffee-no-time
  house: beachhouse
  room: Kitchen
  tags: [create, ask, time, condition]
  source: model-written
  say: ["start the coffee pot in the mornings but not when we're in up north mode"]
  answers: ["quarter after six", "six fifteen a m every day"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: state, entity_id: input_boolean.up_north_mode, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}

- id: beachhouse-lanai-misheard
  house: beachhouse
  tags: [create, misheard, dark]
  source: model-written
  say: ["when the slider opens after dark bring the lonnie lights up to forty percent"]
  answers: ["the lanai lights"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lanai_slider, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.lanai}, data: {brightness_pct: 40}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lanai_slider, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.lanai}, data: {brightness_pct: 40}}]}

- id: beachhouse-button-up
  house: beachhouse
  tags: [create, time, multi-action, correction]
  source: model-written
  say: ["every night at ten no make it ten thirty lock the front door close the garage and shut the dock lights off"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: light.turn_off, target: {entity_id: light.dock}}]}

- id: beachhouse-garage-damp
  house: beachhouse
  tags: [create, numeric, pair]
  source: model-written
  say: ["my tools are rusting so kick the dehumidifier on when the garage goes over 65 percent and off once it gets under 50"]
  answers: ["the garage humidity"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.garage_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.garage_humidity, below: 50}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.midea_cube}}]}

- id: beachhouse-which-fan
  house: beachhouse
  room: Kitchen
  tags: [create, ask, numeric]
  source: model-written
  say: ["if it gets above eighty in the guest room get a fan going"]
  answers: ["the one in the guest room"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.guest_room_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.guest_room}}]}

- id: beachhouse-bait-freezer
  house: beachhouse
  tags: [create, numeric, for, notify]
  source: model-written
  say: ["um the bait freezer if it stays above twenty degrees for fifteen minutes i need to know about it on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bait_freezer_temperature, above: 20, for: {minutes: 15}}], actions: [{action: notify.mobile_app_walts_galaxy, data: {message: "."}}]}

- id: beachhouse-pills
  house: beachhouse
  tags: [create, ask, time, notify, words]
  source: model-written
  say: ["send lorraine a reminder every day at eight that says take your blood pressure pill"]
  answers: ["in the evening"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: "blood pressure"}}]}

- id: beachhouse-lorraine-home-dark
  house: beachhouse
  tags: [create, presence, dark]
  source: model-written
  say: ["lorraine doesn't like walking into a dark house so when she gets home after dark put on the chandelier and the seashell lamp"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.lorraine, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.foyer_chandelier}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_2}}]}
      - - {triggers: [{trigger: state, entity_id: person.lorraine, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.foyer_chandelier}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_2}}]}
      - - {triggers: [{trigger: zone, entity_id: person.lorraine, zone: zone.home, event: enter}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.foyer_chandelier}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_2}}]}
      - - {triggers: [{trigger: zone, entity_id: person.lorraine, zone: zone.home, event: enter}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.foyer_chandelier}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_2}}]}

- id: beachhouse-both-gone
  house: beachhouse
  tags: [create, presence, multi-action]
  source: model-written
  say: ["once we've both left the house arm the alarm in away mode and cut the power to the boat lift"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}, {action: switch.turn_off, target: {entity_id: switch.boat_lift_power}}]}
      - - {triggers: [{trigger: state, entity_id: [person.walt, person.lorraine], to: not_home}], conditions: [{condition: state, entity_id: person.walt, state: not_home}, {condition: state, entity_id: person.lorraine, state: not_home}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}, {action: switch.turn_off, target: {entity_id: switch.boat_lift_power}}]}
      - - {triggers: [{trigger: state, entity_id: [person.walt, person.lorraine], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.walt, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.lorraine, state: home}]}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}, {action: switch.turn_off, target: {entity_id: switch.boat_lift_power}}]}

- id: beachhouse-roomba-amended
  house: beachhouse
  tags: [create, amend, days]
  source: model-written
  say: ["send sandy out to vacuum at ten in the morning monday wednesday and friday", "oh but not if grandkids mode is on there are legos everywhere"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: input_boolean.grandkids_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}

- id: beachhouse-lightning
  house: beachhouse
  tags: [create, weather, announce, words]
  source: model-written
  say: ["whenever the weather turns to lightning announce everybody out of the pool"]
  answers: ["any kind of thunderstorm"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.home, to: [lightning, lightning-rainy]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "out of the pool"}}]}
      - - {triggers: [{trigger: state, entity_id: weather.home, to: lightning}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "out of the pool"}}]}

- id: beachhouse-sleeping-temperature
  house: beachhouse
  room: Master bedroom
  tags: [create, ask, climate]
  source: model-written
  say: ["we sleep better when it is cooler could you turn the thermostat down every night at nine thirty"]
  answers: ["the main ac to seventy three", "seventy three on the main ac"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.main_ac}, data: {temperature: 73}}]}
      - - {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.main_ac}, data: {temperature: 73, hvac_mode: cool}}]}

- id: beachhouse-fan-while-sitting
  house: beachhouse
  tags: [create, while, occupancy]
  source: model-written
  say: ["keep the lanai fan running while somebody's out there and turn it off when it's been empty ten minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lanai_presence, to: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.lanai}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.lanai_presence, to: "off", for: {minutes: 10}}], actions: [{action: fan.turn_off, target: {entity_id: fan.lanai}}]}

- id: beachhouse-mail
  house: beachhouse
  tags: [create, announce]
  source: model-written
  say: ["announce it when the mailbox opens"]
  answers: ["just say the mail's here"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}

- id: beachhouse-dock-prowler
  house: beachhouse
  tags: [create, ask, motion, duration, window]
  source: model-written
  say: ["somebody's been stealing rods off the boats around here so if the dock camera sees motion between midnight and five put the dock lights on for a while"]
  answers: ["fifteen minutes ought to do it", "five in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.dock_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}, {delay: {minutes: 15}}, {action: light.turn_off, target: {entity_id: light.dock}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.dock_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}, {delay: {minutes: 15}}, {action: light.turn_off, target: {entity_id: light.dock}}], mode: restart}

- id: beachhouse-afternoon-sun
  house: beachhouse
  tags: [create, time, numeric, cover]
  source: model-written
  say: ["at three thirty in the afternoon if it's over 88 outside lower the sun shade halfway"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "15:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 88}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.somfy_sun_shade}, data: {position: 50}}]}
      - - {triggers: [{trigger: time, at: "15:30:00"}], conditions: [{condition: numeric_state, entity_id: weather.home, attribute: temperature, above: 88}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.somfy_sun_shade}, data: {position: 50}}]}

- id: beachhouse-grandkids-arrive
  house: beachhouse
  tags: [create, mode, multi-action]
  source: model-written
  say: ["when i switch on grandkids mode the upstairs ac should go to seventy five and the pool heater should come on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: input_boolean.grandkids_mode, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs_ac}, data: {temperature: 75}}, {action: switch.turn_on, target: {entity_id: switch.aquacal}}]}
      - - {triggers: [{trigger: state, entity_id: input_boolean.grandkids_mode, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs_ac}, data: {temperature: 75, hvac_mode: cool}}, {action: switch.turn_on, target: {entity_id: switch.aquacal}}]}

- id: beachhouse-bunk-bedtime
  house: beachhouse
  room: Bunk room
  tags: [create, time, color, correction]
  source: model-written
  say: ["okay so lights out for the kids at eight fifteen p m turn off the roku and the ceiling light in here and put the night light on blue no she likes purple make it purple"]
  answers: ["every night"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:15:00"}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.bunk_room_roku}}, {action: light.turn_off, target: {entity_id: light.bunk_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {color_name: purple}}]}

- id: beachhouse-heater-needs-pump
  house: beachhouse
  tags: [create, interlock, pronoun]
  source: model-written
  say: ["the pool heater can't run dry so if the pump ever goes off turn it off too"]
  answers: ["the pool heater"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.intelliflo, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.aquacal}}]}
      - - {triggers: [{trigger: state, entity_id: switch.intelliflo, to: "off"}], conditions: [{condition: state, entity_id: switch.aquacal, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.aquacal}}]}

- id: beachhouse-garage-left-open
  house: beachhouse
  tags: [create, ask, for, notify]
  source: model-written
  say: ["let me know if the garage door's been left open too long"]
  answers: ["let's say twenty minutes", "my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 20}}], actions: [{action: notify.mobile_app_walts_galaxy, data: {message: "."}}]}

- id: beachhouse-boat-battery
  house: beachhouse
  tags: [create, numeric, decimal, notify]
  source: model-written
  say: ["boat battery drops below twelve point two volts shoot me a text"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.boat_battery_voltage, below: 12.2}], actions: [{action: notify.mobile_app_walts_galaxy, data: {message: "."}}]}

- id: beachhouse-blinds-after-sunrise
  house: beachhouse
  tags: [create, sun, offset, except]
  source: model-written
  say: ["open the bedroom blinds to sixty percent half an hour after sunrise except on sundays"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunrise, offset: "00:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.master_blinds}, data: {position: 60}}]}

- id: beachhouse-washer-amended
  house: beachhouse
  tags: [create, amend, notify]
  source: model-written
  say: ["when the washer finishes send a message to my phone", "actually send it to lorraine's instead i never look at mine"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: sensor.washer_status, from: running, to: finished}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: "."}}]}

- id: beachhouse-which-bedside-lamp
  house: beachhouse
  room: Great room
  tags: [create, ask, tv, window]
  source: model-written
  say: ["when the great room tv goes off between nine p m and midnight turn on the lamp in our bedroom"]
  answers: ["lorraine's lamp"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q70, to: "off"}], conditions: [{condition: time, after: "21:00:00", before: "00:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.lorraines_lamp}}]}

- id: beachhouse-cart-charge
  house: beachhouse
  room: Garage
  tags: [create, ask, duration, days]
  source: model-written
  say: ["charge the golf cart for six hours on thursdays"]
  answers: ["start at ten in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: switch.turn_on, target: {entity_id: switch.golf_cart_charger}}, {delay: {minutes: 360}}, {action: switch.turn_off, target: {entity_id: switch.golf_cart_charger}}]}
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: switch.turn_on, target: {entity_id: switch.golf_cart_charger}}]}
        - {triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.golf_cart_charger}}]}

- id: beachhouse-storm-while-north
  house: beachhouse
  tags: [create, numeric, condition, cover]
  source: model-written
  say: ["while we're in up north mode if the wind gets over forty five i want the hurricane shutters closed and a notification on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 45}], conditions: [{condition: state, entity_id: input_boolean.up_north_mode, state: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.storm_shutters}}, {action: notify.mobile_app_walts_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 45}, {trigger: state, entity_id: input_boolean.up_north_mode, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.up_north_mode, state: "on"}, {condition: numeric_state, entity_id: sensor.tempest_wind_speed, above: 45}], actions: [{action: cover.close_cover, target: {entity_id: cover.storm_shutters}}, {action: notify.mobile_app_walts_galaxy, data: {message: "."}}]}

- id: beachhouse-waterfall-no-trigger
  house: beachhouse
  room: Lanai
  tags: [create, ask, days, pair]
  source: model-written
  say: ["it would be nice if the waterfall came on by itself on weekends"]
  answers: ["on at four in the afternoon and off at seven p m", "seven in the evening"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_aux_3}}]}
        - {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_aux_3}}]}
      - - {triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_aux_3}}]}
        - {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_aux_3}}]}

- id: beachhouse-pump-longer
  house: beachhouse
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.intelliflo}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.intelliflo}}]}
    - {id: dock, alias: "Dock lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}]}
  say: ["the water's getting a little green have the pool pump shut off two hours later than it does now"]
  answers: ["the one that turns it off"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.intelliflo}}]}
        - {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.intelliflo}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}]}

- id: beachhouse-shade-threshold
  house: beachhouse
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: shade, alias: "Raise shade in wind", triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_sun_shade}}]}
    - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["raise the sun shade when the wind goes over eighteen instead of twenty five"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 18}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_sun_shade}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}

- id: beachhouse-gate-add-lorraine
  house: beachhouse
  tags: [modify, increment, notify]
  source: model-written
  given:
    - {id: gate, alias: "Pool gate alert", triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on"}], actions: [{action: notify.mobile_app_walts_galaxy, data: {message: "The pool gate is open"}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
  say: ["that pool gate alert lorraine should be getting it too"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on"}], actions: [{action: notify.mobile_app_walts_galaxy, data: {message: gate}}, {action: notify.mobile_app_lorraines_iphone, data: {message: gate}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}

- id: beachhouse-flood-only-dark
  house: beachhouse
  tags: [modify, increment, dark]
  source: model-written
  given:
    - {id: flood, alias: "Driveway floodlight", triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: restart}
    - {id: dock, alias: "Dock lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}]}
  say: ["the driveway floodlight keeps coming on in broad daylight fix it so it only does that when it's dark"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: restart}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: restart}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}]}

- id: beachhouse-coffee-earlier
  house: beachhouse
  room: Kitchen
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
    - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: ac, alias: "Bedtime AC", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.main_ac}, data: {temperature: 75}}]}
  say: ["can we make the coffee start earlier"]
  answers: ["quarter to six in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
        - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.main_ac}, data: {temperature: 75}}]}

- id: beachhouse-lockup-add-garage
  house: beachhouse
  tags: [modify, increment, action]
  source: model-written
  given:
    - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.intelliflo}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.intelliflo}}]}
  say: ["when you lock up at night close the garage door as well"]
  answers: ["the nightly lockup"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: cover.close_cover, target: {entity_id: cover.garage_door}}]}
        - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.intelliflo}}]}
        - {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.intelliflo}}]}

- id: beachhouse-ac-warmer
  house: beachhouse
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: ac, alias: "Bedtime AC", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.main_ac}, data: {temperature: 75}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
  say: ["lorraine's freezing at night so make the bedtime ac setting two degrees warmer"]
  answers: ["seventy seven"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.main_ac}, data: {temperature: 77}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.main_ac}, data: {temperature: 77, hvac_mode: cool}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}

- id: beachhouse-roomba-swap-day
  house: beachhouse
  tags: [modify, days]
  source: model-written
  given:
    - {id: vac, alias: "Roomba schedule", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: shade, alias: "Raise shade in wind", triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_sun_shade}}]}
  say: ["we have bridge here on thursdays now so move that roomba run to friday and leave monday alone"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_sun_shade}}]}

- id: beachhouse-dock-offset
  house: beachhouse
  tags: [modify, restate, sun]
  source: model-written
  given:
    - {id: dock, alias: "Dock lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
    - {id: shade, alias: "Raise shade in wind", triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_sun_shade}}]}
  say: ["from now on the dock lights should come on fifteen minutes before sunset not right at it"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_sun_shade}}]}

- id: beachhouse-flood-longer
  house: beachhouse
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: flood, alias: "Driveway floodlight", triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: restart}
    - {id: vac, alias: "Roomba schedule", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
  say: ["the floodlight goes off before i've got the groceries in have it stay on longer"]
  answers: ["eight minutes altogether"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 8}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: restart}
        - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}

- id: beachhouse-turtle-season
  house: beachhouse
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: evening, alias: "Evening lights", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}, {action: light.turn_on, target: {entity_id: light.lanai}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_2}}]}
    - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["it's turtle nesting season so take the lanai lights out of the evening lights automation but keep the rest"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_2}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}

- id: beachhouse-list
  house: beachhouse
  tags: [manage, list]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
    - {id: dock, alias: "Dock lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}]}
    - {id: shade, alias: "Raise shade in wind", triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_sun_shade}}]}
  say: ["remind me what all automations have we got set up"]
  expect:
    mentions: [coffee, dock, shade]
    unchanged: true

- id: beachhouse-explain-shade
  house: beachhouse
  tags: [manage, explain]
  source: model-written
  given:
    - {id: shade, alias: "Raise shade in wind", triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_sun_shade}}]}
    - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["what is it that makes the sun shade go up by itself"]
  expect:
    mentions: [wind, "25|twenty.five"]
    unchanged: true

- id: beachhouse-pause-coffee
  house: beachhouse
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
    - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: dock, alias: "Dock lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}]}
  say: ["the doctor's got me off caffeine so turn off the morning coffee automation but don't erase it"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}], initial_state: false}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.dock}}]}

- id: beachhouse-delete-roomba
  house: beachhouse
  tags: [manage, delete]
  source: model-written
  given:
    - {id: vac, alias: "Roomba schedule", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.intelliflo}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.intelliflo}}]}
  say: ["get rid of the roomba schedule for good"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.intelliflo}}]}
        - {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.intelliflo}}]}

- id: beachhouse-now-lift
  house: beachhouse
  tags: [control, switch]
  source: model-written
  say: ["we're taking the boat out give me power to the lift"]
  answers: ["the boat lift power"]
  expect:
    states: {switch.boat_lift_power: "on"}

- id: beachhouse-now-two
  house: beachhouse
  room: Lanai
  tags: [control, multi-action]
  source: model-written
  say: ["put the pool light and the waterfall on please"]
  expect:
    states: {light.intellibrite: "on", switch.pentair_aux_3: "on"}

- id: beachhouse-now-upstairs
  house: beachhouse
  tags: [control, climate]
  source: model-written
  say: ["set the upstairs air to seventy six"]
  answers: ["the upstairs ac"]
  expect:
    states: {climate.upstairs_ac: {state: cool, temperature: 76}}

- id: beachhouse-now-fan-here
  house: beachhouse
  room: Master bedroom
  tags: [control, room]
  source: model-written
  states: {fan.haiku: "on", fan.lanai: "on"}
  say: ["shut this fan off would you"]
  answers: ["the haiku fan in the bedroom"]
  expect:
    states: {fan.haiku: "off"}

- id: beachhouse-now-shutters
  house: beachhouse
  tags: [control, cover]
  source: model-written
  say: ["there's a squall coming in go ahead and close the hurricane shutters"]
  expect:
    states: {cover.storm_shutters: closed}

- id: beachhouse-q-pool
  house: beachhouse
  tags: [query, sensor]
  source: model-written
  say: ["how warm is the pool the kids want to go in"]
  answers: ["the water temperature"]
  expect:
    mentions: ["83|eighty.three"]
    unchanged: true

- id: beachhouse-q-garage
  house: beachhouse
  tags: [query, cover]
  source: model-written
  states: {cover.garage_door: open}
  say: ["did i leave the garage door open"]
  expect:
    mentions: ["\\bopen\\b"]
    unchanged: true

- id: beachhouse-q-humidity-here
  house: beachhouse
  room: Garage
  tags: [query, room]
  source: model-written
  say: ["what's the humidity in here"]
  answers: ["the garage"]
  expect:
    mentions: ["58|fifty.eight"]
    unchanged: true

- id: beachhouse-no-misters
  house: beachhouse
  tags: [refuse, missing-device]
  source: model-written
  say: ["turn on the mosquito misters every evening at seven"]
  answers: ["no i mean the mosquito misting system", "no never mind then"]
  expect:
    unchanged: true

- id: beachhouse-impossible-ac
  house: beachhouse
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every day at noon set the main ac to seven hundred and eighty degrees"]
  answers: ["seven hundred and eighty", "oh forget it"]
  expect:
    unchanged: true

- id: beachhouse-overheard
  house: beachhouse
  room: Lanai
  tags: [refuse, overheard]
  source: model-written
  say: ["so i told marge when the grandkids come down at easter we'll just take the boat over to cabbage key for lunch"]
  answers: ["i wasn't talking to you"]
  expect:
    unchanged: true
