- id: hillside-awning-gusts
  house: hillside
  tags: [create, numeric]
  source: model-written
  say: ["bring the awning in whenever the gusts get over fifty five k"]
  answers: ["the wind gust one, 55 kilometres an hour", "close it"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 55}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}

- id: hillside-trampoline
  house: hillside
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["if it gets really windy flick hemi a message to tie the trampoline down"]
  answers: ["gusts over seventy", "go by the gusts, over 70 k"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 70}], actions: [{action: notify.mobile_app_hemis_pixel, data: {message: tramp}}]}

- id: hillside-skylight-rain
  house: hillside
  room: Kitchen
  tags: [create, weather]
  source: model-written
  say: ["we keep getting a wet bench so um when it starts raining can you shut the sky light"]
  answers: ["the velux in the kitchen"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring, lightning-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_kitchen}}]}
      - - {triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_kitchen}}]}
      - - {triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_kitchen}}]}
      - - {triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring, lightning-rainy, snowy-rainy]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_kitchen}}]}
      - - {triggers: [{trigger: state, entity_id: weather.metservice, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}], actions: [{action: cover.close_cover, target: {entity_id: cover.velux_kitchen}}]}

- id: hillside-steps-motion
  house: hillside
  tags: [create, motion, dark, duration]
  source: model-written
  say: ["put the step lights on for four minutes when there's movement on the steps but only after dark"]
  answers: ["sunset to sunrise"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.steps_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.steps}}, {delay: "00:04:00"}, {action: light.turn_off, target: {entity_id: light.steps}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.steps_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.steps}}, {delay: "00:04:00"}, {action: light.turn_off, target: {entity_id: light.steps}}], mode: restart}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.steps_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.steps}}, {delay: "00:04:00"}, {action: light.turn_off, target: {entity_id: light.steps}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.steps_motion, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.steps}}, {delay: "00:04:00"}, {action: light.turn_off, target: {entity_id: light.steps}}], mode: restart}

- id: hillside-heat-pump-cold-mornings
  house: hillside
  tags: [create, time, days, numeric, climate]
  source: model-written
  say: ["weekdays at quarter past six in the morning if it's under ten degrees outside heat the lounge to twenty one"]
  answers: ["the outdoor temperature sensor"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.gw2000_outdoor_temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40213}, data: {temperature: 21, hvac_mode: heat}}]}
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: weather.metservice, attribute: temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40213}, data: {temperature: 21, hvac_mode: heat}}]}
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: sensor.gw2000_outdoor_temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40213}, data: {temperature: 21}}]}
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: numeric_state, entity_id: weather.metservice, attribute: temperature, below: 10}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40213}, data: {temperature: 21}}]}

- id: hillside-free-power
  house: hillside
  tags: [create, pair, time]
  source: model-written
  say: ["our power's free from nine at night till midnight so have the car charger on for that and off again after"]
  answers: ["every night"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.leaf_charger}}]}
        - {triggers: [{trigger: time, at: "00:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.leaf_charger}}]}

- id: hillside-jun-window-heater
  house: hillside
  tags: [create, for, climate]
  source: model-written
  say: ["when june's window has been open five minutes turn his heater off i'm not paying to heat the whole of brooklyn"]
  answers: ["yes jun the boarder, his panel heater"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.jun_window, to: "on", for: "00:05:00"}], actions: [{action: climate.turn_off, target: {entity_id: climate.goldair_panel}}]}

- id: hillside-blanket
  house: hillside
  room: Main bedroom
  tags: [create, ask, time, pair]
  source: model-written
  say: ["warm the bed up for us every night"]
  answers: ["electric blanket on at half past nine and off at quarter past ten at night", "on at 9:30 pm off at 10:15 pm", "the electric blanket"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}
        - {triggers: [{trigger: time, at: "22:15:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}
      - - {triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: "00:45:00"}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}

- id: hillside-night-light-girls-week
  house: hillside
  tags: [create, time, condition, colour]
  source: model-written
  say: ["at seven thirty pm if girls week is on make pippa's night light pink at twenty percent"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: state, entity_id: input_boolean.girls_week, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.wiz_rgbw_8f21}, data: {color_name: pink, brightness_pct: 20}}]}

- id: hillside-extractor
  house: hillside
  tags: [create, pair, numeric]
  source: model-written
  say: ["extractor fan on when the bathroom humidity's over eighty and off again once it's back under sixty five"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 80}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_extractor}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 65}], actions: [{action: fan.turn_off, target: {entity_id: fan.bathroom_extractor}}]}

- id: hillside-cylinder-leak
  house: hillside
  tags: [create, multi, notify]
  source: model-written
  say: ["if that leak sensor under the cylinder ever gets wet shut the water main kill the hot water cylinder and message both me and hemi"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.cylinder_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: switch.turn_off, target: {entity_id: switch.hot_water_cylinder}}, {action: notify.mobile_app_renees_iphone, data: {message: "."}}, {action: notify.mobile_app_hemis_pixel, data: {message: "."}}]}

- id: hillside-aroha-home
  house: hillside
  tags: [create, presence, days, window, notify]
  source: model-written
  say: ["let hemi know when aroha gets home but just weekdays between three and six in the afternoon"]
  expect:
    automations:
      - - {triggers: [{trigger: zone, entity_id: person.aroha, zone: zone.home, event: enter}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: time, after: "15:00:00", before: "18:00:00"}], actions: [{action: notify.mobile_app_hemis_pixel, data: {message: "."}}]}
      - - {triggers: [{trigger: state, entity_id: person.aroha, to: home}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: time, after: "15:00:00", before: "18:00:00"}], actions: [{action: notify.mobile_app_hemis_pixel, data: {message: "."}}]}

- id: hillside-gaming-pc
  house: hillside
  tags: [create, time, days, correction]
  source: model-written
  say: ["sunday through thursday cut the power to callum's gaming pc at ten no make it ten thirty at night"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.callum_pc}}]}

- id: hillside-blinds-before-sunset
  house: hillside
  tags: [create, sun, offset, multi]
  source: model-written
  say: ["twenty minutes before sunset the lounge blinds should come down and the standard lamp should go on"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: cover.close_cover, target: {entity_id: cover.lounge_blinds}}, {action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}

- id: hillside-gate-banging
  house: hillside
  tags: [create, ask, for, notify]
  source: model-written
  say: ["tell me if the gate's been left open a while it bangs itself to bits in a southerly"]
  answers: ["oh three minutes", "on my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.gate, to: "on", for: "00:03:00"}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "."}}]}

- id: hillside-everyone-out
  house: hillside
  tags: [create, presence, multi]
  source: model-written
  say: ["once the last person's left the house turn off the heat pump and lock the front door"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikinap40213}}, {action: lock.lock, target: {entity_id: lock.yale_assure}}]}

- id: hillside-washing-done
  house: hillside
  room: Laundry
  tags: [create, ask, numeric, for, notify]
  source: model-written
  say: ["can jun get a notification when the washing machine's finished"]
  answers: ["when the power's been under five watts for two minutes", "under 5 watts for 2 minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washing_machine_power, below: 5, for: "00:02:00"}], actions: [{action: notify.mobile_app_juns_galaxy, data: {message: "."}}]}

- id: hillside-hall-night
  house: hillside
  tags: [create, motion, window, brightness]
  source: model-written
  say: ["if someone's moving in the hall between eleven pm and six am hall light on at ten percent then off two minutes later"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: binary_sensor.hallway_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hallway}, data: {brightness_pct: 10}}, {delay: "00:02:00"}, {action: light.turn_off, target: {entity_id: light.hallway}}], mode: restart}

- id: hillside-bins
  house: hillside
  tags: [create, time, days, announce]
  source: model-written
  say: ["every tuesday at seven in the evening announce put the bins out and weigh the lids down"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:00:00"}], conditions: [{condition: time, weekday: [tue]}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: bins}}]}

- id: hillside-damp-downstairs
  house: hillside
  room: Rumpus
  tags: [create, ask, numeric]
  source: model-written
  say: ["it's so musty down here could the dehumidifier come on by itself when it gets damp"]
  answers: ["over seventy percent", "the one in the rumpus", "no just on it stops by itself"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.rumpus_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_dehumidifier}}]}

- id: hillside-vege-water
  house: hillside
  tags: [create, time, days, duration, weather]
  source: model-written
  say: ["water the vege garden for fifteen minutes at six am monday wednesday and saturday unless it's raining"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.metservice, state: [rainy, pouring, lightning-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}
      - - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.metservice, state: [rainy, pouring]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}
      - - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.metservice, state: [rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}
      - - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.metservice, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}
      - - {triggers: [{trigger: time, at: "06:00:00"}], conditions: [{condition: time, weekday: [mon, wed, sat]}, {condition: not, conditions: [{condition: state, entity_id: weather.metservice, state: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]}], actions: [{action: valve.open_valve, target: {entity_id: valve.vege_garden}}, {delay: "00:15:00"}, {action: valve.close_valve, target: {entity_id: valve.vege_garden}}]}

- id: hillside-coffee-amend
  house: hillside
  room: Kitchen
  tags: [create, amend, time, days, presence]
  source: model-written
  say: ["switch the breville on at six forty every morning", "oh only if hemi's home though"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:40:00"}], conditions: [{condition: state, entity_id: person.hemi, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}

- id: hillside-telly-dim
  house: hillside
  room: Lounge
  tags: [create, media, dark]
  source: model-written
  say: ["when the telly comes on and it's dark out dim the downlights to thirty percent"]
  answers: ["after the sun's gone down"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q60, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 30}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q60, to: "on", from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 30}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q60, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 30}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q60, to: "on"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 30}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q60, to: "on", from: "off"}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 30}}]}
      - - {triggers: [{trigger: state, entity_id: media_player.samsung_q60, from: "off", not_to: [unavailable, unknown]}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.lounge_downlights}, data: {brightness_pct: 30}}]}

- id: hillside-girls-cold
  house: hillside
  tags: [create, ask, numeric, condition]
  source: model-written
  say: ["the girls room gets freezing so if it drops too low in there put their heater on as long as their window's shut"]
  answers: ["sixteen degrees", "below 16"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.girls_temperature, below: 16}], conditions: [{condition: state, entity_id: binary_sensor.girls_window, state: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.girls_oil_heater}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.girls_temperature, below: 16}, {trigger: state, entity_id: binary_sensor.girls_window, to: "off"}], conditions: [{condition: state, entity_id: binary_sensor.girls_window, state: "off"}, {condition: numeric_state, entity_id: sensor.girls_temperature, below: 16}], actions: [{action: switch.turn_on, target: {entity_id: switch.girls_oil_heater}}]}

- id: hillside-fridge
  house: hillside
  room: Kitchen
  tags: [create, for, announce]
  source: model-written
  say: ["fridge door open for more than two minutes say shut the fridge over the speaker"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: "00:02:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "shut the fridge"}}]}

- id: hillside-garage-at-nine
  house: hillside
  tags: [create, ask, time, condition, notify]
  source: model-written
  say: ["at nine if the garage is still open close it and let me know"]
  answers: ["at night", "my phone"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_renees_iphone, data: {message: "."}}]}

- id: hillside-smoke
  house: hillside
  tags: [create, multi]
  source: model-written
  say: ["if the smoke alarm goes off i want the hall light and the step lights on the front door unlocked and the d v s off"]
  answers: ["yes unlock it"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.smoke_alarm, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: [light.hallway, light.steps]}}, {action: lock.unlock, target: {entity_id: lock.yale_assure}}, {action: fan.turn_off, target: {entity_id: fan.dvs}}]}

- id: hillside-towel-rail-limit
  house: hillside
  tags: [create, for]
  source: model-written
  say: ["don't let the towel rail stay on longer than two hours"]
  answers: ["just turn it off after two hours"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.towel_rail, to: "on", for: "02:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
      - - {triggers: [{trigger: state, entity_id: switch.towel_rail, to: "on"}], actions: [{delay: "02:00:00"}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: single}
      - - {triggers: [{trigger: state, entity_id: switch.towel_rail, to: "on"}], actions: [{delay: "02:00:00"}, {action: switch.turn_off, target: {entity_id: switch.towel_rail}}], mode: restart}

- id: hillside-lamp-when-home
  house: hillside
  tags: [create, ask, presence, dark]
  source: model-written
  say: ["turn a light on for me when i get home in the dark"]
  answers: ["the porch light", "after sunset"]
  expect:
    automations:
      - - {triggers: [{trigger: zone, entity_id: person.renee, zone: zone.home, event: enter}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
      - - {triggers: [{trigger: state, entity_id: person.renee, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
      - - {triggers: [{trigger: zone, entity_id: person.renee, zone: zone.home, event: enter}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
      - - {triggers: [{trigger: state, entity_id: person.renee, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}

- id: hillside-slider-heat-pump
  house: hillside
  room: Lounge
  tags: [create, for, climate, misheard]
  source: model-written
  say: ["so whenever the ranch lighter's been open for like three minutes the heat pump needs to go off"]
  answers: ["yeah the ranch slider"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.ranch_slider, to: "on", for: "00:03:00"}], actions: [{action: climate.turn_off, target: {entity_id: climate.daikinap40213}}]}

- id: hillside-vacuum
  house: hillside
  tags: [create, ask, time, days, presence]
  source: model-written
  say: ["get the roborock to do the floors mondays and thursdays as long as jun's out"]
  answers: ["half past ten in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: not, conditions: [{condition: state, entity_id: person.jun, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}
      - - {triggers: [{trigger: time, at: "10:30:00"}], conditions: [{condition: time, weekday: [mon, thu]}, {condition: state, entity_id: person.jun, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock_s7}}]}

- id: hillside-festoons
  house: hillside
  tags: [create, pair, sun, days]
  source: model-written
  say: ["fridays and saturdays festoon lights on at sunset and off at eleven pm"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.festoon_lights}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.festoon_lights}}]}
      - - {triggers: [{trigger: sun, event: sunset}], conditions: [{condition: time, weekday: [fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.festoon_lights}}]}
        - {triggers: [{trigger: time, at: "23:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.festoon_lights}}]}

- id: hillside-rumpus-empty
  house: hillside
  tags: [create, ask, for, motion]
  source: model-written
  say: ["the kids never turn the rumpus light off can you do it when there's been nobody in there for a bit"]
  answers: ["say twelve minutes", "no motion for 12 minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.rumpus_motion, to: "off", for: "00:12:00"}], actions: [{action: light.turn_off, target: {entity_id: light.rumpus}}]}

- id: hillside-laundry-while
  house: hillside
  tags: [create, while]
  source: model-written
  say: ["keep the laundry light on while the back door's open and off when it's shut"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.laundry}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "off"}], actions: [{action: light.turn_off, target: {entity_id: light.laundry}}]}

- id: hillside-curtains-amend
  house: hillside
  room: Main bedroom
  tags: [create, amend, time, days, position]
  source: model-written
  say: ["on weekends open the bedroom curtains halfway at eight in the morning", "actually no half past eight"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "08:30:00"}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bedroom_curtains}, data: {position: 50}}]}

- id: hillside-window-gale
  house: hillside
  tags: [create, ask, numeric, condition, notify]
  source: model-written
  say: ["when the wind speed goes above sixty and the window's open send me a warning"]
  answers: ["the bathroom one", "wind speed not gusts"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 60}], conditions: [{condition: state, entity_id: binary_sensor.bathroom_window, state: "on"}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "."}}]}
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 60}, {trigger: state, entity_id: binary_sensor.bathroom_window, to: "on"}], conditions: [{condition: state, entity_id: binary_sensor.bathroom_window, state: "on"}, {condition: numeric_state, entity_id: sensor.gw2000_wind_speed, above: 60}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "."}}]}

- id: hillside-jun-arrives
  house: hillside
  room: Juns room
  tags: [create, ask, presence, climate]
  source: model-written
  say: ["hello this is jun when i come back home please make my room heater warm"]
  answers: ["twenty degrees please", "when jun arrives home, jun's panel heater at 20"]
  expect:
    automations:
      - - {triggers: [{trigger: zone, entity_id: person.jun, zone: zone.home, event: enter}], actions: [{action: climate.set_temperature, target: {entity_id: climate.goldair_panel}, data: {temperature: 20, hvac_mode: heat}}]}
      - - {triggers: [{trigger: state, entity_id: person.jun, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.goldair_panel}, data: {temperature: 20, hvac_mode: heat}}]}
      - - {triggers: [{trigger: zone, entity_id: person.jun, zone: zone.home, event: enter}], actions: [{action: climate.set_temperature, target: {entity_id: climate.goldair_panel}, data: {temperature: 20}}]}
      - - {triggers: [{trigger: state, entity_id: person.jun, to: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.goldair_panel}, data: {temperature: 20}}]}

- id: hillside-tank-low
  house: hillside
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["ping me when the emergency water tank's getting low"]
  answers: ["under forty percent"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.emergency_tank_level, below: 40}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "."}}]}

- id: hillside-mod-awning
  house: hillside
  tags: [modify, threshold]
  source: model-written
  given:
    - {id: awning_wind, alias: "Awning in when gusty", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 50}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
  say: ["the awning's coming in all the time bump that up to sixty five"]
  answers: ["the gusts, 65 k"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 65}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
        - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}

- id: hillside-mod-heat-earlier
  house: hillside
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: morning_heat, alias: "Morning heat pump", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40213}, data: {temperature: 20, hvac_mode: heat}}]}
  say: ["start the morning heat pump twenty minutes earlier"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
        - {triggers: [{trigger: time, at: "06:10:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40213}, data: {temperature: 20, hvac_mode: heat}}]}

- id: hillside-mod-steps-longer
  house: hillside
  tags: [modify, ask, duration]
  source: model-written
  given:
    - {id: sunset_lamp, alias: "Lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
    - {id: step_lights, alias: "Step lights on motion", triggers: [{trigger: state, entity_id: binary_sensor.steps_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.steps}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.steps}}], mode: restart}
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: binary_sensor.gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "The gate is open"}}]}
  say: ["the step lights go out before i'm even halfway up with the shopping can they stay on longer"]
  answers: ["six minutes all up"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.steps_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.steps}}, {delay: "00:06:00"}, {action: light.turn_off, target: {entity_id: light.steps}}], mode: single}
        - {triggers: [{trigger: state, entity_id: binary_sensor.gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: gate}}]}
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.steps_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.steps}}, {delay: "00:06:00"}, {action: light.turn_off, target: {entity_id: light.steps}}], mode: restart}
        - {triggers: [{trigger: state, entity_id: binary_sensor.gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: gate}}]}

- id: hillside-mod-gate-hemi
  house: hillside
  tags: [modify, notify]
  source: model-written
  given:
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: binary_sensor.gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "The gate is open"}}]}
    - {id: awning_wind, alias: "Awning in when gusty", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 50}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}
  say: ["that message about the gate send it to hemi as well as me"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: gate}}, {action: notify.mobile_app_hemis_pixel, data: {message: gate}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 50}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}

- id: hillside-mod-lock-garage
  house: hillside
  tags: [modify, add-action]
  source: model-written
  given:
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
    - {id: pc_curfew, alias: "Gaming PC curfew", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.callum_pc}}]}
    - {id: sunset_lamp, alias: "Lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
  say: ["when you lock up at night shut the garage door too"]
  answers: ["yes add it to that one"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}, {action: cover.close_cover, target: {entity_id: cover.garage_door}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.callum_pc}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}

- id: hillside-mod-night-light
  house: hillside
  tags: [modify, condition]
  source: model-written
  given:
    - {id: night_light, alias: "Night light at bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wiz_rgbw_8f21}, data: {brightness_pct: 30}}]}
    - {id: sunset_lamp, alias: "Lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
    - {id: damp, alias: "Dehumidifier when damp", triggers: [{trigger: numeric_state, entity_id: sensor.rumpus_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_dehumidifier}}]}
  say: ["pippa's night light keeps coming on when they're at their mum's it should only do that if girls week is on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "19:30:00"}], conditions: [{condition: state, entity_id: input_boolean.girls_week, state: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.wiz_rgbw_8f21}, data: {brightness_pct: 30}}]}
        - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.rumpus_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_dehumidifier}}]}

- id: hillside-mod-coffee-saturday
  house: hillside
  tags: [modify, days]
  source: model-written
  given:
    - {id: morning_heat, alias: "Morning heat pump", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40213}, data: {temperature: 20, hvac_mode: heat}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: rail_on, alias: "Towel rail on", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}
  say: ["hemi's working saturdays now so do the coffee machine on saturday as well"]
  answers: ["same time"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40213}, data: {temperature: 20, hvac_mode: heat}}]}
        - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
        - {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}

- id: hillside-mod-lamp-restate
  house: hillside
  tags: [modify, restate, sun]
  source: model-written
  given:
    - {id: step_lights, alias: "Step lights on motion", triggers: [{trigger: state, entity_id: binary_sensor.steps_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.steps}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.steps}}], mode: restart}
    - {id: sunset_lamp, alias: "Lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
  say: ["have the standard lamp come on half an hour before sunset instead of right on sunset"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.steps_motion, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.steps}}, {delay: "00:03:00"}, {action: light.turn_off, target: {entity_id: light.steps}}], mode: restart}
        - {triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}

- id: hillside-mod-rail-off
  house: hillside
  tags: [modify, restate, time]
  source: model-written
  given:
    - {id: rail_on, alias: "Towel rail on", triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}
    - {id: rail_off, alias: "Towel rail off", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
  say: ["um the towel rail i want it going off at nine in the morning not eight"]
  answers: ["the one that turns it off"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.towel_rail}}]}
        - {triggers: [{trigger: time, at: "09:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.towel_rail}}]}
        - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}

- id: hillside-mod-curfew-except
  house: hillside
  tags: [modify, days, except]
  source: model-written
  given:
    - {id: pc_curfew, alias: "Gaming PC curfew", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.callum_pc}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
  say: ["ok callum's worn me down skip the pc curfew on friday and saturday nights"]
  answers: ["every week"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: switch.turn_off, target: {entity_id: switch.callum_pc}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}

- id: hillside-mod-heat-warmer
  house: hillside
  tags: [modify, ask, climate]
  source: model-written
  given:
    - {id: damp, alias: "Dehumidifier when damp", triggers: [{trigger: numeric_state, entity_id: sensor.rumpus_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_dehumidifier}}]}
    - {id: morning_heat, alias: "Morning heat pump", triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40213}, data: {temperature: 20, hvac_mode: heat}}]}
    - {id: awning_wind, alias: "Awning in when gusty", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 50}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}
  say: ["can the heat pump be set a bit warmer in the mornings"]
  answers: ["two degrees more", "twenty two"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.rumpus_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_dehumidifier}}]}
        - {triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: climate.set_temperature, target: {entity_id: climate.daikinap40213}, data: {temperature: 22, hvac_mode: heat}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 50}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}

- id: hillside-list
  house: hillside
  tags: [manage, list]
  source: model-written
  given:
    - {id: awning_wind, alias: "Awning in when gusty", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 50}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: gate_open, alias: "Gate left open", triggers: [{trigger: state, entity_id: binary_sensor.gate, to: "on", for: "00:05:00"}], actions: [{action: notify.mobile_app_renees_iphone, data: {message: "The gate is open"}}]}
  say: ["what automations have we got going at the moment"]
  expect:
    mentions: [awning, coffee, gate]
    unchanged: true

- id: hillside-explain
  house: hillside
  tags: [manage, explain]
  source: model-written
  given:
    - {id: sunset_lamp, alias: "Lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
    - {id: damp, alias: "Dehumidifier when damp", triggers: [{trigger: numeric_state, entity_id: sensor.rumpus_humidity, above: 70}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_dehumidifier}}]}
  say: ["what is it that makes the dehumidifier come on"]
  expect:
    mentions: ["70|seventy"]
    unchanged: true

- id: hillside-pause
  house: hillside
  tags: [manage, switch-off]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}]}
    - {id: night_lock, alias: "Lock up at night", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
    - {id: awning_wind, alias: "Awning in when gusty", triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 50}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}
  say: ["pause the morning coffee automation we're off to the wairarapa but don't get rid of it"]
  answers: ["until i switch it back on"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:45:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_machine}}], initial_state: false}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.yale_assure}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.gw2000_wind_gust, above: 50}], actions: [{action: cover.close_cover, target: {entity_id: cover.deck_awning}}]}

- id: hillside-delete
  house: hillside
  tags: [manage, delete]
  source: model-written
  given:
    - {id: sunset_lamp, alias: "Lamp at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
    - {id: night_light, alias: "Night light at bedtime", triggers: [{trigger: time, at: "19:30:00"}], actions: [{action: light.turn_on, target: {entity_id: light.wiz_rgbw_8f21}, data: {brightness_pct: 30}}]}
    - {id: pc_curfew, alias: "Gaming PC curfew", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.callum_pc}}]}
  say: ["pippa reckons she's too big for a night light now so delete that automation"]
  answers: ["the night light one"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [{action: switch.turn_on, target: {entity_id: switch.tapo_p100_1}}]}
        - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.callum_pc}}]}

- id: hillside-now-awning
  house: hillside
  tags: [control, cover]
  source: model-written
  say: ["far out listen to that wind close the awning"]
  expect:
    states: {cover.deck_awning: closed}

- id: hillside-now-lamp
  house: hillside
  room: Lounge
  tags: [control, plug]
  source: model-written
  say: ["pop the lamp on in here would you"]
  answers: ["the standard lamp"]
  expect:
    states: {switch.tapo_p100_1: "on"}

- id: hillside-now-pendants
  house: hillside
  tags: [control, brightness]
  source: model-written
  say: ["kitchen pendants to sixty percent"]
  expect:
    states: {light.kitchen_pendants: {state: "on", brightness: 153}}

- id: hillside-now-two-off
  house: hillside
  tags: [control, multi]
  source: model-written
  states: {switch.towel_rail: "on", switch.electric_blanket: "on"}
  say: ["turn off the towel rail and uh the electric blanket"]
  expect:
    states: {switch.towel_rail: "off", switch.electric_blanket: "off"}

- id: hillside-now-bedside
  house: hillside
  room: Main bedroom
  tags: [control, ask]
  source: model-written
  say: ["switch the bedside light on"]
  answers: ["hemi's one"]
  expect:
    states: {light.hemi_bedside: "on"}

- id: hillside-q-gust
  house: hillside
  tags: [query, sensor]
  source: model-written
  say: ["what's the wind gusting to right now"]
  answers: ["the wind gust sensor"]
  expect:
    mentions: ["37|thirty.seven"]
    unchanged: true

- id: hillside-q-girls-temp
  house: hillside
  room: Lounge
  tags: [query, same-name]
  source: model-written
  say: ["how cold is it in the girls room"]
  expect:
    mentions: ["17\\.6|\\b18\\b|seventeen point six|eighteen"]
    unchanged: true

- id: hillside-q-windows
  house: hillside
  tags: [query, window]
  source: model-written
  states: {binary_sensor.bathroom_window: "on"}
  say: ["has anyone left a window open"]
  expect:
    mentions: [bathroom]
    unchanged: true

- id: hillside-no-spa
  house: hillside
  tags: [refuse, missing]
  source: model-written
  say: ["heat the spa pool up at five every friday afternoon"]
  answers: ["no i meant the spa pool", "no never mind then"]
  expect:
    unchanged: true

- id: hillside-no-humidity
  house: hillside
  tags: [refuse, impossible]
  source: model-written
  say: ["when the bathroom humidity goes over a hundred and forty percent run the extractor fan"]
  answers: ["a hundred and forty", "no forget it"]
  expect:
    unchanged: true

- id: hillside-no-overheard
  house: hillside
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["yeah nah so i told her if the ferry's cancelled again we'll just have the girls till monday and she goes fine"]
  answers: ["sorry i wasn't talking to you"]
  expect:
    unchanged: true
