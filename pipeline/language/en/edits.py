"""Requests to change a rule, whether it has just been read back or was saved long ago."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from rule_engine.rule import Call, Notify, Rule, SunTrigger, TimeCondition, TimeTrigger
from rule_engine.tree import entities_of, nodes, walk
from rule_engine.verify import rules_of

from ...meaning.moves import Pick
from ...meaning.parts import (
    ASK,
    Clock,
    Days,
    Do,
    Edit,
    Link,
    Message,
    Named,
    Part,
    Ref,
    Span,
    Tell,
    Value,
    Verb,
    Wait,
)
from .contrasts import swapped_days, with_days_in_passing, with_old_values_marked
from .remarks import without_remarks
from .resolve import Scope, rooms_of
from .segments import is_statement
from .sentence import Sentence, read_sentence
from .spelling import Word
from .tokens import Token, Tokens, first, made_up

_TOO = (
    "early",
    "late",
    "fast",
    "quickly",
    "quick",
    "soon",
    "slow",
    "slowly",
    "long",
    "short",
    "often",
    "much",
    "low",
    "high",
)
_NO_WORDING = ("something else", "something different", "something nicer", "something better")
_REQUIRES = ("has to", "have to", "must", "needs to", "need to")
_SUBTRACTS = ("take", "knock", "shave", "cut", "trim")
_COMPARATIVES = ("earlier", "later", "sooner", "longer", "shorter")


def speaks_of_changing(tokens: Tokens) -> bool:
    """Whether the words only make sense if there is a rule already."""
    words = [
        token
        for token in tokens
        if not token.has("filler", "so", "join", "want", "request") or token.has("edit")
    ]
    for at, token in enumerate(tokens):
        if token.has("instead", "instead_of", "unchanged") or (
            token.text in ("any more", "anymore", "no longer") and not first(tokens, "link")
        ):
            return True
        if (token.length and token.length.shift and not first(tokens[:at], "join")) or (
            token.text in _COMPARATIVES[:2] and not first(tokens[:at], "join")
        ):
            return True
        following = tokens[at + 1] if at + 1 < len(tokens) else None
        corrects = (
            token.text == "not"
            and following is not None
            and bool(following.value or following.length)
            and any(one.value or one.length or one.timing for one in tokens[:at])
        )
        nudges = (
            token.text in ("forward", "back")
            and following is not None
            and (following.text == "by" or (following.length is not None and following.length.role == "bare"))
        )
        if (
            corrects
            or nudges
            or token.text in ("from now on", "offset")
            or token.text in _COMPARATIVES[2:]
            or (_complains(tokens, at) and not first(tokens[:at], "link"))
        ):
            return True
    if not words:
        return False
    stops = words[0].text in ("stop", "quit") and any(
        t.text.endswith("ing") and t.has("carry", "verb", "notify") and not t.has("thing") for t in words
    )
    limited = any(t.has("only") or t.tags.get("link") == "only_if" for t in words[:1]) or any(
        t.has("modal") and n.has("only", "not", "too") for t, n in itertools.pairwise(words)
    )
    edits = any(
        t.has("edit", "add", "swap") and not t.inflected and not t.has("name") for t in words[:2]
    ) and not words[0].has("link")
    edits |= words[0].text == "skip"
    edits |= words[0].text in ("take", "leave") and any(token.text in ("out of", "off of") for token in words)
    return (
        edits
        or stops
        or limited
        or words[0].text in ("remove", "take out")
        or (words[0].text == "do" and bool(first(words[:2], "not")))
    )


def _complains(tokens: Tokens, at: int) -> bool:
    following = tokens[at + 1] if at + 1 < len(tokens) else None
    faults = following is not None and (
        following.text in _TOO
        or following.text.endswith("ly")
        or following.has("feel", "daylight")
        or bool(following.timing)
    )
    return (tokens[at].text == "too" and faults) or tokens[at].text in ("too long", "way too long")


def with_it(words: Sequence[Word], start: int, end: int) -> list[Word]:
    """The words with "it" where they named the automation."""
    return [*words[:start], Word("it", "", False, words[start].at, words[start].at), *words[end:]]


def rules_picked(chosen: Pick, scope: Scope) -> tuple[Rule, ...]:
    rules = rules_of(scope.home)
    return tuple(rules[key] for key in chosen.automations or chosen.candidates if key in rules)


def scope_within(rules: Sequence[Rule], scope: Scope) -> Scope:
    """Inside a rule, "the light" and "it" are the rule's own."""
    home = scope.home
    named = frozenset(key for rule in rules for key in entities_of(rule, home))
    acted = [
        node.entities for rule in rules for node in walk(rule) if isinstance(node, Call) and node.entities
    ]
    watched = [tuple(entities_of(trigger, home)) for rule in rules for trigger in rule.triggers]
    antecedents = tuple(Ref(group) for group in dict.fromkeys([*acted, *watched]) if group)
    context = replace(scope.context, draft=tuple(rules))
    return replace(scope, context=context, among=named, near=rooms_of(named, home), antecedents=antecedents)


def read_amendment(tokens: Tokens, scope: Scope) -> Sentence:
    if days := swapped_days(tokens):
        return Sentence(days, 0, 0)
    tokens, complaint = _without_complaint(_without_unchanged(with_old_values_marked(tokens)))
    tokens, description = _without_description(tokens)
    request, reasons = without_remarks(tokens)
    gives_value = any(token.length or token.value for token in reasons) and not any(
        token.length or token.value or token.timing for token in request
    )
    tokens, reasons = (tokens, []) if gives_value else (request, reasons)
    remarks = [*complaint, *description, *reasons]
    replaces = first(tokens, "instead") is not None
    adds = any(
        token.text in ("as well as", "do the same")
        or (before.text == "with" and token.text in ("it", "them") and not replaces)
        or (token.has("too") and not (token.has("join") and before.has("join")))
        for before, token in itertools.pairwise(tokens)
    )
    sentence = read_sentence(_reworded(tokens), scope, remarks, loosely=True)
    said = (
        [_as_substitute(part) for part in sentence.parts]
        if replaces and len(sentence.parts) == 1
        else sentence.parts
    )
    parts = [piece for part in said if not _says_nothing(part) for piece in unaimed(part)]
    parts = [_as_rewording(part, tokens, scope) for part in parts]
    if nodes(scope.context.draft, TimeTrigger, SunTrigger) and any(
        one.length and one.length.moves_clock for one in tokens
    ):
        parts = [
            Span(ASK, 1, moves_clock=True) if part == Wait(ASK, join=part.join) else part for part in parts
        ]
    goes_on = any(token.text in ("and", "plus") for token in tokens[:1]) and not replaces
    had = {day for one in nodes(scope.context.draft, TimeCondition) for day in one.weekdays}
    days = [part.weekdays for part in parts if isinstance(part, Days) and isinstance(part.weekdays, tuple)]
    more_days = bool(had and days) and had.isdisjoint(days[0]) and not first(tokens, "carry", "only", "not")
    adds |= goes_on and (more_days or all(isinstance(part, Named) for part in parts))
    if adds:
        parts = [replace(part, edit=Edit.ADD) if part.edit is Edit.SET else part for part in parts]
    if replaces:
        parts = [replace(part, edit=Edit.INSTEAD) if part.edit is Edit.SET else part for part in parts]
        was = [
            part
            for token in (*scope.chatter, *remarks)
            for part in token.timing
            if isinstance(part, Days | Clock)
        ]
        parts += [
            replace(old, edit=Edit.DROP)
            for old in was
            if any(type(new) is type(old) and new.edit is Edit.INSTEAD for new in parts)
        ]
    return replace(sentence, parts=tuple(with_days_in_passing(parts, (*scope.chatter, *remarks))))


def _as_rewording(part: Part, tokens: Tokens, scope: Scope) -> Part:
    """Of a notification, "make it say …" asks for other words and not for a voice."""
    text = part.text if isinstance(part, Message) else part.message if isinstance(part, Tell) else None
    if not isinstance(text, str):
        return part
    text, notices = text.removesuffix(" instead"), nodes(scope.context.draft, Notify)
    if text.lower().startswith(("it out loud", "it aloud", "it on the", "it over the")):
        return Tell(Ref(), aloud=True, edit=Edit.ADD if text.endswith(("too", "well")) else Edit.INSTEAD)
    if text.lower() in _NO_WORDING:
        told = tuple(
            who for who, phones in scope.home.phones.items() if any(one.action in phones for one in notices)
        )
        return Tell(Ref(told), ASK, aloud=not notices)
    aloud = any((one.has("announce") and "say" not in one.text) or one.has("too", "thing") for one in tokens)
    if isinstance(part, Tell) and not (part.aloud and notices and not aloud and not part.to.words):
        return replace(part, message=text)
    return Message(text, words=part.words)


def _as_substitute(part: Part) -> Part:
    """ "Make it the desk lamp instead" sets nothing: it names a device."""
    if isinstance(part, Do) and _says_nothing(part) and part.verb is Verb.SET and part.target.words:
        return Named(part.target, words=part.words)
    return part


def _says_nothing(part: Part) -> bool:
    if isinstance(part, Do) and not (part.values or part.mode or part.lasting or part.negated or part.fade):
        return part.link is Link.ONLY_IF or (
            part.verb in (None, Verb.SET)
            and part.edit is not Edit.ADD
            and (part.edit is Edit.SET or not part.target.words)
        )
    return False


def _without_complaint(tokens: Tokens) -> tuple[list[Token], list[Token]]:
    for at in range(len(tokens)):
        if _complains(tokens, at) and first(tokens[:at], "imperative", "request", "add", "remove"):
            start = next(
                (spot for spot in reversed(range(at)) if tokens[spot].has("be", "pronoun", "people")), at
            )
            return list(tokens[:start]), list(tokens[start:])
        if _complains(tokens, at) and not first(tokens[:at], "link"):
            end = at + 1 + (tokens[at].text == "too")
            while (
                end < len(tokens)
                and (tokens[end].timing or (tokens[end].has("filler", "so") and not tokens[end].has("carry")))
                and end + 1 < len(tokens)
            ):
                end += 1
            if end < len(tokens) and tokens[end].has("link"):
                end = next(
                    (
                        spot
                        for spot in range(end, len(tokens))
                        if tokens[spot].has("request", "imperative", "so")
                    ),
                    end,
                )
            return list(tokens[end:]), list(tokens[:end])
    return list(tokens), []


def _reworded(tokens: Tokens) -> list[Token]:
    """The ways of asking for a change, brought down to "add", "remove" and "instead of"."""
    words = _with_wait(_with_prohibition(_with_requirement(_without_naming(tokens))))
    for at, (before, token, after) in enumerate(zip(words, words[1:], words[2:], strict=False)):
        if before.length and token.text == "without" and after.has("thing"):
            del words[at + 1 : at + 3]  # "Eight minutes without motion" takes nothing out.
            break
    for at, token in enumerate(words):
        rest = words[at + 1 :]
        out = next(
            (
                spot
                for spot, one in enumerate(rest[:7])
                if one.text in ("out", "out of", "off of") or (one.text == "off" and token.text == "take")
            ),
            None,
        )
        if (
            token.text in _SUBTRACTS
            and len(rest) > 1
            and (rest[0].value or rest[0].length)
            and rest[1].text.startswith("off")
        ):
            words[at:] = [
                made_up("shorten", verb="lower"),
                made_up("by", landmark=""),
                rest[0],
                *_past_it(rest[2:]),
            ]
        elif token.text in ("take", "leave", "cut", "keep") and out:
            words[at:] = [made_up("remove", remove=""), *rest[:out], *_past_it(rest[out + 1 :])]
        elif token.text == "skip" and rest and rest[0].timing:
            words[at] = made_up("not", **{"not": ""})
        elif (
            token.text == "skip"
            and (
                spot := next(
                    (spot for spot, one in enumerate(rest) if one.has("link") or (one.timing and spot > 1)),
                    None,
                )
            )
            is not None
        ):
            words[at:] = [made_up("not", **{"not": ""}), *rest[spot:]]
        elif token.has("swap", "edit") or token.text in (
            "switch",
            "raise",
            "lower",
            "increase",
            "reduce",
            "drop",
            "bump",
        ):
            words[at:] = _from_and_to(token, rest)
        elif token.text in ("stop", "quit") and any(
            one.text.endswith("ing")
            and one.has("carry", "verb", "notify", "operates")
            and not one.has("thing")
            for one in rest[:6]
        ):
            words[at:] = [
                made_up("not", **{"not": ""}),
                made_up("want", want=""),
                *(one for one in rest if one.text != "from"),
            ]
        else:
            continue
        break
    return _without_operating(words)


def _with_requirement(tokens: list[Token]) -> list[Token]:
    """ "Add that the window has to be shut" is a condition, and no order to shut it."""
    for at, token in enumerate(tokens[:-2]):
        if token.text in _REQUIRES and tokens[at + 1].text == "be" and not first(tokens[:at], "link"):
            that = next((spot for spot in range(at) if tokens[spot].text == "that"), None)
            if (
                that is not None
                and first(tokens[:that], "add", "aspect")
                and first(tokens[that:at], "thing", "person", "people")
            ):
                only_if, be = made_up("only if", link="only_if"), made_up("is", be="be")
                return [only_if, *tokens[that + 1 : at], be, *tokens[at + 2 :]]
    return tokens


def _with_prohibition(tokens: list[Token]) -> list[Token]:
    """ "Don't send it during the day" is "not during the day"."""
    for at in range(len(tokens) - 3):
        if [token.text for token in tokens[at : at + 2]] == ["do", "not"]:
            it = at + 2 + (tokens[at + 2].text in ("send", "do", "give", "announce"))
            if tokens[it].text == "it" and any(
                one.timing or one.has("link") for one in tokens[it + 1 : it + 2]
            ):
                return [*tokens[:at], tokens[at + 1], *tokens[it + 1 :]]
    return tokens


def _with_wait(tokens: list[Token]) -> list[Token]:
    """ "Wait ten minutes before it starts" is a wait, and not how long anything lasts."""
    for at in range(len(tokens) - 3):
        if tokens[at].has("wait") and tokens[at + 1].length and tokens[at + 2].text == "before":
            rest = tokens[at + 3 :]
            retold = rest[0].text in ("it", "you", "they") and not any(
                one.text in ("off", "close", "closes") or one.has("join") for one in rest
            )
            lead = (
                [one for one in tokens[:at] if not one.has("pronoun", "modal", "carry")]
                if retold
                else tokens[:at]
            )
            return [*lead, *tokens[at : at + 2], *([] if retold else [made_up("then", join="then"), *rest])]
    return tokens


def _past_it(tokens: Tokens) -> Tokens:
    return tokens[
        next((at for at, token in enumerate(tokens) if token.text not in ("of", "it", "from")), len(tokens)) :
    ]


def _from_and_to(verb: Token, rest: Tokens) -> list[Token]:
    texts = [token.text for token in rest]
    ties = ("for", "with", "to") if verb.has("swap") else ("to",)
    begin = 0 if verb.has("swap") else texts.index("from") + 1 if "from" in texts else None
    tie = next((at for at in range(begin or 0, len(rest)) if texts[at] in ties), None)
    if begin is None or tie is None or tie == begin:
        return [
            replace(verb, tags={"carry": "set", "edit": ""}, word=verb.word._replace(text="set"))
            if verb.has("edit")
            else verb,
            *rest,
        ]
    return [
        *rest[: max(0, begin - 1)],
        *rest[tie + 1 :],
        made_up("instead of", instead_of=""),
        *rest[begin:tie],
    ]


def _without_operating(tokens: list[Token]) -> list[Token]:
    """In "it shouldn't run when …", what runs is the rule and no device."""
    kept: list[Token] = []
    for at, token in enumerate(tokens):
        following = tokens[at + 1] if at + 1 < len(tokens) else None
        alone = (
            following is None
            or following.timing
            or following.has("link", "only", "too")
            or following.text == "it"
        )
        of_rule = not any(one.has("thing", "link") for one in kept[-4:])
        if not (token.has("operates") and alone and of_rule):
            kept.append(token)
            continue
        opening = kept[
            next((spot + 1 for spot in reversed(range(len(kept))) if not _leads_up(kept[spot])), 0) :
        ]
        del kept[len(kept) - len(opening) :]
        kept += [one for one in opening if one.has("not", "only", "too")][-1:]
        if following and following.text == "it":
            tokens[at + 1] = made_up("", filler="")
    return [token for token in kept if token.text]


def _leads_up(token: Token) -> bool:
    return token.has(
        "pronoun", "modal", "not", "only", "too", "want", "carry", "so", "filler", "edit"
    ) or token.text in ("to", "that")


def _without_description(tokens: Tokens) -> tuple[list[Token], list[Token]]:
    """In "it comes on at sunset, can it …", what the rule does now only says which one is meant."""
    opening = next(
        (token for token in tokens if not token.has("filler", "so", "join") or token.has("be")), None
    )
    so = next(
        (at for at, token in enumerate(tokens[:-1]) if token.has("so") or token.text == "so that"), None
    )
    if (
        opening
        and so
        and (
            opening.has("edit")
            or (opening.has("want") and not first(tokens[:so], "thing", "pronoun", "edit", "automation"))
        )
        and not any(
            token.value or (opening.has("edit") and token.text in ("to", "from"))
            for token in tokens[tokens.index(opening) : so]
        )
    ):
        return list(tokens[so + 1 :]), list(tokens[:so])
    if opening is None or (
        opening.has(
            "imperative", "edit", "add", "remove", "swap", "only", "want", "instead_of", "not", "verb"
        )
        and not opening.unit
    ):
        return list(tokens), []
    for at in range(tokens.index(opening) + 2, len(tokens) - 1):
        token, said = tokens[at], tokens[:at]
        asks = (token.has("request", "so", "want") and token.text != "please") or (
            (token.has("imperative") or (token.has("edit") and not token.inflected))
            and tokens[at + 1].text in ("it", "that", "them", "this")
        )
        asks |= token.has("imperative") and (
            is_statement(said[tokens.index(opening) :]) or token.has("repair")
        )
        asks |= token.has("repair") or token.text == "give it"
        if first(said, "modal", "imperative") or (opening.has("link") and not token.has("request")):
            break
        if asks and any(one.inflected or one.has("be", "people") for one in said):
            return list(tokens[at + token.has("so") :]), list(said)
    return list(tokens), []


def _without_unchanged(tokens: Tokens) -> list[Token]:
    """Drop "and leave Mondays as they are"."""
    text = [token.text for token in tokens]
    for start in range(2, len(text) - 2):
        spares = (
            text[start] in ("and", "but")
            and text[start + 1] in ("keep", "leave")
            and not any(one.timing for one in tokens)
        )
        if (
            spares
            and all(one.unit or one.free or one.unknown for one in tokens[start + 2 :])
            and not first(tokens[start:], "particle", "too")
        ):
            return list(tokens[:start])  # "But keep the night light".
    for start, verb in enumerate(text):
        for end in range(start + 2, min(len(text), start + 9) + 1) if verb in ("keep", "leave") else ():
            if " ".join(text[start:end]).endswith(
                ("as it is", "as they are", "as is", "the same", "alone", "how it is")
            ):
                rest = [*tokens[: start - (start > 0 and tokens[start - 1].has("join"))], *tokens[end:]]
                if text[end - 1] == "alone" and all(
                    one.free or one.has("pronoun", "unchanged") for one in rest
                ):
                    return [
                        made_up("remove", remove=""),
                        *tokens[start + 1 : end - 1],
                    ]  # It is all that is asked.
                return rest
    return list(tokens)


def _without_naming(tokens: Tokens) -> list[Token]:
    """ "In that automation" and "when it runs" only say which rule is meant."""
    while (
        len(tokens) > 2
        and tokens[0].text in ("it", "well")
        and (tokens[1].has("request", "imperative", "pronoun", "person") or tokens[1].text == "well")
    ):
        tokens = tokens[1:]
    texts = [token.text for token in tokens[:3]]
    if texts[1:] in (["it", "runs"], ["you", "it"]) and tokens[0].has("link"):
        return list(tokens[3:])
    if len(tokens) > 3 and tokens[-2].text in ("to", "from", "in", "into") and tokens[-1].text == "it":
        return list(tokens[:-2])
    return list(
        tokens[2:] if texts[:2] in (["in", "it"], ["for", "it"], ["on", "it"], ["with", "it"]) else tokens
    )


def unaimed(part: Part) -> Sequence[Part]:
    """ "Make it blue" gives a value, and leaves it to the rule which device has one."""
    if (
        isinstance(part, Do)
        and part.edit is Edit.ADD
        and part.target.words
        and not (part.verb or part.values or part.mode)
    ):
        return (Named(part.target, edit=Edit.ADD),)
    if (
        not isinstance(part, Do)
        or (part.target.words and not part.target.lack)
        or part.mode
        or part.negated
        or part.fade
        or part.verb is Verb.OFF
    ):
        return (part,)
    if not part.values or part.target.lack:
        moves = part.verb in (Verb.RAISE, Verb.LOWER) and all(value.amount is ASK for value in part.values)
        return (
            (Value(ASK, shift=1 if part.verb is Verb.RAISE else -1),)
            if moves
            and not (part.target.options and all(key.startswith("cover.") for key in part.target.options))
            else (part,)
        )
    values = [replace(value, edit=part.edit) for value in part.values]
    return (*values, *([Span(part.lasting)] if part.lasting else []))
