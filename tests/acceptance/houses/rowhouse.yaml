# Three housemates in a Philadelphia rowhouse. Tess has the third floor; Caleb is deaf and relies on lights, a bed shaker and his phone.
time_zone: America/New_York
unit_system: us_customary
latitude: 39.93
longitude: -75.17
floors:
  Cellar level: [Basement]
  First floor: [Stoop, Vestibule, Living room, Kitchen, Back patio]
  Second floor: ["Caleb's room", "Nisha's room", Bathroom, Hallway]
  Third floor: ["Tess's room", Office]
  Rooftop: [Roof deck]
areas:
  Basement: [cellar]
  Stoop: [out front]
  Vestibule: [entryway]
  Living room: [front room]
  Kitchen: []
  Back patio: [backyard, out back]
  "Caleb's room": []
  "Nisha's room": []
  Bathroom: []
  Hallway: [upstairs hall]
  "Tess's room": []
  Office: []
  Roof deck: [roof, deck]
people: [Tess, Caleb, Nisha]
notify: [mobile_app_tess_iphone, mobile_app_calebs_pixel, mobile_app_nishas_iphone]
entities:
  - {id: light.stoop_light, name: Stoop light, area: Stoop, state: "off", aliases: [porch light]}
  - {id: binary_sensor.reolink_doorbell_visitor, name: Reolink Doorbell Visitor, area: Stoop, state: "off", aliases: [doorbell]}
  - {id: binary_sensor.reolink_doorbell_motion, name: Reolink Doorbell Motion, area: Stoop, state: "off", class: motion}
  - {id: binary_sensor.package_box, name: Package box, area: Stoop, state: "off", class: opening}
  - {id: light.vestibule, name: Vestibule light, area: Vestibule, state: "off", features: [brightness]}
  - {id: binary_sensor.front_door, name: Front door, area: Vestibule, state: "off", class: door}
  - {id: lock.yale_assure, name: Yale Assure, area: Vestibule, state: locked, aliases: [front door lock]}
  - {id: sensor.yale_assure_battery, name: Yale Assure Battery, area: Vestibule, state: 64, class: battery, unit: "%"}
  - {id: alarm_control_panel.simplisafe, name: SimpliSafe, area: Vestibule, state: disarmed, aliases: [alarm]}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness]}
  - {id: light.hue_signe_1, name: Hue Signe 1, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [floor lamp]}
  - {id: switch.neon_sign, name: Neon sign, area: Living room, state: "off", class: outlet, aliases: [jawn sign]}
  - {id: media_player.tcl_roku_tv, name: TCL Roku TV, area: Living room, state: "off", class: tv}
  - {id: cover.front_window_shade, name: Front window shade, area: Living room, state: open, class: blind, features: [position]}
  - {id: climate.ecobee, name: ecobee, area: Living room, state: heat, modes: ["off", heat, cool], target: 68, current: 67, aliases: [thermostat]}
  - {id: vacuum.gritty, name: Gritty, area: Living room, state: docked, aliases: [roomba]}
  - {id: scene.game_night, name: Game night, area: Living room}
  - {id: light.kitchen_cans, name: Kitchen cans, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.govee_h6159, name: Govee H6159, area: Kitchen, state: "off", features: [brightness, color], aliases: [cabinet strip]}
  - {id: switch.espresso_machine, name: Espresso machine, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.first_alert_smoke, name: First Alert Smoke, area: Kitchen, state: "off", class: smoke, aliases: [smoke alarm]}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: sensor.kitchen_pm25, name: Kitchen PM2.5, area: Kitchen, state: 7, class: pm25, unit: "µg/m³"}
  - {id: fan.levoit_core_400s, name: Levoit Core 400S, area: Kitchen, state: "off", features: [speed], aliases: [air purifier]}
  - {id: light.patio_floodlight, name: Patio floodlight, area: Back patio, state: "off"}
  - {id: binary_sensor.patio_motion, name: Motion, area: Back patio, state: "off", class: motion}
  - {id: binary_sensor.alley_gate, name: Alley gate, area: Back patio, state: "off", class: opening}
  - {id: light.basement, name: Basement light, area: Basement, state: "off"}
  - {id: binary_sensor.basement_motion, name: Motion, area: Basement, state: "off", class: motion}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Basement, state: "off", class: moisture}
  - {id: valve.water_main, name: Water main, area: Basement, state: open}
  - {id: sensor.basement_humidity, name: Humidity, area: Basement, state: 53, class: humidity, unit: "%"}
  - {id: sensor.basement_temperature, name: Temperature, area: Basement, state: 59, class: temperature, unit: "°F"}
  - {id: humidifier.midea_cube, name: Midea Cube, area: Basement, state: "off", class: dehumidifier, target: 50, aliases: [dehumidifier]}
  - {id: sensor.washer_status, name: Washer status, area: Basement, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.dryer_power, name: Dryer power, area: Basement, state: 0, class: power, unit: W}
  - {id: light.calebs_lamp, name: "Caleb's lamp", area: "Caleb's room", state: "off", features: [brightness, color_temp, color]}
  - {id: switch.bed_shaker, name: Bed shaker, area: "Caleb's room", state: "off", class: outlet}
  - {id: binary_sensor.calebs_bed, name: "Caleb's bed", area: "Caleb's room", state: "off", class: occupancy}
  - {id: sensor.calebs_room_temperature, name: Temperature, area: "Caleb's room", state: 69, class: temperature, unit: "°F"}
  - {id: switch.kasa_ep10_2, name: "Nisha's lamp", area: "Nisha's room", state: "off", class: outlet}
  - {id: switch.space_heater, name: Space heater, area: "Nisha's room", state: "off", class: outlet}
  - {id: sensor.nishas_room_temperature, name: Temperature, area: "Nisha's room", state: 66, class: temperature, unit: "°F"}
  - {id: cover.nishas_blackout_shade, name: Blackout shade, area: "Nisha's room", state: open, class: blind, features: [position]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_exhaust, name: Bathroom exhaust fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 48, class: humidity, unit: "%"}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness, color]}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: light.tess_nightstand, name: Nightstand lamp, area: "Tess's room", state: "off", features: [brightness, color_temp]}
  - {id: fan.tess_ceiling_fan, name: Ceiling fan, area: "Tess's room", state: "off", features: [speed]}
  - {id: climate.mini_split, name: Mini split, area: "Tess's room", state: "off", modes: ["off", heat, cool], target: 74, current: 72}
  - {id: sensor.tess_room_temperature, name: Temperature, area: "Tess's room", state: 72, class: temperature, unit: "°F"}
  - {id: light.elgato_key_light, name: Elgato Key Light, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: input_boolean.on_a_call, name: On a call, area: Office, state: "off"}
  - {id: input_boolean.party_mode, name: Party mode, state: "off"}
  - {id: light.deck_string_lights, name: String lights, area: Roof deck, state: "off", features: [brightness]}
  - {id: binary_sensor.roof_door, name: Roof door, area: Roof deck, state: "off", class: door}
  - {id: switch.deck_heater, name: Deck heater, area: Roof deck, state: "off", class: outlet}
  - {id: cover.deck_awning, name: Awning, area: Roof deck, state: closed, features: [position]}
  - {id: valve.planter_drip, name: Planter drip, area: Roof deck, state: closed}
  - {id: media_player.sonos_move, name: Sonos Move, area: Roof deck, state: idle, class: speaker}
  - {id: sensor.tempest_wind_speed, name: Tempest Wind speed, area: Roof deck, state: 6, class: wind_speed, unit: mph}
  - {id: sensor.tempest_temperature, name: Tempest Temperature, area: Roof deck, state: 58, class: temperature, unit: "°F", aliases: [outside temperature]}
  - {id: weather.kphl, name: KPHL, state: partlycloudy, temperature: 58}
  - {id: switch.fios_router, name: Fios router plug, area: Basement, state: "on", class: outlet, exposed: false}
  - {id: sensor.reolink_wifi_signal, name: Reolink Doorbell Wi-Fi signal, area: Stoop, state: -58, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.levoit_display, name: Levoit Core 400S Display, area: Kitchen, state: "on", category: config, exposed: false}
