time_zone: Europe/London
unit_system: metric
latitude: 51.24
longitude: -0.57
floors: {Downstairs: [Hall, Kitchen, Sitting room, Snug, Utility room, Garage], Upstairs: [Landing, Main bedroom, Ollie's room, Freya's room, Toby's room, Bathroom], Outside: [Drive, Garden, Garden office]}
areas: {Hall: [hallway], Kitchen: [], Sitting room: [lounge], Snug: [playroom], Utility room: [utility], Garage: [], Landing: [], Main bedroom: [our bedroom], Ollie's room: [], Freya's room: [], Toby's room: [], Bathroom: [family bathroom], Drive: [driveway], Garden: [back garden], Garden office: [office, cabin]}
people: [Richard, Helen, Ollie, Freya, Toby]
notify: [mobile_app_richards_iphone, mobile_app_helens_iphone, mobile_app_ollies_pixel, mobile_app_freyas_iphone, mobile_app_tobys_phone]
entities:
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.porch, name: Porch lantern, area: Drive, state: "off", aliases: [porch light]}
  - {id: light.kitchen_downlights, name: Kitchen downlights, area: Kitchen, state: "off", features: [brightness], aliases: [kitchen spots]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.sitting_room_lamps, name: Sitting room lamps, area: Sitting room, state: "off", features: [brightness, color_temp]}
  - {id: light.snug, name: Snug light, area: Snug, state: "off", features: [brightness]}
  - {id: light.utility, name: Utility light, area: Utility room, state: "off"}
  - {id: light.shelly_garage, name: Garage strip light, area: Garage, state: "off"}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: light.hue_bedside, name: Bedside lamps, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.ollie_ceiling, name: Ollie's light, area: Ollie's room, state: "off", features: [brightness]}
  - {id: light.govee_h6159, name: Govee strip, area: Freya's room, state: "off", features: [brightness, color], aliases: [Freya's LEDs]}
  - {id: light.toby_lamp, name: Toby's lamp, area: Toby's room, state: "off", features: [brightness, color]}
  - {id: light.office, name: Office light, area: Garden office, state: "off", features: [brightness]}
  - {id: light.garden_path, name: Path lights, area: Garden, state: "off"}
  - {id: light.ring_floodlight, name: Ring floodlight, area: Drive, state: "off", aliases: [security light]}
  - {id: climate.tado_sitting_room, name: Sitting room radiator, area: Sitting room, state: heat, modes: ["off", heat], target: 20, current: 19.5}
  - {id: climate.tado_snug, name: Snug TRV, area: Snug, state: heat, modes: ["off", heat], target: 19, current: 18.5, aliases: [snug radiator]}
  - {id: climate.tado_main_bedroom, name: Main bedroom radiator, area: Main bedroom, state: heat, modes: ["off", heat], target: 18, current: 18}
  - {id: climate.tado_ollie, name: Ollie's radiator, area: Ollie's room, state: heat, modes: ["off", heat], target: 19, current: 19}
  - {id: climate.tado_freya, name: Freya's radiator, area: Freya's room, state: heat, modes: ["off", heat], target: 19, current: 18}
  - {id: climate.tado_toby, name: Toby's radiator, area: Toby's room, state: heat, modes: ["off", heat], target: 18, current: 18}
  - {id: switch.office_heater, name: Office heater, area: Garden office, state: "off", class: outlet}
  - {id: switch.immersion, name: Immersion heater, area: Landing, state: "off", aliases: [immersion]}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: switch.zappi_charging, name: Zappi, area: Drive, state: "off", aliases: [car charger]}
  - {id: switch.tapo_xbox, name: Xbox plug, area: Snug, state: "on", class: outlet, aliases: [xbox]}
  - {id: switch.tapo_straighteners, name: Straighteners plug, area: Freya's room, state: "off", class: outlet}
  - {id: switch.pond_fountain, name: Pond fountain, area: Garden, state: "off", aliases: [water feature]}
  - {id: switch.network_cabinet, name: Network cabinet, area: Garage, state: "on", exposed: false}
  - {id: fan.bathroom_extractor, name: Bathroom extractor, area: Bathroom, state: "off"}
  - {id: cover.hormann_garage, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: cover.velux_blind, name: Velux blind, area: Ollie's room, state: closed, class: blind, features: [position]}
  - {id: cover.sitting_room_curtains, name: Sitting room curtains, area: Sitting room, state: open, class: curtain, features: [position]}
  - {id: lock.yale_conexis, name: Yale Conexis, area: Hall, state: locked, aliases: [front door lock]}
  - {id: lock.office_door, name: Office lock, area: Garden office, state: locked}
  - {id: alarm_control_panel.texecom, name: Texecom, area: Hall, state: disarmed, aliases: [alarm, burglar alarm]}
  - {id: valve.garden_sprinkler, name: Lawn sprinkler, area: Garden, state: closed}
  - {id: vacuum.roborock, name: Roborock, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: media_player.lg_oled, name: Sitting room TV, area: Sitting room, state: "off", class: tv, aliases: [telly]}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.bifolds, name: Bifold doors, area: Kitchen, state: "off", class: door, aliases: [bifolds]}
  - {id: binary_sensor.office_door, name: Office door, area: Garden office, state: "off", class: door}
  - {id: binary_sensor.side_gate, name: Side gate, area: Garden, state: "off", class: opening}
  - {id: binary_sensor.freezer_door, name: Garage freezer door, area: Garage, state: "off", class: door}
  - {id: binary_sensor.ollie_window, name: Ollie's window, area: Ollie's room, state: "off", class: window}
  - {id: binary_sensor.freya_window, name: Freya's window, area: Freya's room, state: "off", class: window}
  - {id: binary_sensor.landing_pir, name: Landing PIR, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.utility_motion, name: Utility motion, area: Utility room, state: "off", class: motion}
  - {id: binary_sensor.ring_motion, name: Drive motion, area: Drive, state: "off", class: motion}
  - {id: binary_sensor.office_presence, name: Office presence, area: Garden office, state: "off", class: occupancy}
  - {id: binary_sensor.snug_presence, name: Snug presence, area: Snug, state: "off", class: occupancy}
  - {id: binary_sensor.ring_ding, name: Doorbell, area: Drive, state: "off"}
  - {id: binary_sensor.utility_leak, name: Utility leak sensor, area: Utility room, state: "off", class: moisture}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Landing, state: "off", class: smoke}
  - {id: binary_sensor.ev6_plugged_in, name: Car plugged in, area: Drive, state: "off", class: plug}
  - {id: sensor.ev6_battery, name: Kia EV6 battery, area: Drive, state: 62, class: battery, unit: "%", aliases: [car battery]}
  - {id: sensor.octopus_rate, name: Octopus current rate, state: 24, unit: p/kWh, aliases: [electricity price]}
  - {id: sensor.solar_power, name: Solar generation, state: 900, class: power, unit: W}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Utility room, state: 1, class: power, unit: W}
  - {id: sensor.dishwasher_status, name: Dishwasher, area: Kitchen, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.office_temperature, name: Office temperature, area: Garden office, state: 16.5, class: temperature, unit: "°C"}
  - {id: sensor.office_co2, name: Office CO2, area: Garden office, state: 620, class: carbon_dioxide, unit: ppm}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Garden, state: 9, class: temperature, unit: "°C"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 55, class: humidity, unit: "%"}
  - {id: sensor.texecom_signal, name: Texecom signal strength, area: Hall, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.met_office, name: Met Office, state: cloudy, temperature: 9}
