# Third-floor Montreal walk-up with electric baseboards. Maude translates at home, Pistache is her parrot, Daniel comes at weekends.
time_zone: America/Toronto
unit_system: metric
latitude: 45.54
longitude: -73.61
areas: {Living room: [salon], Office: [bureau, study], Bedroom: [], Kitchen: [], Bathroom: [], Hallway: [hall, corridor], Stairwell: [stairs], Back balcony: [balcony]}
people: [Maude, Daniel]
notify: [mobile_app_iphone_de_maude, mobile_app_daniels_pixel]
entities:
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness]}
  - {id: light.hue_color_lamp_1, name: Floor lamp, area: Living room, state: "off", features: [brightness, color_temp, color]}
  - {id: light.desk_lamp, name: Desk lamp, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: light.office_ceiling, name: Office ceiling, area: Office, state: "off", features: [brightness]}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.tradfri_bulb_e12, name: Bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.kitchen_pendant, name: Kitchen pendant, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.govee_h6159, name: Govee H6159, area: Kitchen, state: "off", features: [brightness, color], aliases: [counter strip]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: light.stairwell, name: Stairwell light, area: Stairwell, state: "off"}
  - {id: switch.kasa_hs103_1, name: Pistache UV lamp, area: Living room, state: "off", class: outlet, aliases: [bird lamp]}
  - {id: switch.heated_perch, name: Heated perch, area: Living room, state: "off", class: outlet}
  - {id: switch.kasa_hs103_2, name: Banker's lamp, area: Office, state: "off", class: outlet}
  - {id: switch.gaggia, name: Gaggia, area: Kitchen, state: "off", class: outlet, aliases: [espresso machine]}
  - {id: switch.heated_mattress_pad, name: Heated mattress pad, area: Bedroom, state: "off", class: outlet}
  - {id: switch.balcony_string_lights, name: String lights, area: Back balcony, state: "off", class: outlet}
  - {id: switch.calypso_rm3500zb, name: Water heater, area: Kitchen, state: "on"}
  - {id: switch.modem, name: Videotron modem, area: Office, state: "on", class: outlet, exposed: false}
  - {id: switch.th1123zb_keypad_lock, name: TH1123ZB keypad lock, area: Living room, state: "off", category: config, exposed: false}
  - {id: input_boolean.deadline_mode, name: Deadline mode, state: "off"}
  - {id: fan.levoit_core_300s, name: Levoit Core 300S, area: Living room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: fan.bathroom, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: fan.range_hood, name: Range hood, area: Kitchen, state: "off"}
  - {id: fan.living_room_ceiling_fan, name: Ceiling fan, area: Living room, state: "off", features: [speed]}
  - {id: climate.th1123zb_salon, name: Living room baseboard, area: Living room, state: heat, modes: ["off", heat], target: 21, current: 21}
  - {id: climate.th1123zb_bureau, name: Office baseboard, area: Office, state: heat, modes: ["off", heat], target: 20, current: 19.5}
  - {id: climate.th1123zb_chambre, name: Bedroom baseboard, area: Bedroom, state: heat, modes: ["off", heat], target: 18, current: 18}
  - {id: climate.mysa_4f21a8, name: Mysa, area: Bathroom, state: heat, modes: ["off", heat], target: 19, current: 19}
  - {id: humidifier.living_room, name: Humidifier, area: Living room, state: "off", class: humidifier, target: 50}
  - {id: cover.fyrtur_bedroom, name: Bedroom blind, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: cover.office_blind, name: Office blind, area: Office, state: open, class: blind, features: [position]}
  - {id: cover.switchbot_curtain, name: Living room curtains, area: Living room, state: open, class: curtain, features: [position]}
  - {id: lock.august, name: August, area: Hallway, state: locked, aliases: [front door lock]}
  - {id: valve.sedna, name: Sedna, area: Kitchen, state: open, aliases: [main water valve]}
  - {id: vacuum.roomba, name: Roomba, area: Hallway, state: docked}
  - {id: media_player.samsung_frame, name: TV, area: Living room, state: "off", class: tv}
  - {id: media_player.sonos_one, name: Sonos, area: Living room, state: idle, class: speaker}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door}
  - {id: binary_sensor.street_door, name: Street door, area: Stairwell, state: "off", class: door, aliases: [downstairs door]}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.cage_door, name: Cage door, area: Living room, state: "off", class: door}
  - {id: binary_sensor.bedroom_window, name: Window, area: Bedroom, state: "off", class: window}
  - {id: binary_sensor.office_window, name: Window, area: Office, state: "off", class: window}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.kitchen_motion, name: Motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.fp2_presence, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.washer_leak, name: Washer leak sensor, area: Bathroom, state: "off", class: moisture}
  - {id: binary_sensor.sink_leak, name: Sink leak sensor, area: Kitchen, state: "off", class: moisture}
  - {id: binary_sensor.smoke, name: Smoke detector, area: Hallway, state: "off", class: smoke}
  - {id: binary_sensor.hydroqc_peak, name: Hydro peak event, state: "off"}
  - {id: binary_sensor.macbook_camera_in_use, name: MacBook camera in use, area: Office, state: "off", aliases: [video call]}
  - {id: sensor.living_room_temperature, name: Temperature, area: Living room, state: 21.2, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 18.1, class: temperature, unit: "°C"}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Back balcony, state: -6, class: temperature, unit: "°C"}
  - {id: sensor.living_room_humidity, name: Humidity, area: Living room, state: 43, class: humidity, unit: "%"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 52, class: humidity, unit: "%"}
  - {id: sensor.vindstyrka_pm25, name: VINDSTYRKA PM2.5, area: Living room, state: 6, class: pm25, unit: "µg/m³"}
  - {id: sensor.aranet4_co2, name: Aranet4 CO2, area: Office, state: 740, class: carbon_dioxide, unit: ppm}
  - {id: sensor.office_illuminance, name: Office light level, area: Office, state: 310, class: illuminance, unit: lx}
  - {id: sensor.washer_power, name: Washer power, area: Bathroom, state: 0, class: power, unit: W}
  - {id: sensor.august_battery, name: August battery, area: Hallway, state: 64, class: battery, unit: "%"}
  - {id: sensor.cage_door_battery, name: Cage door battery, area: Living room, state: 88, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.mysa_rssi, name: Mysa RSSI, area: Bathroom, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.montreal, name: Montreal forecast, state: cloudy, temperature: -6}
