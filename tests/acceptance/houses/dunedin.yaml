time_zone: Pacific/Auckland
unit_system: metric
latitude: -45.87
longitude: 170.50
floors: {Upstairs: [Lounge, Kitchen, Hallway, Main bedroom, Isla's room, Nico's room, Bathroom], Downstairs: [Laundry, Workshop]}
areas: {Lounge: [living room, front room], Kitchen: [], Hallway: [hall, passage], Main bedroom: [our room], Isla's room: [], Nico's room: [], Bathroom: [], Laundry: [wash house], Workshop: [garage], Verandah: [porch], Backyard: [out the back]}
people: [Kirsty, Diego, Isla, Nico]
notify: [mobile_app_kirstys_iphone, mobile_app_diegos_phone, mobile_app_islas_phone]
entities:
  - {id: light.lounge_ceiling, name: Lounge ceiling light, area: Lounge, state: "off", features: [brightness]}
  - {id: light.standard_lamp, name: Standard lamp, area: Lounge, state: "off", features: [brightness, color_temp], aliases: [floor lamp]}
  - {id: climate.daikin_ap41872, name: Daikin, area: Lounge, state: "off", modes: ["off", heat, cool], target: 20, current: 14, aliases: [heat pump]}
  - {id: sensor.lounge_temperature, name: Lounge temperature, area: Lounge, state: 14.2, class: temperature, unit: "°C"}
  - {id: sensor.flue_temperature, name: Flue temperature, area: Lounge, state: 120, class: temperature, unit: "°C", aliases: [log burner temperature]}
  - {id: cover.lounge_curtains, name: Lounge curtains, area: Lounge, state: open, class: curtain, features: [position], aliases: [drapes]}
  - {id: media_player.panasonic_tv, name: Panasonic TV, area: Lounge, state: "off", class: tv, aliases: [telly]}
  - {id: binary_sensor.ranch_slider, name: Ranch slider, area: Lounge, state: "off", class: door}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.bench_strip, name: Bench strip, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.rocket_espresso, name: Rocket, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Hallway motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door}
  - {id: lock.yale_assure, name: Yale, area: Hallway, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.cavius_smoke, name: Cavius smoke alarm, area: Hallway, state: "off", class: smoke}
  - {id: fan.heat_transfer, name: Heat transfer, area: Hallway, state: "off", features: [speed]}
  - {id: fan.dvs, name: DVS, area: Hallway, state: "off", features: [speed], aliases: [roof ventilation]}
  - {id: sensor.roof_space_temperature, name: Roof space temperature, state: 12, class: temperature, unit: "°C"}
  - {id: vacuum.roborock, name: Roborock, area: Hallway, state: docked, aliases: [Hairy Maclary]}
  - {id: light.main_bedroom, name: Main bedroom light, area: Main bedroom, state: "off", features: [brightness]}
  - {id: switch.kirstys_electric_blanket, name: Kirsty's electric blanket, area: Main bedroom, state: "off", class: outlet}
  - {id: switch.diegos_electric_blanket, name: Diego's electric blanket, area: Main bedroom, state: "off", class: outlet}
  - {id: sensor.main_bedroom_humidity, name: Main bedroom humidity, area: Main bedroom, state: 64, class: humidity, unit: "%"}
  - {id: humidifier.mitsubishi_oasis, name: Dehumidifier, area: Main bedroom, state: "off", class: dehumidifier, target: 55, aliases: [dehumid]}
  - {id: light.islas_fairy_lights, name: Isla's fairy lights, area: Isla's room, state: "off"}
  - {id: light.islas_desk_lamp, name: Isla's desk lamp, area: Isla's room, state: "off", features: [brightness]}
  - {id: switch.islas_heater, name: Isla's heater, area: Isla's room, state: "off", class: outlet}
  - {id: sensor.islas_room_temperature, name: Isla's room temperature, area: Isla's room, state: 15.5, class: temperature, unit: "°C"}
  - {id: binary_sensor.islas_window, name: Isla's window, area: Isla's room, state: "off", class: window}
  - {id: light.penguin_lamp, name: Penguin lamp, area: Nico's room, state: "off", features: [brightness, color], aliases: [night light]}
  - {id: switch.nicos_heater, name: Nico's heater, area: Nico's room, state: "off", class: outlet, aliases: [oil column]}
  - {id: sensor.nicos_room_temperature, name: Nico's room temperature, area: Nico's room, state: 16.5, class: temperature, unit: "°C"}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: fan.manrose_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 66, class: humidity, unit: "%"}
  - {id: switch.hot_water_cylinder, name: Hot water cylinder, area: Laundry, state: "on"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Laundry, state: 0, class: power, unit: W}
  - {id: binary_sensor.laundry_leak, name: Laundry leak sensor, area: Laundry, state: "off", class: moisture}
  - {id: valve.water_main, name: Water main, area: Laundry, state: open, aliases: [toby]}
  - {id: sensor.vaccine_fridge_temperature, name: Vaccine fridge temperature, area: Laundry, state: 4.5, class: temperature, unit: "°C"}
  - {id: switch.kitten_heat_pad, name: Kitten heat pad, area: Laundry, state: "off", class: outlet}
  - {id: light.workshop, name: Workshop lights, area: Workshop, state: "off"}
  - {id: binary_sensor.workshop_motion, name: Workshop motion, area: Workshop, state: "off", class: motion}
  - {id: cover.roller_door, name: Roller door, area: Workshop, state: closed, class: garage, aliases: [garage door]}
  - {id: switch.makita_chargers, name: Makita chargers, area: Workshop, state: "off", class: outlet}
  - {id: switch.compressor, name: Compressor, area: Workshop, state: "off", class: outlet}
  - {id: switch.table_saw, name: Table saw, area: Workshop, state: "off", class: outlet, exposed: false}
  - {id: light.verandah, name: Verandah light, area: Verandah, state: "off"}
  - {id: light.path, name: Path lights, area: Verandah, state: "off"}
  - {id: light.back_floodlight, name: Back floodlight, area: Backyard, state: "off"}
  - {id: binary_sensor.side_gate, name: Side gate, area: Backyard, state: "off", class: opening}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Backyard, state: 6, class: temperature, unit: "°C"}
  - {id: switch.pipe_heater, name: Pipe heater, area: Backyard, state: "off", aliases: [frost cable]}
  - {id: weather.metservice, name: MetService, state: cloudy, temperature: 6}
  - {id: input_boolean.on_call, name: On call, state: "off"}
  - {id: sensor.side_gate_battery, name: Side gate battery, area: Backyard, state: 58, class: battery, unit: "%", category: diagnostic}
  - {id: switch.fibre_modem, name: Fibre modem, area: Hallway, state: "on", class: outlet, exposed: false}
