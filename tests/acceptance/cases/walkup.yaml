- id: walkup-bird-lamp-hours
  house: walkup
  room: Living room
  tags: [create, time, pair]
  source: model-written
  say: ["pistache needs his uv lamp from ten in the morning till two in the afternoon every day"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_1}}]}
        - {triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_hs103_1}}]}

- id: walkup-cage-stops-fan
  house: walkup
  room: Living room
  tags: [create, state]
  source: model-written
  say: ["kill the ceiling fan the second the cage door opens"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.cage_door, to: "on"}], actions: [{action: fan.turn_off, target: {entity_id: fan.living_room_ceiling_fan}}]}

- id: walkup-balcony-bird-out
  house: walkup
  room: Kitchen
  tags: [create, condition, announce]
  source: model-written
  say: ["if somebody opens the balcony door while the cage is open announce the bird is out shut the door"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.cage_door, state: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bird is out"}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on"}, {trigger: state, entity_id: binary_sensor.cage_door, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.cage_door, state: "on"}, {condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bird is out"}}]}

- id: walkup-perch-when-chilly
  house: walkup
  room: Living room
  tags: [create, ask, numeric]
  source: model-written
  say: ["I don't want him shivering so whenever it gets chilly in the living room the heated perch should come on"]
  answers: ["under nineteen degrees", "the temperature sensor in the living room"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, below: 19}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_perch}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: climate.th1123zb_salon, attribute: current_temperature, below: 19}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_perch}}]}

- id: walkup-peak-setback
  house: walkup
  room: Office
  tags: [create, climate, pair]
  source: model-written
  say: ["during a hydro peak event drop the office and the bedroom baseboards to sixteen and when it's over put them both at nineteen"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hydroqc_peak, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: [climate.th1123zb_bureau, climate.th1123zb_chambre]}, data: {temperature: 16}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hydroqc_peak, to: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: [climate.th1123zb_bureau, climate.th1123zb_chambre]}, data: {temperature: 19}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hydroqc_peak, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: [climate.th1123zb_bureau, climate.th1123zb_chambre]}, data: {temperature: 16, hvac_mode: heat}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hydroqc_peak, to: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: [climate.th1123zb_bureau, climate.th1123zb_chambre]}, data: {temperature: 19, hvac_mode: heat}}]}

- id: walkup-water-heater-peak
  house: walkup
  room: Kitchen
  tags: [create, while]
  source: model-written
  say: ["keep the water heater off while there's a hydro peak on and then back on after obviously"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hydroqc_peak, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.calypso_rm3500zb}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hydroqc_peak, to: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.calypso_rm3500zb}}]}

- id: walkup-office-preheat
  house: walkup
  room: Kitchen
  tags: [create, ask, climate, weekday]
  source: model-written
  say: ["warm up the office on weekdays before I start work"]
  answers: ["quarter to eight in the morning to twenty two degrees", "twenty two degrees"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 22}}]}
      - - {triggers: [{trigger: time, at: "07:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 22, hvac_mode: heat}}]}

- id: walkup-window-cuts-heat
  house: walkup
  room: Kitchen
  tags: [create, duration, climate, pair]
  source: model-written
  say: ["so daniel keeps opening the bedroom window and I'm heating the whole street so once it's been open three minutes shut the baseboard in there off and when it closes turn the heat back on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.th1123zb_chambre}, data: {hvac_mode: "off"}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.th1123zb_chambre}, data: {hvac_mode: heat}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.th1123zb_chambre}, data: {hvac_mode: "off"}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "off"}], actions: [{action: climate.turn_on, target: {entity_id: climate.th1123zb_chambre}}]}

- id: walkup-street-door-stairs
  house: walkup
  room: Hallway
  tags: [create, dark, delay]
  source: model-written
  say: ["when the downstairs door opens after dark open the stairwell light for four minutes"]
  answers: ["from sunset to sunrise"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.street_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.stairwell}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.stairwell}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.street_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.stairwell}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.stairwell}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.street_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.stairwell}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.stairwell}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.street_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.stairwell}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.stairwell}}], mode: restart}

- id: walkup-friday-arrival
  house: walkup
  room: Living room
  tags: [create, presence, weekday, actions]
  source: model-written
  say: ["on fridays when daniel gets here put the floor lamp at sixty percent and turn on the string lights"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.daniel, to: home}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}, data: {brightness_pct: 60}}, {action: switch.turn_on, target: {entity_id: switch.balcony_string_lights}}]}

- id: walkup-gaggia-weekend
  house: walkup
  room: Kitchen
  tags: [create, ask, time, presence]
  source: model-written
  say: ["hey it's daniel can you fire up the gadget the espresso machine saturdays and sundays only if maude's home though"]
  answers: ["eight forty in the morning", "yeah the gaggia"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:40:00"}], conditions: [{condition: time, weekday: [sat, sun]}, {condition: state, entity_id: person.maude, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}

- id: walkup-gaggia-auto-off
  house: walkup
  tags: [create, duration]
  source: model-written
  say: ["shut off the espresso machine any time it's been on for forty five minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.gaggia, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.gaggia}}]}
      - - {triggers: [{trigger: state, entity_id: switch.gaggia, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.gaggia}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: switch.gaggia, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.gaggia}}], mode: restart}

- id: walkup-video-call
  house: walkup
  room: Office
  tags: [create, actions]
  source: model-written
  say: ["whenever my macbook camera comes on pause the sonos and bring the desk lamp up to full"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.macbook_camera_in_use, to: "on"}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.sonos_one}}, {action: light.turn_on, target: {entity_id: light.desk_lamp}, data: {brightness_pct: 100}}]}

- id: walkup-stuffy-office
  house: walkup
  room: Office
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["ping my phone when the office gets too stuffy I can't think in here"]
  answers: ["when the co2 is over eleven fifty so 1150 ppm", "1150"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1150}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "."}}]}

- id: walkup-stretch-nag
  house: walkup
  room: Office
  tags: [create, duration, unless, notify]
  source: model-written
  say: ["if I've been in the office ninety minutes straight going by the presence sensor send my phone a message saying get up and stretch unless deadline mode is on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "on", for: {minutes: 90}}], conditions: [{condition: state, entity_id: input_boolean.deadline_mode, state: "off"}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: stretch}}]}

- id: walkup-office-empty
  house: walkup
  room: Office
  tags: [create, duration, actions]
  source: model-written
  say: ["nobody in the office for twenty minutes close the desk lamp and the banker's lamp"]
  answers: ["I mean turn them off each time it's been empty for twenty minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "off", for: {minutes: 20}}], actions: [{action: light.turn_off, target: {entity_id: light.desk_lamp}}, {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_2}}]}

- id: walkup-dry-air
  house: walkup
  tags: [create, numeric, pair]
  source: model-written
  say: ["run the humidifier when the living room humidity dips under 35 and stop it once it's past 50"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.living_room_humidity, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.living_room}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.living_room_humidity, above: 50}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.living_room}}]}

- id: walkup-feather-dust
  house: walkup
  room: Living room
  tags: [create, numeric, correction]
  source: model-written
  say: ["when the pm two point five goes over twenty no make that twenty five put the lavoie air purifier on a hundred percent"]
  answers: ["the levoit yes"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}, data: {percentage: 100}}]}

- id: walkup-shower-fan
  house: walkup
  room: Bathroom
  tags: [create, ask, numeric, delay]
  source: model-written
  say: ["when the humidity in here goes over seventy five run the fan for a bit"]
  answers: ["oh twenty five minutes", "the bathroom fan"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom}}, {delay: {minutes: 25}}, {action: fan.turn_off, target: {entity_id: fan.bathroom}}], mode: single}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom}}, {delay: {minutes: 25}}, {action: fan.turn_off, target: {entity_id: fan.bathroom}}], mode: restart}

- id: walkup-leak-neighbour
  house: walkup
  room: Kitchen
  tags: [create, notify, actions]
  source: model-written
  say: ["I can't flood madame tremblay again so if either leak sensor gets wet close the main water valve and text both me and daniel"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: [binary_sensor.washer_leak, binary_sensor.sink_leak], to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.sedna}}, {action: notify.mobile_app_iphone_de_maude, data: {message: "."}}, {action: notify.mobile_app_daniels_pixel, data: {message: "."}}]}

- id: walkup-curtains-offset
  house: walkup
  tags: [create, sun]
  source: model-written
  say: ["draw the living room curtains twenty minutes before sunset"]
  answers: ["every day"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.switchbot_curtain}}]}

- id: walkup-night-hall
  house: walkup
  room: Bedroom
  tags: [create, "time-window", motion]
  source: model-written
  say: ["between eleven at night and six in the morning motion in the hall should give me the hall light at ten percent and then off when there's been no motion for two minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 2}}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.hallway}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 2}}]}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "off", for: {minutes: 2}}]}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}

- id: walkup-mattress-pad-cold
  house: walkup
  room: Bedroom
  tags: [create, condition, numeric, pair]
  source: model-written
  say: ["at nine thirty at night if it's colder than minus fifteen outside switch on the mattress pad and turn it off at eleven pm no matter what"]
  answers: ["the outdoor sensor on the balcony"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_mattress_pad}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.heated_mattress_pad}}]}
      - - {triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: weather.montreal, attribute: temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_mattress_pad}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.heated_mattress_pad}}]}

- id: walkup-snow-car
  house: walkup
  tags: [create, weather, notify, presence]
  source: model-written
  say: ["text daniel check the snow removal signs when it starts snowing but only if he's here"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: snowy}], conditions: [{condition: state, entity_id: person.daniel, state: home}], actions: [{action: notify.mobile_app_daniels_pixel, data: {message: "snow removal"}}]}
      - - {triggers: [{trigger: state, entity_id: weather.montreal, to: [snowy, "snowy-rainy"]}], conditions: [{condition: state, entity_id: person.daniel, state: home}], actions: [{action: notify.mobile_app_daniels_pixel, data: {message: "snow removal"}}]}

- id: walkup-roomba-out
  house: walkup
  room: Hallway
  tags: [create, presence, unless]
  source: model-written
  say: ["have the roomba start when I go out except if the cage door's open"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.maude, to: not_home}], conditions: [{condition: state, entity_id: binary_sensor.cage_door, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
      - - {triggers: [{trigger: state, entity_id: person.maude, from: home}], conditions: [{condition: state, entity_id: binary_sensor.cage_door, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}

- id: walkup-both-gone
  house: walkup
  room: Hallway
  tags: [create, presence, actions]
  source: model-written
  say: ["once we've both left lock the front door and make sure the gaggia and the mattress pad are off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: [person.maude, person.daniel], to: not_home}], conditions: [{condition: state, entity_id: person.maude, state: not_home}, {condition: state, entity_id: person.daniel, state: not_home}], actions: [{action: lock.lock, target: {entity_id: lock.august}}, {action: switch.turn_off, target: {entity_id: [switch.gaggia, switch.heated_mattress_pad]}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.august}}, {action: switch.turn_off, target: {entity_id: [switch.gaggia, switch.heated_mattress_pad]}}]}

- id: walkup-which-lamp-home
  house: walkup
  room: Hallway
  tags: [create, ask, presence, dark]
  source: model-written
  say: ["I hate coming home to a black apartment put a lamp on when I get in and the sun's down"]
  answers: ["the floor lamp", "the floor lamp in the living room"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.maude, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}}]}
      - - {triggers: [{trigger: state, entity_id: person.maude, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}}]}

- id: walkup-which-window
  house: walkup
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["notify me if the window stays open more than a quarter of an hour"]
  answers: ["the one in the office"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.office_window, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "."}}]}

- id: walkup-blind-at-seven
  house: walkup
  room: Kitchen
  tags: [create, ask, time, weekday]
  source: model-written
  say: ["close the bedroom blind monday to thursday"]
  answers: ["at seven fifteen in the evening", evening]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu]}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur_bedroom}}]}

- id: walkup-bird-bedtime-amend
  house: walkup
  room: Living room
  tags: [create, amend, announce]
  source: model-written
  say: ["every evening at eight announce bedtime for pistache and close the living room curtains", "oh and dim the floor lamp to fifteen percent at the same time"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: bedtime}}, {action: cover.close_cover, target: {entity_id: cover.switchbot_curtain}}, {action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}, data: {brightness_pct: 15}}]}

- id: walkup-wake-amend
  house: walkup
  room: Bedroom
  tags: [create, amend, weekday]
  source: model-written
  say: ["raise the bedroom blind halfway at seven ten every morning", "wait not on weekends"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.fyrtur_bedroom}, data: {position: 50}}]}

- id: walkup-washer-done
  house: walkup
  room: Bathroom
  tags: [create, numeric, duration, notify]
  source: model-written
  say: ["um when the washer power has been under five watts for three minutes that means it's done so let me know on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "."}}]}

- id: walkup-tv-dims
  house: walkup
  room: Living room
  tags: [create, ask, "time-window"]
  source: model-written
  say: ["when the tv goes on between seven pm and midnight dim the living room ceiling light"]
  answers: ["down to twenty percent"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_frame, to: "on"}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_ceiling}, data: {brightness_pct: 20}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_frame, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: time, after: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_ceiling}, data: {brightness_pct: 20}}]}

- id: walkup-gloomy-desk
  house: walkup
  room: Office
  tags: [create, numeric, condition]
  source: model-written
  say: ["the desk lamp should come on when the office light level falls below 120 lux as long as someone's in there"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.office_illuminance, below: 120}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.desk_lamp}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.office_illuminance, below: 120}, {trigger: state, entity_id: binary_sensor.fp2_presence, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}, {condition: numeric_state, entity_id: sensor.office_illuminance, below: 120}], actions: [{action: light.turn_on, target: {entity_id: light.desk_lamp}}]}

- id: walkup-recycling
  house: walkup
  room: Kitchen
  tags: [create, ask, weekday, notify]
  source: model-written
  say: ["remind me on my phone every week to take down the recycling"]
  answers: ["tuesdays at eight thirty in the evening", "eight thirty pm"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: recycling}}]}

- id: walkup-hood-purifier
  house: walkup
  room: Kitchen
  tags: [create, ask, state]
  source: model-written
  say: ["turn it on every time the range hood starts because fumes are really bad for birds"]
  answers: ["the air purifier"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: fan.range_hood, to: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}}]}

- id: walkup-bathroom-toasty
  house: walkup
  room: Bedroom
  tags: [create, ask, climate, pair]
  source: model-written
  say: ["I'd like the bathroom nice and toasty from six thirty to eight every morning and then back down to eighteen"]
  answers: ["twenty four degrees"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mysa_4f21a8}, data: {temperature: 24}}]}
        - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mysa_4f21a8}, data: {temperature: 18}}]}
      - - {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mysa_4f21a8}, data: {temperature: 24, hvac_mode: heat}}]}
        - {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mysa_4f21a8}, data: {temperature: 18, hvac_mode: heat}}]}

- id: walkup-lock-battery
  house: walkup
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["could I get a notification when the august battery is running low"]
  answers: ["below twenty five percent"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.august_battery, below: 25}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "."}}]}

- id: walkup-lamp-off-later
  house: walkup
  tags: [modify, time, increment]
  source: model-written
  given:
    - {id: uv_on, alias: "Bird lamp on", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_1}}]}
    - {id: uv_off, alias: "Bird lamp off", triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_hs103_1}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.switchbot_curtain}}]}
  say: ["have the bird lamp go off an hour and a half later than it does now"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_1}}]}
        - {triggers: [{trigger: time, at: "15:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_hs103_1}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.switchbot_curtain}}]}

- id: walkup-office-warmer
  house: walkup
  room: Office
  tags: [modify, climate, increment]
  source: model-written
  given:
    - {id: office_morning, alias: "Office morning heat", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 21}}]}
    - {id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 16}}]}
  say: ["my fingers are freezing bump the office morning heat automation up two degrees"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 23}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 16}}]}
      - - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 23, hvac_mode: heat}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 16}}]}

- id: walkup-co2-threshold
  house: walkup
  tags: [modify, ask, numeric]
  source: model-written
  given:
    - {id: co2_alert, alias: "Office CO2 alert", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "Air out the office"}}]}
    - {id: dust, alias: "Purifier on dust", triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}}]}
    - {id: balcony_alert, alias: "Balcony door left open", triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "The balcony door is still open"}}]}
  say: ["that co2 alert goes off way too often raise the limit"]
  answers: ["try fourteen hundred"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1400}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "Air out the office"}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "The balcony door is still open"}}]}

- id: walkup-stairs-longer
  house: walkup
  tags: [modify, delay, restate]
  source: model-written
  given:
    - {id: stairs, alias: "Stairwell light timer", triggers: [{trigger: state, entity_id: binary_sensor.street_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairwell}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.stairwell}}], mode: restart}
    - {id: balcony_alert, alias: "Balcony door left open", triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "The balcony door is still open"}}]}
  say: ["three minutes isn't enough with groceries and boots leave the stairwell light on for six instead"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.street_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairwell}}, {delay: {minutes: 6}}, {action: light.turn_off, target: {entity_id: light.stairwell}}], mode: restart}
        - {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "The balcony door is still open"}}]}

- id: walkup-coffee-if-home
  house: walkup
  tags: [modify, condition, presence]
  source: model-written
  given:
    - {id: coffee, alias: "Morning espresso", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: office_morning, alias: "Office morning heat", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 21}}]}
    - {id: uv_on, alias: "Bird lamp on", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_1}}]}
  say: ["the morning espresso thing should only happen if I'm actually home"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.maude, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
        - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 21}}]}
        - {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_1}}]}

- id: walkup-balcony-daniel-too
  house: walkup
  tags: [modify, notify, "add-action"]
  source: model-written
  given:
    - {id: balcony_alert, alias: "Balcony door left open", triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "The balcony door is still open"}}]}
    - {id: co2_alert, alias: "Office CO2 alert", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "Air out the office"}}]}
  say: ["send the balcony door alert to daniel as well"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "The balcony door is still open"}}, {action: notify.mobile_app_daniels_pixel, data: {message: balcony}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "Air out the office"}}]}

- id: walkup-curtains-after
  house: walkup
  room: Living room
  tags: [modify, sun, restate]
  source: model-written
  given:
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.switchbot_curtain}}]}
    - {id: bedtime, alias: "Bedtime", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_bulb_e12}, data: {brightness_pct: 40}}, {action: switch.turn_on, target: {entity_id: switch.heated_mattress_pad}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_bedroom}}]}
  say: ["instead of right at sunset close the curtains half an hour after"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.switchbot_curtain}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_bulb_e12}, data: {brightness_pct: 40}}, {action: switch.turn_on, target: {entity_id: switch.heated_mattress_pad}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_bedroom}}]}

- id: walkup-bedtime-no-pad
  house: walkup
  tags: [modify, "remove-action"]
  source: model-written
  given:
    - {id: bedtime, alias: "Bedtime", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_bulb_e12}, data: {brightness_pct: 40}}, {action: switch.turn_on, target: {entity_id: switch.heated_mattress_pad}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_bedroom}}]}
    - {id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 16}}]}
    - {id: coffee, alias: "Morning espresso", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
  say: ["it's spring so take the mattress pad out of the bedtime routine the rest can stay"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_bulb_e12}, data: {brightness_pct: 40}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_bedroom}}]}
        - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 16}}]}
        - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}

- id: walkup-roomba-days
  house: walkup
  tags: [modify, weekday, correction]
  source: model-written
  given:
    - {id: roomba, alias: "Roomba afternoons", triggers: [{trigger: time, at: "15:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: dust, alias: "Purifier on dust", triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}}]}
  say: ["swap the roomba's thursday for wednesday no sorry for friday and keep monday"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "15:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}}]}

- id: walkup-setback-unless
  house: walkup
  room: Office
  tags: [modify, unless]
  source: model-written
  given:
    - {id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 16}}]}
    - {id: office_morning, alias: "Office morning heat", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 21}}]}
    - {id: bedtime, alias: "Bedtime", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_bulb_e12}, data: {brightness_pct: 40}}, {action: switch.turn_on, target: {entity_id: switch.heated_mattress_pad}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_bedroom}}]}
  say: ["skip the night setback whenever deadline mode is on I'm still at my desk those nights"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: state, entity_id: input_boolean.deadline_mode, state: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 16}}]}
        - {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 21}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.tradfri_bulb_e12}, data: {brightness_pct: 40}}, {action: switch.turn_on, target: {entity_id: switch.heated_mattress_pad}}, {action: cover.close_cover, target: {entity_id: cover.fyrtur_bedroom}}]}

- id: walkup-coffee-earlier
  house: walkup
  room: Kitchen
  tags: [modify, ask, time, increment]
  source: model-written
  given:
    - {id: coffee, alias: "Morning espresso", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: uv_on, alias: "Bird lamp on", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_1}}]}
  say: ["can the espresso machine come on a bit earlier in the mornings"]
  answers: ["twenty minutes earlier"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
        - {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_1}}]}

- id: walkup-list
  house: walkup
  tags: [manage, list]
  source: model-written
  given:
    - {id: coffee, alias: "Morning espresso", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}
    - {id: roomba, alias: "Roomba afternoons", triggers: [{trigger: time, at: "15:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.switchbot_curtain}}]}
  say: ["remind me what automations I've got set up"]
  expect: {mentions: ["espresso|gaggia", roomba, curtain], unchanged: true}

- id: walkup-explain
  house: walkup
  tags: [manage, explain]
  source: model-written
  given:
    - {id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 16}}]}
    - {id: office_morning, alias: "Office morning heat", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.th1123zb_bureau}, data: {temperature: 21}}]}
  say: ["what exactly does the night setback do"]
  expect: {mentions: ["16|sixteen", office], unchanged: true}

- id: walkup-pause-roomba
  house: walkup
  tags: [manage, disable]
  source: model-written
  given:
    - {id: roomba, alias: "Roomba afternoons", triggers: [{trigger: time, at: "15:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: uv_on, alias: "Bird lamp on", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_1}}]}
    - {id: dust, alias: "Purifier on dust", triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}}]}
  say: ["the roomba scares him switch that automation off for now but don't delete it"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "15:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}], initial_state: false}
        - {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_1}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}}]}

- id: walkup-delete-co2
  house: walkup
  tags: [manage, delete]
  source: model-written
  given:
    - {id: co2_alert, alias: "Office CO2 alert", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "Air out the office"}}]}
    - {id: balcony_alert, alias: "Balcony door left open", triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "The balcony door is still open"}}]}
    - {id: stairs, alias: "Stairwell light timer", triggers: [{trigger: state, entity_id: binary_sensor.street_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairwell}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.stairwell}}], mode: restart}
  say: ["get rid of the one that nags me about co2 for good"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_iphone_de_maude, data: {message: "The balcony door is still open"}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.street_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairwell}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.stairwell}}], mode: restart}

- id: walkup-now-bankers
  house: walkup
  room: Office
  tags: [control, switch]
  source: model-written
  say: ["open the banker's lamp please"]
  expect: {states: {switch.kasa_hs103_2: "on"}}

- id: walkup-now-heat
  house: walkup
  room: Bedroom
  tags: [control, climate]
  source: model-written
  say: ["put the heat at twenty two in here"]
  expect: {states: {climate.th1123zb_chambre: {state: heat, temperature: 22}}}

- id: walkup-now-two-things
  house: walkup
  room: Living room
  tags: [control, actions]
  source: model-written
  states: {fan.living_room_ceiling_fan: "on"}
  say: ["he's coming out so stop the ceiling fan and shut the curtains"]
  expect: {states: {fan.living_room_ceiling_fan: "off", cover.switchbot_curtain: closed}}

- id: walkup-now-bedside
  house: walkup
  tags: [control, brightness]
  source: model-written
  say: ["bedside lamp to forty percent"]
  expect: {states: {light.tradfri_bulb_e12: {state: "on", brightness: 102}}}

- id: walkup-now-which-blind
  house: walkup
  room: Kitchen
  tags: [control, ask, cover]
  source: model-written
  say: ["lower the blind would you"]
  answers: ["the office one"]
  expect: {states: {cover.office_blind: closed}}

- id: walkup-q-humidity
  house: walkup
  room: Office
  tags: [query, sensor]
  source: model-written
  say: ["how humid is it in the living room right now"]
  expect: {mentions: ["43|forty.three"], unchanged: true}

- id: walkup-q-lock
  house: walkup
  room: Bedroom
  tags: [query, lock]
  source: model-written
  states: {lock.august: unlocked}
  say: ["did I lock the front door"]
  expect: {mentions: ["unlocked|not locked|isn.t locked"], unchanged: true}

- id: walkup-q-co2
  house: walkup
  room: Office
  tags: [query, sensor]
  source: model-written
  states: {sensor.aranet4_co2: 920}
  say: ["what's the co2 at in here"]
  expect: {mentions: ["920|nine hundred (and )?twenty"], unchanged: true}

- id: walkup-no-ac
  house: walkup
  room: Bedroom
  tags: [refuse, "missing-device"]
  source: model-written
  say: ["start the air conditioner whenever the bedroom goes above twenty seven"]
  answers: ["no I meant an air conditioner forget it"]
  expect: {unchanged: true}

- id: walkup-impossible-humidity
  house: walkup
  tags: [refuse, impossible]
  source: model-written
  say: ["every morning at nine set the humidifier to a hundred and forty percent"]
  answers: ["no never mind"]
  expect: {unchanged: true}

- id: walkup-overheard
  house: walkup
  room: Office
  tags: [refuse, overheard]
  source: model-written
  say: ["no no in the french it says when night falls she turns off the lamp and I just think that's flat in english can I call you back"]
  answers: ["sorry I wasn't talking to you"]
  expect: {unchanged: true}
