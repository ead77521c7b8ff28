time_zone: America/Chicago
unit_system: us_customary
latitude: 33.24
longitude: -96.80
floors:
  Downstairs: [Entry, Family Room, Kitchen, Pantry, Study, Primary Bedroom, Primary Bath, Utility Room, Garage]
  Upstairs: [Game Room, Media Room, Colton's Room, Avery's Room, Wyatt's Room, Attic]
areas:
  Entry: [foyer]
  Family Room: [living room]
  Kitchen: []
  Pantry: []
  Study: [office]
  Primary Bedroom: [master bedroom, our room]
  Primary Bath: [master bath]
  Utility Room: [laundry room]
  Garage: []
  Game Room: []
  Media Room: []
  Colton's Room: []
  Avery's Room: []
  Wyatt's Room: []
  Attic: []
  Front Yard: [out front]
  Backyard: [patio, out back]
people: [Derek, Kristen, Colton, Avery]
notify: [mobile_app_dereks_iphone, mobile_app_kristens_iphone, mobile_app_coltons_pixel, mobile_app_averys_iphone]
entities:
  - {id: light.foyer_chandelier, name: Foyer Chandelier, area: Entry, state: "off", features: [brightness]}
  - {id: light.stair_lights, name: Stair Lights, area: Entry, state: "off", features: [brightness]}
  - {id: lock.kwikset_smartcode_888, name: Kwikset SmartCode 888, area: Entry, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.front_door, name: Front Door, area: Entry, state: "off", class: door}
  - {id: alarm_control_panel.iq_panel, name: IQ Panel, area: Entry, state: disarmed, aliases: [alarm]}
  - {id: light.family_room_cans, name: Family Room Cans, area: Family Room, state: "off", features: [brightness]}
  - {id: switch.kasa_ep10_4f2a, name: Sofa Lamp, area: Family Room, state: "off", class: outlet}
  - {id: fan.family_room_fan, name: Family Room Fan, area: Family Room, state: "off", features: [speed]}
  - {id: cover.family_room_shades, name: Family Room Shades, area: Family Room, state: open, class: blind, features: [position]}
  - {id: media_player.samsung_q80_75, name: Samsung Q80 75, area: Family Room, state: "off", class: tv, aliases: [family room TV]}
  - {id: climate.downstairs, name: Downstairs Thermostat, area: Family Room, state: cool, modes: ["off", heat, cool], target: 74, current: 74}
  - {id: vacuum.roborock_q7, name: Roborock Q7, area: Family Room, state: docked, aliases: [Dusty]}
  - {id: light.kitchen_cans, name: Kitchen Cans, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.island_pendants, name: Island Pendants, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under Cabinet Lights, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: binary_sensor.back_door, name: Back Door, area: Kitchen, state: "off", class: door, aliases: [patio door]}
  - {id: light.pantry, name: Pantry Light, area: Pantry, state: "off"}
  - {id: binary_sensor.pantry_door, name: Pantry Door, area: Pantry, state: "off", class: door}
  - {id: light.study, name: Study Light, area: Study, state: "off", features: [brightness]}
  - {id: binary_sensor.study_fp2, name: Presence Sensor FP2, area: Study, state: "off", class: occupancy}
  - {id: light.primary_nightstands, name: Nightstand Lamps, area: Primary Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: fan.primary_bedroom_fan, name: Ceiling Fan, area: Primary Bedroom, state: "off", features: [speed]}
  - {id: switch.primary_bath_exhaust, name: Exhaust Fan, area: Primary Bath, state: "off"}
  - {id: sensor.primary_bath_humidity, name: Humidity, area: Primary Bath, state: 48, class: humidity, unit: "%"}
  - {id: switch.flat_iron_plug, name: Flat Iron, area: Primary Bath, state: "off", class: outlet}
  - {id: sensor.lg_washer_status, name: LG Washer Status, area: Utility Room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: binary_sensor.washer_leak, name: Washer Leak Sensor, area: Utility Room, state: "off", class: moisture}
  - {id: cover.double_garage_door, name: Double Garage Door, area: Garage, state: closed, class: garage, aliases: [big garage door]}
  - {id: cover.third_bay_door, name: Third Bay Door, area: Garage, state: closed, class: garage, aliases: [single garage door]}
  - {id: light.garage, name: Garage Lights, area: Garage, state: "off"}
  - {id: binary_sensor.garage_motion, name: Motion, area: Garage, state: "off", class: motion}
  - {id: sensor.garage_temperature, name: Temperature, area: Garage, state: 84, class: temperature, unit: "°F"}
  - {id: sensor.deep_freeze_temperature, name: Deep Freeze Temperature, area: Garage, state: -2, class: temperature, unit: "°F"}
  - {id: switch.golf_cart_charger, name: Golf Cart Charger, area: Garage, state: "off", class: outlet}
  - {id: valve.moen_flo, name: Moen Flo Shutoff, area: Garage, state: open, aliases: [main water]}
  - {id: light.game_room, name: Game Room Lights, area: Game Room, state: "off", features: [brightness]}
  - {id: fan.game_room_fan, name: Game Room Fan, area: Game Room, state: "off", features: [speed]}
  - {id: media_player.tcl_roku_tv, name: TCL Roku TV, area: Game Room, state: "off", class: tv}
  - {id: switch.xbox_plug, name: Xbox, area: Game Room, state: "on", class: outlet}
  - {id: binary_sensor.game_room_motion, name: Motion, area: Game Room, state: "off", class: motion}
  - {id: sensor.game_room_temperature, name: Temperature, area: Game Room, state: 77, class: temperature, unit: "°F"}
  - {id: climate.upstairs, name: Upstairs Thermostat, area: Game Room, state: cool, modes: ["off", heat, cool], target: 75, current: 77}
  - {id: light.media_room_sconces, name: Media Room Sconces, area: Media Room, state: "off", features: [brightness]}
  - {id: media_player.epson_projector, name: Epson Projector, area: Media Room, state: "off", class: tv}
  - {id: light.govee_h6159, name: Colton's LED Strip, area: Colton's Room, state: "off", features: [brightness, color]}
  - {id: light.averys_lamp, name: Avery's Lamp, area: Avery's Room, state: "off", features: [brightness, color]}
  - {id: fan.averys_fan, name: Ceiling Fan, area: Avery's Room, state: "off", features: [speed]}
  - {id: light.wyatts_night_light, name: Wyatt's Night Light, area: Wyatt's Room, state: "off", features: [brightness, color]}
  - {id: binary_sensor.wyatts_door, name: Wyatt's Door, area: Wyatt's Room, state: "off", class: door}
  - {id: sensor.wyatts_room_temperature, name: Temperature, area: Wyatt's Room, state: 73, class: temperature, unit: "°F"}
  - {id: binary_sensor.water_heater_pan, name: Water Heater Leak Sensor, area: Attic, state: "off", class: moisture}
  - {id: binary_sensor.smoke_detectors, name: Smoke Detectors, state: "off", class: smoke}
  - {id: light.front_porch, name: Front Porch Light, area: Front Yard, state: "off"}
  - {id: light.coach_lights, name: Coach Lights, area: Front Yard, state: "off"}
  - {id: binary_sensor.ring_ding, name: Ring Doorbell Ding, area: Front Yard, state: "off", aliases: [doorbell]}
  - {id: binary_sensor.driveway_motion, name: Driveway Motion, area: Front Yard, state: "off", class: motion}
  - {id: switch.rachio_front_lawn, name: Front Lawn Sprinklers, area: Front Yard, state: "off"}
  - {id: switch.rachio_foundation_drip, name: Foundation Drip, area: Backyard, state: "off", aliases: [soaker hose]}
  - {id: light.patio_string_lights, name: Patio String Lights, area: Backyard, state: "off"}
  - {id: light.back_floods, name: Back Floodlights, area: Backyard, state: "off"}
  - {id: fan.patio_fan, name: Patio Fan, area: Backyard, state: "off"}
  - {id: binary_sensor.side_gate, name: Side Gate, area: Backyard, state: "off", class: opening}
  - {id: sensor.tempest_temperature, name: Outdoor Temperature, area: Backyard, state: 88, class: temperature, unit: "°F"}
  - {id: sensor.tempest_wind_speed, name: Tempest Wind Speed, area: Backyard, state: 8, class: wind_speed, unit: mph}
  - {id: weather.forecast_home, name: Forecast Home, state: sunny, temperature: 88}
  - {id: input_boolean.guest_mode, name: Guest Mode, state: "off"}
  - {id: sensor.kwikset_battery, name: Front Door Lock Battery, area: Entry, state: 70, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.kasa_ep10_rssi, name: Sofa Lamp Signal Strength, area: Family Room, state: -58, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.kasa_ep10_led, name: Sofa Lamp LED, area: Family Room, state: "on", category: config, exposed: false}
  - {id: switch.network_panel, name: Network Panel Power, area: Utility Room, state: "on", exposed: false}
