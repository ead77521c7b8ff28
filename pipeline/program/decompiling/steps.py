"""Actions as steps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from rule_engine import rule as r
from rule_engine.devices import addresses
from rule_engine.format.messages import Matching, read_message
from rule_engine.idioms import Actions, Extras, answers_in, extras_of, remembered, restored

from .. import tree as t
from ..compiling.steps import USUAL_TIME_TO_ANSWER, actions_for
from ..normal import is_sealed, normal_actions
from . import guesses
from .clauses import Clauses, first, held_for, holds
from .gathering import by_kind, gathered
from .usual import usual

Step = t.Step | t.Handle | t.Hole


@dataclass
class Steps:
    clauses: Clauses
    scenes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Those in which the rule notes how things were."""
    idioms: bool = True
    """Whether to take several actions for one step, which only compiling the whole rule can bear out."""

    def block(self, actions: Sequence[r.Action]) -> t.Steps:
        found: list[Step] = []
        waiting = list(actions)
        while waiting:
            steps, count = (self.idioms and self._idiom(waiting)) or (self._steps(waiting[0]), 1)
            found += steps
            del waiting[:count]
        whole = [self._shorter(step) for step in gathered(_with_modes(found))]
        return tuple(self._lasting(whole))

    def _meaning(self, steps: Sequence[Step]) -> Actions:
        return normal_actions(usual(actions_for(tuple(steps), self.clauses.scope), self.clauses.home))

    def _same(self, one: Sequence[Step], other: Sequence[Step]) -> bool:
        return holds(lambda steps: self._meaning(steps) == self._meaning(other), one)

    def _shorter(self, step: Step) -> Step:
        return by_kind(step, self.clauses.home, lambda other: self._same([other], [step]))

    def _lasting(self, steps: list[Step]) -> list[Step]:
        """On, a wait and off again, at the end, is "on for" that long."""
        at = max((at for at, step in enumerate(steps) if isinstance(step, t.Wait)), default=0)
        ends = {step.things for step in steps[at + 1 :] if isinstance(step, t.Deed | t.AsBefore)}
        if not at or not ends or not isinstance(wait := steps[at], t.Wait):
            return steps
        shorter: list[Step] = [
            replace(step, lasting=wait.span) if isinstance(step, t.Deed) and step.things in ends else step
            for step in steps[:at]
        ]
        return shorter if self._same(shorter, steps) else steps

    def _idiom(self, actions: Sequence[r.Action]) -> tuple[list[Step], int] | None:
        """The steps that the first actions come to, and how many of them that takes."""
        action = actions[0]
        if isinstance(action, r.FetchForecast) or remembered(action, self.scenes):
            return [], 1
        if kept := restored(action, self.scenes):
            return [t.AsBefore(t.Things(kept))], 1
        if isinstance(action, r.Notify):
            notices = list(takewhile(lambda one: isinstance(one, r.Notify), actions))
            extras, answers = extras_of(action), answers_in(actions[len(notices) :])
            asked = gathered([self._notice(one) for one in notices if isinstance(one, r.Notify)])
            if (
                extras
                and answers
                and len(asked) == 1
                and asked[0]
                and len(extras.buttons) == len(answers.options)
            ):
                pairs = zip(extras.buttons, answers.options, strict=True)
                buttons = tuple(t.Button(label, self.block(own)) for (_, label), (_, own) in pairs)
                usual_wait = answers.within == USUAL_TIME_TO_ANSWER and not answers.otherwise
                within, otherwise = None if usual_wait else answers.within, self.block(answers.otherwise)
                return [replace(asked[0], buttons=buttons, within=within, otherwise=otherwise)], len(
                    notices
                ) + 2
        match usual(actions[:2], self.clauses.home):
            case (r.WaitFor() | r.WaitUntil() as wait, r.If((r.TimedOutCondition(),), late, ())):
                if (found := self._await(wait)) and found.within and not found.otherwise:
                    return [replace(found, otherwise=self.block(late))], 2
        return None

    def _steps(self, saved: r.Action) -> list[Step]:
        found: list[Step | None] = []
        for action in usual([saved], self.clauses.home) if not _holds_others(saved) else [saved]:
            if isinstance(action, r.Steps) and not is_sealed(action):
                found += self.block(action.actions)
            elif _holds_others(action) or isinstance(action, r.Condition):
                found.append(None if is_sealed(action) else self._compound(action))
            else:
                wanted = normal_actions([action])
                options = () if is_sealed(action) else self._guesses(action)
                found.append(first(options, lambda step, own=wanted: self._meaning([step]) == own))  # type: ignore[misc]
        return [self.clauses.handle(saved)] if None in found else [step for step in found if step]

    def _guesses(self, action: r.Action) -> Sequence[Step]:
        found: Step | None = None
        match action:
            case r.Call(_, (_,)):
                return list(guesses.deeds(action, self.clauses.home))
            case r.Notify():
                found = self._notice(action)
            case r.Announce(speakers) if (message := self._message(action.message)) is not None:
                return [t.Announce(t.Things(speakers) if speakers else None, message)]
            case r.Delay(span) | r.RandomDelay(span) if span is not None:
                found = t.Wait(span, isinstance(action, r.RandomDelay))
            case r.WaitFor() | r.WaitUntil():
                found = self._await(action)
            case r.Stop():
                found = t.Stop()
        return [found] if found else []

    def _compound(self, action: r.Action) -> Step | None:
        condition = self.clauses.condition
        match action:
            case r.Condition():
                clause = condition([action])
                return clause if isinstance(clause, t.Handle) else t.OnlyIf(clause) if clause else None
            case r.If(conditions, then, otherwise) if conditions and then:
                clause = condition(conditions)
                return t.If(clause, self.block(then), self.block(otherwise)) if clause else None
            case r.Choose((option, *others), default) if not any(map(is_sealed, action.options)):
                rest = (r.Choose(tuple(others), default),) if others else default
                return self._compound(r.If(option.conditions, option.actions, rest))
            case r.Repeat(actions, int() as count, (), (), None) if actions:
                return t.Repeat(count, self.block(actions))
            case r.Repeat(actions, None, while_, until, None) if actions and bool(while_) != bool(until):
                clause = condition(while_ or until)
                return t.Loop("while" if while_ else "until", clause, self.block(actions)) if clause else None
        return None

    def _await(self, wait: r.WaitFor | r.WaitUntil) -> t.Await | None:
        late = () if wait.continue_on_timeout or wait.timeout is None else (t.Stop(),)
        if isinstance(wait, r.WaitFor):
            return (
                t.Await("for", self.clauses.event(wait.triggers)[0], wait.timeout, late)
                if wait.triggers
                else None
            )
        clause = self.clauses.condition(wait.conditions)
        return t.Await("until", held_for(clause, wait.held), wait.timeout, late) if clause else None

    def _notice(self, notice: r.Notify) -> t.Notify | None:
        message, extras = self._message(notice.message), extras_of(notice) or Extras()
        if message is None or isinstance(notice.title, r.Template):
            return None
        phones = self.clauses.home.phones
        owner = next((key for key, own in phones.items() if own[0] in addresses(notice)), None)
        return t.Notify(
            t.Things((owner,) if owner else notice.entities or (notice.action,)),
            message,
            notice.title,
            extras.urgent,
            extras.camera,
        )

    def _message(self, message: object) -> t.Message | None:
        if (pieces := read_message(message)) is None:
            return None
        found: list[str | t.It | t.ValueOf | t.Which] = []
        for piece in filter(None, pieces):
            if not isinstance(piece, Matching):
                found.append(guesses.plain_piece(piece, self.clauses.home))
            elif isinstance(
                fact := replace(self.clauses, handles={}).condition(piece.conditions, every=False), t.Fact
            ):
                found.append(t.Which(fact))
            else:
                return None
        return tuple(found)


def _holds_others(action: r.Action) -> bool:
    return isinstance(action, r.If | r.Choose | r.Repeat | r.Steps | r.Parallel)


def _with_modes(steps: Sequence[Step]) -> list[Step]:
    """A mode and then a setting, of one device, are one deed."""
    found: list[Step] = []
    for step in steps:
        match found[-1:], step:
            case [t.Deed(things, None, str(), ()) as last], t.Deed(same, None, None, values, None) if (
                things == same
            ):
                found[-1] = replace(last, values=values)
            case _:
                found.append(step)
    return found
