"""Reads the creatures' arrays into snapshots."""

import numpy as np

from fortress.compiling.records import Record, Table
from fortress.lab.ecosystem import rounded
from fortress.lab.kernel import anatomy
from fortress.lab.kernel.anatomy import FIRST_COLOUR, FIRST_SHARE, FIRST_SIGNAL, Activity, Biome
from fortress.lab.snapshots import Creature, Herd, Kin

_GENERATIONS = 3  # of ancestors


def herd_of(biome: Biome) -> Herd:
    living = biome.creatures[: biome.state["living"]]
    genes = living["genes"]
    shown = np.where(living["activity"] == Activity.SIGNAL, FIRST_SIGNAL, FIRST_COLOUR)
    shares = genes[:, FIRST_SHARE : FIRST_SHARE + 3] + 1.0
    return Herd(
        ids=living["id"].tolist(),
        places=rounded(biome.places.T[: len(living)]),
        yaws=rounded(living["yaw"]),
        pitches=rounded(living["pitch"]),
        colours=[_hex(own[first : first + 3]) for own, first in zip(genes, shown, strict=True)],
        sizes=rounded(living["size"]),
        talents=rounded(shares / shares.sum(axis=1, keepdims=True)),
        ripples=rounded(genes[:, anatomy.RIPPLE] / 255),
        energies=rounded(living["energy"] / (anatomy.CAPACITY * living["size"])),
        ages=rounded(living["age"] / anatomy.LIFETIME),
        speeds=rounded(living["speed"] / living["top_speed"]),
        aggressions=rounded(living["aggression"]),
    )


def describe_creature(biome: Biome, me: Record) -> Creature:
    return Creature(
        **{name: me[name].item() for name in ("id", "age", "meals", "depth")},
        **{
            name: rounded(me[name]) for name in ("energy", "reach", "sight", "top_speed", "signals")
        },
        deed=Activity(me["activity"]).name.lower(),
        sources=me["sources"].reshape(-1, anatomy.SOURCES).tolist(),
        weights=rounded(me["weights"].reshape(-1, anatomy.SOURCES)),
        outputs=me["outputs"].tolist(),
        family=_family(biome.births, int(me["id"])),
    )


def _family(births: Table, own_id: int) -> list[Kin]:
    family: dict[int, Kin] = {}
    ids = [own_id]
    for _ in range(_GENERATIONS + 1):
        slots = ((id_, births[id_ % len(births)]) for id_ in ids)
        known = [birth for id_, birth in slots if birth["id"] == id_]  # not since overwritten
        family |= {int(birth["id"]): _kin(birth) for birth in known}
        ids = [parent for birth in known for parent in family[int(birth["id"])].parents]
    children = births[(births["mother"] == own_id) | (births["father"] == own_id)]
    return [*family.values(), *map(_kin, np.sort(children, order="id"))]


def _kin(birth: Record) -> Kin:
    parents = [int(birth[side]) for side in ("mother", "father") if birth[side] > 0]
    return Kin(int(birth["id"]), int(birth["step"]), _hex(birth["colour"]), parents)


def _hex(colour: Table) -> str:
    return f"#{colour.tobytes().hex()}"
