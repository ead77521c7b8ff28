time_zone: Europe/Paris
unit_system: metric
latitude: 45.77
longitude: 4.83
areas: {Living room: [salon, sala], Kitchen: [cuisine], Bedroom: [our room], Nursery: [baby's room, Nina's room], Bathroom: [salle de bain], Hallway: [entrance, corridor], Office: [bureau], Balcony: []}
people: [Camille, Thiago]
notify: [mobile_app_iphone_de_camille, mobile_app_galaxy_thiago]
entities:
  - {id: light.salon_plafonnier, name: Living room ceiling, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.lampadaire, name: Floor lamp, area: Living room, state: "off", features: [brightness, color], aliases: [lampadaire]}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.tradfri_driver_30w, name: Worktop LEDs, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.chambre_plafonnier, name: Bedroom ceiling, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.chevet_camille, name: Camille bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.chevet_thiago, name: Thiago bedside lamp, area: Bedroom, state: "off", features: [brightness, color_temp], aliases: [abajur]}
  - {id: light.nursery_ceiling, name: Nursery ceiling, area: Nursery, state: "off", features: [brightness]}
  - {id: light.hue_go, name: Night light, area: Nursery, state: "off", features: [brightness, color], aliases: [veilleuse]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: light.couloir, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: light.desk_lamp, name: Desk lamp, area: Office, state: "off", features: [brightness]}
  - {id: light.guinguette, name: Balcony string lights, area: Balcony, state: "off", aliases: [guirlande]}
  - {id: cover.somfy_salon, name: Living room shutter, area: Living room, state: open, class: shutter, features: [position]}
  - {id: cover.somfy_cuisine, name: Kitchen shutter, area: Kitchen, state: open, class: shutter, features: [position]}
  - {id: cover.somfy_chambre, name: Bedroom shutter, area: Bedroom, state: open, class: shutter, features: [position]}
  - {id: cover.somfy_nina, name: Nursery shutter, area: Nursery, state: open, class: shutter, features: [position], aliases: [Nina's shutter]}
  - {id: climate.atlantic_salon, name: Living room radiator, area: Living room, state: heat, modes: ["off", heat], target: 19, current: 19.5}
  - {id: climate.atlantic_chambre, name: Bedroom radiator, area: Bedroom, state: heat, modes: ["off", heat], target: 17, current: 18}
  - {id: climate.atlantic_nina, name: Nursery radiator, area: Nursery, state: heat, modes: ["off", heat], target: 19, current: 19.4, aliases: [Nina's radiator]}
  - {id: climate.heatzy_bureau, name: Office radiator, area: Office, state: heat, modes: ["off", heat], target: 16, current: 17, aliases: [Heatzy]}
  - {id: switch.seche_serviettes, name: Towel warmer, area: Bathroom, state: "off"}
  - {id: switch.cumulus, name: Water heater, area: Bathroom, state: "off", aliases: [cumulus]}
  - {id: switch.coffee_machine, name: Coffee machine, area: Kitchen, state: "off", class: outlet}
  - {id: switch.bottle_warmer, name: Bottle warmer, area: Kitchen, state: "off", class: outlet}
  - {id: switch.catit_fountain, name: Cat fountain, area: Kitchen, state: "on", class: outlet, aliases: [Pipoca's fountain]}
  - {id: switch.white_noise, name: White noise machine, area: Nursery, state: "off", class: outlet}
  - {id: switch.freebox_plug, name: Freebox plug, area: Hallway, state: "on", class: outlet, exposed: false}
  - {id: input_boolean.nap_mode, name: Nap mode, state: "off", aliases: [soneca]}
  - {id: fan.vmc, name: Bathroom fan, area: Bathroom, state: "off", aliases: [VMC]}
  - {id: fan.rowenta, name: Rowenta fan, area: Living room, state: "off", features: [speed]}
  - {id: humidifier.levoit, name: Levoit humidifier, area: Nursery, state: "off", class: humidifier, target: 50}
  - {id: vacuum.roborock_s7, name: Roborock, area: Living room, state: docked, aliases: [the robot, vacuum]}
  - {id: media_player.samsung_tv, name: TV, area: Living room, state: "off", class: tv}
  - {id: media_player.sonos_one, name: Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: lock.nuki, name: Nuki, area: Hallway, state: locked, aliases: [front door lock]}
  - {id: button.petkit_feed, name: Cat feeder, area: Kitchen, aliases: [croquettes]}
  - {id: binary_sensor.front_door, name: Front door, area: Hallway, state: "off", class: door}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Living room, state: "off", class: door}
  - {id: binary_sensor.bedroom_window, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: binary_sensor.nursery_window, name: Nursery window, area: Nursery, state: "off", class: window}
  - {id: binary_sensor.kitchen_window, name: Kitchen window, area: Kitchen, state: "off", class: window}
  - {id: binary_sensor.hallway_motion, name: Hallway motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.kitchen_motion, name: Kitchen motion, area: Kitchen, state: "off", class: motion}
  - {id: binary_sensor.aqara_fp2, name: Office presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.baby_crying, name: Baby crying, area: Nursery, state: "off", class: sound, aliases: [babyphone, Nina crying]}
  - {id: binary_sensor.washer_leak, name: Washing machine leak, area: Bathroom, state: "off", class: moisture}
  - {id: binary_sensor.netatmo_smoke, name: Smoke detector, area: Hallway, state: "off", class: smoke}
  - {id: binary_sensor.heures_creuses, name: Off-peak hours, state: "off", aliases: [heures creuses]}
  - {id: sensor.nursery_temperature, name: Nursery temperature, area: Nursery, state: 19.4, class: temperature, unit: "°C"}
  - {id: sensor.nursery_humidity, name: Nursery humidity, area: Nursery, state: 46, class: humidity, unit: "%"}
  - {id: sensor.netatmo_co2, name: Bedroom CO2, area: Bedroom, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: sensor.salon_temperature, name: Living room temperature, area: Living room, state: 19.5, class: temperature, unit: "°C"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 55, class: humidity, unit: "%"}
  - {id: sensor.netatmo_outdoor, name: Outdoor temperature, area: Balcony, state: 11, class: temperature, unit: "°C"}
  - {id: sensor.linky_power, name: Linky power, area: Hallway, state: 1850, class: power, unit: W}
  - {id: sensor.washer_power, name: Washing machine power, area: Bathroom, state: 0, class: power, unit: W}
  - {id: sensor.edf_tempo, name: Tempo colour, state: blue, class: enum, options: [blue, white, red]}
  - {id: sensor.petkit_food_level, name: Cat food level, area: Kitchen, state: 65, unit: "%"}
  - {id: sensor.nuki_battery, name: Nuki battery, area: Hallway, state: 74, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.zigbee_lqi, name: Zigbee link quality, state: 140, category: diagnostic, exposed: false}
  - {id: weather.meteo_france, name: Météo-France Lyon, state: cloudy, temperature: 11}
