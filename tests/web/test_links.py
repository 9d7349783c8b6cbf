"""Links as they come out of a chat, and as other sites show them."""

import re

import pytest

from fortress.web.accounts import recovery, users
from fortress.web.core.identifiers import new_id, new_token
from tests.support.people import PASSWORD

ENDINGS = [".", ")", ").", ",", "!", "%3F", "%22", "_", "**", ">", "…", "。", "%20"]


def test_trailing_punctuation_is_forgiven_on_every_page(client, ada):
    page = f"/f/{ada.publish()['id']}"
    paths = [page + tail for tail in ("", "/play", "/family", "/scores", "/embed", "/offline.html")]
    links = [(page, ending) for ending in ENDINGS]
    links += [(path, ").") for path in [*paths, "/", "/u/Ada", "/guide", "/lab/tag", "/stats"]]
    for path, ending in links:
        answer = client.get(path + ending)
        assert (answer.status_code, answer.url.path) == (200, path), ending
    assert client.get(f"{page}/family.?limit=1").url.query == b"limit=1"
    assert client.get(f"/studio?remix={page[3:]}).").status_code == 200


def test_a_name_keeps_the_punctuation_that_is_its_own(client, stranger):
    for name in ("jo", "jo.", "jo_"):
        stranger.register(name)
    links = {"jo.": "jo.", "jo.)": "jo.", "jo_.": "jo_", "jo-": "jo", "JO": "JO"}
    assert {link: client.get(f"/u/{link}").url.path[3:] for link in links} == links
    assert {client.get(f"/u/{name}").status_code for name in ("nobody.", "!", "%00.")} == {404}


@pytest.mark.parametrize(
    "path", ["//a.example.", "/%2F/a.example.", "/%5Ca.example.", "/%09/a.example."]
)
def test_forgiving_leads_only_to_this_site(stateless, path):
    answer = stateless.get(f"http://testserver{path}", follow_redirects=False)
    assert re.fullmatch(r"/[\w%][\w%/.]*", answer.headers["Location"])


def test_a_recovery_link_is_forgiven_too(stranger, ada, begin):
    with begin() as database:
        link = recovery.link_for(database, users.require(database, "ada"), "")
    stranger.ask(
        "POST", "/password-resets", token=f"{link.partition('#')[2]}).", new_password=PASSWORD
    )


def test_ids_and_tokens_end_in_a_letter_or_digit():
    assert all(make()[-1].isalnum() for make in (new_id, new_token) for _ in range(1000))


def test_a_page_gives_open_graph_its_own_address_and_type(open_site, publish):
    site = open_site(base_url="https://a.example")
    for path in ("/", "/guide", f"/f/{publish()['id']}"):
        tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', site.get(path).text))
        assert (tags["url"], tags["type"]) == (f"https://a.example{path}", "website")


def test_a_name_may_have_letters_newer_than_python(stranger):
    name = "\U00031350\U0001e4d0"  # from Unicode 15
    assert stranger.register(name).publish()["author"] == name
    for path in (f"/u/{name}", f"/u/{name}.", f"/api/v1/users/{name}"):
        assert stranger.page(path).status_code == 200
