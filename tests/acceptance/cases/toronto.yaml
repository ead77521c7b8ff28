- id: toronto-bedtime-lock
  house: toronto
  tags: [create, plain, time]
  source: model-written
  say: [i would like that the front door gets locked automatically every night at ten thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:30:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}]]}
- id: toronto-leak-alert
  house: toronto
  tags: [create, plain, notify]
  source: model-written
  say: [Get a phone notification if water is detected by the washer.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.washer_leak, to: 'on'}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: leak|water|wash|wet|moist}}]}]]}
- id: toronto-string-lights-sunset
  house: toronto
  tags: [create, plain, sun]
  source: model-written
  say: [the string lights should come on by themselves when the sun goes down]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_festavia}}]}]]}
- id: toronto-lights-off-leaving
  house: toronto
  tags: [create, plain, presence]
  source: model-written
  say: [automatically turn off all my lights when i leave home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.renee, to: not_home}], actions: [{action: light.turn_off, target: {entity_id: [light.entryway, light.hue_color_lamp_1, light.hue_play_1, light.living_room_ceiling, light.island_pendants, light.hue_lightstrip_plus_1, light.bedside_lamp, light.bedroom_ceiling, light.desk_lamp, light.bathroom_vanity, light.hue_festavia]}}]}], [{triggers: [{trigger: state, entity_id: person.renee, from: home}], actions: [{action: light.turn_off, target: {entity_id: [light.entryway, light.hue_color_lamp_1, light.hue_play_1, light.living_room_ceiling, light.island_pendants, light.hue_lightstrip_plus_1, light.bedside_lamp, light.bedroom_ceiling, light.desk_lamp, light.bathroom_vanity, light.hue_festavia]}}]}]]}
- id: toronto-lock-battery
  house: toronto
  tags: [create, plain, numeric, notify]
  source: model-written
  say: [i want to get a message when the battery in my august lock is under twenty percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.august_battery, below: 20}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: batter|lock}}]}]]}
- id: toronto-espresso-weekdays
  house: toronto
  room: Kitchen
  tags: [create, plain, days]
  source: model-written
  say: ['have the espresso machine turn itself on at 6:20 on weekday mornings']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:20:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]]}
- id: toronto-backlight-playing
  house: toronto
  tags: [create, plain, media]
  source: model-written
  say: [if the apple tv starts playing then the hue play should be on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], actions: [{action: light.turn_on, target: {entity_id: light.hue_play_1}}]}]]}
- id: toronto-dry-air
  house: toronto
  tags: [create, plain, numeric]
  source: model-written
  say: [when the humidity of bedroom is less than 30 percent the humidifier must to start]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 30}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.bedroom}}]}]]}
- id: toronto-door-hall-light
  house: toronto
  tags: [create, plain]
  source: model-written
  say: [all i want is for the hall light to go on when the front door opens]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.entryway}}]}]]}
- id: toronto-roomba-dock
  house: toronto
  tags: [create, plain, presence]
  source: model-written
  say: [Send the Roomba back to its dock whenever I arrive home.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: vacuum.return_to_base, target: {entity_id: vacuum.roomba}}]}]]}
- id: toronto-treat-cupboard
  house: toronto
  room: Kitchen
  tags: [create, plain, child]
  source: model-written
  say: [can you make the floor lamp go green every time somebody opens timbit's treat cupboard pleeease]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.treat_cupboard, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}, data: {color_name: green}}]}]]}
- id: toronto-blackout-morning
  house: toronto
  tags: [create, plain, time]
  source: model-written
  say: [i'd like to wake up with daylight so open the blackout blind at seven fifteen every day]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:15:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_blackout}}]}]]}
- id: toronto-never-unlocked
  house: toronto
  tags: [create, duration, state-wording]
  source: model-written
  say: [never let the front door stay unlocked for more than ten minutes just lock it]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: lock.august_smart_lock, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}], [{triggers: [{trigger: state, entity_id: lock.august_smart_lock, to: unlocked}], actions: [{delay: {minutes: 10}}, {action: lock.lock, target: {entity_id: lock.august_smart_lock}}], mode: restart}]]}
- id: toronto-dog-in-dark
  house: toronto
  tags: [create, sun-offset, condition, reason]
  source: model-written
  say: [i don't want timbit sitting in the dark so the floor lamp should go on half an hour before sunset but only if i'm not home]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '-00:30:00'}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.renee, state: home}]}], actions: [{action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}}]}]]}
- id: toronto-barking-neighbours
  house: toronto
  tags: [create, duration, condition, notify]
  source: model-written
  say: [so my neighbour complained to the concierge again and i need to know if the dog's been barking for three minutes straight while i'm out send it to my phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.dog_cam_barking, to: 'on', for: {minutes: 3}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.renee, state: home}]}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: bark|dog|timbit}}]}]]}
- id: toronto-cam-while-away
  house: toronto
  tags: [create, two-rules, state-wording]
  source: model-written
  say: [the dog cam should be on while i'm away and off while i'm home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.renee, to: not_home}], actions: [{action: switch.turn_on, target: {entity_id: switch.dog_cam}}]}, {triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.dog_cam}}]}], [{triggers: [{trigger: state, entity_id: person.renee, from: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.dog_cam}}]}, {triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.dog_cam}}]}]]}
- id: toronto-washroom-night
  house: toronto
  tags: [create, window, idiom]
  source: model-written
  say: [if there's motion in the washroom between midnight and six a m i want the light in there to come on at only ten percent so it doesn't blind me]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hue_motion_sensor_2_motion, to: 'on'}], conditions: [{condition: time, after: '00:00:00', before: '06:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom_vanity}, data: {brightness_pct: 10}}]}]]}
- id: toronto-hall-motion-off
  house: toronto
  tags: [create, on-then-off, pronoun]
  source: model-written
  say: [i'm new to this and i'm trying to get the entryway light to turn on with motion and then have it go off once there's been no motion for two minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.entryway_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.entryway}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.entryway_motion, to: 'off', for: {minutes: 2}}], actions: [{action: light.turn_off, target: {entity_id: light.entryway}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.entryway_motion, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.entryway}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.entryway_motion, to: 'off', for: {minutes: 2}}]}, {action: light.turn_off, target: {entity_id: light.entryway}}], mode: restart}]]}
- id: toronto-flat-iron
  house: toronto
  room: Bathroom
  tags: [create, duration, actions]
  source: model-written
  say: [make sure my straightener is never on longer than twenty five minutes shut it off and send me a notification that you did]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.flat_iron, to: 'on', for: {minutes: 25}}], actions: [{action: switch.turn_off, target: {entity_id: switch.flat_iron}}, {action: notify.mobile_app_renees_iphone, data: {message: .}}]}], [{triggers: [{trigger: state, entity_id: switch.flat_iron, to: 'on'}], actions: [{delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.flat_iron}}, {action: notify.mobile_app_renees_iphone, data: {message: .}}], mode: restart}]]}
- id: toronto-heating-outside
  house: toronto
  tags: [create, duration, second-language]
  source: model-written
  say: [is stupid to heat the outside so when balcony door is staying open five minutes i would like that thermostat goes off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on', for: {minutes: 5}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: 'off'}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on', for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.ecobee}}]}]]}
- id: toronto-too-hot-for-dog
  house: toronto
  room: Living room
  tags: [create, ask, numeric]
  source: model-written
  say: [the living room blinds should close when it gets too hot in here for the dog]
  answers: [over twenty six degrees]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, above: 26}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_blinds}}]}]]}
- id: toronto-feed-dinner
  house: toronto
  tags: [create, ask, time]
  source: model-written
  say: [i want the dog feeder to give timbit his dinner automatically every day]
  answers: [quarter to six in the evening]
  expect: {automations: [[{triggers: [{trigger: time, at: '17:45:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]]}
- id: toronto-which-lamp
  house: toronto
  tags: [create, ask, ambiguous]
  source: model-written
  say: [i would like a lamp to be on for me when i get home]
  answers: [the floor lamp]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}}]}]]}
- id: toronto-smoke-purifier
  house: toronto
  tags: [create, two-rules, numeric]
  source: model-written
  say: [for wildfire season the air purifier should kick in when the pm 2.5 is above 35 and stop again when it's back under 12]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, below: 12}], actions: [{action: fan.turn_off, target: {entity_id: fan.levoit_core_300s}}]}]]}
- id: toronto-movie-lights
  house: toronto
  tags: [create, actions, condition]
  source: model-written
  say: ['When the Apple TV starts playing, I want the living room ceiling off and the floor lamp at 15%, but only if it''s after 7 p.m.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], conditions: [{condition: time, after: '19:00:00'}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}, data: {brightness_pct: 15}}]}]]}
- id: toronto-pause-for-snacks
  house: toronto
  tags: [create, misheard]
  source: model-written
  say: [every time i paws the apple tv the island pendents should come on at forty percent so i can find the snacks]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.apple_tv, to: paused}], actions: [{action: light.turn_on, target: {entity_id: light.island_pendants}, data: {brightness_pct: 40}}]}], [{triggers: [{trigger: state, entity_id: media_player.apple_tv, to: paused, from: playing}], actions: [{action: light.turn_on, target: {entity_id: light.island_pendants}, data: {brightness_pct: 40}}]}]]}
- id: toronto-roomba-office-days
  house: toronto
  tags: [create, self-correction, days, condition]
  source: model-written
  say: [i'd like the roomba to run tuesdays and thursdays at ten no wait eleven in the morning as long as i'm not home]
  expect: {automations: [[{triggers: [{trigger: time, at: '11:00:00'}], conditions: [{condition: time, weekday: [tue, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.renee, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: toronto-dog-walker
  house: toronto
  tags: [create, window, days, notify]
  source: model-written
  say: [my dog walker comes on weekdays and i'd love to get a notification when the front door is unlocked between eleven and two on those days]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: lock.august_smart_lock, to: unlocked}], conditions: [{condition: time, after: '11:00:00', before: '14:00:00', weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: .}}]}], [{triggers: [{trigger: state, entity_id: lock.august_smart_lock, to: unlocked, from: locked}], conditions: [{condition: time, after: '11:00:00', before: '14:00:00', weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: .}}]}]]}
- id: toronto-booties
  house: toronto
  tags: [create, numeric-condition, notify]
  source: model-written
  say: [if it's colder than minus ten outside at seven in the morning my phone should remind me to put timbit's boots on]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -10}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: boot}}]}]]}
- id: toronto-left-balcony-open
  house: toronto
  tags: [create, condition, order]
  source: model-written
  say: [warn me on my phone in case the sliding door is still open when i leave the condo]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.renee, to: not_home}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: 'on'}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: door|balcony}}]}], [{triggers: [{trigger: state, entity_id: person.renee, from: home}], conditions: [{condition: state, entity_id: binary_sensor.balcony_door, state: 'on'}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: door|balcony}}]}]]}
- id: toronto-den-empty
  house: toronto
  tags: [create, duration, actions, state-wording]
  source: model-written
  say: [if nobody is in the den for fifteen minutes there is no reason the desk lamp and the monitor are on they should be off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.den_presence, to: 'off', for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.desk_lamp}}, {action: switch.turn_off, target: {entity_id: switch.kasa_plug_monitor}}]}]]}
- id: toronto-fan-at-night
  house: toronto
  tags: [create, numeric, window]
  source: model-written
  say: [i want the bedroom fan to start when the bedroom goes above twenty four degrees but only from ten at night till six in the morning]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom_fan}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}, {trigger: time, at: '22:00:00'}], conditions: [{condition: time, after: '22:00:00', before: '06:00:00'}, {condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom_fan}}]}]]}
- id: toronto-weekend-espresso
  house: toronto
  tags: [create, on-then-off, days]
  source: model-written
  say: [saturdays and sundays the breville should be on from eight thirty until ten in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '08:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_off, target: {entity_id: switch.breville}}]}], [{triggers: [{trigger: time, at: '08:30:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.breville}}]}]]}
- id: toronto-balcony-after-dark
  house: toronto
  tags: [create, sun-condition, on-then-off]
  source: model-written
  say: [um when i open the balcony door and the sun's already down could the string lights come on for like twenty minutes and then go off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hue_festavia}}, {delay: {minutes: 20}}, {action: light.turn_off, target: {entity_id: light.hue_festavia}}], mode: single}], [{triggers: [{trigger: state, entity_id: binary_sensor.balcony_door, to: 'on'}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hue_festavia}}, {delay: {minutes: 20}}, {action: light.turn_off, target: {entity_id: light.hue_festavia}}], mode: restart}]]}
- id: toronto-hydro-bill
  house: toronto
  tags: [create, two-rules, reason]
  source: model-written
  say: [my hydro bill is insane so thermostat to eighteen when i leave and back to twenty one and a half when i come home]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.renee, to: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 18}}]}, {triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 21.5}}]}], [{triggers: [{trigger: state, entity_id: person.renee, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 18}}]}, {triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 21.5}}]}]]}
- id: toronto-last-walk
  house: toronto
  tags: [create, announce, days]
  source: model-written
  say: [i keep losing track of time so there should be an announcement saying take timbit out at nine forty five every night except friday and saturday]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:45:00'}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: timbit}}]}]]}
- id: toronto-rain-window
  house: toronto
  tags: [create, weather, condition]
  source: model-written
  say: [Notify me if it starts raining while the bedroom window is open.]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: 'on'}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: rain|window}}]}], [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: 'on'}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: rain|window}}]}], [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: rainy}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: 'on'}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: rain|window}}]}], [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: 'on'}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: rain|window}}]}]]}
- id: toronto-lock-earlier
  house: toronto
  tags: [modify, plain]
  source: model-written
  given: [{id: night_lock, alias: Lock up at night, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}, {id: balcony_lights, alias: Balcony lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_festavia}}]}]
  say: [change lock up at night to ten fifteen p m]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:15:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}, {id: balcony_lights, alias: Balcony lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_festavia}}]}]]}
- id: toronto-espresso-increment
  house: toronto
  tags: [modify, increment]
  source: model-written
  given: [{id: espresso, alias: Morning espresso, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {id: breakfast, alias: Timbit breakfast, triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
  say: [the espresso machine isn't hot yet when i get up have it come on twenty minutes earlier]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:10:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {id: breakfast, alias: Timbit breakfast, triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]]}
- id: toronto-welcome-after-dark
  house: toronto
  tags: [modify, condition]
  source: model-written
  given: [{id: welcome, alias: Welcome home, triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.entryway}}]}]
  say: [the welcome home one should only happen when the sun is down]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.renee, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.entryway}}]}]]}
- id: toronto-movie-add-blinds
  house: toronto
  tags: [modify, action]
  source: model-written
  given: [{id: movie, alias: Movie lights, triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}, data: {brightness_pct: 30}}]}, {id: night_lock, alias: Lock up at night, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}]
  say: ['Can you add closing the living room blinds to my movie lights automation?']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}, data: {brightness_pct: 30}}, {action: cover.close_cover, target: {entity_id: cover.living_room_blinds}}]}, {id: night_lock, alias: Lock up at night, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}]]}
- id: toronto-bark-longer
  house: toronto
  tags: [modify, duration]
  source: model-written
  given: [{id: bark, alias: Barking alert, triggers: [{trigger: state, entity_id: binary_sensor.dog_cam_barking, to: 'on', for: {minutes: 2}}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: Timbit is barking}}]}]
  say: [i'm getting way too many barking alerts make it five minutes instead of two]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.dog_cam_barking, to: 'on', for: {minutes: 5}}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: bark}}]}]]}
- id: toronto-humidifier-restated
  house: toronto
  tags: [modify, restating]
  source: model-written
  given: [{id: dry, alias: Humidifier when dry, triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 30}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.bedroom}}]}]
  say: [from now on the humidifier should start when the bedroom drops under thirty five percent not thirty]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.bedroom}}]}]]}
- id: toronto-roomba-swap-day
  house: toronto
  tags: [modify, days]
  source: model-written
  given: [{id: roomba, alias: Roomba schedule, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]
  say: [my office days changed so the roomba should go on thursday instead of wednesday monday stays]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]]}
- id: toronto-breakfast-later
  house: toronto
  tags: [modify, ask]
  source: model-written
  given: [{id: breakfast, alias: Timbit breakfast, triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {id: espresso, alias: Morning espresso, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]
  say: [move timbit's breakfast later]
  answers: [seven forty]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:40:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {id: espresso, alias: Morning espresso, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]]}
- id: toronto-welcome-swap-light
  house: toronto
  tags: [modify, device]
  source: model-written
  given: [{id: welcome, alias: Welcome home, triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.entryway}}]}, {id: balcony_lights, alias: Balcony lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_festavia}}]}]
  say: [when i get home use the island pendants instead of the hall light]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.island_pendants}}]}, {id: balcony_lights, alias: Balcony lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_festavia}}]}]]}
- id: toronto-readback-time
  house: toronto
  tags: [modify, read-back]
  source: model-written
  say: [close the blackout blind every night at nine, actually make that nine thirty]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_blackout}}]}]]}
- id: toronto-readback-weekdays
  house: toronto
  tags: [modify, read-back, condition]
  source: model-written
  say: [when someone's in the den turn on the desk lamp, yeah but only on weekdays]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.den_presence, to: 'on'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.desk_lamp}}]}]]}
- id: toronto-readback-ipad
  house: toronto
  tags: [modify, read-back, notify]
  source: model-written
  say: [notify my phone when the feeder food level goes below fifteen percent, no send it to my ipad instead]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.feeder_food_level, below: 15}], actions: [{action: notify.mobile_app_renees_ipad, data: {message: food|feeder}}]}]]}
- id: toronto-list
  house: toronto
  tags: [manage, list]
  source: model-written
  given: [{id: night_lock, alias: Lock up at night, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}, {id: espresso, alias: Morning espresso, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}, {id: breakfast, alias: Timbit breakfast, triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}]
  say: [what automations have i got so far]
  expect: {mentions: [lock, espresso|breville, breakfast|feed], unchanged: true}
- id: toronto-explain
  house: toronto
  tags: [manage, explain]
  source: model-written
  given: [{id: movie, alias: Movie lights, triggers: [{trigger: state, entity_id: media_player.apple_tv, to: playing}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_color_lamp_1}, data: {brightness_pct: 30}}]}, {id: night_lock, alias: Lock up at night, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}]
  say: [what does the movie lights automation actually do]
  expect: {mentions: [floor lamp, 30|thirty, ceiling], unchanged: true}
- id: toronto-pause-breakfast
  house: toronto
  tags: [manage, disable]
  source: model-written
  given: [{id: breakfast, alias: Timbit breakfast, triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}]}, {id: espresso, alias: Morning espresso, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]
  say: [timbit's staying at my sister's so turn off his breakfast automation for now]
  expect: {automations: [[{id: breakfast, alias: Timbit breakfast, triggers: [{trigger: time, at: '07:00:00'}], actions: [{action: button.press, target: {entity_id: button.petlibro_feed}}], initial_state: false}, {id: espresso, alias: Morning espresso, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.breville}}]}]]}
- id: toronto-delete-roomba
  house: toronto
  tags: [manage, delete]
  source: model-written
  given: [{id: roomba, alias: Roomba schedule, triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {id: night_lock, alias: Lock up at night, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}]
  say: [delete the roomba schedule he's terrified of that thing]
  expect: {automations: [[{id: night_lock, alias: Lock up at night, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}]]}
- id: toronto-undo
  house: toronto
  tags: [manage, undo]
  source: model-written
  given: [{id: night_lock, alias: Lock up at night, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}]
  say: [turn on the bedside lamp every night at ten, 'yes', oh never mind undo that]
  expect: {automations: [[{id: night_lock, alias: Lock up at night, triggers: [{trigger: time, at: '23:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.august_smart_lock}}]}]]}
- id: toronto-why-balcony
  house: toronto
  tags: [manage, explain]
  source: model-written
  given: [{id: balcony_lights, alias: Balcony lights at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_festavia}}]}, {id: welcome, alias: Welcome home, triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.entryway}}]}]
  say: [why do the string lights keep turning on by themselves]
  expect: {mentions: [sunset|sun sets|sun goes down], unchanged: true}
- id: toronto-lock-now
  house: toronto
  tags: [control]
  source: model-written
  states: {lock.august_smart_lock: unlocked}
  say: [lock the front door]
  expect: {states: {lock.august_smart_lock: locked}}
- id: toronto-lamp-now
  house: toronto
  room: Living room
  tags: [control]
  source: model-written
  say: ['Floor lamp to 50%, please.']
  expect: {states: {light.hue_color_lamp_1: {state: 'on', brightness: 128}}}
- id: toronto-in-here-off
  house: toronto
  room: Kitchen
  tags: [control, room]
  source: model-written
  states: {light.island_pendants: 'on', light.hue_lightstrip_plus_1: 'on', light.hue_color_lamp_1: 'on'}
  say: [turn off the lights in here]
  expect: {states: {light.island_pendants: 'off', light.hue_lightstrip_plus_1: 'off'}}
- id: toronto-two-now
  house: toronto
  tags: [control, actions]
  source: model-written
  say: [put the purifier on and close the living room blinds]
  expect: {states: {fan.levoit_core_300s: 'on', cover.living_room_blinds: closed}}
- id: toronto-balcony-open
  house: toronto
  tags: [question]
  source: model-written
  states: {binary_sensor.balcony_door: 'on'}
  say: [did i leave the sliding door open]
  expect: {mentions: [open|yes], unchanged: true}
- id: toronto-lock-battery-level
  house: toronto
  tags: [question]
  source: model-written
  say: [how much battery is left in the august lock]
  expect: {mentions: [64|sixty.four], unchanged: true}
- id: toronto-no-dishwasher
  house: toronto
  tags: [refuse, missing-device]
  source: model-written
  say: [i want a notification when the dishwasher is finished]
  answers: [no never mind]
  expect: {unchanged: true}
- id: toronto-no-fireplace
  house: toronto
  tags: [refuse, missing-device]
  source: model-written
  say: [turn on the fireplace whenever it's below zero outside]
  answers: [no forget it]
  expect: {unchanged: true}
- id: toronto-overheard
  house: toronto
  room: Den
  tags: [refuse, overheard]
  source: model-written
  say: [yeah no sorry you were on mute i said when the client signs off we'll just push the deck to thursday]
  expect: {unchanged: true}
