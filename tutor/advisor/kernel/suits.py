"""How a seat's cards in a suit lie among those still out, worked out once for every order."""

import numpy as np

from tutor.advisor.kernel.compiling import Ints, inlined
from tutor.advisor.kernel.machine import bit_count

# Where each trait starts in a suit's number. BOTTOM and TOP have a byte, the rest four bits.
BOTTOM, TOP, LOSERS, EXITS, SAFETY, HOLDING = 0, 8, 16, 20, 24, 28
HALF = 7


def _count(cards: Ints) -> Ints:
    return np.asarray(np.bitwise_count(cards & (1 << 2 * HALF) - 1), np.int64)


def _below_lowest(cards: Ints) -> Ints:
    return (cards & -cards) - 1


def _below_highest(cards: Ints) -> Ints:
    return np.asarray((1 << np.frexp(cards | 1)[1].astype(np.int64) - 1) - 1)


def _bottom_pattern(mine: Ints, out: Ints) -> Ints:
    """How many cards are out under the lowest card held, and then under the next two."""
    pattern = np.minimum(_count(out & _below_lowest(mine)), 4)
    for _ in range(2):
        mine, out = mine & (mine - 1), out & ~_below_lowest(mine)
        pattern = 5 * pattern + np.where(mine, np.minimum(_count(out & _below_lowest(mine)), 3), 4)
    return pattern


def _top_pattern(mine: Ints, out: Ints) -> Ints:
    """How many cards are out over the highest card held, and then over the next two."""
    pattern = np.zeros_like(mine)
    for most in (3, 2, 2):
        below = _below_highest(mine)
        pattern = 4 * pattern + np.where(mine, np.minimum(_count(out & ~below), most), 3)
        mine, out = mine & below, out & below
    return pattern


def _traits_by_order() -> Ints:
    """An order has a bit for each card in play, set if it is held, and then a closing 1."""
    orders = np.arange(1 << 2 * HALF, dtype=np.int64)
    mine, out = orders & _below_highest(orders), ~orders & _below_highest(orders)
    under, left = _count(out & _below_lowest(mine)), _count(out)
    # How safe the lowest card is to lead, from 0 to 2.
    safety = 1 * ((under == 0) & (left > 0)) + (3 * under < left)
    return np.asarray(
        _bottom_pattern(mine, out) << BOTTOM
        | _top_pattern(mine, out) << TOP
        | _count(mine & _below_highest(out)) << LOSERS
        | _count(mine & _below_lowest(out)) * (out != 0) << EXITS
        | safety << SAFETY
        | (mine != 0) * (1 + (under == 0)) << HOLDING
    )


def _closed_up() -> Ints:
    """For seven ranks in play and those of them held: the held ones, with the gaps closed."""
    in_play, held = np.divmod(np.arange(1 << 2 * HALF, dtype=np.int64), 1 << HALF)
    places = [(held >> rank & 1) << _count(in_play & (1 << rank) - 1) for rank in range(HALF)]
    return np.asarray(np.sum(places, axis=0))


TRAITS, CLOSED_UP = _traits_by_order().astype(np.int32), _closed_up().astype(np.uint8)


@inlined
def suit_traits(mine: int, out: int) -> int:
    in_play, low = mine | out, (1 << HALF) - 1
    lower = CLOSED_UP[np.uint64((in_play & low) << HALF | mine & low)]
    upper = CLOSED_UP[np.uint64(in_play & ~low | mine >> HALF)]
    order = np.int64(lower) | np.int64(upper) << bit_count(in_play & low) | 1 << bit_count(in_play)
    return int(np.int64(TRAITS[np.uint64(order)]))
