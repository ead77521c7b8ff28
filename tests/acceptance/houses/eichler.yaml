time_zone: America/Los_Angeles
unit_system: us_customary
latitude: 37.35
longitude: -122.04
areas: {Atrium: [courtyard], Living Room: [great room], Dining Room: [], Kitchen: [], Hallway: [hall], Primary Bedroom: [our bedroom, master bedroom], Primary Bath: [our bathroom], Office: [study], Kenji's Room: [back bedroom], Hall Bath: [Kenji's bathroom], Garage: [], Backyard: [patio, pool area], Front Yard: [driveway]}
people: [Dana, Miguel, Kenji]
notify: [mobile_app_danas_iphone, mobile_app_miguels_pixel, mobile_app_kenjis_iphone]
entities:
  - {id: light.atrium_globe, name: Atrium Globe, area: Atrium, state: "off", features: [brightness]}
  - {id: switch.kasa_ep40_1, name: Fountain, area: Atrium, state: "off", class: outlet}
  - {id: lock.encode_plus, name: Encode Plus, area: Atrium, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.front_door, name: Front Door, area: Atrium, state: "off", class: door}
  - {id: binary_sensor.atrium_motion, name: Atrium Motion, area: Atrium, state: "off", class: motion}
  - {id: light.living_room_track, name: Track Lights, area: Living Room, state: "off", features: [brightness, color_temp]}
  - {id: switch.arc_lamp, name: Arc Lamp, area: Living Room, state: "off", class: outlet}
  - {id: cover.serena_living_room, name: Living Room Shades, area: Living Room, state: open, class: blind, features: [position]}
  - {id: media_player.the_frame, name: The Frame, area: Living Room, state: "off", class: tv, aliases: [TV]}
  - {id: fan.coway_airmega_400s, name: Coway Airmega, area: Living Room, state: "off", features: [speed], aliases: [living room purifier]}
  - {id: sensor.airmega_pm25, name: PM2.5, area: Living Room, state: 6, class: pm25, unit: µg/m³}
  - {id: sensor.airmega_filter_life, name: Coway Filter Life, area: Living Room, state: 58, unit: "%"}
  - {id: climate.mini_split, name: Mini Split, area: Living Room, state: "off", modes: ["off", heat, cool], target: 75, current: 72, aliases: [AC]}
  - {id: binary_sensor.patio_slider, name: Patio Slider, area: Living Room, state: "off", class: door}
  - {id: scene.cocktail_hour, name: Cocktail Hour, area: Living Room}
  - {id: light.nelson_bubble, name: Bubble Lamp, area: Dining Room, state: "off", features: [brightness]}
  - {id: light.kitchen_pendants, name: Kitchen Pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.hue_lightstrip_plus_1, name: Hue lightstrip plus 1, area: Kitchen, state: "off", features: [brightness, color_temp, color], aliases: [under cabinet lights]}
  - {id: switch.rancilio, name: Espresso Machine, area: Kitchen, state: "off", class: outlet}
  - {id: media_player.sonos_one, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.dog_food_bin, name: Dog Food Bin, area: Kitchen, state: "off", class: opening}
  - {id: button.petlibro_feed, name: Feed Waffles, area: Kitchen, aliases: [dog feeder]}
  - {id: vacuum.roborock_s7, name: Roborock, area: Kitchen, state: docked}
  - {id: light.hallway, name: Hallway Light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Hallway Motion, area: Hallway, state: "off", class: motion}
  - {id: climate.radiant_floor, name: Radiant Floor, area: Hallway, state: heat, modes: ["off", heat], target: 66, current: 69, aliases: [floor heat]}
  - {id: alarm_control_panel.ring_alarm, name: Ring Alarm, area: Hallway, state: disarmed}
  - {id: binary_sensor.smoke_detector, name: Smoke Detector, area: Hallway, state: "off", class: smoke}
  - {id: light.danas_nightstand, name: Dana's Nightstand, area: Primary Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.miguels_nightstand, name: Miguel's Nightstand, area: Primary Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: cover.serena_bedroom, name: Bedroom Shades, area: Primary Bedroom, state: closed, class: blind, features: [position]}
  - {id: fan.core_300s, name: Levoit Core 300S, area: Primary Bedroom, state: "off", features: [speed], aliases: [bedroom purifier]}
  - {id: sensor.core_300s_pm25, name: PM2.5, area: Primary Bedroom, state: 4, class: pm25, unit: µg/m³}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Primary Bedroom, state: 70, class: temperature, unit: °F}
  - {id: switch.primary_bath_fan, name: Exhaust Fan, area: Primary Bath, state: "off"}
  - {id: sensor.primary_bath_humidity, name: Humidity, area: Primary Bath, state: 48, class: humidity, unit: "%"}
  - {id: light.desk_lamp, name: Desk Lamp, area: Office, state: "off", features: [brightness, color]}
  - {id: fan.haiku, name: Office Ceiling Fan, area: Office, state: "off", features: [speed]}
  - {id: sensor.office_temperature, name: Temperature, area: Office, state: 73, class: temperature, unit: °F}
  - {id: sensor.aranet4_co2, name: Aranet4 CO2, area: Office, state: 620, class: carbon_dioxide, unit: ppm}
  - {id: binary_sensor.fp2_presence, name: Office Presence, area: Office, state: "off", class: occupancy}
  - {id: fan.winix_c545, name: Winix, area: Kenji's Room, state: "off", features: [speed], aliases: [Kenji's purifier]}
  - {id: switch.space_heater, name: Space Heater, area: Kenji's Room, state: "off", class: outlet}
  - {id: switch.hall_bath_fan, name: Exhaust Fan, area: Hall Bath, state: "off"}
  - {id: sensor.hall_bath_humidity, name: Humidity, area: Hall Bath, state: 51, class: humidity, unit: "%"}
  - {id: cover.ratgdo_door, name: Garage Door, area: Garage, state: closed, class: garage}
  - {id: light.garage, name: Garage Light, area: Garage, state: "off"}
  - {id: switch.emporia_evse, name: Car Charger, area: Garage, state: "off"}
  - {id: sensor.ioniq_5_battery, name: Ioniq 5 Battery, area: Garage, state: 62, class: battery, unit: "%", aliases: [car battery]}
  - {id: binary_sensor.ioniq_5_plug, name: Ioniq 5 Plugged In, area: Garage, state: "off", class: plug}
  - {id: sensor.washer_power, name: Washer Power, area: Garage, state: 1, class: power, unit: W}
  - {id: binary_sensor.boiler_leak, name: Boiler Leak Sensor, area: Garage, state: "off", class: moisture}
  - {id: valve.flo_shutoff, name: Main Water Shutoff, area: Garage, state: open}
  - {id: sensor.envoy_production, name: Solar Production, state: 2100, class: power, unit: W}
  - {id: switch.pentair_pump, name: Pool Pump, area: Backyard, state: "off"}
  - {id: switch.pentair_heater, name: Pool Heater, area: Backyard, state: "off"}
  - {id: light.intellibrite, name: Pool Light, area: Backyard, state: "off", features: [brightness, color]}
  - {id: sensor.pool_temperature, name: Pool Temperature, area: Backyard, state: 77, class: temperature, unit: °F}
  - {id: binary_sensor.pool_gate, name: Pool Gate, area: Backyard, state: "off", class: door}
  - {id: light.string_lights, name: String Lights, area: Backyard, state: "off"}
  - {id: sensor.purpleair_aqi, name: PurpleAir AQI, area: Backyard, state: 32, class: aqi, aliases: [outdoor air quality]}
  - {id: sensor.outdoor_temperature, name: Outdoor Temperature, area: Backyard, state: 71, class: temperature, unit: °F}
  - {id: binary_sensor.side_gate, name: Side Gate, area: Front Yard, state: "off", class: door}
  - {id: light.path_lights, name: Path Lights, area: Front Yard, state: "off"}
  - {id: valve.citrus_drip, name: Citrus Drip, area: Front Yard, state: closed}
  - {id: binary_sensor.doorbell_ding, name: Doorbell, area: Front Yard, state: "off"}
  - {id: input_boolean.dog_sitter_mode, name: Dog Sitter Mode, state: "off"}
  - {id: weather.forecast_home, name: Forecast Home, state: sunny, temperature: 71}
  - {id: sensor.encode_plus_battery, name: Encode Plus Battery, area: Atrium, state: 74, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.ratgdo_wifi_signal, name: ratgdo WiFi Signal, area: Garage, state: -63, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.core_300s_child_lock, name: Core 300S Child Lock, area: Primary Bedroom, state: "off", category: config, exposed: false}
  - {id: switch.network_closet, name: Network Closet, area: Hallway, state: "on", class: outlet, exposed: false}
