- id: rowhouse-bell-blue-lamp
  house: rowhouse
  tags: [create, color, notify]
  source: model-written
  say: ["so caleb keeps missing his deliveries when someone rings the doorbell can you make his lamp go blue and send him a text"]
  answers: ["caleb's lamp", "just say someone's at the door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: blue}}, {action: notify.mobile_app_calebs_pixel, data: {message: "."}}]}]

- id: rowhouse-smoke-wake-caleb
  house: rowhouse
  tags: [create, multi-action, safety]
  source: model-written
  say: ["if the smoke alarm ever goes off i want the bed shaker on caleb's lamp red at full brightness and a notification to all three of us"]
  answers: ["say there's smoke"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.first_alert_smoke, to: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: red, brightness_pct: 100}}, {action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_calebs_pixel, data: {message: "."}}, {action: notify.mobile_app_nishas_iphone, data: {message: "."}}]}]

- id: rowhouse-shaker-alarm
  house: rowhouse
  tags: [create, ask, duration, weekday]
  source: model-written
  say: ["run the bed shaker for thirty seconds on weekday mornings but only if caleb's still in bed"]
  answers: ["ten to seven", "in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: binary_sensor.calebs_bed, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 30}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}]

- id: rowhouse-string-lights-pair
  house: rowhouse
  tags: [create, pair, sun]
  source: model-written
  say: ["string lights on twenty minutes before sunset off at eleven thirty at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.deck_string_lights}}]}]

- id: rowhouse-roof-door-rain
  house: rowhouse
  tags: [create, weather, notify]
  source: model-written
  say: ["we've soaked those stairs twice now so if it starts raining while the roof door is open text me and nisha"]
  answers: ["just say shut the roof door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.kphl, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.roof_door, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_nishas_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kphl, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.roof_door, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_nishas_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kphl, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.roof_door, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_nishas_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kphl, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.roof_door, state: "on"}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_nishas_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kphl, to: [rainy]}, {trigger: state, entity_id: binary_sensor.roof_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.roof_door, state: "on"}, {condition: state, entity_id: weather.kphl, state: [rainy]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_nishas_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kphl, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.roof_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.roof_door, state: "on"}, {condition: state, entity_id: weather.kphl, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_nishas_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kphl, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.roof_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.roof_door, state: "on"}, {condition: state, entity_id: weather.kphl, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_nishas_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kphl, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.roof_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.roof_door, state: "on"}, {condition: state, entity_id: weather.kphl, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_nishas_iphone, data: {message: "."}}]}]

- id: rowhouse-awning-wind
  house: rowhouse
  tags: [create, ask, numeric]
  source: model-written
  say: ["close the awning whenever it gets too windy up there"]
  answers: ["over twenty two miles an hour"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 22}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}]

- id: rowhouse-deck-heater-limit
  house: rowhouse
  tags: [create, for]
  source: model-written
  say: ["don't let the deck heater stay on longer than an hour and a half"]
  answers: ["just turn it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.deck_heater, to: "on", for: {minutes: 90}}], actions: [{action: switch.turn_off, target: {entity_id: switch.deck_heater}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.deck_heater, to: "on"}], actions: [{delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.deck_heater}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: switch.deck_heater, to: "on"}], actions: [{delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.deck_heater}}]}]

- id: rowhouse-package-box
  house: rowhouse
  tags: [create, presence, notify]
  source: model-written
  say: ["ping me when the package box gets opened and i'm not home"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.package_box, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.tess, state: home}]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.package_box, to: "on"}], conditions: [{condition: state, entity_id: person.tess, state: not_home}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]

- id: rowhouse-trash-night
  house: rowhouse
  tags: [create, weekday, message]
  source: model-written
  say: ["every tuesday at 8 pm send all of us a message that says trash and recycling go out tonight"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "trash and recycling"}}, {action: notify.mobile_app_calebs_pixel, data: {message: "trash and recycling"}}, {action: notify.mobile_app_nishas_iphone, data: {message: "trash and recycling"}}]}]

- id: rowhouse-last-one-out
  house: rowhouse
  tags: [create, presence, multi-action]
  source: model-written
  say: ["once the last one of us leaves lock the front door and arm the simply safe in away mode"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.simplisafe}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.tess, person.caleb, person.nisha], to: not_home}], conditions: [{condition: state, entity_id: [person.tess, person.caleb, person.nisha], state: not_home}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.simplisafe}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.tess, person.caleb, person.nisha], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.tess, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.caleb, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.nisha, state: home}]}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.simplisafe}}]}]

- id: rowhouse-relock-unless-party
  house: rowhouse
  tags: [create, for, unless]
  source: model-written
  say: ["lock the front door after it's been unlocked for ten minutes unless party mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: lock.yale_assure, to: unlocked, for: {minutes: 10}}], conditions: [{condition: state, entity_id: input_boolean.party_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}]

- id: rowhouse-hall-night-light
  house: rowhouse
  room: "Hallway"
  tags: [create, motion, window, duration]
  source: model-written
  say: ["between eleven at night and six in the morning motion in the hallway should put the light on at like fifteen percent for three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}]

- id: rowhouse-bath-fan-pair
  house: rowhouse
  tags: [create, ask, pair, numeric]
  source: model-written
  say: ["caleb can't hear that the fan's still running so have the bathroom fan kick on when the humidity in there goes over seventy and shut off when it comes back down"]
  answers: ["when it's back under seventy"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 70}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}]

- id: rowhouse-washer-done
  house: rowhouse
  room: "Basement"
  tags: [create, ask, enum, notify]
  source: model-written
  say: ["send a text when the washer's done"]
  answers: ["to me", "just my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished, from: running}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]

- id: rowhouse-dryer-done
  house: rowhouse
  tags: [create, numeric, for, color]
  source: model-written
  say: ["um when the dryer drops below ten watts for five minutes that means it's done so turn the cabinet strip green"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.dryer_power, below: 10, for: {minutes: 5}}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: green}}]}]

- id: rowhouse-leak-amend
  house: rowhouse
  tags: [create, amend, safety]
  source: model-written
  say: ["shut off the water main if the leak sensor by the water heater gets wet", "oh and text caleb and me too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: notify.mobile_app_calebs_pixel, data: {message: "."}}, {action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]

- id: rowhouse-fridge-beep
  house: rowhouse
  room: "Kitchen"
  tags: [create, ask, for, notify]
  source: model-written
  say: ["caleb doesn't hear the fridge beeping so could you message him if the fridge door's been left open for a while"]
  answers: ["two minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_calebs_pixel, data: {message: "."}}]}]

- id: rowhouse-espresso-correction
  house: rowhouse
  tags: [create, self-correction, weekday]
  source: model-written
  say: ["start the espresso machine at six thirty no wait six fifteen every morning except saturday and sunday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]

- id: rowhouse-on-a-call
  house: rowhouse
  room: "Office"
  tags: [create, while, color]
  source: model-written
  say: ["while on a call is on keep the hallway light purple and when it goes off turn the light off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.on_a_call, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {color_name: purple}}]}, {triggers: [{trigger: state, entity_id: input_boolean.on_a_call, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}]

- id: rowhouse-tv-signing-light
  house: rowhouse
  room: "Living room"
  tags: [create, dark, media]
  source: model-written
  say: ["we can't see each other sign with just the tv going so when the tv comes on after dark bring the floor lamp up to sixty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe_1}, data: {brightness_pct: 60}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, from: "off", to: ["on", idle, playing, paused]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe_1}, data: {brightness_pct: 60}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe_1}, data: {brightness_pct: 60}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, from: "off", to: ["on", idle, playing, paused]}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe_1}, data: {brightness_pct: 60}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on"}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe_1}, data: {brightness_pct: 60}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, from: "off", to: ["on", idle, playing, paused]}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe_1}, data: {brightness_pct: 60}}]}]

- id: rowhouse-nisha-home-dark
  house: rowhouse
  tags: [create, presence, dark, misheard, duration]
  source: model-written
  say: ["if neesha gets home and it's dark out put the stoop light on for ten minutes"]
  answers: ["yes nisha"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.nisha, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.stoop_light}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.stoop_light}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.nisha, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.stoop_light}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.stoop_light}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: person.nisha, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.stoop_light}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.stoop_light}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.nisha, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.stoop_light}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.stoop_light}}], mode: restart}]

- id: rowhouse-third-floor-hot
  house: rowhouse
  room: "Tess's room"
  tags: [create, climate, presence, numeric]
  source: model-written
  say: ["it's an oven up here when the temperature in this room goes above seventy nine and i'm home set the mini split to cool at seventy three"]
  answers: ["the temperature sensor in tess's room"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tess_room_temperature, above: 79}], conditions: [{condition: state, entity_id: person.tess, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mini_split}, data: {temperature: 73, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tess_room_temperature, above: 79}, {trigger: state, entity_id: person.tess, to: home}], conditions: [{condition: state, entity_id: person.tess, state: home}, {condition: numeric_state, entity_id: sensor.tess_room_temperature, above: 79}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mini_split}, data: {temperature: 73, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: climate.mini_split, attribute: current_temperature, above: 79}], conditions: [{condition: state, entity_id: person.tess, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mini_split}, data: {temperature: 73, hvac_mode: cool}}]}]

- id: rowhouse-heat-down-night
  house: rowhouse
  tags: [create, ask, climate]
  source: model-written
  say: ["turn the ecobee down every night at ten forty five"]
  answers: ["to sixty three"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63}}]}]
      - [{triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63, hvac_mode: heat}}]}]

- id: rowhouse-space-heater-leave
  house: rowhouse
  tags: [create, presence, pronoun]
  source: model-written
  say: ["nisha always forgets the space heater so whenever she leaves the house kill it"]
  answers: ["the space heater"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.nisha, from: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}]
      - [{triggers: [{trigger: state, entity_id: person.nisha, to: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}]

- id: rowhouse-planters
  house: rowhouse
  tags: [create, weather, weekday, duration]
  source: model-written
  say: ["open the planter drip for twelve minutes at 6 am monday wednesday and friday but skip it if it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.kphl, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.planter_drip}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.planter_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.kphl, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.planter_drip}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.planter_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.kphl, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.planter_drip}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.planter_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.kphl, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.planter_drip}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.planter_drip}}]}]

- id: rowhouse-deck-quiet-hours
  house: rowhouse
  room: "Roof deck"
  tags: [create, ask, media, weekday]
  source: model-written
  say: ["the neighbors complained again so sunday through thursday pause the speaker at ten"]
  answers: ["the sonos move on the roof deck at ten pm", "ten at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.sonos_move}}]}]

- id: rowhouse-alley-gate
  house: rowhouse
  tags: [create, window, multi-action]
  source: model-written
  say: ["anytime the alley gate opens between midnight and 5 am floodlight on and alert all our phones"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.patio_floodlight}}, {action: notify.mobile_app_tess_iphone, data: {message: "."}}, {action: notify.mobile_app_calebs_pixel, data: {message: "."}}, {action: notify.mobile_app_nishas_iphone, data: {message: "."}}]}]

- id: rowhouse-basement-light
  house: rowhouse
  room: "Basement"
  tags: [create, pair, motion, for]
  source: model-written
  say: ["have the light down here come on with motion and go off once there's been no movement for eight minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.basement}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: "off", for: {minutes: 8}}], actions: [{action: light.turn_off, target: {entity_id: light.basement}}]}]

- id: rowhouse-dehumidifier
  house: rowhouse
  room: "Basement"
  tags: [create, ask, numeric, same-name]
  source: model-written
  say: ["when the humidity gets high turn on the dehumidifier"]
  answers: ["above sixty two percent in the basement", "the basement one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 62}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}]

- id: rowhouse-gritty-runs
  house: rowhouse
  tags: [create, vacuum, presence, weekday]
  source: model-written
  say: ["i'd like gritty to vacuum mondays and thursdays at one in the afternoon as long as nobody's home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.gritty}}]}]
      - [{triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: [person.tess, person.caleb, person.nisha], state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.gritty}}]}]

- id: rowhouse-front-shade
  house: rowhouse
  tags: [create, plain, sun]
  source: model-written
  say: ["close the front window shade at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.front_window_shade}}]}]

- id: rowhouse-blackout-amend
  house: rowhouse
  tags: [create, amend, cover]
  source: model-written
  say: ["on weekends open nisha's blackout shade halfway at nine am", "actually make that nine forty five"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:45:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.nishas_blackout_shade}, data: {position: 50}}]}]

- id: rowhouse-door-heads-up
  house: rowhouse
  tags: [create, ask, presence]
  source: model-written
  say: ["caleb gets startled when people come in so if the front door opens while he's home turn a lamp on"]
  answers: ["the floor lamp in the living room", "the floor lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: state, entity_id: person.caleb, state: home}], actions: [{action: light.turn_on, target: {entity_id: light.hue_signe_1}}]}]

- id: rowhouse-purifier-cooking
  house: rowhouse
  room: "Kitchen"
  tags: [create, ask, numeric, fan]
  source: model-written
  say: ["crank the air purifier to a hundred percent when the air in the kitchen gets bad"]
  answers: ["when the pm 2.5 is over thirty five", "thirty five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.kitchen_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_400s}, data: {percentage: 100}}]}]

- id: rowhouse-pipes-freeze
  house: rowhouse
  tags: [create, ask, numeric, message]
  source: model-written
  say: ["when it gets really cold outside text me leave the kitchen faucet dripping"]
  answers: ["below twenty degrees", "the tempest"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, below: 20}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: faucet}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: weather.kphl, attribute: temperature, below: 20}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: faucet}}]}]

- id: rowhouse-bell-announce
  house: rowhouse
  tags: [create, announce, window]
  source: model-written
  say: ["announce someone's at the door when the door bell rings but only from eight am to nine pm"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], conditions: [{condition: time, after: "08:00:00", before: "21:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "at the door"}}]}]

- id: rowhouse-door-left-open
  house: rowhouse
  tags: [create, ask, for, notify]
  source: model-written
  say: ["hey can you like let me know if the door's been open more than fifteen minutes"]
  answers: ["the back door", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]

- id: rowhouse-party-mode
  house: rowhouse
  tags: [create, multi-action]
  source: model-written
  say: ["okay new one party mode turns on i want the jawn sign on the string lights at eighty percent and the awning open"]
  answers: ["whenever party mode turns on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.party_mode, to: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.neon_sign}}, {action: light.turn_on, target: {entity_id: light.deck_string_lights}, data: {brightness_pct: 80}}, {action: cover.open_cover, target: {entity_id: cover.deck_awning}}]}]

- id: rowhouse-shaker-longer
  house: rowhouse
  tags: [modify, increment, duration]
  source: model-written
  given:
    - {id: shaker, alias: "Caleb wake up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 20}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}
    - {id: bell, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: blue}}, {action: notify.mobile_app_calebs_pixel, data: {message: "Someone is at the door"}}]}
    - {id: esp, alias: "Morning espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
  say: ["caleb slept right through the bed shaker make it run twenty five seconds longer"]
  answers: ["his wake up one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 45}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: blue}}, {action: notify.mobile_app_calebs_pixel, data: {message: "Someone is at the door"}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]

- id: rowhouse-bell-add-lamp
  house: rowhouse
  tags: [modify, increment, add-action]
  source: model-written
  given:
    - {id: shaker, alias: "Caleb wake up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 20}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}
    - {id: bell, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: blue}}, {action: notify.mobile_app_calebs_pixel, data: {message: "Someone is at the door"}}]}
  say: ["on the doorbell alert also turn the floor lamp blue he's downstairs half the time"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: blue}}, {action: notify.mobile_app_calebs_pixel, data: {message: "Someone is at the door"}}, {action: light.turn_on, target: {entity_id: light.hue_signe_1}, data: {color_name: blue}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 20}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}]

- id: rowhouse-string-off-later
  house: rowhouse
  tags: [modify, restate, time]
  source: model-written
  given:
    - {id: wind, alias: "Awning wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}
    - {id: soff, alias: "String lights off", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.deck_string_lights}}]}
    - {id: son, alias: "String lights on", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}, data: {brightness_pct: 70}}]}
  say: ["the string lights should go off at twelve thirty am instead of eleven"]
  answers: ["the one that turns them off"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "00:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.deck_string_lights}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}, data: {brightness_pct: 70}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}]

- id: rowhouse-wind-threshold
  house: rowhouse
  tags: [modify, ask, increment, numeric]
  source: model-written
  given:
    - {id: wind, alias: "Awning wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}
    - {id: son, alias: "String lights on", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}, data: {brightness_pct: 70}}]}
  say: ["the awning isn't coming in soon enough can we lower the wind speed on that automation"]
  answers: [eighteen]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 18}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}, data: {brightness_pct: 70}}]}]

- id: rowhouse-espresso-earlier
  house: rowhouse
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: shaker, alias: "Caleb wake up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 20}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}
    - {id: esp, alias: "Morning espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: heat, alias: "Night setback", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}]}
  say: ["move the espresso thing up so it's twenty minutes earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 20}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}]}]

- id: rowhouse-trash-day
  house: rowhouse
  tags: [modify, restate, weekday]
  source: model-written
  given:
    - {id: vac, alias: "Gritty cleans", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.gritty}}]}
    - {id: trash, alias: "Trash night", triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "Put the trash out"}}, {action: notify.mobile_app_nishas_iphone, data: {message: "Put the trash out"}}]}
  say: ["the city changed our pickup so the trash reminder needs to be wednesdays now not tuesdays"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "Put the trash out"}}, {action: notify.mobile_app_nishas_iphone, data: {message: "Put the trash out"}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.gritty}}]}]

- id: rowhouse-lock-party
  house: rowhouse
  tags: [modify, increment, add-condition]
  source: model-written
  given:
    - {id: lock, alias: "Auto lock", triggers: [{trigger: state, entity_id: lock.yale_assure, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
    - {id: bed, alias: "Midnight shutdown", triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen_cans}}, {action: switch.turn_off, target: {entity_id: switch.neon_sign}}, {action: media_player.turn_off, target: {entity_id: media_player.tcl_roku_tv}}]}
    - {id: roof, alias: "Roof door left open", triggers: [{trigger: state, entity_id: binary_sensor.roof_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "The roof door is open"}}]}
  say: ["people kept getting locked out on saturday so change auto lock so it doesn't run when party mode's on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: lock.yale_assure, to: unlocked, for: {minutes: 5}}], conditions: [{condition: state, entity_id: input_boolean.party_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.roof_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "The roof door is open"}}]}, {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen_cans}}, {action: switch.turn_off, target: {entity_id: switch.neon_sign}}, {action: media_player.turn_off, target: {entity_id: media_player.tcl_roku_tv}}]}]

- id: rowhouse-setback-restate
  house: rowhouse
  tags: [modify, restate, climate]
  source: model-written
  given:
    - {id: heat, alias: "Night setback", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}]}
    - {id: soff, alias: "String lights off", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.deck_string_lights}}]}
  say: ["at eleven pm set the thermostat to sixty five rather than sixty two"]
  answers: ["change the existing one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 65}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.deck_string_lights}}]}]
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 65, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.deck_string_lights}}]}]

- id: rowhouse-shutdown-keep-tv
  house: rowhouse
  tags: [modify, increment, remove-action]
  source: model-written
  given:
    - {id: lock, alias: "Auto lock", triggers: [{trigger: state, entity_id: lock.yale_assure, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
    - {id: bed, alias: "Midnight shutdown", triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen_cans}}, {action: switch.turn_off, target: {entity_id: switch.neon_sign}}, {action: media_player.turn_off, target: {entity_id: media_player.tcl_roku_tv}}]}
  say: ["take the tv out of the midnight shutdown it cut off the phillies in extra innings"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen_cans}}, {action: switch.turn_off, target: {entity_id: switch.neon_sign}}]}, {triggers: [{trigger: state, entity_id: lock.yale_assure, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}]

- id: rowhouse-roof-add-caleb
  house: rowhouse
  tags: [modify, increment, notify, misheard]
  source: model-written
  given:
    - {id: bell, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: blue}}, {action: notify.mobile_app_calebs_pixel, data: {message: "Someone is at the door"}}]}
    - {id: roof, alias: "Roof door left open", triggers: [{trigger: state, entity_id: binary_sensor.roof_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "The roof door is open"}}]}
    - {id: trash, alias: "Trash night", triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "Put the trash out"}}, {action: notify.mobile_app_nishas_iphone, data: {message: "Put the trash out"}}]}
  say: ["that message i get about the roof door being open send it to kaleb as well"]
  answers: ["yes caleb"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.roof_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "The roof door is open"}}, {action: notify.mobile_app_calebs_pixel, data: {message: "The roof door is open"}}]}, {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "Put the trash out"}}, {action: notify.mobile_app_nishas_iphone, data: {message: "Put the trash out"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: blue}}, {action: notify.mobile_app_calebs_pixel, data: {message: "Someone is at the door"}}]}]

- id: rowhouse-gritty-time
  house: rowhouse
  tags: [modify, ask, restate, time]
  source: model-written
  given:
    - {id: vac, alias: "Gritty cleans", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.gritty}}]}
    - {id: esp, alias: "Morning espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
  say: ["gritty keeps running during my standup change what time he starts"]
  answers: ["two thirty in the afternoon", pm]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "14:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.gritty}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]

- id: rowhouse-list
  house: rowhouse
  tags: [manage, list]
  source: model-written
  given:
    - {id: bell, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: blue}}, {action: notify.mobile_app_calebs_pixel, data: {message: "Someone is at the door"}}]}
    - {id: trash, alias: "Trash night", triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "Put the trash out"}}, {action: notify.mobile_app_nishas_iphone, data: {message: "Put the trash out"}}]}
    - {id: wind, alias: "Awning wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}
  say: ["what automations have we got set up"]
  expect:
    mentions: [doorbell, trash, awning]
    unchanged: true

- id: rowhouse-explain
  house: rowhouse
  tags: [manage, explain]
  source: model-written
  given:
    - {id: lock, alias: "Auto lock", triggers: [{trigger: state, entity_id: lock.yale_assure, to: unlocked, for: {minutes: 5}}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
    - {id: bed, alias: "Midnight shutdown", triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen_cans}}, {action: switch.turn_off, target: {entity_id: switch.neon_sign}}, {action: media_player.turn_off, target: {entity_id: media_player.tcl_roku_tv}}]}
    - {id: esp, alias: "Morning espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
  say: ["why does the front door keep locking by itself"]
  expect:
    mentions: ["\\b(5|five)\\b"]
    unchanged: true

- id: rowhouse-pause-wakeup
  house: rowhouse
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: shaker, alias: "Caleb wake up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 20}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}]}
    - {id: bell, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: blue}}, {action: notify.mobile_app_calebs_pixel, data: {message: "Someone is at the door"}}]}
    - {id: esp, alias: "Morning espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
  say: ["caleb's down the shore this week so disable his wake up automation but don't delete it"]
  answers: ["caleb wake up"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bed_shaker}}, {delay: {seconds: 20}}, {action: switch.turn_off, target: {entity_id: switch.bed_shaker}}], initial_state: false}, {triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.calebs_lamp}, data: {color_name: blue}}, {action: notify.mobile_app_calebs_pixel, data: {message: "Someone is at the door"}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]

- id: rowhouse-delete-espresso
  house: rowhouse
  tags: [manage, delete]
  source: model-written
  given:
    - {id: trash, alias: "Trash night", triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "Put the trash out"}}, {action: notify.mobile_app_nishas_iphone, data: {message: "Put the trash out"}}]}
    - {id: esp, alias: "Morning espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: son, alias: "String lights on", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}, data: {brightness_pct: 70}}]}
  say: ["get rid of the espresso automation for good we sold the thing"]
  answers: ["yes delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_tess_iphone, data: {message: "Put the trash out"}}, {action: notify.mobile_app_nishas_iphone, data: {message: "Put the trash out"}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}, data: {brightness_pct: 70}}]}]

- id: rowhouse-now-get-caleb
  house: rowhouse
  room: "Kitchen"
  tags: [control, color]
  source: model-written
  say: ["make caleb's lamp orange so he knows dinner's ready"]
  expect:
    states: {light.calebs_lamp: "on"}

- id: rowhouse-now-deck-off
  house: rowhouse
  room: "Roof deck"
  tags: [control, multi-action]
  source: model-written
  states: {light.deck_string_lights: "on", switch.deck_heater: "on"}
  say: ["we're heading in turn off the string lights and the deck heater"]
  expect:
    states: {light.deck_string_lights: "off", switch.deck_heater: "off"}

- id: rowhouse-now-lamp-plug
  house: rowhouse
  room: "Nisha's room"
  tags: [control, plug, room]
  source: model-written
  say: ["turn the lamp on in here"]
  answers: ["nisha's lamp"]
  expect:
    states: {switch.kasa_ep10_2: "on"}

- id: rowhouse-now-lock
  house: rowhouse
  tags: [control, lock]
  source: model-written
  states: {lock.yale_assure: unlocked}
  say: ["yo lock the front door"]
  expect:
    states: {lock.yale_assure: locked}

- id: rowhouse-now-fan
  house: rowhouse
  room: "Hallway"
  tags: [control, ask]
  source: model-written
  states: {fan.bathroom_exhaust: "on", fan.tess_ceiling_fan: "on"}
  say: ["could you shut that fan off please"]
  answers: ["the bathroom one"]
  expect:
    states: {fan.bathroom_exhaust: "off"}

- id: rowhouse-q-wind
  house: rowhouse
  tags: [query, sensor]
  source: model-written
  states: {sensor.tempest_wind_speed: "17"}
  say: ["how windy is it on the roof right now"]
  expect:
    mentions: ["\\b17\\b|seventeen"]
    unchanged: true

- id: rowhouse-q-roof-door
  house: rowhouse
  tags: [query, door]
  source: model-written
  states: {binary_sensor.roof_door: "on"}
  say: ["did somebody leave the roof door open"]
  expect:
    mentions: ["\\byes\\b|is (still |currently )?open"]
    unchanged: true

- id: rowhouse-q-temp
  house: rowhouse
  room: "Kitchen"
  tags: [query, same-name]
  source: model-written
  say: ["what's the temperature in nisha's room"]
  expect:
    mentions: ["\\b66\\b|sixty.six"]
    unchanged: true

- id: rowhouse-no-hot-tub
  house: rowhouse
  tags: [refuse, missing-device]
  source: model-written
  say: ["fire up the hot tub every friday at seven pm"]
  answers: ["no the hot tub", "never mind then"]
  expect:
    unchanged: true

- id: rowhouse-impossible-shade
  house: rowhouse
  tags: [refuse, impossible]
  source: model-written
  say: ["every morning at seven open the front window shade to a hundred and eighty percent"]
  answers: ["a hundred and eighty", "forget it"]
  expect:
    unchanged: true

- id: rowhouse-overheard
  house: rowhouse
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["and then she goes when the landlord shows up just act like the lights were always like that and i'm like girl no"]
  answers: ["sorry i wasn't talking to you"]
  expect:
    unchanged: true
