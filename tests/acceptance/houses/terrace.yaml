# Rhian, her son Osian (15) and the lodger Marta, in a terraced house in Cardiff
time_zone: Europe/London
unit_system: metric
latitude: 51.48
longitude: -3.21
floors:
  Downstairs: [Hall, Front room, Middle room, Kitchen, Lean-to]
  Upstairs: [Landing, Bathroom, Rhian's bedroom, Osian's room]
  Top floor: [Loft room]
areas:
  Hall: [passage, hallway]
  Front room: [living room, lounge]
  Middle room: [dining room]
  Kitchen: []
  Lean-to: [utility]
  Landing: []
  Bathroom: []
  Rhian's bedroom: [mam's room, front bedroom]
  Osian's room: [back bedroom]
  Loft room: [Marta's room, lodger's room, attic]
  Back yard: [garden, out the back]
  Porch: []
people: [Rhian, Osian, Marta]
notify: [mobile_app_rhians_iphone, mobile_app_osians_galaxy, mobile_app_martas_pixel]
entities:
  - {id: light.porch, name: Porch light, area: Porch, state: "off"}
  - {id: binary_sensor.ring_ding, name: Ring Ding, area: Porch, state: "off", class: occupancy, aliases: [doorbell]}
  - {id: sensor.ring_battery, name: Ring Battery, area: Porch, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.hall_motion, name: Motion, area: Hall, state: "off", class: motion}
  - {id: lock.yale_conexis, name: Yale Conexis, area: Hall, state: locked, aliases: [front door lock]}
  - {id: climate.hive_thermostat, name: Hive Thermostat, area: Hall, state: heat, modes: ["off", heat], target: 18, current: 18.5, aliases: [heating]}
  - {id: switch.bt_hub, name: BT Hub plug, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: light.front_room_ceiling, name: Front room ceiling, area: Front room, state: "off", features: [brightness, color_temp], aliases: [big light]}
  - {id: switch.tapo_p100_1, name: Nain's lamp, area: Front room, state: "off", class: outlet, aliases: [standard lamp]}
  - {id: media_player.samsung_tv, name: Samsung 7 Series (43), area: Front room, state: "off", class: tv, aliases: [telly]}
  - {id: cover.fyrtur_bay, name: Bay window blind, area: Front room, state: open, class: blind, features: [position]}
  - {id: sensor.front_room_temperature, name: Temperature, area: Front room, state: 19.2, class: temperature, unit: "°C"}
  - {id: sensor.front_room_illuminance, name: Light level, area: Front room, state: 180, class: illuminance, unit: lx}
  - {id: scene.cwtch, name: Cwtch, area: Front room, state: unknown}
  - {id: light.tradfri_bulb_e27, name: TRADFRI bulb E27, area: Middle room, state: "off", features: [brightness]}
  - {id: switch.heated_airer, name: Heated airer, area: Middle room, state: "off", class: outlet}
  - {id: humidifier.meaco, name: Meaco Arete, area: Middle room, state: "off", class: dehumidifier, target: 55, aliases: [dehumidifier]}
  - {id: sensor.middle_room_humidity, name: Humidity, area: Middle room, state: 58, class: humidity, unit: "%"}
  - {id: vacuum.eufy, name: Dai Son, area: Middle room, state: docked, aliases: [hoover]}
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cupboard, name: Under cupboard lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: binary_sensor.kitchen_motion, name: Motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: media_player.kitchen_radio, name: Kitchen radio, area: Kitchen, state: "off", class: speaker}
  - {id: switch.slow_cooker, name: Slow cooker, area: Kitchen, state: "off", class: outlet}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Lean-to, state: 0, class: power, unit: W}
  - {id: binary_sensor.aqara_leak, name: Aqara Water Leak Sensor, area: Lean-to, state: "off", class: moisture}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Lean-to, state: "off", class: door}
  - {id: valve.stopcock, name: Stopcock, area: Kitchen, state: open}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Landing, state: "off", class: smoke}
  - {id: switch.hive_hot_water, name: Hot water, area: Landing, state: "off"}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom_extractor, name: Extractor, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 61, class: humidity, unit: "%"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: light.rhian_bedside, name: Rhian bedside, area: Rhian's bedroom, state: "off", features: [brightness, color_temp]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Rhian's bedroom, state: "off", class: outlet}
  - {id: switch.straighteners, name: GHDs, area: Rhian's bedroom, state: "off", class: outlet, aliases: [straighteners]}
  - {id: sensor.rhian_bedroom_temperature, name: Temperature, area: Rhian's bedroom, state: 17.6, class: temperature, unit: "°C"}
  - {id: light.osian_ceiling, name: Osian ceiling, area: Osian's room, state: "off", features: [brightness]}
  - {id: light.govee_h6159, name: Govee H6159, area: Osian's room, state: "off", features: [brightness, color], aliases: [LED strip]}
  - {id: switch.xbox_plug, name: Xbox plug, area: Osian's room, state: "on", class: outlet}
  - {id: binary_sensor.osian_window, name: Window, area: Osian's room, state: "off", class: window}
  - {id: light.loft_ceiling, name: Loft ceiling, area: Loft room, state: "off", features: [brightness]}
  - {id: switch.sonoff_s26, name: Desk lamp, area: Loft room, state: "off", class: outlet}
  - {id: climate.loft_heater, name: Loft panel heater, area: Loft room, state: "off", modes: ["off", heat], target: 19, current: 17}
  - {id: cover.velux_window, name: Velux, area: Loft room, state: closed, class: window, features: [position], aliases: [skylight]}
  - {id: fan.loft_fan, name: Dreo tower fan, area: Loft room, state: "off", features: [speed]}
  - {id: sensor.loft_temperature, name: Temperature, area: Loft room, state: 17, class: temperature, unit: "°C"}
  - {id: light.yard_floodlight, name: Yard floodlight, area: Back yard, state: "off"}
  - {id: switch.festoon, name: Festoon lights, area: Back yard, state: "off", class: outlet}
  - {id: binary_sensor.lane_gate, name: Lane gate, area: Back yard, state: "off", class: opening, aliases: [back gate]}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Back yard, state: 11, class: temperature, unit: "°C"}
  - {id: weather.met_office_cardiff, name: Met Office Cardiff, state: cloudy, temperature: 11}
  - {id: sensor.octopus_current_demand, name: Octopus electricity current demand, state: 420, class: power, unit: W}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: sensor.osians_galaxy_battery, name: Osian's Galaxy Battery level, state: 48, class: battery, unit: "%"}
  - {id: sensor.tapo_p100_1_signal, name: Tapo P100 Signal strength, area: Front room, state: -58, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.tapo_p100_1_led, name: Tapo P100 LED, area: Front room, state: "on", category: config, exposed: false}
