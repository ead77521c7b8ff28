time_zone: America/Vancouver
unit_system: metric
latitude: 50.99
longitude: -118.19
floors:
  Lower level: [Mudroom, Garage, Suite, Mechanical room]
  Main floor: [Great room, Kitchen, Office]
  Upstairs: [Primary bedroom, Twins room, Ensuite]
areas:
  Mudroom: [boot room]
  Garage: []
  Suite: [rental, rental suite]
  Mechanical room: [utility room]
  Great room: [living room]
  Kitchen: []
  Office: []
  Primary bedroom: [our bedroom]
  Twins room: [kids room]
  Ensuite: []
  Deck: []
  Driveway: []
people: [Colin, Renee]
notify: [mobile_app_colins_pixel, mobile_app_renees_iphone]
entities:
  - {id: light.antler_chandelier, name: Antler chandelier, area: Great room, state: "off", features: [brightness]}
  - {id: switch.kasa_plug_3f2a, name: Reading lamp, area: Great room, state: "off", class: outlet}
  - {id: switch.fireplace, name: Gas fireplace, area: Great room, state: "off"}
  - {id: fan.haiku, name: Haiku, area: Great room, state: "off", features: [speed], aliases: [ceiling fan]}
  - {id: cover.great_room_blinds, name: Great room blinds, area: Great room, state: open, class: blind, features: [position]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Great room, state: "off", class: tv}
  - {id: climate.ecobee, name: Main floor thermostat, area: Great room, state: heat, modes: ["off", heat], target: 20, current: 20, aliases: [ecobee]}
  - {id: sensor.great_room_temperature, name: Temperature, area: Great room, state: 20.4, class: temperature, unit: "°C"}
  - {id: scene.apres, name: Apres, area: Great room}
  - {id: vacuum.roborock_s7, name: Roborock S7, area: Great room, state: docked}
  - {id: light.kitchen_pot_lights, name: Kitchen pot lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.espresso_machine, name: Espresso machine, area: Kitchen, state: "off", class: outlet}
  - {id: media_player.sonos_one, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: light.elgato_key_light, name: Elgato Key Light, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: light.office_ceiling, name: Office ceiling, area: Office, state: "off", features: [brightness]}
  - {id: switch.office_heater, name: Office space heater, area: Office, state: "off", class: outlet}
  - {id: binary_sensor.fp2_presence, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.macbook_camera_in_use, name: MacBook camera in use, area: Office, state: "off", aliases: [webcam]}
  - {id: sensor.aranet4_co2, name: Aranet4 CO2, area: Office, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: sensor.office_temperature, name: Temperature, area: Office, state: 19.5, class: temperature, unit: "°C"}
  - {id: light.colin_bedside, name: Colin's bedside lamp, area: Primary bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.renee_bedside, name: Renee's bedside lamp, area: Primary bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.twins_ceiling, name: Twins ceiling light, area: Twins room, state: "off", features: [brightness]}
  - {id: light.moon_night_light, name: Moon night light, area: Twins room, state: "off", features: [brightness, color]}
  - {id: switch.white_noise, name: White noise machine, area: Twins room, state: "off", class: outlet}
  - {id: humidifier.levoit_300s, name: Levoit humidifier, area: Twins room, state: "off", class: humidifier, target: 45}
  - {id: binary_sensor.twins_door, name: Twins door, area: Twins room, state: "off", class: door}
  - {id: sensor.twins_room_temperature, name: Temperature, area: Twins room, state: 18.6, class: temperature, unit: "°C"}
  - {id: sensor.twins_room_humidity, name: Humidity, area: Twins room, state: 38, class: humidity, unit: "%"}
  - {id: fan.ensuite_exhaust, name: Ensuite fan, area: Ensuite, state: "off"}
  - {id: sensor.ensuite_humidity, name: Humidity, area: Ensuite, state: 48, class: humidity, unit: "%"}
  - {id: climate.nuheat, name: Ensuite heated floor, area: Ensuite, state: heat, modes: ["off", heat], target: 21, current: 21}
  - {id: light.stairs, name: Stair lights, state: "off", features: [brightness]}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off"}
  - {id: binary_sensor.mudroom_motion, name: Mudroom motion, area: Mudroom, state: "off", class: motion}
  - {id: switch.boot_dryer, name: Boot dryer, area: Mudroom, state: "off", class: outlet}
  - {id: binary_sensor.front_door, name: Front door, area: Mudroom, state: "off", class: door}
  - {id: lock.schlage_encode, name: Front door lock, area: Mudroom, state: locked}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage_shop_lights, name: Garage lights, area: Garage, state: "off"}
  - {id: switch.wax_iron, name: Wax iron, area: Garage, state: "off", class: outlet}
  - {id: climate.mysa_suite, name: Suite thermostat, area: Suite, state: heat, modes: ["off", heat], target: 17, current: 17}
  - {id: sensor.suite_temperature, name: Temperature, area: Suite, state: 17.2, class: temperature, unit: "°C"}
  - {id: lock.yale_suite, name: Suite lock, area: Suite, state: locked}
  - {id: binary_sensor.suite_door, name: Suite door, area: Suite, state: "off", class: door}
  - {id: binary_sensor.suite_window, name: Suite window, area: Suite, state: "off", class: window}
  - {id: light.suite_entry, name: Suite entry light, area: Suite, state: "off"}
  - {id: input_boolean.suite_booked, name: Suite booked, area: Suite, state: "off", aliases: [guest mode]}
  - {id: binary_sensor.hot_water_tank_leak, name: Hot water tank leak, area: Mechanical room, state: "off", class: moisture}
  - {id: valve.main_water, name: Main water shutoff, area: Mechanical room, state: open}
  - {id: fan.hrv, name: HRV, area: Mechanical room, state: "off", features: [speed], aliases: [air exchanger]}
  - {id: sensor.washer_power, name: Washer power, area: Mechanical room, state: 0, class: power, unit: W}
  - {id: climate.hot_tub, name: Hot tub, area: Deck, state: heat, modes: ["off", heat], target: 30, current: 30}
  - {id: sensor.hot_tub_water_temperature, name: Hot tub water temperature, area: Deck, state: 30.2, class: temperature, unit: "°C"}
  - {id: switch.hot_tub_jets, name: Hot tub jets, area: Deck, state: "off"}
  - {id: binary_sensor.hot_tub_cover, name: Hot tub cover, area: Deck, state: "off", class: opening, aliases: [hot tub lid]}
  - {id: light.deck_string_lights, name: Deck string lights, area: Deck, state: "off"}
  - {id: binary_sensor.deck_door, name: Deck door, area: Deck, state: "off", class: door, aliases: [slider]}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Deck, state: -4, class: temperature, unit: "°C"}
  - {id: sensor.purpleair_pm25, name: PurpleAir PM2.5, area: Deck, state: 6, class: pm25, unit: "µg/m³"}
  - {id: light.porch, name: Porch light, area: Driveway, state: "off"}
  - {id: light.driveway_floodlight, name: Driveway floodlight, area: Driveway, state: "off"}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Driveway, state: "off", class: motion}
  - {id: switch.block_heater, name: Truck block heater, area: Driveway, state: "off", class: outlet}
  - {id: switch.shelly_roof, name: Roof heat tape, state: "off"}
  - {id: sensor.resort_new_snow, name: Resort new snow, state: 4, class: distance, unit: cm}
  - {id: weather.forecast_home, name: Forecast Home, state: cloudy, temperature: -4}
  - {id: switch.starlink_power, name: Starlink power, area: Mechanical room, state: "on", exposed: false}
  - {id: sensor.yale_suite_battery, name: Suite lock battery, area: Suite, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.shelly_roof_rssi, name: Shelly roof RSSI, state: -71, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.ratgdo_led, name: ratgdo LED, area: Garage, state: "on", category: config, exposed: false}
