# Walt, a widower; Josie, his granddaughter, home from college now and then; Denise, the home aide.
time_zone: America/New_York
unit_system: us_customary
latitude: 44.12
longitude: -72.44
floors:
  Downstairs: [Kitchen, Parlor, Den, Mudroom, Front hall, Walt's bedroom, Bathroom]
  Upstairs: [Josie's room, Sewing room]
  Below: [Cellar]
areas:
  Kitchen: []
  Parlor: [living room, front room]
  Den: [TV room]
  Mudroom: []
  Front hall: [hall]
  Walt's bedroom: [downstairs bedroom]
  Bathroom: []
  Josie's room: []
  Sewing room: []
  Cellar: [basement]
  Wood shop: [shop, workshop]
  Garage: []
  Dooryard: [yard, outside]
people: [Walt, Josie, Denise]
notify: [mobile_app_walts_phone, mobile_app_josies_iphone, mobile_app_denises_galaxy]
entities:
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.over_the_sink, name: Over the sink, area: Kitchen, state: "off", aliases: [sink light]}
  - {id: switch.mr_coffee, name: Mr. Coffee, area: Kitchen, state: "off", class: outlet, aliases: [coffee pot]}
  - {id: binary_sensor.kitchen_motion, name: Kitchen motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.pill_cabinet, name: Pill cabinet, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.first_alert_smoke, name: First Alert smoke, area: Kitchen, state: "off", class: smoke}
  - {id: sensor.range_power, name: Range power, area: Kitchen, state: 3, class: power, unit: W}
  - {id: media_player.kitchen_radio, name: Kitchen radio, area: Kitchen, state: "off", class: speaker}
  - {id: switch.kasa_plug_2, name: Marion's lamp, area: Parlor, state: "off", class: outlet}
  - {id: light.window_candles, name: Window candles, area: Parlor, state: "off"}
  - {id: climate.honeywell_t6, name: Honeywell T6, area: Parlor, state: heat, modes: ["off", heat], target: 66, current: 65, aliases: [thermostat, furnace]}
  - {id: sensor.stovepipe_temperature, name: Stovepipe temperature, area: Parlor, state: 240, class: temperature, unit: "°F"}
  - {id: fan.woodstove_blower, name: Woodstove blower, area: Parlor, state: "off"}
  - {id: humidifier.levoit, name: Levoit humidifier, area: Parlor, state: "off", class: humidifier, target: 40}
  - {id: sensor.parlor_humidity, name: Humidity, area: Parlor, state: 36, class: humidity, unit: "%"}
  - {id: light.reading_lamp, name: Reading lamp, area: Den, state: "off", features: [brightness, color_temp]}
  - {id: light.den_overhead, name: Den overhead, area: Den, state: "off", features: [brightness]}
  - {id: media_player.tcl_roku_tv, name: TCL Roku TV, area: Den, state: "off", class: tv}
  - {id: cover.den_shade, name: Den shade, area: Den, state: open, class: blind, features: [position]}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off"}
  - {id: binary_sensor.mudroom_door, name: Mudroom door, area: Mudroom, state: "off", class: door, aliases: [back door]}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Mudroom, state: locked, aliases: [back door lock, mudroom lock]}
  - {id: sensor.washer_status, name: Washer status, area: Mudroom, state: idle, class: enum, options: [idle, running, finished]}
  - {id: light.hall, name: Hall light, area: Front hall, state: "off", features: [brightness]}
  - {id: light.stairs, name: Stair light, area: Front hall, state: "off"}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Front hall, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Front hall, state: "off", class: door}
  - {id: lock.front_door, name: Front door lock, area: Front hall, state: locked}
  - {id: light.bedside_lamp, name: Bedside lamp, area: Walt's bedroom, state: "off", features: [brightness]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Walt's bedroom, state: "off", class: outlet}
  - {id: binary_sensor.walts_bed, name: Walt's bed, area: Walt's bedroom, state: "off", class: occupancy, aliases: [bed sensor]}
  - {id: sensor.walts_bedroom_temperature, name: Temperature, area: Walt's bedroom, state: 64, class: temperature, unit: "°F"}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_exhaust, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 48, class: humidity, unit: "%"}
  - {id: light.govee_h6159, name: Govee H6159, area: Josie's room, state: "off", features: [brightness, color], aliases: [LED strip]}
  - {id: climate.mitsubishi, name: Mitsubishi mini split, area: Josie's room, state: "off", modes: ["off", heat, cool], target: 62, current: 58, aliases: [heat pump]}
  - {id: binary_sensor.josies_window, name: Josie's window, area: Josie's room, state: "off", class: window}
  - {id: sensor.sewing_room_temperature, name: Temperature, area: Sewing room, state: 55, class: temperature, unit: "°F"}
  - {id: light.cellar, name: Cellar light, area: Cellar, state: "off"}
  - {id: sensor.cellar_temperature, name: Temperature, area: Cellar, state: 47, class: temperature, unit: "°F"}
  - {id: sensor.cellar_humidity, name: Humidity, area: Cellar, state: 56, class: humidity, unit: "%"}
  - {id: humidifier.frigidaire, name: Frigidaire dehumidifier, area: Cellar, state: "off", class: dehumidifier, target: 50}
  - {id: binary_sensor.cellar_leak, name: Water leak sensor, area: Cellar, state: "off", class: moisture}
  - {id: valve.water_main, name: Water main, area: Cellar, state: open}
  - {id: switch.heat_tape, name: Pipe heat tape, area: Cellar, state: "off", class: outlet}
  - {id: switch.water_heater, name: Water heater, area: Cellar, state: "on"}
  - {id: sensor.oil_tank, name: Oil tank level, area: Cellar, state: 62, unit: "%"}
  - {id: sensor.chest_freezer, name: Chest freezer temperature, area: Cellar, state: -2, class: temperature, unit: "°F"}
  - {id: light.shop_lights, name: Shop lights, area: Wood shop, state: "off"}
  - {id: switch.dust_collector, name: Dust collector, area: Wood shop, state: "off"}
  - {id: switch.shelly_plus_1pm, name: Air compressor, area: Wood shop, state: "off"}
  - {id: switch.shop_heater, name: Shop heater, area: Wood shop, state: "off"}
  - {id: fan.jet_air_filter, name: Jet air filter, area: Wood shop, state: "off", features: [speed]}
  - {id: sensor.table_saw_power, name: Table saw power, area: Wood shop, state: 0, class: power, unit: W}
  - {id: sensor.shop_pm25, name: Shop PM2.5, area: Wood shop, state: 8, class: pm25, unit: "µg/m³"}
  - {id: sensor.shop_temperature, name: Temperature, area: Wood shop, state: 51, class: temperature, unit: "°F"}
  - {id: binary_sensor.shop_motion, name: Shop motion, area: Wood shop, state: "off", class: motion}
  - {id: binary_sensor.shop_door, name: Shop door, area: Wood shop, state: "off", class: door}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: switch.block_heater, name: Truck block heater, area: Garage, state: "off", class: outlet}
  - {id: light.porch, name: Porch light, area: Dooryard, state: "off"}
  - {id: light.floodlight, name: Dooryard floodlight, area: Dooryard, state: "off"}
  - {id: binary_sensor.driveway, name: Driveway motion, area: Dooryard, state: "off", class: motion}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Dooryard, state: "off", class: opening}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Dooryard, state: 34, class: temperature, unit: "°F"}
  - {id: binary_sensor.generac_running, name: Generac running, area: Dooryard, state: "off", class: running, aliases: [generator]}
  - {id: sensor.propane_level, name: Generator propane level, area: Dooryard, state: 71, unit: "%"}
  - {id: binary_sensor.utility_power, name: Utility power, area: Cellar, state: "on", class: power, aliases: [grid power]}
  - {id: weather.forecast_home, name: Forecast Home, state: cloudy, temperature: 34}
  - {id: sensor.schlage_battery, name: Schlage Encode battery, area: Mudroom, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.generac_rssi, name: Generac signal strength, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.kasa_plug_2_led, name: Kasa plug 2 LED, area: Parlor, state: "on", category: config, exposed: false}
  - {id: switch.starlink, name: Starlink, area: Sewing room, state: "on", class: outlet, exposed: false}
