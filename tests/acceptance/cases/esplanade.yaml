- id: esplanade-001
  house: esplanade
  tags: [quiet, negation]
  source: model-written
  say: [whatever you do don't switch off the beer fridge there's three kilos of prawns in it]
  expect: {unchanged: true}
- id: esplanade-002
  house: esplanade
  room: Laundry
  tags: [quiet, negation]
  source: model-written
  say: ['No need to put the dryer on, it''s all out on the Hills hoist.']
  expect: {unchanged: true}
- id: esplanade-003
  house: esplanade
  room: Lounge
  tags: [quiet, negation]
  source: model-written
  say: [i never asked for the lounge blinds to be closed]
  expect: {unchanged: true}
- id: esplanade-004
  house: esplanade
  room: Lachie's room
  tags: [quiet, negation]
  source: model-written
  say: [please please don't turn my night light off i'm not even asleep yet]
  expect: {unchanged: true}
- id: esplanade-005
  house: esplanade
  room: Granny flat
  tags: [quiet, negation]
  source: model-written
  say: ['I''d sooner you didn''t turn the heater down, dear, I feel it in my hip.']
  expect: {unchanged: true}
- id: esplanade-006
  house: esplanade
  tags: [quiet, negation]
  source: model-written
  say: [under no circumstances open the driveway gate while the dog's loose]
  expect: {unchanged: true}
- id: esplanade-007
  house: esplanade
  tags: [quiet, negation]
  source: model-written
  say: [we won't be needing the sprinklers on at six tomorrow it's meant to bucket down]
  expect: {unchanged: true}
- id: esplanade-008
  house: esplanade
  tags: [quiet, negation]
  source: model-written
  say: [no point locking the back door the kids are in and out all arvo]
  expect: {unchanged: true}
- id: esplanade-009
  house: esplanade
  room: Lounge
  tags: [quiet, negation]
  source: model-written
  say: ['Don''t you dare start the robot vacuum, there''s Lego everywhere']
  expect: {unchanged: true}
- id: esplanade-010
  house: esplanade
  room: Lounge
  tags: [quiet, question]
  source: model-written
  say: [do you reckon it's cheaper to turn the aircon on now or hang on till the solar picks up, 'no']
  expect: {unchanged: true}
- id: esplanade-011
  house: esplanade
  tags: [quiet, question]
  source: model-written
  say: ['Are we meant to shut off the water main when we go to Bali?', 'no']
  expect: {unchanged: true}
- id: esplanade-012
  house: esplanade
  room: Granny flat
  tags: [quiet, question]
  source: model-written
  say: [is it safe to turn the electric blanket on with a hot water bottle in the bed, no thank you dear]
  expect: {unchanged: true}
- id: esplanade-013
  house: esplanade
  room: Hallway
  tags: [quiet, question]
  source: model-written
  say: [sorry I'm just the babysitter how does a person unlock the front door if the power's out, no thanks]
  expect: {unchanged: true}
- id: esplanade-014
  house: esplanade
  tags: [quiet, question]
  source: model-written
  say: [should I turn the pool pump off before I chuck the chlorine in or after, 'no']
  expect: {unchanged: true}
- id: esplanade-015
  house: esplanade
  tags: [quiet, question]
  source: model-written
  say: ['Who turned the rumpus light on?']
  expect: {unchanged: true}
- id: esplanade-016
  house: esplanade
  tags: [quiet, question]
  source: model-written
  say: [what's the best time of day to open the veggie patch drippers in february, 'no']
  expect: {unchanged: true}
- id: esplanade-017
  house: esplanade
  room: Lounge
  tags: [quiet, question]
  source: model-written
  say: [can't decide whether to close the lounge blinds or just move the couch, no leave it]
  expect: {unchanged: true}
- id: esplanade-018
  house: esplanade
  tags: [quiet, question]
  source: model-written
  say: [does it hurt the telly to switch it off at the wall every night, 'no']
  expect: {unchanged: true}
- id: esplanade-019
  house: esplanade
  room: Kitchen
  tags: [quiet, past-future]
  source: model-written
  say: [I put the kettle on an hour ago and clean forgot about it, 'no']
  expect: {unchanged: true}
- id: esplanade-020
  house: esplanade
  room: Granny flat
  tags: [quiet, past-future]
  source: model-written
  say: [When we were kids Dad would turn off all the lights at eight to save two bob.]
  expect: {unchanged: true}
- id: esplanade-021
  house: esplanade
  tags: [quiet, past-future]
  source: model-written
  say: [the sparky's coming thursday and he'll turn off the pool pump himself]
  expect: {unchanged: true}
- id: esplanade-022
  house: esplanade
  room: Garage
  tags: [quiet, past-future]
  source: model-written
  states: {cover.bnd_smart_hub_door_1: open}
  say: [i'll shut the roller door myself once i've backed the boat in, 'no']
  expect: {unchanged: true}
- id: esplanade-023
  house: esplanade
  tags: [quiet, past-future]
  source: model-written
  say: [last night the possum set off the outdoor siren and woke half the street]
  expect: {unchanged: true}
- id: esplanade-024
  house: esplanade
  tags: [quiet, past-future]
  source: model-written
  say: ['We used to turn on the festoon lights every Friday at seven, remember that?']
  expect: {unchanged: true}
- id: esplanade-025
  house: esplanade
  room: Hallway
  tags: [quiet, past-future]
  source: model-written
  say: [took me three goes to unlock the front door yesterday with all the shopping]
  expect: {unchanged: true}
- id: esplanade-026
  house: esplanade
  room: Rumpus room
  tags: [quiet, past-future]
  source: model-written
  say: [one of these days i'm gonna switch off that xbox and flog it on gumtree]
  expect: {unchanged: true}
- id: esplanade-027
  house: esplanade
  tags: [quiet, past-future]
  source: model-written
  say: [Lachie learnt to open the garage door when he was only three]
  expect: {unchanged: true}
- id: esplanade-028
  house: esplanade
  room: Matilda's room
  tags: [quiet, reported]
  source: model-written
  states: {climate.daikinap40217: cool}
  say: [so then she goes turn the aircon off it's freezing and I'm like babe it's thirty eight degrees]
  expect: {unchanged: true}
- id: esplanade-029
  house: esplanade
  tags: [quiet, reported]
  source: model-written
  say: [The pamphlet says close the blinds and turn on the sprinklers if a bushfire is approaching.]
  expect: {unchanged: true}
- id: esplanade-030
  house: esplanade
  room: Laundry
  tags: [quiet, reported]
  source: model-written
  say: [the bloke at bunnings reckons run the dehumidifier all night but what would he know, 'no']
  expect: {unchanged: true}
- id: esplanade-031
  house: esplanade
  room: Kitchen
  tags: [quiet, reported]
  source: model-written
  say: [my teacher said turn off the lights when you leave a room and you save a polar bear]
  expect: {unchanged: true}
- id: esplanade-032
  house: esplanade
  tags: [quiet, reported]
  source: model-written
  say: ['Pop keeps yelling open the gate at the letterbox, he thinks it''s the intercom']
  expect: {unchanged: true}
- id: esplanade-033
  house: esplanade
  room: Ensuite
  tags: [quiet, reported]
  source: model-written
  say: [there was a sign at the airbnb switch on the exhaust fan before showering or lose your bond]
  expect: {unchanged: true}
- id: esplanade-034
  house: esplanade
  tags: [quiet, reported]
  source: model-written
  say: [tilly told me to unlock the front door for her at midnight and i said not on your life]
  expect: {unchanged: true}
- id: esplanade-035
  house: esplanade
  tags: [quiet, reported]
  source: model-written
  say: ['Darren''s exact words were, arm the alarm, what could go wrong.']
  expect: {unchanged: true}
- id: esplanade-036
  house: esplanade
  tags: [quiet, reported]
  source: model-written
  say: [mum lachie said turn on the siren and he's not allowed to say that]
  expect: {unchanged: true}
- id: esplanade-037
  house: esplanade
  room: Rumpus room
  tags: [quiet, other-person]
  source: model-written
  say: ['Lachlan James, get off that couch and turn the Xbox off yourself.', 'no']
  expect: {unchanged: true}
- id: esplanade-038
  house: esplanade
  tags: [quiet, other-person]
  source: model-written
  states: {cover.driveway_gate: open}
  say: [darren can you shut the gate behind you when you take the bins out, 'no']
  expect: {unchanged: true}
- id: esplanade-039
  house: esplanade
  room: Matilda's room
  tags: [quiet, other-person]
  source: model-written
  say: [oi tilly turn your lamp off and go to sleep, 'no']
  expect: {unchanged: true}
- id: esplanade-040
  house: esplanade
  room: Kitchen
  tags: [quiet, other-person]
  source: model-written
  say: ['Pop the kettle on would you Bronwyn love, I''m parched', no not you]
  expect: {unchanged: true}
- id: esplanade-041
  house: esplanade
  tags: [quiet, other-person]
  source: model-written
  say: [kids whoever's last out of the pool lock the back door, 'no']
  expect: {unchanged: true}
- id: esplanade-042
  house: esplanade
  room: Lounge
  tags: [quiet, other-person]
  source: model-written
  say: [nan you press the big red button on the remote to turn the telly off]
  expect: {unchanged: true}
- id: esplanade-043
  house: esplanade
  tags: [quiet, other-person]
  source: model-written
  say: [yeah mate when you get to your place turn your porch light on so the uber can find you]
  expect: {unchanged: true}
- id: esplanade-044
  house: esplanade
  room: Main bedroom
  tags: [quiet, other-person]
  source: model-written
  say: [daddy can you open the curtains i want to see the rubbish truck, no I want daddy to]
  expect: {unchanged: true}
- id: esplanade-045
  house: esplanade
  tags: [quiet, other-person]
  source: model-written
  say: [make yourselves at home you two and switch the towel rail on if you ever want it, 'no']
  expect: {unchanged: true}
- id: esplanade-046
  house: esplanade
  room: Laundry
  tags: [quiet, taken-back]
  source: model-written
  say: [turn on the dryer oh hang on no the sun's come out]
  expect: {unchanged: true}
- id: esplanade-047
  house: esplanade
  tags: [quiet, taken-back]
  source: model-written
  say: ['Open the garage door, actually don''t, I''ll go round the side.']
  expect: {unchanged: true}
- id: esplanade-048
  house: esplanade
  room: Lounge
  tags: [quiet, taken-back]
  source: model-written
  say: [put the aircon on twenty yeah nah forget it the sea breeze is in]
  expect: {unchanged: true}
- id: esplanade-049
  house: esplanade
  tags: [quiet, taken-back]
  source: model-written
  say: [lock the back door wait wait darren's still out there leave it]
  expect: {unchanged: true}
- id: esplanade-050
  house: esplanade
  room: Kitchen
  tags: [quiet, taken-back]
  source: model-written
  say: [every morning at half five turn on the coffee machine no scrap that I'm on lates this month]
  expect: {unchanged: true}
- id: esplanade-051
  house: esplanade
  tags: [quiet, taken-back]
  source: model-written
  say: [sound the siren just kidding]
  expect: {unchanged: true}
- id: esplanade-052
  house: esplanade
  room: Granny flat
  tags: [quiet, taken-back]
  source: model-written
  say: ['Switch my electric blanket on. Oh, on second thoughts never mind, it''s quite mild.']
  expect: {unchanged: true}
- id: esplanade-053
  house: esplanade
  room: Kitchen
  tags: [quiet, taken-back]
  source: model-written
  say: [tell darren to grab milk oh don't bother there's a whole bottle here]
  expect: {unchanged: true}
- id: esplanade-054
  house: esplanade
  tags: [quiet, taken-back]
  source: model-written
  say: [turn off the hallway light um no sorry as you were]
  expect: {unchanged: true}
- id: esplanade-055
  house: esplanade
  room: Lounge
  tags: [quiet, hypothetical]
  source: model-written
  say: [if I won powerball I'd turn the aircon on in october and leave it on till easter]
  expect: {unchanged: true}
- id: esplanade-056
  house: esplanade
  tags: [quiet, hypothetical]
  source: model-written
  say: [Imagine if the sprinklers came on every time someone rang the doorbell., 'no']
  expect: {unchanged: true}
- id: esplanade-057
  house: esplanade
  tags: [quiet, hypothetical]
  source: model-written
  say: [say a burglar stood outside and shouted unlock the front door would that work]
  expect: {unchanged: true}
- id: esplanade-058
  house: esplanade
  room: Ensuite
  tags: [quiet, hypothetical]
  source: model-written
  say: [what would happen if somebody closed the water main while I was in the shower]
  expect: {unchanged: true}
- id: esplanade-059
  house: esplanade
  room: Lounge
  tags: [quiet, hypothetical]
  source: model-written
  say: [if we'd shut the blinds this morning the couch wouldn't be so hot, 'no']
  expect: {unchanged: true}
- id: esplanade-060
  house: esplanade
  room: Rumpus room
  tags: [quiet, hypothetical]
  source: model-written
  say: [pretend we're a submarine and the captain turns off all the lights and sounds the siren]
  expect: {unchanged: true}
- id: esplanade-061
  house: esplanade
  tags: [quiet, hypothetical]
  source: model-written
  say: [Anyone who turned off the beer fridge on grand final day would be out of the will.]
  expect: {unchanged: true}
- id: esplanade-062
  house: esplanade
  tags: [quiet, hypothetical]
  source: model-written
  say: [in a normal house you'd just flick a switch to turn on the pendants, 'no']
  expect: {unchanged: true}
- id: esplanade-063
  house: esplanade
  room: Hallway
  tags: [quiet, complaint]
  source: model-written
  say: [nobody in this family ever turns off the hallway light, 'no']
  expect: {unchanged: true}
- id: esplanade-064
  house: esplanade
  tags: [quiet, complaint]
  source: model-written
  say: [It costs an absolute bomb to run the dryer these days.]
  expect: {unchanged: true}
- id: esplanade-065
  house: esplanade
  room: Main bedroom
  tags: [quiet, complaint]
  source: model-written
  say: [that ceiling fan rattles like a ute on a dirt road whenever you turn it on]
  expect: {unchanged: true}
- id: esplanade-066
  house: esplanade
  tags: [quiet, complaint]
  source: model-written
  say: [sick to death of being the only one who remembers to feed the dog, 'no']
  expect: {unchanged: true}
- id: esplanade-067
  house: esplanade
  room: Garage
  tags: [quiet, complaint]
  source: model-written
  say: [the roller door takes about a year to open]
  expect: {unchanged: true}
- id: esplanade-068
  house: esplanade
  tags: [quiet, complaint]
  source: model-written
  states: {media_player.lg_webos_tv_oled65c2: 'off'}
  say: [it's so unfair tilly gets to turn the tv on before school and i don't]
  expect: {unchanged: true}
- id: esplanade-069
  house: esplanade
  tags: [quiet, complaint]
  source: model-written
  say: ['Oh brilliant, start the vacuum right when the baby''s gone down, that was really clever Darren.']
  expect: {unchanged: true}
- id: esplanade-070
  house: esplanade
  tags: [quiet, complaint]
  source: model-written
  given:
  - id: porch_sunset
    alias: Porch light at sunset
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.shelly1_98cdac2f}
  say: [why must the porch light turn on at sunset it only brings the mozzies, 'no']
  expect: {unchanged: true}
- id: esplanade-071
  house: esplanade
  room: Lounge
  tags: [quiet, idiom]
  source: model-written
  say: [the lights are on but nobody's home with that umpire]
  expect: {unchanged: true}
- id: esplanade-072
  house: esplanade
  tags: [quiet, idiom]
  source: model-written
  say: [give one kid an icy pole and you open the floodgates]
  expect: {unchanged: true}
- id: esplanade-073
  house: esplanade
  room: Hallway
  tags: [quiet, idiom]
  source: model-written
  states: {lock.yale_assure_sl: unlocked}
  say: ['Lock it in, Eddie!']
  expect: {unchanged: true}
- id: esplanade-074
  house: esplanade
  room: Kitchen
  tags: [quiet, idiom]
  source: model-written
  say: [well that's the pot calling the kettle black]
  expect: {unchanged: true}
- id: esplanade-075
  house: esplanade
  tags: [quiet, idiom]
  source: model-written
  say: [the crows really need to turn up the heat before the final siren]
  expect: {unchanged: true}
- id: esplanade-076
  house: esplanade
  room: Main bedroom
  tags: [quiet, idiom]
  source: model-written
  say: ['I''m not a fan, honestly, that mullet is a total turn off.']
  expect: {unchanged: true}
- id: esplanade-077
  house: esplanade
  tags: [quiet, idiom]
  source: model-written
  states: {cover.driveway_gate: open}
  say: [ah shut the gate she's home by six lengths]
  expect: {unchanged: true}
- id: esplanade-078
  house: esplanade
  room: Granny flat
  tags: [quiet, idiom]
  source: model-written
  states: {light.granny_flat: 'off'}
  say: [you light up the room poppet you always have]
  expect: {unchanged: true}
- id: esplanade-079
  house: esplanade
  room: Lachie's room
  tags: [quiet, no-device]
  source: model-written
  say: [tell me a joke about how many drummers it takes to turn on a light bulb]
  expect: {unchanged: true}
- id: esplanade-080
  house: esplanade
  tags: [quiet, no-device]
  source: model-written
  say: ['Who sang Turn Off the Light, was it Nelly Furtado?']
  expect: {unchanged: true}
- id: esplanade-081
  house: esplanade
  room: Rumpus room
  tags: [quiet, no-device]
  source: model-written
  say: [play blinded by the light by manfred mann, 'no']
  expect: {unchanged: true}
- id: esplanade-082
  house: esplanade
  tags: [quiet, no-device]
  source: model-written
  say: [ring the garage and ask if the hilux is ready, 'no']
  expect: {unchanged: true}
- id: esplanade-083
  house: esplanade
  tags: [quiet, no-device]
  source: model-written
  say: [how do you spell dehumidifier]
  expect: {unchanged: true}
- id: esplanade-084
  house: esplanade
  tags: [quiet, no-device]
  source: model-written
  say: ['What year did they open the Sydney Harbour Bridge?']
  expect: {unchanged: true}
- id: esplanade-085
  house: esplanade
  room: Kitchen
  tags: [quiet, no-device]
  source: model-written
  say: [how long do i cook a pavlova fan forced before i turn the oven off]
  expect: {unchanged: true}
- id: esplanade-086
  house: esplanade
  room: Lachie's room
  tags: [quiet, undo-message]
  source: model-written
  say: [i can't undo this knot in my bathers]
  expect: {unchanged: true}
- id: esplanade-087
  house: esplanade
  tags: [quiet, undo-message]
  source: model-written
  given:
  - id: pool_morning
    alias: Pool pump in the morning
    triggers:
    - {trigger: time, at: '10:00:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.pool_pump}
  say: ['Good thing we didn''t delete the pool pump automation, the water''s never been clearer.']
  expect: {unchanged: true}
- id: esplanade-088
  house: esplanade
  tags: [quiet, undo-message]
  source: model-written
  say: [wish i could undo that text i sent matilda about turning her light off]
  expect: {unchanged: true}
- id: esplanade-089
  house: esplanade
  room: Kitchen
  tags: [quiet, undo-message]
  source: model-written
  say: [did darren ever get my message about locking the back door, 'no']
  expect: {unchanged: true}
- id: esplanade-090
  house: esplanade
  tags: [quiet, undo-message]
  source: model-written
  say: [Don't tell Lachie the Xbox is getting switched off for the holidays.]
  expect: {unchanged: true}
- id: esplanade-091
  house: esplanade
  room: Kitchen
  tags: [quiet, undo-message]
  source: model-written
  say: [I'll message everyone myself when tea's ready, 'no']
  expect: {unchanged: true}
- id: esplanade-092
  house: esplanade
  room: Lounge
  tags: [quiet, television]
  source: model-written
  say: ['Kill the lights, Sergeant, and lock the back door. Nobody leaves until I have a name.']
  expect: {unchanged: true}
- id: esplanade-093
  house: esplanade
  room: Lounge
  tags: [quiet, television]
  source: model-written
  say: [this summer just say turn on the aircon and relax sixty months interest free terms and conditions apply]
  expect: {unchanged: true}
- id: esplanade-094
  house: esplanade
  tags: [quiet, television]
  source: model-written
  say: ['Open the gate! Open the gate, in the name of the king! Archers to the wall!']
  expect: {unchanged: true}
- id: esplanade-095
  house: esplanade
  room: Granny flat
  tags: [quiet, television]
  source: model-written
  say: [now turn the heat right down pop the lid on and let those lamb shanks tick over we'll be back after the break]
  expect: {unchanged: true}
- id: esplanade-096
  house: esplanade
  room: Lounge
  tags: [quiet, television]
  source: model-written
  say: [previously on harbour rescue sound the alarm she's taking on water shut the main valve]
  expect: {unchanged: true}
- id: esplanade-097
  house: esplanade
  tags: [quiet, fragment]
  source: model-written
  say: [and the towel rail and the um the other thing from the catalogue, 'no']
  expect: {unchanged: true}
- id: esplanade-098
  house: esplanade
  room: Garage
  tags: [quiet, fragment]
  source: model-written
  say: [off the back of a truck apparently the beer fridge]
  expect: {unchanged: true}
- id: esplanade-099
  house: esplanade
  tags: [quiet, fragment]
  source: model-written
  say: [turn the uh, 'no']
  expect: {unchanged: true}
- id: esplanade-100
  house: esplanade
  room: Kitchen
  tags: [quiet, fragment]
  source: model-written
  say: ['on and off, on and off, ever since Christmas really']
  expect: {unchanged: true}
