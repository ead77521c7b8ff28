"""The kinds of entity that rules often need, and that Home Assistant does not expose by itself."""

from collections.abc import Mapping
from dataclasses import dataclass

from rule_engine.home import Entity, Home


@dataclass(frozen=True)
class Group:
    title: str
    kinds: Mapping[str, str]
    """By domain, the device classes with spaces between them; none for the whole domain."""
    question: str = "Expose them?"
    suggested: bool = True
    or_in_a_room: bool = False
    """Also those of any other class that are in a room, which Home Assistant's own are not."""

    def hidden(self, home: Home) -> list[Entity]:
        return [
            entity
            for entity in home.of_domain(*self.kinds)
            if not entity.usable and not entity.category and self._fits(entity)
        ]

    def _fits(self, entity: Entity) -> bool:
        classes = self.kinds[entity.domain].split()
        return not classes or entity.device_class in classes or (self.or_in_a_room and bool(entity.area_id))


GROUPS = (
    Group(
        "sensors",
        {
            "binary_sensor": "carbon_monoxide gas moisture occupancy presence running smoke vibration",
            "sensor": "illuminance moisture power",
            "weather": "",
        },
    ),
    Group("doorbells and buttons", {"event": "button doorbell motion"}, or_in_a_room=True),
    Group("sirens and toggle helpers", {"siren": "", "input_boolean": ""}),
    Group(
        "locks and alarms",
        {"lock": "", "alarm_control_panel": ""},
        "Anyone within earshot could then unlock or disarm them. Expose them?",
        suggested=False,
    ),
)
