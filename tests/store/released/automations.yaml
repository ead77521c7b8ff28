- id: saywhen_c1cfc4dc278942c30
  alias: Fresh air
  description: When the bedroom CO2 goes above 1200 ppm, I'll turn on the air purifier.
  triggers:
  - trigger: numeric_state
    entity_id: sensor.bedroom_co2
    above: 1200
    value_template: '{{ state.state | float }}'
  conditions: []
  actions:
  - action: fan.turn_on
    target:
      entity_id: fan.purifier
  mode: single
- id: saywhen_42734a5841894bdd0
  alias: Corridor light on motion
  description: When there's motion in the corridor, I'll turn on the corridor light
    for 2 minutes.
  triggers:
  - trigger: state
    entity_id: binary_sensor.corridor_motion
    to: 'on'
    not_from:
    - unavailable
    - unknown
  conditions: []
  actions:
  - action: light.turn_on
    target:
      entity_id: light.corridor
  - delay:
      minutes: 2
  - action: light.turn_off
    target:
      entity_id: light.corridor
  mode: restart
- id: saywhen_e9ca4ed6db1247640
  alias: Balcony light when front door opens
  description: When the front door opens, I'll turn on the balcony light.
  triggers:
  - trigger: state
    entity_id: binary_sensor.front_door
    to: 'on'
    not_from:
    - unavailable
    - unknown
  conditions: []
  actions:
  - action: light.turn_on
    target:
      entity_id: light.balcony
  mode: single
