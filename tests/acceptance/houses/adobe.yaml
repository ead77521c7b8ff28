# Lorraine, a retired teacher who uses a wheelchair, and her son Neil, who sleeps in the casita. Tucson.
time_zone: America/Phoenix
unit_system: us_customary
latitude: 32.25
longitude: -110.91
areas:
  Entry: [foyer]
  Living room: [front room]
  Kitchen: []
  Hallway: [hall]
  Bedroom: [my bedroom, mom's room]
  Bathroom: []
  Study: [library]
  Arizona room: [sunroom]
  Laundry: [laundry room]
  Garage: []
  Courtyard: [patio]
  Front yard: [out front]
  Casita: [guest house, Neil's place]
people: [Lorraine, Neil]
notify: [mobile_app_lorraines_iphone, mobile_app_neils_pixel]
entities:
  - {id: light.entry, name: Entry light, area: Entry, state: "off", features: [brightness]}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Entry, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.front_door, name: Front door, area: Entry, state: "off", class: door}
  - {id: binary_sensor.reolink_visitor, name: Reolink Doorbell Visitor, area: Entry, state: "off", aliases: [doorbell]}
  - {id: sensor.schlage_encode_battery, name: Schlage Encode Battery, area: Entry, state: 64, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: light.living_room_cans, name: Living room cans, area: Living room, state: "off", features: [brightness], aliases: [living room ceiling lights]}
  - {id: switch.kasa_hs103_2, name: Tiffany lamp, area: Living room, state: "off", class: outlet}
  - {id: fan.living_room, name: Living room ceiling fan, area: Living room, state: "off", features: [speed]}
  - {id: cover.serena_west, name: West shade, area: Living room, state: open, class: blind, features: [position]}
  - {id: media_player.tcl_roku_tv, name: TCL Roku TV, area: Living room, state: "off", class: tv, aliases: [the TV]}
  - {id: fan.core_400s, name: Core 400S, area: Living room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: sensor.core_400s_pm25, name: Core 400S PM2.5, area: Living room, state: 6, class: pm25, unit: "µg/m³"}
  - {id: vacuum.roomba, name: Dewey, area: Living room, state: docked, aliases: [Roomba]}
  - {id: scene.book_club, name: Book club, area: Living room}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet strip, area: Kitchen, state: "off", features: [brightness, color_temp], aliases: [counter lights]}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.kitchen_motion, name: Motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.first_alert_smoke, name: First Alert smoke detector, area: Kitchen, state: "off", class: smoke}
  - {id: binary_sensor.pill_drawer, name: Pill drawer, area: Kitchen, state: "off", class: opening}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: climate.ecobee, name: My ecobee, area: Hallway, state: cool, modes: ["off", heat, cool], target: 78, current: 78, aliases: [thermostat, house AC]}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling light, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.hue_color_lamp_1, name: Bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp, color]}
  - {id: fan.bedroom, name: Bedroom ceiling fan, area: Bedroom, state: "off", features: [speed]}
  - {id: cover.bedroom_shade, name: Bedroom shade, area: Bedroom, state: closed, class: blind, features: [position]}
  - {id: binary_sensor.withings_in_bed, name: Lorraine in bed, area: Bedroom, state: "off", class: occupancy, aliases: [bed sensor]}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 76, class: temperature, unit: "°F"}
  - {id: sensor.bedroom_humidity, name: Humidity, area: Bedroom, state: 31, class: humidity, unit: "%"}
  - {id: humidifier.levoit_classic, name: Levoit humidifier, area: Bedroom, state: "off", class: humidifier, target: 40}
  - {id: switch.chair_charger, name: Wheelchair charger, area: Bedroom, state: "off", class: outlet, aliases: [chair charger]}
  - {id: sensor.chair_charger_power, name: Wheelchair charger power, area: Bedroom, state: 0, class: power, unit: W}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: switch.bathroom_exhaust, name: Bathroom exhaust fan, area: Bathroom, state: "off"}
  - {id: switch.towel_warmer, name: Towel warmer, area: Bathroom, state: "off", class: outlet}
  - {id: binary_sensor.fp2_presence, name: Presence Sensor FP2, area: Bathroom, state: "off", class: occupancy, aliases: [bathroom presence]}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 35, class: humidity, unit: "%"}
  - {id: binary_sensor.help_cord, name: Help cord, area: Bathroom, state: "off", aliases: [pull cord]}
  - {id: light.desk_lamp, name: Desk lamp, area: Study, state: "off", features: [brightness, color_temp]}
  - {id: sensor.study_illuminance, name: Study light level, area: Study, state: 320, class: illuminance, unit: lx}
  - {id: switch.swamp_cooler, name: Swamp cooler, area: Arizona room, state: "off", aliases: [evap cooler]}
  - {id: sensor.arizona_room_temperature, name: Temperature, area: Arizona room, state: 81, class: temperature, unit: "°F"}
  - {id: binary_sensor.sliding_door, name: Sliding door, area: Arizona room, state: "off", class: door, aliases: [slider, arcadia door]}
  - {id: sensor.lg_washer, name: LG Washer status, area: Laundry, state: idle, class: enum, options: [idle, running, finished]}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Laundry, state: "off", class: moisture}
  - {id: valve.main_water, name: Main water shutoff, area: Laundry, state: open}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: light.string_lights, name: String lights, area: Courtyard, state: "off"}
  - {id: light.path_lights, name: Path lights, area: Courtyard, state: "off"}
  - {id: switch.fountain, name: Fountain, area: Courtyard, state: "off", class: outlet}
  - {id: switch.misters, name: Misters, area: Courtyard, state: "off"}
  - {id: valve.citrus_drip, name: Citrus drip, area: Courtyard, state: closed}
  - {id: cover.awning, name: Awning, area: Courtyard, state: open, features: [position]}
  - {id: binary_sensor.courtyard_gate, name: Courtyard gate, area: Courtyard, state: "off", class: opening}
  - {id: binary_sensor.courtyard_motion, name: Motion, area: Courtyard, state: "off", class: motion}
  - {id: sensor.tempest_temperature, name: Outdoor temperature, area: Courtyard, state: 88, class: temperature, unit: "°F"}
  - {id: sensor.tempest_wind, name: Tempest Wind speed, area: Courtyard, state: 5, class: wind_speed, unit: mph}
  - {id: light.porch, name: Porch light, area: Front yard, state: "off"}
  - {id: light.ramp, name: Ramp lights, area: Front yard, state: "off", features: [brightness]}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Front yard, state: "off", class: opening}
  - {id: light.casita, name: Casita light, area: Casita, state: "off", features: [brightness]}
  - {id: climate.mr_cool, name: Casita mini split, area: Casita, state: cool, modes: ["off", heat, cool], target: 75, current: 77, aliases: [casita AC]}
  - {id: sensor.casita_temperature, name: Temperature, area: Casita, state: 77, class: temperature, unit: "°F"}
  - {id: binary_sensor.casita_door, name: Casita door, area: Casita, state: "off", class: door}
  - {id: lock.casita, name: Casita lock, area: Casita, state: locked}
  - {id: switch.neil_nas, name: Synology plug, area: Casita, state: "on", class: outlet, exposed: false}
  - {id: input_boolean.company, name: Company mode, state: "off", aliases: [guest mode]}
  - {id: weather.ktus, name: KTUS, state: sunny, temperature: 88, aliases: [weather]}
  - {id: switch.ratgdo_led, name: ratgdo LED, area: Garage, state: "on", category: config, exposed: false}
  - {id: sensor.tempest_rssi, name: Tempest RSSI, state: -62, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
