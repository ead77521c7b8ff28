time_zone: Europe/Rome
unit_system: metric
latitude: 43.72
longitude: 10.40
areas: {Bedroom: [camera], Living room: [salotto, sitting room], Kitchen: [cucina], Bathroom: [bagno], Hall: [corridor, entrance], Balcony: [terrace], Spare room: [guest room]}
people: [Ada, Paolo, Oksana]
notify: [mobile_app_adas_phone, mobile_app_paolos_iphone, mobile_app_oksanas_phone]
entities:
  - {id: light.bedroom_ceiling, name: Bedroom ceiling light, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.bedside_lamp, name: Bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp], aliases: [abat-jour]}
  - {id: light.hall_night_light, name: Night light, area: Hall, state: "off", features: [brightness]}
  - {id: light.hall_ceiling, name: Hall light, area: Hall, state: "off"}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off"}
  - {id: light.chandelier, name: Chandelier, area: Living room, state: "off"}
  - {id: light.hue_reading_lamp, name: Hue reading lamp, area: Living room, state: "off", features: [brightness, color_temp, color], aliases: [armchair lamp]}
  - {id: light.balcony, name: Balcony light, area: Balcony, state: "off"}
  - {id: light.spare_room, name: Spare room light, area: Spare room, state: "off"}
  - {id: binary_sensor.emfit_bed_occupancy, name: Emfit bed occupancy, area: Bedroom, state: "off", class: occupancy, aliases: [bed sensor, Ada's bed]}
  - {id: binary_sensor.armchair_occupancy, name: Armchair occupancy, area: Living room, state: "off", class: occupancy}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: binary_sensor.kitchen_window, name: Kitchen window, area: Kitchen, state: "off", class: window}
  - {id: binary_sensor.living_room_window, name: Living room window, area: Living room, state: "off", class: window}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Balcony, state: "off", class: door}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.medicine_cabinet, name: Medicine cabinet, area: Kitchen, state: "off", class: opening, aliases: [pill cupboard]}
  - {id: binary_sensor.heiman_gas, name: Heiman gas detector, area: Kitchen, state: "off", class: gas}
  - {id: binary_sensor.smoke, name: Smoke detector, area: Hall, state: "off", class: smoke}
  - {id: binary_sensor.bathroom_leak, name: Aqara water leak sensor, area: Bathroom, state: "off", class: moisture}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.kitchen_motion, name: Kitchen motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.bathroom_presence, name: Bathroom presence, area: Bathroom, state: "off", class: occupancy}
  - {id: binary_sensor.sos_pendant, name: SOS pendant, state: "off", class: safety, aliases: [red button]}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Hall, state: "off"}
  - {id: sensor.netatmo_bedroom_co2, name: Netatmo bedroom CO2, area: Bedroom, state: 680, class: carbon_dioxide, unit: ppm}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: Bedroom, state: 21.5, class: temperature, unit: "°C"}
  - {id: sensor.bedroom_humidity, name: Bedroom humidity, area: Bedroom, state: 47, class: humidity, unit: "%"}
  - {id: sensor.living_room_temperature, name: Living room temperature, area: Living room, state: 22, class: temperature, unit: "°C"}
  - {id: sensor.vindstyrka_pm25, name: VINDSTYRKA PM2.5, area: Living room, state: 9, class: pm25, unit: "µg/m³", aliases: [fine dust]}
  - {id: sensor.living_room_illuminance, name: Living room light level, area: Living room, state: 240, class: illuminance, unit: lx}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 55, class: humidity, unit: "%"}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Balcony, state: 17, class: temperature, unit: "°C"}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Bathroom, state: 0, class: power, unit: W}
  - {id: sensor.pendant_battery, name: Pendant battery, state: 76, class: battery, unit: "%"}
  - {id: sensor.emfit_signal, name: Emfit signal strength, area: Bedroom, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet, aliases: [scaldasonno]}
  - {id: switch.bimar_heater, name: Bathroom heater, area: Bathroom, state: "off", class: outlet, aliases: [stufetta]}
  - {id: switch.bialetti_moka, name: Bialetti moka, area: Kitchen, state: "off", class: outlet, aliases: [coffee pot]}
  - {id: switch.iron, name: Iron plug, area: Spare room, state: "off", class: outlet}
  - {id: switch.telecare_gateway, name: Telecare gateway, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: fan.levoit_purifier, name: Levoit air purifier, area: Living room, state: "off", features: [speed]}
  - {id: fan.vortice_extractor, name: Vortice extractor, area: Bathroom, state: "off", aliases: [bathroom fan]}
  - {id: fan.cooker_hood, name: Cooker hood, area: Kitchen, state: "off"}
  - {id: fan.bedroom_ventilation, name: Bedroom ventilation, area: Bedroom, state: "off", features: [speed]}
  - {id: cover.bedroom_shutter, name: Bedroom shutter, area: Bedroom, state: open, class: shutter, features: [position]}
  - {id: cover.living_room_shutter, name: Living room shutter, area: Living room, state: open, class: shutter, features: [position]}
  - {id: cover.awning, name: Awning, area: Balcony, state: closed, class: curtain}
  - {id: valve.gas, name: Gas valve, area: Kitchen, state: open}
  - {id: valve.water_main, name: Water main, area: Bathroom, state: open}
  - {id: valve.geranium_drip, name: Geranium watering, area: Balcony, state: closed}
  - {id: lock.nuki, name: Nuki, area: Hall, state: locked, aliases: [front door lock]}
  - {id: climate.heating, name: Heating, area: Hall, state: heat, modes: ["off", heat], target: 20, current: 21, aliases: [thermostat]}
  - {id: climate.daikin, name: Daikin, area: Living room, state: "off", modes: ["off", cool], target: 26, current: 22, aliases: [air conditioner]}
  - {id: humidifier.bedroom, name: Humidifier, area: Bedroom, state: "off", class: humidifier, target: 50}
  - {id: media_player.tv, name: Television, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: media_player.kitchen_radio, name: Radio, area: Kitchen, state: "off", class: speaker}
  - {id: siren.hall, name: Siren, area: Hall, state: "off"}
  - {id: weather.pisa, name: Pisa weather, state: sunny, temperature: 17}
