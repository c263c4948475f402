"""The last tricks in full: every layout of the unseen cards, and every way to play them."""

from tutor.advisor.kernel.compiling import Ints, inlined, long_entry
from tutor.advisor.kernel.machine import bit_count, lowest_bit
from tutor.advisor.kernel.table import (
    AHEAD,
    HANDS,
    SUIT,
    TAKEN,
    TRICK,
    TURN,
    copy_table,
    distinct_cards,
    jack_taker,
    play,
    points_remain,
    shooter_of,
)
from tutor.game.scoring import JACK_POINTS, MOON_POINTS

MOST_LAYOUTS = 34650
MOST_PLAYS = 16
MOON_SWING = MOON_POINTS // 2


@long_entry
def list_layouts(possible: Ints, room: Ints, layouts: Ints) -> int:
    """Fill rows of `layouts` with the other three hands, from the left, and give their number."""
    unseen, count = possible[0] | possible[1] | possible[2], 0
    left = possible[0]
    while True:
        rest = across = possible[1] & ~left
        while bit_count(left) == room[0]:
            right = unseen & ~left & ~across
            if bit_count(across) == room[1] and not right & ~possible[2]:
                layouts[count, 0], layouts[count, 1], layouts[count, 2] = left, across, right
                count += 1
            if not across:
                break
            across = (across - 1) & rest
        if not left:
            return count
        left = (left - 1) & possible[0]


@inlined
def _score(table: Ints, me: int) -> int:
    shooter = shooter_of(table)
    points = table[TAKEN + me] if shooter < 0 else -MOON_SWING if shooter == me else MOON_SWING
    return int(points + JACK_POINTS * (jack_taker(table) == me))


@inlined
def _is_out_of_it(table: Ints, me: int) -> bool:
    """The seat can win no other trick, and nobody can shoot."""
    takers, others = 0, 0
    for seat in range(4):
        takers += table[TAKEN + seat] > 0
        others |= table[HANDS + seat] * (seat != me)
    is_in_front = table[AHEAD] == me if table[TRICK] else table[TURN] == me
    if is_in_front or (takers < 2 and not table[TAKEN + me]):
        return False
    others |= table[TRICK]
    for shift in range(0, 64, 16):
        theirs = others >> shift & SUIT
        if theirs and (table[HANDS + me] >> shift & SUIT) > (theirs & -theirs):
            return False
    return True


@long_entry
def bound_scores(root: Ints, card: int, layouts: Ints, stack: Ints, bounds: Ints) -> int:
    """For each layout, the least and the most that the seat can end on after `card`.

    A moon counts 13 for or against. `stack` is working space: a table for each play, and a last
    column for the cards not yet tried there. Gives the number of plays made.
    """
    me, work, untried = root[TURN], 0, stack.shape[1] - 1
    for at in range(len(layouts)):
        copy_table(root, stack[0])
        for other in range(3):
            stack[0, HANDS + ((me + 1 + other) & 3)] = layouts[at, other]
        stack[0, untried], depth, least, most = 1 << card, 0, 99, -99
        while depth >= 0:
            cards = stack[depth, untried]
            if not cards:
                depth -= 1
                continue
            stack[depth, untried] = cards & (cards - 1)
            table = stack[depth + 1]
            copy_table(stack[depth], table)
            play(table, lowest_bit(cards))
            work += 1
            if points_remain(table) and not _is_out_of_it(table, me):
                depth += 1
                stack[depth, untried] = distinct_cards(table)
            else:
                score = _score(table, me)
                least, most = min(least, score), max(most, score)
        bounds[at, 0], bounds[at, 1] = least, most
    return work
