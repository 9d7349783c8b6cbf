"""What a visitor costs one server process on PostgreSQL. It needs wrk."""

import argparse
import sys
import time
from contextlib import nullcontext
from pathlib import Path

from benchmarks.site import crowd, growth, stalls
from benchmarks.site.bench import Bench
from benchmarks.site.filling import filled_site, on_sqlite, upgraded
from benchmarks.site.lists import compare_lists
from benchmarks.site.pages import measure_pages
from benchmarks.site.savers import Savers
from benchmarks.site.visits import Side, measure_visits
from scripts.local_postgres import Server, find_postgres, running_postgres


def measure_site(postgres: Server, options: argparse.Namespace) -> None:
    size, seconds, parts = options.fortresses, options.seconds, options.parts
    with filled_site(postgres, size) as filled:
        bench = Bench(filled, size, seconds)
        savers = Savers(filled, options.savers) if options.savers else None
        saving = savers.saving if savers else nullcontext
        if savers:
            print(f"A save of a draft takes {savers.cpu_ms_of_a_save(bench.cpu_ms):.1f} CPU ms.")
        if "pages" in parts:
            with saving():
                measure_pages(bench)
        if "visits" in parts and not options.against:
            measure_visits({"Here": Side(bench, saving)})
        if "lists" in parts or "growth" in parts:
            with filled_site(postgres, size // 10) as small:
                if "lists" in parts:
                    compare_lists("PostgreSQL", small.site, filled.site)
                    with on_sqlite(small) as few, on_sqlite(filled) as many:
                        compare_lists("SQLite", few, many)
                if "growth" in parts:
                    growth.compare_figures(small.site, filled.site)
        if "growth" in parts:
            growth.compare_families(filled, size // 20)
        if "stalls" in parts:
            stalls.measure_stalls(filled.site, seconds)


def compare_visits(postgres: Server, options: argparse.Namespace) -> None:
    """Each serves a copy of one database, which the other checkout has filled."""
    sizes = options.fortresses, options.seconds
    with filled_site(postgres, options.fortresses, options.against) as filled:
        start = time.monotonic()
        with upgraded(postgres, filled) as here:
            print(f"\nUpgrading its database took {time.monotonic() - start:.0f} s.")
            saving = Savers(here, options.savers).saving if options.savers else nullcontext
            theirs, ours = Side(Bench(filled, *sizes)), Side(Bench(here, *sizes), saving)
            measure_visits({"The other checkout": theirs, "Here, on its database": ours})


def main() -> None:
    on_a_large_site = ["pages", "visits", "lists", "growth", "stalls"]
    parts = [*on_a_large_site, "export", "crowd"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--fortresses", type=int, default=100_000, help="10,000 or more")
    parser.add_argument("--seconds", type=int, default=5, help="for each rate")
    parser.add_argument(
        "--savers", type=int, default=0, help="people who save drafts during pages and visits"
    )
    parser.add_argument(
        "--against",
        type=lambda path: Path(path).resolve(),
        help="another checkout, after uv sync in it; the export is measured only against one",
    )
    options = parser.parse_args()
    with running_postgres(find_postgres() or sys.exit("This needs PostgreSQL.")) as postgres:
        if set(on_a_large_site) & set(options.parts):
            measure_site(postgres, options)
        if "visits" in options.parts and options.against:
            compare_visits(postgres, options)
        if "export" in options.parts and options.against:
            growth.compare_exports(postgres, options.against)
    if "crowd" in options.parts:
        crowd.measure_crowd()


if __name__ == "__main__":
    main()
