time_zone: America/Edmonton
unit_system: metric
latitude: 51.05
longitude: -114.07
floors: {Basement: [Furnace room, Rec room, Owen's room], Main floor: [Kitchen, Living room, Front entry, Mudroom, Garage], Upstairs: [Nursery, Primary bedroom, Ensuite, Upstairs hall, Laundry room]}
areas: {Furnace room: [utility room, mechanical room], Rec room: [], Owen's room: [], Kitchen: [], Living room: [family room], Front entry: [foyer], Mudroom: [], Garage: [], Nursery: [baby's room, Hazel's room], Primary bedroom: [our bedroom, master bedroom], Ensuite: [], Upstairs hall: [], Laundry room: [], Outside: []}
people: [Megan, Mateo, Owen]
notify: [mobile_app_megans_iphone, mobile_app_mateos_pixel, mobile_app_owens_iphone]
entities:
  - {id: climate.ecobee, name: ecobee, area: Living room, state: heat, modes: ["off", heat], target: 21, current: 20.5, aliases: [furnace, thermostat]}
  - {id: climate.garage_heater, name: Garage heater, area: Garage, state: heat, modes: ["off", heat], target: 8, current: 7}
  - {id: humidifier.aprilaire, name: AprilAire, area: Furnace room, state: "on", class: humidifier, target: 35, aliases: [furnace humidifier, house humidifier]}
  - {id: humidifier.nursery_levoit, name: Nursery humidifier, area: Nursery, state: "off", class: humidifier, target: 45, aliases: [Levoit]}
  - {id: fan.hrv, name: HRV, area: Furnace room, state: "on", aliases: [air exchanger]}
  - {id: fan.ensuite_fan, name: Ensuite fan, area: Ensuite, state: "off"}
  - {id: fan.blueair, name: Blueair purifier, area: Living room, state: "off", features: [speed]}
  - {id: valve.main_water, name: Main water shutoff, area: Furnace room, state: open, aliases: [main water]}
  - {id: binary_sensor.hot_water_tank_leak, name: Hot water tank leak, area: Furnace room, state: "off", class: moisture}
  - {id: binary_sensor.dishwasher_leak, name: Dishwasher leak, area: Kitchen, state: "off", class: moisture}
  - {id: binary_sensor.washer_leak, name: Washer leak, area: Laundry room, state: "off", class: moisture}
  - {id: binary_sensor.furnace_room_co, name: Furnace room CO alarm, area: Furnace room, state: "off", class: carbon_monoxide}
  - {id: binary_sensor.front_door, name: Front door, area: Front entry, state: "off", class: door}
  - {id: binary_sensor.patio_door, name: Patio door, area: Kitchen, state: "off", class: door, aliases: [back door]}
  - {id: binary_sensor.garage_man_door, name: Garage man door, area: Garage, state: "off", class: door}
  - {id: binary_sensor.owens_window, name: Owen's window, area: Owen's room, state: "off", class: window}
  - {id: binary_sensor.nursery_window, name: Nursery window, area: Nursery, state: "off", class: window}
  - {id: binary_sensor.deep_freeze_lid, name: Deep freeze lid, area: Garage, state: "off", class: opening}
  - {id: binary_sensor.upstairs_hall_motion, name: Upstairs hall motion, area: Upstairs hall, state: "off", class: motion}
  - {id: binary_sensor.mudroom_motion, name: Mudroom motion, area: Mudroom, state: "off", class: motion}
  - {id: binary_sensor.rec_room_occupancy, name: Rec room occupancy, area: Rec room, state: "off", class: occupancy}
  - {id: binary_sensor.nanit_crying, name: Nanit crying, area: Nursery, state: "off", class: sound, aliases: [baby crying]}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Front entry, state: "off"}
  - {id: binary_sensor.dryer_running, name: Dryer running, area: Laundry room, state: "off", class: running}
  - {id: sensor.nursery_temperature, name: Nursery temperature, area: Nursery, state: 20.4, class: temperature, unit: °C}
  - {id: sensor.nursery_humidity, name: Nursery humidity, area: Nursery, state: 41, class: humidity, unit: "%"}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Outside, state: -9, class: temperature, unit: °C}
  - {id: sensor.garage_temperature, name: Garage temperature, area: Garage, state: 7, class: temperature, unit: °C}
  - {id: sensor.ensuite_humidity, name: Ensuite humidity, area: Ensuite, state: 44, class: humidity, unit: "%"}
  - {id: sensor.outdoor_pm25, name: Outdoor PM2.5, area: Outside, state: 6, class: pm25, unit: µg/m³}
  - {id: sensor.airthings_radon, name: Airthings radon, area: Rec room, state: 96, unit: Bq/m³}
  - {id: sensor.washer_status, name: Washer status, area: Laundry room, state: idle, class: enum, options: [idle, washing, spinning, finished]}
  - {id: sensor.schlage_battery, name: Schlage battery, area: Front entry, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Front entry, state: locked, aliases: [front door lock]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage, aliases: [overhead door]}
  - {id: cover.nursery_blind, name: Nursery blackout blind, area: Nursery, state: open, class: blind, features: [position]}
  - {id: cover.living_room_blinds, name: Living room blinds, area: Living room, state: open, class: blind, features: [position]}
  - {id: light.nursery_lamp, name: Nursery lamp, area: Nursery, state: "off", features: [brightness, color]}
  - {id: light.upstairs_hall, name: Upstairs hall light, area: Upstairs hall, state: "off", features: [brightness]}
  - {id: light.megans_lamp, name: Megan's lamp, area: Primary bedroom, state: "off", features: [brightness]}
  - {id: light.ensuite, name: Ensuite light, area: Ensuite, state: "off"}
  - {id: light.kitchen_pot_lights, name: Kitchen pot lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.living_room_lamp, name: Living room lamp, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off"}
  - {id: light.garage, name: Garage lights, area: Garage, state: "off"}
  - {id: light.porch, name: Porch light, area: Outside, state: "off"}
  - {id: light.gemstone, name: Gemstone lights, area: Outside, state: "off", features: [brightness, color], aliases: [Christmas lights]}
  - {id: light.rec_room, name: Rec room lights, area: Rec room, state: "off", features: [brightness]}
  - {id: light.owens_ceiling, name: Owen's ceiling light, area: Owen's room, state: "off", features: [brightness]}
  - {id: light.govee_strip, name: Govee strip, area: Owen's room, state: "off", features: [brightness, color], aliases: [Owen's LEDs]}
  - {id: switch.block_heater, name: Block heater, area: Outside, state: "off", class: outlet, aliases: [truck plug]}
  - {id: switch.hatch, name: Hatch sound machine, area: Nursery, state: "off", aliases: [white noise]}
  - {id: switch.bottle_warmer, name: Bottle warmer, area: Kitchen, state: "off", class: outlet}
  - {id: switch.doorbell_chime, name: Doorbell chime, area: Front entry, state: "on"}
  - {id: switch.owens_space_heater, name: Owen's space heater, area: Owen's room, state: "off", class: outlet}
  - {id: switch.boot_dryer, name: Boot dryer, area: Mudroom, state: "off", class: outlet}
  - {id: switch.fireplace, name: Fireplace, area: Living room, state: "off"}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.sump_pump_plug, name: Sump pump plug, area: Furnace room, state: "on", class: outlet, exposed: false}
  - {id: switch.telus_modem, name: Telus modem, area: Furnace room, state: "on", class: outlet, exposed: false}
  - {id: input_boolean.nap_mode, name: Nap mode, state: "off"}
  - {id: media_player.living_room_tv, name: Living room TV, area: Living room, state: "off", class: tv}
  - {id: media_player.rec_room_tv, name: Rec room TV, area: Rec room, state: "off", class: tv}
  - {id: vacuum.roomba, name: Roomba, area: Living room, state: docked}
  - {id: weather.calgary, name: Calgary weather, state: cloudy, temperature: -9}
