time_zone: Europe/Rome
unit_system: metric
latitude: 45.07
longitude: 7.68
areas: {Hall: [entrance, ingresso], Corridor: [], Living room: [salotto, sitting room], Kitchen: [cucina], Study: [studio, office], Bedroom: [our room, main bedroom], "Bianca's room": [cameretta], Bathroom: [bagno], Laundry room: [utility room], Balcony: [terrace], Cellar: [cantina]}
people: [Elena, Davide, Bianca]
notify: [mobile_app_iphone_di_elena, mobile_app_davide_pixel, mobile_app_iphone_di_bianca]
entities:
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.bticino_doorbell, name: Citofono, area: Hall, state: "off", aliases: [doorbell, intercom]}
  - {id: lock.nuki_porta, name: Nuki, area: Hall, state: locked, aliases: [front door lock]}
  - {id: alarm_control_panel.antifurto, name: Antifurto, area: Hall, state: disarmed, aliases: [alarm]}
  - {id: sensor.nuki_battery, name: Nuki Battery, area: Hall, state: 64, class: battery, unit: "%"}
  - {id: sensor.shelly_em_power, name: House power, area: Hall, state: 420, class: power, unit: W}
  - {id: light.corridor_spots, name: Corridor spots, area: Corridor, state: "off", features: [brightness]}
  - {id: binary_sensor.corridor_motion, name: Motion, area: Corridor, state: "off", class: motion}
  - {id: climate.netatmo, name: Netatmo thermostat, area: Corridor, state: heat, modes: ["off", heat], target: 19.5, current: 19.8, aliases: [heating]}
  - {id: light.chandelier, name: Chandelier, area: Living room, state: "off", features: [brightness]}
  - {id: switch.tapo_p110_arco, name: Arco lamp, area: Living room, state: "off", class: outlet}
  - {id: light.hue_lightstrip_1, name: Bookcase strip, area: Living room, state: "off", features: [brightness, color_temp, color]}
  - {id: cover.living_street, name: Street shutter, area: Living room, state: open, class: shutter, features: [position]}
  - {id: cover.living_courtyard, name: Courtyard shutter, area: Living room, state: open, class: shutter, features: [position]}
  - {id: media_player.samsung_the_frame, name: Samsung The Frame, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: media_player.sonos_five, name: Sonos, area: Living room, state: idle, class: speaker}
  - {id: sensor.living_temperature, name: Temperature, area: Living room, state: 20.6, class: temperature, unit: "°C"}
  - {id: vacuum.roborock_s7, name: Ambrogio, area: Living room, state: docked, aliases: [robot vacuum]}
  - {id: scene.dinner, name: Dinner, area: Living room}
  - {id: light.kitchen_pendant, name: Kitchen pendant, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.worktop, name: Worktop LEDs, area: Kitchen, state: "off"}
  - {id: cover.kitchen, name: Kitchen shutter, area: Kitchen, state: open, class: shutter, features: [position]}
  - {id: switch.gaggia, name: Gaggia, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: binary_sensor.kitchen_leak, name: Water leak sensor, area: Kitchen, state: "off", class: moisture}
  - {id: binary_sensor.kitchen_gas, name: Gas detector, area: Kitchen, state: "off", class: gas}
  - {id: valve.main_water, name: Main water valve, area: Kitchen, state: open}
  - {id: light.tolomeo, name: Tolomeo, area: Study, state: "off", features: [brightness, color_temp], aliases: [desk lamp]}
  - {id: cover.study, name: Study shutter, area: Study, state: open, class: shutter, features: [position]}
  - {id: switch.plotter, name: Plotter, area: Study, state: "off", class: outlet}
  - {id: binary_sensor.aqara_fp2_presence, name: Aqara FP2 Presence, area: Study, state: "off", class: occupancy}
  - {id: sensor.study_co2, name: Netatmo CO2, area: Study, state: 710, class: carbon_dioxide, unit: ppm}
  - {id: sensor.study_temperature, name: Temperature, area: Study, state: 21.3, class: temperature, unit: "°C"}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.elena_bedside, name: "Elena's bedside lamp", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.davide_bedside, name: "Davide's bedside lamp", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: cover.bedroom, name: Bedroom shutter, area: Bedroom, state: open, class: shutter, features: [position]}
  - {id: climate.daikinap41207, name: Daikin, area: Bedroom, state: "off", modes: ["off", cool, heat], target: 26, current: 20, aliases: [air conditioning]}
  - {id: binary_sensor.bedroom_window, name: Window, area: Bedroom, state: "off", class: window}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 19.4, class: temperature, unit: "°C"}
  - {id: light.bianca_ceiling, name: "Bianca's ceiling light", area: "Bianca's room", state: "off", features: [brightness]}
  - {id: light.govee_h6022, name: Moon lamp, area: "Bianca's room", state: "off", features: [brightness, color]}
  - {id: cover.bianca, name: "Bianca's shutter", area: "Bianca's room", state: open, class: shutter, features: [position]}
  - {id: fan.xiaomi_purifier, name: Xiaomi Air Purifier 4, area: "Bianca's room", state: "off", features: [speed]}
  - {id: sensor.xiaomi_pm25, name: PM2.5, area: "Bianca's room", state: 14, class: pm25, unit: "µg/m³"}
  - {id: binary_sensor.bianca_window, name: Window, area: "Bianca's room", state: "off", class: window}
  - {id: sensor.bianca_temperature, name: Temperature, area: "Bianca's room", state: 18.7, class: temperature, unit: "°C"}
  - {id: light.bathroom_mirror, name: Mirror light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.vortice, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: switch.towel_warmer, name: Towel warmer, area: Bathroom, state: "off"}
  - {id: binary_sensor.bathroom_motion, name: Motion, area: Bathroom, state: "off", class: motion}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 54, class: humidity, unit: "%"}
  - {id: switch.ariston, name: Water heater, area: Laundry room, state: "on", aliases: [scaldabagno]}
  - {id: sensor.washing_machine_status, name: Washing machine, area: Laundry room, state: idle, class: enum, options: [idle, washing, finished]}
  - {id: light.balcony_lanterns, name: Balcony lanterns, area: Balcony, state: "off"}
  - {id: cover.awning, name: Awning, area: Balcony, state: closed, features: [position]}
  - {id: valve.geraniums, name: Geranium watering, area: Balcony, state: closed}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Balcony, state: "off", class: door, aliases: [French window]}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Balcony, state: 13.2, class: temperature, unit: "°C"}
  - {id: sensor.wind_speed, name: Wind speed, area: Balcony, state: 6, class: wind_speed, unit: km/h}
  - {id: binary_sensor.cellar_door, name: Cellar door, area: Cellar, state: "off", class: door}
  - {id: sensor.cellar_humidity, name: Humidity, area: Cellar, state: 63, class: humidity, unit: "%"}
  - {id: humidifier.delonghi, name: DeLonghi dehumidifier, area: Cellar, state: "off", class: dehumidifier, target: 55}
  - {id: weather.forecast_casa, name: Forecast Casa, state: cloudy, temperature: 13}
  - {id: input_boolean.guests, name: Guest mode, state: "off"}
  - {id: switch.synology_plug, name: Synology plug, area: Study, state: "on", class: outlet, exposed: false}
  - {id: sensor.shellyplus2pm_rssi, name: shellyplus2pm-a8032ab RSSI, area: Kitchen, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.xiaomi_buzzer, name: Xiaomi Air Purifier 4 Buzzer, area: "Bianca's room", state: "off", category: config, exposed: false}
