"""install.sh, really run, in a clean Debian root. systemd is installed there, but is not running."""

import os
import shutil
import stat
import subprocess

import pytest

from tests.appliance.steps import RULE, see_the_rule_fire
from tests.launcher import HomeAssistant, free_port
from tests.launcher.environments import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        os.geteuid() != 0 or not shutil.which("debootstrap"), reason="needs root and debootstrap"
    ),
]
CERTIFICATE_VARIABLES = ("SSL_CERT_FILE", "PIP_CERT", "REQUESTS_CA_BUNDLE")

SYSTEMCTL = """#!/bin/sh
[ "$1" = restart ] || exit 0
if grep -q 'will not start' /etc/systemd/system/saywhen.service; then echo failed >> /restarts; exit 1; fi
echo started >> /restarts
"""


class Debian:
    """A root with a copy of the working tree in /src, which reaches the network as this machine does."""

    def __init__(self, root, suite):
        self.root = root
        command = ["debootstrap", "--variant=minbase", "--include=systemd", suite, root]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        shutil.copy("/etc/hosts", root / "etc/hosts")
        listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0"):
            if (ROOT / name).is_file():
                (root / "src" / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, root / "src" / name)
        self._variables = {
            name: value
            for name, value in os.environ.items()
            if name.startswith("HF_HUB_") or name.endswith("_proxy")
        }
        if certificates := os.environ.get("SSL_CERT_FILE"):
            shutil.copy(certificates, root / "certificates.pem")
            self._variables |= dict.fromkeys(CERTIFICATE_VARIABLES, "/certificates.pem")

    def run(self, command, expected=0, typed="", **variables):
        """Mounts and processes live in namespaces of their own, so that none outlasts the command."""
        enter = ["unshare", "--pid", "--fork", "--kill-child", f"--root={self.root}", "--wd=/src", "--mount"]
        base = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", "LANG": "C.UTF-8"}
        done = subprocess.run(
            [*enter, "sh", "-c", f"mount -t proc proc /proc && {command}"],
            env=base | self._variables | variables,
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        print(f"$ {command}\n{done.stdout}")
        assert done.returncode == expected
        assert "Traceback" not in done.stdout
        return done.stdout

    def releases(self):
        return sorted((self.root / "opt/saywhen/releases").iterdir())


@pytest.fixture(params=["bookworm", "trixie"])
def debian(request, tmp_path):
    yield Debian(tmp_path / "root", request.param)
    shutil.rmtree(tmp_path / "root")


def test_install_upgrade_failed_upgrade_and_uninstall(debian):
    root, settings = debian.root, debian.root / "etc/saywhen/settings.yaml"
    getconf = root / "usr/local/bin/getconf"
    getconf.write_text("#!/bin/sh\necho 32\n")
    getconf.chmod(0o755)
    assert "32-bit" in debian.run("./install.sh --unattended", expected=1)
    assert not (root / "opt/saywhen").exists()
    getconf.unlink()

    with HomeAssistant("flat") as ha:
        loopback = {"SAYWHEN_WYOMING_URI": f"tcp://127.0.0.1:{free_port()}", "SAYWHEN_ZEROCONF": "0"}
        output = debian.run("./install.sh --unattended", **ha.environment, **loopback)
        assert "a sample wake word is heard" in output
        assert ha.token not in output
        assert len(ha.command("config_entries/get", domain="wyoming")) == 1
        assert stat.S_IMODE(settings.stat().st_mode) == 0o600
        debian.run("! command -v cc && systemctl is-enabled saywhen && id saywhen | grep audio")
        debian.run("runuser -u nobody -- cat /etc/saywhen/settings.yaml", expected=1)
        assert not debian.run("systemd-analyze verify saywhen.service")
        debian.run("saywhen chat", typed=f"{RULE}\nyes\n")
        see_the_rule_fire(ha)

    def kept():
        return {path: path.read_bytes() for path in (settings, *(root / "var/lib/saywhen").glob("*.*"))}

    first, before = debian.releases(), kept()
    assert len(before) > 1
    debian.run("sed -i 's/^version = .*/version = \"99.0\"/' pyproject.toml && ./install.sh --unattended")
    assert "99.0" in debian.run("saywhen --version")
    (second,) = debian.releases()
    assert [second] != first

    # A release that passes its check but will not start as a service.
    (root / "usr/local/bin/systemctl").write_text(SYSTEMCTL)
    pretend = "chmod +x /usr/local/bin/systemctl && mkdir -p /run/systemd/system"
    bad_unit = "echo '# will not start' >> systemd/saywhen.service"
    assert "would not start" in debian.run(
        f"{pretend} && {bad_unit} && ./install.sh --unattended", expected=1
    )
    assert debian.releases() == [second]
    assert (root / "restarts").read_text().split() == ["failed", "started"]
    debian.run("rm -r /usr/local/bin/systemctl /run/systemd/system")

    broken = "echo 'raise SystemExit(1)' >> satellite/daemon.py && ./install.sh --unattended"
    assert "installed version stays in use" in debian.run(broken, expected=1)
    assert debian.releases() == [second]
    assert "99.0" in debian.run("saywhen --version")

    debian.run("./install.sh --uninstall && ! id saywhen && ./install.sh --uninstall")
    left = debian.run("find / -xdev -path /src -prune -o -name '*saywhen*' -prune -print").split()
    assert set(left) - {"/run/saywhen-install.lock"} == {"/etc/saywhen", "/var/lib/saywhen"}
    assert kept() == before
