time_zone: Europe/Amsterdam
unit_system: metric
latitude: 52.16
longitude: 5.39
floors: {Ground floor: [Hall, Toilet, Living room, Kitchen, Meter cupboard], First floor: [Landing, Bathroom, Bedroom, Fenna's room, Daan's room], Top floor: [Attic, Office]}
areas: {Hall: [gang], Toilet: [wc], Living room: [woonkamer], Kitchen: [keuken], Meter cupboard: [meterkast], Landing: [overloop], Bathroom: [badkamer], Bedroom: [our bedroom], Fenna's room: [], Daan's room: [], Attic: [zolder], Office: [], Garden: [back garden, tuin], Shed: [schuur], Front of house: []}
people: [Marieke, Jeroen, Fenna, Daan]
notify: [mobile_app_iphone_marieke, mobile_app_fairphone_jeroen, mobile_app_iphone_fenna]
entities:
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.toilet, name: Toilet light, area: Toilet, state: "off"}
  - {id: light.dining_table, name: Dining table lamp, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.floor_lamp, name: Floor lamp, area: Living room, state: "off", features: [brightness, color_temp], aliases: [schemerlamp]}
  - {id: light.hue_go, name: Hue Go, area: Living room, state: "off", features: [brightness, color]}
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.bedroom, name: Bedroom light, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.fenna_led_strip, name: Fenna LED strip, area: Fenna's room, state: "off", features: [brightness, color]}
  - {id: light.daan_miffy_lamp, name: Miffy lamp, area: Daan's room, state: "off", features: [brightness], aliases: [nijntje, night light]}
  - {id: light.office_desk, name: Desk lamp, area: Office, state: "off", features: [brightness]}
  - {id: light.front_door, name: Front door light, area: Front of house, state: "off"}
  - {id: light.garden, name: Garden lights, area: Garden, state: "off"}
  - {id: light.shed, name: Shed light, area: Shed, state: "off"}
  - {id: cover.living_room_screen, name: Living room screen, area: Living room, state: open, class: blind, features: [position]}
  - {id: cover.bedroom_screen, name: Bedroom screen, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: cover.somfy_sunea_office, name: Office screen, area: Office, state: open, class: blind, features: [position]}
  - {id: cover.daan_shutter, name: Daan roller shutter, area: Daan's room, state: open, class: shutter, features: [position], aliases: [rolluik]}
  - {id: climate.daikin_altherma, name: Heat pump, area: Living room, state: heat, modes: ["off", heat, cool], target: 20, current: 19.5, aliases: [thermostat, warmtepomp]}
  - {id: switch.boiler_boost, name: Boiler boost, area: Attic, state: "off", aliases: [hot water boost]}
  - {id: switch.alfen_eve_charging, name: Car charger, area: Front of house, state: "off", aliases: [laadpaal]}
  - {id: switch.bike_charger, name: Bike charger, area: Shed, state: "off", class: outlet}
  - {id: switch.quooker, name: Quooker, area: Kitchen, state: "on", class: outlet, aliases: [boiling water tap]}
  - {id: switch.towel_radiator, name: Towel radiator, area: Bathroom, state: "off"}
  - {id: switch.infrared_panel, name: Infrared panel, area: Office, state: "off", class: outlet}
  - {id: switch.playstation, name: PlayStation plug, area: Living room, state: "on", class: outlet}
  - {id: switch.kpn_modem, name: KPN modem, area: Meter cupboard, state: "on", class: outlet, exposed: false}
  - {id: fan.itho_ventilation, name: Itho ventilation, area: Attic, state: "off", features: [speed], aliases: [mechanical ventilation]}
  - {id: valve.gardena, name: Garden sprinkler, area: Garden, state: closed}
  - {id: lock.nuki_front_door, name: Nuki, area: Hall, state: locked, aliases: [front door lock]}
  - {id: vacuum.roborock, name: Roborock, area: Living room, state: docked, aliases: [Sjakie]}
  - {id: media_player.tv, name: TV, area: Living room, state: "off", class: tv}
  - {id: media_player.sonos_kitchen, name: Sonos kitchen, area: Kitchen, state: idle, class: speaker}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: sensor.tibber_price, name: Electricity price, area: Meter cupboard, state: 24, unit: ct/kWh, aliases: [Tibber price]}
  - {id: sensor.tibber_price_level, name: Price level, area: Meter cupboard, state: normal, class: enum, options: [cheap, normal, expensive]}
  - {id: sensor.solaredge_power, name: Solar power, area: Attic, state: 650, class: power, unit: W, aliases: [solar panels]}
  - {id: sensor.p1_import, name: Grid import, area: Meter cupboard, state: 310, class: power, unit: W}
  - {id: sensor.p1_export, name: Grid export, area: Meter cupboard, state: 0, class: power, unit: W, aliases: [teruglevering, feed-in]}
  - {id: sensor.boiler_temperature, name: Boiler temperature, area: Attic, state: 48, class: temperature, unit: °C}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 13, class: temperature, unit: °C}
  - {id: sensor.wind_speed, name: Wind speed, area: Garden, state: 14, class: wind_speed, unit: km/h}
  - {id: sensor.outside_illuminance, name: Outside brightness, area: Garden, state: 9000, class: illuminance, unit: lx}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: Bedroom, state: 18, class: temperature, unit: °C}
  - {id: sensor.bedroom_co2, name: Bedroom CO2, area: Bedroom, state: 640, class: carbon_dioxide, unit: ppm}
  - {id: sensor.office_temperature, name: Office temperature, area: Office, state: 20, class: temperature, unit: °C}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 56, class: humidity, unit: "%"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Attic, state: 0, class: power, unit: W}
  - {id: sensor.kia_niro_battery, name: Kia Niro battery, area: Front of house, state: 62, class: battery, unit: "%", aliases: [car battery]}
  - {id: sensor.p1_wifi_strength, name: P1 meter wifi strength, area: Meter cupboard, state: 82, unit: "%", category: diagnostic, exposed: false}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.sliding_door, name: Sliding door, area: Living room, state: "off", class: door, aliases: [schuifpui, garden door]}
  - {id: binary_sensor.shed_door, name: Shed door, area: Shed, state: "off", class: door}
  - {id: binary_sensor.back_gate, name: Back gate, area: Garden, state: "off", class: door, aliases: [poort]}
  - {id: binary_sensor.velux, name: Velux window, area: Attic, state: "off", class: window, aliases: [roof window]}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Front of house, state: "off"}
  - {id: binary_sensor.toilet_motion, name: Toilet motion, area: Toilet, state: "off", class: motion}
  - {id: binary_sensor.landing_motion, name: Landing motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.office_presence, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.rain, name: Rain sensor, area: Garden, state: "off", class: moisture}
  - {id: binary_sensor.attic_leak, name: Attic water leak, area: Attic, state: "off", class: moisture}
  - {id: binary_sensor.smoke_landing, name: Smoke detector, area: Landing, state: "off", class: smoke}
  - {id: weather.buienradar, name: Buienradar, state: cloudy, temperature: 13}
