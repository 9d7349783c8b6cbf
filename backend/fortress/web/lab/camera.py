"""Has a shot filmed, and counts it against the rate limit by what it costs."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from anyio import to_thread
from fastapi import Depends

from fortress.web.core.callers import Anyone
from fortress.web.core.rates import Limits, Rate
from fortress.web.core.streams import JsonLines, Streams
from fortress.web.core.updates import Lines
from fortress.web.lab.schemas import AnyShot
from fortress.web.lab.service import FarError, film_if_near

# How many people's allowances of runs an address has for picks: more than hands can use.
_PICKS = 40


@dataclass
class _Camera:
    streams: Streams
    limits: Limits
    caller: Anyone

    async def film(self, work: Callable[[AnyShot], Lines], shot: AnyShot) -> JsonLines:
        """Picking someone to watch films again what is on show, which is no new run."""
        if shot.watch is not None:
            picks = f"picks {self.caller.address}"
            await to_thread.run_sync(self.limits.count, Rate.COMPUTING, picks, _PICKS)
            with suppress(FarError):
                return await self.streams.answer(film_if_near, work, shot)
        await to_thread.run_sync(self.limits.admit, Rate.COMPUTING, self.caller)
        return await self.streams.answer(work, shot)


Camera = Annotated[_Camera, Depends()]
