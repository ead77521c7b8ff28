"""The only way to act without a yes: a plain order. All else is offered first, or left alone."""

from collections.abc import Sequence
from dataclasses import replace

from rule_engine.rule import Action

from ..meaning.doubts import Said
from ..meaning.orders import Stance
from ..meaning.replies import Phrase, Stock
from ..turn import Expects
from .state import AskAssist, Offer, Scene, State, Step, offer, say


def stance_on(actions: Sequence[Action], scene: Scene, heard: Sequence[Said] = ()) -> Stance:
    """Of the present utterance, unless `heard` has a request and the answers since."""
    if scene.text is None:
        return Stance.PLAIN
    if not scene.orders:
        return Stance.REQUEST
    stance = scene.orders.stance(heard or (Said(scene.text),), actions, scene.context)
    # What sounds like an order may only be the answer to what we asked.
    return min(stance, Stance.REMARK) if scene.answering else stance


def gated(state: State, stance: Stance, proposal: Offer, scene: Scene) -> Step:
    match stance:
        case Stance.PLAIN:
            return state, (proposal.on_yes,)
        case Stance.REQUEST:
            return offer(state, proposal)
        case Stance.REMARK:
            # We ask whether it was asked for at all, which is not yet the read-back of a request.
            closing = (
                Stock(Phrase.IS_THAT_ALL) if proposal.closing == Stock(Phrase.GO_AHEAD) else proposal.closing
            )
            return offer(state, replace(proposal, closing=closing, expects=Expects.ANSWER))
        case Stance.GUESSED:
            return state.settled(), (AskAssist(scene.text or ""),)
    return say(state.settled(), Phrase.LEFT_ALONE)
