"""What Home Assistant takes several steps to do. Each is built here, and recognised by building it again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from . import rule as r
from .tree import nodes

Actions = tuple[r.Action, ...]
MOST_COUNTED = 10
"""Each occurrence starts a count of its own, and Home Assistant runs no more than this many at once."""
OWN_PREFIX = "saywhen_"
TAPPED = "mobile_app_notification_action"
_URGENT = {
    "priority": "high",
    "ttl": 0,
    "channel": "alarm_stream",
    "push": {"interruption-level": "critical"},
}


@dataclass(frozen=True)
class Count:
    """The rule's triggers must fire so many times."""

    times: int
    within: timedelta
    mode = "parallel"

    def steps(self, triggers: tuple[r.Trigger, ...]) -> Actions:
        later = r.WaitFor(triggers, continue_on_timeout=False, shares_timeout=True)
        return r.WaitFor(triggers, self.within, continue_on_timeout=False), *[later] * (self.times - 2)


@dataclass(frozen=True)
class Climb:
    """The reading whose change triggers the rule must go on to move so far, without falling back first."""

    by: float
    way: str
    within: timedelta
    mode = "single"

    def steps(self, triggers: tuple[r.Trigger, ...]) -> Actions:
        entities = getattr(triggers[0], "entities", ())
        moved = r.MovedCondition(entities, self.by, "up" if self.way == "up" else "down")
        over = r.Or((moved, r.Not((replace(moved, by=0),))))
        return r.WaitUntil((over,), self.within, continue_on_timeout=False), moved


def run_up(rule: r.Rule) -> tuple[Count | Climb, r.Rule] | None:
    """What the first steps add to the triggers, and the rule without those steps."""
    found: Count | Climb
    match rule.actions:
        case (r.WaitUntil(timeout=timedelta() as within), r.MovedCondition(_, by, way), *_) if rule.triggers:
            found, triggers = Climb(by, way, within), rule.triggers
            if len(triggers) > 1 or not isinstance(triggers[0], r.StateTrigger) or triggers[0].to:
                return None
        case (r.WaitFor(triggers, timedelta() as within), *rest) if triggers == rule.triggers:
            shared = (isinstance(step, r.WaitFor) and step.shares_timeout for step in (*rest, None))
            found = Count(2 + list(shared).index(False), within)
        case _:
            return None
    steps = found.steps(triggers)
    if rule.actions[: len(steps)] != steps or rule.mode != found.mode or rule.conditions:
        return None
    actions = rule.actions[len(steps) :]
    checks = tuple(_leading_conditions(actions))
    return found, replace(rule, conditions=checks, actions=actions[len(checks) :])


def _leading_conditions(actions: Actions) -> list[r.Condition]:
    found = []
    for action in actions:
        if not isinstance(action, r.Condition):
            break
        found.append(action)
    return found


def remember(scene: str, entities: Sequence[str], *, once: bool) -> r.Action:
    """With `once`, a note that has not been used yet is kept."""
    data = {"scene_id": scene.partition(".")[2], "snapshot_entities": list(entities)}
    create = r.Call("scene.create", (), data)
    return r.If((r.Not((r.SceneCondition(scene),)),), (create,)) if once else create


def restore(scene: str, *, once: bool) -> r.Action:
    back = r.Call("scene.turn_on", (scene,))
    return r.If((r.SceneCondition(scene),), (back, r.Call("scene.delete", (scene,)))) if once else back


def snapshots(actions: Sequence[r.Node], prefix: str = OWN_PREFIX) -> dict[str, tuple[str, ...]]:
    """The scenes of ours that these steps make, with their entities."""
    found = {}
    for call in nodes(actions, r.Call):
        match call.action, call.data:
            case "scene.create", {"scene_id": str(name), "snapshot_entities": list(entities)}:
                if name.startswith(prefix):
                    found[f"scene.{name}"] = tuple(map(str, entities))
    return found


def remembered(action: r.Action, scenes: Mapping[str, tuple[str, ...]]) -> tuple[str, ...] | None:
    made = ((remember(key, own, once=once), own) for key, own in scenes.items() for once in (False, True))
    return next((entities for step, entities in made if step == action), None)


def restored(action: r.Action, scenes: Mapping[str, tuple[str, ...]]) -> tuple[str, ...] | None:
    made = ((restore(key, once=once), own) for key, own in scenes.items() for once in (False, True))
    return next((entities for step, entities in made if step == action), None)


@dataclass(frozen=True)
class Extras:
    """What the companion apps can add to a notification. The keys of Android and iOS go side by side."""

    urgent: bool = False
    camera: str | None = None
    buttons: tuple[tuple[str, str], ...] = ()
    """Each one's id and label."""

    def data(self) -> dict[str, Any]:
        extras: dict[str, Any] = dict(_URGENT) if self.urgent else {}
        if self.camera:
            extras |= {"image": f"/api/camera_proxy/{self.camera}", "entity_id": self.camera}
        if self.buttons:
            extras["actions"] = [{"action": key, "title": label} for key, label in self.buttons]
        return {"data": extras} if extras else {}


def extras_of(notify: r.Notify) -> Extras | None:
    """None if it has any other data."""
    data = notify.data.get("data", {})
    try:
        buttons = tuple((str(one["action"]), str(one["title"])) for one in data.get("actions", ()))
        found = Extras("push" in data, data.get("entity_id") and str(data["entity_id"]), buttons)
    except (AttributeError, KeyError, TypeError):
        return None
    return found if found.data() == notify.data else None


@dataclass(frozen=True)
class Answers:
    """Waits for a button of a notification, and does what goes with it."""

    options: tuple[tuple[str, Actions], ...]
    """By the button's id."""
    within: timedelta
    otherwise: Actions = ()

    def steps(self) -> Actions:
        taps = tuple(r.EventTrigger((TAPPED,), {"action": key}, id=key) for key, _ in self.options)
        options = tuple(r.Option((r.AnswerCondition(key),), actions) for key, actions in self.options)
        return r.WaitFor(taps, self.within), r.Choose(options, self.otherwise)


def answers_in(actions: Sequence[r.Action]) -> Answers | None:
    """If the first two steps are such."""
    match actions:
        case (r.WaitFor(taps, timedelta() as within), r.Choose(options, otherwise), *_):
            pairs = tuple((tap.id or "", option.actions) for tap, option in zip(taps, options, strict=False))
            found = Answers(pairs, within, otherwise)
            return found if pairs and found.steps() == tuple(actions[:2]) else None
    return None
