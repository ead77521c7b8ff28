time_zone: America/Chicago
unit_system: us_customary
latitude: 46.59
longitude: -94.21
floors:
  Main floor: [Kitchen, Great room, Master bedroom, Mudroom, Screen porch, Garage]
  Upstairs: [Guest room, Bunk room, Guest bath]
  Lower level: [Rec room, Utility room]
areas:
  Kitchen: []
  Great room: [living room]
  Master bedroom: [our bedroom, our room]
  Mudroom: [entry]
  Screen porch: []
  Garage: []
  Guest room: []
  Bunk room: [loft]
  Guest bath: [upstairs bathroom]
  Rec room: [basement]
  Utility room: [laundry room]
  Deck: []
  Dock: []
  Boathouse: []
  Sauna: []
  Driveway: []
people: [Deb, Curt]
notify: [mobile_app_debs_iphone, mobile_app_curts_galaxy]
entities:
  - {id: light.kitchen_cans, name: Kitchen cans, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.kasa_ep10_bunn, name: Bunn, area: Kitchen, state: "off", class: outlet, aliases: [coffee maker]}
  - {id: binary_sensor.water_leak_sensor, name: Water leak sensor, area: Kitchen, state: "off", class: moisture}
  - {id: light.antler_chandelier, name: Antler chandelier, area: Great room, state: "off", features: [brightness]}
  - {id: switch.tp_link_smart_plug_4f2a, name: Loon lamp, area: Great room, state: "off", class: outlet}
  - {id: fan.haiku, name: Haiku, area: Great room, state: "off", features: [speed], aliases: [big fan]}
  - {id: cover.lakeside_shades, name: Lakeside shades, area: Great room, state: open, class: blind, features: [position]}
  - {id: climate.my_ecobee, name: My ecobee, area: Great room, state: heat, modes: ["off", heat, cool], target: 68, current: 68, aliases: [thermostat]}
  - {id: sensor.great_room_temperature, name: Temperature, area: Great room, state: 68, class: temperature, unit: "°F"}
  - {id: media_player.samsung_q80_series_65, name: Samsung Q80 Series (65), area: Great room, state: "off", class: tv, aliases: [TV]}
  - {id: binary_sensor.lakeside_slider, name: Lakeside slider, area: Great room, state: "off", class: door, aliases: [patio door]}
  - {id: vacuum.roomba_j7, name: Ole, area: Great room, state: docked, aliases: [Roomba]}
  - {id: scene.happy_hour, name: Happy hour, area: Great room}
  - {id: light.debs_nightstand, name: Deb's nightstand, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.curts_nightstand, name: Curt's nightstand, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: fan.master_ceiling_fan, name: Master ceiling fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off", features: [brightness]}
  - {id: binary_sensor.mudroom_motion, name: Mudroom motion, area: Mudroom, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Mudroom, state: "off", class: door}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Mudroom, state: locked, aliases: [front door lock]}
  - {id: sensor.schlage_encode_battery, name: Schlage Encode Battery, area: Mudroom, state: 71, class: battery, unit: "%", category: diagnostic}
  - {id: alarm_control_panel.simplisafe, name: SimpliSafe, area: Mudroom, state: disarmed, aliases: [alarm]}
  - {id: switch.porch_heater, name: Porch heater, area: Screen porch, state: "off"}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage_shop_lights, name: Shop lights, area: Garage, state: "off"}
  - {id: sensor.yolink_fish_freezer, name: Fish freezer temperature, area: Garage, state: -2, class: temperature, unit: "°F"}
  - {id: switch.block_heater, name: Truck block heater, area: Garage, state: "off", class: outlet}
  - {id: light.guest_room_lamp, name: Guest room lamp, area: Guest room, state: "off", features: [brightness]}
  - {id: climate.guest_mini_split, name: Guest room mini split, area: Guest room, state: heat, modes: ["off", heat, cool], target: 60, current: 61}
  - {id: binary_sensor.guest_room_window, name: Window, area: Guest room, state: "off", class: window}
  - {id: input_boolean.guest_mode, name: Guest mode, state: "off"}
  - {id: light.hue_color_lamp_1, name: Hue color lamp 1, area: Bunk room, state: "off", features: [brightness, color_temp, color], aliases: [bunk room lamp]}
  - {id: sensor.bunk_room_temperature, name: Temperature, area: Bunk room, state: 70, class: temperature, unit: "°F"}
  - {id: switch.box_fan, name: Box fan, area: Bunk room, state: "off", class: outlet}
  - {id: fan.guest_bath_exhaust, name: Guest bath exhaust fan, area: Guest bath, state: "off"}
  - {id: sensor.guest_bath_humidity, name: Humidity, area: Guest bath, state: 46, class: humidity, unit: "%"}
  - {id: light.rec_room, name: Rec room lights, area: Rec room, state: "off", features: [brightness]}
  - {id: binary_sensor.rec_room_motion, name: Rec room motion, area: Rec room, state: "off", class: motion}
  - {id: sensor.rec_room_humidity, name: Humidity, area: Rec room, state: 52, class: humidity, unit: "%"}
  - {id: humidifier.midea_cube, name: Midea Cube, area: Rec room, state: "off", class: dehumidifier, target: 45, aliases: [dehumidifier]}
  - {id: switch.hamms_sign, name: Hamm's sign, area: Rec room, state: "off", class: outlet}
  - {id: binary_sensor.water_leak_sensor_2, name: Water leak sensor, area: Utility room, state: "off", class: moisture}
  - {id: valve.flo_shutoff, name: Flo shutoff, area: Utility room, state: open, aliases: [main water valve]}
  - {id: switch.well_pump, name: Well pump, area: Utility room, state: "on"}
  - {id: binary_sensor.septic_high_level, name: Septic high level alarm, area: Utility room, state: "off", class: problem}
  - {id: sensor.washer_status, name: Washer status, area: Utility room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.tank_utility_level, name: Propane tank level, state: 58, unit: "%"}
  - {id: light.deck_string_lights, name: Deck string lights, area: Deck, state: "off", features: [brightness]}
  - {id: media_player.sonos_amp, name: Deck Sonos, area: Deck, state: idle, class: speaker}
  - {id: cover.sunsetter_awning, name: Awning, area: Deck, state: closed, class: awning}
  - {id: light.lake_stairs, name: Lake stairs lights, area: Deck, state: "off", features: [brightness]}
  - {id: light.dock_lights, name: Dock lights, area: Dock, state: "off", features: [brightness]}
  - {id: binary_sensor.dock_motion, name: Dock motion, area: Dock, state: "off", class: motion}
  - {id: switch.kasco_deicer, name: Kasco de-icer, area: Dock, state: "off", class: outlet, aliases: [bubbler]}
  - {id: sensor.lake_temperature, name: Lake temperature, area: Dock, state: 64, class: temperature, unit: "°F"}
  - {id: switch.pontoon_charger, name: Pontoon charger, area: Boathouse, state: "off", class: outlet}
  - {id: binary_sensor.boathouse_door, name: Boathouse door, area: Boathouse, state: "off", class: door}
  - {id: light.boathouse, name: Boathouse light, area: Boathouse, state: "off"}
  - {id: switch.sauna_heater, name: Sauna heater, area: Sauna, state: "off"}
  - {id: sensor.sauna_temperature, name: Temperature, area: Sauna, state: 62, class: temperature, unit: "°F"}
  - {id: binary_sensor.sauna_door, name: Sauna door, area: Sauna, state: "off", class: door}
  - {id: light.sauna, name: Sauna light, area: Sauna, state: "off", features: [brightness]}
  - {id: light.yard_light, name: Yard light, area: Driveway, state: "off"}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Driveway, state: "off", class: motion}
  - {id: switch.roof_heat_tape, name: Roof heat tape, state: "off"}
  - {id: sensor.tempest_temperature, name: Outdoor temperature, state: 57, class: temperature, unit: "°F"}
  - {id: sensor.tempest_wind_speed, name: Tempest Wind speed, state: 7, class: wind_speed, unit: mph}
  - {id: weather.forecast_home, name: Forecast Home, state: partlycloudy, temperature: 57}
  - {id: switch.starlink_power, name: Starlink power, area: Utility room, state: "on", class: outlet, exposed: false}
  - {id: sensor.dock_plug_rssi, name: Dock plug RSSI, area: Dock, state: -74, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.kasa_ep10_bunn_led, name: Bunn LED, area: Kitchen, state: "on", category: config, exposed: false}
