- id: newbuild-coach-dusk-dawn
  house: newbuild
  tags: [create, sun, pair]
  source: model-written
  say: ["have the coach lights come on fifteen minutes before sunset and go back off at sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}]}, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, target: {entity_id: light.coach_lights}}]}]

- id: newbuild-garage-left-open
  house: newbuild
  tags: [create, ask, duration, cover]
  source: model-written
  say: ["so the kids keep leaving the garage up if it's been open twenty minutes just go ahead and shut it"]
  answers: ["both of them just whichever one got left open", both]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.double_garage_door, to: open, for: {minutes: 20}}], actions: [{action: cover.close_cover, target: {entity_id: cover.double_garage_door}}]}, {triggers: [{trigger: state, entity_id: cover.third_bay_door, to: open, for: {minutes: 20}}], actions: [{action: cover.close_cover, target: {entity_id: cover.third_bay_door}}]}]

- id: newbuild-thermostat-bedtime
  house: newbuild
  room: "Primary Bedroom"
  tags: [create, ask, climate, time]
  source: model-written
  say: ["drop the thermostat to sixty nine at bedtime"]
  answers: ["the downstairs one at nine thirty at night", "downstairs at nine thirty pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 69}}]}]
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 69, hvac_mode: cool}}]}]

- id: newbuild-pantry-door
  house: newbuild
  room: Kitchen
  tags: [create, pair, pronoun]
  source: model-written
  say: ["pantry door opens light comes on and when you shut it it goes off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.pantry}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.pantry}}]}]

- id: newbuild-xbox-school-nights
  house: newbuild
  tags: [create, weekday, multi-action]
  source: model-written
  say: ["sunday through thursday at nine pm kill the x box and the game room tv i'm tired of being the bad guy"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}, {action: media_player.turn_off, target: {entity_id: media_player.tcl_roku_tv}}]}]

- id: newbuild-attic-leak
  house: newbuild
  tags: [create, valve, notify, multi-action]
  source: model-written
  say: ["our neighbors ceiling just fell in so if that water heater sensor in the attic ever gets wet i want the main water shut off and a text to me and kristen"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.water_heater_pan, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, {action: notify.mobile_app_dereks_iphone, data: {message: "."}}, {action: notify.mobile_app_kristens_iphone, data: {message: "."}}]}]

- id: newbuild-foundation-drip
  house: newbuild
  tags: [create, ask, duration, weekday]
  source: model-written
  say: ["run the foundation drip for a little while mondays and fridays at five in the morning"]
  answers: ["twenty five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_foundation_drip}}, {delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.rachio_foundation_drip}}], mode: single}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_foundation_drip}}, {delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.rachio_foundation_drip}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_foundation_drip}}]}, {triggers: [{trigger: time, at: "05:25:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_foundation_drip}}]}]

- id: newbuild-sprinklers-rain
  house: newbuild
  tags: [create, weather, condition]
  source: model-written
  say: ["if it starts raining while the front sprinklers are going cut them off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: switch.rachio_front_lawn, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: switch.rachio_front_lawn, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}], conditions: [{condition: state, entity_id: switch.rachio_front_lawn, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: switch.rachio_front_lawn, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], conditions: [{condition: state, entity_id: switch.rachio_front_lawn, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}]

- id: newbuild-deep-freeze
  house: newbuild
  room: Garage
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["i've got half a cow in the deep freeze ping my phone if it gets too warm in there"]
  answers: ["oh anything over fifteen degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.deep_freeze_temperature, above: 15}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: "."}}]}]

- id: newbuild-colton-late
  house: newbuild
  tags: [create, presence, time, notify]
  source: model-written
  say: ["text kristen when colton gets home but only if it's between ten at night and four in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.colton, to: home}], conditions: [{condition: time, after: "22:00:00", before: "04:00:00"}], actions: [{action: notify.mobile_app_kristens_iphone, data: {message: "."}}]}]

- id: newbuild-game-room-empty
  house: newbuild
  room: "Game Room"
  tags: [create, motion, duration, unless]
  source: model-written
  say: ["when there hasn't been any motion in here for half an hour shut off the lights and the fan unless guest mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.game_room_motion, to: "off", for: {minutes: 30}}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.game_room}}, {action: fan.turn_off, target: {entity_id: fan.game_room_fan}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.game_room_motion, to: "off", for: {minutes: 30}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "on"}]}], actions: [{action: light.turn_off, target: {entity_id: light.game_room}}, {action: fan.turn_off, target: {entity_id: fan.game_room_fan}}]}]

- id: newbuild-shades-hot-afternoon
  house: newbuild
  tags: [create, cover, numeric, condition]
  source: model-written
  say: ["every day at three thirty in the afternoon check if it's over ninety outside and if it is close the living room shades"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "15:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 90}], actions: [{action: cover.close_cover, target: {entity_id: cover.family_room_shades}}]}]

- id: newbuild-everyone-gone
  house: newbuild
  room: Entry
  tags: [create, presence, multi-action, alarm]
  source: model-written
  say: ["once the last one of us leaves lock the front door arm the alarm away and put both thermostats on seventy eight"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.iq_panel}}, {action: climate.set_temperature, target: {entity_id: [climate.upstairs, climate.downstairs]}, data: {temperature: 78}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.iq_panel}}, {action: climate.set_temperature, target: {entity_id: [climate.upstairs, climate.downstairs]}, data: {temperature: 78, hvac_mode: cool}}]}]

- id: newbuild-flat-iron
  house: newbuild
  room: "Primary Bath"
  tags: [create, ask, duration]
  source: model-written
  say: ["don't ever let my flat iron stay on too long"]
  answers: ["thirty minutes tops"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.flat_iron_plug, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.flat_iron_plug}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.flat_iron_plug, to: "on"}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.flat_iron_plug}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.flat_iron_plug, to: "on"}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.flat_iron_plug}}], mode: restart}]

- id: newbuild-shower-humidity
  house: newbuild
  tags: [create, numeric, pair]
  source: model-written
  say: ["kick on the exhaust fan when the master bath humidity goes over 70 and then off again once it's back under 55"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.primary_bath_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.primary_bath_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.primary_bath_humidity, below: 55}], actions: [{action: switch.turn_off, target: {entity_id: switch.primary_bath_exhaust}}]}]

- id: newbuild-wyatt-wanders
  house: newbuild
  tags: [create, time, brightness, duration]
  source: model-written
  say: ["wyatt's been sleepwalking so if his door opens between eleven pm and five am put the stair lights on at twenty percent for ten minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.wyatts_door, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stair_lights}, data: {brightness_pct: 20}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.stair_lights}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.wyatts_door, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stair_lights}, data: {brightness_pct: 20}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.stair_lights}}], mode: restart}]

- id: newbuild-bus-announcement
  house: newbuild
  room: Kitchen
  tags: [create, announce, weekday, self-correction]
  source: model-written
  say: ["on weekday mornings at seven ten no wait seven oh five announce shoes on the bus is coming"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:05:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: bus}}]}]

- id: newbuild-washer-done
  house: newbuild
  tags: [create, enum, notify]
  source: model-written
  say: ["send kristen a notification when the washer's finished"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.lg_washer_status, to: finished}], actions: [{action: notify.mobile_app_kristens_iphone, data: {message: "."}}]}]

- id: newbuild-driveway-dark
  house: newbuild
  tags: [create, motion, dark, duration, misheard]
  source: model-written
  say: ["light up the couch lights out front for five minutes any time there's motion on the driveway after dark"]
  answers: ["the coach lights"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.coach_lights}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.coach_lights}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.coach_lights}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.coach_lights}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.coach_lights}}], mode: restart}]

- id: newbuild-projector-sconces
  house: newbuild
  room: "Media Room"
  tags: [create, media, amend]
  source: model-written
  say: ["when the projector comes on dim the sconces to twenty percent", "actually make that ten"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.epson_projector, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.media_room_sconces}, data: {brightness_pct: 10}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.epson_projector, to: "on", from: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.media_room_sconces}, data: {brightness_pct: 10}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.epson_projector, from: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.media_room_sconces}, data: {brightness_pct: 10}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.epson_projector, from: "off", not_to: [unavailable, unknown]}], actions: [{action: light.turn_on, target: {entity_id: light.media_room_sconces}, data: {brightness_pct: 10}}]}]

- id: newbuild-freeze-warning
  house: newbuild
  tags: [create, numeric, notify, message]
  source: model-written
  say: ["if it gets below thirty two outside send me a message that says drip the faucets"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, below: 32}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: "drip the faucets"}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 32}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: "drip the faucets"}}]}]

- id: newbuild-back-door-ac
  house: newbuild
  room: Kitchen
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["we are not air conditioning all of texas if the back door's standing open a while say close the door over the speaker"]
  answers: ["let's say three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 3}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "close the door"}}]}]

- id: newbuild-dusty-weekdays
  house: newbuild
  tags: [create, ask, vacuum, weekday]
  source: model-written
  say: ["send dusty out on tuesdays and thursdays"]
  answers: ["quarter to ten in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:45:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]

- id: newbuild-fan-when-hot
  house: newbuild
  room: Kitchen
  tags: [create, ask, numeric, fan]
  source: model-written
  say: ["um can you make the fan up in the game room turn itself on when it gets hot up there"]
  answers: ["like above seventy nine", "the game room temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.game_room_temperature, above: 79}], actions: [{action: fan.turn_on, target: {entity_id: fan.game_room_fan}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: climate.upstairs, attribute: current_temperature, above: 79}], actions: [{action: fan.turn_on, target: {entity_id: fan.game_room_fan}}]}]

- id: newbuild-golf-cart-free-nights
  house: newbuild
  room: Garage
  tags: [create, pair, time]
  source: model-written
  say: ["our electric is free from nine at night till six in the morning so turn the golf cart charger on and off at those times"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.golf_cart_charger}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.golf_cart_charger}}]}]

- id: newbuild-lockup
  house: newbuild
  tags: [create, time, amend, multi-action]
  source: model-written
  say: ["every night at ten thirty lock the front door and close both garage doors", "oh and turn off the patio string lights too"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}, {action: cover.close_cover, target: {entity_id: [cover.double_garage_door, cover.third_bay_door]}}, {action: light.turn_off, target: {entity_id: light.patio_string_lights}}]}]

- id: newbuild-kristen-home-dark
  house: newbuild
  tags: [create, presence, dark, misheard]
  source: model-written
  say: ["whenever christian pulls in and it's already dark i'd like the porch light and the foyer chandelier on for her"]
  answers: ["kristen my wife"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.kristen, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.front_porch, light.foyer_chandelier]}}]}]
      - [{triggers: [{trigger: state, entity_id: person.kristen, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.front_porch, light.foyer_chandelier]}}]}]

- id: newbuild-gate-dog
  house: newbuild
  tags: [create, notify]
  source: model-written
  say: ["alert my phone any time the side gate opens"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: "."}}]}]

- id: newbuild-doorbell-lamp
  house: newbuild
  tags: [create, ask, color, condition]
  source: model-written
  say: ["colton never hears the doorbell with that headset on so when it rings and he's home make his led strip change color"]
  answers: [red, "colton's led strip red and it can just stay that way"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_ding, to: "on"}], conditions: [{condition: state, entity_id: person.colton, state: home}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: red}}]}]

- id: newbuild-study-while
  house: newbuild
  tags: [create, while, occupancy]
  source: model-written
  say: ["keep the office light on while somebody's in there and off when they're not"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.study_fp2, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.study}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.study_fp2, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.study}}]}]

- id: newbuild-smoke
  house: newbuild
  tags: [create, multi-action, safety]
  source: model-written
  say: ["if the smoke detectors go off both thermostats need to shut off and unlock the front door and turn on the stair lights"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke_detectors, to: "on"}], actions: [{action: climate.turn_off, target: {entity_id: [climate.upstairs, climate.downstairs]}}, {action: lock.unlock, target: {entity_id: lock.kwikset_smartcode_888}}, {action: light.turn_on, target: {entity_id: light.stair_lights}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke_detectors, to: "on"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: [climate.upstairs, climate.downstairs]}, data: {hvac_mode: "off"}}, {action: lock.unlock, target: {entity_id: lock.kwikset_smartcode_888}}, {action: light.turn_on, target: {entity_id: light.stair_lights}}]}]

- id: newbuild-avery-wake
  house: newbuild
  tags: [create, ask, brightness, weekday]
  source: model-written
  say: ["hey so can you like turn avery's lamp on all the way on school days so she actually gets up"]
  answers: ["six twenty am monday through friday", "monday through friday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.averys_lamp}, data: {brightness_pct: 100}}]}]

- id: newbuild-wind-umbrella
  house: newbuild
  room: Backyard
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["text me to put the umbrella down when it gets real windy"]
  answers: ["over twenty five miles an hour"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind_speed, above: 25}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: umbrella}}]}]

- id: newbuild-garage-motion-away
  house: newbuild
  tags: [create, motion, presence, notify]
  source: model-written
  say: ["motion in the garage when nobody's home should go to my phone and turn the garage lights on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: "."}}, {action: light.turn_on, target: {entity_id: light.garage}}]}]

- id: newbuild-weekend-patio
  house: newbuild
  tags: [create, sun, weekday, condition, weather]
  source: model-written
  say: ["fridays and saturdays put the string lights on at sunset except if it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: light.turn_on, target: {entity_id: light.patio_string_lights}}]}]
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: light.turn_on, target: {entity_id: light.patio_string_lights}}]}]
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}]}], actions: [{action: light.turn_on, target: {entity_id: light.patio_string_lights}}]}]
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: light.turn_on, target: {entity_id: light.patio_string_lights}}]}]
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: light.turn_on, target: {entity_id: light.patio_string_lights}}]}]

- id: newbuild-ceiling-fan-night
  house: newbuild
  room: Kitchen
  tags: [create, ask, fan, speed]
  source: model-written
  say: ["set the ceiling fan to fifty percent every day at eight"]
  answers: ["the one in avery's room eight in the evening", "eight in the evening"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: fan.set_percentage, target: {entity_id: fan.averys_fan}, data: {percentage: 50}}]}]

- id: newbuild-lamp-when-door
  house: newbuild
  room: "Family Room"
  tags: [create, ask, trigger, plug]
  source: model-written
  say: ["i want the sofa lamp to come on by itself"]
  answers: ["about half an hour before the sun goes down"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_ep10_4f2a}}]}]

- id: newbuild-trash-night
  house: newbuild
  tags: [create, weekday, announce, presence]
  source: model-written
  say: ["wednesdays at seven pm as long as colton is home send his phone a message saying take the trash cans out"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}, {condition: state, entity_id: person.colton, state: home}], actions: [{action: notify.mobile_app_coltons_pixel, data: {message: trash}}]}]

- id: newbuild-xbox-later
  house: newbuild
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: night_lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}]}
  say: ["push the xbox curfew back forty five minutes later they've earned it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}]}]

- id: newbuild-upstairs-cooler
  house: newbuild
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: downstairs_night, alias: "Downstairs cool down", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 70}}]}
    - {id: upstairs_night, alias: "Upstairs cool down", triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs}, data: {temperature: 72}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
  say: ["the kids say they're hot at night make that upstairs cool down two degrees colder"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 70}}]}, {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs}, data: {temperature: 70}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]

- id: newbuild-lockup-add
  house: newbuild
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: night_lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}]}
    - {id: third_bay_alert, alias: "Third bay left open", triggers: [{trigger: state, entity_id: cover.third_bay_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: "The third bay is still open"}}]}
  say: ["add closing the big garage door to the night lockup"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}, {action: cover.close_cover, target: {entity_id: cover.double_garage_door}}]}, {triggers: [{trigger: state, entity_id: cover.third_bay_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: "The third bay is still open"}}]}]

- id: newbuild-watering-days
  house: newbuild
  tags: [modify, restate, weekday]
  source: model-written
  given:
    - {id: water_front, alias: "Water the front lawn", triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_front_lawn}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
  say: ["the city changed our watering days so the front lawn needs to be thursday and sunday now instead"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [thu, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_front_lawn}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]

- id: newbuild-bay-alert-kristen
  house: newbuild
  tags: [modify, notify, recipient]
  source: model-written
  given:
    - {id: third_bay_alert, alias: "Third bay left open", triggers: [{trigger: state, entity_id: cover.third_bay_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: "The third bay is still open"}}]}
    - {id: night_lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}]}
    - {id: game_fan, alias: "Game room fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.game_room_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.game_room_fan}}]}
  say: ["that text i get about the third bay being open have it go to kristen as well"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.third_bay_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: "third bay"}}, {action: notify.mobile_app_kristens_iphone, data: {message: "third bay"}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.game_room_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.game_room_fan}}]}]

- id: newbuild-fan-threshold
  house: newbuild
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: game_fan, alias: "Game room fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.game_room_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.game_room_fan}}]}
    - {id: upstairs_night, alias: "Upstairs cool down", triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs}, data: {temperature: 72}}]}
  say: ["game room fan should come on at seventy eight degrees not eighty"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.game_room_temperature, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.game_room_fan}}]}, {triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs}, data: {temperature: 72}}]}]

- id: newbuild-floods-dark
  house: newbuild
  tags: [modify, add-condition, dark]
  source: model-written
  given:
    - {id: floods_door, alias: "Floodlights with back door", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.back_floods}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
  say: ["the floodlights are coming on in broad daylight every time we let the dog out fix it so that only happens when it's dark"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.back_floods}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.back_floods}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}]

- id: newbuild-morning-remove
  house: newbuild
  room: Kitchen
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: kitchen_morning, alias: "Kitchen morning lights", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.island_pendants}, data: {brightness_pct: 60}}, {action: light.turn_on, target: {entity_id: light.under_cabinet}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
  say: ["take the pendants out of the morning kitchen thing i just want the under cabinet ones"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.under_cabinet}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]

- id: newbuild-cool-down-which
  house: newbuild
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: upstairs_night, alias: "Upstairs cool down", triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs}, data: {temperature: 72}}]}
    - {id: downstairs_night, alias: "Downstairs cool down", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 70}}]}
    - {id: night_lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}]}
  say: ["move the cool down to nine pm"]
  answers: ["the downstairs one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs}, data: {temperature: 72}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 70}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}]}]

- id: newbuild-porch-earlier
  house: newbuild
  tags: [modify, ask, sun]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: kitchen_morning, alias: "Kitchen morning lights", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.island_pendants}, data: {brightness_pct: 60}}, {action: light.turn_on, target: {entity_id: light.under_cabinet}}]}
  say: ["the porch light's coming on too late can you make it earlier"]
  answers: ["twenty minutes before sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.island_pendants}, data: {brightness_pct: 60}}, {action: light.turn_on, target: {entity_id: light.under_cabinet}}]}]

- id: newbuild-vacuum-restate
  house: newbuild
  tags: [modify, restate, amend]
  source: model-written
  given:
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
    - {id: water_front, alias: "Water the front lawn", triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_front_lawn}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}
  say: ["from now on start the vacuum at one in the afternoon instead of ten", "and skip fridays"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}, {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_front_lawn}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}]

- id: newbuild-list
  house: newbuild
  tags: [manage, list]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
  say: ["what all automations have we got set up"]
  expect:
    mentions: [porch, xbox, vacuum|roborock|dusty]
    unchanged: true

- id: newbuild-explain
  house: newbuild
  tags: [manage, explain]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: night_lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}]}
  say: ["what time does the xbox get shut off at night"]
  expect:
    mentions: ["\\b9\\b|nine|21:00"]
    unchanged: true

- id: newbuild-pause-lawn
  house: newbuild
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: water_front, alias: "Water the front lawn", triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_front_lawn}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}
  say: ["we just put down weed killer so disable the lawn watering automation for now don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_front_lawn}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q7}}]}]

- id: newbuild-delete-bay
  house: newbuild
  tags: [manage, delete]
  source: model-written
  given:
    - {id: night_lockup, alias: "Night lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}]}
    - {id: third_bay_alert, alias: "Third bay left open", triggers: [{trigger: state, entity_id: cover.third_bay_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_dereks_iphone, data: {message: "The third bay is still open"}}]}
    - {id: game_fan, alias: "Game room fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.game_room_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.game_room_fan}}]}
  say: ["get rid of the one that bugs me about the third bay for good"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.kwikset_smartcode_888}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.game_room_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.game_room_fan}}]}]

- id: newbuild-now-upstairs
  house: newbuild
  room: Kitchen
  tags: [control, climate]
  source: model-written
  say: ["bump the upstairs down to seventy two"]
  answers: ["the upstairs thermostat"]
  expect:
    states: {climate.upstairs: {state: cool, temperature: 72}}

- id: newbuild-now-garage
  house: newbuild
  room: Kitchen
  tags: [control, ask, cover]
  source: model-written
  say: ["open the garage"]
  answers: ["the single one"]
  expect:
    states: {cover.third_bay_door: open}

- id: newbuild-now-here
  house: newbuild
  room: "Game Room"
  tags: [control, multi-action]
  source: model-written
  states: {light.game_room: "on", fan.game_room_fan: "on", fan.family_room_fan: "on", light.kitchen_cans: "on"}
  say: ["y'all left everything on turn off the lights and the fan in here"]
  expect:
    states: {light.game_room: "off", fan.game_room_fan: "off"}

- id: newbuild-now-pendants
  house: newbuild
  tags: [control, brightness]
  source: model-written
  say: ["island pendants to forty percent please"]
  expect:
    states: {light.island_pendants: {state: "on", brightness: 102}}

- id: newbuild-now-lamp
  house: newbuild
  room: "Family Room"
  tags: [control, plug]
  source: model-written
  say: ["cut the lamp on would you"]
  answers: ["the sofa lamp"]
  expect:
    states: {switch.kasa_ep10_4f2a: "on"}

- id: newbuild-q-wyatt-temp
  house: newbuild
  tags: [query, sensor]
  source: model-written
  say: ["how warm is it in wyatt's room right now"]
  expect:
    mentions: [73|seventy.three]
    unchanged: true

- id: newbuild-q-garage
  house: newbuild
  tags: [query, cover]
  source: model-written
  states: {cover.third_bay_door: open}
  say: ["did we leave either of the garage doors open"]
  expect:
    mentions: ["third bay|single", open]
    unchanged: true

- id: newbuild-q-humidity
  house: newbuild
  tags: [query, sensor]
  source: model-written
  say: ["what's the humidity in the master bath"]
  expect:
    mentions: [48|forty.eight]
    unchanged: true

- id: newbuild-no-pool
  house: newbuild
  tags: [refuse, missing-device]
  source: model-written
  say: ["start the pool pump every morning at eight"]
  answers: ["no i meant the pool pump never mind"]
  expect:
    unchanged: true

- id: newbuild-impossible-temp
  house: newbuild
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every night at ten set the upstairs thermostat to seven hundred degrees"]
  answers: ["oh forget it"]
  expect:
    unchanged: true

- id: newbuild-overheard
  house: newbuild
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["yeah no mom he said when the builder comes out thursday they'd look at the garage door and the grout"]
  answers: ["i wasn't talking to you"]
  expect:
    unchanged: true

