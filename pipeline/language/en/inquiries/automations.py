"""Questions about automations, and about why things happen."""

from dataclasses import replace

from ....meaning.moves import Ask, Manage, Move, Operation, Pick, SayAgain, Topic
from ....meaning.parts import Ref, Status
from ..cues import Line
from ..picking import described, mention_in, pick
from ..resolve import Scope
from ..tokens import Tokens, first, without
from .subjects import WORKED, can_be, in_mind, naming, status_of, status_word, subject_of, with_time

_OF_A_RULE = ("runs", "how_often")


def read_about_one(line: Line, scope: Scope) -> Move | None:
    """A question about one automation that is named, described or was just spoken of."""
    context = scope.context
    mention = mention_in(line.words, scope) if context.home.automations else None
    if mention and mention.certain and not _asks_which(line, mention.start):
        chosen, rest = mention.pick, line[: mention.start] + line[mention.end :]
        if mention.pick.words:
            rest = line  # A description runs on into the rest of the question.
        elif not chosen.automations and not context.draft and context.last_automation:
            chosen = Pick((context.last_automation,))
    elif _means_the_rule(line, scope):
        chosen, rest = (
            Pick((context.last_automation,) if context.last_automation and not context.draft else ()),
            line,
        )
    else:
        return None
    in_hand = bool(context.draft or context.parts) and not (chosen.automations or chosen.words)
    if rest.find("how_often"):
        return Ask(Topic.HOW_OFTEN, pick=None if in_hand else chosen)
    if in_hand:
        return SayAgain()
    if rest.find("why") or (rest.word(0) in ("is", "does") and rest.find("failed")):
        return Ask(Topic.WHY_NOT if rest.find("failed") else Topic.WHY, pick=chosen)
    if rest.find("last_time") or rest.word(0) in ("did", "has"):
        return Ask(Topic.LAST_RUN, pick=chosen)
    if rest.word(0) in ("is", "are") and rest.before("closing", "empty_word").ending("switched"):
        return Ask(Topic.SWITCHED_ON, pick=chosen)
    return Manage(Operation.EXPLAIN, chosen)


def _asks_which(line: Line, start: int) -> bool:
    noun = line.find("noun")
    if noun is None:
        return False
    plural = line.word(noun.start).endswith("s")
    return (
        plural
        or bool(line[: noun.start].find("having"))
        or (line.word(0) in ("which", "what") and not line[: noun.start].find("auxiliary"))
    )


def _means_the_rule(line: Line, scope: Scope) -> bool:
    context, tokens = scope.context, line.tokens(scope)
    if any(token.unit for token in naming(tokens)) or line.find("scheduled", "recent", "anything", start=1):
        return False
    if line.find("how_often"):
        return True
    asks_what = line.find(*_OF_A_RULE) or line.before("closing").texts[-1:] == ["do"]
    is_switched = context.last_automation and not context.busy and line.before("closing").ending("switched")
    return bool(
        first(tokens, "pronoun") and (context.last_automation or context.draft) and (asks_what or is_switched)
    )


def read_why(line: Line, remark: Line, scope: Scope) -> Ask | None:
    """Why or when a device changed, or why it didn't. `remark` came before the question."""
    why, when = line.find("why", "blame"), line.find("last_time")
    if (
        not why
        and not when
        and not line.find("how_often")
        and not (line.word(0) == "did" and line.find("notified"))
    ):
        return None
    tokens = line.tokens(scope)
    named = any(token.unit for token in naming(tokens)) or first(tokens, "person")
    whole = line if named else remark + line
    tokens = [token for token in whole.tokens(scope) if token.text not in ("what", "who", "why")]
    word = status_word(_main_clause(tokens))
    status = status_of(word)
    about = _people(tokens) if when else None
    if about:
        status = Status.AWAY if first(tokens, "depart", "away") else Status.HOME
    about = about or subject_of(
        without(tokens, word),
        can_be(status) if status and (when or status not in (Status.RUNNING, Status.DETECTED)) else WORKED,
        scope,
    )
    failed = bool(whole.find("failed"))
    if whole.find("notified") and why and scope.home.automations:
        return Ask(
            Topic.WHY_NOT if failed else Topic.WHY,
            pick=replace(
                pick([token for token in tokens if token.unit or token.has("notice", "notify")], scope),
                guess=False,
            ),
        )
    about = about or (
        in_mind(scope)
        if first(tokens, "pronoun")
        and not any(token.unknown and token.text not in ("why", "come") for token in tokens)
        else None
    )
    if about is None or (about.lack and not first(tokens, "thing")):
        return None
    if line.find("how_often"):
        return Ask(Topic.HOW_OFTEN, about)
    topic = Topic.LAST_CHANGE if not why else Topic.WHY_NOT if failed else Topic.WHY
    if why and not failed and "still" in line.texts:
        topic, status = (
            Topic.WHY_NOT,
            Status.OFF if status is Status.ON else Status.CLOSED if status is Status.OPEN else None,
        )
    return with_time(Ask(topic, about, status, usually=bool(whole.find("usually"))), tokens)


def _main_clause(tokens: Tokens) -> Tokens:
    thing = first(tokens, "thing")
    start = tokens.index(thing) if thing else len(tokens)
    return tokens[: next((at for at in range(start, len(tokens)) if tokens[at].has("link")), len(tokens))]


def _people(tokens: Tokens) -> Ref | None:
    people = tuple(token.tags["person"] for token in tokens if token.has("person") and not token.has("owner"))
    return Ref(people) if people and not first(tokens, "thing") else None


def read_listing(line: Line, scope: Scope) -> Ask | None:
    """Which automations there are: all, or those of a device, a room or a time, or those switched off."""
    noun = next(
        (
            cue
            for cue in line.every("noun")
            if cue.value == "sure"
            or (
                cue.value == "likely"
                and line.word(cue.start).endswith("s")
                and line.word(cue.start) != "things"
            )
        ),
        None,
    )
    cue = line.at(0, "scheduled") or (None if noun else line.at(0, "due"))
    if not noun and not cue:
        return None
    rest = line.without(noun)
    rest = rest[cue.end :] if cue and (not noun or noun.start >= cue.end) else rest.after("listing")
    status = None
    if (
        noun
        and (state := rest.find("switched_off", "switched_on"))
        and not rest[state.end :].before("closing", "empty_word")
    ):
        status, rest = Status.OFF if rest.at(state.start, "switched_off") else Status.ON, rest.without(state)
    while filler := rest.find("having", "wh", "auxiliary", "listing_word"):
        rest = rest.without(filler)
    tokens = described(rest, None, scope)
    ask = with_time(Ask(Topic.AUTOMATIONS, status=status), tokens)
    clues = [
        token
        for token in tokens
        if not token.timing
        and (
            token.unknown
            or token.unit
            or token.has("arrive", "depart", "notify", "notice", "daylight", "away")
        )
        and not (token.free and not token.has("thing", "place"))
        and not token.has("carry", "dwelling")
    ]
    clues = [token for token in clues if not (ask.until and token.unknown)]
    if cue and not noun and line.at(0, "due") and not first(tokens, "thing"):
        return None
    if (
        line.at(0, "due")
        and not noun
        and not (line.at(0, "wh") or any(token.timing or token.has("link") for token in tokens))
    ):
        return None
    if clues:
        found = pick(clues, scope, several=True, strictly=True)
        return replace(ask, pick=replace(found, words=found.words or rest.raw))
    if first(tokens, "here") and scope.context.room and not ask.at:
        here = tuple(key for key, one in scope.home.entities.items() if one.area_id == scope.context.room)
        return replace(ask, about=Ref(here))
    return ask
