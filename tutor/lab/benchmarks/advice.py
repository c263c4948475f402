"""The speed of advice from cold, and how steady its grades are."""

import random
import statistics
import time
from collections.abc import Iterator

from tutor.advisor.budget import STANDARD
from tutor.advisor.encoding import table_of
from tutor.advisor.outcomes import outcomes_of
from tutor.advisor.players import GOOD_PLAYERS
from tutor.advisor.readiness import warm_up
from tutor.advisor.sampling import Sampler
from tutor.coach.coach import Coach
from tutor.game.cards import Move
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.levels import LEVELS
from tutor.game.rules import DEFAULT_RULES
from tutor.game.seats import SEATS
from tutor.game.view import View
from tutor.lab.arena import bot, estimate, played_hand

DECISIONS = 500
TIMED_PLAYOUTS = 20000


def _choices(rng: random.Random, level: str) -> Iterator[tuple[View, Move]]:
    """A strong bot's unforced moves in endless hands against three bots of this level."""
    while True:
        start = Hand(random_deal(rng), rng.choice(DEFAULT_RULES.directions))
        seat = rng.choice(SEATS)
        hand = played_hand(start, dict.fromkeys(SEATS, bot(level)) | {seat: bot("strong")})
        for before, move in hand.decisions(seat):
            if len(legal_cards(before.view(seat))) > 1:
                yield before.view(seat), move


def _playouts_a_second(rng: random.Random) -> float:
    hand = Hand(random_deal(rng), "hold")
    view = hand.view(hand.turn)
    sampler, root = Sampler(view, 0, 0), table_of(view, others=GOOD_PLAYERS)
    sampler.extend(TIMED_PLAYOUTS)
    start = time.process_time()
    outcomes = outcomes_of(root, legal_cards(view), sampler.deals)
    return len(outcomes) / (time.process_time() - start)


def _measure(level: str, count: int, rng: random.Random) -> None:
    coach = Coach(STANDARD)
    seconds, flips, strong_marked, careless_marked = [], [], [], []
    for _, (view, move) in zip(range(count), _choices(rng, level), strict=False):
        careless, grades = rng.sample(legal_cards(view), len(move)), set()
        for search_seed in (1, 2):
            start = time.process_time()
            advice = coach.advise(view, search_seed, opponents=level)
            verdict = advice.verdict(careless)
            advice.assessment.to_json(verdict)
            seconds.append(time.process_time() - start)
            grades.add(verdict.grade)
        flips.append(any(g.is_mistake for g in grades) and any(g.is_sound for g in grades))
        strong_marked.append(advice.verdict(move).is_mistake)
        careless_marked.append(verdict.grade.is_mistake)
    mean, slow = statistics.fmean(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(
        f"{level}: advice from cold, CPU time: mean {mean * 1000:.0f} ms, p95 {slow * 1000:.0f} ms"
    )
    print(f"  A random move flips between mistake and sound: {estimate(flips).percent()}")
    print(f"  Called a mistake: random moves {estimate(careless_marked).percent()}, ", end="")
    print(f"the strong bot's {estimate(strong_marked).percent()}", flush=True)


def run(scale: float, seed: int) -> None:
    warm_up()
    count = max(20, round(DECISIONS * scale))
    print(f"{count} unforced decisions against each level, each searched with two seeds.")
    for level in LEVELS[:3]:
        _measure(level, count, random.Random(seed))
    print(f"Whole-hand playouts a second, one core: {_playouts_a_second(random.Random(seed)):,.0f}")
