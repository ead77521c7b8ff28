time_zone: America/New_York
unit_system: us_customary
latitude: 37.51
longitude: -77.65
floors: {Main floor: [Foyer, Kitchen, Dining room, Family room, Study, Sunroom, Mudroom, In-law suite, Garage], Upstairs: [Upstairs hall, Master bedroom, Carolines room, Owens room, Hall bath], Cellar: [Basement]}
areas: {Foyer: [front hall], Kitchen: [], Dining room: [], Family room: [den], Study: [office], Sunroom: [Florida room], Mudroom: [laundry room], In-law suite: [Nana's room], Garage: [], Upstairs hall: [landing], Master bedroom: [], Carolines room: [], Owens room: [], Hall bath: [kids bathroom], Basement: [], Front porch: [], Backyard: []}
people: [Whitney, Andres, Loretta, Walt, Caroline, Owen]
notify: [mobile_app_whitneys_iphone, mobile_app_andres_pixel, mobile_app_lorettas_iphone, mobile_app_walts_phone, mobile_app_carolines_iphone]
entities:
  - {id: light.front_porch, name: Porch lanterns, area: Front porch, state: "off", features: [brightness], aliases: [porch light]}
  - {id: light.lamp_post, name: Lamp post, area: Front porch, state: "off"}
  - {id: light.foyer_chandelier, name: Foyer chandelier, area: Foyer, state: "off", features: [brightness]}
  - {id: light.stairs, name: Stair lights, area: Foyer, state: "off", features: [brightness]}
  - {id: light.kitchen_cans, name: Kitchen cans, area: Kitchen, state: "on", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.dining_chandelier, name: Dining chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: light.hue_floor_lamp, name: Hue floor lamp, area: Family room, state: "off", features: [brightness, color_temp, color]}
  - {id: light.mantel_sconces, name: Mantel sconces, area: Family room, state: "off", features: [brightness]}
  - {id: light.desk_lamp, name: Desk lamp, area: Study, state: "off"}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off"}
  - {id: light.nanas_lamp, name: Nana's lamp, area: In-law suite, state: "off", features: [brightness]}
  - {id: light.suite_night_light, name: Suite night light, area: In-law suite, state: "off", features: [brightness]}
  - {id: light.upstairs_hall, name: Upstairs hall light, area: Upstairs hall, state: "off", features: [brightness]}
  - {id: light.master_lamps, name: Bedside lamps, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.carolines_govee, name: Caroline's Govee strip, area: Carolines room, state: "off", features: [brightness, color]}
  - {id: light.owens_lamp, name: Owen's lamp, area: Owens room, state: "off", features: [brightness, color], aliases: [rocket lamp]}
  - {id: light.basement, name: Basement lights, area: Basement, state: "off"}
  - {id: light.backyard_floods, name: Backyard floodlights, area: Backyard, state: "off", aliases: [floods]}
  - {id: switch.window_candles, name: Window candles, area: Dining room, state: "off", class: outlet}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet, aliases: [percolator]}
  - {id: switch.heating_pad, name: Heating pad, area: In-law suite, state: "off", class: outlet}
  - {id: switch.sunroom_heater, name: Sunroom heater, area: Sunroom, state: "off", class: outlet}
  - {id: switch.patio_fountain, name: Patio fountain, area: Backyard, state: "off", class: outlet}
  - {id: switch.sump_pump_power, name: Sump pump power, area: Basement, state: "on", exposed: false}
  - {id: switch.fios_router, name: Fios router, area: Study, state: "on", exposed: false}
  - {id: fan.sunroom, name: Sunroom ceiling fan, area: Sunroom, state: "off", features: [speed]}
  - {id: fan.hall_bath, name: Hall bath fan, area: Hall bath, state: "off"}
  - {id: fan.master, name: Master ceiling fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: cover.sunroom_shades, name: Sunroom shades, area: Sunroom, state: open, class: blind, features: [position]}
  - {id: cover.suite_blinds, name: Nana's blinds, area: In-law suite, state: closed, class: blind, features: [position]}
  - {id: lock.schlage_front, name: Schlage Encode, area: Foyer, state: locked, aliases: [front door lock]}
  - {id: lock.back_door, name: Back door lock, area: Mudroom, state: locked}
  - {id: valve.water_main, name: Water main, area: Basement, state: open}
  - {id: valve.tomato_drip, name: Tomato drip line, area: Backyard, state: closed}
  - {id: climate.downstairs, name: Downstairs Ecobee, area: Family room, state: heat, modes: ["off", heat, cool], target: 70, current: 69, aliases: [downstairs thermostat]}
  - {id: climate.upstairs, name: Upstairs Ecobee, area: Upstairs hall, state: heat, modes: ["off", heat, cool], target: 69, current: 70, aliases: [upstairs thermostat]}
  - {id: climate.suite, name: Nana's mini split, area: In-law suite, state: heat, modes: ["off", heat, cool], target: 71, current: 71}
  - {id: humidifier.basement, name: Dehumidifier, area: Basement, state: "off", class: dehumidifier, target: 50}
  - {id: media_player.family_tv, name: Family room TV, area: Family room, state: "off", class: tv}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: vacuum.roomba, name: Roomba, area: Family room, state: docked, aliases: [Jeeves]}
  - {id: alarm_control_panel.house, name: House alarm, area: Foyer, state: disarmed}
  - {id: binary_sensor.front_door, name: Front door, area: Foyer, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Mudroom, state: "off", class: door}
  - {id: binary_sensor.suite_patio_door, name: Suite patio door, area: In-law suite, state: "off", class: door}
  - {id: binary_sensor.deep_freeze_door, name: Deep freeze door, area: Garage, state: "off", class: door}
  - {id: binary_sensor.side_gate, name: Side gate, area: Backyard, state: "off", class: opening}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Front porch, state: "off", class: opening}
  - {id: binary_sensor.stair_motion, name: Stair motion, area: Foyer, state: "off", class: motion}
  - {id: binary_sensor.mudroom_motion, name: Mudroom motion, area: Mudroom, state: "off", class: motion}
  - {id: binary_sensor.suite_motion, name: Suite motion, area: In-law suite, state: "off", class: motion}
  - {id: binary_sensor.basement_motion, name: Basement motion, area: Basement, state: "off", class: motion}
  - {id: binary_sensor.backyard_motion, name: Backyard motion, area: Backyard, state: "off", class: motion}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Basement, state: "off", class: moisture}
  - {id: binary_sensor.washer_leak, name: Washer leak, area: Mudroom, state: "off", class: moisture}
  - {id: binary_sensor.dryer, name: Dryer running, area: Mudroom, state: "off", class: running}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 54, class: temperature, unit: "°F"}
  - {id: sensor.sunroom_temperature, name: Sunroom temperature, area: Sunroom, state: 67, class: temperature, unit: "°F"}
  - {id: sensor.basement_humidity, name: Basement humidity, area: Basement, state: 53, class: humidity, unit: "%"}
  - {id: sensor.hall_bath_humidity, name: Hall bath humidity, area: Hall bath, state: 46, class: humidity, unit: "%"}
  - {id: sensor.schlage_battery, name: Schlage battery, area: Foyer, state: 74, class: battery, unit: "%", category: diagnostic}
  - {id: weather.home, name: Forecast, state: cloudy, temperature: 54}
