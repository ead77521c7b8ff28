"""All that is sent: fixed instructions, and then one JSON object with what this turn needs."""

import json
import math
import re
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any

from rule_engine.devices import Setting, current_value, modes, supports
from rule_engine.home import Entity
from rule_engine.verify import rules_of

from ..language.en.prompt import instructions, is_common
from ..language.en.prompt_shortlist import automations_for, entities_for, entities_matching
from ..language.en.speak import describe
from ..language.en.spelling import is_number
from ..meaning.moves import Context, Reading
from ..ports import House, HouseError
from .names import Names, clipped, kind_of
from .schema import Answer, LookUp

MOST_TOKENS = 2900
LOOK_UP_TOKENS = 250
GROUPS_TOKENS = 70
HISTORY = timedelta(days=7)
_PIECE = re.compile(r" ?[A-Z]?[a-z]+|[A-Z]{1,2}|[\"{}\[\]:,]{1,3}|.", re.DOTALL)
_ORDER = (
    *("rooms", "things", "partly_listed", "automations", "looked_up"),
    *("time", "room", "me", "draft", "earlier", "said"),
)
_MOST_ENTITIES = 250
_READINGS = {"climate": "current_temperature", "weather": "temperature"}


def tokens_in(data: Any) -> int:
    """An estimate, on the high side for the tokenisers in common use."""
    return sum(map(_tokens_of, _PIECE.findall(data if isinstance(data, str) else _compact(data))))


def _tokens_of(piece: str) -> int:
    if not piece.isascii():
        return len(piece.encode(errors="replace"))
    if not (word := piece.strip().lower()).isalpha():
        return 1
    return math.ceil(len(word) / (7 if is_common(word) else 2))


def _compact(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _within(tokens: float, items: Iterable[Any]) -> list[Any]:
    kept = []
    for item in items:
        tokens -= tokens_in(item) + 1
        if tokens < 0:
            break
        kept.append(item)
    return kept


class Briefing:
    def __init__(self, text: str, context: Context, parsed: Reading, names: Names) -> None:
        self._text, self._context, self._names = text, context, names
        self._spoken = [text, *(said for said, _ in reversed(context.turns))]
        self._entities = entities_for(self._spoken, context, parsed.moves)
        self._looked_up: list[dict[str, Any]] = []
        self._repair: dict[str, Any] = {}

    def messages(self) -> list[dict[str, str]]:
        """Always two, since Ollama drops the older ones of a long exchange without saying so."""
        turn = {**self._setting(), "said": clipped(self._text, 1000)}
        fixed = tokens_in(instructions())

        def room(share: float, most: float = math.inf) -> float:
            return min(most, share * (MOST_TOKENS - fixed - tokens_in(turn) - 40))

        turn |= {key: _within(room(0.25), items) for key, items in self._repair.items()}
        for key, items, share, most in (
            ("looked_up", self._looked_up[::-1], 0.6, 900),
            ("draft", self._draft(), 0.25, 250),
            ("earlier", self._earlier(), 0.35, 400),
            ("rooms", self._rooms(), 0.15, 150),
            ("automations", self._automations(self._spoken, described=2), 0.2, 250),
        ):
            if kept := _within(room(share, most), items):
                turn[key] = kept[::-1] if key == "earlier" else kept
        turn["things"] = self._things(self._entities, room(1) - GROUPS_TOKENS)
        turn["partly_listed"] = _within(GROUPS_TOKENS - 8, self._groups(turn["things"]))
        content = _compact({key: turn[key] for key in (*_ORDER, *self._repair) if turn.get(key)})
        return [{"role": "system", "content": instructions()}, {"role": "user", "content": content}]

    def complain(self, answer: Answer, problems: Sequence[str]) -> None:
        rejected = answer.model_dump(mode="json", exclude_defaults=True)
        self._repair = {
            "problems": [clipped(problem, 300) for problem in problems],
            "your_last_answer": [rejected | {"parts": "..."}, *rejected["parts"]]
            if "parts" in rejected
            else [rejected],
        }

    async def look_up(self, wanted: LookUp, house: House | None) -> None:
        found: Any
        match wanted.move:
            case "find_automations":
                found = _within(LOOK_UP_TOKENS, self._automations([wanted.words], described=3))
            case "find_things":
                found = self._things(self._search(wanted.words), LOOK_UP_TOKENS)
            case "history":
                matches = self._search(wanted.words)
                found = await self._history(matches[0], house) if matches and house else None
        self._looked_up.append({wanted.move: clipped(wanted.words, 80), "found": found})

    def _search(self, words: str) -> list[str]:
        found = self._names.entities(words) or entities_matching(words, self._context)
        return [key for key in found if key in self._names.things.of]

    async def _history(self, entity_id: str, house: House) -> dict[str, Any] | None:
        now = self._context.now
        try:
            history = await house.history([entity_id], now - HISTORY)
        except HouseError:
            return None
        readings, cut_short = history.readings.get(entity_id, ()), history.start > now - HISTORY
        lines = (
            f"{one.time.astimezone(now.tzinfo):%a %H:%M} {clipped(one.state, 24)}"
            for one in reversed(readings)
        )
        numbers = [float(one.state) for one in readings if is_number(one.state)]
        return {
            "of": self._names.things.of[entity_id],
            **({"only_since": f"{history.start.astimezone(now.tzinfo):%a %H:%M}"} if cut_short else {}),
            "changes": max(0, len(readings) - 1),
            **({"lowest": min(numbers), "highest": max(numbers)} if numbers else {}),
            "latest": _within(LOOK_UP_TOKENS - 50, lines),
        }

    def _setting(self) -> dict[str, Any]:
        context = self._context
        area = context.home.areas.get(context.room or "")
        return {
            "time": f"{context.now:%a %Y-%m-%d %H:%M}",
            "room": clipped(area.name, 48) if area else None,
            "me": self._names.things.of.get(context.me or ""),
        }

    def _draft(self) -> list[str]:
        context = self._context
        rules = [describe(rule, context.home, context.now.date()).text for rule in context.draft]
        return [clipped(text, 500) for text in rules] or [clipped(part.words, 200) for part in context.parts]

    def _earlier(self) -> list[dict[str, str]]:
        turns = reversed(self._context.turns)
        return [{"said": clipped(said, 400), "reply": clipped(reply, 200)} for said, reply in turns]

    def _rooms(self) -> list[str]:
        """Those of the likeliest things first, since a large home's don't all fit."""
        home = self._context.home
        likeliest = (home.entities[key].area_id for key in self._entities)
        return [
            clipped(area.name, 48) + (f"/{clipped(floor.name, 24)}" if floor else "")
            for key in dict.fromkeys([*likeliest, *home.areas])
            if (area := home.areas.get(key or ""))
            for floor in [home.floors.get(area.floor_id or "")]
        ]

    def _automations(self, spoken: Sequence[str], described: int) -> Iterable[Any]:
        home, labels = self._context.home, self._names.automations.of
        rules = rules_of(home)
        for rank, (automation, fits) in enumerate(automations_for(spoken, self._context)):
            entry: dict[str, Any] = {"name": labels[automation.entity_id]}
            if fits and rank < described:
                rule = describe(rules[automation.entity_id], home, self._context.now.date())
                entry["does"] = clipped(rule.text, 280)
            yield entry if automation.enabled else entry | {"off": True}

    def _groups(self, listed: dict[str, dict[str, dict[str, str]]]) -> list[str]:
        """The kinds that have more members than were listed, so that "all of them" isn't taken for those."""
        home, labels = self._context.home, self._names.things.of
        shown = {name for kinds in listed.values() for things in kinds.values() for name in things}
        entities = [home.entities[key] for key in self._entities if key in labels]
        cut = {kind_of(one) for one in entities if labels[one.id] not in shown and not one.category}
        return [f"{kind}@*" for kind in dict.fromkeys(map(kind_of, entities)) if kind in cut]

    def _things(self, ranked: Sequence[str], tokens: float) -> dict[str, dict[str, dict[str, str]]]:
        """By room and kind, as many of the best as fit."""
        home, labels = self._context.home, self._names.things.of
        rooms: dict[str, dict[str, dict[str, str]]] = {}
        for key in [key for key in ranked if key in labels][:_MOST_ENTITIES]:
            entity, area = home.entities[key], home.area_of(key)
            room, kind, state = clipped(area.name, 48) if area else "", kind_of(entity), _state(entity)
            headings = [room] * (room not in rooms) + [kind] * (kind not in rooms.get(room, ()))
            tokens -= sum(tokens_in(text) + 1 for text in (*headings, labels[key], state))
            if (tokens := tokens - len(headings)) < 0:
                break
            rooms.setdefault(room, {}).setdefault(kind, {})[labels[key]] = state
        return rooms


def _state(entity: Entity) -> str:
    """With the few attributes that a rule can use. Positions, pictures and the like are never sent."""
    notes = [clipped(f"{entity.state} {entity.unit or ''}", 30)]
    if (attribute := _READINGS.get(entity.domain)) and (reading := entity.number(attribute)) is not None:
        notes.append(f"{reading:g}°")
    if supports(entity, Setting.TEMPERATURE) and (target := current_value(entity, Setting.TEMPERATURE)):
        notes.append(f"set to {target:g}°")
    if choices := list(modes(entity)) or entity.attributes.get("options"):
        notes.append(f"of {clipped('|'.join(map(str, choices)), 80)}")
    if entity.aliases:
        notes.append(f"aka {clipped(', '.join(entity.aliases), 48)}")
    return ", ".join(notes)
