"""The agent port: our dialogue as a conversation agent, for phones and other makers' satellites."""

from collections.abc import Mapping
from typing import Any

from wyoming.handle import Handled, NotHandled
from wyoming.info import Info

from pipeline.ports import House, HouseError
from pipeline.turn import Cue, Expects, Responder, Utterance

from . import server
from .wire import Connection, ProtocolError

MAX_ID_CHARACTERS = 100


class AgentEndpoint:
    def __init__(self, info: Info, responder: Responder, house: House, may_unlock: bool = False) -> None:
        """Home Assistant doesn't say who is calling, so any of its users may be."""
        self._info, self._responder, self._house = info, responder, house
        self._may_unlock = may_unlock

    async def handle(self, connection: Connection) -> None:
        while event := await connection.read(server.IDLE_SECONDS):
            if event.type == "describe":
                await connection.write(self._info)
            elif event.type == "transcript":
                text, context = event.data.get("text"), event.data.get("context") or {}
                if not isinstance(text, str) or not isinstance(context, dict):
                    raise ProtocolError("its transcript is malformed")
                await connection.write(await self._answer(text, context))

    async def _answer(self, text: str, context: Mapping[str, Any]) -> Handled | NotHandled:
        # The prefix keeps callers out of the other doors' conversations. An older Home Assistant sends no id.
        conversation = f"assist:{context.get('conversation_id') or ''}"[:MAX_ID_CHARACTERS]
        text = text.encode(errors="replace").decode()
        heard = Utterance(
            conversation, text, await self._room(context), forbid_unlocking=not self._may_unlock
        )
        response = await self._responder.respond(heard)
        if response.cue is Cue.ERROR and response.expects is Expects.NOTHING:
            return NotHandled(response.say)
        return Handled(response.say, continue_conversation=response.expects is not Expects.NOTHING)

    async def _room(self, context: Mapping[str, Any]) -> str | None:
        """Where the calling device is. A phone is usually nowhere, and never where we are."""
        try:
            home = await self._house.snapshot()
        except HouseError:
            return None
        if area := home.area_of(str(context.get("satellite_id"))):
            return area.id
        device = context.get("device_id")
        areas = (entity.area_id for entity in home.entities.values() if device and entity.device_id == device)
        return next(filter(None, areas), None)
