time_zone: America/New_York
unit_system: us_customary
latitude: 41.04
longitude: -83.65
floors:
  Main floor: [Living room, Kitchen, Sunroom, Hallway, Bedroom, Bathroom, Kyle's room, Laundry room, Garage]
  Lower level: [Basement]
  Outside: [Front porch, Back yard]
areas:
  Living room: [front room]
  Kitchen: []
  Sunroom: [sun porch, Florida room]
  Hallway: [hall]
  Bedroom: [Donna's room, Mom's room]
  Bathroom: []
  Kyle's room: []
  Laundry room: [utility room]
  Garage: []
  Basement: [cellar]
  Front porch: []
  Back yard: [out back]
people: [Donna, Kyle]
notify: [mobile_app_donnas_iphone, mobile_app_kyles_galaxy]
entities:
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness]}
  - {id: switch.kasa_plug_1, name: Reading lamp, area: Living room, state: "off", class: outlet}
  - {id: cover.living_room_drapes, name: Drapes, area: Living room, state: open, class: curtain, features: [position]}
  - {id: media_player.tcl_roku_tv, name: 55 TCL Roku TV, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: switch.fireplace, name: Electric fireplace, area: Living room, state: "off"}
  - {id: vacuum.roomba, name: Roomba, area: Living room, state: docked}
  - {id: binary_sensor.front_door, name: Front door, area: Living room, state: "off", class: door}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Living room, state: locked, aliases: [front door lock]}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: switch.coffee_pot, name: Coffee pot, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: lock.back_door, name: Back door lock, area: Kitchen, state: locked}
  - {id: light.sunroom, name: Sunroom light, area: Sunroom, state: "off", features: [brightness]}
  - {id: fan.sunroom_ceiling, name: Sunroom ceiling fan, area: Sunroom, state: "off", features: [speed]}
  - {id: cover.sunroom_south_shade, name: South shade, area: Sunroom, state: open, class: blind, features: [position]}
  - {id: cover.sunroom_west_shade, name: West shade, area: Sunroom, state: open, class: blind, features: [position]}
  - {id: cover.velux_skylight, name: Velux skylight, area: Sunroom, state: closed, class: window, features: [position]}
  - {id: climate.mr_cool, name: MrCool, area: Sunroom, state: "off", modes: ["off", heat, cool], target: 72, current: 71, aliases: [mini split]}
  - {id: sensor.sunroom_temperature, name: Temperature, area: Sunroom, state: 71, class: temperature, unit: "°F"}
  - {id: binary_sensor.sunroom_presence, name: Sunroom presence, area: Sunroom, state: "off", class: occupancy}
  - {id: binary_sensor.sunroom_slider, name: Sliding door, area: Sunroom, state: "off", class: door, aliases: [slider]}
  - {id: switch.grow_light, name: Grow light, area: Sunroom, state: "off", class: outlet}
  - {id: light.hallway, name: Hall light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hall_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: climate.ecobee, name: Thermostat, area: Hallway, state: heat, modes: ["off", heat, cool], target: 70, current: 69, aliases: [furnace, ecobee]}
  - {id: binary_sensor.smoke_alarm, name: First Alert smoke, area: Hallway, state: "off", class: smoke}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling light, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.bedside_lamp, name: Bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp, color]}
  - {id: cover.bedroom_blinds, name: Bedroom blinds, area: Bedroom, state: closed, class: blind, features: [position]}
  - {id: fan.bedroom, name: Bedroom fan, area: Bedroom, state: "off", features: [speed]}
  - {id: binary_sensor.bed_pad, name: Bed sensor, area: Bedroom, state: "off", class: occupancy}
  - {id: switch.chair_charger, name: Chair charger, area: Bedroom, state: "off", class: outlet, aliases: [wheelchair charger]}
  - {id: sensor.wheelchair_battery, name: Wheelchair battery, state: 64, class: battery, unit: "%"}
  - {id: switch.heated_blanket, name: Heated blanket, area: Bedroom, state: "off", class: outlet}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 68, class: temperature, unit: "°F"}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_exhaust, name: Exhaust fan, area: Bathroom, state: "off"}
  - {id: switch.bathroom_heater, name: Bathroom heater, area: Bathroom, state: "off"}
  - {id: binary_sensor.bathroom_presence, name: Bathroom presence, area: Bathroom, state: "off", class: occupancy}
  - {id: binary_sensor.help_cord, name: Help cord, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 46, class: humidity, unit: "%"}
  - {id: light.govee_h6008, name: Govee H6008, area: Kyle's room, state: "off", features: [brightness, color], aliases: [Kyle's lamp]}
  - {id: sensor.washer_status, name: Washer status, area: Laundry room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: sensor.chest_freezer_temperature, name: Chest freezer temperature, area: Garage, state: -2, class: temperature, unit: "°F"}
  - {id: light.basement, name: Basement lights, area: Basement, state: "off"}
  - {id: binary_sensor.sump_pump_running, name: Sump pump, area: Basement, state: "off", class: running}
  - {id: sensor.sump_pit_level, name: Sump pit level, area: Basement, state: 7, class: distance, unit: in}
  - {id: switch.backup_pump, name: Backup pump, area: Basement, state: "off"}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Basement, state: "off", class: moisture}
  - {id: valve.moen_flo, name: Moen Flo shutoff, area: Basement, state: open, aliases: [main water]}
  - {id: humidifier.midea_cube, name: Midea Cube, area: Basement, state: "off", class: dehumidifier, target: 50, aliases: [dehumidifier]}
  - {id: sensor.basement_humidity, name: Humidity, area: Basement, state: 54, class: humidity, unit: "%"}
  - {id: light.porch, name: Porch light, area: Front porch, state: "off"}
  - {id: light.ramp, name: Ramp lights, area: Front porch, state: "off", features: [brightness]}
  - {id: switch.ramp_heat_mats, name: Ramp heat mats, area: Front porch, state: "off", class: outlet}
  - {id: binary_sensor.doorbell, name: Doorbell, area: Front porch, state: "off"}
  - {id: binary_sensor.porch_motion, name: Motion, area: Front porch, state: "off", class: motion}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Front porch, state: "off", class: opening}
  - {id: light.back_flood, name: Floodlight, area: Back yard, state: "off"}
  - {id: valve.raised_beds, name: Raised bed drip, area: Back yard, state: closed}
  - {id: cover.patio_awning, name: SunSetter awning, area: Back yard, state: closed, features: [position]}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Back yard, state: 52, class: temperature, unit: "°F"}
  - {id: sensor.wind_speed, name: Wind speed, area: Back yard, state: 6, class: wind_speed, unit: mph}
  - {id: weather.home, name: Forecast Home, state: cloudy, temperature: 52}
  - {id: input_boolean.company, name: Company mode, state: "off"}
  - {id: switch.sump_pump_outlet, name: Zooz ZEN15, area: Basement, state: "on", class: outlet, exposed: false}
  - {id: switch.router_plug, name: Router plug, area: Kyle's room, state: "on", class: outlet, exposed: false}
  - {id: sensor.schlage_battery, name: Schlage Encode battery, area: Living room, state: 81, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: switch.kasa_plug_1_led, name: Kasa plug LED, area: Living room, state: "on", category: config, exposed: false}
