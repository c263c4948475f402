"""Practice hands: how long a fresh deal takes, and how often its moment comes."""

import random
import statistics
import time
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from tutor.advisor.bots import choose_move
from tutor.advisor.readiness import warm_up
from tutor.coach.advice import Advise
from tutor.coach.coach import Coach
from tutor.course.catalogue import shipped_course
from tutor.course.lesson import MOON_LESSON, Practice
from tutor.course.practice import is_moment
from tutor.course.practice_deals import deal_practice
from tutor.game.cards import Move
from tutor.game.view import View

DEALS_A_LESSON = 4


class Trial(NamedTuple):
    """The casual bot stands in for a learner who takes no hints. No deal is chosen by its play."""

    cpu_seconds: float
    came_with_hints: bool
    came_to_casual: bool


def trial(practice: Practice, rng: random.Random, advise: Advise) -> Trial:
    began = time.process_time()
    deal = deal_practice(practice, rng, advise)
    seconds = time.process_time() - began

    def comes(choose: Callable[[View], Move]) -> bool:
        return any(is_moment(practice, advise(view)) for view in deal.turns(choose))

    return Trial(
        seconds, comes(lambda view: advise(view).move), comes(partial(choose_move, level="casual"))
    )


def run(scale: float, seed: int) -> None:
    warm_up()
    rng, coach, deals = random.Random(seed), Coach(), max(1, round(DEALS_A_LESSON * scale))
    trials = []
    for slug, lesson in shipped_course().lessons.items():
        if lesson.practice and lesson.practice.concepts:
            advise = lru_cache(partial(coach.advise, moon_limit=slug != MOON_LESSON))
            these = [trial(lesson.practice, rng, advise) for _ in range(deals)]
            _report(slug, these)
            trials += these
    _report("all", trials)


def _report(name: str, trials: list[Trial]) -> None:
    seconds, with_hints, casual = zip(*trials, strict=True)
    print(
        f"{name:<22} moment in {sum(with_hints)} of {len(trials)} hands with hints, "
        f"{sum(casual)} played casually; dealt in "
        f"{statistics.median(seconds):.2f} s (median), {max(seconds):.2f} s (longest)",
        flush=True,
    )
