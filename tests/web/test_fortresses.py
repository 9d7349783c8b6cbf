from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

import fortress
from tests.support.texts import ONE_CRATE, POND

URL = "/api/v1/fortresses"


def names(client, **query):
    return [item["name"] for item in client.get(URL, params=query).json()["items"]]


def test_signed_out_work_is_credited_to_dork(client, publish):
    receipt = publish()
    details = client.get(f"{URL}/{receipt['id']}").json()
    expected = {"name": "One Crate", "author": "dork", "parent_id": None, "playable": True}
    assert expected.items() <= receipt.items()
    assert expected.items() <= details.items()
    assert details["entity_names"] == ["Keeper", "Crate", "Target"]
    assert abs(datetime.fromisoformat(details["created_at"]) - datetime.now(UTC)) < timedelta(
        hours=0.5
    )
    assert "token" not in details
    assert {"name": "Untitled", "playable": False}.items() <= publish(text=POND).items()


def test_a_download_is_the_fortress_and_remembers_its_parent(client, publish):
    parent = publish('Ü "猫" 🐺\\n')
    download = client.get(f"{URL}/{parent['id']}/text")
    expected = replace(fortress.parse(ONE_CRATE), name='Ü "猫" 🐺\\n', parent=parent["id"])
    assert fortress.parse(download.text) == expected
    assert download.headers["Content-Disposition"].endswith("''%C3%9C-%E7%8C%AB-n.txt")
    assert publish(text=download.text)["parent_id"] == parent["id"]


def test_a_parent_named_by_a_file_from_elsewhere_is_passed_over(client, publish):
    assert publish("Mine\nparent: elsewhere")["parent_id"] is None
    answer = client.post(URL, json={"text": ONE_CRATE, "parent_id": "elsewhere"})
    assert (answer.status_code, "parent_id" in answer.json()["detail"]) == (422, True)


def test_what_cannot_run_is_not_published(client):
    before = names(client)
    for text, code in [
        (POND.replace("#.", "#?", 1), "unknown-glyph"),
        ("a - A\n-- NODES --\n0: idle", "no-map"),
    ]:
        answer = client.post(URL, json={"text": text})
        assert answer.status_code == 422
        assert code in [found["code"] for found in answer.json()["diagnostics"]]
    assert names(client) == before


@pytest.mark.both_databases
def test_the_list_is_the_newest_120_and_pages_through_simultaneous_publishes(client, publish):
    with ThreadPoolExecutor(16) as pool:
        ids = {receipt["id"] for receipt in pool.map(publish, map(str, range(124)))}
    newest = publish("Newest")["id"]
    first = client.get(URL, params={"author": "dork"}).json()
    publish("Too late to shift the pages")
    rest = client.get(URL, params={"author": "dork", "cursor": first["next_cursor"]}).json()
    assert (len(first["items"]), first["items"][0]["id"]) == (120, newest)
    assert (len(rest["items"]), rest["next_cursor"]) == (5, None)
    assert {item["id"] for item in first["items"] + rest["items"]} == {*ids, newest}


@pytest.mark.both_databases
def test_search_finds_parts_in_any_case_and_takes_wildcards_literally(client, publish):
    for name in ["Große Äpfel", "100% a_b", "It's 1000 axb"]:
        publish(name)
    assert names(client, name="SSE äP") == names(client, name="apfel gross") == ["Große Äpfel"]
    assert names(client, name="0%") == names(client, name="a_b") == ["100% a_b"]
    assert names(client, name="'", author="DOR") == ["It's 1000 axb"]
    assert names(client, name="100", author="fortress") == []


@pytest.mark.both_databases
def test_bad_addresses_and_queries_are_refused(client):
    for path in ["/nope", "/%00", "/nope/text", "/nope/lineage"]:
        assert client.get(URL + path).json()["status"] == 404
    for query in ["limit=0", "limit=501", "cursor=nope", "cursor=%00", "name=%00"]:
        assert client.get(f"{URL}?{query}").json()["status"] == 422


def test_the_token_changes_name_and_notes_but_not_the_definition(client, publish, as_owner):
    receipt = publish()
    assert as_owner("PATCH", receipt, name=" Renamed ", notes="a\r\nb").json()["name"] == "Renamed"
    assert as_owner("PATCH", receipt, text=POND).status_code == 422
    assert "80" in as_owner("PATCH", receipt, name="x" * 81, listed=False).json()["detail"]
    world = fortress.parse(client.get(f"{URL}/{receipt['id']}/text").text)
    assert world == replace(
        fortress.parse(ONE_CRATE), name="Renamed", notes="a\nb", parent=receipt["id"]
    )
    assert names(client, name="renamed") == ["Renamed"]


@pytest.mark.parametrize("method", ["PATCH", "DELETE"])
def test_only_its_own_token_will_do(client, publish, as_owner, method):
    mine, theirs = publish("Mine"), publish("Theirs")
    (example,) = client.get(URL, params={"author": "fortress", "limit": 1}).json()["items"]
    assert client.request(method, f"{URL}/{mine['id']}", json={"name": "x"}).status_code == 401
    for victim in (mine, example):
        assert as_owner(method, {**victim, "token": theirs["token"]}, name="x").status_code == 403
    assert names(client, limit=3) == ["Theirs", "Mine", example["name"]]


def test_an_unlisted_fortress_opens_by_its_link_alone(client, publish, as_owner):
    receipt = publish("Secret", listed=False)
    assert names(client, name="Secret") == []
    assert receipt["id"] not in client.get(f"{URL}/{receipt['id']}/text").raise_for_status().text
    as_owner("PATCH", receipt, listed=True)
    assert names(client, name="Secret") == ["Secret"]


def test_a_deleted_fortress_is_gone(client, publish, as_owner):
    receipt = publish()
    assert as_owner("DELETE", receipt).status_code == 204
    assert names(client, author="dork") == []
    for path in [f"{URL}/{{}}", f"{URL}/{{}}/text", "/f/{}", "/f/{}/map.svg", "/studio?remix={}"]:
        assert client.get(path.format(receipt["id"])).status_code == 404
