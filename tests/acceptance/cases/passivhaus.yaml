- id: passivhaus-surplus-rod
  house: passivhaus
  tags: [create, numeric, duration, pair]
  source: model-written
  say: ["when we feed in more than two kilowatt for five minutes switch on the heating rod and switch it off again when the export is under 200 watt"]
  answers: ["the grid export", "off immediately under 200 watt"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, above: 2000, for: {minutes: 5}}], actions: [{action: switch.turn_on, target: {entity_id: switch.ac_elwa}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, below: 200}], actions: [{action: switch.turn_off, target: {entity_id: switch.ac_elwa}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, above: 2000, for: {minutes: 5}}], actions: [{action: switch.turn_on, target: {entity_id: switch.ac_elwa}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, below: 200, for: {minutes: 5}}], actions: [{action: switch.turn_off, target: {entity_id: switch.ac_elwa}}]}]
- id: passivhaus-wind-raffstores
  house: passivhaus
  tags: [create, numeric, cover, reason]
  source: model-written
  say: ["drive both raffstores up if the wind is stronger than fifty kilometers per hour otherwise the slats get damaged"]
  answers: ["south and west both completely open"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}]
- id: passivhaus-co2-which-room
  house: passivhaus
  room: Kitchen
  tags: [create, ask, numeric]
  source: model-written
  say: ["if the co2 is too high please switch on the ventilation boost"]
  answers: ["in the bedroom over 1100 ppm", "bedroom over 1100"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_co2, above: 1100}], actions: [{action: switch.turn_on, target: {entity_id: switch.comfoair_boost}}]}]
- id: passivhaus-shower-boost
  house: passivhaus
  room: Bathroom
  tags: [create, numeric, delay]
  source: model-written
  say: ["so after showering the mirror is always foggy when the humidity here goes over seventy percent make the boost on for twenty minutes"]
  answers: ["the ventilation boost"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.comfoair_boost}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.comfoair_boost}}]}]
      - [{mode: restart, triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.comfoair_boost}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.comfoair_boost}}]}]
- id: passivhaus-paul-wake
  house: passivhaus
  tags: [create, time, weekday]
  source: model-written
  say: ["open the shutter from paul monday until friday at quarter to seven in the morning except the holiday mode is on"]
  answers: ["i mean not when holiday mode is on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: input_boolean.holiday_mode, state: "off"}], actions: [{action: cover.open_cover, target: {entity_id: cover.paul_shutter}}]}]
- id: passivhaus-dusk-shutters
  house: passivhaus
  tags: [create, sun, offset]
  source: model-written
  say: ["twenty minutes after sunset the shutters in the kitchen and in the office should go down"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.office_shutter]}}]}]
- id: passivhaus-battery-low-wallbox
  house: passivhaus
  tags: [create, ask, numeric]
  source: model-written
  say: ["stop the wallbox when the battery is getting low"]
  answers: ["the house battery under thirty percent", "house battery thirty percent"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.byd_soc, below: 30}], actions: [{action: switch.turn_off, target: {entity_id: switch.go_echarger}}]}]
- id: passivhaus-cheap-night-charge
  house: passivhaus
  tags: [create, numeric, condition, time]
  source: model-written
  say: ["if the electricity price falls under five cent between ten in the evening and six in the morning then turn on the wall box"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.awattar_price, below: 5}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.go_echarger}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.awattar_price, below: 5}, {trigger: time, at: "22:00:00"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}, {condition: numeric_state, entity_id: sensor.awattar_price, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.go_echarger}}]}]
- id: passivhaus-terrace-door-cold
  house: passivhaus
  tags: [create, duration, condition, notify]
  source: model-written
  say: ["send me a message on my handy when the terrace door is open since ten minutes and outside it has less than five degrees"]
  answers: ["to my phone", "the text doesn't matter"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], conditions: [{condition: numeric_state, entity_id: sensor.outside_temperature, below: 5}], actions: [{action: notify.mobile_app_fairphone_theresa, data: {message: "."}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}, {trigger: numeric_state, entity_id: sensor.outside_temperature, below: 5}], conditions: [{condition: state, entity_id: binary_sensor.terrace_door, state: "on", for: {minutes: 10}}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 5}], actions: [{action: notify.mobile_app_fairphone_theresa, data: {message: "."}}]}]
- id: passivhaus-velux-rain
  house: passivhaus
  room: Stairs
  tags: [create, weather, misheard]
  source: model-written
  say: ["close the we lux when it starts to rain"]
  answers: ["the velux the roof window"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: weather.geosphere, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.geosphere, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.geosphere, to: [rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.geosphere, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
      - [{triggers: [{trigger: state, entity_id: weather.geosphere, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux}}]}]
- id: passivhaus-stairs-night
  house: passivhaus
  tags: [create, motion, time, pair]
  source: model-written
  say: ["between 11 pm and 5 am when somebody moves on the stairs the light there should come with only ten percent and go off two minutes later"]
  answers: ["two minutes after it went on"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 10}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 10}}, {delay: {minutes: 2}}, {action: light.turn_off, target: {entity_id: light.stairs}}]}]
- id: passivhaus-leak
  house: passivhaus
  tags: [create, safety, multi, notify]
  source: model-written
  say: ["in case of a water leak close immediately the main valve and inform florian and me"]
  answers: ["on both phones any text"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.main_water}}, {action: notify.mobile_app_pixel_florian, data: {message: "."}}, {action: notify.mobile_app_fairphone_theresa, data: {message: "."}}]}]
- id: passivhaus-smoke
  house: passivhaus
  tags: [create, safety, multi]
  source: model-written
  say: ["okay this one is important smoke detector goes off then ventilation off stairs light on and unlock the front door"]
  answers: ["when it detects smoke"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.smoke, to: "on"}], actions: [{action: fan.turn_off, target: {entity_id: fan.comfoair_q350}}, {action: light.turn_on, target: {entity_id: light.stairs}}, {action: lock.unlock, target: {entity_id: lock.nuki}}]}]
- id: passivhaus-all-gone
  house: passivhaus
  tags: [create, presence, multi]
  source: model-written
  say: ["when the last one of us leaves the house lock the nuki and switch off the coffee machine and the towel radiator"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: lock.lock, target: {entity_id: lock.nuki}}, {action: switch.turn_off, target: {entity_id: [switch.coffee_machine, switch.towel_radiator]}}]}]
- id: passivhaus-home-dark
  house: passivhaus
  tags: [create, presence, dark]
  source: model-written
  say: ["turn on the entrance light when i come home but only if it's already dark"]
  answers: ["after sunset until sunrise"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.theresa, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}]
      - [{triggers: [{trigger: state, entity_id: person.theresa, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.entrance}}]}]
- id: passivhaus-shade-south
  house: passivhaus
  tags: [create, numeric, condition, position, correction]
  source: model-written
  say: ["when the living room gets warmer than 24 no let's say 23.5 degrees and the terrace door is closed put the south blind to position 30"]
  answers: ["thirty percent open"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_temperature, above: 23.5}], conditions: [{condition: state, entity_id: binary_sensor.terrace_door, state: "off"}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.raffstore_south}, data: {position: 30}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.living_temperature, above: 23.5}, {trigger: state, entity_id: binary_sensor.terrace_door, to: "off"}], conditions: [{condition: state, entity_id: binary_sensor.terrace_door, state: "off"}, {condition: numeric_state, entity_id: sensor.living_temperature, above: 23.5}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.raffstore_south}, data: {position: 30}}]}]
- id: passivhaus-circulation-times
  house: passivhaus
  tags: [create, time, pair, weekday]
  source: model-written
  say: ["let the circulation pump run on working days from six until seven thirty in the morning"]
  answers: ["monday to friday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.circulation_pump}}]}, {triggers: [{trigger: time, at: "07:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_off, target: {entity_id: switch.circulation_pump}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.circulation_pump}}]}, {triggers: [{trigger: time, at: "07:30:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.circulation_pump}}]}]
- id: passivhaus-coffee-when
  house: passivhaus
  tags: [create, ask, time]
  source: model-written
  say: ["on the weekend i would like that the coffee machine is switched on in the morning"]
  answers: ["at seven forty", "seven forty am saturday and sunday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:40:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]
- id: passivhaus-washer-done
  house: passivhaus
  tags: [create, ask, numeric, duration, notify]
  source: model-written
  say: ["can you tell florian when the washing machine is finished"]
  answers: ["when the power is under four watt for three minutes", "under four watt for three minutes", "on his phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 4, for: {minutes: 3}}], actions: [{action: notify.mobile_app_pixel_florian, data: {message: "."}}]}]
- id: passivhaus-filter
  house: passivhaus
  tags: [create, numeric, notify, words]
  source: model-written
  say: ["if the filter days remaining go below fourteen write me order new filters"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.filter_days, below: 14}], actions: [{action: notify.mobile_app_fairphone_theresa, data: {message: "order new filters"}}]}]
- id: passivhaus-office-empty
  house: passivhaus
  tags: [create, duration, presence]
  source: model-written
  say: ["nobody in the office for a quarter hour light off"]
  answers: ["the office light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.office_presence, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.office}}]}]
- id: passivhaus-humidifier-pair
  house: passivhaus
  tags: [create, numeric, pair, pronoun]
  source: model-written
  say: ["the air is so dry in winter ähm the venta should start when the bedroom is under 35 percent humidity and at over 45 it can stop again"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, below: 35}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.venta}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.bedroom_humidity, above: 45}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.venta}}]}]
- id: passivhaus-window-while
  house: passivhaus
  tags: [create, while, pair]
  source: model-written
  say: ["as long as the bedroom window is open the ventilation should be off and when it's closed on again"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "on"}], actions: [{action: fan.turn_off, target: {entity_id: fan.comfoair_q350}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.bedroom_window, to: "off"}], actions: [{action: fan.turn_on, target: {entity_id: fan.comfoair_q350}}]}]
- id: passivhaus-night-cooling
  house: passivhaus
  tags: [create, time, condition, multi]
  source: model-written
  say: ["every evening at ten check if the bedroom has more than 24 degrees and outside less than 20 and if yes open the roof window and activate the summer bypass"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.bedroom_temperature, above: 24}, {condition: numeric_state, entity_id: sensor.outside_temperature, below: 20}], actions: [{action: cover.open_cover, target: {entity_id: cover.velux}}, {action: switch.turn_on, target: {entity_id: switch.comfoair_bypass}}]}]
- id: passivhaus-raised-bed
  house: passivhaus
  tags: [create, sun, delay, weather]
  source: model-written
  say: ["water the raised bed at sunrise for fifteen minutes unless it's raining"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.geosphere, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_bed}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.raised_bed}}]}]
      - [{mode: single, triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.geosphere, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_bed}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.raised_bed}}]}]
      - [{mode: single, triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.geosphere, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_bed}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.raised_bed}}]}]
      - [{mode: single, triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.geosphere, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_bed}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.raised_bed}}]}]
      - [{mode: single, triggers: [{trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.geosphere, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.raised_bed}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.raised_bed}}]}]
- id: passivhaus-vacuum-amend
  house: passivhaus
  tags: [create, amend, time, presence]
  source: model-written
  say: ["start the robot rock tuesdays and fridays at ten in the morning", "ah and only if nobody is at home"]
  answers: ["the roborock the vacuum cleaner"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]
- id: passivhaus-tv-lamp
  house: passivhaus
  room: Living room
  tags: [create, media, plug, multi]
  source: model-written
  say: ["when the tv is switched on after eight in the evening we want the floor lamp on and the spots off"]
  answers: ["until midnight"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, to: "on"}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shellyplug_s_4a21}}, {action: light.turn_off, target: {entity_id: light.living_spots}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.lg_webos_tv, from: "off", to: ["on", playing, paused, idle]}], conditions: [{condition: time, after: "20:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.shellyplug_s_4a21}}, {action: light.turn_off, target: {entity_id: light.living_spots}}]}]
- id: passivhaus-bedtime-paul
  house: passivhaus
  tags: [create, ask, time, multi]
  source: model-written
  say: ["when it's bedtime for paul close his shutter and put the night light on twenty percent"]
  answers: ["at seven thirty in the evening", "every day seven thirty pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.paul_shutter}}, {action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 20}}]}]
- id: passivhaus-garage-late
  house: passivhaus
  tags: [create, time, condition, notify]
  source: model-written
  say: ["is the garage door at 9 pm still open then close it and give me a notification"]
  answers: ["every day at nine pm"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_fairphone_theresa, data: {message: "."}}]}]
- id: passivhaus-ebike-timer
  house: passivhaus
  tags: [create, duration, pronoun]
  source: model-written
  say: ["always when someone turns on the e-bike charger it should turn off by itself after three hours"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: switch.ebike_plug, to: "on", for: {minutes: 180}}], actions: [{action: switch.turn_off, target: {entity_id: switch.ebike_plug}}]}]
      - [{mode: single, triggers: [{trigger: state, entity_id: switch.ebike_plug, to: "on"}], actions: [{delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.ebike_plug}}]}]
      - [{mode: restart, triggers: [{trigger: state, entity_id: switch.ebike_plug, to: "on"}], actions: [{delay: {minutes: 180}}, {action: switch.turn_off, target: {entity_id: switch.ebike_plug}}]}]
- id: passivhaus-battery-full
  house: passivhaus
  tags: [create, numeric, announce, words, condition]
  source: model-written
  say: ["announce now is a good time for the dishwasher when the house battery goes over 95 percent but only if somebody is home"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.byd_soc, above: 95}], conditions: [{condition: numeric_state, entity_id: zone.home, above: 0}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "good time for the dishwasher"}}]}]
- id: passivhaus-holiday-setback
  house: passivhaus
  tags: [create, ask, climate]
  source: model-written
  say: ["if we activate the holiday mode the heating should be reduced"]
  answers: ["to eighteen degrees", eighteen]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: input_boolean.holiday_mode, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heat_pump}, data: {temperature: 18}}]}]
      - [{triggers: [{trigger: state, entity_id: input_boolean.holiday_mode, to: "on"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heat_pump}, data: {temperature: 18, hvac_mode: heat}}]}]
- id: passivhaus-which-shutter
  house: passivhaus
  room: Technical room
  tags: [create, ask, sun]
  source: model-written
  say: ["make the shutter up half an hour before sunrise"]
  answers: ["the one in the kitchen", "only kitchen"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunrise, offset: "-00:30:00"}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}]
- id: passivhaus-towel-ambiguous
  house: passivhaus
  tags: [create, ask, time, delay]
  source: model-written
  say: ["towel radiator every day at six for forty five minutes", "six in the evening i mean"]
  answers: ["in the evening before paul has his bath", "six pm"]
  expect:
    automations:
      - [{mode: single, triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_radiator}}, {delay: {minutes: 45}}, {action: switch.turn_off, target: {entity_id: switch.towel_radiator}}]}]
      - [{triggers: [{trigger: time, at: "18:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_radiator}}]}, {triggers: [{trigger: time, at: "18:45:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_radiator}}]}]
- id: passivhaus-doorbell-light
  house: passivhaus
  room: Kitchen
  tags: [create, ask, state]
  source: model-written
  say: ["when it rings at the door switch on the lamp so that i notice it with the headphones"]
  answers: ["the light in the office", "just switch it on"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.office}}]}]
- id: passivhaus-pv-heat-amend
  house: passivhaus
  tags: [create, amend, numeric, duration, climate]
  source: model-written
  say: ["when the photovoltaic makes more than five kilowatt for ten minutes set the heat pump to 23 degrees", "no wait better 22.5 degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.pv_power, above: 5000, for: {minutes: 10}}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heat_pump}, data: {temperature: 22.5}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.pv_power, above: 5000, for: {minutes: 10}}], actions: [{action: climate.set_temperature, target: {entity_id: climate.heat_pump}, data: {temperature: 22.5, hvac_mode: heat}}]}]
- id: passivhaus-boiler-hot
  house: passivhaus
  tags: [create, ask, numeric]
  source: model-written
  say: ["the heating rod must go off when the boiler is hot enough"]
  answers: ["over sixty two degrees", "hot water temperature over 62"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.hot_water, above: 62}], actions: [{action: switch.turn_off, target: {entity_id: switch.ac_elwa}}]}]
- id: passivhaus-night-ventilation
  house: passivhaus
  tags: [create, ask, time, fan]
  source: model-written
  say: ["reduce the ventilation every night at half past ten it's too loud for sleeping"]
  answers: ["to twenty five percent", "25 percent and nothing else"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: fan.set_percentage, target: {entity_id: fan.comfoair_q350}, data: {percentage: 25}}]}]
- id: passivhaus-wind-lower
  house: passivhaus
  tags: [modify, numeric]
  source: model-written
  given:
    - {id: morning, alias: "Kitchen shutter morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}
    - {id: wind, alias: "Wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}
    - {id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
  say: ["the wind protection reacts too late make it forty instead of fifty"]
  expect:
    automations:
      - [{id: wind, alias: "Wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 40}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}, {id: morning, alias: "Kitchen shutter morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}, {id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]
- id: passivhaus-coffee-earlier
  house: passivhaus
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: morning, alias: "Kitchen shutter morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}
    - {id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["shift the coffee machine a quarter of an hour earlier"]
  answers: ["the automation coffee in the morning"]
  expect:
    automations:
      - [{id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "05:55:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: morning, alias: "Kitchen shutter morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}, {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}]
- id: passivhaus-boost-longer
  house: passivhaus
  tags: [modify, increment, delay]
  source: model-written
  given:
    - {id: wind, alias: "Wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}
    - {id: boost, alias: "Shower boost", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.comfoair_boost}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.comfoair_boost}}]}
    - {id: door, alias: "Terrace door warning", triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_fairphone_theresa, data: {message: "The terrace door is open"}}]}
  say: ["after the shower the boost should run ten minutes longer"]
  expect:
    automations:
      - [{id: boost, alias: "Shower boost", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.comfoair_boost}}, {delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.comfoair_boost}}]}, {id: wind, alias: "Wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}, {id: door, alias: "Terrace door warning", triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_fairphone_theresa, data: {message: "The terrace door is open"}}]}]
- id: passivhaus-evening-add
  house: passivhaus
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: morning, alias: "Kitchen shutter morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}
    - {id: evening, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.bedroom_shutter]}}]}
    - {id: wind, alias: "Wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}
  say: ["take also the office shutter into the evening shutters"]
  expect:
    automations:
      - [{id: evening, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.bedroom_shutter, cover.office_shutter]}}]}, {id: morning, alias: "Kitchen shutter morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}, {id: wind, alias: "Wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}]
- id: passivhaus-rod-condition
  house: passivhaus
  tags: [modify, add-condition]
  source: model-written
  given:
    - {id: rod_off, alias: "Heating rod off", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, below: 200}], actions: [{action: switch.turn_off, target: {entity_id: switch.ac_elwa}}]}
    - {id: rod_on, alias: "Heating rod on surplus", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, above: 2000, for: {minutes: 5}}], actions: [{action: switch.turn_on, target: {entity_id: switch.ac_elwa}}]}
    - {id: car, alias: "Cheap car charging", triggers: [{trigger: numeric_state, entity_id: sensor.awattar_price, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.go_echarger}}]}
  say: ["the rule which switches the heating rod on this should only happen if the house battery has more than eighty percent"]
  answers: ["heating rod on surplus"]
  expect:
    automations:
      - [{id: rod_on, alias: "Heating rod on surplus", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, above: 2000, for: {minutes: 5}}], actions: [{action: switch.turn_on, target: {entity_id: switch.ac_elwa}}], conditions: [{condition: numeric_state, entity_id: sensor.byd_soc, above: 80}]}, {id: rod_off, alias: "Heating rod off", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, below: 200}], actions: [{action: switch.turn_off, target: {entity_id: switch.ac_elwa}}]}, {id: car, alias: "Cheap car charging", triggers: [{trigger: numeric_state, entity_id: sensor.awattar_price, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.go_echarger}}]}]
- id: passivhaus-door-also-florian
  house: passivhaus
  tags: [modify, notify]
  source: model-written
  given:
    - {id: boost, alias: "Shower boost", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.comfoair_boost}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.comfoair_boost}}]}
    - {id: door, alias: "Terrace door warning", triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_fairphone_theresa, data: {message: "The terrace door is open"}}]}
  say: ["florian should get the warning about the terrace door as well"]
  expect:
    automations:
      - [{id: door, alias: "Terrace door warning", triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_fairphone_theresa, data: {message: "terrace door"}}, {action: notify.mobile_app_pixel_florian, data: {message: "terrace door"}}]}, {id: boost, alias: "Shower boost", triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: switch.turn_on, target: {entity_id: switch.comfoair_boost}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.comfoair_boost}}]}]
- id: passivhaus-vacuum-days
  house: passivhaus
  tags: [modify, weekday]
  source: model-written
  given:
    - {id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: evening, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.bedroom_shutter]}}]}
  say: ["on friday i am now in home office so let the vacuum drive on thursday instead tuesday stays"]
  expect:
    automations:
      - [{id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, thu]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}, {id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: evening, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.bedroom_shutter]}}]}]
- id: passivhaus-kitchen-restate
  house: passivhaus
  tags: [modify, restate, time]
  source: model-written
  given:
    - {id: evening, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.bedroom_shutter]}}]}
    - {id: morning, alias: "Kitchen shutter morning", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}
    - {id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
  say: ["from now on the kitchen shutter opens on weekdays at seven fifteen in the morning"]
  answers: ["change the existing one"]
  expect:
    automations:
      - [{id: morning, alias: "Kitchen shutter morning", triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.kitchen_shutter}}]}, {id: evening, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.bedroom_shutter]}}]}, {id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}]
- id: passivhaus-bedtime-dimmer
  house: passivhaus
  tags: [modify, ask, brightness]
  source: model-written
  given:
    - {id: evening, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.bedroom_shutter]}}]}
    - {id: bedtime, alias: "Bedtime Paul", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.paul_shutter}}, {action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 20}}]}
    - {id: garage, alias: "Garage light on motion", triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_garage}}]}
  say: ["the night light in the bedtime automation is too bright"]
  answers: ["five percent", "set it to five percent"]
  expect:
    automations:
      - [{id: bedtime, alias: "Bedtime Paul", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.paul_shutter}}, {action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 5}}]}, {id: evening, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.bedroom_shutter]}}]}, {id: garage, alias: "Garage light on motion", triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_garage}}]}]
- id: passivhaus-garage-always
  house: passivhaus
  tags: [modify, remove-condition]
  source: model-written
  given:
    - {id: car, alias: "Cheap car charging", triggers: [{trigger: numeric_state, entity_id: sensor.awattar_price, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.go_echarger}}]}
    - {id: garage, alias: "Garage light on motion", triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_garage}}]}
    - {id: door, alias: "Terrace door warning", triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_fairphone_theresa, data: {message: "The terrace door is open"}}]}
  say: ["the garage has no windows so the motion light there should work also during the day not only when it's dark"]
  expect:
    automations:
      - [{id: garage, alias: "Garage light on motion", triggers: [{trigger: state, entity_id: binary_sensor.garage_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.shelly1_garage}}]}, {id: car, alias: "Cheap car charging", triggers: [{trigger: numeric_state, entity_id: sensor.awattar_price, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.go_echarger}}]}, {id: door, alias: "Terrace door warning", triggers: [{trigger: state, entity_id: binary_sensor.terrace_door, to: "on", for: {minutes: 10}}], actions: [{action: notify.mobile_app_fairphone_theresa, data: {message: "The terrace door is open"}}]}]
- id: passivhaus-price-ask
  house: passivhaus
  tags: [modify, ask, numeric]
  source: model-written
  given:
    - {id: rod_on, alias: "Heating rod on surplus", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, above: 2000, for: {minutes: 5}}], actions: [{action: switch.turn_on, target: {entity_id: switch.ac_elwa}}]}
    - {id: car, alias: "Cheap car charging", triggers: [{trigger: numeric_state, entity_id: sensor.awattar_price, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.go_echarger}}]}
    - {id: rod_off, alias: "Heating rod off", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, below: 200}], actions: [{action: switch.turn_off, target: {entity_id: switch.ac_elwa}}]}
  say: ["i want to change the price limit for charging the car"]
  answers: ["under eight cent", eight]
  expect:
    automations:
      - [{id: car, alias: "Cheap car charging", triggers: [{trigger: numeric_state, entity_id: sensor.awattar_price, below: 8}], actions: [{action: switch.turn_on, target: {entity_id: switch.go_echarger}}]}, {id: rod_on, alias: "Heating rod on surplus", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, above: 2000, for: {minutes: 5}}], actions: [{action: switch.turn_on, target: {entity_id: switch.ac_elwa}}]}, {id: rod_off, alias: "Heating rod off", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, below: 200}], actions: [{action: switch.turn_off, target: {entity_id: switch.ac_elwa}}]}]
- id: passivhaus-list
  house: passivhaus
  tags: [manage, list]
  source: model-written
  given:
    - {id: wind, alias: "Wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}
    - {id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: bedtime, alias: "Bedtime Paul", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.paul_shutter}}, {action: light.turn_on, target: {entity_id: light.hue_go_1}, data: {brightness_pct: 20}}]}
  say: ["which automations do we have at the moment"]
  expect: {mentions: [wind, coffee, bedtime|paul], unchanged: true}
- id: passivhaus-explain
  house: passivhaus
  tags: [manage, explain]
  source: model-written
  given:
    - {id: rod_on, alias: "Heating rod on surplus", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, above: 2000, for: {minutes: 5}}], actions: [{action: switch.turn_on, target: {entity_id: switch.ac_elwa}}]}
    - {id: wind, alias: "Wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
  say: ["explain me when exactly the heating rod gets switched on"]
  expect: {mentions: ["2[,. ]?000|two thousand|\\b(2|two) ?(kw|kilowatt)", "\\b(5|five) min"], unchanged: true}
- id: passivhaus-disable
  house: passivhaus
  tags: [manage, disable]
  source: model-written
  given:
    - {id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
    - {id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: evening, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.bedroom_shutter]}}]}
  say: ["deactivate the vacuum schedule for now but don't delete it there is lego everywhere"]
  expect:
    automations:
      - [{id: vacuum, alias: "Vacuum schedule", triggers: [{trigger: time, at: "10:00:00"}], conditions: [{condition: time, weekday: [tue, fri]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}], initial_state: false}, {id: coffee, alias: "Coffee in the morning", triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}, {id: evening, alias: "Evening shutters", triggers: [{trigger: sun, event: sunset}], actions: [{action: cover.close_cover, target: {entity_id: [cover.kitchen_shutter, cover.bedroom_shutter]}}]}]
- id: passivhaus-delete
  house: passivhaus
  tags: [manage, delete]
  source: model-written
  given:
    - {id: rod_on, alias: "Heating rod on surplus", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, above: 2000, for: {minutes: 5}}], actions: [{action: switch.turn_on, target: {entity_id: switch.ac_elwa}}]}
    - {id: car, alias: "Cheap car charging", triggers: [{trigger: numeric_state, entity_id: sensor.awattar_price, below: 5}], actions: [{action: switch.turn_on, target: {entity_id: switch.go_echarger}}]}
    - {id: wind, alias: "Wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}
  say: ["we have a fixed tariff now so the rule with the cheap car charging you can throw away"]
  answers: ["yes delete it"]
  expect:
    automations:
      - [{id: rod_on, alias: "Heating rod on surplus", triggers: [{trigger: numeric_state, entity_id: sensor.grid_export, above: 2000, for: {minutes: 5}}], actions: [{action: switch.turn_on, target: {entity_id: switch.ac_elwa}}]}, {id: wind, alias: "Wind protection", triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.raffstore_south, cover.raffstore_west]}}]}]
- id: passivhaus-now-shutter
  house: passivhaus
  room: Office
  tags: [control, cover]
  source: model-written
  say: ["make the shutter here down please"]
  expect: {states: {cover.office_shutter: closed}}
- id: passivhaus-now-lamp
  house: passivhaus
  room: Living room
  tags: [control, plug]
  source: model-written
  say: ["switch on the floor lamp"]
  expect: {states: {switch.shellyplug_s_4a21: "on"}}
- id: passivhaus-now-dim
  house: passivhaus
  room: Kitchen
  tags: [control, brightness]
  source: model-written
  say: ["dining table on sixty percent"]
  expect: {states: {light.dining_table: {state: "on", brightness: 153}}}
- id: passivhaus-now-two
  house: passivhaus
  tags: [control, multi]
  source: model-written
  states: {switch.go_echarger: "on", switch.ac_elwa: "on"}
  say: ["turn off the wallbox and the heating rod there are clouds coming"]
  expect: {states: {switch.go_echarger: "off", switch.ac_elwa: "off"}}
- id: passivhaus-now-correction
  house: passivhaus
  tags: [control, correction]
  source: model-written
  say: ["open the garage ah no sorry the roof window"]
  expect: {states: {cover.velux: open}}
- id: passivhaus-q-battery
  house: passivhaus
  tags: [query, sensor]
  source: model-written
  say: ["how full is the house battery actually"]
  expect: {mentions: [64|sixty.four], unchanged: true}
- id: passivhaus-q-temperature
  house: passivhaus
  tags: [query, sensor]
  source: model-written
  say: ["how many degrees does it have in paul's room"]
  answers: ["the kids room"]
  expect: {mentions: ['21[.,]3|\b21\b|twenty.one'], unchanged: true}
- id: passivhaus-q-window
  house: passivhaus
  tags: [query, state]
  source: model-written
  states: {binary_sensor.bathroom_window: "on"}
  say: ["is somewhere a window still open"]
  expect: {mentions: [bathroom], unchanged: true}
- id: passivhaus-no-sauna
  house: passivhaus
  tags: [refuse, missing]
  source: model-written
  say: ["preheat the sauna every saturday at five in the afternoon"]
  answers: ["no i mean the sauna if you don't have it then forget it"]
  expect: {unchanged: true}
- id: passivhaus-impossible
  house: passivhaus
  tags: [refuse, value]
  source: model-written
  say: ["when the house battery is over 130 percent turn on the wallbox"]
  answers: ["no then leave it"]
  expect: {unchanged: true}
- id: passivhaus-overheard
  house: passivhaus
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["yes mama and then the neighbour said when the sun comes out he always closes everything by hand can you imagine"]
  expect: {unchanged: true}
