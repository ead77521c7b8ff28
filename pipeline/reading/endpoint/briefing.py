"""All that is sent: fixed instructions, and then one JSON object with what this turn needs."""

import json
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from typing import Any

from rule_engine.devices import Setting, current_value, modes, supports
from rule_engine.format import read_rule
from rule_engine.home import Automation, Entity

from ...meaning.moves import Context, Move
from ...ports import House, HouseError
from ...program import tree as t
from ...program.decompiling import Decompiled, decompile
from ...program.labels import clipped, labels_for, spare_notifiers
from ...program.printing import show
from .language import Prompting
from .options import Unusable

MOST_TOKENS = 2900
LEAST_ROOM = 200
"""For the home, beside the instructions and the utterance."""
HISTORY = timedelta(days=7)
MOST_LOOKED_UP = 8
_PIECE = re.compile(r" ?[A-Z]?[a-z]+|[A-Z]{1,2}|[\"{}\[\]:,]{1,3}|.", re.DOTALL)
_ORDER = (
    *("rooms", "things", "more_things", "rules", "history", "taught"),
    *("time", "here", "me", "it", "earlier", "draft", "said", "your_last_answer", "problems"),
)
_MOST_ENTITIES, _MOST_NOTIFIERS, _RULES_IN_FULL = 250, 5, 3
_READINGS = {"climate": "current_temperature", "weather": "temperature"}
_NEVER_LISTED = frozenset({"automation", "notify", "tts", "stt", "conversation", "update", "sun"})


class Briefing:
    def __init__(self, text: str, context: Context, parsed: Sequence[Move], language: Prompting) -> None:
        self._text, self._context, self._language = text, context, language
        self.labels = labels_for(context.home)
        self.spoken = [text, *(said for said, _ in reversed(context.turns))]
        self._entities = language.shortlist(self.spoken, context, parsed)
        ranked = language.automations(self.spoken, context)
        self._automations = [automation for automation, _ in ranked]
        few = len(ranked) <= _RULES_IN_FULL
        self._in_full = [one.entity_id for one, fits in ranked[:_RULES_IN_FULL] if fits or few]
        self._wanted: list[str] = []
        self._programs: dict[str, Decompiled] = {}
        self._history: list[dict[str, Any]] = []
        self._repair: dict[str, Any] = {}
        self.listed: set[str] = set()
        """The entities in the latest request."""
        self.shown: set[str] = set()
        """The automations whose whole program was in the latest request."""

    def messages(self) -> list[dict[str, str]]:
        """Always two, since Ollama drops the older ones of a long exchange without saying so."""
        instructions = self._language.instructions()
        turn = {**self._setting(), "said": clipped(self._text, 1000)}
        fixed = self._tokens(instructions) + 40

        def room(share: float, most: float = math.inf) -> float:
            return min(most, share * (MOST_TOKENS - fixed - self._tokens(turn)))

        if room(1) < LEAST_ROOM:
            raise Unusable("That was too long to send to the language model.")
        if kept := self._within(room(0.6), [show(self._context.program, self.labels)]):
            turn["draft"] = kept[0]
        turn["rules"] = self._rules(room(0.75 if self._wanted else 0.3))
        turn |= {key: self._within(room(0.25), items) for key, items in self._repair.items()}
        for key, items, share, most in (
            ("history", self._history, 0.5, 500),
            ("earlier", self._earlier(), 0.3, 300),
            ("taught", self._taught(), 0.15, 100),
            ("rooms", self._rooms(), 0.15, 120),
        ):
            kept = self._within(room(share, most), items)
            turn[key] = kept[::-1] if key == "earlier" else kept
        turn["things"] = self._things(room(1) - 10)
        turn["more_things"] = any(self._is_listable(key) for key in self._entities if key not in self.listed)
        content = _compact({key: turn[key] for key in _ORDER if turn.get(key)})
        return [{"role": "system", "content": instructions}, {"role": "user", "content": content}]

    def complain(self, answer: str, problems: Sequence[str]) -> None:
        self._repair = {
            "problems": [clipped(problem, 300) for problem in problems],
            "your_last_answer": [clipped(line, 600) for line in answer.splitlines()[:20] if line.strip()],
        }

    def program_of(self, automation: Automation) -> Decompiled:
        if automation.entity_id not in self._programs:
            setting = self._context.for_compiling(automation.id or "")
            self._programs[automation.entity_id] = decompile(read_rule(automation.expanded), setting)
        return self._programs[automation.entity_id]

    def show_rule(self, entity_id: str) -> bool:
        """Have the next request hold its program. False if that has been tried."""
        is_new = entity_id not in self._wanted
        self._wanted += [entity_id] * is_new
        return is_new

    def show_things(self, words: str) -> bool:
        """Have the next request list what the words could name. False if there is nothing new."""
        found = self._language.search(words, self._context)[:MOST_LOOKED_UP]
        new = [key for key in found if key not in self.listed and self._is_listable(key)]
        self._entities = list(dict.fromkeys([*new, *self._entities]))
        return bool(new)

    async def show_history(self, entity_id: str, house: House | None) -> None:
        now, label = self._context.now, self.labels.get(entity_id)
        try:
            history = await house.history([entity_id], now - HISTORY) if house and label else None
        except HouseError:
            history = None
        readings = history.readings.get(entity_id, ()) if history else ()
        numbers = [
            one for reading in readings if (one := Entity(entity_id, "", reading.state).number()) is not None
        ]
        lines = (
            f"{one.time.astimezone(now.tzinfo):%a %H:%M} {clipped(one.state, 24)}"
            for one in reversed(readings)
        )
        self._history.append(
            {
                "of": label,
                **({"since": f"{history.start.astimezone(now.tzinfo):%a %H:%M}"} if history else {}),
                "changes": max(0, len(readings) - 1),
                **({"lowest": min(numbers), "highest": max(numbers)} if numbers else {}),
                "latest": self._within(180, lines),
            }
        )

    def _setting(self) -> dict[str, Any]:
        context, labels = self._context, self.labels
        last = (context.last_automation,) if context.last_automation else context.focus[:4]
        return {
            "time": f"{context.now:%a %Y-%m-%d %H:%M}",
            "here": labels.get(f"area.{context.room}"),
            "me": labels.get(context.me or ""),
            "it": [labels[key] for key in last if key in labels],
        }

    def _earlier(self) -> list[dict[str, str]]:
        turns = reversed(self._context.turns)
        return [{"said": clipped(said, 400), "reply": clipped(reply, 200)} for said, reply in turns]

    def _taught(self) -> list[str]:
        said, taught = " ".join(self.spoken).lower(), self._context.taught.items()
        return [clipped(f"{phrase}: {meaning}", 200) for phrase, meaning in taught if phrase.lower() in said]

    def _rooms(self) -> list[str]:
        """Those of the likeliest things first, since a large home's don't all fit."""
        home = self._context.home
        likeliest = (home.entities[key].area_id for key in self._entities)
        floors = {key: f"/{self.labels[f'floor.{key}']}" for key in home.floors}
        return [
            self.labels[f"area.{key}"] + floors.get(area.floor_id or "", "")
            for key in dict.fromkeys([*likeliest, *home.areas])
            if (area := home.areas.get(key or ""))
        ]

    def _rules(self, tokens: float) -> list[Any]:
        """The likeliest with their programs, and as many names as fit after those."""
        edited = [one.saved for one in self._context.program if isinstance(one, t.Edit)]
        in_full = list(dict.fromkeys([*self._wanted, *edited, *self._in_full]))
        place = {key: at for at, key in enumerate(in_full)}
        self.shown, found = set(), []
        for automation in sorted(self._automations, key=lambda one: place.get(one.entity_id, len(place))):
            entry: Any = self.labels[automation.entity_id] + " (disabled)" * (not automation.enabled)
            if automation.entity_id in place and self._tokens(whole := dict(self._rule(automation))) < tokens:
                entry = whole
                self.shown.add(automation.entity_id)
            if (tokens := tokens - self._tokens(entry) - 2) < 0:
                break
            found.append(entry)
        return found

    def _rule(self, automation: Automation) -> Iterator[tuple[str, Any]]:
        program = self.program_of(automation)
        yield "name", self.labels[automation.entity_id]
        yield "program", show(program.rules, self.labels)
        for number, node in program.handles.items():
            yield f"#{number}", clipped(self._language.in_words(node, self._context), 160)
        if not automation.enabled:
            yield "disabled", True

    def _is_listable(self, key: str) -> bool:
        return key in self.labels and key != t.HOME and key.partition(".")[0] not in _NEVER_LISTED

    def _things(self, tokens: float) -> dict[str, dict[str, dict[str, str]]]:
        """By room and kind, as many of the best as fit."""
        rooms: dict[str, dict[str, dict[str, str]]] = {}
        self.listed = set()
        for key, place, kind, state in self._rows():
            room = self.labels.get(f"area.{place}", "")
            headings = [room] * (room not in rooms) + [kind] * (kind not in rooms.get(room, ()))
            tokens -= sum(self._tokens(text) + 1 for text in (*headings, self.labels[key], state))
            if (tokens := tokens - len(headings)) < 0:
                break
            rooms.setdefault(room, {}).setdefault(kind, {})[self.labels[key]] = state
            self.listed.add(key)
        return rooms

    def _rows(self) -> Iterator[tuple[str, str | None, str, str]]:
        home, said = self._context.home, set(" ".join(self.spoken).lower().split())
        remotes = sorted(
            home.presses, key=lambda key: -len(said.intersection(self.labels[f"device.{key}"].split()))
        )
        for key in remotes[:3]:
            buttons = dict.fromkeys(str(one.get("subtype", "")) for one in home.presses[key])
            yield f"device.{key}", None, "remote", f"of {clipped('|'.join(buttons), 80)}"
        spare = spare_notifiers(home)[:_MOST_NOTIFIERS]
        phoneless = self._context.me and self._context.me not in home.phones
        yield from ((key, None, "notify", "") for key in (*spare, *[t.PANEL] * bool(phoneless)))
        for key in list(filter(self._is_listable, self._entities))[:_MOST_ENTITIES]:
            entity = home.entities[key]
            detail = clipped(str(entity.device_class or ""), 30)
            kind = (
                detail if entity.domain == "binary_sensor" and detail else f"{entity.domain} {detail}".strip()
            )
            yield key, entity.area_id, kind, _state(entity)

    def _tokens(self, data: Any) -> int:
        """An estimate, on the high side for the tokenisers in common use."""
        return sum(map(self._tokens_of, _PIECE.findall(data if isinstance(data, str) else _compact(data))))

    def _tokens_of(self, piece: str) -> int:
        if not piece.isascii():
            return len(piece.encode(errors="replace"))
        if not (word := piece.strip().lower()).isalpha():
            return 1
        return math.ceil(len(word) / (7 if self._language.is_common(word) else 2))

    def _within(self, tokens: float, items: Iterable[Any]) -> list[Any]:
        kept = []
        for item in items:
            if (tokens := tokens - self._tokens([item])) < 0:
                break
            kept.append(item)
        return kept


def _compact(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _state(entity: Entity) -> str:
    """With the few attributes that a rule can use. Positions, pictures and the like are never sent."""
    notes = [clipped(f"{entity.state} {entity.unit or ''}", 30)]
    if (attribute := _READINGS.get(entity.domain)) and (reading := entity.number(attribute)) is not None:
        notes.append(f"{reading:g}°")
    if supports(entity, Setting.TEMPERATURE) and (target := current_value(entity, Setting.TEMPERATURE)):
        notes.append(f"set to {target:g}°")
    if (
        choices := list(modes(entity))
        or entity.attributes.get("options")
        or entity.attributes.get("event_types")
    ):
        notes.append(f"of {clipped('|'.join(map(str, choices)), 80)}")
    if entity.aliases:
        notes.append(f"aka {clipped(', '.join(entity.aliases), 48)}")
    return ", ".join(notes)
