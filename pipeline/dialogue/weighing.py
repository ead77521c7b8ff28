"""Between two readings of a change: that of its clauses, and its gist."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum, auto

from ..meaning.moves import Pick, Propose
from ..meaning.parts import Hole
from .holes import ref_in
from .state import State, Step, Validate


class _Progress(IntEnum):
    NONE = auto()
    WHICH_RULE = auto()
    ASKS = auto()
    READS_BACK = auto()


def weighed(state: State, move: Propose, take: Callable[[State, Propose], Step]) -> Step:
    """`take` gives the step for one reading."""
    if not any(gist.parts for gist in move.gists):
        return take(state, replace(move, gists=()))
    by_clauses = take(state, move)
    if _progress(by_clauses) is _Progress.READS_BACK:
        return by_clauses
    if len(move.gists) == 1:
        by_gist = take(state, replace(move.gists[0], name=move.name))
    else:
        rules = tuple(key for gist in move.gists if gist.about for key in gist.about.automations)
        by_gist = take(state, replace(move, about=Pick((), rules), guessed=False))
    return by_gist if _progress(by_gist) > _progress(by_clauses) else by_clauses


def _progress(step: Step) -> _Progress:
    state, effects = step
    if any(isinstance(effect, Validate) for effect in effects):
        return _Progress.READS_BACK
    if state.choosing:
        return _Progress.WHICH_RULE
    question = state.draft.question if state.draft and state.draft.rules else None
    ref = ref_in(question.part) if question and question.part else None
    pointed = question and question.hole is not Hole.MEANING and not (ref and not ref.options)
    return _Progress.ASKS if pointed else _Progress.NONE
