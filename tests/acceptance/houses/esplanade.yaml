time_zone: Australia/Adelaide
unit_system: metric
latitude: -34.92
longitude: 138.49
floors:
  Downstairs: [Kitchen, Lounge, Hallway, Laundry, Garage, Granny flat]
  Upstairs: [Main bedroom, Ensuite, Matilda's room, Lachie's room, Rumpus room]
areas:
  Kitchen: []
  Lounge: [lounge room, living room]
  Hallway: [hall, passage]
  Laundry: []
  Garage: []
  Granny flat: [Nan's room]
  Main bedroom: [master bedroom]
  Ensuite: []
  Matilda's room: [Tilly's room]
  Lachie's room: []
  Rumpus room: [rumpus]
  Front yard: [out the front]
  Backyard: [out the back, alfresco]
people: [Bronwyn, Darren, Matilda, Lachie]
notify: [mobile_app_bronwyns_iphone, mobile_app_darrens_pixel, mobile_app_matildas_iphone, mobile_app_lachies_galaxy]
entities:
  - {id: light.kitchen_downlights, name: Kitchen downlights, area: Kitchen, state: "on", features: [brightness, color_temp]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.lounge_lamp, name: Lounge lamp, area: Lounge, state: "on", features: [brightness, color_temp, color]}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "on", features: [brightness]}
  - {id: light.main_bedroom, name: Main bedroom light, area: Main bedroom, state: "off", features: [brightness]}
  - {id: light.lifx_mini_4c81d2, name: LIFX Mini 4C81D2, area: Matilda's room, state: "on", features: [brightness, color], aliases: [Tilly's lamp]}
  - {id: light.lachies_night_light, name: Lachie's night light, area: Lachie's room, state: "on", features: [brightness, color]}
  - {id: light.rumpus, name: Rumpus light, area: Rumpus room, state: "on"}
  - {id: light.granny_flat, name: Granny flat light, area: Granny flat, state: "on", features: [brightness]}
  - {id: light.shelly1_98cdac2f, name: shelly1-98CDAC2F, area: Front yard, state: "off", aliases: [porch light, verandah light]}
  - {id: light.festoon, name: Festoon lights, area: Backyard, state: "off"}
  - {id: switch.kettle, name: Kettle, area: Kitchen, state: "off", class: outlet}
  - {id: switch.arlec_pc191ha_socket_1, name: Arlec PC191HA Socket 1, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: switch.dryer, name: Dryer, area: Laundry, state: "off", class: outlet}
  - {id: switch.beer_fridge, name: Beer fridge, area: Garage, state: "on", class: outlet}
  - {id: switch.pool_pump, name: Pool pump, area: Backyard, state: "on"}
  - {id: switch.electric_blanket, name: Electric blanket, area: Granny flat, state: "off", class: outlet}
  - {id: switch.towel_rail, name: Heated towel rail, area: Ensuite, state: "off"}
  - {id: switch.tapo_p110_xbox, name: Tapo_P110_Xbox, area: Rumpus room, state: "on", class: outlet, aliases: [Xbox]}
  - {id: switch.nbn_box, name: NBN box, area: Garage, state: "on", class: outlet, exposed: false}
  - {id: fan.main_bedroom_ceiling, name: Ceiling fan, area: Main bedroom, state: "off", features: [speed]}
  - {id: fan.ensuite_exhaust, name: Exhaust fan, area: Ensuite, state: "off"}
  - {id: climate.daikinap40217, name: DaikinAP40217, area: Lounge, state: "off", modes: ["off", heat, cool], target: 23, current: 25, aliases: [aircon, air con]}
  - {id: climate.granny_flat_heater, name: Granny flat heater, area: Granny flat, state: heat, modes: ["off", heat], target: 22, current: 20}
  - {id: humidifier.laundry_dehumidifier, name: Dehumidifier, area: Laundry, state: "off", class: dehumidifier, target: 50}
  - {id: cover.lounge_blinds, name: Lounge blinds, area: Lounge, state: open, class: blind, features: [position]}
  - {id: cover.bedroom_curtains, name: Bedroom curtains, area: Main bedroom, state: closed, class: curtain, features: [position]}
  - {id: cover.bnd_smart_hub_door_1, name: B&D Smart Hub Door 1, area: Garage, state: closed, class: garage, aliases: [garage door, roller door]}
  - {id: cover.driveway_gate, name: Driveway gate, area: Front yard, state: closed, class: gate}
  - {id: lock.yale_assure_sl, name: Yale Assure SL, area: Hallway, state: locked, aliases: [front door, front door lock]}
  - {id: lock.back_door, name: Back door, area: Laundry, state: unlocked}
  - {id: valve.lawn_sprinklers, name: Lawn sprinklers, area: Front yard, state: closed}
  - {id: valve.holman_wx1_zone_1, name: Holman WX1 Zone 1, area: Backyard, state: closed, aliases: [veggie patch drippers]}
  - {id: valve.water_main, name: Water main, area: Front yard, state: open}
  - {id: siren.outdoor, name: Outdoor siren, area: Front yard, state: "off"}
  - {id: alarm_control_panel.house, name: House alarm, area: Hallway, state: disarmed}
  - {id: vacuum.deebot_t20_omni, name: DEEBOT T20 OMNI, area: Lounge, state: docked, aliases: [robot vacuum, Kevin]}
  - {id: media_player.lg_webos_tv_oled65c2, name: "[LG] webOS TV OLED65C2", area: Lounge, state: "on", class: tv, aliases: [telly, TV]}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: playing, class: speaker}
  - {id: media_player.rumpus_speaker, name: Rumpus speaker, area: Rumpus room, state: "off", class: speaker}
  - {id: scene.movie_night, name: Movie night, area: Lounge, state: unknown}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: button.pet_feeder, name: Feed the dog, area: Laundry, state: unknown}
  - {id: binary_sensor.hallway_motion, name: Hallway motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.pool_gate, name: Pool gate, area: Backyard, state: "off", class: door}
  - {id: binary_sensor.lumi_sensor_wleak_aq1, name: lumi.sensor_wleak.aq1 Moisture, area: Laundry, state: "off", class: moisture}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Hallway, state: "off", class: smoke}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Front yard, state: "off", class: occupancy}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Backyard, state: 27, class: temperature, unit: "°C"}
  - {id: sensor.ensuite_humidity, name: Ensuite humidity, area: Ensuite, state: 58, class: humidity, unit: "%"}
  - {id: sensor.solarnet_power_photovoltaics, name: SolarNet Power photovoltaics, state: 3400, class: power, unit: W, aliases: [solar]}
  - {id: sensor.rainwater_tank, name: Rainwater tank level, area: Backyard, state: 64, unit: "%"}
  - {id: sensor.washing_machine, name: Washing machine, area: Laundry, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.yale_assure_sl_battery, name: Yale Assure SL Battery, area: Hallway, state: 71, class: battery, unit: "%", category: diagnostic}
  - {id: weather.henley_beach, name: Henley Beach, state: sunny, temperature: 27}
