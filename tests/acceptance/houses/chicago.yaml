time_zone: America/Chicago
unit_system: us_customary
latitude: 41.93
longitude: -87.71
floors: {Second floor: [Front room, Dining room, Kitchen, Hallway, Bathroom, Marisol's room, Dana's room, Office, Back porch], Street level: [Vestibule, Gangway, Garage], Below grade: [Basement]}
areas: {Front room: [living room, frunchroom], Dining room: [], Kitchen: [], Hallway: [hall], Bathroom: [], Marisol's room: [Mari's room], Dana's room: [], Office: [sunroom], Back porch: [], Vestibule: [front stairs], Gangway: [], Garage: [], Basement: [laundry room]}
people: [Dana, Marisol]
notify: [mobile_app_danas_pixel, mobile_app_marisols_iphone]
entities:
  - {id: light.front_room_ceiling, name: Front room ceiling, area: Front room, state: "off", features: [brightness]}
  - {id: light.hue_signe, name: Hue Signe, area: Front room, state: "off", features: [brightness, color_temp, color], aliases: [signal lamp]}
  - {id: light.dining_chandelier, name: Chandelier, area: Dining room, state: "off", features: [brightness], aliases: [dining room light]}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness], aliases: [kitchen light]}
  - {id: light.govee_h6159, name: Govee strip, area: Kitchen, state: "off", features: [brightness, color], aliases: [kitchen strip]}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: light.bathroom_vanity, name: Vanity light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.shower_bulb, name: Shower bulb, area: Bathroom, state: "off", features: [brightness, color]}
  - {id: light.marisol_lamp, name: Marisol's lamp, area: Marisol's room, state: "off", features: [brightness, color_temp, color], aliases: [Mari's lamp]}
  - {id: light.marisol_ceiling, name: Marisol's ceiling light, area: Marisol's room, state: "off", features: [brightness]}
  - {id: light.dana_lamp, name: Dana's lamp, area: Dana's room, state: "off", features: [brightness, color_temp]}
  - {id: light.lifx_desk, name: LIFX desk lamp, area: Office, state: "off", features: [brightness, color_temp, color], aliases: [desk lamp]}
  - {id: light.elgato_key_light, name: Elgato Key Light, area: Office, state: "off", features: [brightness, color_temp], aliases: [key light]}
  - {id: light.back_porch, name: Back porch light, area: Back porch, state: "off"}
  - {id: light.front_stairs, name: Front stairs light, area: Vestibule, state: "off"}
  - {id: light.gangway_flood, name: Gangway floodlight, area: Gangway, state: "off"}
  - {id: light.basement, name: Basement light, area: Basement, state: "off"}
  - {id: switch.bed_shaker, name: Bed shaker, area: Marisol's room, state: "off", class: outlet, aliases: [Sonic Bomb]}
  - {id: switch.hall_strobe, name: Strobe, area: Hallway, state: "off", class: outlet}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.space_heater, name: Space heater, area: Office, state: "off", class: outlet}
  - {id: switch.heat_tape, name: Pipe heat tape, area: Basement, state: "off", class: outlet}
  - {id: switch.curling_iron, name: Curling iron, area: Bathroom, state: "off", class: outlet}
  - {id: switch.xfinity_modem, name: Xfinity modem plug, area: Office, state: "on", class: outlet, exposed: false}
  - {id: fan.bathroom_exhaust, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: fan.range_hood, name: Range hood, area: Kitchen, state: "off", features: [speed]}
  - {id: fan.dana_vornado, name: Vornado, area: Dana's room, state: "off", features: [speed], aliases: [Dana's fan]}
  - {id: cover.marisol_shade, name: Marisol's blackout shade, area: Marisol's room, state: closed, class: blind, features: [position]}
  - {id: cover.bay_blinds, name: Bay window blinds, area: Front room, state: open, class: blind, features: [position]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: lock.front_door, name: Front door lock, area: Hallway, state: locked}
  - {id: lock.back_door, name: Back door lock, area: Kitchen, state: locked}
  - {id: climate.ecobee, name: Ecobee, area: Dining room, state: heat, modes: ["off", heat], target: 68, current: 67, aliases: [thermostat, the heat]}
  - {id: climate.midea_ac, name: Midea window AC, area: Front room, state: "off", modes: ["off", cool], target: 74, current: 70}
  - {id: humidifier.basement, name: Dehumidifier, area: Basement, state: "off", class: dehumidifier, target: 50}
  - {id: media_player.roku_tv, name: Roku TV, area: Front room, state: "off", class: tv}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: vacuum.roomba, name: Roomba, area: Dining room, state: docked}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Vestibule, state: "off", class: sound, aliases: [buzzer]}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.bathroom_knock, name: Bathroom knock sensor, area: Bathroom, state: "off", class: vibration}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.bay_window, name: Bay window, area: Front room, state: "off", class: window}
  - {id: binary_sensor.gangway_gate, name: Gangway gate, area: Gangway, state: "off", class: opening}
  - {id: binary_sensor.hallway_motion, name: Hallway motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.basement_motion, name: Basement motion, area: Basement, state: "off", class: motion}
  - {id: binary_sensor.porch_motion, name: Back porch motion, area: Back porch, state: "off", class: motion}
  - {id: binary_sensor.office_presence, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.smoke, name: Smoke alarm, area: Hallway, state: "off", class: smoke}
  - {id: binary_sensor.co_alarm, name: Carbon monoxide alarm, area: Hallway, state: "off", class: carbon_monoxide}
  - {id: binary_sensor.basement_leak, name: Floor drain leak sensor, area: Basement, state: "off", class: moisture}
  - {id: binary_sensor.dryer, name: Dryer, area: Basement, state: "off", class: running}
  - {id: binary_sensor.videophone_ringing, name: Videophone ringing, area: Office, state: "off", class: sound, aliases: [VP, Sorenson]}
  - {id: sensor.washer_power, name: Washer power, area: Basement, state: 1, class: power, unit: W}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 45, class: humidity, unit: "%"}
  - {id: sensor.basement_humidity, name: Basement humidity, area: Basement, state: 54, class: humidity, unit: "%"}
  - {id: sensor.office_temperature, name: Office temperature, area: Office, state: 66, class: temperature, unit: "°F"}
  - {id: sensor.front_room_temperature, name: Front room temperature, area: Front room, state: 70, class: temperature, unit: "°F"}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Back porch, state: 38, class: temperature, unit: "°F"}
  - {id: sensor.kitchen_pm25, name: Kitchen PM2.5, area: Kitchen, state: 7, class: pm25, unit: "µg/m³"}
  - {id: sensor.front_room_noise, name: Front room noise level, area: Front room, state: 41, class: sound_pressure, unit: dB}
  - {id: sensor.smoke_battery, name: Smoke alarm battery, area: Hallway, state: 82, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.zigbee_signal, name: Zigbee coordinator signal, state: -58, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.midway, name: Midway weather, state: cloudy, temperature: 38}
