"""Who works next. This decides when work runs, and never how much is done."""

import logging
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tutor.errors import Overloaded

# A whole class that moves at the same moment waits its turn and is not refused.
PLACES = 112
MOST_WORKERS = 8
MOST_AHEAD = PLACES

log = logging.getLogger(__name__)


def one_worker_a_core() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


class Turns:
    """Threads with a place get a worker in order of arrival. Work done ahead gets idle workers.

    With `most_ahead=0`, nothing is done ahead and no thread is started.
    """

    def __init__(
        self, workers: int | None = None, places: int = PLACES, most_ahead: int = MOST_AHEAD
    ) -> None:
        self.places = places
        self._idle = workers or one_worker_a_core()
        self._lock = threading.Lock()
        self._placed: set[threading.Thread] = set()
        # Each has a signal of its own, so that a free worker does not wake the whole queue.
        self._waiting: deque[threading.Event] = deque()
        self._ahead: deque[Callable[[], object]] = deque(maxlen=most_ahead)

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @contextmanager
    def place(self) -> Iterator[None]:
        """The one bound: raises Overloaded at once if all are taken. A thread needs only one."""
        me = threading.current_thread()
        if me in self._placed:
            yield
            return
        with self._lock:
            if len(self._placed) >= self.places:
                raise Overloaded
            self._placed.add(me)
        try:
            yield
        finally:
            self._placed.remove(me)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Takes a place, and waits for a worker."""
        with self.place():
            called = threading.Event()
            with self._lock:
                self._waiting.append(called)
                self._hand_out_workers()
            called.wait()
            try:
                yield
            finally:
                self._free_worker()

    def ahead(self, work: Callable[[], object]) -> None:
        """Runs `work` when a worker is idle. Past the bound, the oldest such work is dropped."""
        with self._lock:
            self._ahead.append(work)
            self._hand_out_workers()

    def _free_worker(self) -> None:
        with self._lock:
            self._idle += 1
            self._hand_out_workers()

    def _hand_out_workers(self) -> None:
        while self._idle and (self._waiting or self._ahead):
            if self._waiting:
                self._waiting.popleft().set()
            else:
                work = self._ahead.popleft()
                threading.Thread(target=self._work_ahead, args=[work], daemon=True).start()
            self._idle -= 1

    def _work_ahead(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception:
            log.exception("Work done ahead failed")
        finally:
            self._free_worker()
