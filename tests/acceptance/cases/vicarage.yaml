- id: vicarage-lantern-sunset
  house: vicarage
  tags: [create, sun]
  source: model-written
  say: ["put the porch lantern on at sunset every day"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}]
- id: vicarage-morning-prayer
  house: vicarage
  tags: [create, time, pair, weekday]
  source: model-written
  say: ["i say morning prayer in the study so monday to thursday could the heater in there come on at quarter past six and go off again at eight"]
  answers: ["in the morning", "eight in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu]}], actions: [{action: switch.turn_on, target: {entity_id: switch.study_heater}}]}, {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.study_heater}}]}]
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu]}], actions: [{action: switch.turn_on, target: {entity_id: switch.study_heater}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.study_heater}}]}]
- id: vicarage-coffee-morning
  house: vicarage
  tags: [create, time, multi]
  source: model-written
  say: ["wednesdays at half nine in the morning it's the coffee morning so tea urn on parish room lights on and the radiator in there up to twenty"]
  answers: ["every wednesday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tea_urn}}, {action: light.turn_on, target: {entity_id: light.parish_room}}, {action: climate.set_temperature, target: {entity_id: climate.parish_room_radiator}, data: {temperature: 20}}]}]
      - [{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tea_urn}}, {action: light.turn_on, target: {entity_id: light.parish_room}}, {action: climate.set_temperature, target: {entity_id: climate.parish_room_radiator}, data: {temperature: 20, hvac_mode: heat}}]}]
- id: vicarage-urn-left-on
  house: vicarage
  tags: [create, duration]
  source: model-written
  say: ["people will keep leaving the urn on so if it's been on for two hours just switch it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.tea_urn, to: "on", for: {minutes: 120}}], actions: [{action: switch.turn_off, target: {entity_id: switch.tea_urn}}]}]
      - [{mode: single, triggers: [{trigger: state, entity_id: switch.tea_urn, to: "on"}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.tea_urn}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: switch.tea_urn, to: "on"}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.tea_urn}}]}]
- id: vicarage-oil-low
  house: vicarage
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["let martin know when the oil is getting low"]
  answers: ["under twenty five percent", "25 percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 25}], actions: [{action: notify.mobile_app_martins_pixel, data: {message: .}}]}]
- id: vicarage-tyler-up
  house: vicarage
  tags: [create, window, multi]
  source: model-written
  say: ["if tyler's door opens between eleven at night and six in the morning put the landing light on at fifteen percent and send me a message"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tyler_door, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 15}}, {action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
- id: vicarage-gate-path
  house: vicarage
  tags: [create, dark, delay]
  source: model-written
  say: ["light up the church path for five minutes whenever the churchyard gate opens after dark"]
  answers: ["the church path lights"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: state, entity_id: binary_sensor.churchyard_gate, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.church_path}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.church_path}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.churchyard_gate, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.church_path}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.church_path}}]}]
      - [{mode: single, triggers: [{trigger: state, entity_id: binary_sensor.churchyard_gate, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.church_path}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.church_path}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.churchyard_gate, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.church_path}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.church_path}}]}]
- id: vicarage-window-radiator
  house: vicarage
  tags: [create, pair, duration, pronoun]
  source: model-written
  say: ["when kayleigh's window has been open three minutes turn her radiator off and when she shuts it put it back on"]
  answers: ["just back on to heat"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kayleigh_window, to: "on", for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.kayleigh_radiator}, data: {hvac_mode: "off"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.kayleigh_window, to: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.kayleigh_radiator}, data: {hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kayleigh_window, to: "on", for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.kayleigh_radiator}, data: {hvac_mode: "off"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.kayleigh_window, to: "off"}], actions: [{action: climate.turn_on, target: {entity_id: climate.kayleigh_radiator}}]}]
- id: vicarage-cellar-flood
  house: vicarage
  tags: [create, multi, notify]
  source: model-written
  say: ["water in the cellar start the sump pump and text both me and martin whenever that happens"]
  answers: ["when the flood sensor gets wet"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sump_pump}}, {action: notify.mobile_app_ruths_iphone, data: {message: .}}, {action: notify.mobile_app_martins_pixel, data: {message: .}}]}]
- id: vicarage-damp
  house: vicarage
  tags: [create, ask, numeric]
  source: model-written
  say: ["um i'd like the dehumidifier to come on by itself when it gets too damp down in the cellar"]
  answers: ["over seventy five percent", "seventy five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 75}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}]
- id: vicarage-doorbell-dnd
  house: vicarage
  tags: [create, unless, announce]
  source: model-written
  say: ["announce there's someone at the door when the doorbell goes unless do not disturb is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.do_not_disturb, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}]
- id: vicarage-curtains-offset
  house: vicarage
  tags: [create, sun, offset, multi]
  source: model-written
  say: ["draw the sitting room curtains twenty minutes before sunset to keep the warmth in and pop the standard lamp on at the same time"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_3}}]}]
- id: vicarage-blanket-cold
  house: vicarage
  tags: [create, time, condition, duration]
  source: model-written
  say: ["at 9:45 pm if it's below 5 degrees outside give us 45 minutes of the electric blanket"]
  answers: ["every night", "the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:45:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "21:45:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "21:45:00"}], conditions: [{condition: numeric_state, entity_id: weather.met_office, attribute: temperature, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
- id: vicarage-kayleigh-home
  house: vicarage
  tags: [create, presence, misheard, weekday]
  source: model-written
  say: ["message me when kaylee gets home but only on weekdays"]
  answers: ["yes kayleigh"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.kayleigh, to: home}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.kayleigh, zone: zone.home, event: enter}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
- id: vicarage-school-wake
  house: vicarage
  tags: [create, time, unless]
  source: model-written
  say: ["monday to friday open tyler's blind at ten past seven in the morning except when school holidays is switched on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: cover.open_cover, target: {entity_id: cover.tyler_blind}}]}]
- id: vicarage-leds-correct
  house: vicarage
  tags: [create, time, correction]
  source: model-written
  say: ["kayleigh's leds need to go off at ten no make that half past ten at night sunday to thursday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, target: {entity_id: light.kayleigh_leds}}]}]
- id: vicarage-immersion-when
  house: vicarage
  tags: [create, ask, time, duration]
  source: model-written
  say: ["run the immersion for an hour every day"]
  answers: ["start it at half past five in the morning", "in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}, {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}]
- id: vicarage-back-door-open
  house: vicarage
  room: Kitchen
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["we're heating half of norfolk here if the back door's left open for a while say shut the back door over the speaker"]
  answers: ["four minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 4}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shut the back door"}}]}]
- id: vicarage-study-empty
  house: vicarage
  room: Study
  tags: [create, duration, room]
  source: model-written
  say: ["once there's been nobody in here for a quarter of an hour the heater and the anglepoise can both go off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.study_presence, to: "off", for: {minutes: 15}}], actions: [{action: switch.turn_off, target: {entity_id: switch.study_heater}}, {action: light.turn_off, target: {entity_id: light.anglepoise}}]}]
- id: vicarage-extractor
  house: vicarage
  tags: [create, numeric, pair]
  source: model-written
  say: ["bathroom humidity over 78 extractor on and then off again when it's back under 62"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 62}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]
- id: vicarage-lock-amend
  house: vicarage
  tags: [create, time, amend]
  source: model-written
  say: ["lock the front door every night at half past ten", "oh and turn the porch light off then as well"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: light.turn_off, target: {entity_id: light.porch_lantern}}]}]
- id: vicarage-which-bedside
  house: vicarage
  room: "Our bedroom"
  tags: [create, ask, time, device]
  source: model-written
  say: ["on sundays have the bedside lamp come on at six in the morning at forty percent"]
  answers: ["mine ruth's", "ruth's bedside lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: light.turn_on, target: {entity_id: light.ruth_bedside}, data: {brightness_pct: 40}}]}]
- id: vicarage-frost
  house: vicarage
  tags: [create, ask, numeric]
  source: model-written
  say: ["martin's worried about his geraniums can the greenhouse heater kick in when it turns cold outside"]
  answers: ["below three degrees", "the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: weather.met_office, attribute: temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]
- id: vicarage-rain-french
  house: vicarage
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["should it start raining while the french windows are open ping my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.french_windows, state: "on"}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy]}, {trigger: state, entity_id: binary_sensor.french_windows, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.french_windows, state: "on"}, {condition: state, entity_id: weather.met_office, state: [rainy]}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.french_windows, state: "on"}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.french_windows, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.french_windows, state: "on"}, {condition: state, entity_id: weather.met_office, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.french_windows, state: "on"}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.french_windows, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.french_windows, state: "on"}, {condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.french_windows, state: "on"}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.french_windows, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.french_windows, state: "on"}, {condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: .}}]}]
- id: vicarage-all-out
  house: vicarage
  tags: [create, presence, multi]
  source: model-written
  say: ["knock the heating down to fourteen and lock the front door when the last of us goes out"]
  answers: ["the hive thermostat"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 14}}, {action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.ruth, person.martin, person.kayleigh, person.tyler], to: not_home}], conditions: [{condition: state, entity_id: [person.ruth, person.martin, person.kayleigh, person.tyler], state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 14}}, {action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 14, hvac_mode: heat}}, {action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.ruth, person.martin, person.kayleigh, person.tyler], to: not_home}], conditions: [{condition: state, entity_id: [person.ruth, person.martin, person.kayleigh, person.tyler], state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 14, hvac_mode: heat}}, {action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]
- id: vicarage-ruth-late
  house: vicarage
  tags: [create, presence, dark, multi]
  source: model-written
  say: ["when i get back from a meeting or whatever and it's dark i'd love the porch lantern and the hall light to come on"]
  answers: ["whenever i arrive home"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.ruth, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}, {action: light.turn_on, target: {entity_id: light.hall}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.ruth, zone: zone.home, event: enter}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}, {action: light.turn_on, target: {entity_id: light.hall}}]}]
      - [{triggers: [{trigger: state, entity_id: person.ruth, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}, {action: light.turn_on, target: {entity_id: light.hall}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.ruth, zone: zone.home, event: enter}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}, {action: light.turn_on, target: {entity_id: light.hall}}]}]
- id: vicarage-washing
  house: vicarage
  tags: [create, ask, numeric, duration, notify]
  source: model-written
  say: ["tell martin when the washing's finished"]
  answers: ["when the washing machine power has been under five watts for three minutes", "three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_martins_pixel, data: {message: .}}]}]
- id: vicarage-freezer
  house: vicarage
  tags: [create, numeric, negative, duration]
  source: model-written
  say: ["all the lunch club food is in the chest freezer so if it's warmer than minus twelve for half an hour i want a notification saying check the freezer"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: -12, for: {minutes: 30}}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: "check the freezer"}}]}]
- id: vicarage-tyler-cold
  house: vicarage
  tags: [create, numeric, window]
  source: model-written
  say: ["if the temperature in tyler's room drops under fifteen between seven pm and seven am set his radiator to nineteen"]
  answers: ["the temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tyler_temperature, below: 15}], conditions: [{condition: time, after: "19:00:00", before: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tyler_radiator}, data: {temperature: 19}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tyler_temperature, below: 15}, {trigger: time, at: "19:00:00"}], conditions: [{condition: time, after: "19:00:00", before: "07:00:00"}, {condition: numeric_state, entity_id: sensor.tyler_temperature, below: 15}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tyler_radiator}, data: {temperature: 19}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tyler_temperature, below: 15}], conditions: [{condition: time, after: "19:00:00", before: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tyler_radiator}, data: {temperature: 19, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tyler_temperature, below: 15}, {trigger: time, at: "19:00:00"}], conditions: [{condition: time, after: "19:00:00", before: "07:00:00"}, {condition: numeric_state, entity_id: sensor.tyler_temperature, below: 15}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tyler_radiator}, data: {temperature: 19, hvac_mode: heat}}]}]
- id: vicarage-bins
  house: vicarage
  tags: [create, ask, time, notify]
  source: model-written
  say: ["remind martin to put the bins out on monday evenings"]
  answers: ["half past seven", "on his phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: time, weekday: [mon]}], actions: [{action: notify.mobile_app_martins_pixel, data: {message: bin}}]}]
- id: vicarage-landing-motion
  house: vicarage
  tags: [create, motion, pair]
  source: model-written
  say: ["landing light on when there's movement up there and off once it's been still for two minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, target: {entity_id: light.landing}}]}]
- id: vicarage-lamp-while-dnd
  house: vicarage
  tags: [create, while, colour]
  source: model-written
  say: ["while do not disturb is on i want the angle poise on and red and it can go off when that's switched off"]
  answers: ["yes the anglepoise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.do_not_disturb, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.anglepoise}, data: {color_name: red}}]}, {triggers: [{trigger: state, entity_id: input_boolean.do_not_disturb, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.anglepoise}}]}]
- id: vicarage-hoover-ampm
  house: vicarage
  tags: [create, ask, time, condition]
  source: model-written
  say: ["send the hoover round at eleven on tuesdays and fridays as long as i'm not in"]
  answers: ["in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: person.ruth, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}]
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.ruth, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}]
- id: vicarage-garage-check
  house: vicarage
  tags: [create, time, condition, notify]
  source: model-written
  say: ["at nine each evening check whether the garage is still open and if it is close it and tell martin"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_martins_pixel, data: {message: .}}]}]
- id: vicarage-night-light-amend
  house: vicarage
  tags: [create, time, amend, colour]
  source: model-written
  say: ["tyler doesn't like the dark so every evening at half seven put his night light on orange at thirty percent", "actually make it twenty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.tyler_night_light}, data: {color_name: orange, brightness_pct: 20}}]}]
- id: vicarage-either-door
  house: vicarage
  tags: [create, multi-trigger, window, notify]
  source: model-written
  say: ["if the front door or the back door gets opened between midnight and five in the morning hall light on and alert me and martin"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.back_door], to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {action: notify.mobile_app_ruths_iphone, data: {message: .}}, {action: notify.mobile_app_martins_pixel, data: {message: .}}]}]
- id: vicarage-telly-dim
  house: vicarage
  room: "Sitting room"
  tags: [create, ask, media, dark]
  source: model-written
  say: ["dim the big light when the telly goes on if it's dark out"]
  answers: ["twenty five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_tv, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_tv, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_tv, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room}, data: {brightness_pct: 25}}]}]
- id: vicarage-stuffy
  house: vicarage
  tags: [create, ask, action, numeric]
  source: model-written
  say: ["everyone nods off at pcc so i want something for when the co2 in the parish room goes above twelve hundred"]
  answers: ["send a message to my phone saying open a window"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.parish_room_co2, above: 1200}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: "open a window"}}]}]
- id: vicarage-heat-earlier
  house: vicarage
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15}}]}
    - {id: heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}
    - {id: porch, alias: "Porch lantern at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
  say: ["it's perishing when we get up bring the morning heating forward so it starts half an hour earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}]
- id: vicarage-setback-warmer
  house: vicarage
  tags: [modify, increment, value]
  source: model-written
  given:
    - {id: heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15}}]}
  say: ["make the night setback a degree warmer"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}]
- id: vicarage-oil-threshold
  house: vicarage
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: bell, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: "Someone is at the door"}}]}
    - {id: oil, alias: "Low oil warning", triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_martins_pixel, data: {message: "Order more oil"}}]}
    - {id: urn, alias: "Coffee morning urn", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tea_urn}}]}
  say: ["deliveries are taking weeks so martin should get that oil warning at thirty five percent instead"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 35}], actions: [{action: notify.mobile_app_martins_pixel, data: {message: "Order more oil"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: "Someone is at the door"}}]}, {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tea_urn}}]}]
- id: vicarage-urn-day
  house: vicarage
  tags: [modify, restate, weekday]
  source: model-written
  given:
    - {id: porch, alias: "Porch lantern at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
    - {id: urn, alias: "Coffee morning urn", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tea_urn}}]}
    - {id: blanket, alias: "Electric blanket", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
  say: ["coffee morning's moved to thursdays can you change the urn to match"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tea_urn}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]
- id: vicarage-path-longer
  house: vicarage
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: porch, alias: "Porch lantern at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
    - {id: path, alias: "Church path lights", mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.churchyard_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.church_path}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.church_path}}]}
  say: ["the church path lights go out before the bell ringers get to the end make them stay on longer"]
  answers: ["eight minutes altogether"]
  expect:
    automations:
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.churchyard_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.church_path}}, {delay: {minutes: 8}}, {action: light.turn_off, target: {entity_id: light.church_path}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}]
- id: vicarage-bedtime-telly
  house: vicarage
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15}}]}
    - {id: bed, alias: "Tyler bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.tyler_blind}}, {action: light.turn_on, target: {entity_id: light.tyler_night_light}, data: {brightness_pct: 20}}, {action: media_player.turn_off, target: {entity_id: media_player.samsung_tv}}]}
    - {id: blanket, alias: "Electric blanket", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
  say: ["take the telly out of tyler's bedtime one the rest can stay"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.tyler_blind}}, {action: light.turn_on, target: {entity_id: light.tyler_night_light}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]
- id: vicarage-blanket-condition
  house: vicarage
  tags: [modify, add-condition]
  source: model-written
  given:
    - {id: towel, alias: "Towel rail", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
    - {id: blanket, alias: "Electric blanket", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
  say: ["only do the electric blanket one if i'm at home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}], conditions: [{condition: state, entity_id: person.ruth, state: home}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
- id: vicarage-bell-martin
  house: vicarage
  tags: [modify, add-action, notify]
  source: model-written
  given:
    - {id: oil, alias: "Low oil warning", triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_martins_pixel, data: {message: "Order more oil"}}]}
    - {id: bell, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: "Someone is at the door"}}]}
    - {id: porch, alias: "Porch lantern at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
  say: ["you know i get a message when the doorbell goes well send it to martin too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: "Someone is at the door"}}, {action: notify.mobile_app_martins_pixel, data: {message: .}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_martins_pixel, data: {message: "Order more oil"}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}]
- id: vicarage-porch-offset
  house: vicarage
  tags: [modify, restate, sun]
  source: model-written
  given:
    - {id: path, alias: "Church path lights", mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.churchyard_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.church_path}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.church_path}}]}
    - {id: porch, alias: "Porch lantern at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
  say: ["from now on the porch lantern should come on half an hour before sunset rather than at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.churchyard_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.church_path}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.church_path}}]}]
- id: vicarage-heat-sunday
  house: vicarage
  tags: [modify, add-day]
  source: model-written
  given:
    - {id: towel, alias: "Towel rail", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
    - {id: heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15}}]}
  say: ["add sundays to the morning heating i've got the eight o'clock communion"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15}}]}]
- id: vicarage-towel-time
  house: vicarage
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}
    - {id: towel, alias: "Towel rail", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
    - {id: bed, alias: "Tyler bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.tyler_blind}}, {action: light.turn_on, target: {entity_id: light.tyler_night_light}, data: {brightness_pct: 20}}, {action: media_player.turn_off, target: {entity_id: media_player.samsung_tv}}]}
  say: ["er the towel rail's coming on at the wrong time can we change that"]
  answers: ["quarter to seven in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}, {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.tyler_blind}}, {action: light.turn_on, target: {entity_id: light.tyler_night_light}, data: {brightness_pct: 20}}, {action: media_player.turn_off, target: {entity_id: media_player.samsung_tv}}]}]
- id: vicarage-list
  house: vicarage
  tags: [manage, list]
  source: model-written
  given:
    - {id: porch, alias: "Porch lantern at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
    - {id: oil, alias: "Low oil warning", triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_martins_pixel, data: {message: "Order more oil"}}]}
    - {id: blanket, alias: "Electric blanket", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
  say: ["remind me what automations we've got"]
  expect:
    mentions: [porch, oil, blanket]
    unchanged: true
- id: vicarage-explain
  house: vicarage
  tags: [manage, explain]
  source: model-written
  given:
    - {id: bed, alias: "Tyler bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.tyler_blind}}, {action: light.turn_on, target: {entity_id: light.tyler_night_light}, data: {brightness_pct: 20}}, {action: media_player.turn_off, target: {entity_id: media_player.samsung_tv}}]}
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15}}]}
  say: ["what exactly does the tyler bedtime one do"]
  expect:
    mentions: [blind, "night light"]
    unchanged: true
- id: vicarage-pause-urn
  house: vicarage
  tags: [manage, disable]
  source: model-written
  given:
    - {id: urn, alias: "Coffee morning urn", triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tea_urn}}]}
    - {id: porch, alias: "Porch lantern at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
    - {id: heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}
  say: ["there's no coffee morning for a bit so switch off the urn automation but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tea_urn}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}]
- id: vicarage-delete-blanket
  house: vicarage
  tags: [manage, delete]
  source: model-written
  given:
    - {id: towel, alias: "Towel rail", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
    - {id: blanket, alias: "Electric blanket", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
    - {id: bell, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: "Someone is at the door"}}]}
  say: ["get rid of the electric blanket automation altogether"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], actions: [{action: notify.mobile_app_ruths_iphone, data: {message: "Someone is at the door"}}]}]
- id: vicarage-now-heater
  house: vicarage
  room: Study
  tags: [control, switch, room]
  source: model-written
  say: ["put the heater on in here would you"]
  expect:
    states: {switch.study_heater: "on"}
- id: vicarage-now-lamp
  house: vicarage
  tags: [control, plug]
  source: model-written
  states: {switch.tapo_p100_3: "on"}
  say: ["standard lamp off please"]
  expect:
    states: {switch.tapo_p100_3: "off"}
- id: vicarage-now-radiator
  house: vicarage
  tags: [control, climate]
  source: model-written
  say: ["the mothers union have turned up early set the parish room radiator to twenty one"]
  expect:
    states: {climate.parish_room_radiator: {state: heat, temperature: 21}}
- id: vicarage-now-two
  house: vicarage
  tags: [control, multi]
  source: model-written
  say: ["shut tyler's blind and put his night light on"]
  expect:
    states: {cover.tyler_blind: closed, light.tyler_night_light: "on"}
- id: vicarage-now-which
  house: vicarage
  room: "Our bedroom"
  tags: [control, ask]
  source: model-written
  states: {light.ruth_bedside: "on", light.martin_bedside: "on"}
  say: ["turn off the bedside lamp"]
  answers: [martin's]
  expect:
    states: {light.martin_bedside: "off"}
- id: vicarage-q-oil
  house: vicarage
  tags: [query, sensor]
  source: model-written
  say: ["how much oil have we got left"]
  expect:
    mentions: [42|forty.two]
    unchanged: true
- id: vicarage-q-study
  house: vicarage
  room: Study
  tags: [query, room]
  source: model-written
  say: ["how cold is it in here"]
  expect:
    mentions: [15\.5|fifteen]
    unchanged: true
- id: vicarage-q-window
  house: vicarage
  tags: [query, binary]
  source: model-written
  states: {binary_sensor.kayleigh_window: "on"}
  say: ["has kayleigh left her window open"]
  expect:
    mentions: [\bopen\b|\byes\b]
    unchanged: true
- id: vicarage-no-hens
  house: vicarage
  tags: [refuse, missing]
  source: model-written
  say: ["shut the hen house door at sunset every night"]
  answers: ["no the one on the hen house", "no never mind then"]
  expect:
    unchanged: true
- id: vicarage-no-value
  house: vicarage
  tags: [refuse, impossible]
  source: model-written
  say: ["turn on the extractor when the bathroom humidity goes over a hundred and forty percent"]
  answers: ["oh never mind leave it"]
  expect:
    unchanged: true
- id: vicarage-overheard
  house: vicarage
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["so i said to the archdeacon when the lights went off in the middle of evensong we just carried on singing"]
  expect:
    unchanged: true
