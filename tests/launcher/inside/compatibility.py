"""Lets the test house, which is written for the current Home Assistant, run on an older one."""

import sys

from homeassistant.helpers import entity_platform, entity_registry


def adapt():
    _adapt_audio()
    if not hasattr(entity_registry, "COMPUTED_NAME"):
        _adapt_test_house()


def _adapt_audio():
    """The releases that come as wheels renamed this method."""
    from pymicro_vad import MicroVad
    from pyspeex_noise import AudioProcessor

    for cls in (MicroVad, AudioProcessor):
        cls.Process10ms = cls.process_10ms


def _adapt_test_house():
    import voluptuous

    sys.modules["probatio"] = voluptuous
    entity_registry.COMPUTED_NAME = None
    entity_platform.EntityPlatform.async_prepare = lambda self: None
    update = entity_registry.EntityRegistry.async_update_entity

    def update_with_a_set_of_aliases(self, entity_id, **changes):
        if "aliases" in changes:
            changes["aliases"] = set(changes["aliases"]) - {None}
        return update(self, entity_id, **changes)

    entity_registry.EntityRegistry.async_update_entity = update_with_a_set_of_aliases

    from custom_components.test_house.devices import Climate, Sensor

    Sensor._is_valid_suggested_unit = lambda self, unit: True
    Climate.target_temperature = Climate.native_target_temperature
    Climate.current_temperature = Climate.native_current_temperature
    Climate.temperature_unit = property(lambda self: self.temperature_scale)
