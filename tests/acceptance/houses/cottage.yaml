time_zone: Europe/London
unit_system: metric
latitude: 54.07
longitude: -2.00
floors: {Downstairs: [Kitchen, Sitting room, Hall, Boot room, Conservatory], Upstairs: [Landing, Bedroom, Spare room, Bathroom]}
areas: {Kitchen: [], Sitting room: [front room, lounge], Hall: [], Boot room: [utility], Conservatory: [], Landing: [], Bedroom: [our bedroom], Spare room: [back bedroom], Bathroom: [], Porch: [], Garden: [], Greenhouse: [], Shed: [workshop], Garage: []}
people: [Maureen, Geoff]
notify: [mobile_app_maureens_iphone, mobile_app_geoffs_galaxy]
entities:
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cupboard, name: Under cupboard lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.kettle, name: Kettle, area: Kitchen, state: "off", class: outlet}
  - {id: media_player.roberts_radio, name: Roberts radio, area: Kitchen, state: "off", class: speaker, aliases: [wireless]}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_smoke, name: Smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: vacuum.eufy_robovac, name: Eufy RoboVac, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: light.sitting_room_ceiling, name: Big light, area: Sitting room, state: "off", features: [brightness]}
  - {id: light.geoffs_reading_lamp, name: Geoff's reading lamp, area: Sitting room, state: "off", features: [brightness, color_temp]}
  - {id: switch.tapo_p100_1, name: Standard lamp, area: Sitting room, state: "off", class: outlet}
  - {id: media_player.panasonic_tv, name: Panasonic TV, area: Sitting room, state: "off", class: tv, aliases: [telly]}
  - {id: cover.sitting_room_curtains, name: Sitting room curtains, area: Sitting room, state: open, class: curtain, features: [position]}
  - {id: sensor.sitting_room_temperature, name: Temperature, area: Sitting room, state: 19.5, class: temperature, unit: "°C"}
  - {id: binary_sensor.stove_co, name: Log burner CO alarm, area: Sitting room, state: "off", class: carbon_monoxide}
  - {id: scene.cosy_evening, name: Cosy evening, area: Sitting room}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: climate.hive_thermostat, name: Hive thermostat, area: Hall, state: heat, modes: ["off", heat], target: 19, current: 18.5, aliases: [heating]}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: lock.yale_conexis, name: Yale Conexis, area: Hall, state: locked, aliases: [front door lock]}
  - {id: alarm_control_panel.burglar_alarm, name: Burglar alarm, area: Hall, state: disarmed}
  - {id: light.boot_room, name: Boot room light, area: Boot room, state: "off"}
  - {id: binary_sensor.back_door, name: Back door, area: Boot room, state: "off", class: door}
  - {id: binary_sensor.dog_flap, name: Dog flap, area: Boot room, state: "off", class: opening}
  - {id: switch.brambles_heat_pad, name: Bramble's heat pad, area: Boot room, state: "off", class: outlet, aliases: [dog bed]}
  - {id: sensor.boot_room_temperature, name: Temperature, area: Boot room, state: 15, class: temperature, unit: "°C"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Boot room, state: 0, class: power, unit: W}
  - {id: binary_sensor.boot_room_leak, name: Aqara water leak sensor, area: Boot room, state: "off", class: moisture}
  - {id: cover.conservatory_blinds, name: Conservatory blinds, area: Conservatory, state: open, class: blind, features: [position]}
  - {id: fan.conservatory, name: Conservatory fan, area: Conservatory, state: "off", features: [speed]}
  - {id: sensor.conservatory_temperature, name: Temperature, area: Conservatory, state: 21, class: temperature, unit: "°C"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Landing motion, area: Landing, state: "off", class: motion}
  - {id: switch.immersion, name: Immersion heater, area: Landing, state: "off"}
  - {id: light.maureens_bedside, name: Maureen's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.geoffs_bedside, name: Geoff's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: humidifier.meaco, name: Meaco dehumidifier, area: Spare room, state: "off", class: dehumidifier, target: 55}
  - {id: sensor.spare_room_humidity, name: Humidity, area: Spare room, state: 58, class: humidity, unit: "%"}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 56, class: humidity, unit: "%"}
  - {id: light.porch, name: Porch light, area: Porch, state: "off"}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Porch, state: "off"}
  - {id: binary_sensor.post_box, name: Post box, area: Porch, state: "off", class: opening}
  - {id: light.garden_floodlight, name: Garden floodlight, area: Garden, state: "off"}
  - {id: binary_sensor.garden_gate, name: Garden gate, area: Garden, state: "off", class: opening}
  - {id: binary_sensor.garden_motion, name: Hue outdoor motion sensor, area: Garden, state: "off", class: motion}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 11, class: temperature, unit: "°C"}
  - {id: sensor.water_butt_level, name: Water butt level, area: Garden, state: 64, unit: "%"}
  - {id: switch.pond_pump, name: Pond pump, area: Garden, state: "off", class: outlet, aliases: [fountain]}
  - {id: valve.veg_patch_sprinkler, name: Veg patch sprinkler, area: Garden, state: closed}
  - {id: sensor.greenhouse_temperature, name: Greenhouse temperature, area: Greenhouse, state: 17, class: temperature, unit: "°C"}
  - {id: sensor.tomato_soil_moisture, name: Tomato soil moisture, area: Greenhouse, state: 43, class: moisture, unit: "%"}
  - {id: switch.greenhouse_heater, name: Greenhouse heater, area: Greenhouse, state: "off", class: outlet}
  - {id: switch.sonoff_propagator, name: Propagator, area: Greenhouse, state: "off", class: outlet}
  - {id: light.grow_lights, name: Grow lights, area: Greenhouse, state: "off"}
  - {id: cover.greenhouse_vent, name: Greenhouse vent, area: Greenhouse, state: closed, class: window, features: [position]}
  - {id: valve.greenhouse_drip, name: Drip watering, area: Greenhouse, state: closed}
  - {id: binary_sensor.greenhouse_door, name: Greenhouse door, area: Greenhouse, state: "off", class: door}
  - {id: light.shed, name: Shed light, area: Shed, state: "off"}
  - {id: switch.shed_heater, name: Shed heater, area: Shed, state: "off", class: outlet}
  - {id: binary_sensor.shed_door, name: Shed door, area: Shed, state: "off", class: door}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: sensor.chest_freezer_temperature, name: Chest freezer temperature, area: Garage, state: -19, class: temperature, unit: "°C"}
  - {id: input_boolean.visitors, name: Visitors staying, state: "off"}
  - {id: weather.met_office, name: Met Office, state: cloudy, temperature: 11}
  - {id: sensor.garden_gate_battery, name: Garden gate battery, area: Garden, state: 71, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.sonoff_propagator_rssi, name: SONOFF S26 RSSI, area: Greenhouse, state: -78, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.tapo_p100_1_led, name: Tapo P100 LED, area: Sitting room, state: "on", category: config, exposed: false}
  - {id: switch.bt_hub, name: BT hub plug, area: Hall, state: "on", class: outlet, exposed: false}
