time_zone: America/Phoenix
unit_system: us_customary
latitude: 33.45
longitude: -112.07
areas: {Entry: [foyer], Great room: [living room, family room], Kitchen: [], Master bedroom: [bedroom, our room], Master bath: [], Guest room: [], Den: [office], Sewing room: [], Hallway: [hall], Laundry: [], Garage: [], Workshop: [shop], Patio: [], Pool: [], Front yard: [], Back yard: []}
people: [Walt, Marlene]
notify: [mobile_app_walts_pixel, mobile_app_marlenes_iphone]
entities:
  - {id: light.entry, name: Entry light, area: Entry, state: "off", features: [brightness]}
  - {id: light.great_room_cans, name: Great room cans, area: Great room, state: "off", features: [brightness], aliases: [recessed lights]}
  - {id: light.marlenes_reading_lamp, name: Marlene's reading lamp, area: Great room, state: "off", features: [brightness, color_temp]}
  - {id: light.kitchen, name: Kitchen lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.pantry, name: Pantry light, area: Kitchen, state: "off"}
  - {id: light.hue_nightstand, name: Hue nightstand lamp, area: Master bedroom, state: "off", features: [brightness, color_temp, color]}
  - {id: light.master_bath, name: Master bath light, area: Master bath, state: "off", features: [brightness]}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: light.den, name: Den light, area: Den, state: "off", features: [brightness]}
  - {id: light.sewing_room, name: Sewing room light, area: Sewing room, state: "off"}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: light.workshop, name: Workshop lights, area: Workshop, state: "off"}
  - {id: light.patio_string, name: Patio string lights, area: Patio, state: "off", aliases: [party lights]}
  - {id: light.intellibrite, name: Pentair IntelliBrite, area: Pool, state: "off", aliases: [pool light]}
  - {id: light.coach_lights, name: Coach lights, area: Front yard, state: "off", aliases: [porch lights]}
  - {id: light.back_floods, name: Back floodlights, area: Back yard, state: "off"}
  - {id: fan.great_room, name: Great room ceiling fan, area: Great room, state: "off", features: [speed]}
  - {id: fan.master_bedroom, name: Master bedroom ceiling fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: fan.guest_room, name: Guest room ceiling fan, area: Guest room, state: "off", features: [speed]}
  - {id: fan.den_haiku, name: Haiku fan, area: Den, state: "off", features: [speed], aliases: [den fan]}
  - {id: fan.patio, name: Patio fan, area: Patio, state: "off", features: [speed]}
  - {id: fan.garage_exhaust, name: Garage exhaust fan, area: Garage, state: "off"}
  - {id: cover.west_shade, name: West shade, area: Great room, state: open, class: blind, features: [position]}
  - {id: cover.kitchen_shade, name: Kitchen shade, area: Kitchen, state: open, class: blind, features: [position]}
  - {id: cover.serena_bedroom, name: Serena bedroom shade, area: Master bedroom, state: open, class: blind, features: [position]}
  - {id: cover.sewing_room_shade, name: Sewing room shade, area: Sewing room, state: open, class: blind, features: [position]}
  - {id: cover.somfy_awning, name: Somfy awning, area: Patio, state: closed, features: [position]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage, aliases: [big door]}
  - {id: switch.pool_pump, name: Pool pump, area: Pool, state: "off", aliases: [filter pump]}
  - {id: switch.pool_waterfall, name: Waterfall, area: Pool, state: "off"}
  - {id: switch.spa_heater, name: Spa heater, area: Pool, state: "off"}
  - {id: switch.polaris, name: Polaris, area: Pool, state: "off", aliases: [pool sweep]}
  - {id: switch.misters, name: Misters, area: Patio, state: "off"}
  - {id: switch.soldering_station, name: Soldering station, area: Workshop, state: "off", class: outlet}
  - {id: switch.sewing_iron, name: Iron, area: Sewing room, state: "off", class: outlet}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.network_rack, name: Network rack, area: Den, state: "on", class: outlet, exposed: false}
  - {id: valve.citrus_drip, name: Citrus drip, area: Back yard, state: closed}
  - {id: valve.pool_fill, name: Pool fill valve, area: Pool, state: closed}
  - {id: valve.water_main, name: Water main, area: Garage, state: open}
  - {id: lock.schlage_front, name: Schlage Encode, area: Entry, state: locked, aliases: [front door lock]}
  - {id: climate.ecobee, name: Ecobee, area: Hallway, state: cool, modes: ["off", heat, cool], target: 78, current: 78, aliases: [thermostat, AC]}
  - {id: media_player.great_room_tv, name: Great room TV, area: Great room, state: "off", class: tv}
  - {id: binary_sensor.front_door, name: Front door, area: Entry, state: "off", class: door}
  - {id: binary_sensor.arcadia_door, name: Arcadia door, area: Great room, state: "off", class: door, aliases: [patio door, slider]}
  - {id: binary_sensor.pantry_door, name: Pantry door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.garage_side_door, name: Garage side door, area: Garage, state: "off", class: door}
  - {id: binary_sensor.laundry_door, name: Laundry door, area: Laundry, state: "off", class: door}
  - {id: binary_sensor.workshop_door, name: Workshop door, area: Workshop, state: "off", class: door}
  - {id: binary_sensor.pool_gate, name: Pool gate, area: Pool, state: "off", class: door}
  - {id: binary_sensor.rv_gate, name: RV gate, area: Back yard, state: "off", class: door}
  - {id: binary_sensor.freezer_door, name: Garage freezer door, area: Garage, state: "off", class: door}
  - {id: binary_sensor.medicine_cabinet, name: Medicine cabinet, area: Master bath, state: "off", class: door}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Front yard, state: "off", class: opening}
  - {id: binary_sensor.hallway_motion, name: Hallway motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.back_yard_motion, name: Back yard motion, area: Back yard, state: "off", class: motion}
  - {id: binary_sensor.den_occupancy, name: Den occupancy, area: Den, state: "off", class: occupancy}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Garage, state: "off", class: moisture}
  - {id: binary_sensor.washer_leak, name: Washer leak, area: Laundry, state: "off", class: moisture}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Back yard, state: 94, class: temperature, unit: "°F"}
  - {id: sensor.davis_wind_speed, name: Davis wind speed, area: Back yard, state: 6, class: wind_speed, unit: mph}
  - {id: sensor.pool_temperature, name: Pool temperature, area: Pool, state: 83, class: temperature, unit: "°F"}
  - {id: sensor.spa_temperature, name: Spa temperature, area: Pool, state: 86, class: temperature, unit: "°F"}
  - {id: sensor.garage_temperature, name: Garage temperature, area: Garage, state: 92, class: temperature, unit: "°F"}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: Master bedroom, state: 77, class: temperature, unit: "°F"}
  - {id: sensor.solar_power, name: Enphase solar production, state: 3100, class: power, unit: W}
  - {id: sensor.pool_gate_battery, name: Pool gate battery, area: Pool, state: 71, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.zwave_noise, name: Z-Wave background RSSI, state: -92, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
