"""Finding, switching, deleting, renaming and undoing, with no Home Assistant."""

from datetime import timedelta

import pytest

from pipeline.turn import Expects
from tests.asking.homes import (
    COFFEE,
    SMOKE,
    UNLOCK,
    WATERING,
    aliases,
    at,
    automation,
    call,
    flat,
    marked,
    untouched,
)


@pytest.mark.parametrize(
    ("words", "off"),
    [
        ("turn off the coffee automation", {"Morning coffee"}),
        ("pause night path but don't delete it", {"Night path"}),
        ("disable night path and morning coffee", {"Night path", "Morning coffee"}),
        ("turn off the coffee and fridge automations", {"Morning coffee", "Fridge left open"}),
        ("disable both entrance light rules", {"Welcome", "Hall sensor"}),
    ],
)
def test_switching_off_on_a_plain_order_takes_no_yes(words, off):
    talk = flat()
    assert talk.say(words).expects is Expects.NOTHING
    assert aliases(talk, enabled=False) == {"Trash reminder", *off}
    assert not talk.house.performed


@pytest.mark.parametrize(
    ("words", "off"),
    [
        ("um could you like deactivate the morning coffee thing for now", {"Morning coffee"}),
        ("we're away next week so switch the coffee routine off", {"Morning coffee"}),
        ("put the seven o'clock rule on hold", {"Morning coffee"}),
        ("switch the fridge alert off please it's driving me mad", {"Fridge left open"}),
        ("disable the rule for when I get home", {"Welcome"}),
        ("stop the sunset automation from running", {"Evening lights"}),
        ("I'd like the coffee automation switched off", {"Morning coffee"}),
        ("turn off the lamp rule that runs at sunset", {"Evening lights"}),
        ("disable the entrance light rules except welcome", {"Hall sensor"}),
    ],
)
def test_switching_off_among_other_words_is_offered(words, off):
    talk = flat()
    assert talk.say(words).expects is Expects.CONFIRMATION and untouched(talk)
    talk.say("yes")
    assert aliases(talk, enabled=False) == {"Trash reminder", *off}
    assert not talk.house.performed


def test_an_automation_is_found_by_another_word_for_its_name():
    talk = flat()
    talk.say("turn the bin reminder back on", "yes")
    assert not aliases(talk, enabled=False)


@pytest.mark.parametrize(
    "words", ["turn off the coffee machine", "turn the balcony light off", "pause the tv"]
)
def test_a_device_is_not_its_automation(words):
    talk = flat()
    talk.say(words)
    assert talk.house.performed
    assert not talk.house.journal


@pytest.mark.parametrize(
    ("words", "alias"),
    [
        ("stop reminding me about the fridge", "Fridge left open"),
        ("I don't want the coffee machine to come on in the morning any more", "Morning coffee"),
        ("turn off the evening lights", "Evening lights"),
    ],
)
def test_a_switching_that_was_only_inferred_takes_a_yes(words, alias):
    talk = flat()
    assert talk.say(words).expects is Expects.CONFIRMATION
    assert untouched(talk)
    talk.say("yes")
    assert alias in aliases(talk, enabled=False)


@pytest.mark.parametrize(
    ("given", "words"), [(SMOKE, "disable the smoke automation"), (UNLOCK, "enable let marco in")]
)
def test_a_switching_that_bears_on_safety_takes_a_yes(given, words):
    talk = flat(given)
    assert talk.say(words).expects is Expects.CONFIRMATION
    assert untouched(talk)
    talk.say("yes")
    assert len(talk.house.journal) == 1


def test_a_rule_that_unlocks_is_neither_switched_on_nor_restored_where_that_is_forbidden():
    talk = flat(UNLOCK, forbid_unlocking=True)
    assert "switched off in my settings" in talk.say("enable let marco in").say
    assert "switched off in my settings" in talk.say("delete let marco in", "yes", "undo").say
    assert not aliases(talk)


def test_the_yes_to_cutting_a_run_short_covers_its_closing_actions():
    talk = marked(flat(WATERING, states={"valve.irrigation": "open"}), running=True)
    assert "irrigation" in talk.say("disable the watering automation").say
    assert untouched(talk)
    talk.say("yes")
    assert talk.house.journal[0].change.closing[0]["action"] == "valve.close_valve"


@pytest.mark.parametrize(
    ("period", "day", "time"),
    [
        ("until monday", "2026-03-16", "00:00:00"),
        ("for two hours", "2026-03-11", "14:00:00"),
        ("until six", "2026-03-11", "18:00:00"),
        ("for the rest of the week", "2026-03-16", "00:00:00"),
    ],
)
def test_a_pause_is_ended_by_a_one_off(period, day, time):
    talk = flat(COFFEE)
    assert talk.say(f"pause the coffee automation {period}").expects is Expects.CONFIRMATION
    talk.say("yes")
    ending = talk.saved[1]
    assert aliases(talk, enabled=False) == {"Morning coffee"}
    assert ending["triggers"][0]["at"] == time
    assert day in str(ending["conditions"])
    assert ending["actions"][-1]["action"] == "automation.turn_on"


def test_a_pause_with_no_known_end_says_so():
    talk = flat()
    assert "until you ask me" in talk.say("pause morning coffee until we get back").say
    assert untouched(talk)


def test_switching_off_at_some_times_is_an_edit_or_a_new_rule():
    talk = flat()
    talk.say(
        "disable night path when guest mode is on", "yes", "when I leave disable the coffee automation", "yes"
    )
    assert aliases(talk, enabled=False) == {"Trash reminder"}
    assert "guest_mode" in str(talk.saved[1]["conditions"])
    assert talk.saved[-1]["actions"][0]["action"] == "automation.turn_off"


@pytest.mark.parametrize(
    "words", ["skip night path when guest mode is switched on", "pause night path while guest mode is on"]
)
def test_skipping_never_switches_off_for_good(words):
    assert "It will only run if guest mode is off" in flat().say(words).say


def test_a_second_request_in_the_same_breath_is_not_dropped_silently():
    assert "turn on the desk lamp" in flat().say("disable night path and turn on the desk lamp").say


@pytest.mark.parametrize(
    "lines",
    [
        ["get rid of the one that nags me about the fridge"],
        ["I don't need the fridge reminder any more"],
        ["the fridge keeps nagging me so delete that rule"],
        ["get rid of the fridge automation the neighbours say it's silly"],
        ["we won't be needing the fridge one any more you can scrap it"],
        ["explain fridge left open", "delete it"],
        ["delete an automation", "the fridge one"],
    ],
)
def test_deleting_takes_a_yes(lines):
    talk = flat()
    before = aliases(talk)
    assert talk.say(*lines).expects is Expects.CONFIRMATION
    assert untouched(talk)
    talk.say("yes")
    assert before - aliases(talk) == {"Fridge left open"}


def test_removing_a_part_does_not_delete_the_whole():
    talk = flat()
    talk.say("remove the balcony light from evening lights", "yes")
    assert [action["target"]["entity_id"] for action in talk.saved[3]["actions"]] == ["light.floor_lamp"]


@pytest.mark.parametrize(
    "words", ["take wednesday off the coffee schedule", "take wednesday off morning coffee"]
)
def test_taking_a_day_off_switches_nothing(words):
    talk = flat()
    talk.say(words, "yes")
    assert "Morning coffee" in aliases(talk, enabled=True)
    assert talk.saved[0]["conditions"][0]["weekday"] == ["mon", "tue", "thu", "fri"]


def test_a_description_that_only_partly_fits_is_asked_about():
    talk = flat()
    response = talk.say("disable the bathroom light automation")
    assert (response.expects, "can't find" in response.say) == (Expects.ANSWER, True)
    assert untouched(talk)


@pytest.mark.parametrize(
    ("answers", "off"),
    [
        (["the second one"], {"Hall sensor"}),
        (["both"], {"Welcome", "Hall sensor"}),
        (["the one with the light", "the one for when I come home"], {"Welcome"}),
        (["is the front door open", "the motion one"], {"Hall sensor"}),
        (["the purple one", "welcome"], {"Welcome"}),
        (["never mind"], set()),
    ],
)
def test_choosing_goes_on_until_it_is_settled(answers, off):
    talk = flat()
    assert "Welcome or Hall sensor" in talk.say("disable the entrance light automation").say
    talk.say(*answers)
    assert aliases(talk, enabled=False) == {"Trash reminder", *off}


@pytest.mark.parametrize(
    "lines",
    [
        ["rename night path to time to wander"],
        ["change the name of the corridor rule to time to wander please"],
        ["call the corridor automation time to wander"],
        ["rename night path", "call it time to wander"],
    ],
)
def test_renaming_changes_only_the_name(lines):
    talk = flat()
    before = talk.saved[1]
    talk.say(*lines, "yes")
    assert talk.saved[1] == before | {"alias": "Time to wander"}


@pytest.mark.parametrize("words", ["delete morning coffee", "disable morning coffee", "edit the coffee rule"])
def test_a_protected_automation_is_left_alone(words):
    talk = marked(flat(), protected=True)
    assert "protected" in talk.say(words).say
    talk.say("yes")
    assert untouched(talk)


def test_a_read_only_automation_can_be_switched_but_not_deleted():
    talk = marked(flat(COFFEE), editable=False)
    assert "not change it" in talk.say("delete morning coffee").say
    talk.say("disable morning coffee")
    assert aliases(talk, enabled=False) == {"Morning coffee"}


def test_one_among_hundreds_is_found_by_name_and_by_time():
    many = [
        automation(
            f"Lamp step {n}", at(f"{n // 60:02}:{n % 60:02}:00"), call("light.turn_on", "light.desk_lamp")
        )
        for n in range(500)
    ]
    talk = flat(*many)
    talk.say("disable lamp step 321", "turn off the automation at 4:07 am")
    assert aliases(talk, enabled=False) == {"Lamp step 321", "Lamp step 247"}
    assert len(talk.say("list my automations").say) < 250


def test_this_conversations_change_is_undone_with_no_yes():
    talk = flat()
    assert "Night path is back" in talk.say("delete night path", "yes", "undo that").say
    assert "Night path" in aliases(talk, enabled=True)
    assert "nothing" in talk.say("undo").say


def test_an_earlier_change_is_named_and_takes_a_yes():
    talk = flat()
    talk.say("disable night path")
    talk.house.now += timedelta(days=1)
    assert talk.say("undo").say == "Yesterday at noon, I switched off Night path. Undo it?"
    assert "Night path" in aliases(talk, enabled=False)
    talk.say("yes")
    assert "Night path" in aliases(talk, enabled=True)


def test_undo_after_a_command_puts_the_device_back():
    talk = flat()
    talk.say("disable night path", "turn on the floor lamp", "undo")
    assert [action["action"] for action in talk.house.performed] == ["light.turn_on", "light.turn_off"]
    assert "Night path" in aliases(talk, enabled=False)
