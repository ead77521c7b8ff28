time_zone: America/Chicago
unit_system: us_customary
latitude: 30.12
longitude: -91.83
floors:
  Downstairs: [Kitchen, Living room, Dining room, Foyer, Primary bedroom, Mawmaw's room, Laundry room, Garage]
  Upstairs: [Jolie's room, Beau's room, Hall bath, Game room]
areas:
  Kitchen: []
  Living room: [den, front room]
  Dining room: []
  Foyer: [entry]
  Primary bedroom: [master bedroom]
  Mawmaw's room: [guest room]
  Laundry room: [utility room]
  Garage: []
  Jolie's room: []
  Beau's room: []
  Hall bath: [kids bathroom]
  Game room: [bonus room]
  Front porch: []
  Back porch: [patio]
  Yard: [backyard]
people: [Renee, Curtis, Jolie, Odile]
notify: [mobile_app_renees_iphone, mobile_app_curtis_galaxy_s23, mobile_app_jolies_iphone, mobile_app_odiles_phone]
entities:
  - {id: light.kitchen_cans, name: Kitchen lights, area: Kitchen, state: "on", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.hue_color_lamp_3, name: Hue color lamp 3, area: Living room, state: "on", features: [brightness, color_temp, color], aliases: [living room lamp, floor lamp]}
  - {id: light.dining_chandelier, name: Chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: light.foyer, name: Foyer light, area: Foyer, state: "off"}
  - {id: light.primary_bedroom, name: Bedroom light, area: Primary bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.mawmaw_lamp, name: Mawmaw's lamp, area: Mawmaw's room, state: "on", features: [brightness], aliases: [reading lamp]}
  - {id: light.govee_h6159_4c2a, name: Govee H6159_4C2A, area: Jolie's room, state: "on", features: [brightness, color], aliases: [LED strip, LEDs]}
  - {id: light.beau_night_light, name: Night light, area: Beau's room, state: "on", features: [brightness, color]}
  - {id: light.hall_bath, name: Bathroom light, area: Hall bath, state: "off"}
  - {id: light.front_porch, name: Porch light, area: Front porch, state: "off"}
  - {id: light.ring_floodlight_cam_light, name: Ring Floodlight Cam Light, area: Yard, state: "off", aliases: [floodlight]}
  - {id: switch.string_lights, name: String lights, area: Back porch, state: "off", class: outlet}
  - {id: switch.coffee_pot, name: Coffee pot, area: Kitchen, state: "off", class: outlet, aliases: [coffee maker]}
  - {id: switch.kasa_kp115_7f31, name: TP-LINK_Smart Plug_7F31, area: Kitchen, state: "on", class: outlet, aliases: [crock pot, slow cooker]}
  - {id: switch.deep_freeze, name: Deep freeze, area: Garage, state: "on", class: outlet, aliases: [chest freezer]}
  - {id: switch.bug_zapper, name: Bug zapper, area: Back porch, state: "off", class: outlet}
  - {id: switch.pentair_intelliflo_relay_1, name: Pentair IntelliFlo Relay 1, area: Yard, state: "on", aliases: [pool pump]}
  - {id: switch.curling_iron, name: Curling iron, area: Hall bath, state: "off", class: outlet}
  - {id: switch.modem_plug, name: Modem plug, area: Game room, state: "on", class: outlet, exposed: false}
  - {id: climate.t6_pro_z_wave, name: T6 Pro Z-Wave Thermostat, area: Living room, state: cool, modes: ["off", heat, cool], target: 74, current: 76, aliases: [thermostat, AC, air conditioner]}
  - {id: fan.living_room_ceiling, name: Living room ceiling fan, area: Living room, state: "on", features: [speed]}
  - {id: fan.primary_bedroom, name: Bedroom fan, area: Primary bedroom, state: "off", features: [speed]}
  - {id: fan.bond_bd_1000_porch, name: Bond BD-1000 Porch Fan, area: Back porch, state: "off", features: [speed], aliases: [porch fan]}
  - {id: fan.hall_bath_exhaust, name: Exhaust fan, area: Hall bath, state: "off"}
  - {id: humidifier.midea_cube_50, name: Midea Cube 50, area: Laundry room, state: "on", class: dehumidifier, target: 50, aliases: [dehumidifier]}
  - {id: cover.living_room_shades, name: Living room shades, area: Living room, state: open, class: blind, features: [position]}
  - {id: cover.bedroom_curtains, name: Bedroom curtains, area: Primary bedroom, state: closed, class: curtain, features: [position]}
  - {id: cover.storm_shutters, name: Storm shutters, area: Back porch, state: open, class: shutter}
  - {id: cover.ratgdov25i_0b91e2_door, name: ratgdov25i 0b91e2 Door, area: Garage, state: closed, class: garage, aliases: [garage door]}
  - {id: cover.driveway_gate, name: Driveway gate, area: Yard, state: closed, class: gate}
  - {id: lock.front_door, name: Front door, area: Foyer, state: locked}
  - {id: lock.schlage_be489wb, name: Schlage Encode BE489WB, area: Back porch, state: unlocked, aliases: [back door, back door lock]}
  - {id: valve.front_sprinklers, name: Front sprinklers, area: Yard, state: closed}
  - {id: valve.bhyve_zone_2, name: B-hyve Zone 2, area: Yard, state: closed, aliases: [garden sprinklers]}
  - {id: valve.water_main, name: Water main, area: Garage, state: open}
  - {id: siren.zooz_zse19, name: Zooz ZSE19 Siren, area: Foyer, state: "off", aliases: [siren]}
  - {id: alarm_control_panel.house, name: House alarm, area: Foyer, state: disarmed}
  - {id: vacuum.roomba_j7, name: Roomba j7, area: Living room, state: docked, aliases: [vacuum, Roomba]}
  - {id: media_player.samsung_qn65, name: "[TV] Samsung Q70 Series (65)", area: Living room, state: "on", class: tv, aliases: [living room TV, big TV]}
  - {id: media_player.game_room_roku, name: Game room TV, area: Game room, state: "off", class: tv}
  - {id: media_player.porch_sonos, name: Porch speaker, area: Back porch, state: playing, class: speaker}
  - {id: scene.movie_night, name: Movie night, area: Living room}
  - {id: input_boolean.vacation_mode, name: Vacation mode, state: "off"}
  - {id: binary_sensor.front_door_contact, name: Front door contact, area: Foyer, state: "off", class: door}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Yard, state: "off", class: motion}
  - {id: binary_sensor.lumi_sensor_wleak_aq1, name: lumi.sensor_wleak.aq1 Moisture, area: Laundry room, state: "off", class: moisture, aliases: [leak sensor]}
  - {id: binary_sensor.kitchen_smoke, name: Smoke detector, area: Kitchen, state: "off", class: smoke}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Back porch, state: 91, class: temperature, unit: "°F"}
  - {id: sensor.upstairs_humidity, name: Upstairs humidity, area: Game room, state: 58, class: humidity, unit: "%"}
  - {id: sensor.deep_freeze_temperature, name: Deep freeze temperature, area: Garage, state: -2, class: temperature, unit: "°F"}
  - {id: sensor.washer_status, name: Washer status, area: Laundry room, state: idle, class: enum, options: [idle, washing, spinning, done]}
  - {id: sensor.schlage_be489wb_battery, name: Schlage Encode BE489WB Battery, area: Back porch, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: weather.home, name: Forecast, state: partlycloudy, temperature: 91}
  - {id: button.roomba_j7_empty_bin, name: Roomba j7 Empty bin, area: Living room}
