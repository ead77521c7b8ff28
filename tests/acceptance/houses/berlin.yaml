time_zone: Europe/Berlin
unit_system: metric
latitude: 52.49
longitude: 13.43
floors: {Downstairs: [Entrance, Kitchen, Living room, Office, Bathroom, Balcony], Upstairs: [Bedroom]}
areas: {Entrance: [corridor, Flur], Kitchen: [], Living room: [big room], Office: [work corner], Bathroom: [Bad], Balcony: [], Bedroom: [mezzanine]}
people: [Oksana, Thiago]
notify: [mobile_app_oksanas_pixel, mobile_app_thiagos_iphone]
entities:
  - {id: light.entrance, name: Entrance light, area: Entrance, state: "off", features: [brightness], aliases: [corridor light]}
  - {id: light.kitchen_pendants, name: Kitchen pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.counter_strip, name: Counter LED strip, area: Kitchen, state: "off", features: [brightness, color]}
  - {id: light.hue_floor_lamp, name: Hue floor lamp, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [standing lamp]}
  - {id: light.fado, name: FADO, area: Living room, state: "off", features: [brightness, color_temp], aliases: [ball lamp, moon lamp]}
  - {id: light.dining_table, name: Dining table light, area: Living room, state: "off", features: [brightness]}
  - {id: light.stairs, name: Stair lights, area: Living room, state: "off", features: [brightness]}
  - {id: light.oksana_desk, name: Oksana desk lamp, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: light.thiago_desk, name: Thiago desk lamp, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: light.bedside, name: Bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.balcony_string, name: Balcony string lights, area: Balcony, state: "off", aliases: [Lichterkette]}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet, aliases: [Gaggia]}
  - {id: switch.kettle, name: Kettle, area: Kitchen, state: "off", class: outlet, aliases: [water cooker]}
  - {id: switch.grow_lamp, name: Grow lamp, area: Living room, state: "off", class: outlet, aliases: [plant lamp]}
  - {id: switch.monitors, name: Monitors, area: Office, state: "on", class: outlet}
  - {id: switch.towel_heater, name: Towel heater, area: Bathroom, state: "off"}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet}
  - {id: switch.gpu_workstation, name: GPU workstation, area: Office, state: "on", class: outlet, exposed: false}
  - {id: switch.fritzbox_guest_wifi, name: "FRITZ!Box 7590 Wi-Fi Gast", state: "off", exposed: false}
  - {id: fan.bathroom, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: fan.levoit, name: Levoit Core 300S, area: Living room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: fan.bedroom, name: Bedroom fan, area: Bedroom, state: "off", features: [speed], aliases: [ventilator]}
  - {id: cover.living_blinds, name: Living room blinds, area: Living room, state: open, class: blind, features: [position]}
  - {id: cover.office_blind, name: Office blind, area: Office, state: open, class: blind, features: [position]}
  - {id: cover.skylight, name: Velux skylight, area: Bedroom, state: closed, class: window, features: [position], aliases: [roof window]}
  - {id: climate.living_room, name: Living room heating, area: Living room, state: heat, modes: ["off", heat], target: 20, current: 20}
  - {id: climate.bedroom, name: Bedroom heating, area: Bedroom, state: heat, modes: ["off", heat], target: 18, current: 19}
  - {id: climate.bathroom, name: Bathroom heating, area: Bathroom, state: heat, modes: ["off", heat], target: 19, current: 20}
  - {id: humidifier.comfee, name: Comfee dehumidifier, area: Bathroom, state: "off", class: dehumidifier, target: 50}
  - {id: lock.nuki, name: Nuki, area: Entrance, state: locked, aliases: [front door lock]}
  - {id: vacuum.roborock, name: Roborock, area: Living room, state: docked, aliases: [the postdoc, robot]}
  - {id: media_player.projector, name: Projector, area: Living room, state: "off", class: tv, aliases: [beamer]}
  - {id: media_player.sonos, name: Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.front_door, name: Front door, area: Entrance, state: "off", class: door}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Balcony, state: "off", class: door}
  - {id: binary_sensor.kitchen_window, name: Kitchen window, area: Kitchen, state: "off", class: window}
  - {id: binary_sensor.bathroom_window, name: Bathroom window, area: Bathroom, state: "off", class: window}
  - {id: binary_sensor.entrance_motion, name: Entrance motion, area: Entrance, state: "off", class: motion}
  - {id: binary_sensor.stairs_motion, name: Stairs motion, area: Living room, state: "off", class: motion}
  - {id: binary_sensor.office_presence, name: Aqara FP2 presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.washer_leak, name: Washing machine leak, area: Bathroom, state: "off", class: moisture}
  - {id: binary_sensor.rain, name: Rain sensor, area: Balcony, state: "off", class: moisture}
  - {id: sensor.office_co2, name: Aranet4 CO2, area: Office, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: sensor.pm25, name: VINDSTYRKA PM2.5, area: Living room, state: 8, class: pm25, unit: µg/m³}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 54, class: humidity, unit: "%"}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: Bedroom, state: 19.4, class: temperature, unit: °C}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Balcony, state: 11, class: temperature, unit: °C}
  - {id: sensor.washing_machine, name: Washing machine, area: Bathroom, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.monstera_moisture, name: Monstera soil moisture, area: Living room, state: 41, class: moisture, unit: "%"}
  - {id: sensor.nuki_battery, name: Nuki battery, area: Entrance, state: 67, class: battery, unit: "%", category: diagnostic}
  - {id: weather.berlin, name: DWD Berlin, state: cloudy, temperature: 11}
