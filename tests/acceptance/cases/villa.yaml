- id: villa-verandah-sunset
  house: villa
  tags: [create, sun]
  source: model-written
  say: ["turn the verandah light on at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]}]

- id: villa-tank-low
  house: villa
  tags: [create, numeric, notify]
  source: model-written
  say: ["flick me a message if the rainwater tank gets below twenty five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 25}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "."}}]}]

- id: villa-heat-pump-cold-mornings
  house: villa
  tags: [create, time, days, climate, condition]
  source: model-written
  say: ["on weekdays at quarter past six in the morning if it's under ten degrees outside put the heat pump on heat at 21"]
  answers: ["the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 21, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: weather.metservice, attribute: temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 21, hvac_mode: heat}}]}]

- id: villa-nana-path
  house: villa
  tags: [create, dark, duration]
  source: model-written
  say: ["nana can't see a thing coming across to the house so when the sleepout door opens after dark give her the path lights for five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sleepout_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sleepout_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sleepout_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sleepout_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: restart}]

- id: villa-ranchslider-heat-pump
  house: villa
  tags: [create, for, misheard, climate]
  source: model-written
  say: ["kill the heat pump whenever the ranch slider has been left open for three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ranchslider, to: "on", for: "00:03:00"}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikinap41872}}]}]

- id: villa-towel-rail-pair
  house: villa
  tags: [create, pair, time]
  source: model-written
  say: ["i only want the towel rail going from half past five till eight in the morning"]
  answers: ["yep every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]

- id: villa-shower-steam
  house: villa
  room: "Bathroom"
  tags: [create, ask, numeric, pair]
  source: model-written
  say: ["when it gets steamy in here run the fan and then stop it once it's dried out"]
  answers: ["on above eighty percent humidity and off below sixty five", "off when it drops below sixty five", "the extractor fan"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 65}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]

- id: villa-vege-water
  house: villa
  tags: [create, days, duration, weather]
  source: model-written
  say: ["water the veggie garden for twenty minutes at six am mondays wednesdays and saturdays unless it's raining"]
  answers: ["the vege garden irrigation"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.metservice, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.metservice, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.metservice, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.metservice, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}]

- id: villa-pump-dry
  house: villa
  tags: [create, numeric, multi, notify]
  source: model-written
  say: ["if the tank goes under ten percent shut the pump off and let craig know we don't want to burn another one out"]
  answers: ["the tank pump"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 10}], actions: [{action: switch.turn_off, target: {entity_id: switch.shelly_1pm_tank_pump}}, {action: notify.mobile_app_craigs_pixel, data: {message: "."}}]}]

- id: villa-sleepout-cold
  house: villa
  tags: [create, ask, numeric, presence, climate]
  source: model-written
  say: ["um if it gets too cold in the sleep out and nana's home can you put her heater on to twenty one"]
  answers: ["below sixteen degrees", "the sleepout temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.sleepout_temperature, below: 16}], conditions: [{condition: state, entity_id: person.nana, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sleepout_heater}, data: {temperature: 21, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.sleepout_temperature, below: 16}], conditions: [{condition: state, entity_id: person.nana, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sleepout_heater}, data: {temperature: 21}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.sleepout_temperature, below: 16}], conditions: [{condition: state, entity_id: person.nana, state: home}], actions: [{action: climate.turn_on, target: {entity_id: climate.sleepout_heater}}, {action: climate.set_temperature, target: {entity_id: climate.sleepout_heater}, data: {temperature: 21}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.sleepout_temperature, below: 16}, {trigger: state, entity_id: person.nana, to: home}], conditions: [{condition: state, entity_id: person.nana, state: home}, {condition: numeric_state, entity_id: sensor.sleepout_temperature, below: 16}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sleepout_heater}, data: {temperature: 21, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: climate.sleepout_heater, attribute: current_temperature, below: 16}], conditions: [{condition: state, entity_id: person.nana, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sleepout_heater}, data: {temperature: 21, hvac_mode: heat}}]}]

- id: villa-isla-home
  house: villa
  tags: [create, presence, window, days, notify]
  source: model-written
  say: ["let me and craig know when isla gets home but only weekdays between three and six in the afternoon"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.isla, to: home}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: time, after: "15:00:00", before: "18:00:00"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "."}}, {action: notify.mobile_app_craigs_pixel, data: {message: "."}}]}]

- id: villa-everyone-out
  house: villa
  tags: [create, presence, multi]
  source: model-written
  say: ["once the last person's left lock the front door heat pump off and arm the alarm in away mode"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: climate.turn_off, target: {entity_id: climate.daikinap41872}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.house_alarm}}]}]

- id: villa-bins
  house: villa
  tags: [create, ask, announce, days]
  source: model-written
  say: ["every tuesday night announce put the bins out"]
  answers: ["half past seven"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: bins}}]}]

- id: villa-free-power
  house: villa
  tags: [create, pair, time, multi]
  source: model-written
  say: ["we get free power from nine pm to midnight so have the car charger and the dehumidifier come on for that and go off again after"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.evnex_charger}}, {action: humidifier.turn_on, target: {entity_id: humidifier.midea_dehumidifier}}]}, {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.evnex_charger}}, {action: humidifier.turn_off, target: {entity_id: humidifier.midea_dehumidifier}}]}]

- id: villa-hall-night
  house: villa
  tags: [create, motion, window, brightness]
  source: model-written
  say: ["if there's movement in the hall between eleven at night and six in the morning hall light to fifteen percent and turn it off two minutes later"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}]

- id: villa-blinds-before-sunset
  house: villa
  tags: [create, sun, offset, cover]
  source: model-written
  say: ["shut the bay window blinds half an hour before the sun goes down to keep the warmth in"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bay_window_blinds}}]}]

- id: villa-washing-done
  house: villa
  tags: [create, ask, numeric, for, notify]
  source: model-written
  say: ["can you tell me when the washing has finished every time i mean"]
  answers: ["when the washing machine power's been under five watts for three minutes", "under five watts for three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: "00:03:00"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "."}}]}]

- id: villa-rain-window
  house: villa
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["when it starts raining and the sash window's still open send me a message saying shut the window"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.master_sash_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}, {condition: state, entity_id: weather.metservice, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.master_sash_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}, {condition: state, entity_id: weather.metservice, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.master_sash_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}, {condition: state, entity_id: weather.metservice, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy]}, {trigger: state, entity_id: binary_sensor.master_sash_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}, {condition: state, entity_id: weather.metservice, state: [rainy]}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring, lightning-rainy, snowy-rainy], not_from: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "on"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "shut the window"}}]}]

- id: villa-blanket-correction
  house: villa
  tags: [create, correction, duration, time]
  source: model-written
  say: ["put the electric blanket on at nine no hang on half past nine every night for forty five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: "00:45:00"}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: villa-heater-timeout
  house: villa
  room: "Kitchen"
  tags: [create, ask, which, for]
  source: model-written
  say: ["the kids keep leaving the heater on so switch it off any time it has been on for two hours"]
  answers: ["just the one in isla's room"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.islas_heater, to: "on", for: "02:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.islas_heater}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.islas_heater, to: "on"}], actions: [{delay: "02:00:00"}, {action: switch.turn_off, target: {entity_id: switch.islas_heater}}], mode: restart}]

- id: villa-garage-check
  house: villa
  tags: [create, time, condition, multi]
  source: model-written
  say: ["ten o'clock every night check the garage door and if it's still up close it and ping craig"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: cover.merlin_garage, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.merlin_garage}}, {action: notify.mobile_app_craigs_pixel, data: {message: "."}}]}]

- id: villa-telly-dim
  house: villa
  room: "Lounge"
  tags: [create, dark, multi, media]
  source: model-written
  say: ["when the telly goes on and it's dark out dim the pendant to 20 percent and turn the standard lamp on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_q60, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_pendant}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_q60, to: "on", from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_pendant}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_q60, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_pendant}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_q60, to: "on", from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_pendant}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_q60, to: "on"}, {trigger: state, entity_id: sun.sun, to: below_horizon}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}, {condition: state, entity_id: media_player.samsung_q60, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_pendant}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110}}]}]

- id: villa-smoke
  house: villa
  tags: [create, multi, notify, safety]
  source: model-written
  say: ["if the smoke alarm ever goes off i want the hallway light and the path lights on the front door unlocked and a message to nana's phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}}, {action: light.turn_on, target: {entity_id: light.path_lights}}, {action: lock.unlock, target: {entity_id: lock.yale_assure}}, {action: notify.mobile_app_nanas_phone, data: {message: "."}}]}]

- id: villa-isla-wake
  house: villa
  tags: [create, days, unless, brightness]
  source: model-written
  say: ["bring isla's light up to full at ten to seven on weekday mornings except when school holidays is switched on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.islas_light}, data: {brightness_pct: 100}}]}]

- id: villa-coffee-amend
  house: villa
  tags: [create, amend, days, time]
  source: model-written
  say: ["coffee machine on at six twenty every morning", "oh actually only monday to friday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]

- id: villa-gate-open
  house: villa
  tags: [create, ask, for, notify]
  source: model-written
  say: ["the dog got out again so warn me if the side gate is left open too long"]
  answers: ["two minutes i reckon"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on", for: "00:02:00"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "."}}]}]

- id: villa-theo-heater
  house: villa
  tags: [create, numeric, pair]
  source: model-written
  say: ["when theo's room drops under 16 turn his heater on and when it's back over 19 turn it off"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.theos_room_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.theos_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.theos_room_temperature, above: 19}], actions: [{action: switch.turn_off, target: {entity_id: switch.theos_heater}}]}]

- id: villa-vacuum-days
  house: villa
  tags: [create, ask, days, presence, vacuum]
  source: model-written
  say: ["send the robo rock round on tuesdays and fridays as long as nobody's home"]
  answers: ["ten thirty in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: villa-garage-while
  house: villa
  tags: [create, while, pair]
  source: model-written
  say: ["keep the garage light on while the garage door's open and off when it's shut"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.merlin_garage, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}, {triggers: [{trigger: state, entity_id: cover.merlin_garage, to: closed}], actions: [{action: light.turn_off, target: {entity_id: light.garage}}]}]
      - [{triggers: [{trigger: state, entity_id: cover.merlin_garage, to: [opening, open]}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}, {triggers: [{trigger: state, entity_id: cover.merlin_garage, to: closed}], actions: [{action: light.turn_off, target: {entity_id: light.garage}}]}]

- id: villa-nana-still
  house: villa
  tags: [create, motion, for, window, presence, notify]
  source: model-written
  say: ["i worry about nana so if there's been no movement in the sleepout for three hours between nine am and eight pm and she's at home text me"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sleepout_motion, to: "off", for: "03:00:00"}], conditions: [{condition: time, after: "09:00:00", before: "20:00:00"}, {condition: state, entity_id: person.nana, state: home}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "."}}]}]

- id: villa-doorbell-light
  house: villa
  room: "Verandah"
  tags: [create, ask, which, dark, duration]
  source: model-written
  say: ["when someone rings the doorbell and it's dark pop a light on for ten minutes"]
  answers: ["the verandah one"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}, {delay: "00:10:00"}, {action: light.turn_off, target: {entity_id: light.verandah}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}, {delay: "00:10:00"}, {action: light.turn_off, target: {entity_id: light.verandah}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}, {delay: "00:10:00"}, {action: light.turn_off, target: {entity_id: light.verandah}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}, {delay: "00:10:00"}, {action: light.turn_off, target: {entity_id: light.verandah}}], mode: restart}]

- id: villa-night-light
  house: villa
  tags: [create, ask, time, colour]
  source: model-written
  say: ["make theo's night light go red at thirty percent at his bedtime"]
  answers: ["quarter to eight at night", "every night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:45:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wiz_rgbw_4f21a0}, data: {brightness_pct: 30, color_name: red}}]}]

- id: villa-festoons-weekend
  house: villa
  tags: [create, sun, days, pair]
  source: model-written
  say: ["fridays and saturdays festoons on at sunset and then off at eleven thirty pm"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.festoons}}]}, {triggers: [{trigger: time, at: "23:30:00"}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.festoons}}]}]
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.festoons}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.festoons}}]}]

- id: villa-leak-amend
  house: villa
  tags: [create, amend, multi, safety]
  source: model-written
  say: ["if the leak sensor in the wash house gets wet turn off the tank pump", "and send me a notification as well"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.shelly_1pm_tank_pump}}, {action: notify.mobile_app_hanas_iphone, data: {message: "."}}]}]

- id: villa-damp-bedroom
  house: villa
  tags: [create, ask, numeric, condition]
  source: model-written
  say: ["start the dehumidifier when our room gets damp but not if the window's open"]
  answers: ["over seventy percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.master_humidity, above: 70}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "off"}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_dehumidifier}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.master_humidity, above: 70}, {trigger: state, entity_id: binary_sensor.master_sash_window, to: "off"}], conditions: [{condition: state, entity_id: binary_sensor.master_sash_window, state: "off"}, {condition: numeric_state, entity_id: sensor.master_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_dehumidifier}}]}]

- id: villa-summer-cool
  house: villa
  tags: [create, ask, numeric, climate, presence]
  source: model-written
  say: ["whenever the lounge is boiling and somebody's home stick the heat pump on cool at twenty two"]
  answers: ["anything above twenty seven", "the lounge temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.lounge_temperature, above: 27}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 22, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.lounge_temperature, above: 27}, {trigger: numeric_state, entity_id: zone.home, above: 0}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}, {condition: numeric_state, entity_id: sensor.lounge_temperature, above: 27}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 22, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: climate.daikinap41872, attribute: current_temperature, above: 27}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 22, hvac_mode: cool}}]}]

- id: villa-dvs-daily
  house: villa
  tags: [create, ask, misheard, fan, pair]
  source: model-written
  say: ["could you get the d v s to run at sixty percent for a couple of hours each day"]
  answers: ["start at one in the afternoon", "two hours"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: fan.set_percentage, target: {entity_id: fan.dvs}, data: {percentage: 60}}]}, {triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: fan.turn_off, target: {entity_id: fan.dvs}}]}]
      - [{triggers: [{trigger: time, at: "13:00:00"}], actions: [{action: fan.turn_on, target: {entity_id: fan.dvs}, data: {percentage: 60}}, {delay: "02:00:00"}, {action: fan.turn_off, target: {entity_id: fan.dvs}}]}]

- id: villa-leaf-plug-in
  house: villa
  tags: [create, ask, presence, numeric, notify]
  source: model-written
  say: ["when craig gets home and the car battery's a bit low remind him to plug the car in"]
  answers: ["less than forty percent", "on his phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.craig, to: home}], conditions: [{condition: numeric_state, entity_id: sensor.leaf_battery, below: 40}], actions: [{action: notify.mobile_app_craigs_pixel, data: {message: plug}}]}]

- id: villa-mod-heat-earlier
  house: villa
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: hp_morning, alias: "Morning heat pump", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 20, hvac_mode: heat}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
    - {id: verandah_on, alias: "Verandah light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]}
  say: ["the house is still freezing when we get up make the morning heat pump start twenty minutes earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 20, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]}]

- id: villa-mod-tank-threshold
  house: villa
  tags: [modify, ask, numeric]
  source: model-written
  given:
    - {id: vege_water, alias: "Water the veges", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 20}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}
  say: ["that tank warning comes too late can we change the level"]
  answers: ["thirty five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 35}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 35}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "."}}]}]

- id: villa-mod-vege-tank
  house: villa
  tags: [modify, increment, condition]
  source: model-written
  given:
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 20}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}
    - {id: vege_water, alias: "Water the veges", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: light.turn_off, target: {entity_id: light.verandah}}, {action: light.turn_off, target: {entity_id: light.path_lights}}]}
  say: ["change the vege watering so it only goes if the tank's above thirty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 20}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: numeric_state, entity_id: sensor.rainwater_tank_level, above: 30}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: light.turn_off, target: {entity_id: light.verandah}}, {action: light.turn_off, target: {entity_id: light.path_lights}}]}]

- id: villa-mod-path-longer
  house: villa
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: nana_path, alias: "Path lights for Nana", triggers: [{trigger: state, entity_id: binary_sensor.sleepout_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: restart}
    - {id: verandah_on, alias: "Verandah light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]}
  say: ["nana says the path lights go out before she's got to the steps can they stay on longer"]
  answers: ["make it eight minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sleepout_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: "00:08:00"}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: restart}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]}]

- id: villa-mod-lockup-add
  house: villa
  tags: [modify, increment, action]
  source: model-written
  given:
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: light.turn_off, target: {entity_id: light.verandah}}, {action: light.turn_off, target: {entity_id: light.path_lights}}]}
    - {id: blanket, alias: "Electric blanket", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: "01:00:00"}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 20}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}
  say: ["when you lock up at night shut the garage door too"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: light.turn_off, target: {entity_id: light.verandah}}, {action: light.turn_off, target: {entity_id: light.path_lights}}, {action: cover.close_cover, target: {entity_id: cover.merlin_garage}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: "01:00:00"}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 20}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}]

- id: villa-mod-verandah-restate
  house: villa
  tags: [modify, restate, sun, offset]
  source: model-written
  given:
    - {id: verandah_on, alias: "Verandah light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: light.turn_off, target: {entity_id: light.verandah}}, {action: light.turn_off, target: {entity_id: light.path_lights}}]}
  say: ["from now on have the verandah light come on fifteen minutes after sunset instead of right on sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: light.turn_off, target: {entity_id: light.verandah}}, {action: light.turn_off, target: {entity_id: light.path_lights}}]}]

- id: villa-mod-towel-off
  house: villa
  tags: [modify, restate, pair, time]
  source: model-written
  given:
    - {id: towel_on, alias: "Towel rail on", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}
    - {id: towel_off, alias: "Towel rail off", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
  say: ["towel rail should go off at nine in the morning not eight"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]

- id: villa-mod-coffee-saturday
  house: villa
  tags: [modify, increment, days]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
    - {id: hp_morning, alias: "Morning heat pump", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 20, hvac_mode: heat}}]}
  say: ["we've got netball now so do the morning coffee on saturdays as well"]
  answers: ["same time"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 20, hvac_mode: heat}}]}]

- id: villa-mod-gate-recipient
  house: villa
  tags: [modify, notify]
  source: model-written
  given:
    - {id: gate_open, alias: "Side gate left open", triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The side gate is open"}}]}
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 20}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}
    - {id: nana_path, alias: "Path lights for Nana", triggers: [{trigger: state, entity_id: binary_sensor.sleepout_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: restart}
  say: ["send the side gate alert to craig instead of me i can't do anything about it from work"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_craigs_pixel, data: {message: gate}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 20}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.sleepout_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: restart}]

- id: villa-mod-lockup-remove
  house: villa
  tags: [modify, increment, remove]
  source: model-written
  given:
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: light.turn_off, target: {entity_id: light.verandah}}, {action: light.turn_off, target: {entity_id: light.path_lights}}]}
    - {id: nana_path, alias: "Path lights for Nana", triggers: [{trigger: state, entity_id: binary_sensor.sleepout_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: restart}
    - {id: verandah_on, alias: "Verandah light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]}
  say: ["take the path lights out of the lock up one leave the rest how it is"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: light.turn_off, target: {entity_id: light.verandah}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.sleepout_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: restart}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]}]

- id: villa-mod-heat-amend
  house: villa
  tags: [modify, amend, climate, unless]
  source: model-written
  given:
    - {id: blanket, alias: "Electric blanket", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: "01:00:00"}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
    - {id: hp_morning, alias: "Morning heat pump", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 20, hvac_mode: heat}}]}
  say: ["make the heat pump automation twenty two degrees rather than twenty", "oh and skip it when school holidays is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: "01:00:00"}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 22, hvac_mode: heat}}]}]

- id: villa-list
  house: villa
  tags: [manage, list]
  source: model-written
  given:
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 20}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
    - {id: verandah_on, alias: "Verandah light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.verandah}}]}
  say: ["so what automations have we actually got set up"]
  expect: {mentions: [tank, "coffee|breville", verandah], unchanged: true}

- id: villa-explain
  house: villa
  tags: [manage, explain]
  source: model-written
  given:
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: light.turn_off, target: {entity_id: light.verandah}}, {action: light.turn_off, target: {entity_id: light.path_lights}}]}
    - {id: vege_water, alias: "Water the veges", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}
  say: ["what does the lock up at night one do again"]
  expect: {mentions: ["10|ten|22", verandah, path], unchanged: true}

- id: villa-pause-watering
  house: villa
  tags: [manage, disable]
  source: model-written
  given:
    - {id: vege_water, alias: "Water the veges", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 20}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}
    - {id: hp_morning, alias: "Morning heat pump", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 20, hvac_mode: heat}}]}
  say: ["we're on water restrictions so switch off the vege watering automation but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}], initial_state: false}, {triggers: [{trigger: numeric_state, entity_id: sensor.rainwater_tank_level, below: 20}], actions: [{action: notify.mobile_app_hanas_iphone, data: {message: "The tank is low"}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41872}, data: {temperature: 20, hvac_mode: heat}}]}]

- id: villa-delete-blanket
  house: villa
  tags: [manage, delete]
  source: model-written
  given:
    - {id: blanket, alias: "Electric blanket", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: "01:00:00"}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}
  say: ["get rid of the electric blanket automation for good it's way too warm for that now"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]

- id: villa-now-lamp
  house: villa
  room: "Lounge"
  tags: [control, switch]
  source: model-written
  say: ["standard lamp on please"]
  expect: {states: {switch.tapo_p110: "on"}}

- id: villa-now-heat
  house: villa
  tags: [control, climate]
  source: model-written
  say: ["brr chuck the heat pump on heat at twenty three"]
  expect: {states: {climate.daikinap41872: {state: heat, temperature: 23}}}

- id: villa-now-two
  house: villa
  tags: [control, multi]
  source: model-written
  states: {cover.merlin_garage: open, switch.festoons: "on"}
  say: ["shut the garage door and turn off the festoons"]
  expect: {states: {cover.merlin_garage: closed, switch.festoons: "off"}}

- id: villa-now-heater-which
  house: villa
  room: "Kitchen"
  tags: [control, ask, which]
  source: model-written
  states: {switch.theos_heater: "on", switch.islas_heater: "on"}
  say: ["can you turn the heater off"]
  answers: ["theo's one"]
  expect: {states: {switch.theos_heater: "off"}}

- id: villa-now-here
  house: villa
  room: "Sleepout"
  tags: [control, room, brightness]
  source: model-written
  states: {light.sleepout: "on"}
  say: ["it's a bit bright dear put the light in here down to forty percent"]
  expect: {states: {light.sleepout: {state: "on", brightness: 102}}}

- id: villa-q-tank
  house: villa
  tags: [query, sensor]
  source: model-written
  say: ["how much have we got left in the tank"]
  expect: {mentions: ["63|sixty.three"], unchanged: true}

- id: villa-q-sleepout
  house: villa
  room: "Kitchen"
  tags: [query, sensor]
  source: model-written
  say: ["what's the temperature out in nana's room"]
  expect: {mentions: ["18|eighteen"], unchanged: true}

- id: villa-q-gate
  house: villa
  tags: [query, state]
  source: model-written
  states: {binary_sensor.side_gate: "on"}
  say: ["did anyone leave the side gate open"]
  expect: {mentions: ["\\byes\\b|is (still |currently )?open|'s open"], unchanged: true}

- id: villa-no-spa
  house: villa
  tags: [refuse, missing]
  source: model-written
  say: ["turn the spa pool on at five pm every friday"]
  answers: ["no it's the spa pool i'm after never mind"]
  expect: {unchanged: true}

- id: villa-no-impossible
  house: villa
  tags: [refuse, impossible]
  source: model-written
  say: ["when the tank gets over a hundred and forty percent send me a message"]
  expect: {unchanged: true}

- id: villa-no-overheard
  house: villa
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["yeah nah i told her if it rains on saturday we'll just leave the kids at mum's and go anyway"]
  expect: {unchanged: true}

