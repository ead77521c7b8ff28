- id: chalet-boot-dryer-after-work
  house: chalet
  room: Mudroom
  tags: [create, presence, duration]
  source: model-written
  say: ["when renee gets home after three pm run the boot dryer for two hours her liners are always soaked"]
  answers: ["until midnight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.renee, to: home}], conditions: [{condition: time, after: "15:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.renee, to: home}], conditions: [{condition: time, after: "15:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: restart}]

- id: chalet-block-heater
  house: chalet
  tags: [create, time, numeric, on-off]
  source: model-written
  say: ["switch the block heater on at four thirty in the morning if it's colder than minus fifteen out and then off at seven thirty regardless"]
  answers: ["seven thirty in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.block_heater}}]}]
      - [{triggers: [{trigger: time, at: "04:30:00"}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: -15}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.block_heater}}]}]

- id: chalet-tub-lid-left-open
  house: chalet
  tags: [create, ask, for, notify]
  source: model-written
  say: ["people keep leaving the lid off the hot tub so can you ping me when it's been open too long"]
  answers: ["let's say fifty minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hot_tub_cover, to: "on", for: {minutes: 50}}], actions: [{action: notify.mobile_app_colins_pixel, data: {message: "."}}]}]

- id: chalet-powder-alarm
  house: chalet
  tags: [create, time, numeric, notify]
  source: model-written
  say: ["at 6:10 every morning if the resort has more than 20 centimetres of new snow send renee a message saying powder day"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: numeric_state, entity_id: sensor.resort_new_snow, above: 20}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "powder day"}}]}]

- id: chalet-suite-heat-follows-booking
  house: chalet
  tags: [create, climate, on-off]
  source: model-written
  say: ["put the suite thermostat to twenty one when guest mode goes on and back down to fourteen when it goes off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.suite_booked, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mysa_suite}, data: {temperature: 21}}]}, {triggers: [{trigger: state, entity_id: input_boolean.suite_booked, to: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mysa_suite}, data: {temperature: 14}}]}]
      - [{triggers: [{trigger: state, entity_id: input_boolean.suite_booked, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mysa_suite}, data: {temperature: 21, hvac_mode: heat}}]}, {triggers: [{trigger: state, entity_id: input_boolean.suite_booked, to: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mysa_suite}, data: {temperature: 14, hvac_mode: heat}}]}]

- id: chalet-tank-leak
  house: chalet
  tags: [create, several-actions, notify]
  source: model-written
  say: ["if the hot water tank ever starts leaking shut off the main water and tell both of us"]
  answers: ["on our phones mine and renee's"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hot_water_tank_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: notify.mobile_app_colins_pixel, data: {message: "."}}, {action: notify.mobile_app_renees_iphone, data: {message: "."}}]}]

- id: chalet-key-light-on-calls
  house: chalet
  room: Office
  tags: [create, while]
  source: model-written
  say: ["i want the key light on while my webcam's in use and off again once it isn't"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.macbook_camera_in_use, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.elgato_key_light}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.macbook_camera_in_use, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.elgato_key_light}}]}]

- id: chalet-stuffy-office
  house: chalet
  room: Office
  tags: [create, ask, numeric]
  source: model-written
  say: ["kick on the air exchanger when the co2 in here gets high"]
  answers: ["over eleven fifty ppm"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1150}], actions: [{action: fan.turn_on, target: {entity_id: fan.hrv}}]}]

- id: chalet-twins-wander
  house: chalet
  tags: [create, time-window, brightness, duration]
  source: model-written
  say: ["um so if the twins door opens between ten at night and six in the morning stair lights to fifteen percent and then off five minutes later"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.twins_door, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.twins_door, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 15}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}]

- id: chalet-ok-to-wake
  house: chalet
  room: "Twins room"
  tags: [create, time, colour, weekday]
  source: model-written
  say: ["make the moon night light go green at quarter to seven on weekday mornings so they know they're allowed up"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.moon_night_light}, data: {color_name: green}}]}]

- id: chalet-porch-before-sunset
  house: chalet
  tags: [create, sun-offset, on-off]
  source: model-written
  say: ["porch light on twenty minutes before sunset off at eleven thirty at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}]

- id: chalet-wax-iron
  house: chalet
  room: Garage
  tags: [create, for, misheard]
  source: model-written
  say: ["if the wax i earn has been on for forty minutes just kill it"]
  answers: ["the wax iron"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.wax_iron, to: "on", for: {minutes: 40}}], actions: [{action: switch.turn_off, target: {entity_id: switch.wax_iron}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.wax_iron, to: "on"}], actions: [{delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.wax_iron}}], mode: restart}]

- id: chalet-bears-garage
  house: chalet
  tags: [create, time, condition, several-actions]
  source: model-written
  say: ["we've had a bear in the recycling so every night at nine if the garage is still open close it and let me know"]
  answers: ["the garage door"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: cover.ratgdo_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.ratgdo_door}}, {action: notify.mobile_app_colins_pixel, data: {message: "."}}]}]

- id: chalet-espresso-weekend
  house: chalet
  room: Kitchen
  tags: [create, ask, time, weekday]
  source: model-written
  say: ["warm up the espresso machine on saturdays and sundays"]
  answers: ["six twenty in the morning", "no just turn it on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:20:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]

- id: chalet-everyone-out
  house: chalet
  tags: [create, presence, several-actions]
  source: model-written
  say: ["once we've both left the house the fireplace should go off and the front door should lock"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: switch.turn_off, target: {entity_id: switch.fireplace}}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]
      - [{triggers: [{trigger: state, entity_id: person.colin, to: not_home}, {trigger: state, entity_id: person.renee, to: not_home}], conditions: [{condition: state, entity_id: person.colin, state: not_home}, {condition: state, entity_id: person.renee, state: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.fireplace}}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: chalet-heat-tape-snow
  house: chalet
  tags: [create, weather, duration]
  source: model-written
  say: ["whenever it starts snowing give the roof heat tape three hours and then shut it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_roof}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.shelly_roof}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: snowy}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_roof}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.shelly_roof}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [snowy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_roof}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.shelly_roof}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: weather.forecast_home, to: [snowy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_roof}}, {delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.shelly_roof}}], mode: restart}]

- id: chalet-wildfire-smoke
  house: chalet
  tags: [create, numeric, self-correction]
  source: model-written
  say: ["when the purple air goes above fifty no make that thirty five turn off the h r v and notify me"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.purpleair_pm25, above: 35}], actions: [{action: fan.turn_off, target: {entity_id: fan.hrv}}, {action: notify.mobile_app_colins_pixel, data: {message: "."}}]}]

- id: chalet-twins-dry-air
  house: chalet
  tags: [create, numeric, on-off, same-name]
  source: model-written
  say: ["the kids are getting nosebleeds so humidifier on when their room drops under 30 percent and off when it's over 45"]
  answers: ["the twins room"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.twins_room_humidity, below: 30}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.levoit_300s}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.twins_room_humidity, above: 45}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.levoit_300s}}]}]

- id: chalet-slider-after-dark
  house: chalet
  tags: [create, dark]
  source: model-written
  say: ["light up the deck string lights if someone opens the slider after dark"]
  answers: ["when the sun is down"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.deck_door, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.deck_door, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.deck_door, to: "on"}], conditions: [{condition: sun, after: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}]

- id: chalet-friday-soak
  house: chalet
  tags: [create, ask, climate, weekday]
  source: model-written
  say: ["fridays at three in the afternoon crank the hot tub up"]
  answers: ["thirty five degrees the twins go in too"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "15:00:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hot_tub}, data: {temperature: 35}}]}]
      - [{triggers: [{trigger: time, at: "15:00:00"}], conditions: [{condition: time, weekday: [fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.hot_tub}, data: {temperature: 35, hvac_mode: heat}}]}]

- id: chalet-suite-window
  house: chalet
  tags: [create, for, climate]
  source: model-written
  say: ["guests love heating the outdoors so if the suite window stays open ten minutes drop the thermostat down there to twelve"]
  answers: ["the suite thermostat"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.suite_window, to: "on", for: {minutes: 10}}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mysa_suite}, data: {temperature: 12}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.suite_window, to: "on", for: {minutes: 10}}], actions: [{action: climate.set_temperature, target: {entity_id: climate.mysa_suite}, data: {temperature: 12, hvac_mode: heat}}]}]

- id: chalet-bedside-wake
  house: chalet
  tags: [create, ask, which-device, time]
  source: model-written
  say: ["bring the bedside lamp up to thirty percent at ten past six every morning"]
  answers: ["renee's"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], actions: [{action: light.turn_on, target: {entity_id: light.renee_bedside}, data: {brightness_pct: 30}}]}]

- id: chalet-mudroom-motion
  house: chalet
  tags: [create, motion, on-off]
  source: model-written
  say: ["mud room light comes on with motion and goes off when there's been none for three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.mudroom_motion, to: "off", for: {minutes: 3}}], actions: [{action: light.turn_off, target: {entity_id: light.mudroom}}]}]

- id: chalet-vacuum-unless
  house: chalet
  tags: [create, time, weekday, unless, misheard]
  source: model-written
  say: ["send the robo rock out mondays and thursdays at ten am unless i'm home"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.colin, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: person.colin, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: chalet-school-bus
  house: chalet
  room: Kitchen
  tags: [create, announce, amend, weekday]
  source: model-written
  say: ["on weekdays at seven fifty am announce snow pants on the bus is coming", "oh but not fridays"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "snow ?pants"}}]}]

- id: chalet-suite-freeze
  house: chalet
  tags: [create, ask, numeric, notify, same-name]
  source: model-written
  say: ["i'm worried about the pipes in the rental send me an alert if it gets too cold in there"]
  answers: ["below eight degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.suite_temperature, below: 8}], actions: [{action: notify.mobile_app_colins_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: climate.mysa_suite, attribute: current_temperature, below: 8}], actions: [{action: notify.mobile_app_colins_pixel, data: {message: "."}}]}]

- id: chalet-jets-after-ten
  house: chalet
  tags: [create, time-window, condition]
  source: model-written
  say: ["the neighbours complained so any time the jets get turned on between ten pm and seven am turn them straight back off but only when the suite is booked"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.hot_tub_jets, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "07:00:00"}, {condition: state, entity_id: input_boolean.suite_booked, state: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.hot_tub_jets}}]}]

- id: chalet-blinds-sunset
  house: chalet
  tags: [create, sun, plain]
  source: model-written
  say: ["close the great room blinds at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: cover.great_room_blinds}}]}]

- id: chalet-office-heater-empty
  house: chalet
  room: Office
  tags: [create, ask, for, presence]
  source: model-written
  say: ["shut the space heater off when the office has been empty for a while"]
  answers: ["twelve minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.fp2_presence, to: "off", for: {minutes: 12}}], actions: [{action: switch.turn_off, target: {entity_id: switch.office_heater}}]}]

- id: chalet-fireplace-fan
  house: chalet
  room: "Great room"
  tags: [create, while, speed]
  source: model-written
  say: ["as long as the fireplace is going i'd like the ceiling fan at twenty five percent to push the heat down and when it goes off the fan can stop too"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.fireplace, to: "on"}], actions: [{action: fan.turn_on, target: {entity_id: fan.haiku}, data: {percentage: 25}}]}, {triggers: [{trigger: state, entity_id: switch.fireplace, to: "off"}], actions: [{action: fan.turn_off, target: {entity_id: fan.haiku}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.fireplace, to: "on"}], actions: [{action: fan.set_percentage, target: {entity_id: fan.haiku}, data: {percentage: 25}}]}, {triggers: [{trigger: state, entity_id: switch.fireplace, to: "off"}], actions: [{action: fan.turn_off, target: {entity_id: fan.haiku}}]}]

- id: chalet-tv-evening
  house: chalet
  room: "Great room"
  tags: [create, dark, several-actions, amend]
  source: model-written
  say: ["when the tv gets switched on and the sun's down dim the chandelier to twenty percent", "and have it turn the reading lamp on as well"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.antler_chandelier}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_3f2a}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.antler_chandelier}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_3f2a}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.antler_chandelier}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_3f2a}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.antler_chandelier}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_3f2a}}]}]

- id: chalet-washer-done
  house: chalet
  tags: [create, numeric, for, notify]
  source: model-written
  say: ["text me swap the linens when the washer power has been under five watts for four minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_colins_pixel, data: {message: "swap the linens"}}]}]

- id: chalet-relock
  house: chalet
  tags: [create, ask, which-device, for]
  source: model-written
  say: ["have the door lock itself again when it's been unlocked for ten minutes"]
  answers: ["the one for the suite"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: lock.yale_suite, to: unlocked, for: {minutes: 10}}], actions: [{action: lock.lock, target: {entity_id: lock.yale_suite}}]}]
      - [{triggers: [{trigger: state, entity_id: lock.yale_suite, to: unlocked}], actions: [{delay: {minutes: 10}}, {action: lock.lock, target: {entity_id: lock.yale_suite}}], mode: restart}]

- id: chalet-warm-floor
  house: chalet
  tags: [create, climate, time, on-off, except]
  source: model-written
  say: ["okay the heated floor in the ensuite twenty seven degrees at five forty five am every day except tuesday and every day at nine am back to eighteen"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, wed, thu, fri, sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.nuheat}, data: {temperature: 27}}]}, {triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.nuheat}, data: {temperature: 18}}]}]
      - [{triggers: [{trigger: time, at: "05:45:00"}], conditions: [{condition: time, weekday: [mon, wed, thu, fri, sat, sun]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.nuheat}, data: {temperature: 27, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.nuheat}, data: {temperature: 18, hvac_mode: heat}}]}]

- id: chalet-twins-bedtime
  house: chalet
  tags: [create, ask, time, several-actions]
  source: model-written
  say: ["at the twins bedtime start the white noise and turn off their ceiling light"]
  answers: ["seven forty in the evening", "every night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:40:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.white_noise}}, {action: light.turn_off, target: {entity_id: light.twins_ceiling}}]}]

- id: chalet-driveway-flood
  house: chalet
  tags: [create, ask, motion, dark, duration]
  source: model-written
  say: ["when something moves in the driveway while it's dark out put the floodlight on for a bit"]
  answers: ["four minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_floodlight}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.driveway_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_floodlight}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.driveway_floodlight}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_floodlight}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.driveway_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_floodlight}}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.driveway_floodlight}}], mode: restart}]

- id: chalet-shower-fan
  house: chalet
  room: Ensuite
  tags: [create, ask, numeric, duration, same-name]
  source: model-written
  say: ["run the fan in here for twenty five minutes if it gets steamy"]
  answers: ["when the humidity's above 72 percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, above: 72}], actions: [{action: fan.turn_on, target: {entity_id: fan.ensuite_exhaust}}, {delay: {minutes: 25}}, {action: fan.turn_off, target: {entity_id: fan.ensuite_exhaust}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ensuite_humidity, above: 72}], actions: [{action: fan.turn_on, target: {entity_id: fan.ensuite_exhaust}}, {delay: {minutes: 25}}, {action: fan.turn_off, target: {entity_id: fan.ensuite_exhaust}}], mode: restart}]

- id: chalet-sunny-glare
  house: chalet
  tags: [create, ask, time, weather, position]
  source: model-written
  say: ["at two pm if it's sunny lower the living room blinds part way the glare off the snow is brutal"]
  answers: ["fifty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "14:00:00"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: sunny}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.great_room_blinds}, data: {position: 50}}]}]

- id: chalet-boots-longer
  house: chalet
  tags: [modify, increment, duration]
  source: model-written
  given:
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}
    - {id: espresso, alias: "Weekday espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
  say: ["the boots are still damp in the morning let the dryer go another half hour"]
  answers: ["the boot dryer automation two hours in total"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]
      - [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: restart}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}]

- id: chalet-espresso-earlier
  house: chalet
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: espresso, alias: "Weekday espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: strings, alias: "Deck lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}
    - {id: lockup, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["move the weekday espresso twenty minutes earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: chalet-lid-renee-too
  house: chalet
  tags: [modify, notify, add-action]
  source: model-written
  given:
    - {id: lid, alias: "Hot tub cover left open", triggers: [{trigger: state, entity_id: binary_sensor.hot_tub_cover, to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_colins_pixel, data: {message: "The hot tub cover is open"}}]}
    - {id: co2, alias: "Office fresh air", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: fan.turn_on, target: {entity_id: fan.hrv}}]}
  say: ["that hot tub cover warning should go to renee as well not just me"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hot_tub_cover, to: "on", for: {minutes: 30}}], actions: [{action: notify.mobile_app_colins_pixel, data: {message: "hot tub|cover"}}, {action: notify.mobile_app_renees_iphone, data: {message: "."}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: fan.turn_on, target: {entity_id: fan.hrv}}]}]

- id: chalet-strings-offset
  house: chalet
  tags: [modify, restate, sun-offset]
  source: model-written
  given:
    - {id: strings, alias: "Deck lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["have the deck lights come on half an hour after sunset instead of right at sunset"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}, {triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]

- id: chalet-co2-threshold
  house: chalet
  room: Office
  tags: [modify, ask, numeric]
  source: model-written
  given:
    - {id: co2, alias: "Office fresh air", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: fan.turn_on, target: {entity_id: fan.hrv}}]}
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}
    - {id: flood, alias: "Driveway floodlight on motion", triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_floodlight}}]}
  say: ["the hrv is kicking in way too often can you raise the co2 limit on that one"]
  answers: ["thirteen hundred"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1300}], actions: [{action: fan.turn_on, target: {entity_id: fan.hrv}}]}, {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}, {triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_floodlight}}]}]

- id: chalet-setback-warmer
  house: chalet
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17}}]}
    - {id: morning, alias: "Morning heat", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 21}}]}
  say: ["make the night setback one degree warmer we're freezing"]
  answers: ["the ten pm one so eighteen"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 18}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 21}}]}]
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 18, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 21}}]}]

- id: chalet-lockup-add
  house: chalet
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: lockup, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17}}]}
  say: ["when you lock up at ten thirty also switch off the fireplace"]
  answers: ["add it to the lock up one at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}, {action: switch.turn_off, target: {entity_id: switch.fireplace}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17}}]}]

- id: chalet-vacuum-days
  house: chalet
  tags: [modify, weekday, self-correction]
  source: model-written
  given:
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: espresso, alias: "Weekday espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: arrive, alias: "Renee home", triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen_pot_lights}}]}
  say: ["change the vacuum schedule so it's tuesdays and thursdays sorry tuesdays and saturdays same time"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen_pot_lights}}]}]

- id: chalet-flood-dark-only
  house: chalet
  tags: [modify, add-condition, dark]
  source: model-written
  given:
    - {id: flood, alias: "Driveway floodlight on motion", triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_floodlight}}]}
    - {id: strings, alias: "Deck lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}
  say: ["the driveway flood light keeps coming on in broad daylight it should only do that when it's dark"]
  answers: ["between sunset and sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_floodlight}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway_motion, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.driveway_floodlight}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}]

- id: chalet-bedtime-no-noise
  house: chalet
  tags: [modify, remove-action]
  source: model-written
  given:
    - {id: bedtime, alias: "Twins bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.moon_night_light}, data: {brightness_pct: 20}}, {action: switch.turn_on, target: {entity_id: switch.white_noise}}]}
    - {id: lockup, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["take the white noise out of the twins bedtime they've outgrown it but keep the night light"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.moon_night_light}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: chalet-arrive-swap-light
  house: chalet
  tags: [modify, restate, swap-device]
  source: model-written
  given:
    - {id: arrive, alias: "Renee home", triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.kitchen_pot_lights}}]}
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17}}]}
  say: ["when renee comes home i want the island pendants on rather than the pot lights"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.renee, to: home}], actions: [{action: light.turn_on, target: {entity_id: light.island_pendants}}]}, {triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 17}}]}]

- id: chalet-list
  house: chalet
  tags: [manage, list]
  source: model-written
  given:
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}
    - {id: espresso, alias: "Weekday espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["what automations have we got set up right now"]
  expect:
    mentions: [boot, espresso, "vacuum|roborock"]
    unchanged: true

- id: chalet-explain-hrv
  house: chalet
  tags: [manage, explain]
  source: model-written
  given:
    - {id: co2, alias: "Office fresh air", triggers: [{trigger: numeric_state, entity_id: sensor.aranet4_co2, above: 1000}], actions: [{action: fan.turn_on, target: {entity_id: fan.hrv}}]}
    - {id: lockup, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["remind me what the office fresh air automation actually does"]
  expect:
    mentions: ["1,?000|thousand", "hrv|air exchanger"]
    unchanged: true

- id: chalet-pause-boots
  house: chalet
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: boots, alias: "Dry the boots", triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single}
    - {id: strings, alias: "Deck lights at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}
  say: ["season's over so disable the boot drying automation but don't delete it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "17:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.boot_dryer}}, {delay: {minutes: 90}}, {action: switch.turn_off, target: {entity_id: switch.boot_dryer}}], mode: single, initial_state: false}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.deck_string_lights}}]}]

- id: chalet-delete-vacuum
  house: chalet
  tags: [manage, delete]
  source: model-written
  given:
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "11:00:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: espresso, alias: "Weekday espresso", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}
    - {id: lockup, alias: "Lock up at night", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}
  say: ["get rid of the vacuum schedule for good"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.espresso_machine}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: chalet-now-tub
  house: chalet
  tags: [control, climate]
  source: model-written
  say: ["set the hot tub to thirty four"]
  expect:
    states: {climate.hot_tub: {state: heat, temperature: 34}}

- id: chalet-now-two-things
  house: chalet
  room: "Great room"
  tags: [control, several-actions]
  source: model-written
  say: ["fireplace on and uh the reading lamp too please"]
  expect:
    states: {switch.fireplace: "on", switch.kasa_plug_3f2a: "on"}

- id: chalet-now-kitchen-off
  house: chalet
  room: Kitchen
  tags: [control, area]
  source: model-written
  states: {light.kitchen_pot_lights: "on", light.island_pendants: "on", light.stairs: "on"}
  say: ["kill the lights in here"]
  answers: ["both of them"]
  expect:
    states: {light.kitchen_pot_lights: "off", light.island_pendants: "off"}

- id: chalet-now-lock-suite
  house: chalet
  tags: [control, misheard, lock]
  source: model-written
  states: {lock.yale_suite: unlocked}
  say: ["they've checked out can you lock the sweet door"]
  answers: ["the suite lock"]
  expect:
    states: {lock.yale_suite: locked}

- id: chalet-now-dim
  house: chalet
  tags: [control, brightness]
  source: model-written
  say: ["antler chandelier to forty percent"]
  expect:
    states: {light.antler_chandelier: {state: "on", brightness: 102}}

- id: chalet-q-twins-temp
  house: chalet
  tags: [query, same-name]
  source: model-written
  say: ["how cold is it in the kids room"]
  expect:
    mentions: ["18\\.6|\\b19\\b|eighteen|nineteen"]
    unchanged: true

- id: chalet-q-garage
  house: chalet
  tags: [query, cover]
  source: model-written
  states: {cover.ratgdo_door: open}
  say: ["did we leave the garage door open"]
  expect:
    mentions: ["\\bopen\\b|\\byes\\b"]
    unchanged: true

- id: chalet-q-snow
  house: chalet
  tags: [query, sensor]
  source: model-written
  states: {sensor.resort_new_snow: 27}
  say: ["how much new snow does the resort have"]
  expect:
    mentions: ["27|twenty.seven"]
    unchanged: true

- id: chalet-no-sauna
  house: chalet
  tags: [refuse, missing-device]
  source: model-written
  say: ["fire up the sauna when renee gets home"]
  answers: ["no i meant the sauna never mind then"]
  expect:
    unchanged: true

- id: chalet-impossible-tub
  house: chalet
  tags: [refuse, impossible-value]
  source: model-written
  say: ["every saturday at five pm set the hot tub to three hundred and ninety degrees"]
  answers: ["no forget it"]
  expect:
    unchanged: true

- id: chalet-overheard
  house: chalet
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["yeah so i told him when the lifts close we just grab the kids and head down and he goes well nobody told me"]
  answers: ["oh sorry i wasn't talking to you"]
  expect:
    unchanged: true

