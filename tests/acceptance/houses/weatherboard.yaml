time_zone: Australia/Hobart
unit_system: metric
latitude: -42.87
longitude: 147.31
areas: {Lounge: [lounge room, front room], Kitchen: [], Hall: [passage, hallway], "Marg's room": ["Marg's bedroom"], "Noeline's room": ["Noeline's bedroom"], Sewing room: [spare room], Bathroom: [], Laundry: [], Verandah: [front porch], Back yard: [garden], Greenhouse: [hothouse], Garage: []}
people: [Marg, Noeline]
notify: [mobile_app_margs_iphone, mobile_app_noelines_galaxy]
entities:
  - {id: climate.daikinap40217, name: Heat pump, area: Lounge, state: "off", modes: ["off", heat, cool], target: 20, current: 17, aliases: [Daikin]}
  - {id: light.lounge_ceiling, name: Lounge ceiling light, area: Lounge, state: "off", features: [brightness, color_temp]}
  - {id: switch.tapo_p100_1, name: Standard lamp, area: Lounge, state: "off", class: outlet}
  - {id: light.hue_white_lamp_1, name: Piano lamp, area: Lounge, state: "off", features: [brightness]}
  - {id: media_player.sony_bravia, name: Sony Bravia, area: Lounge, state: "off", class: tv, aliases: [telly]}
  - {id: cover.lounge_blind, name: Bay window blind, area: Lounge, state: open, class: blind, features: [position]}
  - {id: sensor.lounge_temperature, name: Temperature, area: Lounge, state: 17.4, class: temperature, unit: "°C"}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.arlec_led_strip, name: Bench lights, area: Kitchen, state: "off", features: [brightness, color]}
  - {id: media_player.kitchen_radio, name: Kitchen radio, area: Kitchen, state: idle, class: speaker, aliases: [wireless]}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_smoke, name: Smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: binary_sensor.hall_motion, name: Motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: lock.yale_assure, name: Yale Assure, area: Hall, state: locked, aliases: [front door lock]}
  - {id: fan.heat_transfer, name: Heat transfer fan, area: Hall, state: "off", features: [speed]}
  - {id: vacuum.deebot_n8, name: Deebot, area: Hall, state: docked, aliases: [Errol]}
  - {id: light.marg_bedside, name: "Marg's bedside lamp", area: "Marg's room", state: "off", features: [brightness, color_temp]}
  - {id: switch.marg_blanket, name: "Marg's electric blanket", area: "Marg's room", state: "off", class: outlet}
  - {id: sensor.marg_room_temperature, name: Temperature, area: "Marg's room", state: 15.2, class: temperature, unit: "°C"}
  - {id: light.noeline_bedside, name: "Noeline's bedside lamp", area: "Noeline's room", state: "off", features: [brightness]}
  - {id: switch.noeline_blanket, name: "Noeline's electric blanket", area: "Noeline's room", state: "off", class: outlet}
  - {id: humidifier.ausclimate, name: Dehumidifier, area: "Noeline's room", state: "off", class: dehumidifier, target: 55}
  - {id: sensor.noeline_room_humidity, name: Humidity, area: "Noeline's room", state: 61, class: humidity, unit: "%"}
  - {id: binary_sensor.noeline_window, name: Sash window, area: "Noeline's room", state: "off", class: window}
  - {id: light.sewing_room, name: Sewing room light, area: Sewing room, state: "off"}
  - {id: switch.grid_connect_plug_3, name: Iron, area: Sewing room, state: "off", class: outlet}
  - {id: binary_sensor.aqara_fp1_presence, name: Aqara FP1 Presence, area: Sewing room, state: "off", class: occupancy}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_exhaust, name: Exhaust fan, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: sensor.washing_machine_status, name: Washing machine status, area: Laundry, state: idle, class: enum, options: [idle, washing, spinning, finished]}
  - {id: binary_sensor.laundry_leak, name: Leak sensor, area: Laundry, state: "off", class: moisture}
  - {id: sensor.chest_freezer_temperature, name: Chest freezer temperature, area: Laundry, state: -19, class: temperature, unit: "°C"}
  - {id: light.verandah, name: Verandah light, area: Verandah, state: "off"}
  - {id: binary_sensor.reolink_visitor, name: Doorbell, area: Verandah, state: "off"}
  - {id: binary_sensor.letterbox, name: Letterbox, area: Verandah, state: "off", class: opening}
  - {id: light.back_steps, name: Back steps light, area: Back yard, state: "off"}
  - {id: binary_sensor.back_yard_motion, name: Motion, area: Back yard, state: "off", class: motion}
  - {id: binary_sensor.side_gate, name: Side gate, area: Back yard, state: "off", class: opening}
  - {id: valve.holman_wx1, name: Veggie patch sprinkler, area: Back yard, state: closed}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Back yard, state: 11.3, class: temperature, unit: "°C"}
  - {id: sensor.ecowitt_wind_speed, name: Ecowitt Wind speed, area: Back yard, state: 14, class: wind_speed, unit: km/h}
  - {id: sensor.tank_level, name: Rainwater tank level, area: Back yard, state: 72, unit: "%"}
  - {id: sensor.greenhouse_temperature, name: Temperature, area: Greenhouse, state: 21.5, class: temperature, unit: "°C"}
  - {id: sensor.tomato_soil_moisture, name: Tomato soil moisture, area: Greenhouse, state: 43, class: moisture, unit: "%"}
  - {id: cover.greenhouse_vent, name: Roof vent, area: Greenhouse, state: closed, class: window, features: [position]}
  - {id: switch.greenhouse_heater, name: Greenhouse heater, area: Greenhouse, state: "off", class: outlet}
  - {id: switch.seedling_mat, name: Seedling mat, area: Greenhouse, state: "off", class: outlet}
  - {id: light.grow_light, name: Grow light, area: Greenhouse, state: "off"}
  - {id: fan.greenhouse, name: Greenhouse fan, area: Greenhouse, state: "off", features: [speed]}
  - {id: valve.greenhouse_drippers, name: Drippers, area: Greenhouse, state: closed}
  - {id: binary_sensor.greenhouse_door, name: Greenhouse door, area: Greenhouse, state: "off", class: door}
  - {id: cover.merlin_roller_door, name: Roller door, area: Garage, state: closed, class: garage}
  - {id: sensor.fronius_power, name: Fronius solar power, area: Garage, state: 850, class: power, unit: W}
  - {id: input_boolean.at_the_shack, name: Shack mode, state: "off"}
  - {id: weather.hobart, name: BOM Hobart, state: partlycloudy, temperature: 11}
  - {id: sensor.yale_assure_battery, name: Yale Assure Battery, area: Hall, state: 64, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.greenhouse_linkquality, name: TS0201 Linkquality, area: Greenhouse, state: 47, unit: lqi, category: diagnostic, exposed: false}
  - {id: switch.tapo_p100_1_led, name: Tapo P100 LED, area: Lounge, state: "on", category: config, exposed: false}
  - {id: switch.nbn_box, name: NBN box, area: Hall, state: "on", class: outlet, exposed: false}
