"""A bounded queue for advisor work. It decides when work runs, and never how much is done."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tutor.learners.errors import Busy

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
        self._changed = threading.Condition()
        self._working: set[threading.Thread] = set()
        self._waiting: deque[threading.Thread] = deque()
        self._ahead: deque[Callable[[], object]] = deque(maxlen=most_ahead)
        self._threads_ahead = 0

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def has_backlog(self) -> bool:
        return bool(self._waiting or self._ahead)

    def check_room(self) -> None:
        """Raises Busy if a turn would be refused now."""
        if len(self._waiting) >= self.most_waiting + self.workers - len(self._working):
            raise Busy("busy", "The coach is busy with other tables. Try again in a moment.")

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Waits for a free worker, or raises Busy at once if too many wait. May be nested."""
        me = threading.current_thread()
        if me in self._working:
            yield
            return
        with self._changed:
            self.check_room()
            self._waiting.append(me)
            try:
                self._changed.wait_for(lambda: self._waiting[0] is me and self._has_room())
            finally:
                self._waiting.remove(me)
                self._changed.notify_all()
            self._working.add(me)
        try:
            yield
        finally:
            self._release()

    def ahead(self, work: Callable[[], object]) -> None:
        """Runs `work` when a worker is idle. Past the bound, the oldest such work is dropped."""
        with self._changed:
            self._ahead.append(work)
            if self._ahead and self._threads_ahead < self.workers:
                self._threads_ahead += 1
                threading.Thread(target=self._work_ahead, name="ahead", daemon=True).start()

    def _has_room(self) -> bool:
        return len(self._working) < self.workers

    def _release(self) -> None:
        with self._changed:
            self._working.remove(threading.current_thread())
            self._changed.notify_all()

    def _work_ahead(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: not self._waiting and self._has_room())
                if not self._ahead:
                    self._threads_ahead -= 1
                    return
                work = self._ahead.popleft()
                self._working.add(threading.current_thread())
            try:
                work()
            except Exception:
                log.exception("Work done ahead failed")
            finally:
                self._release()
