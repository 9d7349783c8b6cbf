"""The files that a run of the lab leaves."""

import csv
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from fortress.lab.ecosystem import SAMPLE_STEPS, Ecosystem

VERSION = 1
_SUMMARY = "summary.json"
_HISTORY = "history.csv"


def file_names(ecosystem: Ecosystem[Any, Any]) -> list[str]:
    return [
        _SUMMARY,
        _HISTORY,
        *ecosystem.extra_files(),
        *map(_plot_name, ecosystem.CHARTS.values()),
    ]


def write_results(
    folder: Path, name: str, ecosystem: Ecosystem[Any, Any]
) -> dict[str, float | None]:
    """Of two commands that end together in one folder, the second fails at its first file."""
    figures = ecosystem.summary()
    summary = {"version": VERSION, "world": name, "steps": ecosystem.step, **figures}
    text = json.dumps(summary | ecosystem.setup.model_dump(mode="json"), indent=2)
    for file_name, content in {_SUMMARY: text + "\n", **ecosystem.extra_files()}.items():
        with (folder / file_name).open("x", encoding="utf-8") as file:
            file.write(content)
    with (folder / _HISTORY).open("x", encoding="utf-8", newline="") as file:
        rows = (
            (SAMPLE_STEPS * number, *row) for number, row in enumerate(ecosystem.history, start=1)
        )
        csv.writer(file).writerows([("step", *ecosystem.columns()), *rows])
    for chart in ecosystem.charts():
        figure = Figure((7, 4.2), layout="constrained")
        axes = figure.add_subplot(xlabel="step", ylabel=chart.title)
        for label, values in chart.lines.items():
            axes.plot(chart.steps, values, label=label.replace("_", " "))  # type: ignore[arg-type]
        axes.set_ylim(bottom=0)
        figure.legend(loc="outside upper right", ncols=len(chart.lines), frameon=False)
        figure.savefig(folder / _plot_name(chart.lines), dpi=130)
    return figures


def _plot_name(lines: Iterable[str]) -> str:
    return f"{'_and_'.join(lines)}.png"
