time_zone: America/New_York
unit_system: us_customary
latitude: 40.66
longitude: -74.30
floors:
  Basement: [Rec room, Boiler room, Laundry room, Office]
  First floor: [Kitchen, Living room, Dining room, Front hall, Master bedroom, Downstairs bathroom, Garage]
  Upstairs: [Anthony's room, Dylan's room, Upstairs bathroom, Upstairs hall]
areas:
  Rec room: [man cave]
  Boiler room: [utility room]
  Laundry room: []
  Office: []
  Kitchen: []
  Living room: [front room]
  Dining room: []
  Front hall: [foyer]
  Master bedroom: [our bedroom]
  Downstairs bathroom: []
  Garage: []
  Anthony's room: []
  Dylan's room: []
  Upstairs bathroom: [boys bathroom]
  Upstairs hall: []
  Front yard: []
  Backyard: []
people: [Denise, Rich, Anthony, Dylan]   # Denise is the accountant, Rich the plumber
notify: [mobile_app_denises_iphone, mobile_app_richs_galaxy, mobile_app_anthonys_iphone, mobile_app_dylans_iphone]
entities:
  - {id: light.rec_room_high_hats, name: Rec room high hats, area: Rec room, state: "off", features: [brightness], aliases: [rec room lights]}
  - {id: light.govee_h6159, name: Govee H6159, area: Rec room, state: "off", features: [brightness, color], aliases: [bar strip]}
  - {id: light.basement_stairs, name: Basement stairs, area: Rec room, state: "off", aliases: [cellar stairs light]}
  - {id: switch.kasa_plug_3, name: Giants sign, area: Rec room, state: "off", class: outlet}
  - {id: media_player.tcl_roku_tv, name: TCL Roku TV, area: Rec room, state: "off", class: tv, aliases: [basement TV]}
  - {id: binary_sensor.rec_room_motion, name: Motion, area: Rec room, state: "off", class: motion}
  - {id: sensor.rec_room_humidity, name: Humidity, area: Rec room, state: 52, class: humidity, unit: "%"}
  - {id: humidifier.midea_cube, name: Midea Cube, area: Rec room, state: "off", class: dehumidifier, target: 50, aliases: [dehumidifier]}
  - {id: valve.moen_flo, name: Moen Flo shutoff, area: Boiler room, state: open, aliases: [water main]}
  - {id: sensor.moen_flo_water_pressure, name: Water pressure, area: Boiler room, state: 62, class: pressure, unit: psi}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Boiler room, state: "off", class: moisture}
  - {id: binary_sensor.sump_high_water, name: Sump high water, area: Boiler room, state: "off", class: moisture}
  - {id: sensor.sump_pump_power, name: Sump pump power, area: Boiler room, state: 0, class: power, unit: W}
  - {id: switch.taco_recirc_pump, name: Taco recirc pump, area: Boiler room, state: "off"}
  - {id: binary_sensor.first_alert_co, name: First Alert CO, area: Boiler room, state: "off", class: carbon_monoxide}
  - {id: light.laundry_room, name: Laundry room light, area: Laundry room, state: "off"}
  - {id: binary_sensor.washer_leak, name: Washer leak, area: Laundry room, state: "off", class: moisture}
  - {id: sensor.lg_dryer_status, name: LG dryer status, area: Laundry room, state: idle, class: enum, options: [idle, drying, finished]}
  - {id: light.desk_lamp, name: Desk lamp, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: switch.space_heater, name: Space heater, area: Office, state: "off", class: outlet}
  - {id: sensor.office_temperature, name: Temperature, area: Office, state: 66, class: temperature, unit: "°F"}
  - {id: binary_sensor.office_occupancy, name: Office occupancy, area: Office, state: "off", class: occupancy}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under cabinet lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: switch.mr_coffee, name: Mr Coffee, area: Kitchen, state: "off", class: outlet, aliases: [coffee pot]}
  - {id: binary_sensor.side_door, name: Side door, area: Kitchen, state: "off", class: door}
  - {id: lock.kwikset_914, name: Kwikset 914, area: Kitchen, state: locked, aliases: [side door lock]}
  - {id: switch.living_room_lamp, name: Living room lamp, area: Living room, state: "off", class: outlet}
  - {id: media_player.samsung_q60, name: Samsung Q60, area: Living room, state: "off", class: tv, aliases: [living room TV]}
  - {id: cover.bay_window_shade, name: Bay window shade, area: Living room, state: open, class: blind, features: [position]}
  - {id: climate.honeywell_t6, name: Thermostat, area: Living room, state: heat, modes: ["off", heat], target: 68, current: 67}
  - {id: light.chandelier, name: Chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: vacuum.shark, name: Shark, area: Dining room, state: docked}
  - {id: light.foyer, name: Foyer light, area: Front hall, state: "off"}
  - {id: binary_sensor.front_door, name: Front door, area: Front hall, state: "off", class: door}
  - {id: lock.front_door, name: Front door lock, area: Front hall, state: locked}
  - {id: alarm_control_panel.ring_alarm, name: Ring Alarm, area: Front hall, state: disarmed}
  - {id: light.denises_nightstand, name: Denise's nightstand, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.richs_nightstand, name: Rich's nightstand, area: Master bedroom, state: "off", features: [brightness, color_temp]}
  - {id: fan.hunter_ceiling_fan, name: Hunter ceiling fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: light.downstairs_vanity, name: Vanity light, area: Downstairs bathroom, state: "off"}
  - {id: fan.downstairs_bath_fan, name: Exhaust fan, area: Downstairs bathroom, state: "off"}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: light.shop_lights, name: Shop lights, area: Garage, state: "off"}
  - {id: sensor.garage_temperature, name: Temperature, area: Garage, state: 48, class: temperature, unit: "°F"}
  - {id: switch.heat_tape, name: Heat tape, area: Garage, state: "off", class: outlet}
  - {id: light.anthonys_light, name: Anthony's light, area: Anthony's room, state: "off", features: [brightness]}
  - {id: climate.mitsubishi_mini_split, name: Mini split, area: Anthony's room, state: "off", modes: ["off", heat, cool], target: 72, current: 70}
  - {id: binary_sensor.anthonys_window, name: Window, area: Anthony's room, state: "off", class: window}
  - {id: light.dylans_light, name: Dylan's light, area: Dylan's room, state: "off", features: [brightness, color]}
  - {id: switch.xbox_plug, name: Xbox plug, area: Dylan's room, state: "on", class: outlet}
  - {id: fan.lasko_box_fan, name: Box fan, area: Dylan's room, state: "off"}
  - {id: sensor.dylans_room_temperature, name: Temperature, area: Dylan's room, state: 70, class: temperature, unit: "°F"}
  - {id: light.upstairs_vanity, name: Vanity light, area: Upstairs bathroom, state: "off"}
  - {id: fan.upstairs_bath_fan, name: Exhaust fan, area: Upstairs bathroom, state: "off"}
  - {id: sensor.upstairs_bath_humidity, name: Humidity, area: Upstairs bathroom, state: 48, class: humidity, unit: "%"}
  - {id: light.upstairs_hall, name: Upstairs hall light, area: Upstairs hall, state: "off", features: [brightness]}
  - {id: binary_sensor.upstairs_hall_motion, name: Motion, area: Upstairs hall, state: "off", class: motion}
  - {id: light.stoop, name: Stoop light, area: Front yard, state: "off", aliases: [porch light]}
  - {id: light.lamp_post, name: Lamp post, area: Front yard, state: "off"}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Front yard, state: "off", class: motion}
  - {id: light.driveway_flood, name: Driveway floodlight, area: Front yard, state: "off"}
  - {id: valve.orbit_b_hyve, name: Orbit B-hyve, area: Front yard, state: closed, aliases: [sprinkler]}
  - {id: switch.deck_lights, name: Deck lights, area: Backyard, state: "off", class: outlet}
  - {id: switch.hayward_pool_pump, name: Hayward pool pump, area: Backyard, state: "off", aliases: [pool filter]}
  - {id: binary_sensor.bilco_door, name: Bilco door, area: Backyard, state: "off", class: door}
  - {id: binary_sensor.pool_gate, name: Pool gate, area: Backyard, state: "off", class: opening}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Backyard, state: 46, class: temperature, unit: "°F"}
  - {id: weather.forecast_home, name: Forecast Home, state: cloudy, temperature: 46}
  - {id: input_boolean.down_the_shore, name: Down the shore mode, state: "off", aliases: [vacation mode]}
  - {id: switch.boiler_relay, name: Zooz ZEN16 relay 1, area: Boiler room, state: "on", exposed: false}
  - {id: switch.synology_nas, name: Synology plug, area: Office, state: "on", class: outlet, exposed: false}
  - {id: sensor.kwikset_914_battery, name: Kwikset 914 battery, area: Kitchen, state: 64, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.moen_flo_rssi, name: Moen Flo RSSI, area: Boiler room, state: -61, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
