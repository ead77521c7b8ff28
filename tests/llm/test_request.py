"""The size and the contents of what is sent."""

import json
import re
import zlib
from dataclasses import replace
from functools import cache

import pytest
from tokenizers import Tokenizer

from pipeline.language.en.english import English
from pipeline.language.en.prompt import instructions
from pipeline.llm.briefing import Briefing
from pipeline.llm.names import Names, is_nameable
from pipeline.llm.schema import LookUp, json_schema, read_answer
from pipeline.meaning.moves import Context, Puzzled, Reading
from tests.houses import load_house
from tests.llm.crowd import WINGS, crowded
from tests.llm.ollama import Unavailable, model_files
from tests.llm.oracle import CASES, FIRST_ROUND, cases_in
from tests.llm.scripted import move, part
from tests.talking import WEDNESDAY_NOON

crowded = cache(crowded)


@pytest.fixture(scope="module")
def count():
    """SmolLM2's tokeniser has a small vocabulary and splits digits, so it counts higher than most."""
    try:
        tokeniser = Tokenizer.from_file(str(model_files("tokenizer.json") / "tokenizer.json"))
    except Unavailable as why:
        pytest.skip(str(why))
    return lambda messages: sum(len(tokeniser.encode(one["content"]).ids) + 5 for one in messages)


def _nodes(node):
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _nodes(child)


def _depth(node, definitions):
    if "$ref" in node:
        return _depth(definitions[node["$ref"].rpartition("/")[2]], definitions)
    inner = [*node.get("properties", {}).values(), *node.get("anyOf", ()), *filter(None, [node.get("items")])]
    return ("type" in node) + max((_depth(one, definitions) for one in inner), default=0)


def test_the_schema_is_within_strict_modes_limits():
    schema = json_schema()
    objects = [node for node in _nodes(schema) if node.get("type") == "object"]
    maps = [schema["$defs"], *(node["properties"] for node in objects)]
    keywords = {key for node in _nodes(schema) if not any(node is one for one in maps) for key in node}
    assert keywords <= {
        "type",
        "properties",
        "required",
        "additionalProperties",
        "items",
        "enum",
        "anyOf",
        "$ref",
        "$defs",
    }
    assert schema["type"] == "object"
    for node in objects:
        assert node["additionalProperties"] is False
        assert node["required"] == list(node["properties"])
    assert all(len(node) == 1 for node in _nodes(schema) if "$ref" in node)
    assert sum(len(node.get("enum", ())) for node in _nodes(schema)) < 100
    assert sum(len(node["properties"]) for node in objects) < 100
    assert _depth(schema, schema["$defs"]) <= 10
    assert len(json.dumps(schema)) < 15_000


def test_the_instructions_name_every_field_and_choice():
    words = set(re.findall(r"\w+", instructions())) | {"tue", "wed", "thu", "fri", "sat"}
    named = {
        name
        for node in _nodes(json_schema())
        for name in (*node.get("enum", ()), *node.get("properties", ()))
    }
    assert named <= words


@cache
def names_in(house):
    return Names(crowded(house)).things


def briefing(home, text, room=None, turns=(), things=None, parses=True):
    language, names = English(), Names(home)
    names.things = things or names.things
    context = Context(
        home, WEDNESDAY_NOON, language.room(room, home), home.of_domain("person")[0].id, turns=turns
    )
    parsed = language.parse(text, context) if parses else Reading((Puzzled(text),), whole=False)
    return Briefing(text, context, parsed, names), names


def _ids(config, home):
    return {
        key
        for key in re.findall(r"\w+\.\w+", json.dumps(config))
        if key in home.entities and is_nameable(home.entities[key])
    }


def shortlisted(case, parses):
    """The messages for a case's last line, and the needed entities that no line's list held."""
    given = load_house(case["house"], given=case.get("given", ())).automations
    home = replace(crowded(case["house"]), automations=given)
    lines, listed = [str(line) for line in (*case["say"], *case.get("answers", ()))], set()
    for at, line in enumerate(lines):
        turns = tuple((said, "And?") for said in lines[:at][-4:])
        brief, names = briefing(home, line, case.get("room"), turns, names_in(case["house"]), parses)
        messages = brief.messages()
        rooms = json.loads(messages[1]["content"])["things"].values()
        listed |= {names.things.find(name) for kinds in rooms for things in kinds.values() for name in things}
    known, switched = _ids(case.get("given", ()), home), _ids(case["expect"].get("states", {}), home)
    needs = [(_ids(right, home) - known) | switched for right in case["expect"].get("automations", [()])]
    return messages, min((need - listed for need in needs), key=len)


@pytest.mark.parametrize("stride", [40, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("parses", [True, False], ids=["parsed", "unparsed"])
@pytest.mark.parametrize("first", [True, False], ids=["first", "later"])
def test_with_5000_entities_the_request_is_small_and_holds_what_is_needed(count, first, parses, stride):
    """Also with no help from the parser, since the model is asked mostly where that fails."""
    files = [path.stem for path in sorted(CASES.glob("*.yaml")) if (path.stem in FIRST_ROUND) == first]
    cases = [case for name in files for case in cases_in(name)]
    stride *= 1 if first else 8  # There are thousands of later cases.
    # Sampled by id, so that adding a case doesn't change which of the others are tried.
    cases = [case for case in cases if not zlib.crc32(case["id"].encode()) % stride]
    cases.sort(key=lambda case: case["house"])
    missed, longest = {}, 0
    for case in cases:
        messages, missing = shortlisted(case, parses)
        assert messages[0]["content"] == instructions()
        longest = max(longest, count(messages))
        missed |= {case["id"]: missing} if missing else {}
    print(f"{len(cases) - len(missed)} of {len(cases)} cases, at most {longest} tokens; missed {missed}")
    assert longest < 3000
    assert len(missed) <= max(1, 0.02 * len(cases))


def sent_for(text):
    brief, _ = briefing(crowded("flat"), text, things=names_in("flat"), parses=False)
    turn = json.loads(brief.messages()[1]["content"])
    return turn, [name for kinds in turn["things"].values() for things in kinds.values() for name in things]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("is the mews pantry window open", {"Mews pantry window"}),
        ("warn me when the battery of the barn gym lamp is low", {"Barn gym lamp battery"}),
        ("how is the signal strength of the tower office plug", {"Tower office plug signal strength"}),
        ("dim the studio terrace lights", {f"Studio terrace {one}" for one in ("lamp", "wall light")}),
        ("shut the blind in every office", {f"{wing} office blind" for wing in WINGS}),
    ],
)
def test_what_is_named_is_listed_however_many_look_like_it(text, wanted):
    assert wanted <= set(sent_for(text)[1])


def test_diagnostics_that_nobody_asked_for_take_no_place():
    for text in ("is the bedroom humidity high", "all lights off"):
        assert not [name for name in sent_for(text)[1] if "signal strength" in name]


def test_the_rooms_that_were_spoken_of_are_listed_first():
    assert sent_for("lights off in the mews gym")[0]["rooms"][0] == "Mews gym"


def test_the_model_is_told_which_kinds_are_only_partly_listed():
    large, small = (
        json.loads(briefing(home, "turn off all the lights")[0].messages()[1]["content"])
        for home in (crowded("flat"), load_house("flat"))
    )
    assert "light@*" in large["partly_listed"]
    assert "partly_listed" not in small


@pytest.mark.parametrize(
    "filler", ["turn on the east bedroom lamp at 7:45 ", "sytytä makuuhuoneen kattovalo ", "灯を点けて"]
)
async def test_the_longest_turn_with_look_ups_and_repairs_is_small_too(count, filler):
    text = (filler * 1000)[:1000]
    context = Context(crowded("flat"), WEDNESDAY_NOON, turns=((text, text),) * 4)
    brief = Briefing(text, context, Reading((Puzzled(text),)), Names(context.home))
    for words in ("light@*", "sensor@*", "window"):
        await brief.look_up(LookUp(move="find_things", words=words), None)
    brief.complain(read_answer(move("rule", *[part("do", text, "Lamp")] * 40)), [text] * 40)
    assert count(brief.messages()) < 3000
