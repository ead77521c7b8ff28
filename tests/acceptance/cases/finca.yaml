- id: finca-awnings-wind
  house: finca
  tags: [create, numeric, cover]
  source: model-written
  say: ["wind both awnings in whenever the wind gets above thirty five kilometres an hour we lost one last march"]
  answers: ["close them both"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}]

- id: finca-tank-fill-pair
  house: finca
  tags: [create, numeric, pair]
  source: model-written
  say: ["right so when the tank drops below thirty percent start the well pump and when it's back over ninety stop it"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, below: 30}], actions: [{action: switch.turn_on, target: {entity_id: switch.well_pump}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, above: 90}], actions: [{action: switch.turn_off, target: {entity_id: switch.well_pump}}]}]

- id: finca-oranges-three-days
  house: finca
  tags: [create, time, duration, days]
  source: model-written
  say: ["water the orange trees for an hour and a half on mondays wednesdays and fridays starting at six in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 90}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 90}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}]}, {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}]}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}]

- id: finca-pump-runs-long
  house: finca
  tags: [create, for, notify]
  source: model-written
  say: ["if the well pump has been going for three quarters of an hour something's amiss so switch it off and send me a message"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.well_pump, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.well_pump}}, {action: notify.mobile_app_grahams_phone, data: {message: "."}}]}]

- id: finca-lanterns-sunset
  house: finca
  tags: [create, sun, simple]
  source: model-written
  say: ["naya lanterns on at sunset every evening please"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}]

- id: finca-boar-floodlight
  house: finca
  tags: [create, motion, duration, window]
  source: model-written
  say: ["the wild boar have been at it again so any movement in the orchard between eleven at night and six in the morning stick the floodlight on for five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.orchard_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.orchard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.orchard_floodlight}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.orchard_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.orchard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.orchard_floodlight}}], mode: restart}]

- id: finca-frost-warning
  house: finca
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["send a warning to my phone when it gets cold outside i need to fleece the young lemons"]
  answers: ["below three degrees", "the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "."}}]}]

- id: finca-awning-which
  house: finca
  tags: [create, ask, cover, time]
  source: model-written
  say: ["put the awning out at half past twelve every day if it's over twenty six outside"]
  answers: ["the big one on the naya", "lunchtime half twelve in the afternoon"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "12:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, above: 26}], actions: [{action: cover.open_cover, target: {entity_id: cover.naya_awning}}]}]

- id: finca-amparo-home-dark
  house: finca
  tags: [create, presence, dark, multi]
  source: model-written
  say: ["when amparo gets home and it's already dark open the gate for her and put the drive lights on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.amparo, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: cover.open_cover, target: {entity_id: cover.gate}}, {action: light.turn_on, target: {entity_id: light.drive}}]}]
      - [{triggers: [{trigger: state, entity_id: person.amparo, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: cover.open_cover, target: {entity_id: cover.gate}}, {action: light.turn_on, target: {entity_id: light.drive}}]}]

- id: finca-gate-left-open
  house: finca
  tags: [create, for, notify, message]
  source: model-written
  say: ["oye if the gate it stays open more than ten minutes you send to the mobile of amparo a message that says careful with the dog"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: cover.gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_movil_de_amparo, data: {message: "careful with the dog"}}]}]

- id: finca-rain-stops-drip
  house: finca
  tags: [create, weather, valve]
  source: model-written
  say: ["no sense watering in the wet so shut both the drip valves as soon as it starts raining"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.aemet, to: [rainy]}], actions: [{action: valve.close_valve, target: {entity_id: [valve.orange_trees_drip, valve.vegetable_patch_drip]}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.aemet, to: [rainy, pouring]}], actions: [{action: valve.close_valve, target: {entity_id: [valve.orange_trees_drip, valve.vegetable_patch_drip]}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.aemet, to: [rainy, pouring, lightning-rainy]}], actions: [{action: valve.close_valve, target: {entity_id: [valve.orange_trees_drip, valve.vegetable_patch_drip]}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.aemet, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: valve.close_valve, target: {entity_id: [valve.orange_trees_drip, valve.vegetable_patch_drip]}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.aemet, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: valve.close_valve, target: {entity_id: [valve.orange_trees_drip, valve.vegetable_patch_drip]}}]}]

- id: finca-termo-solar
  house: finca
  tags: [create, numeric, for, condition]
  source: model-written
  say: ["switch the immersion on once the solar's been above two thousand watts for ten minutes but only if the house battery is over eighty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.huawei_solar_power, above: 2000, for: {minutes: 10}}], conditions: [{condition: numeric_state, entity_id: sensor.luna2000_battery, above: 80}], actions: [{action: switch.turn_on, target: {entity_id: switch.termo}}]}]

- id: finca-siesta-shutter
  house: finca
  tags: [create, time, position, correction]
  source: model-written
  say: ["every day at three no wait half past three in the afternoon lower me the persiana of the bedroom to twenty percent for the siesta"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "15:30:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_shutter}, data: {position: 20}}]}]

- id: finca-blanket-how-long
  house: finca
  tags: [create, ask, duration]
  source: model-written
  say: ["could you put the electric blanket on for a little while at ten every night"]
  answers: ["forty minutes should do it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "22:40:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: finca-french-doors-aircon
  house: finca
  tags: [create, for, climate, pronoun]
  source: model-written
  say: ["those french doors when they've been left open for three minutes knock the sitting room air con off i'm not cooling the whole of valencia"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.french_doors, to: "on", for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin_salon}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.french_doors, to: "on", for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.daikin_salon}, data: {hvac_mode: "off"}}]}]

- id: finca-pantry-while-open
  house: finca
  room: Pantry
  tags: [create, while, room]
  source: model-written
  say: ["i want the light in here on while the door's open and off again when it's shut"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.pantry}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.pantry}}]}]

- id: finca-leak-stopcock
  house: finca
  tags: [create, leak, multi, notify]
  source: model-written
  say: ["should the leak sensor ever get wet close the stopcock turn off the termo and message both our phones"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pantry_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.house_water_main}}, {action: switch.turn_off, target: {entity_id: switch.termo}}, {action: notify.mobile_app_grahams_phone, data: {message: "."}}, {action: notify.mobile_app_movil_de_amparo, data: {message: "."}}]}]

- id: finca-both-out
  house: finca
  tags: [create, presence, multi, unless]
  source: model-written
  say: ["once we've both gone out lock the front door close the awnings and set the alarm to away unless we've got guests staying"]
  answers: ["none of it if guests are staying"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], conditions: [{condition: state, entity_id: input_boolean.guests_staying, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_front}}, {action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.house}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.graham, person.amparo], to: not_home}], conditions: [{condition: state, entity_id: person.graham, state: not_home}, {condition: state, entity_id: person.amparo, state: not_home}, {condition: state, entity_id: input_boolean.guests_staying, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_front}}, {action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.house}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.graham, person.amparo], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.graham, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.amparo, state: home}]}, {condition: state, entity_id: input_boolean.guests_staying, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_front}}, {action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.house}}]}]

- id: finca-depuradora-hours
  house: finca
  tags: [create, ask, pair, time]
  source: model-written
  say: ["the depuradora has to go by itself every day a few hours"]
  answers: ["from eleven in the morning until four in the afternoon", "on at eleven in the morning and off at four in the afternoon"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.depuradora}}, {delay: {minutes: 300}}, {action: switch.turn_off, target: {entity_id: switch.depuradora}}]}]
      - [{triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.depuradora}}, {delay: {minutes: 300}}, {action: switch.turn_off, target: {entity_id: switch.depuradora}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "11:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.depuradora}}]}, {triggers: [{trigger: time, at: "16:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.depuradora}}]}]

- id: finca-damp-spare-room
  house: finca
  tags: [create, ask, numeric]
  source: model-written
  say: ["it smells ever so musty in the spare room can you have the dehumidifier come on when it gets damp in there"]
  answers: ["oh say over sixty eight percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.guest_room_humidity, above: 68}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.guest_dehumidifier}}]}]

- id: finca-conga-misheard
  house: finca
  tags: [create, time, days, misheard]
  source: model-written
  say: ["start the conger at ten in the morning every day except sunday"]
  answers: ["the conga the robot hoover"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.conga}}]}]

- id: finca-mosquito-offset
  house: finca
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["vale the mosquito plug you turn it on half an hour before the sunset and you turn it off when the sun comes up"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mosquito_plug}}]}, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: switch.turn_off, target: {entity_id: switch.mosquito_plug}}]}]

- id: finca-stove-cold-mornings
  house: finca
  tags: [create, climate, condition]
  source: model-written
  say: ["at quarter past seven in the morning if it's under ten degrees outside get the pellet stove heating to twenty one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.pellet_stove}, data: {temperature: 21, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 10}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.pellet_stove}, data: {hvac_mode: heat}}, {action: climate.set_temperature, target: {entity_id: climate.pellet_stove}, data: {temperature: 21}}]}]

- id: finca-telly-lamp
  house: finca
  room: "Sitting room"
  tags: [create, media, window, multi]
  source: model-written
  say: ["if the telly goes on between eight in the evening and midnight dim the wall lights to twenty percent and pop the standard lamp on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: time, after: "20:00:00", before: "00:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_wall_lights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_wall_lights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on", from: "off"}], conditions: [{condition: time, after: "20:00:00", before: "00:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_wall_lights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on", from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_wall_lights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: ["on", playing, paused, idle], from: "off"}], conditions: [{condition: time, after: "20:00:00", before: "00:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_wall_lights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: ["on", playing, paused, idle], from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_wall_lights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: time, after: "20:00:00", before: "00:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_wall_lights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_wall_lights}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p110_lamp}}]}]

- id: finca-workshop-empty
  house: finca
  tags: [create, ask, motion, for]
  source: model-written
  say: ["turn the workshop light off when there's been nobody moving about in there for a bit"]
  answers: ["twenty minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.workshop_motion, to: "off", for: {minutes: 20}}], actions: [{action: light.turn_off, target: {entity_id: light.shelly1_workshop}}]}]

- id: finca-tablets-announce
  house: finca
  tags: [create, ask, announce, time]
  source: model-written
  say: ["announce graham take your tablets every day at nine"]
  answers: ["at night after supper nine pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: tablets}}]}]

- id: finca-veg-amend-tank
  house: finca
  tags: [create, amend, sun, duration]
  source: model-written
  say: ["give the vegetable patch twenty five minutes of water at sunrise", "oh but only if the tank is above forty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: numeric_state, entity_id: sensor.water_tank_level, above: 40}], actions: [{action: valve.open_valve, target: {entity_id: valve.vegetable_patch_drip}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.vegetable_patch_drip}}]}]
      - [{triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: numeric_state, entity_id: sensor.water_tank_level, above: 40}], actions: [{action: valve.open_valve, target: {entity_id: valve.vegetable_patch_drip}}, {delay: {minutes: 25}}, {action: valve.close_valve, target: {entity_id: valve.vegetable_patch_drip}}], mode: restart}]

- id: finca-hot-bedroom-fan
  house: finca
  room: Bedroom
  tags: [create, ask, numeric, room, fan]
  source: model-written
  say: ["ay when it makes too much heat in here put the fan at sixty percent"]
  answers: ["more than twenty seven degrees", "the temperature sensor of the bedroom"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 27}], actions: [{action: fan.set_percentage, target: {entity_id: fan.bedroom_ceiling}, data: {percentage: 60}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_temperature, above: 27}], actions: [{action: fan.turn_on, target: {entity_id: fan.bedroom_ceiling}, data: {percentage: 60}}]}]

- id: finca-pump-house-intruder
  house: finca
  tags: [create, presence, notify]
  source: model-written
  say: ["ping my phone if the pump house door opens while neither of us is at home they had the copper out of next door's"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pump_house_door, to: "on"}], conditions: [{condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pump_house_door, to: "on"}], conditions: [{condition: state, entity_id: person.graham, state: not_home}, {condition: state, entity_id: person.amparo, state: not_home}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.pump_house_door, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.graham, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.amparo, state: home}]}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "."}}]}]

- id: finca-night-hall
  house: finca
  tags: [create, motion, window, brightness, duration]
  source: model-written
  say: ["erm for when i get up in the night if there's motion in the hall from midnight till six have the hall light come on at ten percent and go off three minutes later"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hall}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.hall}}], mode: restart}]

- id: finca-washing-done
  house: finca
  tags: [create, ask, power, notify]
  source: model-written
  say: ["text amparo when the washing machine has finished"]
  answers: ["when the power's been under five watts for three minutes", "three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_movil_de_amparo, data: {message: "."}}]}]

- id: finca-shutter-morning
  house: finca
  room: Kitchen
  tags: [create, ask, days, cover]
  source: model-written
  say: ["raise the shutter at half eight on weekday mornings"]
  answers: ["the sitting room one", "eight thirty in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.sitting_room_shutter}}]}]

- id: finca-overflow-either
  house: finca
  tags: [create, two-states, notify]
  source: model-written
  say: ["whenever the well pump's on and the tank is over ninety five percent i'd like a notification saying tank about to overflow"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.well_pump, to: "on"}, {trigger: numeric_state, entity_id: sensor.water_tank_level, above: 95}], conditions: [{condition: state, entity_id: switch.well_pump, state: "on"}, {condition: numeric_state, entity_id: sensor.water_tank_level, above: 95}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: overflow}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, above: 95}], conditions: [{condition: state, entity_id: switch.well_pump, state: "on"}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: overflow}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.well_pump, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.water_tank_level, above: 95}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: overflow}}]}]

- id: finca-fountain-amend
  house: finca
  tags: [create, amend, pair]
  source: model-written
  say: ["run the fountain from six till nine in the evening on saturdays and sundays", "actually make that till ten"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.fountain}}, {delay: {minutes: 240}}, {action: switch.turn_off, target: {entity_id: switch.fountain}}]}]
      - [{triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.fountain}}, {delay: {minutes: 240}}, {action: switch.turn_off, target: {entity_id: switch.fountain}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.fountain}}]}, {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_off, target: {entity_id: switch.fountain}}]}]
      - [{triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.fountain}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.fountain}}]}]

- id: finca-smoke
  house: finca
  tags: [create, smoke, announce, multi]
  source: model-written
  say: ["if the smoke detector goes off turn off the estufa unlock the front door and announce fire get out of the house"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}], actions: [{action: climate.turn_off, target: {entity_id: climate.pellet_stove}}, {action: lock.unlock, target: {entity_id: lock.nuki_front}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "get out"}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.pellet_stove}, data: {hvac_mode: "off"}}, {action: lock.unlock, target: {entity_id: lock.nuki_front}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "get out"}}]}]

- id: finca-bedtime-round
  house: finca
  tags: [create, ask, multi, time]
  source: model-written
  say: ["last thing at night shut the gate lock the front door and turn off the pool light and the lanterns"]
  answers: ["quarter to midnight"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:45:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.gate}}, {action: lock.lock, target: {entity_id: lock.nuki_front}}, {action: light.turn_off, target: {entity_id: [light.pool, light.naya_lanterns]}}]}]

- id: finca-dry-soil
  house: finca
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["mira when the earth of the huerto is dry open the drip of the naranjos during one hour"]
  answers: ["when the soil moisture is less than twenty two percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.orchard_soil_moisture, below: 22}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 60}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.orchard_soil_moisture, below: 22}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 60}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}], mode: restart}]

- id: finca-well-pump-trailing
  house: finca
  tags: [create, ask, misheard, incomplete]
  source: model-written
  say: ["every time the whale pump switches off i want you to erm"]
  answers: ["send a notification to my phone", "the well pump"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.well_pump, to: "off"}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "."}}]}]

- id: finca-mod-wind-higher
  house: finca
  tags: [modify, numeric]
  source: model-written
  given:
    - {id: lanterns, alias: "Lanterns at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, below: 20}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "The water tank is low"}}]}
    - {id: wind, alias: "Awnings in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}
  say: ["the awnings keep coming in at the slightest breeze make it forty five instead of thirty five"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 45}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, below: 20}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: tank}}]}]

- id: finca-mod-oranges-longer
  house: finca
  tags: [modify, duration, increment]
  source: model-written
  given:
    - {id: oranges, alias: "Water the oranges", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 60}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}
    - {id: wind, alias: "Awnings in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: cover.gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "The gate is open"}}]}
  say: ["give the oranges an extra half hour when they get watered"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 90}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}, {triggers: [{trigger: state, entity_id: cover.gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: gate}}]}]
      - [{mode: restart, triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 90}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}, {triggers: [{trigger: state, entity_id: cover.gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: gate}}]}]

- id: finca-mod-oranges-saturday
  house: finca
  tags: [modify, days]
  source: model-written
  given:
    - {id: oranges, alias: "Water the oranges", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 60}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}
    - {id: siesta, alias: "Siesta shutter", triggers: [{trigger: time, at: "15:30:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_shutter}, data: {position: 20}}]}
  say: ["the watering of the naranjos now with this heat also the saturdays eh"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 60}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}, {triggers: [{trigger: time, at: "15:30:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_shutter}, data: {position: 20}}]}]

- id: finca-mod-lanterns-restate
  house: finca
  tags: [modify, sun, restate]
  source: model-written
  given:
    - {id: night, alias: Goodnight, triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.gate}}, {action: light.turn_off, target: {entity_id: light.naya_lanterns}}, {action: lock.lock, target: {entity_id: lock.nuki_front}}]}
    - {id: boar, alias: "Boar floodlight", triggers: [{trigger: state, entity_id: binary_sensor.orchard_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.orchard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.orchard_floodlight}}]}
    - {id: lanterns, alias: "Lanterns at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}
  say: ["from now on have the naya lanterns come on twenty minutes after sunset rather than bang on it"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.gate}}, {action: light.turn_off, target: {entity_id: light.naya_lanterns}}, {action: lock.lock, target: {entity_id: lock.nuki_front}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.orchard_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.orchard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.orchard_floodlight}}]}]

- id: finca-mod-tank-also-amparo
  house: finca
  tags: [modify, notify]
  source: model-written
  given:
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, below: 20}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "The water tank is low"}}]}
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: cover.gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "The gate is open"}}]}
    - {id: wind, alias: "Awnings in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}
  say: ["that warning i get about the tank being low send it to amparo as well would you"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, below: 20}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: tank}}, {action: notify.mobile_app_movil_de_amparo, data: {message: "."}}]}, {triggers: [{trigger: state, entity_id: cover.gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: gate}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}]

- id: finca-mod-pool-later
  house: finca
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: pool_on, alias: "Pool filter on", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.depuradora}}]}
    - {id: pool_off, alias: "Pool filter off", triggers: [{trigger: time, at: "15:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.depuradora}}]}
    - {id: lanterns, alias: "Lanterns at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}
  say: ["the pool filter goes off too early can we push that back"]
  answers: ["have it go off at half past five in the afternoon", "the one that turns it off"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.depuradora}}]}, {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.depuradora}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}]

- id: finca-mod-conga-guests
  house: finca
  tags: [modify, condition, unless]
  source: model-written
  given:
    - {id: siesta, alias: "Siesta shutter", triggers: [{trigger: time, at: "15:30:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_shutter}, data: {position: 20}}]}
    - {id: night, alias: Goodnight, triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.gate}}, {action: light.turn_off, target: {entity_id: light.naya_lanterns}}, {action: lock.lock, target: {entity_id: lock.nuki_front}}]}
    - {id: conga, alias: "Conga mornings", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.conga}}]}
  say: ["don't let the conga do its morning round when we have guests staying"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: input_boolean.guests_staying, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.conga}}]}, {triggers: [{trigger: time, at: "15:30:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_shutter}, data: {position: 20}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.gate}}, {action: light.turn_off, target: {entity_id: light.naya_lanterns}}, {action: lock.lock, target: {entity_id: lock.nuki_front}}]}]

- id: finca-mod-floodlight-shorter
  house: finca
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: lanterns, alias: "Lanterns at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}
    - {id: boar, alias: "Boar floodlight", triggers: [{trigger: state, entity_id: binary_sensor.orchard_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.orchard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.orchard_floodlight}}]}
  say: ["the floodlight for the boar stays on too much time put it less"]
  answers: ["two minutes is enough"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.orchard_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.orchard_floodlight}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.orchard_floodlight}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.orchard_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.orchard_floodlight}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.orchard_floodlight}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}]

- id: finca-mod-goodnight-drop-lock
  house: finca
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: cover.gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "The gate is open"}}]}
    - {id: night, alias: Goodnight, triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.gate}}, {action: light.turn_off, target: {entity_id: light.naya_lanterns}}, {action: lock.lock, target: {entity_id: lock.nuki_front}}]}
    - {id: lanterns, alias: "Lanterns at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}
  say: ["take the front door locking out of the goodnight one i keep getting shut out with the bins but leave the rest as it is"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.gate}}, {action: light.turn_off, target: {entity_id: light.naya_lanterns}}]}, {triggers: [{trigger: state, entity_id: cover.gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: gate}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}]

- id: finca-mod-siesta-amend
  house: finca
  tags: [modify, position, amend]
  source: model-written
  given:
    - {id: conga, alias: "Conga mornings", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.conga}}]}
    - {id: wind, alias: "Awnings in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}
    - {id: siesta, alias: "Siesta shutter", triggers: [{trigger: time, at: "15:30:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_shutter}, data: {position: 20}}]}
  say: ["change the siesta shutter so it goes to forty percent", "no sorry thirty"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "15:30:00"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_shutter}, data: {position: 30}}]}, {triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.conga}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}]

- id: finca-mod-pump-swap
  house: finca
  tags: [modify, replace-action]
  source: model-written
  given:
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, below: 20}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "The water tank is low"}}]}
    - {id: oranges, alias: "Water the oranges", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 60}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}
    - {id: pool_on, alias: "Pool filter on", triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.depuradora}}]}
  say: ["when the tank's low don't bother messaging me any more just start the well pump instead"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, below: 20}], actions: [{action: switch.turn_on, target: {entity_id: switch.well_pump}}]}, {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 60}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}, {triggers: [{trigger: time, at: "10:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.depuradora}}]}]

- id: finca-list
  house: finca
  tags: [manage, list]
  source: model-written
  given:
    - {id: wind, alias: "Awnings in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}
    - {id: oranges, alias: "Water the oranges", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 60}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: cover.gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "The gate is open"}}]}
  say: ["remind me what automations have we actually got set up"]
  expect: {mentions: [awning, orange, gate], unchanged: true}

- id: finca-explain-floodlight
  house: finca
  tags: [manage, explain]
  source: model-written
  given:
    - {id: lanterns, alias: "Lanterns at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}
    - {id: boar, alias: "Boar floodlight", triggers: [{trigger: state, entity_id: binary_sensor.orchard_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.orchard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.orchard_floodlight}}]}
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, below: 20}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "The water tank is low"}}]}
  say: ["why the floodlight of the orchard turns on alone in the night"]
  expect: {mentions: ["motion|movement|moves"], unchanged: true}

- id: finca-pause-watering
  house: finca
  tags: [manage, disable]
  source: model-written
  given:
    - {id: oranges, alias: "Water the oranges", triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 60}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}
    - {id: wind, alias: "Awnings in when windy", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}
    - {id: tank_low, alias: "Tank low warning", triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, below: 20}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "The water tank is low"}}]}
  say: ["switch off the orange watering automation for now they're spraying this week don't delete it mind"]
  expect:
    automations:
      - [{initial_state: false, triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.orange_trees_drip}}, {delay: {minutes: 60}}, {action: valve.close_valve, target: {entity_id: valve.orange_trees_drip}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: [cover.naya_awning, cover.kitchen_awning]}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.water_tank_level, below: 20}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: tank}}]}]

- id: finca-delete-gate
  house: finca
  tags: [manage, delete]
  source: model-written
  given:
    - {id: night, alias: Goodnight, triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.gate}}, {action: light.turn_off, target: {entity_id: light.naya_lanterns}}, {action: lock.lock, target: {entity_id: lock.nuki_front}}]}
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: cover.gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_grahams_phone, data: {message: "The gate is open"}}]}
    - {id: lanterns, alias: "Lanterns at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}
  say: ["get rid of the one that nags me about the gate for good"]
  answers: ["the gate left open one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.gate}}, {action: light.turn_off, target: {entity_id: light.naya_lanterns}}, {action: lock.lock, target: {entity_id: lock.nuki_front}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.naya_lanterns}}]}]

- id: finca-now-awning
  house: finca
  tags: [control, cover]
  source: model-written
  say: ["put the kitchen awning out halfway would you"]
  expect: {states: {cover.kitchen_awning: {state: open, current_position: 50}}}

- id: finca-now-pump-and-valve
  house: finca
  tags: [control, multi]
  source: model-written
  states: {switch.well_pump: "on", valve.vegetable_patch_drip: open}
  say: ["venga stop the well pump and close the drip of the vegetables"]
  expect: {states: {switch.well_pump: "off", valve.vegetable_patch_drip: closed}}

- id: finca-now-study-light
  house: finca
  room: Study
  tags: [control, room]
  source: model-written
  say: ["let's have the light on in here"]
  expect: {states: {light.tradfri_bulb_e27: "on"}}

- id: finca-now-bedside
  house: finca
  room: Bedroom
  tags: [control, ask]
  source: model-written
  states: {light.graham_bedside: "on", light.amparo_bedside: "on"}
  say: ["turn off the bedside lamp"]
  answers: ["amparo's she's nodded off"]
  expect: {states: {light.amparo_bedside: "off"}}

- id: finca-now-lamp
  house: finca
  room: "Sitting room"
  tags: [control, plug]
  source: model-written
  say: ["it's getting a bit gloomy standard lamp on please"]
  expect: {states: {switch.tapo_p110_lamp: "on"}}

- id: finca-q-tank
  house: finca
  tags: [query, sensor]
  source: model-written
  say: ["how much water have we got left in the tank"]
  expect: {mentions: ["64|sixty.four"], unchanged: true}

- id: finca-q-spare-temp
  house: finca
  room: Kitchen
  tags: [query, same-name]
  source: model-written
  say: ["what temperature does it make in the guest room"]
  expect: {mentions: ["18|eighteen"], unchanged: true}

- id: finca-q-gate
  house: finca
  tags: [query, cover]
  source: model-written
  states: {cover.gate: open}
  say: ["did i remember to shut the gate"]
  expect: {mentions: [open], unchanged: true}

- id: finca-no-hen-house
  house: finca
  tags: [refuse, missing]
  source: model-written
  say: ["close the hen house door ten minutes after sunset every night there's a fox about"]
  answers: ["no the hen house door", "no never mind then"]
  expect: {unchanged: true}

- id: finca-no-impossible
  house: finca
  tags: [refuse, impossible]
  source: model-written
  say: ["stop the well pump when the tank goes over a hundred and forty percent"]
  answers: ["a hundred and forty percent", "oh forget it"]
  expect: {unchanged: true}

- id: finca-no-overheard
  house: finca
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["and vicente says when his well ran dry he just left the pump on all night and burnt it out silly beggar do you want another tea love"]
  answers: ["no i wasn't talking to you"]
  expect: {unchanged: true}
