"""One YAML file in which every key is optional, overridden by the environment."""

from .edit import update_settings
from .load import ENVIRONMENT, default_path, load_settings
from .model import Settings
from .values import hass_url

__all__ = ["ENVIRONMENT", "Settings", "default_path", "hass_url", "load_settings", "update_settings"]
