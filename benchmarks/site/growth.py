"""What /stats, a family and the export cost as the site grows. `benchmarks.load` runs it."""

import time
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import median

import httpx
import psycopg

from benchmarks.site.filling import FilledSite, catch_up, filled_site, upgraded
from benchmarks.startup import timed
from fortress.examples import example_texts
from scripts.local_postgres import Server
from scripts.local_site import Site

_ROUNDS = 30
_EXPORTED = 2000
# Copies of an original, whose parent is that original or else the copy before.
_REMIXES = """
    CREATE TEMPORARY TABLE remixes AS
    SELECT fortresses.*, n, (SELECT max(serial) FROM fortresses) AS last
    FROM fortresses, generate_series(1, {size}) n WHERE id = '{original}';
    UPDATE remixes SET
        serial = last + n, credit_id = md5(id || n), token_hash = NULL, counted = false,
        id = translate(lpad((last + n)::text, 12, '0'), '01', 'df'),
        parent_serial = CASE WHEN {deep} THEN last + n - 1 ELSE serial END,
        parent_revision = 1,
        generation = CASE WHEN {deep} THEN n + 1 ELSE 2 END;
    ALTER TABLE remixes DROP n, DROP last;
    INSERT INTO fortresses SELECT * FROM remixes ORDER BY serial;
    CREATE TEMPORARY TABLE firsts AS
    SELECT revisions.*, remixes.serial FROM revisions, remixes
    WHERE fortress_serial = (SELECT serial FROM fortresses WHERE id = '{original}');
    UPDATE firsts SET fortress_serial = serial;
    ALTER TABLE firsts DROP serial;
    INSERT INTO revisions SELECT * FROM firsts;
    SELECT setval(pg_get_serial_sequence('fortresses', 'serial'), max(serial)) FROM fortresses
"""


def compare_figures(small: Site, large: Site) -> None:
    print("\n| Page | ms | With ten times the fortresses | Ratio |\n|---|---:|---:|---:|")
    _compare("/stats", f"{small.url}/stats", f"{large.url}/stats")


def compare_families(filled: FilledSite, size: int) -> None:
    """Adds families of this size, and of a tenth of it."""
    print(f"\n| Page | ms with {size // 10:,} | with {size:,} | Ratio |\n|---|---:|---:|---:|")
    for shape in ("wide", "deep"):
        families = [_add_family(filled, count, shape == "deep") for count in (size // 10, size)]
        few, many = (_family_pages(filled.site, ids) for ids in families)
        for name, url in few.items():
            _compare(f"A {shape} family, {name}", url, many[name])


def compare_exports(postgres: Server, checkout: Path) -> None:
    """Both export one database, which the other checkout has filled."""
    with filled_site(postgres, _EXPORTED, checkout) as filled:
        theirs, their_records = _export(filled.site)
        with upgraded(postgres, filled) as here:
            _export(here.site)  # starts the process that writes it
            ours, our_records = _export(here.site)
    print(f"\nThe export takes {ours:.2f} ms a fortress, and {theirs:.2f} in the other checkout.")
    print(f"That is {theirs / ours:.1f} times as fast. Their records, with each one's examples:")
    print(f"{dict(our_records)}\n{dict(their_records)}")


def _compare(name: str, *urls: str) -> None:
    with httpx.Client(trust_env=False, timeout=120) as client:

        def get(url: str) -> None:
            client.get(url).raise_for_status()

        rounds = [[timed(partial(get, url)) for url in urls] for _ in range(_ROUNDS)]
    few, many = (1000 * median(times) for times in zip(*rounds, strict=True))
    print(f"| {name} | {few:.1f} | {many:.1f} | {many / few:.1f} |")


def _add_family(filled: FilledSite, size: int, deep: bool) -> list[str]:
    """Its ids, oldest first."""
    original = filled.site.post("/fortresses", text=example_texts()["crates"])["id"]
    with psycopg.connect(filled.database_url, autocommit=True) as database:
        database.execute(_REMIXES.format(size=size, original=original, deep=deep))
        catch_up(filled.database_url)
        database.execute("VACUUM ANALYZE")
        ids = database.execute("SELECT id FROM remixes ORDER BY serial").fetchall()
    return [original, *(id_ for (id_,) in ids)]


def _family_pages(site: Site, ids: list[str]) -> dict[str, str]:
    def page(id_: str, cursor: str = "") -> str:
        return f"{site.url}/f/{id_}/family?cursor={cursor}"

    return {
        "the original's first page": page(ids[0]),
        "the original's last page": page(ids[0], f"0.{ids[-100]}"),
        "the first remix's page": page(ids[1]),
        "the last remix's first page": page(ids[-1]),
        "the last remix's last page": page(ids[-1], f"{len(ids) - 100}."),
    }


def _export(site: Site) -> tuple[float, Counter[str]]:
    """Milliseconds for each fortress, and how many records of each type."""
    start = time.perf_counter()
    content = site.get("/api/v1/export").content
    seconds = time.perf_counter() - start
    records = Counter(line.split(b'"', 4)[3].decode() for line in content.splitlines())
    return 1000 * seconds / records["fortress"], records
