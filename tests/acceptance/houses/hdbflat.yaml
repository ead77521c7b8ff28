time_zone: Asia/Singapore
unit_system: metric
latitude: 1.35
longitude: 103.94
areas: {Living room: [hall], Dining: [dining area], Kitchen: [], Service yard: [yard], Entrance: [foyer], Corridor: [walkway], Master bedroom: [master room, our room], Ah Ma room: [grandma's room, mum's room], Kids room: [children's room], Master toilet: [master bathroom], Common toilet: [common bathroom], Bomb shelter: [storeroom]}
people: [Kelvin, Jasmine, Ah Ma, Ethan]
notify: [mobile_app_kelvins_phone, mobile_app_jasmines_phone, mobile_app_ethans_phone]
entities:
  - {id: light.living_downlights, name: Living downlights, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.cove_light, name: Cove light, area: Living room, state: "off", features: [brightness, color]}
  - {id: switch.tapo_p110_altar, name: Altar lamp, area: Living room, state: "off", class: outlet}
  - {id: fan.kdk_u60fw, name: KDK ceiling fan, area: Living room, state: "off", features: [speed]}
  - {id: fan.mi_air_purifier_4, name: Mi Air Purifier 4, area: Living room, state: "off", features: [speed]}
  - {id: climate.daikinap40211, name: Living aircon, area: Living room, state: "off", modes: ["off", cool, dry, fan_only], target: 25, current: 29}
  - {id: media_player.prism_q55, name: PRISM+ TV, area: Living room, state: "off", class: tv}
  - {id: cover.living_curtain, name: Living curtain, area: Living room, state: open, class: curtain, features: [position]}
  - {id: sensor.living_temperature, name: Temperature, area: Living room, state: 29.2, class: temperature, unit: "°C"}
  - {id: sensor.mi_air_purifier_4_pm25, name: Mi Air Purifier 4 PM2.5, area: Living room, state: 14, class: pm25, unit: "µg/m³"}
  - {id: binary_sensor.fp2_presence, name: Aqara FP2 presence, area: Living room, state: "off", class: occupancy}
  - {id: binary_sensor.living_window, name: Window, area: Living room, state: "off", class: window}
  - {id: vacuum.roborock_s8, name: Roborock S8, area: Living room, state: docked, aliases: [robot]}
  - {id: light.dining_pendant, name: Dining pendant, area: Dining, state: "off", features: [brightness]}
  - {id: fan.dining_wall_fan, name: Dining wall fan, area: Dining, state: "off"}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off"}
  - {id: switch.zojirushi_airpot, name: Airpot, area: Kitchen, state: "off", class: outlet, aliases: [hot water pot]}
  - {id: binary_sensor.kitchen_motion, name: Motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.kitchen_smoke, name: Smoke detector, area: Kitchen, state: "off", class: smoke}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: switch.fridge_plug, name: Fridge plug, area: Kitchen, state: "on", class: outlet, exposed: false}
  - {id: light.yard, name: Yard light, area: Service yard, state: "off"}
  - {id: sensor.washer_power, name: Washing machine power, area: Service yard, state: 0, class: power, unit: W}
  - {id: binary_sensor.yard_leak, name: Water leak sensor, area: Service yard, state: "off", class: moisture}
  - {id: binary_sensor.yard_window, name: Window, area: Service yard, state: "off", class: window}
  - {id: switch.steigen_dry, name: Steigen laundry rack dryer, area: Service yard, state: "off"}
  - {id: light.entrance, name: Entrance light, area: Entrance, state: "off"}
  - {id: lock.yale_ydm7116, name: Yale lock, area: Entrance, state: locked, aliases: [main door lock]}
  - {id: binary_sensor.main_door, name: Main door, area: Entrance, state: "off", class: door}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Entrance, state: "off"}
  - {id: sensor.yale_battery, name: Yale lock battery, area: Entrance, state: 64, class: battery, unit: "%"}
  - {id: light.corridor, name: Corridor light, area: Corridor, state: "off", features: [brightness]}
  - {id: binary_sensor.corridor_motion, name: Motion, area: Corridor, state: "off", class: motion}
  - {id: light.master_ceiling, name: Master ceiling light, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.yeelight_d2, name: Yeelight bedside lamp, area: Master bedroom, state: "off", features: [brightness, color]}
  - {id: climate.master_aircon, name: Master aircon, area: Master bedroom, state: "off", modes: ["off", cool, dry, fan_only], target: 24, current: 28}
  - {id: fan.master_fanco, name: Fanco fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: cover.master_curtain, name: Master curtain, area: Master bedroom, state: closed, class: curtain, features: [position]}
  - {id: sensor.master_temperature, name: Temperature, area: Master bedroom, state: 28.1, class: temperature, unit: "°C"}
  - {id: binary_sensor.master_window, name: Window, area: Master bedroom, state: "off", class: window}
  - {id: light.ah_ma_room, name: Ah Ma light, area: Ah Ma room, state: "off", features: [brightness]}
  - {id: climate.sensibo_sky, name: Ah Ma aircon, area: Ah Ma room, state: "off", modes: ["off", cool, dry, fan_only], target: 26, current: 28}
  - {id: fan.ah_ma_standing_fan, name: Standing fan, area: Ah Ma room, state: "off", features: [speed]}
  - {id: sensor.ah_ma_temperature, name: Temperature, area: Ah Ma room, state: 28.4, class: temperature, unit: "°C"}
  - {id: binary_sensor.ah_ma_call_button, name: Ah Ma call button, area: Ah Ma room, state: "off"}
  - {id: light.kids_ceiling, name: Kids ceiling light, area: Kids room, state: "off", features: [brightness]}
  - {id: switch.sonoff_s26_study_lamp, name: Study lamp, area: Kids room, state: "off", class: outlet}
  - {id: climate.kids_aircon, name: Kids aircon, area: Kids room, state: "off", modes: ["off", cool, dry, fan_only], target: 25, current: 28}
  - {id: fan.kids_ceiling_fan, name: Kids ceiling fan, area: Kids room, state: "off", features: [speed]}
  - {id: binary_sensor.kids_door, name: Kids room door, area: Kids room, state: "off", class: door}
  - {id: switch.joven_heater, name: Water heater, area: Master toilet, state: "off", aliases: [heater]}
  - {id: light.master_toilet, name: Master toilet light, area: Master toilet, state: "off"}
  - {id: light.common_toilet, name: Common toilet light, area: Common toilet, state: "off"}
  - {id: fan.common_toilet_exhaust, name: Exhaust fan, area: Common toilet, state: "off"}
  - {id: sensor.common_toilet_humidity, name: Humidity, area: Common toilet, state: 74, class: humidity, unit: "%"}
  - {id: binary_sensor.common_toilet_presence, name: Common toilet presence, area: Common toilet, state: "off", class: occupancy}
  - {id: light.bomb_shelter, name: Bomb shelter light, area: Bomb shelter, state: "off"}
  - {id: binary_sensor.bomb_shelter_door, name: Bomb shelter door, area: Bomb shelter, state: "off", class: door}
  - {id: humidifier.novita_nd292, name: Novita dehumidifier, area: Bomb shelter, state: "off", class: dehumidifier, target: 55}
  - {id: sensor.bomb_shelter_humidity, name: Humidity, area: Bomb shelter, state: 66, class: humidity, unit: "%"}
  - {id: weather.tampines, name: Tampines weather, state: partlycloudy, temperature: 31}
  - {id: sensor.nea_psi_east, name: PSI East, state: 48, class: aqi}
  - {id: switch.router_plug, name: Singtel router plug, area: Living room, state: "on", class: outlet, exposed: false}
  - {id: sensor.joven_heater_rssi, name: Water heater RSSI, area: Master toilet, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.mi_air_purifier_4_child_lock, name: Mi Air Purifier 4 child lock, area: Living room, state: "off", category: config, exposed: false}
