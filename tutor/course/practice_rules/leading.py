"""Rules for choosing a lead, and for playing in front of a void."""

from collections.abc import Iterable
from functools import partial

from tutor.coach.situation import CATCHERS, Situation
from tutor.course.practice_rules.chance import Chance, to_play
from tutor.course.practice_rules.words import suit_name
from tutor.english import listed
from tutor.game.cards import CLUBS, DIAMONDS, HEARTS, QUEEN, Card, Suit, in_suit, suit_of
from tutor.game.seats import SEAT_NAMES, receives_from
from tutor.game.words import card_name, card_names

LOW, HIGH = 0.35, 0.6
TOP_RANKS = "QKA"


def safe_lead(at: Situation) -> Chance | None:
    winners = {card for card in at.legal if at.height(card) >= HIGH or not at.higher_out(card)}
    # The lesson allows a high diamond while that suit has yet to be led.
    early = {card for card in winners if suit_of(card) == DIAMONDS and not at.times_led(DIAMONDS)}
    return _lead_a_loser(at, "", winners - early)


def count_the_suit(at: Situation) -> Chance | None:
    winners = [card for card in at.legal if not at.higher_out(card)]
    grown = [card for card in winners if card[0] not in TOP_RANKS and at.lower_out(card)]
    if not grown:
        return None
    return _lead_a_loser(at, f"No card still out could beat your {card_name(grown[0])}. ", winners)


def exit_card(at: Situation) -> Chance | None:
    if not (dead := [card for card in at.legal if not at.out[suit_of(card)]]):
        return None
    suits = listed(dict.fromkeys(suit_name(suit_of(card)) for card in dead), "or")
    return _lead_a_loser(at, f"Nobody else had any {suits}. ", dead)


def work_the_hearts(at: Situation) -> Chance | None:
    hearts = in_suit(at.legal, HEARTS)
    if at.role == "discard" and QUEEN not in at.legal:
        return to_play(
            at,
            (card for card in hearts if at.height(card) >= HIGH),
            lambda card: f"You could throw any card, and the {card_name(card)} could win hearts.",
            (card for card in at.legal if at.height(card) > LOW),
        )
    losers = _likely_losers(at)
    low = (card for card in hearts if card in losers and at.is_low(card))
    return to_play(at, low, partial(_beaten_by, at), losers)


def mind_the_void(at: Situation) -> Chance | None:
    for (seat, suit), trick in at.view.shown_voids.items():
        if seat in at.behind and at.may_add(seat, suit):
            clue = f"{SEAT_NAMES[seat]} played after you, and had run out of {suit_name(suit)}"
            if chance := _stay_low(at, suit, f"{clue} by trick {trick}."):
                return chance
    return None


def read_the_pass(at: Situation) -> Chance | None:
    view = at.view
    giver = receives_from(view.seat, view.direction)
    for suit in (CLUBS, DIAMONDS):
        given = in_suit(view.received, suit)
        # Everyone has to spend a club on the first trick, so that one proves little.
        has_shown = any(seat == giver and suit_of(card) == suit for seat, card in view.plays[4:])
        is_open = not has_shown and (giver, suit) not in view.shown_voids
        if len(given) >= 2 and giver in at.behind and is_open and at.may_add(giver, suit):
            clue = f"{SEAT_NAMES[giver]} passed you the {card_names(given)}, and might have had "
            clue += f"no {suit_name(suit)} left."
            if chance := _stay_low(at, suit, clue):
                return chance
    return None


def _stay_low(at: Situation, suit: Suit, clue: str) -> Chance | None:
    cards = [card for card in in_suit(at.legal, suit) if at.can_win(card)]
    high = [card for card in cards if at.role == "follow" or at.height(card) > LOW]
    if not high or not at.out[suit]:
        return None
    # Another lead that is just as likely to win does not show that the void was noticed.
    loose = [card for card in at.legal if card not in high and _is_rash_lead(at, card)]
    right = set(at.legal) - set(high) - set(loose)
    return to_play(at, right, f"{clue} Winning in that suit could bring you points.", loose)


def _is_rash_lead(at: Situation, card: Card) -> bool:
    suit = suit_of(card)
    is_exposed = card == QUEEN or (card in CATCHERS and at.queen_out) or bool(at.void_behind(suit))
    return at.role == "lead" and is_exposed and (at.height(card) > LOW or not at.out[suit])


def _lead_a_loser(at: Situation, clue: str, wrong: Iterable[Card]) -> Chance | None:
    others = set(at.legal).difference(wrong)
    return to_play(at, _likely_losers(at), lambda card: clue + _beaten_by(at, card), others)


def _likely_losers(at: Situation) -> list[Card]:
    """Among the cards that can be led."""
    if at.role != "lead":
        return []
    beatable = (card for card in at.legal if at.higher_out(card) and card not in (QUEEN, *CATCHERS))
    return [card for card in beatable if at.height(card) <= LOW]


def _beaten_by(at: Situation, card: Card) -> str:
    suit, higher = suit_of(card), at.higher_out(card)
    left = len(at.out[suit])
    cards, yours = f"{suit_name(suit)} still out", f"could beat your {card_name(card)}."
    if left == 1:
        return f"The {card_names(at.out[suit])} was still out, and {yours}"
    if higher < left:
        return f"Of the {left} {cards}, {higher} {yours}"
    return f"{'Both' if left == 2 else f'All {left}'} {cards} {yours}"
