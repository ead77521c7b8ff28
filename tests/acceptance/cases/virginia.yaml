- id: virginia-coffee-earlier
  house: virginia
  room: Kitchen
  tags: [modify, time]
  source: model-written
  given: [&coffee {id: coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}, &lockup {id: lockup, alias: "Nightly lockup", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_front}}, {action: lock.lock, target: {entity_id: lock.back_door}}]}]
  say: ["change the weekday coffee to quarter till six"]
  expect: {automations: [[*lockup, {triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: virginia-lockup-later
  house: virginia
  tags: [modify, time, increment]
  source: model-written
  given: [&porch_off {id: porch_off, alias: "Porch lanterns off", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_porch}}]}, *lockup, &garage {id: garage, alias: "Garage left open", triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 15}}], actions: [{action: notify.mobile_app_whitneys_iphone, data: {message: "The garage door is still open"}}]}]
  say: ["caroline doesn't get off work till ten now so push the lockup back forty five minutes"]
  expect: {automations: [[*porch_off, *garage, {triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_front}}, {action: lock.lock, target: {entity_id: lock.back_door}}]}]]}
- id: virginia-pills-with-supper
  house: virginia
  room: "In-law suite"
  tags: [modify, time]
  source: model-written
  given: [&blinds {id: blinds, alias: "Open Nana's blinds", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.suite_blinds}}]}, &suite_warm {id: suite_warm, alias: "Morning warm-up for Nana", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.suite}, data: {temperature: 73}}]}, &pills {id: pills, alias: "Walt's pill reminder", triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "Time for your evening pills"}}]}]
  say: ["This is Walt. The doctor wants me taking my pills with supper, so send that reminder at 5:30 instead of 8."]
  expect: {automations: [[*blinds, *suite_warm, {triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: notify.mobile_app_walts_phone, data: {message: pill}}]}]]}
- id: virginia-porch-before-sunset
  house: virginia
  tags: [modify, sun]
  source: model-written
  given: [*porch_off, &porch_on {id: porch_on, alias: "Porch lanterns at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}, data: {brightness_pct: 80}}]}]
  say: ["have the porch lanterns come on twenty minutes before sunset instead"]
  expect: {automations: [[*porch_off, {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.front_porch}, data: {brightness_pct: 80}}]}]]}
- id: virginia-blinds-at-sunup
  house: virginia
  room: "In-law suite"
  tags: [modify, sun, trigger]
  source: model-written
  given: [&night_light {id: night_light, alias: "Suite night light on motion", triggers: [{trigger: state, entity_id: binary_sensor.suite_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.suite_night_light}, data: {brightness_pct: 15}}]}, *blinds, &pad {id: pad, alias: "Heating pad shutoff", triggers: [{trigger: state, entity_id: switch.heating_pad, to: "on", for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.heating_pad}}]}]
  say: ["honey would you fix it so my blinds open at sunrise rather than seven thirty i'm up anyhow"]
  expect: {automations: [[*night_light, *pad, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: cover.open_cover, target: {entity_id: cover.suite_blinds}}]}]]}
- id: virginia-owen-bargains
  house: virginia
  room: "Owens room"
  tags: [modify, time, child]
  source: model-written
  given: [&bus {id: bus, alias: "School bus announcement", triggers: [{trigger: time, at: "07:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "The bus comes in ten minutes"}}]}, &owen_bed {id: owen_bed, alias: "Owen's lights out", triggers: [{trigger: time, at: "20:15:00"}], actions: [{action: light.turn_off, target: {entity_id: light.owens_lamp}}]}]
  say: ["mom said my rocket lamp can turn off at eight forty five from now on not eight fifteen"]
  expect: {automations: [[*bus, {triggers: [{trigger: time, at: "20:45:00"}], actions: [{action: light.turn_off, target: {entity_id: light.owens_lamp}}]}]]}
- id: virginia-damp-threshold
  house: virginia
  tags: [modify, threshold]
  source: model-written
  given: [&dehum_on {id: dehum_on, alias: "Dehumidifier on when damp", triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.basement}}]}, &dehum_off {id: dehum_off, alias: "Dehumidifier off when dry", triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, below: 48}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.basement}}]}, &basement_off {id: basement_off, alias: "Basement lights timeout", triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: "off", for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.basement}}]}]
  say: ["the basement still smells musty make the dehumidifier kick on at 55 instead"]
  expect: {automations: [[*dehum_off, *basement_off, {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 55}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.basement}}]}]]}
- id: virginia-freeze-higher
  house: virginia
  tags: [modify, threshold, increment]
  source: model-written
  given: [&sunroom_fan {id: sunroom_fan, alias: "Sunroom fan when hot", triggers: [{trigger: numeric_state, entity_id: sensor.sunroom_temperature, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.sunroom}, data: {percentage: 50}}]}, &freeze {id: freeze, alias: "Freeze warning", triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 34}], actions: [{action: notify.mobile_app_whitneys_iphone, data: {message: "Bring in the ferns"}}, {action: notify.mobile_app_lorettas_iphone, data: {message: "Bring in the ferns"}}]}, &drip {id: drip, alias: "Water the tomatoes", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.tomato_drip}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.tomato_drip}}]}]
  say: ["raise the freeze warning by four degrees"]
  expect: {automations: [[*sunroom_fan, *drip, {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 38}], actions: [{action: notify.mobile_app_whitneys_iphone, data: {message: "Bring in the ferns"}}, {action: notify.mobile_app_lorettas_iphone, data: {message: "Bring in the ferns"}}]}]]}
- id: virginia-fan-two-changes
  house: virginia
  tags: [modify, threshold, speed]
  source: model-written
  given: [*sunroom_fan, &shades {id: shades, alias: "Afternoon shades", triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.sunroom_shades}, data: {position: 40}}]}]
  say: ["on the sunroom fan rule wait till it's over eighty two and then run it at a hundred percent"]
  expect: {automations: [[*shades, {triggers: [{trigger: numeric_state, entity_id: sensor.sunroom_temperature, above: 82}], actions: [{action: fan.turn_on, target: {entity_id: fan.sunroom}, data: {percentage: 100}}]}]]}
- id: virginia-garage-nag
  house: virginia
  tags: [modify, duration]
  source: model-written
  given: [&dryer {id: dryer, alias: "Dryer done", triggers: [{trigger: state, entity_id: binary_sensor.dryer, to: "off", from: "on"}], actions: [{action: notify.mobile_app_whitneys_iphone, data: {message: "The dryer is done"}}]}, *garage, &mail {id: mail, alias: "Mail call", triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: notify.mobile_app_lorettas_iphone, data: {message: "The mail is here"}}]}, *lockup]
  say: ["that alert about the garage being open comes too quick when i'm unloading groceries give it half an hour"]
  expect: {automations: [[*dryer, *mail, *lockup, {triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 30}}], actions: [{action: notify.mobile_app_whitneys_iphone, data: {message: "The garage door is still open"}}]}]]}
- id: virginia-pad-longer
  house: virginia
  room: "In-law suite"
  tags: [modify, duration, increment]
  source: model-written
  given: [*pad, *night_light]
  say: ["my heating pad cuts off too soon could you give me fifteen more minutes on it from here on out"]
  expect: {automations: [[*night_light, {triggers: [{trigger: state, entity_id: switch.heating_pad, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.heating_pad}}]}]]}
- id: virginia-tomatoes-double
  house: virginia
  tags: [modify, duration]
  source: model-written
  given: [*drip]
  say: ["change the tomato watering so it runs twice as long"]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.tomato_drip}}, {delay: {minutes: 40}}, {action: valve.close_valve, target: {entity_id: valve.tomato_drip}}]}]]}
- id: virginia-floods-shorter
  house: virginia
  tags: [modify, duration, correction]
  source: model-written
  given: [&floods {id: floods, alias: "Floods on backyard motion", triggers: [{trigger: state, entity_id: binary_sensor.backyard_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_floods}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.backyard_floods}}], mode: restart}, *porch_on, &patio_door {id: patio_door, alias: "Patio door at night", triggers: [{trigger: state, entity_id: binary_sensor.suite_patio_door, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: notify.mobile_app_whitneys_iphone, data: {message: "The suite patio door just opened"}}]}]
  say: ["when there's motion out back leave the floods on three minutes no make it two minutes instead of five"]
  expect: {automations: [[*porch_on, *patio_door, {triggers: [{trigger: state, entity_id: binary_sensor.backyard_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_floods}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.backyard_floods}}], mode: restart}]]}
- id: virginia-night-light-brighter
  house: virginia
  tags: [modify, brightness]
  source: model-written
  given: [*patio_door, *night_light, *suite_warm]
  say: ["daddy can't see his way to the bathroom make the night light come on at thirty five percent when he gets up"]
  expect: {automations: [[*patio_door, *suite_warm, {triggers: [{trigger: state, entity_id: binary_sensor.suite_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.suite_night_light}, data: {brightness_pct: 35}}]}]]}
- id: virginia-warmup-two-more
  house: virginia
  tags: [modify, setpoint, increment]
  source: model-written
  given: [*suite_warm, &upstairs_night {id: upstairs_night, alias: "Upstairs night setback", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs}, data: {temperature: 66}}]}]
  say: ["mama says she's still cold so make her morning warm up two degrees warmer"]
  expect: {automations: [[*upstairs_night, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.suite}, data: {temperature: 75}}]}]]}
- id: virginia-setback-lower
  house: virginia
  room: "Master bedroom"
  tags: [modify, setpoint, second-language]
  source: model-written
  given: [*upstairs_night, *suite_warm, *coffee]
  say: ["in the night the upstairs thermostat is going to 66 but is too much hot for sleep please change this rule for 63"]
  expect: {automations: [[*suite_warm, *coffee, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.upstairs}, data: {temperature: 63}}]}]]}
- id: virginia-shades-position
  house: virginia
  tags: [modify, position]
  source: model-written
  given: [*blinds, *shades, *sunroom_fan]
  say: ["Afternoon shades should go to 20% instead of 40."]
  expect: {automations: [[*blinds, *sunroom_fan, {triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.sunroom_shades}, data: {position: 20}}]}]]}
- id: virginia-coffee-saturday
  house: virginia
  tags: [modify, days]
  source: model-written
  given: [&roomba {id: roomba, alias: "Roomba schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, *bus, *coffee]
  say: ["have the percolator start on saturdays too"]
  expect: {automations: [[*roomba, *bus, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: virginia-roomba-bridge
  house: virginia
  tags: [modify, days, idiom]
  source: model-written
  given: [*roomba, &trash {id: trash, alias: "Trash night", triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_carolines_iphone, data: {message: "Take the trash to the curb"}}]}]
  say: ["nana's got bridge club here on wednesdays so take that day off jeeves's schedule"]
  expect: {automations: [[*trash, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: virginia-trash-moved
  house: virginia
  tags: [modify, days, time]
  source: model-written
  given: [*pills, *bus, *roomba, *trash]
  say: ["the county changed our pickup so move trash night to thursday at six thirty pm"]
  expect: {automations: [[*pills, *bus, *roomba, {triggers: [{trigger: time, at: "18:30:00"}], conditions: [{condition: time, weekday: [thu]}], actions: [{action: notify.mobile_app_carolines_iphone, data: {message: "Take the trash to the curb"}}]}]]}
- id: virginia-owen-school-nights
  house: virginia
  tags: [modify, days, condition]
  source: model-written
  given: [*owen_bed, *upstairs_night]
  say: ["owen's lights out should only be sunday through thursday"]
  expect: {automations: [[*upstairs_night, {triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, target: {entity_id: light.owens_lamp}}]}]]}
- id: virginia-dryer-to-caroline
  house: virginia
  tags: [modify, recipient]
  source: model-written
  given: [*dryer, *garage, *trash]
  say: ["laundry is caroline's job now send the dryer message to her and not me"]
  expect: {automations: [[*garage, *trash, {triggers: [{trigger: state, entity_id: binary_sensor.dryer, to: "off", from: "on"}], actions: [{action: notify.mobile_app_carolines_iphone, data: {message: dryer}}]}]]}
- id: virginia-patio-add-andres
  house: virginia
  tags: [modify, recipient]
  source: model-written
  given: [*night_light, *patio_door, *floods]
  say: ["you know how you text me if the patio door opens at night well andres needs to get that too"]
  expect: {automations: [[*night_light, *floods, {triggers: [{trigger: state, entity_id: binary_sensor.suite_patio_door, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: notify.mobile_app_whitneys_iphone, data: {message: patio}}, {action: notify.mobile_app_andres_pixel, data: {message: "patio|door"}}]}]]}
- id: virginia-freeze-drop-loretta
  house: virginia
  tags: [modify, recipient]
  source: model-written
  given: [*mail, *freeze]
  say: ["take loretta off the freeze warning it keeps waking her up"]
  expect: {automations: [[*mail, {triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 34}], actions: [{action: notify.mobile_app_whitneys_iphone, data: {message: ferns}}]}]]}
- id: virginia-bus-wording
  house: virginia
  room: Kitchen
  tags: [modify, message]
  source: model-written
  given: [*bus, *coffee, *owen_bed]
  say: ["change the bus announcement to say shoes on and grab your lunch"]
  expect: {automations: [[*coffee, *owen_bed, {triggers: [{trigger: time, at: "07:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shoes.*lunch"}}]}]]}
- id: virginia-trash-wording
  house: virginia
  tags: [modify, message, ask]
  source: model-written
  given: [*dryer, *trash]
  say: ["i want the trash reminder to say something different"]
  answers: ["trash and recycling both go out tonight"]
  expect: {automations: [[*dryer, {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_carolines_iphone, data: {message: recycling}}]}]]}
- id: virginia-mail-out-loud
  house: virginia
  tags: [modify, action, misheard]
  source: model-written
  given: [*dryer, *pills, *mail]
  say: ["for the male box one announce it out loud instead of texting loretta"]
  expect: {automations: [[*dryer, *pills, {triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: mail}}]}]]}
- id: virginia-candles-swap
  house: virginia
  tags: [modify, device]
  source: model-written
  given: [&candles {id: candles, alias: "Williamsburg look", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.window_candles}}, {action: light.turn_on, target: {entity_id: light.lamp_post}}]}, *lockup, &tv {id: tv, alias: "TV lighting", triggers: [{trigger: state, entity_id: media_player.family_tv, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 30}}, {action: light.turn_off, target: {entity_id: light.mantel_sconces}}]}]
  say: ["in the williamsburg look swap the lamp post for the foyer chandelier"]
  expect: {automations: [[*lockup, *tv, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.window_candles}}, {action: light.turn_on, target: {entity_id: light.foyer_chandelier}}]}]]}
- id: virginia-night-light-swap
  house: virginia
  tags: [modify, device]
  source: model-written
  given: [*pad, *night_light, *blinds]
  say: ["when there's motion in the suite at night use nana's lamp instead of the night light same brightness"]
  expect: {automations: [[*pad, *blinds, {triggers: [{trigger: state, entity_id: binary_sensor.suite_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.nanas_lamp}, data: {brightness_pct: 15}}]}]]}
- id: virginia-lockup-add-garage
  house: virginia
  tags: [modify, action]
  source: model-written
  given: [*garage, *porch_off, *lockup]
  say: ["add closing the garage door to the nightly lockup"]
  expect: {automations: [[*garage, *porch_off, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_front}}, {action: lock.lock, target: {entity_id: lock.back_door}}, {action: cover.close_cover, target: {entity_id: cover.garage_door}}]}]]}
- id: virginia-tv-leave-sconces
  house: virginia
  room: "Family room"
  tags: [modify, action]
  source: model-written
  given: [*tv, *candles]
  say: ["quit turning off the sconces when the tv comes on i can't see my crossword the floor lamp part is fine"]
  expect: {automations: [[*candles, {triggers: [{trigger: state, entity_id: media_player.family_tv, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 30}}]}]]}
- id: virginia-leak-add-washer
  house: virginia
  tags: [modify, trigger]
  source: model-written
  given: [*dehum_on, &leak {id: leak, alias: "Water heater leak", triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: notify.mobile_app_andres_pixel, data: {message: "Water leak detected"}}]}, *dryer]
  say: ["make the water heater leak automation also go off if the washer leak sensor gets wet"]
  expect: {automations: [[*dehum_on, *dryer, {triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}, {trigger: state, entity_id: binary_sensor.washer_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: notify.mobile_app_andres_pixel, data: {message: "Water leak detected"}}]}]]}
- id: virginia-coffee-if-home
  house: virginia
  tags: [modify, condition]
  source: model-written
  given: [*bus, *suite_warm, *coffee]
  say: ["andres is the only one who drinks it so only do the coffee thing if he's home"]
  expect: {automations: [[*bus, *suite_warm, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.andres, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}]]}
- id: virginia-patio-any-hour
  house: virginia
  tags: [modify, condition]
  source: model-written
  given: [*floods, *patio_door]
  say: ["drop the time limit on the patio door alert i want to know any time it opens"]
  expect: {automations: [[*floods, {triggers: [{trigger: state, entity_id: binary_sensor.suite_patio_door, to: "on"}], actions: [{action: notify.mobile_app_whitneys_iphone, data: {message: "The suite patio door just opened"}}]}]]}
- id: virginia-floods-window
  house: virginia
  tags: [modify, window]
  source: model-written
  given: [*porch_off, *floods, *lockup]
  say: ["we let the dog out at ten so the backyard motion lights shouldn't start till eleven at night keep the end time the same"]
  expect: {automations: [[*porch_off, *lockup, {triggers: [{trigger: state, entity_id: binary_sensor.backyard_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.backyard_floods}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.backyard_floods}}], mode: restart}]]}
- id: virginia-which-reminder
  house: virginia
  tags: [modify, time, ask]
  source: model-written
  given: [*pills, *trash]
  say: ["make the reminder an hour earlier"]
  answers: ["the trash one"]
  expect: {automations: [[*pills, {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_carolines_iphone, data: {message: "Take the trash to the curb"}}]}]]}
- id: virginia-basement-how-long
  house: virginia
  room: Basement
  tags: [modify, duration, ask]
  source: model-written
  given: [*basement_off, *dehum_on, *dehum_off]
  say: ["the basement lights keep going out on me while i am at the workbench can you make that timeout longer"]
  answers: ["make it twenty five minutes"]
  expect: {automations: [[*dehum_on, *dehum_off, {triggers: [{trigger: state, entity_id: binary_sensor.basement_motion, to: "off", for: {minutes: 25}}], actions: [{action: light.turn_off, target: {entity_id: light.basement}}]}]]}
- id: virginia-porch-off-after-asking
  house: virginia
  tags: [modify, time, pronoun]
  source: model-written
  given: [*porch_on, *porch_off, *coffee]
  say: ["what time do the porch lanterns go off at night", "make that midnight"]
  expect: {automations: [[*porch_on, *coffee, {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.front_porch}}]}]]}
- id: virginia-desk-time
  house: virginia
  room: Study
  tags: [modify, amend, time]
  source: model-written
  say: ["turn on the desk lamp at eight every weekday morning", "actually make it eight thirty"]
  expect: {automations: [[{triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.desk_lamp}}]}]]}
- id: virginia-stairs-dimmer
  house: virginia
  tags: [modify, amend, brightness]
  source: model-written
  say: ["when there's motion on the stairs turn the stair lights on at sixty percent", "hmm that's too bright do twenty five"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.stair_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 25}}]}]]}
- id: virginia-bath-threshold
  house: virginia
  tags: [modify, amend, threshold]
  source: model-written
  say: ["if the hall bath humidity goes over 75 turn on the hall bath fan", "no 65"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.hall_bath_humidity, above: 65}], actions: [{action: fan.turn_on, target: {entity_id: fan.hall_bath}}]}]]}
- id: virginia-freezer-duration
  house: virginia
  tags: [modify, amend, duration]
  source: model-written
  say: ["Let me know if the deep freeze door is open for ten minutes.", "Wait, that's too long. Three minutes."]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.deep_freeze_door, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_whitneys_iphone, data: {message: "."}}]}]]}
- id: virginia-gate-recipient
  house: virginia
  tags: [modify, amend, recipient]
  source: model-written
  say: ["text me when the side gate opens", "on second thought send it to walt instead"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.side_gate, to: "on"}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "."}}]}]]}
- id: virginia-govee-days
  house: virginia
  tags: [modify, amend, days]
  source: model-written
  say: ["turn off caroline's govee strip at eleven pm", "yeah but not on fridays or saturdays"]
  expect: {automations: [[{triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, target: {entity_id: light.carolines_govee}}]}]]}
- id: virginia-kitchen-device
  house: virginia
  room: Kitchen
  tags: [modify, amend, device]
  source: model-written
  say: ["at six in the morning turn on the kitchen cans", "sorry i meant the island pendants"]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.island_pendants}}]}]]}
- id: virginia-heater-add-text
  house: virginia
  tags: [modify, amend, action]
  source: model-written
  say: ["when the sunroom drops below fifty degrees turn on the sunroom heater", "oh and text loretta to check on her orchids"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.sunroom_temperature, below: 50}], actions: [{action: switch.turn_on, target: {entity_id: switch.sunroom_heater}}, {action: notify.mobile_app_lorettas_iphone, data: {message: orchid}}]}]]}
- id: virginia-mudroom-window
  house: virginia
  tags: [modify, amend, window, second-language]
  source: model-written
  say: ["when the back door is opening put on the mudroom light", "yes but only between seven in the evening and six in the morning please"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: time, after: "19:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}]]}
- id: virginia-bedtime-drop
  house: virginia
  tags: [modify, amend, action]
  source: model-written
  say: ["every night at ten thirty turn off the family room tv and the dining chandelier and lock the front door", "leave the tv out of it daddy stays up for the news"]
  expect: {automations: [[{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.dining_chandelier}}, {action: lock.lock, target: {entity_id: lock.schlage_front}}]}]]}
- id: virginia-ecobee-twice
  house: virginia
  tags: [modify, amend, setpoint, time]
  source: model-written
  say: ["set the downstairs thermostat to sixty eight at five am every day", "make it seventy two", "and five forty five not five"]
  expect: {automations: [[{triggers: [{trigger: time, at: "05:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.downstairs}, data: {temperature: 72}}]}]]}
- id: virginia-fountain-offset
  house: virginia
  tags: [modify, amend, sun]
  source: model-written
  say: ["turn off the patio fountain at sunset", "let's say an hour after"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: "01:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.patio_fountain}}]}]]}
- id: virginia-list
  house: virginia
  tags: [manage, list]
  source: model-written
  given: [*coffee, *mail, *trash]
  say: ["what automations have we got set up"]
  expect: {mentions: [coffee, mail, trash], unchanged: true}
- id: virginia-explain-look
  house: virginia
  tags: [manage, explain]
  source: model-written
  given: [*lockup, *candles, *tv]
  say: ["what in the world does the williamsburg look do"]
  expect: {mentions: [candle, "lamp ?post", sunset], unchanged: true}
- id: virginia-explain-garage
  house: virginia
  tags: [manage, explain]
  source: model-written
  given: [*garage, *dryer]
  say: ["how long does the garage have to be open before you text me"]
  expect: {mentions: ["15|fifteen"], unchanged: true}
- id: virginia-pause-bus
  house: virginia
  tags: [manage, disable]
  source: model-written
  given: [*coffee, *bus, *owen_bed]
  say: ["school's out so turn off the bus announcement but don't delete it"]
  expect: {automations: [[*coffee, *owen_bed, {triggers: [{trigger: time, at: "07:20:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "The bus comes in ten minutes"}}], initial_state: false}]]}
- id: virginia-disable-tomatoes
  house: virginia
  tags: [manage, disable]
  source: model-written
  given: [*drip, *freeze]
  say: ["Disable the tomato watering automation."]
  expect: {automations: [[*freeze, {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.tomato_drip}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.tomato_drip}}], initial_state: false}]]}
- id: virginia-enable-fountain
  house: virginia
  tags: [manage, enable]
  source: model-written
  given: [&fountain {id: fountain, alias: "Morning fountain", triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.patio_fountain}}], initial_state: false}, *shades]
  say: ["it's warm enough now switch the morning fountain automation back on"]
  expect: {automations: [[*shades, {triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.patio_fountain}}]}]]}
- id: virginia-delete-mail
  house: virginia
  tags: [manage, delete]
  source: model-written
  given: [*pills, *mail, *freeze]
  say: ["get rid of the one that tells loretta about the mail she never looks at her phone"]
  expect: {automations: [[*pills, *freeze]]}
- id: virginia-delete-which
  house: virginia
  tags: [manage, delete, ask]
  source: model-written
  given: [*dehum_on, *dehum_off, *basement_off]
  say: ["delete the dehumidifier automation"]
  answers: ["the one that turns it off"]
  expect: {automations: [[*dehum_on, *basement_off]]}
- id: virginia-undo-change
  house: virginia
  tags: [manage, undo]
  source: model-written
  given: [*roomba, *lockup]
  say: ["move the roomba schedule to one in the afternoon", "yes", "oh shoot that's nap time undo that"]
  expect: {automations: [[*roomba, *lockup]]}
- id: virginia-who-gets-leak
  house: virginia
  tags: [manage, explain]
  source: model-written
  given: [*leak, *garage, *dehum_on]
  say: ["who gets told if the water heater leaks"]
  expect: {mentions: ["andr[e\u00e9]s"], unchanged: true}
- id: virginia-back-door-locked
  house: virginia
  tags: [question]
  source: model-written
  states: {lock.back_door: unlocked}
  say: ["did anybody lock the back door"]
  expect: {mentions: ["unlocked|not locked|isn.t locked"], unchanged: true}
- id: virginia-sunroom-temp
  house: virginia
  tags: [question]
  source: model-written
  say: ["how warm is it out in the florida room"]
  expect: {mentions: ["67|sixty.seven"], unchanged: true}
- id: virginia-split-setting
  house: virginia
  tags: [question]
  source: model-written
  say: ["What's Nana's mini split set to?"]
  expect: {mentions: ["71|seventy.one"], unchanged: true}
- id: virginia-lights-left-on
  house: virginia
  tags: [question, child]
  source: model-written
  states: {light.basement: "on"}
  say: ["are there any lights still on"]
  expect: {mentions: [basement, kitchen], unchanged: true}
