"""The one way to a grade or a reason, so that hint, feedback and review always agree."""

import threading
from collections import OrderedDict

from tutor.advisor.budget import STANDARD, Budget
from tutor.advisor.search import evaluate
from tutor.coach.advice import Advice
from tutor.game.legality import refusal_of
from tutor.game.view import View

CACHE_SIZE = 256


class Coach:
    """Safe to share between threads. It remembers the latest `cache_size` positions."""

    def __init__(self, budget: Budget = STANDARD, cache_size: int = CACHE_SIZE) -> None:
        self.budget = budget
        self._cache_size = cache_size
        self._cache: OrderedDict[tuple[View, int, bool], Advice] = OrderedDict()
        self._lock = threading.Lock()

    def advise(self, view: View, seed: int = 0, moon_limit: bool = False) -> Advice:
        """Raises Refusal when it is not the seat's turn."""
        if known := self.cached(view, seed, moon_limit):
            return known
        if not view.is_my_turn and (refusal := refusal_of(view, ())):
            raise refusal
        advice = Advice(
            evaluate(view, seed=seed, budget=self.budget, moon_limit=moon_limit), moon_limit
        )
        with self._lock:
            self._cache[view, seed, moon_limit] = advice
            while len(self._cache) > self._cache_size:
                self._cache.popitem(last=False)
        return advice

    def cached(self, view: View, seed: int = 0, moon_limit: bool = False) -> Advice | None:
        """The advice if it is already worked out."""
        key = view, seed, moon_limit
        with self._lock:
            if key in self._cache:
                self._cache.move_to_end(key)
            return self._cache.get(key)
