"""What the net sees: each feature picks one row of the weights, and the rows are summed.

Cards are described by their place among the cards still out, so a card means the same whichever
others have gone.
"""

from tutor.advisor.kernel import rows as first
from tutor.advisor.kernel import suits
from tutor.advisor.kernel.compiling import Ints, inlined
from tutor.advisor.kernel.machine import bit_count, either, highest_bit, lowest_bit
from tutor.advisor.kernel.rows import SUIT_KINDS
from tutor.advisor.kernel.sight import (
    GONE,
    MINE,
    NO_POINTS,
    ON_TABLE,
    POINTS_SPLIT,
    UNSEEN,
    Sight,
    sight_of,
)
from tutor.advisor.kernel.table import (
    ALL_HEARTS,
    CATCHERS,
    CLUBS,
    DIAMONDS,
    DISCARDED,
    HEARTS,
    JACK,
    JACK_CATCHERS,
    LED_LOW_SPADE,
    LOW_DIAMONDS,
    LOW_SPADES,
    QUEEN,
    SPADES,
    SPARED_QUEEN,
    SUIT,
    VOID,
)

# Kinds of suit. Once the queen or the jack has been played, that suit is plain.
PLAIN, HEART_SUIT, QUEEN_SUIT, OPENING_CLUBS, JACK_SUIT = range(SUIT_KINDS)
# What a card would do.
PASS, LEAD, DISCARD, OVERTAKE, WIN, DUCK = range(6)
LOW_CARDS = sum(0b11111 << shift for shift in range(0, 64, 16))


@inlined
def _suit_kind(sight: Sight, suit: int) -> int:
    return (
        HEART_SUIT * (suit == HEARTS)
        + QUEEN_SUIT * (suit == SPADES) * (sight.queen < ON_TABLE)
        + OPENING_CLUBS * (suit == CLUBS) * (sight.plays < 4)
        + JACK_SUIT * (suit == DIAMONDS) * (sight.jack < ON_TABLE)
    )


@inlined
def _void_seats(sight: Sight, suit: int) -> int:
    """A bit for each other seat that has shown a void, the next to play lowest."""
    return sight.shown >> (VOID + 4 * suit) & 7


@inlined
def _short_seats(sight: Sight, suit: int) -> int:
    """Those who may be near a void, because they have thrown the suit away or passed it here."""
    seats = sight.shown >> (DISCARDED + 4 * suit) & 7
    seats |= (sight.received >> 16 * suit & SUIT != 0) << (3 - sight.pass_steps)
    return seats & ~_void_seats(sight, suit)


@inlined
def _queen_suspects(sight: Sight) -> int:
    possible = ~_void_seats(sight, SPADES) & ~(sight.shown >> SPARED_QUEEN)
    return int(either(sight.queen == UNSEEN, possible, 1 << sight.queen >> 1) & 7)


@inlined
def _jack_rows(sight: Sight, winners: int, rows: Ints, count: int) -> int:
    jack, high = sight.jack, sight.high
    catchers = bit_count(sight.hand & JACK_CATCHERS) * 4 + bit_count(sight.unseen & JACK_CATCHERS)
    guards = min(bit_count(sight.hand & LOW_DIAMONDS), 4)
    voids = min(bit_count(_void_seats(sight, DIAMONDS)), 2)
    ahead = (high >> 4 == DIAMONDS) * (1 + (high >= JACK) + (high > JACK))
    rows[count] = first.JACK_HOLDING + (jack * 16 + catchers) * 5 + guards
    rows[count + 1] = (
        first.JACK_OUT + (jack * 10 + bit_count(sight.unseen & LOW_DIAMONDS)) * 3 + voids
    )
    rows[count + 2] = first.JACK_TIME + (jack * 7 + (sight.plays >> 3)) * 4 + min(winners, 3)
    rows[count + 3] = first.JACK_TRICK + (jack * 3 + (sight.plays & 3) - 1) * 4 + ahead
    return count + 3 + (sight.trick != 0)


@inlined
def _suit_rows(sight: Sight, rows: Ints, count: int) -> tuple[int, int]:
    """Also gives, in 16 bits for each suit, its two patterns, and in 4 how safe it is to lead."""
    # A row that does not apply is written and not counted, which is faster than a branch.
    losers = exits = patterns = leads = 0
    for suit in range(4):
        mine, out = sight.hand >> 16 * suit & SUIT, sight.unseen >> 16 * suit & SUIT
        kind, under, left = _suit_kind(sight, suit), (mine & -mine) - 1, bit_count(out)
        rows[count] = first.SUIT_SHAPE + (kind * 8 + min(bit_count(mine), 7)) * 12 + min(left, 11)
        traits = suits.suit_traits(mine, out)
        bottom, top = traits >> suits.BOTTOM & 255, traits >> suits.TOP & 255
        patterns |= (bottom | top << 8) << 16 * suit
        may_lead = (suit != HEARTS) | (sight.lead_rule < 0)
        leads |= (traits >> suits.SAFETY & 15) * may_lead << 4 * suit
        rows[count + 1] = first.SUIT_BOTTOM + (kind * 125 + bottom) * 3 + min(left >> 2, 2)
        length = min(max(bit_count(mine) - 3, 0), 2)
        rows[count + 2] = first.SUIT_TOP + (kind * 64 + top) * 3 + length
        count += 1 + 2 * (mine != 0)
        losers += traits >> suits.LOSERS & 15
        exits += traits >> suits.EXITS & 15
        voids, short = _void_seats(sight, suit), _short_seats(sight, suit)
        holding = traits >> suits.HOLDING
        rows[count] = first.SUIT_VOIDS + (kind * 8 + voids) * 3 + holding
        count += (voids != 0) & (out != 0)
        rows[count] = first.SUIT_SHORT + ((kind * 8 + short) * 3 + holding) * 3 + min(left >> 2, 2)
        count += (short != 0) & (out != 0)
        given = sight.given >> 16 * suit & out
        around = 2 * (given > mine) + (given & under != 0)
        rows[count] = first.SUIT_PASSED + (kind * 4 + sight.pass_steps) * 4 + around
        count += given != 0
    rows[count] = first.LOSERS + sight.scorer * 13 + min(losers, 12)
    rows[count + 1] = first.EXITS + (sight.plays >> 3) * 6 + min(exits, 5)
    count += 2
    if sight.jack < GONE:
        count = _jack_rows(sight, bit_count(sight.hand) - losers, rows, count)
    rows[first.TABLE_ROW_COUNT] = count
    return patterns, leads


@inlined
def _trick_rows(sight: Sight, rows: Ints, count: int) -> int:
    before, high = (sight.plays & 3) - 1, sight.high
    out = sight.unseen & SUIT << (high & 48)
    over, under = bit_count(out >> high), bit_count(out & ((1 << high) - 1))
    voids = bit_count(_void_seats(sight, high >> 4) & 3 >> before)
    at_stake = bit_count(sight.trick & ALL_HEARTS) * 2 + (sight.trick >> QUEEN & 1)
    race = (sight.scorer * 3 + sight.ahead - 1) * 3 + before
    rows[count] = first.STAKE + (before * SUIT_KINDS + _suit_kind(sight, high >> 4)) * 8 + at_stake
    rows[count + 1] = first.BEATERS + ((before * 5 + min(over, 4)) * 5 + min(under, 4)) * 3 + voids
    rows[count + 2] = first.MOON_RACE + race * 3 + sight.stake
    return count + 3


@inlined
def _queen_rows(sight: Sight, rows: Ints, count: int) -> int:
    guards = sight.queen * 6 + min(bit_count(sight.hand & LOW_SPADES), 5)
    catchers = bit_count(sight.hand & CATCHERS) * 3 + bit_count(sight.unseen & CATCHERS)
    suspects = _queen_suspects(sight)
    hunters = sight.shown >> LED_LOW_SPADE & suspects
    rows[count] = first.GUARDS + guards * 9 + catchers
    rows[count + 1] = first.SPADES_OUT + sight.queen * 11 + bit_count(sight.unseen & LOW_SPADES)
    rows[count + 2] = first.QUEEN_SUSPECTS + (suspects * 8 + hunters) * 4 + (sight.plays & 3)
    return count + 2 + (sight.queen == UNSEEN)


@inlined
def _table_rows(sight: Sight, rows: Ints) -> int:
    scorer, plays = sight.scorer, sight.plays
    rows[0] = first.MOON_POINTS + (scorer * 14 + sight.hearts_gone) * 2
    rows[0] += sight.queen == GONE
    rows[1] = first.MOON_STYLE + sight.style * 6 + scorer
    if sight.passing:
        picks = sight.pass_steps * 3 + bit_count(sight.given)
        rows[2] = first.PICKS + picks * 2 + (sight.given >> QUEEN & 1)
    else:
        rows[2] = first.PROGRESS + plays
    rows[3] = first.DIRECTION + sight.pass_steps * 4 + min(plays >> 3, 3)
    rows[4] = first.UNBROKEN + sight.lead_rule
    count = 4 + (sight.lead_rule >= 0)
    rows[count] = first.MOON_TRICKS + (scorer * 8 + min(sight.scorer_tricks, 7)) * 4 + (plays >> 4)
    count += scorer < NO_POINTS
    rows[count] = first.OPEN_FIRST_TRICK + either(sight.passing != 0, 4, plays & 3)
    count += sight.open_first_trick
    # Low cards that arrived are a sign of a giver who wants the moon.
    giver, lows = 4 - sight.pass_steps, bit_count(sight.received & LOW_CARDS)
    spades = either(sight.received >> QUEEN & 1 != 0, 2, int(sight.received & CATCHERS != 0))
    moon = either(scorer == NO_POINTS, 2, int(scorer == giver))
    rows[count] = first.RECEIVED + (((giver - 1) * 4 + lows) * 3 + spades) * 3 + moon
    count += (sight.received != 0) & (scorer != POINTS_SPLIT)
    if sight.queen < ON_TABLE:
        count = _queen_rows(sight, rows, count)
    if sight.trick:
        count = _trick_rows(sight, rows, count)
    return count


@inlined
def _effect(sight: Sight, card: int) -> int:
    in_suit = either(card < sight.high, DUCK, either(sight.plays & 3 == 3, WIN, OVERTAKE))
    in_trick = either(card >> 4 == sight.high >> 4, in_suit, DISCARD)
    return int(either(sight.trick != 0, in_trick, either(sight.passing != 0, PASS, LEAD)))


@inlined
def _role(card: int, kind: int) -> int:
    beside_queen = 1 + (card > QUEEN) + 2 * (card < QUEEN)
    return int(either(kind == QUEEN_SUIT, beside_queen, 4 * (card == 0)))


@inlined
def _moon_threat(sight: Sight, behind: int) -> int:
    """As `Sight.scorer`, but 1 to 3 say that the scorer is ahead, yet to play, or beaten."""
    scorer = sight.scorer
    in_trick = either(scorer <= behind, 2, either(scorer == sight.ahead, 1, 3))
    return int(either((scorer == MINE) | (scorer >= NO_POINTS), scorer, in_trick))


@inlined
def _danger(sight: Sight, suit: int, later: int) -> int:
    """How near the later seats are to dropping the queen on this suit, and to a void in it."""
    suspects, short = _queen_suspects(sight) & later, _short_seats(sight, suit) & later
    nearness = either(suspects & _void_seats(sight, suit) != 0, 3, 1 + (suspects & short != 0))
    return int(nearness * (suspects != 0) * 3 + min(bit_count(short), 2))


@inlined
def _jack_chance(sight: Sight, behind: int) -> int:
    """Whether the jack cannot come to this trick from another hand, may, or is in it."""
    may_come = (sight.jack != MINE) & (either(sight.jack == UNSEEN, 1, sight.jack) <= behind)
    return int(either(sight.jack == ON_TABLE, 2, int(may_come)))


@inlined
def _card_rows(sight: Sight, patterns: int, leads: int, card: int, rows: Ints, at: int) -> None:
    suit, rank, queen = card >> 4, card & 15, sight.queen
    mine, out = sight.hand >> 16 * suit & SUIT, sight.unseen >> 16 * suit & SUIT
    kind, effect = _suit_kind(sight, suit), _effect(sight, card)
    action, family = effect * SUIT_KINDS + kind, min(effect, OVERTAKE) * SUIT_KINDS + kind
    below, behind = (1 << rank) - 1, 3 - (sight.plays & 3)
    under, over = bit_count(out & below), bit_count(out >> rank)
    given, later = sight.given >> 16 * suit & out, (1 << behind) - 1

    shape = (min(bit_count(mine), 6) - 1) * 11 + min(under + over, 10)
    place = min(bit_count(mine & below), 3) * 4 + min(bit_count(mine >> rank) - 1, 3)
    guards = min(bit_count(sight.hand & LOW_SPADES), 4) * (queen < ON_TABLE)
    if effect == PASS:
        company = (sight.pass_steps * 3 + bit_count(given)) * 2 + (queen == MINE)
        danger = sight.pass_steps * 3
    else:
        voids = min(bit_count(_void_seats(sight, suit) & later), 2)
        company = (behind * 3 + voids) * 2 + (_queen_suspects(sight) & later != 0)
        danger = _danger(sight, suit, later)
    known = (2 * (given >> rank != 0) + (given & below != 0)) * (sight.pass_steps <= behind)
    step_down = bit_count((out & below) >> highest_bit(mine & below | 1))

    lower, higher = min(bit_count(mine & below), 2), mine >> rank != 1
    elsewhere = leads & ~(15 << 4 * suit)
    exits = either(elsewhere & 0x2222 != 0, 1 + min(bit_count(elsewhere), 2), int(elsewhere != 0))
    queen_out = either(queen < ON_TABLE, int(queen == MINE), 2)

    rows[at] = first.CARD_SHAPE + family * 66 + shape
    rows[at + 1] = (
        first.CARD_BOTTOM + (family * 25 + (patterns >> 16 * suit & 255) // 5) * 3 + lower
    )
    rows[at + 2] = first.CARD_TOP + (family * 16 + (patterns >> 16 * suit + 10 & 15)) * 2 + higher
    rows[at + 3] = first.CARD_HEIGHT + (action * 6 + min(under, 5)) * 6 + min(over, 5)
    rows[at + 4] = first.CARD_RANK + (kind * 13 + under) * 13 + over
    rows[at + 5] = first.CARD_PLACE + action * 16 + place
    rows[at + 6] = first.CARD_QUEEN + ((effect * 5 + _role(card, kind)) * 7 + queen) * 5 + guards
    rows[at + 7] = first.CARD_BEHIND + action * 24 + company
    rows[at + 8] = first.CARD_MOON + (action * 6 + _moon_threat(sight, behind)) * 3 + sight.stake
    rows[at + 9] = first.CARD_NEIGHBOURS + (action * 4 + known) * 4 + min(step_down, 3)
    rows[at + 10] = first.CARD_DANGER + (action * 12 + danger) * 4 + min(under, 3)
    rows[at + 11] = first.CARD_EXITS + ((effect * 4 + min(over, 3)) * 4 + exits) * 3 + queen_out
    if sight.jack < GONE:
        role = effect * 4 + (suit == DIAMONDS) * (1 + (card >= JACK) + (card > JACK))
        rows[at + 12] = first.CARD_JACK + (role * 6 + sight.jack) * 4 + min(over, 3)
        rows[at + 13] = (
            first.CARD_JACK_RACE
            + ((role * 4 + behind) * 4 + min(under, 3)) * 3
            + _jack_chance(sight, behind)
        )


@inlined
def describe(table: Ints, cards: int, listed: Ints, rows: Ints) -> int:
    """List the cards, lowest first, write the rows of the decision, and give the cards' number."""
    sight, count = sight_of(table), 0
    patterns, leads = _suit_rows(sight, rows, _table_rows(sight, rows))
    rows[first.CARD_ROW_COUNT] = first.CARD_ROWS - first.JACK_ROWS * (sight.jack == GONE)
    while cards:
        listed[count] = card = lowest_bit(cards)
        _card_rows(
            sight, patterns, leads, card, rows, first.MOST_TABLE_ROWS + count * first.CARD_ROWS
        )
        cards &= cards - 1
        count += 1
    return count
