time_zone: Europe/Brussels
unit_system: metric
latitude: 51.05
longitude: 3.73
floors: {Basement: [Cellar], Ground floor: [Hall, Kitchen, Toilet, Courtyard], First floor: [Living room, Office], Second floor: [Bedroom, Bathroom], Top floor: [Attic room, Roof terrace]}
areas: {Cellar: [kelder], Hall: [corridor], Kitchen: [], Toilet: [wc], Courtyard: [koer], Stairs: [staircase], Living room: [living, salon], Office: [bureau], Bedroom: [our room], Bathroom: [], Attic room: ["Marta's room"], Roof terrace: [terrace]}
people: [Lien, Wannes, Marta]
notify: [mobile_app_liens_iphone, mobile_app_fairphone_wannes, mobile_app_martas_phone]
entities:
  - {id: light.cellar, name: Cellar light, area: Cellar, state: "off"}
  - {id: binary_sensor.cellar_door, name: Cellar door, area: Cellar, state: "off", class: door}
  - {id: binary_sensor.aqara_leak, name: Aqara water leak, area: Cellar, state: "off", class: moisture}
  - {id: sensor.cellar_humidity, name: Cellar humidity, area: Cellar, state: 66, class: humidity, unit: "%"}
  - {id: switch.trotec, name: Trotec, area: Cellar, state: "off", class: outlet, aliases: [dehumidifier]}
  - {id: switch.cellar_pump, name: Cellar pump, area: Cellar, state: "off"}
  - {id: valve.main_water, name: Main water valve, area: Cellar, state: open}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Cellar, state: 0, class: power, unit: W}
  - {id: sensor.p1_power, name: P1 meter power, area: Cellar, state: 420, class: power, unit: W, aliases: [house consumption, digital meter]}
  - {id: sensor.rainwater_tank, name: Rainwater tank level, area: Cellar, state: 58, unit: "%"}
  - {id: switch.telenet_modem, name: Telenet modem, area: Cellar, state: "on", class: outlet, exposed: false}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.facade, name: Facade lamp, area: Hall, state: "off", aliases: [front door light]}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Hall, state: "off"}
  - {id: lock.nuki, name: Nuki, area: Hall, state: locked, aliases: [front door lock]}
  - {id: switch.bike_charger, name: Cargo bike charger, area: Hall, state: "off", class: outlet, aliases: [bakfiets charger]}
  - {id: sensor.urban_arrow_battery, name: Urban Arrow battery, area: Hall, state: 62, class: battery, unit: "%", aliases: [cargo bike battery]}
  - {id: alarm_control_panel.house, name: House alarm, area: Hall, state: disarmed}
  - {id: light.stairs, name: Stairs lights, area: Stairs, state: "off", features: [brightness]}
  - {id: binary_sensor.stairs_motion, name: Stairs motion, area: Stairs, state: "off", class: motion}
  - {id: binary_sensor.smoke, name: Smoke detector, area: Stairs, state: "off", class: smoke}
  - {id: light.kitchen, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.espresso, name: Rancilio, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Kitchen, state: "off", class: door}
  - {id: media_player.kitchen_radio, name: Kitchen radio, area: Kitchen, state: "off", class: speaker}
  - {id: vacuum.roborock, name: Roborock, area: Kitchen, state: docked, aliases: [Eddy]}
  - {id: light.toilet, name: Toilet light, area: Toilet, state: "off"}
  - {id: light.courtyard, name: Courtyard light, area: Courtyard, state: "off"}
  - {id: binary_sensor.courtyard_motion, name: Courtyard motion, area: Courtyard, state: "off", class: motion}
  - {id: light.living_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_floor_lamp, name: Hue floor lamp, area: Living room, state: "off", features: [brightness, color_temp, color]}
  - {id: media_player.tv, name: Philips TV, area: Living room, state: "off", class: tv}
  - {id: cover.living_shutter, name: Living room shutter, area: Living room, state: open, class: shutter, features: [position]}
  - {id: climate.vaillant, name: Vaillant thermostat, area: Living room, state: heat, modes: ["off", heat], target: 19, current: 19.5, aliases: [heating, chauffage]}
  - {id: light.desk_lamp, name: Desk lamp, area: Office, state: "off", features: [brightness]}
  - {id: sensor.office_co2, name: Office CO2, area: Office, state: 640, class: carbon_dioxide, unit: ppm}
  - {id: binary_sensor.office_presence, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: switch.office_heater, name: Office heater, area: Office, state: "off", class: outlet}
  - {id: light.bedside_lien, name: Bedside Lien, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.bedside_wannes, name: Bedside Wannes, area: Bedroom, state: "off", features: [brightness]}
  - {id: cover.bedroom_shutter, name: Bedroom shutter, area: Bedroom, state: open, class: shutter, features: [position]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.renson, name: Renson extractor, area: Bathroom, state: "off", features: [speed], aliases: [bathroom fan]}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 55, class: humidity, unit: "%"}
  - {id: switch.towel_radiator, name: Towel radiator, area: Bathroom, state: "off"}
  - {id: light.attic, name: Attic light, area: Attic room, state: "off", features: [brightness]}
  - {id: cover.velux, name: Velux, area: Attic room, state: closed, class: window, features: [position], aliases: [roof window]}
  - {id: sensor.attic_temperature, name: Attic temperature, area: Attic room, state: 21, class: temperature, unit: "°C"}
  - {id: fan.attic, name: Attic fan, area: Attic room, state: "off", features: [speed]}
  - {id: light.terrace, name: Terrace string lights, area: Roof terrace, state: "off", aliases: [guirlande]}
  - {id: binary_sensor.terrace_door, name: Terrace door, area: Roof terrace, state: "off", class: door}
  - {id: cover.awning, name: Awning, area: Roof terrace, state: closed, features: [position]}
  - {id: binary_sensor.rain, name: Rain sensor, area: Roof terrace, state: "off", class: moisture}
  - {id: sensor.wind_speed, name: Wind speed, area: Roof terrace, state: 12, class: wind_speed, unit: km/h}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Roof terrace, state: 13, class: temperature, unit: "°C"}
  - {id: switch.gardena, name: Gardena drip irrigation, area: Roof terrace, state: "off", aliases: [plant watering]}
  - {id: sensor.solar_power, name: Solar power, area: Roof terrace, state: 350, class: power, unit: W}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: sensor.nuki_signal, name: Nuki signal strength, area: Hall, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
