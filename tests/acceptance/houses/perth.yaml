time_zone: Australia/Perth
unit_system: metric
latitude: -31.95
longitude: 115.86
areas: {Kitchen: [], Family room: [lounge, living room], Theatre: [theatre room], Master bedroom: [our room], Ensuite: [], Tayla's room: [], Cooper's room: [], Passage: [hallway], Entry: [], Laundry: [], Study: [], Garage: [], Alfresco: [patio], Front yard: [], Backyard: [], Shed: []}
people: [Bec, Shane, Tayla]
notify: [mobile_app_becs_iphone, mobile_app_shanes_phone, mobile_app_taylas_iphone]
entities:
  - {id: light.kitchen_downlights, name: Kitchen downlights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.family_room_downlights, name: Family room downlights, area: Family room, state: "off", features: [brightness, color_temp]}
  - {id: light.lifx_floor_lamp, name: LIFX floor lamp, area: Family room, state: "off", features: [brightness, color_temp, color], aliases: [lounge lamp]}
  - {id: light.theatre_lights, name: Theatre lights, area: Theatre, state: "off", features: [brightness]}
  - {id: light.becs_bedside, name: Bec's bedside lamp, area: Master bedroom, state: "off", features: [brightness]}
  - {id: light.shanes_bedside, name: Shane's bedside lamp, area: Master bedroom, state: "off", features: [brightness]}
  - {id: light.ensuite, name: Ensuite light, area: Ensuite, state: "off"}
  - {id: light.taylas_led_strip, name: Tayla's LED strip, area: Tayla's room, state: "off", features: [brightness, color]}
  - {id: light.coopers_night_light, name: Cooper's night light, area: Cooper's room, state: "off", features: [brightness, color]}
  - {id: light.passage, name: Passage light, area: Passage, state: "off", features: [brightness]}
  - {id: light.porch, name: Porch light, area: Entry, state: "off", aliases: [front light]}
  - {id: light.garage, name: Garage light, area: Garage, state: "off", aliases: [fluoro]}
  - {id: light.festoons, name: Festoon lights, area: Alfresco, state: "off", aliases: [festoons]}
  - {id: light.arlec_floodlight, name: Arlec floodlight, area: Backyard, state: "off"}
  - {id: climate.daikin_family, name: Daikin split, area: Family room, state: "off", modes: ["off", cool, heat, dry], target: 24, current: 25, aliases: [family room aircon]}
  - {id: climate.master_aircon, name: Master bedroom aircon, area: Master bedroom, state: "off", modes: ["off", cool, heat], target: 23, current: 24}
  - {id: climate.taylas_aircon, name: Tayla's aircon, area: Tayla's room, state: "off", modes: ["off", cool, heat], target: 23, current: 24}
  - {id: fan.coopers_fan, name: Cooper's ceiling fan, area: Cooper's room, state: "off", features: [speed]}
  - {id: fan.alfresco, name: Alfresco fan, area: Alfresco, state: "off", features: [speed]}
  - {id: fan.ensuite_exhaust, name: Ensuite exhaust fan, area: Ensuite, state: "off"}
  - {id: cover.roller_door, name: Roller door, area: Garage, state: closed, class: garage, aliases: [garage door]}
  - {id: cover.master_shutter, name: Master bedroom roller shutter, area: Master bedroom, state: open, class: shutter, features: [position]}
  - {id: cover.cafe_blind, name: Ziptrak blind, area: Alfresco, state: open, class: blind, features: [position], aliases: [cafe blind]}
  - {id: switch.retic_front_lawn, name: Front lawn retic, area: Front yard, state: "off", aliases: [front sprinklers]}
  - {id: switch.retic_back_lawn, name: Back lawn retic, area: Backyard, state: "off", aliases: [back sprinklers]}
  - {id: valve.veggie_drippers, name: Veggie drippers, area: Backyard, state: closed}
  - {id: switch.pool_pump, name: Pool pump, area: Backyard, state: "off"}
  - {id: switch.hot_water_booster, name: Hot water booster, area: Laundry, state: "off"}
  - {id: switch.breville, name: Breville, area: Kitchen, state: "off", class: outlet, aliases: [coffee machine]}
  - {id: switch.mozzie_zapper, name: Mozzie zapper, area: Alfresco, state: "off", class: outlet}
  - {id: switch.ryobi_charger, name: Ryobi charger, area: Shed, state: "off", class: outlet}
  - {id: switch.doorbell_chime, name: Doorbell chime, area: Entry, state: "on"}
  - {id: switch.nbn_modem, name: NBN modem, area: Study, state: "on", class: outlet, exposed: false}
  - {id: input_boolean.shane_on_site, name: Shane on site, state: "off", aliases: [away swing]}
  - {id: lock.yale_front, name: Yale, area: Entry, state: locked, aliases: [front door lock]}
  - {id: alarm_control_panel.house, name: House alarm, area: Entry, state: disarmed}
  - {id: vacuum.deebot, name: Deebot, area: Family room, state: docked, aliases: [robovac]}
  - {id: media_player.theatre_tv, name: Theatre TV, area: Theatre, state: "off", class: tv}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.front_door, name: Front door, area: Entry, state: "off", class: door}
  - {id: binary_sensor.sliding_door, name: Sliding door, area: Family room, state: "off", class: door, aliases: [back slider]}
  - {id: binary_sensor.pool_gate, name: Pool gate, area: Backyard, state: "off", class: opening}
  - {id: binary_sensor.side_gate, name: Side gate, area: Backyard, state: "off", class: opening}
  - {id: binary_sensor.shed_door, name: Shed door, area: Shed, state: "off", class: door}
  - {id: binary_sensor.taylas_window, name: Tayla's window, area: Tayla's room, state: "off", class: window}
  - {id: binary_sensor.passage_motion, name: Passage motion, area: Passage, state: "off", class: motion}
  - {id: binary_sensor.garage_motion, name: Garage motion, area: Garage, state: "off", class: motion}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Front yard, state: "off", class: motion}
  - {id: binary_sensor.backyard_motion, name: Backyard motion, area: Backyard, state: "off", class: motion}
  - {id: binary_sensor.laundry_leak, name: Laundry leak sensor, area: Laundry, state: "off", class: moisture}
  - {id: binary_sensor.smoke_alarm, name: Smoke alarm, area: Passage, state: "off", class: smoke}
  - {id: binary_sensor.rain, name: Rain sensor, area: Front yard, state: "off", class: moisture}
  - {id: sensor.fronius_pv_power, name: Fronius solar power, area: Garage, state: 1800, class: power, unit: W, aliases: [solar]}
  - {id: sensor.grid_export, name: Grid export, area: Garage, state: 600, class: power, unit: W}
  - {id: sensor.powerwall_charge, name: Powerwall charge, area: Garage, state: 64, class: battery, unit: "%", aliases: [house battery]}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Backyard, state: 27, class: temperature, unit: °C}
  - {id: sensor.family_room_temperature, name: Family room temperature, area: Family room, state: 25, class: temperature, unit: °C}
  - {id: sensor.coopers_room_temperature, name: Cooper's room temperature, area: Cooper's room, state: 23, class: temperature, unit: °C}
  - {id: sensor.ensuite_humidity, name: Ensuite humidity, area: Ensuite, state: 52, class: humidity, unit: "%"}
  - {id: sensor.wind_speed, name: Ecowitt wind speed, area: Backyard, state: 14, class: wind_speed, unit: km/h}
  - {id: sensor.bait_freezer_temperature, name: Bait freezer temperature, area: Shed, state: -18, class: temperature, unit: °C}
  - {id: sensor.washing_machine, name: Washing machine, area: Laundry, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.fronius_wifi_signal, name: Fronius WiFi signal, area: Garage, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.bom, name: BOM forecast, state: sunny, temperature: 27}
