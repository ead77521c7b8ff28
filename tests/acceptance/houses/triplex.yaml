# Ground floor and basement of a Montreal triplex. Nadia nurses nights, Felix works from home; the cats are Miso and Bagel.
time_zone: America/Toronto
unit_system: metric
latitude: 45.54
longitude: -73.59
floors:
  Main floor: [Entrance, Hallway, Living room, Kitchen, Bedroom, Office, Bathroom]
  Downstairs: [Basement]
areas:
  Entrance: [vestibule, entry]
  Hallway: [hall, corridor]
  Living room: [salon]
  Kitchen: []
  Bedroom: []
  Office: [bureau, Felix's office]
  Bathroom: []
  Basement: [sous-sol]
  Front balcony: [porch]
  Backyard: [yard, cour]
people: [Nadia, Felix]
notify: [mobile_app_nadias_iphone, mobile_app_felix_pixel_8]
entities:
  - {id: light.vestibule, name: Vestibule light, area: Entrance, state: "off", features: [brightness]}
  - {id: binary_sensor.front_door, name: Front door, area: Entrance, state: "off", class: door}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Entrance, state: locked, aliases: [front door lock]}
  - {id: sensor.schlage_encode_battery, name: Schlage Encode Battery, area: Entrance, state: 64, class: battery, unit: "%"}
  - {id: binary_sensor.reolink_doorbell_visitor, name: Reolink Doorbell Visitor, area: Front balcony, state: "off", aliases: [doorbell]}
  - {id: switch.doorbell_chime, name: Doorbell chime, area: Entrance, state: "on"}
  - {id: light.porch, name: Porch light, area: Front balcony, state: "off"}
  - {id: switch.heated_stair_mats, name: Heated stair mats, area: Front balcony, state: "off", class: outlet}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.first_alert_smoke, name: First Alert Smoke, area: Hallway, state: "off", class: smoke, aliases: [smoke detector]}
  - {id: light.salon_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: switch.kasa_hs103, name: Floor lamp, area: Living room, state: "off", class: outlet}
  - {id: light.govee_h6199, name: Govee H6199, area: Living room, state: "off", features: [brightness, color], aliases: [TV backlight]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: media_player.sonos_one, name: Sonos One, area: Living room, state: idle, class: speaker}
  - {id: climate.thermopompe, name: Thermopompe, area: Living room, state: heat, modes: ["off", heat, cool], target: 21, current: 20.5, aliases: [heat pump]}
  - {id: vacuum.roborock_q5, name: Roborock Q5, area: Living room, state: docked, aliases: [Gaston]}
  - {id: scene.movie_night, name: Movie night, area: Living room}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.counter_strip, name: Counter lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.espresso_machine, name: Espresso machine, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: button.petlibro_feed, name: Petlibro Feed, area: Kitchen, aliases: [cat feeder]}
  - {id: binary_sensor.petlibro_food_low, name: Petlibro Food low, area: Kitchen, state: "off", class: problem}
  - {id: switch.cat_fountain, name: Cat fountain, area: Kitchen, state: "on", class: outlet}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.nadia_bedside, name: Nadia's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp, color]}
  - {id: cover.fyrtur_blackout, name: Blackout blind, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: switch.white_noise, name: White noise, area: Bedroom, state: "off", class: outlet}
  - {id: fan.dreo_tower, name: Dreo tower fan, area: Bedroom, state: "off", features: [speed]}
  - {id: humidifier.levoit_classic_300s, name: Levoit Classic 300S, area: Bedroom, state: "off", class: humidifier, target: 45}
  - {id: climate.sinope_bedroom, name: Bedroom baseboard, area: Bedroom, state: heat, modes: ["off", heat], target: 19, current: 19}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 19.2, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_humidity, name: Humidity, area: Bedroom, state: 37, class: humidity, unit: "%"}
  - {id: binary_sensor.bedroom_window, name: Window, area: Bedroom, state: "off", class: window}
  - {id: input_boolean.day_sleep, name: Day sleep, state: "off", aliases: [sleep mode]}
  - {id: input_boolean.on_shift, name: On shift, state: "off"}
  - {id: light.office_ceiling, name: Office ceiling, area: Office, state: "off", features: [brightness]}
  - {id: light.elgato_key_light, name: Elgato Key Light, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: binary_sensor.fp2_presence, name: Presence Sensor FP2, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.felix_macbook_camera_in_use, name: Felix's MacBook Camera In Use, area: Office, state: "off", aliases: [Felix's webcam]}
  - {id: climate.sinope_office, name: Office baseboard, area: Office, state: heat, modes: ["off", heat], target: 19, current: 20}
  - {id: sensor.office_temperature, name: Temperature, area: Office, state: 20.4, class: temperature, unit: "°C"}
  - {id: sensor.aranet4_co2, name: Aranet4 CO2, area: Office, state: 740, class: carbon_dioxide, unit: ppm}
  - {id: binary_sensor.office_window, name: Window, area: Office, state: "off", class: window}
  - {id: cover.office_shade, name: Office shade, area: Office, state: open, class: blind, features: [position]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_exhaust, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: switch.towel_warmer, name: Towel warmer, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 48, class: humidity, unit: "%"}
  - {id: light.basement, name: Basement light, area: Basement, state: "off"}
  - {id: binary_sensor.basement_motion, name: Motion, area: Basement, state: "off", class: motion}
  - {id: sensor.basement_temperature, name: Temperature, area: Basement, state: 15.5, class: temperature, unit: "°C"}
  - {id: sensor.washer_power, name: Washer power, area: Basement, state: 1, class: power, unit: W}
  - {id: sensor.litter_robot_waste_drawer, name: Litter-Robot Waste drawer, area: Basement, state: 42, unit: "%"}
  - {id: fan.winix_5500, name: Litter air purifier, area: Basement, state: "off", features: [speed]}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Basement, state: "off", class: moisture}
  - {id: valve.sedna, name: Sedna valve, area: Basement, state: open, aliases: [main water valve]}
  - {id: light.string_lights, name: String lights, area: Backyard, state: "off"}
  - {id: binary_sensor.ruelle_gate, name: Ruelle gate, area: Backyard, state: "off", class: opening, aliases: [alley gate]}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 3, class: temperature, unit: "°C"}
  - {id: weather.montreal, name: Montréal Forecast, state: cloudy, temperature: 3}
  - {id: binary_sensor.hydro_peak, name: Hydro-Québec peak event, state: "off"}
  - {id: switch.modem_plug, name: Videotron modem, area: Office, state: "on", class: outlet, exposed: false}
  - {id: sensor.fyrtur_battery, name: FYRTUR Battery, area: Bedroom, state: 71, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.kasa_hs103_signal, name: HS103 Signal strength, area: Living room, state: -58, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.kasa_hs103_led, name: HS103 LED, area: Living room, state: "on", category: config, exposed: false}
