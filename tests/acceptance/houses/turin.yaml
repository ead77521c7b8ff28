time_zone: Europe/Rome
unit_system: metric
latitude: 45.07
longitude: 7.69
areas: {Kitchen: [cucina], Living room: [salotto, lounge], Entrance: [ingresso], Corridor: [hallway], Bedroom: [our room, big bedroom], Alice's room: [], Tommaso's room: [Tommy's room], Bathroom: [bagno], Study: [studio, office], Balcony: [terrace], Cellar: [cantina], Garage: [box]}
people: [Chiara, Davide, Alice, Rosa]
notify: [mobile_app_iphone_di_chiara, mobile_app_galaxy_di_davide, mobile_app_iphone_di_alice, mobile_app_redmi_di_rosa]
entities:
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.kitchen_led_strip, name: LED strip, area: Kitchen, state: "off", features: [brightness, color], aliases: [light under the cupboards]}
  - {id: switch.tapo_p110_gaggia, name: Gaggia, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: fan.kitchen_hood, name: Cooker hood, area: Kitchen, state: "off", features: [speed], aliases: [cappa]}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.sink_leak, name: Sink water leak, area: Kitchen, state: "off", class: moisture}
  - {id: binary_sensor.kitchen_gas, name: Gas detector, area: Kitchen, state: "off", class: gas}
  - {id: valve.main_water, name: Main water valve, area: Kitchen, state: open}
  - {id: cover.kitchen_shutter, name: Kitchen shutter, area: Kitchen, state: open, class: shutter, features: [position]}
  - {id: light.chandelier, name: Chandelier, area: Living room, state: "off", features: [brightness], aliases: [big light]}
  - {id: light.hue_floor_lamp, name: Floor lamp, area: Living room, state: "off", features: [brightness, color_temp, color]}
  - {id: media_player.samsung_tv, name: Samsung TV, area: Living room, state: "off", class: tv, aliases: [television]}
  - {id: cover.living_room_shutter, name: Living room shutter, area: Living room, state: open, class: shutter, features: [position], aliases: [tapparella salotto]}
  - {id: climate.netatmo, name: Netatmo thermostat, area: Living room, state: heat, modes: ["off", heat], target: 19, current: 19.5, aliases: [heating]}
  - {id: sensor.living_room_temperature, name: Living room temperature, area: Living room, state: 19.5, class: temperature, unit: "°C"}
  - {id: sensor.living_room_pm25, name: Living room PM2.5, area: Living room, state: 14, class: pm25, unit: "µg/m³", aliases: [smog]}
  - {id: fan.xiaomi_purifier, name: Xiaomi air purifier, area: Living room, state: "off", features: [speed], aliases: [purifier]}
  - {id: vacuum.roomba, name: Roomba, area: Living room, state: docked, aliases: [Ambrogio, the robot]}
  - {id: light.entrance, name: Entrance light, area: Entrance, state: "off"}
  - {id: binary_sensor.front_door, name: Front door, area: Entrance, state: "off", class: door}
  - {id: lock.nuki, name: Nuki, area: Entrance, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Entrance, state: "off", aliases: [citofono]}
  - {id: sensor.shelly_em_power, name: House power, area: Entrance, state: 420, class: power, unit: W, aliases: [contatore]}
  - {id: light.corridor, name: Corridor light, area: Corridor, state: "off", features: [brightness]}
  - {id: binary_sensor.corridor_motion, name: Corridor motion, area: Corridor, state: "off", class: motion}
  - {id: light.bedroom, name: Bedroom light, area: Bedroom, state: "off", features: [brightness]}
  - {id: cover.bedroom_shutter, name: Bedroom shutter, area: Bedroom, state: closed, class: shutter, features: [position]}
  - {id: climate.daikin, name: Daikin, area: Bedroom, state: "off", modes: ["off", cool, heat], target: 25, current: 22, aliases: [air conditioner]}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: Bedroom, state: 22, class: temperature, unit: "°C"}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: switch.zanzare, name: Mosquito plug, area: Bedroom, state: "off", class: outlet}
  - {id: light.alice, name: Alice's light, area: Alice's room, state: "off", features: [brightness]}
  - {id: cover.alice_shutter, name: Alice's shutter, area: Alice's room, state: closed, class: shutter, features: [position]}
  - {id: light.tommaso, name: Tommaso's light, area: Tommaso's room, state: "off", features: [brightness]}
  - {id: light.moon_lamp, name: Moon lamp, area: Tommaso's room, state: "off", features: [brightness, color], aliases: [night light]}
  - {id: switch.playstation, name: PlayStation, area: Tommaso's room, state: "on", class: outlet}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.vortice, name: Bathroom fan, area: Bathroom, state: "off", aliases: [Vortice]}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 54, class: humidity, unit: "%"}
  - {id: switch.towel_warmer, name: Towel warmer, area: Bathroom, state: "off", aliases: [scaldasalviette]}
  - {id: switch.ariston, name: Water heater, area: Bathroom, state: "on", aliases: [boiler]}
  - {id: binary_sensor.washing_machine, name: Washing machine, area: Bathroom, state: "off", class: running}
  - {id: light.desk_lamp, name: Desk lamp, area: Study, state: "off", features: [brightness]}
  - {id: sensor.study_co2, name: Study CO2, area: Study, state: 680, class: carbon_dioxide, unit: ppm}
  - {id: switch.modem, name: Modem TIM, area: Study, state: "on", class: outlet, exposed: false}
  - {id: light.balcony, name: Balcony light, area: Balcony, state: "off"}
  - {id: cover.awning, name: Awning, area: Balcony, state: open, features: [position], aliases: [tenda]}
  - {id: switch.irrigation, name: Plant watering, area: Balcony, state: "off", aliases: [irrigation]}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Balcony, state: 12, class: temperature, unit: "°C"}
  - {id: sensor.wind_speed, name: Wind speed, area: Balcony, state: 6, class: wind_speed, unit: km/h}
  - {id: binary_sensor.rain, name: Rain sensor, area: Balcony, state: "off", class: moisture}
  - {id: sensor.cellar_humidity, name: Cellar humidity, area: Cellar, state: 62, class: humidity, unit: "%"}
  - {id: switch.delonghi, name: Dehumidifier, area: Cellar, state: "off", class: outlet, aliases: [De Longhi]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: sensor.nuki_battery, name: Nuki battery, area: Entrance, state: 71, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: weather.torino, name: Meteo Torino, state: cloudy, temperature: 12}
