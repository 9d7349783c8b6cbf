import re

import pytest
from sqlalchemy import event, insert, select

from fortress.web.core.identifiers import new_id
from fortress.web.fortresses.tables import Publication
from fortress.web.lineage.lines import place_all
from tests.support.texts import ONE_CRATE


@pytest.fixture
def family(publish):
    """A line from a to d, and e as a second remix of a."""
    members = {"a": publish("a")}
    for name, parent in ["ba", "cb", "dc", "ea"]:
        members[name] = publish(name, parent_id=members[parent]["id"])
    return members


@pytest.fixture
def lineage(client):
    def get(member, **query):
        return client.get(f"/api/v1/fortresses/{member['id']}/lineage", params=query).json()

    return get


def names(relatives):
    return [relative["name"] for relative in relatives]


@pytest.mark.both_databases
def test_ancestors_are_nearest_first_and_descendants_oldest_first(family, lineage):
    assert names(lineage(family["d"])["ancestors"]) == ["c", "b", "a"]
    assert names(lineage(family["b"])["descendants"]) == ["c", "d"]
    assert [(one["id"], one["parent_id"]) for one in lineage(family["a"])["descendants"]] == [
        (family[name]["id"], family[parent]["id"]) for name, parent in ["ba", "cb", "dc", "ea"]
    ]


@pytest.mark.both_databases
def test_descendants_come_in_pages(family, lineage):
    first = lineage(family["a"], limit=3)
    rest = lineage(family["a"], cursor=first["next_cursor"])
    assert (names(first["descendants"]), names(rest["descendants"])) == (["b", "c", "d"], ["e"])


def test_a_deleted_fortress_leaves_a_nameless_marker(client, family, lineage, as_owner):
    as_owner("DELETE", family["b"])
    marker = {"id": family["b"]["id"], "parent_id": family["a"]["id"], "name": None}
    assert lineage(family["c"])["ancestors"][0] == {**marker, "marker": "deleted"}
    assert names(lineage(family["a"])["descendants"]) == [None, "c", "d", "e"]
    assert "a fortress that is deleted" in client.get(f"/f/{family['c']['id']}").text


@pytest.mark.parametrize("then_deleted", [False, True])
def test_an_unlisted_id_shows_through_no_relative(client, family, lineage, as_owner, then_deleted):
    secret = family.pop("b")
    as_owner("PATCH", secret, listed=False)
    if then_deleted:
        as_owner("DELETE", secret)
    api = "/api/v1/fortresses"
    paths = ["/", api, "/f/{}", "/f/{}/play", "/studio?remix={}"]
    paths += [f"{api}/{{}}{tail}" for tail in ("", "/text", "/lineage")]
    for member in family.values():
        for path in paths:
            assert secret["id"] not in client.get(path.format(member["id"])).raise_for_status().text
    assert names(lineage(family["d"])["ancestors"]) == ["c", None, "a"]
    assert names(lineage(family["a"])["descendants"]) == ["c", "d", "e"]


def test_a_remix_says_what_it_changed_in_words_and_on_the_map(stranger, publish):
    text = ONE_CRATE.replace("#..#...#", "#......#").replace("- Keeper", "- Mover")
    remix = publish(text=text, parent_id=publish()["id"])["id"]
    sentences = ["Renamed Keeper to Mover.", "Knocked down 1 wall."]
    cells = [{"x": 3, "y": 2, "kind": "removed"}]
    told = stranger.get(f"/fortresses/{remix}/changes")
    assert (told["sentences"], told["cells"]) == (sentences, cells)
    assert all(sentences[1] in stranger.page(f"/f/{remix}{tail}").text for tail in ("", "/family"))
    assert 'transform="translate(24 16)"' in stranger.page(f"/f/{remix}/changes.svg").text


@pytest.mark.parametrize(("method", "marker"), [("DELETE", "deleted"), ("PATCH", "unlisted")])
def test_a_remix_of_what_is_out_of_sight_is_compared_with_the_nearest_that_is_not(
    stranger, publish, as_owner, method, marker
):
    original, renamed = publish("Original"), ONE_CRATE.replace("- Keeper", "- Mover")
    between = publish(text=renamed.replace("- Crate", "- Secret"), parent_id=original["id"])
    remix = publish(text=renamed, parent_id=between["id"])["id"]
    as_owner(method, between, listed=False)
    told = stranger.get(f"/fortresses/{remix}/changes")
    assert (told["ancestor"]["name"], told["sentences"]) == (
        "Original",
        ["Renamed Keeper to Mover."],
    )
    page, family = (stranger.page(f"/f/{remix}{tail}").text for tail in ("", "/family"))
    assert f"by way of a fortress that is {marker}" in page
    for shown in (page, family):
        assert ("Renamed Keeper to Mover." in shown, "Secret" in shown) == (True, False)
    as_owner("DELETE", original)
    assert stranger.status("GET", f"/fortresses/{remix}/changes") == 404


def test_the_family_page_puts_each_remix_below_its_parent(client, family):
    page = client.get(f"/f/{family['a']['id']}/family").text
    members = re.findall(r'data-depth="(\d).*?<bdi>(\w)</bdi>', page, re.DOTALL)
    assert ["".join(member) for member in members] == ["0a", "1b", "2c", "3d", "1e"]


@pytest.mark.parametrize(("size", "deep"), [(1000, True), (10_000, False)], ids=["deep", "wide"])
def test_a_huge_family_is_paged_in_a_fixed_number_of_queries(client, stranger, begin, size, deep):
    first = stranger.publish()["id"]
    with begin() as database:
        root = database.execute(select(Publication.__table__).filter_by(id=first)).one()._asdict()
        rows = [
            root
            | {"serial": root["serial"] + number, "id": new_id(), "token_hash": None}
            | {"credit_id": new_id()}
            | {
                "parent_serial": root["serial"] + (number - 1) * deep,
                "generation": 2 + (number - 1) * deep,
            }
            for number in range(1, size + 1)
        ]
        database.execute(insert(Publication.__table__), rows)
        place_all(database)
    ids = [row["id"] for row in rows]
    queries = []
    event.listen(client.app.state.engine, "before_cursor_execute", lambda *_: queries.append(1))

    def all_of(side, fortress_id):
        found, cursor = [], ""
        while cursor is not None:
            queries.clear()
            page = stranger.get(f"/fortresses/{fortress_id}/lineage?limit=500&cursor={cursor}")
            assert (0 < len(queries) <= 4, len(page[side]) <= 500) == (True, True)
            found, cursor = found + [one["id"] for one in page[side]], page["next_cursor"]
        return found

    assert all_of("descendants", first) == ids
    assert all_of("ancestors", ids[-1]) == ([first, *ids[:-1]][::-1] if deep else [first])
    queries.clear()
    page = stranger.page(f"/f/{ids[size // 2] if deep else first}/family").text
    assert (0 < len(queries) <= 8, "More of the family" in page) == (True, True)
