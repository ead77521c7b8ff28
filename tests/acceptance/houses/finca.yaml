time_zone: Europe/Madrid
unit_system: metric
latitude: 39.62
longitude: -0.60
floors: {Downstairs: [Kitchen, Sitting room, Hall, Study, Pantry], Upstairs: [Bedroom, Guest room, Bathroom]}
areas: {Kitchen: [cocina], Sitting room: [salon, lounge], Hall: [], Study: [despacho], Pantry: [despensa], Bedroom: [our room], Guest room: [spare room], Bathroom: [], Naya: [porch, veranda], Orchard: [huerto], Pump house: [caseta], Drive: [], Pool: [piscina], Workshop: []}
people: [Graham, Amparo]
notify: [mobile_app_grahams_phone, mobile_app_movil_de_amparo]
entities:
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.tira_led_encimera, name: Tira LED encimera, area: Kitchen, state: "off", features: [brightness, color], aliases: [worktop strip]}
  - {id: light.sitting_room_wall_lights, name: Wall lights, area: Sitting room, state: "off", features: [brightness, color_temp]}
  - {id: switch.tapo_p110_lamp, name: Standard lamp, area: Sitting room, state: "off", class: outlet}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.tradfri_bulb_e27, name: TRADFRI bulb E27, area: Study, state: "off", features: [brightness, color_temp]}
  - {id: light.pantry, name: Pantry light, area: Pantry, state: "off"}
  - {id: light.graham_bedside, name: "Graham's bedside", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.amparo_bedside, name: "Amparo's bedside", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.naya_lanterns, name: Naya lanterns, area: Naya, state: "off", features: [brightness]}
  - {id: light.drive, name: Drive lights, area: Drive, state: "off"}
  - {id: light.orchard_floodlight, name: Orchard floodlight, area: Orchard, state: "off"}
  - {id: light.pool, name: Pool light, area: Pool, state: "off"}
  - {id: light.shelly1_workshop, name: Workshop light, area: Workshop, state: "off"}
  - {id: switch.well_pump, name: Well pump, area: Pump house, state: "off", aliases: [bomba del pozo]}
  - {id: switch.depuradora, name: Depuradora, area: Pool, state: "off", aliases: [pool pump, pool filter]}
  - {id: switch.termo, name: Termo, area: Pantry, state: "off", aliases: [water heater, immersion]}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet}
  - {id: switch.mosquito_plug, name: Mosquito plug, area: Bedroom, state: "off", class: outlet}
  - {id: switch.fountain, name: Fountain, area: Naya, state: "off"}
  - {id: switch.starlink, name: Starlink, area: Study, state: "on", class: outlet, exposed: false}
  - {id: valve.orange_trees_drip, name: Orange trees drip, area: Orchard, state: closed, aliases: [naranjos]}
  - {id: valve.vegetable_patch_drip, name: Vegetable patch drip, area: Orchard, state: closed}
  - {id: valve.house_water_main, name: House water main, area: Pump house, state: open, aliases: [stopcock]}
  - {id: cover.naya_awning, name: Naya awning, area: Naya, state: closed, features: [position], aliases: [big awning, toldo grande]}
  - {id: cover.kitchen_awning, name: Kitchen awning, area: Kitchen, state: closed, features: [position], aliases: [toldo cocina]}
  - {id: cover.bedroom_shutter, name: Bedroom shutter, area: Bedroom, state: open, class: shutter, features: [position], aliases: [bedroom persiana]}
  - {id: cover.sitting_room_shutter, name: Sitting room shutter, area: Sitting room, state: open, class: shutter, features: [position], aliases: [salon persiana]}
  - {id: cover.gate, name: Gate, area: Drive, state: closed, class: gate, aliases: [cancela]}
  - {id: lock.nuki_front, name: Nuki, area: Hall, state: locked, aliases: [front door lock]}
  - {id: climate.daikin_salon, name: Daikin salon, area: Sitting room, state: "off", modes: ["off", heat, cool], target: 24, current: 23, aliases: [sitting room air con]}
  - {id: climate.daikin_bedroom, name: Bedroom air con, area: Bedroom, state: "off", modes: ["off", heat, cool], target: 25, current: 22}
  - {id: climate.pellet_stove, name: Pellet stove, area: Sitting room, state: "off", modes: ["off", heat], target: 20, current: 23, aliases: [estufa]}
  - {id: fan.bedroom_ceiling, name: Bedroom ceiling fan, area: Bedroom, state: "off", features: [speed]}
  - {id: fan.naya, name: Naya fan, area: Naya, state: "off", features: [speed]}
  - {id: humidifier.guest_dehumidifier, name: Dehumidifier, area: Guest room, state: "off", class: dehumidifier, target: 55}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Sitting room, state: "off", class: tv, aliases: [telly]}
  - {id: media_player.kitchen_radio, name: Kitchen radio, area: Kitchen, state: "off", class: speaker}
  - {id: vacuum.conga, name: Conga, area: Hall, state: docked}
  - {id: alarm_control_panel.house, name: Alarm, area: Hall, state: disarmed}
  - {id: input_boolean.guests_staying, name: Guests staying, state: "off"}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.pantry_door, name: Pantry door, area: Pantry, state: "off", class: door}
  - {id: binary_sensor.pump_house_door, name: Pump house door, area: Pump house, state: "off", class: door}
  - {id: binary_sensor.french_doors, name: French doors, area: Sitting room, state: "off", class: door}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: binary_sensor.hall_motion, name: Motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.workshop_motion, name: Motion, area: Workshop, state: "off", class: motion}
  - {id: binary_sensor.orchard_motion, name: Orchard motion, area: Orchard, state: "off", class: motion}
  - {id: binary_sensor.drive_motion, name: Reolink drive motion, area: Drive, state: "off", class: motion}
  - {id: binary_sensor.pantry_leak, name: Aqara water leak, area: Pantry, state: "off", class: moisture}
  - {id: binary_sensor.smoke, name: Smoke detector, area: Sitting room, state: "off", class: smoke}
  - {id: sensor.water_tank_level, name: Water tank level, area: Pump house, state: 64, unit: "%", aliases: [deposito]}
  - {id: sensor.well_pump_power, name: Well pump power, area: Pump house, state: 0, class: power, unit: W}
  - {id: sensor.orchard_soil_moisture, name: Soil moisture, area: Orchard, state: 37, class: moisture, unit: "%"}
  - {id: sensor.gw2000_wind_speed, name: GW2000 wind speed, state: 9, class: wind_speed, unit: km/h}
  - {id: sensor.outside_temperature, name: Outside temperature, state: 21, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 22, class: temperature, unit: "°C"}
  - {id: sensor.guest_room_temperature, name: Temperature, area: Guest room, state: 18, class: temperature, unit: "°C"}
  - {id: sensor.guest_room_humidity, name: Humidity, area: Guest room, state: 58, class: humidity, unit: "%"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 52, class: humidity, unit: "%"}
  - {id: sensor.huawei_solar_power, name: Solar production, state: 1200, class: power, unit: W, aliases: [placas]}
  - {id: sensor.luna2000_battery, name: House battery, state: 78, class: battery, unit: "%"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Pantry, state: 0, class: power, unit: W}
  - {id: sensor.nuki_battery, name: Nuki battery, area: Hall, state: 81, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.shelly_pump_rssi, name: Shelly Pro 1PM RSSI, area: Pump house, state: -74, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.aemet, name: AEMET, state: sunny, temperature: 21}
