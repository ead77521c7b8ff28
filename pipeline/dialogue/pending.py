"""What is still to come: listing it, and calling it off."""

from collections.abc import Iterator
from dataclasses import replace

from rule_engine import one_offs
from rule_engine.safety import opens_up
from rule_engine.timers import Timer

from ..meaning.moves import CallOff, Extent, Undo
from ..meaning.orders import Stance
from ..meaning.replies import Did, Intending, Phrase, Reply, Stock
from ..meaning.reports import CalledOff, Pending
from . import undoing
from .gate import gated
from .state import Offer, Perform, Scene, State, Step, say


def listing(scene: Scene) -> Reply:
    running = tuple(one for one in scene.home.automations if one.running)
    return Pending(scene.timers, tuple(one_offs.ahead(scene.home, scene.now)), running)


def call_off(state: State, move: CallOff, scene: Scene) -> Step:
    latest = state.put_back.stops if state.put_back else ()
    meant = [one for one in scene.timers if one.id in (move.timers or latest)]
    if not meant and move.extent is Extent.TIMER and len({one.due for one in scene.timers}) == 1:
        meant = list(scene.timers)
    if move.extent is Extent.START:
        meant = list(_not_begun(meant))
    if not meant:
        return _with_no_timer(state, move, scene)
    waiting = list(_not_begun(meant))
    ending = [one for one in meant if one not in waiting] if move.extent is Extent.COMMAND else []
    if ending and not move.timers:
        return undoing.put_back(state, Stance.PLAIN, scene)
    actions = tuple(action for one in ending for action in one.actions)
    dropped = tuple(one for one in meant if one not in ending and not (one.ends and one in waiting))
    replies = (*[CalledOff(dropped)] * bool(dropped), *[Did(actions)] * bool(actions))
    perform = Perform(actions, replies, stops=tuple(one.id for one in meant))
    opens = opens_up(actions, scene.home)
    if opens and scene.forbid_unlocking:
        return say(state, Phrase.FORBIDDEN)
    proposal = Offer((Intending(actions),), Stock(Phrase.GO_AHEAD), perform)
    return gated(state, Stance.REQUEST if opens else Stance.PLAIN, proposal, scene)


def _not_begun(timers: list[Timer]) -> Iterator[Timer]:
    """Those of the devices that have yet to be switched at all."""
    under_way = {one.device for one in timers if one.ends} - {
        one.device
        for one in timers
        if not one.ends and any(end.ends and end.device == one.device and end.due > one.due for end in timers)
    }
    return (one for one in timers if one.device not in under_way)


def _with_no_timer(state: State, move: CallOff, scene: Scene) -> Step:
    if move.extent is Extent.START:
        return say(state, Phrase.OKAY)
    if move.extent is Extent.COMMAND and (state.put_back or state.last_entry is not None):
        return undoing.undo(state, Undo(), replace(scene, orders=None))
    return say(state, Phrase.NOTHING_TO_CANCEL if not scene.timers else listing(scene))
