time_zone: Europe/London
unit_system: metric
latitude: 51.5
longitude: -0.1
areas: {Hall: [], Den: [], Garden: []}
people: [Anna, Marco]
notify: [mobile_app_annas_phone, mobile_app_marcos_phone]
entities:
  - {id: light.lamp, name: Lamp, area: Den, state: "off", features: [brightness]}
  - {id: light.porch, name: Porch, area: Garden, state: "off"}
  - {id: fan.fan, name: Fan, area: Den, state: "off", features: [speed]}
  - {id: cover.blind, name: Blind, area: Den, state: closed, class: blind}
  - {id: climate.heating, name: Heating, area: Den, state: heat, modes: ["off", heat], target: 20}
  - {id: lock.door_lock, name: Door lock, area: Hall, state: locked}
  - {id: switch.iron, name: Iron, area: Den, state: "off"}
  - {id: switch.charger, name: Charger, state: "off"}
  - {id: switch.lawn, name: Lawn, area: Garden, state: "off"}
  - {id: switch.beds, name: Beds, area: Garden, state: "off"}
  - {id: binary_sensor.hall_motion, name: Hall motion, area: Hall, state: "off", class: motion}
  - {id: binary_sensor.den_motion, name: Den motion, area: Den, state: "off", class: motion}
  - {id: binary_sensor.door, name: Door, area: Hall, state: "off", class: door}
  - {id: binary_sensor.pill_box, name: Pill box, area: Den, state: "off", class: opening}
  - {id: binary_sensor.den_window, name: Den window, area: Den, state: "off", class: window}
  - {id: binary_sensor.hall_window, name: Hall window, area: Hall, state: "off", class: window}
  - {id: sensor.washer, name: Washer, state: 0, class: power, unit: W}
  - {id: sensor.inside, name: Inside, area: Den, state: 20, class: temperature, unit: °C}
  - {id: sensor.outside, name: Outside, area: Garden, state: 20, class: temperature, unit: °C}
  - {id: sensor.humidity, name: Humidity, area: Den, state: 50, class: humidity, unit: "%"}
  - {id: sensor.tariff, name: Tariff, state: 0.25, unit: GBP/kWh}
  - {id: sensor.door_battery, name: Door battery, state: 80, class: battery, unit: "%", category: diagnostic, exposed: false}
  - {id: sensor.remote, name: Remote, state: 80, class: battery, unit: "%", category: diagnostic, exposed: false, features: [presses]}
  - {id: weather.weather, name: Weather, state: sunny, temperature: 12, features: [forecast]}
  - {id: calendar.family, name: Family}
