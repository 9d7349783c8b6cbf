"""One worker process, and the turns that pass to it."""

import logging
import multiprocessing
from collections.abc import Callable

from fortress.web.core.jobs.slices import Report, Turn, serve


class WorkerProcess:
    """It keeps its paused jobs between turns, and ends when its parent does."""

    def __init__(self, *, with_engine: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=(theirs, with_engine), daemon=True)
        self._process.start()
        theirs.close()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def take_turn(
        self, turn: Turn, on_line: Callable[[bytes], None], on_notice: Callable[[str], None]
    ) -> Report | None:
        """Blocks until the turn is over. None means that the process died."""
        try:
            self._pipe.send(turn)
            while not isinstance(message := self._pipe.recv(), Report):
                if isinstance(message, bytes):
                    on_line(message)
                else:
                    on_notice(message)
        except (EOFError, OSError):
            self.kill()  # or it might pass for alive a moment longer
            return None
        return message

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    def log_death(self) -> None:
        logging.getLogger(__name__).error("A worker died, with code %s.", self._process.exitcode)
