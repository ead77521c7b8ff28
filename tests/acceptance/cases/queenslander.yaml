- id: queenslander-pool-gate-left-open
  house: queenslander
  tags: [create, for, notify]
  source: model-written
  say: ["if the pool gate stays open for more than thirty seconds send a message to both our phones"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: "00:00:30"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_lachlans_pixel, data: {message: "."}}]}]

- id: queenslander-pump-pair
  house: queenslander
  tags: [create, pair, time]
  source: model-written
  say: ["run the pool pump from half past nine in the morning till three every day"]
  answers: ["three in the afternoon"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}]

- id: queenslander-booster-on-export
  house: queenslander
  tags: [create, numeric, pair, for]
  source: model-written
  say: ["we get next to nothing for the feed in so once the grid export has been over two kilowatts for ten minutes put the hot water booster on and turn it off again as soon as the export drops under 200 watts"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.fronius_grid_export, above: 2000, for: "00:10:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.hot_water_booster}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.fronius_grid_export, below: 200}], actions: [{action: switch.turn_off, target: {entity_id: switch.hot_water_booster}}]}]

- id: queenslander-archie-too-hot
  house: queenslander
  tags: [create, ask, numeric, climate]
  source: model-written
  say: ["when it gets too hot in archie's room put his aircon on cool at twenty four"]
  answers: ["over twenty seven degrees", "cool at twenty four"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.archie_temperature, above: 27}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sensibo_archie}, data: {temperature: 24, hvac_mode: cool}}]}]

- id: queenslander-bifolds-aircon
  house: queenslander
  tags: [create, for, climate]
  source: model-written
  say: ["lachlan keeps leaving the by folds open so if they've been open five minutes kill the lounge aircon"]
  answers: ["the bifold doors"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bifolds, to: "on", for: "00:05:00"}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikinap41872}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bifolds, to: "on", for: "00:05:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: climate.daikinap41872, state: "off"}]}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikinap41872}}]}]

- id: queenslander-zapper-dusk
  house: queenslander
  tags: [create, sun, pair]
  source: model-written
  say: ["switch the mozzie zapper on twenty minutes before sunset and off at half nine at night"]
  answers: ["nine thirty pm"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mozzie_zapper}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.mozzie_zapper}}]}]

- id: queenslander-front-stairs-motion
  house: queenslander
  tags: [create, dark, duration]
  source: model-written
  say: ["movement on the front stairs when it's dark should give us the stairs light for three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_stairs_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.front_stairs}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_stairs_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.front_stairs}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_stairs_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.front_stairs}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_stairs_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.front_stairs}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_stairs_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.front_stairs_motion, to: "off", for: "00:03:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_stairs}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_stairs_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.front_stairs}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.front_stairs_motion, to: "off", for: "00:03:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_stairs}}]}]

- id: queenslander-veggies-unless-rain
  house: queenslander
  tags: [create, days, weather, duration]
  source: model-written
  say: ["water the veggie patch for fifteen minutes at five thirty am on mondays wednesdays and saturdays unless it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}]

- id: queenslander-nap-mode
  house: queenslander
  tags: [create, multi]
  source: model-written
  say: ["okay so whenever nap mode goes on i'd like archie's blind shut his fan on thirty percent and the robovac sent back to its dock"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.archie_blockout}}, {action: fan.turn_on, target: {entity_id: fan.archie}, data: {percentage: 30}}, {action: vacuum.return_to_base, target: {entity_id: vacuum.roborock_q7}}]}]

- id: queenslander-toddler-escape
  house: queenslander
  tags: [create, window, multi]
  source: model-written
  say: ["if archie's door opens between ten at night and five in the morning put the hall light on ten percent and buzz lachlan's phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.archie_door, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {action: notify.mobile_app_lachlans_pixel, data: {message: "."}}]}]

- id: queenslander-wind-blind
  house: queenslander
  tags: [create, ask, numeric]
  source: model-written
  states: {cover.ziptrak: closed}
  say: ["open the deck blind when it gets really windy i don't want it ripping again"]
  answers: ["say over forty"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 40}], actions: [{action: cover.open_cover, target: {entity_id: cover.ziptrak}}]}]

- id: queenslander-flood
  house: queenslander
  tags: [create, simple, notify]
  source: model-written
  say: ["water under the house send me an alert saying move the car whenever that flood sensor goes off"]
  answers: ["when it detects water"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.flood_sensor, to: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "move the car"}}]}]

- id: queenslander-everyone-out
  house: queenslander
  tags: [create, presence, multi]
  source: model-written
  say: ["when the last one of us leaves turn off all three aircons and lock the front door"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, target: {entity_id: [climate.daikinap41872, climate.sensibo_bedroom, climate.sensibo_archie]}}, {action: lock.lock, target: {entity_id: lock.yale_unity}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.tess, person.lachlan], to: not_home}], conditions: [{condition: state, entity_id: person.tess, state: not_home}, {condition: state, entity_id: person.lachlan, state: not_home}], actions: [{action: climate.turn_off, target: {entity_id: [climate.daikinap41872, climate.sensibo_bedroom, climate.sensibo_archie]}}, {action: lock.lock, target: {entity_id: lock.yale_unity}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.tess, person.lachlan], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.tess, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.lachlan, state: home}]}], actions: [{action: climate.turn_off, target: {entity_id: [climate.daikinap41872, climate.sensibo_bedroom, climate.sensibo_archie]}}, {action: lock.lock, target: {entity_id: lock.yale_unity}}]}]

- id: queenslander-coffee
  house: queenslander
  tags: [create, days, self-correction, unless]
  source: model-written
  say: ["turn the coffee machine on at six no hang on quarter to six weekday mornings except if holiday mode's on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.holiday_mode, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]

- id: queenslander-ok-to-wake
  house: queenslander
  room: "Archie's room"
  tags: [create, ask, colour]
  source: model-written
  say: ["make the night light go green in the morning so he knows he's allowed to get up"]
  answers: ["quarter past six in the morning", "every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_mini_4a21f0}, data: {color_name: green}}]}]
      - [{triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.lifx_mini_4a21f0}, data: {rgb_color: [0, 255, 0]}}]}]

- id: queenslander-ceiling-fan-which
  house: queenslander
  tags: [create, ask, time]
  source: model-written
  say: ["at two in the morning switch the ceiling fan off"]
  answers: ["the one in the main bedroom", "every night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: fan.turn_off, target: {entity_id: fan.main_bedroom}}]}]

- id: queenslander-roller-door-night
  house: queenslander
  tags: [create, condition]
  source: model-written
  say: ["every night at nine check the roller door and if it's still open shut it and let me know"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: cover.merlin, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.merlin}}, {action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: cover.merlin, state: closed}]}], actions: [{action: cover.close_cover, target: {entity_id: cover.merlin}}, {action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]

- id: queenslander-shower-steam
  house: queenslander
  tags: [create, numeric, pair]
  source: model-written
  say: ["bathroom humidity above eighty exhaust fan on back under seventy exhaust fan off"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: switch.turn_on, target: {entity_id: switch.bathroom_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 70}], actions: [{action: switch.turn_off, target: {entity_id: switch.bathroom_exhaust}}]}]

- id: queenslander-washing-done
  house: queenslander
  tags: [create, numeric, for, notify]
  source: model-written
  states: {sensor.washing_machine_power: 450}
  say: ["could you text me to hang out the washing when the washing machine power has been under 5 watts for 3 minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: "00:03:00"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "hang|wash"}}]}]

- id: queenslander-rain-window
  house: queenslander
  tags: [create, weather, condition]
  source: model-written
  say: ["if it starts raining and archie's window is open tell me on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring, lightning-rainy, snowy-rainy], not_from: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], conditions: [{condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail], not_from: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], conditions: [{condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy]}, {trigger: state, entity_id: binary_sensor.archie_window, to: "on"}], conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy]}, {condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.archie_window, to: "on"}], conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring]}, {condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.archie_window, to: "on"}], conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring, lightning-rainy]}, {condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.archie_window, to: "on"}], conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring, lightning-rainy, snowy-rainy]}, {condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.bom_ashgrove, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}, {trigger: state, entity_id: binary_sensor.archie_window, to: "on"}], conditions: [{condition: state, entity_id: weather.bom_ashgrove, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}, {condition: state, entity_id: binary_sensor.archie_window, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]

- id: queenslander-arrive-hot
  house: queenslander
  tags: [create, presence, numeric, climate]
  source: model-written
  say: ["when i get home and it's more than thirty degrees outside have the daikin cool to 23"]
  answers: ["use the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.tess, to: home}], conditions: [{condition: numeric_state, entity_id: sensor.ecowitt_outdoor_temperature, above: 30}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 23, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: state, entity_id: person.tess, to: home}], conditions: [{condition: numeric_state, entity_id: weather.bom_ashgrove, attribute: temperature, above: 30}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 23, hvac_mode: cool}}]}]

- id: queenslander-doorbell-nap
  house: queenslander
  tags: [create, branch, announce]
  source: model-written
  say: ["when someone rings the doorbell announce there's someone at the door but if nap mode is on don't announce it just message my phone instead"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "someone|door"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]

- id: queenslander-bins
  house: queenslander
  tags: [create, ask, days, notify]
  source: model-written
  say: ["remind lachlan to put the bins out on tuesdays"]
  answers: ["seven in the evening", "on his phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_lachlans_pixel, data: {message: bin}}]}]

- id: queenslander-under-house-lights
  house: queenslander
  tags: [create, motion, pair]
  source: model-written
  say: ["i want the fluoros under the house to come on with the motion sensor down there and go off once it's seen nothing for ten minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.under_house_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_c45bbe}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.under_house_motion, to: "off", for: "00:10:00"}], actions: [{action: light.turn_off, target: {entity_id: light.shelly1_c45bbe}}]}]

- id: queenslander-battery-low
  house: queenslander
  tags: [create, ask, numeric, multi]
  source: model-written
  say: ["shut off the pool heater and the pump if the house battery gets low"]
  answers: ["below twenty five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.byd_state_of_charge, below: 25}], actions: [{action: switch.turn_off, target: {entity_id: [switch.madimack, switch.pool_pump]}}]}]

- id: queenslander-festoons-amend
  house: queenslander
  tags: [create, amend, sun, days]
  source: model-written
  say: ["festoons on at sunset", "actually only fridays and saturdays"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}]

- id: queenslander-telly-lamp
  house: queenslander
  tags: [create, window, multi]
  source: model-written
  say: ["um when the telly comes on after seven pm can you pop the floor lamp on and turn the lounge light off"]
  answers: ["until midnight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, to: "on"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_1}}, {action: light.turn_off, target: {entity_id: light.lounge_light}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, to: "on", from: "off"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_1}}, {action: light.turn_off, target: {entity_id: light.lounge_light}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, not_to: ["off", unavailable, unknown, standby], from: ["off", standby]}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_1}}, {action: light.turn_off, target: {entity_id: light.lounge_light}}]}]

- id: queenslander-robovac-daycare
  house: queenslander
  tags: [create, days, presence]
  source: model-written
  say: ["start the robo vac at ten am on daycare days that's monday tuesday and thursday as long as nobody's home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, tue, thu]}, {condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, tue, thu]}, {condition: state, entity_id: person.tess, state: not_home}, {condition: state, entity_id: person.lachlan, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]

- id: queenslander-sleepout-empty
  house: queenslander
  room: "Sleepout"
  tags: [create, ask, for]
  source: model-written
  say: ["turn the light off in here when there's been nobody in the room for a while"]
  answers: ["twelve minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "off", for: "00:12:00"}], actions: [{action: light.turn_off, target: {entity_id: light.sleepout}}]}]

- id: queenslander-west-sun
  house: queenslander
  tags: [create, numeric, window, position]
  source: model-written
  say: ["the western sun is brutal so when the outdoor temperature goes past 31 between one and five in the arvo bring the deck blind down to half way"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_outdoor_temperature, above: 31}], conditions: [{condition: time, after: "13:00:00", before: "17:00:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.ziptrak}, data: {position: 50}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_outdoor_temperature, above: 31}, {trigger: time, at: "13:00:00"}], conditions: [{condition: time, after: "13:00:00", before: "17:00:00"}, {condition: numeric_state, entity_id: sensor.ecowitt_outdoor_temperature, above: 31}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.ziptrak}, data: {position: 50}}]}]

- id: queenslander-smoke
  house: queenslander
  tags: [create, multi]
  source: model-written
  say: ["if the smoke alarm ever goes off unlock the front door put the hallway light on full and notify both of us"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke_alarm, to: "on"}], actions: [{action: lock.unlock, target: {entity_id: lock.yale_unity}}, {action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 100}}, {action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_lachlans_pixel, data: {message: "."}}]}]

- id: queenslander-booster-limit
  house: queenslander
  tags: [create, for]
  source: model-written
  say: ["never let the hot water booster stay on longer than an hour and a half"]
  answers: ["just turn it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.hot_water_booster, to: "on", for: "01:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.hot_water_booster}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.hot_water_booster, to: "on"}], actions: [{delay: "01:30:00"}, {action: switch.turn_off, target: {entity_id: switch.hot_water_booster}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.hot_water_booster, to: "on"}], actions: [{delay: "01:30:00"}, {action: switch.turn_off, target: {entity_id: switch.hot_water_booster}}], mode: restart}]

- id: queenslander-pool-light-follows
  house: queenslander
  tags: [create, while]
  source: model-written
  say: ["keep the pool light on while the festoon lights are on and off when they're off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.arlec_grid_connect_2, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.spa_electrics}}]}, {triggers: [{trigger: state, entity_id: switch.arlec_grid_connect_2, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.spa_electrics}}]}]

- id: queenslander-precool-bedroom
  house: queenslander
  tags: [create, ask, climate, numeric]
  source: model-written
  say: ["every night if our bedroom's warmer than twenty six put the aircon in there on cool 22 before we go to bed"]
  answers: ["at eight forty five pm", "the main bedroom"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:45:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 26}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sensibo_bedroom}, data: {temperature: 22, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: time, at: "20:45:00"}], conditions: [{condition: numeric_state, entity_id: climate.sensibo_bedroom, attribute: current_temperature, above: 26}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sensibo_bedroom}, data: {temperature: 22, hvac_mode: cool}}]}]

- id: queenslander-lockie-home
  house: queenslander
  tags: [create, misheard, presence, dark]
  source: model-written
  say: ["when lock lan gets home after dark turn on the front stairs light and the under house lights"]
  answers: [lachlan, "the under house fluoros"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.lachlan, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.front_stairs, light.shelly1_c45bbe]}}]}]
      - [{triggers: [{trigger: state, entity_id: person.lachlan, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.front_stairs, light.shelly1_c45bbe]}}]}]

- id: queenslander-gate-which
  house: queenslander
  tags: [create, ask, announce]
  source: model-written
  say: ["announce shut the gate if the gate's been left open for a minute"]
  answers: ["the baby gate"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stair_gate, to: "on", for: "00:01:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shut the gate"}}]}]

- id: queenslander-laundry-damp
  house: queenslander
  room: "Laundry"
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["everything's going mouldy down here so run the dehumidifier for two hours whenever the humidity gets high"]
  answers: ["above seventy five percent", "the laundry one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.laundry_humidity, above: 75}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.ausclimate}}, {delay: "02:00:00"}, {action: humidifier.turn_off, target: {entity_id: humidifier.ausclimate}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.laundry_humidity, above: 75}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.ausclimate}}, {delay: "02:00:00"}, {action: humidifier.turn_off, target: {entity_id: humidifier.ausclimate}}], mode: restart}]

- id: queenslander-tank-amend
  house: queenslander
  tags: [create, amend, numeric, notify]
  source: model-written
  say: ["give me a heads up on my phone when the rainwater tank is below twenty percent", "and close the lawn sprinkler as well"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank, below: 20}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_2}}]}]

- id: queenslander-pump-later
  house: queenslander
  tags: [modify, time, increment]
  source: model-written
  given:
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
  say: ["the pool is going a bit green so have the pump turn off an hour and a half later"]
  answers: ["the pool pump off one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}]

- id: queenslander-gate-lachlan-too
  house: queenslander
  tags: [modify, notify, add]
  source: model-written
  given:
    - {id: festoons, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}
    - {id: pool_gate, alias: "Pool gate left open", triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: "00:02:00"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "The pool gate is open"}}]}
  say: ["that pool gate alert should go to lachlan as well as me"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: "00:02:00"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "pool gate"}}, {action: notify.mobile_app_lachlans_pixel, data: {message: "."}}]}]

- id: queenslander-coffee-weekends
  house: queenslander
  tags: [modify, days]
  source: model-written
  given:
    - {id: vacuum, alias: "Daily vacuum", triggers: [{trigger: time, at: "12:30:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_unity}}, {action: cover.close_cover, target: {entity_id: cover.merlin}}, {action: light.turn_off, target: {entity_id: light.deck}}]}
  say: ["archie has no idea what a weekend is so make the morning coffee one run all seven days"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "12:30:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_unity}}, {action: cover.close_cover, target: {entity_id: cover.merlin}}, {action: light.turn_off, target: {entity_id: light.deck}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]

- id: queenslander-fan-threshold
  house: queenslander
  tags: [modify, numeric, restate]
  source: model-written
  given:
    - {id: hall_night, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}
    - {id: archie_fan, alias: "Archie's fan when warm", triggers: [{trigger: numeric_state, entity_id: sensor.archie_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.archie}, data: {percentage: 40}}]}
  say: ["put archie's fan on when his room goes over twenty five instead of twenty six"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.archie_temperature, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.archie}, data: {percentage: 40}}]}]

- id: queenslander-veggies-longer
  house: queenslander
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}
    - {id: veggies, alias: "Water the veggies", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:10:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}
  say: ["the veggies need watering for longer"]
  answers: ["make it twenty five minutes all up"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}], mode: single}]
      - [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}], mode: restart}]

- id: queenslander-hall-dimmer
  house: queenslander
  tags: [modify, brightness]
  source: model-written
  given:
    - {id: archie_fan, alias: "Archie's fan when warm", triggers: [{trigger: numeric_state, entity_id: sensor.archie_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.archie}, data: {percentage: 40}}]}
    - {id: hall_night, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}
    - {id: festoons, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}
  say: ["the hallway night light thing is way too bright can you knock it down to eight percent"]
  answers: ["in the automation"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.archie_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.archie}, data: {percentage: 40}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 8}}]}]

- id: queenslander-lockup-drop-deck
  house: queenslander
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: festoons, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_unity}}, {action: cover.close_cover, target: {entity_id: cover.merlin}}, {action: light.turn_off, target: {entity_id: light.deck}}]}
  say: ["take the deck light out of the lock up automation we're often still sitting out there"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_unity}}, {action: cover.close_cover, target: {entity_id: cover.merlin}}]}]

- id: queenslander-vacuum-not-nap
  house: queenslander
  tags: [modify, condition]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
    - {id: vacuum, alias: "Daily vacuum", triggers: [{trigger: time, at: "12:30:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
    - {id: archie_fan, alias: "Archie's fan when warm", triggers: [{trigger: numeric_state, entity_id: sensor.archie_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.archie}, data: {percentage: 40}}]}
  say: ["the daily vacuum woke him up again don't let it start if nap mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.archie_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.archie}, data: {percentage: 40}}]}, {triggers: [{trigger: time, at: "12:30:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: "off"}]}]

- id: queenslander-festoons-earlier
  house: queenslander
  tags: [modify, sun, restate]
  source: model-written
  given:
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_unity}}, {action: cover.close_cover, target: {entity_id: cover.merlin}}, {action: light.turn_off, target: {entity_id: light.deck}}]}
    - {id: festoons, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}
  say: ["from now on the festoons should come on half an hour before sunset rather than right on sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_unity}}, {action: cover.close_cover, target: {entity_id: cover.merlin}}, {action: light.turn_off, target: {entity_id: light.deck}}]}, {triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}]

- id: queenslander-heater-threshold
  house: queenslander
  tags: [modify, numeric, increment, condition]
  source: model-written
  given:
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}
    - {id: pool_heat, alias: "Pool heater on solar", triggers: [{trigger: numeric_state, entity_id: sensor.fronius_pv_power, above: 4000}], actions: [{action: switch.turn_on, target: {entity_id: switch.madimack}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}
  say: ["for the pool heater one bump the solar threshold up by 500 watts and only do it if the pool pump's running"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.fronius_pv_power, above: 4500}], actions: [{action: switch.turn_on, target: {entity_id: switch.madimack}}], conditions: [{condition: state, entity_id: switch.pool_pump, state: "on"}]}]

- id: queenslander-pump-which
  house: queenslander
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}
    - {id: veggies, alias: "Water the veggies", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:10:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}
  say: ["change the pool pump time to ten in the morning"]
  answers: ["the one that turns it on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:10:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}, {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}]

- id: queenslander-list
  house: queenslander
  tags: [manage, list]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
    - {id: veggies, alias: "Water the veggies", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:10:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}
    - {id: festoons, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}
  say: ["what automations have we got set up at the moment"]
  expect:
    mentions: ["coffee|breville", veggie, festoon]
    unchanged: true

- id: queenslander-explain
  house: queenslander
  tags: [manage, explain]
  source: model-written
  given:
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_unity}}, {action: cover.close_cover, target: {entity_id: cover.merlin}}, {action: light.turn_off, target: {entity_id: light.deck}}]}
    - {id: vacuum, alias: "Daily vacuum", triggers: [{trigger: time, at: "12:30:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
  say: ["what does the lock up at night one actually do"]
  expect:
    mentions: ["roller door|garage", "deck light"]
    unchanged: true

- id: queenslander-pause-watering
  house: queenslander
  tags: [manage, disable]
  source: model-written
  given:
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}
    - {id: veggies, alias: "Water the veggies", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:10:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
  say: ["it's going to bucket down all week so switch off the veggie watering automation but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx2_zone_1}}, {delay: "00:10:00"}, {action: valve.close_valve, target: {entity_id: valve.holman_wx2_zone_1}}], initial_state: false}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]

- id: queenslander-delete-vacuum
  house: queenslander
  tags: [manage, delete]
  source: model-written
  given:
    - {id: archie_fan, alias: "Archie's fan when warm", triggers: [{trigger: numeric_state, entity_id: sensor.archie_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.archie}, data: {percentage: 40}}]}
    - {id: vacuum, alias: "Daily vacuum", triggers: [{trigger: time, at: "12:30:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
    - {id: festoons, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}
  say: ["get rid of the daily vacuum automation for good"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.archie_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.archie}, data: {percentage: 40}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.arlec_grid_connect_2}}]}]

- id: queenslander-now-fan
  house: queenslander
  room: "Main bedroom"
  tags: [control, room]
  source: model-written
  say: ["chuck the fan on in here would you"]
  expect:
    states: {fan.main_bedroom: "on"}

- id: queenslander-now-aircon
  house: queenslander
  tags: [control, climate]
  source: model-written
  say: ["set the lounge aircon to cool twenty three degrees"]
  expect:
    states: {climate.daikinap41872: {state: cool, temperature: 23}}

- id: queenslander-now-two
  house: queenslander
  tags: [control, multi]
  source: model-written
  say: ["festoons and the mozzie zapper on please"]
  expect:
    states: {switch.arlec_grid_connect_2: "on", switch.mozzie_zapper: "on"}

- id: queenslander-now-blind
  house: queenslander
  room: "Kitchen"
  tags: [control, ask]
  source: model-written
  say: ["close the blind"]
  answers: ["the one in archie's room"]
  expect:
    states: {cover.archie_blockout: closed}

- id: queenslander-now-dim
  house: queenslander
  tags: [control, brightness]
  source: model-written
  states: {light.kitchen_pendants: "on"}
  say: ["dim the kitchen pendants to forty percent"]
  expect:
    states: {light.kitchen_pendants: {state: "on", brightness: 102}}

- id: queenslander-q-pool
  house: queenslander
  tags: [query, sensor]
  source: model-written
  say: ["how warm's the pool"]
  expect:
    mentions: ["27|twenty.seven"]
    unchanged: true

- id: queenslander-q-archie
  house: queenslander
  room: "Lounge"
  tags: [query, same-name]
  source: model-written
  say: ["what's the temperature in archie's room"]
  expect:
    mentions: ["24\\.5|twenty.four (point five|and a half)"]
    unchanged: true

- id: queenslander-q-tank
  house: queenslander
  tags: [query, sensor]
  source: model-written
  say: ["how much have we got left in the rainwater tank"]
  expect:
    mentions: ["68|sixty.eight"]
    unchanged: true

- id: queenslander-no-ev
  house: queenslander
  tags: [refuse, missing-device]
  source: model-written
  say: ["start the car charger whenever the solar goes over five kilowatts"]
  answers: ["no the car charger don't worry about it if it's not there"]
  expect:
    unchanged: true

- id: queenslander-impossible-humidity
  house: queenslander
  tags: [refuse, impossible]
  source: model-written
  say: ["turn on the exhaust fan when the bathroom humidity goes over a hundred and forty percent"]
  answers: ["no never mind"]
  expect:
    unchanged: true

- id: queenslander-overheard
  house: queenslander
  room: "Back deck"
  tags: [refuse, overheard]
  source: model-written
  say: ["archie mate if you get out of the pool when daddy says you can have an icy pole and watch bluey"]
  expect:
    unchanged: true
