"""Reading and writing Home Assistant's automation format.

One table of forms (`forms.py`) drives both, so they can't disagree. Reading never raises: what doesn't
fit goes to a node's `unread`, or makes the node opaque. Writing patches the config that a node was read
from, so only what changed is touched.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..home import Config
from ..rule import Action, Rule
from .forms import ACTIONS, RULES
from .recovery import with_recovery, without_recovery

__all__ = ["read_rule", "write_actions", "write_rule"]


def read_rule(config: Config) -> Rule:
    if found := without_recovery(config):
        plain, notice = found
        recovering: Rule = replace(RULES.read(plain), recovery=notice)
        if with_recovery(plain, recovering) == config:
            return recovering
    rule: Rule = RULES.read(config)
    return rule


def write_rule(rule: Rule) -> dict[str, Any]:
    return with_recovery(RULES.write(rule), rule)


def write_actions(actions: Iterable[Action]) -> list[dict[str, Any]]:
    return [ACTIONS.write(action) for action in actions]
