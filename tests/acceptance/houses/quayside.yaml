time_zone: Europe/London
unit_system: metric
latitude: 54.97
longitude: -1.59
floors:
  Downstairs: [Kitchen, Living room, Dining room, Hall, Utility room, Garage]
  Upstairs: [Landing, Main bedroom, Imogen's room, Alfie's room, Spare room, Bathroom]
areas:
  Kitchen: []
  Living room: [lounge, front room]
  Dining room: []
  Hall: [hallway]
  Utility room: [utility]
  Garage: []
  Landing: []
  Main bedroom: [our bedroom]
  Imogen's room: []
  Alfie's room: []
  Spare room: [guest room]
  Bathroom: []
  Garden: [back garden]
  Porch: []
people: [Bronwen, Declan, Imogen, Alfie]
notify: [mobile_app_bronwens_iphone, mobile_app_declans_pixel, mobile_app_imogens_iphone, mobile_app_alfies_galaxy]
entities:
  - {id: light.kitchen_spots, name: Kitchen spotlights, area: Kitchen, state: "on", features: [brightness]}
  - {id: light.gledopto_gl_c_008p, name: GLEDOPTO GL-C-008P Light, area: Kitchen, state: "off", features: [brightness, color], aliases: [cupboard lights]}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp], aliases: [big light]}
  - {id: light.floor_lamp, name: Floor lamp, area: Living room, state: "on", features: [brightness, color_temp, color]}
  - {id: light.dining_pendant, name: Dining pendant, area: Dining room, state: "off", features: [brightness]}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.landing, name: Landing light, area: Landing, state: "on", features: [brightness]}
  - {id: light.tradfri_bulb_e14_ws_470lm, name: TRADFRI bulb E14 WS 470lm, area: Main bedroom, state: "off", features: [brightness, color_temp], aliases: [bedside lamp]}
  - {id: light.imogen_fairy_lights, name: Fairy lights, area: Imogen's room, state: "off"}
  - {id: light.alfie_night_light, name: Night light, area: Alfie's room, state: "on", features: [brightness, color]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: light.porch, name: Porch light, area: Porch, state: "off"}
  - {id: light.shellyplus1_b8d61a_switch_0, name: shellyplus1-b8d61a switch_0, area: Garden, state: "off", aliases: [floodlight]}
  - {id: switch.kettle, name: Kettle, area: Kitchen, state: "off", class: outlet}
  - {id: switch.tapo_p110_slow_cooker, name: Tapo P110 Slow Cooker, area: Kitchen, state: "on", class: outlet, aliases: [slow cooker]}
  - {id: switch.tumble_dryer, name: Tumble dryer, area: Utility room, state: "off", class: outlet}
  - {id: switch.chest_freezer, name: Chest freezer, area: Garage, state: "on", class: outlet}
  - {id: switch.electric_blanket, name: Electric blanket, area: Spare room, state: "off", class: outlet}
  - {id: switch.ts011f_plug_3, name: TS011F_plug_3, area: Alfie's room, state: "on", class: outlet, aliases: [xbox]}
  - {id: switch.immersion_heater, name: Immersion heater, area: Landing, state: "off", aliases: [immersion]}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: switch.pond_pump, name: Pond pump, area: Garden, state: "on", class: outlet}
  - {id: switch.broadband_router, name: Broadband router, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: climate.hive_thermostat, name: Hive Thermostat SLT3, area: Hall, state: heat, modes: ["off", heat], target: 19, current: 18.5, aliases: [heating, thermostat]}
  - {id: climate.tado_va0418, name: tado Smart Radiator VA0418, area: Spare room, state: "off", modes: ["off", heat], target: 17, current: 16, aliases: [spare room radiator]}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: fan.bedroom, name: Bedroom fan, area: Main bedroom, state: "off", features: [speed]}
  - {id: humidifier.meaco_arete, name: MeacoDry Arete 20L, area: Utility room, state: "on", class: dehumidifier, target: 55, aliases: [dehumidifier]}
  - {id: cover.kitchen_blind, name: Kitchen blind, area: Kitchen, state: open, class: blind, features: [position]}
  - {id: cover.living_room_curtains, name: Living room curtains, area: Living room, state: open, class: curtain, features: [position]}
  - {id: cover.fyrtur_blackout, name: FYRTUR block-out roller blind, area: Main bedroom, state: closed, class: blind, features: [position], aliases: [bedroom blind]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: cover.velux, name: Velux window, area: Imogen's room, state: closed, class: window, features: [position], aliases: [skylight]}
  - {id: lock.yale_conexis_l2, name: Yale Conexis L2, area: Hall, state: locked, aliases: [front door, front door lock]}
  - {id: lock.back_door, name: Back door, area: Kitchen, state: unlocked}
  - {id: valve.mains_water, name: Mains water, area: Utility room, state: open, aliases: [stopcock]}
  - {id: valve.linktap_g2s, name: LinkTap G2S, area: Garden, state: closed, aliases: [sprinkler]}
  - {id: siren.outside, name: Siren, area: Porch, state: "off"}
  - {id: alarm_control_panel.house, name: House alarm, area: Hall, state: disarmed}
  - {id: vacuum.roborock_q7, name: Roborock Q7 Max, area: Dining room, state: docked, aliases: [hoover]}
  - {id: media_player.lg_webos_oled55, name: LG webOS TV OLED55C3, area: Living room, state: "on", class: tv, aliases: [telly, TV]}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: playing, class: speaker, aliases: [radio]}
  - {id: media_player.imogen_speaker, name: Imogen's speaker, area: Imogen's room, state: "off", class: speaker}
  - {id: scene.film_night, name: Film night, area: Living room}
  - {id: button.cat_feeder, name: Cat feeder, area: Utility room}
  - {id: binary_sensor.front_door_contact, name: Front door contact, area: Hall, state: "off", class: door}
  - {id: binary_sensor.lumi_motion_aq2, name: lumi.sensor_motion.aq2 Occupancy, area: Landing, state: "off", class: motion, aliases: [landing motion]}
  - {id: binary_sensor.utility_leak, name: Utility leak sensor, area: Utility room, state: "off", class: moisture}
  - {id: binary_sensor.kitchen_smoke, name: Smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 61, class: humidity, unit: "%"}
  - {id: sensor.living_room_temperature, name: Living room temperature, area: Living room, state: 19.2, class: temperature, unit: "°C"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Utility room, state: 2, class: power, unit: W}
  - {id: sensor.yale_battery, name: Yale Conexis L2 Battery, area: Hall, state: 68, class: battery, unit: "%", category: diagnostic}
  - {id: weather.met_office, name: Met Office, state: cloudy, temperature: 10}
