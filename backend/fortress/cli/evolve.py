import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fortress.cli.configuration import ConfigFile, SeedText, choose_seed, load_config
from fortress.cli.console import CommandError, Scheduler, Threads, announce_compiling
from fortress.extras import require_research
from fortress.model.characters import printable

if TYPE_CHECKING:
    from fortress.search.evolution.experiments import Experiment
    from fortress.search.evolution.results import Summary


_USUAL_MEASURES = "population,nodes"


class Search(StrEnum):
    HILLCLIMB = "hillclimb"
    MAP_ELITES = "map-elites"
    RANDOM = "random"


def evolve(
    search: Annotated[Search, typer.Argument(help="The algorithm; random is a baseline.")],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="For the results. A search saved there resumes.")
    ],
    config: ConfigFile = None,
    seed: SeedText = None,
    generations: Annotated[int, typer.Option(min=0, metavar="N")] = 1000,
    trials: Annotated[
        int,
        typer.Option(min=1, max=10_000, metavar="N", help="Searches to run, on consecutive seeds."),
    ] = 1,
    batch: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=100_000,
            metavar="N",
            help="Children in each generation. Default: 1, or 10 in map-elites.",
        ),
    ] = None,
    measures: Annotated[
        str, typer.Option(help="For map-elites, two of population, nodes, edges and entropy.")
    ] = _USUAL_MEASURES,
    save_every: Annotated[
        int, typer.Option(min=1, metavar="N", help="Generations between checkpoints.")
    ] = 1000,
    threads: Threads = None,
    scheduler: Scheduler = None,
) -> None:
    """Evolve fortresses whose machines are large and well used."""
    is_map_elites = search is Search.MAP_ELITES
    packages = ["matplotlib"]
    if is_map_elites:
        packages.append("ribs")
    if scheduler:
        packages.append("distributed")
    require_research(*packages)
    announce_compiling()
    from fortress.search.evolution.checkpoints import seed_in
    from fortress.search.evolution.experiments import Experiment

    settings = load_config(config)
    size = batch or (10 if is_map_elites else 1)
    if measures != _USUAL_MEASURES and not is_map_elites:
        raise CommandError("error: --measures is for map-elites only")
    try:
        unseeded = seed is None and not settings.chosen_seed
        chosen = choose_seed(settings, seed_in(out) if unseeded else seed)
        if unseeded:
            print(printable(f"seed: {chosen}"), file=sys.stderr)
        with _progress(trials * generations) as advance:
            experiment = Experiment(
                settings, chosen, generations, trials, size, save_every, out, advance
            )
            summary = _run(experiment, search, measures, threads or os.cpu_count() or 1, scheduler)
    except KeyboardInterrupt:
        raise CommandError("Stopped. The same command goes on from the last checkpoint.") from None
    except (OSError, ValueError) as failure:
        raise CommandError(printable(f"error: {failure}")) from failure
    figures = (
        f"{name} {round(value, 3)}" for name, value in summary.items() if isinstance(value, float)
    )
    print(printable(f"The best has {', '.join(figures)}. See {out / 'summary.json'}"))


def _run(
    experiment: "Experiment", search: Search, measures: str, cores: int, scheduler: str | None
) -> "Summary":
    from fortress.search.evolution import executors

    if search is not Search.MAP_ELITES:
        local = executors.processes(min(cores, experiment.trials))
        with executors.cluster(scheduler) if scheduler else local as pool:
            return experiment.climb(pool, blind=search is Search.RANDOM)
    from fortress.search.evolution.measures import MEASURES
    from fortress.web.sharing.offline import atlas_page

    names = measures.lower().replace(",", " ").split()
    if len(names) != 2 or len(MEASURES.keys() & names) != 2:
        raise ValueError(f"--measures takes two of {', '.join(MEASURES)}, with a comma between")
    with executors.cluster(scheduler) if scheduler else executors.threads(cores) as pool:
        return experiment.illuminate(pool, names, atlas_page)


@contextmanager
def _progress(generations: int) -> Iterator[Callable[[int], None]]:
    hidden = not sys.stderr.isatty()
    with typer.progressbar(
        length=generations, show_pos=True, hidden=hidden, file=sys.stderr
    ) as bar:
        yield bar.update
