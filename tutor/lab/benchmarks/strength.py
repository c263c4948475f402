"""Each bot level against the one below: points a hand, moons and games won."""

from itertools import pairwise

from tutor.game.levels import LEVELS
from tutor.lab.arena import bot, duel, estimate, games_won

# (deals, games): search is a thousand times slower than the net alone.
QUICK_RUN, SEARCH_RUN = (1500, 100), (300, 10)


def run(scale: float, seed: int) -> None:
    print("Two seats each, played twice with the seats swapped; 95% intervals.")
    for lower, level in pairwise(LEVELS):
        sizes = SEARCH_RUN if level == "expert" else QUICK_RUN
        deals, games = (max(2, round(size * scale)) for size in sizes)
        hands = duel(bot(level), bot(lower), deals, seed)
        print(
            f"{level} over {lower}: {estimate(hands.leads).points()} points a hand "
            f"({deals} deals); moons for {estimate(hands.moons_for).percent()}, "
            f"against {estimate(hands.moons_against).percent()}; games won "
            f"{games_won(bot(level), bot(lower), games, seed).percent()} ({2 * games} games)",
            flush=True,
        )
