time_zone: Europe/London
unit_system: metric
latitude: 51.48
longitude: -2.60
floors: {Downstairs: [Hall, Kitchen, Sitting room, Conservatory, Utility room], Upstairs: [Landing, Bedroom, Spare room, Study, Bathroom]}
areas: {Hall: [hallway], Kitchen: [], Sitting room: [front room, lounge], Conservatory: [], Utility room: [utility], Landing: [], Bedroom: [our room], Spare room: [guest room], Study: [box room], Bathroom: [], Garden: [back garden], Greenhouse: [], Porch: [], Garage: []}
people: [Maureen, Graham]
notify: [mobile_app_maureens_iphone, mobile_app_grahams_phone]
entities:
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.stairs, name: Stairs light, area: Hall, state: "off", features: [brightness]}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: light.porch, name: Porch light, area: Porch, state: "off"}
  - {id: light.kitchen_spots, name: Kitchen spotlights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.tradfri_driver_30w, name: Worktop lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.sitting_room_ceiling, name: Sitting room ceiling light, area: Sitting room, state: "off", features: [brightness], aliases: [big light]}
  - {id: light.hue_white_ambiance_1, name: Standard lamp, area: Sitting room, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_go_1, name: Hue Go, area: Sitting room, state: "off", features: [brightness, color_temp, color], aliases: [piano lamp]}
  - {id: light.conservatory, name: Conservatory lights, area: Conservatory, state: "off", features: [brightness]}
  - {id: light.utility, name: Utility light, area: Utility room, state: "off"}
  - {id: light.maureen_bedside, name: Maureen's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.graham_bedside, name: Graham's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.spare_room_night_light, name: Night light, area: Spare room, state: "off", features: [brightness, color]}
  - {id: light.anglepoise, name: Anglepoise, area: Study, state: "off", aliases: [desk lamp]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.pond, name: Pond lights, area: Garden, state: "off"}
  - {id: light.patio_floodlight, name: Patio floodlight, area: Garden, state: "off", aliases: [security light]}
  - {id: switch.pond_pump, name: Pond pump, area: Garden, state: "on", class: outlet}
  - {id: switch.tapo_p100_pond_heater, name: Pond heater, area: Garden, state: "off", class: outlet}
  - {id: switch.greenhouse_heater, name: Greenhouse heater, area: Greenhouse, state: "off", class: outlet}
  - {id: switch.dimplex, name: Dimplex, area: Conservatory, state: "off", class: outlet, aliases: [conservatory heater]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: switch.iron, name: Iron, area: Utility room, state: "off", class: outlet}
  - {id: switch.roberts_radio, name: Roberts radio, area: Kitchen, state: "off", class: outlet, aliases: [wireless]}
  - {id: switch.stairlift_supply, name: Stairlift supply, area: Hall, state: "on", exposed: false}
  - {id: switch.bt_hub, name: BT hub plug, area: Study, state: "on", class: outlet, exposed: false}
  - {id: fan.conservatory, name: Conservatory fan, area: Conservatory, state: "off", features: [speed]}
  - {id: fan.bathroom_extractor, name: Bathroom extractor, area: Bathroom, state: "off"}
  - {id: cover.conservatory_blinds, name: Conservatory blinds, area: Conservatory, state: open, class: blind, features: [position]}
  - {id: cover.conservatory_roof_vent, name: Roof vent, area: Conservatory, state: closed, class: window, features: [position]}
  - {id: cover.sitting_room_curtains, name: Sitting room curtains, area: Sitting room, state: open, class: curtain, features: [position]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: valve.greenhouse_drip, name: Greenhouse watering, area: Greenhouse, state: closed, aliases: [drip hose]}
  - {id: lock.sureflap, name: SureFlap, area: Utility room, state: unlocked, aliases: [cat flap]}
  - {id: lock.yale_front, name: Front door lock, area: Hall, state: locked}
  - {id: vacuum.eufy, name: Eufy, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: climate.hive, name: Hive thermostat, area: Hall, state: heat, modes: ["off", heat], target: 19, current: 18.5, aliases: [heating]}
  - {id: humidifier.meaco, name: Meaco dehumidifier, area: Utility room, state: "off", class: dehumidifier, target: 55}
  - {id: media_player.panasonic_tv, name: Panasonic TV, area: Sitting room, state: "off", class: tv, aliases: [telly]}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Utility room, state: "off", class: door}
  - {id: binary_sensor.french_doors, name: French doors, area: Conservatory, state: "off", class: door, aliases: [conservatory doors]}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Utility room, state: "off", class: door}
  - {id: binary_sensor.side_gate, name: Side gate, area: Garden, state: "off", class: opening}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Porch, state: "off"}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.landing_motion, name: Landing motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.utility_motion, name: Utility motion, area: Utility room, state: "off", class: motion}
  - {id: binary_sensor.pond_motion, name: Pond motion, area: Garden, state: "off", class: motion}
  - {id: binary_sensor.study_occupancy, name: Study occupancy, area: Study, state: "off", class: occupancy}
  - {id: binary_sensor.stairlift_moving, name: Stairlift moving, area: Hall, state: "off", class: moving, aliases: [Stannah]}
  - {id: binary_sensor.chaucer_indoors, name: Chaucer indoors, area: Utility room, state: "on", class: presence, aliases: [the cat, Chaucer]}
  - {id: binary_sensor.rain, name: Rain sensor, area: Garden, state: "off", class: moisture}
  - {id: binary_sensor.utility_leak, name: Washing machine leak, area: Utility room, state: "off", class: moisture}
  - {id: binary_sensor.smoke, name: Smoke alarm, area: Landing, state: "off", class: smoke}
  - {id: sensor.conservatory_temperature, name: Conservatory temperature, area: Conservatory, state: 21, class: temperature, unit: "°C"}
  - {id: sensor.greenhouse_temperature, name: Greenhouse temperature, area: Greenhouse, state: 14, class: temperature, unit: "°C"}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 11, class: temperature, unit: "°C"}
  - {id: sensor.pond_temperature, name: Pond temperature, area: Garden, state: 9, class: temperature, unit: "°C"}
  - {id: sensor.pond_level, name: Pond water level, area: Garden, state: 62, class: distance, unit: cm}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 56, class: humidity, unit: "%"}
  - {id: sensor.utility_humidity, name: Utility humidity, area: Utility room, state: 58, class: humidity, unit: "%"}
  - {id: sensor.stairlift_battery, name: Stairlift battery, area: Hall, state: 86, class: battery, unit: "%"}
  - {id: sensor.washing_machine, name: Washing machine, area: Utility room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.sureflap_signal, name: SureFlap signal, area: Utility room, state: -61, class: signal_strength, unit: dBm, category: diagnostic}
  - {id: weather.met_office, name: Met Office Bristol, state: cloudy, temperature: 11}
