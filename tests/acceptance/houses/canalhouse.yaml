time_zone: Europe/Amsterdam
unit_system: metric
latitude: 52.09
longitude: 5.12
floors: {Ground floor: [Hall, Kitchen, Toilet, Courtyard], First floor: [Living room, Bathroom, Landing, Studio], Top floor: [Bedroom, Office]}
areas: {Hall: [entrance], Kitchen: [], Toilet: [WC], Courtyard: [garden, patio], Living room: [], Bathroom: [], Landing: [], Studio: [Kasia's office], Bedroom: [], Office: [Tiago's office]}
people: [Tiago, Kasia]
notify: [mobile_app_pixel_8_tiago, mobile_app_iphone_kasia]
entities:
  - {id: light.hall_ceiling, name: Hall ceiling, area: Hall, state: "off", features: [brightness]}
  - {id: light.voordeur, name: Voordeur lamp, area: Hall, state: "off", aliases: [front door light]}
  - {id: binary_sensor.front_door_contact, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.hall_motion, name: Motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.reolink_visitor, name: Reolink Visitor, area: Hall, state: "off", aliases: [doorbell]}
  - {id: lock.nuki_voordeur, name: Nuki, area: Hall, state: locked, aliases: [front door lock]}
  - {id: sensor.nuki_battery, name: Nuki Battery, area: Hall, state: 64, class: battery, unit: "%"}
  - {id: switch.shelly_plug_s_bike, name: Bike charger, area: Hall, state: "off", class: outlet}
  - {id: sensor.p1_meter_power, name: P1 meter Power, area: Hall, state: 420, class: power, unit: W, aliases: [house power]}
  - {id: alarm_control_panel.alarmo, name: Alarmo, area: Hall, state: disarmed, aliases: [alarm]}
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.dining_table, name: Dining table, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: switch.espresso_machine, name: Espresso machine, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: binary_sensor.back_door_contact, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.sink_leak, name: Water leak, area: Kitchen, state: "off", class: moisture}
  - {id: sensor.bosch_dishwasher_state, name: Dishwasher, area: Kitchen, state: ready, class: enum, options: [ready, running, finished]}
  - {id: valve.main_water, name: Main water valve, area: Kitchen, state: open}
  - {id: light.toilet, name: Toilet light, area: Toilet, state: "off"}
  - {id: binary_sensor.toilet_motion, name: Motion, area: Toilet, state: "off", class: motion}
  - {id: switch.garden_string_lights, name: String lights, area: Courtyard, state: "off", class: outlet}
  - {id: valve.garden_drip, name: Drip irrigation, area: Courtyard, state: closed}
  - {id: sensor.courtyard_temperature, name: Outside temperature, area: Courtyard, state: 11.5, class: temperature, unit: "°C"}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_play_1, name: Hue Play 1, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [TV backlight]}
  - {id: switch.tretakt_smart_plug, name: Sofa lamp, area: Living room, state: "off", class: outlet}
  - {id: cover.living_room_curtains, name: Living room curtains, area: Living room, state: open, class: curtain, features: [position]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: media_player.sonos_one, name: Sonos, area: Living room, state: idle, class: speaker}
  - {id: climate.tado, name: Tado thermostat, area: Living room, state: heat, modes: ["off", heat], target: 19, current: 19.4, aliases: [heating]}
  - {id: sensor.living_room_temperature, name: Temperature, area: Living room, state: 19.4, class: temperature, unit: "°C"}
  - {id: sensor.living_room_illuminance, name: Illuminance, area: Living room, state: 180, class: illuminance, unit: lx}
  - {id: vacuum.roborock_s7, name: Roborock S7, area: Living room, state: docked, aliases: [Roberto]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.itho_ventilation, name: Itho ventilation, area: Bathroom, state: "off", features: [speed], aliases: [bathroom fan]}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: switch.towel_radiator, name: Towel radiator, area: Bathroom, state: "off"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Bathroom, state: 0, class: power, unit: W}
  - {id: light.wled_stairs, name: Stairs LED, area: Landing, state: "off", features: [brightness, color], aliases: [stairs light]}
  - {id: binary_sensor.stairs_motion, name: Stairs motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.smoke_detector, name: Smoke detector, area: Landing, state: "off", class: smoke}
  - {id: light.studio_desk_lamp, name: Desk lamp, area: Studio, state: "off", features: [brightness, color_temp]}
  - {id: switch.studio_heater, name: Electric heater, area: Studio, state: "off", class: outlet}
  - {id: sensor.studio_temperature, name: Temperature, area: Studio, state: 18.6, class: temperature, unit: "°C"}
  - {id: binary_sensor.studio_window, name: Studio window, area: Studio, state: "off", class: window}
  - {id: light.bedroom_ceiling, name: TRADFRI bulb E27, area: Bedroom, state: "off", features: [brightness, color_temp], aliases: [bedroom ceiling]}
  - {id: light.bedside_tiago, name: Bedside Tiago, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.bedside_kasia, name: Bedside Kasia, area: Bedroom, state: "off", features: [brightness]}
  - {id: cover.fyrtur_blind, name: Bedroom blind, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: climate.bedroom_airco, name: Airco, area: Bedroom, state: "off", modes: ["off", cool, heat], target: 22, current: 18.1}
  - {id: humidifier.bedroom_dehumidifier, name: Dehumidifier, area: Bedroom, state: "off", class: dehumidifier, target: 50}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 18.1, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_humidity, name: Humidity, area: Bedroom, state: 56, class: humidity, unit: "%"}
  - {id: light.office_desk_lamp, name: Desk lamp, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: light.on_air, name: On air light, area: Office, state: "off", features: [brightness, color]}
  - {id: switch.office_monitors, name: Monitors, area: Office, state: "on", class: outlet}
  - {id: fan.duux_whisper, name: Duux fan, area: Office, state: "off", features: [speed]}
  - {id: cover.velux_window, name: Velux window, area: Office, state: closed, class: window, features: [position], aliases: [roof window, skylight]}
  - {id: binary_sensor.fp2_presence, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.macbook_camera_in_use, name: MacBook camera in use, area: Office, state: "off"}
  - {id: sensor.office_co2, name: AirGradient CO2, area: Office, state: 740, class: carbon_dioxide, unit: ppm}
  - {id: sensor.office_temperature, name: Temperature, area: Office, state: 21.3, class: temperature, unit: "°C"}
  - {id: weather.buienradar, name: Buienradar, state: cloudy, temperature: 11.5}
  - {id: sensor.electricity_price, name: Electricity price, state: 24, unit: ct/kWh}
  - {id: input_boolean.guest_mode, name: Guest mode, state: "off"}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: switch.proxmox_nuc, name: Proxmox NUC plug, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: switch.zigbee2mqtt_permit_join, name: Zigbee2MQTT Bridge Permit join, state: "off", category: config, exposed: false}
  - {id: sensor.wled_wifi_signal, name: WLED Wi-Fi RSSI, area: Landing, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: button.airgradient_restart, name: AirGradient Restart, area: Office, state: unknown, category: config, exposed: false}
