- id: triplex-sleep-routine
  house: triplex
  room: "Bedroom"
  tags: [create, multi-action]
  source: model-written
  say: ["okay so whenever day sleep gets turned on i want the blackout blind down the white noise going and the doorbell chime off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}

- id: triplex-porch-before-sunset
  house: triplex
  tags: [create, sun, offset]
  source: model-written
  say: ["put the porch light on twenty minutes before the sun goes down"]
  answers: ["every day yes"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}

- id: triplex-cats-two-meals
  house: triplex
  room: "Kitchen"
  tags: [create, time, button]
  source: model-written
  say: ["feed the cats at five thirty in the morning and again at six in the evening every day"]
  answers: ["the petlibro feeder"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:30:00"}, {trigger: time, at: "18:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}

- id: triplex-home-from-shift
  house: triplex
  tags: [create, presence, window]
  source: model-written
  say: ["if i get home between seven and nine in the morning turn on the towel warmer and put the bathroom light at thirty percent i just want to shower and crash"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.nadia, to: home}], conditions: [{condition: time, after: "07:00:00", before: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {action: light.turn_on, target: {entity_id: light.bathroom}, data: {brightness_pct: 30}}]}

- id: triplex-bell-while-asleep
  house: triplex
  tags: [create, notify, condition]
  source: model-written
  say: ["text felix when somebody rings the doorbell but only while sleep mode is on"]
  answers: ["just say someone's at the door"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}

- id: triplex-key-light-follows-camera
  house: triplex
  room: "Office"
  tags: [create, pair, while]
  source: model-written
  say: ["i'd like the el gato key light to come on when my macbook camera's in use and go back off when it isn't"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.felix_macbook_camera_in_use, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.elgato_key_light}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.felix_macbook_camera_in_use, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.elgato_key_light}}]}

- id: triplex-stuffy-office
  house: triplex
  tags: [create, ask, numeric]
  source: model-written
  say: ["when the air in the office gets stuffy ping felix to crack a window"]
  answers: ["co2 over eleven hundred", "eleven hundred"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1100}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: window}}]}

- id: triplex-back-door-cats
  house: triplex
  tags: [create, duration, notify]
  source: model-written
  say: ["the cats keep getting out so if the back door's been open for more than two minutes send a notification to both our phones"]
  answers: ["say the back door is open"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "."}}, {action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}

- id: triplex-leak
  house: triplex
  tags: [create, multi-action, valve]
  source: model-written
  say: ["shut the main water valve and alert me and felix on our phones if the leak sensor by the water heater ever gets wet"]
  answers: ["say there's a leak in the basement"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.sedna}}, {action: notify.mobile_app_nadias_iphone, data: {message: "."}}, {action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}

- id: triplex-hydro-peak
  house: triplex
  tags: [create, pair, climate]
  source: model-written
  say: ["when a hydro peak event starts drop the heat pump to seventeen and then when it's over put it back to twenty one"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hydro_peak, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.thermopompe}, data: {temperature: 17}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hydro_peak, to: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.thermopompe}, data: {temperature: 21}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hydro_peak, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.thermopompe}, data: {temperature: 17, hvac_mode: heat}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hydro_peak, to: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.thermopompe}, data: {temperature: 21, hvac_mode: heat}}]}

- id: triplex-snow-mats
  house: triplex
  tags: [create, weather, duration]
  source: model-written
  say: ["any time it starts snowing run the stair mats for two hours"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_stair_mats}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.heated_stair_mats}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_stair_mats}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.heated_stair_mats}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: [snowy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_stair_mats}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.heated_stair_mats}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: [snowy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_stair_mats}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.heated_stair_mats}}], mode: restart}

- id: triplex-coffee-ambiguous-hour
  house: triplex
  room: "Kitchen"
  tags: [create, ask, time, weekday]
  source: model-written
  say: ["i need the espresso machine to switch itself on mondays tuesdays and wednesdays for when i get up"]
  answers: ["five in the afternoon", pm]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "17:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}

- id: triplex-hall-night-light
  house: triplex
  tags: [create, motion, window, pair]
  source: model-written
  say: ["motion in the hallway between eleven pm and six am should put the hall light on at ten percent and once there's been no motion for three minutes it goes off whatever time it is"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}

- id: triplex-vacuum-unless-sleeping
  house: triplex
  tags: [create, time, unless]
  source: model-written
  say: ["send gaston out to vacuum tuesdays and fridays at eleven am unless day sleep is on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: input_boolean.day_sleep, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}
      - - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: not, conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}

- id: triplex-dry-bedroom
  house: triplex
  room: "Bedroom"
  tags: [create, ask, numeric]
  source: model-written
  say: ["i keep waking up with a dry throat can you have the humidifier kick in whenever it gets too dry in here"]
  answers: ["under thirty two percent", "no just turn it on"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 32}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit_classic_300s}}]}

- id: triplex-shower-fan
  house: triplex
  tags: [create, pair, numeric]
  source: model-written
  say: ["bathroom fan on when the humidity in there goes over 70 and off once it's back under 55"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 55}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}

- id: triplex-litter-drawer
  house: triplex
  tags: [create, ask, notify]
  source: model-written
  say: ["nag felix when the litter robot drawer is getting full"]
  answers: ["over eighty five percent", "just a message on his phone to empty it"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.litter_robot_waste_drawer, above: 85}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}

- id: triplex-washer-done
  house: triplex
  tags: [create, numeric, duration]
  source: model-written
  say: ["uh when the washer power stays under five watts for like four minutes send me a message saying move the scrubs to the dryer"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: scrubs}}]}

- id: triplex-office-heat-corrected
  house: triplex
  tags: [create, self-correction, climate, presence]
  source: model-written
  say: ["weekdays at eight no make that eight fifteen in the morning set the office baseboard to twenty one if felix is home"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.felix, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21}}]}
      - - {triggers: [{trigger: time, at: "08:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.felix, state: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21, hvac_mode: heat}}]}

- id: triplex-window-kills-heat
  house: triplex
  room: "Office"
  tags: [create, pronoun, climate]
  source: model-written
  say: ["if the window in here is open for five minutes cut the heating in this room"]
  answers: ["the office baseboard"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.office_window, to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.sinope_office}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.office_window, to: "on", for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.sinope_office}, data: {hvac_mode: "off"}}]}

- id: triplex-everyone-gone
  house: triplex
  tags: [create, presence, multi-action]
  source: model-written
  say: ["once the last one of us has left lock the front door and kill the espresso machine and the towel warmer"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.espresso_machine}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}
      - - {triggers: [{trigger: state, entity_id: [person.nadia, person.felix], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.nadia, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.felix, state: home}]}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.espresso_machine}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}

- id: triplex-gate-after-dark
  house: triplex
  tags: [create, dark, duration]
  source: model-written
  say: ["light up the string lights for ten minutes when the alley gate opens after dark"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ruelle_gate, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.string_lights}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ruelle_gate, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.string_lights}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ruelle_gate, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.string_lights}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ruelle_gate, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.string_lights}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.string_lights}}], mode: restart}

- id: triplex-which-lamp
  house: triplex
  tags: [create, ask, device]
  source: model-written
  say: ["the cats shouldn't have to sit in the dark so have a light come on at sunset if nobody's home"]
  answers: ["the floor lamp in the salon", "the floor lamp"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103}}]}
      - - {triggers: [{trigger: sun, event: sunset}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.nadia, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.felix, state: home}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103}}]}

- id: triplex-wake-up-amended
  house: triplex
  room: "Bedroom"
  tags: [create, amend, cover]
  source: model-written
  say: ["at four in the afternoon if day sleep is on open the blackout blind halfway", "oh and stop the white noise too"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "16:00:00"}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.fyrtur_blackout}, data: {position: 50}}, {action: switch.turn_off, target: {entity_id: switch.white_noise}}]}

- id: triplex-recycling
  house: triplex
  tags: [create, ask, announce, weekday]
  source: model-written
  say: ["every wednesday night announce that the recycling has to go out"]
  answers: ["eight thirty", pm]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: recycling}}]}

- id: triplex-tv-backlight
  house: triplex
  room: "Living room"
  tags: [create, media, dark]
  source: model-written
  say: ["when the tv comes on and the sun's already down turn the go v backlight on and the living room ceiling off"]
  answers: ["yes the govee behind the tv"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6199}}, {action: light.turn_off, target: {entity_id: light.salon_ceiling}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", to: ["on", idle, playing, paused]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6199}}, {action: light.turn_off, target: {entity_id: light.salon_ceiling}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6199}}, {action: light.turn_off, target: {entity_id: light.salon_ceiling}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", to: ["on", idle, playing, paused]}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6199}}, {action: light.turn_off, target: {entity_id: light.salon_ceiling}}]}

- id: triplex-autolock
  house: triplex
  tags: [create, ask, duration, lock]
  source: model-written
  say: ["relock the front door if it's been sitting unlocked for a while"]
  answers: ["ten minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: lock.schlage_encode, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}

- id: triplex-pipes
  house: triplex
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["i'm worried about the pipes freezing again warn me if it gets too cold"]
  answers: ["in the basement below seven degrees", "the basement under seven", "on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.basement_temperature, below: 7}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "."}}]}

- id: triplex-hot-day-sleep
  house: triplex
  tags: [create, numeric, condition, fan]
  source: model-written
  say: ["if the bedroom goes above twenty four degrees while sleep mode's on run the tower fan at forty percent"]
  answers: ["the temperature sensor in the bedroom"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.dreo_tower}, data: {percentage: 40}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}, {trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.day_sleep, state: "on"}, {condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}], actions: [{action: fan.turn_on, target: {entity_id: fan.dreo_tower}, data: {percentage: 40}}]}

- id: triplex-rain-window
  house: triplex
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["let felix know if it starts raining and his office window is open"]
  answers: ["on his phone say close your window"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.office_window, state: "on"}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: rainy}, {trigger: state, entity_id: binary_sensor.office_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.office_window, state: "on"}, {condition: state, entity_id: weather.montreal, state: rainy}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.office_window, state: "on"}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.office_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.office_window, state: "on"}, {condition: state, entity_id: weather.montreal, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.office_window, state: "on"}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.office_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.office_window, state: "on"}, {condition: state, entity_id: weather.montreal, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.office_window, state: "on"}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.office_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.office_window, state: "on"}, {condition: state, entity_id: weather.montreal, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "."}}]}

- id: triplex-espresso-timeout
  house: triplex
  tags: [create, ask, duration]
  source: model-written
  say: ["we always forget the espresso machine so make it shut off by itself after it's been on a bit"]
  answers: ["forty five minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.espresso_machine, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.espresso_machine}}]}
      - - {triggers: [{trigger: state, entity_id: switch.espresso_machine, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.espresso_machine}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: switch.espresso_machine, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.espresso_machine}}], mode: restart}

- id: triplex-office-empty-amended
  house: triplex
  tags: [create, amend, occupancy]
  source: model-written
  say: ["switch off the office ceiling and the key light when nobody's been in the office for ten minutes", "actually make it twenty"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "off", for: {minutes: 20}}], actions: [{action: light.turn_off, target: {entity_id: light.office_ceiling}}, {action: light.turn_off, target: {entity_id: light.elgato_key_light}}]}

- id: triplex-leave-for-shift
  house: triplex
  tags: [create, presence, window]
  source: model-written
  say: ["when i leave the house any time from six to eight in the evening that means i'm going to the hospital so flip on shift on"]
  answers: ["the toggle called on shift"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.nadia, from: home}], conditions: [{condition: time, after: "18:00:00", before: "20:00:00"}], actions: [{action: input_boolean.turn_on, target: {entity_id: input_boolean.on_shift}}]}
      - - {triggers: [{trigger: state, entity_id: person.nadia, to: not_home}], conditions: [{condition: time, after: "18:00:00", before: "20:00:00"}], actions: [{action: input_boolean.turn_on, target: {entity_id: input_boolean.on_shift}}]}

- id: triplex-smoke
  house: triplex
  tags: [create, safety, multi-action]
  source: model-written
  say: ["if the smoke detector goes off hallway light and bedroom ceiling to a hundred percent and turn the white noise off so i can actually hear it"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.first_alert_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 100}}, {action: light.turn_on, target: {entity_id: light.bedroom_ceiling}, data: {brightness_pct: 100}}, {action: switch.turn_off, target: {entity_id: switch.white_noise}}]}

- id: triplex-which-blind
  house: triplex
  room: "Kitchen"
  tags: [create, ask, device, weather]
  source: model-written
  say: ["lower the blind at two pm on weekdays if it's sunny out"]
  answers: ["the one in the office all the way down", "all the way"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.montreal, state: sunny}], actions: [{action: cover.close_cover, target: {entity_id: cover.office_shade}}]}

- id: triplex-cold-morning
  house: triplex
  tags: [create, ask, negative-threshold]
  source: model-written
  say: ["at six forty five am if it's really cold outside message me to warm up the car"]
  answers: ["colder than minus fifteen", "the outdoor sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: car}}]}
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: numeric_state, entity_id: weather.montreal, attribute: temperature, below: -15}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: car}}]}

- id: triplex-door-which
  house: triplex
  room: "Bedroom"
  tags: [create, ask, device, condition]
  source: model-written
  say: ["buzz my phone if the door opens while felix is out"]
  answers: ["the back one", "just say the back door opened"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.felix, state: home}]}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: person.felix, state: not_home}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "."}}]}

- id: triplex-bell-what
  house: triplex
  tags: [create, ask, action]
  source: model-written
  say: ["can you set something up for when the cat feeder's low on food"]
  answers: ["send me a notification that says buy kibble", "buy kibble"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.petlibro_food_low, to: "on"}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: kibble}}]}

- id: triplex-breakfast-later
  house: triplex
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: cat_breakfast, alias: "Cat breakfast", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}
  say: ["push the cats breakfast back by half an hour so it's later they're waking felix up"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}

- id: triplex-vacuum-not-asleep
  house: triplex
  tags: [modify, condition]
  source: model-written
  given:
    - {id: day_sleep_start, alias: "Day sleep routine", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}
    - {id: cat_breakfast, alias: "Cat breakfast", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
  say: ["gaston woke me up again don't let that vacuum automation run when day sleep is on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: input_boolean.day_sleep, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}
        - {triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}
        - {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}

- id: triplex-sleep-add-heat
  house: triplex
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: office_warmup, alias: "Office warm-up", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21}}]}
    - {id: day_sleep_start, alias: "Day sleep routine", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}
  say: ["in my day sleep routine also set the bedroom baseboard to seventeen"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}, {action: climate.set_temperature, target: {entity_id: climate.sinope_bedroom}, data: {temperature: 17}}]}
        - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21}}]}
      - - {triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}, {action: climate.set_temperature, target: {entity_id: climate.sinope_bedroom}, data: {temperature: 17, hvac_mode: heat}}]}
        - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21}}]}

- id: triplex-sleep-keep-chime
  house: triplex
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: back_door_open, alias: "Back door left open", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "The back door is open"}}]}
    - {id: day_sleep_start, alias: "Day sleep routine", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["you know how the doorbell chime gets turned off with sleep mode take that part out and keep the rest"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "The back door is open"}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}

- id: triplex-co2-higher
  house: triplex
  room: "Office"
  tags: [modify, ask, threshold]
  source: model-written
  given:
    - {id: office_warmup, alias: "Office warm-up", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21}}]}
    - {id: office_co2, alias: "Office CO2 alert", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "Open a window"}}]}
    - {id: hall_night, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}
  say: ["that co2 alert goes off way too often raise the limit"]
  answers: ["thirteen hundred"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1300}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "Open a window"}}]}
        - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}

- id: triplex-back-door-recipient
  house: triplex
  tags: [modify, recipient]
  source: model-written
  given:
    - {id: office_co2, alias: "Office CO2 alert", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "Open a window"}}]}
    - {id: back_door_open, alias: "Back door left open", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "The back door is open"}}]}
  say: ["the back door warning should go to felix instead of me i can't do anything about it from the hospital"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "back door"}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "Open a window"}}]}

- id: triplex-porch-restated
  house: triplex
  tags: [modify, restate, sun]
  source: model-written
  given:
    - {id: hall_night, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: cat_breakfast, alias: "Cat breakfast", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
  say: ["from now on turn the porch light on half an hour after sunset instead of right at sunset"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}
        - {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}

- id: triplex-which-espresso
  house: triplex
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: espresso_morning, alias: "Morning espresso", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: espresso_afternoon, alias: "Afternoon espresso", triggers: [{trigger: time, at: "16:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["make the espresso automation go fifteen minutes earlier"]
  answers: ["the afternoon one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "16:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
        - {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}

- id: triplex-office-no-friday
  house: triplex
  tags: [modify, weekday]
  source: model-written
  given:
    - {id: espresso_morning, alias: "Morning espresso", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: office_warmup, alias: "Office warm-up", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21}}]}
  say: ["felix goes in to work on fridays now so skip fridays for the office warm up"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21}}]}
        - {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}

- id: triplex-hall-dimmer-amended
  house: triplex
  tags: [modify, amend, brightness]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: hall_night, alias: "Hallway night light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 30}}]}
    - {id: back_door_open, alias: "Back door left open", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "The back door is open"}}]}
  say: ["the hallway night light is blinding change it to fifteen percent", "and have it start from ten pm rather than eleven"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 15}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "The back door is open"}}]}

- id: triplex-towels-longer
  house: triplex
  tags: [modify, increment, duration]
  source: model-written
  given:
    - {id: day_sleep_start, alias: "Day sleep routine", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}
    - {id: towel_home, alias: "Warm towels after shift", triggers: [{trigger: state, entity_id: person.nadia, to: home}], conditions: [{condition: time, after: "07:00:00", before: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}], mode: restart}
  say: ["give the towel warmer an extra twenty minutes in that after shift thing"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.nadia, to: home}], conditions: [{condition: time, after: "07:00:00", before: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 50}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}], mode: restart}
        - {triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}

- id: triplex-list
  house: triplex
  tags: [manage, list]
  source: model-written
  given:
    - {id: cat_breakfast, alias: "Cat breakfast", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}
  say: ["what automations have we got going right now"]
  expect:
    mentions: ["breakfast|feed", porch, "vacuum|roborock|gaston"]
    unchanged: true

- id: triplex-explain
  house: triplex
  tags: [manage, explain]
  source: model-written
  given:
    - {id: day_sleep_start, alias: "Day sleep routine", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_q5}}]}
  say: ["remind me what the day sleep routine actually does"]
  expect:
    mentions: [blind, "white noise", chime]
    unchanged: true

- id: triplex-pause-towels
  house: triplex
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: cat_breakfast, alias: "Cat breakfast", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
    - {id: towel_home, alias: "Warm towels after shift", triggers: [{trigger: state, entity_id: person.nadia, to: home}], conditions: [{condition: time, after: "07:00:00", before: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}], mode: restart}
    - {id: day_sleep_start, alias: "Day sleep routine", triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}
  say: ["i'm on vacation so disable the warm towels automation but don't delete it"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.nadia, to: home}], conditions: [{condition: time, after: "07:00:00", before: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}], mode: restart, initial_state: false}
        - {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}
        - {triggers: [{trigger: state, entity_id: input_boolean.day_sleep, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_blackout}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: switch.turn_off, target: {entity_id: switch.doorbell_chime}}]}

- id: triplex-delete-co2
  house: triplex
  tags: [manage, delete]
  source: model-written
  given:
    - {id: office_warmup, alias: "Office warm-up", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21}}]}
    - {id: office_co2, alias: "Office CO2 alert", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_felix_pixel_8, data: {message: "Open a window"}}]}
    - {id: back_door_open, alias: "Back door left open", triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "The back door is open"}}]}
  say: ["get rid of the co2 alert for good he never reads it"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.sinope_office}, data: {temperature: 21}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_nadias_iphone, data: {message: "The back door is open"}}]}

- id: triplex-now-blind
  house: triplex
  room: "Bedroom"
  tags: [control, cover, multi-action]
  source: model-written
  say: ["close the blackout blind and put the white noise on"]
  expect:
    states: {cover.fyrtur_blackout: closed, switch.white_noise: "on"}

- id: triplex-now-lamp
  house: triplex
  room: "Living room"
  tags: [control, plug]
  source: model-written
  states: {switch.kasa_hs103: "on"}
  say: ["turn off the floor lamp please"]
  expect:
    states: {switch.kasa_hs103: "off"}

- id: triplex-now-counter
  house: triplex
  room: "Kitchen"
  tags: [control, brightness]
  source: model-written
  say: ["counter lights to forty percent"]
  expect:
    states: {light.counter_strip: {state: "on", brightness: 102}}

- id: triplex-now-fan-here
  house: triplex
  room: "Bathroom"
  tags: [control, room]
  source: model-written
  say: ["ugh get the fan going in here"]
  expect:
    states: {fan.bathroom_exhaust: "on"}

- id: triplex-now-lock
  house: triplex
  room: "Bedroom"
  tags: [control, lock]
  source: model-written
  states: {lock.schlage_encode: unlocked}
  say: ["i'm already in bed can you lock the front door"]
  expect:
    states: {lock.schlage_encode: locked}

- id: triplex-q-basement
  house: triplex
  tags: [query, sensor]
  source: model-written
  say: ["how cold is it down in the basement"]
  expect:
    mentions: ["15[.,]5|\\b16\\b"]
    unchanged: true

- id: triplex-q-litter
  house: triplex
  tags: [query, sensor]
  source: model-written
  say: ["how full is the litter robot's drawer"]
  expect:
    mentions: ["42|forty.two"]
    unchanged: true

- id: triplex-q-gate
  house: triplex
  tags: [query, binary]
  source: model-written
  states: {binary_sensor.ruelle_gate: "on"}
  say: ["did someone leave the alley gate open"]
  expect:
    mentions: ["\\byes\\b|\\bopen\\b"]
    unchanged: true

- id: triplex-no-garage
  house: triplex
  tags: [refuse, missing-device]
  source: model-written
  say: ["open the garage door when i get home in the morning"]
  answers: ["no i meant the garage door", "no forget it"]
  expect:
    unchanged: true

- id: triplex-impossible-heat
  house: triplex
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every night at ten set the bedroom baseboard to a hundred and eighty degrees"]
  answers: ["a hundred and eighty", "never mind"]
  expect:
    unchanged: true

- id: triplex-overheard
  house: triplex
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["yeah no so when bed twelve's alarm went off at three she just turned all the lights on and left me with him anyway how's mom"]
  answers: ["sorry i'm on the phone"]
  expect:
    unchanged: true

