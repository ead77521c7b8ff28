time_zone: America/New_York
unit_system: us_customary
latitude: 40.67
longitude: -73.95
areas: {Living room: [front room], Kitchen: [], Bedroom: [], Office: [the lab], Bathroom: [], Hallway: [hall, entryway], Fire escape: []}
people: [Naomi, Desmond]
notify: [mobile_app_naomis_pixel, mobile_app_desmonds_iphone]
entities:
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness]}
  - {id: light.arc_lamp, name: Arc lamp, area: Living room, state: "off", features: [brightness, color_temp], aliases: [couch lamp]}
  - {id: light.gledopto_bookshelf, name: Gledopto bookshelf strip, area: Living room, state: "off", features: [brightness, color], aliases: [bookshelf lights]}
  - {id: climate.midea_u, name: Midea U, area: Living room, state: "off", modes: ["off", cool, fan_only, dry], target: 74, current: 76, aliases: [living room AC, big AC]}
  - {id: media_player.living_room_tv, name: Living room TV, area: Living room, state: "off", class: tv}
  - {id: media_player.sonos_one, name: Sonos One, area: Living room, state: idle, class: speaker}
  - {id: binary_sensor.fp2_presence, name: FP2 presence, area: Living room, state: "off", class: occupancy}
  - {id: binary_sensor.fire_escape_window, name: Fire escape window, area: Living room, state: "off", class: window}
  - {id: sensor.living_room_temperature, name: Living room temperature, area: Living room, state: 76, class: temperature, unit: °F}
  - {id: sensor.monstera_soil_moisture, name: Monstera soil moisture, area: Living room, state: 41, class: moisture, unit: "%"}
  - {id: vacuum.roborock_q5, name: Roborock Q5, area: Living room, state: docked, aliases: [Gerald]}
  - {id: scene.movie_night, name: Movie night, area: Living room}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.gaggia_plug, name: Gaggia plug, area: Kitchen, state: "off", class: outlet, aliases: [espresso machine]}
  - {id: binary_sensor.kitchen_motion, name: Kitchen motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_sink_leak, name: Kitchen sink leak, area: Kitchen, state: "off", class: moisture}
  - {id: button.petlibro_feed, name: Petlibro feed, area: Kitchen, aliases: [cat feeder, feed Pierogi]}
  - {id: switch.cat_fountain, name: Cat fountain, area: Kitchen, state: "on", class: outlet}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.naomis_nightstand, name: Naomi's nightstand, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.desmonds_nightstand, name: Desmond's nightstand, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: climate.bedroom_ac, name: Bedroom AC, area: Bedroom, state: "off", modes: ["off", cool, fan_only], target: 72, current: 75}
  - {id: cover.fyrtur_blind, name: FYRTUR blind, area: Bedroom, state: open, class: blind, features: [position], aliases: [blackout shade]}
  - {id: humidifier.levoit, name: Levoit humidifier, area: Bedroom, state: "off", class: humidifier, target: 45}
  - {id: fan.vornado, name: Vornado, area: Bedroom, state: "off"}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: Bedroom, state: 75, class: temperature, unit: °F}
  - {id: sensor.bedroom_humidity, name: Bedroom humidity, area: Bedroom, state: 42, class: humidity, unit: "%"}
  - {id: sensor.aranet4_co2, name: Aranet4 CO2, area: Bedroom, state: 684, class: carbon_dioxide, unit: ppm}
  - {id: light.office_ceiling, name: Office ceiling, area: Office, state: "off", features: [brightness]}
  - {id: light.elgato_key_light, name: Elgato Key Light, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: light.printer_enclosure, name: Enclosure LEDs, area: Office, state: "off", aliases: [printer light]}
  - {id: switch.prusa_plug, name: Prusa plug, area: Office, state: "on", class: outlet, aliases: [printer power]}
  - {id: sensor.prusa_mk4_status, name: Prusa MK4 status, area: Office, state: idle, class: enum, options: [idle, printing, paused, finished, error], aliases: [3D printer]}
  - {id: sensor.prusa_mk4_progress, name: Prusa MK4 progress, area: Office, state: 0, unit: "%"}
  - {id: sensor.prusa_mk4_nozzle_temperature, name: Prusa MK4 nozzle temperature, area: Office, state: 78, class: temperature, unit: °F}
  - {id: sensor.filament_drybox_humidity, name: Filament drybox humidity, area: Office, state: 17, class: humidity, unit: "%"}
  - {id: switch.soldering_iron, name: Soldering iron, area: Office, state: "off", class: outlet}
  - {id: fan.coway_airmega, name: Coway Airmega, area: Office, state: "off", features: [speed], aliases: [air purifier]}
  - {id: sensor.vindstyrka_pm25, name: VINDSTYRKA PM2.5, area: Office, state: 6, class: pm25, unit: µg/m³}
  - {id: binary_sensor.office_presence, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.office_door, name: Office door, area: Office, state: "off", class: door}
  - {id: binary_sensor.naomi_webcam, name: Naomi's webcam in use, area: Office, state: "off"}
  - {id: switch.homelab_nuc, name: Homelab NUC, area: Office, state: "on", class: outlet, exposed: false}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_exhaust, name: Bathroom exhaust fan, area: Bathroom, state: "off"}
  - {id: binary_sensor.bathroom_motion, name: Bathroom motion, area: Bathroom, state: "off", class: motion}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 51, class: humidity, unit: "%"}
  - {id: binary_sensor.litter_box, name: Litter box occupancy, area: Bathroom, state: "off", class: occupancy, aliases: [Pierogi's box]}
  - {id: binary_sensor.toilet_leak, name: Toilet leak, area: Bathroom, state: "off", class: moisture}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Hallway motion, area: Hallway, state: "off", class: motion}
  - {id: sensor.hallway_illuminance, name: Hallway illuminance, area: Hallway, state: 60, class: illuminance, unit: lx}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door, aliases: [apartment door]}
  - {id: lock.august, name: August lock, area: Hallway, state: locked, aliases: [deadbolt, front door lock]}
  - {id: sensor.august_battery, name: August lock battery, area: Hallway, state: 63, class: battery, unit: "%"}
  - {id: binary_sensor.buzzer, name: Downstairs buzzer, area: Hallway, state: "off", class: sound}
  - {id: sensor.0x00158d0008a1c3f2_linkquality, name: 0x00158d0008a1c3f2 linkquality, state: 112, unit: lqi, category: diagnostic, exposed: false}
  - {id: switch.string_lights, name: String lights, area: Fire escape, state: "off", class: outlet}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Fire escape, state: 79, class: temperature, unit: °F}
  - {id: input_boolean.guest_mode, name: Guest mode, state: "off"}
  - {id: weather.forecast_home, name: Forecast Home, state: sunny, temperature: 79}
