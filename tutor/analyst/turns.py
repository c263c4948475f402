"""A bounded queue for advisor work. It decides when work runs, and never how much is done."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from tutor.errors import Overloaded

# A whole class that moves at the same moment waits its turn and is not refused.
MOST_WAITING = 60
MOST_AHEAD = 64

log = logging.getLogger(__name__)


class AdvisorQueue:
    """Requests take turns in order of arrival. Work done ahead gets only the turns left over.

    With `most_ahead=0`, nothing is done ahead and no thread is started.
    """

    def __init__(
        self, workers: int, most_waiting: int = MOST_WAITING, most_ahead: int = MOST_AHEAD
    ) -> None:
        self.workers = workers
        self.most_waiting = most_waiting
        self._lock = threading.RLock()
        self._working: set[threading.Thread] = set()
        # Each has a signal of its own, so that a free turn does not wake the whole queue.
        self._waiting: deque[tuple[threading.Thread, threading.Event]] = deque()
        self._ahead: deque[Callable[[], object]] = deque(maxlen=most_ahead)

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def check_room(self) -> None:
        """Raises Busy if a turn would be refused now."""
        if len(self._waiting) >= self.most_waiting + self.workers - len(self._working):
            raise Overloaded

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Waits for a free worker, or raises Busy at once if too many wait. May be nested."""
        me, called = threading.current_thread(), threading.Event()
        if me in self._working:
            yield
            return
        with self._lock:
            self.check_room()
            self._waiting.append((me, called))
            self._hand_out_turns()
        try:
            called.wait()
            yield
        finally:
            with self._lock:
                if not called.is_set():
                    self._waiting.remove((me, called))
                self._release()

    def ahead(self, work: Callable[[], object]) -> None:
        """Runs `work` when a worker is idle. Past the bound, the oldest such work is dropped."""
        with self._lock:
            self._ahead.append(work)
            self._hand_out_turns()

    def _release(self) -> None:
        with self._lock:
            self._working.discard(threading.current_thread())
            self._hand_out_turns()

    def _hand_out_turns(self) -> None:
        while len(self._working) < self.workers and (self._waiting or self._ahead):
            if self._waiting:
                thread, called = self._waiting.popleft()
                self._working.add(thread)
                called.set()
            else:
                work = partial(self._work_ahead, self._ahead.popleft())
                thread = threading.Thread(target=work, name="ahead", daemon=True)
                self._working.add(thread)
                thread.start()

    def _work_ahead(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception:
            log.exception("Work done ahead failed")
        finally:
            self._release()
