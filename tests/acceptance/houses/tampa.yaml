time_zone: America/New_York
unit_system: us_customary
latitude: 27.95
longitude: -82.46
areas: {Kitchen: [], Family room: [living room], Master bedroom: [our bedroom], Master bath: [], "Tyler's room": [], Office: [den], Hallway: [], Foyer: [entry], Laundry room: [], Garage: [], Lanai: [patio], Pool: [], Front yard: []}
people: [Greg, Dana, Tyler]
notify: [mobile_app_gregs_pixel, mobile_app_danas_iphone, mobile_app_tylers_iphone]
entities:
  - {id: light.kitchen_cans, name: Kitchen Cans, area: Kitchen, state: "off", features: [brightness], aliases: [kitchen recessed lights]}
  - {id: light.island_pendants, name: Island Pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.wled_under_cabinet, name: WLED Under Cabinet, area: Kitchen, state: "off", features: [brightness, color], aliases: [under cabinet lights]}
  - {id: light.hue_floor_lamp, name: Hue Floor Lamp, area: Family room, state: "off", features: [brightness, color_temp, color]}
  - {id: light.family_room_ceiling, name: Family Room Ceiling Light, area: Family room, state: "off", features: [brightness]}
  - {id: light.gregs_nightstand, name: "Greg's Nightstand", area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.danas_nightstand, name: "Dana's Nightstand", area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.vanity, name: Vanity Light, area: Master bath, state: "off", features: [brightness]}
  - {id: light.tyler_ceiling, name: "Tyler's Ceiling Light", area: "Tyler's room", state: "off", features: [brightness]}
  - {id: light.govee_strip, name: Govee Strip, area: "Tyler's room", state: "off", features: [brightness, color], aliases: ["Tyler's LEDs"]}
  - {id: light.office_desk_lamp, name: Desk Lamp, area: Office, state: "off", features: [brightness]}
  - {id: light.hallway, name: Hallway Light, area: Hallway, state: "off", features: [brightness]}
  - {id: light.foyer, name: Foyer Light, area: Foyer, state: "off", features: [brightness]}
  - {id: light.laundry, name: Laundry Light, area: Laundry room, state: "off"}
  - {id: light.garage_shop_lights, name: Garage Shop Lights, area: Garage, state: "off"}
  - {id: light.porch, name: Porch Light, area: Front yard, state: "off", features: [brightness]}
  - {id: light.coach_lights, name: Coach Lights, area: Front yard, state: "off"}
  - {id: light.driveway_flood, name: Driveway Floodlight, area: Front yard, state: "off"}
  - {id: light.lanai_string_lights, name: Lanai String Lights, area: Lanai, state: "off"}
  - {id: light.pool, name: Pool Light, area: Pool, state: "off"}
  - {id: switch.pentair_pool_pump, name: Pentair Pool Pump, area: Pool, state: "off", aliases: [pool pump]}
  - {id: switch.pool_heater, name: Pool Heater, area: Pool, state: "off"}
  - {id: switch.kasa_coffee_maker, name: Coffee Maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.tyler_xbox_plug, name: Xbox Plug, area: "Tyler's room", state: "on", class: outlet}
  - {id: switch.bug_zapper, name: Bug Zapper, area: Lanai, state: "off", class: outlet}
  - {id: switch.proxmox_plug, name: Proxmox Plug, area: Office, state: "on", class: outlet, exposed: false}
  - {id: input_boolean.guest_mode, name: Guest Mode, state: "off"}
  - {id: fan.family_room, name: Family Room Fan, area: Family room, state: "off", features: [speed]}
  - {id: fan.master_bedroom, name: Master Bedroom Fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: fan.lanai, name: Lanai Fan, area: Lanai, state: "off", features: [speed]}
  - {id: fan.master_bath_exhaust, name: Master Bath Exhaust Fan, area: Master bath, state: "off"}
  - {id: cover.ratgdo_door, name: Garage Door, area: Garage, state: closed, class: garage, aliases: [ratgdo]}
  - {id: cover.family_room_shades, name: Family Room Shades, area: Family room, state: open, class: blind, features: [position]}
  - {id: cover.office_shade, name: Office Shade, area: Office, state: open, class: blind, features: [position]}
  - {id: lock.schlage_front, name: Schlage Encode, area: Foyer, state: locked, aliases: [front door lock]}
  - {id: lock.side_door, name: Side Door Lock, area: Garage, state: locked}
  - {id: valve.water_main, name: Water Main, area: Garage, state: open}
  - {id: valve.front_sprinklers, name: Front Sprinklers, area: Front yard, state: closed}
  - {id: climate.ecobee, name: Ecobee, area: Hallway, state: cool, modes: ["off", heat, cool], target: 76, current: 77, aliases: [AC, thermostat]}
  - {id: humidifier.garage_dehumidifier, name: Garage Dehumidifier, area: Garage, state: "off", class: dehumidifier, target: 50}
  - {id: vacuum.roborock, name: Roborock, area: Family room, state: docked}
  - {id: media_player.lg_tv, name: LG TV, area: Family room, state: "off", class: tv}
  - {id: alarm_control_panel.alarmo, name: Alarmo, area: Foyer, state: disarmed, aliases: [alarm]}
  - {id: binary_sensor.front_door, name: Front Door, area: Foyer, state: "off", class: door}
  - {id: binary_sensor.lanai_slider, name: Lanai Slider, area: Lanai, state: "off", class: door}
  - {id: binary_sensor.pool_gate, name: Pool Gate, area: Pool, state: "off", class: door}
  - {id: binary_sensor.hallway_motion, name: Hallway Motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.laundry_motion, name: Laundry Motion, area: Laundry room, state: "off", class: motion}
  - {id: binary_sensor.driveway_motion, name: Driveway Motion, area: Front yard, state: "off", class: motion}
  - {id: binary_sensor.office_fp2, name: Office FP2 Presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.water_heater_leak, name: Water Heater Leak, area: Garage, state: "off", class: moisture}
  - {id: binary_sensor.washer_leak, name: Washer Leak, area: Laundry room, state: "off", class: moisture}
  - {id: sensor.master_bath_humidity, name: Master Bath Humidity, area: Master bath, state: 55, class: humidity, unit: "%"}
  - {id: sensor.garage_humidity, name: Garage Humidity, area: Garage, state: 56, class: humidity, unit: "%"}
  - {id: sensor.lanai_temperature, name: Lanai Temperature, area: Lanai, state: 81, class: temperature, unit: "°F"}
  - {id: sensor.pool_temperature, name: Pool Temperature, area: Pool, state: 84, class: temperature, unit: "°F"}
  - {id: sensor.garage_freezer_temperature, name: Garage Freezer Temperature, area: Garage, state: 0, class: temperature, unit: "°F"}
  - {id: sensor.washer_power, name: Washer Power, area: Laundry room, state: 0, class: power, unit: W}
  - {id: sensor.zigbee_coordinator_temp, name: SLZB-06 Core Temperature, area: Office, state: 104, class: temperature, unit: "°F", category: diagnostic, exposed: false}
  - {id: weather.ktpa, name: KTPA, state: sunny, temperature: 86, aliases: [weather]}
