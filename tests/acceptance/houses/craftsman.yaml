time_zone: America/Los_Angeles
unit_system: us_customary
latitude: 45.51
longitude: -122.62
floors:
  Main floor: [Entry, Living room, Dining room, Kitchen, Mudroom, Office]
  Upstairs: [Bedroom, Nursery, Bathroom, Landing]
  Lower level: [Basement]
  Outside: [Front porch, Backyard, Coop, Garage]
areas:
  Entry: [foyer]
  Living room: [front room]
  Dining room: []
  Kitchen: []
  Mudroom: []
  Office: [den]
  Bedroom: [our room]
  Nursery: ["Juniper's room", "Junie's room"]
  Bathroom: []
  Landing: [upstairs hall]
  Basement: []
  Front porch: [porch]
  Backyard: [garden]
  Coop: [chicken coop, henhouse]
  Garage: []
people: [Maren, Tess]
notify: [mobile_app_marens_iphone, mobile_app_tess_pixel]
entities:
  - {id: light.entry_pendant, name: Entry pendant, area: Entry, state: "off", features: [brightness]}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Entry, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.front_door, name: Front door, area: Entry, state: "off", class: door}
  - {id: alarm_control_panel.ring_alarm, name: Ring Alarm, area: Entry, state: disarmed}
  - {id: light.porch_lantern, name: Porch light, area: Front porch, state: "off", features: [brightness]}
  - {id: binary_sensor.doorbell_ding, name: Doorbell, area: Front porch, state: "off", class: occupancy}
  - {id: binary_sensor.porch_motion, name: Motion, area: Front porch, state: "off", class: motion}
  - {id: light.mantel_sconces, name: Mantel sconces, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: switch.kasa_hs103_4e1a, name: Mica lamp, area: Living room, state: "off", class: outlet}
  - {id: switch.gas_fireplace, name: Fireplace, area: Living room, state: "off"}
  - {id: media_player.tcl_roku_tv, name: TCL Roku TV, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: fan.coway_airmega, name: Coway Airmega, area: Living room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: vacuum.roborock_q5, name: Dusty Springfield, area: Living room, state: docked, aliases: [Dusty]}
  - {id: scene.wind_down, name: Wind down, area: Living room}
  - {id: light.dining_chandelier, name: Chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: climate.ecobee, name: ecobee, area: Dining room, state: heat, modes: ["off", heat, cool], target: 68, current: 67, aliases: [thermostat]}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.rancilio_plug, name: Espresso machine, area: Kitchen, state: "off", class: outlet}
  - {id: media_player.sonos_one, name: Sonos One, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.basement_stairs_door, name: Basement door, area: Kitchen, state: "off", class: door}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off"}
  - {id: binary_sensor.back_door, name: Back door, area: Mudroom, state: "off", class: door}
  - {id: lock.back_door, name: Back door lock, area: Mudroom, state: locked}
  - {id: light.desk_lamp, name: Desk lamp, area: Office, state: "off", features: [brightness, color_temp, color]}
  - {id: switch.space_heater, name: Space heater, area: Office, state: "off", class: outlet}
  - {id: binary_sensor.office_fp2_presence, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: light.maren_nightstand, name: "Maren's lamp", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.tess_nightstand, name: "Tess's lamp", area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: fan.bedroom_ceiling, name: Ceiling fan, area: Bedroom, state: "off", features: [speed]}
  - {id: cover.bedroom_shades, name: Bedroom shades, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 68, class: temperature, unit: "°F"}
  - {id: light.hatch_rest, name: Hatch Rest, area: Nursery, state: "off", features: [brightness, color], aliases: [night light]}
  - {id: switch.sound_machine, name: Sound machine, area: Nursery, state: "off", class: outlet}
  - {id: cover.fyrtur_blackout, name: Blackout shade, area: Nursery, state: open, class: blind, features: [position]}
  - {id: humidifier.levoit_classic_300s, name: Levoit Classic 300S, area: Nursery, state: "off", class: humidifier, target: 45}
  - {id: sensor.nursery_temperature, name: Temperature, area: Nursery, state: 69, class: temperature, unit: "°F"}
  - {id: sensor.nursery_humidity, name: Humidity, area: Nursery, state: 43, class: humidity, unit: "%"}
  - {id: binary_sensor.nursery_door, name: Nursery door, area: Nursery, state: "off", class: door}
  - {id: binary_sensor.nursery_window, name: Nursery window, area: Nursery, state: "off", class: window}
  - {id: input_boolean.nap_mode, name: Nap mode, state: "off"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.baby_gate, name: Baby gate, area: Landing, state: "off", class: opening}
  - {id: fan.bath_fan, name: Bath fan, area: Bathroom, state: "off"}
  - {id: light.vanity, name: Vanity light, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 54, class: humidity, unit: "%"}
  - {id: light.basement, name: Basement lights, area: Basement, state: "off"}
  - {id: binary_sensor.sump_leak, name: Sump leak sensor, area: Basement, state: "off", class: moisture}
  - {id: valve.moen_flo, name: Moen Flo, area: Basement, state: open, aliases: [water main]}
  - {id: sensor.washer_status, name: Washer, area: Basement, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.basement_humidity, name: Humidity, area: Basement, state: 56, class: humidity, unit: "%"}
  - {id: switch.dehumidifier_plug, name: Dehumidifier, area: Basement, state: "off", class: outlet}
  - {id: light.backyard_floodlight, name: Floodlight, area: Backyard, state: "off"}
  - {id: switch.string_lights, name: String lights, area: Backyard, state: "off", class: outlet}
  - {id: valve.raised_beds, name: Raised beds drip, area: Backyard, state: closed}
  - {id: sensor.raised_bed_soil, name: Soil moisture, area: Backyard, state: 38, class: moisture, unit: "%"}
  - {id: binary_sensor.side_gate, name: Side gate, area: Backyard, state: "off", class: opening}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 52, class: temperature, unit: "°F"}
  - {id: sensor.purpleair_aqi, name: PurpleAir AQI, area: Backyard, state: 22, class: aqi}
  - {id: cover.omlet_autodoor, name: Omlet Autodoor, area: Coop, state: open, class: gate, aliases: [coop door, chicken door]}
  - {id: light.coop, name: Coop light, area: Coop, state: "off"}
  - {id: switch.cozy_coop_heater, name: Coop heater, area: Coop, state: "off", class: outlet}
  - {id: switch.heated_waterer, name: Heated waterer, area: Coop, state: "off", class: outlet}
  - {id: fan.coop_fan, name: Coop fan, area: Coop, state: "off"}
  - {id: sensor.coop_temperature, name: Temperature, area: Coop, state: 57, class: temperature, unit: "°F"}
  - {id: binary_sensor.coop_motion, name: Motion, area: Coop, state: "off", class: motion}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: switch.cargo_bike_charger, name: Cargo bike charger, area: Garage, state: "off", class: outlet}
  - {id: weather.kpdx, name: KPDX, state: cloudy, temperature: 52}
  - {id: sensor.omlet_autodoor_battery, name: Omlet Autodoor Battery, area: Coop, state: 81, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.omlet_autodoor_rssi, name: Omlet Autodoor RSSI, area: Coop, state: -71, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.sump_pump, name: Sump pump, area: Basement, state: "on", class: outlet, exposed: false}
  - {id: switch.kasa_hs103_4e1a_led, name: HS103 LED, area: Living room, state: "on", category: config, exposed: false}
