import pytest

from rule_engine.home import Entity
from satellite.hass.phones import find_phones
from satellite.names import slug


def person(name, *trackers):
    return Entity(f"person.{slug(name)}", name, "home", {"device_trackers": list(trackers)})


@pytest.mark.parametrize(
    ("names", "action", "owner"),
    [
        (["Anna", "Marco"], "mobile_app_annas_phone", "anna"),
        (["Anna", "Marco"], "mobile_app_anna_s_iphone", "anna"),
        (["Anna", "Marco"], "mobile_app_iphone_di_marco", "marco"),
        (["Dana", "Chris"], "mobile_app_chris_pixel_8", "chris"),
        (["Ann", "Anna"], "mobile_app_annas_phone", "anna"),
        (["Zoë Brandt"], "mobile_app_zoes_phone", "zoe_brandt"),
        (["Chris Day", "Chris Lee"], "mobile_app_chris_lees_phone", "chris_lee"),
        (["Max", "Anna"], "mobile_app_annas_iphone_15_pro_max", "anna"),
        (["Max", "Anna"], "mobile_app_maxs_iphone", "max"),
        (["Anna"], "telegram_anna", "anna"),
        (["Anna"], "anna", "anna"),
        (["Max", "Anna"], "mobile_app_iphone_15_pro_max", None),
        (["Chris Day", "Chris Lee"], "mobile_app_chris_phone", None),
        (["Luca", "Lucas"], "mobile_app_lucas_phone", None),
        (["Anna", "Sam"], "mobile_app_samsung_s24", None),
        (["Anna"], "mobile_app_wall_tablet", None),
        (["Anna"], "alexa_media_annas_echo", None),
    ],
)
def test_a_phone_is_given_only_to_the_one_person_it_is_named_after(names, action, owner):
    expected = {f"person.{owner}": (f"notify.{action}",)} if owner else {}
    assert find_phones([person(name) for name in names], {}, {f"notify.{action}"}) == expected


def test_a_tracker_outranks_a_name():
    people = [person("Anna"), person("Marco", "device_tracker.handed_down", "device_tracker.router")]
    actions = {"notify.mobile_app_annas_old_phone", "notify.mobile_app_router"}
    phones = find_phones(people, {"device_tracker.handed_down": "Anna's old phone"}, actions)
    assert phones == {"person.marco": ("notify.mobile_app_annas_old_phone",)}
