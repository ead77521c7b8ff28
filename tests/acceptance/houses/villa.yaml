# An Auckland villa: Hana and Craig, their children Isla and Theo (no phone), and Nana in the sleepout.
time_zone: Pacific/Auckland
unit_system: metric
latitude: -36.87
longitude: 174.74
areas: {Lounge: [living room, front room], Kitchen: [], Hallway: [hall], Master bedroom: [our room, our bedroom], "Isla's room": [], "Theo's room": [], Bathroom: [], Laundry: [wash house], Sleepout: ["Nana's room", granny flat], Verandah: [porch], Deck: [], Garden: [backyard], Garage: []}
people: [Hana, Craig, Isla, Nana]
notify: [mobile_app_hanas_iphone, mobile_app_craigs_pixel, mobile_app_islas_phone, mobile_app_nanas_phone]
entities:
  - {id: light.lounge_pendant, name: Lounge pendant, area: Lounge, state: "off", features: [brightness]}
  - {id: switch.tapo_p110, name: Standard lamp, area: Lounge, state: "off", class: outlet}
  - {id: climate.daikinap41872, name: Heat pump, area: Lounge, state: "off", modes: ["off", heat, cool, dry], target: 20, current: 17, aliases: [Daikin]}
  - {id: media_player.samsung_q60, name: Samsung Q60, area: Lounge, state: "off", class: tv, aliases: [TV, telly]}
  - {id: cover.bay_window_blinds, name: Bay window blinds, area: Lounge, state: open, class: blind, features: [position]}
  - {id: sensor.lounge_temperature, name: Temperature, area: Lounge, state: 17.4, class: temperature, unit: "°C"}
  - {id: scene.movie_night, name: Movie night, area: Lounge}
  - {id: light.kitchen_downlights, name: Kitchen downlights, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_lightstrip_1, name: Bench strip, area: Kitchen, state: "off", features: [brightness, color]}
  - {id: switch.breville, name: Breville, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.ranchslider, name: Ranchslider, area: Kitchen, state: "off", class: door}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door}
  - {id: lock.yale_assure, name: Yale Assure, area: Hallway, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.hallway_smoke, name: Smoke alarm, area: Hallway, state: "off", class: smoke}
  - {id: alarm_control_panel.house_alarm, name: House alarm, area: Hallway, state: disarmed}
  - {id: fan.dvs, name: DVS, area: Hallway, state: "off", features: [speed], aliases: [ventilation]}
  - {id: vacuum.roborock_s7, name: Roborock, area: Hallway, state: docked}
  - {id: light.master_bedside, name: Bedside lamp, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Master bedroom, state: "off", class: outlet}
  - {id: humidifier.midea_dehumidifier, name: Dehumidifier, area: Master bedroom, state: "off", class: dehumidifier, target: 55}
  - {id: sensor.master_humidity, name: Humidity, area: Master bedroom, state: 62, class: humidity, unit: "%"}
  - {id: binary_sensor.master_sash_window, name: Sash window, area: Master bedroom, state: "off", class: window}
  - {id: light.islas_light, name: "Isla's light", area: "Isla's room", state: "off", features: [brightness]}
  - {id: switch.islas_heater, name: "Isla's heater", area: "Isla's room", state: "off", class: outlet}
  - {id: light.wiz_rgbw_4f21a0, name: Night light, area: "Theo's room", state: "off", features: [brightness, color]}
  - {id: switch.theos_heater, name: "Theo's heater", area: "Theo's room", state: "off", class: outlet}
  - {id: sensor.theos_room_temperature, name: Temperature, area: "Theo's room", state: 17.1, class: temperature, unit: "°C"}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Heated towel rail, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 64, class: humidity, unit: "%"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Laundry, state: 0, class: power, unit: W}
  - {id: binary_sensor.laundry_leak, name: Aqara leak sensor, area: Laundry, state: "off", class: moisture}
  - {id: switch.hot_water_cylinder, name: Hot water cylinder, area: Laundry, state: "on"}
  - {id: light.sleepout, name: Sleepout light, area: Sleepout, state: "off", features: [brightness]}
  - {id: climate.sleepout_heater, name: Sleepout heater, area: Sleepout, state: "off", modes: ["off", heat], target: 19, current: 18, aliases: ["Nana's heater"]}
  - {id: sensor.sleepout_temperature, name: Temperature, area: Sleepout, state: 18.3, class: temperature, unit: "°C"}
  - {id: binary_sensor.sleepout_door, name: Sleepout door, area: Sleepout, state: "off", class: door}
  - {id: binary_sensor.sleepout_motion, name: Motion, area: Sleepout, state: "off", class: motion}
  - {id: light.verandah, name: Verandah light, area: Verandah, state: "off"}
  - {id: binary_sensor.reolink_visitor, name: Doorbell, area: Verandah, state: "off"}
  - {id: switch.festoons, name: Festoon lights, area: Deck, state: "off", class: outlet}
  - {id: light.path_lights, name: Path lights, area: Garden, state: "off"}
  - {id: sensor.rainwater_tank_level, name: Rainwater tank level, area: Garden, state: 63, unit: "%"}
  - {id: switch.shelly_1pm_tank_pump, name: Tank pump, area: Garden, state: "on"}
  - {id: valve.vege_garden, name: Vege garden irrigation, area: Garden, state: closed}
  - {id: binary_sensor.side_gate, name: Side gate, area: Garden, state: "off", class: opening}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 14.2, class: temperature, unit: "°C"}
  - {id: cover.merlin_garage, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: sensor.leaf_battery, name: Leaf battery, area: Garage, state: 58, class: battery, unit: "%", aliases: [car battery]}
  - {id: switch.evnex_charger, name: Car charger, area: Garage, state: "off"}
  - {id: input_boolean.school_holidays, name: School holidays, state: "off"}
  - {id: weather.metservice, name: MetService, state: partlycloudy, temperature: 14}
  - {id: switch.fibre_ont, name: Fibre ONT, area: Hallway, state: "on", class: outlet, exposed: false}
  - {id: sensor.tank_sensor_rssi, name: Tank sensor RSSI, area: Garden, state: -71, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: sensor.yale_battery, name: Yale battery, area: Hallway, state: 74, class: battery, unit: "%", category: diagnostic}
  - {id: switch.tapo_p110_led, name: Tapo P110 LED, area: Lounge, state: "on", category: config, exposed: false}
