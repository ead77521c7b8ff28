- id: townhouse-bathroom-warm-mornings
  house: townhouse
  tags: [create, climate, pair, weekday]
  source: model-written
  say: ["warm the bathroom up to twenty two at half past six on weekday mornings and put it back to seventeen at quarter past eight"]
  answers: ["in the morning weekdays only"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 22}}]}, {triggers: [{trigger: time, at: "08:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 17}}]}]
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 22, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "08:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 17}}]}]
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 22, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "08:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 17, hvac_mode: heat}}]}]

- id: townhouse-lotte-window-radiator
  house: townhouse
  tags: [create, climate, pair, duration]
  source: model-written
  say: ["lotte keeps airing her room with the heating on so if her window's been open for three minutes shut her radiator off and when she closes it switch it back on"]
  answers: ["lotte's radiator just back to heat"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.lotte_window, to: "on", for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.lotte}, data: {hvac_mode: "off"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.lotte_window, to: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.lotte}, data: {hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.lotte_window, to: "on", for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.lotte}, data: {hvac_mode: "off"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.lotte_window, to: "off"}], actions: [{action: climate.turn_on, target: {entity_id: climate.lotte}}]}]

- id: townhouse-stairs-at-night
  house: townhouse
  tags: [create, motion, window, delay]
  source: model-written
  say: ["when there's movement on the landing between eleven at night and six in the morning put the stair lights on at ten percent for three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}]

- id: townhouse-lotte-home-from-school
  house: townhouse
  tags: [create, presence, notify, window, weekday]
  source: model-written
  say: ["send me a message when lotta gets home but only on weekdays between two and six in the afternoon"]
  answers: ["yes lotte my daughter"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.lotte, to: home}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: time, after: "14:00:00", before: "18:00:00"}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: "."}}]}]

- id: townhouse-shoes-on
  house: townhouse
  room: Kitchen
  tags: [create, ask, announce, weekday]
  source: model-written
  say: ["on weekdays announce shoes on coats on we're leaving"]
  answers: ["ten past eight in the morning", "on this speaker"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: shoes}}]}]

- id: townhouse-shower-fan
  house: townhouse
  tags: [create, ask, numeric, pair]
  source: model-written
  say: ["turn the bathroom fan on when it gets steamy in there and off again once the humidity is under sixty"]
  answers: ["let's say over seventy five percent", "the one in the bathroom"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.itho_ventilation}}]}]

- id: townhouse-washing-done
  house: townhouse
  room: Laundry
  tags: [create, numeric, duration, notify]
  source: model-written
  say: ["if the washing machine power stays under five watts for four minutes that means it's done so text camila to hang up the laundry"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_camilas_galaxy, data: {message: laundry|hang}}]}]

- id: townhouse-curtains-and-lamp
  house: townhouse
  tags: [create, sun, multi]
  source: model-written
  say: ["close the living room curtains twenty minutes after sunset and pop the floor lamp on as well"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}, {action: switch.turn_on, target: {entity_id: switch.innr_plug_floor_lamp}}]}]

- id: townhouse-lock-at-night
  house: townhouse
  room: "Main bedroom"
  tags: [create, ask, time, lock]
  source: model-written
  say: ["i always forget the front door could you lock it every night"]
  answers: ["quarter to eleven", "in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}]

- id: townhouse-skylight-rain
  house: townhouse
  room: Study
  tags: [create, weather, cover]
  source: model-written
  say: ["shut the skylight whenever it starts raining"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.buienradar, to: [rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.buienradar, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.buienradar, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.buienradar, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]

- id: townhouse-everyone-out
  house: townhouse
  tags: [create, presence, multi, climate]
  source: model-written
  say: ["once the last one of us has left the house lock the front door switch off the espresso machine and drop the living room radiator to sixteen"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}, {action: switch.turn_off, target: {entity_id: switch.espresso_machine}}, {action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 16}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}, {action: switch.turn_off, target: {entity_id: switch.espresso_machine}}, {action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 16, hvac_mode: heat}}]}]

- id: townhouse-playstation-curfew
  house: townhouse
  tags: [create, time, weekday, correction]
  source: model-written
  say: ["cut the power to the playstation at eight no make that half past seven in the evening sunday through thursday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.playstation_plug}}]}]

- id: townhouse-camila-cold
  house: townhouse
  tags: [create, ask, presence, climate]
  source: model-written
  say: ["camila's always freezing so when she comes home turn her radiator up"]
  answers: ["to twenty one and a half"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.camila, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.camila}, data: {temperature: 21.5}}]}]
      - [{triggers: [{trigger: state, entity_id: person.camila, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.camila}, data: {temperature: 21.5, hvac_mode: heat}}]}]

- id: townhouse-kids-blinds
  house: townhouse
  tags: [create, cover, unless, weekday]
  source: model-written
  say: ["open the blinds in both kids' rooms at seven am monday to friday unless school holiday is on"]
  answers: ["lotte's blind and sem's blind"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holiday, state: "off"}], actions: [{action: cover.open_cover, target: {entity_id: [cover.lotte_blind, cover.sem_blind]}}]}]

- id: townhouse-freezer-ajar
  house: townhouse
  room: Kitchen
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["um the kids go for ice lollies and then the freezer door just stays open so ping my phone if it's open for too long"]
  answers: ["two minutes is enough"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: "."}}]}]

- id: townhouse-bakfiets-solar
  house: townhouse
  tags: [create, numeric, pair, energy]
  source: model-written
  say: ["charge the cargo bike when the solar panels go over twelve hundred watts and stop when they drop below four hundred"]
  answers: ["the bakfiets charger"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.solaredge_power, above: 1200}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_bakfiets}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.solaredge_power, below: 400}], actions: [{action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_bakfiets}}]}]

- id: townhouse-leak
  house: townhouse
  tags: [create, notify, safety]
  source: model-written
  say: ["water under the washing machine i want to know straight away on my phone and camila should get it on hers too"]
  answers: ["whenever the leak sensor detects water"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: "."}}, {action: notify.mobile_app_camilas_galaxy, data: {message: "."}}]}]

- id: townhouse-smoke
  house: townhouse
  tags: [create, safety, multi]
  source: model-written
  say: ["if the smoke alarm ever goes off put the stair lights and the hallway light on full and unlock the front door"]
  answers: ["yes unlock it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.stairs, light.hallway]}, data: {brightness_pct: 100}}, {action: lock.unlock, target: {entity_id: lock.nuki_voordeur}}]}]

- id: townhouse-toilet-light
  house: townhouse
  room: Hallway
  tags: [create, motion, pair, duration]
  source: model-written
  say: ["toilet light on with motion and off when there's been no motion for four minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_bulb_3}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, to: "off", for: {minutes: 4}}], actions: [{action: light.turn_off, target: {entity_id: light.tradfri_bulb_3}}]}]

- id: townhouse-door-in-the-dark
  house: townhouse
  tags: [create, dark, delay, amend]
  source: model-written
  say: ["when the front door opens and it's dark out turn on the hall light", "oh and have it go off again after five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}]

- id: townhouse-study-stuffy
  house: townhouse
  room: Study
  tags: [create, ask, numeric, cover]
  source: model-written
  say: ["it gets so stuffy up here when i'm working when the co2 is too high open the roof window to thirty percent"]
  answers: ["above eleven hundred"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.study_co2, above: 1100}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.velux}, data: {position: 30}}]}]

- id: townhouse-sem-ok-to-wake
  house: townhouse
  tags: [create, time, color, weekday, misheard]
  source: model-written
  say: ["make sam's night light go green at seven thirty on saturday and sunday mornings so he knows he's allowed to get up"]
  answers: ["yes sem's night light"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: light.turn_on, target: {entity_id: light.sem_night_light}, data: {color_name: green}}]}]
      - [{triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: light.turn_on, target: {entity_id: light.sem_night_light}, data: {rgb_color: [0, 255, 0]}}]}]

- id: townhouse-vacuum-when-out
  house: townhouse
  tags: [create, time, presence, weekday]
  source: model-written
  say: ["tuesdays and fridays at ten in the morning let the robot vacuum do its round provided nobody's home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: townhouse-blanket-timeout
  house: townhouse
  room: "Camila's room"
  tags: [create, duration]
  source: model-written
  say: ["don't let my electric blanket stay on longer than forty five minutes just switch it off then"]
  answers: ["every time it's on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.electric_blanket, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.electric_blanket, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.electric_blanket, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: restart}]

- id: townhouse-window-which
  house: townhouse
  room: Kitchen
  tags: [create, ask, notify, window]
  source: model-written
  say: ["notify me when the window has been open for half an hour"]
  answers: ["the one in sem's room"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sem_window, to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: "."}}]}]

- id: townhouse-frost-on-the-bridges
  house: townhouse
  tags: [create, time, numeric, notify]
  source: model-written
  say: ["at a quarter past seven every morning if it's below two degrees outside send camila a message saying the bridges may be slippery"]
  answers: ["use the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 2}], actions: [{action: notify.mobile_app_camilas_galaxy, data: {message: slippery}}]}]

- id: townhouse-doorbell-at-work
  house: townhouse
  room: Study
  tags: [create, while, notify]
  source: model-written
  say: ["i can't hear anything on the top floor so if the doorbell rings while there's someone in the study send a notification to my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.aqara_fp2, state: "on"}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: "."}}]}]

- id: townhouse-espresso-early
  house: townhouse
  room: Kitchen
  tags: [create, ask, time, presence, delay]
  source: model-written
  say: ["switch the espresso machine on at six twenty if i'm home and turn it off a bit later"]
  answers: ["on at six twenty in the morning and off forty minutes later", "forty minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: state, entity_id: person.wouter, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.espresso_machine}}]}]
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: state, entity_id: person.wouter, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.espresso_machine}}]}]
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: state, entity_id: person.wouter, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: state, entity_id: person.wouter, state: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.espresso_machine}}]}]

- id: townhouse-porch-dusk-dawn
  house: townhouse
  tags: [create, sun, pair]
  source: model-written
  say: ["porch light on from sunset till sunrise please"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_door}}]}, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, target: {entity_id: light.front_door}}]}]

- id: townhouse-tv-evening
  house: townhouse
  room: "Living room"
  tags: [create, media, dark, multi]
  source: model-written
  say: ["whenever the tv comes on after dark dim the living room ceiling to twenty percent and turn on the hue play"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_ceiling}, data: {brightness_pct: 20}}, {action: light.turn_on, target: {entity_id: light.hue_play_1}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_ceiling}, data: {brightness_pct: 20}}, {action: light.turn_on, target: {entity_id: light.hue_play_1}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, from: "off", to: ["on", idle, playing, paused]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_ceiling}, data: {brightness_pct: 20}}, {action: light.turn_on, target: {entity_id: light.hue_play_1}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_ceiling}, data: {brightness_pct: 20}}, {action: light.turn_on, target: {entity_id: light.hue_play_1}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_ceiling}, data: {brightness_pct: 20}}, {action: light.turn_on, target: {entity_id: light.hue_play_1}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_frame, from: "off", to: ["on", idle, playing, paused]}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_ceiling}, data: {brightness_pct: 20}}, {action: light.turn_on, target: {entity_id: light.hue_play_1}}]}]

- id: townhouse-study-empty
  house: townhouse
  room: Study
  tags: [create, duration, climate, room]
  source: model-written
  say: ["when nobody's been in here for twenty minutes turn the radiator down to fifteen and kill the desk lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2, to: "off", for: {minutes: 20}}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado_va0412}, data: {temperature: 15}}, {action: light.turn_off, target: {entity_id: light.desk_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2, to: "off", for: {minutes: 20}}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado_va0412}, data: {temperature: 15, hvac_mode: heat}}, {action: light.turn_off, target: {entity_id: light.desk_lamp}}]}]

- id: townhouse-bins
  house: townhouse
  tags: [create, ask, notify, weekday]
  source: model-written
  say: ["remind me on my phone every week to put the bins out"]
  answers: ["wednesdays at half past eight in the evening", "eight thirty pm on wednesday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: bin}}]}]

- id: townhouse-garden-door-away
  house: townhouse
  tags: [create, presence, notify, amend]
  source: model-written
  say: ["if the back door opens while i'm not home let me know on my phone", "actually only if camila is out as well"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garden_door, to: "on"}], conditions: [{condition: state, entity_id: person.wouter, state: not_home}, {condition: state, entity_id: person.camila, state: not_home}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garden_door, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.wouter, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.camila, state: home}]}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: "."}}]}]

- id: townhouse-kids-night-setback
  house: townhouse
  tags: [create, ask, climate, time]
  source: model-written
  say: ["lower the radiators in lotte's room and sem's room at eight every evening"]
  answers: ["sixteen degrees for both"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: [climate.lotte, climate.sem]}, data: {temperature: 16}}]}]
      - [{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: [climate.lotte, climate.sem]}, data: {temperature: 16, hvac_mode: heat}}]}]

- id: townhouse-gloomy-living-room
  house: townhouse
  tags: [create, ask, numeric, window]
  source: model-written
  say: ["on those grey days when the light level in the living room falls below fifty lux between nine am and five pm switch something on"]
  answers: ["the floor lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_illuminance, below: 50}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.innr_plug_floor_lamp}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_illuminance, below: 50}, {trigger: time, at: "09:00:00"}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}, {condition: numeric_state, entity_id: sensor.living_room_illuminance, below: 50}], actions: [{action: switch.turn_on, target: {entity_id: switch.innr_plug_floor_lamp}}]}]

- id: townhouse-dishwasher-chores
  house: townhouse
  room: Kitchen
  tags: [create, enum, announce, except]
  source: model-written
  say: ["when the dishwasher's finished announce that it's time to empty it except between eight in the evening and seven in the morning"]
  answers: ["on the speaker here"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.dishwasher_status, to: finished}], conditions: [{condition: time, after: "07:00:00", before: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: empty|dishwasher}}]}]

- id: townhouse-lotte-lights-out
  house: townhouse
  tags: [create, ask, time, multi]
  source: model-written
  say: ["all the lights in lotte's room should go off at bedtime every day except friday and saturday"]
  answers: ["nine pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, target: {entity_id: [light.lotte_ceiling, light.lotte_led_strip]}}]}]

- id: townhouse-laundry-damp
  house: townhouse
  tags: [create, ask, numeric, delay]
  source: model-written
  say: ["run the dehumidifier for two hours if the laundry room gets too damp"]
  answers: ["more than 68 percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.laundry_humidity, above: 68}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.laundry_dehumidifier}}, {delay: {minutes: 120}}, {action: humidifier.turn_off, target: {entity_id: humidifier.laundry_dehumidifier}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.laundry_humidity, above: 68}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.laundry_dehumidifier}}, {delay: {minutes: 120}}, {action: humidifier.turn_off, target: {entity_id: humidifier.laundry_dehumidifier}}], mode: restart}]

- id: townhouse-mod-bath-earlier
  house: townhouse
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: bath_morning, alias: "Warm bathroom in the morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 21}}]}
    - {id: night_lock, alias: "Lock front door at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
  say: ["we have to leave earlier these days so start the bathroom heating twenty minutes sooner"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 21}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}]

- id: townhouse-mod-bath-warmer
  house: townhouse
  tags: [modify, ask, climate]
  source: model-written
  given:
    - {id: bath_morning, alias: "Warm bathroom in the morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 21}}]}
    - {id: fan_on, alias: "Bathroom fan on when humid", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}}]}
  say: ["the morning bathroom automation isn't warm enough can you raise it"]
  answers: ["make it twenty three degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 23}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}}]}]
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 23, hvac_mode: heat}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}}]}]

- id: townhouse-mod-stairs-longer
  house: townhouse
  tags: [modify, delay]
  source: model-written
  given:
    - {id: stairs, alias: "Stair lights at night", triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}
    - {id: night_lock, alias: "Lock front door at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
  say: ["the stair lights go out before i'm even at the top give them five minutes instead of two"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 30}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}]

- id: townhouse-mod-dish-camila
  house: townhouse
  tags: [modify, notify]
  source: model-written
  given:
    - {id: dishwasher, alias: "Dishwasher finished", triggers: [{trigger: state, entity_id: sensor.dishwasher_status, to: finished}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: "The dishwasher is finished"}}]}
    - {id: vacuum, alias: "Vacuum downstairs", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
  say: ["that dishwasher message send it to camila from now on and not to me"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.dishwasher_status, to: finished}], actions: [{action: notify.mobile_app_camilas_galaxy, data: {message: dishwasher}}]}, {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}]

- id: townhouse-mod-curtains-add-lights
  house: townhouse
  tags: [modify, action]
  source: model-written
  given:
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
    - {id: stairs, alias: "Stair lights at night", triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}
  say: ["when the curtains close at sunset also switch on the garden lights"]
  answers: ["add it to the sunset one"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}, {action: light.turn_on, target: {entity_id: light.garden_string}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}]

- id: townhouse-mod-vacuum-days
  house: townhouse
  tags: [modify, weekday]
  source: model-written
  given:
    - {id: vacuum, alias: "Vacuum downstairs", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: dishwasher, alias: "Dishwasher finished", triggers: [{trigger: state, entity_id: sensor.dishwasher_status, to: finished}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: "The dishwasher is finished"}}]}
  say: ["move the thursday vacuuming to friday monday can stay as it is"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {triggers: [{trigger: state, entity_id: sensor.dishwasher_status, to: finished}], actions: [{action: notify.mobile_app_iphone_van_wouter, data: {message: "The dishwasher is finished"}}]}]

- id: townhouse-mod-fan-restated
  house: townhouse
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: fan_on, alias: "Bathroom fan on when humid", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}}]}
    - {id: bath_morning, alias: "Warm bathroom in the morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 21}}]}
    - {id: night_lock, alias: "Lock front door at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
  say: ["turn on the bathroom fan when the humidity goes over eighty rather than seventy"]
  answers: ["change the existing one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 21}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}]

- id: townhouse-mod-blind-which
  house: townhouse
  room: Kitchen
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: sem_blind, alias: "Close Sem's blind", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.sem_blind}}]}
    - {id: lotte_blind, alias: "Close Lotte's blind", triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.lotte_blind}}]}
    - {id: night_lock, alias: "Lock front door at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
  say: ["have the blind close half an hour later"]
  answers: ["sem's"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.sem_blind}}]}, {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.lotte_blind}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}]

- id: townhouse-mod-bath-holiday
  house: townhouse
  tags: [modify, condition, unless]
  source: model-written
  given:
    - {id: bath_morning, alias: "Warm bathroom in the morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 21}}]}
    - {id: vacuum, alias: "Vacuum downstairs", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["skip the early bathroom heating when school holiday is switched on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holiday, state: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 21}}]}, {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: townhouse-mod-lock-restated
  house: townhouse
  tags: [modify, restate, amend]
  source: model-written
  given:
    - {id: night_lock, alias: "Lock front door at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
  say: ["from now on lock the front door at ten pm instead of eleven", "hmm no camila's class runs late make it ten thirty"]
  answers: ["in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}]

- id: townhouse-mod-espresso-every-day
  house: townhouse
  tags: [modify, condition, remove]
  source: model-written
  given:
    - {id: espresso, alias: "Espresso machine warm-up", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: stairs, alias: "Stair lights at night", triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}
    - {id: fan_on, alias: "Bathroom fan on when humid", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}}]}
  say: ["the espresso machine one drop the weekdays only bit i need coffee at the weekend too"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}}]}]

- id: townhouse-list
  house: townhouse
  tags: [manage, list]
  source: model-written
  given:
    - {id: bath_morning, alias: "Warm bathroom in the morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 21}}]}
    - {id: night_lock, alias: "Lock front door at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
    - {id: vacuum, alias: "Vacuum downstairs", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["remind me which automations we've got running"]
  expect:
    mentions: [bathroom, "lock|front door", vacuum|roborock]
    unchanged: true

- id: townhouse-explain
  house: townhouse
  tags: [manage, explain]
  source: model-written
  given:
    - {id: stairs, alias: "Stair lights at night", triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
  say: ["what exactly does the stair lights automation do"]
  expect:
    mentions: [motion|movement, 30|thirty, "(2|two) minutes"]
    unchanged: true

- id: townhouse-switch-off
  house: townhouse
  tags: [manage, disable]
  source: model-written
  given:
    - {id: vacuum, alias: "Vacuum downstairs", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: night_lock, alias: "Lock front door at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
  say: ["there's lego all over the floor so disable the vacuum automation for now but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}], initial_state: false}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}]

- id: townhouse-delete
  house: townhouse
  tags: [manage, delete]
  source: model-written
  given:
    - {id: sem_blind, alias: "Close Sem's blind", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.sem_blind}}]}
    - {id: lotte_blind, alias: "Close Lotte's blind", triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.lotte_blind}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
  say: ["lotte wants to do her own blind so get rid of that automation altogether"]
  answers: ["the one that closes lotte's blind"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.sem_blind}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}]

- id: townhouse-now-radiator-here
  house: townhouse
  room: Study
  tags: [control, climate, room]
  source: model-written
  say: ["it's a bit chilly in here set the radiator to twenty"]
  expect:
    states: {climate.tado_va0412: {state: heat, temperature: 20}}

- id: townhouse-now-kids-blinds
  house: townhouse
  tags: [control, cover]
  source: model-written
  say: ["close sem's blind and lotte's too"]
  expect:
    states: {cover.sem_blind: closed, cover.lotte_blind: closed}

- id: townhouse-now-dining
  house: townhouse
  room: Kitchen
  tags: [control, brightness]
  source: model-written
  say: ["dining table to forty percent please"]
  expect:
    states: {light.dining_table: {state: "on", brightness: 102}}

- id: townhouse-now-playstation
  house: townhouse
  room: "Living room"
  tags: [control, multi]
  source: model-written
  states: {media_player.samsung_frame: "on"}
  say: ["right that's enough turn off the tv and the playstation"]
  expect:
    states: {media_player.samsung_frame: "off", switch.playstation_plug: "off"}

- id: townhouse-now-lamp-which
  house: townhouse
  room: Kitchen
  tags: [control, ask]
  source: model-written
  states: {light.bedside: "on", light.desk_lamp: "on"}
  say: ["i left the lamp on upstairs can you turn it off"]
  answers: ["the desk lamp"]
  expect:
    states: {light.desk_lamp: "off"}

- id: townhouse-q-sem-temperature
  house: townhouse
  tags: [query, sensor]
  source: model-written
  say: ["how warm is it in sem's room"]
  expect:
    mentions: ['17[.,]6|seventeen']
    unchanged: true

- id: townhouse-q-windows
  house: townhouse
  tags: [query, window]
  source: model-written
  states: {binary_sensor.camila_window: "on"}
  say: ["did anybody leave a window open"]
  expect:
    mentions: ["camila|au pair"]
    unchanged: true

- id: townhouse-q-lock-battery
  house: townhouse
  tags: [query, sensor]
  source: model-written
  say: ["how much battery has the nuki got left"]
  expect:
    mentions: [72|seventy.two]
    unchanged: true

- id: townhouse-no-awning
  house: townhouse
  tags: [refuse, missing]
  source: model-written
  say: ["roll out the awning over the terrace when it's above twenty four degrees outside"]
  answers: ["no i mean the awning outside", "no never mind then"]
  expect:
    unchanged: true

- id: townhouse-no-impossible
  house: townhouse
  tags: [refuse, impossible]
  source: model-written
  say: ["every morning at seven set the kitchen radiator to a hundred and ninety degrees"]
  answers: ["a hundred and ninety", "no forget it"]
  expect:
    unchanged: true

- id: townhouse-no-overheard
  house: townhouse
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["no sem i said when you've finished your broccoli you can have a stroopwafel not before"]
  answers: ["sorry i wasn't talking to you"]
  expect:
    unchanged: true
