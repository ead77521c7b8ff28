time_zone: America/New_York
unit_system: us_customary
latitude: 26.94
longitude: -82.36
floors: {Ground level: [Garage, Driveway, Dock], Main level: [Foyer, Great room, Kitchen, Master bedroom, Master bath, Laundry room, Lanai, Pool], Upstairs: [Bunk room, Guest room, Upstairs hall]}
areas: {Garage: [], Driveway: [], Dock: [], Foyer: [entryway], Great room: [living room], Kitchen: [], Master bedroom: [our bedroom], Master bath: [], Laundry room: [], Lanai: [], Pool: [pool cage], Bunk room: [grandkids room], Guest room: [], Upstairs hall: []}
people: [Walt, Lorraine]
notify: [mobile_app_walts_galaxy, mobile_app_lorraines_iphone]
entities:
  - {id: light.front_porch, name: Front Porch Light, area: Foyer, state: "off"}
  - {id: light.foyer_chandelier, name: Foyer Chandelier, area: Foyer, state: "off", features: [brightness]}
  - {id: light.great_room_cans, name: Great Room Cans, area: Great room, state: "off", features: [brightness], aliases: [recessed lights]}
  - {id: switch.kasa_plug_2, name: Seashell Lamp, area: Great room, state: "off", class: outlet}
  - {id: light.kitchen_pendants, name: Island Pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under Cabinet Lights, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.walts_lamp, name: "Walt's Lamp", area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.lorraines_lamp, name: "Lorraine's Lamp", area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.master_vanity, name: Vanity Light, area: Master bath, state: "off", features: [brightness]}
  - {id: light.hue_go_1, name: Hue Go 1, area: Bunk room, state: "off", features: [brightness, color], aliases: [night light]}
  - {id: light.bunk_room_ceiling, name: Bunk Room Ceiling Light, area: Bunk room, state: "off"}
  - {id: light.stairs, name: Stair Lights, area: Upstairs hall, state: "off", features: [brightness]}
  - {id: light.lanai, name: Lanai Lights, area: Lanai, state: "off", features: [brightness]}
  - {id: light.intellibrite, name: Pool Light, area: Pool, state: "off", features: [color]}
  - {id: light.dock, name: Dock Lights, area: Dock, state: "off"}
  - {id: switch.green_glow, name: Snook Light, area: Dock, state: "off", aliases: [fish light]}
  - {id: light.ring_floodlight, name: Ring Floodlight, area: Driveway, state: "off"}
  - {id: light.garage, name: Garage Light, area: Garage, state: "off"}
  - {id: fan.lanai, name: Lanai Fan, area: Lanai, state: "off", features: [speed]}
  - {id: fan.haiku, name: Haiku Fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: fan.guest_room, name: Guest Room Fan, area: Guest room, state: "off", features: [speed]}
  - {id: fan.master_bath_exhaust, name: Exhaust Fan, area: Master bath, state: "off"}
  - {id: switch.intelliflo, name: Pool Pump, area: Pool, state: "off"}
  - {id: switch.aquacal, name: Pool Heater, area: Pool, state: "off"}
  - {id: switch.pentair_aux_3, name: Waterfall, area: Pool, state: "off"}
  - {id: switch.boat_lift_power, name: Boat Lift Power, area: Dock, state: "off"}
  - {id: switch.golf_cart_charger, name: Golf Cart Charger, area: Garage, state: "off", class: outlet}
  - {id: switch.coffee_pot, name: Coffee Pot, area: Kitchen, state: "off", class: outlet}
  - {id: input_boolean.grandkids_mode, name: Grandkids Mode, state: "off", aliases: [grandkids visiting]}
  - {id: input_boolean.up_north_mode, name: Up North Mode, state: "off", aliases: [vacation mode]}
  - {id: cover.garage_door, name: Garage Door, area: Garage, state: closed, class: garage}
  - {id: cover.storm_shutters, name: Hurricane Shutters, area: Lanai, state: open, class: shutter}
  - {id: cover.somfy_sun_shade, name: Lanai Sun Shade, area: Lanai, state: open, class: blind, features: [position]}
  - {id: cover.master_blinds, name: Bedroom Blinds, area: Master bedroom, state: closed, class: blind, features: [position]}
  - {id: valve.flo_shutoff, name: Flo Shutoff, area: Garage, state: open, aliases: [water main]}
  - {id: valve.sprinklers, name: Sprinklers, area: Driveway, state: closed}
  - {id: lock.schlage_encode, name: Front Door Lock, area: Foyer, state: locked}
  - {id: climate.main_ac, name: Main AC, area: Great room, state: cool, modes: ["off", heat, cool], target: 77, current: 78, aliases: [downstairs thermostat]}
  - {id: climate.upstairs_ac, name: Upstairs AC, area: Upstairs hall, state: cool, modes: ["off", heat, cool], target: 80, current: 80}
  - {id: humidifier.midea_cube, name: Midea Dehumidifier, area: Garage, state: "off", class: dehumidifier, target: 55}
  - {id: media_player.samsung_q70, name: Great Room TV, area: Great room, state: "off", class: tv}
  - {id: media_player.bunk_room_roku, name: Bunk Room Roku, area: Bunk room, state: "off", class: tv}
  - {id: vacuum.roomba, name: Roomba, area: Great room, state: docked, aliases: [Sandy]}
  - {id: alarm_control_panel.ring_alarm, name: Ring Alarm, area: Foyer, state: disarmed}
  - {id: siren.pool_siren, name: Pool Siren, area: Lanai, state: "off"}
  - {id: binary_sensor.front_door, name: Front Door, area: Foyer, state: "off", class: door}
  - {id: binary_sensor.lanai_slider, name: Lanai Slider, area: Great room, state: "off", class: door, aliases: [sliding glass door]}
  - {id: binary_sensor.pool_gate, name: Pool Gate, area: Pool, state: "off", class: door}
  - {id: binary_sensor.stairs_motion, name: Motion Sensor, area: Upstairs hall, state: "off", class: motion}
  - {id: binary_sensor.master_bath_motion, name: Motion Sensor, area: Master bath, state: "off", class: motion}
  - {id: binary_sensor.dock_motion, name: Dock Cam Motion, area: Dock, state: "off", class: motion}
  - {id: binary_sensor.driveway_motion, name: Driveway Motion, area: Driveway, state: "off", class: motion}
  - {id: binary_sensor.lanai_presence, name: Lanai Presence, area: Lanai, state: "off", class: occupancy}
  - {id: binary_sensor.water_heater_leak, name: Water Heater Leak, area: Garage, state: "off", class: moisture}
  - {id: binary_sensor.washer_leak, name: Washer Leak, area: Laundry room, state: "off", class: moisture}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Driveway, state: "off", class: opening}
  - {id: binary_sensor.smoke, name: Smoke Detector, area: Kitchen, state: "off", class: smoke}
  - {id: sensor.pool_temperature, name: Pool Temperature, area: Pool, state: 83, class: temperature, unit: "°F"}
  - {id: sensor.bunk_room_temperature, name: Temperature, area: Bunk room, state: 77, class: temperature, unit: "°F"}
  - {id: sensor.guest_room_temperature, name: Temperature, area: Guest room, state: 76, class: temperature, unit: "°F"}
  - {id: sensor.garage_humidity, name: Humidity, area: Garage, state: 58, class: humidity, unit: "%"}
  - {id: sensor.master_bath_humidity, name: Humidity, area: Master bath, state: 54, class: humidity, unit: "%"}
  - {id: sensor.tempest_temperature, name: Outdoor Temperature, area: Dock, state: 84, class: temperature, unit: "°F"}
  - {id: sensor.tempest_wind_speed, name: Tempest Wind Speed, area: Dock, state: 9, class: wind_speed, unit: mph}
  - {id: sensor.tide_level, name: Tide Level, area: Dock, state: 1.4, class: distance, unit: ft}
  - {id: sensor.bait_freezer_temperature, name: Bait Freezer Temperature, area: Garage, state: 2, class: temperature, unit: "°F"}
  - {id: sensor.boat_battery_voltage, name: Boat Battery Voltage, area: Dock, state: 12.7, class: voltage, unit: V}
  - {id: sensor.washer_status, name: Washer Status, area: Laundry room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: weather.home, name: Forecast Home, state: sunny, temperature: 84}
  - {id: sensor.front_door_lock_battery, name: Front Door Lock Battery, area: Foyer, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.dock_cam_signal, name: Dock Cam Wi-Fi Signal, area: Dock, state: -71, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.kasa_plug_2_led, name: Seashell Lamp LED, area: Great room, state: "on", category: config, exposed: false}
  - {id: switch.xfinity_modem, name: Xfinity Modem Plug, area: Laundry room, state: "on", class: outlet, exposed: false}
