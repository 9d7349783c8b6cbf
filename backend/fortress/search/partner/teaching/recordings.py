"""Plays replays again, noting at each key what the player saw."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fortress.compiling.records import Table
from fortress.engine.codes import SKIP, key_code
from fortress.engine.inputs import AUTOPILOT_KEY, Run
from fortress.engine.programs import pack
from fortress.engine.stepping import Stepper
from fortress.model.fortress import Fortress
from fortress.model.rules import Edge, Node
from fortress.search.partner.movement.modes import FARTHEST
from fortress.search.partner.results import MOST_KEYS
from fortress.search.partner.teaching.headings import narrow_to_facing

_MOST_TICKS_WITHOUT_KEY = 1000  # after which a run is taken to want no more
_MOST_TURNS = 20_000_000
_KEYS_OF = {"chase": "toward", "flee": "away", "seek": "way"}  # in a sight
_BITS_SET = np.array([number.bit_count() for number in range(2**SKIP)])


class Recording(NamedTuple):
    """A row for each key that moved the entity."""

    glyphs: list[str]
    facing: bool  # its modes only turn it, so it steps even where a chaser would stay
    there: NDArray[np.bool]  # [entity]: whether another of it ever stood elsewhere on the map
    keys: NDArray[np.int64]
    acted: NDArray[np.bool]  # it was the action key
    ages: NDArray[np.int64]
    afresh: NDArray[np.bool]  # it did not also take the key of the tick before
    sights: Table  # [key, entity]

    def holds(self, condition: Edge) -> NDArray[np.bool]:
        """Whether it held as the player looked, which is when an alert entity tries its edges."""
        n = condition.n if isinstance(condition.n, int) else 0
        if condition.target:
            return np.asarray(self._of(condition.target)["reach"] <= n)
        return np.asarray(self.ages % (n or 1) == 0)

    def chances(self, action: Node) -> NDArray[np.float64]:
        """Those of its making the player's move. It may seek only what some rule sought."""
        skipped: NDArray[np.bool] = self.keys == SKIP
        if action.target is None or action.action not in _KEYS_OF:
            return (
                np.where(skipped, 1.0, 0) if action.action == "idle" else np.where(skipped, 0, 0.25)
            )
        sights = self._of(action.target)
        chases = action.action != "flee"
        ways = sights[_KEYS_OF[action.action]]
        stays = (ways == 0) | ((chases and not self.facing) & (sights["reach"] == 0))
        steps: NDArray[np.float64] = (ways >> self.keys & 1) / np.maximum(_BITS_SET[ways], 1)
        return np.where(skipped, np.asarray(stays, np.float64), steps)

    def nearest_glyphs(self, count: int) -> list[str]:
        """Of the entities that were most often in sight, leaving out any that never was there."""
        order = np.argsort(self.sights["reach"].sum(axis=0), kind="stable")
        return [self.glyphs[number] for number in sorted(order[self.there[order]][:count])]

    def _of(self, glyph: str) -> Table:
        return self.sights[:, self.glyphs.index(glyph)]


def record(
    world: Fortress, glyph: str, replays: Sequence[Run], *, facing: bool = False
) -> Recording:
    """With `facing`, to chase is to `face to`, and to flee is to turn one's back."""
    if sum(len(replay.keys or "") for replay in replays) > MOST_KEYS:
        raise ValueError(f"the limit is {MOST_KEYS:,} keys, over all the replays")
    glyphs = list(world.labels())
    recorder = _Recorder(world, glyphs.index(glyph), facing)
    rows = [row for replay in replays for row in recorder.rows(replay)]
    if not rows:
        raise ValueError(f"no key of these replays moves {world.entity(glyph).label}")
    return Recording(glyphs, facing, recorder.there, *map(np.array, zip(*rows, strict=True)))


class _Recorder:
    def __init__(self, world: Fortress, entity: int, facing: bool) -> None:
        self.there = np.zeros(len(world.entities), np.bool)
        self._facing = facing
        self._world = world
        self._stepper = Stepper(pack(world))
        self._entity = entity
        self._earlier_turns = 0

    def rows(self, replay: Run) -> Iterator[tuple[int, bool, int, bool, Table]]:
        if replay.level != self._stepper.packed.level:
            self._stepper = Stepper(pack(self._world, level=replay.level))
        stepper = self._stepper
        stepper.start(replay)
        last_move = None
        for key in replay.keys or "":
            if not self._reach_a_key():
                break
            view = stepper.look(self._entity, FARTHEST)
            if view and key != AUTOPILOT_KEY:
                afresh = last_move != (view.id, stepper.tick - 1)
                last_move = view.id, stepper.tick
                self.there |= view.sights["toward"] != 0
                if self._facing:
                    narrow_to_facing(
                        view.sights, self._world, replay.level, stepper.frame(), view.id
                    )
                # To a step, the action key is a skip.
                yield min(key_code(key), SKIP), key == "X", view.age, afresh, view.sights
            stepper.step(key_code(key))
        self._earlier_turns += stepper.turns

    def _reach_a_key(self) -> bool:
        stepper = self._stepper
        for _ in range(_MOST_TICKS_WITHOUT_KEY):
            if self._earlier_turns + stepper.turns > _MOST_TURNS:
                raise ValueError(f"these replays are too long: the limit is {_MOST_TURNS:,} turns")
            if stepper.status != "running":
                return False
            if stepper.needs_key:
                return True
            stepper.step(SKIP)
        return False
