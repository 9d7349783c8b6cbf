"""Which way `face to` would turn a player: one way only, where a chaser may take either of two."""

from fortress.compiling.records import Table
from fortress.engine.codes import key_code
from fortress.engine.frames import Frame, Instance
from fortress.model.fortress import Fortress

# The key that leads each way, and the one that leads back.
_KEYS = {"up": ("U", "D"), "down": ("D", "U"), "left": ("L", "R"), "right": ("R", "L")}


def narrow_to_facing(sights: Table, world: Fortress, level: int, frame: Frame, seer: int) -> None:
    """In place. `seer` is the id of the instance whose sights they are."""
    ground = world.level(level)
    me = next(one for one in frame.instances if one.id == seer)

    def gaps(other: Instance) -> tuple[int, int]:
        dx, dy = other.x - me.x, other.y - me.y
        if world.wrap:
            return _short_way(dx, ground.width - 2), _short_way(dy, ground.height - 2)
        return dx, dy

    others = (one for one in frame.instances if one is not me)
    nearest_first = sorted(others, key=lambda one: sum(map(abs, gaps(one))))
    nearest = {one.glyph: one for one in reversed(nearest_first)}
    for number, glyph in enumerate(world.labels()):
        toward, away = _KEYS[_heading(*gaps(nearest.get(glyph, me))) or me.facing]
        sights["toward"][number] = 1 << key_code(toward)
        sights["away"][number] = 1 << key_code(away)


def _short_way(gap: int, span: int) -> int:
    return gap if 2 * abs(gap) <= span else gap - span if gap > 0 else gap + span


def _heading(dx: int, dy: int) -> str | None:
    if abs(dy) > abs(dx):
        return "down" if dy > 0 else "up"
    if dx:
        return "right" if dx > 0 else "left"
    return None
