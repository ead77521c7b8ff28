time_zone: Europe/London
unit_system: metric
latitude: 51.44
longitude: -0.03
floors:
  Downstairs: [Hall, Front room, Kitchen, Utility room, Downstairs loo]
  Upstairs: [Landing, Our bedroom, Twins room, Bathroom]
  Top floor: [Loft]
areas:
  Hall: [hallway]
  Front room: [living room, lounge]
  Kitchen: []
  Utility room: [utility]
  Downstairs loo: [downstairs toilet]
  Landing: []
  Our bedroom: [main bedroom]
  Twins room: [kids room]
  Bathroom: []
  Loft: [Pavel's room]
  Porch: []
  Garden: []
  Garden office: [office, cabin]
people: [Niamh, Kwame, Pavel]
notify: [mobile_app_niamhs_iphone, mobile_app_kwames_pixel, mobile_app_pavels_phone]
entities:
  - {id: light.porch, name: Porch light, area: Porch, state: "off"}
  - {id: binary_sensor.ring_ding, name: Ring Ding, area: Porch, state: "off", class: occupancy, aliases: [doorbell]}
  - {id: sensor.ring_battery, name: Ring Battery, area: Porch, state: 71, class: battery, unit: "%", category: diagnostic}
  - {id: light.hall_pendant, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: binary_sensor.hall_motion, name: Motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: lock.yale_conexis, name: Yale Conexis, area: Hall, state: locked, aliases: [front door lock]}
  - {id: climate.hive, name: Hive Thermostat, area: Hall, state: heat, modes: ["off", heat], target: 18, current: 18.5, aliases: [heating, central heating]}
  - {id: alarm_control_panel.house, name: House alarm, area: Hall, state: disarmed, aliases: [burglar alarm]}
  - {id: switch.bt_hub_plug, name: BT Hub plug, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: light.front_room_ceiling, name: Front room ceiling, area: Front room, state: "off", features: [brightness, color_temp], aliases: [big light]}
  - {id: switch.tapo_p100_1, name: Standard lamp, area: Front room, state: "off", class: outlet}
  - {id: light.hue_play_1, name: Hue play 1, area: Front room, state: "off", features: [brightness, color_temp, color], aliases: [telly backlight]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Front room, state: "off", class: tv, aliases: [telly]}
  - {id: cover.bay_curtains, name: Bay curtains, area: Front room, state: open, class: curtain, features: [position]}
  - {id: sensor.front_room_temperature, name: Temperature, area: Front room, state: 19.4, class: temperature, unit: "°C"}
  - {id: scene.film_night, name: Film night, area: Front room}
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cupboard, name: Under cupboard lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_smoke, name: Smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: vacuum.eufy_robovac, name: Eufy RoboVac, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Utility room, state: 0, class: power, unit: W}
  - {id: switch.heated_airer, name: Heated airer, area: Utility room, state: "off", class: outlet}
  - {id: humidifier.meaco, name: Meaco, area: Utility room, state: "off", class: dehumidifier, target: 55, aliases: [dehumidifier]}
  - {id: sensor.utility_humidity, name: Humidity, area: Utility room, state: 58, class: humidity, unit: "%"}
  - {id: binary_sensor.utility_leak, name: Aqara Water Leak Sensor, area: Utility room, state: "off", class: moisture}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Utility room, state: "off", class: door}
  - {id: valve.stopcock, name: Stopcock, area: Utility room, state: open, aliases: [mains water]}
  - {id: switch.hive_hot_water, name: Hot water, area: Utility room, state: "off"}
  - {id: light.downstairs_loo, name: Loo light, area: Downstairs loo, state: "off"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Motion, area: Landing, state: "off", class: motion}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Our bedroom, state: "off", features: [brightness]}
  - {id: light.niamh_bedside, name: Niamh's bedside, area: Our bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.kwame_bedside, name: Kwame's bedside, area: Our bedroom, state: "off", features: [brightness, color_temp]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Our bedroom, state: "off", class: outlet}
  - {id: light.twins_ceiling, name: Twins ceiling, area: Twins room, state: "off", features: [brightness]}
  - {id: light.hue_go, name: Night light, area: Twins room, state: "off", features: [brightness, color]}
  - {id: cover.fyrtur, name: FYRTUR blackout blind, area: Twins room, state: open, class: blind, features: [position]}
  - {id: binary_sensor.twins_door, name: Twins door, area: Twins room, state: "off", class: door}
  - {id: sensor.twins_temperature, name: Temperature, area: Twins room, state: 18.7, class: temperature, unit: "°C"}
  - {id: fan.twins_fan, name: Twins fan, area: Twins room, state: "off", features: [speed]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 56, class: humidity, unit: "%"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: light.loft_downlights, name: Loft downlights, area: Loft, state: "off", features: [brightness]}
  - {id: cover.velux, name: Velux, area: Loft, state: closed, class: window, features: [position], aliases: [skylight]}
  - {id: climate.loft_trv, name: Loft radiator, area: Loft, state: heat, modes: ["off", heat], target: 18, current: 20.5}
  - {id: sensor.loft_temperature, name: Temperature, area: Loft, state: 20.5, class: temperature, unit: "°C"}
  - {id: light.festoon, name: Festoon lights, area: Garden, state: "off"}
  - {id: light.floodlight, name: Floodlight, area: Garden, state: "off", aliases: [security light]}
  - {id: binary_sensor.garden_motion, name: Motion, area: Garden, state: "off", class: motion}
  - {id: binary_sensor.side_gate, name: Side gate, area: Garden, state: "off", class: opening}
  - {id: valve.linktap, name: LinkTap, area: Garden, state: closed, aliases: [sprinkler, garden hose]}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 11.2, class: temperature, unit: "°C"}
  - {id: light.office_ceiling, name: Office light, area: Garden office, state: "off", features: [brightness]}
  - {id: switch.shelly_plug_s_4f2a, name: Office heater, area: Garden office, state: "off", class: outlet}
  - {id: binary_sensor.office_presence, name: Presence Sensor FP2, area: Garden office, state: "off", class: occupancy}
  - {id: binary_sensor.office_door, name: Office door, area: Garden office, state: "off", class: door}
  - {id: sensor.office_temperature, name: Temperature, area: Garden office, state: 14.5, class: temperature, unit: "°C"}
  - {id: sensor.office_co2, name: Aranet4 CO2, area: Garden office, state: 620, class: carbon_dioxide, unit: ppm}
  - {id: sensor.shelly_plug_s_4f2a_rssi, name: shellyplug-s-4F2A RSSI, area: Garden office, state: -74, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.tapo_p100_1_led, name: Tapo P100 LED, area: Front room, state: "on", category: config, exposed: false}
  - {id: sensor.octopus_demand, name: Octopus current demand, state: 410, class: power, unit: W, aliases: [electricity use]}
  - {id: input_boolean.school_holidays, name: School holidays, state: "off", aliases: [half term]}
  - {id: weather.met_office, name: Met Office, state: cloudy, temperature: 11}
