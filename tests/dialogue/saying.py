"""Short ways to say something and see what was saved or done. It is noon on Wednesday 11 March 2026."""

from dataclasses import replace

from pipeline.turn import Expects
from rule_engine.format import read_rule
from rule_engine.home import Entity
from rule_engine.tree import walk
from tests.talking import Talk


def saved(*lines, home="flat", **setting):
    """The one rule that these lines and a yes save."""
    talk = Talk(home, **setting)
    response = talk.say(*lines)
    assert response.expects is Expects.CONFIRMATION, response.say
    talk.say("yes")
    (config,) = talk.saved
    return read_rule(config)


def every(kind, rule):
    return [node for node in walk(rule) if isinstance(node, kind)]


def the(kind, rule):
    (node,) = every(kind, rule)
    return node


def switched(talk):
    calls = read_rule({"actions": talk.house.performed}).actions
    return [(call.action, key) for call in calls for key in call.entities]


def with_entity(home, entity_id, name, state, **attributes):
    entity = Entity(entity_id, name, state, attributes | {"friendly_name": name})
    return replace(home, entities={**home.entities, entity_id: entity}, layout=object())
