time_zone: Asia/Singapore
unit_system: metric
latitude: 1.39
longitude: 103.90
areas: {Entrance: [foyer], Living room: [hall, living hall], Dining: [dining area], Kitchen: [], Service yard: [yard], Balcony: [], Corridor: [walkway], Master bedroom: [master room, our room], Master toilet: [master bathroom], "Ma's room": ["mum's room", "mother's room"], Common toilet: [common bathroom], Study: [], Bomb shelter: [storeroom]}
people: [Darren, Cheryl, Ma]
notify: [mobile_app_darrens_pixel, mobile_app_cheryls_iphone, mobile_app_mas_phone]
entities:
  - {id: light.entrance, name: Entrance light, area: Entrance, state: "off"}
  - {id: lock.yale_ydm7116, name: Yale YDM7116, area: Entrance, state: locked, aliases: [main door lock]}
  - {id: binary_sensor.main_door, name: Main door, area: Entrance, state: "off", class: door}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Entrance, state: "off"}
  - {id: sensor.yale_battery, name: Yale battery, area: Entrance, state: 64, class: battery, unit: "%"}
  - {id: light.living_downlights, name: Living downlights, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.cove, name: Cove light, area: Living room, state: "off", features: [brightness, color]}
  - {id: switch.tapo_p110_altar, name: Altar lamp, area: Living room, state: "on", class: outlet}
  - {id: fan.kdk_living, name: KDK fan, area: Living room, state: "off", features: [speed], aliases: [living room fan]}
  - {id: climate.living_aircon, name: Living aircon, area: Living room, state: "off", modes: ["off", cool, dry, fan_only], target: 25, current: 30}
  - {id: media_player.samsung_frame, name: Samsung The Frame, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: media_player.sonos_one, name: Sonos One, area: Living room, state: idle, class: speaker}
  - {id: cover.living_curtain, name: Living curtain, area: Living room, state: open, class: curtain, features: [position]}
  - {id: fan.mi_air_purifier_4, name: Mi Air Purifier 4, area: Living room, state: "off", features: [speed]}
  - {id: sensor.mi_air_purifier_4_pm25, name: PM2.5, area: Living room, state: 14, class: pm25, unit: "µg/m³"}
  - {id: sensor.living_temperature, name: Temperature, area: Living room, state: 29.6, class: temperature, unit: "°C"}
  - {id: binary_sensor.aqara_fp2_presence, name: Aqara FP2 presence, area: Living room, state: "off", class: occupancy}
  - {id: vacuum.roborock_s8, name: Roborock S8, area: Living room, state: docked, aliases: [robot]}
  - {id: light.dining_pendant, name: Dining pendant, area: Dining, state: "off", features: [brightness]}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off"}
  - {id: fan.cooker_hood, name: Cooker hood, area: Kitchen, state: "off"}
  - {id: switch.airpot, name: Airpot, area: Kitchen, state: "off", class: outlet, aliases: [hot water pot]}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_smoke, name: Smoke detector, area: Kitchen, state: "off", class: smoke}
  - {id: binary_sensor.kitchen_motion, name: Motion, area: Kitchen, state: "off", class: motion}
  - {id: light.yard, name: Yard light, area: Service yard, state: "off"}
  - {id: fan.steigen_dryer_fan, name: Steigen fan, area: Service yard, state: "off", aliases: [laundry rack fan]}
  - {id: sensor.washer_status, name: Washing machine, area: Service yard, state: idle, class: enum, options: [idle, washing, spinning, finished]}
  - {id: binary_sensor.yard_leak, name: Water leak sensor, area: Service yard, state: "off", class: moisture}
  - {id: binary_sensor.yard_window, name: Yard window, area: Service yard, state: "off", class: window}
  - {id: light.balcony, name: Balcony light, area: Balcony, state: "off"}
  - {id: cover.ziptrak, name: Ziptrak, area: Balcony, state: open, class: blind, features: [position], aliases: [balcony blind]}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Balcony, state: "off", class: door}
  - {id: switch.sonoff_1000a4f2, name: Plant pump, area: Balcony, state: "off"}
  - {id: sensor.balcony_illuminance, name: Balcony illuminance, area: Balcony, state: 8200, class: illuminance, unit: lx}
  - {id: light.corridor, name: Corridor light, area: Corridor, state: "off", features: [brightness]}
  - {id: binary_sensor.corridor_motion, name: Motion, area: Corridor, state: "off", class: motion}
  - {id: light.master_ceiling, name: Master ceiling light, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.yeelight_bedside, name: Yeelight bedside lamp, area: Master bedroom, state: "off", features: [brightness, color]}
  - {id: climate.master_aircon, name: Master aircon, area: Master bedroom, state: "off", modes: ["off", cool, dry, fan_only], target: 24, current: 29}
  - {id: fan.master_fan, name: Master fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: cover.master_curtain, name: Blackout curtain, area: Master bedroom, state: closed, class: curtain, features: [position]}
  - {id: sensor.master_temperature, name: Temperature, area: Master bedroom, state: 28.7, class: temperature, unit: "°C"}
  - {id: binary_sensor.master_window, name: Master window, area: Master bedroom, state: "off", class: window}
  - {id: switch.master_heater, name: Master water heater, area: Master toilet, state: "off"}
  - {id: light.ma_room, name: "Ma's light", area: "Ma's room", state: "off", features: [brightness]}
  - {id: climate.ma_aircon, name: "Ma's aircon", area: "Ma's room", state: "off", modes: ["off", cool, dry, fan_only], target: 26, current: 30}
  - {id: fan.ma_standing_fan, name: "Ma's standing fan", area: "Ma's room", state: "off", features: [speed]}
  - {id: sensor.ma_temperature, name: Temperature, area: "Ma's room", state: 30.4, class: temperature, unit: "°C"}
  - {id: light.common_toilet, name: Common toilet light, area: Common toilet, state: "off"}
  - {id: switch.common_heater, name: Common water heater, area: Common toilet, state: "off"}
  - {id: fan.common_exhaust, name: Exhaust fan, area: Common toilet, state: "off"}
  - {id: binary_sensor.common_toilet_presence, name: Toilet presence, area: Common toilet, state: "off", class: occupancy}
  - {id: sensor.common_toilet_humidity, name: Humidity, area: Common toilet, state: 76, class: humidity, unit: "%"}
  - {id: light.study, name: Study light, area: Study, state: "off", features: [brightness]}
  - {id: switch.smart_plug_2, name: Desk lamp, area: Study, state: "off", class: outlet}
  - {id: climate.study_aircon, name: Study aircon, area: Study, state: "off", modes: ["off", cool, dry, fan_only], target: 25, current: 30}
  - {id: binary_sensor.study_presence, name: Study presence, area: Study, state: "off", class: occupancy}
  - {id: light.shelter, name: Shelter light, area: Bomb shelter, state: "off"}
  - {id: binary_sensor.shelter_door, name: Shelter door, area: Bomb shelter, state: "off", class: door}
  - {id: humidifier.novita_nd298, name: Novita dehumidifier, area: Bomb shelter, state: "off", class: dehumidifier, target: 55}
  - {id: sensor.shelter_humidity, name: Humidity, area: Bomb shelter, state: 67, class: humidity, unit: "%"}
  - {id: sensor.nea_psi, name: PSI, state: 48, class: aqi, aliases: [haze index]}
  - {id: weather.forecast_home, name: Forecast Home, state: partlycloudy, temperature: 31}
  - {id: switch.synology_nas, name: NAS plug, area: Study, state: "on", class: outlet, exposed: false}
  - {id: sensor.sonoff_1000a4f2_rssi, name: Sonoff RSSI, area: Balcony, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.mi_air_purifier_4_buzzer, name: Mi Air Purifier 4 Buzzer, area: Living room, state: "off", category: config, exposed: false}
