- id: terrace-nains-lamp
  house: terrace
  room: "Front room"
  tags: [create, sun-offset, misheard]
  source: model-written
  say: ["put nines lamp on twenty minutes before sunset so the house doesn't look empty"]
  answers: ["nain's lamp the standard lamp in the front room"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}

- id: terrace-straighteners
  house: terrace
  room: "Rhian's bedroom"
  tags: [create, duration, notify]
  source: model-written
  say: ["i'm forever leaving my straighteners on so if they've been on for a quarter of an hour knock them off and send me a message"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.straighteners, to: "on", for: "00:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}, {action: notify.mobile_app_rhians_iphone, data: {message: "."}}]}

- id: terrace-xbox-school-nights
  house: terrace
  room: Kitchen
  tags: [create, ask, time, days]
  source: model-written
  say: ["cut the power to the xbox on school nights"]
  answers: ["half ten at night sunday to thursday", "sunday to thursday"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}

- id: terrace-osian-home
  house: terrace
  tags: [create, presence, notify, window]
  source: model-written
  say: ["let me know when ocean gets home on a weekday between three and six in the afternoon"]
  answers: ["osian my son", "on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.osian, to: home}], conditions: [{condition: time, after: "15:00:00", before: "18:00:00", weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "."}}]}

- id: terrace-landing-night
  house: terrace
  tags: [create, motion, brightness, duration]
  source: model-written
  say: ["between eleven at night and six in the morning any movement on the landing should bring the landing light on at ten percent and then it goes off three minutes later"]
  answers: ["three minutes after it comes on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}

- id: terrace-extractor-pair
  house: terrace
  room: Bathroom
  tags: [create, ask, numeric, pair]
  source: model-written
  say: ["the ceiling's going mouldy in here can the extractor come on when it gets steamy and go off again when it's cleared"]
  answers: ["on above 75 percent humidity and off below 65", "off below 65"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 65}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}

- id: terrace-velux-rain
  house: terrace
  room: "Loft room"
  tags: [create, weather, cover]
  source: model-written
  say: ["if it starts to rain please close the skylight"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.met_office_cardiff, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_window}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_office_cardiff, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_window}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_office_cardiff, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_window}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_office_cardiff, to: [rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_window}}]}

- id: terrace-washing-done
  house: terrace
  room: Lean-to
  tags: [create, numeric, duration, notify]
  source: model-written
  say: ["when the washing machine drops under five watts for four minutes that means it's finished so text me saying peg the washing out"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: "00:04:00"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "peg the washing out"}}]}

- id: terrace-bins
  house: terrace
  room: Kitchen
  tags: [create, ask, time, days, announce]
  source: model-written
  say: ["every tuesday announce osian it's bin night"]
  answers: ["quarter past seven in the evening", "in the evening"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:15:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bin night"}}]}

- id: terrace-last-out
  house: terrace
  tags: [create, presence, multi-action]
  source: model-written
  say: ["once the last one of us has gone out lock the front door and make sure the airer and the straighteners are off"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: switch.turn_off, target: {entity_id: [switch.heated_airer, switch.straighteners]}}]}

- id: terrace-heating-weekday
  house: terrace
  room: Hall
  tags: [create, climate, self-correction, days]
  source: model-written
  say: ["heating up to twenty at half six no sorry quarter past six in the morning monday to friday"]
  answers: ["the hive"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20, hvac_mode: heat}}]}

- id: terrace-leak
  house: terrace
  tags: [create, leak, multi-action]
  source: model-written
  say: ["if that sensor in the lean to ever picks up water shut the stopcock and message me and marta"]
  answers: ["the leak sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.aqara_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.stopcock}}, {action: notify.mobile_app_rhians_iphone, data: {message: "."}}, {action: notify.mobile_app_martas_pixel, data: {message: "."}}]}

- id: terrace-gate-dark
  house: terrace
  tags: [create, dark, duration]
  source: model-written
  say: ["stick the floodlight on for five minutes whenever the lane gate opens but only if it's dark"]
  answers: ["between sunset and sunrise"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}

- id: terrace-doorbell-leds
  house: terrace
  room: "Osian's room"
  tags: [create, colour, presence]
  source: model-written
  say: ["yo i can't hear the door with my headset on so like when someone rings the doorbell make my led strip go red"]
  answers: ["just leave it red"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: red}}]}

- id: terrace-loft-cold
  house: terrace
  room: "Loft room"
  tags: [create, ask, numeric, presence, climate]
  source: model-written
  say: ["when it is too cold in this room and marta is at home i would like the panel heater to go to 20 degrees"]
  answers: ["below sixteen degrees"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, below: 16}], conditions: [{condition: state, entity_id: person.marta, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_heater}, data: {temperature: 20, hvac_mode: heat}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: climate.loft_heater, attribute: current_temperature, below: 16}], conditions: [{condition: state, entity_id: person.marta, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_heater}, data: {temperature: 20, hvac_mode: heat}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, below: 16}, {trigger: state, entity_id: person.marta, to: home}], conditions: [{condition: state, entity_id: person.marta, state: home}, {condition: numeric_state, entity_id: sensor.loft_temperature, below: 16}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_heater}, data: {temperature: 20}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, below: 16}, {trigger: state, entity_id: person.marta, to: home}], conditions: [{condition: state, entity_id: person.marta, state: home}, {condition: numeric_state, entity_id: sensor.loft_temperature, below: 16}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_heater}, data: {temperature: 20, hvac_mode: heat}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, below: 16}], conditions: [{condition: state, entity_id: person.marta, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.loft_heater}, data: {temperature: 20}}]}

- id: terrace-velux-heater
  house: terrace
  room: Kitchen
  tags: [create, cover, climate, pronoun]
  source: model-written
  say: ["i'm not paying to heat the sky when the velux gets opened turn that heater up in the loft off"]
  answers: ["the loft panel heater"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: cover.velux_window, to: open}], actions: [{action: climate.turn_off, target: {entity_id: climate.loft_heater}}]}
      - - {triggers: [{trigger: state, entity_id: cover.velux_window, from: closed, to: [open, opening]}], actions: [{action: climate.turn_off, target: {entity_id: climate.loft_heater}}]}

- id: terrace-blanket
  house: terrace
  room: "Rhian's bedroom"
  tags: [create, time, numeric-condition, duration]
  source: model-written
  say: ["warm my bed up with the electric blanket for forty minutes at ten every night if it's less than seven degrees outside"]
  answers: ["the outside temperature sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 7}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: "00:40:00"}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
      - - {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 7}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
        - {triggers: [{trigger: time, at: "22:40:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
      - - {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.met_office_cardiff, attribute: temperature, below: 7}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: "00:40:00"}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
      - - {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.met_office_cardiff, attribute: temperature, below: 7}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
        - {triggers: [{trigger: time, at: "22:40:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}

- id: terrace-freezer
  house: terrace
  room: Kitchen
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["tell me if somebody's left the freezer door open too long"]
  answers: ["oh three minutes", "on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.freezer_door, to: "on", for: "00:03:00"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "."}}]}

- id: terrace-porch-pair
  house: terrace
  tags: [create, pair, sun, time]
  source: model-written
  say: ["porch light on at sunset off at half eleven at night"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}

- id: terrace-telly-lamp
  house: terrace
  room: "Front room"
  tags: [create, media, time-condition, multi-action]
  source: model-written
  say: ["um when the telly goes on after eight in the evening i want the big light off and the standard lamp on instead"]
  answers: ["until midnight"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_tv, to: "on"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_ceiling}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_tv, from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_ceiling}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_tv, from: "off", to: "on"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_ceiling}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_tv, from: "off", to: ["on", playing, paused, idle]}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_room_ceiling}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}

- id: terrace-hoover
  house: terrace
  tags: [create, vacuum, days, unless]
  source: model-written
  say: ["send the hoover round at eleven in the morning mondays and thursdays unless marta's in because she sleeps after her night shifts"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.marta, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}

- id: terrace-smoke
  house: terrace
  tags: [create, safety, multi-action]
  source: model-written
  say: ["smoke alarm goes off i want the hall light and the landing light on and the front door unlocked"]
  answers: ["yes unlock it"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.smoke_alarm, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.hall, light.landing]}}, {action: lock.unlock, target: {entity_id: lock.yale_conexis}}]}

- id: terrace-airer-dehumidifier
  house: terrace
  room: "Middle room"
  tags: [create, while, pair]
  source: model-written
  say: ["run the dehumidifier while the airer's on and stop it when the airer goes off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.heated_airer, to: "on"}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}
        - {triggers: [{trigger: state, entity_id: switch.heated_airer, to: "off"}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.meaco}}]}

- id: terrace-which-lamp
  house: terrace
  room: Kitchen
  tags: [create, ask, device, presence]
  source: model-written
  say: ["have the lamp come on when marta gets in"]
  answers: ["her desk lamp up in the loft"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.marta, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_s26}}]}

- id: terrace-wake-osian
  house: terrace
  room: Landing
  tags: [create, amend, time, days, brightness]
  source: model-written
  say: ["that boy will not get up put osian's ceiling light on full at ten past seven every morning", "oh not saturday and sunday though"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.osian_ceiling}, data: {brightness_pct: 100}}]}

- id: terrace-back-door-night
  house: terrace
  tags: [create, window, notify]
  source: model-written
  say: ["should the back door open any time between midnight and five am i want a notification"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "."}}]}

- id: terrace-phone-battery
  house: terrace
  tags: [create, numeric, notify-other]
  source: model-written
  say: ["his phone's always dead so when osian's battery gets below 20 percent send him a message saying charge your phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.osians_galaxy_battery, below: 20}], actions: [{action: notify.mobile_app_osians_galaxy, data: {message: "charge your phone"}}]}

- id: terrace-hot-water
  house: terrace
  tags: [create, ask, time, duration]
  source: model-written
  say: ["give us an hour of hot water every day"]
  answers: ["from half past five in the afternoon", "in the afternoon"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.hive_hot_water}}, {delay: "01:00:00"}, {action: switch.turn_off, target: {entity_id: switch.hive_hot_water}}]}
      - - {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.hive_hot_water}}]}
        - {triggers: [{trigger: time, at: "18:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.hive_hot_water}}]}

- id: terrace-blind-sunset
  house: terrace
  room: "Front room"
  tags: [create, cover, sun-offset, amend]
  source: model-written
  say: ["people can see straight in off the street so shut the bay blind at sunset", "actually make it fifteen minutes after"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_bay}}]}

- id: terrace-kitchen-no-motion
  house: terrace
  room: Hall
  tags: [create, no-motion, area]
  source: model-written
  say: ["nobody in this house turns anything off so if there's been no movement in the kitchen for ten minutes switch the lights off in there"]
  answers: ["both the spots and the under cupboard ones"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "off", for: "00:10:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.kitchen_spots, light.under_cupboard]}}]}

- id: terrace-demand
  house: terrace
  room: Kitchen
  tags: [create, ask, numeric, announce]
  source: model-written
  say: ["can you shout out on the speaker when we're using a lot of electric"]
  answers: ["over four thousand watts on the octopus meter", "just say we're using a lot of electric"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.octopus_current_demand, above: 4000}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}

- id: terrace-window-left-open
  house: terrace
  tags: [create, presence, state-condition, notify]
  source: model-written
  say: ["if osian goes out and his window's still open ping me"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.osian, from: home}], conditions: [{condition: state, entity_id: binary_sensor.osian_window, state: "on"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: person.osian, to: not_home}], conditions: [{condition: state, entity_id: binary_sensor.osian_window, state: "on"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: person.osian, from: home}, {trigger: state, entity_id: binary_sensor.osian_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.osian_window, state: "on"}, {condition: not, conditions: [{condition: state, entity_id: person.osian, state: home}]}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "."}}]}

- id: terrace-holiday-light
  house: terrace
  tags: [create, pair, mode-condition]
  source: model-written
  say: ["while holiday mode is on have the middle room light come on at seven in the evening and go off at quarter to eleven"]
  answers: ["quarter to eleven at night"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_bulb_e27}}]}
        - {triggers: [{trigger: time, at: "22:45:00"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: light.turn_off, target: {entity_id: light.tradfri_bulb_e27}}]}
      - - {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_bulb_e27}}]}
        - {triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: light.turn_off, target: {entity_id: light.tradfri_bulb_e27}}]}
      - - {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_bulb_e27}}, {delay: "03:45:00"}, {action: light.turn_off, target: {entity_id: light.tradfri_bulb_e27}}]}

- id: terrace-loft-fan
  house: terrace
  room: "Loft room"
  tags: [create, ask, numeric, fan-speed]
  source: model-written
  say: ["start the fan at half speed if it gets hot"]
  answers: ["more than 25 degrees here in the loft", "the tower fan"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.loft_fan}, data: {percentage: 50}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.loft_temperature, above: 25}], actions: [{action: fan.set_percentage, target: {entity_id: fan.loft_fan}, data: {percentage: 50}}]}

- id: terrace-umbrella
  house: terrace
  tags: [create, weather, time, days, notify-other]
  source: model-written
  say: ["at ten to eight on weekday mornings if it's raining message osian take your coat"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.met_office_cardiff, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_osians_galaxy, data: {message: "take your coat"}}]}
      - - {triggers: [{trigger: time, at: "07:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.met_office_cardiff, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_osians_galaxy, data: {message: "take your coat"}}]}
      - - {triggers: [{trigger: time, at: "07:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.met_office_cardiff, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_osians_galaxy, data: {message: "take your coat"}}]}
      - - {triggers: [{trigger: time, at: "07:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.met_office_cardiff, state: [rainy]}], actions: [{action: notify.mobile_app_osians_galaxy, data: {message: "take your coat"}}]}

- id: terrace-relock
  house: terrace
  room: Hall
  tags: [create, ask, lock, duration]
  source: model-written
  say: ["make the front door lock itself again if it's been left unlocked for a while"]
  answers: ["say ten minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: lock.yale_conexis, to: unlocked, for: "00:10:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}]}

- id: terrace-towel-rail
  house: terrace
  room: Bathroom
  tags: [create, ask, am-pm, days]
  source: model-written
  say: ["towel rail on at bath time on saturdays and sundays please"]
  answers: ["eight in the evening", "no i'll turn it off myself"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}

- id: terrace-gloomy
  house: terrace
  tags: [create, lux, presence, brightness]
  source: model-written
  say: ["when the light level in the front room goes under 40 lux and someone's home put the big light on at sixty no make it seventy percent"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.front_room_illuminance, below: 40}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: light.turn_on, target: {entity_id: light.front_room_ceiling}, data: {brightness_pct: 70}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.front_room_illuminance, below: 40}, {trigger: numeric_state, entity_id: zone.home, above: 0}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}, {condition: numeric_state, entity_id: sensor.front_room_illuminance, below: 40}], actions: [{action: light.turn_on, target: {entity_id: light.front_room_ceiling}, data: {brightness_pct: 70}}]}

- id: terrace-xbox-later
  house: terrace
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: morning_heating, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}
  say: ["he's talked me into it push the xbox curfew back so it's half an hour later"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}

- id: terrace-heating-lower
  house: terrace
  tags: [modify, ask, increment, climate]
  source: model-written
  given:
    - {id: morning_heating, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}
    - {id: night_heating, alias: "Night heating", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16}}]}
    - {id: blind_up, alias: "Bay blind up", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_bay}}]}
  say: ["knock a degree off the heating automation the gas bill's shocking"]
  answers: ["the morning one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16}}]}
        - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_bay}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19}}]}
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16}}]}
        - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_bay}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 19, hvac_mode: heat}}]}

- id: terrace-damp-threshold
  house: terrace
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: damp, alias: "Dehumidifier when damp", triggers: [{trigger: numeric_state, entity_id: sensor.middle_room_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}
    - {id: hall_motion, alias: "Hall light on motion", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
  say: ["the dehumidifier should come on at over sixty five percent from now on not seventy"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.middle_room_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}

- id: terrace-hall-longer
  house: terrace
  room: Hall
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: hall_motion, alias: "Hall light on motion", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: gate_alert, alias: "Lane gate alert", triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "The lane gate has opened"}}]}
  say: ["the hall light keeps going off on me when i'm doing my boots up make it stay on longer"]
  answers: ["five minutes altogether"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "The lane gate has opened"}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}

- id: terrace-hall-dark
  house: terrace
  tags: [modify, add-condition, dark]
  source: model-written
  given:
    - {id: hall_motion, alias: "Hall light on motion", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
    - {id: bedtime, alias: "Bedtime lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_1}}, {action: switch.turn_off, target: {entity_id: switch.festoon}}]}
  say: ["you know the one where the hall light comes on when you walk past only do that when it's dark out"]
  answers: ["between sunset and sunrise"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_1}}, {action: switch.turn_off, target: {entity_id: switch.festoon}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart, conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]}
      - - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_1}}, {action: switch.turn_off, target: {entity_id: switch.festoon}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart, conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}]}

- id: terrace-gate-marta
  house: terrace
  tags: [modify, add-action, notify]
  source: model-written
  given:
    - {id: gate_alert, alias: "Lane gate alert", triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "The lane gate has opened"}}]}
    - {id: damp, alias: "Dehumidifier when damp", triggers: [{trigger: numeric_state, entity_id: sensor.middle_room_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
  say: ["send the lane gate alert to marta as well as me"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.middle_room_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: gate}}, {action: notify.mobile_app_martas_pixel, data: {message: gate}}]}

- id: terrace-bedtime-drop
  house: terrace
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: bedtime, alias: "Bedtime lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_1}}, {action: switch.turn_off, target: {entity_id: switch.festoon}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["take the festoon lights out of the bedtime lock up we're sitting out late these days"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_1}}]}

- id: terrace-hoover-days
  house: terrace
  tags: [modify, days]
  source: model-written
  given:
    - {id: hoover, alias: "Hoover days", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}
    - {id: blind_up, alias: "Bay blind up", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_bay}}]}
    - {id: night_heating, alias: "Night heating", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16}}]}
  say: ["swap the hoover's wednesday for thursday and keep the other days"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_bay}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16}}]}
        - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}

- id: terrace-porch-earlier
  house: terrace
  tags: [modify, sun-offset]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: blind_up, alias: "Bay blind up", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_bay}}]}
  say: ["it's already gloomy by the time the porch light comes on could it be thirty minutes earlier"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_bay}}]}
        - {triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}

- id: terrace-blind-restate
  house: terrace
  tags: [modify, restate, amend, position]
  source: model-written
  given:
    - {id: blind_up, alias: "Bay blind up", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_bay}}]}
    - {id: morning_heating, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}
    - {id: gate_alert, alias: "Lane gate alert", triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "The lane gate has opened"}}]}
  say: ["change the bay blind one so it opens at eight in the morning instead", "and only halfway"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "The lane gate has opened"}}]}
        - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.fyrtur_bay}, data: {position: 50}}]}

- id: terrace-bedtime-add
  house: terrace
  tags: [modify, add-action, media]
  source: model-written
  given:
    - {id: bedtime, alias: "Bedtime lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_1}}, {action: switch.turn_off, target: {entity_id: switch.festoon}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: night_heating, alias: "Night heating", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16}}]}
  say: ["when it locks up at eleven can it turn the telly off too"]
  answers: ["the bedtime lock up one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p100_1}}, {action: switch.turn_off, target: {entity_id: switch.festoon}}, {action: media_player.turn_off, target: {entity_id: media_player.samsung_tv}}]}

- id: terrace-list
  house: terrace
  tags: [manage, list]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: hoover, alias: "Hoover days", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}
  say: ["remind me what automations have we got set up"]
  expect: {unchanged: true, mentions: [xbox, porch, "hoover|dai son|vacuum"]}

- id: terrace-explain
  house: terrace
  room: "Osian's room"
  tags: [manage, explain]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: gate_alert, alias: "Lane gate alert", triggers: [{trigger: state, entity_id: binary_sensor.lane_gate, to: "on"}], actions: [{action: notify.mobile_app_rhians_iphone, data: {message: "The lane gate has opened"}}]}
  say: ["what time does the xbox curfew kick in"]
  expect: {unchanged: true, mentions: ["22[:.]00|\\b10(:00)?\\b|\\bten\\b"]}

- id: terrace-half-term
  house: terrace
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: morning_heating, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}
    - {id: night_heating, alias: "Night heating", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
  say: ["it's half term so pause the morning heating automation don't delete it mind"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 16}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}], initial_state: false}

- id: terrace-delete-hoover
  house: terrace
  tags: [manage, delete]
  source: model-written
  given:
    - {id: hoover, alias: "Hoover days", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy}}]}
    - {id: damp, alias: "Dehumidifier when damp", triggers: [{trigger: numeric_state, entity_id: sensor.middle_room_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["get rid of the hoover schedule for good it only eats osian's socks"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.middle_room_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}

- id: terrace-now-lamp
  house: terrace
  room: "Front room"
  tags: [control, plug]
  source: model-written
  say: ["pop the standard lamp on would you"]
  expect: {states: {switch.tapo_p100_1: "on"}}

- id: terrace-now-heating
  house: terrace
  room: Kitchen
  tags: [control, climate]
  source: model-written
  say: ["i'm freezing put the hive up to twenty one"]
  expect: {states: {climate.hive_thermostat: {state: heat, temperature: 21}}}

- id: terrace-now-kitchen
  house: terrace
  room: Kitchen
  tags: [control, area]
  source: model-written
  states: {light.kitchen_spots: "on", light.under_cupboard: "on", light.hall: "on"}
  say: ["lights off in here"]
  answers: ["both of them"]
  expect: {states: {light.kitchen_spots: "off", light.under_cupboard: "off"}}

- id: terrace-now-two
  house: terrace
  tags: [control, multi-action, self-correction]
  source: model-written
  states: {switch.slow_cooker: "on", switch.towel_rail: "on", switch.heated_airer: "on"}
  say: ["switch off the slow cooker and the towel rail no not the towel rail the airer"]
  expect: {states: {switch.slow_cooker: "off", switch.heated_airer: "off"}}

- id: terrace-now-dim
  house: terrace
  room: Landing
  tags: [control, brightness]
  source: model-written
  say: ["landing light to twenty percent"]
  expect: {states: {light.landing: {state: "on", brightness: 51}}}

- id: terrace-q-loft
  house: terrace
  room: Kitchen
  tags: [query, same-name]
  source: model-written
  say: ["how warm is it up in marta's room"]
  expect: {unchanged: true, mentions: [17|seventeen]}

- id: terrace-q-straighteners
  house: terrace
  room: Hall
  tags: [query, state]
  source: model-written
  states: {switch.straighteners: "on"}
  say: ["did i leave my straighteners on"]
  expect: {unchanged: true, mentions: ["\\byes\\b|(is|are|\\'s|\\'re) (still |currently |switched |turned )?on\\b"]}

- id: terrace-q-humidity
  house: terrace
  room: Bathroom
  tags: [query, same-name, room]
  source: model-written
  say: ["what's the humidity in here"]
  expect: {unchanged: true, mentions: [61|sixty.one]}

- id: terrace-no-dishwasher
  house: terrace
  room: Kitchen
  tags: [refuse, missing-device]
  source: model-written
  say: ["start the dishwasher at two every morning when the electric's cheap"]
  answers: ["no i meant the dishwasher never mind then"]
  expect: {unchanged: true}

- id: terrace-impossible
  house: terrace
  tags: [refuse, impossible-value]
  source: model-written
  say: ["when the bathroom humidity goes over a hundred and forty percent put the extractor on"]
  answers: ["no a hundred and forty is what i said leave it then"]
  expect: {unchanged: true}

- id: terrace-overheard
  house: terrace
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["so i said to her sian love if he comes home at that time again i'd lock the door on him and she just laughed"]
  answers: ["oh i wasn't talking to you"]
  expect: {unchanged: true}
