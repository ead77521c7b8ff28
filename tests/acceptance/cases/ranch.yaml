- id: ranch-pump-off-peak
  house: ranch
  tags: [create, pair, time]
  source: model-written
  say: ["run the pool pump from ten at night till six in the morning cause that's when power's cheap"]
  answers: ["every night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}]

- id: ranch-precool
  house: ranch
  tags: [create, climate, weekday, pair]
  source: model-written
  say: ["okay so on weekdays i want the ac at seventy two at noon and then at three bump it up to eighty"]
  answers: ["three in the afternoon"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "12:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 72}}]}, {triggers: [{trigger: time, at: "15:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 80}}]}]
      - [{triggers: [{trigger: time, at: "12:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 72, hvac_mode: cool}}]}, {triggers: [{trigger: time, at: "15:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 80, hvac_mode: cool}}]}]

- id: ranch-pool-gate-open
  house: ranch
  tags: [create, notify, for]
  source: model-written
  say: ["text me and rick if the pool gate's been open more than two minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}, {action: notify.mobile_app_ricks_galaxy, data: {message: "."}}]}]

- id: ranch-garage-left-open
  house: ranch
  tags: [create, ask, cover, for]
  source: model-written
  say: ["shut the garage door if somebody leaves it open"]
  answers: ["the big one after fifteen minutes", "the double door once it's been open fifteen minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.ratgdo_double, to: open, for: {minutes: 15}}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_double}}]}]

- id: ranch-coach-lights
  house: ranch
  tags: [create, sun, plain]
  source: model-written
  say: ["turn on the coach lights at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}]

- id: ranch-slider-ac
  house: ranch
  tags: [create, climate, for, announce]
  source: model-written
  say: ["these kids i swear if the slider stays open for five minutes kill the ac and announce we are not cooling the whole neighborhood"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.patio_slider, to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "cooling the whole neighborhood"}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.patio_slider, to: "on", for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: "off"}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "cooling the whole neighborhood"}}]}]

- id: ranch-west-sun
  house: ranch
  tags: [create, cover, condition, numeric]
  source: model-written
  say: ["at two thirty in the afternoon if it's over a hundred outside put the west shades down"]
  answers: ["the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "14:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], actions: [{action: cover.close_cover, target: {entity_id: cover.west_shades}}]}]

- id: ranch-garage-fan-hot
  house: ranch
  tags: [create, ask, numeric]
  source: model-written
  room: "Garage"
  say: ["when it gets too hot out here kick the fan on"]
  answers: ["like a hundred and five", "the garage temperature over 105"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, above: 105}], actions: [{action: fan.turn_on, target: {entity_id: fan.garage_exhaust}}]}]

- id: ranch-curfew
  house: ranch
  tags: [create, presence, weekday, notify]
  source: model-written
  say: ["fridays and saturdays at eleven pm if kaylee isn't home yet send her a message that says time to head home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: not, conditions: [{condition: state, entity_id: person.kaylee, state: home}]}], actions: [{action: notify.mobile_app_kaylees_iphone, data: {message: "time to head home"}}]}]
      - [{triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: state, entity_id: person.kaylee, state: not_home}], actions: [{action: notify.mobile_app_kaylees_iphone, data: {message: "time to head home"}}]}]

- id: ranch-sneaking-out
  house: ranch
  tags: [create, window, notify, same-name]
  source: model-written
  say: ["i wanna know if mason's window gets opened between eleven at night and five am"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mason_window, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: ranch-flat-iron
  house: ranch
  tags: [create, for, plug]
  source: model-written
  say: ["kaylee keeps leaving her straightener on so can you make it shut off once it's been on twenty minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.kasa_flat_iron, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_flat_iron}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.kasa_flat_iron, to: "on"}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.kasa_flat_iron}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.kasa_flat_iron, to: "on"}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.kasa_flat_iron}}], mode: restart}]

- id: ranch-citrus
  house: ranch
  tags: [create, ask, duration, weekday]
  source: model-written
  say: ["water the citrus tuesdays and saturdays at five am", "and just run it for forty five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_citrus_drip}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.rachio_citrus_drip}}], mode: single}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_citrus_drip}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.rachio_citrus_drip}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_citrus_drip}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_citrus_drip}}]}]
  answers: ["forty five minutes"]

- id: ranch-lawn-unless-rain
  house: ranch
  tags: [create, weather, duration, unless]
  source: model-written
  say: ["every morning at 4:30 give the back lawn twelve minutes of sprinklers unless it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}]}, {triggers: [{trigger: time, at: "04:42:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}]}, {triggers: [{trigger: time, at: "04:42:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}]}, {triggers: [{trigger: time, at: "04:42:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}]}, {triggers: [{trigger: time, at: "04:42:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.home, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}]}, {triggers: [{trigger: time, at: "04:42:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}]

- id: ranch-haboob
  house: ranch
  tags: [create, numeric, multi-action]
  source: model-written
  say: ["for monsoon season anytime the wind gets above thirty miles an hour turn off the waterfall and the misters and let rick know"]
  answers: ["no just leave it on all year"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 30}], actions: [{action: switch.turn_off, target: {entity_id: [switch.pentair_waterfall, switch.patio_misters]}}, {action: notify.mobile_app_ricks_galaxy, data: {message: "."}}]}]

- id: ranch-leak
  house: ranch
  tags: [create, valve, multi-trigger]
  source: model-written
  say: ["shut off the main water and alert me if either one of the leak sensors gets wet"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: [binary_sensor.water_heater_leak, binary_sensor.washer_leak], to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, {action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: ranch-everybody-gone
  house: ranch
  tags: [create, presence, multi-action]
  source: model-written
  say: ["once everybody's left the house lock the front door set the thermostat to eighty two and arm the alarm in away mode"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 82}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 82, hvac_mode: cool}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}]

- id: ranch-home-after-dark
  house: ranch
  tags: [create, presence, dark]
  source: model-written
  say: ["if i get home and it's dark out i'd like the porch light and the entry light to come on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.denise, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.front_porch, light.entry]}}]}]
      - [{triggers: [{trigger: state, entity_id: person.denise, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.front_porch, light.entry]}}]}]

- id: ranch-hall-nightlight
  house: ranch
  tags: [create, motion, brightness, window, delay]
  source: model-written
  say: ["um between midnight and five in the morning when someone walks down the hall put the hall light on at like ten percent and then off three minutes later"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}]

- id: ranch-laundry-motion
  house: ranch
  tags: [create, motion, pair, room]
  source: model-written
  room: "Laundry room"
  say: ["have the light in here come on with motion and go back off when there's been no motion for five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.laundry}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "off", for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.laundry}}]}]

- id: ranch-coffee
  house: ranch
  tags: [create, ask, time, weekday]
  source: model-written
  say: ["start the coffee for me monday through friday"]
  answers: ["twenty to six in the morning", "five forty am"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]

- id: ranch-mason-tv
  house: ranch
  tags: [create, self-correction, weekday]
  source: model-written
  say: ["sunday through thursday at ten no make that ten thirty pm the tv in mason's room needs to go off"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.mason_roku_tv}}]}]

- id: ranch-washer-done
  house: ranch
  tags: [create, enum, amend, notify]
  source: model-written
  say: ["ping me when the washer's finished", "actually send that to mason instead of me"]
  answers: ["every time"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.lg_washer, to: finished}], actions: [{action: notify.mobile_app_masons_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: sensor.lg_washer, to: finished, from: running}], actions: [{action: notify.mobile_app_masons_iphone, data: {message: "."}}]}]

- id: ranch-pool-warm
  house: ranch
  tags: [create, ask, numeric]
  source: model-written
  say: ["hey could you give me a heads up whenever the pool gets too warm"]
  answers: ["over ninety two", "ninety two degrees on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.pool_water_temperature, above: 92}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: ranch-string-lights
  house: ranch
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["string lights on twenty minutes after sundown off at ten thirty every night"]
  answers: ["ten thirty at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.patio_string}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.patio_string}}]}]

- id: ranch-shower-fan
  house: ranch
  tags: [create, numeric, pair]
  source: model-written
  say: ["the exhaust fan in the master bath should go on when the humidity's over sixty and quit when it drops back under forty five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.master_bath_humidity, above: 60}], actions: [{action: fan.turn_on, target: {entity_id: fan.master_bath_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.master_bath_humidity, below: 45}], actions: [{action: fan.turn_off, target: {entity_id: fan.master_bath_exhaust}}]}]

- id: ranch-room-bah
  house: ranch
  tags: [create, misheard, vacuum, presence]
  source: model-written
  say: ["send the room ba out at ten am on mondays and thursdays but only if nobody's home"]
  answers: ["yeah the roomba"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]

- id: ranch-doorbell-patio
  house: ranch
  tags: [create, condition, media]
  source: model-written
  say: ["we never hear the door out back so if the doorbell rings while the patio sonos is playing pause it and buzz my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_doorbell_ding, to: "on"}], conditions: [{condition: state, entity_id: media_player.sonos_patio, state: playing}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.sonos_patio}}, {action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: ranch-fan-bedtime
  house: ranch
  tags: [create, ask, same-name, speed]
  source: model-written
  say: ["put the ceiling fan on fifty percent every day at nine"]
  answers: ["the master bedroom one at nine at night", "nine pm in the master bedroom"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: fan.turn_on, target: {entity_id: fan.master_bedroom}, data: {percentage: 50}}]}]
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: fan.set_percentage, target: {entity_id: fan.master_bedroom}, data: {percentage: 50}}]}]

- id: ranch-javelinas
  house: ranch
  tags: [create, motion, dark, unless, delay]
  source: model-written
  say: ["motion in the backyard after dark should turn the floodlight on for ten minutes except when party mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_floodlight_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}, {condition: state, entity_id: input_boolean.party_mode, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_floodlight_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}, {condition: state, entity_id: input_boolean.party_mode, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_floodlight_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}, {condition: state, entity_id: input_boolean.party_mode, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_floodlight_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}, {condition: state, entity_id: input_boolean.party_mode, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.ring_floodlight}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.ring_floodlight}}], mode: restart}]

- id: ranch-waterfall-light
  house: ranch
  tags: [create, while, pair]
  source: model-written
  say: ["keep the pool light on while the waterfall's running and off when it's not"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.pentair_waterfall, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.intellibrite}}]}, {triggers: [{trigger: state, entity_id: switch.pentair_waterfall, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.intellibrite}}]}]

- id: ranch-freezer
  house: ranch
  tags: [create, ask, for, announce]
  source: model-written
  say: ["if the freezer in the garage is left open for a while say something over the speaker"]
  answers: ["three minutes", "just say the freezer is open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garage_freezer_door, to: "on", for: {minutes: 3}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}]

- id: ranch-lock-up
  house: ranch
  tags: [create, ask, multi-action, amend]
  source: model-written
  say: ["lock the front door every night", "oh and have it close both garage doors too"]
  answers: ["quarter after ten", "ten fifteen pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: cover.close_cover, target: {entity_id: [cover.ratgdo_double, cover.ratgdo_single]}}]}]

- id: ranch-mason-hot
  house: ranch
  tags: [create, ask, numeric, presence]
  source: model-written
  room: "Mason's room"
  say: ["his room bakes in the afternoon so when it goes over eighty in there turn his fan on but only if he's home"]
  answers: [mason, "mason's room and mason's fan"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.mason_temperature, above: 80}], conditions: [{condition: state, entity_id: person.mason, state: home}], actions: [{action: fan.turn_on, target: {entity_id: fan.mason}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.mason_temperature, above: 80}, {trigger: state, entity_id: person.mason, to: home}], conditions: [{condition: state, entity_id: person.mason, state: home}, {condition: numeric_state, entity_id: sensor.mason_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.mason}}]}]

- id: ranch-smoke
  house: ranch
  tags: [create, multi-action, safety]
  source: model-written
  say: ["god forbid the smoke alarm ever goes off i want the ac off the hallway light at full brightness and the front door unlocked"]
  answers: ["yes unlock it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.first_alert_smoke, to: "on"}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}, {action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 100}}, {action: lock.unlock, target: {entity_id: lock.schlage_encode}}]}]

- id: ranch-vacation-lamp
  house: ranch
  tags: [create, sun, offset, condition, plug]
  source: model-written
  say: ["whenever we're in vacation mode turn the floor lamp on half an hour before sunset so it looks like somebody's here"]
  answers: ["no that's all just turn it on"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_floor_lamp}}]}]

- id: ranch-gate-opened
  house: ranch
  tags: [create, ask, presence, notify]
  source: model-written
  say: ["let me know if the gate opens when none of us are home"]
  answers: ["the side gate", "the side gate just my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: ranch-tv-dim
  house: ranch
  tags: [create, ask, brightness, media]
  source: model-written
  say: ["when the samsung comes on dim the family room main lights"]
  answers: ["twenty five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_q80, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.family_room_main}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_q80, to: "on", from: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.family_room_main}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_q80, from: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.family_room_main}, data: {brightness_pct: 25}}]}]

- id: ranch-lock-battery
  house: ranch
  tags: [create, ask, numeric, diagnostic]
  source: model-written
  say: ["last time we got locked out so next time and every time the front door lock battery runs low rick should get a notification"]
  answers: ["under twenty five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.schlage_battery, below: 25}], actions: [{action: notify.mobile_app_ricks_galaxy, data: {message: "."}}]}]

- id: ranch-mod-pump-later
  house: ranch
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
  say: ["the pool's looking kinda green have the pump shut off two hours later than it does now"]
  answers: ["the pool pump off one so eight am"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]

- id: ranch-mod-ac-cooler
  house: ranch
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: night_ac, alias: "Bedtime AC", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 74}}]}
    - {id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["make the bedtime ac thing two degrees cooler"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 72}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 72, hvac_mode: cool}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]

- id: ranch-mod-garage-wait
  house: ranch
  tags: [modify, restate, for]
  source: model-written
  given:
    - {id: garage_close, alias: "Auto close garage", triggers: [{trigger: state, entity_id: cover.ratgdo_double, to: open, for: {minutes: 10}}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_double}}]}
    - {id: garage_fan, alias: "Garage fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.garage_exhaust}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
  say: ["the garage keeps closing on me while i'm unloading groceries make it wait twenty five minutes instead of ten"]
  answers: ["the auto close one"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.ratgdo_double, to: open, for: {minutes: 25}}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_double}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.garage_exhaust}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]

- id: ranch-mod-gate-rick
  house: ranch
  tags: [modify, add-action, notify]
  source: model-written
  given:
    - {id: gate, alias: "Pool gate alert", triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The pool gate is open"}}]}
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}
  say: ["rick should get that pool gate alert too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}, {action: notify.mobile_app_ricks_galaxy, data: {message: "."}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}]

- id: ranch-mod-roomba-days
  house: ranch
  tags: [modify, weekday]
  source: model-written
  given:
    - {id: roomba, alias: "Roomba schedule", triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: shades, alias: "Afternoon shades", triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], actions: [{action: cover.close_cover, target: {entity_id: cover.west_shades}}]}
  say: ["take wednesday off the roomba schedule and add saturday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [mon, fri, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], actions: [{action: cover.close_cover, target: {entity_id: cover.west_shades}}]}]

- id: ranch-mod-coffee-vacation
  house: ranch
  tags: [modify, add-condition]
  source: model-written
  given:
    - {id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
    - {id: night_ac, alias: "Bedtime AC", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 74}}]}
    - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.patio_string}}, {action: light.turn_off, target: {entity_id: light.front_porch}}]}
  say: ["you know the coffee one it shouldn't run when vacation mode's on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.vacation_mode, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 74}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.patio_string}}, {action: light.turn_off, target: {entity_id: light.front_porch}}]}]

- id: ranch-mod-lockup-porch
  house: ranch
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.patio_string}}, {action: light.turn_off, target: {entity_id: light.front_porch}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
  say: ["in the nightly lockup quit turning off the porch light the kids come home late"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.patio_string}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]

- id: ranch-mod-fan-threshold
  house: ranch
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: garage_fan, alias: "Garage fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.garage_exhaust}}]}
    - {id: shades, alias: "Afternoon shades", triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], actions: [{action: cover.close_cover, target: {entity_id: cover.west_shades}}]}
    - {id: garage_close, alias: "Auto close garage", triggers: [{trigger: state, entity_id: cover.ratgdo_double, to: open, for: {minutes: 10}}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_double}}]}
  say: ["from now on the garage fan should come on when it's over a hundred and ten in there not a hundred"]
  answers: ["yeah change the one i've got"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, above: 110}], actions: [{action: fan.turn_on, target: {entity_id: fan.garage_exhaust}}]}, {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], actions: [{action: cover.close_cover, target: {entity_id: cover.west_shades}}]}, {triggers: [{trigger: state, entity_id: cover.ratgdo_double, to: open, for: {minutes: 10}}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_double}}]}]

- id: ranch-mod-lawn-longer
  house: ranch
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: lawn, alias: "Water back lawn", triggers: [{trigger: time, at: "04:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}
  say: ["grass is getting crispy can we get the morning sprinklers to run longer every day"]
  answers: ["eighteen minutes total"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "04:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 18}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}], mode: single}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 18}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}], mode: restart}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}]

- id: ranch-mod-porch-earlier
  house: ranch
  tags: [modify, sun, offset, self-correction]
  source: model-written
  given:
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.patio_string}}, {action: light.turn_off, target: {entity_id: light.front_porch}}]}
  say: ["have the porch light come on ten uh no fifteen minutes before sunset instead"]
  answers: ["the sunset one"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.patio_string}}, {action: light.turn_off, target: {entity_id: light.front_porch}}]}]

- id: ranch-mod-shades-halfway
  house: ranch
  tags: [modify, position]
  source: model-written
  given:
    - {id: shades, alias: "Afternoon shades", triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], actions: [{action: cover.close_cover, target: {entity_id: cover.west_shades}}]}
    - {id: roomba, alias: "Roomba schedule", triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
  say: ["when the afternoon shades thing runs i only want them to go down halfway"]
  answers: ["fifty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.west_shades}, data: {position: 50}}]}, {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]

- id: ranch-list
  house: ranch
  tags: [manage, list]
  source: model-written
  given:
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}
    - {id: gate, alias: "Pool gate alert", triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The pool gate is open"}}]}
    - {id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["what automations have we got for the pool"]
  expect:
    mentions: [pump, gate]
    unchanged: true

- id: ranch-explain
  house: ranch
  tags: [manage, explain]
  source: model-written
  given:
    - {id: garage_close, alias: "Auto close garage", triggers: [{trigger: state, entity_id: cover.ratgdo_double, to: open, for: {minutes: 10}}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_double}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["how come the big garage door keeps closing by itself"]
  expect:
    mentions: ["\\b(10|ten)\\b|auto close"]
    unchanged: true

- id: ranch-pause-lawn
  house: ranch
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: lawn, alias: "Water back lawn", triggers: [{trigger: time, at: "04:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}]}
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}
  say: ["we're reseeding so disable the back lawn watering for now but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "04:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_back_lawn}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.rachio_back_lawn}}], initial_state: false}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pool_pump}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pool_pump}}]}]

- id: ranch-delete-coffee
  house: ranch
  tags: [manage, delete]
  source: model-written
  given:
    - {id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
    - {id: night_ac, alias: "Bedtime AC", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 74}}]}
    - {id: roomba, alias: "Roomba schedule", triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
  say: ["i switched to cold brew just get rid of the coffee automation"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 74}}]}, {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]

- id: ranch-now-misters
  house: ranch
  tags: [control, multi]
  source: model-written
  room: "Patio"
  say: ["fire up the misters and the string lights"]
  expect:
    states: {switch.patio_misters: "on", light.patio_string: "on"}

- id: ranch-now-third-bay
  house: ranch
  tags: [control, cover]
  source: model-written
  states: {cover.ratgdo_single: open, cover.ratgdo_double: open}
  say: ["close the little garage door would ya"]
  expect:
    states: {cover.ratgdo_single: closed}

- id: ranch-now-fan-here
  house: ranch
  tags: [control, room, same-name]
  source: model-written
  room: "Family room"
  states: {fan.family_room: "on", fan.master_bedroom: "on"}
  say: ["i'm freezing turn the fan off"]
  answers: ["the one in the family room"]
  expect:
    states: {fan.family_room: "off"}

- id: ranch-now-ac
  house: ranch
  tags: [control, climate]
  source: model-written
  say: ["knock the ac down to seventy four"]
  expect:
    states: {climate.ecobee: {state: cool, temperature: 74}}

- id: ranch-now-lamp
  house: ranch
  tags: [control, ask]
  source: model-written
  room: "Master bedroom"
  states: {light.denise_nightstand: "on", light.rick_nightstand: "on"}
  say: ["switch off the nightstand lamp"]
  answers: ["rick's"]
  expect:
    states: {light.rick_nightstand: "off"}

- id: ranch-q-pool
  house: ranch
  tags: [query, sensor]
  source: model-written
  say: ["how warm's the pool right now"]
  answers: ["the water"]
  expect:
    mentions: ["86|eighty.six"]
    unchanged: true

- id: ranch-q-garage
  house: ranch
  tags: [query, cover]
  source: model-written
  states: {cover.ratgdo_single: open}
  say: ["did anybody leave a garage door open"]
  answers: ["either of them"]
  expect:
    mentions: ["single|third bay|little"]
    unchanged: true

- id: ranch-q-mason-temp
  house: ranch
  tags: [query, same-name]
  source: model-written
  states: {sensor.mason_temperature: 83}
  say: ["what's the temp in mason's room"]
  expect:
    mentions: ["83|eighty.three"]
    unchanged: true

- id: ranch-no-chlorine
  house: ranch
  tags: [refuse, missing]
  source: model-written
  say: ["notify me when the chlorine in the pool drops below one part per million"]
  answers: ["no that's not it never mind"]
  expect:
    unchanged: true

- id: ranch-no-impossible
  house: ranch
  tags: [refuse, impossible]
  source: model-written
  say: ["every day at six pm set the island pendants to a hundred and eighty percent"]
  answers: ["no forget it"]
  expect:
    unchanged: true

- id: ranch-no-overheard
  house: ranch
  tags: [refuse, overheard]
  source: model-written
  room: "Kitchen"
  say: ["so i told her when your dad gets home he's gonna flip about the garage and she just rolled her eyes at me"]
  answers: ["oh no i wasn't talking to you"]
  expect:
    unchanged: true
