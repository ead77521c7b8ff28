"""What can go wrong with Home Assistant, each as one sentence with its cause and its cure."""

import aiohttp

from pipeline.ports import HouseError, Trouble

MAX_DETAIL_CHARACTERS = 300
_NEW_TOKEN = (
    "a long-lived access token under Profile, Security, and set it as HASS_TOKEN or with `saywhen setup`"
)


class Refusal(HouseError):
    """Home Assistant answered, and the answer was no."""

    def __init__(self, code: str | int, detail: str) -> None:
        self.code = code
        """A WebSocket error code such as `not_found`, or an HTTP status."""
        self.detail = " ".join(detail.split())[:MAX_DETAIL_CHARACTERS].rstrip(".")
        super().__init__(
            Trouble.REJECTED, f"Home Assistant refused that ({self.detail}); its log may say more."
        )


def cannot_reach(url: str, error: BaseException) -> HouseError:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        said = f"I don't trust the certificate of {url}; use the name that it was issued for, or renew it."
    elif isinstance(error, aiohttp.ClientSSLError):
        said = f"{url} doesn't answer securely; check whether the address should start with http instead."
    elif isinstance(error, aiohttp.ClientConnectorDNSError):
        said = f"I can't find {url} on the network; check the name, or use Home Assistant's IP address."
    elif isinstance(error, aiohttp.ClientResponseError) and error.status == 403:
        said = f"{url} has banned this machine; remove it from ip_bans.yaml and restart Home Assistant."
    elif isinstance(error, aiohttp.ClientResponseError) and error.status < 500:
        return not_home_assistant(url)
    else:
        said = (
            f"I can't reach Home Assistant at {url}; check that it is running and that the address is right."
        )
    return HouseError(Trouble.UNREACHABLE, said)


def not_home_assistant(url: str) -> HouseError:
    said = (
        f"What answers at {url} is not Home Assistant, or it is still starting; check the address and port."
    )
    return HouseError(Trouble.UNREACHABLE, said)


def link_lost() -> HouseError:
    said = "Home Assistant stopped answering; check that it is running, then try again."
    return HouseError(Trouble.UNREACHABLE, said)


def not_running() -> HouseError:
    return HouseError(Trouble.UNREACHABLE, "Home Assistant is starting or stopping; try again in a minute.")


def in_recovery_mode() -> HouseError:
    said = "Home Assistant is in recovery mode; mend the error that its log names, then restart it."
    return HouseError(Trouble.UNREACHABLE, said)


def no_token() -> HouseError:
    return HouseError(Trouble.UNAUTHORISED, f"No token is set; in Home Assistant, create {_NEW_TOKEN}.")


def wrong_token() -> HouseError:
    return HouseError(Trouble.UNAUTHORISED, f"Home Assistant doesn't accept the token; create {_NEW_TOKEN}.")


def not_admin() -> HouseError:
    said = f"The token is not an administrator's; sign in to Home Assistant as one, create {_NEW_TOKEN}."
    return HouseError(Trouble.NOT_ADMIN, said)


def no_include() -> HouseError:
    return HouseError(
        Trouble.NO_INCLUDE,
        "Home Assistant doesn't load automations.yaml; add the line `automation: !include automations.yaml` "
        "to configuration.yaml and restart it.",
    )


def unreadable_file() -> HouseError:
    return HouseError(
        Trouble.SECRET_IN_FILE,
        "Home Assistant can't edit automations.yaml, which has a `!secret` or a mistake in it; "
        "replace each `!secret` with its value, or move those automations to another file.",
    )


def unwritable_file() -> HouseError:
    said = "Home Assistant couldn't write automations.yaml; check that its disk is not full or read-only."
    return HouseError(Trouble.REJECTED, said)


def no_editor() -> HouseError:
    return HouseError(
        Trouble.REJECTED,
        "Home Assistant's automation editor is off; add `config:` to configuration.yaml and restart it.",
    )
