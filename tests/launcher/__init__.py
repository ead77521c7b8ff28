"""An ordinary Home Assistant with a test house in it, on loopback only.

with HomeAssistant("flat") as ha:
    ha.set("sensor.bedroom_co2", 1400)
    wait_for(lambda: ha.state("fan.purifier") == "on")
"""

from tests.launcher.environments import CURRENT, OLDEST, LaunchError
from tests.launcher.instance import CONFIGURATION, HomeAssistant
from tests.launcher.waiting import free_port, wait_for

__all__ = ["CONFIGURATION", "CURRENT", "OLDEST", "HomeAssistant", "LaunchError", "free_port", "wait_for"]
