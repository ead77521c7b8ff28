"""Builds the test house and its users as Home Assistant starts, then writes ready.json."""

import gc
import json
import os
import traceback
from datetime import timedelta
from functools import wraps
from pathlib import Path

from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_USER
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
from homeassistant.components import person
from homeassistant.core import callback
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.storage import Store
from homeassistant.setup import async_setup_component

from custom_components.test_house import Home
from custom_components.test_house.devices import CLASSES, DOMAIN
from saywhen_judge.spec import load_house


def fatal_on_error(function):
    """Home Assistant would carry on without a house, and the launcher would wait in vain."""

    @wraps(function)
    async def guarded(*arguments):
        try:
            return await function(*arguments)
        except Exception:
            traceback.print_exc()
            os._exit(1)

    return guarded


@fatal_on_error
async def async_setup(hass, config):
    options, folder = config["launcher"], Path(hass.config.config_dir)
    house = await hass.async_add_executor_job(load_house, Path(options["house"]))
    keys = {"owner": house.owner}
    if not hass.config_entries.async_entries(DOMAIN):
        owner, keys["token"] = await _add_user(
            hass, house.people[0], options["username"], options["password"], GROUP_ID_ADMIN
        )
        _, keys["guest_token"] = await _add_user(hass, "Guest", "guest", options["password"], GROUP_ID_USER)
        for name in house.people:
            await person.async_create_person(hass, name, user_id=owner.id if name == owner.name else None)
        await hass.config_entries.flow.async_init(DOMAIN, context={"source": "import"})

    for domain in CLASSES:
        await async_setup_component(hass, domain, config)
    home = Home(hass, house)
    await home.build(hass.config_entries.async_entries(DOMAIN)[0])

    happenings = await hass.async_add_executor_job((folder / "happenings.jsonl").open, "a")

    @callback
    def record(event):
        print(json.dumps(dict(event.data)), file=happenings, flush=True)

    hass.bus.async_listen(f"{DOMAIN}_happening", record)

    @fatal_on_error
    async def announce_ready(_):
        restored = (
            {}
            if "token" in keys
            else {one.entity_id: one.state for one in hass.states.async_all("input_boolean")}
        )
        home.reset(restored, None)
        await _flush_storage()
        await hass.async_add_executor_job((folder / "ready.new").write_text, json.dumps(keys))
        (folder / "ready.new").rename(folder / "ready.json")

    async_at_started(hass, announce_ready)
    return True


async def _add_user(hass, name, username, password, group):
    provider = hass.auth.get_auth_provider("homeassistant", None)
    await provider.async_initialize()
    await provider.async_add_auth(username, password)
    user = await hass.auth.async_create_user(name, group_ids=[group])
    await hass.auth.async_link_user(
        user, await provider.async_get_or_create_credentials({"username": username})
    )
    grant = await hass.auth.async_create_refresh_token(
        user,
        client_name="saywhen",
        token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN,
        access_token_expiration=timedelta(days=30),
    )
    return user, hass.auth.async_create_access_token(grant)


async def _flush_storage():
    """Saves are put off by minutes during start-up, and a test may kill Home Assistant before then."""
    for store in [found for found in gc.get_objects() if issubclass(type(found), Store)]:
        await store._async_handle_write_data()
