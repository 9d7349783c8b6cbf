"""The files that a run of the lab leaves."""

import csv
import json
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from fortress.lab.worlds import SAMPLE_STEPS, World

VERSION = 1


def write_report(folder: Path, name: str, world: World[Any, Any]) -> dict[str, float | None]:
    figures = world.summary()
    summary = {"version": VERSION, "world": name, "steps": world.step, **figures}
    text = json.dumps(summary | world.run.model_dump(mode="json"), indent=2)
    (folder / "summary.json").write_text(text + "\n", encoding="utf-8")
    with (folder / "history.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ((SAMPLE_STEPS * number, *row) for number, row in enumerate(world.history, start=1))
        csv.writer(file).writerows([("step", *world.columns()), *rows])
    for chart in world.charts():
        figure = Figure((7, 4.2), layout="constrained")
        axes = figure.add_subplot(xlabel="step", ylabel=chart.title)
        for label, values in chart.lines.items():
            axes.plot(chart.steps, values, label=label.replace("_", " "))  # type: ignore[arg-type]
        axes.set_ylim(bottom=0)
        figure.legend(loc="outside upper right", ncols=len(chart.lines), frameon=False)
        figure.savefig(folder / f"{'_and_'.join(chart.lines)}.png", dpi=130)
    return figures
