"""The lock, the unit, and the package once it has left the checkout."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.request import urlopen

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.appliance.steps import do_the_main_job, entities_of
from tests.launcher import OLDEST, HomeAssistant
from tests.launcher.environments import ROOT
from tests.launcher.satellite import Satellite
from tests.room import Room
from tests.voices import CORI

UV = Path(sys.executable).with_name("uv")
RUNTIME, UNIT = ROOT / "requirements/runtime.txt", ROOT / "systemd/saywhen.service"
needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")


@pytest.fixture
def room():
    with Room(voice=CORI) as room:
        yield room


def run(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def locked(path):
    return dict(re.findall(r"^([\w.-]+)==(\S+)", path.read_text(), re.MULTILINE))


def test_the_locks_hold_what_pyproject_asks_for():
    pins = locked(RUNTIME)
    for text in tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]:
        wanted = Requirement(text)
        assert pins.get(canonicalize_name(wanted.name), "0") in wanted.specifier, f"{text}: run script/lock"
    assert pins.items() <= locked(ROOT / "requirements/dev.txt").items()


def test_no_gpio_package_that_needs_a_compiler_or_fails_on_a_pi_5_is_used():
    assert not {"rpi-gpio", "lgpio", "spidev", "gpiozero"} & locked(RUNTIME).keys()


@pytest.mark.parametrize(
    ("python", "glibc"), [("3.11", "2_36"), ("3.13", "2_40")], ids=["Bookworm", "Trixie"]
)
def test_the_lock_resolves_to_aarch64_wheels(python, glibc, tmp_path):
    platform = ("--python-version", python, "--python-platform", f"aarch64-manylinux_{glibc}")
    only_wheels = ("--only-binary", ":all:", "--require-hashes", "-r", RUNTIME)
    plan = run(
        UV,
        "pip",
        "install",
        "--dry-run",
        "--python",
        sys.executable,
        "--target",
        tmp_path,
        *platform,
        *only_wheels,
    )
    assert "+ pyopen-wakeword==" in plan


@needs_systemd
def test_the_unit_is_valid(tmp_path):
    copy = tmp_path / UNIT.name
    copy.write_text(UNIT.read_text().replace("/opt/saywhen/current/bin", str(UV.parent)))
    assert UNIT.name not in run("systemd-analyze", "verify", copy)


@needs_systemd
def test_the_units_exposure_is_at_most_4():
    assert "Overall exposure" in run("systemd-analyze", "security", "--offline=true", "--threshold=40", UNIT)


def test_the_service_needs_no_login_and_may_open_sound_cards():
    lines = set(UNIT.read_text().splitlines())
    assert {"WantedBy=multi-user.target", "User=saywhen", "DeviceAllow=char-alsa rw"} <= lines
    assert "PrivateDevices=yes" not in lines


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_does_the_main_job(source, room, tmp_path):
    """As a user would: with pip, and with the newest dependencies rather than the locked ones."""
    if source == "wheel":
        run(UV, "build", "-q", ROOT, "--out-dir", tmp_path)
        package = next(tmp_path.glob("*.whl"))
    else:
        package = f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "-q", "--no-compile", package)
    program = ("env", "-u", "PYTHONPATH", tmp_path / "venv/bin/saywhen")
    with HomeAssistant("flat") as ha, Satellite(tmp_path, ha.environment | room.env, program) as satellite:
        satellite.wait_for_log()
        do_the_main_job(ha, room)
        with urlopen(f"{satellite.environment['SAYWHEN_WEB_URI']}/sign-in") as page:
            assert b"/auth/authorize" in page.read()
    (web,) = tmp_path.glob("venv/lib/*/site-packages/satellite/web")
    for folder in ("pages", "static"):
        assert names_in(web / folder) == names_in(ROOT / "satellite/web" / folder)


@pytest.mark.slow
def test_the_oldest_home_assistant_pairs_mutes_and_does_the_main_job(room, tmp_path):
    with HomeAssistant("flat", version=OLDEST) as ha:
        satellite = Satellite(tmp_path, ha.environment | room.env)
        satellite.settings.write_text("name: Old\n")
        with satellite:
            satellite.wait_for_log()
            assert "now paired" in satellite.command("setup", "--unattended").stdout
            do_the_main_job(ha, room)
            ha.call("switch.turn_on", entity_id=entities_of(ha, "Old")["switch"])
            satellite.wait_for_log("is muted", 90)


def test_onnx_runtime_keeps_no_telemetry(tmp_path):
    home = (f"HOME={tmp_path}", f"XDG_CACHE_HOME={tmp_path}")
    run("env", "-i", *home, sys.executable, "-c", "import pipeline.speech.piper, onnxruntime")
    assert not list(tmp_path.iterdir())
