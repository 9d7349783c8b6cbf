from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from unittest.mock import Mock

import pytest
from alembic import command
from fastapi.testclient import TestClient
from sqlalchemy import text
from sqlalchemy.orm import Session

import fortress
from fortress.examples import example_texts, load_examples
from fortress.web.app import create_app
from fortress.web.core.database.migrations import alembic_config
from fortress.web.core.settings import Settings
from fortress.web.examples import update_examples
from fortress.web.startup import StartupError, prepare_site

pytestmark = pytest.mark.both_databases


def listed(client):
    return {item["name"]: item["id"] for item in client.get("/api/v1/fortresses").json()["items"]}


def update(client, examples):
    with Session(client.app.state.engine) as database, database.begin():
        update_examples(database, {stem: fortress.dumps(one) for stem, one in examples.items()})


def test_the_migrations_build_the_tables_that_the_code_expects(client):
    with client.app.state.engine.connect() as connection:
        command.check(alembic_config(connection))


def test_the_examples_are_there_in_order_and_a_restart_changes_nothing(client, settings):
    before = listed(client)
    assert list(before) == [world.name for world in load_examples().values()]
    prepare_site(settings)
    assert listed(client) == before


def test_a_start_reads_only_the_examples_that_have_changed(client, monkeypatch):
    texts, parse = example_texts(), Mock(wraps=fortress.parse)
    texts["crates"] += "\n"
    monkeypatch.setattr("fortress.web.examples.parse", parse)
    for _ in range(2):
        with Session(client.app.state.engine) as database, database.begin():
            update_examples(database, texts)
    parse.assert_called_once_with(texts["crates"])


def test_a_changed_example_gets_a_revision_and_its_old_links_still_work(client, publish):
    before, examples = listed(client), load_examples()
    changed, retitled, dropped, *_ = examples
    old_id = before[examples[changed].name]
    remix = publish(parent_id=old_id)
    examples[changed] = replace(examples[changed], seed="another")
    retitled_id = before[examples[retitled].name]
    examples[retitled] = replace(examples[retitled], name="Retitled")
    dropped_name = examples.pop(dropped).name
    update(client, examples)
    after = listed(client)
    assert after[examples[changed].name] == old_id
    for query, seed in (("", "another"), ("?revision=1", load_examples()[changed].seed)):
        assert client.get(f"/api/v1/fortresses/{old_id}{query}").json()["fortress"]["seed"] == seed
    assert after["Retitled"] == retitled_id
    assert dropped_name not in after
    assert client.get(f"/f/{old_id}/play").status_code == 200
    assert client.get(f"/api/v1/fortresses/{remix['id']}").json()["parent_id"] == old_id


def test_an_example_that_only_gains_a_comment_keeps_its_address(client):
    before, examples = listed(client), load_examples()
    stem, example = next(iter(examples.items()))
    examples[stem] = fortress.parse(f"// A word to the reader.\n{fortress.dumps(example)}")
    update(client, examples)
    assert listed(client) == before
    download = client.get(f"/api/v1/fortresses/{before[example.name]}/text")
    assert "A word to the reader." in download.text


@pytest.mark.slow
def test_servers_that_start_together_prepare_the_database_once(database_url):
    settings = Settings(database_url=database_url)
    with ProcessPoolExecutor(3, mp_context=get_context("spawn")) as servers:
        list(servers.map(prepare_site, [settings] * 3))
    with TestClient(create_app(settings)) as client:
        assert len(client.get("/api/v1/fortresses").json()["items"]) == len(load_examples())


def test_a_database_from_a_newer_version_is_left_alone(client, settings):
    with client.app.state.engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    with pytest.raises(StartupError, match="newer version"):
        prepare_site(settings)
