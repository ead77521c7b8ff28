"""`python -m homeassistant`, kept to loopback. Runs in Home Assistant's own environment."""

import ipaddress
import json
import os
import runpy
import sys
import threading
from pathlib import Path

LOOPBACK = "127.0.0.1"
HERE = Path(__file__).parent


def die_with_launcher():
    """Standard input is a pipe from the launcher, which closes however the launcher ends."""
    os.read(0, 1)
    os._exit(1)


def refuse_other_hosts(event, arguments):
    if event in ("socket.connect", "socket.bind", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event == "socket.getaddrinfo":
        host = arguments[0]
    else:
        return
    try:
        allowed = host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        allowed = False
    if not allowed:
        raise OSError(f"The launcher keeps Home Assistant to loopback, and {host!r} is not.")


def keep_to_loopback():
    import aiohttp
    from homeassistant import bootstrap
    from homeassistant.components.network import util
    from homeassistant.helpers import aiohttp_client

    class Resolver(aiohttp.ThreadedResolver):
        """Home Assistant's own would open multicast DNS."""

        real_close = aiohttp.ThreadedResolver.close

    sys.addaudithook(refuse_other_hosts)
    bootstrap.DEFAULT_INTEGRATIONS.discard("marketplace")
    util.async_get_source_ip = lambda target_ip: LOOPBACK
    aiohttp_client._async_make_resolver = lambda hass: Resolver()


def prepare_storage(folder, port):
    """Skip onboarding, and store the port as settled: given as YAML, it would only be on trial."""
    from homeassistant.components import http

    def store(key, data, version, minor_version=1):
        content = {"key": key, "version": version, "minor_version": minor_version, "data": data}
        (folder / ".storage" / key).write_text(json.dumps(content))

    (folder / ".storage").mkdir()
    store("onboarding", {"done": ["user", "core_config", "analytics", "integration"]}, 4)
    if config := getattr(http, "config", None):
        stable = config._DEFAULT_CONFIG | {"server_host": [LOOPBACK], "server_port": port}
        data = {"stable": stable, "pending": None, "yaml_migration_done": True}
        store("http", data, config.STORAGE_VERSION, config.STORAGE_MINOR_VERSION)


def main():
    folder, port = Path(sys.argv[1]), int(sys.argv[2])
    threading.Thread(target=die_with_launcher, daemon=True).start()
    sys.path += [str(HERE), str(HERE.parents[1] / "acceptance")]
    keep_to_loopback()
    if not (folder / ".storage").exists():
        prepare_storage(folder, port)

    import compatibility

    compatibility.adapt()
    sys.argv[1:] = ["--config", str(folder), "--skip-pip", "--log-no-color"]
    runpy.run_module("homeassistant", run_name="__main__")


main()
