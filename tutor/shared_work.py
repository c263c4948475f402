"""Slow work that is done once for all who ask."""

import math
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

from cachetools import TTLCache

Result = TypeVar("Result")


class SharedWork(Generic[Result]):
    """Whoever asks while the work runs shares its result.

    The `keep` results last used are remembered, for `seconds` at most.
    """

    def __init__(self, keep: int = 0, seconds: float = math.inf) -> None:
        self._lock = threading.RLock()
        self._running: dict[Hashable, Future[Result]] = {}
        self._kept: TTLCache[Hashable, Result] = TTLCache(keep, seconds)

    def is_begun(self, key: Hashable) -> bool:
        with self._lock:
            return key in self._running or key in self._kept

    def kept(self, key: Hashable) -> Result | None:
        with self._lock:
            return self._kept.get(key)

    def wait_for(self, key: Hashable) -> None:
        if running := self._running.get(key):
            wait([running])

    def result(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """Raises what `work` raised, for everyone who waited on it. A failure is not kept."""
        mine: Future[Result] = Future()
        with self._lock:
            if (known := self.kept(key)) is not None:
                return known
            shared = self._running.setdefault(key, mine)
        if shared is mine:
            try:
                mine.set_result(self._remember(key, work()))
            except BaseException as error:
                mine.set_exception(error)
            finally:
                with self._lock:
                    del self._running[key]
        return shared.result()

    def _remember(self, key: Hashable, result: Result) -> Result:
        with self._lock:
            if self._kept.maxsize:
                self._kept[key] = result
        return result
