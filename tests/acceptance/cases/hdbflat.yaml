- id: hdbflat-heater-weekday-morning
  house: hdbflat
  tags: [create, time, pair, days]
  source: model-written
  say: ["on the heater at five fifty every weekday morning then off it at six thirty"]
  answers: ["six thirty am also weekdays"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
      - - {triggers: [{trigger: time, at: "05:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
      - - {triggers: [{trigger: time, at: "05:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}

- id: hdbflat-heater-forgotten
  house: hdbflat
  tags: [create, ask, duration]
  source: model-written
  say: ["aiyo these people always forget if the water heater is left on too long just switch it off"]
  answers: ["twenty five minutes enough already"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on", for: {minutes: 25}}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
      - - {triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on"}], actions: [{delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.joven_heater}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on"}], actions: [{delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.joven_heater}}], mode: restart}

- id: hdbflat-aircon-handover-fan
  house: hdbflat
  tags: [create, time, multi]
  source: model-written
  say: ["every night 3 am off the master aircon and on the fan there at forty percent"]
  answers: ["the fanco in the master room"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "03:00:00"}], actions: [{action: climate.turn_off, target: {entity_id: climate.master_aircon}}, {action: fan.turn_on, target: {entity_id: fan.master_fanco}, data: {percentage: 40}}]}

- id: hdbflat-rain-yard-window
  house: hdbflat
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["if it starts raining and the yard window is still open message jasmine to bring in the clothes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.yard_window, state: "on"}], actions: [{action: notify.mobile_app_jasmines_phone, data: {message: clothes}}]}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.yard_window, state: "on"}], actions: [{action: notify.mobile_app_jasmines_phone, data: {message: clothes}}]}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.yard_window, state: "on"}], actions: [{action: notify.mobile_app_jasmines_phone, data: {message: clothes}}]}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.yard_window, state: "on"}], actions: [{action: notify.mobile_app_jasmines_phone, data: {message: clothes}}]}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], conditions: [{condition: state, entity_id: binary_sensor.yard_window, state: "on"}], actions: [{action: notify.mobile_app_jasmines_phone, data: {message: clothes}}]}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.yard_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.yard_window, state: "on"}, {condition: state, entity_id: weather.tampines, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_jasmines_phone, data: {message: clothes}}]}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.yard_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.yard_window, state: "on"}, {condition: state, entity_id: weather.tampines, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_jasmines_phone, data: {message: clothes}}]}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy]}, {trigger: state, entity_id: binary_sensor.yard_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.yard_window, state: "on"}, {condition: state, entity_id: weather.tampines, state: [rainy]}], actions: [{action: notify.mobile_app_jasmines_phone, data: {message: clothes}}]}

- id: hdbflat-ah-ma-room-hot
  house: hdbflat
  tags: [create, ask, numeric, presence]
  source: model-written
  say: ["my mother won't on the fan herself so when her room gets hot turn it on for her but only if ah ma is home"]
  answers: ["above thirty degrees", "the standing fan in ah ma's room"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.ah_ma_temperature, above: 30}], conditions: [{condition: state, entity_id: person.ah_ma, state: home}], actions: [{action: fan.turn_on, target: {entity_id: fan.ah_ma_standing_fan}}]}

- id: hdbflat-altar-sunset
  house: hdbflat
  tags: [create, sun, pair, misheard]
  source: model-written
  say: ["switch on the alter lamp fifteen minutes before sunset and off at eleven pm"]
  answers: ["the altar lamp in the hall"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_altar}}]}

- id: hdbflat-night-walkway
  house: hdbflat
  tags: [create, motion, window, delay]
  source: model-written
  say: ["between 11 pm and 6 am got movement in the corridor then corridor light twenty percent and off again after three minutes"]
  answers: ["three minutes after it comes on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 20}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.corridor}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 20}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.corridor}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 20}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "off", for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.corridor}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 20}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "off", for: {minutes: 3}}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.corridor}}]}

- id: hdbflat-call-button
  house: hdbflat
  tags: [create, notify, multi]
  source: model-written
  say: ["when ah ma presses her call button alert my phone and jasmine's phone and put her light on full"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ah_ma_call_button, to: "on"}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "."}}, {action: notify.mobile_app_jasmines_phone, data: {message: "."}}, {action: light.turn_on, target: {entity_id: light.ah_ma_room}, data: {brightness_pct: 100}}]}

- id: hdbflat-window-open-aircon
  house: hdbflat
  room: Master bedroom
  tags: [create, duration, here]
  source: model-written
  say: ["window here open more than two minutes cut the aircon electricity so expensive"]
  answers: ["master room", "the master aircon"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.master_window, to: "on", for: {minutes: 2}}], actions: [{action: climate.turn_off, target: {entity_id: climate.master_aircon}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.master_window, to: "on", for: {minutes: 2}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: climate.master_aircon, state: "off"}]}], actions: [{action: climate.turn_off, target: {entity_id: climate.master_aircon}}]}

- id: hdbflat-all-out
  house: hdbflat
  tags: [create, presence, multi]
  source: model-written
  say: ["shut down all four aircons and the water heater once everybody has left the house"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, target: {entity_id: [climate.daikinap40211, climate.master_aircon, climate.sensibo_sky, climate.kids_aircon]}}, {action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
      - - {triggers: [{trigger: state, entity_id: [person.kelvin, person.jasmine, person.ah_ma, person.ethan], to: not_home}], conditions: [{condition: state, entity_id: [person.kelvin, person.jasmine, person.ah_ma, person.ethan], state: not_home}], actions: [{action: climate.turn_off, target: {entity_id: [climate.daikinap40211, climate.master_aircon, climate.sensibo_sky, climate.kids_aircon]}}, {action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}

- id: hdbflat-haze
  house: hdbflat
  tags: [create, ask, numeric]
  source: model-written
  say: ["haze coming again so whenever the psi is high run the purifier at full speed"]
  answers: ["over one hundred"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.nea_psi_east, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}, data: {percentage: 100}}]}

- id: hdbflat-ethan-home
  house: hdbflat
  tags: [create, presence, days, window]
  source: model-written
  say: ["ping me when ethan reaches home weekdays only between one and six in the afternoon"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.ethan, to: home}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: time, after: "13:00:00", before: "18:00:00"}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "."}}]}

- id: hdbflat-washer-done
  house: hdbflat
  tags: [create, numeric, duration, announce]
  source: model-written
  say: ["when the washing machine power drops below five watts for three minutes announce clothes ready to hang"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 3}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "ready to hang"}}]}

- id: hdbflat-shelter-light
  house: hdbflat
  room: Bomb shelter
  tags: [create, pair, plain]
  source: model-written
  say: ["bomb shelter door open light on door close light off"]
  answers: ["the bomb shelter light", "yes every time"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.bomb_shelter_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.bomb_shelter}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.bomb_shelter_door, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.bomb_shelter}}]}

- id: hdbflat-precool-which
  house: hdbflat
  tags: [create, ask, climate, time]
  source: model-written
  say: ["start the aircon at nine forty five every night cool twenty four degrees"]
  answers: ["the children's one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.kids_aircon}, data: {temperature: 24, hvac_mode: cool}}]}
      - - {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: climate.turn_on, target: {entity_id: climate.kids_aircon}}, {action: climate.set_temperature, target: {entity_id: climate.kids_aircon}, data: {temperature: 24}}]}

- id: hdbflat-robot-days
  house: hdbflat
  tags: [create, time, days, unless]
  source: model-written
  say: ["run the robot monday wednesday friday at 10 am unless ah ma is at home she scared she will trip"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.ah_ma, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: person.ah_ma, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}

- id: hdbflat-toilet-humidity
  house: hdbflat
  tags: [create, numeric, pair]
  source: model-written
  say: ["common toilet humidity goes past eighty five on the exhaust and when it comes back under seventy five off it"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.common_toilet_humidity, above: 85}], actions: [{action: fan.turn_on, target: {entity_id: fan.common_toilet_exhaust}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.common_toilet_humidity, below: 75}], actions: [{action: fan.turn_off, target: {entity_id: fan.common_toilet_exhaust}}]}

- id: hdbflat-lock-at-night
  house: hdbflat
  tags: [create, ask, time, condition]
  source: model-written
  say: ["lock the main door at bedtime every night in case nobody did"]
  answers: ["quarter to eleven at night"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_ydm7116}}]}
      - - {triggers: [{trigger: time, at: "22:45:00"}], conditions: [{condition: state, entity_id: lock.yale_ydm7116, state: unlocked}], actions: [{action: lock.lock, target: {entity_id: lock.yale_ydm7116}}]}
      - - {triggers: [{trigger: time, at: "22:45:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: lock.yale_ydm7116, state: locked}]}], actions: [{action: lock.lock, target: {entity_id: lock.yale_ydm7116}}]}

- id: hdbflat-west-sun
  house: hdbflat
  tags: [create, time, condition, correction, cover]
  source: model-written
  say: ["our hall gets the west sun so at two no sorry two thirty pm close the living curtain if the hall is above thirty degrees"]
  answers: ["the temperature sensor in the living room", "every day"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "14:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.living_temperature, above: 30}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_curtain}}]}

- id: hdbflat-door-dark
  house: hdbflat
  tags: [create, dark, delay]
  source: model-written
  say: ["give me the entrance light for five minutes when the main door opens after dark"]
  answers: ["sunset to sunrise"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.entrance}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.entrance}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.entrance}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.main_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.entrance}}], mode: restart}

- id: hdbflat-fridge-open
  house: hdbflat
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["make an announcement if somebody leaves the fridge open for a while"]
  answers: ["two minutes", "just say the fridge is open"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}

- id: hdbflat-tv-evening
  house: hdbflat
  room: Living room
  tags: [create, media, multi, window]
  source: model-written
  say: ["tv comes on between seven pm and eleven pm then downlights off and cove light thirty percent"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.prism_q55, to: "on"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_downlights}}, {action: light.turn_on, target: {entity_id: light.cove_light}, data: {brightness_pct: 30}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.prism_q55, from: "off"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_downlights}}, {action: light.turn_on, target: {entity_id: light.cove_light}, data: {brightness_pct: 30}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.prism_q55, from: "off", to: "on"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_downlights}}, {action: light.turn_on, target: {entity_id: light.cove_light}, data: {brightness_pct: 30}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.prism_q55, from: "off", to: ["on", playing, idle, paused]}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_downlights}}, {action: light.turn_on, target: {entity_id: light.cove_light}, data: {brightness_pct: 30}}]}

- id: hdbflat-pills
  house: hdbflat
  tags: [create, ask, time, announce]
  source: model-written
  say: ["can help me remind ah ma on the speaker every day at eight say time for your blood pressure medicine"]
  answers: ["at night after her dinner"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "blood pressure"}}]}

- id: hdbflat-hall-empty
  house: hdbflat
  room: Living room
  tags: [create, duration, multi]
  source: model-written
  say: ["nobody in the hall for fifteen minutes then the kdk the aircon and the downlights all can off"]
  answers: ["the living room ones"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "off", for: {minutes: 15}}], actions: [{action: fan.turn_off, target: {entity_id: fan.kdk_u60fw}}, {action: climate.turn_off, target: {entity_id: climate.daikinap40211}}, {action: light.turn_off, target: {entity_id: light.living_downlights}}]}

- id: hdbflat-airpot-amend
  house: hdbflat
  room: Kitchen
  tags: [create, amend, time, days]
  source: model-written
  say: ["turn on the air pot at 6 15 every morning", "wait except sunday"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.zojirushi_airpot}}]}

- id: hdbflat-leak
  house: hdbflat
  tags: [create, notify, plain]
  source: model-written
  say: ["text jasmine if the leak sensor in the yard gets wet"]
  answers: ["just say got water in the yard"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_leak, to: "on"}], actions: [{action: notify.mobile_app_jasmines_phone, data: {message: "."}}]}

- id: hdbflat-kids-door-aircon
  house: hdbflat
  tags: [create, while, duration, notify]
  source: model-written
  say: ["i want to know if the kids leave their door open five minutes while their aircon is running"]
  answers: ["send to my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kids_door, to: "on", for: {minutes: 5}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: climate.kids_aircon, state: "off"}]}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kids_door, to: "on", for: {minutes: 5}}], conditions: [{condition: state, entity_id: climate.kids_aircon, state: cool}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kids_door, to: "on", for: {minutes: 5}}], conditions: [{condition: state, entity_id: climate.kids_aircon, state: [cool, dry, fan_only]}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kids_door, to: "on", for: {minutes: 5}}, {trigger: state, entity_id: climate.kids_aircon, from: "off"}], conditions: [{condition: state, entity_id: binary_sensor.kids_door, state: "on", for: {minutes: 5}}, {condition: not, conditions: [{condition: state, entity_id: climate.kids_aircon, state: "off"}]}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kids_door, to: "on", for: {minutes: 5}}, {trigger: state, entity_id: climate.kids_aircon, to: cool, for: {minutes: 5}}], conditions: [{condition: state, entity_id: binary_sensor.kids_door, state: "on", for: {minutes: 5}}, {condition: not, conditions: [{condition: state, entity_id: climate.kids_aircon, state: "off"}]}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "."}}]}

- id: hdbflat-home-hot
  house: hdbflat
  tags: [create, presence, condition, climate]
  source: model-written
  say: ["when i reach home and the living room is over twenty nine degrees put the aircon there to cool twenty five"]
  answers: ["the living room temperature sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.kelvin, to: home}], conditions: [{condition: numeric_state, entity_id: sensor.living_temperature, above: 29}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40211}, data: {temperature: 25, hvac_mode: cool}}]}
      - - {triggers: [{trigger: state, entity_id: person.kelvin, to: home}], conditions: [{condition: numeric_state, entity_id: sensor.living_temperature, above: 29}], actions: [{action: climate.turn_on, target: {entity_id: climate.daikinap40211}}, {action: climate.set_temperature, target: {entity_id: climate.daikinap40211}, data: {temperature: 25}}]}

- id: hdbflat-dehumidifier
  house: hdbflat
  tags: [create, ask, numeric]
  source: model-written
  say: ["jasmine's bags growing mould already so when the storeroom is too damp start the novita"]
  answers: ["more than seventy percent"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bomb_shelter_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.novita_nd292}}]}

- id: hdbflat-school-wake
  house: hdbflat
  tags: [create, ask, time, multi, days]
  source: model-written
  say: ["on school days wake the children up their ceiling light to hundred percent and their aircon off"]
  answers: ["six ten am monday to friday", "monday to friday"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.kids_ceiling}, data: {brightness_pct: 100}}, {action: climate.turn_off, target: {entity_id: climate.kids_aircon}}]}

- id: hdbflat-toilet-long
  house: hdbflat
  tags: [create, duration, window, notify]
  source: model-written
  say: ["uh i worry she falls down so if someone is in the common toilet for twenty minutes between midnight and six am notify me"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.common_toilet_presence, to: "on", for: {minutes: 20}}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "."}}]}

- id: hdbflat-doorbell-lamp
  house: hdbflat
  tags: [create, ask, delay]
  source: model-written
  say: ["ah ma cannot hear the doorbell so when it rings switch on a light for one minute"]
  answers: ["the one in her room", "ah ma's room"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.ah_ma_room}}, {delay: {minutes: 1}}, {action: light.turn_off, target: {entity_id: light.ah_ma_room}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.ah_ma_room}}, {delay: {minutes: 1}}, {action: light.turn_off, target: {entity_id: light.ah_ma_room}}], mode: restart}

- id: hdbflat-weekend-curtain
  house: hdbflat
  tags: [create, ask, cover, sun, days]
  source: model-written
  say: ["open the master curtain partway half an hour after sunrise on weekends"]
  answers: ["forty percent"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunrise, offset: "00:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.master_curtain}, data: {position: 40}}]}

- id: hdbflat-smoke
  house: hdbflat
  tags: [create, multi, notify, announce]
  source: model-written
  say: ["smoke detector goes off then unlock the yale on the corridor light and message both me and jasmine"]
  answers: ["when it detects smoke", "yes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}], actions: [{action: lock.unlock, target: {entity_id: lock.yale_ydm7116}}, {action: light.turn_on, target: {entity_id: light.corridor}}, {action: notify.mobile_app_kelvins_phone, data: {message: "."}}, {action: notify.mobile_app_jasmines_phone, data: {message: "."}}]}

- id: hdbflat-lock-battery
  house: hdbflat
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["warn me when the yale battery is running low last time we got locked out"]
  answers: ["below twenty five percent", "my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.yale_battery, below: 25}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "."}}]}

- id: hdbflat-study-lamp
  house: hdbflat
  room: Kids room
  tags: [create, ask, time, days, amend]
  source: model-written
  say: ["kill the study lamp at ten thirty sunday to thursday", "and the kids ceiling light also"]
  answers: ["at night lah"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.sonoff_s26_study_lamp}}, {action: light.turn_off, target: {entity_id: light.kids_ceiling}}]}

- id: hdbflat-rack-rain
  house: hdbflat
  room: Service yard
  tags: [create, ask, weather, delay]
  source: model-written
  say: ["run the steigen dryer for some time whenever it starts to rain"]
  answers: ["one and a half hours"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring, lightning-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.steigen_dry}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.steigen_dry}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring, lightning-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.steigen_dry}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.steigen_dry}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring]}], actions: [{action: switch.turn_on, target: {entity_id: switch.steigen_dry}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.steigen_dry}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring]}], actions: [{action: switch.turn_on, target: {entity_id: switch.steigen_dry}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.steigen_dry}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.steigen_dry}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.steigen_dry}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.steigen_dry}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.steigen_dry}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.steigen_dry}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.steigen_dry}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.steigen_dry}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.steigen_dry}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: switch.turn_on, target: {entity_id: switch.steigen_dry}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.steigen_dry}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: weather.tampines, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: switch.turn_on, target: {entity_id: switch.steigen_dry}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.steigen_dry}}], mode: restart}

- id: hdbflat-dinner-fan
  house: hdbflat
  tags: [create, ask, state, window]
  source: model-written
  say: ["when the dining light comes on between six and nine pm on the fan too and when that light goes off the fan also off"]
  answers: ["the wall fan at the dining", "off any time"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: light.dining_pendant, to: "on"}], conditions: [{condition: time, after: "18:00:00", before: "21:00:00"}], actions: [{action: fan.turn_on, target: {entity_id: fan.dining_wall_fan}}]}
        - {triggers: [{trigger: state, entity_id: light.dining_pendant, to: "off"}], actions: [{action: fan.turn_off, target: {entity_id: fan.dining_wall_fan}}]}
      - - {triggers: [{trigger: state, entity_id: light.dining_pendant, to: "on"}], conditions: [{condition: time, after: "18:00:00", before: "21:00:00"}], actions: [{action: fan.turn_on, target: {entity_id: fan.dining_wall_fan}}]}
        - {triggers: [{trigger: state, entity_id: light.dining_pendant, to: "off"}], conditions: [{condition: time, after: "18:00:00", before: "21:00:00"}], actions: [{action: fan.turn_off, target: {entity_id: fan.dining_wall_fan}}]}

- id: hdbflat-mod-heater-earlier
  house: hdbflat
  tags: [modify, time, increment]
  source: model-written
  given:
    - {id: heater_morning, alias: "Morning water heater", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}]}
    - {id: heater_cutoff, alias: "Heater auto off", triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
    - {id: altar_sunset, alias: "Altar lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
  say: ["the morning heater make it twenty minutes earlier water not hot enough"]
  answers: ["the one that turns it on at six"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}]}
        - {triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}

- id: hdbflat-mod-cutoff-restate
  house: hdbflat
  tags: [modify, duration, restate]
  source: model-written
  given:
    - {id: heater_morning, alias: "Morning water heater", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}]}
    - {id: heater_cutoff, alias: "Heater auto off", triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
  say: ["from now on the heater should go off after fifteen minutes not thirty"]
  answers: ["the auto off one", "change the existing one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}]}
        - {triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on", for: {minutes: 15}}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}

- id: hdbflat-mod-aircon-warmer
  house: hdbflat
  tags: [modify, ask, climate, increment]
  source: model-written
  given:
    - {id: kids_aircon_night, alias: "Kids aircon at bedtime", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.kids_aircon}, data: {temperature: 25, hvac_mode: cool}}]}
    - {id: master_aircon_night, alias: "Master aircon at bedtime", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}]}
    - {id: robot_clean, alias: "Robot cleaning", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
  say: ["the bedtime aircon too cold raise it one degree"]
  answers: ["the kids one", "yes the automation"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.kids_aircon}, data: {temperature: 26, hvac_mode: cool}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}]}
        - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}

- id: hdbflat-mod-robot-saturday
  house: hdbflat
  tags: [modify, days]
  source: model-written
  given:
    - {id: robot_clean, alias: "Robot cleaning", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
    - {id: altar_sunset, alias: "Altar lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
  say: ["add saturday to the robot cleaning and take out tuesday"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [thu, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}

- id: hdbflat-mod-fan-only-home
  house: hdbflat
  tags: [modify, condition, presence]
  source: model-written
  given:
    - {id: ah_ma_fan, alias: "Ah Ma fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.ah_ma_temperature, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.ah_ma_standing_fan}}]}
    - {id: purifier_pm, alias: "Purifier on bad air", triggers: [{trigger: numeric_state, entity_id: sensor.mi_air_purifier_4_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}
    - {id: heater_cutoff, alias: "Heater auto off", triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
  say: ["that one where ah ma's fan comes on when it's hot don't do it if she's out"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.ah_ma_temperature, above: 30}], conditions: [{condition: state, entity_id: person.ah_ma, state: home}], actions: [{action: fan.turn_on, target: {entity_id: fan.ah_ma_standing_fan}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.mi_air_purifier_4_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}
        - {triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.ah_ma_temperature, above: 30}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.ah_ma, state: not_home}]}], actions: [{action: fan.turn_on, target: {entity_id: fan.ah_ma_standing_fan}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.mi_air_purifier_4_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}
        - {triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}

- id: hdbflat-mod-doorbell-jasmine
  house: hdbflat
  tags: [modify, notify]
  source: model-written
  given:
    - {id: doorbell_alert, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "Someone is at the door"}}]}
    - {id: corridor_night, alias: "Corridor night light", triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.corridor}}], mode: restart}
  say: ["doorbell alert send to jasmine also can"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "Someone is at the door"}}, {action: notify.mobile_app_jasmines_phone, data: {message: "."}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.corridor}}], mode: restart}

- id: hdbflat-mod-corridor-longer
  house: hdbflat
  tags: [modify, ask, delay]
  source: model-written
  given:
    - {id: corridor_night, alias: "Corridor night light", triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.corridor}}], mode: restart}
    - {id: doorbell_alert, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "Someone is at the door"}}]}
    - {id: altar_sunset, alias: "Altar lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
  say: ["the corridor night light goes off before my mother reaches the toilet keep it on longer"]
  answers: ["make it six minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 30}}, {delay: {minutes: 6}}, {action: light.turn_off, target: {entity_id: light.corridor}}], mode: restart}
        - {triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "Someone is at the door"}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}

- id: hdbflat-mod-midnight-altar
  house: hdbflat
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: midnight_off, alias: "Midnight all off", triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_downlights}}, {action: fan.turn_off, target: {entity_id: fan.kdk_u60fw}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110_altar}}]}
    - {id: altar_sunset, alias: "Altar lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
  say: ["leave the altar lamp out of the midnight all off ah ma wants it on whole night"]
  answers: ["the midnight all off"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_downlights}}, {action: fan.turn_off, target: {entity_id: fan.kdk_u60fw}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}

- id: hdbflat-mod-purifier-threshold
  house: hdbflat
  tags: [modify, numeric, correction]
  source: model-written
  given:
    - {id: purifier_pm, alias: "Purifier on bad air", triggers: [{trigger: numeric_state, entity_id: sensor.mi_air_purifier_4_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}
    - {id: ah_ma_fan, alias: "Ah Ma fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.ah_ma_temperature, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.ah_ma_standing_fan}}]}
  say: ["purifier keeps starting every time we fry fish change the thirty five to fifty actually make it sixty"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.mi_air_purifier_4_pm25, above: 60}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.ah_ma_temperature, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.ah_ma_standing_fan}}]}

- id: hdbflat-mod-altar-fixed-time
  house: hdbflat
  tags: [modify, restate, trigger]
  source: model-written
  given:
    - {id: altar_sunset, alias: "Altar lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
    - {id: midnight_off, alias: "Midnight all off", triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_downlights}}, {action: fan.turn_off, target: {entity_id: fan.kdk_u60fw}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110_altar}}]}
    - {id: heater_morning, alias: "Morning water heater", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}]}
  say: ["altar lamp no need follow sunset anymore just on it at six thirty pm"]
  answers: ["the altar lamp at sunset one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "18:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
        - {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_downlights}}, {action: fan.turn_off, target: {entity_id: fan.kdk_u60fw}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110_altar}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}]}

- id: hdbflat-mod-master-add-curtain
  house: hdbflat
  tags: [modify, add-action, amend]
  source: model-written
  given:
    - {id: master_aircon_night, alias: "Master aircon at bedtime", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}]}
    - {id: kids_aircon_night, alias: "Kids aircon at bedtime", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.kids_aircon}, data: {temperature: 25, hvac_mode: cool}}]}
  say: ["when the master aircon starts at bedtime close the master curtain at the same time put it in the same automation", "oh and shift the whole thing to eleven pm"]
  answers: ["the master aircon at bedtime one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.master_aircon}, data: {temperature: 24, hvac_mode: cool}}, {action: cover.close_cover, target: {entity_id: cover.master_curtain}}]}
        - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.kids_aircon}, data: {temperature: 25, hvac_mode: cool}}]}

- id: hdbflat-list
  house: hdbflat
  tags: [manage, list]
  source: model-written
  given:
    - {id: heater_morning, alias: "Morning water heater", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}]}
    - {id: robot_clean, alias: "Robot cleaning", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
    - {id: doorbell_alert, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "Someone is at the door"}}]}
  say: ["what automations we got ah"]
  expect:
    mentions: [heater, "robot|roborock", doorbell]
    unchanged: true

- id: hdbflat-explain
  house: hdbflat
  tags: [manage, explain]
  source: model-written
  given:
    - {id: ah_ma_fan, alias: "Ah Ma fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.ah_ma_temperature, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.ah_ma_standing_fan}}]}
    - {id: purifier_pm, alias: "Purifier on bad air", triggers: [{trigger: numeric_state, entity_id: sensor.mi_air_purifier_4_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.mi_air_purifier_4}}]}
    - {id: altar_sunset, alias: "Altar lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
  say: ["how come ah ma's fan comes on by itself"]
  answers: ["the standing fan"]
  expect:
    mentions: ["30|thirty"]
    unchanged: true

- id: hdbflat-disable
  house: hdbflat
  tags: [manage, disable]
  source: model-written
  given:
    - {id: heater_morning, alias: "Morning water heater", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}]}
    - {id: heater_cutoff, alias: "Heater auto off", triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
    - {id: kids_aircon_night, alias: "Kids aircon at bedtime", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.kids_aircon}, data: {temperature: 25, hvac_mode: cool}}]}
  say: ["school holidays now pause the morning heater automation don't delete"]
  answers: ["the six o clock one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.joven_heater}}], initial_state: false}
        - {triggers: [{trigger: state, entity_id: switch.joven_heater, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.joven_heater}}]}
        - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.kids_aircon}, data: {temperature: 25, hvac_mode: cool}}]}

- id: hdbflat-delete
  house: hdbflat
  tags: [manage, delete]
  source: model-written
  given:
    - {id: robot_clean, alias: "Robot cleaning", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
    - {id: doorbell_alert, alias: "Doorbell alert", triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "Someone is at the door"}}]}
    - {id: altar_sunset, alias: "Altar lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}
  say: ["robot cleaning schedule we not using already delete it"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: notify.mobile_app_kelvins_phone, data: {message: "Someone is at the door"}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_altar}}]}

- id: hdbflat-now-heater
  house: hdbflat
  tags: [control, switch]
  source: model-written
  say: ["eh on the heater i want to bathe"]
  expect:
    states: {switch.joven_heater: "on"}

- id: hdbflat-now-fan-here
  house: hdbflat
  room: Ah Ma room
  tags: [control, fan, here]
  source: model-written
  say: ["fan sixty percent"]
  answers: ["the standing fan here"]
  expect:
    states: {fan.ah_ma_standing_fan: {state: "on", percentage: 60}}

- id: hdbflat-now-two-off
  house: hdbflat
  tags: [control, multi]
  source: model-written
  states: {light.kitchen: "on", light.yard: "on", light.dining_pendant: "on"}
  say: ["off the kitchen light and the yard one"]
  expect:
    states: {light.kitchen: "off", light.yard: "off"}

- id: hdbflat-now-aircon-which
  house: hdbflat
  room: Kitchen
  tags: [control, ask, climate]
  source: model-written
  states: {climate.master_aircon: cool, climate.kids_aircon: cool, climate.sensibo_sky: cool}
  say: ["switch off the aircon in the bedroom"]
  answers: ["master room"]
  expect:
    states: {climate.master_aircon: "off"}

- id: hdbflat-now-curtain
  house: hdbflat
  room: Living room
  tags: [control, cover, correction]
  source: model-written
  say: ["close the master no the living curtain so glaring"]
  expect:
    states: {cover.living_curtain: closed}

- id: hdbflat-q-temp
  house: hdbflat
  tags: [query, sensor]
  source: model-written
  say: ["how hot is ah ma's room now"]
  expect:
    mentions: ["28|twenty.eight"]
    unchanged: true

- id: hdbflat-q-heater
  house: hdbflat
  tags: [query, state]
  source: model-written
  states: {switch.joven_heater: "on"}
  say: ["heater still on or not"]
  expect:
    mentions: ["\\bon\\b"]
    unchanged: true

- id: hdbflat-q-windows
  house: hdbflat
  tags: [query, window]
  source: model-written
  states: {binary_sensor.yard_window: "on"}
  say: ["going to rain any window still open"]
  expect:
    mentions: [yard]
    unchanged: true

- id: hdbflat-no-hood
  house: hdbflat
  room: Kitchen
  tags: [refuse, missing]
  source: model-written
  say: ["turn on the cooker hood whenever the gas stove is lit"]
  answers: ["no the cooker hood", "never mind then"]
  expect:
    unchanged: true

- id: hdbflat-no-impossible
  house: hdbflat
  tags: [refuse, value]
  source: model-written
  say: ["every night at ten put the kdk to two hundred fifty percent"]
  answers: ["two hundred fifty percent", "cannot then forget it"]
  expect:
    unchanged: true

- id: hdbflat-no-overheard
  house: hdbflat
  room: Dining
  tags: [refuse, overheard]
  source: model-written
  say: ["ya lor then i told her when her son comes back he also never off the aircon one what to do"]
  answers: ["not talking to you"]
  expect:
    unchanged: true
