from collections.abc import Iterable
from typing import TYPE_CHECKING

from fortress.engine.inputs import Seed
from fortress.experiments.plans import Plan, Variations
from fortress.extras import require_research
from fortress.model.fortress import Fortress

if TYPE_CHECKING:
    import pandas as pd

MOST_VALUES_IN_MEMORY = 200_000_000


def sweep(
    world: Fortress,
    vary: Variations | None = None,
    seeds: Iterable[Seed] = range(30),
    ticks: int = 100,
    measures: Iterable[str] | None = None,
    every: int | None = 1,
    *,
    level: int = 1,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: bool | None = None,
) -> "pd.DataFrame":
    """Run every combination of some numbers' values on every seed, and measure the runs.

    Args:
        world: The fortress. A game is played on autopilot.
        vary: The values to start each world number at, as in `{"regrowth": [10, 20, 30]}`.
        seeds: Text or integers.
        ticks: The most ticks in a run.
        measures: Such as "count s" or "mean energy of s". By default, each entity's count and
            each world number that is not varied.
        every: A run has a row at each multiple of this, and at its last tick. With None, it has
            only the last.
        level: Which to run, from 1.
        threads: How many cores to use. By default, all. It never changes the result.
        scheduler: The address of a Dask cluster to use instead.
        progress: Whether to show a bar. By default, only in a terminal or a notebook.

    Returns:
        A table with a column for each varied number, `seed`, `tick`, `status` and each measure.

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: A name is unknown, a value is outside its range, or the sweep is too large.
    """
    plan = Plan.of(world, vary, seeds, ticks, measures, every, level)
    check_fits_in_memory(plan)
    require_research("pandas", "tqdm")
    from fortress.engine.recordings import joined
    from fortress.experiments.running import Share, open_pool, run_plan
    from fortress.experiments.tables import table_of

    with open_pool(threads, scheduler) as pool:
        rows = joined([share.rows for share in run_plan(plan, pool, progress)])
    return table_of(plan, Share(range(plan.runs), rows))


def check_fits_in_memory(plan: Plan) -> None:
    rows, columns = plan.runs * plan.rows_in_a_run, len(plan.columns)
    if rows * columns > MOST_VALUES_IN_MEMORY:
        raise ValueError(
            f"the table could have {rows:,} rows of {columns} columns: the limit is"
            f" {MOST_VALUES_IN_MEMORY:,} values, so raise every, or use the command fortress sweep"
        )
