"""What was typed into automations.yaml is backed up before it is dropped, or else its loss is agreed to."""

import asyncio
import random
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from pipeline.assistant import Assistant
from pipeline.ports import HouseError, Trouble
from pipeline.turn import Expects
from rule_engine.change import Change, Create
from satellite.hass import HassClient
from satellite.hass.backups import Backups
from satellite.settings import load_settings
from satellite.store import keeper as keeper_module
from satellite.store.keeper import PLAIN, is_plain, worth_keeping
from satellite.wiring import open_services
from tests.certificates import self_signed
from tests.hass.relay import Relay
from tests.hass.samples import LEGACY, rule
from tests.launcher import HomeAssistant, wait_for
from tests.store.handkept import HAND_KEPT, RULE, archived, keep_by_hand, say
from tests.store.test_recovery import GIVEN, die_after

WARNING, WHERE = "comments and includes", "Before saywhen"
OTHER_RULE = "When the front door opens, turn on the desk lamp."


@pytest.fixture(scope="module")
def _home_assistant():
    with HomeAssistant("flat") as ha:
        yield ha


@pytest.fixture
def ha(_home_assistant):
    ha = _home_assistant
    wait_for(lambda: ha.command("backup/info")["state"] == "idle")
    for backup in ha.command("backup/info")["backups"]:
        ha.command("backup/delete", backup_id=backup["backup_id"])
    keep_by_hand(ha)
    return ha


@pytest.fixture
def satellite(ha, tmp_path):
    def satellite(name="state"):
        variables = ha.environment | {"SAYWHEN_STATE_DIR": str(tmp_path / name)}
        return open_services(load_settings(environment=variables))

    return satellite


@pytest.fixture
def made(monkeypatch):
    """The ids of all backups that were made, also those that were removed again."""
    ids, make = [], Backups.make

    async def make_and_note(backups):
        ids.append(await make(backups))
        return ids[-1]

    monkeypatch.setattr(Backups, "make", make_and_note)
    return ids


@contextmanager
def no_room_for_backups(ha):
    folder = ha.folder / "backups"
    if folder.exists():
        folder.rmdir()
    folder.touch()
    try:
        yield
    finally:
        folder.unlink()


def text_of(ha):
    return ha.automations_file.read_text(encoding="utf-8")


async def create(services, name):
    await services.ledger.apply(Change((Create(rule(name)),)), "c1")


async def test_one_backup_serves_until_someone_reloads_and_is_named_once(ha, satellite, made):
    async with satellite() as services:
        assert WARNING not in (await say(services, RULE)).say
        assert WHERE in (await say(services, "yes")).say
        assert "#" not in text_of(ha)
        assert WHERE not in (await say(services, OTHER_RULE, "yes")).say
        await say(services, "undo that")
        assert (len(made), len(ha.automations())) == (1, 2)
        keep_by_hand(ha, again := "# Second thoughts\n" + text_of(ha))
        assert WHERE in (await say(services, "delete the hall light automation", "yes")).say
    assert archived(ha) == [HAND_KEPT, again]


async def test_switching_and_the_writes_of_others_cost_no_backup(ha, satellite, made):
    async with satellite("one") as one, satellite("two") as two:
        await say(one, "disable the hall light automation")
        assert ha.state("automation.hall_light") == "off"
        await say(one, "enable the hall light automation")
        assert (made, text_of(ha)) == ([], HAND_KEPT)
        await create(one, "first")
        await create(two, "second")
        assert len(made) == 1
        ha.call("automation.reload")
        ha.rest("POST", "/api/config/automation/config/editor", rule("editor"))
        await create(two, "third")
    assert (len(made), archived(ha)) == (1, [HAND_KEPT])


async def test_an_edit_while_we_were_away_is_backed_up_and_needless_backups_are_not_kept(ha, satellite):
    async with satellite() as services:
        await create(services, "first")
        ha.rest("POST", "/api/config/automation/config/legacy", LEGACY | {"description": "🎄 two\nlines"})
    async with satellite() as services:
        assert WHERE not in (await say(services, RULE, "yes")).say
        assert archived(ha)[0] == HAND_KEPT
        keep_by_hand(ha, unheard := "# Typed while the link was down\n" + text_of(ha), reload=False)
        await (await services.hass.session()).close()
        await create(services, "second")
    assert archived(ha) == [HAND_KEPT, unheard]


async def test_only_the_first_and_our_last_few_are_kept_and_nobody_elses_is_touched(ha, satellite):
    texts = [f"# Version {number}\n{HAND_KEPT}" for number in range(5)]
    ha.command("backup/generate", agent_ids=["backup.local"], name="Before saywhen", include_database=False)
    async with satellite() as services:  # While that one is still being made.
        await create(services, "first")
        for text in texts:
            keep_by_hand(ha, text)
            await create(services, "next")
    assert archived(ha) == [HAND_KEPT, HAND_KEPT, *texts[-3:]]


async def test_two_satellites_that_start_at_once_leave_one_backup(ha, satellite):
    async with satellite("one") as one, satellite("two") as two:
        await asyncio.gather(say(one, RULE, "yes"), say(two, OTHER_RULE, "yes"))
    assert (len(ha.automations()), archived(ha)) == (3, [HAND_KEPT])


async def test_an_edit_is_refused_while_it_would_overwrite_another_with_the_same_id(ha, satellite):
    twin = HAND_KEPT.replace("Hall light", "Twin").replace("id: hall", 'id: "hall"')
    keep_by_hand(ha, HAND_KEPT + twin)
    async with satellite() as services:
        edit = ("rename the Hall light automation to Porch", "yes")
        assert "same id as another" in (await say(services, *edit)).say
        assert ha.automations_file.read_text(encoding="utf-8") == HAND_KEPT + twin
        await say(services, RULE, "yes")
        assert "same id as another" in (await say(services, *edit)).say

        keep_by_hand(ha, HAND_KEPT + twin.replace('"hall"', "twin"))
        await say(services, *edit)
    assert [one["alias"] for one in ha.automations()] == ["Porch", "Twin"]


async def test_a_large_backup_is_looked_into_through_a_trusted_certificate(ha, tmp_path):
    (bulk := ha.folder / "a_photo.jpg").write_bytes(random.Random(1).randbytes(5_000_000))
    certificate, tls = self_signed(tmp_path)
    async with Relay(ha.url, tls) as proxy, HassClient(proxy.url, ha.token, certificate) as hass:
        backups = Backups(hass)
        made = await backups.make()
        bulk.unlink()
        assert await backups.automations_in(made) == HAND_KEPT.encode()
        (archive,) = (ha.folder / "backups").iterdir()
        archive.write_bytes(archive.read_bytes()[:1000])
        assert await backups.automations_in(made) is None


async def test_a_backup_that_fails_is_followed_by_a_warning_and_a_second_question(ha, satellite):
    with no_room_for_backups(ha):
        async with satellite() as services:
            again = await say(services, RULE, "yes")
            assert WARNING in again.say
            assert (again.expects, text_of(ha)) == (Expects.CONFIRMATION, HAND_KEPT)
            assert WHERE not in (await say(services, "yes")).say
            assert len(ha.automations()) == 2

            keep_by_hand(ha, again := "# Back again\n" + text_of(ha))
            assert WARNING in (await say(services, "undo that")).say
            assert text_of(ha) == again
            await say(services, "yes")
            assert len(ha.automations()) == 1

            keep_by_hand(ha)
            assert WARNING in (await say(services, RULE)).say  # Now that it is known to fail.


async def test_a_slow_backup_is_not_waited_out_but_still_serves(ha, satellite, monkeypatch):
    make, go_on = Backups.make, asyncio.Event()

    async def make_slowly(backups):
        await go_on.wait()
        return await make(backups)

    monkeypatch.setattr(Backups, "make", make_slowly)
    async with satellite() as services:
        with monkeypatch.context() as patch:
            patch.setattr(keeper_module, "PATIENCE_SECONDS", 0.1)
            assert WARNING in (await say(services, RULE, "yes")).say
        assert text_of(ha) == HAND_KEPT
        go_on.set()
        assert WHERE in (await say(services, "yes")).say
    assert archived(ha) == [HAND_KEPT]


async def test_taking_back_an_interrupted_change_backs_up_first(ha, satellite, tmp_path):
    for config in GIVEN:
        ha.rest("POST", f"/api/config/automation/config/{config['id']}", config)
    ha.call("automation.reload")
    die_after(1, ha, tmp_path / "state")
    keep_by_hand(ha, since := "# Typed after the crash\n" + text_of(ha))
    async with satellite():
        assert "created" not in text_of(ha)
    assert archived(ha) == [since]


@pytest.mark.parametrize(
    "request_",
    [
        RULE,
        "delete the hall light automation",
        "rename the hall light automation to porch",
        "pause the hall light automation for two hours",
    ],
)
async def test_where_home_assistant_makes_no_backups_the_loss_is_said_before_the_yes(
    flat, settings, request_
):
    keep_by_hand(flat)
    async with open_services(settings) as services:
        assert (await say(services, request_)).say.count(WARNING) == 1
        await say(services, "no")
        assert text_of(flat) == HAND_KEPT
        assert WARNING in (await say(services, "cancel", request_)).say
        await say(services, "yes")
        assert "#" not in text_of(flat)
        assert WARNING not in (await say(services, OTHER_RULE)).say


async def test_tidying_never_drops_comments_without_a_backup(flat, settings):
    async with open_services(settings) as services:
        await say(services, "turn on the desk lamp tomorrow at 7 pm", "yes")
        keep_by_hand(flat, text := "# Mine\n" + text_of(flat))
        later = datetime.now(UTC) + timedelta(days=3)
        with pytest.raises(HouseError) as caught:
            await Assistant(
                services.hass, services.ledger, services.glossary, services.timers, clock=lambda: later
            ).tidy()
    assert (caught.value.trouble, text_of(flat)) == (Trouble.NO_BACKUP, text)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (b"", True),
        (b"[]", True),
        (b"- id: '1'\n  alias: 'Room #2'\n  description:\n", True),
        (b"# - id: '1'\n", False),
        (b"- id: '1'\n\n- id: '2'\n", False),
        (b"- !include one.yaml\n", False),
        (b"- id: \xff\n", False),
    ],
)
def test_only_what_a_write_would_leave_as_it_is_counts_as_plain(text, plain):
    assert is_plain(text) is plain


def test_copies_and_unreadable_backups_push_out_no_hand_kept_text():
    texts = [PLAIN, "A", "B", "A", PLAIN, "B", "B", None, None, None, None, None]
    assert worth_keeping(dict(zip("abcdefghijkl", texts, strict=True))) == {*"bc", *"hjkl"}
