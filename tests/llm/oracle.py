"""A stand-in for a perfect model, which looks each case's answer up in its reference. It tests plumbing only.

It asks a follow-up for each scripted answer, and then gives the whole rule, with the words shared out
among the parts as quotes. Nothing here uses the parser.
"""

import re
from functools import cache
from pathlib import Path

import yaml

from pipeline.llm.names import Names
from tests.houses import load_house
from tests.llm.scripted import move, part, turn_in

CASES = Path(__file__).parents[1] / "acceptance/cases"
FIRST_ROUND = ("control", "create", "manage", "refuse", "seeds")
"""The 253 cases of the `flat` and `family` houses."""
VERBS = {
    "turn_on": "on",
    "start": "on",
    "turn_off": "off",
    "lock": "lock",
    "unlock": "unlock",
    "open_cover": "open",
    "open_valve": "open",
    "close_cover": "close",
    "close_valve": "close",
    "return_to_base": "dock",
    "media_pause": "pause",
    "alarm_disarm": "disarm",
    "alarm_arm_away": "arm",
}
SETTINGS = {
    "brightness_pct": "brightness",
    "color_name": "colour",
    "color_temp_kelvin": "warmth",
    "percentage": "speed",
    "position": "position",
    "temperature": "temperature",
}
CLAUSE = re.compile(
    r",|(?=\b(?:when|whenever|if|unless|except|and|but|at|every|between|turn|put|set|switch|send|tell|notify)\b)"
)
HINTS = {
    "at": "at am pm sunset sunrise sun midnight morning evening",
    "between": "between from midnight",
    "days": "every weekday weekdays days week",
    "wait": "minutes seconds hour",
    "notify": "tell notify send message text alert warn remind ping say phone know",
    "announce": "announce say speaker",
    "when": "when whenever if",
    "if": "if unless only except",
    "do": "turn put set switch",
}


@cache
def cases_in(name):
    return yaml.load((CASES / f"{name}.yaml").read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def _names(house):
    return Names(load_house(house))


def lines_of(case):
    """All that the scripted user can be got to say, but for a bare yes."""
    answers = [str(answer) for answer in case.get("answers", ())]
    return [*case["say"], *(answer for answer in answers if answer != "yes I'm sure")]


def oracle(request):
    turn = turn_in(request)
    heard = [*(earlier["said"] for earlier in turn.get("earlier", ())), turn["said"]]
    case = next(case for case in cases_in("create") if case["say"][0] == heard[0])
    if len(heard) < len(lines_of(case)):
        return move("ask", text="What else should I know?")
    names = _names(case["house"])
    parts = [one for rule in case["expect"]["automations"][0] for one in _Reference(names).parts(rule)]
    return move("rule", *_quoting(parts, heard))


def _quoting(parts, heard):
    clauses = [clause.strip() for line in heard for clause in CLAUSE.split(line) if clause.strip()]

    def fit(one, clause):
        words, named = set(clause.lower().split()), " ".join(one.get("things", ())).lower().split()
        return 2 * len(words.intersection(named)) + len(words.intersection(HINTS[one["kind"]].split()))

    owners = [max(parts, key=lambda one: fit(one, clause)) for clause in clauses]
    for one in parts:
        own = [clause for clause, owner in zip(clauses, owners, strict=True) if owner is one]
        one["quote"] = " ... ".join(own or [max(clauses, key=lambda clause: fit(one, clause))])
    return parts


def _listed(value):
    return value if isinstance(value, list) else [value]


def _length(span):
    return "".join(f"{amount}{unit[0]}" for unit, amount in span.items()) if span else None


class _Reference:
    def __init__(self, names):
        self.names = names

    def parts(self, rule):
        events = [self.cue("when", trigger) for trigger in rule["triggers"]]
        conditions = [one for condition in rule.get("conditions", ()) for one in self.conditions(condition)]
        return [*events, *conditions, *map(self.deed, rule["actions"])]

    def things(self, ids):
        return [self.names.things.of[key] for key in _listed(ids)]

    def cue(self, kind, node):
        if "at" in node:
            return part("at", "", time=node["at"][:5])
        if "event" in node:
            offset = node.get("offset", "")
            lead = f"{'-' if offset[0] == '-' else '+'}{offset[-8:-6]}h{offset[-5:-3]}m" if offset else ""
            return part("at", "", time=node["event"] + lead)
        found = part(kind, "", *self.things(node["entity_id"]), duration=_length(node.get("for")))
        if node["entity_id"] == "zone.home":
            return found | {"state": "home" if "above" in node else "away"}
        if limits := {side: node[side] for side in ("above", "below") if side in node}:
            return found | limits
        state = _listed(node.get("to") or node.get("state") or node["from"])
        return found | {"state": "raining" if "rainy" in state else state[0], "negated": "from" in node}

    def conditions(self, node):
        inner = [one for condition in node.get("conditions", ()) for one in self.conditions(condition)]
        match node["condition"]:
            case "not":
                return [one | {"negated": True} for one in inner]
            case "or":
                return [one | {"alternative": at > 0} for at, one in enumerate(inner)]
            case "time":
                ends = {"start": node.get("after"), "end": node.get("before")}
                hours = [part("between", "", **ends)] * any(ends.values())
                return hours + [part("days", "", days=node.get("weekday"))] * ("weekday" in node)
        return [self.cue("if", node)]

    def deed(self, node):
        if "delay" in node:
            return part("wait", "", duration=_length(node["delay"]))
        (domain, action), data = node["action"].split("."), node.get("data", {})
        message = data.get("message", ".").split("|")[0].replace("[ck]", "c").strip(".") or None
        if domain == "notify":
            owners = [person for person, own in self.names.home.phones.items() if node["action"] in own]
            return part("notify", "", *self.things(owners), message=message)
        if domain == "tts":
            return part("announce", "", *self.things(data["media_player_entity_id"]), message=message)
        values = [
            {"setting": SETTINGS[key], "value": value} for key, value in data.items() if key in SETTINGS
        ]
        mode = "away" if action == "alarm_arm_away" else data.get("hvac_mode")
        things = self.things(node["target"]["entity_id"])
        return part("do", "", *things, verb=VERBS.get(action, "set"), values=values, mode=mode)
