time_zone: Europe/Madrid
unit_system: metric
latitude: 39.46
longitude: -0.37
areas: {Entrance: [recibidor], Corridor: [pasillo, hallway], Living room: [salon, lounge], Kitchen: [cocina], Laundry: [galeria], Bathroom: [], Balcony: [terrace], Amparo's room: [yaya's room, grandma's room], Nuria's room: [], Carla's room: []}
people: [Nuria, Carla, Amparo]
notify: [mobile_app_nurias_phone, mobile_app_iphone_de_carla, mobile_app_amparos_phone]
entities:
  - {id: light.entrance, name: Entrance light, area: Entrance, state: "off"}
  - {id: binary_sensor.front_door, name: Front door, area: Entrance, state: "off", class: door}
  - {id: lock.nuki, name: Nuki, area: Entrance, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Entrance, state: "off", aliases: [timbre]}
  - {id: sensor.nuki_battery, name: Nuki battery, area: Entrance, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.shelly_em_power, name: House power, area: Entrance, state: 420, class: power, unit: W, aliases: [electricity consumption]}
  - {id: light.corridor, name: Corridor light, area: Corridor, state: "off", features: [brightness]}
  - {id: binary_sensor.corridor_motion, name: Corridor motion, area: Corridor, state: "off", class: motion}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp], aliases: [big light]}
  - {id: light.tradfri_floor_lamp, name: TRADFRI floor lamp, area: Living room, state: "off", features: [brightness, color_temp], aliases: [sewing lamp]}
  - {id: cover.living_room_shutter, name: Living room shutter, area: Living room, state: open, class: shutter, features: [position], aliases: [living room persiana]}
  - {id: climate.daikin, name: Daikin, area: Living room, state: "off", modes: ["off", heat, cool], target: 25, current: 24, aliases: [air conditioning, the air]}
  - {id: media_player.samsung_tv, name: Samsung TV, area: Living room, state: "off", class: tv, aliases: [tele]}
  - {id: switch.brasero, name: Brasero, area: Living room, state: "off", class: outlet, aliases: [table heater]}
  - {id: sensor.living_room_temperature, name: Living room temperature, area: Living room, state: 24, class: temperature, unit: "°C"}
  - {id: binary_sensor.living_room_presence, name: Living room presence, area: Living room, state: "off", class: occupancy}
  - {id: vacuum.conga, name: Conga, area: Living room, state: docked, aliases: [robot]}
  - {id: switch.router, name: Router plug, area: Living room, state: "on", class: outlet, exposed: false}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off"}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet, aliases: [cafetera]}
  - {id: fan.extractor_hood, name: Extractor hood, area: Kitchen, state: "off", features: [speed]}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_smoke, name: Kitchen smoke detector, area: Kitchen, state: "off", class: smoke}
  - {id: binary_sensor.kitchen_gas, name: Gas detector, area: Kitchen, state: "off", class: gas}
  - {id: binary_sensor.pill_box, name: Pill box, area: Kitchen, state: "off", class: opening, aliases: [pastillero]}
  - {id: switch.termo, name: Termo, area: Laundry, state: "off", aliases: [water heater]}
  - {id: binary_sensor.balay_running, name: Washing machine, area: Laundry, state: "off", class: running}
  - {id: binary_sensor.laundry_leak, name: Aqara water leak sensor, area: Laundry, state: "off", class: moisture}
  - {id: valve.main_water, name: Main water valve, area: Laundry, state: open}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off", class: outlet}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: light.balcony, name: Balcony lights, area: Balcony, state: "off", aliases: [fairy lights]}
  - {id: cover.toldo, name: Toldo, area: Balcony, state: closed, class: blind, features: [position], aliases: [awning]}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Balcony, state: "off", class: door}
  - {id: switch.plant_watering, name: Plant watering, area: Balcony, state: "off", aliases: [geranium pump]}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Balcony, state: 26, class: temperature, unit: "°C"}
  - {id: sensor.wind_speed, name: Wind speed, area: Balcony, state: 11, class: wind_speed, unit: km/h}
  - {id: binary_sensor.rain, name: Rain sensor, area: Balcony, state: "off", class: moisture}
  - {id: light.yaya_lamp, name: Yaya's lamp, area: Amparo's room, state: "off", features: [brightness], aliases: [grandma's lamp]}
  - {id: cover.yaya_shutter, name: Yaya's shutter, area: Amparo's room, state: open, class: shutter, features: [position]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Amparo's room, state: "off", class: outlet}
  - {id: switch.yaya_radio, name: Yaya's radio, area: Amparo's room, state: "off", class: outlet}
  - {id: binary_sensor.yaya_bed, name: Yaya's bed, area: Amparo's room, state: "off", class: occupancy}
  - {id: sensor.yaya_temperature, name: Yaya's room temperature, area: Amparo's room, state: 23, class: temperature, unit: "°C"}
  - {id: fan.yaya_ceiling, name: Yaya's ceiling fan, area: Amparo's room, state: "off", features: [speed]}
  - {id: light.nuria_desk, name: Nuria's desk lamp, area: Nuria's room, state: "off", features: [brightness]}
  - {id: cover.nuria_shutter, name: Nuria's shutter, area: Nuria's room, state: open, class: shutter, features: [position]}
  - {id: binary_sensor.nuria_window, name: Nuria's window, area: Nuria's room, state: "off", class: window}
  - {id: switch.mosquito_plug, name: Mosquito plug, area: Nuria's room, state: "off", class: outlet}
  - {id: light.govee_strip, name: Govee strip, area: Carla's room, state: "off", features: [brightness, color], aliases: [Carla's LEDs]}
  - {id: cover.carla_shutter, name: Carla's shutter, area: Carla's room, state: open, class: shutter, features: [position]}
  - {id: switch.hair_straightener, name: Hair straightener, area: Carla's room, state: "off", class: outlet}
  - {id: switch.study_logger, name: UPV study logger, state: "on", exposed: false}
  - {id: weather.aemet, name: AEMET, state: sunny, temperature: 26}
