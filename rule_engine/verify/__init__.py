"""Find what is wrong with a rule before it is saved. Home Assistant checks only its shape."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from ..findings import Clash, Contradiction, Finding, Incomplete, Loop
from ..home import Automation, Home
from ..parts import active
from ..rule import Action, Call, Rule
from .calls import call_findings
from .contradictions import contradictions
from .existing import Others, rules_of
from .idle import does_nothing
from .names import name_findings
from .neighbours import MOST_FOUND, grouped, neighbour_findings
from .passed import already_passed
from .readings import reading_findings

__all__ = ["fights", "rules_of", "verify", "verify_actions"]


def verify(rule: Rule, home: Home, now: datetime, before: Rule | None = None) -> list[Finding]:
    """Refusals first, then warnings. With `before`, only what the edit brings in."""
    others = Others(home, rule, before)
    # What an edit brings in is told from what was there only by finding all of both.
    most = None if before else MOST_FOUND

    def findings(version: Rule) -> list[Finding]:
        own = [
            *_missing(version),
            *_part_findings(version, home),
            *already_passed(version, home),
            *does_nothing(version, home),
        ]
        # A misnamed state also makes its condition impossible, which would say the same thing twice.
        faulty = {id(finding.node) for finding in own if finding.refuses}
        own += [found for found in contradictions(version, home, now) if id(found.node) not in faulty]
        return [*own, *neighbour_findings(version, others, home, most)]

    found = findings(rule)
    return grouped(_ordered(_without(found, findings(before)) if before and found else found))


def verify_actions(actions: Sequence[Action], home: Home) -> list[Finding]:
    """The same, for a command that is to be carried out now."""
    return _ordered(list(_part_findings(Rule(actions=tuple(actions)), home)))


def fights(switched_on: Sequence[Automation], home: Home) -> list[Finding]:
    """The clashes and loops of the first of these that would have any, once they are all on."""
    keys = {one.entity_id for one in switched_on}
    after = (replace(one, enabled=True) if one.entity_id in keys else one for one in home.automations)
    home = replace(home, automations=tuple(after))
    rules = rules_of(home)
    for rule in (rules[one.entity_id] for one in switched_on):
        found = neighbour_findings(rule, Others(home, rule), home, MOST_FOUND)
        if fought := grouped([finding for finding in found if isinstance(finding, Clash | Loop)]):
            return fought
    return []


def _missing(rule: Rule) -> Iterator[Finding]:
    if rule.unread or rule.blueprint:
        return
    if not rule.triggers:
        yield Incomplete("trigger")
    if not rule.actions:
        yield Incomplete("action")


def _part_findings(rule: Rule, home: Home) -> Iterator[Finding]:
    nodes = list(active(rule))
    calls = (node for node in nodes if isinstance(node, Call) and node.action == "scene.create")
    made = {f"scene.{call.data.get('scene_id')}" for call in calls}
    for node in nodes:
        yield from name_findings(node, home, made)
        yield from reading_findings(node, home)
        yield from call_findings(node, home)


def _without(found: list[Finding], old: list[Finding]) -> list[Finding]:
    """Each old finding excuses one like it: on an untouched part if there is one, else on a similar part."""
    unused: defaultdict[Hashable, list[Finding]] = defaultdict(list)
    for finding in old:
        unused[_topic(finding)].append(finding)

    def excused(finding: Finding, exactly: bool) -> bool:
        for index, known in enumerate(alike := unused[_topic(finding)]):
            if known == finding and (known.node == finding.node if exactly else _similar(known, finding)):
                del alike[index]
                return True
        return False

    changed = [finding for finding in found if not excused(finding, exactly=True)]
    return [finding for finding in changed if not excused(finding, exactly=False)]


def _similar(one: Finding, other: Finding) -> bool:
    same_action = getattr(one.node, "action", None) == getattr(other.node, "action", None)
    return type(one.node) is type(other.node) and same_action and not isinstance(one, Contradiction)


def _topic(finding: Finding) -> Hashable:
    """Equal findings have the same, so that hundreds needn't all be compared with each other."""
    return type(finding).__name__, getattr(finding, "entity_id", None), getattr(finding, "automation", None)


def _ordered(found: list[Finding]) -> list[Finding]:
    distinct: list[Finding] = []
    by_topic: defaultdict[Hashable, list[Finding]] = defaultdict(list)
    for finding in found:
        alike = by_topic[_topic(finding)]
        if not any(finding == seen and (finding.node is seen.node or not seen.refuses) for seen in alike):
            alike.append(finding)
            distinct.append(finding)
    return sorted(distinct, key=lambda finding: not finding.refuses)
