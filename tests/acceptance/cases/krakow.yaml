- id: krakow-purifier-by-itself
  house: krakow
  tags: [create, plain, numeric]
  source: model-written
  say: [i would like that the xiaomi purifier starts automatically when pm 2.5 in the living room is more than 25]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}]]}
- id: krakow-blinds-at-sunset
  house: krakow
  tags: [create, plain, sun]
  source: model-written
  say: [All roller blinds should go down by themselves at sunset.]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_blind, cover.terrace_blind, cover.kitchen_blind, cover.bedroom_blind, cover.zosia_blind, cover.antek_blind]}}]}]]}
- id: krakow-gate-open-reminder
  house: krakow
  tags: [create, plain, duration, notify]
  source: model-written
  say: [get a notification on my phone if the gate is left open for 10 minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.nice_robus_gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: gate|brama}}]}]]}
- id: krakow-garage-light
  house: krakow
  tags: [create, plain]
  source: model-written
  say: [if garage door is opened then garage light should be turned on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.wisniowski_garage, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}], [{triggers: [{trigger: state, entity_id: cover.wisniowski_garage, to: [opening, open]}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}]]}
- id: krakow-coffee-workdays
  house: krakow
  room: Kitchen
  tags: [create, plain, time]
  source: model-written
  say: ['i want the coffee machine to be switched on for me at 6:15 monday to friday']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]]}
- id: krakow-filter-low
  house: krakow
  tags: [create, plain, numeric, notify]
  source: model-written
  say: [please make it so i am informed on the phone when the xiaomi filter life is under ten percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.xiaomi_filter_life, below: 10}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: filter}}]}]]}
- id: krakow-lock-every-night
  house: krakow
  tags: [create, plain, time]
  source: model-written
  say: [make sure the front door is locked every night at half past ten]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.tedee}}]}]]}
- id: krakow-awning-wind
  house: krakow
  tags: [create, plain, numeric]
  source: model-written
  say: [Automatically close the terrace awning if the wind is stronger than 40 kilometers per hour.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.netatmo_wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: cover.terrace_awning}}]}]]}
- id: krakow-zosia-home
  house: krakow
  tags: [create, plain, presence, notify]
  source: model-written
  say: [kasia should get a message whenever zosia arrives home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.zosia, to: home}], actions: [{action: notify.mobile_app_kasias_iphone, data: {message: zosia}}]}], [{triggers: [{trigger: zone, entity_id: person.zosia, zone: zone.home, event: enter}], actions: [{action: notify.mobile_app_kasias_iphone, data: {message: zosia}}]}]]}
- id: krakow-dry-air
  house: krakow
  tags: [create, plain, numeric]
  source: model-written
  say: [in case the humidity in antek's room is lower than 35 percent the humidifier should start working]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.antek_humidity, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.antek}}]}]]}
- id: krakow-doorbell-announce
  house: krakow
  tags: [create, plain, announce]
  source: model-written
  say: [when somebody rings the doorbell i'd like the house to announce that someone is at the gate]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: gate}}]}]]}
- id: krakow-vacuum-days
  house: krakow
  tags: [create, plain, time]
  source: model-written
  say: [the roborock should clean on its own on tuesdays and fridays at 11 am]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: krakow-reku-smog
  house: krakow
  tags: [create, numeric, two-rules, idiom]
  source: model-written
  say: [the neighbour is burning god knows what again so i need the reku to be off when the smog is over 60 and when it falls under 30 it should go back on]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm25, above: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.recuperator}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm25, below: 30}], actions: [{action: switch.turn_on, target: {entity_id: switch.recuperator}}]}]]}
- id: krakow-window-in-smog
  house: krakow
  tags: [create, condition, notify]
  source: model-written
  say: [i want a warning on my phone when someone opens the bedroom window but only if the outdoor pm 2.5 is above 50 otherwise i don't care]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: 'on'}], conditions: [{condition: numeric_state, entity_id: sensor.airly_pm25, above: 50}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: .}}]}]]}
- id: krakow-never-locked-out
  house: krakow
  tags: [create, condition, time]
  source: model-written
  say: [the terrace blind should close at nine in the evening but never when the terrace door is open because last week it shut my wife out in the garden]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: state, entity_id: binary_sensor.terrace_door, state: 'off'}], actions: [{action: cover.close_cover, target: {entity_id: cover.terrace_blind}}]}]]}
- id: krakow-straightener
  house: krakow
  tags: [create, duration, state-wording]
  source: model-written
  say: [never let the hair straightener be on longer than twenty minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.zosia_straightener, to: 'on', for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.zosia_straightener}}]}], [{triggers: [{trigger: state, entity_id: switch.zosia_straightener, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.zosia_straightener}}], mode: restart}], [{triggers: [{trigger: state, entity_id: switch.zosia_straightener, to: 'on'}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.zosia_straightener}}]}]]}
- id: krakow-bad-air-for-antek
  house: krakow
  room: Antek's room
  tags: [create, ask, numeric]
  source: model-written
  say: [my son has asthma and i would like that his purifier goes on automatically when the air in here is bad]
  answers: [when the pm 2.5 in this room is above 15, antek's purifier]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.antek_pm25, above: 15}], actions: [{action: fan.turn_on, target: {entity_id: fan.antek_purifier}}]}]]}
- id: krakow-stairs-at-night
  house: krakow
  tags: [create, window, on-then-off]
  source: model-written
  say: [what i am trying to achieve is when there is motion on the stairs between 11 pm and 6 am the light there comes on at just 15 percent and goes off two minutes later]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: single}], [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}]]}
- id: krakow-flood
  house: krakow
  tags: [create, several-actions, notify]
  source: model-written
  say: ['If the flood sensor in the laundry is wet, the main water must be closed immediately, and both me and Kasia get a message.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: 'on'}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: notify.mobile_app_tomeks_phone, data: {message: flood|leak|water|wet|moist}}, {action: notify.mobile_app_kasias_iphone, data: {message: flood|leak|water|wet|moist}}]}]]}
- id: krakow-gate-lights-dark
  house: krakow
  tags: [create, condition, sun]
  source: model-written
  say: [i'm tired of parking blind so is it possible that the driveway lights come on when the gate opens but only when it's dark i mean when the sun is down]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.nice_robus_gate, to: open}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}], [{triggers: [{trigger: state, entity_id: cover.nice_robus_gate, to: open}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}], [{triggers: [{trigger: state, entity_id: cover.nice_robus_gate, to: [opening, open]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}], [{triggers: [{trigger: state, entity_id: cover.nice_robus_gate, to: [opening, open]}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}]}]]}
- id: krakow-babcia-warm
  house: krakow
  tags: [create, two-rules, numeric, idiom]
  source: model-written
  say: [babcia is always freezing and won't touch any buttons so if in her room is less than 20 degrees the heater should be on and if is more than 23 then off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.grandma_temperature, below: 20}], actions: [{action: switch.turn_on, target: {entity_id: switch.grandma_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.grandma_temperature, above: 23}], actions: [{action: switch.turn_off, target: {entity_id: switch.grandma_heater}}]}]]}
- id: krakow-washing-done
  house: krakow
  tags: [create, numeric, duration, notify]
  source: model-written
  say: [i keep forgetting the wet clothes in the basement so i want to know on my phone when the washing is finished that's when the machine takes less than 4 watts for five minutes]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 4, for: {minutes: 5}}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: wash|laundry|clothes}}]}]]}
- id: krakow-school-blinds
  house: krakow
  tags: [create, self-correction, time]
  source: model-written
  say: [on school days zosia's and antek's blinds should be going up at seven no sorry at quarter to seven or they never get out of bed]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:45:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: [cover.zosia_blind, cover.antek_blind]}}]}]]}
- id: krakow-dragon-child
  house: krakow
  room: Antek's room
  tags: [create, child, time, colour]
  source: model-written
  say: [can you make my dragon lamp be green every night at eight and then it goes off at nine when i am sleeping]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.antek_night_light}, data: {color_name: green}}]}, {triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.antek_night_light}}]}], [{triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.antek_night_light}, data: {color_name: green}}, {delay: {minutes: 60}}, {action: light.turn_off, target: {entity_id: light.antek_night_light}}]}]]}
- id: krakow-airing-heating
  house: krakow
  tags: [create, two-rules, duration, pronoun]
  source: model-written
  say: [we shouldn't be heating the garden so when the terrace door stays open three minutes the heating has to go off and when it's closed again put it back on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: 'on', for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.viessmann}, data: {hvac_mode: 'off'}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: 'off'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.viessmann}, data: {hvac_mode: heat}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: 'on', for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.viessmann}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: 'off'}], actions: [{action: climate.turn_on, target: {entity_id: climate.viessmann}}]}]]}
- id: krakow-nobody-home
  house: krakow
  tags: [create, presence, state-wording, several-actions]
  source: model-written
  say: [when nobody is at home the alarm should be armed in away mode and the gate should be closed]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.satel}}, {action: cover.close_cover, target: {entity_id: cover.nice_robus_gate}}]}], [{triggers: [{trigger: state, entity_id: [person.tomek, person.kasia, person.zosia, person.halina], to: not_home}], conditions: [{condition: state, entity_id: person.tomek, state: not_home}, {condition: state, entity_id: person.kasia, state: not_home}, {condition: state, entity_id: person.zosia, state: not_home}, {condition: state, entity_id: person.halina, state: not_home}], actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.satel}}, {action: cover.close_cover, target: {entity_id: cover.nice_robus_gate}}]}]]}
- id: krakow-misheard-purifier
  house: krakow
  tags: [create, misheard, time]
  source: model-written
  say: [i would like the fillips purify her to be running at thirty percent every evening at 9 so the air is clean before we sleep]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: fan.set_percentage, target: {entity_id: fan.philips_ac2889}, data: {percentage: 30}}]}], [{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: fan.turn_on, target: {entity_id: fan.philips_ac2889}, data: {percentage: 30}}]}]]}
- id: krakow-kitchen-after-sunset
  house: krakow
  room: Kitchen
  tags: [create, sun-offset, reason]
  source: model-written
  say: [people from the street can see right into our plates so half an hour after sunset i want the blind in here down and the countertop led on]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '00:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.kitchen_blind}}, {action: light.turn_on, target: {entity_id: light.kitchen_led}}]}]]}
- id: krakow-warm-towels
  house: krakow
  tags: [create, ask, on-then-off]
  source: model-written
  say: [it would be nice if the towel radiator came on automatically every morning for an hour]
  answers: [at five forty five]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:45:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_radiator}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_radiator}}]}], [{triggers: [{trigger: time, at: '05:45:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_radiator}}]}, {triggers: [{trigger: time, at: '06:45:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_radiator}}]}]]}
- id: krakow-which-purifier
  house: krakow
  tags: [create, ask, ambiguous]
  source: model-written
  say: [a purifier should switch on by itself if the outdoor pm10 is more than 100]
  answers: [the big one in the living room]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm10, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}]]}
- id: krakow-velux-rain
  house: krakow
  tags: [create, condition, weather, notify]
  source: model-written
  say: [alert my phone if it starts raining while the velux is open]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: weather.krakow, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.velux_window, state: 'on'}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: velux|window|rain}}]}], [{triggers: [{trigger: state, entity_id: weather.krakow, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.velux_window, state: 'on'}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: velux|window|rain}}]}], [{triggers: [{trigger: state, entity_id: weather.krakow, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.velux_window, state: 'on'}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: velux|window|rain}}]}], [{triggers: [{trigger: state, entity_id: weather.krakow, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.velux_window, state: 'on'}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: velux|window|rain}}]}]]}
- id: krakow-time-to-air
  house: krakow
  tags: [create, several-conditions, numeric, notify]
  source: model-written
  say: ['Kasia wants a message to air the bedroom when the CO2 there goes over 1200, but only if the window is closed and the smog is below 25.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_co2, above: 1200}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: 'off'}, {condition: numeric_state, entity_id: sensor.airly_pm25, below: 25}], actions: [{action: notify.mobile_app_kasias_iphone, data: {message: air|window}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_co2, above: 1200}, {trigger: numeric_state, entity_id: sensor.airly_pm25, below: 25}, {trigger: state, entity_id: binary_sensor.bedroom_window, to: 'off'}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_co2, above: 1200}, {condition: state, entity_id: binary_sensor.bedroom_window, state: 'off'}, {condition: numeric_state, entity_id: sensor.airly_pm25, below: 25}], actions: [{action: notify.mobile_app_kasias_iphone, data: {message: air|window}}]}]]}
- id: krakow-bathroom-fan-follows
  house: krakow
  tags: [create, state-wording, duration, two-rules]
  source: model-written
  say: [the bathroom fan should be on whenever the bathroom light is on and only stop when the light has been off for five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: light.bathroom, to: 'on'}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom}}]}, {triggers: [{trigger: state, entity_id: light.bathroom, to: 'off', for: {minutes: 5}}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom}}]}]]}
- id: krakow-morning-smog-mask
  house: krakow
  tags: [create, time, condition, announce]
  source: model-written
  say: ['every workday at 7:20 in the morning check the smog and if it is higher than 75 say through the speaker take your masks']
  expect: {automations: [[{triggers: [{trigger: time, at: '07:20:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.airly_pm25, above: 75}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: mask}}]}]]}
- id: krakow-gate-for-me
  house: krakow
  tags: [create, presence, order]
  source: model-written
  say: [i don't want to search for the remote in the car anymore the gate should just open when i get home unless kasia is already home because then her car is standing there]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.tomek, to: home}], conditions: [{condition: state, entity_id: person.kasia, state: not_home}], actions: [{action: cover.open_cover, target: {entity_id: cover.nice_robus_gate}}]}], [{triggers: [{trigger: state, entity_id: person.tomek, to: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.kasia, state: home}]}], actions: [{action: cover.open_cover, target: {entity_id: cover.nice_robus_gate}}]}], [{triggers: [{trigger: zone, entity_id: person.tomek, zone: zone.home, event: enter}], conditions: [{condition: state, entity_id: person.kasia, state: not_home}], actions: [{action: cover.open_cover, target: {entity_id: cover.nice_robus_gate}}]}], [{triggers: [{trigger: zone, entity_id: person.tomek, zone: zone.home, event: enter}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.kasia, state: home}]}], actions: [{action: cover.open_cover, target: {entity_id: cover.nice_robus_gate}}]}]]}
- id: krakow-smog-lamp
  house: krakow
  tags: [create, numeric, duration, several-actions]
  source: model-written
  say: [my idea is the floor lamp becomes red and the big purifier goes to maximum if the living room pm 2.5 is over 50 for ten minutes not just a spike from frying]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 50, for: {minutes: 10}}], actions: [{action: light.turn_on, target: {entity_id: light.floor_lamp}, data: {color_name: red}}, {action: fan.set_percentage, target: {entity_id: fan.xiaomi_air_purifier_4_pro}, data: {percentage: 100}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 50, for: {minutes: 10}}], actions: [{action: light.turn_on, target: {entity_id: light.floor_lamp}, data: {color_name: red}}, {action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}, data: {percentage: 100}}]}]]}
- id: krakow-hot-water
  house: krakow
  tags: [create, on-then-off, time, second-language]
  source: model-written
  say: [we are waiting very long for hot water so i want that circulation pump is working from six till eight in the morning every day]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.circulation_pump}}]}, {triggers: [{trigger: time, at: '08:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.circulation_pump}}]}], [{triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.circulation_pump}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.circulation_pump}}]}]]}
- id: krakow-change-threshold
  house: krakow
  tags: [modify, numeric]
  source: model-written
  given: [{id: living_room_purifier_on_dust, alias: Living room purifier on dust, triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}, {id: recuperator_off_in_smog, alias: Recuperator off in smog, triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm25, above: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.recuperator}}]}]
  say: [the living room purifier starts too often make it 35 instead of 25]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm25, above: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.recuperator}}]}]]}
- id: krakow-blind-later
  house: krakow
  tags: [modify, increment]
  source: model-written
  given: [{id: bedroom_blind_in_the_morning, alias: Bedroom blind in the morning, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_blind}}]}, {id: blinds_down_at_sunset, alias: Blinds down at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_blind, cover.kitchen_blind, cover.terrace_blind]}}]}]
  say: [the bedroom blind should open twenty minutes later in the mornings]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:50:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_blind}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_blind, cover.kitchen_blind, cover.terrace_blind]}}]}]]}
- id: krakow-gate-tell-kasia
  house: krakow
  tags: [modify, add-action, notify]
  source: model-written
  given: [{id: gate_left_open, alias: Gate left open, triggers: [{trigger: state, entity_id: cover.nice_robus_gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: The gate is still open}}]}]
  say: [that message about the gate being left open kasia should get it too]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.nice_robus_gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: gate}}, {action: notify.mobile_app_kasias_iphone, data: {message: gate}}]}]]}
- id: krakow-drop-terrace-blind
  house: krakow
  tags: [modify, remove-target]
  source: model-written
  given: [{id: blinds_down_at_sunset, alias: Blinds down at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_blind, cover.kitchen_blind, cover.terrace_blind]}}]}, {id: bedroom_blind_in_the_morning, alias: Bedroom blind in the morning, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_blind}}]}]
  say: [take the terrace blind out of the sunset automation we are still going out there in the evenings]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_blind, cover.kitchen_blind]}}]}, {triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_blind}}]}]]}
- id: krakow-vacuum-not-sunday
  house: krakow
  tags: [modify, condition, idiom]
  source: model-written
  given: [{id: daily_vacuuming, alias: Daily vacuuming, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]
  say: [zenek shouldn't do his daily cleaning on sundays babcia says it's a sin]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: krakow-purifier-door-shut
  house: krakow
  tags: [modify, condition]
  source: model-written
  given: [{id: living_room_purifier_on_dust, alias: Living room purifier on dust, triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}]
  say: [Change the living room purifier automation so it only runs if the terrace door is closed.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], conditions: [{condition: state, entity_id: binary_sensor.terrace_door, state: 'off'}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}]]}
- id: krakow-reku-restate
  house: krakow
  tags: [modify, restate]
  source: model-written
  given: [{id: recuperator_off_in_smog, alias: Recuperator off in smog, triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm25, above: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.recuperator}}]}, {id: living_room_purifier_on_dust, alias: Living room purifier on dust, triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}]
  say: [from now on the recuperator should turn off when the smog goes above 45 not 60]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm25, above: 45}], actions: [{action: switch.turn_off, target: {entity_id: switch.recuperator}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}]]}
- id: krakow-driveway-longer
  house: krakow
  tags: [modify, increment, duration]
  source: model-written
  given: [{id: driveway_lights_on_motion, alias: Driveway lights on motion, triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: restart}]
  say: [the driveway lights go off before i even get the shopping out give them three minutes more]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.driveway}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway}}], mode: restart}]]}
- id: krakow-blind-halfway
  house: krakow
  room: Bedroom
  tags: [modify, replace-action]
  source: model-written
  given: [{id: bedroom_blind_in_the_morning, alias: Bedroom blind in the morning, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_blind}}]}]
  say: [in the morning my blind should only open halfway not all the way]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_blind}, data: {position: 50}}]}]]}
- id: krakow-amend-time
  house: krakow
  tags: [modify, amend]
  source: model-written
  say: [turn on the terrace light every day at seven pm, no wait make it at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrace}}]}]]}
- id: krakow-amend-add-notify
  house: krakow
  tags: [modify, amend, add-action]
  source: model-written
  say: [if the garage door is open for fifteen minutes close it, and also send me a message about it]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.wisniowski_garage, to: open, for: {minutes: 15}}], actions: [{action: cover.close_cover, target: {entity_id: cover.wisniowski_garage}}, {action: notify.mobile_app_tomeks_phone, data: {message: garage}}]}], [{triggers: [{trigger: state, entity_id: cover.wisniowski_garage, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: garage}}, {action: cover.close_cover, target: {entity_id: cover.wisniowski_garage}}]}]]}
- id: krakow-amend-device
  house: krakow
  tags: [modify, amend, replace-target]
  source: model-written
  say: [when the smog goes over 80 turn on the bedroom purifier, sorry not the bedroom one i meant antek's]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm25, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.antek_purifier}}]}]]}
- id: krakow-list
  house: krakow
  tags: [manage, list]
  source: model-written
  given: [{id: living_room_purifier_on_dust, alias: Living room purifier on dust, triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}, {id: gate_left_open, alias: Gate left open, triggers: [{trigger: state, entity_id: cover.nice_robus_gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: The gate is still open}}]}, {id: daily_vacuuming, alias: Daily vacuuming, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]
  say: [what automations do we have]
  expect: {mentions: [purifier, gate, vacuum|roborock], unchanged: true}
- id: krakow-explain-reku
  house: krakow
  tags: [manage, explain]
  source: model-written
  given: [{id: recuperator_off_in_smog, alias: Recuperator off in smog, triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm25, above: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.recuperator}}]}, {id: gate_left_open, alias: Gate left open, triggers: [{trigger: state, entity_id: cover.nice_robus_gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: The gate is still open}}]}]
  say: [why does the recuperator keep switching itself off]
  expect: {mentions: [60|sixty], unchanged: true}
- id: krakow-pause-vacuum
  house: krakow
  tags: [manage, disable]
  source: model-written
  given: [{id: daily_vacuuming, alias: Daily vacuuming, triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}, {id: living_room_purifier_on_dust, alias: Living room purifier on dust, triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}]
  say: [switch off the daily vacuuming automation but don't delete it]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}], initial_state: false}, {triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}]]}
- id: krakow-enable-blind
  house: krakow
  tags: [manage, enable]
  source: model-written
  given: [{id: bedroom_blind_in_the_morning, alias: Bedroom blind in the morning, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_blind}}], initial_state: false}, {id: blinds_down_at_sunset, alias: Blinds down at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_blind, cover.kitchen_blind, cover.terrace_blind]}}]}]
  say: [holidays are over so enable the morning bedroom blind automation again]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_blind}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_room_blind, cover.kitchen_blind, cover.terrace_blind]}}]}]]}
- id: krakow-delete-gate
  house: krakow
  tags: [manage, delete]
  source: model-written
  given: [{id: gate_left_open, alias: Gate left open, triggers: [{trigger: state, entity_id: cover.nice_robus_gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_tomeks_phone, data: {message: The gate is still open}}]}, {id: recuperator_off_in_smog, alias: Recuperator off in smog, triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm25, above: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.recuperator}}]}]
  say: ['Delete the reminder about the open gate, it only annoys me.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.airly_pm25, above: 60}], actions: [{action: switch.turn_off, target: {entity_id: switch.recuperator}}]}]]}
- id: krakow-undo
  house: krakow
  tags: [manage, undo]
  source: model-written
  given: [{id: living_room_purifier_on_dust, alias: Living room purifier on dust, triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}]
  say: [turn off the office light every day at midnight, 'yes', actually undo that]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_pm25, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_air_purifier_4_pro}}]}]]}
- id: krakow-open-gate-now
  house: krakow
  tags: [control]
  source: model-written
  say: [open the gate the courier is here]
  expect: {states: {cover.nice_robus_gate: open}}
- id: krakow-blind-here-now
  house: krakow
  room: Zosia's room
  tags: [control, room]
  source: model-written
  say: [put the blind down and switch on my desk lamp]
  expect: {states: {cover.zosia_blind: closed, light.zosia_desk: 'on'}}
- id: krakow-purifiers-now
  house: krakow
  tags: [control, group]
  source: model-written
  say: [it stinks of smoke turn on all the purifiers]
  expect: {states: {fan.xiaomi_air_purifier_4_pro: 'on', fan.philips_ac2889: 'on', fan.antek_purifier: 'on'}}
- id: krakow-floor-lamp-now
  house: krakow
  room: Living room
  tags: [control, brightness]
  source: model-written
  say: [floor lamp to forty percent]
  expect: {states: {light.floor_lamp: {state: 'on', brightness: 102}}}
- id: krakow-smog-now
  house: krakow
  tags: [question]
  source: model-written
  states: {sensor.airly_pm25: 87}
  say: [how much is the smog right now]
  expect: {mentions: [87|eighty.seven], unchanged: true}
- id: krakow-windows-open
  house: krakow
  tags: [question]
  source: model-written
  states: {binary_sensor.velux_window: 'on'}
  say: [did we leave any window open]
  expect: {mentions: [roof|velux], unchanged: true}
- id: krakow-no-dishwasher
  house: krakow
  tags: [refuse, missing-device]
  source: model-written
  say: [i would like to get a message when the dishwasher has finished]
  answers: [no never mind]
  expect: {unchanged: true}
- id: krakow-no-sauna
  house: krakow
  tags: [refuse, missing-device]
  source: model-written
  say: [the sauna should heat up automatically every saturday at six pm]
  answers: [no leave it then]
  expect: {unchanged: true}
- id: krakow-overheard
  house: krakow
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: [and so i told her mamo when the smog is like this nobody opens windows and you know what she says to me]
  expect: {unchanged: true}
