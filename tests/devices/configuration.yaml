input_button:
  visitor: {name: Visitor}
shell_command:
  anything: "true"
template:
  - switch:
      - {name: Side gate, unique_id: side_gate, turn_on: [], turn_off: []}
      - {name: Garage heater, unique_id: garage_heater, turn_on: [], turn_off: []}
      - {name: Relay one, unique_id: relay_one, turn_on: [], turn_off: []}
    cover:
      - {name: Barn door, unique_id: barn_door, open_cover: [], close_cover: []}
group:
  bundle: {name: Bundle, entities: [switch.side_gate, switch.garage_heater]}
scene:
  - {name: Arrival, entities: {switch.side_gate: "on"}}
  - {name: Cosy, entities: {switch.garage_heater: "on"}}
script packaged:
  let_in: {alias: Let in, sequence: [{action: lock.unlock, target: {entity_id: lock.nuki}}]}
  party: {alias: Party, sequence: [{if: "{{ true }}", then: [{action: script.let_in}]}]}
  mystery: {alias: Mystery, sequence: [{action: shell_command.anything}]}
  warm_up: {alias: Warm up, sequence: [{action: switch.turn_on, target: {entity_id: switch.garage_heater}}]}
automation packaged:
  - alias: Visitor
    triggers: [{trigger: state, entity_id: input_button.visitor}]
    actions: [{action: script.turn_on, target: {entity_id: script.party}}]
  - alias: Sesame
    triggers: [{trigger: conversation, command: ["abracadabra [sesame]"]}]
    actions: [{action: script.party}]
  - alias: Hocus
    triggers: [{trigger: conversation, command: hocus pocus}]
    actions: [{action: script.warm_up}]
quirks:
light:
  - platform: group
    name: Snug lights
    unique_id: snug_lights
    entities: [light.floor_lamp, light.living_room_ceiling]
person:
  - {id: zoe, name: Zoe}
