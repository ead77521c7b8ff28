time_zone: America/New_York
unit_system: us_customary
latitude: 27.86
longitude: -82.21
areas: {Kitchen: [], Family room: [living room], Foyer: [entryway], Hallway: [], Master bedroom: [our room], Master bath: [], Tyler's room: [], Maddie's room: [], Ben's room: [], Laundry room: [], Garage: [], Lanai: [patio], Pool: [pool deck], Front yard: [], Backyard: []}
people: [Dana, Luis, Tyler, Maddie, Ben]
notify: [mobile_app_danas_iphone, mobile_app_luis_pixel, mobile_app_tylers_iphone, mobile_app_maddies_iphone]
entities:
  - {id: light.kitchen_cans, name: Kitchen cans, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness], aliases: [island lights]}
  - {id: light.family_room_lamp, name: Family room lamp, area: Family room, state: "off", features: [brightness, color_temp]}
  - {id: light.foyer, name: Foyer light, area: Foyer, state: "off", features: [brightness]}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: light.master_nightstand, name: Nightstand lamp, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.govee_strip, name: Govee strip, area: Tyler's room, state: "off", features: [brightness, color], aliases: [Tyler's LEDs]}
  - {id: light.maddies_lamp, name: Maddie's lamp, area: Maddie's room, state: "off", features: [brightness]}
  - {id: light.hatch_rest, name: Hatch Rest, area: Ben's room, state: "off", features: [brightness, color], aliases: [Ben's night light]}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: light.laundry, name: Laundry room light, area: Laundry room, state: "off"}
  - {id: light.lanai_sconces, name: Lanai sconces, area: Lanai, state: "off", features: [brightness]}
  - {id: light.intellibrite, name: IntelliBrite, area: Pool, state: "off", features: [color], aliases: [pool light]}
  - {id: light.front_porch, name: Porch light, area: Front yard, state: "off", features: [brightness]}
  - {id: light.coach_lights, name: Coach lights, area: Front yard, state: "off", aliases: [driveway lights]}
  - {id: light.backyard_flood, name: Backyard floodlight, area: Backyard, state: "off"}
  - {id: switch.string_lights, name: String lights, area: Lanai, state: "off", class: outlet}
  - {id: switch.pentair_pool_pump, name: Pentair pool pump, area: Pool, state: "off", aliases: [pool pump]}
  - {id: switch.pool_heater, name: Pool heater, area: Pool, state: "off"}
  - {id: switch.pool_waterfall, name: Waterfall, area: Pool, state: "off"}
  - {id: switch.rachio_front_lawn, name: Rachio front lawn, area: Front yard, state: "off", aliases: [front sprinklers]}
  - {id: switch.rachio_back_lawn, name: Rachio back lawn, area: Backyard, state: "off", aliases: [back sprinklers]}
  - {id: switch.rachio_drip, name: Flower bed drip, area: Front yard, state: "off"}
  - {id: switch.tesla_wall_connector, name: Tesla Wall Connector, area: Garage, state: "off", aliases: [car charger]}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.bug_zapper, name: Bug zapper, area: Backyard, state: "off", class: outlet}
  - {id: switch.network_closet, name: Network closet plug, area: Hallway, state: "on", class: outlet, exposed: false}
  - {id: fan.lanai, name: Lanai fan, area: Lanai, state: "off", features: [speed]}
  - {id: fan.family_room, name: Family room fan, area: Family room, state: "off", features: [speed]}
  - {id: fan.master_ceiling, name: Master ceiling fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: fan.master_bath_exhaust, name: Master bath exhaust fan, area: Master bath, state: "off"}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: cover.lanai_sun_shade, name: Lanai sun shade, area: Lanai, state: open, class: blind, features: [position]}
  - {id: cover.master_blinds, name: Master blinds, area: Master bedroom, state: closed, class: blind, features: [position]}
  - {id: valve.moen_flo, name: Moen Flo, area: Garage, state: open, aliases: [main water valve]}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Foyer, state: locked, aliases: [front door lock]}
  - {id: climate.ecobee, name: Ecobee, area: Hallway, state: cool, modes: ["off", heat, cool], target: 76, current: 77, aliases: [AC, thermostat]}
  - {id: humidifier.garage_dehumidifier, name: Garage dehumidifier, area: Garage, state: "off", class: dehumidifier, target: 55}
  - {id: alarm_control_panel.ring_alarm, name: Ring Alarm, area: Foyer, state: disarmed, aliases: [alarm]}
  - {id: vacuum.roomba, name: Roomba, area: Family room, state: docked}
  - {id: media_player.family_room_tv, name: Family room TV, area: Family room, state: "off", class: tv}
  - {id: media_player.lanai_sonos, name: Lanai Sonos, area: Lanai, state: idle, class: speaker}
  - {id: binary_sensor.ring_doorbell_ding, name: Ring doorbell ding, area: Front yard, state: "off", class: occupancy, aliases: [doorbell]}
  - {id: binary_sensor.ring_doorbell_motion, name: Ring doorbell motion, area: Front yard, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Foyer, state: "off", class: door}
  - {id: binary_sensor.lanai_slider, name: Lanai slider, area: Lanai, state: "off", class: door, aliases: [sliding door]}
  - {id: binary_sensor.pool_gate, name: Pool gate, area: Pool, state: "off", class: door}
  - {id: binary_sensor.hallway_motion, name: Hallway motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.laundry_motion, name: Laundry room motion, area: Laundry room, state: "off", class: motion}
  - {id: binary_sensor.backyard_motion, name: Backyard motion, area: Backyard, state: "off", class: motion}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Garage, state: "off", class: moisture}
  - {id: binary_sensor.ac_drain_pan, name: AC drain pan, area: Hallway, state: "off", class: moisture}
  - {id: binary_sensor.rain, name: Rain sensor, area: Backyard, state: "off", class: moisture}
  - {id: binary_sensor.tesla_plugged_in, name: Tesla plugged in, area: Garage, state: "off", class: plug}
  - {id: sensor.tesla_battery, name: Tesla battery, area: Garage, state: 64, class: battery, unit: "%", aliases: [car battery]}
  - {id: sensor.pool_temperature, name: Pool temperature, area: Pool, state: 83, class: temperature, unit: "°F"}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 86, class: temperature, unit: "°F"}
  - {id: sensor.tempest_wind_speed, name: Tempest wind speed, area: Backyard, state: 6, class: wind_speed, unit: mph}
  - {id: sensor.master_bath_humidity, name: Master bath humidity, area: Master bath, state: 54, class: humidity, unit: "%"}
  - {id: sensor.garage_humidity, name: Garage humidity, area: Garage, state: 61, class: humidity, unit: "%"}
  - {id: sensor.garage_freezer_temperature, name: Garage freezer temperature, area: Garage, state: 2, class: temperature, unit: "°F"}
  - {id: sensor.lg_washer, name: LG washer, area: Laundry room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.ring_doorbell_wifi, name: Ring doorbell wifi signal, area: Front yard, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
