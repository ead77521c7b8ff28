- id: maisonette-fairy-lights-pair
  house: maisonette
  tags: [create, sun, pair]
  source: model-written
  say: ["have the fairy lights come on at sunset and go off again at half ten"]
  answers: ["half ten at night"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.fairy_lights}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.fairy_lights}}]}

- id: maisonette-kettle-earlies
  house: maisonette
  tags: [create, time, condition]
  source: model-written
  say: ["when dean's on earlies stick the kettle on at ten past four in the morning"]
  answers: ["ten past four any day that dean on earlies is switched on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "04:10:00"}], conditions: [{condition: state, entity_id: input_boolean.dean_on_earlies, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kettle}}]}

- id: maisonette-term-time-lamp
  house: maisonette
  room: Bedroom
  tags: [create, time, days, unless]
  source: model-written
  say: ["put my bedside lamp on at forty percent at quarter to seven weekday mornings unless it's the school holidays"]
  answers: ["simone's bedside lamp"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.simones_bedside}, data: {brightness_pct: 40}}]}

- id: maisonette-cat-breakfast-tea
  house: maisonette
  tags: [create, ask, time]
  source: model-written
  say: ["pickle keeps waking us up for food so can the feeder just go off by itself twice a day"]
  answers: ["half five in the morning and five in the afternoon", "yes feed her at 5:30 am and 5 pm"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:30:00"}, {trigger: time, at: "17:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}

- id: maisonette-flap-curfew
  house: maisonette
  tags: [create, sun, pair, lock]
  source: model-written
  say: ["lock the cat flap half an hour before sunset because of the foxes and unlock it at seven in the morning"]
  answers: ["the sureflap lock"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.sureflap}}]}
        - {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: lock.unlock, target: {entity_id: lock.sureflap}}]}

- id: maisonette-dean-in-late
  house: maisonette
  tags: [create, presence, window, duration]
  source: model-written
  say: ["if dean gets home between eleven at night and three in the morning i want the hall light on at twenty percent for ten minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.dean, to: home}], conditions: [{condition: time, after: "23:00:00", before: "03:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 20}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: person.dean, to: home}], conditions: [{condition: time, after: "23:00:00", before: "03:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 20}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}

- id: maisonette-landing-night
  house: maisonette
  tags: [create, motion, pair, window]
  source: model-written
  say: ["erm so between midnight and six when there's movement on the landing put the light on up there really low like ten percent and then off once there's been no movement for two minutes"]
  answers: ["six in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, target: {entity_id: light.landing}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 2}}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.landing}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 2}}]}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}

- id: maisonette-extractor-steam
  house: maisonette
  room: Bathroom
  tags: [create, ask, numeric]
  source: model-written
  say: ["when it gets all steamy in here the extractor needs to come on"]
  answers: ["over seventy five percent", "just on is fine i'll turn it off myself"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]}

- id: maisonette-meaco-pair
  house: maisonette
  tags: [create, numeric, pair, misheard]
  source: model-written
  say: ["box room humidity over 68 me echo dehumidifier on under 55 off"]
  answers: ["the meaco dehumidifier"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.box_room_humidity, above: 68}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.box_room_humidity, below: 55}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.meaco}}]}

- id: maisonette-airer-cutoff
  house: maisonette
  tags: [create, duration, pronoun]
  source: model-written
  say: ["we keep forgetting the heated airer and it's costing a bomb so whenever it's been on four hours knock it off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.heated_airer, to: "on", for: {minutes: 240}}], actions: [{action: switch.turn_off, target: {entity_id: switch.heated_airer}}]}
      - - {triggers: [{trigger: state, entity_id: switch.heated_airer, to: "on"}], actions: [{delay: {minutes: 240}}, {action: switch.turn_off, target: {entity_id: switch.heated_airer}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: switch.heated_airer, to: "on"}], actions: [{delay: {minutes: 240}}, {action: switch.turn_off, target: {entity_id: switch.heated_airer}}], mode: restart}

- id: maisonette-washing-done
  house: maisonette
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["ping my phone when the washing's finished"]
  answers: ["when the washing machine power's been under five watts for three minutes", "under five watts for three minutes", "three minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}]}

- id: maisonette-rain-balcony
  house: maisonette
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["if it starts raining while the balcony door's open send us both a message"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.met_office_catford, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}, {action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_office_catford, to: rainy}, {trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}, {condition: state, entity_id: weather.met_office_catford, state: rainy}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}, {action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_office_catford, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}, {action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_office_catford, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}, {condition: state, entity_id: weather.met_office_catford, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}, {action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_office_catford, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}, {action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_office_catford, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}, {condition: state, entity_id: weather.met_office_catford, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}, {action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_office_catford, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}, {action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_office_catford, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}, {condition: state, entity_id: weather.met_office_catford, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}, {action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}

- id: maisonette-leak
  house: maisonette
  tags: [create, notify]
  source: model-written
  say: ["text dean if there's a leak under the sink"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.aqara_leak, to: "on"}], actions: [{action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}

- id: maisonette-smoke
  house: maisonette
  tags: [create, multi]
  source: model-written
  say: ["if the smoke alarm ever goes off i want the hall and landing lights on full and the front door unlocked and a message to both our phones"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.smoke_alarm, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.hall, light.landing]}, data: {brightness_pct: 100}}, {action: lock.unlock, target: {entity_id: lock.yale_conexis}}, {action: notify.mobile_app_simones_iphone, data: {message: "."}}, {action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}

- id: maisonette-both-out
  house: maisonette
  tags: [create, presence, multi]
  source: model-written
  say: ["once we've both gone out drop the heating to fifteen and turn off the telly and the corner lamp"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_lamp}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15, hvac_mode: heat}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_lamp}}]}
      - - {triggers: [{trigger: state, entity_id: person.simone, to: not_home, from: home}, {trigger: state, entity_id: person.dean, to: not_home, from: home}], conditions: [{condition: state, entity_id: person.simone, state: not_home}, {condition: state, entity_id: person.dean, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_lamp}}]}
      - - {triggers: [{trigger: state, entity_id: person.simone, to: not_home, from: home}, {trigger: state, entity_id: person.dean, to: not_home, from: home}], conditions: [{condition: state, entity_id: person.simone, state: not_home}, {condition: state, entity_id: person.dean, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15, hvac_mode: heat}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_lamp}}]}

- id: maisonette-home-cold
  house: maisonette
  tags: [create, ask, presence, climate]
  source: model-written
  say: ["turn the heating up when i get in but only if it's under ten degrees outside"]
  answers: ["to twenty", "set it to twenty degrees"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.simone, to: home}], conditions: [{condition: numeric_state, entity_id: sensor.balcony_temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}
      - - {triggers: [{trigger: state, entity_id: person.simone, to: home}], conditions: [{condition: numeric_state, entity_id: weather.met_office_catford, attribute: temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}
      - - {triggers: [{trigger: state, entity_id: person.simone, to: home}], conditions: [{condition: numeric_state, entity_id: sensor.balcony_temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20, hvac_mode: heat}}]}
      - - {triggers: [{trigger: state, entity_id: person.simone, to: home}], conditions: [{condition: numeric_state, entity_id: weather.met_office_catford, attribute: temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20, hvac_mode: heat}}]}

- id: maisonette-window-heating
  house: maisonette
  tags: [create, duration, climate, correction]
  source: model-written
  say: ["if the bedroom window's left open for five minutes no make that ten minutes switch the heating off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 10}}], actions: [{action: climate.turn_off, target: {entity_id: climate.hive}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 10}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.hive}, data: {hvac_mode: "off"}}]}

- id: maisonette-telly-dark
  house: maisonette
  room: "Front room"
  tags: [create, dark, multi]
  source: model-written
  say: ["when the telly goes on and it's dark out big light off and the govee strip on in purple"]
  answers: ["after sunset until sunrise"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_big_light}}, {action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {color_name: purple}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_big_light}}, {action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {color_name: purple}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_big_light}}, {action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {color_name: purple}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_big_light}}, {action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {color_name: purple}}]}

- id: maisonette-doorbell-flash
  house: maisonette
  tags: [create, ask, doorbell]
  source: model-written
  say: ["i never hear the doorbell when i'm upstairs can you make something happen when it goes"]
  answers: ["send a notification to my phone", "just my phone every time it rings"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}]}

- id: maisonette-bins
  house: maisonette
  tags: [create, days, message]
  source: model-written
  say: ["every tuesday at eight message dean to put the bins out"]
  answers: ["eight in the evening"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_deans_galaxy, data: {message: bins}}]}

- id: maisonette-hoover-days
  house: maisonette
  tags: [create, days, presence]
  source: model-written
  say: ["send the hoover round at eleven in the morning mondays and thursdays as long as dean's not in he might be sleeping off a late"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: person.dean, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
      - - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.dean, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}

- id: maisonette-blanket
  house: maisonette
  tags: [create, time, numeric, duration]
  source: model-written
  say: ["at half nine at night if it's below sixteen in the bedroom give the electric blanket forty five minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
      - - {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
        - {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}

- id: maisonette-fan-hot
  house: maisonette
  room: Bedroom
  tags: [create, ask, numeric]
  source: model-written
  say: ["can you get the fan going on half speed whenever it's too hot in here"]
  answers: ["anything over twenty five", "the tower fan in the bedroom"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.dreo_tower}, data: {percentage: 50}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 25}], actions: [{action: fan.set_percentage, target: {entity_id: fan.dreo_tower}, data: {percentage: 50}}]}

- id: maisonette-blind-which
  house: maisonette
  room: Kitchen
  tags: [create, ask, sun, cover]
  source: model-written
  say: ["shut the blind twenty minutes after sunset every day"]
  answers: ["the one in the front room"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_front_room}}]}

- id: maisonette-weekend-blind
  house: maisonette
  tags: [create, amend, cover, days]
  source: model-written
  say: ["saturdays and sundays open the blackout blind halfway at nine am", "actually no half nine"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_blackout}, data: {position: 50}}]}

- id: maisonette-fridge
  house: maisonette
  room: Kitchen
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["announce shut the fridge if it's been left open too long"]
  answers: ["two minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: fridge}}]}

- id: maisonette-door-nobody
  house: maisonette
  tags: [create, presence, notify]
  source: model-written
  say: ["i'd like a notification should the front door open while neither of us is home"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: state, entity_id: person.simone, state: not_home}, {condition: state, entity_id: person.dean, state: not_home}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}]}

- id: maisonette-lock-bedtime
  house: maisonette
  tags: [create, ask, time, lock]
  source: model-written
  say: ["the front door should lock itself at bedtime"]
  answers: ["quarter to eleven at night", "every night"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}

- id: maisonette-towel-rail
  house: maisonette
  room: Bathroom
  tags: [create, pair, days, misheard]
  source: model-written
  say: ["tell rail on from six till half seven in the morning monday to friday"]
  answers: ["the towel rail"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}
        - {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
      - - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}
        - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}

- id: maisonette-hot-water
  house: maisonette
  tags: [create, ask, duration, presence]
  source: model-written
  say: ["when dean gets back from work run the hot water for a bit so he can have a bath"]
  answers: ["forty minutes", "any time he gets home for forty minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.dean, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.hive_hot_water}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.hive_hot_water}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: person.dean, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.hive_hot_water}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.hive_hot_water}}], mode: restart}

- id: maisonette-phone-charge
  house: maisonette
  tags: [create, time, numeric, notify]
  source: model-written
  say: ["nine o'clock every night check dean's phone battery and if it's under thirty percent send him a message saying charge your phone"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.deans_galaxy_battery, below: 30}], actions: [{action: notify.mobile_app_deans_galaxy, data: {message: charge}}]}

- id: maisonette-meter
  house: maisonette
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["warn me on my phone if we're using loads of electric for more than ten minutes"]
  answers: ["over four thousand watts on the smart meter", "4000 watts"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.smart_meter_power, above: 4000, for: {minutes: 10}}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}]}

- id: maisonette-gloomy-lamp
  house: maisonette
  tags: [create, numeric, presence, amend]
  source: model-written
  say: ["when the light level in the front room drops under fifty lux the corner lamp can go on", "oh but only if i'm home"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.front_room_illuminance, below: 50}], conditions: [{condition: state, entity_id: person.simone, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.front_room_illuminance, below: 50}, {trigger: state, entity_id: person.simone, to: home}], conditions: [{condition: state, entity_id: person.simone, state: home}, {condition: numeric_state, entity_id: sensor.front_room_illuminance, below: 50}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}

- id: maisonette-extractor-follow
  house: maisonette
  tags: [create, while, pair]
  source: model-written
  say: ["keep the extractor running while the bathroom light's on and for five minutes after it goes off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: light.bathroom, to: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]}
        - {triggers: [{trigger: state, entity_id: light.bathroom, to: "off", for: {minutes: 5}}], actions: [{action: fan.turn_off, target: {entity_id: fan.extractor}}]}
      - - {triggers: [{trigger: state, entity_id: light.bathroom, to: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]}
        - {triggers: [{trigger: state, entity_id: light.bathroom, to: "off"}], actions: [{delay: {minutes: 5}}, {action: fan.turn_off, target: {entity_id: fan.extractor}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: light.bathroom, to: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]}
        - {triggers: [{trigger: state, entity_id: light.bathroom, to: "off"}], actions: [{delay: {minutes: 5}}, {action: fan.turn_off, target: {entity_id: fan.extractor}}], mode: restart}

- id: maisonette-porch-bell
  house: maisonette
  tags: [create, dark, duration]
  source: model-written
  say: ["somebody rings the doorbell after dark porch light on for three minutes yeah"]
  answers: ["between sunset and sunrise"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_outside}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.shelly1_outside}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_outside}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.shelly1_outside}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_outside}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.shelly1_outside}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_outside}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.shelly1_outside}}], mode: restart}

- id: maisonette-flap-lights
  house: maisonette
  tags: [create, ask, window]
  source: model-written
  say: ["if the cat flap goes between ten at night and five in the morning put a light on in the kitchen so i can see what she's dragged in"]
  answers: ["just the under cupboard ones", "no leave them on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.cat_flap, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.under_cupboard}}]}

- id: maisonette-box-room-light
  house: maisonette
  tags: [create, time, except]
  source: model-written
  say: ["switch the box room light off at eleven every night except fridays and saturdays"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, target: {entity_id: light.tradfri_bulb_3}}]}

- id: maisonette-window-leaving
  house: maisonette
  room: Hall
  tags: [create, ask, presence, notify]
  source: model-written
  say: ["remind me when i go out if the window's still open"]
  answers: ["the box room one", "on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.simone, to: not_home, from: home}], conditions: [{condition: state, entity_id: binary_sensor.box_room_window, state: "on"}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}]}

- id: maisonette-feed-earlier
  house: maisonette
  tags: [modify, time, increment]
  source: model-written
  given:
    - {id: flap_lock, alias: "Cat flap curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.sureflap}}]}
    - {id: feed, alias: "Pickle breakfast", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: lamp_sunset, alias: "Corner lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
  say: ["she's yowling before it goes so bring pickle's breakfast forward twenty minutes"]
  answers: ["earlier so twenty to six"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.sureflap}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
        - {triggers: [{trigger: time, at: "05:40:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}

- id: maisonette-heat-warmer
  house: maisonette
  tags: [modify, climate, increment]
  source: model-written
  given:
    - {id: night_heat, alias: "Night heating", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}
    - {id: morning_heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}
    - {id: feed, alias: "Pickle breakfast", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
  say: ["make the morning heating a couple of degrees warmer"]
  answers: ["two degrees so twenty one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
        - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 21}}]}
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
        - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 21, hvac_mode: heat}}]}

- id: maisonette-hoover-day
  house: maisonette
  tags: [modify, days]
  source: model-written
  given:
    - {id: lamp_sunset, alias: "Corner lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
  say: ["the hoover run do it fridays instead of wednesdays mondays can stay"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
        - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}

- id: maisonette-hall-longer
  house: maisonette
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: lamp_sunset, alias: "Corner lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
    - {id: hall_motion, alias: "Hall light on motion", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
    - {id: extractor, alias: "Extractor when steamy", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]}
  say: ["that hall light goes off before i've even got my shoes on can it stay on longer"]
  answers: ["five minutes altogether"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}

- id: maisonette-lamp-offset
  house: maisonette
  tags: [modify, sun, restate]
  source: model-written
  given:
    - {id: lights_out, alias: "Lights out", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_big_light}}, {action: light.turn_off, target: {entity_id: light.kitchen_spots}}]}
    - {id: lamp_sunset, alias: "Corner lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
  say: ["from now on i want the corner lamp coming on forty five minutes before sunset not at sunset"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_big_light}}, {action: light.turn_off, target: {entity_id: light.kitchen_spots}}]}
        - {triggers: [{trigger: sun, event: sunset, offset: "-00:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}

- id: maisonette-extractor-threshold
  house: maisonette
  tags: [modify, numeric, correction]
  source: model-written
  given:
    - {id: balcony_alert, alias: "Balcony door left open", triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "The balcony door is open"}}]}
    - {id: extractor, alias: "Extractor when steamy", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]}
    - {id: hall_motion, alias: "Hall light on motion", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
  say: ["the extractor's kicking in all the time change it so it waits till eighty no seventy eight percent"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "The balcony door is open"}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]}

- id: maisonette-balcony-dean
  house: maisonette
  tags: [modify, notify]
  source: model-written
  given:
    - {id: flap_lock, alias: "Cat flap curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.sureflap}}]}
    - {id: balcony_alert, alias: "Balcony door left open", triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "The balcony door is open"}}]}
  say: ["you know that message i get about the balcony door dean should get it as well"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.sureflap}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: balcony}}, {action: notify.mobile_app_deans_galaxy, data: {message: "."}}]}

- id: maisonette-wake-holidays
  house: maisonette
  tags: [modify, condition]
  source: model-written
  given:
    - {id: morning_heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}
    - {id: wake, alias: "Wake up", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.simones_bedside}}, {action: cover.open_cover, target: {entity_id: cover.bedroom_blackout}}]}
    - {id: feed, alias: "Pickle breakfast", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
  say: ["don't do the wake up one when it's the school holidays"]
  answers: ["skip it whenever school holidays is switched on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
        - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.simones_bedside}}, {action: cover.open_cover, target: {entity_id: cover.bedroom_blackout}}]}

- id: maisonette-wake-no-blind
  house: maisonette
  room: Bedroom
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: night_heat, alias: "Night heating", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}
    - {id: wake, alias: "Wake up", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.simones_bedside}}, {action: cover.open_cover, target: {entity_id: cover.bedroom_blackout}}]}
  say: ["take the blind out of my wake up routine dean's moaning just leave the lamp"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}
        - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.simones_bedside}}]}

- id: maisonette-lights-out-add
  house: maisonette
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: lamp_sunset, alias: "Corner lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
    - {id: lights_out, alias: "Lights out", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_big_light}}, {action: light.turn_off, target: {entity_id: light.kitchen_spots}}]}
    - {id: flap_lock, alias: "Cat flap curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.sureflap}}]}
  say: ["when the lights go off at half eleven do the fairy lights and the telly too"]
  answers: ["turn them off as well"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
        - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.sureflap}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_big_light}}, {action: light.turn_off, target: {entity_id: light.kitchen_spots}}, {action: switch.turn_off, target: {entity_id: switch.fairy_lights}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}]}

- id: maisonette-heat-which
  house: maisonette
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: morning_heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}
    - {id: night_heat, alias: "Night heating", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
  say: ["push the heating one back half an hour later"]
  answers: ["the night one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}
        - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}

- id: maisonette-list
  house: maisonette
  tags: [manage, list]
  source: model-written
  given:
    - {id: feed, alias: "Pickle breakfast", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
    - {id: extractor, alias: "Extractor when steamy", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]}
  say: ["what automations have we actually got set up"]
  expect: {mentions: ["pickle|breakfast|feed", "hoover|vac", extractor], unchanged: true}

- id: maisonette-explain
  house: maisonette
  tags: [manage, explain]
  source: model-written
  given:
    - {id: flap_lock, alias: "Cat flap curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.sureflap}}]}
    - {id: lamp_sunset, alias: "Corner lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_lamp}}]}
  say: ["why does the cat flap keep locking itself of an evening"]
  expect: {mentions: ["\\b9\\b|21[:.]00|nine"], unchanged: true}

- id: maisonette-pause-hoover
  house: maisonette
  tags: [manage, disable]
  source: model-written
  given:
    - {id: feed, alias: "Pickle breakfast", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
    - {id: lights_out, alias: "Lights out", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_big_light}}, {action: light.turn_off, target: {entity_id: light.kitchen_spots}}]}
  say: ["switch the hoover run off for now we've got boxes all over the floor don't delete it"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_big_light}}, {action: light.turn_off, target: {entity_id: light.kitchen_spots}}]}
        - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}], initial_state: false}

- id: maisonette-delete-balcony
  house: maisonette
  tags: [manage, delete]
  source: model-written
  given:
    - {id: hall_motion, alias: "Hall light on motion", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
    - {id: balcony_alert, alias: "Balcony door left open", triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "The balcony door is open"}}]}
    - {id: night_heat, alias: "Night heating", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}
  say: ["get rid of that balcony door alert for good it's doing my head in"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}

- id: maisonette-lamp-now
  house: maisonette
  room: "Front room"
  tags: [control, plug]
  source: model-written
  say: ["pop the lamp on would you"]
  answers: ["the corner lamp"]
  expect: {states: {switch.tapo_p100_lamp: "on"}}

- id: maisonette-dim-now
  house: maisonette
  tags: [control, brightness]
  source: model-written
  say: ["kitchen spots to sixty percent"]
  expect: {states: {light.kitchen_spots: {state: "on", brightness: 153}}}

- id: maisonette-two-now
  house: maisonette
  tags: [control, multi]
  source: model-written
  say: ["right i'm going for a lie down close the blackout blind and put the electric blanket on"]
  expect: {states: {cover.bedroom_blackout: closed, switch.electric_blanket: "on"}}

- id: maisonette-flap-now
  house: maisonette
  tags: [control, lock]
  source: model-written
  say: ["quick lock the cat flap she's got the vet at four"]
  answers: ["right now"]
  expect: {states: {lock.sureflap: locked}}

- id: maisonette-bedside-now
  house: maisonette
  room: Landing
  tags: [control, ask]
  source: model-written
  states: {light.simones_bedside: "on", light.deans_bedside: "on"}
  say: ["turn the bedside lamp off"]
  answers: ["dean's"]
  expect: {states: {light.deans_bedside: "off"}}

- id: maisonette-temp-here
  house: maisonette
  room: Bedroom
  tags: [query, sensor]
  source: model-written
  say: ["how cold is it in here"]
  expect: {mentions: ["17\\.6|\\b18\\b|seventeen|eighteen"], unchanged: true}

- id: maisonette-windows-open
  house: maisonette
  tags: [query, window]
  source: model-written
  states: {binary_sensor.box_room_window: "on"}
  say: ["have we left any windows open"]
  expect: {mentions: ["box room"], unchanged: true}

- id: maisonette-ring-battery
  house: maisonette
  tags: [query, battery]
  source: model-written
  say: ["how much battery's left in the ring"]
  expect: {mentions: ["64|sixty.four"], unchanged: true}

- id: maisonette-no-dishwasher
  house: maisonette
  tags: [refuse, missing]
  source: model-written
  say: ["start the dishwasher at half two every morning when the electric's cheap"]
  answers: ["no i meant the dishwasher", "no leave it then"]
  expect: {unchanged: true}

- id: maisonette-impossible
  house: maisonette
  tags: [refuse, value]
  source: model-written
  say: ["when the box room humidity goes over a hundred and forty percent put the dehumidifier on"]
  answers: ["a hundred and forty", "oh forget it"]
  expect: {unchanged: true}

- id: maisonette-overheard
  house: maisonette
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["so i said to him when the lights go red mate i stop i can't be opening the doors in the middle of lewisham high street"]
  answers: ["no i wasn't talking to you"]
  expect: {unchanged: true}

