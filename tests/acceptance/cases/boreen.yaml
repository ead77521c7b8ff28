- id: boreen-001
  house: boreen
  tags: [quiet, reported-speech]
  source: model-written
  say: [the guard told the meeting lock your back door every night at nine like we were children, 'no']
  expect: {unchanged: true}
- id: boreen-002
  house: boreen
  tags: [quiet, future-remark]
  source: model-written
  say: [Niamh's going to open the gate for the oil man so we can head away]
  expect: {unchanged: true}
- id: boreen-003
  house: boreen
  room: Hall
  tags: [quiet, fragment]
  source: model-written
  say: [when the gate]
  expect: {unchanged: true}
- id: boreen-004
  house: boreen
  room: Hall
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: porch_sunset
    alias: Porch light at sunset
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
  say: [don't delete the porch light automation I've got fond of it]
  expect: {unchanged: true}
- id: boreen-005
  house: boreen
  room: Granny flat
  tags: [quiet, no-device]
  source: model-written
  say: [ring Father Hanlon for me]
  expect: {unchanged: true}
- id: boreen-006
  house: boreen
  tags: [quiet, no-device]
  source: model-written
  say: [who sang Light My Fire was it the Doors]
  expect: {unchanged: true}
- id: boreen-007
  house: boreen
  tags: [quiet, past-remark]
  source: model-written
  say: [we used to open the velux every night at ten to listen for the corncrake]
  expect: {unchanged: true}
- id: boreen-008
  house: boreen
  room: Sitting room
  tags: [quiet, television]
  source: model-written
  say: [open the gate the king is wounded open it in the name of the north]
  expect: {unchanged: true}
- id: boreen-009
  house: boreen
  tags: [quiet, no-device]
  source: model-written
  say: [how do you spell dehumidifier]
  expect: {unchanged: true}
- id: boreen-010
  house: boreen
  tags: [quiet, negation]
  source: model-written
  say: ['Whatever you do, do not switch off the chest freezer.']
  expect: {unchanged: true}
- id: boreen-011
  house: boreen
  room: Utility
  tags: [quiet, future-remark]
  source: model-written
  say: [I'll lock the back door myself when I've the dog walked]
  expect: {unchanged: true}
- id: boreen-012
  house: boreen
  room: Landing
  tags: [quiet, negation]
  source: model-written
  say: [don't be turning on the immersion there's a full tank of hot water]
  expect: {unchanged: true}
- id: boreen-013
  house: boreen
  tags: [quiet, complaint]
  source: model-written
  say: [that feckin hoover starts up every time I sit down]
  expect: {unchanged: true}
- id: boreen-014
  house: boreen
  room: Sitting room
  tags: [quiet, idiom]
  source: model-written
  say: [she'd light up the room when she came in God rest her]
  expect: {unchanged: true}
- id: boreen-015
  house: boreen
  room: Sitting room
  tags: [quiet, future-remark]
  source: model-written
  say: [one of these years we'll switch on the fairy lights and every bulb will work]
  expect: {unchanged: true}
- id: boreen-016
  house: boreen
  tags: [quiet, taken-back]
  source: model-written
  say: [set the heating to twenty three no scratch that]
  expect: {unchanged: true}
- id: boreen-017
  house: boreen
  room: Granny flat
  tags: [quiet, future-remark]
  source: model-written
  say: [i might turn on the electric blanket later on i'll see how the hip is, no pet]
  expect: {unchanged: true}
- id: boreen-018
  house: boreen
  room: Bathroom
  tags: [quiet, taken-back]
  source: model-written
  say: [turn on the immersion ah no don't I'll use the electric shower]
  expect: {unchanged: true}
- id: boreen-019
  house: boreen
  tags: [quiet, no-device]
  source: model-written
  say: ['Who switched on the Christmas lights on Grafton Street last year?']
  expect: {unchanged: true}
- id: boreen-020
  house: boreen
  room: Hall
  tags: [quiet, no-device]
  source: model-written
  say: [what's the Irish for close the door]
  expect: {unchanged: true}
- id: boreen-021
  house: boreen
  room: Kitchen
  tags: [quiet, taken-back]
  source: model-written
  say: [turn off the kitchen lights hang on no I'm not finished]
  expect: {unchanged: true}
- id: boreen-022
  house: boreen
  room: Utility
  tags: [quiet, negation]
  source: model-written
  say: [there's no call to lock the back door Declan's still out with the calves]
  expect: {unchanged: true}
- id: boreen-023
  house: boreen
  tags: [quiet, taken-back]
  source: model-written
  say: [lock the back door or no sure leave it the way it is]
  expect: {unchanged: true}
- id: boreen-024
  house: boreen
  room: Sitting room
  tags: [quiet, to-another-person]
  source: model-written
  say: [lads will one of ye get up off the couch and close the curtains, no not you]
  expect: {unchanged: true}
- id: boreen-025
  house: boreen
  tags: [quiet, advice-question]
  source: model-written
  say: [what's the best time of day to turn on a sprinkler for tomatoes, no thanks]
  expect: {unchanged: true}
- id: boreen-026
  house: boreen
  room: Main bedroom
  tags: [quiet, taken-back]
  source: model-written
  say: [every morning at seven open the bedroom blind ah forget it I'd only be raging]
  expect: {unchanged: true}
- id: boreen-027
  house: boreen
  room: Granny flat
  tags: [quiet, advice-question]
  source: model-written
  say: ['Is it safe to switch on an electric blanket with a hot water bottle in the bed?']
  expect: {unchanged: true}
- id: boreen-028
  house: boreen
  tags: [quiet, reported-speech]
  source: model-written
  say: [there was a note on the fridge in the Airbnb when you leave turn off all the lights]
  expect: {unchanged: true}
- id: boreen-029
  house: boreen
  room: Landing
  tags: [quiet, past-remark]
  source: model-written
  states: {switch.immersion: 'on'}
  say: [I'm only after turning off the immersion]
  expect: {unchanged: true}
- id: boreen-030
  house: boreen
  room: Sitting room
  tags: [quiet, television]
  source: model-written
  say: [and after the break we ask is it time to turn off your heating for good stay with us]
  expect: {unchanged: true}
- id: boreen-031
  house: boreen
  room: Kitchen
  tags: [quiet, complaint]
  source: model-written
  say: [why is it always me that has to put on the kettle, 'no']
  expect: {unchanged: true}
- id: boreen-032
  house: boreen
  room: Kitchen
  tags: [quiet, idiom]
  source: model-written
  say: [we'll turn a blind eye to it this once]
  expect: {unchanged: true}
- id: boreen-033
  house: boreen
  tags: [quiet, to-another-person]
  source: model-written
  say: [turn up the heating if you're cold Auntie Bríd make yourself at home]
  expect: {unchanged: true}
- id: boreen-034
  house: boreen
  room: Sitting room
  tags: [quiet, hypothetical]
  source: model-written
  states: {cover.sitting_room_curtains: closed}
  say: [I'd open the curtains if there was anything to look at only rain, 'no']
  expect: {unchanged: true}
- id: boreen-035
  house: boreen
  tags: [quiet, message-talk]
  source: model-written
  say: [I texted Niamh to lock the back door and she left me on read]
  expect: {unchanged: true}
- id: boreen-036
  house: boreen
  room: Sitting room
  tags: [quiet, fragment]
  source: model-written
  say: [off the telly I think she was in Fair City]
  expect: {unchanged: true}
- id: boreen-037
  house: boreen
  tags: [quiet, complaint]
  source: model-written
  say: [you'd have the tea drank in the time it takes that gate to open]
  expect: {unchanged: true}
- id: boreen-038
  house: boreen
  room: Kitchen
  tags: [quiet, message-talk]
  source: model-written
  say: [did you hear they're going to announce the engagement at the dinner on Sunday]
  expect: {unchanged: true}
- id: boreen-039
  house: boreen
  room: Hall
  tags: [quiet, hypothetical]
  source: model-written
  say: [supposing a burglar shouted unlock the front door through the letterbox]
  expect: {unchanged: true}
- id: boreen-040
  house: boreen
  room: Sitting room
  tags: [quiet, reported-speech]
  source: model-written
  states: {light.sitting_room_ceiling: 'on'}
  say: [daddy always shouts turn off the big light it's like Croke Park in here]
  expect: {unchanged: true}
- id: boreen-041
  house: boreen
  room: Kitchen
  tags: [quiet, past-remark]
  source: model-written
  say: [put the kettle on at seven this morning and never got the cup of tea after]
  expect: {unchanged: true}
- id: boreen-042
  house: boreen
  room: Utility
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: morning_immersion
    alias: Morning immersion
    triggers:
    - {trigger: time, at: '06:15:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  say: [undo your laces before you pull off the boots]
  expect: {unchanged: true}
- id: boreen-043
  house: boreen
  tags: [quiet, reported-speech]
  source: model-written
  say: [Granda was roaring open the gate open the gate in his sleep]
  expect: {unchanged: true}
- id: boreen-044
  house: boreen
  room: Landing
  tags: [quiet, complaint]
  source: model-written
  states: {light.bathroom: 'on'}
  say: [nobody in this house ever turns off the bathroom light, 'no']
  expect: {unchanged: true}
- id: boreen-045
  house: boreen
  room: Utility
  tags: [quiet, reported-speech]
  source: model-written
  say: [it says here on the leaflet switch on the dehumidifier and empty the tank daily]
  expect: {unchanged: true}
- id: boreen-046
  house: boreen
  room: Hall
  tags: [quiet, advice-question]
  source: model-written
  say: [which do you do first lock the back door or set the alarm I can never remember, 'no']
  expect: {unchanged: true}
- id: boreen-047
  house: boreen
  tags: [quiet, complaint]
  source: model-written
  say: [the yard light comes on for every cat in the parish]
  expect: {unchanged: true}
- id: boreen-048
  house: boreen
  tags: [quiet, negation]
  source: model-written
  say: [I never said open the gate]
  expect: {unchanged: true}
- id: boreen-049
  house: boreen
  room: Landing
  tags: [quiet, hypothetical]
  source: model-written
  states: {cover.velux: open}
  say: [if we'd only closed the velux that time the carpet would've been grand]
  expect: {unchanged: true}
- id: boreen-050
  house: boreen
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: morning_immersion
    alias: Morning immersion
    triggers:
    - {trigger: time, at: '06:15:00'}
    actions:
    - action: switch.turn_on
      target: {entity_id: switch.immersion}
  say: [Declan was on about cancelling the morning immersion but I talked him out of it.]
  expect: {unchanged: true}
- id: boreen-051
  house: boreen
  tags: [quiet, taken-back]
  source: model-written
  say: ['Open the gate. No, wait, the pony''s loose, leave it.']
  expect: {unchanged: true}
- id: boreen-052
  house: boreen
  room: Utility
  tags: [quiet, complaint]
  source: model-written
  say: [It costs an absolute fortune to run the dryer.]
  expect: {unchanged: true}
- id: boreen-053
  house: boreen
  room: Kids room
  tags: [quiet, hypothetical]
  source: model-written
  say: [if I was a ghost I would turn off all the lights and go woooo]
  expect: {unchanged: true}
- id: boreen-054
  house: boreen
  tags: [quiet, future-remark]
  source: model-written
  say: [The electrician is coming Thursday at nine and he's going to turn off the electric fence.]
  expect: {unchanged: true}
- id: boreen-055
  house: boreen
  room: Sitting room
  tags: [quiet, television]
  source: model-written
  say: ['Kill the lights, Sergeant. Nobody moves until I give the word.']
  expect: {unchanged: true}
- id: boreen-056
  house: boreen
  room: Main bedroom
  tags: [quiet, to-another-person]
  source: model-written
  say: [Declan when you come up to bed turn off the landing light]
  expect: {unchanged: true}
- id: boreen-057
  house: boreen
  room: Kitchen
  tags: [quiet, to-another-person]
  source: model-written
  say: ['Niamh, love, would you stick on the kettle while you''re up?']
  expect: {unchanged: true}
- id: boreen-058
  house: boreen
  room: Sitting room
  tags: [quiet, idiom]
  source: model-written
  say: [ah the lights are on but there's nobody home with that fella]
  expect: {unchanged: true}
- id: boreen-059
  house: boreen
  room: Hall
  tags: [quiet, idiom]
  source: model-written
  say: [Clare need to turn up the heat in the second half]
  expect: {unchanged: true}
- id: boreen-060
  house: boreen
  room: Kids room
  tags: [quiet, no-device]
  source: model-written
  say: [tell me a story about a hoover that runs away]
  expect: {unchanged: true}
- id: boreen-061
  house: boreen
  tags: [quiet, to-another-person]
  source: model-written
  say: [no I'm on the phone to Siobhán yeah Siobhán just unlock the front door the key's under the geranium]
  expect: {unchanged: true}
- id: boreen-062
  house: boreen
  room: Kitchen
  tags: [quiet, taken-back]
  source: model-written
  say: [tell Declan the dinner's ready oh don't bother here he is]
  expect: {unchanged: true}
- id: boreen-063
  house: boreen
  room: Sitting room
  tags: [quiet, to-another-person]
  source: model-written
  say: [Cathal turn off that telly and do your Irish homework]
  expect: {unchanged: true}
- id: boreen-064
  house: boreen
  room: Landing
  tags: [quiet, to-another-person]
  source: model-written
  say: [mammy can you turn on the bathroom light I can't reach]
  expect: {unchanged: true}
- id: boreen-065
  house: boreen
  room: Sitting room
  tags: [quiet, no-device]
  source: model-written
  say: [how many Kerrymen does it take to change a light bulb]
  expect: {unchanged: true}
- id: boreen-066
  house: boreen
  tags: [quiet, past-remark]
  source: model-written
  say: [Cathal set off the yard siren on Stephen's Day and the cattle went clean through the ditch.]
  expect: {unchanged: true}
- id: boreen-067
  house: boreen
  tags: [quiet, fragment]
  source: model-written
  say: [and the landing light and then the other yoke with the]
  expect: {unchanged: true}
- id: boreen-068
  house: boreen
  tags: [quiet, to-another-person]
  source: model-written
  say: [open the garage door for your father Cathal his hands are full]
  expect: {unchanged: true}
- id: boreen-069
  house: boreen
  tags: [quiet, past-remark]
  source: model-written
  say: [we had to shut off the stopcock the year of the big snow]
  expect: {unchanged: true}
- id: boreen-070
  house: boreen
  room: Sitting room
  tags: [quiet, negation]
  source: model-written
  say: [ah you needn't bother closing the curtains it's a grand evening]
  expect: {unchanged: true}
- id: boreen-071
  house: boreen
  tags: [quiet, message-talk]
  source: model-written
  say: [I'm going into Ennis for the messages]
  expect: {unchanged: true}
- id: boreen-072
  house: boreen
  tags: [quiet, television]
  source: model-written
  say: [with the new HomeGenie just say lock the back door and relax only forty nine ninety nine terms and conditions apply]
  expect: {unchanged: true}
- id: boreen-073
  house: boreen
  tags: [quiet, fragment]
  source: model-written
  say: [turn the em what do you call it, 'no']
  expect: {unchanged: true}
- id: boreen-074
  house: boreen
  room: Main bedroom
  tags: [quiet, no-device]
  source: model-written
  say: [play Turn Off the Light by Nelly Furtado, 'no']
  expect: {unchanged: true}
- id: boreen-075
  house: boreen
  tags: [quiet, reported-speech]
  source: model-written
  say: ['The plumber''s exact words were, close the mains water and ring me Monday.']
  expect: {unchanged: true}
- id: boreen-076
  house: boreen
  room: Kids room
  tags: [quiet, advice-question]
  source: model-written
  say: [am I allowed turn on the LED strip on a school night, 'no']
  expect: {unchanged: true}
- id: boreen-077
  house: boreen
  tags: [quiet, idiom]
  source: model-written
  say: [no use locking the back door when the horse has bolted]
  expect: {unchanged: true}
- id: boreen-078
  house: boreen
  room: Kitchen
  tags: [quiet, message-talk]
  source: model-written
  states: {switch.immersion: 'on'}
  say: [Don't tell Declan I left the immersion on.]
  expect: {unchanged: true}
- id: boreen-079
  house: boreen
  tags: [quiet, hypothetical]
  source: model-written
  say: [Imagine if you opened the garage door and there was a Ferrari in it.]
  expect: {unchanged: true}
- id: boreen-080
  house: boreen
  tags: [quiet, idiom]
  source: model-written
  say: [get off the fence and pick a county]
  expect: {unchanged: true}
- id: boreen-081
  house: boreen
  tags: [quiet, undo-talk]
  source: model-written
  say: [turn on the kettle was the first thing I ever said to it and I wouldn't take it back]
  expect: {unchanged: true}
- id: boreen-082
  house: boreen
  tags: [quiet, reported-speech]
  source: model-written
  say: [your man on the radio was saying turn the heating down to eighteen and you'll save a fortune, 'no']
  expect: {unchanged: true}
- id: boreen-083
  house: boreen
  room: Utility
  tags: [quiet, advice-question]
  source: model-written
  say: [should I put on the dryer or chance the line, 'no']
  expect: {unchanged: true}
- id: boreen-084
  house: boreen
  tags: [quiet, hypothetical]
  source: model-written
  say: [if I won the Lotto I'd turn on the immersion and leave it on for a week]
  expect: {unchanged: true}
- id: boreen-085
  house: boreen
  tags: [quiet, hypothetical]
  source: model-written
  say: [what would happen if somebody turned off the chest freezer for a day]
  expect: {unchanged: true}
- id: boreen-086
  house: boreen
  tags: [quiet, advice-question]
  source: model-written
  say: [how would a person open the garage door in a power cut]
  expect: {unchanged: true}
- id: boreen-087
  house: boreen
  room: Kids room
  tags: [quiet, negation]
  source: model-written
  say: [i dont want the night light turned off im not asleep yet]
  expect: {unchanged: true}
- id: boreen-088
  house: boreen
  room: Kitchen
  tags: [quiet, reported-speech]
  source: model-written
  say: [so she says to me turn off that radio and I says I will not]
  expect: {unchanged: true}
- id: boreen-089
  house: boreen
  room: Sitting room
  tags: [quiet, complaint]
  source: model-written
  say: [I'm sick to the teeth of being told to turn down the telly]
  expect: {unchanged: true}
- id: boreen-090
  house: boreen
  tags: [quiet, negation]
  source: model-written
  say: ['Best not start the hoover, the baby''s only just gone down.']
  expect: {unchanged: true}
- id: boreen-091
  house: boreen
  tags: [quiet, idiom]
  source: model-written
  say: [a month of full immersion in the Gaeltacht would switch him on fairly lively]
  expect: {unchanged: true}
- id: boreen-092
  house: boreen
  room: Kitchen
  tags: [quiet, taken-back]
  source: model-written
  say: [start the hoover actually never mind there's Lego everywhere]
  expect: {unchanged: true}
- id: boreen-093
  house: boreen
  tags: [quiet, advice-question]
  source: model-written
  say: [do you think we ought to shut off the mains water before we go to Lanzarote, no leave it]
  expect: {unchanged: true}
- id: boreen-094
  house: boreen
  room: Kitchen
  tags: [quiet, idiom]
  source: model-written
  say: [That's the pot calling the kettle black.]
  expect: {unchanged: true}
- id: boreen-095
  house: boreen
  tags: [quiet, advice-question]
  source: model-written
  say: [is it cheaper to turn the heating off at night or leave it ticking over, 'no']
  expect: {unchanged: true}
- id: boreen-096
  house: boreen
  tags: [quiet, negation]
  source: model-written
  say: [under no circumstances is anyone to turn off the electric fence]
  expect: {unchanged: true}
- id: boreen-097
  house: boreen
  tags: [quiet, undo-talk]
  source: model-written
  given:
  - id: porch_sunset
    alias: Porch light at sunset
    triggers:
    - {trigger: sun, event: sunset}
    actions:
    - action: light.turn_on
      target: {entity_id: light.porch}
  say: [you can't undo a bad haircut Niamh it'll have to grow out]
  expect: {unchanged: true}
- id: boreen-098
  house: boreen
  tags: [quiet, taken-back]
  source: model-written
  say: [set off the yard siren I'm only messing]
  expect: {unchanged: true}
- id: boreen-099
  house: boreen
  room: Granny flat
  tags: [quiet, past-remark]
  source: model-written
  say: [in my day you'd turn on the telly and wait five minutes for it to warm up]
  expect: {unchanged: true}
- id: boreen-100
  house: boreen
  tags: [quiet, to-another-person]
  source: model-written
  say: [go on out and switch on the yard light there Mossie it's the switch behind the coats]
  expect: {unchanged: true}
