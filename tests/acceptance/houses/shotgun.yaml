# A New Orleans shotgun house: Remy (trombonist), Simone (bartender) and baby Josie.
time_zone: America/Chicago
unit_system: us_customary
latitude: 29.96
longitude: -90.04
areas: {Front porch: [porch, stoop], Front room: [living room, parlor], Bedroom: [our room], Nursery: ["baby's room", "Josie's room"], Bathroom: [], Kitchen: [], Laundry: [laundry room], Alley: [side alley], Backyard: [yard], Shed: [studio]}
people: [Remy, Simone]
notify: [mobile_app_remys_pixel, mobile_app_simones_iphone]
entities:
  - {id: light.porch_light, name: Porch light, area: Front porch, state: "off", features: [brightness]}
  - {id: fan.porch_fan, name: Porch fan, area: Front porch, state: "off"}
  - {id: binary_sensor.reolink_doorbell_visitor, name: Reolink Doorbell Visitor, area: Front porch, state: "off", aliases: [doorbell]}
  - {id: binary_sensor.porch_motion, name: Porch motion, area: Front porch, state: "off", class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Front room, state: "off", class: door}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Front room, state: locked, aliases: [front door lock]}
  - {id: light.chandelier, name: Chandelier, area: Front room, state: "off", features: [brightness]}
  - {id: light.piano_lamp, name: Piano lamp, area: Front room, state: "off", features: [brightness, color_temp, color]}
  - {id: switch.kasa_hs103_7c1e, name: "Mawmaw's lamp", area: Front room, state: "off", class: outlet}
  - {id: fan.front_room_fan, name: Front room fan, area: Front room, state: "off", features: [speed]}
  - {id: climate.midea_front, name: Front room AC, area: Front room, state: cool, modes: ["off", cool, heat, dry, fan_only], target: 75, current: 77, aliases: [front unit]}
  - {id: media_player.tcl_roku_tv, name: TCL Roku TV, area: Front room, state: "off", class: tv}
  - {id: binary_sensor.front_window, name: Front window, area: Front room, state: "off", class: window}
  - {id: light.remys_lamp, name: "Remy's lamp", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.simones_lamp, name: "Simone's lamp", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: fan.bedroom_fan, name: Bedroom fan, area: Bedroom, state: "off", features: [speed]}
  - {id: climate.bedroom_ac, name: Bedroom AC, area: Bedroom, state: cool, modes: ["off", cool, fan_only], target: 73, current: 74}
  - {id: cover.blackout_shade, name: Blackout shade, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 74, class: temperature, unit: "°F"}
  - {id: light.moon_light, name: Moon night light, area: Nursery, state: "off", features: [brightness, color]}
  - {id: light.nursery_ceiling, name: Nursery ceiling, area: Nursery, state: "off", features: [brightness]}
  - {id: switch.sound_machine, name: Sound machine, area: Nursery, state: "off", class: outlet, aliases: [white noise]}
  - {id: fan.levoit_core_300s, name: Levoit Core 300S, area: Nursery, state: "off", features: [speed], aliases: [air purifier]}
  - {id: fan.nursery_fan, name: Nursery fan, area: Nursery, state: "off", features: [speed]}
  - {id: binary_sensor.baby_crying, name: Baby crying, area: Nursery, state: "off", class: sound}
  - {id: sensor.nursery_temperature, name: Temperature, area: Nursery, state: 73, class: temperature, unit: "°F"}
  - {id: sensor.nursery_humidity, name: Humidity, area: Nursery, state: 54, class: humidity, unit: "%"}
  - {id: sensor.nursery_pm25, name: PM2.5, area: Nursery, state: 6, class: pm25, unit: "µg/m³"}
  - {id: input_boolean.nap_mode, name: Nap mode, state: "off"}
  - {id: light.bathroom_light, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: switch.bathroom_vent, name: Bathroom vent, area: Bathroom, state: "off", aliases: [exhaust fan]}
  - {id: switch.space_heater, name: Space heater, area: Bathroom, state: "off", class: outlet}
  - {id: binary_sensor.bathroom_motion, name: Motion, area: Bathroom, state: "off", class: motion}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 61, class: humidity, unit: "%"}
  - {id: light.kitchen_light, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.govee_h6159, name: Bar shelf strip, area: Kitchen, state: "off", features: [brightness, color], aliases: [bar lights]}
  - {id: switch.coffee_pot, name: Coffee pot, area: Kitchen, state: "off", class: outlet}
  - {id: switch.bottle_warmer, name: Bottle warmer, area: Kitchen, state: "off", class: outlet}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker, aliases: [kitchen speaker]}
  - {id: binary_sensor.kitchen_motion, name: Motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door, aliases: [icebox]}
  - {id: binary_sensor.smoke_detector, name: Smoke detector, area: Kitchen, state: "off", class: smoke}
  - {id: vacuum.roomba, name: Roomba, area: Kitchen, state: docked}
  - {id: binary_sensor.back_door, name: Back door, area: Laundry, state: "off", class: door}
  - {id: lock.back_door, name: Back door lock, area: Laundry, state: locked}
  - {id: sensor.washer_power, name: Washer power, area: Laundry, state: 0, class: power, unit: W}
  - {id: sensor.deep_freeze_temperature, name: Deep freeze temperature, area: Laundry, state: 0, class: temperature, unit: "°F"}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Laundry, state: "off", class: moisture}
  - {id: valve.main_water, name: Main water valve, area: Alley, state: open}
  - {id: light.alley_floodlight, name: Alley floodlight, area: Alley, state: "off"}
  - {id: binary_sensor.alley_gate, name: Alley gate, area: Alley, state: "off", class: opening, aliases: [side gate]}
  - {id: switch.pipe_heat_tape, name: Pipe heat tape, area: Alley, state: "off", class: outlet}
  - {id: switch.string_lights, name: String lights, area: Backyard, state: "off", class: outlet}
  - {id: switch.mosquito_trap, name: Mosquito trap, area: Backyard, state: "off", class: outlet}
  - {id: switch.yard_pump, name: Yard pump, area: Backyard, state: "off"}
  - {id: binary_sensor.yard_flood, name: Yard flood sensor, area: Backyard, state: "off", class: moisture}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Backyard, state: 82, class: temperature, unit: "°F"}
  - {id: light.shed_light, name: Shed light, area: Shed, state: "off", features: [brightness]}
  - {id: switch.amp, name: Amp, area: Shed, state: "off", class: outlet}
  - {id: humidifier.frigidaire, name: Frigidaire dehumidifier, area: Shed, state: "off", class: dehumidifier, target: 50}
  - {id: sensor.shed_humidity, name: Humidity, area: Shed, state: 57, class: humidity, unit: "%"}
  - {id: binary_sensor.shed_door, name: Shed door, area: Shed, state: "off", class: door}
  - {id: alarm_control_panel.simplisafe, name: SimpliSafe, state: disarmed, aliases: [alarm]}
  - {id: weather.forecast_home, name: Forecast Home, state: partlycloudy, temperature: 82}
  - {id: sensor.schlage_encode_battery, name: Schlage Encode Battery, area: Front room, state: 68, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.kasa_hs103_7c1e_signal, name: HS103 Signal strength, area: Front room, state: -58, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.levoit_core_300s_display, name: Levoit Core 300S Display, area: Nursery, state: "on", category: config, exposed: false}
  - {id: switch.cox_modem, name: Cox modem, area: Front room, state: "on", class: outlet, exposed: false}
