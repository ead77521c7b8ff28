time_zone: Europe/Warsaw
unit_system: metric
latitude: 50.06
longitude: 19.94
floors: {Ground floor: [Living room, Kitchen, Hall, Grandma's room, Garage], Upstairs: [Bedroom, Zosia's room, Antek's room, Bathroom, Office, Stairs], Basement: [Boiler room, Laundry]}
areas: {Living room: [salon], Kitchen: [], Hall: [], Grandma's room: [babcia's room], Garage: [], Bedroom: [our bedroom], Zosia's room: [], Antek's room: [], Bathroom: [], Office: [], Stairs: [], Boiler room: [], Laundry: [], Driveway: [], Garden: []}
people: [Tomek, Kasia, Zosia, Halina]
notify: [mobile_app_tomeks_phone, mobile_app_kasias_iphone, mobile_app_zosias_phone]
entities:
  - {id: sensor.airly_pm25, name: Airly PM2.5, area: Garden, state: 18, class: pm25, unit: µg/m³, aliases: [smog, outdoor PM2.5]}
  - {id: sensor.airly_pm10, name: Airly PM10, area: Garden, state: 31, class: pm10, unit: µg/m³}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 7, class: temperature, unit: °C}
  - {id: sensor.netatmo_wind_speed, name: Netatmo wind speed, area: Garden, state: 9, class: wind_speed, unit: km/h}
  - {id: weather.krakow, name: Krakow, state: cloudy, temperature: 7}
  - {id: light.terrace, name: Terrace light, area: Garden, state: "off"}
  - {id: cover.terrace_awning, name: Terrace awning, area: Garden, state: closed, features: [position]}
  - {id: valve.garden_watering, name: Garden watering, area: Garden, state: closed, aliases: [sprinklers]}
  - {id: cover.nice_robus_gate, name: Driveway gate, area: Driveway, state: closed, class: gate, aliases: [gate, brama]}
  - {id: binary_sensor.wicket, name: Wicket, area: Driveway, state: "off", class: opening, aliases: [furtka]}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Driveway, state: "off", aliases: [intercom]}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Driveway, state: "off", class: motion}
  - {id: light.driveway, name: Driveway lights, area: Driveway, state: "off"}
  - {id: switch.gutter_heating, name: Gutter heating cable, area: Driveway, state: "off"}
  - {id: cover.wisniowski_garage, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: lock.tedee, name: Tedee, area: Hall, state: locked, aliases: [front door lock]}
  - {id: sensor.tedee_battery, name: Tedee battery, area: Hall, state: 64, class: battery, unit: "%"}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: alarm_control_panel.satel, name: Satel alarm, area: Hall, state: disarmed}
  - {id: switch.recuperator, name: Recuperator, area: Boiler room, state: "on", aliases: [reku, ventilation]}
  - {id: switch.circulation_pump, name: Hot water circulation pump, area: Boiler room, state: "off"}
  - {id: binary_sensor.boiler_room_co, name: Boiler room carbon monoxide, area: Boiler room, state: "off", class: carbon_monoxide}
  - {id: valve.main_water, name: Main water valve, area: Boiler room, state: open}
  - {id: switch.network_rack, name: Network rack, area: Boiler room, state: "on", exposed: false}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Laundry, state: 0, class: power, unit: W}
  - {id: binary_sensor.laundry_leak, name: Laundry flood sensor, area: Laundry, state: "off", class: moisture}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.floor_lamp, name: Floor lamp, area: Living room, state: "off", features: [brightness, color]}
  - {id: fan.xiaomi_air_purifier_4_pro, name: Xiaomi purifier, area: Living room, state: "off", features: [speed], aliases: [living room purifier, big purifier]}
  - {id: sensor.living_room_pm25, name: Living room PM2.5, area: Living room, state: 8, class: pm25, unit: µg/m³}
  - {id: sensor.xiaomi_filter_life, name: Xiaomi filter life, area: Living room, state: 42, unit: "%"}
  - {id: cover.living_room_blind, name: Living room roller blind, area: Living room, state: open, class: shutter, features: [position]}
  - {id: cover.terrace_blind, name: Terrace roller blind, area: Living room, state: open, class: shutter, features: [position]}
  - {id: binary_sensor.terrace_door, name: Terrace door, area: Living room, state: "off", class: door}
  - {id: media_player.samsung_tv, name: Samsung TV, area: Living room, state: "off", class: tv}
  - {id: climate.viessmann, name: Heating, area: Living room, state: heat, modes: ["off", heat], target: 21, current: 21}
  - {id: vacuum.roborock, name: Roborock, area: Living room, state: docked, aliases: [Zenek]}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.kitchen_led, name: Countertop LED, area: Kitchen, state: "off", features: [brightness]}
  - {id: cover.kitchen_blind, name: Kitchen roller blind, area: Kitchen, state: open, class: shutter, features: [position]}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet}
  - {id: light.grandma_lamp, name: Grandma's lamp, area: Grandma's room, state: "off", features: [brightness]}
  - {id: sensor.grandma_temperature, name: Grandma's room temperature, area: Grandma's room, state: 22, class: temperature, unit: °C}
  - {id: switch.grandma_heater, name: Grandma's heater, area: Grandma's room, state: "off", class: outlet}
  - {id: light.stairs, name: Stairs light, area: Stairs, state: "off", features: [brightness]}
  - {id: binary_sensor.stairs_motion, name: Stairs motion, area: Stairs, state: "off", class: motion}
  - {id: light.bedroom, name: Bedroom light, area: Bedroom, state: "off", features: [brightness]}
  - {id: fan.philips_ac2889, name: Philips purifier, area: Bedroom, state: "off", features: [speed], aliases: [bedroom purifier]}
  - {id: sensor.bedroom_co2, name: Bedroom CO2, area: Bedroom, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: cover.bedroom_blind, name: Bedroom roller blind, area: Bedroom, state: open, class: shutter, features: [position]}
  - {id: light.zosia_desk, name: Zosia's desk lamp, area: Zosia's room, state: "off", features: [brightness]}
  - {id: cover.zosia_blind, name: Zosia's roller blind, area: Zosia's room, state: open, class: shutter, features: [position]}
  - {id: switch.zosia_straightener, name: Hair straightener, area: Zosia's room, state: "off", class: outlet}
  - {id: light.antek_night_light, name: Antek's night light, area: Antek's room, state: "off", features: [brightness, color], aliases: [dragon lamp]}
  - {id: cover.antek_blind, name: Antek's roller blind, area: Antek's room, state: open, class: shutter, features: [position]}
  - {id: fan.antek_purifier, name: Antek's purifier, area: Antek's room, state: "off", features: [speed]}
  - {id: sensor.antek_pm25, name: Antek's room PM2.5, area: Antek's room, state: 6, class: pm25, unit: µg/m³}
  - {id: sensor.antek_humidity, name: Antek's room humidity, area: Antek's room, state: 45, class: humidity, unit: "%"}
  - {id: humidifier.antek, name: Antek's humidifier, area: Antek's room, state: "off", class: humidifier, target: 50}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 54, class: humidity, unit: "%"}
  - {id: switch.towel_radiator, name: Towel radiator, area: Bathroom, state: "off"}
  - {id: binary_sensor.velux_window, name: Roof window, area: Office, state: "off", class: window, aliases: [Velux]}
  - {id: light.office, name: Office light, area: Office, state: "off"}
  - {id: switch.shelly_plug_7c2a, name: shellyplug-s-7C2A, area: Office, state: "on", class: outlet, exposed: false}
