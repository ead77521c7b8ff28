- id: aframe-gate-escape
  house: aframe
  tags: [create, notify]
  source: model-written
  say: ["if the dog run gate opens text both of us right away those two are escape artists"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_run_gate, to: "on"}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: "."}}, {action: notify.mobile_app_marisols_iphone, data: {message: "."}}]}]
- id: aframe-porch-sunset
  house: aframe
  tags: [create, sun]
  source: model-written
  say: ["turn the porch light on at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
- id: aframe-block-heater
  house: aframe
  tags: [create, time, condition]
  source: model-written
  say: ["kick on the block heater at four thirty in the morning on weekdays but only if it's under fifteen degrees out"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.tempest_temperature, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}]
- id: aframe-heat-tape-pair
  house: aframe
  tags: [create, numeric, pair]
  source: model-written
  say: ["so the pipes froze again last winter um when the crawl space gets below 36 i want the heat tape on and then off again once it's back over 42"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, below: 36}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, above: 42}], actions: [{action: switch.turn_off, target: {entity_id: switch.heat_tape}}]}]
- id: aframe-bear-shed
  house: aframe
  tags: [create, window, duration]
  source: model-written
  say: ["trash shed door opens between ten at night and five in the morning that's a bear so run the siren for two minutes and ping my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.trash_shed_door, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "05:00:00"}], actions: [{action: siren.turn_on, target: {entity_id: siren.bear_siren}}, {action: notify.mobile_app_wes_pixel, data: {message: "."}}, {delay: {minutes: 2}}, {action: siren.turn_off, target: {entity_id: siren.bear_siren}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.trash_shed_door, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "05:00:00"}], actions: [{action: siren.turn_on, target: {entity_id: siren.bear_siren}}, {action: notify.mobile_app_wes_pixel, data: {message: "."}}, {delay: {minutes: 2}}, {action: siren.turn_off, target: {entity_id: siren.bear_siren}}], mode: restart}]
- id: aframe-smoke-season
  house: aframe
  tags: [create, ask, numeric]
  source: model-written
  say: ["close the skylight and start the air purifier whenever the air outside gets bad"]
  answers: ["when the a q i is over a hundred", "the purple air one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}, {action: fan.turn_on, target: {entity_id: fan.levoit_core_400s}}]}]
- id: aframe-day-sleep
  house: aframe
  room: Loft
  tags: [create, multi]
  source: model-written
  say: ["when day sleep mode goes on i need the blackout shade down the white noise going and the heat at sixty two"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.blackout_shade}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}]}]
      - [{triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.blackout_shade}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62, hvac_mode: heat}}]}]
- id: aframe-marisol-home-dark
  house: aframe
  tags: [create, presence, dark]
  source: model-written
  say: ["have the porch light and the mudroom light come on when marisol gets home if it's dark out"]
  answers: ["after sunset till sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.marisol, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.mudroom]}}]}]
      - [{triggers: [{trigger: state, entity_id: person.marisol, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.mudroom]}}]}]
- id: aframe-coffee-ask
  house: aframe
  room: Kitchen
  tags: [create, ask, time]
  source: model-written
  say: ["can you get the coffee going for me on saturdays and sundays"]
  answers: ["quarter to six in the morning", "a m"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
- id: aframe-gear-room-idle
  house: aframe
  room: "Gear room"
  tags: [create, for, here]
  source: model-written
  say: ["once there's been no motion in here for ten minutes kill the light"]
  answers: ["the gear room"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.gear_room_motion, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.gear_room}}]}]
- id: aframe-stairs-night
  house: aframe
  tags: [create, motion, window, duration]
  source: model-written
  say: ["motion on the stairs between 11 pm and 5 am should put the stair lights on at ten percent and then off three minutes later"]
  answers: ["three minutes after they come on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stair_lights}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.stair_lights}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stair_lights}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.stair_lights}}], mode: restart}]
- id: aframe-stovepipe-hot
  house: aframe
  room: "Great room"
  tags: [create, numeric, announce, correction]
  source: model-written
  say: ["if the stove pipe goes over five hundred no make that five fifty announce close the damper"]
  answers: ["five hundred and fifty degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.stovepipe_temperature, above: 550}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: damper}}]}]
- id: aframe-leak
  house: aframe
  tags: [create, multi]
  source: model-written
  say: ["the second that leak sensor by the pressure tank gets wet shut the water main cut the well pump and let me know"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pressure_tank_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: switch.turn_off, target: {entity_id: switch.well_pump}}, {action: notify.mobile_app_wes_pixel, data: {message: "."}}]}]
- id: aframe-propane-low
  house: aframe
  tags: [create, ask, numeric]
  source: model-written
  say: ["we almost ran out of propane in february so i'd like a heads up on my phone when it's getting low"]
  answers: ["let's say under thirty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 30}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: "."}}]}]
- id: aframe-vacuum-away
  house: aframe
  tags: [create, time, presence]
  source: model-written
  say: ["run the fur minator monday wednesday and friday at eleven a m unless marisol's home"]
  answers: ["the robot vacuum"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: person.marisol, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.marisol, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]
- id: aframe-skylight-rain
  house: aframe
  tags: [create, weather]
  source: model-written
  say: ["whenever it starts raining the skylight needs to close"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.home, to: rainy}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
- id: aframe-wind-ask
  house: aframe
  tags: [create, ask, numeric]
  source: model-written
  say: ["when it gets really windy send marisol a message saying bring in the deck cushions"]
  answers: ["over thirty five miles an hour", "the tempest"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 35}], actions: [{action: notify.mobile_app_marisols_iphone, data: {message: cushions}}]}]
- id: aframe-string-lights
  house: aframe
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["string lights on twenty minutes after sunset and off at ten thirty"]
  answers: ["ten thirty at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.deck_string_lights}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.deck_string_lights}}]}]
- id: aframe-garage-left-open
  house: aframe
  tags: [create, for, amend]
  source: model-written
  say: ["let me know if the garage door's been sitting open for fifteen minutes", "oh and send it to marisol too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: "."}}, {action: notify.mobile_app_marisols_iphone, data: {message: "."}}]}]
- id: aframe-bowl-ask
  house: aframe
  tags: [create, ask, numeric]
  source: model-written
  say: ["the dogs water keeps icing over can you have the heated bowl come on by itself when it's cold"]
  answers: ["when it's below thirty four outside", "the outdoor temperature"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, below: 34}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_water_bowl}}]}]
- id: aframe-misters
  house: aframe
  tags: [create, numeric, duration, presence]
  source: model-written
  say: ["give the dogs ten minutes of the misters when it goes above eighty five outside as long as i'm home"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, above: 85}], conditions: [{condition: state, entity_id: person.wes, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.misters}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.misters}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, above: 85}], conditions: [{condition: state, entity_id: person.wes, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.misters}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.misters}}], mode: restart}]
- id: aframe-everyone-gone
  house: aframe
  tags: [create, presence, unless]
  source: model-written
  say: ["after the last one of us leaves lock the front door and drop the heat to fifty eight except when dog sitter mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: state, entity_id: input_boolean.dog_sitter, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 58}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.wes, person.marisol], to: not_home}], conditions: [{condition: state, entity_id: [person.wes, person.marisol], state: not_home}, {condition: state, entity_id: input_boolean.dog_sitter, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 58}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: state, entity_id: input_boolean.dog_sitter, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 58, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.wes, person.marisol], to: not_home}], conditions: [{condition: state, entity_id: [person.wes, person.marisol], state: not_home}, {condition: state, entity_id: input_boolean.dog_sitter, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 58, hvac_mode: heat}}]}]
- id: aframe-bath-fan-while
  house: aframe
  room: Bathroom
  tags: [create, while, numeric, here]
  source: model-written
  say: ["keep the fan running while the humidity in here is over sixty five"]
  answers: ["yes and off when it drops back under"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 65}], actions: [{action: fan.turn_on, target: {entity_id: fan.bath_fan}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 65}], actions: [{action: fan.turn_off, target: {entity_id: fan.bath_fan}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 65}], actions: [{action: fan.turn_on, target: {entity_id: fan.bath_fan}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 65.001}], actions: [{action: fan.turn_off, target: {entity_id: fan.bath_fan}}]}]
- id: aframe-nightstand-ask
  house: aframe
  room: Loft
  tags: [create, ask, device]
  source: model-written
  say: ["at five fifteen a m on weekdays bring the nightstand light up to forty percent"]
  answers: ["just mine wes's", "wes nightstand"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.wes_nightstand}, data: {brightness_pct: 40}}]}]
- id: aframe-dog-door-light
  house: aframe
  tags: [create, dark, duration, pronoun]
  source: model-written
  say: ["when the dogs use the dog door after dark turn on the dog run light and leave it on for like five minutes"]
  answers: ["sunset to sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.dog_run}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.dog_run}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.dog_run}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.dog_run}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_door, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.dog_run}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.dog_run}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_door, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.dog_run}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.dog_run}}], mode: restart}]
- id: aframe-loft-hot
  house: aframe
  room: "Great room"
  tags: [create, numeric, speed]
  source: model-written
  say: ["all the heat ends up in the loft so if it's more than seventy six up there put the ceiling fan on at thirty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 76}], actions: [{action: fan.turn_on, target: {entity_id: fan.haiku}, data: {percentage: 30}}]}]
- id: aframe-collar-ask
  house: aframe
  tags: [create, ask, battery]
  source: model-written
  say: ["remind me to charge the collar when its battery drops under twenty percent"]
  answers: [kodiak's, "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.kodiak_collar_battery, below: 20}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: "collar|charge"}}]}]
- id: aframe-freezer-elk
  house: aframe
  tags: [create, numeric, for]
  source: model-written
  say: ["there's a whole elk in that chest freezer so if it stays above twenty degrees for half an hour i want a notification"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: 20, for: {minutes: 30}}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: "."}}]}]
- id: aframe-lock-ask
  house: aframe
  tags: [create, ask, time]
  source: model-written
  say: ["make sure the front door gets locked every night"]
  answers: ["nine forty five", "p m"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
      - [{triggers: [{trigger: time, at: "21:45:00"}], conditions: [{condition: state, entity_id: lock.schlage_encode, state: unlocked}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
- id: aframe-boot-dryer
  house: aframe
  tags: [create, presence, duration, misheard]
  source: model-written
  say: ["when i get home run the boot drier for an hour and a half"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.wes, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.wes, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: restart}]
- id: aframe-tv-dim-ask
  house: aframe
  room: "Great room"
  tags: [create, ask, brightness]
  source: model-written
  say: ["dim the chandelier when the tv comes on after seven pm"]
  answers: ["twenty five percent", "until midnight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.roku_tv, to: "on"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.antler_chandelier}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.roku_tv, to: ["on", playing, idle, paused], from: "off"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.antler_chandelier}, data: {brightness_pct: 25}}]}]
- id: aframe-thyroid-pill
  house: aframe
  tags: [create, announce, condition]
  source: model-written
  say: ["every evening at six say juno needs her thyroid pill but not if day sleep mode is on"]
  answers: ["out loud on the speaker"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: thyroid}}]}]
- id: aframe-smoke-alarm
  house: aframe
  tags: [create, multi]
  source: model-written
  say: ["okay worst case the smoke alarm goes off i want the stove blower off the stair lights on the front door unlocked and an alert on both our phones"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.first_alert_smoke, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.stove_blower}}, {action: light.turn_on, target: {entity_id: light.stair_lights}}, {action: lock.unlock, target: {entity_id: lock.schlage_encode}}, {action: notify.mobile_app_wes_pixel, data: {message: "."}}, {action: notify.mobile_app_marisols_iphone, data: {message: "."}}]}]
- id: aframe-shade-sunrise
  house: aframe
  room: Loft
  tags: [create, sun, position, amend]
  source: model-written
  say: ["open the blackout shade halfway at sunrise", "wait only if day sleep mode is off"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "off"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.blackout_shade}, data: {position: 50}}]}]
- id: aframe-humidifier-ask
  house: aframe
  tags: [create, ask, numeric]
  source: model-written
  say: ["i keep waking up with nosebleeds so when the bedroom gets too dry the humidifier should turn on"]
  answers: ["below twenty five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.loft_humidity, below: 25}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.loft}}]}]
- id: aframe-heat-morning-ask
  house: aframe
  tags: [create, ask, climate]
  source: model-written
  say: ["warm the house up at five on weekday mornings"]
  answers: ["sixty nine", "sixty nine degrees on the ecobee"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69, hvac_mode: heat}}]}]
- id: aframe-driveway-ask
  house: aframe
  tags: [create, ask, device, window]
  source: model-written
  say: ["if something moves in the driveway between midnight and 5 am turn a light on for four minutes"]
  answers: ["the floodlight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_flood}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.driveway_flood}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_flood}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.driveway_flood}}], mode: restart}]
- id: aframe-trash-ask
  house: aframe
  tags: [create, ask, time, days]
  source: model-written
  say: ["send me a reminder on thursdays that says take the trash down to the road"]
  answers: ["ten past six in the morning can't do it the night before because of the bears", "six ten a m"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: trash}}]}]
- id: aframe-coffee-earlier
  house: aframe
  tags: [modify, time, increment]
  source: model-written
  given: [{id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: gate, alias: "Dog gate alert", triggers: [{trigger: state, entity_id: binary_sensor.dog_run_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: "The dog run gate is open"}}]}]
  say: ["trailhead opens earlier now so move the coffee up twenty minutes earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.dog_run_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: gate}}]}]
- id: aframe-tape-threshold
  house: aframe
  tags: [modify, numeric]
  source: model-written
  given: [{id: tape, alias: "Pipe freeze protection", triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, below: 35}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}, {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}]
  say: ["the heat tape should come on at thirty eight instead of thirty five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, below: 38}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}]
- id: aframe-gate-add-marisol
  house: aframe
  tags: [modify, notify]
  source: model-written
  given: [{id: gate, alias: "Dog gate alert", triggers: [{trigger: state, entity_id: binary_sensor.dog_run_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: "The dog run gate is open"}}]}, {id: vac, alias: "Fur patrol", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: ["that alert i get about the dog gate can marisol get it as well"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_run_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: gate}}, {action: notify.mobile_app_marisols_iphone, data: {message: "."}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
- id: aframe-mud-longer
  house: aframe
  tags: [modify, ask, duration]
  source: model-written
  given: [{id: mud, alias: "Mudroom motion light", triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.mudroom}}], mode: restart}, {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: ["the mudroom light keeps going out while i'm still getting the harnesses on make it stay on longer"]
  answers: ["eight minutes total"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}, {delay: {minutes: 8}}, {action: light.turn_off, target: {entity_id: light.mudroom}}], mode: restart}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
- id: aframe-vac-add-day
  house: aframe
  tags: [modify, days]
  source: model-written
  given: [{id: vac, alias: "Fur patrol", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: air, alias: "Wildfire smoke", triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_400s}}]}]
  say: ["they're blowing their coats again add saturday to fur patrol"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_400s}}]}]
- id: aframe-setback-lower
  house: aframe
  tags: [modify, climate, increment]
  source: model-written
  given: [{id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}, {id: tape, alias: "Pipe freeze protection", triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, below: 35}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}, {id: wake, alias: "Wake up light", triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.wes_nightstand}, data: {brightness_pct: 60}}]}]
  say: ["take the night setback down another two degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 59}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, below: 35}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}, {triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.wes_nightstand}, data: {brightness_pct: 60}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 59, hvac_mode: heat}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, below: 35}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}, {triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.wes_nightstand}, data: {brightness_pct: 60}}]}]
- id: aframe-porch-restate
  house: aframe
  tags: [modify, sun, restate]
  source: model-written
  given: [{id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: mud, alias: "Mudroom motion light", triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.mudroom}}], mode: restart}]
  say: ["from now on turn the porch light on half an hour before sunset instead"]
  answers: ["change the existing one"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.mudroom}}], mode: restart}]
- id: aframe-air-add-action
  house: aframe
  tags: [modify, action]
  source: model-written
  given: [{id: air, alias: "Wildfire smoke", triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_400s}}]}, {id: gate, alias: "Dog gate alert", triggers: [{trigger: state, entity_id: binary_sensor.dog_run_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: "The dog run gate is open"}}]}, {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}]
  say: ["when the purifier comes on for wildfire smoke have it shut the skylight too"]
  answers: ["add it to the one we have"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_400s}}, {action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.dog_run_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: gate}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}]
- id: aframe-coffee-if-home
  house: aframe
  tags: [modify, condition]
  source: model-written
  given: [{id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: wake, alias: "Wake up light", triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.wes_nightstand}, data: {brightness_pct: 60}}]}]
  say: ["i'm at the backcountry cabin some nights so only do the weekday coffee if i'm actually home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.wes, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.wes_nightstand}, data: {brightness_pct: 60}}]}]
- id: aframe-wake-dimmer
  house: aframe
  tags: [modify, brightness, correction]
  source: model-written
  given: [{id: wake, alias: "Wake up light", triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.wes_nightstand}, data: {brightness_pct: 60}}]}, {id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: ["uh the wake up light is way too bright make it thirty no twenty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.wes_nightstand}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
- id: aframe-mud-only-dark
  house: aframe
  tags: [modify, condition, dark]
  source: model-written
  given: [{id: mud, alias: "Mudroom motion light", triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.mudroom}}], mode: restart}, {id: vac, alias: "Fur patrol", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {id: tape, alias: "Pipe freeze protection", triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, below: 35}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}]
  say: ["change the mudroom motion thing so it only happens when the sun's down"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.mudroom}}], mode: restart}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, below: 35}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.mudroom}}], mode: restart}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, below: 35}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}]
- id: aframe-list
  house: aframe
  tags: [manage, list]
  source: model-written
  given: [{id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: gate, alias: "Dog gate alert", triggers: [{trigger: state, entity_id: binary_sensor.dog_run_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_wes_pixel, data: {message: "The dog run gate is open"}}]}]
  say: ["what automations have we got set up"]
  expect: {unchanged: true, mentions: [porch, coffee, gate]}
- id: aframe-explain
  house: aframe
  tags: [manage, explain]
  source: model-written
  given: [{id: tape, alias: "Pipe freeze protection", triggers: [{trigger: numeric_state, entity_id: sensor.crawl_space_temperature, below: 35}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}, {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}]
  say: ["what is it that makes the heat tape turn on"]
  expect: {unchanged: true, mentions: ["35|thirty.five"]}
- id: aframe-disable
  house: aframe
  tags: [manage, disable]
  source: model-written
  given: [{id: vac, alias: "Fur patrol", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: air, alias: "Wildfire smoke", triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_400s}}]}]
  say: ["switch off the fur patrol automation for now don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_400s}}]}]
- id: aframe-delete
  house: aframe
  tags: [manage, delete]
  source: model-written
  given: [{id: wake, alias: "Wake up light", triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.wes_nightstand}, data: {brightness_pct: 60}}]}, {id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}]
  say: ["get rid of the one that turns my nightstand on in the morning"]
  answers: ["the wake up light"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 61}}]}]
- id: aframe-now-lamp
  house: aframe
  room: "Great room"
  tags: [control, plug]
  source: model-written
  say: ["reading lamp on please"]
  expect: {states: {switch.kasa_plug_2: "on"}}
- id: aframe-now-sleep
  house: aframe
  room: Loft
  tags: [control, multi]
  source: model-written
  say: ["just got off a twelve close the blackout shade and turn on the white noise"]
  expect: {states: {cover.blackout_shade: closed, switch.white_noise: "on"}}
- id: aframe-now-pendants
  house: aframe
  room: Kitchen
  tags: [control, brightness]
  source: model-written
  say: ["put the pendants at sixty percent"]
  expect: {states: {light.kitchen_pendants: {state: "on", brightness: 153}}}
- id: aframe-now-here
  house: aframe
  room: Garage
  tags: [control, here]
  source: model-written
  states: {light.shop_lights: "on", light.porch: "on"}
  say: ["shut the lights off in here"]
  expect: {states: {light.shop_lights: "off"}}
- id: aframe-now-lock
  house: aframe
  tags: [control, lock]
  source: model-written
  states: {lock.schlage_encode: unlocked}
  say: ["oh shoot i left the front door unlocked lock it would you"]
  expect: {states: {lock.schlage_encode: locked}}
- id: aframe-q-crawl
  house: aframe
  tags: [query, sensor]
  source: model-written
  say: ["how cold is it down in the crawl space"]
  expect: {unchanged: true, mentions: ["46|forty.six"]}
- id: aframe-q-propane
  house: aframe
  tags: [query, sensor]
  source: model-written
  say: ["how much propane do we have left"]
  expect: {unchanged: true, mentions: ["58|fifty.eight"]}
- id: aframe-q-collar
  house: aframe
  tags: [query, battery]
  source: model-written
  say: ["what's the battery at on juno's collar"]
  expect: {unchanged: true, mentions: ["74|seventy.four"]}
- id: aframe-no-hot-tub
  house: aframe
  tags: [refuse, missing]
  source: model-written
  say: ["fire up the hot tub every friday at five pm"]
  answers: ["no i mean the hot tub", "no never mind"]
  expect: {unchanged: true}
- id: aframe-impossible-humidity
  house: aframe
  tags: [refuse, impossible]
  source: model-written
  say: ["when the bathroom humidity goes over a hundred and forty percent turn on the bath fan"]
  answers: ["a hundred and forty", "forget it"]
  expect: {unchanged: true}
- id: aframe-overheard
  house: aframe
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["yeah mom no he howls every time the ambulance goes by and then juno starts up too it's a whole thing"]
  answers: ["sorry i wasn't talking to you"]
  expect: {unchanged: true}
