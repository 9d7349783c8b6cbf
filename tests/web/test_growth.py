"""The totals and the index of families, against counting and walking afresh."""

from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from sqlalchemy import delete, select

from fortress.model.phrases import Action
from fortress.web.core.errors import SiteError
from fortress.web.dataset import counting, totals
from fortress.web.fortresses.tables import Publication
from fortress.web.lineage import lines
from fortress.web.lineage.tables import Fork, LineMember
from fortress.web.moderation import accounts
from fortress.web.moderation import service as moderation
from tests.support.jobs import comes_true
from tests.support.people import PASSWORD, at_once
from tests.support.statements import statements
from tests.support.texts import ONE_CRATE

pytestmark = pytest.mark.both_databases

TEXTS = ONE_CRATE, ONE_CRATE.replace("play_push *", "move")


def counted_afresh(begin):
    with begin() as database:
        everything = database.scalars(select(Publication)).all()
        shown = [one for one in everything if one.public and not one.superseded]
        entities = [entity for one in shown for entity in one.definition.entities]
        phrases = [phrase for one in shown for _, phrase in one.definition.walk()]
        return {
            "fortresses": len(shown),
            "games": sum(one.definition.playable for one in shown),
            "authors": len({one.author_serial for one in shown}),
            "plays": sum(one.plays for one in shown),
            "entities": len(entities),
            "nodes": sum(len(entity.nodes) for entity in entities),
            "share_remixed": sum(one.generation > 1 for one in shown) / len(shown),
            "deepest_lineage": max(one.generation for one in shown),
            "actions": Counter(phrase.name for phrase in phrases if isinstance(phrase, Action)),
        }


def figures(person):
    stats = person.get("/stats")
    return stats | {"actions": Counter(stats["actions"])}


def uncounted(begin):
    with begin() as database:
        return database.scalars(select(Publication.id).where(~Publication.counted)).all()


class RandomSite:
    """Each public method is something that may happen to a fortress. Some are refused."""

    def __init__(self, stranger, begin):
        self._random = Random(1)
        self._stranger, self._begin = stranger, begin
        self._browser = stranger.in_a_new_browser()
        self._names = (f"maker{number}" for number in count())
        self._members = [stranger.register(next(self._names)) for _ in range(3)]
        self._makers = {self._browser.publish()["id"]: self._browser}

    def __call__(self):
        happenings = [name for name in vars(RandomSite) if not name.startswith("_")]
        happening = getattr(self, self._random.choice(happenings + ["publish"] * 4))
        happening(self._random.choice(list(self._makers)), self._random.choice(self._members))

    def publish(self, id_, member):
        maker = self._random.choice([self._browser, member, member])
        body = {"text": self._random.choice(TEXTS), "parent_id": self._random.choice([None, id_])}
        if (answer := maker.send("POST", "/fortresses", **body)).is_success:
            self._makers[answer.json()["id"]] = maker

    def list_or_unlist(self, id_, _):
        self._makers[id_].send("PATCH", f"/fortresses/{id_}", listed=self._random.random() < 0.5)

    def play(self, id_, _):
        self._stranger.in_a_new_browser().send("POST", f"/fortresses/{id_}/plays")

    def delete(self, id_, _):
        self._makers[id_].send("DELETE", f"/fortresses/{id_}")

    def judge(self, id_, _):
        with suppress(SiteError), self._begin() as database:
            self._random.choice([moderation.hide, moderation.restore])(database, id_)

    def ban_or_pardon(self, _, member):
        with self._begin() as database:
            accounts.set_banned(database, member.name, self._random.random() < 0.4)

    def claim(self, id_, member):
        member.send("POST", f"/fortresses/{id_}/claim", headers=self._browser.headers)

    def leave(self, _, member):
        member.ask("DELETE", "/me", password=PASSWORD, keep_fortresses=self._random.random() < 0.5)
        self._members[self._members.index(member)] = self._stranger.register(next(self._names))

    def be_counted(self, *_):
        with self._begin() as database:
            totals.count_all(database)


@pytest.mark.slow
def test_the_figures_are_true_after_each_of_many_random_changes(stranger, begin):
    change = RandomSite(stranger, begin)
    for step in range(60):
        change()
        assert figures(stranger) == counted_afresh(begin), step


def test_writers_readers_and_rounds_of_counting_at_once_lose_nothing(stranger, begin):
    first = stranger.publish()["id"]

    def work(number):
        stranger.publish(parent_id=first)
        stranger.in_a_new_browser().ask("POST", f"/fortresses/{first}/plays")
        with begin() as database:
            totals.count_all(database)
        stranger.get("/stats")

    at_once(work, range(12))
    assert figures(stranger) == counted_afresh(begin)
    assert len(stranger.get(f"/fortresses/{first}/lineage")["descendants"]) == 12


def test_a_reader_that_a_round_of_counting_overtakes_starts_again(stranger, begin, monkeypatch):
    stranger.publish()
    shares_now = totals._shares_now

    def overtaken(*arguments):
        monkeypatch.setattr(totals, "_shares_now", shares_now)
        with begin() as database:
            totals.count_all(database)
        return shares_now(*arguments)

    monkeypatch.setattr(totals, "_shares_now", overtaken)
    assert figures(stranger) == counted_afresh(begin)


def test_a_reader_that_finds_a_whole_batch_waiting_counts_it(stranger, begin, monkeypatch):
    monkeypatch.setattr(totals, "BATCH", 2)
    monkeypatch.setattr(totals, "_UNCOUNTED", totals._UNCOUNTED.limit(2))
    made = [stranger.publish()["id"] for _ in range(5)]
    assert (figures(stranger), uncounted(begin)) == (counted_afresh(begin), made[4:])


def test_no_request_writes_to_the_totals(ada):
    with statements() as seen:
        made = ada.publish()["id"]
        ada.ask("POST", f"/fortresses/{made}/plays")
        ada.ask("DELETE", f"/fortresses/{made}")
    assert any(one.startswith("INSERT INTO plays") for one in seen)
    assert [one for one in seen if "totals" in one or "shares" in one] == []


def test_the_site_counts_what_has_changed_by_itself(request, monkeypatch, settings):
    monkeypatch.setattr(counting, "INTERVAL_SECONDS", 0.02)
    stranger, begin = map(request.getfixturevalue, ("stranger", "begin"))
    stranger.publish()
    assert comes_true(lambda: not uncounted(begin))
    assert figures(stranger) == counted_afresh(begin)


@pytest.mark.slow
@pytest.mark.parametrize("placed_at_start", [False, True])
def test_each_member_of_a_random_family_has_its_own_relatives(
    stranger, begin, monkeypatch, placed_at_start
):
    random = Random(2)
    above = {}
    for _ in range(20):
        parent = random.choice([None, *above, *list(above)[-3:] * 5])
        above[stranger.publish(parent_id=parent)["id"]] = [parent, *above[parent]] if parent else []
    if placed_at_start:
        monkeypatch.setattr(lines, "_BATCH", 7)
        with begin() as database:
            database.execute(delete(Fork))
            database.execute(delete(LineMember))
            lines.place_all(database)
    for member, ancestors in above.items():
        found, cursor = {"ancestors": [], "descendants": []}, ""
        while cursor is not None:
            page = stranger.get(f"/fortresses/{member}/lineage?limit=4&cursor={cursor}")
            for side, ids in found.items():
                ids += [one["id"] for one in page[side]]
            cursor = page["next_cursor"]
        descendants = [one for one in above if member in above[one]]
        assert found == {"ancestors": ancestors, "descendants": descendants}
