- id: highveld-outage-shed-loads
  house: highveld
  tags: [create, state, multi-action]
  source: model-written
  say: ["when eskom goes off kill both geysers and the pool pump and send me a message"]
  answers: ["when the grid power sensor goes off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sunsynk_grid_connected, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}, {action: switch.turn_off, target: {entity_id: switch.cottage_geyser}}, {action: switch.turn_off, target: {entity_id: switch.pool_pump}}, {action: notify.mobile_app_thabos_galaxy, data: {message: "."}}]}]

- id: highveld-geyser-weekday-pair
  house: highveld
  tags: [create, time, pair, weekday]
  source: model-written
  say: ["run the main geyser from half past four to six in the morning mondays to fridays"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}]}]

- id: highveld-battery-low-ask
  house: highveld
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["give me a heads up when the inverter battery is getting low"]
  answers: ["say under thirty five percent", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.sunsynk_battery_soc, below: 35}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "."}}]}]

- id: highveld-gate-left-open
  house: highveld
  tags: [create, duration, notify]
  source: model-written
  say: ["the kids keep leaving the gate open so if it stands open for three minutes message me and megan"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 3}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "."}}, {action: notify.mobile_app_megans_iphone, data: {message: "."}}]}]

- id: highveld-gate-dark-driveway
  house: highveld
  tags: [create, dark, delay]
  source: model-written
  say: ["if the gate opens and it's dark out the driveway lights must come on for five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: [open, opening]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: [open, opening]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: [open, opening]}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: [open, opening]}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, from: closed}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, from: closed}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, from: closed}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, from: closed}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: restart}]

- id: highveld-solar-surplus-pool
  house: highveld
  tags: [create, numeric, condition, duration]
  source: model-written
  say: ["once the solar has been over three kilowatts for ten minutes start the pool pump but only if the inverter battery is above eighty"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.sunsynk_pv_power, above: 3000, for: {minutes: 10}}], conditions: [{condition: numeric_state, entity_id: sensor.sunsynk_battery_soc, above: 80}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.sunsynk_pv_power, above: 3000, for: {minutes: 10}}], conditions: [{condition: numeric_state, entity_id: sensor.sunsynk_battery_soc, above: 80}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.sunsynk_battery_soc, above: 80}], conditions: [{condition: numeric_state, entity_id: sensor.sunsynk_pv_power, above: 3000}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}]

- id: highveld-sprinklers-unless-rain
  house: highveld
  tags: [create, time, weather, delay, weekday]
  source: model-written
  say: ["tuesdays and saturdays at five in the morning water the garden for twenty minutes unless it's raining"]
  answers: ["with the sprinklers"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}]}, {triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}]}, {triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}]}, {triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}]}, {triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}]}, {triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]

- id: highveld-heater-cold-ask
  house: highveld
  room: Kitchen
  tags: [create, ask, numeric, ambiguous-device]
  source: model-written
  say: ["switch the heater on when it gets cold"]
  answers: ["the panel heater in kabelo's room when his room is under fifteen", "below fifteen degrees", "the one in kabelo's room"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.kabelo_temperature, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.kabelo_econo_heat}}]}]

- id: highveld-cottage-light-sun
  house: highveld
  tags: [create, sun, pair, offset]
  source: model-written
  say: ["gogo can't see the step so her cottage outside light should go on twenty minutes before sunset and off again at sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.cottage_outside}}]}, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, target: {entity_id: light.cottage_outside}}]}]

- id: highveld-garden-beam-night
  house: highveld
  tags: [create, time-window, multi-action]
  source: model-written
  say: ["anything trips the garden beam between eleven at night and five in the morning i want the floodlight on and a notification on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garden_beam, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_floodlight}}, {action: notify.mobile_app_thabos_galaxy, data: {message: "."}}]}]

- id: highveld-arm-night-ask
  house: highveld
  tags: [create, ask, time, alarm]
  source: model-written
  say: ["arm the alarm in night mode before we go to bed every night"]
  answers: ["quarter past ten", "ten fifteen pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: alarm_control_panel.alarm_arm_night, target: {entity_id: alarm_control_panel.olarm}}]}]

- id: highveld-geezer-hot-off
  house: highveld
  tags: [create, numeric, misheard]
  source: model-written
  say: ["turn off the main geezer when the water in it goes over sixty degrees"]
  answers: ["the main geyser in the house", "the geyser temperature"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.geyser_temperature, above: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}]}]

- id: highveld-jojo-refill
  house: highveld
  tags: [create, numeric, pair]
  source: model-written
  say: ["when the jojo drops below thirty percent start the borehole and stop it again when it's over ninety five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.jojo_level, below: 30}], actions: [{action: switch.turn_on, target: {entity_id: switch.borehole_pump}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.jojo_level, above: 95}], actions: [{action: switch.turn_off, target: {entity_id: switch.borehole_pump}}]}]

- id: highveld-naledi-home-school
  house: highveld
  tags: [create, presence, weekday, notify]
  source: model-written
  say: ["let megan know when naledi gets home on a weekday between two and five in the afternoon"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.naledi, to: home}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: time, after: "14:00:00", before: "17:00:00"}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: "."}}]}]

- id: highveld-everyone-out
  house: highveld
  tags: [create, presence, multi-action]
  source: model-written
  say: ["ja so when the last one of us leaves the house lock the front door and arm the alarm away"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.olarm}}]}]

- id: highveld-passage-night-dim
  house: highveld
  tags: [create, motion, time-window, brightness, pair]
  source: model-written
  say: ["movement in the passage between ten pm and six am should put the passage light on at fifteen percent and then off once there's been no movement for two minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.passage_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.passage}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.passage_motion, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, target: {entity_id: light.passage}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.passage_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.passage}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.passage_motion, to: "off", for: {minutes: 2}}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.passage}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.passage_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.passage}, data: {brightness_pct: 15}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.passage_motion, to: "off", for: {minutes: 2}}]}, {action: light.turn_off, target: {entity_id: light.passage}}], mode: restart}]

- id: highveld-blanket-ask
  house: highveld
  room: "Main bedroom"
  tags: [create, ask, time, delay]
  source: model-written
  say: ["can the electric blanket come on at nine for a little while"]
  answers: ["nine every night for forty minutes", "forty minutes", "at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "21:40:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: highveld-washing-done-ask
  house: highveld
  room: Scullery
  tags: [create, ask, numeric, duration, notify]
  source: model-written
  say: ["ping megan when the washing is done"]
  answers: ["when the washing machine power stays under five watts for three minutes", "under five watts for three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.defy_washer_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: "."}}]}]

- id: highveld-drip-tray
  house: highveld
  tags: [create, leak, multi-action, message]
  source: model-written
  say: ["if there's ever water in the drip tray switch the main geyser off and send me a message saying call the plumber"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.geyser_drip_tray, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}, {action: notify.mobile_app_thabos_galaxy, data: {message: "call the plumber"}}]}]

- id: highveld-bins
  house: highveld
  tags: [create, time, announce, self-correction]
  source: model-written
  say: ["every wednesday no sorry thursday at quarter past six in the morning announce take the bins out"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: bins}}]}]

- id: highveld-aircon-hot
  house: highveld
  room: "Main bedroom"
  tags: [create, numeric, climate, condition]
  source: model-written
  say: ["if our room goes above twenty seven and the window's closed put the aircon on cool at twenty two"]
  answers: ["the temperature sensor in the main bedroom"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.main_bedroom_temperature, above: 27}], conditions: [{condition: state, entity_id: binary_sensor.main_bedroom_window, state: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_ac}, data: {temperature: 22, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: climate.midea_ac, attribute: current_temperature, above: 27}], conditions: [{condition: state, entity_id: binary_sensor.main_bedroom_window, state: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_ac}, data: {temperature: 22, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.main_bedroom_temperature, above: 27}, {trigger: state, entity_id: binary_sensor.main_bedroom_window, to: "off"}], conditions: [{condition: state, entity_id: binary_sensor.main_bedroom_window, state: "off"}, {condition: numeric_state, entity_id: sensor.main_bedroom_temperature, above: 27}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_ac}, data: {temperature: 22, hvac_mode: cool}}]}]

- id: highveld-tv-evening
  house: highveld
  room: Lounge
  tags: [create, media, dark, multi-action]
  source: model-written
  say: ["dim the downlights to twenty percent and put the standing lamp on whenever the tv goes on after dark"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_au8000_55, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.sonoff_10017a3c2e}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_au8000_55, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.sonoff_10017a3c2e}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_au8000_55, from: "off", to: ["on", playing, idle, paused]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.sonoff_10017a3c2e}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_au8000_55, from: "off", to: ["on", playing, idle, paused]}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.sonoff_10017a3c2e}}]}]

- id: highveld-study-empty
  house: highveld
  room: Study
  tags: [create, occupancy, duration, room]
  source: model-written
  say: ["when nobody's been in here for a quarter of an hour turn the light off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.study_fp2, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.study}}]}]

- id: highveld-door-open-ask
  house: highveld
  room: Study
  tags: [create, ask, duration, ambiguous-device]
  source: model-written
  say: ["i need to get a message if the door's been left open for ten minutes"]
  answers: ["the sliding door onto the patio"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.patio_slider, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "."}}]}]

- id: highveld-humidifier-dry
  house: highveld
  tags: [create, ask, numeric]
  source: model-written
  say: ["kabelo gets nosebleeds from the dry air so when it's too dry in his room his humidifier should start"]
  answers: ["anything under 30 percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.kabelo_humidity, below: 30}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.kabelo}}]}]

- id: highveld-coffee-amend
  house: highveld
  tags: [create, time, amend, weekday, presence]
  source: model-written
  say: ["put the coffee machine on at ten to six on weekday mornings", "oh but only if megan's home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.megan, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]

- id: highveld-fence-alarm
  house: highveld
  tags: [create, multi-action, idiom]
  source: model-written
  say: ["if the electric fence alarm goes off then floodlight on driveway lights on and notify me"]
  answers: ["when it's triggered when it detects a problem"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.nemtek_alarm, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_floodlight}}, {action: light.turn_on, target: {entity_id: light.driveway}}, {action: notify.mobile_app_thabos_galaxy, data: {message: "."}}]}]

- id: highveld-garage-nine
  house: highveld
  tags: [create, time, condition, cover]
  source: model-written
  say: ["at nine every night check if the garage door's still open and if it is close it and tell me"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_thabos_galaxy, data: {message: "."}}]}]
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: cover.garage_door, state: closed}]}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_thabos_galaxy, data: {message: "."}}]}]

- id: highveld-dryer-on-battery
  house: highveld
  tags: [create, condition, announce, while]
  source: model-written
  say: ["if someone switches the tumble dryer on while the grid is down switch it straight back off and announce not during load shedding"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.tumble_dryer, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.sunsynk_grid_connected, state: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tumble_dryer}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: 'load.?shedding'}}]}]

- id: highveld-holiday-lamp
  house: highveld
  tags: [create, sun, pair, condition]
  source: model-written
  say: ["while holiday mode is on have the standing lamp go on at sunset and off at half past ten at night so it looks like we're here"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_10017a3c2e}}]}, {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.sonoff_10017a3c2e}}]}]

- id: highveld-blind-ask
  house: highveld
  room: Study
  tags: [create, ask, time, cover, position]
  source: model-written
  say: ["drop the study blind halfway in the afternoons the sun's right on my screen"]
  answers: ["half past two every day", "two thirty pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "14:30:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.study_blind}, data: {position: 50}}]}]

- id: highveld-prepaid-ask
  house: highveld
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["we ran out of electricity again um can megan get a warning when the prepaid units are nearly finished"]
  answers: ["below fifty units"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.prepaid_units, below: 50}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: "."}}]}]

- id: highveld-extractor-ask
  house: highveld
  tags: [create, ask, delay]
  source: model-written
  say: ["when the bathroom humidity climbs past seventy five the extractor should run for a bit"]
  answers: ["twelve minutes should do it"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}, {delay: {minutes: 12}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}, {delay: {minutes: 12}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}], mode: restart}]

- id: highveld-night-light-ask
  house: highveld
  tags: [create, ask, time, colour]
  source: model-written
  say: ["at bedtime kabelo's night light must go on orange at ten percent"]
  answers: ["half past seven in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.kabelo_night_light}, data: {brightness_pct: 10, color_name: orange}}]}]

- id: highveld-power-back-ask
  house: highveld
  tags: [create, ask, duration, ambiguous-device]
  source: model-written
  say: ["once eskom has been back for ten minutes put one of the geysers back on"]
  answers: ["the cottage one"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sunsynk_grid_connected, to: "on", for: {minutes: 10}}], actions: [{action: switch.turn_on, target: {entity_id: switch.cottage_geyser}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sunsynk_grid_connected, to: "on", for: {minutes: 10}, from: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.cottage_geyser}}]}]

- id: highveld-storm-pool
  house: highveld
  tags: [create, weather, amend]
  source: model-written
  say: ["we lost a pump to lightning last year so whenever the weather says lightning switch off the pool pump", "and the borehole pump as well"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [lightning, lightning-rainy]}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}, {action: switch.turn_off, target: {entity_id: switch.borehole_pump}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: lightning}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}, {action: switch.turn_off, target: {entity_id: switch.borehole_pump}}]}]

- id: highveld-naledi-fan-ask
  house: highveld
  tags: [create, ask, time, fan, except]
  source: model-written
  say: ["every night except fridays and saturdays turn the lady's fan down at eleven"]
  answers: ["naledi's fan to twenty five percent", "twenty five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: fan.set_percentage, target: {entity_id: fan.naledi_fan}, data: {percentage: 25}}]}]
      - [{triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}, {condition: state, entity_id: fan.naledi_fan, state: "on"}], actions: [{action: fan.set_percentage, target: {entity_id: fan.naledi_fan}, data: {percentage: 25}}]}]

- id: highveld-smoke-simple
  house: highveld
  tags: [create, simple, safety]
  source: model-written
  say: ["sound the siren if there's smoke in the cottage"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.cottage_smoke, to: "on"}], actions: [{action: siren.turn_on, target: {entity_id: siren.outside}}]}]

- id: highveld-mod-geyser-earlier
  house: highveld
  tags: [modify, time, increment]
  source: model-written
  given:
    - {id: geyser_morning, alias: "Morning geyser", triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}
    - {id: cottage_geyser, alias: "Cottage geyser afternoon", triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.cottage_geyser}}]}
    - {id: driveway_sunset, alias: "Driveway lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}
  say: ["the water's still lukewarm when i shower make the morning geyser start half an hour earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}, {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.cottage_geyser}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}]

- id: highveld-mod-gate-add-megan
  house: highveld
  tags: [modify, notify, increment]
  source: model-written
  given:
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 5}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "The gate is still open"}}]}
    - {id: battery_low, alias: "Low battery warning", triggers: [{trigger: numeric_state, entity_id: sensor.sunsynk_battery_soc, below: 30}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "Inverter battery is low"}}]}
  say: ["that gate left open message should go to megan too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 5}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: gate}}, {action: notify.mobile_app_megans_iphone, data: {message: gate}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.sunsynk_battery_soc, below: 30}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "Inverter battery is low"}}]}]

- id: highveld-mod-battery-ask
  house: highveld
  tags: [modify, ask, numeric]
  source: model-written
  given:
    - {id: battery_low, alias: "Low battery warning", triggers: [{trigger: numeric_state, entity_id: sensor.sunsynk_battery_soc, below: 30}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "Inverter battery is low"}}]}
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 5}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "The gate is still open"}}]}
    - {id: load_shedding, alias: "Load shedding", triggers: [{trigger: state, entity_id: binary_sensor.sunsynk_grid_connected, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}, {action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}
  say: ["the low battery warning comes too late change it"]
  answers: ["make it below forty five percent", "forty five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.sunsynk_battery_soc, below: 45}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "."}}]}, {triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 5}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "The gate is still open"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.sunsynk_grid_connected, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}, {action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}]

- id: highveld-mod-shed-add
  house: highveld
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: load_shedding, alias: "Load shedding", triggers: [{trigger: state, entity_id: binary_sensor.sunsynk_grid_connected, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}, {action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}
    - {id: pool_on, alias: "Pool pump on", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}
    - {id: pool_off, alias: "Pool pump off", triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}
  say: ["add the tumble dryer and the oil heater to the stuff that switches off for load shedding"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sunsynk_grid_connected, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}, {action: switch.turn_off, target: {entity_id: switch.pool_pump}}, {action: switch.turn_off, target: {entity_id: switch.tumble_dryer}}, {action: switch.turn_off, target: {entity_id: switch.lounge_heater}}]}, {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}]

- id: highveld-mod-sprinkler-days
  house: highveld
  tags: [modify, weekday, duration]
  source: model-written
  given:
    - {id: sprinklers, alias: "Water the garden", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
    - {id: driveway_sunset, alias: "Driveway lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}
  say: ["water restrictions again so change the sprinklers to only mondays and ten minutes instead of fifteen"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}]

- id: highveld-mod-pool-restate
  house: highveld
  tags: [modify, restate, time]
  source: model-written
  given:
    - {id: pool_on, alias: "Pool pump on", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}
    - {id: pool_off, alias: "Pool pump off", triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}
    - {id: lock_night, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
  say: ["from now on the pool pump must go off at four in the afternoon not two"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}]

- id: highveld-mod-driveway-offset
  house: highveld
  tags: [modify, restate, sun, offset]
  source: model-written
  given:
    - {id: driveway_sunset, alias: "Driveway lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}
    - {id: lock_night, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
  say: ["turn the driveway lights on fifteen minutes after sunset instead"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}]

- id: highveld-mod-geyser-holiday
  house: highveld
  tags: [modify, add-condition]
  source: model-written
  given:
    - {id: geyser_morning, alias: "Morning geyser", triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 5}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "The gate is still open"}}]}
  say: ["the morning geyser one shouldn't run when holiday mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.holiday_mode, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}, {triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 5}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "The gate is still open"}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: not, conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}, {triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 5}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "The gate is still open"}}]}]

- id: highveld-mod-night-light-ask
  house: highveld
  tags: [modify, ask, brightness]
  source: model-written
  given:
    - {id: night_light, alias: "Kabelo's night light", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.kabelo_night_light}, data: {brightness_pct: 30}}]}
    - {id: lock_night, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
    - {id: driveway_sunset, alias: "Driveway lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}
  say: ["kabelo says his night light is too bright when it comes on at seven can you change that automation"]
  answers: ["make it ten percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.kabelo_night_light}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}]

- id: highveld-mod-shed-remove
  house: highveld
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: load_shedding, alias: "Load shedding", triggers: [{trigger: state, entity_id: binary_sensor.sunsynk_grid_connected, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}, {action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}
    - {id: geyser_morning, alias: "Morning geyser", triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}
  say: ["leave the geyser out of the load shedding rule it's not on the inverter anyway"]
  answers: ["the load shedding one"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sunsynk_grid_connected, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}, {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}]

- id: highveld-mod-gate-amend
  house: highveld
  tags: [modify, duration, amend]
  source: model-written
  given:
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 5}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "The gate is still open"}}]}
    - {id: battery_low, alias: "Low battery warning", triggers: [{trigger: numeric_state, entity_id: sensor.sunsynk_battery_soc, below: 30}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "Inverter battery is low"}}]}
    - {id: sprinklers, alias: "Water the garden", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
  say: ["five minutes is too long for the gate alert make it two", "hmm no make it three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 3}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: gate}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.sunsynk_battery_soc, below: 30}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "Inverter battery is low"}}]}, {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}]

- id: highveld-list
  house: highveld
  tags: [manage, list]
  source: model-written
  given:
    - {id: geyser_morning, alias: "Morning geyser", triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: cover.centurion_d5, to: open, for: {minutes: 5}}], actions: [{action: notify.mobile_app_thabos_galaxy, data: {message: "The gate is still open"}}]}
    - {id: sprinklers, alias: "Water the garden", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
  say: ["what automations have we got set up"]
  expect: {mentions: [geyser, gate, garden|sprinkler], unchanged: true}

- id: highveld-explain
  house: highveld
  tags: [manage, explain]
  source: model-written
  given:
    - {id: load_shedding, alias: "Load shedding", triggers: [{trigger: state, entity_id: binary_sensor.sunsynk_grid_connected, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.cbi_astute_geyser}}, {action: switch.turn_off, target: {entity_id: switch.pool_pump}}]}
    - {id: driveway_sunset, alias: "Driveway lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}
  say: ["remind me what does the load shedding automation actually do"]
  expect: {mentions: [geyser, pool], unchanged: true}

- id: highveld-pause-sprinklers
  house: highveld
  tags: [manage, disable]
  source: model-written
  given:
    - {id: sprinklers, alias: "Water the garden", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}]}
    - {id: geyser_morning, alias: "Morning geyser", triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}
  say: ["it's been raining all week so pause the garden watering automation but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.sprinklers}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.sprinklers}}], initial_state: false}, {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}]

- id: highveld-delete-cottage
  house: highveld
  tags: [manage, delete]
  source: model-written
  given:
    - {id: cottage_geyser, alias: "Cottage geyser afternoon", triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.cottage_geyser}}]}
    - {id: geyser_morning, alias: "Morning geyser", triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}
    - {id: lock_night, alias: "Lock up at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
  say: ["gogo's gone back to polokwane you can get rid of the cottage geyser automation"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.cbi_astute_geyser}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}]

- id: highveld-now-gate
  house: highveld
  room: Kitchen
  tags: [control, cover]
  source: model-written
  say: ["open the gate please"]
  expect: {states: {cover.centurion_d5: open}}

- id: highveld-now-two-off
  house: highveld
  tags: [control, multi-action]
  source: model-written
  states: {switch.pool_pump: "on", switch.cottage_geyser: "on", switch.cbi_astute_geyser: "on"}
  say: ["switch off the pool pump and the cottage geyser"]
  expect: {states: {switch.pool_pump: "off", switch.cottage_geyser: "off"}}

- id: highveld-now-stoep
  house: highveld
  tags: [control, brightness, alias]
  source: model-written
  say: ["we're lighting the braai put the stoep lights on at forty percent"]
  expect: {states: {light.patio: {state: "on", brightness: 102}}}

- id: highveld-now-heater-ask
  house: highveld
  room: Kitchen
  tags: [control, ask, ambiguous-device]
  source: model-written
  states: {switch.lounge_heater: "on", switch.kabelo_econo_heat: "on"}
  say: ["turn the heater off"]
  answers: ["the one in the lounge"]
  expect: {states: {switch.lounge_heater: "off"}}

- id: highveld-now-lamp
  house: highveld
  room: Lounge
  tags: [control, plug, room]
  source: model-written
  say: ["lamp on"]
  answers: ["the standing lamp"]
  expect: {states: {switch.sonoff_10017a3c2e: "on"}}

- id: highveld-q-battery
  house: highveld
  tags: [query, sensor]
  source: model-written
  say: ["how much is left in the inverter battery"]
  expect: {mentions: [78|seventy.eight], unchanged: true}

- id: highveld-q-cottage-temp
  house: highveld
  room: Lounge
  tags: [query, same-name]
  source: model-written
  say: ["how cold is it in the granny flat"]
  expect: {mentions: [17|seventeen], unchanged: true}

- id: highveld-q-garage
  house: highveld
  tags: [query, cover]
  source: model-written
  states: {cover.garage_door: open}
  say: ["did i leave the garage door open"]
  expect: {mentions: [open], unchanged: true}

- id: highveld-no-pool-heater
  house: highveld
  tags: [refuse, missing-device]
  source: model-written
  say: ["when the pool water drops under twenty degrees start the pool heat pump"]
  answers: ["no not that one leave it then", "no never mind"]
  expect: {unchanged: true}

- id: highveld-impossible-battery
  house: highveld
  tags: [refuse, impossible-value]
  source: model-written
  say: ["switch the cottage geyser on when the inverter battery goes above a hundred and forty percent"]
  answers: ["no i said a hundred and forty", "ag never mind"]
  expect: {unchanged: true}

- id: highveld-overheard
  house: highveld
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["no shame man and then she says every time the power goes their gate just stands open can you imagine"]
  answers: ["sorry i wasn't talking to you"]
  expect: {unchanged: true}

