- id: duplex-charger-off-peak
  house: duplex
  room: Garage
  tags: [create, pair, time]
  source: model-written
  say: ["so xcel charges way more from five to nine in the evening on weekdays so on those days shut the car charger off at five and turn it back on at nine"]
  answers: ["five pm and nine pm monday through friday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.emporia_ev_charger}}]}, {triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_ev_charger}}]}]

- id: duplex-plug-in-reminder
  house: duplex
  tags: [create, condition, numeric, notify]
  source: model-written
  say: ["ping me at 9:30 every night if the car's under forty percent and it isn't plugged in"]
  answers: ["the ioniq battery"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.ioniq_5_battery, below: 40}, {condition: state, entity_id: binary_sensor.ioniq_5_plugged_in, state: "off"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}]}]

- id: duplex-charge-limit
  house: duplex
  room: Garage
  tags: [create, ask, numeric]
  source: model-written
  say: ["stop the charger whenever the ioniq has got enough in it"]
  answers: ["once it goes over eighty percent", "the emporia"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ioniq_5_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.emporia_ev_charger}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ioniq_5_battery, above: 79}], actions: [{action: switch.turn_off, target: {entity_id: switch.emporia_ev_charger}}]}]

- id: duplex-garage-left-open
  house: duplex
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["we keep leaving the garage door up and bikes get stolen around here so if it's been open too long text me and oscar"]
  answers: ["fifteen minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:15:00"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}, {action: notify.mobile_app_oscars_iphone, data: {message: "."}}]}]

- id: duplex-stairs-motion
  house: duplex
  tags: [create, motion, pair]
  source: model-written
  say: ["basement stairs light on when there's motion on the stairs and off again once it's been quiet for three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.basement_stairs}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "off", for: "00:03:00"}], actions: [{action: light.turn_off, target: {entity_id: light.basement_stairs}}]}]

- id: duplex-hall-nightlight
  house: duplex
  tags: [create, motion, window, brightness]
  source: model-written
  say: ["if somebody walks through the upstairs hall between eleven at night and five thirty in the morning put the light there on at like ten percent for two minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 10}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.upstairs_hall}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 10}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.upstairs_hall}}], mode: restart}]

- id: duplex-porch-sun
  house: duplex
  tags: [create, sun, pair]
  source: model-written
  say: ["turn the porch light on twenty minutes before sunset and off at sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, target: {entity_id: light.porch_light}}]}]

- id: duplex-tess-home-late
  house: duplex
  tags: [create, presence, dark, several]
  source: model-written
  say: ["when tess gets home and it's already dark out turn on the porch light and the entry light and let me know she's back"]
  answers: ["after sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.tess, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.porch_light, light.entry_light]}}, {action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: person.tess, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.porch_light, light.entry_light]}}, {action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}]}]

- id: duplex-leak-shutoff
  house: duplex
  tags: [create, safety, several]
  source: model-written
  say: ["if either one of the leak sensors gets wet close the water main and send an alert to all three of our phones"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: [binary_sensor.water_heater_leak, binary_sensor.kitchen_sink_leak], to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}, {action: notify.mobile_app_oscars_iphone, data: {message: "."}}, {action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]

- id: duplex-radon
  house: duplex
  tags: [create, numeric, duration, notify, misheard]
  source: model-written
  say: ["let me know if the raid on in the basement stays above four for two hours"]
  answers: ["yes radon the airthings one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 4, for: "02:00:00"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}]}]

- id: duplex-office-heater-cold
  house: duplex
  room: Office
  tags: [create, ask, numeric, presence, here]
  source: model-written
  say: ["it's always freezing down here can you have the space heater kick on when it gets cold but only if the office is occupied"]
  answers: ["under sixty four", "the office temperature"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, below: 64}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.office_space_heater}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, below: 64}, {trigger: state, entity_id: binary_sensor.fp2_presence, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}, {condition: numeric_state, entity_id: sensor.office_temperature, below: 64}], actions: [{action: switch.turn_on, target: {entity_id: switch.office_space_heater}}]}]

- id: duplex-office-empty
  house: duplex
  tags: [create, duration, several, correction]
  source: model-written
  say: ["kill the space heater and the office overhead when nobody's been in the office for ten no make that twenty minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "off", for: "00:20:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.office_space_heater}}, {action: light.turn_off, target: {entity_id: light.office_overhead}}]}]

- id: duplex-on-air
  house: duplex
  room: Office
  tags: [create, while, color]
  source: model-written
  say: ["i want the hue go to be red while my work laptop camera is on and just off when it's not"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.work_laptop_camera, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {color_name: red}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.work_laptop_camera, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.hue_go_1}}]}]

- id: duplex-espresso-weekdays
  house: duplex
  room: Kitchen
  tags: [create, ask, time, days]
  source: model-written
  say: ["warm up the espresso machine for me on weekday mornings"]
  answers: ["quarter past six"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]

- id: duplex-espresso-timeout
  house: duplex
  tags: [create, duration, pronoun]
  source: model-written
  say: ["the espresso machine uh if it's been on for an hour and a half just turn it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.espresso_machine, to: "on", for: "01:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.espresso_machine}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.espresso_machine, to: "on"}], actions: [{delay: "01:30:00"}, {action: switch.turn_off, target: {entity_id: switch.espresso_machine}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.espresso_machine, to: "on"}], actions: [{delay: "01:30:00"}, {action: switch.turn_off, target: {entity_id: switch.espresso_machine}}], mode: restart}]

- id: duplex-shower-fan
  house: duplex
  room: "Upstairs Bathroom"
  tags: [create, numeric, pair, here]
  source: model-written
  say: ["run the fan in here when the humidity goes over 65 and stop it when it gets back under 50"]
  answers: ["the bath exhaust fan"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 65}], actions: [{action: fan.turn_on, target: {entity_id: fan.bath_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 50}], actions: [{action: fan.turn_off, target: {entity_id: fan.bath_exhaust}}]}]

- id: duplex-dry-air
  house: duplex
  tags: [create, ask, numeric]
  source: model-written
  say: ["i keep waking up with nosebleeds so when our bedroom gets too dry the humidifier should come on"]
  answers: ["let's say below 28 percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 28}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.bedroom_humidifier}}]}]

- id: duplex-wildfire-smoke
  house: duplex
  tags: [create, numeric, several, speed]
  source: model-written
  say: ["for wildfire season whenever the pm two point five goes above thirty five put the purifier on a hundred percent and shut off the whole house fan"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.core_400s_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.core_400s}, data: {percentage: 100}}, {action: fan.turn_off, target: {entity_id: fan.quietcool}}]}]

- id: duplex-night-flush
  house: duplex
  tags: [create, time, two-conditions]
  source: model-written
  say: ["at nine pm if the bedroom's over 75 and the bedroom window is open run the quiet cool for forty five minutes"]
  answers: ["every night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 75}, {condition: state, entity_id: binary_sensor.bedroom_window, state: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.quietcool}}, {delay: "00:45:00"}, {action: fan.turn_off, target: {entity_id: fan.quietcool}}], mode: single}]
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 75}, {condition: state, entity_id: binary_sensor.bedroom_window, state: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.quietcool}}, {delay: "00:45:00"}, {action: fan.turn_off, target: {entity_id: fan.quietcool}}], mode: restart}]

- id: duplex-snow-heat-tape
  house: duplex
  tags: [create, weather, duration]
  source: model-written
  say: ["any time it starts snowing give the gutter heat tape four hours and then turn it back off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}, {delay: "04:00:00"}, {action: switch.turn_off, target: {entity_id: switch.heat_tape}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}, {delay: "04:00:00"}, {action: switch.turn_off, target: {entity_id: switch.heat_tape}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [snowy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}, {delay: "04:00:00"}, {action: switch.turn_off, target: {entity_id: switch.heat_tape}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [snowy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}, {delay: "04:00:00"}, {action: switch.turn_off, target: {entity_id: switch.heat_tape}}], mode: restart}]

- id: duplex-drip-days
  house: duplex
  tags: [create, ask, days, weather, unless, duration]
  source: model-written
  say: ["open the garden drip for twenty minutes early on tuesdays thursdays and saturdays unless it's raining"]
  answers: ["six am"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, thu, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: rainy}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, thu, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, thu, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, thu, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]

- id: duplex-freeze-hose
  house: duplex
  tags: [create, numeric, notify, words]
  source: model-written
  say: ["when it drops below freezing outside send oscar a message that says disconnect the hose"]
  answers: ["thirty two on the outdoor sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 32}], actions: [{action: notify.mobile_app_oscars_iphone, data: {message: "disconnect the hose"}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 32}], actions: [{action: notify.mobile_app_oscars_iphone, data: {message: "disconnect the hose"}}]}]

- id: duplex-everyone-gone
  house: duplex
  tags: [create, presence, several, unless]
  source: model-written
  say: ["once the last person leaves lock both doors and drop the heat to sixty two except when guest mode's on"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.meredith, person.oscar, person.tess], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.meredith, state: home}, {condition: state, entity_id: person.oscar, state: home}, {condition: state, entity_id: person.tess, state: home}]}, {condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.meredith, person.oscar, person.tess], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.meredith, state: home}, {condition: state, entity_id: person.oscar, state: home}, {condition: state, entity_id: person.tess, state: home}]}, {condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}, {action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62, hvac_mode: heat}}]}]

- id: duplex-heat-schedule
  house: duplex
  tags: [create, climate, pair]
  source: model-written
  say: ["thermostat to 63 at ten thirty at night and back up to 69 at six in the morning every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}]
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69, hvac_mode: heat}}]}]

- id: duplex-lock-at-ten
  house: duplex
  tags: [create, ask, which]
  source: model-written
  say: ["make sure the door gets locked every night at ten"]
  answers: ["the back one the front does it by itself"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.back_door}}]}]

- id: duplex-vacuum-away
  house: duplex
  tags: [create, days, presence, alias]
  source: model-written
  say: ["have kevin start cleaning at eleven on mondays and wednesdays as long as oscar's not home"]
  answers: ["eleven in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}, {condition: not, conditions: [{condition: state, entity_id: person.oscar, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]

- id: duplex-dryer-done
  house: duplex
  room: Kitchen
  tags: [create, enum, announce]
  source: model-written
  say: ["announce it when the dryer's finished"]
  answers: ["just say the dryer is done"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.dryer_status, to: finished}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}]

- id: duplex-washer-done
  house: duplex
  tags: [create, numeric, duration, notify, amend]
  source: model-written
  say: ["when the washer power has been under five watts for three minutes that means it's done so notify me", "oh and send it to tess too it's usually her stuff"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: "00:03:00"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}, {action: notify.mobile_app_tess_iphone, data: {message: "."}}]}]

- id: duplex-tv-dim
  house: duplex
  room: "Rec Room"
  tags: [create, ask, media, window]
  source: model-written
  say: ["dim the rec room lights when the tv comes on but only between seven pm and midnight"]
  answers: ["fifteen percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.rec_room_lights}, data: {brightness_pct: 15}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.rec_room_lights}, data: {brightness_pct: 15}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", to: ["on", idle, playing, paused]}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.rec_room_lights}, data: {brightness_pct: 15}}]}]

- id: duplex-doorbell-meeting
  house: duplex
  room: Office
  tags: [create, condition, notify]
  source: model-written
  say: ["i can't hear the doorbell from the basement so if someone rings it while the office presence sensor sees me send it to my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}]}]

- id: duplex-tess-wakeup
  house: duplex
  room: "Tess's Room"
  tags: [create, days, color, amend, here]
  source: model-written
  say: ["okay so like on weekdays at 7:10 in the morning can you make my led strip go orange", "wait actually not fridays i don't have class"]
  answers: ["the govee"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu]}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h619a}, data: {color_name: orange}}]}]

- id: duplex-afternoon-shades
  house: duplex
  tags: [create, ask, cover, numeric]
  source: model-written
  say: ["lower the living room shades partway at two in the afternoon if it's more than 85 outside"]
  answers: ["thirty percent open", "the outdoor sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, above: 85}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.living_room_shades}, data: {position: 30}}]}]
      - [{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, above: 85}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.living_room_shades}, data: {position: 30}}]}]

- id: duplex-egress-away
  house: duplex
  tags: [create, presence, security]
  source: model-written
  say: ["if the egress window opens and none of us are home i need to know right away"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.egress_window, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.egress_window, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.meredith, state: home}, {condition: state, entity_id: person.oscar, state: home}, {condition: state, entity_id: person.tess, state: home}]}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}]}]

- id: duplex-freezer-lid
  house: duplex
  tags: [create, ask, duration]
  source: model-written
  say: ["can you warn oscar when the chest freezer's been left open a while"]
  answers: ["four minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.chest_freezer_lid, to: "on", for: "00:04:00"}], actions: [{action: notify.mobile_app_oscars_iphone, data: {message: "."}}]}]

- id: duplex-string-lights-weekend
  house: duplex
  tags: [create, sun, days, pair, misheard]
  source: model-written
  say: ["on fridays and saturdays i want the sting lights on from sunset till eleven pm"]
  answers: ["yeah the string lights out back"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}, {triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.string_lights}}]}]
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.string_lights}}]}]

- id: duplex-lamp-at-dusk
  house: duplex
  tags: [create, plain, plug, sun]
  source: model-written
  say: ["floor lamp on at sunset every day please"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_1}}]}]

- id: duplex-trash-night
  house: duplex
  tags: [create, ask, reminder, words]
  source: model-written
  say: ["every tuesday at seven remind oscar to roll the bins out to the alley"]
  answers: ["in the evening", "on his phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_oscars_iphone, data: {message: bins}}]}]

- id: duplex-side-gate
  house: duplex
  tags: [create, ask, action, window]
  source: model-written
  say: ["i'd like something to happen if the side gate opens between ten pm and six am"]
  answers: ["turn on the string lights and notify me"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}, {action: notify.mobile_app_meredith_pixel_8, data: {message: "."}}]}]

- id: duplex-espresso-earlier
  house: duplex
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
    - {id: espresso_morning, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: morning_heat, alias: "Morning heat", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}
  say: ["my standup moved so have the espresso machine come on twenty minutes earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}, {triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]

- id: duplex-garage-add-oscar
  house: duplex
  tags: [modify, recipient]
  source: model-written
  given:
    - {id: dryer_done, alias: "Dryer done", triggers: [{trigger: state, entity_id: sensor.dryer_status, to: finished}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The dryer is done"}}]}
    - {id: garage_alert, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The garage door is still open"}}]}
  say: ["that garage door alert should go to oscar as well as me"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.dryer_status, to: finished}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The dryer is done"}}]}, {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: garage}}, {action: notify.mobile_app_oscars_iphone, data: {message: garage}}]}]

- id: duplex-setback-warmer
  house: duplex
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: morning_heat, alias: "Morning heat", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}
    - {id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 64}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["we're cold at night bump the night setback up two degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 66}}]}]

- id: duplex-co2-threshold
  house: duplex
  tags: [modify, ask, threshold]
  source: model-written
  given:
    - {id: garage_alert, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The garage door is still open"}}]}
    - {id: office_co2, alias: "Office CO2 alert", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "Office CO2 is high"}}]}
  say: ["the co2 alert goes off way too much can you raise the limit on it"]
  answers: ["fourteen hundred"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The garage door is still open"}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1400}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: CO2}}]}]

- id: duplex-lock-add-back
  house: duplex
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 64}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
  say: ["add the back door to the thing that locks up at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 64}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}]}]

- id: duplex-vacuum-days
  house: duplex
  tags: [modify, days]
  source: model-written
  given:
    - {id: espresso_morning, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: vacuum_run, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
  say: ["don't run the vacuum on fridays anymore do thursday instead"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]

- id: duplex-laundry-longer
  house: duplex
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: dryer_done, alias: "Dryer done", triggers: [{trigger: state, entity_id: sensor.dryer_status, to: finished}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The dryer is done"}}]}
    - {id: laundry_off, alias: "Laundry light timeout", triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "off", for: "00:05:00"}], actions: [{action: light.turn_off, target: {entity_id: light.laundry_light}}]}
    - {id: hall_night, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 30}}]}
  say: ["the laundry light keeps going off on me while i'm folding make it wait longer"]
  answers: ["twelve minutes total"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.dryer_status, to: finished}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The dryer is done"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 30}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "off", for: "00:12:00"}], actions: [{action: light.turn_off, target: {entity_id: light.laundry_light}}]}]

- id: duplex-charge-restate
  house: duplex
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: garage_alert, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The garage door is still open"}}]}
    - {id: charge_start, alias: "Start charging", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_ev_charger}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["from now on i want the car to start charging later than nine"]
  answers: ["eleven pm"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The garage door is still open"}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_ev_charger}}]}]

- id: duplex-porch-offset
  house: duplex
  tags: [modify, restate, sun]
  source: model-written
  given:
    - {id: hall_night, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 30}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
  say: ["the porch light comes on when it's still bright out it should be half an hour after sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 30}}]}, {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}]

- id: duplex-hall-dimmer
  house: duplex
  tags: [modify, brightness, amend]
  source: model-written
  given:
    - {id: laundry_off, alias: "Laundry light timeout", triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "off", for: "00:05:00"}], actions: [{action: light.turn_off, target: {entity_id: light.laundry_light}}]}
    - {id: hall_night, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 30}}]}
    - {id: shades_up, alias: "Bedroom shades up", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shades}}]}
  say: ["change the hall night light to ten percent", "hmm no five"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "off", for: "00:05:00"}], actions: [{action: light.turn_off, target: {entity_id: light.laundry_light}}]}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shades}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 5}}]}]

- id: duplex-shades-weekend
  house: duplex
  tags: [modify, split, days]
  source: model-written
  given:
    - {id: morning_heat, alias: "Morning heat", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}
    - {id: shades_up, alias: "Bedroom shades up", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shades}}]}
  say: ["keep the bedroom shades opening at seven during the week but on weekends make it nine"]
  answers: ["nine in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shades}}]}, {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shades}}]}]

- id: duplex-list
  house: duplex
  tags: [manage, list]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
    - {id: espresso_morning, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: garage_alert, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: "00:10:00"}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The garage door is still open"}}]}
  say: ["what automations have we got set up"]
  expect:
    mentions: [porch, espresso, garage]
    unchanged: true

- id: duplex-explain
  house: duplex
  tags: [manage, explain]
  source: model-written
  given:
    - {id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 64}}]}
    - {id: charge_start, alias: "Start charging", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_ev_charger}}]}
  say: ["remind me what the night setback actually does"]
  expect:
    mentions: ["64|sixty.four", "10|ten|22"]
    unchanged: true

- id: duplex-pause-vacuum
  house: duplex
  tags: [manage, disable]
  source: model-written
  given:
    - {id: vacuum_run, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["my parents are staying over so turn off the vacuum schedule but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}], initial_state: false}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: duplex-delete-dryer
  house: duplex
  tags: [manage, delete]
  source: model-written
  given:
    - {id: laundry_off, alias: "Laundry light timeout", triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "off", for: "00:05:00"}], actions: [{action: light.turn_off, target: {entity_id: light.laundry_light}}]}
    - {id: dryer_done, alias: "Dryer done", triggers: [{trigger: state, entity_id: sensor.dryer_status, to: finished}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "The dryer is done"}}]}
    - {id: office_co2, alias: "Office CO2 alert", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "Office CO2 is high"}}]}
  say: ["get rid of the one that tells me about the dryer"]
  answers: ["yes delete it for good"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.laundry_motion, to: "off", for: "00:05:00"}], actions: [{action: light.turn_off, target: {entity_id: light.laundry_light}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_meredith_pixel_8, data: {message: "Office CO2 is high"}}]}]

- id: duplex-now-garage
  house: duplex
  tags: [control, cover]
  source: model-written
  states: {cover.ratgdo_door: open}
  say: ["oh shoot close the garage"]
  answers: ["the garage door"]
  expect:
    states: {cover.ratgdo_door: closed}

- id: duplex-now-chandelier
  house: duplex
  room: "Dining Room"
  tags: [control, brightness]
  source: model-written
  say: ["could you put the chandelier at forty percent"]
  expect:
    states: {light.dining_chandelier: {state: "on", brightness: 102}}

- id: duplex-now-two
  house: duplex
  tags: [control, several, plug]
  source: model-written
  states: {switch.kasa_ep10_1: "on", switch.espresso_machine: "on", light.living_room_cans: "on"}
  say: ["turn off the floor lamp and the espresso machine"]
  expect:
    states: {switch.kasa_ep10_1: "off", switch.espresso_machine: "off"}

- id: duplex-now-nightstand
  house: duplex
  room: "Primary Bedroom"
  tags: [control, ask, which]
  source: model-written
  say: ["turn on the nightstand light"]
  answers: [oscar's]
  expect:
    states: {light.oscar_nightstand: "on"}

- id: duplex-now-charge
  house: duplex
  tags: [control, reason]
  source: model-written
  states: {binary_sensor.ioniq_5_plugged_in: "on"}
  say: ["i'm driving up to the mountains later so go ahead and switch the car charger on now"]
  expect:
    states: {switch.emporia_ev_charger: "on"}

- id: duplex-q-battery
  house: duplex
  tags: [query, sensor]
  source: model-written
  say: ["how much charge does the car have"]
  answers: ["the ioniq battery"]
  expect:
    mentions: ["62|sixty.two"]
    unchanged: true

- id: duplex-q-temp-here
  house: duplex
  room: Office
  tags: [query, here]
  source: model-written
  say: ["what's the temperature in here"]
  expect:
    mentions: ["66|sixty.six"]
    unchanged: true

- id: duplex-q-back-door
  house: duplex
  tags: [query, lock]
  source: model-written
  states: {lock.back_door: unlocked}
  say: ["did anybody lock the back door"]
  expect:
    mentions: ["unlocked|not locked|isn.t locked"]
    unchanged: true

- id: duplex-no-hot-tub
  house: duplex
  tags: [refuse, missing]
  source: model-written
  say: ["fire up the hot tub jets every friday at six pm"]
  answers: ["no the hot tub", "no never mind then"]
  expect:
    unchanged: true

- id: duplex-impossible-humidity
  house: duplex
  tags: [refuse, value]
  source: model-written
  say: ["when the bathroom humidity goes over a hundred and forty percent turn on the exhaust fan"]
  answers: ["a hundred and forty", "forget it"]
  expect:
    unchanged: true

- id: duplex-overheard
  house: duplex
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["no mom i told her the neighbors leave their porch light on all night and then she was like whatever"]
  answers: ["sorry i wasn't talking to you"]
  expect:
    unchanged: true

