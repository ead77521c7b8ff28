"""From a model's answer to moves that are safe to hand to the dialogue, and what it should mend."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rule_engine import rule as r
from rule_engine.format import read_rule
from rule_engine.home import Automation
from rule_engine.tree import walk

from ..dialogue import drafting
from ..dialogue.composing import command_for, is_for_now
from ..dialogue.holes import first_hole, narrowed, ref_in
from ..dialogue.state import Draft, Say, Scene, State
from ..language.en.english import English
from ..language.en.prompt import claims_a_change, complaint
from ..meaning.moves import Cancel, Chat, Context, Manage, Move, Operation, Pick, Propose, Reading
from ..meaning.parts import ASK, Days, Edit, Lack, Part, Unclear, Window
from ..meaning.replies import Asking, Found, Phrase, Reply, Stock, WhichValue
from . import schema as s
from .names import Names, clipped
from .quoting import Quotes
from .translating import Translator, Unreadable, arranged, moment

LONGEST_PROSE = 400


@dataclass(frozen=True)
class Verdict:
    moves: tuple[Move, ...] = ()
    """What to go on with if the problems are not mended; empty if nothing can be."""
    problems: tuple[str, ...] = ()


def _refused(*problems: str) -> Verdict:
    return Verdict((), problems)


class Vetter:
    def __init__(self, text: str, context: Context, parsed: Reading, names: Names) -> None:
        self._text, self._context, self._parsed, self._names = text, context, parsed, names
        self._language = English()
        self._scene = Scene(context.home, context.now, self._language, room=context.room, me=context.me)

    def vet(self, answer: s.Request | s.Managing | s.Talk) -> Verdict:
        try:
            match answer:
                case s.Request():
                    return self._request(answer)
                case s.Managing():
                    return self._managing(answer)
        except Unreadable as problem:
            return _refused(str(problem))
        return _talk(answer)

    def _automation(self, name: str) -> Automation:
        if found := self._context.home.automation(self._names.automations.find(name) or ""):
            return found
        raise Unreadable(complaint("unknown_automation", name))

    def _managing(self, answer: s.Managing) -> Verdict:
        quotes = Quotes(self._text, self._context)
        quotes.claim(answer.quote)
        if problems := quotes.invented or [complaint("left_out", words) for words in quotes.unquoted()]:
            return _refused(*problems)
        chosen = Pick(tuple(dict.fromkeys(self._automation(name).entity_id for name in answer.automations)))
        start, end = (
            moment(text, self._context.now) if text else None for text in (answer.start, answer.until)
        )
        if start is ASK or (start and end and end is not ASK and end <= start):
            raise Unreadable(complaint("unreadable", answer.start or ""))
        move = Manage(Operation(answer.move), chosen, clipped(answer.name or "", 60) or None, start, end)
        if move.operation in (Operation.EXPLAIN, Operation.REHEARSE):
            return Verdict((move,))
        return Verdict((Cancel(), replace(move, suggested=move != self._parsed.moves[-1])))

    def _request(self, answer: s.Request) -> Verdict:
        translator, quotes = Translator(self._names, self._context), Quotes(self._text, self._context)
        for piece in answer.parts:
            quotes.claim(piece.quote, aside=piece.kind == "aside")
        changes = answer.move == "change"
        pieces = [piece for piece in answer.parts if piece.kind != "aside"]
        parts = arranged(list(map(translator.part, pieces)), whole=not changes)
        name = clipped(answer.name or "", 60) or None
        if quotes.invented or not (parts or name):
            return _refused(*quotes.invented or [complaint("empty")])
        target = self._automation(answer.automation) if changes and answer.automation else None
        parts = _limiting(parts, (read_rule(target.expanded),) if target else self._context.draft)
        left_out = quotes.left_out(parts)
        move = Propose(
            parts,
            about=Pick((target.entity_id,)) if target else None,
            as_rule=answer.move == "rule" or (changes and bool(target or self._context.draft)),
            now=answer.move == "command",
            name=name,
        )
        inferred = not quotes.bear_out(parts) or not (move.as_rule or self._parser_agrees(move))
        problems = [
            *translator.problems,
            *(complaint("left_out", words) for words in left_out),
            *self._objections(move, changes, target),
        ]
        move = replace(
            move, parts=(*parts, *(Unclear(words=words) for words in left_out)), suggested=inferred
        )
        return Verdict((move,) if changes else (Cancel(), move), tuple(problems))

    def _parser_agrees(self, move: Propose) -> bool:
        """Something is done with no yes only if the words say so to the parser as well."""
        heard = self._parsed.moves[-1]
        if not isinstance(heard, Propose) or heard.about or heard.as_rule:
            return False
        if heard.parts == move.parts and not heard.doubtful:
            return True
        readings = [narrowed(one.parts, self._scene, right_now=True) for one in (heard, move)]
        if not all(
            is_for_now(one, False) and not first_hole(one, self._scene, True, False) for one in readings
        ):
            return False
        return not self._context.busy and command_for(readings[0], self._scene) == command_for(
            readings[1], self._scene
        )

    def _objections(self, move: Propose, changes: bool, target: Automation | None) -> Iterator[str]:
        """What the dialogue would refuse. It is pure, so it can be tried with nothing said or done."""
        context = self._context
        draft = Draft(context.parts, context.draft, question=context.question)
        state = State(draft=draft if changes and context.busy else None)
        for effect in drafting.propose(state, move, self._scene, target)[1]:
            for reply in filter(_objects, effect.replies if isinstance(effect, Say) else ()):
                yield complaint("refused", self._language.word((reply,), context.home, context.now))


def _limiting(parts: Sequence[Part], rules: Sequence[r.Rule]) -> tuple[Part, ...]:
    """To the dialogue, added days or hours are more of them; to a model, the first such is a new limit."""
    limits = [node for rule in rules for node in walk(rule) if isinstance(node, r.TimeCondition)]
    has: dict[type, bool] = {
        Days: any(one.weekdays for one in limits),
        Window: any(one.after or one.before for one in limits),
    }
    return tuple(
        replace(part, edit=Edit.SET) if part.edit is Edit.ADD and not has.get(type(part), True) else part
        for part in parts
    )


def _objects(reply: Reply) -> bool:
    match reply:
        case Found(finding):
            return finding.refuses
        case Asking(question):
            ref = ref_in(question.part) if question.part else None
            return ref is not None and ref.lack is Lack.UNABLE
    return isinstance(reply, WhichValue) or reply in (
        Stock(Phrase.CANNOT_AMEND),
        Stock(Phrase.NOT_UNDERSTOOD),
    )


def _talk(answer: s.Talk) -> Verdict:
    text = clipped(answer.text, 2 * LONGEST_PROSE)
    if not any(map(str.isalnum, text)) or len(text) > LONGEST_PROSE:
        return _refused(complaint("prose_length"))
    if claims_a_change(text):
        return _refused(complaint("claim"))
    return Verdict((Chat(text, asks=answer.move == "ask" or text.endswith("?")),))
