time_zone: Europe/Tallinn
unit_system: metric
latitude: 59.45
longitude: 24.73
areas: {Hallway: [hall, corridor, esik], Kitchen: [], Living room: [common room], Bathroom: [], Sauna: [], Balcony: [], "Rasmus's room": [], "Liis's room": [], "Oleg's room": [], Basement: [cellar]}
people: [Rasmus, Liis, Oleg]
notify: [mobile_app_rasmus_pixel, mobile_app_liis_iphone, mobile_app_oleg_galaxy]
entities:
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Hallway motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Hallway, state: "off", aliases: [buzzer]}
  - {id: lock.yale_linus, name: Yale Linus, area: Hallway, state: locked, aliases: [front door lock]}
  - {id: sensor.yale_linus_battery, name: Yale Linus battery, area: Hallway, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: switch.boot_dryer, name: Boot dryer, area: Hallway, state: "off", class: outlet}
  - {id: switch.telia_router, name: Telia router plug, area: Hallway, state: "on", class: outlet, exposed: false}
  - {id: sensor.nordpool_ee, name: Nord Pool price, state: 11.4, unit: c/kWh, aliases: [electricity price]}
  - {id: light.kitchen_ceiling, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.moccamaster, name: Moccamaster, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: switch.chili_grow_lamp, name: Chili lamp, area: Kitchen, state: "off", class: outlet, aliases: [grow light]}
  - {id: fan.kitchen_hood, name: Kitchen hood, area: Kitchen, state: "off", features: [speed]}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_window, name: Kitchen window, area: Kitchen, state: "off", class: window}
  - {id: binary_sensor.kitchen_smoke, name: Smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: binary_sensor.kitchen_motion, name: Kitchen motion, area: Kitchen, state: "off", class: motion}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp], aliases: [big light]}
  - {id: light.tradfri_floor_lamp, name: Floor lamp, area: Living room, state: "off", features: [brightness, color]}
  - {id: media_player.samsung_tv, name: Samsung TV, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: media_player.symfonisk, name: SYMFONISK, area: Living room, state: idle, class: speaker, aliases: [music]}
  - {id: climate.daikin, name: Daikin, area: Living room, state: heat, modes: ["off", heat, cool], target: 21, current: 21, aliases: [heat pump]}
  - {id: sensor.living_room_temperature, name: Living room temperature, area: Living room, state: 21.2, class: temperature, unit: "°C"}
  - {id: sensor.living_room_co2, name: Living room CO2, area: Living room, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: cover.living_room_curtains, name: Living room curtains, area: Living room, state: open, class: curtain, features: [position]}
  - {id: vacuum.roborock_q7, name: Roborock Q7, area: Living room, state: docked, aliases: [Kratt]}
  - {id: input_boolean.party_mode, name: Party mode, state: "off"}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 48, class: humidity, unit: "%"}
  - {id: switch.boiler, name: Boiler, area: Bathroom, state: "on", aliases: [water heater]}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.washing_machine, name: Washing machine, area: Bathroom, state: idle, class: enum, options: [idle, running, finished]}
  - {id: binary_sensor.aqara_leak, name: Aqara leak sensor, area: Bathroom, state: "off", class: moisture}
  - {id: valve.main_water, name: Main water valve, area: Bathroom, state: open}
  - {id: switch.harvia, name: Harvia, area: Sauna, state: "off", aliases: [sauna heater, keris]}
  - {id: sensor.sauna_temperature, name: Sauna temperature, area: Sauna, state: 23, class: temperature, unit: "°C"}
  - {id: light.sauna, name: Sauna light, area: Sauna, state: "off"}
  - {id: light.balcony_string, name: Balcony lights, area: Balcony, state: "off", aliases: [fairy lights]}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Balcony, state: "off", class: door}
  - {id: sensor.ruuvi_outside, name: Outside temperature, area: Balcony, state: 4, class: temperature, unit: "°C"}
  - {id: weather.tallinn, name: Tallinn weather, state: cloudy, temperature: 4}
  - {id: light.rasmus_lamp, name: "Rasmus's lamp", area: "Rasmus's room", state: "off", features: [brightness, color_temp]}
  - {id: cover.fyrtur_rasmus, name: "Rasmus's blind", area: "Rasmus's room", state: open, class: blind, features: [position]}
  - {id: climate.rasmus_radiator, name: "Rasmus's radiator", area: "Rasmus's room", state: heat, modes: ["off", heat], target: 20, current: 20}
  - {id: light.liis_lamp, name: "Liis's lamp", area: "Liis's room", state: "off", features: [brightness, color]}
  - {id: humidifier.levoit, name: Levoit humidifier, area: "Liis's room", state: "off", class: humidifier, target: 45}
  - {id: sensor.liis_room_humidity, name: "Liis's room humidity", area: "Liis's room", state: 39, class: humidity, unit: "%"}
  - {id: light.oleg_led_strip, name: "Oleg's LED strip", area: "Oleg's room", state: "off", features: [brightness, color]}
  - {id: climate.oleg_radiator, name: "Oleg's radiator", area: "Oleg's room", state: heat, modes: ["off", heat], target: 22, current: 21}
  - {id: binary_sensor.oleg_window, name: "Oleg's window", area: "Oleg's room", state: "off", class: window}
  - {id: switch.oleg_pc, name: Shelly Plug S PC, area: "Oleg's room", state: "on", class: outlet, exposed: false}
  - {id: binary_sensor.bike_storage_door, name: Bike storage door, area: Basement, state: "off", class: door}
