time_zone: Europe/London
unit_system: metric
latitude: 55.83
longitude: -4.27
areas: {Hall: [lobby], Living room: [front room, lounge], Kitchen: [], Bedroom: [], Bathroom: [], Box room: [study], Close: [landing, stairwell]}
people: [Eilidh, Rory]
notify: [mobile_app_eilidhs_iphone, mobile_app_rorys_pixel]
entities:
  - {id: light.hall_pendant, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: lock.yale_linus, name: Yale Linus, area: Hall, state: locked, aliases: [front door lock]}
  - {id: climate.hive_thermostat, name: Hive Thermostat, area: Hall, state: heat, modes: ["off", heat], target: 17, current: 17.5, aliases: [heating]}
  - {id: binary_sensor.ring_intercom_ding, name: Ring Intercom Ding, area: Hall, state: "off", class: occupancy, aliases: [buzzer]}
  - {id: vacuum.eufy_robovac, name: Eufy RoboVac, area: Hall, state: docked, aliases: [hoover]}
  - {id: binary_sensor.storm_doors, name: Storm doors, area: Close, state: "off", class: door}
  - {id: light.storm_door_lantern, name: Lantern, area: Close, state: "off"}
  - {id: light.living_room_big_light, name: Big light, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_signe, name: Hue Signe, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [floor lamp]}
  - {id: switch.tapo_p100_dog_lamp, name: Tunnock's lamp, area: Living room, state: "off", class: outlet, aliases: [dog lamp]}
  - {id: switch.fairy_lights, name: Fairy lights, area: Living room, state: "off", class: outlet}
  - {id: switch.dog_heat_mat, name: Dog heat mat, area: Living room, state: "off", class: outlet}
  - {id: cover.bay_curtains, name: Bay curtains, area: Living room, state: open, class: curtain, features: [position]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Living room, state: "off", class: tv, aliases: [telly]}
  - {id: media_player.living_room_sonos, name: Sonos, area: Living room, state: idle, class: speaker}
  - {id: sensor.living_room_temperature, name: Temperature, area: Living room, state: 17.8, class: temperature, unit: "°C"}
  - {id: binary_sensor.bay_window, name: Bay window, area: Living room, state: "off", class: window}
  - {id: binary_sensor.tapo_c210_bark, name: Bark detected, area: Living room, state: "off", class: sound}
  - {id: scene.coorie_in, name: Coorie in, area: Living room}
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.govee_h6159, name: Worktop strip, area: Kitchen, state: "off", features: [brightness, color]}
  - {id: switch.gaggia, name: Gaggia, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: switch.proving_box, name: Proving box, area: Kitchen, state: "off", class: outlet}
  - {id: sensor.proving_box_temperature, name: Proving box temperature, area: Kitchen, state: 24.5, class: temperature, unit: "°C"}
  - {id: sensor.fridge_temperature, name: Fridge temperature, area: Kitchen, state: 3.4, class: temperature, unit: "°C"}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Kitchen, state: "off", class: door}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Kitchen, state: 0, class: power, unit: W}
  - {id: binary_sensor.kitchen_leak, name: Water leak, area: Kitchen, state: "off", class: moisture}
  - {id: valve.stopcock, name: Stopcock, area: Kitchen, state: open, aliases: [mains water]}
  - {id: binary_sensor.kitchen_smoke, name: Smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: binary_sensor.kitchen_window, name: Kitchen window, area: Kitchen, state: "off", class: window}
  - {id: sensor.vindstyrka_pm25, name: VINDSTYRKA PM2.5, area: Kitchen, state: 8, class: pm25, unit: "µg/m³"}
  - {id: fan.levoit_core_300s, name: Levoit Core 300S, area: Kitchen, state: "off", features: [speed], aliases: [air purifier]}
  - {id: button.petlibro_feed, name: Feed Tunnock, area: Kitchen, aliases: [dog feeder]}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.eilidhs_lamp, name: Eilidh's lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.rorys_lamp, name: Rory's lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: cover.fyrtur_blackout, name: Blackout blind, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet}
  - {id: switch.white_noise, name: White noise machine, area: Bedroom, state: "off", class: outlet}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 16.2, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_humidity, name: Humidity, area: Bedroom, state: 58, class: humidity, unit: "%"}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_extractor, name: Extractor, area: Bathroom, state: "off"}
  - {id: switch.shelly_towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 62, class: humidity, unit: "%"}
  - {id: binary_sensor.bathroom_motion, name: Bathroom motion, area: Bathroom, state: "off", class: motion}
  - {id: binary_sensor.bathroom_leak, name: Water leak, area: Bathroom, state: "off", class: moisture}
  - {id: light.desk_lamp, name: Desk lamp, area: Box room, state: "off", features: [brightness, color_temp]}
  - {id: switch.oil_radiator, name: Oil radiator, area: Box room, state: "off", class: outlet}
  - {id: switch.heated_airer, name: Heated airer, area: Box room, state: "off", class: outlet}
  - {id: humidifier.meaco_arete, name: Meaco Arete, area: Box room, state: "off", class: dehumidifier, target: 55, aliases: [dehumidifier]}
  - {id: sensor.box_room_humidity, name: Humidity, area: Box room, state: 64, class: humidity, unit: "%"}
  - {id: binary_sensor.box_room_presence, name: Presence Sensor FP2, area: Box room, state: "off", class: occupancy}
  - {id: input_boolean.night_shift, name: Night shift mode, state: "off"}
  - {id: input_boolean.dog_walker, name: Dog walker mode, state: "off"}
  - {id: sensor.tractive_battery, name: Tunnock tracker battery, state: 71, class: battery, unit: "%"}
  - {id: weather.met_office_glasgow, name: Met Office Glasgow, state: cloudy, temperature: 9}
  - {id: sensor.outside_temperature, name: Outside temperature, state: 9, class: temperature, unit: "°C"}
  - {id: switch.virgin_hub_plug, name: Virgin Hub plug, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: sensor.hall_motion_linkquality, name: Hall motion link quality, area: Hall, state: 112, unit: lqi, category: diagnostic, exposed: false}
  - {id: sensor.yale_linus_battery, name: Yale Linus battery, area: Hall, state: 54, class: battery, unit: "%", category: diagnostic}
  - {id: switch.tapo_p100_led, name: Tapo P100 LED, area: Living room, state: "on", category: config, exposed: false}
