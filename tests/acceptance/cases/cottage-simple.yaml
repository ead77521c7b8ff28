- id: cottage-simple-porch
  house: cottage
  tags: [create, simple, sun]
  source: model-written
  say: ["pop the porch light on at sunset every evening would you"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]

- id: cottage-simple-flap
  house: cottage
  tags: [create, simple, state]
  source: model-written
  say: ["whenever the dog flap opens I'd like the boot room light to come on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.dog_flap, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.boot_room}}]}]

- id: cottage-simple-blanket
  house: cottage
  tags: [create, simple, time]
  source: model-written
  say: ["the electric blanket wants switching off at eleven every night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: cottage-simple-frost
  house: cottage
  tags: [create, simple, numeric]
  source: model-written
  say: ["should the greenhouse temperature fall below 3 degrees please turn the greenhouse heater on"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]

- id: cottage-simple-leak
  house: cottage
  tags: [create, simple, notify]
  source: model-written
  say: ["send geoff a message if the leak sensor in the boot room ever gets wet"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.boot_room_leak, to: "on"}], actions: [{action: notify.mobile_app_geoffs_galaxy, data: {message: "."}}]}]

- id: cottage-simple-kettle
  house: cottage
  tags: [create, simple, presence]
  source: model-written
  say: ["it'd be grand if the kettle went on every time I get home"]
  expect:
    automations:
      - [{triggers: [{trigger: zone, entity_id: person.maureen, zone: zone.home, event: enter}], actions: [{action: switch.turn_on, target: {entity_id: switch.kettle}}]}]

- id: cottage-simple-curtains
  house: cottage
  tags: [create, simple, time, cover]
  source: model-written
  say: ["each morning at half seven open the sitting room curtains thank you"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.sitting_room_curtains}}]}]

- id: cottage-simple-shed
  house: cottage
  tags: [create, simple, state]
  source: model-written
  say: ["could you knock the shed heater off as soon as the shed door shuts from now on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.shed_heater}}]}]

- id: cottage-simple-post
  house: cottage
  tags: [create, simple, announce]
  source: model-written
  say: ["any time the post box is opened announce the postman's been"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.post_box, to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: postman}}]}]

- id: cottage-simple-fan
  house: cottage
  tags: [create, simple, numeric]
  source: model-written
  say: ["have the conservatory fan start up once it's over twenty five degrees in the conservatory"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 25}], actions: [{action: fan.turn_on, target: {entity_id: fan.conservatory}}]}]
