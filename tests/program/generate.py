"""Seeded programs from the grammar itself, so that no part of it can go untried."""

import json
from functools import cache

from lark import Lark

from pipeline.program.errors import Malformed
from pipeline.program.parsing import grammar, parse

DEEPEST = 14
_TOKENS = {
    "HOLE": ["?", '?"some words"'],
    "STRING": ['"red"', '"heat"', json.dumps('it\'s "odd" {{ 1 }} [x] ü\n')],
    "HANDLE": ["#1", "#12"],
    "ATTRIBUTE": [".temperature", ".humidity"],
    "TIMES": ["3 times", "? times"],
    "DATE": ["2026-03-14", "2027-12-31"],
    "CLOCK": ["07:00", "0:00", "22:30:15"],
    "NUMBER": ["1", "5", "20", "0.5", "0", "1500"],
}


@cache
def _grammar():
    parser = Lark(grammar(), parser="lalr", lexer="basic", start=["start", "stray"])
    rules = {}
    for rule in parser.rules:
        rules.setdefault(rule.origin.name, []).append(rule.expansion)
    depths = {}
    while len(depths) < len(rules):
        reached = {
            name: min(known)
            for name, options in rules.items()
            if (known := [depth for one in options if (depth := _depth(one, depths)) is not None])
        }
        depths = reached | depths
    return rules, depths, {one.name: one.pattern.value for one in parser.terminals}


def _depth(expansion, depths):
    inner = [depths.get(symbol.name) for symbol in expansion if not symbol.is_term]
    return None if None in inner else 1 + max(inner, default=0)


@cache
def _options(symbol, room, whole):
    rules, depths, _ = _grammar()
    options = [one for one in rules[symbol] if _depth(one, depths) <= max(room, depths[symbol])]
    rare = [whole and {part.name for part in one} & {"hole", "handle"} for one in options]
    return options, [
        1e-9 if seldom else 1 / (1 + len(one)) for one, seldom in zip(options, rare, strict=True)
    ]


def text_of(random, names, symbol="start", room=DEEPEST, *, whole=False):
    """With `whole`, it has no hole and no handle."""
    words = []
    for part in random.choices(*_options(symbol, room, whole))[0]:
        if not part.is_term:
            words.append(text_of(random, names, part.name, room - 1, whole=whole))
        elif part.name == "NAME":
            words.append(f"[{random.choice(names)}]")
        else:
            words.append(random.choice(_TOKENS.get(part.name, [_grammar()[2][part.name]])))
    return " ".join(words)


def programs(random, names, count, form="{}", symbol="start", **options):
    """Some texts break a rule that the grammar doesn't hold, such as "above 1 above 2"."""
    while count:
        try:
            yield parse(form.format(text_of(random, names, symbol, **options)))
            count -= 1
        except Malformed:
            continue
