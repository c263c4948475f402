"""A player who follows the course's tips and never searches."""

from collections.abc import Sequence

from tutor.coach.moon_sign import moon_sign
from tutor.coach.situation import BIG_SPADES, CATCHERS, Situation, is_low_spade
from tutor.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JACK,
    PASS_SIZE,
    QUEEN,
    SPADES,
    Card,
    Move,
    in_order,
    rank_of,
    suit_of,
)
from tutor.game.legality import legal_cards
from tutor.game.scoring import QUEEN_POINTS
from tutor.game.view import View

ENOUGH_GUARDS = 4
FRESH_SUIT = 8


def tip_move(view: View) -> Move:
    """The move that the tips suggest, on this seat's turn."""
    at = Situation(view)
    if view.is_passing:
        return in_order(cards_to_pass(at)[:PASS_SIZE])
    return (tip_card(at, legal_cards(view)),)


def cards_to_pass(at: Situation) -> list[Card]:
    """The whole hand, the card that the tips most want to be rid of first."""

    def urge(card: Card) -> float:
        suit = suit_of(card)
        if at.is_jack(card):
            return -99
        if at.is_for_the_jack(card) or (at.jack_mine and suit == DIAMONDS):
            return -1
        if suit == SPADES:
            exposed = card in BIG_SPADES and len(at.guards) < ENOUGH_GUARDS
            return 40 + (card == QUEEN) + at.height(card) if exposed else 0
        short = suit != HEARTS and len(at.mine[suit]) <= 2
        return rank_of(card) - 2 * at.cover(card) + 4 * short + (suit == HEARTS)

    return sorted(at.view.hand, key=urge, reverse=True)


def tip_card(at: Situation, cards: Sequence[Card]) -> Card:
    """The tips' choice among some legal cards, given in deck order."""
    choose = {"lead": _lead, "follow": _follow, "discard": _discard}[at.role]
    if grab := _grab_the_jack(at, cards):
        return grab
    # The jack waits until he wins, and the best catcher waits for him.
    saved = (JACK,) if at.jack_mine else at.jack_catchers[-1:]
    rest = [card for card in cards if card not in saved]
    is_forced = not rest or (rest == [QUEEN] and at.role == "lead")
    return choose(at, cards if is_forced else rest)


def _grab_the_jack(at: Situation, cards: Sequence[Card]) -> Card | None:
    """A card that goes for the jack now, unless the queen would come with him."""
    if at.points >= QUEEN_POINTS:
        return None
    if JACK in cards and at.wins_jack(JACK):
        return JACK
    risky = BIG_SPADES if at.queen_behind else (QUEEN,)
    winners = [card for card in cards if at.goes_over(card) and card not in risky]
    return winners[-1] if at.jack_on_table and winners else None


def _lead(at: Situation, cards: Sequence[Card]) -> Card:
    spades_hurt = at.queen_mine or (at.queen_out and bool(at.catchers))

    def risk(card: Card) -> float:
        suit = suit_of(card)
        if card == QUEEN or (card in CATCHERS and at.queen_out):
            return 0 if at.is_exit(card) and card == QUEEN else 9
        if not at.out[suit]:
            return 5
        if suit == SPADES and spades_hurt:
            return 2 + at.height(card)
        if suit == SPADES and at.queen_out:
            return -1 + at.height(card)
        if card == "AD" and not at.times_led(DIAMONDS) and len(at.out[suit]) >= FRESH_SUIT:
            return -0.1
        return at.height(card) * (1 + len(at.void_behind(suit))) + len(at.mine[suit]) / 50

    return min(cards, key=risk)


def _follow(at: Situation, cards: Sequence[Card]) -> Card:
    losers = [card for card in cards if at.stays_under(card)]
    winners = [card for card in cards if card not in losers and card != QUEEN]
    suit = suit_of(cards[0])
    if QUEEN in losers:
        return QUEEN
    if at.view.trick_number == 1 and not at.points:
        return cards[-1]
    if winners and _should_block(at):
        return winners[-1]
    if winners and not at.behind and not at.points:
        top = winners[-1]
        if top in CATCHERS or any(map(at.is_low, at.view.hand)):
            return top
    if losers or not winners:
        return (losers or cards)[-1]
    fresh = suit in (CLUBS, DIAMONDS) and not at.times_led(suit)
    return winners[-1] if not at.behind or fresh or at.must_win(winners[0]) else winners[0]


def _should_block(at: Situation) -> bool:
    sign = moon_sign(at.view)
    cheap = 0 < at.points < QUEEN_POINTS
    return bool(sign and cheap and at.top and at.top.seat == sign.seat)


def _discard(at: Situation, cards: Sequence[Card]) -> Card:
    sign = moon_sign(at.view)
    feeds_shooter = bool(sign and at.top and at.top.seat == sign.seat)

    def danger(card: Card) -> tuple[float, int]:
        if card == QUEEN:
            return 9, 0
        if card in CATCHERS and at.queen_out and len(at.guards) < ENOUGH_GUARDS:
            return 8, rank_of(card)
        if is_low_spade(card) and (at.queen_mine or at.queen_out):
            return -1, rank_of(card)
        heart = 0.0 if suit_of(card) != HEARTS else -2 if feeds_shooter else 2 if sign else 0.25
        return at.height(card) - 0.2 * at.cover(card) + heart, rank_of(card)

    return max(cards, key=danger)
