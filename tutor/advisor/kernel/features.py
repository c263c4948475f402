"""What the net sees: each feature picks one row of the weights, and the rows are summed.

Features read only what the seat to move knows. Cards are described by their place among the cards
still out, so a card means the same whichever others have gone.
"""

from math import prod

from tutor.advisor.kernel.compiling import Ints, inlined
from tutor.advisor.kernel.machine import WIDTH, bit_count, highest_bit
from tutor.advisor.kernel.table import (
    AHEAD,
    ALL_HEARTS,
    BROKEN,
    CLUBS,
    COUNT,
    DECK,
    HANDS,
    HEARTS,
    HIGH,
    PASS_STEPS,
    PASSED,
    PASSING,
    PLAYED,
    QUEEN,
    QUEEN_BIT,
    QUEEN_BREAKS,
    QUEEN_WAITS,
    SPADES,
    STYLE,
    SUIT,
    TAKEN,
    TRICK,
    TURN,
    VOIDS,
    WON,
)

LOW_SPADES = (QUEEN_BIT - 1) & SUIT << 16 * SPADES
CATCHERS = 6 * QUEEN_BIT
MOST_TABLE_ROWS, CARD_ROWS = 40, 10

# Kinds of suit. Once the queen has gone, spades are as plain as diamonds.
PLAIN, HEART_SUIT, QUEEN_SUIT, OPENING_CLUBS = range(4)
# What a card would do.
PASS, LEAD, DISCARD, OVERTAKE, WIN, DUCK = range(6)
# Where the queen is, and who holds every point. 1 to 3 are seats, counted from the player.
MINE, QUEEN_UNSEEN, QUEEN_ON_TABLE, QUEEN_GONE = 0, 4, 5, 6
NO_POINTS, POINTS_SPLIT = 4, 5

_sizes: list[int] = []


def _block(*choices: int) -> int:
    """Reserve a row for each combination of choices, and give the first."""
    _sizes.append(prod(choices))
    return sum(_sizes[:-1])


MIX, HEAD, HEAD_BIAS, OUTPUT = _block(WIDTH), _block(WIDTH), _block(1), _block(1)
SUIT_SHAPE = _block(4, 8, 12)
SUIT_BOTTOM = _block(4, 25, 5)
SUIT_TOP = _block(4, 16, 4)
SUIT_VOIDS = _block(4, 8, 3)
SUIT_PASSED = _block(4, 4, 4)
GUARDS = _block(7, 6, 3, 3)
SPADES_OUT = _block(7, 11)
MOON_POINTS = _block(6, 14, 2)
MOON_TRICKS = _block(4, 8, 4)
MOON_STYLE = _block(3, 6)
LOSERS = _block(6, 13)
EXITS = _block(7, 6)
PICKS = _block(4, 3, 2)
PROGRESS = _block(13, 4)
DIRECTION = _block(4, 4)
UNBROKEN = _block(2, 2)
STAKE = _block(3, 4, 4, 2)
BEATERS = _block(3, 5, 5, 3)
MOON_RACE = _block(6, 3, 3, 3)
CARD_SHAPE = _block(4, 4, 6, 11)
CARD_BOTTOM = _block(4, 4, 25)
CARD_TOP = _block(4, 4, 16)
CARD_HEIGHT = _block(24, 6, 6)
CARD_RANK = _block(4, 13, 13)
CARD_PLACE = _block(24, 4, 4)
CARD_QUEEN = _block(6, 5, 7, 5)
CARD_BEHIND = _block(24, 4, 3, 2)
CARD_MOON = _block(24, 6, 3)
CARD_NEIGHBOURS = _block(24, 4, 4)
ROW_COUNT = sum(_sizes)


@inlined
def _unseen(table: Ints) -> int:
    return int(DECK & ~table[PLAYED] & ~table[HANDS + table[TURN]])


@inlined
def _suit_kind(table: Ints, suit: int) -> int:
    if suit == HEARTS:
        return HEART_SUIT
    if suit == SPADES and not table[PLAYED] & QUEEN_BIT:
        return QUEEN_SUIT
    return OPENING_CLUBS if suit == CLUBS and table[COUNT] < 4 else PLAIN


@inlined
def _queen_place(table: Ints) -> int:
    if table[PLAYED] & QUEEN_BIT:
        return QUEEN_ON_TABLE if table[TRICK] & QUEEN_BIT else QUEEN_GONE
    if table[HANDS + table[TURN]] & QUEEN_BIT:
        return MINE
    return int(table[PASS_STEPS]) if table[PASSED + table[TURN]] & QUEEN_BIT else QUEEN_UNSEEN


@inlined
def _sole_scorer(table: Ints) -> int:
    scorer = NO_POINTS
    for steps in range(4):
        if table[TAKEN + ((table[TURN] + steps) & 3)]:
            scorer = steps if scorer == NO_POINTS else POINTS_SPLIT
    return scorer


@inlined
def _void_seats(table: Ints, suit: int) -> int:
    """A bit for each other seat that has shown a void, the next to play lowest."""
    seats = 0
    for steps in range(3):
        seats |= (table[VOIDS + ((table[TURN] + 1 + steps) & 3)] >> suit & 1) << steps
    return seats


@inlined
def _stake(table: Ints) -> int:
    return 2 if table[TRICK] & QUEEN_BIT else int(table[TRICK] & ALL_HEARTS != 0)


@inlined
def _bottom_pattern(mine: int, out: int) -> int:
    """How many cards are out under the lowest card held, and then under the next two."""
    under = (mine & -mine) - 1
    pattern = min(bit_count(out & under), 4)
    for _ in range(2):
        out &= ~under
        mine &= mine - 1
        under = (mine & -mine) - 1
        pattern = 5 * pattern + (min(bit_count(out & under), 3) if mine else 4)
    return int(pattern)


@inlined
def _top_pattern(mine: int, out: int) -> int:
    """How many cards are out over the highest card held, and then over the next two."""
    pattern = 0
    for most in (3, 2, 2):
        top = highest_bit(mine | 1)
        pattern = 4 * pattern + (min(bit_count(out >> top), most) if mine else 3)
        mine &= (1 << top) - 1
        out &= (1 << top) - 1
    return pattern


@inlined
def _suit_rows(table: Ints, rows: Ints, count: int) -> int:
    hand, unseen, losers, exits = table[HANDS + table[TURN]], _unseen(table), 0, 0
    for suit in range(4):
        mine, out = hand >> 16 * suit & SUIT, unseen >> 16 * suit & SUIT
        kind, under = _suit_kind(table, suit), (mine & -mine) - 1
        rows[count] = SUIT_SHAPE + (kind * 8 + min(bit_count(mine), 7)) * 12
        rows[count] += min(bit_count(out), 11)
        count += 1
        if mine:
            rows[count] = SUIT_BOTTOM + kind * 125 + _bottom_pattern(mine, out)
            rows[count + 1] = SUIT_TOP + kind * 64 + _top_pattern(mine, out)
            count += 2
        if not out:
            continue
        losers += bit_count(mine & ((1 << highest_bit(out)) - 1))
        exits += bit_count(mine & ((out & -out) - 1))
        voids = _void_seats(table, suit)
        if voids:
            holding = 0 if not mine else 1 if out & under else 2
            rows[count] = SUIT_VOIDS + (kind * 8 + voids) * 3 + holding
            count += 1
        given = table[PASSED + table[TURN]] >> 16 * suit & out
        if given:
            around = 2 * (given > mine) + (given & under != 0)
            rows[count] = SUIT_PASSED + (kind * 4 + table[PASS_STEPS]) * 4 + around
            count += 1
    rows[count] = LOSERS + _sole_scorer(table) * 13 + min(losers, 12)
    rows[count + 1] = EXITS + (table[COUNT] >> 3) * 6 + min(exits, 5)
    return count + 2


@inlined
def _trick_rows(table: Ints, rows: Ints, count: int) -> int:
    before, high = (table[COUNT] & 3) - 1, table[HIGH]
    out = _unseen(table) & SUIT << (high & 48)
    over, under = bit_count(out >> high), bit_count(out & ((1 << high) - 1))
    voids = bit_count(_void_seats(table, high >> 4) & 3 >> before)
    hearts, ahead = bit_count(table[TRICK] & ALL_HEARTS), (table[AHEAD] - table[TURN]) & 3
    rows[count] = STAKE + ((before * 4 + _suit_kind(table, high >> 4)) * 4 + hearts) * 2
    rows[count] += table[TRICK] >> QUEEN & 1
    rows[count + 1] = BEATERS + ((before * 5 + min(over, 4)) * 5 + min(under, 4)) * 3 + voids
    rows[count + 2] = MOON_RACE + ((_sole_scorer(table) * 3 + ahead - 1) * 3 + before) * 3
    rows[count + 2] += _stake(table)
    return count + 3


@inlined
def table_rows(table: Ints, rows: Ints) -> int:
    """Write the rows that describe the position, and give their number."""
    seat, unseen = table[TURN], _unseen(table)
    hand, queen, scorer = table[HANDS + seat], _queen_place(table), _sole_scorer(table)
    hearts_gone = bit_count(table[PLAYED] & ~table[TRICK] & ALL_HEARTS)
    rows[0] = MOON_POINTS + (scorer * 14 + hearts_gone) * 2 + (queen == QUEEN_GONE)
    rows[1] = MOON_STYLE + table[STYLE + seat] * 6 + scorer
    if table[PASSING]:
        picked = table[PASSED + seat]
        rows[2] = PICKS + (table[PASS_STEPS] * 3 + bit_count(picked)) * 2 + (picked >> QUEEN & 1)
    else:
        rows[2] = PROGRESS + table[COUNT]
    rows[3] = DIRECTION + table[PASS_STEPS] * 4 + min(table[COUNT] >> 3, 3)
    count = 4
    if queen < QUEEN_ON_TABLE:
        guards = queen * 6 + min(bit_count(hand & LOW_SPADES), 5)
        rows[count] = GUARDS + (guards * 3 + bit_count(hand & CATCHERS)) * 3
        rows[count] += bit_count(unseen & CATCHERS)
        rows[count + 1] = SPADES_OUT + queen * 11 + bit_count(unseen & LOW_SPADES)
        count += 2
    if not table[BROKEN]:
        rows[count] = UNBROKEN + table[QUEEN_BREAKS] * 2 + table[QUEEN_WAITS]
        count += 1
    if scorer < NO_POINTS:
        tricks = bit_count(table[WON + ((seat + scorer) & 3)]) >> 2
        rows[count] = MOON_TRICKS + (scorer * 8 + min(tricks, 7)) * 4 + (table[COUNT] >> 4)
        count += 1
    if table[TRICK]:
        count = _trick_rows(table, rows, count)
    return _suit_rows(table, rows, count)


@inlined
def _effect(table: Ints, card: int) -> int:
    if not table[TRICK]:
        return PASS if table[PASSING] else LEAD
    if card >> 4 != table[HIGH] >> 4:
        return DISCARD
    if card < table[HIGH]:
        return DUCK
    return WIN if table[COUNT] & 3 == 3 else OVERTAKE


@inlined
def _role(card: int, kind: int) -> int:
    if kind == QUEEN_SUIT:
        return 1 if card == QUEEN else 2 if card > QUEEN else 3
    return 4 if card == 0 else 0


@inlined
def _moon_threat(table: Ints, behind: int) -> int:
    """As `_sole_scorer`, but 1 to 3 say that the scorer is ahead, yet to play, or beaten."""
    scorer = _sole_scorer(table)
    if scorer == MINE or scorer >= NO_POINTS:
        return scorer
    if scorer <= behind:
        return 2
    return 1 if (table[TURN] + scorer) & 3 == table[AHEAD] else 3


@inlined
def card_rows(table: Ints, card: int, rows: Ints, at: int) -> None:
    """Write the CARD_ROWS rows that describe one card, from rows[at] on."""
    suit, rank, hand = card >> 4, card & 15, table[HANDS + table[TURN]]
    mine, out = hand >> 16 * suit & SUIT, _unseen(table) >> 16 * suit & SUIT
    kind, effect, queen = _suit_kind(table, suit), _effect(table, card), _queen_place(table)
    action, family = effect * 4 + kind, min(effect, OVERTAKE) * 4 + kind
    below, behind = (1 << rank) - 1, 3 - (table[COUNT] & 3)
    under, over = bit_count(out & below), bit_count(out >> rank)
    given = table[PASSED + table[TURN]] >> 16 * suit & out

    rows[at] = CARD_SHAPE + (family * 6 + min(bit_count(mine), 6) - 1) * 11 + min(under + over, 10)
    rows[at + 1] = CARD_BOTTOM + family * 25 + _bottom_pattern(mine, out) // 5
    rows[at + 2] = CARD_TOP + family * 16 + (_top_pattern(mine, out) >> 2)
    rows[at + 3] = CARD_HEIGHT + (action * 6 + min(under, 5)) * 6 + min(over, 5)
    rows[at + 4] = CARD_RANK + (kind * 13 + under) * 13 + over
    rows[at + 5] = CARD_PLACE + (action * 4 + min(bit_count(mine & below), 3)) * 4
    rows[at + 5] += min(bit_count(mine >> rank) - 1, 3)
    rows[at + 6] = CARD_QUEEN + ((effect * 5 + _role(card, kind)) * 7 + queen) * 5
    rows[at + 6] += min(bit_count(hand & LOW_SPADES), 4) if queen < QUEEN_ON_TABLE else 0
    if effect == PASS:
        company = (table[PASS_STEPS] * 3 + bit_count(given)) * 2 + (queen == MINE)
    else:
        voids = min(bit_count(_void_seats(table, suit) & ((1 << behind) - 1)), 2)
        company = (behind * 3 + voids) * 2 + (queen == QUEEN_UNSEEN or MINE < queen <= behind)
    rows[at + 7] = CARD_BEHIND + action * 24 + company
    rows[at + 8] = CARD_MOON + (action * 6 + _moon_threat(table, behind)) * 3 + _stake(table)
    known = 2 * (given >> rank != 0) + (given & below != 0) if table[PASS_STEPS] <= behind else 0
    step_down = bit_count((out & below) >> highest_bit(mine & below | 1))
    rows[at + 9] = CARD_NEIGHBOURS + (action * 4 + known) * 4 + min(step_down, 3)
