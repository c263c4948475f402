"""What the seat to move knows. The features read this, and never the table with its four hands."""

from typing import NamedTuple

from tutor.advisor.kernel.compiling import Ints, inlined
from tutor.advisor.kernel.machine import bit_count, either, lowest_bit
from tutor.advisor.kernel.table import (
    AHEAD,
    ALL_HEARTS,
    BROKEN,
    COUNT,
    DECK,
    HANDS,
    HIGH,
    PASS_STEPS,
    PASSED,
    PASSING,
    PLAYED,
    QUEEN_BIT,
    QUEEN_BREAKS,
    QUEEN_WAITS,
    SHOWN,
    STYLE,
    TAKEN,
    TRICK,
    TURN,
    WON,
)

# Where the queen is, and who holds every point. 1 to 3 are seats, counted from the player.
MINE, QUEEN_UNSEEN, QUEEN_ON_TABLE, QUEEN_GONE = 0, 4, 5, 6
NO_POINTS, POINTS_SPLIT = 4, 5


class Sight(NamedTuple):
    hand: int
    unseen: int
    given: int
    received: int
    pass_steps: int
    passing: int
    plays: int
    trick: int
    high: int
    ahead: int
    shown: int
    """The other seats' SHOWN, interleaved: each sign has three bits, the next to play lowest."""
    queen: int
    stake: int
    hearts_gone: int
    scorer: int
    scorer_tricks: int
    style: int
    lead_rule: int
    """Which house rules hold back the leads, or -1 once hearts are broken."""


@inlined
def _queen_place(table: Ints) -> int:
    seat = table[TURN] & 3
    place = either(table[PASSED + seat] & QUEEN_BIT != 0, table[PASS_STEPS], QUEEN_UNSEEN)
    place = either(table[HANDS + seat] & QUEEN_BIT != 0, MINE, place)
    place = either(table[PLAYED] & QUEEN_BIT != 0, QUEEN_GONE, place)
    return int(either(table[TRICK] & QUEEN_BIT != 0, QUEEN_ON_TABLE, place))


@inlined
def sight_of(table: Ints) -> Sight:
    seat, trick, scorers, shown = table[TURN] & 3, table[TRICK], 0, 0
    for steps in range(4):
        scorers |= (table[TAKEN + ((seat + steps) & 3)] != 0) << steps
    for steps in range(3):
        shown |= table[SHOWN + ((seat + 1 + steps) & 3)] << steps
    scorer = either(
        scorers & (scorers - 1) != 0, POINTS_SPLIT, lowest_bit(scorers | 1 << NO_POINTS)
    )
    received = 0 if table[PASSING] else table[PASSED + ((seat - table[PASS_STEPS]) & 3)]
    stake = either(trick & QUEEN_BIT != 0, 2, int(trick & ALL_HEARTS != 0))
    lead_rule = -1 if table[BROKEN] else table[QUEEN_BREAKS] * 2 + table[QUEEN_WAITS]
    return Sight(
        hand=table[HANDS + seat],
        unseen=DECK & ~table[PLAYED] & ~table[HANDS + seat],
        given=table[PASSED + seat],
        received=received,
        pass_steps=table[PASS_STEPS],
        passing=table[PASSING],
        plays=table[COUNT],
        trick=trick,
        high=table[HIGH],
        ahead=(table[AHEAD] - seat) & 3,
        shown=shown,
        queen=_queen_place(table),
        stake=stake,
        hearts_gone=bit_count(table[PLAYED] & ~trick & ALL_HEARTS),
        scorer=scorer,
        scorer_tricks=bit_count(table[WON + ((seat + scorer) & 3)]) >> 2,
        style=table[STYLE + seat],
        lead_rule=lead_rule,
    )
