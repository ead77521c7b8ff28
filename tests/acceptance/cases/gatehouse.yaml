- id: gatehouse-lantern-evenings
  house: gatehouse
  room: "Hall"
  tags: [create, sun, pair]
  source: model-written
  say: ["would you be so kind as to light the porch lantern at sunset every evening and put it out again at half past ten"]
  answers: ["half past ten at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch_lantern}}]}]

- id: gatehouse-out-of-bed
  house: gatehouse
  room: "Bedroom"
  tags: [create, window, duration, notify]
  source: model-written
  say: ["if douglas gets out of bed between eleven at night and six in the morning and he hasn't got back in after fifteen minutes i should like precious to have a message on her phone"]
  answers: ["go by the mat on his bed and just say he's been up a while"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.douglas_bed, to: "off", for: {minutes: 15}}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: notify.mobile_app_precious_galaxy_a54, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.douglas_bed, to: "off", for: {minutes: 15}}], conditions: [{condition: time, after: "23:15:00", before: "06:15:00"}], actions: [{action: notify.mobile_app_precious_galaxy_a54, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.douglas_bed, to: "off", for: {minutes: 15}}], conditions: [{condition: time, after: "23:15:00", before: "06:00:00"}], actions: [{action: notify.mobile_app_precious_galaxy_a54, data: {message: "."}}]}]

- id: gatehouse-blanket-warm-up
  house: gatehouse
  room: "Bedroom"
  tags: [create, ask, time, duration]
  source: model-written
  say: ["put the electric blanket on for three quarters of an hour each night before we go up"]
  answers: ["have it come on at a quarter past nine in the evening", "off again at ten"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "21:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: gatehouse-pelargoniums
  house: gatehouse
  room: "Garden room"
  tags: [create, ask, numeric, pair]
  source: model-written
  say: ["now i lost all my pelargoniums last february so i want the greenhouse heater coming on when it gets cold in there and going off once it's back above eight degrees"]
  answers: ["below four degrees i should say", "on below four and off above eight"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 8}], actions: [{action: switch.turn_off, target: {entity_id: switch.greenhouse_heater}}]}]

- id: gatehouse-landing-at-night
  house: gatehouse
  room: "Landing"
  tags: [create, motion, brightness, window]
  source: model-written
  say: ["when anybody moves about on the landing between ten at night and seven in the morning could the landing light come on just gently twenty percent say and go off again after five minutes"]
  answers: ["five minutes after it comes on"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "07:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.landing}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "07:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.landing}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "07:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.landing}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "07:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 5}}], conditions: [{condition: time, after: "22:00:00", before: "07:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.landing}}]}]

- id: gatehouse-leak-stop-cock
  house: gatehouse
  room: "Scullery"
  tags: [create, multi-action, misheard, notify]
  source: model-written
  say: ["shut the stop clock straight away if that leak sensor in the scullery ever gets wet and send word to my phone and to precious's as well please"]
  answers: ["the stopcock dear for the mains water"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.scullery_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.stopcock}}, {action: notify.mobile_app_audreys_iphone, data: {message: "."}}, {action: notify.mobile_app_precious_galaxy_a54, data: {message: "."}}]}]

- id: gatehouse-tablets
  house: gatehouse
  room: "Kitchen"
  tags: [create, time, announce]
  source: model-written
  say: ["announce time for your tablets douglas at eight in the morning and again at six in the evening every day please"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:00:00"}, {trigger: time, at: "18:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: tablets}}]}]

- id: gatehouse-freezer-lid
  house: gatehouse
  room: "Scullery"
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["i'm forever leaving the lid of the chest freezer up do you think you could send something to my phone when it's been open too long"]
  answers: ["oh three minutes is ample", "just say the freezer is open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.freezer_lid, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "."}}]}]

- id: gatehouse-curtains-and-lamp
  house: gatehouse
  room: "Sitting room"
  tags: [create, sun-offset, multi-action, room]
  source: model-written
  say: ["draw the curtains in here twenty minutes after sunset and put the standard lamp on at the same time if you would"]
  answers: ["the sitting room curtains every evening"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]

- id: gatehouse-doorbell-television
  house: gatehouse
  room: "Sitting room"
  tags: [create, while, announce]
  source: model-written
  say: ["neither of us can hear the bell over the television you see so when the doorbell goes while the television is on would you say out loud there is somebody at the door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], conditions: [{condition: state, entity_id: media_player.panasonic_tv, state: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], conditions: [{condition: state, entity_id: media_player.panasonic_tv, state: ["on", playing, paused, idle]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: media_player.panasonic_tv, state: "off"}]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: media_player.panasonic_tv, state: ["off", standby, unavailable, unknown]}]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}]

- id: gatehouse-oil-low
  house: gatehouse
  room: "Study"
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["let douglas know when the oil is getting low he's the one who telephones for it"]
  answers: ["when the tank is under twenty five percent", "a message to his phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 25}], actions: [{action: notify.mobile_app_douglas_doro, data: {message: "."}}]}]

- id: gatehouse-lock-up
  house: gatehouse
  room: "Hall"
  tags: [create, time, self-correction, multi-action]
  source: model-written
  say: ["lock the front door every night at ten no i tell a lie half past ten and close the drive gates while you're about it"]
  answers: ["both at half past ten at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: cover.close_cover, target: {entity_id: cover.drive_gates}}]}]

- id: gatehouse-velux-rain
  house: gatehouse
  room: "Garden room"
  tags: [create, weather, misheard]
  source: model-written
  say: ["if it comes on to rain please close the vee lux"]
  answers: ["the velux the skylight in the garden room"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]

- id: gatehouse-heating-day-night
  house: gatehouse
  room: "Hall"
  tags: [create, climate, pair]
  source: model-written
  say: ["we should like the central heating at twenty one from a quarter to seven each morning and then down to sixteen at ten o'clock at night"]
  answers: ["the hive thermostat in the hall"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 21}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}]
      - [{triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 21, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16, hvac_mode: heat}}]}]

- id: gatehouse-cellar-door
  house: gatehouse
  room: "Hall"
  tags: [create, pair, pronoun]
  source: model-written
  say: ["those cellar steps are a menace so whenever the cellar door is opened the light down there ought to come on and when it's shut again it can go off"]
  answers: ["the cellar light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.cellar}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.cellar}}]}]

- id: gatehouse-iron
  house: gatehouse
  room: "Scullery"
  tags: [create, duration]
  source: model-written
  say: ["please if the iron socket has been on for thirty minutes kindly switch it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.iron}}]}]
      - [{mode: single, triggers: [{trigger: state, entity_id: switch.iron, to: "on"}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.iron}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: switch.iron, to: "on"}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.iron}}]}]

- id: gatehouse-precious-home-dark
  house: gatehouse
  room: "Kitchen"
  tags: [create, presence, dark]
  source: model-written
  say: ["put the archway light and the porch lantern on when precious gets home but only if it's dark the poor girl has to come up that drive on foot"]
  answers: ["after sunset and before sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.precious, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.archway, light.porch_lantern]}}]}]
      - [{triggers: [{trigger: state, entity_id: person.precious, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.archway, light.porch_lantern]}}]}]

- id: gatehouse-bins
  house: gatehouse
  room: "Kitchen"
  tags: [create, ask, weekday, notify]
  source: model-written
  say: ["would you send a reminder to precious's phone on wednesdays to say put the bins out"]
  answers: ["seven in the evening when supper's cleared", "every wednesday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_precious_galaxy_a54, data: {message: bins}}]}]

- id: gatehouse-extractor
  house: gatehouse
  room: "Bathroom"
  tags: [create, numeric, pair, room]
  source: model-written
  say: ["run the extractor fan when the humidity in here goes over 75 and stop it when it has come down under 60 thank you"]
  answers: ["the bathroom one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]

- id: gatehouse-study-chilly
  house: gatehouse
  room: "Study"
  tags: [create, numeric, while, presence]
  source: model-written
  say: ["should the study fall below sixteen degrees while there's somebody in it be a good fellow and switch on the oil filled radiator"]
  answers: ["use the presence sensor in the study"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}], conditions: [{condition: state, entity_id: binary_sensor.fp2_study, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 16}, {trigger: state, entity_id: binary_sensor.fp2_study, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.fp2_study, state: "on"}, {condition: numeric_state, entity_id: sensor.study_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}]

- id: gatehouse-bedside-wake
  house: gatehouse
  room: "Bedroom"
  tags: [create, ask, device, brightness, weekday]
  source: model-written
  say: ["could the bedside lamp come on at thirty percent at half past seven in the morning every day except sunday"]
  answers: ["audrey's not douglas's he likes to lie in"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: light.turn_on, target: {entity_id: light.audrey_bedside}, data: {brightness_pct: 30}}]}]

- id: gatehouse-back-door-night
  house: gatehouse
  room: "Precious's room"
  tags: [create, window, colour, multi-action]
  source: model-written
  say: ["okay so mr douglas has been wandering small small so if the back door opens between midnight and five am turn precious's lamp on red and send a message to precious's phone that's me"]
  answers: ["just say the back door is open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {color_name: red}}, {action: notify.mobile_app_precious_galaxy_a54, data: {message: "."}}]}]

- id: gatehouse-roses
  house: gatehouse
  room: "Garden room"
  tags: [create, duration, weekday, weather, unless]
  source: model-written
  say: ["water the rose bed for twenty minutes at six in the morning on mondays and fridays unless of course it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.rose_bed}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.rose_bed}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.rose_bed}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.rose_bed}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.rose_bed}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.rose_bed}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.rose_bed}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.rose_bed}}]}]

- id: gatehouse-washing-done
  house: gatehouse
  room: "Kitchen"
  tags: [create, enum, notify]
  source: model-written
  say: ["tell precious when the washing machine has finished"]
  answers: ["on her phone please"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_precious_galaxy_a54, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished, from: running}], actions: [{action: notify.mobile_app_precious_galaxy_a54, data: {message: "."}}]}]

- id: gatehouse-all-out
  house: gatehouse
  room: "Hall"
  tags: [create, presence, climate, multi-action]
  source: model-written
  say: ["it does seem wicked to heat an empty house so once the last of us has gone out turn the hive down to fifteen and see that the front door is locked"]
  answers: ["when all three of us are out"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15}}, {action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15, hvac_mode: heat}}, {action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.audrey, person.douglas, person.precious], to: not_home}], conditions: [{condition: state, entity_id: person.audrey, state: not_home}, {condition: state, entity_id: person.douglas, state: not_home}, {condition: state, entity_id: person.precious, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15}}, {action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.audrey, person.douglas, person.precious], to: not_home}], conditions: [{condition: state, entity_id: person.audrey, state: not_home}, {condition: state, entity_id: person.douglas, state: not_home}, {condition: state, entity_id: person.precious, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15, hvac_mode: heat}}, {action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]

- id: gatehouse-towel-rail
  house: gatehouse
  room: "Bathroom"
  tags: [create, ask, ampm, pair]
  source: model-written
  say: ["i wonder whether the towel rail might go on at seven and off at nine every day"]
  answers: ["in the evening that's when douglas has his bath", "nine in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
      - [{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]

- id: gatehouse-gates-left-open
  house: gatehouse
  room: "Study"
  tags: [create, amend, duration, cover]
  source: model-written
  say: ["when the drive gates have stood open for ten minutes close them we had the estate's sheep in again", "oh and send me a message as well when you do"]
  answers: ["to audrey's phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.drive_gates, to: open, for: {minutes: 10}}], actions: [{action: cover.close_cover, target: {entity_id: cover.drive_gates}}, {action: notify.mobile_app_audreys_iphone, data: {message: "."}}]}]

- id: gatehouse-smoke
  house: gatehouse
  room: "Landing"
  tags: [create, multi-action, safety]
  source: model-written
  say: ["heaven forbid but if the smoke alarm should go off i want the landing light the stair lights and the hall light all on and the front door unlocked"]
  answers: ["yes unlocked so that we can get out"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.landing, light.stairs, light.hall]}}, {action: lock.unlock, target: {entity_id: lock.yale_conexis}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.landing, light.stairs, light.hall]}, data: {brightness_pct: 100}}, {action: lock.unlock, target: {entity_id: lock.yale_conexis}}]}]

- id: gatehouse-roof-blind
  house: gatehouse
  room: "Garden room"
  tags: [create, ask, numeric, position]
  source: model-written
  say: ["bring the roof blind halfway down whenever it gets too warm in the conservatory"]
  answers: ["anything over twenty six degrees", "fifty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.garden_room_temperature, above: 26}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.somfy_roof_blind}, data: {position: 50}}]}]

- id: gatehouse-hoover
  house: gatehouse
  room: "Kitchen"
  tags: [create, amend, weekday, vacuum]
  source: model-written
  say: ["send the hoover round at half past ten on tuesday and thursday mornings", "no wait make that eleven o'clock we shan't have left for the day centre by then"]
  answers: ["eleven in the morning every tuesday and thursday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}]

- id: gatehouse-icy-steps
  house: gatehouse
  room: "Kitchen"
  tags: [create, time, numeric-condition, announce]
  source: model-written
  say: ["at nine each morning if it's below two degrees outside perhaps you'd announce mind the ice on the steps"]
  answers: ["the outside temperature sensor in the garden"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 2}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: ice}}]}]
      - [{triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.met_office, attribute: temperature, below: 2}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: ice}}]}]

- id: gatehouse-window-radiator
  house: gatehouse
  room: "Hall"
  tags: [create, ask, device, same-name]
  source: model-written
  say: ["there's no sense warming the whole of northumberland so when the window's been open two minutes turn the oil filled radiator off"]
  answers: ["the study window"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.study_window, to: "on", for: {minutes: 2}}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_2}}]}]

- id: gatehouse-television-lamp
  house: gatehouse
  room: "Sitting room"
  tags: [create, ask, device, dark]
  source: model-written
  say: ["when the television is switched off and it's dark out put the lamp on so that we can find our sticks"]
  answers: ["the standard lamp", "after sunset and before sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.panasonic_tv, to: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.panasonic_tv, to: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]

- id: gatehouse-immersion-visitors
  house: gatehouse
  room: "Scullery"
  tags: [create, condition, pair, helper-state]
  source: model-written
  say: ["switch the immersion on at four in the afternoon for two hours but only on days when visitors staying is turned on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: state, entity_id: input_boolean.visitors_staying, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}]
      - [{triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: state, entity_id: input_boolean.visitors_staying, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}, {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}]
      - [{triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: state, entity_id: input_boolean.visitors_staying, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}, {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: state, entity_id: input_boolean.visitors_staying, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}]

- id: gatehouse-medicine-cupboard
  house: gatehouse
  room: "Kitchen"
  tags: [create, presence-condition, notify]
  source: model-written
  say: ["i'd like precious to get a message if the medicine cupboard is opened while she's out of the house it's not that we don't trust him"]
  answers: ["just that the cupboard has been opened"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.medicine_cupboard, to: "on"}], conditions: [{condition: state, entity_id: person.precious, state: not_home}], actions: [{action: notify.mobile_app_precious_galaxy_a54, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.medicine_cupboard, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.precious, state: home}]}], actions: [{action: notify.mobile_app_precious_galaxy_a54, data: {message: "."}}]}]

- id: gatehouse-post
  house: gatehouse
  room: "Hall"
  tags: [create, ask, action]
  source: model-written
  say: ["could you arrange for something to happen when the post box is opened it's such a long walk down for nothing"]
  answers: ["a message to my phone would do nicely", "audrey's phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.post_box, to: "on"}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "."}}]}]

- id: gatehouse-scullery-wireless
  house: gatehouse
  room: "Kitchen"
  tags: [create, no-motion, multi-action]
  source: model-written
  say: ["erm the kitchen light and the wireless they get left on all day long so turn them both off when there's been no movement in the kitchen for half an hour"]
  answers: ["the kitchen light and the roberts radio"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "off", for: {minutes: 30}}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen}}, {action: media_player.turn_off, target: {entity_id: media_player.roberts_stream}}]}]

- id: gatehouse-fountain
  house: gatehouse
  room: "Garden room"
  tags: [create, ask, sun-offset, pair]
  source: model-written
  say: ["have the pond fountain come on in the mornings and go off an hour before sunset"]
  answers: ["ten o'clock in the morning is quite soon enough"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pond_fountain}}]}, {triggers: [{trigger: sun, event: sunset, offset: "-01:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pond_fountain}}]}]

- id: gatehouse-curtains-later
  house: gatehouse
  room: "Bedroom"
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: g_lantern, alias: "Porch lantern at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
    - {id: g_curtains, alias: "Open bedroom curtains", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_curtains}}]}
    - {id: g_lock, alias: "Lock the front door at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
  say: ["the bedroom curtains are opening rather too early for us could you make it three quarters of an hour later"]
  answers: ["a quarter past eight in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}, {triggers: [{trigger: time, at: "08:15:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_curtains}}]}]

- id: gatehouse-greenhouse-five
  house: gatehouse
  room: "Garden room"
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: g_greenhouse, alias: "Greenhouse frost protection", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: g_oil, alias: "Oil running low", triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_douglas_doro, data: {message: "The oil is running low"}}]}
  say: ["i've been reading up and the greenhouse heater had better come on below five degrees rather than three"]
  answers: ["change the one we have"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_douglas_doro, data: {message: "The oil is running low"}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]

- id: gatehouse-oil-precious-too
  house: gatehouse
  room: "Study"
  tags: [modify, add-action, notify]
  source: model-written
  given:
    - {id: g_oil, alias: "Oil running low", triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_douglas_doro, data: {message: "The oil is running low"}}]}
    - {id: g_back, alias: "Back door left open", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "The back door is open"}}]}
    - {id: g_lantern, alias: "Porch lantern at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
  say: ["that message about the oil running low douglas never looks at his telephone so please send it to precious as well"]
  answers: ["both of them please"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "The back door is open"}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_douglas_doro, data: {message: oil}}, {action: notify.mobile_app_precious_galaxy_a54, data: {message: oil}}]}]

- id: gatehouse-heating-warmer
  house: gatehouse
  room: "Hall"
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: g_heating, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}
    - {id: g_lock, alias: "Lock the front door at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
  say: ["make the morning heating two degrees warmer would you i could see my breath at breakfast"]
  answers: ["the half past six one up to twenty two"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}, {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 22}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}, {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 22, hvac_mode: heat}}]}]

- id: gatehouse-stairs-longer
  house: gatehouse
  room: "Hall"
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: g_stairs, alias: "Stair lights on movement", mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}]}
    - {id: g_drive, alias: "Archway light on movement", mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.drive_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.archway}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.archway}}]}
    - {id: g_lock, alias: "Lock the front door at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
  say: ["the stair lights keep going out before douglas has got to the top might they stay on a bit longer"]
  answers: ["six minutes altogether", "the stair lights on movement one"]
  expect:
    automations:
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.drive_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.archway}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.archway}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}, {mode: single, triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}}, {delay: {minutes: 6}}, {action: light.turn_off, target: {entity_id: light.stairs}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.drive_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.archway}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.archway}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}, {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}}, {delay: {minutes: 6}}, {action: light.turn_off, target: {entity_id: light.stairs}}]}]

- id: gatehouse-hoover-days
  house: gatehouse
  room: "Kitchen"
  tags: [modify, weekday]
  source: model-written
  given:
    - {id: g_hoover, alias: "Hoover round", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}
    - {id: g_curtains, alias: "Open bedroom curtains", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_curtains}}]}
  say: ["the hoover's not to go round on wednesdays any more that's when the chiropodist comes have it do thursdays instead and leave the other days as they are"]
  answers: ["monday thursday and friday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_curtains}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}]

- id: gatehouse-dusk-swap-lamp
  house: gatehouse
  room: "Sitting room"
  tags: [modify, swap-device]
  source: model-written
  given:
    - {id: g_evening, alias: "Sitting room at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}, {action: light.turn_on, target: {entity_id: light.sitting_room_wall}}]}
    - {id: g_lantern, alias: "Porch lantern at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
    - {id: g_blanket, alias: "Warm the bed", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
  say: ["when the curtains close at dusk i'd sooner have the reading lamp come on instead of the wall lights they're so glaring"]
  answers: ["the sitting room at dusk one and keep the curtains"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}, {action: light.turn_on, target: {entity_id: light.hue_ambiance_lamp_1}}]}]

- id: gatehouse-archway-dark-only
  house: gatehouse
  room: "Study"
  tags: [modify, add-condition, dark]
  source: model-written
  given:
    - {id: g_drive, alias: "Archway light on movement", mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.drive_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.archway}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.archway}}]}
    - {id: g_back, alias: "Back door left open", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "The back door is open"}}]}
  say: ["i notice the archway light comes on in broad daylight whenever a pheasant walks past kindly alter it so it only does that when it's dark"]
  answers: ["between sunset and sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "The back door is open"}}]}, {mode: single, triggers: [{trigger: state, entity_id: binary_sensor.drive_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.archway}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.archway}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "The back door is open"}}]}, {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.drive_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.archway}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.archway}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "The back door is open"}}]}, {mode: single, triggers: [{trigger: state, entity_id: binary_sensor.drive_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.archway}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.archway}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "The back door is open"}}]}, {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.drive_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.archway}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.archway}}]}]

- id: gatehouse-lock-eleven
  house: gatehouse
  room: "Hall"
  tags: [modify, restate, time]
  source: model-written
  given:
    - {id: g_lock, alias: "Lock the front door at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
    - {id: g_blanket, alias: "Warm the bed", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
    - {id: g_lantern, alias: "Porch lantern at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
  say: ["from now on lock the front door at eleven at night instead of ten"]
  answers: ["change the existing one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]

- id: gatehouse-back-door-patience
  house: gatehouse
  room: "Scullery"
  tags: [modify, self-correction, duration]
  source: model-written
  given:
    - {id: g_back, alias: "Back door left open", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "The back door is open"}}]}
    - {id: g_oil, alias: "Oil running low", triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_douglas_doro, data: {message: "The oil is running low"}}]}
    - {id: g_stairs, alias: "Stair lights on movement", mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}]}
  say: ["you keep telling me the back door's open when i'm only pegging out do wait ten minutes no let's say a quarter of an hour before you send that"]
  answers: ["fifteen minutes in all"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_douglas_doro, data: {message: "The oil is running low"}}]}, {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: door}}]}]

- id: gatehouse-dusk-no-curtains
  house: gatehouse
  room: "Sitting room"
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: g_evening, alias: "Sitting room at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}, {action: light.turn_on, target: {entity_id: light.sitting_room_wall}}]}
    - {id: g_curtains, alias: "Open bedroom curtains", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_curtains}}]}
  say: ["take the curtains out of the sitting room at dusk arrangement we like to watch the bats but do keep the lights"]
  answers: ["just stop closing the curtains and keep the wall lights coming on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_curtains}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_wall}}]}]

- id: gatehouse-list
  house: gatehouse
  room: "Sitting room"
  tags: [manage, list]
  source: model-written
  given:
    - {id: g_lantern, alias: "Porch lantern at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
    - {id: g_greenhouse, alias: "Greenhouse frost protection", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: g_oil, alias: "Oil running low", triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_douglas_doro, data: {message: "The oil is running low"}}]}
  say: ["i've quite lost track would you remind me what automations we have set up"]
  expect: {mentions: ["lantern|porch", greenhouse, oil], unchanged: true}

- id: gatehouse-explain
  house: gatehouse
  room: "Kitchen"
  tags: [manage, explain]
  source: model-written
  given:
    - {id: g_hoover, alias: "Hoover round", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}
    - {id: g_lock, alias: "Lock the front door at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
    - {id: g_curtains, alias: "Open bedroom curtains", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_curtains}}]}
  say: ["would you explain to me what the hoover round automation actually does and when"]
  expect: {mentions: ["10|ten", monday, friday], unchanged: true}

- id: gatehouse-pause-blanket
  house: gatehouse
  room: "Bedroom"
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: g_blanket, alias: "Warm the bed", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
    - {id: g_heating, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}
    - {id: g_lock, alias: "Lock the front door at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
  say: ["it's got so mild could you switch off the warm the bed automation for the time being don't throw it away we shall want it in the autumn"]
  answers: ["only switch it off"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], initial_state: false}]

- id: gatehouse-delete-back-door
  house: gatehouse
  room: "Kitchen"
  tags: [manage, delete]
  source: model-written
  given:
    - {id: g_back, alias: "Back door left open", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_audreys_iphone, data: {message: "The back door is open"}}]}
    - {id: g_lock, alias: "Lock the front door at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
    - {id: g_drive, alias: "Archway light on movement", mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.drive_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.archway}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.archway}}]}
  say: ["please get rid of the one that tells me the back door has been left open for good i find it a nuisance"]
  answers: ["yes delete the back door one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}, {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.drive_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.archway}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.archway}}]}]

- id: gatehouse-now-standard-lamp
  house: gatehouse
  room: "Sitting room"
  tags: [control, switch]
  source: model-written
  say: ["would you mind awfully putting the standard lamp on"]
  expect: {states: {switch.tapo_p100_1: "on"}}

- id: gatehouse-now-study-light
  house: gatehouse
  room: "Study"
  tags: [control, room]
  source: model-written
  states: {light.tradfri_bulb_e27: "on", light.hall: "on"}
  say: ["turn the light off in here please i'm going to shut my eyes"]
  answers: ["the study light"]
  expect: {states: {light.tradfri_bulb_e27: "off"}}

- id: gatehouse-now-curtains
  house: gatehouse
  room: "Kitchen"
  tags: [control, ask, cover]
  source: model-written
  say: ["be a dear and close the curtains"]
  answers: ["the ones in the bedroom"]
  expect: {states: {cover.bedroom_curtains: closed}}

- id: gatehouse-now-reading-lamp
  house: gatehouse
  room: "Sitting room"
  tags: [control, brightness]
  source: model-written
  say: ["i can't make out the crossword could i have the reading lamp at eighty percent"]
  expect: {states: {light.hue_ambiance_lamp_1: {state: "on", brightness: 204}}}

- id: gatehouse-now-two-things
  house: gatehouse
  room: "Bathroom"
  tags: [control, multi-action]
  source: model-written
  say: ["please put on the towel rail and the immersion heater i am about to run his bath"]
  expect: {states: {switch.towel_rail: "on", switch.immersion: "on"}}

- id: gatehouse-how-much-oil
  house: gatehouse
  room: "Kitchen"
  tags: [query, sensor]
  source: model-written
  say: ["could you tell me how much we have left in the oil tank"]
  expect: {mentions: ["62|sixty.two"], unchanged: true}

- id: gatehouse-how-warm-here
  house: gatehouse
  room: "Study"
  tags: [query, room, same-name]
  source: model-written
  states: {sensor.study_temperature: 14}
  say: ["what's the temperature in here it feels perishing"]
  answers: ["the study"]
  expect: {mentions: ["14|fourteen"], unchanged: true}

- id: gatehouse-coach-house-open
  house: gatehouse
  room: "Bedroom"
  tags: [query, cover]
  source: model-written
  states: {cover.coach_house_door: open}
  say: ["i don't suppose you know whether the coach house door is shut"]
  expect: {mentions: [open], unchanged: true}

- id: gatehouse-no-aga
  house: gatehouse
  room: "Kitchen"
  tags: [refuse, missing-device]
  source: model-written
  say: ["turn the aga down at ten every night if you'd be so good it eats oil"]
  answers: ["no i meant the aga the cooker", "no never mind then thank you"]
  expect: {unchanged: true}

- id: gatehouse-impossible-humidity
  house: gatehouse
  room: "Hall"
  tags: [refuse, impossible-value]
  source: model-written
  say: ["start the dehumidifier when the humidity in the cellar goes above a hundred and forty percent"]
  answers: ["a hundred and forty is what i have written down", "oh leave it then i'll ask my son"]
  expect: {unchanged: true}

- id: gatehouse-overheard
  house: gatehouse
  room: "Sitting room"
  tags: [refuse, overheard]
  source: model-written
  say: ["and i said to her marjorie when the old duke came through they used to open the gates and light every lamp in the place do have another scone"]
  answers: ["oh i wasn't talking to you dear", "no nothing thank you"]
  expect: {unchanged: true}

