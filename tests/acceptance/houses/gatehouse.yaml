time_zone: Europe/London
unit_system: metric
latitude: 55.31
longitude: -1.91
floors:
  Downstairs: [Porch, Hall, Sitting room, Kitchen, Scullery, Study, Garden room]
  Upstairs: [Landing, Bedroom, Bathroom, Precious's room, Spare room]
areas:
  Porch: []
  Hall: [passage]
  Sitting room: [drawing room]
  Kitchen: []
  Scullery: [utility room]
  Study: []
  Garden room: [conservatory]
  Landing: []
  Bedroom: [our bedroom]
  Bathroom: []
  Precious's room: [carer's room]
  Spare room: [room over the arch]
  Cellar: []
  Drive: []
  Garden: []
  Greenhouse: []
  Coach house: [garage]
people: [Audrey, Douglas, Precious]
notify: [mobile_app_audreys_iphone, mobile_app_douglas_doro, mobile_app_precious_galaxy_a54]
entities:
  - {id: light.porch_lantern, name: Porch lantern, area: Porch, state: "off", aliases: [porch light]}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.stairs, name: Stair lights, area: Hall, state: "off", features: [brightness]}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: light.sitting_room_wall, name: Wall lights, area: Sitting room, state: "off", features: [brightness]}
  - {id: light.hue_ambiance_lamp_1, name: Reading lamp, area: Sitting room, state: "off", features: [brightness, color_temp]}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.shelly1_a4cf12, name: Scullery light, area: Scullery, state: "off"}
  - {id: light.tradfri_bulb_e27, name: TRADFRI bulb E27, area: Study, state: "off", features: [brightness]}
  - {id: light.audrey_bedside, name: Audrey's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.douglas_bedside, name: Douglas's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.hue_go_1, name: Precious's lamp, area: Precious's room, state: "off", features: [brightness, color]}
  - {id: light.cellar, name: Cellar light, area: Cellar, state: "off"}
  - {id: light.archway, name: Archway light, area: Drive, state: "off"}
  - {id: switch.tapo_p100_1, name: Standard lamp, area: Sitting room, state: "off", class: outlet}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: switch.immersion, name: Immersion heater, area: Scullery, state: "off", aliases: [immersion]}
  - {id: switch.greenhouse_heater, name: Greenhouse heater, area: Greenhouse, state: "off", class: outlet}
  - {id: switch.tapo_p110_2, name: Oil-filled radiator, area: Study, state: "off", class: outlet}
  - {id: switch.iron, name: Iron socket, area: Scullery, state: "off", class: outlet}
  - {id: switch.pond_fountain, name: Pond fountain, area: Garden, state: "off"}
  - {id: switch.stairlift_supply, name: Stairlift supply, area: Hall, state: "on", exposed: false}
  - {id: input_boolean.visitors_staying, name: Visitors staying, state: "off"}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: cover.sitting_room_curtains, name: Sitting room curtains, area: Sitting room, state: open, class: curtain, features: [position]}
  - {id: cover.bedroom_curtains, name: Bedroom curtains, area: Bedroom, state: open, class: curtain, features: [position]}
  - {id: cover.somfy_roof_blind, name: Roof blind, area: Garden room, state: open, class: blind, features: [position]}
  - {id: cover.velux, name: Velux, area: Garden room, state: closed, class: window, features: [position], aliases: [skylight]}
  - {id: cover.drive_gates, name: Drive gates, area: Drive, state: closed, class: gate}
  - {id: cover.coach_house_door, name: Coach house door, area: Coach house, state: closed, class: garage}
  - {id: valve.stopcock, name: Stopcock, area: Scullery, state: open, aliases: [mains water]}
  - {id: valve.rose_bed, name: Rose bed watering, area: Garden, state: closed}
  - {id: lock.yale_conexis, name: Yale Conexis, area: Porch, state: locked, aliases: [front door lock]}
  - {id: climate.hive, name: Hive thermostat, area: Hall, state: heat, modes: ["off", heat], target: 19, current: 18.5, aliases: [central heating]}
  - {id: climate.spare_room_trv, name: Spare room radiator, area: Spare room, state: heat, modes: ["off", heat], target: 12, current: 13}
  - {id: humidifier.meaco, name: Meaco dehumidifier, area: Cellar, state: "off", class: dehumidifier, target: 55}
  - {id: media_player.panasonic_tv, name: Television, area: Sitting room, state: "off", class: tv}
  - {id: media_player.roberts_stream, name: Roberts radio, area: Kitchen, state: "off", class: speaker, aliases: [wireless]}
  - {id: vacuum.eufy, name: Eufy RoboVac, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: alarm_control_panel.house, name: Burglar alarm, area: Hall, state: disarmed}
  - {id: binary_sensor.front_door, name: Front door, area: Porch, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Scullery, state: "off", class: door}
  - {id: binary_sensor.cellar_door, name: Cellar door, area: Cellar, state: "off", class: door}
  - {id: binary_sensor.freezer_lid, name: Chest freezer lid, area: Scullery, state: "off", class: opening}
  - {id: binary_sensor.medicine_cupboard, name: Medicine cupboard, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.post_box, name: Post box, area: Drive, state: "off", class: opening}
  - {id: binary_sensor.bedroom_window, name: Window, area: Bedroom, state: "off", class: window}
  - {id: binary_sensor.study_window, name: Window, area: Study, state: "off", class: window}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Porch, state: "off"}
  - {id: binary_sensor.hall_motion, name: Motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.landing_motion, name: Motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.kitchen_motion, name: Kitchen motion sensor, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.drive_motion, name: Drive motion, area: Drive, state: "off", class: motion}
  - {id: binary_sensor.fp2_study, name: Presence Sensor FP2, area: Study, state: "off", class: occupancy}
  - {id: binary_sensor.douglas_bed, name: Douglas's bed mat, area: Bedroom, state: "off", class: occupancy}
  - {id: binary_sensor.scullery_leak, name: Water leak sensor, area: Scullery, state: "off", class: moisture}
  - {id: binary_sensor.smoke, name: Smoke alarm, area: Landing, state: "off", class: smoke}
  - {id: sensor.sitting_room_temperature, name: Temperature, area: Sitting room, state: 19.5, class: temperature, unit: "°C"}
  - {id: sensor.study_temperature, name: Temperature, area: Study, state: 17.5, class: temperature, unit: "°C"}
  - {id: sensor.garden_room_temperature, name: Temperature, area: Garden room, state: 18, class: temperature, unit: "°C"}
  - {id: sensor.greenhouse_temperature, name: Greenhouse thermometer, area: Greenhouse, state: 11, class: temperature, unit: "°C"}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 9, class: temperature, unit: "°C"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: sensor.cellar_humidity, name: Humidity, area: Cellar, state: 66, class: humidity, unit: "%"}
  - {id: sensor.wind_speed, name: Wind speed, area: Garden, state: 12, class: wind_speed, unit: km/h}
  - {id: sensor.oil_tank, name: Oil tank level, area: Garden, state: 62, unit: "%"}
  - {id: sensor.washing_machine, name: Washing machine, area: Scullery, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.scooter_battery, name: Mobility scooter battery, area: Coach house, state: 84, class: battery, unit: "%"}
  - {id: sensor.yale_battery, name: Yale Conexis battery, area: Porch, state: 71, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.shelly1_a4cf12_rssi, name: shelly1-A4CF12 RSSI, state: -74, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.tapo_p100_1_led, name: Tapo P100 LED, state: "on", category: config, exposed: false}
  - {id: weather.met_office, name: Met Office Rothbury, state: cloudy, temperature: 9}
