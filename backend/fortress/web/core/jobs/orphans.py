"""Lets a process end with its parent, even if that is killed and so can tell no one."""

import multiprocessing
from collections.abc import Callable
from threading import Thread


def when_orphaned(end: Callable[[], object]) -> None:
    """It does nothing in a process that `multiprocessing` did not start."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            end()

        Thread(target=watch, daemon=True).start()
