import re
from dataclasses import asdict
from html import unescape
from urllib.parse import urljoin

import pytest

import fortress
from tests.support.people import at_once
from tests.support.texts import COMMENTED, ONE_CRATE, POND

CRATES = asdict(fortress.parse(ONE_CRATE))


@pytest.fixture
def pond(ada):
    return ada.publish(text=f"-- FORTRESS --\nname: Pond\n\n{POND}")["id"]


@pytest.fixture
def heron(ben, pond):
    return ben.ask("POST", "/backpack", fortress_id=pond, glyph="H")["id"]


def bring(person, item, **bindings):
    return person.ask("POST", f"/backpack/{item}/imports", into=CRATES, bindings=bindings)


def save_a_keeper(person, number):
    text = ONE_CRATE.replace("Keeper", f"Keeper {number}")
    return person.send("POST", "/backpack", text=text, glyph="@")


def packed(person):
    return [item["name"] for item in person.get("/backpack")["items"]]


@pytest.mark.both_databases
def test_thirty_saves_at_once_leave_exactly_ten(ben):
    statuses = at_once(lambda number: save_a_keeper(ben, number).status_code, range(30))
    assert sorted(statuses) == [201] * 10 + [409] * 20
    first, *rest = ben.get("/backpack")["items"]
    assert len(rest) == 9
    ben.ask("DELETE", f"/backpack/{first['id']}")
    assert ben.ask("POST", "/backpack", text=POND, glyph="f")["name"] == "Frog"


@pytest.mark.both_databases
def test_the_same_entity_is_kept_once_even_in_a_full_backpack(ben, pond, heron):
    saves = at_once(lambda _: ben.ask("POST", "/backpack", fortress_id=pond, glyph="H"), range(5))
    assert {saved["id"] for saved in saves} == {heron}
    for number in range(9):
        save_a_keeper(ben, number).raise_for_status()
    assert ben.ask("POST", "/backpack", text=POND, glyph="H")["id"] == heron
    assert len(packed(ben)) == 10


def test_what_was_taken_out_goes_back_in_its_place(ben, heron):
    keeper = save_a_keeper(ben, 1).json()["id"]
    ben.ask("DELETE", f"/backpack/{heron}")
    assert packed(ben) == ["Keeper 1"]
    assert "You took out <bdi>Heron</bdi>" in ben.page("/backpack").text
    assert ben.get("/me/data")["taken_out_of_backpack"][0]["name"] == "Heron"
    assert ben.ask("POST", f"/backpack/{heron}/restore")["source"]["name"] == "Pond"
    assert packed(ben) == ["Heron", "Keeper 1"]
    assert "You took out" not in ben.page("/backpack").text
    for item in (heron, keeper):
        ben.ask("DELETE", f"/backpack/{item}")
    assert ben.page("/backpack").text.count("Put it back") == 2
    for item in (heron, keeper):
        ben.ask("POST", f"/backpack/{item}/restore")
    assert packed(ben) == ["Heron", "Keeper 1"]


def test_only_the_last_ten_that_were_taken_out_are_kept(ben):
    items = []
    for number in range(11):
        items.append(save_a_keeper(ben, number).json()["id"])
        ben.ask("DELETE", f"/backpack/{items[-1]}")
    assert [ben.status("POST", f"/backpack/{item}/restore") for item in items[:2]] == [404, 200]


def test_putting_back_neither_overfills_nor_doubles(ben, pond, heron):
    ben.ask("DELETE", f"/backpack/{heron}")
    again = ben.ask("POST", "/backpack", fortress_id=pond, glyph="H")["id"]
    assert ben.ask("POST", f"/backpack/{heron}/restore")["id"] == again
    ben.ask("DELETE", f"/backpack/{again}")
    for number in range(10):
        save_a_keeper(ben, number).raise_for_status()
    assert ben.status("POST", f"/backpack/{again}/restore") == 409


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


def test_an_entity_borrowed_while_its_source_is_out_of_sight_is_credited_later(
    stranger, ada, ben, pond, heron
):
    early = ben.ask("POST", "/fortresses", fortress=bring(ben, heron)["fortress"])["id"]
    ada.ask("PATCH", f"/fortresses/{pond}", listed=False)
    draft = bring(ben, heron)["fortress"]
    assert pond not in str(draft)
    late = ben.ask("POST", "/fortresses", fortress=draft)["id"]
    shown = stranger.get(f"/fortresses/{early}")["fortress"]
    remix = stranger.ask("POST", "/fortresses", fortress=shown, parent_id=early)["id"]
    assert not any(pond in stranger.page(f"/f/{one}").text for one in (early, late, remix))
    secret = draft["entities"][3]["origin"].partition("/")[0]
    assert stranger.status("GET", f"/fortresses/{secret}") == 404
    ada.ask("PATCH", f"/fortresses/{pond}", listed=True)
    reuses = stranger.get(f"/fortresses/{pond}/reuses")["items"]
    assert [one["fortress"]["id"] for one in reuses] == [early, late, remix]


def test_every_reuse_is_counted_and_can_be_paged_to(stranger, pond):
    def borrow(name, entity):
        text = f"{ONE_CRATE}\n-- FORTRESS ORIGINS --\n@: {pond}/{entity}\n"
        return stranger.publish(name, text=text)["id"]

    herons = [borrow("Heron", 0) for _ in range(125)]
    frog = borrow("Frog", 1)
    page = stranger.page(f"/f/{pond}").text
    assert f'Reused in <a href="/f/{frog}">' in page
    more = re.search(rf'<a href="(/f/{pond}/reuses/0)">(\d+) more', page)
    assert sum(one in page for one in herons) + int(more[2]) == 125
    pages = stranger.page(more[1]).text
    while onward := re.findall(r'href="([^"]*cursor=[^"]*)"', pages.rpartition("<main")[2]):
        pages += stranger.page(urljoin(more[1], unescape(onward[0]))).text
    assert [one for one in [*herons, frog] if one in pages] == herons
    assert stranger.page(f"/f/{pond}/reuses/9").status_code == 404


def test_comments_go_wherever_their_fortress_or_entity_goes(stranger, ben):
    pond = stranger.publish(text=COMMENTED)["id"]
    shown = stranger.get(f"/fortresses/{pond}")["fortress"]
    remix = stranger.ask("POST", "/fortresses", fortress=shown, parent_id=pond)["id"]
    for one in (pond, remix):
        file = stranger.page(f"/api/v1/fortresses/{one}/text").text
        assert re.findall("//.*", file) == re.findall("//.*", COMMENTED)
    assert "3 was too few" in stranger.page("/api/v1/export").text
    heron = ben.ask("POST", "/backpack", fortress_id=remix, glyph="H")["id"]
    text = ben.ask("POST", "/compile", fortress=bring(ben, heron, f="*")["fortress"])["text"]
    assert "0-1: within * 4 // 3 was too few" in text


@pytest.mark.parametrize("origin", ["elsewhere/0", "{}/9", "{}", "{}/-1", "no form at all"])
def test_an_origin_that_means_nothing_here_is_passed_over(stranger, pond, origin):
    text = f"{ONE_CRATE}\n-- FORTRESS ORIGINS --\n@: {origin.format(pond)}\n"
    published = stranger.get(f"/fortresses/{stranger.publish(text=text)['id']}")
    assert published["fortress"]["entities"][0]["origin"] == ""
