# Simone (teaching assistant), Dean (bus driver, on shifts) and Pickle the cat; a maisonette in Catford.
time_zone: Europe/London
unit_system: metric
latitude: 51.44
longitude: -0.02
floors: {Downstairs: [Hall, Front room, Kitchen, Balcony], Upstairs: [Landing, Bedroom, Box room, Bathroom]}
areas: {Hall: [hallway, passage], Front room: [living room, lounge], Kitchen: [], Balcony: [], Landing: [], Bedroom: [our room], Box room: [spare room], Bathroom: []}
people: [Simone, Dean]
notify: [mobile_app_simones_iphone, mobile_app_deans_galaxy]
entities:
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.shelly1_outside, name: Outside light, area: Hall, state: "off", aliases: [porch light]}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.hall_motion, name: Motion sensor, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.ring_ding, name: Ring Ding, area: Hall, state: "off", class: occupancy, aliases: [doorbell]}
  - {id: lock.yale_conexis, name: Yale Conexis, area: Hall, state: locked, aliases: [front door lock]}
  - {id: climate.hive, name: Hive thermostat, area: Hall, state: heat, modes: ["off", heat], target: 18, current: 18.5, aliases: [heating]}
  - {id: sensor.ring_battery, name: Ring battery, area: Hall, state: 64, class: battery, unit: "%"}
  - {id: light.front_room_big_light, name: Big light, area: Front room, state: "off", features: [brightness, color_temp]}
  - {id: switch.tapo_p100_lamp, name: Corner lamp, area: Front room, state: "off", class: outlet}
  - {id: light.govee_h6199, name: Govee strip, area: Front room, state: "off", features: [brightness, color], aliases: [telly lights]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Front room, state: "off", class: tv, aliases: [telly]}
  - {id: cover.fyrtur_front_room, name: Front room blind, area: Front room, state: open, class: blind, features: [position]}
  - {id: sensor.front_room_temperature, name: Temperature, area: Front room, state: 19.4, class: temperature, unit: "°C"}
  - {id: sensor.front_room_illuminance, name: Light level, area: Front room, state: 180, class: illuminance, unit: lx}
  - {id: vacuum.eufy_robovac, name: Eufy RoboVac, area: Front room, state: docked, aliases: [hoover]}
  - {id: scene.film_night, name: Film night, area: Front room}
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cupboard, name: Under cupboard lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.kettle, name: Kettle, area: Kitchen, state: "off"}
  - {id: media_player.kitchen_radio, name: Kitchen radio, area: Kitchen, state: "off", class: speaker}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Kitchen, state: 0, class: power, unit: W}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.aqara_leak, name: Under sink leak sensor, area: Kitchen, state: "off", class: moisture}
  - {id: binary_sensor.cat_flap, name: Cat flap, area: Kitchen, state: "off", class: opening}
  - {id: lock.sureflap, name: SureFlap lock, area: Kitchen, state: unlocked, aliases: [cat flap lock]}
  - {id: button.petlibro_feed, name: Feed Pickle, area: Kitchen, aliases: [cat feeder]}
  - {id: switch.cat_fountain, name: Cat fountain, area: Kitchen, state: "on", class: outlet}
  - {id: sensor.smart_meter_power, name: Smart meter power, state: 310, class: power, unit: W}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Balcony, state: "off", class: door}
  - {id: switch.fairy_lights, name: Fairy lights, area: Balcony, state: "off", class: outlet}
  - {id: sensor.balcony_temperature, name: Outside temperature, area: Balcony, state: 11.2, class: temperature, unit: "°C"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Motion sensor, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Landing, state: "off", class: smoke}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.simones_bedside, name: "Simone's bedside lamp", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.deans_bedside, name: "Dean's bedside lamp", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: cover.bedroom_blackout, name: Blackout blind, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet}
  - {id: fan.dreo_tower, name: Dreo tower fan, area: Bedroom, state: "off", features: [speed]}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 17.6, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_humidity, name: Humidity, area: Bedroom, state: 57, class: humidity, unit: "%"}
  - {id: light.tradfri_bulb_3, name: TRADFRI bulb 3, area: Box room, state: "off", features: [brightness]}
  - {id: switch.heated_airer, name: Heated airer, area: Box room, state: "off", class: outlet}
  - {id: humidifier.meaco, name: Meaco dehumidifier, area: Box room, state: "off", class: dehumidifier, target: 55}
  - {id: sensor.box_room_humidity, name: Humidity, area: Box room, state: 61, class: humidity, unit: "%"}
  - {id: binary_sensor.box_room_window, name: Box room window, area: Box room, state: "off", class: window}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 59, class: humidity, unit: "%"}
  - {id: switch.hive_hot_water, name: Hot water, state: "off"}
  - {id: input_boolean.school_holidays, name: School holidays, state: "off"}
  - {id: input_boolean.dean_on_earlies, name: Dean on earlies, state: "off"}
  - {id: sensor.deans_galaxy_battery, name: "Dean's phone battery", state: 72, class: battery, unit: "%"}
  - {id: weather.met_office_catford, name: Met Office Catford, state: cloudy, temperature: 11}
  - {id: switch.virgin_hub_plug, name: Virgin hub plug, area: Front room, state: "on", class: outlet, exposed: false}
  - {id: switch.tapo_p100_led, name: Tapo P100 LED, area: Front room, state: "on", category: config, exposed: false}
  - {id: sensor.tapo_p100_signal, name: Tapo P100 signal, area: Front room, state: -58, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: sensor.landing_motion_battery, name: Motion sensor battery, area: Landing, state: 88, class: battery, unit: "%", category: diagnostic, exposed: false}
