import pytest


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


def test_ancestors_are_nearest_first_and_descendants_oldest_first(family, lineage):
    assert names(lineage(family["d"])["ancestors"]) == ["c", "b", "a"]
    assert names(lineage(family["b"])["descendants"]) == ["c", "d"]
    assert [(one["id"], one["parent_id"]) for one in lineage(family["a"])["descendants"]] == [
        (family[name]["id"], family[parent]["id"]) for name, parent in ["ba", "cb", "dc", "ea"]
    ]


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
