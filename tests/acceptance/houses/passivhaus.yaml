time_zone: Europe/Vienna
unit_system: metric
latitude: 47.10
longitude: 15.71
floors: {Cellar: [Technical room], Ground floor: [Living room, Kitchen, Entrance, Guest WC, Garage], Upper floor: [Bedroom, Kids room, Office, Bathroom, Stairs]}
areas: {Technical room: [Technikraum], Living room: [], Kitchen: [], Entrance: [Vorraum], Guest WC: [], Garage: [], Bedroom: [], Kids room: ["Paul's room"], Office: [], Bathroom: [], Stairs: [], Terrace: [], Garden: []}
people: [Theresa, Florian]
notify: [mobile_app_fairphone_theresa, mobile_app_pixel_florian]
entities:
  - {id: light.living_spots, name: Living room spots, area: Living room, state: "off", features: [brightness]}
  - {id: light.dining_table, name: Dining table, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: switch.shellyplug_s_4a21, name: Floor lamp, area: Living room, state: "off", class: outlet}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.kitchen_led, name: Worktop LED, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.entrance, name: Entrance light, area: Entrance, state: "off"}
  - {id: light.stairs, name: Stairs light, area: Stairs, state: "off", features: [brightness]}
  - {id: light.bedroom, name: Bedroom light, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.paul_ceiling, name: Paul ceiling, area: Kids room, state: "off", features: [brightness]}
  - {id: light.hue_go_1, name: Hue Go 1, area: Kids room, state: "off", features: [brightness, color], aliases: [night light]}
  - {id: light.office, name: Office light, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.terrace, name: Terrace light, area: Terrace, state: "off"}
  - {id: light.shelly1_garage, name: Garage light, area: Garage, state: "off"}
  - {id: cover.raffstore_south, name: Raffstore south, area: Living room, state: open, class: blind, features: [position], aliases: [south blind]}
  - {id: cover.raffstore_west, name: Raffstore west, area: Living room, state: open, class: blind, features: [position], aliases: [west blind]}
  - {id: cover.kitchen_shutter, name: Kitchen shutter, area: Kitchen, state: open, class: shutter, features: [position]}
  - {id: cover.bedroom_shutter, name: Bedroom shutter, area: Bedroom, state: open, class: shutter, features: [position]}
  - {id: cover.paul_shutter, name: Shutter Paul, area: Kids room, state: open, class: shutter, features: [position]}
  - {id: cover.office_shutter, name: Office shutter, area: Office, state: open, class: shutter, features: [position]}
  - {id: cover.velux, name: Velux, area: Stairs, state: closed, class: window, features: [position], aliases: [roof window]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: fan.comfoair_q350, name: ComfoAir Q350, area: Technical room, state: "on", features: [speed], aliases: [ventilation]}
  - {id: switch.comfoair_boost, name: Ventilation boost, area: Technical room, state: "off"}
  - {id: switch.comfoair_bypass, name: Summer bypass, area: Technical room, state: "off"}
  - {id: climate.heat_pump, name: Heat pump, area: Technical room, state: heat, modes: ["off", heat, cool], target: 21, current: 21.6, aliases: [heating]}
  - {id: switch.ac_elwa, name: AC ELWA 2, area: Technical room, state: "off", aliases: [heating rod]}
  - {id: switch.circulation_pump, name: Circulation pump, area: Technical room, state: "off"}
  - {id: switch.go_echarger, name: go-eCharger, area: Garage, state: "off", aliases: [wallbox]}
  - {id: switch.ebike_plug, name: E-bike charger, area: Garage, state: "off", class: outlet}
  - {id: switch.towel_radiator, name: Towel radiator, area: Bathroom, state: "off"}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet}
  - {id: switch.prusa, name: Prusa MK4, area: Office, state: "off", class: outlet, aliases: [3D printer]}
  - {id: humidifier.venta, name: Venta, area: Bedroom, state: "off", class: humidifier, target: 45, aliases: [humidifier]}
  - {id: valve.raised_bed, name: Raised bed watering, area: Garden, state: closed}
  - {id: valve.main_water, name: Main water valve, area: Technical room, state: open}
  - {id: lock.nuki, name: Nuki, area: Entrance, state: locked, aliases: [front door lock]}
  - {id: vacuum.roborock_s7, name: Roborock S7, area: Living room, state: docked}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Living room, state: "off", class: tv}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: sensor.pv_power, name: SolarNet Power photovoltaics, area: Technical room, state: 1850, class: power, unit: W, aliases: [PV power]}
  - {id: sensor.grid_export, name: Grid export, area: Technical room, state: 320, class: power, unit: W, aliases: [surplus]}
  - {id: sensor.grid_import, name: Grid import, area: Technical room, state: 0, class: power, unit: W}
  - {id: sensor.byd_soc, name: BYD state of charge, area: Technical room, state: 64, class: battery, unit: "%", aliases: [house battery]}
  - {id: sensor.car_battery, name: Enyaq battery, area: Garage, state: 52, class: battery, unit: "%", aliases: [car battery]}
  - {id: sensor.awattar_price, name: aWATTar price, state: 12.4, unit: ct/kWh, aliases: [electricity price]}
  - {id: sensor.hot_water, name: Hot water temperature, area: Technical room, state: 49, class: temperature, unit: "°C", aliases: [boiler temperature]}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 14, class: temperature, unit: "°C"}
  - {id: sensor.wind_speed, name: Wind speed, area: Garden, state: 9, class: wind_speed, unit: km/h}
  - {id: sensor.living_temperature, name: Temperature, area: Living room, state: 22.1, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 20.4, class: temperature, unit: "°C"}
  - {id: sensor.paul_temperature, name: Temperature, area: Kids room, state: 21.3, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_co2, name: CO2, area: Bedroom, state: 640, class: carbon_dioxide, unit: ppm}
  - {id: sensor.office_co2, name: CO2, area: Office, state: 815, class: carbon_dioxide, unit: ppm}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 51, class: humidity, unit: "%"}
  - {id: sensor.bedroom_humidity, name: Humidity, area: Bedroom, state: 41, class: humidity, unit: "%"}
  - {id: sensor.washer_power, name: Washing machine power, area: Technical room, state: 0, class: power, unit: W}
  - {id: sensor.filter_days, name: Filter days remaining, area: Technical room, state: 73, unit: d}
  - {id: binary_sensor.front_door, name: Front door, area: Entrance, state: "off", class: door}
  - {id: binary_sensor.terrace_door, name: Terrace door, area: Living room, state: "off", class: door}
  - {id: binary_sensor.bedroom_window, name: Window, area: Bedroom, state: "off", class: window}
  - {id: binary_sensor.bathroom_window, name: Window, area: Bathroom, state: "off", class: window}
  - {id: binary_sensor.stairs_motion, name: Stairs motion, area: Stairs, state: "off", class: motion}
  - {id: binary_sensor.garage_motion, name: lumi.sensor_motion.aq2, area: Garage, state: "off", class: motion}
  - {id: binary_sensor.office_presence, name: FP2 presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.leak, name: Water leak, area: Technical room, state: "off", class: moisture}
  - {id: binary_sensor.smoke, name: Smoke detector, area: Stairs, state: "off", class: smoke}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Entrance, state: "off"}
  - {id: weather.geosphere, name: GeoSphere, state: partlycloudy, temperature: 14}
  - {id: switch.knx_power_supply, name: KNX power supply, area: Technical room, state: "on", exposed: false}
  - {id: switch.nas, name: NAS, area: Technical room, state: "on", class: outlet, exposed: false}
  - {id: sensor.nuki_battery, name: Nuki battery, area: Entrance, state: 78, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.shellyplug_rssi, name: shellyplug-s-4A21 RSSI, area: Living room, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
