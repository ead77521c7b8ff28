"""A conversation as a screen shows it, while it happens."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from .dialogue.state import Effect, Rehearse, Save, Scene, State, Validate
from .meaning.replies import Reply
from .turn import Utterance

SHOWN_TURNS = 20


class Activity(StrEnum):
    THINKING = auto()
    VERIFYING = auto()
    SAVING = auto()


@dataclass(frozen=True)
class Turn:
    number: int
    heard: Utterance
    on_screen: bool
    said: str = ""
    replies: tuple[Reply, ...] = ()


@dataclass(frozen=True)
class View:
    state: State = field(default_factory=State)
    scene: Scene | None = None
    """Where and when `state` came about."""
    turns: tuple[Turn, ...] = ()
    hearing: str = ""
    """The transcript so far of someone who may still be speaking."""
    activity: Activity | None = None

    @property
    def revision(self) -> int | None:
        """What a tap must name. In mid-turn there is none, since the draft is about to change."""
        return None if self.activity else self.state.revision


class Watch:
    """The assistant reports to it as a turn goes on. While there is no listener it keeps nothing."""

    def __init__(self) -> None:
        self.view = View()
        self.listener: Callable[[], None] | None = None
        self._turns = 0

    def hearing(self, text: str) -> None:
        self._show(replace(self.view, hearing=text))

    def heard(self, heard: Utterance, on_screen: bool) -> None:
        self._turns += 1
        turns = (*self.view.turns, Turn(self._turns, heard, on_screen))[-SHOWN_TURNS:]
        self._show(replace(self.view, turns=turns, hearing="", activity=Activity.THINKING))

    def doing(self, effect: Effect, state: State, scene: Scene) -> None:
        activities = {Validate: Activity.VERIFYING, Rehearse: Activity.VERIFYING, Save: Activity.SAVING}
        activity = activities.get(type(effect), Activity.THINKING)
        self._show(replace(self.view, state=state, scene=scene, activity=activity))

    def said(self, text: str, replies: tuple[Reply, ...]) -> None:
        """All of the response so far. An utterance that went on takes the place of its first half."""
        if self.view.turns:
            *earlier, turn = self.view.turns
            if turn.heard.continues and earlier and earlier[-1].number == turn.number - 1:
                earlier = earlier[:-1]
            self._show(replace(self.view, turns=(*earlier, replace(turn, said=text, replies=replies))))

    def rested(self, state: State) -> None:
        """Words that got no answer were not meant for us, and are not kept."""
        turns = tuple(turn for turn in self.view.turns if turn.said)
        self._show(replace(self.view, state=state, turns=turns, activity=None))

    def forgotten(self, state: State) -> None:
        if self.view.turns or self.view.scene:
            self._show(View(state))

    def _show(self, view: View) -> None:
        if self.listener:
            self.view = view
            self.listener()
