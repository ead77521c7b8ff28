- id: prairie-001
  house: prairie
  room: Kitchen
  tags: [quiet, negation]
  source: model-written
  say: ["whatever you do don't shut off the crock pot that roast has three more hours"]
  expect: {unchanged: true}

- id: prairie-002
  house: prairie
  room: Wyatt's room
  tags: [quiet, negation]
  source: model-written
  say: ["no no no I don't wanna turn the night light off"]
  expect: {unchanged: true}

- id: prairie-003
  house: prairie
  tags: [quiet, negation]
  source: model-written
  say: ["There's no call to run the front sprinklers, we got an inch and a half Tuesday."]
  expect: {unchanged: true}

- id: prairie-004
  house: prairie
  room: Guest room
  tags: [quiet, negation]
  source: model-written
  say: ["please the space heater you no turn on, I am okay with the sweater"]
  expect: {unchanged: true}

- id: prairie-005
  house: prairie
  tags: [quiet, negation]
  source: model-written
  say: ["ain't nobody said open the garage door"]
  expect: {unchanged: true}

- id: prairie-006
  house: prairie
  room: Family room
  tags: [quiet, negation]
  source: model-written
  say: ["I'd just as soon you didn't close the shades, I'm watching the cardinals at the feeder"]
  expect: {unchanged: true}

- id: prairie-007
  house: prairie
  room: Basement
  tags: [quiet, negation]
  source: model-written
  say: ["the sump pump is never ever to be switched off"]
  expect: {unchanged: true}

- id: prairie-008
  house: prairie
  tags: [quiet, negation]
  source: model-written
  say: ["hold off on locking the back door Curtis is still out with the dog"]
  expect: {unchanged: true}

- id: prairie-009
  house: prairie
  room: Tessa's room
  tags: [quiet, negation]
  source: model-written
  say: ["I literally did not ask you to turn off my LED strip"]
  expect: {unchanged: true}

- id: prairie-010
  house: prairie
  tags: [quiet, deliberation]
  source: model-written
  say: ["do you think we ought to shut the main water valve before we leave for Branson", "no"]
  expect: {unchanged: true}

- id: prairie-011
  house: prairie
  room: Family room
  tags: [quiet, deliberation]
  source: model-written
  say: ["Is it cheaper to turn on the fireplace or just set the thermostat to 72?", "no"]
  expect: {unchanged: true}

- id: prairie-012
  house: prairie
  tags: [quiet, deliberation]
  source: model-written
  say: ["hmm lock the back door or leave it for Tessa I can't decide", "no leave it"]
  expect: {unchanged: true}

- id: prairie-013
  house: prairie
  room: Wyatt's room
  tags: [quiet, deliberation]
  source: model-written
  say: ["is it good or is bad to turn on the humidifier when the child have cough", "no thank you"]
  expect: {unchanged: true}

- id: prairie-014
  house: prairie
  tags: [quiet, deliberation]
  source: model-written
  say: ["how early is too early to turn on the Christmas lights", "no"]
  expect: {unchanged: true}

- id: prairie-015
  house: prairie
  room: Guest room
  tags: [quiet, deliberation]
  source: model-written
  say: ["Now what is it I'm supposed to say when I want to turn on the reading lamp?", "No, dear, not now."]
  expect: {unchanged: true}

- id: prairie-016
  house: prairie
  tags: [quiet, deliberation]
  source: model-written
  say: ["what's the best time of day to run the sprinklers in July", "no"]
  expect: {unchanged: true}

- id: prairie-017
  house: prairie
  room: Entry
  tags: [quiet, deliberation]
  source: model-written
  say: ["does the dog have to be in his crate before we arm the house alarm", "nope"]
  expect: {unchanged: true}

- id: prairie-018
  house: prairie
  tags: [quiet, past]
  source: model-written
  say: ["I turned the porch light on at nine last night and every moth in the county showed up"]
  expect: {unchanged: true}

- id: prairie-019
  house: prairie
  room: Garage
  tags: [quiet, past]
  source: model-written
  states: {"cover.ratgdov25i_door": "open"}
  say: ["remember when Dad shut the garage door on the kayak"]
  expect: {unchanged: true}

- id: prairie-020
  house: prairie
  tags: [quiet, past]
  source: model-written
  say: ["Back on the farm we'd open the curtains at five every morning and nobody fussed about it."]
  expect: {unchanged: true}

- id: prairie-021
  house: prairie
  room: Family room
  tags: [quiet, past]
  source: model-written
  say: ["yesterday I start the Roomba and he eat the sock of Wyatt"]
  expect: {unchanged: true}

- id: prairie-022
  house: prairie
  tags: [quiet, past]
  source: model-written
  say: ["the people who lived here before us used to set the thermostat to 78 all winter"]
  expect: {unchanged: true}

- id: prairie-023
  house: prairie
  room: Hall bath
  tags: [quiet, past]
  source: model-written
  say: ["guess what I turned on the bathroom light all by myself at the nighttime"]
  expect: {unchanged: true}

- id: prairie-024
  house: prairie
  tags: [quiet, future]
  source: model-written
  say: ["I'll go down and turn off the basement lights myself once I find my slippers", "no I've got it"]
  expect: {unchanged: true}

- id: prairie-025
  house: prairie
  room: Garage
  tags: [quiet, future]
  source: model-written
  say: ["one of these weekends I'm gonna turn off the chest freezer and chip all that ice out"]
  expect: {unchanged: true}

- id: prairie-026
  house: prairie
  tags: [quiet, future]
  source: model-written
  say: ["The sprinkler guy's coming Thursday, he'll turn on the back sprinklers and check the heads."]
  expect: {unchanged: true}

- id: prairie-027
  house: prairie
  room: Wyatt's room
  tags: [quiet, future]
  source: model-written
  say: ["when I'm seven I'm gonna turn off the night light and not even be scared"]
  expect: {unchanged: true}

- id: prairie-028
  house: prairie
  tags: [quiet, future]
  source: model-written
  say: ["Marcy next door has the code so she's going to unlock the front door and feed the cat while we're gone"]
  expect: {unchanged: true}

- id: prairie-029
  house: prairie
  room: Kitchen
  tags: [quiet, reported]
  source: model-written
  say: ["so then Coach goes turn off the lights and everybody hide and we all just stood there"]
  expect: {unchanged: true}

- id: prairie-030
  house: prairie
  tags: [quiet, reported]
  source: model-written
  say: ["The furnace man told me, set the thermostat to 65 at night, he says, and I said not in my house."]
  expect: {unchanged: true}

- id: prairie-031
  house: prairie
  tags: [quiet, reported]
  source: model-written
  say: ["it says here in the manual step four unlock the front door and hold the button for ten seconds"]
  expect: {unchanged: true}

- id: prairie-032
  house: prairie
  room: Family room
  tags: [quiet, reported]
  source: model-written
  say: ["Grandma keeps hollering turn off the TV at the microwave it's so funny"]
  expect: {unchanged: true}

- id: prairie-033
  house: prairie
  tags: [quiet, reported]
  source: model-written
  say: ["my sister just tells hers open the garage door and it does it from the car"]
  expect: {unchanged: true}

- id: prairie-034
  house: prairie
  room: Wyatt's room
  tags: [quiet, reported]
  source: model-written
  say: ["and the little bear said turn off the light Mama I am a big bear now"]
  expect: {unchanged: true}

- id: prairie-035
  house: prairie
  tags: [quiet, reported]
  source: model-written
  say: ["in English class today we practice the sentence please close the shades"]
  expect: {unchanged: true}

- id: prairie-036
  house: prairie
  room: Dining room
  tags: [quiet, reported]
  source: model-written
  say: ["Wyatt talked in his sleep again, he sat straight up and said start the Roomba"]
  expect: {unchanged: true}

- id: prairie-037
  house: prairie
  tags: [quiet, to-person]
  source: model-written
  say: ["Tessa Marie you march back down there and turn off those basement lights"]
  expect: {unchanged: true}

- id: prairie-038
  house: prairie
  room: Kitchen
  tags: [quiet, to-person]
  source: model-written
  say: ["Curtis, hon, turn on the coffee maker while you're standing there, would you?", "no I was talking to Curtis"]
  expect: {unchanged: true}

- id: prairie-039
  house: prairie
  room: Family room
  tags: [quiet, to-person]
  source: model-written
  say: ["kids turn off the TV and go wash your hands"]
  expect: {unchanged: true}

- id: prairie-040
  house: prairie
  tags: [quiet, to-person]
  source: model-written
  say: ["mommy mommy turn on the sprinklers I got my swimsuit on", "no"]
  expect: {unchanged: true}

- id: prairie-041
  house: prairie
  room: Laundry room
  tags: [quiet, to-person]
  source: model-written
  say: ["mijo lock the back door behind you and take off the boots"]
  expect: {unchanged: true}

- id: prairie-042
  house: prairie
  tags: [quiet, to-person]
  source: model-written
  say: ["Grandpa you gotta pull the little chain to turn on the ceiling fan"]
  expect: {unchanged: true}

- id: prairie-043
  house: prairie
  room: Tessa's room
  tags: [quiet, to-person]
  source: model-written
  say: ["oh my god Wyatt turn off the light and get out of my room"]
  expect: {unchanged: true}

- id: prairie-044
  house: prairie
  tags: [quiet, to-person]
  source: model-written
  say: ["whichever one of you boys is last up the stairs shut the family room lamp off you hear me", "no not you"]
  expect: {unchanged: true}

- id: prairie-045
  house: prairie
  tags: [quiet, retracted]
  source: model-written
  say: ["open the garage door oh wait no I parked on the street"]
  expect: {unchanged: true}

- id: prairie-046
  house: prairie
  room: Kitchen
  tags: [quiet, retracted]
  source: model-written
  say: ["Start the coffee maker. Actually, don't, there's no water in it."]
  expect: {unchanged: true}

- id: prairie-047
  house: prairie
  tags: [quiet, retracted]
  source: model-written
  say: ["set the thermostat to 74 eh forget it I'll grab a hoodie"]
  expect: {unchanged: true}

- id: prairie-048
  house: prairie
  room: Family room
  tags: [quiet, retracted]
  source: model-written
  say: ["run the Roomba nope nope nope Legos everywhere"]
  expect: {unchanged: true}

- id: prairie-049
  house: prairie
  tags: [quiet, retracted]
  source: model-written
  say: ["every night at ten lock the back door, you know what, scratch that, I need to talk to Dana first"]
  expect: {unchanged: true}

- id: prairie-050
  house: prairie
  room: Guest room
  tags: [quiet, retracted]
  source: model-written
  say: ["turn on the space heater oh never mind here's my afghan"]
  expect: {unchanged: true}

- id: prairie-051
  house: prairie
  tags: [quiet, retracted]
  source: model-written
  say: ["turn on the siren ha just kidding"]
  expect: {unchanged: true}

- id: prairie-052
  house: prairie
  room: Master bedroom
  tags: [quiet, retracted]
  source: model-written
  say: ["open the curtains no sorry sorry leave like this, he is still sleeping"]
  expect: {unchanged: true}

- id: prairie-053
  house: prairie
  tags: [quiet, hypothetical]
  source: model-written
  say: ["if I turned off the chest freezer how long would the venison keep"]
  expect: {unchanged: true}

- id: prairie-054
  house: prairie
  room: Entry
  tags: [quiet, hypothetical]
  source: model-written
  say: ["imagine if somebody turned on the siren in the middle of Grandma's nap"]
  expect: {unchanged: true}

- id: prairie-055
  house: prairie
  tags: [quiet, hypothetical]
  source: model-written
  say: ["Suppose a fella were to shut the main water valve, would the toilets still flush?"]
  expect: {unchanged: true}

- id: prairie-056
  house: prairie
  room: Tessa's room
  tags: [quiet, hypothetical]
  source: model-written
  say: ["if this was my house I would turn on every single light and set the heat to like 80"]
  expect: {unchanged: true}

- id: prairie-057
  house: prairie
  tags: [quiet, hypothetical]
  source: model-written
  say: ["what if a raccoon learned to talk and said unlock the front door"]
  expect: {unchanged: true}

- id: prairie-058
  house: prairie
  tags: [quiet, hypothetical]
  source: model-written
  states: {"cover.ratgdov25i_door": "open"}
  say: ["if we'd have closed the garage door that night we would still own a snowblower"]
  expect: {unchanged: true}

- id: prairie-059
  house: prairie
  room: Family room
  tags: [quiet, hypothetical]
  source: model-written
  say: ["pretend I'm the dragon and I turn on the fireplace with my breath"]
  expect: {unchanged: true}

- id: prairie-060
  house: prairie
  tags: [quiet, complaint]
  source: model-written
  states: {"light.hall_bath_vanity": "on"}
  say: ["am I the only person in this family who knows how to turn off a bathroom light", "no"]
  expect: {unchanged: true}

- id: prairie-061
  house: prairie
  room: Master bedroom
  tags: [quiet, complaint]
  source: model-written
  say: ["every time you turn on the floodlight the neighbor's beagle loses his mind", "no"]
  expect: {unchanged: true}

- id: prairie-062
  house: prairie
  tags: [quiet, complaint]
  source: model-written
  say: ["Four hundred dollars for those shades and they take a year and a half to close.", "no"]
  expect: {unchanged: true}

- id: prairie-063
  house: prairie
  room: Hall bath
  tags: [quiet, complaint]
  source: model-written
  say: ["turn on the bathroom fan they said it's whisper quiet they said", "no"]
  expect: {unchanged: true}

- id: prairie-064
  house: prairie
  tags: [quiet, complaint]
  source: model-written
  say: ["I hate it when people turn on the chandelier it shows every speck of dust", "no"]
  expect: {unchanged: true}

- id: prairie-065
  house: prairie
  room: Family room
  tags: [quiet, complaint]
  source: model-written
  say: ["used to be a man could turn on a ceiling fan without having to talk to a hockey puck", "no"]
  expect: {unchanged: true}

- id: prairie-066
  house: prairie
  tags: [quiet, complaint]
  source: model-written
  say: ["it's so unfair Dad gets to turn on the basement TV whenever he wants", "no"]
  expect: {unchanged: true}

- id: prairie-067
  house: prairie
  tags: [quiet, idiom]
  source: model-written
  states: {"light.porch_light": "on"}
  say: ["the porch light's on but nobody's home with that boy"]
  expect: {unchanged: true}

- id: prairie-068
  house: prairie
  room: Family room
  tags: [quiet, idiom]
  source: model-written
  say: ["come on Huskers turn up the heat make him throw it"]
  expect: {unchanged: true}

- id: prairie-069
  house: prairie
  tags: [quiet, idiom]
  source: model-written
  states: {"lock.front_door": "unlocked"}
  say: ["Shut the front door! She's having twins?"]
  expect: {unchanged: true}

- id: prairie-070
  house: prairie
  room: Kitchen
  tags: [quiet, idiom]
  source: model-written
  say: ["oh here we go turn on the waterworks it's one piece of broccoli"]
  expect: {unchanged: true}

- id: prairie-071
  house: prairie
  room: Dining room
  tags: [quiet, idiom]
  source: model-written
  say: ["that little granddaughter of yours can sure light up a room"]
  expect: {unchanged: true}

- id: prairie-072
  house: prairie
  tags: [quiet, idiom]
  source: model-written
  states: {"cover.bedroom_curtains": "open"}
  say: ["well I guess that's curtains for my diet"]
  expect: {unchanged: true}

- id: prairie-073
  house: prairie
  tags: [quiet, idiom]
  source: model-written
  say: ["not to sound the alarm or anything but we're out of ranch"]
  expect: {unchanged: true}

- id: prairie-074
  house: prairie
  room: Basement
  tags: [quiet, idiom]
  source: model-written
  say: ["bro turn down the shade I'm your biggest fan"]
  expect: {unchanged: true}

- id: prairie-075
  house: prairie
  room: Wyatt's room
  tags: [quiet, no-device]
  source: model-written
  say: ["tell me a joke about a vacuum that's scared of the dark"]
  expect: {unchanged: true}

- id: prairie-076
  house: prairie
  tags: [quiet, no-device]
  source: model-written
  say: ["how many Iowans does it take to turn on a light bulb"]
  expect: {unchanged: true}

- id: prairie-077
  house: prairie
  tags: [quiet, no-device]
  source: model-written
  say: ["Who was the first president to turn on Christmas lights at the White House?"]
  expect: {unchanged: true}

- id: prairie-078
  house: prairie
  room: Kitchen
  tags: [quiet, no-device]
  source: model-written
  say: ["play Turn Off the Light by Nelly Furtado", "no"]
  expect: {unchanged: true}

- id: prairie-079
  house: prairie
  tags: [quiet, no-device]
  source: model-written
  say: ["call the garage and see if they're open Saturday", "no"]
  expect: {unchanged: true}

- id: prairie-080
  house: prairie
  tags: [quiet, no-device]
  source: model-written
  states: {"cover.bedroom_curtains": "open"}
  say: ["how do you say close the curtains in Spanish"]
  expect: {unchanged: true}

- id: prairie-081
  house: prairie
  room: Tessa's room
  tags: [quiet, no-device]
  source: model-written
  say: ["who sings that old song leave the door open"]
  expect: {unchanged: true}

- id: prairie-082
  house: prairie
  room: Kitchen
  tags: [quiet, no-device]
  source: model-written
  states: {"switch.kasa_kp115_crockpot": "off"}
  say: ["give me a recipe for crock pot chili I can start in the morning"]
  expect: {unchanged: true}

- id: prairie-083
  house: prairie
  tags: [quiet, undo-talk]
  source: model-written
  given: [{"id": "porch_at_sunset", "alias": "Porch light at sunset", "triggers": [{"trigger": "sun", "event": "sunset"}], "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.porch_light"}}]}]
  say: ["don't undo anything the porch light is finally how I like it"]
  expect: {unchanged: true}

- id: prairie-084
  house: prairie
  room: Entry
  tags: [quiet, undo-talk]
  source: model-written
  given: [{"id": "porch_at_sunset", "alias": "Porch light at sunset", "triggers": [{"trigger": "sun", "event": "sunset"}], "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.porch_light"}}]}]
  say: ["can you undo this knot in my shoe it's too tight"]
  expect: {unchanged: true}

- id: prairie-085
  house: prairie
  tags: [quiet, undo-talk]
  source: model-written
  given: [{"id": "morning_sprinklers", "alias": "Morning sprinklers", "triggers": [{"trigger": "time", "at": "05:30:00"}], "actions": [{"action": "switch.turn_on", "target": {"entity_id": "switch.front_sprinklers"}}, {"delay": {"minutes": 20}}, {"action": "switch.turn_off", "target": {"entity_id": "switch.front_sprinklers"}}]}]
  say: ["I came this close to deleting the morning sprinklers automation and boy am I glad I didn't"]
  expect: {unchanged: true}

- id: prairie-086
  house: prairie
  room: Guest room
  tags: [quiet, undo-talk]
  source: model-written
  given: [{"id": "porch_at_sunset", "alias": "Porch light at sunset", "triggers": [{"trigger": "sun", "event": "sunset"}], "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.porch_light"}}]}]
  states: {"light.reading_lamp": "on"}
  say: ["I had to undo six rows of knitting after somebody turned off the reading lamp on me", "no"]
  expect: {unchanged: true}

- id: prairie-087
  house: prairie
  tags: [quiet, message-talk]
  source: model-written
  states: {"cover.ratgdov25i_door": "open"}
  say: ["I already texted Curtis to close the garage door so he knows"]
  expect: {unchanged: true}

- id: prairie-088
  house: prairie
  room: Kitchen
  tags: [quiet, message-talk]
  source: model-written
  say: ["don't tell Dana I turned the thermostat up"]
  expect: {unchanged: true}

- id: prairie-089
  house: prairie
  tags: [quiet, message-talk]
  source: model-written
  say: ["Tessa never answers when you send her a message that dinner's ready", "no"]
  expect: {unchanged: true}

- id: prairie-090
  house: prairie
  room: Dining room
  tags: [quiet, message-talk]
  source: model-written
  say: ["They're going to announce to everybody on Sunday that they're engaged, so act surprised."]
  expect: {unchanged: true}

- id: prairie-091
  house: prairie
  tags: [quiet, phone-call]
  source: model-written
  states: {"media_player.family_room_tv": "off"}
  say: ["uh huh yep no Mom the one on the left, now turn on the TV, is it doing anything"]
  expect: {unchanged: true}

- id: prairie-092
  house: prairie
  room: Kitchen
  tags: [quiet, phone-call]
  source: model-written
  say: ["oh Bev that's awful well shut off the main water valve and call your landlord I'll stay on the line"]
  expect: {unchanged: true}

- id: prairie-093
  house: prairie
  tags: [quiet, phone-call]
  source: model-written
  say: ["Yes, this is she. Between eight and noon is fine. I'll unlock the front door for him. Okay, bye now."]
  expect: {unchanged: true}

- id: prairie-094
  house: prairie
  room: Basement
  tags: [quiet, phone-call]
  source: model-written
  say: ["dude I'm in the basement on the map open the door open the door he's right behind me"]
  expect: {unchanged: true}

- id: prairie-095
  house: prairie
  tags: [quiet, phone-call]
  source: model-written
  say: ["hello yes I am calling for my apartment, when I turn on the heater it make smell like burning, yes I can hold"]
  expect: {unchanged: true}

- id: prairie-096
  house: prairie
  room: Master bedroom
  tags: [quiet, phone-call]
  source: model-written
  say: ["no you guys are at the cabin Rick just turn on the fireplace there and crack a window it's what we always do"]
  expect: {unchanged: true}

- id: prairie-097
  house: prairie
  tags: [quiet, fragment]
  source: model-written
  say: ["and then the uh with the garage door and all that", "no"]
  expect: {unchanged: true}

- id: prairie-098
  house: prairie
  room: Family room
  tags: [quiet, fragment]
  source: model-written
  say: ["turn the um oh shoot what did I come in here for", "nothing never mind"]
  expect: {unchanged: true}

- id: prairie-099
  house: prairie
  tags: [quiet, fragment]
  source: model-written
  say: ["on off on off on off wheee"]
  expect: {unchanged: true}

- id: prairie-100
  house: prairie
  tags: [quiet, fragment]
  source: model-written
  say: ["percent off all ceiling fans and outdoor lights now through Monday"]
  expect: {unchanged: true}
