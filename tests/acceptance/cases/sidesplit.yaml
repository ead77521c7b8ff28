- id: sidesplit-001
  house: sidesplit
  tags: [quiet, negation]
  source: model-written
  say: ["whatever you do don't shut off the sump pump it's supposed to pour all night"]
  expect: {unchanged: true}

- id: sidesplit-002
  house: sidesplit
  room: "Garage"
  tags: [quiet, negation]
  source: model-written
  say: ["No need to plug in the block heater, it's only going down to minus two."]
  expect: {unchanged: true}

- id: sidesplit-003
  house: sidesplit
  room: "Theo's room"
  tags: [quiet, negation]
  source: model-written
  states: {"light.theo_night_light": "on"}
  say: ["nooo not turn off my night light i'm not sleepy yet"]
  expect: {unchanged: true}

- id: sidesplit-004
  house: sidesplit
  room: "Guest room"
  tags: [quiet, negation]
  source: model-written
  say: ["please the space heater you no turn on is already too much hot here"]
  expect: {unchanged: true}

- id: sidesplit-005
  house: sidesplit
  tags: [quiet, negation]
  source: model-written
  say: ["I'd just as soon you didn't close the living room shades, dear, I'm watching the chickadees."]
  expect: {unchanged: true}

- id: sidesplit-006
  house: sidesplit
  tags: [quiet, negation]
  source: model-written
  say: ["nobody open the garage door the ladder's leaning on it"]
  expect: {unchanged: true}

- id: sidesplit-007
  house: sidesplit
  room: "Living room"
  tags: [quiet, negation]
  source: model-written
  say: ["i never said turn on the fireplace"]
  expect: {unchanged: true}

- id: sidesplit-008
  house: sidesplit
  tags: [quiet, negation]
  source: model-written
  say: ["under no circumstances unlock the side door for that duct cleaning guy"]
  expect: {unchanged: true}

- id: sidesplit-009
  house: sidesplit
  tags: [quiet, deliberation]
  source: model-written
  say: ["what do you figure andrzej do we turn on the christmas lights or wait till after remembrance day", "no"]
  expect: {unchanged: true}

- id: sidesplit-010
  house: sidesplit
  room: "Guest room"
  tags: [quiet, deliberation]
  source: model-written
  say: ["Is it cheaper to run the space heater or turn the furnace up a couple of degrees?"]
  expect: {unchanged: true}

- id: sidesplit-011
  house: sidesplit
  tags: [quiet, deliberation]
  source: model-written
  say: ["should a person shut off the main water valve before going to florida for the winter", "no"]
  expect: {unchanged: true}

- id: sidesplit-012
  house: sidesplit
  room: "Garage"
  tags: [quiet, deliberation]
  source: model-written
  say: ["how do you open the garage door by hand when the hydro's out"]
  expect: {unchanged: true}

- id: sidesplit-013
  house: sidesplit
  room: "Primary bedroom"
  tags: [quiet, deliberation]
  source: model-written
  say: ["is better for sleeping turn on ceiling fan or open little bit the window what you think", "no thank you"]
  expect: {unchanged: true}

- id: sidesplit-014
  house: sidesplit
  tags: [quiet, deliberation]
  source: model-written
  states: {"light.theo_night_light": "on"}
  say: ["mommy why do we have to turn off the night light in the daytime"]
  expect: {unchanged: true}

- id: sidesplit-015
  house: sidesplit
  room: "Dining room"
  tags: [quiet, deliberation]
  source: model-written
  say: ["hmm start the vacuum now or pick up all the lego first i can't decide", "no"]
  expect: {unchanged: true}

- id: sidesplit-016
  house: sidesplit
  tags: [quiet, past]
  source: model-written
  states: {"cover.ratgdov25i_7f3b_door": "open"}
  say: ["shut the garage door on the recycling bin this morning cracked it right in half"]
  expect: {unchanged: true}

- id: sidesplit-017
  house: sidesplit
  room: "Living room"
  tags: [quiet, past]
  source: model-written
  say: ["Your grandfather always turned the thermostat down to sixteen at night and we all survived."]
  expect: {unchanged: true}

- id: sidesplit-018
  house: sidesplit
  room: "Kitchen"
  tags: [quiet, past]
  source: model-written
  say: ["yesterday i am turning on the coffee maker and forget to put water so stupid"]
  expect: {unchanged: true}

- id: sidesplit-019
  house: sidesplit
  tags: [quiet, past]
  source: model-written
  say: ["guess what i turned on the washroom light all by myself with no stool"]
  expect: {unchanged: true}

- id: sidesplit-020
  house: sidesplit
  tags: [quiet, past]
  source: model-written
  say: ["at the old house the porch light used to come on whenever the front door opened"]
  expect: {unchanged: true}

- id: sidesplit-021
  house: sidesplit
  room: "Front hall"
  tags: [quiet, past]
  source: model-written
  states: {"lock.front_door": "unlocked"}
  say: ["i was just after locking the front door when buddy showed up with the parcel"]
  expect: {unchanged: true}

- id: sidesplit-022
  house: sidesplit
  tags: [quiet, past]
  source: model-written
  say: ["set the thermostat to twenty four last january and the enbridge bill nearly killed me"]
  expect: {unchanged: true}

- id: sidesplit-023
  house: sidesplit
  room: "Guest room"
  tags: [quiet, future]
  source: model-written
  states: {"light.guest_reading_lamp": "on"}
  say: ["i'll switch the reading lamp off myself once i've finished this chapter"]
  expect: {unchanged: true}

- id: sidesplit-024
  house: sidesplit
  tags: [quiet, future]
  source: model-written
  say: ["The irrigation fellow's coming Thursday at nine, he's going to turn on the sprinklers and blow out the lines."]
  expect: {unchanged: true}

- id: sidesplit-025
  house: sidesplit
  room: "Theo's room"
  tags: [quiet, future]
  source: model-written
  say: ["when i'm big i'm gonna turn on all the lights and stay up till a hundred o'clock"]
  expect: {unchanged: true}

- id: sidesplit-026
  house: sidesplit
  tags: [quiet, future]
  source: model-written
  say: ["one of these years we're going to unplug that chest freezer and find out what's at the bottom"]
  expect: {unchanged: true}

- id: sidesplit-027
  house: sidesplit
  room: "Kitchen"
  tags: [quiet, future]
  source: model-written
  say: ["owen's gonna turn on the rink floodlight when his buddies get here he knows where the switch is", "no"]
  expect: {unchanged: true}

- id: sidesplit-028
  house: sidesplit
  room: "Rec room"
  tags: [quiet, reported]
  source: model-written
  say: ["so dad goes turn off the xbox right now and i'm like bro it's online you can't pause it"]
  expect: {unchanged: true}

- id: sidesplit-029
  house: sidesplit
  room: "Laundry room"
  tags: [quiet, reported]
  source: model-written
  say: ["The sticker on it says turn off dehumidifier before removing bucket."]
  expect: {unchanged: true}

- id: sidesplit-030
  house: sidesplit
  room: "Theo's room"
  tags: [quiet, reported]
  source: model-written
  states: {"light.theo_night_light": "on"}
  say: ["and then the little bear said turn off the night light mama for i am not afraid of the moon"]
  expect: {unchanged: true}

- id: sidesplit-031
  house: sidesplit
  tags: [quiet, reported]
  source: model-written
  say: ["the furnace guy told us set the thermostat to eighteen overnight but what does he know"]
  expect: {unchanged: true}

- id: sidesplit-032
  house: sidesplit
  room: "Living room"
  tags: [quiet, reported]
  source: model-written
  say: ["in english class today teacher give example open the blinds close the blinds and we all repeat"]
  expect: {unchanged: true}

- id: sidesplit-033
  house: sidesplit
  tags: [quiet, reported]
  source: model-written
  say: ["maddie yelled unlock the front door so loud the whole crescent heard"]
  expect: {unchanged: true}

- id: sidesplit-034
  house: sidesplit
  tags: [quiet, reported]
  source: model-written
  say: ["Apparently Deb next door just says start the vacuum and off hers goes."]
  expect: {unchanged: true}

- id: sidesplit-035
  house: sidesplit
  room: "Living room"
  tags: [quiet, other-person]
  source: model-written
  states: {"media_player.lg_webos_tv_oled55c2": "on"}
  say: ["Owen, get off the chesterfield and turn off the TV, supper's on the table."]
  expect: {unchanged: true}

- id: sidesplit-036
  house: sidesplit
  room: "Maddie's room"
  tags: [quiet, other-person]
  source: model-written
  states: {"light.govee_h6159_a41c": "on"}
  say: ["turn off your led strip maddie i'm not asking you again young lady"]
  expect: {unchanged: true}

- id: sidesplit-037
  house: sidesplit
  room: "Front hall"
  tags: [quiet, other-person]
  source: model-written
  say: ["daddy can you lift me up so i can turn on the hall light"]
  expect: {unchanged: true}

- id: sidesplit-038
  house: sidesplit
  tags: [quiet, other-person]
  source: model-written
  states: {"cover.ratgdov25i_7f3b_door": "open"}
  say: ["andrzej hon close the garage door while you're out there eh", "no"]
  expect: {unchanged: true}

- id: sidesplit-039
  house: sidesplit
  tags: [quiet, other-person]
  source: model-written
  say: ["hey dingus yeah you my so called brother turn on the washroom fan next time you shower"]
  expect: {unchanged: true}

- id: sidesplit-040
  house: sidesplit
  tags: [quiet, other-person]
  source: model-written
  states: {"light.rec_room": "on"}
  say: ["Kids, whoever's last up the stairs turns off the rec room lights."]
  expect: {unchanged: true}

- id: sidesplit-041
  house: sidesplit
  room: "Living room"
  tags: [quiet, other-person]
  source: model-written
  say: ["babcia you sit you sit i will turn on for you the lamp"]
  expect: {unchanged: true}

- id: sidesplit-042
  house: sidesplit
  tags: [quiet, other-person]
  source: model-written
  say: ["theo sweetie go press the button and start the zamboni for nana"]
  expect: {unchanged: true}

- id: sidesplit-043
  house: sidesplit
  room: "Living room"
  tags: [quiet, taken-back]
  source: model-written
  say: ["turn on the fireplace oh wait no the stockings are hanging there"]
  expect: {unchanged: true}

- id: sidesplit-044
  house: sidesplit
  tags: [quiet, taken-back]
  source: model-written
  say: ["Open the garage door. Actually, don't, I'm taking the GO train."]
  expect: {unchanged: true}

- id: sidesplit-045
  house: sidesplit
  tags: [quiet, taken-back]
  source: model-written
  say: ["set the thermostat to twenty three nah forget it i'll grab a hoodie"]
  expect: {unchanged: true}

- id: sidesplit-046
  house: sidesplit
  room: "Kitchen"
  tags: [quiet, taken-back]
  source: model-written
  say: ["every night at eleven turn off the xbox you know what scratch that we'll talk to him first"]
  expect: {unchanged: true}

- id: sidesplit-047
  house: sidesplit
  room: "Dining room"
  tags: [quiet, taken-back]
  source: model-written
  say: ["switch on the chandelier no no sorry i make mistake leave how it is"]
  expect: {unchanged: true}

- id: sidesplit-048
  house: sidesplit
  tags: [quiet, taken-back]
  source: model-written
  say: ["start the front sprinklers whoa whoa cancel the mail lady's right there"]
  expect: {unchanged: true}

- id: sidesplit-049
  house: sidesplit
  room: "Front hall"
  tags: [quiet, taken-back]
  source: model-written
  say: ["unlock the front door oh never mind found my key"]
  expect: {unchanged: true}

- id: sidesplit-050
  house: sidesplit
  room: "Theo's room"
  tags: [quiet, taken-back]
  source: model-written
  states: {"light.theo_night_light": "on"}
  say: ["make my night light green just kidding"]
  expect: {unchanged: true}

- id: sidesplit-051
  house: sidesplit
  tags: [quiet, taken-back]
  source: model-written
  say: ["text maddie that supper's ready oh there she is don't bother"]
  expect: {unchanged: true}

- id: sidesplit-052
  house: sidesplit
  room: "Front hall"
  tags: [quiet, hypothetical]
  source: model-written
  say: ["imagine if we turned on the siren every time somebody left their boots in the hall"]
  expect: {unchanged: true}

- id: sidesplit-053
  house: sidesplit
  tags: [quiet, hypothetical]
  source: model-written
  say: ["If I'd turned on the block heater last night, the truck would have started."]
  expect: {unchanged: true}

- id: sidesplit-054
  house: sidesplit
  tags: [quiet, hypothetical]
  source: model-written
  say: ["what would happen if you turned on the back sprinklers at minus twenty would it make a rink"]
  expect: {unchanged: true}

- id: sidesplit-055
  house: sidesplit
  room: "Living room"
  tags: [quiet, hypothetical]
  source: model-written
  say: ["if i was a dragon i would turn on the fireplace with my mouth"]
  expect: {unchanged: true}

- id: sidesplit-056
  house: sidesplit
  tags: [quiet, hypothetical]
  source: model-written
  say: ["say a person switched off the chest freezer for a day would the moose meat keep"]
  expect: {unchanged: true}

- id: sidesplit-057
  house: sidesplit
  tags: [quiet, hypothetical]
  source: model-written
  say: ["if electricity was free like in dream i would turn on rink floodlight whole night every night"]
  expect: {unchanged: true}

- id: sidesplit-058
  house: sidesplit
  room: "Living room"
  tags: [quiet, hypothetical]
  source: model-written
  states: {"media_player.lg_webos_tv_oled55c2": "on"}
  say: ["five bucks says if i turn off the tv grandpa wakes up and says he was watching that"]
  expect: {unchanged: true}

- id: sidesplit-059
  house: sidesplit
  room: "Kitchen"
  tags: [quiet, complaint]
  source: model-written
  states: {"light.kitchen_pot_lights": "on", "light.caseta_pd_6wcl_island": "on", "light.front_hall": "on"}
  say: ["Nobody in this house knows how to turn off a light.", "no"]
  expect: {unchanged: true}

- id: sidesplit-060
  house: sidesplit
  tags: [quiet, complaint]
  source: model-written
  say: ["that garage door takes forever and a day to open"]
  expect: {unchanged: true}

- id: sidesplit-061
  house: sidesplit
  room: "Maddie's room"
  tags: [quiet, complaint]
  source: model-written
  states: {"switch.xbox_plug": "off"}
  say: ["it's so unfair owen gets to turn on the xbox on school nights and i can't even have my phone"]
  expect: {unchanged: true}

- id: sidesplit-062
  house: sidesplit
  room: "Kitchen"
  tags: [quiet, complaint]
  source: model-written
  say: ["every time i turn on the range hood fan it rattles like a skidoo"]
  expect: {unchanged: true}

- id: sidesplit-063
  house: sidesplit
  room: "Guest room"
  tags: [quiet, complaint]
  source: model-written
  say: ["In my day you turned on a lamp with your own two hands and it didn't talk back."]
  expect: {unchanged: true}

- id: sidesplit-064
  house: sidesplit
  tags: [quiet, complaint]
  source: model-written
  given: [{"id": "porch_at_sunset", "alias": "Porch light at sunset", "triggers": [{"trigger": "sun", "event": "sunset"}], "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.porch"}}]}]
  say: ["i hate when the porch light turns on at sunset and all the june bugs come", "no"]
  expect: {unchanged: true}

- id: sidesplit-065
  house: sidesplit
  tags: [quiet, complaint]
  source: model-written
  say: ["three hundred dollar we pay for this lock and still to unlock front door i must push with shoulder"]
  expect: {unchanged: true}

- id: sidesplit-066
  house: sidesplit
  room: "Rec room"
  tags: [quiet, idiom]
  source: model-written
  states: {"light.rec_room": "on"}
  say: ["the leafs goalie was lights out last night just shut the door in the third"]
  expect: {unchanged: true}

- id: sidesplit-067
  house: sidesplit
  room: "Kitchen"
  tags: [quiet, idiom]
  source: model-written
  say: ["Oh, he can turn on the charm when he wants the car."]
  expect: {unchanged: true}

- id: sidesplit-068
  house: sidesplit
  tags: [quiet, idiom]
  source: model-written
  say: ["okay maddie open the floodgates tell us how you really feel"]
  expect: {unchanged: true}

- id: sidesplit-069
  house: sidesplit
  room: "Primary bedroom"
  tags: [quiet, idiom]
  source: model-written
  states: {"fan.bedroom_ceiling": "on"}
  say: ["not a big fan of the new math teacher total turn off"]
  expect: {unchanged: true}

- id: sidesplit-070
  house: sidesplit
  room: "Living room"
  tags: [quiet, idiom]
  source: model-written
  say: ["throw some more shade why don't you"]
  expect: {unchanged: true}

- id: sidesplit-071
  house: sidesplit
  tags: [quiet, idiom]
  source: model-written
  states: {"lock.front_door": "unlocked", "lock.weiser_smartcode_10": "unlocked"}
  say: ["bro lock in exams start monday"]
  expect: {unchanged: true}

- id: sidesplit-072
  house: sidesplit
  tags: [quiet, idiom]
  source: model-written
  say: ["The porch light's on but nobody's home with that one, God love him."]
  expect: {unchanged: true}

- id: sidesplit-073
  house: sidesplit
  tags: [quiet, idiom]
  source: model-written
  say: ["time for the oilers to turn up the heat they're down by two"]
  expect: {unchanged: true}

- id: sidesplit-074
  house: sidesplit
  room: "Theo's room"
  tags: [quiet, no-device]
  source: model-written
  say: ["tell me a joke about a vacuum"]
  expect: {unchanged: true}

- id: sidesplit-075
  house: sidesplit
  tags: [quiet, no-device]
  source: model-written
  say: ["Who gets to turn on the Christmas lights on Parliament Hill?"]
  expect: {unchanged: true}

- id: sidesplit-076
  house: sidesplit
  room: "Kitchen"
  tags: [quiet, no-device]
  source: model-written
  states: {"light.kitchen_pot_lights": "on"}
  say: ["play turn off the light by nelly furtado", "no"]
  expect: {unchanged: true}

- id: sidesplit-077
  house: sidesplit
  tags: [quiet, no-device]
  source: model-written
  say: ["call the garage and ask if my winter tires are on yet"]
  expect: {unchanged: true}

- id: sidesplit-078
  house: sidesplit
  room: "Living room"
  tags: [quiet, no-device]
  source: model-written
  say: ["how do you say close the blinds in french it's for my homework"]
  expect: {unchanged: true}

- id: sidesplit-079
  house: sidesplit
  tags: [quiet, no-device]
  source: model-written
  say: ["how many locks do they open for a ship on the welland canal"]
  expect: {unchanged: true}

- id: sidesplit-080
  house: sidesplit
  tags: [quiet, no-device]
  source: model-written
  say: ["what noise does a siren make is it wee woo or nee naw"]
  expect: {unchanged: true}

- id: sidesplit-081
  house: sidesplit
  room: "Guest room"
  tags: [quiet, no-device]
  source: model-written
  states: {"light.guest_reading_lamp": "on"}
  say: ["Seven letters, the clue is switch off, as a lamp, third letter R."]
  expect: {unchanged: true}

- id: sidesplit-082
  house: sidesplit
  room: "Kitchen"
  tags: [quiet, undo-talk]
  source: model-written
  given: [{"id": "morning_coffee", "alias": "Morning coffee", "triggers": [{"trigger": "time", "at": "06:15:00"}], "actions": [{"action": "switch.turn_on", "target": {"entity_id": "switch.kasa_kp115_coffee"}}]}]
  say: ["don't undo anything the morning coffee thing is perfect how it is"]
  expect: {unchanged: true}

- id: sidesplit-083
  house: sidesplit
  tags: [quiet, undo-talk]
  source: model-written
  given: [{"id": "porch_at_sunset", "alias": "Porch light at sunset", "triggers": [{"trigger": "sun", "event": "sunset"}], "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.porch"}}]}]
  say: ["Can somebody undo this knot in my skate lace?"]
  expect: {unchanged: true}

- id: sidesplit-084
  house: sidesplit
  tags: [quiet, undo-talk]
  source: model-written
  given: [{"id": "porch_at_sunset", "alias": "Porch light at sunset", "triggers": [{"trigger": "sun", "event": "sunset"}], "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.porch"}}]}]
  say: ["i almost deleted the porch light automation by accident last week glad i didn't"]
  expect: {unchanged: true}

- id: sidesplit-085
  house: sidesplit
  room: "Maddie's room"
  tags: [quiet, undo-talk]
  source: model-written
  given: [{"id": "morning_coffee", "alias": "Morning coffee", "triggers": [{"trigger": "time", "at": "06:15:00"}], "actions": [{"action": "switch.turn_on", "target": {"entity_id": "switch.kasa_kp115_coffee"}}]}]
  say: ["what's the shortcut for undo on a chromebook i just erased my whole essay"]
  expect: {unchanged: true}

- id: sidesplit-086
  house: sidesplit
  tags: [quiet, message-talk]
  source: model-written
  states: {"lock.weiser_smartcode_10": "unlocked"}
  say: ["i already texted owen to lock the side door so he knows"]
  expect: {unchanged: true}

- id: sidesplit-087
  house: sidesplit
  room: "Living room"
  tags: [quiet, message-talk]
  source: model-written
  say: ["Don't tell Andrzej I turned up the thermostat."]
  expect: {unchanged: true}

- id: sidesplit-088
  house: sidesplit
  tags: [quiet, message-talk]
  source: model-written
  states: {"cover.ratgdov25i_7f3b_door": "open"}
  say: ["did you get my message about closing the garage door or are you just leaving me on read"]
  expect: {unchanged: true}

- id: sidesplit-089
  house: sidesplit
  room: "Kitchen"
  tags: [quiet, message-talk]
  source: model-written
  say: ["they're going to announce at six thirty whether the school buses are cancelled"]
  expect: {unchanged: true}

- id: sidesplit-090
  house: sidesplit
  room: "Living room"
  tags: [quiet, phone-call]
  source: model-written
  say: ["no mum the other remote the grey one okay now turn on the tv is there a little red light at your end"]
  expect: {unchanged: true}

- id: sidesplit-091
  house: sidesplit
  tags: [quiet, phone-call]
  source: model-written
  say: ["Yep. Yep. Key's under the canoe, let yourself in and turn on the water, it's the valve behind the cottage. Okay, love you, bye."]
  expect: {unchanged: true}

- id: sidesplit-092
  house: sidesplit
  room: "Laundry room"
  tags: [quiet, phone-call]
  source: model-written
  say: ["hello yes i am calling about my dehumidifier i turn it off i turn it on and still is error e3 yes i can hold"]
  expect: {unchanged: true}

- id: sidesplit-093
  house: sidesplit
  tags: [quiet, phone-call]
  source: model-written
  states: {"media_player.lg_webos_tv_oled55c2": "on"}
  say: ["hang on barb i've got to turn off the tv i can't hear you", "there now what were you saying about gord's hip", "no"]
  expect: {unchanged: true}

- id: sidesplit-094
  house: sidesplit
  room: "Maddie's room"
  tags: [quiet, phone-call]
  source: model-written
  states: {"lock.front_door": "unlocked"}
  say: ["wait you're home alone girl lock the front door and turn on like every light i'll stay on the phone"]
  expect: {unchanged: true}

- id: sidesplit-095
  house: sidesplit
  tags: [quiet, phone-call]
  source: model-written
  say: ["ouais allo non she's not home yet i'll tell her to open the garage when you get here okay bye là"]
  expect: {unchanged: true}

- id: sidesplit-096
  house: sidesplit
  room: "Kitchen"
  tags: [quiet, fragment]
  source: model-written
  say: ["and then turn the uh"]
  expect: {unchanged: true}

- id: sidesplit-097
  house: sidesplit
  tags: [quiet, fragment]
  source: model-written
  say: ["off the 401 just past the garage with the big lights"]
  expect: {unchanged: true}

- id: sidesplit-098
  house: sidesplit
  room: "Living room"
  tags: [quiet, fragment]
  source: model-written
  say: ["or the fireplace one or the other anyway", "no"]
  expect: {unchanged: true}

- id: sidesplit-099
  house: sidesplit
  room: "Theo's room"
  tags: [quiet, fragment]
  source: model-written
  say: ["on off on off on off beep boop i'm a robot"]
  expect: {unchanged: true}

- id: sidesplit-100
  house: sidesplit
  tags: [quiet, fragment]
  source: model-written
  say: ["when the patio door um what was i"]
  expect: {unchanged: true}
