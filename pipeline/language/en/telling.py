"""Lists, moments and automations, as every report says them."""

from collections.abc import Sequence
from datetime import datetime, time

from rule_engine.clock import local
from rule_engine.format import read_rule
from rule_engine.home import Automation, Home

from .speak import clock, describe, listed

MOST_LISTED = 8
MOST_OFFERED = 4
"""Choices that are read out by name."""
_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}


def some_of(items: Sequence[str], most: int = MOST_LISTED) -> str:
    """A list that an ear can hold."""
    if len(items) <= most + 1:
        return listed(items, "and")
    return f"{', '.join(items[:most])} and {len(items) - most} more"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def aliases(automations: Sequence[Automation]) -> str:
    return some_of([one.alias for one in automations])


def explained(automation: Automation, home: Home, now: datetime) -> str:
    text = describe(read_rule(automation.expanded), home, now.date()).text
    return f"{automation.alias}{'' if automation.enabled else ', which is switched off'}: {text}"


def moment_words(moment: datetime, home: Home, now: datetime) -> str:
    """Such as "yesterday at 7 pm" or "first thing on Monday"."""
    moment = local(moment, home)
    days = (moment.date() - local(now, home).date()).days
    day = _NEAR_DAYS.get(days) or (f"on {moment:%A}" if abs(days) < 7 else f"on {moment.day} {moment:%B}")
    at = time(moment.hour, moment.minute)
    return f"first thing {day}" if at == time.min and days > 0 else f"{day} at {clock(at)}"
