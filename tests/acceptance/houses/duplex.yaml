time_zone: America/Denver
unit_system: us_customary
latitude: 39.76
longitude: -105.03
floors:
  Main Floor: [Entry, Living Room, Kitchen, Dining Room]
  Upstairs: [Primary Bedroom, Tess's Room, Upstairs Bathroom, Upstairs Hall]
  Basement: [Office, Rec Room, Laundry Room, Basement Stairs]
areas:
  Entry: [front hall]
  Living Room: []
  Kitchen: []
  Dining Room: []
  Primary Bedroom: [our bedroom, master bedroom]
  Tess's Room: []
  Upstairs Bathroom: []
  Upstairs Hall: []
  Office: []
  Rec Room: [TV room]
  Laundry Room: [utility room]
  Basement Stairs: []
  Garage: []
  Front Porch: []
  Backyard: [patio]
people: [Meredith, Oscar, Tess]
notify: [mobile_app_meredith_pixel_8, mobile_app_oscars_iphone, mobile_app_tess_iphone]
entities:
  - {id: light.entry_light, name: Entry Light, area: Entry, state: "off", features: [brightness]}
  - {id: light.porch_light, name: Porch Light, area: Front Porch, state: "off", features: [brightness]}
  - {id: light.living_room_cans, name: Living Room Cans, area: Living Room, state: "off", features: [brightness], aliases: [recessed lights]}
  - {id: switch.kasa_ep10_1, name: Floor Lamp, area: Living Room, state: "off", class: outlet}
  - {id: light.kitchen_main_lights, name: Kitchen Main Lights, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.under_cabinet, name: Under Cabinet, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.dining_chandelier, name: Chandelier, area: Dining Room, state: "off", features: [brightness]}
  - {id: light.meredith_nightstand, name: Meredith Nightstand, area: Primary Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.oscar_nightstand, name: Oscar Nightstand, area: Primary Bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.govee_h619a, name: Govee H619A, area: Tess's Room, state: "off", features: [brightness, color], aliases: [LED strip]}
  - {id: light.tess_desk_lamp, name: Desk Lamp, area: Tess's Room, state: "off", features: [brightness]}
  - {id: light.vanity, name: Vanity Light, area: Upstairs Bathroom, state: "off", features: [brightness]}
  - {id: light.upstairs_hall, name: Upstairs Hall Light, area: Upstairs Hall, state: "off", features: [brightness]}
  - {id: light.office_overhead, name: Office Overhead, area: Office, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_go_1, name: Hue Go 1, area: Office, state: "off", features: [brightness, color]}
  - {id: light.rec_room_lights, name: Rec Room Lights, area: Rec Room, state: "off", features: [brightness]}
  - {id: light.basement_stairs, name: Basement Stairs Light, area: Basement Stairs, state: "off", features: [brightness]}
  - {id: light.laundry_light, name: Laundry Light, area: Laundry Room, state: "off"}
  - {id: light.ratgdo_light, name: Garage Light, area: Garage, state: "off"}
  - {id: switch.string_lights, name: String Lights, area: Backyard, state: "off", class: outlet}
  - {id: switch.espresso_machine, name: Espresso Machine, area: Kitchen, state: "off", class: outlet}
  - {id: switch.office_space_heater, name: Space Heater, area: Office, state: "off", class: outlet}
  - {id: switch.heat_tape, name: Gutter Heat Tape, area: Backyard, state: "off", class: outlet}
  - {id: switch.emporia_ev_charger, name: Emporia EV Charger, area: Garage, state: "off", aliases: [car charger]}
  - {id: switch.homelab_pdu, name: Homelab PDU, area: Office, state: "on", exposed: false}
  - {id: switch.kasa_ep10_1_led, name: Floor Lamp LED, area: Living Room, state: "on", category: config, exposed: false}
  - {id: input_boolean.guest_mode, name: Guest Mode, state: "off"}
  - {id: fan.bath_exhaust, name: Bath Exhaust Fan, area: Upstairs Bathroom, state: "off"}
  - {id: fan.bedroom_ceiling_fan, name: Ceiling Fan, area: Primary Bedroom, state: "off", features: [speed]}
  - {id: fan.quietcool, name: QuietCool, area: Upstairs Hall, state: "off", aliases: [whole house fan]}
  - {id: fan.core_400s, name: Levoit Air Purifier, area: Living Room, state: "off", features: [speed]}
  - {id: cover.ratgdo_door, name: Garage Door, area: Garage, state: closed, class: garage}
  - {id: cover.living_room_shades, name: Living Room Shades, area: Living Room, state: open, class: blind, features: [position]}
  - {id: cover.bedroom_shades, name: Bedroom Shades, area: Primary Bedroom, state: open, class: blind, features: [position]}
  - {id: valve.water_main, name: Water Main, area: Laundry Room, state: open}
  - {id: valve.garden_drip, name: Garden Drip, area: Backyard, state: closed}
  - {id: lock.schlage_encode, name: Front Door Lock, area: Entry, state: locked}
  - {id: lock.back_door, name: Back Door Lock, area: Kitchen, state: locked}
  - {id: vacuum.roborock_q7, name: Roborock Q7, area: Dining Room, state: docked, aliases: [Kevin]}
  - {id: scene.movie_night, name: Movie Night, area: Rec Room}
  - {id: climate.ecobee, name: Ecobee, area: Living Room, state: heat, modes: ["off", heat, cool], target: 68, current: 68, aliases: [thermostat]}
  - {id: humidifier.bedroom_humidifier, name: Bedroom Humidifier, area: Primary Bedroom, state: "off", class: humidifier, target: 40}
  - {id: media_player.lg_webos_tv, name: LG webOS TV, area: Rec Room, state: "off", class: tv}
  - {id: media_player.kitchen_sonos, name: Kitchen Sonos, area: Kitchen, state: idle, class: speaker}
  - {id: binary_sensor.front_door, name: Front Door, area: Entry, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back Door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.side_gate, name: Side Gate, area: Backyard, state: "off", class: opening}
  - {id: binary_sensor.egress_window, name: Egress Window, area: Rec Room, state: "off", class: window}
  - {id: binary_sensor.bedroom_window, name: Bedroom Window, area: Primary Bedroom, state: "off", class: window}
  - {id: binary_sensor.chest_freezer_lid, name: Chest Freezer Lid, area: Garage, state: "off", class: door}
  - {id: binary_sensor.stairs_motion, name: Motion, area: Basement Stairs, state: "off", class: motion}
  - {id: binary_sensor.hall_motion, name: Motion, area: Upstairs Hall, state: "off", class: motion}
  - {id: binary_sensor.laundry_motion, name: Laundry Motion, area: Laundry Room, state: "off", class: motion}
  - {id: binary_sensor.fp2_presence, name: Office Presence, area: Office, state: "off", class: occupancy}
  - {id: binary_sensor.reolink_visitor, name: Doorbell, area: Front Porch, state: "off"}
  - {id: binary_sensor.water_heater_leak, name: Water Heater Leak, area: Laundry Room, state: "off", class: moisture}
  - {id: binary_sensor.kitchen_sink_leak, name: Kitchen Sink Leak, area: Kitchen, state: "off", class: moisture}
  - {id: binary_sensor.smoke_alarm, name: Smoke Alarm, area: Upstairs Hall, state: "off", class: smoke}
  - {id: binary_sensor.ioniq_5_plugged_in, name: Ioniq 5 Plugged In, area: Garage, state: "off", class: plug, aliases: [car plugged in]}
  - {id: binary_sensor.work_laptop_camera, name: Work Laptop Camera In Use, area: Office, state: "off"}
  - {id: sensor.ioniq_5_battery, name: Ioniq 5 Battery Level, area: Garage, state: 62, class: battery, unit: "%", aliases: [car battery]}
  - {id: sensor.office_temperature, name: Temperature, area: Office, state: 66, class: temperature, unit: "°F"}
  - {id: sensor.bedroom_temperature, name: Temperature, area: Primary Bedroom, state: 70, class: temperature, unit: "°F"}
  - {id: sensor.garage_temperature, name: Temperature, area: Garage, state: 51, class: temperature, unit: "°F"}
  - {id: sensor.outdoor_temperature, name: Outdoor Temperature, area: Backyard, state: 48, class: temperature, unit: "°F"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Upstairs Bathroom, state: 38, class: humidity, unit: "%"}
  - {id: sensor.bedroom_humidity, name: Humidity, area: Primary Bedroom, state: 34, class: humidity, unit: "%"}
  - {id: sensor.aranet4_co2, name: Aranet4 CO2, area: Office, state: 720, class: carbon_dioxide, unit: ppm}
  - {id: sensor.airthings_radon, name: Airthings Radon, area: Rec Room, state: 1.6, unit: pCi/L}
  - {id: sensor.core_400s_pm25, name: PM2.5, area: Living Room, state: 6, class: pm25, unit: "µg/m³"}
  - {id: sensor.washer_power, name: Washer Power, area: Laundry Room, state: 0, class: power, unit: W}
  - {id: sensor.dryer_status, name: Dryer Status, area: Laundry Room, state: idle, class: enum, options: [idle, running, finished]}
  - {id: sensor.schlage_encode_battery, name: Front Door Lock Battery, area: Entry, state: 71, class: battery, unit: "%", category: diagnostic}
  - {id: sensor.ratgdo_wifi_signal, name: ratgdo WiFi Signal, area: Garage, state: -67, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: weather.forecast_home, name: Forecast Home, state: sunny, temperature: 48}
