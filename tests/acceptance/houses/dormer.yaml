time_zone: Europe/Dublin
unit_system: metric
latitude: 51.82
longitude: -8.39
floors: {Downstairs: [Kitchen, Utility, Sitting room, Hall, Main bedroom, Bathroom], Upstairs: [Landing, Hot press, "Cian's room", "Niamh's room"]}
areas: {Kitchen: [], Utility: [back kitchen], Sitting room: [front room], Hall: [], Main bedroom: [our room], Bathroom: [], Landing: [], Hot press: [], "Cian's room": [], "Niamh's room": [], Driveway: [out the front], Back garden: [out the back, yard], Shed: []}
people: [Orla, Declan, Cian, Niamh]
notify: [mobile_app_orlas_iphone, mobile_app_declan_galaxy_s22, mobile_app_cians_phone, mobile_app_niamhs_iphone]
entities:
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_press_strip, name: Under press strip, area: Kitchen, state: "off", features: [brightness, color_temp], aliases: [counter lights]}
  - {id: light.utility, name: Utility light, area: Utility, state: "off"}
  - {id: light.sitting_room_ceiling, name: Sitting room ceiling, area: Sitting room, state: "off", features: [brightness], aliases: [the big light]}
  - {id: light.hue_standard_lamp, name: Standard lamp, area: Sitting room, state: "off", features: [brightness, color_temp]}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: light.orla_bedside, name: "Orla's bedside lamp", area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.declan_bedside, name: "Declan's bedside lamp", area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: light.cian_ceiling, name: "Cian's light", area: "Cian's room", state: "off", features: [brightness]}
  - {id: light.govee_h6159, name: Govee LED strip, area: "Niamh's room", state: "off", features: [brightness, color], aliases: ["Niamh's LEDs"]}
  - {id: light.niamh_desk, name: "Niamh's desk lamp", area: "Niamh's room", state: "off", features: [brightness]}
  - {id: light.porch, name: Porch light, area: Driveway, state: "off"}
  - {id: light.shelly_floodlight, name: Back floodlight, area: Back garden, state: "off", aliases: [yard light]}
  - {id: switch.immersion, name: Immersion, area: Hot press, state: "off"}
  - {id: switch.tapo_p110_blanket, name: Electric blanket, area: Main bedroom, state: "off", class: outlet}
  - {id: switch.cian_ps5_plug, name: PS5 plug, area: "Cian's room", state: "on", class: outlet, aliases: [PlayStation]}
  - {id: switch.ghd_plug, name: GHD plug, area: "Niamh's room", state: "off", class: outlet, aliases: [straightener]}
  - {id: switch.shed_tube_heater, name: Shed heater, area: Shed, state: "off", class: outlet}
  - {id: switch.doorbell_chime, name: Doorbell chime, area: Hall, state: "on"}
  - {id: switch.eir_router_plug, name: Eir router plug, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: switch.biocycle_pump, name: Biocycle pump, area: Back garden, state: "on", exposed: false}
  - {id: input_boolean.on_nights, name: On nights, state: "off", aliases: [night shift mode]}
  - {id: climate.hive_heating, name: Hive heating, area: Hall, state: heat, modes: ["off", heat], target: 18, current: 17.5, aliases: [the heat, central heating]}
  - {id: fan.bathroom_extractor, name: Bathroom extractor, area: Bathroom, state: "off"}
  - {id: fan.dyson, name: Dyson fan, area: Main bedroom, state: "off", features: [speed]}
  - {id: humidifier.meaco, name: Meaco dehumidifier, area: Utility, state: "off", class: dehumidifier, target: 55}
  - {id: cover.blackout_blind, name: Blackout blind, area: Main bedroom, state: open, class: blind, features: [position]}
  - {id: cover.cian_velux, name: "Cian's Velux", area: "Cian's room", state: closed, class: window, features: [position]}
  - {id: cover.niamh_velux, name: "Niamh's Velux", area: "Niamh's room", state: closed, class: window, features: [position]}
  - {id: lock.yale_conexis, name: Yale Conexis, area: Hall, state: locked, aliases: [front door lock]}
  - {id: alarm_control_panel.hkc, name: House alarm, area: Hall, state: disarmed}
  - {id: vacuum.eufy, name: Eufy RoboVac, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: media_player.samsung_tv, name: Samsung TV, area: Sitting room, state: "off", class: tv, aliases: [telly]}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Utility, state: "off", class: door}
  - {id: binary_sensor.side_gate, name: Side gate, area: Back garden, state: "off", class: opening}
  - {id: binary_sensor.shed_door, name: Shed door, area: Shed, state: "off", class: door}
  - {id: binary_sensor.chest_freezer_lid, name: Chest freezer lid, area: Utility, state: "off", class: opening}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.landing_motion, name: Landing motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.utility_motion, name: Utility motion, area: Utility, state: "off", class: motion}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Driveway, state: "off", class: motion}
  - {id: binary_sensor.reolink_doorbell, name: Doorbell, area: Driveway, state: "off"}
  - {id: binary_sensor.hot_press_leak, name: Hot press leak sensor, area: Hot press, state: "off", class: moisture}
  - {id: binary_sensor.rain, name: Rain sensor, area: Back garden, state: "off", class: moisture}
  - {id: binary_sensor.landing_smoke, name: Smoke alarm, area: Landing, state: "off", class: smoke}
  - {id: binary_sensor.co_alarm, name: Carbon monoxide alarm, area: Utility, state: "off", class: carbon_monoxide}
  - {id: sensor.watchman_oil_level, name: Oil tank level, area: Back garden, state: 46, unit: "%", aliases: [Watchman]}
  - {id: sensor.cylinder_temperature, name: Hot water temperature, area: Hot press, state: 44, class: temperature, unit: "°C", aliases: [cylinder]}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Back garden, state: 9, class: temperature, unit: "°C"}
  - {id: sensor.shed_temperature, name: Shed temperature, area: Shed, state: 8, class: temperature, unit: "°C"}
  - {id: sensor.main_bedroom_temperature, name: Main bedroom temperature, area: Main bedroom, state: 18, class: temperature, unit: "°C"}
  - {id: sensor.cian_room_temperature, name: "Cian's room temperature", area: "Cian's room", state: 20, class: temperature, unit: "°C"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: sensor.utility_humidity, name: Utility humidity, area: Utility, state: 61, class: humidity, unit: "%"}
  - {id: sensor.washing_machine, name: Washing machine, area: Utility, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.house_power, name: House power, state: 420, class: power, unit: W}
  - {id: sensor.tractive_bosco_battery, name: "Bosco's collar battery", state: 72, class: battery, unit: "%", aliases: [dog tracker battery]}
  - {id: weather.met_eireann, name: Met Éireann, state: cloudy, temperature: 9}
