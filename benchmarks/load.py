"""One server process on PostgreSQL, with 10,000 fortresses and with 100,000. It needs wrk."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import httpx
import psycopg

from benchmarks.startup import timed
from fortress.examples import load_examples
from fortress.text import dumps
from scripts.commands import ROOT
from scripts.local_postgres import Server, find_postgres, running_postgres
from scripts.local_site import Site

FEW, MANY = 10_000, 100_000
_SITE = sys.executable, "-m", "benchmarks.empty_route"

# A maker for every 20. Each is a copy of an example, named by two of 40 words and a number.
_FILL = """
    INSERT INTO users (
        username, username_folded, username_searchable, created_at, moderator, banned)
    SELECT name, name, name, now(), false, false
    FROM generate_series(1, {count} / 20) n, concat('maker', n, 'x') name;
    INSERT INTO fortresses (
        id, credit_id, author_serial, created_at, generation, plays, likes, remixes, name,
        name_folded, notes, review, definition, entity_names, changes, playable, listed, deleted,
        superseded)
    SELECT translate(lpad(n::text, 12, '0'), '01', 'bc'), md5(n::text),
        3 + n % ({count} / 20), now(), 1, n * 7 % 500, n * 3 % 40,
        0, name, name, notes, 'shown', definition, entity_names, '[]', playable, true, false, false
    FROM (SELECT n, w[1 + n % 40] || ' ' || w[1 + n / 40 % 40] || ' ' || n AS name
        FROM generate_series(1, {count}) n, string_to_array('{words}', ' ') w) named
    JOIN (SELECT serial, notes, definition, entity_names, playable FROM fortresses) example
        ON example.serial = 1 + n % 14
    ORDER BY n;
"""
_WORDS = (
    "amber bright castle cave cloud crypt dark desert dragon dream farm field fire forest frog"
    " garden ghost goblin harbour hill ice island lake little maze meadow moon night ocean old"
    " pond river robot secret snow storm swamp tower valley wolf"
)
# These go to the API, which keeps no page.
_LISTS = {
    "the first page": "",
    "the last page": "cursor=bbbbbbbbbcb7",
    "the last page, most played": "sort=played&cursor=bbbbbbbbb5bb.0",
    "a common word": "name=dragon",
    "two words": "name=dragon+cave",
    "one fortress": "name=cave+8043",
    "three letters in none": "name=qzx",
    "a maker": "author=maker77x",
    "two letters in many": "name=ca",
    "two letters in none": "name=qz",
    "the same, most played": "name=qz&sort=played",
    "two letters of no maker": "author=qz",
}


@contextmanager
def filled_site(postgres: Server, count: int) -> Iterator[Site]:
    url = postgres.new_database()
    settings = {"FORTRESS_DATABASE_URL": url, "PYTHONPATH": str(ROOT)}
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder), command=_SITE, settings=settings) as site,
    ):
        with psycopg.connect(url, autocommit=True) as database:
            database.execute(_FILL.format(count=count, words=_WORDS))
            database.execute("VACUUM ANALYZE")
        yield site


def wrk(
    site: Site, path: str, *options: str, connections: int = 16, seconds: int = 5
) -> tuple[float, int]:
    """Requests a second, and how many failed."""
    load = f"-t1 -c{connections} -d{seconds}s --timeout 30s".split()
    command = ["wrk", *load, "-H", "Accept-Encoding: gzip", site.url + path, *options]
    report = subprocess.check_output(command, text=True)
    failures = re.findall(r"(?:connect|read|write|timeout|responses:) (\d+)", report)
    return float(re.findall(r"Requests/sec:\s+(\S+)", report)[0]), sum(map(int, failures))


def compare_lists(small: Site, large: Site) -> None:
    print(f"| List | Found | ms at {FEW:,} | at {MANY:,} | Ratio |\n|---|---:|---:|---:|---:|")
    with httpx.Client(trust_env=False) as client:
        for name, query in _LISTS.items():
            urls = [f"{site.url}/api/v1/fortresses?{query}" for site in (small, large)]
            rounds = [[timed(partial(client.get, url)) for url in urls] for _ in range(60)]
            few, many = (1000 * median(times) for times in zip(*rounds, strict=True))
            found = ", ".join(str(len(client.get(url).json()["items"])) for url in urls)
            print(f"| {name} | {found} | {few:.1f} | {many:.1f} | {many / few:.1f} |")


def main() -> None:
    with (
        running_postgres(find_postgres() or sys.exit("This needs PostgreSQL.")) as postgres,
        filled_site(postgres, FEW) as small,
        filled_site(postgres, MANY) as site,
    ):
        compare_lists(small, site)
        with httpx.Client(base_url=site.url, trust_env=False) as client:
            kept, fresh = (
                1000 * median(timed(partial(client.get, path.format(n))) for n in range(60))
                for path in ("/", "/?unseen={}")
            )
        print(f"The gallery takes {kept:.1f} ms if it is kept, and {fresh:.1f} if it must be made.")
        account = {"username": "loader", "password": "correct horse"}
        site.post("/users", **account)
        token = site.post("/login", **account)["token"]
        empty = median(wrk(site, "/empty")[0] for _ in range(3))
        print(f"\n| Page | Requests a second | Of an empty route's {empty:,.0f} |\n|---|---:|---:|")
        for who, options in (("", []), (", signed in", ["-H", f"Authorization: Bearer {token}"])):
            for path in ("/", "/f/bbbbbbb5bbb4"):
                rate, failed = wrk(site, path, *options)
                print(f"| {path}{who} | {rate:,.0f}, {failed} failed | {rate / empty:.2f} |")
        body = json.dumps({"text": dumps(load_examples()["crates"])})
        mixed = "-s", str(Path(__file__).with_name("mixed.lua")), "--", token, body
        print("\n200 connections, for 20 seconds at a time:")
        for _ in range(6):
            rate, failed = wrk(site, "/", *mixed, connections=200, seconds=20)
            memory = subprocess.check_output(["ps", "-o", "rss=", "-p", str(site.pid)], text=True)
            print(f"{rate:,.0f} requests a second, {failed} failed, {int(memory) // 1024} MiB")


if __name__ == "__main__":
    main()
