time_zone: America/Toronto
unit_system: metric
latitude: 43.68
longitude: -79.33
floors: {Basement: [Basement office, Laundry room, Furnace room], Main floor: [Front hall, Living room, Dining room, Kitchen], Upstairs: [Nursery, Bedroom, Bathroom, Landing, Upstairs office]}
areas: {Basement office: ["Anand's office"], Laundry room: [], Furnace room: [], Front hall: [entryway], Living room: [front room], Dining room: [], Kitchen: [], Nursery: ["baby's room", "Juno's room"], Bedroom: [our room], Bathroom: [washroom], Landing: [upstairs hall], Upstairs office: ["Maeve's office"], Porch: [], Backyard: [], Garage: []}
people: [Maeve, Anand]
notify: [mobile_app_maeves_iphone, mobile_app_anands_pixel]
entities:
  - {id: light.nursery_ceiling, name: Nursery ceiling, area: Nursery, state: "off", features: [brightness]}
  - {id: light.hue_go_1, name: Hue Go 1, area: Nursery, state: "off", features: [brightness, color_temp, color], aliases: [night light]}
  - {id: switch.sound_machine, name: Sound machine, area: Nursery, state: "off", class: outlet, aliases: [white noise]}
  - {id: humidifier.levoit_classic_300s, name: Levoit Classic 300S, area: Nursery, state: "off", class: humidifier, target: 45}
  - {id: switch.nursery_heater, name: Nursery heater, area: Nursery, state: "off", class: outlet}
  - {id: cover.fyrtur_blackout, name: Blackout blind, area: Nursery, state: open, class: blind, features: [position]}
  - {id: sensor.nursery_temperature, name: Temperature, area: Nursery, state: 20.5, class: temperature, unit: "°C"}
  - {id: sensor.nursery_humidity, name: Humidity, area: Nursery, state: 42, class: humidity, unit: "%"}
  - {id: binary_sensor.nursery_door, name: Nursery door, area: Nursery, state: "off", class: door}
  - {id: binary_sensor.nursery_window, name: Nursery window, area: Nursery, state: "off", class: window}
  - {id: binary_sensor.tapo_c210_baby_cry, name: Tapo C210 Baby cry, area: Nursery, state: "off", class: sound, aliases: [baby crying]}
  - {id: button.tapo_c210_restart, name: Tapo C210 Restart, area: Nursery, state: unknown, category: config, exposed: false}
  - {id: sensor.nursery_door_battery, name: Nursery door battery, area: Nursery, state: 81, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: light.maeves_bedside, name: "Maeve's bedside", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.anands_bedside, name: "Anand's bedside", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: fan.dreo_tower, name: Dreo tower fan, area: Bedroom, state: "off", features: [speed]}
  - {id: cover.bedroom_curtains, name: Bedroom curtains, area: Bedroom, state: open, class: curtain, features: [position]}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 21.5, class: temperature, unit: "°C"}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_exhaust, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 51, class: humidity, unit: "%"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Landing motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.baby_gate, name: Baby gate, area: Landing, state: "off", class: opening}
  - {id: light.elgato_key_light, name: Elgato Key Light, area: Upstairs office, state: "off", features: [brightness, color_temp], aliases: [key light]}
  - {id: binary_sensor.maeve_on_a_call, name: Maeve on a call, area: Upstairs office, state: "off"}
  - {id: light.front_hall, name: Front hall light, area: Front hall, state: "off", features: [brightness]}
  - {id: binary_sensor.front_door, name: Front door, area: Front hall, state: "off", class: door}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Front hall, state: locked, aliases: [front door lock]}
  - {id: switch.doorbell_chime, name: Doorbell chime, area: Front hall, state: "on"}
  - {id: sensor.schlage_encode_battery, name: Front door lock battery, area: Front hall, state: 64, class: battery, unit: "%"}
  - {id: light.living_room_pot_lights, name: Living room pot lights, area: Living room, state: "off", features: [brightness]}
  - {id: switch.kasa_ep10_floor_lamp, name: Floor lamp, area: Living room, state: "off", class: outlet}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Living room, state: "off", class: tv}
  - {id: fan.winix_5510, name: Air purifier, area: Living room, state: "off", features: [speed]}
  - {id: sensor.vindstyrka_pm25, name: VINDSTYRKA PM2.5, area: Living room, state: 6, class: pm25, unit: "µg/m³"}
  - {id: vacuum.roomba, name: Roomba, area: Living room, state: docked}
  - {id: light.dining_pendant, name: Dining pendant, area: Dining room, state: "off", features: [brightness]}
  - {id: climate.ecobee, name: ecobee, area: Dining room, state: heat, modes: ["off", heat, cool], target: 21, current: 20.5, aliases: [thermostat]}
  - {id: light.kitchen_pot_lights, name: Kitchen pot lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.bottle_warmer, name: Bottle warmer, area: Kitchen, state: "off", class: outlet}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.kitchen_motion, name: Kitchen motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: button.petlibro_feed, name: Feed the cat, area: Kitchen, state: unknown, aliases: [cat feeder]}
  - {id: light.basement_office, name: Basement office light, area: Basement office, state: "off", features: [brightness]}
  - {id: switch.desk_heater, name: Desk heater, area: Basement office, state: "off", class: outlet}
  - {id: binary_sensor.fp2_presence, name: FP2 Presence, area: Basement office, state: "off", class: occupancy}
  - {id: sensor.basement_office_temperature, name: Temperature, area: Basement office, state: 18.5, class: temperature, unit: "°C"}
  - {id: sensor.aranet4_co2, name: Aranet4 CO2, area: Basement office, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: light.laundry, name: Laundry light, area: Laundry room, state: "off"}
  - {id: binary_sensor.washer_running, name: Washer, area: Laundry room, state: "off", class: running}
  - {id: sensor.dryer_power, name: Dryer power, area: Laundry room, state: 0, class: power, unit: W}
  - {id: sensor.litter_robot_waste_drawer, name: Litter-Robot waste drawer, area: Laundry room, state: 55, unit: "%"}
  - {id: binary_sensor.milk_freezer_door, name: Milk freezer door, area: Laundry room, state: "off", class: door}
  - {id: sensor.milk_freezer_temperature, name: Milk freezer temperature, area: Laundry room, state: -19, class: temperature, unit: "°C"}
  - {id: binary_sensor.floor_drain_leak, name: Floor drain leak, area: Furnace room, state: "off", class: moisture}
  - {id: valve.main_water, name: Main water, area: Furnace room, state: open}
  - {id: humidifier.midea_cube, name: Midea Cube, area: Furnace room, state: "off", class: dehumidifier, target: 50}
  - {id: sensor.basement_humidity, name: Basement humidity, area: Furnace room, state: 52, class: humidity, unit: "%"}
  - {id: switch.modem_plug, name: Bell modem plug, area: Furnace room, state: "on", class: outlet, exposed: false}
  - {id: sensor.midea_cube_rssi, name: Midea Cube RSSI, area: Furnace room, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: light.porch, name: Porch light, area: Porch, state: "off"}
  - {id: binary_sensor.doorbell_person, name: Doorbell person detected, area: Porch, state: "off", class: occupancy}
  - {id: switch.string_lights, name: String lights, area: Backyard, state: "off", class: outlet}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: input_boolean.nap_mode, name: Nap mode, state: "off"}
  - {id: weather.toronto, name: Toronto forecast, state: cloudy, temperature: 4}
