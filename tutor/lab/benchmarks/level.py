"""How often a bot's rounds place it on its own rung of the ladder on /progress."""

import random
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean

from tutor.coach.coach import Coach
from tutor.game.levels import LEVELS, TABLES
from tutor.lab.graded_bots import graded_round
from tutor.study.progress.ladder import GradedRound, Rungs, level_at, mean_slip, standing_of
from tutor.study.progress.level import FEWEST_ROUNDS, MOST_ROUNDS

ROUNDS = 180
SAMPLES = 1000
MIXED = "mixed"

Pool = Mapping[str, Sequence[GradedRound]]


def run(scale: float, seed: int) -> None:
    coach, size = Coach(), max(len(TABLES), round(ROUNDS * scale))

    def pool(numbers: range) -> Pool:
        return {level: [graded_round(coach, level, n, seed) for n in numbers] for level in LEVELS}

    print(f"For RUNGS, from {size} rounds by each bot: {fit(pool(range(size)))}", flush=True)
    report(pool(range(size, 2 * size)), random.Random(seed))


def fit(pool: Pool) -> Rungs:
    def slip(level: str, table: str, step: int) -> float:
        return round(mean_slip(_at(table, pool[level]), step), 3)

    steps = list(enumerate(pairwise(LEVELS)))
    return {
        table: [(slip(low, table, step), slip(high, table, step)) for step, (low, high) in steps]
        for table in TABLES
    }


def report(pool: Pool, rng: random.Random) -> None:
    print(f"The shipped RUNGS, on {SAMPLES} samples from {len(pool[LEVELS[0]])} other rounds each.")
    print("On its own rung, and in brackets within the range shown:")
    cases = [(MOST_ROUNDS, table) for table in (MIXED, *TABLES)]
    for size, table in [*cases, (10, MIXED), (FEWEST_ROUNDS, MIXED)]:
        cells = []
        for rung, level in enumerate(LEVELS):
            rounds = _at(table, pool[level])
            found = [standing_of(rng.choices(rounds, k=size)) for _ in range(SAMPLES)]
            right = fmean(level_at(each.place) == level for each in found)
            within = fmean(round(each.low) <= rung <= round(each.high) for each in found)
            cells.append(f"{level} {right:.0%} ({within:.0%})")
        print(f"{size} rounds, {table} table: {', '.join(cells)}")


def _at(table: str, rounds: Sequence[GradedRound]) -> list[GradedRound]:
    return [played for played in rounds if table in (played.table, MIXED)]
