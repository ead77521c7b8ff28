time_zone: Pacific/Auckland
unit_system: metric
latitude: -40.47
longitude: 175.22
areas: {Lounge: [living room], Kitchen: [], "Grant's room": [front bedroom], Sleepout: ["Niko's room"], Wet room: [bathroom], Hall: [hallway, passage], Deck: [], Ramp: [], Carport: [], Wash house: [laundry], Garden: [section]}
people: [Grant, Niko]
notify: [mobile_app_grants_iphone, mobile_app_nikos_galaxy]
entities:
  - {id: light.lounge_downlights, name: Lounge downlights, area: Lounge, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_go_1, name: Driftwood lamp, area: Lounge, state: "off", features: [brightness, color]}
  - {id: light.kitchen_pendant, name: Kitchen pendant, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.bench_strip, name: Bench strip, area: Kitchen, state: "off", features: [brightness], aliases: [bench lights]}
  - {id: light.grant_ceiling, name: "Grant's ceiling light", area: "Grant's room", state: "off", features: [brightness]}
  - {id: light.grant_bedside, name: Bedside lamp, area: "Grant's room", state: "off", features: [brightness, color_temp]}
  - {id: light.sleepout, name: Sleepout light, area: Sleepout, state: "off", features: [brightness]}
  - {id: light.wet_room, name: Wet room light, area: Wet room, state: "off", features: [brightness]}
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.deck_festoons, name: Festoons, area: Deck, state: "off", aliases: [deck lights]}
  - {id: light.ramp, name: Ramp lights, area: Ramp, state: "off", features: [brightness]}
  - {id: light.shelly_carport_flood, name: Carport floodlight, area: Carport, state: "off"}
  - {id: switch.tapo_chair_charger, name: Chair charger, area: "Grant's room", state: "off", class: outlet, aliases: [wheelchair charger]}
  - {id: switch.electric_blanket, name: Electric blanket, area: "Grant's room", state: "off", class: outlet, aliases: [leccy blanket]}
  - {id: switch.jug, name: Jug, area: Kitchen, state: "off", class: outlet, aliases: [kettle]}
  - {id: switch.towel_rail, name: Towel rail, area: Wet room, state: "off"}
  - {id: switch.hot_water_cylinder, name: Hot water cylinder, area: Wash house, state: "on"}
  - {id: switch.tank_pump, name: Tank pump, area: Garden, state: "on", aliases: [water pump]}
  - {id: switch.goldair_heater, name: Goldair heater, area: Sleepout, state: "off", class: outlet, aliases: [sleepout heater]}
  - {id: switch.starlink, name: Starlink, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: switch.air_mattress_pump, name: Air mattress pump, area: "Grant's room", state: "on", class: outlet, exposed: false}
  - {id: fan.manrose_extractor, name: Extractor fan, area: Wet room, state: "off"}
  - {id: fan.grant_ceiling_fan, name: Bedroom fan, area: "Grant's room", state: "off", features: [speed]}
  - {id: climate.mitsubishi_lounge, name: Heat pump, area: Lounge, state: "off", modes: ["off", heat, cool], target: 20, current: 17}
  - {id: humidifier.midea_dehumidifier, name: Dehumidifier, area: Hall, state: "off", class: dehumidifier, target: 55}
  - {id: cover.lounge_blinds, name: Lounge blinds, area: Lounge, state: open, class: blind, features: [position]}
  - {id: cover.switchbot_curtain, name: Bedroom curtains, area: "Grant's room", state: closed, class: curtain, features: [position]}
  - {id: cover.deck_awning, name: Awning, area: Deck, state: open, class: blind, features: [position]}
  - {id: cover.driveway_gate, name: Driveway gate, area: Carport, state: closed, class: gate}
  - {id: cover.velux, name: Skylight, area: Kitchen, state: closed, class: window, features: [position], aliases: [velux]}
  - {id: lock.yale_front, name: Front door lock, area: Hall, state: locked, aliases: [yale]}
  - {id: lock.wash_house, name: Back door lock, area: Wash house, state: locked}
  - {id: valve.vege_garden, name: Vege garden sprinkler, area: Garden, state: closed}
  - {id: vacuum.roborock, name: Roborock, area: Lounge, state: docked, aliases: [sandy]}
  - {id: media_player.lounge_tv, name: Lounge TV, area: Lounge, state: "off", class: tv, aliases: [telly]}
  - {id: media_player.sonos_kitchen, name: Sonos, area: Kitchen, state: "off", class: speaker}
  - {id: binary_sensor.ramp_motion, name: Ramp motion, area: Ramp, state: "off", class: motion}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.carport_motion, name: Carport motion, area: Carport, state: "off", class: motion}
  - {id: binary_sensor.aqara_fp2, name: Wet room presence, area: Wet room, state: "off", class: occupancy}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Wash house, state: "off", class: door}
  - {id: binary_sensor.ranchslider, name: Ranchslider, area: Lounge, state: "off", class: door, aliases: [sliding door]}
  - {id: binary_sensor.bait_freezer, name: Bait freezer lid, area: Wash house, state: "off", class: opening}
  - {id: binary_sensor.wash_house_leak, name: Wash house leak, area: Wash house, state: "off", class: moisture}
  - {id: binary_sensor.rain, name: Rain sensor, area: Garden, state: "off", class: moisture}
  - {id: binary_sensor.smoke, name: Smoke alarm, area: Hall, state: "off", class: smoke}
  - {id: binary_sensor.letterbox, name: Letterbox, area: Garden, state: "off", class: opening}
  - {id: sensor.chair_battery, name: Chair battery, area: "Grant's room", state: 74, class: battery, unit: "%", aliases: [wheelchair battery]}
  - {id: sensor.tank_level, name: Water tank level, area: Garden, state: 62, unit: "%"}
  - {id: sensor.ecowitt_wind, name: Wind speed, area: Deck, state: 18, class: wind_speed, unit: km/h}
  - {id: sensor.ecowitt_outdoor_temp, name: Outside temperature, area: Deck, state: 13, class: temperature, unit: °C}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: "Grant's room", state: 19, class: temperature, unit: °C}
  - {id: sensor.sleepout_temperature, name: Sleepout temperature, area: Sleepout, state: 17, class: temperature, unit: °C}
  - {id: sensor.wet_room_humidity, name: Wet room humidity, area: Wet room, state: 58, class: humidity, unit: "%"}
  - {id: sensor.hall_humidity, name: Hall humidity, area: Hall, state: 57, class: humidity, unit: "%"}
  - {id: sensor.yale_battery, name: Yale battery, area: Hall, state: 81, class: battery, unit: "%", category: diagnostic}
  - {id: weather.metservice, name: MetService, state: partlycloudy, temperature: 13}
