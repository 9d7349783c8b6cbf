import html
import random
import re
from urllib.parse import parse_qsl

import pytest
from typer.testing import CliRunner

from fortress.cli import app
from tests.support.people import PASSWORD, Person, at_once
from tests.support.statements import statements
from tests.support.texts import ONE_CRATE

RUN = "seed=7&keys=R3&tick=2&replay=1"


def say(person, fortress_id, text="Stuck here", **more):
    return person.ask("POST", f"/fortresses/{fortress_id}/comments", text=text, **more)


def texts(person, fortress_id):
    return [one["text"] for one in person.get(f"/fortresses/{fortress_id}/comments")["items"]]


def who_sees(words, fortress_id, *people):
    """Each of them finds the words in the list and on both pages, or nowhere."""
    paths = (
        f"/api/v1/fortresses/{fortress_id}/comments",
        f"/f/{fortress_id}",
        f"/f/{fortress_id}/comments",
    )
    seen = [{words in person.page(path).text for path in paths} for person in people]
    assert all(len(one) == 1 for one in seen)
    return [one.pop() for one in seen]


def watch_links(page):
    return [
        (html.unescape(href), words)
        for href, words in re.findall(r'href="([^"]*)">(Watch: [^<]*)', page.text)
    ]


@pytest.fixture
def game(ada):
    return ada.publish()["id"]


@pytest.mark.both_databases
def test_a_replay_stays_with_its_revision(ada, ben, stranger, game):
    first = say(ben, game, replay=RUN)
    assert (first["author"], first["replay"], first["revision"]) == ("ben", RUN, 1)
    assert "earlier revision" not in stranger.page(f"/f/{game}").text
    ada.ask("POST", f"/fortresses/{game}/revisions", text=ONE_CRATE.replace("seed: 7", "seed: 8"))
    page = stranger.page(f"/f/{game}")
    assert watch_links(page) == [(f"/f/{game}/play?revision=1#{RUN}", "Watch: level 1, tick 2")]
    assert page.text.count("earlier revision") == 1
    pasted = {
        f"#{RUN}": 2,
        f" (https://fortress.example/f/{game}/play#{RUN}). ": 1,
        f"fortress.example/f/{game}/play?utm=x&revision=2#by=Ada&{RUN}": 2,
    }
    for number, (link, revision) in enumerate(pasted.items()):
        posted = say(ben, game, f"Link {number}", replay=link)
        assert (posted["replay"], posted["revision"]) == (RUN, revision)


def test_a_replay_that_the_player_could_not_open_is_refused(ben, game, publish):
    refused = [
        "javascript:alert(1)",
        f"https://elsewhere.example/#{RUN}",
        f"/f/{publish()['id']}/play#{RUN}",
        f"/f/{game}/play",
        f"/f/{game}/play?revision=2#{RUN}",
        f"/f/{game}/play?revision=x#{RUN}",
        RUN.removesuffix("&replay=1"),
        RUN.replace("R3", "Q"),
        RUN.replace("R3", "R999999R2"),
        RUN.replace("R3", "RL" * 5100),
        RUN.replace("=7", "=%00"),
        *(f"{part}&{RUN}" for part in ("level=2", "start=gold.1", "set=1.gold.1", "tick=3")),
    ]
    for replay in refused:
        assert (
            ben.status("POST", f"/fortresses/{game}/comments", text="Hi", replay=replay) == 422
        ), replay
    assert texts(ben, game) == []


def test_whatever_is_pasted_links_only_to_this_fortress(ben, game):
    chance = random.Random(1)
    scraps = ["#", "&", '"', "<b>", "//x.example", "%", "%0A", "=", "?", "\\", " ", "é", "\0", "9"]
    for number in range(60):
        pasted = f"https://x.example/f/{game}/play?revision=1#{RUN}"
        at = chance.randrange(len(pasted))
        pasted = pasted[:at] + chance.choice(scraps) + pasted[at:]
        status = ben.status("POST", f"/fortresses/{game}/comments", text=f"{number}", replay=pasted)
        assert status in (201, 422), pasted
    links = watch_links(ben.page(f"/f/{game}/comments"))
    assert links
    for href, words in links:
        address, fragment = href.split("#")
        assert address == f"/f/{game}/play?revision=1"
        assert re.fullmatch(r"[\w%+=&.~-]+", fragment, re.ASCII)
        assert words.endswith(f"tick {int(dict(parse_qsl(fragment))['tick'])}")


def test_text_stays_text(ben, game):
    words = "</p><script>alert('ü 猫 🐺')</script>\n\N{RIGHT-TO-LEFT OVERRIDE}مرحبا {{ 1 }}"
    assert say(ben, game, words)["text"] == words
    page = ben.page(f"/f/{game}").text
    assert "<script>alert" not in page
    assert words in html.unescape(page)
    assert len(say(ben, game, "🐺" * 1000)["text"]) == 1000
    for text in ("", " \N{ZERO WIDTH SPACE}\n", "a\0b", "a\x1b[2Jb", "x" * 1001):
        assert ben.status("POST", f"/fortresses/{game}/comments", text=text) == 422


def test_a_double_press_posts_once(ada, ben, game):
    assert len({one["id"] for one in at_once(lambda _: say(ben, game), range(4))}) == 1
    assert texts(ben, game) == ["Stuck here"]
    assert ada.get("/inbox")["unread"] == 1


def test_pages_go_from_the_newest_and_outlast_a_deletion(ben, stranger, game):
    posted = [say(ben, game, f"Remark {number}.") for number in range(8)]
    page = stranger.page(f"/f/{game}").text
    assert re.findall(r"Remark (\d)", page) == list("76543")
    older = re.search(r'href="([^"]*)">Older comments', page)[1]
    ben.ask("DELETE", f"/comments/{posted[2]['id']}")
    assert re.findall(r"Remark (\d)", stranger.page(older).text) == list("10")
    assert stranger.status("GET", f"/fortresses/{game}/comments?cursor=x") == 422


def test_comments_cost_a_page_one_statement_and_the_inbox_none(ada, ben, stranger, game):
    def cost(person):
        person.page(f"/f/{game}")
        with statements() as seen:
            person.page(f"/f/{game}")
        return len(seen)

    assert [cost(stranger), cost(ben)] == [1, 2]
    say(ada, game, answers=say(ben, game)["id"])
    assert [cost(stranger), cost(ben)] == [2, 3]


def test_only_the_maker_answers_and_an_answer_quotes_only_what_shows(
    ada, ben, stranger, moderator, game
):
    asked = say(ben, game, "A rude question")["id"]
    assert ben.status("POST", f"/fortresses/{game}/comments", text="Me", answers=asked) == 403
    elsewhere = f"/fortresses/{ada.publish()['id']}/comments"
    assert ada.status("POST", elsewhere, text="There", answers=asked) == 422
    answer = say(ada, game, "Push it right", answers=asked)
    assert (answer["answers"], answer["by_maker"]) == (asked, True)
    assert stranger.page(f"/f/{game}").text.count("A rude question") == 2
    moderator.ask("POST", f"/moderation/comments/{asked}/hide")
    assert who_sees("A rude question", game, stranger, ada) == [False, False]
    ben.ask("DELETE", f"/comments/{asked}")
    assert texts(stranger, game) == ["Push it right"]


def test_a_signed_out_maker_deletes_comments_and_turns_them_off(stranger, ben):
    browser = stranger.in_a_new_browser()
    receipt = browser.publish()
    game, script = receipt["id"], stranger.holding(receipt["token"])
    ids = [say(ben, game, text)["id"] for text in ("One", "Two", "Three")]
    assert stranger.in_a_new_browser().status("DELETE", f"/comments/{ids[0]}") == 401
    browser.ask("DELETE", f"/comments/{ids[0]}")
    script.ask("DELETE", f"/comments/{ids[1]}")
    browser.ask("PUT", f"/fortresses/{game}/comment-settings", open=False)
    assert ben.status("POST", f"/fortresses/{game}/comments", text="Four") == 403
    assert "turned comments off" in ben.page(f"/f/{game}").text
    assert texts(stranger, game) == ["Three"]
    browser.ask("PUT", f"/fortresses/{game}/comment-settings", open=True)
    say(ben, game, "Four")


@pytest.mark.both_databases
def test_held_hidden_and_banned_comments_show_only_to_their_author_and_moderators(
    client, ada, ben, stranger, moderator, game
):
    client.app.state.settings.hold_new_posts = True
    comment = say(ben, game, "Secret words")["id"]
    case = f"/moderation/comments/{comment}"

    def check(*, shows, pile):
        assert who_sees("Secret words", game, ben, moderator, ada, stranger) == [
            True,
            True,
            shows,
            shows,
        ]
        assert ada.get("/inbox")["unread"] == shows
        for path in ("/inbox", "/api/v1/me/data"):
            assert ("Secret words" in ada.page(path).text) == shows
        assert ("Inbox, with news" in ada.page("/").text) == shows
        for name in ("waiting", "hidden"):
            assert bool(moderator.get(f"/moderation/comments?pile={name}")["items"]) == (
                name == pile
            )
            assert ("Secret words" in moderator.page(f"/moderation?pile={name}").text) == (
                name == pile
            )

    check(shows=False, pile="waiting")
    assert ada.status("DELETE", f"/comments/{comment}") == 404
    assert ada.status("POST", f"/comments/{comment}/reports", reason="rude") == 404
    ada.ask("POST", "/inbox/read")
    moderator.ask("POST", f"{case}/restore")
    check(shows=True, pile=None)
    for reason in ("rude", "very rude"):
        stranger.ask("POST", f"/comments/{comment}/reports", reason=reason)
    check(shows=True, pile="waiting")
    assert moderator.get("/moderation/comments")["items"][0]["reasons"] == ["very rude"]
    moderator.ask("POST", f"{case}/hide")
    check(shows=False, pile="hidden")
    moderator.ask("POST", f"{case}/restore")
    moderator.ask("PUT", "/moderation/bans/ben")
    check(shows=False, pile=None)
    moderator.ask("DELETE", "/moderation/bans/ben")
    check(shows=True, pile=None)


def test_the_terminal_lists_hides_and_restores_a_comment(settings, ben, stranger, game):
    def admin(*words):
        database = {"FORTRESS_DATABASE_URL": settings.database_url}
        return CliRunner().invoke(app, ["admin", *words], env=database).output

    comment = say(ben, game, "Two\nlines")["id"]
    stranger.ask("POST", f"/comments/{comment}/reports", reason="rude")
    assert admin("queue").splitlines() == [
        f"{comment}  reported 1  a comment on {game}, by ben",
        "    it says: Two\\nlines",
        "    rude",
    ]
    admin("hide", comment)
    assert texts(stranger, game) == []
    admin("restore", comment)
    assert (texts(stranger, game), admin("queue")) == (["Two\nlines"], "")


def test_a_hidden_fortress_takes_its_comments_out_of_sight(ada, ben, stranger, moderator, game):
    comment = say(ben, game, "Secret words")["id"]
    moderator.ask("POST", f"/moderation/fortresses/{game}/hide")
    assert who_sees("Secret words", game, ada, stranger) == [True, False]
    assert stranger.status("POST", f"/comments/{comment}/reports", reason="rude") == 404
    ben.ask("DELETE", f"/comments/{comment}")


def test_one_who_floods_is_slowed_and_a_class_is_not(open_site, game):
    stranger = Person(open_site(rate_limits="memory://"))
    flooder, *pupils = (stranger.register(f"pupil{number}") for number in range(31))
    route = f"/fortresses/{game}/comments"
    assert [flooder.status("POST", route, text=f"{n}") for n in range(11)] == [201] * 10 + [429]
    assert {pupil.status("POST", route, text=text) for pupil in pupils for text in "ab"} == {201}


def test_ones_data_has_ones_comments_and_deleting_takes_them(ada, ben, stranger, moderator, game):
    kept = ada.publish()["id"]
    say(ben, game, "Gone with the fortress")
    say(ben, kept, "Gone with the account", replay=RUN)
    ben.ask("POST", f"/comments/{say(ada, kept, 'Welcome')['id']}/reports", reason="dull")
    ada.ask("DELETE", f"/fortresses/{game}")
    data = ben.get("/me/data")
    assert [(one["text"], one["replay"]) for one in data["comments"]] == [
        ("Gone with the account", RUN)
    ]
    assert [one["reason"] for one in data["comment_reports"]] == ["dull"]
    assert [one["text"] for one in ada.get("/me/data")["inbox"]] == ["Gone with the account"]
    ben.ask("DELETE", "/me", password=PASSWORD)
    assert texts(stranger, kept) == ["Welcome"]
    assert ada.get("/inbox")["items"] == moderator.get("/moderation/comments")["items"] == []
