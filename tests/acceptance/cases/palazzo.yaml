- id: palazzo-kitchen-shutter-morning
  house: palazzo
  tags: [create, time]
  source: model-written
  say: ["raise the kitchen shutter every morning at a quarter to seven"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}]}]

- id: palazzo-salotto-after-sunset
  house: palazzo
  tags: [create, sun, offset]
  source: model-written
  say: ["the people across the road can see straight in so twenty minutes after sunset i'd like both living room shutters to come down"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard]}}]}]

- id: palazzo-bedroom-week-and-weekend
  house: palazzo
  room: Bedroom
  tags: [create, time, days, position]
  source: model-written
  say: ["on weekdays our bedroom shutter should go up halfway at seven in the morning and at the weekend all the way but not until half past nine"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom}, data: {position: 50}}]}, {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom}}]}]

- id: palazzo-awning-wind
  house: palazzo
  tags: [create, ask, numeric]
  source: model-written
  say: ["roll the awning in whenever it gets too windy we already ripped one"]
  answers: ["let's say over thirty five kilometres an hour"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}]

- id: palazzo-bianca-back-from-school
  house: palazzo
  tags: [create, presence, time, days]
  source: model-written
  say: ["could you send me a message when bianca gets home but only monday to friday between one and four in the afternoon"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.bianca, to: home}], conditions: [{condition: time, after: "13:00:00", before: "16:00:00"}, {condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.bianca, zone: zone.home, event: enter}], conditions: [{condition: time, after: "13:00:00", before: "16:00:00"}, {condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]

- id: palazzo-corridor-night
  house: palazzo
  tags: [create, motion, duration, time]
  source: model-written
  say: ["if someone walks down the corridor between eleven at night and six put the spots on at ten percent and then off again after three minutes"]
  answers: ["three minutes after they come on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor_spots}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.corridor_spots}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor_spots}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.corridor_spots}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.corridor_spots}, data: {brightness_pct: 10}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: "off", for: {minutes: 3}}]}, {action: light.turn_off, target: {entity_id: light.corridor_spots}}], mode: restart}]

- id: palazzo-gaggia-pair
  house: palazzo
  room: Kitchen
  tags: [create, time, pair, misheard]
  source: model-written
  say: ["have the gadget coffee machine come on at 6:20 in the morning on work days and go off at eight"]
  answers: ["yes the gaggia monday to friday and off at eight in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.gaggia}}]}]
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.gaggia}}]}]
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}, {delay: {minutes: 100}}, {action: switch.turn_off, target: {entity_id: switch.gaggia}}]}]

- id: palazzo-meter-trips
  house: palazzo
  tags: [create, ask, numeric, actions]
  source: model-written
  say: ["the meter keeps tripping so when the house power goes too high cut the water heater and the towel warmer and warn me on my phone"]
  answers: ["over 3000 watts"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.shelly_em_power, above: 3000}], actions: [{action: switch.turn_off, target: {entity_id: switch.ariston}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}, {action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]

- id: palazzo-leak
  house: palazzo
  tags: [create, safety, notify]
  source: model-written
  say: ["shut the main water and message both me and davide if there's ever a leak in the kitchen"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: notify.mobile_app_iphone_di_elena, data: {message: "."}}, {action: notify.mobile_app_davide_pixel, data: {message: "."}}]}]

- id: palazzo-smog
  house: palazzo
  tags: [create, ask, numeric]
  source: model-written
  say: ["you know what the smog is like here when the air in bianca's room gets bad the purifier should start"]
  answers: ["when the pm two point five is above twenty five", "twenty five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.xiaomi_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_purifier}}]}]

- id: palazzo-extractor-pair
  house: palazzo
  tags: [create, numeric, pair]
  source: model-written
  say: ["bathroom humidity over 75 extractor on back under 60 extractor off"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.vortice}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.vortice}}]}]

- id: palazzo-last-one-out
  house: palazzo
  tags: [create, presence, actions]
  source: model-written
  say: ["once the last of us has left lock the door set the alarm to away and switch off the coffee machine"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_porta}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.antifurto}}, {action: switch.turn_off, target: {entity_id: switch.gaggia}}]}]

- id: palazzo-hall-in-the-dark
  house: palazzo
  room: Hall
  tags: [create, door, dark]
  source: model-written
  say: ["i'm always fumbling with my files so when the front door opens and it's dark out give me the hall light"]
  answers: ["just after the sun has gone down and it can stay on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}]}]

- id: palazzo-window-daikin
  house: palazzo
  room: Bedroom
  tags: [create, for, room]
  source: model-written
  say: ["if the window in here stays open for five minutes kill the air conditioning"]
  answers: ["the bedroom window"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikinap41207}}]}]

- id: palazzo-washing-announce
  house: palazzo
  tags: [create, announce, words]
  source: model-written
  say: ["when the washing machine has finished announce time to hang out the washing"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.washing_machine_status, to: finished}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "hang out the washing"}}]}]

- id: palazzo-geraniums
  house: palazzo
  tags: [create, duration, weather]
  source: model-written
  say: ["water the geraniums for ten minutes at nine every evening unless it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_casa, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.geraniums}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.geraniums}}]}]
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_casa, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.geraniums}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.geraniums}}]}]
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_casa, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.geraniums}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.geraniums}}]}]
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_casa, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.geraniums}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.geraniums}}]}]

- id: palazzo-ambrogio
  house: palazzo
  tags: [create, days, presence, misheard]
  source: model-written
  say: ["tuesdays and fridays at half ten in the morning get ambrosio to do the floors as long as nobody's in"]
  answers: ["yes ambrogio the robot vacuum"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: palazzo-study-sun
  house: palazzo
  tags: [create, numeric, position, correction]
  source: model-written
  say: ["when the study gets above twenty five no make that twenty six degrees lower its shutter so it's only thirty percent open"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.study_temperature, above: 26}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.study}, data: {position: 30}}]}]

- id: palazzo-which-shutter
  house: palazzo
  tags: [create, ask, device, time]
  source: model-written
  say: ["close the shutter at ten every night"]
  answers: ["the one in the study", "ten pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.study}}]}]

- id: palazzo-towels
  house: palazzo
  room: Bathroom
  tags: [create, ask, time, duration]
  source: model-written
  say: ["i'd love warm towels in the morning can the towel warmer come on for forty five minutes every day"]
  answers: ["from half past six", "in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}]
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}]}, {triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}]

- id: palazzo-heating-night
  house: palazzo
  tags: [create, ask, climate]
  source: model-written
  say: ["turn the heating down every night at half past ten"]
  answers: ["to seventeen degrees", "seventeen on the netatmo"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17}}]}]
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17, hvac_mode: heat}}]}]

- id: palazzo-tv-evening
  house: palazzo
  room: "Living room"
  tags: [create, media, time, actions]
  source: model-written
  say: ["whenever the tv goes on between eight in the evening and midnight chandelier off and the bookcase strip at 20 percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_the_frame, to: "on"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: light.turn_on, target: {entity_id: light.hue_lightstrip_1}, data: {brightness_pct: 20}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_the_frame, to: "on", from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: light.turn_on, target: {entity_id: light.hue_lightstrip_1}, data: {brightness_pct: 20}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.samsung_the_frame, to: ["on", playing, paused, idle], from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: light.turn_on, target: {entity_id: light.hue_lightstrip_1}, data: {brightness_pct: 20}}]}]

- id: palazzo-arco-evening
  house: palazzo
  tags: [create, sun, pair, plug, misheard]
  source: model-written
  say: ["so um the arko lamp i want it on from half an hour before sunset until eleven thirty at night"]
  answers: ["yes the arco lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_arco}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.tapo_p110_arco}}]}]

- id: palazzo-moon-lamp
  house: palazzo
  room: "Bianca's room"
  tags: [create, color, days, amend]
  source: model-written
  say: ["can my moon lamp turn purple at nine every night", "oh wait not on saturdays"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sun]}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6022}, data: {color_name: purple}}]}]

- id: palazzo-cellar-door
  house: palazzo
  tags: [create, ask, for, notify]
  source: model-written
  say: ["notify davide if the cellar door has been left open too long"]
  answers: ["a quarter of an hour"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.cellar_door, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_davide_pixel, data: {message: "."}}]}]

- id: palazzo-rain-balcony-door
  house: palazzo
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["should it start raining while the balcony door is open i wish to be told on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_casa, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_casa, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_casa, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_casa, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_casa, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_casa, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_casa, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_casa, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_casa, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_casa, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_casa, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_casa, state: [rainy]}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]

- id: palazzo-tolomeo-while
  house: palazzo
  tags: [create, while, occupancy]
  source: model-written
  say: ["keep the tolomeo lit while somebody's in the study and switch it off once the room's been empty for ten minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2_presence, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.tolomeo}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2_presence, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.tolomeo}}]}]

- id: palazzo-lock-unless-guests
  house: palazzo
  tags: [create, time, unless]
  source: model-written
  say: ["at eleven pm the front door is to be locked except when guest mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: state, entity_id: input_boolean.guests, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_porta}}]}]

- id: palazzo-too-cold
  house: palazzo
  tags: [create, ask, sensor, numeric]
  source: model-written
  say: ["if the temperature drops below seventeen send a notification to my phone"]
  answers: ["in bianca's room"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bianca_temperature, below: 17}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "."}}]}]

- id: palazzo-sleep-hot
  house: palazzo
  tags: [create, climate, time, numeric]
  source: model-written
  say: ["every night at ten check if the bedroom's over twenty seven and if it is put the daikin on cool at twenty five"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 27}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap41207}, data: {temperature: 25, hvac_mode: cool}}]}]

- id: palazzo-doorbell-sonos
  house: palazzo
  tags: [create, doorbell, amend]
  source: model-written
  say: ["we never hear the intercom with the music on so pause the sonos when it rings", "and ping davide's phone as well"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bticino_doorbell, to: "on"}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.sonos_five}}, {action: notify.mobile_app_davide_pixel, data: {message: "."}}]}]

- id: palazzo-bins
  house: palazzo
  tags: [create, ask, reminder, words]
  source: model-written
  say: ["every monday remind davide on his phone to take the paper recycling down"]
  answers: ["at a quarter to eight in the evening", evening]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:45:00"}], conditions: [{condition: time, weekday: [mon]}], actions: [{action: notify.mobile_app_davide_pixel, data: {message: paper|recycling}}]}]

- id: palazzo-gas
  house: palazzo
  tags: [create, safety, announce]
  source: model-written
  say: ["if the gas detector goes off open the kitchen shutter and say over the speaker gas in the kitchen open the windows"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_gas, to: "on"}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "gas in the kitchen"}}]}]

- id: palazzo-davide-late
  house: palazzo
  tags: [create, presence, dark, ask]
  source: model-written
  say: ["when davide comes home after dark it would be nice if a lamp came on for him"]
  answers: ["the arco in the living room", "the arco lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.davide, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_arco}}]}]
      - [{triggers: [{trigger: state, entity_id: person.davide, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_arco}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.davide, zone: zone.home, event: enter}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_arco}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.davide, zone: zone.home, event: enter}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_arco}}]}]

- id: palazzo-cellar-damp
  house: palazzo
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["run the dehumidifier for a while any time the cellar goes above seventy percent humidity because of the old case files"]
  answers: ["two hours"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.delonghi}}, {delay: {minutes: 120}}, {action: humidifier.turn_off, target: {entity_id: humidifier.delonghi}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.delonghi}}, {delay: {minutes: 120}}, {action: humidifier.turn_off, target: {entity_id: humidifier.delonghi}}], mode: restart}]

- id: palazzo-all-but-kitchen
  house: palazzo
  tags: [create, except, time]
  source: model-written
  say: ["at midnight every night all the roller shutters down apart from the kitchen one"]
  answers: ["just the shutters not the awning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard, cover.study, cover.bedroom, cover.bianca]}}]}]

- id: palazzo-plotter
  house: palazzo
  tags: [create, ask, for, plug]
  source: model-written
  say: ["he always forgets the plotter so if it's been on for ages just switch it off"]
  answers: ["three hours is plenty"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.plotter, to: "on", for: {minutes: 180}}], actions: [{action: switch.turn_off, target: {entity_id: switch.plotter}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.plotter, to: "on"}], actions: [{delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.plotter}}], mode: restart}]

- id: palazzo-wake-bianca
  house: palazzo
  tags: [create, ask, days, presence]
  source: model-written
  say: ["on school days bianca's shutter goes up and her ceiling light comes on to get her out of bed but only if she's actually home"]
  answers: ["ten to seven in the morning monday to friday", "monday to friday at six fifty am"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.bianca, state: home}], actions: [{action: cover.open_cover, target: {entity_id: cover.bianca}}, {action: light.turn_on, target: {entity_id: light.bianca_ceiling}}]}]

- id: palazzo-coffee-earlier
  house: palazzo
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: g1, alias: "Kitchen shutter up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}]}
    - {id: g3, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: g4, alias: "Awning in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}
  say: ["the coffee machine isn't hot enough when i get up make it come on a quarter of an hour earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}]}, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}]

- id: palazzo-wind-lower
  house: palazzo
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: g2, alias: "Living room shutters at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard]}}]}
    - {id: g4, alias: "Awning in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}
  say: ["from now on the awning should come in at thirty kilometres an hour instead of forty"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard]}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 30}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}]

- id: palazzo-add-study-shutter
  house: palazzo
  tags: [modify, action]
  source: model-written
  given:
    - {id: g2, alias: "Living room shutters at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard]}}]}
    - {id: g10, alias: "Balcony lanterns at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_lanterns}}]}
    - {id: g1, alias: "Kitchen shutter up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}]}
  say: ["you know the one that closes the living room shutters at sunset have it do the study one too"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard, cover.study]}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_lanterns}}]}, {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}]}]

- id: palazzo-washing-to-davide
  house: palazzo
  tags: [modify, notify]
  source: model-written
  given:
    - {id: g5, alias: "Washing finished", triggers: [{trigger: state, entity_id: sensor.washing_machine_status, to: finished}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "The washing is done"}}]}
    - {id: g9, alias: "Ambrogio cleans", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["that message about the washing send it to davide rather than me i'm in court all day"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.washing_machine_status, to: finished}], actions: [{action: notify.mobile_app_davide_pixel, data: {message: washing}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: palazzo-morning-warmer
  house: palazzo
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: g6, alias: "Morning heating", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 20}}]}
    - {id: g7, alias: "Night heating", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17}}]}
    - {id: g3, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["we're freezing at breakfast put the morning heating automation up by one degree"]
  answers: ["the morning one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 21}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 21, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]

- id: palazzo-hall-longer
  house: palazzo
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: g8, alias: "Hall light with the door", triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
    - {id: g12, alias: Goodnight, triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: media_player.turn_off, target: {entity_id: media_player.sonos_five}}, {action: lock.lock, target: {entity_id: lock.nuki_porta}}]}
  say: ["the hall light goes out too soon after we open the door can it stay on longer"]
  answers: ["five minutes altogether"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: single}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: media_player.turn_off, target: {entity_id: media_player.sonos_five}}, {action: lock.lock, target: {entity_id: lock.nuki_porta}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: media_player.turn_off, target: {entity_id: media_player.sonos_five}}, {action: lock.lock, target: {entity_id: lock.nuki_porta}}]}]

- id: palazzo-ambrogio-days
  house: palazzo
  tags: [modify, days]
  source: model-written
  given:
    - {id: g9, alias: "Ambrogio cleans", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: g5, alias: "Washing finished", triggers: [{trigger: state, entity_id: sensor.washing_machine_status, to: finished}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "The washing is done"}}]}
    - {id: g10, alias: "Balcony lanterns at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_lanterns}}]}
  say: ["ambrogio should skip wednesdays and clean on saturdays instead"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, fri, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {triggers: [{trigger: state, entity_id: sensor.washing_machine_status, to: finished}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "The washing is done"}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_lanterns}}]}]

- id: palazzo-lanterns-if-home
  house: palazzo
  tags: [modify, condition, presence]
  source: model-written
  given:
    - {id: g10, alias: "Balcony lanterns at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_lanterns}}]}
    - {id: g2, alias: "Living room shutters at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard]}}]}
  say: ["change the balcony lanterns so they only come on if one of us is at home"]
  answers: ["any of the three of us"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_lanterns}}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard]}}]}]

- id: palazzo-which-shutter-later
  house: palazzo
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: g1, alias: "Kitchen shutter up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}]}
    - {id: g11, alias: "Bedroom shutter up", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom}}]}
    - {id: g3, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["move the morning shutter automation to eight o'clock"]
  answers: ["the bedroom one", "eight in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]

- id: palazzo-goodnight-keep-music
  house: palazzo
  tags: [modify, remove]
  source: model-written
  given:
    - {id: g12, alias: Goodnight, triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: media_player.turn_off, target: {entity_id: media_player.sonos_five}}, {action: lock.lock, target: {entity_id: lock.nuki_porta}}]}
    - {id: g7, alias: "Night heating", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17}}]}
  say: ["in the goodnight routine leave the sonos alone the rest is fine"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: lock.lock, target: {entity_id: lock.nuki_porta}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17}}]}]

- id: palazzo-kitchen-at-sunrise
  house: palazzo
  tags: [modify, restate, sun, amend]
  source: model-written
  given:
    - {id: g1, alias: "Kitchen shutter up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}]}
    - {id: g2, alias: "Living room shutters at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard]}}]}
    - {id: g4, alias: "Awning in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}
  say: ["i want the kitchen shutter to open at sunrise instead of at seven", "actually make it fifteen minutes after sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunrise, offset: "00:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard]}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}]

- id: palazzo-list
  house: palazzo
  tags: [manage, list]
  source: model-written
  given:
    - {id: g3, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: g4, alias: "Awning in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}
    - {id: g5, alias: "Washing finished", triggers: [{trigger: state, entity_id: sensor.washing_machine_status, to: finished}], actions: [{action: notify.mobile_app_iphone_di_elena, data: {message: "The washing is done"}}]}
  say: ["remind me which automations we've got set up"]
  expect:
    mentions: [coffee|gaggia, awning, washing]

- id: palazzo-explain
  house: palazzo
  tags: [manage, explain]
  source: model-written
  given:
    - {id: g12, alias: Goodnight, triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.chandelier}}, {action: media_player.turn_off, target: {entity_id: media_player.sonos_five}}, {action: lock.lock, target: {entity_id: lock.nuki_porta}}]}
    - {id: g1, alias: "Kitchen shutter up", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen}}]}
  say: ["what exactly does the goodnight automation do"]
  expect:
    mentions: [chandelier, sonos, lock|nuki]

- id: palazzo-pause
  house: palazzo
  tags: [manage, disable]
  source: model-written
  given:
    - {id: g3, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: g2, alias: "Living room shutters at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard]}}]}
    - {id: g4, alias: "Awning in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}
  say: ["we're off to liguria so suspend the morning coffee automation don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_street, cover.living_courtyard]}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}]

- id: palazzo-delete
  house: palazzo
  tags: [manage, delete]
  source: model-written
  given:
    - {id: g9, alias: "Ambrogio cleans", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: g10, alias: "Balcony lanterns at dusk", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_lanterns}}]}
    - {id: g8, alias: "Hall light with the door", triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}
  say: ["get rid of the rule for the balcony lanterns we don't need it any more"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}]

- id: palazzo-now-shutter
  house: palazzo
  room: Study
  tags: [control, position, room]
  source: model-written
  say: ["put the shutter in here at forty percent"]
  expect:
    states: {cover.study: {state: open, current_position: 40}}

- id: palazzo-now-two
  house: palazzo
  room: "Living room"
  tags: [control, plug]
  source: model-written
  states: {light.chandelier: "on"}
  say: ["arco lamp on and the chandelier off please"]
  expect:
    states: {switch.tapo_p110_arco: "on", light.chandelier: "off"}

- id: palazzo-now-heating
  house: palazzo
  tags: [control, climate]
  source: model-written
  say: ["it's a bit chilly set the heating to twenty one"]
  answers: ["the netatmo thermostat"]
  expect:
    states: {climate.netatmo: {state: heat, temperature: 21}}

- id: palazzo-now-bedside
  house: palazzo
  room: Bedroom
  tags: [control, ask]
  source: model-written
  say: ["switch on the bedside lamp"]
  answers: ["davide's"]
  expect:
    states: {light.davide_bedside: "on"}

- id: palazzo-now-purifier
  house: palazzo
  tags: [control, correction]
  source: model-written
  states: {fan.xiaomi_purifier: "on", fan.vortice: "on"}
  say: ["turn off the extractor sorry i mean the air purifier"]
  expect:
    states: {fan.xiaomi_purifier: "off"}

- id: palazzo-ask-temperature
  house: palazzo
  room: Kitchen
  tags: [query, sensor]
  source: model-written
  say: ["how warm is it in bianca's room"]
  expect:
    mentions: ['18[.,]7|\b19\b']

- id: palazzo-ask-windows
  house: palazzo
  tags: [query, windows]
  source: model-written
  states: {binary_sensor.bianca_window: "on"}
  say: ["did we leave any windows open"]
  expect:
    mentions: [bianca]

- id: palazzo-ask-battery
  house: palazzo
  tags: [query, battery]
  source: model-written
  say: ["how much battery is left in the nuki"]
  expect:
    mentions: [64|sixty.four]

- id: palazzo-no-dishwasher
  house: palazzo
  tags: [refuse, missing]
  source: model-written
  say: ["start the dishwasher every night at eleven when electricity is cheaper"]
  answers: ["no i meant the dishwasher never mind then"]
  expect:
    unchanged: true

- id: palazzo-impossible-time
  house: palazzo
  tags: [refuse, value]
  source: model-written
  say: ["lower the study shutter every day at twenty seven o'clock"]
  answers: ["twenty seven o'clock", "oh forget it"]
  expect:
    unchanged: true

- id: palazzo-overheard
  house: palazzo
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["no mamma i told the client that when the builders close up the courtyard we'll talk about the fee yes yes sunday lunch"]
  answers: ["sorry i wasn't talking to you"]
  expect:
    unchanged: true

