- id: saltbox-marions-lamp
  house: saltbox
  room: Parlor
  tags: [create, sun, pair]
  source: model-written
  say: ["marion always had her lamp lit in the evening so i'd like it on half an hour before sunset and off at a quarter to eleven"]
  answers: ["quarter to eleven at night"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "-00:30:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.kasa_plug_2}}]}, {triggers: [{trigger: time, at: "22:45:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.kasa_plug_2}}]}]

- id: saltbox-coffee-not-sunday
  house: saltbox
  room: Kitchen
  tags: [create, time, days]
  source: model-written
  say: ["start the coffee pot at ten of six every morning but sunday"]
  answers: ["five fifty in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:50:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}]

- id: saltbox-saw-dust
  house: saltbox
  room: "Wood shop"
  tags: [create, ask, numeric]
  source: model-written
  say: ["kick on the dust collector whenever i fire up the table saw"]
  answers: ["anything over two hundred watts means it's running", "over 200 watts"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.table_saw_power, above: 200}], actions: [{action: switch.turn_on, target: {entity_id: switch.dust_collector}}]}]

- id: saltbox-shop-empty
  house: saltbox
  tags: [create, for, multi]
  source: model-written
  say: ["if nothing's moved out in the shop for forty five minutes kill the lights and the heater and the compressor"]
  answers: ["the ones in the shop"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.shop_motion, to: "off", for: {minutes: 45}}], actions: [{action: light.turn_off, target: {entity_id: light.shop_lights}}, {action: switch.turn_off, target: {entity_id: switch.shop_heater}}, {action: switch.turn_off, target: {entity_id: switch.shelly_plus_1pm}}]}]

- id: saltbox-generator-shed
  house: saltbox
  tags: [create, multi, notify]
  source: model-written
  say: ["when the generator starts up shut off the water heater and the shop heater and send josie a text so she knows"]
  answers: ["just that the generator's running"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: "on"}], actions: [{action: switch.turn_off, target: {entity_id: switch.water_heater}}, {action: switch.turn_off, target: {entity_id: switch.shop_heater}}, {action: notify.mobile_app_josies_iphone, data: {message: .}}]}]

- id: saltbox-power-back
  house: saltbox
  tags: [create, for]
  source: model-written
  say: ["once the grid power's been back on a good ten minutes you can put the water heater back on"]
  answers: ["every time, ten minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.utility_power, to: "on", for: {minutes: 10}}], actions: [{action: switch.turn_on, target: {entity_id: switch.water_heater}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.utility_power, to: "on", for: {minutes: 10}, from: "off"}], actions: [{action: switch.turn_on, target: {entity_id: switch.water_heater}}]}]

- id: saltbox-propane-low
  house: saltbox
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["let me know when the propane's getting low"]
  answers: ["oh say under thirty percent", "on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.propane_level, below: 30}], actions: [{action: notify.mobile_app_walts_phone, data: {message: .}}]}]

- id: saltbox-night-path
  house: saltbox
  room: "Josie's room"
  tags: [create, window, brightness, multi]
  source: model-written
  say: ["okay so when grandpa gets out of bed between like eleven pm and five am put the hall light and the bathroom light on at thirty percent"]
  answers: ["when his bed sensor goes clear"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.walts_bed, to: "off"}], conditions: [{condition: time, after: "23:00:00", before: "05:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 30}}, {action: light.turn_on, target: {entity_id: light.bathroom}, data: {brightness_pct: 30}}]}]

- id: saltbox-still-in-bed
  house: saltbox
  room: Kitchen
  tags: [create, time, state, notify]
  source: model-written
  say: ["this is denise if walt is still in bed at nine thirty in the morning i need a message on my phone"]
  answers: ["denise's phone", "just say he's still in bed"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "09:30:00"}], conditions: [{condition: state, entity_id: binary_sensor.walts_bed, state: "on"}], actions: [{action: notify.mobile_app_denises_galaxy, data: {message: .}}]}]

- id: saltbox-pills
  house: saltbox
  room: Kitchen
  tags: [create, ask, announce]
  source: model-written
  say: ["announce time for your pills walt every day at eight"]
  answers: ["eight at night these are his evening ones"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "time for your pills"}}]}]

- id: saltbox-heat-tape
  house: saltbox
  tags: [create, numeric, pair]
  source: model-written
  say: ["heat tape on when the cellar gets below thirty six and off again when it's up over forty two"]
  answers: ["the cellar temperature"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, below: 36}], actions: [{action: switch.turn_on, target: {entity_id: switch.heat_tape}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.cellar_temperature, above: 42}], actions: [{action: switch.turn_off, target: {entity_id: switch.heat_tape}}]}]

- id: saltbox-block-heater
  house: saltbox
  tags: [create, time, numeric, duration]
  source: model-written
  say: ["at five in the morning if it's under ten degrees out run the block heater for two hours"]
  answers: ["the outdoor thermometer"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 10}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.block_heater}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: numeric_state, entity_id: sensor.outdoor_temperature, below: 10}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.block_heater}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 10}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}, {delay: {minutes: 120}}, {action: switch.turn_off, target: {entity_id: switch.block_heater}}]}]
      - [{triggers: [{trigger: time, at: "05:00:00"}], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, below: 10}], actions: [{action: switch.turn_on, target: {entity_id: switch.block_heater}}]}, {triggers: [{trigger: time, at: "07:00:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.block_heater}}]}]

- id: saltbox-leak
  house: saltbox
  tags: [create, misheard, multi, notify]
  source: model-written
  say: ["if there's water on the seller floor close the water main and text both me and denise"]
  answers: ["the leak sensor in the cellar", "say there's water in the cellar"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.cellar_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, {action: notify.mobile_app_walts_phone, data: {message: .}}, {action: notify.mobile_app_denises_galaxy, data: {message: .}}]}]

- id: saltbox-driveway
  house: saltbox
  tags: [create, dark, duration]
  source: model-written
  say: ["give me five minutes of floodlight when something comes up the driveway after dark"]
  answers: ["the driveway motion sensor"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.floodlight}}], mode: restart}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.floodlight}}], mode: single}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.driveway, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.floodlight}}, {delay: {minutes: 5}}, {action: light.turn_off, target: {entity_id: light.floodlight}}], mode: restart}]

- id: saltbox-josie-arrives
  house: saltbox
  tags: [create, presence, dark, multi]
  source: model-written
  say: ["when josie gets home and it's dark out unlock the back door and put the mudroom light on for her"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.josie, to: home}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: lock.unlock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_on, target: {entity_id: light.mudroom}}]}]
      - [{triggers: [{trigger: state, entity_id: person.josie, to: home}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: lock.unlock, target: {entity_id: lock.schlage_encode}}, {action: light.turn_on, target: {entity_id: light.mudroom}}]}]

- id: saltbox-lock-up
  house: saltbox
  tags: [create, ask, time, lock]
  source: model-written
  say: ["lock both doors every night when it's bedtime"]
  answers: ["nine thirty at night", "the front and the back"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:30:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: saltbox-stovepipe
  house: saltbox
  room: Parlor
  tags: [create, numeric, correction, announce]
  source: model-written
  say: ["if the stove pipe goes over five hundred no make that five fifty say close the damper over the speaker"]
  answers: ["five hundred and fifty degrees"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.stovepipe_temperature, above: 550}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "close the damper"}}]}]

- id: saltbox-blower-while
  house: saltbox
  room: Parlor
  tags: [create, numeric, while]
  source: model-written
  say: ["keep the woodstove blower going while the stovepipe is above 300 and otherwise have it off"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.stovepipe_temperature, above: 300}], actions: [{action: fan.turn_on, target: {entity_id: fan.woodstove_blower}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.stovepipe_temperature, below: 300}], actions: [{action: fan.turn_off, target: {entity_id: fan.woodstove_blower}}]}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.stovepipe_temperature, above: 300}], actions: [{action: fan.turn_on, target: {entity_id: fan.woodstove_blower}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.stovepipe_temperature, below: 300.001}], actions: [{action: fan.turn_off, target: {entity_id: fan.woodstove_blower}}]}]

- id: saltbox-setback
  house: saltbox
  tags: [create, climate, pair]
  source: model-written
  say: ["i want the furnace at sixty eight at six in the morning and back down to sixty one at nine at night oil's not cheap"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 61}}]}]
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68, hvac_mode: heat}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 61, hvac_mode: heat}}]}]

- id: saltbox-heat-down-away
  house: saltbox
  room: Mudroom
  tags: [create, ask, presence, climate]
  source: model-written
  say: ["turn the thermostat down whenever i leave the house"]
  answers: ["fifty eight", "the honeywell"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: person.walt, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 58}}]}]
      - [{triggers: [{trigger: state, entity_id: person.walt, from: home}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 58, hvac_mode: heat}}]}]

- id: saltbox-window-split
  house: saltbox
  room: "Josie's room"
  tags: [create, for, climate, room]
  source: model-written
  say: ["ugh i keep forgetting so if my window's open for more than three minutes just turn the mini split off"]
  answers: ["josie's window"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.josies_window, to: "on", for: {minutes: 3}}], actions: [{action: climate.turn_off, target: {entity_id: climate.mitsubishi}}]}]

- id: saltbox-blanket
  house: saltbox
  room: "Walt's bedroom"
  tags: [create, amend, duration, presence]
  source: model-written
  say: ["warm up the electric blanket at eight thirty every evening for forty minutes", "only if i'm home though"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: state, entity_id: person.walt, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}, {delay: {minutes: 40}}, {action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: state, entity_id: person.walt, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "21:10:00"}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]
      - [{triggers: [{trigger: time, at: "20:30:00"}], conditions: [{condition: state, entity_id: person.walt, state: home}], actions: [{action: switch.turn_on, target: {entity_id: switch.electric_blanket}}]}, {triggers: [{trigger: time, at: "21:10:00"}], conditions: [{condition: state, entity_id: person.walt, state: home}], actions: [{action: switch.turn_off, target: {entity_id: switch.electric_blanket}}]}]

- id: saltbox-mail
  house: saltbox
  tags: [create, plain, announce]
  source: model-written
  say: ["when the mailbox opens announce the mail's here"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: mail}}]}]

- id: saltbox-door-left-open
  house: saltbox
  tags: [create, ask, for, notify]
  source: model-written
  say: ["ping my phone if the door's been standing open five minutes"]
  answers: ["the shop door", "just say it's open"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.shop_door, to: "on", for: {minutes: 5}}], actions: [{action: notify.mobile_app_walts_phone, data: {message: .}}]}]

- id: saltbox-wander
  house: saltbox
  tags: [create, window, unless, notify]
  source: model-written
  say: ["if the front door opens between midnight and five a m alert denise unless josie is home"]
  answers: ["say the front door opened"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}, {condition: not, conditions: [{condition: state, entity_id: person.josie, state: home}]}], actions: [{action: notify.mobile_app_denises_galaxy, data: {message: .}}]}]

- id: saltbox-bath-fan
  house: saltbox
  room: Bathroom
  tags: [create, ask, numeric, duration, room]
  source: model-written
  say: ["it gets awfully steamy in here after his shower could the fan run twenty minutes whenever the humidity gets high"]
  answers: ["over seventy percent", "the bathroom"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 20}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}], mode: single}]
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 20}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}], mode: restart}]

- id: saltbox-tv-lamp
  house: saltbox
  room: Den
  tags: [create, ask, media, dark]
  source: model-written
  say: ["dim the reading lamp when the television comes on but only after dark"]
  answers: ["twenty five percent"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.reading_lamp}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.reading_lamp}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}], actions: [{action: light.turn_on, target: {entity_id: light.reading_lamp}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: "on"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.reading_lamp}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.reading_lamp}, data: {brightness_pct: 25}}]}]
      - [{triggers: [{trigger: state, entity_id: media_player.tcl_roku_tv, to: ["on", idle, playing, paused], from: "off"}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: [{action: light.turn_on, target: {entity_id: light.reading_lamp}, data: {brightness_pct: 25}}]}]

- id: saltbox-snow-aide
  house: saltbox
  tags: [create, weather, days, notify]
  source: model-written
  say: ["weekdays at six thirty in the morning if it's snowing text denise park at the bottom of the hill"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.forecast_home, state: snowy}], actions: [{action: notify.mobile_app_denises_galaxy, data: {message: "bottom of the hill"}}]}]
      - [{triggers: [{trigger: time, at: "06:30:00"}], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri]}, {condition: state, entity_id: weather.forecast_home, state: [snowy, snowy-rainy]}], actions: [{action: notify.mobile_app_denises_galaxy, data: {message: "bottom of the hill"}}]}]

- id: saltbox-range-left-on
  house: saltbox
  room: Kitchen
  tags: [create, ask, numeric, for, notify]
  source: model-written
  say: ["i worry about him leaving a burner going so if the range is pulling over 500 watts for too long message josie's phone"]
  answers: ["like forty minutes", "say check on the stove"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.range_power, above: 500, for: {minutes: 40}}], actions: [{action: notify.mobile_app_josies_iphone, data: {message: .}}]}]

- id: saltbox-shop-air
  house: saltbox
  room: "Wood shop"
  tags: [create, numeric, fan, amend]
  source: model-written
  say: ["run the air filter at half speed when the p m two point five in the shop goes past thirty five", "no better make it full speed"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.shop_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.jet_air_filter}, data: {percentage: 100}}]}]

- id: saltbox-garage-night
  house: saltbox
  tags: [create, time, pronoun, notify]
  source: model-written
  say: ["that garage door if it's still open at nine at night close it and let me know you did"]
  answers: ["on my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "21:00:00"}], conditions: [{condition: state, entity_id: cover.garage_door, state: open}], actions: [{action: cover.close_cover, target: {entity_id: cover.garage_door}}, {action: notify.mobile_app_walts_phone, data: {message: .}}]}]

- id: saltbox-cold-room
  house: saltbox
  tags: [create, ask, numeric, same-name]
  source: model-written
  say: ["send me a warning when the temperature drops under forty five"]
  answers: ["the one up in the sewing room", "to my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.sewing_room_temperature, below: 45}], actions: [{action: notify.mobile_app_walts_phone, data: {message: .}}]}]

- id: saltbox-washer
  house: saltbox
  room: Mudroom
  tags: [create, enum, presence, notify]
  source: model-written
  say: ["when the washer's finished text denise but don't bother her if she's not at the house"]
  answers: ["just say the wash is done"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}], conditions: [{condition: state, entity_id: person.denise, state: home}], actions: [{action: notify.mobile_app_denises_galaxy, data: {message: .}}]}]

- id: saltbox-smoke
  house: saltbox
  tags: [create, multi, safety]
  source: model-written
  say: ["god forbid the smoke alarm goes off i want the hall light the stair light and my bedside lamp on and the front door unlocked"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.first_alert_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}}, {action: light.turn_on, target: {entity_id: light.stairs}}, {action: light.turn_on, target: {entity_id: light.bedside_lamp}}, {action: lock.unlock, target: {entity_id: lock.front_door}}]}]

- id: saltbox-stairs-motion
  house: saltbox
  tags: [create, ask, motion, pair]
  source: model-written
  say: ["stair light should come on with the motion in the hall and go off after it's been quiet a while"]
  answers: ["four minutes with no motion"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off", for: {minutes: 4}}], actions: [{action: light.turn_off, target: {entity_id: light.stairs}}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}}, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "off"}]}, {delay: {minutes: 4}}, {action: light.turn_off, target: {entity_id: light.stairs}}], mode: restart}]

- id: saltbox-shop-preheat
  house: saltbox
  tags: [create, ask, days, numeric]
  source: model-written
  say: ["tuesdays and saturdays have the shop heater come on before i go out there provided it's below fifty in the shop"]
  answers: ["quarter past seven in the morning", "no i'll shut it off myself"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "07:15:00"}], conditions: [{condition: time, weekday: [tue, sat]}, {condition: numeric_state, entity_id: sensor.shop_temperature, below: 50}], actions: [{action: switch.turn_on, target: {entity_id: switch.shop_heater}}]}]

- id: saltbox-sunrise-lamp
  house: saltbox
  tags: [create, ask, sun]
  source: model-written
  say: ["switch the lamp off twenty minutes after sunup"]
  answers: ["the one by my bed the bedside lamp"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunrise, offset: "00:20:00"}], actions: [{action: light.turn_off, target: {entity_id: light.bedside_lamp}}]}]

- id: saltbox-freezer
  house: saltbox
  tags: [create, ask, numeric, for, misheard]
  source: model-written
  say: ["i've got a whole deer in that chess freezer so if it warms up and stays there half an hour i want a text"]
  answers: ["above fifteen degrees", "my phone"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer, above: 15, for: {minutes: 30}}], actions: [{action: notify.mobile_app_walts_phone, data: {message: .}}]}]

- id: saltbox-coffee-later
  house: saltbox
  tags: [modify, increment, time]
  source: model-written
  given:
    - {id: morning_heat, alias: "Morning warm up", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}
    - {id: porch_on, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
  say: ["push the coffee back twenty minutes later i'm not up as early as i was"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}, {triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: "06:20:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}]

- id: saltbox-night-warmer
  house: saltbox
  tags: [modify, increment, climate]
  source: model-written
  given:
    - {id: night_heat, alias: "Night setback", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 62}}]}
    - {id: morning_heat, alias: "Morning warm up", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}
    - {id: lock_up, alias: "Lock up", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
  say: ["he says he's cold at night so can we have the night setback two degrees warmer"]
  answers: ["the nine o'clock one, sixty four"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 64}}]}]
      - [{triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 64, hvac_mode: heat}}]}]

- id: saltbox-oil-sooner
  house: saltbox
  tags: [modify, ask, numeric]
  source: model-written
  given:
    - {id: oil, alias: "Low oil warning", triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 25}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The oil tank is low"}}]}
    - {id: generator, alias: "Generator alert", triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: "on"}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The generator is running"}}]}
  say: ["that oil warning comes too late to get a delivery"]
  answers: ["have it warn me at forty percent instead", "below forty"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: "on"}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The generator is running"}}]}, {triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 40}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The oil tank is low"}}]}]

- id: saltbox-generator-josie
  house: saltbox
  tags: [modify, add-action, notify]
  source: model-written
  given:
    - {id: oil, alias: "Low oil warning", triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 25}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The oil tank is low"}}]}
    - {id: pills, alias: "Pill reminder", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your pills"}}]}
    - {id: generator, alias: "Generator alert", triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: "on"}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The generator is running"}}]}
  say: ["the generator alert should go to josie too not just grandpa"]
  answers: ["same message"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 25}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The oil tank is low"}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your pills"}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: "on"}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The generator is running"}}, {action: notify.mobile_app_josies_iphone, data: {message: .}}]}]

- id: saltbox-shop-longer
  house: saltbox
  room: "Wood shop"
  tags: [modify, ask, for]
  source: model-written
  given:
    - {id: shop_off, alias: "Shop lights out", triggers: [{trigger: state, entity_id: binary_sensor.shop_motion, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.shop_lights}}]}
    - {id: mudroom, alias: "Mudroom light with the door", triggers: [{trigger: state, entity_id: binary_sensor.mudroom_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}
  say: ["the shop lights keep going out on me while i'm sanding make them wait longer"]
  answers: ["thirty five minutes"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.shop_motion, to: "off", for: {minutes: 35}}], actions: [{action: light.turn_off, target: {entity_id: light.shop_lights}}]}]

- id: saltbox-lock-back-too
  house: saltbox
  tags: [modify, add-action, lock]
  source: model-written
  given:
    - {id: porch_off, alias: "Porch light off", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}
    - {id: lock_up, alias: "Lock up", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
    - {id: denise_in, alias: "Let Denise in", triggers: [{trigger: state, entity_id: person.denise, to: home}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: lock.unlock, target: {entity_id: lock.schlage_encode}}]}
  say: ["when you lock the front door at ten do the back door as well"]
  answers: ["add it to the lock up one"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}, {triggers: [{trigger: state, entity_id: person.denise, to: home}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: lock.unlock, target: {entity_id: lock.schlage_encode}}]}, {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}, {action: lock.lock, target: {entity_id: lock.schlage_encode}}]}]

- id: saltbox-mudroom-dark
  house: saltbox
  tags: [modify, add-condition, dark]
  source: model-written
  given:
    - {id: mudroom, alias: "Mudroom light with the door", triggers: [{trigger: state, entity_id: binary_sensor.mudroom_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}
    - {id: hall_night, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 20}}]}
  say: ["no sense in the mudroom light coming on with the door in broad daylight make that only when it's dark"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.mudroom_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}], conditions: [{condition: state, entity_id: sun.sun, state: below_horizon}]}]
      - [{triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 20}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.mudroom_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}], conditions: [{condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}]}]

- id: saltbox-porch-earlier
  house: saltbox
  tags: [modify, restate, sun]
  source: model-written
  given:
    - {id: porch_on, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
    - {id: porch_off, alias: "Porch light off", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
  say: ["have the porch light come on forty five minutes before sunset instead of right at sunset"]
  answers: ["the one that turns it on"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: light.turn_off, target: {entity_id: light.porch}}]}, {triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}, {triggers: [{trigger: sun, event: sunset, offset: "-00:45:00"}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}]

- id: saltbox-denise-days
  house: saltbox
  tags: [modify, days]
  source: model-written
  given:
    - {id: lock_up, alias: "Lock up", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
    - {id: denise_in, alias: "Let Denise in", triggers: [{trigger: state, entity_id: person.denise, to: home}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: lock.unlock, target: {entity_id: lock.schlage_encode}}]}
    - {id: pills, alias: "Pill reminder", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your pills"}}]}
  say: ["denise's schedule changed she comes thursdays now instead of wednesdays so fix the one that lets her in"]
  answers: ["monday thursday and friday"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your pills"}}]}, {triggers: [{trigger: state, entity_id: person.denise, to: home}], conditions: [{condition: time, weekday: [mon, thu, fri]}], actions: [{action: lock.unlock, target: {entity_id: lock.schlage_encode}}]}]

- id: saltbox-hall-brighter
  house: saltbox
  tags: [modify, brightness, amend]
  source: model-written
  given:
    - {id: mudroom, alias: "Mudroom light with the door", triggers: [{trigger: state, entity_id: binary_sensor.mudroom_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}
    - {id: hall_night, alias: "Hall night light", triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "22:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 20}}]}
  say: ["bump the hall night light up to forty percent", "oh and have it start at nine pm rather than ten"]
  answers: ["the automation, hall night light"]
  expect:
    automations:
      - [{triggers: [{trigger: state, entity_id: binary_sensor.mudroom_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], conditions: [{condition: time, after: "21:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.hall}, data: {brightness_pct: 40}}]}]

- id: saltbox-pills-time
  house: saltbox
  tags: [modify, restate, correction]
  source: model-written
  given:
    - {id: pills, alias: "Pill reminder", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your pills"}}]}
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
    - {id: night_heat, alias: "Night setback", triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 62}}]}
  say: ["from now on the pill reminder is at seven thirty sorry seven forty five in the morning"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}, {triggers: [{trigger: time, at: "21:00:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 62}}]}, {triggers: [{trigger: time, at: "07:45:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your pills"}}]}]

- id: saltbox-list
  house: saltbox
  tags: [manage, list]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
    - {id: oil, alias: "Low oil warning", triggers: [{trigger: numeric_state, entity_id: sensor.oil_tank, below: 25}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The oil tank is low"}}]}
    - {id: porch_on, alias: "Porch light at sunset", triggers: [{trigger: sun, event: sunset}], actions: [{action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["what all have you got set up to run on its own in this house"]
  expect: {mentions: [coffee, oil, porch], unchanged: true}

- id: saltbox-explain
  house: saltbox
  tags: [manage, explain]
  source: model-written
  given:
    - {id: shop_off, alias: "Shop lights out", triggers: [{trigger: state, entity_id: binary_sensor.shop_motion, to: "off", for: {minutes: 15}}], actions: [{action: light.turn_off, target: {entity_id: light.shop_lights}}]}
    - {id: mudroom, alias: "Mudroom light with the door", triggers: [{trigger: state, entity_id: binary_sensor.mudroom_door, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.mudroom}}]}
    - {id: generator, alias: "Generator alert", triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: "on"}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The generator is running"}}]}
  say: ["how come the shop lights go off by themselves"]
  expect: {mentions: [motion|mov, 15|fifteen], unchanged: true}

- id: saltbox-pause-coffee
  house: saltbox
  tags: [manage, disable]
  source: model-written
  given:
    - {id: coffee, alias: "Morning coffee", triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}]}
    - {id: morning_heat, alias: "Morning warm up", triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}
    - {id: pills, alias: "Pill reminder", triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your pills"}}]}
  say: ["doctor's got me off coffee for a spell so switch off that morning coffee automation but don't throw it out"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "06:00:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.mr_coffee}}], initial_state: false}, {triggers: [{trigger: time, at: "06:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.honeywell_t6}, data: {temperature: 68}}]}, {triggers: [{trigger: time, at: "08:00:00"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "Time for your pills"}}]}]

- id: saltbox-delete-unlock
  house: saltbox
  tags: [manage, delete]
  source: model-written
  given:
    - {id: lock_up, alias: "Lock up", triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}
    - {id: denise_in, alias: "Let Denise in", triggers: [{trigger: state, entity_id: person.denise, to: home}], conditions: [{condition: time, weekday: [mon, wed, fri]}], actions: [{action: lock.unlock, target: {entity_id: lock.schlage_encode}}]}
    - {id: generator, alias: "Generator alert", triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: "on"}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The generator is running"}}]}
  say: ["get rid of the rule that unlocks the door for denise she's got her own key now"]
  answers: ["yes delete it for good"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: lock.front_door}}]}, {triggers: [{trigger: state, entity_id: binary_sensor.generac_running, to: "on"}], actions: [{action: notify.mobile_app_walts_phone, data: {message: "The generator is running"}}]}]

- id: saltbox-now-lamp
  house: saltbox
  room: Parlor
  tags: [control, plug]
  source: model-written
  say: ["put marion's lamp on would you"]
  expect: {states: {switch.kasa_plug_2: "on"}}

- id: saltbox-now-shop
  house: saltbox
  room: "Wood shop"
  tags: [control, multi]
  source: model-written
  states: {switch.dust_collector: "on", switch.shelly_plus_1pm: "on", light.shop_lights: "on"}
  say: ["i'm done out here shut off the dust collector and the compressor"]
  expect: {states: {switch.dust_collector: "off", switch.shelly_plus_1pm: "off"}}

- id: saltbox-now-reading
  house: saltbox
  room: Den
  tags: [control, brightness]
  source: model-written
  say: ["reading lamp to eighty percent i can't see my crossword"]
  expect: {states: {light.reading_lamp: {state: "on", brightness: 204}}}

- id: saltbox-now-lock
  house: saltbox
  tags: [control, ask, lock]
  source: model-written
  states: {lock.schlage_encode: unlocked, lock.front_door: unlocked}
  say: ["lock the door please"]
  answers: ["the back one"]
  expect: {states: {lock.schlage_encode: locked}}

- id: saltbox-now-garage
  house: saltbox
  tags: [control, cover]
  source: model-written
  states: {cover.garage_door: open}
  say: ["oops i left the garage open can you close it"]
  expect: {states: {cover.garage_door: closed}}

- id: saltbox-q-propane
  house: saltbox
  tags: [query, sensor]
  source: model-written
  say: ["how much propane have we got left for the generator"]
  expect: {mentions: [71|seventy.one], unchanged: true}

- id: saltbox-q-cellar
  house: saltbox
  room: Kitchen
  tags: [query, same-name]
  source: model-written
  say: ["how cold is it down cellar"]
  answers: ["the cellar temperature"]
  expect: {mentions: [47|forty.seven], unchanged: true}

- id: saltbox-q-on
  house: saltbox
  tags: [query, lights]
  source: model-written
  states: {light.shop_lights: "on", light.cellar: "on"}
  say: ["did i leave any lights on"]
  answers: ["anywhere on the place"]
  expect: {mentions: [shop, cellar], unchanged: true}

- id: saltbox-no-sprinkler
  house: saltbox
  tags: [refuse, missing]
  source: model-written
  say: ["run the sprinkler on the vegetable garden every morning at six"]
  answers: ["no never mind then"]
  expect: {unchanged: true}

- id: saltbox-no-value
  house: saltbox
  tags: [refuse, impossible]
  source: model-written
  say: ["turn on the dehumidifier when the cellar humidity goes over a hundred and sixty percent"]
  answers: ["oh forget it i'll go look at the gauge"]
  expect: {unchanged: true}

- id: saltbox-no-overheard
  house: saltbox
  room: Kitchen
  tags: [refuse, overheard]
  source: model-written
  say: ["so i says to earl when the power went out in ninety eight we just lit the stove and went to bed"]
  answers: ["i wasn't talking to you"]
  expect: {unchanged: true}

