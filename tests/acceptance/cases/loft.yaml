- id: loft-bakers-coffee
  house: loft
  room: Kitchen
  tags: [create, time, weekdays]
  source: model-written
  say: ["get the gaggia warming up at ten past three in the morning tuesday through saturday so it's hot for tom"]
  answers: ["no he'll switch it off himself"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]

- id: loft-day-sleep-starts
  house: loft
  room: Bedroom
  tags: [create, multi-action]
  source: model-written
  say: ["right so whenever day sleep mode goes on i want the blackout blind down the white noise going and the skylight shut"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]

- id: loft-buzzer-unless-asleep
  house: loft
  room: Hall
  tags: [create, announce, unless]
  source: model-written
  say: ["if somebody rings the buzzer announce there's someone downstairs but not while day sleep mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: downstairs}}]}]

- id: loft-stairs-small-hours
  house: loft
  room: Hall
  tags: [create, motion, window, brightness, duration]
  source: model-written
  say: ["any movement in the hall between half two and five in the morning should bring the stair lights up at ten percent and then off again after three minutes"]
  answers: ["three minutes after they come on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "02:30:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.wled_stairs}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "02:30:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.wled_stairs}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "02:30:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.wled_stairs}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "02:30:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: {minutes: 3}}], conditions: [{condition: time, after: "02:30:00", before: "05:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.wled_stairs}}]}]

- id: loft-dog-is-cold
  house: loft
  room: "Living room"
  tags: [create, ask, numeric]
  source: model-written
  say: ["the dog's shivering again can you have his heat mat come on whenever it gets cold in here"]
  answers: ["under sixteen i'd say", "the living room one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}]

- id: loft-rain-skylight
  house: loft
  room: Bedroom
  tags: [create, weather]
  source: model-written
  say: ["shut the velux whenever it starts raining"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.met_office_manchester, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_manchester, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: cover.velux_skylight, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_manchester, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_manchester, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: cover.velux_skylight, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_manchester, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_manchester, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: cover.velux_skylight, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_manchester, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_manchester, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], conditions: [{condition: state, entity_id: cover.velux_skylight, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_manchester, to: [rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office_manchester, to: [rainy]}], conditions: [{condition: state, entity_id: cover.velux_skylight, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]

- id: loft-extractor-pair
  house: loft
  room: Bathroom
  tags: [create, numeric, pair]
  source: model-written
  say: ["extractor on when the humidity in here goes past seventy five and off once it's back under sixty"]
  answers: ["the bathroom"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]

- id: loft-proofer-too-warm
  house: loft
  room: Kitchen
  tags: [create, numeric, notify, self-correction]
  source: model-written
  say: ["if the proofing box gets above twenty six no make that twenty eight degrees cut the power to it and message tom"]
  answers: ["just that it got too warm"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.proofing_box_temperature, above: 28}], actions: [{action: switch.turn_off, target: {entity_id: switch.proofing_box}}, {action: notify.mobile_app_toms_pixel, data: {message: "."}}]}]

- id: loft-scrubs-washed
  house: loft
  room: Utility
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["i keep leaving my scrubs in the machine can you ping me whenever the washing's finished"]
  answers: ["when the washing machine power has been under five watts for three minutes", "three minutes", "my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: loft-home-in-the-dark
  house: loft
  room: Hall
  tags: [create, presence, dark]
  source: model-written
  say: ["when i get in and it's dark out stick the hall light and the tripod lamp on"]
  answers: ["after sunset till the sun's up"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.niamh, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_tripod_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: person.niamh, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_tripod_lamp}}]}]

- id: loft-both-out
  house: loft
  tags: [create, presence, multi-action]
  source: model-written
  say: ["once we've both gone out lock the front door and drop the heating to seventeen not off because the dog's still here"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 17}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 17, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.niamh, person.tom], to: not_home}], conditions: [{condition: state, entity_id: person.niamh, state: not_home}, {condition: state, entity_id: person.tom, state: not_home}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 17}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.niamh, person.tom], to: not_home}], conditions: [{condition: state, entity_id: person.niamh, state: not_home}, {condition: state, entity_id: person.tom, state: not_home}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 17, hvac_mode: heat}}]}]

- id: loft-festoons-pair
  house: loft
  room: Balcony
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["put the festoons on twenty minutes before sunset and off at half ten at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.festoons}}]}]

- id: loft-door-left-open
  house: loft
  room: Hall
  tags: [create, duration, notify]
  source: model-written
  say: ["erm eccles nearly got out yesterday so if the front door's been stood open for two minutes send both of us a message saying check the dog"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "check the dog"}}, {action: notify.mobile_app_toms_pixel, data: {message: "check the dog"}}]}]

- id: loft-feed-twice
  house: loft
  room: Kitchen
  tags: [create, ask, time, button]
  source: model-written
  say: ["press the dog feeder twice a day for his breakfast and his tea"]
  answers: ["7 am and 5 30 pm", "7 am and 5 30 pm every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}, {trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]

- id: loft-towel-rail-when
  house: loft
  room: Bathroom
  tags: [create, ask, time, duration]
  source: model-written
  say: ["could i have the towel rail on for forty five minutes every day before my shower"]
  answers: ["start it at quarter past five in the evening", "the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: single}]
      - [{triggers: [{trigger: time, at: "17:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "17:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]

- id: loft-leak
  house: loft
  room: Utility
  tags: [create, safety, notify]
  source: model-written
  say: ["leak sensor gets wet you close the stopcock and you tell me and tom"]
  answers: ["on our phones"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.utility_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.stopcock}}, {action: notify.mobile_app_niamhs_iphone, data: {message: "."}}, {action: notify.mobile_app_toms_pixel, data: {message: "."}}]}]

- id: loft-agile-immersion
  house: loft
  room: Utility
  tags: [create, numeric, while, pair]
  source: model-written
  say: ["run the immersion heater while the octopus rate is under 8p and knock it off when it goes back over"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.octopus_current_rate, below: 8}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.octopus_current_rate, above: 8}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion_heater}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.octopus_current_rate, below: 8}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.octopus_current_rate, above: 7.999}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion_heater}}]}]

- id: loft-telly-evening
  house: loft
  room: "Living room"
  tags: [create, media, window, colour]
  source: model-written
  say: ["when the telly goes on between seven and eleven at night kill the big light and make the brick wall lights orange"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.big_light}}, {action: light.turn_on, target: {entity_id: light.hue_gradient_lightstrip_1}, data: {color_name: orange}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on", from: "off"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.big_light}}, {action: light.turn_on, target: {entity_id: light.hue_gradient_lightstrip_1}, data: {color_name: orange}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.big_light}}, {action: light.turn_on, target: {entity_id: light.hue_gradient_lightstrip_1}, data: {color_name: orange}}]}]

- id: loft-which-bedside
  house: loft
  room: Bedroom
  tags: [create, ask, which-device, time, weekdays]
  source: model-written
  say: ["bring the bedside lamp on at twenty percent at five to three in the morning on fridays and saturdays"]
  answers: ["tom's not mine"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "02:55:00"}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: light.turn_on, target: {entity_id: light.toms_bedside}, data: {brightness_pct: 20}}]}]

- id: loft-hoover-when-out
  house: loft
  room: "Living room"
  tags: [create, time, weekdays, presence]
  source: model-written
  say: ["mondays and thursdays at eleven in the morning send the hoover round as long as nobody's in"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: person.niamh, state: not_home}, {condition: state, entity_id: person.tom, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]

- id: loft-stuffy-bedroom
  house: loft
  room: Bedroom
  tags: [create, ask, numeric, position]
  source: model-written
  say: ["i wake up with a banging head so when it gets stuffy up here open the skylight thirty percent"]
  answers: ["when the co2 goes over twelve hundred", "twelve hundred"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1200}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.velux_skylight}, data: {position: 30}}]}]

- id: loft-blanket-after-nights
  house: loft
  room: Bedroom
  tags: [create, time, condition, duration]
  source: model-written
  say: ["when night shift mode's on i'd like the electric blanket to come on at half seven in the morning for an hour"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: state, entity_id: input_boolean.on_nights, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: single}]
      - [{triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: state, entity_id: input_boolean.on_nights, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: state, entity_id: input_boolean.on_nights, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "08:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: state, entity_id: input_boolean.on_nights, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: state, entity_id: input_boolean.on_nights, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: loft-fridge
  house: loft
  room: Kitchen
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["say shut the fridge out loud if it's been left open too long"]
  answers: ["three minutes", "the fridge door for three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 3}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shut the fridge"}}]}]

- id: loft-airer-misheard
  house: loft
  room: Utility
  tags: [create, misheard, while, pair]
  source: model-written
  say: ["whenever the heated error is on have the dehumidifier on as well and when it goes off the dehumidifier can go off too"]
  answers: ["yes the heated airer"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.heated_airer, to: "on"}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco_arete}}]}, {triggers: [{trigger: state, entity_id: switch.heated_airer, to: "off"}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.meaco_arete}}]}]

- id: loft-arch-blind-amend
  house: loft
  room: "Living room"
  tags: [create, sun, offset, amend]
  source: model-written
  say: ["lower the arch window blind at sunset every day the flats opposite can see right in", "actually make it fifteen minutes after sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.arch_window_blind}}]}]

- id: loft-heating-half-five
  house: loft
  room: "Living room"
  tags: [create, ask, time, climate, weekdays]
  source: model-written
  say: ["can the heating go up at half five on weekdays"]
  answers: ["twenty degrees at half five in the evening", "twenty degrees in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}]
      - [{triggers: [{trigger: time, at: "17:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20, hvac_mode: heat}}]}]

- id: loft-study-heater-cutoff
  house: loft
  room: Study
  tags: [create, duration]
  source: model-written
  say: ["we're forever forgetting that oil radiator so if it's been on two hours just switch it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.study_heater, to: "on", for: {minutes: 120}}], actions: [{action: switch.turn_off, target: {entity_id: switch.study_heater}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.study_heater, to: "on"}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.study_heater}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.study_heater, to: "on"}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.study_heater}}], mode: restart}]

- id: loft-dog-coat
  house: loft
  room: Hall
  tags: [create, time, numeric, notify]
  source: model-written
  say: ["at one in the afternoon if it's below five degrees outside and tom's home text him put the dog's coat on"]
  answers: ["the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 5}, {condition: state, entity_id: person.tom, state: home}], actions: [{action: notify.mobile_app_toms_pixel, data: {message: coat}}]}]
      - [{triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.met_office_manchester, attribute: temperature, below: 5}, {condition: state, entity_id: person.tom, state: home}], actions: [{action: notify.mobile_app_toms_pixel, data: {message: coat}}]}]

- id: loft-smoke
  house: loft
  room: Kitchen
  tags: [create, safety, multi-action]
  source: model-written
  say: ["if the smoke alarm ever goes off i want the big light and the hall light on full and the white noise machine off so i actually hear it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke_alarm, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.big_light, light.hall]}, data: {brightness_pct: 100}}, {action: switch.turn_off, target: {entity_id: switch.white_noise}}]}]

- id: loft-bathroom-empty
  house: loft
  room: Bathroom
  tags: [create, ask, motion, duration]
  source: model-written
  say: ["turn the light in here off when there's been no movement for a while"]
  answers: ["call it twelve minutes", "the bathroom spots"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "off", for: {minutes: 12}}], actions: [{action: light.turn_off, target: {entity_id: light.bathroom_spots}}]}]

- id: loft-mezzanine-heat
  house: loft
  room: Bedroom
  tags: [create, numeric, condition, speed]
  source: model-written
  say: ["it's roasting up here in the daytime so if the bedroom's over twenty three while day sleep mode is on run the dyson at forty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.dyson_pure_cool}, data: {percentage: 40}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}], actions: [{action: fan.set_percentage, target: {entity_id: fan.dyson_pure_cool}, data: {percentage: 40}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}, {trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}, {condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}], actions: [{action: fan.turn_on, target: {entity_id: fan.dyson_pure_cool}, data: {percentage: 40}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}, {trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}, {condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 23}], actions: [{action: fan.set_percentage, target: {entity_id: fan.dyson_pure_cool}, data: {percentage: 40}}]}]

- id: loft-tom-leaves-amend
  house: loft
  room: Kitchen
  tags: [create, presence, amend, window]
  source: model-written
  say: ["when tom leaves the flat turn off the island pendants and the coffee machine", "only between three and five in the morning though"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.tom, to: not_home}], conditions: [{condition: time, after: "03:00:00", before: "05:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.island_pendants}}, {action: switch.turn_off, target: {entity_id: switch.gaggia}}]}]
      - [{triggers: [{trigger: state, entity_id: person.tom, from: home}], conditions: [{condition: time, after: "03:00:00", before: "05:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.island_pendants}}, {action: switch.turn_off, target: {entity_id: switch.gaggia}}]}]

- id: loft-lock-battery
  house: loft
  room: Hall
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["let me know when the battery in the yale lock's getting low"]
  answers: ["below twenty five percent", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.yale_conexis_battery, below: 25}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: loft-which-door
  house: loft
  room: Study
  tags: [create, ask, which-device, presence, notify]
  source: model-written
  say: ["give me a heads up on my phone if the door opens when neither of us is home"]
  answers: ["the balcony one"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: person.niamh, state: not_home}, {condition: state, entity_id: person.tom, state: not_home}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: loft-wind-down
  house: loft
  room: "Living room"
  tags: [create, scene, time, except]
  source: model-written
  say: ["every night at quarter to eight except sundays set the wind down scene"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: scene.turn_on, target: {entity_id: scene.wind_down}}]}]

- id: loft-gloomy-lounge
  house: loft
  room: "Living room"
  tags: [create, numeric, occupancy]
  source: model-written
  say: ["if there's someone in the lounge and the light level drops below 50 lux pop the tripod lamp on"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_illuminance, below: 50}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_tripod_lamp}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_illuminance, below: 50}, {trigger: state, entity_id: binary_sensor.fp2_presence, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}, {condition: numeric_state, entity_id: sensor.living_room_illuminance, below: 50}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_tripod_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.living_room_illuminance, below: 50}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_tripod_lamp}}]}]

- id: loft-blind-up-at-four
  house: loft
  room: Bedroom
  tags: [create, ask, time, position, condition]
  source: model-written
  say: ["open the blind halfway at four but only on days when day sleep mode is on"]
  answers: ["the blackout blind at four in the afternoon", "four in the afternoon"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.fyrtur_blackout}, data: {position: 50}}]}]

- id: loft-bins
  house: loft
  room: Kitchen
  tags: [create, ask, reminder, weekdays]
  source: model-written
  say: ["remind me every wednesday to take the recycling down"]
  answers: ["twenty past six in the evening", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:20:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: recycling}}]}]
      - [{triggers: [{trigger: time, at: "18:20:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: recycling}}]}]

- id: loft-coffee-earlier
  house: loft
  room: Kitchen
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: coffee, alias: "Early coffee", triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: fest, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}
    - {id: mat, alias: "Dog heat mat when cold", triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}
  say: ["tom's starting sooner at the bakery so bring the early coffee forward by twenty five minutes"]
  answers: ["earlier so quarter to three"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "02:45:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}]

- id: loft-coffee-days
  house: loft
  room: Kitchen
  tags: [modify, weekdays]
  source: model-written
  given:
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
    - {id: coffee, alias: "Early coffee", triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["the coffee machine one needs to do sundays as well now and not tuesdays"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}, {triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [wed, thu, fri, sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]

- id: loft-hall-longer
  house: loft
  room: Hall
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
    - {id: buzz, alias: "Buzzer alert", triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "Someone is at the buzzer"}}]}
    - {id: fest, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}
  say: ["the hall light keeps going out while i'm still doing the dog's harness make it stay on longer"]
  answers: ["eight minutes in total"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 8}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: single}, {triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 8}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}, {triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}]

- id: loft-hall-only-dark
  house: loft
  room: Hall
  tags: [modify, condition, dark]
  source: model-written
  given:
    - {id: mat, alias: "Dog heat mat when cold", triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
  say: ["change the hall motion light so it only does it when it's dark outside"]
  answers: ["from sunset to sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}]

- id: loft-mat-restated
  house: loft
  room: "Living room"
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: mat, alias: "Dog heat mat when cold", triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}
    - {id: warm, alias: "Teatime heating", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}
    - {id: hoov, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
  say: ["eccles's heat mat should come on when the living room's below seventeen and a half from now on not sixteen"]
  answers: ["change the existing one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 17.5}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}, {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]

- id: loft-buzzer-tom-too
  house: loft
  room: Hall
  tags: [modify, add-action, notify]
  source: model-written
  given:
    - {id: buzz, alias: "Buzzer alert", triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "Someone is at the buzzer"}}]}
    - {id: sleep, alias: "Day sleep routine", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}
  say: ["you know the message i get when the buzzer goes send that to tom as well"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}, {action: notify.mobile_app_toms_pixel, data: {message: "."}}]}, {triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}]

- id: loft-hoover-not-asleep
  house: loft
  room: Bedroom
  tags: [modify, condition, unless]
  source: model-written
  given:
    - {id: sleep, alias: "Day sleep routine", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}
    - {id: hoov, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
    - {id: coffee, alias: "Early coffee", triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["that flipping hoover woke me up again don't let the hoover run start if day sleep mode's on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: input_boolean.day_sleep, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]

- id: loft-heating-up-two
  house: loft
  room: "Living room"
  tags: [modify, ask, increment, climate]
  source: model-written
  given:
    - {id: warm, alias: "Teatime heating", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}
    - {id: mat, alias: "Dog heat mat when cold", triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}
  say: ["nudge the teatime heating automation up a bit"]
  answers: ["by two degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 21}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}]
      - [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 21, hvac_mode: heat}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}]

- id: loft-sleep-drop-skylight
  house: loft
  room: Bedroom
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: sleep, alias: "Day sleep routine", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]}
    - {id: buzz, alias: "Buzzer alert", triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "Someone is at the buzzer"}}]}
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
  say: ["take the skylight out of the day sleep routine i like a bit of air"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}]

- id: loft-festoons-fixed-time
  house: loft
  room: Balcony
  tags: [modify, restate, trigger, amend]
  source: model-written
  given:
    - {id: fest, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}
    - {id: hoov, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
  say: ["instead of sunset have the festoons come on at six in the evening", "sorry no half six"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]

- id: loft-coffee-add-lights
  house: loft
  room: Kitchen
  tags: [modify, add-action, brightness]
  source: model-written
  given:
    - {id: coffee, alias: "Early coffee", triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: warm, alias: "Teatime heating", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}
    - {id: buzz, alias: "Buzzer alert", triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "Someone is at the buzzer"}}]}
  say: ["when the gaggia comes on for the early coffee can that also do the under cupboard lights at thirty percent"]
  answers: ["add it to the early coffee one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}, {action: light.turn_on, target: {entity_id: light.under_cupboard}, data: {brightness_pct: 30}}]}, {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: loft-list
  house: loft
  room: "Living room"
  tags: [manage, list]
  source: model-written
  given:
    - {id: coffee, alias: "Early coffee", triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: fest, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}
    - {id: hoov, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
  say: ["go on then what automations have we got set up"]
  expect: {mentions: ["coffee|gaggia", festoon, "hoover|roborock"], unchanged: true}

- id: loft-explain
  house: loft
  room: "Living room"
  tags: [manage, explain]
  source: model-written
  given:
    - {id: mat, alias: "Dog heat mat when cold", triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
  say: ["what is it that makes the dog's heat mat come on"]
  expect: {mentions: ["16|sixteen"], unchanged: true}

- id: loft-pause-coffee
  house: loft
  room: Kitchen
  tags: [manage, disable]
  source: model-written
  given:
    - {id: coffee, alias: "Early coffee", triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: buzz, alias: "Buzzer alert", triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "Someone is at the buzzer"}}]}
    - {id: mat, alias: "Dog heat mat when cold", triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}
  say: ["tom's on his holidays so switch the early coffee automation off but don't get rid of it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "03:10:00"}], conditions: [{condition: time, weekday: [tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}], initial_state: false}, {triggers: [{trigger: state, entity_id: binary_sensor.ring_intercom_ding, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.eccles_heat_mat}}]}]

- id: loft-delete-festoons
  house: loft
  room: Balcony
  tags: [manage, delete]
  source: model-written
  given:
    - {id: fest, alias: "Festoons at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.festoons}}]}
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
    - {id: warm, alias: "Teatime heating", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}
  say: ["delete the one that puts the festoons on we've taken them down"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}, {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}]

- id: loft-now-lamp
  house: loft
  room: "Living room"
  tags: [control, plug]
  source: model-written
  say: ["stick the tripod lamp on would you"]
  expect: {states: {switch.tapo_p110_tripod_lamp: "on"}}

- id: loft-now-bed
  house: loft
  room: Bedroom
  tags: [control, multi-action]
  source: model-written
  say: ["i'm shattered blackout blind down and white noise on please"]
  expect: {states: {cover.fyrtur_blackout: closed, switch.white_noise: "on"}}

- id: loft-now-pendants
  house: loft
  room: Kitchen
  tags: [control, brightness]
  source: model-written
  states: {light.island_pendants: "on"}
  say: ["dim the island pendants to forty percent"]
  expect: {states: {light.island_pendants: {state: "on", brightness: 102}}}

- id: loft-now-heating
  house: loft
  room: "Living room"
  tags: [control, climate, self-correction]
  source: model-written
  say: ["it's baltic in here put the heating on twenty no twenty one"]
  expect: {states: {climate.hive: {state: heat, temperature: 21}}}

- id: loft-now-which-fan
  house: loft
  room: Kitchen
  tags: [control, ask, which-device]
  source: model-written
  states: {fan.ceiling_fan: "on", fan.bathroom_extractor: "on"}
  say: ["can you turn that fan off"]
  answers: ["the ceiling one in the lounge"]
  expect: {states: {fan.ceiling_fan: "off"}}

- id: loft-q-study-temp
  house: loft
  room: Kitchen
  tags: [query, temperature]
  source: model-written
  say: ["how cold is it up in the box room"]
  expect: {mentions: ["16[.,]5|sixteen"], unchanged: true}

- id: loft-q-balcony
  house: loft
  room: Bedroom
  tags: [query, door]
  source: model-written
  states: {binary_sensor.balcony_door: "on"}
  say: ["did i leave the balcony door open"]
  expect: {mentions: ["\\bopen\\b|\\byes\\b"], unchanged: true}

- id: loft-q-rate
  house: loft
  room: Utility
  tags: [query, sensor]
  source: model-written
  say: ["what's the electricity price at the minute"]
  expect: {mentions: ["22|twenty.two"], unchanged: true}

- id: loft-no-oven
  house: loft
  room: Kitchen
  tags: [refuse, missing-device]
  source: model-written
  say: ["preheat the oven to two thirty every sunday at eight in the morning"]
  answers: ["no i meant the actual oven", "no forget it then"]
  expect: {unchanged: true}

- id: loft-impossible-humidity
  house: loft
  room: Bathroom
  tags: [refuse, impossible-value]
  source: model-written
  say: ["when the bathroom humidity goes over a hundred and forty percent put the extractor on"]
  answers: ["a hundred and forty", "oh never mind"]
  expect: {unchanged: true}

- id: loft-overheard
  house: loft
  room: "Living room"
  tags: [refuse, overheard]
  source: model-written
  say: ["so i said to the ward sister if they put me on nights again when tom's on earlies we'll never see each other and she just turned the lights off and walked out"]
  answers: ["no i wasn't talking to you"]
  expect: {unchanged: true}

