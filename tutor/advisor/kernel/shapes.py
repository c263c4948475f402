"""What a pass does to a hand, and dealing hands that look as if they had been through one.

Players pass to make voids, to guard the queen or to keep a moon, so their hands are far wilder than
a shuffle's. A hand's *shape score* says how much likelier it is after a pass than by chance: the
logarithm, as a sum over its traits.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.advisor.kernel.chance import random_card, uniform
from tutor.advisor.kernel.compiling import Doubles, Ints, inlined, long_entry
from tutor.advisor.kernel.machine import bit_count, lowest_bit
from tutor.advisor.kernel.table import (
    ALL_HEARTS,
    CATCHERS,
    HANDS,
    LOW_SPADES,
    QUEEN,
    SUIT,
)

TRAITS, TRAIT_SIZE, SCORE_UNIT = 17, 480, 32
EACH_SUIT = sum(1 << shift for shift in range(0, 64, 16))
LOW, MIDDLING, HIGH, TOP = (EACH_SUIT * ranks for ranks in (0xF, 0x7F, 0x1E00, 0x1C00))
# Four bits for each rank from the two up: its band. The last is for no card at all.
BANDS, GIVEN_BANDS = 0x43333332221100, 0x4432211110000


class Shapes(NamedTuple):
    """For each of the other three seats, from the left.

    `scores` has TRAIT_SIZE for each trait. `played` are the seat's cards that are gone, `given`
    what it passed to the viewer, and `taken` the viewer's pass, which says nothing about the seat.
    """

    scores: NDArray[np.int8]
    played: Ints
    given: Ints
    taken: Ints
    traits: Ints


@inlined
def _band(cards: int) -> int:
    return int(BANDS >> 4 * lowest_bit(cards | 1 << 13) & 15)


@inlined
def list_traits(hand: int, given: int, traits: Ints) -> None:
    """Each is a number under TRAIT_SIZE."""
    shortest, longest = 3, 4
    for suit in range(4):
        held, gave = hand >> 16 * suit & SUIT, given >> 16 * suit & SUIT
        length, lowest = bit_count(held), lowest_bit(gave | 1 << 13)
        shortest, longest = min(shortest, length), max(longest, length)
        gift = (gave != 0) * (1 + 5 * (bit_count(gave) > 1) + (GIVEN_BANDS >> 4 * lowest & 15))
        traits[suit] = min(length, 7) * 16 + (held >> 9)
        traits[4 + suit] = (min(length, 5) * 5 + _band(held)) * 5 + _band(held & (held - 1))
        traits[8 + suit] = (gift * 6 + min(length, 5)) * 3 + min(bit_count(held >> lowest), 2)
    spades_given = (
        (given >> QUEEN & 1) * 4 + (given & CATCHERS != 0) * 2 + (given & LOW_SPADES != 0)
    )
    spades_held = (hand >> QUEEN & 1) * 3 + bit_count(hand & CATCHERS)
    highs, top_hearts = min(bit_count(hand & HIGH), 9), bit_count(hand & TOP & ALL_HEARTS)
    ranks_given = (given | given >> 16 | given >> 32 | given >> 48) & SUIT
    least = lowest_bit(ranks_given | 1 << 13)
    weak_hearts = min(bit_count(hand & MIDDLING & ALL_HEARTS), 2)
    traits[12] = (spades_given * 6 + spades_held) * 6 + min(bit_count(hand & LOW_SPADES), 5)
    traits[13] = (highs * 7 + min(bit_count(hand & LOW), 6)) * 3 + weak_hearts
    traits[14] = ((bit_count(given & MIDDLING) * 10 + highs) * 4 + top_hearts) * 3 + weak_hearts
    traits[15] = least * 9 + min(bit_count(hand & EACH_SUIT * (SUIT & -2 << least)), 8)
    traits[16] = (shortest * 5 + min(longest, 8) - 4) * 10 + highs


@inlined
def _score(shapes: Shapes, other: int, hand: int) -> int:
    whole = (hand | shapes.played[other]) & ~shapes.taken[other]
    list_traits(whole, shapes.given[other], shapes.traits)
    score = 0
    for trait in range(TRAITS):
        score += shapes.scores[other, trait, np.uint64(shapes.traits[trait])]
    return score


@long_entry
def shape_deals(
    me: int, shapes: Shapes, odds: Doubles, pairs: Ints, rng: Ints, deals: Ints, scores: Ints
) -> None:
    """Swap cards between hands, by Metropolis's rule, so that shapes count as well as `odds`.

    Each of `pairs` is a try between that other seat and the next. `odds` has a row for each card's
    number. `scores` is working space.
    """
    for deal in deals:
        for other in range(3):
            scores[other] = _score(shapes, other, deal[HANDS + ((me + 1 + other) & 3)])
        for first in pairs:
            second = (first + 1) % 3
            here, there = HANDS + ((me + 1 + first) & 3), HANDS + ((me + 1 + second) & 3)
            if not deal[here] or not deal[there]:
                continue
            out, back = random_card(deal[here], rng), random_card(deal[there], rng)
            gain = odds[out, second] * odds[back, first] / (odds[out, first] * odds[back, second])
            if not gain:
                continue
            both = 1 << out | 1 << back
            new_first = _score(shapes, first, deal[here] ^ both)
            new_second = _score(shapes, second, deal[there] ^ both)
            change = new_first + new_second - scores[first] - scores[second]
            if uniform(rng) < gain * math.exp(change / SCORE_UNIT):
                deal[here] ^= both
                deal[there] ^= both
                scores[first], scores[second] = new_first, new_second
