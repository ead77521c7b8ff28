time_zone: America/Chicago
unit_system: us_customary
latitude: 40.81
longitude: -96.68
floors:
  Main floor: [Kitchen, Family room, Dining room, Entry, Laundry room, Guest room, Garage]
  Upstairs: [Master bedroom, Tessa's room, Wyatt's room, Hall bath]
  Lower level: [Basement]
areas:
  Kitchen: []
  Family room: [living room, den]
  Dining room: []
  Entry: [foyer, front hall]
  Laundry room: [mudroom]
  Guest room: [grandma's room]
  Garage: []
  Master bedroom: [our room]
  Tessa's room: []
  Wyatt's room: []
  Hall bath: [kids bathroom]
  Basement: [rec room]
  Front yard: [porch]
  Backyard: [deck]
people: [Dana, Curtis, Tessa, Lorraine]
notify: [mobile_app_danas_iphone, mobile_app_curtis_pixel_8, mobile_app_tessas_iphone, mobile_app_lorraines_galaxy]
entities:
  - {id: light.kitchen_lights, name: Kitchen lights, area: Kitchen, state: "on", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.family_room_lamp, name: Family room lamp, area: Family room, state: "on", features: [brightness, color_temp]}
  - {id: light.chandelier, name: Chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: light.entry_light, name: Entry light, area: Entry, state: "off"}
  - {id: light.porch_light, name: Porch light, area: Front yard, state: "off"}
  - {id: light.ring_floodlight_cam_light, name: Ring Floodlight Cam Light, area: Backyard, state: "off", aliases: [floodlight]}
  - {id: light.master_bedroom_light, name: Master bedroom light, area: Master bedroom, state: "off", features: [brightness]}
  - {id: light.govee_h6159_4c2a, name: Govee H6159 4C2A, area: Tessa's room, state: "on", features: [brightness, color], aliases: [LED strip]}
  - {id: light.wyatt_night_light, name: Night light, area: Wyatt's room, state: "on", features: [brightness, color]}
  - {id: light.reading_lamp, name: Reading lamp, area: Guest room, state: "off", features: [brightness]}
  - {id: light.basement_lights, name: Basement lights, area: Basement, state: "on"}
  - {id: light.hall_bath_vanity, name: Bathroom light, area: Hall bath, state: "off"}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.kasa_kp115_crockpot, name: Kasa KP115 Crockpot, area: Kitchen, state: "on", class: outlet, aliases: [crock pot, slow cooker]}
  - {id: switch.space_heater, name: Space heater, area: Guest room, state: "off", class: outlet}
  - {id: switch.christmas_lights, name: Christmas lights, area: Front yard, state: "off", class: outlet}
  - {id: switch.chest_freezer, name: Chest freezer, area: Garage, state: "on", class: outlet}
  - {id: switch.sump_pump, name: Sump pump, area: Basement, state: "on", class: outlet}
  - {id: switch.fireplace, name: Fireplace, area: Family room, state: "off"}
  - {id: switch.sonoff_s31_relay, name: SONOFF S31 Relay, area: Basement, state: "on", class: outlet, exposed: false}
  - {id: climate.ecobee, name: My ecobee, area: Family room, state: heat, modes: ["off", heat, cool], target: 69, current: 68, aliases: [thermostat]}
  - {id: fan.family_room_ceiling_fan, name: Ceiling fan, area: Family room, state: "off", features: [speed]}
  - {id: fan.bedroom_fan, name: Bedroom fan, area: Master bedroom, state: "on", features: [speed]}
  - {id: fan.bathroom_fan, name: Bathroom fan, area: Hall bath, state: "off"}
  - {id: humidifier.levoit_classic_300s, name: LEVOIT Classic 300S, area: Wyatt's room, state: "off", class: humidifier, target: 45, aliases: [humidifier]}
  - {id: cover.family_room_shades, name: Family room shades, area: Family room, state: open, class: blind, features: [position]}
  - {id: cover.bedroom_curtains, name: Bedroom curtains, area: Master bedroom, state: closed, class: curtain, features: [position]}
  - {id: cover.ratgdov25i_door, name: ratgdov25i 9f31 Door, area: Garage, state: closed, class: garage, aliases: [garage door]}
  - {id: lock.front_door, name: Front door, area: Entry, state: locked}
  - {id: lock.schlage_be469zp, name: Schlage BE469ZP Deadbolt, area: Laundry room, state: unlocked, aliases: [back door]}
  - {id: switch.front_sprinklers, name: Front sprinklers, area: Front yard, state: "off"}
  - {id: switch.rachio_zone_2, name: Rachio Zone 2, area: Backyard, state: "off", aliases: [back sprinklers]}
  - {id: valve.main_water, name: Main water valve, area: Basement, state: open}
  - {id: siren.dome_siren, name: Siren, area: Entry, state: "off"}
  - {id: alarm_control_panel.house_alarm, name: House alarm, area: Entry, state: disarmed}
  - {id: vacuum.roomba_j7, name: Roomba j7, area: Family room, state: docked, aliases: [Roomba]}
  - {id: media_player.family_room_tv, name: Family room TV, area: Family room, state: "on", class: tv}
  - {id: media_player.tcl_55s455, name: TCL 55S455 Roku TV, area: Basement, state: "off", class: tv, aliases: [basement TV]}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: scene.movie_night, name: Movie night, area: Family room}
  - {id: input_boolean.vacation_mode, name: Vacation mode, state: "off"}
  - {id: binary_sensor.front_door_contact, name: Front door contact, area: Entry, state: "off", class: door}
  - {id: binary_sensor.kitchen_window, name: Kitchen window, area: Kitchen, state: "off", class: window}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Front yard, state: "off", class: motion}
  - {id: binary_sensor.lumi_sensor_wleak_aq1, name: lumi.sensor_wleak.aq1 Moisture, area: Basement, state: "off", class: moisture, aliases: [basement leak sensor]}
  - {id: binary_sensor.smoke_detector, name: Smoke detector, area: Kitchen, state: "off", class: smoke}
  - {id: binary_sensor.dryer_running, name: Dryer, area: Laundry room, state: "off", class: running}
  - {id: sensor.washer_status, name: Washer status, area: Laundry room, state: idle, class: enum, options: [idle, washing, done]}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 52, class: temperature, unit: "°F"}
  - {id: sensor.guest_room_temperature, name: Guest room temperature, area: Guest room, state: 66, class: temperature, unit: "°F"}
  - {id: sensor.hall_bath_humidity, name: Bathroom humidity, area: Hall bath, state: 48, class: humidity, unit: "%"}
  - {id: sensor.crockpot_power, name: Kasa KP115 Current consumption, area: Kitchen, state: 180, class: power, unit: W}
  - {id: sensor.front_door_battery, name: Front door battery, area: Entry, state: 61, class: battery, unit: "%", category: diagnostic}
  - {id: weather.forecast_home, name: Forecast Home, state: partlycloudy, temperature: 52}
