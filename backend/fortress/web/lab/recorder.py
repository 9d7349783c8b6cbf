"""Has a worker record frames, and charges the rate limit according to the cost."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from anyio import to_thread
from fastapi import Depends

from fortress.web.core.http.callers import Anyone
from fortress.web.core.jobs.streams import JsonLines, Streams
from fortress.web.core.jobs.updates import Lines
from fortress.web.core.rate_limits.limiter import Limits, Rate
from fortress.web.lab.schemas import AnyFramesRequest
from fortress.web.lab.service import TooFarError, record_if_near

# For requests with `watch`, an address has this many people's allowance: more than anyone clicks.
_PICKS = 40


@dataclass
class _Recorder:
    streams: Streams
    limits: Limits
    caller: Anyone

    async def record(
        self, work: Callable[[AnyFramesRequest], Lines], request: AnyFramesRequest
    ) -> JsonLines:
        """Choosing whom to watch records the same steps again, which is not counted as a run.

        Calls are sticky, since a worker keeps checkpoints of the runs that it has recorded.
        """
        if request.watch is not None:
            picks = f"picks {self.caller.address}"
            await to_thread.run_sync(self.limits.count, Rate.COMPUTING, picks, _PICKS)
            with suppress(TooFarError):
                return await self.streams.answer(record_if_near, work, request, sticky=True)
        await to_thread.run_sync(self.limits.admit, Rate.COMPUTING, self.caller)
        return await self.streams.answer(work, request, sticky=True)


Recorder = Annotated[_Recorder, Depends()]
