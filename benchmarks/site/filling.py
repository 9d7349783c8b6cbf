"""A site on PostgreSQL with any number of complete fortresses, for this checkout or another.

One block of varied fortresses is published through the API, with remixes and borrowed entities.
SQL then copies the block, with its rows in every table that refers to a fortress.
"""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import httpx
import psycopg
from sqlalchemy import ColumnClause, Connection, Table, TableClause, Text, create_engine, make_url

from fortress.examples import load_examples
from fortress.model.fortress import Fortress
from fortress.text import dumps
from fortress.web.core.database.migrations import migrated
from fortress.web.core.database.tables import JsonForm
from fortress.web.core.settings import Settings
from fortress.web.search.tables import SearchEntry
from fortress.web.startup import prepare_site
from fortress.web.tables import Base
from scripts.commands import ROOT
from scripts.local_postgres import Server
from scripts.local_site import Site

BLOCK = 100

Database = psycopg.Connection[tuple[Any, ...]]

_WORDS = (
    "amber bright castle cave cloud crypt dark desert dragon dream farm field fire forest frog"
    " garden ghost goblin harbour hill ice island lake little maze meadow moon night ocean old"
    " pond river robot secret snow storm swamp tower valley wolf"
)
_NAME = "words[1 + n % 40] || ' ' || words[1 + n / 40 % 40] || ' ' || n"
# No two blocks have a definition in common, so that no cache holds them all.
_DEFINITION = """regexp_replace(
    definition, '"inactive_limit":\\d+', '"inactive_limit":' || 1000 + block)"""
# What a copy does not take from its original. A column that a checkout lacks is passed over.
_FORTRESS = {
    "id": "translate(lpad(n::text, 12, '0'), '01', 'bc')",
    "credit_id": "md5(n::text)",
    "author_serial": "{first_maker} + n % {makers}",
    "name": _NAME,
    "name_folded": _NAME,
    "definition": _DEFINITION,
    "definition_hash": f"encode(sha256(convert_to({_DEFINITION}, 'UTF8')), 'hex')",
    "plays": "n * 7 % 500",
    "likes": "n % 5",
    "counted": "false",
}
_REFERENCES = """
    SELECT conrelid::regclass::text, array_agg(attname::text)
    FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
    WHERE confrelid = 'fortresses'::regclass AND conname !~ '^fk_(shares|search_entries)' GROUP BY 1
"""
_REACTIONS = """
    INSERT INTO likes (user_serial, fortress_serial)
    SELECT {first_maker} + (serial + fan) % {makers}, serial
    FROM fortresses, generate_series(1, likes) fan;
    INSERT INTO scores (fortress_serial, player, user_serial, inputs, moves, created_at)
    SELECT fortress_serial, 'user ' || user_serial, user_serial, repeat('R', moves), moves, now()
    FROM (SELECT *, 20 + user_serial % 30 AS moves FROM likes) fans
    JOIN fortresses ON serial = fortress_serial AND playable
"""
# Each fan has commented, with a replay, and the maker has yet to read of it.
_COMMENTS = """
    INSERT INTO comments
        (id, fortress_serial, revision, author_serial, text, replay, review, created_at)
    SELECT translate(lpad((row_number() OVER ())::text, 12, '0'), '01', 'bc'), fortress_serial, 1,
        user_serial, 'I am stuck here, after ' || user_serial || ' tries. Is there a way round?',
        'seed=7&keys=R4D2L3&tick=9&replay=1', 'shown', now()
    FROM likes;
    INSERT INTO notices
        (user_serial, fortress_serial, kind, event, actor_serial, comment_serial, read, created_at)
    SELECT fortresses.author_serial, fortress_serial, 'comment', 'comment ' || comments.serial,
        comments.author_serial, comments.serial, false, now()
    FROM comments JOIN fortresses ON fortresses.serial = fortress_serial
"""


@dataclass(frozen=True)
class FilledSite:
    site: Site
    database_url: str


def id_of(number: int) -> str:
    """Of the copy with this number, from 1."""
    return f"{number:012}".replace("0", "b").replace("1", "c")


@contextmanager
def filled_site(postgres: Server, count: int, checkout: Path = ROOT) -> Iterator[FilledSite]:
    """With `count` copies, a maker for every 20, and /empty. Another checkout needs a .venv."""
    url = postgres.new_database()
    is_this = checkout == ROOT
    # The first release reads only version 1.
    worlds = [world for world in load_examples().values() if is_this or world.version == 1]
    with _serving(url, checkout) as site:
        _publish_block(site, worlds)
        with psycopg.connect(url, autocommit=True) as database:
            _copy_block(database, count)
            if is_this:
                database.execute("UPDATE scores SET fingerprint = 'level 1'")  # as a migration does
                database.execute(_COMMENTS)
                catch_up(url)
            database.execute("VACUUM ANALYZE")
        yield FilledSite(site, url)


@contextmanager
def upgraded(postgres: Server, filled: FilledSite) -> Iterator[FilledSite]:
    """Serves a copy of another checkout's database with this one. Both sites are then new."""
    filled.site.stop()  # a database that is in use cannot be copied
    url = postgres.new_database(str(make_url(filled.database_url).database))
    filled.site.start()
    catch_up(url)
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("VACUUM ANALYZE")
    with _serving(url, ROOT) as site:
        yield FilledSite(site, url)


@contextmanager
def on_sqlite(filled: FilledSite) -> Iterator[Site]:
    """A site with the same rows. Its start makes its own index for search."""
    source = create_engine(Settings(database_url=filled.database_url).database)
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/copy.db"
        target = create_engine(url)
        with source.connect() as reading, migrated(target) as writing:
            reading.execution_options(yield_per=1000)
            for table in Base.metadata.tables.values():
                writing.execute(table.delete())
                if table is not SearchEntry.__table__:
                    _copy_rows(table, reading, writing)
        source.dispose()
        catch_up(url)
        with _serving(url, ROOT) as site:
            yield site


def _copy_rows(table: Table, reading: Connection, writing: Connection) -> None:
    # Definitions stay as text, since parsing each would take far longer than all else.
    columns = (
        ColumnClause(one.name, Text if isinstance(one.type, JsonForm) else one.type)
        for one in table.columns
    )
    plain = TableClause(table.name, *columns)
    for rows in reading.execute(plain.select()).mappings().partitions():
        writing.execute(plain.insert(), [*map(dict, rows)])


@contextmanager
def _serving(database_url: str, checkout: Path) -> Iterator[Site]:
    python = sys.executable if checkout == ROOT else checkout / ".venv/bin/python"
    command = python, "-m", "benchmarks.empty_route"
    settings = {"FORTRESS_DATABASE_URL": database_url, "PYTHONPATH": str(checkout)}
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder), command=command, settings=settings) as site,
    ):
        yield site


def catch_up(database_url: str) -> None:
    """Brings what SQL has added into the totals and the indexes, as a start does."""
    prepare_site(Settings(database_url=database_url))


def sign_up(site: Site, username: str) -> str:
    """Returns the new account's token."""
    account = {"username": username, "password": "correct horse"}
    site.post("/users", **account)
    return str(site.post("/login", **account)["token"])


def _publish_block(site: Site, worlds: list[Fortress]) -> None:
    """Every third is a remix of the last of its kind, and every fifth borrows an entity from it."""
    headers = {"Authorization": f"Bearer {sign_up(site, 'founder')}"}
    ids: list[str] = []
    with httpx.Client(base_url=site.url, headers=headers, trust_env=False, timeout=120) as client:
        for number in range(BLOCK):
            round_, kind = divmod(number, len(worlds))
            world = worlds[kind]
            world = replace(world, instances=world.instances[: -round_ or None] or world.instances)
            elder = ids[number - len(worlds)] if round_ else None
            if elder and number % 5 == 0:
                first, *others = world.entities
                world = replace(world, entities=(replace(first, origin=f"{elder}/0"), *others))
            body = {"text": dumps(world), "parent_id": elder if number % 3 == 0 else None}
            ids.append(client.post("/api/v1/fortresses", json=body).raise_for_status().json()["id"])


def _copy_block(database: Database, count: int) -> None:
    last = _one(database, "SELECT max(serial) FROM fortresses")
    before = last - BLOCK
    makers = count // 20
    people = {"first_maker": _one(database, "SELECT max(serial) + 1 FROM users"), "makers": makers}
    name = "'maker' || n || 'x'"
    names = dict.fromkeys(("username", "username_folded", "username_searchable"), name)
    founder = f"generate_series(1, {makers}) n WHERE username = 'founder'"
    _copy(database, "users", {"serial": "serial + n", **names}, founder)

    blocks = f"generate_series(1, {count // BLOCK}) block"
    references: dict[str, list[str]] = dict(database.execute(_REFERENCES).fetchall())
    own = {column: value.format(**people) for column, value in _FORTRESS.items()}
    own |= _shifted(["serial", *references.pop("fortresses")])
    numbered = f"LATERAL (SELECT (block - 1) * {BLOCK} + serial - {before} AS n) numbered"
    words = f"string_to_array('{_WORDS}', ' ') words"
    originals = f"{blocks}, {numbered}, {words} WHERE serial > {before} ORDER BY n"
    _copy(database, "fortresses", own, originals)
    if references.pop("revisions", None):
        _copy_revisions(database, blocks, before)
    for table, columns in references.items():
        _copy(database, table, _shifted(columns), f"{blocks} WHERE {columns[0]} > {before}")
    for table in ("users", "fortresses"):
        sequence = f"pg_get_serial_sequence('{table}', 'serial')"
        database.execute(f"SELECT setval({sequence}, max(serial)) FROM {table}")
    database.execute(_REACTIONS.format(**people))


def _copy_revisions(database: Database, blocks: str, before: int) -> None:
    """Each has the name and definition that its copy of the fortress was given."""
    columns = "name", "definition", "definition_hash"
    own = {column: f"copy.{column}" for column in columns} | {"fortress_serial": "copy.serial"}
    copies = f"fortresses copy WHERE copy.serial = fortress_serial + block * {BLOCK}"
    _copy(database, "revisions", own, f"{blocks}, {copies} AND fortress_serial > {before}")


def _shifted(columns: list[str]) -> dict[str, str]:
    """A copy refers to the copies in its own block."""
    return {column: f"{column} + block * {BLOCK}" for column in columns}


def _copy(database: Database, table: str, changed: dict[str, str], sources: str) -> None:
    described = database.execute(f"SELECT * FROM {table} LIMIT 0").description or []
    columns = [column.name for column in described]
    values = ", ".join(changed.get(column, f"{table}.{column}") for column in columns)
    database.execute(f"INSERT INTO {table} SELECT {values} FROM {table}, {sources}")


def _one(database: Database, query: str) -> int:
    return int(database.execute(query).fetchall()[0][0])
