"""How often the coach names a concept, and how long its words take."""

import statistics
import time
from collections import Counter

from tutor.advisor.readiness import warm_up
from tutor.coach.advice import Advice
from tutor.coach.catalogue import CONCEPTS, GENERAL, LEVEL
from tutor.coach.coach import Coach
from tutor.coach.verdict import Verdict
from tutor.lab.coached_play import ordinary_play

ORDINARY_HANDS = 180


def run(scale: float, seed: int) -> None:
    warm_up()
    _ordinary_play(max(1, round(ORDINARY_HANDS * scale)), seed)


def _ordinary_play(hands: int, seed: int) -> None:
    coach = Coach()
    hints: list[Verdict] = []
    mistakes: list[Verdict] = []
    seconds = []
    for number in range(hands):
        for decision in ordinary_play(coach, number, seed):
            started = time.thread_time()
            Advice(decision.advice.evaluation).assessment.to_json()
            seconds.append(time.thread_time() - started)
            hints.append(decision.advice.best)
            if (verdict := decision.advice.verdict(decision.move)).is_mistake:
                mistakes.append(verdict)
    print(f"Ordinary play, {hands} hands")
    shares = [_report("hints", hints), _report("mistakes", mistakes)]
    print(f"  {'concept':<22}{'hints':>8}{'mistakes':>10}")
    for slug in [*CONCEPTS, GENERAL]:
        print(f"  {slug:<22}{shares[0].get(slug, 0):>8.1%}{shares[1].get(slug, 0):>10.1%}")
    print(f"  Words for every option: {1000 * statistics.mean(seconds):.1f} ms a decision")


def _report(name: str, verdicts: list[Verdict]) -> dict[str, float]:
    counts = Counter(verdict.concept for verdict in verdicts if verdict.concept != LEVEL)
    shares = {slug: count / counts.total() for slug, count in counts.items()}
    named = {slug: share for slug, share in shares.items() if slug != GENERAL}
    print(
        f"  {counts.total()} {name} that are not level: {sum(named.values()):.1%} name a concept, "
        f"and the commonest takes {max(named.values(), default=0):.1%}"
    )
    return shares
