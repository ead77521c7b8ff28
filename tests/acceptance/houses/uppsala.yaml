time_zone: Europe/Stockholm
unit_system: metric
latitude: 59.86
longitude: 17.64
floors: {Basement: [Sauna, Laundry room], Ground floor: [Hall, Kitchen, Living room], Upstairs: [Bedroom, Elsa's room, Nils's room, Bathroom, Landing]}
areas: {Sauna: [bastu], Laundry room: [utility room], Hall: [hallway], Kitchen: [], Living room: [tv room], Bedroom: [our bedroom], Elsa's room: [], Nils's room: [], Bathroom: [], Landing: [upstairs hall], Garage: [], Driveway: [], Garden: [outside]}
people: [Karin, Johan, Elsa, Nils]
notify: [mobile_app_karins_iphone, mobile_app_johans_pixel, mobile_app_elsas_iphone]
entities:
  - {id: light.hall_ceiling, name: Hall ceiling, area: Hall, state: "off", features: [brightness]}
  - {id: light.kitchen_table, name: Kitchen table lamp, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.mittled_worktop, name: MITTLED worktop, area: Kitchen, state: "off", features: [brightness], aliases: [counter lights]}
  - {id: light.window_lamp_kitchen, name: Kitchen window lamp, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.window_lamp_living_room, name: Living room window lamp, area: Living room, state: "off", features: [brightness]}
  - {id: light.window_lamp_landing, name: Landing window lamp, area: Landing, state: "off", features: [brightness]}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.hektar, name: HEKTAR floor lamp, area: Living room, state: "off", features: [brightness], aliases: [reading lamp]}
  - {id: light.varmblixt, name: VARMBLIXT, area: Living room, state: "off", features: [brightness, color], aliases: [the donut]}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.elsa_ceiling, name: Elsa's ceiling light, area: "Elsa's room", state: "off", features: [brightness]}
  - {id: light.ormanas_strip, name: ORMANÄS LED strip, area: "Elsa's room", state: "off", features: [brightness, color]}
  - {id: light.nils_night_light, name: Nils's night light, area: "Nils's room", state: "off", features: [brightness, color], aliases: [the cloud]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.stairs, name: Stair light, area: Landing, state: "off", features: [brightness]}
  - {id: light.sauna, name: Sauna light, area: Sauna, state: "off"}
  - {id: light.laundry_room, name: Laundry room light, area: Laundry room, state: "off"}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: light.plejd_facade, name: Plejd facade lights, area: Garden, state: "off", features: [brightness], aliases: [facade lights]}
  - {id: light.driveway, name: Driveway light, area: Driveway, state: "off"}
  - {id: switch.motorvarmare, name: Engine heater, area: Driveway, state: "off", class: outlet, aliases: [motorvärmare, car heater]}
  - {id: switch.harvia, name: Harvia sauna heater, area: Sauna, state: "off", aliases: [sauna, bastu]}
  - {id: switch.moccamaster, name: Moccamaster, area: Kitchen, state: "off", class: outlet, aliases: [coffee maker]}
  - {id: switch.tretakt_advent_star, name: Advent star, area: Kitchen, state: "off", class: outlet}
  - {id: switch.towel_dryer, name: Towel dryer, area: Bathroom, state: "off"}
  - {id: switch.drying_cabinet, name: Drying cabinet, area: Laundry room, state: "off", class: outlet, aliases: [torkskåp]}
  - {id: switch.gutter_heating_cable, name: Gutter heating cable, area: Garden, state: "off"}
  - {id: switch.dirigera_power, name: DIRIGERA power, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: fan.starkvind, name: STARKVIND air purifier, area: Living room, state: "off", features: [speed]}
  - {id: fan.pax_bathroom, name: Pax bathroom fan, area: Bathroom, state: "off"}
  - {id: cover.fyrtur_bedroom, name: FYRTUR bedroom blind, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: cover.fyrtur_nils, name: Nils's blind, area: "Nils's room", state: open, class: blind, features: [position]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: lock.yale_doorman, name: Yale Doorman, area: Hall, state: locked, aliases: [front door lock]}
  - {id: valve.main_water, name: Main water valve, area: Laundry room, state: open}
  - {id: vacuum.roborock, name: Roborock, area: Living room, state: docked, aliases: [Sune]}
  - {id: climate.heat_pump, name: Heat pump, area: Living room, state: heat, modes: ["off", heat, cool], target: 21, current: 20.5}
  - {id: climate.mill_garage, name: Garage radiator, area: Garage, state: heat, modes: ["off", heat], target: 10, current: 9}
  - {id: humidifier.woods, name: Wood's dehumidifier, area: Laundry room, state: "off", class: dehumidifier, target: 50}
  - {id: media_player.tv, name: TV, area: Living room, state: "off", class: tv}
  - {id: media_player.symfonisk, name: SYMFONISK kitchen speaker, area: Kitchen, state: idle, class: speaker}
  - {id: alarm_control_panel.verisure, name: Verisure alarm, area: Hall, state: disarmed}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.parasoll_terrace_door, name: Terrace door, area: Living room, state: "off", class: door, aliases: [altan door]}
  - {id: binary_sensor.sauna_door, name: Sauna door, area: Sauna, state: "off", class: door}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.elsa_window, name: Elsa's window, area: "Elsa's room", state: "off", class: window}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Driveway, state: "off", class: opening}
  - {id: binary_sensor.vallhorn_hall, name: VALLHORN hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.landing_motion, name: Landing motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.laundry_motion, name: Laundry room motion, area: Laundry room, state: "off", class: motion}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Driveway, state: "off", class: motion}
  - {id: binary_sensor.badring_dishwasher, name: BADRING dishwasher leak, area: Kitchen, state: "off", class: moisture}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Landing, state: "off", class: smoke}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Garden, state: 3, class: temperature, unit: "°C"}
  - {id: sensor.sauna_temperature, name: Sauna temperature, area: Sauna, state: 19, class: temperature, unit: "°C"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 45, class: humidity, unit: "%"}
  - {id: sensor.laundry_humidity, name: Laundry room humidity, area: Laundry room, state: 55, class: humidity, unit: "%"}
  - {id: sensor.vindstyrka_pm25, name: VINDSTYRKA PM2.5, area: Living room, state: 6, class: pm25, unit: "µg/m³", aliases: [particles]}
  - {id: sensor.nordpool_se3, name: Electricity price, state: 85, unit: öre/kWh, aliases: [Nordpool, spot price]}
  - {id: sensor.tibber_pulse_power, name: House power, state: 1900, class: power, unit: W}
  - {id: sensor.washing_machine, name: Washing machine, area: Laundry room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.yale_doorman_battery, name: Yale Doorman battery, area: Hall, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.dirigera_signal, name: DIRIGERA signal, area: Hall, state: -58, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.smhi, name: SMHI, state: cloudy, temperature: 3}
