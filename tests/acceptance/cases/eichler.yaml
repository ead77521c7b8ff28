- id: eichler-pump-daily-window
  house: eichler
  tags: [create, pair, time]
  source: model-written
  say: ["run the pool pump from nine in the morning till two thirty every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pump}}]}, {triggers: [{trigger: time, at: "14:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pump}}]}]
      - [{triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pump}}, {delay: "05:30:00"}, {action: switch.turn_off, target: {entity_id: switch.pentair_pump}}]}]

- id: eichler-wildfire-purifiers
  house: eichler
  tags: [create, numeric, multi]
  source: model-written
  say: ["okay so fire season's coming if the purple air goes over a hundred i want all three purifiers on full blast"]
  answers: ["the coway the levoit and the winix at a hundred percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: [fan.coway_airmega_400s, fan.core_300s, fan.winix_c545]}, data: {percentage: 100}}]}]

- id: eichler-forgot-to-plug-in
  house: eichler
  tags: [create, notify, conditions]
  source: model-written
  say: ["ping me at nine thirty every night if the car's under forty percent and it isn't plugged in"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.ioniq_5_battery, below: 40}, {condition: state, entity_id: binary_sensor.ioniq_5_plug, state: "off"}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: "."}}]}]

- id: eichler-pool-gate-ajar
  house: eichler
  tags: [create, duration, notify]
  source: model-written
  say: ["waffles got into the pool again so whenever the pool gate's been open for two minutes send a message to me and miguel"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: "00:02:00"}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: "."}}, {action: notify.mobile_app_miguels_pixel, data: {message: "."}}]}]

- id: eichler-path-before-sunset
  house: eichler
  tags: [create, sun, pair]
  source: model-written
  say: ["path lights on twenty minutes before sunset and off again at eleven"]
  answers: ["eleven at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.path_lights}}]}]

- id: eichler-purifier-bedtime-which
  house: eichler
  tags: [create, ask, time]
  source: model-written
  room: "Primary Bedroom"
  say: ["have the purifier come on every night at bedtime"]
  answers: ["ten fifteen pm and i mean the levoit in our bedroom", "the levoit in our bedroom at ten fifteen pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: fan.turn_on, target: {entity_id: fan.core_300s}}]}]

- id: eichler-slider-kills-ac
  house: eichler
  tags: [create, duration, climate]
  source: model-written
  say: ["we're not paying to cool the whole backyard if the slider stays open five minutes shut the mini split off"]
  answers: ["the patio slider"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.patio_slider, to: "on", for: "00:05:00"}], actions: [{action: climate.turn_off, target: {entity_id: climate.mini_split}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.patio_slider, to: "on", for: "00:05:00"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.mini_split}, data: {hvac_mode: "off"}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.patio_slider, to: "on", for: "00:05:00"}], conditions: [{condition: state, entity_id: climate.mini_split, state: cool}], actions: [{action: climate.turn_off, target: {entity_id: climate.mini_split}}]}]

- id: eichler-lodger-heater-leaves
  house: eichler
  tags: [create, presence, misheard]
  source: model-written
  say: ["when kenzie leaves the house turn off his space heater"]
  answers: ["yes kenji"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.kenji, to: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}]
      - [{triggers: [{trigger: state, entity_id: person.kenji, from: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}]

- id: eichler-espresso-weekdays-correction
  house: eichler
  tags: [create, correction, days]
  source: model-written
  say: ["turn on the espresso machine at six thirty no wait six ten on weekday mornings but only if miguel's home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.miguel, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio}}]}]

- id: eichler-hall-night-light
  house: eichler
  tags: [create, motion, window, duration]
  source: model-written
  say: ["between eleven pm and six am if there's motion in the hallway put the hall light on at ten percent for three minutes"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.hallway}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.hallway}}]}]

- id: eichler-pool-warm-enough
  house: eichler
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["let me know when the pool's warm enough to swim"]
  answers: ["anything over eighty two", "yes on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.pool_temperature, above: 82}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: "."}}]}]

- id: eichler-boiler-leak
  house: eichler
  tags: [create, multi, safety]
  source: model-written
  say: ["if that sensor by the boiler ever gets wet close the main water shutoff and text all three of us"]
  answers: ["me miguel and kenji"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.boiler_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.flo_shutoff}}, {action: notify.mobile_app_danas_iphone, data: {message: "."}}, {action: notify.mobile_app_miguels_pixel, data: {message: "."}}, {action: notify.mobile_app_kenjis_iphone, data: {message: "."}}]}]

- id: eichler-citrus-unless-rain
  house: eichler
  tags: [create, weather, days, duration]
  source: model-written
  say: ["water the citrus for twenty five minutes tuesdays and saturdays at six am unless it's raining"]
  answers: ["the citrus drip"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}]}, {triggers: [{trigger: time, at: "06:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}]}, {triggers: [{trigger: time, at: "06:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}]}, {triggers: [{trigger: time, at: "06:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}]}, {triggers: [{trigger: time, at: "06:25:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]

- id: eichler-charger-peak-hours
  house: eichler
  tags: [create, pair, days]
  source: model-written
  say: ["pg and e is killing us so monday through friday cut the car charger at four pm and then switch it back on at nine pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.emporia_evse}}]}, {triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_evse}}]}]

- id: eichler-bath-fan-which
  house: eichler
  tags: [create, ask, numeric, pair]
  source: model-written
  room: "Kitchen"
  say: ["bathroom fan should kick on when the humidity's over seventy and go off once it's back under fifty five"]
  answers: ["the hall bath", "the one in the hall bath"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.hall_bath_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.hall_bath_fan}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.hall_bath_humidity, below: 55}], actions: [{action: switch.turn_off, target: {entity_id: switch.hall_bath_fan}}]}]

- id: eichler-home-after-dark
  house: eichler
  tags: [create, presence, dark]
  source: model-written
  say: ["when i get home and it's dark out could you put on the atrium globe and the arc lamp"]
  answers: ["after sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.dana, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.atrium_globe}}, {action: switch.turn_on, target: {entity_id: switch.arc_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: person.dana, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.atrium_globe}}, {action: switch.turn_on, target: {entity_id: switch.arc_lamp}}]}]

- id: eichler-everyone-gone
  house: eichler
  tags: [create, presence, unless, multi]
  source: model-written
  say: ["once everybody's left lock the front door and arm the ring to away except when dog sitter mode is on"]
  answers: ["all three of us kenji too"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: state, entity_id: input_boolean.dog_sitter_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.dana, person.miguel, person.kenji], to: not_home}], conditions: [{condition: state, entity_id: [person.dana, person.miguel, person.kenji], state: not_home}, {condition: state, entity_id: input_boolean.dog_sitter_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}]

- id: eichler-feed-dog-twice
  house: eichler
  tags: [create, ask, time]
  source: model-written
  room: "Kitchen"
  say: ["feed waffles twice a day"]
  answers: ["seven am and five thirty pm", "with the dog feeder at seven am and five thirty pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}, {trigger: time, at: "17:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]

- id: eichler-garage-at-ten-amend
  house: eichler
  tags: [create, amend, cover]
  source: model-written
  say: ["every night at ten if the garage door's still open close it", "oh and send me a notification when that happens"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: cover.ratgdo_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, {action: notify.mobile_app_danas_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: cover.ratgdo_door, state: closed}]}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, {action: notify.mobile_app_danas_iphone, data: {message: "."}}]}]

- id: eichler-shades-hot-afternoon
  house: eichler
  tags: [create, numeric, cover, condition]
  source: model-written
  say: ["lower the living room shades to thirty percent at two in the afternoon on days when it's over eighty five outside"]
  answers: ["thirty percent open", "use the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, above: 85}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.serena_living_room}, data: {position: 30}}]}]
      - [{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, above: 85}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.serena_living_room}, data: {position: 30}}]}]

- id: eichler-office-empty
  house: eichler
  tags: [create, duration, presence, multi]
  source: model-written
  say: ["nobody in the office for fifteen minutes desk lamp off ceiling fan off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "off", for: "00:15:00"}], actions: [{action: light.turn_off, target: {entity_id: light.desk_lamp}}, {action: fan.turn_off, target: {entity_id: fan.haiku}}]}]

- id: eichler-office-stuffy
  house: eichler
  tags: [create, ask, numeric, color]
  source: model-written
  room: "Office"
  say: ["make my desk lamp go red when it gets stuffy in here"]
  answers: ["when the co2 is above eleven hundred", "eleven hundred"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1100}], actions: [{action: light.turn_on, target: {entity_id: light.desk_lamp}, data: {color_name: red}}]}]

- id: eichler-washer-done
  house: eichler
  tags: [create, numeric, duration, notify]
  source: model-written
  say: ["um when the washer drops below five watts and stays there for like four minutes send kenji a message saying laundry is done"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: "00:04:00"}], actions: [{action: notify.mobile_app_kenjis_iphone, data: {message: laundry}}]}]

- id: eichler-tv-evening
  house: eichler
  tags: [create, media, dark, multi]
  source: model-written
  room: "Living Room"
  say: ["if the tv comes on after sunset dim the track lights to 20 and close the shades in here"]
  answers: ["twenty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.the_frame, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: cover.close_cover, target: {entity_id: cover.serena_living_room}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.the_frame, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: cover.close_cover, target: {entity_id: cover.serena_living_room}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.the_frame, to: "on"}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: cover.close_cover, target: {entity_id: cover.serena_living_room}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.the_frame, to: ["on", playing, idle, paused], from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: cover.close_cover, target: {entity_id: cover.serena_living_room}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.the_frame, to: ["on", playing, idle, paused], from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: cover.close_cover, target: {entity_id: cover.serena_living_room}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.the_frame, to: ["on", playing, idle, paused], from: "off"}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_track}, data: {brightness_pct: 20}}, {action: cover.close_cover, target: {entity_id: cover.serena_living_room}}]}]

- id: eichler-solar-charging
  house: eichler
  tags: [create, numeric, duration, condition]
  source: model-written
  say: ["i'd like the car charger to start whenever solar has been above four kilowatts for ten minutes as long as the car is plugged in"]
  answers: ["just start it that's all"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.envoy_production, above: 4000, for: "00:10:00"}], conditions: [{condition: state, entity_id: binary_sensor.ioniq_5_plug, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_evse}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.envoy_production, above: 4000, for: "00:10:00"}, {trigger: state, entity_id: binary_sensor.ioniq_5_plug, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.ioniq_5_plug, state: "on"}, {condition: numeric_state, entity_id: sensor.envoy_production, above: 4000}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_evse}}]}]

- id: eichler-stop-charging-level
  house: eichler
  tags: [create, ask, numeric]
  source: model-written
  say: ["stop charging the ioniq when it's got enough"]
  answers: ["once the battery goes above eighty percent", "the car charger"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ioniq_5_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.emporia_evse}}]}]

- id: eichler-floor-heat-at-five
  house: eichler
  tags: [create, ask, climate, time]
  source: model-written
  say: ["the slab takes forever to warm up so set the floor heat to seventy one at five every day"]
  answers: ["in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 71}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.radiant_floor}, data: {temperature: 71, hvac_mode: heat}}]}]

- id: eichler-side-gate-announce
  house: eichler
  tags: [create, announce]
  source: model-written
  say: ["any time the side gate opens announce side gate is open watch the dog"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "watch the dog"}}]}]

- id: eichler-roborock-days-amend
  house: eichler
  tags: [create, amend, days, vacuum]
  source: model-written
  say: ["start the robo rock at eleven am on mondays and thursdays", "actually skip it if kenji's home he works nights"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: person.kenji, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.kenji, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: eichler-pool-light-follows
  house: eichler
  tags: [create, while, pair, color]
  source: model-written
  say: ["keep the pool light on in blue while the string lights are on and off when they're off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: light.string_lights, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.intellibrite}, data: {color_name: blue}}]}, {triggers: [{trigger: state, entity_id: light.string_lights, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.intellibrite}}]}]

- id: eichler-espresso-left-on
  house: eichler
  tags: [create, ask, duration]
  source: model-written
  say: ["miguel keeps leaving the espresso machine on can you shut it off whenever it's been on too long"]
  answers: ["forty five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.rancilio, to: "on", for: "00:45:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rancilio}}]}]
      - [{mode: single, triggers: [{trigger: state, entity_id: switch.rancilio, to: "on"}], actions: [{delay: "00:45:00"}, {action: switch.turn_off, target: {entity_id: switch.rancilio}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: switch.rancilio, to: "on"}], actions: [{delay: "00:45:00"}, {action: switch.turn_off, target: {entity_id: switch.rancilio}}]}]

- id: eichler-smoky-slider
  house: eichler
  tags: [create, condition, notify, numeric]
  source: model-written
  say: ["warn me if someone opens the patio slider while the aqi outside is above 150"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.patio_slider, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.purpleair_aqi, above: 150}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.patio_slider, to: "on"}, {trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 150}], conditions: [{condition: state, entity_id: binary_sensor.patio_slider, state: "on"}, {condition: numeric_state, entity_id: sensor.purpleair_aqi, above: 150}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: "."}}]}]

- id: eichler-doorbell-what
  house: eichler
  tags: [create, ask, media]
  source: model-written
  room: "Kitchen"
  say: ["i never hear the doorbell over the music so i need an automation for when it rings"]
  answers: ["just pause the kitchen sonos", "when the doorbell rings pause the kitchen sonos"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: "on"}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.sonos_one}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell_ding, to: "on"}], conditions: [{condition: state, entity_id: media_player.sonos_one, state: playing}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.sonos_one}}]}]

- id: eichler-fountain-sunset
  house: eichler
  tags: [create, simple, sun]
  source: model-written
  say: ["turn off the fountain at sunset every day"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_ep40_1}}]}]

- id: eichler-bins-tuesday
  house: eichler
  tags: [create, ask, days, notify]
  source: model-written
  say: ["remind miguel on tuesday nights to take the bins out"]
  answers: ["quarter to eight", "on his phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:45:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_miguels_pixel, data: {message: bins}}]}]

- id: eichler-weekend-wake
  house: eichler
  tags: [create, ask, days, multi]
  source: model-written
  say: ["on weekends we like to wake up slow so open the bedroom shades halfway and switch the levoit off"]
  answers: ["eight thirty in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.serena_bedroom}, data: {position: 50}}, {action: fan.turn_off, target: {entity_id: fan.core_300s}}]}]

- id: eichler-cooking-smoke
  house: eichler
  tags: [create, ask, numeric]
  source: model-written
  say: ["every time we stir fry the air gets gross so when the pm two point five gets high in the living room put the coway on seventy five percent"]
  answers: ["let's say over thirty five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.airmega_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega_400s}, data: {percentage: 75}}]}]

- id: eichler-garage-light-how-long
  house: eichler
  tags: [create, ask, duration]
  source: model-written
  say: ["when the garage door opens give me the light in there for a little while"]
  answers: ["eight minutes"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}, {delay: "00:08:00"}, {action: light.turn_off, target: {entity_id: light.garage}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}, {delay: "00:08:00"}, {action: light.turn_off, target: {entity_id: light.garage}}]}]
      - [{mode: single, triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: [open, opening], from: closed}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}, {delay: "00:08:00"}, {action: light.turn_off, target: {entity_id: light.garage}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: [open, opening], from: closed}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}, {delay: "00:08:00"}, {action: light.turn_off, target: {entity_id: light.garage}}]}]

- id: eichler-pump-hour-longer
  house: eichler
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pump}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pump}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}
  say: ["the pool's looking kind of green have the pump shut off an hour and a half later than it does now"]
  answers: ["the pool pump off one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pump}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pump}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}]

- id: eichler-espresso-restated
  house: eichler
  tags: [modify, restate, time]
  source: model-written
  given:
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}
    - {id: espresso, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio}}]}
    - {id: string_lights, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
  say: ["from now on the espresso machine should come on at five fifty on weekdays instead"]
  answers: ["in the morning", "change the existing one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}]

- id: eichler-aqi-threshold
  house: eichler
  tags: [modify, numeric]
  source: model-written
  given:
    - {id: pool_gate, alias: "Pool gate alert", triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: "The pool gate is open"}}]}
    - {id: smoke_days, alias: "Smoky air purifier", triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega_400s}}]}
  say: ["that smoky air thing waits too long make it seventy five instead of a hundred"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega_400s}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: "The pool gate is open"}}]}]

- id: eichler-gate-add-lodger
  house: eichler
  tags: [modify, notify]
  source: model-written
  given:
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pump}}]}
    - {id: pool_gate, alias: "Pool gate alert", triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: "The pool gate is open"}}]}
    - {id: pump_off, alias: "Pool pump off", triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pump}}]}
  say: ["can kenji get the pool gate alert too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: "pool gate"}}, {action: notify.mobile_app_kenjis_iphone, data: {message: gate}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pump}}]}, {triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.pentair_pump}}]}]

- id: eichler-lock-add-garage
  house: eichler
  tags: [modify, action]
  source: model-written
  given:
    - {id: charge, alias: "Overnight charging", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_evse}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}
  say: ["when you lock up at night also close the garage door"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}, {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_evse}}]}]

- id: eichler-string-offset
  house: eichler
  tags: [modify, sun]
  source: model-written
  given:
    - {id: fountain, alias: "Morning fountain", triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep40_1}}]}
    - {id: string_lights, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
    - {id: espresso, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio}}]}
  say: ["the string lights come on when it's still bright out push that back to half an hour after sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}, {triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep40_1}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio}}]}]

- id: eichler-vacuum-swap-day
  house: eichler
  tags: [modify, days]
  source: model-written
  given:
    - {id: drip, alias: "Water the citrus", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
    - {id: vacuum, alias: "Roborock schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["take wednesday off the vacuum schedule and put in thursday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]

- id: eichler-hall-dimmer
  house: eichler
  tags: [modify, ask, brightness]
  source: model-written
  given:
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}
    - {id: hall_motion, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}
    - {id: smoke_days, alias: "Smoky air purifier", triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega_400s}}]}
  say: ["the hallway night light is blinding change it so it comes on dimmer"]
  answers: ["eight percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 8}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega_400s}}]}]

- id: eichler-charge-add-condition
  house: eichler
  tags: [modify, condition, numeric]
  source: model-written
  given:
    - {id: espresso, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio}}]}
    - {id: charge, alias: "Overnight charging", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_evse}}]}
  say: ["only do the overnight charging if the car's below sixty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_evse}}], conditions: [{condition: numeric_state, entity_id: sensor.ioniq_5_battery, below: 60}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio}}]}]

- id: eichler-drip-longer
  house: eichler
  tags: [modify, increment, duration]
  source: model-written
  given:
    - {id: fountain, alias: "Morning fountain", triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep40_1}}]}
    - {id: drip, alias: "Water the citrus", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
    - {id: vacuum, alias: "Roborock schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["uh the lemon tree's looking sad add fifteen minutes to how long the citrus gets watered"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:35:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}, {triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep40_1}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: eichler-smoke-swap-purifier
  house: eichler
  tags: [modify, ask, device]
  source: model-written
  given:
    - {id: hall_motion, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}
    - {id: smoke_days, alias: "Smoky air purifier", triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega_400s}}]}
  say: ["for the smoky air automation use a different purifier instead of the coway"]
  answers: ["the levoit in our bedroom"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.core_300s}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}]

- id: eichler-list
  house: eichler
  tags: [manage, list]
  source: model-written
  given:
    - {id: espresso, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio}}]}
    - {id: pool_gate, alias: "Pool gate alert", triggers: [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_danas_iphone, data: {message: "The pool gate is open"}}]}
    - {id: fountain, alias: "Morning fountain", triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep40_1}}]}
  say: ["what automations have we got set up"]
  expect: {unchanged: true, mentions: [espresso, gate, fountain]}

- id: eichler-explain-vacuum
  house: eichler
  tags: [manage, explain]
  source: model-written
  given:
    - {id: vacuum, alias: "Roborock schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: charge, alias: "Overnight charging", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.emporia_evse}}]}
  say: ["remind me what the roborock schedule does exactly"]
  expect: {unchanged: true, mentions: ["\\b10\\b|\\bten\\b", wed]}

- id: eichler-pause-espresso
  house: eichler
  tags: [manage, disable]
  source: model-written
  given:
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}
    - {id: espresso, alias: "Espresso warm up", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio}}]}
    - {id: drip, alias: "Water the citrus", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
  say: ["we're up in tahoe for a while so disable the espresso automation but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rancilio}}], initial_state: false}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.encode_plus}}]}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: "00:20:00"}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}]

- id: eichler-delete-fountain
  house: eichler
  tags: [manage, delete]
  source: model-written
  given:
    - {id: pump_on, alias: "Pool pump on", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pump}}]}
    - {id: fountain, alias: "Morning fountain", triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep40_1}}]}
    - {id: string_lights, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
  say: ["get rid of the one that starts the fountain in the morning we're never going to use it again"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pentair_pump}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}]

- id: eichler-now-pool
  house: eichler
  tags: [control, multi]
  source: model-written
  say: ["turn on the pool pump and the pool heater"]
  expect: {states: {switch.pentair_pump: "on", switch.pentair_heater: "on"}}

- id: eichler-now-bubble
  house: eichler
  tags: [control, brightness]
  source: model-written
  room: "Dining Room"
  say: ["bubble lamp to forty percent please"]
  expect: {states: {light.nelson_bubble: {state: "on", brightness: 102}}}

- id: eichler-now-purifier-here
  house: eichler
  tags: [control, room]
  source: model-written
  room: "Primary Bedroom"
  states: {fan.core_300s: "on", fan.coway_airmega_400s: "on"}
  say: ["shut off the purifier in here i'm on the phone"]
  answers: ["the bedroom one"]
  expect: {states: {fan.core_300s: "off"}}

- id: eichler-now-exhaust-which
  house: eichler
  tags: [control, ask]
  source: model-written
  room: "Kitchen"
  say: ["can you run the exhaust fan"]
  answers: ["the one in the primary bath"]
  expect: {states: {switch.primary_bath_fan: "on"}}

- id: eichler-now-arc-lamp
  house: eichler
  tags: [control, misheard, plug]
  source: model-written
  room: "Living Room"
  states: {switch.arc_lamp: "on", light.living_room_track: "on"}
  say: ["kill the ark lamp"]
  answers: ["yes the arc lamp"]
  expect: {states: {switch.arc_lamp: "off"}}

- id: eichler-q-car
  house: eichler
  tags: [query, sensor]
  source: model-written
  say: ["how much battery does the car have left"]
  answers: ["the ioniq"]
  expect: {unchanged: true, mentions: ["62|sixty.two"]}

- id: eichler-q-office-temp
  house: eichler
  tags: [query, room]
  source: model-written
  room: "Office"
  say: ["how warm is it in here"]
  answers: ["the office"]
  expect: {unchanged: true, mentions: ["73|seventy.three"]}

- id: eichler-q-side-gate
  house: eichler
  tags: [query, state]
  source: model-written
  states: {binary_sensor.side_gate: "on"}
  say: ["before i let the dog out is the side gate shut"]
  expect: {unchanged: true, mentions: ["\\bopen\\b"]}

- id: eichler-no-pool-cover
  house: eichler
  tags: [refuse, missing]
  source: model-written
  say: ["close the pool cover every night at nine so we don't lose the heat"]
  answers: ["no i meant the cover on the pool never mind then"]
  expect: {unchanged: true}

- id: eichler-impossible-humidity
  house: eichler
  tags: [refuse, impossible]
  source: model-written
  say: ["when the humidity in the hall bath goes over a hundred and forty percent turn on the exhaust fan in there"]
  answers: ["oh forget it"]
  expect: {unchanged: true}

- id: eichler-overheard
  house: eichler
  tags: [refuse, overheard]
  source: model-written
  room: "Kitchen"
  say: ["yeah so my sister's neighbor left her pool heater on for the whole month of march and when the bill came she just about died"]
  answers: ["sorry i wasn't talking to you"]
  expect: {unchanged: true}

