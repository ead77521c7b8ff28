"""An automations.yaml that somebody keeps by hand, and the way to get it back from a backup."""

import tarfile

from pipeline.turn import Utterance

HAND_KEPT = """\
# Größe matters: don't let the editor near this file.

- id: hall
  alias: Hall light   # since the burglary
  triggers: [{trigger: state, entity_id: binary_sensor.front_door, to: "on"}]
  actions: !include hall_actions.yaml

# - id: christmas
#   alias: Tree lights
"""
RULE = "When the bedroom CO2 goes above 1300, turn on the air purifier."


def keep_by_hand(ha, text=HAND_KEPT, *, reload=True):
    actions = "- action: light.turn_on\n  target: {entity_id: light.entrance}\n"
    (ha.folder / "hall_actions.yaml").write_text(actions)
    ha.automations_file.write_text(text, encoding="utf-8")
    if reload:
        ha.call("automation.reload")


def archived(ha):
    """The automations.yaml of each backup on Home Assistant's disk, oldest first."""
    texts = []
    for path in sorted((ha.folder / "backups").glob("*.tar"), key=lambda path: path.stat().st_mtime_ns):
        with tarfile.open(path) as outer:
            (packed,) = (one for one in outer if one.name.endswith("homeassistant.tar.gz"))
            with tarfile.open(fileobj=outer.extractfile(packed)) as inner:
                assert "data/home-assistant_v2.db" not in inner.getnames()
                texts.append(inner.extractfile("data/automations.yaml").read().decode())
    return texts


async def say(services, *lines):
    """The response to the last line."""
    return [await services.assistant.respond(Utterance("talk", line)) for line in lines][-1]
