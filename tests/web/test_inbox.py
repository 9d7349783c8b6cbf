import re
from datetime import timedelta

import pytest
from sqlalchemy import update

from fortress.web.core.clock import now
from fortress.web.inbox.tables import Notice
from fortress.web.purging import purge
from tests.support.texts import ONE_CRATE


def news(person):
    """What is unread. The list, its count and the masthead's mark must agree."""
    inbox = person.get("/inbox")
    unread = [(one["kind"], one["actor"]) for one in inbox["items"] if not one["read"]]
    assert inbox["unread"] == len(unread)
    assert ("Inbox, with news" in person.page("/guide").text) == bool(unread)
    return unread


def comment(person, game, text="Stuck here", **more):
    return person.ask("POST", f"/fortresses/{game}/comments", text=text, **more)["id"]


def win(person, game, inputs="RRRR"):
    person.ask("POST", f"/fortresses/{game}/scores", seed="7", inputs=inputs)


def borrowing_from(game):
    return f"{ONE_CRATE}\n-- FORTRESS ORIGINS --\n@: {game}/0\n"


def do_everything(person, game):
    comment(person, game)
    person.publish("A remix", parent_id=game)
    person.publish("A borrower", text=borrowing_from(game))
    win(person, game)


@pytest.fixture
def game(ada):
    return ada.publish()["id"]


@pytest.mark.both_databases
def test_each_entry_says_what_another_did_and_links_to_it(ada, ben, moderator, game):
    do_everything(ada, game)
    assert news(ada) == []
    do_everything(ben, game)
    assert news(ada) == [(kind, "ben") for kind in ("score", "reuse", "remix", "comment")]
    assert news(ben) == []
    entries = ada.get("/inbox")["items"]
    assert {one["fortress_id"] for one in entries} == {game}
    for entry, words in zip(entries, ("ben", "A borrower", "A remix", "Stuck here"), strict=True):
        assert words in ada.page(entry["link"]).text.partition("<main")[2]
    page = re.sub("<[^>]*>", "", ada.page("/inbox").text)
    for sentence in (
        "ben added a score for level 1 of One Crate",
        "ben used an entity from One Crate in A borrower",
        "ben remixed One Crate as A remix",
        "ben commented on One Crate",
    ):
        assert sentence in page
    moderator.ask("PUT", "/moderation/bans/ben")
    assert news(ada) == []
    moderator.ask("DELETE", "/moderation/bans/ben")
    ada.ask("POST", "/inbox/read")
    assert news(ada) == []
    assert len(ada.get("/inbox")["items"]) == 4
    ada.ask("DELETE", f"/fortresses/{game}")
    assert ada.get("/inbox")["items"] == []


def test_a_commenter_hears_the_answer_while_the_fortress_opens(ada, ben, moderator, game):
    answer = comment(ada, game, "Push it right", answers=comment(ben, game))
    assert news(ben) == [("comment", "Ada")]
    assert "answered your comment on" in ben.page("/inbox").text
    moderator.ask("POST", f"/moderation/fortresses/{game}/hide")
    assert (news(ada), news(ben)) == ([("comment", "ben")], [])
    moderator.ask("POST", f"/moderation/fortresses/{game}/restore")
    ada.ask("DELETE", f"/comments/{answer}")
    assert news(ben) == []


def test_a_remix_shows_only_while_it_is_public(client, ada, ben, moderator, game):
    client.app.state.settings.hold_new_posts = True
    remix = ben.publish(text=borrowing_from(game), parent_id=game)["id"]
    assert news(ada) == []
    ada.ask("POST", "/inbox/read")
    moderator.ask("POST", f"/moderation/fortresses/{remix}/restore")
    assert len(news(ada)) == 2
    for listed in (False, True):
        ben.ask("PATCH", f"/fortresses/{remix}", listed=listed)
        assert len(news(ada)) == 2 * listed
    ben.ask("DELETE", f"/fortresses/{remix}")
    assert news(ada) == []


def test_reuse_in_an_update_is_told_once_it_shows_and_only_once(client, ada, ben, moderator, game):
    work = ben.publish()["id"]
    client.app.state.settings.hold_new_posts = True
    ben.ask("POST", f"/fortresses/{work}/revisions", text=borrowing_from(game))
    assert news(ada) == []
    moderator.ask("POST", f"/moderation/fortresses/{work}/restore")
    assert news(ada) == [("reuse", "ben")]
    client.app.state.settings.hold_new_posts = False
    ben.ask(
        "POST",
        f"/fortresses/{work}/revisions",
        text=borrowing_from(game).replace("seed: 7", "seed: 8"),
    )
    assert news(ada) == [("reuse", "ben")]


@pytest.mark.both_databases
def test_a_games_scores_are_one_entry_and_only_what_was_seen_is_marked(ada, ben, stranger, game):
    comment(ben, game)
    win(ben, game, "LRRRRR")
    win(ben, game)
    for _ in range(3):
        win(stranger.in_a_new_browser(), game)
    seen = ada.get("/inbox")["items"]
    assert [(one["kind"], one["count"]) for one in seen] == [("score", 4), ("comment", 1)]
    win(stranger.in_a_new_browser(), game)
    ben.ask("POST", "/inbox/read", ids=[one["id"] for one in seen])
    assert len(news(ada)) == 2
    ada.ask("POST", "/inbox/read", ids=[seen[0]["id"]])
    win(ben, game)  # no better than before
    now_there = [(one["kind"], one["count"], one["read"]) for one in ada.get("/inbox")["items"]]
    assert now_there == [("score", 1, False), ("comment", 1, False), ("score", 4, True)]


def test_a_claim_brings_the_news_but_not_ones_own_acts(ada, ben, stranger, game):
    browser = stranger.in_a_new_browser()
    theirs = browser.publish(parent_id=game)["id"]
    win(browser, theirs)
    comment(ada, theirs)
    comment(ben, theirs)
    assert news(ada) == [("remix", "dork")]
    ben.ask("POST", f"/fortresses/{theirs}/claim", headers=browser.headers)
    assert (news(ada), news(ben)) == ([("remix", "ben")], [("comment", "Ada")])


def test_old_entries_are_purged(ada, ben, begin, game):
    for days in (91, 89):
        comment(ben, game, f"{days} days")
        with begin() as database:
            database.execute(update(Notice).values(created_at=now() - timedelta(days=days)))
            purge(database)
    assert [one["text"] for one in ada.get("/inbox")["items"]] == ["89 days"]
