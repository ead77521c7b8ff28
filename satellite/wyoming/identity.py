"""Who this satellite is, the same after every reboot, and how it describes itself."""

import hashlib
import socket
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from wyoming.audio import AudioFormat
from wyoming.info import Attribution, HandleModel, HandleProgram, Info, MicProgram, Satellite

from satellite.settings import Settings

# A Pi's serial number comes first, because it differs between two copies of one SD card.
MACHINE_FILES = (Path("/sys/firmware/devicetree/base/serial-number"), Path("/etc/machine-id"))
VERSION = version("saywhen-satellite")


@dataclass(frozen=True)
class Identity:
    id: str
    name: str
    room: str | None = None

    @classmethod
    def of(cls, settings: Settings) -> "Identity":
        port = (settings.wyoming.uri or "").rpartition(":")[2]
        digest = hashlib.sha256(_machine() + b"saywhen" + port.encode()).hexdigest()[:12]
        return cls(digest, settings.name or f"saywhen {socket.gethostname()}", settings.room)

    def satellite_info(self, hearing: bool = False) -> Info:
        """`hearing` shows as whether the microphone is installed, which `saywhen doctor` reads."""
        microphone: dict[str, Any] = self._artifact("microphone") | {"installed": hearing}
        return Info(
            satellite=Satellite(**self._artifact(self.name), area=self.room),
            mic=[MicProgram(**microphone, mic_format=AudioFormat(16000, 2, 1))],
        )

    def agent_info(self) -> Info:
        artifact = self._artifact(f"{self.name} agent")
        model = HandleModel(**artifact, languages=["en"])
        return Info(handle=[HandleProgram(**artifact, models=[model], supports_home_control=True)])

    def ports(self, settings: Settings) -> list[tuple[str, Info]]:
        """Each port that is switched on, with its description."""
        both = (
            (settings.wyoming.uri, self.satellite_info()),
            (settings.wyoming.agent_uri, self.agent_info()),
        )
        return [(uri, info) for uri, info in both if uri]

    def _artifact(self, name: str) -> dict[str, Any]:
        return {
            "name": name,
            "description": f"saywhen {self.id}",
            "attribution": Attribution("saywhen", ""),
            "installed": True,
            "version": VERSION,
        }


def same_endpoint(ours: Info, described: Mapping[str, Any]) -> bool:
    """Whether a description that Home Assistant holds is of this endpoint, whatever it was called then."""
    theirs = described.get("satellite") if ours.satellite else next(iter(described.get("handle") or ()), None)
    return theirs is not None and theirs.get("description") == main_part(ours).description


def main_part(info: Info) -> Satellite | HandleProgram:
    return info.satellite or info.handle[0]


def _machine() -> bytes:
    for path in MACHINE_FILES:
        with suppress(OSError):
            if content := path.read_bytes().strip():
                return content
    return socket.gethostname().encode()
