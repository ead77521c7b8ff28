time_zone: Europe/Vienna
unit_system: metric
latitude: 47.12
longitude: 15.52
floors: {Cellar: [Boiler room, Laundry], Ground floor: [Hall, Kitchen, Living room, Office, Guest WC, Garage], Upstairs: [Bedroom, Bathroom, Lenas room, Jakobs room]}
areas: {Boiler room: [Heizraum], Laundry: [Waschküche], Hall: [Vorzimmer], Kitchen: [], Living room: [Stube], Office: [Büro], Guest WC: [toilet], Garage: [], Bedroom: [], Bathroom: [], Lenas room: [], Jakobs room: [], Terrace: [], Garden: []}
people: [Gernot, Birgit, Lena, Jakob]
notify: [mobile_app_gernots_fairphone, mobile_app_birgits_iphone, mobile_app_lenas_phone]
entities:
  - {id: cover.knx_raffstore_wz_sued, name: Living room blind south, area: Living room, state: open, class: blind, features: [position], aliases: [south blind, big raffstore]}
  - {id: cover.knx_raffstore_wz_west, name: Living room blind west, area: Living room, state: open, class: blind, features: [position], aliases: [west blind]}
  - {id: cover.knx_raffstore_kueche, name: Kitchen blind, area: Kitchen, state: open, class: blind, features: [position]}
  - {id: cover.knx_raffstore_buero, name: Office Raffstore, area: Office, state: open, class: blind, features: [position], aliases: [office blind]}
  - {id: cover.knx_rollladen_sz, name: Bedroom shutter, area: Bedroom, state: open, class: shutter, features: [position]}
  - {id: cover.knx_rollladen_lena, name: Lena shutter, area: Lenas room, state: open, class: shutter, features: [position]}
  - {id: cover.knx_rollladen_jakob, name: Jakob shutter, area: Jakobs room, state: open, class: shutter, features: [position]}
  - {id: cover.markise, name: Awning, area: Terrace, state: closed, features: [position], aliases: [Markise]}
  - {id: cover.hoermann_supramatic, name: Hörmann SupraMatic, area: Garage, state: closed, class: garage, aliases: [garage door]}
  - {id: climate.rika_domo, name: RIKA Domo, area: Living room, state: heat, modes: ["off", heat], target: 21, current: 21, aliases: [pellet stove, stove]}
  - {id: climate.knx_fbh_bad, name: Bathroom floor heating, area: Bathroom, state: heat, modes: ["off", heat], target: 22, current: 22}
  - {id: climate.knx_heizung_buero, name: Office heating, area: Office, state: heat, modes: ["off", heat], target: 20, current: 20}
  - {id: sensor.rika_pellet_level, name: Pellet level, area: Living room, state: 64, unit: "%"}
  - {id: binary_sensor.rika_fault, name: Stove fault, area: Living room, state: "off", class: problem}
  - {id: switch.gardena_pump, name: Garden pump, area: Garden, state: "off", aliases: [Gardena]}
  - {id: valve.hochbeet, name: Raised bed valve, area: Garden, state: closed, aliases: [Hochbeet]}
  - {id: sensor.zisterne, name: Cistern level, area: Garden, state: 72, unit: "%"}
  - {id: sensor.hochbeet_feuchte, name: Raised bed soil moisture, area: Garden, state: 44, class: moisture, unit: "%"}
  - {id: sensor.elsner_temperature, name: Outside temperature, area: Garden, state: 14, class: temperature, unit: °C}
  - {id: sensor.elsner_wind, name: Wind speed, area: Garden, state: 8, class: wind_speed, unit: km/h}
  - {id: sensor.elsner_lux, name: Outside brightness, area: Garden, state: 18000, class: illuminance, unit: lx}
  - {id: binary_sensor.elsner_rain, name: Rain sensor, area: Garden, state: "off", class: moisture}
  - {id: weather.geosphere, name: GeoSphere Graz, state: partlycloudy, temperature: 14}
  - {id: binary_sensor.fk_kueche, name: Kitchen window, area: Kitchen, state: "off", class: window}
  - {id: binary_sensor.fk_buero, name: Office window, area: Office, state: "off", class: window}
  - {id: binary_sensor.fk_bad, name: Bathroom window, area: Bathroom, state: "off", class: window}
  - {id: binary_sensor.fk_sz, name: Bedroom window, area: Bedroom, state: "off", class: window}
  - {id: binary_sensor.fk_lena, name: Lena roof window, area: Lenas room, state: "off", class: window, aliases: [Velux]}
  - {id: binary_sensor.fk_jakob, name: Jakob window, area: Jakobs room, state: "off", class: window}
  - {id: binary_sensor.terrassentuer, name: Terrace door, area: Living room, state: "off", class: door}
  - {id: binary_sensor.haustuer, name: Front door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.doorbird_ring, name: Doorbell, area: Hall, state: "off"}
  - {id: binary_sensor.pm_vorzimmer, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.pm_waschkueche, name: Laundry motion, area: Laundry, state: "off", class: motion}
  - {id: binary_sensor.steinel_einfahrt, name: Driveway motion, area: Garden, state: "off", class: motion}
  - {id: binary_sensor.leck_heizraum, name: Boiler room water leak, area: Boiler room, state: "off", class: moisture}
  - {id: binary_sensor.rauchmelder, name: Smoke detector, area: Living room, state: "off", class: smoke}
  - {id: sensor.wz_temperature, name: Living room temperature, area: Living room, state: 21.4, class: temperature, unit: °C}
  - {id: sensor.sz_co2, name: Netatmo bedroom CO2, area: Bedroom, state: 680, class: carbon_dioxide, unit: ppm}
  - {id: sensor.bad_humidity, name: Bathroom humidity, area: Bathroom, state: 52, class: humidity, unit: "%"}
  - {id: sensor.keller_humidity, name: Laundry humidity, area: Laundry, state: 58, class: humidity, unit: "%"}
  - {id: sensor.fronius_pv, name: Fronius PV power, state: 1400, class: power, unit: W, aliases: [solar power]}
  - {id: sensor.miele_status, name: Washing machine, area: Laundry, state: idle, class: enum, options: [idle, running, finished]}
  - {id: light.wz_decke, name: Living room ceiling light, area: Living room, state: "off", features: [brightness]}
  - {id: light.hue_stehlampe, name: Floor lamp, area: Living room, state: "off", features: [brightness, color_temp, color]}
  - {id: light.kueche, name: Kitchen light, area: Kitchen, state: "off", features: [brightness]}
  - {id: light.vorzimmer, name: Hall light, area: Hall, state: "off", features: [brightness]}
  - {id: light.buero, name: Office light, area: Office, state: "off"}
  - {id: light.wc, name: Guest WC light, area: Guest WC, state: "off"}
  - {id: light.bad, name: Bathroom light, area: Bathroom, state: "off", features: [brightness]}
  - {id: light.sz, name: Bedroom light, area: Bedroom, state: "off", features: [brightness]}
  - {id: light.lena, name: Lena light, area: Lenas room, state: "off", features: [brightness]}
  - {id: light.jakob_mond, name: Moon lamp, area: Jakobs room, state: "off", features: [brightness, color]}
  - {id: light.waschkueche, name: Laundry light, area: Laundry, state: "off"}
  - {id: light.garage, name: Garage light, area: Garage, state: "off"}
  - {id: light.terrasse, name: Terrace light, area: Terrace, state: "off"}
  - {id: light.einfahrt, name: Driveway light, area: Garden, state: "off"}
  - {id: fan.bad, name: Bathroom fan, area: Bathroom, state: "off"}
  - {id: fan.wc, name: Guest WC fan, area: Guest WC, state: "off"}
  - {id: humidifier.trotec, name: Trotec dehumidifier, area: Laundry, state: "off", class: dehumidifier, target: 55}
  - {id: switch.zirkulation, name: Hot water circulation pump, area: Boiler room, state: "off"}
  - {id: switch.heizstab, name: Heating rod, area: Boiler room, state: "off", aliases: [Heizstab]}
  - {id: switch.shelly_kaffee, name: Coffee machine, area: Kitchen, state: "off", class: outlet}
  - {id: switch.buegeleisen, name: Iron socket, area: Laundry, state: "off", class: outlet}
  - {id: lock.nuki_haustuer, name: Nuki, area: Hall, state: locked, aliases: [front door lock]}
  - {id: media_player.lg_tv, name: TV, area: Living room, state: "off", class: tv}
  - {id: vacuum.roborock, name: Roborock, area: Hall, state: docked, aliases: [Sepp]}
  - {id: sensor.nuki_battery, name: Nuki battery, area: Hall, state: 81, class: battery, unit: "%", category: diagnostic}
  - {id: switch.knx_ip_router, name: KNX IP router supply, area: Boiler room, state: "on", exposed: false}
  - {id: switch.gefriertruhe, name: Chest freezer socket, area: Laundry, state: "on", class: outlet, exposed: false}
