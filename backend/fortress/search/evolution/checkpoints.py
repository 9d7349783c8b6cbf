"""A search's state in one NumPy file, which holds only numbers and text."""

import json
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fortress.search.evolution.genome import Genome, Machine, Numbers
from fortress.search.evolution.scoring import Score

VERSION = 1
CHECKPOINT = "checkpoint.npz"


class State(NamedTuple):
    """All that a search needs to go on."""

    genomes: Sequence[Genome]
    scores: Sequence[Score]
    history: NDArray[np.float64]  # a row for each generation so far, from 0

    @property
    def generation(self) -> int:
        return len(self.history) - 1


def distinct_machines(genomes: Sequence[Genome]) -> tuple[list[Machine], list[list[int]]]:
    """Each machine once, and for each genome the numbers of its own."""
    machines = {id(machine): machine for genome in genomes for machine in genome.machines}
    numbers = {key: number for number, key in enumerate(machines)}
    return [*machines.values()], [[numbers[id(one)] for one in g.machines] for g in genomes]


def save(path: Path, plan: Mapping[str, object], state: State) -> None:
    """A kill at any moment leaves either the old file or the new."""
    if path.exists():  # it may be that of a search which was started beside this one
        _require_same(path, _read(path, ["plan"])[1], plan)
    machines, casts = distinct_machines(state.genomes)
    unfinished = path.with_suffix(".partial")
    with unfinished.open("wb") as file:
        np.savez(
            file,
            allow_pickle=False,
            plan=json.dumps({"version": VERSION, **plan}),
            casts=casts,
            scores=state.scores,
            history=state.history,
            **_joined("nodes", [machine.nodes for machine in machines]),
            **_joined("edges", [machine.edges for machine in machines]),
            **_joined("placements", [genome.placements for genome in state.genomes]),
        )
    unfinished.replace(path)


def load(path: Path, plan: Mapping[str, object]) -> State | None:
    """Raises ValueError if the file is damaged, or is that of another search."""
    if not path.exists():
        return None
    stored, saved = _read(path)
    _require_same(path, saved, plan)
    machines = list(map(Machine, _split(stored, "nodes"), _split(stored, "edges")))
    casts = (tuple(machines[number] for number in cast) for cast in stored["casts"].tolist())
    genomes = list(map(Genome, casts, _split(stored, "placements")))
    return State(genomes, [Score(*row) for row in stored["scores"].tolist()], stored["history"])


def seed_in(folder: Path) -> str | None:
    """That of the search in a folder, if there is one."""
    path = folder / CHECKPOINT
    return _read(path, ["plan"])[1].get("seed") if path.exists() else None


def _require_same(path: Path, saved: Mapping[str, object], plan: Mapping[str, object]) -> None:
    for key, value in json.loads(json.dumps({"version": VERSION, **plan})).items():
        if saved.get(key) != value:
            raise ValueError(
                f"{path} has the {key} {saved.get(key)}, not {value}:"
                " give the same again to go on with it, or another folder"
            )


def _read(path: Path, names: Sequence[str] = ()) -> tuple[dict[str, Any], dict[str, Any]]:
    """Its arrays, or just those named; and its plan."""
    try:
        with path.open("rb") as opened, np.load(opened) as file:
            stored = {name: file[name] for name in names or file}
        return stored, json.loads(stored["plan"].item())
    except (zipfile.BadZipFile, EOFError, KeyError, TypeError, ValueError) as fault:
        raise ValueError(f"{path} is damaged: give another folder to start afresh") from fault


def _joined(name: str, parts: list[Numbers]) -> dict[str, Any]:
    return {name: np.concatenate(parts), f"{name}_ends": np.cumsum([len(part) for part in parts])}


def _split(stored: dict[str, Any], name: str) -> list[Numbers]:
    # Copies, or the last survivor would keep the whole file in memory.
    return [part.copy() for part in np.split(stored[name], stored[f"{name}_ends"][:-1])]
