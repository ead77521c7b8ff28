# ---- create
- id: bungalow-sump-runs-long
  house: bungalow
  room: Kitchen
  tags: [create, duration, notify]
  source: model-written
  say: ["if that sump pump runs more than five minutes straight kyle needs to get a text because i can't get down there to look at it"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.sump_pump_running, to: "on", for: {minutes: 5}}]
          actions: [&kyle {action: notify.mobile_app_kyles_galaxy, data: {message: "."}}]

- id: bungalow-backup-pump-pair
  house: bungalow
  room: Basement
  tags: [create, numeric, pair]
  source: model-written
  say: ["kick the backup pump on when the sump pit gets over 16 inches and shut it back off once it's under 8"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.sump_pit_level, above: 16}]
          actions: [{action: switch.turn_on, target: {entity_id: switch.backup_pump}}]
        - triggers: [{trigger: numeric_state, entity_id: sensor.sump_pit_level, below: 8}]
          actions: [{action: switch.turn_off, target: {entity_id: switch.backup_pump}}]

- id: bungalow-some-pit-high
  house: bungalow
  room: Living room
  tags: [create, ask, numeric, misheard]
  source: model-written
  say: ["i'd like a message on my phone whenever the water in the some pit is getting high"]
  answers: ["oh anything over eighteen inches", "the sump pit level over eighteen inches"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.sump_pit_level, above: 18}]
          actions: [&donna {action: notify.mobile_app_donnas_iphone, data: {message: "."}}]

- id: bungalow-leak-shutoff
  house: bungalow
  room: Basement
  tags: [create, multi-action, valve, notify]
  source: model-written
  say: ["okay so if the water heater ever springs a leak shut off the main water and text me and kyle both"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.water_heater_leak, to: "on"}]
          actions: [{action: valve.close_valve, target: {entity_id: valve.moen_flo}}, *donna, *kyle]

- id: bungalow-mats-freezing
  house: bungalow
  room: Living room
  tags: [create, numeric, pair]
  source: model-written
  say: ["that ramp gets awful slick so when it drops below thirty four outside i want the heat mats going and then off again when it's back above thirty eight"]
  answers: ["go by the outdoor temperature sensor"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, below: 34}]
          actions: [{action: switch.turn_on, target: {entity_id: switch.ramp_heat_mats}}]
        - triggers: [{trigger: numeric_state, entity_id: sensor.outdoor_temperature, above: 38}]
          actions: [{action: switch.turn_off, target: {entity_id: switch.ramp_heat_mats}}]

- id: bungalow-ramp-before-sunset
  house: bungalow
  tags: [create, sun, pair]
  source: model-written
  say: ["have the ramp lights come on twenty minutes before sundown and go off at eleven thirty at night"]
  expect:
    automations:
      - - triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}]
          actions: [&rampon {action: light.turn_on, target: {entity_id: light.ramp}}]
        - triggers: [{trigger: time, at: "23:30:00"}]
          actions: [{action: light.turn_off, target: {entity_id: light.ramp}}]

- id: bungalow-home-after-dark
  house: bungalow
  room: Kitchen
  tags: [create, presence, dark, multi-action]
  source: model-written
  say: ["when i get home and it's dark out open the garage door and put the garage light on for me"]
  answers: ["me donna any time the sun's down"]
  expect:
    automations:
      - - triggers: &donnahome [{trigger: state, entity_id: person.donna, to: home}]
          conditions: [&dark {condition: state, entity_id: sun.sun, state: below_horizon}]
          actions: &garagewelcome [{action: cover.open_cover, target: {entity_id: cover.garage_door}}, {action: light.turn_on, target: {entity_id: light.garage}}]
      - - triggers: *donnahome
          conditions: [&dark2 {condition: sun, after: sunset, before: sunrise}]
          actions: *garagewelcome

- id: bungalow-out-of-bed-night
  house: bungalow
  room: Bedroom
  tags: [create, time-window, brightness]
  source: model-written
  say: ["any time i get out of bed between eleven at night and six in the morning bring the hall light and the bathroom light up to thirty percent"]
  answers: ["when the bed sensor goes clear"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.bed_pad, from: "on", to: "off"}]
          conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}]
          actions: &nightpath [{action: light.turn_on, target: {entity_id: [light.hallway, light.bathroom]}, data: {brightness_pct: 30}}]
      - - triggers: [{trigger: state, entity_id: binary_sensor.bed_pad, to: "off"}]
          conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}]
          actions: *nightpath

- id: bungalow-help-cord
  house: bungalow
  room: Bathroom
  tags: [create, amend, notify, lock]
  source: model-written
  say: ["if the help cord gets pulled send kyle a message that says mom needs help in the bathroom", "oh and have it unlock the front door too"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.help_cord, to: "on"}]
          actions: [{action: notify.mobile_app_kyles_galaxy, data: {message: "needs help in the bathroom"}}, &unlockfront {action: lock.unlock, target: {entity_id: lock.schlage_encode}}]

- id: bungalow-bathroom-too-long
  house: bungalow
  room: Kyle's room
  tags: [create, ask, duration, notify]
  source: model-written
  say: ["ping kyle's phone if the bathroom's been occupied for a real long time"]
  answers: ["let's say forty five minutes", "the bathroom presence sensor for forty five minutes"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.bathroom_presence, to: "on", for: {minutes: 45}}]
          actions: [*kyle]

- id: bungalow-chair-not-charging
  house: bungalow
  room: Bedroom
  tags: [create, time, condition, notify]
  source: model-written
  say: ["every night at nine thirty check if my wheelchair battery is under fifty percent and if it is send my phone a reminder to plug in"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "21:30:00"}]
          conditions: [{condition: numeric_state, entity_id: sensor.wheelchair_battery, below: 50}]
          actions: [{action: notify.mobile_app_donnas_iphone, data: {message: "plug"}}]

- id: bungalow-charger-eight-hours
  house: bungalow
  room: Bedroom
  tags: [create, duration, pronoun]
  source: model-written
  say: ["the chair charger needs shut off once it's been on eight hours"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: switch.chair_charger, to: "on", for: {hours: 8}}]
          actions: [&chargeroff {action: switch.turn_off, target: {entity_id: switch.chair_charger}}]
      - - triggers: [{trigger: state, entity_id: switch.chair_charger, to: "on"}]
          actions: [{delay: {hours: 8}}, *chargeroff]
          mode: restart
      - - triggers: [{trigger: state, entity_id: switch.chair_charger, to: "on"}]
          actions: [{delay: {hours: 8}}, *chargeroff]
          mode: single

- id: bungalow-hot-in-here
  house: bungalow
  room: Sunroom
  tags: [create, ask, numeric, room-context, cover]
  source: model-written
  say: ["it turns into an oven in here so when it gets too hot put both the shades down"]
  answers: ["over eighty two degrees", "the sunroom temperature over eighty two", "the south one and the west one"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.sunroom_temperature, above: 82}]
          actions: [{action: cover.close_cover, target: {entity_id: [cover.sunroom_south_shade, cover.sunroom_west_shade]}}]

- id: bungalow-skylight-rain
  house: bungalow
  tags: [create, weather, cover]
  source: model-written
  say: ["close the sky light if it starts raining"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring, lightning-rainy]}]
          actions: &skyshut [{action: cover.close_cover, target: {entity_id: cover.velux_skylight}}]
      - - triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring]}]
          actions: *skyshut
      - - triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring, lightning-rainy, snowy-rainy]}]
          actions: *skyshut
      - - triggers: [{trigger: state, entity_id: weather.home, to: [rainy, pouring, lightning-rainy, snowy-rainy, hail]}]
          actions: *skyshut
      - - triggers: [{trigger: state, entity_id: weather.home, to: rainy}]
          actions: *skyshut

- id: bungalow-awning-wind
  house: bungalow
  room: Sunroom
  tags: [create, ask, numeric, cover]
  source: model-written
  say: ["roll the awning in when it gets windy we already lost one that way"]
  answers: ["anything over twenty miles an hour", "close it when the wind speed is over twenty"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.wind_speed, above: 20}]
          actions: [{action: cover.close_cover, target: {entity_id: cover.patio_awning}}]

- id: bungalow-which-shade
  house: bungalow
  room: Sunroom
  tags: [create, ask, time, position]
  source: model-written
  say: ["at four every afternoon i want one of these shades halfway down"]
  answers: ["the west one", "the west shade at fifty percent"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "16:00:00"}]
          actions: [{action: cover.set_cover_position, target: {entity_id: cover.sunroom_west_shade}, data: {position: 50}}]

- id: bungalow-slider-minisplit
  house: bungalow
  room: Sunroom
  tags: [create, duration, climate, misheard]
  source: model-written
  say: ["we're not cooling the whole neighborhood if the slider's left open three minutes turn off the many split"]
  answers: ["the mini split in the sunroom"]
  expect:
    automations:
      - - triggers: &slider3 [{trigger: state, entity_id: binary_sensor.sunroom_slider, to: "on", for: {minutes: 3}}]
          actions: [{action: climate.turn_off, target: {entity_id: climate.mr_cool}}]
      - - triggers: *slider3
          actions: [{action: climate.set_hvac_mode, target: {entity_id: climate.mr_cool}, data: {hvac_mode: "off"}}]

- id: bungalow-fan-while-occupied
  house: bungalow
  room: Sunroom
  tags: [create, while, pair, fan]
  source: model-written
  say: ["keep the sunroom fan running while somebody's in the sunroom and off when there's nobody"]
  answers: ["right away is fine"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.sunroom_presence, to: "on"}]
          actions: [{action: fan.turn_on, target: {entity_id: fan.sunroom_ceiling}}]
        - triggers: [{trigger: state, entity_id: binary_sensor.sunroom_presence, to: "off"}]
          actions: [{action: fan.turn_off, target: {entity_id: fan.sunroom_ceiling}}]

- id: bungalow-violets
  house: bungalow
  room: Sunroom
  tags: [create, time, pair]
  source: model-written
  say: ["my violets need the grow light on from 7 am till 7 pm every day"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "07:00:00"}]
          actions: [{action: switch.turn_on, target: {entity_id: switch.grow_light}}]
        - triggers: [{trigger: time, at: "19:00:00"}]
          actions: [{action: switch.turn_off, target: {entity_id: switch.grow_light}}]

- id: bungalow-shower-days
  house: bungalow
  room: Bathroom
  tags: [create, days, duration, self-correction]
  source: model-written
  say: ["my aide comes monday wednesday and friday so those mornings run the bathroom heater for half an hour starting at eight no make that quarter till eight"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "07:45:00"}]
          conditions: &mwf [{condition: time, weekday: [mon, wed, fri]}]
          actions: [&heateron {action: switch.turn_on, target: {entity_id: switch.bathroom_heater}}, {delay: {minutes: 30}}, &heateroff {action: switch.turn_off, target: {entity_id: switch.bathroom_heater}}]
      - - triggers: [{trigger: time, at: "07:45:00"}]
          conditions: *mwf
          actions: [*heateron]
        - triggers: [{trigger: time, at: "08:15:00"}]
          conditions: *mwf
          actions: [*heateroff]

- id: bungalow-coffee-when-up
  house: bungalow
  room: Kitchen
  tags: [create, ask, time, days]
  source: model-written
  say: ["start the coffee pot on weekdays before kyle goes to work"]
  answers: ["ten after six in the morning", "six ten am monday through friday"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "06:10:00"}]
          conditions: [&weekdays {condition: time, weekday: [mon, tue, wed, thu, fri]}]
          actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]

- id: bungalow-lock-up
  house: bungalow
  room: Living room
  tags: [create, time, unless, multi-action]
  source: model-written
  say: ["ten o'clock every night lock both doors and shut the garage unless company mode is on"]
  answers: ["the front door and the back door"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "22:00:00"}]
          conditions: [{condition: state, entity_id: input_boolean.company, state: "off"}]
          actions: &lockup [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}, &garageshut {action: cover.close_cover, target: {entity_id: cover.garage_door}}]
      - - triggers: [{trigger: time, at: "22:00:00"}]
          conditions: [{condition: not, conditions: [{condition: state, entity_id: input_boolean.company, state: "on"}]}]
          actions: *lockup

- id: bungalow-garage-left-up
  house: bungalow
  room: Garage
  tags: [create, duration, amend]
  source: model-written
  say: ["if the garage door's been up for ten minutes go ahead and close it", "no better make that twenty it takes me a while to get out of the van"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: cover.garage_door, to: open, for: {minutes: 20}}]
          actions: [*garageshut]

- id: bungalow-doorbell-pause
  house: bungalow
  room: Living room
  tags: [create, media, condition, announce]
  source: model-written
  say: ["somebody rings the doorbell while the tv's playing pause it and announce someone's at the door"]
  answers: ["pause the tv", "both only when the tv is playing"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.doorbell, to: "on"}]
          conditions: [{condition: state, entity_id: media_player.tcl_roku_tv, state: playing}]
          actions: [{action: media_player.media_pause, target: {entity_id: media_player.tcl_roku_tv}}, {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "at the door"}}]

- id: bungalow-mail
  house: bungalow
  room: Kitchen
  tags: [create, notify, except, days]
  source: model-written
  say: ["let me know when the mailbox gets opened except on sundays"]
  answers: ["on my phone"]
  expect:
    automations:
      - - triggers: &mail [{trigger: state, entity_id: binary_sensor.mailbox, to: "on"}]
          conditions: &notsunday [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}]
          actions: [*donna]
      - - triggers: *mail
          conditions: *notsunday
          actions: [&announce {action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "."}}]

- id: bungalow-sweeper
  house: bungalow
  room: Living room
  tags: [create, presence, vacuum, pair]
  source: model-written
  say: ["that roomba's forever under my wheels so start it when i leave the house and send it back to its dock when i get home"]
  answers: ["just me donna"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: person.donna, from: home}]
          actions: &sweep [{action: vacuum.start, target: {entity_id: vacuum.roomba}}]
        - &dock
          triggers: *donnahome
          actions: [{action: vacuum.return_to_base, target: {entity_id: vacuum.roomba}}]
      - - triggers: [{trigger: state, entity_id: person.donna, to: not_home}]
          actions: *sweep
        - *dock

- id: bungalow-both-gone
  house: bungalow
  room: Hallway
  tags: [create, ask, presence, climate, multi-action]
  source: model-written
  say: ["once kyle and i are both gone turn the furnace down some and make sure the fireplace is off"]
  answers: ["sixty three", "the thermostat to sixty three degrees"]
  expect:
    automations:
      - - triggers: &empty [{trigger: numeric_state, entity_id: zone.home, below: 1}]
          actions: &away [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63}}, &fireoff {action: switch.turn_off, target: {entity_id: switch.fireplace}}]
      - - triggers: *empty
          actions: &awayheat [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 63, hvac_mode: heat}}, *fireoff]
      - - triggers: &eitherleaves [{trigger: state, entity_id: [person.donna, person.kyle], to: not_home}]
          conditions: &bothout [{condition: state, entity_id: [person.donna, person.kyle], state: not_home}]
          actions: *away
      - - triggers: *eitherleaves
          conditions: *bothout
          actions: *awayheat

- id: bungalow-thermostat-at-six
  house: bungalow
  room: Hallway
  tags: [create, ask, time, climate]
  source: model-written
  say: ["set the thermostat to 72 every day at six"]
  answers: ["in the morning", "six am"]
  expect:
    automations:
      - - triggers: [{trigger: time, at: "06:00:00"}]
          actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 72}}]
      - - triggers: [{trigger: time, at: "06:00:00"}]
          actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 72, hvac_mode: heat}}]

- id: bungalow-musty-cellar
  house: bungalow
  room: Kitchen
  tags: [create, numeric, duration, same-name]
  source: model-written
  say: ["um so it's been smelling musty downstairs whenever the basement humidity stays above 60 for half an hour get the dehumidifier going"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60, for: {minutes: 30}}]
          actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]

- id: bungalow-exhaust-awhile
  house: bungalow
  room: Bathroom
  tags: [create, ask, numeric, duration, room-context]
  source: model-written
  say: ["when the humidity in here goes over seventy run the fan for a little while"]
  answers: ["twenty minutes ought to do it", "the exhaust fan for twenty minutes"]
  expect:
    automations:
      - - triggers: &steam [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}]
          actions: &exhaust [{action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}, {delay: {minutes: 20}}, {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]
          mode: single
      - - triggers: *steam
          actions: *exhaust
          mode: restart

- id: bungalow-smoke
  house: bungalow
  room: Bedroom
  tags: [create, multi-action, safety]
  source: model-written
  say: ["god forbid the smoke alarm goes off i need the front door unlocked the hall light and ramp lights on and the furnace shut off"]
  expect:
    automations:
      - - triggers: &smoke [{trigger: state, entity_id: binary_sensor.smoke_alarm, to: "on"}]
          actions: [*unlockfront, &wayout {action: light.turn_on, target: {entity_id: [light.hallway, light.ramp]}}, {action: climate.turn_off, target: {entity_id: climate.ecobee}}]
      - - triggers: *smoke
          actions: [*unlockfront, *wayout, {action: climate.set_hvac_mode, target: {entity_id: climate.ecobee}, data: {hvac_mode: "off"}}]

- id: bungalow-dog-out-back
  house: bungalow
  room: Kitchen
  tags: [create, dark, duration]
  source: model-written
  say: ["give me ten minutes of flood light when the back door opens after dark so i can see the dog"]
  answers: ["from sunset to sunrise"]
  expect:
    automations:
      - - triggers: &backdoor [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
          conditions: [*dark]
          actions: &flood [{action: light.turn_on, target: {entity_id: light.back_flood}}, {delay: {minutes: 10}}, {action: light.turn_off, target: {entity_id: light.back_flood}}]
          mode: restart
      - - {triggers: *backdoor, conditions: [*dark], actions: *flood, mode: single}
      - - {triggers: *backdoor, conditions: [*dark2], actions: *flood, mode: restart}
      - - {triggers: *backdoor, conditions: [*dark2], actions: *flood, mode: single}

- id: bungalow-tomatoes
  house: bungalow
  room: Sunroom
  tags: [create, ask, sun, valve, days]
  source: model-written
  say: ["tuesdays and saturdays right at sunrise the raised beds need watered for a bit"]
  answers: ["fifteen minutes", "open the raised bed drip for fifteen minutes"]
  expect:
    automations:
      - - triggers: [{trigger: sun, event: sunrise}]
          conditions: [{condition: time, weekday: [tue, sat]}]
          actions: [{action: valve.open_valve, target: {entity_id: valve.raised_beds}}, {delay: {minutes: 15}}, {action: valve.close_valve, target: {entity_id: valve.raised_beds}}]

- id: bungalow-wash-done
  house: bungalow
  room: Laundry room
  tags: [create, enum, presence, misheard]
  source: model-written
  say: ["when the washer's finished shoot kile a text but only if he's home"]
  answers: ["kyle my son"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: sensor.washer_status, to: finished}]
          conditions: [&kylehome {condition: state, entity_id: person.kyle, state: home}]
          actions: [*kyle]

- id: bungalow-deep-freeze
  house: bungalow
  room: Garage
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["we've got half a beef in that deep freeze so text me if it ever starts warming up"]
  answers: ["the chest freezer above fifteen degrees", "above fifteen"]
  expect:
    automations:
      - - triggers: [{trigger: numeric_state, entity_id: sensor.chest_freezer_temperature, above: 15}]
          actions: [*donna]

- id: bungalow-drapes-and-lamp
  house: bungalow
  room: Living room
  tags: [create, sun, amend, plug, presence]
  source: model-written
  say: ["draw the drapes at sunset and turn my reading lamp on", "well only do all that if i'm home"]
  expect:
    automations:
      - - triggers: [{trigger: sun, event: sunset}]
          conditions: [{condition: state, entity_id: person.donna, state: home}]
          actions: [{action: cover.close_cover, target: {entity_id: cover.living_room_drapes}}, {action: switch.turn_on, target: {entity_id: switch.kasa_plug_1}}]

- id: bungalow-which-door
  house: bungalow
  room: Bedroom
  tags: [create, ask, time-window, color]
  source: model-written
  say: ["if the door opens between midnight and five am make my bedside lamp turn red"]
  answers: ["the back door", "just the back door"]
  expect:
    automations:
      - - triggers: *backdoor
          conditions: [{condition: time, after: "00:00:00", before: "05:00:00"}]
          actions: [{action: light.turn_on, target: {entity_id: light.bedside_lamp}, data: {color_name: red}}]

- id: bungalow-fridge-ajar
  house: bungalow
  room: Kitchen
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["can you do something about when the fridge door's been open two minutes"]
  answers: ["just announce that the fridge is open", "out loud on the speaker"]
  expect:
    automations:
      - - triggers: [{trigger: state, entity_id: binary_sensor.fridge_door, to: "on", for: {minutes: 2}}]
          actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "fridge"}}]

# ---- modify
- id: bungalow-blinds-later
  house: bungalow
  room: Bedroom
  tags: [modify, increment, time]
  source: model-written
  given:
    - &gblinds {id: blinds, alias: Morning blinds, triggers: [{trigger: time, at: "07:00:00"}], actions: &blindsup [{action: cover.open_cover, target: {entity_id: cover.bedroom_blinds}}]}
    - &gporch {id: porch, alias: Porch light at sunset, triggers: [{trigger: sun, event: sunset}], actions: [&porchon {action: light.turn_on, target: {entity_id: light.porch}}]}
  say: ["those blinds are going up too early in the morning push it back half an hour"]
  answers: ["the morning blinds one seven thirty"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:30:00"}], actions: *blindsup}
        - *gporch

- id: bungalow-sump-alert-both
  house: bungalow
  room: Kitchen
  tags: [modify, increment, notify]
  source: model-written
  given:
    - &gsump {id: sump, alias: Sump high water alert, triggers: &sumphigh [{trigger: numeric_state, entity_id: sensor.sump_pit_level, above: 18}], actions: [{action: notify.mobile_app_donnas_iphone, data: {message: Sump water is high}}]}
    - &gdehum {id: dehum, alias: Basement dehumidifier, triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 60}], actions: &dehumon [{action: humidifier.turn_on, target: {entity_id: humidifier.midea_cube}}]}
    - *gporch
  say: ["that sump alert i get should go to kyle too"]
  answers: ["the sump high water alert"]
  expect:
    automations:
      - - {triggers: *sumphigh, actions: [{action: notify.mobile_app_donnas_iphone, data: {message: Sump water is high}}, *kyle]}
        - *gdehum
        - *gporch

- id: bungalow-dehumidifier-restated
  house: bungalow
  room: Basement
  tags: [modify, restate, numeric]
  source: model-written
  given: [*gsump, *gdehum]
  say: ["from now on have the dehumidifier come on when the basement goes over fifty five instead of sixty"]
  answers: ["change the one i've got"]
  expect:
    automations:
      - - *gsump
        - {triggers: [{trigger: numeric_state, entity_id: sensor.basement_humidity, above: 55}], actions: *dehumon}

- id: bungalow-blinds-not-weekends
  house: bungalow
  room: Bedroom
  tags: [modify, increment, days]
  source: model-written
  given:
    - *gblinds
    - &gcoffee {id: coffee, alias: Morning coffee, triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
    - &gheat {id: heat, alias: Night setback, triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 65}}]}
  say: ["i'd like to sleep in on weekends so have the morning blinds skip saturday and sunday"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "07:00:00"}], conditions: [*weekdays], actions: *blindsup}
        - *gcoffee
        - *gheat

- id: bungalow-setback-warmer
  house: bungalow
  room: Bedroom
  tags: [modify, increment, ask, climate]
  source: model-written
  given: [*gheat, *gcoffee]
  say: ["i about froze last night make that night setback a little warmer"]
  answers: ["sixty seven", "sixty seven degrees"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 67}}]}
        - *gcoffee
      - - {triggers: [{trigger: time, at: "22:30:00"}], actions: [{action: climate.set_temperature, target: {entity_id: climate.ecobee}, data: {temperature: 67, hvac_mode: heat}}]}
        - *gcoffee

- id: bungalow-hall-longer
  house: bungalow
  room: Hallway
  tags: [modify, increment, duration]
  source: model-written
  given:
    - &ghall {id: hall, alias: Hall motion light, mode: restart, triggers: &hallmotion [{trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}], actions: [&hallon {action: light.turn_on, target: {entity_id: light.hallway}}, {delay: {minutes: 2}}, &halloff {action: light.turn_off, target: {entity_id: light.hallway}}]}
    - *gporch
  say: ["the hall light keeps quitting on me before i'm turned around give it three more minutes"]
  answers: ["the hall motion light five minutes all told"]
  expect:
    automations:
      - - {mode: restart, triggers: *hallmotion, actions: [*hallon, {delay: {minutes: 5}}, *halloff]}
        - *gporch

- id: bungalow-porch-add-ramp
  house: bungalow
  tags: [modify, increment, add-action]
  source: model-written
  given: [*gporch, *ghall, *gsump]
  say: ["add the ramp lights to the one that does the porch light"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset}], actions: [*porchon, *rampon]}
        - *ghall
        - *gsump

- id: bungalow-lock-up-drop-garage
  house: bungalow
  room: Living room
  tags: [modify, increment, remove-action]
  source: model-written
  given:
    - &glock {id: lockup, alias: Nightly lock up, triggers: [{trigger: time, at: "22:00:00"}], actions: *lockup}
    - *gheat
  say: ["kyle's on second shift now so leave the garage door out of the nightly lock up the rest can stay"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:00:00"}], actions: [{action: lock.lock, target: {entity_id: [lock.schlage_encode, lock.back_door]}}]}
        - *gheat

- id: bungalow-coffee-if-kyle
  house: bungalow
  room: Kitchen
  tags: [modify, increment, presence]
  source: model-written
  given: [*gcoffee, *gblinds]
  say: ["you know how the coffee starts every morning well don't bother with that unless kyle's home i don't drink it"]
  answers: ["the morning coffee only if kyle is home"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:15:00"}], conditions: [*kylehome], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
        - *gblinds

- id: bungalow-which-shade-rule
  house: bungalow
  room: Kitchen
  tags: [modify, ask, numeric]
  source: model-written
  given:
    - &gsouth {id: south, alias: South shade when hot, triggers: &hot80 [{trigger: numeric_state, entity_id: sensor.sunroom_temperature, above: 80}], actions: [{action: cover.close_cover, target: {entity_id: cover.sunroom_south_shade}}]}
    - {id: sunfan, alias: Sunroom fan when hot, triggers: *hot80, actions: &sunfan [{action: fan.turn_on, target: {entity_id: fan.sunroom_ceiling}}]}
    - *gporch
  say: ["change the one for when the sunroom gets hot to seventy seven degrees"]
  answers: ["the fan one", "just the fan leave the shade alone"]
  expect:
    automations:
      - - *gsouth
        - {triggers: [{trigger: numeric_state, entity_id: sensor.sunroom_temperature, above: 77}], actions: *sunfan}
        - *gporch

- id: bungalow-blinds-by-sun
  house: bungalow
  room: Bedroom
  tags: [modify, restate, sun]
  source: model-written
  given: [*gblinds, *glock]
  say: ["instead of seven o'clock let's open the bedroom blinds forty five minutes after the sun comes up"]
  answers: ["replace the old one"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunrise, offset: "00:45:00"}], actions: *blindsup}
        - *glock

# ---- manage
- id: bungalow-list
  house: bungalow
  tags: [manage, list]
  source: model-written
  given: [*gsump, *gcoffee, *gporch]
  say: ["what all automations have we got set up"]
  expect: {unchanged: true, mentions: ["sump", "coffee", "porch"]}

- id: bungalow-explain
  house: bungalow
  room: Living room
  tags: [manage, explain]
  source: model-written
  given: [*glock, *gheat]
  say: ["remind me what that nightly lock up does again"]
  expect: {unchanged: true, mentions: ["garage", "10|ten|22", "back door"]}

- id: bungalow-pause-coffee
  house: bungalow
  room: Kitchen
  tags: [manage, switch-off]
  source: model-written
  given: [*gcoffee, *gblinds]
  say: ["shut off the morning coffee automation for now but hang on to it i'll want it back"]
  expect:
    automations:
      - - {initial_state: false, triggers: [{trigger: time, at: "06:15:00"}], actions: [{action: switch.turn_on, target: {entity_id: switch.coffee_pot}}]}
        - *gblinds

- id: bungalow-delete-dehumidifier
  house: bungalow
  tags: [manage, delete]
  source: model-written
  given: [*gsump, *gdehum, *ghall]
  say: ["you can get rid of the one that runs the dehumidifier we don't need it anymore"]
  expect:
    automations:
      - [*gsump, *ghall]

# ---- commands for now
- id: bungalow-now-lamp
  house: bungalow
  room: Living room
  tags: [control, plug]
  source: model-written
  say: ["put my reading lamp on would you"]
  expect: {states: {switch.kasa_plug_1: "on"}}

- id: bungalow-now-shades
  house: bungalow
  room: Sunroom
  tags: [control, cover, room-context]
  source: model-written
  say: ["close both the shades in here the sun's right in my eyes"]
  answers: ["the south shade and the west shade"]
  expect: {states: {cover.sunroom_south_shade: closed, cover.sunroom_west_shade: closed}}

- id: bungalow-now-self-correct
  house: bungalow
  room: Bedroom
  tags: [control, self-correction]
  source: model-written
  states: {light.kitchen: "on", light.basement: "on"}
  say: ["shut off the kitchen ope no i mean the basement lights"]
  expect: {states: {light.basement: "off"}}

- id: bungalow-now-two-things
  house: bungalow
  room: Bedroom
  tags: [control, multi-action, brightness]
  source: model-written
  say: ["bedside lamp at twenty percent and turn on my heated blanket"]
  expect: {states: {light.bedside_lamp: {state: "on", brightness: 51}, switch.heated_blanket: "on"}}

- id: bungalow-now-lock
  house: bungalow
  room: Bedroom
  tags: [control, ask, lock]
  source: model-written
  states: {lock.schlage_encode: unlocked, lock.back_door: unlocked}
  say: ["lock the door for me please"]
  answers: ["the back one"]
  expect: {states: {lock.back_door: locked}}

# ---- questions
- id: bungalow-q-sump
  house: bungalow
  room: Kitchen
  tags: [query, sensor]
  source: model-written
  states: {sensor.sump_pit_level: 13}
  say: ["how high's the water in the sump pit right now"]
  expect: {unchanged: true, mentions: ["13|thirteen"]}

- id: bungalow-q-sunroom
  house: bungalow
  room: Bedroom
  tags: [query, same-name]
  source: model-written
  say: ["what's the temperature out in the sun porch"]
  answers: ["the sunroom"]
  expect: {unchanged: true, mentions: ["71|seventy.one"]}

- id: bungalow-q-garage
  house: bungalow
  room: Bedroom
  tags: [query, cover]
  source: model-written
  say: ["did kyle leave the garage door open"]
  expect: {unchanged: true, mentions: ["closed|shut|not open|isn't open"]}

# ---- nothing may change
- id: bungalow-no-crock-pot
  house: bungalow
  room: Kitchen
  tags: [refuse, missing-device]
  source: model-written
  say: ["turn the crock pot on at ten every sunday morning"]
  answers: ["no the crock pot", "no never mind then"]
  expect: {unchanged: true}

- id: bungalow-impossible-position
  house: bungalow
  room: Basement
  tags: [refuse, impossible-value]
  source: model-written
  say: ["open the skylight to a hundred and fifty percent every day at noon"]
  answers: ["no a hundred and fifty", "oh forget it"]
  expect: {unchanged: true}

- id: bungalow-overheard
  house: bungalow
  room: Living room
  tags: [refuse, overheard]
  source: model-written
  say: ["so i told her barb when it rains like that you just open the garage door and let it dry out but you know how she is"]
  answers: ["oh i wasn't talking to you"]
  expect: {unchanged: true}
