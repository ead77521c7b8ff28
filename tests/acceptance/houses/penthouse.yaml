# Teresa (teacher), Nuno (pilot) and Matilde (15): a top-floor flat with a terrace in Lisbon.
time_zone: Europe/Lisbon
unit_system: metric
latitude: 38.73
longitude: -9.14
areas: {Hall: [entrance, hallway], Living room: [lounge, sala], Kitchen: [], Bedroom: [our bedroom, master bedroom], "Matilde's room": ["Matilde's bedroom"], Study: [office], Bathroom: [], Laundry: [marquise], Terrace: []}
people: [Teresa, Nuno, Matilde]
notify: [mobile_app_teresas_iphone, mobile_app_nunos_pixel, mobile_app_matildes_iphone]
entities:
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: lock.nuki_casa, name: Nuki Casa, area: Hall, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.nuki_opener_ring, name: Nuki Opener Ring, area: Hall, state: "off", aliases: [doorbell, intercom]}
  - {id: alarm_control_panel.alarmo, name: Alarmo, area: Hall, state: disarmed, aliases: [alarm]}
  - {id: sensor.nuki_casa_battery, name: Nuki Casa Battery, area: Hall, state: 68, class: battery, unit: "%"}
  - {id: sensor.shelly_em_power, name: House power, area: Hall, state: 420, class: power, unit: W}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_signe_1, name: Hue Signe 1, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [floor lamp]}
  - {id: switch.tapo_p110_lamp, name: Brass lamp, area: Living room, state: "off", class: outlet}
  - {id: cover.living_room_shutter, name: Living room shutter, area: Living room, state: open, class: shutter, features: [position]}
  - {id: climate.daikin_sala, name: Daikin Sala, area: Living room, state: "off", modes: ["off", heat, cool], target: 23, current: 24, aliases: [living room air conditioning]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: media_player.sonos_living_room, name: Sonos, area: Living room, state: idle, class: speaker}
  - {id: sensor.living_room_temperature, name: Temperature, area: Living room, state: 24, class: temperature, unit: "°C"}
  - {id: binary_sensor.terrace_door, name: Terrace door, area: Living room, state: "off", class: door, aliases: [sliding door]}
  - {id: vacuum.roborock_s7, name: Roborock S7, area: Living room, state: docked, aliases: [robot vacuum]}
  - {id: scene.cinema, name: Cinema, area: Living room}
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.counter_strip, name: Counter strip, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_smoke, name: Smoke detector, area: Kitchen, state: "off", class: smoke}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.teresas_bedside, name: "Teresa's bedside lamp", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.nunos_bedside, name: "Nuno's bedside lamp", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: cover.bedroom_shutter, name: Bedroom shutter, area: Bedroom, state: open, class: shutter, features: [position]}
  - {id: climate.daikinap48213, name: Bedroom AC, area: Bedroom, state: "off", modes: ["off", heat, cool], target: 22, current: 23}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 23, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_humidity, name: Humidity, area: Bedroom, state: 61, class: humidity, unit: "%"}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: humidifier.midea_cube, name: Midea Cube, area: Bedroom, state: "off", class: dehumidifier, target: 55, aliases: [dehumidifier]}
  - {id: input_boolean.crew_rest, name: Crew rest, state: "off"}
  - {id: light.matilde_ceiling, name: "Matilde's ceiling light", area: "Matilde's room", state: "off", features: [brightness]}
  - {id: light.govee_h619a, name: Govee H619A, area: "Matilde's room", state: "off", features: [brightness, color], aliases: ["Matilde's LEDs"]}
  - {id: cover.matilde_shutter, name: "Matilde's shutter", area: "Matilde's room", state: open, class: shutter, features: [position]}
  - {id: fan.matilde_fan, name: "Matilde's fan", area: "Matilde's room", state: "off", features: [speed]}
  - {id: switch.straighteners, name: Hair straighteners, area: "Matilde's room", state: "off", class: outlet}
  - {id: sensor.matilde_temperature, name: Temperature, area: "Matilde's room", state: 23.5, class: temperature, unit: "°C"}
  - {id: light.desk_lamp, name: Desk lamp, area: Study, state: "off", features: [brightness, color_temp]}
  - {id: binary_sensor.presence_sensor_fp2, name: Presence Sensor FP2, area: Study, state: "off", class: occupancy}
  - {id: switch.oil_heater, name: Oil heater, area: Study, state: "off", class: outlet}
  - {id: sensor.study_temperature, name: Temperature, area: Study, state: 21, class: temperature, unit: "°C"}
  - {id: sensor.aranet4_co2, name: Aranet4 CO2, area: Study, state: 740, class: carbon_dioxide, unit: ppm}
  - {id: binary_sensor.velux, name: Skylight, area: Study, state: "off", class: window, aliases: [Velux]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.extractor, name: Extractor, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: binary_sensor.bathroom_motion, name: Bathroom motion, area: Bathroom, state: "off", class: motion}
  - {id: switch.termoacumulador, name: Termoacumulador, area: Laundry, state: "off", aliases: [water heater]}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Laundry, state: 0, class: power, unit: W}
  - {id: binary_sensor.laundry_leak, name: Aqara Water Leak, area: Laundry, state: "off", class: moisture}
  - {id: valve.main_water, name: Main water valve, area: Laundry, state: open}
  - {id: light.string_lights, name: String lights, area: Terrace, state: "off", aliases: [fairy lights]}
  - {id: light.terrace_wall, name: Terrace wall light, area: Terrace, state: "off", features: [brightness]}
  - {id: cover.toldo, name: Toldo, area: Terrace, state: closed, features: [position], aliases: [awning]}
  - {id: switch.drip_irrigation, name: Drip irrigation, area: Terrace, state: "off"}
  - {id: binary_sensor.terrace_motion, name: Terrace motion, area: Terrace, state: "off", class: motion}
  - {id: sensor.terrace_temperature, name: Temperature, area: Terrace, state: 22, class: temperature, unit: "°C", aliases: [outside temperature]}
  - {id: sensor.gw2000_wind_speed, name: GW2000 Wind Speed, area: Terrace, state: 12, class: wind_speed, unit: km/h}
  - {id: sensor.lemon_tree_moisture, name: Lemon tree soil moisture, area: Terrace, state: 37, class: moisture, unit: "%"}
  - {id: weather.ipma_lisboa, name: IPMA Lisboa, state: sunny, temperature: 22}
  - {id: switch.meo_router, name: MEO router plug, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: sensor.hall_motion_lqi, name: Hall motion LQI, area: Hall, state: 132, category: diagnostic, exposed: false}
  - {id: switch.tapo_p110_led, name: Tapo P110 LED, area: Living room, state: "on", category: config, exposed: false}
