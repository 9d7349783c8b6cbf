"""Where rate limits are counted: in Redis while it answers, and always in this process too."""

import logging
import time
from collections.abc import Callable
from threading import Lock, Thread
from typing import TypeVar

from limits import RateLimitItem, RateLimitItemPerSecond
from limits.errors import StorageError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter

Result = TypeVar("Result")

_WAIT_SECONDS = 0.5
_SECONDS_BETWEEN_TRIES = 1
_logger = logging.getLogger(__name__)


class Counters:
    def __init__(self, storage_url: str) -> None:
        self._own = FixedWindowRateLimiter(MemoryStorage())
        self.is_shared = not storage_url.startswith("memory:")
        self._shared = _Shared(storage_url) if self.is_shared else None

    def hit(self, item: RateLimitItem, *key: str) -> float | None:
        """Counts one. If that is one too many, returns the time at which the count starts anew."""

        def count(windows: FixedWindowRateLimiter) -> float | None:
            if windows.hit(item, *key):
                return None
            return windows.get_window_stats(item, *key).reset_time

        own = count(self._own)  # even while Redis answers, so that its loss frees no one
        return self._shared.ask(count, otherwise=own) if self._shared else own

    def clear(self, item: RateLimitItem, *key: str) -> None:
        self._own.clear(item, *key)
        if self._shared:
            self._shared.ask(lambda windows: windows.clear(item, *key), otherwise=None)


class _Shared:
    """Once Redis has failed, no request waits for it: a thread looks for its return."""

    def __init__(self, url: str) -> None:
        waits = {"socket_timeout": _WAIT_SECONDS, "socket_connect_timeout": _WAIT_SECONDS}
        storage = storage_from_string(url, wrap_exceptions=True, **waits)
        self._windows = FixedWindowRateLimiter(storage)
        self._is_away = False
        self._next_try = 0.0
        self._trying = Lock()

    def ask(
        self, question: Callable[[FixedWindowRateLimiter], Result], otherwise: Result
    ) -> Result:
        if self._is_away:
            if time.monotonic() >= self._next_try and self._trying.acquire(blocking=False):
                Thread(target=self._try_again, daemon=True).start()
            return otherwise
        try:
            return question(self._windows)
        except StorageError as failure:
            self._is_away = True
            cause = failure.storage_error
            _logger.error("Redis did not answer, so this process counts for itself: %s", cause)
            return otherwise

    def _try_again(self) -> None:
        try:
            # Not a ping, which a Redis that is full or read-only would answer.
            self._windows.hit(RateLimitItemPerSecond(1), "probe")
        except StorageError:
            self._next_try = time.monotonic() + _SECONDS_BETWEEN_TRIES
        else:
            self._is_away = False
            _logger.info("Redis answers again, and the rate limits are shared.")
        finally:
            self._trying.release()
