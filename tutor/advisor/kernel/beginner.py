"""The compiled twin of `advisor.beginner`."""

from tutor.advisor.kernel.compiling import Ints, inlined
from tutor.advisor.kernel.machine import bit_count, highest_bit, lowest_bit
from tutor.advisor.kernel.table import (
    ALL_HEARTS,
    BONUS,
    CLUBS,
    COUNT,
    DIAMONDS,
    HANDS,
    HEARTS,
    HIGH,
    JACK,
    JACK_CATCHERS,
    PASSING,
    PLAYED,
    QUEEN_BIT,
    SPADES,
    SUIT,
    TRICK,
    TURN,
    legal_cards,
)

# How often it thinks of shedding a high card where that is free.
ALERT_CHANCE = 0.35
# A heart is feared as much as a card this many ranks higher.
HEART_FEAR = 2
# The cards that are feared as much as a two of clubs; there is no such heart.
LEAST_FEARED = sum(1 << 16 * suit for suit in (CLUBS, DIAMONDS, SPADES)) | (
    1 << 16 * HEARTS - HEART_FEAR
)


@inlined
def _fears(cards: int) -> int:
    """A bit for each degree of fear among the cards, the queen's aside."""
    plain = cards & ~ALL_HEARTS & ~QUEEN_BIT
    ranks = (plain | plain >> 16 * DIAMONDS | plain >> 16 * SPADES) & SUIT
    return int(ranks | (cards & ALL_HEARTS) >> 16 * HEARTS - HEART_FEAR)


@inlined
def _most_feared(cards: int) -> int:
    if cards & QUEEN_BIT:
        return QUEEN_BIT
    return int(cards & LEAST_FEARED << highest_bit(_fears(cards)))


@inlined
def _least_feared(cards: int) -> int:
    if cards == QUEEN_BIT:
        return QUEEN_BIT
    return int(cards & ~QUEEN_BIT & LEAST_FEARED << lowest_bit(_fears(cards)))


@inlined
def _jack_wins(table: Ints) -> bool:
    if table[PASSING]:
        return False
    if table[TRICK] and (table[HIGH] >> 4 != DIAMONDS or table[HIGH] > JACK):
        return False
    catchers = JACK_CATCHERS & ~table[PLAYED] & ~table[HANDS + table[TURN]]
    return bool(table[COUNT] & 3 == 3 or not catchers)


@inlined
def beginner_cards(table: Ints) -> tuple[int, int]:
    """The cards of which it usually picks any one, and those of which it does when alert."""
    cards, jack = legal_cards(table), table[BONUS]
    if cards & jack and (cards == jack or _jack_wins(table)):
        return jack, jack
    cards &= ~jack
    led, under = SUIT << (table[HIGH] & 48), (1 << table[HIGH]) - 1
    if table[PASSING] or (table[TRICK] and (table[COUNT] < 4 or not cards & led)):
        return _most_feared(cards), _most_feared(cards)
    lowest, losers, winners = _least_feared(cards), cards & under, cards & ~under & ~QUEEN_BIT
    if table[TRICK] & jack and winners:
        return _most_feared(winners), _most_feared(winners)
    if not table[TRICK] or not losers:
        return lowest, lowest
    return QUEEN_BIT if losers & QUEEN_BIT else lowest, _most_feared(losers)


@inlined
def beginner_chance(table: Ints, cards: int) -> float:
    """That it picks one of these cards."""
    usual, alert = beginner_cards(table)
    when_usual = bit_count(usual & cards) / bit_count(usual)
    when_alert = bit_count(alert & cards) / bit_count(alert)
    return float(when_usual + ALERT_CHANCE * (when_alert - when_usual))
