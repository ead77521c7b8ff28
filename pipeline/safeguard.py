"""Between the dialogue and a write of automations.yaml: a backup, or else a warning before the yes."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from .dialogue.state import Effect, Offer, Save, Say, State
from .meaning.replies import Phrase, Stock
from .ports import HouseError, Keeper, Trouble

SILENT_SECONDS = 2.0
_WARNING, _WHERE = Stock(Phrase.NO_BACKUP), Stock(Phrase.BACKED_UP)


async def safeguarded(
    keeper: Keeper, state: State, effect: Effect, excuse: Callable[[], None]
) -> tuple[State, Effect]:
    """What to do in place of an effect that is about to be performed. `excuse` fills a long wait."""
    if isinstance(effect, Save) and effect.change.writes:
        return await _saving(keeper, state, effect, excuse)
    if not isinstance(effect, Say):
        return state, effect
    if _WHERE in effect.replies:
        keeper.untold = False
    offer = state.offer
    if offer and effect.replies[-1:] == (offer.closing,) and await _needs_warning(keeper, offer):
        said = (*effect.replies[:-1], _WARNING, offer.closing)
        return replace(state, offer=_warned(offer)), replace(effect, replies=said)
    return state, effect


async def _needs_warning(keeper: Keeper, offer: Offer) -> bool:
    """Starts the backup, so that it is made while the offer is being read out."""
    if isinstance(save := offer.on_yes, Save) and save.change.writes and not save.warned:
        with suppress(HouseError):  # The yes will meet the same trouble, and say so.
            return not await keeper.prepare()
    return False


async def _saving(
    keeper: Keeper, state: State, save: Save, excuse: Callable[[], None]
) -> tuple[State, Effect]:
    waiting = asyncio.get_running_loop().call_later(SILENT_SECONDS, excuse)
    try:
        await keeper.secure()
    except HouseError as error:
        if error.trouble is not Trouble.NO_BACKUP:
            raise
        if not save.warned:
            return _asked_again(state, save)
        keeper.waive()
        return state, save
    finally:
        waiting.cancel()
    return state, replace(save, then=(*save.then, *[_WHERE] * keeper.untold))


def _asked_again(state: State, save: Save) -> tuple[State, Effect]:
    """An undo may have come with no offer."""
    offer = state.offer or Offer((), Stock(Phrase.GO_AHEAD), save)
    offer = replace(_warned(replace(offer, on_yes=save)), delivered=True)
    return replace(state, offer=offer), Say((Stock(Phrase.NOT_YET), _WARNING, offer.closing), offer.expects)


def _warned(offer: Offer) -> Offer:
    assert isinstance(offer.on_yes, Save)
    return replace(offer, replies=(*offer.replies, _WARNING), on_yes=replace(offer.on_yes, warned=True))
