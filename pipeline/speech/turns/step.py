"""Every transition of turn-taking."""

import math
from dataclasses import replace
from typing import assert_never

from pipeline.speech.sound import FRAME_SECONDS
from pipeline.speech.turns import events as e
from pipeline.speech.turns.speech import (
    JOIN_WITHIN,
    MARGIN,
    MAX_SECONDS,
    TRANSCRIBE_AFTER_SILENCE,
    Run,
    Speech,
)
from pipeline.speech.turns.state import Exchange, Phase, State, Summons
from pipeline.turn import Expects, Finish

SPEECH_BEGINS, SPEECH_GOES_ON = 0.5, 0.35
SHORTEST_SPEECH = 0.09
REQUEST_WITHIN = 6.0
REPLY_WITHIN = 8.0
HOLD_REPLY_TO_COMMAND = 2.1
"""A command is carried out sooner, but our echo would drown the "when" that may follow it."""
CHIME_AFTER = 0.2
"""Someone who goes straight on after the wake word is not chimed over."""
ONE_BREATH = 0.3
WAKE_WORD_SECONDS = 1.3
MASKED_SECONDS = 0.6
"""Speech over our own is noticed late."""
ECHO_TAIL = 0.25
LATE_ECHO_TAIL = 1.5
"""Allowed for once the echo has got past the canceller, since its delay may then be unknown."""
OUTLASTS_ECHO = 0.35
MAX_FALSE_ALARMS = 2

Step = tuple[State, list[e.Effect]]


def step(state: State, event: e.Event) -> Step:
    match event:
        case e.Frame():
            return _on_frame(state, event)
        case e.Woke():
            return _summon(state, Summons(event.at, event.word), e.Claim(event.score, event.level))
        case e.Pressed() if state.phase in (Phase.IDLE, Phase.LINGERING):
            return _summon(state, Summons(event.at, won=True))
        case e.Deafened() if state.phase is Phase.ANNOUNCING:
            return state, []
        case e.Pressed() | e.Deafened():
            return _idle(state), [e.Hush(), e.Abandon()]
        case e.Claimed():
            return _on_claimed(state, event.won)
        case e.Transcribed():
            if state.speech and state.speech.asked and state.speech.end == event.until:
                return _decide(replace(state, speech=replace(state.speech, heard=event)))
            return state, []
        case e.Drafted():
            if state.speech and state.speech.drafted == event.until:
                state = replace(state, speech=state.speech.after_draft(state.now))
            return state, []
        case e.Replied():
            return _on_replied(state, event), []
        case e.Announcing():
            return State(Phase.ANNOUNCING, state.now), [e.Hush(), e.Abandon()]
        case _:
            assert_never(event)


def _idle(state: State) -> State:
    return State(now=state.now)


def _summon(state: State, summons: Summons, *effects: e.Effect) -> Step:
    # "Hey Jarvis, yes" answers a read-back that was finished, and no other.
    exchange = state.exchange if state.phase is Phase.LISTENING else None
    listening = State(Phase.LISTENING, summons.at, summons.at + REQUEST_WITHIN, summons, exchange)
    return listening, [e.Hush(), e.Abandon(), *effects]


def _on_claimed(state: State, won: bool) -> Step:
    if not state.summons:
        return state, []
    return (
        (replace(state, summons=replace(state.summons, won=True)), [])
        if won
        else (_idle(state), [e.Abandon()])
    )


def _on_replied(state: State, event: e.Replied) -> State:
    if state.phase is Phase.ANNOUNCING:
        return _idle(state)
    if state.phase is not Phase.REPLYING or not state.exchange:
        return state
    exchange = replace(state.exchange, expects=event.expects, whole=event.whole)
    if event.expects is Expects.NOTHING:
        return replace(state, phase=Phase.LINGERING, exchange=exchange, deadline=exchange.ended + JOIN_WITHIN)
    return replace(state, phase=Phase.LISTENING, exchange=exchange, deadline=state.now + REPLY_WITHIN)


def _on_frame(state: State, frame: e.Frame) -> Step:
    state = replace(state, now=frame.at, echo_free=frame.echo_free)
    if state.phase in (Phase.IDLE, Phase.ANNOUNCING):
        return state, []
    if frame.playing and state.exchange:
        state = replace(state, exchange=replace(state.exchange, sounded=frame.at))
    run = _run_after(state.run, frame)
    state = replace(state, run=run)
    too_long = state.speech is not None and frame.at - state.speech.start > MAX_SECONDS
    if too_long:
        return _decide(replace(state, run=None))
    if run and run.end - run.start >= SHORTEST_SPEECH:
        return _on_speech(state, run)
    return _decide(state)


def _run_after(run: Run | None, frame: e.Frame) -> Run | None:
    if frame.speech < (SPEECH_GOES_ON if run else SPEECH_BEGINS):
        return None
    if run:
        return Run(run.start, frame.at, max(run.peak, frame.speech))
    return Run(frame.at - FRAME_SECONDS, frame.at, frame.speech)


def _on_speech(state: State, run: Run) -> Step:
    if state.speech:
        speech = state.speech.extended(run)
        if state.speech.asked or not speech.wants_a_draft:
            return replace(state, speech=speech), [e.Abandon()] if state.speech.asked else []
        speech = replace(speech, drafted=speech.end, rests_until=math.inf)
        return replace(state, speech=speech), [e.Draft(_sound_of(state, speech))]
    exchange = state.exchange
    if exchange and exchange.false_alarms >= MAX_FALSE_ALARMS and run.start <= exchange.sounded + ECHO_TAIL:
        return state, []
    speech = Speech(run.start, run.start, ())
    if exchange and run.start <= exchange.sounded:
        speech = replace(speech, spans=((run.start - MASKED_SECONDS, run.start),))
    if state.summons and state.summons.word and run.start < state.summons.at + ONE_BREATH:
        # Where the wake word ends is not known, so Whisper is given all of it.
        wake = (state.summons.at - WAKE_WORD_SECONDS, run.start + MARGIN)
        speech = replace(speech, spans=(wake,), wake_word=state.summons.word)
    elif state.phase is not Phase.LISTENING and exchange and run.start <= exchange.ended + JOIN_WITHIN:
        speech = replace(speech, before=exchange.request.text, continues=True)
    return replace(state, speech=speech.extended(run)), [e.Pause()] if state.phase is Phase.REPLYING else []


def _decide(state: State) -> Step:
    """Nobody is speaking: transcribe, answer, give up or wait."""
    speech = state.speech
    if state.run:
        return state, []
    if not speech:
        return _wait(state)
    if not speech.asked and state.now - speech.end >= TRANSCRIBE_AFTER_SILENCE:
        # This ends any draft that is under way.
        speech = speech.after_draft(state.now) if speech.rests_until == math.inf else speech
        return replace(state, speech=replace(speech, asked=True)), [_sound_of(state, speech)]
    if speech.heard and not _is_a_person(state, speech, speech.heard):
        return _dismiss(state, speech)
    if speech.heard and speech.is_over(state.now) and (not state.summons or state.summons.won):
        return _respond(state, speech, speech.heard)
    return state, []


def _sound_of(state: State, speech: Speech) -> e.Transcribe:
    return e.Transcribe(
        speech.end, speech.spans, speech.voiced, speech.peak, speech.before, speech.wake_word, state.expects
    )


def _wait(state: State) -> Step:
    if state.now >= state.deadline:
        return _idle(state), []
    summons, exchange = state.summons, state.exchange
    if exchange and exchange.held and state.now >= exchange.ended + HOLD_REPLY_TO_COMMAND:
        return replace(state, exchange=replace(exchange, held=False)), [e.Resume()]
    if summons and summons.won and not summons.chimed and state.now >= summons.at + CHIME_AFTER:
        return replace(state, summons=replace(summons, chimed=True)), [e.Chime()]
    return state, []


def _may_be_echo(exchange: Exchange, speech: Speech) -> bool:
    return speech.start <= exchange.sounded + (LATE_ECHO_TAIL if exchange.false_alarms else ECHO_TAIL)


def _is_a_person(state: State, speech: Speech, heard: e.Transcribed) -> bool:
    if not (heard.words if speech.continues else speech.text):
        return False
    exchange = state.exchange
    if not exchange or speech.wake_word or not _may_be_echo(exchange, speech):
        return True
    if heard.echo:
        return False
    # An echo dies when we fall silent, and leaves a scrap that Whisper may take for anything.
    if speech.end > exchange.sounded + OUTLASTS_ECHO:
        return True
    return not heard.doubtful and (heard.finish is Finish.COMPLETE or " " in heard.words)


def _dismiss(state: State, speech: Speech) -> Step:
    exchange = state.exchange
    if exchange and speech.start <= exchange.sounded + ECHO_TAIL:
        exchange = replace(exchange, false_alarms=exchange.false_alarms + 1)
    return replace(state, speech=None, exchange=exchange), [
        e.Resume()
    ] if state.phase is Phase.REPLYING else []


def _respond(state: State, speech: Speech, heard: e.Transcribed) -> Step:
    # Someone whose yes Whisper never hears plainly must still be able to agree.
    insists = state.exchange is not None and state.exchange.nearly_yes and not speech.continues
    doubtful = heard.doubtful or (heard.nearly_yes and not insists)
    # Words are asked for again only once, since the same voice may well leave the same doubt.
    repeated = state.exchange is not None and state.exchange.request.ambiguous and not speech.continues
    ambiguous = heard.ambiguous and not repeated
    request = e.Respond(speech.text, _is_in_reply(state, speech), doubtful, speech.continues, ambiguous)
    held = heard.finish is Finish.COMMAND and not state.echo_free
    exchange = Exchange(request, speech.end, held=held, nearly_yes=heard.nearly_yes)
    replying = State(Phase.REPLYING, state.now, exchange=exchange)
    return replying, [e.Hush(), *([e.Pause()] if held else []), request]


def _is_in_reply(state: State, speech: Speech) -> bool:
    exchange = state.exchange
    if not exchange:
        return False
    if speech.continues:
        return exchange.request.in_reply
    return exchange.whole and 0 <= speech.start - exchange.sounded + FRAME_SECONDS <= REPLY_WITHIN
