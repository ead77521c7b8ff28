time_zone: America/Toronto
unit_system: metric
latitude: 43.90
longitude: -78.86
floors:
  Main level: [Front hall, Kitchen, Living room, Dining room, Garage]
  Upper level: [Primary bedroom, Maddie's room, Theo's room, Washroom]
  Lower level: [Rec room, Laundry room, Guest room]
areas:
  Front hall: [entry, foyer]
  Kitchen: []
  Living room: [front room]
  Dining room: []
  Garage: []
  Primary bedroom: [master bedroom, our room]
  Maddie's room: []
  Theo's room: []
  Washroom: [bathroom]
  Rec room: [basement]
  Laundry room: []
  Guest room: [Nana's room]
  Front yard: [driveway]
  Backyard: [deck]
people: [Colleen, Andrzej, Maddie, Owen]
notify: [mobile_app_colleens_iphone, mobile_app_andrzej_sm_s911w, mobile_app_maddies_iphone, mobile_app_owens_pixel_7a]
entities:
  - {id: light.kitchen_pot_lights, name: Kitchen pot lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.caseta_pd_6wcl_island, name: Caseta PD-6WCL Island Pendants, area: Kitchen, state: "off", features: [brightness], aliases: [island lights]}
  - {id: light.living_room_lamp, name: Living room lamp, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.dining_chandelier, name: Chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: light.front_hall, name: Hall light, area: Front hall, state: "off"}
  - {id: light.porch, name: Porch light, area: Front yard, state: "off"}
  - {id: light.hue_ambiance_lamp_3, name: Hue ambiance lamp 3, area: Primary bedroom, state: "off", features: [brightness, color_temp], aliases: [bedside lamp]}
  - {id: light.govee_h6159_a41c, name: Govee H6159_A41C, area: "Maddie's room", state: "off", features: [brightness, color], aliases: [LED strip]}
  - {id: light.theo_night_light, name: Night light, area: "Theo's room", state: "off", features: [brightness, color]}
  - {id: light.washroom_vanity, name: Washroom light, area: Washroom, state: "off"}
  - {id: light.rec_room, name: Rec room lights, area: Rec room, state: "off", features: [brightness]}
  - {id: light.guest_reading_lamp, name: Reading lamp, area: Guest room, state: "off", features: [brightness]}
  - {id: light.rink_floodlight, name: Rink floodlight, area: Backyard, state: "off"}
  - {id: switch.block_heater, name: Block heater, area: Garage, state: "off", class: outlet}
  - {id: switch.kasa_kp115_coffee, name: Kasa KP115 Coffee Maker, area: Kitchen, state: "off", class: outlet, aliases: [coffee maker]}
  - {id: switch.noma_iq_outdoor_plug_1, name: NOMA iQ Outdoor Plug Socket 1, area: Front yard, state: "off", class: outlet, aliases: [Christmas lights]}
  - {id: switch.gas_fireplace, name: Fireplace, area: Living room, state: "off"}
  - {id: switch.guest_space_heater, name: Space heater, area: Guest room, state: "off", class: outlet}
  - {id: switch.sump_pump, name: Sump pump, area: Laundry room, state: "on", class: outlet}
  - {id: switch.chest_freezer, name: Chest freezer, area: Garage, state: "on", class: outlet}
  - {id: switch.xbox_plug, name: Xbox, area: Rec room, state: "on", class: outlet}
  - {id: switch.tz3000_ts011f_modem, name: _TZ3000 TS011F Modem, area: Rec room, state: "on", class: outlet, exposed: false}
  - {id: climate.ecobee, name: My ecobee, area: Living room, state: heat, modes: ["off", heat, cool], target: 20, current: 20, aliases: [thermostat, furnace]}
  - {id: fan.bedroom_ceiling, name: Ceiling fan, area: Primary bedroom, state: "off", features: [speed]}
  - {id: fan.washroom_exhaust, name: Washroom fan, area: Washroom, state: "off"}
  - {id: fan.range_hood, name: Range hood fan, area: Kitchen, state: "off", features: [speed]}
  - {id: humidifier.midea_mad50s1qwt, name: Midea MAD50S1QWT Dehumidifier, area: Laundry room, state: "on", class: dehumidifier, target: 50}
  - {id: cover.living_room_shades, name: Living room shades, area: Living room, state: open, class: blind, features: [position]}
  - {id: cover.fyrtur_blockout, name: FYRTUR block-out roller blind, area: Primary bedroom, state: closed, class: blind, features: [position], aliases: [bedroom blinds]}
  - {id: cover.ratgdov25i_7f3b_door, name: ratgdov25i 7f3b Door, area: Garage, state: closed, class: garage, aliases: [garage door]}
  - {id: lock.front_door, name: Front door lock, area: Front hall, state: locked}
  - {id: lock.weiser_smartcode_10, name: Weiser SmartCode 10, area: Kitchen, state: locked, aliases: [side door lock]}
  - {id: valve.front_sprinklers, name: Front sprinklers, area: Front yard, state: closed}
  - {id: valve.bhyve_zone_2, name: B-hyve Zone 2, area: Backyard, state: closed, aliases: [back sprinklers]}
  - {id: valve.main_water, name: Main water valve, area: Laundry room, state: open}
  - {id: siren.hall_siren, name: Siren, area: Front hall, state: "off"}
  - {id: alarm_control_panel.house, name: House alarm, area: Front hall, state: disarmed}
  - {id: vacuum.roborock_q5, name: Roborock Q5, area: Dining room, state: docked, aliases: [Zamboni, vacuum]}
  - {id: media_player.lg_webos_tv_oled55c2, name: LG webOS TV OLED55C2PUA, area: Living room, state: "off", class: tv, aliases: [living room TV]}
  - {id: media_player.rec_room_tv, name: Rec room TV, area: Rec room, state: "off", class: tv}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: scene.movie_night, name: Movie night, area: Rec room, state: unknown}
  - {id: input_boolean.cottage_mode, name: Cottage mode, state: "off"}
  - {id: binary_sensor.front_door, name: Front door, area: Front hall, state: "off", class: door}
  - {id: binary_sensor.patio_door, name: Patio door, area: Dining room, state: "off", class: door}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Front hall, state: "off", class: motion}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Front yard, state: "off", class: motion}
  - {id: binary_sensor.lumi_wleak_aq1, name: lumi.sensor_wleak.aq1 Moisture, area: Laundry room, state: "off", class: moisture, aliases: [leak sensor]}
  - {id: binary_sensor.kitchen_smoke, name: Smoke detector, area: Kitchen, state: "off", class: smoke}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 4, class: temperature, unit: "°C"}
  - {id: sensor.washroom_humidity, name: Washroom humidity, area: Washroom, state: 48, class: humidity, unit: "%"}
  - {id: sensor.washer_power, name: Washer power, area: Laundry room, state: 0, class: power, unit: W}
  - {id: sensor.dryer_status, name: Dryer, area: Laundry room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.front_door_lock_battery, name: Front door lock battery, area: Front hall, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: weather.environment_canada, name: Environment Canada forecast, state: cloudy, temperature: 4}
