- id: penthouse-awning-wind
  house: penthouse
  room: Terrace
  tags: [create, ask, numeric, cover]
  source: model-written
  say: ["pull the awning in whenever it gets too windy up here we already lost one"]
  answers: ["anything over thirty five kilometres an hour", "close it all the way"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.toldo}}]}

- id: penthouse-crew-rest-on
  house: penthouse
  tags: [create, multi-action, cover]
  source: model-written
  say: ["right so when crew rest goes on i want the bedroom shutter all the way down the robot sent back to its dock and a message to matilde saying dad is sleeping"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: input_boolean.crew_rest, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_shutter}}, {action: vacuum.return_to_base, target: {entity_id: vacuum.roborock_s7}}, {action: notify.mobile_app_matildes_iphone, data: {message: "dad is sleeping"}}]}

- id: penthouse-coffee-school-days
  house: penthouse
  room: Kitchen
  tags: [create, time, weekday, presence]
  source: model-written
  say: ["have the coffee machine come on at ten to seven monday to friday but only if i'm actually home"]
  answers: ["in the morning", "me teresa"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.teresa, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}

- id: penthouse-string-lights-pair
  house: penthouse
  tags: [create, sun, pair]
  source: model-written
  say: ["fairy lights on a quarter of an hour after sunset and off again at half past eleven at night"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.string_lights}}]}

- id: penthouse-straighteners
  house: penthouse
  tags: [create, duration, notify]
  source: model-written
  say: ["she's forever leaving those hair straighteners on so if they've been on twenty minutes cut the power and send her a message matilde i mean"]
  answers: ["just say the straighteners were left on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.straighteners, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.straighteners}}, {action: notify.mobile_app_matildes_iphone, data: {message: "."}}]}

- id: penthouse-pilot-home-late
  house: penthouse
  tags: [create, presence, time-window, brightness]
  source: model-written
  say: ["if nuno gets in between midnight and six in the morning put the hall light on at fifteen percent so he doesn't fall over his own suitcase"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.nuno, to: home}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 15}}]}
      - - {triggers: [{trigger: state, entity_id: person.nuno, to: home}], conditions: [{condition: time, before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 15}}]}

- id: penthouse-sliding-door-ac
  house: penthouse
  tags: [create, duration, climate]
  source: model-written
  say: ["we're not paying to cool the whole of lisbon once the sliding door's stood open three minutes the living room air con should go off"]
  answers: ["the daikin in the living room"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin_sala}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.daikin_sala}, data: {hvac_mode: "off"}}]}

- id: penthouse-drip-three-days
  house: penthouse
  tags: [create, ask, duration, weekday]
  source: model-written
  say: ["water the terrace plants mondays wednesdays and saturdays at seven in the morning for a little while"]
  answers: ["twelve minutes", "the drip irrigation for twelve minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}], mode: single}
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}], mode: restart}

- id: penthouse-rain-skylight
  house: penthouse
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["if it starts raining and the skylight's open text me"]
  answers: ["say the skylight is open"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.ipma_lisboa, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.velux, state: "on"}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.ipma_lisboa, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.velux, state: "on"}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.ipma_lisboa, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.velux, state: "on"}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.ipma_lisboa, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.velux, state: "on"}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.ipma_lisboa, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.velux, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.velux, state: "on"}, {condition: state, entity_id: weather.ipma_lisboa, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.ipma_lisboa, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.velux, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.velux, state: "on"}, {condition: state, entity_id: weather.ipma_lisboa, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.ipma_lisboa, to: rainy}, {trigger: state, entity_id: binary_sensor.velux, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.velux, state: "on"}, {condition: state, entity_id: weather.ipma_lisboa, state: rainy}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.ipma_lisboa, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.velux, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.velux, state: "on"}, {condition: state, entity_id: weather.ipma_lisboa, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}

- id: penthouse-daughter-home
  house: penthouse
  tags: [create, presence, unless, notify]
  source: model-written
  say: ["ping my phone when matilde gets home unless i'm already here myself"]
  answers: ["just matilde is home"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.matilde, to: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.teresa, state: home}]}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: person.matilde, to: home}], conditions: [{condition: state, entity_id: person.teresa, state: not_home}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}

- id: penthouse-leak
  house: penthouse
  tags: [create, multi-action, valve, notify]
  source: model-written
  say: ["any water on the floor in the laundry shut the main valve straight away and warn both me and nuno"]
  answers: ["say there's a leak in the laundry"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: notify.mobile_app_teresas_iphone, data: {message: "."}}, {action: notify.mobile_app_nunos_pixel, data: {message: "."}}]}

- id: penthouse-wake-shutter
  house: penthouse
  room: Matilde's room
  tags: [create, ask, time, weekday, position]
  source: model-written
  say: ["ugh okay can you like open my shutter halfway on weekdays so i actually wake up"]
  answers: ["ten past seven in the morning", "matilde's shutter"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.matilde_shutter}, data: {position: 50}}]}

- id: penthouse-extractor-pair
  house: penthouse
  room: Bathroom
  tags: [create, numeric, pair]
  source: model-written
  say: ["extractor on when the humidity in here goes above 75 and then off once it's back under 60"]
  answers: ["the bathroom one"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.extractor}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.extractor}}]}

- id: penthouse-everyone-out
  house: penthouse
  tags: [create, presence, multi-action, alarm]
  source: model-written
  say: ["once the last one of us has left lock the front door and arm the alarm in away mode"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_casa}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.alarmo}}]}

- id: penthouse-tv-lamp
  house: penthouse
  room: Living room
  tags: [create, ask, dark, media]
  source: model-written
  say: ["when the telly's switched on and it's dark outside put the lamp on"]
  answers: ["the brass one", "the brass lamp"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}

- id: penthouse-water-heater-tariff
  house: penthouse
  tags: [create, time, pair]
  source: model-written
  say: ["we've gone on the cheap night tariff so run the water heater from ten at night till eight in the morning"]
  answers: ["every day"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.termoacumulador}}]}
        - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.termoacumulador}}]}

- id: penthouse-study-empty
  house: penthouse
  tags: [create, occupancy, duration, multi-action]
  source: model-written
  say: ["turn off the desk lamp and the oil heater if there's been nobody in the study for a quarter of an hour"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.presence_sensor_fp2, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.desk_lamp}}, {action: switch.turn_off, target: {entity_id: switch.oil_heater}}]}

- id: penthouse-marking-co2
  house: penthouse
  tags: [create, numeric, announce, self-correction]
  source: model-written
  say: ["i get so sleepy marking essays so when the c o two in the study passes a thousand no make that twelve hundred announce open the skylight"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1200}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "open the skylight"}}]}

- id: penthouse-bedroom-cool
  house: penthouse
  tags: [create, numeric, climate, condition]
  source: model-written
  say: ["bedroom above twenty six degrees set the ac in there to cool at twenty two provided the window is shut"]
  answers: ["the bedroom temperature sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 26}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap48213}, data: {temperature: 22, hvac_mode: cool}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 26}, {trigger: state, entity_id: binary_sensor.bedroom_window, to: "off"}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: "off"}, {condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 26}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap48213}, data: {temperature: 22, hvac_mode: cool}}]}

- id: penthouse-vacuum-unless-rest
  house: penthouse
  tags: [create, time, weekday, unless, vacuum, misheard]
  source: model-written
  say: ["start the robo rock at half ten in the morning on tuesdays and fridays except when crew rest is on"]
  answers: ["yes the robot vacuum"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: input_boolean.crew_rest, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}

- id: penthouse-fridge
  house: penthouse
  room: Kitchen
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["say something on the speaker if the fridge gets left open too long"]
  answers: ["two minutes", "just say the fridge is open"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}

- id: penthouse-bell-while-resting
  house: penthouse
  tags: [create, while, notify]
  source: model-written
  say: ["while crew rest is on if anyone rings the doorbell send it to teresa's phone"]
  answers: ["someone's at the door"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.nuki_opener_ring, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.crew_rest, state: "on"}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}

- id: penthouse-washing-done
  house: penthouse
  tags: [create, numeric, duration, notify]
  source: model-written
  say: ["you can tell the washing machine's done when its power stays below five watts for four minutes so at that point message nuno hang the washing out"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_nunos_pixel, data: {message: "hang the washing out"}}]}

- id: penthouse-lock-at-eleven
  house: penthouse
  tags: [create, ask, time, lock]
  source: model-written
  say: ["lock up at eleven every day"]
  answers: ["eleven at night the front door", "the front door lock"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_casa}}]}

- id: penthouse-leds-school-nights
  house: penthouse
  tags: [create, amend, time, weekday]
  source: model-written
  say: ["switch matilde's leds off at half past ten every night", "hang on only sunday to thursday she can have them at the weekend"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, target: {entity_id: light.govee_h619a}}]}

- id: penthouse-terrace-motion
  house: penthouse
  tags: [create, motion, dark, duration]
  source: model-written
  say: ["after dark movement on the terrace should bring the wall light on for five minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_wall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.terrace_wall}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_wall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.terrace_wall}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_wall}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_motion, to: "off", for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.terrace_wall}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_wall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.terrace_wall}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_wall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.terrace_wall}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_wall}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_motion, to: "off", for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.terrace_wall}}]}

- id: penthouse-lemon-tree
  house: penthouse
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["i'd like to know when the lemon tree is getting dry"]
  answers: ["below twenty percent", "a message on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.lemon_tree_moisture, below: 20}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}]}

- id: penthouse-power-trip
  house: penthouse
  tags: [create, numeric, self-correction]
  source: model-written
  say: ["the breaker keeps tripping so if house power goes over six thousand watts kill the towel rail sorry not the towel rail the water heater"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.shelly_em_power, above: 6000}], actions: [{action: switch.turn_off, target: {entity_id: switch.termoacumulador}}]}

- id: penthouse-afternoon-shade
  house: penthouse
  tags: [create, time, numeric, position]
  source: model-written
  say: ["at two in the afternoon check if it's over 28 on the terrace and if it is bring the living room shutter down to 30 percent"]
  answers: ["every day", "thirty percent open"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.terrace_temperature, above: 28}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.living_room_shutter}, data: {position: 30}}]}

- id: penthouse-smoke
  house: penthouse
  tags: [create, multi-action, safety]
  source: model-written
  say: ["smoke detector goes off i want the hall light on full the front door unlocked and all three of us notified"]
  answers: ["say smoke in the kitchen"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 100}}, {action: lock.unlock, target: {entity_id: lock.nuki_casa}}, {action: notify.mobile_app_teresas_iphone, data: {message: "."}}, {action: notify.mobile_app_nunos_pixel, data: {message: "."}}, {action: notify.mobile_app_matildes_iphone, data: {message: "."}}]}

- id: penthouse-towel-rail
  house: penthouse
  tags: [create, amend, duration, time]
  source: model-written
  say: ["warm the towel rail for forty five minutes from six fifteen each morning", "actually make it an hour"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: single}
      - - {triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: restart}
      - - {triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}
        - {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}

- id: penthouse-fan-boiling
  house: penthouse
  room: Matilde's room
  tags: [create, ask, numeric, fan, presence]
  source: model-written
  say: ["it's literally boiling in here so when it gets hot put my fan on sixty percent but only if matilde's home that's me"]
  answers: ["like over twenty seven", "the one in matilde's room"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.matilde_temperature, above: 27}], conditions: [{condition: state, entity_id: person.matilde, state: home}], actions: [{action: fan.turn_on, target: {entity_id: fan.matilde_fan}, data: {percentage: 60}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.matilde_temperature, above: 27}, {trigger: state, entity_id: person.matilde, to: home}], conditions: [{condition: state, entity_id: person.matilde, state: home}, {condition: numeric_state, entity_id: sensor.matilde_temperature, above: 27}], actions: [{action: fan.turn_on, target: {entity_id: fan.matilde_fan}, data: {percentage: 60}}]}

- id: penthouse-shutters-sunset
  house: penthouse
  tags: [create, sun, cover]
  source: model-written
  say: ["close all the shutters at sunset"]
  answers: ["all three shutters not the awning"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_shutter, cover.bedroom_shutter, cover.matilde_shutter]}}]}

- id: penthouse-bathroom-night
  house: penthouse
  tags: [create, motion, time-window, brightness]
  source: model-written
  say: ["um when someone walks into the bathroom at night say from eleven pm to six am the light should come on at just ten percent"]
  answers: ["no just on is fine"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom}, data: {brightness_pct: 10}}]}

- id: penthouse-curfew
  house: penthouse
  tags: [create, time, weekday, presence, notify]
  source: model-written
  say: ["friday and saturday nights at quarter to midnight if matilda still isn't home send her time to come home"]
  answers: ["yes matilde"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "23:45:00"}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: not, conditions: [{condition: state, entity_id: person.matilde, state: home}]}], actions: [{action: notify.mobile_app_matildes_iphone, data: {message: "time to come home"}}]}
      - - {triggers: [{trigger: time, at: "23:45:00"}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: state, entity_id: person.matilde, state: not_home}], actions: [{action: notify.mobile_app_matildes_iphone, data: {message: "time to come home"}}]}

- id: penthouse-nuno-leaves
  house: penthouse
  tags: [create, ask, presence]
  source: model-written
  say: ["whenever nuno leaves for the airport or wherever there's something i want switched off"]
  answers: ["his bedside lamp", "nuno's bedside lamp whenever he leaves home"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.nuno, from: home}], actions: [{action: light.turn_off, target: {entity_id: light.nunos_bedside}}]}
      - - {triggers: [{trigger: state, entity_id: person.nuno, to: not_home}], actions: [{action: light.turn_off, target: {entity_id: light.nunos_bedside}}]}

- id: penthouse-damp
  house: penthouse
  room: Bedroom
  tags: [create, ask, numeric, humidifier]
  source: model-written
  say: ["the mould's coming back in our bedroom could the dehumidifier start by itself when it gets damp"]
  answers: ["when the bedroom humidity is over seventy", "no i'll turn it off myself"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}

- id: penthouse-door-while-empty
  house: penthouse
  tags: [create, presence, notify, either]
  source: model-written
  say: ["should the front door or the terrace door open while nobody's home nuno and i both need an alert"]
  answers: ["say a door opened at home"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.terrace_door], to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "."}}, {action: notify.mobile_app_nunos_pixel, data: {message: "."}}]}

- id: penthouse-coffee-earlier
  house: penthouse
  tags: [modify, time, increment]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: wind, alias: "Awning in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.toldo}}]}
    - {id: fairy, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
  say: ["my timetable's changed can the coffee come on twenty minutes earlier"]
  answers: ["the morning coffee one"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.toldo}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
        - {triggers: [{trigger: time, at: "06:25:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}

- id: penthouse-wind-lower
  house: penthouse
  tags: [modify, ask, numeric]
  source: model-written
  given:
    - {id: wind, alias: "Awning in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.toldo}}]}
    - {id: drip, alias: "Water the terrace", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}]}
  say: ["the awning's flapping about long before it comes in lower the wind limit on that"]
  answers: ["make it twenty eight"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 28}], actions: [{action: cover.close_cover, target: {entity_id: cover.toldo}}]}

- id: penthouse-fairy-offset
  house: penthouse
  tags: [modify, sun, restate]
  source: model-written
  given:
    - {id: fairy, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
    - {id: hall, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}]}
    - {id: robot, alias: "Robot cleaning", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["instead of right at sunset have the string lights come on half an hour after"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}]}
        - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
        - {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}

- id: penthouse-drip-longer
  house: penthouse
  tags: [modify, duration, increment]
  source: model-written
  given:
    - {id: drip, alias: "Water the terrace", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: door, alias: "Terrace door left open", triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "The terrace door is open"}}]}
  say: ["the geraniums are still parched give the watering another five minutes"]
  answers: ["water the terrace five minutes longer"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "The terrace door is open"}}]}
        - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}]}

- id: penthouse-hall-dimmer
  house: penthouse
  tags: [modify, brightness]
  source: model-written
  given:
    - {id: hall, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}]}
    - {id: bed, alias: "Goodnight", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_casa}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110_lamp}}]}
  say: ["that hall night light is blinding when i'm creeping out for an early flight ten percent is plenty"]
  answers: ["yes change the hall night light automation"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_casa}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110_lamp}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 10}}]}

- id: penthouse-robot-crew-rest
  house: penthouse
  tags: [modify, condition]
  source: model-written
  given:
    - {id: robot, alias: "Robot cleaning", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: home, alias: "Matilde is home", triggers: [{trigger: state, entity_id: person.matilde, to: home}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "Matilde is home"}}]}
  say: ["amend the robot cleaning so it doesn't run if crew rest is on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
        - {triggers: [{trigger: state, entity_id: person.matilde, to: home}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "Matilde is home"}}]}
        - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: input_boolean.crew_rest, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}

- id: penthouse-home-also-nuno
  house: penthouse
  tags: [modify, notify, add-action]
  source: model-written
  given:
    - {id: home, alias: "Matilde is home", triggers: [{trigger: state, entity_id: person.matilde, to: home}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "Matilde is home"}}]}
    - {id: door, alias: "Terrace door left open", triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "The terrace door is open"}}]}
    - {id: wind, alias: "Awning in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.toldo}}]}
  say: ["you know the message i get when matilde comes home nuno wants it too"]
  answers: ["the same message"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "The terrace door is open"}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.toldo}}]}
        - {triggers: [{trigger: state, entity_id: person.matilde, to: home}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "Matilde is home"}}, {action: notify.mobile_app_nunos_pixel, data: {message: "Matilde"}}]}

- id: penthouse-goodnight-tv
  house: penthouse
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: bed, alias: "Goodnight", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_casa}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110_lamp}}]}
    - {id: hall, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}]}
    - {id: fairy, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
  say: ["take the tv out of the goodnight one it keeps cutting off the end of the football"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_casa}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110_lamp}}]}

- id: penthouse-shutter-which
  house: penthouse
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: shm, alias: "Matilde's shutter up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.matilde_shutter}}]}
    - {id: shl, alias: "Living room shutter up", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.living_room_shutter}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
  say: ["the shutter goes up too early in the morning make it quarter to eight"]
  answers: ["the living room one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.matilde_shutter}}]}
        - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
        - {triggers: [{trigger: time, at: "07:45:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.living_room_shutter}}]}

- id: penthouse-robot-days
  house: penthouse
  tags: [modify, weekday, self-correction]
  source: model-written
  given:
    - {id: robot, alias: "Robot cleaning", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: drip, alias: "Water the terrace", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}]}
  say: ["swap thursday for friday on the robot cleaning no wait for saturday monday stays"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}]}
        - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}

- id: penthouse-door-restate
  house: penthouse
  tags: [modify, duration, restate]
  source: model-written
  given:
    - {id: door, alias: "Terrace door left open", triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "The terrace door is open"}}]}
    - {id: home, alias: "Matilde is home", triggers: [{trigger: state, entity_id: person.matilde, to: home}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "Matilde is home"}}]}
    - {id: bed, alias: "Goodnight", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_casa}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110_lamp}}]}
  say: ["from now on tell me about the terrace door when it's been open twenty five minutes rather than ten"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.matilde, to: home}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "Matilde is home"}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_casa}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110_lamp}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 25}}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "terrace door"}}]}

- id: penthouse-list
  house: penthouse
  tags: [manage, list]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: wind, alias: "Awning in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.toldo}}]}
    - {id: robot, alias: "Robot cleaning", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["remind me what automations we've got set up"]
  expect:
    mentions: [coffee, "awning|toldo", "robot|roborock"]
    unchanged: true

- id: penthouse-explain
  house: penthouse
  tags: [manage, explain]
  source: model-written
  given:
    - {id: bed, alias: "Goodnight", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_casa}}, {action: media_player.turn_off, target: {entity_id: media_player.lg_webos_tv}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110_lamp}}]}
    - {id: drip, alias: "Water the terrace", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}]}
  say: ["what exactly does the goodnight automation do"]
  expect:
    mentions: [lock, "tv|television", "brass lamp"]
    unchanged: true

- id: penthouse-pause-coffee
  house: penthouse
  tags: [manage, disable]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: hall, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}]}
    - {id: drip, alias: "Water the terrace", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}]}
  say: ["school's out for the summer so pause the morning coffee automation don't delete it"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}]}
        - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.drip_irrigation}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.drip_irrigation}}]}
        - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}], initial_state: false}

- id: penthouse-delete-arrival
  house: penthouse
  tags: [manage, delete]
  source: model-written
  given:
    - {id: home, alias: "Matilde is home", triggers: [{trigger: state, entity_id: person.matilde, to: home}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "Matilde is home"}}]}
    - {id: door, alias: "Terrace door left open", triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "The terrace door is open"}}]}
    - {id: shm, alias: "Matilde's shutter up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.matilde_shutter}}]}
  say: ["matilde says it's creepy so get rid of the one that tells me when she's home"]
  answers: ["delete it for good, the matilde is home one"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_teresas_iphone, data: {message: "The terrace door is open"}}]}
        - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.matilde_shutter}}]}

- id: penthouse-now-awning
  house: penthouse
  room: Terrace
  tags: [control, cover]
  source: model-written
  say: ["open the awning would you the sun's right on the table"]
  answers: ["all the way"]
  expect:
    states: {cover.toldo: open}

- id: penthouse-now-brass-lamp
  house: penthouse
  tags: [control, plug]
  source: model-written
  states: {switch.tapo_p110_lamp: "on", light.hue_signe_1: "on"}
  say: ["brass lamp off please"]
  expect:
    states: {switch.tapo_p110_lamp: "off"}

- id: penthouse-now-desk
  house: penthouse
  room: Study
  tags: [control, brightness]
  source: model-written
  say: ["give me the desk lamp at eighty percent"]
  expect:
    states: {light.desk_lamp: {state: "on", brightness: 204}}

- id: penthouse-now-sleep
  house: penthouse
  tags: [control, multi-action]
  source: model-written
  say: ["just landed from sao paulo turn on crew rest and close the bedroom shutter"]
  expect:
    states: {input_boolean.crew_rest: "on", cover.bedroom_shutter: closed}

- id: penthouse-now-which-bedside
  house: penthouse
  room: Bedroom
  tags: [control, ask, light]
  source: model-written
  say: ["switch the bedside lamp on"]
  answers: ["teresa's"]
  expect:
    states: {light.teresas_bedside: "on"}

- id: penthouse-q-wind
  house: penthouse
  tags: [query, sensor]
  source: model-written
  states: {sensor.gw2000_wind_speed: 23}
  say: ["what's the wind speed on the terrace at the moment"]
  expect:
    mentions: ["23|twenty.three"]
    unchanged: true

- id: penthouse-q-temp-here
  house: penthouse
  room: Study
  tags: [query, sensor, room]
  source: model-written
  say: ["how warm is it in here"]
  expect:
    mentions: ["21|twenty.one"]
    unchanged: true

- id: penthouse-q-skylight
  house: penthouse
  tags: [query, window]
  source: model-written
  states: {binary_sensor.velux: "on"}
  say: ["did i leave the skylight open"]
  expect:
    mentions: ["\\byes\\b|is open|'s open"]
    unchanged: true

- id: penthouse-no-hot-tub
  house: penthouse
  tags: [refuse, missing-device]
  source: model-written
  say: ["heat up the hot tub on fridays at six in the evening"]
  answers: ["no i mean the hot tub", "no forget it then"]
  expect:
    unchanged: true

- id: penthouse-impossible-humidity
  house: penthouse
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every night at nine pm set the dehumidifier to a hundred and forty percent"]
  answers: ["a hundred and forty", "no never mind"]
  expect:
    unchanged: true

- id: penthouse-overheard
  house: penthouse
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["and then the tower tells us to hold so we're sat there with all the lights on for forty minutes and the copilot just shuts his eyes"]
  answers: ["no i wasn't talking to you"]
  expect:
    unchanged: true
