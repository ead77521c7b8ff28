time_zone: America/New_York
unit_system: us_customary
latitude: 33.72
longitude: -84.46
areas: {Front porch: [porch], Carport: [], Backyard: [out back], Front room: [living room], Kitchen: [], Den: [TV room], Hallway: [hall], Loretta's room: [my room, Nana's room], Marcus's room: [], Imani's room: [], Bathroom: [], Utility room: [laundry room]}
people: [Loretta, Marcus, Imani]
notify: [mobile_app_lorettas_phone, mobile_app_marcus_iphone, mobile_app_imanis_tablet]
entities:
  - {id: light.porch, name: Porch light, area: Front porch, state: 'off', features: [brightness]}
  - {id: light.carport, name: Carport light, area: Carport, state: 'off'}
  - {id: light.ring_floodlight, name: Ring Floodlight, area: Backyard, state: 'off', aliases: [floodlight, back light]}
  - {id: light.front_room_lamp, name: Front room lamp, area: Front room, state: 'off', features: [brightness]}
  - {id: light.china_cabinet, name: China cabinet light, area: Front room, state: 'off', aliases: [curio]}
  - {id: light.kitchen, name: Kitchen light, area: Kitchen, state: 'off', features: [brightness]}
  - {id: light.over_sink, name: Sink light, area: Kitchen, state: 'off'}
  - {id: light.den, name: Den light, area: Den, state: 'off', features: [brightness]}
  - {id: light.hall, name: Hall light, area: Hallway, state: 'off', features: [brightness]}
  - {id: light.reading_lamp, name: Reading lamp, area: Loretta's room, state: 'off', features: [brightness, color_temp], aliases: [my lamp]}
  - {id: light.marcus_ceiling, name: Marcus ceiling light, area: Marcus's room, state: 'off', features: [brightness]}
  - {id: light.govee_h6159, name: Govee strip, area: Marcus's room, state: 'off', features: [brightness, color], aliases: [LEDs]}
  - {id: light.imani_ceiling, name: Imani ceiling light, area: Imani's room, state: 'off', features: [brightness]}
  - {id: light.imani_night_light, name: Unicorn night light, area: Imani's room, state: 'off', features: [brightness, color], aliases: [unicorn]}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: 'off', features: [brightness]}
  - {id: light.utility, name: Utility room light, area: Utility room, state: 'off'}
  - {id: climate.midea_den, name: Den window unit, area: Den, state: 'off', modes: ['off', cool], target: 75, current: 78, aliases: [big unit]}
  - {id: climate.ge_bedroom, name: Bedroom window unit, area: Loretta's room, state: 'off', modes: ['off', cool], target: 74, current: 77, aliases: [my air]}
  - {id: switch.marcus_window_unit, name: Marcus window unit, area: Marcus's room, state: 'off', class: outlet}
  - {id: switch.imani_window_unit, name: Imani window unit, area: Imani's room, state: 'off', class: outlet}
  - {id: switch.coffee_pot, name: Coffee pot, area: Kitchen, state: 'off', class: outlet}
  - {id: switch.iron, name: Iron, area: Utility room, state: 'off', class: outlet}
  - {id: switch.bathroom_heater, name: Space heater, area: Bathroom, state: 'off', class: outlet}
  - {id: switch.kasa_xbox, name: Xbox, area: Marcus's room, state: 'off', aliases: [the game], class: outlet}
  - {id: switch.bug_zapper, name: Bug zapper, area: Backyard, state: 'off', class: outlet}
  - {id: switch.deep_freezer, name: Deep freezer plug, area: Utility room, state: 'on', exposed: false}
  - {id: switch.router, name: Router plug, area: Den, state: 'on', exposed: false}
  - {id: fan.den_ceiling, name: Den ceiling fan, area: Den, state: 'off', features: [speed]}
  - {id: fan.porch, name: Porch fan, area: Front porch, state: 'off'}
  - {id: fan.bathroom_exhaust, name: Bathroom exhaust fan, area: Bathroom, state: 'off'}
  - {id: fan.levoit, name: Levoit air purifier, area: Imani's room, state: 'off', features: [speed]}
  - {id: lock.front_door, name: Front door lock, area: Front room, state: locked}
  - {id: lock.kwikset_carport, name: Carport door lock, area: Carport, state: locked, aliases: [side door lock]}
  - {id: alarm_control_panel.ring_alarm, name: Ring Alarm, area: Hallway, state: disarmed, aliases: [the alarm, burglar alarm]}
  - {id: siren.floodlight, name: Backyard siren, area: Backyard, state: 'off'}
  - {id: media_player.den_roku, name: Den TV, area: Den, state: 'off', class: tv}
  - {id: media_player.kitchen_radio, name: Kitchen radio, area: Kitchen, state: 'off', class: speaker}
  - {id: valve.garden_hose, name: Garden water, area: Backyard, state: closed, aliases: [soaker hose]}
  - {id: binary_sensor.doorbell_ding, name: Ring doorbell, area: Front porch, state: 'off', class: occupancy, aliases: [doorbell]}
  - {id: binary_sensor.doorbell_motion, name: Front porch motion, area: Front porch, state: 'off', class: motion}
  - {id: binary_sensor.carport_motion, name: Carport motion, area: Carport, state: 'off', class: motion}
  - {id: binary_sensor.backyard_motion, name: Backyard motion, area: Backyard, state: 'off', class: motion}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hallway, state: 'off', class: motion}
  - {id: binary_sensor.den_motion, name: Den motion, area: Den, state: 'off', class: motion}
  - {id: binary_sensor.front_door, name: Front door, area: Front room, state: 'off', class: door}
  - {id: binary_sensor.carport_door, name: Carport door, area: Carport, state: 'off', class: door, aliases: [side door]}
  - {id: binary_sensor.back_door, name: Back door, area: Kitchen, state: 'off', class: door}
  - {id: binary_sensor.back_gate, name: Back gate, area: Backyard, state: 'off', class: opening}
  - {id: binary_sensor.marcus_window, name: Marcus window, area: Marcus's room, state: 'off', class: window}
  - {id: binary_sensor.medicine_cabinet, name: Medicine cabinet, area: Bathroom, state: 'off', class: door}
  - {id: binary_sensor.deep_freezer_lid, name: Deep freezer lid, area: Utility room, state: 'off', class: opening}
  - {id: binary_sensor.mailbox, name: Mailbox, area: Front porch, state: 'off', class: opening}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Utility room, state: 'off', class: moisture}
  - {id: binary_sensor.smoke, name: Smoke detector, area: Hallway, state: 'off', class: smoke}
  - {id: binary_sensor.washer, name: Washer running, area: Utility room, state: 'off', class: running}
  - {id: sensor.den_temperature, name: Den temperature, area: Den, state: 78, class: temperature, unit: °F}
  - {id: sensor.imani_temperature, name: Imani room temperature, area: Imani's room, state: 76, class: temperature, unit: °F}
  - {id: sensor.outside_temperature, name: Outside temperature, area: Backyard, state: 84, class: temperature, unit: °F}
  - {id: sensor.deep_freezer_temperature, name: Deep freezer temperature, area: Utility room, state: -2, class: temperature, unit: °F}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 56, class: humidity, unit: '%'}
  - {id: sensor.doorbell_battery, name: Doorbell battery, area: Front porch, state: 63, class: battery, unit: '%'}
  - {id: weather.home, name: Atlanta weather, state: sunny, temperature: 84}
