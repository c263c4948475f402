"""What operations need besides the database: the clock, chance and the coach."""

import os
import random
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from weakref import WeakValueDictionary

from tutor.advisor.budget import STANDARD, Budget
from tutor.analyst.shared_work import SharedWork
from tutor.analyst.turns import AdvisorQueue
from tutor.coach.advice import Advice
from tutor.coach.coach import Coach
from tutor.game.view import View

MOST_WORKERS = 8


def _one_worker_a_core() -> AdvisorQueue:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return AdvisorQueue(workers=min(cores or 1, MOST_WORKERS))


@dataclass
class Services:
    budget: Budget = STANDARD
    now: Callable[[], datetime] = field(default=partial(datetime.now, UTC))
    rng: random.Random = field(default_factory=random.SystemRandom)
    queue: AdvisorQueue = field(default_factory=_one_worker_a_core)

    def __post_init__(self) -> None:
        self.coach = Coach(self.budget)
        self.shared = SharedWork()
        self._searches: WeakValueDictionary[View, threading.Lock] = WeakValueDictionary()

    def advise(self, view: View, moon_limit: bool = False) -> Advice:
        """The one source of hints and verdicts. Raises Busy when the queue is full."""
        if advice := self.coach.cached(view, moon_limit=moon_limit):
            return advice
        with self.turn_for(view), self._search_lock(view):
            return self.coach.advise(view, moon_limit=moon_limit)

    @contextmanager
    def turn_for(self, view: View) -> Iterator[None]:
        """A turn, taken only once any search of this view has ended, so that no worker idles."""
        with self._search_lock(view):
            pass
        with self.queue.turn():
            yield

    def advise_ahead(self, view: View, moon_limit: bool = False) -> None:
        """Has the advice ready by the time the learner has thought."""
        if not self.coach.cached(view, moon_limit=moon_limit):
            self.queue.ahead(partial(self._advise_unless_begun, view, moon_limit))

    def _advise_unless_begun(self, view: View, moon_limit: bool) -> None:
        lock = self._search_lock(view)
        if lock.acquire(blocking=False):
            try:
                _ = self.coach.advise(view, moon_limit=moon_limit).options
            finally:
                lock.release()

    def _search_lock(self, view: View) -> threading.Lock:
        """Held while a view is searched, so that the work is not done twice."""
        return self._searches.setdefault(view, threading.Lock())
