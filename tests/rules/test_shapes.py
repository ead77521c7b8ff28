from dataclasses import replace
from datetime import date, time, timedelta

from rule_engine import rule as r
from rule_engine.format import read_rule, write_rule
from rule_engine.home import NO_VALUE
from rule_engine.shapes import branches, combinable, combine, expiry, finish
from tests.houses import load_house

FLAT = load_house("flat")
MOTION = (r.StateTrigger(("binary_sensor.corridor_motion",), ("on",)),)
LATE = (r.TimeTrigger((time(23),)),)
ON, OFF = (r.Call(f"light.turn_{way}", ("light.corridor",)) for way in ("on", "off"))
WAIT = r.Delay(timedelta(minutes=5))
DARK = r.StateCondition(("sun.sun",), ("below_horizon",))


def test_entities_that_need_different_guards_get_a_trigger_each():
    either = r.StateTrigger(("binary_sensor.front_door", "binary_sensor.kitchen_smoke"), ("on",), id="a")
    door, smoke = finish(r.Rule((either,)), FLAT).triggers
    assert (door.entities, door.not_from, door.id) == (("binary_sensor.front_door",), NO_VALUE, "a")
    assert (smoke.entities, smoke.not_from, smoke.id) == (("binary_sensor.kitchen_smoke",), (), "a")


def test_finishing_twice_changes_nothing():
    once = finish(
        r.Rule((*MOTION, r.StateTrigger(("person.anna",), from_=("home",))), (), (ON, WAIT, OFF)), FLAT
    )
    assert finish(once, FLAT) == once
    assert (once.triggers[1].not_from, once.triggers[1].not_to) == ((), NO_VALUE)


def test_our_guards_follow_an_edit():
    stored = read_rule(write_rule(finish(r.Rule(MOTION), FLAT)))

    def edited(**changes):
        rule = replace(stored, triggers=(replace(stored.triggers[0], **changes),))
        return read_rule(write_rule(finish(rule, FLAT))).triggers[0]

    assert edited(entities=("binary_sensor.kitchen_smoke",)).not_from == ()
    leaving = edited(entities=("person.anna",), to=(), from_=("home",))
    assert (leaving.not_from, leaving.not_to) == ((), NO_VALUE)


def test_a_rule_about_going_unavailable_is_not_guarded():
    rule = r.Rule((r.StateTrigger(("light.corridor",), ("unavailable",)),))
    assert finish(rule, FLAT) == rule


def test_an_existing_rule_changes_mode_only_when_it_first_waits():
    stored = read_rule(write_rule(r.Rule(MOTION, (), (ON,))))
    assert finish(stored, FLAT) == stored
    assert finish(replace(stored, actions=(*stored.actions, WAIT, OFF)), FLAT).mode == "restart"
    waiting = read_rule(write_rule(r.Rule(MOTION, (), (ON, WAIT, OFF))))
    assert finish(replace(waiting, actions=(*waiting.actions, WAIT)), FLAT).mode == "single"


def test_parts_that_need_a_timer_of_their_own_are_not_combinable():
    timed, off = r.Rule(MOTION, (), (ON, WAIT, OFF)), r.Rule(LATE, (), (OFF,))
    assert combinable([timed, off])
    assert not combinable([replace(timed, conditions=(DARK,)), off])
    assert not combinable([timed, r.Rule(LATE, (), (r.Call("lock.lock", ("lock.nuki",)),))])
    assert not combinable([r.Rule(MOTION, (r.CooldownCondition(timedelta(hours=1)),), (ON,)), off])


def test_a_choose_where_the_first_match_hides_the_second_is_not_split():
    which = r.TriggerCondition(("a",))
    choose = r.Choose((r.Option((which, DARK), (ON,)), r.Option((which,), (OFF,))))
    rule = r.Rule((replace(MOTION[0], id="a"),), (), (choose,))
    assert branches(rule) == (rule,)


def test_a_rule_expires_with_its_last_part():
    days = date(2027, 3, 10), date(2027, 3, 11)
    first, second = (r.Rule(LATE, (r.DateCondition(day, day),), (ON,)) for day in days)
    assert expiry(first) == days[0]
    assert expiry(combine([first, second])) == days[1]
    assert expiry(combine([first, r.Rule(MOTION, (), (OFF,))])) is None
    assert expiry(r.Rule(LATE, (r.Or((*first.conditions, DARK)),), (ON,))) is None
    assert expiry(r.Rule(LATE, (r.DateCondition(days[0]),), (ON,))) is None
