"""Model-written automations in the forms that other people use, each with its read-back."""

from pathlib import Path

import yaml

_PLAIN = {"triggers": [{"trigger": "state", "entity_id": "sun.sun", "to": "below_horizon"}]}
_PLAIN["actions"] = [{"action": "script.go"}]
_LEGACY = {"triggers": "trigger", "actions": "action"}


def _sample(item):
    config = {key: value for key, value in item.items() if key not in ("said", "opaque")}
    if "use_blueprint" not in config:
        config = {key: value for key, value in _PLAIN.items() if _LEGACY[key] not in config} | config
    return config, (item["said"], item.get("opaque", 0))


FOREIGN = [
    _sample(item) for item in yaml.safe_load(Path(__file__).with_name("foreign.yaml").read_text("utf-8"))
]
