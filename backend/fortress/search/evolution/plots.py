"""The papers' plots."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

_SIZE = 7, 4.2  # inches


def plot_history(path: Path, title: str, curves: Mapping[str, NDArray[np.float64]]) -> None:
    """Each curve is [trial, generation], and is drawn as its mean within its range."""
    figure = Figure(_SIZE, layout="constrained")
    axes = figure.add_subplot(xlabel="generation", ylabel=title)
    for rank, (label, trials) in enumerate(curves.items()):
        style = {"color": f"C{rank}", "zorder": -rank}
        generations = np.arange(trials.shape[1])
        axes.fill_between(generations, trials.min(0), trials.max(0), alpha=0.2, lw=0, **style)  # type: ignore[arg-type]
        axes.plot(generations, trials.mean(0), label=label, lw=0.6 if rank else 1.6, **style)  # type: ignore[arg-type]
    axes.locator_params(axis="x", integer=True)
    figure.legend(loc="outside upper right", ncols=len(curves), frameon=False)
    figure.savefig(path, dpi=130)


def plot_archive(
    path: Path,
    fitness: NDArray[np.float64],
    measures: Sequence[str],
    bounds: Sequence[tuple[float, float]],
) -> None:
    """`fitness` is [cell of the first measure, cell of the second], and NaN where that is empty."""
    figure = Figure((6.4, 5.2), layout="constrained")
    axes = figure.add_subplot(xlabel=measures[0], ylabel=measures[1])
    extent = *bounds[0], *bounds[1]
    image = axes.imshow(fitness.T, origin="lower", extent=extent, aspect="auto", vmin=0)
    figure.colorbar(image, label="fitness: the share of nodes and edges visited")
    figure.savefig(path, dpi=130)
