time_zone: America/Los_Angeles
unit_system: us_customary
latitude: 47.62
longitude: -122.35
areas: {Entry: [foyer], Hallway: [hall], Kitchen: [], Living room: [], Theater: [den, movie room], Bedroom: [], Bathroom: [], Laundry closet: [laundry], Balcony: [deck]}
people: [Renee, Marcus]
notify: [mobile_app_renees_iphone, mobile_app_marcus_pixel]
entities:
  - {id: light.entry, name: Entry light, area: Entry, state: "off", features: [brightness]}
  - {id: lock.encode_plus, name: Schlage Encode, area: Entry, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.front_door, name: Front door, area: Entry, state: "off", class: door}
  - {id: sensor.encode_plus_battery, name: Schlage Encode Battery, area: Entry, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: alarm_control_panel.ring_alarm, name: Ring Alarm, area: Entry, state: disarmed}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: climate.ecobee, name: Ecobee, area: Hallway, state: heat, modes: ["off", heat], target: 68, current: 67, aliases: [thermostat]}
  - {id: binary_sensor.first_alert_smoke, name: Smoke detector, area: Hallway, state: "off", class: smoke}
  - {id: light.kitchen_cans, name: Kitchen cans, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: switch.breville, name: Breville, area: Kitchen, state: "off", class: outlet, aliases: [espresso machine]}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_sink_leak, name: Sink leak sensor, area: Kitchen, state: "off", class: moisture}
  - {id: button.petlibro_feed, name: Petlibro dog feeder, area: Kitchen, aliases: [Biscuit's feeder]}
  - {id: switch.dog_fountain, name: Biscuit's fountain, area: Kitchen, state: "on", class: outlet}
  - {id: light.living_room_ceiling, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: switch.kasa_ep10_1, name: Floor lamp, area: Living room, state: "off", class: outlet}
  - {id: cover.living_room_shades, name: Living room shades, area: Living room, state: open, class: blind, features: [position]}
  - {id: media_player.sonos_era_100, name: Sonos, area: Living room, state: idle, class: speaker}
  - {id: fan.coway_airmega, name: Coway Airmega, area: Living room, state: "off", features: [speed], aliases: [air purifier]}
  - {id: sensor.living_room_pm25, name: PM2.5, area: Living room, state: 6, class: pm25, unit: µg/m³}
  - {id: sensor.living_room_temperature, name: Temperature, area: Living room, state: 69, class: temperature, unit: °F}
  - {id: vacuum.roborock_s7, name: Roborock S7, area: Living room, state: docked}
  - {id: switch.furbo_plug, name: Dog cam, area: Living room, state: "off", class: outlet, aliases: [Furbo]}
  - {id: binary_sensor.balcony_slider, name: Balcony slider, area: Living room, state: "off", class: door, aliases: [balcony door]}
  - {id: light.fluval_plant, name: Aquarium light, area: Living room, state: "off", features: [brightness, color], aliases: [tank light]}
  - {id: switch.aquarium_filter, name: Aquarium filter, area: Living room, state: "on", class: outlet}
  - {id: switch.aquarium_heater, name: Aquarium heater, area: Living room, state: "on", class: outlet}
  - {id: switch.aquarium_co2, name: Aquarium CO2, area: Living room, state: "off", class: outlet}
  - {id: switch.aquarium_air_pump, name: Air pump, area: Living room, state: "off", class: outlet, aliases: [bubbler]}
  - {id: switch.hs300_plug_6, name: TP-LINK_Power Strip_4F2A Plug 6, area: Living room, state: "off", class: outlet, exposed: false}
  - {id: sensor.aquarium_temperature, name: Aquarium temperature, area: Living room, state: 78, class: temperature, unit: °F}
  - {id: sensor.aquarium_ph, name: Aquarium pH, area: Living room, state: 6.8, class: ph}
  - {id: binary_sensor.aquarium_leak, name: Aquarium leak sensor, area: Living room, state: "off", class: moisture}
  - {id: media_player.epson_5050ub, name: Epson projector, area: Theater, state: "off", class: tv}
  - {id: media_player.apple_tv, name: Apple TV, area: Theater, state: "off", class: tv}
  - {id: media_player.denon_avr_x3800h, name: Denon AVR-X3800H, area: Theater, state: "off", class: speaker, aliases: [receiver]}
  - {id: switch.svs_sub, name: Subwoofer, area: Theater, state: "off", class: outlet}
  - {id: light.theater_sconces, name: Sconces, area: Theater, state: "off", features: [brightness]}
  - {id: light.govee_h6199, name: Govee strip, area: Theater, state: "off", features: [brightness, color]}
  - {id: cover.theater_curtains, name: Theater curtains, area: Theater, state: open, class: curtain, features: [position]}
  - {id: fan.ac_infinity, name: Rack fan, area: Theater, state: "off", features: [speed]}
  - {id: sensor.av_rack_temperature, name: AV rack temperature, area: Theater, state: 81, class: temperature, unit: °F}
  - {id: scene.movie_night, name: Movie night, area: Theater}
  - {id: light.bedroom_ceiling, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.renee_nightstand, name: Renee's nightstand, area: Bedroom, state: "off", features: [brightness, color_temp, color]}
  - {id: light.marcus_nightstand, name: Marcus's nightstand, area: Bedroom, state: "off", features: [brightness, color_temp, color]}
  - {id: cover.bedroom_blackout, name: Blackout shades, area: Bedroom, state: open, class: blind, features: [position]}
  - {id: switch.white_noise, name: White noise machine, area: Bedroom, state: "off", class: outlet}
  - {id: climate.midea_portable, name: Midea AC, area: Bedroom, state: "off", modes: ["off", cool], target: 72, current: 70}
  - {id: fan.dreo_tower, name: Tower fan, area: Bedroom, state: "off", features: [speed]}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Bedroom, state: 70, class: temperature, unit: °F}
  - {id: sensor.bedroom_humidity, name: Humidity, area: Bedroom, state: 47, class: humidity, unit: "%"}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: input_boolean.day_sleep, name: Day sleep mode, state: "off"}
  - {id: input_boolean.night_shift, name: Night shift mode, state: "off"}
  - {id: light.bathroom_vanity, name: Vanity light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_exhaust, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: switch.towel_warmer, name: Towel warmer, area: Bathroom, state: "off", class: outlet}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 54, class: humidity, unit: "%"}
  - {id: binary_sensor.bathroom_motion, name: Motion, area: Bathroom, state: "off", class: motion}
  - {id: sensor.lg_washer_status, name: Washer status, area: Laundry closet, state: idle, class: enum, options: [idle, running, finished]}
  - {id: valve.moen_flo, name: Water shutoff, area: Laundry closet, state: open}
  - {id: switch.balcony_string_lights, name: String lights, area: Balcony, state: "off", class: outlet}
  - {id: sensor.balcony_temperature, name: Outdoor temperature, area: Balcony, state: 54, class: temperature, unit: °F}
  - {id: weather.forecast_home, name: Forecast Home, state: cloudy, temperature: 54}
  - {id: switch.unifi_poe, name: UniFi PoE port 3, state: "on", exposed: false}
  - {id: sensor.hs300_rssi, name: Power strip signal strength, state: -58, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
