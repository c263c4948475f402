"""What the seat to move knows. The features read this, and never the table with its four hands."""

from typing import NamedTuple

from tutor.advisor.kernel.compiling import Ints, inlined
from tutor.advisor.kernel.machine import bit_count, either, lowest_bit
from tutor.advisor.kernel.table import (
    AHEAD,
    ALL_HEARTS,
    BONUS,
    BROKEN,
    CASUAL,
    COUNT,
    DECK,
    HANDS,
    HEARTS_INSTEAD,
    HIGH,
    JACK_BIT,
    MANNER,
    OPEN_FIRST_TRICK,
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

# Where the queen or the jack is, and who holds every point. 1 to 3 are seats to the left.
MINE, UNSEEN, ON_TABLE, GONE = 0, 4, 5, 6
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
    jack: int
    """GONE from the start, where he does not count."""
    stake: int
    hearts_gone: int
    scorer: int
    scorer_tricks: int
    style: int
    lead_rule: int
    """Which house rules hold back the leads, or -1 once hearts are broken."""
    open_first_trick: int


@inlined
def _place_of(table: Ints, bit: int, given: int) -> int:
    place = either(given & bit != 0, table[PASS_STEPS], UNSEEN)
    place = either(table[HANDS + (table[TURN] & 3)] & bit != 0, MINE, place)
    place = either(table[PLAYED] & bit != 0, GONE, place)
    return int(either(table[TRICK] & bit != 0, ON_TABLE, place))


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
    given, received = table[PASSED + seat], table[PASSED + ((seat - table[PASS_STEPS]) & 3)]
    if table[PASSING]:
        received = 0
    elif table[MANNER + seat] == CASUAL:
        given = received = shown = 0
    stake = either(trick & QUEEN_BIT != 0, 2, int(trick & ALL_HEARTS != 0))
    lead_rule = table[QUEEN_BREAKS] * 4 + table[QUEEN_WAITS] * 2 + table[HEARTS_INSTEAD]
    return Sight(
        hand=table[HANDS + seat],
        unseen=DECK & ~table[PLAYED] & ~table[HANDS + seat],
        given=given,
        received=received,
        pass_steps=table[PASS_STEPS],
        passing=table[PASSING],
        plays=table[COUNT],
        trick=trick,
        high=table[HIGH],
        ahead=(table[AHEAD] - seat) & 3,
        shown=shown,
        queen=_place_of(table, QUEEN_BIT, given),
        jack=either(table[BONUS] != 0, _place_of(table, JACK_BIT, given), GONE),
        stake=stake,
        hearts_gone=bit_count(table[PLAYED] & ~trick & ALL_HEARTS),
        scorer=scorer,
        scorer_tricks=bit_count(table[WON + ((seat + scorer) & 3)]) >> 2,
        style=table[STYLE + seat],
        lead_rule=either(table[BROKEN] != 0, -1, lead_rule),
        open_first_trick=table[OPEN_FIRST_TRICK] * (table[COUNT] < 4),
    )
