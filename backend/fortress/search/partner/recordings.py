"""Plays replays again, noting at each key what the player saw."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fortress.engine.inputs import AUTOPILOT_KEY, KEYS, initial_stream, read_keys, resolve_seed
from fortress.engine.kernel import stepper
from fortress.engine.kernel.jit import bound
from fortress.engine.kernel.layout import NOBODY, Status, Table, World
from fortress.engine.packing import empty_world, key_code, pack
from fortress.model.fortress import RANDOM_SEED, Edge, Fortress, Node
from fortress.search.partner.ideas import MOST_KEYS, Replay
from fortress.search.partner.kernel import imitation
from fortress.search.partner.modes import FARTHEST

_MOST_TICKS_WITHOUT_KEY = 1000  # after which a run is taken to want no more
_MOST_TURNS = 20_000_000
_SKIP = KEYS.index(".")
_BITS_SET = np.array([number.bit_count() for number in range(2**_SKIP)])


class Recording(NamedTuple):
    """A row for each key that moved the entity."""

    glyphs: list[str]
    keys: NDArray[np.int64]
    ages: NDArray[np.int64]
    afresh: NDArray[np.bool]  # it did not also take the key of the tick before
    sights: Table  # [key, entity]

    def holds(self, test: Edge) -> NDArray[np.bool]:
        """Whether it held as the player looked, which is when an alert entity tries its edges."""
        if test.target:
            return np.asarray(self._of(test.target)["reach"] <= (test.n or 0))
        return np.asarray(self.ages % (test.n or 1) == 0)

    def chances(self, deed: Node) -> NDArray[np.float64]:
        """Those of its making the move that the player made."""
        skipped: NDArray[np.bool] = self.keys == _SKIP
        if deed.target is None or deed.action not in ("chase", "flee"):
            return (
                np.where(skipped, 1.0, 0) if deed.action == "idle" else np.where(skipped, 0, 0.25)
            )
        sights, chases = self._of(deed.target), deed.action == "chase"
        ways = sights["toward" if chases else "away"]
        stays = (ways == 0) | (chases & (sights["reach"] == 0))
        steps: NDArray[np.float64] = (ways >> self.keys & 1) / np.maximum(_BITS_SET[ways], 1)
        return np.where(skipped, np.asarray(stays, np.float64), steps)

    def nearest_glyphs(self, count: int) -> list[str]:
        """Of the entities that were most often in sight, leaving out any that never was there."""
        there = np.asarray(self.sights["toward"].any(axis=0))
        order = np.argsort(self.sights["reach"].sum(axis=0), kind="stable")
        return [self.glyphs[number] for number in sorted(order[there[order]][:count])]

    def _of(self, glyph: str) -> Table:
        return self.sights[:, self.glyphs.index(glyph)]


def record(world: Fortress, glyph: str, replays: Sequence[Replay]) -> Recording:
    played = [(_fixed(replay.seed), read_keys(replay.keys)) for replay in replays]
    if sum(len(keys) for _, keys in played) > MOST_KEYS:
        raise ValueError(f"the limit is {MOST_KEYS:,} keys, over all the replays")
    glyphs = list(world.labels())
    watcher = _Watcher(empty_world(pack(world).program), glyphs.index(glyph))
    rows = [row for seed, keys in played for row in watcher.replay(seed, keys)]
    if not rows:
        raise ValueError(f"no key of these replays moves {world.entity(glyph).label}")
    return Recording(glyphs, *map(np.array, zip(*rows, strict=True)))


def _fixed(seed: str) -> str:
    if seed.strip() in ("", RANDOM_SEED):
        raise ValueError("a replay needs the very seed that it was played with")
    return resolve_seed(seed)


class _Watcher:
    def __init__(self, world: World, entity: int) -> None:
        self._world, self._entity, self._turns = world, entity, 0
        self._sights = np.zeros(len(world.program.entities), imitation.SIGHT)
        self._advance = bound(stepper.advance, world, 1)
        self._look = bound(imitation.look, world, entity, FARTHEST, self._sights)

    def replay(self, seed: str, keys: str) -> Iterator[tuple[int, int, bool, Table]]:
        world, last = self._world, None
        stepper.restart(world, np.uint64(initial_stream(seed)))
        for key in keys:
            if not self._reach_a_key():
                break
            slot = self._look(world, self._entity, FARTHEST, self._sights)
            if slot != NOBODY and key != AUTOPILOT_KEY:
                me = world.instances[slot]
                afresh = last != (me["id"], world.run["tick"] - 1)
                last = me["id"], world.run["tick"]
                yield KEYS.index(key), me["age"], afresh, self._sights.copy()
            world.keys[:] = key_code(key)
            self._advance(world, 1)
        self._turns += world.run["turns"]

    def _reach_a_key(self) -> bool:
        world = self._world
        for _ in range(_MOST_TICKS_WITHOUT_KEY):
            if self._turns + world.run["turns"] > _MOST_TURNS:
                raise ValueError(f"these replays are too long: the limit is {_MOST_TURNS:,} turns")
            if world.run["status"] != Status.RUNNING:
                return False
            nodes = world.instances["node"][world.order[: world.run["listed"]]]
            if world.program.nodes["played"][nodes].any():
                return True
            self._advance(world, 1)
        return False
