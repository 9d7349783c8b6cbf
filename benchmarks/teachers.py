"""Scripted players, and a fortress for them to teach in. The tests use them too."""

import random
from collections.abc import Callable, Iterator

import fortress
from fortress import Fortress, Frame, Simulation
from fortress.engine.frames import Instance

# A wandering quarry, an enemy that stalks three turns in ten, and two decoys.
ARENA = fortress.parse("""
@ - Player
-- NODES --
0: play_move

$ - Quarry
-- NODES --
0: move

B - Stalker
-- NODES --
0: move
1: chase @
-- EDGES --
0-1: chance 30
1-0: chance 70

d - Moth
-- NODES --
0: move

T - Tree
-- NODES --
0: idle

-- INIT FORT --
################
#@.............#
#.........$....#
#...T..........#
#..............#
#.....d......B.#
#..............#
################
""")
_STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
_SLIPS = 0.1

Style = Callable[[Frame], str]  # the action that it would take, as a file spells it


def timid(frame: Frame) -> str:
    return "flee B" if gap(frame, "B") <= 3 else "chase $"


def ambusher(frame: Frame) -> str:
    return "chase B" if gap(frame, "B") <= 4 else "idle"


def three_minded(frame: Frame) -> str:
    return "flee B" if gap(frame, "B") <= 2 else "chase $" if gap(frame, "$") <= 4 else "move"


def aimless(_: Frame) -> str:
    return "any key"


def gap(frame: Frame, glyph: str, step: tuple[int, int] = (0, 0)) -> int:
    me, it = _the(frame, "@"), _the(frame, glyph)
    return abs(me.x + step[0] - it.x) + abs(me.y + step[1] - it.y)


def play(style: Style, seed: int, moves: int, *, late: bool = False) -> Iterator[tuple[str, Frame]]:
    """Each key, and the frame after it. A `late` player chooses by the frame before the last."""
    rng, run = random.Random(seed), Simulation(ARENA, seed)
    earlier = run.frame
    for _ in range(moves):
        action, earlier = style(earlier if late else run.frame), run.frame
        slips = action == "any key" or rng.random() < _SLIPS
        key = rng.choice("UDLR." if slips else _keys_for(action, run.frame) or ".")
        yield key, run.step(key)


def keys_of(style: Style, seed: int, moves: int = 300, *, late: bool = False) -> str:
    return "".join(key for key, _ in play(style, seed, moves, late=late))


def likeness(taught: Fortress, style: Style) -> float:
    """Set loose on unseen seeds, the share of ticks at which it does what the script would."""
    nodes = taught.entity("@").nodes
    frames = [f for seed in range(1000, 1010) for f in fortress.run(taught, seed, 150) if f.tick]
    return sum(str(nodes[_the(f, "@").node]) == style(f) for f in frames) / len(frames)


def zeal(taught: Fortress) -> float:
    """How often it meets the quarry when set loose, over how often the timid player does."""
    seeds = range(2000, 2010)
    pupil = [frame for seed in seeds for frame in fortress.run(taught, seed, 300)]
    teacher = [frame for seed in seeds for _, frame in play(timid, seed, 300)]
    return sum(gap(f, "$") == 0 for f in pupil) / sum(gap(f, "$") == 0 for f in teacher)


def _keys_for(action: str, frame: Frame) -> str:
    verb, _, glyph = action.partition(" ")
    if not glyph:
        return "UDLR" if verb == "move" else ""
    me, now = _the(frame, "@"), gap(frame, glyph)
    return "".join(
        key
        for key, (dx, dy) in _STEPS.items()
        if (gap(frame, glyph, (dx, dy)) < now) == (verb == "chase")
        if ARENA.map[me.y + dy][me.x + dx] != "#"
    )


def _the(frame: Frame, glyph: str) -> Instance:
    return next(one for one in frame.instances if one.glyph == glyph)
