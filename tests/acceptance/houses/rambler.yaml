time_zone: America/Chicago
unit_system: us_customary
latitude: 45.16
longitude: -93.23
floors: {Main floor: [Kitchen, Living room, Dining room, Front entry, Hallway, Master bedroom, Grandkids room, Sewing room, Bathroom, Garage], Basement: [Rec room, Laundry room, Utility room, Workshop]}
areas: {Kitchen: [], Living room: [front room], Dining room: [], Front entry: [], Hallway: [hall], Master bedroom: [our bedroom], Grandkids room: [spare room], Sewing room: [], Bathroom: [], Garage: [], Rec room: [], Laundry room: [], Utility room: [furnace room], Workshop: [shop], Front yard: [], Back yard: []}
people: [Carol, Dennis, Erik]
notify: [mobile_app_carols_iphone, mobile_app_dennis_galaxy, mobile_app_eriks_pixel]
entities:
  - {id: light.kitchen_ceiling, name: Kitchen ceiling, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.over_the_sink, name: Sink light, area: Kitchen, state: "off", aliases: [light over the sink]}
  - {id: switch.kasa_ep10_coffee, name: Coffee pot, area: Kitchen, state: "off", class: outlet, aliases: [Mr Coffee]}
  - {id: binary_sensor.kitchen_sink_leak, name: Kitchen sink leak, area: Kitchen, state: "off", class: moisture}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: light.davenport_lamp, name: Davenport lamp, area: Living room, state: "off", features: [brightness, color_temp]}
  - {id: light.dads_reading_lamp, name: Dad's reading lamp, area: Living room, state: "off", features: [brightness], aliases: [Dennis's lamp]}
  - {id: switch.christmas_tree, name: Christmas tree, area: Living room, state: "off", class: outlet}
  - {id: switch.heat_n_glo, name: Heat N Glo fireplace, area: Living room, state: "off", aliases: [fireplace]}
  - {id: media_player.roku_tv, name: Roku TV, area: Living room, state: "off", class: tv}
  - {id: cover.picture_window_shade, name: Picture window shade, area: Living room, state: open, class: blind, features: [position]}
  - {id: vacuum.roomba, name: Roomba, area: Living room, state: docked, aliases: [Sven]}
  - {id: light.dining_chandelier, name: Dining room chandelier, area: Dining room, state: "off", features: [brightness]}
  - {id: binary_sensor.patio_door, name: Patio door, area: Dining room, state: "off", class: door, aliases: [slider]}
  - {id: light.entry, name: Entry light, area: Front entry, state: "off"}
  - {id: lock.schlage_encode, name: Schlage Encode, area: Front entry, state: locked, aliases: [front door lock]}
  - {id: binary_sensor.front_door, name: Front door, area: Front entry, state: "off", class: door}
  - {id: binary_sensor.ring_ding, name: Ring doorbell ding, area: Front entry, state: "off", class: occupancy, aliases: [doorbell]}
  - {id: sensor.schlage_encode_battery, name: Schlage Encode battery, area: Front entry, state: 64, class: battery, unit: "%"}
  - {id: light.hallway, name: Hall light, area: Hallway, state: "off", features: [brightness]}
  - {id: binary_sensor.hallway_motion, name: Hall motion, area: Hallway, state: "off", class: motion}
  - {id: climate.ecobee, name: Ecobee, area: Hallway, state: heat, modes: ["off", heat, cool], target: 69, current: 68, aliases: [thermostat, furnace]}
  - {id: binary_sensor.first_alert_smoke, name: First Alert smoke, area: Hallway, state: "off", class: smoke}
  - {id: binary_sensor.first_alert_co, name: First Alert carbon monoxide, area: Hallway, state: "off", class: carbon_monoxide}
  - {id: light.moms_nightstand, name: Mom's nightstand, area: Master bedroom, state: "off", features: [brightness], aliases: [Carol's lamp]}
  - {id: fan.bedroom_ceiling, name: Bedroom ceiling fan, area: Master bedroom, state: "off", features: [speed]}
  - {id: switch.electric_blanket, name: Electric blanket, area: Master bedroom, state: "off", class: outlet}
  - {id: sensor.bedroom_temperature, name: Bedroom temperature, area: Master bedroom, state: 67, class: temperature, unit: °F}
  - {id: light.grandkids_ceiling, name: Grandkids ceiling light, area: Grandkids room, state: "off", features: [brightness]}
  - {id: light.turtle_night_light, name: Turtle night light, area: Grandkids room, state: "off", features: [brightness, color], aliases: [turtle]}
  - {id: switch.sound_machine, name: Sound machine, area: Grandkids room, state: "off", class: outlet}
  - {id: binary_sensor.grandkids_door, name: Grandkids door, area: Grandkids room, state: "off", class: door}
  - {id: input_boolean.grandkids_visiting, name: Grandkids visiting, state: "off"}
  - {id: light.sewing_room, name: Sewing room light, area: Sewing room, state: "off"}
  - {id: switch.iron, name: Iron, area: Sewing room, state: "off", class: outlet}
  - {id: switch.grow_lights, name: Grow lights, area: Sewing room, state: "off", class: outlet}
  - {id: light.bathroom, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: fan.bathroom, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Bathroom humidity, area: Bathroom, state: 42, class: humidity, unit: "%"}
  - {id: cover.ratgdo_door, name: Garage door, area: Garage, state: closed, class: garage, aliases: [big door]}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: binary_sensor.service_door, name: Service door, area: Garage, state: "off", class: door}
  - {id: switch.garage_heater, name: Hot Dawg heater, area: Garage, state: "off", aliases: [garage heater]}
  - {id: sensor.garage_temperature, name: Garage temperature, area: Garage, state: 44, class: temperature, unit: °F}
  - {id: switch.block_heater, name: Truck block heater, area: Garage, state: "off", class: outlet}
  - {id: light.basement_stairs, name: Basement stairs light, area: Rec room, state: "off"}
  - {id: binary_sensor.basement_stairs_motion, name: Basement stairs motion, area: Rec room, state: "off", class: motion}
  - {id: light.rec_room, name: Rec room lights, area: Rec room, state: "off", features: [brightness]}
  - {id: media_player.vizio, name: Vizio, area: Rec room, state: "off", class: tv, aliases: [downstairs TV]}
  - {id: humidifier.midea_cube, name: Midea Cube, area: Rec room, state: "off", class: dehumidifier, target: 50, aliases: [dehumidifier]}
  - {id: sensor.basement_humidity, name: Basement humidity, area: Rec room, state: 53, class: humidity, unit: "%"}
  - {id: sensor.airthings_radon, name: Airthings radon, area: Rec room, state: 1.8, unit: pCi/L}
  - {id: binary_sensor.dryer_running, name: Dryer running, area: Laundry room, state: "off", class: running}
  - {id: binary_sensor.washer_leak, name: Washer leak, area: Laundry room, state: "off", class: moisture}
  - {id: sensor.deep_freeze_temperature, name: Deep freeze temperature, area: Laundry room, state: -4, class: temperature, unit: °F}
  - {id: binary_sensor.sump_pump_running, name: Sump pump running, area: Utility room, state: "off", class: running}
  - {id: binary_sensor.sump_high_water, name: Sump pit high water, area: Utility room, state: "off", class: moisture}
  - {id: switch.sump_pump_outlet, name: Sump pump outlet DO NOT TURN OFF, area: Utility room, state: "on", class: outlet, exposed: false}
  - {id: binary_sensor.water_heater_leak, name: Water heater leak, area: Utility room, state: "off", class: moisture}
  - {id: valve.zooz_titan, name: Zooz Titan water main, area: Utility room, state: open, aliases: [main water]}
  - {id: switch.router_plug, name: Router plug, area: Utility room, state: "on", class: outlet, exposed: false}
  - {id: light.workshop, name: Shop lights, area: Workshop, state: "off"}
  - {id: binary_sensor.workshop_motion, name: Shop motion, area: Workshop, state: "off", class: motion}
  - {id: light.porch, name: Porch light, area: Front yard, state: "off", aliases: [front step light]}
  - {id: light.driveway_flood, name: Driveway floodlight, area: Front yard, state: "off"}
  - {id: binary_sensor.driveway_motion, name: Driveway motion, area: Front yard, state: "off", class: motion}
  - {id: binary_sensor.yolink_mailbox, name: YoLink mailbox, area: Front yard, state: "off", class: opening}
  - {id: switch.roof_heat_cables, name: Roof heat cables, area: Front yard, state: "off", class: outlet, aliases: [heat tape]}
  - {id: light.deck, name: Deck light, area: Back yard, state: "off"}
  - {id: switch.bird_bath_heater, name: Bird bath heater, area: Back yard, state: "off", class: outlet}
  - {id: valve.garden_hose, name: Garden soaker hose, area: Back yard, state: closed}
  - {id: sensor.acurite_outdoor_temperature, name: AcuRite outdoor temperature, area: Back yard, state: 38, class: temperature, unit: °F}
  - {id: weather.home, name: Forecast, state: cloudy, temperature: 38}
