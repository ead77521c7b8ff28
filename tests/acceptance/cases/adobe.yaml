- id: adobe-ramp-before-sunset
  house: adobe
  room: "Living room"
  tags: [create, sun, pair]
  source: model-written
  say: ["i'd like the ramp lights to come on twenty minutes before sunset and go off again at ten thirty"]
  answers: ["ten thirty at night"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.ramp}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.ramp}}]}

- id: adobe-help-cord
  house: adobe
  room: Casita
  tags: [create, multi-action, notify]
  source: model-written
  say: ["if the help cord in the bathroom ever gets pulled text neil mom needs help and turn the casita light on and unlock the front door"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.help_cord, to: "on"}], actions: [{action: notify.mobile_app_neils_pixel, data: {message: "needs help"}}, {action: light.turn_on, target: {entity_id: light.casita}}, {action: lock.unlock, target: {entity_id: lock.schlage_encode}}]}

- id: adobe-out-of-bed-at-night
  house: adobe
  room: Bedroom
  tags: [create, time-window, brightness]
  source: model-written
  say: ["when i get out of bed between eleven at night and five in the morning put the hall light and the bathroom light on at twenty percent so i can see to steer"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.withings_in_bed, to: "off"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: [light.hallway, light.bathroom]}, data: {brightness_pct: 20}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.withings_in_bed, from: "on", to: "off"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: [light.hallway, light.bathroom]}, data: {brightness_pct: 20}}]}

- id: adobe-long-in-bathroom
  house: adobe
  room: Kitchen
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["send neil a text if someone's been in the bathroom for an awfully long time"]
  answers: ["oh let's say forty minutes", "the bathroom presence sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "on", for: {minutes: 40}}], actions: [{action: notify.mobile_app_neils_pixel, data: {message: "."}}]}

- id: adobe-charger-not-on
  house: adobe
  room: Bedroom
  tags: [create, time, condition, announce]
  source: model-written
  say: ["i keep forgetting to charge my chair so at nine forty five every night if the charger is still off say plug in your chair over the speaker"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:45:00"}], conditions: [{condition: state, entity_id: switch.chair_charger, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "plug in your chair"}}]}

- id: adobe-charger-done
  house: adobe
  room: Bedroom
  tags: [create, numeric, duration]
  source: model-written
  say: ["cut the power to the wheelchair charger once it's been drawing less than 8 watts for fifteen minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.chair_charger_power, below: 8, for: {minutes: 15}}], actions: [{action: switch.turn_off, target: {entity_id: switch.chair_charger}}]}

- id: adobe-west-shade-afternoon
  house: adobe
  room: "Living room"
  tags: [create, numeric, condition, position]
  source: model-written
  say: ["that afternoon sun is just brutal so at two thirty if it's over ninety five outside bring the west shade down to a quarter open"]
  answers: ["two thirty in the afternoon"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "14:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 95}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.serena_west}, data: {position: 25}}]}

- id: adobe-awning-wind
  house: adobe
  room: Courtyard
  tags: [create, ask, numeric]
  source: model-written
  say: ["close the awning whenever it gets really windy"]
  answers: ["anything over twenty two miles an hour"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_wind, above: 22}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}

- id: adobe-citrus-unless-rain
  house: adobe
  room: Courtyard
  tags: [create, weekdays, duration, weather]
  source: model-written
  say: ["run the citrus drip for forty five minutes tuesdays and saturdays at five a m unless it's raining"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.ktus, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 45}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.ktus, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 45}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.ktus, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 45}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.ktus, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 45}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.ktus, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 45}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.ktus, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}]}
        - {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.ktus, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}]}
        - {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
      - - {triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.ktus, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}]}
        - {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}

- id: adobe-swamp-cooler-pair
  house: adobe
  room: "Arizona room"
  tags: [create, numeric, pair, room]
  source: model-written
  say: ["when it gets above eighty four in here start the swamp cooler and when it's back under seventy eight shut it off"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.arizona_room_temperature, above: 84}], actions: [{action: switch.turn_on, target: {entity_id: switch.swamp_cooler}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.arizona_room_temperature, below: 78}], actions: [{action: switch.turn_off, target: {entity_id: switch.swamp_cooler}}]}

- id: adobe-gate-javelinas
  house: adobe
  room: Kitchen
  tags: [create, duration, notify]
  source: model-written
  say: ["the javelinas got in and ate my geraniums again so if the courtyard gate's left open for five minutes would you text both of us"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.courtyard_gate, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: "."}}, {action: notify.mobile_app_neils_pixel, data: {message: "."}}]}

- id: adobe-mail
  house: adobe
  room: Study
  tags: [create, simple, notify]
  source: model-written
  say: ["text me when the mailbox opens"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: "."}}]}

- id: adobe-home-after-dark
  house: adobe
  room: Garage
  tags: [create, presence, dark, multi-action]
  source: model-written
  say: ["when i get home open the garage door and if it's dark out turn on the garage light too"]
  answers: ["the door every time and the light only when it's dark"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.lorraine, to: home}], actions: [{action: cover.open_cover, target: {entity_id: cover.ratgdo_door}}]}
        - {triggers: [{trigger: state, entity_id: person.lorraine, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}
      - - {triggers: [{trigger: state, entity_id: person.lorraine, to: home}], actions: [{action: cover.open_cover, target: {entity_id: cover.ratgdo_door}}]}
        - {triggers: [{trigger: state, entity_id: person.lorraine, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}
      - - {triggers: [{trigger: zone, entity_id: person.lorraine, zone: zone.home, event: enter}], actions: [{action: cover.open_cover, target: {entity_id: cover.ratgdo_door}}]}
        - {triggers: [{trigger: zone, entity_id: person.lorraine, zone: zone.home, event: enter}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}
      - - {triggers: [{trigger: zone, entity_id: person.lorraine, zone: zone.home, event: enter}], actions: [{action: cover.open_cover, target: {entity_id: cover.ratgdo_door}}]}
        - {triggers: [{trigger: zone, entity_id: person.lorraine, zone: zone.home, event: enter}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}

- id: adobe-casita-ac-neil-leaves
  house: adobe
  room: Casita
  tags: [create, presence, climate, self-correction]
  source: model-written
  say: ["okay so uh when neil leaves set the mini split to eighty two no make it eighty five and put it back to seventy five when he gets home"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.neil, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 85}}]}
        - {triggers: [{trigger: state, entity_id: person.neil, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 75}}]}
      - - {triggers: [{trigger: state, entity_id: person.neil, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 85, hvac_mode: cool}}]}
        - {triggers: [{trigger: state, entity_id: person.neil, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 75, hvac_mode: cool}}]}
      - - {triggers: [{trigger: state, entity_id: person.neil, to: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 85}}]}
        - {triggers: [{trigger: state, entity_id: person.neil, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 75}}]}
      - - {triggers: [{trigger: state, entity_id: person.neil, to: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 85, hvac_mode: cool}}]}
        - {triggers: [{trigger: state, entity_id: person.neil, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 75, hvac_mode: cool}}]}
      - - {triggers: [{trigger: zone, entity_id: person.neil, zone: zone.home, event: leave}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 85}}]}
        - {triggers: [{trigger: zone, entity_id: person.neil, zone: zone.home, event: enter}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 75}}]}
      - - {triggers: [{trigger: zone, entity_id: person.neil, zone: zone.home, event: leave}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 85, hvac_mode: cool}}]}
        - {triggers: [{trigger: zone, entity_id: person.neil, zone: zone.home, event: enter}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 75, hvac_mode: cool}}]}

- id: adobe-coffee-morning
  house: adobe
  room: Kitchen
  tags: [create, ask, time, weekdays]
  source: model-written
  say: ["have the coffee maker come on in the mornings except sundays"]
  answers: ["quarter past six", "in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}

- id: adobe-lamp-at-sunset
  house: adobe
  room: Kitchen
  tags: [create, ask, which-device, sun, presence]
  source: model-written
  say: ["turn the lamp on at sunset but only if i'm home"]
  answers: ["the tiffany one in the front room"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], conditions: [{condition: state, entity_id: person.lorraine, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_2}}]}

- id: adobe-leak
  house: adobe
  room: Laundry
  tags: [create, multi-action, valve]
  source: model-written
  say: ["water heater leak sensor goes off shut the main water and ping neil's phone"]
  answers: ["when it detects water"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: notify.mobile_app_neils_pixel, data: {message: "."}}]}

- id: adobe-smoke-way-out
  house: adobe
  room: Hallway
  tags: [create, multi-action, safety, amend]
  source: model-written
  say: ["if the smoke detector detects smoke unlock the front door and turn on the hallway light and the entry light", "and the ramp lights as well"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.first_alert_smoke, to: "on"}], actions: [{action: lock.unlock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_on, target: {entity_id: [light.hallway, light.entry, light.ramp]}}]}

- id: adobe-relock-front-door
  house: adobe
  room: Entry
  tags: [create, duration, unless]
  source: model-written
  say: ["lock the front door after it's been unlocked for ten minutes but not when company mode is on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: lock.schlage_encode, to: unlocked, for: {minutes: 10}}], conditions: [{condition: state, entity_id: input_boolean.company, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
      - - {triggers: [{trigger: state, entity_id: lock.schlage_encode, to: unlocked, for: {minutes: 10}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: input_boolean.company, state: "on"}]}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}

- id: adobe-doorbell-tv
  house: adobe
  room: "Living room"
  tags: [create, announce, media]
  source: model-written
  say: ["it takes me a while to get to the door so when the doorbell rings pause the tv and announce someone is at the door"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.tcl_roku_tv}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "at the door"}}]}

- id: adobe-path-motion
  house: adobe
  room: Casita
  tags: [create, motion, dark, duration]
  source: model-written
  say: ["motion in the courtyard after dark should kick on the path lights for like four minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.path_lights}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: "off", for: {minutes: 4}}], actions: [{action: light.turn_off, target: {entity_id: light.path_lights}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.path_lights}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.courtyard_motion, to: "off", for: {minutes: 4}}], actions: [{action: light.turn_off, target: {entity_id: light.path_lights}}]}

- id: adobe-kitchen-empty
  house: adobe
  room: Kitchen
  tags: [create, ask, motion, duration, room]
  source: model-written
  say: ["when there hasn't been any movement in here for a while turn off the ceiling light and the counter lights"]
  answers: ["twelve minutes ought to do it"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "off", for: {minutes: 12}}], actions: [{action: light.turn_off, target: {entity_id: [light.kitchen_ceiling, light.under_cabinet]}}]}

- id: adobe-exhaust-while-humid
  house: adobe
  room: Bathroom
  tags: [create, while, numeric, pair]
  source: model-written
  say: ["keep the exhaust fan running while the humidity in here is over sixty percent"]
  answers: ["yes off again when it drops below sixty"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 60}], actions: [{action: switch.turn_on, target: {entity_id: switch.bathroom_exhaust}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.bathroom_exhaust}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 60}], actions: [{action: switch.turn_on, target: {entity_id: switch.bathroom_exhaust}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60.001}], actions: [{action: switch.turn_off, target: {entity_id: switch.bathroom_exhaust}}]}

- id: adobe-dry-bedroom
  house: adobe
  room: Bedroom
  tags: [create, ask, numeric]
  source: model-written
  say: ["my sinuses can't take this desert air so whenever the bedroom gets too dry switch on the humidifier"]
  answers: ["under twenty five percent"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 25}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit_classic}}]}

- id: adobe-slider-ac
  house: adobe
  room: "Arizona room"
  tags: [create, duration, condition, climate]
  source: model-written
  say: ["if the slider's been open three minutes and the house ac is set to cool just turn it off we're not cooling the whole neighborhood"]
  answers: ["the thermostat in the house"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "on", for: {minutes: 3}}], conditions: [{condition: state, entity_id: climate.ecobee, state: cool}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "on", for: {minutes: 3}}], conditions: [{condition: state, entity_id: climate.ecobee, state: cool}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: "off"}}]}

- id: adobe-freeze-warning
  house: adobe
  room: Courtyard
  tags: [create, ask, numeric, notify, message]
  source: model-written
  say: ["message neil cover the lemon tree any time the outdoor temperature dips too low"]
  answers: ["below thirty four"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, below: 34}], actions: [{action: notify.mobile_app_neils_pixel, data: {message: "cover the lemon"}}]}

- id: adobe-dewey-when-out
  house: adobe
  room: "Living room"
  tags: [create, weekdays, presence, misheard]
  source: model-written
  say: ["start the room ba at ten thirty a m on mondays and thursdays provided i'm not home it always gets under my wheels"]
  answers: ["the roomba dewey"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.lorraine, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
      - - {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: person.lorraine, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}

- id: adobe-washer-done
  house: adobe
  room: Laundry
  tags: [create, ask, notify, enum]
  source: model-written
  say: ["when the washer's finished somebody needs to get a text about it"]
  answers: ["neil i can't reach the bottom of the drum"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: sensor.lg_washer, to: finished}], actions: [{action: notify.mobile_app_neils_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: sensor.lg_washer, from: running, to: finished}], actions: [{action: notify.mobile_app_neils_pixel, data: {message: "."}}]}

- id: adobe-fountain-hours
  house: adobe
  room: Courtyard
  tags: [create, pair, sun, amend]
  source: model-written
  say: ["i want the fountain going from seven in the morning until sunset", "actually start it at eight"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.fountain}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_off, target: {entity_id: switch.fountain}}]}

- id: adobe-misters-door
  house: adobe
  room: "Arizona room"
  tags: [create, numeric, condition, duration, misheard]
  source: model-written
  say: ["when the sliding door opens and it's more than a hundred degrees out give me ten minutes of the mister's"]
  answers: ["the misters in the courtyard"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], actions: [{action: switch.turn_on, target: {entity_id: switch.misters}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.misters}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], actions: [{action: switch.turn_on, target: {entity_id: switch.misters}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.misters}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "on"}, {trigger: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}, {condition: state, entity_id: binary_sensor.sliding_door, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.misters}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.misters}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "on"}, {trigger: numeric_state, entity_id: sensor.tempest_temperature, above: 100}], conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 100}, {condition: state, entity_id: binary_sensor.sliding_door, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.misters}}, {delay: {minutes: 10}}, {action: switch.turn_off, target: {entity_id: switch.misters}}], mode: restart}

- id: adobe-still-in-bed
  house: adobe
  room: Casita
  tags: [create, time, condition, notify]
  source: model-written
  say: ["hey this is neil if mom's still in bed at 9:30 in the morning on a weekday shoot a notification to neil's phone"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: state, entity_id: binary_sensor.withings_in_bed, state: "on"}, {condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_neils_pixel, data: {message: "."}}]}

- id: adobe-bedtime
  house: adobe
  room: Bedroom
  tags: [create, time-window, multi-action]
  source: model-written
  say: ["once i'm in bed and this is only between nine p m and two a m lock the front door close the garage and put my ceiling fan on fifty percent"]
  answers: ["the bedroom ceiling fan"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.withings_in_bed, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "02:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, {action: fan.turn_on, target: {entity_id: fan.bedroom}, data: {percentage: 50}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.withings_in_bed, to: "on"}, {trigger: time, at: "21:00:00"}], conditions: [{condition: time, after: "21:00:00", before: "02:00:00"}, {condition: state, entity_id: binary_sensor.withings_in_bed, state: "on"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, {action: fan.turn_on, target: {entity_id: fan.bedroom}, data: {percentage: 50}}]}

- id: adobe-shade-after-sunrise
  house: adobe
  room: Bedroom
  tags: [create, ask, sun, offset]
  source: model-written
  say: ["a little while after sunrise the bedroom shade should go up"]
  answers: ["half an hour after", "all the way"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunrise, offset: "00:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shade}}]}

- id: adobe-dust
  house: adobe
  room: "Living room"
  tags: [create, ask, numeric, speed]
  source: model-written
  say: ["for the dust storms if the p m two point five gets high crank the air purifier up to a hundred percent"]
  answers: ["past 35"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.core_400s_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.core_400s}, data: {percentage: 100}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.core_400s_pm25, above: 35}], actions: [{action: fan.set_percentage, target: {entity_id: fan.core_400s}, data: {percentage: 100}}]}

- id: adobe-night-thermostat
  house: adobe
  room: Hallway
  tags: [create, ask, climate]
  source: model-written
  say: ["every night at nine i'd like the thermostat turned down"]
  answers: ["to seventy four", "the ecobee in the house"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 74}}]}
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 74, hvac_mode: cool}}]}

- id: adobe-door-left-open
  house: adobe
  room: Study
  tags: [create, ask, which-device, duration, announce]
  source: model-written
  say: ["make an announcement if the door stays open more than two minutes"]
  answers: ["oh sorry the refrigerator door", "just say it's open"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}

- id: adobe-towel-warmer
  house: adobe
  room: Bathroom
  tags: [create, ask, time, weekdays, duration]
  source: model-written
  say: ["my aide comes monday wednesday and friday to help me shower so on those days i need the towel warmer on for an hour"]
  answers: ["starting at seven thirty in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}
      - - {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}]}
        - {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}

- id: adobe-nobody-home
  house: adobe
  room: Entry
  tags: [create, presence, multi-action]
  source: model-written
  say: ["after the last one of us leaves the house lock both the front door and the casita and shut off the coffee maker"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.casita]}}, {action: switch.turn_off, target: {entity_id: switch.coffee_maker}}]}
      - - {triggers: [{trigger: state, entity_id: [person.lorraine, person.neil], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.lorraine, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.neil, state: home}]}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.casita]}}, {action: switch.turn_off, target: {entity_id: switch.coffee_maker}}]}
      - - {triggers: [{trigger: state, entity_id: [person.lorraine, person.neil], to: not_home}], conditions: [{condition: state, entity_id: [person.lorraine, person.neil], state: not_home}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.casita]}}, {action: switch.turn_off, target: {entity_id: switch.coffee_maker}}]}

- id: adobe-coffee-later
  house: adobe
  room: Kitchen
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: porch_dusk, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: evening_pills, alias: "Evening pill reminder", triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your evening pills"}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["push the morning coffee back twenty minutes i'm retired there's no reason to be up that early"]
  answers: ["later so six fifty"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: pills}}]}
        - {triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}

- id: adobe-hall-longer
  house: adobe
  room: Hallway
  tags: [modify, increment, duration]
  source: model-written
  given:
    - {id: garage_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: "The garage door is still open"}}]}
    - {id: hall_night, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}
  say: ["the hall light goes out on me at night before i've got the chair turned around give it five more minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: garage}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}, {delay: {minutes: 8}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}

- id: adobe-garage-neil-too
  house: adobe
  room: Garage
  tags: [modify, increment, notify]
  source: model-written
  given:
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.string_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}]}
    - {id: garage_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: "The garage door is still open"}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["that message about the garage being left open can it go to neil as well as me"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.string_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
        - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: garage}}, {action: notify.mobile_app_neils_pixel, data: {message: "."}}]}

- id: adobe-fan-threshold
  house: adobe
  room: Bedroom
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: evening_pills, alias: "Evening pill reminder", triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your evening pills"}}]}
    - {id: hall_night, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}
    - {id: bedroom_hot, alias: "Bedroom fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}
  say: ["from now on turn the bedroom fan on when it goes over seventy eight in here instead of eighty"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: pills}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}

- id: adobe-citrus-add-day
  house: adobe
  room: Courtyard
  tags: [modify, increment, weekdays]
  source: model-written
  given:
    - {id: citrus, alias: "Water the citrus", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 30}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
    - {id: string_on, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
  say: ["those trees look thirsty add saturdays to the citrus watering"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
        - {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 30}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}

- id: adobe-lock-up-keep-lamp
  house: adobe
  room: "Living room"
  tags: [modify, increment, remove-action]
  source: model-written
  given:
    - {id: porch_dusk, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.string_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}]}
    - {id: bedroom_hot, alias: "Bedroom fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}
  say: ["when you lock up at night leave the tiffany lamp alone i'm usually still reading"]
  answers: ["just take the lamp out of it and keep the rest"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.string_lights}}]}

- id: adobe-precool-only-home
  house: adobe
  room: Casita
  tags: [modify, increment, condition, presence]
  source: model-written
  given:
    - {id: citrus, alias: "Water the citrus", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 30}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
    - {id: garage_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: "The garage door is still open"}}]}
    - {id: casita_precool, alias: "Cool the casita", triggers: [{trigger: time, at: "16:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 75}}]}
  say: ["so the one that cools the casita at four thirty yeah only do that if neil's actually home"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 30}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
        - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: garage}}]}
        - {triggers: [{trigger: time, at: "16:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.neil, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 75}}]}

- id: adobe-pills-time
  house: adobe
  room: Study
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
    - {id: evening_pills, alias: "Evening pill reminder", triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your evening pills"}}]}
  say: ["i need to change the time on my pill reminder"]
  answers: ["seven fifteen in the evening"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
        - {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: pills}}]}

- id: adobe-which-sunset
  house: adobe
  room: "Living room"
  tags: [modify, ask, which-automation, sun, offset]
  source: model-written
  given:
    - {id: string_on, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
    - {id: porch_dusk, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["make the sunset one happen fifteen minutes earlier"]
  answers: ["the porch light"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
        - {triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}

- id: adobe-hall-brighter
  house: adobe
  room: Bedroom
  tags: [modify, restate, brightness, amend]
  source: model-written
  given:
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.string_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}]}
    - {id: hall_night, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}
  say: ["the hallway night light should come on at thirty percent", "hmm no forty"]
  answers: ["change the one i already have"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.string_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 40}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}

- id: adobe-coffee-every-day
  house: adobe
  room: Kitchen
  tags: [modify, restate, time, weekdays]
  source: model-written
  given:
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
    - {id: citrus, alias: "Water the citrus", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 30}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
    - {id: bedroom_hot, alias: "Bedroom fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}
  say: ["let's have the coffee maker start at seven a m every day weekends too rather than what it does now"]
  answers: ["yes replace it"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 30}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}
        - {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}

- id: adobe-list
  house: adobe
  room: Study
  tags: [manage, list]
  source: model-written
  given:
    - {id: porch_dusk, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: evening_pills, alias: "Evening pill reminder", triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your evening pills"}}]}
    - {id: citrus, alias: "Water the citrus", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 30}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
  say: ["would you read me the automations we have set up"]
  expect:
    mentions: [porch, pill, citrus]
    unchanged: true

- id: adobe-explain
  house: adobe
  room: Garage
  tags: [manage, explain]
  source: model-written
  given:
    - {id: garage_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: "The garage door is still open"}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}
  say: ["how long does the garage have to be open before i get that message"]
  expect:
    mentions: ["15|fifteen|quarter"]
    unchanged: true

- id: adobe-pause-watering
  house: adobe
  room: Courtyard
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: citrus, alias: "Water the citrus", triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 30}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}]}
    - {id: string_on, alias: "String lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.string_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}]}
  say: ["the monsoon's here so switch off the citrus watering automation but don't erase it"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.citrus_drip}}, {delay: {minutes: 30}}, {action: valve.close_valve, target: {entity_id: valve.citrus_drip}}], initial_state: false}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_off, target: {entity_id: light.string_lights}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}]}

- id: adobe-delete-precool
  house: adobe
  room: Casita
  tags: [manage, delete]
  source: model-written
  given:
    - {id: garage_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: "The garage door is still open"}}]}
    - {id: casita_precool, alias: "Cool the casita", triggers: [{trigger: time, at: "16:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mr_cool}, data: {temperature: 75}}]}
    - {id: bedroom_hot, alias: "Bedroom fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}
  say: ["get rid of that rule that cools the casita in the afternoon like for good"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_lorraines_iphone, data: {message: garage}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}

- id: adobe-now-lamp
  house: adobe
  room: Bedroom
  tags: [control, brightness]
  source: model-written
  say: ["bedside lamp to forty percent please"]
  expect:
    states: {light.hue_color_lamp_1: {state: "on", brightness: 102}}

- id: adobe-now-fan-here
  house: adobe
  room: "Living room"
  tags: [control, room]
  source: model-written
  say: ["goodness it's stuffy put the ceiling fan on in here"]
  answers: ["the living room one"]
  expect:
    states: {fan.living_room: "on"}

- id: adobe-now-two-things
  house: adobe
  room: "Arizona room"
  tags: [control, multi-action]
  source: model-written
  states: {switch.fountain: "on", light.string_lights: "on"}
  say: ["turn off the fountain and the string lights we're coming in"]
  expect:
    states: {switch.fountain: "off", light.string_lights: "off"}

- id: adobe-now-which-shade
  house: adobe
  room: Kitchen
  tags: [control, ask, cover]
  source: model-written
  states: {cover.bedroom_shade: open}
  say: ["lower the shade for me would you"]
  answers: ["the west one"]
  expect:
    states: {cover.serena_west: closed}

- id: adobe-now-lock
  house: adobe
  room: Bedroom
  tags: [control, lock, misheard]
  source: model-written
  states: {lock.casita: unlocked}
  say: ["neil forgot again lock the cassita"]
  answers: ["the casita lock"]
  expect:
    states: {lock.casita: locked}

- id: adobe-q-casita-temp
  house: adobe
  room: Kitchen
  tags: [query, temperature]
  source: model-written
  states: {sensor.casita_temperature: 77}
  say: ["how warm is it out in the casita"]
  expect:
    mentions: ["77|seventy.seven"]
    unchanged: true

- id: adobe-q-garage
  house: adobe
  room: Bedroom
  tags: [query, cover]
  source: model-written
  states: {cover.ratgdo_door: open}
  say: ["did we leave the garage door open"]
  expect:
    mentions: ["\\bopen\\b"]
    unchanged: true

- id: adobe-q-humidity-here
  house: adobe
  room: Bedroom
  tags: [query, room]
  source: model-written
  say: ["what's the humidity in here"]
  expect:
    mentions: ["31|thirty.one"]
    unchanged: true

- id: adobe-no-pool
  house: adobe
  room: Courtyard
  tags: [refuse, missing-device]
  source: model-written
  say: ["run the pool pump every day from eight to noon"]
  answers: ["no i mean the pool pump", "no never mind then"]
  expect:
    unchanged: true

- id: adobe-impossible-time
  house: adobe
  room: Study
  tags: [refuse, impossible-value]
  source: model-written
  say: ["at twenty six o'clock every day turn off the desk lamp"]
  answers: ["twenty six o'clock", "oh forget it"]
  expect:
    unchanged: true

- id: adobe-overheard
  house: adobe
  room: "Living room"
  tags: [refuse, overheard]
  source: model-written
  say: ["and i told her dolores when i taught fourth grade we just turned the lights off when they got loud and that was the end of it"]
  answers: ["oh i wasn't talking to you"]
  expect:
    unchanged: true

