time_zone: America/Chicago
unit_system: us_customary
latitude: 44.93
longitude: -93.25
floors:
  Downstairs: [Foyer, Living room, Dining room, Kitchen, Mudroom]
  Upstairs: [Upstairs hall, Our bedroom, Girls room, Nursery, Bathroom]
  Lower level: [Basement]
  Third floor: [Attic]
areas: {Foyer: [front hall], Living room: [front room], Dining room: [], Kitchen: [], Mudroom: [], Upstairs hall: [], Our bedroom: [master bedroom], Girls room: [], Nursery: ["Otto's room"], Bathroom: [], Basement: [], Attic: [playroom], Front porch: [], Backyard: [], Garage: []}
people: [Carl, Naomi]
notify: [mobile_app_carls_pixel, mobile_app_naomis_iphone]
entities:
  - {id: light.porch_light, name: Porch light, area: Front porch, state: "off", features: [brightness]}
  - {id: light.foyer_pendant, name: Foyer pendant, area: Foyer, state: "off", features: [brightness]}
  - {id: light.stairs, name: Stairs, area: Foyer, state: "off", features: [brightness], aliases: [stair light]}
  - {id: light.living_room_sconces, name: Sconces, area: Living room, state: "off", features: [brightness]}
  - {id: light.hue_color_lamp_1, name: Hue color lamp 1, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [piano lamp]}
  - {id: light.chandelier, name: Chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: light.kitchen_main_lights, name: Kitchen Main Lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off"}
  - {id: light.upstairs_hall, name: Upstairs hall light, area: Upstairs hall, state: "off", features: [brightness]}
  - {id: light.carls_lamp, name: "Carl's lamp", area: Our bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.naomis_lamp, name: "Naomi's lamp", area: Our bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.girls_ceiling, name: Girls ceiling light, area: Girls room, state: "off", features: [brightness]}
  - {id: light.moon_lamp, name: Moon lamp, area: Girls room, state: "off", features: [brightness, color]}
  - {id: light.hatch_rest, name: Hatch Rest, area: Nursery, state: "off", features: [brightness, color], aliases: ["Otto's night light"]}
  - {id: light.vanity, name: Vanity light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.basement, name: Basement lights, area: Basement, state: "off"}
  - {id: light.playroom, name: Playroom lights, area: Attic, state: "off", features: [brightness]}
  - {id: light.alley_floodlight, name: Alley floodlight, area: Garage, state: "off"}
  - {id: switch.kasa_reading_lamp, name: Reading lamp, area: Living room, state: "off", class: outlet}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.boot_dryer, name: Boot dryer, area: Mudroom, state: "off", class: outlet}
  - {id: switch.sound_machine, name: Sound machine, area: Nursery, state: "off", class: outlet, aliases: [white noise]}
  - {id: switch.space_heater, name: Space heater, area: Attic, state: "off", class: outlet}
  - {id: switch.roof_heat_cable, name: Roof heat cable, area: Backyard, state: "off", class: outlet}
  - {id: switch.tp_link_kp400_plug_1, name: KP400 Plug 1, area: Backyard, state: "off", class: outlet, aliases: [rink lights]}
  - {id: switch.block_heater, name: Truck block heater, area: Garage, state: "off", class: outlet}
  - {id: switch.radon_fan, name: Radon fan plug, area: Basement, state: "on", class: outlet, exposed: false}
  - {id: input_boolean.on_shift, name: On shift, state: "off"}
  - {id: input_boolean.babysitter_mode, name: Babysitter mode, state: "off"}
  - {id: fan.bathroom_fan, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: fan.bedroom_ceiling_fan, name: Ceiling fan, area: Our bedroom, state: "off", features: [speed]}
  - {id: fan.levoit_core_300s, name: Levoit Core 300S, area: Girls room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: cover.blackout_shade, name: Blackout shade, area: Our bedroom, state: open, class: blind, features: [position]}
  - {id: lock.front_door, name: Front door lock, area: Foyer, state: locked}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Mudroom, state: locked, aliases: [back door lock]}
  - {id: valve.water_main, name: Water main, area: Basement, state: open}
  - {id: climate.ecobee, name: ecobee, area: Dining room, state: heat, modes: ["off", heat], target: 68, current: 67, aliases: [thermostat]}
  - {id: humidifier.nursery, name: Nursery humidifier, area: Nursery, state: "off", class: humidifier, target: 40}
  - {id: humidifier.midea_cube, name: Midea Cube, area: Basement, state: "off", class: dehumidifier, target: 50, aliases: [dehumidifier]}
  - {id: media_player.roku_tv, name: Roku TV, area: Living room, state: "off", class: tv}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: vacuum.roomba, name: Roomba, area: Dining room, state: docked}
  - {id: binary_sensor.front_door, name: Front door, area: Foyer, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Mudroom, state: "off", class: door}
  - {id: binary_sensor.alley_gate, name: Alley gate, area: Backyard, state: "off", class: opening}
  - {id: binary_sensor.girls_door, name: Girls door, area: Girls room, state: "off", class: door}
  - {id: binary_sensor.attic_window, name: Attic window, area: Attic, state: "off", class: window}
  - {id: binary_sensor.chest_freezer_lid, name: Chest freezer lid, area: Basement, state: "off", class: opening}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Front porch, state: "off"}
  - {id: binary_sensor.hall_motion, name: Motion, area: Upstairs hall, state: "off", class: motion}
  - {id: binary_sensor.basement_motion, name: Motion, area: Basement, state: "off", class: motion}
  - {id: binary_sensor.alley_motion, name: Alley motion, area: Garage, state: "off", class: motion}
  - {id: binary_sensor.playroom_occupancy, name: Playroom occupancy, area: Attic, state: "off", class: occupancy}
  - {id: binary_sensor.zcombo_smoke, name: ZCOMBO Smoke, area: Upstairs hall, state: "off", class: smoke}
  - {id: binary_sensor.boiler_co, name: Boiler CO alarm, area: Basement, state: "off", class: carbon_monoxide}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Basement, state: "off", class: moisture}
  - {id: sensor.nursery_temperature, name: Temperature, area: Nursery, state: 69, class: temperature, unit: "°F"}
  - {id: sensor.attic_temperature, name: Temperature, area: Attic, state: 63, class: temperature, unit: "°F"}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 36, class: temperature, unit: "°F"}
  - {id: sensor.nursery_humidity, name: Humidity, area: Nursery, state: 37, class: humidity, unit: "%"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 46, class: humidity, unit: "%"}
  - {id: sensor.basement_humidity, name: Humidity, area: Basement, state: 52, class: humidity, unit: "%"}
  - {id: sensor.purpleair_pm25, name: PurpleAir PM2.5, area: Backyard, state: 8, class: pm25, unit: "µg/m³"}
  - {id: sensor.washer_power, name: Washer power, area: Basement, state: 0, class: power, unit: W}
  - {id: sensor.dryer_status, name: Dryer status, area: Basement, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.front_door_lock_battery, name: Front door lock battery, area: Foyer, state: 71, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.kp400_rssi, name: KP400 signal strength, area: Backyard, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.kasa_reading_lamp_led, name: Reading lamp LED, area: Living room, state: "on", category: config, exposed: false}
  - {id: weather.forecast_home, name: Forecast Home, state: cloudy, temperature: 36}
