- id: attico-awning-wind
  house: attico
  tags: [create, plain, numeric]
  source: model-written
  say: [when the wind goes above 35 kilometers per hour close the awning]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_awning}}]}]]}
- id: attico-skylight-rain
  house: attico
  tags: [create, plain]
  source: model-written
  say: [Close the skylight when the rain sensor gets wet.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]]}
- id: attico-string-lights-sunset
  house: attico
  tags: [create, plain, sun]
  source: model-written
  say: [every day at sunset switch on the string lights on the terrace]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_string}}]}]]}
- id: attico-kitchen-shutter-morning
  house: attico
  tags: [create, plain, time]
  source: model-written
  say: ['please open the kitchen shutter every morning at 7:15']
  expect: {automations: [[{triggers: [{trigger: time, at: '07:15:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}]]}
- id: attico-purifier-pm
  house: attico
  tags: [create, plain, numeric]
  source: model-written
  say: [turn on the purifier when the pm 2.5 in the cameretta is more than 20]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cameretta_pm25, above: 20}], actions: [{action: fan.turn_on, target: {entity_id: fan.xiaomi_purifier}}]}]]}
- id: attico-water-heater-solar
  house: attico
  tags: [create, plain, numeric]
  source: model-written
  say: ['When the solar production goes over 2,000 watts, turn on the water heater.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 2000}], actions: [{action: switch.turn_on, target: {entity_id: switch.water_heater}}]}]]}
- id: attico-leak-message
  house: attico
  tags: [create, plain, notify]
  source: model-written
  say: [send me a notification when the leak sensor in the laundry detects water]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: 'on'}], actions: [{action: notify.mobile_app_iphone_van_femke, data: {message: leak|water|wet|laundry}}]}]]}
- id: attico-lock-at-night
  house: attico
  tags: [create, plain, time]
  source: model-written
  say: [lock the front door every night at eleven]
  expect: {automations: [[{triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: attico-entrance-light-door
  house: attico
  tags: [create, plain]
  source: model-written
  say: [when the front door opens put on the entrance light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}]]}
- id: attico-dehumidifier-laundry
  house: attico
  tags: [create, plain, numeric]
  source: model-written
  say: [start the dehumidifier when the laundry humidity goes above seventy percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.laundry_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.delonghi}}]}]]}
- id: attico-battery-low-charger
  house: attico
  tags: [create, plain, numeric]
  source: model-written
  say: [when home battery goes under 25 percent bike charger off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.luna_battery, below: 25}], actions: [{action: switch.turn_off, target: {entity_id: switch.bike_charger}}]}]]}
- id: attico-coffee-weekdays
  house: attico
  room: Kitchen
  tags: [create, plain, days]
  source: model-written
  say: ['on weekdays turn on the coffee machine at 6:40 in the morning']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]]}
- id: attico-nap-shutter
  house: attico
  tags: [create, reason, position, days]
  source: model-written
  say: [so in the weekend nina sleeps after lunch and it's too much light so saturday and sunday at one o'clock put her shutter at twenty percent]
  expect: {automations: [[{triggers: [{trigger: time, at: '13:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.cameretta_shutter}, data: {position: 20}}]}]]}
- id: attico-airco-door-open
  house: attico
  room: Living room
  tags: [create, duration, if-for-when, second-language]
  source: model-written
  states: {climate.daikin_living: cool}
  say: [if the portafinestra stays open since three minutes you switch off the airco we are not cooling all bologna]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: 'on', for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin_living}}]}]]}
- id: attico-corridor-night
  house: attico
  tags: [create, window, on-then-off]
  source: model-written
  say: [between ten in the evening and six in the morning when somebody moves in the corridor the spots go on at ten percent and after three minutes off again]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.corridor}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.corridor}}], mode: restart}], [{triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 10}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'off', for: {minutes: 3}}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.corridor}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'on'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}, data: {brightness_pct: 10}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.corridor_motion, to: 'off', for: {minutes: 3}}]}, {action: light.turn_off, target: {entity_id: light.corridor}}], mode: restart}]]}
- id: attico-extractor-two-rules
  house: attico
  tags: [create, two-rules, pronoun]
  source: model-written
  say: [bathroom humidity over 75 the extractor must go on and when it comes back under 60 it can go off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]]}
- id: attico-water-plants
  house: attico
  tags: [create, on-then-off, condition]
  source: model-written
  say: [every morning at six open the terrace irrigation for twelve minutes but not if it is raining]
  answers: [use the rain sensor]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: state, entity_id: binary_sensor.rain, state: 'off'}], actions: [{action: valve.open_valve, target: {entity_id: valve.terrace_irrigation}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.terrace_irrigation}}]}], [{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.bologna, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.terrace_irrigation}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.terrace_irrigation}}]}], [{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.bologna, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.terrace_irrigation}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.terrace_irrigation}}]}], [{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: state, entity_id: binary_sensor.rain, state: 'off'}], actions: [{action: valve.open_valve, target: {entity_id: valve.terrace_irrigation}}]}, {triggers: [{trigger: time, at: '06:12:00'}], actions: [{action: valve.close_valve, target: {entity_id: valve.terrace_irrigation}}]}]]}
- id: attico-meter-trips
  house: attico
  tags: [create, reason, notify, threshold]
  source: model-written
  say: [the meter jumps always when we use the oven so when the house consumption passes three kilowatt switch off the boiler and send a message to davide]
  answers: [too much power the boiler is off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.house_power, above: 3000}], actions: [{action: switch.turn_off, target: {entity_id: switch.water_heater}}, {action: notify.mobile_app_pixel_di_davide, data: {message: .}}]}]]}
- id: attico-shutters-after-sunset
  house: attico
  tags: [create, sun, offset, group]
  source: model-written
  say: ['Half an hour after sunset, pull down all the shutters, please.']
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '00:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: [cover.living_shutter, cover.kitchen_shutter, cover.bedroom_shutter, cover.cameretta_shutter]}}]}], [{triggers: [{trigger: sun, event: sunset}], actions: [{delay: {minutes: 30}}, {action: cover.close_cover, target: {entity_id: [cover.living_shutter, cover.kitchen_shutter, cover.bedroom_shutter, cover.cameretta_shutter]}}]}]]}
- id: attico-heating-self-correct
  house: attico
  tags: [create, self-correction]
  source: model-written
  say: [every evening at ten no wait at ten thirty put the heating on seventeen degrees]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17}}]}], [{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.netatmo}, data: {temperature: 17, hvac_mode: heat}}]}]]}
- id: attico-smog-window
  house: attico
  tags: [create, condition, notify]
  source: model-written
  say: [when the window in nina's room gets opened and the pm 2.5 outside is higher than 50 send to me and davide a message that the air is bad]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.cameretta_window, to: 'on'}], conditions: [{condition: numeric_state, entity_id: sensor.outside_pm25, above: 50}], actions: [{action: notify.mobile_app_iphone_van_femke, data: {message: air|bad}}, {action: notify.mobile_app_pixel_di_davide, data: {message: air|bad}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.cameretta_window, to: 'on'}, {trigger: numeric_state, entity_id: sensor.outside_pm25, above: 50}], conditions: [{condition: numeric_state, entity_id: sensor.outside_pm25, above: 50}, {condition: state, entity_id: binary_sensor.cameretta_window, state: 'on'}], actions: [{action: notify.mobile_app_iphone_van_femke, data: {message: air|bad}}, {action: notify.mobile_app_pixel_di_davide, data: {message: air|bad}}]}]]}
- id: attico-stuffy-studio
  house: attico
  room: Studio
  tags: [create, ask, threshold]
  source: model-written
  say: [when the co2 gets too high here open the velux]
  answers: [eleven hundred]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.aranet_co2, above: 1100}], actions: [{action: cover.open_cover, target: {entity_id: cover.velux}}]}]]}
- id: attico-which-shutter
  house: attico
  tags: [create, ask, ambiguous]
  source: model-written
  say: [close the shutter every evening at a quarter to nine]
  answers: [the one of the bedroom]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:45:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_shutter}}]}]]}
- id: attico-towel-ask-time
  house: attico
  tags: [create, ask, on-then-off]
  source: model-written
  say: [i would like that the towel warmer goes on every evening before the bath for forty five minutes]
  answers: [at quarter past six in the evening]
  expect: {automations: [[{triggers: [{trigger: time, at: '18:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}], [{triggers: [{trigger: time, at: '18:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_warmer}}]}, {triggers: [{trigger: time, at: '19:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_warmer}}]}]]}
- id: attico-misheard-awning
  house: attico
  tags: [create, misheard, condition]
  source: model-written
  say: [at eleven in the morning open the some fee awning only if the wind is less than twenty]
  answers: [yes the awning on the terrace]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.wind_speed, below: 20}], actions: [{action: cover.open_cover, target: {entity_id: cover.somfy_awning}}]}]]}
- id: attico-gigi-cleans
  house: attico
  tags: [create, idiom, days]
  source: model-written
  say: [tuesdays and fridays at half past nine in the morning let gigi do his round if i am not at home]
  expect: {automations: [[{triggers: [{trigger: time, at: '09:30:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.femke, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}], [{triggers: [{trigger: time, at: '09:30:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: person.femke, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: attico-child-bunny
  house: attico
  room: Cameretta
  tags: [create, child, colour]
  source: model-written
  say: [i want my bunny lamp to be green every morning at seven o'clock because then i can get out of bed]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.nijntje}, data: {color_name: green}}]}], [{triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.nijntje}, data: {rgb_color: [0, 255, 0]}}]}]]}
- id: attico-everyone-left
  house: attico
  tags: [create, presence, several-actions]
  source: model-written
  say: [when the last one of us leaves the house airco off awning closed and lock the nuki]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin_living}}, {action: cover.close_cover, target: {entity_id: cover.somfy_awning}}, {action: lock.lock, target: {entity_id: lock.nuki}}]}], [{triggers: [{trigger: state, entity_id: person.femke, to: not_home}, {trigger: state, entity_id: person.davide, to: not_home}], conditions: [{condition: state, entity_id: person.femke, state: not_home}, {condition: state, entity_id: person.davide, state: not_home}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin_living}}, {action: cover.close_cover, target: {entity_id: cover.somfy_awning}}, {action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: attico-washer-done
  house: attico
  tags: [create, duration, reason, notify]
  source: model-written
  say: [eh you know when the washing machine power drops under 5 watt for four minutes it means she is finished so then text davide to hang the laundry]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_pixel_di_davide, data: {message: laundry|hang|wash}}]}]]}
- id: attico-terrace-door-announce
  house: attico
  tags: [create, announce, reason]
  source: model-written
  say: ['Nina can reach the handle now, so every time the terrace door opens, announce on the speaker, the terrace door is open.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: terrace|door}}]}]]}
- id: attico-mosquito-window
  house: attico
  tags: [create, on-then-off, window]
  source: model-written
  say: [the mosquito thing in our room on from nine in the evening till five in the morning every day]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.mosquito_plug}}]}, {triggers: [{trigger: time, at: '05:00:00'}], actions: [{action: switch.turn_off, target: {entity_id: switch.mosquito_plug}}]}], [{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.mosquito_plug}}, {delay: {minutes: 480}}, {action: switch.turn_off, target: {entity_id: switch.mosquito_plug}}]}]]}
- id: attico-studio-empty
  house: attico
  tags: [create, duration, second-language]
  source: model-written
  say: [close the desk lamp when there is nobody in the studio for ten minutes davide forgets it always]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.studio_presence, to: 'off', for: {minutes: 10}}], actions: [{action: light.turn_off, target: {entity_id: light.studio_desk}}]}]]}
- id: attico-hood-frying
  house: attico
  room: Kitchen
  tags: [create, speed, order]
  source: model-written
  say: [put the cappa at eighty percent if the pm 2.5 in the kitchen goes over forty]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 40}], actions: [{action: fan.turn_on, target: {entity_id: fan.kitchen_hood}, data: {percentage: 80}}]}]]}
- id: attico-heat-tapparelle
  house: attico
  tags: [create, window, several-actions, idiom]
  source: model-written
  say: [when outside it becomes more than thirty degrees between noon and six pm lower the tapparelle of the living room and the kitchen to 30 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, above: 30}], conditions: [{condition: time, after: '12:00:00', before: '18:00:00'}], actions: [{action: cover.set_cover_position, target: {entity_id: [cover.living_shutter, cover.kitchen_shutter]}, data: {position: 30}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, above: 30}, {trigger: time, at: '12:00:00'}], conditions: [{condition: time, after: '12:00:00', before: '18:00:00'}, {condition: numeric_state, entity_id: sensor.outside_temperature, above: 30}], actions: [{action: cover.set_cover_position, target: {entity_id: [cover.living_shutter, cover.kitchen_shutter]}, data: {position: 30}}]}]]}
- id: attico-bike-on-sun
  house: attico
  tags: [create, two-rules, duration]
  source: model-written
  say: [charger of the bakfiets on when the panels make more than 1500 watt for ten minutes and at sunset switch it off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 1500, for: {minutes: 10}}], actions: [{action: switch.turn_on, target: {entity_id: switch.bike_charger}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_off, target: {entity_id: switch.bike_charger}}]}]]}
- id: attico-tv-lamp
  house: attico
  room: Living room
  tags: [create, misheard, several-actions]
  source: model-written
  say: [when the tv goes on dim the tolo mayo to thirty percent and switch off the living room ceiling]
  answers: [yes the tolomeo the reading lamp]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.tv, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.tolomeo}, data: {brightness_pct: 30}}, {action: light.turn_off, target: {entity_id: light.living_ceiling}}]}], [{triggers: [{trigger: state, entity_id: media_player.tv, from: 'off', not_to: [unavailable, unknown]}], actions: [{action: light.turn_on, target: {entity_id: light.tolomeo}, data: {brightness_pct: 30}}, {action: light.turn_off, target: {entity_id: light.living_ceiling}}]}]]}
- id: attico-rain-or-wind
  house: attico
  tags: [create, several-triggers, pronoun, filler]
  source: model-written
  say: [allora the awning and the skylight um close them both when it starts to rain or when the wind passes forty]
  answers: [use the rain sensor]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: 'on'}, {trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_awning, cover.velux]}}]}], [{triggers: [{trigger: state, entity_id: weather.bologna, to: [rainy, pouring, lightning-rainy]}, {trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.close_cover, target: {entity_id: [cover.somfy_awning, cover.velux]}}]}]]}
- id: attico-wind-lower
  house: attico
  tags: [modify, plain, threshold]
  source: model-written
  given: [{id: awning_wind, alias: Close awning in strong wind, triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_awning}}]}, {id: terrace_lights, alias: Terrace lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_string}}]}]
  say: [change the wind automation of the awning to 28 instead of 35]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 28}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_awning}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_string}}]}]]}
- id: attico-coffee-earlier
  house: attico
  tags: [modify, increment]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {id: kitchen_shutter_morning, alias: Kitchen shutter in the morning, triggers: [{trigger: time, at: '07:15:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}]
  say: [make the morning coffee a quarter of an hour earlier]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:25:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {triggers: [{trigger: time, at: '07:15:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}]]}
- id: attico-bedtime-add-purifier
  house: attico
  tags: [modify, add-action]
  source: model-written
  given: [{id: nina_bedtime, alias: Nina bedtime, triggers: [{trigger: time, at: '19:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.cameretta_shutter}}, {action: light.turn_on, target: {entity_id: light.nijntje}, data: {brightness_pct: 20}}]}]
  say: [in the nina bedtime automation switch on also the purifier]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.cameretta_shutter}}, {action: light.turn_on, target: {entity_id: light.nijntje}, data: {brightness_pct: 20}}, {action: fan.turn_on, target: {entity_id: fan.xiaomi_purifier}}]}]]}
- id: attico-bedtime-drop-lamp
  house: attico
  tags: [modify, remove-action, reason]
  source: model-written
  given: [{id: nina_bedtime, alias: Nina bedtime, triggers: [{trigger: time, at: '19:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.cameretta_shutter}}, {action: light.turn_on, target: {entity_id: light.nijntje}, data: {brightness_pct: 20}}]}]
  say: [nina says she is big now and she sleeps in the dark so take the night light out of her bedtime automation the shutter can stay]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.cameretta_shutter}}]}]]}
- id: attico-solar-add-battery
  house: attico
  tags: [modify, add-condition]
  source: model-written
  given: [{id: solar_hot_water, alias: Solar hot water, triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 2000}], actions: [{action: switch.turn_on, target: {entity_id: switch.water_heater}}]}, {id: awning_wind, alias: Close awning in strong wind, triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_awning}}]}]
  say: [The solar hot water rule should only run if the home battery is above 50%.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 2000}], conditions: [{condition: numeric_state, entity_id: sensor.luna_battery, above: 50}], actions: [{action: switch.turn_on, target: {entity_id: switch.water_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_awning}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 2000}, {trigger: numeric_state, entity_id: sensor.luna_battery, above: 50}], conditions: [{condition: numeric_state, entity_id: sensor.solar_power, above: 2000}, {condition: numeric_state, entity_id: sensor.luna_battery, above: 50}], actions: [{action: switch.turn_on, target: {entity_id: switch.water_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_awning}}]}]]}
- id: attico-water-longer
  house: attico
  tags: [modify, increment, duration]
  source: model-written
  given: [{id: water_plants, alias: Water the plants, triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: valve.open_valve, target: {entity_id: valve.terrace_irrigation}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.terrace_irrigation}}]}]
  say: [the basil is dying make the morning watering five minutes longer]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: valve.open_valve, target: {entity_id: valve.terrace_irrigation}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.terrace_irrigation}}]}]]}
- id: attico-co2-also-davide
  house: attico
  tags: [modify, notify]
  source: model-written
  given: [{id: co2_warning, alias: Cameretta CO2 warning, triggers: [{trigger: numeric_state, entity_id: sensor.cameretta_co2, above: 1200}], actions: [{action: notify.mobile_app_iphone_van_femke, data: {message: The CO2 in the cameretta is high}}]}]
  say: [that co2 warning that i get send it also to davide]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.cameretta_co2, above: 1200}], actions: [{action: notify.mobile_app_iphone_van_femke, data: {message: co2|cameretta}}, {action: notify.mobile_app_pixel_di_davide, data: {message: co2|cameretta}}]}]]}
- id: attico-shutter-restated
  house: attico
  tags: [modify, restate]
  source: model-written
  given: [{id: kitchen_shutter_morning, alias: Kitchen shutter in the morning, triggers: [{trigger: time, at: '07:15:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]
  say: [from now on the kitchen shutter must open at eight in the morning and not anymore at quarter past seven]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:00:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}, {triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]]}
- id: attico-coffee-saturday
  house: attico
  tags: [modify, plain, days]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]
  say: [add saturday to the morning coffee automation]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]]}
- id: attico-amend-threshold
  house: attico
  tags: [modify, read-back]
  source: model-written
  say: [turn on the bedroom fan when the bedroom temperature goes above 26, no make it twenty eight]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 28}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom_ceiling}}]}]]}
- id: attico-amend-days
  house: attico
  room: Bedroom
  tags: [modify, read-back, days]
  source: model-written
  say: [open the bedroom shutter halfway at seven in the morning, ah wait not in the weekend]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_shutter}, data: {position: 50}}]}]]}
- id: attico-amend-device
  house: attico
  tags: [modify, read-back, device]
  source: model-written
  say: [when davide comes home turn on the entrance light, no sorry i mean the corridor spots]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.davide, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.corridor}}]}]]}
- id: attico-list
  house: attico
  tags: [manage, list, plain]
  source: model-written
  given: [{id: awning_wind, alias: Close awning in strong wind, triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_awning}}]}, {id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}, {id: nina_bedtime, alias: Nina bedtime, triggers: [{trigger: time, at: '19:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.cameretta_shutter}}, {action: light.turn_on, target: {entity_id: light.nijntje}, data: {brightness_pct: 20}}]}]
  say: [which automations do we have]
  expect: {mentions: [awning, coffee, bedtime|nina], unchanged: true}
- id: attico-explain
  house: attico
  tags: [manage, explain]
  source: model-written
  given: [{id: solar_hot_water, alias: Solar hot water, triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 2000}], actions: [{action: switch.turn_on, target: {entity_id: switch.water_heater}}]}, {id: terrace_lights, alias: Terrace lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_string}}]}]
  say: [can you explain me what the solar hot water automation does]
  expect: {mentions: ['2,?000|two thousand|2 ?k', water heater|boiler], unchanged: true}
- id: attico-pause-watering
  house: attico
  tags: [manage, disable, reason]
  source: model-written
  given: [{id: water_plants, alias: Water the plants, triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: valve.open_valve, target: {entity_id: valve.terrace_irrigation}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.terrace_irrigation}}]}, {id: terrace_lights, alias: Terrace lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_string}}]}]
  say: [we moved the plants to nonna so disable the watering automation but don't throw it away]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: valve.open_valve, target: {entity_id: valve.terrace_irrigation}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.terrace_irrigation}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_string}}]}]]}
- id: attico-delete-lights
  house: attico
  tags: [manage, delete, plain]
  source: model-written
  given: [{id: terrace_lights, alias: Terrace lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrace_string}}]}, {id: awning_wind, alias: Close awning in strong wind, triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_awning}}]}]
  say: [Delete the automation for the terrace lights.]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_awning}}]}]]}
- id: attico-undo
  house: attico
  tags: [manage, undo]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]
  say: [turn on the towel warmer every day at seven in the morning, 'yes', no sorry undo that]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:40:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gaggia}}]}]]}
- id: attico-why-awning
  house: attico
  tags: [manage, explain]
  source: model-written
  given: [{id: awning_wind, alias: Close awning in strong wind, triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_awning}}]}, {id: kitchen_shutter_morning, alias: Kitchen shutter in the morning, triggers: [{trigger: time, at: '07:15:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}]
  say: [what makes the awning close by itself]
  expect: {mentions: [wind], unchanged: true}
- id: attico-now-shutter
  house: attico
  room: Kitchen
  tags: [control, room]
  source: model-written
  say: [close the shutter here please]
  expect: {states: {cover.kitchen_shutter: closed}}
- id: attico-now-two
  house: attico
  tags: [control, several-actions]
  source: model-written
  say: [gaggia on and the lucine also]
  expect: {states: {switch.gaggia: 'on', light.terrace_string: 'on'}}
- id: attico-now-child
  house: attico
  room: Cameretta
  tags: [control, child]
  source: model-written
  say: [can you make the bunny lamp go on please]
  expect: {states: {light.nijntje: 'on'}}
- id: attico-now-heating
  house: attico
  tags: [control, plain]
  source: model-written
  say: [put the heating on twenty one degrees]
  expect: {states: {climate.netatmo: {state: heat, temperature: 21}}}
- id: attico-ask-solar
  house: attico
  tags: [question, second-language]
  source: model-written
  say: [how much are the solar panels making in this moment]
  expect: {mentions: ['1,?250|1\.25'], unchanged: true}
- id: attico-ask-co2
  house: attico
  tags: [question, plain]
  source: model-written
  say: ['What is the CO2 in Nina''s room?']
  expect: {mentions: ['740'], unchanged: true}
- id: attico-no-dishwasher
  house: attico
  tags: [refuse, missing-device]
  source: model-written
  say: [start the dishwasher when the solar production is over 2500 watt]
  answers: [no then leave it]
  expect: {unchanged: true}
- id: attico-no-doorbell
  house: attico
  tags: [refuse, missing-device]
  source: model-written
  say: [when somebody rings the doorbell send me a message]
  answers: [no never mind]
  expect: {unchanged: true}
- id: attico-overheard
  house: attico
  room: Living room
  tags: [refuse, overheard]
  source: model-written
  say: [no mam in italy everybody closes the shutters when it gets hot you get used to it anyway how is papa]
  answers: [i was not talking to you]
  expect: {unchanged: true}
