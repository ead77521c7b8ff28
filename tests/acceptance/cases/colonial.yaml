- id: colonial-mailbox
  house: colonial
  tags: [create, notify]
  source: model-written
  say: ["let me know when the mailbox gets opened"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yolink_mailbox, to: "on"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: colonial-lamp-post-pair
  house: colonial
  tags: [create, sun, pair]
  source: model-written
  say: ["have the lamp post come on twenty minutes before sunset and go back off at sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.lamp_post}}]}, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, target: {entity_id: light.lamp_post}}]}]

- id: colonial-grandpa-night-path
  house: colonial
  tags: [create, window, brightness]
  source: model-written
  say: ["okay so i worry about grandpa falling so if he gets out of bed between eleven at night and six in the morning put his bathroom light on at thirty percent"]
  answers: ["the sensor on grandpa's bed"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.grandpas_bed, to: "off"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.grandpas_bathroom}, data: {brightness_pct: 30}}]}]

- id: colonial-curling-iron
  house: colonial
  room: "Kids bathroom"
  tags: [create, duration]
  source: model-written
  say: ["kill the curling iron once it's been on for twenty five minutes she never remembers"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.curling_iron, to: "on", for: {minutes: 25}}], actions: [{action: switch.turn_off, target: {entity_id: switch.curling_iron}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.curling_iron, to: "on"}], actions: [{delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.curling_iron}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.curling_iron, to: "on"}], actions: [{delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.curling_iron}}], mode: restart}]

- id: colonial-xbox-school-nights
  house: colonial
  tags: [create, ask, time, days]
  source: model-written
  say: ["cut the power to the x box on school nights that's sunday through thursday"]
  answers: ["ten thirty at night", "10:30 pm sunday through thursday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}]

- id: colonial-sump-misheard
  house: colonial
  tags: [create, misheard, notify]
  source: model-written
  say: ["if the some pit sensor ever gets wet send a message to my phone and to greg's"]
  answers: ["yes the sump pit water sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sump_pit_leak, to: "on"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}, {action: notify.mobile_app_gregs_galaxy, data: {message: "."}}]}]

- id: colonial-water-heater-leak
  house: colonial
  tags: [create, multi-action, valve]
  source: model-written
  say: ["water heater springs a leak i want the water main shut off and an announcement that says check the basement"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "check the basement"}}]}]

- id: colonial-garage-bedtime
  house: colonial
  tags: [create, time, condition]
  source: model-written
  say: ["every night at 10:15 check the garage door and if it's still open close it and text greg"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:15:00"}], conditions: [{condition: state, entity_id: cover.ratgdo_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, {action: notify.mobile_app_gregs_galaxy, data: {message: "."}}]}]

- id: colonial-tyler-late
  house: colonial
  tags: [create, presence, window]
  source: model-written
  say: ["ping me when tyler gets home but only if it's between midnight and five a m"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.tyler, to: home}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: colonial-shower-fan
  house: colonial
  tags: [create, ask, numeric, pair]
  source: model-written
  say: ["the kids never run the fan when they shower so turn it on when the humidity in their bathroom gets high and off again when it's under fifty five"]
  answers: ["over seventy two percent", "on above 72 and off below 55"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.kids_bath_humidity, above: 72}], actions: [{action: fan.turn_on, target: {entity_id: fan.kids_bath_exhaust}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.kids_bath_humidity, below: 55}], actions: [{action: fan.turn_off, target: {entity_id: fan.kids_bath_exhaust}}]}]

- id: colonial-owen-wakeup
  house: colonial
  tags: [create, time, days, unless]
  source: model-written
  say: ["weekday mornings at six twenty turn owen's light on full blast unless snow day is on"]
  answers: ["a hundred percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.snow_day, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.owens_light}, data: {brightness_pct: 100}}]}]

- id: colonial-heater-cold
  house: colonial
  tags: [create, ask, numeric]
  source: model-written
  say: ["when it gets chilly in grandpa's room kick on his space heater"]
  answers: ["anything under sixty seven", "just turn it on below 67 he shuts it off himself"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.grandpas_room_temperature, below: 67}], actions: [{action: switch.turn_on, target: {entity_id: switch.space_heater}}]}]

- id: colonial-driveway-dark
  house: colonial
  tags: [create, dark, duration]
  source: model-written
  say: ["motion in the driveway after dark should turn the porch light on for like five minutes"]
  answers: ["after sunset until the sun's back up"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.porch}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.porch}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.porch}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.porch}}], mode: restart}]

- id: colonial-rec-room-empty
  house: colonial
  room: "Rec room"
  tags: [create, duration, room]
  source: model-written
  say: ["nobody ever shuts these off so when there's been no motion down here for half an hour turn the lights out"]
  answers: ["the rec room"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.rec_room_motion, to: "off", for: {minutes: 30}}], actions: [{action: light.turn_off, target: {entity_id: light.rec_room}}]}]

- id: colonial-dryer-maddie
  house: colonial
  tags: [create, notify, enum]
  source: model-written
  say: ["text maddie come get your clothes whenever the dryer finishes"]
  answers: ["when it says finished"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.dryer_status, to: finished}], actions: [{action: notify.mobile_app_maddies_iphone, data: {message: "come get your clothes"}}]}]
      - [{triggers: [{trigger: state, entity_id: sensor.dryer_status, to: finished, from: running}], actions: [{action: notify.mobile_app_maddies_iphone, data: {message: "come get your clothes"}}]}]

- id: colonial-washer-watts
  house: colonial
  tags: [create, numeric, duration]
  source: model-written
  say: ["when the washer drops below 5 watts and stays there 3 minutes announce the wash is done"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 3}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: wash}}]}]

- id: colonial-all-gone
  house: colonial
  tags: [create, presence, multi-action]
  source: model-written
  say: ["once the last one of us leaves the house lock the front door and arm the ring in away mode"]
  answers: ["when nobody at all is home"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.denise, person.greg, person.tyler, person.maddie, person.owen, person.grandpa], to: not_home}], conditions: [{condition: state, entity_id: [person.denise, person.greg, person.tyler, person.maddie, person.owen, person.grandpa], state: not_home}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.ring_alarm}}]}]

- id: colonial-heat-correction
  house: colonial
  tags: [create, climate, self-correction]
  source: model-written
  say: ["turn the heat down to sixty five no make it sixty three every night at eleven"]
  answers: ["sixty three at eleven pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63}}]}]
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63, hvac_mode: heat}}]}]

- id: colonial-pills
  house: colonial
  room: "Grandpa's room"
  tags: [create, ask, announce, time]
  source: model-written
  say: ["i need a reminder for my pills every day at eight say it out loud over the speaker i don't carry a telephone"]
  answers: ["in the evening after supper eight pm", "just say time for your pills"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}]

- id: colonial-freezer
  house: colonial
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["warn me if the chest freezer starts getting too warm we've got half a cow in there"]
  answers: ["above fifteen degrees", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: 15}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: colonial-fridge-open
  house: colonial
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["whenever somebody leaves the fridge hanging open a while have the speaker say shut the fridge"]
  answers: ["two minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.lg_refrigerator_door, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shut the fridge"}}]}]

- id: colonial-sprinkler
  house: colonial
  tags: [create, weather, days, duration]
  source: model-written
  say: ["run the sprinkler for twenty minutes tuesdays and saturdays at 5:30 in the morning except when it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: rainy}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.bhyve_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.bhyve_sprinkler}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.bhyve_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.bhyve_sprinkler}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.bhyve_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.bhyve_sprinkler}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.bhyve_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.bhyve_sprinkler}}]}]

- id: colonial-shovel
  house: colonial
  tags: [create, weather, presence]
  source: model-written
  say: ["if it starts snowing and owen's home send him a message that says go shovel the driveway"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: snowy}], conditions: [{condition: state, entity_id: person.owen, state: home}], actions: [{action: notify.mobile_app_owens_phone, data: {message: shovel}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [snowy, snowy-rainy]}], conditions: [{condition: state, entity_id: person.owen, state: home}], actions: [{action: notify.mobile_app_owens_phone, data: {message: shovel}}]}]

- id: colonial-tv-shades
  house: colonial
  room: "Family room"
  tags: [create, media, window]
  source: model-written
  say: ["when the roku tv comes on between four and seven pm close the shades the glare is awful"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on"}], conditions: [{condition: time, after: "16:00:00", before: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.family_room_shades}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: time, after: "16:00:00", before: "19:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.family_room_shades}}]}]

- id: colonial-maddie-leds
  house: colonial
  room: "Maddie's room"
  tags: [create, color, presence]
  source: model-written
  say: ["can you like make my leds go purple whenever maddie gets home that's me by the way"]
  answers: ["the govee strip"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.maddie, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: purple}}]}]

- id: colonial-coffee-amend
  house: colonial
  room: "Kitchen"
  tags: [create, amend, time, days]
  source: model-written
  say: ["start the coffee maker at quarter to six every morning", "oh wait not on the weekends"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_coffee}}]}]

- id: colonial-doorbell-amend
  house: colonial
  tags: [create, amend, multi-action]
  source: model-written
  say: ["grandpa can't hear the doorbell so when it rings turn on his lamp", "and have it pause the vizio too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.ring_doorbell_ding, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.grandpas_lamp}}, {action: media_player.media_pause, target: {entity_id: media_player.vizio_tv}}]}]

- id: colonial-window-cold
  house: colonial
  tags: [create, condition, numeric]
  source: model-written
  say: ["we are not heating the whole neighborhood if tyler opens his window when it's under forty five outside text him close your window"]
  answers: ["use the outdoor temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tylers_window, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 45}], actions: [{action: notify.mobile_app_tylers_iphone, data: {message: "close your window"}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tylers_window, to: "on"}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 45}], actions: [{action: notify.mobile_app_tylers_iphone, data: {message: "close your window"}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.tylers_window, to: "on"}, {trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 45}], conditions: [{condition: state, entity_id: binary_sensor.tylers_window, state: "on"}, {condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 45}], actions: [{action: notify.mobile_app_tylers_iphone, data: {message: "close your window"}}]}]

- id: colonial-slider-while
  house: colonial
  tags: [create, while, pair]
  source: model-written
  say: ["keep the deck string lights on while the slider is open and off once it's shut"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.slider, to: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.deck_string_lights}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.slider, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.deck_string_lights}}]}]

- id: colonial-bathroom-too-long
  house: colonial
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["if dad's been in his bathroom for a really long time i want to get an alert"]
  answers: ["let's say forty minutes", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2_presence, to: "on", for: {minutes: 40}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: colonial-roomba
  house: colonial
  tags: [create, ask, days, presence]
  source: model-written
  say: ["send the room bar out mondays and thursdays as long as grandpa's not home he trips on it"]
  answers: ["ten in the morning", "the roomba at 10 am"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.grandpa, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba_i7}}]}]
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: person.grandpa, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba_i7}}]}]

- id: colonial-which-lamp
  house: colonial
  tags: [create, ask, device, sun]
  source: model-written
  say: ["at sunset i'd like the lamp to come on"]
  answers: ["the floor lamp in the family room"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.wemo_mini_2}}]}]

- id: colonial-smoke
  house: colonial
  tags: [create, multi-action]
  source: model-written
  say: ["smoke alarm goes off turn on the upstairs hall light and the foyer light unlock the front door and shut off the thermostat"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.first_alert_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.upstairs_hall, light.foyer]}}, {action: lock.unlock, target: {entity_id: lock.schlage_encode}}, {action: climate.turn_off, target: {entity_id: climate.ecobee}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.first_alert_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.upstairs_hall, light.foyer]}}, {action: lock.unlock, target: {entity_id: lock.schlage_encode}}, {action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: "off"}}]}]

- id: colonial-radon
  house: colonial
  tags: [create, numeric, duration]
  source: model-written
  say: ["um the radon if that stays over four for two hours greg should get a notification"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 4, for: {minutes: 120}}], actions: [{action: notify.mobile_app_gregs_galaxy, data: {message: "."}}]}]

- id: colonial-ceiling-fan
  house: colonial
  room: "Master bedroom"
  tags: [create, room, numeric, speed]
  source: model-written
  say: ["anytime it gets above 74 in here put the fan on fifty percent"]
  answers: ["the ceiling fan in the master bedroom"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.master_bedroom_temperature, above: 74}], actions: [{action: fan.turn_on, target: {entity_id: fan.master_ceiling_fan}, data: {percentage: 50}}]}]

- id: colonial-vacation-doors
  house: colonial
  tags: [create, two-triggers, condition]
  source: model-written
  say: ["while vacation mode's on if either the front door or the slider opens hit the back floodlights and notify me"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.slider], to: "on"}], conditions: [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.back_floods}}, {action: notify.mobile_app_denises_iphone, data: {message: "."}}]}]

- id: colonial-greg-home
  house: colonial
  tags: [create, ask, presence, dark]
  source: model-written
  say: ["when greg pulls in and it's dark out turn a light on for him"]
  answers: ["the mudroom one", "when greg gets home after sundown the mudroom light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.greg, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}]
      - [{triggers: [{trigger: state, entity_id: person.greg, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}]

- id: colonial-sonos-volume
  house: colonial
  tags: [create, ask, media, time]
  source: model-written
  say: ["every night at nine thirty maddie's sonos needs to get turned down"]
  answers: ["volume fifteen percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: media_player.volume_set, target: {entity_id: media_player.maddies_sonos}, data: {volume_level: 0.15}}]}]

- id: colonial-coffee-earlier
  house: colonial
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_coffee}}]}
    - {id: teen_wake_up, alias: "Teen wake up", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.tylers_light, light.owens_light]}}]}
    - {id: lock_up_at_night, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["my shift changed so move the coffee up twenty minutes earlier"]
  answers: ["the morning coffee one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_coffee}}]}, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.tylers_light, light.owens_light]}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: colonial-xbox-later
  house: colonial
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: lock_up_at_night, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["the boys got their grades up so let's make the xbox curfew a little later"]
  answers: ["ten forty five pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:45:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: colonial-garage-also-greg
  house: colonial
  tags: [modify, notify, add-action]
  source: model-written
  given:
    - {id: garage_left_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is still open"}}]}
    - {id: porch_light_at_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: trash_night, alias: "Trash night", triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_owens_phone, data: {message: "Take the trash out"}}]}
  say: ["that alert about the garage being left open send it to greg too not just me"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: garage}}, {action: notify.mobile_app_gregs_galaxy, data: {message: garage}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_owens_phone, data: {message: "Take the trash out"}}]}]

- id: colonial-heater-threshold
  house: colonial
  tags: [modify, increment, numeric]
  source: model-written
  given:
    - {id: grandpas_heater_on, alias: "Grandpa's heater on", triggers: [{trigger: numeric_state, entity_id: sensor.grandpas_room_temperature, below: 66}], actions: [{action: switch.turn_on, target: {entity_id: switch.space_heater}}]}
    - {id: grandpas_heater_off, alias: "Grandpa's heater off", triggers: [{trigger: numeric_state, entity_id: sensor.grandpas_room_temperature, above: 73}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_coffee}}]}
  say: ["grandpa says he's still freezing bump up the temperature where his heater comes on by two degrees"]
  answers: ["the one that turns it on so sixty eight"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.grandpas_room_temperature, below: 68}], actions: [{action: switch.turn_on, target: {entity_id: switch.space_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.grandpas_room_temperature, above: 73}], actions: [{action: switch.turn_off, target: {entity_id: switch.space_heater}}]}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_coffee}}]}]

- id: colonial-porch-restate
  house: colonial
  tags: [modify, restate, time]
  source: model-written
  given:
    - {id: porch_light_at_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: porch_light_off, alias: "Porch light off", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}
  say: ["from now on the porch light should go off at twelve thirty a m instead of eleven"]
  answers: ["the one that turns it off"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: "00:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}]

- id: colonial-hall-dimmer
  house: colonial
  tags: [modify, ask, brightness]
  source: model-written
  given:
    - {id: hall_night_light, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 40}}]}
    - {id: mudroom_motion_light, alias: "Mudroom motion light", triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}
  say: ["that hall night light is blinding can we make it dimmer when it comes on"]
  answers: ["down to ten percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}]

- id: colonial-mudroom-dark
  house: colonial
  tags: [modify, add-condition, dark]
  source: model-written
  given:
    - {id: mudroom_motion_light, alias: "Mudroom motion light", triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}
    - {id: hall_night_light, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 40}}]}
    - {id: garage_left_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is still open"}}]}
  say: ["change the mudroom motion thing so it only does it when the sun's down"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]}, {triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 40}}]}, {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is still open"}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}]}, {triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 40}}]}, {triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is still open"}}]}]

- id: colonial-wake-drop-tyler
  house: colonial
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: teen_wake_up, alias: "Teen wake up", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.tylers_light, light.owens_light]}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_coffee}}]}
  say: ["tyler's got late arrival this semester so take his light out of the wake up automation but leave owen's"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.owens_light}}]}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_coffee}}]}]

- id: colonial-trash-day
  house: colonial
  tags: [modify, days]
  source: model-written
  given:
    - {id: trash_night, alias: "Trash night", triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_owens_phone, data: {message: "Take the trash out"}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: basement_dehumidifier, alias: "Basement dehumidifier", triggers: [{trigger: numeric_state, entity_id: sensor.rec_room_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}
  say: ["rumpke switched our pickup so the trash reminder needs to be wednesdays now not tuesdays same time"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_owens_phone, data: {message: "Take the trash out"}}]}, {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.rec_room_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}]

- id: colonial-lock-add-garage
  house: colonial
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: lock_up_at_night, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: porch_light_off, alias: "Porch light off", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}
  say: ["when you lock up at night go ahead and close the garage door as well"]
  answers: ["add it to the ten thirty lock up"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}]

- id: colonial-dehumidifier-restate
  house: colonial
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: basement_dehumidifier, alias: "Basement dehumidifier", triggers: [{trigger: numeric_state, entity_id: sensor.rec_room_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}
    - {id: grandpas_heater_on, alias: "Grandpa's heater on", triggers: [{trigger: numeric_state, entity_id: sensor.grandpas_room_temperature, below: 66}], actions: [{action: switch.turn_on, target: {entity_id: switch.space_heater}}]}
  say: ["have the dehumidifier come on when the rec room goes over fifty five percent rather than sixty"]
  answers: ["change the one that's there"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.rec_room_humidity, above: 55}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.grandpas_room_temperature, below: 66}], actions: [{action: switch.turn_on, target: {entity_id: switch.space_heater}}]}]

- id: colonial-list
  house: colonial
  tags: [manage, list]
  source: model-written
  given:
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_coffee}}]}
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: trash_night, alias: "Trash night", triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_owens_phone, data: {message: "Take the trash out"}}]}
  say: ["what all automations do we have set up"]
  expect:
    mentions: [coffee, xbox, trash]
    unchanged: true

- id: colonial-explain
  house: colonial
  tags: [manage, explain]
  source: model-written
  given:
    - {id: xbox_curfew, alias: "Xbox curfew", triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}]}
    - {id: lock_up_at_night, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["what does that xbox curfew automation actually do"]
  expect:
    mentions: ["\\b10\\b|\\bten\\b|22:00", "\\boff\\b"]
    unchanged: true

- id: colonial-switch-off
  house: colonial
  tags: [manage, disable]
  source: model-written
  given:
    - {id: teen_wake_up, alias: "Teen wake up", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.tylers_light, light.owens_light]}}]}
    - {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_coffee}}]}
  say: ["it's spring break so disable the teen wake up but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: [light.tylers_light, light.owens_light]}}], initial_state: false}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_coffee}}]}]

- id: colonial-delete
  house: colonial
  tags: [manage, delete]
  source: model-written
  given:
    - {id: trash_night, alias: "Trash night", triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_owens_phone, data: {message: "Take the trash out"}}]}
    - {id: garage_left_open, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is still open"}}]}
    - {id: porch_light_at_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["get rid of the one that nags owen about the trash for good"]
  answers: ["yes delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "The garage door is still open"}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]

- id: colonial-now-kitchen
  house: colonial
  room: "Kitchen"
  tags: [control, area]
  source: model-written
  states: {light.kitchen_cans: "on", light.island_pendants: "on", light.foyer: "on"}
  say: ["lights off in here please"]
  answers: ["both of them"]
  expect:
    states: {light.kitchen_cans: "off", light.island_pendants: "off"}

- id: colonial-now-thermostat
  house: colonial
  tags: [control, climate]
  source: model-written
  say: ["would you put the thermostat up to seventy two my bones are cold"]
  expect:
    states: {climate.ecobee: {state: heat, temperature: 72}}

- id: colonial-now-two
  house: colonial
  tags: [control, multi-action]
  source: model-written
  states: {cover.ratgdo_door: open, lock.schlage_encode: unlocked}
  say: ["shut the garage door and lock the front door"]
  answers: ["yes"]
  expect:
    states: {cover.ratgdo_door: closed, lock.schlage_encode: locked}

- id: colonial-now-chandelier
  house: colonial
  tags: [control, brightness, self-correction]
  source: model-written
  say: ["uh chandelier to sixty no forty percent"]
  expect:
    states: {light.chandelier: {state: "on", brightness: 102}}

- id: colonial-now-fan
  house: colonial
  room: "Kitchen"
  tags: [control, ask, device]
  source: model-written
  states: {fan.owens_box_fan: "on", fan.kids_bath_exhaust: "on", fan.master_ceiling_fan: "on"}
  say: ["yo turn off the fan"]
  answers: ["the box fan in owen's room"]
  expect:
    states: {fan.owens_box_fan: "off"}

- id: colonial-q-temperature
  house: colonial
  tags: [query, sensor]
  source: model-written
  states: {sensor.grandpas_room_temperature: 66}
  say: ["how warm is it in grandpa's room right now"]
  expect:
    mentions: ["66|sixty.six"]
    unchanged: true

- id: colonial-q-garage
  house: colonial
  tags: [query, cover]
  source: model-written
  states: {cover.ratgdo_door: open}
  say: ["did somebody leave the garage door open"]
  expect:
    mentions: ["\\bopen\\b"]
    unchanged: true

- id: colonial-q-humidity
  house: colonial
  room: "Rec room"
  tags: [query, room]
  source: model-written
  say: ["what's the humidity down here"]
  answers: ["the rec room"]
  expect:
    mentions: ["53|fifty.three"]
    unchanged: true

- id: colonial-no-fireplace
  house: colonial
  room: "Family room"
  tags: [refuse, missing-device]
  source: model-written
  say: ["light the gas fireplace whenever it drops below thirty outside"]
  answers: ["no i mean the fireplace", "no never mind then"]
  expect:
    unchanged: true

- id: colonial-impossible
  house: colonial
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every morning at seven set the thermostat to seven hundred degrees"]
  answers: ["seven hundred", "no forget it"]
  expect:
    unchanged: true

- id: colonial-overheard
  house: colonial
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["so i told her when your brother gets home he can drive you i'm not going back out in this"]
  answers: ["oh no i wasn't talking to you"]
  expect:
    unchanged: true
