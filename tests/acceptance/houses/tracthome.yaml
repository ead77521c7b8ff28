time_zone: America/Chicago
unit_system: us_customary
latitude: 30.51
longitude: -97.68
floors:
  Downstairs: [Entry, Living Room, Kitchen, Office, Master Bedroom, Master Bath, Laundry Room, Garage]
  Upstairs: [Game Room, Colton's Room, Maddie's Room, Kids Bath, Attic]
areas:
  Entry: [foyer]
  Living Room: [family room]
  Kitchen: []
  Office: [study]
  Master Bedroom: [our room]
  Master Bath: []
  Laundry Room: [utility room]
  Garage: []
  Game Room: []
  Colton's Room: []
  Maddie's Room: []
  Kids Bath: [upstairs bathroom]
  Attic: []
  Front Yard: []
  Backyard: [patio]
people: [Travis, Renee, Colton, Maddie]
notify: [mobile_app_travis_pixel_8, mobile_app_renees_iphone, mobile_app_coltons_iphone]
entities:
  - {id: light.foyer, name: Foyer Light, area: Entry, state: "off", features: [brightness]}
  - {id: light.stairs, name: Stair Lights, area: Entry, state: "off", features: [brightness]}
  - {id: lock.schlage_be469zp, name: Schlage BE469ZP, area: Entry, state: locked, aliases: [front door lock, deadbolt]}
  - {id: binary_sensor.front_door_contact, name: Front Door, area: Entry, state: "off", class: door}
  - {id: binary_sensor.stairs_motion, name: Stairs Motion, area: Entry, state: "off", class: motion}
  - {id: alarm_control_panel.alarmo, name: Alarmo, area: Entry, state: disarmed, aliases: [alarm]}
  - {id: sensor.schlage_be469zp_battery, name: Front Door Lock Battery, area: Entry, state: 68, class: battery, unit: "%", category: diagnostic}
  - {id: light.living_room_cans, name: Living Room Cans, area: Living Room, state: "off", features: [brightness]}
  - {id: switch.kasa_hs103_floor_lamp, name: Floor Lamp, area: Living Room, state: "off", class: outlet}
  - {id: fan.living_room_ceiling_fan, name: Living Room Ceiling Fan, area: Living Room, state: "off", features: [speed]}
  - {id: media_player.lg_webos_tv_oled65c2, name: LG webOS TV OLED65C2, area: Living Room, state: "off", class: tv, aliases: [living room TV]}
  - {id: cover.west_shades, name: West Shades, area: Living Room, state: open, class: blind, features: [position]}
  - {id: climate.ecobee_downstairs, name: Downstairs Thermostat, area: Living Room, state: cool, modes: ["off", heat, cool], target: 74, current: 75}
  - {id: vacuum.roborock_s7, name: Roborock S7, area: Living Room, state: docked, aliases: [Dusty]}
  - {id: scene.movie_night, name: Movie Night, area: Living Room}
  - {id: light.kitchen_cans, name: Kitchen Cans, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island Pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.wled_under_cabinet, name: Under Cabinet WLED, area: Kitchen, state: "off", features: [brightness, color], aliases: [under cabinet lights]}
  - {id: light.pantry, name: Pantry Light, area: Kitchen, state: "off"}
  - {id: binary_sensor.pantry_door, name: Pantry Door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.back_door_contact, name: Back Door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_sink_leak, name: Kitchen Sink Leak, area: Kitchen, state: "off", class: moisture}
  - {id: switch.sonoff_s31_coffee, name: Coffee Maker, area: Kitchen, state: "off", class: outlet}
  - {id: light.office, name: Office Light, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: binary_sensor.aqara_fp2_presence, name: Aqara FP2 Presence, area: Office, state: "off", class: occupancy}
  - {id: sensor.office_temperature, name: Temperature, area: Office, state: 76, class: temperature, unit: "°F"}
  - {id: fan.office_ceiling_fan, name: Office Ceiling Fan, area: Office, state: "off", features: [speed]}
  - {id: switch.rack_pdu, name: Rack PDU, area: Office, state: "on", exposed: false}
  - {id: input_boolean.guest_mode, name: Guest Mode, state: "off"}
  - {id: input_boolean.vacation_mode, name: Vacation Mode, state: "off"}
  - {id: light.renees_lamp, name: Renee's Lamp, area: Master Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.travis_lamp, name: Travis's Lamp, area: Master Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: fan.master_ceiling_fan, name: Master Ceiling Fan, area: Master Bedroom, state: "off", features: [speed]}
  - {id: fan.master_bath_exhaust, name: Exhaust Fan, area: Master Bath, state: "off"}
  - {id: sensor.master_bath_humidity, name: Humidity, area: Master Bath, state: 52, class: humidity, unit: "%"}
  - {id: sensor.washer_power, name: Washer Power, area: Laundry Room, state: 1, class: power, unit: W}
  - {id: sensor.dryer_state, name: Dryer, area: Laundry Room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: cover.ratgdo_door, name: Garage Door, area: Garage, state: closed, class: garage}
  - {id: light.garage_shop_lights, name: Garage Lights, area: Garage, state: "off"}
  - {id: sensor.garage_temperature, name: Temperature, area: Garage, state: 88, class: temperature, unit: "°F"}
  - {id: sensor.deep_freeze_temperature, name: Deep Freeze Temperature, area: Garage, state: -2, class: temperature, unit: "°F"}
  - {id: valve.zooz_titan, name: Zooz Titan, area: Garage, state: open, aliases: [water main]}
  - {id: sensor.ratgdo_wifi_signal, name: ratgdo WiFi Signal, area: Garage, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: light.game_room, name: Game Room Lights, area: Game Room, state: "off", features: [brightness]}
  - {id: media_player.tcl_roku_tv, name: TCL Roku TV, area: Game Room, state: "off", class: tv, aliases: [game room TV]}
  - {id: binary_sensor.game_room_motion, name: Motion, area: Game Room, state: "off", class: motion}
  - {id: climate.ecobee_upstairs, name: Upstairs Thermostat, area: Game Room, state: cool, modes: ["off", heat, cool], target: 75, current: 77}
  - {id: light.coltons_ceiling, name: Colton's Ceiling Light, area: Colton's Room, state: "off", features: [brightness]}
  - {id: light.govee_h6159, name: Govee H6159, area: Colton's Room, state: "off", features: [brightness, color], aliases: [Colton's LEDs]}
  - {id: fan.coltons_fan, name: Colton's Fan, area: Colton's Room, state: "off", features: [speed]}
  - {id: sensor.coltons_room_temperature, name: Temperature, area: Colton's Room, state: 77, class: temperature, unit: "°F"}
  - {id: light.maddies_ceiling, name: Maddie's Ceiling Light, area: Maddie's Room, state: "off", features: [brightness]}
  - {id: light.unicorn_lamp, name: Unicorn Lamp, area: Maddie's Room, state: "off", features: [brightness, color]}
  - {id: switch.gecko_heat_lamp, name: Gecko Heat Lamp, area: Maddie's Room, state: "off", class: outlet}
  - {id: binary_sensor.maddies_door, name: Maddie's Door, area: Maddie's Room, state: "off", class: door}
  - {id: light.kids_bath, name: Kids Bath Light, area: Kids Bath, state: "off"}
  - {id: fan.kids_bath_exhaust, name: Exhaust Fan, area: Kids Bath, state: "off"}
  - {id: sensor.kids_bath_humidity, name: Humidity, area: Kids Bath, state: 49, class: humidity, unit: "%"}
  - {id: binary_sensor.water_heater_leak, name: Water Heater Leak, area: Attic, state: "off", class: moisture}
  - {id: sensor.attic_temperature, name: Temperature, area: Attic, state: 104, class: temperature, unit: "°F"}
  - {id: switch.shelly1_attic_fan, name: Attic Fan, area: Attic, state: "off"}
  - {id: light.front_porch, name: Front Porch Light, area: Front Yard, state: "off", features: [brightness]}
  - {id: light.driveway_floods, name: Driveway Floods, area: Front Yard, state: "off"}
  - {id: binary_sensor.frigate_driveway_person, name: Driveway Person, area: Front Yard, state: "off", class: occupancy}
  - {id: binary_sensor.reolink_doorbell_visitor, name: Doorbell, area: Front Yard, state: "off"}
  - {id: switch.rachio_front_lawn, name: Front Lawn Sprinklers, area: Front Yard, state: "off"}
  - {id: switch.rachio_foundation_drip, name: Foundation Drip, area: Backyard, state: "off", aliases: [soaker hose]}
  - {id: switch.patio_string_lights, name: Patio String Lights, area: Backyard, state: "off", class: outlet}
  - {id: switch.pool_pump, name: Pool Pump, area: Backyard, state: "off"}
  - {id: binary_sensor.pool_gate, name: Pool Gate, area: Backyard, state: "off", class: opening}
  - {id: sensor.tempest_temperature, name: Outdoor Temperature, area: Backyard, state: 84, class: temperature, unit: "°F"}
  - {id: weather.forecast_home, name: Forecast Home, state: sunny, temperature: 84}
  - {id: switch.zigbee2mqtt_permit_join, name: Zigbee2MQTT Permit Join, state: "off", category: config, exposed: false}
