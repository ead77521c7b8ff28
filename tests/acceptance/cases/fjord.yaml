- id: fjord-tank-dodges-peak
  house: fjord
  tags: [create, numeric, pair, price]
  source: model-written
  say: ["cut the water heater whenever the spot price goes over two kroner and put it back on once it's under that again"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, above: 2}], actions: [{action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, below: 2}], actions: [{action: switch.turn_on, target: {entity_id: switch.oso_saga}}]}]

- id: fjord-charge-when-cheap
  house: fjord
  tags: [create, ask, numeric, condition, price]
  source: model-written
  say: ["start the car charger when power gets cheap as long as the car's plugged in"]
  answers: ["under zero point six kroner", "the electricity price below 0.6"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, below: 0.6}], conditions: [{condition: state, entity_id: binary_sensor.id4_plugged_in, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.easee_eh482915}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, below: 0.6}, {trigger: state, entity_id: binary_sensor.id4_plugged_in, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.id4_plugged_in, state: "on"}, {condition: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, below: 0.6}], actions: [{action: switch.turn_on, target: {entity_id: switch.easee_eh482915}}]}]

- id: fjord-bath-floor-mornings
  house: fjord
  tags: [create, time, pair, climate]
  source: model-written
  say: ["on weekdays i want the bathroom floor at twenty seven from half past five in the morning and then back down to twenty two at eight"]
  answers: ["eight in the morning, weekdays as well"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 27}}]}, {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 22}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 27, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 22, hvac_mode: heat}}]}]

- id: fjord-preheat-car
  house: fjord
  tags: [create, time, condition, numeric]
  source: model-written
  say: ["if it's colder than three degrees outside at ten past seven on a weekday morning get the car heater going"]
  answers: ["use the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.netatmo_outdoor_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}]

- id: fjord-forgot-to-plug-in
  house: fjord
  tags: [create, time, condition, notify]
  source: model-written
  say: ["colin keeps forgetting so at nine thirty every night if the car isn't plugged in and the battery's below 50 percent send him a message"]
  answers: ["just say plug in the car"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: state, entity_id: binary_sensor.id4_plugged_in, state: "off"}, {condition: numeric_state, entity_id: sensor.id4_battery, below: 50}], actions: [{action: notify.mobile_app_colins_iphone, data: {message: "."}}]}]

- id: fjord-capacity-step
  house: fjord
  tags: [create, numeric, for, multi-action]
  source: model-written
  say: ["when the house pulls more than ten kilowatts for five minutes switch off the car charger and the hot water tank"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tibber_pulse_power, above: 10000, for: {minutes: 5}}], actions: [{action: switch.turn_off, target: {entity_id: [switch.easee_eh482915, switch.oso_saga]}}]}]

- id: fjord-boots-after-school
  house: fjord
  tags: [create, presence, duration]
  source: model-written
  say: ["run the boot dryer for two hours when eskil gets home"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.eskil, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_4c21}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_4c21}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.eskil, to: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_4c21}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_4c21}}], mode: restart}]

- id: fjord-raincoat
  house: fjord
  tags: [create, time, weather, announce]
  source: model-written
  say: ["school mornings at seven forty so monday to friday if it's raining announce remember your rain pants"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.yr, state: rainy}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "rain pants"}}]}]
      - [{triggers: [{trigger: time, at: "07:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.yr, state: [rainy, pouring]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "rain pants"}}]}]
      - [{triggers: [{trigger: time, at: "07:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.yr, state: [rainy, pouring, "lightning-rainy"]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "rain pants"}}]}]
      - [{triggers: [{trigger: time, at: "07:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.yr, state: [rainy, pouring, "lightning-rainy", "snowy-rainy"]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "rain pants"}}]}]

- id: fjord-outdoor-lights
  house: fjord
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["outdoor lights on twenty minutes before sunset off again at sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.utelys}}]}, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, target: {entity_id: light.utelys}}]}]

- id: fjord-awning-wind
  house: fjord
  tags: [create, ask, numeric, cover]
  source: model-written
  say: ["pull the awning in if it gets too windy"]
  answers: ["over eleven metres per second", "yes close it"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.netatmo_wind, above: 11}], actions: [{action: cover.close_cover, target: {entity_id: cover.markise}}]}]

- id: fjord-any-leak
  house: fjord
  tags: [create, multi-trigger, multi-action, notify]
  source: model-written
  say: ["if either of the leak sensors gets wet shut the main water valve and notify both colin and me"]
  answers: ["water leak"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: [binary_sensor.dishwasher_leak, binary_sensor.laundry_leak], to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.waterguard}}, {action: notify.mobile_app_marits_pixel, data: {message: "."}}, {action: notify.mobile_app_colins_iphone, data: {message: "."}}]}]

- id: fjord-window-heater
  house: fjord
  tags: [create, pronoun, pair, climate, for]
  source: model-written
  say: ["when eskil's window has been open for three minutes turn off his heater and when he shuts it turn it back on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.eskil_window, to: "on", for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.mill_gen3}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.eskil_window, to: "off"}], actions: [{action: climate.turn_on, target: {entity_id: climate.mill_gen3}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.eskil_window, to: "on", for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.mill_gen3}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.eskil_window, to: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.mill_gen3}, data: {hvac_mode: heat}}]}]

- id: fjord-radon
  house: fjord
  tags: [create, numeric, fan, misheard]
  source: model-written
  say: ["put the flex it ventilation on a hundred percent if the radon goes above 150"]
  answers: ["the flexit ventilation"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 150}], actions: [{action: fan.set_percentage, target: {entity_id: fan.flexit_nordic}, data: {percentage: 100}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 150}], actions: [{action: fan.turn_on, target: {entity_id: fan.flexit_nordic}, data: {percentage: 100}}]}]

- id: fjord-shower-fan
  house: fjord
  room: "Bathroom"
  tags: [create, while, numeric, room]
  source: model-written
  say: ["keep the fan in here running while the humidity is over seventy"]
  answers: ["the bathroom one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 70}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom}}]}]

- id: fjord-night-bathroom
  house: fjord
  tags: [create, motion, window, brightness]
  source: model-written
  say: ["um so if somebody walks into the bathroom between midnight and six just give them like ten percent on the light"]
  answers: ["six in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom}, data: {brightness_pct: 10}}]}]

- id: fjord-cabin-setback
  house: fjord
  tags: [create, helper-state, climate, multi-action]
  source: model-written
  say: ["when i switch on cabin mode drop the hall floor and the bathroom floor to twelve degrees and kill the water heater"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.cabin_mode, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: [climate.hall_floor, climate.heatit_z_trm3]}, data: {temperature: 12}}, {action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}]
      - [{triggers: [{trigger: state, entity_id: input_boolean.cabin_mode, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: [climate.hall_floor, climate.heatit_z_trm3]}, data: {temperature: 12, hvac_mode: heat}}, {action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}]

- id: fjord-vacuum-empty-house
  house: fjord
  tags: [create, presence, unless, vacuum]
  source: model-written
  say: ["send the roborock out when the last person leaves unless guest mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}]
      - [{triggers: [{trigger: state, entity_id: zone.home, to: "0"}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}]

- id: fjord-lock-at-night
  house: fjord
  tags: [create, ask, time, lock]
  source: model-written
  say: ["i'd like the front door to lock itself every night"]
  answers: ["quarter to eleven", "in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_doorman}}]}]

- id: fjord-garage-left-open
  house: fjord
  tags: [create, for, notify, self-correction]
  source: model-written
  say: ["ping my phone if the garage door's been open for ten no make that twenty minutes"]
  answers: ["garage door is open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 20}}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: "."}}]}]

- id: fjord-hockey-dim
  house: fjord
  tags: [create, media, condition, brightness]
  source: model-written
  say: ["when the tv comes on after dark dim the dining pendant to twenty percent and shut off the living room ceiling"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.ph5}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.living_room_ceiling}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.ph5}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.living_room_ceiling}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.ph5}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.living_room_ceiling}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.ph5}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.living_room_ceiling}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.ph5}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.living_room_ceiling}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.ph5}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.living_room_ceiling}}]}]

- id: fjord-friday-scene
  house: fjord
  tags: [create, time, scene]
  source: model-written
  say: ["every friday at six pm activate cozy friday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: scene.turn_on, target: {entity_id: scene.fredagskos}}]}]

- id: fjord-playstation-curfew
  house: fjord
  tags: [create, ask, time, except]
  source: model-written
  say: ["cut the power to the playstation at bedtime except on fridays and saturdays"]
  answers: ["quarter past eight in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.playstation_plug}}]}]

- id: fjord-washer-done
  house: fjord
  tags: [create, numeric, for, notify]
  source: model-written
  say: ["you know how we never hear the washing machine down there well when its power has stayed under five watts for three minutes text me that the laundry is done"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: laundry}}]}]

- id: fjord-icy-steps
  house: fjord
  tags: [create, numeric, pair]
  source: model-written
  say: ["the steps get icy so below one degree outside the heating cable should come on and above four it can go off"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.netatmo_outdoor_temperature, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.heating_cable_steps}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.netatmo_outdoor_temperature, above: 4}], actions: [{action: switch.turn_off, target: {entity_id: switch.heating_cable_steps}}]}]

- id: fjord-coffee-amended
  house: fjord
  tags: [create, amend, time, duration, misheard]
  source: model-written
  say: ["fire up the mocha master at six twenty in the morning and turn it off forty minutes later", "oh but only on weekdays"]
  answers: ["the coffee maker"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.moccamaster}}], mode: single}]
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.moccamaster}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.moccamaster}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.moccamaster}}]}]

- id: fjord-which-floor
  house: fjord
  tags: [create, ask, time, climate]
  source: model-written
  say: ["at eleven every night lower the floor heating to eighteen"]
  answers: ["just the one in the hall"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hall_floor}, data: {temperature: 18}}]}]
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hall_floor}, data: {temperature: 18, hvac_mode: heat}}]}]

- id: fjord-colin-home-dark
  house: fjord
  tags: [create, presence, dark, multi-action]
  source: model-written
  say: ["if colin comes home and it's dark out light up the garage and the hall downlights for him"]
  answers: ["the garage light and the hall downlights"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.colin, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.garage, light.hall_downlights]}}]}]
      - [{triggers: [{trigger: state, entity_id: person.colin, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.garage, light.hall_downlights]}}]}]

- id: fjord-stuffy-room
  house: fjord
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["let me know when the air in eskil's room gets stuffy"]
  answers: ["when the co2 is over eleven hundred", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.wave_plus_co2, above: 1100}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: "."}}]}]

- id: fjord-driveway-while-away
  house: fjord
  tags: [create, motion, condition, notify]
  source: model-written
  say: ["any movement on the driveway while cabin mode is on i want a notification"]
  answers: ["someone is in the driveway"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.cabin_mode, state: "on"}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: "."}}]}]

- id: fjord-stairs-motion
  house: fjord
  tags: [create, motion, pair, for]
  source: model-written
  say: ["motion in the hall turns on the stair lights and after four minutes with no motion they go off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.plejd_dim_01_stairs}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: {minutes: 4}}], actions: [{action: light.turn_off, target: {entity_id: light.plejd_dim_01_stairs}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.plejd_dim_01_stairs}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: {minutes: 4}}]}, {action: light.turn_off, target: {entity_id: light.plejd_dim_01_stairs}}], mode: restart}]

- id: fjord-smoke
  house: fjord
  tags: [create, safety, multi-action]
  source: model-written
  say: ["If the smoke detector goes off, unlock the front door, turn on the stair lights and stop the ventilation."]
  answers: ["The Flexit.", "When it detects smoke."]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke_detector, to: "on"}], actions: [{action: lock.unlock, target: {entity_id: lock.yale_doorman}}, {action: light.turn_on, target: {entity_id: light.plejd_dim_01_stairs}}, {action: fan.turn_off, target: {entity_id: fan.flexit_nordic}}]}]

- id: fjord-blackout-at-nine
  house: fjord
  tags: [create, ask, time, cover]
  source: model-written
  say: ["bring the blackout blind down at nine every day"]
  answers: ["in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_bedroom}}]}]

- id: fjord-screen-afternoon
  house: fjord
  tags: [create, numeric, window, position]
  source: model-written
  say: ["when it's over twenty five in the living room between two and eight pm take the sun screen down halfway"]
  answers: ["the temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, above: 25}], conditions: [{condition: time, after: "14:00:00", before: "20:00:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.somfy_screen}, data: {position: 50}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, above: 25}, {trigger: time, at: "14:00:00"}], conditions: [{condition: time, after: "14:00:00", before: "20:00:00"}, {condition: numeric_state, entity_id: sensor.living_room_temperature, above: 25}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.somfy_screen}, data: {position: 50}}]}]

- id: fjord-office-warm
  house: fjord
  tags: [create, ask, time, presence, climate]
  source: model-written
  say: ["tuesdays and thursdays at six in the morning warm up the office but only if i'm home"]
  answers: ["twenty three degrees", "the office floor heating"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}, {condition: state, entity_id: person.marit, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.office_floor}, data: {temperature: 23}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}, {condition: state, entity_id: person.marit, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.office_floor}, data: {temperature: 23, hvac_mode: heat}}]}]

- id: fjord-doorbell-lamp
  house: fjord
  tags: [create, ask, light]
  source: model-written
  say: ["when the doorbell rings could you turn a light on so i notice with my headphones on"]
  answers: ["the desk lamp in the office"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.office_desk}}]}]

- id: fjord-eskil-home-amended
  house: fjord
  tags: [create, amend, presence, notify]
  source: model-written
  say: ["tell me when eskil gets home on weekdays", "and send it to colin too"]
  answers: ["to my phone, eskil is home"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.eskil, to: home}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: "."}}, {action: notify.mobile_app_colins_iphone, data: {message: "."}}]}]

- id: fjord-towel-rail-while
  house: fjord
  tags: [create, ask, time, duration]
  source: model-written
  say: ["every morning at quarter past six put the towel rail on for a while"]
  answers: ["an hour and a half"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: single}]
      - [{triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "07:45:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]

- id: fjord-damp-basement
  house: fjord
  tags: [create, ask, numeric]
  source: model-written
  say: ["have the dehumidifier kick in when it gets damp in the laundry room"]
  answers: ["above sixty five percent", "no that's all"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.laundry_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.woods_sw38}}]}]

- id: fjord-mod-price
  house: fjord
  tags: [modify, threshold]
  source: model-written
  given:
    - {id: tank, alias: "Water heater off at high price", triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, above: 2.5}], actions: [{action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}
    - {id: charge, alias: "Night charging", triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.easee_eh482915}}]}
    - {id: lamp, alias: "Window lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}
  say: ["the water heater price rule hardly ever fires make it one point eight instead"]
  answers: ["the price limit, 1.8 kroner"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, above: 1.8}], actions: [{action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}, {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.easee_eh482915}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}]

- id: fjord-mod-preheat-earlier
  house: fjord
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: charge, alias: "Night charging", triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.easee_eh482915}}]}
    - {id: preheat, alias: "Preheat the car", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}
    - {id: bathfloor, alias: "Warm bathroom floor", triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 26}}]}
  say: ["move the car preheating twenty minutes earlier"]
  answers: ["preheat the car"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:55:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}, {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.easee_eh482915}}]}, {triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 26}}]}]

- id: fjord-mod-lamp-restated
  house: fjord
  tags: [modify, restate, sun, offset]
  source: model-written
  given:
    - {id: night, alias: "Good night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_doorman}}, {action: light.turn_off, target: {entity_id: light.hall_downlights}}, {action: switch.turn_off, target: {entity_id: switch.tradfri_outlet_2}}]}
    - {id: lamp, alias: "Window lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}
  say: ["from now on turn the window lamp on forty five minutes before sunset instead of at sunset"]
  answers: ["change the existing one"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_doorman}}, {action: light.turn_off, target: {entity_id: light.hall_downlights}}, {action: switch.turn_off, target: {entity_id: switch.tradfri_outlet_2}}]}]

- id: fjord-mod-floor-warmer
  house: fjord
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: preheat, alias: "Preheat the car", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}
    - {id: tank, alias: "Water heater off at high price", triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, above: 2.5}], actions: [{action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}
    - {id: bathfloor, alias: "Warm bathroom floor", triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 26}}]}
  say: ["my feet are still freezing bump the morning bathroom floor automation up two degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 28}}]}, {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, above: 2.5}], actions: [{action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}]
      - [{triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 28, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, above: 2.5}], actions: [{action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}]

- id: fjord-mod-boots-longer
  house: fjord
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_4c21}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_4c21}}]}
    - {id: vac, alias: "Vacuum the main floor", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
  say: ["the boots are still wet in the morning can you make the dryer automation run longer"]
  answers: ["three hours in total"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_4c21}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_4c21}}], mode: single}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}]
      - [{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_4c21}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_4c21}}], mode: restart}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}]

- id: fjord-mod-garage-colin
  house: fjord
  tags: [modify, recipient]
  source: model-written
  given:
    - {id: drive, alias: "Driveway motion lights", triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: time, after: "17:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.utelys}}]}
    - {id: garage, alias: "Garage door warning", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: "The garage door is open"}}]}
    - {id: night, alias: "Good night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_doorman}}, {action: light.turn_off, target: {entity_id: light.hall_downlights}}, {action: switch.turn_off, target: {entity_id: switch.tradfri_outlet_2}}]}
  say: ["that garage door warning should go to colin as well as me"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: garage}}, {action: notify.mobile_app_colins_iphone, data: {message: garage}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: time, after: "17:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.utelys}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_doorman}}, {action: light.turn_off, target: {entity_id: light.hall_downlights}}, {action: switch.turn_off, target: {entity_id: switch.tradfri_outlet_2}}]}]

- id: fjord-mod-goodnight-add
  house: fjord
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: garage, alias: "Garage door warning", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: "The garage door is open"}}]}
    - {id: nightlight, alias: "Eskil's night light", triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 30}}]}
    - {id: night, alias: "Good night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_doorman}}, {action: light.turn_off, target: {entity_id: light.hall_downlights}}, {action: switch.turn_off, target: {entity_id: switch.tradfri_outlet_2}}]}
  say: ["add closing the garage door to the good night routine"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_doorman}}, {action: light.turn_off, target: {entity_id: light.hall_downlights}}, {action: switch.turn_off, target: {entity_id: switch.tradfri_outlet_2}}, {action: cover.close_cover, target: {entity_id: cover.garage_door}}]}, {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: "The garage door is open"}}]}, {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 30}}]}]

- id: fjord-mod-vacuum-days
  house: fjord
  tags: [modify, days]
  source: model-written
  given:
    - {id: preheat, alias: "Preheat the car", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}
    - {id: vac, alias: "Vacuum the main floor", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}
  say: ["i work from home wednesdays now so have the vacuum skip that day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s8}}]}, {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}]

- id: fjord-mod-charge-condition
  house: fjord
  tags: [modify, add-condition, price]
  source: model-written
  given:
    - {id: tank, alias: "Water heater off at high price", triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, above: 2.5}], actions: [{action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}
    - {id: charge, alias: "Night charging", triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.easee_eh482915}}]}
    - {id: preheat, alias: "Preheat the car", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}
  say: ["only do the night charging if the electricity price is below one point five"]
  answers: ["the night charging one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "01:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, below: 1.5}], actions: [{action: switch.turn_on, target: {entity_id: switch.easee_eh482915}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, above: 2.5}], actions: [{action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}, {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}]

- id: fjord-mod-nightlight
  house: fjord
  tags: [modify, restate, brightness, time]
  source: model-written
  given:
    - {id: nightlight, alias: "Eskil's night light", triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 30}}]}
    - {id: lamp, alias: "Window lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_4c21}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_4c21}}]}
  say: ["change eskil's night light so it comes on at half past eight in the evening and at fifteen percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 15}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}, {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_4c21}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_4c21}}]}]

- id: fjord-mod-driveway-any-hour
  house: fjord
  tags: [modify, remove-condition]
  source: model-written
  given:
    - {id: lamp, alias: "Window lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}
    - {id: garage, alias: "Garage door warning", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: "The garage door is open"}}]}
    - {id: drive, alias: "Driveway motion lights", triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: time, after: "17:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.utelys}}]}
  say: ["get rid of the time limit on the driveway motion lights they should work round the clock"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.utelys}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}, {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_marits_pixel, data: {message: "The garage door is open"}}]}]

- id: fjord-list
  house: fjord
  tags: [manage, list]
  source: model-written
  given:
    - {id: tank, alias: "Water heater off at high price", triggers: [{trigger: numeric_state, entity_id: sensor.nordpool_kwh_no5_nok, above: 2.5}], actions: [{action: switch.turn_off, target: {entity_id: switch.oso_saga}}]}
    - {id: preheat, alias: "Preheat the car", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}
    - {id: lamp, alias: "Window lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}
  say: ["so what automations have we actually got running"]
  expect: {mentions: ["water heater", "car|climatisation", "window lamp"]}

- id: fjord-explain
  house: fjord
  tags: [manage, explain]
  source: model-written
  given:
    - {id: night, alias: "Good night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_doorman}}, {action: light.turn_off, target: {entity_id: light.hall_downlights}}, {action: switch.turn_off, target: {entity_id: switch.tradfri_outlet_2}}]}
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_4c21}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_4c21}}]}
  say: ["remind me what the good night automation does"]
  expect: {mentions: [lock, hall, "window lamp"]}

- id: fjord-pause-preheat
  house: fjord
  tags: [manage, disable]
  source: model-written
  given:
    - {id: charge, alias: "Night charging", triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.easee_eh482915}}]}
    - {id: preheat, alias: "Preheat the car", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}]}
    - {id: bathfloor, alias: "Warm bathroom floor", triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 26}}]}
  say: ["disable the car preheating automation we won't need it over the summer but don't delete it"]
  answers: ["preheat the car"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.id4_climatisation}}], initial_state: false}, {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.easee_eh482915}}]}, {triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatit_z_trm3}, data: {temperature: 26}}]}]

- id: fjord-delete-nightlight
  house: fjord
  tags: [manage, delete]
  source: model-written
  given:
    - {id: lamp, alias: "Window lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}
    - {id: nightlight, alias: "Eskil's night light", triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 30}}]}
    - {id: night, alias: "Good night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_doorman}}, {action: light.turn_off, target: {entity_id: light.hall_downlights}}, {action: switch.turn_off, target: {entity_id: switch.tradfri_outlet_2}}]}
  say: ["eskil says he's too old for the night light so delete that automation"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_doorman}}, {action: light.turn_off, target: {entity_id: light.hall_downlights}}, {action: switch.turn_off, target: {entity_id: switch.tradfri_outlet_2}}]}]

- id: fjord-now-charge
  house: fjord
  tags: [control, switch]
  source: model-written
  states: {binary_sensor.id4_plugged_in: "on"}
  say: ["turn on the car charger"]
  expect: {states: {switch.easee_eh482915: "on"}}

- id: fjord-now-floor
  house: fjord
  room: "Bathroom"
  tags: [control, climate, room]
  source: model-written
  say: ["set the floor in here to twenty six"]
  answers: ["the bathroom floor heating"]
  expect: {states: {climate.heatit_z_trm3: {state: heat, temperature: 26}}}

- id: fjord-now-two
  house: fjord
  room: "Living room"
  tags: [control, multi-action]
  source: model-written
  say: ["window lamp on please and the dining pendant too"]
  expect: {states: {switch.tradfri_outlet_2: "on", light.ph5: "on"}}

- id: fjord-now-garage
  house: fjord
  tags: [control, cover]
  source: model-written
  states: {cover.garage_door: open}
  say: ["ah shoot i left the garage open close it for me eh"]
  expect: {states: {cover.garage_door: closed}}

- id: fjord-now-lock
  house: fjord
  tags: [control, lock, misheard]
  source: model-written
  states: {lock.yale_doorman: unlocked}
  say: ["lock the yale door man"]
  answers: ["the front door lock"]
  expect: {states: {lock.yale_doorman: locked}}

- id: fjord-q-price
  house: fjord
  tags: [query, sensor, price]
  source: model-written
  say: ["what's the spot price right now"]
  expect: {mentions: ["1[.,]14|114"]}

- id: fjord-q-car
  house: fjord
  tags: [query, sensor]
  source: model-written
  say: ["how much battery has the car got left"]
  expect: {mentions: ["67|sixty.seven"]}

- id: fjord-q-temp
  house: fjord
  room: "Kitchen"
  tags: [query, same-name]
  source: model-written
  say: ["how cold is it in eskil's room"]
  expect: {mentions: ["19|nineteen"]}

- id: fjord-no-sauna
  house: fjord
  tags: [refuse, missing-device]
  source: model-written
  say: ["heat up the sauna every saturday at five pm"]
  answers: ["no i mean the sauna", "never mind then"]
  expect: {unchanged: true}

- id: fjord-impossible-battery
  house: fjord
  tags: [refuse, impossible-value]
  source: model-written
  say: ["stop the charger when the car battery goes above a hundred and eighty percent"]
  answers: ["a hundred and eighty", "forget it"]
  expect: {unchanged: true}

- id: fjord-overheard
  house: fjord
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["no mom it's rained nineteen days straight and when we got back from the cabin marit had already turned the heat up"]
  answers: ["sorry i wasn't talking to you"]
  expect: {unchanged: true}
