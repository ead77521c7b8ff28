- id: bach-warm-up-time
  house: bach
  tags: [modify, time]
  source: model-written
  given: [&warm {id: warm, alias: Morning warm up, triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mitsubishi_lounge}, data: {temperature: 21, hvac_mode: heat}}]}, &lock {id: lock, alias: Lock up, triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: cover.close_cover, target: {entity_id: cover.driveway_gate}}, {action: light.turn_off, target: {entity_id: light.deck_festoons}}]}, &batt {id: batt, alias: Chair battery low, triggers: [{trigger: numeric_state, entity_id: sensor.chair_battery, below: 25}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: Chair battery is low}}]}]
  say: [change the morning warm up to quarter past six]
  expect: {automations: [[*lock, *batt, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mitsubishi_lounge}, data: {temperature: 21, hvac_mode: heat}}]}]]}
- id: bach-ramp-longer
  house: bach
  room: Hall
  tags: [modify, duration, reason]
  source: model-written
  given: [&ramp {id: ramp, alias: Ramp lights on motion, triggers: [{trigger: state, entity_id: binary_sensor.ramp_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.ramp}, data: {brightness_pct: 80}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.ramp}}], mode: restart}, &hall {id: hall, alias: Hall night light, triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 20}}]}, &fest {id: fest, alias: Festoons at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_festoons}}]}]
  say: [the ramp lights keep going off before i've got the door open can you give me six minutes instead]
  expect: {automations: [[*hall, *fest, {triggers: [{trigger: state, entity_id: binary_sensor.ramp_motion, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.ramp}, data: {brightness_pct: 80}}, {delay: {minutes: 6}}, {action: light.turn_off, target: {entity_id: light.ramp}}], mode: restart}]]}
- id: bach-battery-threshold
  house: bach
  tags: [modify, threshold]
  source: model-written
  given: [*batt, &tank {id: tank, alias: Tank getting low, triggers: [{trigger: numeric_state, entity_id: sensor.tank_level, below: 20}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: Water tank is low}}]}, &chg {id: chg, alias: Chair charger on, triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_chair_charger}}]}]
  say: [warn me about the chair battery at thirty five percent not twenty five]
  expect: {automations: [[*tank, *chg, {triggers: [{trigger: numeric_state, entity_id: sensor.chair_battery, below: 35}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: batter|chair}}]}]]}
- id: bach-wet-room-sooner
  house: bach
  tags: [modify, duration, increment]
  source: model-written
  given: [&wet {id: wet, alias: Wet room check, triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2, to: 'on', for: {minutes: 45}}], actions: [{action: notify.mobile_app_nikos_galaxy, data: {message: Check on Grant in the wet room}}]}, &ext {id: ext, alias: Extractor on, triggers: [{trigger: numeric_state, entity_id: sensor.wet_room_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.manrose_extractor}}]}, &leak {id: leak, alias: Wash house leak, triggers: [{trigger: state, entity_id: binary_sensor.wash_house_leak, to: 'on'}], actions: [{action: notify.mobile_app_nikos_galaxy, data: {message: Leak in the wash house}}]}]
  say: [that one that tells niko if i've been in the bathroom too long make it fifteen minutes shorter]
  expect: {automations: [[*ext, *leak, {triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2, to: 'on', for: {minutes: 30}}], actions: [{action: notify.mobile_app_nikos_galaxy, data: {message: Grant|wet room|bathroom}}]}]]}
- id: bach-awning-misheard
  house: bach
  room: Deck
  tags: [modify, threshold, misheard]
  source: model-written
  given: [&awn {id: awn, alias: Awning in when windy, triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}, &blinds {id: blinds, alias: Lounge blinds at dusk, triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_blinds}}]}]
  say: [the yawning should come in at thirty ks of wind from now on forty is too late]
  expect: {automations: [[*blinds, {triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind, above: 30}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}]]}
- id: bach-tank-to-niko
  house: bach
  tags: [modify, recipient]
  source: model-written
  given: [*tank, *batt, &bins {id: bins, alias: Bin night, triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_nikos_galaxy, data: {message: Put the bins out}}]}]
  say: [Send the low tank warning to Niko instead of me.]
  expect: {automations: [[*batt, *bins, {triggers: [{trigger: numeric_state, entity_id: sensor.tank_level, below: 20}], actions: [{action: notify.mobile_app_nikos_galaxy, data: {message: tank|water}}]}]]}
- id: bach-lock-up-back-door
  house: bach
  tags: [modify, add-action]
  source: model-written
  given: [*lock, &home {id: home, alias: Grant gets home, triggers: [{trigger: state, entity_id: person.grant, to: home}], actions: [{action: cover.open_cover, target: {entity_id: cover.driveway_gate}}, {action: lock.unlock, target: {entity_id: lock.yale_front}}, {action: light.turn_on, target: {entity_id: light.hall}}]}]
  say: [add locking the back door to lock up]
  expect: {automations: [[*home, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: cover.close_cover, target: {entity_id: cover.driveway_gate}}, {action: light.turn_off, target: {entity_id: light.deck_festoons}}, {action: lock.lock, target: {entity_id: lock.wash_house}}]}]]}
- id: bach-hall-dimmer
  house: bach
  tags: [modify, brightness, reason]
  source: model-written
  given: [*hall, *ramp, &tv {id: tv, alias: Telly lighting, triggers: [{trigger: state, entity_id: media_player.lounge_tv, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 30}}]}]
  say: [the hall night light's still blinding at three in the morning drop it to eight percent]
  expect: {automations: [[*ramp, *tv, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 8}}]}]]}
- id: bach-festoons-earlier
  house: bach
  tags: [modify, sun]
  source: model-written
  given: [*fest, *blinds, *lock]
  say: [have the deck lights come on twenty minutes before sunset rather than right on it]
  expect: {automations: [[*blinds, *lock, {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.deck_festoons}}]}]]}
- id: bach-curtains-weekdays
  house: bach
  room: Grant's room
  tags: [modify, days]
  source: model-written
  given: [&curt {id: curt, alias: Open bedroom curtains, triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.switchbot_curtain}}]}, &chgoff {id: chgoff, alias: Chair charger off, triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_chair_charger}}]}, &meds {id: meds, alias: Evening meds, triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: Take your tablets}}]}]
  say: [stop opening my curtains on saturdays and sundays i'd like a sleep in]
  expect: {automations: [[*chgoff, *meds, {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.switchbot_curtain}}]}]]}
- id: bach-veges-tank-condition
  house: bach
  tags: [modify, add-condition]
  source: model-written
  given: [&vege {id: vege, alias: Water the veges, triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}, *tank]
  say: [we're getting short on water so only do the vege watering if the tank's above forty percent]
  expect: {automations: [[*tank, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: numeric_state, entity_id: sensor.tank_level, above: 40}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}]]}
- id: bach-extractor-off-level
  house: bach
  room: Wet room
  tags: [modify, threshold, sibling]
  source: model-written
  given: [*ext, {id: extoff, alias: Extractor off, triggers: [{trigger: numeric_state, entity_id: sensor.wet_room_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.manrose_extractor}}]}, &towel {id: towel, alias: Towel rail mornings, triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
  say: [let the extractor keep going till the humidity is under fifty five]
  expect: {automations: [[*ext, *towel, {triggers: [{trigger: numeric_state, entity_id: sensor.wet_room_humidity, below: 55}], actions: [{action: fan.turn_off, target: {entity_id: fan.manrose_extractor}}]}]]}
- id: bach-blanket-two-changes
  house: bach
  tags: [modify, time, duration]
  source: model-written
  given: [&blank {id: blank, alias: Warm the bed, triggers: [{trigger: time, at: "21:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}, *chg, *meds]
  say: [start the leccy blanket at quarter to nine now and only leave it on for half an hour]
  expect: {automations: [[*chg, *meds, {triggers: [{trigger: time, at: "20:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}], [*chg, *meds, {triggers: [{trigger: time, at: "20:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "21:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]]}
- id: bach-home-no-unlock
  house: bach
  tags: [modify, drop-action]
  source: model-written
  given: [*home, *lock, *ramp]
  say: [when i get home don't unlock the front door any more just do the gate and the light]
  expect: {automations: [[*lock, *ramp, {triggers: [{trigger: state, entity_id: person.grant, to: home}], actions: [{action: cover.open_cover, target: {entity_id: cover.driveway_gate}}, {action: light.turn_on, target: {entity_id: light.hall}}]}]]}
- id: bach-vacuum-swap-day
  house: bach
  tags: [modify, days, alias]
  source: model-written
  given: [&vac {id: vac, alias: Sand patrol, triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}, *vege, *bins]
  say: [get sandy to do thursday instead of friday tuesday can stay]
  expect: {automations: [[*vege, *bins, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: bach-slider-also-notify
  house: bach
  room: Lounge
  tags: [modify, add-action, misheard]
  source: model-written
  given: [&slider {id: slider, alias: Ranchslider left open, triggers: [{trigger: state, entity_id: binary_sensor.ranchslider, to: 'on', for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.mitsubishi_lounge}}]}, *warm]
  say: [when the ranch slide is left open and you kill the heat pump flick me a message as well]
  expect: {automations: [[*warm, {triggers: [{trigger: state, entity_id: binary_sensor.ranchslider, to: 'on', for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.mitsubishi_lounge}}, {action: notify.mobile_app_grants_iphone, data: {message: .}}]}]]}
- id: bach-leak-add-pump
  house: bach
  tags: [modify, add-action, polite]
  source: model-written
  given: [*leak, *tank, *wet, &post {id: post, alias: Post is here, triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: Post is in the letterbox}}, {action: notify.mobile_app_nikos_galaxy, data: {message: Post is in the letterbox}}]}]
  say: ['Could you please make the leak alert turn off the water pump too?']
  expect: {automations: [[*tank, *wet, *post, {triggers: [{trigger: state, entity_id: binary_sensor.wash_house_leak, to: 'on'}], actions: [{action: notify.mobile_app_nikos_galaxy, data: {message: leak}}, {action: switch.turn_off, target: {entity_id: switch.tank_pump}}]}]]}
- id: bach-bins-message
  house: bach
  tags: [modify, message]
  source: model-written
  given: [*bins, *meds]
  say: [change the bin night message to say bins out and keep them clear of the ramp]
  expect: {automations: [[*meds, {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_nikos_galaxy, data: {message: clear of the ramp}}]}]]}
- id: bach-sleepout-second-language
  house: bach
  room: Sleepout
  tags: [modify, threshold, second-language]
  source: model-written
  given: [&sleep {id: sleep, alias: Sleepout too cold, triggers: [{trigger: numeric_state, entity_id: sensor.sleepout_temperature, below: 14}], conditions: [{condition: state, entity_id: person.niko, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.goldair_heater}}]}, *warm, &hot {id: hot, alias: Bedroom too hot, triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}], actions: [{action: fan.set_percentage, target: {entity_id: fan.grant_ceiling_fan}, data: {percentage: 50}}]}]
  say: [the heater of sleepout is starting too late for me please make it start when is under sixteen degree]
  expect: {automations: [[*warm, *hot, {triggers: [{trigger: numeric_state, entity_id: sensor.sleepout_temperature, below: 16}], conditions: [{condition: state, entity_id: person.niko, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.goldair_heater}}]}]]}
- id: bach-telly-swap-lamp
  house: bach
  tags: [modify, device]
  source: model-written
  given: [*tv, *fest]
  say: [for the telly lighting use the driftwood lamp instead of the downlights same brightness]
  expect: {automations: [[*fest, {triggers: [{trigger: state, entity_id: media_player.lounge_tv, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 30}}]}]]}
- id: bach-meds-second-time
  house: bach
  tags: [modify, add-trigger]
  source: model-written
  given: [*meds, *bins, *curt]
  say: [i need that tablets reminder at eight in the morning as well as at night]
  expect: {automations: [[*bins, *curt, {triggers: [{trigger: time, at: "20:00:00"}, {trigger: time, at: "08:00:00"}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: tablet|meds}}]}]]}
- id: bach-blinds-fixed-time
  house: bach
  tags: [modify, trigger]
  source: model-written
  given: [*blinds, *curt, *fest]
  say: [forget dusk for the lounge blinds just shut them at half past five every evening]
  expect: {automations: [[*curt, *fest, {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_blinds}}]}]]}
- id: bach-warm-up-two-degrees
  house: bach
  tags: [modify, setpoint, increment]
  source: model-written
  given: [*warm, *slider, *towel]
  say: [bump the heat pump up two degrees in the morning automation]
  expect: {automations: [[*slider, *towel, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mitsubishi_lounge}, data: {temperature: 23, hvac_mode: heat}}]}]]}
- id: bach-charger-which-one
  house: bach
  tags: [modify, time, ask]
  source: model-written
  given: [*chg, *chgoff, *lock]
  say: [can you change the time on the chair charger]
  answers: [the one that turns it on make that ten pm, ten pm]
  expect: {automations: [[*chgoff, *lock, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_chair_charger}}]}]]}
- id: bach-doors-drop-back
  house: bach
  tags: [modify, drop-trigger]
  source: model-written
  given: [&doors {id: doors, alias: Door left open, triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on', for: {minutes: 10}}, {trigger: state, entity_id: binary_sensor.back_door, to: 'on', for: {minutes: 10}}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: A door has been left open}}]}, *slider, *lock]
  say: [take the back door out of the door left open alert niko's always propping it open]
  expect: {automations: [[*slider, *lock, {triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on', for: {minutes: 10}}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: door}}]}]]}
- id: bach-post-just-niko
  house: bach
  tags: [modify, recipient, drop-action]
  source: model-written
  given: [*post, *bins, *tank]
  say: [i can't get down to the letterbox anyway so leave me off that one only niko needs to know]
  expect: {automations: [[*bins, *tank, {triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: 'on'}], actions: [{action: notify.mobile_app_nikos_galaxy, data: {message: post|letter|mail}}]}]]}
- id: bach-fan-faster
  house: bach
  tags: [modify, speed]
  source: model-written
  given: [*hot, *sleep]
  say: [when my room gets too hot run the fan at seventy five percent instead of half]
  expect: {automations: [[*sleep, {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}], actions: [{action: fan.set_percentage, target: {entity_id: fan.grant_ceiling_fan}, data: {percentage: 75}}]}]]}
- id: bach-hall-window-end
  house: bach
  tags: [modify, window]
  source: model-written
  given: [*hall]
  say: [keep the hall night light working until seven am]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: 'on'}], conditions: [{condition: time, after: "23:00:00", before: "07:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 20}}]}]]}
- id: bach-ramp-any-time
  house: bach
  tags: [modify, drop-condition]
  source: model-written
  given: [*ramp, *fest, *blinds]
  say: [get rid of the after dark bit on the ramp lights it's gloomy under that roof all day]
  expect: {automations: [[*fest, *blinds, {triggers: [{trigger: state, entity_id: binary_sensor.ramp_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.ramp}, data: {brightness_pct: 80}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.ramp}}], mode: restart}]]}
- id: bach-lock-up-by-time
  house: bach
  tags: [modify, time, self-correction]
  source: model-written
  given: [*lock, *chg, *blank, *meds]
  say: [push the half past ten one back to eleven no hang on quarter past eleven]
  expect: {automations: [[*chg, *blank, *meds, {triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: cover.close_cover, target: {entity_id: cover.driveway_gate}}, {action: light.turn_off, target: {entity_id: light.deck_festoons}}]}]]}
- id: bach-towel-ask-duration
  house: bach
  tags: [modify, duration, ask]
  source: model-written
  given: [*towel, *ext]
  say: [the towel rail isn't staying on long enough in the mornings]
  answers: [make it two hours]
  expect: {automations: [[*ext, {triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}], [*ext, {triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "08:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]]}
- id: bach-warm-up-if-home
  house: bach
  tags: [modify, add-condition]
  source: model-written
  given: [*warm, *home, *sleep]
  say: [Only run the morning warm-up if I'm home.]
  expect: {automations: [[*home, *sleep, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.grant, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mitsubishi_lounge}, data: {temperature: 21, hvac_mode: heat}}]}]]}
- id: bach-veges-restated
  house: bach
  tags: [modify, restate, time, duration]
  source: model-written
  given: [*vege, *vac]
  say: [from now on water the vege garden at seven in the evening for ten minutes same days as before]
  expect: {automations: [[*vac, {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}]]}
- id: bach-awning-rain-too
  house: bach
  tags: [modify, add-trigger]
  source: model-written
  given: [*awn, *tank, *fest]
  say: [you know how the awning closes when it blows well do that when the rain sensor gets wet too]
  expect: {automations: [[*tank, *fest, {triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind, above: 40}, {trigger: state, entity_id: binary_sensor.rain, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}]]}
- id: bach-meds-out-loud
  house: bach
  tags: [modify, channel]
  source: model-written
  given: [*meds, *batt]
  say: [i never have my phone on me so announce the evening meds reminder on the speaker instead]
  expect: {automations: [[*batt, {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: tablet|meds}}]}]]}
- id: bach-curtains-halfway
  house: bach
  tags: [modify, position]
  source: model-written
  given: [*curt, *blinds, *warm]
  say: [in the morning only open the bedroom curtains halfway not the whole way]
  expect: {automations: [[*blinds, *warm, {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.switchbot_curtain}, data: {position: 50}}]}]]}
- id: bach-two-rules-carer
  house: bach
  tags: [modify, time, two-rules]
  source: model-written
  given: [*curt, *warm, *lock]
  say: [my support worker's coming later these days so move the curtains to quarter to eight and the morning warm up to seven]
  expect: {automations: [[*lock, {triggers: [{trigger: time, at: "07:45:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.switchbot_curtain}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mitsubishi_lounge}, data: {temperature: 21, hvac_mode: heat}}]}]]}
- id: bach-explain-then-later
  house: bach
  tags: [modify, time, increment, pronoun]
  source: model-written
  given: [*blank, *towel, *chg]
  say: [what does warm the bed do, make it start half an hour later]
  expect: {automations: [[*towel, *chg, {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]]}
- id: bach-jug-time
  house: bach
  room: Kitchen
  tags: [modify, amend, time]
  source: model-written
  say: [turn the jug on at seven every weekday morning, actually make it ten past]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.jug}}]}]]}
- id: bach-dehumidifier-level
  house: bach
  tags: [modify, amend, threshold]
  source: model-written
  say: [if the hall humidity goes over seventy put the dehumidifier on, yeah nah sixty five]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.hall_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_dehumidifier}}]}]]}
- id: bach-freezer-recipient
  house: bach
  tags: [modify, amend, recipient]
  source: model-written
  given: [*post]
  say: [message me if the bait freezer lid's been open for five minutes, no send it to niko it's his bait]
  expect: {automations: [[*post, {triggers: [{trigger: state, entity_id: binary_sensor.bait_freezer, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_nikos_galaxy, data: {message: .}}]}]]}
- id: bach-floodlight-longer
  house: bach
  tags: [modify, amend, duration]
  source: model-written
  say: [when there's movement in the carport turn the floodlight on for four minutes, it takes me longer than that to get out of the van make it ten]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.carport_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.shelly_carport_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.shelly_carport_flood}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.carport_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.shelly_carport_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.shelly_carport_flood}}], mode: single}], [{triggers: [{trigger: state, entity_id: binary_sensor.carport_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.shelly_carport_flood}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.carport_motion, to: 'off', for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.shelly_carport_flood}}]}]]}
- id: bach-bench-swap
  house: bach
  tags: [modify, amend, device]
  source: model-written
  say: [at sunset turn on the kitchen pendant, sorry not the pendant i meant the bench lights]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.bench_strip}}]}]]}
- id: bach-smoke-add-lights
  house: bach
  tags: [modify, amend, add-action]
  source: model-written
  given: [*lock]
  say: ['If the smoke alarm goes off, unlock the front door.', 'Yes, and turn on the ramp lights as well.']
  expect: {automations: [[*lock, {triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: 'on'}], actions: [{action: lock.unlock, target: {entity_id: lock.yale_front}}, {action: light.turn_on, target: {entity_id: light.ramp}}]}]]}
- id: bach-sonos-weekends
  house: bach
  tags: [modify, amend, days]
  source: model-written
  say: [switch off the sonos at ten every night, not on fridays or saturdays though]
  expect: {automations: [[{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.sonos_kitchen}}]}]]}
- id: bach-wet-room-brightness
  house: bach
  room: Wet room
  tags: [modify, amend, brightness]
  source: model-written
  say: [turn the wet room light on when it detects someone in there, can you have it at sixty percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.wet_room}, data: {brightness_pct: 60}}]}]]}
- id: bach-gate-if-away
  house: bach
  tags: [modify, amend, add-condition]
  source: model-written
  say: [let me know whenever the back door opens, hmm only when niko's not home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: state, entity_id: person.niko, state: not_home}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: .}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.niko, state: home}]}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: .}}]}]]}
- id: bach-leaving-drop-telly
  house: bach
  tags: [modify, amend, drop-action]
  source: model-written
  say: [when i leave home lock the front door and turn off the telly and the electric blanket, oh leave the telly out of it niko might be watching]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.grant, to: not_home}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}], [{triggers: [{trigger: state, entity_id: person.grant, from: home}], actions: [{action: lock.lock, target: {entity_id: lock.yale_front}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]]}
- id: bach-heat-two-amendments
  house: bach
  room: Lounge
  tags: [modify, amend, setpoint, time]
  source: model-written
  say: [every day at five pm set the heat pump to heat at twenty, make that twenty two, and half past four rather than five]
  expect: {automations: [[{triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mitsubishi_lounge}, data: {temperature: 22, hvac_mode: heat}}]}]]}
- id: bach-pressure-reminder-wording
  house: bach
  tags: [modify, amend, message]
  source: model-written
  say: [every day at two in the afternoon send me a message saying shift your weight, change the wording to time to tilt the chair back]
  expect: {automations: [[{triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: notify.mobile_app_grants_iphone, data: {message: tilt}}]}]]}
- id: bach-list
  house: bach
  tags: [manage, list]
  source: model-written
  given: [*ramp, *tank, *bins]
  say: [what automations have we got]
  expect: {mentions: [ramp, tank, bin], unchanged: true}
- id: bach-explain-lock-up
  house: bach
  tags: [manage, explain]
  source: model-written
  given: [*lock, *warm]
  say: [remind me what lock up actually does]
  expect: {mentions: [front door|yale, gate, festoon|deck light], unchanged: true}
- id: bach-when-veges
  house: bach
  tags: [manage, explain]
  source: model-written
  given: [*vege, *vac]
  say: ['Which days does the vege garden get watered?']
  expect: {mentions: [mon, wed, fri], unchanged: true}
- id: bach-which-message-niko
  house: bach
  tags: [manage, list]
  source: model-written
  given: [*wet, *bins, *fest, *curt]
  say: [which automations send something to niko]
  expect: {mentions: [wet room|bathroom, bin], unchanged: true}
- id: bach-pause-veges
  house: bach
  tags: [manage, disable]
  source: model-written
  given: [*vege, *tank, *awn]
  say: [switch off the vege watering automation for now it's been bucketing down all week]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}], initial_state: false}, *tank, *awn]]}
- id: bach-disable-telly
  house: bach
  tags: [manage, disable]
  source: model-written
  given: [*tv, *hall]
  say: [disable telly lighting]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.lounge_tv, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 30}}], initial_state: false}, *hall]]}
- id: bach-enable-bed
  house: bach
  tags: [manage, enable]
  source: model-written
  given: [{id: blank, alias: Warm the bed, triggers: [{trigger: time, at: "21:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], initial_state: false}, *chg]
  say: [it's getting cold again turn the warm the bed automation back on]
  expect: {automations: [[{triggers: [{trigger: time, at: "21:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}, *chg]]}
- id: bach-delete-post
  house: bach
  tags: [manage, delete]
  source: model-written
  given: [*post, *awn, *doors]
  say: [get rid of the letterbox one for good the wind sets it off all day]
  expect: {automations: [[*awn, *doors]]}
- id: bach-delete-which
  house: bach
  tags: [manage, delete, ask]
  source: model-written
  given: [*meds, *bins, *ramp]
  say: [delete the reminder]
  answers: [the one about the bins]
  expect: {automations: [[*meds, *ramp]]}
- id: bach-undo-change
  house: bach
  tags: [manage, undo]
  source: model-written
  given: [*batt, *chg]
  say: [change the chair battery warning to forty percent, 'yes', actually undo that]
  expect: {automations: [[*batt, *chg]]}
- id: bach-tank-now
  house: bach
  tags: [question]
  source: model-written
  say: [what's the water tank level at]
  expect: {mentions: [62|sixty.two], unchanged: true}
- id: bach-chair-now
  house: bach
  tags: [question]
  source: model-written
  say: [how much is left in my wheelchair battery]
  expect: {mentions: [74|seventy.four], unchanged: true}
- id: bach-back-door-now
  house: bach
  room: Grant's room
  tags: [question]
  source: model-written
  say: [is the back door locked]
  expect: {mentions: [\blocked|\byes\b], unchanged: true}
- id: bach-wind-now
  house: bach
  tags: [question]
  source: model-written
  say: [what's the wind speed out there i'm thinking of heading down the boardwalk]
  expect: {mentions: [18|eighteen], unchanged: true}
