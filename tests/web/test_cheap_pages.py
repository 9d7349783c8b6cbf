"""Pages are made of parts that are cached by content, and show every change at once."""

import gzip
import random
import re
from urllib.parse import unquote

import pytest
from sqlalchemy import update

from fortress.web.browsing import parts, pictures
from fortress.web.core.caches import cached_by_content
from fortress.web.core.http.compression import gzip_pieces
from fortress.web.fortresses.tables import Publication
from fortress.web.moderation import service as moderation
from fortress.web.moderation.accounts import set_banned
from tests.support.people import Person
from tests.support.statements import statements
from tests.support.texts import ONE_CRATE


def thumbnails(person, *ids):
    """Each picture by its id."""
    sheet = person.page(f"/thumbnails.css?ids={'.'.join(ids)}").raise_for_status().text
    rule = r"""\[data-preview="(\w+)"] .screen{background-image:url\('data:[^,]+,([^']+)'\)}\n"""
    assert re.fullmatch(f"({rule})*", sheet)
    return {found: unquote(picture) for found, picture in re.findall(rule, sheet)}


def test_a_page_takes_a_statement_or_two_whatever_was_written_before(ada, ben, stranger):
    game, other = ada.publish()["id"], ada.publish()["id"]
    counts = {"/": 1, "/?sort=newest": 1, f"/f/{game}": 1, f"/f/{game}/play": 1}
    counts |= {f"/f/{game}/map.svg": 1, f"/thumbnails.css?ids={game}.{other}": 1}
    for path, count in counts.items():
        ada.page(path)
        ben.ask("PUT", f"/fortresses/{other}/like")
        ben.ask("DELETE", f"/fortresses/{other}/like")
        for person, sign_ins in ((stranger, 0), (ben, 1)):
            with statements() as seen:
                person.page(path).raise_for_status()
            assert len(seen) == count + sign_ins, path


def test_a_fortress_is_described_and_drawn_once_for_everyone(ada, ben, stranger, monkeypatch):
    calls = []
    for module, name in ((pictures, "draw_start"), (parts, "render_part")):
        work = getattr(module, name)
        monkeypatch.setattr(
            module, name, lambda *a, work=work, name=name, **k: calls.append(name) or work(*a, **k)
        )
    game = ada.publish()["id"]

    def visit(person):
        return person.page(f"/f/{game}").is_success and thumbnails(person, game)

    assert all(map(visit, [ada, ben, stranger] * 3))
    ben.ask("PUT", f"/fortresses/{game}/like")
    assert 'title="1 like"' in ben.page(f"/f/{game}").text
    assert sorted(calls) == ["draw_start", "render_part"]


def test_every_card_has_its_starting_map_whatever_its_glyphs(stranger):
    odd = [stranger.publish(text=ONE_CRATE.replace("X", glyph))["id"] for glyph in "'%é<)"]
    for number in range(40):
        stranger.publish(f"Crate {number}")
    for path in ("/", "/u/dork", "/?sort=newest"):
        page = stranger.page(path).text
        sheets = re.findall(r'href="/thumbnails.css\?ids=([^"]+)"', page)
        shown = {found for ids in sheets for found in thumbnails(stranger, ids)}
        assert shown == set(re.findall(r'data-preview="(\w+)"', page)) != set()
    assert thumbnails(stranger, *odd) == {
        one: stranger.page(f"/f/{one}/map.svg?view=true").text for one in odd
    }
    assert thumbnails(stranger, "nothing") == {}
    assert stranger.page(f"/thumbnails.css?ids={'.'.join(odd * 9)}").status_code == 422


@pytest.mark.parametrize(
    "path", ["/f/{}/map.svg", "/f/{}/changes.svg", "/f/{}/preview.png", "/thumbnails.css?ids={}"]
)
def test_a_browser_asks_before_it_shows_a_picture_again(client, publish, moderator, path):
    remix = publish(parent_id=publish()["id"])["id"]
    kept = client.get(path.format(remix))
    assert kept.headers["cache-control"] == "private, no-cache"
    asking = {"If-None-Match": kept.headers["etag"]}
    assert client.get(path.format(remix), headers=asking).status_code == 304
    moderator.ask("POST", f"/moderation/fortresses/{remix}/hide")
    after = client.get(path.format(remix), headers=asking)
    assert after.status_code == 404 or (after.status_code, after.text) == (200, "")


@pytest.mark.parametrize("change", ["hide", "ban", "delete", "unlist", "rename"])
def test_a_change_in_one_process_shows_at_once_in_every_other(open_site, ada, ben, begin, change):
    others, source = [open_site(), open_site()], ben.publish()["id"]

    def borrowing_from(lender):
        return f"{ONE_CRATE}\n-- FORTRESS ORIGINS --\n@: {lender}/0\n"

    rude = ada.publish("Rude", borrowing_from(source))["id"]
    remix, borrower = ben.publish(parent_id=rude), ben.publish(text=borrowing_from(rude))
    paths = ["/", "/?name=rude", "/u/ada", *(f"/f/{one}" for one in (source, remix["id"]))]
    paths += [f"/f/{borrower['id']}"] + ([] if change == "unlist" else [f"/f/{rude}"])

    def shown():
        return {">Rude<" in other.get(path).text for other in others for path in paths}

    def pictured():
        return {bool(thumbnails(Person(other), rude)) for other in others}

    def credited():
        return {rude in other.get(f"/f/{borrower['id']}/play").text for other in others}

    assert shown() == shown() == pictured() == credited() == {True}
    with begin() as database:
        if change == "hide":
            moderation.hide(database, rude)
        if change == "ban":
            set_banned(database, "ada", True)
    if change == "delete":
        ada.ask("DELETE", f"/fortresses/{rude}")
    if change == "unlist":
        ada.ask("PATCH", f"/fortresses/{rude}", listed=False)
    if change == "rename":
        ada.ask("PATCH", f"/fortresses/{rude}", name="Polite")
    assert shown() == {False}
    assert pictured() == {change in ("unlist", "rename")}
    assert credited() == {change == "rename"}


def test_signing_out_in_one_process_signs_out_in_every_other(open_site, ada):
    cookie = f"fortress_sign_in={ada.headers['Authorization'].split()[1]}"
    browser = Person(open_site(), Cookie=cookie)
    assert "/u/Ada" in browser.page("/").text
    ada.ask("POST", "/logout")
    assert "/u/Ada" not in browser.page("/").text


@pytest.mark.both_databases
def test_a_write_under_way_holds_up_no_page_and_no_other_fortress(ada, begin, database_kind):
    busy, other = ada.publish()["id"], ada.publish()["id"]
    with statements() as seen:
        ada.ask("PUT", f"/fortresses/{other}/like")
    written = {found for one in seen for found in re.findall(r"^(?:UPDATE|INSERT INTO) (\w+)", one)}
    assert written == {"likes", "fortresses"}
    with begin() as database:
        database.execute(update(Publication).filter_by(id=busy).values(name="Unsaved"))
        assert "Unsaved" not in ada.page(f"/f/{busy}").raise_for_status().text
        if database_kind != "sqlite":  # which has one writer at a time
            assert ada.ask("DELETE", f"/fortresses/{other}/like") == {"likes": 0}


def test_pages_answer_while_every_transaction_is_taken(client, ada):
    game, engine = ada.publish()["id"], client.app.state.engine
    taken = [engine.connect() for _ in range(engine.pool.size())]
    for path in ("/", "/u/ada", f"/f/{game}", f"/f/{game}/play", f"/thumbnails.css?ids={game}"):
        assert ada.page(path).is_success
    for connection in taken:
        connection.close()


def test_no_one_is_given_anothers_page(client, stranger, ada, begin):
    maker, other = stranger.in_a_new_browser(), stranger.in_a_new_browser()
    fortress_id = maker.publish()["id"]
    path = f"/f/{fortress_id}"
    people = maker, other, stranger, maker, ada, other
    makers = [one is maker for one in people]
    assert ["<summary>Delete" in one.page(path).text for one in people] == makers
    assert ["/u/Ada" in one.page("/").text for one in people] == [one is ada for one in people]
    with begin() as database:
        moderation.hide(database, fortress_id)
    assert [one.page(path).is_success for one in people] == makers
    assert [bool(thumbnails(one, fortress_id)) for one in people] == makers


@pytest.mark.parametrize("seed", range(20))
def test_pieces_that_were_compressed_apart_make_one_whole(seed):
    dice = random.Random(seed)
    lengths = dice.choices([0, 1, 50, 1999, 2000, 70_000], k=dice.randrange(6))
    pieces = ["".join(dice.choices("ab<é🐸", k=length)) for length in lengths] * 2
    assert gzip.decompress(gzip_pieces(pieces)).decode() == "".join(pieces)


def test_a_cache_keeps_within_its_size_and_passes_on_what_is_too_large():
    made = []

    @cached_by_content(1)
    def kilobytes(count):
        made.append(count)
        return bytes(1000 * count)

    for count in (600, 600, 700, 600, 2000, 2000):
        assert len(kilobytes(count)) == 1000 * count
    assert made == [600, 700, 600, 2000, 2000]
