time_zone: America/Denver
unit_system: us_customary
latitude: 39.76
longitude: -105.03
floors: {Main floor: [Kitchen, Living room, Mudroom, Entry, Garage], Upstairs: [Bedroom, Bathroom, Office, Upstairs hall], Lower level: [Basement]}
areas: {Kitchen: [], Living room: [front room], Mudroom: [], Entry: [], Garage: [], Bedroom: [our room], Bathroom: [], Office: [], Upstairs hall: [], Basement: [], Deck: [patio], Backyard: [yard], Front porch: []}
people: [Megan, Andre]
notify: [mobile_app_megans_iphone, mobile_app_andres_pixel]
entities:
  - {id: light.kitchen_cans, name: Kitchen cans, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.living_room_lamp, name: Living room lamp, area: Living room, state: "off", features: [brightness, color_temp, color]}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off"}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: light.bedroom_lamp, name: Bedroom lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.office, name: Office light, area: Office, state: "off", features: [brightness]}
  - {id: light.upstairs_hall, name: Upstairs hall light, area: Upstairs hall, state: "off", features: [brightness]}
  - {id: light.basement, name: Basement lights, area: Basement, state: "off"}
  - {id: light.govee_string, name: Govee string lights, area: Deck, state: "off", features: [brightness, color], aliases: [deck lights]}
  - {id: light.backyard_flood, name: Backyard floodlight, area: Backyard, state: "off"}
  - {id: light.porch, name: Porch light, area: Front porch, state: "off", features: [brightness]}
  - {id: fan.quietcool, name: QuietCool, area: Upstairs hall, state: "off", features: [speed], aliases: [whole house fan]}
  - {id: fan.basement_erv, name: Basement ERV, area: Basement, state: "off", aliases: [radon fan]}
  - {id: fan.bathroom_exhaust, name: Bathroom exhaust fan, area: Bathroom, state: "off"}
  - {id: fan.coway_airmega, name: Coway Airmega, area: Living room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: switch.roof_heat_tape, name: Roof heat tape, state: "off", class: outlet, aliases: [gutter heaters]}
  - {id: switch.heattrak, name: HeatTrak mats, area: Front porch, state: "off", class: outlet, aliases: [snow mats]}
  - {id: switch.hot_tub_jets, name: Hot tub jets, area: Deck, state: "off"}
  - {id: switch.heated_dog_bowl, name: Heated dog bowl, area: Backyard, state: "off", class: outlet}
  - {id: switch.boot_dryer, name: Boot dryer, area: Mudroom, state: "off", class: outlet}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.office_space_heater, name: Space heater, area: Office, state: "off", class: outlet}
  - {id: switch.fireplace, name: Fireplace, area: Living room, state: "off"}
  - {id: switch.network_rack, name: Network rack, area: Basement, state: "on", class: outlet, exposed: false}
  - {id: input_boolean.dog_sitter_mode, name: Dog sitter mode, state: "off"}
  - {id: climate.ecobee, name: Ecobee, area: Living room, state: heat, modes: ["off", heat, cool], target: 68, current: 67, aliases: [thermostat]}
  - {id: climate.hot_tub, name: Hot tub, area: Deck, state: heat, modes: ["off", heat], target: 90, current: 90, aliases: [spa]}
  - {id: humidifier.levoit, name: Levoit humidifier, area: Bedroom, state: "off", class: humidifier, target: 40}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: cover.west_shades, name: West shades, area: Living room, state: open, class: blind, features: [position]}
  - {id: cover.bedroom_shades, name: Bedroom shades, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: lock.front_door, name: Front door lock, area: Entry, state: locked, aliases: [Schlage]}
  - {id: lock.dog_door, name: Dog door, area: Mudroom, state: unlocked, aliases: [doggy door]}
  - {id: valve.water_main, name: Water main, area: Basement, state: open}
  - {id: valve.sprinklers, name: Sprinklers, area: Backyard, state: closed}
  - {id: vacuum.roborock, name: Roborock, area: Living room, state: docked}
  - {id: media_player.living_room_tv, name: Living room TV, area: Living room, state: "off", class: tv}
  - {id: binary_sensor.front_door, name: Front door, area: Entry, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Mudroom, state: "off", class: door}
  - {id: binary_sensor.side_gate, name: Side gate, area: Backyard, state: "off", class: opening}
  - {id: binary_sensor.hot_tub_cover, name: Hot tub cover, area: Deck, state: "off", class: opening, aliases: [hot tub lid]}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: binary_sensor.kitchen_window, name: Kitchen window, area: Kitchen, state: "off", class: window}
  - {id: binary_sensor.mudroom_motion, name: Mudroom motion, area: Mudroom, state: "off", class: motion}
  - {id: binary_sensor.upstairs_hall_motion, name: Upstairs hall motion, area: Upstairs hall, state: "off", class: motion}
  - {id: binary_sensor.basement_motion, name: Basement motion, area: Basement, state: "off", class: motion}
  - {id: binary_sensor.office_presence, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Basement, state: "off", class: moisture}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Upstairs hall, state: "off", class: smoke}
  - {id: sensor.airthings_radon, name: Airthings radon, area: Basement, state: 2.3, unit: pCi/L, aliases: [radon]}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 44, class: temperature, unit: "°F"}
  - {id: sensor.wind_speed, name: Tempest wind speed, area: Backyard, state: 6, class: wind_speed, unit: mph}
  - {id: sensor.purpleair_aqi, name: PurpleAir AQI, area: Front porch, state: 31, class: aqi, aliases: [air quality]}
  - {id: sensor.upstairs_temperature, name: Upstairs temperature, area: Upstairs hall, state: 70, class: temperature, unit: "°F"}
  - {id: sensor.garage_temperature, name: Garage temperature, area: Garage, state: 49, class: temperature, unit: "°F"}
  - {id: sensor.bedroom_humidity, name: Bedroom humidity, area: Bedroom, state: 34, class: humidity, unit: "%"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 38, class: humidity, unit: "%"}
  - {id: sensor.washer_status, name: Washer status, area: Basement, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.front_lock_battery, name: Front door lock battery, area: Entry, state: 72, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.airthings_signal, name: Airthings signal, area: Basement, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.home, name: Home weather, state: cloudy, temperature: 44}
