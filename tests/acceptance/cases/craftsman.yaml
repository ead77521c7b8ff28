- id: craftsman-girls-in-after-sunset
  house: craftsman
  room: Kitchen
  tags: [create, sun-offset]
  source: model-written
  say: ["shut the coop door twenty five minutes after sunset every night the girls are always in by then"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:25:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}]

- id: craftsman-girls-out-unless-frozen
  house: craftsman
  room: Mudroom
  tags: [create, sun, condition]
  source: model-written
  say: ["at sunrise open the chicken door unless it's below 25 outside"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 25}]}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}]
      - [{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, above: 25}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}]

- id: craftsman-coop-still-open
  house: craftsman
  room: Bedroom
  tags: [create, time, condition, notify]
  source: model-written
  say: ["if the coop door is still open at nine thirty at night i want both of us to get a message"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: state, entity_id: cover.omlet_autodoor, state: open}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}, {action: notify.mobile_app_tess_pixel, data: {message: "."}}]}]

- id: craftsman-waterer-freeze-pair
  house: craftsman
  room: Kitchen
  tags: [create, numeric, pair]
  source: model-written
  say: ["their water froze solid again so when it drops under 33 outside turn on the heated waterer and then back off once it's over 38"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 33}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_waterer}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, above: 38}], actions: [{action: switch.turn_off, target: {entity_id: switch.heated_waterer}}]}]

- id: craftsman-coop-fan-hot
  house: craftsman
  room: Backyard
  tags: [create, ask, numeric]
  source: model-written
  say: ["kick on the coop fan whenever it gets too hot in there"]
  answers: ["um over eighty five", "the temperature in the coop"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.coop_temperature, above: 85}], actions: [{action: fan.turn_on, target: {entity_id: fan.coop_fan}}]}]

- id: craftsman-raccoon-flood
  house: craftsman
  room: Bedroom
  tags: [create, motion, window, duration]
  source: model-written
  say: ["okay so the raccoon's back if there's motion at the coop between 11 pm and 5 am put the floodlight on for three minutes and ping my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.coop_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_floodlight}}, {action: notify.mobile_app_marens_iphone, data: {message: "."}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.backyard_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.coop_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_floodlight}}, {action: notify.mobile_app_marens_iphone, data: {message: "."}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.backyard_floodlight}}], mode: restart}]

- id: craftsman-laying-light
  house: craftsman
  room: Kitchen
  tags: [create, pair, misheard, sun]
  source: model-written
  say: ["have the coupe light come on at five in the morning and go off at sunrise"]
  answers: ["the coop light"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.coop}}]}, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, target: {entity_id: light.coop}}]}]

- id: craftsman-eggs-reminder
  house: craftsman
  room: Kitchen
  tags: [create, ask, notify, days]
  source: model-written
  say: ["remind tess to collect the eggs on saturdays and sundays"]
  answers: ["ten thirty in the morning", "on her phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: notify.mobile_app_tess_pixel, data: {message: egg}}]}]

- id: craftsman-nap-mode-starts
  house: craftsman
  room: Nursery
  tags: [create, multi-action]
  source: model-written
  say: ["when nap mode goes on close the blackout shade start the sound machine and send dusty back to her dock"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: vacuum.return_to_base, target: {entity_id: vacuum.roborock_q5}}]}]

- id: craftsman-ok-to-wake
  house: craftsman
  room: Nursery
  tags: [create, color, self-correction]
  source: model-written
  say: ["every morning at six thirty no make that six forty five the hatch should turn green and the sound machine goes off"]
  answers: ["the sound machine switches off"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hatch_rest}, data: {color_name: green}}, {action: switch.turn_off, target: {entity_id: switch.sound_machine}}]}]

- id: craftsman-toddler-escape
  house: craftsman
  room: Bedroom
  tags: [create, ask, window, brightness]
  source: model-written
  say: ["if junie's door opens between ten at night and six in the morning turn on one of the bedside lamps at ten percent"]
  answers: ["maren's lamp", "just that one"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.nursery_door, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.maren_nightstand}, data: {brightness_pct: 10}}]}]

- id: craftsman-baby-gate-left-open
  house: craftsman
  room: Landing
  tags: [create, for, announce]
  source: model-written
  say: ["announce close the baby gate any time it's been open for two minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.baby_gate, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: close the baby gate}}]}]

- id: craftsman-nursery-chilly
  house: craftsman
  room: Nursery
  tags: [create, ask, numeric, notify, here]
  source: model-written
  say: ["i worry about her kicking the blanket off can you text me if it gets cold in here"]
  answers: ["anything under 64"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 64}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]

- id: craftsman-humidifier-window-shut
  house: craftsman
  room: Landing
  tags: [create, numeric, condition]
  source: model-written
  say: ["when the humidity in juniper's room falls below thirty five percent turn on her humidifier but only if the window's closed"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, below: 35}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "off"}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit_classic_300s}}]}]

- id: craftsman-doorbell-during-nap
  house: craftsman
  room: Living room
  tags: [create, while, notify]
  source: model-written
  say: ["while nap mode is on if somebody rings the doorbell just send it to my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]

- id: craftsman-bedtime-shade
  house: craftsman
  room: Nursery
  tags: [create, ask, am-pm]
  source: model-written
  say: ["lower the shade in here at seven every day"]
  answers: ["in the evening", "all the way down"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}]}]

- id: craftsman-landing-night-walk
  house: craftsman
  room: Landing
  tags: [create, motion, window, pair]
  source: model-written
  say: ["motion on the landing between nine pm and six am should bring the landing light on at fifteen percent and then it goes off when there's been no motion for three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.landing}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 3}}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.landing}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 15}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "off", for: {minutes: 3}}]}, {action: light.turn_off, target: {entity_id: light.landing}}]}]

- id: craftsman-porch-dusk-to-eleven
  house: craftsman
  room: Entry
  tags: [create, sun-offset, pair, amend]
  source: model-written
  say: ["turn the porch light on fifteen minutes before sunset and off at eleven pm", "actually make the off time ten thirty"]
  answers: ["at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch_lantern}}]}]

- id: craftsman-tess-home-in-dark
  house: craftsman
  room: Living room
  tags: [create, presence, dark, multi-action]
  source: model-written
  say: ["when tess gets home and it's dark out i'd love the porch light and the entry pendant to come on for her"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.tess, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.porch_lantern, light.entry_pendant]}}]}]
      - [{triggers: [{trigger: state, entity_id: person.tess, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.porch_lantern, light.entry_pendant]}}]}]

- id: craftsman-everyone-out
  house: craftsman
  room: Entry
  tags: [create, presence, multi-action]
  source: model-written
  say: ["once we've both left the house lock both doors shut off the fireplace and arm the alarm in away mode"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}, {action: switch.turn_off, target: {entity_id: switch.gas_fireplace}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}]

- id: craftsman-relock-which-door
  house: craftsman
  room: Kitchen
  tags: [create, ask, for, lock]
  source: model-written
  say: ["lock the door again when it's been unlocked for ten minutes"]
  answers: ["the back door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: lock.back_door, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.back_door}}]}]
      - [{triggers: [{trigger: state, entity_id: lock.back_door, to: unlocked}], actions: [{delay: {minutes: 10}}, {action: lock.lock, target: {entity_id: lock.back_door}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: lock.back_door, to: unlocked}], actions: [{delay: {minutes: 10}}, {action: lock.lock, target: {entity_id: lock.back_door}}], mode: restart}]

- id: craftsman-weekday-warmup
  house: craftsman
  room: Bedroom
  tags: [create, climate, days, presence]
  source: model-written
  say: ["monday through friday at 5:45 am set the eco bee to 69 as long as somebody's home"]
  answers: ["the thermostat"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}]
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69, hvac_mode: heat}}]}]

- id: craftsman-night-setback
  house: craftsman
  room: Dining room
  tags: [create, ask, climate]
  source: model-written
  say: ["turn the heat down every night at ten"]
  answers: ["to sixty three", "the ecobee"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63, hvac_mode: heat}}]}]

- id: craftsman-back-door-heat-off
  house: craftsman
  room: Mudroom
  tags: [create, for, climate, notify]
  source: model-written
  say: ["we are not heating all of portland if the back door stays open five minutes turn the thermostat off and let me know"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: "off"}}, {action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}, {action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]

- id: craftsman-wildfire-smoke
  house: craftsman
  room: Living room
  tags: [create, numeric, fan, amend]
  source: model-written
  say: ["for smoke season when the purple air goes over a hundred run the air purifier at 100 percent", "oh and send tess a notification too"]
  answers: ["all year is fine"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega}, data: {percentage: 100}}, {action: notify.mobile_app_tess_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.set_percentage, target: {entity_id: fan.coway_airmega}, data: {percentage: 100}}, {action: notify.mobile_app_tess_pixel, data: {message: "."}}]}]

- id: craftsman-water-beds
  house: craftsman
  room: Backyard
  tags: [create, duration, days, weather]
  source: model-written
  say: ["water the raised beds for twenty minutes at six am monday wednesday and friday except when it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.kpdx, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_beds}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.raised_beds}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.kpdx, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_beds}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.raised_beds}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.kpdx, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_beds}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.raised_beds}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.kpdx, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_beds}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.raised_beds}}]}]

- id: craftsman-rain-window
  house: craftsman
  room: Kitchen
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["if it starts raining and the nursery window is open send me an alert"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.kpdx, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kpdx, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kpdx, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kpdx, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kpdx, to: [rainy]}, {trigger: state, entity_id: binary_sensor.nursery_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}, {condition: state, entity_id: weather.kpdx, state: [rainy]}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kpdx, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.nursery_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}, {condition: state, entity_id: weather.kpdx, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kpdx, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.nursery_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}, {condition: state, entity_id: weather.kpdx, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.kpdx, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.nursery_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.nursery_window, state: "on"}, {condition: state, entity_id: weather.kpdx, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]

- id: craftsman-sump-leak
  house: craftsman
  room: Basement
  tags: [create, leak, multi-action]
  source: model-written
  say: ["the second that leak sensor gets wet close the water main and message us both saying check the basement"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sump_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, {action: notify.mobile_app_marens_iphone, data: {message: check the basement}}, {action: notify.mobile_app_tess_pixel, data: {message: check the basement}}]}]

- id: craftsman-washer-done-quietly
  house: craftsman
  room: Basement
  tags: [create, enum, unless, announce]
  source: model-written
  say: ["when the washer's finished announce that the diapers are done unless nap mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: diaper}}]}]

- id: craftsman-basement-damp
  house: craftsman
  room: Kitchen
  tags: [create, ask, numeric]
  source: model-written
  say: ["it smells musty again so when the basement gets damp the dehumidifier needs to come on"]
  answers: ["let's say above 62 percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 62}], actions: [{action: switch.turn_on, target: {entity_id: switch.dehumidifier_plug}}]}]

- id: craftsman-basement-door-light
  house: craftsman
  room: Kitchen
  tags: [create, simple]
  source: model-written
  say: ["turn on the basement lights when the basement door opens"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.basement_stairs_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.basement}}]}]

- id: craftsman-bath-fan-run-on
  house: craftsman
  room: Bathroom
  tags: [create, ask, duration]
  source: model-written
  say: ["when the vanity light gets switched off run the bath fan for a while"]
  answers: ["fifteen minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: light.vanity, to: "off"}], actions: [{action: fan.turn_on, target: {entity_id: fan.bath_fan}}, {delay: {minutes: 15}}, {action: fan.turn_off, target: {entity_id: fan.bath_fan}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: light.vanity, to: "off"}], actions: [{action: fan.turn_on, target: {entity_id: fan.bath_fan}}, {delay: {minutes: 15}}, {action: fan.turn_off, target: {entity_id: fan.bath_fan}}], mode: restart}]

- id: craftsman-office-heater-empty
  house: craftsman
  room: Office
  tags: [create, for, occupancy, pronoun]
  source: model-written
  say: ["i keep leaving the space heater on so if nobody's been in the office for twenty minutes kill it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.office_fp2_presence, to: "off", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.office_fp2_presence, to: "off", for: {minutes: 20}}], conditions: [{condition: state, entity_id: switch.space_heater, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}]

- id: craftsman-espresso-two-times
  house: craftsman
  room: Kitchen
  tags: [create, days, two-schedules]
  source: model-written
  say: ["espresso machine on at six ten weekdays and seven thirty on the weekend"]
  answers: ["in the morning", "both in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}, {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}]

- id: craftsman-bike-charger-limit
  house: craftsman
  room: Garage
  tags: [create, ask, for]
  source: model-written
  say: ["i don't like the cargo bike charger being on forever can it switch itself off after it's been on a while"]
  answers: ["four hours"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.cargo_bike_charger, to: "on", for: {minutes: 240}}], actions: [{action: switch.turn_off, target: {entity_id: switch.cargo_bike_charger}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.cargo_bike_charger, to: "on"}], actions: [{delay: {minutes: 240}}, {action: switch.turn_off, target: {entity_id: switch.cargo_bike_charger}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.cargo_bike_charger, to: "on"}], actions: [{delay: {minutes: 240}}, {action: switch.turn_off, target: {entity_id: switch.cargo_bike_charger}}], mode: restart}]

- id: craftsman-dusty-daycare-days
  house: craftsman
  room: Living room
  tags: [create, ask, days, presence, vacuum]
  source: model-written
  say: ["start dusty on tuesdays and thursdays if neither of us is home"]
  answers: ["at nine thirty in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [tue, thu]}, {condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}]

- id: craftsman-tv-evening-dim
  house: craftsman
  room: Living room
  tags: [create, media, window, multi-action]
  source: model-written
  say: ["whenever the tv starts playing after 8 pm uh dim the sconces to twenty percent and switch off the micah lamp"]
  answers: ["until midnight", "the mica lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: playing}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.mantel_sconces}, data: {brightness_pct: 20}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_4e1a}}]}]

- id: craftsman-gate-loose-hens
  house: craftsman
  room: Backyard
  tags: [create, ask, condition, notify]
  source: model-written
  say: ["tell me if the gate opens while the chicken door is open last time they got halfway to hawthorne"]
  answers: ["the side gate", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], conditions: [{condition: state, entity_id: cover.omlet_autodoor, state: open}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: "."}}]}]

- id: craftsman-coop-close-later
  house: craftsman
  room: Backyard
  tags: [modify, increment, sun-offset]
  source: model-written
  given:
    - {id: coop_close, alias: Close the coop, triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: coop_open, alias: Let the chickens out, triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: coop_heat, alias: Coop heater on when freezing, triggers: [{trigger: numeric_state, entity_id: sensor.coop_temperature, below: 28}], actions: [{action: switch.turn_on, target: {entity_id: switch.cozy_coop_heater}}]}
  say: ["one of the hens got locked out last night so have the coop close fifteen minutes later than it does now"]
  answers: ["close the coop"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:35:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.coop_temperature, below: 28}], actions: [{action: switch.turn_on, target: {entity_id: switch.cozy_coop_heater}}]}]

- id: craftsman-coop-open-sunrise
  house: craftsman
  room: Kitchen
  tags: [modify, restate, trigger]
  source: model-written
  given:
    - {id: coop_close, alias: Close the coop, triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: coop_open, alias: Let the chickens out, triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: espresso, alias: Espresso warm up, triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}
  say: ["let the chickens out at sunrise instead of seven"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}, {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}]

- id: craftsman-heater-threshold
  house: craftsman
  room: Mudroom
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: coop_heat, alias: Coop heater on when freezing, triggers: [{trigger: numeric_state, entity_id: sensor.coop_temperature, below: 28}], actions: [{action: switch.turn_on, target: {entity_id: switch.cozy_coop_heater}}]}
    - {id: coop_close, alias: Close the coop, triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
  say: ["you know the coop heater one twenty eight is too warm they're fine change it to twenty"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.coop_temperature, below: 20}], actions: [{action: switch.turn_on, target: {entity_id: switch.cozy_coop_heater}}]}, {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}]

- id: craftsman-bedtime-shift
  house: craftsman
  room: Nursery
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
    - {id: junie_bed, alias: Junie bedtime, triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: light.turn_on, target: {entity_id: light.hatch_rest}, data: {brightness_pct: 20}}]}
    - {id: lockup, alias: Night lock up, triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["she dropped her nap can we move junie's bedtime routine earlier"]
  answers: ["by half an hour", "six forty five pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: light.turn_on, target: {entity_id: light.hatch_rest}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: craftsman-bedtime-no-sound
  house: craftsman
  room: Landing
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: junie_bed, alias: Junie bedtime, triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: light.turn_on, target: {entity_id: light.hatch_rest}, data: {brightness_pct: 20}}]}
    - {id: washer, alias: Washer finished, triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The washer is finished}}]}
  say: ["take the sound machine out of the bedtime automation the rest can stay"]
  answers: ["junie bedtime"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: light.turn_on, target: {entity_id: light.hatch_rest}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The washer is finished}}]}]

- id: craftsman-espresso-saturday
  house: craftsman
  room: Kitchen
  tags: [modify, days]
  source: model-written
  given:
    - {id: coop_open, alias: Let the chickens out, triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: espresso, alias: Espresso warm up, triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}
    - {id: vac, alias: Dusty daily run, triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}
  say: ["the espresso warm up should happen on saturdays too"]
  answers: ["same time"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}, {triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}]

- id: craftsman-washer-to-tess
  house: craftsman
  room: Basement
  tags: [modify, recipient]
  source: model-written
  given:
    - {id: washer, alias: Washer finished, triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The washer is finished}}]}
    - {id: garage, alias: Garage left open, triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The garage door is open}}]}
    - {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
  say: ["laundry is tess's job now so send the washer message to her and not me"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_tess_pixel, data: {message: washer}}]}, {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The garage door is open}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}]

- id: craftsman-drip-longer
  house: craftsman
  room: Backyard
  tags: [modify, increment, duration]
  source: model-written
  given:
    - {id: coop_open, alias: Let the chickens out, triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: drip, alias: Water the raised beds, triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_beds}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.raised_beds}}]}
  say: ["give the raised beds ten more minutes when they get watered in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_beds}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.raised_beds}}]}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}]

- id: craftsman-vacuum-not-in-nap
  house: craftsman
  room: Living room
  tags: [modify, add-condition]
  source: model-written
  given:
    - {id: vac, alias: Dusty daily run, triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}
    - {id: junie_bed, alias: Junie bedtime, triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: light.turn_on, target: {entity_id: light.hatch_rest}, data: {brightness_pct: 20}}]}
    - {id: washer, alias: Washer finished, triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The washer is finished}}]}
  say: ["dusty woke her up again make the one o'clock vacuum skip it if nap mode's on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}, {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: light.turn_on, target: {entity_id: light.hatch_rest}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The washer is finished}}]}]

- id: craftsman-lockup-more
  house: craftsman
  room: Bedroom
  tags: [modify, add-action, amend]
  source: model-written
  given:
    - {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
    - {id: lockup, alias: Night lock up, triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: espresso, alias: Espresso warm up, triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}
  say: ["add the back door to the night lock up", "and have it close the garage door as well"]
  answers: ["the back door lock"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}, {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}]

- id: craftsman-garage-alert-wait
  house: craftsman
  room: Garage
  tags: [modify, restate, for, self-correction]
  source: model-written
  given:
    - {id: garage, alias: Garage left open, triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The garage door is open}}]}
    - {id: lockup, alias: Night lock up, triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: washer, alias: Washer finished, triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The washer is finished}}]}
  say: ["the garage alert goes off while i'm still unloading the bike make it wait fifteen no twenty minutes instead"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 20}}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: garage}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The washer is finished}}]}]

- id: craftsman-list
  house: craftsman
  room: Kitchen
  tags: [manage, list]
  source: model-written
  given:
    - {id: coop_close, alias: Close the coop, triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: espresso, alias: Espresso warm up, triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}
    - {id: washer, alias: Washer finished, triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: notify.mobile_app_marens_iphone, data: {message: The washer is finished}}]}
  say: ["so what automations have we got set up right now"]
  expect:
    mentions: [coop|autodoor, espresso, washer]
    unchanged: true

- id: craftsman-explain-bedtime
  house: craftsman
  room: Nursery
  tags: [manage, explain]
  source: model-written
  given:
    - {id: junie_bed, alias: Junie bedtime, triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: light.turn_on, target: {entity_id: light.hatch_rest}, data: {brightness_pct: 20}}]}
    - {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
  say: ["walk me through what the junie bedtime automation does"]
  expect:
    mentions: ["7:15|19:15|seven.fifteen|quarter past (7|seven)", sound machine, shade]
    unchanged: true

- id: craftsman-pause-watering
  house: craftsman
  room: Backyard
  tags: [manage, disable]
  source: model-written
  given:
    - {id: drip, alias: Water the raised beds, triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_beds}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.raised_beds}}]}
    - {id: coop_close, alias: Close the coop, triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}
  say: ["the rains are here turn off the watering automation but hang on to it for next summer"]
  answers: ["water the raised beds"]
  expect:
    automations:
      - [{initial_state: false, triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_beds}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.raised_beds}}]}, {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_lantern}}]}]

- id: craftsman-delete-coop-one
  house: craftsman
  room: Kitchen
  tags: [manage, delete, ask]
  source: model-written
  given:
    - {id: coop_close, alias: Close the coop, triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: coop_heat, alias: Coop heater on when freezing, triggers: [{trigger: numeric_state, entity_id: sensor.coop_temperature, below: 28}], actions: [{action: switch.turn_on, target: {entity_id: switch.cozy_coop_heater}}]}
    - {id: espresso, alias: Espresso warm up, triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}
  say: ["get rid of that coop automation for good"]
  answers: ["the heater one"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio_plug}}]}]

- id: craftsman-now-close-coop
  house: craftsman
  room: Kitchen
  tags: [control, cover]
  source: model-written
  say: ["go ahead and close the chicken door"]
  expect:
    states: {cover.omlet_autodoor: closed}

- id: craftsman-now-chandelier
  house: craftsman
  room: Dining room
  tags: [control, brightness]
  source: model-written
  say: ["chandelier to forty percent please"]
  expect:
    states: {light.dining_chandelier: {state: "on", brightness: 102}}

- id: craftsman-now-nap
  house: craftsman
  room: Nursery
  tags: [control, multi-action]
  source: model-written
  say: ["okay she's down turn on the sound machine and nap mode"]
  expect:
    states: {switch.sound_machine: "on", input_boolean.nap_mode: "on"}

- id: craftsman-now-which-heater
  house: craftsman
  room: Kitchen
  tags: [control, ask]
  source: model-written
  states: {switch.cozy_coop_heater: "on", switch.space_heater: "on"}
  say: ["oh shoot turn the heater off"]
  answers: ["the one in the coop"]
  expect:
    states: {switch.cozy_coop_heater: "off"}

- id: craftsman-now-lock-front
  house: craftsman
  room: Bedroom
  tags: [control, lock]
  source: model-written
  states: {lock.schlage_encode: unlocked}
  say: ["did not lock the front door on my way up can you lock it"]
  expect:
    states: {lock.schlage_encode: locked}

- id: craftsman-q-coop-temp
  house: craftsman
  room: Bedroom
  tags: [query, sensor]
  source: model-written
  states: {sensor.coop_temperature: 34}
  say: ["how cold is it out in the henhouse"]
  expect:
    mentions: [34|thirty.four]
    unchanged: true

- id: craftsman-q-humidity-here
  house: craftsman
  room: Nursery
  tags: [query, here]
  source: model-written
  say: ["what's the humidity in here"]
  answers: ["the nursery"]
  expect:
    mentions: [43|forty.three]
    unchanged: true

- id: craftsman-q-side-gate
  house: craftsman
  room: Kitchen
  tags: [query, state]
  source: model-written
  states: {binary_sensor.side_gate: "on"}
  say: ["hey is the side gate shut"]
  expect:
    mentions: [\bopen\b|\bnot (shut|closed)]
    unchanged: true

- id: craftsman-no-feeder
  house: craftsman
  room: Backyard
  tags: [refuse, missing-device]
  source: model-written
  say: ["run the automatic chicken feeder every morning at eight"]
  answers: ["no i mean the feeder", "no never mind then"]
  expect:
    unchanged: true

- id: craftsman-impossible-humidity
  house: craftsman
  room: Nursery
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every night at seven set the humidifier to a hundred and forty percent"]
  answers: ["a hundred and forty", "no forget it"]
  expect:
    unchanged: true

- id: craftsman-overheard
  house: craftsman
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["no sweetie when you finish your noodles then we can go say night night to the chickens"]
  answers: ["oh not you i was talking to the kid"]
  expect:
    unchanged: true
