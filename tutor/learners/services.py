"""What operations need besides the database: the clock, chance and the coach."""

import os
import random
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from tutor.advisor.budget import STANDARD, Budget
from tutor.coach.advice import Advice
from tutor.coach.coach import Coach
from tutor.game.view import View
from tutor.learners.advisor_queue import AdvisorQueue

MOST_WORKERS = 8
THINKING_LOCKS = 256


def _one_worker_a_core() -> AdvisorQueue:
    return AdvisorQueue(workers=min(os.cpu_count() or 1, MOST_WORKERS))


@dataclass
class Services:
    budget: Budget = STANDARD
    now: Callable[[], datetime] = field(default=partial(datetime.now, UTC))
    rng: random.Random = field(default_factory=random.SystemRandom)
    queue: AdvisorQueue = field(default_factory=_one_worker_a_core)

    def __post_init__(self) -> None:
        self.coach = Coach(self.budget)
        self._thinking = [threading.Lock() for _ in range(THINKING_LOCKS)]

    def advise(self, view: View, moon_limit: bool = False) -> Advice:
        """The one source of hints and verdicts. Raises Busy when the queue is full."""
        if advice := self.coach.cached(view, moon_limit=moon_limit):
            return advice
        # A quick player waits for the work begun ahead, so that it is not done twice.
        with self.queue.turn(), self._thinking[hash(view) % THINKING_LOCKS]:
            return self.coach.advise(view, moon_limit=moon_limit)

    def advise_ahead(self, view: View, moon_limit: bool = False) -> None:
        """Has the advice ready by the time the learner has thought."""
        if not self.coach.cached(view, moon_limit=moon_limit):
            self.queue.ahead(lambda: self.advise(view, moon_limit).options)
