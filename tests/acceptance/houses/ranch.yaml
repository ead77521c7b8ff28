time_zone: America/Phoenix
unit_system: us_customary
latitude: 33.35
longitude: -111.79
areas:
  Kitchen: []
  Family room: [living room, great room]
  Entry: [foyer]
  Hallway: [hall]
  Master bedroom: [our room, primary bedroom]
  Master bath: [master bathroom]
  Kaylee's room: []
  Mason's room: []
  Kids bathroom: [hall bath]
  Office: [den]
  Laundry room: []
  Garage: []
  Patio: [back patio]
  Pool: []
  Backyard: []
  Front yard: [out front]
people: [Denise, Rick, Kaylee, Mason]
notify: [mobile_app_denises_iphone, mobile_app_ricks_galaxy, mobile_app_kaylees_iphone, mobile_app_masons_iphone]
entities:
  - {id: light.kitchen_cans, name: Kitchen cans, area: Kitchen, state: "off", features: [brightness], aliases: [kitchen can lights]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.family_room_main, name: Family Room Main Lights, area: Family room, state: "off", features: [brightness]}
  - {id: light.govee_h6199, name: Govee TV Backlight, area: Family room, state: "off", features: [brightness, color]}
  - {id: light.entry, name: Entry light, area: Entry, state: "off", features: [brightness]}
  - {id: light.hallway, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: light.denise_nightstand, name: Denise's nightstand lamp, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.rick_nightstand, name: Rick's nightstand lamp, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.kaylee_leds, name: Kaylee's LED strip, area: Kaylee's room, state: "off", features: [brightness, color]}
  - {id: light.mason_ceiling, name: Mason's light, area: Mason's room, state: "off", features: [brightness]}
  - {id: light.laundry, name: Laundry light, area: Laundry room, state: "off"}
  - {id: light.garage_shop_lights, name: Garage shop lights, area: Garage, state: "off"}
  - {id: light.front_porch, name: Porch light, area: Front yard, state: "off", features: [brightness]}
  - {id: light.coach_lights, name: Coach lights, area: Front yard, state: "off", aliases: [driveway lights]}
  - {id: light.patio_string, name: String lights, area: Patio, state: "off", aliases: [bistro lights]}
  - {id: light.intellibrite, name: Pool light, area: Pool, state: "off", features: [color]}
  - {id: light.ring_floodlight, name: Ring Floodlight, area: Backyard, state: "off"}
  - {id: switch.kasa_ep10_floor_lamp, name: Floor lamp, area: Family room, state: "off", class: outlet}
  - {id: switch.coffee_maker, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.kasa_flat_iron, name: Flat iron plug, area: Kids bathroom, state: "off", class: outlet, aliases: [straightener]}
  - {id: switch.pentair_pool_pump, name: Pentair Pool Pump, area: Pool, state: "off"}
  - {id: switch.pentair_waterfall, name: Waterfall, area: Pool, state: "off"}
  - {id: switch.pentair_spa_heater, name: Spa heater, area: Pool, state: "off", aliases: [hot tub heater]}
  - {id: switch.patio_misters, name: Misters, area: Patio, state: "off"}
  - {id: switch.rachio_back_lawn, name: Back lawn sprinklers, area: Backyard, state: "off"}
  - {id: switch.rachio_citrus_drip, name: Citrus drip, area: Backyard, state: "off"}
  - {id: switch.unifi_poe_port_4, name: USW Lite Port 4 PoE, area: Office, state: "on", exposed: false}
  - {id: switch.kasa_ep10_led, name: Floor lamp LED, area: Family room, state: "on", category: config, exposed: false}
  - {id: input_boolean.vacation_mode, name: Vacation mode, state: "off"}
  - {id: input_boolean.party_mode, name: Party mode, state: "off"}
  - {id: fan.family_room, name: Ceiling fan, area: Family room, state: "off", features: [speed]}
  - {id: fan.master_bedroom, name: Ceiling fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: fan.mason, name: Mason's fan, area: Mason's room, state: "off", features: [speed]}
  - {id: fan.master_bath_exhaust, name: Exhaust fan, area: Master bath, state: "off"}
  - {id: fan.garage_exhaust, name: QuietCool Garage Fan, area: Garage, state: "off"}
  - {id: cover.ratgdo_double, name: Double garage door, area: Garage, state: closed, class: garage, aliases: [big garage door]}
  - {id: cover.ratgdo_single, name: Single garage door, area: Garage, state: closed, class: garage, aliases: [third bay, little garage door]}
  - {id: cover.west_shades, name: West shades, area: Family room, state: open, class: blind, features: [position]}
  - {id: cover.master_blackout, name: Blackout shades, area: Master bedroom, state: open, class: blind, features: [position]}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Entry, state: locked, aliases: [front door lock]}
  - {id: valve.moen_flo, name: Moen Flo Shutoff, area: Garage, state: open, aliases: [main water]}
  - {id: vacuum.roomba, name: Roomba, area: Family room, state: docked}
  - {id: climate.ecobee, name: ecobee, area: Hallway, state: cool, modes: ["off", heat, cool], target: 77, current: 78, aliases: [thermostat, AC]}
  - {id: media_player.samsung_q80, name: Samsung TV, area: Family room, state: "off", class: tv}
  - {id: media_player.mason_roku_tv, name: TCL Roku TV, area: Mason's room, state: "off", class: tv}
  - {id: media_player.sonos_patio, name: Patio Sonos, area: Patio, state: idle, class: speaker}
  - {id: alarm_control_panel.ring_alarm, name: Ring Alarm, area: Entry, state: disarmed}
  - {id: binary_sensor.front_door, name: Front door, area: Entry, state: "off", class: door}
  - {id: binary_sensor.patio_slider, name: Patio slider, area: Family room, state: "off", class: door, aliases: [sliding door, back door]}
  - {id: binary_sensor.pool_gate, name: Pool gate, area: Pool, state: "off", class: door}
  - {id: binary_sensor.side_gate, name: Side gate, area: Backyard, state: "off", class: door, aliases: [RV gate]}
  - {id: binary_sensor.kaylee_window, name: Window, area: Kaylee's room, state: "off", class: window}
  - {id: binary_sensor.mason_window, name: Window, area: Mason's room, state: "off", class: window}
  - {id: binary_sensor.garage_freezer_door, name: Garage freezer door, area: Garage, state: "off", class: door}
  - {id: binary_sensor.hallway_motion, name: Motion, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.garage_motion, name: Motion, area: Garage, state: "off", class: motion}
  - {id: binary_sensor.laundry_motion, name: Motion, area: Laundry room, state: "off", class: motion}
  - {id: binary_sensor.ring_floodlight_motion, name: Ring Floodlight Motion, area: Backyard, state: "off", class: motion}
  - {id: binary_sensor.ring_doorbell_ding, name: Doorbell Ding, area: Front yard, state: "off", class: occupancy, aliases: [doorbell]}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Garage, state: "off", class: moisture}
  - {id: binary_sensor.washer_leak, name: Washer leak, area: Laundry room, state: "off", class: moisture}
  - {id: binary_sensor.first_alert_smoke, name: First Alert Smoke, area: Hallway, state: "off", class: smoke}
  - {id: sensor.tempest_temperature, name: Outside temperature, area: Backyard, state: 97, class: temperature, unit: "°F"}
  - {id: sensor.tempest_wind_speed, name: Tempest Wind Speed, area: Backyard, state: 5, class: wind_speed, unit: mph}
  - {id: sensor.pool_water_temperature, name: Pool water temperature, area: Pool, state: 86, class: temperature, unit: "°F"}
  - {id: sensor.garage_temperature, name: Temperature, area: Garage, state: 94, class: temperature, unit: "°F"}
  - {id: sensor.mason_temperature, name: Temperature, area: Mason's room, state: 78, class: temperature, unit: "°F"}
  - {id: sensor.master_temperature, name: Temperature, area: Master bedroom, state: 76, class: temperature, unit: "°F"}
  - {id: sensor.master_bath_humidity, name: Humidity, area: Master bath, state: 32, class: humidity, unit: "%"}
  - {id: sensor.lg_washer, name: LG Washer, area: Laundry room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.schlage_battery, name: Schlage Encode Battery, area: Entry, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.ratgdo_wifi, name: ratgdo WiFi Signal, area: Garage, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.home, name: Forecast Home, state: sunny, temperature: 97}
