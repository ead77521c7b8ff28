- id: pisa-gas-closes-valve
  house: pisa
  tags: [create, plain]
  source: model-written
  say: ["i would like that the gas valve closes automatically when the detector senses gas"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.heiman_gas, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.gas}}]}]]}
- id: pisa-pendant-to-paolo
  house: pisa
  tags: [create, plain, notify]
  source: model-written
  say: ["Send Paolo a notification if the SOS pendant is pressed."]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.sos_pendant, to: "on"}], actions: [{action: notify.mobile_app_paolos_iphone, data: {message: "."}}]}]]}
- id: pisa-shutter-morning
  house: pisa
  tags: [create, plain, time]
  source: model-written
  say: ["the bedroom shutter should go up by itself every morning at a quarter to eight"]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:45:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}]]}
- id: pisa-dust-purifier
  house: pisa
  tags: [create, plain, numeric]
  source: model-written
  say: ["if the fine dust is more than 30 then the air purifier should start"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_purifier}}]}]]}
- id: pisa-lock-every-evening
  house: pisa
  tags: [create, plain, time]
  source: model-written
  say: ["make sure the front door gets locked every night at half past nine"]
  expect: {automations: [[{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: pisa-balcony-sunset
  house: pisa
  tags: [create, plain, sun]
  source: model-written
  say: ["balcony light on automatically at sunset"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.balcony}}]}]]}
- id: pisa-fridge-left-open
  house: pisa
  tags: [create, plain, duration, notify]
  source: model-written
  say: ["i want to get a message on my phone whenever the fridge has been left open for three minutes"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_adas_phone, data: {message: "."}}]}]]}
- id: pisa-pendant-battery
  house: pisa
  tags: [create, plain, numeric, notify]
  source: model-written
  say: ["Notify Oksana when the pendant battery drops below 25%."]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.pendant_battery, below: 25}], actions: [{action: notify.mobile_app_oksanas_phone, data: {message: "."}}]}]]}
- id: pisa-kitchen-walk-in
  house: pisa
  room: Kitchen
  tags: [create, plain]
  source: model-written
  say: ["i would be so pleased if the kitchen light came on whenever there is movement in the kitchen"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen}}]}]]}
- id: pisa-bed-blanket-off
  house: pisa
  room: Bedroom
  tags: [create, plain]
  source: model-written
  say: ["when i get into bed the electric blanket has to switch itself off"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.emfit_bed_occupancy, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]]}
- id: pisa-doorbell-announce
  house: pisa
  tags: [create, plain, announce]
  source: model-written
  say: ["every time the doorbell rings announce there's someone at the door"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}]]}
- id: pisa-pill-cupboard
  house: pisa
  tags: [create, plain, notify]
  source: model-written
  say: ["let oksana know each time the medicine cabinet is opened"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.medicine_cabinet, to: "on"}], actions: [{action: notify.mobile_app_oksanas_phone, data: {message: "."}}]}]]}
- id: pisa-night-path
  house: pisa
  tags: [create, window, reason]
  source: model-written
  say: ["mum gets up for the toilet in the dark so what i'm after is the night light coming on at thirty percent when she gets out of bed but only between ten at night and six in the morning"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.emfit_bed_occupancy, to: "off"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_night_light}, data: {brightness_pct: 30}}]}]]}
- id: pisa-not-back-in-bed
  house: pisa
  tags: [create, duration, window, notify]
  source: model-written
  say: ["if my mother has got out of bed and is not back in it after twenty five minutes paolo should get an alert this is just for between midnight and five am"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.emfit_bed_occupancy, to: "off", for: {minutes: 25}}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: notify.mobile_app_paolos_iphone, data: {message: "."}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.emfit_bed_occupancy, to: "off"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{wait_for_trigger: [{trigger: state, entity_id: binary_sensor.emfit_bed_occupancy, to: "on"}], timeout: {minutes: 25}}, {condition: state, entity_id: binary_sensor.emfit_bed_occupancy, state: "off"}, {action: notify.mobile_app_paolos_iphone, data: {message: "."}}], mode: restart}]]}
- id: pisa-still-in-bed
  house: pisa
  tags: [create, second-language, condition, notify]
  source: model-written
  say: ["if at half past nine of the morning the signora is still in the bed it must arrive a message to oksana"]
  expect: {automations: [[{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: state, entity_id: binary_sensor.emfit_bed_occupancy, state: "on"}], actions: [{action: notify.mobile_app_oksanas_phone, data: {message: "."}}]}]]}
- id: pisa-never-iron
  house: pisa
  tags: [create, duration, state-wording]
  source: model-written
  say: ["never let the iron stay on more than twenty minutes"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.iron, to: "on", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.iron}}]}], [{triggers: [{trigger: state, entity_id: switch.iron, to: "on"}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.iron}}]}], [{triggers: [{trigger: state, entity_id: switch.iron, to: "on"}], actions: [{delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.iron}}], mode: restart}]]}
- id: pisa-gas-everything
  house: pisa
  tags: [create, multi-action, notify]
  source: model-written
  say: ["In case of a gas leak, I want the house to shut the gas, sound the siren, and warn both Paolo and Oksana."]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.heiman_gas, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.gas}}, {action: siren.turn_on, target: {entity_id: siren.hall}}, {action: notify.mobile_app_paolos_iphone, data: {message: "."}}, {action: notify.mobile_app_oksanas_phone, data: {message: "."}}]}]]}
- id: pisa-stuffy-bedroom
  house: pisa
  tags: [create, ask, numeric, vague]
  source: model-written
  say: ["i would like the bedroom ventilation to start on its own when the co2 in there is too high"]
  answers: ["over eleven hundred and fifty"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.netatmo_bedroom_co2, above: 1150}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom_ventilation}}]}]]}
- id: pisa-window-heating
  house: pisa
  tags: [create, two-rules, pronoun, duration]
  source: model-written
  say: ["we're heating the street here so when the bedroom window has been open for five minutes the heating should go off and when it's closed again it should go back on"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.heating}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "off"}], actions: [{action: climate.turn_on, target: {entity_id: climate.heating}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.heating}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "off"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.heating}, data: {hvac_mode: heat}}]}]]}
- id: pisa-steam-fan
  house: pisa
  tags: [create, on-then-off, numeric]
  source: model-written
  say: ["i want the bathroom fan to kick in when the humidity in there is above 75 and to stop once it is under 60"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.vortice_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.vortice_extractor}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.vortice_extractor}}, {wait_for_trigger: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}]}, {action: fan.turn_off, target: {entity_id: fan.vortice_extractor}}]}]]}
- id: pisa-shower-days
  house: pisa
  tags: [create, days, on-then-off, second-language, idiom]
  source: model-written
  say: ["tuesday and friday we make the shower so i want that the stufetta turns on at nine in the morning for forty minutes"]
  expect: {automations: [[{triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bimar_heater}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.bimar_heater}}]}], [{triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.bimar_heater}}]}, {triggers: [{trigger: time, at: "09:40:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.bimar_heater}}]}]]}
- id: pisa-wandering
  house: pisa
  tags: [create, window, self-correction, notify]
  source: model-written
  say: ["if the front door opens between eleven pm and six am send a message to oksana no sorry to paolo and put the hall light on"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: notify.mobile_app_paolos_iphone, data: {message: "."}}, {action: light.turn_on, target: {entity_id: light.hall_ceiling}}]}]]}
- id: pisa-shutters-dusk
  house: pisa
  tags: [create, sun, offset, multi-action]
  source: model-written
  say: ["i don't like people looking in so both the shutters ought to come down twenty minutes after the sun sets"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: [cover.bedroom_shutter, cover.living_room_shutter]}}]}], [{triggers: [{trigger: sun, event: sunset}], actions: [{delay: {minutes: 20}}, {action: cover.close_cover, target: {entity_id: [cover.bedroom_shutter, cover.living_room_shutter]}}]}]]}
- id: pisa-armchair-lamp
  house: pisa
  room: "Living room"
  tags: [create, condition, numeric, order]
  source: model-written
  say: ["only if the light level is under 80 lux i want the reading lamp to come on when i sit down in my armchair"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.armchair_occupancy, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.living_room_illuminance, below: 80}], actions: [{action: light.turn_on, target: {entity_id: light.hue_reading_lamp}}]}]]}
- id: pisa-heatwave
  house: pisa
  tags: [create, misheard, numeric, presence]
  source: model-written
  say: ["when the living room goes above 28 degrees the die kin should start cooling but only if ada is at home"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, above: 28}], conditions: [{condition: state, entity_id: person.ada, state: home}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.daikin}, data: {hvac_mode: cool}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_temperature, above: 28}, {trigger: state, entity_id: person.ada, to: home}], conditions: [{condition: state, entity_id: person.ada, state: home}, {condition: numeric_state, entity_id: sensor.living_room_temperature, above: 28}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.daikin}, data: {hvac_mode: cool}}]}]]}
- id: pisa-long-in-bathroom
  house: pisa
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["i'm afraid of falling so i would like that paolo is warned if somebody stays in the bathroom too long"]
  answers: ["thirty five minutes"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_presence, to: "on", for: {minutes: 35}}], actions: [{action: notify.mobile_app_paolos_iphone, data: {message: "."}}]}]]}
- id: pisa-evening-pills
  house: pisa
  tags: [create, ask, announce]
  source: model-written
  say: ["there should be a spoken reminder every day that says ada take your blood pressure pill"]
  answers: ["at quarter past seven in the evening"]
  expect: {automations: [[{triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "pill|pressure"}}]}]]}
- id: pisa-which-window
  house: pisa
  tags: [create, ask, ambiguous]
  source: model-written
  say: ["the air purifier should switch off automatically when the window gets opened"]
  answers: ["the living room window"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.living_room_window, to: "on"}], actions: [{action: fan.turn_off, target: {entity_id: fan.levoit_purifier}}]}]]}
- id: pisa-rain-awning
  house: pisa
  tags: [create, state-wording]
  source: model-written
  states: {cover.awning: open}
  say: ["the awning should never be left out in the rain so close it when the weather turns rainy"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: weather.pisa, to: rainy}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}], [{triggers: [{trigger: state, entity_id: weather.pisa, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}], [{triggers: [{trigger: state, entity_id: weather.pisa, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}], [{triggers: [{trigger: state, entity_id: weather.pisa, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.awning}}]}]]}
- id: pisa-carer-leaves
  house: pisa
  tags: [create, presence, multi-action, second-language]
  source: model-written
  say: ["when oksana goes away from the house is necessary to lock the door and also switch off the iron and the coffee pot"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.oksana, to: not_home, from: home}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}, {action: switch.turn_off, target: {entity_id: [switch.iron, switch.bialetti_moka]}}]}], [{triggers: [{trigger: state, entity_id: person.oksana, from: home}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}, {action: switch.turn_off, target: {entity_id: [switch.iron, switch.bialetti_moka]}}]}]]}
- id: pisa-flood
  house: pisa
  tags: [create, state-wording, multi-action, notify]
  source: model-written
  say: ["Is there a way to have the water shut off automatically if there's a leak in the bathroom? And Paolo should get a message saying the bathroom is flooding."]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: notify.mobile_app_paolos_iphone, data: {message: flood}}]}]]}
- id: pisa-tv-nobody
  house: pisa
  room: "Living room"
  tags: [create, duration, condition, child]
  source: model-written
  say: ["nonna always forgets the telly so can you make it turn off when nobody's been in her armchair for half an hour"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.armchair_occupancy, to: "off", for: {minutes: 30}}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.tv}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.armchair_occupancy, to: "off", for: {minutes: 30}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: media_player.tv, state: "off"}]}], actions: [{action: media_player.turn_off, target: {entity_id: media_player.tv}}]}]]}
- id: pisa-cold-blanket
  house: pisa
  tags: [create, condition, numeric, order]
  source: model-written
  say: ["at nine in the evening provided it is less than ten degrees outside i would like to find the electric blanket switching on"]
  expect: {automations: [[{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 10}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]]}
- id: pisa-geraniums
  house: pisa
  tags: [create, sun, days, on-then-off]
  source: model-written
  say: ["my geraniums should be watered for ten minutes at sunrise on mondays wednesdays and saturdays i can't lift the can any more"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.geranium_drip}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.geranium_drip}}]}], [{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.geranium_drip}}]}, {triggers: [{trigger: sun, event: sunrise, offset: "00:10:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.geranium_drip}}]}]]}
- id: pisa-bathroom-light-here
  house: pisa
  room: Bathroom
  tags: [create, two-rules, room, duration]
  source: model-written
  say: ["the light in here should be on when someone's in here and go off when it's been empty for two minutes"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_presence, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bathroom_presence, to: "off", for: {minutes: 2}}], actions: [{action: light.turn_off, target: {entity_id: light.bathroom}}]}]]}
- id: pisa-open-at-bedtime
  house: pisa
  tags: [create, or-condition, notify]
  source: model-written
  say: ["at ten every night i want it to check if the kitchen window or the balcony door is still open and if so send a message to my phone"]
  expect: {automations: [[{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: or, conditions: [{condition: state, entity_id: binary_sensor.kitchen_window, state: "on"}, {condition: state, entity_id: binary_sensor.balcony_door, state: "on"}]}], actions: [{action: notify.mobile_app_adas_phone, data: {message: "."}}]}]]}
- id: pisa-dry-air
  house: pisa
  tags: [create, numeric, unless, self-correction]
  source: model-written
  say: ["um the humidifier should come on when the bedroom humidity goes under forty or rather thirty five unless the bedroom window is open"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 35}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: "off"}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.bedroom}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 35}], conditions: [{condition: not, conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: "on"}]}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.bedroom}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 35}, {trigger: state, entity_id: binary_sensor.bedroom_window, to: "off"}], conditions: [{condition: state, entity_id: binary_sensor.bedroom_window, state: "off"}, {condition: numeric_state, entity_id: sensor.bedroom_humidity, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.bedroom}}]}]]}
- id: pisa-shutter-later
  house: pisa
  tags: [modify, plain]
  source: model-written
  given: [{id: morning_shutter, alias: "Morning shutter", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}, {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.bialetti_moka}}]}]
  say: ["change the morning shutter to quarter past eight"]
  expect: {automations: [[{triggers: [{trigger: time, at: "08:15:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.bialetti_moka}}]}]]}
- id: pisa-co2-threshold
  house: pisa
  tags: [modify, plain, numeric]
  source: model-written
  given: [{id: co2_vent, alias: "Bedroom ventilation on high CO2", triggers: [{trigger: numeric_state, entity_id: sensor.netatmo_bedroom_co2, above: 1200}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom_ventilation}}]}, {id: night_lock, alias: "Lock the door at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]
  say: ["make the bedroom ventilation start at 1000 instead of 1200"]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.netatmo_bedroom_co2, above: 1000}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom_ventilation}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: pisa-gas-also-carer
  house: pisa
  tags: [modify, add-action, notify]
  source: model-written
  given: [{id: gas_alarm, alias: "Gas alarm", triggers: [{trigger: state, entity_id: binary_sensor.heiman_gas, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.gas}}, {action: notify.mobile_app_paolos_iphone, data: {message: "Gas detected in the kitchen"}}]}]
  say: ["the gas alarm should message oksana as well she lives closer"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.heiman_gas, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.gas}}, {action: notify.mobile_app_paolos_iphone, data: {message: gas}}, {action: notify.mobile_app_oksanas_phone, data: {message: gas}}]}]]}
- id: pisa-bathroom-ten-more
  house: pisa
  tags: [modify, increment, duration]
  source: model-written
  given: [{id: bathroom_long, alias: "Too long in the bathroom", triggers: [{trigger: state, entity_id: binary_sensor.bathroom_presence, to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_paolos_iphone, data: {message: "Someone has been in the bathroom a long time"}}]}]
  say: ["that too long in the bathroom alert keeps worrying paolo for nothing give me ten minutes more"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_presence, to: "on", for: {minutes: 40}}], actions: [{action: notify.mobile_app_paolos_iphone, data: {message: bathroom}}]}]]}
- id: pisa-night-light-brighter
  house: pisa
  tags: [modify, restate]
  source: model-written
  given: [{id: night_path, alias: "Night light when out of bed", triggers: [{trigger: state, entity_id: binary_sensor.emfit_bed_occupancy, to: "off"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_night_light}, data: {brightness_pct: 20}}]}]
  say: ["When I get out of bed at night, the night light should be at 45%. I can't see my slippers as it is now."]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.emfit_bed_occupancy, to: "off"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_night_light}, data: {brightness_pct: 45}}]}]]}
- id: pisa-coffee-not-sunday
  house: pisa
  tags: [modify, days, reason]
  source: model-written
  given: [{id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.bialetti_moka}}]}, {id: morning_shutter, alias: "Morning shutter", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}]
  say: ["the morning coffee shouldn't happen on sundays i have it at the bar after mass"]
  expect: {automations: [[{triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.bialetti_moka}}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}]}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}]]}
- id: pisa-fridge-recipient
  house: pisa
  tags: [modify, second-language, notify]
  source: model-written
  given: [{id: fridge_alert, alias: "Fridge left open", triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_paolos_iphone, data: {message: "The fridge is open"}}]}, {id: night_lock, alias: "Lock the door at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]
  say: ["the message of the fridge open please send it to oksana and not more to paolo"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_oksanas_phone, data: {message: fridge}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: pisa-lamp-earlier
  house: pisa
  tags: [modify, increment, sun]
  source: model-written
  given: [{id: evening_lamp, alias: "Evening lamp", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_reading_lamp}}]}]
  say: ["have the evening lamp come on half an hour earlier"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hue_reading_lamp}}]}]]}
- id: pisa-lock-new-time
  house: pisa
  tags: [modify, ask]
  source: model-written
  given: [{id: night_lock, alias: "Lock the door at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]
  say: ["i want to change the time the door locks at night"]
  answers: ["quarter past ten in the evening"]
  expect: {automations: [[{triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: pisa-amend-radio-time
  house: pisa
  tags: [modify, readback]
  source: model-written
  say: ["turn on the radio every day at noon", "no make it half past twelve"]
  expect: {automations: [[{triggers: [{trigger: time, at: "12:30:00"}], actions: [{action: media_player.turn_on, target: {entity_id: media_player.kitchen_radio}}]}]]}
- id: pisa-amend-add-window
  house: pisa
  tags: [modify, readback, window]
  source: model-written
  say: ["when there is motion in the hall turn on the hall light", "yes but only between six and eleven in the evening"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "18:00:00", before: "23:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall_ceiling}}]}]]}
- id: pisa-amend-smoke
  house: pisa
  tags: [modify, readback, add-action]
  source: model-written
  say: ["if the smoke detector goes off notify paolo", "wait it should unlock the front door too so the nurses can get in"]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}], actions: [{action: notify.mobile_app_paolos_iphone, data: {message: "."}}, {action: lock.unlock, target: {entity_id: lock.nuki}}]}]]}
- id: pisa-list
  house: pisa
  tags: [manage, list]
  source: model-written
  given: [{id: gas_alarm, alias: "Gas alarm", triggers: [{trigger: state, entity_id: binary_sensor.heiman_gas, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.gas}}, {action: notify.mobile_app_paolos_iphone, data: {message: "Gas detected in the kitchen"}}]}, {id: morning_shutter, alias: "Morning shutter", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}, {id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.bialetti_moka}}]}]
  say: ["what automations have we got in this flat"]
  expect: {mentions: [gas, shutter, "coffee|moka"], unchanged: true}
- id: pisa-explain-gas
  house: pisa
  tags: [manage, explain]
  source: model-written
  given: [{id: gas_alarm, alias: "Gas alarm", triggers: [{trigger: state, entity_id: binary_sensor.heiman_gas, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.gas}}, {action: notify.mobile_app_paolos_iphone, data: {message: "Gas detected in the kitchen"}}]}, {id: morning_shutter, alias: "Morning shutter", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}]
  say: ["tell me dear what does the gas alarm automation actually do"]
  expect: {mentions: [valve, paolo], unchanged: true}
- id: pisa-pause-coffee
  house: pisa
  tags: [manage, disable]
  source: model-written
  given: [{id: morning_coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.bialetti_moka}}]}, {id: morning_shutter, alias: "Morning shutter", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}]
  say: ["switch off the morning coffee automation the doctor says no coffee for a while"]
  expect: {automations: [[{triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.bialetti_moka}}], initial_state: false}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}]]}
- id: pisa-delete-fridge
  house: pisa
  tags: [manage, delete]
  source: model-written
  given: [{id: fridge_alert, alias: "Fridge left open", triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 3}}], actions: [{action: notify.mobile_app_paolos_iphone, data: {message: "The fridge is open"}}]}, {id: night_lock, alias: "Lock the door at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]
  say: ["Get rid of the rule about the fridge, for good."]
  expect: {automations: [[{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: pisa-resume-lamp
  house: pisa
  tags: [manage, enable]
  source: model-written
  given: [{id: evening_lamp, alias: "Evening lamp", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_reading_lamp}}], initial_state: false}, {id: night_lock, alias: "Lock the door at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]
  say: ["turn the evening lamp automation back on"]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.hue_reading_lamp}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: pisa-undo-delete
  house: pisa
  tags: [manage, undo]
  source: model-written
  given: [{id: morning_shutter, alias: "Morning shutter", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}, {id: night_lock, alias: "Lock the door at night", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]
  say: ["delete the morning shutter automation", "yes", "oh no undo that"]
  expect: {automations: [[{triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.bedroom_shutter}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}]}]]}
- id: pisa-lamp-now
  house: pisa
  room: Bedroom
  tags: [control]
  source: model-written
  say: ["put the abat-jour on at forty percent please"]
  expect: {states: {light.bedside_lamp: {state: "on", brightness: 102}}}
- id: pisa-shutter-here
  house: pisa
  room: "Living room"
  tags: [control, room]
  source: model-written
  say: ["close the shutter in here the sun is in my eyes"]
  expect: {states: {cover.living_room_shutter: closed}}
- id: pisa-two-off
  house: pisa
  tags: [control, multi-action]
  source: model-written
  states: {switch.iron: "on", switch.bimar_heater: "on"}
  say: ["turn off the iron and the bathroom heater"]
  expect: {states: {switch.iron: "off", switch.bimar_heater: "off"}}
- id: pisa-gas-now
  house: pisa
  room: Kitchen
  tags: [control]
  source: model-written
  say: ["close the gas valve"]
  expect: {states: {valve.gas: closed}}
- id: pisa-co2-question
  house: pisa
  tags: [question]
  source: model-written
  say: ["how much is the co2 in the bedroom now"]
  expect: {mentions: ["680"], unchanged: true}
- id: pisa-windows-question
  house: pisa
  tags: [question]
  source: model-written
  states: {binary_sensor.kitchen_window: "on"}
  say: ["have i left any windows open"]
  expect: {mentions: [kitchen], unchanged: true}
- id: pisa-no-dishwasher
  house: pisa
  tags: [refuse, missing-device]
  source: model-written
  say: ["when the dishwasher has finished send oksana a message"]
  answers: ["no never mind"]
  expect: {unchanged: true}
- id: pisa-no-bed-motor
  house: pisa
  tags: [refuse, missing-device]
  source: model-written
  say: ["raise the head of the bed every morning at eight"]
  answers: ["no leave it then"]
  expect: {unchanged: true}
- id: pisa-overheard
  house: pisa
  room: "Living room"
  tags: [refuse, overheard]
  source: model-written
  say: ["and so i said to her loredana when your husband comes home you tell him yourself i am not getting involved"]
  expect: {unchanged: true}
