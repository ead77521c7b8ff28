- id: croft-hens-shut
  house: croft
  tags: [create, sun-offset]
  source: model-written
  say: ["shut the hen house door twenty minutes after sunset every night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}]

- id: croft-kiln-vent-pair
  house: croft
  room: "Studio"
  tags: [create, numeric, pair]
  source: model-written
  say: ["when the kiln gets over a hundred degrees put the kiln vent on and put it off again once it's back under eighty"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.kiln_temperature, above: 100}], actions: [{action: fan.turn_on, target: {entity_id: fan.kiln_vent}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.kiln_temperature, below: 80}], actions: [{action: fan.turn_off, target: {entity_id: fan.kiln_vent}}]}]

- id: croft-kiln-cool
  house: croft
  room: "Studio"
  tags: [create, ask, notify, numeric]
  source: model-written
  say: ["ping my phone when the kiln has cooled down enough to unpack"]
  answers: ["anything under ninety degrees", "below 90"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.kiln_temperature, below: 90}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "."}}]}]

- id: croft-cheap-rate
  house: croft
  tags: [create, time, pair]
  source: model-written
  say: ["our cheap rate is half past midnight to half five in the morning so have the battery grid charging come on and go off at those times every night"]
  answers: ["on at 12:30 am and off at 5:30 am"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.givenergy_grid_charge}}]}, {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.givenergy_grid_charge}}]}]

- id: croft-power-cut
  house: croft
  tags: [create, multi-action, notify]
  source: model-written
  say: ["if we get a power cut knock off the immersion and the studio heater and send calum a message"]
  answers: ["when the grid power sensor goes off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.grid_power, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}, {action: climate.set_hvac_mode, target: {entity_id: climate.studio_heater}, data: {hvac_mode: "off"}}, {action: notify.mobile_app_calums_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.grid_power, to: "off"}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}, {action: climate.turn_off, target: {entity_id: climate.studio_heater}}, {action: notify.mobile_app_calums_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.grid_power, to: "off", from: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}, {action: climate.set_hvac_mode, target: {entity_id: climate.studio_heater}, data: {hvac_mode: "off"}}, {action: notify.mobile_app_calums_pixel, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.grid_power, to: "off", from: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.immersion}}, {action: climate.turn_off, target: {entity_id: climate.studio_heater}}, {action: notify.mobile_app_calums_pixel, data: {message: "."}}]}]

- id: croft-boot-dryer
  house: croft
  tags: [create, presence, duration, weather]
  source: model-written
  say: ["run the boot dryer for two hours when callum gets home if it's raining"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.calum, to: home}], conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.calum, to: home}], conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: person.calum, to: home}], conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.calum, to: home}], conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: person.calum, to: home}], conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.calum, to: home}], conditions: [{condition: state, entity_id: weather.met_office, state: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: person.calum, to: home}], conditions: [{condition: state, entity_id: weather.met_office, state: rainy}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: person.calum, to: home}], conditions: [{condition: state, entity_id: weather.met_office, state: rainy}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p110}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.tapo_p110}}], mode: restart}]

- id: croft-first-sailing
  house: croft
  room: "Bedroom"
  tags: [create, time, weekday, brightness]
  source: model-written
  say: ["calum's on the first sailing mondays wednesdays and fridays so on those days at ten past five in the morning bring his bedside lamp on at twenty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:10:00"}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: light.turn_on, target: {entity_id: light.calums_bedside}, data: {brightness_pct: 20}}]}]

- id: croft-studio-warm
  house: croft
  tags: [create, ask, climate, weekday]
  source: model-written
  say: ["i'd like the studio warmed up before i start work on weekdays"]
  answers: ["quarter past eight in the morning set the studio heater to seventeen", "seventeen degrees", "8:15 am"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 17}}]}]
      - [{triggers: [{trigger: time, at: "08:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 17, hvac_mode: heat}}]}]

- id: croft-wax-pot
  house: croft
  room: "Studio"
  tags: [create, for]
  source: model-written
  say: ["i'm forever forgetting the wax pot so if it's been on for forty five minutes just switch it off"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.wax_pot, to: "on", for: {minutes: 45}}], actions: [{action: switch.turn_off, target: {entity_id: switch.wax_pot}}]}]
      - [{triggers: [{trigger: state, entity_id: switch.wax_pot, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.wax_pot}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: switch.wax_pot, to: "on"}], actions: [{delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.wax_pot}}], mode: restart}]

- id: croft-gale
  house: croft
  tags: [create, ask, numeric, notify, message]
  source: model-written
  say: ["if the wind gets up too high text the both of us saying shut the polytunnel"]
  answers: ["above 70 kilometres an hour"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 70}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "shut the poly ?tunnel"}}, {action: notify.mobile_app_calums_pixel, data: {message: "shut the poly ?tunnel"}}]}]

- id: croft-yard-motion
  house: croft
  tags: [create, motion, dark, duration]
  source: model-written
  say: ["put the floodlight on for five minutes whenever something moves in the yard but only when it's dark"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}]

- id: croft-studio-empty
  house: croft
  room: "Studio"
  tags: [create, for, multi-action, room]
  source: model-written
  say: ["once there's been nobody in here for half an hour em battens off wheel lamp off and drop the heater to ten"]
  answers: ["the studio heater"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.studio_presence, to: "off", for: {minutes: 30}}], actions: [{action: light.turn_off, target: {entity_id: [light.studio_battens, light.wheel_lamp]}}, {action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 10}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.studio_presence, to: "off", for: {minutes: 30}}], actions: [{action: light.turn_off, target: {entity_id: [light.studio_battens, light.wheel_lamp]}}, {action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 10, hvac_mode: heat}}]}]

- id: croft-dust
  house: croft
  tags: [create, ask, numeric, fan-speed]
  source: model-written
  say: ["when it gets dusty in the studio put the air filter on full"]
  answers: ["over thirty five", "35"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.studio_air_filter}, data: {percentage: 100}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.vindstyrka_pm25, above: 35}], actions: [{action: fan.set_percentage, target: {entity_id: fan.studio_air_filter}, data: {percentage: 100}}]}]

- id: croft-meaco
  house: croft
  tags: [create, numeric, condition, misheard]
  source: model-written
  say: ["start the me co dehumidifier when the studio humidity goes over seventy five unless the studio door's open"]
  answers: ["the meaco in the studio"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.studio_humidity, above: 75}], conditions: [{condition: state, entity_id: binary_sensor.studio_door, state: "off"}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.studio_humidity, above: 75}, {trigger: state, entity_id: binary_sensor.studio_door, to: "off"}], conditions: [{condition: state, entity_id: binary_sensor.studio_door, state: "off"}, {condition: numeric_state, entity_id: sensor.studio_humidity, above: 75}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.meaco}}]}]

- id: croft-pipes
  house: croft
  tags: [create, numeric, pair, self-correction]
  source: model-written
  say: ["outside temperature below two no make that three degrees pipe heater on and above five pipe heater off"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, below: 3}], actions: [{action: switch.turn_on, target: {entity_id: switch.pipe_heater}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.outside_temperature, above: 5}], actions: [{action: switch.turn_off, target: {entity_id: switch.pipe_heater}}]}]

- id: croft-solar-dump
  house: croft
  tags: [create, numeric, condition]
  source: model-written
  say: ["when the solar's making more than two and a half kilowatts and the house battery is above ninety percent stick the immersion on"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 2500}, {trigger: numeric_state, entity_id: sensor.givenergy_battery_soc, above: 90}], conditions: [{condition: numeric_state, entity_id: sensor.solar_power, above: 2500}, {condition: numeric_state, entity_id: sensor.givenergy_battery_soc, above: 90}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.solar_power, above: 2500}], conditions: [{condition: numeric_state, entity_id: sensor.givenergy_battery_soc, above: 90}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}]}]

- id: croft-battery-low
  house: croft
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["let calum know whenever the house battery's getting low"]
  answers: ["say under fifteen percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.givenergy_battery_soc, below: 15}], actions: [{action: notify.mobile_app_calums_pixel, data: {message: "."}}]}]

- id: croft-leak
  house: croft
  tags: [create, valve, notify]
  source: model-written
  say: ["if the leak sensor in the scullery gets wet close the stop cock and notify me and calum"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.utility_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.stopcock}}, {action: notify.mobile_app_mairis_iphone, data: {message: "."}}, {action: notify.mobile_app_calums_pixel, data: {message: "."}}]}]

- id: croft-gate-left
  house: croft
  tags: [create, ask, for, notify, reason]
  source: model-written
  say: ["the sheep got out again yesterday so can you send me a notification any time the road gate is left open too long"]
  answers: ["ten minutes or so"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.road_gate, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "."}}]}]

- id: croft-blanket
  house: croft
  tags: [create, amend, time, condition, duration]
  source: model-written
  say: ["every night at half past nine put the electric blanket on for an hour", "oh but only if the bedroom's below fifteen degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: single}]
      - [{triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "21:30:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, below: 15}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: croft-lamp-dusk
  house: croft
  room: "Sitting room"
  tags: [create, sun-offset, pair, plug]
  source: model-written
  say: ["have the standard lamp come on half an hour before sunset and go off at quarter past eleven at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.standard_lamp}}]}, {triggers: [{trigger: time, at: "23:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.standard_lamp}}]}]

- id: croft-both-away
  house: croft
  tags: [create, ask, presence, climate]
  source: model-written
  say: ["turn the heat pump down when the last of us leaves the house"]
  answers: ["down to sixteen"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 16}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 16, hvac_mode: heat}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.mairi, person.calum], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.mairi, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.calum, state: home}]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 16}}]}]
      - [{triggers: [{trigger: state, entity_id: [person.mairi, person.calum], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: person.mairi, state: home}]}, {condition: not, conditions: [{condition: state, entity_id: person.calum, state: home}]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 16, hvac_mode: heat}}]}]

- id: croft-landing-night
  house: croft
  tags: [create, motion, time-window, pair]
  source: model-written
  say: ["between eleven at night and six in the morning if there's movement on the landing give me the landing light at ten percent then off after three minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.landing_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.landing}, data: {brightness_pct: 10}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.landing}}], mode: restart}]

- id: croft-shower-fan
  house: croft
  room: "Bathroom"
  tags: [create, ask, numeric, room, pair]
  source: model-written
  say: ["the fan in here should come on when it gets steamy and go off when the humidity's below sixty five"]
  answers: ["above eighty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 65}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}]

- id: croft-tunnel-water
  house: croft
  tags: [create, ask, valve, duration, weekday]
  source: model-written
  say: ["water the poly tunnel at seven in the morning on tuesdays and saturdays for a wee while"]
  answers: ["twelve minutes would do it"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.polytunnel_watering}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.polytunnel_watering}}], mode: single}]
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.polytunnel_watering}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.polytunnel_watering}}], mode: restart}]
      - [{triggers: [{trigger: time, at: "07:00:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.open_valve, target: {entity_id: valve.polytunnel_watering}}]}, {triggers: [{trigger: time, at: "07:12:00"}], conditions: [{condition: time, weekday: [tue, sat]}], actions: [{action: valve.close_valve, target: {entity_id: valve.polytunnel_watering}}]}]

- id: croft-customer
  house: croft
  room: "Kitchen"
  tags: [create, announce, time-window, message]
  source: model-written
  say: ["if the studio door opens between ten in the morning and five in the afternoon and i mean any day but sunday announce there's a customer at the pottery"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.studio_door, to: "on"}], conditions: [{condition: time, after: "10:00:00", before: "17:00:00"}, {condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: customer}}]}]

- id: croft-lock-studio
  house: croft
  tags: [create, ask, lock, time]
  source: model-written
  say: ["lock the studio every day at nine"]
  answers: ["nine at night"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.studio}}]}]

- id: croft-smoke
  house: croft
  tags: [create, multi-action, safety]
  source: model-written
  say: ["smoke in the kiln shed should put on the yard floodlight and both bedside lamps and alert both our phones"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.kiln_shed_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.yard_floodlight, light.mairis_bedside, light.calums_bedside]}}, {action: notify.mobile_app_mairis_iphone, data: {message: "."}}, {action: notify.mobile_app_calums_pixel, data: {message: "."}}]}]

- id: croft-byre-while
  house: croft
  tags: [create, while, misheard]
  source: model-written
  say: ["keep the buyer light on while the byre door's open and off when it's shut"]
  answers: ["the byre light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.byre_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.byre}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.byre_door, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.byre}}]}]

- id: croft-telly
  house: croft
  room: "Sitting room"
  tags: [create, media, dark, brightness]
  source: model-written
  say: ["when the telly goes on after dark could you dim the big light to thirty percent please"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_ceiling}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_ceiling}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on", from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_ceiling}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on", from: "off"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_ceiling}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_ceiling}, data: {brightness_pct: 30}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.sitting_room_ceiling}, data: {brightness_pct: 30}}]}]

- id: croft-which-bedside
  house: croft
  room: "Bedroom"
  tags: [create, ask, which-device, weekday]
  source: model-written
  say: ["at quarter to eight on weekend mornings open the velux blind halfway and put one of the bedside lamps on"]
  answers: ["mairi's bedside lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:45:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.velux_blind}, data: {position: 50}}, {action: light.turn_on, target: {entity_id: light.mairis_bedside}}]}]

- id: croft-washing
  house: croft
  tags: [create, numeric, for, notify]
  source: model-written
  say: ["you know the washing machine well when its power has been under five watts for four minutes that's it finished so send a message to my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: {minutes: 4}}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "."}}]}]

- id: croft-guests
  house: croft
  tags: [create, helper, pair, climate]
  source: model-written
  say: ["whenever guests staying gets switched on the spare room radiator wants to be at nineteen and when it's switched off back down to twelve"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.guests_staying, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.spare_room_radiator}, data: {temperature: 19}}]}, {triggers: [{trigger: state, entity_id: input_boolean.guests_staying, to: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.spare_room_radiator}, data: {temperature: 12}}]}]
      - [{triggers: [{trigger: state, entity_id: input_boolean.guests_staying, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.spare_room_radiator}, data: {temperature: 19, hvac_mode: heat}}]}, {triggers: [{trigger: state, entity_id: input_boolean.guests_staying, to: "off"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.spare_room_radiator}, data: {temperature: 12, hvac_mode: heat}}]}]

- id: croft-compressor
  house: croft
  tags: [create, presence, simple]
  source: model-written
  say: ["kill the compressor when calum leaves home"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.calum, from: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.compressor}}]}]
      - [{triggers: [{trigger: state, entity_id: person.calum, to: not_home}], actions: [{action: switch.turn_off, target: {entity_id: switch.compressor}}]}]

- id: croft-towel-rail
  house: croft
  tags: [create, amend, time, pair, weekday]
  source: model-written
  say: ["towel rail on at six and off at eight on weekday mornings", "no wait make it on at half past five"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}, {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]
      - [{triggers: [{trigger: time, at: "05:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}, {delay: {minutes: 150}}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}]

- id: croft-too-hot
  house: croft
  tags: [create, ask, which-sensor, notify]
  source: model-written
  say: ["send me a warning if the temperature goes over thirty two"]
  answers: ["the one in the polytunnel"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.polytunnel_temperature, above: 32}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "."}}]}]

- id: croft-welcome
  house: croft
  tags: [create, ask, presence, dark]
  source: model-written
  say: ["when i get home and it's dark i want a light on"]
  answers: ["just the porch light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.mairi, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]
      - [{triggers: [{trigger: state, entity_id: person.mairi, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]

- id: croft-bins
  house: croft
  tags: [create, ask, reminder, weekday]
  source: model-written
  say: ["remind me on my phone every week to take the bins down to the road end"]
  answers: ["wednesdays at seven in the evening", "seven pm", wednesday]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: bin}}]}]

- id: croft-mod-hens-later
  house: croft
  tags: [modify, increment, sun-offset]
  source: model-written
  given:
    - {id: hens, alias: "Shut the hens in", triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}
    - {id: sign, alias: "Pottery sign off", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.pottery_sign}}]}
    - {id: wind, alias: "Wind warning", triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 60}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "High wind"}}]}
  say: ["the hens are still out scratching when their door shuts can you make it quarter of an hour later"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:45:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.pottery_sign}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 60}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "High wind"}}]}]

- id: croft-mod-warm-saturday
  house: croft
  tags: [modify, increment, weekday]
  source: model-written
  given:
    - {id: warm, alias: "Studio warm up", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 16}}]}
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 17}}]}
  say: ["do the studio warm up on saturdays as well"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 16}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 17}}]}]

- id: croft-mod-wind-threshold
  house: croft
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - {id: wind, alias: "Wind warning", triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 60}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "High wind"}}]}
    - {id: low, alias: "Low battery alert", triggers: [{trigger: numeric_state, entity_id: sensor.givenergy_battery_soc, below: 20}], actions: [{action: notify.mobile_app_calums_pixel, data: {message: "House battery is low"}}]}
    - {id: hens, alias: "Shut the hens in", triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}
  say: ["that wind warning's going off every other day change it to eighty five instead of sixty"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 85}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "High wind"}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.givenergy_battery_soc, below: 20}], actions: [{action: notify.mobile_app_calums_pixel, data: {message: "House battery is low"}}]}, {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}]

- id: croft-mod-yard-dark
  house: croft
  tags: [modify, increment, dark]
  source: model-written
  given:
    - {id: yard, alias: "Yard floodlight on motion", triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}]}
  say: ["the yard floodlight keeps coming on in broad daylight it should only do that when it's dark"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}]}]

- id: croft-mod-battery-me
  house: croft
  tags: [modify, increment, notify]
  source: model-written
  given:
    - {id: low, alias: "Low battery alert", triggers: [{trigger: numeric_state, entity_id: sensor.givenergy_battery_soc, below: 20}], actions: [{action: notify.mobile_app_calums_pixel, data: {message: "House battery is low"}}]}
    - {id: wind, alias: "Wind warning", triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 60}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "High wind"}}]}
  say: ["send the low battery alert to me too not just calum"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.givenergy_battery_soc, below: 20}], actions: [{action: notify.mobile_app_calums_pixel, data: {message: "House battery is low"}}, {action: notify.mobile_app_mairis_iphone, data: {message: "."}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 60}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "High wind"}}]}]

- id: croft-mod-setback
  house: croft
  tags: [modify, restate, climate]
  source: model-written
  given:
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 17}}]}
    - {id: warm, alias: "Studio warm up", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 16}}]}
    - {id: imm, alias: "Overnight hot water", triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}
  say: ["at half ten at night set the heat pump to eighteen rather than seventeen"]
  answers: ["change the one that's there"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 18}}]}, {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 16}}]}, {triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}]
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 18, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 16}}]}, {triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}]

- id: croft-mod-bed-lamp
  house: croft
  tags: [modify, increment, add-device]
  source: model-written
  given:
    - {id: bed, alias: "Bedtime lights out", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.kitchen_spots, light.sitting_room_ceiling, light.hall]}}]}
    - {id: sign, alias: "Pottery sign off", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.pottery_sign}}]}
  say: ["bedtime lights out misses the standard lamp so add that in"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.kitchen_spots, light.sitting_room_ceiling, light.hall]}}, {action: switch.turn_off, target: {entity_id: switch.standard_lamp}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.pottery_sign}}]}]

- id: croft-mod-immersion-skip
  house: croft
  tags: [modify, increment, unless]
  source: model-written
  given:
    - {id: imm, alias: "Overnight hot water", triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 17}}]}
    - {id: low, alias: "Low battery alert", triggers: [{trigger: numeric_state, entity_id: sensor.givenergy_battery_soc, below: 20}], actions: [{action: notify.mobile_app_calums_pixel, data: {message: "House battery is low"}}]}
  say: ["skip the overnight hot water if firing mode is on we can't have the kiln and the immersion going together"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "02:00:00"}], conditions: [{condition: state, entity_id: input_boolean.firing_mode, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 17}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.givenergy_battery_soc, below: 20}], actions: [{action: notify.mobile_app_calums_pixel, data: {message: "House battery is low"}}]}]

- id: croft-mod-sign-earlier
  house: croft
  tags: [modify, ask, time]
  source: model-written
  given:
    - {id: sign, alias: "Pottery sign off", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.pottery_sign}}]}
    - {id: bed, alias: "Bedtime lights out", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.kitchen_spots, light.sitting_room_ceiling, light.hall]}}]}
  say: ["can the pottery sign go off a bit earlier in the evenings"]
  answers: ["half past eight at night", "8:30 pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.pottery_sign}}]}, {triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.kitchen_spots, light.sitting_room_ceiling, light.hall]}}]}]

- id: croft-mod-yard-longer
  house: croft
  tags: [modify, amend, duration]
  source: model-written
  given:
    - {id: yard, alias: "Yard floodlight on motion", triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 3}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}]}
    - {id: hens, alias: "Shut the hens in", triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}
  say: ["leave the floodlight on for six minutes after it sees movement not three", "actually eight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.yard_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.yard_floodlight}}, {delay: {minutes: 8}}, {action: light.turn_off, target: {entity_id: light.yard_floodlight}}], mode: restart}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}]}, {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}]

- id: croft-mod-bed-drop-hall
  house: croft
  tags: [modify, increment, remove-device]
  source: model-written
  given:
    - {id: bed, alias: "Bedtime lights out", triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.kitchen_spots, light.sitting_room_ceiling, light.hall]}}]}
    - {id: hall, alias: "Hall motion light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}]}
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 17}}]}
  say: ["take the hall light out of the half past eleven one i like it left on for calum coming off the late boat"]
  answers: ["bedtime lights out"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "23:30:00"}], actions: [{action: light.turn_off, target: {entity_id: [light.kitchen_spots, light.sitting_room_ceiling]}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 60}}]}, {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 17}}]}]

- id: croft-list
  house: croft
  tags: [manage, list]
  source: model-written
  given:
    - {id: hens, alias: "Shut the hens in", triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}
    - {id: wind, alias: "Wind warning", triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 60}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "High wind"}}]}
    - {id: imm, alias: "Overnight hot water", triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}
  say: ["what automations have we got set up just now"]
  expect: {mentions: [hen, wind, "hot water|immersion"], unchanged: true}

- id: croft-explain
  house: croft
  tags: [manage, explain]
  source: model-written
  given:
    - {id: imm, alias: "Overnight hot water", triggers: [{trigger: time, at: "02:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.immersion}}, {delay: {minutes: 60}}, {action: switch.turn_off, target: {entity_id: switch.immersion}}]}
    - {id: night, alias: "Night setback", triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecodan}, data: {temperature: 17}}]}
  say: ["why does the immersion heater come on in the middle of the night"]
  expect: {mentions: ["overnight hot water|\\b0?2(:00)?\\b|\\btwo\\b"], unchanged: true}

- id: croft-disable
  house: croft
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: warm, alias: "Studio warm up", triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 16}}]}
    - {id: hens, alias: "Shut the hens in", triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}
  say: ["switch off the studio warm up automation for now but don't delete it i'm away at a craft fair"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "08:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.studio_heater}, data: {temperature: 16}}], initial_state: false}, {triggers: [{trigger: sun, event: sunset, offset: "00:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.hen_house_door}}]}]

- id: croft-delete
  house: croft
  tags: [manage, delete]
  source: model-written
  given:
    - {id: wind, alias: "Wind warning", triggers: [{trigger: numeric_state, entity_id: sensor.ecowitt_wind_speed, above: 60}], actions: [{action: notify.mobile_app_mairis_iphone, data: {message: "High wind"}}]}
    - {id: low, alias: "Low battery alert", triggers: [{trigger: numeric_state, entity_id: sensor.givenergy_battery_soc, below: 20}], actions: [{action: notify.mobile_app_calums_pixel, data: {message: "House battery is low"}}]}
    - {id: sign, alias: "Pottery sign off", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.pottery_sign}}]}
  say: ["get rid of the one that messages me about the wind"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.givenergy_battery_soc, below: 20}], actions: [{action: notify.mobile_app_calums_pixel, data: {message: "House battery is low"}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.pottery_sign}}]}]

- id: croft-now-wheel
  house: croft
  room: "Studio"
  tags: [control, brightness]
  source: model-written
  say: ["wheel lamp to seventy percent"]
  expect: {states: {light.wheel_lamp: {state: "on", brightness: 179}}}

- id: croft-now-heat
  house: croft
  tags: [control, climate]
  source: model-written
  say: ["it's baltic in this house put the heat pump up to twenty one"]
  answers: ["just now"]
  expect: {states: {climate.ecodan: {state: heat, temperature: 21}}}

- id: croft-now-two
  house: croft
  tags: [control, multi-action]
  source: model-written
  states: {switch.wax_pot: "on", lock.studio: unlocked}
  say: ["put the wax pot off and lock the studio would you"]
  expect: {states: {switch.wax_pot: "off", lock.studio: locked}}

- id: croft-now-hens
  house: croft
  tags: [control, cover]
  source: model-written
  say: ["close the hen house door the now"]
  expect: {states: {cover.hen_house_door: closed}}

- id: croft-now-fan
  house: croft
  room: "Kitchen"
  tags: [control, ask, which-device]
  source: model-written
  say: ["turn the fan on"]
  answers: ["the kiln vent"]
  expect: {states: {fan.kiln_vent: "on"}}

- id: croft-q-kiln
  house: croft
  tags: [query, sensor]
  source: model-written
  states: {sensor.kiln_temperature: 642}
  say: ["what's the kiln sitting at"]
  answers: ["the kiln temperature"]
  expect: {mentions: ["642"], unchanged: true}

- id: croft-q-battery
  house: croft
  tags: [query, sensor]
  source: model-written
  say: ["how much is left in the house battery"]
  expect: {mentions: ["64|sixty.four"], unchanged: true}

- id: croft-q-here
  house: croft
  room: "Bedroom"
  tags: [query, room, same-name]
  source: model-written
  say: ["how warm is it in here"]
  expect: {mentions: ["16\\.8|\\b17\\b"], unchanged: true}

- id: croft-no-turbine
  house: croft
  tags: [refuse, missing-device]
  source: model-written
  say: ["put the brake on the wind turbine when the wind goes over ninety"]
  answers: ["no i meant the turbine never mind then"]
  expect: {unchanged: true}

- id: croft-no-value
  house: croft
  tags: [refuse, impossible-value]
  source: model-written
  say: ["when the house battery gets above a hundred and thirty percent turn on the dishwasher plug"]
  answers: ["a hundred and thirty", "och forget it"]
  expect: {unchanged: true}

- id: croft-no-overheard
  house: croft
  room: "Kitchen"
  tags: [refuse, overheard]
  source: model-written
  say: ["aye so he says when the ramp came down all the lights went off on the car deck and they were an hour late into oban"]
  answers: ["i wasn't talking to you"]
  expect: {unchanged: true}
