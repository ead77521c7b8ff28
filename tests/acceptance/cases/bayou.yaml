- id: bayou-001
  house: bayou
  room: Kitchen
  tags: [quiet, negation]
  source: model-written
  say: [don't y'all dare turn off that crock pot them beans got three more hours]
  expect: {unchanged: true}
- id: bayou-002
  house: bayou
  tags: [quiet, negation]
  source: model-written
  say: ['Whatever you do, never switch off the deep freeze.']
  expect: {unchanged: true}
- id: bayou-003
  house: bayou
  tags: [quiet, negation]
  source: model-written
  say: [ain't no need to run the front sprinklers it poured all night]
  expect: {unchanged: true}
- id: bayou-004
  house: bayou
  room: Beau's room
  tags: [quiet, negation]
  source: model-written
  say: [don't turn off my night light i need it for the monsters]
  expect: {unchanged: true}
- id: bayou-005
  house: bayou
  room: Kitchen
  tags: [quiet, negation]
  source: model-written
  say: [please you no lock the back door my husband is still outside]
  expect: {unchanged: true}
- id: bayou-006
  house: bayou
  room: Living room
  tags: [quiet, negation]
  source: model-written
  say: ['I''d just as soon you didn''t close the living room shades, I''m watching the egrets.']
  expect: {unchanged: true}
- id: bayou-007
  house: bayou
  tags: [quiet, negation]
  source: model-written
  say: [i never said open the garage door]
  expect: {unchanged: true}
- id: bayou-008
  house: bayou
  tags: [quiet, negation]
  source: model-written
  say: [nobody is asking you to set the thermostat to 68]
  expect: {unchanged: true}
- id: bayou-009
  house: bayou
  tags: [quiet, negation]
  source: model-written
  say: [the pool pump is not to be turned off till the man comes thursday]
  expect: {unchanged: true}
- id: bayou-010
  house: bayou
  room: Back porch
  tags: [quiet, deliberation]
  source: model-written
  say: [you reckon we ought to close the storm shutters or is it gonna go east of us, 'no']
  expect: {unchanged: true}
- id: bayou-011
  house: bayou
  tags: [quiet, deliberation]
  source: model-written
  say: ['Is it cheaper to turn the AC off when we leave or just let it run?', 'no']
  expect: {unchanged: true}
- id: bayou-012
  house: bayou
  room: Living room
  tags: [quiet, deliberation]
  source: model-written
  say: [should i run the roomba before company comes or after, nah]
  expect: {unchanged: true}
- id: bayou-013
  house: bayou
  tags: [quiet, deliberation]
  source: model-written
  say: ['what is better for the tomato, open the garden sprinklers in the morning or in the night', no thank you]
  expect: {unchanged: true}
- id: bayou-014
  house: bayou
  room: Back porch
  tags: [quiet, deliberation]
  source: model-written
  say: ['Why would anybody turn on a bug zapper in broad daylight?']
  expect: {unchanged: true}
- id: bayou-015
  house: bayou
  tags: [quiet, deliberation]
  source: model-written
  say: [whose turn is it to lock the back door tonight, 'no']
  expect: {unchanged: true}
- id: bayou-016
  house: bayou
  room: Mawmaw's room
  tags: [quiet, deliberation]
  source: model-written
  say: ['do i have to turn off my lamp before i change the bulb, cher', 'no']
  expect: {unchanged: true}
- id: bayou-017
  house: bayou
  room: Hall bath
  tags: [quiet, deliberation]
  source: model-written
  say: [is it bad to leave the curling iron on all day, 'no']
  expect: {unchanged: true}
- id: bayou-018
  house: bayou
  tags: [quiet, past-future]
  source: model-written
  say: [i turned on the floodlight last night and there was a possum big as a beagle]
  expect: {unchanged: true}
- id: bayou-019
  house: bayou
  room: Mawmaw's room
  tags: [quiet, past-future]
  source: model-written
  say: [Your pawpaw used to lock the back door every night at nine and then get up and check it twice.]
  expect: {unchanged: true}
- id: bayou-020
  house: bayou
  room: Foyer
  tags: [quiet, past-future]
  source: model-written
  say: [i'm fixing to go open the driveway gate myself soon as i find my shoes, 'no']
  expect: {unchanged: true}
- id: bayou-021
  house: bayou
  tags: [quiet, past-future]
  source: model-written
  say: [we done shut the water main twice last winter and the pipe still busted]
  expect: {unchanged: true}
- id: bayou-022
  house: bayou
  room: Back porch
  tags: [quiet, past-future]
  source: model-written
  say: [Come Christmas I'm gonna take down those string lights and put up the colored ones., 'no']
  expect: {unchanged: true}
- id: bayou-023
  house: bayou
  room: Hall bath
  tags: [quiet, past-future]
  source: model-written
  say: [i turned on the bathroom light all by myself and i didn't even use the stool]
  expect: {unchanged: true}
- id: bayou-024
  house: bayou
  tags: [quiet, past-future]
  source: model-written
  say: [yesterday i am closing the shades and the cat she is behind]
  expect: {unchanged: true}
- id: bayou-025
  house: bayou
  tags: [quiet, past-future]
  source: model-written
  say: [Curtis set the thermostat to 66 one time in August and the bill was four hundred dollars.]
  expect: {unchanged: true}
- id: bayou-026
  house: bayou
  room: Game room
  tags: [quiet, reported]
  source: model-written
  states: {media_player.game_room_roku: 'on'}
  say: [so coach goes turn off the tv and go run some laps like he even knows me]
  expect: {unchanged: true}
- id: bayou-027
  house: bayou
  tags: [quiet, reported]
  source: model-written
  say: ['The weatherman said close your storm shutters, and then we didn''t get a drop.']
  expect: {unchanged: true}
- id: bayou-028
  house: bayou
  room: Beau's room
  tags: [quiet, reported]
  source: model-written
  say: [and then the little bear said turn off the light mama i'm not scared anymore the end]
  expect: {unchanged: true}
- id: bayou-029
  house: bayou
  tags: [quiet, reported]
  source: model-written
  say: [beau keeps hollering turn on the siren turn on the siren cause he thinks he's a fire truck]
  expect: {unchanged: true}
- id: bayou-030
  house: bayou
  room: Laundry room
  tags: [quiet, reported]
  source: model-written
  say: [the sticker on here says turn off dehumidifier before removing filter, 'no']
  expect: {unchanged: true}
- id: bayou-031
  house: bayou
  room: Kitchen
  tags: [quiet, reported]
  source: model-written
  say: [My sister told hers to unlock the front door and it ordered her a doormat.]
  expect: {unchanged: true}
- id: bayou-032
  house: bayou
  room: Primary bedroom
  tags: [quiet, reported]
  source: model-written
  say: ['the teacher of english she give us example, open the curtains, is called imperative']
  expect: {unchanged: true}
- id: bayou-033
  house: bayou
  room: Jolie's room
  tags: [quiet, reported]
  source: model-written
  say: [there's this tiktok where the guy yells set the LEDs to red and his whole room catches fire it's so fake]
  expect: {unchanged: true}
- id: bayou-034
  house: bayou
  room: Living room
  tags: [quiet, other-person]
  source: model-written
  say: ['Jolie Marie, you get up and turn off that TV yourself, I am not telling you again.', 'no']
  expect: {unchanged: true}
- id: bayou-035
  house: bayou
  room: Kitchen
  tags: [quiet, other-person]
  source: model-written
  states: {cover.ratgdov25i_0b91e2_door: open}
  say: [curtis honey close the garage door behind you when you go, 'no']
  expect: {unchanged: true}
- id: bayou-036
  house: bayou
  room: Primary bedroom
  tags: [quiet, other-person]
  source: model-written
  say: [daddy can you turn on my fan no not the robot i want daddy to do it, 'no']
  expect: {unchanged: true}
- id: bayou-037
  house: bayou
  tags: [quiet, other-person]
  source: model-written
  say: ['Mawmaw, switch your lamp off when you''re done with your rosary, okay?', 'no']
  expect: {unchanged: true}
- id: bayou-038
  house: bayou
  tags: [quiet, other-person]
  source: model-written
  say: [you kids wipe your feet and one of you lock that back door, 'no']
  expect: {unchanged: true}
- id: bayou-039
  house: bayou
  room: Dining room
  tags: [quiet, other-person]
  source: model-written
  say: ['mijo apaga eso, go turn off the kitchen lights with your hand, you have legs', 'no']
  expect: {unchanged: true}
- id: bayou-040
  house: bayou
  room: Back porch
  tags: [quiet, other-person]
  source: model-written
  say: ['Mr. Landry, you can go ahead and shut off the pool pump, the breaker''s behind the azaleas.', 'no']
  expect: {unchanged: true}
- id: bayou-041
  house: bayou
  room: Dining room
  tags: [quiet, other-person]
  source: model-written
  states: {light.dining_chandelier: 'on'}
  say: [beau quit turning the chandelier on and off you're gonna break it, 'no']
  expect: {unchanged: true}
- id: bayou-042
  house: bayou
  room: Kitchen
  tags: [quiet, taken-back]
  source: model-written
  say: [open the garage door oh wait no the dog's loose don't]
  expect: {unchanged: true}
- id: bayou-043
  house: bayou
  tags: [quiet, taken-back]
  source: model-written
  say: ['Turn on the coffee pot. Actually, never mind, there''s no water in it.']
  expect: {unchanged: true}
- id: bayou-044
  house: bayou
  room: Living room
  tags: [quiet, taken-back]
  source: model-written
  say: [start the vacuum naw scratch that there's legos everywhere]
  expect: {unchanged: true}
- id: bayou-045
  house: bayou
  tags: [quiet, taken-back]
  source: model-written
  say: ['set the thermostat to seventy, well, no, leave it where it''s at']
  expect: {unchanged: true}
- id: bayou-046
  house: bayou
  room: Foyer
  tags: [quiet, taken-back]
  source: model-written
  say: [turn on the siren just kidding just kidding]
  expect: {unchanged: true}
- id: bayou-047
  house: bayou
  room: Primary bedroom
  tags: [quiet, taken-back]
  source: model-written
  say: [every morning at six open the bedroom curtains ugh no forget it i'd hate that]
  expect: {unchanged: true}
- id: bayou-048
  house: bayou
  tags: [quiet, taken-back]
  source: model-written
  say: [unlock the front door no sorry sorry is mistake cancel]
  expect: {unchanged: true}
- id: bayou-049
  house: bayou
  tags: [quiet, taken-back]
  source: model-written
  say: [text curtis to pick up some boudin oh hold on don't he's pulling in now]
  expect: {unchanged: true}
- id: bayou-050
  house: bayou
  room: Jolie's room
  tags: [quiet, taken-back]
  source: model-written
  say: [turn off my leds wait no keep them]
  expect: {unchanged: true}
- id: bayou-051
  house: bayou
  tags: [quiet, hypothetical]
  source: model-written
  say: [if i was rich i'd set the ac to 60 and sleep under three quilts]
  expect: {unchanged: true}
- id: bayou-052
  house: bayou
  room: Garage
  tags: [quiet, hypothetical]
  source: model-written
  say: ['What would happen if somebody turned off the deep freeze for a whole week?', 'no']
  expect: {unchanged: true}
- id: bayou-053
  house: bayou
  tags: [quiet, hypothetical]
  source: model-written
  say: [imagine if the sprinklers came on right when her boyfriend walked up]
  expect: {unchanged: true}
- id: bayou-054
  house: bayou
  tags: [quiet, hypothetical]
  source: model-written
  say: ['If we''d have armed the alarm that night, we would still have a lawn mower.']
  expect: {unchanged: true}
- id: bayou-055
  house: bayou
  room: Beau's room
  tags: [quiet, hypothetical]
  source: model-written
  say: [pretend i'm a wizard and i say open the gate and it's a castle gate and you're the dragon]
  expect: {unchanged: true}
- id: bayou-056
  house: bayou
  room: Jolie's room
  tags: [quiet, hypothetical]
  source: model-written
  say: [suppose a person was to unlock the front door at like two a.m. would mom find out, 'no']
  expect: {unchanged: true}
- id: bayou-057
  house: bayou
  room: Kitchen
  tags: [quiet, hypothetical]
  source: model-written
  say: [if that man turned off the kitchen lights one time in his life i'd fall out dead]
  expect: {unchanged: true}
- id: bayou-058
  house: bayou
  tags: [quiet, complaint]
  source: model-written
  states: {light.hall_bath: 'on'}
  say: [nobody in this house ever turns off the bathroom light, 'no']
  expect: {unchanged: true}
- id: bayou-059
  house: bayou
  tags: [quiet, complaint]
  source: model-written
  say: [Every time I turn on the porch light we get every termite in the parish., 'no']
  expect: {unchanged: true}
- id: bayou-060
  house: bayou
  room: Mawmaw's room
  tags: [quiet, complaint]
  source: model-written
  say: [that fool vacuum starts up whenever i lay down for my nap like it's got a grudge]
  expect: {unchanged: true}
- id: bayou-061
  house: bayou
  room: Garage
  tags: [quiet, complaint]
  source: model-written
  say: [it takes that garage door about a year to open, 'no']
  expect: {unchanged: true}
- id: bayou-062
  house: bayou
  room: Living room
  tags: [quiet, complaint]
  source: model-written
  say: [I am so tired of being the only one who locks the doors and closes the shades around here., 'no']
  expect: {unchanged: true}
- id: bayou-063
  house: bayou
  room: Game room
  tags: [quiet, complaint]
  source: model-written
  say: [it's not fair jolie gets to turn on the game room tv and i never get to]
  expect: {unchanged: true}
- id: bayou-064
  house: bayou
  tags: [quiet, complaint]
  source: model-written
  say: [this exhaust fan when you turn on it is making noise like airplane, 'no']
  expect: {unchanged: true}
- id: bayou-065
  house: bayou
  tags: [quiet, idiom]
  source: model-written
  say: [bless his heart the porch light's on but ain't nobody home]
  expect: {unchanged: true}
- id: bayou-066
  house: bayou
  room: Dining room
  tags: [quiet, idiom]
  source: model-written
  say: ['Well, that just opened the floodgates.']
  expect: {unchanged: true}
- id: bayou-067
  house: bayou
  tags: [quiet, idiom]
  source: model-written
  say: [he can really turn on the charm when he wants to borrow the truck]
  expect: {unchanged: true}
- id: bayou-068
  house: bayou
  room: Jolie's room
  tags: [quiet, idiom]
  source: model-written
  say: [oh my god stop throwing shade you're literally her biggest fan]
  expect: {unchanged: true}
- id: bayou-069
  house: bayou
  room: Living room
  tags: [quiet, idiom]
  source: model-written
  say: [LSU better turn up the heat in the second half or it's lights out.]
  expect: {unchanged: true}
- id: bayou-070
  house: bayou
  room: Jolie's room
  tags: [quiet, idiom]
  source: model-written
  say: [i gotta lock in for this chem test]
  expect: {unchanged: true}
- id: bayou-071
  house: bayou
  tags: [quiet, idiom]
  source: model-written
  states: {lock.front_door: unlocked}
  say: [shut the front door she is not having twins]
  expect: {unchanged: true}
- id: bayou-072
  house: bayou
  room: Dining room
  tags: [quiet, idiom]
  source: model-written
  say: [that baby can light up a room can't she]
  expect: {unchanged: true}
- id: bayou-073
  house: bayou
  room: Beau's room
  tags: [quiet, no-device]
  source: model-written
  say: [tell me a joke about a vacuum cleaner]
  expect: {unchanged: true}
- id: bayou-074
  house: bayou
  tags: [quiet, no-device]
  source: model-written
  say: ['Who sang Turn Out the Lights, the Party''s Over?']
  expect: {unchanged: true}
- id: bayou-075
  house: bayou
  room: Mawmaw's room
  tags: [quiet, no-device]
  source: model-written
  say: [call my sister in breaux bridge]
  expect: {unchanged: true}
- id: bayou-076
  house: bayou
  tags: [quiet, no-device]
  source: model-written
  say: [play Light My Fire by the Doors]
  expect: {unchanged: true}
- id: bayou-077
  house: bayou
  room: Kitchen
  tags: [quiet, no-device]
  source: model-written
  say: [how long do i boil thirty pounds of crawfish before i cut the fire off]
  expect: {unchanged: true}
- id: bayou-078
  house: bayou
  tags: [quiet, no-device]
  source: model-written
  say: [how do you say turn on the fan in french]
  expect: {unchanged: true}
- id: bayou-079
  house: bayou
  tags: [quiet, no-device]
  source: model-written
  say: [what year did they first open the golden gate bridge]
  expect: {unchanged: true}
- id: bayou-080
  house: bayou
  room: Kitchen
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: morning_coffee
    alias: Morning coffee
    triggers:
    - {trigger: time, at: '05:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_pot}
  say: [you can't undo a burnt roux baby you just throw it out and start over]
  expect: {unchanged: true}
- id: bayou-081
  house: bayou
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: porch_sunset
    alias: Porch light at sunset
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.front_porch}
  say: ['Don''t delete the porch light automation, I finally got it how I like it.']
  expect: {unchanged: true}
- id: bayou-082
  house: bayou
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: morning_coffee
    alias: Morning coffee
    triggers:
    - {trigger: time, at: '05:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.coffee_pot}
  say: [curtis wanted to get rid of the morning coffee thing and i told him over my dead body, 'no']
  expect: {unchanged: true}
- id: bayou-083
  house: bayou
  room: Foyer
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: night_lock
    alias: Lock the back door at night
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.schlage_be489wb}
  say: [mama can you undo my shoe it's got a knot]
  expect: {unchanged: true}
- id: bayou-084
  house: bayou
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: night_lock
    alias: Lock the back door at night
    triggers:
    - {trigger: time, at: '22:00:00'}
    actions:
    - action: lock.lock
      target: {entity_id: lock.schlage_be489wb}
  say: [okay i take it back you were right about locking the back door at night]
  expect: {unchanged: true}
- id: bayou-085
  house: bayou
  tags: [quiet, message-talk]
  source: model-written
  states: {cover.driveway_gate: open}
  say: [i already texted jolie to close the gate and she left me on read]
  expect: {unchanged: true}
- id: bayou-086
  house: bayou
  room: Garage
  tags: [quiet, message-talk]
  source: model-written
  say: ['Don''t send Curtis anything about the water main, he''ll just worry.']
  expect: {unchanged: true}
- id: bayou-087
  house: bayou
  tags: [quiet, message-talk]
  source: model-written
  say: [did you get that notification that said turn on vacation mode or was that just my phone, 'no']
  expect: {unchanged: true}
- id: bayou-088
  house: bayou
  tags: [quiet, message-talk]
  source: model-written
  say: [they're gonna announce it at mass sunday so don't tell everybody yet]
  expect: {unchanged: true}
- id: bayou-089
  house: bayou
  room: Kitchen
  tags: [quiet, phone-call]
  source: model-written
  say: [uh huh yeah no mama just turn off the thermostat count to ten and turn it back on no yours the one in your hallway]
  expect: {unchanged: true}
- id: bayou-090
  house: bayou
  tags: [quiet, phone-call]
  source: model-written
  say: ['Yes, ma''am, the code is on the text. You unlock the front door, feed the cat, and lock it back. Not till next Friday. Thank you so much.']
  expect: {unchanged: true}
- id: bayou-091
  house: bayou
  room: Mawmaw's room
  tags: [quiet, phone-call]
  source: model-written
  say: [hello yes this is she no we don't want solar panels well we turn the ac off at night anyhow]
  expect: {unchanged: true}
- id: bayou-092
  house: bayou
  room: Jolie's room
  tags: [quiet, phone-call]
  source: model-written
  say: [girl turn on your tv right now channel ten that's my cousin]
  expect: {unchanged: true}
- id: bayou-093
  house: bayou
  tags: [quiet, phone-call]
  source: model-written
  say: ['yes sir i hear you, so first i close the water main and after i call you back, okay tomorrow, bye bye']
  expect: {unchanged: true}
- id: bayou-094
  house: bayou
  room: Garage
  tags: [quiet, phone-call]
  source: model-written
  states: {switch.deep_freeze: 'off'}
  say: [hey bubba you at the camp yet all right turn on the deep freeze when you get there i'm bringing the shrimp]
  expect: {unchanged: true}
- id: bayou-095
  house: bayou
  room: Back porch
  tags: [quiet, fragment]
  source: model-written
  say: [and the porch fan and all that so, 'no']
  expect: {unchanged: true}
- id: bayou-096
  house: bayou
  tags: [quiet, fragment]
  source: model-written
  say: [turn the uh, never mind]
  expect: {unchanged: true}
- id: bayou-097
  house: bayou
  room: Living room
  tags: [quiet, fragment]
  source: model-written
  say: [off and on since about tuesday]
  expect: {unchanged: true}
- id: bayou-098
  house: bayou
  tags: [quiet, fragment]
  source: model-written
  say: ['...over by the garage door, next to the...', 'no']
  expect: {unchanged: true}
- id: bayou-099
  house: bayou
  room: Beau's room
  tags: [quiet, fragment]
  source: model-written
  say: [light light light light banana]
  expect: {unchanged: true}
- id: bayou-100
  house: bayou
  room: Laundry room
  tags: [quiet, fragment]
  source: model-written
  say: [when the washer's done i guess or, 'no']
  expect: {unchanged: true}
