# A converted warehouse loft in Ancoats, Manchester. Niamh is a nurse, Tom is a baker, Eccles is the greyhound.
time_zone: Europe/London
unit_system: metric
latitude: 53.48
longitude: -2.23
floors: {Main floor: [Hall, Living room, Kitchen, Bathroom, Utility, Balcony], Mezzanine: [Bedroom, Study]}
areas: {Hall: [hallway], Living room: [lounge], Kitchen: [], Bathroom: [], Utility: [utility cupboard], Balcony: [], Bedroom: [], Study: [box room]}
people: [Niamh, Tom]
notify: [mobile_app_niamhs_iphone, mobile_app_toms_pixel]
entities:
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.wled_stairs, name: WLED Stairs, area: Hall, state: "off", features: [brightness, color], aliases: [stair lights]}
  - {id: binary_sensor.hall_motion, name: Motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.ring_intercom_ding, name: Ring Intercom Ding, area: Hall, state: "off", class: occupancy, aliases: [buzzer, doorbell]}
  - {id: lock.yale_conexis, name: Yale Conexis L2, area: Hall, state: locked, aliases: [front door lock]}
  - {id: alarm_control_panel.alarmo, name: Alarmo, area: Hall, state: disarmed, aliases: [burglar alarm]}
  - {id: sensor.yale_conexis_battery, name: Yale Conexis L2 Battery, area: Hall, state: 68, class: battery, unit: "%"}
  - {id: light.big_light, name: Big light, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_gradient_lightstrip_1, name: Hue gradient lightstrip 1, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [brick wall lights]}
  - {id: switch.tapo_p110_tripod_lamp, name: Tripod lamp, area: Living room, state: "off", class: outlet}
  - {id: switch.eccles_heat_mat, name: Eccles heat mat, area: Living room, state: "off", class: outlet, aliases: [dog bed]}
  - {id: cover.arch_window_blind, name: Arch window blind, area: Living room, state: open, class: blind, features: [position]}
  - {id: climate.hive, name: Hive thermostat, area: Living room, state: heat, modes: ["off", heat], target: 18, current: 18.5, aliases: [heating]}
  - {id: fan.ceiling_fan, name: Ceiling fan, area: Living room, state: "off", features: [speed]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Living room, state: "off", class: tv, aliases: [telly]}
  - {id: sensor.living_room_temperature, name: Temperature, area: Living room, state: 18.5, class: temperature, unit: "°C"}
  - {id: sensor.living_room_illuminance, name: Light level, area: Living room, state: 240, class: illuminance, unit: lx}
  - {id: binary_sensor.fp2_presence, name: Aqara FP2 Presence, area: Living room, state: "off", class: occupancy}
  - {id: vacuum.roborock_q7, name: Roborock Q7, area: Living room, state: docked, aliases: [hoover]}
  - {id: scene.wind_down, name: Wind down, area: Living room}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cupboard, name: Under cupboard lights, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: switch.gaggia, name: Gaggia, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: switch.proofing_box, name: Proofing box, area: Kitchen, state: "off", class: outlet}
  - {id: sensor.proofing_box_temperature, name: Proofing box temperature, area: Kitchen, state: 24, class: temperature, unit: "°C"}
  - {id: binary_sensor.kitchen_motion, name: Motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker, aliases: [kitchen speaker]}
  - {id: button.petkit_feed, name: Petkit Feed, area: Kitchen, aliases: [dog feeder]}
  - {id: light.bathroom_spots, name: Bathroom spots, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_extractor, name: Extractor, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: binary_sensor.bathroom_motion, name: Motion, area: Bathroom, state: "off", class: motion}
  - {id: switch.immersion_heater, name: Immersion heater, area: Utility, state: "off"}
  - {id: switch.heated_airer, name: Heated airer, area: Utility, state: "off", class: outlet}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Utility, state: 0, class: power, unit: W}
  - {id: binary_sensor.utility_leak, name: Leak sensor, area: Utility, state: "off", class: moisture}
  - {id: valve.stopcock, name: Stopcock, area: Utility, state: open, aliases: [mains water]}
  - {id: humidifier.meaco_arete, name: Meaco Arete, area: Utility, state: "off", class: dehumidifier, target: 55, aliases: [dehumidifier]}
  - {id: sensor.utility_humidity, name: Humidity, area: Utility, state: 56, class: humidity, unit: "%"}
  - {id: light.festoons, name: Festoons, area: Balcony, state: "off"}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Balcony, state: "off", class: door}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Balcony, state: 9, class: temperature, unit: "°C"}
  - {id: light.niamhs_bedside, name: Niamh's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.toms_bedside, name: Tom's bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: cover.fyrtur_blackout, name: Blackout blind, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: cover.velux_skylight, name: Skylight, area: Bedroom, state: closed, class: window, features: [position], aliases: [Velux]}
  - {id: fan.dyson_pure_cool, name: Dyson Pure Cool, area: Bedroom, state: "off", features: [speed]}
  - {id: switch.white_noise, name: White noise machine, area: Bedroom, state: "off", class: outlet}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 20.5, class: temperature, unit: "°C"}
  - {id: sensor.aranet4_co2, name: Aranet4 Carbon dioxide, area: Bedroom, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: light.anglepoise, name: Anglepoise, area: Study, state: "off", features: [brightness], aliases: [desk lamp]}
  - {id: switch.study_heater, name: Oil radiator, area: Study, state: "off", class: outlet}
  - {id: sensor.study_temperature, name: Temperature, area: Study, state: 16.5, class: temperature, unit: "°C"}
  - {id: input_boolean.day_sleep, name: Day sleep mode, state: "off"}
  - {id: input_boolean.on_nights, name: On nights, state: "off", aliases: [night shift mode]}
  - {id: sensor.octopus_current_rate, name: Octopus Agile current rate, state: 22, unit: p/kWh, aliases: [electricity price]}
  - {id: weather.met_office_manchester, name: Met Office Manchester, state: cloudy, temperature: 9}
  - {id: switch.hyperoptic_router, name: Hyperoptic router plug, area: Utility, state: "on", class: outlet, exposed: false}
  - {id: sensor.hall_motion_lqi, name: Hall motion LQI, area: Hall, state: 142, unit: lqi, category: diagnostic, exposed: false}
  - {id: sensor.fridge_door_battery, name: Fridge door battery, area: Kitchen, state: 81, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: switch.tapo_p110_led, name: Tapo P110 LED, area: Living room, state: "on", category: config, exposed: false}
