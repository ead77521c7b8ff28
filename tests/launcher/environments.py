"""A cached virtual environment for each version of Home Assistant."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

CURRENT, OLDEST = "2026.12", "2025.4"
PYTHONS = {CURRENT: ">=3.14.2,<3.15", OLDEST: ">=3.13,<3.14"}

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "saywhen-dev"


class LaunchError(Exception):
    """Home Assistant could not be installed or started."""


def python_for(version):
    """The interpreter that has this Home Assistant, which is installed on first use."""
    requirements = ROOT / "requirements" / f"home-assistant-{version}.txt"
    pins = requirements.read_bytes() + (ROOT / "tests/acceptance/requirements.txt").read_bytes()
    folder = CACHE / f"home-assistant-{version}-{hashlib.sha256(pins).hexdigest()[:8]}"
    python, complete = folder / "bin/python", folder / "complete"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"home-assistant-{version}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (complete.exists() and python.exists()):
            print(f"Installing Home Assistant {version} in {folder}; this happens once.", file=sys.stderr)
            shutil.rmtree(folder, ignore_errors=True)
            _run(_uv(), "venv", "-q", "--no-project", "--python", _base_python(version), folder)
            _run(_uv(), "pip", "install", "-q", "--python", python, "--no-deps", "-r", requirements)
            complete.touch()
    return python


def _base_python(version):
    """One that is installed, else one from conda-forge, else a request for uv to download."""
    wanted = PYTHONS[version]
    found = subprocess.run(
        [_uv(), "python", "find", "--system", "--no-project", wanted], capture_output=True, text=True
    )
    if found.returncode == 0:
        return found.stdout.strip()
    if not shutil.which("micromamba"):
        return wanted
    prefix = CACHE / f"python-for-{version}"
    if not (prefix / "bin/python").exists():
        channel = ("--override-channels", "-c", "conda-forge")
        _run("micromamba", "create", "-q", "-y", "-p", prefix, *channel, f"python{wanted}")
    return prefix / "bin/python"


def _uv():
    if uv := shutil.which("uv", path=Path(sys.executable).parent) or shutil.which("uv"):
        return uv
    raise LaunchError("uv is missing: run script/setup.")


def _run(*command):
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise LaunchError(
            "Home Assistant could not be installed: check the network, or put Python 3.14 or micromamba "
            f"on PATH. {Path(command[0]).name} said:\n{done.stderr.strip()}"
        )
