- id: farm-hens-shut-after-sunset
  house: farm
  room: Kitchen
  tags: [create, sun-offset]
  source: model-written
  say: ["shut the hen door twenty five minutes after sunset they're always slow going in"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:25:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}

- id: farm-hens-out-week-and-weekend
  house: farm
  tags: [create, time, weekday]
  source: model-written
  say: ["i want the coop door opening at half seven in the morning on weekdays and at nine on saturdays and sundays"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
        - {triggers: [{trigger: time, at: "09:00:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}

- id: farm-hen-door-still-open
  house: farm
  room: "Main bedroom"
  tags: [create, notify, condition]
  source: model-written
  say: ["if the hen door is still open at half ten at night send a message to myself and declan"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: state, entity_id: cover.omlet_autodoor, state: open}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "."}}, {action: notify.mobile_app_declans_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: cover.omlet_autodoor, state: closed}]}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "."}}, {action: notify.mobile_app_declans_pixel, data: {message: "."}}]}

- id: farm-drinker-frost
  house: farm
  room: Utility
  tags: [create, numeric, pair]
  source: model-written
  say: ["the hens water was frozen solid again so when it goes below two degrees in the hen house put on the drinker heater and knock it off again once it's over five"]
  answers: ["the one in the hen house"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.hen_house_temperature, below: 2}], actions: [{action: switch.turn_on, target: {entity_id: switch.drinker_heater}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.hen_house_temperature, above: 5}], actions: [{action: switch.turn_off, target: {entity_id: switch.drinker_heater}}]}

- id: farm-laying-light
  house: farm
  tags: [create, ask, time, sun, pair]
  source: model-written
  say: ["put the light on for the hens early every morning and off again at sunrise"]
  answers: ["a quarter past five", "in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hen_house}}]}
        - {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, target: {entity_id: light.hen_house}}]}

- id: farm-export-to-immersion
  house: farm
  tags: [create, numeric, for, condition]
  source: model-written
  say: ["whenever we're exporting more than two kilowatts for ten minutes turn on the immersion but only if the hot water tank is under fifty five"]
  answers: ["grid export"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.grid_export_power, above: 2000, for: {minutes: 10}}], conditions: [{condition: numeric_state, entity_id: sensor.hot_water_temperature, below: 55}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.grid_export_power, above: 2000, for: {minutes: 10}}], conditions: [{condition: numeric_state, entity_id: sensor.hot_water_temperature, below: 55}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.hot_water_temperature, below: 55}], conditions: [{condition: numeric_state, entity_id: sensor.grid_export_power, above: 2000}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}

- id: farm-good-solar-wash
  house: farm
  room: Utility
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["let me know when the solar is doing well so i can put on a wash"]
  answers: ["anything over 2500 watts", "on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.solis_pv_power, above: 2500}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "."}}]}

- id: farm-night-rate-car
  house: farm
  tags: [create, time, pair, condition]
  source: model-written
  say: ["start the car charger at two in the morning if the car's plugged in and stop it at five regardless that's the cheap rate"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "02:00:00"}], conditions: [{condition: state, entity_id: binary_sensor.kona_plugged_in, state: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}]}
        - {triggers: [{trigger: time, at: "05:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}

- id: farm-forgot-to-plug-in
  house: farm
  tags: [create, notify, condition, numeric]
  source: model-written
  say: ["at nine every night if the kona isn't plugged in and its battery is under forty percent text declan plug in the car"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: binary_sensor.kona_plugged_in, state: "off"}, {condition: numeric_state, entity_id: sensor.kona_battery, below: 40}], actions: [{action: notify.mobile_app_declans_pixel, data: {message: "plug in the car"}}]}

- id: farm-which-battery-low
  house: farm
  room: Kitchen
  tags: [create, ask, numeric]
  source: model-written
  say: ["when the battery drops under twenty percent switch off the immersion and the workshop heater"]
  answers: ["the house battery"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.solis_battery_soc, below: 20}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}, {action: switch.turn_off, target: {entity_id: switch.workshop_heater}}]}

- id: farm-zappi-misheard
  house: farm
  tags: [create, numeric, misheard, self-correction]
  source: model-written
  say: ["turn off the zappy when the car battery goes above ninety no sorry eighty percent"]
  answers: ["yes the zappi the car charger"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.kona_battery, above: 80}], actions: [{action: switch.turn_off, target: {entity_id: switch.zappi_charging}}]}

- id: farm-power-cut
  house: farm
  tags: [create, state, multi-action, notify]
  source: model-written
  say: ["right so if the mains power goes off i need the immersion off the car charger off and a message to my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.mains_power, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}, {action: switch.turn_off, target: {entity_id: switch.zappi_charging}}, {action: notify.mobile_app_orlas_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.mains_power, to: "off", from: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}, {action: switch.turn_off, target: {entity_id: switch.zappi_charging}}, {action: notify.mobile_app_orlas_iphone, data: {message: "."}}]}

- id: farm-immersion-left-on
  house: farm
  room: Landing
  tags: [create, for]
  source: model-written
  say: ["don't ever let the immersion stay on longer than forty five minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.immersion, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}
      - - {triggers: [{trigger: state, entity_id: switch.immersion, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: switch.immersion, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}], mode: restart}

- id: farm-grid-top-up-amended
  house: farm
  tags: [create, time, pair, amend]
  source: model-written
  say: ["battery grid charging on at two a m and off at six a m", "only put it on if the house battery is below fifty percent though"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "02:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.solis_battery_soc, below: 50}], actions: [{action: switch.turn_on, target: {entity_id: switch.solis_grid_charge}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.solis_grid_charge}}]}

- id: farm-blanket-before-bed
  house: farm
  room: Kitchen
  tags: [create, ask, time, duration]
  source: model-written
  say: ["would you ever put nana's electric blanket on for half an hour every night before she goes to bed"]
  answers: ["on at a quarter to ten", "at night"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: single}
      - - {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: restart}
      - - {triggers: [{trigger: time, at: "21:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
        - {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}

- id: farm-nana-up-at-night
  house: farm
  room: "Granny flat"
  tags: [create, motion, time-window, brightness]
  source: model-written
  say: ["now pet when i'm up moving around in here between midnight and six in the morning i'd like my lamp to come on at twenty percent"]
  answers: ["nana's lamp", "no i'll turn it off myself"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.granny_flat_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.nanas_lamp}, data: {brightness_pct: 20}}]}

- id: farm-no-stir-from-nana
  house: farm
  tags: [create, for, presence, notify]
  source: model-written
  say: ["if there's been no movement in the granny flat for four hours and nuala is at home ping me but only between ten in the morning and nine at night"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.granny_flat_motion, to: "off", for: {hours: 4}}], conditions: [{condition: state, entity_id: person.nuala, state: home}, {condition: time, after: "10:00:00", before: "21:00:00"}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "."}}]}

- id: farm-flat-cold
  house: farm
  tags: [create, ask, numeric, climate]
  source: model-written
  say: ["if it gets cold in the granny flat put the heating in there up to twenty two"]
  answers: ["under eighteen degrees", "the granny flat"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.granny_flat_temperature, below: 18}], actions: [{action: climate.set_temperature, target: {entity_id: climate.granny_flat}, data: {temperature: 22}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.granny_flat_temperature, below: 18}], actions: [{action: climate.set_temperature, target: {entity_id: climate.granny_flat}, data: {temperature: 22, hvac_mode: heat}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: climate.granny_flat, attribute: current_temperature, below: 18}], actions: [{action: climate.set_temperature, target: {entity_id: climate.granny_flat}, data: {temperature: 22}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: climate.granny_flat, attribute: current_temperature, below: 18}], actions: [{action: climate.set_temperature, target: {entity_id: climate.granny_flat}, data: {temperature: 22, hvac_mode: heat}}]}

- id: farm-flat-door-at-night
  house: farm
  room: "Main bedroom"
  tags: [create, time-window, multi-action]
  source: model-written
  say: ["any time the granny flat door opens between eleven at night and six in the morning turn on the yard light and our bedside lamp and notify me"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.granny_flat_door, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {action: light.turn_on, target: {entity_id: light.main_bedroom}}, {action: notify.mobile_app_orlas_iphone, data: {message: "."}}]}

- id: farm-tablets
  house: farm
  tags: [create, ask, time, notify]
  source: model-written
  say: ["remind nuala on her phone to take her tablets every day"]
  answers: ["eight in the evening after the tea"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: notify.mobile_app_nualas_phone, data: {message: tablets}}]}

- id: farm-yard-light-motion
  house: farm
  tags: [create, motion, dark, duration]
  source: model-written
  say: ["yard light on for five minutes when something moves in the yard only when it's dark obviously"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "off", for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.yard_floodlight}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "off", for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.yard_floodlight}}]}

- id: farm-gate-for-declan
  house: farm
  tags: [create, presence, dark, multi-action]
  source: model-written
  say: ["when declan gets home open the road gate for him and if it's dark put on the yard light as well"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.declan, to: home}], actions: [{action: cover.open_cover, target: {entity_id: cover.road_gate}}, {if: [{condition: state, entity_id: sun.sun, state: below_horizon}], then: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}]}]}
      - - {triggers: [{trigger: state, entity_id: person.declan, to: home}], actions: [{action: cover.open_cover, target: {entity_id: cover.road_gate}}, {if: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], then: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}]}]}
      - - {triggers: [{trigger: zone, entity_id: person.declan, zone: zone.home, event: enter}], actions: [{action: cover.open_cover, target: {entity_id: cover.road_gate}}, {if: [{condition: state, entity_id: sun.sun, state: below_horizon}], then: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}]}]}
      - - {triggers: [{trigger: zone, entity_id: person.declan, zone: zone.home, event: enter}], actions: [{action: cover.open_cover, target: {entity_id: cover.road_gate}}, {if: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], then: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}]}]}

- id: farm-gate-left-open
  house: farm
  tags: [create, ask, for, notify]
  source: model-written
  say: ["tell me if the gate's been left open too long the sheep got out on the road last week"]
  answers: ["ah ten minutes", "to my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: cover.road_gate, to: open, for: {minutes: 10}}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "."}}]}

- id: farm-fence-off
  house: farm
  room: Yard
  tags: [create, for, notify, amend]
  source: model-written
  say: ["send declan a notification if the electric fence is switched off for more than half an hour", "actually make that fifteen minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.electric_fence, to: "off", for: {minutes: 15}}], actions: [{action: notify.mobile_app_declans_pixel, data: {message: "."}}]}

- id: farm-saw-extractor
  house: farm
  room: Workshop
  tags: [create, numeric, pair, for]
  source: model-written
  say: ["when the table saw pulls over 200 watts run the dust extractor and when it's been back under 200 for two minutes stop it"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.table_saw_power, above: 200}], actions: [{action: switch.turn_on, target: {entity_id: switch.dust_extractor}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.table_saw_power, below: 200, for: {minutes: 2}}], actions: [{action: switch.turn_off, target: {entity_id: switch.dust_extractor}}]}

- id: farm-workshop-empty
  house: farm
  room: Workshop
  tags: [create, ask, for, room, multi-action]
  source: model-written
  say: ["kill the lights the heater and the compressor in here when there's been no motion for a good while"]
  answers: ["say twenty minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.workshop_motion, to: "off", for: {minutes: 20}}], actions: [{action: light.turn_off, target: {entity_id: light.workshop}}, {action: switch.turn_off, target: {entity_id: switch.workshop_heater}}, {action: switch.turn_off, target: {entity_id: switch.shelly_compressor}}]}

- id: farm-saturday-heater
  house: farm
  room: Kitchen
  tags: [create, ask, time, weekday, condition]
  source: model-written
  say: ["on saturday mornings at half eight put the heater on if it's less than eight degrees outside"]
  answers: ["the workshop one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat]}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 8}], actions: [{action: switch.turn_on, target: {entity_id: switch.workshop_heater}}]}
      - - {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat]}, {condition: numeric_state, entity_id: weather.met_eireann, attribute: temperature, below: 8}], actions: [{action: switch.turn_on, target: {entity_id: switch.workshop_heater}}]}

- id: farm-workshop-door-declan-away
  house: farm
  tags: [create, presence, notify]
  source: model-written
  say: ["em if the workshop door opens while declan's out he wants to get a message about it"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.declan, state: home}]}], actions: [{action: notify.mobile_app_declans_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.workshop_door, to: "on"}], conditions: [{condition: state, entity_id: person.declan, state: not_home}], actions: [{action: notify.mobile_app_declans_pixel, data: {message: "."}}]}

- id: farm-tunnel-watering
  house: farm
  tags: [create, ask, duration, weekday, unless]
  source: model-written
  say: ["run the tunnel watering monday wednesday and friday at seven in the morning for a while unless the soil moisture is over sixty"]
  answers: ["twelve minutes would do it"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: numeric_state, entity_id: sensor.polytunnel_soil_moisture, above: 60}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}], mode: single}
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: numeric_state, entity_id: sensor.polytunnel_soil_moisture, above: 60}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}], mode: restart}
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: numeric_state, entity_id: sensor.polytunnel_soil_moisture, above: 60}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}]}
        - {triggers: [{trigger: time, at: "07:12:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}]}
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: numeric_state, entity_id: sensor.polytunnel_soil_moisture, above: 60}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}]}
        - {triggers: [{trigger: time, at: "07:12:00"}], actions: [{action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}]}
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: numeric_state, entity_id: sensor.polytunnel_soil_moisture, below: 60}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}], mode: single}
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: numeric_state, entity_id: sensor.polytunnel_soil_moisture, below: 60}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}], mode: restart}
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: numeric_state, entity_id: sensor.polytunnel_soil_moisture, below: 60}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}]}
        - {triggers: [{trigger: time, at: "07:12:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}]}
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: numeric_state, entity_id: sensor.polytunnel_soil_moisture, below: 60}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}]}
        - {triggers: [{trigger: time, at: "07:12:00"}], actions: [{action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}]}

- id: farm-tunnel-fan-while-hot
  house: farm
  tags: [create, while, numeric]
  source: model-written
  say: ["keep the fan going in the polytunnel while it's above twenty eight degrees in there"]
  answers: ["yes off when it's back under twenty eight"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.polytunnel_temperature, above: 28}], actions: [{action: fan.turn_on, target: {entity_id: fan.tunnel_fan}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.polytunnel_temperature, below: 28}], actions: [{action: fan.turn_off, target: {entity_id: fan.tunnel_fan}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.polytunnel_temperature, above: 28}], actions: [{action: fan.turn_on, target: {entity_id: fan.tunnel_fan}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.polytunnel_temperature, below: 28.001}], actions: [{action: fan.turn_off, target: {entity_id: fan.tunnel_fan}}]}

- id: farm-pump-house-frost
  house: farm
  tags: [create, numeric, negative]
  source: model-written
  say: ["once the outside temperature goes below minus one the pump house heater should come on"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: -1}], actions: [{action: switch.turn_on, target: {entity_id: switch.sonoff_1000a4f2}}]}

- id: farm-high-wind
  house: farm
  room: Kitchen
  tags: [create, ask, numeric, announce]
  source: model-written
  say: ["when it gets very windy announce close up the polytunnel"]
  answers: ["over sixty kilometres an hour"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 60}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "close up the poly ?tunnel"}}]}

- id: farm-washing-on-the-line
  house: farm
  tags: [create, weather, time-window, announce]
  source: model-written
  say: ["if it starts raining between nine in the morning and six in the evening say bring in the clothes over the speaker"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: rainy}], conditions: [{condition: time, after: "09:00:00", before: "18:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bring in the clothes"}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: rainy, not_from: [rainy]}], conditions: [{condition: time, after: "09:00:00", before: "18:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bring in the clothes"}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy, pouring]}], conditions: [{condition: time, after: "09:00:00", before: "18:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bring in the clothes"}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [{condition: time, after: "09:00:00", before: "18:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bring in the clothes"}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "18:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bring in the clothes"}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "18:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bring in the clothes"}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "18:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bring in the clothes"}}]}
      - - {triggers: [{trigger: state, entity_id: weather.met_eireann, to: [rainy, pouring, lightning-rainy, snowy-rainy], not_from: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "18:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bring in the clothes"}}]}

- id: farm-leak
  house: farm
  tags: [create, state, multi-action]
  source: model-written
  say: ["a leak in the back kitchen should cut the well pump straight away and alert me and declan"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.utility_leak, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.well_pump}}, {action: notify.mobile_app_orlas_iphone, data: {message: "."}}, {action: notify.mobile_app_declans_pixel, data: {message: "."}}]}

- id: farm-xbox-school-nights
  house: farm
  tags: [create, ask, time, weekday, multi-action]
  source: model-written
  say: ["sunday to thursday the xbox goes off at bedtime and so does cian's led strip"]
  answers: ["twenty to eleven at night"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:40:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.xbox_plug}}, {action: light.turn_off, target: {entity_id: light.govee_h6159}}]}

- id: farm-aoife-home-late
  house: farm
  tags: [create, presence, misheard, time-window]
  source: model-written
  say: ["when eva gets in any time from ten at night to four in the morning like put on the porch light and text me"]
  answers: ["aoife my daughter"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.aoife, to: home}], conditions: [{condition: time, after: "22:00:00", before: "04:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {action: notify.mobile_app_orlas_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: zone, entity_id: person.aoife, zone: zone.home, event: enter}], conditions: [{condition: time, after: "22:00:00", before: "04:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}, {action: notify.mobile_app_orlas_iphone, data: {message: "."}}]}

- id: farm-lamp-at-sunset
  house: farm
  room: "Sitting room"
  tags: [create, sun, simple, plug]
  source: model-written
  say: ["turn on the standard lamp at sunset"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}

- id: farm-heating-down-at-night
  house: farm
  room: Hall
  tags: [create, ask, time, climate]
  source: model-written
  say: ["bring the house heating down a bit at eleven every night and lock the front door while you're at it"]
  answers: ["down to sixteen"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.house_heating}, data: {temperature: 16}}, {action: lock.lock, target: {entity_id: lock.yale_front}}]}
      - - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.house_heating}, data: {temperature: 16, hvac_mode: heat}}, {action: lock.lock, target: {entity_id: lock.yale_front}}]}

- id: farm-hens-in-later
  house: farm
  tags: [modify, increment, sun-offset]
  source: model-written
  given:
    - {id: hens_in, alias: "Shut the hens in", triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: hens_out, alias: "Let the hens out", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: yard_motion, alias: "Yard light on motion", triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
  say: ["one of the hens got locked out last night so shut them in a quarter of an hour later"]
  answers: ["the one that shuts the hens in"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:35:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
        - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}

- id: farm-immersion-weekdays
  house: farm
  tags: [modify, condition, weekday]
  source: model-written
  given:
    - {id: immersion_morning, alias: "Morning immersion", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}
    - {id: car_night, alias: "Charge the car at night", triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}]}
  say: ["there's no need for the morning immersion at the weekend make it weekdays only"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}
        - {triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}]}

- id: farm-battery-threshold
  house: farm
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: battery_low, alias: "House battery low", triggers: [{trigger: numeric_state, entity_id: sensor.solis_battery_soc, below: 25}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "House battery is low"}}]}
    - {id: freezer, alias: "Freezer warning", triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: -12}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "Check the freezer"}}]}
    - {id: car_night, alias: "Charge the car at night", triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}]}
  say: ["tell me when the house battery goes under fifteen percent instead of twenty five"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.solis_battery_soc, below: 15}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "House battery is low"}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: -12}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "Check the freezer"}}]}
        - {triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}]}

- id: farm-yard-longer
  house: farm
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: yard_motion, alias: "Yard light on motion", triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
    - {id: landing_night, alias: "Landing night light", triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 40}}]}
  say: ["the yard light goes off too quick when i'm bringing in the turf can you leave it on longer"]
  answers: ["make it eight minutes altogether"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 8}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
        - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 40}}]}

- id: farm-battery-add-declan
  house: farm
  tags: [modify, add-action, notify]
  source: model-written
  given:
    - {id: battery_low, alias: "House battery low", triggers: [{trigger: numeric_state, entity_id: sensor.solis_battery_soc, below: 25}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "House battery is low"}}]}
    - {id: freezer, alias: "Freezer warning", triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: -12}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "Check the freezer"}}]}
  say: ["that house battery low message send it to declan too"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.solis_battery_soc, below: 25}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "House battery is low"}}, {action: notify.mobile_app_declans_pixel, data: {message: "."}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: -12}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "Check the freezer"}}]}

- id: farm-car-only-if-low
  house: farm
  tags: [modify, condition, numeric]
  source: model-written
  given:
    - {id: car_night, alias: "Charge the car at night", triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}]}
    - {id: immersion_morning, alias: "Morning immersion", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}
    - {id: battery_low, alias: "House battery low", triggers: [{trigger: numeric_state, entity_id: sensor.solis_battery_soc, below: 25}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "House battery is low"}}]}
  say: ["change the night time car charging so it only starts if the car battery is below seventy percent"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "02:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.kona_battery, below: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}]}
        - {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.solis_battery_soc, below: 25}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "House battery is low"}}]}

- id: farm-nana-no-lamp
  house: farm
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: nana_bed, alias: "Nana's bedtime", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {action: light.turn_on, target: {entity_id: light.nanas_lamp}}]}
    - {id: evening_lamp, alias: "Evening lamp", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}
  say: ["take the lamp out of nana's bedtime she only wants the blanket"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}

- id: farm-landing-dimmer
  house: farm
  room: Landing
  tags: [modify, brightness, self-correction]
  source: model-written
  given:
    - {id: landing_night, alias: "Landing night light", triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 40}}]}
    - {id: yard_motion, alias: "Yard light on motion", triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
    - {id: evening_lamp, alias: "Evening lamp", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}
  say: ["that landing night light would blind you have it come on at fifteen eh no ten percent"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}

- id: farm-hens-out-restated
  house: farm
  tags: [modify, ask, restate, time]
  source: model-written
  given:
    - {id: hens_out, alias: "Let the hens out", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: hens_in, alias: "Shut the hens in", triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
  say: ["from now on open the hen door later half seven is too early for them"]
  answers: ["a quarter past eight in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:15:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
        - {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}

- id: farm-tunnel-add-saturday
  house: farm
  room: Polytunnel
  tags: [modify, increment, weekday]
  source: model-written
  given:
    - {id: tunnel, alias: "Water the tunnel", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}]}
    - {id: hens_out, alias: "Let the hens out", triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
  say: ["water the tunnel on saturdays as well same time as the other days"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, thu, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}]}
        - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}]}
        - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}]}
        - {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.omlet_autodoor}}]}

- id: farm-evening-lamp-add-blind
  house: farm
  room: "Sitting room"
  tags: [modify, add-action, cover]
  source: model-written
  given:
    - {id: evening_lamp, alias: "Evening lamp", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}]}
    - {id: hens_in, alias: "Shut the hens in", triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: nana_bed, alias: "Nana's bedtime", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {action: light.turn_on, target: {entity_id: light.nanas_lamp}}]}
  say: ["when the standard lamp comes on at sunset have the sitting room blind come down too"]
  answers: ["add it to the evening lamp one"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110_2}}, {action: cover.close_cover, target: {entity_id: cover.sitting_room_blind}}]}
        - {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
        - {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {action: light.turn_on, target: {entity_id: light.nanas_lamp}}]}

- id: farm-list
  house: farm
  tags: [manage, list]
  source: model-written
  given:
    - {id: hens_in, alias: "Shut the hens in", triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
    - {id: immersion_morning, alias: "Morning immersion", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}
    - {id: freezer, alias: "Freezer warning", triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: -12}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "Check the freezer"}}]}
  say: ["what automations have we set up at all"]
  expect:
    mentions: ["\\bhens?\\b", immersion, freezer]
    unchanged: true

- id: farm-explain-immersion
  house: farm
  tags: [manage, explain]
  source: model-written
  given:
    - {id: immersion_morning, alias: "Morning immersion", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}
    - {id: car_night, alias: "Charge the car at night", triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.zappi_charging}}]}
  say: ["what does the morning immersion one actually do"]
  expect:
    mentions: ["\\b0?6\\b|six", "40|forty"]
    unchanged: true

- id: farm-pause-watering
  house: farm
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: tunnel, alias: "Water the tunnel", triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}]}
    - {id: hens_in, alias: "Shut the hens in", triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}
  say: ["there's nothing growing in the tunnel now so disable the watering automation but don't delete it"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: valve.open_valve, target: {entity_id: valve.tunnel_irrigation}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.tunnel_irrigation}}], initial_state: false}
        - {triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.omlet_autodoor}}]}

- id: farm-delete-freezer
  house: farm
  tags: [manage, delete]
  source: model-written
  given:
    - {id: freezer, alias: "Freezer warning", triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: -12}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "Check the freezer"}}]}
    - {id: battery_low, alias: "House battery low", triggers: [{trigger: numeric_state, entity_id: sensor.solis_battery_soc, below: 25}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "House battery is low"}}]}
    - {id: yard_motion, alias: "Yard light on motion", triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
  say: ["get rid of the freezer warning altogether"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.solis_battery_soc, below: 25}], actions: [{action: notify.mobile_app_orlas_iphone, data: {message: "House battery is low"}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}

- id: farm-now-immersion
  house: farm
  tags: [control, switch]
  source: model-written
  say: ["stick on the immersion there"]
  expect:
    states: {switch.immersion: "on"}

- id: farm-now-hens-and-yard
  house: farm
  room: Utility
  tags: [control, cover, multi-action]
  source: model-written
  say: ["close the hen door and turn on the yard light i think i saw a fox"]
  expect:
    states: {cover.omlet_autodoor: closed, light.yard_floodlight: "on"}

- id: farm-now-warmer
  house: farm
  room: "Granny flat"
  tags: [control, climate, room]
  source: model-written
  say: ["put the heating in here up to twenty three please i'm perished"]
  expect:
    states: {climate.granny_flat: {state: heat, temperature: 23}}

- id: farm-now-which-heater
  house: farm
  room: Kitchen
  tags: [control, ask]
  source: model-written
  say: ["switch on the heater"]
  answers: ["the one in the pump house"]
  expect:
    states: {switch.sonoff_1000a4f2: "on"}

- id: farm-now-lamp-and-telly
  house: farm
  room: "Sitting room"
  tags: [control, plug, multi-action]
  source: model-written
  states: {switch.tapo_p110_2: "on", media_player.lg_webos_tv: "on"}
  say: ["knock off the telly and the standard lamp"]
  expect:
    states: {switch.tapo_p110_2: "off", media_player.lg_webos_tv: "off"}

- id: farm-q-car
  house: farm
  tags: [query, sensor]
  source: model-written
  say: ["how much charge is in the car"]
  answers: ["the kona battery"]
  expect:
    mentions: ["57|fifty.seven"]
    unchanged: true

- id: farm-q-tunnel
  house: farm
  room: Kitchen
  tags: [query, same-name]
  source: model-written
  say: ["how warm is it out in the tunnel"]
  expect:
    mentions: ["17|seventeen"]
    unchanged: true

- id: farm-q-hen-door
  house: farm
  tags: [query, cover]
  source: model-written
  say: ["did anyone shut the hen door is it closed"]
  expect:
    mentions: ["\\bopen\\b"]
    unchanged: true

- id: farm-no-oil-sensor
  house: farm
  tags: [refuse, missing-device]
  source: model-written
  say: ["text me when the oil tank gets down to a quarter full"]
  answers: ["no the home heating oil tank", "ah leave it so"]
  expect:
    unchanged: true

- id: farm-impossible-charge
  house: farm
  tags: [refuse, impossible-value]
  source: model-written
  say: ["stop the car charger when the car battery goes over a hundred and forty percent"]
  answers: ["a hundred and forty", "never mind"]
  expect:
    unchanged: true

- id: farm-overheard
  house: farm
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["and says i to her when your father gets home he'll have a fit sure he left the gate open himself at christmas"]
  answers: ["i wasn't talking to you"]
  expect:
    unchanged: true
