"""Saved automations: choosing one, and switching, renaming, deleting and undoing."""

from dataclasses import replace

from ..meaning.moves import Choose, Manage, Propose, Undo
from ..meaning.replies import Phrase
from . import drafting
from .state import Result, Scene, State, Step, say


def handle(state: State, move: Propose | Manage | Choose | Undo, scene: Scene) -> Step:
    if isinstance(move, Propose) and move.about and move.about.automations:
        target = scene.home.automation(move.about.automations[0])
        return drafting.propose(replace(state, choosing=None), move, scene, target)
    return say(state, Phrase.NOT_UNDERSTOOD)


def ask_again(state: State) -> Step:
    return say(state, Phrase.NOT_UNDERSTOOD)


def resume(state: State, result: Result, scene: Scene) -> Step:
    return say(state, Phrase.NOT_UNDERSTOOD)
