time_zone: Europe/Berlin
unit_system: metric
latitude: 52.48
longitude: 13.43
areas:
  Hallway: [hall, corridor, Flur]
  Kitchen: []
  Living room: [Berliner Zimmer]
  Bathroom: []
  Niamh's room: []
  Arjun's room: []
  Felix's room: []
  Music room: [practice room]
  Balcony: []
  Pantry: [Kammer]
  Cellar: [Keller]
people: [Niamh, Arjun, Felix]
notify: [mobile_app_niamhs_iphone, mobile_app_arjuns_pixel, mobile_app_felix_fairphone]
entities:
  - {id: light.flur, name: Hallway light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.tradfri_motion_sensor, name: TRADFRI motion sensor, area: Hallway, state: "off", class: motion}
  - {id: binary_sensor.flat_door, name: Flat door, area: Hallway, state: "off", class: door, aliases: [front door]}
  - {id: lock.nuki_wohnung, name: Nuki, area: Hallway, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.klingel, name: Doorbell, area: Hallway, state: "off", aliases: [buzzer]}
  - {id: sensor.nuki_battery, name: Nuki battery, area: Hallway, state: 64, class: battery, unit: "%"}
  - {id: vacuum.roborock_q7, name: Roborock Q7, area: Hallway, state: docked, aliases: [Helmut, hoover]}
  - {id: switch.fritz_box_guest_wifi, name: Guest wifi, area: Hallway, state: "off"}
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness, color_temp]}
  - {id: light.wled, name: Counter strip, area: Kitchen, state: "off", features: [brightness, color]}
  - {id: switch.gaggia, name: Coffee machine, area: Kitchen, state: "off", class: outlet, aliases: [Gaggia]}
  - {id: media_player.kitchen_radio, name: Kitchen radio, area: Kitchen, state: "off", class: speaker}
  - {id: binary_sensor.kitchen_window, name: Window, area: Kitchen, state: "off", class: window}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.kitchen_smoke, name: Smoke alarm, area: Kitchen, state: "off", class: smoke}
  - {id: sensor.kitchen_temperature, name: Temperature, area: Kitchen, state: 19.4, class: temperature, unit: "°C"}
  - {id: light.chandelier, name: Chandelier, area: Living room, state: "off", features: [brightness]}
  - {id: switch.tapo_p110_2, name: Flea market lamp, area: Living room, state: "off", class: outlet}
  - {id: media_player.xgimi, name: Projector, area: Living room, state: "off", class: tv, aliases: [beamer]}
  - {id: media_player.symfonisk, name: SYMFONISK, area: Living room, state: idle, class: speaker, aliases: [Sonos]}
  - {id: climate.living_room, name: Living room radiator, area: Living room, state: heat, modes: ["off", heat], target: 19, current: 18.5}
  - {id: sensor.living_room_temperature, name: Temperature, area: Living room, state: 18.5, class: temperature, unit: "°C"}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Living room, state: "off", class: door}
  - {id: switch.grow_light, name: Grow light, area: Living room, state: "off", class: outlet}
  - {id: scene.film_night, name: Film night, area: Living room}
  - {id: input_boolean.party_mode, name: Party mode, state: "off"}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom_extractor, name: Extractor fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Humidity, area: Bathroom, state: 58, class: humidity, unit: "%"}
  - {id: binary_sensor.bathroom_window, name: Window, area: Bathroom, state: "off", class: window}
  - {id: switch.towel_heater, name: Towel heater, area: Bathroom, state: "off", class: outlet}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Bathroom, state: 0, class: power, unit: W}
  - {id: switch.washing_machine_plug, name: Washing machine plug, area: Bathroom, state: "on", class: outlet}
  - {id: binary_sensor.aqara_water_leak, name: Aqara water leak, area: Bathroom, state: "off", class: moisture}
  - {id: light.niamh_desk, name: Desk lamp, area: Niamh's room, state: "off", features: [brightness, color_temp]}
  - {id: light.hue_go_1, name: Hue Go, area: Niamh's room, state: "off", features: [brightness, color], aliases: [Niamh's bedside lamp]}
  - {id: cover.fyrtur, name: FYRTUR blind, area: Niamh's room, state: open, class: blind, features: [position]}
  - {id: climate.niamh, name: Niamh's radiator, area: Niamh's room, state: heat, modes: ["off", heat], target: 19, current: 18}
  - {id: binary_sensor.niamh_window, name: Window, area: Niamh's room, state: "off", class: window}
  - {id: switch.electric_blanket, name: Electric blanket, area: Niamh's room, state: "off", class: outlet}
  - {id: light.arjun_desk, name: Desk lamp, area: Arjun's room, state: "off", features: [brightness]}
  - {id: climate.fritz_dect_301_2, name: Arjun's radiator, area: Arjun's room, state: heat, modes: ["off", heat], target: 20, current: 19.5}
  - {id: sensor.aranet4_co2, name: Aranet4 CO2, area: Arjun's room, state: 780, class: carbon_dioxide, unit: ppm}
  - {id: sensor.arjun_temperature, name: Temperature, area: Arjun's room, state: 19.5, class: temperature, unit: "°C"}
  - {id: fan.xiaomi_standing_fan, name: Standing fan, area: Arjun's room, state: "off", features: [speed]}
  - {id: light.felix_paper_lantern, name: Paper lantern, area: Felix's room, state: "off", features: [brightness]}
  - {id: cover.felix_curtains, name: Felix's curtains, area: Felix's room, state: open, class: curtain, features: [position]}
  - {id: light.music_room, name: Music room light, area: Music room, state: "off", features: [brightness]}
  - {id: switch.amp, name: Amp, area: Music room, state: "off", class: outlet}
  - {id: switch.studio_monitors, name: Studio monitors, area: Music room, state: "off", class: outlet}
  - {id: input_boolean.recording, name: Recording, area: Music room, state: "off"}
  - {id: light.on_air, name: On air sign, area: Hallway, state: "off"}
  - {id: binary_sensor.presence_fp2, name: Music room presence, area: Music room, state: "off", class: occupancy}
  - {id: sensor.music_room_humidity, name: Humidity, area: Music room, state: 47, class: humidity, unit: "%"}
  - {id: humidifier.levoit, name: Levoit humidifier, area: Music room, state: "off", class: humidifier, target: 50}
  - {id: light.balcony_fairy_lights, name: Fairy lights, area: Balcony, state: "off"}
  - {id: sensor.balcony_temperature, name: Outside temperature, area: Balcony, state: 9, class: temperature, unit: "°C"}
  - {id: switch.tomato_pump, name: Tomato pump, area: Balcony, state: "off", class: outlet}
  - {id: light.pantry, name: Pantry light, area: Pantry, state: "off"}
  - {id: binary_sensor.pantry_door, name: Pantry door, area: Pantry, state: "off", class: door}
  - {id: binary_sensor.keller_door, name: Cellar door, area: Cellar, state: "off", class: door}
  - {id: weather.forecast_home, name: Forecast Home, state: cloudy, temperature: 9}
  - {id: switch.raspberry_pi_plug, name: Pi power, area: Hallway, state: "on", class: outlet, exposed: false}
  - {id: sensor.flat_door_linkquality, name: Flat door linkquality, area: Hallway, state: 96, unit: lqi, category: diagnostic, exposed: false}
  - {id: sensor.fyrtur_battery, name: FYRTUR battery, area: Niamh's room, state: 71, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: switch.tapo_p110_2_led, name: Tapo P110 LED, area: Living room, state: "on", category: config, exposed: false}
