"""The hill-climber beside random search, and the authors' full run of MAP-Elites.

Given a checkout of the research engine, it also scores their three published elites.
"""

import argparse
import resource
import time
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median, stdev

import fortress
from fortress.search.config import Config
from fortress.search.evolution.executors import Pool
from fortress.search.evolution.hillclimb import Climb
from fortress.search.evolution.map_elites import STREAMS, TICKS, MapElites

SEEDS = range(20)
PUBLISHED = "10_10", "50_50", "99_99"


def climb(title: str, *, blind: bool) -> None:
    rows = []
    for seed in SEEDS:
        search, start = Climb(Config(), str(seed), blind=blind), time.perf_counter()
        (genome,), (best,), _ = search.advance(None, 1000)
        seconds, unseen = time.perf_counter() - start, search.on_unseen_seeds(genome)
        rows.append((best.depth, best.node_coverage, best.edge_coverage, unseen, seconds))
    fitness, nodes, edges, unseens, times = zip(*rows, strict=True)
    print(
        f"| {title} | {fmean(fitness):.0f} ({stdev(fitness):.0f}) | {fmean(nodes):.0%}"
        f" | {fmean(edges):.0%} | {fmean(unseens):.0f} | {median(times):.2f}, {max(times):.2f} |"
    )


def illuminate(generations: int) -> MapElites:
    search = MapElites(Config(), "0", 10, ["population", "nodes"])
    search.step(Pool())  # which compiles the archive
    start = time.process_time()
    while search.generation < generations:
        search.step(Pool())
    each = 1000 * (time.process_time() - start) / (generations * search.batch)
    *_, qd_score, cells = search.state.history[-1]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"\nMAP-Elites: {each:.2f} CPU ms an evaluation, at most {peak:,.0f} MB")
    print(f"QD score {qd_score:,.0f} in {cells:,.0f} cells\n")
    return search


def compare(search: MapElites, checkout: Path) -> None:
    elites = search.elites()
    print("| Published | Its fitness | Its cell | Ours there | Ours in the cell of its name |")
    for name in PUBLISHED:
        published = fortress.load(checkout / f"QD_EXP/SAVED_FORTS/{name}.txt")
        world = replace(published, rules="classic", inactive_limit=Config().inactive_limit)
        runs = fortress.evaluate([world], STREAMS, TICKS)
        nodes = sum(len(entity.nodes) for entity in world.entities)
        edges = sum(len(entity.edges) for entity in world.entities)
        fitness = (runs.node_coverage * nodes + runs.edge_coverage * edges).mean() / (nodes + edges)
        index = search.archive.index_of([[runs.population.mean(), nodes]])
        cell = tuple(search.archive.int_to_grid_index(index)[0].tolist())
        ours = (elites.get(at) for at in (cell, tuple(map(int, name.split("_")))))
        figures = (f"{elite.score.coverage:.3f}" if elite else "empty" for elite in ours)
        print(f"| {name} | {fitness:.3f} | {cell} | {' | '.join(figures)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", nargs="?", type=Path)
    parser.add_argument("--generations", type=int, default=10_000, help="of MAP-Elites")
    arguments = parser.parse_args()
    Climb(Config(), "compile").advance(None, 1)
    print("| Search | Fitness (sd) | Nodes | Edges | Unseen seeds | Seconds: median, most |")
    climb("Hill-climber", blind=False)
    climb("Random search", blind=True)
    search = illuminate(arguments.generations)
    if arguments.checkout:
        compare(search, arguments.checkout)


if __name__ == "__main__":
    main()
