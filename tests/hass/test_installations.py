"""Home Assistants that are set up in other ways, or are older, and that really restart."""

import asyncio
from datetime import UTC, datetime

import pytest
import yaml

from pipeline.ports import HouseError, Trouble
from rule_engine.change import Change, Create, Delete, Replace, Switch
from rule_engine.rehearsal import WEEK
from satellite.hass import HassClient, records
from satellite.settings import load_settings
from satellite.store import Database, JournalledLedger
from satellite.store.writer import Writer
from satellite.wiring import open_services
from tests.hass.samples import LEGACY, eventually, rule, turn
from tests.launcher import CONFIGURATION, CURRENT, OLDEST, HomeAssistant
from tests.store.handkept import HAND_KEPT, RULE, archived, keep_by_hand, say
from tests.web.week import record

WITH_A_PACKAGE = CONFIGURATION + yaml.safe_dump({"automation packaged": [rule("packaged")]})


@pytest.fixture(scope="module", params=[CURRENT, OLDEST])
def ha(request):
    configuration = WITH_A_PACKAGE + ("mobile_app:\n" if request.param == CURRENT else "")
    with HomeAssistant("flat", version=request.param, configuration=configuration) as ha:
        yield ha


@pytest.fixture
async def hass(ha):
    async with HassClient(ha.url, ha.token) as hass:
        yield hass


async def test_an_automation_outside_the_file_is_read_only_but_can_be_switched(ha, hass, ledger):
    packaged = (await hass.snapshot()).automation("automation.packaged")
    assert (packaged.config, packaged.editable) == (rule("packaged"), False)
    for operation in (Delete(packaged.config), Replace(packaged.config, rule("packaged", "light.balcony"))):
        with pytest.raises(HouseError, match=r"outside automations\.yaml"):
            await ledger.apply(Change((operation,)), "c1")
    with pytest.raises(HouseError):
        await ledger.apply(Change((Create(rule("packaged")),)), "c1")
    await ledger.apply(Change((Switch(packaged.entity_id, packaged.alias, on=False),)), "c1")
    assert (ha.automations(), ha.state(packaged.entity_id)) == ([], "off")


async def test_a_long_record_is_read_whole_and_a_dense_one_only_in_part(ha, hass, monkeypatch):
    monkeypatch.setattr(records, "MOST_READINGS", 1000)
    now = datetime.now(UTC)
    start, slow, quick = now - WEEK, "sensor.bedroom_co2", "sensor.bedroom_humidity"
    rows = [(slow, str(n), now.timestamp() - 3600 * n + 1800) for n in range(200, 0, -1)]
    record(ha, rows + [(quick, str(n), now.timestamp() - 120 * n) for n in range(6000, 0, -1)])
    whole, part = await hass.history([slow], start), await hass.history([quick], start)
    assert whole.start == start
    assert [one.state for one in whole.readings[slow]][-169:-1] == [str(n) for n in range(168, 0, -1)]
    assert 750 < len(part.readings[quick]) <= 1000
    assert part.readings[quick][0].time >= part.start > start


async def test_a_life_of_changes_and_undos(ha, ledger):
    await ledger.apply(Change((Create(LEGACY, enabled=False),)), "c1")
    await ledger.apply(Change((Replace(LEGACY, edited := LEGACY | {"mode": "restart"}),)), "c1")
    await ledger.apply(Change((Delete(edited),)), "c1")
    deleted, *earlier = await ledger.recent(3)
    await ledger.apply(deleted.change.inverse(), "c1", undoes=deleted.id)
    assert ha.state("automation.cafe_fur_zoe") == "off"
    for entry in earlier:
        await ledger.apply(entry.change.inverse(), "c1", undoes=entry.id)
    assert ha.automations() == []


async def test_the_hand_kept_text_can_be_had_from_the_backup_after_a_first_save(ha, tmp_path):
    settings = load_settings(environment=ha.environment | {"SAYWHEN_STATE_DIR": str(tmp_path)})
    keep_by_hand(ha)
    async with open_services(settings) as services:
        assert "Before saywhen" in (await say(services, RULE, "yes")).say
        assert len(ha.automations()) == 2
        keep_by_hand(ha, "[]\n")
        await say(services, RULE, "yes", "undo that")
    assert (archived(ha), ha.automations()) == ([HAND_KEPT], [])


async def test_acting_and_looking_up(ha, hass):
    start = datetime.now(UTC)
    hass.device_id = (await hass.snapshot()).entities["switch.towel_rail"].device_id
    assert await hass.assist("turn on the lights")
    await hass.perform([turn("on", "light.balcony"), {"delay": 600}])
    assert [ha.state(f"light.{name}") for name in ("bathroom", "balcony", "corridor")] == ["on", "on", "off"]
    assert [cause.by for cause in await hass.causes(["light.bathroom"], start)] == ["assist"]
    assert await hass.validate(rule("late", triggers=[{"trigger": "time", "at": "25:00"}]))

    async def recorded():
        return "on" in [
            r.state for r in (await hass.history(["light.balcony"], start)).readings.get("light.balcony", ())
        ]

    await eventually(recorded)


@pytest.mark.parametrize("ha", [CURRENT], indirect=True)
async def test_a_save_cut_by_a_power_failure_is_rolled_back_after_the_restart(
    ha, hass, tmp_path, monkeypatch
):
    take = Writer.take

    async def take_and_fail(writer, step):
        await take(writer, step)
        ha.kill()

    async with JournalledLedger(hass, Database(tmp_path)) as ledger:
        with monkeypatch.context() as patch, pytest.raises(HouseError) as caught:
            patch.setattr(Writer, "take", take_and_fail)
            await ledger.apply(Change((Create(rule("one")), Create(rule("two")))), "c1")
        assert caught.value.trouble is Trouble.UNCERTAIN
        assert ha.automations() == [rule("one")]
        await asyncio.to_thread(ha.start)
        await eventually(lambda: ha.automations() == [])
        await ledger.apply(Change((Create(rule("three")),)), "c1")
        assert [found.id for found in (await hass.snapshot()).automations] == ["packaged", "three"]
        await ledger.apply(Change((Delete(rule("three")),)), "c1")


@pytest.mark.parametrize("ha", [CURRENT], indirect=True)
async def test_a_registered_phone_belongs_to_the_person_that_it_tracks(ha, hass):
    await hass.snapshot()
    app = dict.fromkeys(
        ("app_id", "app_name", "app_version", "manufacturer", "model", "os_name", "os_version"), "1"
    )
    phone = {
        "device_name": "Marco's old Pixel",
        "device_id": "1",
        "app_data": {"push_websocket_channel": True},
    }
    ha.rest("POST", "/api/mobile_app/registrations", app | phone)  # By Anna, whose token this is.

    async def annas():
        return (await hass.snapshot()).phones["person.anna"] == ("notify.mobile_app_marco_s_old_pixel",)

    await eventually(annas)
    assert hass.home.phones["person.marco"] == ("notify.mobile_app_marcos_phone",)
