"""The link to Home Assistant."""

from satellite.errors import UserError
from satellite.settings import Settings

from . import troubles
from .client import HassClient
from .troubles import Refusal

__all__ = ["HassClient", "Refusal", "open_hass", "troubles"]


def open_hass(settings: Settings) -> HassClient:
    """A client to enter with `async with`. Raises `UserError` if the address or the token is not set."""
    url, token = settings.home_assistant.url, settings.home_assistant.token
    if url is None:
        raise UserError(
            "Home Assistant's address is not set; run `saywhen setup`, or set HASS_SERVER to the one at "
            "which you open it and HASS_TOKEN to a long-lived access token."
        )
    if token is None:
        raise UserError(str(troubles.no_token()))
    return HassClient(url, token.get_secret_value(), settings.home_assistant.certificate)
