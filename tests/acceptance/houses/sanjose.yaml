time_zone: America/Los_Angeles
unit_system: us_customary
latitude: 37.29
longitude: -121.91
floors: {Downstairs: [Entry, Living room, Kitchen, Office, Laundry room, Garage], Upstairs: [Hallway, Primary bedroom, Bathroom, Maya's room, Nursery]}
areas: {Entry: [foyer], Living room: [family room], Kitchen: [], Office: [], Laundry room: [], Garage: [], Hallway: [], Primary bedroom: [master bedroom, our bedroom], Bathroom: [], "Maya's room": [], Nursery: [baby's room], Porch: [], Backyard: [patio]}
people: [Kevin, Linh, Maya]
notify: [mobile_app_kevins_pixel_8, mobile_app_linhs_iphone, mobile_app_mayas_ipad]
entities:
  - {id: light.in_wall_paddle_dimmer, name: In-Wall Paddle Dimmer, area: Entry, state: "off", features: [brightness]}
  - {id: binary_sensor.lumi_sensor_magnet_aq2_opening, name: Opening, area: Entry, state: "off", class: door, aliases: [front door]}
  - {id: lock.touchscreen_deadbolt_z_wave_plus, name: Touchscreen Deadbolt Z-Wave Plus, area: Entry, state: locked, aliases: [front door lock]}
  - {id: alarm_control_panel.alarmo, name: Alarmo, area: Entry, state: disarmed}
  - {id: light.hs200_porch, name: HS200 Porch, area: Porch, state: "off"}
  - {id: binary_sensor.g4_doorbell_pro_doorbell, name: G4 Doorbell Pro Doorbell, area: Porch, state: "off", class: occupancy, aliases: [doorbell]}
  - {id: binary_sensor.motion_5, name: Motion, area: Porch, state: "off", class: motion}
  - {id: light.hue_color_lamp_1, name: Hue color lamp 1, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [floor lamp]}
  - {id: light.living_room_main_lights, name: Living Room Main Lights, area: Living room, state: "off", features: [brightness]}
  - {id: media_player.lg_webos_tv_oled65c2pua, name: LG webOS TV OLED65C2PUA, area: Living room, state: "off", class: tv}
  - {id: cover.fyrtur_block_out_roller_blind, name: FYRTUR block-out roller blind, area: Living room, state: open, class: blind, features: [position]}
  - {id: climate.my_ecobee, name: My ecobee, area: Living room, state: cool, modes: ["off", heat, cool], target: 75, current: 73}
  - {id: sensor.temperature, name: Temperature, area: Living room, state: 73, class: temperature, unit: °F}
  - {id: fan.core_400s, name: Core 400S, area: Living room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: sensor.core_400s_pm2_5, name: Core 400S PM2.5, area: Living room, state: 6, class: pm25, unit: µg/m³}
  - {id: vacuum.roborock_s7, name: Roborock S7, area: Living room, state: docked, aliases: [Wall-E]}
  - {id: light.kitchen_main_lights, name: Kitchen Main Lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.wled, name: WLED, area: Kitchen, state: "off", features: [brightness, color], aliases: [cabinet strip]}
  - {id: binary_sensor.motion, name: Motion, area: Kitchen, state: "off", class: motion}
  - {id: switch.tp_link_smart_plug_3f2a, name: TP-LINK_Smart Plug_3F2A, area: Kitchen, state: "off", class: outlet, aliases: [espresso machine]}
  - {id: binary_sensor.sliding_door_contact, name: sliding_door contact, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.refrigerator_door, name: Refrigerator Door, area: Kitchen, state: "off", class: door}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker}
  - {id: light.elgato_key_light_air, name: Elgato Key Light Air 7C41, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_white_lamp_2, name: Hue white lamp 2, area: Office, state: "off", features: [brightness], aliases: [desk lamp]}
  - {id: binary_sensor.motion_2, name: Motion, area: Office, state: "off", class: motion}
  - {id: sensor.temperature_2, name: Temperature, area: Office, state: 74, class: temperature, unit: °F}
  - {id: sensor.aranet4_1b7e3_carbon_dioxide, name: Aranet4 1B7E3 Carbon Dioxide, area: Office, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: binary_sensor.macbook_pro_camera_in_use, name: MacBook Pro Camera In Use, area: Office, state: "off"}
  - {id: fan.dreo_tower_fan, name: Dreo Tower Fan DR-HTF008S, area: Office, state: "off", features: [speed]}
  - {id: switch.usp_pdu_outlet_1, name: USP PDU Outlet 1, area: Office, state: "on", class: outlet, exposed: false}
  - {id: sensor.washer_plug_power, name: washer plug Power, area: Laundry room, state: 0, class: power, unit: W}
  - {id: binary_sensor.water_leak, name: Water leak, area: Laundry room, state: "off", class: moisture}
  - {id: cover.ratgdov25i_4a1c_door, name: ratgdov25i 4a1c Door, area: Garage, state: closed, class: garage}
  - {id: light.shellyplus1_a8032ab, name: shellyplus1-a8032ab, area: Garage, state: "off"}
  - {id: binary_sensor.motion_3, name: Motion, area: Garage, state: "off", class: motion}
  - {id: sensor.temperature_3, name: Temperature, area: Garage, state: 81, class: temperature, unit: °F}
  - {id: valve.flo_shutoff_valve, name: Flo Shutoff Valve, area: Garage, state: open, aliases: [main water]}
  - {id: switch.model_y_charger, name: Model Y Charger, area: Garage, state: "off", aliases: [car charger]}
  - {id: sensor.model_y_battery, name: Model Y Battery, area: Garage, state: 64, class: battery, unit: "%"}
  - {id: light.dimmer_2, name: Dimmer 2, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.motion_4, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: switch.quietcool, name: QuietCool, area: Hallway, state: "off", aliases: [whole house fan]}
  - {id: binary_sensor.zcombo_smoke_detected, name: ZCOMBO Smoke detected, area: Hallway, state: "off", class: smoke}
  - {id: light.extended_color_light_1, name: Extended color light 1, area: Primary bedroom, state: "off", features: [brightness, color_temp, color]}
  - {id: fan.ceiling_fan, name: Ceiling Fan, area: Primary bedroom, state: "off", features: [speed]}
  - {id: cover.curtain_3_9d2e, name: Curtain 3 9D2E, area: Primary bedroom, state: open, class: curtain, features: [position]}
  - {id: sensor.temperature_4, name: Temperature, area: Primary bedroom, state: 72, class: temperature, unit: °F}
  - {id: binary_sensor.opening_2, name: Opening, area: Primary bedroom, state: "off", class: window}
  - {id: fan.exhaust, name: Exhaust, area: Bathroom, state: "off"}
  - {id: sensor.humidity, name: Humidity, area: Bathroom, state: 52, class: humidity, unit: "%"}
  - {id: light.h6159_2b7c, name: H6159_2B7C, area: "Maya's room", state: "off", features: [brightness, color], aliases: [Maya's LEDs]}
  - {id: light.wiz_rgbw_tunable_8e01, name: WiZ RGBW Tunable 8E01, area: Nursery, state: "off", features: [brightness, color_temp, color], aliases: [night light]}
  - {id: sensor.temperature_5, name: Temperature, area: Nursery, state: 70, class: temperature, unit: °F}
  - {id: sensor.humidity_2, name: Humidity, area: Nursery, state: 44, class: humidity, unit: "%"}
  - {id: humidifier.classic_300s, name: Classic 300S, area: Nursery, state: "off", class: humidifier, target: 45}
  - {id: switch.sonoff_s31_relay, name: Sonoff S31 Relay, area: Nursery, state: "off", class: outlet, aliases: [sound machine]}
  - {id: switch.outdoor_plug_1, name: Outdoor Plug 1, area: Backyard, state: "off", class: outlet, aliases: [string lights]}
  - {id: valve.b_hyve_zone_1, name: B-hyve Zone 1, area: Backyard, state: closed, aliases: [drip line]}
  - {id: sensor.temperature_6, name: Temperature, area: Backyard, state: 77, class: temperature, unit: °F}
  - {id: weather.forecast_home, name: Forecast Home, state: sunny, temperature: 77}
  - {id: input_boolean.guest_mode, name: guest_mode, state: "off"}
  - {id: sensor.motion_battery, name: Motion Battery, area: Kitchen, state: 88, class: battery, unit: "%", category: diagnostic, exposed: false}
