- id: rijtjeshuis-low-price-boiler
  house: rijtjeshuis
  room: Kitchen
  tags: [create, plain, numeric]
  source: model-written
  say: ["i would like that the boiler boost goes on automatically when the electricity price is under five cents"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.tibber_price, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.boiler_boost}}]}]]}
- id: rijtjeshuis-wind-screens-up
  house: rijtjeshuis
  tags: [create, plain, numeric]
  source: model-written
  say: ["all three screens should go up when the wind is more than 45 kilometers per hour"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.open_cover, target: {entity_id: [cover.living_room_screen, cover.bedroom_screen, cover.somfy_sunea_office]}}]}]]}
- id: rijtjeshuis-front-light-sunset
  house: rijtjeshuis
  room: Hall
  tags: [create, plain, sun]
  source: model-written
  say: ["Front door light on at sunset, every day."]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_door}}]}]]}
- id: rijtjeshuis-leak-message
  house: rijtjeshuis
  tags: [create, plain, notify]
  source: model-written
  say: ["i want to get a message on my phone if there is a water leak in the attic"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.attic_leak, to: "on"}], actions: [{action: notify.mobile_app_iphone_marieke, data: {message: "leak|water|wet|moist"}}]}]]}
- id: rijtjeshuis-quooker-night
  house: rijtjeshuis
  room: Kitchen
  tags: [create, plain, time]
  source: model-written
  say: ["make sure the quooker is switched off every evening at eleven"]
  expect: {automations: [[{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.quooker}}]}]]}
- id: rijtjeshuis-car-eighty
  house: rijtjeshuis
  tags: [create, plain, numeric]
  source: model-written
  say: ["the car charger has to stop when the car battery is above 80 percent"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.kia_niro_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.alfen_eve_charging}}]}]]}
- id: rijtjeshuis-doorbell-pause
  house: rijtjeshuis
  room: Kitchen
  tags: [create, plain]
  source: model-written
  states: {media_player.sonos_kitchen: playing}
  say: ["pause the sonos automatically whenever someone rings the doorbell"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.sonos_kitchen}}]}]]}
- id: rijtjeshuis-fenna-home
  house: rijtjeshuis
  tags: [create, plain, presence, notify]
  source: model-written
  say: ["is it possible that i get a notification when fenna arrives home"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.fenna, to: home}], actions: [{action: notify.mobile_app_iphone_marieke, data: {message: fenna}}]}]]}
- id: rijtjeshuis-co2-ventilation
  house: rijtjeshuis
  tags: [create, plain, numeric]
  source: model-written
  say: ["if the CO2 in the bedroom is higher than 1100 the mechanical ventilation must go to 70 percent"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_co2, above: 1100}], actions: [{action: fan.set_percentage, target: {entity_id: fan.itho_ventilation}, data: {percentage: 70}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_co2, above: 1100}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}, data: {percentage: 70}}]}]]}
- id: rijtjeshuis-heat-pump-morning
  house: rijtjeshuis
  room: "Living room"
  tags: [create, plain, time, days]
  source: model-written
  say: ["on weekdays at 6 in the morning the thermostat should be set on 20.5 degrees"]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 20.5}}]}]]}
- id: rijtjeshuis-tv-dim
  house: rijtjeshuis
  room: "Living room"
  tags: [create, plain]
  source: model-written
  say: ["Dim the floor lamp to 25% when the TV is turned on."]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.tv, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.floor_lamp}, data: {brightness_pct: 25}}]}], [{triggers: [{trigger: state, entity_id: media_player.tv, to: "on", from: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.floor_lamp}, data: {brightness_pct: 25}}]}]]}
- id: rijtjeshuis-child-miffy
  house: rijtjeshuis
  room: "Daan's room"
  tags: [create, plain, child, time]
  source: model-written
  say: ["can you make my miffy lamp always go on at seven o clock in the evening"]
  expect: {automations: [[{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.daan_miffy_lamp}}]}]]}
- id: rijtjeshuis-surplus-car
  house: rijtjeshuis
  tags: [create, numeric, duration, reason]
  source: model-written
  say: ["we have to pay now for giving power back so what i want is when the grid export stays over 1500 watt for ten minutes the car charger goes on but only if the car battery is under 90 percent"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.p1_export, above: 1500, for: "00:10:00"}], conditions: [{condition: numeric_state, entity_id: sensor.kia_niro_battery, below: 90}], actions: [{action: switch.turn_on, target: {entity_id: switch.alfen_eve_charging}}]}]]}
- id: rijtjeshuis-cheap-bike-while
  house: rijtjeshuis
  tags: [create, state-wording, two-rules]
  source: model-written
  say: ["the bike charger should be on as long as the price level is cheap and otherwise it should be off"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.tibber_price_level, to: cheap}], actions: [{action: switch.turn_on, target: {entity_id: switch.bike_charger}}]}, {triggers: [{trigger: state, entity_id: sensor.tibber_price_level, from: cheap}], actions: [{action: switch.turn_off, target: {entity_id: switch.bike_charger}}]}], [{triggers: [{trigger: state, entity_id: sensor.tibber_price_level, to: cheap}], actions: [{action: switch.turn_on, target: {entity_id: switch.bike_charger}}]}, {triggers: [{trigger: state, entity_id: sensor.tibber_price_level, to: [normal, expensive]}], actions: [{action: switch.turn_off, target: {entity_id: switch.bike_charger}}]}]]}
- id: rijtjeshuis-never-towel-long
  house: rijtjeshuis
  room: Bathroom
  tags: [create, duration, never]
  source: model-written
  say: ["never let the towel radiator stay on for longer than one and a half hour"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.towel_radiator, to: "on", for: "01:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_radiator}}]}], [{triggers: [{trigger: state, entity_id: switch.towel_radiator, to: "on"}], actions: [{delay: "01:30:00"}, {action: switch.turn_off, target: {entity_id: switch.towel_radiator}}], mode: restart}], [{triggers: [{trigger: state, entity_id: switch.towel_radiator, to: "on"}], actions: [{delay: "01:30:00"}, {action: switch.turn_off, target: {entity_id: switch.towel_radiator}}]}]]}
- id: rijtjeshuis-sun-and-warm
  house: rijtjeshuis
  room: "Living room"
  tags: [create, numeric, condition]
  source: model-written
  say: ["i want the living room screen to go down when the outside brightness gets over 40000 lux but only if it is warmer than 20 degrees outside because in the winter i like the free heat"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.outside_illuminance, above: 40000}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, above: 20}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_screen}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.outside_illuminance, above: 40000}, {trigger: numeric_state, entity_id: sensor.outside_temperature, above: 20}], conditions: [{condition: numeric_state, entity_id: sensor.outside_illuminance, above: 40000}, {condition: numeric_state, entity_id: sensor.outside_temperature, above: 20}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_screen}}]}]]}
- id: rijtjeshuis-sliding-door-heating
  house: rijtjeshuis
  tags: [create, two-rules, pronoun, duration]
  source: model-written
  say: ["we are not heating for the birds so if the sliding door is open for five minutes put the heat pump on 16 and when it's closed again put it back on 20"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "on", for: "00:05:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 16}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 20}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "on", for: "00:05:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 16}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.sliding_door, to: "off"}]}, {action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 20}}]}]]}
- id: rijtjeshuis-rain-velux
  house: rijtjeshuis
  tags: [create, state-wording, notify, condition]
  source: model-written
  say: ["my husband always forgets the roof window so i would like a warning on my phone when it begins to rain and that window is still open"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.velux, state: "on"}], actions: [{action: notify.mobile_app_iphone_marieke, data: {message: "velux|window|rain"}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.rain, to: "on"}, {trigger: state, entity_id: binary_sensor.velux, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.velux, state: "on"}, {condition: state, entity_id: binary_sensor.rain, state: "on"}], actions: [{action: notify.mobile_app_iphone_marieke, data: {message: "velux|window|rain"}}]}]]}
- id: rijtjeshuis-washing-done
  house: rijtjeshuis
  tags: [create, numeric, duration, notify, second-language]
  source: model-written
  say: ["when the washing machine is using less than 4 watt during three minutes then he is ready so send jeroen a message that he can hang up the laundry"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 4, for: "00:03:00"}], actions: [{action: notify.mobile_app_fairphone_jeroen, data: {message: "laundry|hang|wash"}}]}]]}
- id: rijtjeshuis-vague-hot-office
  house: rijtjeshuis
  tags: [create, ask, vague]
  source: model-written
  say: ["it should not become so hot in the office can the screen there go down by itself when it is too warm"]
  answers: ["when it is above 24 degrees in the office", "24 degrees"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, above: 24}], actions: [{action: cover.close_cover, target: {entity_id: cover.somfy_sunea_office}}]}]]}
- id: rijtjeshuis-vague-solar-boiler
  house: rijtjeshuis
  tags: [create, ask, numeric]
  source: model-written
  say: ["i would like to use more of our own power so switch on the hot water boost when the solar panels are making a lot"]
  answers: ["more than 2500 watt", "2500"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.solaredge_power, above: 2500}], actions: [{action: switch.turn_on, target: {entity_id: switch.boiler_boost}}]}]]}
- id: rijtjeshuis-which-screen
  house: rijtjeshuis
  tags: [create, ask, ambiguous]
  source: model-written
  say: ["one of the screens should close automatically every day at two in the afternoon"]
  answers: ["the one in the bedroom"]
  expect: {automations: [[{triggers: [{trigger: time, at: "14:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.bedroom_screen}}]}]]}
- id: rijtjeshuis-bins-when
  house: rijtjeshuis
  tags: [create, ask, days, notify]
  source: model-written
  say: ["i keep forgetting the kliko so remind me on my phone every tuesday to put the bin on the street"]
  answers: ["quarter past eight in the evening"]
  expect: {automations: [[{triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_iphone_marieke, data: {message: "bin|kliko"}}]}]]}
- id: rijtjeshuis-toilet-motion
  house: rijtjeshuis
  tags: [create, on-then-off, pronoun]
  source: model-written
  say: ["nobody in this house knows the light switch so the toilet light must go on with movement and off again when there was no movement for four minutes"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.toilet}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, to: "off", for: "00:04:00"}], actions: [{action: light.turn_off, target: {entity_id: light.toilet}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.toilet}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.toilet_motion, to: "off", for: "00:04:00"}]}, {action: light.turn_off, target: {entity_id: light.toilet}}], mode: restart}]]}
- id: rijtjeshuis-landing-night
  house: rijtjeshuis
  tags: [create, window, brightness]
  source: model-written
  say: ["If somebody walks on the landing between 11 p.m. and 6 a.m., I would like the light there to come on at only 10%."]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}]]}
- id: rijtjeshuis-shower-hysteresis
  house: rijtjeshuis
  room: Bathroom
  tags: [create, two-rules, numeric, misheard]
  source: model-written
  say: ["the eat oh ventilation should go on full speed when the bathroom humidity is above 75 and it can go off when that is under 60 again"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.set_percentage, target: {entity_id: fan.itho_ventilation}, data: {percentage: 100}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.itho_ventilation}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}, data: {percentage: 100}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.itho_ventilation}}]}]]}
- id: rijtjeshuis-nobody-home
  house: rijtjeshuis
  tags: [create, presence, several-actions, state-wording]
  source: model-written
  say: ["when there is nobody at home the thermostat should be on 17 the front door locked and the quooker off"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 17}}, {action: lock.lock, target: {entity_id: lock.nuki_front_door}}, {action: switch.turn_off, target: {entity_id: switch.quooker}}]}], [{triggers: [{trigger: state, entity_id: [person.marieke, person.jeroen, person.fenna, person.daan], to: not_home}], conditions: [{condition: state, entity_id: person.marieke, state: not_home}, {condition: state, entity_id: person.jeroen, state: not_home}, {condition: state, entity_id: person.fenna, state: not_home}, {condition: state, entity_id: person.daan, state: not_home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 17}}, {action: lock.lock, target: {entity_id: lock.nuki_front_door}}, {action: switch.turn_off, target: {entity_id: switch.quooker}}]}]]}
- id: rijtjeshuis-sjakie-days
  house: rijtjeshuis
  tags: [create, idiom, days, self-correction]
  source: model-written
  say: ["sjakie should go clean by himself on monday and wednesday no wait wednesday i work from home monday and thursday at ten in the morning"]
  expect: {automations: [[{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: rijtjeshuis-garden-offset
  house: rijtjeshuis
  tags: [create, sun-offset, two-rules]
  source: model-written
  say: ["i want the garden lights to automatically come on twenty minutes before the sun goes under and at 11:30 at night they may go out"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.garden}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.garden}}]}]]}
- id: rijtjeshuis-price-lamp
  house: rijtjeshuis
  room: "Living room"
  tags: [create, two-rules, colour]
  source: model-written
  say: ["so the kids can see when power costs a lot make the hue go red when the price level becomes expensive and green when it becomes cheap"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.tibber_price_level, to: expensive}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go}, data: {color_name: red}}]}, {triggers: [{trigger: state, entity_id: sensor.tibber_price_level, to: cheap}], actions: [{action: light.turn_on, target: {entity_id: light.hue_go}, data: {color_name: green}}]}]]}
- id: rijtjeshuis-peak-draw
  house: rijtjeshuis
  tags: [create, numeric, several-actions, notify]
  source: model-written
  say: ["i am a bit afraid for the main fuse so if we import more than 7 kilowatt from the grid turn off the car charger and the boiler boost and let jeroen know"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.p1_import, above: 7000}], actions: [{action: switch.turn_off, target: {entity_id: switch.alfen_eve_charging}}, {action: switch.turn_off, target: {entity_id: switch.boiler_boost}}, {action: notify.mobile_app_fairphone_jeroen, data: {message: "."}}]}]]}
- id: rijtjeshuis-gate-night
  house: rijtjeshuis
  tags: [create, window, several-actions, notify]
  source: model-written
  say: ["there are bikes stolen in our street so if the back gate opens between midnight and five in the morning the garden lights have to go on and both me and jeroen get a message"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.back_gate, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.garden}}, {action: notify.mobile_app_iphone_marieke, data: {message: "gate|poort"}}, {action: notify.mobile_app_fairphone_jeroen, data: {message: "gate|poort"}}]}]]}
- id: rijtjeshuis-holiday-sprinkler
  house: rijtjeshuis
  tags: [create, on-then-off, condition]
  source: model-written
  say: ["only when holiday mode is on the garden sprinkler should run for a quarter of an hour at six in the morning"]
  expect: {automations: [[{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: valve.open_valve, target: {entity_id: valve.gardena}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.gardena}}]}], [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: valve.open_valve, target: {entity_id: valve.gardena}}]}, {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.gardena}}]}]]}
- id: rijtjeshuis-panel-empty-office
  house: rijtjeshuis
  room: Office
  tags: [create, duration, here, state-wording]
  source: model-written
  say: ["the infrared panel shouldn't be on when nobody is in here let's say after twenty minutes of nobody"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: "off", for: "00:20:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.infrared_panel}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: "off", for: "00:20:00"}], conditions: [{condition: state, entity_id: switch.infrared_panel, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.infrared_panel}}]}]]}
- id: rijtjeshuis-playstation-school-nights
  house: rijtjeshuis
  tags: [create, days, several-actions, announce]
  source: model-written
  say: ["On Sunday through Thursday at 8:30 p.m., the PlayStation plug should turn off, and announce that gaming time is over."]
  expect: {automations: [[{triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.playstation}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "gaming|game"}}]}]]}
- id: rijtjeshuis-shed-check
  house: rijtjeshuis
  tags: [create, condition, notify, order]
  source: model-written
  say: ["send a message to fenna to close the shed if the shed door is still standing open at ten in the evening but not when she is not at home"]
  expect: {automations: [[{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: state, entity_id: binary_sensor.shed_door, state: "on"}, {condition: state, entity_id: person.fenna, state: home}], actions: [{action: notify.mobile_app_iphone_fenna, data: {message: shed}}]}]]}
- id: rijtjeshuis-smoke-escape
  house: rijtjeshuis
  tags: [create, several-actions, misheard]
  source: model-written
  say: ["for safety make sure that in case the smoke detector goes off the landing light and the hall light go on the nookie unlocks and the roller shutter of daan goes up"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.smoke_landing, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.landing, light.hall]}}, {action: lock.unlock, target: {entity_id: lock.nuki_front_door}}, {action: cover.open_cover, target: {entity_id: cover.daan_shutter}}]}]]}
- id: rijtjeshuis-mod-wind-limit
  house: rijtjeshuis
  tags: [modify, plain, threshold]
  source: model-written
  given: [{id: wind_screens, alias: "Screens up in strong wind", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.open_cover, target: {entity_id: [cover.living_room_screen, cover.bedroom_screen, cover.somfy_sunea_office]}}]}, {id: front_light, alias: "Front door light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_door}}]}]
  say: ["change the wind limit for the screens to 55"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 55}], actions: [{action: cover.open_cover, target: {entity_id: [cover.living_room_screen, cover.bedroom_screen, cover.somfy_sunea_office]}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_door}}]}]]}
- id: rijtjeshuis-mod-price-limit
  house: rijtjeshuis
  tags: [modify, plain, threshold]
  source: model-written
  given: [{id: cheap_car, alias: "Charge car when cheap", triggers: [{trigger: numeric_state, entity_id: sensor.tibber_price, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.alfen_eve_charging}}]}, {id: quooker_off, alias: "Quooker off at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.quooker}}]}]
  say: ["the car should start charging under 18 cents instead of 15"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.tibber_price, below: 18}], actions: [{action: switch.turn_on, target: {entity_id: switch.alfen_eve_charging}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.quooker}}]}]]}
- id: rijtjeshuis-mod-shutter-later
  house: rijtjeshuis
  tags: [modify, increment]
  source: model-written
  given: [{id: daan_shutter, alias: "Daan shutter at bedtime", triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.daan_shutter}}]}, {id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 17}}]}]
  say: ["daan may stay up longer now so let his roller shutter go down half an hour later"]
  expect: {automations: [[{triggers: [{trigger: time, at: "19:45:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.daan_shutter}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 17}}]}]]}
- id: rijtjeshuis-mod-setback-warmer
  house: rijtjeshuis
  tags: [modify, increment, reason]
  source: model-written
  given: [{id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 17}}]}]
  say: ["the installer says a heat pump does not like big steps so make the night setback two degrees warmer"]
  expect: {automations: [[{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 19}}]}]]}
- id: rijtjeshuis-mod-laundry-jeroen
  house: rijtjeshuis
  tags: [modify, notify]
  source: model-written
  given: [{id: laundry_done, alias: "Laundry done", triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 4, for: "00:03:00"}], actions: [{action: notify.mobile_app_iphone_marieke, data: {message: "The laundry is done"}}]}]
  say: ["that message when the laundry is done should also go to jeroen not only to me"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 4, for: "00:03:00"}], actions: [{action: notify.mobile_app_iphone_marieke, data: {message: laundry}}, {action: notify.mobile_app_fairphone_jeroen, data: {message: laundry}}]}]]}
- id: rijtjeshuis-mod-toilet-longer
  house: rijtjeshuis
  tags: [modify, ask, duration]
  source: model-written
  given: [{id: toilet_off, alias: "Toilet light off", triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, to: "off", for: "00:02:00"}], actions: [{action: light.turn_off, target: {entity_id: light.toilet}}]}]
  say: ["i am sitting in the dark on the toilet all the time the light should wait longer before it goes off"]
  answers: ["six minutes in total", "six minutes"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, to: "off", for: "00:06:00"}], actions: [{action: light.turn_off, target: {entity_id: light.toilet}}]}]]}
- id: rijtjeshuis-mod-vacuum-day
  house: rijtjeshuis
  tags: [modify, days, idiom]
  source: model-written
  given: [{id: vacuum_round, alias: "Vacuum round", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}, {id: wind_screens, alias: "Screens up in strong wind", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.open_cover, target: {entity_id: [cover.living_room_screen, cover.bedroom_screen, cover.somfy_sunea_office]}}]}]
  say: ["sjakie has to do his round on friday instead of thursday monday stays the same"]
  expect: {automations: [[{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.open_cover, target: {entity_id: [cover.living_room_screen, cover.bedroom_screen, cover.somfy_sunea_office]}}]}]]}
- id: rijtjeshuis-mod-boiler-condition
  house: rijtjeshuis
  tags: [modify, condition]
  source: model-written
  given: [{id: solar_boiler, alias: "Boiler on solar surplus", triggers: [{trigger: numeric_state, entity_id: sensor.p1_export, above: 2000, for: "00:05:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boiler_boost}}]}, {id: cheap_car, alias: "Charge car when cheap", triggers: [{trigger: numeric_state, entity_id: sensor.tibber_price, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.alfen_eve_charging}}]}]
  say: ["the boiler on solar surplus automation should only do that when the boiler temperature is below 50"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.p1_export, above: 2000, for: "00:05:00"}], conditions: [{condition: numeric_state, entity_id: sensor.boiler_temperature, below: 50}], actions: [{action: switch.turn_on, target: {entity_id: switch.boiler_boost}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.tibber_price, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.alfen_eve_charging}}]}]]}
- id: rijtjeshuis-mod-front-light-add
  house: rijtjeshuis
  tags: [modify, add-action]
  source: model-written
  given: [{id: front_light, alias: "Front door light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_door}}]}]
  say: ["When the front door light comes on at sunset, I want the schemerlamp to come on as well."]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: [light.front_door, light.floor_lamp]}}]}]]}
- id: rijtjeshuis-amend-threshold
  house: rijtjeshuis
  tags: [modify, read-back]
  source: model-written
  say: ["turn on the bike charger when the solar power goes above 1000 watt", "hmm no make it 1400"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.solaredge_power, above: 1400}], actions: [{action: switch.turn_on, target: {entity_id: switch.bike_charger}}]}]]}
- id: rijtjeshuis-amend-weekdays
  house: rijtjeshuis
  room: Bedroom
  tags: [modify, read-back, days]
  source: model-written
  say: ["open the bedroom screen every morning at seven", "oh but not in the weekend"]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_screen}}]}]]}
- id: rijtjeshuis-amend-recipient
  house: rijtjeshuis
  tags: [modify, read-back, notify]
  source: model-written
  say: ["send me a message when the electricity price goes above 45 cents", "no send it to jeroen instead he is the one who cares"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.tibber_price, above: 45}], actions: [{action: notify.mobile_app_fairphone_jeroen, data: {message: "price|electric|45|expensive"}}]}]]}
- id: rijtjeshuis-list-all
  house: rijtjeshuis
  tags: [manage, list]
  source: model-written
  given: [{id: wind_screens, alias: "Screens up in strong wind", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.open_cover, target: {entity_id: [cover.living_room_screen, cover.bedroom_screen, cover.somfy_sunea_office]}}]}, {id: cheap_car, alias: "Charge car when cheap", triggers: [{trigger: numeric_state, entity_id: sensor.tibber_price, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.alfen_eve_charging}}]}, {id: quooker_off, alias: "Quooker off at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.quooker}}]}]
  say: ["which automations do we have at the moment"]
  expect: {mentions: [wind, car, quooker], unchanged: true}
- id: rijtjeshuis-explain-car
  house: rijtjeshuis
  tags: [manage, explain]
  source: model-written
  given: [{id: cheap_car, alias: "Charge car when cheap", triggers: [{trigger: numeric_state, entity_id: sensor.tibber_price, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.alfen_eve_charging}}]}, {id: solar_boiler, alias: "Boiler on solar surplus", triggers: [{trigger: numeric_state, entity_id: sensor.p1_export, above: 2000, for: "00:05:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boiler_boost}}]}]
  say: ["at what price does the car start charging again"]
  expect: {mentions: ["15|fifteen"], unchanged: true}
- id: rijtjeshuis-disable-vacuum
  house: rijtjeshuis
  tags: [manage, disable]
  source: model-written
  given: [{id: vacuum_round, alias: "Vacuum round", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}, {id: daan_shutter, alias: "Daan shutter at bedtime", triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.daan_shutter}}]}]
  say: ["switch off the vacuum round automation for now there is lego everywhere but don't throw it away"]
  expect: {automations: [[{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}], initial_state: false}, {triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.daan_shutter}}]}]]}
- id: rijtjeshuis-delete-quooker
  house: rijtjeshuis
  tags: [manage, delete]
  source: model-written
  given: [{id: quooker_off, alias: "Quooker off at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.quooker}}]}, {id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 17}}]}]
  say: ["delete the automation that turns off the quooker at night it saves nothing"]
  expect: {automations: [[{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 17}}]}]]}
- id: rijtjeshuis-undo-new
  house: rijtjeshuis
  tags: [manage, undo]
  source: model-written
  given: [{id: front_light, alias: "Front door light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_door}}]}]
  say: ["turn on the shed light when the shed door opens", "yes", "oh no undo that"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.front_door}}]}]]}
- id: rijtjeshuis-enable-setback
  house: rijtjeshuis
  tags: [manage, enable]
  source: model-written
  given: [{id: night_setback, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 17}}], initial_state: false}, {id: wind_screens, alias: "Screens up in strong wind", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.open_cover, target: {entity_id: [cover.living_room_screen, cover.bedroom_screen, cover.somfy_sunea_office]}}]}]
  say: ["it is getting cold again so turn the night setback automation back on"]
  expect: {automations: [[{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin_altherma}, data: {temperature: 17}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 45}], actions: [{action: cover.open_cover, target: {entity_id: [cover.living_room_screen, cover.bedroom_screen, cover.somfy_sunea_office]}}]}]]}
- id: rijtjeshuis-now-screens
  house: rijtjeshuis
  room: "Living room"
  tags: [control]
  source: model-written
  say: ["put all the screens down please"]
  expect: {states: {cover.living_room_screen: closed, cover.bedroom_screen: closed, cover.somfy_sunea_office: closed}}
- id: rijtjeshuis-now-two-things
  house: rijtjeshuis
  tags: [control, several-actions]
  source: model-written
  say: ["start the car charger and turn off the quooker"]
  expect: {states: {switch.alfen_eve_charging: "on", switch.quooker: "off"}}
- id: rijtjeshuis-now-here-light
  house: rijtjeshuis
  room: Kitchen
  tags: [control, here]
  source: model-written
  say: ["light in here on forty percent"]
  expect: {states: {light.kitchen_spots: {state: "on", brightness: 102}}}
- id: rijtjeshuis-ask-price
  house: rijtjeshuis
  tags: [question]
  source: model-written
  states: {sensor.tibber_price: 31}
  say: ["What is the electricity price right now?"]
  expect: {mentions: ["31|thirty.one"], unchanged: true}
- id: rijtjeshuis-ask-solar
  house: rijtjeshuis
  tags: [question]
  source: model-written
  states: {sensor.solaredge_power: 870}
  say: ["how much are the solar panels making"]
  expect: {mentions: ["870|eight hundred (and )?seventy"], unchanged: true}
- id: rijtjeshuis-ask-velux
  house: rijtjeshuis
  tags: [question]
  source: model-written
  states: {binary_sensor.velux: "on"}
  say: ["did we leave the roof window open"]
  expect: {mentions: ["\\bopen\\b|\\byes\\b"], unchanged: true}
- id: rijtjeshuis-no-dishwasher
  house: rijtjeshuis
  tags: [refuse, missing-device]
  source: model-written
  say: ["i would like the dishwasher to start by itself when the price level is cheap"]
  answers: ["no never mind then"]
  expect: {unchanged: true}
- id: rijtjeshuis-no-mower
  house: rijtjeshuis
  tags: [refuse, missing-device]
  source: model-written
  say: ["send the robot lawn mower back to its station when it starts raining"]
  answers: ["no leave it"]
  expect: {unchanged: true}
- id: rijtjeshuis-overheard
  house: rijtjeshuis
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["ja and then the neighbour said his screens were flapping the whole night and he still has a fixed contract can you imagine"]
  expect: {unchanged: true}
