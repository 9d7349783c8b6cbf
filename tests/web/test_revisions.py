"""Updates at the same address."""

import re

import pytest

from tests.support.people import at_once
from tests.support.texts import ONE_CRATE

PINNABLE = [
    *(f"/api/v1/fortresses/{{}}{route}" for route in ("", "/text", "/scores", "/reuses")),
    *(f"/f/{{}}{page}" for page in ("", "/play", "/embed", "/scores", "/family", "/reuses/0")),
    "/f/{}/map.svg",
]


def edited(text=ONE_CRATE, **settings):
    for key, value in settings.items():
        text, found = re.subn(rf"(?m)^{key}:.*$", f"{key}: {value}", text, count=1)
        assert found
    return text


@pytest.mark.both_databases
def test_an_update_keeps_the_address_and_each_revision_can_be_pinned(ada, ben):
    game = ada.publish()
    route = f"/fortresses/{game['id']}"
    ben.ask("PUT", f"{route}/like")
    first_file = ben.send("GET", f"{route}/text").text
    second = ada.update(game, edited(name="Mended", seed="another"), note=" A fix ")
    assert second | {"token": None} == {**game, "name": "Mended", "revision": 2, "likes": 1}
    assert ben.get(route)["fortress"]["seed"] == "another"
    assert ben.send("GET", f"{route}/text?revision=1").text == first_file
    assert [(one["note"], one["changes"]) for one in ben.get(f"{route}/revisions")["items"]] == [
        ("", []),
        ("A fix", ["It is now called “Mended”, and was “One Crate”.", "It has another seed."]),
    ]
    for path in (one.format(game["id"]) for one in PINNABLE):
        old, missing = (ben.page(f"{path}?revision={number}") for number in (1, 3))
        assert (old.status_code, missing.status_code) == (200, 404), path
        assert "Mended" not in old.text, path
    assert "there is a newer one" in ben.page(f"/f/{game['id']}?revision=1").text
    assert "there is a newer one" not in ben.page(f"/f/{game['id']}?revision=2").text


@pytest.mark.both_databases
def test_updates_at_once_get_numbers_of_their_own(ada):
    game = ada.publish()
    made = at_once(lambda seed: ada.update(game, edited(seed=f"s{seed}")), range(5))
    assert sorted(one["revision"] for one in made) == [2, 3, 4, 5, 6]
