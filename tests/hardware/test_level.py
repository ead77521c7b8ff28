"""Measuring a spoken yes, and the gain that lets a quiet one through."""

import pytest

from hardware.audio import AudioError, cards
from hardware.audio.system import SoundSystem
from pipeline.speech.sound import RATE, from_pcm, silence, to_pcm
from satellite.doctor import machine
from satellite.errors import UserError
from satellite.settings import Settings
from satellite.setup.level import measure
from tests.speech.stage import Script, Stage
from tests.voices import hiss, spoken


def yes(decibels):
    """As a 16-bit card delivers it."""
    sound = spoken(0.5, "Yes.", 0.5)
    return from_pcm(to_pcm((sound + hiss(len(sound) / RATE, 0.002)) * 10 ** (decibels / 20)))


@pytest.mark.parametrize("with_gain", [pytest.param(False, marks=pytest.mark.slow), True])
async def test_a_quiet_yes_counts_only_with_the_gain_that_was_measured(with_gain):
    quiet = yes(-38)
    system = SoundSystem(None, None, gain_db=measure(quiet).gain_db * with_gain)
    system._deliver(quiet)
    stage = Stage(script := Script.reading_back("Save it?"))
    await stage.say("Hey Jarvis.", 0.8, "Turn on the heater.")
    await stage.until(lambda: script.heard)
    await stage.replied()
    await stage.play(system.read(0)[0])
    await stage.wait(2)
    assert any(not heard.doubtful for heard in script.heard[1:]) == with_gain


@pytest.mark.parametrize(
    ("sound", "cause"),
    [
        (lambda: silence(2), "only silence"),
        (lambda: hiss(2), "no voice"),
        (lambda: yes(25), "distorts"),
        (lambda: yes(-45), "raise the microphone"),
    ],
)
def test_what_no_gain_would_help_is_named(sound, cause):
    with pytest.raises(AudioError, match=cause):
        measure(sound())


@pytest.mark.parametrize(("decibels", "gain", "fault"), [(0, 0, ""), (-30, 0, "quietly"), (0, 30, "loudly")])
def test_the_doctor_advises_a_gain_that_it_then_accepts(monkeypatch, decibels, gain, fault):
    monkeypatch.setattr(cards, "record", lambda *_: yes(decibels))
    if fault:
        with pytest.raises(UserError, match=fault) as caught:
            machine.level(Settings(audio={"gain_db": gain}))
        gain = str(caught.value).split("gain_db: ")[1].partition("`")[0]
    assert "loud enough" in machine.level(Settings(audio={"gain_db": gain}))
