# Denise and Ray, their daughter Maya and son Theo (no phone), Denise's mother Gloria on the garden floor, and the cats Mookie and Biscuit.
time_zone: America/New_York
unit_system: us_customary
latitude: 40.68
longitude: -73.94
floors:
  Cellar level: [Cellar]
  Garden floor: [Grandma's room, Garden bathroom, Backyard]
  Parlor floor: [Stoop, Vestibule, Parlor, Dining room, Kitchen, Stairs]
  Third floor: [Main bedroom, Office, Upstairs bathroom]
  Top floor: [Maya's room, Theo's room]
areas:
  Cellar: [basement]
  Grandma's room: [Gloria's room, Mom's room]
  Garden bathroom: [downstairs bathroom]
  Backyard: [yard]
  Stoop: []
  Vestibule: [entryway]
  Parlor: [living room]
  Dining room: []
  Kitchen: []
  Stairs: [staircase]
  Main bedroom: [our bedroom]
  Office: []
  Upstairs bathroom: []
  Maya's room: []
  Theo's room: []
people: [Denise, Ray, Gloria, Maya]
notify: [mobile_app_denises_iphone, mobile_app_rays_pixel, mobile_app_glorias_iphone, mobile_app_mayas_iphone]
entities:
  - {id: light.stoop, name: Stoop light, area: Stoop, state: "off", features: [brightness]}
  - {id: light.under_stoop, name: Areaway lantern, area: Stoop, state: "off"}
  - {id: binary_sensor.doorbell_ding, name: Doorbell, area: Stoop, state: "off", class: occupancy}
  - {id: binary_sensor.stoop_motion, name: Ring Motion, area: Stoop, state: "off", class: motion}
  - {id: binary_sensor.front_gate, name: Front gate, area: Stoop, state: "off", class: opening}
  - {id: binary_sensor.package_box, name: Package box, area: Stoop, state: "off", class: opening}
  - {id: sensor.ring_battery, name: Ring Battery, area: Stoop, state: 71, class: battery, unit: "%", category: diagnostic}
  - {id: light.vestibule, name: Vestibule light, area: Vestibule, state: "off", features: [brightness]}
  - {id: binary_sensor.front_door, name: Front door, area: Vestibule, state: "off", class: door}
  - {id: lock.august_front, name: August Smart Lock, area: Vestibule, state: locked, aliases: [front door lock]}
  - {id: alarm_control_panel.simplisafe, name: SimpliSafe, area: Vestibule, state: disarmed, aliases: [alarm]}
  - {id: light.parlor_chandelier, name: Parlor chandelier, area: Parlor, state: "off", features: [brightness]}
  - {id: switch.kasa_plug_tiffany, name: Tiffany lamp, area: Parlor, state: "off", class: outlet}
  - {id: climate.midea_u_parlor, name: Midea U, area: Parlor, state: "off", modes: ["off", cool], target: 74, current: 77, aliases: [parlor AC]}
  - {id: cover.bay_shades, name: Bay window shades, area: Parlor, state: open, class: blind, features: [position]}
  - {id: media_player.tcl_roku, name: TCL Roku TV, area: Parlor, state: "off", class: tv}
  - {id: sensor.parlor_temperature, name: Temperature, area: Parlor, state: 77, class: temperature, unit: "°F"}
  - {id: vacuum.roomba, name: Roomba, area: Parlor, state: docked}
  - {id: scene.movie_night, name: Movie night, area: Parlor}
  - {id: light.dining_pendant, name: Dining room pendant, area: Dining room, state: "off", features: [brightness, color_temp]}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: button.petlibro_feed, name: Petlibro Feed, area: Kitchen, aliases: [cat feeder]}
  - {id: switch.cat_fountain, name: Cat fountain, area: Kitchen, state: "on", class: outlet}
  - {id: binary_sensor.deck_door, name: Deck door, area: Kitchen, state: "off", class: door, aliases: [back door]}
  - {id: binary_sensor.kitchen_smoke, name: Smoke detector, area: Kitchen, state: "off", class: smoke}
  - {id: sensor.kitchen_pm25, name: Vindstyrka PM2.5, area: Kitchen, state: 8, class: pm25, unit: "µg/m³"}
  - {id: fan.levoit_core, name: Levoit air purifier, area: Kitchen, state: "off", features: [speed]}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: light.stairs, name: Stair lights, area: Stairs, state: "off", features: [brightness]}
  - {id: binary_sensor.stairs_motion, name: Motion, area: Stairs, state: "off", class: motion}
  - {id: light.gloria_reading_lamp, name: Gloria's reading lamp, area: Grandma's room, state: "off", features: [brightness]}
  - {id: climate.gloria_ac, name: Grandma's AC, area: Grandma's room, state: "off", modes: ["off", cool], target: 76, current: 74}
  - {id: switch.space_heater, name: Space heater, area: Grandma's room, state: "off", class: outlet}
  - {id: sensor.gloria_temperature, name: Temperature, area: Grandma's room, state: 74, class: temperature, unit: "°F"}
  - {id: binary_sensor.garden_door, name: Garden door, area: Grandma's room, state: "off", class: door}
  - {id: lock.garden_door, name: Garden door lock, area: Grandma's room, state: locked}
  - {id: light.garden_bathroom, name: Garden bathroom light, area: Garden bathroom, state: "off", features: [brightness]}
  - {id: binary_sensor.garden_bathroom_motion, name: Motion, area: Garden bathroom, state: "off", class: motion}
  - {id: switch.string_lights, name: String lights, area: Backyard, state: "off", class: outlet}
  - {id: valve.bhyve_drip, name: Tomato drip line, area: Backyard, state: closed}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 79, class: temperature, unit: "°F"}
  - {id: light.cellar, name: Cellar light, area: Cellar, state: "off"}
  - {id: binary_sensor.cellar_leak, name: Govee Water Sensor, area: Cellar, state: "off", class: moisture}
  - {id: valve.water_main, name: Water main, area: Cellar, state: open}
  - {id: sensor.cellar_humidity, name: Humidity, area: Cellar, state: 55, class: humidity, unit: "%"}
  - {id: humidifier.cellar_dehumidifier, name: Dehumidifier, area: Cellar, state: "off", class: dehumidifier, target: 45}
  - {id: sensor.washer_power, name: Washer power, area: Cellar, state: 1, class: power, unit: W}
  - {id: sensor.litter_robot_drawer, name: Litter-Robot Waste drawer, area: Cellar, state: 42, unit: "%"}
  - {id: switch.fios_router, name: Fios router, area: Cellar, state: "on", class: outlet, exposed: false}
  - {id: switch.boiler_cutoff, name: Shelly 1 boiler, area: Cellar, state: "on", exposed: false}
  - {id: climate.bedroom_ac, name: Bedroom AC, area: Main bedroom, state: "off", modes: ["off", cool], target: 72, current: 76}
  - {id: light.denise_nightstand, name: Denise's nightstand, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.ray_nightstand, name: Ray's nightstand, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: binary_sensor.bedroom_window, name: Window, area: Main bedroom, state: "off", class: window}
  - {id: light.hue_go_1, name: Hue Go 1, area: Office, state: "off", features: [brightness, color]}
  - {id: fan.bathroom_exhaust, name: Exhaust fan, area: Upstairs bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Upstairs bathroom, state: 52, class: humidity, unit: "%"}
  - {id: climate.frigidaire_maya, name: Frigidaire AC, area: Maya's room, state: "off", modes: ["off", cool], target: 72, current: 79}
  - {id: light.govee_h6159, name: Govee LED strip, area: Maya's room, state: "off", features: [brightness, color]}
  - {id: binary_sensor.maya_window, name: Fire escape window, area: Maya's room, state: "off", class: window}
  - {id: light.theo_night_light, name: Theo's night light, area: Theo's room, state: "off", features: [brightness, color]}
  - {id: fan.theo_ceiling_fan, name: Theo's ceiling fan, area: Theo's room, state: "off", features: [speed]}
  - {id: sensor.theo_temperature, name: Temperature, area: Theo's room, state: 76, class: temperature, unit: "°F"}
  - {id: sensor.midea_rssi, name: Midea U Wi-Fi signal, area: Parlor, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: input_boolean.guest_mode, name: Guest mode, state: "off"}
  - {id: weather.forecast_home, name: Forecast Home, state: partlycloudy, temperature: 79}
