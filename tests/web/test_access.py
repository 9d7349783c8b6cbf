"""Every route and page, as each kind of caller."""

import re
from dataclasses import asdict

import pytest
from fastapi.routing import iter_route_contexts

import fortress
from tests.support.people import PASSWORD, Person
from tests.support.texts import ONE_CRATE

FILE = {"text": ONE_CRATE}
INTO = {"into": asdict(fortress.parse(ONE_CRATE))}
CONFIRMED = {"password": PASSWORD}

# The status for one who is signed out, banned, another user, and the owner; in that order, since
# some of these take the thing away. {id} is the owner's, and of the kind that the path names.
OPEN, MEMBERS = "200 200 200 200", "401 403 200 200"
SIGNED_IN, MODERATORS = "401 200 200 200", "401 403 403 403"
TABLE = {
    "GET /healthz": (OPEN, {}),
    "GET /": (OPEN, {}),
    "GET /u/{username}": (OPEN, {}),
    "GET /thumbnails.css": (OPEN, {}),
    "GET /studio": (OPEN, {}),
    **{f"GET /lab{tail}": (OPEN, {}) for tail in ("", "/tag", "/creatures")},
    "GET /guide": (OPEN, {}),
    "GET /docs": (OPEN, {}),
    "GET /api/v1/session": (OPEN, {}),
    "GET /stats": (OPEN, {}),
    "GET /privacy": (OPEN, {}),
    "GET /backpack": (OPEN, {}),
    **{f"GET /{page}": (OPEN, {}) for page in ("sign-in", "register", "recover", "new-password")},
    "GET /account": (SIGNED_IN, {}),
    "GET /claim": (SIGNED_IN, {}),
    "GET /inbox": (SIGNED_IN, {}),
    "GET /{path:punctuated}": (OPEN, {}),
    "GET /moderation": (MODERATORS, {}),
    **{
        f"GET /f/{{id}}{tail}": (OPEN, {})
        for tail in (
            "",
            "/play",
            "/embed",
            "/family",
            "/reuses/{entity}",
            "/scores",
            "/comments",
            "/revisions",
            "/offline.html",
            "/map.svg",
            "/changes.svg",
            "/preview.png",
        )
    },
    "GET /api/v1/openapi.json": (OPEN, {}),
    "POST /api/v1/compile": (OPEN, FILE),
    "POST /api/v1/conversions": (OPEN, {"text": "#####\n#@$.#\n#####"}),
    "POST /api/v1/imports": (OPEN, FILE | INTO),
    "POST /api/v1/simulations": (OPEN, {**FILE, "ticks": 1}),
    "POST /api/v1/solutions": (OPEN, FILE),
    "POST /api/v1/offline-pages": (OPEN, FILE),
    "POST /api/v1/ideas/surprises": ("422 422 422 422", {"busy": 2}),
    "POST /api/v1/ideas/variations": (OPEN, FILE),
    "POST /api/v1/ideas/entities": (OPEN, FILE),
    "POST /api/v1/ideas/lessons": (
        OPEN,
        {**FILE, "glyph": "@", "replays": [{"seed": "7", "inputs": "R"}]},
    ),
    "POST /api/v1/ideas/pupils": (OPEN, {**FILE, "glyph": "@"}),
    "POST /api/v1/ideas/bouts": (OPEN, {**FILE, "glyph": "X"}),
    "GET /api/v1/ideas/sprites": (OPEN, {}),
    "GET /api/v1/sprites": (OPEN, {}),
    **{
        f"POST /api/v1/lab/{tail}": (OPEN, {"run": {"seed": "1"}, "step": 0})
        for tail in ("tag/frames", "creatures/frames", "creatures/species")
    },
    "GET /api/v1/export": (OPEN, {}),
    "GET /api/v1/stats": (OPEN, {}),
    "GET /api/v1/fortresses": (OPEN, {}),
    "POST /api/v1/fortresses": ("201 403 201 201", FILE),
    **{
        f"GET /api/v1/fortresses/{{id}}{tail}": (OPEN, {})
        for tail in ("", "/text", "/lineage", "/changes", "/reuses", "/solution", "/scores")
    },
    "GET /api/v1/fortresses/{id}/revisions": (OPEN, {}),
    "POST /api/v1/fortresses/{id}/revisions": (
        "401 403 403 201",
        {"text": ONE_CRATE.replace("One Crate", "Updated")},
    ),
    "POST /api/v1/fortresses/{id}/plays": (OPEN, {}),
    "POST /api/v1/fortresses/{id}/level-counts": (OPEN, {}),
    "GET /api/v1/fortresses/{id}/level-counts": ("401 403 403 200", {}),
    "GET /f/{id}/level-counts": ("401 403 403 200", {}),
    "POST /api/v1/fortresses/{id}/update-previews": ("401 403 403 200", FILE),
    "PUT /api/v1/fortresses/{id}/like": (MEMBERS, {}),
    "DELETE /api/v1/fortresses/{id}/like": (SIGNED_IN, {}),
    "POST /api/v1/fortresses/{id}/scores": ("201 403 201 201", {"seed": "7", "inputs": "RRRR"}),
    "POST /api/v1/fortresses/{id}/reports": ("204 403 204 204", {"reason": "rude"}),
    "GET /api/v1/fortresses/{id}/comments": (OPEN, {}),
    "POST /api/v1/fortresses/{id}/comments": ("401 403 201 201", {"text": "Hello"}),
    "PUT /api/v1/fortresses/{id}/comment-settings": ("401 403 403 204", {"open": False}),
    "POST /api/v1/comments/{id}/reports": ("204 403 204 204", {"reason": "rude"}),
    "GET /api/v1/moderation/comments": (MODERATORS, {}),
    "POST /api/v1/moderation/comments/{id}/hide": (MODERATORS, {}),
    "POST /api/v1/moderation/comments/{id}/restore": (MODERATORS, {}),
    "DELETE /api/v1/moderation/comments/{id}/reports": (MODERATORS, {}),
    "DELETE /api/v1/comments/{id}": ("401 403 403 204", {}),
    "GET /api/v1/inbox": (SIGNED_IN, {}),
    "POST /api/v1/inbox/read": ("401 204 204 204", {}),
    "GET /api/v1/moderation/fortresses": (MODERATORS, {}),
    "POST /api/v1/moderation/fortresses/{id}/hide": (MODERATORS, {}),
    "POST /api/v1/moderation/fortresses/{id}/restore": (MODERATORS, {}),
    "POST /api/v1/moderation/fortresses/{id}/revisions/{revision}/hide": (MODERATORS, {}),
    "POST /api/v1/moderation/fortresses/{id}/revisions/{revision}/restore": (MODERATORS, {}),
    "DELETE /api/v1/moderation/fortresses/{id}/reports": (MODERATORS, {}),
    "PUT /api/v1/moderation/fortresses/{id}/pick": (MODERATORS, {}),
    "DELETE /api/v1/moderation/fortresses/{id}/pick": (MODERATORS, {}),
    "PUT /api/v1/moderation/bans/{username}": (MODERATORS, {}),
    "DELETE /api/v1/moderation/bans/{username}": (MODERATORS, {}),
    "POST /api/v1/fortresses/{id}/claim": ("401 403 403 200", {}),
    "PATCH /api/v1/fortresses/{id}": ("401 403 403 200", {"name": "Mine"}),
    "DELETE /api/v1/fortresses/{id}": ("401 403 403 204", {}),
    "GET /api/v1/backpack": (SIGNED_IN, {}),
    "POST /api/v1/backpack": ("401 403 201 201", {**FILE, "glyph": "@"}),
    "POST /api/v1/backpack/{id}/imports": ("401 404 404 200", INTO),
    "DELETE /api/v1/backpack/{id}": ("401 404 404 204", {}),
    "POST /api/v1/backpack/{id}/restore": ("401 404 404 200", {}),
    "PUT /api/v1/drafts/{id}": ("401 403 409 200", {**FILE, "revision": 1}),
    "GET /api/v1/drafts": (SIGNED_IN, {}),
    **{
        f"GET /api/v1/drafts/{{id}}{tail}": ("401 404 404 200", {})
        for tail in ("", "/states", "/states/{revision}")
    },
    "POST /api/v1/drafts/{id}/states/{revision}/restore": ("401 403 404 200", {}),
    "DELETE /api/v1/drafts/{id}": ("401 404 404 204", {}),
    "GET /api/v1/deleted-drafts": (SIGNED_IN, {}),
    "GET /api/v1/deleted-drafts/{id}": ("401 404 404 200", {}),
    "DELETE /api/v1/deleted-drafts/{id}": ("401 404 404 204", {}),
    "POST /api/v1/deleted-drafts/{id}/restore": ("401 403 404 404", {}),
    "POST /api/v1/users": ("201 409 409 409", {"username": "new", **CONFIRMED}),
    "GET /api/v1/users/{username}": (OPEN, {}),
    "POST /api/v1/login": (OPEN, {"username": "new", **CONFIRMED}),
    "POST /api/v1/recoveries": ("204 204 204 204", {"account": "new"}),
    "POST /api/v1/password-resets": ("422 422 422 422", {"token": "x", "new_password": PASSWORD}),
    **{
        f"GET /api/v1/me{tail}": (SIGNED_IN, {}) for tail in ("", "/fortresses", "/tokens", "/data")
    },
    "POST /api/v1/me/tokens": ("401 403 201 201", {"name": "bot"}),
    "DELETE /api/v1/me/tokens/{id}": ("401 404 404 204", {}),
    "PUT /api/v1/me/email": (SIGNED_IN, {"email": None, **CONFIRMED}),
    "PUT /api/v1/me/password": ("401 204 204 204", {"new_password": PASSWORD, **CONFIRMED}),
    "POST /api/v1/logout": ("204 204 204 204", {}),
    "DELETE /api/v1/me": ("401 204 204 204", CONFIRMED),
}


@pytest.fixture
def request_as(stranger, ada):
    ids = {
        "backpack": ada.ask("POST", "/backpack", glyph="@", **FILE)["id"],
        "drafts": ada.ask("PUT", "/drafts/mine", revision=0, **FILE)["id"],
        "tokens": ada.ask("POST", "/me/tokens", name="bot")["id"],
        "f": ada.publish(parent_id=stranger.publish()["id"])["id"],
    }
    ids["comments"] = ada.ask("POST", f"/fortresses/{ids['f']}/comments", text="Mine")["id"]

    def request(person, route, **headers):
        method, path = route.replace("{path:punctuated}", "guide.").split()
        kind = re.search("backpack|comments(?=/)|drafts|tokens|$", path)[0] or "f"
        url = path.format(id=ids[kind], username="Ada", entity=0, revision=1)
        body = TABLE[route][1] or None
        return person.client.request(method, url, headers=person.headers | headers, json=body)

    return request


def test_the_table_has_every_route(stateless):
    routes = iter_route_contexts(stateless.app.routes)
    served = {
        f"{method} {one.path}" for one in routes for method in (one.methods or set()) - {"HEAD"}
    }
    assert served == TABLE.keys()


def test_each_route_answers_each_caller_as_the_table_says(
    request_as, stranger, ada, ben, moderator
):
    people = [stranger, stranger.register("troll"), ben, ada]
    moderator.ask("PUT", "/moderation/bans/troll")
    seen = {}
    for route in TABLE:
        seen[route] = " ".join(str(request_as(person, route).status_code) for person in people)
        if "logout" in route:
            people[1:] = [stranger.sign_in(person.name) for person in people[1:]]
    assert seen == {route: statuses for route, (statuses, _) in TABLE.items()}


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
    ],
)
def test_another_sites_page_changes_nothing(client, request_as, ada, headers):
    browser = Person(client, Cookie=f"fortress_sign_in={ada.headers['Authorization'].split()[1]}")
    before = browser.get("/me/data")
    changing = [route for route in TABLE if not route.startswith("GET")]
    assert {request_as(browser, route, **headers).status_code for route in changing} == {403}
    assert browser.get("/me/data") == before
    assert request_as(browser, "POST /api/v1/fortresses", Origin="http://testserver").is_success


def test_the_browser_that_published_signed_out_work_owns_it(stranger):
    mine, another = stranger.in_a_new_browser(), stranger.in_a_new_browser()
    fortress_id = mine.publish()["id"]
    assert ["<summary>Delete" in one.page(f"/f/{fortress_id}").text for one in (mine, another)] == [
        True,
        False,
    ]
    assert [one.status("DELETE", f"/fortresses/{fortress_id}") for one in (another, mine)] == [
        401,
        204,
    ]
