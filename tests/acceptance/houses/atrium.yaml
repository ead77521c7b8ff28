time_zone: America/Los_Angeles
unit_system: us_customary
latitude: 37.28
longitude: -121.89
areas:
  Atrium: [courtyard]
  Entry: [front porch]
  Living room: [great room]
  Dining room: []
  Kitchen: []
  Hallway: [hall]
  Primary bedroom: [master bedroom, our bedroom]
  Maya's room: []
  Office: []
  Hall bath: [Maya's bathroom]
  Laundry: [laundry room]
  Garage: []
  Backyard: [patio]
people: [Joanne, Vikram, Maya]
notify: [mobile_app_joannes_pixel, mobile_app_vikrams_iphone, mobile_app_mayas_iphone]
entities:
  - {id: light.atrium_string_lights, name: String lights, area: Atrium, state: "off"}
  - {id: light.maple_uplight, name: Maple uplight, area: Atrium, state: "off", features: [brightness, color]}
  - {id: switch.tp_link_ep40_1, name: Fountain pump, area: Atrium, state: "off", class: outlet, aliases: [fountain]}
  - {id: cover.atrium_shade, name: Atrium shade, area: Atrium, state: open, class: blind, features: [position]}
  - {id: valve.atrium_drip, name: Atrium drip, area: Atrium, state: closed}
  - {id: binary_sensor.atrium_slider, name: Atrium slider, area: Atrium, state: "off", class: door}
  - {id: sensor.atrium_temperature, name: Temperature, area: Atrium, state: 71, class: temperature, unit: "°F"}
  - {id: sensor.ecowitt_wh51_soil, name: Fern bed soil moisture, area: Atrium, state: 42, class: moisture, unit: "%"}
  - {id: light.porch, name: Porch light, area: Entry, state: "off", features: [brightness]}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Entry, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.front_door, name: Front door, area: Entry, state: "off", class: door}
  - {id: binary_sensor.g4_doorbell_ring, name: Doorbell, area: Entry, state: "off"}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Entry, state: "off", class: opening}
  - {id: light.living_room_track, name: Track lights, area: Living room, state: "off", features: [brightness]}
  - {id: switch.kasa_kp125_2, name: Arc lamp, area: Living room, state: "off", class: outlet}
  - {id: cover.serena_living_room, name: Living room shades, area: Living room, state: open, class: blind, features: [position]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Living room, state: "off", class: tv, aliases: [TV]}
  - {id: fan.coway_airmega, name: Coway Airmega, area: Living room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: vacuum.roborock_s7, name: Roborock S7, area: Living room, state: docked, aliases: [Wall-E]}
  - {id: scene.movie_night, name: Movie night, area: Living room}
  - {id: light.bubble_lamp, name: Bubble lamp, area: Dining room, state: "off", features: [brightness, color_temp], aliases: [dining pendant]}
  - {id: light.kitchen_globes, name: Kitchen globes, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: switch.shelly_plug_us_espresso, name: Espresso machine, area: Kitchen, state: "off", class: outlet}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.kitchen_motion, name: Motion, area: Kitchen, state: "off", class: motion}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: climate.radiant_floor, name: Radiant floor, area: Hallway, state: heat, modes: ["off", heat], target: 67, current: 68, aliases: [floor heat]}
  - {id: fan.quietcool, name: Whole house fan, area: Hallway, state: "off"}
  - {id: alarm_control_panel.alarmo, name: Alarmo, area: Hallway, state: disarmed, aliases: [alarm]}
  - {id: light.joanne_nightstand, name: Joanne's nightstand, area: Primary bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.vikram_nightstand, name: Vikram's nightstand, area: Primary bedroom, state: "off", features: [brightness, color_temp]}
  - {id: cover.serena_bedroom, name: Bedroom shades, area: Primary bedroom, state: open, class: blind, features: [position]}
  - {id: climate.bedroom_mini_split, name: Bedroom mini split, area: Primary bedroom, state: "off", modes: ["off", heat, cool], target: 74, current: 72}
  - {id: sensor.primary_bedroom_temperature, name: Temperature, area: Primary bedroom, state: 72, class: temperature, unit: "°F"}
  - {id: light.maya_ceiling, name: Maya's ceiling light, area: Maya's room, state: "off", features: [brightness]}
  - {id: light.govee_h6159, name: Govee LED strip, area: Maya's room, state: "off", features: [brightness, color], aliases: [Maya's LEDs]}
  - {id: fan.maya_vornado, name: Vornado, area: Maya's room, state: "off", aliases: [Maya's fan]}
  - {id: switch.gecko_heat_lamp, name: Gecko heat lamp, area: Maya's room, state: "off", class: outlet}
  - {id: sensor.gecko_tank_temperature, name: Gecko tank temperature, area: Maya's room, state: 84, class: temperature, unit: "°F"}
  - {id: sensor.maya_room_temperature, name: Temperature, area: Maya's room, state: 73, class: temperature, unit: "°F"}
  - {id: light.office, name: Office light, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: light.elgato_key_light, name: Elgato Key Light, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: binary_sensor.fp2_presence, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.macbook_camera_in_use, name: MacBook camera in use, area: Office, state: "off"}
  - {id: sensor.aranet4_co2, name: Aranet4 CO2, area: Office, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: climate.office_mini_split, name: Office mini split, area: Office, state: "off", modes: ["off", heat, cool], target: 75, current: 74}
  - {id: light.hall_bath, name: Hall bath light, area: Hall bath, state: "off"}
  - {id: fan.hall_bath_exhaust, name: Hall bath exhaust fan, area: Hall bath, state: "off"}
  - {id: sensor.hall_bath_humidity, name: Humidity, area: Hall bath, state: 48, class: humidity, unit: "%"}
  - {id: sensor.washer_power, name: Washer power, area: Laundry, state: 0, class: power, unit: W}
  - {id: binary_sensor.boiler_leak, name: Boiler leak sensor, area: Laundry, state: "off", class: moisture}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage, name: Garage lights, area: Garage, state: "off"}
  - {id: binary_sensor.garage_motion, name: Motion, area: Garage, state: "off", class: motion}
  - {id: switch.wallbox_charging, name: Car charger, area: Garage, state: "off"}
  - {id: sensor.ioniq_5_battery, name: Ioniq 5 battery, area: Garage, state: 64, class: battery, unit: "%"}
  - {id: binary_sensor.ioniq_5_plugged_in, name: Ioniq 5 plugged in, area: Garage, state: "off", class: plug}
  - {id: sensor.enphase_production, name: Solar production, area: Garage, state: 2100, class: power, unit: W}
  - {id: valve.moen_flo, name: Main water valve, area: Garage, state: open}
  - {id: light.backyard_flood, name: Backyard floodlight, area: Backyard, state: "off"}
  - {id: binary_sensor.patio_slider, name: Patio slider, area: Backyard, state: "off", class: door}
  - {id: binary_sensor.side_gate, name: Side gate, area: Backyard, state: "off", class: opening}
  - {id: valve.rachio_veggie_beds, name: Veggie beds, area: Backyard, state: closed}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 69, class: temperature, unit: "°F"}
  - {id: sensor.purpleair_aqi, name: PurpleAir AQI, area: Backyard, state: 34, class: aqi}
  - {id: weather.forecast_home, name: Forecast Home, state: sunny, temperature: 69}
  - {id: input_boolean.guest_mode, name: Guest mode, state: "off"}
  - {id: input_boolean.vacation_mode, name: Vacation mode, state: "off"}
  - {id: switch.network_rack, name: Network rack, area: Garage, state: "on", class: outlet, exposed: false}
  - {id: sensor.schlage_encode_battery, name: Schlage Encode battery, area: Entry, state: 58, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.ratgdo_wifi_signal, name: ratgdo WiFi signal, area: Garage, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.kasa_kp125_2_led, name: Arc lamp LED, area: Living room, state: "on", category: config, exposed: false}
