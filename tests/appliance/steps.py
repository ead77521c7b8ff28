"""What several of these tests do with a running satellite."""

from tests.launcher import wait_for
from tests.speech.test_room import PURIFIER

ATTEMPTS = 3
RULE = "When the CO2 in the bedroom goes above 1300, turn on the air purifier."


def entities_of(ha, title):
    """The entities of the Wyoming entry of that name, one for each domain."""
    (entry,) = (e for e in ha.command("config_entries/get", domain="wyoming") if e["title"] == title)
    related = ha.command("search/related", item_type="config_entry", item_id=entry["entry_id"])
    return {entity.partition(".")[0]: entity for entity in related["entity"]}


def see_the_rule_fire(ha):
    wait_for(ha.automations, "the automation")
    wait_for(lambda: any(s["entity_id"].startswith("automation.") for s in ha.command("get_states")))
    assert ha.state("fan.purifier") == "off"
    ha.set("sensor.bedroom_co2", 1400)
    wait_for(lambda: ha.state("fan.purifier") == "on", "the purifier")


def do_the_main_job(ha, room):
    for _ in range(ATTEMPTS):
        room.say("Hey Jarvis.", 0.8, PURIFIER)
        assert room.listen(timeout=120, quiet=2) is not None
        assert not ha.automations()
        room.say("Yes.")
        room.listen(quiet=2)
        if ha.automations():
            break
    (saved,) = ha.automations()
    assert saved["triggers"][0]["above"] == 1300
    see_the_rule_fire(ha)
