"""Questions about the home, its automations and ourselves."""

from ..meaning.moves import Move
from ..meaning.replies import Phrase
from .state import Result, Scene, State, Step, say


def handle(state: State, move: Move, scene: Scene) -> Step:
    return say(state, Phrase.NOT_UNDERSTOOD)


def resume(state: State, result: Result, scene: Scene) -> Step:
    return say(state, Phrase.NOT_UNDERSTOOD)
