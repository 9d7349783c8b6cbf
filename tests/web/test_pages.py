import html
import re

from tests.support.texts import HOSTILE, MARKUP, POND


def test_the_gallery_shows_who_made_what_and_what_can_be_played(client, publish):
    game, pond = publish(), publish(text=POND)
    _, first, second, *_ = client.get("/?sort=newest").text.split('<li class="card">')
    for part in [f"/f/{game['id']}", "One Crate", "dork", "Keeper", "playable"]:
        assert part in second
    assert pond["id"] in first
    assert "playable" not in first


def shelves_of(client, path="/"):
    """The ids on each shelf, by its label."""
    lists = re.findall(
        r'(?s)<ul class="gallery[^>]*label="([^"]+)">(.*?)</ul>', client.get(path).text
    )
    return {title: re.findall(r'data-preview="(\w+)"', cards) for title, cards in lists}


def test_the_front_page_has_each_example_once_and_then_the_newest(client, publish):
    older, newer = publish()["id"], publish(text=POND)["id"]
    publish(listed=False)
    shelves = shelves_of(client)
    assert list(shelves) == ["Start here", "Games", "Living worlds", "Newest"]
    assert shelves["Newest"] == [newer, older]
    shown = re.findall(r'data-(?:preview|showcase)="(\w+)"', client.get("/").text)
    assert sorted(shown) == sorted(shelves_of(client, "/?sort=newest")["Fortresses"])
    assert shelves_of(client, "/?utm_source=mail") == shelves


def test_the_newest_shelf_leads_on_to_all_that_it_leaves_out(client, publish):
    ids = [publish(f"Crate {number}")["id"] for number in range(14)]
    older = html.unescape(re.search(r'href="([^"]+)">Older', client.get("/").text)[1])
    assert (shelves_of(client)["Newest"] + shelves_of(client, older)["Fortresses"])[:14] == ids[
        ::-1
    ]


def test_the_gallery_leads_on_to_older_fortresses(client, publish):
    publish("Elder")
    publish("Younger")
    first = client.get("/?limit=1").text
    older = html.unescape(re.search(r'href="([^"]+)">Older', first)[1])
    assert ("Younger" in first, "Elder" in first) == (True, False)
    assert "Elder" in client.get(older).text
    assert "No fortress here" in client.get("/?name=nothing+like+it").text


def test_a_fortress_page_reads_without_scripts(client, publish):
    parent = publish("Elder")
    page = client.get(f"/f/{publish(text=POND, parent_id=parent['id'])['id']}").text
    assert "While wandering around a Reed, if a Frog is within 4, chase it." in page
    assert f'<a href="/f/{parent["id"]}"><bdi>Elder</bdi></a>' in page


def test_markup_is_escaped_on_every_page(client, publish):
    hostile = publish(text=HOSTILE)["id"]
    remix = publish(parent_id=hostile)["id"]
    for path in ["/", f"/f/{hostile}", f"/f/{hostile}/play", f"/f/{remix}"]:
        page = client.get(path).text
        assert html.escape(MARKUP) in page
        assert "<b>" not in page
    assert "<b>" not in client.get(f"/studio?remix={hostile}").raise_for_status().text


def test_a_wrong_address_gets_a_page_with_a_way_back(stateless):
    page = stateless.get("/nowhere")
    assert (page.status_code, "Back to the gallery" in page.text) == (404, True)
    assert stateless.get("/api/v1/nowhere").json()["title"] == "Not Found"


def test_the_api_describes_its_routes_and_their_failures(stateless):
    paths = stateless.get("/api/v1/openapi.json").json()["paths"]
    failure = paths["/api/v1/fortresses/{id}/lineage"]["get"]["responses"]["default"]
    assert list(failure["content"]) == ["application/problem+json"]
