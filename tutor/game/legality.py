"""Which cards a seat may play, and why not the others."""

from collections.abc import Sequence

from tutor.english import counted, listed
from tutor.errors import Refusal
from tutor.game.cards import (
    HEARTS,
    PASS_SIZE,
    PENALTY_CARDS,
    QUEEN,
    SPADES,
    TWO_OF_CLUBS,
    Card,
    Move,
    in_order,
    in_suit,
    suit_of,
)
from tutor.game.rules import Rules
from tutor.game.seats import SEAT_NAMES
from tutor.game.tricks import last_trick
from tutor.game.view import View
from tutor.game.words import SUIT_NAMES, card_name, card_names

MOST_CARDS_NAMED = 4


def waits_for_broken_hearts(card: Card, rules: Rules) -> bool:
    if rules.lead_hearts_any_time:
        return False
    return suit_of(card) == HEARTS or (card == QUEEN and rules.queen_lead_needs_broken_hearts)


def must_be_led_first(card: Card, rules: Rules) -> bool:
    """Whether holding this card bars the lead of those that wait for hearts to be broken."""
    is_spared = card == QUEEN and rules.hearts_instead_of_queen
    return not is_spared and not waits_for_broken_hearts(card, rules)


def waits_for_second_trick(card: Card, rules: Rules) -> bool:
    return card in PENALTY_CARDS and not rules.points_on_first_trick


def legal_cards(view: View) -> tuple[Card, ...]:
    """The whole hand in the pass, and nothing when it is not this seat's turn."""
    if not view.is_my_turn:
        return ()
    if view.is_passing:
        return view.hand
    if not view.plays:
        return (TWO_OF_CLUBS,)
    allowed, rules = view.hand, view.rules
    if trick := view.trick:
        allowed = in_suit(view.hand, trick.suit)
        if not allowed and trick.number == 1:
            allowed = tuple(card for card in view.hand if not waits_for_second_trick(card, rules))
    elif not view.hearts_broken and any(must_be_led_first(card, rules) for card in view.hand):
        allowed = tuple(card for card in view.hand if not waits_for_broken_hearts(card, rules))
    return allowed or view.hand


def refusal_of(view: View, cards: Sequence[Card]) -> Refusal | None:
    """The first rule that the move breaks, or None when it is allowed."""
    if not view.is_my_turn:
        return Refusal("not_your_turn", _whose_turn(view))
    if view.is_passing and not len(cards) == len(set(cards)) == PASS_SIZE:
        return Refusal("pass_three_cards", _wrong_pass(cards))
    if not view.is_passing and len(cards) != 1:
        return Refusal("play_one_card", f"Play one card at a time. You chose {len(cards)}.")
    if missing := [card for card in cards if card not in view.hand]:
        return Refusal(
            "not_in_hand",
            f"You do not hold the {card_names(missing, 'or')}. Choose from your hand.",
        )
    legal = legal_cards(view)
    return None if cards[0] in legal else _broken_rule(view, cards[0], legal)


def checked_move(view: View, cards: Sequence[Card]) -> Move:
    """The cards as a move. Raises the Refusal if they are not allowed."""
    if refusal := refusal_of(view, cards):
        raise refusal
    return in_order(cards)


def refused_cards(view: View) -> dict[Card, Refusal]:
    """Every card of the hand that is not legal, with the reason."""
    if view.is_passing:
        return {}
    return {card: refusal for card in view.hand if (refusal := refusal_of(view, [card]))}


def _whose_turn(view: View) -> str:
    if not view.hand:
        return "You have played all your cards in this round."
    if not view.plays:
        return "It is not your turn yet. The player with the 2♣ starts."
    return f"It is {SEAT_NAMES[last_trick(view.plays).next_seat]}'s turn. Wait for yours."


def _wrong_pass(cards: Sequence[Card]) -> str:
    if repeated := {card for card in cards if cards.count(card) > 1}:
        return f"Pass three different cards. You chose the {card_names(repeated)} more than once."
    return f"Pass exactly three cards. You chose {counted(len(cards), 'card')}."


def _broken_rule(view: View, card: Card, legal: Sequence[Card]) -> Refusal:
    if not view.plays:
        return Refusal(
            "lead_two_of_clubs", "The 2♣ always starts the first trick. You hold it, so play it."
        )
    trick = view.trick
    if trick and in_suit(view.hand, trick.suit):
        return Refusal(
            "follow_suit",
            f"{SEAT_NAMES[trick.leader]} led a {SUIT_NAMES[trick.suit]} and you still hold the "
            f"{card_names(legal)}, so you must play {'one of them' if legal[1:] else 'it'}.",
        )
    if trick:
        return Refusal(
            "no_points_first_trick",
            f"No heart and no Q♠ may be played on the first trick, so the {card_name(card)} "
            f"must wait. Play {_choices(view, legal)}.",
        )
    breakers = "a heart or the Q♠" if view.rules.queen_breaks_hearts else "a heart"
    return Refusal(
        "queen_before_hearts" if card == QUEEN else "hearts_not_broken",
        f"Hearts are not broken: nobody has played {breakers} yet. Until then you cannot lead "
        f"the {card_name(card)}. Lead {_choices(view, legal)}.",
    )


def _choices(view: View, legal: Sequence[Card]) -> str:
    if len(legal) <= MOST_CARDS_NAMED:
        return f"the {card_names(legal, 'or')}"
    suits = {suit_of(card): f"a {SUIT_NAMES[suit_of(card)]}" for card in legal}
    if SPADES in suits and QUEEN in view.hand and QUEEN not in legal:
        suits[SPADES] = "any spade but the Q♠"
    return listed(suits.values(), "or")
