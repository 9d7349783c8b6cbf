from dataclasses import asdict

import pytest
from hypothesis import given, settings

import fortress
from fortress.web.core.http.body_limit import BODY_BYTES
from tests.support.strategies import fortresses
from tests.support.texts import POND

URL = "/api/v1/compile"
JSON = {"Content-Type": "application/json"}


def ant(**fields):
    return {"entities": [{"glyph": "a", "nodes": [{"action": "idle"}], **fields}]}


@settings(max_examples=40)
@given(fortresses())
def test_text_and_json_are_the_same_fortress(stateless, world):
    from_json = stateless.post(URL, json={"fortress": asdict(world)}).json()
    from_text = stateless.post(URL, json={"text": from_json["text"]}).json()
    assert from_json["text"] == from_text["text"] == fortress.dumps(world)
    assert from_json["fortress"] == from_text["fortress"]


def test_errors_come_with_a_200_and_no_fortress(stateless):
    answer = stateless.post(URL, json={"text": POND.replace("chase", "chace")})
    assert answer.status_code == 200
    assert answer.json() == {
        "fortress": None,
        "text": None,
        "diagnostics": [
            {
                "severity": "error",
                "code": "unknown-action",
                "line": 4,
                "column": 4,
                "path": ["entities", 0, "nodes", 1],
                "message": 'unknown action "chace": did you mean "chase"?',
            }
        ],
    }


@pytest.mark.parametrize(
    ("world", "code"),
    [
        (ant(glyph=""), "bad-glyph"),
        (ant(glyph="\N{ANGSTROM SIGN}"), "bad-glyph"),  # a file would give it back changed
        (ant(name="two\nlines"), "bad-character"),
        (ant(nodes=[{"action": "idle", "target": "a"}]), "surplus-argument"),
        (ant(edges=[{"source": -1, "destination": 0, "condition": "none"}]), "missing-node"),
        (ant(nodes=[{"action": "idle", "position": {"x": 10**30, "y": 0}}]), "out-of-range"),
        ({**ant(), "instances": [{"glyph": "a", "x": 1, "y": 1}]}, "off-the-floor"),
        ({**ant(), "map": ["###", "#a#", "###"]}, "bad-map"),
        ({**ant(), "notes": "\0"}, "bad-character"),
        ({**ant(), "version": 3}, "newer-version"),
        ({**ant(wings=2), "version": 3, "weather": "rain"}, "newer-version"),
        (ant(nodes=[{"action": "idle"}] * 90_000), "limit"),
    ],
)
def test_json_gets_the_same_checks_as_text(stateless, world, code):
    answer = stateless.post(URL, json={"fortress": world}).json()
    assert answer["fortress"] is None
    assert [(found["code"], found["line"]) for found in answer["diagnostics"]] == [(code, None)]


@pytest.mark.parametrize(("version", "code"), [(3, "newer-version"), (2, "bad-json")])
def test_an_unknown_field_is_blamed_on_a_newer_release_only_if_the_version_is_higher(
    stateless, version, code
):
    form = {**ant(), "version": version, "weather": "rain"}
    answer = stateless.post("/api/v1/simulations", json={"fortress": form, "ticks": 1})
    assert answer.status_code == 422
    assert [found["code"] for found in answer.json()["diagnostics"]] == [code]


def test_a_newer_fortress_cannot_be_imported_into(stateless):
    newer = {**ant(), "version": 3, "weather": "rain"}
    answer = stateless.post("/api/v1/imports", json={"text": POND, "into": newer})
    assert [found["code"] for found in answer.json()["diagnostics"]] == ["newer-version"]


@pytest.mark.parametrize(
    ("body", "mentions"),
    [
        ("{}", '"text" or "fortress"'),
        ('{"text": "", "fortress": {}}', '"text" or "fortress"'),
        ('{"txet": ""}', "txet"),
        ('{"\\ud800": ""}', ""),
        ('{"text": 3}', "text"),
        ('{"fortress": {"inactive_limit": NaN}}', "inactive_limit"),
        ('{"fortress": {"name": "\\ud800", "colour": 1}}', "fortress.colour"),
        ("{", "JSON"),
    ],
)
def test_a_malformed_body_is_a_problem_that_names_the_cause(stateless, body, mentions):
    answer = stateless.post(URL, content=body, headers=JSON)
    assert answer.status_code == answer.json()["status"] == 422
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert mentions in answer.json()["detail"]


def test_a_form_is_told_to_be_json(stateless):
    assert "application/json" in stateless.post(URL, data={"text": POND}).json()["detail"]


@pytest.mark.parametrize("send", [bytes, lambda body: iter([body])], ids=["whole", "chunked"])
def test_a_body_may_reach_its_limit_but_not_pass_it(stateless, send):
    body = b'{"text": ""}'.ljust(BODY_BYTES)
    assert stateless.post(URL, content=send(body), headers=JSON).status_code == 200
    answer = stateless.post(URL, content=send(body + b" "), headers=JSON)
    assert answer.status_code == 413
    assert "the limit is 4 MiB" in answer.json()["detail"]


def test_ungrouped_diagnostics_point_at_every_place(stateless):
    text = "a - Ant\n-- NODES --\n" + "".join(f"{n}: idle\n" for n in range(8))

    def paths(**options):
        answer = stateless.post("/api/v1/compile", json={"text": text, **options})
        return [found["path"][-1] for found in answer.json()["diagnostics"]]

    assert (paths(), paths(grouped=False)) == ([1], [1, 2, 3, 4, 5, 6, 7])
