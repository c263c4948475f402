"""Something that a seat did, and would seldom have done with a certain card in hand."""

from tutor.coach.situation import BIG_SPADES, CATCHERS, is_low_spade
from tutor.game.cards import JACK, QUEEN, SPADES, Card, rank_of, suit_of
from tutor.game.legality import waits_for_second_trick
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.tricks import Trick
from tutor.game.view import View
from tutor.game.words import card_name


def tell_against(view: View, seat: Seat, card: Card, level: str) -> str | None:
    """For a card that is a danger or a prize. The plainest tell wins, and then the latest."""
    turns = [
        Trick(trick.number, trick.plays[: at + 1])
        for trick in reversed(view.tricks)
        for at, play in enumerate(trick.plays)
        if play.seat == seat
    ]
    is_prize = card == JACK and view.rules.jack_of_diamonds
    # A beginner follows low whatever else it holds, so only what it throws says anything.
    kinds = [_threw_another] * (not is_prize) + [_followed_low, _led_a_spade] * (
        level != "beginner"
    )
    for kind in kinds:
        for trick in turns:
            if tell := kind(view, trick, card):
                return f"{SEAT_NAMES[seat]} {tell}."
    if view.passed and seat == view.receiver and rank_of(card) >= rank_of(QUEEN):
        return f"If {SEAT_NAMES[seat]} had been dealt it, it would probably have been passed on."
    return None


def _threw_another(view: View, trick: Trick, card: Card) -> str | None:
    thrown = trick.cards[-1]
    is_barred = trick.number == 1 and waits_for_second_trick(card, view.rules)
    is_higher = suit_of(thrown) == suit_of(card) and rank_of(thrown) > rank_of(card)
    was_worse = thrown == QUEEN or (is_higher and card != QUEEN)
    if suit_of(thrown) == trick.suit or is_barred or was_worse:
        return None
    return f"could have thrown it on trick {trick.number}, but threw the {card_name(thrown)}"


def _followed_low(view: View, trick: Trick, card: Card) -> str | None:
    *before, played = trick.cards
    if not before or not suit_of(card) == suit_of(played) == trick.suit:
        return None
    top = Trick(trick.number, trick.plays[:-1]).winning.card
    but = f"on trick {trick.number}, but played the {card_name(played)}"
    if card == JACK and view.rules.jack_of_diamonds:
        could_win = trick.is_complete and rank_of(top) < rank_of(card)
        return f"could have won it {but}" if could_win else None
    if rank_of(top) > rank_of(card) and (card == QUEEN or rank_of(card) > rank_of(played)):
        return f"could have lost it under the {card_name(top)} {but}"
    if card in CATCHERS and trick.is_complete and not set(trick.cards) & set(BIG_SPADES):
        return f"could have played it safely, in last place {but}"
    return None


def _led_a_spade(_: View, trick: Trick, card: Card) -> str | None:
    if card in BIG_SPADES and trick.suit == SPADES and len(trick.plays) == 1:
        risky = f"led a spade on trick {trick.number}, which is risky with this card in hand"
        return risky if is_low_spade(trick.cards[0]) else None
    return None
