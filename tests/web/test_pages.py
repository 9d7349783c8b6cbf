import html
import re

from tests.support.texts import HOSTILE, MARKUP, POND


def test_the_gallery_shows_who_made_what_and_what_can_be_played(client, publish):
    game, pond = publish(), publish(text=POND)
    _, first, second, *_ = client.get("/").text.split('<li class="card">')
    for part in [f"/f/{game['id']}/map.svg", "One Crate", "dork", "Keeper", "playable"]:
        assert part in second
    assert pond["id"] in first
    assert "playable" not in first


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
