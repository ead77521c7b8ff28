# Helpers, since they keep their states through a restart as real devices do.
time_zone: Europe/Rome
unit_system: metric
latitude: 43.72
longitude: 10.40
areas: {Hall: []}
people: [Anna]
notify: [mobile_app_annas_phone]
entities:
  - {id: binary_sensor.front_door, name: Front door, area: Hall, state: "off", class: door}
  - {id: input_boolean.heater, name: Heater, area: Hall, state: "off"}
  - {id: input_boolean.kettle, name: Kettle, area: Hall, state: "off"}
  - {id: input_boolean.pump, name: Pump, area: Hall, state: "off"}
  - {id: input_boolean.fountain, name: Fountain, area: Hall, state: "off"}
  - {id: input_boolean.fryer, name: Fryer, area: Hall, state: "off"}
  - {id: input_boolean.grill, name: Grill, area: Hall, state: "off"}
  - {id: input_boolean.iron, name: Iron, area: Hall, state: "off"}
  - {id: input_boolean.sauna, name: Sauna, area: Hall, state: "off"}
  - {id: input_boolean.toaster, name: Toaster, area: Hall, state: "off"}
  - {id: input_boolean.mixer, name: Mixer, area: Hall, state: "off"}
  - {id: input_boolean.lathe, name: Lathe, area: Hall, state: "off"}
  - {id: input_boolean.kiln, name: Kiln, area: Hall, state: "off"}
