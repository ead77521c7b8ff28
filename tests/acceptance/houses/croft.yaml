time_zone: Europe/London
unit_system: metric
latitude: 56.52
longitude: -5.96
floors: {Downstairs: [Kitchen, Sitting room, Hall, Porch, Utility room], Upstairs: [Bedroom, Spare room, Bathroom, Landing]}
areas: {Kitchen: [], Sitting room: [living room, front room], Hall: [lobby], Porch: [], Utility room: [scullery], Bedroom: [our room], Spare room: [guest room], Bathroom: [], Landing: [], Studio: [pottery], Kiln shed: [], Byre: [workshop], Yard: [], Polytunnel: [tunnel]}
people: [Mairi, Calum]
notify: [mobile_app_mairis_iphone, mobile_app_calums_pixel]
entities:
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.tradfri_driver_30w, name: TRADFRI Driver 30W, area: Kitchen, state: "off", features: [brightness], aliases: [worktop lights]}
  - {id: switch.dishwasher_plug, name: Dishwasher plug, area: Kitchen, state: "off", class: outlet}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker, aliases: [kitchen radio]}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: light.sitting_room_ceiling, name: Sitting room ceiling, area: Sitting room, state: "off", features: [brightness, color_temp], aliases: [big light]}
  - {id: switch.standard_lamp, name: Standard lamp, area: Sitting room, state: "off", class: outlet}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Sitting room, state: "off", class: tv, aliases: [telly]}
  - {id: sensor.sitting_room_temperature, name: Temperature, area: Sitting room, state: 19.4, class: temperature, unit: "°C"}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: climate.ecodan, name: Ecodan, area: Hall, state: heat, modes: ["off", heat], target: 19, current: 19, aliases: [heat pump, heating]}
  - {id: light.porch, name: Porch light, area: Porch, state: "off"}
  - {id: binary_sensor.front_door, name: Front door, area: Porch, state: "off", class: door}
  - {id: switch.tapo_p110, name: Tapo P110, area: Porch, state: "off", class: outlet, aliases: [boot dryer]}
  - {id: switch.immersion, name: Immersion heater, area: Utility room, state: "off"}
  - {id: sensor.hot_water_temperature, name: Hot water tank temperature, area: Utility room, state: 48, class: temperature, unit: "°C"}
  - {id: sensor.givenergy_battery_soc, name: GivEnergy battery SOC, area: Utility room, state: 64, class: battery, unit: "%", aliases: [house battery]}
  - {id: switch.givenergy_grid_charge, name: GivEnergy grid charge, area: Utility room, state: "off", aliases: [battery grid charging]}
  - {id: sensor.solar_power, name: Solar power, area: Utility room, state: 820, class: power, unit: W}
  - {id: binary_sensor.grid_power, name: Grid power, area: Utility room, state: "on", class: power, aliases: [mains]}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Utility room, state: 0, class: power, unit: W}
  - {id: binary_sensor.utility_leak, name: Utility leak sensor, area: Utility room, state: "off", class: moisture}
  - {id: valve.stopcock, name: Stopcock, area: Utility room, state: open, aliases: [main water valve]}
  - {id: light.mairis_bedside, name: Mairi's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.calums_bedside, name: Calum's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: cover.velux_blind, name: Velux blind, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 16.8, class: temperature, unit: "°C"}
  - {id: climate.spare_room_radiator, name: Spare room radiator, area: Spare room, state: heat, modes: ["off", heat], target: 14, current: 15}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom_extractor, name: Bathroom extractor, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 61, class: humidity, unit: "%"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Landing motion, area: Landing, state: "off", class: motion}
  - {id: light.studio_battens, name: Studio battens, area: Studio, state: "off"}
  - {id: light.wheel_lamp, name: Wheel lamp, area: Studio, state: "off", features: [brightness]}
  - {id: climate.studio_heater, name: Studio heater, area: Studio, state: heat, modes: ["off", heat], target: 10, current: 13}
  - {id: humidifier.meaco, name: Meaco, area: Studio, state: "off", class: dehumidifier, target: 55, aliases: [dehumidifier]}
  - {id: fan.studio_air_filter, name: Studio air filter, area: Studio, state: "off", features: [speed]}
  - {id: switch.wax_pot, name: Wax pot, area: Studio, state: "off", class: outlet}
  - {id: sensor.studio_temperature, name: Temperature, area: Studio, state: 13.2, class: temperature, unit: "°C"}
  - {id: sensor.studio_humidity, name: Humidity, area: Studio, state: 66, class: humidity, unit: "%"}
  - {id: sensor.vindstyrka_pm25, name: VINDSTYRKA PM2.5, area: Studio, state: 7, class: pm25, unit: "µg/m³", aliases: [studio dust]}
  - {id: binary_sensor.studio_presence, name: Studio presence, area: Studio, state: "off", class: occupancy}
  - {id: binary_sensor.studio_door, name: Studio door, area: Studio, state: "off", class: door}
  - {id: lock.studio, name: Studio lock, area: Studio, state: locked}
  - {id: sensor.kiln_temperature, name: Kiln temperature, area: Kiln shed, state: 14, class: temperature, unit: "°C"}
  - {id: fan.kiln_vent, name: Kiln vent, area: Kiln shed, state: "off"}
  - {id: binary_sensor.kiln_shed_smoke, name: Kiln shed smoke alarm, area: Kiln shed, state: "off", class: smoke}
  - {id: light.byre, name: Byre light, area: Byre, state: "off"}
  - {id: switch.compressor, name: Compressor, area: Byre, state: "off", class: outlet}
  - {id: switch.pipe_heater, name: Pipe heater, area: Byre, state: "off", aliases: [trace heating]}
  - {id: binary_sensor.byre_door, name: Byre door, area: Byre, state: "off", class: door}
  - {id: light.yard_floodlight, name: Yard floodlight, area: Yard, state: "off"}
  - {id: light.pottery_sign, name: Pottery sign, area: Yard, state: "off"}
  - {id: binary_sensor.yard_motion, name: Yard motion, area: Yard, state: "off", class: motion}
  - {id: binary_sensor.road_gate, name: Road gate, area: Yard, state: "off", class: opening}
  - {id: cover.hen_house_door, name: Hen house door, area: Yard, state: open, class: gate}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Yard, state: 8.5, class: temperature, unit: "°C"}
  - {id: sensor.ecowitt_wind_speed, name: Ecowitt wind speed, area: Yard, state: 27, class: wind_speed, unit: km/h}
  - {id: sensor.polytunnel_temperature, name: Temperature, area: Polytunnel, state: 15, class: temperature, unit: "°C"}
  - {id: valve.polytunnel_watering, name: Polytunnel watering, area: Polytunnel, state: closed}
  - {id: weather.met_office, name: Met Office, state: cloudy, temperature: 9}
  - {id: input_boolean.guests_staying, name: Guests staying, state: "off"}
  - {id: input_boolean.firing_mode, name: Firing mode, state: "off"}
  - {id: switch.starlink, name: Starlink plug, area: Utility room, state: "on", class: outlet, exposed: false}
  - {id: switch.uv_water_filter, name: UV water filter, area: Utility room, state: "on", exposed: false}
  - {id: sensor.road_gate_battery, name: Road gate battery, area: Yard, state: 78, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.ecodan_wifi_signal, name: Ecodan WiFi signal, area: Hall, state: -68, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
