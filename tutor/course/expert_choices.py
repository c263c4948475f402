"""Where an idea of the expert unit applies: the card that it picks, and the card of habit."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from tutor.coach.moon_sign import moon_sign
from tutor.coach.situation import CATCHERS, Situation, is_low_spade
from tutor.game.cards import CLUBS, DIAMONDS, HEARTS, QUEEN, SPADES, Card, rank_of, suit_of
from tutor.game.scoring import QUEEN_POINTS
from tutor.game.seats import Seat
from tutor.game.tricks import Trick

LATE_CARDS, LAST_CARDS = 7, 4
FEW_OUT = 2
MOON_LOSERS, DRAWING_LEADS = 4, 3


class Denial(StrEnum):
    """A play that someone with the queen would seldom make."""

    LED = "Led a low spade"
    THREW = "Threw another card"
    SPARED = "Spared the ace or king"


class Choice(NamedTuple):
    idea: Card
    habit: Card


def denials(trick: Trick) -> Iterator[tuple[Seat, Denial]]:
    for at, (seat, card) in enumerate(trick.plays):
        if suit_of(card) != trick.suit:
            if card != QUEEN and trick.number > 1 and trick.suit != SPADES:
                yield seat, Denial.THREW
        elif is_low_spade(card) and at == 0:
            yield seat, Denial.LED
        elif is_low_spade(card) and set(CATCHERS) & set(trick.cards[:at]):
            yield seat, Denial.SPARED


def big_spade(at: Situation, is_denied: bool) -> Choice | None:
    """A short ace or king on a spade trick, before players who may hold the queen."""
    if at.role != "follow" or not (at.catchers and 0 < len(at.guards) <= FEW_OUT):
        return None
    if at.catchers[-1] not in at.legal or not at.queen_behind:
        return None
    clues = (clue for trick in at.view.tricks for clue in denials(trick))
    denied = {seat for seat, denial in clues if denial is not Denial.LED}
    fits = denied.issuperset(at.queen_behind) == is_denied
    return Choice(at.catchers[-1], at.guards[-1]) if fits else None


def sure_loser(at: Situation) -> Choice | None:
    """With the queen out, the lowest card may win, and only the count shows that another cannot."""
    if at.role != "lead" or not at.queen_out or len(at.view.hand) > LATE_CARDS:
        return None
    lowest = min(at.legal, key=rank_of)
    sure = [card for card in at.legal if not at.can_win(card) and not at.is_exit(card)]
    return Choice(sure[0], lowest) if sure and at.can_win(lowest) else None


def strip(at: Situation, is_queen_out: bool) -> Choice | None:
    """A side suit has a card or two out, all below ours, and another suit has a sure exit."""
    if at.role != "lead" or len(at.view.hand) > LATE_CARDS or at.queen_out != is_queen_out:
        return None
    for suit in (CLUBS, DIAMONDS, SPADES):
        mine, out = at.mine[suit], at.out[suit]
        if mine and QUEEN not in mine and 0 < len(out) <= FEW_OUT and not at.higher_out(mine[0]):
            exits = [card for card in at.legal if at.is_exit(card)]
            return Choice(mine[-1], exits[0]) if exits else None
    return None


def win_then_exit(at: Situation) -> Choice | None:
    """Holding just the highest and the lowest card left in the suit, with the queen out."""
    if at.role != "follow" or len(at.view.hand) > LAST_CARDS or len(at.legal) != 2:
        return None
    low, high = at.legal
    fits = at.stays_under(low) and at.is_exit(low) and at.goes_over(high)
    return Choice(high, low) if fits and at.queen_out and not at.higher_out(high) else None


def _duck_or_block(at: Situation) -> Choice | None:
    """The only player with points is winning more, and we can stay under or go over."""
    if at.role != "follow" or not (at.top and at.points and at.top.seat == at.sole_taker):
        return None
    over = [card for card in at.legal if at.goes_over(card) and card != QUEEN]
    under = [card for card in at.legal if at.stays_under(card)]
    return Choice(under[-1], over[-1]) if over and under else None


def duck_the_hearts(at: Situation) -> Choice | None:
    return _duck_or_block(at) if at.points < QUEEN_POINTS else None


def duck_the_queen(at: Situation) -> Choice | None:
    return _duck_or_block(at) if at.points >= QUEEN_POINTS else None


def wait_with_a_stopper(at: Situation) -> Choice | None:
    choice, hearts = duck_the_hearts(at), at.mine[HEARTS]
    return (
        choice
        if choice and hearts and not at.higher_out(hearts[-1]) and moon_sign(at.view)
        else None
    )


def _moon_losers(at: Situation) -> list[Card] | None:
    """On lead with a moon in sight and sure hearts: the other cards that may lose a trick."""
    hearts = at.mine[HEARTS]
    if at.role != "lead" or len(hearts) < 2 or hearts[-1] not in at.legal or not at.may_shoot:
        return None

    def may_lose(card: Card) -> bool:
        mine, out = at.mine[suit_of(card)], at.out[suit_of(card)]
        is_drawn = len(mine) - mine.index(card) > min(DRAWING_LEADS, len(out))
        return bool(at.higher_out(mine[-1]) or (at.higher_out(card) and not is_drawn))

    losers = list(filter(may_lose, at.view.hand))
    fits = len(losers) <= MOON_LOSERS < len(at.view.hand) - 1 and not set(losers) & set(hearts)
    return [card for card in losers if card != QUEEN] if fits else None


def hearts_first(at: Situation) -> Choice | None:
    losers = _moon_losers(at)
    return Choice(at.mine[HEARTS][-1], losers[0]) if losers else None


def hide_the_hearts(at: Situation) -> Choice | None:
    if _moon_losers(at) is None:
        return None
    winners = [card for card in at.legal if suit_of(card) != HEARTS and not at.higher_out(card)]
    return Choice(winners[-1], at.mine[HEARTS][-1]) if winners else None


def false_card(at: Situation) -> Choice | None:
    under = [card for card in at.legal if at.stays_under(card)]
    if len(under) < 2 or QUEEN in under or at.view.trick_number == 1 or moon_sign(at.view):
        return None
    return Choice(under[0], under[-1]) if under[0] in at.lower_cards(under[-1]) else None
