time_zone: Europe/London
unit_system: metric
latitude: 53.82
longitude: -1.58
floors: {Basement: [Cellar], Downstairs: [Hall, Front room, Kitchen, Back yard], Upstairs: [Landing, Bathroom, Our bedroom, Alfie's room], Top floor: [Attic]}
areas: {Cellar: [], Hall: [hallway], Front room: [living room, lounge], Kitchen: [], Back yard: [yard, out back], Landing: [], Bathroom: [], Our bedroom: [main bedroom], "Alfie's room": [box room], Attic: ["Niamh's room"]}
people: [Gemma, Rob, Niamh]
notify: [mobile_app_gemmas_iphone, mobile_app_robs_pixel, mobile_app_niamhs_phone]
entities:
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.front_step, name: Front step light, area: Hall, state: "off", aliases: [porch light]}
  - {id: light.front_room_ceiling, name: Front room ceiling, area: Front room, state: "off", features: [brightness], aliases: [big light]}
  - {id: light.hue_floor_lamp, name: Floor lamp, area: Front room, state: "off", features: [brightness, color_temp]}
  - {id: light.alcove_lamp, name: Alcove lamp, area: Front room, state: "off", features: [brightness]}
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.govee_h6159, name: Govee strip, area: Kitchen, state: "off", features: [brightness, color], aliases: [under cupboard lights]}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: light.gemma_bedside, name: "Gemma's bedside lamp", area: Our bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.rob_bedside, name: "Rob's bedside lamp", area: Our bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.alfie_ceiling, name: "Alfie's ceiling light", area: "Alfie's room", state: "off", features: [brightness]}
  - {id: light.alfie_night_light, name: "Alfie's night light", area: "Alfie's room", state: "off", features: [brightness, color], aliases: [moon lamp]}
  - {id: light.attic, name: Attic light, area: Attic, state: "off", features: [brightness]}
  - {id: light.cellar, name: Cellar light, area: Cellar, state: "off"}
  - {id: light.yard_floodlight, name: Yard floodlight, area: Back yard, state: "off"}
  - {id: light.festoons, name: Festoon lights, area: Back yard, state: "off"}
  - {id: switch.niamh_fairy_lights, name: "Niamh's fairy lights", area: Attic, state: "off", class: outlet}
  - {id: switch.attic_heater, name: Attic heater, area: Attic, state: "off", class: outlet, aliases: [oil radiator]}
  - {id: switch.tapo_p110_airer, name: Heated airer, area: Cellar, state: "off", class: outlet}
  - {id: switch.electric_blanket, name: Electric blanket, area: Our bedroom, state: "off", class: outlet}
  - {id: switch.straighteners, name: Straighteners, area: Our bedroom, state: "off", class: outlet, aliases: [GHDs]}
  - {id: switch.xbox_plug, name: Xbox plug, area: Front room, state: "on", class: outlet}
  - {id: switch.towel_rail, name: Towel rail, area: Bathroom, state: "off"}
  - {id: switch.hive_hot_water, name: Hot water, area: Kitchen, state: "off"}
  - {id: switch.virgin_hub, name: Virgin hub plug, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: fan.bathroom_extractor, name: Bathroom extractor, area: Bathroom, state: "off"}
  - {id: climate.hive, name: Hive thermostat, area: Hall, state: heat, modes: ["off", heat], target: 18, current: 18.5, aliases: [heating]}
  - {id: humidifier.meaco, name: Meaco dehumidifier, area: Cellar, state: "off", class: dehumidifier, target: 55}
  - {id: cover.bay_blind, name: Bay blind, area: Front room, state: open, class: blind, features: [position]}
  - {id: cover.velux_blind, name: Velux blind, area: Attic, state: open, class: blind, features: [position]}
  - {id: lock.yale_front, name: Yale lock, area: Hall, state: locked, aliases: [front door lock]}
  - {id: vacuum.eufy, name: Eufy, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: media_player.lg_tv, name: LG TV, area: Front room, state: "off", class: tv, aliases: [telly]}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.cellar_door, name: Cellar door, area: Cellar, state: "off", class: door}
  - {id: binary_sensor.back_gate, name: Back gate, area: Back yard, state: "off", class: opening, aliases: [ginnel gate]}
  - {id: binary_sensor.bike_shed, name: Bike shed door, area: Back yard, state: "off", class: door}
  - {id: binary_sensor.freezer_door, name: Freezer door, area: Cellar, state: "off", class: door}
  - {id: binary_sensor.velux_window, name: Velux window, area: Attic, state: "off", class: window}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.landing_motion, name: Landing motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.kitchen_motion, name: Kitchen motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.yard_motion, name: Yard motion, area: Back yard, state: "off", class: motion}
  - {id: binary_sensor.cellar_leak, name: Cellar leak sensor, area: Cellar, state: "off", class: moisture}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: sensor.cellar_humidity, name: Cellar humidity, area: Cellar, state: 62, class: humidity, unit: "%"}
  - {id: sensor.attic_temperature, name: Attic temperature, area: Attic, state: 18.2, class: temperature, unit: °C}
  - {id: sensor.alfie_temperature, name: "Alfie's room temperature", area: "Alfie's room", state: 18.8, class: temperature, unit: °C}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Back yard, state: 9, class: temperature, unit: °C}
  - {id: sensor.washing_machine, name: Washing machine, area: Cellar, state: idle, class: enum, options: [idle, running, finished], aliases: [washer]}
  - {id: sensor.yale_battery, name: Yale battery, area: Hall, state: 64, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: weather.met_office, name: Met Office Leeds, state: cloudy, temperature: 9}
