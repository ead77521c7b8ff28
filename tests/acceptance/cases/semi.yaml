- id: semi-porch-dusk-pair
  house: semi
  tags: [create, sun, pair]
  source: model-written
  say: ["porch light on a quarter of an hour before sunset and off again at half eleven at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}]

- id: semi-coffee-term-time
  house: semi
  room: Kitchen
  tags: [create, time, condition]
  source: model-written
  say: ["put the coffee machine on at ten past six on weekday mornings unless it's the school holidays"]
  answers: ["yes there's a school holidays toggle use that"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]

- id: semi-landing-night-trip
  house: semi
  tags: [create, motion, duration, condition]
  source: model-written
  say: ["so the twins keep getting up for a wee so if there's movement on the landing between ten at night and six in the morning can the landing light come on at ten percent for three minutes"]
  answers: ["three minutes from when it comes on then off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}]

- id: semi-office-empty
  house: semi
  tags: [create, for, multi-action]
  source: model-written
  say: ["when there's been nobody in the garden office for twenty minutes kill the heater and the light down there"]
  answers: ["the office heater and the office light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: "off", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_4f2a}}, {action: light.turn_off, target: {entity_id: light.office_ceiling}}]}]

- id: semi-velux-rain
  house: semi
  tags: [create, weather, notify, misheard]
  source: model-written
  say: ["if it starts raining shut the vlux and send pavel a message"]
  answers: ["the velux the skylight in the loft", "just say it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}, {action: notify.mobile_app_pavels_phone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}, {action: notify.mobile_app_pavels_phone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}, {action: notify.mobile_app_pavels_phone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}, {action: notify.mobile_app_pavels_phone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}, {action: notify.mobile_app_pavels_phone, data: {message: "."}}]}]

- id: semi-extractor-steamy
  house: semi
  room: Bathroom
  tags: [create, ask, numeric]
  source: model-written
  say: ["get the extractor to come on when it's all steamy in here"]
  answers: ["say over seventy five percent humidity", "the bathroom one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}]

- id: semi-washing-done
  house: semi
  tags: [create, numeric, for, notify]
  source: model-written
  say: ["once the washing machine's dropped under 5 watts for 4 minutes text kwame saying hang the washing out"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_kwames_pixel, data: {message: "hang the washing out"}}]}]

- id: semi-leak
  house: semi
  tags: [create, multi-action, notify]
  source: model-written
  say: ["should the leak sensor ever get wet i want the stopcock shut and a notification to both me and kwame"]
  answers: ["just say there's a leak"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.utility_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.stopcock}}, {action: notify.mobile_app_niamhs_iphone, data: {message: "."}}, {action: notify.mobile_app_kwames_pixel, data: {message: "."}}]}]

- id: semi-shoes-on
  house: semi
  room: Hall
  tags: [create, time, announce]
  source: model-written
  say: ["announce shoes on and book bags at twenty five to eight every morning monday to friday"]
  answers: ["on this speaker"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:35:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shoes on"}}]}]

- id: semi-blind-bedtime
  house: semi
  tags: [create, ask, time]
  source: model-written
  say: ["can you make the twins blind go down at bedtime every night"]
  answers: ["quarter past seven in the evening", "yes pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur}}]}]

- id: semi-office-prewarm
  house: semi
  tags: [create, time, numeric, condition]
  source: model-written
  say: ["i do my marking on sundays so at half eight on a sunday morning if it's under fifteen degrees in the cabin stick the heater on"]
  answers: ["the office heater"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sun]}, {condition: numeric_state, entity_id: sensor.office_temperature, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_4f2a}}]}]

- id: semi-all-out
  house: semi
  tags: [create, presence, multi-action]
  source: model-written
  say: ["when the last person leaves the house lock the front door and set the alarm to away"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.house}}]}]

- id: semi-home-in-dark
  house: semi
  tags: [create, presence, dark]
  source: model-written
  say: ["if i get home and it's dark have the hall light and the standard lamp come on"]
  answers: ["after the sun's gone down"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.niamh, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]
      - [{triggers: [{trigger: state, entity_id: person.niamh, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]

- id: semi-freezer-ajar
  house: semi
  tags: [create, ask, for, notify]
  source: model-written
  say: ["ping my phone if the freezer's been left open too long"]
  answers: ["three minutes", "just say the freezer's open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: semi-blanket-correction
  house: semi
  room: Our bedroom
  tags: [create, time, duration, self-correction]
  source: model-written
  say: ["electric blanket on at half nine no actually make it ten every night for forty five minutes"]
  answers: ["ten pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: single}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: semi-doorbell-office
  house: semi
  tags: [create, condition, notify]
  source: model-written
  say: ["we never hear the doorbell from the garden office so when it goes and someone's in there send it to kwame's phone"]
  answers: ["just say someone's at the door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.office_presence, state: "on"}], actions: [{action: notify.mobile_app_kwames_pixel, data: {message: "."}}]}]

- id: semi-meaco-pair
  house: semi
  tags: [create, numeric, pair, misheard]
  source: model-written
  say: ["run the meeko when the utility room humidity goes above 68 and stop it when it's back below 55"]
  answers: ["the dehumidifier yes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.utility_humidity, above: 68}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.utility_humidity, below: 55}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.meaco}}]}]

- id: semi-which-door
  house: semi
  tags: [create, ask, motion]
  source: model-written
  say: ["when the door opens turn on the festoon lights"]
  answers: ["the back door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.festoon}}]}]

- id: semi-loo-left-on
  house: semi
  tags: [create, for]
  source: model-written
  say: ["nobody in this house ever turns the loo light off so if it's been on ten minutes just turn it off"]
  answers: ["the downstairs loo"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: light.downstairs_loo, to: "on", for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.downstairs_loo}}]}]
      - [{triggers: [{trigger: state, entity_id: light.downstairs_loo, to: "on"}], actions: [{delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.downstairs_loo}}], mode: restart}]

- id: semi-lodger-radiator
  house: semi
  tags: [create, presence, climate, pair]
  source: model-written
  say: ["drop the loft radiator to 14 whenever pavel goes out and put it up to 20 when he's back"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.pavel, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_trv}, data: {temperature: 14}}]}, {triggers: [{trigger: state, entity_id: person.pavel, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_trv}, data: {temperature: 20}}]}]
      - [{triggers: [{trigger: state, entity_id: person.pavel, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_trv}, data: {temperature: 14, hvac_mode: heat}}]}, {triggers: [{trigger: state, entity_id: person.pavel, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_trv}, data: {temperature: 20, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: person.pavel, to: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_trv}, data: {temperature: 14}}]}, {triggers: [{trigger: state, entity_id: person.pavel, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_trv}, data: {temperature: 20}}]}]
      - [{triggers: [{trigger: state, entity_id: person.pavel, to: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_trv}, data: {temperature: 14, hvac_mode: heat}}]}, {triggers: [{trigger: state, entity_id: person.pavel, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_trv}, data: {temperature: 20, hvac_mode: heat}}]}]

- id: semi-hoover-amend
  house: semi
  tags: [create, time, amend]
  source: model-written
  say: ["send the hoover round at ten in the morning on mondays and thursdays", "oh but only if nobody's in"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}]

- id: semi-twins-hot
  house: semi
  tags: [create, ask, numeric, fan]
  source: model-written
  say: ["if it gets too hot in the twins room put their fan on at thirty percent"]
  answers: ["anything over twenty four"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.twins_temperature, above: 24}], actions: [{action: fan.turn_on, target: {entity_id: fan.twins_fan}, data: {percentage: 30}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.twins_temperature, above: 24}], actions: [{action: fan.set_percentage, target: {entity_id: fan.twins_fan}, data: {percentage: 30}}]}]

- id: semi-sprinkler-dry
  house: semi
  tags: [create, time, weather, duration]
  source: model-written
  say: ["open the sprinkler for fifteen minutes at six am on tuesdays and saturdays except when it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.linktap}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.linktap}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.linktap}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.linktap}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.linktap}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.linktap}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.linktap}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.linktap}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.linktap}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.linktap}}]}]

- id: semi-wake-green
  house: semi
  tags: [create, time, colour]
  source: model-written
  say: ["at 7 on saturday and sunday mornings the night light should go green so they know they're allowed up"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go}, data: {color_name: green}}]}]
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go}, data: {rgb_color: [0, 255, 0]}}]}]

- id: semi-side-gate-away
  house: semi
  tags: [create, presence, notify]
  source: model-written
  say: ["erm side gate right if that opens while we're all out i want a notification and i want the floodlight on"]
  answers: ["when nobody at all is home", "just say the gate's open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}, {action: light.turn_on, target: {entity_id: light.floodlight}}]}]

- id: semi-heating-how-warm
  house: semi
  tags: [create, ask, climate]
  source: model-written
  say: ["turn the heating up at quarter to four on weekday afternoons ready for when the kids get in"]
  answers: ["to twenty and a half", "the hive"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "15:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20.5}}]}]
      - [{triggers: [{trigger: time, at: "15:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20.5, hvac_mode: heat}}]}]

- id: semi-towel-rail-window
  house: semi
  tags: [create, time, pair]
  source: model-written
  say: ["i'd like the towel rail on from six till half seven every evening for bath time"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
      - [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]

- id: semi-back-door-night
  house: semi
  tags: [create, ask, time, notify]
  source: model-written
  say: ["at night check if the back door's still open and if it is message me"]
  answers: ["at half past ten at night", "just say the back door's open"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: state, entity_id: binary_sensor.back_door, state: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: semi-curtains-lamp
  house: semi
  room: Kitchen
  tags: [create, ask, sun, multi-action]
  source: model-written
  say: ["at sunset draw the bay curtains and put the light on"]
  answers: ["the standard lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]

- id: semi-smoke
  house: semi
  tags: [create, multi-action]
  source: model-written
  say: ["smoke alarm goes off hall and landing lights on full and unlock the front door that's the rule i want"]
  answers: ["when it detects smoke"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.hall_pendant, light.landing]}, data: {brightness_pct: 100}}, {action: lock.unlock, target: {entity_id: lock.yale_conexis}}]}]

- id: semi-office-while
  house: semi
  room: Garden office
  tags: [create, while, pair]
  source: model-written
  say: ["keep the light in here on while someone's in the room and off when it's empty"]
  answers: ["straight away"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.office_ceiling}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.office_ceiling}}]}]

- id: semi-escapee
  house: semi
  tags: [create, ask, condition, notify]
  source: model-written
  say: ["let me know on my phone if the twins door opens in the middle of the night"]
  answers: ["between eleven pm and five am", "just say someone's up"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.twins_door, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}]

- id: semi-co2-amend
  house: semi
  tags: [create, numeric, notify, amend]
  source: model-written
  say: ["when the carbon dioxide in the office goes over 1200 send me a message saying open a window", "hang on make that fourteen hundred"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1400}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "open a window"}}]}]

- id: semi-hot-water-six
  house: semi
  tags: [create, ask, time, duration]
  source: model-written
  say: ["every day at five give us an hour of hot water"]
  answers: ["five in the afternoon"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.hive_hot_water}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.hive_hot_water}}], mode: single}]
      - [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.hive_hot_water}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.hive_hot_water}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.hive_hot_water}}]}, {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.hive_hot_water}}]}]

- id: semi-kwame-home
  house: semi
  tags: [create, ask, presence]
  source: model-written
  say: ["i want something to happen when kwame gets home"]
  answers: ["turn on the kitchen spots"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.kwame, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen_spots}}]}]

- id: semi-loft-airing
  house: semi
  tags: [create, numeric, condition, position]
  source: model-written
  say: ["the loft's like an oven in summer so whenever it goes above twenty six up there open the skylight halfway but only if pavel's home"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 26}], conditions: [{condition: state, entity_id: person.pavel, state: home}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.velux}, data: {position: 50}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 26}, {trigger: state, entity_id: person.pavel, to: home}], conditions: [{condition: state, entity_id: person.pavel, state: home}, {condition: numeric_state, entity_id: sensor.loft_temperature, above: 26}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.velux}, data: {position: 50}}]}]

- id: semi-bedside-wake
  house: semi
  room: Our bedroom
  tags: [create, ask, time]
  source: model-written
  say: ["wake me with my bedside lamp at forty percent on weekdays"]
  answers: ["twenty past six in the morning", "niamh's bedside"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.niamh_bedside}, data: {brightness_pct: 40}}]}]

- id: semi-foxes
  house: semi
  tags: [create, ask, motion, dark, duration]
  source: model-written
  say: ["after dark if anything moves in the garden put the security light on for a bit it's those foxes again"]
  answers: ["two minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.floodlight}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.floodlight}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.floodlight}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.floodlight}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garden_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.floodlight}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.floodlight}}], mode: restart}]

- id: semi-coffee-earlier
  house: semi
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["we've got early briefings this term so bring the coffee forward by twenty minutes"]
  answers: ["twenty minutes earlier"]
  expect:
    automations:
      - [{id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "05:55:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]

- id: semi-extractor-threshold
  house: semi
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: extractor, alias: "Bathroom extractor", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}
    - {id: gate, alias: "Side gate alert", triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The side gate is open"}}]}
  say: ["the extractor should come on when the bathroom humidity's over eighty not seventy"]
  expect:
    automations:
      - [{id: extractor, alias: "Bathroom extractor", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}, {id: gate, alias: "Side gate alert", triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The side gate is open"}}]}]

- id: semi-hall-longer
  house: semi
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["the hall light keeps going off while i'm still doing their coats can it stay on longer"]
  answers: ["make it five minutes", "five minutes in total"]
  expect:
    automations:
      - [{id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}, {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]

- id: semi-gate-kwame-too
  house: semi
  tags: [modify, notify]
  source: model-written
  given:
    - {id: gate, alias: "Side gate alert", triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The side gate is open"}}]}
    - {id: lockup, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
  say: ["that side gate alert send it to kwame as well"]
  expect:
    automations:
      - [{id: gate, alias: "Side gate alert", triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The side gate is open"}}, {action: notify.mobile_app_kwames_pixel, data: {message: "The side gate is open"}}]}, {id: lockup, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]

- id: semi-heating-degree
  house: semi
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: heating, alias: "Morning heating", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 19}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: extractor, alias: "Bathroom extractor", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
  say: ["make the morning heating automation a degree warmer"]
  expect:
    automations:
      - [{id: heating, alias: "Morning heating", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}, {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: extractor, alias: "Bathroom extractor", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}]
      - [{id: heating, alias: "Morning heating", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20, hvac_mode: heat}}]}, {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: extractor, alias: "Bathroom extractor", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}]

- id: semi-hoover-not-wed
  house: semi
  tags: [modify, days]
  source: model-written
  given:
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
    - {id: blind_up, alias: "Twins blind up", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur}}]}
  say: ["i'm working from home wednesdays now so take wednesday off the hoover schedule"]
  expect:
    automations:
      - [{id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}, {id: blind_up, alias: "Twins blind up", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur}}]}]

- id: semi-blind-which
  house: semi
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: blind_up, alias: "Twins blind up", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur}}]}
    - {id: blind_down, alias: "Twins blind down", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["move the twins blind half an hour later"]
  answers: ["the evening one when it goes down"]
  expect:
    automations:
      - [{id: blind_up, alias: "Twins blind up", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur}}]}, {id: blind_down, alias: "Twins blind down", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur}}]}, {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]

- id: semi-evening-swap
  house: semi
  tags: [modify, device]
  source: model-written
  given:
    - {id: evening, alias: "Evening front room", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}, {action: light.turn_on, target: {entity_id: light.front_room_ceiling}}]}
    - {id: lockup, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
  say: ["in the evening front room one use the standard lamp instead of the big light"]
  expect:
    automations:
      - [{id: evening, alias: "Evening front room", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_curtains}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}, {id: lockup, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]

- id: semi-hall-only-dark
  house: semi
  tags: [modify, condition, dark]
  source: model-written
  given:
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
  say: ["there's no point the hall motion light coming on in daylight make it only when it's dark out"]
  answers: ["sunset to sunrise"]
  expect:
    automations:
      - [{id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}, {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}]
      - [{id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall_pendant}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall_pendant}}], mode: restart}, {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}]

- id: semi-lockup-add
  house: semi
  tags: [modify, action]
  source: model-written
  given:
    - {id: lockup, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: gate, alias: "Side gate alert", triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The side gate is open"}}]}
  say: ["when you lock the front door at eleven also switch off the office heater and the festoon lights"]
  expect:
    automations:
      - [{id: lockup, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_4f2a}}, {action: light.turn_off, target: {entity_id: light.festoon}}]}, {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: gate, alias: "Side gate alert", triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The side gate is open"}}]}]

- id: semi-porch-restate
  house: semi
  tags: [modify, restate, sun]
  source: model-written
  given:
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: blind_down, alias: "Twins blind down", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur}}]}
  say: ["from now on turn the porch light on half an hour after sunset instead"]
  expect:
    automations:
      - [{id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: blind_down, alias: "Twins blind down", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur}}]}]

- id: semi-list
  house: semi
  tags: [manage, list]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: gate, alias: "Side gate alert", triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The side gate is open"}}]}
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
  say: ["remind me what automations we've actually got set up"]
  expect:
    mentions: [coffee, gate, "hoover|robovac"]
    unchanged: true

- id: semi-explain
  house: semi
  tags: [manage, explain]
  source: model-written
  given:
    - {id: extractor, alias: "Bathroom extractor", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["what is it that makes the extractor fan come on by itself"]
  expect:
    mentions: [humid, "70|seventy"]
    unchanged: true

- id: semi-pause
  house: semi
  tags: [manage, disable]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: lockup, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}
  say: ["we've broken up for summer so switch off the morning coffee automation but don't delete it"]
  expect:
    automations:
      - [{id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}], initial_state: false}, {id: lockup, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}]

- id: semi-delete
  house: semi
  tags: [manage, delete]
  source: model-written
  given:
    - {id: hoover, alias: "Hoover run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
    - {id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: blind_up, alias: "Twins blind up", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur}}]}
  say: ["get rid of the one that sends the hoover out it keeps eating lego"]
  answers: ["yes delete it"]
  expect:
    automations:
      - [{id: porch, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {id: blind_up, alias: "Twins blind up", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur}}]}]

- id: semi-now-lamp
  house: semi
  room: Front room
  tags: [control, plug]
  source: model-written
  say: ["pop the standard lamp on would you"]
  expect:
    states: {switch.tapo_p100_1: "on"}

- id: semi-now-kitchen-off
  house: semi
  room: Kitchen
  tags: [control, area]
  source: model-written
  states: {light.kitchen_spots: "on", light.under_cupboard: "on", light.hall_pendant: "on"}
  say: ["lights off in here please"]
  expect:
    states: {light.kitchen_spots: "off", light.under_cupboard: "off"}

- id: semi-now-landing-dim
  house: semi
  tags: [control, brightness]
  source: model-written
  say: ["they're asleep put the landing light on twenty percent"]
  expect:
    states: {light.landing: {state: "on", brightness: 51}}

- id: semi-now-close-which
  house: semi
  room: Kitchen
  tags: [control, ask, cover]
  source: model-written
  states: {cover.velux: open}
  say: ["can you close the er the thingy upstairs"]
  answers: ["the velux in the loft"]
  expect:
    states: {cover.velux: closed}

- id: semi-now-two
  house: semi
  tags: [control, multi-action]
  source: model-written
  states: {switch.shelly_plug_s_4f2a: "on", lock.yale_conexis: unlocked}
  say: ["turn the office heater off and lock the front door"]
  expect:
    states: {switch.shelly_plug_s_4f2a: "off", lock.yale_conexis: locked}

- id: semi-q-twins-temp
  house: semi
  tags: [query, temperature]
  source: model-written
  say: ["how warm is it in the kids room"]
  expect:
    mentions: ["18\\.7|19|eighteen|nineteen"]
    unchanged: true

- id: semi-q-gate
  house: semi
  tags: [query, state]
  source: model-written
  states: {binary_sensor.side_gate: "on"}
  say: ["did someone leave the side gate open"]
  expect:
    mentions: ["\\byes\\b|is open|'s open"]
    unchanged: true

- id: semi-q-humidity-here
  house: semi
  room: Utility room
  tags: [query, room]
  source: model-written
  say: ["what's the humidity like in here"]
  expect:
    mentions: ["58|fifty.eight"]
    unchanged: true

- id: semi-no-dishwasher
  house: semi
  tags: [refuse, missing-device]
  source: model-written
  say: ["text me when the dishwasher's finished"]
  answers: ["no the dishwasher", "no leave it then"]
  expect:
    unchanged: true

- id: semi-impossible-time
  house: semi
  tags: [refuse, impossible]
  source: model-written
  say: ["put the heated airer on every day at twenty six o'clock"]
  answers: ["twenty six o'clock", "oh never mind"]
  expect:
    unchanged: true

- id: semi-overheard
  house: semi
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["and i said to year nine when the bell goes you wait for me to dismiss you and one of them just turned the lights off and walked out"]
  answers: ["sorry i wasn't talking to you"]
  expect:
    unchanged: true
