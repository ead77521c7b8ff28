time_zone: America/New_York
unit_system: us_customary
latitude: 40.13
longitude: -82.93
floors:
  Downstairs: [Kitchen, Family room, Dining room, Foyer, Mudroom, Grandpa's room, Grandpa's bathroom, Garage]
  Upstairs: [Master bedroom, Tyler's room, Maddie's room, Owen's room, Kids bathroom, Upstairs hall]
  Basement: [Rec room, Utility room]
areas:
  Kitchen: []
  Family room: [living room]
  Dining room: []
  Foyer: [front hall, entryway]
  Mudroom: [laundry room]
  Grandpa's room: [dad's room]
  Grandpa's bathroom: [dad's bathroom]
  Garage: []
  Master bedroom: [our bedroom]
  Tyler's room: []
  Maddie's room: []
  Owen's room: []
  Kids bathroom: [hall bath]
  Upstairs hall: []
  Rec room: []
  Utility room: [furnace room]
  Front yard: [front porch]
  Backyard: [deck]
people: [Denise, Greg, Tyler, Maddie, Owen, Grandpa]
notify: [mobile_app_denises_iphone, mobile_app_gregs_galaxy, mobile_app_tylers_iphone, mobile_app_maddies_iphone, mobile_app_owens_phone]
entities:
  - {id: light.kitchen_cans, name: Kitchen cans, area: Kitchen, state: "off", features: [brightness], aliases: [can lights]}
  - {id: light.island_pendants, name: Island pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.kasa_hs103_coffee, name: Coffee maker, area: Kitchen, state: "off", class: outlet}
  - {id: binary_sensor.lg_refrigerator_door, name: LG Refrigerator Door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.slider, name: Slider, area: Kitchen, state: "off", class: door, aliases: [back door]}
  - {id: light.family_room_overhead, name: Family room overhead, area: Family room, state: "off", features: [brightness, color_temp]}
  - {id: switch.wemo_mini_2, name: Floor lamp, area: Family room, state: "off", class: outlet}
  - {id: media_player.tcl_roku_tv, name: TCL Roku TV, area: Family room, state: "off", class: tv}
  - {id: cover.family_room_shades, name: Family room shades, area: Family room, state: open, class: blind, features: [position]}
  - {id: vacuum.roomba_i7, name: Roomba, area: Family room, state: docked}
  - {id: scene.movie_night, name: Movie night, area: Family room, state: unknown}
  - {id: light.chandelier, name: Chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: climate.ecobee, name: ecobee, area: Dining room, state: heat, modes: ["off", heat, cool], target: 69, current: 68, aliases: [thermostat]}
  - {id: light.foyer, name: Foyer light, area: Foyer, state: "off", features: [brightness]}
  - {id: binary_sensor.front_door, name: Front door, area: Foyer, state: "off", class: door}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Foyer, state: locked, aliases: [front door lock]}
  - {id: alarm_control_panel.ring_alarm, name: Ring Alarm, area: Foyer, state: disarmed}
  - {id: light.mudroom, name: Mudroom light, area: Mudroom, state: "off"}
  - {id: binary_sensor.mudroom_motion, name: Motion sensor, area: Mudroom, state: "off", class: motion}
  - {id: sensor.washer_power, name: Washer power, area: Mudroom, state: 0, class: power, unit: W}
  - {id: sensor.dryer_status, name: Dryer status, area: Mudroom, state: idle, class: enum, options: [idle, running, finished]}
  - {id: light.grandpas_lamp, name: Grandpa's lamp, area: Grandpa's room, state: "off", features: [brightness]}
  - {id: switch.space_heater, name: Space heater, area: Grandpa's room, state: "off", class: outlet}
  - {id: sensor.grandpas_room_temperature, name: Temperature, area: Grandpa's room, state: 70, class: temperature, unit: °F}
  - {id: binary_sensor.grandpas_bed, name: Grandpa's bed, area: Grandpa's room, state: "off", class: occupancy}
  - {id: media_player.vizio_tv, name: Vizio TV, area: Grandpa's room, state: "off", class: tv}
  - {id: light.grandpas_bathroom, name: Grandpa's bathroom light, area: Grandpa's bathroom, state: "off", features: [brightness]}
  - {id: binary_sensor.aqara_fp2_presence, name: Aqara FP2 Presence, area: Grandpa's bathroom, state: "off", class: occupancy}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.garage, name: Garage lights, area: Garage, state: "off"}
  - {id: sensor.chest_freezer_temperature, name: Chest freezer temperature, area: Garage, state: -2, class: temperature, unit: °F}
  - {id: light.nightstand, name: Nightstand lamp, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: fan.master_ceiling_fan, name: Ceiling fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: sensor.master_bedroom_temperature, name: Temperature, area: Master bedroom, state: 70, class: temperature, unit: °F}
  - {id: light.tylers_light, name: Tyler's light, area: Tyler's room, state: "off", features: [brightness]}
  - {id: binary_sensor.tylers_window, name: Tyler's window, area: Tyler's room, state: "off", class: window}
  - {id: light.govee_h6159, name: Govee LED strip, area: Maddie's room, state: "off", features: [brightness, color], aliases: [Maddie's LEDs]}
  - {id: media_player.maddies_sonos, name: Maddie's Sonos, area: Maddie's room, state: idle, class: speaker}
  - {id: light.owens_light, name: Owen's light, area: Owen's room, state: "off", features: [brightness]}
  - {id: fan.owens_box_fan, name: Box fan, area: Owen's room, state: "off"}
  - {id: fan.kids_bath_exhaust, name: Exhaust fan, area: Kids bathroom, state: "off"}
  - {id: sensor.kids_bath_humidity, name: Humidity, area: Kids bathroom, state: 48, class: humidity, unit: "%"}
  - {id: switch.curling_iron, name: Curling iron, area: Kids bathroom, state: "off", class: outlet}
  - {id: light.upstairs_hall, name: Upstairs hall light, area: Upstairs hall, state: "off", features: [brightness]}
  - {id: binary_sensor.upstairs_hall_motion, name: Motion sensor, area: Upstairs hall, state: "off", class: motion}
  - {id: binary_sensor.first_alert_smoke, name: First Alert Smoke, area: Upstairs hall, state: "off", class: smoke}
  - {id: light.rec_room, name: Rec room lights, area: Rec room, state: "off", features: [brightness], aliases: [basement lights]}
  - {id: binary_sensor.rec_room_motion, name: Motion sensor, area: Rec room, state: "off", class: motion}
  - {id: switch.xbox_plug, name: Xbox, area: Rec room, state: "on", class: outlet}
  - {id: sensor.rec_room_humidity, name: Humidity, area: Rec room, state: 53, class: humidity, unit: "%"}
  - {id: humidifier.midea_cube, name: Midea dehumidifier, area: Utility room, state: "off", class: dehumidifier, target: 50}
  - {id: binary_sensor.sump_pit_leak, name: Sump pit water sensor, area: Utility room, state: "off", class: moisture}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Utility room, state: "off", class: moisture}
  - {id: valve.moen_flo, name: Moen Flo, area: Utility room, state: open, aliases: [water main]}
  - {id: sensor.airthings_radon, name: Airthings Radon, area: Utility room, state: 1.8, unit: pCi/L}
  - {id: light.porch, name: Porch light, area: Front yard, state: "off"}
  - {id: light.lamp_post, name: Lamp post, area: Front yard, state: "off"}
  - {id: binary_sensor.ring_doorbell_ding, name: Doorbell, area: Front yard, state: "off", class: occupancy}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Front yard, state: "off", class: motion}
  - {id: binary_sensor.yolink_mailbox, name: Mailbox, area: Front yard, state: "off", class: opening}
  - {id: valve.bhyve_sprinkler, name: Sprinkler, area: Front yard, state: closed}
  - {id: light.back_floods, name: Back floodlights, area: Backyard, state: "off"}
  - {id: switch.deck_string_lights, name: Deck string lights, area: Backyard, state: "off", class: outlet}
  - {id: sensor.outdoor_temperature, name: Outdoor temperature, area: Backyard, state: 52, class: temperature, unit: °F}
  - {id: weather.forecast_home, name: Forecast Home, state: cloudy, temperature: 52}
  - {id: input_boolean.snow_day, name: Snow day, state: "off"}
  - {id: input_boolean.vacation_mode, name: Vacation mode, state: "off"}
  - {id: sensor.schlage_encode_battery, name: Schlage Encode Battery, area: Foyer, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.ratgdo_wifi_signal, name: ratgdo WiFi Signal, area: Garage, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.wemo_mini_2_led, name: Wemo Mini 2 LED, area: Family room, state: "on", category: config, exposed: false}
  - {id: switch.sump_pump_plug, name: Sump pump plug, area: Utility room, state: "on", class: outlet, exposed: false}
