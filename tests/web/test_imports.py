from dataclasses import asdict

import pytest

import fortress
from tests.support.texts import ONE_CRATE

ROOM = asdict(fortress.parse(ONE_CRATE))
CAT = "X - Cat\n-- NODES --\n0: chase m\n"


def bring(client, text, **fields):
    return client.post("/api/v1/imports", json={"text": text, "into": ROOM, **fields})


def test_an_import_says_what_it_renamed_and_bound(stateless):
    answer = bring(stateless, CAT, bindings={"m": "@"}).json()
    assert (answer["glyphs"], answer["bindings"]) == ({"X": "A"}, {"m": "@"})
    assert answer["fortress"]["entities"][-1]["nodes"][0]["target"] == "@"


@pytest.mark.parametrize(
    ("text", "fields", "cause"),
    [
        (CAT.replace("chase", "chace"), {}, 'did you mean "chase"?'),
        (CAT, {"bindings": {"m": "mouse"}}, "a glyph is one character"),
        (CAT, {"into": {**ROOM, "entities": []}}, "no entity has the glyph"),
        ("".join(f"{chr(0x4E00 + n)}\n-- NODES --\n0: move\n" for n in range(62)), {}, "is 64"),
    ],
    ids=["file", "binding", "fortress", "limit"],
)
def test_a_faulty_import_is_refused_with_its_cause(stateless, text, fields, cause):
    answer = bring(stateless, text, **fields)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]
