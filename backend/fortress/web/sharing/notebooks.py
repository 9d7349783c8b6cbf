"""The player, inline in a notebook."""

import os
from dataclasses import dataclass
from html import escape
from pathlib import Path

from fortress.engine.inputs import AUTOPILOT_KEY, Numbers, Run, Seed
from fortress.model.checks.validation import require_runnable
from fortress.model.fortress import Fortress
from fortress.web.sharing.offline import notebook_page

_MOST_TICKS = 1_000_000  # that the player keeps


@dataclass(frozen=True, eq=False)
class InlinePlayer:
    """A notebook displays it. `html` is a whole page, which needs no server."""

    html: str
    seed: str
    height: int

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_text(self.html, encoding="utf-8")

    def __repr__(self) -> str:
        return f"<A player on seed {self.seed!r}: a notebook shows it, and save(path) writes it>"

    def _repr_html_(self) -> str:
        """The frame has no access to the notebook."""
        return (
            f'<iframe title="A fortress" sandbox="allow-scripts allow-downloads" allow="fullscreen"'
            f' width="100%" height="{self.height:d}" style="border:0"'
            f' srcdoc="{escape(self.html)}"></iframe>'
        )


def show(
    world: Fortress,
    seed: Seed | None = None,
    *,
    tick: int | None = None,
    inputs: str | None = None,
    level: int = 1,
    numbers: Numbers | None = None,
    height: int = 640,
) -> InlinePlayer:
    """Play a fortress in a notebook, with the X-ray and no server.

    Args:
        world: The fortress.
        seed: Text or an integer. By default, the fortress's own.
        tick: Open it paused at this tick. Without `inputs`, a game gets there on autopilot.
        inputs: Keys to replay.
        level: Which to play, from 1.
        numbers: Starts for world numbers, by name, in place of their own.
        height: In pixels.

    Returns:
        The player, which shows as the last value of a cell, or through `display`.

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: The level or a number is unknown, or a value is outside its range.
    """
    require_runnable(world)
    if tick is not None and not 0 <= tick <= _MOST_TICKS:
        raise ValueError(f"tick must be from 0 to {_MOST_TICKS:,}")
    if inputs is None and world.playable:
        inputs = AUTOPILOT_KEY * int(tick or 0)
    run = Run.of(world, seed, inputs, level, numbers)
    page = notebook_page(world, run, None if tick is None else int(tick))
    return InlinePlayer(page, run.seed, height)
