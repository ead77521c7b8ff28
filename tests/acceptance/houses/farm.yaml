time_zone: Europe/Dublin
unit_system: metric
latitude: 52.78
longitude: -8.21
floors:
  Downstairs: [Kitchen, Sitting room, Hall, Utility, Granny flat]
  Upstairs: [Landing, Main bedroom, Cian's room, Bathroom, Hot press]
  Outside: [Yard, Hen house, Workshop, Polytunnel, Pump house]
areas:
  Kitchen: []
  Sitting room: [front room]
  Hall: []
  Utility: [back kitchen]
  Granny flat: [Nana's, Mam's flat]
  Landing: []
  Main bedroom: [our room]
  Cian's room: []
  Bathroom: []
  Hot press: []
  Yard: []
  Hen house: [coop]
  Workshop: []
  Polytunnel: [tunnel]
  Pump house: []
people: [Orla, Declan, Nuala, Aoife, Cian]
notify: [mobile_app_orlas_iphone, mobile_app_declans_pixel, mobile_app_nualas_phone, mobile_app_aoifes_iphone]
entities:
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: media_player.kitchen_sonos, name: Sonos One, area: Kitchen, state: "off", class: speaker, aliases: [kitchen radio]}
  - {id: switch.dishwasher, name: Dishwasher, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.kitchen_smoke, name: Smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: light.sitting_room, name: Sitting room light, area: Sitting room, state: "off", features: [brightness]}
  - {id: switch.tapo_p110_2, name: Standard lamp, area: Sitting room, state: "off", class: outlet}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Sitting room, state: "off", class: tv, aliases: [telly]}
  - {id: cover.sitting_room_blind, name: Sitting room blind, area: Sitting room, state: open, class: blind, features: [position]}
  - {id: sensor.sitting_room_temperature, name: Temperature, area: Sitting room, state: 19.5, class: temperature, unit: "°C"}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.porch, name: Porch light, area: Hall, state: "off"}
  - {id: lock.yale_front, name: Yale Conexis, area: Hall, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: climate.house_heating, name: House heating, area: Hall, state: heat, modes: ["off", heat], target: 19, current: 18.5}
  - {id: light.utility, name: Utility light, area: Utility, state: "off"}
  - {id: binary_sensor.back_door, name: Back door, area: Utility, state: "off", class: door}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Utility, state: 0, class: power, unit: W}
  - {id: binary_sensor.utility_leak, name: Aqara Water Leak Sensor, area: Utility, state: "off", class: moisture}
  - {id: sensor.chest_freezer_temperature, name: Chest freezer temperature, area: Utility, state: -19, class: temperature, unit: "°C"}
  - {id: switch.meaco_plug, name: Dehumidifier, area: Utility, state: "off", class: outlet}
  - {id: sensor.utility_humidity, name: Humidity, area: Utility, state: 58, class: humidity, unit: "%"}
  - {id: sensor.solis_pv_power, name: Solis PV power, area: Utility, state: 1240, class: power, unit: W, aliases: [solar, solar panels]}
  - {id: sensor.solis_battery_soc, name: House battery, area: Utility, state: 64, class: battery, unit: "%"}
  - {id: sensor.grid_export_power, name: Grid export, area: Utility, state: 0, class: power, unit: W}
  - {id: switch.solis_grid_charge, name: Battery grid charging, area: Utility, state: "off"}
  - {id: binary_sensor.mains_power, name: Mains power, area: Utility, state: "on", class: power, aliases: [ESB supply]}
  - {id: light.nanas_lamp, name: Nana's lamp, area: Granny flat, state: "off", features: [brightness]}
  - {id: climate.granny_flat, name: Granny flat heating, area: Granny flat, state: heat, modes: ["off", heat], target: 21, current: 20.5}
  - {id: switch.electric_blanket, name: Nana's electric blanket, area: Granny flat, state: "off", class: outlet}
  - {id: binary_sensor.granny_flat_motion, name: Motion, area: Granny flat, state: "off", class: motion}
  - {id: binary_sensor.granny_flat_door, name: Granny flat door, area: Granny flat, state: "off", class: door}
  - {id: sensor.granny_flat_temperature, name: Temperature, area: Granny flat, state: 20.5, class: temperature, unit: "°C"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Motion, area: Landing, state: "off", class: motion}
  - {id: light.main_bedroom, name: Bedside lamp, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.govee_h6159, name: Cian's LED strip, area: "Cian's room", state: "off", features: [brightness, color]}
  - {id: switch.xbox_plug, name: Xbox, area: "Cian's room", state: "on", class: outlet}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 61, class: humidity, unit: "%"}
  - {id: switch.immersion, name: Immersion, area: Hot press, state: "off"}
  - {id: sensor.hot_water_temperature, name: Hot water tank, area: Hot press, state: 47, class: temperature, unit: "°C"}
  - {id: light.yard_floodlight, name: Yard light, area: Yard, state: "off"}
  - {id: binary_sensor.yard_motion, name: Motion, area: Yard, state: "off", class: motion}
  - {id: cover.road_gate, name: Road gate, area: Yard, state: closed, class: gate}
  - {id: switch.zappi_charging, name: Zappi, area: Yard, state: "off", aliases: [car charger]}
  - {id: binary_sensor.kona_plugged_in, name: Kona plugged in, area: Yard, state: "off", class: plug, aliases: [car plugged in]}
  - {id: sensor.kona_battery, name: Kona battery, area: Yard, state: 57, class: battery, unit: "%", aliases: [car battery]}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Yard, state: 9, class: temperature, unit: "°C"}
  - {id: sensor.ecowitt_wind_speed, name: Ecowitt wind speed, area: Yard, state: 18, class: wind_speed, unit: km/h}
  - {id: switch.electric_fence, name: Electric fence, area: Yard, state: "on"}
  - {id: cover.omlet_autodoor, name: Hen door, area: Hen house, state: open, aliases: [coop door]}
  - {id: light.hen_house, name: Hen house light, area: Hen house, state: "off"}
  - {id: switch.drinker_heater, name: Drinker heater, area: Hen house, state: "off", class: outlet}
  - {id: sensor.hen_house_temperature, name: Temperature, area: Hen house, state: 11, class: temperature, unit: "°C"}
  - {id: light.workshop, name: Workshop lights, area: Workshop, state: "off"}
  - {id: switch.workshop_heater, name: Workshop heater, area: Workshop, state: "off", class: outlet}
  - {id: switch.shelly_compressor, name: Compressor, area: Workshop, state: "off"}
  - {id: switch.dust_extractor, name: Dust extractor, area: Workshop, state: "off", class: outlet}
  - {id: sensor.table_saw_power, name: Table saw power, area: Workshop, state: 0, class: power, unit: W}
  - {id: binary_sensor.workshop_door, name: Workshop door, area: Workshop, state: "off", class: door}
  - {id: binary_sensor.workshop_motion, name: Motion, area: Workshop, state: "off", class: motion}
  - {id: valve.tunnel_irrigation, name: Tunnel watering, area: Polytunnel, state: closed}
  - {id: fan.tunnel_fan, name: Tunnel fan, area: Polytunnel, state: "off", features: [speed]}
  - {id: sensor.polytunnel_temperature, name: Temperature, area: Polytunnel, state: 17, class: temperature, unit: "°C"}
  - {id: sensor.polytunnel_soil_moisture, name: Soil moisture, area: Polytunnel, state: 42, class: moisture, unit: "%"}
  - {id: switch.well_pump, name: Well pump, area: Pump house, state: "on"}
  - {id: switch.sonoff_1000a4f2, name: Pump house heater, area: Pump house, state: "off"}
  - {id: weather.met_eireann, name: Met Eireann, state: cloudy, temperature: 9}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: switch.starlink_plug, name: Starlink, area: Landing, state: "on", class: outlet, exposed: false}
  - {id: sensor.solis_inverter_temperature, name: Solis inverter temperature, area: Utility, state: 38, class: temperature, unit: "°C", category: diagnostic, exposed: false}
  - {id: sensor.omlet_battery, name: Omlet Autodoor battery, area: Hen house, state: 81, class: battery, unit: "%", category: diagnostic}
  - {id: switch.tapo_p110_2_led, name: Tapo P110 LED, area: Sitting room, state: "on", category: config, exposed: false}
