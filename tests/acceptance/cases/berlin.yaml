- id: berlin-coffee-time
  house: berlin
  tags: [modify, time]
  source: model-written
  given: [&coffee {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, &sunset {id: sunset, alias: "Floor lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 60}}]}, &wash {id: wash, alias: "Laundry finished", triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: "The laundry is finished"}}]}]
  say: ["change the morning coffee to seven forty"]
  expect: {automations: [[*sunset, &wash_ref {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: laundry|washing}}]}, {triggers: [{trigger: time, at: "07:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]]}
- id: berlin-weekend-coffee-later
  house: berlin
  room: Kitchen
  tags: [modify, time, increment]
  source: model-written
  given: [*coffee, &coffee_we {id: coffee_we, alias: "Weekend coffee", triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, &robot {id: robot, alias: "Roborock cleaning", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]
  say: ["on the weekend we sleep more long so make the coffee forty five minutes later"]
  expect: {automations: [[*coffee, *robot, {triggers: [{trigger: time, at: "09:45:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]]}
- id: berlin-which-grow-lamp
  house: berlin
  tags: [modify, time, ambiguous]
  source: model-written
  given: [&grow_on {id: grow_on, alias: "Grow lamp on", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.grow_lamp}}]}, &grow_off {id: grow_off, alias: "Grow lamp off", triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.grow_lamp}}]}, &plant {id: plant, alias: "Thirsty monstera", triggers: [{trigger: numeric_state, entity_id: sensor.monstera_moisture, below: 20}], actions: [{action: notify.mobile_app_thiagos_iphone, data: {message: "Water the monstera"}}]}]
  say: ["move the plant lamp automation one hour later"]
  answers: ["the one that switches it off"]
  expect: {automations: [[*grow_on, &plant_ref {triggers: [{trigger: numeric_state, entity_id: sensor.monstera_moisture, below: 20}], actions: [{action: notify.mobile_app_thiagos_iphone, data: {message: monstera}}]}, {triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.grow_lamp}}]}]]}
- id: berlin-wake-correction
  house: berlin
  room: Bedroom
  tags: [modify, time, correction]
  source: model-written
  given: [&wake {id: wake, alias: "Wake-up light", triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 40}}]}, &towel {id: towel, alias: "Warm towels", triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_heater}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.towel_heater}}]}]
  say: ["the wake up light put it at quarter past six no sorry quarter past seven"]
  expect: {automations: [[*towel, {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 40}}]}]]}
- id: berlin-sunset-offset
  house: berlin
  tags: [modify, sun]
  source: model-written
  given: [*sunset, &night {id: night, alias: "Good night", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.hue_floor_lamp}}, {action: light.turn_off, target: {entity_id: light.kitchen_pendants}}, {action: switch.turn_off, target: {entity_id: switch.monitors}}, {action: lock.lock, target: {entity_id: lock.nuki}}]}]
  say: ["The standing lamp comes too late, it is already dark. Can it go on 30 minutes before the sunset?"]
  expect: {automations: [[*night, {triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_floor_lamp}, data: {brightness_pct: 60}}]}]]}
- id: berlin-shade-no-time
  house: berlin
  tags: [modify, time, missing]
  source: model-written
  given: [&shade {id: shade, alias: "New automation 3", triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.office_blind}, data: {position: 50}}]}, &co2 {id: co2, alias: "Lüften reminder", triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1000}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: "CO2 is high in the office, open a window"}}]}]
  say: ["i would like to change the time when the office blind goes down"]
  answers: ["thirteen fifteen"]
  expect: {automations: [[&co2_ref {triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1000}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: CO2|window}}]}, {triggers: [{trigger: time, at: "13:15:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.office_blind}, data: {position: 50}}]}]]}
- id: berlin-stairs-window
  house: berlin
  tags: [modify, window]
  source: model-written
  given: [&stairs {id: stairs, alias: "Stairs at night", triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: 'on'}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 20}}]}, &welcome {id: welcome, alias: "Welcome home", triggers: [{trigger: state, entity_id: person.oksana, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}, &rain {id: rain, alias: "Close Velux when it rains", triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.skylight}}]}]
  say: ["stairs at night should start already from ten pm the end stays the same"]
  expect: {automations: [[*welcome, *rain, {triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: 'on'}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 20}}]}]]}
- id: berlin-co2-threshold
  house: berlin
  room: Office
  tags: [modify, threshold, misheard]
  source: model-written
  given: [*co2, *wash, &air {id: air, alias: "Purifier on dust", triggers: [{trigger: numeric_state, entity_id: sensor.pm25, above: 25}], actions: [{action: fan.set_percentage, target: {entity_id: fan.levoit}, data: {percentage: 50}}]}]
  say: ["the see oh two reminder comes all the time please raise the limit to fourteen hundred"]
  expect: {automations: [[*wash_ref, *air, {triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1400}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: CO2|window}}]}]]}
- id: berlin-fan-threshold
  house: berlin
  tags: [modify, threshold]
  source: model-written
  given: [&fan {id: fan, alias: "Shower fan", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom}}]}, &fan_off {id: fan_off, alias: "Shower fan off", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 58}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom}}]}]
  say: ["start the bathroom fan at 75 percent humidity instead of 70"]
  expect: {automations: [[*fan_off, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom}}]}]]}
- id: berlin-hot-lower
  house: berlin
  tags: [modify, threshold, increment]
  source: model-written
  given: [&hot {id: hot, alias: "Hot bedroom", triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 26}], conditions: [{condition: state, entity_id: person.thiago, state: home}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}, *rain, *wake]
  say: ["for the ventilator in the bedroom make the temperature limit two degrees lower"]
  expect: {automations: [[*rain, *wake, {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}], conditions: [{condition: state, entity_id: person.thiago, state: home}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}]]}
- id: berlin-balcony-duration
  house: berlin
  tags: [modify, duration]
  source: model-written
  given: [&balcony {id: balcony, alias: "Balcony door left open", triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on', for: {minutes: 10}}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: "The balcony door is still open"}}, {action: notify.mobile_app_thiagos_iphone, data: {message: "The balcony door is still open"}}]}, &windows {id: windows, alias: "Heating off when airing", triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.living_room}, data: {hvac_mode: 'off'}}]}]
  say: ["we get the message about the balcony door after ten minutes make it twenty five"]
  expect: {automations: [[*windows, {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on', for: {minutes: 25}}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: balcony}}, {action: notify.mobile_app_thiagos_iphone, data: {message: balcony}}]}]]}
- id: berlin-towel-longer
  house: berlin
  tags: [modify, duration, increment]
  source: model-written
  given: [*towel, *coffee, &heat_am {id: heat_am, alias: "Morning heating", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 21}}]}]
  say: ["the towels are still humid let the towel heater run fifteen minutes more each morning"]
  expect: {automations: [[*coffee, *heat_am, {triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_heater}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.towel_heater}}]}], [*coffee, *heat_am, {triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_heater}}]}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_heater}}]}]]}
- id: berlin-office-double
  house: berlin
  room: Office
  tags: [modify, duration, increment]
  source: model-written
  given: [&office {id: office, alias: "Office empty", triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'off', for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.oksana_desk}}, {action: light.turn_off, target: {entity_id: light.thiago_desk}}]}, *shade]
  say: ["when i read a paper i sit very still and the desk lamps go off so could you double the waiting time"]
  expect: {automations: [[*shade, {triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'off', for: {minutes: 30}}], actions: [{action: light.turn_off, target: {entity_id: light.oksana_desk}}, {action: light.turn_off, target: {entity_id: light.thiago_desk}}]}]]}
- id: berlin-purifier-sustained
  house: berlin
  tags: [modify, duration]
  source: model-written
  given: [*air, *fan]
  say: ["change the purifier rule so it only starts if the dust stays over the limit for five minutes"]
  expect: {automations: [[*fan, {triggers: [{trigger: numeric_state, entity_id: sensor.pm25, above: 25, for: {minutes: 5}}], actions: [{action: fan.set_percentage, target: {entity_id: fan.levoit}, data: {percentage: 50}}]}]]}
- id: berlin-stairs-dimmer
  house: berlin
  tags: [modify, brightness]
  source: model-written
  given: [*stairs, *sunset]
  say: ["set the brightness in the stairs automation to five percent"]
  expect: {automations: [[*sunset, {triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: 'on'}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 5}}]}]]}
- id: berlin-kino-brighter
  house: berlin
  tags: [modify, brightness, idiom]
  source: model-written
  given: [&cinema {id: cinema, alias: Kino, triggers: [{trigger: state, entity_id: media_player.projector, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_blinds}}, {action: light.turn_on, target: {entity_id: light.fado}, data: {brightness_pct: 15}}]}, *sunset, *night]
  say: ["when the beamer goes on the ball lamp is too dark we cannot see our food give it thirty percent"]
  expect: {automations: [[*sunset, *night, {triggers: [{trigger: state, entity_id: media_player.projector, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_blinds}}, {action: light.turn_on, target: {entity_id: light.fado}, data: {brightness_pct: 30}}]}]]}
- id: berlin-night-heat-warmer
  house: berlin
  tags: [modify, setpoint, increment]
  source: model-written
  given: [*heat_am, &heat_pm {id: heat_pm, alias: "Night heating", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 17}}]}, *windows]
  say: ["Make the night heating one degree warmer, please."]
  expect: {automations: [[*heat_am, *windows, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 18}}]}]]}
- id: berlin-morning-heat-both
  house: berlin
  tags: [modify, setpoint, time, restating]
  source: model-written
  given: [*heat_am, *heat_pm]
  say: ["from now on the morning heating is twenty degrees at seven not twenty one at six thirty because of the gas bill"]
  expect: {automations: [[*heat_pm, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.living_room}, data: {temperature: 20}}]}]]}
- id: berlin-purifier-speed
  house: berlin
  tags: [modify, setpoint]
  source: model-written
  given: [*air, *co2, *hot]
  say: ["in the dust automation the air purifier should go with full speed not half"]
  expect: {automations: [[*co2_ref, *hot, {triggers: [{trigger: numeric_state, entity_id: sensor.pm25, above: 25}], actions: [{action: fan.set_percentage, target: {entity_id: fan.levoit}, data: {percentage: 100}}]}]]}
- id: berlin-postdoc-days
  house: berlin
  tags: [modify, days, idiom]
  source: model-written
  given: [*robot, &bins {id: bins, alias: "Trash reminder", triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_thiagos_iphone, data: {message: "Take down the trash"}}]}, *coffee]
  say: ["wednesday i do home office so the postdoc should clean on thursday instead the other days are fine"]
  expect: {automations: [[&bins_ref {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_thiagos_iphone, data: {message: trash}}]}, *coffee, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: berlin-wake-skip-friday
  house: berlin
  tags: [modify, days]
  source: model-written
  given: [*wake, *coffee]
  say: ["no more wake up light on fridays"]
  expect: {automations: [[*coffee, {triggers: [{trigger: time, at: "06:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu]}], actions: [{action: light.turn_on, target: {entity_id: light.bedside}, data: {brightness_pct: 40}}]}]]}
- id: berlin-trash-also-sunday
  house: berlin
  tags: [modify, days]
  source: model-written
  given: [*bins, *plant, *wash]
  say: ["send the trash reminder also on sunday"]
  expect: {automations: [[*plant_ref, *wash_ref, {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue, sun]}], actions: [{action: notify.mobile_app_thiagos_iphone, data: {message: trash}}]}]]}
- id: berlin-towel-weekdays
  house: berlin
  tags: [modify, days, condition]
  source: model-written
  given: [*towel, *fan]
  say: ["warm towels we need it only from monday until friday"]
  expect: {automations: [[*fan, {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_heater}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.towel_heater}}]}]]}
- id: berlin-laundry-to-thiago
  house: berlin
  tags: [modify, recipient]
  source: model-written
  given: [*wash, *co2, &leak {id: leak, alias: "Leak alarm", triggers: [{trigger: state, entity_id: binary_sensor.washer_leak, to: 'on'}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: "Water leak under the washing machine"}}]}]
  say: ["the laundry is now the job of thiago so send that message to him and not to me"]
  expect: {automations: [[*co2_ref, {triggers: [{trigger: state, entity_id: binary_sensor.washer_leak, to: 'on'}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: leak|water}}]}, {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: notify.mobile_app_thiagos_iphone, data: {message: laundry|washing}}]}]]}
- id: berlin-leak-both
  house: berlin
  tags: [modify, recipient, misheard]
  source: model-written
  given: [*leak, *wash]
  say: ["the leak alarm should notify tiago too"]
  expect: {automations: [[*wash_ref, {triggers: [{trigger: state, entity_id: binary_sensor.washer_leak, to: 'on'}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: leak|water}}, {action: notify.mobile_app_thiagos_iphone, data: {message: leak|water}}]}]]}
- id: berlin-balcony-not-me
  house: berlin
  tags: [modify, recipient]
  source: model-written
  given: [*balcony, *bins, *rain]
  say: ["take me out from the balcony door notification it is enough if thiago gets it"]
  expect: {automations: [[*bins_ref, *rain, {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on', for: {minutes: 10}}], actions: [{action: notify.mobile_app_thiagos_iphone, data: {message: balcony}}]}]]}
- id: berlin-trash-wording
  house: berlin
  tags: [modify, message]
  source: model-written
  given: [*bins, *balcony]
  say: ["change the text of the trash reminder to yellow bag and paper go down tonight"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on', for: {minutes: 10}}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: balcony}}, {action: notify.mobile_app_thiagos_iphone, data: {message: balcony}}]}, {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_thiagos_iphone, data: {message: "yellow bag"}}]}]]}
- id: berlin-laundry-announce
  house: berlin
  tags: [modify, message, action]
  source: model-written
  given: [*wash, *plant]
  say: ["i never look on my phone so when the washing is finished announce it on the speaker instead of the notification"]
  expect: {automations: [[*plant_ref, {triggers: [{trigger: state, entity_id: sensor.washing_machine, to: finished}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: .}}]}]]}
- id: berlin-sunset-swap
  house: berlin
  tags: [modify, device]
  source: model-written
  given: [*sunset, *grow_on, *stairs]
  say: ["at sunset use the moon lamp instead of the floor lamp same brightness"]
  expect: {automations: [[*grow_on, *stairs, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.fado}, data: {brightness_pct: 60}}]}]]}
- id: berlin-tea-now
  house: berlin
  tags: [modify, device]
  source: model-written
  given: [*coffee, *wake, *heat_am, *robot]
  say: ["so we both stopped with coffee doctor said it and in the morning rule can you replace the coffee machine with the water cooker"]
  expect: {automations: [[*wake, *heat_am, *robot, {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kettle}}]}]]}
- id: berlin-night-add-balcony
  house: berlin
  tags: [modify, action]
  source: model-written
  given: [*night, *heat_pm]
  say: ["add to good night that it turns off the balcony string lights"]
  expect: {automations: [[*heat_pm, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.hue_floor_lamp}}, {action: light.turn_off, target: {entity_id: light.kitchen_pendants}}, {action: switch.turn_off, target: {entity_id: switch.monitors}}, {action: lock.lock, target: {entity_id: lock.nuki}}, {action: light.turn_off, target: {entity_id: light.balcony_string}}]}]]}
- id: berlin-night-keep-monitors
  house: berlin
  room: Office
  tags: [modify, action]
  source: model-written
  given: [*night, *office, *sunset]
  say: ["the thing at half past eleven it kills my monitors while i'm writing the grant please leave the monitors out of it"]
  expect: {automations: [[*office, *sunset, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.hue_floor_lamp}}, {action: light.turn_off, target: {entity_id: light.kitchen_pendants}}, {action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: berlin-rain-add-message
  house: berlin
  tags: [modify, action, pronoun]
  source: model-written
  given: [*rain, *hot]
  say: ["what happens when it rains", "ok make it also send me a message that the skylight was closed"]
  expect: {automations: [[*hot, {triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.skylight}}, {action: notify.mobile_app_oksanas_pixel, data: {message: .}}]}]]}
- id: berlin-coffee-if-home
  house: berlin
  tags: [modify, condition]
  source: model-written
  given: [*coffee, *bins, *grow_on]
  say: ["Thiago is often at conferences and I only drink tea. The morning coffee should run only if he is at home."]
  expect: {automations: [[*bins_ref, *grow_on, {triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.thiago, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]]}
- id: berlin-hot-drop-condition
  house: berlin
  tags: [modify, condition]
  source: model-written
  given: [*hot, *air]
  say: ["the hot bedroom rule works only when thiago is home remove this condition i am also hot"]
  expect: {automations: [[*air, {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom}}]}]]}
- id: berlin-co2-quiet-hours
  house: berlin
  tags: [modify, condition, window]
  source: model-written
  given: [*co2, *office]
  say: ["the co2 notification i want it only between nine in the morning and eight in the evening"]
  expect: {automations: [[*office, {triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1000}], conditions: [{condition: time, after: "09:00:00", before: "20:00:00"}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: CO2|window}}]}], [*office, {triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1000}, {trigger: time, at: "09:00:00"}], conditions: [{condition: time, after: "09:00:00", before: "20:00:00"}, {condition: numeric_state, entity_id: sensor.office_co2, above: 1000}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: CO2|window}}]}]]}
- id: berlin-airing-add-window
  house: berlin
  tags: [modify, trigger]
  source: model-written
  given: [*windows, *heat_am, *fan]
  say: ["the heating goes off when we open the balcony door and it should do the same for the kitchen window"]
  expect: {automations: [[*heat_am, *fan, {triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on'}, {trigger: state, entity_id: binary_sensor.kitchen_window, to: 'on'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.living_room}, data: {hvac_mode: 'off'}}]}]]}
- id: berlin-welcome-swap-trigger
  house: berlin
  tags: [modify, trigger]
  source: model-written
  given: [*welcome, *stairs, *night]
  say: ["for welcome home do not use my location it is always late turn on the light when the front door opens instead"]
  expect: {automations: [[*stairs, *night, {triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}]]}
- id: berlin-amend-time
  house: berlin
  tags: [modify, amend, time]
  source: model-written
  say: ["every day at nine pm close the living room blinds", "no make it nine thirty"]
  expect: {automations: [[{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_blinds}}]}]]}
- id: berlin-amend-threshold
  house: berlin
  tags: [modify, amend, threshold]
  source: model-written
  given: [*towel]
  say: ["turn on the dehumidifier when the bathroom humidity is over sixty", "hmm sixty is too low say sixty eight"]
  expect: {automations: [[*towel, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 68}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.comfee}}]}]]}
- id: berlin-amend-days
  house: berlin
  tags: [modify, amend, days]
  source: model-written
  say: ["open the living room blinds at eight in the morning every day", "wait not on saturday and sunday"]
  expect: {automations: [[{triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.living_blinds}}]}]]}
- id: berlin-amend-brightness
  house: berlin
  tags: [modify, amend, brightness]
  source: model-written
  say: ["when there is motion in the entrance turn on the corridor light", "yes but only with forty percent"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.entrance_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}, data: {brightness_pct: 40}}]}]]}
- id: berlin-amend-recipient
  house: berlin
  tags: [modify, amend, recipient]
  source: model-written
  say: ["notify me when the outside temperature goes below three degrees", "actually send it to thiago instead the chili plants are his"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}], actions: [{action: notify.mobile_app_thiagos_iphone, data: {message: .}}]}]]}
- id: berlin-amend-device
  house: berlin
  room: Office
  tags: [modify, amend, device]
  source: model-written
  say: ["when the office gets occupied turn on thiago desk lamp", "ah no i mean the other one oksana desk lamp"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.oksana_desk}}]}]]}
- id: berlin-amend-add-action
  house: berlin
  tags: [modify, amend, action]
  source: model-written
  given: [*welcome]
  say: ["When Thiago comes home, turn on the kitchen pendants.", "And also the coffee machine."]
  expect: {automations: [[*welcome, {triggers: [{trigger: state, entity_id: person.thiago, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen_pendants}}, {action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]]}
- id: berlin-amend-drop-action
  house: berlin
  tags: [modify, amend, action]
  source: model-written
  say: ["at midnight switch off the dining table light the counter strip and the bedside lamp", "without the bedside lamp sometimes i am still reading"]
  expect: {automations: [[{triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.dining_table}}, {action: light.turn_off, target: {entity_id: light.counter_strip}}]}]]}
- id: berlin-amend-duration
  house: berlin
  tags: [modify, amend, duration]
  source: model-written
  say: ["if the bathroom window is open for ten minutes send me a message", "give it five minutes more"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_window, to: 'on', for: {minutes: 15}}], actions: [{action: notify.mobile_app_oksanas_pixel, data: {message: .}}]}]]}
- id: berlin-amend-condition
  house: berlin
  room: Bedroom
  tags: [modify, amend, condition]
  source: model-written
  say: ["at ten in the evening switch on the electric blanket", "only if i am at home of course"]
  expect: {automations: [[{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: person.oksana, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]]}
- id: berlin-amend-twice
  house: berlin
  tags: [modify, amend, setpoint, time]
  source: model-written
  say: ["set the bathroom heating to twenty two degrees every day at six thirty in the morning", "better twenty three", "and a quarter of an hour earlier"]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bathroom}, data: {temperature: 23}}]}]]}
- id: berlin-amend-sun
  house: berlin
  tags: [modify, amend, trigger, sun]
  source: model-written
  say: ["turn on the balcony string lights at seven pm every day", "no in berlin winter this makes no sense do it at sunset"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony_string}}]}]]}
- id: berlin-list-all
  house: berlin
  tags: [manage, list]
  source: model-written
  given: [*coffee, *rain, *bins]
  say: ["which automations do we have"]
  expect: {mentions: [coffee, velux|skylight|rain, trash], unchanged: true}
- id: berlin-list-heating
  house: berlin
  tags: [manage, list]
  source: model-written
  given: [*heat_am, *heat_pm, *robot]
  say: ["what rules are there for the living room heating"]
  expect: {mentions: ["morning|6:30", "night|10:30|22:30"], unchanged: true}
- id: berlin-explain-kino
  house: berlin
  tags: [manage, explain]
  source: model-written
  given: [*cinema, *sunset]
  say: ["can you explain me what the kino automation does"]
  expect: {mentions: [blind, "fado|ball lamp|moon lamp"], unchanged: true}
- id: berlin-pause-robot
  house: berlin
  tags: [manage, disable]
  source: model-written
  given: [*robot, *coffee, *night]
  say: ["switch off the roborock cleaning automation but don't delete it we have guests on the floor"]
  expect: {automations: [[*coffee, *night, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}], initial_state: false}]]}
- id: berlin-pause-grow-both
  house: berlin
  tags: [manage, disable]
  source: model-written
  given: [*grow_on, *grow_off, *plant]
  say: ["deactivate both grow lamp automations"]
  expect: {automations: [[*plant_ref, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.grow_lamp}}], initial_state: false}, {triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.grow_lamp}}], initial_state: false}]]}
- id: berlin-resume-blanket
  house: berlin
  tags: [manage, enable]
  source: model-written
  given: [{id: blanket, alias: "Warm bed", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}], initial_state: false}, *heat_pm]
  say: ["it is getting cold again please activate the warm bed automation"]
  expect: {automations: [[*heat_pm, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]]}
- id: berlin-delete-monstera
  house: berlin
  tags: [manage, delete]
  source: model-written
  given: [*plant, *bins, *wash]
  say: ["the monstera is dead unfortunately you can delete the reminder for it"]
  expect: {automations: [[*bins_ref, *wash_ref]]}
- id: berlin-delete-which-coffee
  house: berlin
  tags: [manage, delete, ambiguous]
  source: model-written
  given: [*coffee, *coffee_we, *sunset]
  say: ["delete the coffee automation"]
  answers: ["the weekend one"]
  expect: {automations: [[*coffee, *sunset]]}
- id: berlin-undo-change
  house: berlin
  tags: [manage, undo]
  source: model-written
  given: [*wake, *rain]
  say: ["change the wake up light to six in the morning", 'yes', "oh no that was a mistake undo it"]
  expect: {automations: [[*wake, *rain]]}
- id: berlin-when-robot
  house: berlin
  tags: [question]
  source: model-written
  given: [*robot, *night]
  say: ["on which days does the robot clean"]
  expect: {mentions: [mon, wed, fri], unchanged: true}
- id: berlin-fan-limit
  house: berlin
  tags: [question]
  source: model-written
  given: [*fan, *fan_off, *co2]
  say: ["At what humidity does the bathroom fan start?"]
  expect: {mentions: [70|seventy], unchanged: true}
- id: berlin-who-gets-trash
  house: berlin
  tags: [question]
  source: model-written
  given: [*bins, *wash]
  say: ["who receives the trash reminder"]
  expect: {mentions: [thiago], unchanged: true}
- id: berlin-co2-now
  house: berlin
  room: Office
  tags: [question]
  source: model-written
  given: [*co2]
  say: ["how much is the co2 in the office right now"]
  expect: {mentions: ['720'], unchanged: true}
- id: berlin-balcony-open
  house: berlin
  tags: [question]
  source: model-written
  say: ["is the balcony door open"]
  expect: {mentions: ["closed|shut|not open"], unchanged: true}
