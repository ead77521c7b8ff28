"""Whether the home is still the one in which a change was read out."""

from rule_engine import rule as r
from rule_engine.change import Create, Replace, Switch
from rule_engine.format import read_rule
from rule_engine.home import Home
from rule_engine.safety import opens_up
from rule_engine.tree import entities_of
from rule_engine.verify import verify_actions

from .state import Offer, Perform, Save


def is_outdated(offer: Offer, home: Home) -> bool:
    if offer.home is None:
        return False
    rules = _rules(offer, home)
    return _bearing_on(rules, offer.home) != _bearing_on(rules, home)


def _rules(offer: Offer, home: Home) -> list[r.Rule]:
    if isinstance(effect := offer.on_yes, Perform):
        return [r.Rule(actions=(*effect.actions, *(step for one in effect.timers for step in one.actions)))]
    rules = []
    for operation in effect.change.operations if isinstance(effect, Save) else ():
        match operation:
            case Create(config) | Replace(_, config):
                rules.append(read_rule(config))
            case Switch(entity_id, on=True):
                rules.append(r.Rule(actions=(r.Call("automation.turn_on", (entity_id,)),)))
    return rules


def _bearing_on(rules: list[r.Rule], home: Home) -> object:
    named = (home.entities.get(key) for key in sorted({key for rule in rules for key in entities_of(rule)}))
    findings = (finding for rule in rules for finding in verify_actions(rule.actions, home))
    return (
        [entity and (entity.name, entity.usable, entity.device_class, entity.unit) for entity in named],
        [finding for finding in findings if finding.refuses],
        opens_up(rules, home),
    )
