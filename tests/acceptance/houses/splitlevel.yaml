time_zone: America/New_York
unit_system: us_customary
latitude: 33.95
longitude: -84.55
floors: {Lower level: [Theater, Laundry room, Garage], Main level: [Kitchen, Dining room, Living room, Foyer], Upstairs: [Master bedroom, Miles's room, Zoe's room, Kids bathroom, Upstairs hall]}
areas: {Theater: [movie room, home theater], Laundry room: [], Garage: [], Kitchen: [], Dining room: [], Living room: [], Foyer: [entryway], Master bedroom: [dad's room], "Miles's room": [], "Zoe's room": [], Kids bathroom: [hall bath], Upstairs hall: [], Front yard: [], Backyard: [deck], Crawl space: []}
people: [Darnell, Miles, Zoe]
notify: [mobile_app_darnells_pixel, mobile_app_miles_iphone, mobile_app_zoes_ipad]
entities:
  - {id: light.theater_cans, name: Theater can lights, area: Theater, state: "off", features: [brightness], aliases: [the cans]}
  - {id: light.theater_sconces, name: Sconces, area: Theater, state: "off", features: [brightness]}
  - {id: light.govee_h6199, name: Govee H6199, area: Theater, state: "off", features: [brightness, color], aliases: [riser lights]}
  - {id: media_player.epson_5050ub, name: Epson 5050UB, area: Theater, state: "off", class: tv, aliases: [projector]}
  - {id: media_player.denon_avr_x3700h, name: Denon AVR-X3700H, area: Theater, state: "off", class: speaker, aliases: [receiver]}
  - {id: media_player.shield, name: SHIELD, area: Theater, state: idle, class: tv}
  - {id: cover.theater_blackout, name: Blackout shade, area: Theater, state: open, class: blind, features: [position]}
  - {id: switch.popcorn_machine, name: Popcorn machine, area: Theater, state: "off", class: outlet}
  - {id: switch.rack_fan, name: Rack fan, area: Theater, state: "off", class: outlet}
  - {id: sensor.av_rack_temperature, name: AV rack temperature, area: Theater, state: 82, class: temperature, unit: "°F"}
  - {id: binary_sensor.theater_fp2_presence, name: Theater presence, area: Theater, state: "off", class: occupancy}
  - {id: scene.movie_night, name: Movie night, area: Theater}
  - {id: light.laundry_room, name: Laundry room light, area: Laundry room, state: "off"}
  - {id: binary_sensor.laundry_motion, name: Motion sensor, area: Laundry room, state: "off", class: motion}
  - {id: sensor.washer_power, name: Washer power, area: Laundry room, state: 1, class: power, unit: W}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak sensor, area: Laundry room, state: "off", class: moisture}
  - {id: valve.flo_shutoff, name: Flo shutoff valve, area: Laundry room, state: open, aliases: [main water]}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage_shop_lights, name: Garage lights, area: Garage, state: "off"}
  - {id: sensor.deep_freezer_temperature, name: Deep freezer temperature, area: Garage, state: -2, class: temperature, unit: "°F"}
  - {id: light.kitchen_main, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.pantry_door, name: Pantry door, area: Kitchen, state: "off", class: door}
  - {id: light.dining_chandelier, name: Chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: switch.kasa_hs103_2, name: Living room lamp, area: Living room, state: "off", class: outlet}
  - {id: media_player.tcl_roku_tv, name: 55" TCL Roku TV, area: Living room, state: "off", class: tv, aliases: [living room TV]}
  - {id: climate.ecobee, name: My ecobee, area: Living room, state: cool, modes: ["off", heat, cool], target: 74, current: 75, aliases: [thermostat]}
  - {id: vacuum.roborock_q5, name: Roborock Q5, area: Living room, state: docked}
  - {id: light.foyer, name: Foyer light, area: Foyer, state: "off", features: [brightness]}
  - {id: light.stairs, name: Stair lights, area: Foyer, state: "off", features: [brightness]}
  - {id: binary_sensor.stairs_motion, name: Stairs motion, area: Foyer, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Foyer, state: "off", class: door}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Foyer, state: locked, aliases: [front door lock]}
  - {id: alarm_control_panel.ring_alarm, name: Ring Alarm, area: Foyer, state: disarmed}
  - {id: light.upstairs_hall, name: Hall light, area: Upstairs hall, state: "off", features: [brightness]}
  - {id: binary_sensor.smoke_upstairs, name: Smoke detector, area: Upstairs hall, state: "off", class: smoke}
  - {id: light.hue_ambiance_lamp_1, name: Nightstand lamp, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: fan.master_ceiling_fan, name: Ceiling fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: sensor.master_temperature, name: Temperature, area: Master bedroom, state: 75, class: temperature, unit: "°F"}
  - {id: light.miles_ceiling, name: Miles's light, area: "Miles's room", state: "off", features: [brightness]}
  - {id: switch.xbox_plug, name: Xbox, area: "Miles's room", state: "on", class: outlet}
  - {id: fan.miles_ceiling_fan, name: Ceiling fan, area: "Miles's room", state: "off", features: [speed]}
  - {id: sensor.miles_temperature, name: Temperature, area: "Miles's room", state: 76, class: temperature, unit: "°F"}
  - {id: binary_sensor.miles_window, name: Window, area: "Miles's room", state: "off", class: window}
  - {id: light.zoe_ceiling, name: Zoe's light, area: "Zoe's room", state: "off", features: [brightness]}
  - {id: light.unicorn_lamp, name: Unicorn lamp, area: "Zoe's room", state: "off", features: [brightness, color], aliases: [night light]}
  - {id: fan.levoit_core_300s, name: Levoit Core 300S, area: "Zoe's room", state: "off", features: [speed], aliases: [air purifier]}
  - {id: sensor.zoe_pm25, name: PM2.5, area: "Zoe's room", state: 6, class: pm25, unit: "µg/m³"}
  - {id: sensor.zoe_temperature, name: Temperature, area: "Zoe's room", state: 74, class: temperature, unit: "°F"}
  - {id: light.kids_bath, name: Kids bathroom light, area: Kids bathroom, state: "off"}
  - {id: fan.kids_bath_exhaust, name: Exhaust fan, area: Kids bathroom, state: "off"}
  - {id: sensor.kids_bath_humidity, name: Humidity, area: Kids bathroom, state: 52, class: humidity, unit: "%"}
  - {id: light.front_porch, name: Porch light, area: Front yard, state: "off", features: [brightness]}
  - {id: binary_sensor.doorbell_ding, name: Doorbell, area: Front yard, state: "off"}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Front yard, state: "off", class: opening}
  - {id: switch.rachio_zone_1, name: Front lawn sprinklers, area: Front yard, state: "off"}
  - {id: light.backyard_flood, name: Backyard floodlight, area: Backyard, state: "off"}
  - {id: switch.deck_string_lights, name: String lights, area: Backyard, state: "off", class: outlet}
  - {id: binary_sensor.side_gate, name: Side gate, area: Backyard, state: "off", class: opening}
  - {id: binary_sensor.dog_door, name: Dog door, area: Kitchen, state: "off", class: opening}
  - {id: button.petlibro_feed, name: Feed Biscuit, area: Kitchen, aliases: [dog feeder]}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 78, class: temperature, unit: "°F"}
  - {id: sensor.crawl_space_humidity, name: Humidity, area: Crawl space, state: 57, class: humidity, unit: "%"}
  - {id: switch.crawl_space_dehumidifier, name: Dehumidifier, area: Crawl space, state: "off", class: outlet}
  - {id: input_boolean.sitter_mode, name: Sitter mode, state: "off"}
  - {id: weather.forecast_home, name: Forecast Home, state: partlycloudy, temperature: 78}
  - {id: sensor.schlage_battery, name: Schlage Encode battery, area: Foyer, state: 64, class: battery, unit: "%"}
  - {id: sensor.ratgdo_wifi_signal, name: ratgdo WiFi signal, area: Garage, state: -63, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.kasa_hs103_2_led, name: HS103 LED, area: Living room, state: "on", category: config, exposed: false}
  - {id: switch.plex_nas, name: Plex NAS, area: Theater, state: "on", class: outlet, exposed: false}
