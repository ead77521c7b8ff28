- id: graz-kitchen-blind-morning
  house: graz
  tags: [create, plain]
  source: model-written
  say: ['i would like that the kitchen blind goes up automatically every day at 6:30']
  expect: {automations: [[{triggers: [{trigger: time, at: '06:30:00'}], actions: [{action: cover.open_cover, target: {entity_id: cover.knx_raffstore_kueche}}]}]]}
- id: graz-pellets-low
  house: graz
  tags: [create, plain]
  source: model-written
  say: [get a notification on my phone if the pellet level is under 20 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: pellet}}]}]]}
- id: graz-rain-pump
  house: graz
  tags: [create, plain]
  source: model-written
  say: ['If it starts to rain, the garden pump should be switched off.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.elsner_rain, to: 'on'}], actions: [{action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}]]}
- id: graz-terrace-sunset
  house: graz
  tags: [create, plain]
  source: model-written
  say: [terrace light on automatically at sunset]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrasse}}]}]]}
- id: graz-garage-light
  house: graz
  tags: [create, plain]
  source: model-written
  say: [i want my garage light to come on whenever the garage door opens]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: cover.hoermann_supramatic, to: open}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}], [{triggers: [{trigger: state, entity_id: cover.hoermann_supramatic, from: closed}], actions: [{action: light.turn_on, target: {entity_id: light.garage}}]}]]}
- id: graz-lock-night
  house: graz
  tags: [create, plain]
  source: model-written
  say: [make sure the front door gets locked every night at ten]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: lock.lock, target: {entity_id: lock.nuki_haustuer}}]}]]}
- id: graz-washer-birgit
  house: graz
  tags: [create, plain]
  source: model-written
  say: [when the washing machine is finished birgit should get a message]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: sensor.miele_status, to: finished}], actions: [{action: notify.mobile_app_birgits_iphone, data: {message: wash|laundry}}]}]]}
- id: graz-cellar-damp
  house: graz
  tags: [create, plain]
  source: model-written
  say: [is it possible to have the dehumidifier start by itself when the humidity in the laundry is more than 65 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.keller_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.trotec}}]}]]}
- id: graz-stove-cold
  house: graz
  tags: [create, plain]
  source: model-written
  states: {climate.rika_domo: 'off'}
  say: ['Whenever the living room temperature is below 18 degrees, I want the pellet stove to turn on.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.wz_temperature, below: 18}], actions: [{action: climate.turn_on, target: {entity_id: climate.rika_domo}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.wz_temperature, below: 18}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.rika_domo}, data: {hvac_mode: heat}}]}]]}
- id: graz-moon-lamp
  house: graz
  tags: [create, plain, child]
  source: model-written
  room: Jakobs room
  say: [can you make my moon lamp go blue every night at seven]
  expect: {automations: [[{triggers: [{trigger: time, at: '19:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.jakob_mond}, data: {color_name: blue}}]}]]}
- id: graz-stove-fault
  house: graz
  tags: [create, plain]
  source: model-written
  say: [i want to be notified any time the stove has a fault]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rika_fault, to: 'on'}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: stove|fault|rika|problem}}]}]]}
- id: graz-tv-blind
  house: graz
  tags: [create, plain]
  source: model-written
  say: [the west blind should close itself when somebody turns the tv on]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: media_player.lg_tv, to: 'on'}], actions: [{action: cover.close_cover, target: {entity_id: cover.knx_raffstore_wz_west}}]}]]}
- id: graz-wind-blinds
  house: graz
  tags: [create, numeric, reason]
  source: model-written
  say: [the blinds in the living room have to go up when the wind is more than 50 km/h because last year a storm has bent us the slats]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.elsner_wind, above: 50}], actions: [{action: cover.open_cover, target: {entity_id: [cover.knx_raffstore_wz_sued, cover.knx_raffstore_wz_west]}}]}]]}
- id: graz-no-lockout
  house: graz
  tags: [create, condition, sun]
  source: model-written
  say: [i want both living room blinds to close 20 minutes after sunset but only if the terrace door is shut i have been locked out twice already]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset, offset: '00:20:00'}], conditions: [{condition: state, entity_id: binary_sensor.terrassentuer, state: 'off'}], actions: [{action: cover.close_cover, target: {entity_id: [cover.knx_raffstore_wz_sued, cover.knx_raffstore_wz_west]}}]}]]}
- id: graz-pump-dry
  house: graz
  tags: [create, state-wording, numeric]
  source: model-written
  say: [never let the garden pump run when the cistern is below 10 percent]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.zisterne, below: 10}], actions: [{action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}, {triggers: [{trigger: state, entity_id: switch.gardena_pump, to: 'on'}], conditions: [{condition: numeric_state, entity_id: sensor.zisterne, below: 10}], actions: [{action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}]]}
- id: graz-iron-limit
  house: graz
  tags: [create, duration, state-wording]
  source: model-written
  say: [the iron socket should never be on for longer than half an hour]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: switch.buegeleisen, to: 'on', for: {minutes: 30}}], actions: [{action: switch.turn_off, target: {entity_id: switch.buegeleisen}}]}], [{triggers: [{trigger: state, entity_id: switch.buegeleisen, to: 'on'}], actions: [{delay: {minutes: 30}}, {action: switch.turn_off, target: {entity_id: switch.buegeleisen}}], mode: restart}]]}
- id: graz-office-airing
  house: graz
  tags: [create, two-rules, pronoun]
  source: model-written
  say: [when the office window is open the heating in there should be off and when it is closed again it should heat again]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fk_buero, to: 'on'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.knx_heizung_buero}, data: {hvac_mode: 'off'}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.fk_buero, to: 'off'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.knx_heizung_buero}, data: {hvac_mode: heat}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.fk_buero, to: 'on'}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.knx_heizung_buero}, data: {hvac_mode: 'off'}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.fk_buero, to: 'off'}], actions: [{action: climate.turn_on, target: {entity_id: climate.knx_heizung_buero}}]}]]}
- id: graz-water-days
  house: graz
  tags: [create, days, on-then-off]
  source: model-written
  say: [i am trying to get the garden pump to run for 20 minutes on monday wednesday and saturday at half past five in the morning]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena_pump}}, {delay: {minutes: 20}}, {action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}], [{triggers: [{trigger: time, at: '05:30:00'}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena_pump}}]}, {triggers: [{trigger: time, at: '05:50:00'}], conditions: [{condition: time, weekday: [mon, wed, sat]}], actions: [{action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}]]}
- id: graz-velux-rain
  house: graz
  tags: [create, notify, condition]
  source: model-written
  say: [if it is raining and the velux is open then lena and me should both get a warning on the phone]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.elsner_rain, to: 'on'}, {trigger: state, entity_id: binary_sensor.fk_lena, to: 'on'}], conditions: [{condition: state, entity_id: binary_sensor.elsner_rain, state: 'on'}, {condition: state, entity_id: binary_sensor.fk_lena, state: 'on'}], actions: [{action: notify.mobile_app_lenas_phone, data: {message: window|velux|rain}}, {action: notify.mobile_app_gernots_fairphone, data: {message: window|velux|rain}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.elsner_rain, to: 'on'}], conditions: [{condition: state, entity_id: binary_sensor.fk_lena, state: 'on'}], actions: [{action: notify.mobile_app_lenas_phone, data: {message: window|velux|rain}}, {action: notify.mobile_app_gernots_fairphone, data: {message: window|velux|rain}}]}]]}
- id: graz-bath-window-cold
  house: graz
  tags: [create, duration, condition]
  source: model-written
  say: ['My family always forgets the bathroom window. I would like a message when it is open since 15 minutes, but only if outside is under 5 degrees.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.fk_bad, to: 'on', for: {minutes: 15}}], conditions: [{condition: numeric_state, entity_id: sensor.elsner_temperature, below: 5}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: window}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.fk_bad, to: 'on', for: {minutes: 15}}, {trigger: numeric_state, entity_id: sensor.elsner_temperature, below: 5}], conditions: [{condition: numeric_state, entity_id: sensor.elsner_temperature, below: 5}, {condition: state, entity_id: binary_sensor.fk_bad, state: 'on', for: {minutes: 15}}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: window}}]}]]}
- id: graz-bad-air
  house: graz
  tags: [create, ask, vague]
  source: model-written
  answers: [when the co2 is over 1400]
  say: [i would like to get a message automatically when the air in the bedroom is too bad]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.sz_co2, above: 1400}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: .}}]}]]}
- id: graz-warm-feet
  house: graz
  tags: [create, ask]
  source: model-written
  answers: ['at 5:45 am']
  say: [the bathroom floor heating should go to 25 degrees every morning before we stand up]
  expect: {automations: [[{triggers: [{trigger: time, at: '05:45:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.knx_fbh_bad}, data: {temperature: 25}}]}], [{triggers: [{trigger: time, at: '05:45:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.knx_fbh_bad}, data: {temperature: 25, hvac_mode: heat}}]}]]}
- id: graz-which-shutter
  house: graz
  tags: [create, ask, ambiguous]
  source: model-written
  answers: [lena's]
  room: Kitchen
  say: [i want that the shutter of one of the children opens by itself at nine on the weekend]
  expect: {automations: [[{triggers: [{trigger: time, at: '09:00:00'}], conditions: [{condition: time, weekday: [sat, sun]}], actions: [{action: cover.open_cover, target: {entity_id: cover.knx_rollladen_lena}}]}]]}
- id: graz-pv-surplus
  house: graz
  tags: [create, two-rules, numeric]
  source: model-written
  say: [i want to use more of my own power so heating rod on when the fronius makes over 3000 watts and off again when it is under 1500]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.fronius_pv, above: 3000}], actions: [{action: switch.turn_on, target: {entity_id: switch.heizstab}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.fronius_pv, below: 1500}], actions: [{action: switch.turn_off, target: {entity_id: switch.heizstab}}]}]]}
- id: graz-laundry-motion
  house: graz
  tags: [create, on-then-off]
  source: model-written
  say: [the light in the laundry should go on when somebody moves there and go off by itself when there was no motion for five minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.pm_waschkueche, to: 'on'}], actions: [{action: light.turn_on, target: {entity_id: light.waschkueche}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.pm_waschkueche, to: 'off', for: {minutes: 5}}], actions: [{action: light.turn_off, target: {entity_id: light.waschkueche}}]}]]}
- id: graz-hall-night
  house: graz
  tags: [create, window]
  source: model-written
  say: [nobody should be blinded at night so between 11 pm and 5 am when there is motion in the vorzimmer i want the light there to come on with only 10 percent]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.pm_vorzimmer, to: 'on'}], conditions: [{condition: time, after: '23:00:00', before: '05:00:00'}], actions: [{action: light.turn_on, target: {entity_id: light.vorzimmer}, data: {brightness_pct: 10}}]}]]}
- id: graz-coffee-corrected
  house: graz
  tags: [create, self-correction, days]
  source: model-written
  say: [i would like the coffee machine to um switch itself on at six no wait quarter past six monday to friday]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_kaffee}}]}]]}
- id: graz-palette-stove
  house: graz
  tags: [create, misheard, duration]
  source: model-written
  say: [the palette stove should turn off if the terrace door stays open for more than three minutes we are not heating the garden]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.terrassentuer, to: 'on', for: {minutes: 3}}], actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.rika_domo}, data: {hvac_mode: 'off'}}]}], [{triggers: [{trigger: state, entity_id: binary_sensor.terrassentuer, to: 'on', for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.rika_domo}}]}]]}
- id: graz-sepp
  house: graz
  tags: [create, idiom, condition]
  source: model-written
  say: [sepp should start cleaning tuesdays and fridays at 10 am unless birgit is at home she can not stand the noise]
  expect: {automations: [[{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: not, conditions: [{condition: state, entity_id: person.birgit, state: home}]}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}], [{triggers: [{trigger: time, at: '10:00:00'}], conditions: [{condition: time, weekday: [tue, fri]}, {condition: state, entity_id: person.birgit, state: not_home}], actions: [{action: vacuum.start, target: {entity_id: vacuum.roborock}}]}]]}
- id: graz-smoke
  house: graz
  tags: [create, several-actions]
  source: model-written
  say: ['In case of smoke, all three shutters upstairs must open, the front door must unlock and the hall light should go on.']
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.rauchmelder, to: 'on'}], actions: [{action: cover.open_cover, target: {entity_id: [cover.knx_rollladen_sz, cover.knx_rollladen_lena, cover.knx_rollladen_jakob]}}, {action: lock.unlock, target: {entity_id: lock.nuki_haustuer}}, {action: light.turn_on, target: {entity_id: light.vorzimmer}}]}]]}
- id: graz-shading
  house: graz
  tags: [create, state-wording, numeric]
  source: model-written
  say: [my goal is a cool house so whenever the brightness outside is over 40000 lux and it has more than 24 degrees outside the south blind should be at 30 percent open]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.elsner_lux, above: 40000}, {trigger: numeric_state, entity_id: sensor.elsner_temperature, above: 24}], conditions: [{condition: numeric_state, entity_id: sensor.elsner_lux, above: 40000}, {condition: numeric_state, entity_id: sensor.elsner_temperature, above: 24}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.knx_raffstore_wz_sued}, data: {position: 30}}]}], [{triggers: [{trigger: numeric_state, entity_id: sensor.elsner_lux, above: 40000}], conditions: [{condition: numeric_state, entity_id: sensor.elsner_temperature, above: 24}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.knx_raffstore_wz_sued}, data: {position: 30}}]}]]}
- id: graz-driveway-home
  house: graz
  tags: [create, presence, sun]
  source: model-written
  say: [when birgit comes home and the sun is already down she should have the driveway light on for ten minutes]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: person.birgit, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.einfahrt}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.einfahrt}}]}], [{triggers: [{trigger: state, entity_id: person.birgit, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.einfahrt}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.einfahrt}}], mode: restart}], [{triggers: [{trigger: state, entity_id: person.birgit, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.einfahrt}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.einfahrt}}]}], [{triggers: [{trigger: state, entity_id: person.birgit, to: home}], conditions: [{condition: sun, after: sunset, before: sunrise}], actions: [{action: light.turn_on, target: {entity_id: light.einfahrt}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.einfahrt}}], mode: restart}]]}
- id: graz-garage-check
  house: graz
  tags: [create, condition, order]
  source: model-written
  say: [send me a message in case the garage door is still open at 9 in the evening i do not want it closed automatically only the message]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], conditions: [{condition: state, entity_id: cover.hoermann_supramatic, state: open}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: garage}}]}]]}
- id: graz-wc-fan
  house: graz
  tags: [create, two-rules, delay]
  source: model-written
  say: [i want the fan in the guest wc to start together with the light and to stop four minutes after the light is switched off]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: light.wc, to: 'on'}], actions: [{action: fan.turn_on, target: {entity_id: fan.wc}}]}, {triggers: [{trigger: state, entity_id: light.wc, to: 'off', for: {minutes: 4}}], actions: [{action: fan.turn_off, target: {entity_id: fan.wc}}]}], [{triggers: [{trigger: state, entity_id: light.wc, to: 'on'}], actions: [{action: fan.turn_on, target: {entity_id: fan.wc}}]}, {triggers: [{trigger: state, entity_id: light.wc, to: 'off'}], actions: [{delay: {minutes: 4}}, {action: fan.turn_off, target: {entity_id: fan.wc}}]}], [{triggers: [{trigger: state, entity_id: light.wc, to: 'on'}], actions: [{action: fan.turn_on, target: {entity_id: fan.wc}}]}, {triggers: [{trigger: state, entity_id: light.wc, to: 'off'}], actions: [{delay: {minutes: 4}}, {action: fan.turn_off, target: {entity_id: fan.wc}}], mode: restart}]]}
- id: graz-empty-house
  house: graz
  tags: [create, presence, several-actions]
  source: model-written
  say: [if nobody is anymore at home the stove should go down on 17 degrees and the coffee machine off]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [{action: climate.set_temperature, target: {entity_id: climate.rika_domo}, data: {temperature: 17}}, {action: switch.turn_off, target: {entity_id: switch.shelly_kaffee}}]}]]}
- id: graz-raised-bed
  house: graz
  tags: [create, condition, on-then-off]
  source: model-written
  say: [my tomatoes should water themselves so every evening at eight open the hochbeet valve for 12 minutes but only when the soil moisture is less than 30]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], conditions: [{condition: numeric_state, entity_id: sensor.hochbeet_feuchte, below: 30}], actions: [{action: valve.open_valve, target: {entity_id: valve.hochbeet}}, {delay: {minutes: 12}}, {action: valve.close_valve, target: {entity_id: valve.hochbeet}}]}]]}
- id: graz-leak
  house: graz
  tags: [create, announce, notify]
  source: model-written
  say: [water leak in the heizraum then announce it on the speaker and also write to birgit]
  expect: {automations: [[{triggers: [{trigger: state, entity_id: binary_sensor.leck_heizraum, to: 'on'}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: water|leak}}, {action: notify.mobile_app_birgits_iphone, data: {message: water|leak}}]}]]}
- id: graz-blind-later
  house: graz
  tags: [modify, increment]
  source: model-written
  given: [{id: kitchen_blind_in_the_morning, alias: Kitchen blind in the morning, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.knx_raffstore_kueche}}]}]
  say: [the kitchen blind opens too early in the morning make it twenty minutes later]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:50:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.knx_raffstore_kueche}}]}]]}
- id: graz-wind-threshold
  house: graz
  tags: [modify, plain]
  source: model-written
  given: [{id: awning_wind_protection, alias: Awning wind protection, triggers: [{trigger: numeric_state, entity_id: sensor.elsner_wind, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.markise}}]}, {id: terrace_light_at_sunset, alias: Terrace light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrasse}}]}]
  say: [change the awning wind protection to 28 km/h]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.elsner_wind, above: 28}], actions: [{action: cover.close_cover, target: {entity_id: cover.markise}}]}, {id: terrace_light_at_sunset, alias: Terrace light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrasse}}]}]]}
- id: graz-water-longer
  house: graz
  tags: [modify, increment]
  source: model-written
  given: [{id: morning_watering, alias: Morning watering, triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena_pump}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}]
  say: [the lawn is getting brown so the morning watering should run ten minutes longer]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena_pump}}, {delay: {minutes: 25}}, {action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}]]}
- id: graz-water-not-rain
  house: graz
  tags: [modify, condition]
  source: model-written
  given: [{id: morning_watering, alias: Morning watering, triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena_pump}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}]
  say: [i would like that the morning watering only happens when it is not raining]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:00:00'}], conditions: [{condition: state, entity_id: binary_sensor.elsner_rain, state: 'off'}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena_pump}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}]]}
- id: graz-pellets-also-birgit
  house: graz
  tags: [modify, notify]
  source: model-written
  given: [{id: pellet_warning, alias: Pellet warning, triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: The pellets are running low}}]}]
  say: ['Birgit should also get the pellet warning, not only me.']
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: pellet}}, {action: notify.mobile_app_birgits_iphone, data: {message: pellet}}]}]]}
- id: graz-setback-restate
  house: graz
  tags: [modify, restating]
  source: model-written
  given: [{id: stove_night_setback, alias: Stove night setback, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.rika_domo}, data: {temperature: 18}}]}, {id: pellet_warning, alias: Pellet warning, triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: The pellets are running low}}]}]
  say: [from now on at ten at night the stove should go to 16 degrees instead of 18]
  expect: {automations: [[{triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.rika_domo}, data: {temperature: 16}}]}, {id: pellet_warning, alias: Pellet warning, triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: The pellets are running low}}]}]]}
- id: graz-bedtime-child
  house: graz
  tags: [modify, child]
  source: model-written
  given: [{id: jakob_bedtime_shutter, alias: Jakob bedtime shutter, triggers: [{trigger: time, at: '19:30:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.knx_rollladen_jakob}}]}, {id: kitchen_blind_in_the_morning, alias: Kitchen blind in the morning, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.knx_raffstore_kueche}}]}]
  room: Jakobs room
  say: [my shutter always goes down at half past seven and that's for babies make it eight o'clock]
  expect: {automations: [[{triggers: [{trigger: time, at: '20:00:00'}], actions: [{action: cover.close_cover, target: {entity_id: cover.knx_rollladen_jakob}}]}, {id: kitchen_blind_in_the_morning, alias: Kitchen blind in the morning, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.knx_raffstore_kueche}}]}]]}
- id: graz-coffee-weekdays
  house: graz
  tags: [modify, plain, days]
  source: model-written
  given: [{id: morning_coffee, alias: Morning coffee, triggers: [{trigger: time, at: '06:15:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_kaffee}}]}]
  say: [the morning coffee automation should not run on weekends]
  expect: {automations: [[{triggers: [{trigger: time, at: '06:15:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: switch.turn_on, target: {entity_id: switch.shelly_kaffee}}]}]]}
- id: graz-terrace-swap
  house: graz
  tags: [modify, device]
  source: model-written
  given: [{id: terrace_light_at_sunset, alias: Terrace light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrasse}}]}]
  say: [in the sunset rule use the driveway light instead of the terrace light]
  expect: {automations: [[{triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.einfahrt}}]}]]}
- id: graz-amend-threshold
  house: graz
  tags: [modify, amend]
  source: model-written
  say: [the bathroom fan should start when the humidity in the bathroom is over 70 percent, no make it 75]
  expect: {automations: [[{triggers: [{trigger: numeric_state, entity_id: sensor.bad_humidity, above: 75}], actions: [{action: fan.turn_on, target: {entity_id: fan.bad}}]}]]}
- id: graz-amend-add-shutter
  house: graz
  tags: [modify, amend]
  source: model-written
  say: [close the bedroom shutter every evening at nine, yes but lena's shutter too]
  expect: {automations: [[{triggers: [{trigger: time, at: '21:00:00'}], actions: [{action: cover.close_cover, target: {entity_id: [cover.knx_rollladen_sz, cover.knx_rollladen_lena]}}]}]]}
- id: graz-amend-condition
  house: graz
  tags: [modify, amend, condition]
  source: model-written
  say: ['i want the office blind to open at 7:30 on weekdays', hm wait only if i am at home]
  expect: {automations: [[{triggers: [{trigger: time, at: '07:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: person.gernot, state: home}], actions: [{action: cover.open_cover, target: {entity_id: cover.knx_raffstore_buero}}]}]]}
- id: graz-list
  house: graz
  tags: [manage, list]
  source: model-written
  given: [{id: awning_wind_protection, alias: Awning wind protection, triggers: [{trigger: numeric_state, entity_id: sensor.elsner_wind, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.markise}}]}, {id: pellet_warning, alias: Pellet warning, triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: The pellets are running low}}]}, {id: morning_watering, alias: Morning watering, triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena_pump}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}]
  say: [which automations do we have at the moment]
  expect: {unchanged: true, mentions: [awning|wind, pellet, water|pump]}
- id: graz-explain
  house: graz
  tags: [manage, explain]
  source: model-written
  given: [{id: stove_night_setback, alias: Stove night setback, triggers: [{trigger: time, at: '22:00:00'}], actions: [{action: climate.set_temperature, target: {entity_id: climate.rika_domo}, data: {temperature: 18}}]}, {id: pellet_warning, alias: Pellet warning, triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: The pellets are running low}}]}]
  say: [what does the stove night setback actually do]
  expect: {unchanged: true, mentions: [18|eighteen, 22|\b10\b|\bten\b]}
- id: graz-disable
  house: graz
  tags: [manage, disable]
  source: model-written
  given: [{id: morning_watering, alias: Morning watering, triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena_pump}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.gardena_pump}}]}, {id: pellet_warning, alias: Pellet warning, triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: The pellets are running low}}]}]
  say: [winter is coming so switch off the morning watering automation but keep it for next year]
  expect: {automations: [[{id: morning_watering, alias: Morning watering, triggers: [{trigger: time, at: '06:00:00'}], actions: [{action: switch.turn_on, target: {entity_id: switch.gardena_pump}}, {delay: {minutes: 15}}, {action: switch.turn_off, target: {entity_id: switch.gardena_pump}}], initial_state: false}, {id: pellet_warning, alias: Pellet warning, triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: The pellets are running low}}]}]]}
- id: graz-delete
  house: graz
  tags: [manage, delete]
  source: model-written
  given: [{id: terrace_light_at_sunset, alias: Terrace light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.terrasse}}]}, {id: awning_wind_protection, alias: Awning wind protection, triggers: [{trigger: numeric_state, entity_id: sensor.elsner_wind, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.markise}}]}]
  say: [Please delete the automation for the terrace light.]
  expect: {automations: [[{id: awning_wind_protection, alias: Awning wind protection, triggers: [{trigger: numeric_state, entity_id: sensor.elsner_wind, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.markise}}]}]]}
- id: graz-undo
  house: graz
  tags: [manage, undo]
  source: model-written
  given: [{id: pellet_warning, alias: Pellet warning, triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: The pellets are running low}}]}]
  say: [every day at five in the morning turn on the circulation pump, 'yes', oh no undo that]
  expect: {automations: [[{id: pellet_warning, alias: Pellet warning, triggers: [{trigger: numeric_state, entity_id: sensor.rika_pellet_level, below: 20}], actions: [{action: notify.mobile_app_gernots_fairphone, data: {message: The pellets are running low}}]}]]}
- id: graz-what-moves-awning
  house: graz
  tags: [manage, explain]
  source: model-written
  given: [{id: awning_wind_protection, alias: Awning wind protection, triggers: [{trigger: numeric_state, entity_id: sensor.elsner_wind, above: 35}], actions: [{action: cover.close_cover, target: {entity_id: cover.markise}}]}, {id: kitchen_blind_in_the_morning, alias: Kitchen blind in the morning, triggers: [{trigger: time, at: '06:30:00'}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [{action: cover.open_cover, target: {entity_id: cover.knx_raffstore_kueche}}]}]
  say: [is there a rule that brings the awning in by itself]
  expect: {unchanged: true, mentions: [wind]}
- id: graz-blinds-down
  house: graz
  tags: [control]
  source: model-written
  room: Living room
  say: [close both blinds in here please]
  expect: {states: {cover.knx_raffstore_wz_sued: closed, cover.knx_raffstore_wz_west: closed}}
- id: graz-stove-now
  house: graz
  tags: [control]
  source: model-written
  say: [put the pellet stove on 23 degrees]
  expect: {states: {climate.rika_domo: {state: heat, temperature: 23}}}
- id: graz-pump-now
  house: graz
  tags: [control]
  source: model-written
  states: {switch.gardena_pump: 'on'}
  say: [garden pump off and terrace light on]
  expect: {states: {switch.gardena_pump: 'off', light.terrasse: 'on'}}
- id: graz-cistern-level
  house: graz
  tags: [question]
  source: model-written
  say: [how full is the cistern]
  expect: {unchanged: true, mentions: [72|seventy.two]}
- id: graz-windows-open
  house: graz
  tags: [question]
  source: model-written
  states: {binary_sensor.fk_bad: 'on', binary_sensor.fk_buero: 'on'}
  say: [are there still any windows open]
  expect: {unchanged: true, mentions: [bathroom, office]}
- id: graz-outside-temp
  house: graz
  tags: [question]
  source: model-written
  say: [how many degrees does it have outside]
  expect: {unchanged: true, mentions: [14|fourteen]}
- id: graz-no-sauna
  house: graz
  tags: [refuse, missing-device]
  source: model-written
  say: [i would like that the sauna heats up every friday at six in the evening]
  expect: {unchanged: true}
- id: graz-no-mailbox
  house: graz
  tags: [refuse, missing-device]
  source: model-written
  say: [notify me when the postman opens the letterbox]
  expect: {unchanged: true}
- id: graz-overheard
  house: graz
  tags: [refuse, overheard]
  source: model-written
  room: Kitchen
  say: [no oma we ordered the pellets already they come on thursday when gernot is back from leoben]
  expect: {unchanged: true}
