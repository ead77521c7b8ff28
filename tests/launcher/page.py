"""The companion page without the voice, so that a typed demo needs no models and opens no microphone."""

import asyncio
from contextlib import suppress

from satellite.settings import load_settings
from satellite.web import Page
from satellite.wiring import open_services


async def main():
    settings = load_settings()
    async with open_services(settings) as services:
        page = Page(settings, services, "saywhen", lambda: settings.room)
        async with page.serving(hush=lambda: None):
            await asyncio.Event().wait()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(main())
