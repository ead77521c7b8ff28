time_zone: America/Denver
unit_system: us_customary
latitude: 39.63
longitude: -105.32
floors: {Main floor: [Great room, Kitchen, Mudroom, Bathroom], Upstairs: [Loft], Lower level: [Gear room, Crawl space, Garage]}
areas: {Great room: [living room], Kitchen: [], Mudroom: [entry], Bathroom: [], Loft: [bedroom], Gear room: [], Crawl space: [], Garage: [], Deck: [], Dog run: [kennel], Driveway: []}
people: [Wes, Marisol]
notify: [mobile_app_wes_pixel, mobile_app_marisols_iphone]
entities:
  - {id: light.antler_chandelier, name: Antler chandelier, area: Great room, state: "off", features: [brightness]}
  - {id: light.govee_h6167, name: Govee H6167, area: Great room, state: "off", features: [brightness, color], aliases: [beam lights]}
  - {id: switch.kasa_plug_2, name: Reading lamp, area: Great room, state: "off", class: outlet}
  - {id: fan.haiku, name: Haiku, area: Great room, state: "off", features: [speed], aliases: [ceiling fan]}
  - {id: fan.levoit_core_400s, name: Levoit Core 400S, area: Great room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: climate.ecobee, name: Ecobee, area: Great room, state: heat, modes: ["off", heat], target: 66, current: 65, aliases: [thermostat]}
  - {id: media_player.roku_tv, name: Roku TV, area: Great room, state: "off", class: tv}
  - {id: sensor.great_room_temperature, name: Temperature, area: Great room, state: 65, class: temperature, unit: "°F"}
  - {id: sensor.stovepipe_temperature, name: Stovepipe temperature, area: Great room, state: 210, class: temperature, unit: "°F"}
  - {id: switch.stove_blower, name: Wood stove blower, area: Great room, state: "off", class: outlet}
  - {id: binary_sensor.first_alert_smoke, name: First Alert smoke, area: Great room, state: "off", class: smoke}
  - {id: binary_sensor.deck_slider, name: Deck slider, area: Great room, state: "off", class: door}
  - {id: light.kitchen_pendants, name: Kitchen pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker}
  - {id: vacuum.roborock_q7, name: Furminator, area: Kitchen, state: docked, aliases: [robot vacuum]}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off"}
  - {id: binary_sensor.mudroom_motion, name: Motion, area: Mudroom, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Mudroom, state: "off", class: door}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Mudroom, state: locked, aliases: [front door lock]}
  - {id: switch.boot_dryer, name: Boot dryer, area: Mudroom, state: "off", class: outlet}
  - {id: binary_sensor.dog_door, name: Dog door, area: Mudroom, state: "off", class: opening}
  - {id: light.vanity, name: Vanity light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bath_fan, name: Bath fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 34, class: humidity, unit: "%"}
  - {id: light.wes_nightstand, name: Wes nightstand, area: Loft, state: "off", features: [brightness, color_temp]}
  - {id: light.marisol_nightstand, name: Marisol nightstand, area: Loft, state: "off", features: [brightness, color_temp]}
  - {id: light.stair_lights, name: Stair lights, area: Loft, state: "off", features: [brightness]}
  - {id: binary_sensor.stairs_motion, name: Stairs motion, area: Loft, state: "off", class: motion}
  - {id: cover.blackout_shade, name: Blackout shade, area: Loft, state: open, class: blind, features: [position]}
  - {id: cover.velux_skylight, name: Velux skylight, area: Loft, state: closed, class: window, features: [position]}
  - {id: humidifier.loft, name: Loft humidifier, area: Loft, state: "off", class: humidifier, target: 40}
  - {id: switch.white_noise, name: White noise machine, area: Loft, state: "off", class: outlet}
  - {id: sensor.loft_temperature, name: Temperature, area: Loft, state: 71, class: temperature, unit: "°F"}
  - {id: sensor.loft_humidity, name: Humidity, area: Loft, state: 31, class: humidity, unit: "%"}
  - {id: light.gear_room, name: Gear room light, area: Gear room, state: "off"}
  - {id: binary_sensor.gear_room_motion, name: Motion, area: Gear room, state: "off", class: motion}
  - {id: sensor.washer_power, name: Washer power, area: Gear room, state: 0, class: power, unit: W}
  - {id: sensor.crawl_space_temperature, name: Temperature, area: Crawl space, state: 46, class: temperature, unit: "°F"}
  - {id: switch.heat_tape, name: Heat tape, area: Crawl space, state: "off"}
  - {id: binary_sensor.pressure_tank_leak, name: Pressure tank leak, area: Crawl space, state: "off", class: moisture}
  - {id: valve.water_main, name: Water main, area: Crawl space, state: open}
  - {id: switch.well_pump, name: Well pump, area: Crawl space, state: "on"}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.shop_lights, name: Shop lights, area: Garage, state: "off"}
  - {id: sensor.chest_freezer_temperature, name: Chest freezer temperature, area: Garage, state: -2, class: temperature, unit: "°F"}
  - {id: switch.block_heater, name: Truck block heater, area: Driveway, state: "off", class: outlet}
  - {id: light.driveway_flood, name: Driveway floodlight, area: Driveway, state: "off"}
  - {id: light.porch, name: Porch light, area: Driveway, state: "off"}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Driveway, state: "off", class: motion}
  - {id: binary_sensor.trash_shed_door, name: Trash shed door, area: Driveway, state: "off", class: door}
  - {id: siren.bear_siren, name: Bear siren, area: Driveway, state: "off"}
  - {id: sensor.propane_level, name: Propane level, state: 58, unit: "%"}
  - {id: switch.deck_string_lights, name: String lights, area: Deck, state: "off", class: outlet}
  - {id: sensor.tempest_temperature, name: Outdoor temperature, area: Deck, state: 41, class: temperature, unit: "°F"}
  - {id: sensor.tempest_wind_speed, name: Tempest wind speed, area: Deck, state: 7, class: wind_speed, unit: mph}
  - {id: sensor.purpleair_aqi, name: PurpleAir AQI, area: Deck, state: 22, class: aqi}
  - {id: light.dog_run, name: Dog run light, area: Dog run, state: "off"}
  - {id: binary_sensor.dog_run_gate, name: Dog run gate, area: Dog run, state: "off", class: door}
  - {id: switch.heated_water_bowl, name: Heated water bowl, area: Dog run, state: "off", class: outlet}
  - {id: switch.misters, name: Misters, area: Dog run, state: "off"}
  - {id: sensor.juno_collar_battery, name: Juno collar battery, state: 74, class: battery, unit: "%"}
  - {id: sensor.kodiak_collar_battery, name: Kodiak collar battery, state: 61, class: battery, unit: "%"}
  - {id: input_boolean.day_sleep, name: Day sleep mode, state: "off"}
  - {id: input_boolean.dog_sitter, name: Dog sitter mode, state: "off"}
  - {id: weather.home, name: Forecast Home, state: partlycloudy, temperature: 41}
  - {id: switch.starlink, name: Starlink, area: Gear room, state: "on", exposed: false}
  - {id: sensor.ratgdo_wifi_signal, name: ratgdo WiFi signal, area: Garage, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.kasa_plug_2_led, name: Kasa plug 2 LED, area: Great room, state: "on", category: config, exposed: false}
