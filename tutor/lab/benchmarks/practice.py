"""Practice hands: how long a fresh deal takes, and how often its moment comes."""

import random
import statistics
import time

from tutor.advisor.bots import choose_move
from tutor.advisor.readiness import warm_up
from tutor.coach.coach import Coach
from tutor.course.catalogue import shipped_course
from tutor.course.lesson import Practice
from tutor.course.practice import deal_practice, is_moment
from tutor.game.seats import LEARNER

DEALS_A_LESSON = 4


def trial(practice: Practice, rng: random.Random, coach: Coach) -> tuple[float, bool]:
    """CPU seconds to deal, and whether the moment came to a learner who follows every hint."""
    began = time.process_time()
    hand = deal_practice(practice, rng, coach.advise)
    seconds = time.process_time() - began
    if practice.is_passing:
        return seconds, is_moment(practice, coach.advise(hand.view(LEARNER)))
    while not hand.is_over:
        seat, view = hand.turn, hand.view(hand.turn)
        if seat != LEARNER:
            move = choose_move(view, practice.level, plan=practice.plans.get(seat))
        elif is_moment(practice, advice := coach.advise(view)):
            return seconds, True
        else:
            move = advice.move
        hand = hand.after(seat, move)
    return seconds, False


def run(scale: float, seed: int) -> None:
    warm_up()
    rng, coach, deals = random.Random(seed), Coach(), max(1, round(DEALS_A_LESSON * scale))
    trials = []
    for slug, lesson in shipped_course().lessons.items():
        if lesson.practice and lesson.practice.concepts:
            these = [trial(lesson.practice, rng, coach) for _ in range(deals)]
            _report(slug, these)
            trials += these
    _report("all", trials)


def _report(name: str, trials: list[tuple[float, bool]]) -> None:
    seconds, came = zip(*trials, strict=True)
    print(
        f"{name:<22} moment in {sum(came)} of {len(came)} hands; dealt in "
        f"{statistics.median(seconds):.2f} s (median), {max(seconds):.2f} s (longest)",
        flush=True,
    )
