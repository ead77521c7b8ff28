- id: houseshare-gate-floodlight
  house: houseshare
  room: Callum's room
  tags: [create, dark, duration]
  source: model-written
  say: ["new automation trigger is the laneway gate opening condition sun is below the horizon action floodlight on for three minutes"]
  answers: ["then off again after the three minutes"]
  expect:
    automations:
      - - {mode: single, triggers: [{trigger: state, entity_id: binary_sensor.laneway_gate, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.courtyard_flood}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.courtyard_flood}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.laneway_gate, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.courtyard_flood}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.courtyard_flood}}]}
      - - {mode: single, triggers: [{trigger: state, entity_id: binary_sensor.laneway_gate, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.courtyard_flood}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.courtyard_flood}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.laneway_gate, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.courtyard_flood}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.courtyard_flood}}]}

- id: houseshare-co2-red-lamp
  house: houseshare
  room: Callum's room
  tags: [create, numeric, for, condition, colour]
  source: model-written
  say: ["when the c o two in here sits above twelve hundred for ten minutes make the desk lamp red but only on the condition that my window's shut"]
  answers: ["the window in callum's room"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.callum_co2, above: 1200, for: {minutes: 10}}], conditions: [{condition: state, entity_id: binary_sensor.callum_window, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.callum_desk}, data: {color_name: red}}]}

- id: houseshare-cheap-power-bike
  house: houseshare
  room: Callum's room
  tags: [create, numeric, pair]
  source: model-written
  say: ["switch the e bike charger on whenever the amber price drops under 12 cents and back off once it goes over 20"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.amber_general_price, below: 12}], actions: [{action: switch.turn_on, target: {entity_id: switch.ebike_charger}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.amber_general_price, above: 20}], actions: [{action: switch.turn_off, target: {entity_id: switch.ebike_charger}}]}

- id: houseshare-empty-house
  house: houseshare
  room: Hallway
  tags: [create, presence, several-actions]
  source: model-written
  say: ["trigger on the last person leaving and for actions lock the front door split system off and both the heaters off"]
  answers: ["thao's heater and dev's heater"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.switchbot_lock_pro}}, {action: climate.turn_off, target: {entity_id: climate.daikin}}, {action: switch.turn_off, target: {entity_id: [switch.thao_heater, switch.dev_heater]}}]}

- id: houseshare-washer-done
  house: houseshare
  room: Laundry
  tags: [create, ask, numeric, for, notify]
  source: model-written
  say: ["i want a push notification when the washing machine power drops off"]
  answers: ["below five watts for three minutes", "three minutes", "my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 3}}], actions: [{action: notify.mobile_app_callums_pixel, data: {message: "."}}]}

- id: houseshare-two-door-triggers
  house: houseshare
  room: Lounge
  tags: [create, for, two-triggers]
  source: model-written
  say: ["two triggers front door open for five minutes or back door open for five minutes no conditions and the action is turn off the aircon"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: [binary_sensor.front_door, binary_sensor.back_door], to: "on", for: {minutes: 5}}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikin}}]}

- id: houseshare-lounge-lux
  house: houseshare
  room: Lounge
  tags: [create, presence, numeric, brightness]
  source: model-written
  say: ["if the f p two picks someone up in the lounge and the light level's under forty lux bring the ceiling light up to sixty percent unless the telly's on"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lounge_fp2, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.lounge_illuminance, below: 40}, {condition: state, entity_id: media_player.lounge_tv, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_ceiling}, data: {brightness_pct: 60}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lounge_fp2, to: "on"}, {trigger: numeric_state, entity_id: sensor.lounge_illuminance, below: 40}], conditions: [{condition: state, entity_id: binary_sensor.lounge_fp2, state: "on"}, {condition: numeric_state, entity_id: sensor.lounge_illuminance, below: 40}, {condition: state, entity_id: media_player.lounge_tv, state: "off"}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_ceiling}, data: {brightness_pct: 60}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lounge_fp2, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.lounge_illuminance, below: 40}, {condition: not, conditions: [{condition: state, entity_id: media_player.lounge_tv, state: "on"}]}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_ceiling}, data: {brightness_pct: 60}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lounge_fp2, to: "on"}, {trigger: numeric_state, entity_id: sensor.lounge_illuminance, below: 40}], conditions: [{condition: state, entity_id: binary_sensor.lounge_fp2, state: "on"}, {condition: numeric_state, entity_id: sensor.lounge_illuminance, below: 40}, {condition: not, conditions: [{condition: state, entity_id: media_player.lounge_tv, state: "on"}]}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_ceiling}, data: {brightness_pct: 60}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lounge_fp2, to: "on"}], conditions: [{condition: numeric_state, entity_id: sensor.lounge_illuminance, below: 40}, {condition: state, entity_id: media_player.lounge_tv, state: ["off", standby]}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_ceiling}, data: {brightness_pct: 60}}]}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.lounge_fp2, to: "on"}, {trigger: numeric_state, entity_id: sensor.lounge_illuminance, below: 40}], conditions: [{condition: state, entity_id: binary_sensor.lounge_fp2, state: "on"}, {condition: numeric_state, entity_id: sensor.lounge_illuminance, below: 40}, {condition: state, entity_id: media_player.lounge_tv, state: ["off", standby]}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_ceiling}, data: {brightness_pct: 60}}]}

- id: houseshare-leak-everyone
  house: houseshare
  room: Laundry
  tags: [create, notify, several-actions]
  source: model-written
  say: ["leak sensor goes wet kill the washing machine plug and notify all four of us"]
  answers: ["callum bree thao and dev"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.laundry_leak, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.washer_plug}}, {action: notify.mobile_app_callums_pixel, data: {message: "."}}, {action: notify.mobile_app_brees_iphone, data: {message: "."}}, {action: notify.mobile_app_thao_galaxy, data: {message: "."}}, {action: notify.mobile_app_devs_iphone, data: {message: "."}}]}

- id: houseshare-autolock-amend
  house: houseshare
  room: Hallway
  tags: [create, amend, for, unless]
  source: model-written
  say: ["lock the front door once it's been unlocked for ten minutes", "oh and add a condition party mode has to be off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: lock.switchbot_lock_pro, to: unlocked, for: {minutes: 10}}], conditions: [{condition: state, entity_id: input_boolean.party_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: lock.switchbot_lock_pro}}]}

- id: houseshare-lock-battery
  house: houseshare
  room: Callum's room
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["ping me when the front door lock battery's getting low"]
  answers: ["call it under twenty five percent"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.switchbot_lock_battery, below: 25}], actions: [{action: notify.mobile_app_callums_pixel, data: {message: "."}}]}

- id: houseshare-motion-which
  house: houseshare
  tags: [create, ask, motion, time-window]
  source: model-written
  say: ["use the motion sensor as a trigger for the stair light at fifteen percent with a time condition of eleven pm to six am"]
  answers: ["the one on the landing", "no just on is fine"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}]}

- id: houseshare-price-spike
  house: houseshare
  room: Kitchen
  tags: [create, numeric, announce, self-correction]
  source: model-written
  say: ["so if the power price goes above sixty no make that eighty cents announce power is expensive right now provided someone's actually home"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.amber_general_price, above: 80}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: expensive}}]}

- id: houseshare-home-from-nights
  house: houseshare
  room: Bree's room
  tags: [create, presence, time-window, several-actions]
  source: model-written
  say: ["it's bree when i get home between seven and nine in the morning that's me coming off nights so shut my blind and turn on bree sleeping"]
  answers: ["bree"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.bree, to: home}], conditions: [{condition: time, after: "07:00:00", before: "09:00:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur}}, {action: input_boolean.turn_on, target: {entity_id: input_boolean.bree_sleeping}}]}

- id: houseshare-fan-while-sleeping
  house: houseshare
  room: Bree's room
  tags: [create, while, pair, speed]
  source: model-written
  say: ["run the dyson at thirty percent while bree sleeping is on and stop it when that goes off"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: input_boolean.bree_sleeping, to: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.bree_dyson}, data: {percentage: 30}}]}
        - {triggers: [{trigger: state, entity_id: input_boolean.bree_sleeping, to: "off"}], actions: [{action: fan.turn_off, target: {entity_id: fan.bree_dyson}}]}
      - - {triggers: [{trigger: state, entity_id: input_boolean.bree_sleeping, to: "on"}], actions: [{action: fan.set_percentage, target: {entity_id: fan.bree_dyson}, data: {percentage: 30}}]}
        - {triggers: [{trigger: state, entity_id: input_boolean.bree_sleeping, to: "off"}], actions: [{action: fan.turn_off, target: {entity_id: fan.bree_dyson}}]}

- id: houseshare-earlies-coffee
  house: houseshare
  room: Kitchen
  tags: [create, ask, time, days]
  source: model-written
  say: ["i'm on earlies mondays and tuesdays from now on so can you have the coffee machine come on before i get up"]
  answers: ["twenty past five in the morning", "mondays and tuesdays"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:20:00"}], conditions: [{condition: time, weekday: [mon, tue]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}

- id: houseshare-doorbell-unless-asleep
  house: houseshare
  room: Hallway
  tags: [create, announce, unless]
  source: model-written
  say: ["announce someone's at the door when the doorbell goes except if bree sleeping is on i've been woken up three times this week"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.reolink_visitor, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.bree_sleeping, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: door}}]}

- id: houseshare-late-arrival-porch
  house: houseshare
  room: Kitchen
  tags: [create, presence, dark, duration, misheard]
  source: model-written
  say: ["when brie gets home and it's dark out put the porch light and the hall light on and then turn them both off ten minutes later"]
  answers: ["yes bree"]
  expect:
    automations:
      - - {mode: single, triggers: [{trigger: state, entity_id: person.bree, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.hallway]}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: [light.porch, light.hallway]}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: person.bree, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.hallway]}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: [light.porch, light.hallway]}}]}
      - - {mode: single, triggers: [{trigger: state, entity_id: person.bree, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.hallway]}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: [light.porch, light.hallway]}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: person.bree, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: [light.porch, light.hallway]}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: [light.porch, light.hallway]}}]}

- id: houseshare-arvo-wakeup
  house: houseshare
  room: Bree's room
  tags: [create, time, condition, position]
  source: model-written
  say: ["at half past two in the arvo if bree sleeping's still on open my blind halfway and put the bedside lamp on twenty percent"]
  answers: ["every day"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "14:30:00"}], conditions: [{condition: state, entity_id: input_boolean.bree_sleeping, state: "on"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.fyrtur}, data: {position: 50}}, {action: light.turn_on, target: {entity_id: light.bree_bedside}, data: {brightness_pct: 20}}]}

- id: houseshare-hot-front-room
  house: houseshare
  room: Bree's room
  tags: [create, ask, numeric, cover]
  source: model-written
  say: ["ugh this room's an oven close the blind whenever it gets too hot in here"]
  answers: ["over twenty five"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bree_temperature, above: 25}], actions: [{action: cover.close_cover, target: {entity_id: cover.fyrtur}}]}

- id: houseshare-towel-rail
  house: houseshare
  room: Bathroom
  tags: [create, time, pair]
  source: model-written
  say: ["towel rail on at five and off at half past seven every evening so it's warm for my shower before night shift"]
  answers: ["in the evening i work nights", "both in the evening every day"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}
        - {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
      - - {mode: single, triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 150}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
      - - {mode: restart, triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 150}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}

- id: houseshare-sleep-flag-reset
  house: houseshare
  room: Bree's room
  tags: [create, for]
  source: model-written
  say: ["i keep forgetting to switch bree sleeping off so once it's been on for eight hours just do it for me"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: input_boolean.bree_sleeping, to: "on", for: {minutes: 480}}], actions: [{action: input_boolean.turn_off, target: {entity_id: input_boolean.bree_sleeping}}]}
      - - {mode: single, triggers: [{trigger: state, entity_id: input_boolean.bree_sleeping, to: "on"}], actions: [{delay: {minutes: 480}}, {action: input_boolean.turn_off, target: {entity_id: input_boolean.bree_sleeping}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: input_boolean.bree_sleeping, to: "on"}], actions: [{delay: {minutes: 480}}, {action: input_boolean.turn_off, target: {entity_id: input_boolean.bree_sleeping}}]}

- id: houseshare-rice-weekdays
  house: houseshare
  room: Kitchen
  tags: [create, time, days, duration]
  source: model-written
  say: ["please every day monday until friday you open the rice cooker at 6 o'clock evening and after 45 minute you close it"]
  answers: ["yes i mean turn on and after turn off"]
  expect:
    automations:
      - - {mode: single, triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rice_cooker}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.rice_cooker}}]}
      - - {mode: restart, triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rice_cooker}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.rice_cooker}}]}
      - - {triggers: [{trigger: time, at: "18:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.rice_cooker}}]}
        - {triggers: [{trigger: time, at: "18:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.rice_cooker}}]}

- id: houseshare-cold-room
  house: houseshare
  room: Thao's room
  tags: [create, ask, numeric, presence]
  source: model-written
  say: ["when my room is too much cold turn on the heater but only if thao is at home"]
  answers: ["less than fifteen degree in room of thao", "thao's heater"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.thao_temperature, below: 15}], conditions: [{condition: state, entity_id: person.thao, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.thao_heater}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.thao_temperature, below: 15}, {trigger: state, entity_id: person.thao, to: home}], conditions: [{condition: state, entity_id: person.thao, state: home}, {condition: numeric_state, entity_id: sensor.thao_temperature, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.thao_heater}}]}

- id: houseshare-rain-window
  house: houseshare
  room: Thao's room
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["if outside start raining and the window of my room still open send message to phone of thao"]
  answers: ["the window in thao's room", "say close the window"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy], not_from: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy]}, {trigger: state, entity_id: binary_sensor.thao_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}, {condition: state, entity_id: weather.fitzroy, state: [rainy]}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy, pouring], not_from: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.thao_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}, {condition: state, entity_id: weather.fitzroy, state: [rainy, pouring]}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy, pouring, lightning-rainy], not_from: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.thao_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}, {condition: state, entity_id: weather.fitzroy, state: [rainy, pouring, lightning-rainy]}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy, pouring, lightning-rainy, snowy-rainy], not_from: [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: weather.fitzroy, to: [rainy, pouring, lightning-rainy, snowy-rainy]}, {trigger: state, entity_id: binary_sensor.thao_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.thao_window, state: "on"}, {condition: state, entity_id: weather.fitzroy, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}

- id: houseshare-blanket-limit
  house: houseshare
  room: Thao's room
  tags: [create, ask, for]
  source: model-written
  say: ["the electric blanket i am scare for fire so when it stay on too long time please turn off"]
  answers: ["one hour and half"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.thao_blanket, to: "on", for: {minutes: 90}}], actions: [{action: switch.turn_off, target: {entity_id: switch.thao_blanket}}]}
      - - {mode: single, triggers: [{trigger: state, entity_id: switch.thao_blanket, to: "on"}], actions: [{delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.thao_blanket}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: switch.thao_blanket, to: "on"}], actions: [{delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.thao_blanket}}]}

- id: houseshare-water-veggies
  house: houseshare
  room: Courtyard
  tags: [create, sun, numeric, duration]
  source: model-written
  say: ["give water for the vegetable with the drippers ten minute every morning at sunrise but only when the soil is under thirty percent"]
  answers: ["the holman tap timer"]
  expect:
    automations:
      - - {mode: single, triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: numeric_state, entity_id: sensor.veggie_moisture, below: 30}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}
      - - {mode: restart, triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: numeric_state, entity_id: sensor.veggie_moisture, below: 30}], actions: [{action: valve.open_valve, target: {entity_id: valve.holman_wx1}}, {delay: {minutes: 10}}, {action: valve.close_valve, target: {entity_id: valve.holman_wx1}}]}

- id: houseshare-letterbox
  house: houseshare
  room: Hallway
  tags: [create, notify, days]
  source: model-written
  say: ["i am waiting letter for my visa so when somebody open the letter box send to thao a notification not on weekend"]
  answers: ["say check the letterbox"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.letterbox, to: "on"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: notify.mobile_app_thao_galaxy, data: {message: "."}}]}

- id: houseshare-wake-light
  house: houseshare
  room: Thao's room
  tags: [create, time, days, self-correction, brightness]
  source: model-written
  say: ["make my light forty percent at seven fifteen morning on tuesday and wednesday ah no sorry tuesday and thursday i have class"]
  answers: ["the light in thao's room"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: light.turn_on, target: {entity_id: light.thao_yeelight}, data: {brightness_pct: 40}}]}

- id: houseshare-leave-heater
  house: houseshare
  room: Kitchen
  tags: [create, ask, presence, misheard]
  source: model-written
  say: ["when tao go out from the house the heater must be off"]
  answers: ["thao's heater the one in my room", "thao"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.thao, from: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.thao_heater}}]}
      - - {triggers: [{trigger: state, entity_id: person.thao, to: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.thao_heater}}]}

- id: houseshare-laundry-damp
  house: houseshare
  tags: [create, ask, numeric]
  source: model-written
  say: ["the clothes never dry so if humidity is more than seventy five can you start the dehumidifier"]
  answers: ["in the laundry"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.laundry_humidity, above: 75}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.ausclimate}}]}

- id: houseshare-bin-night
  house: houseshare
  room: Kitchen
  tags: [create, ask, time, days, notify]
  source: model-written
  say: ["remind me and dev to put the bins out on tuesday nights"]
  answers: ["eight pm", "callum and dev"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: notify.mobile_app_callums_pixel, data: {message: bin}}, {action: notify.mobile_app_devs_iphone, data: {message: bin}}]}

- id: houseshare-festoons
  house: houseshare
  room: Courtyard
  tags: [create, sun-offset, days, pair]
  source: model-written
  say: ["chuck the festoons on twenty minutes before sunset on fridays and saturdays and off again at half eleven at night"]
  answers: ["eleven thirty pm"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.festoons}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.festoons}}]}
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.festoons}}]}
        - {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.festoons}}]}

- id: houseshare-fridge
  house: houseshare
  room: Kitchen
  tags: [create, ask, for, announce]
  source: model-written
  say: ["yeah so people keep leaving the fridge open can you announce shut the fridge when it's been open a while"]
  answers: ["i dunno two minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shut the fridge"}}]}

- id: houseshare-telly-lights
  house: houseshare
  room: Lounge
  tags: [create, dark, several-actions, colour]
  source: model-written
  say: ["whenever the telly goes on after dark kill the big light and make the go vee purple", "actually go blue instead of purple"]
  answers: ["the govee tv backlight"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.lounge_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_off, target: {entity_id: light.lounge_ceiling}}, {action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {color_name: blue}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lounge_tv, to: "on", from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_off, target: {entity_id: light.lounge_ceiling}}, {action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {color_name: blue}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lounge_tv, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_off, target: {entity_id: light.lounge_ceiling}}, {action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {color_name: blue}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lounge_tv, to: "on", from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_off, target: {entity_id: light.lounge_ceiling}}, {action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {color_name: blue}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lounge_tv, to: "on"}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_off, target: {entity_id: light.lounge_ceiling}}, {action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {color_name: blue}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.lounge_tv, to: "on", from: "off"}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_off, target: {entity_id: light.lounge_ceiling}}, {action: light.turn_on, target: {entity_id: light.govee_h6199}, data: {color_name: blue}}]}

- id: houseshare-scorcher
  house: houseshare
  room: Lounge
  tags: [create, numeric, climate, presence]
  source: model-written
  say: ["crank the aircon to cool twenty three if it gets over thirty two outside as long as somebody's home"]
  answers: ["the outside temperature sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, above: 32}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 23, hvac_mode: cool}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, above: 32}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.daikin}, data: {hvac_mode: cool}}, {action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 23}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: weather.fitzroy, attribute: temperature, above: 32}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 23, hvac_mode: cool}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: weather.fitzroy, attribute: temperature, above: 32}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.daikin}, data: {hvac_mode: cool}}, {action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 23}}]}

- id: houseshare-lava-midnight
  house: houseshare
  room: Lounge
  tags: [create, time, plain]
  source: model-written
  say: ["turn the lava lamp off at midnight every night"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.lava_lamp}}]}

- id: houseshare-kitchen-no-motion
  house: houseshare
  room: Kitchen
  tags: [create, ask, motion, for]
  source: model-written
  say: ["nobody in this house turns the downlights off so can they just go off by themselves"]
  answers: ["when there's been no motion in the kitchen for fifteen minutes", "fifteen minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen_downlights}}]}

- id: houseshare-party-mode
  house: houseshare
  room: Lounge
  tags: [create, several-actions, colour]
  source: model-written
  say: ["party mode goes on i want the festoons the lava lamp and the bench strip in green"]
  answers: ["turn them all on and just the bench strip is green"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: input_boolean.party_mode, to: "on"}], actions: [{action: switch.turn_on, target: {entity_id: [switch.festoons, switch.lava_lamp]}}, {action: light.turn_on, target: {entity_id: light.wled_bench}, data: {color_name: green}}]}

- id: houseshare-mod-coffee-earlier
  house: houseshare
  room: Kitchen
  tags: [modify, time, increment]
  source: model-written
  given:
    - {id: coffee_weekdays, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}
  say: ["can the coffee machine come on half an hour earlier than it does now"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}
        - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}

- id: houseshare-mod-vacuum-condition
  house: houseshare
  room: Bree's room
  tags: [modify, condition]
  source: model-written
  given:
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}
    - {id: coffee_weekdays, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
  say: ["the vacuum woke me up again change it so it doesn't run if bree sleeping is on"]
  answers: ["the vacuum run"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
        - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}, {condition: state, entity_id: input_boolean.bree_sleeping, state: "off"}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}

- id: houseshare-mod-exhaust-threshold
  house: houseshare
  room: Callum's room
  tags: [modify, numeric]
  source: model-written
  given:
    - {id: exhaust_on, alias: "Exhaust fan on steam", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}
    - {id: exhaust_off, alias: "Exhaust fan off when dry", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["in the automation that turns the exhaust fan on lower the trigger threshold from seventy five to seventy"]
  answers: ["the one that turns it on"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 60}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}

- id: houseshare-mod-hall-longer
  house: houseshare
  room: Hallway
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: hall_motion, alias: "Hallway motion light", mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 80}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.hallway}}]}
    - {id: coffee_weekdays, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
  say: ["the hallway light is go off too fast when i put my shoes please make it stay more long"]
  answers: ["five minute in total"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
        - {mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 80}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.hallway}}]}

- id: houseshare-mod-gate-also-dev
  house: houseshare
  room: Courtyard
  tags: [modify, notify]
  source: model-written
  given:
    - {id: gate_alert, alias: "Gate left open", triggers: [{trigger: state, entity_id: binary_sensor.laneway_gate, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_callums_pixel, data: {message: "The laneway gate is open"}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: exhaust_on, alias: "Exhaust fan on steam", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}
  say: ["that gate left open alert send it to dev as well since it's his bike out there"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.laneway_gate, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_callums_pixel, data: {message: gate}}, {action: notify.mobile_app_devs_iphone, data: {message: gate}}]}

- id: houseshare-mod-porch-offset
  house: houseshare
  room: Callum's room
  tags: [modify, sun-offset]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: porch_off, alias: "Porch light off", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}
  say: ["give the porch light's sunset trigger an offset so it fires fifteen minutes after"]
  answers: ["the sunset one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}

- id: houseshare-mod-blanket-restate
  house: houseshare
  room: Thao's room
  tags: [modify, time, restate]
  source: model-written
  given:
    - {id: blanket_warm, alias: "Warm Thao's bed", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.thao_blanket}}]}
    - {id: coffee_weekdays, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: morning_heat, alias: "Warm the lounge", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 20, hvac_mode: heat}}]}
  say: ["from now the electric blanket turn on at nine thirty night not ten anymore"]
  answers: ["yes change the old one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 20, hvac_mode: heat}}]}
        - {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.thao_blanket}}]}

- id: houseshare-mod-heat-warmer
  house: houseshare
  room: Lounge
  tags: [modify, climate, increment]
  source: model-written
  given:
    - {id: morning_heat, alias: "Warm the lounge", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 20, hvac_mode: heat}}]}
    - {id: lights_out, alias: "Lights out", triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.lounge_ceiling, light.kitchen_downlights]}}, {action: switch.turn_off, target: {entity_id: switch.festoons}}]}
  say: ["it's still freezing in here in the mornings bump the warm the lounge one up two degrees"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.lounge_ceiling, light.kitchen_downlights]}}, {action: switch.turn_off, target: {entity_id: switch.festoons}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 22, hvac_mode: heat}}]}
      - - {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.lounge_ceiling, light.kitchen_downlights]}}, {action: switch.turn_off, target: {entity_id: switch.festoons}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.daikin}, data: {hvac_mode: heat}}, {action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 22}}]}

- id: houseshare-mod-lights-out-swap
  house: houseshare
  room: Lounge
  tags: [modify, actions]
  source: model-written
  given:
    - {id: lights_out, alias: "Lights out", triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.lounge_ceiling, light.kitchen_downlights]}}, {action: switch.turn_off, target: {entity_id: switch.festoons}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}
  say: ["take the festoons out of lights out and have it turn the telly off instead"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}
        - {triggers: [{trigger: time, at: "01:00:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.lounge_ceiling, light.kitchen_downlights]}}, {action: media_player.turn_off, target: {entity_id: media_player.lounge_tv}}]}

- id: houseshare-mod-vacuum-days
  house: houseshare
  room: Kitchen
  tags: [modify, days, self-correction]
  source: model-written
  given:
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}
    - {id: morning_heat, alias: "Warm the lounge", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 20, hvac_mode: heat}}]}
    - {id: exhaust_on, alias: "Exhaust fan on steam", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}
  say: ["my roster's changed so shane should go tuesdays and thursdays now instead sorry tuesdays and saturdays same time"]
  answers: ["yes change the vacuum run"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 20, hvac_mode: heat}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}
        - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}

- id: houseshare-mod-porch-later
  house: houseshare
  room: Hallway
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: porch_off, alias: "Porch light off", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}
    - {id: coffee_weekdays, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
  say: ["i'm getting home from lates in the pitch black can you push the porch light one back a bit"]
  answers: ["the one that turns it off make it quarter to midnight", "eleven forty five pm"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
        - {triggers: [{trigger: time, at: "23:45:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}

- id: houseshare-list
  house: houseshare
  room: Callum's room
  tags: [manage, list]
  source: model-written
  given:
    - {id: coffee_weekdays, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}
    - {id: gate_alert, alias: "Gate left open", triggers: [{trigger: state, entity_id: binary_sensor.laneway_gate, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_callums_pixel, data: {message: "The laneway gate is open"}}]}
  say: ["what automations have we got set up"]
  expect:
    mentions: [coffee, "vacuum|roborock|shane", gate]
    unchanged: true

- id: houseshare-explain
  house: houseshare
  room: Bathroom
  tags: [manage, explain]
  source: model-written
  given:
    - {id: exhaust_on, alias: "Exhaust fan on steam", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["why the exhaust fan is turn on by itself nobody touch it"]
  expect:
    mentions: [humid, "75|seventy.five"]
    unchanged: true

- id: houseshare-disable
  house: houseshare
  room: Lounge
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: vacuum_run, alias: "Vacuum run", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}
    - {id: coffee_weekdays, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
  say: ["switch off the vacuum automation don't delete it though i'll want it back"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}], initial_state: false}
        - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}

- id: houseshare-delete
  house: houseshare
  room: Kitchen
  tags: [manage, delete]
  source: model-written
  given:
    - {id: coffee_weekdays, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: morning_heat, alias: "Warm the lounge", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 20, hvac_mode: heat}}]}
  say: ["bin the morning coffee automation for good we're all drinking instant now"]
  answers: ["yes delete it"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikin}, data: {temperature: 20, hvac_mode: heat}}]}

- id: houseshare-now-blind-fan
  house: houseshare
  room: Bree's room
  tags: [control, several-actions]
  source: model-written
  say: ["shut the blind and put the fan on i'm wrecked"]
  answers: ["the dyson in bree's room"]
  expect:
    states: {cover.fyrtur: closed, fan.bree_dyson: "on"}

- id: houseshare-now-close-light
  house: houseshare
  room: Bathroom
  tags: [control, light]
  source: model-written
  states: {light.bathroom: "on"}
  say: ["close the light in the bathroom please"]
  expect:
    states: {light.bathroom: "off"}

- id: houseshare-now-heater-which
  house: houseshare
  room: Kitchen
  tags: [control, ask]
  source: model-written
  say: ["can you whack the heater on upstairs"]
  answers: ["dev's one"]
  expect:
    states: {switch.dev_heater: "on"}

- id: houseshare-now-desk-dim
  house: houseshare
  room: Callum's room
  tags: [control, brightness]
  source: model-written
  say: ["set the desk lamp to twenty percent"]
  expect:
    states: {light.callum_desk: {state: "on", brightness: 51}}

- id: houseshare-now-lock
  house: houseshare
  room: Lounge
  tags: [control, lock]
  source: model-written
  states: {lock.switchbot_lock_pro: unlocked}
  say: ["lock the front door would ya"]
  expect:
    states: {lock.switchbot_lock_pro: locked}

- id: houseshare-q-temperature
  house: houseshare
  room: Thao's room
  tags: [query, sensor]
  source: model-written
  say: ["how many degree is in this room now"]
  answers: ["thao's room"]
  expect:
    mentions: ["17\\.6|\\b18\\b|seventeen|eighteen"]
    unchanged: true

- id: houseshare-q-gate
  house: houseshare
  room: Bree's room
  tags: [query, state]
  source: model-written
  states: {binary_sensor.laneway_gate: "on"}
  say: ["did anyone leave the back gate open"]
  expect:
    mentions: ["\\byes\\b|is open|'s open|is on"]
    unchanged: true

- id: houseshare-q-price
  house: houseshare
  room: Callum's room
  tags: [query, sensor]
  source: model-written
  say: ["what's the amber price sitting at"]
  expect:
    mentions: ["24|twenty.four"]
    unchanged: true

- id: houseshare-no-dishwasher
  house: houseshare
  room: Laundry
  tags: [refuse, missing-device]
  source: model-written
  say: ["when the dishwasher finishes message dev so he empties it for once"]
  answers: ["no the dishwasher", "oh it's not connected never mind then"]
  expect:
    unchanged: true

- id: houseshare-impossible
  house: houseshare
  room: Kitchen
  tags: [refuse, impossible-value]
  source: model-written
  say: ["turn on the exhaust fan when the bathroom humidity goes over a hundred and forty percent"]
  answers: ["a hundred and forty", "nah forget it"]
  expect:
    unchanged: true

- id: houseshare-overheard
  house: houseshare
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["and then she goes when i get home the heater's always on and i'm like mate that's not even my heater"]
  answers: ["sorry wasn't talking to you"]
  expect:
    unchanged: true
