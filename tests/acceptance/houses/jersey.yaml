time_zone: America/New_York
unit_system: us_customary
latitude: 40.56
longitude: -74.33
floors: {Cellar: [Basement], Lower level: [Family room, Laundry room, Garage, Office], Main level: [Foyer, Kitchen, Dining room, Living room], Upstairs: [Upstairs hall, Master bedroom, Hall bath, Gianna's room, Boys' room]}
areas: {Basement: [], Family room: [den, rec room], Laundry room: [], Garage: [], Office: [], Foyer: [entry], Kitchen: [], Dining room: [], Living room: [], Upstairs hall: [hallway], Master bedroom: [our room], Hall bath: [kids bathroom], Gianna's room: [], Boys' room: [], Front yard: [out front], Backyard: [out back]}
people: [Rich, Denise, Gianna, Tyler, Joey]
notify: [mobile_app_richs_galaxy, mobile_app_denises_iphone, mobile_app_giannas_iphone, mobile_app_tylers_phone]
entities:
  - {id: input_boolean.night_mode, name: Night mode, state: "off"}
  - {id: input_boolean.guest_mode, name: Guest mode, state: "off"}
  - {id: input_boolean.vacation_mode, name: Vacation mode, state: "off"}
  - {id: light.foyer, name: Foyer light, area: Foyer, state: "off", features: [brightness]}
  - {id: light.inovelli_stairs, name: Inovelli stairs dimmer, area: Foyer, state: "off", features: [brightness], aliases: [stair lights]}
  - {id: light.kitchen_cans, name: Kitchen cans, area: Kitchen, state: "off", features: [brightness], aliases: [recessed lights]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness, color]}
  - {id: light.dining_chandelier, name: Chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: light.living_room_lamp, name: Living room lamp, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.family_room, name: Family room lights, area: Family room, state: "off", features: [brightness]}
  - {id: light.laundry, name: Laundry light, area: Laundry room, state: "off"}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: light.office_hue, name: Office Hue lamp, area: Office, state: "off", features: [brightness, color, color_temp]}
  - {id: light.basement, name: Basement lights, area: Basement, state: "off"}
  - {id: light.upstairs_hall, name: Upstairs hall light, area: Upstairs hall, state: "off", features: [brightness]}
  - {id: light.rich_nightstand, name: Rich's nightstand, area: Master bedroom, state: "off", features: [brightness]}
  - {id: light.denise_nightstand, name: Denise's nightstand, area: Master bedroom, state: "off", features: [brightness]}
  - {id: light.hall_bath, name: Hall bath light, area: Hall bath, state: "off"}
  - {id: light.gianna_govee, name: Gianna Govee strip, area: Gianna's room, state: "off", features: [brightness, color], aliases: [LEDs]}
  - {id: light.boys_lamp, name: Boys' lamp, area: Boys' room, state: "off", features: [brightness, color]}
  - {id: light.porch, name: Porch light, area: Front yard, state: "off", aliases: [stoop light]}
  - {id: light.lamp_post, name: Lamp post, area: Front yard, state: "off"}
  - {id: light.back_floods, name: Backyard floods, area: Backyard, state: "off"}
  - {id: light.deck_strings, name: Deck string lights, area: Backyard, state: "off"}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.pool_pump, name: Pool pump, area: Backyard, state: "off", aliases: [pool filter]}
  - {id: switch.office_heater, name: Space heater, area: Office, state: "off", class: outlet}
  - {id: switch.xbox_plug, name: Xbox plug, area: Family room, state: "on", class: outlet}
  - {id: switch.curling_iron, name: Curling iron outlet, area: Hall bath, state: "off", class: outlet}
  - {id: switch.network_rack, name: Network rack, area: Basement, state: "on", class: outlet, exposed: false}
  - {id: fan.hall_bath_exhaust, name: Hall bath exhaust fan, area: Hall bath, state: "off"}
  - {id: fan.master_ceiling, name: Master ceiling fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: cover.bay_window_shades, name: Bay window shades, area: Living room, state: open, class: blind, features: [position]}
  - {id: lock.schlage_front, name: Schlage front door lock, area: Foyer, state: locked, aliases: [deadbolt]}
  - {id: valve.zooz_titan, name: Zooz Titan water main, area: Basement, state: open, aliases: [main water valve]}
  - {id: climate.ecobee, name: Ecobee, area: Living room, state: heat, modes: ["off", heat, cool], target: 68, current: 68, aliases: [thermostat]}
  - {id: humidifier.basement_dehumidifier, name: Dehumidifier, area: Basement, state: "off", class: dehumidifier, target: 50}
  - {id: media_player.family_room_tv, name: Family room TV, area: Family room, state: "off", class: tv}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: vacuum.roomba, name: Roomba, area: Living room, state: docked, aliases: [Carmela]}
  - {id: alarm_control_panel.konnected, name: House alarm, area: Foyer, state: disarmed}
  - {id: siren.aeotec, name: Aeotec siren, area: Upstairs hall, state: "off"}
  - {id: binary_sensor.front_door, name: Front door, area: Foyer, state: "off", class: door}
  - {id: binary_sensor.slider, name: Deck slider, area: Dining room, state: "off", class: door, aliases: [back door]}
  - {id: binary_sensor.pool_gate, name: Pool gate, area: Backyard, state: "off", class: opening}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Front yard, state: "off", class: opening}
  - {id: binary_sensor.liquor_cabinet, name: Liquor cabinet multipurpose sensor, area: Dining room, state: "off", class: door, aliases: [liquor cabinet]}
  - {id: binary_sensor.garage_freezer_door, name: Garage freezer door, area: Garage, state: "off", class: door}
  - {id: binary_sensor.stairs_motion, name: Stairs motion, area: Foyer, state: "off", class: motion}
  - {id: binary_sensor.kitchen_motion, name: Kitchen motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.laundry_motion, name: Laundry motion, area: Laundry room, state: "off", class: motion}
  - {id: binary_sensor.basement_motion, name: Basement Iris motion, area: Basement, state: "off", class: motion}
  - {id: binary_sensor.upstairs_hall_motion, name: Upstairs hall motion, area: Upstairs hall, state: "off", class: motion}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Front yard, state: "off", class: motion}
  - {id: binary_sensor.office_fp2, name: Office FP2 presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak sensor, area: Basement, state: "off", class: moisture}
  - {id: binary_sensor.washer_leak, name: Washer leak sensor, area: Laundry room, state: "off", class: moisture}
  - {id: binary_sensor.sump_high_water, name: Sump pit high water, area: Basement, state: "off", class: moisture}
  - {id: binary_sensor.first_alert_smoke, name: First Alert smoke detector, area: Upstairs hall, state: "off", class: smoke}
  - {id: sensor.washer_power, name: Washer power, area: Laundry room, state: 1, class: power, unit: W}
  - {id: sensor.dryer_status, name: Dryer status, area: Laundry room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.basement_humidity, name: Basement humidity, area: Basement, state: 54, class: humidity, unit: "%"}
  - {id: sensor.hall_bath_humidity, name: Hall bath humidity, area: Hall bath, state: 48, class: humidity, unit: "%"}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 58, class: temperature, unit: "°F"}
  - {id: sensor.master_temperature, name: Master bedroom temperature, area: Master bedroom, state: 70, class: temperature, unit: "°F"}
  - {id: sensor.office_temperature, name: Office temperature, area: Office, state: 66, class: temperature, unit: "°F"}
  - {id: sensor.garage_freezer_temperature, name: Garage freezer temperature, area: Garage, state: -2, class: temperature, unit: "°F"}
  - {id: sensor.kitchen_lux, name: Kitchen illuminance, area: Kitchen, state: 180, class: illuminance, unit: lx}
  - {id: sensor.schlage_battery, name: Front door lock battery, area: Foyer, state: 64, class: battery, unit: "%"}
  - {id: sensor.zwave_rssi, name: Z-Wave stick RSSI, state: -78, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.home, name: Forecast, state: cloudy, temperature: 58}
