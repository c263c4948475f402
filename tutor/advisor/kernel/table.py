"""A hand in progress as one row of integers: the fast twin of `tutor.game`.

A card is 16 * suit + rank, both from 0, and a set of cards is a bit mask. Nothing is checked.
"""

from tutor.advisor.kernel.compiling import Ints, entry, inlined
from tutor.advisor.kernel.machine import bit_count
from tutor.game import cards as readable
from tutor.game.scoring import HEART_POINTS, JACK_POINTS, MOON_POINTS, QUEEN_POINTS

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
SUIT = (1 << 13) - 1
CARD_NUMBERS = {card: 16 * (at // 13) + at % 13 for at, card in enumerate(readable.DECK)}
DECK = sum(1 << number for number in CARD_NUMBERS.values())
QUEEN = CARD_NUMBERS[readable.QUEEN]
QUEEN_BIT = 1 << QUEEN
LOW_SPADES = (QUEEN_BIT - 1) & SUIT << 16 * SPADES
CATCHERS = 6 * QUEEN_BIT
JACK = CARD_NUMBERS[readable.JACK]
JACK_BIT = 1 << JACK
LOW_DIAMONDS = (JACK_BIT - 1) & SUIT << 16 * DIAMONDS
JACK_CATCHERS = 14 * JACK_BIT
TWO_OF_CLUBS_BIT = 1
ALL_HEARTS = SUIT << 16 * HEARTS
POINT_CARDS = ALL_HEARTS | QUEEN_BIT
MOON = MOON_POINTS

# Fields with one slot for each seat. WON holds the cards won, and TAKEN their penalty points.
HANDS, PASSED, TAKEN, WON, SHOWN, STYLE = range(0, 24, 4)
# The bits of SHOWN: what a seat has given away. The first two go on by 4 for each suit.
VOID, DISCARDED, SPARED_QUEEN, LED_LOW_SPADE = 0, 16, 32, 36
# TRICK holds the cards on the table, HIGH the one that is ahead, and AHEAD who played it.
PLAYED, TRICK, COUNT, TURN, HIGH, AHEAD, BROKEN = range(24, 31)
PASSING, PASS_STEPS = 31, 32
# The house rules. BONUS is the jack's bit if he counts. Where hearts may be led at any time, they
# are BROKEN from the start.
QUEEN_BREAKS, QUEEN_WAITS, HEARTS_INSTEAD, OPEN_FIRST_TRICK, BONUS = range(33, 38)
# MANNER has a slot for each seat. LUCK seeds every random choice that they make in the hand.
LUCK, MANNER = 38, 39
TABLE_SIZE = 43

# What a seat makes of its own moon: its true worth, 26 points taken, or all that matters.
NORMAL, CAUTIOUS, SHOOTER = range(3)
# How a seat picks its card: the net's favourite, that with whims, or as one of the weaker bots.
EXACT, GOOD, CASUAL, BEGINNER, MANNERS = range(5)


@inlined
def copy_table(source: Ints, target: Ints) -> None:
    for field in range(TABLE_SIZE):
        target[field] = source[field]


@inlined
def points_in(cards: int) -> int:
    return int(HEART_POINTS * bit_count(cards & ALL_HEARTS) + QUEEN_POINTS * (cards >> QUEEN & 1))


@inlined
def points_remain(table: Ints) -> bool:
    return bool((POINT_CARDS | table[BONUS]) & (~table[PLAYED] | table[TRICK]))


@entry
def legal_cards(table: Ints) -> int:
    hand = int(table[HANDS + table[TURN]])
    if table[PASSING]:
        return hand
    if table[COUNT] == 0:
        return TWO_OF_CLUBS_BIT
    allowed = hand
    if table[TRICK]:
        allowed &= SUIT << (table[HIGH] & 48)
        if not allowed and table[COUNT] < 4 and not table[OPEN_FIRST_TRICK]:
            allowed = hand & ~POINT_CARDS
    elif not table[BROKEN]:
        allowed &= ~(POINT_CARDS if table[QUEEN_WAITS] else ALL_HEARTS)
        if allowed == QUEEN_BIT and table[HEARTS_INSTEAD]:
            return hand
    return allowed if allowed else hand


@entry
def distinct_cards(table: Ints) -> int:
    """The legal cards, keeping only the highest of each run that plays alike."""
    legal = legal_cards(table)
    if table[PASSING]:
        return legal
    # The card that is ahead still parts those that beat it from those that do not.
    spent = table[PLAYED] & ~(1 << table[HIGH] if table[TRICK] else 0)
    alike = legal & ~QUEEN_BIT & ~table[BONUS]
    # The place under each card slides down through spent cards, in strides that double.
    under = alike >> 1
    for stride in (1, 2, 4, 8):
        under |= (under & spent) >> stride
        spent &= spent << stride
    return int(legal & ~(alike & under))


@entry
def play(table: Ints, card: int) -> None:
    seat, bit = table[TURN], 1 << card
    table[HANDS + seat] &= ~bit
    table[PLAYED] |= bit
    if not table[TRICK]:
        table[SHOWN + seat] |= (bit & LOW_SPADES != 0) << LED_LOW_SPADE
        table[HIGH], table[AHEAD] = card, seat
    elif card >> 4 == table[HIGH] >> 4:
        table[SHOWN + seat] |= (table[HIGH] > QUEEN) << SPARED_QUEEN
        if card > table[HIGH]:
            table[HIGH], table[AHEAD] = card, seat
    else:
        table[SHOWN + seat] |= 1 << VOID + 4 * (table[HIGH] >> 4) | 1 << DISCARDED + 4 * (card >> 4)
        table[SHOWN + seat] |= ((table[COUNT] > 3) | table[OPEN_FIRST_TRICK]) << SPARED_QUEEN
    if bit & (POINT_CARDS if table[QUEEN_BREAKS] else ALL_HEARTS):
        table[BROKEN] = 1
    table[TRICK] |= bit
    table[COUNT] += 1
    table[TURN] = (seat + 1) & 3
    if table[COUNT] & 3 == 0:
        winner = table[AHEAD]
        table[TAKEN + winner] += points_in(table[TRICK])
        table[WON + winner] |= table[TRICK]
        table[TRICK], table[TURN] = 0, winner


@inlined
def set_aside(table: Ints, cards: int) -> None:
    """The seat whose turn it is picks cards for its pass."""
    table[HANDS + table[TURN]] &= ~cards
    table[PASSED + table[TURN]] |= cards


@inlined
def begin_play(table: Ints) -> None:
    """Hand over the passes, and give the turn to the two of clubs."""
    for seat in range(4):
        table[HANDS + seat] |= table[PASSED + ((seat - table[PASS_STEPS]) & 3)]
        if table[HANDS + seat] & TWO_OF_CLUBS_BIT:
            table[TURN] = seat
    table[PASSING] = 0


@inlined
def shooter_of(table: Ints) -> int:
    """-1 when nobody has shot the moon."""
    for seat in range(4):
        if table[TAKEN + seat] == MOON:
            return seat
    return -1


@inlined
def jack_taker(table: Ints) -> int:
    """-1 when he is still out, or does not count."""
    for seat in range(4):
        if table[WON + seat] & table[BONUS]:
            return seat
    return -1


@inlined
def margin(points: float, is_moon: bool, jack_to: int, seat: int) -> float:
    """The compiled twin of `Scoring.margin`, from the penalty points that a seat took."""
    bonus = JACK_POINTS * ((jack_to == seat) - (jack_to >= 0) / 4)
    return bonus + (MOON / 4 - points if is_moon else points - MOON / 4)


@inlined
def hand_score(table: Ints, seat: int) -> float:
    """The seat's margin. To a cautious seat, its own moon is just points taken."""
    shooter = shooter_of(table)
    is_moon = shooter >= 0 and not (shooter == seat and table[STYLE + seat] == CAUTIOUS)
    return margin(float(table[TAKEN + seat]), is_moon, jack_taker(table), seat)
