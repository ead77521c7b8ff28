- id: canalhouse-espresso-working-days
  house: canalhouse
  tags: [create, time, weekday]
  source: model-written
  say: ["switch on the coffee machine at quarter past seven in the morning on the working days"]
  answers: ["monday to friday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]
- id: canalhouse-curtains-sunset
  house: canalhouse
  room: "Living room"
  tags: [create, sun]
  source: model-written
  say: ["close the curtains every day when the sun goes down"]
  answers: ["the living room curtains"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}]
- id: canalhouse-on-air
  house: canalhouse
  room: Office
  tags: [create, pair, colour]
  source: model-written
  say: ["so when my macbook camera is in use make the on air light red and when it's not anymore just turn it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.macbook_camera_in_use, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.on_air}, data: {color_name: red}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.macbook_camera_in_use, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.on_air}}]}]
- id: canalhouse-stairs-night
  house: canalhouse
  room: Landing
  tags: [create, motion, window, delay]
  source: model-written
  say: ["these stairs will kill me one day so between eleven at night and six in the morning if there is movement on the stairs put the stairs light on fifteen percent and after three minutes off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 15}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.wled_stairs}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 15}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.wled_stairs}}], mode: restart}]
- id: canalhouse-velux-rain
  house: canalhouse
  room: Office
  tags: [create, weather, misheard]
  source: model-written
  say: ["close the we looks window always when it starts to rain"]
  answers: ["yes the velux the roof window"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.buienradar, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.buienradar, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.buienradar, to: [rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.buienradar, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_window}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.buienradar, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_window}}]}]
- id: canalhouse-co2-high
  house: canalhouse
  room: Office
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["send me a notification when the co2 in my office is getting too high"]
  answers: ["let's say 1100", "to my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1100}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "."}}]}]
- id: canalhouse-shower-fan
  house: canalhouse
  tags: [create, numeric, pair]
  source: model-written
  say: ["bathroom humidity above 75 ventilation on and below 60 ventilation off"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.itho_ventilation}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.itho_ventilation}}]}]
- id: canalhouse-laundry-done
  house: canalhouse
  tags: [create, numeric, for, notify]
  source: model-written
  say: ["if the power of the washing machine stays under five watts during four minutes send to kasia a message that the laundry is ready"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_iphone_kasia, data: {message: laundry}}]}]
- id: canalhouse-both-left
  house: canalhouse
  tags: [create, presence, multi]
  source: model-written
  say: ["when we both have left the house lock the nuki and put the heating on sixteen"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}, {action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.tiago, person.kasia], to: not_home}], conditions: [{condition: state, entity_id: person.tiago, state: not_home}, {condition: state, entity_id: person.kasia, state: not_home}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}, {action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.tiago, person.kasia], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.tiago, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.kasia, state: home}]}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}, {action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}, {action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.tiago, person.kasia], to: not_home}], conditions: [{condition: state, entity_id: person.tiago, state: not_home}, {condition: state, entity_id: person.kasia, state: not_home}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}, {action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.tiago, person.kasia], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.tiago, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.kasia, state: home}]}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}, {action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16, hvac_mode: heat}}]}]
- id: canalhouse-kasia-home-dark
  house: canalhouse
  tags: [create, presence, dark]
  source: model-written
  say: ["turn on the light in the entrance the ceiling one when kasia is arriving home but only if it's already dark outside"]
  answers: ["after sunset until the sun comes up"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.kasia, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.hall_ceiling}}]}]
      - [{triggers: [{trigger: state, entity_id: person.kasia, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.hall_ceiling}}]}]
- id: canalhouse-bike-cheap
  house: canalhouse
  tags: [create, ask, numeric]
  source: model-written
  say: ["i want that the bike charger goes on whenever electricity is cheap"]
  answers: ["when the price is under fifteen cents", "under 15"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.electricity_price, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_plug_s_bike}}]}]
- id: canalhouse-bike-four-hours
  house: canalhouse
  room: Hall
  tags: [create, for]
  source: model-written
  say: ["i read about these battery fires so eh whenever the bike charger has been on for four hours cut it"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.shelly_plug_s_bike, to: "on", for: {minutes: 240}}], actions: [{action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_bike}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.shelly_plug_s_bike, to: "on"}], actions: [{delay: {minutes: 240}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_bike}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.shelly_plug_s_bike, to: "on"}], actions: [{delay: {minutes: 240}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plug_s_bike}}], mode: restart}]
- id: canalhouse-leak
  house: canalhouse
  tags: [create, multi, notify]
  source: model-written
  say: ["shut the main water valve and send a message to both our phones in case the leak sensor detects water"]
  answers: ["just say there is a leak"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.sink_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: notify.mobile_app_pixel_8_tiago, data: {message: "."}}, {action: notify.mobile_app_iphone_kasia, data: {message: "."}}]}]
- id: canalhouse-bins
  house: canalhouse
  tags: [create, time, announce]
  source: model-written
  say: ["every tuesday at eight thirty in the evening announce put the paper container outside"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "paper container"}}]}]
- id: canalhouse-blind-weekend
  house: canalhouse
  tags: [create, ask, time, cover]
  source: model-written
  say: ["in the weekend i would like the bedroom blind to open by itself until the half"]
  answers: ["at nine thirty in the morning", "fifty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.fyrtur_blind}, data: {position: 50}}]}]
- id: canalhouse-desk-lamp-which
  house: canalhouse
  room: Kitchen
  tags: [create, ask, which, time]
  source: model-written
  say: ["turn off the desk lamp every day at 7 pm otherwise nobody stops working in this house"]
  answers: ["the one in the studio"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.studio_desk_lamp}}]}]
- id: canalhouse-office-empty
  house: canalhouse
  room: Office
  tags: [create, for, multi]
  source: model-written
  say: ["when the office presence sees nobody for twenty minutes kill the monitors and the desk lamp here"]
  answers: ["the one in the office"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "off", for: {minutes: 20}}], actions: [{action: switch.turn_off, target: {entity_id: switch.office_monitors}}, {action: light.turn_off, target: {entity_id: light.office_desk_lamp}}]}]
- id: canalhouse-heater-window
  house: canalhouse
  tags: [create, pronoun]
  source: model-written
  say: ["the electric heater in the studio it should go off if somebody opens the window there"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.studio_window, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.studio_heater}}]}]
- id: canalhouse-heater-cold
  house: canalhouse
  tags: [create, ask, numeric, conditions]
  source: model-written
  say: ["if it gets cold in the studio on a weekday and kasia is at home start the electric heater"]
  answers: ["less than eighteen degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.studio_temperature, below: 18}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.kasia, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.studio_heater}}]}]
- id: canalhouse-vacuum-except-guests
  house: canalhouse
  tags: [create, time, unless]
  source: model-written
  say: ["let roberto clean on mondays and thursdays at half past twelve in the afternoon except when guest mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "12:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]
- id: canalhouse-doorbell-in-call
  house: canalhouse
  room: Office
  tags: [create, condition, notify]
  source: model-written
  say: ["if somebody rings the doorbell while my macbook camera is in use send kasia a notification saying please open the door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.macbook_camera_in_use, state: "on"}], actions: [{action: notify.mobile_app_iphone_kasia, data: {message: "open the door"}}]}]
- id: canalhouse-string-lights
  house: canalhouse
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["string lights on twenty minutes after the sunset and off at eleven no wait eleven thirty at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.garden_string_lights}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.garden_string_lights}}]}]
- id: canalhouse-tv-evening
  house: canalhouse
  room: "Living room"
  tags: [create, ask, window, multi]
  source: model-written
  say: ["when the tv turns on after eight in the evening switch off the living room ceiling and dim the tv backlight"]
  answers: ["thirty percent", "until midnight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_play_1}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on", from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_play_1}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_play_1}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.living_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.hue_play_1}, data: {brightness_pct: 30}}]}]
- id: canalhouse-back-door-long
  house: canalhouse
  tags: [create, ask, for, notify]
  source: model-written
  say: ["warn me on my phone if a door stays open for ten minutes"]
  answers: ["only the back door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door_contact, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "."}}]}]
- id: canalhouse-towel-when
  house: canalhouse
  room: Bathroom
  tags: [create, ask, time, duration]
  source: model-written
  say: ["heat the towel radiator for forty five minutes every morning"]
  answers: ["start at twenty to seven"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:40:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_radiator}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.towel_radiator}}]}]
      - [{triggers: [{trigger: time, at: "06:40:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_radiator}}]}, {triggers: [{trigger: time, at: "07:25:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_radiator}}]}]
- id: canalhouse-airco-hot-night
  house: canalhouse
  tags: [create, time, numeric, climate]
  source: model-written
  say: ["at ten in the evening check if in the bedroom is more than 25 degrees and if yes put the airco on cooling at 21"]
  answers: ["the bedroom temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 25}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_airco}, data: {temperature: 21, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: numeric_state, entity_id: climate.bedroom_airco, attribute: current_temperature, above: 25}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_airco}, data: {temperature: 21, hvac_mode: cool}}]}]
- id: canalhouse-toilet-light
  house: canalhouse
  tags: [create, motion, pair]
  source: model-written
  say: ["toilet light on with motion and off when there is no motion since five minutes"]
  answers: ["the motion sensor in the toilet"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.toilet}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.toilet_motion, to: "off", for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.toilet}}]}]
- id: canalhouse-drip
  house: canalhouse
  tags: [create, ask, duration, weather]
  source: model-written
  say: ["open the drip irrigation for a little while every morning at six unless it is raining"]
  answers: ["twelve minutes is enough"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.buienradar, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.buienradar, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.buienradar, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.buienradar, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.buienradar, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.buienradar, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}]}, {triggers: [{trigger: time, at: "06:12:00"}], actions: [{action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.buienradar, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}]}, {triggers: [{trigger: time, at: "06:12:00"}], actions: [{action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.buienradar, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}]}, {triggers: [{trigger: time, at: "06:12:00"}], actions: [{action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.buienradar, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}]}, {triggers: [{trigger: time, at: "06:12:00"}], actions: [{action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.buienradar, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.garden_drip}}]}, {triggers: [{trigger: time, at: "06:12:00"}], actions: [{action: valve.close_valve, target: {entity_id: valve.garden_drip}}]}]
- id: canalhouse-lock-amend
  house: canalhouse
  tags: [create, amend, time]
  source: model-written
  say: ["lock the front door every night at eleven", "hmm yes and also arm the alarm in night mode"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}, {action: alarm_control_panel.alarm_arm_night, target: {entity_id: alarm_control_panel.alarmo}}]}]
- id: canalhouse-dishwasher-amend
  house: canalhouse
  room: Kitchen
  tags: [create, amend, announce]
  source: model-written
  say: ["when the dishwasher is finished announce it on the speaker", "but not between ten at night and eight in the morning"]
  answers: ["the dishwasher is finished"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.bosch_dishwasher_state, to: finished}], conditions: [{condition: time, after: "08:00:00", before: "22:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}]
- id: canalhouse-nuki-battery
  house: canalhouse
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["last time we were locked out so could you ping my phone when the nookie battery is almost empty"]
  answers: ["below twenty percent", "the nuki battery below twenty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nuki_battery, below: 20}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "."}}]}]
- id: canalhouse-sofa-lux
  house: canalhouse
  tags: [create, numeric, condition, plug]
  source: model-written
  say: ["put on the sofa lamp when the illuminance in the living room drops under 40 lux and somebody is home"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_illuminance, below: 40}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: switch.turn_on, target: {entity_id: switch.tretakt_smart_plug}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_illuminance, below: 40}], conditions: [{condition: or, conditions: [{condition: state, entity_id: person.tiago, state: home}, {condition: state, entity_id: person.kasia, state: home}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tretakt_smart_plug}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_room_illuminance, below: 40}, {trigger: numeric_state, entity_id: zone.home, above: 0}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}, {condition: numeric_state, entity_id: sensor.living_room_illuminance, below: 40}], actions: [{action: switch.turn_on, target: {entity_id: switch.tretakt_smart_plug}}]}]
- id: canalhouse-holiday-doors
  house: canalhouse
  tags: [create, or, condition, notify]
  source: model-written
  say: ["during holiday mode if the front door or the back door opens i want a push message"]
  answers: ["to my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: [binary_sensor.front_door_contact, binary_sensor.back_door_contact], to: "on"}], conditions: [{condition: state, entity_id: input_boolean.holiday_mode, state: "on"}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "."}}]}]
- id: canalhouse-heating-night
  house: canalhouse
  room: "Living room"
  tags: [create, ask, climate, time]
  source: model-written
  say: ["lower the thermostat every night at half past ten because the gas is so expensive"]
  answers: ["sixteen and a half", "the tado"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16.5}}]}]
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16.5, hvac_mode: heat}}]}]
- id: canalhouse-smoke-no-action
  house: canalhouse
  tags: [create, ask, action]
  source: model-written
  say: ["i need an automation for when the smoke detector goes off"]
  answers: ["stairs light to hundred percent and unlock the front door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke_detector, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 100}}, {action: lock.unlock, target: {entity_id: lock.nuki_voordeur}}]}]
- id: canalhouse-dehumidifier-while
  house: canalhouse
  tags: [create, ask, while, numeric]
  source: model-written
  say: ["keep the dehumidifier running while the bedroom is too humid"]
  answers: ["over sixty five percent", "off when it is under sixty five again"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.bedroom_dehumidifier}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 65}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.bedroom_dehumidifier}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.bedroom_dehumidifier}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 65.01}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.bedroom_dehumidifier}}]}]
- id: canalhouse-duux-hot
  house: canalhouse
  room: Office
  tags: [create, ask, numeric, condition, fan]
  source: model-written
  say: ["under this roof it's like a sauna so when the temperature here passes 26 and the office presence is on run the duux fan at a nice speed"]
  answers: ["sixty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, above: 26}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.duux_whisper}, data: {percentage: 60}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.office_temperature, above: 26}, {trigger: state, entity_id: binary_sensor.fp2_presence, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.fp2_presence, state: "on"}, {condition: numeric_state, entity_id: sensor.office_temperature, above: 26}], actions: [{action: fan.turn_on, target: {entity_id: fan.duux_whisper}, data: {percentage: 60}}]}]
- id: canalhouse-wake-lamp
  house: canalhouse
  room: Bedroom
  tags: [create, ask, which, time, brightness]
  source: model-written
  say: ["make one bedside lamp come on at forty percent at ten past seven in the morning every day except sunday"]
  answers: ["the one of kasia"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: light.turn_on, target: {entity_id: light.bedside_kasia}, data: {brightness_pct: 40}}]}]
- id: canalhouse-mod-espresso-earlier
  house: canalhouse
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: espresso, alias: "Espresso in the morning", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
    - {id: lock, alias: "Lock up at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
  say: ["make the coffee machine start twenty minutes more early"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:55:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}]
- id: canalhouse-mod-co2
  house: canalhouse
  room: Office
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: doorbell, alias: "Doorbell notification", triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Someone is at the door"}}]}
    - {id: co2, alias: "Office CO2 warning", triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1000}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Open a window"}}]}
  say: ["the co2 warning is coming all the time change it to 1300 instead of thousand"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Someone is at the door"}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1300}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Open a window"}}]}]
- id: canalhouse-mod-stairs-longer
  house: canalhouse
  tags: [modify, ask, delay]
  source: model-written
  given:
    - {id: stairs, alias: "Stairs night light", triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 20}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.wled_stairs}}], mode: restart}
    - {id: espresso, alias: "Espresso in the morning", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: fridge, alias: "Fridge left open", triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "The fridge is open"}}]}
  say: ["the stairs night light goes off too fast can you leave it longer"]
  answers: ["five minutes in total"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 20}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.wled_stairs}}], mode: restart}, {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "The fridge is open"}}]}]
- id: canalhouse-mod-vacuum-day
  house: canalhouse
  tags: [modify, increment, weekday]
  source: model-written
  given:
    - {id: vacuum, alias: "Roberto cleaning", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
  say: ["i have now a meeting on thursdays so roberto should clean on friday instead monday stays"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}]
- id: canalhouse-mod-doorbell-kasia
  house: canalhouse
  tags: [modify, increment, notify]
  source: model-written
  given:
    - {id: co2, alias: "Office CO2 warning", triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1000}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Open a window"}}]}
    - {id: doorbell, alias: "Doorbell notification", triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Someone is at the door"}}]}
    - {id: lock, alias: "Lock up at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
  say: ["send the doorbell notification also to kasia"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1000}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Open a window"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Someone is at the door"}}, {action: notify.mobile_app_iphone_kasia, data: {message: door}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}]
- id: canalhouse-mod-lock-guests
  house: canalhouse
  tags: [modify, increment, unless]
  source: model-written
  given:
    - {id: lock, alias: "Lock up at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
    - {id: heat_night, alias: "Heating night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16}}]}
  say: ["about the lock up at night automation skip it if guest mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16}}]}]
- id: canalhouse-mod-heating-which
  house: canalhouse
  tags: [modify, ask, which, climate]
  source: model-written
  given:
    - {id: heat_morning, alias: "Heating morning", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 20}}]}
    - {id: heat_night, alias: "Heating night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 16}}]}
    - {id: blind, alias: "Bedroom blind up", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_blind}}]}
  say: ["in the heating automation put one degree more"]
  answers: ["the one for the night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 20}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 17}}]}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_blind}}]}]
      - [{triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 20}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 17, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_blind}}]}]
- id: canalhouse-mod-curtains-offset
  house: canalhouse
  tags: [modify, restate, sun, offset]
  source: model-written
  given:
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
    - {id: blind, alias: "Bedroom blind up", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_blind}}]}
  say: ["from now on close the living room curtains half an hour after sunset and not at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_blind}}]}]
- id: canalhouse-mod-swap-lamp
  house: canalhouse
  tags: [modify, increment, device]
  source: model-written
  given:
    - {id: evening_light, alias: "Living room evening light", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.living_room_ceiling}}]}
    - {id: espresso, alias: "Espresso in the morning", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: vacuum, alias: "Roberto cleaning", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["kasia hates the big light so in the living room evening light automation use the sofa lamp in place of the ceiling"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tretakt_smart_plug}}]}, {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]
- id: canalhouse-mod-fridge-amend
  house: canalhouse
  tags: [modify, amend, for]
  source: model-written
  given:
    - {id: fridge, alias: "Fridge left open", triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "The fridge is open"}}]}
    - {id: co2, alias: "Office CO2 warning", triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1000}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Open a window"}}]}
  say: ["let the fridge warning wait five minutes before it sends the message", "no sorry make that four"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 4}}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "The fridge is open"}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.office_co2, above: 1000}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Open a window"}}]}]
- id: canalhouse-mod-blind-restate
  house: canalhouse
  tags: [modify, restate, time, weekday]
  source: model-written
  given:
    - {id: blind, alias: "Bedroom blind up", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_blind}}]}
    - {id: heat_morning, alias: "Heating morning", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 20}}]}
    - {id: stairs, alias: "Stairs night light", triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 20}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.wled_stairs}}], mode: restart}
  say: ["the bedroom blind should now open at eight in the morning not seven thirty and only from monday till friday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.fyrtur_blind}}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}]}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.tado}, data: {temperature: 20}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 20}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.wled_stairs}}], mode: restart}]
- id: canalhouse-list
  house: canalhouse
  tags: [manage, list]
  source: model-written
  given:
    - {id: espresso, alias: "Espresso in the morning", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
    - {id: doorbell, alias: "Doorbell notification", triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Someone is at the door"}}]}
  say: ["which automations do we have actually"]
  expect: {mentions: ["espresso|coffee", curtain, doorbell], unchanged: true}
- id: canalhouse-explain
  house: canalhouse
  tags: [manage, explain]
  source: model-written
  given:
    - {id: stairs, alias: "Stairs night light", triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wled_stairs}, data: {brightness_pct: 20}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.wled_stairs}}], mode: restart}
    - {id: lock, alias: "Lock up at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_voordeur}}]}
  say: ["can you explain me what the stairs night light automation does"]
  expect: {mentions: ["motion|movement|moves", "\\b20\\b|twenty", "(\\b2|two) min"], unchanged: true}
- id: canalhouse-disable
  house: canalhouse
  tags: [manage, disable]
  source: model-written
  given:
    - {id: vacuum, alias: "Roberto cleaning", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: espresso, alias: "Espresso in the morning", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
  say: ["the vacuum is broken so disable the roberto cleaning automation but don't throw it away"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}], initial_state: false}, {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]
- id: canalhouse-delete
  house: canalhouse
  tags: [manage, delete]
  source: model-written
  given:
    - {id: doorbell, alias: "Doorbell notification", triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Someone is at the door"}}]}
    - {id: fridge, alias: "Fridge left open", triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "The fridge is open"}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}
  say: ["delete the one that tells me about the fridge we don't need it anymore"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], actions: [{action: notify.mobile_app_pixel_8_tiago, data: {message: "Someone is at the door"}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_curtains}}]}]
- id: canalhouse-now-sofa
  house: canalhouse
  room: "Living room"
  tags: [control, plug]
  source: model-written
  say: ["put on the sofa lamp please"]
  expect: {states: {switch.tretakt_smart_plug: "on"}}
- id: canalhouse-now-desk
  house: canalhouse
  room: Studio
  tags: [control, room, brightness]
  source: model-written
  say: ["desk lamp to sixty percent"]
  answers: ["the one here in the studio"]
  expect: {states: {light.studio_desk_lamp: {state: "on", brightness: 153}}}
- id: canalhouse-now-kitchen-off
  house: canalhouse
  tags: [control, area]
  source: model-written
  states: {light.kitchen_spots: "on", light.dining_table: "on", light.hall_ceiling: "on"}
  say: ["can you close the lights in the kitchen"]
  answers: ["all of them turn them off"]
  expect: {states: {light.kitchen_spots: "off", light.dining_table: "off"}}
- id: canalhouse-now-two
  house: canalhouse
  room: Office
  tags: [control, multi]
  source: model-written
  states: {cover.velux_window: open}
  say: ["okay i'm done for today switch off the monitors and close the roof window"]
  expect: {states: {switch.office_monitors: "off", cover.velux_window: closed}}
- id: canalhouse-now-guest
  house: canalhouse
  tags: [control, correction]
  source: model-written
  say: ["my parents just arrived so activate holiday mode eh no i mean guest mode"]
  expect: {states: {input_boolean.guest_mode: "on"}}
- id: canalhouse-ask-temperature
  house: canalhouse
  room: Kitchen
  tags: [query, sensor]
  source: model-written
  say: ["how many degrees is it in the studio"]
  expect: {mentions: ["18[.,]6|\\b19\\b"], unchanged: true}
- id: canalhouse-ask-back-door
  house: canalhouse
  room: Bedroom
  tags: [query, door]
  source: model-written
  states: {binary_sensor.back_door_contact: "on"}
  say: ["did we leave the back door open"]
  expect: {mentions: ["\\byes\\b|(is|\\'s) (still )?open"], unchanged: true}
- id: canalhouse-ask-co2
  house: canalhouse
  room: Office
  tags: [query, sensor]
  source: model-written
  say: ["how much is the co2 up here right now"]
  expect: {mentions: ["740"], unchanged: true}
- id: canalhouse-no-mailbox
  house: canalhouse
  tags: [refuse, missing]
  source: model-written
  say: ["send me a message when the mailbox sensor sees that the post came"]
  answers: ["no i mean the mailbox", "no then leave it"]
  expect: {unchanged: true}
- id: canalhouse-impossible
  house: canalhouse
  tags: [refuse, value]
  source: model-written
  say: ["every morning at seven set the tado thermostat to two hundred degrees"]
  answers: ["two hundred", "no forget it"]
  expect: {unchanged: true}
- id: canalhouse-overheard
  house: canalhouse
  room: Studio
  tags: [refuse, overheard]
  source: model-written
  say: ["yeah and then i told to my manager when the train is late again i just work from home no sorry you go first"]
  expect: {unchanged: true}
