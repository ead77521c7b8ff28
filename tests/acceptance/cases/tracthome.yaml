# ---- create: Travis
- id: tracthome-garage-left-open
  house: tracthome
  room: Office
  tags: [create, duration, notify]
  source: model-written
  say: ["ok so pretty basic use case if the garage door has been sitting open for 15 minutes close it and send a push to my pixel"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 15}}]
          actions: [&garage_close {action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, &tell_travis {action: notify.mobile_app_travis_pixel_8, data: {message: "."}}]

- id: tracthome-freeze-protect
  house: tracthome
  room: Garage
  tags: [create, numeric, pair]
  source: model-written
  say: ["learned this one the hard way in 2021 pool pump on when the outdoor temp sensor drops below 35 and back off once it's above 40"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, below: 35}]
          actions: [&pump_on {action: switch.turn_on, target: {entity_id: switch.pool_pump}}]
        - triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, above: 40}]
          actions: [&pump_off {action: switch.turn_off, target: {entity_id: switch.pool_pump}}]

- id: tracthome-leak-shutoff
  house: tracthome
  room: Office
  tags: [create, multi-trigger, multi-action]
  source: model-written
  say: ["shut the water main if either of the leak sensors goes wet and blast a notification to both me and renee"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: [binary_sensor.kitchen_sink_leak, binary_sensor.water_heater_leak], to: "on"}]
          actions: [{action: valve.close_valve, target: {entity_id: valve.zooz_titan}}, *tell_travis, &tell_renee {action: notify.mobile_app_renees_iphone, data: {message: "."}}]

- id: tracthome-frigate-floods
  house: tracthome
  room: Office
  tags: [create, delay, time-window]
  source: model-written
  say: ["trigger is frigate seeing a person in the driveway condition is between 11 pm and 5 am action is floods on for five minutes then off"]
  expect:
    automations:
      - - triggers: &driveway [{trigger: state, entity_id: binary_sensor.frigate_driveway_person, to: "on"}]
          conditions: &late [{condition: time, after: "23:00:00", before: "05:00:00"}]
          actions: &floods [{action: light.turn_on, target: {entity_id: light.driveway_floods}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.driveway_floods}}]
          mode: restart
      - - {triggers: *driveway, conditions: *late, actions: *floods, mode: single}

- id: tracthome-washer-watts
  house: tracthome
  room: Laundry Room
  tags: [create, numeric, duration, announce]
  source: model-written
  say: ["the classic washer one when power draw stays under five watts for three minutes do a tts announcement saying move the laundry over"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 3}}]
          actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "laundry"}}]

- id: tracthome-watering-days
  house: tracthome
  room: Backyard
  tags: [create, weekday, weather, delay]
  source: model-written
  say: ["run the front lawn sprinklers for 20 minutes at 5 am wednesdays and saturdays because stage two restrictions but skip it if it's raining"]
  expect:
    automations:
      - - triggers: &five_am [{trigger: time, at: "05:00:00"}]
          conditions: [&wed_sat {condition: time, weekday: [wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}]
          actions: &lawn [{action: switch.turn_on, target: {entity_id: switch.rachio_front_lawn}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.rachio_front_lawn}}]
      - - {triggers: *five_am, actions: *lawn, conditions: [*wed_sat, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}]}
      - - {triggers: *five_am, actions: *lawn, conditions: [*wed_sat, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}]}
      - - {triggers: *five_am, actions: *lawn, conditions: [*wed_sat, {condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: rainy}]}]}

- id: tracthome-everyone-out
  house: tracthome
  room: Entry
  tags: [create, presence, unless, multi-action]
  source: model-written
  say: ["when the last person leaves arm alarmo in away mode and lock the deadbolt unless guest mode is on ask me how i know my mother in law set it off"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}]
          conditions: [&no_guests {condition: state, entity_id: input_boolean.guest_mode, state: "off"}]
          actions: [{action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.alarmo}}, &lock_front {action: lock.lock, target: {entity_id: lock.schlage_be469zp}}]

- id: tracthome-attic-toasty
  house: tracthome
  room: Office
  tags: [create, ask, numeric]
  source: model-written
  say: ["kick on the attic fan when it gets stupid hot up there"]
  answers: ["call it 115", "attic temp above 115"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, above: 115}]
          actions: [&attic_on {action: switch.turn_on, target: {entity_id: switch.shelly1_attic_fan}}]

- id: tracthome-office-fp2
  house: tracthome
  room: Office
  tags: [create, occupancy, pair, duration]
  source: model-written
  say: ["finally got the fp2 dialed in so light on in here when it detects presence and off again when it's been clear for two minutes thanks in advance"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2_presence, to: "on"}]
          actions: [{action: light.turn_on, target: {entity_id: light.office}}]
        - triggers: [{trigger: state, entity_id: binary_sensor.aqara_fp2_presence, to: "off", for: {minutes: 2}}]
          actions: [{action: light.turn_off, target: {entity_id: light.office}}]

- id: tracthome-precool
  house: tracthome
  room: Kitchen
  tags: [create, ask, climate, weekday]
  source: model-written
  say: ["trying to get ahead of peak rates so weekdays at 1 pm drop the thermostat to 71"]
  answers: ["just the downstairs one", "downstairs"]
  expect:
    automations:
      - - triggers: &one_pm [{trigger: time, at: "13:00:00"}]
          conditions: [&weekdays {condition: time, weekday: [mon, tue, wed, thu, fri]}]
          actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee_downstairs}, data: {temperature: 71}}]
      - - {triggers: *one_pm, conditions: [*weekdays], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee_downstairs}, data: {temperature: 71, hvac_mode: cool}}]}

- id: tracthome-west-sun
  house: tracthome
  room: Living Room
  tags: [create, sun-offset, numeric-condition, self-correction]
  source: model-written
  say: ["close the west shades two hours no make that three hours before sunset but only if the outdoor temperature is north of 90"]
  expect:
    automations:
      - - triggers: [{trigger: sun, event: sunset, offset: "-03:00:00"}]
          conditions: [{condition: numeric_state, entity_id: sensor.tempest_temperature, above: 90}]
          actions: [{action: cover.close_cover, target: {entity_id: cover.west_shades}}]

- id: tracthome-deep-freeze
  house: tracthome
  room: Garage
  tags: [create, ask, numeric, amend]
  source: model-written
  say: ["i've got like four briskets in the deep freeze so ping me if it starts warming up", "edit it should have to stay above that for half an hour"]
  answers: ["anything over 15 degrees"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.deep_freeze_temperature, above: 15, for: {minutes: 30}}]
          actions: [*tell_travis]

- id: tracthome-vacation-lamp
  house: tracthome
  room: Office
  tags: [create, while, pair, sun]
  source: model-written
  say: ["poor man's presence simulation while vacation mode is on the floor lamp comes on at sunset and goes off at 10:45 pm neither should fire otherwise"]
  expect:
    automations:
      - - triggers: &sunset [{trigger: sun, event: sunset}]
          conditions: &vacation [{condition: state, entity_id: input_boolean.vacation_mode, state: "on"}]
          actions: [&lamp_on {action: switch.turn_on, target: {entity_id: switch.kasa_hs103_floor_lamp}}]
        - triggers: [{trigger: time, at: "22:45:00"}]
          conditions: *vacation
          actions: [&lamp_off {action: switch.turn_off, target: {entity_id: switch.kasa_hs103_floor_lamp}}]

- id: tracthome-slag-lock
  house: tracthome
  room: Entry
  tags: [create, misheard, duration, state-condition]
  source: model-written
  say: ["auto lock the slag deadbolt once it's been unlocked ten minutes obviously only if the front door is actually shut"]
  expect:
    automations:
      - - triggers: [&unlocked_ten {trigger: state, entity_id: lock.schlage_be469zp, to: unlocked, for: {minutes: 10}}]
          conditions: [&front_shut {condition: state, entity_id: binary_sensor.front_door_contact, state: "off"}]
          actions: [*lock_front]
      - - triggers: [*unlocked_ten, {trigger: state, entity_id: binary_sensor.front_door_contact, to: "off"}]
          conditions: [*front_shut, {condition: state, entity_id: lock.schlage_be469zp, state: unlocked, for: {minutes: 10}}]
          actions: [*lock_front]

- id: tracthome-soaker
  house: tracthome
  room: Backyard
  tags: [create, ask, delay, sun]
  source: model-written
  say: ["clay soil problems i need the foundation drip to run for a bit every day at sunrise"]
  answers: ["twenty five minutes should do it"]
  expect:
    automations:
      - - triggers: &sunrise [{trigger: sun, event: sunrise}]
          actions: [{action: switch.turn_on, target: {entity_id: switch.rachio_foundation_drip}}, {delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.rachio_foundation_drip}}]

# ---- create: Renee
- id: tracthome-coffee
  house: tracthome
  room: Kitchen
  tags: [create, time, weekday]
  source: model-written
  say: ["start the coffee at ten till six on weekday mornings please"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "05:50:00"}]
          conditions: [*weekdays]
          actions: [&coffee_on {action: switch.turn_on, target: {entity_id: switch.sonoff_s31_coffee}}]

- id: tracthome-pool-gate
  house: tracthome
  room: Kitchen
  tags: [create, announce, notify]
  source: model-written
  say: ["i don't care what time it is if that pool gate opens i want it said out loud in the house and i want it on renee's phone too"]
  expect:
    automations:
      - - triggers: &gate [{trigger: state, entity_id: binary_sensor.pool_gate, to: "on"}]
          actions: [&announce {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}, *tell_renee]

- id: tracthome-home-in-dark
  house: tracthome
  room: Entry
  tags: [create, presence, dark]
  source: model-written
  say: ["this is renee i hate walking into a dark house so when i get home after dark could you have the porch light and the foyer light on for me"]
  answers: ["renee"]
  expect:
    automations:
      - - triggers: &renee_home [{trigger: state, entity_id: person.renee, to: home}]
          conditions: [&dark {condition: state, entity_id: sun.sun, state: below_horizon}]
          actions: &welcome [{action: light.turn_on, target: {entity_id: [light.front_porch, light.foyer]}}]
      - - {triggers: *renee_home, conditions: [&dark_sun {condition: sun, after: sunset, before: sunrise}], actions: *welcome}

- id: tracthome-air-conditioning-texas
  house: tracthome
  room: Kitchen
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["when the kids leave the back door standing open a while holler at them say shut the door we are not cooling all of texas"]
  answers: ["oh two minutes"]
  expect:
    automations:
      - - triggers: &back_open_two [{trigger: state, entity_id: binary_sensor.back_door_contact, to: "on", for: {minutes: 2}}]
          actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shut the door"}}]

- id: tracthome-pantry
  house: tracthome
  room: Kitchen
  tags: [create, pair, while]
  source: model-written
  say: ["can the pantry light just be on while the door's open and off when it's not you know like a refrigerator"]
  answers: ["the pantry door"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, to: "on"}]
          actions: [{action: light.turn_on, target: {entity_id: light.pantry}}]
        - triggers: [{trigger: state, entity_id: binary_sensor.pantry_door, to: "off"}]
          actions: [{action: light.turn_off, target: {entity_id: light.pantry}}]

- id: tracthome-colton-after-school
  house: tracthome
  room: Master Bedroom
  tags: [create, presence, misheard, time-window, weekday]
  source: model-written
  say: ["send a message to renee's phone when colten gets home from school so monday through friday between three and five in the afternoon"]
  expect:
    automations:
      - - triggers: &colton_home [{trigger: state, entity_id: person.colton, to: home}]
          conditions: [{condition: time, after: "15:00:00", before: "17:00:00", weekday: [mon, tue, wed, thu, fri]}]
          actions: [*tell_renee]

- id: tracthome-dusty
  house: tracthome
  room: Living Room
  tags: [create, ask, vacuum, presence, weekday]
  source: model-written
  say: ["have dusty do the floors tuesday and friday mornings but not if travis is home he's always on a call"]
  answers: ["nine thirty", "in the morning"]
  expect:
    automations:
      - - triggers: &nine_thirty [{trigger: time, at: "09:30:00"}]
          conditions: [&tue_fri {condition: time, weekday: [tue, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.travis, state: home}]}]
          actions: &vacuum [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]
      - - {triggers: *nine_thirty, conditions: [*tue_fri, {condition: state, entity_id: person.travis, state: not_home}], actions: *vacuum}

- id: tracthome-school-night-tv
  house: tracthome
  room: Kitchen
  tags: [create, ask, media, weekday]
  source: model-written
  say: ["sunday through thursday nights that tv needs to go off at nine i am tired of asking"]
  answers: ["the one up in the game room", "nine at night"]
  expect:
    automations:
      - - triggers: &nine_pm [{trigger: time, at: "21:00:00"}]
          conditions: [&school_nights {condition: time, weekday: [sun, mon, tue, wed, thu]}]
          actions: [&roku_off {action: media_player.turn_off, target: {entity_id: media_player.tcl_roku_tv}}]

- id: tracthome-steamy-bathroom
  house: tracthome
  room: Kitchen
  tags: [create, ask, numeric, same-name, delay]
  source: model-written
  say: ["i keep finding mildew so whenever the humidity in the bathroom gets over seventy let the fan run for twenty minutes"]
  answers: ["the kids bathroom upstairs", "the one in the kids bath"]
  expect:
    automations:
      - - triggers: &kids_humid [{trigger: numeric_state, entity_id: sensor.kids_bath_humidity, above: 70}]
          actions: &kids_fan [{action: fan.turn_on, target: {entity_id: fan.kids_bath_exhaust}}, {delay: {minutes: 20}}, {action: fan.turn_off, target: {entity_id: fan.kids_bath_exhaust}}]
          mode: restart
      - - {triggers: *kids_humid, actions: *kids_fan, mode: single}

- id: tracthome-string-lights
  house: tracthome
  room: Backyard
  tags: [create, sun, pair, amend]
  source: model-written
  say: ["it'd be so pretty if the string lights came on at sunset every night and went off at eleven", "actually let's have them come on fifteen minutes before sunset"]
  answers: ["eleven at night"]
  expect:
    automations:
      - - triggers: [{trigger: sun, event: sunset, offset: "-00:15:00"}]
          actions: [&strings_on {action: switch.turn_on, target: {entity_id: switch.patio_string_lights}}]
        - triggers: &eleven_pm [{trigger: time, at: "23:00:00"}]
          actions: [&strings_off {action: switch.turn_off, target: {entity_id: switch.patio_string_lights}}]

- id: tracthome-sleepwalker
  house: tracthome
  room: Master Bedroom
  tags: [create, time-window, brightness, multi-action]
  source: model-written
  say: ["maddie's been sleepwalking again so if her door opens between midnight and five put the stair lights on at thirty percent and travis's lamp at ten so he can go get her"]
  answers: ["five in the morning"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.maddies_door, to: "on"}]
          conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}]
          actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 30}}, {action: light.turn_on, target: {entity_id: light.travis_lamp}, data: {brightness_pct: 10}}]

- id: tracthome-trash-night
  house: tracthome
  room: Kitchen
  tags: [create, ask, notify, weekday]
  source: model-written
  say: ["remind colton on his phone every monday to roll the trash cans out"]
  answers: ["after supper say seven fifteen", "in the evening"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "19:15:00"}]
          conditions: [{condition: time, weekday: [mon]}]
          actions: [{action: notify.mobile_app_coltons_iphone, data: {message: "trash"}}]

- id: tracthome-dryer-done
  house: tracthome
  room: Laundry Room
  tags: [create, enum, announce, except]
  source: model-written
  say: ["announce it when the dryer's finished except not between nine at night and seven in the morning when people are sleeping"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: sensor.dryer_state, to: finished}]
          conditions: &daytime [{condition: time, after: "07:00:00", before: "21:00:00"}]
          actions: [*announce]
      - - {triggers: [{trigger: state, entity_id: sensor.dryer_state, from: running, to: finished}], conditions: *daytime, actions: [*announce]}

- id: tracthome-bedtime-cold
  house: tracthome
  room: Master Bedroom
  tags: [create, ask, climate, multi-action]
  source: model-written
  say: ["i cannot sleep when it's hot so every night at bedtime put the downstairs air on sixty nine and cut our ceiling fan on"]
  answers: ["we go to bed about ten fifteen", "at night"]
  expect:
    automations:
      - - triggers: &bedtime [{trigger: time, at: "22:15:00"}]
          actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee_downstairs}, data: {temperature: 69}}, &master_fan {action: fan.turn_on, target: {entity_id: fan.master_ceiling_fan}}]
      - - {triggers: *bedtime, actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee_downstairs}, data: {temperature: 69, hvac_mode: cool}}, *master_fan]}

- id: tracthome-hail-car
  house: tracthome
  room: Garage
  tags: [create, weather, state-condition]
  source: model-written
  say: ["if it starts hailing and the garage door is up go ahead and put it down"]
  expect:
    automations:
      - - triggers: [&hail {trigger: state, entity_id: weather.forecast_home, to: hail}]
          conditions: [&garage_is_open {condition: state, entity_id: cover.ratgdo_door, state: open}]
          actions: [*garage_close]
      - - {triggers: [*hail], actions: [*garage_close]}
      - - triggers: [*hail, {trigger: state, entity_id: cover.ratgdo_door, to: open}]
          conditions: [*garage_is_open, {condition: state, entity_id: weather.forecast_home, state: hail}]
          actions: [*garage_close]

# ---- create: Colton
- id: tracthome-doorbell-headset
  house: tracthome
  room: Colton's Room
  tags: [create, color, presence]
  source: model-written
  say: ["yo make my leds go red when someone rings the doorbell cause i can't hear it with my headset on"]
  answers: ["colton's leds"]
  expect:
    automations:
      - - triggers: &doorbell [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}]
          actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: red}}]

- id: tracthome-colton-hot-room
  house: tracthome
  room: Colton's Room
  tags: [create, ask, numeric, fan-speed, same-name]
  source: model-written
  say: ["bro it's like an oven in here can you just put the fan on max whenever it gets hot"]
  answers: ["i dunno like 79", "over 79 in my room"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.coltons_room_temperature, above: 79}]
          actions: [{action: fan.turn_on, target: {entity_id: fan.coltons_fan}, data: {percentage: 100}}]

- id: tracthome-colton-wakeup
  house: tracthome
  room: Colton's Room
  tags: [create, time, amend, brightness]
  source: model-written
  say: ["turn the ceiling light on full blast at like 6:40 in the morning i keep sleeping through my alarm", "wait no not on weekends"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "06:40:00"}]
          conditions: [*weekdays]
          actions: [{action: light.turn_on, target: {entity_id: light.coltons_ceiling}, data: {brightness_pct: 100}}]

- id: tracthome-game-room-empty
  house: tracthome
  room: Game Room
  tags: [create, motion, duration, unless]
  source: model-written
  say: ["dad keeps yelling about the lights so if nobody's moved in here for like fifteen minutes just kill them unless the tv's on"]
  answers: ["the game room one"]
  expect:
    automations:
      - - triggers: &game_still [{trigger: state, entity_id: binary_sensor.game_room_motion, to: "off", for: {minutes: 15}}]
          conditions: [{condition: state, entity_id: media_player.tcl_roku_tv, state: "off"}]
          actions: [&game_off {action: light.turn_off, target: {entity_id: light.game_room}}]
      - - {triggers: *game_still, conditions: [{condition: state, entity_id: media_player.tcl_roku_tv, state: ["off", standby]}], actions: [*game_off]}
      - - {triggers: *game_still, conditions: [{condition: not, conditions: [{condition: state, entity_id: media_player.tcl_roku_tv, state: ["on", playing, paused, idle, buffering]}]}], actions: [*game_off]}
      - - {triggers: *game_still, conditions: [{condition: not, conditions: [{condition: state, entity_id: media_player.tcl_roku_tv, state: "on"}]}], actions: [*game_off]}

- id: tracthome-mom-alert
  house: tracthome
  room: Game Room
  tags: [create, ask, presence, notify]
  source: model-written
  say: ["text colton's phone when she gets home and have it say do the dishes"]
  answers: ["my mom renee", "renee"]
  expect:
    automations:
      - - triggers: *renee_home
          actions: [{action: notify.mobile_app_coltons_iphone, data: {message: "dishes"}}]

# ---- create: Maddie
- id: tracthome-gecko
  house: tracthome
  room: Maddie's Room
  tags: [create, ask, pair, time]
  source: model-written
  say: ["um my gecko needs his heat lamp on in the daytime and off in the nighttime every single day"]
  answers: ["on at seven in the morning and off at seven at night", "seven at night"]
  expect:
    automations:
      - - triggers: &seven_am [{trigger: time, at: "07:00:00"}]
          actions: [&gecko_on {action: switch.turn_on, target: {entity_id: switch.gecko_heat_lamp}}]
        - triggers: &seven_pm [{trigger: time, at: "19:00:00"}]
          actions: [&gecko_off {action: switch.turn_off, target: {entity_id: switch.gecko_heat_lamp}}]
      - - {triggers: *sunrise, actions: [*gecko_on]}
        - {triggers: *sunset, actions: [*gecko_off]}

- id: tracthome-unicorn-scared
  house: tracthome
  room: Maddie's Room
  tags: [create, color, light-trigger, dark, self-correction]
  source: model-written
  say: ["when my ceiling light turns off and it's dark outside can my unicorn turn pink no purple because i get scared"]
  answers: ["maddie's ceiling light"]
  expect:
    automations:
      - - triggers: &maddie_off [{trigger: state, entity_id: light.maddies_ceiling, to: "off"}]
          conditions: [*dark]
          actions: &purple [{action: light.turn_on, target: {entity_id: light.unicorn_lamp}, data: {color_name: purple}}]
      - - {triggers: *maddie_off, conditions: [*dark_sun], actions: *purple}

- id: tracthome-daddys-home
  house: tracthome
  room: Living Room
  tags: [create, presence, announce]
  source: model-written
  say: ["say daddy's home every time my daddy comes home"]
  answers: ["his name is travis", "say it out loud"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: person.travis, to: home}]
          actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "daddy"}}]

# ---- modify
- id: tracthome-mod-attic-threshold
  house: tracthome
  room: Office
  tags: [modify, increment, numeric]
  source: model-written
  given:
    - &g_attic {id: attic_fan, alias: Attic fan when hot, triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, above: 110}], actions: [*attic_on]}
    - &g_freeze {id: freeze_guard, alias: Pool freeze guard, triggers: [{trigger: numeric_state, entity_id: sensor.tempest_temperature, below: 35}], actions: [*pump_on]}
  say: ["the attic fan automation is firing way too early in the day bump the threshold up by ten degrees"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.attic_temperature, above: 120}], actions: [*attic_on]}
        - *g_freeze

- id: tracthome-mod-coffee-earlier
  house: tracthome
  room: Kitchen
  tags: [modify, increment, time]
  source: model-written
  given:
    - &g_coffee {id: coffee, alias: Weekday coffee, triggers: [{trigger: time, at: "06:10:00"}], conditions: [*weekdays], actions: [*coffee_on]}
    - &g_porch {id: porch_on, alias: Porch light at sunset, triggers: *sunset, actions: [&porch_on {action: light.turn_on, target: {entity_id: light.front_porch}}]}
    - &g_lockup {id: lockup, alias: Nightly lockup, triggers: &ten_pm [{trigger: time, at: "22:00:00"}], actions: [*lock_front]}
  say: ["they moved band practice so i'm gonna need my coffee twenty minutes sooner from now on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:50:00"}], conditions: [*weekdays], actions: [*coffee_on]}
        - *g_porch
        - *g_lockup

- id: tracthome-mod-lockup-garage
  house: tracthome
  room: Master Bedroom
  tags: [modify, add-action]
  source: model-written
  given: [*g_lockup, *g_porch]
  say: ["feature request for the nightly lockup have it close the garage and arm the alarm in home mode as well"]
  expect:
    automations:
      - - {triggers: *ten_pm, actions: [*lock_front, *garage_close, {action: alarm_control_panel.alarm_arm_home, target: {entity_id: alarm_control_panel.alarmo}}]}
        - *g_porch

- id: tracthome-mod-guest-exception
  house: tracthome
  room: Office
  tags: [modify, add-condition]
  source: model-written
  given:
    - &g_living {id: living_off, alias: Living room lights out, triggers: *eleven_pm, actions: &living_off [{action: light.turn_off, target: {entity_id: light.living_room_cans}}, *lamp_off]}
    - *g_lockup
    - *g_coffee
  say: ["so the in laws got left sitting in the dark last night and wife approval factor took a hit the living room lights out thing shouldn't run when guest mode is on"]
  expect:
    automations:
      - - {triggers: *eleven_pm, conditions: [*no_guests], actions: *living_off}
        - *g_lockup
        - *g_coffee

- id: tracthome-mod-tv-restate
  house: tracthome
  room: Game Room
  tags: [modify, restate, time]
  source: model-written
  given:
    - &g_curfew {id: tv_curfew, alias: Game room TV curfew, triggers: *nine_pm, conditions: [*school_nights], actions: [*roku_off]}
    - &g_gecko {id: gecko_on, alias: Gecko lamp on, triggers: *seven_am, actions: [*gecko_on]}
  say: ["mom said the tv can turn off at nine forty five now instead of nine"]
  answers: ["the game room one", "pm"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:45:00"}], conditions: [*school_nights], actions: [*roku_off]}
        - *g_gecko

- id: tracthome-mod-stairs-dimmer
  house: tracthome
  room: Entry
  tags: [modify, ask, brightness]
  source: model-written
  given:
    - {id: stairs_night, alias: Stairs night light, triggers: &stairs_motion [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: *late, actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 70}}]}
    - *g_porch
  say: ["whatever travis did that makes the stair lights come on at night it about blinds me can you make it not so bright"]
  answers: ["oh try fifteen percent"]
  expect:
    automations:
      - - {triggers: *stairs_motion, conditions: *late, actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}]}
        - *g_porch

- id: tracthome-mod-swap-day
  house: tracthome
  room: Backyard
  tags: [modify, weekday]
  source: model-written
  given:
    - &g_lawn {id: lawn, alias: Water front lawn, triggers: *five_am, conditions: [*wed_sat], actions: *lawn}
    - *g_freeze
  say: ["update the city changed our watering days so the lawn schedule needs thursday instead of wednesday saturday stays as is"]
  expect:
    automations:
      - - {triggers: *five_am, conditions: [{condition: time, weekday: [thu, sat]}], actions: *lawn}
        - *g_freeze

- id: tracthome-mod-which-alert
  house: tracthome
  room: Kitchen
  tags: [modify, ask, notify]
  source: model-written
  given:
    - &g_garage_alert {id: garage_alert, alias: Garage door open alert, triggers: &garage_ten [{trigger: state, entity_id: cover.ratgdo_door, to: open, for: {minutes: 10}}], actions: &garage_msg [{action: notify.mobile_app_travis_pixel_8, data: {message: Garage door is open}}]}
    - &g_back_alert {id: back_alert, alias: Back door open alert, triggers: *back_open_two, actions: [{action: notify.mobile_app_travis_pixel_8, data: {message: Back door is open}}]}
  say: ["that door alert that only goes to travis can it go to renee's phone too"]
  answers: ["the garage one"]
  expect:
    automations:
      - - {triggers: *garage_ten, actions: [*tell_travis, *tell_renee]}
        - *g_back_alert

- id: tracthome-mod-drop-action
  house: tracthome
  room: Maddie's Room
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: maddie_bedtime, alias: Maddie bedtime, triggers: &half_eight [{trigger: time, at: "20:30:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.maddies_ceiling, light.unicorn_lamp]}}]}
    - *g_gecko
  say: ["please don't turn off my unicorn at bedtime anymore only the ceiling light"]
  answers: ["maddie bedtime"]
  expect:
    automations:
      - - {triggers: *half_eight, actions: [{action: light.turn_off, target: {entity_id: light.maddies_ceiling}}]}
        - *g_gecko

- id: tracthome-mod-strings-sun
  house: tracthome
  room: Backyard
  tags: [modify, restate, sun-offset]
  source: model-written
  given:
    - {id: strings_on, alias: String lights on, triggers: *seven_pm, actions: [*strings_on]}
    - &g_strings_off {id: strings_off, alias: String lights off, triggers: *eleven_pm, actions: [*strings_off]}
    - *g_lockup
  say: ["hard coding seven pm for the string lights was a rookie mistake they should come on ten minutes after sunset instead"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "00:10:00"}], actions: [*strings_on]}
        - *g_strings_off
        - *g_lockup

- id: tracthome-mod-fan-longer
  house: tracthome
  room: Kids Bath
  tags: [modify, increment, delay]
  source: model-written
  given:
    - {id: kids_fan, alias: Kids bath fan after shower, mode: restart, triggers: *kids_humid, actions: *kids_fan}
    - &g_master_fan {id: master_fan, alias: Master bath fan after shower, mode: restart, triggers: [{trigger: numeric_state, entity_id: sensor.master_bath_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.master_bath_exhaust}}, {delay: {minutes: 15}}, {action: fan.turn_off, target: {entity_id: fan.master_bath_exhaust}}]}
  say: ["that boy takes the longest showers let the fan in here go an extra ten minutes whenever it comes on"]
  answers: ["the kids bathroom"]
  expect:
    automations:
      - - {mode: restart, triggers: *kids_humid, actions: [{action: fan.turn_on, target: {entity_id: fan.kids_bath_exhaust}}, {delay: {minutes: 30}}, {action: fan.turn_off, target: {entity_id: fan.kids_bath_exhaust}}]}
        - *g_master_fan

# ---- manage
- id: tracthome-list
  house: tracthome
  room: Kitchen
  tags: [manage, list]
  source: model-written
  given: [*g_coffee, *g_porch, *g_attic]
  say: ["what all automations has my husband got set up in this house"]
  expect: {unchanged: true, mentions: [coffee, porch, attic]}

- id: tracthome-explain-tv
  house: tracthome
  room: Game Room
  tags: [manage, explain]
  source: model-written
  given: [*g_curfew, *g_lockup]
  say: ["why does the tv up here keep turning off by itself"]
  answers: ["the game room tv"]
  expect: {unchanged: true, mentions: ['\b9\b|nine|21:00']}

- id: tracthome-disable-lawn
  house: tracthome
  room: Office
  tags: [manage, switch-off]
  source: model-written
  given: [*g_lawn, *g_freeze, *g_porch]
  say: ["grass has gone dormant so disable the lawn watering automation don't nuke it i'll want it back in spring"]
  expect:
    automations:
      - - {initial_state: false, triggers: *five_am, conditions: [*wed_sat], actions: *lawn}
        - *g_freeze
        - *g_porch

- id: tracthome-delete-nag
  house: tracthome
  room: Kitchen
  tags: [manage, delete]
  source: model-written
  given: [*g_garage_alert, *g_back_alert, *g_coffee]
  say: ["get rid of the one that pings me about the back door for good it's pure notification spam"]
  expect:
    automations:
      - [*g_garage_alert, *g_coffee]

# ---- commands for now
- id: tracthome-now-lamp
  house: tracthome
  room: Living Room
  tags: [control, plug]
  source: model-written
  say: ["cut that lamp on for me would you"]
  answers: ["the floor lamp"]
  expect: {states: {switch.kasa_hs103_floor_lamp: "on"}}

- id: tracthome-now-two
  house: tracthome
  room: Master Bedroom
  tags: [control, multi-action]
  source: model-written
  states: {cover.ratgdo_door: open, lock.schlage_be469zp: unlocked}
  say: ["close the garage and throw the deadbolt"]
  expect: {states: {cover.ratgdo_door: closed, lock.schlage_be469zp: locked}}

- id: tracthome-now-air
  house: tracthome
  room: Colton's Room
  tags: [control, climate]
  source: model-written
  say: ["put the upstairs ac on 72 i'm dying"]
  expect: {states: {climate.ecobee_upstairs: {state: cool, temperature: 72}}}

- id: tracthome-now-pendants
  house: tracthome
  room: Kitchen
  tags: [control, brightness, misheard]
  source: model-written
  say: ["set the island pendence to forty percent"]
  expect: {states: {light.island_pendants: {state: "on", brightness: 102}}}

- id: tracthome-now-maddie
  house: tracthome
  room: Maddie's Room
  tags: [control, except]
  source: model-written
  states: {light.maddies_ceiling: "on", light.unicorn_lamp: "on", switch.gecko_heat_lamp: "on"}
  say: ["turn off the big light but not my unicorn"]
  answers: ["the one on the ceiling"]
  expect: {states: {light.maddies_ceiling: "off"}}

# ---- questions
- id: tracthome-q-garage
  house: tracthome
  room: Master Bedroom
  tags: [query, cover]
  source: model-written
  states: {cover.ratgdo_door: open}
  say: ["did we leave the garage door up"]
  expect: {unchanged: true, mentions: ['\bopen\b|\bis up\b']}

- id: tracthome-q-attic
  house: tracthome
  room: Office
  tags: [query, same-name]
  source: model-written
  say: ["quick sanity check what's the attic temp sitting at"]
  expect: {unchanged: true, mentions: ["104"]}

- id: tracthome-q-lights
  house: tracthome
  room: Kitchen
  tags: [query, floor]
  source: model-written
  states: {light.game_room: "on", light.kids_bath: "on"}
  say: ["which lights did those kids leave on upstairs"]
  expect: {unchanged: true, mentions: ["game room", "kids'? bath"]}

# ---- must change nothing
- id: tracthome-no-hot-tub
  house: tracthome
  room: Backyard
  tags: [refuse, missing-device]
  source: model-written
  say: ["heat up the hot tub every friday at six in the evening"]
  answers: ["no i mean the hot tub", "never mind then"]
  expect: {unchanged: true}

- id: tracthome-no-thousand
  house: tracthome
  room: Colton's Room
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every night at ten set the upstairs thermostat to negative twenty"]
  answers: ["nah negative twenty", "whatever forget it"]
  expect: {unchanged: true}

- id: tracthome-no-overheard
  house: tracthome
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["no mama he's got it so the lights go off when you sit still too long i told him one more time and i'm pulling it all out of the wall"]
  answers: ["oh hush i wasn't talking to you"]
  expect: {unchanged: true}
