# ---- create
- id: brownstone-stoop-dusk-to-late
  house: brownstone
  tags: [create, sun, pair]
  source: model-written
  say: ["put the stoop light on twenty minutes before sunset and shut it off at half past midnight"]
  expect:
    automations:
      - - {triggers: [{trigger: sun, event: sunset, offset: "-00:20:00"}], actions: [{action: light.turn_on, target: {entity_id: light.stoop}}]}
        - {triggers: [{trigger: time, at: "00:30:00"}], actions: [{action: light.turn_off, target: {entity_id: light.stoop}}]}

- id: brownstone-package-box
  house: brownstone
  tags: [create, notify, reason]
  source: model-written
  say: ["we had two deliveries walk off last month so any time somebody opens the package box i want a text"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.package_box, to: "on"}], actions: [&denise {action: notify.mobile_app_denises_iphone, data: {message: "."}}]}

- id: brownstone-cats-two-meals
  house: brownstone
  room: Kitchen
  tags: [create, ask, time, button]
  source: model-written
  say: ["run the cat feeder twice a day so mookie quits walking on my face"]
  answers: ["five forty five in the morning and six at night", "5:45 am and 6 pm"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "05:45:00"}, {trigger: time, at: "18:00:00"}], actions: [&feed {action: button.press, target: {entity_id: button.petlibro_feed}}]}

- id: brownstone-grandma-too-hot
  house: brownstone
  tags: [create, ask, numeric, presence, climate]
  source: model-written
  say: ["my mother will never turn it on herself so if it gets too hot in grandma's room and gloria's home start her air conditioner"]
  answers: ["anything over eighty", "just put it on cool"]
  expect:
    automations:
      - - {triggers: [&g80 {trigger: numeric_state, entity_id: sensor.gloria_temperature, above: 80}], conditions: [&ghome {condition: state, entity_id: person.gloria, state: home}], actions: [&gcool {action: climate.set_hvac_mode, target: {entity_id: climate.gloria_ac}, data: {hvac_mode: cool}}]}
      - - {triggers: [*g80, {trigger: state, entity_id: person.gloria, to: home}], conditions: [*ghome, {condition: numeric_state, entity_id: sensor.gloria_temperature, above: 80}], actions: [*gcool]}
      - - {triggers: [{trigger: numeric_state, entity_id: climate.gloria_ac, attribute: current_temperature, above: 80}], conditions: [*ghome], actions: [*gcool]}

- id: brownstone-my-window-my-ac
  house: brownstone
  room: Maya's room
  tags: [create, duration, room, climate]
  source: model-written
  say: ["okay so like if the window in here is open for more than three minutes just kill the ac"]
  answers: ["the one in maya's room", "the frigidaire"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.maya_window, to: "on", for: "00:03:00"}], actions: [{action: climate.turn_off, target: {entity_id: climate.frigidaire_maya}}]}

- id: brownstone-empty-house-acs
  house: brownstone
  tags: [create, presence, all]
  source: model-written
  say: ["con ed is killing us once the last person leaves the house every air conditioner goes off"]
  answers: ["all four of them"]
  expect:
    automations:
      - - {triggers: [&empty {trigger: numeric_state, entity_id: zone.home, below: 1}], actions: [&acsoff {action: climate.turn_off, target: {entity_id: [climate.midea_u_parlor, climate.gloria_ac, climate.bedroom_ac, climate.frigidaire_maya]}}]}
      - - {triggers: [{trigger: state, entity_id: [person.denise, person.ray, person.gloria, person.maya], from: home}], conditions: [{condition: not, conditions: [{condition: state, entity_id: [person.denise, person.ray, person.gloria, person.maya], match: any, state: home}]}], actions: [*acsoff]}

- id: brownstone-precool-bedroom
  house: brownstone
  room: Main bedroom
  tags: [create, time, numeric-condition, climate]
  source: model-written
  say: ["set the bedroom ac to cool at 70 every night at 9:30 but only if it's still over 75 outside"]
  answers: ["the main bedroom", "use the outdoor temperature sensor"]
  expect:
    automations:
      - - {triggers: [&t2130 {trigger: time, at: "21:30:00"}], conditions: [&out75 {condition: numeric_state, entity_id: sensor.outdoor_temperature, above: 75}], actions: [&cool70 {action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 70, hvac_mode: cool}}]}
      - - {triggers: [*t2130], conditions: [{condition: numeric_state, entity_id: weather.forecast_home, attribute: temperature, above: 75}], actions: [*cool70]}

- id: brownstone-night-bathroom
  house: brownstone
  room: Garden bathroom
  tags: [create, motion, time-window, brightness, polite]
  source: model-written
  say: ["dear when there's movement in this bathroom between eleven at night and six in the morning would you put the light on at twenty percent please"]
  answers: ["the garden bathroom", "no i'll turn it off myself"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.garden_bathroom_motion, to: "on"}], conditions: [{condition: time, after: "23:00:00", before: "06:00:00"}], actions: [{action: light.turn_on, target: {entity_id: light.garden_bathroom}, data: {brightness_pct: 20}}]}

- id: brownstone-stairs-motion-pair
  house: brownstone
  tags: [create, motion, pair, duration]
  source: model-written
  say: ["stair lights on when there's motion on the stairs and back off after it's been still for four minutes"]
  expect:
    automations:
      - - {triggers: [&stairmove {trigger: state, entity_id: binary_sensor.stairs_motion, to: "on"}], actions: [&stairon {action: light.turn_on, target: {entity_id: light.stairs}}]}
        - {triggers: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "off", for: "00:04:00"}], actions: [&stairoff {action: light.turn_off, target: {entity_id: light.stairs}}]}
      - - {mode: restart, triggers: [*stairmove], actions: [*stairon, {wait_for_trigger: [{trigger: state, entity_id: binary_sensor.stairs_motion, to: "off", for: "00:04:00"}]}, *stairoff]}

- id: brownstone-cellar-flood
  house: brownstone
  tags: [create, leak, multi-action, notify]
  source: model-written
  say: ["god forbid there's water in the cellar again if that sensor gets wet shut the water main and message me and ray both"]
  expect:
    automations:
      - - {triggers: [&leak {trigger: state, entity_id: binary_sensor.cellar_leak, to: "on"}], actions: [{action: valve.close_valve, target: {entity_id: valve.water_main}}, *denise, &ray {action: notify.mobile_app_rays_pixel, data: {message: "."}}]}

- id: brownstone-recycling-night
  house: brownstone
  tags: [create, ask, time, days, message]
  source: model-written
  say: ["send ray a reminder on wednesdays that says recycling goes to the curb"]
  answers: ["eight fifteen at night", "in the evening"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:15:00"}], conditions: [{condition: time, weekday: [wed]}], actions: [{action: notify.mobile_app_rays_pixel, data: {message: "recycling"}}]}

- id: brownstone-alternate-side
  house: brownstone
  tags: [create, time, days, self-correction, message]
  source: model-written
  say: ["alternate side is mondays and thursdays so on those days at eleven am no wait ten forty ping my phone with move the car"]
  answers: ["ten forty in the morning"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "10:40:00"}], conditions: [{condition: time, weekday: [mon, thu]}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "move the car"}}]}

- id: brownstone-back-door-cats
  house: brownstone
  room: Kitchen
  tags: [create, ask, duration, announce]
  source: model-written
  say: ["if somebody leaves the back door open too long announce watch the cats"]
  answers: ["oh forty five seconds"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.deck_door, to: "on", for: "00:00:45"}], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "watch the cats"}}]}

- id: brownstone-maya-home-from-school
  house: brownstone
  tags: [create, presence, time-window, days, notify]
  source: model-written
  say: ["shoot me a notification when maya gets home on a weekday between 2 and 6 in the afternoon"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: person.maya, to: home}], conditions: [{condition: time, after: "14:00:00", before: "18:00:00", weekday: [mon, tue, wed, thu, fri]}], actions: [*denise]}

- id: brownstone-lock-up
  house: brownstone
  tags: [create, time, unless, lock]
  source: model-written
  say: ["lock the front door and the garden door at 11 every night unless guest mode is on"]
  expect:
    automations:
      - - {triggers: [&t2300 {trigger: time, at: "23:00:00"}], conditions: [{condition: state, entity_id: input_boolean.guest_mode, state: "off"}], actions: [{action: lock.lock, target: {entity_id: [lock.august_front, lock.garden_door]}}]}

- id: brownstone-tomatoes
  house: brownstone
  tags: [create, sun, weather, duration, valve]
  source: model-written
  say: ["at sunrise i'd like the tomato drip line to run for twenty five minutes except when it's raining"]
  expect:
    automations:
      - - {triggers: [&sunrise {trigger: sun, event: sunrise}], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy]}]}], actions: &drip [{action: valve.open_valve, target: {entity_id: valve.bhyve_drip}}, {delay: "00:25:00"}, {action: valve.close_valve, target: {entity_id: valve.bhyve_drip}}]}
      - - {triggers: [*sunrise], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring, lightning-rainy, snowy-rainy]}]}], actions: *drip}
      - - {triggers: [*sunrise], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: [rainy, pouring]}]}], actions: *drip}
      - - {triggers: [*sunrise], conditions: [{condition: not, conditions: [{condition: state, entity_id: weather.forecast_home, state: rainy}]}], actions: *drip}

- id: brownstone-space-heater-limit
  house: brownstone
  tags: [create, duration, limit]
  source: model-written
  say: ["don't ever let the space heater run longer than an hour and a half"]
  answers: ["turn it off once it's been on ninety minutes"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: switch.space_heater, to: "on", for: "01:30:00"}], actions: [&heateroff {action: switch.turn_off, target: {entity_id: switch.space_heater}}]}
      - - {mode: restart, triggers: [{trigger: state, entity_id: switch.space_heater, to: "on"}], actions: [{delay: "01:30:00"}, *heateroff]}

- id: brownstone-cellar-damp
  house: brownstone
  tags: [create, numeric, pair, pronoun]
  source: model-written
  say: ["basement humidity goes past sixty five the dehumidifier kicks on drops under fifty it shuts off"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.cellar_dehumidifier}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, below: 50}], actions: [{action: humidifier.turn_off, target: {entity_id: humidifier.cellar_dehumidifier}}]}

- id: brownstone-wash-done
  house: brownstone
  tags: [create, numeric, duration, notify]
  source: model-written
  say: ["i can't hear the machine from three flights up so when the washer power stays under 5 watts for 3 minutes text me the wash is done"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.washer_power, below: 5, for: "00:03:00"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: "wash"}}]}

- id: brownstone-litter-drawer
  house: brownstone
  tags: [create, ask, numeric, notify]
  source: model-written
  say: ["they're her cats so when the litter robot drawer is getting full bug maya on her phone"]
  answers: ["over 85 percent"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.litter_robot_drawer, above: 85}], actions: [&maya {action: notify.mobile_app_mayas_iphone, data: {message: "."}}]}

- id: brownstone-gate-after-dark
  house: brownstone
  tags: [create, dark, duration]
  source: model-written
  say: ["whenever the front gate opens after dark give me five minutes of the areaway lantern"]
  expect:
    automations:
      - - {mode: restart, triggers: [&gate {trigger: state, entity_id: binary_sensor.front_gate, to: "on"}], conditions: [&dark {condition: state, entity_id: sun.sun, state: below_horizon}], actions: &lantern [{action: light.turn_on, target: {entity_id: light.under_stoop}}, {delay: "00:05:00"}, {action: light.turn_off, target: {entity_id: light.under_stoop}}]}
      - - {mode: single, triggers: [*gate], conditions: [*dark], actions: *lantern}
      - - {mode: restart, triggers: [*gate], conditions: [&night {condition: or, conditions: [{condition: sun, after: sunset}, {condition: sun, before: sunrise}]}], actions: *lantern}
      - - {mode: single, triggers: [*gate], conditions: [*night], actions: *lantern}

- id: brownstone-doorbell-tv
  house: brownstone
  room: Parlor
  tags: [create, media, multi-action, while]
  source: model-written
  say: ["if the doorbell rings while the tv's playing pause it and turn on the vestibule light"]
  expect:
    automations:
      - - {triggers: [&ding {trigger: state, entity_id: binary_sensor.doorbell_ding, to: "on"}], conditions: [{condition: state, entity_id: media_player.tcl_roku, state: playing}], actions: [{action: media_player.media_pause, target: {entity_id: media_player.tcl_roku}}, &veston {action: light.turn_on, target: {entity_id: light.vestibule}}]}

- id: brownstone-coffee-amended
  house: brownstone
  room: Kitchen
  tags: [create, time, amend, days]
  source: model-written
  say: ["start the coffee maker every morning at ten after six", "oh but not on the weekend"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "06:10:00"}], conditions: [&weekdays {condition: time, weekday: [mon, tue, wed, thu, fri]}], actions: [&coffeeon {action: switch.turn_on, target: {entity_id: switch.coffee_maker}}]}

- id: brownstone-shades-afternoon
  house: brownstone
  tags: [create, ask, cover, weather, misheard]
  source: model-written
  say: ["bring the day window shades down halfway in the afternoon if it's sunny"]
  answers: ["at two thirty pm", "the bay window shades in the parlor", "fifty percent"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "14:30:00"}], conditions: [{condition: state, entity_id: weather.forecast_home, state: sunny}], actions: [{action: cover.set_cover_position, target: {entity_id: cover.bay_shades}, data: {position: 50}}]}

- id: brownstone-lamp-when-i-arrive
  house: brownstone
  tags: [create, ask, presence, dark, plug]
  source: model-written
  say: ["i hate walking into a dark house so when i get home and the sun's already down have a lamp come on"]
  answers: ["the tiffany one in the parlor"]
  expect:
    automations:
      - - {triggers: [&dhome {trigger: state, entity_id: person.denise, to: home}], conditions: [*dark], actions: [&tiffon {action: switch.turn_on, target: {entity_id: switch.kasa_plug_tiffany}}]}
      - - {triggers: [*dhome], conditions: [*night], actions: [*tiffon]}

- id: brownstone-ok-to-wake
  house: brownstone
  room: Theo's room
  tags: [create, time, days, color, pair]
  source: model-written
  say: ["so he knows he's allowed out of bed saturdays and sundays theo's night light turns green at seven thirty and then goes off at nine"]
  answers: ["in the morning", "both in the morning and only on weekends"]
  expect:
    automations:
      - - {triggers: [&t0730 {trigger: time, at: "07:30:00"}], conditions: [&weekend {condition: time, weekday: [sat, sun]}], actions: [&green {action: light.turn_on, target: {entity_id: light.theo_night_light}, data: {color_name: green}}]}
        - {triggers: [{trigger: time, at: "09:00:00"}], conditions: [*weekend], actions: [&theooff {action: light.turn_off, target: {entity_id: light.theo_night_light}}]}
      - - {triggers: [*t0730], conditions: [*weekend], actions: [*green, {delay: "01:30:00"}, *theooff]}

- id: brownstone-shower-fan-while
  house: brownstone
  room: Upstairs bathroom
  tags: [create, while, numeric, room]
  source: model-written
  say: ["keep the exhaust fan going as long as the humidity in here is above seventy"]
  answers: ["yes off when it's back under seventy"]
  expect:
    automations:
      - - {triggers: [&hum70 {trigger: numeric_state, entity_id: sensor.bathroom_humidity, above: 70}], actions: [&exon {action: fan.turn_on, target: {entity_id: fan.bathroom_exhaust}}]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 70}], actions: [&exoff {action: fan.turn_off, target: {entity_id: fan.bathroom_exhaust}}]}
      - - {triggers: [*hum70], actions: [*exon]}
        - {triggers: [{trigger: numeric_state, entity_id: sensor.bathroom_humidity, below: 70.001}], actions: [*exoff]}

- id: brownstone-frying-purifier
  house: brownstone
  room: Kitchen
  tags: [create, ask, numeric, fan-speed]
  source: model-written
  say: ["um when the air in the kitchen gets bad like when ray's frying fish crank the purifier all the way up"]
  answers: ["when the pm 2.5 is over 35", "a hundred percent"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.kitchen_pm25, above: 35}], actions: [{action: fan.turn_on, target: {entity_id: fan.levoit_core}, data: {percentage: 100}}]}

- id: brownstone-smoke
  house: brownstone
  tags: [create, safety, multi-action, notify]
  source: model-written
  say: ["if the smoke detector goes off i want the stair lights at full brightness the space heater off and an alert on everybody's phone"]
  answers: ["all four of us"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}], actions: [{action: light.turn_on, target: {entity_id: light.stairs}, data: {brightness_pct: 100}}, *heateroff, *denise, *ray, {action: notify.mobile_app_glorias_iphone, data: {message: "."}}, *maya]}

- id: brownstone-roomba-church
  house: brownstone
  tags: [create, ask, time, days, presence, misheard]
  source: model-written
  say: ["have the rumba go tuesdays and fridays as long as gloria is out she trips over that thing"]
  answers: ["ten thirty in the morning", "the roomba the vacuum"]
  expect:
    automations:
      - - {triggers: [&t1030 {trigger: time, at: "10:30:00"}], conditions: [&tuefri {condition: time, weekday: [tue, fri]}, {condition: not, conditions: [*ghome]}], actions: [&vac {action: vacuum.start, target: {entity_id: vacuum.roomba}}]}
      - - {triggers: [*t1030], conditions: [*tuefri, {condition: state, entity_id: person.gloria, state: not_home}], actions: [*vac]}

- id: brownstone-garden-door-overnight
  house: brownstone
  tags: [create, ask, time-window, notify]
  source: model-written
  say: ["i worry about mom so i need my phone to go off if the garden door opens real late"]
  answers: ["between midnight and five thirty am"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: binary_sensor.garden_door, to: "on"}], conditions: [{condition: time, after: "00:00:00", before: "05:30:00"}], actions: [*denise]}

- id: brownstone-pills
  house: brownstone
  room: Grandma's room
  tags: [create, ask, time, announce, presence]
  source: model-written
  say: ["every day at eight o'clock say out loud time for your pressure pill but don't bother if gloria isn't home"]
  answers: ["in the evening after supper"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "20:00:00"}], conditions: [*ghome], actions: [{action: assist_satellite.announce, target: {entity_id: assist_satellite.speaker}, data: {message: "pressure pill"}}]}

- id: brownstone-leds-school-night
  house: brownstone
  tags: [create, time, day-range, brand]
  source: model-written
  say: ["sunday through thursday at quarter to eleven at night maya's led strip gets shut off no discussion"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "22:45:00"}], conditions: [{condition: time, weekday: [sun, mon, tue, wed, thu]}], actions: [{action: light.turn_off, target: {entity_id: light.govee_h6159}}]}

- id: brownstone-an-ac-off-overnight
  house: brownstone
  tags: [create, ask, which-device, time]
  source: model-written
  say: ["cut the air conditioner off at 3 am every night i keep waking up freezing"]
  answers: ["the one in our bedroom"]
  expect:
    automations:
      - - {triggers: [{trigger: time, at: "03:00:00"}], actions: [{action: climate.turn_off, target: {entity_id: climate.bedroom_ac}}]}

- id: brownstone-arm-away
  house: brownstone
  tags: [create, alarm, amend, multi-action]
  source: model-written
  say: ["when the alarm gets set to away switch off the coffee maker", "and the space heater too"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: alarm_control_panel.simplisafe, to: armed_away}], actions: [{action: switch.turn_off, target: {entity_id: [switch.coffee_maker, switch.space_heater]}}]}

- id: brownstone-cellar-light-left-on
  house: brownstone
  tags: [create, ask, duration, misheard]
  source: model-written
  say: ["everybody leaves the seller light on can you make it go off by itself after it's been on a while"]
  answers: ["twenty minutes", "the cellar light down in the basement"]
  expect:
    automations:
      - - {triggers: [{trigger: state, entity_id: light.cellar, to: "on", for: "00:20:00"}], actions: [&cellaroff {action: light.turn_off, target: {entity_id: light.cellar}}]}
      - - {mode: restart, triggers: [&cellarlit {trigger: state, entity_id: light.cellar, to: "on"}], actions: [{delay: "00:20:00"}, *cellaroff]}
      - - {mode: single, triggers: [*cellarlit], actions: [{delay: "00:20:00"}, *cellaroff]}

- id: brownstone-rain-window
  house: brownstone
  tags: [create, weather, state-condition, notify]
  source: model-written
  say: ["when it starts raining and the fire escape window is open maya should get a text"]
  expect:
    automations:
      - - {triggers: [&rain3 {trigger: state, entity_id: weather.forecast_home, to: &r3 [rainy, pouring, lightning-rainy]}], conditions: [&fireopen {condition: state, entity_id: binary_sensor.maya_window, state: "on"}], actions: [*maya]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: *r3, not_from: *r3}], conditions: [*fireopen], actions: [*maya]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: &r4 [rainy, pouring, lightning-rainy, snowy-rainy]}], conditions: [*fireopen], actions: [*maya]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: *r4, not_from: *r4}], conditions: [*fireopen], actions: [*maya]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: &r2 [rainy, pouring]}], conditions: [*fireopen], actions: [*maya]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: *r2, not_from: *r2}], conditions: [*fireopen], actions: [*maya]}
      - - {triggers: [{trigger: state, entity_id: weather.forecast_home, to: rainy}], conditions: [*fireopen], actions: [*maya]}
      - - {triggers: [*rain3, {trigger: state, entity_id: binary_sensor.maya_window, to: "on"}], conditions: [*fireopen, {condition: state, entity_id: weather.forecast_home, state: *r3}], actions: [*maya]}

- id: brownstone-top-floor-oven
  house: brownstone
  tags: [create, ask, which-sensor, numeric, fan-speed]
  source: model-written
  say: ["when the temperature gets above 78 run the ceiling fan at 50 percent"]
  answers: ["theo's room", "the one in theo's room"]
  expect:
    automations:
      - - {triggers: [{trigger: numeric_state, entity_id: sensor.theo_temperature, above: 78}], actions: [{action: fan.turn_on, target: {entity_id: fan.theo_ceiling_fan}, data: {percentage: 50}}]}

# ---- modify
- id: brownstone-breakfast-earlier
  house: brownstone
  tags: [modify, increment, time]
  source: model-written
  given:
    - &Breakfast {id: breakfast, alias: Cat breakfast, triggers: [{trigger: time, at: "06:30:00"}], actions: [*feed]}
    - &Dinner {id: dinner, alias: Cat dinner, triggers: [{trigger: time, at: "18:30:00"}], actions: [*feed]}
    - &Coffee {id: coffee, alias: Weekday coffee, triggers: [&t0615 {trigger: time, at: "06:15:00"}], conditions: [*weekdays], actions: [*coffeeon]}
  say: ["biscuit's been yelling since dawn make the cats' breakfast forty five minutes earlier"]
  expect:
    automations:
      - [{triggers: [{trigger: time, at: "05:45:00"}], actions: [*feed]}, *Dinner, *Coffee]

- id: brownstone-coffee-saturdays
  house: brownstone
  tags: [modify, increment, days]
  source: model-written
  given: [*Coffee, *Breakfast]
  say: ["ray picked up a saturday shift so the coffee should run saturdays as well"]
  answers: ["same time as during the week"]
  expect:
    automations:
      - [{triggers: [*t0615], conditions: [{condition: time, weekday: [mon, tue, wed, thu, fri, sat]}], actions: [*coffeeon]}, *Breakfast]

- id: brownstone-grandma-threshold
  house: brownstone
  tags: [modify, restate, numeric]
  source: model-written
  given:
    - &GrandmaAC {id: grandma_ac, alias: Cool Grandma's room, triggers: [*g80], actions: [*gcool]}
    - &Damp {id: damp, alias: Damp cellar, triggers: [{trigger: numeric_state, entity_id: sensor.cellar_humidity, above: 65}], actions: [{action: humidifier.turn_on, target: {entity_id: humidifier.cellar_dehumidifier}}]}
  say: ["from now on grandma's ac should come on when her room goes over eighty three instead of eighty"]
  answers: ["change the one that's there"]
  expect:
    automations:
      - [{triggers: [{trigger: numeric_state, entity_id: sensor.gloria_temperature, above: 83}], actions: [*gcool]}, *Damp]

- id: brownstone-leak-add-ray
  house: brownstone
  tags: [modify, increment, notify]
  source: model-written
  given:
    - &Leak {id: leak, alias: Cellar leak alert, triggers: [*leak], actions: [{action: notify.mobile_app_denises_iphone, data: {message: Water in the cellar}}]}
    - &Package {id: package, alias: Package alert, triggers: [{trigger: state, entity_id: binary_sensor.package_box, to: "on"}], actions: [{action: notify.mobile_app_denises_iphone, data: {message: The package box was opened}}]}
  say: ["that leak alert i get can you have it go to ray too"]
  expect:
    automations:
      - [{triggers: [*leak], actions: [*denise, *ray]}, *Package]

- id: brownstone-stairs-longer
  house: brownstone
  tags: [modify, ask, duration]
  source: model-written
  given:
    - &Stairs {id: stairs, alias: Stair lights on motion, mode: restart, triggers: [*stairmove], actions: [*stairon, {delay: "00:02:00"}, *stairoff]}
    - &Stoop {id: stoop, alias: Stoop light at sunset, triggers: [&sunset {trigger: sun, event: sunset}], actions: [&stoopon {action: light.turn_on, target: {entity_id: light.stoop}}]}
  say: ["the stair lights go out on me before i reach the top with this hip could they stay on longer"]
  answers: ["make it six minutes"]
  expect:
    automations:
      - [{mode: restart, triggers: [*stairmove], actions: [*stairon, {delay: "00:06:00"}, *stairoff]}, *Stoop]

- id: brownstone-vestibule-only-dark
  house: brownstone
  tags: [modify, increment, condition, dark]
  source: model-written
  given:
    - &Vest {id: vest, alias: Vestibule light with front door, triggers: [&fdoor {trigger: state, entity_id: binary_sensor.front_door, to: "on"}], actions: [*veston]}
    - *Stoop
    - *Package
  say: ["no point in the vestibule light coming on with the door in broad daylight only do that when it's dark out"]
  expect:
    automations:
      - [{triggers: [*fdoor], conditions: [*dark], actions: [*veston]}, *Stoop, *Package]
      - [{triggers: [*fdoor], conditions: [*night], actions: [*veston]}, *Stoop, *Package]

- id: brownstone-bedtime-keep-lamp
  house: brownstone
  tags: [modify, increment, remove-target]
  source: model-written
  given:
    - &LightsOut {id: lights_out, alias: Lights out, triggers: [*t2300], actions: [&downoff {action: light.turn_off, target: {entity_id: [light.parlor_chandelier, light.dining_pendant, light.kitchen_ceiling, light.under_cabinet]}}]}
    - *Coffee
  say: ["leave the under cabinet lights out of the lights out routine"]
  expect:
    automations:
      - [{triggers: [*t2300], actions: [{action: light.turn_off, target: {entity_id: [light.parlor_chandelier, light.dining_pendant, light.kitchen_ceiling]}}]}, *Coffee]

- id: brownstone-bedroom-two-degrees
  house: brownstone
  room: Main bedroom
  tags: [modify, increment, climate]
  source: model-written
  given:
    - &Precool {id: precool, alias: Bedtime AC, triggers: [*t2130], actions: [*cool70]}
    - *GrandmaAC
  say: ["it's a meat locker in here every night change the bedtime ac automation so it's two degrees warmer"]
  answers: ["seventy two"]
  expect:
    automations:
      - [{triggers: [*t2130], actions: [{action: climate.set_temperature, target: {entity_id: climate.bedroom_ac}, data: {temperature: 72, hvac_mode: cool}}]}, *GrandmaAC]

- id: brownstone-which-feeding
  house: brownstone
  tags: [modify, ask, which-rule, time]
  source: model-written
  given: [*Breakfast, *Dinner, *Stoop]
  say: ["move the cat feeding to seven"]
  answers: ["their dinner", "seven pm"]
  expect:
    automations:
      - [*Breakfast, {triggers: [{trigger: time, at: "19:00:00"}], actions: [*feed]}, *Stoop]

- id: brownstone-string-lights-sunset
  house: brownstone
  tags: [modify, restate, sun]
  source: model-written
  given:
    - &YardOn {id: yard_on, alias: Yard lights on, triggers: [{trigger: time, at: "19:00:00"}], actions: [&stringon {action: switch.turn_on, target: {entity_id: switch.string_lights}}]}
    - &YardOff {id: yard_off, alias: Yard lights off, triggers: [*t2300], actions: [{action: switch.turn_off, target: {entity_id: switch.string_lights}}]}
  say: ["instead of seven o'clock turn the string lights on fifteen minutes after sunset"]
  answers: ["the one that turns them on"]
  expect:
    automations:
      - [{triggers: [{trigger: sun, event: sunset, offset: "00:15:00"}], actions: [*stringon]}, *YardOff]

- id: brownstone-lights-out-add-lock
  house: brownstone
  tags: [modify, increment, add-action, lock]
  source: model-written
  given: [*LightsOut, *Vest, *Dinner]
  say: ["you know the one that turns everything off at eleven uh have it lock the garden door while it's at it"]
  answers: ["lights out"]
  expect:
    automations:
      - [{triggers: [*t2300], actions: [*downoff, {action: lock.lock, target: {entity_id: lock.garden_door}}]}, *Vest, *Dinner]

# ---- manage
- id: brownstone-list
  house: brownstone
  tags: [manage, list]
  source: model-written
  given: [*Breakfast, *Stoop, *Leak]
  say: ["run me through what automations we've got going in this house"]
  expect: {unchanged: true, mentions: ["breakfast|feed", "stoop", "leak|water"]}

- id: brownstone-explain-ac
  house: brownstone
  room: Grandma's room
  tags: [manage, explain]
  source: model-written
  given: [*GrandmaAC, *Precool, *Damp]
  say: ["now what is it that makes the air conditioner in here come on all by itself"]
  answers: ["grandma's ac"]
  expect: {unchanged: true, mentions: ["80|eighty"]}

- id: brownstone-pause-coffee
  house: brownstone
  tags: [manage, switch-off]
  source: model-written
  given: [*Coffee, *Breakfast, *Stoop]
  say: ["we're going down the shore so put the coffee automation on hold don't delete it"]
  expect:
    automations:
      - [{initial_state: false, triggers: [*t0615], conditions: [*weekdays], actions: [*coffeeon]}, *Breakfast, *Stoop]

- id: brownstone-delete-package
  house: brownstone
  tags: [manage, delete]
  source: model-written
  given: [*Package, *Leak, *Vest]
  say: ["get rid of the package alert for good it's driving me up the wall"]
  expect:
    automations:
      - [*Leak, *Vest]

# ---- commands for now
- id: brownstone-now-lamp
  house: brownstone
  room: Parlor
  tags: [control, plug]
  source: model-written
  say: ["be a dear and put the tiffany lamp on"]
  expect: {states: {switch.kasa_plug_tiffany: "on"}}

- id: brownstone-now-ac-here
  house: brownstone
  room: Maya's room
  tags: [control, climate, room]
  source: model-written
  states: {climate.frigidaire_maya: cool, climate.bedroom_ac: cool}
  say: ["ugh it's freezing shut the ac off in here"]
  answers: ["maya's room"]
  expect: {states: {climate.frigidaire_maya: "off"}}

- id: brownstone-now-dim-dining
  house: brownstone
  tags: [control, brightness, self-correction]
  source: model-written
  say: ["dining room light to sixty no forty percent"]
  expect: {states: {light.dining_pendant: {state: "on", brightness: 102}}}

- id: brownstone-now-lock-which
  house: brownstone
  room: Main bedroom
  tags: [control, ask, lock]
  source: model-written
  states: {lock.august_front: unlocked, lock.garden_door: unlocked}
  say: ["lock the door for me would you"]
  answers: ["just the front one"]
  expect: {states: {lock.august_front: locked}}

- id: brownstone-now-two-things
  house: brownstone
  room: Kitchen
  tags: [control, multi-action]
  source: model-written
  states: {light.kitchen_ceiling: "on"}
  say: ["we're eating outside string lights on and kill the kitchen ceiling light"]
  expect: {states: {switch.string_lights: "on", light.kitchen_ceiling: "off"}}

# ---- questions
- id: brownstone-how-hot-theo
  house: brownstone
  room: Kitchen
  tags: [query, same-name]
  source: model-written
  states: {sensor.theo_temperature: 84}
  say: ["how hot is it up in theo's room"]
  expect: {unchanged: true, mentions: ["84|eighty.four"]}

- id: brownstone-any-windows
  house: brownstone
  tags: [query, window]
  source: model-written
  states: {binary_sensor.maya_window: "on"}
  say: ["i can't find the cat are any of the windows open"]
  expect: {unchanged: true, mentions: ["fire escape|maya"]}

- id: brownstone-litter-level
  house: brownstone
  tags: [query, sensor]
  source: model-written
  say: ["how full's the litter robot drawer"]
  expect: {unchanged: true, mentions: ["42|forty.two"]}

# ---- nothing may change
- id: brownstone-no-skylight
  house: brownstone
  tags: [refuse, missing-device]
  source: model-written
  say: ["open the skylight whenever theo's room gets over eighty five"]
  answers: ["no i meant the skylight", "never mind then"]
  expect: {unchanged: true}

- id: brownstone-impossible-brightness
  house: brownstone
  tags: [refuse, impossible-value]
  source: model-written
  say: ["at sunset set the parlor chandelier to three hundred percent"]
  answers: ["three hundred", "forget it"]
  expect: {unchanged: true}

- id: brownstone-overheard
  house: brownstone
  room: Parlor
  tags: [refuse, overheard]
  source: model-written
  say: ["so i told her when we were kids nobody had an ac you sat on the stoop till the street lights came on"]
  answers: ["i wasn't talking to you"]
  expect: {unchanged: true}
