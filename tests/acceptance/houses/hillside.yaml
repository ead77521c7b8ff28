# Renee and Hemi, her son Callum, his daughters Aroha and Pippa (week about), and Jun, who boards downstairs.
time_zone: Pacific/Auckland
unit_system: metric
latitude: -41.30
longitude: 174.76
floors:
  Upstairs: [Lounge, Kitchen, Hallway, Main bedroom, Girls room, Bathroom]
  Downstairs: [Callums room, Juns room, Laundry, Rumpus]
areas:
  Lounge: [living room]
  Kitchen: []
  Hallway: [hall]
  Main bedroom: [our room, our bedroom]
  Girls room: []
  Bathroom: []
  Callums room: []
  Juns room: [boarders room]
  Laundry: []
  Rumpus: [rumpus room]
  Deck: []
  Front path: [zigzag]
  Garage: []
  Garden: []
people: [Renee, Hemi, Callum, Aroha, Jun]
notify: [mobile_app_renees_iphone, mobile_app_hemis_pixel, mobile_app_callums_phone, mobile_app_arohas_iphone, mobile_app_juns_galaxy]
entities:
  - {id: light.lounge_downlights, name: Lounge downlights, area: Lounge, state: "off", features: [brightness, color_temp]}
  - {id: switch.tapo_p100_1, name: Standard lamp, area: Lounge, state: "off", class: outlet}
  - {id: climate.daikinap40213, name: Lounge heat pump, area: Lounge, state: "off", modes: ["off", heat, cool, dry], target: 20, current: 17}
  - {id: media_player.samsung_q60, name: Samsung Q60, area: Lounge, state: "off", class: tv, aliases: [lounge TV, telly]}
  - {id: cover.lounge_blinds, name: Lounge blinds, area: Lounge, state: open, class: blind, features: [position]}
  - {id: binary_sensor.ranch_slider, name: Ranch slider, area: Lounge, state: "off", class: door}
  - {id: sensor.lounge_temperature, name: Temperature, area: Lounge, state: 17.2, class: temperature, unit: "°C"}
  - {id: scene.movie_night, name: Movie night, area: Lounge}
  - {id: light.kitchen_pendants, name: Kitchen pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.shellydimmer2_c45b, name: Bench strip, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet, aliases: [Breville]}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: cover.velux_kitchen, name: Velux, area: Kitchen, state: closed, class: window, features: [position], aliases: [skylight]}
  - {id: light.hallway, name: Hall light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door}
  - {id: lock.yale_assure, name: Yale Assure, area: Hallway, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Hallway, state: "off", class: smoke}
  - {id: fan.dvs, name: DVS, area: Hallway, state: "off", features: [speed], aliases: [ventilation]}
  - {id: vacuum.roborock_s7, name: Roborock S7, area: Hallway, state: docked}
  - {id: alarm_control_panel.house_alarm, name: House alarm, area: Hallway, state: disarmed}
  - {id: light.renee_bedside, name: Renee's bedside, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.hemi_bedside, name: Hemi's bedside, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Main bedroom, state: "off", class: outlet}
  - {id: cover.bedroom_curtains, name: Bedroom curtains, area: Main bedroom, state: open, class: curtain, features: [position]}
  - {id: light.girls_ceiling, name: Girls ceiling light, area: Girls room, state: "off", features: [brightness]}
  - {id: light.wiz_rgbw_8f21, name: Pippa's night light, area: Girls room, state: "off", features: [brightness, color]}
  - {id: switch.girls_oil_heater, name: Girls oil heater, area: Girls room, state: "off", class: outlet}
  - {id: sensor.girls_temperature, name: Temperature, area: Girls room, state: 17.6, class: temperature, unit: "°C"}
  - {id: binary_sensor.girls_window, name: Window, area: Girls room, state: "off", class: window}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 64, class: humidity, unit: "%"}
  - {id: binary_sensor.bathroom_window, name: Window, area: Bathroom, state: "off", class: window}
  - {id: light.govee_h6159, name: Callum's LEDs, area: Callums room, state: "off", features: [brightness, color]}
  - {id: switch.callum_pc, name: Gaming PC, area: Callums room, state: "on", class: outlet}
  - {id: climate.goldair_panel, name: Jun's panel heater, area: Juns room, state: "off", modes: ["off", heat], target: 19, current: 16}
  - {id: light.jun_desk_lamp, name: Jun's desk lamp, area: Juns room, state: "off", features: [brightness]}
  - {id: binary_sensor.jun_window, name: Window, area: Juns room, state: "off", class: window}
  - {id: light.laundry, name: Laundry light, area: Laundry, state: "off"}
  - {id: binary_sensor.back_door, name: Back door, area: Laundry, state: "off", class: door}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Laundry, state: 1, class: power, unit: W}
  - {id: binary_sensor.cylinder_leak, name: Cylinder leak sensor, area: Laundry, state: "off", class: moisture}
  - {id: switch.hot_water_cylinder, name: Hot water cylinder, area: Laundry, state: "on"}
  - {id: valve.water_main, name: Water main, area: Laundry, state: open, aliases: [toby]}
  - {id: light.rumpus, name: Rumpus light, area: Rumpus, state: "off", features: [brightness]}
  - {id: binary_sensor.rumpus_motion, name: Motion, area: Rumpus, state: "off", class: motion}
  - {id: humidifier.midea_dehumidifier, name: Dehumidifier, area: Rumpus, state: "off", class: dehumidifier, target: 55}
  - {id: sensor.rumpus_humidity, name: Humidity, area: Rumpus, state: 62, class: humidity, unit: "%"}
  - {id: switch.festoon_lights, name: Festoon lights, area: Deck, state: "off", class: outlet}
  - {id: cover.deck_awning, name: Awning, area: Deck, state: open, features: [position]}
  - {id: sensor.gw2000_wind_speed, name: Wind speed, area: Deck, state: 24, class: wind_speed, unit: km/h}
  - {id: sensor.gw2000_wind_gust, name: Wind gust, area: Deck, state: 37, class: wind_speed, unit: km/h}
  - {id: sensor.gw2000_outdoor_temperature, name: Outdoor temperature, area: Deck, state: 12.4, class: temperature, unit: "°C"}
  - {id: light.steps, name: Step lights, area: Front path, state: "off"}
  - {id: light.porch, name: Porch light, area: Front path, state: "off"}
  - {id: binary_sensor.steps_motion, name: Steps motion, area: Front path, state: "off", class: motion}
  - {id: binary_sensor.gate, name: Gate, area: Front path, state: "off", class: opening}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: switch.leaf_charger, name: Leaf charger, area: Garage, state: "off", aliases: [car charger]}
  - {id: valve.vege_garden, name: Vege garden tap, area: Garden, state: closed}
  - {id: sensor.emergency_tank_level, name: Emergency water tank level, area: Garden, state: 86, unit: "%"}
  - {id: weather.metservice, name: MetService, state: cloudy, temperature: 12}
  - {id: input_boolean.girls_week, name: Girls week, state: "on"}
  - {id: sensor.yale_assure_battery, name: Yale Assure battery, area: Hallway, state: 58, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.gw2000_rssi, name: GW2000 signal strength, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.tapo_p100_1_led, name: Tapo P100 LED, area: Lounge, state: "on", category: config, exposed: false}
  - {id: switch.fibre_ont, name: Chorus ONT, state: "on", class: outlet, exposed: false}
