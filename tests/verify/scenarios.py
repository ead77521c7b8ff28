"""Seeded pairs of a rule and some days in the flat."""

import random
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from rule_engine import rule as r
from rule_engine.shapes import finish
from tests.simulation import Change

ROME = ZoneInfo("Europe/Rome")
# Both changes of the clocks, midsummer and New Year.
FIRST_DAYS = ("2026-03-28", "2026-10-24", "2026-06-20", "2026-12-30")
LAMP, PURIFIER = "light.corridor", "fan.purifier"
STATES = {
    "binary_sensor.corridor_motion": ("on", "off"),
    "binary_sensor.front_door": ("on", "off"),
    "binary_sensor.kitchen_smoke": ("on", "off"),
    "person.anna": ("home", "not_home"),
    "person.marco": ("home", "not_home"),
    "sensor.washing_machine": ("idle", "running", "finished"),
}
NUMBERS = {"sensor.bedroom_temperature": (17, 19, 21, 23), "sensor.outdoor_temperature": (16, 19, 22, 25)}
MARK = r.Notify("notify.mobile_app_annas_phone", "ran")
"""Each run sends this once, before anything else that it does."""


@dataclass(frozen=True)
class Scenario:
    rule: r.Rule
    start: datetime
    end: datetime
    initial: dict[str, str]
    changes: list[Change]


def scenario(seed, home):
    dice = Dice(seed)
    rule = dice.rule()
    if dice.chance(0.6):
        rule = replace(finish(rule, home), mode=rule.mode)
    day = datetime.fromisoformat(dice.choice(FIRST_DAYS)).replace(tzinfo=ROME)
    start = datetime.fromtimestamp(day.timestamp() + dice.uniform(0, 86_400), ZoneInfo("UTC"))
    end = start + timedelta(days=dice.uniform(1.5, 3))
    values = STATES | NUMBERS | {LAMP: ("on", "off")}
    initial = {entity_id: dice.state(entity_id, options) for entity_id, options in values.items()}
    return Scenario(rule, start, end, initial, dice.changes(values, start, end, repr(rule)))


class Dice(random.Random):
    def chance(self, probability):
        return self.random() < probability

    def state(self, entity_id, options):
        drops_out = entity_id.startswith(("sensor.", "binary_sensor.")) and self.chance(0.12)
        return self.choice(("unavailable", "unknown")) if drops_out else str(self.choice(options))

    def changes(self, values, start, end, rule_text):
        """In bursts, so that some come within a wait. No two come at one instant, where order is chance."""
        named = [key for key in values if key in rule_text or ("zone.home" in rule_text and "person" in key)]
        changes, now = [], start
        while (
            named and (now := now + timedelta(seconds=self.uniform(5, self.choice((200, 900, 9000))))) < end
        ):
            entity_id = self.choice(named)
            changes.append(Change(now, entity_id, self.state(entity_id, values[entity_id])))
        return changes

    def period(self):
        """Never a round number, so that a wait doesn't end just as the clock strikes."""
        return timedelta(seconds=self.choice((47, 311, 1213, 4007)))

    def held(self):
        return self.period() if self.chance(0.35) else None

    def clock_time(self):
        return time(self.choice((0, 2, 2, 7, 13, 18, 23)), self.choice((0, 30, 45)))

    def offset(self):
        return timedelta(minutes=self.choice((0, -50, 35)))

    def limits(self, entity_id):
        low, high = sorted(self.sample(NUMBERS[entity_id], 2))
        other = next(key for key in NUMBERS if key != entity_id)
        return self.choice(
            ({"above": low}, {"below": high}, {"above": low - 1, "below": high}, {"above": other})
        )

    def rule(self):
        triggers = tuple(replace(self.trigger(), id=f"t{n}") for n in range(self.choice((1, 1, 2, 3))))
        if len(
            {type(trigger) for trigger in triggers} & {r.IntervalTrigger, r.PatternTrigger, r.TimeTrigger}
        ):
            triggers = triggers[:1] + tuple(one for one in triggers[1:] if hasattr(one, "entities"))
        conditions = tuple(self.condition() for _ in range(self.choice((0, 0, 1, 1, 2))))
        if self.chance(0.2):
            conditions += (r.CooldownCondition(self.period() * 3),)
        mode = self.choice(("single", "single", "restart", "restart", "queued", "parallel"))
        return r.Rule(triggers, conditions, self.actions(), mode, alias="Rehearsed")

    def trigger(self):
        kind = self.choices(
            ("state", "number", "time", "interval", "sun", "zone", "count"), (8, 6, 2, 1, 2, 1, 1)
        )[0]
        if kind == "state":
            entity_id = self.choice(list(STATES))
            one, other = ((state,) for state in self.sample(STATES[entity_id], 2))
            forms = (
                {"to": one},
                {"to": one},
                {"from_": one},
                {"from_": one, "to": other},
                {"not_to": one},
                {},
            )
            return r.StateTrigger((entity_id,), **self.choice(forms), held=self.held())
        if kind == "number":
            entity_id = self.choice(list(NUMBERS))
            return r.NumericTrigger((entity_id,), **self.limits(entity_id), held=self.held())
        if kind == "time":
            return r.TimeTrigger(tuple({self.clock_time(): None for _ in range(2)}))
        if kind == "interval":
            evenly = r.IntervalTrigger(timedelta(minutes=self.choice((30, 45, 120))))
            return evenly if self.chance(0.7) else r.PatternTrigger(hours="/5", minutes="10")
        if kind == "sun":
            return r.SunTrigger(self.choice(("sunrise", "sunset")), self.offset() + timedelta(minutes=7))
        if kind == "zone":
            return r.ZoneTrigger(
                ("person.anna", "person.marco"), "zone.home", self.choice(("enter", "leave"))
            )
        return r.NumericTrigger(("zone.home",), **self.choice(({"above": 0}, {"below": 1})), held=self.held())

    def condition(self, depth=0):
        kind = self.choice(("state", "state", "number", "time", "weekday", "sun", "lamp", "season", "nested"))
        if kind == "number":
            entity_id = self.choice(list(NUMBERS))
            return r.NumericCondition((entity_id,), **self.limits(entity_id))
        if kind == "time":
            return r.TimeCondition(self.clock_time(), self.clock_time() if self.chance(0.7) else None)
        if kind == "weekday":
            return r.TimeCondition(
                weekdays=tuple(day for day in r.WEEKDAYS if day == "sun" or self.chance(0.6))
            )
        if kind == "sun":
            after, before = self.choice((("sunset", "sunrise"), ("sunrise", "sunset"), ("sunset", None)))
            dark = r.StateCondition(("sun.sun",), ("below_horizon",))
            return dark if self.chance(0.3) else r.SunCondition(after, before, self.offset())
        if kind == "lamp":
            return r.StateCondition((LAMP,), ("off",))
        if kind == "season":
            return self.choice((r.SeasonCondition((12, 31), (3, 29)), r.SeasonCondition((3, 29), (10, 25))))
        if kind == "nested" and depth < 2:
            inner = tuple(self.condition(depth + 1) for _ in range(self.choice((1, 2))))
            return self.choice((r.And, r.Or, r.Not))(inner)
        entity_id = self.choice(list(STATES))
        held = self.period() + timedelta(seconds=20) if self.chance(0.2) else None
        return r.StateCondition((entity_id,), (self.choice(STATES[entity_id]),), held=held)

    def actions(self):
        on, off = r.Call("light.turn_on", (LAMP,)), r.Call("light.turn_off", (LAMP,))
        delay = r.Delay(self.period() + timedelta(seconds=3))
        shut = r.StateTrigger(("binary_sensor.front_door",), to=("off",), held=timedelta(seconds=29))
        wait = r.WaitFor((shut,), self.choice((None, self.period() * 2)), self.chance(0.5))
        until_shut = (r.StateCondition(("binary_sensor.front_door",), ("off",)),)
        first = r.Option((r.TriggerCondition(("t0",)),), (MARK, on, delay, off))
        return self.choice(
            (
                (MARK,),
                (MARK, on),
                (MARK, on, delay, off),
                (MARK, on, wait, delay, off),
                (delay, self.condition(), MARK),
                (wait, MARK),
                (r.If((self.condition(),), (MARK, delay), (delay, MARK)),),
                (r.Choose((first, r.Option((self.condition(),), (MARK, off)))),),
                (MARK, r.Repeat((delay,), until=until_shut)),
                (MARK, r.Repeat((on, delay, off, delay), count=2)),
            )
        )
