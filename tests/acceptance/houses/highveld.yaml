time_zone: Africa/Johannesburg
unit_system: metric
latitude: -26.14
longitude: 28.00
floors:
  Main house: [Lounge, Kitchen, Scullery, Passage, Study, Main bedroom, Naledi's room, Kabelo's room, Bathroom, Garage]
  Outside: [Driveway, Patio, Garden]
areas:
  Lounge: [living room, TV room]
  Kitchen: []
  Scullery: [laundry]
  Passage: [hallway]
  Study: [office]
  Main bedroom: [our room]
  Naledi's room: []
  Kabelo's room: []
  Bathroom: []
  Garage: []
  Driveway: []
  Patio: [stoep, braai area]
  Garden: [back yard]
  Cottage: [granny flat, garden cottage]
people: [Thabo, Megan, Naledi, Kabelo]
notify: [mobile_app_thabos_galaxy, mobile_app_megans_iphone, mobile_app_naledis_phone]
entities:
  - {id: light.lounge_downlights, name: Lounge downlights, area: Lounge, state: "off", features: [brightness, color_temp]}
  - {id: switch.sonoff_10017a3c2e, name: Standing lamp, area: Lounge, state: "off", class: outlet}
  - {id: media_player.samsung_au8000_55, name: Samsung AU8000 55, area: Lounge, state: "off", class: tv, aliases: [TV]}
  - {id: switch.lounge_heater, name: Oil heater, area: Lounge, state: "off", class: outlet}
  - {id: sensor.lounge_temperature, name: Temperature, area: Lounge, state: 20.5, class: temperature, unit: "°C"}
  - {id: binary_sensor.lounge_pir, name: Lounge PIR, area: Lounge, state: "off", class: motion}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off"}
  - {id: light.tuya_rgbw_strip, name: Counter strip, area: Kitchen, state: "off", features: [brightness, color]}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet}
  - {id: media_player.nest_mini, name: Nest Mini, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.kitchen_door, name: Kitchen door, area: Kitchen, state: "off", class: door, aliases: [back door]}
  - {id: light.scullery, name: Scullery light, area: Scullery, state: "off"}
  - {id: sensor.defy_washer_power, name: Washing machine power, area: Scullery, state: 0, class: power, unit: W}
  - {id: switch.tumble_dryer, name: Tumble dryer, area: Scullery, state: "off", class: outlet}
  - {id: sensor.chest_freezer_temperature, name: Chest freezer temperature, area: Scullery, state: -18, class: temperature, unit: "°C"}
  - {id: light.passage, name: Passage light, area: Passage, state: "off", features: [brightness]}
  - {id: binary_sensor.passage_motion, name: Motion, area: Passage, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Passage, state: "off", class: door}
  - {id: lock.yale_front, name: Yale, area: Passage, state: locked, aliases: [front door lock]}
  - {id: alarm_control_panel.olarm, name: House alarm, area: Passage, state: disarmed}
  - {id: light.study, name: Study light, area: Study, state: "off", features: [brightness]}
  - {id: binary_sensor.study_fp2, name: Study presence, area: Study, state: "off", class: occupancy}
  - {id: cover.study_blind, name: Study blind, area: Study, state: open, class: blind, features: [position]}
  - {id: switch.fibre_ont, name: Fibre and router, area: Study, state: "on", class: outlet, exposed: false}
  - {id: light.main_bedroom, name: Main bedroom light, area: Main bedroom, state: "off", features: [brightness]}
  - {id: light.megan_bedside, name: Megan's bedside, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: climate.midea_ac, name: Aircon, area: Main bedroom, state: "off", modes: ["off", heat, cool], target: 22, current: 22}
  - {id: switch.electric_blanket, name: Electric blanket, area: Main bedroom, state: "off", class: outlet}
  - {id: sensor.main_bedroom_temperature, name: Temperature, area: Main bedroom, state: 22, class: temperature, unit: "°C"}
  - {id: binary_sensor.main_bedroom_window, name: Main bedroom window, area: Main bedroom, state: "off", class: window}
  - {id: light.naledi, name: Naledi's light, area: Naledi's room, state: "off", features: [brightness, color]}
  - {id: fan.naledi_fan, name: Naledi's fan, area: Naledi's room, state: "off", features: [speed]}
  - {id: light.kabelo_night_light, name: Night light, area: Kabelo's room, state: "off", features: [brightness, color]}
  - {id: switch.kabelo_econo_heat, name: Panel heater, area: Kabelo's room, state: "off", class: outlet}
  - {id: humidifier.kabelo, name: Xiaomi humidifier, area: Kabelo's room, state: "off", class: humidifier, target: 45}
  - {id: sensor.kabelo_temperature, name: Temperature, area: Kabelo's room, state: 20, class: temperature, unit: "°C"}
  - {id: sensor.kabelo_humidity, name: Humidity, area: Kabelo's room, state: 38, class: humidity, unit: "%"}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 48, class: humidity, unit: "%"}
  - {id: switch.cbi_astute_geyser, name: Geyser, area: Bathroom, state: "off", aliases: [main geyser, house geyser]}
  - {id: sensor.geyser_temperature, name: Geyser temperature, area: Bathroom, state: 52, class: temperature, unit: "°C"}
  - {id: binary_sensor.geyser_drip_tray, name: Geyser drip tray leak, area: Bathroom, state: "off", class: moisture}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: binary_sensor.sunsynk_grid_connected, name: Grid power, area: Garage, state: "on", class: power, aliases: [Eskom, City Power]}
  - {id: sensor.sunsynk_battery_soc, name: Sunsynk battery SOC, area: Garage, state: 78, class: battery, unit: "%", aliases: [inverter battery]}
  - {id: sensor.sunsynk_pv_power, name: Solar power, area: Garage, state: 1400, class: power, unit: W}
  - {id: sensor.sunsynk_load_power, name: House load, area: Garage, state: 850, class: power, unit: W}
  - {id: sensor.sunsynk_radiator_temperature, name: Sunsynk radiator temperature, area: Garage, state: 41, class: temperature, unit: "°C", category: diagnostic, exposed: false}
  - {id: sensor.prepaid_units, name: Prepaid units, area: Garage, state: 214, unit: kWh}
  - {id: cover.centurion_d5, name: Driveway gate, area: Driveway, state: closed, class: gate}
  - {id: sensor.centurion_d5_rssi, name: Centurion D5 RSSI, area: Driveway, state: -71, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: light.driveway, name: Driveway lights, area: Driveway, state: "off"}
  - {id: binary_sensor.driveway_beam, name: Driveway beam, area: Driveway, state: "off", class: motion}
  - {id: light.patio, name: Patio lights, area: Patio, state: "off", features: [brightness]}
  - {id: binary_sensor.patio_slider, name: Sliding door, area: Patio, state: "off", class: door}
  - {id: light.shelly1_floodlight, name: Floodlight, area: Garden, state: "off"}
  - {id: binary_sensor.garden_beam, name: Garden beam, area: Garden, state: "off", class: motion}
  - {id: binary_sensor.nemtek_alarm, name: Electric fence alarm, area: Garden, state: "off", class: problem}
  - {id: siren.outside, name: Siren, area: Garden, state: "off"}
  - {id: switch.pool_pump, name: Pool pump, area: Garden, state: "off"}
  - {id: switch.borehole_pump, name: Borehole pump, area: Garden, state: "off"}
  - {id: valve.sprinklers, name: Sprinklers, area: Garden, state: closed, aliases: [irrigation]}
  - {id: sensor.jojo_level, name: JoJo tank level, area: Garden, state: 64, unit: "%"}
  - {id: light.cottage_outside, name: Cottage outside light, area: Cottage, state: "off"}
  - {id: switch.cottage_geyser, name: Cottage geyser, area: Cottage, state: "off"}
  - {id: binary_sensor.cottage_door, name: Cottage door, area: Cottage, state: "off", class: door}
  - {id: binary_sensor.cottage_smoke, name: Cottage smoke detector, area: Cottage, state: "off", class: smoke}
  - {id: sensor.cottage_temperature, name: Temperature, area: Cottage, state: 17, class: temperature, unit: "°C"}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: weather.forecast_home, name: Forecast Home, state: sunny, temperature: 24}
