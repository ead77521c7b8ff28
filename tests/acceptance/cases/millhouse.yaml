- id: millhouse-hens-in
  house: millhouse
  tags: [create, sun, offset]
  source: model-written
  say: ["shut the hen house door twenty minutes after sunset the fox was around again"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}

- id: millhouse-vaccine-fridge
  house: millhouse
  room: "Surgery"
  tags: [create, numeric, duration, notify]
  source: model-written
  say: ["if the vaccine fridge is above eight degrees for more than ten minutes i need a message on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8, for: {minutes: 10}}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}

- id: millhouse-river-gate
  house: millhouse
  room: "Kitchen"
  tags: [create, multi-action, announce, notify]
  source: model-written
  say: ["right this is important any time the river gate is opened announce the river gate is open and send a message to declan as well"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.river_gate, to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "river gate"}}, {action: notify.mobile_app_declans_pixel, data: {message: "."}}]}

- id: millhouse-immersion-left-on
  house: millhouse
  tags: [create, duration, misheard]
  source: model-written
  say: ["they keep leaving the emersion on so once its been on for an hour knock it off"]
  answers: ["the immersion the hot water"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.immersion, to: "on", for: {minutes: 60}}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}
      - - {triggers: [{trigger: state, entity_id: switch.immersion, to: "on"}], actions: [{delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: switch.immersion, to: "on"}], actions: [{delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}], mode: restart}

- id: millhouse-river-high
  house: millhouse
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["warn me and declan when the river is getting high"]
  answers: ["anything over 140 centimetres", "the river level over 140"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.river_level, above: 140}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}, {action: notify.mobile_app_declans_pixel, data: {message: "."}}]}

- id: millhouse-landing-night
  house: millhouse
  tags: [create, motion, time-window, brightness]
  source: model-written
  say: ["between eleven at night and six in the morning if one of the kids is moving on the landing bring the landing light up at ten percent and off again after three minutes"]
  answers: ["three minutes after it comes on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}

- id: millhouse-callout-return
  house: millhouse
  tags: [create, presence, dark, multi-action]
  source: model-written
  say: ["when i get home after dark open the road gate and put on the yard light"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.niamh, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: cover.open_cover, target: {entity_id: cover.road_gate}}, {action: light.turn_on, target: {entity_id: light.yard_flood}}]}
      - - {triggers: [{trigger: state, entity_id: person.niamh, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: cover.open_cover, target: {entity_id: cover.road_gate}}, {action: light.turn_on, target: {entity_id: light.yard_flood}}]}

- id: millhouse-pups-heat
  house: millhouse
  room: "Kennels"
  tags: [create, numeric, pair]
  source: model-written
  say: ["heat lamp on when the kennels drop below ten degrees and off when theyre back over fifteen"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.kennels_temperature, below: 10}], actions: [{action: switch.turn_on, target: {entity_id: switch.kennel_heat_lamp}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.kennels_temperature, above: 15}], actions: [{action: switch.turn_off, target: {entity_id: switch.kennel_heat_lamp}}]}

- id: millhouse-school-bus
  house: millhouse
  room: "Kitchen"
  tags: [create, time, weekdays, unless, announce]
  source: model-written
  say: ["at ten past eight on weekday mornings announce shoes and coats the bus is coming unless school holidays is on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shoes and coats"}}]}
      - - {triggers: [{trigger: time, at: "08:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: not, conditions: [{condition: state, entity_id: input_boolean.school_holidays, state: "on"}]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shoes and coats"}}]}

- id: millhouse-velux-rain
  house: millhouse
  room: "Loft"
  tags: [create, weather]
  source: model-written
  say: ["would you ever close the velux whenever it starts raining"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.loft_velux}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.loft_velux}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.loft_velux}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.loft_velux}}]}

- id: millhouse-blanket
  house: millhouse
  tags: [create, ask, time]
  source: model-written
  say: ["put the electric blanket on for half an hour every night"]
  answers: ["quarter past ten at night", "at night"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
      - - {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
        - {triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}

- id: millhouse-leak-stopcock
  house: millhouse
  tags: [create, leak, multi-action]
  source: model-written
  say: ["if the washing machine leaks close the stopcock and text declan"]
  answers: ["the washing machine leak sensor in the boot room"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.boot_room_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.stopcock}}, {action: notify.mobile_app_declans_pixel, data: {message: "."}}]}

- id: millhouse-sump-while
  house: millhouse
  tags: [create, while, leak]
  source: model-written
  say: ["run the sump pump for as long as the leak sensor in the wheel room is wet"]
  answers: ["yes stop it when its dry"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.wheel_room_leak, to: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sump_pump}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.wheel_room_leak, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.sump_pump}}]}

- id: millhouse-xbox-school-nights
  house: millhouse
  tags: [create, time, days, self-correction]
  source: model-written
  say: ["sunday to thursday the xbox plug goes off at nine no sorry half eight in the evening"]
  answers: ["eight thirty pm"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}

- id: millhouse-drug-cabinet
  house: millhouse
  tags: [create, presence, notify]
  source: model-written
  say: ["i want to know if the drug cabinet gets opened while im not at home"]
  answers: ["on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.drug_cabinet, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.niamh, state: home}]}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.drug_cabinet, to: "on"}], conditions: [{condition: state, entity_id: person.niamh, state: not_home}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}

- id: millhouse-steamy
  house: millhouse
  room: "Bathroom"
  tags: [create, ask, numeric]
  source: model-written
  say: ["the bathroom does be dripping after the showers can the fan come on by itself when the humidity goes up"]
  answers: ["over seventy five percent", "just on ill turn it off myself"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}

- id: millhouse-heating-morning
  house: millhouse
  tags: [create, ask, climate, weekdays]
  source: model-written
  say: ["weekday mornings at quarter to seven set the heating to twenty"]
  answers: ["just downstairs"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 20}}]}
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 20, hvac_mode: heat}}]}

- id: millhouse-wash-done
  house: millhouse
  tags: [create, enum, notify, message]
  source: model-written
  say: ["when the washing machine is finished send declan a message saying hang out the clothes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_declans_pixel, data: {message: "hang out the clothes"}}]}
      - - {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished, from: running}], actions: [{action: notify.mobile_app_declans_pixel, data: {message: "hang out the clothes"}}]}

- id: millhouse-playroom-empty
  house: millhouse
  room: "Playroom"
  tags: [create, occupancy, duration]
  source: model-written
  say: ["turn off the light in here once theres been nobody in the room for fifteen minutes"]
  answers: ["the playroom"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.playroom_fp2, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.tradfri_bulb_e27_ws}}]}

- id: millhouse-footbridge
  house: millhouse
  tags: [create, sun, pair]
  source: model-written
  say: ["footbridge lights on at sunset off at half eleven at night"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.footbridge}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.footbridge}}]}

- id: millhouse-hoover
  house: millhouse
  tags: [create, time, days, amend]
  source: model-written
  say: ["start the hoover at half nine in the morning on mondays wednesdays and fridays", "oh but only if declan is out"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.declan, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
      - - {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: person.declan, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}

- id: millhouse-oil-low
  house: millhouse
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["em we ran out of oil last winter so give declan a nudge on his phone when the tank is running low"]
  answers: ["under twenty percent say"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 20}], actions: [{action: notify.mobile_app_declans_pixel, data: {message: "."}}]}

- id: millhouse-turbine-water
  house: millhouse
  tags: [create, numeric, duration, units]
  source: model-written
  say: ["whenever the turbine has been making more than two kilowatts for five minutes switch on the immersion"]
  answers: ["2000 watts"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.turbine_power, above: 2000, for: {minutes: 5}}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}

- id: millhouse-smoke
  house: millhouse
  tags: [create, safety, multi-action]
  source: model-written
  say: ["if the smoke alarm goes off i want the landing light and the hall light on and the front door unlocked"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.landing, light.hall]}}, {action: lock.unlock, target: {entity_id: lock.yale_front}}]}

- id: millhouse-back-door-open
  house: millhouse
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["call it out on the speaker if the back door is left open too long"]
  answers: ["four minutes", "just say close the back door"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 4}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}

- id: millhouse-oncall-door
  house: millhouse
  tags: [create, state-condition, time-window]
  source: model-written
  say: ["when the on call switch is on and the back door opens between midnight and six am turn on the yard light and the surgery light"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.on_call, state: "on"}, {condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: [light.yard_flood, light.surgery]}}]}

- id: millhouse-telly-lamp
  house: millhouse
  room: "Sitting room"
  tags: [create, media, dark, plug]
  source: model-written
  say: ["when the telly goes on and its dark out put the standard lamp on and the beam lights off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}, {action: light.turn_off, target: {entity_id: light.sitting_room_beams}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}, {action: light.turn_off, target: {entity_id: light.sitting_room_beams}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}, {action: light.turn_off, target: {entity_id: light.sitting_room_beams}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}, {action: light.turn_off, target: {entity_id: light.sitting_room_beams}}]}

- id: millhouse-blind-bedtime
  house: millhouse
  room: "Kitchen"
  tags: [create, ask, cover, time]
  source: model-written
  say: ["pull down the blind at seven every evening"]
  answers: ["the one in the boys room"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.boys_blind}}]}

- id: millhouse-night-light
  house: millhouse
  room: "Boys room"
  tags: [create, colour, pair, misheard]
  source: model-written
  say: ["ocean's night light should come on red at twenty percent at half seven in the evening and go off at seven in the morning"]
  answers: ["oisins night light the hue go in the boys room"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 20, color_name: red}}]}
        - {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.hue_go_1}}]}

- id: millhouse-polytunnel
  house: millhouse
  tags: [create, ask, valve, duration, days]
  source: model-written
  say: ["water the polytunnel at 7 am on tuesdays and saturdays and stop it after a bit"]
  answers: ["twenty minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.polytunnel}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.polytunnel}}]}
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.polytunnel}}]}
        - {triggers: [{trigger: time, at: "07:20:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.polytunnel}}]}

- id: millhouse-all-gone
  house: millhouse
  tags: [create, presence, multi-action]
  source: model-written
  say: ["when the last of us leaves the house lock the front door and set the alarm to away"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.house}}]}

- id: millhouse-aoife-home
  house: millhouse
  tags: [create, presence, days, notify, misheard]
  source: model-written
  say: ["let me know when eefa gets home on a friday or a saturday"]
  answers: ["aoife my daughter"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.aoife, to: home}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "."}}]}

- id: millhouse-window-heating
  house: millhouse
  room: "Main bedroom"
  tags: [create, window, climate, pair]
  source: model-written
  say: ["if our bedroom window is open for five minutes turn the upstairs heating off and when its shut again put it back on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.upstairs}, data: {hvac_mode: "off"}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.upstairs}, data: {hvac_mode: heat}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.upstairs}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "off"}], actions: [{action: climate.turn_on, target: {entity_id: climate.upstairs}}]}

- id: millhouse-frost
  house: millhouse
  tags: [create, time, numeric-condition, notify]
  source: model-written
  say: ["every night at nine check is it under two degrees outside and if it is remind me to rug the pony"]
  answers: ["on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 2}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: pony}}]}
      - - {triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.met_eireann, below: 2, attribute: temperature}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: pony}}]}

- id: millhouse-yard-motion
  house: millhouse
  tags: [create, motion, dark, duration, amend]
  source: model-written
  say: ["movement in the yard after dark floodlight on for five minutes", "actually make that ten"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.yard_flood}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.yard_flood}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.yard_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.yard_flood}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.yard_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.yard_flood}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_flood}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.yard_flood}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.yard_flood}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.yard_flood}}]}

- id: millhouse-room-cold
  house: millhouse
  tags: [create, ask, numeric, climate]
  source: model-written
  say: ["if the childrens room goes under sixteen degrees put the upstairs heating up to nineteen"]
  answers: ["the girls room"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.girls_room_temperature, below: 16}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs}, data: {temperature: 19}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.girls_room_temperature, below: 16}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs}, data: {temperature: 19, hvac_mode: heat}}]}

- id: millhouse-surgery-lock
  house: millhouse
  tags: [create, ask, lock, time]
  source: model-written
  say: ["i keep forgetting to lock up the surgery so do it for me every day at eight"]
  answers: ["eight in the evening"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.surgery}}]}

- id: millhouse-cian-home
  house: millhouse
  tags: [create, ask, presence, missing-action]
  source: model-written
  say: ["can you set something up for when cian gets home"]
  answers: ["send him a message saying feed the dogs", "to cians phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.cian, to: home}], actions: [{action: notify.mobile_app_cians_phone, data: {message: dogs}}]}

- id: millhouse-hens-later
  house: millhouse
  tags: [modify, time, increment]
  source: model-written
  given:
    - {id: hens_out, alias: "Let the hens out", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.hen_house_door}}]}
    - {id: immersion_morning, alias: "Morning immersion", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
    - {id: evening_lamp, alias: "Evening lamp", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}
  say: ["let the hens out half an hour later than they are now"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.hen_house_door}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}

- id: millhouse-flood-declan
  house: millhouse
  tags: [modify, notify, add-action]
  source: model-written
  given:
    - {id: fridge_warning, alias: "Vaccine fridge warning", triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The vaccine fridge is too warm"}}]}
    - {id: river_warning, alias: "Flood warning", triggers: [{trigger: numeric_state, entity_id: sensor.river_level, above: 150}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The river is high"}}]}
  say: ["the flood warning should go to declan too not just me"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: fridge}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.river_level, above: 150}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: river}}, {action: notify.mobile_app_declans_pixel, data: {message: "."}}]}

- id: millhouse-boot-longer
  house: millhouse
  room: "Boot room"
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: boot_room_off, alias: "Boot room light off", triggers: [{trigger: state, entity_id: binary_sensor.boot_room_motion, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, target: {entity_id: light.boot_room}}]}
    - {id: landing_night, alias: "Landing night light", triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 30}}]}
    - {id: lock_up, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
  say: ["the boot room light keeps going off on me while im at the wellies make it wait longer"]
  answers: ["eight minutes altogether"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.boot_room_motion, to: "off", for: {minutes: 8}}], actions: [{action: light.turn_off, target: {entity_id: light.boot_room}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 30}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}

- id: millhouse-lamp-earlier
  house: millhouse
  tags: [modify, sun, restate]
  source: model-written
  given:
    - {id: evening_lamp, alias: "Evening lamp", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}
    - {id: heat_evening, alias: "Evening heating", triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 20}}]}
  say: ["have the standard lamp come on forty five minutes before sunset instead of at sunset"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}
        - {triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 20}}]}

- id: millhouse-landing-dimmer
  house: millhouse
  tags: [modify, ask, brightness]
  source: model-written
  given:
    - {id: landing_night, alias: "Landing night light", triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 30}}]}
    - {id: boot_room_off, alias: "Boot room light off", triggers: [{trigger: state, entity_id: binary_sensor.boot_room_motion, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, target: {entity_id: light.boot_room}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
  say: ["that night light one on the landing is too bright its waking the small lad change it"]
  answers: ["make it five percent"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 5}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.boot_room_motion, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, target: {entity_id: light.boot_room}}]}
        - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}

- id: millhouse-heating-degree
  house: millhouse
  tags: [modify, climate, increment]
  source: model-written
  given:
    - {id: heat_evening, alias: "Evening heating", triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 20}}]}
    - {id: immersion_morning, alias: "Morning immersion", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
    - {id: lock_up, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
  say: ["take a degree off the evening heating automation"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 19}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
      - - {triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 19, hvac_mode: heat}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}

- id: millhouse-xbox-except
  house: millhouse
  tags: [modify, days, except]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: girls_blind_up, alias: "Girls blind up", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.girls_blind}}]}
  say: ["ah the xbox curfew neednt run on fridays or saturdays"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}]}
        - {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.girls_blind}}]}

- id: millhouse-home-no-gate
  house: millhouse
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: niamh_home, alias: "Niamh home", triggers: [{trigger: state, entity_id: person.niamh, to: home}], actions: [{action: cover.open_cover, target: {entity_id: cover.road_gate}}, {action: light.turn_on, target: {entity_id: light.yard_flood}}, {action: light.turn_on, target: {entity_id: light.hall}}]}
    - {id: lock_up, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
    - {id: hens_out, alias: "Let the hens out", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.hen_house_door}}]}
  say: ["when i come home dont open the gate any more the dogs are getting out but leave the lights as they are"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.niamh, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.yard_flood}}, {action: light.turn_on, target: {entity_id: light.hall}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
        - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.hen_house_door}}]}

- id: millhouse-blind-holidays
  house: millhouse
  tags: [modify, add-condition]
  source: model-written
  given:
    - {id: girls_blind_up, alias: "Girls blind up", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.girls_blind}}]}
    - {id: immersion_morning, alias: "Morning immersion", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
  say: ["change the girls blind one so it only opens when school holidays is off"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: cover.open_cover, target: {entity_id: cover.girls_blind}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
        - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}

- id: millhouse-warning-which
  house: millhouse
  tags: [modify, ask, numeric]
  source: model-written
  given:
    - {id: fridge_warning, alias: "Vaccine fridge warning", triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The vaccine fridge is too warm"}}]}
    - {id: river_warning, alias: "Flood warning", triggers: [{trigger: numeric_state, entity_id: sensor.river_level, above: 150}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The river is high"}}]}
    - {id: evening_lamp, alias: "Evening lamp", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}
  say: ["i want to change the number on one of my warnings"]
  answers: ["the flood warning make it 130 instead of 150", "130"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.vaccine_fridge_temperature, above: 8}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: fridge}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.river_level, above: 130}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: river}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}

- id: millhouse-lock-surgery-too
  house: millhouse
  tags: [modify, time, add-action]
  source: model-written
  given:
    - {id: lock_up, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
    - {id: heat_evening, alias: "Evening heating", triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 20}}]}
  say: ["move lock up to half ten at night and have it do the surgery lock as well"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: [lock.yale_front, lock.surgery]}}]}
        - {triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 20}}]}

- id: millhouse-list
  house: millhouse
  tags: [manage, list]
  source: model-written
  given:
    - {id: hens_out, alias: "Let the hens out", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.hen_house_door}}]}
    - {id: river_warning, alias: "Flood warning", triggers: [{trigger: numeric_state, entity_id: sensor.river_level, above: 150}], actions: [{action: notify.mobile_app_niamhs_iphone, data: {message: "The river is high"}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
  say: ["what automations have we got set up at all"]
  expect:
    mentions: [hen, "flood|river", xbox]

- id: millhouse-explain
  house: millhouse
  tags: [manage, explain]
  source: model-written
  given:
    - {id: immersion_morning, alias: "Morning immersion", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
    - {id: heat_evening, alias: "Evening heating", triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 20}}]}
    - {id: lock_up, alias: "Lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}]}
  say: ["what does the morning immersion one actually do"]
  expect:
    mentions: ["\\b0?6\\b|six", "weekday|monday"]

- id: millhouse-pause-curfew
  house: millhouse
  tags: [manage, disable]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: girls_blind_up, alias: "Girls blind up", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.girls_blind}}]}
    - {id: evening_lamp, alias: "Evening lamp", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}
  say: ["switch off the xbox curfew for the midterm but dont delete it"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}], initial_state: false}
        - {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.girls_blind}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}

- id: millhouse-delete
  house: millhouse
  tags: [manage, ask, delete]
  source: model-written
  given:
    - {id: hens_out, alias: "Let the hens out", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.hen_house_door}}]}
    - {id: immersion_morning, alias: "Morning immersion", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
    - {id: girls_blind_up, alias: "Girls blind up", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.girls_blind}}]}
  say: ["get rid of that morning automation we dont need it"]
  answers: ["the immersion one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.hen_house_door}}]}
        - {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.girls_blind}}]}

- id: millhouse-now-immersion
  house: millhouse
  tags: [control, switch]
  source: model-written
  say: ["stick on the immersion there will you"]
  expect:
    states: {switch.immersion: "on"}

- id: millhouse-now-pendants
  house: millhouse
  room: "Kitchen"
  tags: [control, brightness]
  source: model-written
  say: ["island pendants to forty percent please"]
  expect:
    states: {light.island_pendants: {state: "on", brightness: 102}}

- id: millhouse-now-bedside
  house: millhouse
  room: "Main bedroom"
  tags: [control, ask, light]
  source: model-written
  states: {light.niamhs_bedside: "on", light.declans_bedside: "on"}
  say: ["turn off the bedside light"]
  answers: [declans]
  expect:
    states: {light.declans_bedside: "off"}

- id: millhouse-now-two
  house: millhouse
  tags: [control, multi-action]
  source: model-written
  say: ["the farmer is on his way up with a calf open the road gate and put the yard light on"]
  expect:
    states: {cover.road_gate: open, light.yard_flood: "on"}

- id: millhouse-now-lamp
  house: millhouse
  room: "Sitting room"
  tags: [control, plug, self-correction]
  source: model-written
  states: {switch.tapo_p110_lamp: "on", light.sitting_room_beams: "on"}
  say: ["turn off the beam lights no i mean the standard lamp"]
  expect:
    states: {switch.tapo_p110_lamp: "off"}

- id: millhouse-q-kennels
  house: millhouse
  tags: [query, temperature]
  source: model-written
  say: ["how cold is it out in the kennels"]
  expect:
    mentions: ["13[.,]6|\\b14\\b"]

- id: millhouse-q-gate
  house: millhouse
  tags: [query, opening]
  source: model-written
  states: {binary_sensor.river_gate: "on"}
  say: ["did anyone leave the river gate open"]
  expect:
    mentions: ["\\byes\\b|(is|\\'s) (still |currently )?open"]

- id: millhouse-q-oil
  house: millhouse
  tags: [query, level]
  source: model-written
  say: ["how much oil is left in the tank"]
  expect:
    mentions: ["43|forty.three"]

- id: millhouse-no-sluice
  house: millhouse
  tags: [refuse, missing-device]
  source: model-written
  say: ["open the sluice when the river goes over 160"]
  answers: ["no the sluice on the weir", "no leave it so"]
  expect:
    unchanged: true

- id: millhouse-impossible
  house: millhouse
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every morning at seven open the girls blind to a hundred and fifty percent"]
  answers: ["a hundred and fifty percent", "ah forget it"]
  expect:
    unchanged: true

- id: millhouse-overheard
  house: millhouse
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["and i said to him when the cow goes down you ring me straight away dont be waiting till the morning"]
  answers: ["i wasnt talking to you"]
  expect:
    unchanged: true
