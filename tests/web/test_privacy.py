import pytest
from sqlalchemy import select

from fortress.web.accounts.tables import User
from fortress.web.privacy.stored import IN_THE_DATABASE
from fortress.web.tables import Base
from tests.support.people import PASSWORD
from tests.support.texts import ONE_CRATE


@pytest.fixture
def traces(ada, ben):
    """Ada has done one of everything. Returns the ids of Ben's game and of his remix of hers."""
    game = ben.publish("Ben's")["id"]
    hers = ada.publish("Ada's", ONE_CRATE.replace("Keeper", "Ada herself"))["id"]
    ada.publish("Ada's secret", listed=False)
    ben.ask("POST", f"/fortresses/{hers}/level-counts")
    ada.ask("PUT", f"/fortresses/{game}/like")
    ada.ask("POST", f"/fortresses/{game}/scores", seed="7", inputs="RRRR")
    ada.ask("POST", f"/fortresses/{game}/reports", reason="Ada objects")
    remark = ben.ask("POST", f"/fortresses/{hers}/comments", text="Fine work")["id"]
    ada.ask("POST", f"/comments/{remark}/reports", reason="Ada minds")
    ada.ask("POST", f"/fortresses/{game}/comments", text="Ada says so")
    ada.ask("POST", "/backpack", fortress_id=hers, glyph="@")
    ada.ask("POST", "/me/tokens", name="Ada's bot")
    for revision in range(2):
        ada.ask("PUT", "/drafts/a", revision=revision, text=f"name: Ada's draft {revision}")
    return game, ben.publish("Remix", parent_id=hers)["id"]


def test_the_download_has_all_of_ones_own_data_and_no_secret(ada, traces):
    data = ada.get("/me/data")
    assert data.pop("account")["email"] == "ada@example.org"
    assert [one["name"] for one in data.pop("fortresses")] == ["Ada's", "Ada's secret"]
    assert data.pop("version") == 1
    assert [one["text"] for one in data.pop("drafts")] == ["name: Ada's draft 1"]
    assert [one["kind"] for one in data.pop("inbox")] == ["remix", "comment"]
    assert data.pop("taken_out_of_backpack") == []
    assert data.pop("revisions") == []
    assert [one["began"] for one in data.pop("level_counts")] == [1]
    assert {kind: len(found) for kind, found in data.items()} == dict.fromkeys(
        ["tokens", "backpack", "likes", "scores", "reports", "comments", "comment_reports"], 1
    )
    assert "hash" not in ada.send("GET", "/me/data").text


def test_deleting_an_account_leaves_no_word_of_it_and_others_work_whole(
    stranger, ada, traces, begin
):
    def mentions():
        with begin() as database:
            tables = Base.metadata.tables.items()
            return [
                name
                for name, table in tables
                if "Ada" in str([*map(tuple, database.execute(select(table)))])
            ]

    assert len(mentions()) == 10
    assert ada.status("DELETE", "/me", password="wrong") == 403
    ada.ask("DELETE", "/me", password=PASSWORD)
    assert mentions() == []
    game, remix = traces
    assert stranger.get(f"/fortresses/{game}")["likes"] == 0
    assert stranger.get(f"/fortresses/{game}/scores")["items"] == []
    assert "a fortress that is deleted" in stranger.page(f"/f/{remix}").text
    assert stranger.register("Ada").get("/me/data")["fortresses"] == []


def test_each_table_that_refers_to_a_user_is_downloaded_and_deleted(ada, traces, begin):
    """For a new table, add a row of Ada's to `traces`, and its `download` to privacy/stored.py."""
    with begin() as database:
        serial = database.scalar(select(User.serial).filter_by(username="Ada"))
    tables = Base.metadata.tables
    keys = (key for table in tables.values() for key in table.foreign_keys)
    to_users = [key.parent for key in keys if key.references(User.__table__)]

    def tables_of_hers():
        """By a key, or by the text that stands for an account where a cookie could stand too."""
        with begin() as database:
            keyed = [one for one in to_users if database.scalar(select(one).where(one == serial))]
            rows = {name: database.execute(select(one)).all() for name, one in tables.items()}
        named = {name for name in rows if any(f"user {serial}" in row for row in rows[name])}
        return named | {column.table.name for column in keyed}

    hers = tables_of_hers()
    assert hers >= {column.table.name for column in to_users}
    data = ada.get("/me/data")
    parts = {name: thing.download for thing in IN_THE_DATABASE for name in thing.names}
    assert [name for name in hers if not any(data[part] for part in parts[name])] == []
    assert {part for some in parts.values() for part in some} == data.keys() - {"version"}
    ada.ask("DELETE", "/me", password=PASSWORD)
    assert tables_of_hers() == set()


def test_fortresses_can_be_left_behind_as_dorks(stranger, ada, traces):
    ada.ask("DELETE", "/me", password=PASSWORD, keep_fortresses=True)
    assert stranger.names("/fortresses?author=dork") == ["Ada's"]
