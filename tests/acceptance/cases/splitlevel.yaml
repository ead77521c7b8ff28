- id: splitlevel-shield-plays
  house: splitlevel
  room: Theater
  tags: [create, media, multi-action]
  source: model-written
  say: ["okay so when the shield starts playing kill the cans and take the sconces down to ten percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.shield, to: playing}], actions: [{action: light.turn_off, target: {entity_id: light.theater_cans}}, {action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 10}}]}]

- id: splitlevel-pause-riser
  house: splitlevel
  room: Theater
  tags: [create, media, ask]
  source: model-written
  say: ["bring the riser lights up a little any time we pause the shield people keep tripping on that step"]
  answers: ["twenty five percent ought to do it", "25 percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.shield, to: paused}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.shield, to: paused, from: playing}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {brightness_pct: 25}}]}]

- id: splitlevel-projector-startup
  house: splitlevel
  room: Theater
  tags: [create, media, amend]
  source: model-written
  say: ["whenever the projector comes on close the blackout shade", "oh and have it cut the receiver on too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.epson_5050ub, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.theater_blackout}}, {action: media_player.turn_on, target: {entity_id: media_player.denon_avr_x3700h}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.epson_5050ub, to: "on", from: "off"}], actions: [{action: cover.close_cover, target: {entity_id: cover.theater_blackout}}, {action: media_player.turn_on, target: {entity_id: media_player.denon_avr_x3700h}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.epson_5050ub, from: "off", not_to: [unavailable, unknown]}], actions: [{action: cover.close_cover, target: {entity_id: cover.theater_blackout}}, {action: media_player.turn_on, target: {entity_id: media_player.denon_avr_x3700h}}]}]

- id: splitlevel-theater-empty
  house: splitlevel
  tags: [create, duration, presence-sensor]
  source: model-written
  say: ["these kids walk out and leave everything running so if nobody's been in the theater for twenty minutes shut off the projector and the denon"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.theater_fp2_presence, to: "off", for: "00:20:00"}], actions: [{action: media_player.turn_off, target: {entity_id: [media_player.epson_5050ub, media_player.denon_avr_x3700h]}}]}]

- id: splitlevel-rack-fan-pair
  house: splitlevel
  room: Theater
  tags: [create, numeric, pair]
  source: model-written
  say: ["rack fan on when the rack gets over 95 and back off once it's under 85"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, above: 95}], actions: [{action: switch.turn_on, target: {entity_id: switch.rack_fan}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, below: 85}], actions: [{action: switch.turn_off, target: {entity_id: switch.rack_fan}}]}]

- id: splitlevel-popcorn-limit
  house: splitlevel
  room: Theater
  tags: [create, duration, ask]
  source: model-written
  say: ["don't let the popcorn machine stay on so long it needs to shut itself off"]
  answers: ["after fifteen minutes", "whenever it's been on for fifteen minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.popcorn_machine, to: "on", for: "00:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.popcorn_machine}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.popcorn_machine, to: "on"}], actions: [{delay: "00:15:00"}, {action: switch.turn_off, target: {entity_id: switch.popcorn_machine}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.popcorn_machine, to: "on"}], actions: [{delay: "00:15:00"}, {action: switch.turn_off, target: {entity_id: switch.popcorn_machine}}], mode: restart}]

- id: splitlevel-doorbell-during-movie
  house: splitlevel
  room: Theater
  tags: [create, media, while]
  source: model-written
  say: ["we can't hear a thing down here so if somebody rings the doorbell while the shield is playing pause it and ping my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: "on"}], conditions: [{condition: state, entity_id: media_player.shield, state: playing}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.shield}}, {action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]

- id: splitlevel-school-wakeup
  house: splitlevel
  tags: [create, time, days, multi-target]
  source: model-written
  say: ["turn on miles's light and zoe's light at six twenty monday through friday so they'll get up for the bus"]
  answers: ["in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.miles_ceiling, light.zoe_ceiling]}}]}]

- id: splitlevel-bus-announcement
  house: splitlevel
  room: Kitchen
  tags: [create, announce, self-correction, days]
  source: model-written
  say: ["weekday mornings at seven ten no make that seven oh five announce shoes on the bus is coming"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:05:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: shoes}}]}]

- id: splitlevel-xbox-curfew
  house: splitlevel
  tags: [create, time, days, ask]
  source: model-written
  say: ["cut the power to the x box on school nights"]
  answers: ["eight forty five pm sunday through thursday", "sunday through thursday", "8:45 at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:45:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]

- id: splitlevel-miles-home
  house: splitlevel
  tags: [create, presence, notify, misheard]
  source: model-written
  say: ["let me know when myles gets home but only if i'm not there"]
  answers: ["miles my son", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.miles, to: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.darnell, state: home}]}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: person.miles, to: home}], conditions: [{condition: state, entity_id: person.darnell, state: not_home}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]

- id: splitlevel-zoe-not-home
  house: splitlevel
  tags: [create, time, presence, days]
  source: model-written
  say: ["if zoe still isn't home at four fifteen on a weekday afternoon i want a notification"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "16:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.zoe, state: home}]}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: time, at: "16:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.zoe, state: not_home}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]

- id: splitlevel-dog-feeder
  house: splitlevel
  room: Kitchen
  tags: [create, time, two-times, ask]
  source: model-written
  say: ["run the dog feeder twice a day"]
  answers: ["6:45 in the morning and 5:30 in the evening", "6:45 am and 5:30 pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}, {trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]

- id: splitlevel-dog-door-flood
  house: splitlevel
  tags: [create, dark, delay, ask]
  source: model-written
  say: ["when biscuit goes through the dog door and it's dark out give him the floodlight for a little while"]
  answers: ["ten minutes", "the backyard floodlight for ten minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:10:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:10:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:10:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:10:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}]

- id: splitlevel-gate-open
  house: splitlevel
  tags: [create, duration, notify, announce]
  source: model-written
  say: ["the lawn guy left the side gate open again and the dog got out so from now on if it's open more than three minutes send me a message and announce it in the house"]
  answers: ["just say the side gate is open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on", for: "00:03:00"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}]

- id: splitlevel-garage-at-night
  house: splitlevel
  tags: [create, time, condition, ask]
  source: model-written
  say: ["close the garage at ten if i've left it open"]
  answers: ["ten at night every night", "every night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: cover.ratgdo_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: cover.ratgdo_door, state: closed}]}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}]

- id: splitlevel-relock-unless-sitter
  house: splitlevel
  tags: [create, duration, unless]
  source: model-written
  say: ["once the front door's been unlocked for five minutes go ahead and lock it back unless sitter mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: lock.schlage_encode, to: unlocked, for: "00:05:00"}], conditions: [{condition: state, entity_id: input_boolean.sitter_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: splitlevel-everyone-gone
  house: splitlevel
  tags: [create, presence, multi-action]
  source: model-written
  say: ["when the last one of us leaves the house arm the ring in away mode and set the thermostat to seventy eight"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 78}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.darnell, person.miles, person.zoe], to: not_home}], conditions: [{condition: state, entity_id: [person.darnell, person.miles, person.zoe], state: not_home}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 78}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.darnell, person.miles, person.zoe], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.darnell, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.miles, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.zoe, state: home}]}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 78}}]}]

- id: splitlevel-porch-pair
  house: splitlevel
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["i'd like the porch light on twenty minutes before sundown and off at eleven thirty"]
  answers: ["eleven thirty at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_porch}}]}]

- id: splitlevel-stairs-night
  house: splitlevel
  tags: [create, motion, window, pair]
  source: model-written
  say: ["between ten pm and six am if there's motion on the stairs put the stair lights at 15 percent and then turn them off after two minutes of no motion"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "off", for: "00:02:00"}], actions: [{action: light.turn_off, target: {entity_id: light.stairs}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "off", for: "00:02:00"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.stairs}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "off", for: "00:02:00"}]}, {action: light.turn_off, target: {entity_id: light.stairs}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "off", for: "00:02:00"}]}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "off"}]}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}]

- id: splitlevel-bath-fan
  house: splitlevel
  room: "Kids bathroom"
  tags: [create, numeric, ask]
  source: model-written
  say: ["nobody ever turns the exhaust fan on so make it come on when it gets steamy in here"]
  answers: ["let's say over seventy percent humidity", "no just on is fine"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.kids_bath_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.kids_bath_exhaust}}]}]

- id: splitlevel-crawl-space
  house: splitlevel
  tags: [create, numeric, duration, same-name]
  source: model-written
  say: ["if the humidity in the crawl space stays above sixty five for half an hour start the dehumidifier"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_humidity, above: 65, for: "00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.crawl_space_dehumidifier}}]}]

- id: splitlevel-leak
  house: splitlevel
  tags: [create, safety, multi-action]
  source: model-written
  say: ["shut the main water off and alert me the second that sensor by the water heater gets wet"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.flo_shutoff}}, {action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]

- id: splitlevel-washer-done
  house: splitlevel
  room: "Laundry room"
  tags: [create, power, notify, ask]
  source: model-written
  states: {sensor.washer_power: 420}
  say: ["can you text miles when the washer's done and say move your clothes to the dryer", "count it as done when it's been under five watts for three minutes"]
  answers: ["when it's been under five watts for three minutes", "three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: "00:03:00"}], actions: [{action: notify.mobile_app_miles_iphone, data: {message: dryer}}]}]

- id: splitlevel-sprinklers
  house: splitlevel
  tags: [create, days, weather, delay]
  source: model-written
  say: ["water the front lawn for twenty five minutes tuesdays and saturdays at five am except when it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_zone_1}}, {delay: "00:25:00"}, {action: switch.turn_off, target: {entity_id: switch.rachio_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_zone_1}}]}, {triggers: [{trigger: time, at: "05:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_zone_1}}, {delay: "00:25:00"}, {action: switch.turn_off, target: {entity_id: switch.rachio_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_zone_1}}]}, {triggers: [{trigger: time, at: "05:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_zone_1}}, {delay: "00:25:00"}, {action: switch.turn_off, target: {entity_id: switch.rachio_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_zone_1}}]}, {triggers: [{trigger: time, at: "05:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_zone_1}}, {delay: "00:25:00"}, {action: switch.turn_off, target: {entity_id: switch.rachio_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_zone_1}}]}, {triggers: [{trigger: time, at: "05:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, snowy-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_zone_1}}, {delay: "00:25:00"}, {action: switch.turn_off, target: {entity_id: switch.rachio_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, snowy-rainy]}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_zone_1}}]}, {triggers: [{trigger: time, at: "05:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_zone_1}}]}]

- id: splitlevel-rain-window
  house: splitlevel
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["if it starts to rain and miles has his window open send me a heads up"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.miles_window, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}, {condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.miles_window, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}, {condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy], not_from: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}, {trigger: state, entity_id: binary_sensor.miles_window, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}, {condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy], not_from: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.miles_window, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}, {condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, snowy-rainy], not_from: [rainy, pouring, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.miles_window, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, snowy-rainy]}, {condition: state, entity_id: binary_sensor.miles_window, state: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]

- id: splitlevel-freeze-warning
  house: splitlevel
  tags: [create, numeric, notify, words, ask]
  source: model-written
  say: ["uh whenever it gets real cold outside send my phone a message that says drip the faucets"]
  answers: ["below twenty eight degrees", "the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 28}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: drip}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 28}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: drip}}]}]

- id: splitlevel-miles-hot-room
  house: splitlevel
  room: "Miles's room"
  tags: [create, numeric, room, kid]
  source: model-written
  say: ["yo it gets so hot in here like if it goes over 78 can you put the ceiling fan on full blast"]
  answers: ["the one in miles's room", "yeah every time"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.miles_temperature, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.miles_ceiling_fan}, data: {percentage: 100}}]}]

- id: splitlevel-unicorn-purple
  house: splitlevel
  room: "Zoe's room"
  tags: [create, color, kid, ask]
  source: model-written
  say: ["um i want my unicorn lamp to turn purple every night when it's my bedtime"]
  answers: ["eight fifteen at night", "8:15 pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.unicorn_lamp}, data: {color_name: purple}}]}]

- id: splitlevel-purifier
  house: splitlevel
  tags: [create, numeric, ask]
  source: model-written
  say: ["zoe's allergies are acting up with this pollen so have the purifier kick on any time the air in her room gets bad"]
  answers: ["when the pm two point five is over thirty", thirty]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.zoe_pm25, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}}]}]

- id: splitlevel-pantry-raid
  house: splitlevel
  tags: [create, window, notify]
  source: model-written
  say: ["notify me if the pantry door opens between 9:30 at night and 5 in the morning somebody's been getting into the oreos"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, to: "on"}], conditions: [{condition: time, after: "21:30:00", before: "05:00:00"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]

- id: splitlevel-coffee
  house: splitlevel
  room: Kitchen
  tags: [create, days, presence, amend]
  source: model-written
  say: ["start the coffee maker at five forty am on weekdays", "only if i'm home though"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.darnell, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]

- id: splitlevel-arrive-dark
  house: splitlevel
  tags: [create, presence, dark, plug]
  source: model-written
  say: ["i hate walking into a dark house so when i get home after dark have the foyer light and the living room lamp come on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.darnell, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}, {action: switch.turn_on, target: {entity_id: switch.kasa_hs103_2}}]}]
      - [{triggers: [{trigger: state, entity_id: person.darnell, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}, {action: switch.turn_on, target: {entity_id: switch.kasa_hs103_2}}]}]
      - [{triggers: [{trigger: state, entity_id: person.darnell, to: home}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}, {action: switch.turn_on, target: {entity_id: switch.kasa_hs103_2}}]}]

- id: splitlevel-vacuum-days
  house: splitlevel
  tags: [create, days, misheard, ask]
  source: model-written
  say: ["send the robo rock out mondays wednesdays and fridays"]
  answers: ["ten thirty in the morning", "the vacuum"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}]

- id: splitlevel-back-door-ac
  house: splitlevel
  tags: [create, climate, duration, pair]
  source: model-written
  say: ["i'm not paying to cool the whole neighborhood if the back door stays open five minutes turn the thermostat off and when it shuts put it back on cool"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: "00:05:00"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: "off"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: cool}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: "00:05:00"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: "off"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "off"}], conditions: [{condition: state, entity_id: climate.ecobee, state: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: cool}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: "00:05:00"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: "off"}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.back_door, to: "off"}]}, {action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: cool}}]}]

- id: splitlevel-bedtime-ac
  house: splitlevel
  room: "Master bedroom"
  tags: [create, climate, ask]
  source: model-written
  say: ["drop the ac at nine thirty every night i can't sleep when it's warm"]
  answers: ["down to sixty nine", "69 degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}]
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69, hvac_mode: cool}}]}]

- id: splitlevel-door-left-open
  house: splitlevel
  tags: [create, ask, which-device]
  source: model-written
  say: ["tell me when the door's been open for ten minutes"]
  answers: ["the front door and send it to my phone", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on", for: "00:10:00"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]

- id: splitlevel-mail
  house: splitlevel
  tags: [create, simple]
  source: model-written
  say: ["when the mailbox opens send me a notification"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: "."}}]}]

- id: splitlevel-wake-earlier
  house: splitlevel
  tags: [modify, time, increment]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: school_wakeup, alias: "School wake up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.miles_ceiling, light.zoe_ceiling]}}]}
  say: ["they changed the bus route so move the school wake up fifteen minutes earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.miles_ceiling, light.zoe_ceiling]}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]

- id: splitlevel-sconces-level
  house: splitlevel
  room: Theater
  tags: [modify, brightness, restate]
  source: model-written
  given:
    - {id: rack_cooling, alias: "Rack cooling", triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, above: 90}], actions: [{action: switch.turn_on, target: {entity_id: switch.rack_fan}}]}
    - {id: movie_lights, alias: "Movie lights", triggers: [{trigger: state, entity_id: media_player.shield, to: playing}], actions: [{action: light.turn_off, target: {entity_id: light.theater_cans}}, {action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 20}}]}
  say: ["when the shield starts playing the sconces should go to five percent instead of twenty"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.shield, to: playing}], actions: [{action: light.turn_off, target: {entity_id: light.theater_cans}}, {action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 5}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, above: 90}], actions: [{action: switch.turn_on, target: {entity_id: switch.rack_fan}}]}]

- id: splitlevel-movie-add-shade
  house: splitlevel
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: rack_cooling, alias: "Rack cooling", triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, above: 90}], actions: [{action: switch.turn_on, target: {entity_id: switch.rack_fan}}]}
    - {id: movie_lights, alias: "Movie lights", triggers: [{trigger: state, entity_id: media_player.shield, to: playing}], actions: [{action: light.turn_off, target: {entity_id: light.theater_cans}}, {action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 20}}]}
    - {id: lock_up, alias: "Nightly lock up", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}, {action: switch.turn_off, target: {entity_id: switch.deck_string_lights}}]}
  say: ["you know the movie lights thing make it close the blackout shade too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.shield, to: playing}], actions: [{action: light.turn_off, target: {entity_id: light.theater_cans}}, {action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 20}}, {action: cover.close_cover, target: {entity_id: cover.theater_blackout}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, above: 90}], actions: [{action: switch.turn_on, target: {entity_id: switch.rack_fan}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}, {action: switch.turn_off, target: {entity_id: switch.deck_string_lights}}]}]

- id: splitlevel-garage-longer
  house: splitlevel
  room: Garage
  tags: [modify, duration, ask]
  source: model-written
  given:
    - {id: welcome_home, alias: "Welcome home", triggers: [{trigger: state, entity_id: person.darnell, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: garage_alert, alias: "Garage left open alert", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: garage}}]}
  say: ["that garage alert goes off way too quick give me more time before it bugs me"]
  answers: ["make it thirty minutes total", "thirty minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:30:00"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: garage}}]}, {triggers: [{trigger: state, entity_id: person.darnell, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]

- id: splitlevel-xbox-weekends
  house: splitlevel
  tags: [modify, days]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: school_wakeup, alias: "School wake up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.miles_ceiling, light.zoe_ceiling]}}]}
  say: ["alright i told miles he could stay up so skip the xbox curfew on fridays and saturdays from now on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.miles_ceiling, light.zoe_ceiling]}}]}]

- id: splitlevel-vacuum-not-home
  house: splitlevel
  tags: [modify, add-condition, presence]
  source: model-written
  given:
    - {id: night_temp, alias: "Night temperature", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 70}}]}
    - {id: weekday_vacuum, alias: "Weekday vacuum", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}
    - {id: welcome_home, alias: "Welcome home", triggers: [{trigger: state, entity_id: person.darnell, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}]}
  say: ["i'm working from home more now so the weekday vacuum should only run if i'm not here"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.darnell, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 70}}]}, {triggers: [{trigger: state, entity_id: person.darnell, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}]}]
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.darnell, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 70}}]}, {triggers: [{trigger: state, entity_id: person.darnell, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}]}]

- id: splitlevel-lockup-remove
  house: splitlevel
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: night_temp, alias: "Night temperature", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 70}}]}
    - {id: lock_up, alias: "Nightly lock up", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}, {action: switch.turn_off, target: {entity_id: switch.deck_string_lights}}]}
  say: ["take the string lights out of the nightly lock up but leave the rest of it alone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 70}}]}]

- id: splitlevel-flood-longer
  house: splitlevel
  tags: [modify, delay, indirect]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: dog_light, alias: "Dog potty light", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}
  say: ["biscuit takes forever out there keep the floodlight on twelve minutes when the back door opens not five"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:12:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:12:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]

- id: splitlevel-porch-offset
  house: splitlevel
  tags: [modify, sun, offset, self-correction]
  source: model-written
  given:
    - {id: dog_light, alias: "Dog potty light", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: welcome_home, alias: "Welcome home", triggers: [{trigger: state, entity_id: person.darnell, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}]}
  say: ["have the porch light come on half an hour after sorry before sunset instead of right at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}, {triggers: [{trigger: state, entity_id: person.darnell, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}]}]

- id: splitlevel-home-swap
  house: splitlevel
  tags: [modify, swap-device]
  source: model-written
  given:
    - {id: garage_alert, alias: "Garage left open alert", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: garage}}]}
    - {id: welcome_home, alias: "Welcome home", triggers: [{trigger: state, entity_id: person.darnell, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.foyer}}]}
  say: ["when i get home i don't want the foyer light anymore do the kitchen light instead"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.darnell, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen_main}}]}, {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: garage}}]}]

- id: splitlevel-night-cooler
  house: splitlevel
  tags: [modify, climate, increment, amend]
  source: model-written
  given:
    - {id: night_temp, alias: "Night temperature", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 70}}]}
    - {id: lock_up, alias: "Nightly lock up", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}, {action: switch.turn_off, target: {entity_id: switch.deck_string_lights}}]}
    - {id: rack_cooling, alias: "Rack cooling", triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, above: 90}], actions: [{action: switch.turn_on, target: {entity_id: switch.rack_fan}}]}
  say: ["knock two degrees off the night temperature automation", "and have it happen at nine thirty pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 68}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}, {action: switch.turn_off, target: {entity_id: switch.deck_string_lights}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, above: 90}], actions: [{action: switch.turn_on, target: {entity_id: switch.rack_fan}}]}]

- id: splitlevel-list
  house: splitlevel
  tags: [manage, list]
  source: model-written
  given:
    - {id: school_wakeup, alias: "School wake up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.miles_ceiling, light.zoe_ceiling]}}]}
    - {id: rack_cooling, alias: "Rack cooling", triggers: [{trigger: numeric_state, entity_id: sensor.av_rack_temperature, above: 90}], actions: [{action: switch.turn_on, target: {entity_id: switch.rack_fan}}]}
    - {id: garage_alert, alias: "Garage left open alert", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_darnells_pixel, data: {message: garage}}]}
  say: ["what all automations have i got set up"]
  expect:
    mentions: ["wake|school", rack, garage]
    unchanged: true

- id: splitlevel-explain
  house: splitlevel
  tags: [manage, explain]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: movie_lights, alias: "Movie lights", triggers: [{trigger: state, entity_id: media_player.shield, to: playing}], actions: [{action: light.turn_off, target: {entity_id: light.theater_cans}}, {action: light.turn_on, target: {entity_id: light.theater_sconces}, data: {brightness_pct: 20}}]}
  say: ["hey what time does that xbox curfew thing kick in and what does it do"]
  expect:
    mentions: ["\\b9\\b|nine|21:00", "off"]
    unchanged: true

- id: splitlevel-spring-break
  house: splitlevel
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: school_wakeup, alias: "School wake up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.miles_ceiling, light.zoe_ceiling]}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
  say: ["it's spring break so turn off the school wake up automation but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.miles_ceiling, light.zoe_ceiling]}}], initial_state: false}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]

- id: splitlevel-delete-vacuum
  house: splitlevel
  tags: [manage, delete]
  source: model-written
  given:
    - {id: lock_up, alias: "Nightly lock up", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}, {action: switch.turn_off, target: {entity_id: switch.deck_string_lights}}]}
    - {id: weekday_vacuum, alias: "Weekday vacuum", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}
    - {id: dog_light, alias: "Dog potty light", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}
  say: ["get rid of the one that runs the vacuum for good it scares the dog to death"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}, {action: switch.turn_off, target: {entity_id: switch.deck_string_lights}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}]

- id: splitlevel-now-sconces
  house: splitlevel
  room: Theater
  tags: [control, brightness]
  source: model-written
  say: ["sconces to forty percent"]
  expect:
    states: {light.theater_sconces: {state: "on", brightness: 102}}

- id: splitlevel-now-lamp
  house: splitlevel
  room: "Living room"
  tags: [control, plug]
  source: model-written
  states: {switch.kasa_hs103_2: "on"}
  say: ["cut the lamp off in here would you"]
  answers: ["the living room lamp"]
  expect:
    states: {switch.kasa_hs103_2: "off"}

- id: splitlevel-now-two
  house: splitlevel
  tags: [control, multi-action]
  source: model-written
  states: {lock.schlage_encode: unlocked}
  say: ["go ahead and lock the front door and turn on the porch light"]
  expect:
    states: {lock.schlage_encode: locked, light.front_porch: "on"}

- id: splitlevel-now-fan
  house: splitlevel
  room: Kitchen
  tags: [control, ask, same-name]
  source: model-written
  say: ["turn on the ceiling fan"]
  answers: ["the one in the master bedroom"]
  expect:
    states: {fan.master_ceiling_fan: "on"}

- id: splitlevel-now-popcorn
  house: splitlevel
  room: Theater
  tags: [control, self-correction, kid]
  source: model-written
  say: ["can you please turn on the projector i mean the popcorn machine"]
  expect:
    states: {switch.popcorn_machine: "on"}

- id: splitlevel-ask-zoe-temp
  house: splitlevel
  room: Kitchen
  tags: [query, same-name]
  source: model-written
  say: ["how warm is it up in zoe's room"]
  expect:
    mentions: ["74|seventy.four"]
    unchanged: true

- id: splitlevel-ask-garage
  house: splitlevel
  room: "Master bedroom"
  tags: [query, state]
  source: model-written
  states: {cover.ratgdo_door: open}
  say: ["did i leave the garage door open"]
  expect:
    mentions: ["\\bopen\\b|\\byes\\b"]
    unchanged: true

- id: splitlevel-ask-lock-battery
  house: splitlevel
  tags: [query, battery]
  source: model-written
  say: ["how much battery has the schlage got left"]
  expect:
    mentions: ["64|sixty.four"]
    unchanged: true

- id: splitlevel-no-fireplace
  house: splitlevel
  room: "Living room"
  tags: [refuse, missing-device]
  source: model-written
  say: ["light the gas fireplace whenever it gets below forty outside"]
  answers: ["no i mean the fireplace", "no never mind then"]
  expect:
    unchanged: true

- id: splitlevel-impossible-humidity
  house: splitlevel
  tags: [refuse, impossible]
  source: model-written
  say: ["turn on the dehumidifier when the crawl space humidity goes over a hundred and sixty percent"]
  answers: ["a hundred and sixty", "forget it"]
  expect:
    unchanged: true

- id: splitlevel-overheard
  house: splitlevel
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["no mama i told him when his grades come up he can have the xbox back and not a day before"]
  answers: ["i wasn't talking to you"]
  expect:
    unchanged: true

