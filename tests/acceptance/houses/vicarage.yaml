time_zone: Europe/London
unit_system: metric
latitude: 52.79
longitude: 1.12
floors:
  Downstairs: [Porch, Hall, Study, Parish room, Sitting room, Kitchen, Scullery]
  Upstairs: [Landing, Our bedroom, Kayleigh's room, Tyler's room, Bathroom]
areas:
  Porch: []
  Hall: [hallway]
  Study: [office]
  Parish room: [meeting room]
  Sitting room: [living room, lounge]
  Kitchen: []
  Scullery: [utility room]
  Landing: []
  Our bedroom: [main bedroom]
  Kayleigh's room: []
  Tyler's room: []
  Bathroom: []
  Cellar: []
  Garden: []
  Garage: []
people: [Ruth, Martin, Kayleigh, Tyler]
notify: [mobile_app_ruths_iphone, mobile_app_martins_pixel, mobile_app_kayleighs_phone]
entities:
  - {id: light.porch_lantern, name: Porch lantern, area: Porch, state: "off", aliases: [porch light]}
  - {id: binary_sensor.ring_ding, name: Ring Ding, area: Porch, state: "off", class: occupancy, aliases: [doorbell]}
  - {id: binary_sensor.porch_motion, name: Porch motion, area: Porch, state: "off", class: motion}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: lock.yale_conexis, name: Yale Conexis, area: Hall, state: locked, aliases: [front door lock]}
  - {id: climate.hive_thermostat, name: Hive Thermostat, area: Hall, state: heat, modes: ["off", heat], target: 17, current: 16, aliases: [heating]}
  - {id: alarm_control_panel.house_alarm, name: House alarm, area: Hall, state: disarmed}
  - {id: light.study_ceiling, name: Study ceiling light, area: Study, state: "off", features: [brightness]}
  - {id: light.anglepoise, name: Anglepoise, area: Study, state: "off", features: [brightness, color_temp, color], aliases: [desk lamp]}
  - {id: switch.study_heater, name: Study heater, area: Study, state: "off", class: outlet}
  - {id: sensor.study_temperature, name: Temperature, area: Study, state: 15.5, class: temperature, unit: "°C"}
  - {id: binary_sensor.study_presence, name: Aqara FP2 Presence, area: Study, state: "off", class: occupancy}
  - {id: light.parish_room, name: Parish room lights, area: Parish room, state: "off"}
  - {id: climate.parish_room_radiator, name: Parish room radiator, area: Parish room, state: heat, modes: ["off", heat], target: 12, current: 13}
  - {id: switch.tea_urn, name: Tea urn, area: Parish room, state: "off", class: outlet}
  - {id: binary_sensor.parish_room_motion, name: Motion, area: Parish room, state: "off", class: motion}
  - {id: sensor.parish_room_co2, name: Parish room CO2, area: Parish room, state: 540, class: carbon_dioxide, unit: ppm}
  - {id: light.sitting_room, name: Sitting room big light, area: Sitting room, state: "off", features: [brightness]}
  - {id: switch.tapo_p100_3, name: Standard lamp, area: Sitting room, state: "off", class: outlet}
  - {id: cover.sitting_room_curtains, name: Sitting room curtains, area: Sitting room, state: open, class: curtain, features: [position]}
  - {id: media_player.samsung_tv, name: Samsung 7 Series, area: Sitting room, state: "off", class: tv, aliases: [telly]}
  - {id: sensor.sitting_room_temperature, name: Temperature, area: Sitting room, state: 17.2, class: temperature, unit: "°C"}
  - {id: binary_sensor.french_windows, name: French windows, area: Sitting room, state: "off", class: door}
  - {id: light.kitchen, name: Kitchen lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: media_player.roberts_radio, name: Roberts radio, area: Kitchen, state: "off", class: speaker}
  - {id: binary_sensor.kitchen_smoke, name: Kitchen smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: vacuum.eufy, name: Eufy RoboVac, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: binary_sensor.back_door, name: Back door, area: Scullery, state: "off", class: door}
  - {id: light.scullery, name: Scullery light, area: Scullery, state: "off"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Scullery, state: 0, class: power, unit: W}
  - {id: switch.heated_airer, name: Heated airer, area: Scullery, state: "off", class: outlet}
  - {id: sensor.chest_freezer_temperature, name: Chest freezer temperature, area: Scullery, state: -19, class: temperature, unit: "°C"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Motion, area: Landing, state: "off", class: motion}
  - {id: switch.immersion, name: Immersion heater, area: Landing, state: "off"}
  - {id: light.ruth_bedside, name: Ruth's bedside lamp, area: Our bedroom, state: "off", features: [brightness]}
  - {id: light.martin_bedside, name: Martin's bedside lamp, area: Our bedroom, state: "off", features: [brightness]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Our bedroom, state: "off", class: outlet}
  - {id: light.kayleigh_leds, name: Govee H6159, area: Kayleigh's room, state: "off", features: [brightness, color], aliases: [Kayleigh's LEDs]}
  - {id: climate.kayleigh_radiator, name: Kayleigh's radiator, area: Kayleigh's room, state: heat, modes: ["off", heat], target: 18, current: 17}
  - {id: binary_sensor.kayleigh_window, name: Window, area: Kayleigh's room, state: "off", class: window}
  - {id: light.tyler_night_light, name: Tyler's night light, area: Tyler's room, state: "off", features: [brightness, color]}
  - {id: climate.tyler_radiator, name: Tyler's radiator, area: Tyler's room, state: heat, modes: ["off", heat], target: 18, current: 16}
  - {id: sensor.tyler_temperature, name: Temperature, area: Tyler's room, state: 16.4, class: temperature, unit: "°C"}
  - {id: binary_sensor.tyler_door, name: Tyler's door, area: Tyler's room, state: "off", class: door}
  - {id: cover.tyler_blind, name: FYRTUR blackout blind, area: Tyler's room, state: open, class: blind, features: [position]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.cellar_humidity, name: Humidity, area: Cellar, state: 68, class: humidity, unit: "%"}
  - {id: humidifier.meaco, name: Meaco Arete, area: Cellar, state: "off", class: dehumidifier, target: 55, aliases: [dehumidifier]}
  - {id: binary_sensor.cellar_leak, name: Cellar flood sensor, area: Cellar, state: "off", class: moisture}
  - {id: switch.sump_pump, name: Sump pump, area: Cellar, state: "off"}
  - {id: light.church_path, name: Church path lights, area: Garden, state: "off"}
  - {id: binary_sensor.churchyard_gate, name: Churchyard gate, area: Garden, state: "off", class: opening}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 7, class: temperature, unit: "°C"}
  - {id: sensor.wind_speed, name: Wind speed, area: Garden, state: 18, class: wind_speed, unit: km/h}
  - {id: sensor.oil_tank, name: Oil tank level, area: Garden, state: 42, unit: "%"}
  - {id: switch.greenhouse_heater, name: Greenhouse heater, area: Garden, state: "off", class: outlet}
  - {id: valve.veg_patch, name: Veg patch tap, area: Garden, state: closed}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: input_boolean.do_not_disturb, name: Do not disturb, state: "off"}
  - {id: input_boolean.school_holidays, name: School holidays, state: "off"}
  - {id: weather.met_office, name: Met Office, state: cloudy, temperature: 7}
  - {id: sensor.yale_battery, name: Yale Conexis Battery, area: Hall, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.landing_motion_lqi, name: Motion Linkquality, area: Landing, state: 87, unit: lqi, category: diagnostic, exposed: false}
  - {id: switch.tapo_p100_3_led, name: Tapo P100 LED, area: Sitting room, state: "on", category: config, exposed: false}
  - {id: switch.router_plug, name: Router plug, area: Study, state: "on", class: outlet, exposed: false}
