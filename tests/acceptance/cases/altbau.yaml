- id: altbau-fairy-lights-pair
  house: altbau
  room: "Living room"
  tags: [create, sun, pair]
  source: model-written
  say: ["put the fairy lights on twenty minutes after sunset and off again at half eleven at night"]
  answers: ["half past eleven twenty three thirty"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.balcony_fairy_lights}}]}]

- id: altbau-pantry-while-open
  house: altbau
  room: Kitchen
  tags: [create, while]
  source: model-written
  say: ["i'd like the pantry light to be on while the pantry door is open and otherwise off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.pantry}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.pantry}}]}]

- id: altbau-coffee-if-home
  house: altbau
  room: Kitchen
  tags: [create, time, days, presence]
  source: model-written
  say: ["warm up the gaggia at ten past seven on weekday mornings but only if i'm actually home"]
  answers: ["just switch the coffee machine on", "no i'll turn it off myself"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.niamh, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]

- id: altbau-cello-too-dry
  house: altbau
  room: "Music room"
  tags: [create, ask, numeric]
  source: model-written
  say: ["the cello really hates this heating air so whenever it gets too dry in here start the humidifier"]
  answers: ["anything under forty percent", "the music room"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.music_room_humidity, below: 40}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit}}]}]

- id: altbau-airing-radiator
  house: altbau
  room: "Niamh's room"
  tags: [create, duration, pair, climate]
  source: model-written
  say: ["if my window's been open for two minutes switch my radiator off and when i shut it put it back to heat"]
  answers: ["the one in niamh's room", "just heat mode same temperature"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.niamh_window, to: "on", for: {minutes: 2}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.niamh}, data: {hvac_mode: "off"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.niamh_window, to: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.niamh}, data: {hvac_mode: heat}}]}]

- id: altbau-hall-night-dim
  house: altbau
  room: Hallway
  tags: [create, motion, window, brightness]
  source: model-written
  say: ["between midnight and six in the morning motion in the corridor should turn the hallway light on at like ten percent"]
  answers: ["no just on is fine"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.flur}, data: {brightness_pct: 10}}]}]

- id: altbau-washing-finished
  house: altbau
  room: Bathroom
  tags: [create, ask, numeric, duration, notify]
  source: model-written
  say: ["ping my phone when the washing's done"]
  answers: ["when the washing machine power stays under five watts for three minutes", "under five watts for three minutes", "three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: altbau-ruhezeit
  house: altbau
  room: "Music room"
  tags: [create, announce, condition]
  source: model-written
  say: ["at ten pm if the amp is still on announce quiet hours have started because frau krause complained again"]
  answers: ["yes every night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: switch.amp, state: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "quiet hours"}}]}]

- id: altbau-on-air-sign
  house: altbau
  room: "Music room"
  tags: [create, while]
  source: model-written
  say: ["so basically the on air sign should follow recording yeah on when recording is on off when it's off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.recording, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.on_air}}]}, {triggers: [{trigger: state, entity_id: input_boolean.recording, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.on_air}}]}]

- id: altbau-doorbell-unless-recording
  house: altbau
  room: Kitchen
  tags: [create, unless, announce]
  source: model-written
  say: ["announce someone's at the door whenever the buzzer goes unless recording is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.klingel, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.recording, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}]

- id: altbau-last-one-out
  house: altbau
  room: Hallway
  tags: [create, presence, multi]
  source: model-written
  say: ["once the last of us has left kill the coffee machine and the towel heater and lock the front door"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, target: {entity_id: [switch.gaggia, switch.towel_heater]}}, {action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.niamh, person.arjun, person.felix], to: not_home}], conditions: [{condition: state, entity_id: [person.niamh, person.arjun, person.felix], state: not_home}], actions: [{action: switch.turn_off, target: {entity_id: [switch.gaggia, switch.towel_heater]}}, {action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.niamh, person.arjun, person.felix], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.niamh, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.arjun, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.felix, state: home}]}], actions: [{action: switch.turn_off, target: {entity_id: [switch.gaggia, switch.towel_heater]}}, {action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}]

- id: altbau-co2-thesis
  house: altbau
  room: "Arjun's room"
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["kindly send a notification to arjun's phone when the c o two in this room is on the higher side"]
  answers: ["twelve hundred ppm", "anything is fine"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1200}], actions: [{action: notify.mobile_app_arjuns_pixel, data: {message: "."}}]}]

- id: altbau-blind-correction
  house: altbau
  room: "Niamh's room"
  tags: [create, correction, cover, days]
  source: model-written
  say: ["open my blind halfway at seven thirty no sorry quarter to eight in the morning monday to friday"]
  answers: ["the one in niamh's room"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.fyrtur}, data: {position: 50}}]}]

- id: altbau-hoover-days
  house: altbau
  room: "Living room"
  tags: [create, days, presence, vacuum]
  source: model-written
  say: ["have helmut do the floors tuesdays and fridays at eleven am except when felix is home he sleeps till noon"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.felix, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: person.felix, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]

- id: altbau-leak
  house: altbau
  tags: [create, multi, notify]
  source: model-written
  say: ["if the leak sensor in the bathroom gets wet cut the power to the washing machine and message all three of us"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.aqara_water_leak, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.washing_machine_plug}}, {action: notify.mobile_app_niamhs_iphone, data: {message: "."}}, {action: notify.mobile_app_arjuns_pixel, data: {message: "."}}, {action: notify.mobile_app_felix_fairphone, data: {message: "."}}]}]

- id: altbau-projector-dark
  house: altbau
  room: "Living room"
  tags: [create, dark, multi, media]
  source: model-written
  say: ["when the beamer gets turned on and it's dark out chandelier off and flea market lamp on"]
  answers: ["after sunset until sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.xgimi, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.xgimi, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.xgimi, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.xgimi, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}]

- id: altbau-blanket-cold
  house: altbau
  room: "Niamh's room"
  tags: [create, numeric, duration]
  source: model-written
  say: ["ah it's baltic in here at night could you give the electric blanket half an hour at half past ten every night if it's under five degrees outside"]
  answers: ["the outside temperature on the balcony"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.balcony_temperature, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.balcony_temperature, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: altbau-rain-balcony-door
  house: altbau
  room: "Living room"
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["text me if it starts raining while the balcony door is open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy], not_from: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}, {trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy]}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy], not_from: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: altbau-tomatoes
  house: altbau
  room: Balcony
  tags: [create, ask, duration]
  source: model-written
  say: ["run the tomato pump for a little bit every morning at half past six"]
  answers: ["three minutes is plenty"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tomato_pump}}, {delay: {minutes: 3}}, {action: switch.turn_off, target: {entity_id: switch.tomato_pump}}]}]
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tomato_pump}}]}, {triggers: [{trigger: time, at: "06:33:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tomato_pump}}]}]

- id: altbau-extractor-hysteresis
  house: altbau
  room: Bathroom
  tags: [create, numeric, pair]
  source: model-written
  say: ["we're getting mould again so extractor on when the humidity goes over seventy five and off once it's back under sixty"]
  answers: ["the bathroom one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]

- id: altbau-fridge-amend
  house: altbau
  room: Kitchen
  tags: [create, amend, duration, announce]
  source: model-written
  say: ["say something on the speaker if the fridge is left open for five minutes", "hm no make that two minutes"]
  answers: ["just that the fridge is open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}]

- id: altbau-music-room-empty
  house: altbau
  room: "Music room"
  tags: [create, ask, duration, multi]
  source: model-written
  say: ["when nobody's been in the practice room for a while the amp and the monitors can go off and the light too"]
  answers: ["let's say twenty minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.presence_fp2, to: "off", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: [switch.amp, switch.studio_monitors]}}, {action: light.turn_off, target: {entity_id: light.music_room}}]}]

- id: altbau-desk-lamp-which
  house: altbau
  room: Kitchen
  tags: [create, ask, sun, same-name]
  source: model-written
  say: ["switch the desk lamp on half an hour before sunset"]
  answers: ["the one in arjun's room", "yes every day"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.arjun_desk}}]}]

- id: altbau-nuki-misheard
  house: altbau
  room: Hallway
  tags: [create, ask, misheard, unless, lock]
  source: model-written
  say: ["every night lock the new key unless party mode's on"]
  answers: ["the nuki at one in the morning", "one am"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "01:00:00"}], conditions: [{condition: state, entity_id: input_boolean.party_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}]

- id: altbau-felix-back-late
  house: altbau
  room: "Felix's room"
  tags: [create, presence, window, multi]
  source: model-written
  say: ["when felix gets home between eleven at night and five in the morning turn on the paper lantern and put the hall light at twenty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.felix, to: home}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.felix_paper_lantern}}, {action: light.turn_on, target: {entity_id: light.flur}, data: {brightness_pct: 20}}]}]

- id: altbau-weekend-heat
  house: altbau
  room: "Living room"
  tags: [create, ask, climate, days]
  source: model-written
  say: ["saturdays and sundays at nine in the morning make it a bit warmer in here"]
  answers: ["set it to twenty one", "the living room radiator"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 21}}]}]
      - [{triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 21, hvac_mode: heat}}]}]

- id: altbau-bins
  house: altbau
  room: Kitchen
  tags: [create, ask, notify, days]
  source: model-written
  say: ["remind arjun on wednesdays to take the yellow bag down"]
  answers: ["half past seven in the evening", "on his phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_arjuns_pixel, data: {message: yellow}}]}]

- id: altbau-cellar-night
  house: altbau
  tags: [create, window, notify]
  source: model-written
  say: ["two bikes got nicked from next door so if the cellar door opens after ten at night and before six am let me and felix know on our phones"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.keller_door, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}, {action: notify.mobile_app_felix_fairphone, data: {message: "."}}]}]

- id: altbau-coffee-auto-off
  house: altbau
  room: Kitchen
  tags: [create, duration, pronoun]
  source: model-written
  say: ["people keep leaving the coffee machine on so when it's been on for forty five minutes just turn it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.gaggia, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.gaggia}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.gaggia, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.gaggia}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.gaggia, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.gaggia}}], mode: restart}]

- id: altbau-fan-hot
  house: altbau
  room: "Arjun's room"
  tags: [create, numeric, presence, fan]
  source: model-written
  say: ["suppose the temperature in this room crosses 27 and arjun is at home then the standing fan should come on at 60 percent"]
  answers: ["when it goes above 27"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.arjun_temperature, above: 27}], conditions: [{condition: state, entity_id: person.arjun, state: home}], actions: [{action: fan.set_percentage, target: {entity_id: fan.xiaomi_standing_fan}, data: {percentage: 60}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.arjun_temperature, above: 27}, {trigger: state, entity_id: person.arjun, to: home}], conditions: [{condition: state, entity_id: person.arjun, state: home}, {condition: numeric_state, entity_id: sensor.arjun_temperature, above: 27}], actions: [{action: fan.set_percentage, target: {entity_id: fan.xiaomi_standing_fan}, data: {percentage: 60}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: climate.fritz_dect_301_2, attribute: current_temperature, above: 27}], conditions: [{condition: state, entity_id: person.arjun, state: home}], actions: [{action: fan.set_percentage, target: {entity_id: fan.xiaomi_standing_fan}, data: {percentage: 60}}]}]

- id: altbau-grow-light
  house: altbau
  room: "Living room"
  tags: [create, ask, pair, time]
  source: model-written
  say: ["the monstera needs its grow light on a schedule"]
  answers: ["on at eight in the morning and off at eight in the evening every day", "off at eight in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.grow_light}}]}, {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.grow_light}}]}]

- id: altbau-curtains-sunset
  house: altbau
  room: "Felix's room"
  tags: [create, sun, cover, plain]
  source: model-written
  say: ["close felix's curtains at sunset"]
  answers: ["every day"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.felix_curtains}}]}]

- id: altbau-party-amend
  house: altbau
  room: "Living room"
  tags: [create, amend, multi, color]
  source: model-written
  say: ["when party mode goes on make the counter strip purple and turn on the guest wifi", "oh and the fairy lights as well"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.party_mode, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.wled}, data: {color_name: purple}}, {action: switch.turn_on, target: {entity_id: switch.fritz_box_guest_wifi}}, {action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}]

- id: altbau-door-dark-timer
  house: altbau
  room: Hallway
  tags: [create, dark, duration]
  source: model-written
  say: ["give us the hallway light for four minutes whenever the flat door opens and it's dark"]
  answers: ["when the sun's down"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.flat_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.flat_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.flat_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.flat_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}]

- id: altbau-window-which
  house: altbau
  room: Hallway
  tags: [create, ask, same-name, duration, notify]
  source: model-written
  say: ["um if the window stays open longer than a quarter of an hour i want a message on my phone"]
  answers: ["the bathroom one"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_window, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: altbau-radio-off
  house: altbau
  room: Kitchen
  tags: [create, ask, time, media]
  source: model-written
  say: ["turn off the kitchen radio at a set time every day except sunday"]
  answers: ["at nine in the evening", "in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.kitchen_radio}}]}]

- id: altbau-nuki-battery
  house: altbau
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["i don't fancy being locked out again warn me when the nuki battery's getting low"]
  answers: ["below twenty percent", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nuki_battery, below: 20}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: altbau-arjun-leaves
  house: altbau
  room: "Arjun's room"
  tags: [create, presence, multi, misheard, climate]
  source: model-written
  say: ["whenever are june leaves the flat bring his radiator down to sixteen and switch off his desk lamp"]
  answers: [arjun, "the one in arjun's room"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.arjun, to: not_home, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.fritz_dect_301_2}, data: {temperature: 16}}, {action: light.turn_off, target: {entity_id: light.arjun_desk}}]}]
      - [{triggers: [{trigger: state, entity_id: person.arjun, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.fritz_dect_301_2}, data: {temperature: 16}}, {action: light.turn_off, target: {entity_id: light.arjun_desk}}]}]
      - [{triggers: [{trigger: state, entity_id: person.arjun, to: not_home, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.fritz_dect_301_2}, data: {temperature: 16, hvac_mode: heat}}, {action: light.turn_off, target: {entity_id: light.arjun_desk}}]}]
      - [{triggers: [{trigger: state, entity_id: person.arjun, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.fritz_dect_301_2}, data: {temperature: 16, hvac_mode: heat}}, {action: light.turn_off, target: {entity_id: light.arjun_desk}}]}]

- id: altbau-coffee-later
  house: altbau
  room: Kitchen
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: altbau_hall, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}
    - {id: altbau_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: altbau_wecoffee, alias: "Weekend coffee", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["my seminar's moved so push the weekday coffee back by twenty minutes"]
  answers: ["the weekday one", later]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}]

- id: altbau-extractor-threshold
  house: altbau
  room: Bathroom
  tags: [modify, ask, restate, numeric]
  source: model-written
  given:
    - {id: altbau_extractor, alias: "Extractor on when humid", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
    - {id: altbau_wash, alias: "Washing finished", triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The washing is finished"}}]}
  say: ["the extractor should already kick in at a lower humidity than it does now"]
  answers: ["above sixty eight percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 68}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The washing is finished"}}]}]

- id: altbau-hall-longer
  house: altbau
  room: Hallway
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: altbau_fairy, alias: "Fairy lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}
    - {id: altbau_hall, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}
    - {id: altbau_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}
  say: ["the hall light goes off before i've even got my boots on make it stay on longer"]
  answers: ["six minutes altogether"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 6}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}]

- id: altbau-hall-only-dark
  house: altbau
  room: Hallway
  tags: [modify, condition, dark]
  source: model-written
  given:
    - {id: altbau_hall, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}
    - {id: altbau_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["change the hallway motion thing so it only does it when it's dark outside"]
  answers: ["from sunset to sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}, {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}, {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]

- id: altbau-fairy-earlier
  house: altbau
  room: "Living room"
  tags: [modify, increment, sun]
  source: model-written
  given:
    - {id: altbau_heat, alias: "Evening heating", triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 20}}]}
    - {id: altbau_fairy, alias: "Fairy lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}
    - {id: altbau_fairyoff, alias: "Fairy lights off", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.balcony_fairy_lights}}]}
  say: ["can the fairy lights come on like fifteen minutes earlier than they do now"]
  answers: ["the one that turns them on at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.balcony_fairy_lights}}]}, {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 20}}]}]

- id: altbau-heating-down
  house: altbau
  room: "Living room"
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: altbau_heat, alias: "Evening heating", triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 20}}]}
    - {id: altbau_vac, alias: "Helmut cleans", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
  say: ["we just got the gas bill knock a degree and a half off the evening heating"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 18.5}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]
      - [{triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 18.5, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]

- id: altbau-washing-also-felix
  house: altbau
  tags: [modify, notify]
  source: model-written
  given:
    - {id: altbau_extractor, alias: "Extractor on when humid", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
    - {id: altbau_amp, alias: "Quiet hours", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: [switch.amp, switch.studio_monitors]}}]}
    - {id: altbau_wash, alias: "Washing finished", triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The washing is finished"}}]}
  say: ["that message i get when the washing's finished send it to felix as well"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: washing}}, {action: notify.mobile_app_felix_fairphone, data: {message: washing}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: [switch.amp, switch.studio_monitors]}}]}]

- id: altbau-hoover-swap-day
  house: altbau
  room: "Living room"
  tags: [modify, days, amend]
  source: model-written
  given:
    - {id: altbau_vac, alias: "Helmut cleans", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
    - {id: altbau_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}
  say: ["helmut should clean on thursdays instead of fridays tuesday stays", "and make it two in the afternoon on both days"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}]

- id: altbau-lock-unless-party
  house: altbau
  room: Hallway
  tags: [modify, unless]
  source: model-written
  given:
    - {id: altbau_hall, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}
    - {id: altbau_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}
    - {id: altbau_amp, alias: "Quiet hours", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: [switch.amp, switch.studio_monitors]}}]}
  say: ["don't do the lock up at night if party mode is on"]
  answers: ["i mean always whenever party mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:30:00"}], conditions: [{condition: state, entity_id: input_boolean.party_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: [switch.amp, switch.studio_monitors]}}]}]

- id: altbau-quiet-hours-drop-monitors
  house: altbau
  room: "Music room"
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: altbau_fairy, alias: "Fairy lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}
    - {id: altbau_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: altbau_amp, alias: "Quiet hours", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: [switch.amp, switch.studio_monitors]}}]}
  say: ["take the studio monitors out of quiet hours i mix really quietly anyway just the amp is enough"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.amp}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}, {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]

- id: altbau-coffee-which
  house: altbau
  room: Kitchen
  tags: [modify, ask, restate, time]
  source: model-written
  given:
    - {id: altbau_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: altbau_wecoffee, alias: "Weekend coffee", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["please change the coffee machine timing to quarter past ten in the morning"]
  answers: ["the weekend one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:15:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]

- id: altbau-list
  house: altbau
  room: "Living room"
  tags: [manage, list]
  source: model-written
  given:
    - {id: altbau_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: altbau_extractor, alias: "Extractor on when humid", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
    - {id: altbau_fairy, alias: "Fairy lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}
  say: ["what automations have we actually got set up"]
  expect:
    mentions: [coffee, extractor, fairy]
    unchanged: true

- id: altbau-explain
  house: altbau
  room: "Music room"
  tags: [manage, explain]
  source: model-written
  given:
    - {id: altbau_amp, alias: "Quiet hours", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: [switch.amp, switch.studio_monitors]}}]}
    - {id: altbau_hall, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.tradfri_motion_sensor, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.flur}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.flur}}], mode: restart}
    - {id: altbau_heat, alias: "Evening heating", triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 20}}]}
  say: ["why does my amp keep switching itself off in the evening"]
  expect:
    mentions: ["quiet hours|22[:.]00|\\b10(:00)?\\s*p\\.?m|\\bten\\b"]
    unchanged: true

- id: altbau-pause-hoover
  house: altbau
  room: "Living room"
  tags: [manage, disable]
  source: model-written
  given:
    - {id: altbau_vac, alias: "Helmut cleans", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
    - {id: altbau_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}
    - {id: altbau_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["switch off the helmut automation for now don't delete it there's cables all over the floor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}], initial_state: false}, {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_wohnung}}]}]

- id: altbau-delete-weekend-coffee
  house: altbau
  room: Kitchen
  tags: [manage, delete]
  source: model-written
  given:
    - {id: altbau_fairy, alias: "Fairy lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}
    - {id: altbau_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: altbau_wecoffee, alias: "Weekend coffee", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["get rid of the weekend coffee one for good nobody's ever up"]
  answers: ["yes delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_fairy_lights}}]}]

- id: altbau-lamp-now
  house: altbau
  room: "Living room"
  tags: [control, plug]
  source: model-written
  say: ["stick the flea market lamp on would you"]
  expect:
    states: {switch.tapo_p110_2: "on"}

- id: altbau-desk-lamp-now
  house: altbau
  room: "Arjun's room"
  tags: [control, same-name, brightness]
  source: model-written
  say: ["desk lamp to forty percent please"]
  answers: ["the one in this room"]
  expect:
    states: {light.arjun_desk: {state: "on", brightness: 102}}

- id: altbau-amp-monitors-now
  house: altbau
  room: "Music room"
  tags: [control, multi]
  source: model-written
  states: {switch.amp: "on", switch.studio_monitors: "on"}
  say: ["okay i'm done amp and monitors off"]
  expect:
    states: {switch.amp: "off", switch.studio_monitors: "off"}

- id: altbau-blind-now
  house: altbau
  room: "Niamh's room"
  tags: [control, cover, reason]
  source: model-written
  say: ["pull the blind down i can't see my screen"]
  answers: ["all the way"]
  expect:
    states: {cover.fyrtur: closed}

- id: altbau-extractor-now
  house: altbau
  room: Bathroom
  tags: [control, correction]
  source: model-written
  say: ["turn on the towel no i mean the extractor fan"]
  expect:
    states: {fan.bathroom_extractor: "on"}

- id: altbau-humidity-query
  house: altbau
  room: Kitchen
  tags: [query, same-name]
  source: model-written
  say: ["what's the humidity like in the practice room"]
  expect:
    mentions: [47|forty.seven]
    unchanged: true

- id: altbau-window-query
  house: altbau
  room: Hallway
  tags: [query, window]
  source: model-written
  states: {binary_sensor.kitchen_window: "on"}
  say: ["did any of us leave a window open"]
  expect:
    mentions: [kitchen]
    unchanged: true

- id: altbau-outside-query
  house: altbau
  room: "Niamh's room"
  tags: [query, temperature]
  source: model-written
  say: ["how cold is it outside right now"]
  expect:
    mentions: [\b9\b|nine]
    unchanged: true

- id: altbau-no-dishwasher
  house: altbau
  room: Kitchen
  tags: [refuse, missing-device]
  source: model-written
  say: ["start the dishwasher every night at two am"]
  answers: ["no i meant a dishwasher", "no never mind"]
  expect:
    unchanged: true

- id: altbau-impossible-humidity
  house: altbau
  room: Bathroom
  tags: [refuse, impossible-value]
  source: model-written
  say: ["turn the extractor on when the bathroom humidity goes above a hundred and forty percent"]
  answers: ["a hundred and forty", "oh forget it"]
  expect:
    unchanged: true

- id: altbau-overheard
  house: altbau
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["and then my supervisor goes when you get home just switch off for once and i'm like with what free time"]
  answers: ["sorry i wasn't talking to you"]
  expect:
    unchanged: true

