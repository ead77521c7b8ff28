time_zone: America/New_York
unit_system: us_customary
latitude: 40.13
longitude: -82.93
floors: {Basement: [Rec room, Utility room], Main floor: [Kitchen, Family room, Foyer, Mudroom, Office, Garage], Upstairs: [Master bedroom, Master bath, Nursery, Upstairs hall]}
areas: {Rec room: [finished basement], Utility room: [furnace room], Kitchen: [], Family room: [living room], Foyer: [entryway], Mudroom: [laundry room], Office: [den], Garage: [], Master bedroom: [our room], Master bath: [], Nursery: ["Owen's room"], Upstairs hall: [], Front yard: [], Backyard: [out back]}
people: [Megan, Tyler]
notify: [mobile_app_megans_iphone, mobile_app_tylers_pixel]
entities:
  - {id: light.kitchen_cans, name: Kitchen Cans, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island Pendants, area: Kitchen, state: "off", features: [brightness], aliases: [island lights]}
  - {id: light.govee_h619a, name: Govee Under Cabinet, area: Kitchen, state: "off", features: [brightness, color], aliases: [cabinet lights]}
  - {id: light.family_room_lamp, name: Family Room Lamp, area: Family room, state: "off", features: [brightness, color_temp, color]}
  - {id: light.foyer, name: Foyer Light, area: Foyer, state: "off", features: [brightness]}
  - {id: light.mudroom, name: Mudroom Light, area: Mudroom, state: "off"}
  - {id: light.office_desk, name: Desk Lamp, area: Office, state: "off", features: [brightness, color]}
  - {id: light.garage, name: Garage Light, area: Garage, state: "off"}
  - {id: light.basement_stairs, name: Basement Stairs Light, area: Rec room, state: "off"}
  - {id: light.rec_room, name: Rec Room Lights, area: Rec room, state: "off", features: [brightness]}
  - {id: light.upstairs_hall, name: Upstairs Hall Light, area: Upstairs hall, state: "off", features: [brightness]}
  - {id: light.hatch_rest, name: Hatch Light, area: Nursery, state: "off", features: [brightness, color], aliases: ["Owen's night light"]}
  - {id: light.megans_lamp, name: "Megan's Lamp", area: Master bedroom, state: "off", features: [brightness]}
  - {id: light.tylers_lamp, name: "Tyler's Lamp", area: Master bedroom, state: "off", features: [brightness]}
  - {id: light.porch, name: Porch Light, area: Front yard, state: "off"}
  - {id: light.coach_lights, name: Coach Lights, area: Front yard, state: "off", aliases: [driveway lights]}
  - {id: light.ring_floodlight, name: Ring Floodlight, area: Backyard, state: "off", aliases: [backyard floodlight]}
  - {id: switch.sound_machine, name: Sound Machine, area: Nursery, state: "off", class: outlet, aliases: [white noise]}
  - {id: switch.kasa_coffee, name: Coffee Maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.office_heater, name: Space Heater, area: Office, state: "off", class: outlet}
  - {id: switch.patio_string_lights, name: Patio String Lights, area: Backyard, state: "off", class: outlet}
  - {id: switch.sump_pump_plug, name: Sump Pump Plug, area: Utility room, state: "on", class: outlet, exposed: false}
  - {id: fan.master_ceiling, name: Bedroom Ceiling Fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: fan.master_bath, name: Bath Exhaust Fan, area: Master bath, state: "off"}
  - {id: cover.ratgdo_double, name: Big Garage Door, area: Garage, state: closed, class: garage, aliases: [double door, van door]}
  - {id: cover.ratgdo_single, name: Small Garage Door, area: Garage, state: closed, class: garage, aliases: [single door, third bay]}
  - {id: cover.nursery_shade, name: Nursery Blackout Shade, area: Nursery, state: open, class: blind, features: [position]}
  - {id: cover.family_room_blinds, name: Family Room Blinds, area: Family room, state: open, class: blind, features: [position]}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Foyer, state: locked, aliases: [front door lock]}
  - {id: lock.mudroom, name: Mudroom Door Lock, area: Mudroom, state: locked}
  - {id: valve.moen_flo, name: Moen Flo, area: Utility room, state: open, aliases: [water main]}
  - {id: valve.sprinkler, name: Lawn Sprinkler, area: Backyard, state: closed}
  - {id: vacuum.roborock_q5, name: Roborock Q5, area: Family room, state: docked, aliases: [Brutus, robot vacuum]}
  - {id: climate.ecobee, name: Ecobee, area: Family room, state: heat, modes: ["off", heat, cool], target: 69, current: 68, aliases: [thermostat]}
  - {id: humidifier.basement, name: Basement Dehumidifier, area: Rec room, state: "off", class: dehumidifier, target: 45}
  - {id: humidifier.levoit, name: Levoit Humidifier, area: Nursery, state: "off", class: humidifier, target: 45}
  - {id: media_player.family_room_tv, name: Family Room TV, area: Family room, state: "off", class: tv}
  - {id: media_player.basement_roku, name: Basement TV, area: Rec room, state: "off", class: tv}
  - {id: alarm_control_panel.ring, name: Ring Alarm, area: Foyer, state: disarmed}
  - {id: binary_sensor.front_door, name: Front Door, area: Foyer, state: "off", class: door}
  - {id: binary_sensor.patio_slider, name: Patio Slider, area: Kitchen, state: "off", class: door, aliases: [back door, sliding door]}
  - {id: binary_sensor.basement_door, name: Basement Door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.nursery_door, name: "Owen's Door", area: Nursery, state: "off", class: door}
  - {id: binary_sensor.baby_gate, name: Baby Gate, area: Upstairs hall, state: "off", class: opening}
  - {id: binary_sensor.fence_gate, name: Fence Gate, area: Backyard, state: "off", class: opening}
  - {id: binary_sensor.chest_freezer_lid, name: Chest Freezer Lid, area: Garage, state: "off", class: door}
  - {id: binary_sensor.master_window, name: Master Bedroom Window, area: Master bedroom, state: "off", class: window}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Front yard, state: "off"}
  - {id: binary_sensor.garage_motion, name: Garage Motion, area: Garage, state: "off", class: motion}
  - {id: binary_sensor.mudroom_motion, name: Mudroom Motion, area: Mudroom, state: "off", class: motion}
  - {id: binary_sensor.rec_room_motion, name: Rec Room Motion, area: Rec room, state: "off", class: motion}
  - {id: binary_sensor.upstairs_hall_motion, name: Upstairs Hall Motion, area: Upstairs hall, state: "off", class: motion}
  - {id: binary_sensor.backyard_motion, name: Backyard Motion, area: Backyard, state: "off", class: motion}
  - {id: binary_sensor.office_occupancy, name: Office Occupancy, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.sump_high_water, name: Sump Pit High Water, area: Utility room, state: "off", class: moisture}
  - {id: binary_sensor.water_heater_leak, name: Water Heater Leak, area: Utility room, state: "off", class: moisture}
  - {id: binary_sensor.first_alert_smoke, name: First Alert Smoke, area: Upstairs hall, state: "off", class: smoke}
  - {id: sensor.nursery_temperature, name: Nursery Temperature, area: Nursery, state: 70, class: temperature, unit: "°F"}
  - {id: sensor.nursery_humidity, name: Nursery Humidity, area: Nursery, state: 42, class: humidity, unit: "%"}
  - {id: sensor.basement_humidity, name: Basement Humidity, area: Rec room, state: 53, class: humidity, unit: "%"}
  - {id: sensor.master_bath_humidity, name: Master Bath Humidity, area: Master bath, state: 48, class: humidity, unit: "%"}
  - {id: sensor.master_temperature, name: Master Bedroom Temperature, area: Master bedroom, state: 69, class: temperature, unit: "°F"}
  - {id: sensor.outdoor_temperature, name: Outdoor Temperature, area: Backyard, state: 51, class: temperature, unit: "°F"}
  - {id: sensor.chest_freezer_temperature, name: Chest Freezer Temperature, area: Garage, state: -2, class: temperature, unit: "°F"}
  - {id: sensor.lg_washer, name: LG Washer, area: Mudroom, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.schlage_battery, name: Front Door Lock Battery, area: Foyer, state: 64, class: battery, unit: "%"}
  - {id: sensor.ratgdo_wifi, name: ratgdo WiFi Signal, area: Garage, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: input_boolean.nap_time, name: Nap Time, state: "off", aliases: [nap mode]}
  - {id: input_boolean.sitter_mode, name: Babysitter Mode, state: "off"}
  - {id: weather.home, name: Forecast Home, state: cloudy, temperature: 51}
