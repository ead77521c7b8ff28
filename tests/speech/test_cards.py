"""Sound cards that misbehave, on a stand-in for PortAudio."""

import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

from hardware.audio import BLOCK, RATE, AudioError, cards, playlist, system
from hardware.audio.cards import Role
from hardware.audio.health import SignalWatch
from hardware.audio.playlist import Playlist
from hardware.audio.system import SoundSystem
from tests.launcher import wait_for
from tests.voices import hiss


def tone(seconds, rate, hertz=440):
    return (0.5 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def pitch(samples, rate):
    return round(np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples), -1)


class PortAudio:
    """Like the real one, it sees only the cards that were there when it last started."""

    PortAudioError = type("PortAudioError", (Exception,), {})
    default = SimpleNamespace(device=(-1, -1))

    def __init__(self):
        self.plugged, self.listed, self.played, self.opened = [], [], [], []

    def plug(self, name, rate=48_000, channels=2):
        self.plugged.append(SimpleNamespace(name=name, rate=rate, channels=channels))

    def _terminate(self):
        self.listed = []

    def _initialize(self):
        self.listed = list(self.plugged)

    def query_devices(self):
        return [
            {"index": index, "name": card.name, "default_samplerate": card.rate}
            | dict.fromkeys(("max_input_channels", "max_output_channels"), card.channels)
            for index, card in enumerate(self.listed)
        ]

    def InputStream(self, rate, block, callback, **card):
        sound = np.stack([tone(100, rate, 440 + 100 * n) for n in range(card["channels"])], axis=1)
        return self._stream(
            rate,
            lambda at: callback(
                sound[at * block % (90 * rate) :][:block], block, None, SimpleNamespace(input_overflow=False)
            ),
            **card,
        )

    def OutputStream(self, rate, block, callback, **card):
        def play(_):
            callback(data := np.zeros((block, card["channels"]), np.float32), block)
            self.played.append(data)

        return self._stream(rate, play, **card)

    def _stream(self, rate, tick, device, channels, **_):
        card = self.listed[device]
        if card not in self.plugged or (rate, channels) != (card.rate, card.channels):
            raise self.PortAudioError
        self.opened.append(card.name)

        def run():
            for at in range(10**6):
                if not stream.active or card not in self.plugged:
                    break
                tick(at)
                time.sleep(0.002)
            stream.active = False

        stream = SimpleNamespace(active=True, start=threading.Thread(target=run, daemon=True).start)
        stream.close = lambda **_: setattr(stream, "active", False)
        return stream


@pytest.fixture
def portaudio(monkeypatch):
    library = PortAudio()
    monkeypatch.setattr(cards, "portaudio", lambda: library)
    monkeypatch.setattr(system, "RETRY_SECONDS", 0.02)
    return library


@pytest.fixture
def sound(portaudio):
    sound = SoundSystem("jabra", "jabra")
    yield sound
    sound.close()


@pytest.mark.parametrize(("rate", "channels"), [(48_000, 2), (44_100, 2), (16_000, 6), (96_000, 1)])
def test_a_card_is_used_at_whatever_rate_and_channels_it_offers(portaudio, rate, channels):
    portaudio.plug("Speakerphone", rate, channels)
    cards.rescan()
    assert pitch(cards.record(None, 1), RATE) == 440
    cards.play(None, tone(1, 22_050), 22_050)
    played = np.concatenate(portaudio.played)
    assert [pitch(played[:rate, channel], rate) for channel in range(channels)] == [440] * channels


@pytest.mark.parametrize("channels", [2, 6])
def test_the_xvf3800_is_heard_on_its_channel_for_recognition(portaudio, channels):
    portaudio.plug("reSpeaker XVF3800 4-Mic Array: USB Audio (hw:2,0)", RATE, channels)
    cards.rescan()
    assert pitch(cards.record(None, 1), RATE) == 540


def test_it_changes_to_a_card_that_was_plugged_in_while_another_worked(portaudio, sound):
    portaudio.plug("Jabra")
    sound.start()
    assert sound.read(30)
    portaudio.plug("ReSpeaker")
    sound.use("respeaker", None)
    wait_for(lambda: portaudio.opened == ["Jabra", "ReSpeaker"], "the change")


def test_gain_is_added_up_to_full_scale():
    sound = SoundSystem(None, None, gain_db=20)
    sound._deliver(np.array([0.01, -0.5], np.float32))
    heard, _ = sound.read(0)
    assert (heard.dtype, heard.tolist()) == (np.float32, pytest.approx([0.1, -1]))


@pytest.mark.parametrize("rate", [16_000, 22_050])
def test_clips_keep_their_length_whatever_their_rate(rate):
    speaker = Playlist()
    speaker.play(tone(1, rate), rate)
    assert np.flatnonzero(speaker.pull(96_000, 48_000))[-1] == pytest.approx(48_000, abs=5)


def test_a_replugged_microphone_is_found_again_by_name(portaudio, sound):
    portaudio.plug("Jabra SPEAK (hw:1,0)")
    sound.start()
    assert sound.read(30)
    portaudio.plugged.clear()
    portaudio.plug("Webcam (hw:1,0)")
    wait_for(lambda: "Webcam" in (sound.fault or ""), "the loss")
    portaudio.plug("Jabra SPEAK (hw:2,0)")
    wait_for(lambda: not sound.fault, "the microphone")
    assert portaudio.opened == ["Jabra SPEAK (hw:1,0)", "Jabra SPEAK (hw:2,0)"]


def test_no_microphone_is_said_once_with_its_cure(sound, caplog):
    sound.start()
    wait_for(lambda: sound.fault, "the fault")
    assert sound.read(0.2) is None
    assert caplog.messages == [
        "No microphone was found: plug one in and check that this user is in the audio group."
    ]


def test_a_busy_card_names_the_program_that_holds_it(portaudio, monkeypatch, tmp_path):
    for name, text in {
        "asound/card1/pcm0c/sub0/status": "state: RUNNING\nowner_pid   : 71\n",
        "71/comm": "pipewire\n",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    holder = cards.holder
    monkeypatch.setattr(cards, "holder", lambda role: holder(role, tmp_path))
    with pytest.raises(AudioError, match=r"pipewire \(process 71\) is holding a microphone: stop that"):
        cards.find_card(Role.MICROPHONE, None)


async def test_a_reply_that_no_speaker_played_is_known_to_be_lost(sound):
    sound.start()
    sound.speaker.play(tone(1, RATE), RATE)
    assert not await sound.speaker.drain()


def test_lead_in_silence_comes_before_a_reply_but_not_between_its_clauses():
    speaker = Playlist(lead_in_seconds=1)
    starts = []
    for _ in range(2):
        speaker.play(np.ones(100, np.float32), RATE)
        starts.append(np.flatnonzero(speaker.pull(2 * RATE, RATE))[0])
    assert starts == [RATE, 0]


@pytest.mark.parametrize(
    ("signal", "fault"),
    [
        (np.zeros(RATE, np.float32), "silence"),
        (tone(1, RATE, 50) + tone(1, RATE, 150), "hum"),
        (hiss(1, 1e-4), None),
    ],
)
def test_a_dead_or_humming_microphone_is_reported_once(signal, fault):
    watch = SignalWatch()
    reports = [report for _ in range(400) if (report := watch.feed(signal))]
    assert [fault in report for report in reports] == [True] * bool(fault)


def reports_of(watch, second, seconds):
    return [report for _ in range(seconds) if (report := watch.feed(second))]


def test_a_speakerphone_that_is_silent_in_a_quiet_room_is_reported_only_after_a_day():
    watch, silence = SignalWatch(), np.zeros(RATE, np.float32)
    assert not reports_of(watch, silence, 13) + reports_of(watch, hiss(1, 0.1), 2)
    assert not reports_of(watch, silence, 24 * 3600)
    assert len(reports_of(watch, silence, 400)) == 1


def test_a_microphone_that_falls_silent_for_the_first_time_is_reported():
    watch, silence = SignalWatch(), np.zeros(RATE, np.float32)
    assert not reports_of(watch, silence, 1) + reports_of(watch, hiss(1, 1e-4), 60)
    assert len(reports_of(watch, silence, 140)) == 1


def test_sound_that_nobody_reads_is_dropped_oldest_first_with_one_warning(sound, caplog):
    for number in range(5000):
        sound._deliver(np.full(BLOCK, number / 8192, np.float32))
    assert sound.read(0)[0][0] * 8192 == 5000 - system.MAX_QUEUED_BLOCKS
    sound._deliver(np.ones(BLOCK, np.float32), after_a_gap=True)
    sound.read(0)
    assert caplog.text.count("sound was lost") == 1


async def test_the_speakers_queues_are_bounded():
    speaker = Playlist()
    for _ in range(30):
        speaker.play(np.ones(60 * RATE, np.float32), RATE)
    seconds = sum(speaker.pull(10 * RATE, RATE).sum() for _ in range(100)) / RATE
    assert seconds == playlist.MAX_QUEUED_SECONDS
    assert not await speaker.drain()
    speaker.echo(playlist.MAX_ECHO_SAMPLES)
    assert speaker.echo(BLOCK) is None
