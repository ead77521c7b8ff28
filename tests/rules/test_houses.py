from tests.houses import load_house

CAPABILITIES = {
    "supported_features",
    "supported_color_modes",
    "hvac_modes",
    "options",
    "min_temp",
    "max_temp",
}


async def test_a_loaded_house_is_what_the_client_sees(hass):
    real, loaded = await hass.snapshot(), load_house("flat")
    assert (loaded.areas, loaded.phones) == (real.areas, real.phones)
    assert loaded.actions <= real.actions
    for entity in loaded.entities.values():
        seen = real.entities[entity.id]
        assert (entity.name, entity.aliases, entity.area_id) == (seen.name, seen.aliases, seen.area_id)
        assert (entity.usable, entity.unit, entity.device_class) == (
            seen.usable,
            seen.unit,
            seen.device_class,
        )
        for key in CAPABILITIES:
            assert entity.attributes.get(key) == seen.attributes.get(key), (entity.id, key)
