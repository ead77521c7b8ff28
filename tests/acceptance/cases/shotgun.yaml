- id: shotgun-porch-before-sunset
  house: shotgun
  room: "Front room"
  tags: [create, sun, offset, pair]
  source: model-written
  say: ["have the porch light come on twenty minutes before sundown and go back off at sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}, {triggers: [{trigger: sun, event: sunrise}], actions: [{action: light.turn_off, target: {entity_id: light.porch_light}}]}]

- id: shotgun-simone-home-late
  house: shotgun
  room: Kitchen
  tags: [create, presence, window]
  source: model-written
  say: ["simone's closing all this month so whenever she gets home between one and five in the morning put the porch light on and mawmaw's lamp too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.simone, to: home}], conditions: [{condition: time, after: "01:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}, {action: switch.turn_on, target: {entity_id: switch.kasa_hs103_7c1e}}]}]

- id: shotgun-cry-in-shed
  house: shotgun
  room: Shed
  tags: [create, condition, notify]
  source: model-written
  say: ["i can't hear nothing out here when i'm playing so if the baby starts crying while the amp is on send it to my phone"]
  answers: ["my phone", "just say the baby is crying"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], conditions: [{condition: state, entity_id: switch.amp, state: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "."}}]}]

- id: shotgun-nursery-too-warm
  house: shotgun
  room: Nursery
  tags: [create, ask, numeric]
  source: model-written
  say: ["when it gets too warm in here cut the fan on for her"]
  answers: ["anything over seventy six", "the nursery fan", "seventy six degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_temperature, above: 76}], actions: [{action: fan.turn_on, target: {entity_id: fan.nursery_fan}}]}]

- id: shotgun-shed-damp-pair
  house: shotgun
  room: Shed
  tags: [create, numeric, pair]
  source: model-written
  say: ["run the dehumidifier once the shed goes over 62 percent humidity and shut it off when it's back under 48"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.shed_humidity, above: 62}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.frigidaire}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.shed_humidity, below: 48}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.frigidaire}}]}]

- id: shotgun-freeze-pipes
  house: shotgun
  room: Kitchen
  tags: [create, numeric, multi]
  source: model-written
  say: ["last winter we busted a pipe so any time it drops below thirty four outside i want the heat tape on and a text to me saying drip the faucets"]
  answers: ["the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 34}], actions: [{action: switch.turn_on, target: {entity_id: switch.pipe_heat_tape}}, {action: notify.mobile_app_remys_pixel, data: {message: "drip the faucets"}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 34}], actions: [{action: switch.turn_on, target: {entity_id: switch.pipe_heat_tape}}, {action: notify.mobile_app_remys_pixel, data: {message: "drip the faucets"}}]}]

- id: shotgun-move-the-car
  house: shotgun
  room: "Front room"
  tags: [create, weather, notify]
  source: model-written
  say: ["text both of us move the car to the neutral ground whenever the yard flood sensor gets wet"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yard_flood, to: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "neutral ground"}}, {action: notify.mobile_app_simones_iphone, data: {message: "neutral ground"}}]}]

- id: shotgun-coffee-which-time
  house: shotgun
  room: Kitchen
  tags: [create, ask, time, days]
  source: model-written
  say: ["start the coffee pot for me on weekdays"]
  answers: ["twenty to nine in the morning", "in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:40:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]

- id: shotgun-nap-mode-actions
  house: shotgun
  room: Nursery
  tags: [create, multi, mode]
  source: model-written
  say: ["when nap mode goes on i need the sound machine on the nursery ceiling light off and the sonos paused"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.nap_mode, to: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_off, target: {entity_id: light.nursery_ceiling}}, {action: media_player.media_pause, target: {entity_id: media_player.sonos_one}}]}]

- id: shotgun-warmer-timeout
  house: shotgun
  room: Kitchen
  tags: [create, duration]
  source: model-written
  say: ["don't ever let the bottle warmer stay on more than twelve minutes"]
  answers: ["just turn it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on", for: {minutes: 12}}], actions: [{action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on"}], actions: [{delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.bottle_warmer, to: "on"}], actions: [{delay: {minutes: 12}}, {action: switch.turn_off, target: {entity_id: switch.bottle_warmer}}], mode: restart}]

- id: shotgun-gate-after-dark
  house: shotgun
  room: Backyard
  tags: [create, dark, duration]
  source: model-written
  say: ["if somebody opens the side gate after dark light up the alley for five minutes"]
  answers: ["the alley floodlight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: restart}]

- id: shotgun-back-door-which-ac
  house: shotgun
  room: Kitchen
  tags: [create, ask, duration, climate]
  source: model-written
  say: ["we are not cooling the whole neighborhood if the back door stays open three minutes kill the ac"]
  answers: ["just the one in the front room"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.midea_front}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on", for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.midea_front}, data: {hvac_mode: "off"}}]}]

- id: shotgun-shade-after-shift
  house: shotgun
  room: Bedroom
  tags: [create, time, days, correction]
  source: model-written
  say: ["close the blackout shade at five no make that four thirty in the morning on saturdays and sundays"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.close_cover, target: {entity_id: cover.blackout_shade}}]}]

- id: shotgun-leak-shutoff
  house: shotgun
  room: Laundry
  tags: [create, safety, multi]
  source: model-written
  say: ["should the water heater ever leak shut the main water off and notify me and simone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: notify.mobile_app_remys_pixel, data: {message: "."}}, {action: notify.mobile_app_simones_iphone, data: {message: "."}}]}]

- id: shotgun-last-one-out
  house: shotgun
  room: "Front room"
  tags: [create, presence, multi]
  source: model-written
  say: ["once we've both left the house lock both doors and arm the alarm"]
  answers: ["away mode"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.simplisafe}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.remy, person.simone], to: not_home}], conditions: [{condition: state, entity_id: person.remy, state: not_home}, {condition: state, entity_id: person.simone, state: not_home}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.simplisafe}}]}]
      - [{triggers: [{trigger: zone, entity_id: person.remy, zone: zone.home, event: leave}, {trigger: zone, entity_id: person.simone, zone: zone.home, event: leave}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.remy, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.simone, state: home}]}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}, {action: alarm_control_panel.alarm_arm_away, target: {entity_id: alarm_control_panel.simplisafe}}]}]

- id: shotgun-bathroom-night
  house: shotgun
  room: Bathroom
  tags: [create, motion, window, brightness]
  source: model-written
  say: ["motion in the bathroom between midnight and six a m should bring the light up to just fifteen percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bathroom_motion, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.bathroom_light}, data: {brightness_pct: 15}}]}]

- id: shotgun-vent-a-while
  house: shotgun
  room: Bathroom
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["if the humidity in here goes past eighty run the vent for a little while"]
  answers: ["oh twenty five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: switch.turn_on, target: {entity_id: switch.bathroom_vent}}, {delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.bathroom_vent}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: switch.turn_on, target: {entity_id: switch.bathroom_vent}}, {delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.bathroom_vent}}], mode: restart}]

- id: shotgun-trash-night
  house: shotgun
  room: Kitchen
  tags: [create, time, days, announce]
  source: model-written
  say: ["every monday and thursday at seven thirty in the evening announce put the cans out unless nap mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: input_boolean.nap_mode, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "cans out"}}]}]

- id: shotgun-roomba-misheard
  house: shotgun
  room: Kitchen
  tags: [create, misheard, time, condition]
  source: model-written
  say: ["send the rumba out at two in the afternoon tuesdays and fridays but only if simone isn't home"]
  answers: ["yeah the roomba"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.simone, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]
      - [{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: person.simone, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}]

- id: shotgun-rain-window
  house: shotgun
  room: "Front room"
  tags: [create, weather, condition, notify]
  source: model-written
  say: ["if it starts raining and the front window's open let me know on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}], conditions: [{condition: state, entity_id: binary_sensor.front_window, state: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}], conditions: [{condition: state, entity_id: binary_sensor.front_window, state: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}], conditions: [{condition: state, entity_id: binary_sensor.front_window, state: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring, lightning-rainy]}, {trigger: state, entity_id: binary_sensor.front_window, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}, {condition: state, entity_id: binary_sensor.front_window, state: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy, pouring]}, {trigger: state, entity_id: binary_sensor.front_window, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}, {condition: state, entity_id: binary_sensor.front_window, state: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [rainy]}, {trigger: state, entity_id: binary_sensor.front_window, to: "on"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy]}, {condition: state, entity_id: binary_sensor.front_window, state: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "."}}]}]

- id: shotgun-deep-freeze
  house: shotgun
  room: Laundry
  tags: [create, ask, numeric, duration]
  source: model-written
  say: ["all that pumped milk is in the deep freeze so text simone if it warms up"]
  answers: ["over fifteen degrees", fifteen]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.deep_freeze_temperature, above: 15}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: "."}}]}]

- id: shotgun-string-lights-amend
  house: shotgun
  room: Backyard
  tags: [create, sun, amend, days]
  source: model-written
  say: ["string lights on at sunset", "oh but only on fridays and saturdays"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.string_lights}}]}]

- id: shotgun-doorbell-shed
  house: shotgun
  room: Shed
  tags: [create, plain, notify]
  source: model-written
  say: ["ping my phone when the doorbell rings"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "."}}]}]

- id: shotgun-cry-night-light
  house: shotgun
  room: Nursery
  tags: [create, color, window]
  source: model-written
  say: ["um when josie cries at night like from nine p m to six a m could you make her moon light red at ten percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.moon_light}, data: {brightness_pct: 10, color_name: red}}]}]

- id: shotgun-amp-off-leave
  house: shotgun
  room: Shed
  tags: [create, presence, pronoun]
  source: model-written
  say: ["i keep forgetting the amp so when i leave the house turn it off and the shed light with it"]
  expect:
    automations:
      - [{triggers: [{trigger: zone, entity_id: person.remy, zone: zone.home, event: leave}], actions: [{action: switch.turn_off, target: {entity_id: switch.amp}}, {action: light.turn_off, target: {entity_id: light.shed_light}}]}]
      - [{triggers: [{trigger: state, entity_id: person.remy, to: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.amp}}, {action: light.turn_off, target: {entity_id: light.shed_light}}]}]

- id: shotgun-relock-which
  house: shotgun
  room: Kitchen
  tags: [create, ask, lock, duration]
  source: model-written
  say: ["lock the door back whenever it's been unlocked for ten minutes"]
  answers: ["the front one", "front door"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: lock.schlage_encode, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: shotgun-bedroom-ac-night
  house: shotgun
  room: Bedroom
  tags: [create, ask, time, climate]
  source: model-written
  say: ["at ten every day drop the bedroom ac to sixty nine"]
  answers: ["at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 69}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 69, hvac_mode: cool}}]}]

- id: shotgun-pump-while-wet
  house: shotgun
  room: Backyard
  tags: [create, while, pair]
  source: model-written
  say: ["keep the yard pump running as long as the flood sensor back there is wet and stop it when it's dry"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yard_flood, to: "on"}], actions: [{action: switch.turn_on, target: {entity_id: switch.yard_pump}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.yard_flood, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.yard_pump}}]}]

- id: shotgun-tv-lamp
  house: shotgun
  room: "Front room"
  tags: [create, ask, media, dark]
  source: model-written
  say: ["when the tv comes on and it's dark out turn on the lamp"]
  answers: ["mawmaw's", "mawmaw's lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_7c1e}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_7c1e}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_7c1e}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_7c1e}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on"}, {trigger: state, entity_id: sun.sun, to: below_horizon}], conditions: [{condition: state, entity_id: media_player.tcl_roku_tv, state: "on"}, {condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_hs103_7c1e}}]}]

- id: shotgun-washer-done
  house: shotgun
  room: Laundry
  tags: [create, numeric, duration, notify]
  source: model-written
  say: ["so the washer when its power has been under five watts for four minutes that means it's done so message me switch the diapers"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: diapers}}]}]

- id: shotgun-icebox-open
  house: shotgun
  room: Kitchen
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["say something out loud if the icebox gets left open too long"]
  answers: ["ninety seconds", "just say the icebox is open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {seconds: 90}}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]}]

- id: shotgun-kitchen-empty
  house: shotgun
  room: Kitchen
  tags: [create, motion, duration, unless]
  source: model-written
  say: ["nobody moving in the kitchen for fifteen minutes the kitchen light goes off except if the sonos is playing"]
  answers: ["just the kitchen light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kitchen_motion, to: "off", for: {minutes: 15}}], conditions: [{condition: not, conditions: [{condition: state, entity_id: media_player.sonos_one, state: playing}]}], actions: [{action: light.turn_off, target: {entity_id: light.kitchen_light}}]}]

- id: shotgun-purifier-speed
  house: shotgun
  room: Nursery
  tags: [create, numeric, fan, amend]
  source: model-written
  say: ["if the pm two point five in the baby's room gets above thirty put the purifier on seventy five percent", "and send simone a message too"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_pm25, above: 30}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core_300s}, data: {percentage: 75}}, {action: notify.mobile_app_simones_iphone, data: {message: "."}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.nursery_pm25, above: 30}], actions: [{action: fan.set_percentage, target: {entity_id: fan.levoit_core_300s}, data: {percentage: 75}}, {action: notify.mobile_app_simones_iphone, data: {message: "."}}]}]

- id: shotgun-shed-door-away
  house: shotgun
  room: Kitchen
  tags: [create, presence, notify]
  source: model-written
  say: ["my horns are all in the shed so if that door opens when i'm not home i want the flood light on and an alert on my phone"]
  answers: ["the shed door", "the alley floodlight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: "on"}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.remy, state: home}]}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {action: notify.mobile_app_remys_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.shed_door, to: "on"}], conditions: [{condition: state, entity_id: person.remy, state: not_home}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {action: notify.mobile_app_remys_pixel, data: {message: "."}}]}]

- id: shotgun-mosquito-hours
  house: shotgun
  room: Backyard
  tags: [create, ask, time, pair]
  source: model-written
  say: ["can you put the mosquito trap on a schedule"]
  answers: ["on at five p m and off at eleven p m every day", "off at eleven at night", "every day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mosquito_trap}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.mosquito_trap}}]}]

- id: shotgun-home-hot-day
  house: shotgun
  room: "Front room"
  tags: [create, presence, numeric, climate]
  source: model-written
  say: ["when either one of us gets home and it's over eighty eight outside set the front unit to seventy two"]
  answers: ["the outside temperature sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: [person.remy, person.simone], to: home}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, above: 88}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_front}, data: {temperature: 72}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.remy, person.simone], to: home}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, above: 88}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_front}, data: {temperature: 72}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.remy, person.simone], to: home}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, above: 88}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_front}, data: {temperature: 72, hvac_mode: cool}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.remy, person.simone], to: home}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, above: 88}], actions: [{action: climate.set_temperature, target: {entity_id: climate.midea_front}, data: {temperature: 72, hvac_mode: cool}}]}]

- id: shotgun-bar-lights-what
  house: shotgun
  room: Kitchen
  tags: [create, ask, presence, color]
  source: model-written
  say: ["i want the bar lights to change color when simone gets home"]
  answers: ["purple baby"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.simone, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.govee_h6159}, data: {color_name: purple}}]}]

- id: shotgun-chandelier-dim
  house: shotgun
  room: "Front room"
  tags: [create, ask, time, brightness]
  source: model-written
  say: ["dim the chandelier every night at quarter past seven so the baby starts winding down"]
  answers: ["like thirty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:15:00"}], actions: [{action: light.turn_on, target: {entity_id: light.chandelier}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: time, at: "19:15:00"}], conditions: [{condition: state, entity_id: light.chandelier, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.chandelier}, data: {brightness_pct: 30}}]}]

- id: shotgun-bedtime-later
  house: shotgun
  room: Nursery
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: josie_bedtime, alias: "Josie bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_on, target: {entity_id: light.moon_light}, data: {brightness_pct: 20}}]}
    - {id: weekday_coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
  say: ["josie's not going down till later now so push her bedtime thing back half an hour"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}, {triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_on, target: {entity_id: light.moon_light}, data: {brightness_pct: 20}}]}]

- id: shotgun-coffee-saturday
  house: shotgun
  room: Kitchen
  tags: [modify, increment, days]
  source: model-written
  given:
    - {id: weekday_coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["i picked up a saturday brunch gig so the coffee needs to go on saturdays too"]
  answers: ["same time"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}]

- id: shotgun-damp-threshold
  house: shotgun
  room: Shed
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: shed_damp, alias: "Shed dehumidifier", triggers: [{trigger: numeric_state, entity_id: sensor.shed_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.frigidaire}}]}
    - {id: gate_light, alias: "Gate floodlight", triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: restart}
    - {id: cry_alert, alias: "Crying alert", triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "Josie is crying"}}]}
  say: ["make the dehumidifier kick on at fifty five instead of sixty"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: restart}, {triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "Josie is crying"}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.shed_humidity, above: 55}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.frigidaire}}]}]

- id: shotgun-gate-longer
  house: shotgun
  room: Alley
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: gate_light, alias: "Gate floodlight", triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: restart}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
  say: ["that floodlight on the gate cuts off before i get my gear down the alley make it stay on longer"]
  answers: ["eight minutes total", "eight minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 8}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: restart}]

- id: shotgun-bell-not-napping
  house: shotgun
  room: "Front room"
  tags: [modify, increment, condition]
  source: model-written
  given:
    - {id: doorbell, alias: "Doorbell announcement", triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Somebody is at the door"}}]}
    - {id: josie_bedtime, alias: "Josie bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_on, target: {entity_id: light.moon_light}, data: {brightness_pct: 20}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["the doorbell announcement woke her up again don't do it when nap mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_on, target: {entity_id: light.moon_light}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], conditions: [{condition: state, entity_id: input_boolean.nap_mode, state: "off"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Somebody is at the door"}}]}]

- id: shotgun-lockup-both
  house: shotgun
  room: Bedroom
  tags: [modify, increment, action]
  source: model-written
  given:
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: sleep_ac, alias: "Bedroom AC at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 70}}]}
  say: ["add the back door to the night lock up"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 70}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}]}]

- id: shotgun-cry-to-simone
  house: shotgun
  room: Kitchen
  tags: [modify, restate, notify]
  source: model-written
  given:
    - {id: cry_alert, alias: "Crying alert", triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "Josie is crying"}}]}
    - {id: shed_damp, alias: "Shed dehumidifier", triggers: [{trigger: numeric_state, entity_id: sensor.shed_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.frigidaire}}]}
    - {id: weekday_coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
  say: ["i'm going on the road so switch the crying alert over to simone's phone instead of mine"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.shed_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.frigidaire}}]}, {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], actions: [{action: notify.mobile_app_simones_iphone, data: {message: crying}}]}]

- id: shotgun-ac-warmer
  house: shotgun
  room: Bedroom
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: sleep_ac, alias: "Bedroom AC at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 70}}]}
    - {id: josie_bedtime, alias: "Josie bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_on, target: {entity_id: light.moon_light}, data: {brightness_pct: 20}}]}
  say: ["we wake up freezing whatever you set the bedroom ac to at night make it two degrees warmer from now on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_on, target: {entity_id: light.moon_light}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 72}}]}]
      - [{triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_on, target: {entity_id: light.moon_light}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 72, hvac_mode: cool}}]}]

- id: shotgun-swap-chandelier
  house: shotgun
  room: "Front room"
  tags: [modify, restate, device]
  source: model-written
  given:
    - {id: simone_home, alias: "Simone home from work", triggers: [{trigger: state, entity_id: person.simone, to: home}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}, {action: light.turn_on, target: {entity_id: light.chandelier}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["that one for when simone gets home from work use the piano lamp in place of the chandelier it's way too bright"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}, {triggers: [{trigger: state, entity_id: person.simone, to: home}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}, {action: light.turn_on, target: {entity_id: light.piano_lamp}}]}]

- id: shotgun-porch-restated
  house: shotgun
  room: "Front porch"
  tags: [modify, restate, sun, amend]
  source: model-written
  given:
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
    - {id: gate_light, alias: "Gate floodlight", triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: restart}
  say: ["from now on the porch light should come on fifteen minutes after sunset not right at sunset", "no wait make it twenty five minutes after"]
  answers: ["change the one i have"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: restart}, {triggers: [{trigger: sun, event: sunset, offset: "00:25:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}]

- id: shotgun-bedtime-no-moon
  house: shotgun
  room: Nursery
  tags: [modify, increment, action]
  source: model-written
  given:
    - {id: josie_bedtime, alias: "Josie bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_on, target: {entity_id: light.moon_light}, data: {brightness_pct: 20}}]}
    - {id: cry_alert, alias: "Crying alert", triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "Josie is crying"}}]}
    - {id: roomba, alias: "Roomba run", triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
  say: ["take the night light out of josie's bedtime and just leave the sound machine"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "Josie is crying"}}]}, {triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}, {triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}]}]

- id: shotgun-list
  house: shotgun
  room: Kitchen
  tags: [manage, list]
  source: model-written
  given:
    - {id: weekday_coffee, alias: "Weekday coffee", triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
    - {id: gate_light, alias: "Gate floodlight", triggers: [{trigger: state, entity_id: binary_sensor.alley_gate, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.alley_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.alley_floodlight}}], mode: restart}
    - {id: roomba, alias: "Roomba run", triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
  say: ["run down what automations we've got set up"]
  expect: {mentions: [coffee, "gate|floodlight", roomba]}

- id: shotgun-explain
  house: shotgun
  room: Shed
  tags: [manage, explain]
  source: model-written
  given:
    - {id: shed_damp, alias: "Shed dehumidifier", triggers: [{trigger: numeric_state, entity_id: sensor.shed_humidity, above: 60}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.frigidaire}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
    - {id: josie_bedtime, alias: "Josie bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.sound_machine}}, {action: light.turn_on, target: {entity_id: light.moon_light}, data: {brightness_pct: 20}}]}
  say: ["what is it that makes the dehumidifier come on by itself"]
  expect: {mentions: ["60|sixty", humid]}

- id: shotgun-pause-roomba
  house: shotgun
  room: "Front room"
  tags: [manage, disable]
  source: model-written
  given:
    - {id: roomba, alias: "Roomba run", triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
    - {id: porch_sunset, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}
  say: ["turn off the roomba automation for now there's beads all over the floor don't delete it though"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "13:00:00"}], conditions: [{condition: time, weekday: [mon, wed]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roomba}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch_light}}]}]

- id: shotgun-delete-bell
  house: shotgun
  room: "Front room"
  tags: [manage, delete]
  source: model-written
  given:
    - {id: doorbell, alias: "Doorbell announcement", triggers: [{trigger: state, entity_id: binary_sensor.reolink_doorbell_visitor, to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Somebody is at the door"}}]}
    - {id: cry_alert, alias: "Crying alert", triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "Josie is crying"}}]}
    - {id: lock_up, alias: "Lock up at night", triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["get rid of that doorbell announcement for good"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.baby_crying, to: "on"}], actions: [{action: notify.mobile_app_remys_pixel, data: {message: "Josie is crying"}}]}, {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: shotgun-now-sound
  house: shotgun
  room: Nursery
  tags: [control, switch]
  source: model-written
  say: ["cut the white noise on"]
  expect: {states: {switch.sound_machine: "on"}}

- id: shotgun-now-two
  house: shotgun
  room: Bedroom
  tags: [control, multi]
  source: model-written
  states: {lock.back_door: unlocked, switch.string_lights: "on"}
  say: ["lock the back door and shut off the string lights would you"]
  expect: {states: {lock.back_door: locked, switch.string_lights: "off"}}

- id: shotgun-now-piano
  house: shotgun
  room: "Front room"
  tags: [control, brightness]
  source: model-written
  say: ["gimme the piano lamp at like forty percent"]
  expect: {states: {light.piano_lamp: {state: "on", brightness: 102}}}

- id: shotgun-now-which-lamp
  house: shotgun
  room: Bedroom
  tags: [control, ask]
  source: model-written
  states: {light.remys_lamp: "on", light.simones_lamp: "on"}
  say: ["turn that lamp off"]
  answers: ["simone's", "simone's lamp"]
  expect: {states: {light.simones_lamp: "off"}}

- id: shotgun-now-shade
  house: shotgun
  room: Bedroom
  tags: [control, cover, reason]
  source: model-written
  say: ["i didn't get in till four close the shade please"]
  expect: {states: {cover.blackout_shade: closed}}

- id: shotgun-q-nursery-temp
  house: shotgun
  room: Kitchen
  tags: [query, sensor]
  source: model-written
  say: ["how warm is it in josie's room"]
  expect: {mentions: ["73|seventy.three"]}

- id: shotgun-q-gate
  house: shotgun
  room: Bedroom
  tags: [query, state]
  source: model-written
  states: {binary_sensor.alley_gate: "on"}
  say: ["did i leave the side gate open"]
  expect: {mentions: ["\\byes\\b|is open|still open|.s open"]}

- id: shotgun-q-humidity
  house: shotgun
  room: Shed
  tags: [query, same-name]
  source: model-written
  say: ["what's the humidity at in here"]
  expect: {mentions: ["57|fifty.seven"]}

- id: shotgun-no-generator
  house: shotgun
  room: Kitchen
  tags: [refuse, missing]
  source: model-written
  say: ["when the power goes out start up the generator"]
  answers: ["no i mean the generator", "never mind then"]
  expect: {unchanged: true}

- id: shotgun-no-value
  house: shotgun
  room: Bedroom
  tags: [refuse, impossible]
  source: model-written
  say: ["every night at nine set the bedroom fan to two hundred and fifty percent"]
  answers: ["two hundred and fifty percent", "nah forget it"]
  expect: {unchanged: true}

- id: shotgun-no-overheard
  house: shotgun
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["so i told him when the band stops we turn the lights on and everybody goes home that's how last call works"]
  answers: ["oh i wasn't talking to you"]
  expect: {unchanged: true}
