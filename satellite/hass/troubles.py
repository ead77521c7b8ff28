"""What can go wrong with Home Assistant, each as one sentence with its cause and its cure."""

from typing import TypeGuard

import aiohttp
from yarl import URL

from pipeline.ports import HouseError, Trouble

MAX_DETAIL_CHARACTERS = 300
USUAL_PORTS = (80, 8123)
"""New installations with the Supervisor listen on the first, and all others on the second."""
UNKNOWN_ISSUER = (18, 19, 20, 21)
"""OpenSSL's codes."""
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
        cure = (
            "if it is self-signed, `saywhen setup` offers to trust it"
            if is_self_signed(error)
            else "use the name that it was issued for, or renew it"
        )
        said = f"I don't trust the certificate of {error.host}; {cure}."
    elif isinstance(error, aiohttp.ClientSSLError):
        said = f"{url} doesn't answer securely; check whether the address should start with http instead."
    elif isinstance(error, aiohttp.ClientConnectorDNSError):
        said = f"I can't find {url} on the network; check the name, or use Home Assistant's IP address."
    elif isinstance(error, aiohttp.ClientResponseError) and error.status == 403:
        said = f"{url} has banned this machine; remove it from ip_bans.yaml and restart Home Assistant."
    elif isinstance(error, aiohttp.ClientResponseError) and error.status < 500:
        return not_home_assistant(url)
    else:
        said = f"I can't reach Home Assistant at {url}; check that it is running, and {_address_check(url)}."
    return HouseError(Trouble.UNREACHABLE, said)


def is_self_signed(error: BaseException) -> TypeGuard[aiohttp.ClientConnectorCertificateError]:
    return (
        isinstance(error, aiohttp.ClientConnectorCertificateError)
        and getattr(error.certificate_error, "verify_code", None) in UNKNOWN_ISSUER
    )


def at_other_port(url: str) -> URL | None:
    """For an address at one of the usual ports, the same at the other."""
    address = URL(url)
    if address.scheme != "http" or address.port not in USUAL_PORTS:
        return None
    return address.with_port(next(port for port in USUAL_PORTS if port != address.port))


def _address_check(url: str) -> str:
    other = at_other_port(url)
    return f"whether it is at port {other.port} instead" if other else "that the address and port are right"


def not_home_assistant(url: str) -> HouseError:
    said = (
        f"What answers at {url} is not Home Assistant, or it is still starting; check {_address_check(url)}."
    )
    return HouseError(Trouble.UNREACHABLE, said)


def redirected_to_plain_http(url: str) -> HouseError:
    said = f"{url} redirects to plain http, which would expose the token; mend its proxy."
    return HouseError(Trouble.UNREACHABLE, said)


def half_redirected(url: str) -> HouseError:
    said = (
        f"A proxy at {url} redirects some requests; use the address that it leads to, or one that avoids it."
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
