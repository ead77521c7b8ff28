time_zone: Australia/Brisbane
unit_system: metric
latitude: -27.45
longitude: 153.0
floors:
  Upstairs: [Kitchen, Lounge, Hallway, Main bedroom, "Archie's room", Bathroom, Sleepout, Front verandah, Back deck]
  Downstairs: [Under the house, Laundry]
areas: {Kitchen: [], Lounge: [lounge room, living room], Hallway: [hall], Main bedroom: [our room, our bedroom], "Archie's room": [nursery], Bathroom: [], Sleepout: [study], Front verandah: [verandah], Back deck: [deck], Under the house: [], Laundry: [], Pool: [], Yard: [garden, backyard]}
people: [Tess, Lachlan]
notify: [mobile_app_tess_iphone, mobile_app_lachlans_pixel]
entities:
  - {id: light.kitchen_pendants, name: Kitchen pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.lounge_light, name: Lounge light, area: Lounge, state: "off", features: [brightness, color_temp]}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: light.main_bedroom, name: Bedroom light, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.lifx_mini_4a21f0, name: LIFX Mini, area: "Archie's room", state: "off", features: [brightness, color_temp, color], aliases: [night light]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: light.sleepout, name: Sleepout light, area: Sleepout, state: "off", features: [brightness]}
  - {id: light.front_stairs, name: Front stairs light, area: Front verandah, state: "off"}
  - {id: light.deck, name: Deck light, area: Back deck, state: "off", features: [brightness]}
  - {id: light.shelly1_c45bbe, name: Under house fluoros, area: Under the house, state: "off"}
  - {id: light.laundry, name: Laundry light, area: Laundry, state: "off"}
  - {id: light.spa_electrics, name: Pool light, area: Pool, state: "off", features: [brightness, color]}
  - {id: switch.tapo_p110_1, name: Floor lamp, area: Lounge, state: "off", class: outlet}
  - {id: switch.arlec_grid_connect_2, name: Festoon lights, area: Back deck, state: "off", class: outlet, aliases: [festoons]}
  - {id: switch.mozzie_zapper, name: Mozzie zapper, area: Back deck, state: "off", class: outlet}
  - {id: switch.breville, name: Breville, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: switch.bathroom_exhaust, name: Exhaust fan, area: Bathroom, state: "off"}
  - {id: switch.pool_pump, name: Pool pump, area: Pool, state: "off"}
  - {id: switch.madimack, name: Pool heater, area: Pool, state: "off"}
  - {id: switch.hot_water_booster, name: Hot water booster, area: Under the house, state: "off"}
  - {id: switch.nbn_box, name: NBN box, area: Sleepout, state: "on", class: outlet, exposed: false}
  - {id: switch.tapo_p110_1_led, name: Tapo P110 LED, area: Lounge, state: "on", category: config, exposed: false}
  - {id: fan.lounge, name: Lounge fan, area: Lounge, state: "off", features: [speed]}
  - {id: fan.main_bedroom, name: Ceiling fan, area: Main bedroom, state: "off", features: [speed]}
  - {id: fan.archie, name: Ceiling fan, area: "Archie's room", state: "off", features: [speed]}
  - {id: fan.haiku, name: Deck fan, area: Back deck, state: "off", features: [speed]}
  - {id: climate.daikinap41872, name: Daikin, area: Lounge, state: "off", modes: ["off", cool, heat, dry, fan_only], target: 25, current: 27, aliases: [lounge aircon]}
  - {id: climate.sensibo_bedroom, name: Bedroom aircon, area: Main bedroom, state: "off", modes: ["off", cool, heat, dry], target: 25, current: 26}
  - {id: climate.sensibo_archie, name: "Archie's aircon", area: "Archie's room", state: "off", modes: ["off", cool, heat, dry], target: 25, current: 25}
  - {id: humidifier.ausclimate, name: Dehumidifier, area: Laundry, state: "off", class: dehumidifier, target: 55}
  - {id: cover.merlin, name: Roller door, area: Under the house, state: closed, class: garage, aliases: [garage door]}
  - {id: cover.ziptrak, name: Deck blind, area: Back deck, state: open, class: blind, features: [position]}
  - {id: cover.archie_blockout, name: Blockout blind, area: "Archie's room", state: open, class: blind, features: [position]}
  - {id: valve.holman_wx2_zone_1, name: Veggie patch drippers, area: Yard, state: closed}
  - {id: valve.holman_wx2_zone_2, name: Lawn sprinkler, area: Yard, state: closed}
  - {id: lock.yale_unity, name: Front door lock, area: Hallway, state: locked}
  - {id: vacuum.roborock_q7, name: Roborock, area: Lounge, state: docked, aliases: [robovac]}
  - {id: media_player.samsung_frame, name: Samsung TV, area: Lounge, state: "off", class: tv, aliases: [telly]}
  - {id: media_player.sonos_move, name: Sonos Move, area: Back deck, state: idle, class: speaker}
  - {id: input_boolean.nap_mode, name: Nap mode, state: "off"}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: binary_sensor.pool_gate, name: Pool gate, area: Pool, state: "off", class: opening}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door}
  - {id: binary_sensor.bifolds, name: Bifold doors, area: Lounge, state: "off", class: door, aliases: [bifolds]}
  - {id: binary_sensor.archie_door, name: "Archie's door", area: "Archie's room", state: "off", class: door}
  - {id: binary_sensor.archie_window, name: "Archie's window", area: "Archie's room", state: "off", class: window}
  - {id: binary_sensor.stair_gate, name: Baby gate, area: Back deck, state: "off", class: opening}
  - {id: binary_sensor.chest_freezer, name: Chest freezer lid, area: Under the house, state: "off", class: opening}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.under_house_motion, name: Motion, area: Under the house, state: "off", class: motion}
  - {id: binary_sensor.front_stairs_motion, name: Front stairs motion, area: Front verandah, state: "off", class: motion}
  - {id: binary_sensor.fp2_presence, name: Aqara FP2 presence, area: Sleepout, state: "off", class: occupancy}
  - {id: binary_sensor.reolink_visitor, name: Doorbell, area: Front verandah, state: "off"}
  - {id: binary_sensor.flood_sensor, name: Flood sensor, area: Under the house, state: "off", class: moisture}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Hallway, state: "off", class: smoke}
  - {id: sensor.lounge_temperature, name: Temperature, area: Lounge, state: 26.5, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Main bedroom, state: 25.5, class: temperature, unit: "°C"}
  - {id: sensor.archie_temperature, name: Temperature, area: "Archie's room", state: 24.5, class: temperature, unit: "°C"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 62, class: humidity, unit: "%"}
  - {id: sensor.laundry_humidity, name: Humidity, area: Laundry, state: 64, class: humidity, unit: "%"}
  - {id: sensor.ecowitt_outdoor_temperature, name: Outdoor temperature, area: Yard, state: 28, class: temperature, unit: "°C"}
  - {id: sensor.ecowitt_wind_speed, name: Wind speed, area: Yard, state: 11, class: wind_speed, unit: km/h}
  - {id: sensor.pool_temperature, name: Pool water temperature, area: Pool, state: 27, class: temperature, unit: "°C"}
  - {id: sensor.rainwater_tank, name: Rainwater tank level, area: Yard, state: 68, unit: "%"}
  - {id: sensor.fronius_pv_power, name: Solar production, state: 2400, class: power, unit: W, aliases: [solar]}
  - {id: sensor.fronius_grid_export, name: Grid export, state: 900, class: power, unit: W}
  - {id: sensor.byd_state_of_charge, name: House battery, area: Under the house, state: 74, class: battery, unit: "%"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Laundry, state: 0, class: power, unit: W}
  - {id: sensor.pool_gate_battery, name: Pool gate sensor battery, area: Pool, state: 81, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.shelly1_c45bbe_rssi, name: shelly1-C45BBE RSSI, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.bom_ashgrove, name: BOM Ashgrove, state: sunny, temperature: 28}
