time_zone: Europe/Oslo
unit_system: metric
latitude: 60.28
longitude: 5.33
floors: {Basement: [Laundry room, Office], Main floor: [Hall, Kitchen, Living room], Upstairs: [Bedroom, "Eskil's room", Bathroom]}
areas: {Laundry room: [vaskerom], Office: [kontor], Hall: [entryway, mudroom, gang], Kitchen: [], Living room: [stue], Bedroom: [our room], "Eskil's room": [], Bathroom: [bad], Garage: [], Outside: []}
people: [Marit, Colin, Eskil]
notify: [mobile_app_marits_pixel, mobile_app_colins_iphone]
entities:
  - {id: light.hall_downlights, name: Hall downlights, area: Hall, state: "off", features: [brightness]}
  - {id: light.plejd_dim_01_stairs, name: Stair lights, area: Hall, state: "off", features: [brightness]}
  - {id: climate.hall_floor, name: Hall floor heating, area: Hall, state: heat, modes: ["off", heat], target: 22, current: 21}
  - {id: binary_sensor.hall_motion, name: Motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: lock.yale_doorman, name: Yale Doorman, area: Hall, state: locked, aliases: [front door lock]}
  - {id: switch.shelly_plug_s_4c21, name: Boot dryer, area: Hall, state: "off", class: outlet, aliases: [shoe dryer]}
  - {id: alarm_control_panel.verisure, name: Verisure alarm, area: Hall, state: disarmed}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.kitchen_counter, name: Counter strip, area: Kitchen, state: "off", features: [brightness, color]}
  - {id: switch.moccamaster, name: Moccamaster, area: Kitchen, state: "off", class: outlet, aliases: [coffee maker]}
  - {id: binary_sensor.dishwasher_leak, name: Dishwasher leak sensor, area: Kitchen, state: "off", class: moisture}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.ph5, name: Dining pendant, area: Living room, state: "off", features: [brightness]}
  - {id: switch.tradfri_outlet_2, name: Window lamp, area: Living room, state: "off", class: outlet}
  - {id: climate.daikin_ap41872, name: Heat pump, area: Living room, state: heat, modes: ["off", heat, cool], target: 21, current: 21, aliases: [varmepumpe]}
  - {id: sensor.living_room_temperature, name: Temperature, area: Living room, state: 21.4, class: temperature, unit: "°C"}
  - {id: binary_sensor.terrace_door, name: Terrace door, area: Living room, state: "off", class: door, aliases: [deck door]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Living room, state: "off", class: tv}
  - {id: cover.somfy_screen, name: Sun screen, area: Living room, state: open, class: blind, features: [position]}
  - {id: vacuum.roborock_s8, name: Roborock S8, area: Living room, state: docked}
  - {id: scene.fredagskos, name: Fredagskos, area: Living room, aliases: [cozy friday]}
  - {id: binary_sensor.smoke_detector, name: Smoke detector, area: Living room, state: "off", class: smoke}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: cover.fyrtur_bedroom, name: Bedroom blackout blind, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 16.5, class: temperature, unit: "°C"}
  - {id: light.eskil_ceiling, name: "Eskil's ceiling light", area: "Eskil's room", state: "off", features: [brightness]}
  - {id: light.hue_go_1, name: Hue Go, area: "Eskil's room", state: "off", features: [brightness, color], aliases: [night light]}
  - {id: climate.mill_gen3, name: Mill panel heater, area: "Eskil's room", state: heat, modes: ["off", heat], target: 19, current: 19}
  - {id: binary_sensor.eskil_window, name: "Eskil's window", area: "Eskil's room", state: "off", class: window}
  - {id: sensor.eskil_temperature, name: Temperature, area: "Eskil's room", state: 19.2, class: temperature, unit: "°C"}
  - {id: sensor.wave_plus_co2, name: Airthings CO2, area: "Eskil's room", state: 640, class: carbon_dioxide, unit: ppm}
  - {id: switch.playstation_plug, name: PlayStation plug, area: "Eskil's room", state: "on", class: outlet}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: climate.heatit_z_trm3, name: Bathroom floor heating, area: Bathroom, state: heat, modes: ["off", heat], target: 24, current: 24}
  - {id: binary_sensor.bathroom_motion, name: Motion, area: Bathroom, state: "off", class: motion}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 48, class: humidity, unit: "%"}
  - {id: fan.bathroom, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: switch.oso_saga, name: Water heater, area: Laundry room, state: "on", aliases: [hot water tank, bereder]}
  - {id: fan.flexit_nordic, name: Flexit ventilation, area: Laundry room, state: "on", features: [speed]}
  - {id: humidifier.woods_sw38, name: Dehumidifier, area: Laundry room, state: "off", class: dehumidifier, target: 50}
  - {id: sensor.laundry_humidity, name: Humidity, area: Laundry room, state: 56, class: humidity, unit: "%"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Laundry room, state: 0, class: power, unit: W}
  - {id: binary_sensor.laundry_leak, name: Laundry leak sensor, area: Laundry room, state: "off", class: moisture}
  - {id: valve.waterguard, name: Main water valve, area: Laundry room, state: open, aliases: [waterguard]}
  - {id: light.office_desk, name: Desk lamp, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: climate.office_floor, name: Office floor heating, area: Office, state: heat, modes: ["off", heat], target: 20, current: 20}
  - {id: sensor.airthings_radon, name: Radon, area: Office, state: 62, unit: "Bq/m³"}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: switch.easee_eh482915, name: Easee charger, area: Garage, state: "off", aliases: [car charger]}
  - {id: sensor.id4_battery, name: Car battery, area: Garage, state: 67, class: battery, unit: "%"}
  - {id: binary_sensor.id4_plugged_in, name: Car plugged in, area: Garage, state: "off", class: plug}
  - {id: switch.id4_climatisation, name: ID.4 climatisation, area: Garage, state: "off", aliases: [car heater]}
  - {id: light.utelys, name: Outdoor lights, area: Outside, state: "off", aliases: [utelys]}
  - {id: switch.heating_cable_steps, name: Steps heating cable, area: Outside, state: "off"}
  - {id: cover.markise, name: Awning, area: Outside, state: closed, features: [position]}
  - {id: sensor.netatmo_outdoor_temperature, name: Outdoor temperature, area: Outside, state: 6.3, class: temperature, unit: "°C"}
  - {id: sensor.netatmo_wind, name: Wind speed, area: Outside, state: 4, class: wind_speed, unit: m/s}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Outside, state: "off"}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Outside, state: "off", class: motion}
  - {id: weather.yr, name: Yr, state: cloudy, temperature: 6}
  - {id: sensor.nordpool_kwh_no5_nok, name: Electricity price, state: 1.14, unit: NOK/kWh, aliases: [spot price]}
  - {id: sensor.tibber_pulse_power, name: House power, state: 2850, class: power, unit: W, aliases: [tibber pulse]}
  - {id: input_boolean.cabin_mode, name: Cabin mode, state: "off", aliases: [hyttemodus]}
  - {id: input_boolean.guest_mode, name: Guest mode, state: "off"}
  - {id: sensor.doorman_battery, name: Yale Doorman battery, area: Hall, state: 74, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.pulse_rssi, name: Tibber Pulse signal strength, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.mill_child_lock, name: Mill child lock, area: "Eskil's room", state: "on", category: config, exposed: false}
  - {id: switch.network_rack, name: Network rack, area: Office, state: "on", exposed: false}
