"""Commands for now."""

from dataclasses import replace

from rule_engine import rule as r
from rule_engine.devices import restore_actions
from rule_engine.rehearsal import holds
from rule_engine.safety import opens_up
from rule_engine.tree import entities_of
from rule_engine.verify import verify_actions

from ..meaning.parts import Hole, Question
from ..meaning.replies import Did, Found, Intending, Phrase, Stock
from ..turn import Expects
from .composing import command_for, present_conditions, worded
from .state import Draft, Offer, Perform, Scene, State, Step, offer, say


def command(state: State, draft: Draft, scene: Scene) -> Step:
    home, state = scene.home, state.settled()
    actions = worded(r.Rule(actions=command_for(draft.parts, scene)), scene).actions
    if not actions:
        return say(state, Phrase.NOT_UNDERSTOOD)
    state = replace(
        state,
        focus=tuple(sorted(entities_of(actions[-1]))) or state.focus,
        last_automation=None,
        commanded=draft.parts,
    )
    if refusal := next((finding for finding in verify_actions(actions, home) if finding.refuses), None):
        return say(state, Found(refusal))
    if not all(holds(condition, home, scene.now) for condition in present_conditions(draft.parts, scene)):
        return say(state, Phrase.NOT_SO_NOW)
    actions = (*draft.undoing, *actions)
    perform = Perform(actions, (Did(actions),), _as_it_is(actions, scene))
    opens = opens_up(actions, home)
    if opens and scene.forbid_unlocking:
        return say(state, Phrase.FORBIDDEN)
    if draft.doubtful:
        # Words were left over, so this is a question about what was meant, not yet a read-back.
        unsure = Offer(
            (Intending(actions, unsure=True),), Stock(Phrase.IS_THAT_ALL), perform, expects=Expects.ANSWER
        )
        return offer(replace(state, draft=replace(draft, question=Question(Hole.EVENT))), unsure)
    if opens or draft.suggested:
        return offer(state, Offer((Intending(actions),), Stock(Phrase.GO_AHEAD), perform))
    return state, (perform,)


def _as_it_is(actions: tuple[r.Action, ...], scene: Scene) -> tuple[r.Action, ...]:
    """What would put the devices back. Nothing is ever unlocked or opened that way."""
    targets = dict.fromkeys(
        key for action in actions if isinstance(action, r.Call) for key in action.entities
    )
    calls = (
        call
        for key in targets
        if key in scene.home.entities
        for call in restore_actions(scene.home.entities[key])
    )
    return tuple(call for call in calls if not opens_up(call, scene.home))
