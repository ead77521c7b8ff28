import pytest

from rule_engine.rule import Call
from rule_engine.running import closing_actions
from tests.verify.helpers import LAMP_OFF, LAMP_ON, call, flat_with, is_, rule

VALVE = "valve.irrigation"
WAIT = "{delay: 600}"
WATER = f"{call('valve.open_valve', VALVE)}, {WAIT}, {call('valve.close_valve', VALVE)}"
CLOSE, DARK = Call("valve.close_valve", (VALVE,)), Call("light.turn_off", ("light.corridor",))
HOME_NOW = is_("person.anna", "home")


def heat(degrees):
    return call("climate.set_temperature", "climate.heating", f"temperature: {degrees}")


@pytest.mark.parametrize(
    ("steps", "states", "expected"),
    [
        (WATER, {VALVE: "open"}, (CLOSE,)),
        (WATER, {}, ()),
        (
            f"{WATER}, {{action: notify.mobile_app_annas_phone, data: {{message: done}}}}",
            {VALVE: "open"},
            (CLOSE,),
        ),
        (f"{{repeat: {{count: 3, sequence: [{WATER}, {WAIT}]}}}}", {VALVE: "open"}, (CLOSE,)),
        (f"{{repeat: {{count: 3, sequence: [{WATER}, {WAIT}]}}}}", {}, ()),
        (
            f"{{if: [{HOME_NOW}], then: [{WATER}], else: [{LAMP_OFF}]}}",
            {VALVE: "open", "light.corridor": "on"},
            (CLOSE,),
        ),
        (f"{LAMP_ON}, {{if: [{HOME_NOW}], then: [{WAIT}]}}, {LAMP_OFF}", {"light.corridor": "on"}, (DARK,)),
        (
            f"{WAIT}, {{action: light.turn_off, target: {{area_id: [corridor, kitchen]}}}}",
            {"light.corridor": "on"},
            (DARK,),
        ),
        (f"{WAIT}, {LAMP_ON}", {}, ()),
        (f"{WAIT}, {WATER}", {}, ()),
        (
            f"{heat(24)}, {WAIT}, {heat(19)}",
            {},
            (Call("climate.set_temperature", ("climate.heating",), {"temperature": 19}),),
        ),
        (f"{call('lock.lock', 'lock.nuki')}, {WAIT}, {call('lock.unlock', 'lock.nuki')}", {}, ()),
    ],
)
def test_closing_actions(steps, states, expected):
    assert closing_actions(rule(then=steps), flat_with(states=states)) == expected
