- id: mews-blind-weekday-morning
  house: mews
  room: "Main bedroom"
  tags: [create, time, weekday, cover]
  source: model-written
  say: ["put my bedroom blind up at ten to seven on weekday mornings"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_bedroom}}]}]
- id: mews-home-door
  house: mews
  tags: [create, presence, lock, cover]
  source: model-written
  say: ["right so when i get home unlock the front door and then open it because i cant do keys with shopping on my lap"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.gareth, to: home}], actions: [{action: lock.unlock, target: {entity_id: lock.nuki_4c21}}, {action: cover.open_cover, target: {entity_id: cover.front_door_opener}}]}]
- id: mews-door-self-close
  house: mews
  tags: [create, ask, duration, cover]
  source: model-written
  say: ["the front door needs to shut itself if its been left open a while"]
  answers: ["give it three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.front_door_opener, to: open, for: "00:03:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.front_door_opener}}]}]
      - [{triggers: [{trigger: state, entity_id: cover.front_door_opener, to: open}], actions: [{delay: "00:03:00"}, {action: cover.close_cover, target: {entity_id: cover.front_door_opener}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: cover.front_door_opener, to: open}], actions: [{delay: "00:03:00"}, {action: cover.close_cover, target: {entity_id: cover.front_door_opener}}], mode: restart}]
- id: mews-pull-cord
  house: mews
  tags: [create, notify, lock, multi]
  source: model-written
  say: ["if the pull cord ever goes off message tamsin and felix saying dad needs help and unlock the front door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pull_cord, to: "on"}], actions: [{action: notify.mobile_app_tamsins_iphone, data: {message: "[Dd]ad needs help"}}, {action: notify.mobile_app_felixs_phone, data: {message: "[Dd]ad needs help"}}, {action: lock.unlock, target: {entity_id: lock.nuki_4c21}}]}]
- id: mews-ramp-frost
  house: mews
  tags: [create, numeric, pair]
  source: model-written
  say: ["ramp heater on when it drops below two degrees outside and off again once its back over five"]
  answers: ["the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 2}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_ramp_mat}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, above: 5}], actions: [{action: switch.turn_off, target: {entity_id: switch.shelly_ramp_mat}}]}]
- id: mews-night-transfer
  house: mews
  room: "Main bedroom"
  tags: [create, window, brightness, multi]
  source: model-written
  say: ["whenever i get out of bed between midnight and six in the morning open the bedroom door and give me the wet room light at twenty percent"]
  answers: ["use the bed sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.withings_in_bed, to: "off"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_door}}, {action: light.turn_on, target: {entity_id: light.wet_room}, data: {brightness_pct: 20}}]}]
- id: mews-curtains-dusk
  house: mews
  tags: [create, sun, offset, multi]
  source: model-written
  say: ["draw the lounge curtains a quarter of an hour after sunset and pop the standard lamp on at the same time"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.silent_gliss}}, {action: switch.turn_on, target: {entity_id: switch.tradfri_outlet_2}}]}]
- id: mews-charge-reminder
  house: mews
  tags: [create, ask, time, numeric, notify]
  source: model-written
  say: ["last thing every night if my wheelchair battery is under forty percent send me a reminder to plug it in"]
  answers: ["half past nine in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.powerchair_battery, below: 40}], actions: [{action: notify.mobile_app_gareths_pixel, data: {message: "[Pp]lug|[Cc]harg|[Bb]attery"}}]}]
- id: mews-velux-rain
  house: mews
  tags: [create, weather, misheard]
  source: model-written
  say: ["i cant reach the vee lux so can you make it close whenever it starts raining"]
  answers: ["the velux the skylight on the landing"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_integra}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_integra}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_integra}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_integra}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: rainy}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_integra}}]}]
- id: mews-warm-mornings
  house: mews
  tags: [create, ask, climate, time]
  source: model-written
  say: ["i want the house warm for when i get up"]
  answers: ["set the hive to twenty one at quarter past six every morning", "twenty one degrees", "quarter past six in the morning every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 21}}]}]
      - [{triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 21, hvac_mode: heat}}]}]
- id: mews-window-radiator
  house: mews
  tags: [create, pair, duration, climate]
  source: model-written
  say: ["tamsin keeps heating the whole street so if her window has been open five minutes turn her radiator off and when she shuts it put it back on"]
  answers: ["just back on heat"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tamsin_window, to: "on", for: "00:05:00"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.tamsin_trv}, data: {hvac_mode: "off"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.tamsin_window, to: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.tamsin_trv}, data: {hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tamsin_window, to: "on", for: "00:05:00"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.tamsin_trv}, data: {hvac_mode: "off"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.tamsin_window, to: "off"}], actions: [{action: climate.turn_on, target: {entity_id: climate.tamsin_trv}}]}]
- id: mews-xbox-school-nights
  house: mews
  tags: [create, time, weekday, except]
  source: model-written
  say: ["cut the power to the xbox at ten pm sunday to thursday unless school holidays is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.smart_plug_5}}]}]
- id: mews-straighteners
  house: mews
  room: "Tamsin's room"
  tags: [create, duration, self-correction]
  source: model-written
  say: ["um so like if my straighteners have been on for half an hour no wait twenty minutes just switch them off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.ghd_plug, to: "on", for: "00:20:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.ghd_plug}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.ghd_plug, to: "on"}], actions: [{delay: "00:20:00"}, {action: switch.turn_off, target: {entity_id: switch.ghd_plug}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.ghd_plug, to: "on"}], actions: [{delay: "00:20:00"}, {action: switch.turn_off, target: {entity_id: switch.ghd_plug}}], mode: restart}]
- id: mews-hall-motion-dark
  house: mews
  room: "Hall"
  tags: [create, motion, dark, pair]
  source: model-written
  say: ["when theres movement in the hall and its dark out put the spots on and turn them off once theres been no movement for four minutes"]
  answers: ["between sunset and sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall_spots}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: "00:04:00"}], actions: [{action: light.turn_off, target: {entity_id: light.hall_spots}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall_spots}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: "00:04:00"}], actions: [{action: light.turn_off, target: {entity_id: light.hall_spots}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall_spots}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: "00:04:00"}]}, {action: light.turn_off, target: {entity_id: light.hall_spots}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall_spots}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: "00:04:00"}]}, {action: light.turn_off, target: {entity_id: light.hall_spots}}], mode: restart}]
- id: mews-extractor-which
  house: mews
  tags: [create, ask, numeric]
  source: model-written
  say: ["start the extractor when the humidity goes past seventy five"]
  answers: ["the one in the kids shower room", "shower room"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.shower_room_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.shower_room_extractor}}]}]
- id: mews-lift-fault
  house: mews
  tags: [create, notify, plain]
  source: model-written
  say: ["text me if the lift reports a fault"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stiltz_fault, to: "on"}], actions: [{action: notify.mobile_app_gareths_pixel, data: {message: "."}}]}]
- id: mews-leak-stopcock
  house: mews
  tags: [create, valve, notify, multi]
  source: model-written
  say: ["should the sensor under the sink get wet shut the stopcock straight away and notify all three of us"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.aqara_leak_sink, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.stopcock}}, {action: notify.mobile_app_gareths_pixel, data: {message: "."}}, {action: notify.mobile_app_tamsins_iphone, data: {message: "."}}, {action: notify.mobile_app_felixs_phone, data: {message: "."}}]}]
- id: mews-towel-rail
  house: mews
  tags: [create, ask, time, duration]
  source: model-written
  say: ["run the towel rail for a little while every morning from half six"]
  answers: ["forty five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: "00:45:00"}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
- id: mews-teen-blinds
  house: mews
  tags: [create, amend, time, weekday]
  source: model-written
  say: ["open both the kids blinds at quarter past seven in the morning monday to friday", "oh and only when school holidays is off"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.school_holidays, state: "off"}], actions: [{action: cover.open_cover, target: {entity_id: [cover.tamsin_blind, cover.felix_blind]}}]}]
- id: mews-curfew
  house: mews
  tags: [create, presence, time, notify]
  source: model-written
  say: ["fridays and saturdays if tamsin isnt home at eleven at night send her a message saying ring your dad"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: not, conditions: [{condition: state, entity_id: person.tamsin, state: home}]}], actions: [{action: notify.mobile_app_tamsins_iphone, data: {message: "[Rr]ing your [Dd]ad"}}]}]
      - [{triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: state, entity_id: person.tamsin, state: not_home}], actions: [{action: notify.mobile_app_tamsins_iphone, data: {message: "[Rr]ing your [Dd]ad"}}]}]
- id: mews-garage-light
  house: mews
  tags: [create, pair, while]
  source: model-written
  say: ["keep the garage light on while the garage door is open and off when its shut"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage_batten}}]}, {triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: closed}], actions: [{action: light.turn_off, target: {entity_id: light.garage_batten}}]}]
      - [{triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: [opening, open]}], actions: [{action: light.turn_on, target: {entity_id: light.garage_batten}}]}, {triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: closed}], actions: [{action: light.turn_off, target: {entity_id: light.garage_batten}}]}]
- id: mews-lock-at-ten
  house: mews
  tags: [create, ask, time, lock]
  source: model-written
  say: ["lock the front door every day at ten"]
  answers: ["at night", "the nuki"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_4c21}}]}]
- id: mews-everyone-out
  house: mews
  tags: [create, presence, climate, alarm]
  source: model-written
  say: ["once the last of us has gone out drop the hive to fifteen and set the burglar alarm to away"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.texecom}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.gareth, person.tamsin, person.felix], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.gareth, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.tamsin, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.felix, state: home}]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.texecom}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15, hvac_mode: heat}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.texecom}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.gareth, person.tamsin, person.felix], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.gareth, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.tamsin, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.felix, state: home}]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 15, hvac_mode: heat}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.texecom}}]}]
- id: mews-study-cold
  house: mews
  room: "Study"
  tags: [create, numeric, presence, room]
  source: model-written
  say: ["my legs get cold before i notice so if its below eighteen in here and the room is occupied switch the heater on"]
  answers: ["the study heater"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 18}, {trigger: state, entity_id: binary_sensor.fp2_presence, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.study_temperature, below: 18}, {condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.study_heater}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, below: 18}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.study_heater}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.study_temperature, below: 18}], actions: [{action: switch.turn_on, target: {entity_id: switch.study_heater}}]}]
- id: mews-doorbell-lift
  house: mews
  tags: [create, button, presence, announce]
  source: model-written
  say: ["when the doorbell goes and felix is in announce felix get the door please"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], conditions: [{condition: state, entity_id: person.felix, state: home}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "[Gg]et the door"}}]}]
- id: mews-hot-bedroom
  house: mews
  tags: [create, ask, numeric, fan]
  source: model-written
  say: ["if my bedroom gets too hot get the dyson going at forty percent"]
  answers: ["anything over twenty four"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}], actions: [{action: fan.turn_on, target: {entity_id: fan.dyson}, data: {percentage: 40}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}], actions: [{action: fan.set_percentage, target: {entity_id: fan.dyson}, data: {percentage: 40}}]}]
- id: mews-telly-dim
  house: mews
  tags: [create, ask, media, window, brightness]
  source: model-written
  say: ["dim the sitting room pendant when the telly comes on but only between 7 pm and 11 pm"]
  answers: ["25 percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_pendant}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: time, after: "19:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_pendant}, data: {brightness_pct: 25}}]}]
- id: mews-wet-room-long
  house: mews
  tags: [create, duration, notify, presence]
  source: model-written
  say: ["bit morbid but if the wet room has been occupied for fifty minutes solid ping tamsins phone as long as shes at home"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.wet_room_presence, to: "on", for: "00:50:00"}], conditions: [{condition: state, entity_id: person.tamsin, state: home}], actions: [{action: notify.mobile_app_tamsins_iphone, data: {message: "."}}]}]
- id: mews-hoover-days
  house: mews
  tags: [create, ask, vacuum, weekday]
  source: model-written
  say: ["send the hoover round on mondays and thursdays but not if im home it gets under my wheels"]
  answers: ["eleven in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.gareth, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: person.gareth, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]
- id: mews-lantern-pair
  house: mews
  tags: [create, sun, pair]
  source: model-written
  say: ["coach lantern on at sunset off at half eleven at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lantern}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.coach_lantern}}]}]
- id: mews-washing
  house: mews
  tags: [create, amend, notify, enum]
  source: model-written
  say: ["let me know when the washing machine has finished", "actually send that to felix instead of me its his job"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.bosch_washer_state, to: finished}], actions: [{action: notify.mobile_app_felixs_phone, data: {message: "."}}]}]
- id: mews-blind-halfway
  house: mews
  tags: [create, ask, position, sun]
  source: model-written
  say: ["half an hour before sunset bring the blind down to halfway"]
  answers: ["the kitchen one"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.kitchen_blind}, data: {position: 50}}]}]
- id: mews-smoke-exit
  house: mews
  tags: [create, safety, multi]
  source: model-written
  say: ["if the smoke alarm goes off i need a way out so open my bedroom door unlock the front door and put the landing light and the hall spots on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_door}}, {action: lock.unlock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_on, target: {entity_id: [light.landing, light.hall_spots]}}]}]
- id: mews-floor-weekend
  house: mews
  tags: [create, climate, weekday, pair]
  source: model-written
  say: ["at weekends could the wet room floor go to twenty six at eight in the morning and then back down to nineteen at ten"]
  answers: ["ten in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.warmup_4ie}, data: {temperature: 26}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.warmup_4ie}, data: {temperature: 19}}]}]
      - [{triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.warmup_4ie}, data: {temperature: 26, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.warmup_4ie}, data: {temperature: 19, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.warmup_4ie}, data: {temperature: 26, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.warmup_4ie}, data: {temperature: 19}}]}]
- id: mews-felix-home
  house: mews
  tags: [create, presence, misheard, window]
  source: model-written
  say: ["tell me when feelix gets home on weekdays between three and six in the afternoon"]
  answers: ["felix my son"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.felix, to: home}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: time, after: "15:00:00", before: "18:00:00"}], actions: [{action: notify.mobile_app_gareths_pixel, data: {message: "."}}]}]
- id: mews-left-open
  house: mews
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["warn me when the door has been open more than ten minutes"]
  answers: ["the terrace door up on the roof"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: "00:10:00"}], actions: [{action: notify.mobile_app_gareths_pixel, data: {message: "."}}]}]
- id: mews-charger-done
  house: mews
  tags: [create, ask, numeric]
  source: model-written
  say: ["the chair charger ought to switch itself off when the battery is nearly full"]
  answers: ["when the wheelchair battery goes above ninety five percent", "above ninety five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.powerchair_battery, above: 95}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_chair}}]}]
- id: mews-mews-motion
  house: mews
  tags: [create, ask, motion, duration]
  source: model-written
  say: ["if somebody moves about in the mews between midnight and five am put the outside light on for a bit"]
  answers: ["six minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mews_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lantern}}, {delay: "00:06:00"}, {action: light.turn_off, target: {entity_id: light.coach_lantern}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mews_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lantern}}, {delay: "00:06:00"}, {action: light.turn_off, target: {entity_id: light.coach_lantern}}], mode: restart}]
- id: mews-blind-later
  house: mews
  tags: [modify, ask, time, increment]
  source: model-written
  given: [{id: heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}, {id: blind, alias: "Bedroom blind up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_bedroom}}]}, {id: garage, alias: "Garage door auto close", triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: open, for: "00:05:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hormann_supramatic}}]}]
  say: ["make my bedroom blind go up a bit later"]
  answers: ["twenty minutes later so twenty past seven"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}, {triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: open, for: "00:05:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hormann_supramatic}}]}, {triggers: [{trigger: time, at: "07:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_bedroom}}]}]
- id: mews-heating-warmer
  house: mews
  tags: [modify, climate, increment]
  source: model-written
  given: [{id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}, {id: heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}, {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.silent_gliss}}]}]
  say: ["its still perishing first thing so bump the morning heating up by two degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.silent_gliss}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 22}}]}]
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.silent_gliss}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 22, hvac_mode: heat}}]}]
- id: mews-garage-longer
  house: mews
  tags: [modify, ask, duration]
  source: model-written
  given: [{id: lock, alias: "Night lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_off, target: {entity_id: light.hall_spots}}]}, {id: garage, alias: "Garage door auto close", triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: open, for: "00:05:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hormann_supramatic}}]}]
  say: ["the garage door keeps closing before ive got the chair out of the van give me longer"]
  answers: ["make it twelve minutes in total"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_off, target: {entity_id: light.hall_spots}}]}, {triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: open, for: "00:12:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hormann_supramatic}}]}]
- id: mews-ramp-threshold
  house: mews
  tags: [modify, numeric, restate]
  source: model-written
  given: [{id: battery, alias: "Wheelchair battery low", triggers: [{trigger: numeric_state, entity_id: sensor.powerchair_battery, below: 20}], actions: [{action: notify.mobile_app_gareths_pixel, data: {message: "Wheelchair battery is low"}}]}, {id: ramp, alias: "Ramp frost protection", triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_ramp_mat}}]}, {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}]
  say: ["the ramp heater should come on below three degrees not one"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.powerchair_battery, below: 20}], actions: [{action: notify.mobile_app_gareths_pixel, data: {message: "Wheelchair battery is low"}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_ramp_mat}}]}]
- id: mews-curtains-add
  house: mews
  tags: [modify, add-action]
  source: model-written
  given: [{id: blind, alias: "Bedroom blind up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_bedroom}}]}, {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.silent_gliss}}]}]
  say: ["when the curtains close at sunset do the kitchen blind as well"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_bedroom}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.silent_gliss, cover.kitchen_blind]}}]}]
- id: mews-battery-add-person
  house: mews
  tags: [modify, notify]
  source: model-written
  given: [{id: ramp, alias: "Ramp frost protection", triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_ramp_mat}}]}, {id: battery, alias: "Wheelchair battery low", triggers: [{trigger: numeric_state, entity_id: sensor.powerchair_battery, below: 20}], actions: [{action: notify.mobile_app_gareths_pixel, data: {message: "Wheelchair battery is low"}}]}, {id: xbox, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.smart_plug_5}}]}]
  say: ["that low wheelchair battery alert can it go to tamsin too"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_ramp_mat}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.smart_plug_5}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.powerchair_battery, below: 20}], actions: [{action: notify.mobile_app_gareths_pixel, data: {message: "[Bb]attery"}}, {action: notify.mobile_app_tamsins_iphone, data: {message: "."}}]}]
- id: mews-xbox-except
  house: mews
  tags: [modify, weekday, except]
  source: model-written
  given: [{id: lock, alias: "Night lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_off, target: {entity_id: light.hall_spots}}]}, {id: xbox, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.smart_plug_5}}]}]
  say: ["ive caved in so change the xbox curfew so it skips fridays and saturdays"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_off, target: {entity_id: light.hall_spots}}]}, {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.smart_plug_5}}]}]
- id: mews-landing-brighter
  house: mews
  tags: [modify, brightness, self-correction]
  source: model-written
  given: [{id: welcome, alias: "Welcome home", triggers: [{trigger: state, entity_id: person.gareth, to: home}], actions: [{action: lock.unlock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_on, target: {entity_id: light.hall_spots}}, {action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: landing, alias: "Landing night light", triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}, {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.silent_gliss}}]}]
  say: ["set the landing night light automation to thirty no thirty five percent i keep clipping the skirting board"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.gareth, to: home}], actions: [{action: lock.unlock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_on, target: {entity_id: light.hall_spots}}, {action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.silent_gliss}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 35}}]}]
- id: mews-welcome-remove
  house: mews
  tags: [modify, remove-action]
  source: model-written
  given: [{id: garage, alias: "Garage door auto close", triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: open, for: "00:05:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hormann_supramatic}}]}, {id: welcome, alias: "Welcome home", triggers: [{trigger: state, entity_id: person.gareth, to: home}], actions: [{action: lock.unlock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_on, target: {entity_id: light.hall_spots}}, {action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]
  say: ["take the coffee machine out of welcome home leave the rest as it is"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: open, for: "00:05:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hormann_supramatic}}]}, {triggers: [{trigger: state, entity_id: person.gareth, to: home}], actions: [{action: lock.unlock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_on, target: {entity_id: light.hall_spots}}]}]
- id: mews-heating-which
  house: mews
  tags: [modify, ask, time]
  source: model-written
  given: [{id: heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}, {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}, {id: blind, alias: "Bedroom blind up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_bedroom}}]}]
  say: ["move the heating automation half an hour earlier"]
  answers: ["the night time one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_bedroom}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 16}}]}]
- id: mews-lock-condition
  house: mews
  tags: [modify, presence, condition]
  source: model-written
  given: [{id: xbox, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.smart_plug_5}}]}, {id: lock, alias: "Night lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_off, target: {entity_id: light.hall_spots}}]}, {id: landing, alias: "Landing night light", triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}]
  say: ["the night lock up should only run if tamsin is home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.smart_plug_5}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: state, entity_id: person.tamsin, state: home}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_off, target: {entity_id: light.hall_spots}}]}]
- id: mews-list
  house: mews
  tags: [manage, list]
  source: model-written
  given: [{id: blind, alias: "Bedroom blind up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_bedroom}}]}, {id: garage, alias: "Garage door auto close", triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: open, for: "00:05:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hormann_supramatic}}]}, {id: ramp, alias: "Ramp frost protection", triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_ramp_mat}}]}]
  say: ["run me through what automations ive got"]
  expect: {unchanged: true, mentions: [blind, garage, ramp]}
- id: mews-explain
  house: mews
  tags: [manage, explain]
  source: model-written
  given: [{id: ramp, alias: "Ramp frost protection", triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_ramp_mat}}]}, {id: heat, alias: "Morning heating", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive}, data: {temperature: 20}}]}]
  say: ["what does the ramp frost protection one actually do"]
  expect: {unchanged: true, mentions: ["ramp heater", "\\b(1|one)\\b"]}
- id: mews-switch-off
  house: mews
  tags: [manage, disable]
  source: model-written
  given: [{id: lock, alias: "Night lock up", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_off, target: {entity_id: light.hall_spots}}]}, {id: garage, alias: "Garage door auto close", triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: open, for: "00:05:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hormann_supramatic}}]}]
  say: ["disable the garage door auto close for now weve got builders in and out"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_4c21}}, {action: light.turn_off, target: {entity_id: light.hall_spots}}]}, {triggers: [{trigger: state, entity_id: cover.hormann_supramatic, to: open, for: "00:05:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hormann_supramatic}}], initial_state: false}]
- id: mews-delete
  house: mews
  tags: [manage, delete]
  source: model-written
  given: [{id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.silent_gliss}}]}, {id: xbox, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.smart_plug_5}}]}, {id: battery, alias: "Wheelchair battery low", triggers: [{trigger: numeric_state, entity_id: sensor.powerchair_battery, below: 20}], actions: [{action: notify.mobile_app_gareths_pixel, data: {message: "Wheelchair battery is low"}}]}]
  say: ["get rid of the xbox curfew automation for good"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.silent_gliss}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.powerchair_battery, below: 20}], actions: [{action: notify.mobile_app_gareths_pixel, data: {message: "Wheelchair battery is low"}}]}]
- id: mews-open-this-door
  house: mews
  room: "Main bedroom"
  tags: [control, cover]
  source: model-written
  say: ["open the bedroom door please"]
  expect: {states: {cover.bedroom_door: open}}
- id: mews-lamp-now
  house: mews
  room: "Sitting room"
  tags: [control, plug]
  source: model-written
  say: ["stick the standard lamp on would you"]
  expect: {states: {switch.tradfri_outlet_2: "on"}}
- id: mews-heating-now
  house: mews
  tags: [control, climate]
  source: model-written
  say: ["turn the hive up to twenty two"]
  expect: {states: {climate.hive: {state: heat, temperature: 22}}}
- id: mews-blind-here
  house: mews
  room: "Kitchen"
  tags: [control, cover, room]
  source: model-written
  say: ["shut the blind in here"]
  expect: {states: {cover.kitchen_blind: closed}}
- id: mews-two-off
  house: mews
  tags: [control, multi]
  source: model-written
  states: {light.festoons: "on", light.felix_ceiling: "on", light.tamsin_ceiling: "on"}
  say: ["festoon lights off and felixs light as well"]
  expect: {states: {light.festoons: "off", light.felix_ceiling: "off"}}
- id: mews-battery-level
  house: mews
  tags: [query, sensor]
  source: model-written
  say: ["how much charge is left in my wheelchair battery"]
  expect: {unchanged: true, mentions: ["64|sixty.four"]}
- id: mews-temp-here
  house: mews
  room: "Sitting room"
  tags: [query, room]
  source: model-written
  say: ["whats the temperature in here"]
  expect: {unchanged: true, mentions: ["20\\.4|\\b20\\b|twenty"]}
- id: mews-is-locked
  house: mews
  tags: [query, lock]
  source: model-written
  states: {lock.nuki_4c21: unlocked}
  say: ["did anyone lock the front door or is it still unlocked"]
  expect: {unchanged: true, mentions: ["unlocked|not locked|isn.t locked"]}
- id: mews-no-hoist
  house: mews
  tags: [refuse, missing]
  source: model-written
  say: ["lower the ceiling hoist over the bed at seven every morning"]
  expect: {unchanged: true}
- id: mews-impossible
  house: mews
  tags: [refuse, value]
  source: model-written
  say: ["every evening at six open the kitchen blind to a hundred and eighty percent"]
  expect: {unchanged: true}
- id: mews-overheard
  house: mews
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["no mum i told him if he leaves the garage open again hes walking to school yeah i know"]
  expect: {unchanged: true}
