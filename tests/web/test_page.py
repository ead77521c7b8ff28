"""The page in headless Chromium, against the real daemon in the virtual room and a real Home Assistant."""

import re

import pytest
from playwright.sync_api import expect

from tests.launcher import wait_for
from tests.launcher.satellite import Satellite
from tests.room import Room
from tests.web.visiting import CHROMIUM, DESKTOP, Visit, chromium
from tests.web.week import RUNS_ABOVE_1300

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def automation(number, **changes):
    return {
        "id": f"rule{number}",
        "alias": f"Rule {number}",
        "triggers": [{"trigger": "time", "at": f"{number // 60:02}:{number % 60:02}:00"}],
        "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.balcony"}}],
    } | changes


@pytest.fixture(scope="module")
def room():
    with Room() as room:
        yield room


@pytest.fixture(scope="module")
def satellite(_home_assistant, room, tmp_path_factory):
    variables = _home_assistant.environment | room.env | {"SAYWHEN_ROOM": "Bedroom"}
    with Satellite(tmp_path_factory.mktemp("satellite"), variables) as satellite:
        satellite.wait_for_log("is ready")
        yield satellite


@pytest.fixture(scope="module")
def _visit(_home_assistant, satellite):
    with chromium() as browser:
        visit = Visit(browser, satellite.environment["SAYWHEN_WEB_URI"])
        visit.sign_in(_home_assistant.username, _home_assistant.password)
        yield visit


@pytest.fixture
def visit(_visit, ha, satellite):
    """Signed in through Home Assistant's own form, on a 360 px screen, with nothing open."""
    _visit.page.goto(_visit.url)
    _visit.type("Never mind.")
    yield _visit
    assert _visit.fits
    assert not _visit.faults and "Traceback" not in satellite.log()


def test_a_rule_is_typed_seen_saved_found_edited_and_undone(visit, ha):
    visit.type("Put the purifier on when it gets stuffy in here.")
    expect(visit.card("when").locator(".hole")).to_contain_text("CO2 level")
    expect(visit.card("then")).to_contain_text("air purifier")
    expect(visit.draft.get_by_role("button", name="Save")).to_have_count(0)

    visit.type("1300, but only if someone's in the bedroom.")
    expect(visit.card("when")).to_contain_text("goes above 1300")
    expect(visit.card("if")).to_contain_text("Someone is in the bedroom")
    picture = visit.draft.get_by_role("img", name=re.compile("Bedroom CO2.*The latest runs"))
    expect(picture.locator(".runs i")).to_have_count(RUNS_ABOVE_1300)
    expect(picture.locator(".limit + .level")).to_have_text("1300")
    expect(picture.locator(".bars i").first).to_be_visible()
    assert visit.fits and not ha.automations()

    visit.tap("Save")
    expect(visit.reply).to_contain_text("Saved as")
    (saved,) = ha.automations()
    row = visit.open("Automations").get_by_role("listitem").filter(has_text=saved["alias"])
    expect(row).to_contain_text("goes above 1300")
    expect(row.get_by_role("link")).to_have_attribute(
        "href", f"{ha.url}/config/automation/edit/{saved['id']}"
    )

    visit.tap("Change", row)
    visit.type("Make it 1700.")
    expect(visit.card("when").locator("del")).to_contain_text("1300")
    expect(visit.draft.locator(".warning")).to_contain_text("never went above")
    visit.tap("Save")
    assert ha.automations()[0]["triggers"][0]["above"] == 1700

    change = visit.open("Changes").get_by_role("listitem").filter(has_text="1700 ppm")
    visit.tap("Undo", change)
    expect(visit.reply).to_contain_text("Undone")
    assert ha.automations() == [saved]
    visit.open("Changes")
    expect(change).to_contain_text("Undone")


def test_a_spoken_rule_appears_as_it_is_heard_and_a_tap_saves_it(visit, ha, room):
    visit.status.evaluate(
        """status => {
            window.seen = [];
            new MutationObserver(() => seen.push(status.dataset.state)).observe(status, {attributes: true});
        }"""
    )
    room.say("Hey Jarvis.", 0.5, "When the front door opens, turn on the floor lamp.")
    expect(visit.transcript.locator(".heard").last).to_contain_text(re.compile("front door", re.I))
    expect(visit.card("when")).to_contain_text("front door opens")
    expect(visit.card("then")).to_contain_text("floor lamp")
    assert "listening" in visit.page.evaluate("seen")
    visit.tap("Save")
    assert ha.automations()[0]["actions"][0]["target"]["entity_id"] == "light.floor_lamp"
    expect(visit.status).to_contain_text("Ready")


def test_it_works_by_keyboard_alone(visit, ha):
    page = visit.page
    page.reload()
    expect(visit.status).to_contain_text("Ready")

    def reach(key, control):
        for _ in range(12):
            page.keyboard.press(key)
            if control.evaluate("control => control === document.activeElement"):
                return
        pytest.fail(f"{control} can't be reached")

    reach("Tab", page.get_by_role("textbox"))
    page.keyboard.type("At sunset close the bedroom shutter\n")
    expect(save := page.get_by_role("button", name="Save")).to_be_enabled()
    reach("Shift+Tab", save)
    page.keyboard.press("Enter")
    wait_for(ha.automations, "the automation")


def test_markup_in_names_and_messages_is_text(visit, ha, install):
    notify = {"action": "notify.mobile_app_annas_phone", "data": {"message": MARKUP}}
    missing = [{"trigger": "state", "entity_id": "light.floor_lamp", "to": MARKUP}]
    install(automation(1, id='"><b>', alias=MARKUP, triggers=missing, actions=[notify]))
    row = visit.open("Automations").get_by_role("listitem")
    expect(row.get_by_role("heading")).to_have_text(MARKUP)
    expect(row.locator("p").first).to_contain_text(MARKUP)
    expect(row.locator(".error")).to_contain_text("<b>bold</b>")
    visit.tap("Change", row)
    expect(visit.card("then")).to_contain_text(MARKUP)
    expect(visit.reply).to_contain_text(MARKUP)
    visit.type(MARKUP)
    expect(visit.transcript.locator(".heard").last).to_have_text(MARKUP)
    expect(visit.page.locator("main img, main b")).to_have_count(0)


def test_five_hundred_automations_are_searchable_with_their_findings(visit, install):
    broken = [{"action": "light.turn_on", "target": {"entity_id": "light.gone"}}]
    install(*map(automation, range(499)), automation(499, alias="Café lights", actions=broken))
    listing = visit.open("Automations")
    rows = listing.locator("li:visible")
    expect(rows).to_have_count(500)
    listing.get_by_role("searchbox").fill("cafe")
    expect(rows.get_by_role("heading")).to_have_text(["Café lights"])
    listing.get_by_role("searchbox").fill("balcony 7:41")
    expect(rows.get_by_role("heading")).to_have_text(["Rule 461"])
    listing.get_by_role("searchbox").fill("")
    listing.get_by_role("checkbox", name="Only the 1 with findings").check()
    expect(rows.locator(".error")).to_contain_text("gone")
    visit.open("Conversation")
    visit.type("When the fridge door opens turn on the counter light.")
    expect(visit.card("when")).to_contain_text("fridge door")


def test_it_says_when_the_daemon_is_away_and_comes_back_signed_in(visit, satellite):
    visit.type("When the fridge door opens turn on the counter light.")
    satellite.__exit__()
    expect(visit.banner).to_contain_text("satellite isn't answering")
    expect(visit.page.get_by_role("button", name="Save")).to_be_disabled()
    satellite.__enter__()
    expect(visit.banner).to_be_empty()
    expect(visit.page.get_by_role("button", name="Save")).to_have_count(0)
    visit.type("When the front door opens turn on the floor lamp.")
    expect(visit.card("when")).to_contain_text("front door")


def test_it_says_when_home_assistant_is_away_and_loses_no_words(visit, ha):
    page, words = visit.page, "When the front door opens turn on the floor lamp."
    page.set_viewport_size(DESKTOP)
    ha.kill()
    try:
        expect(visit.banner).to_contain_text("Home Assistant")
        visit.type(words)
        expect(page.get_by_role("textbox")).to_have_value(words)
        page.reload()
        expect(visit.banner).to_contain_text("Home Assistant")
    finally:
        ha.start()
    expect(visit.banner).to_be_empty()
    visit.type(words)
    visit.tap("Save")
    assert ha.automations()
