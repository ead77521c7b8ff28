# A rented Melbourne terrace. Callum runs Home Assistant, Bree is a nurse on shifts,
# Thao speaks English as a second language, Dev just lives there.
time_zone: Australia/Melbourne
unit_system: metric
latitude: -37.79
longitude: 144.98
floors:
  Downstairs: [Porch, Hallway, Bree's room, Lounge, Kitchen, Laundry, Courtyard]
  Upstairs: [Landing, Bathroom, Callum's room, Thao's room, Dev's room]
areas:
  Porch: [verandah]
  Hallway: [hall]
  Bree's room: [front room]
  Lounge: [living room, lounge room]
  Kitchen: []
  Laundry: []
  Courtyard: [backyard, out the back]
  Landing: []
  Bathroom: []
  Callum's room: []
  Thao's room: []
  Dev's room: []
people: [Callum, Bree, Thao, Dev]
notify: [mobile_app_callums_pixel, mobile_app_brees_iphone, mobile_app_thao_galaxy, mobile_app_devs_iphone]
entities:
  - {id: light.porch, name: Porch light, area: Porch, state: "off"}
  - {id: binary_sensor.reolink_visitor, name: Reolink Video Doorbell Visitor, area: Porch, state: "off", aliases: [doorbell]}
  - {id: binary_sensor.letterbox, name: Letterbox, area: Porch, state: "off", class: opening}
  - {id: light.hallway, name: Hallway pendant, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door}
  - {id: lock.switchbot_lock_pro, name: SwitchBot Lock Pro, area: Hallway, state: locked, aliases: [front door lock]}
  - {id: sensor.switchbot_lock_battery, name: Front door lock battery, area: Hallway, state: 64, class: battery, unit: "%"}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Hallway, state: "off", class: smoke}
  - {id: light.bree_bedside, name: Bree's bedside lamp, area: Bree's room, state: "off", features: [brightness, color_temp]}
  - {id: cover.fyrtur, name: FYRTUR block-out roller blind, area: Bree's room, state: open, class: blind, features: [position], aliases: [Bree's blind]}
  - {id: fan.bree_dyson, name: Dyson, area: Bree's room, state: "off", features: [speed], aliases: [Bree's fan]}
  - {id: sensor.bree_temperature, name: Temperature, area: Bree's room, state: 20.4, class: temperature, unit: "°C"}
  - {id: input_boolean.bree_sleeping, name: Bree sleeping, state: "off"}
  - {id: light.lounge_ceiling, name: Lounge ceiling, area: Lounge, state: "off", features: [brightness, color_temp], aliases: [big light]}
  - {id: light.govee_h6199, name: Govee TV backlight, area: Lounge, state: "off", features: [brightness, color]}
  - {id: switch.lava_lamp, name: Lava lamp, area: Lounge, state: "off", class: outlet}
  - {id: media_player.lounge_tv, name: Hisense TV, area: Lounge, state: "off", class: tv, aliases: [telly]}
  - {id: climate.daikin, name: DaikinAP48213, area: Lounge, state: "off", modes: ["off", heat, cool], target: 21, current: 19, aliases: [split system, aircon]}
  - {id: sensor.lounge_temperature, name: Temperature, area: Lounge, state: 19.2, class: temperature, unit: "°C"}
  - {id: binary_sensor.lounge_fp2, name: FP2 Presence, area: Lounge, state: "off", class: occupancy}
  - {id: sensor.lounge_illuminance, name: FP2 Light level, area: Lounge, state: 140, class: illuminance, unit: lx}
  - {id: vacuum.roborock, name: Roborock Q5, area: Lounge, state: docked, aliases: [Shane]}
  - {id: scene.movie_night, name: Movie night, area: Lounge}
  - {id: light.kitchen_downlights, name: Kitchen downlights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.wled_bench, name: Bench strip, area: Kitchen, state: "off", features: [brightness, color]}
  - {id: binary_sensor.kitchen_motion, name: Motion, area: Kitchen, state: "off", class: motion}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet, aliases: [Breville]}
  - {id: switch.rice_cooker, name: Rice cooker, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: media_player.kitchen_sonos, name: Sonos One, area: Kitchen, state: idle, class: speaker}
  - {id: sensor.washer_power, name: Washing machine power, area: Laundry, state: 1, class: power, unit: W}
  - {id: binary_sensor.laundry_leak, name: Aqara water leak sensor, area: Laundry, state: "off", class: moisture}
  - {id: switch.washer_plug, name: Washing machine plug, area: Laundry, state: "on", class: outlet}
  - {id: humidifier.ausclimate, name: Dehumidifier, area: Laundry, state: "off", class: dehumidifier, target: 55}
  - {id: switch.festoons, name: Festoon lights, area: Courtyard, state: "off", class: outlet, aliases: [festoons]}
  - {id: light.courtyard_flood, name: Floodlight, area: Courtyard, state: "off"}
  - {id: binary_sensor.laneway_gate, name: Laneway gate, area: Courtyard, state: "off", class: opening, aliases: [back gate]}
  - {id: valve.holman_wx1, name: Holman tap timer, area: Courtyard, state: closed, aliases: [drippers, veggie water]}
  - {id: sensor.veggie_moisture, name: Veggie bed soil moisture, area: Courtyard, state: 41, class: moisture, unit: "%"}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Courtyard, state: 16.5, class: temperature, unit: "°C"}
  - {id: switch.ebike_charger, name: E-bike charger, area: Courtyard, state: "off", class: outlet}
  - {id: light.stairs, name: Stair light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Motion, area: Landing, state: "off", class: motion}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.bathroom_exhaust, name: Exhaust fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: sensor.laundry_humidity, name: Humidity, area: Laundry, state: 61, class: humidity, unit: "%"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: light.callum_desk, name: Desk lamp, area: Callum's room, state: "off", features: [brightness, color]}
  - {id: sensor.callum_co2, name: SCD41 CO2, area: Callum's room, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: binary_sensor.callum_window, name: Window, area: Callum's room, state: "off", class: window}
  - {id: light.thao_yeelight, name: Yeelight Color 0x1b3f, area: Thao's room, state: "off", features: [brightness, color], aliases: [Thao's light]}
  - {id: switch.thao_heater, name: Thao's heater, area: Thao's room, state: "off", class: outlet}
  - {id: switch.thao_blanket, name: Electric blanket, area: Thao's room, state: "off", class: outlet}
  - {id: sensor.thao_temperature, name: Temperature, area: Thao's room, state: 17.6, class: temperature, unit: "°C"}
  - {id: binary_sensor.thao_window, name: Window, area: Thao's room, state: "off", class: window}
  - {id: switch.dev_heater, name: Dev's heater, area: Dev's room, state: "off", class: outlet}
  - {id: fan.dev_ceiling, name: Ceiling fan, area: Dev's room, state: "off", features: [speed]}
  - {id: sensor.dev_temperature, name: Temperature, area: Dev's room, state: 21.3, class: temperature, unit: "°C"}
  - {id: input_boolean.party_mode, name: Party mode, state: "off"}
  - {id: sensor.amber_general_price, name: Amber electricity price, state: 24, unit: c/kWh, aliases: [power price]}
  - {id: weather.fitzroy, name: BOM Fitzroy, state: cloudy, temperature: 16}
  - {id: switch.proxmox_plug, name: Proxmox plug DO NOT TOUCH, area: Callum's room, state: "on", class: outlet, exposed: false}
  - {id: switch.z2m_permit_join, name: Zigbee2MQTT Permit join, state: "off", category: config, exposed: false}
  - {id: sensor.wled_rssi, name: WLED Wi-Fi RSSI, area: Kitchen, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: sensor.hallway_motion_battery, name: Motion battery, area: Hallway, state: 87, class: battery, unit: "%", category: diagnostic}
