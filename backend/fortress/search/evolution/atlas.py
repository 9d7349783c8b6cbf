"""An archive as the data of a page on which each elite can be watched: see frontend/src/atlas."""

import zlib
from base64 import b64encode
from dataclasses import asdict

import numpy as np

from fortress.search.evolution.checkpoints import distinct_machines
from fortress.search.evolution.genome import CONDITION_NAMES, Machine
from fortress.search.evolution.map_elites import CELLS, STREAMS, MapElites


def atlas_of(search: MapElites) -> dict[str, object]:
    space = search.space
    elites = search.elites()
    machines, casts = distinct_machines([elite.genome for elite in elites.values()])
    return {
        "blank": asdict(space.blank) | {"seed": str(STREAMS[0])},
        "glyphs": space.glyphs,
        "nodes": list(map(asdict, space.nodes)),
        "conditions": CONDITION_NAMES,
        "measures": search.measures,
        "bounds": search.bounds,
        "side": CELLS,
        "machines": list(map(_packed, machines)),
        "elites": [
            {
                "cell": cell,
                "fitness": round(elite.score.coverage, 4),
                "measures": [round(value, 3) for value in elite.measures],
                "machines": cast,
                "placements": elite.genome.placements.tolist(),
            }
            for (cell, elite), cast in zip(elites.items(), casts, strict=True)
        ],
    }


def _packed(machine: Machine) -> str:
    """The count of nodes, the nodes, and the edges column by column: a tenth the size of JSON."""
    numbers = np.concatenate([[len(machine.nodes)], machine.nodes, machine.edges.T.ravel()])
    return b64encode(zlib.compress(numbers.astype("<i2").tobytes())).decode()
