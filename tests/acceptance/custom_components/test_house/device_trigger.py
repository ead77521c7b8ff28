"""The device of a sensor with the feature `presses` is a remote. The event `test_house_press` presses it."""

from typing import Any

import probatio
from homeassistant.components.device_automation import DEVICE_TRIGGER_BASE_SCHEMA
from homeassistant.components.homeassistant.triggers import event
from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers import entity_registry

from .devices import DOMAIN

PRESSES = ("remote_button_short_press", "remote_button_double_press", "remote_button_long_press")
TRIGGER_SCHEMA = DEVICE_TRIGGER_BASE_SCHEMA.extend(
    {probatio.Required("type"): probatio.In(PRESSES), probatio.Required("subtype"): "button_1"}
)


async def async_get_triggers(hass: HomeAssistant, device_id: str) -> list[dict[str, str]]:
    entries = entity_registry.async_entries_for_device(entity_registry.async_get(hass), device_id)
    sensors = filter(
        None, (hass.data["entity_components"]["sensor"].get_entity(one.entity_id) for one in entries)
    )
    if not any("presses" in sensor.spec.features for sensor in sensors):
        return []
    own = {"platform": "device", "domain": DOMAIN, "device_id": device_id, "subtype": "button_1"}
    return [own | {"type": kind} for kind in PRESSES]


async def async_attach_trigger(hass: HomeAssistant, config: Any, action: Any, info: Any) -> CALLBACK_TYPE:
    pressed = {"platform": "event", "event_type": f"{DOMAIN}_press", "event_data": {"type": config["type"]}}
    return await event.async_attach_trigger(
        hass, event.TRIGGER_SCHEMA(pressed), action, info, platform_type="device"
    )
