"""Whether the coach's chances and expected scores come true, at each level's table."""

import statistics
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.coach.coach import Coach
from tutor.game.levels import LEVELS
from tutor.lab.arena import Estimate, estimate
from tutor.lab.followed_hints import Followed, follow_hints, seeded_hand

HANDS = 400
EVENTS = ("trick", "queen", "moon_against")
EDGES = (0.0, 0.02, 0.2, 0.5, 0.98, 1.01)
FEWEST_HANDS = 30


def bands(hands: Sequence[Followed]) -> Iterator[tuple[str, float, Estimate, int]]:
    """The event, the mean chance given, how often it happened, and the number of forecasts."""
    forecasts = [list(hand.forecasts()) for hand in hands]
    for event in EVENTS:
        for low, high in pairwise(EDGES):
            by_hand = [
                [f for f in made if f.event == event and low <= f.chance < high]
                for made in forecasts
            ]
            band = [forecast for made in by_hand for forecast in made]
            if sum(map(bool, by_hand)) < FEWEST_HANDS:
                continue
            said = statistics.fmean(forecast.chance for forecast in band)
            real = statistics.fmean(forecast.happened for forecast in band)
            # The forecasts of one hand come true together, so the hand is the unit of error.
            misses = [sum(f.happened - f.chance - (real - said) for f in made) for made in by_hand]
            margin = estimate(misses).margin * len(hands) / len(band)
            yield event, said, Estimate(real, margin), len(band)


def run(scale: float, seed: int) -> None:
    count = max(2, round(HANDS * scale))
    print(f"South follows every hint against three bots, in {count} hands; 95% intervals.")
    for level in LEVELS[:3]:
        hands = [follow_hints(Coach(), seeded_hand(n, seed), level, level) for n in range(count)]
        print(f"{level}: score less the expected {estimate([h.surprise for h in hands]).points()}")
        for event, said, real, forecasts in bands(hands):
            print(
                f"  {event}: said {said:.1%}, happened {real.percent()} of {forecasts}", flush=True
            )
