# Wouter, his children Lotte (11, has a phone) and Sem (7), and the au pair Camila.
time_zone: Europe/Amsterdam
unit_system: metric
latitude: 52.36
longitude: 4.87
floors:
  Ground floor: [Hallway, Kitchen, Living room, Toilet]
  First floor: [Landing, "Lotte's room", "Sem's room", Bathroom]
  Top floor: [Main bedroom, "Camila's room", Study, Laundry]
areas: {Hallway: [hall], Kitchen: [], Living room: [lounge], Toilet: [WC], Landing: [], "Lotte's room": [], "Sem's room": [], Bathroom: [], Main bedroom: [my bedroom], "Camila's room": [au pair room], Study: [office], Laundry: [], Garden: []}
people: [Wouter, Camila, Lotte]
notify: [mobile_app_iphone_van_wouter, mobile_app_camilas_galaxy, mobile_app_lottes_phone]
entities:
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: light.front_door, name: Front door light, area: Hallway, state: "off", aliases: [porch light]}
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.dining_table, name: Dining table, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness]}
  - {id: light.hue_play_1, name: Hue Play 1, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [TV backlight]}
  - {id: light.tradfri_bulb_3, name: TRADFRI bulb 3, area: Toilet, state: "off", features: [brightness]}
  - {id: light.stairs, name: Stair lights, area: Landing, state: "off", features: [brightness]}
  - {id: light.lotte_ceiling, name: Lotte ceiling, area: "Lotte's room", state: "off", features: [brightness]}
  - {id: light.lotte_led_strip, name: Govee LED strip, area: "Lotte's room", state: "off", features: [brightness, color]}
  - {id: light.sem_ceiling, name: Sem ceiling, area: "Sem's room", state: "off", features: [brightness]}
  - {id: light.sem_night_light, name: Sem night light, area: "Sem's room", state: "off", features: [brightness, color], aliases: [moon lamp]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.bedside, name: Bedside lamp, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.camila_room, name: Camila light, area: "Camila's room", state: "off", features: [brightness]}
  - {id: light.desk_lamp, name: Desk lamp, area: Study, state: "off", features: [brightness, color_temp]}
  - {id: light.garden_string, name: Garden lights, area: Garden, state: "off"}
  - {id: switch.innr_plug_floor_lamp, name: Floor lamp, area: Living room, state: "off", class: outlet}
  - {id: switch.espresso_machine, name: Espresso machine, area: Kitchen, state: "off", class: outlet}
  - {id: switch.shelly_plug_s_bakfiets, name: Bakfiets charger, area: Garden, state: "off", class: outlet, aliases: [cargo bike charger]}
  - {id: switch.playstation_plug, name: PlayStation plug, area: Living room, state: "on", class: outlet}
  - {id: switch.electric_blanket, name: Electric blanket, area: "Camila's room", state: "off", class: outlet}
  - {id: switch.meterkast_router, name: Meterkast router, area: Hallway, state: "on", class: outlet, exposed: false}
  - {id: switch.sem_radiator_child_lock, name: Sem radiator child lock, area: "Sem's room", state: "on", category: config, exposed: false}
  - {id: input_boolean.school_holiday, name: School holiday, state: "off"}
  - {id: climate.living_room, name: Living room radiator, area: Living room, state: heat, modes: ["off", heat], target: 19.5, current: 19.2}
  - {id: climate.kitchen, name: Kitchen radiator, area: Kitchen, state: heat, modes: ["off", heat], target: 19, current: 19.4}
  - {id: climate.lotte, name: Lotte radiator, area: "Lotte's room", state: heat, modes: ["off", heat], target: 18, current: 18.1}
  - {id: climate.sem, name: Sem radiator, area: "Sem's room", state: heat, modes: ["off", heat], target: 18, current: 17.6}
  - {id: climate.bathroom, name: Bathroom radiator, area: Bathroom, state: heat, modes: ["off", heat], target: 18, current: 18.8}
  - {id: climate.main_bedroom, name: Bedroom radiator, area: Main bedroom, state: heat, modes: ["off", heat], target: 16, current: 17}
  - {id: climate.camila, name: Camila radiator, area: "Camila's room", state: heat, modes: ["off", heat], target: 20, current: 19.7}
  - {id: climate.tado_va0412, name: tado Smart Radiator Thermostat VA0412, area: Study, state: heat, modes: ["off", heat], target: 17, current: 17.3}
  - {id: fan.itho_ventilation, name: Itho ventilation, area: Bathroom, state: "off", features: [speed], aliases: [bathroom fan]}
  - {id: humidifier.laundry_dehumidifier, name: Dehumidifier, area: Laundry, state: "off", class: dehumidifier, target: 50}
  - {id: cover.living_room_curtains, name: Living room curtains, area: Living room, state: open, class: curtain, features: [position]}
  - {id: cover.lotte_blind, name: Lotte blind, area: "Lotte's room", state: open, class: blind, features: [position]}
  - {id: cover.sem_blind, name: Sem blind, area: "Sem's room", state: open, class: blind, features: [position]}
  - {id: cover.velux, name: Velux skylight, area: Study, state: closed, class: window, features: [position], aliases: [roof window]}
  - {id: lock.nuki_voordeur, name: Nuki, area: Hallway, state: locked, aliases: [front door lock]}
  - {id: vacuum.roborock_s7, name: Roborock S7, area: Kitchen, state: docked}
  - {id: media_player.samsung_frame, name: The Frame, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: media_player.sonos_kitchen, name: Sonos One, area: Kitchen, state: idle, class: speaker}
  - {id: scene.film_night, name: Film night, area: Living room}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door}
  - {id: binary_sensor.garden_door, name: Garden door, area: Kitchen, state: "off", class: door, aliases: [back door]}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Hallway, state: "off"}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.lotte_window, name: Window, area: "Lotte's room", state: "off", class: window}
  - {id: binary_sensor.sem_window, name: Window, area: "Sem's room", state: "off", class: window}
  - {id: binary_sensor.camila_window, name: Window, area: "Camila's room", state: "off", class: window}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.landing_motion, name: Motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.toilet_motion, name: TRADFRI motion sensor, area: Toilet, state: "off", class: motion}
  - {id: binary_sensor.aqara_fp2, name: Aqara FP2 presence, area: Study, state: "off", class: occupancy}
  - {id: binary_sensor.laundry_leak, name: Washing machine leak, area: Laundry, state: "off", class: moisture}
  - {id: binary_sensor.landing_smoke, name: Smoke alarm, area: Landing, state: "off", class: smoke}
  - {id: sensor.sem_temperature, name: Temperature, area: "Sem's room", state: 17.6, class: temperature, unit: "°C"}
  - {id: sensor.study_temperature, name: Temperature, area: Study, state: 17.3, class: temperature, unit: "°C"}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 9, class: temperature, unit: "°C"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 56, class: humidity, unit: "%"}
  - {id: sensor.laundry_humidity, name: Humidity, area: Laundry, state: 52, class: humidity, unit: "%"}
  - {id: sensor.study_co2, name: Aranet4 CO2, area: Study, state: 640, class: carbon_dioxide, unit: ppm}
  - {id: sensor.living_room_illuminance, name: Living room light level, area: Living room, state: 210, class: illuminance, unit: lx}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Laundry, state: 0, class: power, unit: W}
  - {id: sensor.dishwasher_status, name: Dishwasher status, area: Kitchen, state: ready, class: enum, options: [ready, running, finished]}
  - {id: sensor.p1_meter_power, name: P1 meter power, area: Hallway, state: 420, class: power, unit: W, aliases: [house power usage]}
  - {id: sensor.solaredge_power, name: SolarEdge solar power, state: 310, class: power, unit: W}
  - {id: sensor.nuki_battery, name: Nuki battery, area: Hallway, state: 72, class: battery, unit: "%"}
  - {id: sensor.lotte_radiator_battery, name: Lotte radiator battery, area: "Lotte's room", state: 58, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.shelly_plug_s_rssi, name: Shelly Plug S RSSI, area: Garden, state: -71, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.buienradar, name: Buienradar, state: cloudy, temperature: 9}
