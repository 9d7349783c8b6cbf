"""What an experiment records of a run."""

from typing import Literal, NamedTuple, get_args

from fortress.model.phrases import Value

Summary = Literal["mean", "min", "max", "total"]
SUMMARIES: tuple[Summary, ...] = get_args(Summary)


class Measure(NamedTuple):
    """A value as in a goal or, with a `summary`, one such as `energy of s` over all instances."""

    value: Value
    summary: Summary | None = None

    @property
    def may_be_missing(self) -> bool:
        return self.summary not in (None, "total")


def rows_in_a_run(ticks: int, every: int | None) -> int:
    """Of one that lasts: a row at each multiple of `every`, and at the last tick."""
    return 1 if every is None else -(-ticks // every) + 1
