time_zone: America/Boise
unit_system: us_customary
latitude: 43.62
longitude: -116.21
floors: {Main floor: [Kitchen, Living room, Entry, Laundry room, Garage], Upstairs: [Bedroom, Nursery, Bathroom, Hallway]}
areas: {Kitchen: [], Living room: [family room], Entry: [], Laundry room: [], Garage: [], Bedroom: [our room], Nursery: [Junie's room], Bathroom: [], Hallway: [], Workshop: [shop, wood shop], Front yard: [], Backyard: []}
people: [Wade, Carissa]
notify: [mobile_app_wades_pixel, mobile_app_carissas_iphone]
entities:
  - {id: light.kitchen_cans, name: Kitchen cans, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.kasa_coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.back_slider, name: Back slider, area: Kitchen, state: "off", class: door, aliases: [back door, sliding door]}
  - {id: light.walnut_lamp, name: Walnut lamp, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness]}
  - {id: media_player.roku_tv, name: Roku TV, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: climate.ecobee, name: Ecobee, area: Living room, state: heat, modes: ["off", heat, cool], target: 68, current: 67, aliases: [thermostat]}
  - {id: cover.west_shades, name: West shades, area: Living room, state: open, class: blind, features: [position]}
  - {id: fan.winix, name: Winix, area: Living room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: vacuum.roborock_q5, name: Roborock, area: Living room, state: docked, aliases: [Crumb]}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Entry, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.front_door, name: Front door, area: Entry, state: "off", class: door}
  - {id: light.entry, name: Entry light, area: Entry, state: "off"}
  - {id: sensor.lg_washer, name: Washer, area: Laundry room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak sensor, area: Laundry room, state: "off", class: moisture}
  - {id: valve.water_main, name: Water main, area: Laundry room, state: open}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: binary_sensor.garage_motion, name: Garage motion, area: Garage, state: "off", class: motion}
  - {id: sensor.chest_freezer_temperature, name: Chest freezer temperature, area: Garage, state: -4, class: temperature, unit: "°F"}
  - {id: binary_sensor.chest_freezer_lid, name: Chest freezer lid, area: Garage, state: "off", class: opening}
  - {id: switch.chest_freezer_plug, name: Chest freezer plug, area: Garage, state: "on", class: outlet, exposed: false}
  - {id: switch.emporia_charger, name: Emporia charger, area: Garage, state: "off", aliases: [car charger]}
  - {id: sensor.bolt_battery, name: Bolt battery, area: Garage, state: 62, class: battery, unit: "%", aliases: [car battery]}
  - {id: binary_sensor.bolt_plugged_in, name: Bolt plugged in, area: Garage, state: "off", class: plug, aliases: [car plugged in]}
  - {id: light.wades_nightstand, name: Wade's nightstand, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.carissas_nightstand, name: Carissa's nightstand, area: Bedroom, state: "off", features: [brightness]}
  - {id: fan.bedroom_ceiling, name: Bedroom ceiling fan, area: Bedroom, state: "off", features: [speed]}
  - {id: light.junies_night_light, name: Junie's night light, area: Nursery, state: "off", features: [brightness, color], aliases: [moon lamp]}
  - {id: switch.sound_machine, name: Sound machine, area: Nursery, state: "off", class: outlet, aliases: [white noise]}
  - {id: binary_sensor.junies_door, name: Junie's door, area: Nursery, state: "off", class: door}
  - {id: sensor.nursery_temperature, name: Nursery temperature, area: Nursery, state: 69, class: temperature, unit: "°F"}
  - {id: sensor.nursery_humidity, name: Nursery humidity, area: Nursery, state: 38, class: humidity, unit: "%"}
  - {id: humidifier.levoit, name: Levoit humidifier, area: Nursery, state: "off", class: humidifier, target: 45}
  - {id: cover.nursery_blackout, name: Blackout shade, area: Nursery, state: open, class: blind, features: [position]}
  - {id: fan.bath_exhaust, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 42, class: humidity, unit: "%"}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Hallway motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.baby_gate, name: Baby gate, area: Hallway, state: "off", class: opening, aliases: [stair gate]}
  - {id: light.shop_lights, name: Shop lights, area: Workshop, state: "off"}
  - {id: switch.oneida_dust_collector, name: Dust collector, area: Workshop, state: "off", aliases: [the Oneida]}
  - {id: sensor.table_saw_power, name: Table saw power, area: Workshop, state: 0, class: power, unit: W}
  - {id: switch.tool_outlets, name: Tool outlets, area: Workshop, state: "off", class: outlet}
  - {id: switch.compressor, name: Compressor, area: Workshop, state: "off", class: outlet}
  - {id: switch.shop_heater, name: Shop heater, area: Workshop, state: "off"}
  - {id: switch.glue_pot, name: Glue pot, area: Workshop, state: "off", class: outlet}
  - {id: fan.jet_air_filter, name: Jet air filter, area: Workshop, state: "off", features: [speed], aliases: [air scrubber]}
  - {id: sensor.shop_pm25, name: Shop dust, area: Workshop, state: 9, class: pm25, unit: "µg/m³"}
  - {id: sensor.shop_temperature, name: Shop temperature, area: Workshop, state: 58, class: temperature, unit: "°F"}
  - {id: binary_sensor.shop_door, name: Shop door, area: Workshop, state: "off", class: door}
  - {id: binary_sensor.shop_presence, name: Shop presence, area: Workshop, state: "off", class: occupancy}
  - {id: binary_sensor.shop_smoke, name: Shop smoke alarm, area: Workshop, state: "off", class: smoke}
  - {id: lock.shop, name: Shop lock, area: Workshop, state: locked}
  - {id: light.porch, name: Porch light, area: Front yard, state: "off", features: [brightness]}
  - {id: binary_sensor.reolink_doorbell, name: Doorbell, area: Front yard, state: "off"}
  - {id: switch.rachio_front_lawn, name: Front lawn sprinklers, area: Front yard, state: "off"}
  - {id: switch.rachio_back_lawn, name: Back lawn sprinklers, area: Backyard, state: "off"}
  - {id: valve.garden_drip, name: Garden drip, area: Backyard, state: closed}
  - {id: sensor.garden_soil_moisture, name: Garden soil moisture, area: Backyard, state: 41, class: moisture, unit: "%"}
  - {id: binary_sensor.side_gate, name: Side gate, area: Backyard, state: "off", class: opening, aliases: [canal gate]}
  - {id: light.patio_string, name: Patio string lights, area: Backyard, state: "off"}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 54, class: temperature, unit: "°F"}
  - {id: sensor.tempest_wind, name: Wind speed, area: Backyard, state: 5, class: wind_speed, unit: mph}
  - {id: sensor.purpleair_aqi, name: Outdoor AQI, area: Backyard, state: 32, class: aqi}
  - {id: binary_sensor.rain_sensor, name: Rain sensor, area: Backyard, state: "off", class: moisture}
  - {id: sensor.shop_ap_signal, name: Shop access point signal, area: Workshop, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
