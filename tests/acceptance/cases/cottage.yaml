- id: cottage-frost-pair
  house: cottage
  tags: [create, numeric, pair]
  source: model-written
  say: ["if the greenhouse drops below four degrees would you pop the heater on in there and knock it off again once it's back above eight"]
  answers: ["the greenhouse heater"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 8}], actions: [{action: switch.turn_off, target: {entity_id: switch.greenhouse_heater}}]}]

- id: cottage-vent-too-warm
  house: cottage
  tags: [create, ask, numeric]
  source: model-written
  say: ["open the greenhouse vent whenever it gets too warm in there the tomatoes were fair wilting yesterday"]
  answers: ["oh I should think anything over twenty seven"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, above: 27}], actions: [{action: cover.open_cover, target: {entity_id: cover.greenhouse_vent}}]}]

- id: cottage-dusk-curtains-lamp
  house: cottage
  tags: [create, sun, offset, multi-action]
  source: model-written
  say: ["draw the sitting room curtains and put the standard lamp on a quarter of an hour before sunset every day please"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]

- id: cottage-dog-out-floodlight
  house: cottage
  tags: [create, dark, duration]
  source: model-written
  say: ["we let the dog out last thing you see so when the back door opens and it's dark could we have the floodlight on for ten minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.garden_floodlight}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.garden_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.garden_floodlight}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.garden_floodlight}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.garden_floodlight}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.garden_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.garden_floodlight}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.garden_floodlight}}], mode: restart}]

- id: cottage-blanket-half-nine
  house: cottage
  tags: [create, time, pair, idiom]
  source: model-written
  say: ["put the electric blanket on at half nine every night and off again at quarter to eleven"]
  answers: ["at night love", "quarter to eleven at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 75}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: cottage-gate-left-open
  house: cottage
  tags: [create, for, notify]
  source: model-written
  say: ["if the garden gate's been left open for two minutes send a message to both our phones or bramble will be off down the lane"]
  answers: ["mine and geoff's"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garden_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_maureens_iphone, data: {message: "."}}, {action: notify.mobile_app_geoffs_galaxy, data: {message: "."}}]}]

- id: cottage-bins
  house: cottage
  tags: [create, time, weekday, announce]
  source: model-written
  say: ["every tuesday at seven in the evening announce geoff it's bin night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "bin night"}}]}]

- id: cottage-landing-night
  house: cottage
  tags: [create, motion, window, brightness]
  source: model-written
  say: ["when there's movement on the landing between eleven at night and six in the morning put the landing light on at twenty percent and turn it off three minutes later"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 20}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}]

- id: cottage-heating-morning
  house: cottage
  tags: [create, ask, climate]
  source: model-written
  say: ["I'd like the heating turned up of a morning at quarter to seven it's perishing when we come down"]
  answers: ["twenty one would be lovely", "every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 21}}]}]
      - [{triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 21, hvac_mode: heat}}]}]

- id: cottage-sprinkler-unless-rain
  house: cottage
  tags: [create, weather, weekday, duration]
  source: model-written
  say: ["run the veg patch sprinkler for twenty minutes at six in the morning on mondays wednesdays and fridays unless it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.veg_patch_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.veg_patch_sprinkler}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.veg_patch_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.veg_patch_sprinkler}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.veg_patch_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.veg_patch_sprinkler}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: not, conditions: [{condition: state, entity_id: weather.met_office, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.veg_patch_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.veg_patch_sprinkler}}]}]

- id: cottage-rain-washing
  house: cottage
  tags: [create, weather, announce, window]
  source: model-written
  say: ["when it starts raining between nine in the morning and five in the afternoon give us a shout on the speaker and say fetch the washing in"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy, pouring, lightning-rainy, snowy-rainy], not_from: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.met_office, to: [rainy], not_from: [rainy]}], conditions: [{condition: time, after: "09:00:00", before: "17:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: washing}}]}]

- id: cottage-both-out
  house: cottage
  tags: [create, presence, multi-action]
  source: model-written
  say: ["once we've both gone out lock the front door and drop the heating to fifteen there's no sense warming an empty house"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.maureen, zone: zone.home, event: leave}, {trigger: zone, entity_id: person.geoff, zone: zone.home, event: leave}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.maureen, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.geoff, state: home}]}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.maureen, zone: zone.home, event: leave}, {trigger: zone, entity_id: person.geoff, zone: zone.home, event: leave}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.maureen, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.geoff, state: home}]}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 15, hvac_mode: heat}}]}]

- id: cottage-geoff-home-porch
  house: cottage
  tags: [create, presence, dark]
  source: model-written
  say: ["put the porch light on when jeff gets home but only if it's dark"]
  answers: ["yes geoff my husband"]
  expect:
    automations:
      - [{triggers: [{trigger: zone, entity_id: person.geoff, zone: zone.home, event: enter}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.geoff, zone: zone.home, event: enter}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]

- id: cottage-which-heater
  house: cottage
  tags: [create, ask, which-device, time]
  source: model-written
  say: ["could you see that the heater goes off at six every evening he will forget it"]
  answers: ["the one in the shed"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.shed_heater}}]}]

- id: cottage-steamy
  house: cottage
  room: Bathroom
  tags: [create, ask, numeric, room]
  source: model-written
  say: ["when it gets steamy in here have the extractor come on"]
  answers: ["let's say seventy five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}]

- id: cottage-freezer
  house: cottage
  tags: [create, numeric, for, negative, notify]
  source: model-written
  say: ["right then if the chest freezer's warmer than minus twelve for half an hour text geoff we lost half a lamb last time"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: -12, for: {minutes: 30}}], actions: [{action: notify.mobile_app_geoffs_galaxy, data: {message: "."}}]}]

- id: cottage-butt-low
  house: cottage
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["send me a message whenever the water butt's getting low would you"]
  answers: ["under twenty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.water_butt_level, below: 20}], actions: [{action: notify.mobile_app_maureens_iphone, data: {message: "."}}]}]

- id: cottage-washer-done
  house: cottage
  tags: [create, power, for, notify]
  source: model-written
  say: ["our grandson says the washing machine's finished when its power has been under five watts for three minutes so when that happens ping my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_maureens_iphone, data: {message: "."}}]}]

- id: cottage-radio-correction
  house: cottage
  tags: [create, self-correction, weekday]
  source: model-written
  say: ["switch the wireless on at eight no I tell a lie ten to eight on weekday mornings"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: media_player.turn_on, target: {entity_id: media_player.roberts_radio}}]}]
      - [{triggers: [{trigger: time, at: "07:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: media_player.media_play, target: {entity_id: media_player.roberts_radio}}]}]

- id: cottage-hoover-amend
  house: cottage
  tags: [create, amend, weekday]
  source: model-written
  say: ["set the hoover going at half past ten on monday mornings", "oh and thursdays as well"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}]

- id: cottage-telly-lights
  house: cottage
  tags: [create, dark, multi-action]
  source: model-written
  say: ["when the telly goes on after dark turn the big light off and put geoff's reading lamp on at forty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.panasonic_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_off, target: {entity_id: light.sitting_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.geoffs_reading_lamp}, data: {brightness_pct: 40}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.panasonic_tv, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_off, target: {entity_id: light.sitting_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.geoffs_reading_lamp}, data: {brightness_pct: 40}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.panasonic_tv, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_off, target: {entity_id: light.sitting_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.geoffs_reading_lamp}, data: {brightness_pct: 40}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.panasonic_tv, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_off, target: {entity_id: light.sitting_room_ceiling}}, {action: light.turn_on, target: {entity_id: light.geoffs_reading_lamp}, data: {brightness_pct: 40}}]}]

- id: cottage-dog-pad
  house: cottage
  tags: [create, time, numeric-condition]
  source: model-written
  say: ["now bramble's getting on a bit poor old lad so at ten every night if it's under twelve degrees in the boot room put his heat pad on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.boot_room_temperature, below: 12}], actions: [{action: switch.turn_on, target: {entity_id: switch.brambles_heat_pad}}]}]

- id: cottage-immersion-limit
  house: cottage
  tags: [create, ask, for]
  source: model-written
  say: ["don't ever let the immersion stay on too long it costs a fortune just switch it off"]
  answers: ["an hour and a half"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.immersion, to: "on", for: {minutes: 90}}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.immersion, to: "on"}], actions: [{delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.immersion, to: "on"}], actions: [{delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}], mode: restart}]

- id: cottage-fountain-daylight
  house: cottage
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["have the fountain running from an hour after sunrise until sunset each day"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunrise, offset: "01:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.pond_pump}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_off, target: {entity_id: switch.pond_pump}}]}]

- id: cottage-shed-while
  house: cottage
  tags: [create, while]
  source: model-written
  say: ["keep the shed light on while the shed door's open and off when it's shut"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.shed}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.shed}}]}]

- id: cottage-greenhouse-door-sunset
  house: cottage
  tags: [create, sun, state-condition, notify]
  source: model-written
  say: ["at sunset if one of us has left the greenhouse door open would you be so kind as to let me know on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: state, entity_id: binary_sensor.greenhouse_door, state: "on"}], actions: [{action: notify.mobile_app_maureens_iphone, data: {message: "."}}]}]

- id: cottage-tomatoes-dry
  house: cottage
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["when the tomato soil goes below thirty percent give them a few minutes of the drip watering"]
  answers: ["eight minutes should do it"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tomato_soil_moisture, below: 30}], actions: [{action: valve.open_valve, target: {entity_id: valve.greenhouse_drip}}, {delay: {minutes: 8}}, {action: valve.close_valve, target: {entity_id: valve.greenhouse_drip}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.tomato_soil_moisture, below: 30}], actions: [{action: valve.open_valve, target: {entity_id: valve.greenhouse_drip}}, {delay: {minutes: 8}}, {action: valve.close_valve, target: {entity_id: valve.greenhouse_drip}}], mode: restart}]

- id: cottage-smoke
  house: cottage
  tags: [create, multi-action, safety]
  source: model-written
  say: ["heaven forbid but if the smoke alarm ever goes off I want the hall and landing lights on and the front door unlocked"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.hall, light.landing]}}, {action: lock.unlock, target: {entity_id: lock.yale_conexis}}]}]

- id: cottage-bedtime-lock
  house: cottage
  tags: [create, ask, time, multi-action]
  source: model-written
  say: ["lock the front door and shut the garage every night at bedtime"]
  answers: ["we generally go up about quarter to eleven at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_conexis}}, {action: cover.close_cover, target: {entity_id: cover.garage_door}}]}]

- id: cottage-blinds-half
  house: cottage
  room: Conservatory
  tags: [create, numeric, position, room]
  source: model-written
  say: ["erm when it gets over twenty six in here bring the blinds halfway down and put the fan on"]
  answers: ["the conservatory"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.conservatory_temperature, above: 26}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.conservatory_blinds}, data: {position: 50}}, {action: fan.turn_on, target: {entity_id: fan.conservatory}}]}]

- id: cottage-doorbell-geoff
  house: cottage
  tags: [create, presence-condition, notify]
  source: model-written
  say: ["message geoff when the doorbell goes if I'm not in he never hears it down that shed"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.maureen, state: home}]}], actions: [{action: notify.mobile_app_geoffs_galaxy, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], conditions: [{condition: state, entity_id: person.maureen, state: not_home}], actions: [{action: notify.mobile_app_geoffs_galaxy, data: {message: "."}}]}]

- id: cottage-which-lamp
  house: cottage
  tags: [create, ask, which-device, brightness]
  source: model-written
  say: ["have the bedside lamp come on at thirty percent at quarter past seven every morning"]
  answers: ["just mine maureen's he likes a lie in"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.maureens_bedside}, data: {brightness_pct: 30}}]}]

- id: cottage-which-door
  house: cottage
  tags: [create, ask, which-device, for, announce]
  source: model-written
  say: ["if the door's been stood open five minutes announce put the wood in the hole"]
  answers: ["the back door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 5}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: wood}}]}]

- id: cottage-towel-rail
  house: cottage
  tags: [create, ask, am-pm, weekday, duration]
  source: model-written
  say: ["warm the towel rail for an hour at seven o'clock every day bar sunday"]
  answers: ["in the evening that's when I have my bath"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
      - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
      - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]

- id: cottage-unless-visitors
  house: cottage
  tags: [create, unless, time]
  source: model-written
  say: ["at midnight every night turn off the hall light and the landing light unless we've got visitors staying"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "00:00:00"}], conditions: [{condition: state, entity_id: input_boolean.visitors, state: "off"}], actions: [{action: light.turn_off, target: {entity_id: [light.hall, light.landing]}}]}]

- id: cottage-post-no-action
  house: cottage
  tags: [create, ask, missing-action]
  source: model-written
  say: ["I'd like something to happen whenever the post box is opened"]
  answers: ["just announce the post has come"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.post_box, to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: post}}]}]

- id: cottage-grow-lights
  house: cottage
  tags: [create, ask, pair, time]
  source: model-written
  say: ["can we have the grow lights on a timer for my seedlings"]
  answers: ["on at six in the morning and off at eight at night", "off at eight at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.grow_lights}}]}, {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.grow_lights}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.grow_lights}}, {delay: {minutes: 840}}, {action: light.turn_off, target: {entity_id: light.grow_lights}}]}]

- id: cottage-window-heating
  house: cottage
  tags: [create, amend, for, climate]
  source: model-written
  say: ["if the bedroom window's open for five minutes turn the heating off", "no hang on make it fifteen minutes I do like to air the room"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 15}}], actions: [{action: climate.turn_off, target: {entity_id: climate.hive_thermostat}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on", for: {minutes: 15}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.hive_thermostat}, data: {hvac_mode: "off"}}]}]

- id: cottage-frost-higher
  house: cottage
  tags: [modify, numeric]
  source: model-written
  given:
    - {id: frost, alias: "Greenhouse frost guard", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: blanket, alias: "Electric blanket on", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}
  say: ["that greenhouse frost one make it six degrees instead of four I've the pelargoniums in now"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 6}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}]

- id: cottage-blanket-earlier
  house: cottage
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: blanket, alias: "Electric blanket on", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
    - {id: frost, alias: "Greenhouse frost guard", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
  say: ["could the electric blanket come on half an hour earlier than it does please"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]

- id: cottage-heating-degree
  house: cottage
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: warm, alias: "Morning heating", triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}
    - {id: hoover, alias: "Hoovering", triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}
  say: ["nudge the morning heating up a degree would you geoff's been grumbling"]
  answers: ["the automation that does it every morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 21}}]}, {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}]
      - [{triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 21, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}]

- id: cottage-hoover-days
  house: cottage
  tags: [modify, weekday]
  source: model-written
  given:
    - {id: hoover, alias: "Hoovering", triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
    - {id: warm, alias: "Morning heating", triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}
  say: ["we've our walking group on thursdays now so have the hoover go on fridays instead and leave mondays as they are"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}, {triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}]

- id: cottage-gate-geoff-too
  house: cottage
  tags: [modify, notify, add-action]
  source: model-written
  given:
    - {id: gate, alias: "Garden gate left open", triggers: [{trigger: state, entity_id: binary_sensor.garden_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_maureens_iphone, data: {message: "The garden gate is open"}}]}
    - {id: frost, alias: "Greenhouse frost guard", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: lamp, alias: "Lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
  say: ["that message I get about the garden gate can geoff have it as well"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.garden_gate, to: "on", for: {minutes: 2}}], actions: [{action: notify.mobile_app_maureens_iphone, data: {message: gate}}, {action: notify.mobile_app_geoffs_galaxy, data: {message: "."}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}]

- id: cottage-porch-only-dark
  house: cottage
  tags: [modify, add-condition, dark]
  source: model-written
  given:
    - {id: porch, alias: "Porch light with front door", triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: night, alias: "Bedtime lights off", triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.hall, light.kitchen_spots, light.landing]}}]}
  say: ["the porch light's coming on in broad daylight when we open the front door it wants changing so it only does that when it's dark"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.hall, light.kitchen_spots, light.landing]}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.hall, light.kitchen_spots, light.landing]}}]}]

- id: cottage-sprinkler-longer
  house: cottage
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: sprinkler, alias: "Water the veg patch", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.veg_patch_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.veg_patch_sprinkler}}]}
    - {id: frost, alias: "Greenhouse frost guard", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
  say: ["change the veg patch watering so it runs a bit longer"]
  answers: ["make it thirty five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.veg_patch_sprinkler}}, {delay: {minutes: 35}}, {action: valve.close_valve, target: {entity_id: valve.veg_patch_sprinkler}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]

- id: cottage-curtains-restate
  house: cottage
  tags: [modify, restate, sun, offset]
  source: model-written
  given:
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}
    - {id: blanket, alias: "Electric blanket on", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
    - {id: hoover, alias: "Hoovering", triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
  say: ["from now on close the sitting room curtains twenty minutes after sunset rather than at sunset"]
  answers: ["change the one we've got"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}]

- id: cottage-leave-landing
  house: cottage
  tags: [modify, remove-target]
  source: model-written
  given:
    - {id: night, alias: "Bedtime lights off", triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.hall, light.kitchen_spots, light.landing]}}]}
    - {id: porch, alias: "Porch light with front door", triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["take the landing light out of the bedtime lights off one I nearly went my length last night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.hall, light.kitchen_spots]}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]

- id: cottage-swap-lamp
  house: cottage
  tags: [modify, swap-device]
  source: model-written
  given:
    - {id: lamp, alias: "Lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}
    - {id: frost, alias: "Greenhouse frost guard", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
  say: ["you know how the standard lamp comes on at sunset well can it be geoff's reading lamp instead"]
  answers: ["the lamp at sunset one"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.geoffs_reading_lamp}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]

- id: cottage-which-towel
  house: cottage
  tags: [modify, ask, which-automation]
  source: model-written
  given:
    - {id: towel_am, alias: "Towel rail morning", triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}
    - {id: towel_pm, alias: "Towel rail evening", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}
    - {id: blanket, alias: "Electric blanket on", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
  say: ["move the towel rail automation a quarter of an hour later"]
  answers: ["the evening one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "19:45:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}]

- id: cottage-list
  house: cottage
  tags: [manage, list]
  source: model-written
  given:
    - {id: frost, alias: "Greenhouse frost guard", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: blanket, alias: "Electric blanket on", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
    - {id: hoover, alias: "Hoovering", triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.eufy_robovac}}]}
  say: ["remind me what automations have we got set up my memory's like a sieve"]
  expect:
    unchanged: true
    mentions: ["greenhouse|frost", blanket, "hoover|robovac|vacuum"]

- id: cottage-explain
  house: cottage
  tags: [manage, explain]
  source: model-written
  given:
    - {id: frost, alias: "Greenhouse frost guard", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}
  say: ["what does the greenhouse frost guard actually do"]
  expect:
    unchanged: true
    mentions: ["\\b4\\b|four", heater]

- id: cottage-pause
  house: cottage
  tags: [manage, disable]
  source: model-written
  given:
    - {id: sprinkler, alias: "Water the veg patch", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.veg_patch_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.veg_patch_sprinkler}}]}
    - {id: frost, alias: "Greenhouse frost guard", triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}
  say: ["there's a hosepipe ban so switch off the veg patch watering automation for the time being but don't get rid of it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: valve.open_valve, target: {entity_id: valve.veg_patch_sprinkler}}, {delay: {minutes: 20}}, {action: valve.close_valve, target: {entity_id: valve.veg_patch_sprinkler}}], initial_state: false}, {triggers: [{trigger: numeric_state, entity_id: sensor.greenhouse_temperature, below: 4}], actions: [{action: switch.turn_on, target: {entity_id: switch.greenhouse_heater}}]}]

- id: cottage-delete
  house: cottage
  tags: [manage, delete]
  source: model-written
  given:
    - {id: blanket, alias: "Electric blanket on", triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
    - {id: curtains, alias: "Curtains at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}
    - {id: warm, alias: "Morning heating", triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}
  say: ["we shan't be needing the electric blanket one any more you can scrap it thank you"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.sitting_room_curtains}}]}, {triggers: [{trigger: time, at: "06:45:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hive_thermostat}, data: {temperature: 20}}]}]

- id: cottage-now-kettle
  house: cottage
  tags: [control]
  source: model-written
  say: ["stick the kettle on would you love I'm gasping"]
  expect:
    states: {switch.kettle: "on"}

- id: cottage-now-heating
  house: cottage
  tags: [control, climate]
  source: model-written
  say: ["it's a bit parky can you put the heating up to twenty one"]
  expect:
    states: {climate.hive_thermostat: {state: heat, temperature: 21}}

- id: cottage-now-two
  house: cottage
  room: Sitting room
  tags: [control, multi-action, room]
  source: model-written
  states: {light.sitting_room_ceiling: "on"}
  say: ["draw the curtains and turn the big light off please"]
  expect:
    states: {cover.sitting_room_curtains: closed, light.sitting_room_ceiling: "off"}

- id: cottage-now-which-heater
  house: cottage
  tags: [control, ask, which-device]
  source: model-written
  states: {switch.greenhouse_heater: "on", switch.shed_heater: "on"}
  say: ["turn the heater off please"]
  answers: ["the greenhouse one"]
  expect:
    states: {switch.greenhouse_heater: "off"}

- id: cottage-now-vent
  house: cottage
  tags: [control, cover, misheard]
  source: model-written
  say: ["be a dear and open the green house vent"]
  expect:
    states: {cover.greenhouse_vent: open}

- id: cottage-q-greenhouse
  house: cottage
  tags: [query, numeric]
  source: model-written
  say: ["how warm is it in the greenhouse just now"]
  expect:
    unchanged: true
    mentions: ["17|seventeen"]

- id: cottage-q-gate
  house: cottage
  tags: [query, state]
  source: model-written
  states: {binary_sensor.garden_gate: "on"}
  say: ["before I let the dog out is the garden gate shut"]
  expect:
    unchanged: true
    mentions: ["open|not (shut|closed)"]

- id: cottage-q-butt
  house: cottage
  tags: [query, numeric]
  source: model-written
  say: ["how much have we got left in the water butt"]
  expect:
    unchanged: true
    mentions: ["64|sixty.four"]

- id: cottage-no-hen-house
  house: cottage
  tags: [refuse, missing-device]
  source: model-written
  say: ["shut the hen house door at dusk every night there's been a fox about"]
  answers: ["no not that I meant the hen house never mind"]
  expect:
    unchanged: true

- id: cottage-impossible
  house: cottage
  tags: [refuse, impossible-value]
  source: model-written
  say: ["set the heating to two hundred and ten degrees at seven every morning"]
  answers: ["oh never mind leave it"]
  expect:
    unchanged: true

- id: cottage-overheard
  house: cottage
  tags: [refuse, overheard]
  source: model-written
  say: ["so I said to her I said jean when our susan gets home she has every light in the house on and she just laughed"]
  answers: ["oh sorry I wasn't talking to you"]
  expect:
    unchanged: true
