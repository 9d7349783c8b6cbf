"""One worker process, and the calls that pass to it."""

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar, TypeVarTuple

from fortress.web.core.jobs.waits import note_wait

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_NICENESS = 2  # pages come first, but a busy site must not starve its searches


class WorkerProcess:
    """It keeps its state between calls, and ends when its parent does."""

    def __init__(self, with_engine: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, with_engine), daemon=True)
        self._process.start()
        theirs.close()
        self.compiling = False

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def call(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Blocks until it answers, and raises whatever the work did."""
        result: Result
        try:
            self._pipe.send((work, arguments))
            while isinstance(answer := self._pipe.recv(), str):
                self.compiling = bool(answer)
                if answer:
                    note_wait(answer)
            result, failure = answer
        except (EOFError, ConnectionError):
            self.kill()  # or it might pass for alive a moment longer
            raise
        if failure:
            raise failure
        return result

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(pipe: Connection, with_engine: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    if with_engine:
        from fortress.compile_waits import NOTICE, report_compiling

        report_compiling(lambda compiling: pipe.send(NOTICE if compiling else ""))
    with suppress(EOFError, ConnectionError):
        while True:
            work, arguments = pipe.recv()
            try:
                pipe.send((work(*arguments), None))
            except Exception as failure:
                failure.add_note(f"In a worker process:\n{traceback.format_exc()}")
                pipe.send((None, failure))
