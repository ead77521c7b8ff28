time_zone: Europe/London
unit_system: metric
latitude: 51.51
longitude: -3.21
floors: {Downstairs: [Hall, Front room, Kitchen, Utility], Upstairs: [Landing, Bathroom, Dad's room, Megan's room, Owen's room, Box room]}
areas: {Hall: [passage], Front room: [living room, lounge], Kitchen: [], Utility: [lean-to], Landing: [], Bathroom: [], Dad's room: [main bedroom], Megan's room: [], Owen's room: [], Box room: [office], Garden: [out the back], Shed: [], Porch: []}
people: [Gareth, Megan, Owen]
notify: [mobile_app_gareths_phone, mobile_app_megans_phone, mobile_app_owens_phone]
entities:
  - {id: light.hall, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.porch, name: Porch light, area: Porch, state: "off"}
  - {id: light.front_room_ceiling, name: Front room ceiling, area: Front room, state: "off", features: [brightness, color_temp], aliases: [big light]}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.landing, name: Landing light, area: Landing, state: "off", features: [brightness]}
  - {id: light.lidl_bulb_e14, name: Dad's bedside lamp, area: Dad's room, state: "off", features: [brightness, color_temp]}
  - {id: light.megans_lamp, name: Megan's lamp, area: Megan's room, state: "off", features: [brightness, color]}
  - {id: light.govee_h6159, name: Govee strip, area: Owen's room, state: "off", features: [brightness, color], aliases: [Owen's LEDs]}
  - {id: light.garden, name: Garden light, area: Garden, state: "off"}
  - {id: switch.tapo_p100_1, name: Standard lamp, area: Front room, state: "off", class: outlet}
  - {id: switch.xbox_plug, name: Xbox plug, area: Front room, state: "on", class: outlet}
  - {id: switch.fish_tank_light, name: Fish tank light, area: Front room, state: "off", class: outlet}
  - {id: switch.slow_cooker, name: Slow cooker, area: Kitchen, state: "off", class: outlet}
  - {id: switch.kitchen_radio, name: Kitchen radio, area: Kitchen, state: "off", class: outlet}
  - {id: switch.tapo_p110_washer, name: Washing machine plug, area: Utility, state: "on", class: outlet}
  - {id: switch.lakeland_airer, name: Lakeland airer, area: Utility, state: "off", class: outlet, aliases: [heated airer]}
  - {id: switch.meaco, name: Meaco, area: Landing, state: "off", class: outlet, aliases: [dehumidifier]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Dad's room, state: "off", class: outlet}
  - {id: switch.megans_fairy_lights, name: Megan's fairy lights, area: Megan's room, state: "off", class: outlet}
  - {id: switch.straighteners, name: Straighteners, area: Megan's room, state: "off", class: outlet}
  - {id: switch.owens_fan, name: Owen's fan, area: Owen's room, state: "off", class: outlet}
  - {id: switch.oil_radiator, name: Box room heater, area: Box room, state: "off", class: outlet, aliases: [oil rad]}
  - {id: switch.sonoff_s26_shed, name: Bike charger, area: Shed, state: "off", class: outlet}
  - {id: switch.router_plug, name: Router plug, area: Hall, state: "on", class: outlet, exposed: false}
  - {id: switch.chest_freezer_plug, name: Chest freezer plug, area: Utility, state: "on", class: outlet, exposed: false}
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: "off", class: door}
  - {id: binary_sensor.shed_door, name: Shed door, area: Shed, state: "off", class: door}
  - {id: binary_sensor.side_gate, name: Side gate, area: Garden, state: "off", class: opening}
  - {id: binary_sensor.freezer_lid, name: Freezer lid, area: Utility, state: "off", class: opening}
  - {id: binary_sensor.treat_cupboard, name: Treat cupboard, area: Kitchen, state: "off", class: door, aliases: [biscuit cupboard]}
  - {id: binary_sensor.bathroom_window, name: Bathroom window, area: Bathroom, state: "off", class: window}
  - {id: binary_sensor.box_room_window, name: Box room window, area: Box room, state: "off", class: window}
  - {id: binary_sensor.owens_door, name: Owen's door, area: Owen's room, state: "off", class: door}
  - {id: binary_sensor.megans_door, name: Megan's door, area: Megan's room, state: "off", class: door}
  - {id: binary_sensor.landing_motion, name: Landing motion, area: Landing, state: "off", class: motion}
  - {id: binary_sensor.tuya_leak, name: Washing machine leak sensor, area: Utility, state: "off", class: moisture}
  - {id: sensor.washing_machine_power, name: Washing machine power, area: Utility, state: 0, class: power, unit: W}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 62, class: humidity, unit: "%"}
  - {id: sensor.bathroom_temperature, name: Bathroom temperature, area: Bathroom, state: 19, class: temperature, unit: "°C"}
  - {id: sensor.box_room_temperature, name: Box room temperature, area: Box room, state: 18, class: temperature, unit: "°C"}
  - {id: sensor.owens_room_temperature, name: Owen's room temperature, area: Owen's room, state: 20, class: temperature, unit: "°C"}
  - {id: sensor.megans_phone_battery, name: Megan's phone battery, state: 64, class: battery, unit: "%"}
  - {id: sensor.owens_phone_battery, name: Owen's phone battery, state: 47, class: battery, unit: "%"}
  - {id: sensor.front_door_battery, name: Front door sensor battery, area: Hall, state: 81, class: battery, unit: "%", category: diagnostic}
  - {id: media_player.hisense_tv, name: Hisense TV, area: Front room, state: "off", class: tv, aliases: [telly]}
  - {id: weather.met_office_cardiff, name: Met Office Cardiff, state: cloudy, temperature: 11}
