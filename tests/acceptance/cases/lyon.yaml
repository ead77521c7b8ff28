- id: lyon-shutters-sundown
  house: lyon
  tags: [create, plain, sun]
  source: model-written
  say: ["i would like that all the shutters close automatically when the sun goes down"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine, cover.somfy_chambre, cover.somfy_nina]}}]}]]}
- id: lyon-coffee-morning
  house: lyon
  tags: [create, plain, time]
  source: model-written
  answers: ["in the morning"]
  room: "Kitchen"
  say: ["coffee machine should come on by itself every day at 6 50"]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:50:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]]}
- id: lyon-leak-phone
  house: lyon
  tags: [create, plain, notify]
  source: model-written
  say: ["Get a phone notification if the washing machine leaks."]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.washer_leak, to: "on"}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: "leak|water|wash"}}]}]]}
- id: lyon-cry-night-light
  house: lyon
  tags: [create, plain]
  source: model-written
  say: ["if baby is crying then night light should be turned on"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go}}]}]]}
- id: lyon-dry-air
  house: lyon
  tags: [create, plain, numeric]
  source: model-written
  say: ["i want the humidifier to start automatically whenever the humidity in the nursery is less than 40 percent"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_humidity, below: 40}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit}}]}]]}
- id: lyon-window-radiator
  house: lyon
  tags: [create, plain]
  source: model-written
  say: ["the bedroom radiator should be off when the bedroom window is opened"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.atlantic_chambre}, data: {hvac_mode: "off"}}]}]]}
- id: lyon-thiago-arrives
  house: lyon
  tags: [create, plain, presence]
  source: model-written
  say: ["i would like to be notified on my phone each time that thiago arrives at the house"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.thiago, to: home}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: "."}}]}]]}
- id: lyon-lock-nightly
  house: lyon
  tags: [create, plain, time]
  source: model-written
  say: ["Make sure the front door gets locked every night at 10:30."]
  expect: {automations: [[{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: lyon-cat-food-low
  house: lyon
  tags: [create, plain, numeric]
  source: model-written
  say: ["cat food level under fifteen percent send thiago a notification"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.petkit_food_level, below: 15}], actions: [{action: notify.mobile_app_galaxy_thiago, data: {message: "food|cat|croquette"}}]}]]}
- id: lyon-office-empty
  house: lyon
  tags: [create, plain, duration]
  source: model-written
  say: ["automatically turn off the desk lamp if there is nobody in the office for ten minutes"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.desk_lamp}}]}]]}
- id: lyon-tv-lamp
  house: lyon
  tags: [create, plain]
  source: model-written
  room: "Living room"
  say: ["whenever the tv gets switched on i want the floor lamp to go to 25 percent"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.samsung_tv, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.lampadaire}, data: {brightness_pct: 25}}]}], [{triggers: [{trigger: state, entity_id: media_player.samsung_tv, to: "on", from: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.lampadaire}, data: {brightness_pct: 25}}]}]]}
- id: lyon-saturday-robot
  house: lyon
  tags: [create, plain, days]
  source: model-written
  say: ["it would be nice if the robot would vacuum every saturday at 11 in the morning"]
  expect: {automations: [[{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]]}
- id: lyon-never-cold
  house: lyon
  tags: [create, numeric, goal]
  source: model-written
  say: ["never let nina's room get under 18 degrees if that happens her radiator should go to 21"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 18}], actions: [{action: climate.set_temperature, target: {entity_id: climate.atlantic_nina}, data: {temperature: 21}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, below: 18}], actions: [{action: climate.set_temperature, target: {entity_id: climate.atlantic_nina}, data: {temperature: 21, hvac_mode: heat}}]}], [{triggers: [{trigger: numeric_state, entity_id: climate.atlantic_nina, below: 18, attribute: current_temperature}], actions: [{action: climate.set_temperature, target: {entity_id: climate.atlantic_nina}, data: {temperature: 21}}]}]]}
- id: lyon-cat-locked-out
  house: lyon
  tags: [create, condition, reason]
  source: model-written
  say: ["i want the living room shutter to close at 9 pm but only if the balcony door is shut because we already trapped the cat out there twice"]
  expect: {automations: [[{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "off"}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_salon}}]}]]}
- id: lyon-off-peak-water
  house: lyon
  tags: [create, idiom, two-rules]
  source: model-written
  say: ["the cumulus should be on during the heures creuses and off the rest of the time"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.heures_creuses, to: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.cumulus}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.heures_creuses, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.cumulus}}]}]]}
- id: lyon-tempo-red
  house: lyon
  tags: [create, enum, several]
  source: model-written
  say: ["so we're on the tempo tariff and it's costing us a fortune what i'm trying to do is when the tempo colour goes red the living room radiator drops to 17 and the office one turns off"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.edf_tempo, to: red}], actions: [{action: climate.set_temperature, target: {entity_id: climate.atlantic_salon}, data: {temperature: 17}}, {action: climate.set_hvac_mode, target: {entity_id: climate.heatzy_bureau}, data: {hvac_mode: "off"}}]}]]}
- id: lyon-open-since
  house: lyon
  tags: [create, second-language, duration]
  source: model-written
  say: ["if the window of the nursery is open since fifteen minutes i would like that you prevent us on the phone thiago and me"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.nursery_window, to: "on", for: {minutes: 15}}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: window}}, {action: notify.mobile_app_galaxy_thiago, data: {message: window}}]}]]}
- id: lyon-night-feeds
  house: lyon
  tags: [create, window, on-then-off]
  source: model-written
  say: ["I'm up with the baby a lot, so I want the hallway light to come on at 10% with motion, but only between 11 p.m. and 6 a.m., and go off again three minutes later."]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.couloir}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.couloir}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.couloir}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.couloir}}], mode: restart}]]}
- id: lyon-nap-setup
  house: lyon
  tags: [create, several, idiom]
  source: model-written
  say: ["when soneca is activated nina's shutter must be closed and the white noise must be playing"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_nina}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}]}]]}
- id: lyon-stuffy
  house: lyon
  tags: [create, ask, numeric]
  source: model-written
  answers: ["more than 1200"]
  say: ["i wake up with headaches so i would like a message on my phone whenever the co2 in our room is too high"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.netatmo_co2, above: 1200}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: "."}}]}]]}
- id: lyon-auto-feed
  house: lyon
  tags: [create, ask, time]
  source: model-written
  answers: ["quarter to six in the morning"]
  say: ["the cat should be fed automatically every morning so she stops waking us"]
  expect: {automations: [[{triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]]}
- id: lyon-which-radiator
  house: lyon
  tags: [create, ask, days]
  source: model-written
  answers: ["the one of the office"]
  say: ["i would like that the radiator puts itself at 20 degrees at 8 30 in the morning from monday to friday"]
  expect: {automations: [[{triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heatzy_bureau}, data: {temperature: 20}}]}]]}
- id: lyon-shower-fan
  house: lyon
  tags: [create, two-rules, numeric, pronoun]
  source: model-written
  say: ["we have a mould problem so the v m c needs to kick in when bathroom humidity is over 75 and it should stop once it is back below 60"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.vmc}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.vmc}}]}]]}
- id: lyon-nobody-home
  house: lyon
  tags: [create, presence, several]
  source: model-written
  say: ["we shouldn't be heating an empty flat so when the last one of us leaves all the radiators go to 16"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: [climate.atlantic_salon, climate.atlantic_chambre, climate.atlantic_nina, climate.heatzy_bureau]}, data: {temperature: 16}}]}], [{triggers: [{trigger: state, entity_id: [person.camille, person.thiago], to: not_home}], conditions: [{condition: state, entity_id: person.camille, state: not_home}, {condition: state, entity_id: person.thiago, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: [climate.atlantic_salon, climate.atlantic_chambre, climate.atlantic_nina, climate.heatzy_bureau]}, data: {temperature: 16}}]}]]}
- id: lyon-bath-towels
  house: lyon
  tags: [create, correction, on-then-off]
  source: model-written
  say: ["for the baby's bath the towel warmer should come on every evening at half past six no sorry at six and stay on for 45 minutes"]
  expect: {automations: [[{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.seche_serviettes}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.seche_serviettes}}]}], [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.seche_serviettes}}]}, {triggers: [{trigger: time, at: "18:45:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.seche_serviettes}}]}]]}
- id: lyon-heatwave
  house: lyon
  tags: [create, numeric, position]
  source: model-written
  say: ["in the canicule this place is an oven is there a way to have the living room and kitchen shutters go to 30 percent open as soon as it's more than 28 outside"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.netatmo_outdoor, above: 28}], actions: [{action: cover.set_cover_position, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}, data: {position: 30}}]}], [{triggers: [{trigger: numeric_state, entity_id: weather.meteo_france, above: 28, attribute: temperature}], actions: [{action: cover.set_cover_position, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}, data: {position: 30}}]}]]}
- id: lyon-breaker
  house: lyon
  tags: [create, numeric, several]
  source: model-written
  say: ["our breaker keeps tripping so any time the linky is showing more than 5500 watts cut the water heater and the towel warmer and send me a message"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.linky_power, above: 5500}], actions: [{action: switch.turn_off, target: {entity_id: [switch.cumulus, switch.seche_serviettes]}}, {action: notify.mobile_app_iphone_de_camille, data: {message: "."}}]}]]}
- id: lyon-laundry-done
  house: lyon
  tags: [create, numeric, duration]
  source: model-written
  say: ["i'd like thiago to be told the laundry is finished what i mean by finished is the washing machine power stays under 5 watts for 3 minutes"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_galaxy_thiago, data: {message: "laundry|wash|finish|done"}}]}]]}
- id: lyon-robot-unless-nap
  house: lyon
  tags: [create, unless, days, misheard]
  source: model-written
  say: ["i want the robo rock to clean mondays and thursdays at 2 pm but it should never start if nap mode is on"]
  expect: {automations: [[{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: input_boolean.nap_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]]}
- id: lyon-string-lights
  house: lyon
  tags: [create, sun, two-rules]
  source: model-written
  say: ["Balcony string lights on 20 minutes before sunset, off at 11 p.m."]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.guinguette}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.guinguette}}]}]]}
- id: lyon-bottle-ready
  house: lyon
  tags: [create, duration, window, second-language]
  source: model-written
  say: ["always that the baby stays crying for two minutes between one and five of the morning i want that the bottle warmer turns on alone"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on", for: {minutes: 2}}], conditions: [{condition: time, after: "01:00:00", before: "05:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.bottle_warmer}}]}]]}
- id: lyon-forgot-warmer
  house: lyon
  tags: [create, goal, duration]
  source: model-written
  room: "Kitchen"
  say: ["the bottle warmer must never be left on for more than twenty minutes"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}], [{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on"}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}], mode: restart}]]}
- id: lyon-smoke
  house: lyon
  tags: [create, several, order]
  source: model-written
  say: ["unlock the front door and open every shutter in case smoke is detected and we should both get an alert"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.netatmo_smoke, to: "on"}], actions: [{action: lock.unlock, target: {entity_id: lock.nuki}}, {action: cover.open_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine, cover.somfy_chambre, cover.somfy_nina]}}, {action: notify.mobile_app_iphone_de_camille, data: {message: "smoke|fire"}}, {action: notify.mobile_app_galaxy_thiago, data: {message: "smoke|fire"}}]}]]}
- id: lyon-cat-window
  house: lyon
  tags: [create, announce, or]
  source: model-written
  say: ["i worry about the cat falling so if the kitchen window or the bedroom window gets opened the house should say out loud watch the cat"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: [binary_sensor.kitchen_window, binary_sensor.bedroom_window], to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: cat}}]}]]}
- id: lyon-dark-arrival
  house: lyon
  tags: [create, presence, sun]
  source: model-written
  say: ["i don't want to come home to a dark flat with the stroller so hallway light and floor lamp on when i arrive but only if the sun has already set"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.camille, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.couloir, light.lampadaire]}}]}], [{triggers: [{trigger: state, entity_id: person.camille, to: home}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: [light.couloir, light.lampadaire]}}]}], [{triggers: [{trigger: state, entity_id: person.camille, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.couloir, light.lampadaire]}}]}]]}
- id: lyon-week-weekend
  house: lyon
  tags: [create, two-rules, days, misheard]
  source: model-written
  say: ["our bedroom shudder should go up at 7 15 on weekdays but on the weekend not until nine"]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_chambre}}]}, {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_chambre}}]}]]}
- id: lyon-rain-door
  house: lyon
  tags: [create, state-wording, condition]
  source: model-written
  say: ["should it start raining while the balcony door is open i want to receive a warning on my phone"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: weather.meteo_france, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: "."}}]}], [{triggers: [{trigger: state, entity_id: weather.meteo_france, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: "."}}]}], [{triggers: [{trigger: state, entity_id: weather.meteo_france, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: "on"}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: "."}}]}]]}
- id: lyon-coffee-time
  house: lyon
  tags: [modify, plain]
  source: model-written
  given: [{id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]
  say: ["change the morning coffee to quarter past seven"]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]]}
- id: lyon-cat-later
  house: lyon
  tags: [modify, increment]
  source: model-written
  given: [{id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]
  say: ["the cat gets her dinner too early push it back half an hour every day"]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]]}
- id: lyon-shutters-add
  house: lyon
  tags: [modify, add-target]
  source: model-written
  given: [{id: evening_shutters, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}, {id: hallway_motion_light, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.couloir}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.couloir}}], mode: restart}]
  say: ["the evening shutters automation should do nina's shutter as well"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine, cover.somfy_nina]}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.couloir}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.couloir}}], mode: restart}]]}
- id: lyon-hall-longer
  house: lyon
  tags: [modify, duration]
  source: model-written
  given: [{id: evening_shutters, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}, {id: hallway_motion_light, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.couloir}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.couloir}}], mode: restart}]
  say: ["the hallway light goes off too fast after motion make it five minutes instead of two"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.couloir}, data: {brightness_pct: 30}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.couloir}}], mode: restart}]]}
- id: lyon-warm-thiago
  house: lyon
  tags: [modify, notify]
  source: model-written
  given: [{id: nursery_too_warm, alias: "Nursery too warm", triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 24}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: "Nursery is too warm"}}]}]
  say: ["That alert when the nursery is too warm, can Thiago get it too?"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 24}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: warm}}, {action: notify.mobile_app_galaxy_thiago, data: {message: warm}}]}]]}
- id: lyon-warm-threshold
  house: lyon
  tags: [modify, restate]
  source: model-written
  given: [{id: nursery_too_warm, alias: "Nursery too warm", triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 24}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: "Nursery is too warm"}}]}, {id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]
  say: ["warn me about the nursery being too warm at 26 degrees from now on not 24"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 26}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: warm}}]}, {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]]}
- id: lyon-robot-condition
  house: lyon
  tags: [modify, condition, second-language]
  source: model-written
  given: [{id: robot_cleaning, alias: "Robot cleaning", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]
  say: ["for the robot cleaning i would like that it doesn't go when thiago is at home he has his meetings"]
  expect: {automations: [[{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.thiago, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}], [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: person.thiago, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]]}
- id: lyon-nap-remove
  house: lyon
  tags: [modify, remove-action]
  source: model-written
  given: [{id: nap_routine, alias: "Nap routine", triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_nina}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: light.turn_on, target: {entity_id: light.hue_go}, data: {brightness_pct: 5}}]}]
  say: ["she doesn't need the white noise any more take it out of the nap routine but keep the rest"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_nina}}, {action: light.turn_on, target: {entity_id: light.hue_go}, data: {brightness_pct: 5}}]}]]}
- id: lyon-shutters-offset
  house: lyon
  tags: [modify, ask, sun]
  source: model-written
  given: [{id: evening_shutters, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}]
  answers: ["thirty minutes after sunset"]
  say: ["make the evening shutters close a bit later"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}]]}
- id: lyon-amend-temp
  house: lyon
  tags: [modify, read-back]
  source: model-written
  say: ["every evening at eight set the bedroom radiator to 19", "hmm no make it 18 degrees"]
  expect: {automations: [[{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.atlantic_chambre}, data: {temperature: 18}}]}]]}
- id: lyon-amend-days
  house: lyon
  tags: [modify, read-back, days]
  source: model-written
  say: ["open the kitchen shutter at seven every morning", "wait not on sundays"]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_cuisine}}]}]]}
- id: lyon-amend-action
  house: lyon
  tags: [modify, read-back, add-action]
  source: model-written
  say: ["when the front door has been open for two minutes notify me", "and turn on the hallway light too"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_iphone_de_camille, data: {message: door}}, {action: light.turn_on, target: {entity_id: light.couloir}}]}]]}
- id: lyon-list
  house: lyon
  tags: [manage, list]
  source: model-written
  given: [{id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: evening_shutters, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}, {id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]
  say: ["what automations do we have"]
  expect: {mentions: [coffee, shutter, cat], unchanged: true}
- id: lyon-explain
  house: lyon
  tags: [manage, explain]
  source: model-written
  given: [{id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}, {id: evening_shutters, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}]
  say: ["what time does the cat dinner automation run"]
  expect: {mentions: ["\\b7\\b|19|seven"], unchanged: true}
- id: lyon-disable
  house: lyon
  tags: [manage, disable]
  source: model-written
  given: [{id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: evening_shutters, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}]
  say: ["my mother in law is sleeping on the sofa this week so switch off the morning coffee automation but don't delete it"]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}]]}
- id: lyon-enable
  house: lyon
  tags: [manage, enable]
  source: model-written
  given: [{id: robot_cleaning, alias: "Robot cleaning", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}], initial_state: false}, {id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]
  say: ["turn the robot cleaning automation back on"]
  expect: {automations: [[{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]]}
- id: lyon-delete
  house: lyon
  tags: [manage, delete]
  source: model-written
  given: [{id: hallway_motion_light, alias: "Hallway motion light", triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.couloir}, data: {brightness_pct: 30}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.couloir}}], mode: restart}, {id: evening_shutters, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}, {id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]
  say: ["delete the one that puts the hallway light on the cat sets it off all night"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_salon, cover.somfy_cuisine]}}]}, {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}]]}
- id: lyon-undo
  house: lyon
  tags: [manage, undo]
  source: model-written
  given: [{id: cat_dinner, alias: "Cat dinner", triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}, {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]
  say: ["delete the cat dinner automation", "yes", "oh no undo that"]
  expect: {automations: [[{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: button.press, target: {entity_id: button.petkit_feed}}]}, {triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]]}
- id: lyon-close-here
  house: lyon
  tags: [control, room]
  source: model-written
  room: "Nursery"
  say: ["close the shutter in here please"]
  expect: {states: {cover.somfy_nina: closed}}
- id: lyon-veilleuse-now
  house: lyon
  tags: [control, idiom]
  source: model-written
  say: ["put the veilleuse at twenty percent"]
  expect: {states: {light.hue_go: {state: "on", brightness: 51}}}
- id: lyon-two-now
  house: lyon
  tags: [control, several]
  source: model-written
  states: {light.kitchen: "on"}
  say: ["Turn off the kitchen light and put the bottle warmer on."]
  expect: {states: {light.kitchen: "off", switch.bottle_warmer: "on"}}
- id: lyon-child-lights
  house: lyon
  tags: [control, child]
  source: model-written
  say: ["can you make the balcony string lights go on please i want to show baby nina"]
  expect: {states: {light.guinguette: "on"}}
- id: lyon-how-warm
  house: lyon
  tags: [question]
  source: model-written
  say: ["how warm is it in the baby's room"]
  expect: {mentions: ["19|nineteen"], unchanged: true}
- id: lyon-windows-open
  house: lyon
  tags: [question]
  source: model-written
  states: {binary_sensor.kitchen_window: "on"}
  say: ["did we leave any window open"]
  expect: {mentions: [kitchen], unchanged: true}
- id: lyon-no-litter
  house: lyon
  tags: [refuse, missing]
  source: model-written
  say: ["send me a message when the litter box is full"]
  expect: {unchanged: true}
- id: lyon-no-oven
  house: lyon
  tags: [refuse, missing]
  source: model-written
  say: ["i would like that the oven preheats every day at 7 pm"]
  expect: {unchanged: true}
- id: lyon-overheard
  house: lyon
  tags: [refuse, overheard]
  source: model-written
  room: "Living room"
  say: ["no amor i told your mother that when the baby wakes up we'll call her back"]
  expect: {unchanged: true}
