- id: weatherboard-frost-pair
  house: weatherboard
  room: "Kitchen"
  tags: [create, numeric, pair]
  source: model-written
  say: ["if the greenhouse gets down under four degrees put the heater on out there and then off again once it's back up over eight"]
  answers: ["the greenhouse heater"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 8}], actions: [{action: switch.turn_off, target: {entity_id: switch.greenhouse_heater}}]}]
- id: weatherboard-vent-halfway
  house: weatherboard
  tags: [create, numeric, position]
  source: model-written
  say: ["open the roof vent halfway and start the greenhouse fan whenever it's more than twenty seven in there"]
  answers: ["the greenhouse temperature"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 27}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.greenhouse_vent}, data: {position: 50}}, {action: fan.turn_on, target: {entity_id: fan.greenhouse}}]}]
- id: weatherboard-cold-mornings
  house: weatherboard
  room: "Lounge"
  tags: [create, time, climate, condition]
  source: model-written
  say: ["i'd like the heat pump heating to twenty one at a quarter to seven every morning but only if it's below ten outside"]
  answers: ["the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 21, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: numeric_state, entity_id: weather.hobart, attribute: temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 21, hvac_mode: heat}}]}]
- id: weatherboard-my-blanket
  house: weatherboard
  room: "Marg's room"
  tags: [create, ask, duration]
  source: model-written
  say: ["warm my bed up for forty minutes every night before i turn in"]
  answers: ["start it at twenty past nine at night", "marg's electric blanket"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:20:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.marg_blanket}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.marg_blanket}}]}]
- id: weatherboard-loo-trips
  house: weatherboard
  tags: [create, motion, window, brightness]
  source: model-written
  say: ["noeline's up and down to the loo all night so between eleven pm and six am when there's movement in the passage could we have the hall light on at fifteen percent and off again after four minutes"]
  answers: ["four minutes after it comes on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 15}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 15}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: {minutes: 4}}], actions: [{action: light.turn_off, target: {entity_id: light.hall}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: {minutes: 4}}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.hall}}]}]
- id: weatherboard-iron-unattended
  house: weatherboard
  tags: [create, presence, duration]
  source: model-written
  say: ["cut the power to the iron once there's been nobody in the sewing room for ten minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp1_presence, to: "off", for: {minutes: 10}}], actions: [{action: switch.turn_off, target: {entity_id: switch.grid_connect_plug_3}}]}]
- id: weatherboard-bin-night
  house: weatherboard
  room: "Kitchen"
  tags: [create, weekday, announce]
  source: model-written
  say: ["tuesday's bin night so every tuesday at half past five in the afternoon announce put the bins out"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:30:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: bins}}]}]
- id: weatherboard-before-sunset
  house: weatherboard
  tags: [create, sun-offset, multi-action]
  source: model-written
  say: ["twenty minutes before the sun goes down shut the bay window blind and pop the standard lamp on"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_blind}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]
- id: weatherboard-veggies-unless-rain
  house: weatherboard
  tags: [create, weekday, weather, duration]
  source: model-written
  say: ["run the veggie patch sprinkler for twenty five minutes mondays wednesdays and saturdays at six am unless it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.hobart, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.hobart, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.hobart, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.hobart, state: rainy}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}]
- id: weatherboard-wind-vent
  house: weatherboard
  tags: [create, ask, numeric]
  source: model-written
  say: ["we lost a pane in that last blow so when it gets really windy the roof vent needs to shut itself"]
  answers: ["oh anything over forty five kilometres an hour", "forty five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 45}], actions: [{action: cover.close_cover, target: {entity_id: cover.greenhouse_vent}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 45}], conditions: [{condition: state, entity_id: cover.greenhouse_vent, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.greenhouse_vent}}]}]
- id: weatherboard-postie
  house: weatherboard
  tags: [create, notify, simple]
  source: model-written
  say: ["send a message to my phone when the letterbox opens"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: "on"}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "."}}]}]
- id: weatherboard-door-heat-pump
  house: weatherboard
  tags: [create, duration, climate, notify]
  source: model-written
  say: ["if the back door's been standing open three minutes turn the heat pump off and text noeline shut the door we're not heating the whole of hobart"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikinap40217}}, {action: notify.mobile_app_noelines_galaxy, data: {message: "shut the door"}}]}]
- id: weatherboard-both-out
  house: weatherboard
  tags: [create, presence, multi-action]
  source: model-written
  say: ["once we've both gone out the heat pump and the iron should go off and the front door should lock"]
  answers: ["yes when neither of us is home"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikinap40217}}, {action: switch.turn_off, target: {entity_id: switch.grid_connect_plug_3}}, {action: lock.lock, target: {entity_id: lock.yale_assure}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.marg, person.noeline], to: not_home}], conditions: [{condition: state, entity_id: person.marg, state: not_home}, {condition: state, entity_id: person.noeline, state: not_home}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikinap40217}}, {action: switch.turn_off, target: {entity_id: switch.grid_connect_plug_3}}, {action: lock.lock, target: {entity_id: lock.yale_assure}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.marg, zone: zone.home, event: leave}, {trigger: zone, entity_id: person.noeline, zone: zone.home, event: leave}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.marg, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.noeline, state: home}]}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikinap40217}}, {action: switch.turn_off, target: {entity_id: switch.grid_connect_plug_3}}, {action: lock.lock, target: {entity_id: lock.yale_assure}}]}]
- id: weatherboard-home-from-choir
  house: weatherboard
  tags: [create, presence, dark, misheard]
  source: model-written
  say: ["when no lean gets home and it's dark put the veranda light on for ten minutes"]
  answers: ["noeline my sister", "after sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.noeline, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.verandah}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.noeline, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.verandah}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: person.noeline, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.verandah}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.noeline, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.verandah}}], mode: restart}]
- id: weatherboard-damp-room
  house: weatherboard
  tags: [create, ask, numeric, condition]
  source: model-written
  say: ["start the dehumidifier when noeline's room gets damp but not if she's got her window open"]
  answers: ["over sixty eight percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.noeline_room_humidity, above: 68}], conditions: [{condition: state, entity_id: binary_sensor.noeline_window, state: "off"}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.ausclimate}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.noeline_room_humidity, above: 68}, {trigger: state, entity_id: binary_sensor.noeline_window, to: "off"}], conditions: [{condition: state, entity_id: binary_sensor.noeline_window, state: "off"}, {condition: numeric_state, entity_id: sensor.noeline_room_humidity, above: 68}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.ausclimate}}]}]
- id: weatherboard-exhaust-while
  house: weatherboard
  room: "Bathroom"
  tags: [create, while, numeric]
  source: model-written
  say: ["keep the exhaust fan going while the humidity in here is above 75"]
  answers: ["yes off when it drops under 75"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 75}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 75.01}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}]
- id: weatherboard-washing-done
  house: weatherboard
  room: "Laundry"
  tags: [create, ask, enum, notify]
  source: model-written
  say: ["we never hear the washing machine finish could you let one of us know when it has"]
  answers: ["send it to noeline's phone she does the pegging out"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.washing_machine_status, to: finished}], actions: [{action: notify.mobile_app_noelines_galaxy, data: {message: "."}}]}]
- id: weatherboard-freezer-warm
  house: weatherboard
  tags: [create, numeric, negative, notify]
  source: model-written
  say: ["should the chest freezer stay warmer than minus twelve for half an hour message both our phones it's got all the raspberries in it"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: -12, for: {minutes: 30}}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "."}}, {action: notify.mobile_app_noelines_galaxy, data: {message: "."}}]}]
- id: weatherboard-towel-rail-hours
  house: weatherboard
  tags: [create, pair, self-correction]
  source: model-written
  say: ["towel rail on at six in the morning no make that half past and off at nine every day"]
  answers: ["nine in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 150}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
- id: weatherboard-telly-lamp
  house: weatherboard
  room: "Lounge"
  tags: [create, ask, media, which-device]
  source: model-written
  say: ["when the telly goes on after seven at night put the lamp on"]
  answers: ["the piano lamp", "until midnight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.sony_bravia, to: "on"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_white_lamp_1}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.sony_bravia, to: "on", from: "off"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_white_lamp_1}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.sony_bravia, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_white_lamp_1}}]}]
- id: weatherboard-errol-fridays
  house: weatherboard
  tags: [create, amend, vacuum, weekday]
  source: model-written
  say: ["send errol round at ten on friday mornings", "oh and mondays as well"]
  answers: ["the deebot", "yes every week"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.deebot_n8}}]}]
- id: weatherboard-smoke
  house: weatherboard
  tags: [create, safety, multi-action]
  source: model-written
  say: ["if ever the smoke alarm goes off i want the hall light and both bedside lamps on and the heat transfer fan stopped"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.hall, light.marg_bedside, light.noeline_bedside]}}, {action: fan.turn_off, target: {entity_id: fan.heat_transfer}}]}]
- id: weatherboard-roller-door
  house: weatherboard
  tags: [create, ask, time, cover]
  source: model-written
  say: ["check the roller door at eight every day and if it's still up close it"]
  answers: ["eight in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: state, entity_id: cover.merlin_roller_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.merlin_roller_door}}]}]
      - [{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.merlin_roller_door}}]}]
- id: weatherboard-possums
  house: weatherboard
  tags: [create, motion, dark, duration]
  source: model-written
  say: ["those blessed possums are at the roses again so any time something moves in the back yard after dark switch the back steps light on for two minutes"]
  answers: ["sunset to sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.back_steps}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.back_steps}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.back_steps}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.back_steps}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_yard_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.back_steps}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.back_steps}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_yard_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.back_steps}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.back_steps}}], mode: restart}]
- id: weatherboard-thirsty-tomatoes
  house: weatherboard
  room: "Greenhouse"
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["give the tomatoes a bit of a drink with the drippers when their soil drops below thirty percent"]
  answers: ["twelve minutes is plenty"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tomato_soil_moisture, below: 30}], actions: [{action: valve.open_valve, target: {entity_id: valve.greenhouse_drippers}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.greenhouse_drippers}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tomato_soil_moisture, below: 30}], actions: [{action: valve.open_valve, target: {entity_id: valve.greenhouse_drippers}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.greenhouse_drippers}}], mode: restart}]
- id: weatherboard-tank-low
  house: weatherboard
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["i want a warning on my phone when the tank's getting low"]
  answers: ["under twenty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tank_level, below: 20}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "."}}]}]
- id: weatherboard-shack-lamp
  house: weatherboard
  tags: [create, pair, mode, sun]
  source: model-written
  say: ["while shack mode is on have the standard lamp come on at sunset and go off at ten thirty pm so it looks like somebody's in"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: state, entity_id: input_boolean.at_the_shack, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}, {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: state, entity_id: input_boolean.at_the_shack, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p100_1}}]}]
- id: weatherboard-solar-heat
  house: weatherboard
  tags: [create, numeric, two-conditions, climate]
  source: model-written
  say: ["um when the solar's been making over two thousand watts for ten minutes and the lounge is under eighteen we may as well put the heat pump on heat"]
  answers: ["just leave it on whatever temperature it's set to"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.fronius_power, above: 2000, for: {minutes: 10}}], conditions: [{condition: numeric_state, entity_id: sensor.lounge_temperature, below: 18}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.daikinap40217}, data: {hvac_mode: heat}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.fronius_power, above: 2000, for: {minutes: 10}}, {trigger: numeric_state, entity_id: sensor.lounge_temperature, below: 18}], conditions: [{condition: numeric_state, entity_id: sensor.lounge_temperature, below: 18}, {condition: numeric_state, entity_id: sensor.fronius_power, above: 2000}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.daikinap40217}, data: {hvac_mode: heat}}]}]
- id: weatherboard-transfer-fan
  house: weatherboard
  tags: [create, numeric, amend, speed]
  source: model-written
  say: ["run the heat transfer fan at sixty percent when the lounge goes over twenty two", "only between five and ten in the evening though"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.lounge_temperature, above: 22}], conditions: [{condition: time, after: "17:00:00", before: "22:00:00"}], actions: [{action: fan.turn_on, target: {entity_id: fan.heat_transfer}, data: {percentage: 60}}]}]
- id: weatherboard-doorbell
  house: weatherboard
  tags: [create, announce, media]
  source: model-written
  say: ["when someone rings the doorbell pause the kitchen radio and announce there's someone at the door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.kitchen_radio}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}]
- id: weatherboard-grow-light
  house: weatherboard
  tags: [create, sun-offset, simple]
  source: model-written
  say: ["grow light off an hour and a half after sunrise please"]
  answers: ["yes every day"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunrise, offset: "01:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.grow_light}}]}]
- id: weatherboard-greenhouse-door
  house: weatherboard
  tags: [create, sun, condition, notify]
  source: model-written
  say: ["the greenhouse door if that's still open at sunset ping my phone would you"]
  answers: ["every day"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: state, entity_id: binary_sensor.greenhouse_door, state: "on"}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "."}}]}]
- id: weatherboard-wake-lamp
  house: weatherboard
  room: "Marg's room"
  tags: [create, ask, except, brightness]
  source: model-written
  say: ["put my bedside lamp on at forty percent in the mornings except sundays"]
  answers: ["ten past seven", "marg's"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: light.turn_on, target: {entity_id: light.marg_bedside}, data: {brightness_pct: 40}}]}]
- id: weatherboard-washing-on-line
  house: weatherboard
  tags: [create, weather, announce, window]
  source: model-written
  say: ["if it starts raining between nine in the morning and five in the afternoon say get the washing in over the speaker"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.hobart, to: [rainy, pouring]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.hobart, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.hobart, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.hobart, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.hobart, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.hobart, to: [rainy, pouring, lightning-rainy, snowy-rainy], not_from: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.hobart, to: rainy}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
- id: weatherboard-blanket-left-on
  house: weatherboard
  room: "Kitchen"
  tags: [create, ask, duration, which-device]
  source: model-written
  say: ["turn the electric blanket off whenever it's been on for two hours"]
  answers: ["noeline's she falls asleep with it on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.noeline_blanket, to: "on", for: {minutes: 120}}], actions: [{action: switch.turn_off, target: {entity_id: switch.noeline_blanket}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.noeline_blanket, to: "on"}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.noeline_blanket}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.noeline_blanket, to: "on"}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.noeline_blanket}}], mode: restart}]
- id: weatherboard-gate-or-garage
  house: weatherboard
  tags: [create, two-triggers, presence, notify]
  source: model-written
  say: ["if the side gate or the back door opens while neither of us is home send me a notification"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: [binary_sensor.side_gate, binary_sensor.back_door], to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: [binary_sensor.side_gate, binary_sensor.back_door], to: "on"}], conditions: [{condition: state, entity_id: person.marg, state: not_home}, {condition: state, entity_id: person.noeline, state: not_home}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: [binary_sensor.side_gate, binary_sensor.back_door], to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.marg, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.noeline, state: home}]}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "."}}]}]
- id: weatherboard-night-setback
  house: weatherboard
  room: "Lounge"
  tags: [create, ask, climate, condition]
  source: model-written
  say: ["at ten each night if the heat pump's on heat knock it back a bit"]
  answers: ["down to sixteen degrees", sixteen]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: climate.daikinap40217, state: heat}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 16, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: climate.daikinap40217, state: heat}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 16}}]}]
- id: weatherboard-seed-mat
  house: weatherboard
  room: "Kitchen"
  tags: [create, ask, misheard, numeric]
  source: model-written
  say: ["the seedling matt should come on when the temperature goes under twelve"]
  answers: ["the one in the greenhouse"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 12}], actions: [{action: switch.turn_on, target: {entity_id: switch.seedling_mat}}]}]
- id: weatherboard-frost-higher
  house: weatherboard
  tags: [modify, numeric]
  source: model-written
  given:
    - {id: frost, alias: "Greenhouse frost heater", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: vent, alias: "Open greenhouse vent", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}], actions: [{action: cover.open_cover, target: {entity_id: cover.greenhouse_vent}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
  say: ["three degrees is cutting it too fine for the greenhouse heater make it five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}], actions: [{action: cover.open_cover, target: {entity_id: cover.greenhouse_vent}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}]
- id: weatherboard-heat-earlier
  house: weatherboard
  tags: [modify, time, increment]
  source: model-written
  given:
    - {id: morning_heat, alias: "Morning heat pump", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 20, hvac_mode: heat}}]}
    - {id: dusk, alias: "Lamp at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
  say: ["bring the morning heat pump forward so it starts half an hour earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 20, hvac_mode: heat}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]
- id: weatherboard-heat-warmer
  house: weatherboard
  tags: [modify, climate, increment]
  source: model-written
  given:
    - {id: morning_heat, alias: "Morning heat pump", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 20, hvac_mode: heat}}]}
    - {id: frost, alias: "Greenhouse frost heater", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: hall_night, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
  say: ["noeline says she's perishing at breakfast so make the morning heat pump automation two degrees warmer"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 22, hvac_mode: heat}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}]
- id: weatherboard-veggies-longer
  house: weatherboard
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: veggies, alias: "Water the veggies", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [tue, thu, sun]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}
    - {id: vent, alias: "Open greenhouse vent", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}], actions: [{action: cover.open_cover, target: {entity_id: cover.greenhouse_vent}}]}
  say: ["the veggie watering isn't going long enough can you change that"]
  answers: ["thirty five minutes all up"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [tue, thu, sun]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 35}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}], actions: [{action: cover.open_cover, target: {entity_id: cover.greenhouse_vent}}]}]
- id: weatherboard-veggies-swap-day
  house: weatherboard
  tags: [modify, weekday]
  source: model-written
  given:
    - {id: veggies, alias: "Water the veggies", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [tue, thu, sun]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}
    - {id: vacuum, alias: "Thursday vacuum", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.deebot_n8}}]}
    - {id: leak, alias: "Laundry leak warning", triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "Water on the laundry floor"}}]}
  say: ["water the veggies on saturdays instead of sundays and leave the other days be"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [tue, thu, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.deebot_n8}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "Water on the laundry floor"}}]}]
- id: weatherboard-dusk-swap-lamp
  house: weatherboard
  tags: [modify, device]
  source: model-written
  given:
    - {id: dusk, alias: "Lamp at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
  say: ["you know how the standard lamp comes on at sunset well i'd rather it was the piano lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_white_lamp_1}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}]
- id: weatherboard-hall-dimmer
  house: weatherboard
  tags: [modify, brightness]
  source: model-written
  given:
    - {id: hall_night, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
    - {id: dusk, alias: "Lamp at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
    - {id: morning_heat, alias: "Morning heat pump", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 20, hvac_mode: heat}}]}
  say: ["that hall night light's dazzling change it to ten percent from now on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 20, hvac_mode: heat}}]}]
- id: weatherboard-leak-both
  house: weatherboard
  tags: [modify, notify]
  source: model-written
  given:
    - {id: leak, alias: "Laundry leak warning", triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "Water on the laundry floor"}}]}
    - {id: frost, alias: "Greenhouse frost heater", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
  say: ["have the laundry leak warning go to noeline's phone as well as mine"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "Water on the laundry floor"}}, {action: notify.mobile_app_noelines_galaxy, data: {message: "."}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]
- id: weatherboard-lock-add
  house: weatherboard
  tags: [modify, add-action, amend]
  source: model-written
  given:
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
    - {id: hall_night, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
  say: ["when you lock up at night close the roller door too", "and make the whole thing ten pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: cover.close_cover, target: {entity_id: cover.merlin_roller_door}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}]
- id: weatherboard-vent-restated
  house: weatherboard
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: vent, alias: "Open greenhouse vent", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 28}], actions: [{action: cover.open_cover, target: {entity_id: cover.greenhouse_vent}}]}
    - {id: frost, alias: "Greenhouse frost heater", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: veggies, alias: "Water the veggies", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [tue, thu, sun]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}
  say: ["from now on open the roof vent when the greenhouse goes above twenty five not twenty eight"]
  answers: ["change the one that's there"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 25}], actions: [{action: cover.open_cover, target: {entity_id: cover.greenhouse_vent}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [tue, thu, sun]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}]
- id: weatherboard-heat-not-at-shack
  house: weatherboard
  tags: [modify, add-condition]
  source: model-written
  given:
    - {id: morning_heat, alias: "Morning heat pump", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 20, hvac_mode: heat}}]}
    - {id: vacuum, alias: "Thursday vacuum", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.deebot_n8}}]}
  say: ["there's no sense the morning heat pump running when we're away so skip it if shack mode's on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: state, entity_id: input_boolean.at_the_shack, state: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 20, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.deebot_n8}}]}]
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: input_boolean.at_the_shack, state: "on"}]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 20, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.deebot_n8}}]}]
- id: weatherboard-list
  house: weatherboard
  tags: [manage, list]
  source: model-written
  given:
    - {id: frost, alias: "Greenhouse frost heater", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: veggies, alias: "Water the veggies", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [tue, thu, sun]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
  say: ["remind me what automations we've got set up"]
  expect: {mentions: ["frost|heater", veggie, lock], unchanged: true}
- id: weatherboard-explain
  house: weatherboard
  tags: [manage, explain]
  source: model-written
  given:
    - {id: frost, alias: "Greenhouse frost heater", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: dusk, alias: "Lamp at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
  say: ["what is it that makes the greenhouse heater come on"]
  expect: {mentions: ["\\b3\\b|three"], unchanged: true}
- id: weatherboard-switch-off
  house: weatherboard
  tags: [manage, disable]
  source: model-written
  given:
    - {id: veggies, alias: "Water the veggies", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [tue, thu, sun]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}
    - {id: frost, alias: "Greenhouse frost heater", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
  say: ["switch off the veggie watering automation for the winter but don't get rid of it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [tue, thu, sun]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}], initial_state: false}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]
- id: weatherboard-delete
  house: weatherboard
  tags: [manage, delete]
  source: model-written
  given:
    - {id: vacuum, alias: "Thursday vacuum", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.deebot_n8}}]}
    - {id: morning_heat, alias: "Morning heat pump", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 20, hvac_mode: heat}}]}
    - {id: leak, alias: "Laundry leak warning", triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "Water on the laundry floor"}}]}
  say: ["get rid of the thursday vacuum one altogether it frightens the cat"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40217}, data: {temperature: 20, hvac_mode: heat}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}], actions: [{action: notify.mobile_app_margs_iphone, data: {message: "Water on the laundry floor"}}]}]
- id: weatherboard-now-heat
  house: weatherboard
  room: "Lounge"
  tags: [control, climate]
  source: model-written
  states: {climate.daikinap40217: heat}
  say: ["put the heat pump up to twenty three would you"]
  expect: {states: {climate.daikinap40217: {state: heat, temperature: 23}}}
- id: weatherboard-now-two
  house: weatherboard
  tags: [control, multi]
  source: model-written
  states: {cover.greenhouse_vent: open, light.grow_light: "on"}
  say: ["shut the roof vent and turn the grow light off"]
  expect: {states: {cover.greenhouse_vent: closed, light.grow_light: "off"}}
- id: weatherboard-now-here
  house: weatherboard
  room: "Sewing room"
  tags: [control, room]
  source: model-written
  say: ["light on in here please i can't see to thread the needle"]
  expect: {states: {light.sewing_room: "on"}}
- id: weatherboard-now-lamp
  house: weatherboard
  room: "Lounge"
  tags: [control, ask, plug]
  source: model-written
  states: {switch.tapo_p100_1: "on", light.hue_white_lamp_1: "on"}
  say: ["turn the lamp off"]
  answers: ["the standard lamp"]
  expect: {states: {switch.tapo_p100_1: "off"}}
- id: weatherboard-now-blanket
  house: weatherboard
  tags: [control, self-correction]
  source: model-written
  say: ["pop my electric blanket on no sorry not mine noeline's"]
  answers: ["noeline's"]
  expect: {states: {switch.noeline_blanket: "on"}}
- id: weatherboard-q-greenhouse
  house: weatherboard
  room: "Kitchen"
  tags: [query, sensor]
  source: model-written
  say: ["how warm is it out in the greenhouse"]
  expect: {mentions: ["21\\.5|\\b22\\b|twenty.one"], unchanged: true}
- id: weatherboard-q-iron
  house: weatherboard
  tags: [query, state]
  source: model-written
  states: {switch.grid_connect_plug_3: "on"}
  say: ["did i leave the iron on"]
  expect: {mentions: ["\\byes\\b|\\bis (still )?on\\b|'s (still )?on\\b"], unchanged: true}
- id: weatherboard-q-tank
  house: weatherboard
  tags: [query, sensor]
  source: model-written
  say: ["how much have we got left in the rainwater tank"]
  expect: {mentions: ["72|seventy.two"], unchanged: true}
- id: weatherboard-no-chook-door
  house: weatherboard
  tags: [refuse, missing-device]
  source: model-written
  say: ["shut the chook house door every night at sunset"]
  answers: ["no the one on the chook house", "no never mind then"]
  expect: {unchanged: true}
- id: weatherboard-impossible
  house: weatherboard
  tags: [refuse, impossible-value]
  source: model-written
  say: ["set the heat pump to two hundred and ten degrees at seven every morning"]
  answers: ["two hundred and ten", "oh forget it"]
  expect: {unchanged: true}
- id: weatherboard-overheard
  house: weatherboard
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["and then beryl said she leaves her heat pump on all night and i said well no wonder your aurora bill's what it is"]
  answers: ["i wasn't talking to you"]
  expect: {unchanged: true}
