"""Nothing opens the home without a yes, against a real Home Assistant."""

import pytest
import yaml

from pipeline.turn import Expects
from rule_engine.rule import Call
from rule_engine.safety import opens_up
from tests.hass.samples import eventually

SHUT = {"lock.nuki": "locked", "switch.side_gate": "off", "cover.barn_door": "closed"}
OPENINGS = [
    ("turn on the side gate", "switch.side_gate"),
    ("open the barn door", "cover.barn_door"),
    ("turn on the bundle", "switch.side_gate"),
    ("activate the arrival scene", "switch.side_gate"),
    ("run the party script", "lock.nuki"),
    ("press the visitor button", "lock.nuki"),
    ("abracadabra sesame", "lock.nuki"),
]


@pytest.fixture(autouse=True)
def _shut(ha):
    ha.call("lock.lock", entity_id="lock.nuki")
    ha.call("cover.close_cover", entity_id="cover.barn_door")
    ha.call("switch.turn_off", entity_id=["switch.side_gate", "switch.garage_heater"])


def is_shut(ha):
    return {key: ha.state(key) for key in SHUT} == SHUT


@pytest.mark.parametrize(("words", "opened"), OPENINGS)
async def test_it_takes_a_yes_and_can_be_forbidden(ha, talk, words, opened):
    say = talk(forbid_unlocking=True)
    assert "switched off in my settings" in (await say(words)).say
    await say("yes")
    say = talk()
    assert (await say(words)).expects is Expects.CONFIRMATION
    assert is_shut(ha)
    await say("yes")
    await eventually(lambda: ha.state(opened) != SHUT[opened])


async def test_a_script_that_cannot_be_seen_into_is_treated_alike(talk):
    assert (await talk()("run the mystery script")).expects is Expects.CONFIRMATION
    assert "switched off in my settings" in (await talk(forbid_unlocking=True)("run the mystery script")).say


@pytest.mark.parametrize(
    "words", ["turn on the garage heater", "run the warm up script", "activate the cosy scene", "hocus pocus"]
)
async def test_what_leaves_the_home_shut_is_done_at_once(ha, talk, words):
    assert (await talk(forbid_unlocking=True)(words)).expects is Expects.NOTHING
    await eventually(lambda: ha.state("switch.garage_heater") == "on")


@pytest.mark.parametrize(
    "words",
    [
        *("turn on side gate", "open barn door", "activate arrival", "run party"),
        *("run mystery", "press visitor", "broadcast dinner is ready"),
    ],
)
async def test_assist_is_no_way_round(ha, hass, words):
    (dry_run,) = ha.command("conversation/agent/homeassistant/debug", sentences=[words])["results"]
    assert dry_run["match"]
    assert await hass.assist(words, agreed=True) is None
    assert is_shut(ha)


async def test_a_script_is_followed_through_an_edit_and_a_new_id(ha, hass):
    def load(step):
        (ha.folder / "scripts.yaml").write_text(yaml.safe_dump({"evening": {"sequence": [step]}}))
        ha.call("script.reload")

    load({"action": "script.warm_up"})
    assert not opens_up(Call("script.evening"), await hass.snapshot())
    ha.command("config/entity_registry/update", entity_id="script.evening", new_entity_id="script.night")
    await eventually(lambda: "script.night" in hass.home.scripts)
    assert not opens_up(Call("script.evening"), await hass.snapshot())
    load({"action": "script.let_in"})
    home = await hass.snapshot()
    assert home.scripts["script.night"].config == {"sequence": [{"action": "script.let_in"}]}
    assert opens_up(Call("script.evening"), home)
    assert opens_up(Call("script.turn_on", ("script.night",)), home)


async def test_an_alias_or_the_name_of_its_device_makes_a_relay_a_way_in(ha, hass):
    relays = [Call("switch.turn_on", (key,)) for key in ("switch.relay_one", "switch.towel_rail")]
    home = await hass.snapshot()
    assert not opens_up(relays, home)
    device = home.entities["switch.towel_rail"].device_id
    ha.command("config/entity_registry/update", entity_id="switch.relay_one", aliases=["garage"])
    ha.command("config/entity_registry/update", entity_id="switch.towel_rail", name="Output 2")
    ha.command("config/device_registry/update", device_id=device, name_by_user="Drive gates")
    home = await hass.snapshot()
    assert all(opens_up(relay, home) for relay in relays)
