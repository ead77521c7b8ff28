"""The real client and a real Ollama, whose model is far too small to be right."""

import asyncio
import json
import logging
import urllib.request
from dataclasses import replace

import pytest

from pipeline.reading.endpoint import LlmOptions, client
from rule_engine.home import Entity
from satellite.llm_check import HOME
from tests.llm.ollama import MODEL, Unavailable, serving
from tests.talking import Talk


@pytest.fixture
def url():
    try:
        with serving() as found:
            yield found
    except Unavailable as why:
        pytest.skip(str(why))


def test_a_tiny_models_answers_cause_no_crash_and_no_change(url, caplog, monkeypatch):
    monkeypatch.setattr(client, "MOST_TOKENS", 120)
    monkeypatch.setattr(client, "MOST_CALLS", 2)
    asyncio.run(client.Endpoint(LlmOptions(url, MODEL)).load())
    with urllib.request.urlopen(url.replace("/v1", "/api/ps")) as loaded:
        assert [model["name"] for model in json.load(loaded)["models"]] == [f"{MODEL}:latest"]
    caplog.set_level(logging.DEBUG, "pipeline.reading")
    home = replace(HOME, entities={**HOME.entities, "person.anna": Entity("person.anna", "Anna", "home")})
    talk = Talk(home, llm=LlmOptions(url, MODEL, mode="always", timeout_seconds=600))
    for line in ("when the front door opens turn on the hall light", "it's a bit stuffy in the bedroom"):
        assert talk.say(line).say
        assert not talk.saved
        assert not talk.house.performed
    calls = [usage for record in caplog.records if (usage := getattr(record, "measured", {}).get("usage"))]
    assert len(calls) >= 2
    assert all(1000 < call["prompt_tokens"] < 3000 and call["completion_tokens"] for call in calls)
    assert not [record for record in caplog.records if record.exc_info]
