from dataclasses import asdict

import pytest

import fortress
from tests.support.people import at_once
from tests.support.texts import ONE_CRATE, POND

CRATES = asdict(fortress.parse(ONE_CRATE))


@pytest.fixture
def pond(ada):
    return ada.publish(text=f"-- FORTRESS --\nname: Pond\n\n{POND}")["id"]


@pytest.fixture
def heron(ben, pond):
    return ben.ask("POST", "/backpack", fortress_id=pond, glyph="H")["id"]


def bring(person, item, **bindings):
    return person.ask("POST", f"/backpack/{item}/imports", into=CRATES, bindings=bindings)


def test_thirty_saves_at_once_leave_exactly_ten(ben, pond):
    statuses = at_once(
        lambda _: ben.status("POST", "/backpack", fortress_id=pond, glyph="H"), range(30)
    )
    assert sorted(statuses) == [201] * 10 + [409] * 20
    first, *rest = ben.get("/backpack")["items"]
    assert len(rest) == 9
    ben.ask("DELETE", f"/backpack/{first['id']}")
    assert ben.ask("POST", "/backpack", text=POND, glyph="f")["name"] == "Frog"


def test_a_save_names_one_source_and_one_of_its_glyphs(ben, pond):
    for body in ({}, {"fortress_id": pond, "text": POND}, {"fortress_id": pond, "glyph": "?"}):
        assert ben.status("POST", "/backpack", **{"glyph": "H", **body}) == 422
    assert ben.status("POST", "/backpack", fortress_id="nope", glyph="H") == 404


def test_a_copy_outlives_its_source_with_its_companions(ada, ben, pond, heron):
    ada.ask("DELETE", f"/fortresses/{pond}")
    (item,) = ben.get("/backpack")["items"]
    assert (item["name"], item["source"]) == ("Heron", None)
    cast = bring(ben, heron, f="along", **{"~": "along"})["fortress"]["entities"]
    assert {one["name"] for one in cast[3:]} == {"Heron", "Frog", "Reed"}


def test_a_missing_target_is_bound_at_random_unless_it_is_chosen(ben, heron):
    assert {bring(ben, heron)["bindings"]["f"] for _ in range(60)} == {"@", "*", "X", "itself"}
    nodes = bring(ben, heron, f="@")["fortress"]["entities"][3]["nodes"]
    assert [node["target"] for node in nodes if node["action"] == "chase"] == ["@"]
    assert ben.status("POST", f"/backpack/{heron}/imports", into=CRATES, bindings={"f": "?"}) == 422


def test_an_entity_is_credited_to_its_first_home_through_files_remixes_and_backpacks(
    stranger, ben, pond, heron
):
    borrower = ben.ask("POST", "/fortresses", fortress=bring(ben, heron)["fortress"])["id"]
    file = stranger.page(f"/api/v1/fortresses/{borrower}/text").text
    remix = stranger.publish("Remix", text=file)["id"]
    again = ben.ask("POST", "/backpack", fortress_id=remix, glyph="H")
    assert again["entity"]["origin"] == f"{pond}/0"
    assert f'Borrowed from <a href="/f/{pond}">' in stranger.page(f"/f/{remix}").text
    reuses = stranger.get(f"/fortresses/{pond}/reuses")["items"]
    assert [(one["entity"], one["fortress"]["id"]) for one in reuses] == [(0, borrower), (0, remix)]
    assert f'Reused in <a href="/f/{borrower}">' in stranger.page(f"/f/{pond}").text


@pytest.mark.parametrize("origin", ["elsewhere/0", "{}/9", "{}", "{}/-1", "no form at all"])
def test_an_origin_that_means_nothing_here_is_passed_over(stranger, pond, origin):
    text = f"{ONE_CRATE}\n-- FORTRESS ORIGINS --\n@: {origin.format(pond)}\n"
    published = stranger.get(f"/fortresses/{stranger.publish(text=text)['id']}")
    assert published["fortress"]["entities"][0]["origin"] == ""
