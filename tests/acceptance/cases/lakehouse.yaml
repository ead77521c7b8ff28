# ---- create ----
- id: lakehouse-dock-lights-pair
  house: lakehouse
  room: Kitchen
  tags: [create, sun, pair]
  source: model-written
  say: ["have the doc lights come on twenty minutes before sunset and go off again at eleven thirty at night"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [&dock_on {action: light.turn_on, target: {entity_id: light.dock_lights}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], actions: [&dock_off {action: light.turn_off, target: {entity_id: light.dock_lights}}]}

- id: lakehouse-sauna-ready
  house: lakehouse
  room: Great room
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["i'm tired of walking down there to check so ping my phone whenever the sauna's hot enough"]
  answers: ["oh about a hundred and seventy", "170 degrees"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 170}], actions: [&deb {action: notify.mobile_app_debs_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 169.9}], actions: [*deb]}

- id: lakehouse-sauna-cutoff
  house: lakehouse
  tags: [create, duration, multi-action]
  source: model-written
  say: ["if the sauna heater's been on for three hours straight somebody forgot it so shut it off and text curt"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: switch.sauna_heater, to: "on", for: "03:00:00"}]
          actions: [&sauna_off {action: switch.turn_off, target: {entity_id: switch.sauna_heater}}, &curt {action: notify.mobile_app_curts_galaxy, data: {message: "."}}]

- id: lakehouse-leak-shutoff
  house: lakehouse
  room: Utility room
  tags: [create, multi-action, multi-trigger]
  source: model-written
  say: ["either one of the leak sensors gets wet i want the main water valve closed the well pump off and a message to both our phones"]
  answers: ["both of them the kitchen and the utility room"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: [binary_sensor.water_leak_sensor, binary_sensor.water_leak_sensor_2], to: "on"}]
          actions: [{action: valve.close_valve, target: {entity_id: valve.flo_shutoff}}, {action: switch.turn_off, target: {entity_id: switch.well_pump}}, *deb, *curt]

- id: lakehouse-bubbler-band
  house: lakehouse
  tags: [create, numeric, pair]
  source: model-written
  say: ["kick the bubbler on when it drops under 28 outside and back off once it's above 35"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, below: 28}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasco_deicer}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, above: 35}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasco_deicer}}]}

- id: lakehouse-awning-wind
  house: lakehouse
  room: Deck
  tags: [create, ask, numeric, cover]
  source: model-written
  say: ["pull the awning in any time it gets real windy we already lost one"]
  answers: ["anything over twenty two miles an hour", "close it"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 22}], actions: [{action: cover.close_cover, target: {entity_id: cover.sunsetter_awning}}]}

- id: lakehouse-coffee-company
  house: lakehouse
  room: Kitchen
  tags: [create, time, days, condition]
  source: model-written
  say: ["saturdays and sundays start the coffee maker at quarter to seven in the morning but only if guest mode is on"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "06:45:00"}]
          conditions: [&weekend {condition: time, weekday: [sat, sun]}, &guests {condition: state, entity_id: input_boolean.guest_mode, state: "on"}]
          actions: [&bunn_on {action: switch.turn_on, target: {entity_id: switch.kasa_ep10_bunn}}]

- id: lakehouse-yard-light-motion
  house: lakehouse
  tags: [create, motion, dark, duration]
  source: model-written
  say: ["when there's motion in the driveway after dark give us the yard light for ten minutes"]
  answers: ["from sunset till sunrise"]
  expect:
    automations:
      - - {mode: restart, triggers: &drive [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [&dark {condition: state, entity_id: sun.sun, state: below_horizon}], actions: &yard10 [&yard_on {action: light.turn_on, target: {entity_id: light.yard_light}}, {delay: "00:10:00"}, &yard_off {action: light.turn_off, target: {entity_id: light.yard_light}}]}
      - - {mode: single, triggers: *drive, conditions: [*dark], actions: *yard10}
      - - {mode: restart, triggers: *drive, conditions: [&dark2 {condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: *yard10}
      - - {mode: single, triggers: *drive, conditions: [*dark2], actions: *yard10}
      - - {triggers: *drive, conditions: [*dark], actions: [*yard_on]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "off", for: "00:10:00"}], actions: [*yard_off]}

- id: lakehouse-lock-unless-guests
  house: lakehouse
  room: Mudroom
  tags: [create, ask, time, unless]
  source: model-written
  say: ["lock the front door at bedtime every night unless we've got guest mode on"]
  answers: ["right after the news so ten thirty five", "at night"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "22:35:00"}]
          conditions: [&noguests {condition: state, entity_id: input_boolean.guest_mode, state: "off"}]
          actions: [&lock {action: lock.lock, target: {entity_id: lock.schlage_encode}}]

- id: lakehouse-fish-freezer
  house: lakehouse
  room: Garage
  tags: [create, numeric, duration, message]
  source: model-written
  say: ["so if the fish freezer stays above fifteen degrees for half an hour send curt a message that says check the walleye"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.yolink_fish_freezer, above: 15, for: "00:30:00"}]
          actions: [{action: notify.mobile_app_curts_galaxy, data: {message: "walleye"}}]

- id: lakehouse-loon-lamp-sunset
  house: lakehouse
  room: Great room
  tags: [create, sun, simple]
  source: model-written
  say: ["turn on the loon lamp every day at sunset"]
  expect:
    automations:
      - - {triggers: [&sunset {trigger: sun, event: sunset}], actions: [&loon_on {action: switch.turn_on, target: {entity_id: switch.tp_link_smart_plug_4f2a}}]}

- id: lakehouse-both-gone
  house: lakehouse
  tags: [create, presence, multi-action, unless]
  source: model-written
  say: ["once the last one of us leaves shut off the sauna heater and the porch heater and lock the front door", "oh wait not if guest mode's on though skip the whole thing then"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
          conditions: [*noguests]
          actions: &leave [*sauna_off, &porch_off {action: switch.turn_off, target: {entity_id: switch.porch_heater}}, *lock]
      - - triggers: [{trigger: state, entity_id: [person.deb, person.curt], from: home}]
          conditions: [*noguests, &nobody {condition: numeric_state, entity_id: zone.home, below: 1}]
          actions: *leave
      - - triggers: [{trigger: state, entity_id: [person.deb, person.curt], to: not_home}]
          conditions: [*noguests, {condition: state, entity_id: [person.deb, person.curt], state: not_home}]
          actions: *leave

- id: lakehouse-guest-window
  house: lakehouse
  room: Guest room
  tags: [create, duration, climate, room]
  source: model-written
  say: ["people keep heating the whole outdoors so when the window in here's been open five minutes turn the mini split off"]
  expect:
    automations:
      - - triggers: &win5 [{trigger: state, entity_id: binary_sensor.guest_room_window, to: "on", for: "00:05:00"}]
          actions: [{action: climate.turn_off, target: {entity_id: climate.guest_mini_split}}]
      - - triggers: *win5
          actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.guest_mini_split}, data: {hvac_mode: "off"}}]

- id: lakehouse-friday-warmup
  house: lakehouse
  room: Kitchen
  tags: [create, ask, climate, days]
  source: model-written
  say: ["warm up the guest room on fridays at three in the afternoon so it's nice when folks get here"]
  answers: ["sixty nine should do it", "the mini split to 69"]
  expect:
    automations:
      - - {triggers: &t15 [{trigger: time, at: "15:00:00"}], conditions: &fri [{condition: time, weekday: [fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.guest_mini_split}, data: {temperature: 69}}]}
      - - {triggers: *t15, conditions: *fri, actions: [{action: climate.set_temperature, target: {entity_id: climate.guest_mini_split}, data: {temperature: 69, hvac_mode: heat}}]}

- id: lakehouse-bath-fan
  house: lakehouse
  room: Guest bath
  tags: [create, numeric, pair, same-name]
  source: model-written
  say: ["run the exhaust fan when the humidity in here goes over 70 until it's back down under 55"]
  expect:
    automations:
      - - {triggers: &hum70 [{trigger: numeric_state, entity_id: sensor.guest_bath_humidity, above: 70}], actions: [&exh_on {action: fan.turn_on, target: {entity_id: fan.guest_bath_exhaust}}]}
        - {triggers: &hum55 [{trigger: numeric_state, entity_id: sensor.guest_bath_humidity, below: 55}], actions: [&exh_off {action: fan.turn_off, target: {entity_id: fan.guest_bath_exhaust}}]}
      - - {triggers: *hum70, actions: [*exh_on, {wait_for_trigger: *hum55}, *exh_off]}

- id: lakehouse-dock-kids
  house: lakehouse
  tags: [create, motion, window, announce]
  source: model-written
  say: ["with the grandkids coming i worry you know so if there's any motion on the dock between ten pm and five am put the dock lights on full and announce somebody's on the dock"]
  expect:
    automations:
      - - triggers: [&dockmotion {trigger: state, entity_id: binary_sensor.dock_motion, to: "on"}]
          conditions: [{condition: time, after: "22:00:00", before: "05:00:00"}]
          actions: [{action: light.turn_on, target: {entity_id: light.dock_lights}, data: {brightness_pct: 100}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "dock"}}]

- id: lakehouse-propane-low
  house: lakehouse
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["can ya let curt know when we're getting low on propane"]
  answers: ["under thirty percent", "on his phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.tank_utility_level, below: 30}], actions: [*curt]}

- id: lakehouse-rain-slider
  house: lakehouse
  room: Great room
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["if it starts raining and the patio door is open send me a notification"]
  expect:
    automations:
      - - {triggers: [&rain2 {trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [&slideropen {condition: state, entity_id: binary_sensor.lakeside_slider, state: "on"}], actions: [*deb]}
      - - {triggers: [&rain3 {trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], conditions: [*slideropen], actions: [*deb]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: rainy}], conditions: [*slideropen], actions: [*deb]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [*slideropen], actions: [*deb]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [*slideropen], actions: [*deb]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [*slideropen], actions: [*deb]}
      - - {triggers: [*rain3, &slider {trigger: state, entity_id: binary_sensor.lakeside_slider, to: "on"}], conditions: [*slideropen, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}], actions: [*deb]}
      - - {triggers: [*rain2, *slider], conditions: [*slideropen, {condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}], actions: [*deb]}

- id: lakehouse-block-heater
  house: lakehouse
  room: Garage
  tags: [create, time, days, numeric-condition, duration]
  source: model-written
  say: ["weekday mornings at four thirty if it's below zero out run the block heater for two hours"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - - triggers: &t0430 [{trigger: time, at: "04:30:00"}]
          conditions: &subzero [&weekdays {condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.tempest_temperature, below: 0}]
          actions: [&block_on {action: switch.turn_on, target: {entity_id: switch.block_heater}}, {delay: "02:00:00"}, &block_off {action: switch.turn_off, target: {entity_id: switch.block_heater}}]
      - - {triggers: *t0430, conditions: *subzero, actions: [*block_on]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [*weekdays], actions: [*block_off]}

- id: lakehouse-boathouse-while
  house: lakehouse
  tags: [create, while, pair]
  source: model-written
  say: ["keep the boat house light on while the door's open down there and off when it's shut"]
  answers: ["the boathouse door"]
  expect:
    automations:
      - - {triggers: [&bhopen {trigger: state, entity_id: binary_sensor.boathouse_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.boathouse}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.boathouse_door, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.boathouse}}]}

- id: lakehouse-roomba-monday
  house: lakehouse
  tags: [create, days, self-correction, vacuum]
  source: model-written
  say: ["send the roomba out sundays at no they're still here sunday make that mondays at ten a m"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon]}], actions: [&ole {action: vacuum.start, target: {entity_id: vacuum.roomba_j7}}]}

- id: lakehouse-shades-glare
  house: lakehouse
  room: Great room
  tags: [create, ask, sun, weather, cover]
  source: model-written
  say: ["the glare off the lake is just brutal so an hour and a half before sunset if it's sunny lower the shades part way"]
  answers: ["halfway", "fifty percent"]
  expect:
    automations:
      - - {triggers: &glare [{trigger: sun, event: sunset, offset: "-01:30:00"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: sunny}], actions: &half [{action: cover.set_cover_position, target: {entity_id: cover.lakeside_shades}, data: {position: 50}}]}
      - - {triggers: *glare, conditions: [{condition: state, entity_id: weather.forecast_home, state: [sunny, partlycloudy]}], actions: *half}

- id: lakehouse-tv-dim
  house: lakehouse
  room: Great room
  tags: [create, media, window, multi-action]
  source: model-written
  say: ["when the tv comes on after 7 pm take the chandelier down to 20 percent and kill the kitchen cans"]
  answers: ["till midnight"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q80_series_65, to: "on"}], conditions: &after7 [{condition: time, after: "19:00:00"}], actions: &movie [{action: light.turn_on, target: {entity_id: light.antler_chandelier}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.kitchen_cans}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q80_series_65, from: "off"}], conditions: *after7, actions: *movie}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q80_series_65, from: "off", to: "on"}], conditions: *after7, actions: *movie}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q80_series_65, from: ["off", standby], to: ["on", idle, playing, paused]}], conditions: *after7, actions: *movie}

- id: lakehouse-rec-room-empty
  house: lakehouse
  room: Rec room
  tags: [create, ask, motion, duration, misheard]
  source: model-written
  say: ["shut off the wreck room lights and the hams sign if there's been no motion down here for a while"]
  answers: ["let's say forty five minutes"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.rec_room_motion, to: "off", for: "00:45:00"}]
          actions: [{action: light.turn_off, target: {entity_id: light.rec_room}}, {action: switch.turn_off, target: {entity_id: switch.hamms_sign}}]

- id: lakehouse-curt-home
  house: lakehouse
  tags: [create, presence, dark, misheard]
  source: model-written
  say: ["when kurt gets home and it's dark out open the garage door for him and put the shop lights on"]
  answers: ["yes curt, and dark means the sun's down"]
  expect:
    automations:
      - - {triggers: &curthome [{trigger: state, entity_id: person.curt, to: home}], conditions: [*dark], actions: &welcome [{action: cover.open_cover, target: {entity_id: cover.ratgdo_door}}, {action: light.turn_on, target: {entity_id: light.garage_shop_lights}}]}
      - - {triggers: *curthome, conditions: [*dark2], actions: *welcome}

- id: lakehouse-garage-nine
  house: lakehouse
  tags: [create, ask, time, condition, pronoun]
  source: model-written
  say: ["check the garage door at nine every day and if it's open close it"]
  answers: ["nine at night"]
  expect:
    automations:
      - - {triggers: &t21 [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: cover.ratgdo_door, state: open}], actions: [&garage_close {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}
      - - {triggers: *t21, actions: [*garage_close]}

- id: lakehouse-washer-done
  house: lakehouse
  room: Utility room
  tags: [create, enum, announce, window]
  source: model-written
  say: ["announce that the towels are done whenever the washer finishes", "but only between 8 in the morning and 9 at night"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], conditions: &daytime [{condition: time, after: "08:00:00", before: "21:00:00"}], actions: &towels [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "towels"}}]}
      - - {triggers: [{trigger: state, entity_id: sensor.washer_status, from: running, to: finished}], conditions: *daytime, actions: *towels}

- id: lakehouse-septic
  house: lakehouse
  tags: [create, ask, missing-action]
  source: model-written
  say: ["we need an automation for when the septic alarm goes off"]
  answers: ["send a notification to me and curt saying stop flushing", "when it trips, when it shows a problem"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.septic_high_level, to: "on"}]
          actions: [{action: notify.mobile_app_debs_iphone, data: {message: "flush"}}, {action: notify.mobile_app_curts_galaxy, data: {message: "flush"}}]

- id: lakehouse-sauna-path
  house: lakehouse
  room: Sauna
  tags: [create, device-trigger, brightness, misheard]
  source: model-written
  say: ["any time the sauna heater gets switched on i'd like the sauna light at thirty percent and the lake stares lights on too"]
  answers: ["just on for the stairs, thirty is only for the sauna"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: switch.sauna_heater, to: "on"}]
          actions: [{action: light.turn_on, target: {entity_id: light.sauna}, data: {brightness_pct: 30}}, &stairs_on {action: light.turn_on, target: {entity_id: light.lake_stairs}}]

- id: lakehouse-sauna-door-ajar
  house: lakehouse
  tags: [create, duration, condition, notify]
  source: model-written
  say: ["buzz my phone if the sauna door gets left open more than two minutes while the heater's going"]
  answers: ["the sauna heater"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.sauna_door, to: "on", for: "00:02:00"}]
          conditions: [{condition: state, entity_id: switch.sauna_heater, state: "on"}]
          actions: [*deb]

- id: lakehouse-which-fan
  house: lakehouse
  room: Kitchen
  tags: [create, ask, numeric, which-device]
  source: model-written
  say: ["if the temperature goes over seventy six turn the fan on"]
  answers: ["up in the bunk room, that temperature and the box fan", "the box fan in the bunk room", "the bunk room"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bunk_room_temperature, above: 76}], actions: [{action: switch.turn_on, target: {entity_id: switch.box_fan}}]}

- id: lakehouse-quiet-hours
  house: lakehouse
  room: Deck
  tags: [create, time, except, media]
  source: model-written
  say: ["sound really carries over the water so at ten every night except friday and saturday pause the sonos and turn off the string lights"]
  expect:
    automations:
      - - triggers: [&t22 {trigger: time, at: "22:00:00"}]
          conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}]
          actions: [{action: media_player.media_pause, target: {entity_id: media_player.sonos_amp}}, &string_off {action: light.turn_off, target: {entity_id: light.deck_string_lights}}]

- id: lakehouse-thermostat-schedule
  house: lakehouse
  tags: [create, climate, pair, amend]
  source: model-written
  say: ["thermostat to 62 at ten at night and back up to 69 at six in the morning every day", "uff da 62 is pretty chilly make that one 64"]
  expect:
    automations:
      - - {triggers: [*t22], actions: [&set64 {action: climate.set_temperature, target: {entity_id: climate.my_ecobee}, data: {temperature: 64}}]}
        - {triggers: [&t06 {trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.my_ecobee}, data: {temperature: 69}}]}
      - - {triggers: [*t22], actions: [{action: climate.set_temperature, target: {entity_id: climate.my_ecobee}, data: {temperature: 64, hvac_mode: heat}}]}
        - {triggers: [*t06], actions: [{action: climate.set_temperature, target: {entity_id: climate.my_ecobee}, data: {temperature: 69, hvac_mode: heat}}]}

- id: lakehouse-boathouse-away
  house: lakehouse
  tags: [create, presence, notify]
  source: model-written
  say: ["should the boathouse door ever open when neither of us is home we both want to hear about it on our phones"]
  expect:
    automations:
      - - {triggers: [*bhopen], conditions: [*nobody], actions: [*deb, *curt]}
      - - {triggers: [*bhopen], conditions: [{condition: state, entity_id: [person.deb, person.curt], state: not_home}], actions: [*deb, *curt]}

- id: lakehouse-fishing-wakeup
  house: lakehouse
  room: Master bedroom
  tags: [create, ask, sun, days, which-device]
  source: model-written
  say: ["put the nightstand light on at ten percent forty five minutes before sunrise on saturdays just the one side"]
  answers: ["curt's he's the one going fishing", "curt's nightstand"]
  expect:
    automations:
      - - triggers: [{trigger: sun, event: sunrise, offset: "-00:45:00"}]
          conditions: [&sat {condition: time, weekday: [sat]}]
          actions: [{action: light.turn_on, target: {entity_id: light.curts_nightstand}, data: {brightness_pct: 10}}]

- id: lakehouse-charger-timer
  house: lakehouse
  tags: [create, ask, duration, pronoun]
  source: model-written
  say: ["the pontoon charger um whenever it gets turned on have it shut itself off after a few hours so it doesn't cook the battery"]
  answers: ["four hours"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.pontoon_charger, to: "on", for: "04:00:00"}], actions: [&chg_off {action: switch.turn_off, target: {entity_id: switch.pontoon_charger}}]}
      - - {mode: restart, triggers: &chg [{trigger: state, entity_id: switch.pontoon_charger, to: "on"}], actions: [{delay: "04:00:00"}, *chg_off]}
      - - {mode: single, triggers: *chg, actions: [{delay: "04:00:00"}, *chg_off]}

- id: lakehouse-heat-tape
  house: lakehouse
  tags: [create, ask, missing-trigger, weather]
  source: model-written
  say: ["i'd like the heat tape on the roof to come on by itself"]
  answers: ["whenever it starts snowing", "just on, i'll shut it off myself"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: snowy}], actions: &tape [{action: switch.turn_on, target: {entity_id: switch.roof_heat_tape}}]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [snowy, snowy-rainy]}], actions: *tape}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: [snowy, snowy-rainy], not_from: [snowy, snowy-rainy]}], actions: *tape}

- id: lakehouse-bunk-nightlight
  house: lakehouse
  room: Bunk room
  tags: [create, ask, color, condition]
  source: model-written
  say: ["make the lamp in here blue at fifteen percent in the evenings when guest mode is on the little ones like a night light"]
  answers: ["at eight thirty pm", "just turn it on at eight thirty pm, we'll turn it off ourselves"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "20:30:00"}]
          conditions: [*guests]
          actions: [{action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}, data: {color_name: blue, brightness_pct: 15}}]

# ---- modify ----
- id: lakehouse-mod-coffee-earlier
  house: lakehouse
  room: Kitchen
  tags: [modify, increment, time]
  source: model-written
  given:
    - &g_coffee {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: "06:15:00"}], conditions: [*weekdays], actions: [*bunn_on]}
    - &g_dock {id: dock_on, alias: Dock lights at sunset, triggers: [*sunset], actions: [*dock_on]}
    - &g_lock {id: night_lock, alias: Lock up at night, triggers: [*t22], actions: [*lock]}
  say: ["have the coffee start twenty minutes earlier from now on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:55:00"}], conditions: [*weekdays], actions: [*bunn_on]}, *g_dock, *g_lock]

- id: lakehouse-mod-sauna-threshold
  house: lakehouse
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - &g_ready {id: sauna_ready, alias: Sauna is ready, triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 160}], actions: [&readymsg {action: notify.mobile_app_debs_iphone, data: {message: "The sauna is ready"}}]}
    - &g_cutoff {id: sauna_cutoff, alias: Sauna safety shutoff, triggers: [{trigger: state, entity_id: switch.sauna_heater, to: "on", for: "02:00:00"}], actions: [*sauna_off]}
  say: ["curt says one sixty isn't a real sauna so don't tell me it's ready till it's over one eighty"]
  answers: ["change the sauna is ready one", "180 degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.sauna_temperature, above: 180}], actions: [*readymsg]}, *g_cutoff]

- id: lakehouse-mod-add-stairs
  house: lakehouse
  tags: [modify, increment, add-action]
  source: model-written
  given: [*g_dock, *g_coffee]
  say: ["you know the one that does the dock lights at sunset have it do the lake stairs lights too"]
  expect:
    automations:
      - [{triggers: [*sunset], actions: [*dock_on, *stairs_on]}, *g_coffee]

- id: lakehouse-mod-vacuum-guests
  house: lakehouse
  tags: [modify, increment, add-condition]
  source: model-written
  given:
    - &g_ole {id: ole, alias: Ole daily vacuuming, triggers: &t09 [{trigger: time, at: "09:00:00"}], actions: [*ole]}
    - *g_lock
    - *g_ready
  say: ["the roomba woke up my sister last weekend so skip that whenever guest mode is on"]
  answers: ["the daily vacuuming"]
  expect:
    automations:
      - [{triggers: *t09, conditions: [*noguests], actions: [*ole]}, *g_lock, *g_ready]

- id: lakehouse-mod-cutoff-longer
  house: lakehouse
  room: Sauna
  tags: [modify, ask, duration]
  source: model-written
  given: [*g_cutoff, *g_ready]
  say: ["the sauna keeps shutting off on us while we're still in it can you give it longer"]
  answers: ["make the safety shutoff two and a half hours", "two and a half hours total"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.sauna_heater, to: "on", for: "02:30:00"}], actions: [*sauna_off]}, *g_ready]

- id: lakehouse-mod-recipient
  house: lakehouse
  tags: [modify, increment, notify]
  source: model-written
  given:
    - &g_propane {id: propane, alias: Propane low, triggers: &prop25 [{trigger: numeric_state, entity_id: sensor.tank_utility_level, below: 25}], actions: [{action: notify.mobile_app_debs_iphone, data: {message: "Propane is low"}}]}
    - *g_ready
    - *g_dock
  say: ["send the propane warning to curt instead of me he's the one that calls the co-op"]
  expect:
    automations:
      - [{triggers: *prop25, actions: [{action: notify.mobile_app_curts_galaxy, data: {message: "Propane is low"}}]}, *g_ready, *g_dock]

- id: lakehouse-mod-sauna-days
  house: lakehouse
  tags: [modify, increment, days]
  source: model-written
  given:
    - {id: sauna_night, alias: Saturday sauna preheat, triggers: &t17 [{trigger: time, at: "17:00:00"}], conditions: [*sat], actions: [&sauna_on {action: switch.turn_on, target: {entity_id: switch.sauna_heater}}]}
    - *g_cutoff
  say: ["let's do the sauna preheat on wednesdays as well same time"]
  expect:
    automations:
      - [{triggers: *t17, conditions: [{condition: time, weekday: [wed, sat]}], actions: [*sauna_on]}, *g_cutoff]

- id: lakehouse-mod-drop-action
  house: lakehouse
  room: Master bedroom
  tags: [modify, increment, remove-action]
  source: model-written
  given:
    - {id: lights_out, alias: Outside lights out, triggers: &t23 [{trigger: time, at: "23:00:00"}], actions: [*dock_off, *string_off, *yard_off]}
    - *g_dock
    - *g_coffee
  say: ["take the yard light out of that eleven o'clock lights out thing the rest can stay"]
  expect:
    automations:
      - [{triggers: *t23, actions: [*dock_off, *string_off]}, *g_dock, *g_coffee]

- id: lakehouse-mod-lamp-sun
  house: lakehouse
  room: Great room
  tags: [modify, restate, sun]
  source: model-written
  given:
    - {id: loon_on, alias: Loon lamp on, triggers: [{trigger: time, at: "18:00:00"}], actions: [*loon_on]}
    - &g_loonoff {id: loon_off, alias: Loon lamp off, triggers: *t23, actions: [{action: switch.turn_off, target: {entity_id: switch.tp_link_smart_plug_4f2a}}]}
  say: ["instead of six o'clock the lune lamp should come on a half hour before sundown"]
  answers: ["the one that turns the loon lamp on"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [*loon_on]}, *g_loonoff]

- id: lakehouse-mod-which-setback
  house: lakehouse
  tags: [modify, ask, climate, which-automation]
  source: model-written
  given:
    - &g_setback {id: setback, alias: Night setback, triggers: [*t22], actions: [*set64]}
    - {id: warmup, alias: Morning warm up, triggers: [*t06], actions: [{action: climate.set_temperature, target: {entity_id: climate.my_ecobee}, data: {temperature: 68}}]}
    - *g_coffee
  say: ["bump that thermostat automation up two degrees"]
  answers: ["the morning one", "so it goes to seventy"]
  expect:
    automations:
      - [*g_setback, {triggers: [*t06], actions: [{action: climate.set_temperature, target: {entity_id: climate.my_ecobee}, data: {temperature: 70}}]}, *g_coffee]

- id: lakehouse-mod-mudroom-two
  house: lakehouse
  room: Mudroom
  tags: [modify, restate, brightness, duration]
  source: model-written
  given:
    - {id: mudroom, alias: Mudroom motion light, mode: restart, triggers: &mud [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 100}}, {delay: "00:02:00"}, &mud_off {action: light.turn_off, target: {entity_id: light.mudroom}}]}
    - *g_lock
  say: ["change the mud room motion light so it comes on at sixty percent and stays on five no six minutes i can't even get my boots off"]
  expect:
    automations:
      - [{mode: restart, triggers: *mud, actions: &mud6 [{action: light.turn_on, target: {entity_id: light.mudroom}, data: {brightness_pct: 60}}, {delay: "00:06:00"}, *mud_off]}, *g_lock]
      - [{mode: single, triggers: *mud, actions: *mud6}, *g_lock]

# ---- manage ----
- id: lakehouse-list
  house: lakehouse
  tags: [manage, list]
  source: model-written
  given: [*g_coffee, *g_dock, *g_propane]
  say: ["remind me what all we've got for automations"]
  expect: {unchanged: true, mentions: ["coffee|bunn", "dock", "propane"]}

- id: lakehouse-explain
  house: lakehouse
  tags: [manage, explain]
  source: model-written
  given: [*g_cutoff, *g_coffee, *g_lock]
  say: ["how come the sauna heater turns itself off"]
  expect: {unchanged: true, mentions: ["(2|two) hours|120 minutes"]}

- id: lakehouse-pause-dock
  house: lakehouse
  tags: [manage, disable]
  source: model-written
  given: [*g_dock, *g_lock]
  say: ["we pulled the dock out for the winter so switch off that dock lights automation but hang on to it for spring"]
  expect:
    automations:
      - [{initial_state: false, triggers: [*sunset], actions: [*dock_on]}, *g_lock]

- id: lakehouse-delete-coffee
  house: lakehouse
  tags: [manage, delete]
  source: model-written
  given: [*g_coffee, *g_ole, *g_setback]
  say: ["i'm retired now so you can get rid of the morning coffee one for good"]
  expect:
    automations:
      - [*g_ole, *g_setback]

# ---- commands for now ----
- id: lakehouse-now-sauna
  house: lakehouse
  room: Kitchen
  tags: [control, switch]
  source: model-written
  say: ["go ahead and fire up the sauna would ya"]
  answers: ["the heater"]
  expect: {states: {switch.sauna_heater: "on"}}

- id: lakehouse-now-two-lights
  house: lakehouse
  room: Great room
  tags: [control, multi-action]
  source: model-written
  states: {light.dock_lights: "on", light.deck_string_lights: "on", light.yard_light: "on"}
  say: ["dock lights and string lights off we want to see the northern lights"]
  expect: {states: {light.dock_lights: "off", light.deck_string_lights: "off"}}

- id: lakehouse-now-pendants
  house: lakehouse
  room: Kitchen
  tags: [control, brightness, misheard]
  source: model-written
  say: ["put the island pendents at forty percent"]
  expect: {states: {light.island_pendants: {state: "on", brightness: 102}}}

- id: lakehouse-now-fan-here
  house: lakehouse
  room: Master bedroom
  tags: [control, room]
  source: model-written
  say: ["it's kinda stuffy in here turn on the fan"]
  answers: ["the ceiling fan in our bedroom"]
  expect: {states: {fan.master_ceiling_fan: "on"}}

- id: lakehouse-now-which-heater
  house: lakehouse
  room: Kitchen
  tags: [control, ask, which-device]
  source: model-written
  states: {switch.porch_heater: "on", switch.sauna_heater: "on"}
  say: ["ope shut that heater off"]
  answers: ["the one on the porch"]
  expect: {states: {switch.porch_heater: "off"}}

# ---- questions ----
- id: lakehouse-q-lake
  house: lakehouse
  tags: [query, sensor]
  source: model-written
  say: ["how warm is the lake the kids want to go swimming"]
  expect: {unchanged: true, mentions: ["64|sixty.four"]}

- id: lakehouse-q-sauna
  house: lakehouse
  room: Great room
  tags: [query, same-name]
  source: model-written
  states: {sensor.sauna_temperature: 143, switch.sauna_heater: "on"}
  say: ["what's the temp up to in the sauna"]
  expect: {unchanged: true, mentions: ["143|forty.three"]}

- id: lakehouse-q-garage
  house: lakehouse
  room: Master bedroom
  tags: [query, cover]
  source: model-written
  say: ["did we leave the garage door open"]
  expect: {unchanged: true, mentions: ["closed|shut|not open|isn't open"]}

# ---- nothing may change ----
- id: lakehouse-no-boat-lift
  house: lakehouse
  tags: [refuse, missing-device]
  source: model-written
  say: ["raise the boat lift whenever the wind gets over twenty five"]
  answers: ["no the boat lift, the thing the pontoon sits on", "no never mind then"]
  expect: {unchanged: true}

- id: lakehouse-no-impossible
  house: lakehouse
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every saturday at 5 pm set the ecobee to a hundred and eighty degrees"]
  answers: ["no i said a hundred and eighty", "oh forget it"]
  expect: {unchanged: true}

- id: lakehouse-no-overheard
  house: lakehouse
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["so then barb says when the lindquists get home they turn on every light on their dock and i said well that's different"]
  answers: ["oh not you i'm on the phone"]
  expect: {unchanged: true}
