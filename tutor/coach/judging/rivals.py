"""The moves that a learner would really consider."""

from tutor.coach.situation import BIG_SPADES, CATCHERS, Situation
from tutor.coach.tips import tip_move
from tutor.game.cards import HEARTS, PASS_SIZE, QUEEN, Card, Move, in_order, in_suit, rank_of

HABIT, INSTINCT, NATURAL, POSSIBLE = 1.0, 0.85, 0.7, 0.45


def temptations(at: Situation) -> dict[Move, float]:
    """How tempting each is, up to 1. What nobody would play is left out."""
    if at.role == "pass":
        highest = in_order(sorted(at.view.hand, key=rank_of)[-PASS_SIZE:])
        return {highest: INSTINCT, tip_move(at.view): HABIT}
    cards = [card for card in at.legal if not is_absurd(at, card)]
    by_role = {"lead": _leads, "follow": _follows, "discard": _discards}[at.role]
    pulls = sorted(by_role(at, cards), key=lambda pull: pull[1]) if cards else []
    return {(card,): pull for card, pull in pulls} | {tip_move(at.view): HABIT}


def is_absurd(at: Situation, card: Card) -> bool:
    """Winning the queen, or inviting her."""
    if at.role == "discard" or not at.can_win(card):
        return False
    if card == QUEEN:
        return True
    return at.role == "lead" and card in CATCHERS and at.queen_out


def _follows(at: Situation, cards: list[Card]) -> list[tuple[Card, float]]:
    losers = [card for card in cards if at.stays_under(card)]
    pulls = [(cards[0], INSTINCT), *((card, INSTINCT) for card in losers[-1:])]
    if not (losers and at.points) or at.sole_taker or at.jack_on_table:
        is_bait = cards[-1] in BIG_SPADES and at.queen_behind
        pulls.append((cards[-1], POSSIBLE if is_bait or (losers and at.points) else NATURAL))
    return pulls


def _discards(at: Situation, cards: list[Card]) -> list[tuple[Card, float]]:
    pulls = [(max(cards, key=rank_of), NATURAL)]
    pulls += [(card, INSTINCT) for card in in_suit(cards, HEARTS)[-1:] if at.height(card) > 0.3]
    pulls += [(card, HABIT) for card in cards if card == QUEEN]
    pulls += [(card, INSTINCT) for card in cards if card in CATCHERS and at.queen_out]
    for suit in at.mine.values():
        if suit and suit[-1] in cards and (at.height(suit[-1]) >= 0.5 or len(suit) == 1):
            pulls.append((suit[-1], POSSIBLE))
    return pulls


def _leads(at: Situation, cards: list[Card]) -> list[tuple[Card, float]]:
    pulls = [(min(cards, key=rank_of), INSTINCT)]
    for suit in at.mine.values():
        if suit and suit[0] in cards:
            pulls.append((suit[0], NATURAL if at.height(suit[0]) <= 0.35 else POSSIBLE))
    pulls += [(card, POSSIBLE) for card in cards if card in ("AC", "AD")]
    return pulls
