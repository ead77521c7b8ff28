"""Devices with the habits of real ones, on Home Assistant's own entity classes. Set up by `quirks:`."""

import asyncio
import logging
from datetime import timedelta

from homeassistant.components.climate import ClimateEntity, HVACMode
from homeassistant.components.cover import CoverEntity
from homeassistant.components.fan import FanEntity
from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.components.lock import LockEntity
from homeassistant.components.media_player import MediaPlayerEntity, MediaPlayerEntityFeature
from homeassistant.components.notify import NotifyEntity
from homeassistant.components.switch import SwitchEntity
from homeassistant.components.water_heater import WaterHeaterEntity
from homeassistant.config_entries import ConfigEntry
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.helpers.group import IntegrationSpecificGroup
from homeassistant.setup import async_setup_component
from homeassistant.util import slugify


async def async_setup(hass, config):
    bulbs = [Bulb("Sofa lamp"), Bulb("Piano lamp")]
    everything = {
        "climate": [Thermostat("Nest", 1 | 2 | 128 | 256), Thermostat("Heat pump", 2)],
        "cover": [Blind("Venetian blind", 255), Blind("Louvres", 16 | 32 | 128), Stuck("Awning", 15)],
        "fan": [Fan("Attic fan", 1), Fan("Tower fan", 1 | 8 | 16 | 32)],
        "light": [*bulbs, RadioGroup("Zigbee pair", bulbs)],
        "lock": [Jamming("Shed lock")],
        "switch": [
            Deaf("Pond pump"),
            Late("Fountain"),
            Momentary("Cat feeder"),
            Blindfolded("Fairy plug"),
            Gone("Kiln"),
        ],
        "water_heater": [Tank("Hot water")],
    }
    for domain, entities in everything.items():
        await async_setup_component(hass, domain, config)
        await hass.data["entity_components"][domain].async_add_entities(entities)
    entry = ConfigEntry(
        domain="quirks_devices",
        title="Quirks",
        source="user",
        version=1,
        minor_version=1,
        data={},
        options={},
        unique_id=None,
        discovery_keys={},
        subentries_data=None,
    )
    hass.config_entries._entries[entry.entry_id] = entry
    echo = DeviceInfo(identifiers={("quirks", "echo")}, name="Zoe's Echo")
    for domain, integration, entity in (
        ("notify", "telegram_bot", Messenger("Zoe's party", "7_-1001")),
        ("notify", "telegram_bot", Messenger("Bot Zoe", "7_42")),
        ("notify", "alexa_devices", Messenger("Zoe's Echo Announce", "serial-announce", echo)),
        ("media_player", "alexa_devices", Echo("Zoe's Echo", "serial", echo)),
    ):
        await async_setup_component(hass, domain, config)
        platform = EntityPlatform(
            hass=hass,
            logger=logging.getLogger(__name__),
            domain=domain,
            platform_name=integration,
            platform=None,
            scan_interval=timedelta(days=1),
            entity_namespace=None,
        )
        platform.config_entry = entry
        await platform.async_add_entities([entity])
    return True


class Quirky(Entity):
    _attr_should_poll = False

    def __init__(self, name, features=0):
        self._attr_name, self._attr_unique_id = name, slugify(name)
        if features:
            self._attr_supported_features = type(self.supported_features)(features)

    def put(self, **values):
        for key, value in values.items():
            setattr(self, f"_attr_{key}", value)
        self.async_write_ha_state()


class Thermostat(Quirky, ClimateEntity):
    """Like a Nest or a Z-Wave one, it passes over a setpoint that is not its mode's."""

    _attr_native_temperature_unit = "°C"
    _attr_native_current_temperature = 20
    _attr_hvac_mode = HVACMode.HEAT_COOL
    single, low, high = 21, 19, 24

    @property
    def hvac_modes(self):
        return [
            HVACMode.OFF,
            HVACMode.HEAT_COOL,
            *[HVACMode.HEAT, HVACMode.COOL] * (self.supported_features & 1),
        ]

    @property
    def native_target_temperature(self):
        return self.single if self.hvac_mode in (HVACMode.HEAT, HVACMode.COOL) else None

    @property
    def native_target_temperature_low(self):
        return self.low if self.hvac_mode == HVACMode.HEAT_COOL else None

    @property
    def native_target_temperature_high(self):
        return self.high if self.hvac_mode == HVACMode.HEAT_COOL else None

    async def async_set_hvac_mode(self, hvac_mode):
        self.put(hvac_mode=hvac_mode)

    async def async_set_temperature(self, **data):
        if self.hvac_mode == HVACMode.HEAT_COOL:
            self.low, self.high = (
                data.get("target_temp_low", self.low),
                data.get("target_temp_high", self.high),
            )
        elif self.hvac_mode != HVACMode.OFF:
            self.single = data.get("temperature", self.single)
        self.put()


class Blind(Quirky, CoverEntity):
    def __init__(self, name, features):
        super().__init__(name, features)
        self._attr_current_cover_position = 100 if features & 4 else None
        self._attr_current_cover_tilt_position = 100 if features & 128 else None

    @property
    def is_closed(self):
        position = self.current_cover_position
        return (self.current_cover_tilt_position if position is None else position) == 0

    async def async_open_cover(self, **_):
        await self.async_set_cover_position(100)

    async def async_close_cover(self, **_):
        await self.async_set_cover_position(0)

    async def async_set_cover_position(self, position, **_):
        self.put(current_cover_position=position)

    async def async_open_cover_tilt(self, **_):
        self.put(current_cover_tilt_position=100)

    async def async_close_cover_tilt(self, **_):
        self.put(current_cover_tilt_position=0)

    async def async_set_cover_tilt_position(self, tilt_position, **_):
        self.put(current_cover_tilt_position=tilt_position)


class Stuck(Blind):
    """It sets off, and takes for ever."""

    async def async_set_cover_position(self, position, **_):
        self.put(is_closing=True)


class Fan(Quirky, FanEntity):
    _attr_percentage = 0
    _attr_speed_count = 3
    _attr_preset_mode = None
    _attr_preset_modes = ("sleep", "auto")

    async def async_set_percentage(self, percentage):
        self.put(percentage=-(-percentage * 3 // 100) * 100 // 3, preset_mode=None)

    async def async_set_preset_mode(self, preset_mode):
        self.put(percentage=33, preset_mode=preset_mode)

    async def async_turn_on(self, *_, **__):
        await self.async_set_percentage(self.percentage or 66)

    async def async_turn_off(self, **_):
        await self.async_set_percentage(0)


class Bulb(Quirky, LightEntity):
    _attr_is_on, _attr_brightness = False, 255
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_supported_color_modes = frozenset({ColorMode.BRIGHTNESS})

    async def async_turn_on(self, **data):
        self.put(is_on=True, brightness=data.get("brightness", self.brightness))

    async def async_turn_off(self, **_):
        self.put(is_on=False)


class RadioGroup(Bulb):
    """As with ZHA and MQTT, its members are listed only under `group_entities`."""

    def __init__(self, name, bulbs):
        super().__init__(name)
        self._bulbs = bulbs
        self.group = IntegrationSpecificGroup(self, [bulb.unique_id for bulb in bulbs])

    def put(self, **values):
        for bulb in self._bulbs:
            bulb.put(**values)
        super().put(**values)


class Jamming(Quirky, LockEntity):
    _attr_is_locked = False

    async def async_lock(self, **_):
        self.put(is_jammed=True)


class Branded(Quirky):
    """Registered as another integration's, with a unique id of that one's making."""

    def __init__(self, name, unique_id, device=None):
        super().__init__(name)
        self._attr_unique_id, self._attr_device_info = unique_id, device


class Echo(Branded, MediaPlayerEntity):
    _attr_state, _attr_device_class = "idle", "speaker"
    _attr_supported_features = MediaPlayerEntityFeature.PLAY_MEDIA


class Messenger(Branded, NotifyEntity):
    async def async_send_message(self, message, title=None):
        self.hass.bus.async_fire("test_house_happening", {"what": self.entity_id, "text": message})


class Deaf(Quirky, SwitchEntity):
    """Out of radio range: the call succeeds, and nothing happens."""

    _attr_is_on = False

    async def async_turn_on(self, **_):
        pass

    async def async_turn_off(self, **_):
        self.put(is_on=False)


class Late(Deaf):
    async def async_turn_on(self, **_):
        asyncio.get_running_loop().call_later(0.2, lambda: self.put(is_on=True))


class Momentary(Deaf):
    async def async_turn_on(self, **_):
        self.put(is_on=True)
        self.put(is_on=False)


class Gone(Deaf):
    _attr_available = False


class Blindfolded(Deaf):
    """A one-way radio plug, whose state Home Assistant can't know."""

    _attr_is_on, _attr_assumed_state = None, True


class Tank(Quirky, WaterHeaterEntity):
    """Like Tado's, it has modes and no on or off."""

    _attr_native_temperature_unit = "°C"
    _attr_native_target_temperature = 50
    _attr_operation_list = ("auto", "heat", "off")
    _attr_current_operation = "off"

    def __init__(self, name):
        super().__init__(name, 1 | 2)

    async def async_set_operation_mode(self, operation_mode):
        self.put(current_operation=operation_mode)

    async def async_set_temperature(self, temperature, **_):
        self.put(native_target_temperature=temperature, current_operation="heat")
