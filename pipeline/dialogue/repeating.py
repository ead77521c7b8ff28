"""A question is never put twice running in the same words."""

from dataclasses import replace

from ..meaning.defaults import usual_answer
from ..meaning.moves import Propose
from ..meaning.parts import Hole, Question
from ..meaning.replies import Asking, Reply
from ..meaning.reports import WhichAutomation
from .state import Say, Scene, State, Step

MOST_REMEMBERED = 20
_WHICH_AUTOMATION = Question(Hole.THING)


def counted(step: Step, *, on_request: bool) -> Step:
    """With each question marked by how often it has been put. One repeated `on_request` stays as it was."""
    state, effects = step
    asked = state.asked if state.draft or state.choosing or state.suspended else ()

    def marked(reply: Reply) -> Reply:
        nonlocal asked
        if not isinstance(reply, Asking | WhichAutomation):
            return reply
        question = reply.question if isinstance(reply, Asking) else _WHICH_AUTOMATION
        asked = asked if on_request else (*asked, question)[-MOST_REMEMBERED:]
        return replace(reply, repeats=_repeats(question, asked))

    said = tuple(
        replace(one, replies=tuple(map(marked, one.replies))) if isinstance(one, Say) else one
        for one in effects
    )
    return replace(state, asked=asked), said


def suggested(state: State, scene: Scene) -> Propose | None:
    """The answer that we have just suggested, if we have."""
    question = state.draft.question if state.draft else None
    if not (question and Asking(question, _repeats(question, state.asked)).helps):
        return None
    return Propose((answer,), said="") if (answer := usual_answer(question, scene.home)) else None


def _repeats(question: Question, asked: tuple[Question, ...]) -> int:
    def same(one: Question) -> tuple[object, ...]:
        return one.hole, one.part, one.part and one.part.words

    return max(0, sum(same(one) == same(question) for one in asked) - 1)
