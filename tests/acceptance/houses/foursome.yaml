time_zone: Europe/London
unit_system: metric
latitude: 53.44
longitude: -2.22
floors: {Basement: [Cellar], Downstairs: [Hall, Living room, Kitchen, "Tariq's room"], Upstairs: [Landing, Bathroom, "Niamh's room", "Lucia's room"], Top floor: ["Owen's room"]}
areas: {Cellar: [], Hall: [hallway], Living room: [lounge, front room], Kitchen: [], "Tariq's room": [], Landing: [], Bathroom: [], "Niamh's room": [], "Lucia's room": [], "Owen's room": [attic], Yard: [back yard]}
people: [Owen, Niamh, Tariq, Lucia]
notify: [mobile_app_owens_pixel, mobile_app_niamhs_iphone, mobile_app_tariqs_galaxy, mobile_app_lucias_iphone]
entities:
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.porch, name: Porch light, area: Hall, state: "off"}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.tapo_doorbell, name: Tapo doorbell, area: Hall, state: "off", aliases: [doorbell]}
  - {id: sensor.tapo_doorbell_battery, name: Tapo doorbell battery, area: Hall, state: 64, class: battery, unit: "%"}
  - {id: climate.hive, name: Hive thermostat, area: Hall, state: heat, modes: ["off", heat], target: 17, current: 16.5, aliases: [heating]}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp], aliases: [big light]}
  - {id: light.tradfri_floor_lamp, name: TRADFRI floor lamp, area: Living room, state: "off", features: [brightness]}
  - {id: light.govee_strip, name: Govee strip, area: Living room, state: "off", features: [brightness, color], aliases: [LEDs]}
  - {id: switch.disco_ball, name: Disco ball, area: Living room, state: "off", class: outlet}
  - {id: media_player.hisense_tv, name: Hisense TV, area: Living room, state: "off", class: tv, aliases: [telly]}
  - {id: binary_sensor.living_room_presence, name: Living room presence, area: Living room, state: "off", class: occupancy}
  - {id: sensor.living_room_temperature, name: Living room temperature, area: Living room, state: 16.8, class: temperature, unit: "°C"}
  - {id: sensor.living_room_lux, name: Living room light level, area: Living room, state: 140, class: illuminance, unit: lx}
  - {id: vacuum.eufy, name: Eufy RoboVac, area: Living room, state: docked, aliases: [hoover, Gary]}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: binary_sensor.kitchen_motion, name: Kitchen motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_smoke, name: Kitchen smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: switch.rice_cooker, name: Rice cooker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Kitchen, state: 1, class: power, unit: W}
  - {id: media_player.kitchen_speaker, name: Kitchen speaker, area: Kitchen, state: idle, class: speaker}
  - {id: light.cellar, name: Cellar light, area: Cellar, state: "off"}
  - {id: binary_sensor.cellar_door, name: Cellar door, area: Cellar, state: "off", class: door}
  - {id: binary_sensor.cellar_leak, name: Cellar leak sensor, area: Cellar, state: "off", class: moisture}
  - {id: sensor.cellar_humidity, name: Cellar humidity, area: Cellar, state: 68, class: humidity, unit: "%"}
  - {id: switch.meaco, name: Meaco dehumidifier, area: Cellar, state: "off", class: outlet}
  - {id: sensor.glow_house_power, name: House power, area: Cellar, state: 420, class: power, unit: W, aliases: [smart meter]}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Landing motion, area: Landing, state: "off", class: motion}
  - {id: switch.heated_airer, name: Heated airer, area: Landing, state: "off", class: outlet}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom_extractor, name: Bathroom extractor, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 61, class: humidity, unit: "%"}
  - {id: binary_sensor.bathroom_window, name: Bathroom window, area: Bathroom, state: "off", class: window}
  - {id: light.tariq_lamp, name: "Tariq's lamp", area: "Tariq's room", state: "off", features: [brightness]}
  - {id: binary_sensor.tariq_window, name: "Tariq's window", area: "Tariq's room", state: "off", class: window}
  - {id: light.niamh_fairy_lights, name: Fairy lights, area: "Niamh's room", state: "off"}
  - {id: switch.niamh_straighteners, name: Straighteners, area: "Niamh's room", state: "off", class: outlet}
  - {id: light.lucia_bedside, name: "Lucia's bedside lamp", area: "Lucia's room", state: "off", features: [brightness, color_temp]}
  - {id: switch.lucia_heater, name: "Lucia's heater", area: "Lucia's room", state: "off", class: outlet}
  - {id: switch.electric_blanket, name: Electric blanket, area: "Lucia's room", state: "off", class: outlet}
  - {id: sensor.lucia_temperature, name: "Lucia's room temperature", area: "Lucia's room", state: 17.2, class: temperature, unit: "°C"}
  - {id: light.wled_desk, name: WLED desk, area: "Owen's room", state: "off", features: [brightness, color], aliases: [desk light]}
  - {id: cover.attic_blind, name: Attic blind, area: "Owen's room", state: open, class: blind, features: [position]}
  - {id: fan.attic_fan, name: Attic fan, area: "Owen's room", state: "off", features: [speed]}
  - {id: sensor.scd41_co2, name: SCD41 CO2, area: "Owen's room", state: 780, class: carbon_dioxide, unit: ppm}
  - {id: sensor.attic_temperature, name: Attic temperature, area: "Owen's room", state: 19.4, class: temperature, unit: "°C"}
  - {id: switch.soldering_iron, name: Soldering iron, area: "Owen's room", state: "off", class: outlet}
  - {id: sensor.ender_3_status, name: Ender 3 status, area: "Owen's room", state: idle, class: enum, options: [idle, printing, finished, error], aliases: [3D printer]}
  - {id: switch.proxmox_plug, name: Proxmox plug, area: "Owen's room", state: "on", class: outlet, exposed: false}
  - {id: sensor.esp32_attic_rssi, name: esp32-attic RSSI, area: "Owen's room", state: -63, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: light.yard_floodlight, name: Yard floodlight, area: Yard, state: "off"}
  - {id: binary_sensor.yard_motion, name: Yard motion, area: Yard, state: "off", class: motion}
  - {id: binary_sensor.alley_gate, name: Alley gate, area: Yard, state: "off", class: opening, aliases: [back gate]}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Yard, state: 8.5, class: temperature, unit: "°C"}
  - {id: input_boolean.party_mode, name: Party mode, state: "off"}
  - {id: input_boolean.exam_mode, name: Exam mode, state: "off"}
  - {id: weather.met_office, name: Met Office, state: cloudy, temperature: 9}
