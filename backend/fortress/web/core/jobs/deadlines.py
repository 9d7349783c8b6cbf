import time
from collections.abc import Callable, Iterable, Iterator

from fortress.engine.frames import Frame
from fortress.web.core.errors import SiteError


def within_cpu_seconds(
    seconds: float, frames: Iterable[Frame], refusal: Callable[[Frame], SiteError]
) -> Iterator[Frame]:
    deadline = float("inf")
    for frame in frames:
        if frame.tick == 1:  # so that compiling the stepper is not counted
            deadline = time.process_time() + seconds
        if time.process_time() > deadline:
            raise refusal(frame)
        yield frame
