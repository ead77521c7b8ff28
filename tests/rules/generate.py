"""Seeded random rules for the flat.

The vocabulary is small on purpose: most rules then have near twins, which a careless read-back would
confuse.
"""

from datetime import date, time, timedelta

from rule_engine import rule as r
from rule_engine.home import NO_VALUE

TODAY = date(2027, 3, 10)
DOORS = ("binary_sensor.front_door", "binary_sensor.balcony_door", "binary_sensor.fridge_door")
LIGHTS = ("light.kitchen_ceiling", "light.kitchen_counter", "light.floor_lamp")
STATES = {
    DOORS: ("on", "off"),
    LIGHTS: ("on", "off"),
    ("binary_sensor.bed_presence", "binary_sensor.bedroom_occupancy", "binary_sensor.kitchen_motion"): (
        "on",
        "off",
    ),
    ("person.anna", "person.marco"): ("home", "not_home", "Work"),
    ("cover.living_room_blind", "cover.bedroom_shutter"): ("open", "closed", "opening"),
    ("media_player.tv",): ("on", "off", "playing"),
    ("sensor.washing_machine",): ("idle", "running", "finished"),
    ("weather.home",): ("rainy", "pouring", "lightning-rainy", "sunny"),
    ("sun.sun",): ("above_horizon", "below_horizon"),
}
SENSORS = ("sensor.bedroom_temperature", "sensor.outdoor_temperature", "zone.home")
SPANS = [timedelta(seconds=seconds) for seconds in (30, 60, 90, 300, 3600, 5400, 0.5, 3 * 86400)]
TIMES = [time(0), time(7), time(7, 30), time(7, 30, 15), time(12), time(19), time(19, 30)]
MESSAGES = ("Hello", "Hello there", "{{ 1+1 }}", "{% if %}", "{% endraw %} {# x #} \\ é }}")
DATES = [TODAY + timedelta(days=days) for days in (0, 1, 2, 9, 30, 365, 367)]


class Rules:
    def __init__(self, random):
        self.random, self.pick = random, random.choice

    def some(self, items, most=2, least=1):
        items = list(items)
        chosen = self.random.sample(items, self.random.randint(least, min(most, len(items))))
        return tuple(sorted(chosen, key=items.index))

    def maybe(self, items, chance=0.3):
        return self.pick(items) if self.random.random() < chance else None

    def many(self, make, least=1, most=2):
        return tuple(make() for _ in range(self.random.randint(least, most)))

    def offset(self):
        return self.pick([0, 0, 1, -1]) * self.pick(SPANS[1:5])

    def limits(self):
        return self.pick([(0, None), (None, 1), (1, None), (None, -1), (0, 20.5), (SENSORS[0], None)])

    def trigger(self):
        entities, states = self.pick(list(STATES.items()))
        to, from_ = self.pick([(1, 0), (1, 0), (0, 1), (1, 1), (0, 0)])
        to = self.some(states, len(states) - 1) if to else ()
        from_ = self.some([state for state in states if state not in to], 1) if from_ else ()
        held = self.maybe(SPANS)
        state = r.StateTrigger(
            self.some(entities), to, from_, () if to else NO_VALUE, () if from_ else NO_VALUE, held=held
        )
        return self.pick(
            [
                *[state] * 4,
                r.NumericTrigger(self.some(SENSORS), *self.limits(), held=held, skips_gaps=True),
                r.NumericTrigger(
                    ("climate.heating",), *self.limits(), attribute=self.pick(["temperature", "humidity"])
                ),
                r.TimeTrigger(self.some(TIMES)),
                r.IntervalTrigger(timedelta(minutes=self.pick([0.5, 1, 5, 45, 60, 90, 120, 300]))),
                r.SunTrigger(self.pick(["sunrise", "sunset"]), self.offset()),
                r.ZoneTrigger(
                    ("person.anna",), self.pick(["zone.home", "zone.work"]), self.pick(["enter", "leave"])
                ),
                r.StateTrigger(("event.doorbell",), not_from=("unavailable",), not_to=NO_VALUE),
            ]
        )

    def atom(self):
        entities, states = self.pick(list(STATES.items()))
        entities = self.some(entities, 3)
        match = self.pick(["all", "any"]) if len(entities) > 1 else "all"
        state = r.StateCondition(
            entities, self.some(states, len(states) - 1), match, held=self.maybe(SPANS[:2])
        )
        after, before = self.random.sample(TIMES, 2)
        days = self.some(r.WEEKDAYS, 6)
        first, last = self.some(DATES, 2, 2)
        return self.pick(
            [
                *[state] * 4,
                r.NumericCondition(self.some(SENSORS), *self.limits()),
                r.TimeCondition(
                    *self.pick([(after, None), (None, before), (after, before)]), self.pick([(), days])
                ),
                r.TimeCondition(weekdays=days),
                self.pick(
                    [
                        r.SunCondition("sunset", "sunrise", self.offset(), self.offset()),
                        r.SunCondition(self.pick(["sunset", "sunrise"]), after_offset=self.offset()),
                        r.SunCondition(before=self.pick(["sunset", "sunrise"]), before_offset=self.offset()),
                    ]
                ),
                r.DateCondition(*self.pick([(first, first), (first, last), (first, None), (None, last)])),
                r.SeasonCondition(*(self.pick([(12, 1), (1, 6), (2, 29)]) for _ in range(2))),
                r.CooldownCondition(self.pick(SPANS[:6])),
                r.ZoneCondition(self.some(("person.anna", "person.marco")), "zone.work"),
            ]
        )

    def condition(self, depth=2, atom=None):
        if not depth or self.random.random() < 0.4:
            return (atom or self.atom)()
        return self.pick([r.And, r.Or, r.Not])(self.many(lambda: self.condition(depth - 1, atom), 1, 3))

    def step(self):
        lights, message = self.some(LIGHTS, 3), self.pick(MESSAGES)
        light_data = [
            *({}, {}, {"brightness_pct": 30}, {"brightness": 30}, {"brightness_step_pct": 30}),
            *({"brightness_step_pct": -30}, {"color_name": "red"}, {"color_temp_kelvin": 2700}),
            *(
                {"transition": 30},
                {"flash": "short"},
                {"flash": "long"},
                {"brightness_pct": 30, "transition": 5},
            ),
        ]
        phone = self.pick(["notify.mobile_app_annas_phone", "notify.mobile_app_marcos_phone"])
        return self.pick(
            [
                r.Call("light.turn_on", lights, self.pick(light_data)),
                r.Call(self.pick(["light.turn_on", "light.turn_off", "light.toggle"]), lights),
                r.Call("light.turn_off", **{self.pick(["areas", "floors", "labels"]): ("kitchen",)}),
                r.Call(f"cover.{self.pick(['open', 'close', 'stop'])}_cover", ("cover.bedroom_shutter",)),
                r.Call(f"lock.{self.pick(['lock', 'unlock', 'open'])}", ("lock.nuki",)),
                r.Call(
                    "climate.set_temperature", ("climate.heating",), {"temperature": self.pick([20, 20.5])}
                ),
                r.Call(
                    "media_player.volume_set", ("media_player.tv",), {"volume_level": self.pick([0.3, 0.35])}
                ),
                r.Notify(phone, message, self.maybe(MESSAGES)),
                r.Announce(("assist_satellite.speaker",), message),
                r.Announce(("media_player.tv",), message, "tts.voice"),
                r.Delay(self.pick(SPANS)),
                r.WaitFor((self.trigger(),), *self.pick([(None, True), (SPANS[0], True), (SPANS[0], False)])),
                self.atom(),
            ]
        )

    def action(self, depth=2, step=None, atom=None):
        if not depth or self.random.random() < 0.55:
            return (step or self.step)()

        def actions(least=1):
            return self.many(lambda: self.action(depth - 1, step, atom), least)

        def conditions():
            return (self.condition(0 if atom else 1, atom),)

        return self.pick(
            [
                lambda: r.If(conditions(), actions(), actions(0)),
                lambda: r.If(conditions(), actions()),
                lambda: r.Choose(self.many(lambda: r.Option(conditions(), actions()), 2, 2), actions(0)),
                lambda: r.Repeat(actions(), count=self.pick([2, 3])),
                lambda: r.Repeat(actions(), **{self.pick(["while_", "until"]): conditions()}),
                lambda: r.Parallel(actions() + actions()),
            ]
        )()

    def rule(self):
        return r.Rule(
            self.many(self.trigger),
            self.many(self.condition, 0),
            self.many(self.action, 1, 3),
            mode=self.pick(["single", "restart", "queued", "parallel"]),
            id=self.maybe(["17"]),
            alias=self.pick(["", "A {{ name }}"]),
        )
