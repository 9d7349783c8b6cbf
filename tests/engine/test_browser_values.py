"""The studio's fields read a value as the text format does."""

import random
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

import fortress
from fortress import Expression
from fortress.model.vocabulary import LIMITS, VALUES
from fortress.text import read
from tests.support.random_rules import random_values

GLYPHS = '+-(),7"/x<a%猫🐺'
CAST = "".join(f"{glyph}\n-- NODES --\n0: idle\n-- NUMBERS --\nLaune: 1\n\n" for glyph in GLYPHS)
FILE = (
    "-- FORTRESS --\nversion: 2\nwin: 0 < {goal}\n\n-- FORTRESS NUMBERS --\nscore: 0\nheat: 0\n\n"
    "@\n-- NODES --\n0: idle\n-- NUMBERS --\nenergy: 1\n-- WHENEVER --\nchance {rule} then die\n\n"
    f"{CAST}-- INIT FORT --\n###\n#@#\n###\n"
)
WORLD = fortress.parse(FILE.format(goal=1, rule=1))
FORM = TypeAdapter(int | float | Expression)
# Whatever would end the value in a file, such as a comment or "and", is left out.
STRAYS = [
    *'()()+-*/%\u00d7÷\u2212\u2013.0 7x"_猫?\uff0b\uff13\u200b\ufe0f',
    *(
        " mod ",
        " of ",
        " to ",
        " around",
        " within ",
        "random ",
        "count ",
        " die",
        " up",
        " nobody",
    ),
    *("ENERGY", "Laune", "\uff53core", "2.5", "1e3", "9999999999", " age", "ticks"),
]
BY_HAND = [
    *("2.5", ".5", "2.50%", "25 %", "2.555", "2.5 + 1", "4.0", "-0", "+3", "- 3", "--3", "007"),
    *("count - - 1", "count a within 2 * 3", "random 0 to 2 * heat", "7 % 2", "3x", "x of x"),
    *("", "count", "laune OF a", "energy of a", "score of a", "ticks of a", "count 🐺\ufe0f"),
    *(" + ".join("1" * count) for count in (LIMITS.operands, LIMITS.operands + 1)),
    *("1 - (" * depth + "1 - 1" + ")" * depth for depth in (LIMITS.brackets, LIMITS.brackets + 1)),
    "-" * 5000 + "1",
]


def slipped(text, rng):
    place = rng.randint(0, len(text))
    return rng.choice(
        [
            text[:place] + rng.choice(STRAYS) + text[place:],
            text[:place] + rng.choice(STRAYS) + text[place + 1 :],
            text[:place] + text[place + rng.randint(1, 3) :],
            text[:place],
            text.replace(" ", ""),
            text.upper(),
            text.replace("*", "\u00d7")
            .replace("/", "÷")
            .replace("-", "\u2212")
            .replace("mod", "%"),
        ]
    )


def in_a_file(text, place):
    """None if it is refused, or is a literal that only a file may have."""
    world = read(FILE.format_map({"goal": 1, "rule": 1, place: text})).fortress
    if world is None:
        return None
    part = world.entities[0].whenever[0].parts[0]
    if part.odd_literal:
        return None
    return part.n if place == "rule" else world.win[0].right


@pytest.mark.parametrize(("place", "owner"), [("rule", "@"), ("goal", None)])
def test_both_readers_agree_on_random_values_and_slips(ask, place, owner):
    rng = random.Random(place)
    own = {"@": ["energy"]} | {glyph: ["Laune"] for glyph in GLYPHS}
    scope = "instance" if owner else "world"
    whole = [str(value) for value in random_values(rng, own, "@", scope, 150)]
    slips = [slipped(text, rng) for text in 3 * whole]
    texts = [text for text in dict.fromkeys(BY_HAND + whole + slips) if "//" not in text]
    verdicts = ask("values", WORLD, {"texts": texts, "owner": owner})
    taken = [FORM.validate_python(one["value"]) if "value" in one else None for one in verdicts]
    assert dict(zip(texts, taken, strict=True)) == {text: in_a_file(text, place) for text in texts}
    assert 100 < taken.count(None) < len(texts) - 100
    if owner:
        kinds = {
            one.kind for value in taken if isinstance(value, Expression) for one in value.walk()
        }
        assert kinds == set(VALUES)


def test_a_field_reads_back_what_it_shows_whatever_the_entities_are_called(ask):
    names = [
        *("Frog", "frog", "Frogs", "Frog copy", "Frog around", "Frog - 1", "Frog within 2", "a"),
        *(
            "x",
            "7",
            "77",
            "count",
            "energy",
            "Pac-Man",
            "(Old) Toad",
            "猫",
            "Ёж",
            "ß",
            "ss",
            "?",
            "",
        ),
    ]
    rng = random.Random(1)
    own = {"@": ["energy"]} | {glyph: ["Laune"] for glyph in GLYPHS}
    with_names = 0
    for _ in range(30):
        cast = [replace(entity, name=rng.choice(names)) for entity in WORLD.entities]
        values = random_values(rng, own, "@", "instance", 60)
        texts = [str(value) for value in values if isinstance(value, Expression)]
        plain = ask("values", WORLD, {"texts": texts, "owner": "@"})
        world = replace(WORLD, entities=cast)
        named = ask("values", world, {"texts": texts, "owner": "@"})
        shown = [one["shown"] for one in named]
        again = ask("values", world, {"texts": shown, "owner": "@"})
        with_names += len(set(shown) - set(texts))
        assert [one["value"] for one in again] == [one["value"] for one in plain]
    assert with_names > 50
