"""Which of a button's own events is a single, a double or a long press."""

import re
from collections.abc import Iterable
from typing import Literal

from rule_engine import rule as r
from rule_engine.format import read_rule
from rule_engine.home import Entity, Home

from .. import tree as t
from ..errors import Beyond, Reason

_OWN_WORDS: dict[Literal["twice", "long"] | None, str] = {
    None: "multi_press_1 single single_press single_push short_release short_press press_end click"
    " keypressed pressed press ring initial_press",
    "twice": "multi_press_2 double double_press double_push double_short_release double_click keypressed2x",
    "long": "long_press long long_push hold keyhelddown long_release long_press_end",
}
"""The best first. A press also reports its start, so only one word may count."""
_DEVICE_PREFIX = re.compile(r"^(remote_)?button_")


def event_type(press: t.Pressed, entity: Entity) -> str | None:
    """None if every event of it counts."""
    types = [str(one) for one in entity.attributes.get("event_types") or ()]
    if press == t.Pressed() and len(types) < 2:
        return None
    if press.which and press.how is None and press.which in types:
        return press.which
    if found := _best(types, press):
        return found
    raise Beyond(Reason.NO_SUCH_PRESS, press, entity.id)


def _best(types: Iterable[str], press: t.Pressed) -> str | None:
    """With `which`, among those such as `left_double`."""
    own = {one.lower(): one for one in types}
    words = _OWN_WORDS[press.how].split()
    if press.which:
        words = [both for word in words for both in (f"{press.which}_{word}", f"{word}_{press.which}")]
    return next((own[word.lower()] for word in words if word.lower() in own), None)


def device_trigger(press: t.Pressed, device_id: str, home: Home) -> r.Trigger:
    """Integrations name the press in the type and the button in the subtype, or both in the subtype."""
    offered = [
        one for one in read_rule({"triggers": list(home.presses.get(device_id, ()))}).triggers
        if isinstance(one, r.DeviceTrigger)
    ]  # fmt: skip
    buttons = {str(one.options.get("subtype", "")) for one in offered}
    button = press.which or (next(iter(buttons)) if len(buttons) == 1 else None)
    by_type = {
        _DEVICE_PREFIX.sub("", one.type): one
        for one in offered
        if str(one.options.get("subtype", "")) == button
    }
    if word := _best(by_type, t.Pressed(press.how)):
        return by_type[word]
    by_subtype = {str(one.options.get("subtype")): one for one in offered}
    if word := _best(by_subtype, press):
        return by_subtype[word]
    raise Beyond(Reason.NO_SUCH_PRESS, press, f"device.{device_id}")


def press_named(word: str) -> t.Pressed | None:
    """The press that an event entity's own word stands for."""
    return next((t.Pressed(how) for how, words in _OWN_WORDS.items() if word.lower() in words.split()), None)
