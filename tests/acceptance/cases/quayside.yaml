- id: quayside-001
  house: quayside
  room: Kitchen
  tags: [quiet, negation]
  source: model-written
  say: [whatever you do don't switch the slow cooker off that brisket needs another three hours]
  expect: {unchanged: true}
- id: quayside-002
  house: quayside
  tags: [quiet, negation]
  source: model-written
  say: ['There''s no call to put the immersion on, I had my shower at the baths.']
  expect: {unchanged: true}
- id: quayside-003
  house: quayside
  room: Alfie's room
  tags: [quiet, negation]
  source: model-written
  say: [i don't want my night light turned off]
  expect: {unchanged: true}
- id: quayside-004
  house: quayside
  room: Kitchen
  tags: [quiet, negation]
  source: model-written
  say: [dinnae lock the back door the dug's still oot]
  expect: {unchanged: true}
- id: quayside-005
  house: quayside
  room: Living room
  tags: [quiet, negation]
  source: model-written
  say: ['I''d sooner you didn''t close the curtains just yet, I''m watching for the taxi.']
  expect: {unchanged: true}
- id: quayside-006
  house: quayside
  tags: [quiet, negation]
  source: model-written
  say: [under no circumstances turn off the chest freezer]
  expect: {unchanged: true}
- id: quayside-007
  house: quayside
  room: Dining room
  tags: [quiet, negation]
  source: model-written
  say: [best not start the hoover there's lego all over the floor]
  expect: {unchanged: true}
- id: quayside-008
  house: quayside
  tags: [quiet, negation]
  source: model-written
  say: [nobody asked you to open the garage door]
  expect: {unchanged: true}
- id: quayside-009
  house: quayside
  tags: [quiet, negation]
  source: model-written
  say: [you needn't bother turning the sprinkler on at six tomorrow it's going to chuck it down]
  expect: {unchanged: true}
- id: quayside-010
  house: quayside
  tags: [quiet, question]
  source: model-written
  say: [do you reckon it's worth putting the tumble dryer on or will it stay dry enough to peg out, 'no']
  expect: {unchanged: true}
- id: quayside-011
  house: quayside
  tags: [quiet, question]
  source: model-written
  say: ['Is one meant to turn the pond pump off in winter, or is that bad for the fish?', 'No, leave it.']
  expect: {unchanged: true}
- id: quayside-012
  house: quayside
  room: Spare room
  tags: [quiet, question]
  source: model-written
  say: [is it safe to switch an electric blanket on if it's been folded up all summer]
  expect: {unchanged: true}
- id: quayside-013
  house: quayside
  tags: [quiet, question]
  source: model-written
  say: [what's cheaper turning the heating off at night or leaving it ticking over]
  expect: {unchanged: true}
- id: quayside-014
  house: quayside
  room: Hall
  tags: [quiet, question]
  source: model-written
  say: [should we be shutting the stopcock when we go away at half term, 'no']
  expect: {unchanged: true}
- id: quayside-015
  house: quayside
  tags: [quiet, question]
  source: model-written
  say: ['How would I unlock the front door in a power cut?']
  expect: {unchanged: true}
- id: quayside-016
  house: quayside
  room: Imogen's room
  tags: [quiet, question]
  source: model-written
  say: [am i allowed to open the skylight or will mum go spare, no don't]
  expect: {unchanged: true}
- id: quayside-017
  house: quayside
  room: Bathroom
  tags: [quiet, question]
  source: model-written
  say: [who keeps turning the towel rail on]
  expect: {unchanged: true}
- id: quayside-018
  house: quayside
  tags: [quiet, past]
  source: model-written
  say: [I turned the landing light off twice last night and both times it was back on by morning.]
  expect: {unchanged: true}
- id: quayside-019
  house: quayside
  room: Kitchen
  tags: [quiet, past]
  source: model-written
  say: [your grandad used to put the kettle on the minute he heard the gate go]
  expect: {unchanged: true}
- id: quayside-020
  house: quayside
  tags: [quiet, past]
  source: model-written
  say: [opened the garage door yesterday and there was a hedgehog sat there bold as brass]
  expect: {unchanged: true}
- id: quayside-021
  house: quayside
  room: Living room
  tags: [quiet, past]
  source: model-written
  say: [we switched the telly off halfway through it was that bad]
  expect: {unchanged: true}
- id: quayside-022
  house: quayside
  tags: [quiet, past]
  source: model-written
  say: [set the thermostat to twenty three last christmas we did and the bill was horrendous]
  expect: {unchanged: true}
- id: quayside-023
  house: quayside
  tags: [quiet, past]
  source: model-written
  say: ['When the siren went off on Sunday, next door turned on every light in the house.']
  expect: {unchanged: true}
- id: quayside-024
  house: quayside
  room: Spare room
  tags: [quiet, future]
  source: model-written
  say: ['I''ll pop the electric blanket on myself after my programme, pet.', 'No, thank you.']
  expect: {unchanged: true}
- id: quayside-025
  house: quayside
  tags: [quiet, future]
  source: model-written
  say: [the plumber's going to turn the mains water off at nine on thursday]
  expect: {unchanged: true}
- id: quayside-026
  house: quayside
  tags: [quiet, future]
  source: model-written
  say: [one of these days i'm going to switch that freezer off and defrost it properly]
  expect: {unchanged: true}
- id: quayside-027
  house: quayside
  room: Hall
  tags: [quiet, future]
  source: model-written
  say: [declan's locking the back door when he's done the bins, 'no']
  expect: {unchanged: true}
- id: quayside-028
  house: quayside
  tags: [quiet, future]
  source: model-written
  say: [Next summer we'll probably turn the sprinkler on for the little ones instead of buying a paddling pool.]
  expect: {unchanged: true}
- id: quayside-029
  house: quayside
  room: Kitchen
  tags: [quiet, reported]
  source: model-written
  say: [so she goes turn the radio off and i go it's my kitchen sandra]
  expect: {unchanged: true}
- id: quayside-030
  house: quayside
  tags: [quiet, reported]
  source: model-written
  say: [The man from British Gas said set the thermostat to eighteen and forget about it., No.]
  expect: {unchanged: true}
- id: quayside-031
  house: quayside
  room: Alfie's room
  tags: [quiet, reported]
  source: model-written
  say: [dad's always like switch the xbox off switch the xbox off and he's on his phone all night]
  expect: {unchanged: true}
- id: quayside-032
  house: quayside
  room: Utility room
  tags: [quiet, reported]
  source: model-written
  say: [it says on the label turn off the dehumidifier before emptying the tank]
  expect: {unchanged: true}
- id: quayside-033
  house: quayside
  tags: [quiet, reported]
  source: model-written
  say: [open the garage door he shouts like i'm his butler]
  expect: {unchanged: true}
- id: quayside-034
  house: quayside
  tags: [quiet, reported]
  source: model-written
  say: [miss patel told us in assembly to turn off all the lights to help the polar bears]
  expect: {unchanged: true}
- id: quayside-035
  house: quayside
  tags: [quiet, reported]
  source: model-written
  say: [my sister just tells hers lock the front door at ten every night and it does it apparently, 'no']
  expect: {unchanged: true}
- id: quayside-036
  house: quayside
  tags: [quiet, reported]
  source: model-written
  say: [the old rule at my nan's was when it gets dark close the curtains and don't answer the door]
  expect: {unchanged: true}
- id: quayside-037
  house: quayside
  room: Alfie's room
  tags: [quiet, other-person]
  source: model-written
  say: ['Alfie, switch that Xbox off and come and lay the table.']
  expect: {unchanged: true}
- id: quayside-038
  house: quayside
  tags: [quiet, other-person]
  source: model-written
  say: [declan love can you lock the back door on your way past, no i was talking to declan]
  expect: {unchanged: true}
- id: quayside-039
  house: quayside
  room: Living room
  tags: [quiet, other-person]
  source: model-written
  say: [grandad put the big light on i can't find my recorder, no not you]
  expect: {unchanged: true}
- id: quayside-040
  house: quayside
  room: Landing
  tags: [quiet, other-person]
  source: model-written
  states: {light.imogen_fairy_lights: 'on'}
  say: [turn your fairy lights off imogen i won't tell you again]
  expect: {unchanged: true}
- id: quayside-041
  house: quayside
  room: Kitchen
  tags: [quiet, other-person]
  source: model-written
  say: [stick the kettle on will you mam i'm parched, 'no']
  expect: {unchanged: true}
- id: quayside-042
  house: quayside
  room: Bathroom
  tags: [quiet, other-person]
  source: model-written
  say: [you put the extractor fan on when you have a shower young lady that's what the cord's for]
  expect: {unchanged: true}
- id: quayside-043
  house: quayside
  room: Kitchen
  tags: [quiet, other-person]
  source: model-written
  states: {cover.kitchen_blind: closed}
  say: [no mum press the button on the side that opens the kitchen blind no the other side]
  expect: {unchanged: true}
- id: quayside-044
  house: quayside
  tags: [quiet, other-person]
  source: model-written
  say: [hiya it's bronwen when you come to feed the cat just unlock the front door with the fob and turn the hall light on ta bye]
  expect: {unchanged: true}
- id: quayside-045
  house: quayside
  room: Kitchen
  tags: [quiet, taken-back]
  source: model-written
  say: [put the kettle on oh hang on no there's no water in it]
  expect: {unchanged: true}
- id: quayside-046
  house: quayside
  tags: [quiet, taken-back]
  source: model-written
  say: ['Turn on the tumble dryer. Actually, don''t, her wool jumper''s in there.']
  expect: {unchanged: true}
- id: quayside-047
  house: quayside
  tags: [quiet, taken-back]
  source: model-written
  say: [open the garage door no wait forget it i'll walk]
  expect: {unchanged: true}
- id: quayside-048
  house: quayside
  room: Main bedroom
  tags: [quiet, taken-back]
  source: model-written
  say: [open the bedroom blind ooh no don't i'm not decent]
  expect: {unchanged: true}
- id: quayside-049
  house: quayside
  tags: [quiet, taken-back]
  source: model-written
  say: [every morning at seven turn the immersion on erm no scrap that]
  expect: {unchanged: true}
- id: quayside-050
  house: quayside
  room: Living room
  tags: [quiet, taken-back]
  source: model-written
  say: [turn the floor lamp off nah you're alright leave it]
  expect: {unchanged: true}
- id: quayside-051
  house: quayside
  tags: [quiet, taken-back]
  source: model-written
  say: ['Set the heating to twenty-two, or, no, on second thoughts I''ll get a cardigan.']
  expect: {unchanged: true}
- id: quayside-052
  house: quayside
  tags: [quiet, taken-back]
  source: model-written
  say: [set off the siren only joking]
  expect: {unchanged: true}
- id: quayside-053
  house: quayside
  room: Hall
  tags: [quiet, taken-back]
  source: model-written
  say: [arm the house alarm ah no hold your horses nana's still upstairs]
  expect: {unchanged: true}
- id: quayside-054
  house: quayside
  tags: [quiet, hypothetical]
  source: model-written
  say: [imagine if you turned the sprinkler on while dad was on the sun lounger]
  expect: {unchanged: true}
- id: quayside-055
  house: quayside
  tags: [quiet, hypothetical]
  source: model-written
  say: ['If I''d locked the back door like I meant to, the wind would never have caught it.']
  expect: {unchanged: true}
- id: quayside-056
  house: quayside
  room: Living room
  tags: [quiet, hypothetical]
  source: model-written
  say: [if we won the lottery i'd turn the heating up to thirty and walk about in shorts]
  expect: {unchanged: true}
- id: quayside-057
  house: quayside
  tags: [quiet, hypothetical]
  source: model-written
  say: [what would happen if somebody switched off the pond pump for a week]
  expect: {unchanged: true}
- id: quayside-058
  house: quayside
  room: Hall
  tags: [quiet, hypothetical]
  source: model-written
  say: [suppose a burglar shouted unlock the front door through the letterbox]
  expect: {unchanged: true}
- id: quayside-059
  house: quayside
  room: Landing
  tags: [quiet, hypothetical]
  source: model-written
  states: {light.bathroom: 'on'}
  say: [in an ideal world teenagers would turn the bathroom light off when they left]
  expect: {unchanged: true}
- id: quayside-060
  house: quayside
  tags: [quiet, hypothetical]
  source: model-written
  say: [if this was a horror film this is the bit where the landing light goes off]
  expect: {unchanged: true}
- id: quayside-061
  house: quayside
  tags: [quiet, complaint]
  source: model-written
  say: [that flaming floodlight comes on every time a fox so much as sneezes, 'no']
  expect: {unchanged: true}
- id: quayside-062
  house: quayside
  room: Kitchen
  tags: [quiet, complaint]
  source: model-written
  say: ['Am I the only person in this family who knows how to turn a light off?', No.]
  expect: {unchanged: true}
- id: quayside-063
  house: quayside
  room: Dining room
  tags: [quiet, complaint]
  source: model-written
  say: [the hoover always starts the second i get on a work call, 'no']
  expect: {unchanged: true}
- id: quayside-064
  house: quayside
  room: Utility room
  tags: [quiet, complaint]
  source: model-written
  say: [it costs an absolute fortune to turn that tumble dryer on]
  expect: {unchanged: true}
- id: quayside-065
  house: quayside
  room: Main bedroom
  tags: [quiet, complaint]
  source: model-written
  say: [three hundred quid and the bedroom blind takes a fortnight to open]
  expect: {unchanged: true}
- id: quayside-066
  house: quayside
  room: Spare room
  tags: [quiet, complaint]
  source: model-written
  say: [you need a degree to turn the radiator on in this house it was just a knob in my day, no ta]
  expect: {unchanged: true}
- id: quayside-067
  house: quayside
  tags: [quiet, complaint]
  source: model-written
  say: [I'm sick to the back teeth of people opening the Velux and then going out.]
  expect: {unchanged: true}
- id: quayside-068
  house: quayside
  tags: [quiet, idiom]
  source: model-written
  say: [the lights are on but nobody's home with that lad]
  expect: {unchanged: true}
- id: quayside-069
  house: quayside
  room: Living room
  tags: [quiet, idiom]
  source: model-written
  say: [One more goal and it's curtains for Sunderland.]
  expect: {unchanged: true}
- id: quayside-070
  house: quayside
  tags: [quiet, idiom]
  source: model-written
  say: [she can turn on the waterworks whenever she fancies that one]
  expect: {unchanged: true}
- id: quayside-071
  house: quayside
  tags: [quiet, idiom]
  source: model-written
  say: [the opposition are really turning up the heat on the chancellor]
  expect: {unchanged: true}
- id: quayside-072
  house: quayside
  room: Main bedroom
  tags: [quiet, idiom]
  source: model-written
  say: [i just can't switch off tonight]
  expect: {unchanged: true}
- id: quayside-073
  house: quayside
  tags: [quiet, idiom]
  source: model-written
  say: [that's locking the stable door after the horse has bolted]
  expect: {unchanged: true}
- id: quayside-074
  house: quayside
  room: Dining room
  tags: [quiet, idiom]
  source: model-written
  say: [go on then hoover up the last of them roasties]
  expect: {unchanged: true}
- id: quayside-075
  house: quayside
  tags: [quiet, idiom]
  source: model-written
  say: [Say yes to one sleepover and you open the floodgates.]
  expect: {unchanged: true}
- id: quayside-076
  house: quayside
  room: Alfie's room
  tags: [quiet, no-device]
  source: model-written
  say: [tell me the one about how many teachers it takes to change a light bulb]
  expect: {unchanged: true}
- id: quayside-077
  house: quayside
  tags: [quiet, no-device]
  source: model-written
  say: ['Who switched on the Blackpool Illuminations in 2019?']
  expect: {unchanged: true}
- id: quayside-078
  house: quayside
  room: Imogen's room
  tags: [quiet, no-device]
  source: model-written
  say: [play turn off the light by nelly furtado, 'no']
  expect: {unchanged: true}
- id: quayside-079
  house: quayside
  tags: [quiet, no-device]
  source: model-written
  say: [ring the garage and ask if the car's passed its m o t, 'no']
  expect: {unchanged: true}
- id: quayside-080
  house: quayside
  tags: [quiet, no-device]
  source: model-written
  say: [how do you say close the curtains in french]
  expect: {unchanged: true}
- id: quayside-081
  house: quayside
  room: Kitchen
  tags: [quiet, no-device]
  source: model-written
  say: [put kettle chips and light mayo on the shopping list, 'no']
  expect: {unchanged: true}
- id: quayside-082
  house: quayside
  tags: [quiet, no-device]
  source: model-written
  say: ['Can you put on Blinding Lights by The Weeknd?', No.]
  expect: {unchanged: true}
- id: quayside-083
  house: quayside
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: porch_at_sunset
    alias: Porch light at sunset
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
  say: [don't delete the porch light at sunset one i've got quite fond of it]
  expect: {unchanged: true}
- id: quayside-084
  house: quayside
  room: Hall
  tags: [quiet, undo-talk]
  source: model-written
  say: [can somebody undo this knot in my laces]
  expect: {unchanged: true}
- id: quayside-085
  house: quayside
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: towel_rail_morning
    alias: Morning towel rail
    triggers:
    - {trigger: time, at: '06:30:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.towel_rail}
  say: ['Declan nearly cancelled the morning towel rail automation, and I told him over my dead body.']
  expect: {unchanged: true}
- id: quayside-086
  house: quayside
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: porch_at_sunset
    alias: Porch light at sunset
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
  say: [shame you can't just say undo that to a haircut]
  expect: {unchanged: true}
- id: quayside-087
  house: quayside
  tags: [quiet, message-talk]
  source: model-written
  say: [i've already texted declan to say turn the slow cooker off so that's sorted]
  expect: {unchanged: true}
- id: quayside-088
  house: quayside
  room: Kitchen
  tags: [quiet, message-talk]
  source: model-written
  say: [Don't tell Imogen we're getting her the tickets.]
  expect: {unchanged: true}
- id: quayside-089
  house: quayside
  tags: [quiet, message-talk]
  source: model-written
  say: [i got a notification saying the garage door was open when i was in the middle of aldi]
  expect: {unchanged: true}
- id: quayside-090
  house: quayside
  tags: [quiet, message-talk]
  source: model-written
  say: [send a message to everyone that tea's ready oh never mind they're all here]
  expect: {unchanged: true}
- id: quayside-091
  house: quayside
  room: Living room
  tags: [quiet, television]
  source: model-written
  say: [Armed police! Open the door! Open the door now and put your hands where I can see them!]
  expect: {unchanged: true}
- id: quayside-092
  house: quayside
  room: Living room
  tags: [quiet, television]
  source: model-written
  say: [kill the lights sergeant and nobody moves till he's inside the warehouse]
  expect: {unchanged: true}
- id: quayside-093
  house: quayside
  room: Living room
  tags: [quiet, television]
  source: model-written
  say: ['Captain, she''s taking on water! Close the main valve and sound the siren, all hands to the boats!']
  expect: {unchanged: true}
- id: quayside-094
  house: quayside
  room: Kitchen
  tags: [quiet, television]
  source: model-written
  say: [and once that's bubbling turn the heat right down pop the lid on and join us after the break when ken will be doing something clever with a leek]
  expect: {unchanged: true}
- id: quayside-095
  house: quayside
  room: Living room
  tags: [quiet, television]
  source: model-written
  say: [switch to a smarter boiler today and turn on the savings terms and conditions apply]
  expect: {unchanged: true}
- id: quayside-096
  house: quayside
  room: Living room
  tags: [quiet, television]
  source: model-written
  say: ['Lock the doors, Inspector. Nobody leaves this room until I have named the murderer.']
  expect: {unchanged: true}
- id: quayside-097
  house: quayside
  tags: [quiet, fragment]
  source: model-written
  say: [and then the porch light sort of]
  expect: {unchanged: true}
- id: quayside-098
  house: quayside
  room: Utility room
  tags: [quiet, fragment]
  source: model-written
  say: [off the top of the tumble dryer yeah in the blue basket]
  expect: {unchanged: true}
- id: quayside-099
  house: quayside
  tags: [quiet, fragment]
  source: model-written
  say: [turn the um oh what did i come in here for]
  expect: {unchanged: true}
- id: quayside-100
  house: quayside
  room: Landing
  tags: [quiet, fragment]
  source: model-written
  say: [on the landing light blue we thought with a white ceiling]
  expect: {unchanged: true}
