time_zone: Asia/Kolkata
unit_system: metric
latitude: 18.51
longitude: 73.81
areas: {Hall: [living room], Kitchen: [], Master bedroom: [our room], Aai Baba room: [parents room], Kids room: [], Nikhil room: [], Pooja room: [devghar, mandir], Common bathroom: [], Master bathroom: [], Passage: [], Entrance: [], Balcony: [gallery], Dry balcony: [utility], Terrace: []}
people: [Rohan, Snehal, Nikhil, Ketaki, Baba]
notify: [mobile_app_rohans_oneplus, mobile_app_snehals_iphone, mobile_app_nikhils_pixel, mobile_app_ketakis_phone, mobile_app_babas_redmi]
entities:
  - {id: light.hall_tubelight, name: Hall tubelight, area: Hall, state: "off"}
  - {id: light.wipro_cove, name: Wipro cove light, area: Hall, state: "off", features: [brightness, color_temp, color], aliases: [cove light]}
  - {id: fan.hall_fan, name: Hall fan, area: Hall, state: "off", features: [speed]}
  - {id: climate.voltas_hall, name: Voltas AC, area: Hall, state: "off", modes: ["off", cool], target: 25, current: 29, aliases: [hall AC]}
  - {id: media_player.sony_bravia, name: Sony Bravia, area: Hall, state: "off", class: tv, aliases: [TV]}
  - {id: cover.hall_curtain, name: Hall curtain, area: Hall, state: open, class: curtain, features: [position]}
  - {id: binary_sensor.hall_presence, name: Hall presence, area: Hall, state: "off", class: occupancy}
  - {id: sensor.hall_temperature, name: Hall temperature, area: Hall, state: 28, class: temperature, unit: "°C"}
  - {id: sensor.hall_pm25, name: Hall PM2.5, area: Hall, state: 38, class: pm25, unit: "µg/m³"}
  - {id: fan.mi_air_purifier, name: Mi air purifier, area: Hall, state: "off"}
  - {id: vacuum.eureka_forbes, name: Eureka Forbes robot, area: Hall, state: docked, aliases: [robot]}
  - {id: light.kitchen_light, name: Kitchen light, area: Kitchen, state: "off"}
  - {id: fan.faber_chimney, name: Faber chimney, area: Kitchen, state: "off"}
  - {id: switch.aquaguard, name: Aquaguard, area: Kitchen, state: "on", class: outlet, aliases: [water purifier]}
  - {id: binary_sensor.kitchen_gas_leak, name: Kitchen gas leak, area: Kitchen, state: "off", class: gas}
  - {id: valve.mngl_gas, name: MNGL gas valve, area: Kitchen, state: open}
  - {id: binary_sensor.fridge_door, name: Fridge door, area: Kitchen, state: "off", class: door}
  - {id: light.master_bedroom_light, name: Master bedroom light, area: Master bedroom, state: "off", features: [brightness]}
  - {id: fan.atomberg_master, name: Atomberg Renesa, area: Master bedroom, state: "off", features: [speed], aliases: [master bedroom fan]}
  - {id: climate.daikin_master, name: Daikin AC, area: Master bedroom, state: "off", modes: ["off", cool], target: 24, current: 28}
  - {id: binary_sensor.master_bedroom_window, name: Master bedroom window, area: Master bedroom, state: "off", class: window}
  - {id: sensor.master_bedroom_temperature, name: Master bedroom temperature, area: Master bedroom, state: 28, class: temperature, unit: "°C"}
  - {id: light.aai_baba_tubelight, name: Aai Baba tubelight, area: Aai Baba room, state: "off"}
  - {id: light.aai_baba_night_lamp, name: Aai Baba night lamp, area: Aai Baba room, state: "off", features: [brightness]}
  - {id: fan.aai_baba_fan, name: Aai Baba fan, area: Aai Baba room, state: "off", features: [speed]}
  - {id: binary_sensor.aai_baba_motion, name: Aai Baba motion, area: Aai Baba room, state: "off", class: motion}
  - {id: sensor.aai_baba_temperature, name: Aai Baba room temperature, area: Aai Baba room, state: 27, class: temperature, unit: "°C"}
  - {id: light.kids_room_light, name: Kids room light, area: Kids room, state: "off", features: [brightness]}
  - {id: light.study_lamp, name: Study lamp, area: Kids room, state: "off", features: [brightness, color]}
  - {id: fan.kids_room_fan, name: Kids room fan, area: Kids room, state: "off", features: [speed]}
  - {id: switch.good_knight, name: Good Knight, area: Kids room, state: "off", class: outlet, aliases: [mosquito machine]}
  - {id: light.nikhil_room_light, name: Nikhil room light, area: Nikhil room, state: "off"}
  - {id: fan.nikhil_room_fan, name: Nikhil room fan, area: Nikhil room, state: "off", features: [speed]}
  - {id: climate.lg_nikhil, name: LG AC, area: Nikhil room, state: "off", modes: ["off", cool], target: 23, current: 29}
  - {id: light.devghar_light, name: Devghar light, area: Pooja room, state: "off"}
  - {id: switch.racold_geyser, name: Racold geyser, area: Common bathroom, state: "off", aliases: [common geyser]}
  - {id: light.common_bathroom_light, name: Common bathroom light, area: Common bathroom, state: "off"}
  - {id: fan.common_bathroom_exhaust, name: Common bathroom exhaust, area: Common bathroom, state: "off"}
  - {id: sensor.common_bathroom_humidity, name: Common bathroom humidity, area: Common bathroom, state: 58, class: humidity, unit: "%"}
  - {id: switch.ao_smith_geyser, name: AO Smith geyser, area: Master bathroom, state: "off", aliases: [master geyser]}
  - {id: light.master_bathroom_light, name: Master bathroom light, area: Master bathroom, state: "off"}
  - {id: light.passage_light, name: Passage light, area: Passage, state: "off", features: [brightness]}
  - {id: binary_sensor.passage_motion, name: Passage motion, area: Passage, state: "off", class: motion}
  - {id: binary_sensor.mseb_mains, name: MSEB mains, area: Passage, state: "on", class: power, aliases: [mains power]}
  - {id: sensor.luminous_inverter_battery, name: Luminous inverter battery, area: Passage, state: 96, class: battery, unit: "%"}
  - {id: sensor.luminous_inverter_load, name: Luminous inverter load, area: Passage, state: 240, class: power, unit: W}
  - {id: switch.jio_router, name: Jio router, area: Passage, state: "on", class: outlet, exposed: false}
  - {id: light.entrance_light, name: Entrance light, area: Entrance, state: "off"}
  - {id: binary_sensor.main_door, name: Main door, area: Entrance, state: "off", class: door}
  - {id: lock.godrej_main_door, name: Godrej lock, area: Entrance, state: locked, aliases: [main door lock]}
  - {id: binary_sensor.qubo_doorbell, name: Qubo doorbell, area: Entrance, state: "off"}
  - {id: light.balcony_light, name: Balcony light, area: Balcony, state: "off"}
  - {id: switch.akash_kandil, name: Akash kandil, area: Balcony, state: "off", class: outlet}
  - {id: valve.balcony_drip, name: Balcony drip, area: Balcony, state: closed, aliases: [plant watering]}
  - {id: binary_sensor.balcony_door, name: Balcony door, area: Balcony, state: "off", class: door}
  - {id: sensor.ifb_washing_machine, name: IFB washing machine, area: Dry balcony, state: idle, class: enum, options: [idle, running, finished]}
  - {id: switch.kirloskar_pump, name: Water pump, area: Dry balcony, state: "off", aliases: [motor]}
  - {id: binary_sensor.pmc_water_supply, name: PMC water supply, area: Dry balcony, state: "off", aliases: [corporation water]}
  - {id: sensor.overhead_tank_level, name: Overhead tank level, area: Terrace, state: 62, unit: "%"}
  - {id: binary_sensor.terrace_rain, name: Rain sensor, area: Terrace, state: "off", class: moisture}
  - {id: sensor.tank_sensor_rssi, name: Tank sensor RSSI, area: Terrace, state: -71, class: signal_strength, unit: dBm, category: diagnostic, exposed: false}
  - {id: switch.ather_charger, name: Ather charger, state: "off", class: outlet, aliases: [scooter charger]}
  - {id: sensor.ather_battery, name: Ather battery, state: 54, class: battery, unit: "%"}
  - {id: weather.pune, name: Pune weather, state: partlycloudy, temperature: 30}
