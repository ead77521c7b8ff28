time_zone: Europe/London
unit_system: metric
latitude: 51.51
longitude: -0.18
floors: {Ground floor: [Hall, Kitchen, Garage, Study], First floor: [Sitting room, Main bedroom, Wet room, Landing], Top floor: [Tamsin's room, Felix's room, Shower room, Roof terrace]}
areas: {Hall: [hallway], Kitchen: [], Garage: [], Study: [office], Sitting room: [lounge, living room], Main bedroom: [my bedroom, my room, dad's room], Wet room: [], Landing: [], Tamsin's room: [], Felix's room: [], Shower room: [kids bathroom], Roof terrace: [terrace], Outside: [mews]}
people: [Gareth, Tamsin, Felix]
notify: [mobile_app_gareths_pixel, mobile_app_tamsins_iphone, mobile_app_felixs_phone]
entities:
  - {id: cover.front_door_opener, name: Front door, area: Hall, state: closed, aliases: [front door opener]}
  - {id: lock.nuki_4c21, name: Nuki, area: Hall, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.ring_ding, name: Ring Ding, area: Outside, state: "off", class: occupancy, aliases: [doorbell]}
  - {id: light.hall_spots, name: Hall spots, area: Hall, state: "off", features: [brightness]}
  - {id: binary_sensor.hall_motion, name: Motion, area: Hall, state: "off", class: motion}
  - {id: button.stiltz_call_ground, name: Call lift down, area: Hall, state: unknown}
  - {id: binary_sensor.stiltz_fault, name: Lift fault, area: Hall, state: "off", class: problem}
  - {id: alarm_control_panel.texecom, name: Texecom, area: Hall, state: disarmed, aliases: [burglar alarm]}
  - {id: climate.hive, name: Hive, area: Hall, state: heat, modes: ["off", heat], target: 19, current: 18.5, aliases: [heating, thermostat]}
  - {id: light.coach_lantern, name: Coach lantern, area: Outside, state: "off", aliases: [outside light]}
  - {id: switch.shelly_ramp_mat, name: Ramp heater, area: Outside, state: "off"}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Outside, state: 9, class: temperature, unit: "°C"}
  - {id: binary_sensor.mews_motion, name: Mews motion, area: Outside, state: "off", class: motion}
  - {id: cover.hormann_supramatic, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage_batten, name: Garage light, area: Garage, state: "off"}
  - {id: switch.tapo_p110_chair, name: Chair charger, area: Garage, state: "off", class: outlet, aliases: [wheelchair charger]}
  - {id: sensor.tapo_p110_chair_power, name: Chair charger power, area: Garage, state: 0, class: power, unit: W}
  - {id: sensor.powerchair_battery, name: Wheelchair battery, state: 64, class: battery, unit: "%"}
  - {id: light.kitchen_downlights, name: Kitchen downlights, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.wled_worktop, name: Worktop strip, area: Kitchen, state: "off", features: [brightness, color]}
  - {id: cover.kitchen_blind, name: Kitchen blind, area: Kitchen, state: open, class: blind, features: [position]}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.kitchen_smoke, name: Smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: binary_sensor.aqara_leak_sink, name: Sink leak sensor, area: Kitchen, state: "off", class: moisture}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Kitchen, state: "off", class: door}
  - {id: valve.stopcock, name: Stopcock, area: Kitchen, state: open, aliases: [mains water]}
  - {id: sensor.bosch_washer_state, name: Washing machine, area: Kitchen, state: idle, class: enum, options: [idle, running, finished]}
  - {id: vacuum.roborock_q7, name: Roborock Q7, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: light.study_desk, name: Desk lamp, area: Study, state: "off", features: [brightness, color_temp]}
  - {id: binary_sensor.fp2_presence, name: Study presence, area: Study, state: "off", class: occupancy}
  - {id: switch.study_heater, name: Study heater, area: Study, state: "off", class: outlet}
  - {id: sensor.study_temperature, name: Temperature, area: Study, state: 18.2, class: temperature, unit: "°C"}
  - {id: light.sitting_room_pendant, name: Sitting room pendant, area: Sitting room, state: "off", features: [brightness]}
  - {id: switch.tradfri_outlet_2, name: Standard lamp, area: Sitting room, state: "off", class: outlet}
  - {id: cover.silent_gliss, name: Sitting room curtains, area: Sitting room, state: open, class: curtain, features: [position]}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Sitting room, state: "off", class: tv, aliases: [telly]}
  - {id: sensor.sitting_room_temperature, name: Temperature, area: Sitting room, state: 20.4, class: temperature, unit: "°C"}
  - {id: cover.bedroom_door, name: Bedroom door, area: Main bedroom, state: closed}
  - {id: cover.somfy_bedroom, name: Bedroom blind, area: Main bedroom, state: closed, class: blind, features: [position]}
  - {id: light.bedside, name: Bedside light, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: binary_sensor.withings_in_bed, name: Gareth in bed, area: Main bedroom, state: "off", class: occupancy, aliases: [bed sensor]}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Main bedroom, state: 17.6, class: temperature, unit: "°C"}
  - {id: fan.dyson, name: Dyson, area: Main bedroom, state: "off", features: [speed], aliases: [bedroom fan]}
  - {id: light.wet_room, name: Wet room light, area: Wet room, state: "off", features: [brightness]}
  - {id: fan.wet_room_extractor, name: Wet room extractor, area: Wet room, state: "off"}
  - {id: sensor.wet_room_humidity, name: Humidity, area: Wet room, state: 54, class: humidity, unit: "%"}
  - {id: binary_sensor.wet_room_presence, name: Wet room presence, area: Wet room, state: "off", class: occupancy}
  - {id: binary_sensor.pull_cord, name: Pull cord, area: Wet room, state: "off", class: safety, aliases: [red cord]}
  - {id: climate.warmup_4ie, name: Wet room floor, area: Wet room, state: heat, modes: ["off", heat], target: 20, current: 20, aliases: [underfloor heating]}
  - {id: switch.towel_rail, name: Towel rail, area: Wet room, state: "off"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: binary_sensor.landing_motion, name: Motion, area: Landing, state: "off", class: motion}
  - {id: cover.velux_integra, name: Velux, area: Landing, state: closed, class: window, features: [position], aliases: [skylight]}
  - {id: light.tamsin_ceiling, name: Tamsin's light, area: Tamsin's room, state: "off", features: [brightness, color]}
  - {id: cover.tamsin_blind, name: Tamsin's blind, area: Tamsin's room, state: closed, class: blind, features: [position]}
  - {id: climate.tamsin_trv, name: Tamsin's radiator, area: Tamsin's room, state: heat, modes: ["off", heat], target: 19, current: 19}
  - {id: binary_sensor.tamsin_window, name: Window, area: Tamsin's room, state: "off", class: window}
  - {id: switch.ghd_plug, name: Straighteners, area: Tamsin's room, state: "off", class: outlet}
  - {id: light.felix_ceiling, name: Felix's light, area: Felix's room, state: "off", features: [brightness]}
  - {id: cover.felix_blind, name: Felix's blind, area: Felix's room, state: closed, class: blind, features: [position]}
  - {id: climate.felix_trv, name: Felix's radiator, area: Felix's room, state: heat, modes: ["off", heat], target: 18, current: 18}
  - {id: binary_sensor.felix_window, name: Window, area: Felix's room, state: "off", class: window}
  - {id: switch.smart_plug_5, name: Xbox, area: Felix's room, state: "on", class: outlet}
  - {id: sensor.shower_room_humidity, name: Humidity, area: Shower room, state: 58, class: humidity, unit: "%"}
  - {id: fan.shower_room_extractor, name: Shower room extractor, area: Shower room, state: "off"}
  - {id: binary_sensor.terrace_door, name: Terrace door, area: Roof terrace, state: "off", class: door}
  - {id: light.festoons, name: Festoon lights, area: Roof terrace, state: "off"}
  - {id: input_boolean.school_holidays, name: School holidays, state: "off"}
  - {id: weather.met_office, name: Met Office, state: cloudy, temperature: 9}
  - {id: sensor.nuki_battery, name: Nuki battery, area: Hall, state: 71, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.shelly_ramp_rssi, name: Shelly RSSI, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.lift_isolator, name: Lift isolator, area: Hall, state: "on", exposed: false}
  - {id: switch.nuki_led, name: Nuki LED, area: Hall, state: "on", category: config, exposed: false}
