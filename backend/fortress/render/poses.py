"""A sprite's pixels at a tick, for an instance that faces some way. So does board/poses.ts."""

from fortress.model.looks import Sprite

_QUARTER_TURNS = {"right": 0, "down": 1, "left": 2, "up": 3}
# A game in real time holds each frame for several ticks, or it would flicker.
_MOST_FRAMES_A_SECOND = 4


def frame_at(tick: int, realtime: int) -> int:
    """0 for the first, and 1 for the second."""
    held = max(1, -(-realtime // _MOST_FRAMES_A_SECOND))
    return tick // held % 2


def posed(sprite: Sprite, facing: str = "right", frame: int = 0) -> tuple[str, ...]:
    rows = sprite.second_rows if frame and sprite.second_rows else sprite.rows
    if sprite.with_facing == "mirrors" and facing == "left":
        return tuple(row[::-1] for row in rows)
    for _ in range(_QUARTER_TURNS[facing] if sprite.with_facing == "turns" else 0):
        rows = tuple("".join(column) for column in zip(*reversed(rows), strict=True))
    return rows
