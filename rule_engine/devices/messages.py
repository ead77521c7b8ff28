"""Where a message goes. `notify.anna` may be an action, or an entity that `notify.send_message` takes."""

from ..home import Home
from ..rule import Notify, Template


def notice(address: str, message: str | Template, home: Home) -> Notify:
    if address in home.entities and address not in home.actions:
        return Notify("notify.send_message", message, entities=(address,))
    return Notify(address, message)


def addresses(notify: Notify) -> set[str]:
    return set(notify.entities) or {notify.action}
