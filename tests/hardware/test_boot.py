"""What the installer does to a Pi's boot partition."""

import shutil
import subprocess

import pytest

from hardware import boards, boot
from hardware.fake import FakeBuses
from satellite.errors import UserError
from satellite.settings import Settings
from satellite.setup.installer import prepare_board

STOCK = b"dtparam=audio=on\r\n# caf\xe9\r\n[cm4]\r\notg_mode=1\r\n"
V1, V2, FOUR = (boards.choose(f"respeaker-{name}", FakeBuses()) for name in ("2mic-v1", "2mic-v2", "4mic"))
PI = """/dts-v1/; / {
    i2c1: i2c { }; sound: sound { }; vdd_3v3_reg: regulator { };
    i2s_clk_consumer: i2s { #sound-dai-cells = <0>; };
};"""
needs_dtc = pytest.mark.skipif(not shutil.which("dtc"), reason="needs device-tree-compiler")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(boot, "SERVICES", tmp_path / "system")
    (tmp_path / "overlays").mkdir()
    (tmp_path / "config.txt").write_bytes(STOCK)
    (tmp_path / "kernel8.img").write_bytes(b"kernel")
    return tmp_path


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.*")}


@needs_dtc
def test_a_2mic_hat_gets_an_overlay_and_the_kernel_is_left_alone(folder):
    assert boot.prepare(folder, V2)
    after = files(folder)
    assert after.pop("overlays/respeaker-2mic-v2_0.dtbo").startswith(b"\xd0\x0d\xfe\xed")
    assert after == {
        "kernel8.img": b"kernel",
        "config.txt": STOCK + b"# saywhen: begin\n[all]\ndtoverlay=\ndtparam=i2c_arm=on\ndtparam=spi=on\n"
        b"dtoverlay=respeaker-2mic-v2_0\n# saywhen: end\n",
    }
    assert not boot.prepare(folder, V2)


def test_another_board_replaces_the_block_and_none_removes_it(folder):
    for board in (V1, V2):
        (folder / f"overlays/{board.overlay}.dtbo").touch()
        boot.prepare(folder, board)
        assert boot.overlays_in((folder / "config.txt").read_text("latin-1")) == {board.overlay}
    boot.prepare(folder, boards.NONE)
    assert (folder / "config.txt").read_bytes() == STOCK


@needs_dtc
@pytest.mark.parametrize(
    ("board", "codec", "hertz"), [(V1, "wlf,wm8960", "24000000"), (V2, "ti,tlv320aic3104", "24576000")]
)
def test_an_overlay_applies_and_joins_the_codec_to_the_card_that_we_look_for(folder, board, codec, hertz):
    def run(*command, **given):
        return subprocess.check_output(command, cwd=folder, text=True, **given).strip()

    def read(node, name):
        return run("fdtget", "both.dtb", node, name)

    boot.prepare(folder, board)
    run("dtc", "-q", "-@", "-o", "pi.dtb", input=PI)
    run("fdtoverlay", "-i", "pi.dtb", "-o", "both.dtb", f"overlays/{board.overlay}.dtbo")
    chip, link = f"/i2c/codec@{board.i2c:x}", "/sound/simple-audio-card,codec"
    assert (read(chip, "compatible"), read("/respeaker-crystal", "clock-frequency")) == (codec, hertz)
    assert read("/sound", "simple-audio-card,name") in board.cards
    assert read(link, "sound-dai") == read(chip, "phandle")
    assert read("/sound", "simple-audio-card,bitclock-master") == read(link, "phandle")


@pytest.mark.parametrize("theirs", ["respeaker-2mic-v1_0", "wm8960-soundcard", "seeed-2mic-voicecard"])
@pytest.mark.parametrize("added_before", [None, V1.overlay])
def test_no_second_overlay_stands_beside_the_owners(folder, theirs, added_before):
    (folder / f"overlays/{V1.overlay}.dtbo").touch()
    (folder / "config.txt").write_text(boot.with_board(f"dtoverlay={theirs}\n", V1, added_before))
    prepare_board(Settings(), FakeBuses(i2c={0x1A}), folder, unattended=True)
    config = (folder / "config.txt").read_text()
    assert (config.count("2mic") + config.count("wm8960"), config.count("spi=on")) == (1, 1)


def test_nor_beside_the_one_that_seeeds_service_loads(folder, capsys):
    (wants := folder / "system/sysinit.target.wants").mkdir(parents=True)
    (wants / "seeed-voicecard.service").touch()
    prepare_board(Settings(), FakeBuses(i2c={0x1A}), folder, unattended=True)
    assert not boot.overlays_in((folder / "config.txt").read_text("latin-1"))
    assert "left to seeed-voicecard.service" in capsys.readouterr().out


def test_without_a_compiler_for_the_overlay_nothing_changes(folder, monkeypatch):
    monkeypatch.setenv("PATH", str(folder))
    before = files(folder)
    with pytest.raises(OSError):
        boot.prepare(folder, V1)
    assert files(folder) == before


@pytest.mark.parametrize("wrong", ["respeaker-2mic-v1_0", "wm8960-soundcard"])
def test_the_wrong_versions_overlay_is_named(folder, wrong):
    (folder / "config.txt").write_text(f"dtoverlay={wrong}\n")
    with pytest.raises(UserError, match=f"{wrong}, which is another version's"):
        prepare_board(Settings(), FakeBuses(i2c={0x18}), folder, unattended=True)


def test_a_4mic_hat_gets_its_buses_and_its_driver_is_left_to_the_owner(folder, capsys):
    prepare_board(Settings(), FakeBuses(i2c={FOUR.i2c}), folder, unattended=True)
    assert b"dtparam=spi=on" in files(folder)["config.txt"]
    assert "seeed-voicecard" in capsys.readouterr().out


def test_board_none_keeps_the_installer_away(folder):
    prepare_board(Settings(board="none"), FakeBuses(i2c={0x1A}), folder, unattended=True)
    assert files(folder)["config.txt"] == STOCK
