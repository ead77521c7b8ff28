"""Hand a sentence to Home Assistant's own agent, but only one that it matches word for word."""

import asyncio

from rule_engine.home import Home, domain_of
from rule_engine.safety import opens_up
from rule_engine.tree import walk
from rule_engine.verify.existing import rules_of

from . import troubles
from .session import COMMAND_SECONDS, Json, Session

BUILT_IN_AGENTS = ("conversation.home_assistant", "homeassistant")
_WAYS_IN = frozenset({"lock", "alarm_control_panel", "garage", "gate", "door"})


async def ask_assist(session: Session, home: Home, text: str, device_id: str | None) -> str | None:
    device: Json = {"device_id": device_id} if device_id else {}
    try:
        dry_run = await session.command("conversation/agent/homeassistant/debug", sentences=[text], **device)
    except troubles.Refusal:
        return None
    match = dry_run["results"][0]
    if not match or not match.get("match") or match.get("fuzzy_match") or _needs_a_yes(match, home):
        return None
    try:
        answer = await session.command(
            "conversation/process", text=text, agent_id=BUILT_IN_AGENTS[0], **device
        )
    except troubles.Refusal as refusal:
        if refusal.code != "invalid_format" or not device_id:
            raise
        answer = await _through_a_pipeline(session, text, device_id)
    return None if answer is None else str(answer["response"]["speech"].get("plain", {}).get("speech", ""))


def _needs_a_yes(match: Json, home: Home) -> bool:
    """Assist would unlock a door without asking, and what a delayed or custom command does is hidden."""
    if match.get("source") == "trigger":
        return _a_sentence_opens_up(home)
    slots = match.get("details", {})
    if "conversation_command" in slots or match.get("source") == "custom":
        return True
    if match.get("intent", {}).get("name") == "HassGetState":
        return False
    kinds = {str(slots[key]["value"]) for key in ("domain", "device_class") if key in slots}
    for entity_id in match.get("targets", ()):
        entity = home.entities.get(entity_id)
        kinds |= {domain_of(entity_id), str(entity and entity.device_class)}
    return not _WAYS_IN.isdisjoint(kinds)


def _a_sentence_opens_up(home: Home) -> bool:
    """Every automation whose sentence matches would run, but the dry run names only one of the sentences."""
    rules = rules_of(home)
    return any(
        opens_up(rule, home)
        for rule in (rules[found.entity_id] for found in home.automations if found.enabled)
        if any(getattr(node, "kind", None) == "conversation" for node in walk(rule))
    )


async def _through_a_pipeline(session: Session, text: str, device_id: str) -> Json | None:
    """Older versions learn the device only this way. A pipeline with another agent might lead back to us."""
    pipelines = (await session.command("assist_pipeline/pipeline/list"))["pipelines"]
    pipeline = next((found for found in pipelines if found["conversation_engine"] in BUILT_IN_AGENTS), None)
    if pipeline is None:
        return None
    ended: asyncio.Future[Json] = asyncio.get_running_loop().create_future()

    def listen(event: Json) -> None:
        if event["type"] in ("intent-end", "error") and not ended.done():
            ended.set_result(event["data"])

    stages = {"start_stage": "intent", "end_stage": "intent", "input": {"text": text}}
    run = await session.subscribe(
        "assist_pipeline/run", listen, pipeline=pipeline["id"], device_id=device_id, **stages
    )
    try:
        outcome = await asyncio.wait_for(ended, COMMAND_SECONDS)
    except TimeoutError:
        raise troubles.link_lost() from None
    finally:
        session.forget(run)
    if "intent_output" not in outcome:
        raise troubles.Refusal(outcome["code"], outcome["message"])
    return dict(outcome["intent_output"])
