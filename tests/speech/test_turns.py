"""Turn-taking alone, with time as data."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.speech.sound import FRAME_SECONDS
from pipeline.speech.status import Status
from pipeline.speech.turns import events as e
from pipeline.speech.turns.state import Phase, State
from pipeline.speech.turns.step import step
from pipeline.turn import Expects, Finish


class Talk:
    """Plays frames, and answers each request for a transcript at once with the last words given."""

    def __init__(self):
        self.state, self.effects, self.now, self._heard = State(), [], 10.0, e.Transcribed(0, "")

    def tell(self, event):
        self.state, effects = step(self.state, event)
        self.effects += effects
        for effect in effects:
            if isinstance(effect, e.Transcribe):
                self.tell(replace(self._heard, until=effect.until))
        return self

    def frames(self, seconds, speech=0.0, playing=False, echo_free=False):
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.now += FRAME_SECONDS
            self.tell(e.Frame(self.now, speech, playing, echo_free))
        return self

    def wake(self):
        return self.tell(e.Woke(self.now, "Hey Jarvis")).tell(e.Claimed(True)).frames(0.5)

    def say(self, words, finish=Finish.COMPLETE, *, seconds=1.0, **flags):
        self._heard = e.Transcribed(0, words, finish, **flags)
        return self.frames(seconds, speech=1.0)

    def reading_back(self):
        return self.wake().say("a rule").frames(0.7).frames(4, playing=True)

    def read_back(self, whole=True):
        return self.reading_back().tell(e.Replied(Expects.CONFIRMATION, whole))

    def of(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def seconds_to_close(self):
        began, before = self.now, len(self.of(e.Respond))
        while len(self.of(e.Respond)) == before:
            assert self.now - began < 10
            self.frames(FRAME_SECONDS)
        return self.now - began


@pytest.mark.parametrize(
    ("finish", "least", "most"),
    [(Finish.COMPLETE, 0.35, 0.4), (Finish.COMMAND, 1, 1.1), (Finish.OPEN, 2.2, 3)],
)
def test_the_closing_pause_follows_the_meaning(finish, least, most):
    assert least <= Talk().wake().say("words", finish).seconds_to_close() <= most


def test_an_immediate_short_no_ends_the_turn_within_a_second():
    talk = Talk().read_back().say("no", seconds=0.2)
    assert talk.seconds_to_close() < 1
    assert talk.of(e.Respond)[-1] == e.Respond("no", in_reply=True)


def test_what_is_nearly_a_yes_counts_only_when_it_is_asked_for_and_said_again():
    talk = Talk().read_back().frames(0.5).say("yes", nearly_yes=True).frames(0.7).frames(3, playing=True)
    talk.tell(e.Replied(Expects.CONFIRMATION)).frames(0.5).say("yes", nearly_yes=True).frames(0.7)
    assert [request.doubtful for request in talk.of(e.Respond)[1:]] == [True, False]


def test_ambiguous_words_are_asked_for_again_only_once():
    talk = Talk().wake().say("at six", ambiguous=True).frames(0.7).frames(3, playing=True)
    talk.tell(e.Replied(Expects.ANSWER)).frames(0.5).say("at six", ambiguous=True).frames(0.7)
    assert [request.ambiguous for request in talk.of(e.Respond)] == [True, False]


def test_transcription_starts_during_the_closing_pause_and_is_dropped_if_speech_goes_on():
    talk = Talk().wake().say("when the door", Finish.OPEN).frames(0.15)
    assert (len(talk.of(e.Transcribe)), talk.of(e.Respond)) == (1, [])
    talk.say("when the door opens tell me").tell(e.Transcribed(talk.of(e.Transcribe)[0].until, "stale"))
    assert isinstance(talk.effects[talk.effects.index(talk.of(e.Transcribe)[0]) + 1], e.Abandon)
    talk.seconds_to_close()
    assert talk.of(e.Respond) == [e.Respond("when the door opens tell me")]


def test_a_long_pause_is_cut_out_of_what_is_transcribed():
    talk = Talk().wake().say("when", Finish.OPEN).frames(2).say("when it rains").frames(1)
    assert [round(end - start, 1) for start, end in talk.of(e.Transcribe)[-1].spans] == [1.5, 1.5]


def test_talk_that_never_ends_is_cut_off():
    talk = Talk().wake().say("the television", Finish.OPEN, seconds=64)
    assert len(talk.of(e.Respond)) == 1


@pytest.mark.parametrize(("wait", "counts"), [(0.1, True), (7.8, True), (8.2, False)])
def test_a_yes_must_begin_within_eight_seconds(wait, counts):
    talk = Talk().read_back().frames(wait).say("yes").frames(1)
    assert any(request.in_reply for request in talk.of(e.Respond)) is counts


@pytest.mark.parametrize(("wait", "counts"), [(1, True), (7.7, False), (20, False)])
def test_a_yes_after_the_wake_word_counts_only_in_time(wait, counts):
    talk = Talk().read_back().frames(wait).wake().say("yes").frames(1)
    assert talk.of(e.Respond)[-1] == e.Respond("yes", in_reply=counts)


def test_a_yes_does_not_count_if_the_speaker_lost_the_read_back():
    talk = Talk().read_back(whole=False).frames(0.5).say("yes").frames(1)
    assert talk.of(e.Respond)[-1] == e.Respond("yes", in_reply=False)


def test_a_yes_begun_before_the_read_back_ended_does_not_count():
    talk = Talk().reading_back().frames(0.07, speech=1.0, playing=True).tell(e.Replied(Expects.CONFIRMATION))
    talk.say("yes").frames(1)
    assert talk.of(e.Respond)[-1] == e.Respond("yes", in_reply=False)


def test_a_doubtful_reply_is_passed_on_as_such():
    talk = Talk().read_back().frames(1).say("yes", doubtful=True).frames(1)
    assert talk.of(e.Respond)[-1].doubtful


def test_a_quick_answer_to_a_short_question_is_not_joined_to_the_request():
    talk = (
        Talk().wake().say("lights on").frames(0.7).frames(0.6, playing=True).tell(e.Replied(Expects.ANSWER))
    )
    talk.frames(0.3).say("kitchen").frames(1)
    assert talk.of(e.Respond)[-1] == e.Respond("kitchen", in_reply=True)


@pytest.mark.parametrize(("pause", "joined"), [(1.0, True), (2.0, False)])
def test_speech_joins_a_finished_command_only_if_it_follows_closely(pause, joined):
    talk = Talk().wake().say("Heater on.", Finish.COMMAND).frames(1.1).tell(e.Replied())
    talk.frames(pause).say("when it is cold").frames(1)
    assert talk.of(e.Respond)[1:] == [e.Respond("Heater on when it is cold", continues=True)] * joined


@pytest.mark.parametrize("echo_free", [True, False])
def test_the_reply_to_a_command_is_held_back_only_where_it_could_drown_a_continuation(echo_free):
    talk = Talk().wake().say("heater on", Finish.COMMAND).frames(1.1, echo_free=echo_free)
    assert [len(talk.of(kind)) for kind in (e.Respond, e.Pause, e.Resume)] == [1, not echo_free, 0]
    assert len(talk.frames(1.1).of(e.Resume)) == (not echo_free)


def test_an_echo_that_survives_pauses_a_reply_only_twice():
    talk = Talk().reading_back()
    for _ in range(4):
        talk.say("save it", seconds=0.2, echo=True).frames(0.2).frames(1, playing=True)
    assert [len(talk.of(kind)) for kind in (e.Pause, e.Resume, e.Respond)] == [2, 2, 1]


def test_nothing_is_answered_until_the_wake_word_is_won():
    talk = Talk()
    talk.tell(e.Woke(talk.now, "Hey Jarvis")).frames(0.5).say("lights on").frames(1)
    assert talk.of(e.Respond) == talk.of(e.Chime) == []
    assert talk.tell(e.Claimed(True)).frames(0.1).of(e.Respond) == [e.Respond("lights on")]


def test_the_status_follows_the_conversation():
    talk = Talk()
    steps = [
        (talk.wake, Status.LISTENING),
        (lambda: talk.say("a rule").frames(0.7), Status.THINKING),
        (lambda: talk.frames(1, playing=True), Status.SPEAKING),
        (lambda: talk.tell(e.Replied(Expects.CONFIRMATION)), Status.CONFIRMING),
        (lambda: talk.frames(9), Status.IDLE),
    ]
    assert [act().state.status for act, _ in steps] == [status for _, status in steps]


ACTS = st.one_of(
    st.tuples(st.just("frames"), st.floats(0.03, 3), st.sampled_from([0.0, 1.0]), st.booleans()),
    st.tuples(st.just("say"), st.sampled_from(["", "yes"]), st.sampled_from(Finish)),
    st.tuples(st.sampled_from(["wake", "reading_back"])),
    st.tuples(
        st.just("tell"),
        st.sampled_from([e.Deafened(), e.Announcing(), e.Claimed(False), e.Replied(), e.Pressed(10.0)])
        | st.just(e.Replied(Expects.CONFIRMATION, whole=False)),
    ),
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(ACTS, max_size=12))
def test_whatever_happens_it_comes_to_rest_and_no_yes_counts_without_a_whole_reply(acts):
    talk = Talk()
    for name, *arguments in acts:
        getattr(talk, name)(*arguments)
    talk.frames(4).tell(e.Replied(whole=False)).frames(9)
    assert talk.state.phase is Phase.IDLE
    if ("tell", e.Replied()) not in acts:
        assert not any(request.in_reply for request in talk.of(e.Respond))


@pytest.mark.parametrize(("takes", "drafts"), [(0.1, 10), (1.0, 3), (20.0, 1)])
def test_drafts_never_overlap_and_come_less_often_on_a_slow_board(takes, drafts):
    talk, answered = Talk().wake(), 0
    for _ in range(round(9.8 / FRAME_SECONDS)):
        asked = talk.frames(FRAME_SECONDS, speech=1.0).of(e.Draft)
        assert len(asked) <= answered + 1
        if asked[answered:] and talk.now >= asked[-1].sound.until + takes:
            talk.tell(e.Drafted(asked[-1].sound.until))
            answered += 1
    assert len(talk.of(e.Draft)) == drafts
    assert talk.say("a rule", seconds=0.1).seconds_to_close() < 0.5


def test_drafting_goes_on_after_a_pause_has_ended_a_draft():
    talk = Talk().wake().say("when the door", Finish.OPEN).frames(0.2).say("opens", seconds=2)
    assert len(talk.of(e.Draft)) == 2
