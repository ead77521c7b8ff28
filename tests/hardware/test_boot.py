"""What the installer does to a Pi's boot partition."""

import shutil

import pytest

from hardware import boards, boot
from hardware.fake import FakeBuses
from satellite.errors import UserError
from satellite.settings import Settings
from satellite.setup.installer import prepare_board

STOCK = b"dtparam=audio=on\r\n# caf\xe9\r\n[cm4]\r\notg_mode=1\r\n"
V1, V2, FOUR = (boards.choose(f"respeaker-{name}", FakeBuses()) for name in ("2mic-v1", "2mic-v2", "4mic"))
SOURCE = b'/dts-v1/; /plugin/; / { fragment@0 { target = <&i2c1>; __overlay__ { status = "okay"; }; }; };'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "overlays").mkdir()
    (tmp_path / "config.txt").write_bytes(STOCK)
    (tmp_path / "kernel8.img").write_bytes(b"kernel")
    return tmp_path


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.mark.skipif(not shutil.which("dtc"), reason="needs device-tree-compiler")
def test_a_2mic_hat_gets_an_overlay_and_the_kernel_is_left_alone(folder):
    asked = []
    assert boot.prepare(folder, V2, lambda name: asked.append(name) or SOURCE)
    after = files(folder)
    assert asked == ["respeaker-2mic-v2_0"]
    assert after.pop("overlays/respeaker-2mic-v2_0.dtbo").startswith(b"\xd0\x0d\xfe\xed")
    assert after == {
        "kernel8.img": b"kernel",
        "config.txt": STOCK + b"# saywhen: begin\n[all]\ndtoverlay=\ndtparam=i2c_arm=on\ndtparam=spi=on\n"
        b"dtoverlay=respeaker-2mic-v2_0\n# saywhen: end\n",
    }
    assert not boot.prepare(folder, V2, asked.append)


def test_another_board_replaces_the_block_and_none_removes_it(folder):
    for board in (V1, V2):
        (folder / f"overlays/{board.overlay}.dtbo").touch()
        boot.prepare(folder, board)
        assert boot.overlays_in((folder / "config.txt").read_text("latin-1")) == {board.overlay}
    boot.prepare(folder, boards.NONE)
    assert (folder / "config.txt").read_bytes() == STOCK


def test_an_overlay_that_the_owner_added_is_not_added_again():
    assert boot.with_board("dtoverlay=respeaker-2mic-v1_0", V1).count("respeaker") == 1


@pytest.mark.parametrize("answer", [OSError("no network"), b"<html>"])
def test_a_failed_download_changes_nothing(folder, answer):
    def download(_):
        if isinstance(answer, OSError):
            raise answer
        return answer

    before = files(folder)
    with pytest.raises(OSError):
        boot.prepare(folder, V1, download)
    assert files(folder) == before


def test_the_wrong_versions_overlay_is_named(folder):
    (folder / "config.txt").write_text("dtoverlay=respeaker-2mic-v1_0\n")
    with pytest.raises(UserError, match="respeaker-2mic-v1_0, which is another version's"):
        prepare_board(Settings(), FakeBuses(i2c={0x18}), folder, unattended=True)


def test_a_4mic_hat_gets_its_buses_and_its_driver_is_left_to_the_owner(folder, capsys):
    prepare_board(Settings(), FakeBuses(i2c={FOUR.i2c}), folder, unattended=True)
    assert b"dtparam=spi=on" in files(folder)["config.txt"]
    assert "seeed-voicecard" in capsys.readouterr().out


def test_board_none_keeps_the_installer_away(folder):
    prepare_board(Settings(board="none"), FakeBuses(i2c={0x1A}), folder, unattended=True)
    assert files(folder)["config.txt"] == STOCK
