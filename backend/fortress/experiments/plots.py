"""A sweep's plot: a row of panels for each measure."""

from pathlib import Path

import numpy as np
from matplotlib import colormaps, rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fortress.experiments.summaries import Summary

_PANEL = 5.2, 2.7  # inches
_MOST_LABELS = 12  # along a heat map's side


# A name with two dollar signs is no formula.
@rc_context({"text.parse_math": False})
def plot_sweep(path: Path, summary: Summary) -> None:
    plan = summary.plan
    panels = [_over_time] if len(summary.curved) else []
    panels += {1: [_against_value], 2: [_heat_map]}.get(len(plan.vary), [])
    size = _PANEL[0] * len(panels) + 1.3, _PANEL[1] * len(plan.measures) + 0.7
    figure = Figure(size, layout="constrained")
    grid = figure.subplots(len(plan.measures), len(panels), squeeze=False)
    for place, (name, row) in enumerate(zip(plan.measures, grid, strict=True)):
        for draw, axes in zip(panels, row, strict=True):
            draw(axes, summary, place, name)
    if plan.vary and len(summary.curved):
        entries = grid[0, 0].get_legend_handles_labels()
        figure.legend(
            *entries, title=next(iter(plan.vary)), loc="outside right center", frameon=False
        )
    figure.suptitle(_caption(summary), fontsize="medium")
    figure.savefig(path, dpi=130)


def _caption(summary: Summary) -> str:
    plan = summary.plan
    what = "means" if len(plan.vary) == 2 else "means and standard deviations"
    caption = f"{plan.world.name or 'Untitled'}: {what} over {len(plan.seeds):,} seeds"
    if len(plan.vary) < 2:
        caption += "\nno band goes beyond the least and the greatest run"
    if summary.ended_early:
        caption += f"\n{summary.ended_early:,} of {plan.runs:,} runs ended early"
        caption += ", and keep their last values"
    if summary.cut_short.any():
        caption += "\n* some runs were cut short by overpopulation"
    return caption


def _over_time(axes: Axes, summary: Summary, place: int, name: str) -> None:
    axes.set(xlabel="tick", ylabel=name)
    values = next(iter(summary.plan.vary.values()), [0])
    colours = colormaps["viridis"](np.linspace(0, 0.9, len(summary.curved)))
    means, bands = summary.over_time.mean[place], summary.over_time.band[place]
    for curve, (at, colour) in enumerate(zip(summary.curved, colours, strict=True)):
        axes.fill_between(summary.ticks, *bands[:, curve], color=colour, alpha=0.13, lw=0)
        axes.plot(
            summary.ticks,
            means[curve],
            color=colour,
            label=f"{values[at]}{'*' * int(summary.cut_short[at])}",
        )


def _against_value(axes: Axes, summary: Summary, place: int, name: str) -> None:
    ((varied, values),) = summary.plan.vary.items()
    order = np.argsort(values)
    x = np.array(values)[order]
    axes.set(xlabel=varied, ylabel=f"{name}, at the end")
    axes.fill_between(x, *summary.last.band[place][:, order], alpha=0.2, lw=0)
    axes.plot(x, summary.last.mean[place, order], marker=".")
    for at in np.flatnonzero(summary.cut_short).tolist():
        axes.text(values[at], summary.last.mean[place, at], " *", fontsize="x-large")
    axes.locator_params(axis="x", integer=True)


def _heat_map(axes: Axes, summary: Summary, place: int, name: str) -> None:
    plan = summary.plan
    orders = [np.argsort(values) for values in plan.vary.values()]
    means = summary.last.mean[place].reshape(plan.shape[:2])[np.ix_(*orders)]
    image = axes.imshow(means.T, origin="lower", aspect="auto", interpolation="nearest")
    for x, y in np.argwhere(summary.cut_short.reshape(plan.shape[:2])[np.ix_(*orders)]):
        axes.text(x, y, "*", color="red", fontsize="x-large", ha="center", va="center")
    for axis, (varied, values) in zip((axes.xaxis, axes.yaxis), plan.vary.items(), strict=True):
        step = -(-len(values) // _MOST_LABELS)
        axis.set_ticks(range(0, len(values), step), map(str, sorted(values)[::step]))
        axis.set_label_text(varied)
    axes.figure.colorbar(image, label=f"{name}, at the end")
