time_zone: America/Toronto
unit_system: metric
latitude: 43.64
longitude: -79.42
areas: {Entryway: [front hall, foyer], Living room: [], Kitchen: [], Bedroom: [], Den: [office], Bathroom: [washroom], Balcony: [], Laundry closet: []}
people: [Renee]
notify: [mobile_app_renees_iphone, mobile_app_renees_ipad]
entities:
  - {id: light.entryway, name: Entryway light, area: Entryway, state: "off", features: [brightness], aliases: [hall light]}
  - {id: light.hue_color_lamp_1, name: Floor lamp, area: Living room, state: "off", features: [brightness, color_temp, color]}
  - {id: light.hue_play_1, name: Hue Play, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [TV backlight]}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.hue_lightstrip_plus_1, name: Hue lightstrip plus 1, area: Kitchen, state: "off", features: [brightness, color_temp, color], aliases: [under cabinet lights]}
  - {id: light.bedside_lamp, name: Bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp, color]}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.desk_lamp, name: Desk lamp, area: Den, state: "off", features: [brightness, color_temp]}
  - {id: light.bathroom_vanity, name: Vanity light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.hue_festavia, name: Hue Festavia, area: Balcony, state: "off", features: [brightness, color], aliases: [string lights]}
  - {id: scene.living_room_relax, name: Living room Relax, area: Living room}
  - {id: scene.den_concentrate, name: Den Concentrate, area: Den}
  - {id: media_player.apple_tv, name: Apple TV, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: media_player.homepod_mini, name: HomePod mini, area: Bedroom, state: idle, class: speaker}
  - {id: lock.august_smart_lock, name: August Smart Lock, area: Entryway, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.front_door, name: Front door, area: Entryway, state: "off", class: door}
  - {id: sensor.august_battery, name: August Smart Lock battery, area: Entryway, state: 64, class: battery, unit: "%"}
  - {id: binary_sensor.entryway_motion, name: Entryway motion, area: Entryway, state: "off", class: motion}
  - {id: binary_sensor.hue_motion_sensor_2_motion, name: Hue motion sensor 2 Motion, area: Bathroom, state: "off", class: motion}
  - {id: binary_sensor.den_presence, name: Den presence, area: Den, state: "off", class: occupancy}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Balcony, state: "off", class: door, aliases: [sliding door]}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: binary_sensor.treat_cupboard, name: Treat cupboard, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.washer_leak, name: Washer leak sensor, area: Laundry closet, state: "off", class: moisture}
  - {id: binary_sensor.dog_cam_barking, name: Dog cam barking, area: Living room, state: "off", class: sound, aliases: [Timbit barking]}
  - {id: switch.dog_cam, name: Dog cam, area: Living room, state: "off", class: outlet, aliases: [Timbit cam]}
  - {id: switch.petlibro_fountain, name: Petlibro fountain, area: Kitchen, state: "on", class: outlet, aliases: [water fountain]}
  - {id: button.petlibro_feed, name: Petlibro feeder dispense, area: Kitchen, aliases: [feed Timbit, dog feeder]}
  - {id: sensor.feeder_food_level, name: Feeder food level, area: Kitchen, state: 55, unit: "%"}
  - {id: switch.breville, name: Breville, area: Kitchen, state: "off", class: outlet, aliases: [espresso machine]}
  - {id: switch.flat_iron, name: Flat iron, area: Bathroom, state: "off", class: outlet, aliases: [straightener]}
  - {id: switch.kasa_plug_monitor, name: Monitor plug, area: Den, state: "off", class: outlet}
  - {id: switch.rogers_modem, name: Rogers modem, area: Den, state: "on", class: outlet, exposed: false}
  - {id: climate.ecobee, name: ecobee, area: Living room, state: heat, modes: ["off", heat, cool], target: 21, current: 21.5, aliases: [thermostat]}
  - {id: sensor.living_room_temperature, name: Living room temperature, area: Living room, state: 21.5, class: temperature, unit: "°C"}
  - {id: sensor.living_room_illuminance, name: Living room illuminance, area: Living room, state: 220, class: illuminance, unit: lx}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: Bedroom, state: 20.5, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_humidity, name: Bedroom humidity, area: Bedroom, state: 38, class: humidity, unit: "%"}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Balcony, state: 4, class: temperature, unit: "°C"}
  - {id: sensor.vindstyrka_pm25, name: VINDSTYRKA PM2.5, area: Living room, state: 6, class: pm25, unit: "µg/m³"}
  - {id: fan.levoit_core_300s, name: Levoit Core 300S, area: Living room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: fan.bedroom_fan, name: Bedroom fan, area: Bedroom, state: "off", features: [speed]}
  - {id: humidifier.bedroom, name: Humidifier, area: Bedroom, state: "off", class: humidifier, target: 45}
  - {id: cover.living_room_blinds, name: Living room blinds, area: Living room, state: open, class: blind, features: [position]}
  - {id: cover.bedroom_blackout, name: Bedroom blackout blind, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: vacuum.roomba, name: Roomba, area: Living room, state: docked}
  - {id: sensor.renees_iphone_battery, name: Renee's iPhone battery, state: 72, class: battery, unit: "%"}
  - {id: sensor.hue_motion_sensor_2_battery, name: Hue motion sensor 2 Battery, area: Bathroom, state: 91, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: weather.forecast_home, name: Forecast Home, state: cloudy, temperature: 4}
