time_zone: Europe/Rome
unit_system: metric
latitude: 44.49
longitude: 11.34
areas: {Living room: [salotto, woonkamer], Kitchen: [cucina], Bedroom: [our room], Cameretta: ["Nina's room", nursery], Studio: [office], Bathroom: [bagno], Corridor: [hallway], Entrance: [ingresso], Terrace: [terrazzo], Laundry: [lavanderia]}
people: [Femke, Davide]
notify: [mobile_app_iphone_van_femke, mobile_app_pixel_di_davide]
entities:
  - {id: light.living_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.tolomeo, name: Tolomeo, area: Living room, state: "off", features: [brightness], aliases: [reading lamp]}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.bedroom, name: Bedroom light, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.nijntje, name: Nijntje lamp, area: Cameretta, state: "off", features: [brightness, color], aliases: [night light, bunny lamp]}
  - {id: light.cameretta_ceiling, name: Cameretta ceiling, area: Cameretta, state: "off", features: [brightness]}
  - {id: light.studio_desk, name: Desk lamp, area: Studio, state: "off", features: [brightness, color_temp]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: light.corridor, name: Corridor spots, area: Corridor, state: "off", features: [brightness]}
  - {id: light.entrance, name: Entrance light, area: Entrance, state: "off"}
  - {id: light.terrace_string, name: Terrace string lights, area: Terrace, state: "off", aliases: [lucine]}
  - {id: cover.living_shutter, name: Living room shutter, area: Living room, state: open, class: shutter, features: [position], aliases: [tapparella salotto]}
  - {id: cover.kitchen_shutter, name: Kitchen shutter, area: Kitchen, state: open, class: shutter, features: [position], aliases: [tapparella cucina]}
  - {id: cover.bedroom_shutter, name: Bedroom shutter, area: Bedroom, state: open, class: shutter, features: [position]}
  - {id: cover.cameretta_shutter, name: Cameretta shutter, area: Cameretta, state: open, class: shutter, features: [position], aliases: ["Nina's shutter"]}
  - {id: cover.somfy_awning, name: Somfy awning, area: Terrace, state: closed, features: [position], aliases: [tenda, zonnescherm]}
  - {id: cover.velux, name: Velux, area: Studio, state: closed, class: window, features: [position], aliases: [skylight, roof window]}
  - {id: climate.daikin_living, name: Daikin living room, area: Living room, state: "off", modes: ["off", cool], target: 26, current: 25, aliases: [airco]}
  - {id: climate.netatmo, name: Netatmo thermostat, area: Corridor, state: heat, modes: ["off", heat], target: 19, current: 20, aliases: [heating]}
  - {id: fan.xiaomi_purifier, name: Xiaomi purifier, area: Cameretta, state: "off", features: [speed]}
  - {id: fan.bedroom_ceiling, name: Bedroom ceiling fan, area: Bedroom, state: "off", features: [speed]}
  - {id: fan.bathroom_extractor, name: Bathroom extractor, area: Bathroom, state: "off"}
  - {id: fan.kitchen_hood, name: Elica hood, area: Kitchen, state: "off", features: [speed], aliases: [cappa]}
  - {id: humidifier.delonghi, name: DeLonghi dehumidifier, area: Laundry, state: "off", class: dehumidifier, target: 55}
  - {id: switch.gaggia, name: Gaggia, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: switch.water_heater, name: Water heater, area: Laundry, state: "off", aliases: [boiler]}
  - {id: switch.towel_warmer, name: Towel warmer, area: Bathroom, state: "off", aliases: [scaldasalviette]}
  - {id: switch.bike_charger, name: Bike charger, area: Entrance, state: "off", class: outlet, aliases: [bakfiets charger]}
  - {id: switch.mosquito_plug, name: Mosquito plug, area: Bedroom, state: "off", class: outlet}
  - {id: switch.shelly_router, name: Shelly Plug S router, area: Studio, state: "on", class: outlet, exposed: false}
  - {id: valve.terrace_irrigation, name: Terrace irrigation, area: Terrace, state: closed}
  - {id: lock.nuki, name: Nuki, area: Entrance, state: locked, aliases: [front door lock]}
  - {id: vacuum.roborock, name: Roborock, area: Living room, state: docked, aliases: [Gigi]}
  - {id: media_player.tv, name: Samsung TV, area: Living room, state: "off", class: tv}
  - {id: media_player.sonos_kitchen, name: Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.front_door, name: Front door, area: Entrance, state: "off", class: door}
  - {id: binary_sensor.terrace_door, name: Terrace door, area: Living room, state: "off", class: door, aliases: [portafinestra]}
  - {id: binary_sensor.cameretta_window, name: Cameretta window, area: Cameretta, state: "off", class: window}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: binary_sensor.corridor_motion, name: Corridor motion, area: Corridor, state: "off", class: motion}
  - {id: binary_sensor.studio_presence, name: Aqara FP2 presence, area: Studio, state: "off", class: occupancy}
  - {id: binary_sensor.rain, name: Rain sensor, area: Terrace, state: "off", class: moisture}
  - {id: binary_sensor.laundry_leak, name: Laundry leak sensor, area: Laundry, state: "off", class: moisture}
  - {id: sensor.solar_power, name: Solar production, state: 1250, class: power, unit: W, aliases: [solar panels, fotovoltaico]}
  - {id: sensor.house_power, name: House consumption, state: 480, class: power, unit: W}
  - {id: sensor.luna_battery, name: Huawei home battery, state: 64, class: battery, unit: "%"}
  - {id: sensor.washer_power, name: Washing machine power, area: Laundry, state: 0, class: power, unit: W}
  - {id: sensor.wind_speed, name: Wind speed, area: Terrace, state: 9, class: wind_speed, unit: km/h}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Terrace, state: 22, class: temperature, unit: "°C"}
  - {id: sensor.outside_pm25, name: Outside PM2.5, area: Terrace, state: 18, class: pm25, unit: "µg/m³"}
  - {id: sensor.cameretta_pm25, name: Cameretta PM2.5, area: Cameretta, state: 7, class: pm25, unit: "µg/m³"}
  - {id: sensor.cameretta_co2, name: Cameretta CO2, area: Cameretta, state: 740, class: carbon_dioxide, unit: ppm}
  - {id: sensor.cameretta_temperature, name: Cameretta temperature, area: Cameretta, state: 21, class: temperature, unit: "°C"}
  - {id: sensor.aranet_co2, name: Aranet4 CO2, area: Studio, state: 610, class: carbon_dioxide, unit: ppm}
  - {id: sensor.vindstyrka_pm25, name: Vindstyrka PM2.5, area: Kitchen, state: 11, class: pm25, unit: "µg/m³"}
  - {id: sensor.living_temperature, name: Living room temperature, area: Living room, state: 25, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: Bedroom, state: 23, class: temperature, unit: "°C"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 54, class: humidity, unit: "%"}
  - {id: sensor.laundry_humidity, name: Laundry humidity, area: Laundry, state: 57, class: humidity, unit: "%"}
  - {id: sensor.inverter_rssi, name: SUN2000 dongle signal, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.bologna, name: Meteo Bologna, state: sunny, temperature: 22}
