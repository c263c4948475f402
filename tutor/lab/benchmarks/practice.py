"""Practice hands: how long a fresh deal takes, and how often its moment comes."""

import random
import statistics
import time
from functools import lru_cache, partial
from typing import NamedTuple

from tutor.advisor.bots import choose_move
from tutor.advisor.policy import policy_costs
from tutor.advisor.readiness import warm_up
from tutor.coach.advice import Advise
from tutor.coach.coach import Coach
from tutor.course.catalogue import site_course
from tutor.course.lesson import Practice
from tutor.course.practice import chance_by_rule, is_moment
from tutor.course.practice_deals import Choose, PracticeDeal, deal_practice
from tutor.game.cards import Move
from tutor.game.legality import legal_cards
from tutor.game.seats import LEARNER
from tutor.game.view import View

DEALS_A_LESSON = 10


class Trial(NamedTuple):
    """`came` says, for each kind of learner, whether the moment came."""

    cpu_seconds: float
    first_trick: int
    came: dict[str, bool]


def worst_card(view: View) -> Move:
    costs = policy_costs(view)
    return (max(costs, key=costs.__getitem__),)


def bad_learners(rng: random.Random) -> dict[str, Choose]:
    """The search for a deal tries other random lines, and neither of the other two players."""
    return {
        "worst": worst_card,
        "random": lambda view: (rng.choice(legal_cards(view)),),
        "beginner": partial(choose_move, level="beginner"),
    }


def moment_comes(deal: PracticeDeal, choose: Choose, advise: Advise) -> bool:
    practice = deal.practice
    views = (hand.view(LEARNER) for hand in deal.turns(choose))
    fitting = (view for view in views if not practice.rule or chance_by_rule(practice, view))
    return any(is_moment(practice, view, advise(view).options) for view in fitting)


def trial(practice: Practice, rng: random.Random, advise: Advise) -> Trial:
    began = time.process_time()
    deal = deal_practice(practice, rng, advise)
    seconds = time.process_time() - began
    learners = bad_learners(rng) | {"hints": lambda view: advise(view).move}
    came = {name: moment_comes(deal, choose, advise) for name, choose in learners.items()}
    return Trial(seconds, deal.hand.view(LEARNER).trick_number, came)


def run(scale: float, seed: int) -> None:
    warm_up()
    rng, coach, deals = random.Random(seed), Coach(), max(1, round(DEALS_A_LESSON * scale))
    trials = []
    for slug, lesson in site_course().lessons.items():
        if lesson.practice and lesson.practice.concepts:
            advise = lru_cache(partial(coach.advise, moon_limit=not lesson.practice.is_moon_try))
            these = [trial(lesson.practice, rng, advise) for _ in range(deals)]
            _report(slug, these)
            trials += these
    _report("all", trials)


def _report(name: str, trials: list[Trial]) -> None:
    seconds, starts, came = zip(*trials, strict=True)
    counts = ", ".join(f"{kind} {sum(each[kind] for each in came)}" for kind in came[0])
    print(
        f"{name:<22} moment in {len(trials)} deals: {counts}; "
        f"{starts.count(1)} from trick 1, median trick {statistics.median_low(starts)}; dealt in "
        f"{statistics.median(seconds):.2f} s (median), {max(seconds):.2f} s (longest)",
        flush=True,
    )
