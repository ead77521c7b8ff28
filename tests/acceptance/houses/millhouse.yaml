# A vet (Niamh), a stay-at-home father (Declan) and four children in a converted mill in County Cork.
time_zone: Europe/Dublin
unit_system: metric
latitude: 51.91
longitude: -8.96
floors:
  Ground floor: [Kitchen, Sitting room, Hall, Boot room, Playroom, Wheel room]
  Upstairs: [Landing, Main bedroom, Girls room, Boys room, Bathroom]
  Top floor: [Loft]
areas:
  Kitchen: []
  Sitting room: [front room]
  Hall: []
  Boot room: [back kitchen, utility]
  Playroom: []
  Wheel room: [cellar]
  Landing: []
  Main bedroom: [our room]
  Girls room: []
  Boys room: []
  Bathroom: []
  Loft: [office]
  Yard: []
  Kennels: []
  Surgery: [dispensary]
people: [Niamh, Declan, Aoife, Cian]
notify: [mobile_app_niamhs_iphone, mobile_app_declans_pixel, mobile_app_aoifes_phone, mobile_app_cians_phone]
entities:
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.sitting_room_beams, name: Beam lights, area: Sitting room, state: "off", features: [brightness, color_temp]}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.boot_room, name: Boot room light, area: Boot room, state: "off"}
  - {id: light.tradfri_bulb_e27_ws, name: TRADFRI bulb E27 WS, area: Playroom, state: "off", features: [brightness, color_temp]}
  - {id: light.wheel_room, name: Wheel room light, area: Wheel room, state: "off"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: light.niamhs_bedside, name: Niamh's bedside, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.declans_bedside, name: Declan's bedside, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.girls_room, name: Girls room light, area: Girls room, state: "off", features: [brightness]}
  - {id: light.hue_go_1, name: Hue Go 1, area: Boys room, state: "off", features: [brightness, color], aliases: [Oisin's night light]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: light.yard_flood, name: Yard floodlight, area: Yard, state: "off", aliases: [yard light]}
  - {id: light.footbridge, name: Footbridge lights, area: Yard, state: "off"}
  - {id: light.surgery, name: Surgery light, area: Surgery, state: "off"}
  - {id: switch.tapo_p110_lamp, name: Standard lamp, area: Sitting room, state: "off", class: outlet}
  - {id: switch.immersion, name: Immersion, area: Landing, state: "off", aliases: [hot water]}
  - {id: switch.sump_pump, name: Sump pump, area: Wheel room, state: "off"}
  - {id: switch.kennel_heat_lamp, name: Heat lamp, area: Kennels, state: "off", class: outlet}
  - {id: switch.electric_blanket, name: Electric blanket, area: Main bedroom, state: "off", class: outlet}
  - {id: switch.xbox_plug, name: Xbox plug, area: Playroom, state: "on", class: outlet}
  - {id: switch.shelly_plus_1_towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: switch.vaccine_fridge_supply, name: Vaccine fridge supply, area: Surgery, state: "on", class: outlet, exposed: false}
  - {id: switch.tapo_p110_led, name: Tapo P110 LED, area: Sitting room, state: "on", category: config, exposed: false}
  - {id: input_boolean.on_call, name: On call, state: "off"}
  - {id: input_boolean.school_holidays, name: School holidays, state: "off"}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: humidifier.meaco, name: Meaco, area: Wheel room, state: "off", class: dehumidifier, target: 60, aliases: [dehumidifier]}
  - {id: cover.loft_velux, name: Velux, area: Loft, state: closed, class: window, features: [position]}
  - {id: cover.girls_blind, name: Girls blind, area: Girls room, state: open, class: blind, features: [position]}
  - {id: cover.boys_blind, name: Boys blind, area: Boys room, state: open, class: blind, features: [position]}
  - {id: cover.road_gate, name: Road gate, area: Yard, state: closed, class: gate}
  - {id: cover.hen_house_door, name: Hen house door, area: Yard, state: open, class: shutter}
  - {id: valve.stopcock, name: Stopcock, area: Boot room, state: open, aliases: [mains water]}
  - {id: valve.polytunnel, name: Polytunnel water, area: Yard, state: closed}
  - {id: lock.yale_front, name: Yale Linus, area: Hall, state: locked, aliases: [front door lock]}
  - {id: lock.surgery, name: Surgery lock, area: Surgery, state: locked}
  - {id: vacuum.roborock_q7, name: Roborock Q7, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: climate.downstairs, name: Downstairs heating, area: Hall, state: heat, modes: ["off", heat], target: 19, current: 18.5}
  - {id: climate.upstairs, name: Upstairs heating, area: Landing, state: heat, modes: ["off", heat], target: 17, current: 17.5}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Sitting room, state: "off", class: tv, aliases: [telly]}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: alarm_control_panel.house, name: House alarm, area: Hall, state: disarmed}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Boot room, state: "off", class: door}
  - {id: binary_sensor.river_gate, name: River gate, area: Yard, state: "off", class: opening, aliases: [mill race gate]}
  - {id: binary_sensor.drug_cabinet, name: Drug cabinet, area: Surgery, state: "off", class: door}
  - {id: binary_sensor.surgery_door, name: Surgery door, area: Surgery, state: "off", class: door}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Main bedroom, state: "off", class: window}
  - {id: binary_sensor.landing_motion, name: Motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.boot_room_motion, name: Motion, area: Boot room, state: "off", class: motion}
  - {id: binary_sensor.yard_motion, name: Reolink yard motion, area: Yard, state: "off", class: motion}
  - {id: binary_sensor.playroom_fp2, name: Presence Sensor FP2, area: Playroom, state: "off", class: occupancy}
  - {id: binary_sensor.wheel_room_leak, name: Water leak, area: Wheel room, state: "off", class: moisture}
  - {id: binary_sensor.boot_room_leak, name: Washing machine leak, area: Boot room, state: "off", class: moisture}
  - {id: binary_sensor.smoke, name: Smoke alarm, area: Landing, state: "off", class: smoke}
  - {id: sensor.girls_room_temperature, name: Temperature, area: Girls room, state: 18.2, class: temperature, unit: "°C"}
  - {id: sensor.boys_room_temperature, name: Temperature, area: Boys room, state: 17.4, class: temperature, unit: "°C"}
  - {id: sensor.loft_temperature, name: Temperature, area: Loft, state: 20.5, class: temperature, unit: "°C"}
  - {id: sensor.kennels_temperature, name: Temperature, area: Kennels, state: 13.6, class: temperature, unit: "°C"}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Yard, state: 11, class: temperature, unit: "°C"}
  - {id: sensor.vaccine_fridge_temperature, name: Vaccine fridge temperature, area: Surgery, state: 4.6, class: temperature, unit: "°C"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: sensor.wheel_room_humidity, name: Humidity, area: Wheel room, state: 67, class: humidity, unit: "%"}
  - {id: sensor.river_level, name: River level, area: Yard, state: 62, class: distance, unit: cm}
  - {id: sensor.oil_tank, name: Oil tank level, area: Yard, state: 43, unit: "%"}
  - {id: sensor.turbine_power, name: Turbine power, area: Wheel room, state: 1400, class: power, unit: W}
  - {id: sensor.washing_machine, name: Washing machine, area: Boot room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.river_gate_battery, name: River gate battery, area: Yard, state: 81, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.shelly_plus_1_rssi, name: Shelly Plus 1 RSSI, area: Bathroom, state: -74, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.met_eireann, name: Met Eireann, state: cloudy, temperature: 11}
