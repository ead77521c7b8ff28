"""Text and tree."""

import re
from pathlib import Path
from random import Random

import pytest

from pipeline.program import tree as t
from pipeline.program.difference import difference, put
from pipeline.program.errors import Malformed
from pipeline.program.labels import labels_for
from pipeline.program.parsing import parse
from pipeline.program.printing import show
from tests.houses import load_house
from tests.program.generate import programs

FLAT = load_house("flat")
NAMES = [
    "light.balcony",
    "zone.home",
    "sun.sun",
    "me",
    "area.kitchen",
    "?",
    '?"sauna"',
    "lock.a|lock.b",
    "a.b|?",
]


@pytest.fixture(scope="module")
def generated():
    random = Random(1)
    return [*programs(random, NAMES, 600), *programs(random, NAMES, 400, "now do {}", "step")]


def test_every_kind_of_node_is_generated(generated):
    assert {type(one) for _, one in t.walk(tuple(generated))} >= set(t.Node.__subclasses__())


def test_a_tree_is_printed_and_parsed_to_itself(generated):
    labels = labels_for(FLAT)
    for program in generated:
        assert parse(show(program)) == program, show(program)
        assert parse(show(program, labels), labels) == program


def test_a_difference_is_exactly_what_was_changed(generated):
    for program in generated[:300]:
        assert difference(program, program) == ()
        for path, value in t.walk(program):
            if isinstance(value, t.Number):
                (found,) = difference(program, put(program, (*path, "amount"), 4321))
                assert (found.path, found.before, found.after) == ((*path, "amount"), value.amount, 4321)


def test_a_step_that_is_added_is_told_from_one_that_is_changed():
    before, after = (
        parse(f"when at 07:00 do {steps}")
        for steps in ("[a.a] on; [a.b] on", "[a.c] off; [a.a] on; [a.b] off")
    )
    assert [(one.path[1:], one.before) for one in difference(before, after)] == [
        (("steps", 0), None),
        (("steps", 1, "verb"), "on"),
    ]


def test_damaged_text_is_refused_and_nothing_else_goes_wrong(generated):
    random, refused = Random(2), 0
    for program in generated[:500]:
        text = show(program)
        at = random.randrange(len(text))
        try:
            parse(
                text[:at] + random.choice(['"', "(", "]", "9" * 30, "\0", " do ", "\\", ""]) + text[at + 3 :]
            )
        except Malformed:
            refused += 1
    assert refused > 300


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("when [nuki] ajar do stop", "found 'ajar' after 'when [nuki] '; expected"),
        ("when at 25:00 do stop", "'25:00' is no valid clock"),
        ("now do [sauna] on", "nothing is called [sauna]"),
        ("now do [nuki]", "followed by what to do"),
        ("when " + "not " * 500 + "dark do stop", "nested too deeply"),
        ("overheard " * 6000, "at most 50000 characters"),
        ("", "found the end"),
    ],
)
def test_a_fault_is_named(text, complaint):
    with pytest.raises(Malformed, match=re.escape(complaint)):
        parse(text, labels_for(FLAT))


def test_every_example_in_the_manual_is_a_program_as_it_would_be_printed():
    manual = (Path(__file__).parents[2] / "docs" / "language.md").read_text(encoding="utf-8")
    examples = re.findall(
        r"^\| .* \| `((?:when|while|never|always|given|now) [^`]+)` \|$", manual, re.MULTILINE
    )
    assert len(examples) > 20
    for text in examples:
        text = text.replace("\\|", "|")
        labels = {
            f"a.n{at}": label
            for at, label in enumerate({*re.findall(r"[\[|]([a-z][a-z0-9 ]*)", text)} - {"me"})
        }
        assert show(parse(text, labels), labels) == text
