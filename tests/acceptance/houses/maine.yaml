time_zone: America/New_York
unit_system: us_customary
latitude: 44.52
longitude: -69.21
floors: {Downstairs: [Kitchen, Living room, Mudroom], Upstairs: [Bedroom, Bathroom], Below: [Cellar], Outside: [Dooryard, Coop, Greenhouse, Barn, Garden]}
areas: {Kitchen: [], Living room: [front room], Mudroom: [], Bedroom: [], Bathroom: [], Cellar: [basement, down cellar], Dooryard: [yard], Coop: [chicken coop, henhouse], Greenhouse: [hoop house], Barn: [], Garden: []}
people: [Ruth, Wendell]
notify: [mobile_app_ruths_iphone, mobile_app_wendells_pixel]
entities:
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.kasa_coffee, name: Coffee maker, area: Kitchen, state: "off", class: outlet, aliases: [coffee pot]}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker, aliases: [radio]}
  - {id: light.reading_lamp, name: Reading lamp, area: Living room, state: "off", features: [brightness, color_temp, color]}
  - {id: climate.mitsubishi, name: Mitsubishi heat pump, area: Living room, state: heat, modes: ["off", heat, cool], target: 66, current: 65, aliases: [mini split]}
  - {id: sensor.stovepipe_temperature, name: Stovepipe temperature, area: Living room, state: 320, class: temperature, unit: °F, aliases: [flue temperature]}
  - {id: sensor.living_room_temperature, name: Living room temperature, area: Living room, state: 65, class: temperature, unit: °F}
  - {id: fan.stove_blower, name: Stove blower, area: Living room, state: "off", features: [speed]}
  - {id: media_player.roku_tv, name: Roku TV, area: Living room, state: "off", class: tv}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off"}
  - {id: binary_sensor.mudroom_door, name: Mudroom door, area: Mudroom, state: "off", class: door}
  - {id: lock.schlage, name: Schlage Encode, area: Mudroom, state: unlocked, aliases: [mudroom lock]}
  - {id: switch.boot_dryer, name: Boot dryer, area: Mudroom, state: "off", class: outlet}
  - {id: light.bedside_lamp, name: Bedside lamp, area: Bedroom, state: "off", features: [brightness]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Bedroom, state: "off", class: outlet}
  - {id: fan.bathroom, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 48, class: humidity, unit: "%"}
  - {id: switch.well_pump, name: Well pump, area: Cellar, state: "on"}
  - {id: sensor.well_pump_power, name: Well pump power, area: Cellar, state: 0, class: power, unit: W}
  - {id: sensor.water_pressure, name: Water pressure, area: Cellar, state: 52, class: pressure, unit: psi}
  - {id: switch.rheem_water_heater, name: Rheem water heater, area: Cellar, state: "on"}
  - {id: switch.heat_tape, name: Heat tape, area: Cellar, state: "off", class: outlet}
  - {id: binary_sensor.cellar_leak, name: Cellar leak sensor, area: Cellar, state: "off", class: moisture}
  - {id: light.cellar, name: Cellar light, area: Cellar, state: "off"}
  - {id: binary_sensor.cellar_motion, name: Cellar motion, area: Cellar, state: "off", class: motion}
  - {id: binary_sensor.bulkhead, name: Bulkhead door, area: Cellar, state: "off", class: door}
  - {id: humidifier.cellar, name: Cellar dehumidifier, area: Cellar, state: "on", class: dehumidifier, target: 55}
  - {id: sensor.chest_freezer_temperature, name: Chest freezer temperature, area: Cellar, state: -4, class: temperature, unit: °F}
  - {id: binary_sensor.grid_power, name: Grid power, area: Cellar, state: "on", class: power, aliases: [CMP power]}
  - {id: switch.starlink, name: Starlink power, area: Cellar, state: "on", class: outlet, exposed: false}
  - {id: binary_sensor.generac_running, name: Generac running, area: Dooryard, state: "off", class: running, aliases: [generator]}
  - {id: sensor.generac_battery_voltage, name: Generac battery voltage, area: Dooryard, state: 13.2, class: voltage, unit: V}
  - {id: sensor.propane_level, name: Propane level, area: Dooryard, state: 62, unit: "%"}
  - {id: light.porch, name: Porch light, area: Dooryard, state: "off", features: [brightness]}
  - {id: light.dooryard_flood, name: Dooryard floodlight, area: Dooryard, state: "off"}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Dooryard, state: "off", class: motion}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Dooryard, state: 41, class: temperature, unit: °F}
  - {id: sensor.tempest_wind_speed, name: Tempest wind speed, area: Dooryard, state: 7, class: wind_speed, unit: mph}
  - {id: cover.coop_door, name: Coop door, area: Coop, state: open, class: gate, aliases: [pop door]}
  - {id: light.coop, name: Coop light, area: Coop, state: "off", features: [brightness]}
  - {id: switch.coop_heat_lamp, name: Heat lamp, area: Coop, state: "off", class: outlet}
  - {id: switch.heated_waterer, name: Heated waterer, area: Coop, state: "off", class: outlet}
  - {id: sensor.coop_temperature, name: Coop temperature, area: Coop, state: 45, class: temperature, unit: °F}
  - {id: binary_sensor.chicken_run_motion, name: Chicken run motion, area: Coop, state: "off", class: motion}
  - {id: switch.electric_fence, name: Electric fence, area: Coop, state: "off", aliases: [fencer]}
  - {id: sensor.greenhouse_temperature, name: Greenhouse temperature, area: Greenhouse, state: 64, class: temperature, unit: °F}
  - {id: sensor.greenhouse_humidity, name: Greenhouse humidity, area: Greenhouse, state: 68, class: humidity, unit: "%"}
  - {id: sensor.soil_moisture, name: Ecowitt soil moisture, area: Greenhouse, state: 42, class: moisture, unit: "%"}
  - {id: fan.greenhouse, name: Greenhouse fan, area: Greenhouse, state: "off", features: [speed]}
  - {id: cover.roof_vent, name: Roof vent, area: Greenhouse, state: closed, class: window, features: [position]}
  - {id: switch.greenhouse_heater, name: Greenhouse heater, area: Greenhouse, state: "off"}
  - {id: light.grow_lights, name: Grow lights, area: Greenhouse, state: "off"}
  - {id: switch.seedling_mat, name: Seedling mat, area: Greenhouse, state: "off", class: outlet}
  - {id: valve.misters, name: Misters, area: Greenhouse, state: closed}
  - {id: binary_sensor.greenhouse_door, name: Greenhouse door, area: Greenhouse, state: "off", class: door}
  - {id: valve.drip_line, name: Drip line, area: Garden, state: closed}
  - {id: light.barn, name: Barn lights, area: Barn, state: "off"}
  - {id: binary_sensor.barn_door, name: Barn door, area: Barn, state: "off", class: door}
  - {id: binary_sensor.barn_smoke, name: Barn smoke detector, area: Barn, state: "off", class: smoke}
  - {id: switch.block_heater, name: Kubota block heater, area: Barn, state: "off", class: outlet, aliases: [tractor heater]}
  - {id: sensor.barn_repeater_signal, name: Barn repeater signal, area: Barn, state: -71, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.home, name: Forecast, state: cloudy, temperature: 41}
