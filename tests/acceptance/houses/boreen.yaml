time_zone: Europe/Dublin
unit_system: metric
latitude: 52.93
longitude: -9.06
floors:
  Downstairs: [Kitchen, Sitting room, Hall, Utility, Granny flat]
  Upstairs: [Landing, Main bedroom, Kids room, Bathroom]
areas:
  Kitchen: []
  Sitting room: [front room, living room]
  Hall: []
  Utility: [back kitchen]
  Granny flat: ["Nana's room"]
  Landing: []
  Main bedroom: [our room]
  Kids room: []
  Bathroom: []
  Garage: []
  Yard: [out the back]
  Polytunnel: [tunnel]
people: [Orla, Declan, Niamh, Cathal]
notify: [mobile_app_orlas_iphone, mobile_app_declans_galaxy, mobile_app_niamhs_iphone, mobile_app_cathals_phone]
entities:
  - {id: light.kitchen_spots, name: Kitchen spots, area: Kitchen, state: "on", features: [brightness], aliases: [kitchen lights]}
  - {id: light.tradfri_driver_30w, name: TRADFRI Driver 30W, area: Kitchen, state: "off", features: [brightness], aliases: [counter lights]}
  - {id: light.sitting_room_ceiling, name: Sitting room ceiling, area: Sitting room, state: "off", features: [brightness, color_temp], aliases: [big light]}
  - {id: light.hue_color_lamp_3, name: Hue color lamp 3, area: Sitting room, state: "on", features: [brightness, color_temp, color], aliases: [reading lamp]}
  - {id: light.hall, name: Hall light, area: Hall, state: "off"}
  - {id: light.porch, name: Porch light, area: Hall, state: "off"}
  - {id: light.landing, name: Landing light, area: Landing, state: "on", features: [brightness]}
  - {id: light.bedside_lamp, name: Bedside lamp, area: Main bedroom, state: "off", features: [brightness, color_temp]}
  - {id: light.govee_h6159_7c2e, name: Govee H6159_7C2E, area: Kids room, state: "off", features: [brightness, color], aliases: [LED strip]}
  - {id: light.night_light, name: Night light, area: Kids room, state: "on", features: [brightness]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off"}
  - {id: light.shelly1_e8db84d2a1, name: shelly1-E8DB84D2A1, area: Yard, state: "off", aliases: [yard light]}
  - {id: light.nanas_lamp, name: "Nana's lamp", area: Granny flat, state: "on", features: [brightness]}
  - {id: switch.immersion, name: Immersion, area: Landing, state: "off", aliases: [hot water]}
  - {id: switch.kettle, name: Kettle, area: Kitchen, state: "off", class: outlet}
  - {id: switch.tapo_p110_dryer, name: Tapo P110 Dryer, area: Utility, state: "off", class: outlet, aliases: [dryer]}
  - {id: switch.chest_freezer, name: Chest freezer, area: Garage, state: "on", class: outlet}
  - {id: switch.electric_blanket, name: Electric blanket, area: Granny flat, state: "off", class: outlet}
  - {id: switch.ts011f_plug_2, name: TS011F_plug_2, area: Sitting room, state: "off", class: outlet, aliases: [fairy lights]}
  - {id: switch.electric_fence, name: Electric fence, area: Yard, state: "on"}
  - {id: switch.zappi_charger, name: myenergi zappi 2104, area: Garage, state: "off", aliases: [car charger]}
  - {id: switch.router, name: Router plug, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: input_boolean.holiday_mode, name: Holiday mode, state: "off"}
  - {id: climate.heating, name: Heating, area: Hall, state: heat, modes: ["off", heat], target: 19, current: 18.5}
  - {id: climate.tado_va0231, name: tado VA0231, area: Granny flat, state: heat, modes: ["off", heat], target: 22, current: 21, aliases: ["Nana's radiator"]}
  - {id: fan.bathroom_extractor, name: Bathroom fan, area: Bathroom, state: "off", features: [speed]}
  - {id: humidifier.meaco_arete, name: MeacoDry Arete 20L, area: Utility, state: "off", class: dehumidifier, target: 55, aliases: [dehumidifier]}
  - {id: cover.kitchen_blind, name: Kitchen blind, area: Kitchen, state: open, class: blind, features: [position]}
  - {id: cover.sitting_room_curtains, name: Sitting room curtains, area: Sitting room, state: open, class: curtain, features: [position]}
  - {id: cover.fyrtur_blind, name: FYRTUR block-out roller blind, area: Main bedroom, state: closed, class: blind, features: [position], aliases: [bedroom blind]}
  - {id: cover.velux, name: Velux, area: Landing, state: closed, class: window, features: [position], aliases: [skylight]}
  - {id: cover.garage_door, name: Garage door, area: Garage, state: closed, class: garage}
  - {id: cover.front_gate, name: Front gate, area: Yard, state: closed, class: gate}
  - {id: lock.front_door, name: Front door, area: Hall, state: locked}
  - {id: lock.nuki_3f2a91, name: Nuki_3F2A91, area: Utility, state: unlocked, aliases: [back door]}
  - {id: valve.mains_water, name: Mains water, area: Utility, state: open, aliases: [stopcock]}
  - {id: valve.sonoff_swv, name: SONOFF SWV, area: Polytunnel, state: closed, aliases: [sprinkler]}
  - {id: siren.yard, name: Yard siren, area: Yard, state: "off"}
  - {id: alarm_control_panel.house, name: House alarm, area: Hall, state: disarmed}
  - {id: vacuum.roborock_q7, name: Roborock Q7 Max, area: Kitchen, state: docked, aliases: [hoover]}
  - {id: media_player.lg_webos_tv, name: "[LG] webOS TV UQ7500", area: Sitting room, state: "on", class: tv, aliases: [telly]}
  - {id: media_player.kitchen_speaker, name: Kitchen speaker, area: Kitchen, state: playing, class: speaker, aliases: [radio]}
  - {id: media_player.nanas_tv, name: "Nana's TV", area: Granny flat, state: "off", class: tv}
  - {id: scene.movie_night, name: Movie night, area: Sitting room}
  - {id: button.dog_feeder, name: Dog feeder, area: Utility}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.patio_door, name: Patio door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.lumi_wleak_aq1, name: lumi.sensor_wleak.aq1, area: Utility, state: "off", class: moisture, aliases: [leak sensor]}
  - {id: binary_sensor.landing_smoke, name: Smoke alarm, area: Landing, state: "off", class: smoke}
  - {id: sensor.oil_tank, name: Oil tank level, area: Yard, state: 38, unit: "%"}
  - {id: sensor.polytunnel_temperature, name: Polytunnel temperature, area: Polytunnel, state: 16, class: temperature, unit: "°C"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 66, class: humidity, unit: "%"}
  - {id: sensor.dryer_power, name: Tapo P110 Dryer Current consumption, area: Utility, state: 0, class: power, unit: W}
  - {id: sensor.nuki_battery, name: Nuki_3F2A91 Battery, area: Utility, state: 71, class: battery, unit: "%", category: diagnostic}
  - {id: weather.met_eireann, name: Met Éireann, state: rainy, temperature: 10}
