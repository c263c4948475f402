"""Random numbers from a state that the caller owns, so that threads never share one."""

import numpy as np

from tutor.advisor.kernel.compiling import Ints, inlined
from tutor.advisor.kernel.machine import bit_count, lowest_bit


@inlined
def scrambled(key: int) -> float:
    """A number in [0, 1) that looks random, by SplitMix64's mixing."""
    bits = np.uint64(key)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) / 2.0**53


@inlined
def uniform(rng: Ints) -> float:
    rng[0] = np.int64(np.uint64(rng[0]) + np.uint64(0x9E3779B97F4A7C15))
    return scrambled(rng[0])


@inlined
def drawn_card(cards: int, draw: float) -> int:
    """The card that a number in [0, 1) picks."""
    for _ in range(int(draw * bit_count(cards))):
        cards &= cards - 1
    return int(lowest_bit(cards))


@inlined
def random_card(cards: int, rng: Ints) -> int:
    return drawn_card(cards, uniform(rng))
