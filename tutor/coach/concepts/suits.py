"""Ideas about the shape of a suit, which leading and discarding share."""

from tutor.coach.concepts.point import Point, Points, hurts_in
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.situation import Situation
from tutor.game.cards import HEARTS, QUEEN, SPADES, Card, suit_of

LAST_TRICK_FOR_A_VOID = 10
MORE_DISCARDS = 0.08


def why_risky(at: Situation, card: Card) -> Fact:
    """What makes a card likely to win a trick some time."""
    lower, left = tuple(low for low in at.below(card) if low != QUEEN), len(at.out[suit_of(card)])
    top = not at.higher_out(card)
    if not lower:
        return fact("stands_alone", high=card, top=top, beats=at.lower_out(card), left=left)
    if at.height(lower[0]) > 0.35:
        return fact("no_low_card", high=card, lowest=lower[0], beats=at.lower_out(lower[0]))
    if len(lower) <= 2:
        return fact("thin_cover", high=card, lower=lower, top=top)
    return fact("stands_high", high=card, top=top, beats=at.lower_out(card), left=left)


def empty_a_suit(at: Situation, card: Card) -> Points:
    """An empty suit is worth having only with something to throw on it."""
    suit = suit_of(card)
    rest = tuple(other for other in at.mine[suit] if other != card)
    # A lead uses up about three of the others' cards too.
    needed_out = 1 + 2 * len(rest) + 3 * (at.role == "lead")
    if len(rest) > 1 or len(at.out[suit]) < needed_out or QUEEN in at.mine[suit]:
        return
    burdens = [other for other in at.view.hand if suit_of(other) != suit and at.is_burden(other)]
    if at.view.trick_number > LAST_TRICK_FOR_A_VOID or not (burdens or at.queen_mine):
        return

    def throws_more(contrast: Contrast) -> float:
        good, bad = (sum(e.fates.thrown_on(suit).values()) for e in (contrast.good, contrast.bad))
        return good > bad + MORE_DISCARDS and 1 - 0.3 * contrast.share_in(suit)

    weight = (5 if rest else 6.5) + 2.5 * at.queen_mine - (suit == HEARTS)
    found, longer = fact("empties_suit", rest=rest), at.other_suits(card)
    yield Point(found, "make-a-void", Stake.POINTS, weight, longer, throws_more, True, suit)


def wastes_an_exit(at: Situation, card: Card) -> Points:
    suit = suit_of(card)
    if card == QUEEN or not at.out[suit] or not (at.is_low(card) or at.height(card) <= 0.3):
        return
    higher = [other for other in at.legal if at.height(other) > at.height(card)]
    higher += [other for other in at.legal if not at.out[suit_of(other)]]
    high = at.mine[suit][-1]
    is_last = not any(at.is_low(other) for other in at.view.hand if other != card)
    found = fact("exit_is_better_kept", sure=at.is_exit(card), last=is_last)
    yield Point(found, "keep-an-exit", Stake.LATER, 5 + 1.5 * is_last, higher)
    is_only_cover = at.cover(high) <= 1 and at.below(high)[:1] == (card,)
    is_guard = suit == SPADES and (at.queen_mine or at.queen_out)
    if is_only_cover and at.height(high) >= 0.5 and not (is_guard or at.is_jack(high)):
        found, others = fact("bares_it", high=high), at.other_suits(card)
        yield Point(found, "keep-an-exit", Stake.LATER, 7, others, hurts_in(suit))
