"""Slow work that is done once for all who ask while it runs."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, TypeVar

Result = TypeVar("Result")


class SharedWork:
    """Keeps nothing once the work has ended, so whoever asks later gets a fresh result."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: dict[Hashable, Future[Any]] = {}

    def result(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """Raises what `work` raised, for everyone who waited on it."""
        mine: Future[Result] = Future()
        with self._lock:
            shared: Future[Result] = self._running.setdefault(key, mine)
        if shared is mine:
            try:
                mine.set_result(work())
            except BaseException as error:
                mine.set_exception(error)
            finally:
                with self._lock:
                    del self._running[key]
        return shared.result()
