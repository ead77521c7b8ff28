time_zone: America/Chicago
unit_system: us_customary
latitude: 30.25
longitude: -97.75
floors: {Ground floor: [Entry, Garage, Game room, Patio], Main floor: [Living room, Kitchen, Laundry room, Stairs], Top floor: [Bedroom, Bathroom, Guest room]}
areas: {Entry: [foyer], Garage: [], Game room: [the cave, office], Patio: [backyard], Living room: [], Kitchen: [], Laundry room: [utility room], Stairs: [stairwell], Bedroom: [master bedroom], Bathroom: [master bath], Guest room: []}
people: [Devin, Marisol]
notify: [mobile_app_devins_pixel, mobile_app_marisols_iphone]
entities:
  - {id: light.porch, name: Porch light, area: Entry, state: "off"}
  - {id: light.entry, name: Entry light, area: Entry, state: "off", features: [brightness]}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Entry, state: locked, aliases: [front door lock, deadbolt]}
  - {id: binary_sensor.front_door, name: Front door, area: Entry, state: "off", class: door}
  - {id: binary_sensor.reolink_visitor, name: Reolink Visitor, area: Entry, state: "off", aliases: [doorbell]}
  - {id: sensor.schlage_encode_battery, name: Schlage Encode Battery, area: Entry, state: 71, class: battery, unit: "%"}
  - {id: cover.ratgdo_door, name: ratgdo Door, area: Garage, state: closed, class: garage, aliases: [garage door]}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: binary_sensor.garage_motion, name: Garage motion, area: Garage, state: "off", class: motion}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Garage, state: "off", class: moisture}
  - {id: valve.moen_flo, name: Moen Flo, area: Garage, state: open, aliases: [main water, water shutoff]}
  - {id: light.govee_h619a, name: Govee desk strip, area: Game room, state: "off", features: [brightness, color], aliases: [desk LEDs]}
  - {id: light.nanoleaf_shapes, name: Nanoleaf Shapes, area: Game room, state: "off", features: [brightness, color], aliases: [hexagons]}
  - {id: light.game_room_ceiling, name: Game room ceiling light, area: Game room, state: "off", features: [brightness]}
  - {id: fan.game_room, name: Game room ceiling fan, area: Game room, state: "off", features: [speed]}
  - {id: binary_sensor.gaming_pc, name: Gaming PC, area: Game room, state: "off", class: running, aliases: [the rig]}
  - {id: binary_sensor.fp2_presence, name: Game room presence, area: Game room, state: "off", class: occupancy}
  - {id: sensor.game_room_temperature, name: Game room temperature, area: Game room, state: 75, class: temperature, unit: "°F"}
  - {id: switch.plex_server, name: Plex server plug, area: Game room, state: "on", class: outlet, exposed: false}
  - {id: switch.patio_string_lights, name: Patio string lights, area: Patio, state: "off", class: outlet}
  - {id: binary_sensor.patio_door, name: Patio door, area: Patio, state: "off", class: door, aliases: [back door, slider]}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Patio, state: 88, class: temperature, unit: "°F"}
  - {id: valve.drip_line, name: Drip line, area: Patio, state: closed}
  - {id: media_player.epson_projector, name: Epson projector, area: Living room, state: "off", class: tv}
  - {id: cover.projector_screen, name: Projector screen, area: Living room, state: open}
  - {id: media_player.sonos_beam, name: Sonos Beam, area: Living room, state: idle, class: speaker, aliases: [soundbar]}
  - {id: light.wled_couch, name: Couch strip, area: Living room, state: "off", features: [brightness, color], aliases: [couch LEDs]}
  - {id: light.floor_lamp, name: Floor lamp, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: fan.living_room, name: Living room ceiling fan, area: Living room, state: "off", features: [speed]}
  - {id: cover.living_room_blinds, name: Living room blinds, area: Living room, state: open, class: blind, features: [position]}
  - {id: climate.ecobee, name: Ecobee, area: Living room, state: cool, modes: ["off", heat, cool], target: 74, current: 75, aliases: [thermostat, AC]}
  - {id: vacuum.roborock_q5, name: Roborock Q5, area: Living room, state: docked, aliases: [Kirby]}
  - {id: scene.movie_night, name: Movie night, area: Living room}
  - {id: light.kitchen, name: Kitchen lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet strip, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: button.petlibro_feed, name: Petlibro feed, area: Kitchen, aliases: [cat feeder, Queso's feeder]}
  - {id: switch.cat_fountain, name: Queso's fountain, area: Kitchen, state: "on", class: outlet, aliases: [cat fountain]}
  - {id: vacuum.litter_robot_4, name: Litter-Robot 4, area: Laundry room, state: docked, aliases: [litter box]}
  - {id: sensor.litter_robot_waste_drawer, name: Litter-Robot waste drawer, area: Laundry room, state: 42, unit: "%"}
  - {id: sensor.litter_robot_litter_level, name: Litter-Robot litter level, area: Laundry room, state: 70, unit: "%"}
  - {id: binary_sensor.litter_robot_cat_detected, name: Litter-Robot cat detected, area: Laundry room, state: "off", class: occupancy}
  - {id: sensor.queso_weight, name: Queso weight, area: Laundry room, state: 12.4, class: weight, unit: lb}
  - {id: fan.levoit_core_300s, name: Levoit Core 300S, area: Laundry room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: sensor.washer_status, name: Washer status, area: Laundry room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: light.stair_strip, name: Stair LEDs, area: Stairs, state: "off", features: [brightness, color]}
  - {id: binary_sensor.stairs_motion, name: Stairs motion, area: Stairs, state: "off", class: motion}
  - {id: light.devins_lamp, name: Devin's lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.marisols_lamp, name: Marisol's lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: fan.bedroom, name: Bedroom ceiling fan, area: Bedroom, state: "off", features: [speed]}
  - {id: cover.blackout_shades, name: Blackout shades, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: switch.lectrofan, name: White noise machine, area: Bedroom, state: "off", class: outlet}
  - {id: input_boolean.day_sleep, name: Day sleep mode, area: Bedroom, state: "off"}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: Bedroom, state: 73, class: temperature, unit: "°F"}
  - {id: light.vanity, name: Vanity light, area: Bathroom, state: "off", features: [brightness]}
  - {id: switch.bathroom_exhaust, name: Bathroom exhaust fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 52, class: humidity, unit: "%"}
  - {id: switch.kasa_ep10, name: Curling iron, area: Bathroom, state: "off", class: outlet}
  - {id: light.guest_lamp, name: Guest room lamp, area: Guest room, state: "off"}
  - {id: fan.guest_room, name: Guest room ceiling fan, area: Guest room, state: "off", features: [speed]}
  - {id: weather.home, name: Austin weather, state: sunny, temperature: 88}
  - {id: sensor.wled_couch_rssi, name: WLED RSSI, area: Living room, state: -58, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
