- id: denver-radon-alert
  house: denver
  tags: [create, plain]
  source: model-written
  say: [i would like to get a notification on my phone if the radon is higher than 4]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 4}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: radon}}]}]]}
- id: denver-snow-mats
  house: denver
  tags: [create, plain]
  source: model-written
  say: [automatically turn on the snow mats when it starts snowing]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: weather.home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.heattrak}}]}], [{triggers: [{trigger: state, entity_id: weather.home, to: [snowy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.heattrak}}]}]]}
- id: denver-dog-door-sunset
  house: denver
  room: Mudroom
  tags: [create, plain]
  source: model-written
  say: [the doggy door should lock itself at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: lock.lock, target: {entity_id: lock.dog_door}}]}]]}
- id: denver-gate-text
  house: denver
  tags: [create, plain]
  source: model-written
  say: [Text Andre every time the side gate is opened.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on'}], actions: [{action: notify.mobile_app_andres_pixel, data: {message: gate}}]}]]}
- id: denver-lid-lights
  house: denver
  room: Deck
  tags: [create, plain]
  source: model-written
  say: [hot tub cover opens deck lights come on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hot_tub_cover, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.govee_string}}]}]]}
- id: denver-bowl-freezing
  house: denver
  tags: [create, plain]
  source: model-written
  say: [if it is less than 32 degrees outside the heated dog bowl should be on]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 32}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_dog_bowl}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 32}], actions: [{action: switch.turn_on, target: {entity_id: switch.heated_dog_bowl}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, above: 32}], actions: [{action: switch.turn_off, target: {entity_id: switch.heated_dog_bowl}}]}]]}
- id: denver-coffee-weekdays
  house: denver
  room: Kitchen
  tags: [create, plain]
  source: model-written
  say: ['i want my coffee maker to come on by itself at 6:10 am on weekdays']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:10:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: denver-basement-idle
  house: denver
  tags: [create, plain]
  source: model-written
  say: [shut off the basement lights if there hasn't been any motion down there for 20 minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: 'off', for: {minutes: 20}}], actions: [{action: light.turn_off, target: {entity_id: light.basement}}]}]]}
- id: denver-purifier-aqi
  house: denver
  tags: [create, plain]
  source: model-written
  say: [whenever the aqi is over a hundred i'd like the air purifier to start]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_aqi, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.coway_airmega}}]}]]}
- id: denver-washer-done
  house: denver
  room: Kitchen
  tags: [create, plain]
  source: model-written
  say: [is there a way to get an announcement when the washer is finished]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: wash|laundry}}]}]]}
- id: denver-front-lock-night
  house: denver
  room: Bedroom
  tags: [create, plain]
  source: model-written
  say: [make sure the front door is locked at ten thirty every night]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}]]}
- id: denver-andre-home-mudroom
  house: denver
  tags: [create, plain]
  source: model-written
  say: [I would like that the mudroom light turns on when Andre arrives at home.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.andre, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}]]}
- id: denver-jets-limit
  house: denver
  room: Deck
  tags: [create, duration]
  source: model-written
  say: [never let the hot tub jets run for more than twenty five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.hot_tub_jets, to: 'on', for: {minutes: 25}}], actions: [{action: switch.turn_off, target: {entity_id: switch.hot_tub_jets}}]}], [{triggers: [{trigger: state, entity_id: switch.hot_tub_jets, to: 'on'}], actions: [{delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.hot_tub_jets}}], mode: restart}]]}
- id: denver-fan-cool-evening
  house: denver
  tags: [create, conditions]
  source: model-written
  say: [i want the whole house fan to come on at 9 pm but only if it's under 68 outside and the bedroom window is open]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 68}, {condition: state, entity_id: binary_sensor.bedroom_window, state: 'on'}], actions: [{action: fan.turn_on, target: {entity_id: fan.quietcool}}]}]]}
- id: denver-lid-forgotten
  house: denver
  tags: [create, duration, reason, notify]
  source: model-written
  say: [so last weekend we left the hot tub lid up all night and it cost a fortune so what i'm after is if it's been open for 45 minutes we both get a message]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hot_tub_cover, to: 'on', for: {minutes: 45}}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: tub|lid|cover}}, {action: notify.mobile_app_andres_pixel, data: {message: tub|lid|cover}}]}]]}
- id: denver-radon-band
  house: denver
  room: Basement
  tags: [create, two-rules, pronoun]
  source: model-written
  say: [the radon fan should be running when radon is above 2.7 and once it's back under 1.5 it can stop]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 2.7}], actions: [{action: fan.turn_on, target: {entity_id: fan.basement_erv}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, below: 1.5}], actions: [{action: fan.turn_off, target: {entity_id: fan.basement_erv}}]}]]}
- id: denver-dogs-out-dark
  house: denver
  room: Mudroom
  tags: [create, on-then-off, sun]
  source: model-written
  say: [when i open the back door to let the dogs out and it's dark i want the floodlight on for ten minutes and then off again]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.backyard_flood}}], mode: restart}]]}
- id: denver-garage-cold-ask
  house: denver
  tags: [create, ask]
  source: model-written
  say: [i need some kind of warning on my phone when the garage is getting too cold there's a pipe in that wall]
  answers: [under thirty six]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.garage_temperature, below: 36}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: garage|cold|pipe}}]}]]}
- id: denver-leak-shutoff
  house: denver
  tags: [create, several-actions, second-language]
  source: model-written
  say: [in case that there is water leak by the water heater the water main must be closed and andre receives a message]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: notify.mobile_app_andres_pixel, data: {message: leak|water}}]}]]}
- id: denver-tub-sunday
  house: denver
  tags: [create, self-correction, days]
  source: model-written
  say: [we never use it during the week so have the hot tub drop to 80 no make it 85 on sundays at ten at night]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], conditions: [{condition: time, weekday: [sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hot_tub}, data: {temperature: 85}}]}]]}
- id: denver-empty-house-fireplace
  house: denver
  room: Living room
  tags: [create, presence]
  source: model-written
  say: ['The fireplace should never be left on when nobody''s home, so once the last of us leaves, kill it.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, target: {entity_id: switch.fireplace}}]}], [{triggers: [{trigger: state, entity_id: [person.megan, person.andre], to: not_home}], conditions: [{condition: state, entity_id: person.megan, state: not_home}, {condition: state, entity_id: person.andre, state: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.fireplace}}]}]]}
- id: denver-hall-night
  house: denver
  tags: [create, window, brightness]
  source: model-written
  say: [if somebody is walking in the upstairs hall between 11 pm and 5 am the light there should come on but only at ten percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.upstairs_hall_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.upstairs_hall}, data: {brightness_pct: 10}}]}]]}
- id: denver-shades-offset
  house: denver
  room: Living room
  tags: [create, sun-offset, condition]
  source: model-written
  say: [what i'm trying to do is have the west shades close two hours before sunset but only on days when it's over 80 outside at that point]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-02:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, above: 80}], actions: [{action: cover.close_cover, target: {entity_id: cover.west_shades}}]}]]}
- id: denver-quiet-cool-smoke
  house: denver
  tags: [create, misheard, several-actions]
  source: model-written
  say: [if the smoke alarm is going off the quiet cool fan needs to stop and the doggie door needs to unlock so the dogs can get out]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.smoke_alarm, to: 'on'}], actions: [{action: fan.turn_off, target: {entity_id: fan.quietcool}}, {action: lock.unlock, target: {entity_id: lock.dog_door}}]}]]}
- id: denver-garage-left-open
  house: denver
  tags: [create, duration, condition]
  source: model-written
  say: [close my garage door automatically if it's left open fifteen minutes unless andre is home he's always out there waxing skis]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], conditions: [{condition: state, entity_id: person.andre, state: not_home}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}]}], [{triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.andre, state: home}]}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}]}]]}
- id: denver-boot-dryer-timer
  house: denver
  room: Mudroom
  tags: [create, duration, pronoun]
  source: model-written
  say: [nobody ever remembers the boot dryer so any time it gets switched on it should go back off after two hours]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.boot_dryer, to: 'on', for: {minutes: 120}}], actions: [{action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}], [{triggers: [{trigger: state, entity_id: switch.boot_dryer, to: 'on'}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}]}], [{triggers: [{trigger: state, entity_id: switch.boot_dryer, to: 'on'}], actions: [{delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: restart}]]}
- id: denver-humidifier-hours
  house: denver
  room: Bedroom
  tags: [create, on-then-off, window]
  source: model-written
  say: [i wake up so dried out can the humidifier just run from nine at night until six thirty in the morning every day]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit}}]}, {triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.levoit}}]}]]}
- id: denver-vacuum-sitter
  house: denver
  tags: [create, days, condition, misheard]
  source: model-written
  say: [start the robo rock monday wednesday and friday at 11 am except when dog sitter mode is on]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: input_boolean.dog_sitter_mode, state: 'off'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: denver-heater-empty-office
  house: denver
  room: Office
  tags: [create, duration, second-language]
  source: model-written
  say: [is not good that space heater works for empty room so if nobody is in the office since ten minutes please to switch it off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'off', for: {minutes: 10}}], actions: [{action: switch.turn_off, target: {entity_id: switch.office_space_heater}}]}]]}
- id: denver-dinner-ask
  house: denver
  room: Kitchen
  tags: [create, ask, announce]
  source: model-written
  say: [i'd like the house to remind us out loud every evening to feed the dogs]
  answers: [quarter to six pm]
  expect: {automations: [[{triggers: [{trigger: time, at: '17:45:00'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: feed|dog}}]}]]}
- id: denver-fan-no-window
  house: denver
  tags: [create, conditions]
  source: model-written
  say: [if someone turns on the whole house fan while the kitchen window and the bedroom window are both shut turn it right back off and announce open a window first]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: fan.quietcool, to: 'on'}], conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: 'off'}, {condition: state, entity_id: binary_sensor.bedroom_window, state: 'off'}], actions: [{action: fan.turn_off, target: {entity_id: fan.quietcool}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: window}}]}]]}
- id: denver-wind-cover
  house: denver
  tags: [create, threshold, condition]
  source: model-written
  say: ['Wind over 35 miles an hour and the hot tub cover is open? Send me an alert.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], conditions: [{condition: state, entity_id: binary_sensor.hot_tub_cover, state: 'on'}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: .}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}, {trigger: state, entity_id: binary_sensor.hot_tub_cover, to: 'on'}], conditions: [{condition: numeric_state, entity_id: sensor.wind_speed, above: 35}, {condition: state, entity_id: binary_sensor.hot_tub_cover, state: 'on'}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: .}}]}]]}
- id: denver-shades-ask
  house: denver
  tags: [create, ask, ambiguous]
  source: model-written
  say: [i would like the shades to open on their own at sunrise]
  answers: [just the bedroom ones]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shades}}]}]]}
- id: denver-tv-mood
  house: denver
  room: Living room
  tags: [create, several-actions]
  source: model-written
  say: [when we turn the tv on it should feel more like a theater so living room lamp to twenty percent and the island pendants off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.living_room_tv, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_lamp}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.island_pendants}}]}], [{triggers: [{trigger: state, entity_id: media_player.living_room_tv, to: 'on', from: 'off'}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_lamp}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.island_pendants}}]}], [{triggers: [{trigger: state, entity_id: media_player.living_room_tv, from: 'off'}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_lamp}, data: {brightness_pct: 20}}, {action: light.turn_off, target: {entity_id: light.island_pendants}}]}]]}
- id: denver-setback
  house: denver
  tags: [create, two-rules]
  source: model-written
  say: [i like it 62 in the house for sleeping so thermostat to that at ten pm and then back to 69 at six in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 62}}]}, {triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 69}}]}]]}
- id: denver-kid-gate
  house: denver
  room: Living room
  tags: [create, child, color]
  source: model-written
  say: [um can you make it so when the gate is open the living room lamp goes red and you say the gate is open because biscuit runs away]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_lamp}, data: {color_name: red}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: gate}}]}]]}
- id: denver-either-door
  house: denver
  tags: [create, two-triggers, duration]
  source: model-written
  say: [we are not heating all of colorado so if the front door or the back door stays open for three minutes the ecobee should turn off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.back_door], to: 'on', for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}]}], [{triggers: [{trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.back_door], to: 'on', for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: 'off'}}]}]]}
- id: denver-mod-radon-level
  house: denver
  tags: [modify, plain]
  source: model-written
  given: [{id: radon_alert, alias: Radon alert, triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 4}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: Radon is high}}]}, {id: lock_dog_door_at_night, alias: Lock dog door at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.dog_door}}]}]
  say: [change the radon alert to go off above 3 instead]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 3}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: radon}}]}, {id: lock_dog_door_at_night, alias: Lock dog door at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.dog_door}}]}]]}
- id: denver-mod-dog-door-later
  house: denver
  tags: [modify, increment]
  source: model-written
  given: [{id: lock_dog_door_at_night, alias: Lock dog door at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.dog_door}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [the dogs keep asking to go out so lock the dog door half an hour later from now on]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.dog_door}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: denver-mod-tub-hotter
  house: denver
  tags: [modify, increment]
  source: model-written
  given: [{id: hot_tub_warm_up, alias: Hot tub warm up, triggers: [{trigger: time, at: '17:00:00'}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hot_tub}, data: {temperature: 92}}]}]
  say: [make the hot tub warm up two degrees hotter]
  answers: [the automation]
  expect: {automations: [[{triggers: [{trigger: time, at: '17:00:00'}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hot_tub}, data: {temperature: 94}}]}]]}
- id: denver-mod-snow-tape
  house: denver
  tags: [modify, add-action]
  source: model-written
  given: [{id: snow_mats_on, alias: Snow mats on, triggers: [{trigger: state, entity_id: weather.home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.heattrak}}]}]
  say: [when the snow mats come on for snow the roof heat tape should come on too add that to the automation]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: weather.home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.heattrak}}, {action: switch.turn_on, target: {entity_id: switch.roof_heat_tape}}]}]]}
- id: denver-mod-coffee-daily
  house: denver
  tags: [modify, days]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: daily_vacuum, alias: Daily vacuum, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]
  say: [Morning coffee should run on weekends as well.]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, {id: daily_vacuum, alias: Daily vacuum, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: denver-mod-fan-window
  house: denver
  tags: [modify, add-condition]
  source: model-written
  given: [{id: evening_house_fan, alias: Evening house fan, triggers: [{trigger: time, at: '20:30:00'}], conditions: [{condition: numeric_state, entity_id: sensor.upstairs_temperature, above: 74}], actions: [{action: fan.turn_on, target: {entity_id: fan.quietcool}}]}]
  say: [that evening house fan automation it should also check that the kitchen window is open first]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:30:00'}], conditions: [{condition: numeric_state, entity_id: sensor.upstairs_temperature, above: 74}, {condition: state, entity_id: binary_sensor.kitchen_window, state: 'on'}], actions: [{action: fan.turn_on, target: {entity_id: fan.quietcool}}]}]]}
- id: denver-mod-lid-andre
  house: denver
  tags: [modify, recipient]
  source: model-written
  given: [{id: hot_tub_cover_left_open, alias: Hot tub cover left open, triggers: [{trigger: state, entity_id: binary_sensor.hot_tub_cover, to: 'on', for: {minutes: 30}}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: The hot tub cover is open}}]}, {id: radon_alert, alias: Radon alert, triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 4}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: Radon is high}}]}]
  say: [send the hot tub cover reminder to andre instead of me]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hot_tub_cover, to: 'on', for: {minutes: 30}}], actions: [{action: notify.mobile_app_andres_pixel, data: {message: tub|cover}}]}, {id: radon_alert, alias: Radon alert, triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 4}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: Radon is high}}]}]]}
- id: denver-mod-porch-restate
  house: denver
  tags: [modify, restating, sun-offset]
  source: model-written
  given: [{id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [i want the porch light to come on twenty minutes before sunset now not right at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:20:00'}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: denver-mod-vacuum-skip
  house: denver
  tags: [modify, days, reason]
  source: model-written
  given: [{id: daily_vacuum, alias: Daily vacuum, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]
  say: [i work from home on thursdays now so have the daily vacuum skip that day]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, fri, sat, sun]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: denver-amend-bath-threshold
  house: denver
  tags: [modify, read-back]
  source: model-written
  say: [turn on the bathroom fan when the humidity in there goes over 60, hmm no make that seventy]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}]]}
- id: denver-amend-garage-dark
  house: denver
  tags: [modify, read-back, add-condition]
  source: model-written
  say: [the garage light should come on when the garage door opens, but only when the sun is down]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.garage_door, to: open}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}], [{triggers: [{trigger: state, entity_id: cover.garage_door, to: [opening, open], from: closed}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}], [{triggers: [{trigger: state, entity_id: cover.garage_door, to: open}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}], [{triggers: [{trigger: state, entity_id: cover.garage_door, to: [opening, open], from: closed}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}]]}
- id: denver-amend-deck-jets
  house: denver
  room: Deck
  tags: [modify, read-back, add-action]
  source: model-written
  say: [every night at eleven turn off the deck lights, oh and the hot tub jets too]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.govee_string}}, {action: switch.turn_off, target: {entity_id: switch.hot_tub_jets}}]}]]}
- id: denver-list
  house: denver
  tags: [manage, list]
  source: model-written
  given: [{id: radon_alert, alias: Radon alert, triggers: [{trigger: numeric_state, entity_id: sensor.airthings_radon, above: 4}], actions: [{action: notify.mobile_app_megans_iphone, data: {message: Radon is high}}]}, {id: lock_dog_door_at_night, alias: Lock dog door at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.dog_door}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
  say: [what automations do we have]
  expect: {mentions: [radon, dog, coffee], unchanged: true}
- id: denver-explain-fan
  house: denver
  tags: [manage, explain]
  source: model-written
  given: [{id: evening_house_fan, alias: Evening house fan, triggers: [{trigger: time, at: '20:30:00'}], conditions: [{condition: numeric_state, entity_id: sensor.upstairs_temperature, above: 74}], actions: [{action: fan.turn_on, target: {entity_id: fan.quietcool}}]}, {id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [what makes the whole house fan come on in the evening]
  expect: {mentions: [74|seventy.four, '8:30|20:30|eight.thirty|half past (8|eight)'], unchanged: true}
- id: denver-disable-mats
  house: denver
  tags: [manage, disable]
  source: model-written
  given: [{id: snow_mats_on, alias: Snow mats on, triggers: [{trigger: state, entity_id: weather.home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.heattrak}}]}, {id: lock_dog_door_at_night, alias: Lock dog door at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.dog_door}}]}]
  say: [winter's over so switch off the snow mats automation but don't delete it]
  expect: {automations: [[{id: snow_mats_on, alias: Snow mats on, triggers: [{trigger: state, entity_id: weather.home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.heattrak}}], initial_state: false}, {id: lock_dog_door_at_night, alias: Lock dog door at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.dog_door}}]}]]}
- id: denver-delete-vacuum
  house: denver
  tags: [manage, delete]
  source: model-written
  given: [{id: daily_vacuum, alias: Daily vacuum, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]
  say: [get rid of the daily vacuum automation for good it terrifies the dogs]
  expect: {automations: [[{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: denver-undo-create
  house: denver
  tags: [manage, undo]
  source: model-written
  given: [{id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
  say: [turn on the boot dryer every day at 7 am, 'yes', actually undo that]
  expect: {automations: [[{id: porch_light_at_sunset, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]]}
- id: denver-explain-dog-door
  house: denver
  tags: [manage, explain]
  source: model-written
  given: [{id: lock_dog_door_at_night, alias: Lock dog door at night, triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.dog_door}}]}, {id: hot_tub_warm_up, alias: Hot tub warm up, triggers: [{trigger: time, at: '17:00:00'}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hot_tub}, data: {temperature: 92}}]}]
  say: ['What time does the dog door lock?']
  expect: {mentions: ['\b9\b|21:00|nine'], unchanged: true}
- id: denver-now-jets
  house: denver
  room: Deck
  tags: [control]
  source: model-written
  say: [turn on the jets and the deck lights]
  expect: {states: {switch.hot_tub_jets: 'on', light.govee_string: 'on'}}
- id: denver-now-dog-door
  house: denver
  tags: [control, reason]
  source: model-written
  say: [there's a coyote in the alley lock the doggy door]
  expect: {states: {lock.dog_door: locked}}
- id: denver-now-light-here
  house: denver
  room: Office
  tags: [control, room]
  source: model-written
  states: {light.office: 'on', light.kitchen_cans: 'on'}
  say: [lights off in here please]
  expect: {states: {light.office: 'off'}}
- id: denver-now-thermostat
  house: denver
  tags: [control]
  source: model-written
  say: [set the thermostat to seventy one]
  expect: {states: {climate.ecobee: {state: heat, temperature: 71}}}
- id: denver-ask-radon
  house: denver
  tags: [question]
  source: model-written
  say: [what's the radon at right now]
  expect: {mentions: [2\.3|two point three], unchanged: true}
- id: denver-ask-gate
  house: denver
  tags: [question]
  source: model-written
  states: {binary_sensor.side_gate: 'on'}
  say: [before i let the dogs out is the side gate shut]
  expect: {mentions: [open], unchanged: true}
- id: denver-no-ph
  house: denver
  tags: [refuse, missing-device]
  source: model-written
  say: [let me know when the hot tub ph drops below 7.2]
  expect: {unchanged: true}
- id: denver-no-feeder
  house: denver
  room: Kitchen
  tags: [refuse, missing-device]
  source: model-written
  say: [have the automatic dog feeder drop a cup of kibble every morning at seven]
  expect: {unchanged: true}
- id: denver-overheard
  house: denver
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: [yeah no i told him if i-70 is backed up again we're just gonna turn around and sit in the hot tub]
  expect: {unchanged: true}
